// The language library tags each word.
import nlp from "compromise/two";
import { own } from "../util";
import type { Nouns } from "./nouns";

const CLOSED = {
  determiner: "a an the some any this these those every each another no my your his its our their several many",
  pronoun: "i you he she it we they me him us them himself herself itself themselves yourself",
  relative: "that which who whose",
  conjunction: "and but or then yet so",
  subordinator: "while where when whenever if unless because although though whilst wherever",
  preposition:
    "of with without via from for to in into inside on onto at by across through over under beneath below above near beside behind between among around along against about during before after until since beyond within aboard outside toward towards past upon like despite as than",
} as const;

export type Class = keyof typeof CLOSED | "noun" | "adjective" | "verb" | "adverb" | "number" | "comma" | "stop";
export type Form = "plain" | "present" | "past" | "participle" | "gerund" | "modal";

export interface Token {
  /** As typed, but with a contraction spelled out and a sentence's first capital dropped. */
  text: string;
  lower: string;
  is: Class;
  form?: Form;
  proper: boolean;
  plural: boolean;
  /** It ends in 's. */
  owns: boolean;
  /** The library knows that it can be a verb, whatever it is here. */
  mayBeVerb: boolean;
  /** The library or the packs list it, so it is English. */
  known: boolean;
  count?: number;
  /** Of a given name that the library knows. */
  gender?: "female" | "male";
}

interface Term {
  text: string;
  pre: string;
  post: string;
  implicit?: string;
  switch?: string;
  tags: Set<string>;
}

interface Library {
  one: { lexicon: Record<string, unknown> };
}

interface Transforms {
  verb: { toInfinitive(word: string, model: Library, tense?: string): string };
  noun: { toSingular(word: string, model: Library): string };
}

const model = nlp.model() as Library;
const transforms = (nlp.methods() as { two: { transform: Transforms } }).two.transform;
const closed = new Map(
  Object.entries(CLOSED).flatMap(([is, words]) => words.split(" ").map((word) => [word, is as Class] as const)),
);
const TENSES: Partial<Record<Form, string>> = {
  present: "PresentTense",
  past: "PastTense",
  participle: "Participle",
  gerund: "Gerund",
};
const QUOTED = "Quotedwords";
export const SAME_WHEN_DONE = /^(?:cut|set|cast|split)$/;
export const BE = /^(?:am|is|are|was|were|be|been|being)$/;

export function plainVerb({ lower, form = "plain" }: Token): string {
  if (BE.test(lower)) return "be";
  return TENSES[form] && !SAME_WHEN_DONE.test(lower) ? transforms.verb.toInfinitive(lower, model, TENSES[form]) : lower;
}

export const isInLexicon = (word: string): boolean => own(model.one.lexicon, word) !== undefined;

export const singular = (word: string): string => transforms.noun.toSingular(word, model);

function formOf(word: string, tags: ReadonlySet<string>): Form {
  if (tags.has("Modal") && !word.endsWith("s")) return "modal";
  if (/^(?:is|are|am)$/.test(word)) return "present";
  if (tags.has("Participle") || (SAME_WHEN_DONE.test(word) && tags.has("Noun"))) return "participle";
  if (tags.has("PastTense") || /[^e]ed$/.test(word)) return "past";
  if (tags.has("Gerund") || /[aeiouy].*ing$/.test(word)) return "gerund";
  return /[^s]s$/.test(word) ? "present" : "plain";
}

function classOf(word: string, tags: ReadonlySet<string>): Class {
  if (tags.has("Cardinal")) return "number";
  if (/^(?:not|never|enough|now)$/.test(word) || tags.has("Adverb")) return "adverb";
  if (tags.has("Particle")) return "adverb";
  if (tags.has("Verb")) return "verb";
  return tags.has("Adjective") || tags.has("Ordinal") ? "adjective" : "noun";
}

const NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split(" ");

