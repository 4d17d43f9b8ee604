// Puts back the articles that a terse request leaves out: "kill dragon", "rifle with thermal scope".
import { withArticle } from "../text/words";
import type { Nouns } from "./nouns";
import { BEINGS, phraseAt, UNCOUNTED } from "./phrases";
import type { Phrase } from "./reading";
import { mark, type Token } from "./tokens";

/** Alone, these need none: "out of prison", "stand guard". */
const IDIOMS =
  /^(?:home|town|prison|jail|school|college|church|court|bed|sea|orbit|camp|guard|watch|hand|port|market|campus)$/;
const AFTER_BY = /^(?:by|of|as|than|like|per)$/;

function lacksArticle({ is, type, head, text, plural, determiner, count, name }: Phrase): boolean {
  if (determiner || count !== undefined || name || plural || UNCOUNTED.test(head) || IDIOMS.test(text)) return false;
  return (
    is !== undefined && is !== "any" && is !== "event" && is !== "race" && type !== "consumable" && !/^\d/.test(text)
  );
}

function articleFor(phrase: Phrase, last: Token | undefined, takesOrders: boolean): string | undefined {
  const indefinite = withArticle(phrase.words).split(" ")[0];
  const noun = phrase.owner ?? phrase;
  if (!lacksArticle(noun) || phrase.count !== undefined || noun.is === "kin") return undefined;
  if (!takesOrders) return /^(?:with|has)$/.test(last?.lower ?? "") ? indefinite : undefined;
  if (!last || last.is === "stop") return BEINGS.includes(noun.is ?? "") ? indefinite : "the";
  const isObject = last.is === "verb" || (last.is === "preposition" && !AFTER_BY.test(last.lower));
  return isObject && noun.is !== "part" && !/^(?:is|was|become|turned|play)$/.test(last.lower) ? "the" : undefined;
}

export function withArticles(tokens: readonly Token[], nouns: Nouns, takesOrders: boolean): Token[] {
  const full: Token[] = [];
  for (let at = 0; at < tokens.length; ) {
    const [phrase, end = at + 1] = phraseAt(tokens, at, nouns) ?? [];
    const article = phrase && articleFor(phrase, tokens[at - 1], takesOrders);
    full.push(...(article ? [mark("determiner", article)] : []), ...tokens.slice(at, end));
    at = end;
  }
  return full;
}
