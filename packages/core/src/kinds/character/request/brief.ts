import type { Content } from "../../../content/content";
import type { ReadingUse } from "../../../pipeline/kind";
import type { Concern } from "../../../reading/concerns";
import { nounSection } from "../../../reading/nouns";
import { type Clause, type Phrase, type Reading, wordsOf } from "../../../reading/reading";
import { countTitles } from "../../../text/short-name";
import { own } from "../../../util";
import { characterSection } from "../content";
import { type Fact, factOf, hasTurned, hasWord, isSomeone } from "./facts";
import type { RequestData } from "./schema";

/** Who a request asks for. Its texts are the user's. */
export interface Brief {
  subject: Phrase;
  /** The words before the noun, without those for a race or a job. */
  adjectives: readonly string[];
  /** The subject's noun, with the nouns that belong to it: "tax collector". None for "someone" or a race. */
  noun?: string;
  name?: string;
  gender?: string;
  /** As typed. It may be no race that the packs have. */
  race?: string;
  /** The request calls them "it". */
  isIt: boolean;
  /** They have no human shape. */
  isBeast: boolean;
  age?: (typeof AGES)[number];
  /** The request speaks ill of them, so they are neither good nor lawful unless it says so. */
  isWicked: boolean;
  job?: string;
  formerJob?: string;
  walk?: RequestData["walks"][number];
  traits: readonly string[];
  conditions: RequestData["conditions"];
  facts: readonly Fact[];
  /** Whole sentences about someone else, and fragments that can only be quoted. */
  remarks: readonly string[];
  notes: readonly string[];
  /** What their work or nature is to do with, and what the rest of the request is. */
  trade: readonly Concern[];
  concerns: readonly Concern[];
}

const DESCRIBING = [
  "old",
  "middle_aged",
  "young",
  "wicked",
  "former",
  "tempers",
  "talking",
  "unsaid",
  "plain",
] as const;
const AGES = ["middle_aged", "old", "young"] as const;

/** "Aged 200" sets a field, and is no part of the story. */
const AMOUNT = /^(?:(?:is|at|with|has) )?(?:(?:aged?|level|lvl) \d+|\S+[ -](?:years?[ -]old|abilit(?:y|ies)))$/i;

const AGE_IN_YEARS = /(?:\S+[ -])?\byears?[ -]old\b/i;
const POSTS = /^(?:head|leader|owner|keeper|chief|boss|captain|director|manager)$/;
/** Ties that are also what someone does all day. */
const WORKING_TIES = /^(?:apprentice|student|owner)$/;
const NOT_WORDS = /[<>=/\\|]/;

const lower = (word: string): string => word.toLowerCase();

/** "In his 50s" is set aside for its age, and still says whose. */
function genderBeside({ text, asides }: Reading): string | undefined {
  const has = (pronoun: string): boolean => asides.some((aside) => aside.startsWith(`${pronoun} aged`));
  return has("his") ? "male" : has("her") || /^(?:an? )?(?:\w+ )?pregnant /i.test(text) ? "female" : undefined;
}

/** That of the first pronoun which nobody else could claim. */
function genderIn(facts: readonly Fact[]): string | undefined {
  for (const { clause } of facts) {
    const text = `${clause.pronoun ?? clause.subject?.determiner ?? ""} ${clause.words}`;
    const found = /\b(?:(she|her|hers|herself)|he|his|him|himself)\b/i.exec(text);
    if (found) return found[1] ? "female" : "male";
  }
  return undefined;
}

function jobFrom({ about, sense, matter, clause }: Fact, { keepers, keeper, makers }: RequestData): string | undefined {
  if (clause.verb === "work" && about && /^(?:at|in|on) /.test(matter))
    return `${lower([...about.compound, about.noun].join(" "))} ${makers.work}`;
  const workplace = clause.verb === "work" && clause.parts.find(({ preposition }) => preposition === "at")?.phrase;
  if (workplace && !workplace.name) return `${lower([...workplace.compound, workplace.noun].join(" "))} ${makers.work}`;
  const { verb, object: made } = clause;
  const isStock =
    made && !isSomeone(made) && made.is !== "any" && !made.owner && !/^(?:the|his|her)$/.test(made.determiner ?? "");
  if (isStock && verb !== "work" && own(makers, verb))
    return `${lower([...made.compound, made.head].join(" "))} ${makers[verb]}`;
  if (!about || ![matter, matter.replace(/^(?:now )?an? /, "")].some((said) => said.startsWith(about.words)))
    return undefined;
  const thing = lower([...about.compound, about.head].join(" ")).replace(/^ex-/, "");
  if (sense !== "work" && sense !== "guard")
    return about.is === "job" || hasTurned(clause) || (!about.is && sense === "former") ? thing : undefined;
  return own(keepers, thing) ?? own(keepers, about.head) ?? (about.is === "place" ? `${thing} ${keeper}` : undefined);
}

