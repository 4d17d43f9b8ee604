import type { Deck } from "../../engine/deck";
import { listOf } from "../../engine/storylet";
import { conflict, shown, type Warn } from "../../errors";
import type { Config } from "../../fields/field";
import type { Order } from "../../pipeline/kind";
import { nounSection } from "../../reading/nouns";
import { FACTION_KINDS, type World } from "../../setting/world";
import { BannedWords } from "../../text/banned-words";
import { nearMiss } from "../../text/nearest";
import { tokenOf, withArticle, wordsOf } from "../../text/words";

import { RACES } from "../../vocabulary/lists";
import { deckFor, type Wishes } from "./backstory";
import type { CharacterFields } from "./config";
import { type Backstory, type CharacterContent, callingOf, contentOf, raceOf, roleNamed } from "./content";
import { type SpeechContent, speechSection } from "./dialogue/content";
import {
  ADULT_AGE,
  BACKSTORY_ELEMENTS,
  CAREER_TYPES,
  CHARACTER_TYPES,
  isHostileType,
  known,
  knownOrCustom,
  MOTIVATIONS,
} from "./options";
import { type Brief, briefOf } from "./request/brief";
import { homeIn, withBrief } from "./request/order";

export interface Weighted {
  id: string;
  weight: number;
}

/** What every character of one config shares. */
export interface Prepared {
  config: Config<CharacterFields>;
  world: World;
  content: CharacterContent;
  speech: SpeechContent;
  isLevelSet: boolean;
  /** Who the request's text asks for, and where it says that they live. */
  brief: Brief | undefined;
  home: string | undefined;
  /** The words that lines avoid: the setting's banned ones, and those that would deny the request. */
  avoided: BannedWords | undefined;
  races: readonly (Weighted & { lifespan: number })[];
  roles: readonly Weighted[];
  wishes: Wishes;
  /** The backstories that an adult is dealt. */
  stories: Deck<Backstory>;
  /** The names of the factions of each kind. No list is empty. */
  factions: Readonly<Record<(typeof FACTION_KINDS)[number], readonly string[]>>;
  /** Nor is this, of places far from any town. */
  wilds: readonly string[];
}

/** The pasts that lead to high rank. */
export const GENTLE_BACKGROUNDS: readonly string[] = ["noble", "scholar", "soldier", "merchant"];

export const isHighborn = (type: string, socialClass: string | undefined): boolean =>
  type === "noble" || socialClass === "noble" || socialClass === "royalty";

export function backgroundsFor(
  background: string | undefined,
  type: string,
  socialClass: string | undefined,
): readonly string[] {
  if (background) return [background];
  if (socialClass === "royalty") return ["noble"];
  return isHighborn(type, socialClass) ? GENTLE_BACKGROUNDS : [];
}

function refuseAges({ config, world }: Order<CharacterFields>): void {
  if (!config.age_range) return;
  const [youngest, oldest] = config.age_range;
  const lifespan = config.race ? raceOf(config.race, world).lifespan : Number.POSITIVE_INFINITY;
  if (youngest > lifespan) {
    throw conflict(
      ["age_range", "race"],
      `the race ${shown(config.race)} lives to ${lifespan} at most. Lower the age, or choose a longer-lived race.`,
    );
  }
  if (oldest >= ADULT_AGE) return;
  if (config.occupation !== undefined) {
    throw conflict(
      ["age_range", "occupation"],
      `a child has no career. Allow an age of ${ADULT_AGE} or more, or leave out the occupation.`,
    );
  }
  if (CAREER_TYPES.includes(config.character_type)) {
    throw conflict(
      ["age_range", "character_type"],
      `a child cannot be a ${config.character_type}. Allow an age of ${ADULT_AGE} or more, or use the type npc.`,
    );
  }
  if (config.relationship_types.includes("romantic")) {
    throw conflict(
      ["age_range", "relationship_types"],
      `a child has no romance. Allow an age of ${ADULT_AGE} or more, or leave out romantic.`,
    );
  }
}

function refuseAbilities({ config }: Order<CharacterFields>): void {
  const { magic_schools: schools, ability_types: types } = config;
  if (schools.length > 0 && types.length > 0 && !types.includes("magic")) {
    throw conflict(
      ["magic_schools", "ability_types"],
      "a school needs a spell. Add magic to the types, or leave out the schools.",
    );
  }
  if (config.ability_count_range[1] > 0) return;
  const asked = {
    magic_schools: schools.length > 0,
    ability_types: types.length > 0,
    has_special_abilities: config.has_special_abilities,
  };
  for (const [field, isAsked] of Object.entries(asked)) {
    if (isAsked)
      throw conflict(["ability_count_range", field], `the count allows no abilities. Raise it, or leave out ${field}.`);
  }
}

function refuseGear({ config, world }: Order<CharacterFields>): void {
  const slots = config.equipment_slots.map((slot) => world.vocabulary.like("slots", slot));
  for (const slot of ["weapon", "armor"] as const) {
    const field = `${slot}_preferences` as const;
    if (slots.length > 0 && config[field].length > 0 && !slots.includes(slot)) {
      throw conflict(["equipment_slots", field], `there is no ${slot} slot. Add it, or leave out ${field}.`);
    }
  }
}

