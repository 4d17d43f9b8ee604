// Makes a shop's stock, its keepers and their errands, and writes them as one bundle.
// Usage: node build.mjs [godot|unity|unreal|json|csv] [folder]
import { createForge } from "pcg-forge";
import { writeBundle } from "pcg-forge/node";

const [format = "godot", folder = "content"] = process.argv.slice(2);
const forge = createForge();
const seed = "market day";

const { resources: items } = await forge.generate("items", {
  seed,
  config: { quantity: 30 },
  vary: { level_requirement: { from: 1, to: 10 }, rarity: { common: 6, rare: 3, epic: 1 } },
});
const { resources: characters } = await forge.generate("characters", { seed, text: "4 merchants, level 5" });
const { resources: quests } = await forge.generate("quests", {
  seed,
  config: { quantity: 6, reward_types: ["item", "gold"] },
  cast: { items, characters },
});

const { added, changed, removed } = await writeBundle(folder, [...items, ...characters, ...quests], format, {
  replace: true,
});
console.log(`${folder}: ${added.length} files added, ${changed.length} changed, ${removed.length} removed`);
