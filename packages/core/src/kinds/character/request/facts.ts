import { type Clause, type Phrase, type Reading, say } from "../../../reading/reading";
import { withArticle } from "../../../text/words";
import { escapeRegExp } from "../../../util";
import type { RequestData } from "./schema";
import type { Sense } from "./senses";

type Cue = RequestData["cues"][number];

/** Someone else whom the request names. */
export interface Figure {
  phrase: Phrase;
  tie: string;
  /** Missing or far away, so that no line may count on them. */
  isGone: boolean;
}

/** One thing that the request says of a character. Its texts are the user's. */
export interface Fact {
  clause: Clause;
  sense: Sense;
  cue?: Cue;
  /** What it is about: "bees", for "is afraid of bees". */
  matter: string;
  /** The first noun phrase of the matter. */
  about?: Phrase;
  figure?: Figure;
  /** Its subject is someone else: "her brother was hanged". */
  isAside: boolean;
}

const PEOPLE = ["person", "kin", "job", "race"];

export const hasWord = (text: string, words: readonly string[]): boolean =>
  words.some((word) => new RegExp(`(?<![\\w-])${escapeRegExp(word)}(?![\\w-])`, "i").test(text));

export const phrasesOf = ({ object, parts }: Clause): Phrase[] =>
  [object, ...parts.map(({ phrase }) => phrase)].flatMap((phrase) =>
    phrase?.of ? [phrase, phrase.of] : (phrase ?? []),
  );

/** "An assassin turned teacher". */
export const hasTurned = ({ verb, object, tense, rest }: Clause): boolean =>
  verb === "turn" && tense === "past" && object !== undefined && !object.determiner && rest.startsWith(object.words);

/** A bare name is a person's, and one with "the" a group's. */
const isPerson = ({ is, plural, name }: Phrase): boolean =>
  !plural && (PEOPLE.includes(is ?? "") || (name !== undefined && !is && !/^the /i.test(name)));
export const isSomeone = (phrase: Phrase): boolean =>
  [...PEOPLE, "group"].includes(phrase.is ?? "") || (phrase.name !== undefined && phrase.is !== "place");

/** What follows each of a cue's wordings that the fact has. */
function mattersFor({ words, anywhere }: Cue, clause: Clause): string[] {
  const whole = { ...clause, tail: undefined };
  const bare = { ...whole, wording: { ...clause.wording, before: "" } };
  // "Never wants revenge" is no revenge.
  const forms = (clause.negated ? [whole] : [whole, bare]).map((one) => say(one, "they"));
  const start =
    anywhere && !clause.negated ? "^(?:(?!who |that |because )\\S+ )*?" : "^(?:are (?:\\w+ly|very|still|now) )?";
  return words.flatMap((wording) => {
    const pattern = new RegExp(`${start}${escapeRegExp(wording).replace(/^are /, "(?:are )?")}(?: (.*)|$)`, "i");
    return forms.map((form) => pattern.exec(form)).flatMap((match) => (match ? [match[1] ?? ""] : []));
  });
}

function matchCue(
  clause: Clause,
  phrases: readonly Phrase[],
  cues: readonly Cue[],
): Pick<Fact, "cue" | "matter" | "about"> {
  const firstIn = (matter: string): Phrase | undefined =>
    [...phrasesOf(clause), ...phrases]
      .filter(({ words }) => matter.includes(words))
      .toSorted((a, b) => matter.indexOf(a.words) - matter.indexOf(b.words))[0];
  const creditor = clause.parts.find(({ preposition }) => preposition === "to")?.phrase;
  const matches = cues.flatMap((cue) =>
    mattersFor(cue, clause).flatMap((matter) => {
      const about = (cue.sense === "debt" ? creditor : undefined) ?? firstIn(matter);
      const needsMatter = cue.wish !== undefined || cue.sense === "fear" || cue.sense === "guard";
      const isOf = !cue.of || (about !== undefined && (cue.of === "person" ? isPerson : isSomeone)(about));
      return isOf && (matter || !needsMatter) ? [{ cue, matter, about }] : [];
    }),
  );
  const [furthest] = matches.toSorted((a, b) => a.matter.length - b.matter.length);
  return furthest ?? { matter: clause.rest, about: firstIn(clause.rest) };
}

