import { describe, expect, test } from "vitest";
import { forge } from "../../../../test/support/kind-suite";

const DOLL = "A porcelain doll with one eye that moves to a different room every night";
const ask = async (text, request = {}) => {
  const made = await forge.generate("items", { text, seed: 1, ...request });
  return { ...made, item: made.resources[0], warnings: made.meta.warnings.map(({ code }) => code) };
};

describe("a request in the user's own words", () => {
  test("the porcelain doll is that doll", async () => {
    const { item, warnings } = await ask(DOLL);
    expect(item).toMatchObject({ name: "Porcelain Doll", type: "misc", subtype: "doll", stats: {}, enchantments: [] });
    expect(item.material.name).toBe("porcelain");
    expect(item.description).toMatch(/^This porcelain doll has one eye and moves to a different room every night\./);
    expect(item.lore).toContain("doll");
    expect(warnings).toEqual([]);
  });

  test("a rifle is a rifle, with nothing more said of it", async () => {
    expect((await ask("a plasma rifle")).item).toMatchObject({ type: "weapon", subtype: "rifle" });
  });

  test("the plasma rifle is science fiction, and overheats in numbers", async () => {
    const { item, origins, warnings } = await ask("a battered plasma rifle that overheats");
    expect(item).toMatchObject({
      name: "Battered Plasma Rifle",
      type: "weapon",
      subtype: "rifle",
      condition: "damaged",
    });
    expect(origins[0].request.config.genre).toBe("scifi");
    expect(item.enchantments.find(({ name }) => name === "Overheating").amount).toBeLessThan(0);
    expect(warnings).toEqual([]);
  });

  test("grandma's teapot is that teapot", async () => {
    const { item, warnings } = await ask("grandma's copper teapot that always pours your favourite tea");
    expect(item).toMatchObject({ name: "Grandma's Copper Teapot", subtype: "teapot", material: { name: "copper" } });
    expect(item.description).toContain("always pours your favourite tea");
    expect(item.lore).toMatch(/(?:his|her) grandma/);
    expect(warnings).toEqual([]);
  });

  test.each([
    ["a theremin", { name: "Theremin", subtype: "theremin", type: "misc" }],
    ["a level 12 sword that hates axes", { subtype: "sword", level_requirement: 12 }],
    ["a potion that makes you invisible", { subtype: "potion", use_effects: [{ stat: "stealth" }] }],
    ["a wooden sword named Splinter that talks", { name: "Splinter" }],
    ["a rubber chicken that squeaks", { type: "misc", subtype: "chicken" }],
    ["a cheese wheel big enough to hide behind", { name: "Cheese Wheel" }],
    ["The Widow's Veil, which weeps", { name: "The Widow's Veil" }],
    ["half a treasure map", { name: "Half of a Treasure Map", subtype: "map" }],
    ["the key to a door nobody has found", { description: expect.stringContaining("a door nobody has found.") }],
    ["a key to open the moon gate", { name: "Moon Gate Key" }],
    ["a ring that never heals", { enchantments: [] }],
    [
      "Captain Vex's cutlass, stolen from a king",
      { lore: expect.stringMatching(/Captain Vex\. It was stolen from a king\./) },
    ],
    ["a pair of mittens; they never get wet", { description: expect.stringMatching(/^These mittens never get wet\./) }],
    ["a doll that says {owner}", { description: expect.not.stringMatching(/says [A-Z]/) }],
  ])("%s", async (text, wanted) => expect((await ask(text)).item).toMatchObject(wanted));

  test("the config and the setting win over the text, and the thing stays itself", async () => {
    const config = { item_type: "accessory", rarity: "epic", enchantment_count: 1 };
    const { item, origins } = await ask("a plasma rifle that overheats", { config, setting: { genre: "fantasy" } });
    expect(item).toMatchObject({ name: "Plasma Rifle", type: "accessory", rarity: "epic" });
    expect(item.enchantments).toHaveLength(1);
    expect(origins[0].request.config.genre).toBeUndefined();
  });

  test("a batch gives different takes", async () => {
    const { resources } = await ask(DOLL, { config: { quantity: 12 } });
    for (const { name, description } of resources) expect(`${name} ${description}`).toMatch(/Doll This .* has one eye/);
    for (const field of ["description", "hook"])
      expect(new Set(resources.map((item) => item[field])).size).toBeGreaterThanOrEqual(3);
    expect(new Set(resources.map(({ lore }) => lore)).size).toBe(12);
  });

  test.each(["lore", "description", "name", "rarity"])("a reroll of the %s is still the doll", async (field) => {
    const { item, origins } = await ask(DOLL);
    const origin = JSON.parse(JSON.stringify(origins[0]));
    const { resource } = await forge.reroll(item, { origin, fields: [field] });
    expect(resource[field]).not.toBe(item[field]);
    expect(`${resource.name} ${resource.description}`).toMatch(/Doll This porcelain doll has one eye/);
  });

  test("words that it leaves out are reported", async () => {
    const { item, meta } = await ask("a copper teapot that sings, blorp");
    expect(item.subtype).toBe("teapot");
    expect(meta.interpreted.unknown).toEqual(["blorp"]);
  });

  test.each(["asdf qwer zxcv", "une épée maudite qui chante la nuit"])(
    "%s gives a plain item and a warning",
    async (text) => {
      const { item, warnings } = await ask(text);
      expect(warnings).toEqual(["not_understood"]);
      expect(JSON.stringify(item)).not.toContain(text.split(" ")[1]);
    },
  );

  test("text that the fields' words cover gives what its config gives", async () => {
    const { item, origins } = await ask("a cursed frost axe, level 12");
    const { resources } = await forge.generate("items", { seed: 1, config: origins[0].request.config });
    expect({ ...item, id: "" }).toEqual({ ...resources[0], id: "" });
  });
});

describe("a request as people type it", () => {
  test("a slip of the keys is put right, and reported", async () => {
    const { item, warnings } = await ask("poisoned dager");
    expect(item).toMatchObject({ name: "Poisoned Dagger", type: "weapon" });
    expect(warnings).toEqual(["near_miss"]);
  });

  test.each([
    ["a sliver of moonlight", /sliver of moonlight/],
    ["sniper rifle w/ thermal scope", /has a thermal scope/],
    ["gas mask with a cracked lens and a child's drawing taped inside", /lens and a child's drawing taped inside/],
  ])("%s", async (text, said) => {
    expect((await ask(text)).item.description).toMatch(said);
  });

  test.each(["grim", "heroic", "cosy"])("a %s tone chooses its story", async (tone) => {
    const { origins } = await ask(DOLL, { config: { tone, quantity: 3 } });
    for (const { story } of origins) expect(story.told.history).toContain(tone);
  });
});
