// How often two games tell the same story. Each figure is the mean of a few pairs of batches.
import { createForge } from "../dist/index.js";
import { retold } from "./retold.js";
import { proseOf } from "./variety.js";

const BATCH = 100;
const SEEDS = ["twins 1", "twins 2", "twins 3"];
const KINDS = ["quests", "characters", "items"];
const TARGETS = {
  fantasy: { quests: 0.15, characters: 0.25, items: 0.1 },
  scifi: { quests: 0.35 },
  horror: { quests: 0.35 },
  modern: { quests: 0.35 },
  post_apocalyptic: { quests: 0.35 },
};
const ACROSS_GENRES = { quests: 0.1 };

export default async function twins() {
  const forge = createForge({ env: {} });
  const textsOf = async (kind, genre, seed) =>
    (await forge.generate(kind, { seed, config: { genre, quantity: BATCH } })).resources.map(proseOf);

  async function row(measure, kind, pairs, most) {
    const shares = [];
    for (const [ours, theirs] of pairs)
      shares.push(await retold(await textsOf(kind, ...ours), await textsOf(kind, ...theirs)));
    const mean = Number((shares.reduce((sum, share) => sum + share) / shares.length).toFixed(2));
    const value = `${mean} (${Math.min(...shares)}–${Math.max(...shares)})`;
    return { measure, value, ...(most !== undefined && { target: `≤ ${most}`, met: mean <= most }) };
  }

  const rows = [];
  for (const kind of KINDS) {
    for (const [genre, targets] of Object.entries(TARGETS)) {
      const pairs = SEEDS.map((seed, i) => [seed, SEEDS[(i + 1) % SEEDS.length]].map((one) => [genre, one]));
      rows.push(await row(`Twins between two seeds' ${BATCH} ${kind}, ${genre}`, kind, pairs, targets[kind]));
    }
    const pairs = SEEDS.map((seed) => ["scifi", "fantasy"].map((genre) => [genre, seed]));
    rows.push(
      await row(`Science fiction's ${BATCH} ${kind} with a twin in fantasy's`, kind, pairs, ACROSS_GENRES[kind]),
    );
  }
  return rows;
}
