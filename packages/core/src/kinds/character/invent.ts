// The life that a model writes: a pack's story, with the sheet's words and the speech that ours borrow from shared lines.
import * as z from "zod/mini";
import { described, template, word } from "../../content/schema";
import { roleKeys } from "../../pipeline/invented-roles";
import type { Drawn, Inventor, StoryBrief } from "../../pipeline/invention";
import { listed, tokenOf, wordsOf } from "../../text/words";
import type { CharacterFields } from "./config";
import { type InventedLife, tell } from "./invent-tell";
import { RELATIONSHIP_TYPES, stageAt } from "./options";
import type { Character } from "./result";

const line = (description: string) => described(template().check(z.minLength(1)), description);
const lines = (description: string) =>
  described(z.array(template().check(z.minLength(1))).check(z.minLength(1)), description);
const label = (description: string) => described(word().check(z.minLength(1)), description);

/** One key for each entry of a list that the rules drew. None for an empty list, which a strict schema cannot say. */
function each(key: string, description: string, entries: readonly (readonly [string, z.ZodMiniType])[]) {
  const shape = Object.fromEntries(entries.map(([name, schema]) => [tokenOf(name), schema]));
  return entries.length > 0 ? { [key]: described(z.strictObject(shape), description) } : {};
}

const named = (what: string) => described(z.strictObject({ name: label(""), description: line("") }), what);

function brief({ config, isSet, resource: sheet }: Drawn<CharacterFields, Character>): StoryBrief {
  const { appearance, personality } = sheet;
  const isAdult = stageAt(appearance.age) === "adult";
  const wanted = config.relationship_types;
  const ties = wanted.length > 0 ? wanted : RELATIONSHIP_TYPES.filter((tie) => isAdult || tie !== "romantic");
  const role = z.strictObject({
    ...roleKeys("Use friend and foe where they fit."),
    tie: described(z.enum(ties), "What they are to this character."),
    description: line("What lies between the two, in one sentence."),
  });
  const looks = [...config.appearance_traits, ...config.distinguishing_features];
  const gear = sheet.equipment.map(({ slot, rarity, item, stats }) => {
    const isChosen = isSet("weapon_preferences") || isSet("armor_preferences");
    const gives = listed(Object.keys(stats).map(wordsOf));
    return [slot, named(`${wordsOf(rarity)}, and gives ${gives}.${isChosen ? ` Like: ${item}.` : ""}`)] as const;
  });
  return {
    shape: {
      name: described(
        word(),
        "Leave it empty, and the game names them. Fill it in only where the designer names them, or where an ordinary person's name in this game would be wrong: a machine, a beast, a particular country.",
      ),
      home: described(word(), "Where they are found. Leave it empty, unless the designer's words call for a place."),
      roles: described(
        z.array(role).check(z.minLength(1)),
        `Two or three living people who matter to them${wanted.length > 0 ? `, with one for each of: ${listed(wanted)}` : ""}.`,
      ),
      introduction: line("Opens their story, in one or two sentences: {self.full}, what they are and what they do."),
      event: line("Follows it: what happened to them, in two or three sentences."),
      want: line("Follows it: what they want because of that, in one sentence."),
      obstacle: line("Ends it: what stands in the way, in one sentence."),
      why: line("What drives them, in one short sentence."),
      goals: lines("One or two next steps, a sentence each."),
      fears: lines("One or two, a sentence each."),
      ...(sheet.has_secrets && { secrets: lines("One or two things that they hide, a sentence each.") }),
      hooks: lines("Two ways in which the players are drawn in, a sentence each."),
      looks: z.strictObject({
        height: described(word(), `Leave it empty, unless ${appearance.height} is wrong for what they are.`),
        build: label("A word or two."),
        hair: label("Its color, or none."),
        eyes: label("Their color, or none."),
        features: lines("One or two things that people notice, a sentence each."),
      }),
      ...each("gear", "What they carry in each slot: a name that suits them, and one detail of it.", gear),
      ...each(
        "abilities",
        "For each effect, a name of your own that suits them, and one sentence on what it looks like.",
        sheet.abilities.map(({ effect }, i) => [`ability ${i + 1}`, named(effect)] as const),
      ),
      ...each(
        "speech",
        "For each occasion, two or three lines that only they would say, without quotation marks.",
        sheet.dialogue_sets.map(({ type }) => [type, lines("")] as const),
      ),
      voice: line("Their voice, in English, for an actor or a speech engine: pitch, pace, age, gender and manner."),
    },
    facts: {
      "They are": wordsOf(`${sheet.race}, ${sheet.occupation}, aged ${appearance.age}, ${sheet.pronouns}`),
      "A child": isAdult ? undefined : "no romance, nothing sexual and no adult career.",
      "In the game": wordsOf(`${sheet.type}, ${sheet.role}, ${sheet.story_importance}`),
      Alignment: wordsOf(sheet.alignment),
      Background: wordsOf(sheet.background),
      Standing: wordsOf(sheet.social_class),
      Traits: personality.traits.map(wordsOf).join(", "),
      Looks: looks.map(wordsOf).join(", ") || undefined,
      "Their motive": wordsOf(sheet.motivation_type),
      "The sort of event": wordsOf(sheet.backstory_element) + (sheet.has_tragic_backstory ? ", and a tragedy" : ""),
      "They speak in a style that is": wordsOf(sheet.dialogue_style),
    },
    slots: { home: `where they are found: the place that you give, or else ${sheet.home}` },
    roles: ["self"],
  };
}

export const inventor: Inventor<CharacterFields, Character, InventedLife> = {
  task: "a character, whom players can meet",
  subject: [
    "character_type",
    "race",
    "gender",
    "age_range",
    "occupation",
    "role",
    "background",
    "social_class",
    "alignment",
    "personality_traits",
    "dialogue_style",
    "combat_style",
    "motivation_types",
    "backstory_elements",
    "has_secrets",
    "has_tragic_backstory",
  ],
  tells: {
    home: ["home"],
    background_story: ["introduction", "event", "want", "obstacle"],
    personality: ["why", "goals", "fears"],
    secrets: ["secrets"],
    plot_hooks: ["hooks"],
    appearance: ["looks"],
    equipment: ["gear"],
    abilities: ["abilities"],
    dialogue_sets: ["speech"],
    voice_description_prompt: ["voice"],
    relationships: [],
  },
  about: ({ race, type, role, occupation, background, alignment, dialogue_style, appearance, ...rest }) => ({
    race,
    type,
    role,
    occupation,
    background,
    alignment,
    dialogue_style,
    appearance: appearance && stageAt(appearance.age),
    motivation_type: rest.motivation_type,
    backstory_element: rest.backstory_element,
    has_tragic_backstory: rest.has_tragic_backstory,
  }),
  untold: ["occupation", "abilities.effect"],
  angles: [
    "they are good at the wrong thing",
    "they made a promise that can no longer be kept as it was meant",
    "they are thanked for something that they did not do",
    "they were right, and it cost them",
    "they are keeping someone else's place warm",
    "they got what they wanted once already",
    "they owe their life to someone they dislike",
    "they are the last who knows how something is done",
    "they left, and have had to come back",
    "they are waiting for an answer",
    "someone depends on a mistake of theirs staying unfound",
    "they have been offered a way out, at a friend's expense",
  ],
  brief,
  given: ({ home }) => (home ? { home } : {}),
  names: ({ name }) => (name ? [name] : []),
  drawsNames: true,
  tell,
};
