import { fighterOf, type Tier } from "../../balance/fight";
import type { Random } from "../../engine/random";
import type { Facts } from "../../engine/storylet";
import type { Config } from "../../fields/field";
import type { Cast, Member } from "../../pipeline/cast";
import type { Order, PlanInput } from "../../pipeline/kind";
import type { World } from "../../setting/world";
import { clamp, perObject } from "../../util";
import { TONES } from "../../vocabulary/tones";
import type { CreatureFields } from "./config";
import { type Bestiary, creaturesSection, type Family, type Strain } from "./content";
import { attacksOf, experienceOf, statsOf, tacticsOf } from "./numbers";
import { CREATURE_SIZES, type FightingRole, HABITATS } from "./options";
import type { Creature } from "./result";

export interface Prepared {
  config: Config<CreatureFields>;
  world: World;
  bestiary: Bestiary;
}

export interface Plan {
  prepared: Prepared;
  creature: Omit<Creature, "id" | "kind" | "name" | "phases" | "description" | "lore"> & { name?: string };
  facts: Facts;
  /** None for a family of the user's own. */
  family?: Family;
  strain?: Strain;
}

const TIER_DECK: readonly Tier[] = [
  "normal",
  "normal",
  "normal",
  "normal",
  "normal",
  "minion",
  "minion",
  "elite",
  "elite",
  "boss",
];
const USUAL_LEVELS = Array.from({ length: 20 }, (_, i) => i + 1);
/** How far from its own level a creature is still met. */
const LEVEL_REACH = 3;
const MOST_PLACES = 4;

export const prepare = ({ config, world }: Order<CreatureFields>): Prepared => ({
  config,
  world,
  bestiary: world.content.of(creaturesSection),
});

const wildPlaces = perObject((cast: Cast) =>
  cast.all("place").filter(({ type }) => type === "wilds" || type === "ruin" || type === "cave"),
);

const habitatsAt = ({ type, biome = "" }: Member<"place">): string[] => [
  biome,
  ...(type === "cave" ? ["cave", "mine"] : type === "ruin" ? ["crypt", "fortress"] : []),
];

/** In a world, each wild place has its turn, so that a batch stocks them all. */
function homeOf(
  { config, bestiary }: Prepared,
  { fixed, cast }: PlanInput<Creature>,
  random: Random,
): Member<"place"> | undefined {
  const level = fixed.level ?? config.level;
  const family = bestiary.data.families.find(({ id }) => id === (fixed.family ?? config.family));
  const wanted: readonly string[] | undefined =
    fixed.habitats ?? (config.habitat ? [config.habitat] : family?.habitats);
  const suited = wildPlaces(cast).filter(
    (place) =>
      Math.abs((place.level ?? 1) - (level ?? place.level ?? 1)) <= LEVEL_REACH &&
      (!wanted || habitatsAt(place).some((one) => wanted.includes(one))),
  );
  return suited.length > 0 ? random.deal(suited, "places") : undefined;
}

export function plan(prepared: Prepared, input: PlanInput<Creature>): Plan {
  const { config, world, bestiary } = prepared;
  const { draws, fixed, cast, ledger } = input;
  const { vocabulary } = world;
  const home = fixed.place_ids
    ? cast.get("place", fixed.place_ids[0] ?? "")
    : homeOf(prepared, input, draws.stream("place_ids"));
  const levels = draws.stream("level");
  const level =
    fixed.level ??
    config.level ??
    (home ? clamp((home.level ?? 1) + levels.int(-1, 1), 1, 100) : levels.deal(USUAL_LEVELS, "levels"));
  const tier = (fixed.tier ?? config.tier ?? draws.stream("tier").deal(TIER_DECK, "tiers")) as Tier;
  const tone = config.tone ?? TONES;

  const wanted: readonly string[] | undefined =
    fixed.habitats ?? (config.habitat ? [config.habitat] : home && habitatsAt(home));
  const asked = fixed.family ?? config.family;
  const dealt = (habitat: readonly string[]): Family | undefined =>
    bestiary.families
      .deckFor({ habitat, tier, tone })
      .deal(draws.stream("family"), { fits: ({ from_level = 1 }) => from_level <= level });
  const family = asked
    ? bestiary.data.families.find(({ id }) => id === asked)
    : ((wanted && dealt(wanted)) ?? dealt(HABITATS));
  const native = family?.habitats.filter((one) => wanted?.includes(one) ?? true) ?? [];
  const habitat = draws
    .stream("habitats")
    .pick<string>(native.length > 0 ? native : wanted?.length ? wanted : ["forest"]);
  const body = bestiary.data.bodies.find(({ id }) => id === (fixed.body ?? family?.body));
  const role = (fixed.tactics?.role ?? family?.role ?? "brute") as FightingRole;
  const grown = CREATURE_SIZES.indexOf(family?.size ?? "medium") + Number(tier === "boss" && body?.id !== "person");
  const size = fixed.size ?? config.size ?? CREATURE_SIZES[grown] ?? "huge";
  const band = level < 8 ? "low" : level < 20 ? "middle" : "high";
  const known = { family: family?.id, body: body?.id, tier, role, size, habitat, band, tone };
  const strain = ledger.choose("strain", bestiary.strains.deckFor(known), draws.stream("strain"));

  const stats = fixed.stats ?? statsOf(level, tier, role, body, vocabulary, draws.stream("stats"));
  const specials = draws
    .stream("attacks")
    .sample(family?.specials ?? [{ name: "Heavy Blow" }], tier === "minion" ? 0 : tier === "boss" ? 2 : 1);
  const all = (trait: "senses" | "weaknesses" | "resistances"): string[] => [
    ...new Set([body, family, strain].flatMap((one) => one?.[trait] ?? [])),
  ];
  const [weaknesses, resistances] = [all("weaknesses"), all("resistances")];
  const habitats = fixed.habitats ?? [
    ...new Set([habitat, ...(strain?.when?.habitat ? [] : (family?.habitats ?? []))]),
  ];
  const others = wildPlaces(cast).filter(
    (place) =>
      place !== home &&
      Math.abs((place.level ?? 1) - level) <= LEVEL_REACH &&
      habitatsAt(place).some((one) => habitats.includes(one)),
  );
  const isAtHome = home && habitatsAt(home).some((one) => habitats.includes(one));
  const creature = {
    family: asked ?? family?.id ?? "beast",
    body: body?.id ?? "beast",
    size,
    level,
    tier,
    habitats,
    stats,
    attacks: attacksOf(
      fighterOf({ level, stats }, vocabulary),
      family?.attack ?? body?.attack ?? { name: "Strike" },
      specials.map((special) => ({ ...special, element: special.element ?? strain?.element })),
    ),
    senses: all("senses"),
    // A strain that has grown used to its family's weakness has neither.
    weaknesses: weaknesses.filter((one) => !resistances.includes(one)),
    resistances: resistances.filter((one) => !weaknesses.includes(one)),
    tactics: tacticsOf(role, tier, body?.fearless ?? false),
    experience: experienceOf(level, tier, vocabulary.progression),
    place_ids: [...(isAtHome ? [home] : []), ...others].slice(0, tier === "boss" ? 1 : MOST_PLACES).map(({ id }) => id),
    ...fixed,
  };
  return {
    prepared,
    creature,
    facts: { ...known, strain: strain?.id, placed: cast.nameOf(creature.place_ids[0] ?? "") !== undefined },
    family,
    strain,
  };
}
