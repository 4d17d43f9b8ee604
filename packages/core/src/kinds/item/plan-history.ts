import type { Deck } from "../../engine/deck";
import type { Random } from "../../engine/random";
import type { Role } from "../../engine/role";
import { type Facts, listOf } from "../../engine/storylet";
import { hasOwnTone } from "../../reading/concerns";
import { perWorld } from "../../setting/world";
import { perObject } from "../../util";
import { TONES, type Tone } from "../../vocabulary/tones";
import { castFromWorld, drawOwner, pickOwner } from "./cast";
import { HISTORY_ROLES } from "./options";
import type { ItemStory } from "./pack-schema";
import type { Base, Planning } from "./plan-base";
import type { Owner } from "./shape";

/** The item's one story, and whom it is about. */
export interface History {
  /** None where the lore is a person's. */
  story: ItemStory | undefined;
  /** The story tells how it came by its enchantment or its curse. */
  ofMagic: boolean;
  owner: Owner;
}

type Stories = Deck<ItemStory>;
type Told = [story: ItemStory, isOwn: boolean];

const PART = "history";
/** About how many results someone reads together, among which a story should seldom come twice. */
const PAGE = 54;
/** In a batch of one kind, how much less often a few stories go ahead of the rest. */
const NARROW_SHARE = 0.35;
const HISTORY_SHARE = 0.12;
const USERS_STORY_SHARE = 0.05;
const MOST_FROM_USERS = 0.5;
const OPENING_LEAD = 0.9;
/** A subtype has few stories, so were they always told, any two games would share them. */
const MOST_OWN = 0.7;

const isHistorical = ({ roles }: ItemStory): boolean =>
  roles !== undefined && HISTORY_ROLES.some((role) => roles && role in roles);

const sidesOf = perObject((deck: Stories) => ({
  local: deck.where((story) => !isHistorical(story)),
  historical: deck.where(isHistorical),
}));

const unbannedIn = perWorld(({ banned }) =>
  perObject((deck: Stories) => deck.where(({ title, trace, lore }) => !banned?.firstIn([title, trace, lore]))),
);

const inTone = perObject(
  (deck: Stories) =>
    new Map(TONES.map((tone) => [tone, deck.where((story) => listOf(story.tone ?? tone).includes(tone))])),
);

/** Chooses among the stories that are true of one item. */
class Choice {
  private readonly random: Random;
  /** Whether this item's story may name the world's events, factions and people. */
  private readonly integrated: boolean;

  constructor(
    private readonly planning: Planning,
    private readonly base: Base,
    private readonly facts: Facts,
    private readonly tone: Tone | undefined,
  ) {
    this.random = planning.draws.stream("lore");
    this.integrated = this.random.chance(planning.prepared.config["advanced_options.lore_integration"]);
  }

  /** One that leaves room for whatever the request says. */
  asked(): ItemStory | undefined {
    const deck = this.allowed(this.planning.prepared.catalog.content.askedStories.deckFor(this.facts));
    return deck.where(hasOwnTone).deal(this.random) ?? deck.deal(this.random);
  }

  /** Among so many of ours, a user's story would otherwise hardly ever be told. */
  users(): ItemStory | undefined {
    const table = this.planning.prepared.catalog.content.usersStories;
    if (!table) return undefined;
    const deck = this.open(table.deckFor(this.facts));
    const share = Math.min(MOST_FROM_USERS, deck.cards.length * USERS_STORY_SHARE);
    return this.random.chance(share) ? deck.spread(this.random) : undefined;
  }

  /** Where a config makes every item fit the same few stories, those open the batch and then come seldom. */
  leading(): ItemStory | undefined {
    const { random, facts } = this;
    const { config, catalog } = this.planning.prepared;
    const oneElement = config["enchantment_preferences.elemental_affinity"].length > 0;
    let turn = facts.narrow || oneElement ? random.position : -1;
    for (const { share, table } of catalog.content.leadingStories) {
      const deck = this.open(table.deckFor(facts));
      const count = deck.cards.length;
      if (count === 0) continue;
      if (turn >= 0 && turn < count && random.chance(OPENING_LEAD)) return deck.deal(random, { turn });
      turn -= count;
      if (random.chance(oneElement ? count / PAGE : facts.narrow ? share * NARROW_SHARE : share))
        return deck.spread(random);
    }
    return undefined;
  }

  /** A subtype's own stories name no faction or event, so `lore_integration` keeps some room for those that do. */
  historical(): ItemStory | undefined {
    const { narrow, config } = this.planning.prepared;
    if (narrow || !this.integrated) return undefined;
    if (!this.random.chance(config["advanced_options.lore_integration"] * HISTORY_SHARE)) return undefined;
    return sidesOf(this.sharedDeck()).historical.spread(this.random);
  }

