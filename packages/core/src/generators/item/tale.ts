import { hashText } from "../../random/hash";
import type { Random } from "../../random/random";
import type { Facts } from "../../text/table";
import { STORIES } from "./data/stories";
import type { Story } from "./data/story";
import { proseOf, SUBTYPE_PROSE } from "./data/subtypes";
import { fromRing, isLocal, libraryOf, poolOf, storyTable } from "./library";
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

/** About how many items pass before a subtype's own story is told again. */
const OWN_STORY_GAP = 54;

/** Tells of nothing that a setting can lack or is likely to ban. */
export const LAST_STORY: Story = [
  "Unclaimed",
  "",
  "{Who} left {them} behind in {town}, and never came back for {them}.",
];

/** A subtype's own story takes turns, so that it is not told twice on one page of results. */
function ownStory({ brief }: Given, { shape, peers }: Base, side: 0 | 1, random: Random): Story | undefined {
  const turns = Math.ceil(OWN_STORY_GAP / peers);
  const turn =
    Math.floor(random.position / peers) +
    random
      .fork(hashText(shape.key))
      .at(0)
      .int(0, turns - 1);
  if (turn % turns !== 0) return undefined;
  const stories = libraryOf(brief.world).shelf(proseOf(shape.key, brief.world.genre).stories)[side];
  return stories.length > 0 ? random.pick(stories) : undefined;
}

function sharedStory({ brief }: Given, facts: Facts, side: 0 | 1, random: Random): Story {
  const library = libraryOf(brief.world);
  const decks = storyTable().decksFor(facts);
  for (const deck of decks) {
    const { first, stories } = poolOf(deck);
    const told = first && random.chance(first) ? library.shelf(stories)[side] : undefined;
    if (told?.length) return fromRing(told, random);
  }
  const [local, all] = library.shelfOfAll(decks);
  if (all.length === 0 || (side === 0 && local.length === 0)) return LAST_STORY;
  // One ring serves both sides, so that neighbors seldom share a story.
  const story = fromRing(all, random);
  return side === 1 || isLocal(story) ? story : random.pick(local);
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
    subtype: shape.subtype,
    small: shape.pounds <= 0.3,
    sealed: shape.goods || shape.form === "vapor",
    narrow: brief.narrow || brief.types.length === 1,
    family: material.family,
    rank: RANKS[tier],
    condition,
    fate: magic.cursed ? "cursed" : magic.blessed ? "blessed" : "none",
    production: crafting?.production ?? "gathered",
    enchanted: charm !== undefined,
    element: charm?.element && vocabulary.like("elements", charm.element),
    ward: charm?.purpose === "defensive",
    stat: numbers.main.like,
    topic: "",
  };
  const people = draws.stream("owner");
  const { users } = proseOf(shape.key, genre);
  const random = draws.stream("lore");
  const side = random.chance(brief.config["advanced_options.lore_integration"]) ? 1 : 0;
  const fitsOwn = tier < 4 && facts.fate === "none" && facts.production !== "mass_produced";
  const own = fitsOwn ? ownStory(given, base, side, random) : undefined;
  const drawn = people.pick(libraryOf(brief.world).humble(users));
  const calling = own && !brief.world.banned?.firstIn(users[0]) ? (users[0] as string) : drawn;
  return {
    story: own ?? sharedStory(given, facts, side, random),
    facts,
    calling,
    female: people.chance(0.5) || calling === "midwife",
    key: people.int(0, 0x3fffffff),
  };
}

export const everyStory = (): Story[] => [
  ...STORIES.flatMap(({ stories }) => stories),
  ...Object.values(SUBTYPE_PROSE).flatMap((genres) => Object.values(genres).flatMap(({ stories }) => stories)),
];
