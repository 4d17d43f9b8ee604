// The language library tags each word. It is trained on whole sentences, so a request's fragments need some mending.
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
const SAME_WHEN_DONE = /^(?:cut|set|cast|split)$/;
const BE = /^(?:am|is|are|was|were|be|been|being)$/;

export function plainVerb({ lower, form = "plain" }: Token): string {
  if (BE.test(lower)) return "be";
  return TENSES[form] && !SAME_WHEN_DONE.test(lower) ? transforms.verb.toInfinitive(lower, model, TENSES[form]) : lower;
}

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
    [bare, singular(bare), bare.replace(/ed$/, ""), bare.replace(/d$/, "")].some(
      (word) => own(model.one.lexicon, word) !== undefined,
    );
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

const mark = (is: Class, text: string): Token => ({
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

const isOpen = (token?: Token): boolean => ["noun", "adjective", "verb"].includes(token?.is ?? "");
const opensPhrase = (token?: Token): boolean =>
  token?.is === "determiner" || token?.is === "pronoun" || token?.lower === "her";

/** After these, a noun can have a plain verb: "help a witch brew a potion". */
const CAUSING = /^(?:help|let|make|watch|see|hear|feel)(?:s|ing|ed)?$|^made$/;
const HELPING = /^(?:is|are|was|were|has|have|had|needs|wants|keeps|went|can|must|will)$/;
export const hasTense = (token?: Token): boolean =>
  token?.is === "verb" && token.form !== "gerund" && token.form !== "participle";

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
  if (form === "gerund" && isWorker && isOpen(next) && !nouns.meanings.has(lower)) return "verb";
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

export function tokensOf(text: string, nouns: Nouns, takesOrders: boolean): Token[] {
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
  for (const [i, token] of tokens.entries())
    token.is = classByGrammar(tokens, i, nouns, takesOrders) ?? classAmong(tokens, i, nouns);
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
