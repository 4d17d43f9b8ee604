// A quest that is built on a request: its people, its site, and a plot for each take on it.
import { Deck } from "../../engine/deck";
import { Grammar } from "../../engine/grammar";
import { hashText } from "../../engine/hash";
import { Random } from "../../engine/random";
import type { Facts } from "../../engine/storylet";
import { Table } from "../../engine/table";
import type { Cast } from "../../pipeline/cast";
import { particularAmong } from "../../reading/concerns";
import { isNamed, knownAs } from "../../reading/known";
import { nounSection } from "../../reading/nouns";
import type { Clause, Phrase } from "../../reading/reading";
import type { Faction, World } from "../../setting/world";
import { nameIn } from "../../text/mentions";
import { possessive } from "../../text/words";
import { claimOf, definite, singularOf } from "./asked-nouns";
import type { QuestContent } from "./content";
import { labelSpeaker } from "./labels";
import type { StepData } from "./pack-shape";
import { type Declared, type Goal, obstacleOf, type Plot } from "./plots";
import type { Brief } from "./request/brief";
import { deedFor } from "./request/deed";
import { isPerson, partOf } from "./request/sorts";
import { SHAPES, type Shape } from "./structure";

type Part = "giver" | "villain" | "ward" | "witness";

export interface Asked {
  brief: Brief;
  parts: ReadonlyMap<Phrase, Part>;
  site?: { name: string; terrain?: string };
  /** The faction that it sets the player against. */
  opposed?: Faction;
  facts: Facts;
  /** The step that does the deed. */
  method: StepData;
  /** The orders before the goal, and the step that carries them out. */
  earlier: readonly Clause[];
  errand?: StepData;
  plots: Deck<Plot>;
  /** The ids of those that were written for what it is about, or for its tone. */
  particular: ReadonlySet<string>;
  /** The id of the cast's character of each name, once it has been looked for. */
  members: Map<Phrase, string | undefined>;
}

const RECURRING = /\b(?:keeps?|every|each|nightly|always|started|(?:is|are|been) \w+ing)\b/;
const NO_JOB = /^(?:man|woman|person|boy|girl)$/;
const GENDER_OF: Readonly<Record<string, string>> = {
  she: "female",
  her: "female",
  he: "male",
  him: "male",
  his: "male",
};

function partsOf({ deed, giver, sought, enemy, witness }: Brief): Map<Phrase, Part> {
  const parts = new Map<Phrase, Part>();
  if (giver) parts.set(giver, "giver");
  const villain = [deed.against ? sought : undefined, enemy].find(isPerson);
  if (villain) parts.set(villain, "villain");
  if (sought && isPerson(sought) && !parts.has(sought) && (!sought.plural || deed.goal === "escort"))
    parts.set(sought, deed.goal === "escort" ? "ward" : "witness");
  // A dragon that is to be talked round has to have something to say.
  if (sought?.is === "creature" && !sought.plural && /^(?:parley|teach|resolve)$/.test(deed.id) && !parts.has(sought))
    parts.set(sought, "witness");
  if (witness && ![...parts.values()].includes("witness")) parts.set(witness, "witness");
  return parts;
}

/** By the noun, a title before the name, or a pronoun that can mean nobody else. */
function genderOf(
  phrase: Phrase,
  part: Part,
  { orders, situation, sought }: Brief,
  content: QuestContent,
): string | undefined {
  if (phrase.id === "made_minds") return "other";
  const title = phrase.name?.split(" ")[0]?.toLowerCase() ?? "";
  const titled = (["female", "male"] as const).find((gender) => content.asked.honorifics[gender].includes(title));
  const clauses = [...orders, ...situation];
  const owning = clauses.filter(
    ({ subject }) =>
      subject === phrase || (part === "giver" && (!subject || (subject === sought && !isPerson(sought)))),
  );
  const pronouns = [
    ...owning.flatMap(({ object, parts }) => [object, ...parts.map((one) => one.phrase)].map((one) => one?.determiner)),
    ...(part === "giver" ? owning.map(({ rest }) => /\b(?:why|how|where|what|who) (his|her) /.exec(rest)?.[1]) : []),
    ...(part === "ward" ? clauses.map(({ rest, object }) => !object && /^(?:her|him)\b/.exec(rest)?.[0]) : []),
  ];
  return phrase.gender ?? titled ?? pronouns.map((word) => GENDER_OF[word || ""]).find(Boolean);
}

