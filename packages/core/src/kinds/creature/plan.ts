import { Speaker, type Stage } from "../../engine/speaker";
import { drawPerson } from "../../naming/person";
import type { Order, PlanInput } from "../../pipeline/kind";
import { titleCase, wordsOf } from "../../text/words";
import { once, perObject } from "../../util";
import { askedOf, attackIn } from "./asked";
import type { CreatureFields } from "./config";
import { type Attack, creaturesSection, type Strain, type Variant } from "./content";
import { type Identity, identify, type Prepared, VARIANT_SPAN } from "./identity";
import { bringLoot } from "./loot";
import { attacksOf, completed, experienceOf, statsOf, tacticsOf } from "./numbers";
import { type FightingRole, REACHES } from "./options";
import { suits, wildPlaces } from "./range";
import type { Creature } from "./result";

export interface Plan extends Identity {
  prepared: Prepared;
  creature: Omit<Creature, "id" | "kind" | "name" | "phases" | "description" | "lore">;
  /** One that a person gave. */
  givenName: string | undefined;
  /** Its name without a strain. */
  baseName: string;
  strain: Strain | undefined;
  stage: Stage;
  /** Where in the cast it is met first. */
  placeId: string | undefined;
}

const MOST_PLACES = 8;
const ATTACK_COUNTS = { minion: 1, normal: 2, elite: 2, boss: 3 };

export function prepare({ config, world, reading, setting }: Order<CreatureFields>): Prepared {
  const bestiary = world.content.of(creaturesSection);
  const isAllowed = perObject(
    ({ family: { id, drop }, name, look, lore, attacks, phases }: Variant) =>
      !world.banned?.firstIn({ noun: wordsOf(id), drop, name, look, lore, attacks, phases }),
  );
  const theirs = { faction: setting?.factions, notable: setting?.people, event: setting?.events };
  const known = Object.entries(theirs).flatMap(([role, list]) => (list?.length ? role : []));
  return { config, world, bestiary, known, asked: reading && askedOf(reading, bestiary), isAllowed };
}

/** What is true of it, and the names that its lines may use. */
function stageOf(
  { world, bestiary, known }: Prepared,
  identity: Identity,
  input: PlanInput<Creature>,
  size: string,
  habitat: string,
): Stage {
  const { tier, level, familyId, family, body, asked } = identity;
  const { draws, ledger } = input;
  const pick = (role: string, among: readonly { name: string }[]) =>
    once(() => {
      const names = among.map(({ name }) => name);
      return ledger.settle(role, draws.stream(role).pick(names), names);
    });
  const lists = { faction: world.factions, notable: world.people, event: world.events };
  const noun = wordsOf(familyId);
  return {
    grammar: bestiary.grammar,
    ledger,
    facts: {
      family: family?.id,
      body: body.id,
      nature: body.nature,
      tier,
      size,
      habitat,
      band: level < 8 ? "low" : level < 20 ? "middle" : "high",
      known,
    },
    slots: {
      noun,
      subject: asked?.subject ?? noun,
      town: pick("town", world.towns),
      surname: once(() => drawPerson(draws.stream("surname"), { world, gender: "neutral" }).family),
      ...Object.fromEntries(Object.entries(lists).map(([role, list]) => [role, pick(role, list)])),
    },
    mention: () => "",
    banned: world.banned,
  };
}

/** The second of a variant has a strain, as has one far above its usual level, or one whose look is rerolled. */
function strainOf(
  { bestiary }: Prepared,
  { variant, level, tier }: Identity,
  input: PlanInput<Creature>,
  stage: Stage,
  name: string,
) {
  const { ledger, fixed, before, draws, isTaken } = input;
  const deck = bestiary.strains.deckFor(stage.facts);
  const isOutgrown = variant !== undefined && level >= variant.from_level + VARIANT_SPAN;
  const isRerolled = before !== undefined && ledger.earlier?.told?.variant === variant?.id;
  const isDue = fixed.name === undefined && (isRerolled || (tier !== "boss" && (isOutgrown || isTaken(name))));
  const kept = ledger.kept("strain", bestiary.strains.storylets);
  const strain = kept ?? (isDue ? deck.spread(draws.stream("strain")) : undefined);
  return strain && ledger.tell("strain", strain);
}

