/** What the player does about a story. Main and side quests take any of these shapes. */
export const SHAPES = ["fetch", "kill", "escort", "discovery", "puzzle"] as const;
export type Shape = (typeof SHAPES)[number];

export const isShape = (type: string | undefined): type is Shape => SHAPES.includes(type as Shape);

/** What completes the goal of each shape. */
export const GOAL_CRITERIA: Readonly<Record<string, string>> = {
  fetch: "collect_items",
  kill: "defeat_enemies",
  escort: "escort_safely",
  discovery: "discover_secret",
  puzzle: "solve_puzzle",
};

/** What completes a turn's own obstacle, by its type, and what its `{count}` counts. */
export const OBSTACLE_OF_TYPE = {
  exploration: { criteria: "reach_location", counts: "things" },
  combat: { criteria: "defeat_enemies", counts: "foes" },
  puzzle: { criteria: "solve_puzzle", counts: "parts" },
  social: { criteria: "talk_to_npc", counts: "things" },
  stealth: { criteria: "reach_location", counts: "foes" },
  collection: { criteria: "collect_items", counts: "things" },
  escort: { criteria: "escort_safely", counts: "things" },
  investigation: { criteria: "discover_secret", counts: "things" },
  crafting: { criteria: "craft_item", counts: "things" },
  survival: { criteria: "survive_duration", counts: "minutes" },
} as const;

/** What stands between a player and the goal, in the order in which it is met. */
export const OBSTACLES = ["lead", "permit", "supplies", "gear", "route", "entry", "passage", "key", "watch"] as const;
export type Obstacle = (typeof OBSTACLES)[number];

export const STAGES = [...OBSTACLES, ...SHAPES, "report"] as const;

/** Why someone needs an escort. A visitor is taken in and out again, and the others are brought out. */
export const PLIGHTS = ["hiding", "held", "stranded", "visiting"] as const;
export type Plight = (typeof PLIGHTS)[number];

/** Who is at the site: the story's foes on guard, the same foes searching for a fugitive, only what lives there, or nothing. */
export const DANGERS = ["guarded", "hunted", "wild", "calm"] as const;
export type Danger = (typeof DANGERS)[number];

/** The fact `terrain` for a place of which no pack knows anything. */
export const UNKNOWN_TERRAIN = "other";
