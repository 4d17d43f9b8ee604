// Chooses what a creature is: its tier, level, home, family and variant.
import type { Tier } from "../../balance/fight";
import { Deck } from "../../engine/deck";
import type { Config } from "../../fields/field";
import type { Member } from "../../pipeline/cast";
import type { PlanInput } from "../../pipeline/kind";
import type { World } from "../../setting/world";
import { tokenOf } from "../../text/words";
import { clamp } from "../../util";
import { type Asked, askedBy } from "./asked";
import type { CreatureFields } from "./config";
import type { Bestiary, Body, Family, Variant } from "./content";
import { levelFor, MAX_LEVEL } from "./numbers";
import { HABITATS } from "./options";
import { habitatsAt, suits, wildPlaces } from "./range";
import type { Creature } from "./result";

export interface Prepared {
  config: Config<CreatureFields>;
  world: World;
  bestiary: Bestiary;
  asked: Asked | undefined;
  /** The sorts of name that the user's own setting has, which a boss's lore then uses. */
  known: readonly string[];
  /** Whether a variant, with what it drops, is free of banned words. */
  isAllowed(variant: Variant): boolean;
}

export interface Identity {
  tier: Tier;
  level: number;
  home: Member<"place"> | undefined;
  /** The habitats that it must have one of. */
  wanted: readonly string[] | undefined;
  asked: Asked | undefined;
  familyId: string;
  /** None for a family of the user's own. */
  family: Family | undefined;
  /** None where no variant is what was asked for. */
  variant: Variant | undefined;
  body: Body;
}

/** The tiers of each ten of a batch. The first is normal, since that is what one asks for with nothing else said. */
const TIER_ROUND: readonly Tier[] = [
  "normal",
  "minion",
  "normal",
  "elite",
  "normal",
  "normal",
  "minion",
  "boss",
  "elite",
  "normal",
];
const USUAL_LEVELS = Array.from({ length: 20 }, (_, i) => i + 1);
/** Where no level is asked for, a family's strongest come some levels after the rest. */
const HEAD_START: Partial<Record<Tier, number>> = { elite: 4, boss: 6 };
const USUAL_SPAN = 8;
/** A variant is at home in this many levels from its first. */
export const VARIANT_SPAN = 14;

/** How many earlier creatures of a batch have a tier that `counts`, so that a deck is dealt without gaps. */
const turnAmong = (position: number, counts: (tier: Tier) => boolean): number =>
  Math.floor(position / TIER_ROUND.length) * TIER_ROUND.filter(counts).length +
  TIER_ROUND.slice(0, position % TIER_ROUND.length).filter(counts).length;

/** A name that a person gave says what it is. One that the rules wrote is told by its story. */
function askedFor({ asked, config, bestiary }: Prepared, { fixed, ledger }: PlanInput<Creature>): Asked | undefined {
  const { earlier } = ledger;
  const given = earlier ? (earlier.details?.given_name as string | undefined) : fixed.name;
  const named = given === undefined ? undefined : askedBy(ledger.settle("given_name", given, []), bestiary);
  const said = named ?? asked;
  const id = fixed.family ?? config.family;
  if (id === undefined || (said && id === (said.family?.id ?? tokenOf(said.noun)))) return said;
  const set = askedBy(id, bestiary);
  return set && { ...set, variant: undefined, ...(said && { isOwn: true, name: said.name, facts: said.facts }) };
}

export function identify(prepared: Prepared, input: PlanInput<Creature>): Identity {
  const { config, bestiary, world, isAllowed } = prepared;
  const { draws, fixed, cast, ledger, wasTold } = input;
  const { position } = draws;
  const asked = askedFor(prepared, input);
  const isGiven = asked?.isOwn || fixed.name !== undefined || fixed.stats !== undefined;
  const setTier = (fixed.tier ?? config.tier ?? asked?.variant?.tier ?? (isGiven ? "normal" : undefined)) as
    | Tier
    | undefined;
  const tier = setTier ?? (TIER_ROUND[position % TIER_ROUND.length] as Tier);
  const setLevel = fixed.level ?? (fixed.stats && levelFor(fixed.stats, tier, world.vocabulary)) ?? config.level;
  const setHabitats = fixed.habitats ?? (config.habitat ? [config.habitat] : undefined);

  // Each wild place has its turn, so that a batch stocks them all. A boss takes no place's turn.
  const suited = wildPlaces(cast).filter((place) =>
    suits(place, setLevel, setHabitats ?? asked?.family?.habitats ?? asked?.body?.habitats),
  );
  const home = fixed.place_ids
    ? cast.get("place", fixed.place_ids[0] ?? "")
    : new Deck(suited).deal(draws.stream("place_ids"), {
        turn: setTier ? position : turnAmong(position, (one) => (one === "boss") === (tier === "boss")),
      });
  const levels = draws.stream("level");
  const known = setLevel ?? (home && clamp((home.level ?? 1) + levels.int(-1, 1), 1, MAX_LEVEL));
  const wanted = setHabitats ?? (home && habitatsAt(home));

  const size = fixed.size ?? config.size ?? asked?.size;
  const family = asked?.family?.id ?? bestiary.data.families.map(({ id }) => id);
  const dealt = (habitat: readonly string[], level = MAX_LEVEL): Variant | undefined => {
    const deck = bestiary.variants
      .deckFor({ family, tier, habitat })
      .where((one) => one.from_level <= level && (size ?? one.size) === one.size && isAllowed(one));
    const random = draws.stream("family");
    const turn = setTier ? position : turnAmong(position, (one) => one === tier);
    return deck.first(random, { turn, fits: ({ id }) => !wasTold("variant", id) }) ?? deck.deal(random, { turn });
  };
  const isStill = (one: Variant | undefined): one is Variant =>
    one?.tier === tier && (asked?.family ?? one.family) === one.family && (size ?? one.size) === one.size;
  const within = asked ? HABITATS : (wanted ?? HABITATS);
  const variant = asked?.isOwn
    ? undefined
    : ([ledger.kept("variant", bestiary.variants.storylets), asked?.variant].find(isStill) ??
      (asked?.variant ? undefined : (dealt(within, known) ?? dealt(within))));
  if (variant) ledger.tell("variant", variant);

  const natives = bestiary.data.families.filter(({ habitats }) => habitats.some((one) => within.includes(one)));
  const kin =
    variant?.family ??
    (asked
      ? asked.family
      : draws.stream("family").deal(natives.length > 0 ? natives : bestiary.data.families, "plain"));
  const from = (variant?.from_level ?? kin?.from_level ?? 1) + (HEAD_START[tier] ?? 0);
  const usual = levels.deal(USUAL_LEVELS, "levels");
  return {
    tier,
    level: known ?? (usual >= from && usual < from + USUAL_SPAN ? usual : Math.min(MAX_LEVEL, from + (usual % 4))),
    home,
    wanted,
    asked,
    familyId: fixed.family ?? config.family ?? kin?.id ?? (tokenOf(asked?.noun ?? "") || "creature"),
    family: kin,
    variant,
    body: bestiary.bodies.get(fixed.body ?? kin?.body ?? "") ?? asked?.body ?? (bestiary.bodies.get("unknown") as Body),
  };
}