function plainSense(clause: Clause, { words }: RequestData): Sense {
  const { verb, tense, object, parts, rest, passive } = clause;
  if (verb === "have" && object?.is === "kin" && hasWord(rest, words.gone)) return "loss";
  if (tense === "past") return "past";
  if (verb === "wear" || (verb === "have" && hasWord(object?.noun ?? "", words.body))) return "looks";
  if (clause.negated) return "detail";
  if (verb === "be" && object?.is === "job") return /^(?:ex-|former |retired )/.test(object.text) ? "former" : "trade";
  if (clause.link === "whose") return "habit";
  if (verb === "have" && object)
    return !object.plural && (object.is === "creature" || object.modifiers.includes("pet")) ? "companion" : "detail";
  if (["be", "live"].includes(verb) && /^(?:in|on|at|aboard) /.test(rest) && parts[0])
    return parts[0].phrase.is === "place" || parts[0].phrase.name ? "place" : "detail";
  return verb === "be" && !passive ? "detail" : "habit";
}

function figureOf({ clause, sense, cue, about, isAside }: Omit<Fact, "figure">, data: RequestData): Figure | undefined {
  const phrase = cue?.tie ? about : phrasesOf(clause).find((one) => one.is === "kin" && isPerson(one));
  if (!phrase || !isPerson(phrase) || isAside || sense === "loss" || sense === "guilt") return undefined;
  // Whoever "wants a friend" has none yet.
  if (sense === "want" && /^an?$/.test(phrase.determiner ?? "")) return undefined;
  const isGone = sense === "search" || hasWord(phrase.text, ["missing", "lost"]);
  if (!isGone && hasWord(clause.words, data.words.gone) && cue?.tie !== "enemy") return undefined;
  // "The man who killed her sister" is no friend.
  if (isGone && phrase.is !== "kin" && hasWord(clause.words, data.words.gone)) return { phrase, tie: "enemy", isGone };
  const byNoun = Object.entries(data.ties).find(([, nouns]) => nouns.includes(phrase.head))?.[0];
  const tie =
    cue?.tie === "enemy" || cue?.tie === "romantic"
      ? cue.tie
      : (byNoun ?? (phrase.is === "kin" ? "family" : (cue?.tie as string)));
  // Whoever is spoken of only in the past may be dead.
  return clause.tense === "past" && !cue?.tie ? undefined : { phrase, tie, isGone };
}

export function factOf(clause: Clause, { subject, phrases }: Reading, data: RequestData): Fact {
  const isAside = clause.subject !== undefined && clause.subject !== subject;
  if (isAside) {
    const isLoss = clause.subject?.is === "kin" && hasWord(clause.words, data.words.gone);
    return { clause, isAside, sense: isLoss ? "loss" : "detail", matter: clause.rest };
  }
  const match = matchCue(clause, phrases, data.cues);
  const plain = hasWord(clause.wording.before, data.words.hidden) ? "secret" : plainSense(clause, data);
  const fact = { ...match, clause, isAside, sense: match.cue?.sense ?? plain };
  if (fact.sense === "work" && data.words.charities.includes(fact.about?.head ?? "")) fact.sense = "guard";
  if (fact.sense === "companion") fact.matter = clause.object?.words ?? fact.matter;
  if (fact.sense === "place" && !clause.hasTense)
    fact.clause = { ...clause, wording: { ...clause.wording, agrees: "live" } };
  if (hasTurned(clause))
    fact.clause = {
      ...clause,
      tense: "present",
      wording: { before: "", agrees: "be", after: `now ${withArticle(clause.rest)}` },
    };
  // "Whose husband died" is read as having one.
  if (fact.sense === "loss" && clause.verb === "have")
    return { ...fact, clause: { ...clause, wording: { before: "", after: `had ${clause.rest}` } } };
  return { ...fact, figure: figureOf(fact, data) };
}
