import type { Grammar } from "../../engine/grammar";
import { Ledger } from "../../engine/ledger";
import type { Random } from "../../engine/random";
import { type Slots, Speaker } from "../../engine/speaker";
import type { Facts, Text } from "../../engine/storylet";
import { COAST_SITES, isSettlement, type Site } from "../../geography/lists";
import { culturesOf, isOffensive } from "../../naming/content";
import type { LandKind } from "../../naming/lists";
import { join } from "../../naming/word";
import type { World } from "../../setting/world";
import { nameIn } from "../../text/mentions";
import { capitalise, labelOf } from "../../text/words";
import type { Plan } from "./plan";

/** After this many tries a name need not mean its ground, and then it may take "Upper" or "Little". */
const TRIES_FOR_MEANING = 6;
const TRIES_FOR_PLAIN = 24;
const TRIES_FOR_A_TITLE = 80;
const TRIES_FOR_ENGLISH = 200;
const LONGEST_WORD = 12;
/** "Ashhaven", "Gullley", "Fenfen", and one word twice. */
const STUMBLES = /hh|ww|(\p{L})\1\1|(\p{L}{3,})\2|\b(\p{L}{4,})\b.*\b\3|\b(\p{L}+) \4\b/iu;

/** A name from a pack's patterns. Nothing where it reads badly. */
export function patternName(
  text: Text,
  stage: { grammar: Grammar; facts: Facts; slots: Slots },
  world: World,
  random: Random,
): string | undefined {
  const speaker = new Speaker({ ...stage, ledger: new Ledger(), mention: () => "" }, "name");
  // "The {place} Fire" at the Tire Plant.
  const name = speaker.tell(text, random)?.replace(/^The the /, "The ");
  // A place's name may be the user's own, and is never judged.
  const given = stage.slots.place ?? stage.slots.seat;
  const ours = typeof given === "string" && given ? name?.replace(given.replace(/^the /, ""), "it") : name;
  if (!name || !ours || /\bthe the\b/i.test(name)) return undefined;
  return STUMBLES.test(ours) || isOffensive(ours, world) ? undefined : capitalise(name);
}

const OF_THE_SEA = ["bay", "harbor", "haven", "headland", "mouth", "port", "shore"];

/** A word of a culture's tongue, from a root with one of these meanings where it has any. */
export function wordIn(
  world: World,
  culture: string | undefined,
  ending: LandKind,
  meanings: readonly string[],
  random: Random,
  isInland = false,
): string | undefined {
  const tongue = culture === undefined ? undefined : culturesOf(world).named(culture, world.vocabulary);
  if (!tongue) return undefined;
  const apt = tongue.roots.filter(({ gloss }) => meanings.includes(gloss));
  const all = tongue.list(ending);
  const dry = isInland ? all.filter(({ gloss }) => !OF_THE_SEA.includes(gloss)) : [];
  const word = join(tongue, [
    random.pick(apt.length > 0 ? apt : tongue.roots),
    random.pick(dry.length > 0 ? dry : all),
  ]);
  return word && word.letters <= LONGEST_WORD && !tongue.isSample(word.text) ? word.text : "";
}

export function name(
  { prepared, place, facts, sort, cast }: Plan,
  random: Random,
  retry: number,
): { name: string } | undefined {
  if (place.name !== undefined) return { name: place.name };
  const { world, places } = prepared;
  const { grammar } = places;
  const culture = place.culture ?? (retry > TRIES_FOR_ENGLISH ? random.pick(culturesOf(world).ids) : undefined);
  const meanings = retry < TRIES_FOR_MEANING ? (sort?.meanings ?? []) : [];
  const word = wordIn(
    world,
    culture,
    sort?.ending ?? "town",
    meanings,
    random,
    !COAST_SITES.includes(place.site as Site),
  );
  if (word === "") return undefined;
  const parent = place.parent_id && cast.nameOf(place.parent_id);
  const slots = {
    stem: word ?? (() => patternName(grammar.part("plain_stem") ?? "", stage, world, random) ?? "the the"),
    parent: nameIn(parent || "", "inline"),
    sort: labelOf(place.subtype),
  };
  const stage = { grammar, facts: { ...facts, parent: Boolean(parent) }, slots };
  const patterns = word && isSettlement(place.type) ? "{stem}" : (sort?.name ?? "{stem} {sort}");
  const plain = patternName(patterns, stage, world, random);
  if (!plain) return undefined;
  const the = plain.startsWith("The ") ? "The " : "";
  if (retry < (the ? TRIES_FOR_A_TITLE : TRIES_FOR_PLAIN)) return { name: plain };
  const bare = { ...stage, slots: { place: plain.slice(the.length) } };
  const crowded = patternName(grammar.part("crowded_name") ?? "", bare, world, random);
  return crowded ? { name: the + crowded } : undefined;
}