function rolesOf(brief: Brief, parts: Asked["parts"], content: QuestContent, world: World): Goal["roles"] {
  const entries = [...parts].map(([phrase, part]): [Part, Declared] => {
    const { person } = knownAs(phrase, world);
    const isKin = phrase.is === "kin" && phrase.id !== "ties";
    const isBareName = phrase.name !== undefined && phrase.text.endsWith(phrase.name.replace(/^the /, ""));
    const title = isBareName
      ? world.content.of(nounSection).meanings.get(phrase.modifiers[0]?.toLowerCase() ?? "")
      : undefined;
    const isDescribed = part === "giver" && !phrase.name && !isKin && !NO_JOB.test(phrase.text);
    const job =
      person?.role ??
      (title?.noun.is === "job" ? title.word : undefined) ??
      (isDescribed ? `${phrase.owner ? `${possessive(phrase.owner.text)} ` : ""}${phrase.text}` : undefined) ??
      (isKin || !phrase.is || NO_JOB.test(phrase.head) || (isBareName && phrase.text === phrase.name)
        ? undefined
        : phrase.plural
          ? phrase.head
          : phrase.noun);
    const name = phrase.plural ? undefined : (person?.name ?? phrase.name);
    const gender = person?.gender ?? genderOf(phrase, part, brief, content);
    return [
      part,
      {
        job,
        at: "site",
        called: { phrase, name, gender, hasOneName: isKin || phrase.is === "creature" || phrase.id === "made_minds" },
      },
    ];
  });
  return Object.fromEntries(entries);
}

/** What there are several of to fight or avoid, in the singular. */
function foeOf({ enemy }: Brief, content: QuestContent, world: World): string | undefined {
  if (!enemy) return undefined;
  if (enemy.is === "group" && enemy.of?.plural && !enemy.name) return singularOf(enemy.of);
  if (enemy.plural && enemy.is !== "group" && !enemy.name) return singularOf(enemy);
  const { faction } = knownAs(enemy, world);
  if (!faction && enemy.is !== "group" && !enemy.plural) return undefined;
  const group = (faction?.name ?? enemy.text).replace(/^the /i, "");
  return labelSpeaker({ content, world }, "npcs", {}, { group }).fill(content.asked.follower, new Random(0));
}

function sortOf(phrase: Phrase | undefined): string {
  if (!phrase) return "none";
  if (isPerson(phrase) || phrase.is === "group") return phrase.plural || phrase.is === "group" ? "people" : "person";
  return phrase.is === "creature" || phrase.is === "place" || phrase.is === "event" ? phrase.is : "thing";
}

function methodOf({ deed, sought, place, isPeaceful }: Brief, parts: Asked["parts"]): StepData {
  const part = sought && !sought.plural ? parts.get(sought) : undefined;
  const target =
    part === "witness" ? "{bystander}" : part === "giver" ? "{giver.full}" : sought || !place ? "{thing}" : "{site}";
  const isSeveral = sought?.plural && (deed.criteria === "defeat_enemies" || deed.criteria === "collect_items");
  return {
    id: "asked_goal",
    stage: deed.goal,
    type: isPeaceful && deed.type === "combat" ? "stealth" : deed.type,
    criteria: deed.criteria,
    text: "{Task}.",
    ...(part === "ward" || part === "villain" ? { acts_on: part === "ward" ? part : "quarry" } : { target }),
    counts:
      deed.criteria === "survive_duration" ? "minutes" : isSeveral ? (deed.against ? "foes" : "things") : undefined,
  };
}

function errandOf([first]: readonly Clause[], { asked }: QuestContent): StepData | undefined {
  const deed = first && deedFor(first, asked.deeds);
  if (!deed) return undefined;
  const { type, criteria } = deed;
  // On the way to a goal, "go to the tower" only asks the player to get there.
  const isTravel = type === "exploration" && criteria === "discover_secret";
  return {
    id: "asked_errand",
    stage: "entry",
    type,
    criteria: isTravel ? "reach_location" : criteria,
    text: "{Errand}.",
    target: "{site}",
    central: true,
  };
}

function goalsOf(
  { deed, sought }: Brief,
  roles: Goal["roles"],
  foe: string | undefined,
  { asked, plain }: QuestContent,
) {
  return SHAPES.map(
    (id: Shape): Goal => ({
      id,
      lead: asked.lead,
      thing: sought
        ? singularOf(sought)
        : id === "discovery"
          ? plain.things.discovery
          : deed.object.replace(/^(?:an?|the) /, ""),
      // A type that the user set may call for an escort where the request has nobody to escort.
      roles: id === "escort" && deed.goal !== "escort" ? { ward: {}, ...roles } : roles,
      huntsBeast: id === "kill" && !roles.villain,
      plight: id === "escort" ? (deed.id === "escort" ? "visiting" : foe ? "held" : "stranded") : undefined,
      seeksTool: false,
      isLoose: true,
      site: deed.site ?? "",
      danger: foe ? "guarded" : "wild",
      aim: plain.trouble.aim,
    }),
  );
}

