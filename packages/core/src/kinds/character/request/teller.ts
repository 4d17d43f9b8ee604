import type { Random } from "../../../engine/random";
import type { Role } from "../../../engine/role";
import type { Slots, Speaker, SpeakerOptions } from "../../../engine/speaker";
import { type Facts, listOf, type Text } from "../../../engine/storylet";
import { answers, withOneVerb } from "../../../reading/reading";
import { pronounsOf } from "../../../text/pronouns";
import { capitalise, listed, tokenOf, wordsOf } from "../../../text/words";
import type { Plan } from "../plan";
import type { Character } from "../result";
import { type Fact, hasWord, isSomeone } from "./facts";
import type { Asked } from "./life";
import type { RequestData } from "./schema";
import { FIRST_PERSON, predicateOf, reword } from "./wording";

const MOST_LINES_IN_A_SET = 4;
/** In words. A longer fact has a sentence to itself. */
const LONGEST_JOINED = 6;

/** What a teller needs of the narrator that holds it. */
interface Narration {
  facts: Record<string, Facts[string]>;
  slots: Slots;
  roles: { self: Role; other: Role | undefined };
  isAloud: boolean;
  speakerFor(field: keyof Character, options?: SpeakerOptions): Speaker;
  within(slot: string, line: string): string;
}

/** Puts a request's facts into one character's fields, through the packs' lines. */
export class Teller {
  private readonly data: RequestData;
  /** What `{fact}` and `{matter}` are of. The lead, except while another is being told. */
  private fact: Fact | undefined;
  /** Short facts that share its sentence. */
  private joined: Fact[] = [];
  private note: string | undefined;

  constructor(
    private readonly plan: Plan,
    private readonly asked: Asked,
    private readonly narrator: Narration,
  ) {
    this.data = plan.prepared.content.data.requests;
    this.fact = asked.lead;
    const { brief, lead } = asked;
    const own = (text = ""): string => reword(text, brief.gender, this.pronouns);
    Object.assign(narrator.slots, {
      label: () => this.label,
      former: brief.formerJob ?? "",
      fact: () =>
        listed(
          withOneVerb(
            [...this.joined, ...listOf(this.fact)].map((one) =>
              [one, ...this.answersTo(one)]
                .map((said, i) => `${i > 0 ? `${said.clause.link} ` : ""}${predicateOf(said, brief, this.pronouns)}`)
                .join(", "),
            ),
          ),
        ),
      // Once it has been told, "an orphanage" is "the orphanage".
      matter: () =>
        this.note ??
        own(
          this.fact?.sense === "fear" || this.fact?.cue?.wish
            ? this.fact.matter
            : this.fact?.matter.replace(/^an? /, "the "),
        ),
      bond: () => own(this.fact?.figure?.phrase.text),
      wish: () => narrator.within("wish", lead?.cue?.wish ?? "{matter}"),
    });
  }

  private get pronouns() {
    return this.narrator.isAloud ? FIRST_PERSON : pronounsOf(this.narrator.roles.self.gender);
  }

  /** The request's own words for them, less any that a setting or an edit has made untrue. */
  private get label(): string {
    const { who } = this.plan;
    const { adjectives, noun, subject, job, formerJob, race } = this.asked.brief;
    const { words } = this.data;
    const isChild = who.stage !== "adult";
    const isTrue = (word: string): boolean =>
      !(hasWord(word, words.old) && !hasWord(word, words.former) && !who.isOld) &&
      !(hasWord(word, words.young) && who.isOld) &&
      !(isChild && hasWord(word, words.adult)) &&
      tokenOf(word) !== who.race &&
      !this.plan.prepared.content.fieldOnlyWords.has(word.toLowerCase());
    const isJob = noun !== undefined && noun.toLowerCase() === job && !isChild;
    const fitsGender = subject.gender === undefined || subject.gender === who.gender;
    const isVague = adjectives.length === 0 && /^(?:wo)?man$|^person$/.test(noun ?? "");
    const head =
      isVague ||
      (isJob && who.work.title.toLowerCase() !== job) ||
      !fitsGender ||
      (isChild && hasWord(noun ?? "", words.adult))
        ? who.work.title
        : (noun ??
          (race && subject.is !== "race" && !subject.plural ? subject.noun : formerJob || race ? "" : who.work.title));
    const people = who.race === who.people.id ? (who.people.word ?? "") : wordsOf(who.race);
    const folk = `_${tokenOf(head)}`.endsWith(`_${who.race}`) || (who.race === "human" && head && !race) ? "" : people;
    const of = subject.of ? `of ${subject.of.words}` : "";
    return [...adjectives.filter(isTrue), folk, head, of].filter(Boolean).join(" ") || wordsOf(who.race);
  }

