import type { Phrase } from "../../../reading/reading";
import type { Aim } from "./deed";
import type { Sorted } from "./orders";
import { isImplied, isPerson, isReal, TIMES } from "./sorts";

const LEADS_TO_OBJECT = /^(?:for|into|after|with|down|off|out)$/;

/** What the deed is done to. */
export function soughtOf(
  aim: Aim,
  sorted: Sorted,
  phrases: readonly Phrase[],
  subject: Phrase | undefined,
): Phrase | undefined {
  const { deed, main, wrong, hostile, framed, answer, gone, isSelf } = aim;
  const { orders, giver: asker } = sorted;
  const first = phrases.find((phrase) => phrase !== asker && (phrase.is !== "place" || (!framed && !wrong)));
  const implied =
    deed.id === "resolve"
      ? subject
      : deed.against
        ? (hostile ?? first)
        : answer
          ? wrong?.wronged
          : framed ||
              sorted.situation.every(
                (clause) => isImplied(clause) || clause.subject !== subject || clause.link === "that",
              )
            ? (gone ?? first)
            : phrases.find(
                (phrase) =>
                  !isPerson(phrase) &&
                  isReal(phrase) &&
                  deed.id === "investigate" &&
                  (phrase === subject || phrase.is === "place"),
              );
  // "Kill it" and "bring her home" lean on what was said before.
  const leans = /^(?:it|him|her|them)\b/.test(main?.rest ?? "");
  const isIt = /^it\b/.test(main?.rest ?? "");
  const earlier = orders.findLast((order) => isReal(order.object) && order.object !== asker)?.object;
  const pointed = isSelf
    ? asker
    : leans
      ? (earlier ??
        (deed.against
          ? hostile
          : (wrong?.wronged ?? (isIt && first?.plural ? phrases.findLast(({ plural }) => !plural) : first))))
      : undefined;
  const object =
    main &&
    ((/^(?:rid|photo|picture|photograph)$/.test(main.object?.head ?? "") &&
    (deed.id === "observe" || main.verb === "get") &&
    main.object?.of
      ? main.object.of
      : main.object) ??
      pointed ??
      (main.rest.startsWith("rid of ") ? main.parts[0]?.phrase : undefined) ??
      main.parts.find(({ preposition }) => main.rest.startsWith(`${preposition} `) && LEADS_TO_OBJECT.test(preposition))
        ?.phrase);
  return [main ? object : implied].find((one) => isReal(one) && !TIMES.test(one.head));
}
