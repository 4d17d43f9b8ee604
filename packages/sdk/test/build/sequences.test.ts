import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { brokenLinks, built, village } from "./project";

const SETS = ["townsfolk", "loot", "errands"];
const TEXT = {
  townsfolk: ["background_story", "personality.motivation"],
  loot: ["lore", "name"],
  errands: ["description"],
};
const NUMBER = {
  townsfolk: ["stats.strength", "level"],
  loot: ["market_value", "stats.luck"],
  errands: ["estimated_duration"],
};
const CONFIG = { townsfolk: "level", loot: "enchantment_count", errands: "required_party_size" };

const valueAt = (resource, field) => field.split(".").reduce((value, key) => value?.[key], resource);
function setAt(resource, field, value) {
  const [group, key] = field.split(".");
  resource[group] = key ? { ...resource[group], [key]: value } : value;
}

/** Plays a team's steps, and remembers what each person did, apart from anything that the build records. */
class Team {
  edits = new Map();
  deleted = new Set();
  frozen = new Map();
  count = 0;

  constructor(game) {
    this.game = game;
  }

  pick(set, n) {
    const free = this.game.content(set).filter(({ id, key }) => !this.frozen.has(id) && key !== "by hand");
    return free[n % free.length];
  }

  change(set, n, resource) {
    const fields = [...TEXT[set], ...NUMBER[set]];
    const field = fields[(n >> 4) % fields.length];
    const value = TEXT[set].includes(field) ? `Edit ${++this.count}` : 51 + (++this.count % 49);
    return [field, value === valueAt(resource, field) ? value + 1 : value];
  }

  remember(id, field, value) {
    this.edits.set(`${id} ${field}`, { id, field, value });
  }

  byHand(set, id, field, value) {
    this.game.edit(set, (all) =>
      setAt(
        all.find((one) => one.id === id),
        field,
        value,
      ),
    );
    this.remember(id, field, value);
  }

  async edit(set, n) {
    const resource = this.pick(set, n);
    if (resource) this.byHand(set, resource.id, ...this.change(set, n, resource));
  }

  async editSheet(set, n) {
    const resource = this.pick(set, n);
    const file = `sheets/${set}.csv`;
    if (!this.game.sheet(file).some(({ id }) => id === resource?.id)) return;
    const [field, value] = this.change(set, n, resource);
    this.game.editSheet(file, (rows) =>
      Object.assign(
        rows.find(({ id }) => id === resource.id),
        { [field]: value },
      ),
    );
    await expect(this.game.build()).rejects.toMatchObject({ code: "sheet_has_edits" });
    await this.game.import(file, { prefer: "sheet" });
    this.remember(resource.id, field, value);
  }

  async importRows(_, n) {
    const key = `K${++this.count}`;
    this.game.write("ours.csv", `id,name,Cost\n${key},Row ${key},${n + 1}\n`);
    const { added } = await this.game.import("ours.csv", { into: "loot", map: { Cost: "market_value" } });
    this.remember(added[0], "market_value", n + 1);
  }

  async rename(_, n) {
    const resource = this.pick("townsfolk", n);
    if (resource) this.byHand("townsfolk", resource.id, "name", `Person${++this.count} Renamed`);
  }

  async add() {
    const id = `item_${String(++this.count).padStart(12, "0")}`;
    this.game.edit("loot", (all) => all.push({ id, kind: "item", name: `Added ${id}` }));
    this.remember(id, "name", `Added ${id}`);
  }

  async delete(set, n) {
    const resource = this.pick(set, n);
    if (!resource || JSON.stringify([...this.frozen.values()]).includes(resource.id)) return;
    this.game.edit(set, (all) =>
      all.splice(
        all.findIndex(({ id }) => id === resource.id),
        1,
      ),
    );
    this.deleted.add(resource.id);
    for (const [key, { id }] of this.edits) if (id === resource.id) this.edits.delete(key);
  }

  async lock(set, n) {
    await this.build();
    const resource = this.pick(set, n);
    if (!resource) return;
    await this.game.lock(resource.id);
    this.frozen.set(resource.id, resource);
  }

  async reroll(set, n) {
    const resource = this.pick(set, n);
    const fields = n % 3 === 0 ? [] : [[TEXT[set][0], set === "errands" ? "title" : "name"][n % 2]];
    if (!resource) return;
    await this.game.reroll(resource.id, { fields }).catch((error) => expect(error.code).toBe("would_drop_edits"));
  }

  async quantity(set, n) {
    this.game.recipe(({ sets }) => Object.assign(sets[set], { quantity: 2 + (n % 7) }));
  }

  async config(set, n) {
    this.game.recipe(({ sets }) => Object.assign(sets[set], { config: { [CONFIG[set]]: 1 + (n % 3) } }));
  }

  async seed(_, n) {
    this.game.recipe((recipe) => Object.assign(recipe, n % 2 ? { seed: n } : { setting: { currency: `coin${n}` } }));
  }

  async build() {
    const { game } = this;
    await game.build().catch((error) => {
      expect(error.code).toBe("would_drop_edits");
      game.recipe(({ sets }) => Object.values(sets).map((set) => Object.assign(set, { quantity: 8 })));
      return game.build();
    });
    expect(brokenLinks(game.all())).toEqual([]);
    const before = game.files();
    expect((await game.build()).upToDate).toBe(true);
    expect(game.files()).toEqual(before);
  }

  expectNothingLost() {
    const byId = new Map(this.game.all().map((resource) => [resource.id, resource]));
    expect([...this.edits.values()].filter(({ id, field, value }) => valueAt(byId.get(id), field) !== value)).toEqual(
      [],
    );
    expect([...this.deleted].filter((id) => byId.has(id))).toEqual([]);
    expect([...this.frozen].filter(([id, resource]) => !isDeepStrictEqual(byId.get(id), resource))).toEqual([]);
  }
}

const ACTIONS = "edit editSheet importRows rename add delete lock reroll quantity config seed build".split(" ");
const step = fc.tuple(fc.constantFrom(...ACTIONS), fc.constantFrom(...SETS), fc.nat(999));

test("no sequence of a team's steps loses an edit, and a second build never changes anything", async () => {
  const property = fc.asyncProperty(fc.array(step, { minLength: 16, maxLength: 24 }), async (steps) => {
    const team = new Team(await built(village()));
    for (const [action, set, n] of [...steps, ["build"]]) {
      await team[action](set, n);
      team.expectNothingLost();
    }
  });
  await fc.assert(property, {
    seed: Number(process.env.PCG_TEST_SEED ?? 6),
    numRuns: Number(process.env.PCG_TEST_RUNS ?? 20),
    endOnFailure: true,
  });
});
