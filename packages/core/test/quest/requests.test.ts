import { describe, expect, test } from "vitest";
import { faultsOf, forge, make } from "../../../../test/support/kind-suite";

const PRINCESS = "escort a runaway princess across a frozen pass while assassins hunt her";
const CAT = "help the baker find her lost cat before the harvest festival, no combat";
const STATION = "investigate a derelict space station where the AI insists the crew is still alive";
const CHOIR = "The Tide Choir drowns a child at the Drowned Chapel; kill Mother Ansa Crake";

const ask = (text, config = {}, more = {}) =>
  forge.generate("quests", { seed: 1, text, config: { quantity: 6, ...config }, ...more }, { marks: true });
const steps = (quest) => quest.objectives.map(({ description }) => description).join(" ");
const speech = (quest) => quest.npcs.flatMap(({ dialogue }) => Object.values(dialogue)).join(" ");
const npc = (quest, role) => quest.npcs.find((one) => one.role === role);

describe("a quest is built on its request", () => {
  test("a princess, a pass and assassins are in its description, steps, people and dialogue", async () => {
    const { resources, meta } = await ask(PRINCESS);
    expect(meta.interpreted.unknown).toEqual([]);
    for (const quest of resources) {
      expect(quest).toMatchObject({ type: "escort", location: "The frozen pass", location_type: "wilderness" });
      for (const text of [quest.description, steps(quest), speech(quest)])
        for (const word of [/princess/, /frozen pass/, /assassin/i]) expect(text).toMatch(word);
      expect(npc(quest, "ally")).toMatchObject({ occupation: "princess", pronouns: "she/her" });
      expect(npc(quest, "enemy").occupation).toBe("assassin");
      expect(quest.objectives.at(-1).target).toBe(npc(quest, "ally").name);
    }
    expect(resources[0].title).toContain("Princess");
  });

  test("a batch gives different takes", async () => {
    const { resources, origins } = await ask(PRINCESS, { quantity: 3 });
    expect(new Set(origins.map(({ story }) => story.told.plot)).size).toBe(3);
    expect(new Set(resources.map(({ title }) => title)).size).toBe(3);
  });

  test.each(["short", "long"])("a %s quest has the baker, the cat, a deadline and no fight", async (quest_length) => {
    for (const quest of (await ask(CAT, { quest_length })).resources) {
      expect(quest.npcs[0]).toMatchObject({ occupation: "baker", pronouns: "she/her" });
      expect(quest.npcs[0].dialogue.offer).toContain("find my lost cat before the harvest festival");
      expect(steps(quest)).toContain("Find the lost cat before the harvest festival.");
      expect(quest.time_limit).toBeGreaterThan(0);
      expect(quest.objectives.filter(({ type }) => type === "combat" || type === "survival")).toEqual([]);
    }
  });

  test("the station and its AI are in the steps, and the AI says what it insists", async () => {
    for (const quest of (await ask(STATION)).resources) {
      expect(steps(quest)).toMatch(/the AI.*Investigate the derelict space station/);
      expect(npc(quest, "neutral").dialogue.offer).toContain("The crew is still alive.");
      expect(quest.rewards[0].item).toMatch(/credit/i);
    }
  });

  test("a faction, a place and a villain are those of the setting and the cast", async () => {
    const setting = {
      name: "Saltmarsh",
      places: [
        { name: "Eelgate", kind: "city" },
        { name: "the Drowned Chapel", kind: "underwater" },
      ],
      factions: [
        { name: "the Tide Choir", kind: "faith" },
        { name: "the Net Menders", kind: "guild" },
      ],
    };
    const [one, other] = await make("character", { quantity: 2, age_range: [30, 40] });
    const crake = { ...one, name: "Ansa Crake" };
    const { resources } = await ask(CHOIR, { reward_types: ["reputation"] }, { setting, cast: [crake, other] });
    for (const quest of resources) {
      expect(quest).toMatchObject({ type: "kill", location: "The Drowned Chapel", location_type: "underwater" });
      expect(npc(quest, "enemy").character_id).toBe(crake.id);
      expect(quest.npcs[0].character_id).not.toBe(crake.id);
      expect(quest.description).toContain("The Tide Choir drowns a child at the Drowned Chapel.");
      expect(steps(quest)).toMatch(/Tide Choir.*Kill Ansa Crake\./);
      expect(JSON.stringify(quest.rewards)).not.toContain("Tide Choir");
    }
  });

  test.each([
    ["the miller's daughter has been kidnapped by goblins", "escort", /^Rescue .* daughter\.$/],
    ["bandits stole the temple bell, get it back", "fetch", /^Get the temple bell back\.$/],
    [
      "fix the broken reactor before the colony freezes",
      "side",
      /^Fix the broken reactor before the colony freezes\.$/,
    ],
    ["Someone has been poisoning the wells. Find out who.", "discovery", /^Find out who/],
    ["persuade the old hermit to come home", "side", /^Persuade the old hermit to come home\.$/],
    ["win the {giver} pie contest", "side", /^Win the .*pie contest\.$/],
  ])("%s", async (text, type, goal) => {
    for (const quest of (await ask(text)).resources) {
      expect(quest.type).toBe(type);
      expect(quest.objectives.findLast(({ provides }) => provides[0] !== "reported").description).toMatch(goal);
    }
  });

  test("whoever is to be robbed does not give the quest", async () => {
    const { resources } = await ask("break into the governor's office and copy the harbor records");
    expect(resources.map(({ npcs }) => npcs[0].occupation)).not.toContain("governor");
  });

  test("a number is the goal's count", async () => {
    const [quest] = (await ask("collect 10 wolf pelts for the tanner")).resources;
    expect(quest.objectives).toContainEqual(expect.objectContaining({ target: "Wolf pelt", count: 10 }));
  });

  test("field words still set fields, and what is left out is reported", async () => {
    const { resources, meta } = await ask("a peculiar side quest about a haunted mill, 3 steps");
    expect(meta.interpreted.unknown).toEqual(["peculiar"]);
    expect(resources[0]).toMatchObject({ type: "side", location: "The haunted mill", objectives: { length: 3 } });
  });

  test("text that field words cover gives what those fields give", async () => {
    const { resources } = await ask("a hard rescue");
    const byFields = await make("quest", { quantity: 6, difficulty: "hard", story_theme: "rescue" });
    expect(resources).toEqual(byFields.map((quest) => ({ ...quest, id: expect.any(String) })));
  });

  test.each([
    { quest_type: "kill" },
    { quest_type: "escort" },
    { quest_type: "puzzle" },
    { quest_type: "main", moral_complexity: "complex", environmental_hazards: true },
    { objective_types: ["social", "puzzle"] },
    { objective_count_range: [9, 9], npc_count_range: [6, 6] },
    { objective_count_range: [1, 1] },
    { npc_roles: ["none"] },
    { stealth_elements: true, quest_length: "short" },
    { specific_locations: ["the Old Mill"] },
  ])("the request is still told with %j", async (config) => {
    for (const [text, noun] of [
      [PRINCESS, "princess"],
      [CAT, "cat"],
      [STATION, /station|Old Mill/],
      [CHOIR, "Crake"],
    ])
      for (const quest of (await ask(text, { ...config, quantity: 2 })).resources) {
        expect(steps(quest)).toMatch(noun);
        expect(faultsOf(quest)).toEqual([]);
      }
  });
});

