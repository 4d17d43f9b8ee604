import { withArticle } from "../text/words";
import { BEINGS, phraseAt, UNCOUNTED } from "./phrases";
import { predicateOf, verbsAt } from "./predicate";
import type { Clause, Phrase, Reading } from "./reading";
import { Scanner } from "./scanner";
import { hasTense, type Token, textOf } from "./tokens";
import { wishIn } from "./wishes";

/** What follows one of these leans on the fact before it, and would make no sense alone. */
const LEANING =
  /^(?:but|yet|so|or|then|because|though|although|while|where|when|whenever|if|unless|until|before|after|since|which)$/;
const LONGEST_NOTE = 24;
const SPEAKERS = /^(?:i|we)$/;

const isRelative = (link?: string): link is string => link === "that" || link === "who" || link === "which";

/** Walks a request from left to right, and gives each clause to whoever it is about. */
export class ClauseReader extends Scanner {
  private readonly clauses: Clause[] = [];
  private readonly phrases: Phrase[] = [];
  private readonly denied: Phrase[] = [];
  private readonly asides: string[] = [];
  private readonly remarks: string[] = [];
  private readonly notes: string[] = [];
  private at = 0;
  /** Where the last clause ended. */
  private told = 0;

  read(): Omit<Reading, "text" | "respelled" | "genre" | "concerns"> {
    while (this.at < this.tokens.length) {
      const start = this.at;
      this.readPart();
      if (this.at === start) this.at++;
    }
    const { subject, clauses, phrases, denied, asides, remarks, notes } = this;
    const facts = clauses.filter((clause) => subject && clause.subject === subject);
    return {
      subject,
      facts,
      clauses,
      phrases,
      place: phrases.find(({ is }) => is === "place"),
      denied,
      asides,
      remarks,
      notes,
    };
  }

  private readLink(): { link?: string; opens: boolean } {
    let [link, opens]: [string | undefined, boolean] = [undefined, this.at === 0];
    for (let token = this.tokens[this.at]; token; token = this.tokens[++this.at]) {
      const leads =
        token.is === "preposition" && (token.lower === "to" ? this.verbAt(this.at + 1) : this.opensTime(this.at));
      if (token.is === "stop") [link, opens] = [undefined, true];
      else if (leads || ["conjunction", "relative", "subordinator"].includes(token.is)) link = token.lower;
      else if (token.is !== "comma") break;
    }
    return { link, opens };
  }

  private readPart(): void {
    const isAttached = !["comma", "stop", "conjunction"].includes(this.tokens[this.at]?.is ?? "");
    const start = this.at;
    const { link, opens } = this.readLink();
    const token = this.tokens[this.at];
    const [last, nearest] = [this.clauses.at(-1), this.phrases.at(-1)];
    const isAboutSubject = this.subject !== undefined && (!last || last.subject === this.subject);
    const verb = this.verbAt(this.at);
    if (!token) return;
    const isAlone = !isAttached && ["comma", "stop"].includes(this.tokens[this.at + 1]?.is ?? "");
    // A strange word by itself may be a slip of the keys.
    if (isAlone && !link && !token.known && token.is === "verb" && token.form === "past") this.readAside(this.at);
    else if (!opens && this.leansOn(last, link)) this.readTail(last, start);
    else if (verb && opens && !this.takesOrders && last && verb.form === "plain" && !this.subject?.plural)
      this.readAside(this.at, true);
    else if (verb) {
      const isNext = !isAttached && this.clauses.some(({ subject }) => !subject);
      // "The bell is gone, find it."
      const turns =
        this.takesOrders &&
        !isAttached &&
        last?.hasTense === true &&
        (!last.subject?.plural || (!link && this.nouns.orders.has(verb.lower))) &&
        /^(?:so|then|)$/.test(link ?? "");
      const isOrder = verb.form === "plain" && (opens || isNext || turns || (link === "to" && isAboutSubject));
      const follows = isRelative(link) || (isAttached && (link !== "to" || last?.object === nearest));
      const doer = isAboutSubject
        ? this.subject
        : follows
          ? nearest
          : (last?.subject ?? (opens ? this.subject : undefined));
      // In "a jar of eyes that follow you", the number says whose verb it is. So does the "a" in "a map of a town that sank".
      const isTheirs = verb.form === "plain" && !doer?.plural && doer?.of?.plural;
      const inner = !last && isRelative(link) && (isTheirs || /^an?$/.test(doer?.of?.determiner ?? ""));
      this.readClause(isOrder ? undefined : inner ? doer?.of : doer, link, isAttached && !link);
    } else if (token.is === "pronoun" && this.verbAt(this.at + 1) && !(isAboutSubject && isRelative(link))) {
      this.at++;
      if (SPEAKERS.test(token.lower) || token.lower === "you") {
        const isPurpose = this.takesOrders && (token.lower === "you" || link === "so" || link === "before");
        if (this.subject && !isPurpose) this.readAside(this.at - 1);
        else {
          this.readClause(undefined, link);
          (this.clauses.at(-1) as Clause).pronoun = token.lower;
        }
      } else {
        this.readClause(this.meantBy(token), link);
        (this.clauses.at(-1) as Clause).pronoun = token.lower;
      }
    } else if (token.is === "preposition") this.readClause(isAboutSubject ? this.subject : last?.subject, link);
    else if (link === "whose" && isAboutSubject) this.readWhose();
    else if (isAboutSubject && isRelative(link) && this.opensClause(this.at)) this.readTold(link);
    else this.readFromPhrase(link, isAboutSubject);
  }