function wishesOf({ config, isSet }: Order<CharacterFields>): Wishes {
  const named = config.backstory_elements.filter((element) => known(element, BACKSTORY_ELEMENTS));
  const isRefused = isSet("has_tragic_backstory") && !config.has_tragic_backstory;
  const elements = isRefused ? named.filter((element) => element !== "tragic_loss") : named;
  if (isRefused && config.backstory_elements.join() === "tragic_loss") {
    throw conflict(
      ["has_tragic_backstory", "backstory_elements"],
      "a tragic loss is a tragic backstory. Turn it on, or choose another element.",
    );
  }
  return {
    facts: { stage: "adult", type: knownOrCustom(config.character_type, CHARACTER_TYPES) },
    elements,
    motives: config.motivation_types.filter((motive) => known(motive, MOTIVATIONS)),
    mayBeTragic:
      config.has_tragic_backstory || elements.includes("tragic_loss") || (config.tone === "grim" && !isRefused),
    mustBeTragic: config.has_tragic_backstory,
    tone: config.tone,
    backgrounds: backgroundsFor(config.background, config.character_type, config.social_class),
    isOld: false,
    isHostile: isHostileType(config.character_type),
    isHighborn: isHighborn(config.character_type, config.social_class),
    alignment: config.alignment,
  };
}

/** A job that is asked for brings the type, role, race and background that it needs, where the user has left them open. */
function withJob(
  order: Order<CharacterFields>,
  { jobsByName, data }: CharacterContent,
  warn: Warn,
): Order<CharacterFields> {
  const { config } = order;
  if (config.occupation === undefined) return order;
  const when = jobsByName.get(tokenOf(config.occupation))?.[0]?.when;
  if (!when) {
    const near = nearMiss(
      config.occupation,
      data.jobs.map(({ title }) => title),
    );
    const hint = near ? `. Did you mean "${near}"?` : ", since no pack has such a job.";
    warn(
      near ? "near_miss" : "custom_value",
      "occupation",
      `occupation ${shown(config.occupation)} is taken as a custom value${hint}`,
    );
    return order;
  }
  const needed = (fact: string) => listOf(when[fact])[0] as string | undefined;
  const isTypeChosen = order.isSet("character_type") || order.isDealt("character_type");
  const implied = {
    character_type: isTypeChosen ? config.character_type : (needed("type") as string),
    role: config.role ?? needed("role"),
    race: config.race ?? needed("race"),
    background: config.background ?? needed("background"),
  };
  return { ...order, config: { ...config, ...implied } };
}

/** The setting's and the packs' races, without ours that a pack has left out. */
function racesOf(world: World, { races }: CharacterContent): Prepared["races"] {
  return [...new Set([...world.vocabulary.values("races"), ...races.keys()])]
    .filter((id) => races.has(id) || !known(id, RACES))
    .map((id) => {
      const { weight, lifespan } = raceOf(id, world);
      return { id, weight, lifespan };
    });
}

/** A race that nobody has defined, and whose last word is an animal's, a monster's or a thing's, is most likely wanted as a foe. */
function pointToCreatures(
  { config: { race }, world }: Order<CharacterFields>,
  content: CharacterContent,
  warn: Warn,
): void {
  if (race === undefined || content.races.has(race) || world.vocabulary.like("races", race)) return;
  const words = wordsOf(race);
  const is = world.content.of(nounSection).meanings.get(words.split(" ").at(-1) ?? "")?.noun.is;
  if (is !== "creature" && is !== "thing") return;
  const command = `pcg generate creatures ${shown(withArticle(words))}`;
  warn(
    "is_a_creature",
    "race",
    `A character is a person, with a job and a past. For something to fight, use creatures: ${command}.`,
  );
}

export function prepare(asked: Order<CharacterFields>, warn: Warn): Prepared {
  const content = contentOf(asked.world);
  const brief = asked.reading && briefOf(asked.reading, asked.world.content);
  pointToCreatures(asked, content, warn);
  const employed = withJob(asked, content, warn);
  const order = brief ? withBrief(employed, brief, warn) : employed;
  refuseAges(order);
  refuseAbilities(order);
  refuseGear(order);
  const { world } = order;
  const impliedRole = asked.config.role === undefined ? order.config.role : undefined;
  const config = impliedRole ? { ...order.config, role: roleNamed(content, impliedRole) } : order.config;
  const { vocabulary } = world;
  const wishes = wishesOf(order);
  let stories = deckFor(content, wishes);
  if (stories.cards.length === 0 && wishes.tone) {
    stories = deckFor(content, { ...wishes, tone: undefined });
    warn("not_applied", "tone", `No ${wishes.tone} story has this backstory and motivation, so others are told.`);
  }
  if (stories.cards.length === 0) {
    throw conflict(
      ["backstory_elements", "motivation_types"],
      "the packs have no story for these. Allow other values, or leave fewer stories out of the packs.",
    );
  }
  const { stand_ins } = content.data;
  const denying = brief?.conditions.flatMap(({ avoid }) => avoid) ?? [];
  const namesOf = (things: readonly { name: string; kind: string }[], kind: string): string[] | undefined => {
    const names = things.filter((thing) => thing.kind === kind).map(({ name }) => name);
    return names.length > 0 ? names : undefined;
  };
  const factions = FACTION_KINDS.map((kind) => [kind, namesOf(world.factions, kind) ?? [stand_ins[kind]]]);
  return {
    config,
    world,
    content,
    speech: world.content.of(speechSection),
    isLevelSet: order.isSet("level"),
    brief,
    home: brief && homeIn(brief, world),
    avoided: denying.length > 0 ? new BannedWords([...(world.banned?.words ?? []), ...denying]) : world.banned,
    races: racesOf(world, content),
    roles: vocabulary
      .values("roles")
      .map((id) => ({ id, weight: callingOf(content, vocabulary.like("roles", id)).weight })),
    wishes,
    stories,
    factions: Object.fromEntries(factions),
    wilds: namesOf(world.places, "wilderness") ?? namesOf(world.places, "dungeon") ?? [stand_ins.far],
  };
}