/** "Head of the orphanage" is an orphanage head. */
function withPostAsJob(subject: Phrase): Phrase {
  const { of, head, modifiers, compound } = subject;
  if (!of || of.name || !POSTS.test(head) || (of.is !== "place" && of.is !== "group")) return subject;
  const words = [...of.compound, of.noun];
  return {
    ...subject,
    is: "job",
    of: undefined,
    modifiers: [...modifiers, ...words],
    compound: [...compound, ...words],
  };
}

/** None where the text does not open with someone. */
export function briefOf(reading: Reading, content: Content): Brief | undefined {
  const { clauses } = reading;
  const subject = reading.subject && withPostAsJob(reading.subject);
  if (!subject || subject.is === "place" || subject.is === "event" || NOT_WORDS.test(subject.text)) return undefined;
  const { requests: data, phrases } = content.of(characterSection).data;
  const { meanings } = content.of(nounSection);
  const { words } = data;
  const isForFields = ({ words, verb, rest }: Clause): boolean =>
    AMOUNT.test(words) || (verb === "have" && phrases.some((one) => one.words.includes(rest.replace(/^an? /, ""))));
  const facts = clauses.filter((clause) => !isForFields(clause)).map((clause) => factOf(clause, reading, data));
  const isOnlyName = subject.name?.endsWith(subject.text) === true;
  const modifiers: string[] = isOnlyName
    ? []
    : (subject.modifiers.join(" ").replace(AGE_IN_YEARS, "").match(/\S+/g) ?? []);
  const names = subject.name?.split(" ") ?? [];
  // "Queen Isolde" is a queen, and "Brother Tam" a man.
  const title = countTitles(names) > 0 ? meanings.get(lower(names[0] as string)) : undefined;
  const head = isOnlyName ? undefined : subject.head.replace(/^ex-/, "");
  const { owner } = subject;

  const isRace = (word: string): boolean => {
    const noun = meanings.get(lower(word))?.noun;
    return (
      noun?.is === "race" || noun?.id === "made_minds" || (noun?.is === "creature" && !words.beasts.includes(noun.id))
    );
  };
  // A talking raccoon merchant is a raccoon, where a horse trader is no horse.
  const talker = modifiers.find(
    (word, i) => hasWord(modifiers[i - 1] ?? "", words.talking) && meanings.get(lower(word))?.noun.is === "creature",
  );
  const isBeast =
    talker !== undefined ||
    (head !== undefined && (subject.is === "thing" || words.beasts.some((one) => one === subject.id || one === head)));
  const race =
    head && ((isBeast && !talker) || isRace(head))
      ? head
      : (talker ?? [...modifiers, ...(owner && !isSomeone(owner) ? owner.modifiers : [])].find(isRace));
  const isPlain = !head || subject.is === "any" || head === race;
  const compound = isPlain
    ? []
    : subject.compound.filter(
        (word) =>
          modifiers.includes(word) && word !== race && !DESCRIBING.some((list) => words[list].includes(lower(word))),
      );
  const owned = owner ? [`${owner.name ?? owner.noun}'s`] : [];
  const titled = isOnlyName && title?.noun.is !== "kin" ? title?.word : undefined;
  const noun = isPlain ? titled : [...owned, ...compound, subject.plural ? head : subject.noun].join(" ");
  const adjectives = modifiers.filter((word) => word !== race && !compound.includes(word));

  const trade =
    (subject.is === "kin" && !WORKING_TIES.test(subject.head)) || words.plain.includes(head ?? "")
      ? undefined
      : noun?.toLowerCase().replace(/^ex-/, "");
  const jobBy = (sense: string) => facts.flatMap((fact) => (fact.sense === sense && jobFrom(fact, data)) || [])[0];
  const left = /^ex-/.test(subject.head)
    ? words.former[0]
    : adjectives.find((word) => words.former.includes(lower(word)));
  const hasLeft = left !== undefined || facts.some(({ clause }) => hasTurned(clause));
  const formerJob = (hasLeft ? trade : undefined) ?? jobBy("former");
  const present =
    jobBy("trade") ??
    jobBy("work") ??
    jobBy("guard") ??
    facts.flatMap(
      (fact) =>
        (own(data.makers, fact.clause.verb) &&
          fact.clause.tense === "present" &&
          !fact.isAside &&
          jobFrom(fact, data)) ||
        [],
    )[0];
  // A ghost or a ship's AI is given no trade that the request did not give it.
  const nature = race && head === race && (subject.is !== "race" || isBeast) ? lower(subject.noun) : undefined;
  const job = hasLeft ? (present ?? (trade && left && `${lower(left)} ${trade}`)) : (trade ?? present ?? nature);
  const concernsOf = (said = ""): readonly Concern[] =>
    [said, ...said.split(" ").reverse()].flatMap((word) => content.of(nounSection).concerns.get(lower(word)) ?? []);

  const walkOf = (title = "") => {
    const last = title.split(" ").at(-1) as string;
    // A pirate queen is more pirate than queen.
    const outlaw = title.split(" ").find((word) => meanings.get(word)?.noun.id === "criminals");
    const keys = [title, outlaw, last, meanings.get(last)?.noun.id];
    return keys.flatMap((key) => data.walks.find(({ nouns }) => nouns.includes(key ?? "")) ?? [])[0];
  };
  const states = facts.filter(
    ({ clause, isAside }) => !isAside && !clause.negated && /^(?:be|go|have)$/.test(clause.verb),
  );
  const described = [
    ...adjectives,
    ...states.filter(({ figure }) => !figure).map(({ clause }) => clause.rest.split(/ (?:of|by|with|to|who|that) /)[0]),
  ].join(", ");
  const deeds = facts.flatMap(({ clause, isAside, sense, matter }) =>
    isAside || clause.negated || clause.passive
      ? []
      : sense === "want"
        ? matter
        : `${clause.verb} ${clause.object?.head}`,
  );
  const hasJuniors = facts.some(({ figure }) => words.juniors.includes(figure?.phrase.head ?? ""));
  const denials = facts
    .filter(({ clause, isAside }) => clause.negated && !isAside)
    .map(({ clause }) => `cannot ${clause.verb} ${clause.rest}`.trim());
  return {
    subject,
    adjectives,
    noun,
    name: subject.name,
    gender:
      subject.gender ??
      title?.noun.gender ??
      genderIn(facts) ??
      genderBeside(reading) ??
      (/(?<!wo|hu|sha)man$/.test(head ?? "") ? "male" : undefined),
    race: race && lower(race).replace(/^ship /, ""),
    remarks: reading.remarks,
    notes: reading.notes,
    trade: [...concernsOf(job || undefined), ...concernsOf(formerJob), ...concernsOf(race)],
    concerns: reading.concerns,
    isBeast,
    isIt: race !== undefined && subject.is !== "race" && subject.is !== "job",
    isWicked: hasWord([described, head, ...deeds].join(", "), words.wicked),
    age:
      AGES.find((age) =>
        hasWord(
          [
            ...adjectives.filter((word) => !(present && word === left)),
            head,
            isOnlyName && names.length > 1 ? names[0] : "",
          ].join(" "),
          words[age],
        ),
      ) ?? (hasJuniors ? "middle_aged" : undefined),
    job: job || undefined,
    formerJob,
    walk: walkOf(formerJob) ?? walkOf(job || undefined),
    traits: [
      ...words.tempers.filter((word) => hasWord(described, [word])),
      ...facts.flatMap(({ cue }) => cue?.trait ?? []),
    ],
    conditions: data.conditions.filter(
      (one) =>
        hasWord(described, one.words) ||
        [...denials, ...facts.map(({ clause }) => clause.words)].some((said) => one.words.includes(said)),
    ),
    facts,
  };
}

