import * as z from "zod/mini";
import { PACK_FORMAT, type Pack } from "../content/pack";
import { toList, toNumber, toOption, toText } from "../fields/normalise";
import { PLACE_TYPES, SITES } from "../geography/lists";
import { tokenOf } from "../text/words";
import { once } from "../util";
import { GENRE_ALIASES, GENRES } from "../vocabulary/genres";
import { TERRAINS } from "../vocabulary/lists";
import { RARITIES, RARITY_ALIASES } from "../vocabulary/rarities";
import { STATS } from "../vocabulary/stats";
import { TONE_ALIASES, TONES } from "../vocabulary/tones";
import { EXTENSIBLE_LISTS } from "../vocabulary/vocabulary";
import { EVENT_KINDS, FACTION_KINDS } from "./world";

const MAX_ENTRIES = 2000;

/** Tidies what a person typed before the schema sees it. */
const tidied = <Schema extends z.ZodMiniType>(tidy: (raw: unknown) => unknown, schema: Schema) =>
  z.pipe(z.transform(tidy), schema);

/** A YAML key with nothing after it is null, and means left out. */
const maybe = <Schema extends z.ZodMiniType>(schema: Schema, description: string) =>
  z.optional(tidied((raw) => raw ?? undefined, z.optional(schema)).check(z.describe(description)));

const words = (max: number) => tidied(toText, z.string().check(z.minLength(1), z.maxLength(max)));
const id = () =>
  tidied(
    (raw) => (typeof raw === "string" ? tokenOf(raw.normalize()) : toText(raw)),
    z.string().check(z.minLength(1), z.maxLength(60)),
  );
const amount = (min: number, max: number) => tidied(toNumber, z.number().check(z.gte(min), z.lte(max)));
const option = <const Options extends readonly string[]>(
  options: Options,
  aliases?: Readonly<Record<string, string>>,
) => tidied((raw) => toOption(raw, options, aliases), z.enum(options));
const many = <Entry extends z.ZodMiniType>(entry: Entry, min = 0) =>
  z.array(entry).check(z.minLength(min), z.maxLength(MAX_ENTRIES));
const wordList = (min = 0) => tidied((raw) => toList(raw, toText) ?? [], many(words(100), min));

/** An entry may be given by its name alone. */
const named = <Shape extends z.core.$ZodLooseShape>(shape: Shape) =>
  tidied(
    (raw) => (typeof raw === "string" ? { name: raw } : raw),
    z.strictObject({
      name: words(100),
      ...shape,
      description: maybe(words(1000), "A few words on it, for the model writer."),
    }),
  );

const additions = (list: keyof typeof EXTENSIBLE_LISTS) =>
  maybe(
    many(z.strictObject({ id: id(), like: option(EXTENSIBLE_LISTS[list]) })),
    "Your own values, each behaving like one of ours.",
  );

const curve = (description: string) =>
  maybe(
    z.union([
      z.strictObject({
        base: maybe(amount(-1e9, 1e9), "At level 0."),
        per_level: maybe(amount(-1e9, 1e9), "Added for each level."),
        per_level_squared: maybe(amount(-1e9, 1e9), "Added for each level, squared."),
      }),
      z.array(amount(0, 1e12)).check(z.minLength(1), z.maxLength(100)),
    ]),
    `${description} A formula, or a list from level 1.`,
  );

const renames = () => maybe(z.record(z.string(), id()), "Our name for each, and yours.");