export function askedOf(brief: Brief, content: QuestContent, world: World, tone?: string): Asked {
  const { deed, orders, main, sought, enemy, place, situation, remarks, details } = brief;
  const parts = partsOf(brief);
  const roles = rolesOf(brief, parts, content, world);
  const foe = foeOf(brief, content, world);
  const known = place && knownAs(place, world).place;
  const hasSituation = situation.length + remarks.length > 0;
  const told = [...orders, ...situation, ...details]
    .map(({ subject, words }) => `${subject?.words} ${words}`)
    .concat(remarks)
    .join(" ");
  const opener = situation.some(({ subject }) => subject === brief.giver) ? "giver" : "situation";
  const hasSite = deed.site !== undefined && (!deed.is_near || foe !== undefined) && !(deed.id === "explore" && sought);
  const facts = {
    deed: deed.id,
    concerns: brief.concerns,
    tone,
    recurring: RECURRING.test(told),
    quoted: brief.quoted !== undefined,
    occasion: brief.occasion !== undefined,
    sought: sortOf(sought),
    enemy: enemy !== undefined && enemy !== sought,
    foes: foe !== undefined && enemy !== sought,
    witness: roles.witness !== undefined,
    claim: claimOf(brief) !== undefined,
    deadline: brief.deadline !== undefined,
    onward: orders.findLast((order) => !brief.riders.includes(order)) !== main || partOf(main, /^to$/) !== undefined,
    peaceful: brief.isPeaceful,
    placed: place ? (place === sought || told.includes(place.text) ? "told" : "named") : hasSite ? "drawn" : "town",
    opens: !hasSituation ? "alone" : brief.opensWithSituation || !main ? opener : "order",
  };
  const earlier = main && !main.subject && main.link !== "to" ? orders.slice(0, orders.indexOf(main)) : [];
  const takes = new Table(content.asked.takes).deckFor(facts).cards;
  const goals = goalsOf(brief, roles, foe, content);
  const plotOf = (take: Partial<(typeof takes)[number]> & { id: string }): Plot => ({
    id: `asked ${take.id}`,
    when: hasSite && deed.terrain ? { terrain: deed.terrain } : undefined,
    titles: [],
    theme: deed.theme,
    key: hashText(take.id) >>> 1,
    isAdded: true,
    foe,
    giver: roles.giver ?? {},
    trouble: { ...content.plain.trouble, text: content.asked.opening, plea: take.plea, waiting: content.asked.waiting },
    turn: take.text ?? "",
    inquiry: { ...content.plain.inquiry, ...take.inquiry },
    goals: new Deck(goals.map((goal) => ({ ...goal, obstacle: take.obstacle && obstacleOf(take.obstacle) }))),
    ending: take.ending ?? content.plain.ending.text,
  });
  return {
    brief,
    parts,
    site: place && { name: nameIn(known?.name ?? definite(place), "inline"), terrain: known?.kind ?? place.terrain },
    opposed: enemy && knownAs(enemy, world).faction,
    facts,
    method: methodOf(brief, parts),
    earlier,
    errand: errandOf(earlier, content),
    plots: new Deck(takes.length > 0 ? takes.map(plotOf) : [plotOf({ id: "-" })]),
    particular: new Set(particularAmong(takes, brief.concerns).map(({ id }) => `asked ${id}`)),
    members: new Map(),
  };
}

/** The packs' content, with the wording for a request in place of that for our own stories. */
export function contentFor({ facts, errand, method }: Asked, content: QuestContent): QuestContent {
  const { lines, voices, dilemmas, steps } = content.asked;
  const grammar = new Grammar({ ...content.lines, ...lines });
  const isTrue = ({ text }: StepData): boolean =>
    typeof text === "string" || grammar.wordingsOf(text).deckFor(facts).cards.length > 0;
  const shared = content.steps.filter(({ inquiry, stage }) => !inquiry && stage !== "report");
  return {
    ...content,
    grammar,
    voices: {
      ...content.voices,
      ...Object.fromEntries(
        Object.entries(voices).map(([role, voice]) => [role, { ...content.voices[role], ...voice }]),
      ),
    },
    dilemmas: new Table(dilemmas),
    steps: [method, ...(errand ? [errand] : []), ...steps.filter(isTrue), ...shared],
  };
}

/** The cast's character whom the request names. */
export function memberCalled({ members }: Asked, phrase: Phrase, cast: Cast): string | undefined {
  if (phrase.name && !phrase.plural && !members.has(phrase))
    members.set(phrase, cast.named("character", (other) => isNamed(phrase, other))?.id);
  return members.get(phrase);
}