/** Only what describes the character may set a field: "hates the mayor's guards" makes nobody a guard. */
export function read(reading: Reading, content: Content): ReadingUse | undefined {
  const brief = briefOf(reading, content);
  if (!brief) return undefined;
  const { subject, facts, name = "", formerJob, job } = brief;
  const details = facts.filter(({ sense, clause, isAside, figure }) => {
    const describes = (sense === "detail" && clause.parts.length === 0) || /^(?:wield|carry|use)$/.test(clause.verb);
    return describes && !isAside && !clause.negated && !figure;
  });
  const forFields = reading.clauses.filter((clause) => !facts.some((fact) => fact.clause.words === clause.words));
  const told = [
    subject.words,
    name,
    ...brief.remarks,
    ...brief.notes,
    ...facts.flatMap(({ clause, isAside }) => [wordsOf(clause), isAside ? (clause.subject?.words ?? "") : ""]),
  ];
  return {
    noun: isSomeone(subject) || subject.is === "creature" ? subject.noun : undefined,
    used: [...new Set(told.filter(Boolean))],
    fieldWords: [
      subject.words
        .replace(name, "")
        .replace(subject.owner?.words ?? "", "")
        .replace(/(\d+)-year-old/, "$1 year old"),
      ...details.map(({ clause }) => clause.words),
      ...forFields.map(({ words }) => words),
      ...reading.asides,
    ].join(", "),
    leaves: [...(formerJob || job?.includes(" ") ? ["occupation"] : []), ...(subject.count ? [] : ["quantity"])],
  };
}