function tokenOf(term: Term, isFirst: boolean, next: Term | undefined, nouns: Nouns): Token {
  const typed = term.implicit ?? term.text + (/s$/.test(term.text) && /^['’]/.test(term.post) ? "'" : "");
  const lower = typed.toLowerCase();
  const bare = lower.replace(/['’]s?$/, "");
  const isCommon = closed.has(lower) || nouns.meanings.has(bare);
  const known =
    isCommon ||
    nouns.genres.has(bare) ||
    nouns.concerns.has(bare) ||
    [bare, singular(bare), bare.replace(/ed$/, ""), bare.replace(/d$/, "")].some(isInLexicon);
  const isShort = /^\p{Lu}{2,4}(?:s|-\p{Ll}+)?$/u.test(typed);
  const isName = term.tags.has("ProperNoun") && (!known || term.tags.has("Person"));
  const isVerb = term.tags.has("Verb") || (own(model.one.lexicon, lower) === "Infinitive" && !isCommon);
  const opensName = /^\p{Lu}\p{Ll}/u.test(next?.text ?? "") && !isVerb && term.post === " ";
  const isAddressed = !known && /^ ?[,:–—-](?: |$)/.test(term.post) && !/(?:ed|ing|y)$|-/.test(lower);
  const proper =
    /^\p{Lu}/u.test(typed) &&
    !isShort &&
    !closed.has(lower) &&
    (!isFirst || opensName || isAddressed || (isName && !isCommon));
  const is = closed.get(lower) ?? (proper ? "noun" : classOf(lower, term.tags));
  return {
    text: proper || isShort || typed === "I" ? typed : lower,
    lower,
    is,
    form: formOf(lower, term.tags),
    proper,
    plural: term.tags.has("Plural") || (!term.tags.has("Noun") && /[^siu]s$/.test(lower)),
    owns: bare !== lower && !nouns.meanings.has(`${lower} ${next?.text.toLowerCase()}`),
    mayBeVerb:
      nouns.orders.has(lower) ||
      term.tags.has("Verb") ||
      own(model.one.lexicon, lower) === "Infinitive" ||
      /Verb|Past|Gerund|Present/.test(term.switch ?? ""),
    gender: !proper
      ? undefined
      : term.tags.has("FemaleName")
        ? "female"
        : term.tags.has("MaleName")
          ? "male"
          : undefined,
    known: known || is === "number",
    count: is === "number" ? Number(lower) || NUMBERS.indexOf(lower) + 1 || undefined : undefined,
  };
}

export const mark = (is: Class, text: string): Token => ({
  ...{ text, lower: text, is },
  ...{ proper: false, plural: false, owns: false, mayBeVerb: false, known: true },
});

/** The library parts "one-eyed" and "2-3". */
function rejoined(terms: readonly Term[]): Term[] {
  const joined: Term[] = [];
  for (const term of terms) {
    const last = joined.at(-1);
    if (last?.post === "-") {
      const tags = /(?:ed|ing)$/.test(term.text) ? new Set(["Adjective"]) : new Set(["Noun"]);
      joined[joined.length - 1] = { ...term, text: `${last.text}-${term.text}`, tags, switch: undefined };
    } else if (/\d/.test(term.implicit ?? "") || (term.implicit === "to" && !term.text)) {
      if (term.text) joined.push({ ...term, implicit: undefined });
    } else if (/^['’]s$/.test(term.text.slice(-2)) && !closed.has(term.implicit ?? "")) {
      joined.push({ ...term, implicit: undefined });
    } else if (term.text || (term.implicit && !/['’]s$/.test(last?.implicit ? "" : (last?.text ?? ""))))
      joined.push(term);
  }
  return joined;
}

export const hasTense = (token?: Token): boolean =>
  token?.is === "verb" && token.form !== "gerund" && token.form !== "participle";

export function afterAdverbs(tokens: readonly Token[], from: number): number {
  let at = from;
  while (tokens[at]?.is === "adverb") at++;
  return at;
}

export function verbAt(tokens: readonly Token[], from: number): Token | undefined {
  const token = tokens[afterAdverbs(tokens, from)];
  return token?.is === "verb" ? token : undefined;
}

export function tokensOf(text: string, nouns: Nouns): Token[] {
  // Where even the small words have a capital, none marks a name.
  const isShouted = !/\p{Ll}/u.test(text) || /\p{L} (?:That|Who|With|Which) /u.test(text);
  // What is in quotation marks is one name, whatever its words are.
  const quotes: string[] = [];
  const plain = (isShouted ? text.toLowerCase() : text)
    .replace(/[⟦⟧]/g, "")
    .replace(/(?<=\S )(?:["“]([^"”]+)["”]|'([^']+)'(?!\p{L}))/gu, (_, double, single) => {
      quotes.push(double ?? single);
      return QUOTED;
    })
    .replace(/([,;])(?=\p{L})/gu, "$1 ");
  const tokens: Token[] = [];
  for (const sentence of nlp(plain).docs as unknown as Term[][]) {
    const terms = rejoined(sentence);
    for (const [i, term] of terms.entries()) {
      if (/[([]/.test(term.pre)) tokens.push(mark("comma", ","));
      tokens.push(tokenOf(term, i === 0, terms[i + 1], nouns));
      // "Marta: a nurse" says who she is.
      const isIntroduced = term.post.includes(":") && tokens.every(({ proper }) => proper);
      if (isIntroduced && i < terms.length - 1) tokens.push(mark("comma", ","));
      else if (i === terms.length - 1 || /[;:]/.test(term.post)) tokens.push(mark("stop", "."));
      else if (/[,–—)\]-]/.test(term.post)) tokens.push(mark("comma", ","));
    }
  }
  for (const [i, token] of tokens.entries()) {
    if (token.text !== QUOTED) continue;
    const words = quotes.shift() ?? QUOTED;
    token.text = /^(?:named|called)$/.test(tokens[i - 1]?.lower ?? "") ? words : `"${words}"`;
    token.lower = words.toLowerCase();
  }
  return tokens;
}

export const textOf = (tokens: readonly Token[]): string =>
  tokens
    .map(({ text }) => text)
    .join(" ")
    .replace(/ ([,.])(?= |$)/g, "$1")
    .replace(/\bcan not\b/g, "cannot");
