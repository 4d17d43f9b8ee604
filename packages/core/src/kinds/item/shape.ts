import type { Text } from "../../engine/storylet";
import { wordsOf } from "../../text/words";
import { own } from "../../util";
import type { BuiltinStat } from "../../vocabulary/stats";
import type { ItemType } from "./options";
import type { Build, ItemsData, OwnerEntry, SubtypeEntry } from "./pack-schema";

/** One way to call a subtype: "falchion", "pair of boots", or "plank of" its material. */
export interface Noun {
  /** Empty where the material is the noun. */
  word: string;
  /** "axe" for a bearded axe, once it has been introduced. */
  short: string;
  unit: string;
  plural: boolean;
}

export interface Owner {
  job: string;
  grand?: boolean;
  gender?: string;
}

/** A subtype of one type, with all that its entry leaves out filled in. */
export interface Shape extends Pick<SubtypeEntry, "artisan" | "technique" | "wear" | "stories"> {
  type: ItemType | "other";
  subtype: string;
  form: string;
  /** Which stories and lines suit it: weapon, armor, jewel, consumable, quest, material, other or plain. */
  group: string;
  pounds: number;
  nouns: readonly Noun[];
  alsoCalled: readonly string[];
  body: string;
  trim: string;
  trimStock: string;
  usual: readonly string[];
  possible: readonly string[];
  stats: readonly BuiltinStat[];
  roles: readonly string[];
  slot: string | undefined;
  owners: readonly Owner[];
  features: Text | undefined;
  singlePurpose: boolean;
  /** It has no stats, as a key has none. */
  inert: boolean;
  /** Worn or wielded. */
  equipment: boolean;
  /** Used up, by drinking or by crafting. */
  goods: boolean;
  /** Found or gathered, and so without a maker. */
  gathered: boolean;
  /** Known only by its name, so nothing is claimed of its material or its parts. */
  plain: boolean;
}

type Entry = Omit<SubtypeEntry, "type"> & Pick<Shape, "type">;

function nounOf(entry: NonNullable<SubtypeEntry["nouns"]>[number]): Noun {
  const { word = "", unit = "", short } = typeof entry === "string" ? { word: entry } : entry;
  return { word, short: short ?? word.slice(word.lastIndexOf(" ") + 1), unit, plural: unit === "pair" };
}

/** A user's word as a noun. One that looks plural takes plural verbs. */
export function ownNoun(word: string, unit = "set"): Noun {
  const plural = /[^siu']s$/.test(word);
  return { word, short: word, unit: plural ? unit : "", plural };
}

export const ownerOf = (entry: OwnerEntry): Owner => (typeof entry === "string" ? { job: entry } : entry);

export const likeOf = ({ type, like }: { type: string; like?: string }, data: ItemsData): SubtypeEntry | undefined =>
  like === undefined ? undefined : data.subtypes.find((one) => one.type === type && (one.subtype ?? one.id) === like);

export const MAX_LIKES = 8;

/** Those that the entry is like, the furthest first, and then itself. It is cut short where it goes round or on too long. */
export function likesOf(entry: Entry, data: ItemsData): Entry[] {
  const chain: Entry[] = [];
  for (let next: Entry | undefined = entry; next && chain.length <= MAX_LIKES; next = likeOf(next, data)) {
    if (chain.includes(next)) break;
    chain.unshift(next);
  }
  return chain;
}

/** The entry over those that it is like, and last the unknown subtype of its type. */
function buildOf(entry: Entry, data: ItemsData): Required<Build> & Pick<Entry, "owners"> {
  const chain = likesOf(entry, data);
  // What one of ours leaves out, it does not have.
  const { stats, gameplay_roles, other_stocks, slot, ...parts } = data.unknown_subtypes[entry.type];
  const rest = chain[0]?.form ? parts : { ...parts, stats, gameplay_roles, other_stocks, slot };
  return Object.assign({}, rest, ...chain);
}

const GROUPS: Readonly<Record<string, string>> = { accessory: "jewel", quest_item: "quest" };
const SLOTS: Readonly<Record<string, string>> = { weapon: "weapon", accessory: "accessory" };
const GATHERED_FORMS = ["found", "plant", "vapor"];

export function shapeOf(entry: Entry, data: ItemsData): Shape {
  const { id, type, subtype = id } = entry;
  const build = buildOf(entry, data);
  const { form, stocks, trim } = build;
  const goods = type === "consumable" || type === "material";
  const solid = !goods && form !== "vapor" && form !== "paper";
  return {
    type,
    subtype,
    form,
    group: form === "jewel" ? "jewel" : (own(GROUPS, type) ?? type),
    pounds: build.pounds,
    nouns: entry.nouns?.map(nounOf) ?? [ownNoun(wordsOf(subtype))],
    alsoCalled: entry.also_called ?? [],
    body: build.body,
    trim,
    trimStock: Object.entries(data.stocks).find(([, { parts }]) => parts?.includes(trim))?.[0] ?? "fine",
    usual: stocks,
    possible: [...new Set([...stocks, ...(build.other_stocks ?? []), ...(solid ? ["magical", "ethereal"] : [])])],
    stats: build.stats ?? [],
    roles: build.gameplay_roles ?? [],
    slot: build.slot ?? own(SLOTS, type),
    artisan: build.artisan,
    technique: build.technique,
    owners: (build.owners ?? data.people.owners).map(ownerOf),
    features: entry.features,
    wear: entry.wear,
    stories: entry.stories,
    singlePurpose: build.single_purpose ?? false,
    inert: build.inert ?? false,
    equipment: type === "weapon" || type === "armor" || type === "accessory",
    goods,
    gathered: GATHERED_FORMS.includes(form) || (type === "material" && (form === "powder" || form === "custom")),
    plain: false,
  };
}

/** The consumable that a user's word is a name for, so that a gravity grenade bursts and is not drunk. */
function consumableCalled(subtype: string, data: ItemsData): string | undefined {
  const words = ` ${wordsOf(subtype).toLowerCase()}`;
  const found = data.subtypes.find(
    ({ type, id, subtype = id, nouns = [], also_called = [] }) =>
      type === "consumable" &&
      [subtype, ...nouns.map((noun) => nounOf(noun).word), ...also_called].some((name) => words.endsWith(` ${name}`)),
  );
  return found?.subtype ?? found?.id;
}

/** A subtype that a config asks for and no pack has. It behaves as an ordinary thing of its type. */
export const customShape = (type: Shape["type"], subtype: string, data: ItemsData): Shape => ({
  ...shapeOf({ id: subtype, type, like: type === "consumable" ? consumableCalled(subtype, data) : undefined }, data),
  nouns: [ownNoun(subtype === "misc" ? data.defaults.noun : wordsOf(subtype))],
});

/** A thing that a name speaks of, and that no subtype's materials and lines would be true of. */
export function plainShape(
  thing: Pick<Entry, "type" | "like" | "pounds" | "features">,
  subtype: string,
  data: ItemsData,
): Shape {
  const shape = shapeOf({ ...thing, id: subtype }, data);
  const { body, trim } = data.unknown_subtypes.material as Required<Build>;
  return { ...shape, form: "custom", group: "plain", body, trim, usual: [], gathered: true, plain: true };
}