  /** Dealt each time that the subtype comes round. Someone who asks for one sword first hears about a sword. */
  own(): ItemStory | undefined {
    const { random, base } = this;
    const { catalog, narrow } = this.planning.prepared;
    const table = catalog.content.ownStories(base.shape);
    if (!table) return undefined;
    const deck = this.open(table.deckFor(this.facts));
    const turn = Math.floor(random.position / base.peers);
    const count = deck.cards.length;
    const share = narrow && turn < count ? MOST_OWN : Math.min(MOST_OWN, (count * base.peers) / PAGE);
    return random.chance(share) ? deck.deal(random.fork(base.shape.subtype), { turn }) : undefined;
  }

  shared(): ItemStory | undefined {
    const { random } = this;
    const { narrow, rarities } = this.planning.prepared;
    const deck = this.sharedDeck();
    // With one subtype and rarity there is one deck, and no story need come back until all have been told.
    const story = narrow && rarities.length === 1 ? deck.deal(random) : deck.spread(random);
    if (!story || this.integrated || !isHistorical(story)) return story;
    const { cards } = sidesOf(deck).local;
    return cards.length > 0 ? random.pick(cards) : undefined;
  }

  /** The most particular story that no other item in the batch or its project has. */
  untold(isOrdinary: boolean): Told | undefined {
    const { prepared, wasTold } = this.planning;
    const { content } = prepared.catalog;
    const own = isOrdinary ? content.ownStories(this.base.shape) : undefined;
    const leading = this.facts.enchanted || !isOrdinary ? content.leadingStories.map(({ table }) => table) : [];
    for (const table of [own, ...leading, content.sharedStories]) {
      const story =
        table && this.open(table.deckFor(this.facts)).first(this.random, { fits: ({ id }) => !wasTold(PART, id) });
      if (story) return [story, table === own];
    }
    return undefined;
  }

  private sharedDeck(): Stories {
    return this.allowed(this.planning.prepared.catalog.content.sharedStories.deckFor(this.facts));
  }

  private open(deck: Stories): Stories {
    return this.integrated ? this.allowed(deck) : sidesOf(this.allowed(deck)).local;
  }

  private allowed(deck: Stories): Stories {
    const { world } = this.planning.prepared;
    const toned = this.tone ? (inTone(deck).get(this.tone) as Stories) : deck;
    const allowed = world.banned ? unbannedIn(world)(toned) : toned;
    // A name that stays and speaks of the owner needs a story that does too.
    return this.planning.ledger.holds(NAMED_FOR_OWNER) ? allowed.where(namesOwner) : allowed;
  }
}

export const NAMED_FOR_OWNER = "named for owner";
export const namesOwner = ({ roles }: ItemStory): boolean => roles?.owner !== undefined && !roles.owner.unnamed;

function newStory(planning: Planning, base: Base, facts: Facts, tone?: Tone): Told {
  const choice = new Choice(planning, base, facts, tone);
  const asked = planning.asked && choice.asked();
  if (asked) return [asked, false];
  const added = choice.users();
  if (added) return [added, false];
  const isOrdinary = facts.rank !== "great" && facts.fate === "none" && facts.production !== "mass_produced";
  const leading = facts.enchanted || !isOrdinary ? choice.leading() : undefined;
  const ahead = leading ?? (isOrdinary ? choice.historical() : undefined);
  const own = isOrdinary && !ahead ? choice.own() : undefined;
  const story = ahead ?? own ?? choice.shared();
  // A curse has no cosy story, and must still have one.
  if (!story && tone) return newStory(planning, base, facts);
  const untold = story && planning.wasTold(PART, story.id) ? choice.untold(isOrdinary) : undefined;
  return untold ?? [story ?? planning.prepared.catalog.data.defaults.story, own !== undefined];
}

/** The story that it told before, unless the lore is written again and the story is no longer true of it. */
function keptStory({ prepared, ledger, fixed }: Planning, { shape }: Base, facts: Facts): ItemStory | undefined {
  const { content } = prepared.catalog;
  const story = ledger.earlier && ledger.kept(PART, content.everyStory());
  if (!story || fixed.lore !== undefined) return story;
  const tables = [
    content.sharedStories,
    content.askedStories,
    content.ownStories(shape),
    ...content.leadingStories.map(({ table }) => table),
  ];
  return tables.some((table) => table?.deckFor(facts).cards.some(({ id }) => id === story.id)) ? story : undefined;
}

export function planHistory(planning: Planning, base: Base, facts: Facts, maker: Role | undefined): History {
  const { prepared, draws, fixed, ledger } = planning;
  const { world } = prepared;
  const kept = keptStory(planning, base, facts);
  const [story, isOwn] =
    kept || fixed.lore !== undefined ? [kept, false] : newStory(planning, base, facts, prepared.config.tone);
  const owner = pickOwner(planning, base.shape, isOwn);
  if (maker) ledger.castAs("maker", () => maker);
  if (story) ledger.tell(PART, story);
  for (const role in story?.roles) {
    if (role === "owner")
      ledger.castAs<Role>(role, (before) => {
        if (!before) return drawOwner(world, owner, draws.stream("owner").fork("name"));
        return isOwn && fixed.name === undefined ? { ...before, job: owner.job } : before;
      });
    else if (role !== "maker") castFromWorld(planning, role);
  }
  return { story, owner, ofMagic: story?.leads !== undefined && facts.production !== "mass_produced" };
}
