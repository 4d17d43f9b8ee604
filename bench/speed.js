// Resources a second through the SDK, beside the peers. The two take turns, so that both meet the same noise.
import fantasy from "fantasy-content-generator";
import npc from "npc-generator";
import { createForge } from "../dist/index.js";
import { median, whole } from "./support/measure.js";

const WARM_UP_ROUNDS = 2;
const ROUNDS = 7;

const npcs = { title: "npc-generator", make: () => npc.generate({ npcOptions: {} }) };
const RACES = [
  ["names", 10_000, { title: "fantasy-content-generator's names", make: () => fantasy.Names.generate() }],
  ["items", 10_000, { title: "fantasy-content-generator's magic items", make: () => fantasy.MagicItems.generate() }],
  ["quests", 3000, npcs],
  ["characters", 3000, npcs],
];

async function rateOf(makeBatch) {
  const started = performance.now();
  const batch = await makeBatch();
  const seconds = (performance.now() - started) / 1000;
  return { count: batch.length / seconds, bytes: Buffer.byteLength(JSON.stringify(batch)) / seconds };
}

export default async function speed() {
  const forge = createForge({ env: {} });
  const rows = [];
  for (const [kind, quantity, peer] of RACES) {
    const [ours, theirs] = [[], []];
    for (let seed = 0; seed < WARM_UP_ROUNDS + ROUNDS; seed++) {
      ours.push(await rateOf(async () => (await forge.generate(kind, { seed, config: { quantity } })).resources));
      theirs.push(await rateOf(() => Array.from({ length: quantity }, peer.make)));
    }
    const typical = (rates, unit) => median(rates.slice(WARM_UP_ROUNDS).map((rate) => rate[unit]));
    const text = (rates) =>
      `${whole(typical(rates, "count"))} (${(typical(rates, "bytes") / 1e6).toFixed(1)} MB of JSON)`;
    rows.push({
      measure: `${kind} a second`,
      value: text(ours),
      target: `≥ ${peer.title}: ${text(theirs)}`,
      met: typical(ours, "count") >= typical(theirs, "count"),
    });
  }
  return rows;
}
