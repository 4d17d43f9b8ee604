import * as z from "zod/mini";
import { shown } from "../errors";
import { isOffensive } from "../naming/content";
import type { Batch, Draft } from "../pipeline/batch";
import { generatorOf } from "../pipeline/kinds";
import { fillMarks, type Made } from "../pipeline/origin";
import { isPerson, nameOf } from "../schema/kind-table";
import { mapTextFields } from "../schema/walk";
import { markNames, SELF } from "../text/mentions";
import { proseFaults } from "../text/prose-faults";

import { type Asked, type Assignment, keyOf } from "./assignment";

/** A reply's content, or why it cannot be used. */
export type Verdict<T> = { value: T } | { reasons: string[] };

const MAX_LENGTH = { prose: 4000, label: 300 };

/** Parses a reply. Local models think aloud before their JSON, or put it in a code fence. */
export function parseReply<T>(reply: string, schema: z.ZodMiniType<T>): Verdict<T> {
  const text = reply.replace(/^[\s\S]*?<\/think>/, "");
  let json: unknown;
  try {
    json = JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
  } catch {
    return { reasons: ["It is not one whole JSON object."] };
  }
  const parsed = schema.safeParse(json);
  if (parsed.success) return { value: parsed.data };
  const reasons = parsed.error.issues.map((issue) =>
    issue.code === "unrecognized_keys"
      ? `It has fields that were not asked for: ${issue.keys.map(shown).join(", ")}.`
      : `${issue.path.join(".")}: It is missing, or of the wrong type.`,
  );
  return { reasons };
}

const numbersIn = (text: string): string[] => text.replaceAll(",", ".").match(/\d+(?:\.\d+)?/g) ?? [];

/** What is mechanically wrong with a model's text. */
export function textFaults(text: string, isProse: boolean, language: string | undefined): string[] {
  const limit = MAX_LENGTH[isProse ? "prose" : "label"];
  if (!/[\p{L}\p{N}]/u.test(text)) return ["It is empty."];
  if (text.length > limit) return [`It is longer than ${limit} characters.`];
  const faults = proseFaults(text, { english: language === undefined }).map((fault) => `It has ${fault}.`);
  if (/\p{Cc}|\p{Cs}/u.test(text)) faults.push("It has a character that is not text.");
  return faults;
}

function faultsIn(text: string, { value: notes, note }: Asked, { language }: Assignment, draft: Draft): string[] {
  const isProse = note.text === "prose";
  const faults = textFaults(text, isProse, language);
  const banned = draft.order.world.banned?.firstIn(text);
  if (banned) faults.push(`It uses the banned word ${shown(banned)}.`);
  // Prose may spell a number out or leave it unsaid, but never put another in its place.
  const [wanted, found] = [numbersIn(notes), numbersIn(text)];
  const lost = wanted.filter((number) => !found.includes(number));
  if (lost.length > 0 && (!isProse || found.some((number) => !wanted.includes(number)))) {
    faults.push(`It changes a number. Keep ${lost.join(" and ")}.`);
  }
  return faults;
}

/** The draft in the reply's words, marked so that it follows a rename as built-in text does. */
function reworded({ resource, origin }: Draft, words: Readonly<Record<string, string>>): Made {
  const name = words[generatorOf(resource.kind).nameField] ?? nameOf(resource);
  const names = { ...origin.mentioned, [SELF]: name };
  const hasFirstName = (id: string): boolean => isPerson(id === SELF ? resource.kind : id);
  const marked = mapTextFields({ ...resource, ...origin.marked, writer: "model" }, (field) => {
    const text = words[keyOf(field)];
    if (text === undefined) return field.value;
    return field.note.text === "prose" ? markNames(text, names, hasFirstName) : text;
  });
  return fillMarks(marked, names, origin);
}

/** Puts a reply through the checks that the built-in writer passes. Only text can come from it, never a number. */
export function readWording(reply: string, draft: Draft, batch: Batch, assignment: Assignment): Verdict<Made> {
  const { asked } = assignment;
  const parsed = parseReply(reply, z.strictObject(Object.fromEntries(asked.map(({ key }) => [key, z.string()]))));
  if ("reasons" in parsed) return parsed;
  const words = Object.fromEntries(
    Object.entries(parsed.value).map(([key, text]) => [key, text.replace(/\s+/g, " ").trim()]),
  );
  const reasons = asked.flatMap((field) =>
    faultsIn(words[field.key] ?? "", field, assignment, draft).map((fault) => `${field.key}: ${fault}`),
  );
  const made = reworded(draft, words);
  const name = nameOf(made.resource);
  if (name !== draft.named.name && isOffensive(name, draft.order.world))
    reasons.push(`The name ${shown(name)} is offensive.`);
  reasons.push(...batch.problemsOf(made.resource, draft).map(({ field, message }) => `${field}: ${message}`));
  return reasons.length > 0 ? { reasons } : { value: made };
}
