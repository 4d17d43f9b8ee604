import { Deck } from "../../engine/deck";
import { conflict, PcgError, type Warn } from "../../errors";
import type { Config, Range } from "../../fields/field";
import type { Order } from "../../pipeline/kind";
import { nounSection } from "../../reading/nouns";
import type { Faction, Person, World, WorldEvent } from "../../setting/world";
import { listed } from "../../text/words";
import { own } from "../../util";
import { TERRAINS } from "../../vocabulary/lists";
import type { Rarity } from "../../vocabulary/rarities";
import { type Asked, askedOf, contentFor } from "./asked";
import { type QuestFields, questFields } from "./config";
import { type QuestContent, questSection } from "./content";
import { allowedPlots, NO_PLOTS, type PlotDecks } from "./deal";
import { CRITERIA, NONE, OBJECTIVE_TYPES } from "./options";
import type { StepData } from "./pack-shape";
import { briefOf } from "./request/brief";
import { isShape, OBSTACLES, SHAPES, type Shape } from "./structure";

export interface Pace {
  /** How likely such a step is, against an ordinary one. */
  weight: number;
  /** How many enemies, or how many parts of a puzzle. */
  size: number;
}

/** What every quest of one config shares. */
export interface Prepared {
  config: Config<QuestFields>;
  isSet: Order<QuestFields>["isSet"];
  world: World;
  content: QuestContent;
  /** The request that the quests are built on, where there is one. */
  asked?: Asked;
  plots: PlotDecks;
  /** What a left-out location type is drawn from: the packs' terrains, but the sea and the sky only where the world has them. */
  terrains: readonly string[];
  locations: Deck<string>;
  /** The steps that reach each shape's goal. A shape that the config rules out has none. */
  goalSteps: Readonly<Record<Shape, readonly StepData[]>>;
  leadUps: readonly StepData[];
  /** The most objectives that the config's types and criteria can fill. */
  mostSteps: number;
  /** The steps that go back to the giver. */
  reports: readonly StepData[];
  customTypes: readonly string[];
  customCriteria: readonly string[];
  rating: Range;
  duration: Range;
  combat: Pace;
  puzzle: Pace;
  /** The config asks for more than a turn's own steps give. */
  wantsObstacles: boolean;
  tier: Rarity;
  /** Events that people now alive remember. */
  recentEvents: readonly WorldEvent[];
  calamities: readonly string[];
  /** People who could be trusted to hold a fee. */
  notables: readonly Person[];
  /** A name for each kind of faction, whether or not the world has one. */
  powers: Readonly<Record<Faction["kind"], string>>;
}

const RATINGS: Readonly<Record<string, Range>> = {
  trivial: [1, 1],
  easy: [2, 3],
  medium: [4, 5],
  hard: [6, 7],
  legendary: [10, 10],
};
const DURATIONS: Readonly<Record<string, Range>> = { short: [5, 15], medium: [30, 60], long: [120, 240] };
const ORDINARY: Pace = { weight: 1, size: 4 };
const COMBAT: Readonly<Record<string, Pace>> = {
  minimal: { weight: 0.02, size: 2 },
  light: { weight: 0.4, size: 3 },
  heavy: { weight: 3, size: 6 },
  intense: { weight: 8, size: 9 },
};
const PUZZLES: Readonly<Record<string, Pace>> = {
  simple: { weight: 0.4, size: 2 },
  complex: { weight: 2.5, size: 6 },
  expert: { weight: 5, size: 8 },
};
const FIGHTS = ["combat", "survival"];
const OFF_LAND = ["underwater", "sky"];
const MOST_CALM_STEPS = 3;
const MOST_CALM_MINUTES = 60;
const LIVING_MEMORY = 25;
const CALAMITIES = ["war", "disaster", "uprising"];
const LISTS_WITH_NONE = ["objective_types", "npc_roles", "reward_types", "prerequisite_types"] as const;

/** An empty list allows anything. */
export const allows = (list: readonly string[], value: string): boolean => list.length === 0 || list.includes(value);
const unknownIn = (list: readonly string[], known: readonly string[]): string[] =>
  list.filter((value) => value !== NONE && !known.includes(value));

/** A number beats a label, but where the two overlap, both hold. */
function boundsOf(
  { config, isSet }: Order<QuestFields>,
  label: "difficulty" | "quest_length",
  range: "difficulty_rating_range" | "duration_range",
  table: Readonly<Record<string, Range>>,
): Range {
  const isChosen = isSet(label) || config[label] !== questFields[label].default;
  const named = isChosen || !isSet(range) ? own(table, config[label]) : undefined;
  if (!named || (isChosen && !isSet(range))) return named ?? config[range];
  const [low, high] = [Math.max(named[0], config[range][0]), Math.min(named[1], config[range][1])];
  return low <= high ? [low, high] : config[range];
}

