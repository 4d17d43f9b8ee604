import { withArticle } from "../text/words";
import { own } from "../util";
import type { Nouns } from "./nouns";
import { ANYBODY, phraseAt } from "./phrases";
import type { Clause, Phrase, Reading } from "./reading";
import { hasTense, plainVerb, type Token, textOf } from "./tokens";

/** What was done to a thing once, where other participles tell how it is now: "was stolen", but "is covered". */
const DONE_ONCE =
  /^(?:forged|crafted|built|stolen|found|taken|given|left|won|looted|recovered|salvaged|born|raised|trained|exiled|banished|killed|murdered|handed|passed|pulled|dug|brewed|baked|written|knitted|sewn|bought|gifted|inherited|issued|smuggled|used|owned|worn|carried|wielded|blessed|cursed|dropped|cooked|invented|designed|sold|lost|abandoned|buried|discovered|rescued|kept|distilled|scavenged|fished|dredged|confiscated|awarded)$/;
/** "A box containing…" contains it, where "a knight looking for…" is looking. */
const STATES = /^(?:containing|holding|bearing|showing|depicting|belonging|smelling|weighing|resembling|granting)$/;
/** What follows it is for the reader to do. */
const HIRING = /^(?:want|need|hire|ask|beg|pay)s? (?:you|us|someone|somebody|help|the (?:party|players?|heroes))$/;
const HELPERS = /^(?:be|have|do)$/;
/** What follows one of these leans on the fact before it, and would make no sense alone. */
const LEANING =
  /^(?:but|yet|so|or|then|because|though|although|while|where|when|whenever|if|unless|until|before|after|since|which)$/;
const LONGEST_NOTE = 24;
const NEVER_SUFFERED =
  /^(?:belonged|died|came|went|fell|survived|served|lived|worked|fought|grew|ran|escaped|fled|vanished|disappeared|arrived|appeared|returned|washed|crashed|showed|turned|woke|quit|deserted|defected)$/;
const ALWAYS_SUFFERED =
  /^(?:convinced|determined|worried|labell?ed|marked|titled|stamped|nicknamed|dubbed|shaped|engraved|inscribed)$/;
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
const UNCOUNTED =
  /^(?:sand|water|ink|smoke|blood|light|music|ammo|hair|skin|fur|armor|armour|breath|stubble|makeup|clothing|leather|paint)$/;
const SPEAKERS = /^(?:i|we)$/;
const BEINGS = ["person", "kin", "job", "race", "creature", "group"];

const isRelative = (link?: string): link is string => link === "that" || link === "who" || link === "which";

/** Walks a request from left to right, and gives each clause to whoever it is about. */
export class ClauseReader {
  private subject: Phrase | undefined;
  private readonly clauses: Clause[] = [];
  private readonly phrases: Phrase[] = [];
  private readonly denied: Phrase[] = [];
  private readonly asides: string[] = [];
  private readonly remarks: string[] = [];
  private readonly notes: string[] = [];
  private at = 0;
  /** Where the last clause ended. */
  private told = 0;

  constructor(
    private readonly tokens: readonly Token[],
    private readonly nouns: Nouns,
    /** Otherwise the text describes one thing, and whatever is not about that thing is kept whole. */
    private readonly takesOrders: boolean,
  ) {}

