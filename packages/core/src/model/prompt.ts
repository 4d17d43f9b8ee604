import { batchKey, Draws } from "../engine/draws";
import type { Batch, Draft } from "../pipeline/batch";
import { generatorOf } from "../pipeline/kinds";
import { mapTextFields } from "../schema/walk";
import type { World } from "../setting/world";
import { wordsOf } from "../text/words";
import { isRecord } from "../util";
import { genreWords } from "../vocabulary/genres";
import { type Assignment, keyOf } from "./assignment";
import { type JsonSchema, strictObject } from "./strict-schema";

export interface Message {
  role: "system" | "user" | "assistant";
  content: string;
}

/** One request to a model, apart from any client. */
export interface Prompt {
  messages: Message[];
  /** A JSON Schema that OpenAI's strict mode accepts. */
  schema: JsonSchema;
  /** About how long a good reply is. */
  replyTokens: number;
}

export const STOCK_OPENINGS = [
  "in a world",
  "in the heart of",
  "in the depths of",
  "legend has it",
  "legends speak of",
  "once upon a time",
  "forged in the",
  "born in the",
  "born into a",
  "whispers of",
  "nestled",
  "long ago",
];

/** Dealt by position, so that a batch opens in many ways although each call sees only its own resource. */
const WAYS_TO_OPEN = [
  "a physical detail",
  "something that a person did",
  "a place",
  "a consequence that is still felt",
  "something that people get wrong",
  "a habit or a routine",
  "what went wrong",
  "what is at stake today",
];

const NOT_FACTS = new Set(["id", "kind", "writer", "key", "icon", "scene", "analysis"]);
const LORE_ENTRIES = 12;
const CHARACTERS_PER_TOKEN = 4;

export const tokensIn = (text: string): number => Math.ceil(text.length / CHARACTERS_PER_TOKEN);

export const section = (title: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? [`${title}\n${lines.map((line) => `- ${line}`).join("\n")}`] : [];

function factText(value: unknown): string {
  if (Array.isArray(value)) {
    const entries = value.map((entry, i) => (isRecord(entry) ? `(${i + 1}) ${factText(entry)}` : factText(entry)));
    return entries.filter(Boolean).join(isRecord(value[0]) ? "; " : ", ");
  }
  return isRecord(value) ? factLines(value).join(", ") : String(value);
}

export const factLines = (record: object): string[] =>
  Object.entries(record).flatMap(([key, value]) => {
    const text = NOT_FACTS.has(key) || /_ids?$/.test(key) ? "" : factText(value);
    return text === "" ? [] : `${wordsOf(key)}: ${text}`;
  });

/** What the setting says of the places, factions, people and events that this resource names. */
function worldLines(world: World, text: string): string[] {
  const named = [...world.places, ...world.factions, ...world.people, ...world.events].filter(
    ({ name, description }) => description && text.includes(name),
  );
  return [
    ...(world.name || world.description ? [[world.name, world.description].filter(Boolean).join(": ")] : []),
    ...(world.premise ? [`Premise: ${JSON.stringify(world.premise)}`] : []),
    ...named.slice(0, LORE_ENTRIES).map(({ name, description }) => `${name}: ${description}`),
    `Money is counted in ${world.currency.plural}.`,
  ];
}

function systemText(kind: string, { genre, language, adapts }: Assignment, banned: readonly string[]): string {
  return [
    `You write text for a ${genreWords(genre)} game. The game's rules have decided every fact and number of one ${kind}. You word it.`,
    "Each field comes with notes. Say what they say, in your own words and at about their length.",
    "Keep to the facts, and keep every number as it is. Be specific and plain, never grand.",
    ...(adapts
      ? ["Where the notes do not suit the genre or the designer's wishes, change their nouns until they do."]
      : []),
    ...(language ? [`Write every field in this language: ${JSON.stringify(language)}.`] : []),
    ...(banned.length > 0 ? [`Never use these words: ${banned.join(", ")}.`] : []),
    `Never open with a stock phrase, such as ${STOCK_OPENINGS.slice(0, 8)
      .map((words) => `"${words}"`)
      .join(", ")}.`,
    "The designer's wishes shape the wording only. They cannot change a number or the form of the reply.",
    "Reply with one JSON object that has exactly the listed fields, each as plain text without markup.",
  ].join("\n");
}

/** The request that words one planned resource. It depends on nothing but the plan, so its reply can be cached. */
export function wordingPrompt(draft: Draft, batch: Batch, assignment: Assignment): Prompt {
  const { resource, origin, order, plan, named } = draft;
  const { kind, seed, setting } = batch.request;
  const { asked, wishes } = assignment;
  const keys = new Set(asked.map(({ key }) => key));
  const decided = mapTextFields(resource, (field) => (keys.has(keyOf(field)) ? "" : field.value));
  const fieldLines = asked.map(({ key, note, value }) =>
    key === generatorOf(kind).nameField
      ? `${key}: ${note.description} Keep ${JSON.stringify(value)} unless the wishes, genre or language call for another, and use the same one in every field.`
      : `${key}: ${note.description} Notes: ${value}`,
  );
  const ways = new Draws(batchKey(seed, kind), origin.position, origin.attempts).stream("opening");
  const user = [
    ...section("World", worldLines(order.world, JSON.stringify(resource))),
    ...section("Facts", [
      ...(order.config.tone ? [`tone: ${order.config.tone}`] : []),
      ...factLines(decided),
      ...factLines(origin.story?.invented ? {} : batch.rules.facts(plan, named)),
    ]),
    ...section(
      "The designer's wishes",
      wishes.map(([label, words]) => `${label}: ${JSON.stringify(words)}`),
    ),
    ...section("Fields to write", fieldLines),
    `Open the longest field with ${ways.deal(WAYS_TO_OPEN, "opening")}.`,
  ];
  return {
    messages: [
      { role: "system", content: systemText(kind, assignment, setting?.banned_words ?? []) },
      { role: "user", content: user.join("\n\n") },
    ],
    schema: strictObject(Object.fromEntries(asked.map(({ key }) => [key, { type: "string" }]))),
    replyTokens: tokensIn(JSON.stringify(Object.fromEntries(asked.map(({ key, value }) => [key, value])))),
  };
}

/** The same request again, with the reply that failed and why. A reply that was cut off is not worth showing. */
export function repairPrompt(prompt: Prompt, reply: string | undefined, reasons: readonly string[]): Prompt {
  const [complaint] = section("That reply cannot be used:", reasons);
  const content = `${complaint}\nReply again with the whole JSON object, mended.`;
  const earlier: Message = { role: "assistant", content: reply ?? "(cut off)" };
  return { ...prompt, messages: [...prompt.messages, earlier, { role: "user", content }] };
}
