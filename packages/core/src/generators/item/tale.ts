import type { Random } from "../../random/random";
import type { World } from "../../setting/world";
import { type Facts, Table } from "../../text/table";
import { once } from "../../util";
import { STORIES } from "./data/stories";
import type { Story, StoryPool } from "./data/story";
import { proseOf, SUBTYPE_PROSE } from "./data/subtypes";
import type { Base, Given } from "./plan-base";
import type { Magic } from "./plan-magic";
import type { Made } from "./plan-making";
import type { Numbers } from "./plan-stats";

/** The item's one story, and who and what it is about. */
export interface Tale {
  story: Story;
  /** What is true of the item, for choosing lines. */
  facts: Facts;
  calling: string;
  female: boolean;
  /** Chooses its places, kin and numbers, so that every sentence agrees on them. */
  key: number;
}

/** Slots that name something that a world may lack. The first kind is history, which `lore_integration` allows. */
const HISTORY =
  /\{(war|disaster|plague|uprising|discovery|treaty|guild|military|faith|criminal|scholarly|government|event|faction|notable)(?:'s)?\}/gi;
const PLACES = /\{(elsewhere|wilds|ruin)(?:'s)?\}/gi;
/** Of a mixed batch, about this share tells a story of its own subtype. */
const OWN_STORY_SHARE = 0.4;
const OWN_STORY_SHARE_WHEN_NARROW = 0.04;

const slotsIn = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map((match) => (match[1] as string).toLowerCase());

/** What the world has for each slot of HISTORY and PLACES. */
export function tiesOf(world: World): Readonly<Record<string, readonly { name: string }[]>> {
  const ties: Record<string, { name: string }[]> = {
    event: [...world.events],
    faction: [...world.factions],
    notable: [...world.people],
  };
  const add = (slot: string | undefined, entry: { name: string }): void => {
    if (slot) ties[slot] = [...(ties[slot] ?? []), entry];
  };
  for (const entry of [...world.events, ...world.factions]) add(entry.kind, entry);
  for (const place of world.places)
    add(place.kind === "wilderness" ? "wilds" : place.kind === "dungeon" ? "ruin" : undefined, place);
  if (world.towns.length > 1) ties.elsewhere = [...world.towns];
  return ties;
}

interface Shelf {
  /** Without the stories that name the world's history, and with them. */
  stories: readonly [readonly Story[], readonly Story[]];
  weight: number;
}

/** The stories that one world can tell. */
class Library {
  readonly ties: ReturnType<typeof tiesOf>;
  private readonly shelves = new Map<object, Shelf>();

  constructor(private readonly world: World) {
    this.ties = tiesOf(world);
  }

  shelf(stories: readonly Story[], weight = 1): Shelf {
    let shelf = this.shelves.get(stories);
    if (!shelf) {
      const told = stories.filter((story) => {
        const text = story.join(" ");
        return (
          !this.world.banned?.firstIn(text) &&
          [...slotsIn(text, HISTORY), ...slotsIn(text, PLACES)].every((slot) => this.ties[slot])
        );
      });
      shelf = { stories: [told.filter((story) => slotsIn(story.join(" "), HISTORY).length === 0), told], weight };
      this.shelves.set(stories, shelf);
    }
    return shelf;
  }
}

const libraries = new WeakMap<World, Library>();

export function libraryOf(world: World): Library {
  const library = libraries.get(world) ?? new Library(world);
  libraries.set(world, library);
  return library;
}

const index = once(() => {
  const table = new Table(STORIES.map(({ when, unless }) => ({ when, unless, text: "" })));
  return { table, pools: new Map(table.decks.map((deck, i) => [deck, STORIES[i] as StoryPool])) };
});

/** Tells of nothing that a setting can lack or is likely to ban. */
export const LAST_STORY: Story = [
  "Unclaimed",
  "",
  "{Who} left {them} behind in {town}, and never came back for {them}.",
];

function pickStory({ brief }: Given, { shape, tier }: Base, facts: Facts, random: Random): Story {
  const library = libraryOf(brief.world);
  const side = random.chance(brief.config["advanced_options.lore_integration"]) ? 1 : 0;
  const fitsOwn = tier < 4 && facts.fate === "none" && facts.production !== "mass_produced";
  if (random.chance(brief.narrow ? OWN_STORY_SHARE_WHEN_NARROW : OWN_STORY_SHARE) && fitsOwn) {
    const stories = library.shelf(proseOf(shape.key, brief.world.genre).stories).stories[side];
    if (stories.length > 0) return random.pick(stories);
  }
  const { table, pools } = index();
  const shelves = table.decksFor(facts).map((deck) => {
    const { stories, weight } = pools.get(deck) as StoryPool;
    return library.shelf(stories, weight);
  });
  const shelf =
    shelves.length > 0 ? random.weighted(shelves, ({ stories, weight }) => stories[side].length * weight) : undefined;
  const [local = [], all = []] = shelf?.stories ?? [];
  if (all.length === 0 || (side === 0 && local.length === 0)) return LAST_STORY;
  // One deck serves both sides, so that neighbors seldom share a story.
  const story = random.deal(all, "stories");
  return side === 1 || local.includes(story) ? story : random.pick(local);
}

const RANKS = ["low", "low", "high", "high", "great", "great"];

export function planTale(
  given: Given,
  base: Base,
  magic: Magic,
  numbers: Numbers,
  crafting: Made["crafting"] | undefined,
): Tale {
  const { brief, draws } = given;
  const { shape, condition, tier, material } = base;
  const { genre, vocabulary } = brief.world;
  const charm = magic.charms[0];
  const facts = {
    genre,
    group: shape.group,
    form: shape.form,
    family: material.family,
    rank: RANKS[tier],
    condition,
    fate: magic.cursed ? "cursed" : magic.blessed ? "blessed" : "none",
    production: crafting?.production ?? "gathered",
    enchanted: charm !== undefined,
    element: charm?.element && vocabulary.like("elements", charm.element),
    stat: numbers.main.like,
  };
  const people = draws.stream("owner");
  const callings = brief.catalog.allowed(proseOf(shape.key, genre).users);
  return {
    story: pickStory(given, base, facts, draws.stream("lore")),
    facts,
    calling: callings.length > 0 ? people.pick(callings) : "traveler",
    female: people.chance(0.5),
    key: people.int(0, 0x3fffffff),
  };
}

export const everyStory = (): Story[] => [
  ...STORIES.flatMap(({ stories }) => stories),
  ...Object.values(SUBTYPE_PROSE).flatMap((genres) => Object.values(genres).flatMap(({ stories }) => stories)),
];
