// How varied the built-in writer is: for each figure, the worst of several seeds.
import { createForge } from "../dist/index.js";
import { whole } from "./support/measure.js";
import { proseOf, variety } from "./variety.js";

const SEEDS = Array.from({ length: 10 }, (_, i) => `bench ${i}`);
const OPEN = { phrases: 0.7, repeats: 0.05, opening: 0.06, bytes: 450 };
const NARROW = { phrases: 0.5, repeats: 0.1, opening: 0.1 };

const CASES = [
  ["Items", "items", {}, { ...OPEN, bytes: 300 }],
  ["Quests", "quests", {}, OPEN],
  ["Characters", "characters", {}, OPEN],
  ["Creatures", "creatures", {}, { ...OPEN, bytes: 300 }],
  ["Science fiction items", "items", { genre: "scifi" }, { ...OPEN, bytes: 300 }],
  ["Science fiction quests", "quests", { genre: "scifi" }, OPEN],
  ["Science fiction characters", "characters", { genre: "scifi" }, OPEN],
  ["Science fiction creatures", "creatures", { genre: "scifi" }, { ...OPEN, bytes: 300 }],
  ["Names", "names", {}, NARROW],
  ["Rare swords", "items", { rarity: "rare", subtype: "sword" }, NARROW],
  ["Fetch quests in a city", "quests", { quest_type: "fetch", location_type: "city" }, NARROW],
  ["Dwarf merchants", "characters", { race: "dwarf", character_type: "merchant" }, NARROW],
];

const HIGHER_IS_BETTER = ["phrases", "bytes"];

export default async function prose() {
  const forge = createForge({ env: {} });
  const batches = (kind, config) =>
    Promise.all(SEEDS.map(async (seed) => (await forge.generate(kind, { seed, config })).resources));
  const rows = [];
  for (const [title, kind, config, targets] of CASES) {
    const scores = (await batches(kind, { ...config, quantity: 1000 })).map((batch) => variety(batch.map(proseOf)));
    const figures = Object.entries(targets).map(([name, target]) => {
      const rises = HIGHER_IS_BETTER.includes(name);
      const worst = (rises ? Math.min : Math.max)(...scores.map((score) => score[name]));
      return {
        value: `${name} ${worst}`,
        target: `${rises ? "≥" : "≤"} ${target}`,
        met: rises ? worst >= target : worst <= target,
      };
    });
    const joined = (key) => figures.map((figure) => figure[key]).join(", ");
    rows.push({
      measure: title,
      value: joined("value"),
      target: joined("target"),
      met: figures.every(({ met }) => met),
    });
  }
  const mixed = await batches("names", { quantity: 10_000, culture: { primary: "any" } });
  const fewest = Math.min(...mixed.map((names) => new Set(names.map((name) => name.given_name)).size));
  return [
    ...rows,
    {
      measure: "Different given names in 10,000, cultures mixed",
      value: whole(fewest),
      target: "≥ 8,500",
      met: fewest >= 8500,
    },
  ];
}
