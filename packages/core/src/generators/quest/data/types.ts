// In any text under data/, `<a|b>` reads `a` in fantasy and `b` in science fiction. The slots are listed in ../slots.ts.
import type { Pool } from "../../../text/table";
import type { BaseGenre } from "../../../vocabulary/genres";

/** What the player does about a story. Main and side quests take any of these shapes. */
export const SHAPES = ["fetch", "kill", "escort", "discovery", "puzzle"] as const;
export type Shape = (typeof SHAPES)[number];

/**
 * A giver's motive, and each way of acting on it. A lead is the sentence that ties the trouble to the site, `{there}`,
 * and must be true of any terrain. The plea and the outcome must be true whichever lead is taken.
 */
export interface Story {
  titles: readonly string[];
  only?: BaseGenre;
  /** The giver's trade, where the story depends on it. Without one, anyone can give the quest, a cast member too. */
  trade?: string;
  /** The villain's occupation. */
  villain?: string;
  /** Where `{victim}` is, if not in town. */
  captive?: true;
  /** Wordings of the same facts. Each introduces the giver with `{who}`. */
  trouble: readonly string[];
  /** One thing, in the singular. A puzzle quest puts it behind a lock. */
  fetch?: readonly [thing: string, lead: string];
  /** The quarry is `{beast}` if the lead names it, and otherwise the villain. */
  kill?: string;
  /** The occupation "victim" means the giver's own `{kin}`. */
  escort?: readonly [occupation: string, lead: string];
  discovery?: readonly [secret: string, lead: string];
  /** What the giver says when offering it, and when it is done. */
  plea: string;
  outcome: string;
}

export interface Site {
  name: string;
  gate: string;
  inner: string;
  sights: readonly string[];
}

/** What one terrain offers to a quest. */
export interface Kit {
  /** Joins a site to a place of the world: "the ossuary of the Sunless Vaults". */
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
  shapes: readonly Shape[];
  twist: string;
  choices: readonly [string, string];
}
