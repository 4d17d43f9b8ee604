import type { Nouns } from "./nouns";
import { ANYBODY, BEINGS, phraseAt } from "./phrases";
import type { Phrase } from "./reading";
import { afterAdverbs, hasTense, type Token, textOf, verbAt } from "./tokens";

/** What follows it is for the reader to do. */
const HIRING =
  /^(?:(?:want|need|hire|ask|beg|pay|send)s?|hired|asked|begged|paid|sent) (?:you|us|someone|somebody|help|the (?:party|players?|heroes))$/;

/** Looks ahead in a request, for where its clauses start and end. */
export class Scanner {
  protected subject: Phrase | undefined;

  constructor(
    protected readonly tokens: readonly Token[],
    protected readonly nouns: Nouns,
    /** Otherwise the text describes one thing, and whatever is not about that thing is kept whole. */
    protected readonly takesOrders: boolean,
  ) {}

  protected afterAdverbs(from: number): number {
    return afterAdverbs(this.tokens, from);
  }

  protected verbAt(from: number): Token | undefined {
    return verbAt(this.tokens, from);
  }

  /** Whether a subject and its verb start here. */
  protected opensClause(at: number): boolean {
    const end = this.tokens[at]?.is === "pronoun" ? at + 1 : phraseAt(this.tokens, at, this.nouns)?.[1];
    return end !== undefined && hasTense(this.verbAt(end));
  }

  protected opensTime(at: number): boolean {
    return /^(?:before|after|until|since|as)$/.test(this.tokens[at]?.lower ?? "") && this.opensClause(at + 1);
  }

  /** Or where a comma goes back to the subject: "…, hates the sea". */
  protected endOfSentence(from: number): number {
    const end = this.tokens.findIndex(
      ({ is }, at) => at > from && (is === "stop" || (is === "comma" && this.verbAt(at + 1)?.form === "present")),
    );
    return end < 0 ? this.tokens.length : end;
  }

  /** A fact keeps its "when…" and "that…" parts, so that it stays true when it is said again. */
  protected endOfClause(from: number, isFact: boolean, isPart = false): number {
    const { tokens } = this;
    let isNested = false;
    for (let at = from; at < tokens.length; ) {
      const { is, lower } = tokens[at] as Token;
      const verb = this.verbAt(at + 1);
      if (is === "stop") return at;
      if (ANYBODY.test(lower)) isNested = true;
      if (is === "comma" && !this.continuesList(at + 1)) return at;
      if (is === "conjunction" && lower !== "or") {
        const isPaired = verb?.form === "gerund" || (verb?.form === "plain" && isFact && !this.subject?.plural);
        if ((verb && !isPaired) || /^(?:with|no|who|that|which|so|then)$/.test(tokens[at + 1]?.lower ?? "")) return at;
        if (!isNested && this.opensClause(at + 1) && !(isPart && this.isSecondPart(at + 1))) return at;
      }
      if (is === "relative" && tokens[at - 1]?.text.endsWith('"')) return at;
      if (is === "relative" && isPart && !this.describesPart(from, at)) return at;
      if (isPart && this.takesOrders && is === "subordinator") return at;
      if (is === "relative" || is === "subordinator" || this.opensTime(at)) {
        // "find out who did it" is one thing to do.
        if (!isFact && tokens[at - 1]?.is !== "verb" && tokens[at - 1]?.is !== "adverb") return at;
        isNested = true;
      }
      if (lower === "to" && verb && at > from && (!isFact || HIRING.test(textOf(tokens.slice(from - 1, at)))))
        return at;
      const end = phraseAt(tokens, at, this.nouns)?.[1];
      const next = end === undefined ? undefined : this.verbAt(end);
      if (end && next && !isFact && !isNested && next.form !== "present" && next.form !== "modal") return end;
      const agrees = next?.form === (this.subject?.plural ? "plain" : "present") || next?.form === "modal";
      if (end && isPart && !isNested && (agrees || next?.form === "present")) return end;
      at = end ?? at + 1;
    }
    return tokens.length;
  }

  /** In "with a blade that sings" it is the blade that sings, but in "with one eye that moves" it is the doll. */
  private describesPart(from: number, at: number): boolean {
    const before = this.nouns.meanings.get(this.tokens[at - 1]?.lower ?? "")?.noun.is;
    if (this.tokens[at]?.lower === "who")
      return before === "any" || before === "kin" || (BEINGS.includes(before ?? "") && this.subject?.is === "thing");
    const [phrase, end] = phraseAt(this.tokens, from, this.nouns) ?? [];
    if (!phrase || end !== at) return false;
    if (phrase.is === "place" && /^an?$/.test(phrase.determiner ?? "")) return true;
    if (this.tokens[from - 1]?.lower !== "with") return false;
    return phrase.plural ? this.verbAt(at + 1)?.form === "plain" : /^an?$/.test(phrase.determiner ?? "");
  }

  /** "With a cracked lens and a drawing taped inside" has the drawing too. */
  private isSecondPart(at: number): boolean {
    const [phrase, end = at] = phraseAt(this.tokens, at, this.nouns) ?? [];
    const isDone = this.tokens[end]?.form === "past" && this.tokens[end + 1]?.is === "preposition";
    return isDone && !BEINGS.includes(phrase?.is ?? "");
  }

  private continuesList(at: number): boolean {
    const [phrase, end = at] = phraseAt(this.tokens, at, this.nouns) ?? [];
    const isJoined = /^(?:and|or)$/.test(this.tokens[end]?.lower ?? "") && !this.verbAt(end + 1);
    return phrase !== undefined && phrase.determiner !== "no" && isJoined;
  }
}
