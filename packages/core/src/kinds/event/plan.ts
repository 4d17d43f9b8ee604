import type { Random } from "../../engine/random";
import type { Facts } from "../../engine/storylet";
import { conflict } from "../../errors";
import type { Config } from "../../fields/field";
import { isSettlement } from "../../geography/lists";
import type { Cast } from "../../pipeline/cast";
import type { Order, PlanInput } from "../../pipeline/kind";
import type { World } from "../../setting/world";
import { nameIn } from "../../text/mentions";
import { TONES } from "../../vocabulary/tones";
import { allows } from "../place/ground";
import { patternName } from "../place/name";
import type { EventFields } from "./config";
import { type EventStory, type Events, eventsSection } from "./content";
import type { HistoricalEvent } from "./result";

export interface Prepared {
  config: Config<EventFields>;
  world: World;
  events: Events;
  /** Those that can be told with no earlier event. */
  stories: readonly EventStory[];
}

export interface Plan {
  prepared: Prepared;
  cast: Cast;
  event: Omit<HistoricalEvent, "id" | "kind" | "name" | "description" | "legacy"> & { name?: string };
  /** What the story calls its place and its sides. Without a cast, they are the setting's. */
  names: Record<"place" | "first" | "second" | "cause_place", string>;
  facts: Facts;
  story?: EventStory;
}

/** These would contradict a map: its towns stand, and its borders are where they are. */
const CHANGES_THE_MAP: readonly string[] = ["ruin", "conquest", "unrest"];

export function prepare({ config, world }: Order<EventFields>): Prepared {
  const events = world.content.of(eventsSection);
  const stories = events.data.stories.filter(
    (story) =>
      story.type === (config.event_type ?? story.type) &&
      allows(story, "cause", "none") &&
      !story.when?.cause_type &&
      (!config.tone || allows(story, "tone", config.tone)),
  );
  if (stories.length === 0)
    throw conflict(["event_type", "genre"], `its packs have no ${config.event_type} to tell. Choose another type.`);
  return { config, world, events, stories };
}

function usualYears({ data: { years_ago } }: Events, story: EventStory | undefined): [number, number] {
  const { ruin, war, grudge } = years_ago;
  if (story?.outcome === "ruin" || story?.outcome === "refuge") return [ruin.from, ruin.to];
  return [Math.min(grudge.from, war.from), Math.max(grudge.to, war.to)];
}

export function plan(prepared: Prepared, { draws, fixed, cast }: PlanInput<HistoricalEvent>): Plan {
  const { config, world, events } = prepared;
  const random = draws.stream("place_id");
  const place = fixed.place_id
    ? cast.get("place", fixed.place_id)
    : cast.near("place", 1, random, ({ type }) => isSettlement(type), 100);
  const suits = (story: EventStory): boolean =>
    story.type === (fixed.type ?? story.type) &&
    (!place ||
      (!CHANGES_THE_MAP.includes(story.outcome) &&
        allows(story, "site", place.site ?? "") &&
        allows(story, "biome", place.biome ?? "")));
  const open = prepared.stories.filter(suits);
  const drawn = fixed.subtype
    ? undefined
    : draws.stream("subtype").deal(open.length > 0 ? open : prepared.stories, "stories");
  const story =
    events.data.stories.find(({ id }) => id === fixed.subtype) ??
    (drawn?.type === (fixed.type ?? drawn?.type) ? drawn : undefined);

  const sides = draws.stream("faction_ids");
  const holder = cast.get("faction", place?.faction_id ?? "");
  const others = holder?.relations ?? [];
  const {
    faction_ids = holder ? [holder.id, ...sides.sample(others, 1).map(({ faction_id }) => faction_id)] : [],
    cause_ids = [],
  } = fixed;
  const [first, second] = faction_ids.map((id) => cast.get("faction", id));
  const cause = cast.get("event", cause_ids[0] ?? "");
  const [town, elsewhere = town] = random.sample(world.towns, 2);
  const powers = world.factions.toSorted((a, b) => Number(b.kind === "government") - Number(a.kind === "government"));
  const rest = powers.filter(({ name }) => name !== nameIn(first?.name ?? powers[0]?.name ?? "", "inline"));
  const inline = (name: string | undefined): string => nameIn(name ?? "", "inline");
  const type = fixed.type ?? story?.type ?? "other";
  const event = {
    world_id: place?.world_id,
    years_ago: draws.stream("years_ago").int(...(config.years_ago_range ?? usualYears(events, story))),
    place_id: place?.id,
    outcome: story?.outcome,
    ...fixed,
    type,
    subtype: fixed.subtype ?? story?.id ?? type,
    faction_ids,
    cause_ids,
  };
  return {
    prepared,
    cast,
    event,
    story,
    names: {
      place: inline(place?.name ?? town?.name),
      first: inline(first?.name ?? powers[0]?.name),
      second: inline(second?.name ?? sides.pick(rest.length > 0 ? rest : powers).name),
      cause_place: inline(cast.nameOf(cause?.place_id ?? "") ?? elsewhere?.name),
    },
    facts: {
      type,
      outcome: event.outcome,
      site: place?.site,
      biome: place?.biome,
      cause: cause?.outcome ?? "none",
      cause_type: cause?.type,
      first: first?.type ?? "none",
      second: second?.type ?? "none",
      tone: config.tone ?? TONES,
    },
  };
}

/** Names run out where one place has many such events. */
const TRIES_FOR_A_FIRST = 30;
const TRIES_FOR_A_SHORT_NAME = 18;
const ORDINALS = ["Second", "Third", "Fourth", "Fifth", "Last", "Old", "Great", "Lesser"];

export function name(
  { prepared, event, facts, story, names }: Plan,
  random: Random,
  retry: number,
): { name: string } | undefined {
  const stage = { grammar: prepared.events.grammar, facts, slots: names };
  const drawn = event.name ?? patternName(story?.name ?? "The Troubles at {place}", stage, prepared.world, random);
  if (!drawn) return undefined;
  // A ruin got its name afterwards, and "the Sack of the Tombs of Var" is a mouthful. Most stories have another.
  const isAwkward =
    (event.outcome === "ruin" && drawn.includes(names.place.replace(/^the /, ""))) || / (of|at) .* of /.test(drawn);
  if (isAwkward && !event.name && retry < TRIES_FOR_A_SHORT_NAME) return undefined;
  if (retry < TRIES_FOR_A_FIRST) return { name: drawn };
  const isPlaced = drawn.includes(names.place.replace(/^the /, ""));
  const placed = isPlaced ? drawn : `${drawn} at ${names.place}`;
  return {
    name: !isPlaced && random.chance(0.7) ? placed : `The ${random.pick(ORDINALS)} ${placed.replace(/^The /, "")}`,
  };
}