  /** Whether what comes next goes on from a fact, and is not itself one. */
  private leansOn(last: Clause | undefined, link: string | undefined): last is Clause {
    if (this.takesOrders || !last || this.tokens.slice(this.told, this.at).some(({ is }) => is === "stop"))
      return false;
    const token = this.tokens[this.at] as Token;
    const isOwn = this.verbAt(this.at) !== undefined || (token.is === "pronoun" && /^(?:s?he|it)$/.test(token.lower));
    // One word after "and" is as likely to end a name: "a pawn and loan".
    if (
      link === "and" &&
      token.form === "past" &&
      last.tense === "present" &&
      this.endOfClause(this.at, true) === this.at + 1
    )
      return true;
    return LEANING.test(link ?? "") && !(isOwn && /^(?:but|yet|which)$/.test(link ?? ""));
  }

  private readTail(last: Clause, start: number): void {
    const from = this.at;
    this.at = this.endOfSentence(from);
    const tail = textOf(this.tokens.slice(start, this.at));
    last.tail = `${last.tail ?? ""}${tail.startsWith(",") ? "" : " "}${tail}`;
    this.partsOf(from, this.at);
    this.told = this.at;
  }

  /** Where a clause that starts here stands in the text. */
  private placeOf(start: number): Pick<Clause, "lead" | "sentence" | "index"> {
    const before = this.tokens.slice(0, start);
    const from = Math.max(this.told, before.findLastIndex(({ is }) => is === "stop") + 1);
    this.told = this.at;
    return {
      index: this.clauses.length,
      lead: textOf(before.slice(from)),
      sentence: before.filter(({ is }) => is === "stop").length,
    };
  }

  private meantBy({ lower }: Token): Phrase | undefined {
    const last = this.clauses.at(-1);
    const near = [this.subject, last?.subject, last?.object].filter((phrase) => phrase !== undefined);
    return near.find(({ plural }) => plural === (lower === "they")) ?? near[0];
  }

  private readFromPhrase(link: string | undefined, isAboutSubject: boolean): void {
    const start = this.at;
    const [phrase, end = start] = phraseAt(this.tokens, start, this.nouns) ?? [];
    const isFirst = !this.subject && this.clauses.length === 0;
    const verb = this.verbAt(end);
    if (phrase?.determiner === "no" && !verb) {
      this.denied.push(phrase);
      this.at = end;
    } else if (phrase && !isFirst && isAboutSubject && !phrase.is && !verb && this.areAdjectives(start, end)) {
      this.readClause(this.subject, link);
    } else if (phrase && !isFirst && !hasTense(verb) && isAboutSubject && this.isSaidOfSubject(phrase, end)) {
      this.readApposed(phrase, link);
    } else if (phrase && (isFirst || (verb && (this.takesOrders || hasTense(verb))))) {
      const isAgain = this.subject?.head === phrase.head && phrase.determiner !== "a";
      if (!isAgain) this.phrases.push(phrase);
      if (isFirst) this.subject = phrase;
      this.at = end;
      if (verb) this.readClause(isAgain ? this.subject : phrase, link, true);
    } else if (
      !phrase &&
      isAboutSubject &&
      this.describesAt(start) &&
      !this.isOfTheGame(start, this.endOfClause(start, true))
    ) {
      this.readClause(this.subject, link);
    } else this.readAside(start);
  }

  /** "a dwarf, ex-pirate" is one, and "a dwarf, bad knee" has one. */
  private isSaidOfSubject(phrase: Phrase, end: number): boolean {
    if (this.takesOrders || this.isOfTheGame(this.at, end) || /^(?:his|her|their|its)$/.test(phrase.determiner ?? ""))
      return false;
    const isAlive = this.subject?.is !== "thing";
    return (
      phrase.is === "part" ||
      (isAlive && (phrase.is === "thing" || (!phrase.plural && BEINGS.includes(phrase.is ?? ""))))
    );
  }

  private readApposed(phrase: Phrase, link: string | undefined): void {
    const start = this.at;
    this.at = this.endOfClause(start + 1, true);
    const said = textOf(this.tokens.slice(start, this.at));
    const isBare = !phrase.determiner && !phrase.count && !phrase.plural && !phrase.name && !phrase.owner;
    const rest = isBare && !UNCOUNTED.test(phrase.head) ? withArticle(said) : said;
    const isOne = BEINGS.includes(phrase.is ?? "") && !/^pet\b/.test(said);
    this.addFact(link, start, isOne ? "be" : "have", rest);
  }

  private isOfTheGame(from: number, to: number): boolean {
    return this.tokens.slice(from, to).some(({ lower }) => this.nouns.gameWords.has(lower));
  }