  /** Who else is in a fact. Where the lead sets them against a group, the foe acts for it. */
  private figureIn(fact: Fact): string {
    const { figure, cue, about } = fact;
    if (figure)
      return figure.phrase.name
        ? "named"
        : figure.phrase.determiner === "the" || figure.phrase.is !== "kin"
          ? "person"
          : "kin";
    const isAgainst = fact === this.asked.lead && cue?.tie === "enemy" && !this.asked.foe;
    return isAgainst && about && isSomeone(about) ? "group" : "none";
  }

  /** Says a line of the packs about one fact. */
  private about(fact: Fact, text: Text, speaker: Speaker, random: Random): string {
    const { facts, roles } = this.narrator;
    const other = this.plan.figures.get(fact);
    this.fact = fact;
    roles.other = other;
    facts.sense = fact.sense;
    facts.aside = fact.isAside;
    facts.figure = this.figureIn(fact);
    facts.last = fact.figure !== undefined && fact.clause.words.endsWith(fact.figure.phrase.words);
    const said = speaker.tell(text, random) ?? "";
    this.fact = this.asked.lead;
    return said;
  }

  /** "But pretends that she cannot" is told with the fact before it. */
  private answersTo(fact: Fact): Fact[] {
    const next = this.asked.facts.find(({ clause }) => answers(fact.clause, clause));
    return next ? [next, ...this.answersTo(next)] : [];
  }

  private leaderOf(fact: Fact): Fact {
    const last = this.asked.facts.find(({ clause }) => answers(clause, fact.clause));
    return last ? this.leaderOf(last) : fact;
  }

  private those(sense: Fact["sense"]): Fact[] {
    return this.asked.facts.filter((fact) => fact.sense === sense);
  }

  /** An edit of the job or the home outdates the fact that gave it. */
  private get standing(): Fact[] {
    const { who, fixed, prepared } = this.plan;
    const { job } = this.asked.brief;
    const hasMoved = fixed.home !== undefined && fixed.home !== prepared.home;
    const hasNewJob = who.stage === "adult" && job !== undefined && who.work.title.toLowerCase() !== job;
    return this.asked.facts
      .filter((fact) => this.leaderOf(fact) === fact)
      .filter(
        ({ sense }) => !(sense === "place" && hasMoved) && !((sense === "work" || sense === "trade") && hasNewJob),
      );
  }

  /** Who they are and what the request says of them, in its order, but with the lead last. */
  opening(speaker: Speaker, random: Random): string[] {
    const { data, asked, narrator } = this;
    const isLast = (fact: Fact): number => Number(asked.lead !== undefined && fact === this.leaderOf(asked.lead));
    const facts = this.standing.toSorted((a, b) => isLast(a) - isLast(b));
    narrator.facts.placed = facts.some(({ sense }) => sense === "place");
    narrator.facts.titled = asked.brief.name?.toLowerCase().startsWith(`${this.label} `) === true;
    const told = [speaker.tell(data.introduction, random) ?? ""];
    for (const [i, fact] of facts.entries()) {
      const next = facts[i + 1];
      const isShort =
        !fact.isAside &&
        !fact.figure &&
        !fact.clause.tail &&
        this.answersTo(fact).length === 0 &&
        fact.clause.words.split(" ").length <= LONGEST_JOINED &&
        !/ (?:and|who|that) /.test(fact.clause.words);
      if (isShort && next && !next.isAside && next.clause.tense === fact.clause.tense && this.joined.length === 0) {
        this.joined = [fact];
        continue;
      }
      told.push(this.about(fact, data.statement, speaker, random));
      this.joined = [];
      told.push(this.about(fact, data.naming, speaker, random));
    }
    const { remarks, notes } = asked.brief;
    told.push(...remarks.map((remark) => `${capitalise(remark)}.`));
    if (notes.length === 0) return told;
    this.note = `${capitalise(notes.join(", "))}.`;
    told.splice(1, 0, speaker.tell(data.note, random) ?? "");
    this.note = undefined;
    return told;
  }