export const settingSchema = once(() => {
  const stat = z.strictObject({
    id: id(),
    like: option(STATS),
    cost: maybe(amount(0.01, 100), "What one point costs from a budget."),
  });
  const rarity = z.strictObject({
    id: id(),
    like: option(RARITIES, RARITY_ALIASES),
    enchantment_chance: maybe(amount(0, 1), "How often an item is enchanted."),
    value_multiplier: maybe(amount(0.01, 1000), "Multiplies the price."),
    budget_multiplier: maybe(amount(0.1, 20), "Multiplies the stat budget."),
    weight: maybe(amount(0, 1000), "How often it is drawn, against the others."),
    color: maybe(
      z.string().check(z.regex(/^#[0-9a-f]{6}$/i, 'be a color in quotes, such as "#FF8000"')),
      "Its color on cards and charts.",
    ),
  });
  return z.strictObject({
    $schema: z.optional(z.string()),
    name: maybe(words(100), "The world's name."),
    description: maybe(words(4000), "What it is like, for the model writer."),
    premise: maybe(words(1000), "What the game is about, in a sentence or two."),
    tone: maybe(option(TONES, TONE_ALIASES), "The tone, wherever a config sets none."),
    genre: maybe(
      tidied((raw) => toOption(raw, GENRES, GENRE_ALIASES), words(100)),
      "The genre, wherever a config sets none.",
    ),
    currency: maybe(
      tidied(
        (raw) => (typeof raw === "string" ? { singular: raw } : raw),
        z.strictObject({ singular: words(40), plural: maybe(words(40), "Its plural.") }),
      ),
      "What prices and rewards are counted in.",
    ),
    places: maybe(
      many(
        named({
          kind: maybe(option(TERRAINS), "What sort of place it is. A city, when left out."),
          type: maybe(
            option(PLACE_TYPES),
            "What it is on a world's map. Left out, that follows from its kind and name.",
          ),
          site: maybe(
            option(SITES, { port: "harbour", harbor: "harbour" }),
            "The ground that it must stand on, on a world's map.",
          ),
          parent: maybe(words(100), "The region or the town that it is in."),
          faction: maybe(words(100), "The faction that holds it."),
        }),
      ),
      "Where things happen.",
    ),
    factions: maybe(
      many(
        named({
          kind: maybe(option(FACTION_KINDS), "What sort of group it is. A guild, when left out."),
          seat: maybe(words(100), "The place where it is based."),
          rival: maybe(words(100), "The faction that it opposes."),
        }),
      ),
      "Groups with power.",
    ),
    people: maybe(
      many(
        named({
          gender: maybe(id(), "male, female, or another for they/them."),
          role: maybe(words(100), "What they are, as a common noun."),
          place: maybe(words(100), "The place where they live."),
          faction: maybe(words(100), "The faction that they belong to."),
        }),
      ),
      "Well-known people, alive today.",
    ),
    events: maybe(
      many(
        named({
          kind: maybe(option(EVENT_KINDS), "What sort of event it was."),
          place: maybe(words(100), "The place where it happened."),
          years_ago: maybe(amount(0, 100_000), "How long ago."),
        }),
      ),
      "What everyone remembers.",
    ),
    banned_words: maybe(wordList(), "Words and phrases that no result may use."),
    stats: maybe(
      z.strictObject({
        replace: maybe(many(stat, 1), "Your stats, in place of all of ours."),
        add: maybe(many(stat), "Your stats, beside ours."),
        rename: renames(),
        costs: maybe(z.record(z.string(), amount(0.01, 100)), "What one point of each stat costs from a budget."),
      }),
      "Your game's stats.",
    ),
    rarities: maybe(
      z.strictObject({
        replace: maybe(many(rarity, 1), "Your rarities, lowest first, in place of all of ours."),
        rename: renames(),
      }),
      "Your game's rarities.",
    ),
    prices: maybe(
      z.strictObject({
        base: maybe(amount(0, 1e5), "The price at level 0."),
        per_level: maybe(amount(0, 1e4), "Added for each level."),
        per_level_squared: maybe(amount(0, 100), "Added for each level, squared."),
      }),
      "The price of a common, pristine item by level.",
    ),
    progression: maybe(
      z.strictObject({
        experience: curve("The experience from each level to the next."),
        health: curve("A player's health."),
        damage: curve("What a player's hit does, in gear of their level."),
        armor: curve("A player's armour, in gear of their level."),
        hits_to_kill: maybe(amount(2, 50), "How many hits a normal creature of the player's level takes."),
        fights_per_level: maybe(amount(1, 1000), "How many such fights give a level."),
      }),
      "How a player grows. Every number of a fight follows from it.",
    ),
    packs: maybe(
      many(z.union([z.string(), z.looseObject({ format: z.literal(PACK_FORMAT), id: z.string() })])),
      "Your own content, on top of ours. Each is a pack as data or, in a file, the path of its folder.",
    ),
    item_types: additions("item_types"),
    slots: additions("slots"),
    races: additions("races"),
    roles: additions("roles"),
    elements: additions("elements"),
    cultures: maybe(
      many(
        z.strictObject({
          id: id(),
          samples: maybe(wordList(), "Names of any gender."),
          male_samples: maybe(wordList(), "Men's names."),
          female_samples: maybe(wordList(), "Women's names."),
        }),
      ),
      "Your own cultures, each learnt from five or more of its names.",
    ),
  });
});

/** The user's world and rules, checked and tidied. */
export type Setting = Omit<z.infer<ReturnType<typeof settingSchema>>, "packs"> & { packs?: readonly Pack[] };

type Named<Entry> = readonly (string | Entry)[];
type EntryOf<Key extends "places" | "factions" | "people" | "events"> = NonNullable<Setting[Key]>[number];

/** A setting as a caller writes it. */
export type SettingInput = Omit<Setting, "currency" | "places" | "factions" | "people" | "events"> & {
  currency?: string | Setting["currency"];
  places?: Named<EntryOf<"places">>;
  factions?: Named<EntryOf<"factions">>;
  people?: Named<EntryOf<"people">>;
  events?: Named<EntryOf<"events">>;
};

/** For editors and the OpenAPI document. It describes the full form of each entry. */
export const settingJsonSchema = (): Record<string, unknown> => z.toJSONSchema(settingSchema(), { io: "output" });
