// Who is to do what to whom, and where, by a request's own words.
import type { Nouns } from "../../../reading/nouns";
import type { Clause, Phrase, Reading } from "../../../reading/reading";
import { own } from "../../../util";
import type { QuestContent } from "../content";
import type { DeedData } from "../pack-shape";
import { aimOf, deedNamed } from "./deed";
import { sortClauses, withoutNeed } from "./orders";
import { deadlineIn, placeOf, within } from "./setting";
import { ANYONE, isBeing, isImplied, isPerson, isReal, PLAYERS, partOf } from "./sorts";
import { soughtOf } from "./sought";

export interface Brief {
  deed: DeedData;
  /** What the player is told to do, in order. */
  orders: readonly Clause[];
  /** Those among them that only qualify the one before. */
  riders: readonly Clause[];
  /** The order that is the goal. */
  main?: Clause;
  /** What is so. */
  situation: readonly Clause[];
  /** Where there is no order, the words that go with what is sought: "at a ball". */
  details: readonly Clause[];
  remarks: readonly string[];
  /** Words that fit no sentence, to be quoted as they were typed. */
  quoted?: string;
  concerns: Reading["concerns"];
  /** The first thing that it names. */
  topic?: Phrase;
  /** The feast, race or other event that it names. */
  occasion?: Phrase;
  /** The situation comes before the first order. */
  opensWithSituation: boolean;
  /** The giver does the deed, with the player's help. */
  isHelping: boolean;
  /** What the deed is done to. */
  sought?: Phrase;
  giver?: Phrase;
  enemy?: Phrase;
  /** Someone else whom it names. */
  witness?: Phrase;
  place?: Phrase;
  /** "before the harvest festival". */
  deadline?: string;
  isPeaceful: boolean;
  /** The words for the quest itself: "a short side quest". */
  frame?: Phrase;
}

export const FIGHTING = /\b(?:combat|fight|fights|fighting|violence|killing|bloodshed|battles?)\b/i;
/** To prove that someone did not do it is to answer a charge. */
const DENYING = /n['’]t\b|\b(?:not|never)\b/;
const PEACEFUL = /\b(?:peaceful|peacefully|non-?violent|non-?combat|pacifist)\b/i;
const WITHOUT_A_FIGHT = /\bwithout (?:any |a )?(?:combat|fight|violence|bloodshed|killing|being seen)/i;

export function briefOf(
  reading: Reading,
  { asked, phrases: fieldWords }: QuestContent,
  nouns: Nouns,
): Brief | undefined {
  const { deeds } = asked;
  const { subject, denied, asides, notes } = reading;
  const frame =
    subject && ((subject.is === "any" && !ANYONE.test(subject.head)) || deedNamed(subject.head, deeds))
      ? subject
      : undefined;
  // In "a quest about a mirror that steals faces", it is the mirror that steals.
  const topic = partOf(reading.facts[0], /^about$/);
  const clauses = reading.clauses.map((clause) =>
    frame && topic && clause.subject === frame && !isImplied(clause)
      ? { ...clause, subject: topic }
      : withoutNeed(clause, reading.phrases),
  );
  const sorted = sortClauses(clauses, frame);
  const { orders, riders, skipped, giver: asker } = sorted;
  const remarks = [...sorted.told, ...reading.remarks];
  const phrases = [...reading.phrases, ...(frame?.of ? [frame.of] : [])].filter(
    (phrase) => phrase !== frame && isReal(phrase) && !denied.includes(phrase),
  );
  const isFieldWord = ({ text }: Phrase): boolean => own(fieldWords, text.toLowerCase()) !== undefined;
  if (orders.length + sorted.situation.length + remarks.length === 0 && phrases.every(isFieldWord)) return undefined;

  const aim = aimOf(reading, sorted, phrases, frame, deeds);
  if (!aim) return undefined;
  const { deed, main, wrong, hostile } = aim;
  const sought = soughtOf(aim, sorted, phrases, subject);
  const isOnlyNamed = !main && sorted.situation.every((clause) => isImplied(clause) || clause.link === "that");
  const details = isOnlyNamed
    ? sorted.situation.filter((clause) => clause.subject === sought && isImplied(clause))
    : [];
  const situation = sorted.situation.filter((clause) => !details.includes(clause));

  const opposing = orders.map((order) => partOf(order, /^(?:from|against|past)$/)).find((one) => one && isBeing(one));
  const isQuarry = deed.against && sought && sought.is !== "place";
  const settings = phrases.filter((one) => !isBeing(one) && one.is !== "thing" && one !== sought);
  const enemy =
    [wrong?.doer, hostile, opposing].find((one) => one && one !== sought) ??
    (isQuarry ? sought : within(settings, nouns, ({ hostile }) => hostile === true));
  const isFree = (phrase: Phrase | undefined): boolean => isPerson(phrase) && phrase !== sought && phrase !== enemy;
  const owner =
    deed.against || /^(?:steal|infiltrate|destroy|investigate|explore)$/.test(deed.id) ? undefined : sought?.owner;
  const giver =
    asker ??
    [partOf(main, /^for$/), wrong?.loser, owner].find(
      (one) => (isFree(one) || (one?.name && !one.is && one !== sought)) && !one?.plural,
    );
  const told = [...orders, ...situation, ...details, ...skipped];
  const place = placeOf(reading, aim, { sought, giver, enemy, frame }, asked.vessels, nouns);
  // Where what the text opens with has no part, it was misread, and only the user's own words can be trusted.
  const isMisread =
    subject !== undefined &&
    ![frame, sought, giver, enemy, place, ...told.map((one) => one.subject)].includes(subject) &&
    !PLAYERS.test(subject.head) &&
    !ANYONE.test(subject.head);
  const everything = [...told.map(({ words }) => words), frame?.words, ...asides].join(" ");
  return {
    deed,
    orders,
    riders,
    main,
    situation,
    details,
    remarks,
    quoted: isMisread
      ? reading.text
      : notes.length === 0
        ? undefined
        : orders.length + situation.length === 0
          ? reading.text
          : notes.join(", "),
    concerns: main?.verb === "prove" && DENYING.test(reading.text) ? ["law", ...reading.concerns] : reading.concerns,
    topic: phrases[0],
    occasion: phrases.find(
      ({ is, head }) => is === "event" && nouns.concerns.get(head)?.some((one) => one === "party" || one === "contest"),
    ),
    opensWithSituation:
      (sorted.told.length > 0 && clauses[0]?.pronoun === "you") ||
      (situation[0] !== undefined && situation[0].index <= (orders[0]?.index ?? -1)),
    isHelping:
      sorted.helped !== undefined && sorted.helped === giver && !/^(?:seek|missing|rescue|slay)$/.test(deed.id),
    sought,
    giver,
    enemy,
    witness: [partOf(main, /^to$/), ...situation.map((clause) => clause.subject), partOf(main, /^with$/)].find(
      (one) => isFree(one) && one !== giver && one !== place && !one?.plural,
    ),
    place,
    deadline: deadlineIn(told),
    isPeaceful:
      denied.some(({ text }) => FIGHTING.test(text)) || PEACEFUL.test(everything) || WITHOUT_A_FIGHT.test(everything),
    frame,
  };
}
