import { describe, expect, test } from "vitest";
import { faultsOf, forge, make } from "../../../../test/support/kind-suite";

const GLADIATOR = "a retired orc gladiator who runs a flower shop and is afraid of bees";
const ARCHER = "an elderly blind elf archer who wants revenge on her former student";

const ask = (text, config = {}, request = {}) => make("character", { quantity: 12, ...config }, { text, ...request });
const linesOf = ({ dialogue_sets }) => dialogue_sets.flatMap(({ lines }) => lines).join("\n");
const warningsOf = async (text, config) =>
  (await forge.generate("characters", { seed: 1, text, config })).meta.warnings
    .map(({ message }) => message)
    .join("\n");

async function made(text) {
  const { resources, origins } = await forge.generate("characters", { seed: 3, text });
  return [resources[0], origins[0]];
}

describe("a character who is asked for in words", () => {
  test("has the request's past, job and fear in his fields, story and lines", async () => {
    for (const one of await ask(GLADIATOR)) {
      expect(one).toMatchObject({ race: "orc", occupation: "florist", role: "warrior" });
      expect(one.background_story).toMatch(/retired orc gladiator/);
      expect(one.background_story).toMatch(/runs a flower shop/);
      expect(one.background_story).toMatch(/afraid of bees/);
      expect(one.personality.fears[0]).toBe("Bees.");
      for (const said of [/a gladiator/, /I run a flower shop/, /I am afraid of bees/])
        expect(linesOf(one)).toMatch(said);
    }
    expect(await warningsOf(GLADIATOR)).toBe("");
  });

  test("is old, blind and vengeful, with the student as her enemy", async () => {
    for (const one of await ask(ARCHER, { quantity: 60, has_secrets: true })) {
      expect(one).toMatchObject({ race: "elf", gender: "female", occupation: "archer", motivation_type: "revenge" });
      expect(one.appearance.age).toBeGreaterThanOrEqual(500);
      expect(one.appearance.distinguishing_features[0]).toMatch(/^Blind\./);
      const student = one.relationships.find(({ description }) => description.includes("former student"));
      expect(student.type).toBe("enemy");
      expect(one.background_story).toContain(`wants revenge on her former student, ${student.name}.`);
      expect(linesOf(one)).toContain("I want revenge on my former student");
      const own = [
        linesOf(one),
        ...one.appearance.distinguishing_features,
        ...one.abilities.map((it) => it.description),
      ];
      expect(own.join("\n")).not.toMatch(/\b(?:sees?|seen|saw|looks?|watch|eyes?|gaze|squint|read)\b/);
    }
  });

  test("is a different take each time in a batch", async () => {
    for (const text of [GLADIATOR, ARCHER]) {
      const fears = (await ask(text, { quantity: 4 })).map(({ personality }) => personality.fears.join().slice(0, 22));
      expect(new Set(fears).size).toBe(4);
    }
  });

  test.each([
    ["a talking cat who used to be a wizard", { race: "cat", role: "mage", equipment: [] }],
    ["Brother Tam is a deaf monk who brews beer", { gender: "male", occupation: "monk" }],
    ["a nervous tax collector who hates the king's guards", { type: "npc", occupation: "tax collector" }],
    ["a goblin accountant who secretly works for the thieves guild", { race: "goblin", has_secrets: true }],
    ["The village baker. She is in love with the blacksmith.", { gender: "female", motivation_type: "love" }],
    ["a 200 year old dwarf brewer who hates elves", { occupation: "brewer", appearance: { age: 200 } }],
    ["a dog who is the mayor of a small town", { race: "dog", occupation: "mayor" }],
    ["a blind priestess who runs an orphanage", { background_story: expect.not.stringMatching(/business|trade/) }],
    ["a lonely giant who wants a friend", { background_story: expect.stringContaining("wants a friend.") }],
    ["a con artist posing as a bishop", { personality: { traits: expect.not.arrayContaining(["honest"]) } }],
    ["a tall woman with red hair and green eyes", { appearance: { hair_color: "red", eye_color: "green" } }],
    ["a mute assassin, level 12, who lives in Port Sorrel", { level: 12, home: "Port Sorrel" }],
  ])("%s", async (text, fields) => {
    for (const one of await ask(text, { quantity: 6 })) {
      expect(one).toMatchObject(fields);
      expect(faultsOf(one)).toEqual([]);
    }
  });

  test("each sort of fact has takes of its own", async () => {
    const facts =
      `wants revenge; is looking for her lost ring; wants to fly; is hunted by the Red Hand; owes money to a duke;
      is cursed; is in love with a duke; betrayed her crew; lost her son; fears her uncle; is secretly rich; hates the mayor;
      guards a bridge; is afraid of moths; runs an inn; used to be a thief; has a pet rat; collects spoons; won a war;
      was framed by her rival; is very polite`.split(/;\s+/);
    const told = new Set();
    for (const fact of facts) {
      const config = { quantity: 8, has_secrets: true, story_importance: "major" };
      const { resources, origins } = await forge.generate("characters", {
        seed: 2,
        text: `a woman who ${fact}`,
        config,
      });
      for (const one of resources) expect(faultsOf(one)).toEqual([]);
      for (const { story } of origins) {
        expect(story.told.want, fact).toBeUndefined();
        told.add(story.told.backstory);
      }
    }
    expect(told.size).toBeGreaterThanOrEqual(55);
  });

  test("the first of a batch takes the name, and a named foe is linked to the cast", async () => {
    const [foe] = await make("character");
    const batch = await ask(
      `a smuggler named Mara Voss who wants revenge on ${foe.name}`,
      { quantity: 3 },
      { cast: [foe] },
    );
    expect(batch.map(({ name }) => name === "Mara Voss")).toEqual([true, false, false]);
    expect(batch[0].relationships.filter(({ character_id }) => character_id === foe.id)).toMatchObject([
      { type: "enemy" },
    ]);
  });

  test("fields that are set beat the text, in the prose too", async () => {
    for (const one of await ask(ARCHER, { race: "dwarf", gender: "male", age_range: [50, 60] })) {
      expect(one.background_story).toMatch(/a blind dwarf archer/i);
      expect(one.background_story).toContain("his former student");
    }
  });

  test("a child is given no romance, and the user is told", async () => {
    const text = "a teenage pickpocket who is in love with a duke";
    expect(JSON.stringify(await ask(text))).not.toMatch(/in love|romantic/);
    expect(await warningsOf(text)).toMatch(/in love with a duke.*left out/);
  });

  test("the user's braces stay text", async () => {
    const [one] = await ask("a baker who collects {foe} spoons");
    expect(one.background_story).toMatch(/collects \{?foe\}? spoons/);
  });

  test("what is left out is reported", async () => {
    expect(await warningsOf("a baker who fears moths, no zeppelins")).toMatch(/did not understand.*zeppelins/);
  });

  test("words that only set fields give what those fields give", async () => {
    const config = { dialogue_style: "gruff", race: "dwarf", character_type: "merchant" };
    const [fromText, fromFields] = [await ask("a gruff dwarf merchant"), await ask(undefined, config)];
    expect(fromText.map(({ id, ...sheet }) => sheet)).toEqual(fromFields.map(({ id, ...sheet }) => sheet));
  });

  test.each(["name", "background_story", "personality", "appearance", "relationships", "dialogue_sets"])(
    "a reroll of %s keeps the request",
    async (field) => {
      const [before, origin] = await made(ARCHER);
      const { resource } = await forge.reroll(before, { origin, fields: [field] });
      expect(resource[field]).not.toEqual(before[field]);
      const student = resource.relationships.find(({ description }) => description.includes("former student"));
      expect(resource.background_story).toContain(`her former student, ${student.name}.`);
      expect(resource.background_story).toContain(resource.name);
      expect(resource.appearance.eye_color).toBe("clouded white");
      expect(linesOf(resource)).toContain("my former student");
    },
  );

  test("a story that is rerolled after an edit follows the edit", async () => {
    const [before, origin] = await made(GLADIATOR);
    const edited = { ...before, race: "elf", occupation: "baker" };
    const { resource } = await forge.reroll(edited, { origin, fields: ["background_story"] });
    expect(resource.background_story).toMatch(/retired elf gladiator.*afraid of bees/);
    expect(resource.background_story).not.toContain("flower shop");
  });
});

describe("a request as people type it", () => {
  test.each([
    ["elven librarian, 300 years old, hates children", { appearance: { age: 300 } }],
    ["a tired detective in his 50s", { gender: "male", appearance: { age: 55 } }],
    ["a tired detective in her 50s", { gender: "female" }],
    ["pregnant merchant", { gender: "female" }],
    ["Sister Agnes, head of the orphanage, secretly a cultist", { occupation: "orphanage head" }],
    ["a wizard's apprentice who turned his master into a frog", { occupation: "wizard's apprentice" }],
    ["a vampire who works night shifts at a blood bank", { occupation: "blood bank worker" }],
  ])("%s", async (text, fields) => {
    expect((await made(text))[0]).toMatchObject(fields);
  });

  test.each(["grim", "heroic", "cosy"])("a %s tone chooses their story", async (tone) => {
    const { origins } = await forge.generate("characters", { seed: 1, text: GLADIATOR, config: { tone } });
    expect(origins[0].story.told.backstory).toContain(tone);
  });
});
