import { expect, test } from "vitest";
import { faultsOf, forge, make } from "../../../../test/support/kind-suite";

const withPack = (pack) => ({ setting: { packs: [{ format: 1, id: "mine", ...pack }] } });
const boatHook = {
  id: "boat_hook",
  type: "weapon",
  like: "spear",
  nouns: ["boat hook", "gaff"],
  features: ["barbed for hauling in a line"],
};
const mine = withPack({ items: { subtypes: [boatHook] } });

test("a pack's subtype turns up in an ordinary batch, with the parts and numbers of the one that it is like", async () => {
  const batch = await make("item", { item_type: "weapon", quantity: 200 }, mine);
  const round = new Set(batch.map(({ subtype }) => subtype)).size;
  const hooks = batch.slice(0, 3 * round).filter(({ subtype }) => subtype === "boat_hook");
  expect(hooks).toHaveLength(3);
  for (const hook of hooks) {
    expect(hook).toMatchObject({ slot: "weapon", material: { family: "metal" } });
    expect(hook.stats.damage).toBeGreaterThan(0);
    expect(hook.description).toMatch(/boat hook|gaff/);
    expect(hook.description).toMatch(/barbed for hauling in a line/i);
    expect(faultsOf(hook)).toEqual([]);
  }
});

test.each([{ config: { subtype: "boat_hook" } }, { text: "a rare boat hook" }, { text: "a gaff" }])(
  "a pack's subtype can be asked for with %j, and gives no warning",
  async (request) => {
    const { resources, meta } = await forge.generate("items", { seed: 1, ...request, ...mine });
    expect(resources[0]).toMatchObject({ type: "weapon", subtype: "boat_hook" });
    expect(meta.warnings).toEqual([]);
  },
);

test("a pack's story is told only where the world has what it names", async () => {
  const story = { id: "salvage", roles: { war: {} }, lore: "It was dredged up after {war}." };
  const { setting } = withPack({ items: { stories: [story] } });
  const told = async (kind) => {
    const events = [{ name: "the Long Night", kind }];
    const batch = await make("item", { quantity: 150 }, { setting: { ...setting, events } });
    return batch.map(({ lore }) => lore).filter((lore) => lore.includes("dredged up after"));
  };
  expect(await told("war")).toContain("It was dredged up after the Long Night.");
  expect(await told("plague")).toEqual([]);
});

test("a later pack leaves subtypes out by id and by tag", async () => {
  const packs = [
    { format: 1, id: "mine", items: { subtypes: [{ ...boatHook, tags: ["nautical"] }] } },
    { format: 1, id: "inland", leave_out: { ids: ["katana"], tags: ["nautical"] } },
  ];
  const batch = await make("item", { item_type: "weapon", quantity: 60 }, { setting: { packs } });
  const subtypes = new Set(batch.map(({ subtype }) => subtype));
  const usual = await make("item", { item_type: "weapon", quantity: 60 });
  expect(subtypes.size).toBe(new Set(usual.map(({ subtype }) => subtype)).size - 1);
  expect([...subtypes].filter((one) => one === "katana" || one === "boat_hook")).toEqual([]);
});

test("a subtype on request is never drawn, and is still itself when asked for", async () => {
  const { setting } = withPack({ items: { on_request: ["katana"] } });
  const batch = await make("item", { item_type: "weapon", quantity: 60 }, { setting });
  expect(batch.map(({ subtype }) => subtype)).not.toContain("katana");
  const [asked] = await make("item", { subtype: "katana" }, { setting });
  expect(asked).toMatchObject({ type: "weapon", subtype: "katana" });
});

test("a pack limits the enchantments, origins and properties that turn up unasked", async () => {
  const drawn = { enchanted: ["weapon"], elements: ["fire"], origins: ["ancient"], properties: [] };
  const { setting } = withPack({ items: { drawn } });
  const batch = await make("item", { rarity: "legendary", quantity: 100 }, { setting });
  const seen = (valuesOf) => [...new Set(batch.flatMap(valuesOf))].sort();
  expect(seen(({ type, enchantments }) => (enchantments.length > 0 ? type : []))).toEqual(["weapon"]);
  expect(seen(({ enchantments }) => enchantments.flatMap(({ element }) => element ?? []))).toEqual(["fire"]);
  expect(seen(({ material }) => material.origin)).toEqual(["ancient", "mundane"]);
  expect(seen((item) => item.special_properties ?? []).filter((one) => !/cursed|blessed/.test(one))).toEqual([]);
});
