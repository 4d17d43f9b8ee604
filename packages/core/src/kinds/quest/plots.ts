import { Deck } from "../../engine/deck";
import { hashText } from "../../engine/hash";
import { listOf, type Storylet, type Text } from "../../engine/storylet";
import type { Phrase } from "../../reading/reading";
import { TERRAINS } from "../../vocabulary/lists";
import type { QuestsData, RoleData, StepData } from "./pack-shape";
import {
  endingsFor,
  type Join,
  joinsOf,
  type Matter,
  mattersOf,
  type Parts,
  type Trouble,
  type Turn,
  troubleOf,
} from "./parts";
import { slotsIn } from "./slots-in";
import type { EndingData } from "./story-shape";
import { type Danger, OBSTACLE_OF_TYPE, type Plight, type Shape } from "./structure";

type Plain = QuestsData["plain"];

/** Someone whom the request speaks of. */
export interface Called {
  phrase: Phrase;
  name?: string;
  gender?: string;
  /** They go by one name: a relative, or a machine. */
  hasOneName: boolean;
}

/** A role of a pack's story, or of a request. */
export type Declared = RoleData & { called?: Called };

/** One way of acting on a plot. */
export interface Goal extends Storylet {
  id: Shape;
  /** Ties the trouble to the site. */
  lead: Text;
  /** What is fetched or found. */
  thing?: string;
  /** The plot's, and its own. */
  roles: Readonly<Record<string, Declared | undefined>>;
  /** That of a take on a request. */
  obstacle?: StepData;
  huntsBeast: boolean;
  plight?: Plight;
  seeksTool: boolean;
  /** It is somewhere other than the inner room. */
  isLoose: boolean;
  site: string;
  danger: Danger;
  aim: Text;
  /** What a pack's turn adds. A request's goals have none. */
  turn?: Course;
}

/** The way that one trouble goes with one turn. */
export interface Course extends Join {
  id: string;
  foe?: string;
  beast?: string;
  /** A site that no terrain lists. */
  site?: Exclude<Turn["site"], string>;
  inquiry: Partial<Plain["inquiry"]>;
  obstacle?: StepData;
  step?: Text;
  request?: Text;
  outcome?: Text;
  endings: () => Deck<EndingData>;
  /** Its text only points to the site, and a shared line says what to do there. */
  isBare: boolean;
}

/** A pack's story, with plain lines for whatever it leaves out. */
export interface Plot extends Storylet {
  id: string;
  titles: readonly string[];
  theme: string;
  /** Sets its draws apart from those of other plots. */
  key: number;
  /** It comes from a user's pack. */
  isAdded: boolean;
  foe?: string;
  giver: Declared;
  trouble: Plain["trouble"] & { plea?: Text };
  /** In a take on a request, which says itself what is wanted: what the take adds. */
  turn?: Text;
  inquiry: Plain["inquiry"];
  goals: Deck<Goal>;
  ending: Text;
  /** What it can be about, and the words that it makes of those. */
  matters?: Deck<Matter>;
  words?: Trouble["words"];
}

const FEWEST_TERRAINS_FOR_ANY = 3;

/** A terrain of the user's own takes the plots that are not particular. */
export function suitsTerrain({ when, unless }: Storylet, terrain: string | undefined): boolean {
  if (terrain === undefined) return true;
  if (listOf(unless?.terrain).includes(terrain)) return false;
  const suited = listOf(when?.terrain);
  if (suited.length === 0 || suited.includes(terrain)) return true;
  return !(TERRAINS as readonly string[]).includes(terrain) && suited.length >= FEWEST_TERRAINS_FOR_ANY;
}

function dangerOf(foe: string | undefined, { calm }: Turn, plight: Plight | undefined): Danger {
  if (calm) return "calm";
  if (!foe || plight === "stranded") return "wild";
  return plight === "hiding" ? "hunted" : "guarded";
}

