// The order that a statement amounts to.
import { own } from "../util";
import type { Nouns } from "./nouns";
import { phraseAt } from "./phrases";
import type { Clause, Phrase } from "./reading";
import { plainVerb, type Token, textOf } from "./tokens";

/** What the player must do for someone who "wants it back" or "needs protection". */
const WISHES: Readonly<Record<string, string>> = {
  back: "get",
  dead: "kill",
  gone: "remove",
  protection: "protect",
  escort: "escort",
  rescue: "rescue",
  repairs: "repair",
};

const orderFrom = (clause: Clause, verb: string, rest: string, object: Phrase | undefined): Clause => ({
  ...{ ...clause, subject: undefined, link: undefined, pronoun: undefined, lead: "", verb, rest, object },
  ...{ words: `${verb} ${rest}`, negated: false, wording: { before: "", agrees: verb, after: rest } },
});

/** "…until someone returns his lantern" is for the player to do. */
function conditionIn(clause: Clause, tokens: readonly Token[], phrases: readonly Phrase[]): Clause | undefined {
  const at = tokens.findIndex(
    ({ lower }, i) => /^(?:until|unless)$/.test(lower) && /^(?:someone|somebody|you)$/.test(tokens[i + 1]?.lower ?? ""),
  );
  const [verb, rest] = [tokens[at + 2], textOf(tokens.slice(at + 3))];
  if (at < 0 || !verb || !rest) return undefined;
  const object = phrases.findLast(({ words }) => rest.startsWith(words) || words.endsWith(rest));
  return orderFrom(clause, plainVerb(verb), rest, object);
}

/** Whoever "needs five pelts" wants them found. */
function lackIn(clause: Clause): Clause | undefined {
  const { object, negated, rest, subject } = clause;
  const isGoods = object?.is === "thing" || (object !== undefined && !object.is && object.count !== undefined);
  return isGoods && !negated && !subject?.hostile ? orderFrom(clause, "find", rest, object) : undefined;
}

/** `tokens` are those after the clause's verb. */
export function wishIn(
  clause: Clause,
  tokens: readonly Token[],
  phrases: readonly Phrase[],
  nouns: Nouns,
): Clause | undefined {
  const { subject } = clause;
  if (!subject || !/^(?:want|need)$/.test(clause.verb) || clause.tense === "past")
    return conditionIn(clause, tokens, phrases);
  const at = tokens.findIndex(
    (token, i) =>
      own(WISHES, token.lower) !== undefined ||
      (i > 0 && /^(?:noun|pronoun)$/.test(tokens[i - 1]?.is ?? "") && /^(?:past|participle)$/.test(token.form ?? "")),
  );
  const token = tokens[at];
  if (!token || tokens.slice(0, at).some(({ is }) => is === "verb" || is === "preposition")) return lackIn(clause);
  const verb = own(WISHES, token.lower) ?? plainVerb(token);
  const isForSubject = at === 0 || tokens[at - 1]?.is === "determiner";
  const after = textOf(tokens.filter((_, i) => (isForSubject ? i > at : i !== at || token.lower === "back")));
  const said = isForSubject ? `${subject.words} ${after}`.trim() : after;
  const object = isForSubject ? subject : phraseAt(tokens.slice(0, at), 0, nouns)?.[0];
  return orderFrom(clause, verb, said, object?.words === clause.object?.words ? clause.object : object);
}
