// Who is to do what to whom, and where, by a request's own words.
import type { Noun, Nouns } from "../../reading/nouns";
import type { Clause, Phrase, Reading } from "../../reading/reading";
import { plural } from "../../text/words";
import { own } from "../../util";
import type { QuestContent } from "./content";
import type { DeedData } from "./pack-shape";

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

const PLAYERS = /^(?:player|party|hero|adventurer|pc)$/;
const NO_NOUN =
  /^(?:rid|off|out|away|back|why|who|what|how|where|ago|everyone|everybody|nobody|whoever|everything|nothing)$/;
const PLACE_NAME = /^(?:the |(?:Port|Fort|Castle|Mount|Lake|New|Old) |\S+$)/;
const ANYONE = /^(?:someone|somebody)$/;
/** Links that make a clause part of the order before it: "before the colony freezes". */
const RIDING = /^(?:before|until|unless|if|when|so|without|to)$/;
const ASKING = /^(?:want|need|ask|hire|beg|pay|send)$/;
const ASKS_THE_PLAYER = /^(?:you|us|someone|somebody|help|the (?:players?|party|hero(?:es)?)|adventurers)$/i;
const HELPING = /^(?:help|aid|assist)$/;
const PURSUING = /^(?:hunt|chase|pursue|stalk|guard|hold|drown|sacrifice|blackmail|ambush|threaten)$/;
export const FIGHTING = /\b(?:combat|fight|fights|fighting|violence|killing|bloodshed|battles?)\b/i;
const PEACEFUL = /\b(?:peaceful|peacefully|non-?violent|non-?combat|pacifist)\b/i;
const WITHOUT_A_FIGHT = /\bwithout (?:any |a )?(?:combat|fight|violence|bloodshed|killing|being seen)/i;
const PEOPLE = ["person", "kin", "job", "race"];
const WITHIN = /^(?:in|inside|into|at|across|through|beneath|aboard)$/;
const NO_PLACE =
  /^(?:hurry|fog|mist|rain|snow|dark|act|way|process|end|meantime|past|future|disguise|cost|price|time)$/;
const QUESTION = /\b(?:why|how|where|what|whether|that)\b/;
const LEADS_TO_OBJECT = /^(?:for|into|after|with|down|off|out)$/;
const OWN_TOWN = /^(?:home|(?:the |our |my )?(?:town|village|city))$/;
const STRANGE = ["uncanny", "murder", "signals", "sleep", "cult"];
const TIMES = /^(?:minute|hour|day|night|week|morning|noon|evening|tomorrow)$/;

/** A name that the noun table does not explain is taken for a person's. */
export const isPerson = (phrase: Phrase | undefined): boolean =>
  phrase !== undefined &&
  (phrase.is ? PEOPLE.includes(phrase.is) : phrase.name !== undefined && phrase.determiner === undefined);

const isBeing = (phrase: Phrase): boolean => isPerson(phrase) || phrase.is === "creature" || phrase.is === "group";
/** One being, who could ask for help: a ghost can, as well as a baker. */
const isOne = (phrase: Phrase | undefined): boolean =>
  !phrase?.plural && (isPerson(phrase) || phrase?.is === "creature");
const isReal = (phrase: Phrase | undefined): phrase is Phrase =>
  phrase !== undefined && phrase.is !== "any" && !PLAYERS.test(phrase.head) && !NO_NOUN.test(phrase.head);
const partOf = (clause: Clause | undefined, prepositions: RegExp): Phrase | undefined =>
  clause?.parts.find(({ preposition, phrase }) => prepositions.test(preposition) && isReal(phrase))?.phrase;
/** The reader supplies the verb of "at a ball" and "with one eye". */
const isImplied = ({ verb, hasTense }: Clause): boolean => (verb === "be" || verb === "have") && !hasTense;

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

/** "The players need to stop a cult" is an order to stop it. */
function withoutNeed(clause: Clause, phrases: readonly Phrase[]): Clause {
  const [, verb, rest = ""] = /^(?:need|have|want|try|must) to (\w+) ?(.*)/.exec(`${clause.verb} ${clause.rest}`) ?? [];
  if (!verb || (clause.subject && !PLAYERS.test(clause.subject.head))) return clause;
  const wording = { before: "", agrees: verb, after: rest };
  const object = phrases.find(({ words }) => rest.startsWith(words));
  return { ...clause, verb, rest, wording, object, pronoun: undefined, link: undefined };
}

