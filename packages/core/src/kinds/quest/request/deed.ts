// Which deed a request calls for.
import type { Clause, Phrase, Reading } from "../../../reading/reading";
import type { DeedData } from "../pack-shape";
import type { Sorted } from "./orders";
import { isBeing, isPerson, isReal, partOf } from "./sorts";

const PURSUING = /^(?:hunt|chase|pursue|stalk|guard|hold|drown|sacrifice|blackmail|ambush|threaten)$/;
const STRANGE = ["uncanny", "murder", "signals", "sleep", "cult"];

/** The longest wording wins, so that "find out" is not "find". */
function deedBy(deeds: readonly DeedData[], key: "verbs" | "answers", clause: Clause): DeedData | undefined {
  const { verb, rest, object } = clause;
  // "Break him out" is "break out".
  const wordings = [rest, rest.replace(object?.words ?? /^(?:it|him|her|them)\b/, "").trim()];
  const isSaid = (words: string): boolean =>
    wordings.some((one) => `${verb} ${one} `.toLowerCase().startsWith(`${words} `));
  const found = deeds.flatMap((deed) => (deed[key] ?? []).filter(isSaid).map(({ length }) => ({ deed, length })));
  return found.sort((a, b) => b.length - a.length)[0]?.deed;
}

export const deedFor = (order: Clause, deeds: readonly DeedData[]): DeedData | undefined =>
  deedBy(deeds, "verbs", order) ?? deeds.find(({ id }) => id === "task");

/** Only a thing is repaired, and only the living are cured. */
function answerTo(clause: Clause, deeds: readonly DeedData[]): DeedData | undefined {
  const { subject, negated, passive, object } = clause;
  const deed = negated ? undefined : deedBy(deeds, "answers", clause);
  if (deed?.id !== "make" && deed?.id !== "tend") return deed;
  const isAlive = subject !== undefined && isBeing(subject);
  const fits =
    deed.id === "tend" ? isAlive : subject?.is === "thing" || (subject?.is === "place" && clause.verb !== "die");
  return fits && (passive || !isReal(object)) ? deed : undefined;
}

/** The first wrong that is told of, with who did it and who suffered it. */
function wrongIn(situation: readonly Clause[], deeds: readonly DeedData[]) {
  // "Raiders have the only spare part" matters more than what broke.
  const held = situation.find(
    ({ subject, verb, object, negated, hasTense }) =>
      subject?.hostile &&
      /^(?:have|hold)$/.test(verb) &&
      hasTense &&
      !negated &&
      isReal(object) &&
      object.is !== "place" &&
      object.is !== "part",
  );
  if (held) {
    const deed = deeds.find(({ id }) => id === (isPerson(held.object) ? "rescue" : "seek"));
    return { deed, doer: held.subject, wronged: held.object, loser: undefined };
  }
  for (const clause of situation) {
    const deed = answerTo(clause, deeds);
    if (!deed && !PURSUING.test(clause.verb) && !(clause.verb === "want" && /\bdead\b/.test(clause.rest))) continue;
    const isSuffered = clause.passive || (deed?.goal !== "kill" && deed !== undefined && !isReal(clause.object));
    const doer = isSuffered ? partOf(clause, /^by$/) : clause.subject;
    const isLoss = clause.verb === "lose";
    return {
      deed,
      doer: isReal(doer) && !isLoss ? doer : undefined,
      wronged: isSuffered ? clause.subject : clause.object,
      loser: isLoss && clause.object ? clause.subject : undefined,
    };
  }
  return undefined;
}

/** One verb means different deeds by its object: a lost child is rescued, and a village is protected by defending it. */
function deedOn(id: string, object: Phrase | undefined, isLost: boolean, main?: Clause): string {
  const hasDestination = partOf(main, /^to$/) !== undefined;
  // Five pelts have yet to be got, where one parcel is handed over.
  if (main?.verb === "bring" && id === "deliver" && (object?.count ?? 0) > 1) return "gather";
  if (id === "defend" && /^(?:wagon|cart|caravan|convoy|shipment)$/.test(object?.head ?? "")) return "escort";
  if (id === "escort" && object?.is === "thing") return "deliver";
  if (id === "seek" && isPerson(object)) return isLost ? "missing" : object?.hostile ? "capture" : id;
  if (id === "escape" && isPerson(object)) return "rescue";
  if (id === "capture" && object && !isPerson(object)) return "seek";
  if (id === "slay" && (object?.is === "event" || object?.is === "thing")) return "destroy";
  if (id === "deliver" && !hasDestination && object?.modifiers.some((word) => /^(?:lost|stolen|missing)$/.test(word)))
    return "seek";
  if (id === "deliver" && isPerson(object)) return "escort";
  return (id === "escort" || id === "rescue") && object?.is === "place" ? "defend" : id;
}

