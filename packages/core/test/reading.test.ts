import { expect, test } from "vitest";
import { readingOf } from "../src/pipeline/read-text";
import { isNamed } from "../src/reading/known";
import { say } from "../src/reading/reading";
import { pronounsOf } from "../src/text/pronouns";

const read = (text, takesOrders) => readingOf({ text }, { takesOrders });
const acts = ({ clauses }) => clauses.map(({ subject, verb, object }) => [subject?.head, verb, object?.head]);

test("a thing keeps its phrase, and what is true of it can be said in either number", async () => {
  const { subject, facts } = await read("A porcelain doll with one eye that moves to a different room every night");
  expect(subject).toMatchObject({ text: "porcelain doll", head: "doll", is: "thing", modifiers: ["porcelain"] });
  expect(facts.map((fact) => say(fact, "it"))).toEqual(["has one eye", "moves to a different room every night"]);
  expect(facts.map((fact) => say(fact, "they"))).toEqual(["have one eye", "move to a different room every night"]);
});

test("a person's facts take any pronoun", async () => {
  const { facts } = await read("an elf archer who wants revenge on her former student and is afraid of bees");
  expect(facts.map((fact) => say(fact, "he", pronounsOf("male")))).toEqual([
    "wants revenge on his former student",
    "is afraid of bees",
  ]);
  expect(say(facts[1], "I")).toBe("am afraid of bees");
});

test("an errand says who does what to whom, and where", async () => {
  const escort = await read("escort a runaway princess across a frozen pass while assassins hunt her", true);
  expect(acts(escort)).toEqual([
    [undefined, "escort", "princess"],
    ["assassin", "hunt", undefined],
  ]);
  expect(escort.place).toMatchObject({ text: "frozen pass", terrain: "wilderness" });
  const cat = await read("help the baker find her lost cat before the harvest festival, no combat", true);
  expect(acts(cat)).toEqual([
    [undefined, "help", "baker"],
    ["baker", "find", "cat"],
  ]);
  expect(cat.denied.map(({ head }) => head)).toEqual(["combat"]);
});

test.each([
  ["a mercenary has captured the duke's son", ["mercenary", "capture", "son"]],
  ["gather 8 glowing mushrooms in the caves", [undefined, "gather", "mushroom"]],
])("in %j, a word that could be something else is read by its place", async (text, act) => {
  expect(acts(await read(text, true))).toEqual([act]);
});

test("proper names are kept whole", async () => {
  const { phrases } = await read("The Tide Choir drowns a child at the Drowned Chapel; kill Mother Ansa Crake", true);
  expect(phrases.flatMap(({ name }) => name ?? [])).toEqual([
    "the Tide Choir",
    "the Drowned Chapel",
    "Mother Ansa Crake",
  ]);
  expect(["Ansa Crake", "Crake", "Tide Choir"].map((name) => isNamed(phrases.at(-1), name))).toEqual([
    true,
    false,
    false,
  ]);
});

test("the nouns imply a genre", async () => {
  expect((await read("investigate a derelict space station")).genre.value).toBe("scifi");
  expect((await read("grandma's copper teapot")).genre).toBeUndefined();
});

test.each(["asdf qwer zxcv", "une épée maudite qui chante la nuit", "ein altes Schwert mit Runen", "呪われた剣", "?!"])(
  "%s has no reading",
  async (text) => expect(await read(text)).toBeUndefined(),
);
