// The language library is trained on whole sentences, so its guesses at a request's fragments need mending.
import type { Nouns } from "./nouns";
import { BE, type Class, hasTense, SAME_WHEN_DONE, type Token } from "./tokens";

const isOpen = (token?: Token): boolean => ["noun", "adjective", "verb"].includes(token?.is ?? "");
const opensPhrase = (token?: Token): boolean =>
  token?.is === "determiner" || token?.is === "pronoun" || token?.lower === "her";

/** After these, a noun can have a plain verb: "help a witch brew a potion". */
const CAUSING = /^(?:help|let|make|watch|see|hear|feel)(?:s|ing|ed)?$|^made$/;
const HELPING = /^(?:is|are|was|were|has|have|had|needs|wants|keeps|went|can|must|will)$/;

/** The words of its sentence before this one, back to the last comma. */
function leadUpTo(tokens: readonly Token[], i: number): Token[] {
  const before = tokens.slice(0, i);
  return before.slice(before.findLastIndex(({ is }) => is === "stop" || is === "comma") + 1);
}

/** Where grammar rules the library's guess out. */
function classByGrammar(tokens: readonly Token[], i: number, nouns: Nouns, takesOrders: boolean): Class | undefined {
  const [last, token, next] = [tokens[i - 1], tokens[i] as Token, tokens[i + 1]];
  const { is, form, lower, mayBeVerb } = token;
  const isPaired = nouns.meanings.has(`${last?.lower} ${lower}`) || nouns.meanings.has(`${lower} ${next?.lower}`);
  if (isPaired && isOpen(token) && !(is === "verb" && opensPhrase(next))) return "noun";
  if (/^(?:off|down|up)$/.test(lower) && last?.is === "noun" && next?.is === "determiner") return "preposition";
  if (/^(?:both|all|each)$/.test(lower) && last?.plural && last.is === "noun" && next?.mayBeVerb) return "adverb";
  if (lower === "only" && (last?.owns || last?.is === "determiner")) return "adjective";
  if (lower === "back" && (last?.is === "noun" || last?.is === "pronoun") && !last.owns) return "adverb";
  // "the village well has dried up"
  if (
    is === "adverb" &&
    nouns.meanings.has(lower) &&
    last &&
    /^(?:noun|adjective)$/.test(last.is) &&
    !tokens.slice(0, i).some(hasTense)
  )
    return "noun";
  // "the last can of peaches"
  if (form === "modal" && (next?.lower === "of" || last?.is === "determiner" || (!last && !takesOrders))) return "noun";
  if (
    !isOpen(token) ||
    token.proper ||
    token.owns ||
    form === "modal" ||
    BE.test(lower) ||
    /^ha(?:s|ve|d)$/.test(lower)
  )
    return undefined;
  if (lower.startsWith("ex-")) return isOpen(next) && next?.is !== "verb" ? "adjective" : "noun";
  if (/-year-old$/.test(lower)) return isOpen(next) ? "adjective" : "noun";
  const lead = leadUpTo(tokens, i);
  const opensSentence = !last || last.is === "stop";
  if (opensSentence && form === "plain" && next && next.is !== "stop" && next.is !== "comma") {
    if (!takesOrders) return !last && is === "verb" && !opensPhrase(next) ? "noun" : undefined;
    const isSubject =
      HELPING.test(next.lower) || (nouns.meanings.has(lower) && hasTense(next) && opensPhrase(tokens[i + 2]));
    const isLabel = nouns.meanings.get(next.lower)?.noun.is === "any" || /^(?:mystery|of)$/.test(next.lower);
    if (isLabel && !/^some/.test(next.lower)) return "noun";
    if (nouns.orders.has(lower) && !isSubject) return "verb";
  }
  // "the colony went silent, find out why"
  const turns = takesOrders && last?.is === "comma" && tokens.slice(0, i).some(hasTense);
  if (turns && nouns.orders.has(lower) && !nouns.meanings.has(lower) && next?.is !== "stop") return "verb";
  // "tail him and photograph who he meets"
  const asksWhom = /^(?:who|whom|whoever|what|whatever)$/.test(next?.lower ?? "");
  if (takesOrders && last?.is === "conjunction" && asksWhom && nouns.orders.has(lower)) return "verb";
  // "salvage parts"
  if (is === "verb" && form === "present" && last?.is === "verb" && last.form === "plain" && !HELPING.test(lower))
    return "noun";
  if (form === "present" && /^(?:someone|somebody|nobody|everyone)$/.test(last?.lower ?? "") && mayBeVerb)
    return "verb";
  // "steal the crown, guards everywhere"
  if (
    takesOrders &&
    last?.is === "comma" &&
    tokens[0]?.is === "verb" &&
    form === "present" &&
    nouns.meanings.has(lower)
  )
    return "noun";
  // "a lawyer defending goblins"
  const isWorker =
    /^(?:person|kin|job)$/.test(nouns.meanings.get(last?.lower ?? "")?.noun.is ?? "") &&
    last?.is === "noun" &&
    !last.owns;
  if (form === "gerund" && isWorker && (isOpen(next) || next?.is === "number") && !nouns.meanings.has(lower))
    return "verb";
  // "collect library books"
  const isObjects =
    is === "verb" &&
    last?.is === "noun" &&
    lead.some(hasTense) &&
    !lead.some(({ is }) => /relative|subordinator|conjunction/.test(is));
  if (isObjects && form === "present" && nouns.meanings.has(lower) && !opensPhrase(next)) return "noun";
  // "goggles, cracked left lens"
  const run = tokens.slice(
    i,
    tokens.findIndex((one, at) => at > i && !isOpen(one)),
  );
  const endsInPart = run.length > 1 && nouns.meanings.get(run.at(-1)?.lower ?? "")?.noun.is === "part";
  if (endsInPart && /^(?:past|participle)$/.test(form ?? "") && lead.every(({ is }) => is === "adjective") && i > 0)
    return "adjective";
  const followsNoun =
    last !== undefined && (last.is === "noun" || nouns.meanings.has(last.lower)) && last.is !== "verb";
  if (
    form === "plain" &&
    followsNoun &&
    lead.slice(0, -1).some((one) => one.is === "verb" && CAUSING.test(one.lower))
  ) {
    const hasVerb = lead
      .slice(lead.findLastIndex((one) => CAUSING.test(one.lower)) + 1)
      .some(({ is }) => is === "verb");
    const isLast = !nouns.meanings.has(lower) || opensPhrase(next);
    if (!hasVerb && isLast && (nouns.orders.has(lower) || (mayBeVerb && opensPhrase(next)))) return "verb";
    return undefined;
  }
  // One machete does not "wrap": with no plural before it, a plain verb straight after a noun is part of that noun.
  const hasPlural = lead.some(
    ({ plural, lower }) => plural || /^(?:and|people|crew|police|folk|you|they)$/.test(lower),
  );
  if (is === "verb" && form === "plain" && last?.is === "noun" && !hasPlural && !SAME_WHEN_DONE.test(lower))
    return opensPhrase(next) || /^(?:put|hit|hurt|let|shut|read|run|come)$/.test(lower) ? undefined : "noun";
  // "a bard wants revenge": after one person, a word in -s that can be a verb is one.
  const isBeing = /^(?:person|kin|job|race|creature)$/.test(nouns.meanings.get(last?.lower ?? "")?.noun.is ?? "");
  const isOne =
    !hasPlural &&
    !lead.some(hasTense) &&
    (lead.some(({ lower }) => /^an?$/.test(lower)) || next?.lower === "to" || opensPhrase(next));
  if (
    form === "present" &&
    isBeing &&
    isOne &&
    next?.is !== "stop" &&
    !nouns.meanings.has(lower) &&
    (mayBeVerb || !isOpen(next))
  )
    return "verb";
  return undefined;
}

