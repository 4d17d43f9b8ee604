// Requests as people type them, each with what the result must say.
import { describe, expect, test } from "vitest";
import { faultsOf, forge } from "../../../test/support/kind-suite";

async function ask(kind, text, more = {}) {
  const { resources, origins, meta } = await forge.generate(kind, { seed: 1, text, ...more });
  for (const resource of resources) expect(faultsOf(resource)).toEqual([]);
  return {
    made: resources[0],
    resources,
    config: origins[0].request.config,
    unknown: meta.interpreted.unknown,
    origins,
  };
}

describe("an item", () => {
  test.each([
    [
      "a cassette tape that plays tomorrow's news, but only the bad parts",
      "plays tomorrow's news, but only the bad parts.",
    ],
    ["rusty machete wrapped in duct tape", "This rusty machete is wrapped in duct tape."],
    ["sentient sword thats afraid of blood and keeps apologising", "is afraid of blood and keeps apologising."],
    ["the last can of peaches in the world", "This is the last can of peaches in the world."],
    ["keycard for the lab on level 3, covered in dried blood", "a keycard for the lab on level 3. It is covered in"],
    [
      'a VHS tape labeled "DO NOT WATCH" that shows your own house',
      'is labeled "DO NOT WATCH" and shows your own house.',
    ],
    ["homemade crossbow built from bike parts, slow reload but silent", '"Slow reload but silent."'],
    ["night vision goggles, cracked left lens", "have a cracked left lens."],
    ["a crown too heavy for anyone who wants it", "is too heavy for anyone who wants it."],
    ["a whip made of lightning", "This whip is made of lightning."],
  ])("%s", async (text, said) => {
    const { made, unknown } = await ask("items", text);
    expect(made.description).toContain(said);
    expect(unknown).toEqual([]);
  });

  test("takes its name, and is a weapon where it is used as one", async () => {
    expect((await ask("items", "Stormcaller - a two-handed axe that hums")).made.name).toBe("Stormcaller");
    const { made } = await ask("items", "a frying pan that deals bonus damage to undead");
    expect(made).toMatchObject({ type: "weapon", enchantments: [{ stat: "damage" }] });
  });

  test("has its story in the town that it names", async () => {
    const setting = { places: ["Eelgate", "Tarn", "Osier"].map((name) => ({ name, kind: "city" })) };
    const { origins } = await ask("items", "a bell stolen from Eelgate", { setting, config: { quantity: 6 } });
    expect(new Set(origins.flatMap(({ story }) => story.details.town ?? []))).toEqual(new Set(["Eelgate"]));
  });
});

describe("a quest", () => {
  test.each([
    ["help a young witch brew her first potion", /Help \S+ brew her first potion\./],
    ["Salvage parts from a crashed satellite", /Salvage parts from the crashed satellite\./],
    [
      "Kids in a small town keep drawing the same door. Find out why.",
      /Find out why the kids keep drawing the same door\./,
    ],
    ["someone is swapping the babies with goblins", /Find out who is swapping the babies with goblins\./],
    ["The village well is whispering secrets and the priest wants it silenced", /Silence the village well\./],
    ["the apprentice sold a cursed sword and needs it back by sundown", /Get the cursed sword back by sundown\./],
    ["The ferryman refuses to cross until someone returns his stolen lantern", /Return the stolen lantern\./],
    ["every mirror shows a different room, find the missing heiress", /Find the missing heiress\./],
    ["Get the generator running before nightfall", /Get the generator running before nightfall\./],
    ["An old robot asks you to take it to see the ocean", /Take \S+ to see the ocean\./],
    ["murder mystery on a generation ship where everyone has an alibi", /Find the killer\./],
    ["two rival bakeries, one stolen sourdough starter", /Find .*stolen sourdough starter\./],
    ["win the chili cookoff by any means necessary lol", /Win the chili cookoff by any means necessary\./],
  ])("%s", async (text, step) => {
    const { made, unknown } = await ask("quests", text);
    expect(made.objectives.map(({ description }) => description).join(" ")).toMatch(step);
    expect(unknown).toEqual([]);
  });

  test("quotes the words that fit no sentence", async () => {
    const { made } = await ask("quests", "sneak into the duke's masquerade and swap the crown, guards everywhere");
    expect(made.description).toContain('"Guards everywhere."');
    expect(made.location).toBe("The duke's masquerade");
  });

  test("opens a batch with the takes on what it is about, and repeats none while another fits", async () => {
    const { origins } = await ask("quests", "solve the murder of the miller", { config: { quantity: 4 } });
    const takes = origins.map(({ story }) => story.told.plot);
    expect(takes.slice(0, 2).sort()).toEqual(["asked murder_alibi", "asked murder_victim_knew"]);
    expect(new Set(takes).size).toBe(4);
  });

  test("takes its tone from the text", async () => {
    const { config, origins } = await ask("quests", "fix the mill wheel, grimdark");
    expect(config.tone).toBe("grim");
    expect(origins[0].story.told.plot).toBe("asked grim_paid_for");
  });
});

describe("a character", () => {
  test.each([
    ["a woman who is in love with a baker", "is in love with a baker", { gender: "female", motivation_type: "love" }],
    ["grumpy dwarf, ex-pirate, now sells soup", "is an ex-pirate", { race: "dwarf", occupation: "soup seller" }],
    ["a bard wants revenge on the critic", "wants revenge on the critic, ", { motivation_type: "revenge" }],
    [
      "Marta, nurse who can see ghosts but pretends she cant",
      "can see ghosts, but pretends she cannot.",
      { name: "Marta" },
    ],
    ["a smuggler named Daniel who hums", "hums", { name: "Daniel", gender: "male" }],
    [
      "Tom runs the ferry. He is dead but nobody has the heart to tell him.",
      "but nobody has the heart to tell him.",
      {},
    ],
    [
      "she sells maps of places that don't exist",
      "sells maps of places",
      { gender: "female", occupation: "map seller" },
    ],
    ["talking raccoon merchant that sells stolen hats", "talking raccoon merchant", { race: "raccoon" }],
    ["a washed up superhero working as a guard", "is working as a guard", { occupation: "superhero" }],
    ["a prince raised by wolves, terrible table manners", '"Terrible table manners."', {}],
  ])("%s", async (text, said, fields) => {
    const { made, unknown } = await ask("characters", text);
    expect(made.background_story).toContain(said);
    expect(made).toMatchObject(fields);
    expect(unknown).toEqual([]);
  });
});

test.each([
  ["a haunted motel key", "horror"],
  ["a ouija board that only spells one name", "horror"],
  ["a geiger counter scavenged from a bunker", "post_apocalyptic"],
  ["a smartphone with a cracked screen", "modern"],
  ["a neural implant that hums", "scifi"],
  ["a wizard's smartphone", undefined],
])("the genre of %j is %s", async (text, genre) => expect((await ask("items", text)).config.genre).toBe(genre));

test.each(["items", "quests", "characters"])(
  "nonsense and other languages give plain %s and a warning",
  async (kind) => {
    for (const text of ["xqzt blorf wug wug", "un chevalier qui cherche son chat dans la forêt", "失われた猫を探す"]) {
      const { resources, meta } = await forge.generate(kind, { seed: 1, text });
      expect(meta.warnings.map(({ code }) => code)).toContain("not_understood");
      expect(JSON.stringify(resources)).not.toMatch(/blorf|chevalier|猫/);
    }
  },
);
