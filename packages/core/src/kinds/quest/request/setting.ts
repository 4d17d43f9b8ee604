// Where and by when.
import type { Noun, Nouns } from "../../../reading/nouns";
import type { Clause, Phrase, Reading } from "../../../reading/reading";
import { plural } from "../../../text/words";
import type { Aim } from "./deed";
import { isPerson, TIMES } from "./sorts";

const PLACE_NAME = /^(?:the |(?:Port|Fort|Castle|Mount|Lake|New|Old) |\S+$)/;
const WITHIN = /^(?:in|inside|into|at|across|through|beneath|aboard)$/;
const NO_PLACE =
  /^(?:hurry|fog|mist|rain|snow|dark|act|way|process|end|meantime|past|future|disguise|cost|price|time)$/;
const PART_OF_A_PLACE = /^(?:wall|gate|rooftop|hallway|street)$/;
const OWN_TOWN = /^(?:home|(?:the |our |my )?(?:town|villages?|city))$/;

/** A noun that the table lacks is a place where something happens in it or on the way to it. */
function unlistedPlace(clauses: readonly Clause[], taken: readonly (Phrase | undefined)[]): Phrase | undefined {
  const isPlace = ({ preposition, phrase }: Clause["parts"][number], isPassive: boolean): boolean => {
    if (phrase.is || taken.includes(phrase) || NO_PLACE.test(phrase.head) || TIMES.test(phrase.head)) return false;
    if (preposition === "to") return phrase.name !== undefined && PLACE_NAME.test(phrase.name);
    return (
      (WITHIN.test(preposition) || ((isPassive || phrase.name !== undefined) && /^(?:on|near)$/.test(preposition))) &&
      (phrase.determiner ?? phrase.name) !== undefined
    );
  };
  return clauses.flatMap(({ parts, passive }) => parts.filter((part) => isPlace(part, passive)))[0]?.phrase;
}

/** A noun that only describes another: the lighthouse of "a lighthouse keeper", the raiders of "raider territory". */
export function within(
  phrases: readonly Phrase[],
  { meanings }: Nouns,
  isWanted: (noun: Noun) => boolean,
): Phrase | undefined {
  const words = phrases.flatMap(({ text, name }) => (name ? [] : text.toLowerCase().split(" ").slice(-2, -1)));
  const { noun, word: head = "" } =
    words.map((word) => meanings.get(word)).find((one) => one && isWanted(one.noun)) ?? {};
  if (!noun || OWN_TOWN.test(head)) return undefined;
  const { is, terrain, hostile = false } = noun;
  const text = hostile ? plural(head) : head;
  return {
    is,
    terrain,
    hostile,
    words: `the ${text}`,
    text,
    noun: text,
    head,
    plural: hostile,
    modifiers: [],
    compound: [],
  };
}

export function deadlineIn(clauses: readonly Clause[]): string | undefined {
  const clause = clauses.find(({ link, subject }) => link === "before" && subject);
  if (clause) return `before ${clause.subject?.words} ${clause.words}`;
  const isTime = ({ is, head }: Phrase): boolean => is === "event" || TIMES.test(head);
  const part = clauses
    .flatMap(({ parts }) => parts)
    .find(
      ({ preposition, phrase }) => preposition === "before" || (/^(?:by|within)$/.test(preposition) && isTime(phrase)),
    );
  return part && `${part.preposition} ${part.phrase.words}`;
}

export function placeOf(
  reading: Reading,
  { main, deed }: Aim,
  { sought, giver, enemy, frame }: Record<"sought" | "giver" | "enemy" | "frame", Phrase | undefined>,
  vessels: readonly string[],
  nouns: Nouns,
): Phrase | undefined {
  const around = main?.parts.map(({ phrase }) => phrase) ?? [];
  // A lost ship is looked for somewhere else, where the request says where.
  const isCarriedOff = ({ head }: Phrase): boolean => vessels.includes(head) && /^(?:seek|steal)$/.test(deed.id);
  const places = [...(deed.id === "seek" ? [...around, sought] : [sought, ...around]), reading.place].map((one) =>
    one?.of?.is === "place" && PART_OF_A_PLACE.test(one.head) ? one.of : one,
  );
  return (
    places.find((one) => one?.is === "place" && (one === sought ? !isCarriedOff(one) : !OWN_TOWN.test(one.words))) ??
    reading.clauses
      .flatMap(({ parts }) => parts)
      .find(
        ({ preposition, phrase }) => phrase.is === "event" && /^(?:into|at)$/.test(preposition) && phrase.determiner,
      )?.phrase ??
    unlistedPlace(reading.clauses, [sought, giver, enemy]) ??
    within(
      sought && isPerson(sought)
        ? [sought]
        : [frame, deed.id === "gather" ? giver : undefined].filter((one) => one !== undefined),
      nouns,
      ({ is }) => is === "place",
    )
  );
}
