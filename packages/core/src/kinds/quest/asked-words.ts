// The request's own words, as the values of slots.
import { formOf, type Mention, type Role } from "../../engine/role";
import type { Slots } from "../../engine/speaker";
import { type Clause, type Phrase, say } from "../../reading/reading";
import { pronounsOf } from "../../text/pronouns";
import { capitalise, possessive } from "../../text/words";
import type { Asked } from "./asked";
import { claimOf, definite } from "./asked-nouns";
import type { Plan } from "./plan";
import { isPerson } from "./request/sorts";

/** The description brings each noun in as it was typed. A step takes it as known, and the giver says "my". */
type Voice = "journal" | "step" | "giver";

const OWNING = /^(?:his|her|its|their|my|our)$/;
/** Links that make a clause part of the sentence before it. */
const DEPENDENT = /^(?:because|if|unless|until|before|after|when|so|but|though|although|to)$/;

const goesOn = (last: Clause | undefined, clause: Clause): boolean =>
  last?.sentence === clause.sentence &&
  last.index + 1 === clause.index &&
  !/^, \p{L}/u.test(clause.link ? "" : clause.lead);

class Wording {
  private readonly met = new Set<Phrase>();

  constructor(
    private readonly plan: Plan,
    private readonly asked: Asked,
    private readonly mention: Mention,
    private readonly voice: Voice,
  ) {}

  private roleOf(phrase: Phrase): Role | undefined {
    const part = phrase.plural ? undefined : this.asked.parts.get(phrase);
    return part && this.plan.people.roles[part];
  }

  private nameOf(role: Role, form?: "full"): string {
    return formOf(role, form, this.mention) as string;
  }

  /** A noun that the reader already knows of. */
  known(phrase: Phrase): string {
    const { brief } = this.asked;
    const role = this.roleOf(phrase);
    if (phrase === brief.giver && this.voice === "giver") return "me";
    if (role && (phrase.name || phrase === brief.giver)) return this.nameOf(role, phrase.name ? "full" : undefined);
    if (phrase === brief.place) return this.plan.scene.short;
    if (!this.isGivers(phrase)) return definite(phrase);
    const { giver } = this.plan.people;
    if (this.voice === "giver") return `my ${phrase.text}`;
    if (phrase.determiner === "its") return phrase.words;
    if (this.voice === "journal" || brief.isHelping) return `${pronounsOf(giver.person.gender).their} ${phrase.text}`;
    return `${isPerson(phrase) || !phrase.is ? possessive(this.nameOf(giver.person)) : "the"} ${phrase.text}`;
  }

  private isGivers(phrase: Phrase): boolean {
    const { owner, determiner = "" } = phrase;
    const { brief, parts } = this.asked;
    if (owner) return owner === brief.giver;
    const isClear = brief.giver !== undefined && (phrase === brief.sought || parts.size === 1);
    return /^(?:my|our)$/.test(determiner) || (isClear && OWNING.test(determiner));
  }

  private isCentral(phrase: Phrase): boolean {
    const { sought, place, enemy, occasion, situation } = this.asked.brief;
    return [sought, place, enemy, occasion, ...situation.map(({ subject }) => subject)].includes(phrase);
  }

  private noun(phrase: Phrase): string {
    const { brief, site } = this.asked;
    const role = this.roleOf(phrase);
    const isNew = this.voice === "journal" && !this.met.has(phrase);
    this.met.add(phrase);
    const isMoved = phrase === brief.place && this.plan.scene.short !== site?.name;
    const keepsOwner = OWNING.test(phrase.determiner ?? "") && !this.isGivers(phrase) && phrase !== brief.sought;
    // What is yet to be made or agreed is not "the" anything.
    if (
      !role &&
      phrase === brief.sought &&
      phrase.is !== "creature" &&
      /^(?:parley|make|arrange)$/.test(brief.deed.id) &&
      /^an?$/.test(phrase.determiner ?? "")
    )
      return phrase.words;
    // "Swap the crown for a fake" has not said which fake.
    const isIncidental =
      (!role || (phrase.is === "kin" && this.voice === "step")) && !this.isCentral(phrase) && !this.isGivers(phrase);
    if (isIncidental || (phrase === brief.place && phrase.determiner === "your")) return phrase.words;
    const isBare = (keepsOwner || !phrase.determiner) && !phrase.owner && !role && phrase !== brief.place;
    if (!isNew || isMoved) return isBare && this.voice !== "journal" ? phrase.words : this.known(phrase);
    if (role && phrase.name) return phrase.words.replace(phrase.name, () => this.nameOf(role, "full"));
    if (phrase === brief.giver && this.asked.facts.opens !== "giver") return this.known(phrase);
    const their = pronounsOf(this.plan.people.giver.person.gender).their;
    // Until the giver has been brought in, a pronoun would point at nobody.
    const isEarly = this.asked.facts.opens === "situation";
    const isOwned = this.isGivers(phrase) && phrase.determiner !== "its" && !(isEarly && phrase.owner);
    const early = (): string => (phrase.is === "kin" ? possessive(this.nameOf(this.plan.people.giver.person)) : "the");
    const words = isOwned ? `${isEarly ? early() : their} ${phrase.text}` : phrase.words;
    if (!role) return words;
    return `${words}${/^an?$/.test(phrase.determiner ?? "") ? " named" : ""} ${this.nameOf(role, "full")}`;
  }