export const deedNamed = (word: string, deeds: readonly DeedData[]): DeedData | undefined =>
  deeds.find(({ nouns }) => nouns?.includes(word.toLowerCase()));

/** The deed, and what showed it. */
export function aimOf(
  reading: Reading,
  sorted: Sorted,
  phrases: readonly Phrase[],
  frame: Phrase | undefined,
  deeds: readonly DeedData[],
) {
  const { subject, clauses } = reading;
  const { orders, riders, giver: asker } = sorted;
  const withId = (id: string) => deeds.find((deed) => deed.id === id);
  const direct = orders.filter((order) => !riders.includes(order));
  // In "persuade the queen to free the hostages", it is the queen who frees them.
  const isTheirs = ({ link }: Clause, last?: Clause): boolean =>
    link === "to" && last !== undefined && deedBy(deeds, "verbs", last)?.id === "parley";
  const known = direct.filter((order, i) => deedBy(deeds, "verbs", order) && !isTheirs(order, direct[i - 1]));
  const main =
    known.findLast(({ object }) => isReal(object)) ??
    known.at(-1) ??
    direct.findLast(({ object }) => object) ??
    direct[0];
  const wrong = wrongIn(sorted.situation, deeds);
  const hostile =
    wrong?.doer ?? phrases.flatMap((phrase) => [phrase, phrase.owner]).find((one) => one?.hostile && one !== asker);
  const framed = frame && [frame.head, ...frame.modifiers].map((word) => deedNamed(word, deeds)).find(Boolean);
  const answer = wrong?.deed?.against && !hostile ? undefined : wrong?.deed;
  const gone = phrases.find(({ modifiers }) =>
    modifiers.some((word) => /^(?:lost|missing|stolen|runaway)$/i.test(word)),
  );
  const lost = gone !== undefined;
  const isStated = sorted.situation.some(({ hasTense }) => hasTense);
  // "A wizard has turned himself into a frog" is no mystery.
  const isPlight =
    isStated &&
    subject !== undefined &&
    isBeing(subject) &&
    subject !== asker &&
    !sorted.situation.some(
      ({ negated, verb }) => negated && /^(?:leave|see|return|come|answer|speak|wake)$/.test(verb),
    ) &&
    !(subject.is === "creature" && subject.plural) &&
    !reading.concerns.some((one) => STRANGE.includes(one)) &&
    !/\bkeeps?\b/.test(reading.text);
  const meant = main
    ? deedFor(main, deeds)
    : (framed ??
      answer ??
      withId(
        lost
          ? "seek"
          : hostile && (hostile === subject || !isStated) && !wrong?.deed
            ? "slay"
            : isPlight
              ? "resolve"
              : "investigate",
      ));
  const missing = main ? main.object : (wrong?.wronged ?? gone ?? phrases[0]);
  // In "a robot asks you to take it to the sea", the giver is who goes.
  const isSelf =
    asker !== undefined &&
    main?.link === "to" &&
    !main.object &&
    /^(?:it|him|her|them)\b/.test(main.rest) &&
    clauses.every(({ index, object }) => index >= main.index || !isReal(object));
  const isCompany = isSelf && /^(?:deliver|escort)$/.test(meant?.id ?? "");
  const isMissing = lost || !main || wrong?.deed?.id === "seek";
  const source = partOf(main, /^from$/);
  // Books are not gathered from their borrowers as mushrooms are from a wood.
  const isReclaimed =
    meant?.id === "gather" &&
    source?.plural === true &&
    source.is !== "place" &&
    source.is !== "creature" &&
    source.is !== "thing";
  const isMended =
    main?.verb === "get" && orders.some(({ words }) => /(?:^| )(?:running|working|going again)\b/.test(words));
  const isStationary =
    main?.verb === "protect" &&
    !/\b(?:across|through|to|along|cross\w*|road|way|journey|travel\w*|caravan|convoy)\b/.test(main.rest);
  const isArrest =
    meant?.id === "seek" && isPerson(missing) && direct.some((one) => deedBy(deeds, "verbs", one)?.id === "capture");
  const special = isArrest
    ? "capture"
    : isStationary
      ? "defend"
      : isCompany
        ? "accompany"
        : isReclaimed
          ? "seek"
          : isMended
            ? "make"
            : undefined;
  const deed = meant && (withId(special ?? deedOn(meant.id, missing, isMissing, main)) ?? meant);
  return deed && { deed, main, wrong, hostile, framed, answer, gone, isSelf };
}

export type Aim = NonNullable<ReturnType<typeof aimOf>>;
