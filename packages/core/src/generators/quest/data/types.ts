// In any text under data/, `<a|b>` reads `a` in fantasy and `b` in science fiction. The slots are listed in ../slots.ts.
import type { Pool } from "../../../text/table";
import type { BaseGenre } from "../../../vocabulary/genres";
import type { Terrain } from "../../../vocabulary/lists";

/** What the player does about a story. Main and side quests take any of these shapes. */
export const SHAPES = ["fetch", "kill", "escort", "discovery", "puzzle"] as const;
export type Shape = (typeof SHAPES)[number];

/** What completes the goal of each shape. */
export const GOAL_CRITERIA: Readonly<Record<string, string>> = {
  fetch: "collect_items",
  kill: "defeat_enemies",
  escort: "escort_safely",
  discovery: "discover_secret",
  puzzle: "solve_puzzle",
};

/** Why someone needs an escort. A visitor is taken in and out again, and the others are brought out. */
export type Plight = "hiding" | "held" | "stranded" | "visiting";

export const LAND: readonly Terrain[] = ["dungeon", "city", "wilderness"];
export const REMOTE: readonly Terrain[] = ["dungeon", "wilderness", "underwater", "sky"];
export const COUNTRY: readonly Terrain[] = ["dungeon", "wilderness"];
export const NEARBY: readonly Terrain[] = ["dungeon", "city"];

/**
 * A giver's motive, and each way of acting on it. A lead is the sentence that ties the trouble to the site, `{there}`,
 * and must be true of any site in its terrains. The other lines must be true whichever lead is taken.
 */
export interface Story {
  titles: readonly string[];
  only?: BaseGenre;
  /** Where it can lead, if not anywhere. */
  terrains?: readonly Terrain[];
  /** What its site must be, in a terrain that has such sites. */
  sites?: SiteSort;
  /** The giver has no money, so someone else pays. */
  poor?: true;
  /** The giver's trade, where the story depends on it. Without one, anyone can give the quest, a cast member too. */
  trade?: string;
  /** The villain's occupation. */
  villain?: string;
  /** Where `{victim}` is, if not in town. */
  captive?: true;
  /** The victim is in no state to talk sense. */
  dazed?: true;
  /** Wordings of the same facts. Each introduces the giver with `{who}`. */
  trouble: readonly string[];
  /** One thing, in the singular. A puzzle quest puts it behind a lock. A tool is used on the spot, to free the victim. */
  fetch?: readonly [thing: string, lead: string, sort?: "tool"];
  /** The quarry is `{beast}` if the lead names it, and otherwise the villain. */
  kill?: string;
  /** The occupation "victim" means the giver's own `{kin}`. */
  escort?: readonly [occupation: string, lead: string, plight: Plight];
  /** A secret is a thing to examine, or a room or other place to find. */
  discovery?: readonly [secret: string, lead: string, sort?: "place"];
  /** Why it matters to the whole town, for a main quest. */
  stakes: string;
  /** What the villain says on first meeting. Every story with a villain has one. */
  taunt?: string;
  /** What the giver says when offering it, and when it is done. */
  plea: string;
  outcome: string;
}

/** A lost site is one that hardly anyone has seen, and a route is one that traffic could pass through. */
export type SiteSort = "lost" | "route";

export interface Site {
  name: string;
  gate: string;
  inner: string;
  sights: readonly string[];
  sort?: SiteSort;
}

/** What one terrain offers to a quest. */
export interface Kit {
  /** Joins a site to a place of the world: "the ossuary beneath the Sunless Vaults". */
  within: string;
  sites: readonly Site[];
  /** Groups that can stand watch, in the singular. */
  foes: readonly string[];
  /** Creatures that infest the place, in the singular. */
  vermin: readonly string[];
  beasts: readonly string[];
  guides: readonly string[];
  gear: readonly (readonly [gear: string, madeFrom: string, reason: string])[];
  hazards: readonly (readonly [name: string, warning: string])[];
  locks: readonly (readonly [lock: string, part: string, verb: string])[];
}

/** What stands between a player and the goal, in the order in which it is met. */
export const RUNGS = ["lead", "permit", "supplies", "gear", "route", "entry", "passage", "key", "watch"] as const;
export type Rung = (typeof RUNGS)[number];

/** One way to do one part of a quest. */
export interface Move {
  stage: Rung | Shape | "report";
  /** An objective type, or "custom" for any of the user's own. */
  type: string;
  criteria: string;
  target: string;
  lines: readonly (string | Pool)[];
  /** What `{count}` counts. Without it, the count is 1. */
  counts?: "foes" | "parts" | "minutes" | "things";
  /** The role of `{person}`. */
  person?: string;
  /** Used only where the config rules the usual ways out. */
  spare?: true;
}

/** A reason to hesitate, and the two endings that it opens. */
export interface Dilemma {
  /** "rescue" stands for any shape whose goal is a tool. */
  shapes: readonly (Shape | "rescue")[];
  twist: string;
  choices: readonly [string, string];
}
