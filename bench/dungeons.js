// A floor with its locks and contents, against rot-js's empty ones. All in CPU time, once both sides have warmed up.
import ROT from "rot-js";
import { mediansOf } from "./support/cpu.js";

const [WIDTH, HEIGHT, BATCH] = [80, 50, 50];
const [WARM_UP, ROUNDS] = [50, 21];
const [LEAST_LEAD, MOST_GROWTH] = [2, 1.5];

const times = (count, work) => () => {
  for (let i = 0; i < count; i++) work();
};
const digger = () => new ROT.Map.Digger(WIDTH, HEIGHT).create(() => {});

function cellular() {
  const map = new ROT.Map.Cellular(WIDTH, HEIGHT).randomize(0.5);
  for (let pass = 0; pass < 4; pass++) map.create();
  map.connect(() => {}, 1);
}

export default async function dungeons() {
  const forge = (await import("../dist/index.js")).createForge({ env: {} });
  const some = async (kind, config, vary) => {
    const { resources, related } = await forge.generate(kind, { seed: "game", config, vary });
    return [...resources, ...related];
  };
  const bestiary = ["skeleton", "spider"].flatMap((family) =>
    ["minion", "normal", "elite", "boss"].map((tier) => some("creatures", { family, tier, level: 3 })),
  );
  const cast = (
    await Promise.all([
      ...bestiary,
      some(
        "items",
        { quantity: 12, level_requirement: 3, condition: "good" },
        { rarity: ["common", "uncommon", "rare"] },
      ),
      some("loot_tables", { level: 3, source: "chest" }),
    ])
  ).flat();

  let seed = 0;
  const ours = (config, request) => () =>
    forge.generate("dungeons", {
      seed: seed++,
      prose: false,
      config: { width: WIDTH, height: HEIGHT, quantity: BATCH, ...config },
      ...request,
    });
  const pairs = [
    ["An 80 × 50 crypt", "crypt", "Digger"],
    ["An 80 × 50 cave", "cave", "Cellular, connected"],
  ];
  const theirs = [times(BATCH / 5, digger), times(BATCH / 5, cellular)];
  const works = [...pairs.map(([, style]) => ours({ style }, { cast })), ...theirs];
  await mediansOf(works, WARM_UP);
  const stocked = await mediansOf(works, ROUNDS);
  const alone = pairs.map(([, style]) => ours({ style }));
  await mediansOf(alone, WARM_UP / 5);
  const bringing = await mediansOf(alone, ROUNDS / 3);
  const sides = [125, 250, 500];
  const grown = await mediansOf(
    sides.map((side) => ours({ style: "cave", width: side, height: side, quantity: (500 / side) ** 2 }, { cast })),
    7,
  );

  const ms = (time) => `${time.toFixed(2)} ms`;
  return [
    ...pairs.flatMap(([title, , peer], i) => {
      const [own, whole, other] = [stocked[i] / BATCH, bringing[i] / BATCH, stocked[i + 2] / (BATCH / 5)];
      const lead = (time) => `${ms(time)} (${(other / time).toFixed(1)} times as fast)`;
      return [
        { measure: `rot-js's ${peer}`, value: ms(other) },
        {
          measure: `${title}, stocked from a cast, with new keys`,
          value: lead(own),
          target: `at least ${LEAST_LEAD} times`,
          met: other / own >= LEAST_LEAD,
        },
        { measure: `${title} with no cast, so with new creatures, loot and treasure too`, value: lead(whole) },
      ];
    }),
    ...sides.map((side, i) => ({
      measure: `250,000 tiles of cave, as floors of ${side} × ${side}`,
      value: `${grown[i].toFixed(0)} ms`,
      ...(i > 0 && { target: `at most ×${MOST_GROWTH} of the first`, met: grown[i] / grown[0] <= MOST_GROWTH }),
    })),
  ];
}