  read(): Omit<Reading, "text" | "genre" | "concerns"> {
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

  private afterAdverbs(from: number): number {
    let at = from;
    while (this.tokens[at]?.is === "adverb") at++;
    return at;
  }

  private verbAt(from: number): Token | undefined {
    const token = this.tokens[this.afterAdverbs(from)];
    return token?.is === "verb" ? token : undefined;
  }

  /** Whether a subject and its verb start here. */
  private opensClause(at: number): boolean {
    const end = this.tokens[at]?.is === "pronoun" ? at + 1 : phraseAt(this.tokens, at, this.nouns)?.[1];
    return end !== undefined && hasTense(this.verbAt(end));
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

  private opensTime(at: number): boolean {
    return /^(?:before|after|until|since|as)$/.test(this.tokens[at]?.lower ?? "") && this.opensClause(at + 1);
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
        if (this.subject && !(this.takesOrders && token.lower === "you")) this.readAside(this.at - 1);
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

  /** Or where a comma goes back to the subject: "…, hates the sea". */
  private endOfSentence(from: number): number {
    const end = this.tokens.findIndex(
      ({ is }, at) => at > from && (is === "stop" || (is === "comma" && this.verbAt(at + 1)?.form === "present")),
    );
    return end < 0 ? this.tokens.length : end;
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

  /** A fact keeps its "when…" and "that…" parts, so that it stays true when it is said again. */
  private endOfClause(from: number, isFact: boolean, isPart = false): number {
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
        if (!isNested && this.opensClause(at + 1)) return at;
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

  private continuesList(at: number): boolean {
    const [phrase, end = at] = phraseAt(this.tokens, at, this.nouns) ?? [];
    const isJoined = /^(?:and|or)$/.test(this.tokens[end]?.lower ?? "") && !this.verbAt(end + 1);
    return phrase !== undefined && phrase.determiner !== "no" && isJoined;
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
    const first = this.afterAdverbs(start);
    const opener = tokens[first] as Token;
    const isVerb = opener.is === "verb";
    let main = first;
    while (isVerb && this.helps(main)) main = this.afterAdverbs(main + 1);
    const isFact = subject !== undefined && subject === this.subject;
    const isWith = /^with(?:out)?$/.test(opener.lower);
    const from = isVerb ? main + 1 : isWith ? first + 1 : first;
    const end = this.endOfClause(main + 1, isFact || !this.takesOrders, isFact && !isVerb);
    const said = (a: number, b = end): string => textOf(tokens.slice(a, b));
    const lead = tokens[main] as Token;
    const isDone = isVerb && (lead.form === "past" || lead.form === "participle");
    const takesPart = tokens[this.afterAdverbs(from)]?.is === "preposition" || from >= end;
    const isReduced =
      main === first &&
      isDone &&
      !isRelative(link) &&
      !NEVER_SUFFERED.test(lead.lower) &&
      (lead.form === "participle" ||
        ALWAYS_SUFFERED.test(lead.lower) ||
        (takesPart && (isBare || !link || this.clauses.at(-1)?.passive === true)));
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
      if (isReduced) return { before, agrees: wasDone && from < end ? "were" : "be", after: said(first) };
      if (STATES.test(opener.lower)) return { before, agrees: plainVerb(opener), after: said(first + 1) };
      if (!isVerb || opener.form === "gerund") return { before, agrees: "be", after: said(first) };
      if (/^(?:was|were)$/.test(opener.lower)) return { before, agrees: "were", after: said(first + 1) };
      if (opener.form !== "plain" && opener.form !== "present") return { before, after: said(first) };
      const typed = opener.form === "present" && opener.lower.endsWith("s") ? opener.lower : undefined;
      return { before, agrees: plainVerb(opener), typed, after: said(first + 1) };
    })();
    const isPast = wording.agrees === "were" || (!wording.agrees && opener.form !== "modal");
    this.at = end;
    this.clauses.push({
      words: said(start),
      link,
      subject,
      verb: isVerb ? plainVerb(lead) : isWith ? "have" : "be",
      tense: isPast ? "past" : "present",
      passive: isReduced || (isDone && tokens.slice(first, main).some((token) => plainVerb(token) === "be")),
      negated: opener.lower === "without" || /\b(?:not|cannot|never)\b/.test(said(start, from)),
      rest: said(from),
      ...this.partsOf(from, end),
      wording,
      hasTense: hasTense(opener) && !isReduced,
      ...this.placeOf(start),
    });
    if (subject && this.takesOrders && /^(?:want|need)s?$/.test(lead.lower)) this.noteWish(subject, from, end);
    else if (subject && this.takesOrders) this.noteCondition(from, end);
  }

  /** "…until someone returns his lantern" is for the player to do. */
  private noteCondition(from: number, end: number): void {
    const { tokens } = this;
    const at = tokens.findIndex(
      ({ lower }, i) =>
        i >= from &&
        i < end &&
        /^(?:until|unless)$/.test(lower) &&
        /^(?:someone|somebody|you)$/.test(tokens[i + 1]?.lower ?? ""),
    );
    const verb = tokens[at + 2];
    if (at < 0 || !verb || at + 3 >= end) return;
    const rest = textOf(tokens.slice(at + 3, end));
    this.setWish(
      plainVerb(verb),
      rest,
      this.phrases.findLast(({ words }) => rest.startsWith(words) || words.endsWith(rest)),
    );
  }

  private setWish(verb: string, rest: string, object: Phrase | undefined): void {
    const clause = this.clauses.at(-1) as Clause;
    clause.wish = {
      ...{ ...clause, subject: undefined, link: undefined, pronoun: undefined, lead: "", verb, rest, object },
      ...{ words: `${verb} ${rest}`, negated: false, wording: { before: "", agrees: verb, after: rest } },
    };
  }

  private noteWish(subject: Phrase, from: number, end: number): void {
    const clause = this.clauses.at(-1) as Clause;
    const rest = this.tokens.slice(from, end);
    const at = rest.findIndex(
      (token, i) =>
        own(WISHES, token.lower) !== undefined ||
        (i > 0 && /^(?:noun|pronoun)$/.test(rest[i - 1]?.is ?? "") && /^(?:past|participle)$/.test(token.form ?? "")),
    );
    const token = rest[at];
    if (!token || rest.slice(0, at).some(({ is }) => is === "verb" || is === "preposition")) return;
    const verb = own(WISHES, token.lower) ?? plainVerb(token);
    const isForSubject = at === 0 || rest[at - 1]?.is === "determiner";
    const after = textOf(rest.filter((_, i) => (isForSubject ? i > at : i !== at || token.lower === "back")));
    const said = isForSubject ? `${subject.words} ${after}`.trim() : after;
    const object = isForSubject ? subject : phraseAt(this.tokens.slice(0, from + at), from, this.nouns)?.[0];
    this.setWish(verb, said, object?.words === clause.object?.words ? clause.object : object);
  }

  private helps(at: number): boolean {
    const token = this.tokens[at] as Token;
    return (token.form === "modal" || HELPERS.test(plainVerb(token))) && this.verbAt(at + 1) !== undefined;
  }
}