  /** Where the facts have led. */
  sequel(speaker: Speaker, random: Random): (string | undefined)[] {
    const { take, facts, lead } = this.asked;
    if (!take) return [];
    const hasLoss = this.those("loss").length > 0;
    const isExplained =
      hasLoss ||
      facts.some(({ clause }) => clause.tense === "past") ||
      /\b(?:who|after|because|since|for \w+ing)\b/.test(lead?.matter ?? "");
    const parts = [
      isExplained ? undefined : take.cause,
      take.event,
      this.plan.who.isTragic && !hasLoss ? this.data.toll : undefined,
    ];
    return parts.map((text) => text && speaker.tell(text, random));
  }

  lines(part: "fear" | "secret", speaker: Speaker, random: Random): string[] {
    const facts = part === "fear" ? [...this.those("fear"), ...this.those("dread")] : this.those(part);
    return facts.map((fact) =>
      this.about(part === "secret" ? this.leaderOf(fact) : fact, this.data[part], speaker, random),
    );
  }

  /** What the request says of their looks. */
  features(speaker: Speaker, random: Random): string[] {
    const { conditions, gender } = this.asked.brief;
    const looks = this.those("looks").map(({ clause }) => `${capitalise(reword(clause.rest, gender, this.pronouns))}.`);
    return [...conditions.map(({ feature }) => speaker.fill(feature, random)), ...looks];
  }

  /** What someone whom the request names is to them. */
  bond(other: Role, speaker: Speaker, random: Random): string | undefined {
    const fact = [...this.plan.figures].find(([, role]) => role === other)?.[0];
    return fact && this.about(fact, this.data.bond, speaker, random);
  }

  /** Their dialogue, with a set in which they say the facts, and nothing that a condition denies. */
  dialogue(sets: Character["dialogue_sets"], random: Random): Character["dialogue_sets"] {
    const { brief } = this.asked;
    const speaker = this.narrator.speakerFor("dialogue_sets", { firstPerson: "self" });
    const facts =
      this.plan.who.stage === "infant"
        ? []
        : this.standing.filter(
            ({ sense, clause }) =>
              sense !== "looks" && !brief.conditions.some(({ words }) => words.includes(clause.rest)),
          );
    const said = facts.map((fact) => this.about(fact, this.data.aloud, speaker, random));
    if (brief.formerJob && this.those("former").length === 0 && this.plan.who.stage === "adult")
      said.unshift(speaker.tell(this.data.formerly, random) ?? "");
    said.push(...brief.conditions.map(({ says }) => speaker.tell(says, random) ?? ""));
    if (this.plan.who.stage !== "infant")
      said.push(...(this.asked.take?.says ?? []).map((line) => speaker.fill(line, random)));
    const avoided = brief.conditions.flatMap(({ avoid }) => avoid);
    const kept = sets.map((set) => ({ ...set, lines: set.lines.filter((line) => !hasWord(line, avoided)) }));
    kept.splice(1, 0, { type: "about", lines: said.filter(Boolean).slice(0, MOST_LINES_IN_A_SET) });
    const before = brief.conditions.find(({ before_lines }) => before_lines)?.before_lines;
    return kept.flatMap(({ type, lines }) =>
      lines.length > 0 ? { type, lines: lines.map((line) => (before ? `${before} ${line}` : line)) } : [],
    );
  }
}