describe("a reroll keeps the request", async () => {
  const { resources, origins } = await ask(PRINCESS, { quantity: 1 });

  test.each(["title", "description", "objectives", "npcs", "location", "story_theme", "type"])("%s", async (field) => {
    const { resource } = await forge.reroll(resources[0], { origin: origins[0], fields: [field] });
    expect(resource.description).toContain(`princess named ${npc(resource, "ally").name} across a frozen pass`);
    expect(steps(resource)).toContain("Escort the runaway princess across the frozen pass.");
  });

  test("with the name and the place that were edited", async () => {
    const made = await ask(CHOIR, { quantity: 1 });
    const [quest] = made.resources;
    const npcs = quest.npcs.map((one) => (one.role === "enemy" ? { ...one, name: "Oda Venn" } : one));
    const edited = { ...quest, npcs, location: "The Salt Stair" };
    const { resource } = await forge.reroll(edited, { origin: made.origins[0], fields: ["objectives"] });
    expect(steps(resource)).toContain("Kill Oda Venn.");
    expect(resource.description).toContain("drowns a child at the Salt Stair");
    expect(resource.description + steps(resource)).not.toMatch(/Crake|Chapel/);
  });
});

describe("a request as people type it", () => {
  test.each([
    ["the water purifier broke and raiders have the only spare part", /Get the only spare part from the raiders\./],
    ["the generator died and the bunker is getting cold", /Repair the generator\./],
    ["my sister was bitten and I need a cure before sundown", /Find the cure before sundown\./],
    ["a merchant hired you to guard his wagon, but he's smuggling weapons", /Guard .*wagon\./],
    ["get the radio tower working again so we can call for help", /so people can call for help\./],
    ["a farmer wants you to figure out why his cows keep walking into the lake", /why \S+'s? cows/],
    ["kill dragon", /Kill the dragon\./],
    ["retreive the black box from a crashed shuttle", /Retrieve the black box/],
  ])("%s", async (text, step) => {
    for (const quest of (await ask(text, { quantity: 2 })).resources) expect(steps(quest)).toMatch(step);
  });

  test("what goes to someone else is not also brought back", async () => {
    for (const text of ["return the stolen idol to the temple", "bring 5 wolf pelts to the tanner"])
      for (const quest of (await ask(text)).resources) expect(steps(quest)).not.toMatch(/Return to \S+ with/);
  });

  test("a name after a job is that person's", async () => {
    const [quest] = (await ask("track down the bounty hunter Kessler on Mars and bring him in alive")).resources;
    expect(npc(quest, "enemy")).toMatchObject({ name: "Kessler", occupation: "bounty hunter" });
    expect(quest.location).toBe("Mars");
  });
});

test.each([
  ["a mining colony went silent, find out what happened", /Find out what happened\./, /Find out why/],
  ["find a way off the island before the volcano erupts", /way off the island/, /with the way/],
  ["take photos of a cheating husband", /Take photos/, /(?:for|by|Collect) the photos/],
  ["negotiate with the alien queen to release the hostages", /Negotiate with/, /Reach the hostages/],
])("the steps of %s keep to its sense", async (text, step, misreading) => {
  for (const quest of (await ask(text, { quantity: 2 })).resources) {
    expect(steps(quest)).toMatch(step);
    expect(steps(quest)).not.toMatch(misreading);
  }
});

test("a step names whom the request calls them, and a denied crime is a charge to answer", async () => {
  const [cult] = (await ask("a cult is kidnapping fishermen, infiltrate them and stop the ritual")).resources;
  expect(steps(cult)).toContain("Infiltrate the cult.");
  const [baker] = (await ask("prove that the baker didn't poison the duke")).resources;
  expect(baker.description).toContain("charged");
  expect(baker.title).toContain("Baker");
});

test("a take is not chosen by what the deed is for, and a ban follows the grammar of its sentence", async () => {
  const [pump] = (await ask("fix the water pump so the settlement can plant crops")).resources;
  expect(pump.description).not.toContain("garden");
  const [letter] = (await ask("carry a sealed letter to the queen and don't open it")).resources;
  expect(letter.description).toContain("and not open it");
});

test.each([
  ["exorcise the spirit haunting room 13 of the hotel", "haunting room 13 of the hotel."],
  ["tail a suspicous accountant and photograph who he meets", "the suspicious accountant and photograph who he meets."],
])("%s is a step as it was meant", async (text, step) => {
  expect(steps((await ask(text, { quantity: 1 })).resources[0])).toContain(step);
});

test.each([
  ["quests", "heist at an art gallery, hard difficulty", /difficulty/i],
  ["characters", "friendly orc innkeeper, comic relief", /comic relief/i],
  ["characters", "teenage scavenger girl with a dog, post apocalypse", /post apocalypse/i],
  ["items", "a healing potion for a starter shop", /starter/i],
])("%s: what “%s” says of the game is not read out to the player", async (kind, text, words) => {
  const { resources } = await forge.generate(kind, { seed: 1, text });
  expect(Object.values(resources[0]).join(" ") + JSON.stringify(resources[0].objectives)).not.toMatch(words);
});