  private withNouns(said: string, { object, parts }: Clause): string {
    let [done, left] = ["", said];
    // The giver is already the one who asks.
    const { giver } = this.asked.brief;
    if (giver && this.voice === "journal") left = left.replace(` for ${giver.words}`, "");
    for (const phrase of [...(object ? [object] : []), ...parts.map((part) => part.phrase)]) {
      const at = left.indexOf(phrase.words);
      if (at < 0) continue;
      done += left.slice(0, at) + this.noun(phrase);
      left = left.slice(at + phrase.words.length);
    }
    return done + left;
  }

  /** What to do, to follow "to". */
  orders(clauses: readonly Clause[]): string {
    const { riders, main, sought, giver } = this.asked.brief;
    const last = clauses.findLast((clause) => !riders.includes(clause));
    const said = clauses.map((clause, i) => {
      if (riders.includes(clause)) {
        if (clause.link === "to") return ` to ${this.withNouns(say(clause), clause)}`;
        if (!clause.subject) return ` ${clause.link} ${this.speaker(clause)}`;
        const isNamed = clauses[i - 1]?.rest.endsWith((clause.subject as Phrase).words);
        const opening = isNamed ? [] : [clause.link, clause.pronoun ?? this.noun(clause.subject as Phrase)];
        return ` ${[...opening, this.withNouns(clause.words, clause)].join(" ")}`;
      }
      const plain = clause.subject
        ? `${clause.negated ? "not " : ""}${clause.verb} ${clause.rest}`.trim()
        : say(clause);
      const told = this.withNouns(plain, clause);
      // A step is read by itself, so "it" needs its noun.
      const isSaid =
        this.voice === "journal" && (sought === giver || !this.asked.brief.opensWithSituation || main?.lead !== "");
      const leans = clause === main && sought && !clause.object && !isSaid && i === 0;
      const order = leans ? told.replace(/\b(?:it|him|her|them)\b/, () => this.known(sought)) : this.inFull(told);
      const { enemy } = this.asked.brief;
      const meansEnemy = i === 0 && !leans && this.voice === "step" && enemy && !clause.object;
      if (meansEnemy) return order.replace(/(?<=^\S+ )them\b/, () => this.known(enemy));
      if (i === 0) return order;
      if (clause.subject && clause.subject === clauses[i - 1]?.object) return ` ${order}`;
      if (clause.link && (DEPENDENT.test(clause.link) || clause.link === "or")) return ` ${clause.link} ${order}`;
      return `${clause === last ? " and" : ","} ${this.voice === "step" ? order : order.replace(/^do not /, "not ")}`;
    });
    return this.helping() + this.owned(said.join(""));
  }

  /** In "so we can call for help", only the giver says "we". */
  private speaker(clause: Clause): string {
    const isOne = clause.pronoun === "i";
    if (this.voice === "giver") return isOne ? `I ${say(clause, "I")}` : `we ${say(clause, "they")}`;
    return isOne
      ? `${this.nameOf(this.plan.people.giver.person)} ${say(clause, "it")}`
      : `people ${say(clause, "they")}`;
  }

  /** With nobody else in it, "why his cows stray" speaks of the giver's. */
  private owned(order: string): string {
    const { brief, parts } = this.asked;
    if (!brief.giver || parts.size > 1 || this.voice === "journal") return order;
    const whose = (): string =>
      this.voice === "giver" ? "my" : possessive(this.nameOf(this.plan.people.giver.person));
    return order.replace(/(?<=\b(?:why|how|where|what|who|of) )(?:his|her)(?= \p{L})/u, whose);
  }

  private helping(): string {
    if (!this.asked.brief.isHelping) return "";
    const { person } = this.plan.people.giver;
    const whom = { giver: "me", journal: pronounsOf(person.gender).them, step: this.nameOf(person) };
    return `help ${whom[this.voice]} `;
  }

  /** "Find out why" and "find out who" need the rest of their question, to be read by themselves. */
  private inFull(order: string, clause = this.asked.brief.situation.findLast(({ hasTense }) => hasTense)): string {
    if (!clause?.subject || this.voice === "journal") return order;
    const isUnknown = /^some(?:one|body|thing)$/.test(clause.subject.head);
    if (/ (?:who|what)$/.test(order) && isUnknown) return `${order} ${this.withNouns(clause.words, clause)}`;
    return / (?:why|how)$/.test(order) ? `${order} ${this.stated(clause)}` : order;
  }

  private stated(clause: Clause): string {
    const subject = clause.subject as Phrase;
    if (subject === this.asked.brief.giver && this.voice === "giver") return `I ${say(clause, "I")}`;
    return `${subject.is === "any" ? subject.words : this.known(subject)} ${this.withNouns(clause.words, clause)}`;
  }

