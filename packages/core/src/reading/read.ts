import { withArticles } from "./articles";
import { ClauseReader } from "./clauses";
import type { Concern } from "./concerns";
import type { Nouns } from "./nouns";
import type { Reading } from "./reading";
import { respell } from "./spelling";
import { tidy, withOrders, withSubject } from "./tidy";
import { plainVerb, singular, type Token, tokensOf } from "./tokens";
import { settleClasses } from "./word-class";

const LEAST_KNOWN = 1 / 3;
/** Beside one vote for a word that implies a genre. A haunted motel is horror, so horror shares in what is modern. */
const [HINT, MODERNITY] = [0.1, 0.5];
const MOST_CONCERNS = 4;

export interface ReadOptions {
  /** Tells of words that the caller understands. */
  isKnown?: (word: string) => boolean;
  /** The text may tell the player what to do, so "salvage parts" is an order and no kind of part. */
  takesOrders?: boolean;
}

function isEnglish(tokens: readonly Token[], { foreign }: Nouns, isKnown: (word: string) => boolean): boolean {
  const words = tokens.filter(({ is, proper }) => is !== "comma" && is !== "stop" && !proper);
  const strange = words.filter(({ lower }) => foreign.has(lower)).length;
  const known = words.filter(({ known, lower }) => (known || isKnown(lower)) && !foreign.has(lower)).length;
  if (words.length === 0) return tokens.some(({ known, proper }) => proper && known);
  return known > strange && known >= words.length * LEAST_KNOWN;
}

/** The entries of a table that the text has, in its order. A pair of words hides the words in it. */
function found<T>(tokens: readonly Token[], table: ReadonlyMap<string, T>): { value: T; words: string }[] {
  let isPaired = false;
  return tokens.flatMap((token, i) => {
    const bare = token.lower.replace(/['’]s?$/, "");
    const next = tokens[i + 1]?.lower ?? "";
    const pairs = [`${bare} ${next}`, `${bare} ${singular(next)}`];
    const forms = [bare, singular(bare), plainVerb(token), bare.replaceAll("-", " "), ...bare.split("-")];
    const words = [...pairs, ...(isPaired || token.proper ? [] : forms)].find((word) => table.has(word));
    isPaired = words !== undefined && pairs.includes(words);
    return words ? { value: table.get(words) as T, words } : [];
  });
}

/** Modern things turn up in horror and among ruins too, so they decide only where nothing else does. */
function genreOf(tokens: readonly Token[], { genres, hints }: Nouns): Reading["genre"] {
  const votes = found(tokens, genres);
  const weak = found(tokens, hints);
  const count = (among: typeof votes, genre: string): number => among.filter(({ value }) => value === genre).length;
  const modernity = count(votes, "modern") > 0 ? MODERNITY : 0;
  const support = ({ value }: { value: string }): number =>
    value === "modern"
      ? modernity
      : count(votes, value) + count(weak, value) * HINT + (value === "horror" ? modernity : 0);
  return [...votes, ...weak].toSorted((a, b) => support(b) - support(a))[0];
}

/** An order leads with its point, where a description comes to it last. */
function concernsOf(tokens: readonly Token[], { concerns, meanings }: Nouns, takesOrders: boolean): Concern[] {
  // A snow globe has nothing to do with the weather, nor a plague pit with medicine.
  const isInName = (token: Token, next?: Token): boolean =>
    !concerns.has(`${token.lower} ${next?.lower}`) &&
    token.is === "noun" &&
    (meanings.has(`${token.lower} ${next?.lower}`) ||
      (!takesOrders && meanings.get(next?.lower ?? "")?.noun.is === "place"));
  // Nor has a gun that kicks like a mule with animals.
  const isLikeness = (i: number): boolean => tokens[i - 2]?.lower === "like" && tokens[i - 1]?.is === "determiner";
  // Nor has mending a pump "so that they can plant crops" with plants.
  const purpose = takesOrders && tokens[0]?.is === "verb" ? tokens.findIndex(({ lower }) => lower === "so") : -1;
  const said = found(
    tokens.filter((token, i) => !isInName(token, tokens[i + 1]) && !isLikeness(i) && (purpose < 1 || i < purpose)),
    concerns,
  );
  const all = (takesOrders ? said : said.toReversed()).flatMap(({ value }) => value);
  const count = (concern: Concern): number => all.filter((one) => one === concern).length;
  return [...new Set(all)].sort((a, b) => count(b) - count(a)).slice(0, MOST_CONCERNS);
}

/** Nothing, where the text makes no sense or is not English. */
export function read(
  typed: string,
  nouns: Nouns,
  { isKnown = () => false, takesOrders = false }: ReadOptions = {},
): Reading | undefined {
  const { text: tidied, asides } = tidy(takesOrders ? withOrders(typed) : withSubject(typed), nouns.gameWords);
  const { text, respelled } = respell(tidied, nouns, isKnown);
  const said = settleClasses(tokensOf(text, nouns), nouns, takesOrders);
  if (!isEnglish(said, nouns, isKnown)) return undefined;
  const tokens = withArticles(said, nouns, takesOrders);
  const reading = new ClauseReader(tokens, nouns, takesOrders).read();
  if (reading.phrases.length + reading.clauses.length === 0) return undefined;
  const everything = [...tokensOf(asides.join(", "), nouns), ...tokens];
  return {
    ...reading,
    text,
    respelled,
    asides: [...reading.asides, ...asides],
    genre: genreOf(everything, nouns),
    concerns: concernsOf(tokens, nouns, takesOrders),
  };
}
