import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { faultsOf, forge, make } from "../../../../test/support/kind-suite";

const page = readFileSync(new URL("../../../../docs/packs/quests.md", import.meta.url), "utf8");
const [inParts, manual] = [...page.matchAll(/```yaml\n([^`]*)```/g)].map(([, yaml]) => parse(yaml).quests);
const [bees] = manual.stories;
const withPack = (quests, more) => ({ setting: { packs: [{ format: 1, id: "mine", quests, ...more }] } });
const isBees = ({ description }) => description.includes("every hive empty");

describe("the manual's story", () => {
  test.each(["fantasy", "scifi"])(
    "is one of the first two quests in %s, and does not crowd ours out",
    async (genre) => {
      for (const seed of [1, 2, 3]) {
        const quests = await make("quest", { genre, quantity: 16 }, { ...withPack(manual), seed });
        expect(quests.slice(0, 2).filter(isBees)).toMatchObject([{ title: "The Empty Hives", story_theme: "theft" }]);
        expect(quests.filter(isBees)).toHaveLength(1);
      }
    },
  );

  test.each([{ config: { story_theme: "theft" } }, { text: "a theft" }])(
    "can be asked for with %j",
    async (request) => {
      const { resources, meta } = await forge.generate("quests", { seed: 1, ...withPack(manual), ...request });
      expect(meta.warnings).toEqual([]);
      expect(resources[0].npcs).toContainEqual(
        expect.objectContaining({ role: "enemy", occupation: "honey merchant" }),
      );
      expect(resources[0].objectives.at(-2).description).toContain("queen bee");
    },
  );

  test("is refused with a goal that it lacks", async () => {
    const error = await make("quest", { story_theme: "theft", quest_type: "kill" }, withPack(manual)).catch((e) => e);
    expect(error).toMatchObject({ code: "conflict", message: expect.stringMatching(/story_theme and quest_type/) });
  });
});

describe("the manual's parts", () => {
  const isOurs = ({ description }) => description.includes("swept up afterwards");
  const [trouble] = inParts.troubles;
  const alone = { ...inParts, troubles: [{ ...trouble, theme: "theft" }] };
  const problemOf = (quests) => make("quest", {}, withPack(quests)).catch(({ message }) => message);

  test("make one of the first two quests", async () => {
    expect((await make("quest", { quantity: 2 }, withPack(inParts))).filter(isOurs)).toHaveLength(1);
  });

  test("tell each matter once before any twice, with its words throughout", async () => {
    const quests = await make("quest", { story_theme: "theft", quantity: 2 }, withPack(alone));
    expect(quests.map(({ npcs }) => npcs[0].occupation).sort()).toEqual(["goose farmer", "muleteer"]);
    for (const { title, description, npcs } of quests) {
      const [animals, pen] = npcs[0].occupation === "muleteer" ? ["mules", "stable"] : ["geese", "goose shed"];
      expect(title.toLowerCase()).toMatch(new RegExp(`${animals}|${pen}`));
      expect(description).toMatch(new RegExp(`empty ${pen}.* has ${animals} for sale`));
      expect(npcs[0].dialogue.completion).toMatch(/^The name on the bill was/);
    }
  });

  test("end only as their tone allows", async () => {
    const endings = async (tone) =>
      JSON.stringify(await make("quest", { story_theme: "theft", tone, quantity: 12 }, withPack(alone)));
    expect(await endings("wry")).toContain("to not buy anything");
    expect(await endings("cosy")).not.toContain("to not buy anything");
  });

  test("warn where no story has the tone", async () => {
    const { meta } = await forge.generate("quests", {
      ...withPack(alone),
      config: { story_theme: "theft", tone: "grim" },
    });
    expect(meta.warnings).toEqual([expect.objectContaining({ code: "no_effect", field: "tone" })]);
  });

  test.each([
    [{ asserts: [] }, /No turn joins it/],
    [{ words: {} }, /No turn joins it/],
    [{ matter: "hred" }, /no rows.*herd/],
    [{ words: { stolen: "{animals}", gate: "stile" } }, /already a slot/],
    [{ title: "The {giver} Job" }, /only the matter's words/],
    [{ turns: [{ id: "mine", goal: "fetch", text: "Go to {there}." }] }, /what is sought/],
  ])("are refused with %j", async (change, message) => {
    expect(await problemOf({ ...inParts, troubles: [{ ...trouble, ...change }] })).toMatch(message);
  });
});

test.each([{}, { villain: {}, victim: {} }])("bare goals with the roles %j make whole quests", async (roles) => {
  const goals = { fetch: { thing: "bell" }, kill: {}, escort: {}, discovery: { thing: "old well" } };
  const story = { ...bees, roles, goals, trouble: { text: "{Who} cannot sleep." } };
  const busy = { quest_type: "main", time_pressure: true, moral_complexity: "complex", quest_length: "long" };
  for (const config of [{}, busy]) {
    const quests = await make(
      "quest",
      { ...config, story_theme: "theft", quantity: 40 },
      withPack({ stories: [story] }),
    );
    expect(quests.flatMap((quest) => faultsOf(quest))).toEqual([]);
    const ends = quests.map(({ objectives }) => objectives.findLast(({ provides }) => provides[0] !== "reported"));
    expect(new Set(ends.map(({ completionCriteria }) => completionCriteria)).size).toBe(5);
  }
});

test("a giver's job picks from the cast, and the story is told even where nobody has it", async () => {
  const pack = withPack({ stories: [{ ...bees, roles: { ...bees.roles, giver: { job: "apiarist" } } }] });
  const cast = ["cooper", "apiarist"].map((occupation, i) => ({
    id: `character_00000000000${i}`,
    kind: "character",
    name: `Odo${i}`,
    occupation,
  }));
  const giverWith = async (members) =>
    (await make("quest", { quantity: 2 }, { ...pack, cast: members })).find(isBees).npcs[0];
  expect(await giverWith(cast)).toMatchObject({ character_id: cast[1].id });
  const stranger = await giverWith([cast[0]]);
  expect([stranger.occupation, stranger.character_id]).toEqual(["apiarist", undefined]);
});

test("a new terrain needs only a site", async () => {
  const sites = [{ id: "ice_house", name: "ice house", gate: "hatch", inner: "cold room", sorts: ["hideout"] }];
  const pack = withPack({ terrains: [{ id: "glacier", sites }] });
  const { resources, meta } = await forge.generate("quests", { ...pack, config: { location_type: "glacier" } });
  expect([resources[0].location, meta.warnings]).toEqual(["The ice house", []]);
  expect((await make("quest", { quantity: 300 }, pack)).map(({ location }) => location)).toContain("The ice house");
});

test("stories can be left out by id and by tag", async () => {
  const told = async (leave_out, story_theme) =>
    JSON.stringify(await make("quest", { story_theme, quantity: 200 }, withPack({}, { leave_out })));
  const sign = "I have nothing left to sell.";
  expect(await told({}, "rescue")).toContain(sign);
  expect(await told({ ids: ["the_price_goes_up"] }, "rescue")).not.toContain(sign);
  expect(await told({})).toContain('"story_theme":"revenge"');
  expect(await told({ tags: ["revenge"] })).not.toContain('"story_theme":"revenge"');
});

test("all our stories can be left out, and our shared turns do not miss them", async () => {
  const leave_out = { tags: ["revenge", "mystery", "rescue", "exploration", "political"] };
  expect((await make("quest", { quantity: 5 }, withPack(manual, { leave_out }))).filter(isBees)).toHaveLength(5);
});