  /** For a request that gives no order, the deed's own verb. */
  impliedOrder(): string {
    const { deed, sought, details, situation, concerns } = this.asked.brief;
    if (deed.id === "investigate") {
      if (concerns.includes("murder")) return "find the killer";
      const puzzle = situation.find(({ hasTense, link }) => hasTense && link !== "that");
      const question = /^some(?:one|body)$/.test(puzzle?.subject?.head ?? "")
        ? "who"
        : puzzle?.subject?.head === "something"
          ? "what"
          : "why";
      if (puzzle && puzzle.subject?.head !== "everyone") return this.inFull(`find out ${question}`, puzzle);
    }
    const isMet = sought && (situation.length > 0 || this.asked.facts.quoted);
    const object = sought ? (isMet ? this.known(sought) : this.noun(sought)) : deed.object;
    const { enemy } = this.asked.brief;
    if (deed.id === "seek" && enemy && sought && !isPerson(sought)) return `get ${object} from ${this.known(enemy)}`;
    return [deed.verbs[0], object, ...details.map((clause) => this.withNouns(clause.words, clause))].join(" ");
  }

  /** "Rescue the miners. They are trapped." */
  private opener(subject: Phrase): string {
    const last = this.asked.brief.orders.at(-1);
    const isJustSaid = this.asked.facts.opens === "order" && last?.object === subject && last.parts.length === 0;
    const lacksArticle =
      isPerson(subject) && !(subject.determiner ?? subject.owner ?? subject.name ?? subject.count) && !subject.plural;
    if (!isJustSaid)
      return `${lacksArticle && !this.met.has(subject) && subject !== this.asked.brief.giver ? "the " : ""}${this.noun(subject)}`;
    const they = pronounsOf(this.roleOf(subject)?.gender).they;
    if (subject.plural) return "they";
    return this.roleOf(subject) ? (they === "they" ? this.noun(subject) : they) : "it";
  }

  situation(): string {
    const { situation, remarks } = this.asked.brief;
    const sentences: string[] = [];
    // A sentence stays as it was typed. Only one that lacks a verb is given one.
    situation.forEach((clause, i) => {
      const subject = clause.subject as Phrase;
      if (goesOn(situation[i - 1], clause)) {
        const lead = clause.lead.replace(subject.words, () => this.noun(subject));
        const said = [lead, this.withNouns(clause.words, clause)].filter(Boolean).join(" ");
        sentences.push(`${sentences.pop()}${said.startsWith(",") ? "" : " "}${said}`);
        return;
      }
      const isCompleted = situation.some(
        (later, at) =>
          at > i &&
          later.subject === subject &&
          later.hasTense &&
          !/[\p{L}]/u.test(later.lead) &&
          later.sentence === clause.sentence,
      );
      const what = isCompleted || clause.hasTense ? clause.words : say(clause, subject.plural ? "they" : "it");
      sentences.push(`${i === 0 ? this.opener(subject) : this.noun(subject)} ${this.withNouns(what, clause)}`);
    });
    return [...sentences, ...remarks].map((sentence) => `${capitalise(sentence)}.`).join(" ");
  }
}

export function askedSlots(plan: Plan, asked: Asked, mention: Mention): Slots {
  const { orders, main, sought, enemy, deadline, deed, opensWithSituation } = asked.brief;
  const [journal, step, giver] = (["journal", "step", "giver"] as const).map(
    (voice) => new Wording(plan, asked, mention, voice),
  ) as [Wording, Wording, Wording];
  const all = (wording: Wording, clauses = orders): string => (main ? wording.orders(clauses) : wording.impliedOrder());
  // Whichever is told first brings the nouns in.
  const before = opensWithSituation || !main ? journal.situation() : undefined;
  const order = all(journal);
  const witness = [...asked.parts].find(([, part]) => part === "witness")?.[0];
  const isArea =
    plan.scene.short === plan.town || plan.prepared.content.asked.areas.includes(asked.brief.place?.head ?? "");
  const isVessel = plan.prepared.content.asked.vessels.includes(asked.brief.place?.head ?? "");
  const hasErrand = plan.steps.some(({ method }) => method === asked.errand);
  const object = sought ? step.known(sought) : deed.object;
  return {
    order,
    situation: before ?? journal.situation(),
    errand: step.orders(asked.earlier),
    task: all(step, hasErrand ? orders.slice(asked.earlier.length) : orders),
    my_task: all(giver),
    at_site: `${isArea ? "in" : isVessel ? "aboard" : "at"} ${plan.scene.short}`,
    sought: object,
    bystander: witness ? step.known(witness) : object,
    enemy: enemy ? step.known(enemy) : `the ${plan.scene.foe}`,
    deadline: deadline ?? "in time",
    quoted: capitalise(asked.brief.quoted ?? "").replace(/(?<![.!?])$/, "."),
    occasion: asked.brief.occasion ? step.known(asked.brief.occasion) : "the day",
    claim: claimOf(asked.brief) ?? "",
    ...(deed.against && { quarry: object }),
  };
}