function attackList(
  { bestiary, world }: Prepared,
  { tier, variant, body, asked }: Identity,
  role: FightingRole,
): Attack[] {
  const own = variant ? variant.attacks : asked?.calling?.attacks;
  const reach = own && (role === "archer" || role === "caster") ? "ranged" : "melee";
  const reachOf = (name: string): Attack["reach"] => {
    const words = name.toLowerCase().split(" ");
    return REACHES.find((one) => bestiary.data.reach_words?.[one]?.some((word) => words.includes(word))) ?? reach;
  };
  const list = (own ?? body.attacks).slice(0, ATTACK_COUNTS[tier]).map(
    (attack, i, { length }): Attack => ({
      ...(typeof attack === "string" ? { name: attack, reach: reachOf(attack) } : attack),
      element: i > 0 || length === 1 ? variant?.element : undefined,
    }),
  );
  const theirs = asked && attackIn(asked, bestiary, world.vocabulary);
  return theirs ? [...list.slice(0, -1), theirs] : list;
}

export function plan(prepared: Prepared, input: PlanInput<Creature>): Plan {
  const { config, world } = prepared;
  const { draws, fixed, cast } = input;
  const { vocabulary } = world;
  const identity = identify(prepared, input);
  const { tier, level, home, wanted, asked, familyId, family, variant, body } = identity;

  const unlisted: readonly string[] = prepared.bestiary.data.unlisted_habitats ?? [];
  const native = (variant?.habitats ?? family?.habitats ?? body.habitats ?? []).filter(
    (one: string) => !unlisted.includes(one) || wanted?.includes(one),
  );
  const shared = native.filter((one) => wanted?.includes(one) ?? true);
  const habitat = draws.stream("habitats").pick(shared.length > 0 ? shared : wanted?.length ? wanted : ["forest"]);
  const size = fixed.size ?? config.size ?? asked?.size ?? variant?.size ?? family?.size ?? body.size ?? "medium";
  const stage = stageOf(prepared, identity, input, size, habitat);
  const baseName = variant?.name ?? titleCase(asked?.subject ?? wordsOf(familyId));
  const strain = strainOf(prepared, identity, input, stage, baseName);
  const habitats = fixed.habitats ?? [...new Set([habitat, ...(strain?.when?.habitat ? [] : native)])];

  const usualRole = variant?.role ?? asked?.calling?.role ?? family?.role ?? "brute";
  const isUnarmed = !variant && !asked?.calling && (usualRole === "archer" || usualRole === "caster");
  const role = (fixed.tactics?.role ?? (isUnarmed ? "skirmisher" : usualRole)) as FightingRole;
  const stats =
    completed(fixed, vocabulary) ?? fixed.stats ?? statsOf(level, tier, role, body, vocabulary, draws.stream("stats"));
  // Of a weakness and a resistance to one thing, the more particular holds.
  const layers = [body, family, variant, strain];
  const all = (trait: "senses" | "weaknesses" | "resistances", undone?: typeof trait): string[] => [
    ...layers.reduce((held, one) => {
      for (const gone of (undone && one?.[undone]) ?? []) held.delete(gone);
      for (const added of one?.[trait] ?? []) held.add(added);
      return held;
    }, new Set<string>()),
  ];
  const places = [...new Set([...(home ? [home] : []), ...wildPlaces(cast)])].filter((place) =>
    suits(place, level, habitats),
  );
  const place_ids = fixed.place_ids ?? places.slice(0, tier === "boss" ? 1 : MOST_PLACES).map(({ id }) => id);
  const lootStage = { ...stage, slots: { ...stage.slots, base: titleCase(wordsOf(familyId)) } };
  const creature = {
    family: familyId,
    body: body.id,
    size,
    level,
    tier,
    habitats,
    stats,
    attacks: attacksOf(stats, attackList(prepared, identity, role), vocabulary),
    senses: variant?.senses ?? all("senses"),
    weaknesses: all("weaknesses", "resistances").filter((one) => one !== variant?.element),
    resistances: all("resistances", "weaknesses"),
    tactics: tacticsOf(role, tier, body.fearless ?? false),
    experience: experienceOf(level, tier, vocabulary.progression),
    place_ids,
    loot_table_id:
      fixed.loot_table_id ??
      bringLoot(prepared, identity, input, new Speaker(lootStage, "loot_table_id"), draws.stream("loot_table_id")),
  };
  const placeId = place_ids.find((id) => cast.nameOf(id));
  return { ...identity, prepared, creature, givenName: fixed.name, baseName, strain, stage, placeId };
}