function refuseEmptyLists({ config, isSet }: Order<QuestFields>, warn: Warn): void {
  for (const field of LISTS_WITH_NONE) {
    if (config[field].includes(NONE) && config[field].length > 1) {
      const message = `${field} holds none beside other values. Give either none alone, or the others.`;
      throw new PcgError("conflict", message, { fields: [field] });
    }
  }
  const needs = (
    list: (typeof LISTS_WITH_NONE)[number],
    field: keyof QuestFields,
    isMissing: boolean,
    what: string,
  ): void => {
    if (isMissing && isSet(field) && config[field] !== false)
      throw conflict([list, field], `${list} leaves the quest without ${what}. Change it, or leave ${field} out.`);
  };
  const [noSteps, noNpcs] = [config.objective_types.includes(NONE), config.npc_roles.includes(NONE)];
  needs("objective_types", "objective_count_range", noSteps, "objectives");
  needs("objective_types", "completion_criteria_preferences", noSteps, "objectives");
  needs("objective_types", "stealth_elements", !allows(config.objective_types, "stealth"), "a stealth step");
  needs("npc_roles", "npc_count_range", noNpcs, "NPCs");
  needs("npc_roles", "npc_relationship_types", noNpcs, "NPCs");
  needs("reward_types", "gold_reward_range", !allows(config.reward_types, "gold"), "money");
  needs("reward_types", "item_reward_preferences", !allows(config.reward_types, "item"), "an item");

  const idle = (field: keyof QuestFields, isIdle: boolean, reason: string): void => {
    if (isIdle && isSet(field)) warn("no_effect", field, `${field} has no effect, since ${reason}.`);
  };
  idle("experience_multiplier", !allows(config.reward_types, "experience"), "reward_types leaves out experience");
  idle("dialogue_style", noNpcs, "npc_roles is none");
  idle("combat_intensity", !allows(config.objective_types, "combat"), "objective_types leaves out combat");
  idle("puzzle_complexity", !allows(config.objective_types, "puzzle"), "objective_types leaves out puzzle");
  idle(
    "chain_chance",
    !allows(config.prerequisite_types, "quest_completion"),
    "prerequisite_types leaves out quest_completion",
  );
}

/** The usual steps to a shape's goal among `methods`, or failing those the spare ones. */
export function goalsAmong(methods: readonly StepData[], shape: Shape): StepData[] {
  const all = methods.filter((method) => method.stage === shape);
  const usual = all.filter((method) => !method.spare);
  return usual.length > 0 ? usual : all;
}

type AllowedSteps = Pick<
  Prepared,
  "goalSteps" | "leadUps" | "mostSteps" | "reports" | "customTypes" | "customCriteria"
>;

function allowedSteps({ config, isSet }: Order<QuestFields>, content: QuestContent, asked?: Asked): AllowedSteps {
  const { quest_type, completion_criteria_preferences: criteria, objective_count_range: count } = config;
  const types = config.objective_types.filter((type) => type !== NONE);
  const customTypes = unknownIn(types, OBJECTIVE_TYPES);
  const customCriteria = unknownIn(criteria, CRITERIA);
  const noNpcs = config.npc_roles.includes(NONE);
  const limits = (...fields: (keyof QuestFields)[]): string[] =>
    fields.filter((field) => (field === "npc_roles" ? noNpcs : isSet(field)));

  const isPeaceful = asked?.brief.isPeaceful;
  const methods = content.steps.filter(
    (method) =>
      method !== asked?.method &&
      !(isPeaceful && FIGHTS.includes(method.type) && !types.includes(method.type)) &&
      (method.type === "custom" ? customTypes.length > 0 : allows(types, method.type)) &&
      !(noNpcs && (method.person || method.stage === "escort" || method.stage === "report")),
  );
  const isWanted = (shape: Shape): boolean => !isShape(quest_type) || shape === quest_type;
  const goals = Object.fromEntries(SHAPES.map((shape) => [shape, isWanted(shape) ? goalsAmong(methods, shape) : []]));
  if (SHAPES.every((shape) => goals[shape]?.length === 0)) {
    const endings = content.steps.filter((method) => method.stage === quest_type && method.type !== "custom");
    const reason =
      noNpcs && (quest_type === "escort" || endings.length === 0)
        ? "the goal needs an NPC. Allow NPCs, or change the other."
        : `the goal of such a quest is a step of type ${listed([...new Set(endings.map((method) => method.type))], "or")}. Allow one of those.`;
    throw conflict(
      limits(...(isShape(quest_type) ? ["quest_type" as const] : []), "objective_types", "npc_roles"),
      reason,
    );
  }

  const meetsCriteria = (method: StepData): boolean => customCriteria.length > 0 || allows(criteria, method.criteria);
  const leadUps = methods.filter(
    (method) => (OBSTACLES as readonly string[]).includes(method.stage) && meetsCriteria(method),
  );
  const narrowing = limits("objective_types", "completion_criteria_preferences", "npc_roles");
  if (criteria.length > 0 && leadUps.length === 0)
    throw conflict(narrowing, "no step that is allowed is completed in such a way. Allow more types or criteria.");
  const mostSteps = new Set(leadUps.map((method) => method.stage)).size + 1;
  if (count && count[0] > mostSteps)
    throw conflict(
      ["objective_count_range", ...narrowing],
      `such steps fill at most ${mostSteps} objectives. Lower the count, or allow more sorts of step.`,
    );
  if (config.stealth_elements && count?.[1] === 1)
    throw conflict(
      ["stealth_elements", "objective_count_range"],
      "a stealth step comes before the goal. Allow two objectives.",
    );
  if (config.stealth_elements && !leadUps.some((method) => method.type === "stealth"))
    throw conflict(
      ["stealth_elements", "completion_criteria_preferences"],
      "no stealth step is completed in such a way. Add reach_location.",
    );
  const reports = methods.filter((method) => method.stage === "report" && allows(criteria, method.criteria));
  return { goalSteps: goals as Record<Shape, StepData[]>, leadUps, mostSteps, reports, customTypes, customCriteria };
}