/** Sorts the clauses into what the player is told to do and what is so, and finds who asks. */
function sortClauses(clauses: readonly Clause[], frame: Phrase | undefined) {
  const [orders, riders, situation, skipped]: [Clause[], Clause[], Clause[], Clause[]] = [[], [], [], []];
  const told: string[] = [];
  let giver: Phrase | undefined;
  let helped: Phrase | undefined;
  clauses.forEach((clause, i) => {
    const { subject, verb, object, rest } = clause;
    const [last, next] = [clauses[i - 1], clauses[i + 1]];
    // "Bandits stole the bell, get it back."
    const turnsToPlayer =
      last?.tense === "past" &&
      last.subject === subject &&
      !clause.link &&
      !clause.pronoun &&
      clause.words.startsWith(`${verb} `);
    const isNeeded = ANYONE.test(subject?.head ?? "") && /^(?:must|should|needs to|has to) /.test(clause.words);
    const isOrder = !subject || PLAYERS.test(subject.head) || subject === helped || turnsToPlayer || isNeeded;
    const rides =
      last &&
      orders.includes(last) &&
      (RIDING.test(clause.link ?? "") ||
        (clause.lead === "" && !clause.hasTense && clause.sentence === last.sentence) ||
        partOf(last, /^(?:without|before)$/) === subject ||
        (QUESTION.test(last.rest) && last.rest.endsWith(subject?.words ?? "")));
    const isHappening = clause.pronoun === "you" && !rides && !/^(?:must|should|will|can) /.test(clause.words);
    if (isHappening) told.push(`you ${clause.words}`);
    else if (clause.wish && !clauses.slice(i + 1).some((later) => !later.subject)) {
      const isAsker = isOne(subject) && !subject?.hostile && clause.wish.object !== subject;
      if (isAsker) giver ??= subject;
      (ASKING.test(verb) && (isAsker || clause.wish.object === subject) ? skipped : situation).push(clause);
      orders.push(clause.wish);
    } else if (
      isOrder &&
      HELPING.test(verb) &&
      object &&
      next &&
      [object, undefined].includes(next.subject) &&
      next.link !== "who"
    ) {
      [giver, helped] = [isOne(object) ? object : giver, object];
      (isOne(object) ? skipped : orders).push(clause);
    } else if (isOrder) orders.push(clause);
    else if (rides) for (const list of [orders, riders]) list.push(clause);
    else if (subject === frame && isImplied(clause)) return;
    else {
      const asksThePlayer = ASKING.test(verb) && ASKS_THE_PLAYER.test(rest);
      if (
        asksThePlayer ? isOne(subject) : ASKING.test(verb) && !clause.negated && isPerson(subject) && !subject?.hostile
      )
        giver ??= subject;
      const onlyAsks = subject === giver && asksThePlayer;
      (onlyAsks ? skipped : situation).push(clause);
    }
  });
  return { orders, riders, situation, skipped, giver, told, helped };
}

