// Tells what the player is to do from what is so.
import type { Clause, Phrase } from "../../../reading/reading";
import { ANYONE, isImplied, isOne, isPerson, PLAYERS, partOf } from "./sorts";

/** Links that make a clause part of the order before it: "before the colony freezes". */
const RIDING = /^(?:before|until|unless|if|when|so|without|to)$/;
const ASKING = /^(?:want|need|ask|hire|beg|pay|send)$/;
const ASKS_THE_PLAYER = /^(?:you|us|someone|somebody|help|the (?:players?|party|hero(?:es)?)|adventurers)$/i;
const HELPING = /^(?:help|aid|assist)$/;
const QUESTION = /\b(?:why|how|where|what|whether|that)\b/;

/** "The players need to stop a cult" is an order to stop it. */
export function withoutNeed(clause: Clause, phrases: readonly Phrase[]): Clause {
  const [, verb, rest = ""] = /^(?:need|have|want|try|must) to (\w+) ?(.*)/.exec(`${clause.verb} ${clause.rest}`) ?? [];
  if (!verb || (clause.subject && !PLAYERS.test(clause.subject.head))) return clause;
  const wording = { before: "", agrees: verb, after: rest };
  const object = phrases.find(({ words }) => rest.startsWith(words));
  return { ...clause, verb, rest, wording, object, pronoun: undefined, link: undefined };
}

/** Sorts the clauses into what the player is told to do and what is so, and finds who asks. */
export function sortClauses(clauses: readonly Clause[], frame: Phrase | undefined) {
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
    else if (rides && !subject && /^(?:i|we)$/.test(clause.pronoun ?? ""))
      for (const list of [orders, riders]) list.push(clause);
    else if (clause.wish && !clauses.slice(i + 1).some((later) => !later.subject)) {
      // A ghost may ask for something, where a bandit only demands it.
      const mayAsk =
        !subject?.hostile || (subject.is === "creature" && clause.wish.verb !== "kill" && ASKING.test(verb));
      const isAsker = isOne(subject) && mayAsk && clause.wish.object !== subject;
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

export type Sorted = ReturnType<typeof sortClauses>;
