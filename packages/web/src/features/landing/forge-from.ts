import type { Kind, Meta, Resource } from "@pcg-forge/core";
import { forge } from "../generator/local-forge";

export interface Forged {
  resource: Resource;
  meta: Meta;
}

/** A word that names a kind outright. In order, since "a name for a quest giver" is a name. */
const KIND_WORDS: readonly (readonly [Kind, RegExp])[] = [
  ["name", /\bnames?\b/i],
  ["character", /\b(characters?|npcs?|quest[ -]givers?)\b/i],
  ["item", /\b(items?|loot)\b/i],
  ["quest", /\b(quests?|missions?)\b/i],
];

/** The fields that say what a thing is, and not what it has or where it is. On a tie, the earlier kind wins. */
const NAMING_FIELDS: Readonly<Record<Kind, readonly string[]>> = {
  item: ["item_type", "subtype"],
  character: ["character_type", "role", "race", "occupation"],
  quest: ["quest_type"],
  name: ["category"],
};

/** The part that says what is wanted: "a mage" in "a mage with a staff". */
const subjectOf = (text: string): string =>
  text.toLowerCase().split(/,|\s(?:with|who|that|for|in|of|from|about)\s/)[0] ?? "";

async function forgeOne(kind: Kind, text: string): Promise<Forged> {
  const { resources, meta } = await forge.generate(kind, { text, config: { quantity: 1 } });
  return { resource: resources[0] as Resource, meta };
}

export const wordsRead = ({ meta }: Forged): string[] => [
  ...new Set(meta.interpreted?.understood.map(({ words }) => words)),
];

/** How late in the subject a generator found its noun, so that "a dwarf axe" is an axe. -1 if it found none. */
function nounAt(subject: string, { resource, meta }: Forged): number {
  const naming = meta.interpreted?.understood.filter(({ field }) => NAMING_FIELDS[resource.kind].includes(field)) ?? [];
  return Math.max(-1, ...naming.map(({ words }) => subject.lastIndexOf(words)));
}

/** Without a kind, every generator tries, and the one that understood best gives the result. */
export async function forgeFrom(text: string, chosen?: Kind): Promise<Forged> {
  const subject = subjectOf(text);
  const kind = chosen ?? KIND_WORDS.find(([, words]) => words.test(subject))?.[0];
  if (kind) return forgeOne(kind, text);
  const tries = await Promise.allSettled(Object.keys(NAMING_FIELDS).map((one) => forgeOne(one as Kind, text)));
  const made = tries.flatMap((outcome) => (outcome.status === "fulfilled" ? [outcome.value] : []));
  const [best] = made.sort(
    (a, b) => nounAt(subject, b) - nounAt(subject, a) || wordsRead(b).length - wordsRead(a).length,
  );
  const failure = tries.find((outcome) => outcome.status === "rejected");
  // The generator that refused may be the only one that understood.
  if (failure && (!best || nounAt(subject, best) < 0)) throw failure.reason;
  return best as Forged;
}
