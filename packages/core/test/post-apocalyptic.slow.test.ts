import { expect, test } from "vitest";
import { proseOf, variety } from "../../../bench/variety.js";
import { make } from "../../../test/support/kind-suite";

const genre = "post_apocalyptic";
const OTHER_WORLDS =
  /\b(wizards?|sorcer\w+|elf|elves|dwarves|orcs?|dragons?|potions?|enchanted|starships?|hyperspace)\b/gi;

test.each([
  ["name", 0.5, 0.1],
  ["item", 0.7, 0.05],
  ["quest", 0.7, 0.05],
  ["character", 0.7, 0.05],
])("the wasteland's %ss vary enough, and tell of no magic or starships", async (kind, phrases, repeats) => {
  const texts = (await make(kind, { genre, quantity: 1000 })).map(proseOf);
  const measured = variety(texts);
  expect(measured.phrases).toBeGreaterThanOrEqual(phrases);
  expect(measured.repeats).toBeLessThanOrEqual(repeats);
  expect(measured.opening).toBeLessThanOrEqual(0.06);
  expect(texts.join(" ").match(OTHER_WORLDS)).toBeNull();
});

test("the wasteland draws firearms and salvage, and a wand only on request", async () => {
  const drawn = (await make("item", { genre, quantity: 500 })).map(({ subtype }) => subtype);
  expect(drawn).toEqual(expect.arrayContaining(["shotgun", "gas_mask", "fuel", "antibiotics"]));
  expect(drawn).not.toContain("wand");
  expect(await make("item", { genre, subtype: "wand" })).toMatchObject([{ type: "weapon", subtype: "wand" }]);
});