export function prepare(order: Order<QuestFields>, warn: Warn): Prepared {
  const { config, isSet, world } = order;
  const packs = world.content.of(questSection);
  const brief = order.reading && briefOf(order.reading, packs, world.content.of(nounSection));
  const asked = brief && askedOf(brief, packs, world, config.tone);
  const content = asked ? contentFor(asked, packs) : packs;
  refuseEmptyLists(order, warn);
  const methods = allowedSteps(order, content, asked);
  const known = content.kits.size > 0 ? [...content.kits.keys()] : TERRAINS;
  const present = known.filter((kind) => !OFF_LAND.includes(kind) || world.places.some((place) => place.kind === kind));
  const terrains = present.length > 0 ? present : known;
  const duration = boundsOf(order, "quest_length", "duration_range", DURATIONS);
  const [combat, puzzle] = [
    own(COMBAT, config.combat_intensity) ?? ORDINARY,
    own(PUZZLES, config.puzzle_complexity) ?? ORDINARY,
  ];
  const wantsObstacles =
    config.stealth_elements ||
    config.environmental_hazards ||
    config.time_pressure ||
    config.objective_types.length + config.completion_criteria_preferences.length > 0 ||
    (config.objective_count_range?.[0] ?? 0) > MOST_CALM_STEPS ||
    duration[1] > MOST_CALM_MINUTES ||
    Math.max(combat.weight, puzzle.weight) > 1;
  const plots = asked
    ? NO_PLOTS
    : allowedPlots(order, content, { terrains, goalSteps: methods.goalSteps, wantsObstacles }, warn);
  const { vocabulary, events, factions } = world;
  const recent = events.filter((event) => event.yearsAgo <= LIVING_MEMORY);
  const calamities = recent.filter(({ kind }) => kind && CALAMITIES.includes(kind)).map(({ name }) => name);
  const honest = world.people.filter(({ faction }) => faction?.kind !== "criminal");
  const powers = { ...content.words.powers };
  for (const faction of [...factions].reverse()) powers[faction.kind] = faction.name;
  const rare = vocabulary.rarityLike("rare");
  const builtin = config.reward_tier as Rarity["like"];
  const tier =
    vocabulary.rarity(config.reward_tier) ??
    (questFields.reward_tier.options?.includes(builtin)
      ? vocabulary.rarityLike(builtin)
      : { ...rare, id: config.reward_tier });
  return {
    config,
    isSet,
    world,
    content,
    asked,
    plots,
    locations: new Deck(config.specific_locations),
    terrains,
    ...methods,
    rating: boundsOf(order, "difficulty", "difficulty_rating_range", RATINGS),
    duration,
    combat,
    puzzle,
    wantsObstacles,
    tier,
    recentEvents: recent.length > 0 ? recent : events,
    calamities: calamities.length > 0 ? calamities : [content.words.calamity],
    notables: honest.length > 0 ? honest : world.people,
    powers,
  };
}