export function obstacleOf({ type, target, step }: NonNullable<Turn["obstacle"]>): StepData {
  const { criteria, counts } = OBSTACLE_OF_TYPE[type];
  return {
    id: "-",
    stage: "passage",
    type,
    criteria,
    target,
    text: step,
    ...(slotsIn(step).has("count") && { counts }),
  };
}

function goalsOf(trouble: Trouble, turn: Turn, join: Join, parts: Parts, plain: Plain): Goal[] {
  const { goal: shape, informant, clue } = turn;
  const { roles } = join;
  const foe = turn.foe ?? trouble.foe;
  const huntsBeast = shape === "kill" && (turn.quarry === "beast" || turn.beast !== undefined || !roles.villain);
  const plight = shape === "escort" ? (turn.plight ?? (foe ? "held" : "stranded")) : undefined;
  const site = turn.site ?? (plight === "hiding" ? "refuge" : trouble.site);
  const ownSite = typeof site === "object" ? site : undefined;
  let endings: Deck<EndingData> | undefined;
  const goal: Goal = {
    id: shape,
    when: ownSite ? { terrain: ownSite.terrain } : turn.when,
    unless: turn.unless,
    about: turn.about,
    asserts: turn.asserts,
    lead: turn.text,
    thing: turn.thing,
    roles,
    huntsBeast,
    plight,
    seeksTool: turn.tool === true,
    isLoose: huntsBeast || plight === "visiting" || turn.loose === true,
    site: typeof site === "string" ? site : foe || roles.villain ? "hideout" : "ruin",
    danger: dangerOf(foe, turn, plight),
    aim: turn.aim ?? trouble.aim ?? plain.trouble.aim,
    turn: {
      ...join,
      id: turn.id,
      foe,
      beast: turn.beast,
      site: ownSite,
      inquiry: { ...(informant && { informant }), ...(clue && { clue }) },
      obstacle: turn.obstacle && obstacleOf(turn.obstacle),
      step: turn.step,
      request: turn.request,
      outcome: turn.outcome,
      endings: () => (endings ??= new Deck(endingsFor(trouble, turn, roles, parts))),
      isBare: turn.isBare === true,
    },
  };
  const canBeLocked = shape === "fetch" && !turn.loose && !turn.calm;
  return canBeLocked ? [goal, { ...goal, id: "puzzle" }] : [goal];
}

export function plotOf(trouble: Trouble, parts: Parts, plain: Plain, isAdded: boolean): Plot {
  const { id, when, unless, weight, about, asserts, theme, text, plea } = trouble;
  const { aim = plain.trouble.aim, stakes = plain.trouble.stakes, waiting = plain.trouble.waiting } = trouble;
  const matters = mattersOf(trouble, parts);
  const goals = joinsOf(trouble, matters, parts).flatMap(([turn, join]) =>
    goalsOf(trouble, { ...turn, text: turn.text || plain.lead }, join, parts, plain),
  );
  return {
    id,
    when,
    unless,
    weight,
    about,
    asserts,
    titles: listOf(trouble.title),
    theme,
    key: hashText(id) >>> 1,
    isAdded,
    giver: trouble.roles?.giver ?? {},
    trouble: { text, aim, stakes, plea, waiting },
    inquiry: plain.inquiry,
    goals: new Deck(goals),
    ending: plain.ending.text,
    matters: matters && new Deck(matters),
    words: trouble.words,
  };
}

/** Has every goal and claims nothing, so it can stand beside prose that a person wrote. No pack's story has its id. */
export function plainPlotOf(plain: Plain): Plot {
  const { title, trouble, things, inquiry } = plain;
  const goals = { fetch: { thing: things.fetch }, kill: {}, escort: {}, discovery: { thing: things.discovery } };
  return plotOf(troubleOf({ id: "-", title, theme: "mystery", trouble, inquiry, goals }), {}, plain, false);
}