/** What a word is, where its neighbours say so more surely than the library does. */
function classAmong(tokens: readonly Token[], i: number, nouns: Nouns): Class {
  const [last, token, next] = [tokens[i - 1], tokens[i] as Token, tokens[i + 1]];
  const { is, form, lower, mayBeVerb } = token;
  if (lower === "her")
    return isOpen(next) && !(next?.is === "verb" && opensPhrase(tokens[i + 2])) ? "determiner" : "pronoun";
  if (/^(?:has|have|had)$/.test(lower)) return "verb";
  if (lower === "out" && next?.lower === "of") return "preposition";
  if (is === "adverb" && nouns.meanings.has(lower) && (last?.owns || last?.is === "determiner")) return "noun";
  if (lower === "that" && (!last || last.is === "preposition")) return "determiner";
  if (!isOpen(token) || token.proper || token.owns || BE.test(lower) || form === "modal") return is;
  const before = tokens.slice(0, i).findLast((other) => other.is !== "adverb");
  const isListed = nouns.meanings.has(lower);
  // "a cyborg mercenary", "an ex-soldier"
  const isSubject = /^(?:is|was|has|had)$/.test(next?.lower ?? "");
  const endsPhrase =
    (!isOpen(next) || isSubject) && (is === "adjective" || lower.includes("-")) && before?.is !== "verb";
  if (
    endsPhrase &&
    nouns.meanings.has(lower.replace(/^ex-/, "")) &&
    (!before || next?.is !== "comma" || last?.is === "noun")
  )
    return "noun";
  const opens = !before || ["comma", "stop", "conjunction"].includes(before.is);
  const inPhrase = is !== "verb" ? is : isOpen(next) && form !== "plain" && form !== "present" ? "adjective" : "noun";
  if (nouns.meanings.has(`${lower} ${next?.lower}`) && form === "gerund") return "noun";
  if (last?.is === "noun" && SAME_WHEN_DONE.test(lower) && /^(?:from|with|in|by)$/.test(next?.lower ?? ""))
    return "verb";
  // "a princess working as a barmaid", "a doctor cursed to wander"
  const isParticiple = form === "gerund" || form === "past";
  if (
    isParticiple &&
    !isListed &&
    next?.is === "preposition" &&
    next.lower !== "of" &&
    last?.is === "noun" &&
    (nouns.meanings.has(last.lower) || next.lower === "as")
  )
    return "verb";
  // "level 12"
  if (next?.is === "number" && !isOpen(tokens[i + 2]) && form === "plain" && before?.lower !== "to") return "noun";
  if (last?.is === "determiner" || last?.owns || last?.lower === "whose") return inPhrase;
  if (last?.is === "number" && form !== "plain" && form !== "present" && is === "verb" && isOpen(next))
    return "adjective";
  if (last?.is === "adjective" && !opensPhrase(next)) return inPhrase;
  if (before?.is === "relative")
    return next?.is === "verb" && token.plural && isListed ? "noun" : is === "adjective" && !mayBeVerb ? is : "verb";
  if (before?.is === "verb" && before.form === "modal") return "verb";
  if (
    (opens || before?.lower === "to") &&
    opensPhrase(next) &&
    (before || !token.plural) &&
    (mayBeVerb || !before || !isListed)
  )
    return "verb";
  if (
    opens &&
    before &&
    form === "present" &&
    !isListed &&
    /^(?:with|off|up|out|away|at|when|if)$/.test(next?.lower ?? "")
  )
    return "verb";
  // "cloak, whispers secrets"
  if (
    opens &&
    before &&
    form === "present" &&
    mayBeVerb &&
    next?.is !== "verb" &&
    (!isListed || next?.is === "preposition")
  )
    return "verb";
  if (is === "noun" && last?.is === "noun" && mayBeVerb && !isListed && opensPhrase(next) && next?.lower !== "every")
    return "verb";
  if (is !== "verb") return is;
  const isAfterPreposition = last?.is === "preposition" && last.lower !== "to";
  if (!before && (!next || next.is === "comma")) return "noun";
  if (!before && isOpen(next) && form !== "plain") return inPhrase;
  if (isAfterPreposition && form !== "gerund") return inPhrase;
  const mayBeHead = !before || (before.is === "noun" && !before.plural);
  return isListed && form === "plain" && mayBeHead && !opensPhrase(next) ? "noun" : is;
}

/** Settles each word's class from left to right, since each may rest on the one before. */
export function settleClasses(tokens: Token[], nouns: Nouns, takesOrders: boolean): Token[] {
  for (const [i, token] of tokens.entries())
    token.is = classByGrammar(tokens, i, nouns, takesOrders) ?? classAmong(tokens, i, nouns);
  return tokens;
}
