// How often a real model's replies pass the checks. It uses the server of OPENAI_BASE_URL, and no cache.
import { createForge, PcgError } from "../dist/index.js";

const EACH = Number(process.env.PCG_BENCH_EACH ?? 10);
const GAVE_UP = ["model_bad_reply", "model_cut_off"];

export default async function model() {
  if (!process.env.OPENAI_BASE_URL) throw new Error("Set OPENAI_BASE_URL to the model server to measure.");
  const forge = createForge({ writer: "model" });
  const rows = [];
  for (const kind of ["names", "items", "quests", "characters"]) {
    const tally = { first: 0, accepted: 0, calls: 0 };
    // One resource a run, since a run ends at its first failure.
    for (let seed = 0; seed < EACH; seed++) {
      const { meta, resources } = await forge.generate(kind, { seed, config: { quantity: 1 } }).catch((error) => {
        if (error instanceof PcgError && GAVE_UP.includes(error.code)) return error.details;
        throw error;
      });
      tally.accepted += resources.length;
      tally.first += meta.usage.repaired === 0 ? 1 : 0;
      tally.calls += meta.usage.calls;
    }
    rows.push({
      measure: `${kind} accepted, of ${EACH}`,
      value: `${tally.first} at the first try, ${tally.accepted} after repair, in ${tally.calls} calls`,
    });
  }
  return rows;
}
