// Loot tables and shops: how fast they are made and rolled, and how soon shops repeat.
import { createForge, roll } from "../dist/index.js";
import { whole } from "./support/measure.js";

const GENRES = ["fantasy", "scifi", "horror", "modern", "post_apocalyptic"];
const ROLLS = 100_000;

async function perSecond(count, work) {
  const started = performance.now();
  await work();
  return whole((count * 1000) / (performance.now() - started));
}

export default async function economy() {
  const forge = createForge({ env: {} });
  let repeats = 0;
  for (const genre of GENRES) {
    const { resources, related } = await forge.generate("shops", { seed: genre, config: { genre, quantity: 20 } });
    const said = resources.flatMap(({ description, keeper_id }) =>
      description.replaceAll(related.find(({ id }) => id === keeper_id).name, "").split(/(?<=\.) /),
    );
    repeats += said.length - new Set(said).size;
  }
  const rows = [
    { measure: "repeated sentences in 20 shops, over five genres", value: repeats, target: "0", met: repeats === 0 },
  ];
  for (const kind of ["creatures", "loot_tables", "shops"]) {
    const value = await perSecond(100, () => forge.generate(kind, { seed: 1, config: { quantity: 100 } }));
    rows.push({ measure: `${kind} a second, with what they bring`, value });
  }
  const { resources, related } = await forge.generate("loot_tables", { seed: 1, config: { source: "hoard" } });
  const value = await perSecond(ROLLS, () => {
    for (let i = 0; i < ROLLS; i++) roll(resources[0], Math.random, related);
  });
  return [...rows, { measure: "rolls of a nested hoard a second", value }];
}