  /** "huge, soft spoken" */
  private areAdjectives(start: number, end: number): boolean {
    const { form, lower } = this.tokens[end - 1] as Token;
    const isLastOne = form === "past" || form === "participle" || /(?:ing|y|ful|less|ous)$/.test(lower);
    return !this.takesOrders && this.tokens[start]?.is === "adjective" && isLastOne && !this.isOfTheGame(start, end);
  }

  /** "very polite", "secretly a werewolf" */
  private describesAt(start: number): boolean {
    const at = this.afterAdverbs(start);
    return this.tokens[at]?.is === "adjective" || (at > start && /^an?$/.test(this.tokens[at]?.lower ?? ""));
  }

  /** A sentence is kept whole, a fragment of the story is kept to quote, and the rest can only set fields. */
  private readAside(start: number, isWhole = false): void {
    const end = Math.max(this.endOfClause(start, true), start + 1);
    const first = this.tokens.slice(start, end);
    const isSentence =
      first.length > 1 && first.filter(hasTense).length > first.filter(({ is }) => is === "relative").length;
    this.at = isWhole || (isSentence && !this.takesOrders) ? this.endOfSentence(start) : end;
    const tokens = this.tokens.slice(start, this.at);
    const isOutside = SPEAKERS.test(tokens[0]?.lower ?? "") || this.isOfTheGame(start, this.at);
    const isNote = tokens.length > 1 && tokens.length <= LONGEST_NOTE && tokens.some(({ known }) => known);
    (isOutside ? this.asides : isSentence ? this.remarks : isNote ? this.notes : this.asides).push(textOf(tokens));
    this.partsOf(start, this.at);
    this.told = this.at;
  }

  /** "whose blade sings" is "has a blade that sings". */
  private readWhose(): void {
    const start = this.at;
    const [phrase, end] = phraseAt(this.tokens, start, this.nouns) ?? [];
    if (!phrase || !end) return;
    this.at = this.endOfClause(end + 1, true);
    const has = phrase.plural || UNCOUNTED.test(phrase.head) ? phrase.words : withArticle(phrase.words);
    const rest = `${has} ${BEINGS.includes(phrase.is ?? "") ? "who" : "that"} ${textOf(this.tokens.slice(end, this.at))}`;
    this.addFact("whose", start, "have", rest);
  }

  /** "that a spy would carry" is "is one that a spy would carry". */
  private readTold(link: string): void {
    const start = this.at;
    this.at = this.endOfClause(start + 1, true);
    const one = this.subject?.plural ? "the kind" : BEINGS.includes(this.subject?.is ?? "") ? "someone" : "one";
    this.addFact(link, start, "be", `${one} ${link} ${textOf(this.tokens.slice(start, this.at))}`);
  }

  private addFact(link: string | undefined, start: number, verb: string, rest: string): void {
    this.clauses.push({
      ...{ words: textOf(this.tokens.slice(isRelative(link) || link === "whose" ? start - 1 : start, this.at)) },
      ...{ link, subject: this.subject, verb, rest, hasTense: false, ...this.placeOf(start) },
      ...{ tense: "present", passive: false, negated: false, ...this.partsOf(start, this.at) },
      wording: { before: "", agrees: verb, after: rest },
    });
  }

  private partsOf(from: number, to: number): Pick<Clause, "object" | "parts"> {
    const parts: Clause["parts"][number][] = [];
    const tokens = this.tokens.slice(0, to);
    let object: Phrase | undefined;
    for (let at = from; at < to; at++) {
      const [phrase, end] = phraseAt(tokens, at, this.nouns) ?? [];
      if (!phrase || !end) continue;
      const last = tokens[at - 1];
      if (last?.is === "preposition" && at > from) parts.push({ preposition: last.lower, phrase });
      else if (at === this.afterAdverbs(from)) object = phrase;
      if (last?.lower === "without" || phrase.determiner === "no") this.denied.push(phrase);
      this.phrases.push(phrase);
      at = end - 1;
    }
    return { object, parts };
  }

  /** `isBare` where the verb follows its noun with no word between, and so may be a participle. */
  private readClause(subject: Phrase | undefined, link: string | undefined, isBare = false): void {
    const { tokens, at: start } = this;
    const verbs = verbsAt(tokens, start);
    const isFact = subject !== undefined && subject === this.subject;
    const end = this.endOfClause(verbs.main + 1, isFact || !this.takesOrders, isFact && !this.verbAt(start));
    const mayBeSuffered = isBare || !link || this.clauses.at(-1)?.passive === true;
    this.at = end;
    const clause: Clause = {
      link,
      subject,
      ...predicateOf(tokens, { ...verbs, start, end }, { isRelative: isRelative(link), mayBeSuffered }),
      ...this.partsOf(verbs.from, end),
      ...this.placeOf(start),
    };
    const wish = subject && this.takesOrders && wishIn(clause, tokens.slice(verbs.from, end), this.phrases, this.nouns);
    this.clauses.push(wish ? { ...clause, wish } : clause);
  }
}