/** The first wrong that is told of, with who did it and who suffered it. */
function wrongIn(situation: readonly Clause[], deeds: readonly DeedData[]) {
  for (const clause of situation) {
    const deed = clause.negated ? undefined : deedBy(deeds, "answers", clause);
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

/** A noun that the table lacks is a place where something happens in it or on the way to it. */
function unlistedPlace(clauses: readonly Clause[], taken: readonly (Phrase | undefined)[]): Phrase | undefined {
  const isPlace = ({ preposition, phrase }: Clause["parts"][number], isPassive: boolean): boolean => {
    if (phrase.is || taken.includes(phrase) || NO_PLACE.test(phrase.head) || TIMES.test(phrase.head)) return false;
    if (preposition === "to") return phrase.name !== undefined && PLACE_NAME.test(phrase.name);
    return (
      (WITHIN.test(preposition) || (isPassive && preposition === "on")) &&
      (phrase.determiner ?? phrase.name) !== undefined
    );
  };
  return clauses.flatMap(({ parts, passive }) => parts.filter((part) => isPlace(part, passive)))[0]?.phrase;
}

/** A noun that only describes another: the lighthouse of "a lighthouse keeper", the raiders of "raider territory". */
function within(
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

function deadlineIn(clauses: readonly Clause[]): string | undefined {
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

/** One verb means different deeds by its object: a lost child is rescued, and a village is protected by defending it. */
function deedOn(id: string, object: Phrase | undefined, isLost: boolean): string {
  if (id === "seek" && isPerson(object)) return isLost ? "missing" : object?.hostile ? "capture" : id;
  if (id === "escape" && isPerson(object)) return "rescue";
  if (id === "capture" && object && !isPerson(object)) return "seek";
  if (id === "slay" && (object?.is === "event" || object?.is === "thing")) return "destroy";
  if (id === "deliver" && object?.modifiers.some((word) => /^(?:lost|stolen|missing)$/.test(word))) return "seek";
  if (id === "deliver" && isPerson(object)) return "escort";
  return (id === "escort" || id === "rescue") && object?.is === "place" ? "defend" : id;
}

export function briefOf(
  reading: Reading,
  { asked, phrases: fieldWords }: QuestContent,
  nouns: Nouns,
): Brief | undefined {
  const { deeds } = asked;
  const { subject, denied, asides, notes } = reading;
  const deedNamed = (word: string) => deeds.find(({ nouns }) => nouns?.includes(word.toLowerCase()));
  const withId = (id: string) => deeds.find((deed) => deed.id === id);
  const frame =
    subject && ((subject.is === "any" && !ANYONE.test(subject.head)) || deedNamed(subject.head)) ? subject : undefined;
  // In "a quest about a mirror that steals faces", it is the mirror that steals.
  const topic = partOf(reading.facts[0], /^about$/);
  const clauses = reading.clauses.map((clause) =>
    frame && topic && clause.subject === frame && !isImplied(clause)
      ? { ...clause, subject: topic }
      : withoutNeed(clause, reading.phrases),
  );
  const { orders, riders, skipped, giver: asker, ...sorted } = sortClauses(clauses, frame);
  const remarks = [...sorted.told, ...reading.remarks];
  const phrases = [...reading.phrases, ...(frame?.of ? [frame.of] : [])].filter(
    (phrase) => phrase !== frame && isReal(phrase) && !denied.includes(phrase),
  );
  const isFieldWord = ({ text }: Phrase): boolean => own(fieldWords, text.toLowerCase()) !== undefined;
  if (orders.length + sorted.situation.length + remarks.length === 0 && phrases.every(isFieldWord)) return undefined;

  const direct = orders.filter((order) => !riders.includes(order));
  const known = direct.filter((order) => deedBy(deeds, "verbs", order));
  const main =
    known.findLast(({ object }) => isReal(object)) ??
    known.at(-1) ??
    direct.findLast(({ object }) => object) ??
    direct[0];
  const wrong = wrongIn(sorted.situation, deeds);
  const hostile =
    wrong?.doer ?? phrases.flatMap((phrase) => [phrase, phrase.owner]).find((one) => one?.hostile && one !== asker);
  const framed = frame && [frame.head, ...frame.modifiers].map(deedNamed).find(Boolean);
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
  const special = isStationary
    ? "defend"
    : isCompany
      ? "accompany"
      : isReclaimed
        ? "seek"
        : isMended
          ? "make"
          : undefined;
  const deed = meant && (withId(special ?? deedOn(meant.id, missing, isMissing)) ?? meant);
  if (!deed) return undefined;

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
    ((main.object?.head === "rid" ? main.object.of : main.object) ??
      pointed ??
      (main.rest.startsWith("rid of ") ? main.parts[0]?.phrase : undefined) ??
      main.parts.find(({ preposition }) => main.rest.startsWith(`${preposition} `) && LEADS_TO_OBJECT.test(preposition))
        ?.phrase);
  const sought = [main ? object : implied].find((one) => isReal(one) && !TIMES.test(one.head));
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
  const around = main?.parts.map(({ phrase }) => phrase) ?? [];
  // A lost ship is looked for somewhere else, where the request says where.
  const isCarriedOff = ({ head }: Phrase): boolean => asked.vessels.includes(head) && /^(?:seek|steal)$/.test(deed.id);
  const places = [...(deed.id === "seek" ? [...around, sought] : [sought, ...around]), reading.place];
  const place =
    places.find((one) => one?.is === "place" && (one === sought ? !isCarriedOff(one) : !OWN_TOWN.test(one.words))) ??
    reading.clauses
      .flatMap(({ parts }) => parts)
      .find(
        ({ preposition, phrase }) => phrase.is === "event" && /^(?:into|at)$/.test(preposition) && phrase.determiner,
      )?.phrase ??
    unlistedPlace(reading.clauses, [sought, giver, enemy]) ??
    within(sought && isPerson(sought) ? [sought] : [], nouns, ({ is }) => is === "place");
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
    concerns: reading.concerns,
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
