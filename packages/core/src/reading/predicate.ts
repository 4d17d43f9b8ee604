// What a clause says of its subject: its verb, its tense and its voice.
import type { Clause } from "./reading";
import { afterAdverbs, hasTense, plainVerb, type Token, textOf, verbAt } from "./tokens";

/** What was done to a thing once, where other participles tell how it is now: "was stolen", but "is covered". */
const DONE_ONCE =
  /^(?:forged|crafted|built|stolen|found|taken|given|left|won|looted|recovered|salvaged|born|raised|trained|exiled|banished|killed|murdered|handed|passed|pulled|dug|brewed|baked|written|knitted|sewn|bought|gifted|inherited|issued|smuggled|used|owned|worn|carried|wielded|blessed|cursed|dropped|cooked|invented|designed|sold|lost|abandoned|buried|discovered|rescued|kept|distilled|scavenged|fished|dredged|confiscated|awarded)$/;
/** "A box containing…" contains it, where "a knight looking for…" is looking. */
const STATES = /^(?:containing|holding|bearing|showing|depicting|belonging|smelling|weighing|resembling|granting)$/;
const HELPERS = /^(?:be|have|do)$/;
const NEVER_SUFFERED =
  /^(?:belonged|died|came|went|fell|survived|served|lived|worked|fought|grew|ran|escaped|fled|vanished|disappeared|arrived|appeared|returned|washed|crashed|showed|turned|woke|quit|deserted|defected|broke|failed|stopped|exploded|collapsed|sank|erupted|overflowed|rose|froze|malfunctioned|snapped|gone|fallen|risen)$/;
const ALWAYS_SUFFERED =
  /^(?:convinced|determined|worried|labell?ed|marked|titled|stamped|nicknamed|dubbed|shaped|engraved|inscribed)$/;

interface Verbs {
  /** Where the first verb stands, or the word that stands for one. */
  first: number;
  /** Where the verb stands that the others only help. */
  main: number;
  /** Where the rest begins. */
  from: number;
}

const WITH = /^with(?:out)?$/;

export function verbsAt(tokens: readonly Token[], start: number): Verbs {
  const first = afterAdverbs(tokens, start);
  const opener = tokens[first] as Token;
  if (opener.is !== "verb") return { first, main: first, from: first + Number(WITH.test(opener.lower)) };
  const helps = (token: Token): boolean => token.form === "modal" || HELPERS.test(plainVerb(token));
  let main = first;
  while (helps(tokens[main] as Token) && verbAt(tokens, main + 1)) main = afterAdverbs(tokens, main + 1);
  return { first, main, from: main + 1 };
}

export function predicateOf(
  tokens: readonly Token[],
  { start, first, main, from, end }: Verbs & { start: number; end: number },
  { isRelative, mayBeSuffered }: { isRelative: boolean; mayBeSuffered: boolean },
): Pick<Clause, "words" | "verb" | "tense" | "passive" | "negated" | "rest" | "wording" | "hasTense"> {
  const opener = tokens[first] as Token;
  const [isVerb, isWith] = [opener.is === "verb", WITH.test(opener.lower)];
  const said = (a: number, b = end): string => textOf(tokens.slice(a, b));
  const lead = tokens[main] as Token;
  const isDone = isVerb && (lead.form === "past" || lead.form === "participle");
  const takesPart = tokens[afterAdverbs(tokens, from)]?.is === "preposition" || from >= end;
  const isReduced =
    main === first &&
    isDone &&
    !isRelative &&
    !NEVER_SUFFERED.test(lead.lower) &&
    (lead.form === "participle" || ALWAYS_SUFFERED.test(lead.lower) || (takesPart && mayBeSuffered));
  const wasDone =
    DONE_ONCE.test(lead.lower) ||
    /^(?:made (?:by|for|in)|(?:carved|woven|painted|signed|drawn) by)\b/.test(said(main)) ||
    /^once\b/.test(said(start));
  const wording = ((): Clause["wording"] => {
    const before = said(start, first);
    if (isWith)
      return {
        before,
        agrees: "have",
        after: `${opener.lower === "with" ? "" : "no "}${said(from).replace(opener.lower === "with" ? /^$/ : /^(?:an?|any) /, "")}`,
      };
    if (/^(?:gone|fallen|risen)$/.test(opener.lower)) return { before, agrees: "have", after: said(first) };
    if (isReduced) return { before, agrees: wasDone && from < end ? "were" : "be", after: said(first) };
    if (STATES.test(opener.lower)) return { before, agrees: plainVerb(opener), after: said(first + 1) };
    if (!isVerb || opener.form === "gerund") return { before, agrees: "be", after: said(first) };
    if (/^(?:was|were)$/.test(opener.lower)) return { before, agrees: "were", after: said(first + 1) };
    if (opener.form !== "plain" && opener.form !== "present") return { before, after: said(first) };
    const typed = opener.form === "present" && opener.lower.endsWith("s") ? opener.lower : undefined;
    return { before, agrees: plainVerb(opener), typed, after: said(first + 1) };
  })();
  const isPast = wording.agrees === "were" || (!wording.agrees && opener.form !== "modal");
  return {
    words: said(start),
    verb: isVerb ? plainVerb(lead) : isWith ? "have" : "be",
    tense: isPast ? "past" : "present",
    passive: isReduced || (isDone && tokens.slice(first, main).some((token) => plainVerb(token) === "be")),
    negated: opener.lower === "without" || /\b(?:not|cannot|never)\b/.test(said(start, from)),
    rest: said(from),
    wording,
    hasTense: hasTense(opener) && !isReduced,
  };
}
