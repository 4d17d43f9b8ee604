import type { Deck } from "../../engine/deck";
import type { Ledger } from "../../engine/ledger";
import type { Random } from "../../engine/random";
import { listOf } from "../../engine/storylet";
import type { PlanInput } from "../../pipeline/kind";
import { TONES, type Tone } from "../../vocabulary/tones";
import type { Backstory, CharacterContent, StoryTie, Want } from "./content";
import type { LifeStage } from "./options";
import type { Character, Fixed } from "./result";
import { suits } from "./temperament";

/** A wound, the want that came of it, and who stands by them. */
export interface Life {
  story: Backstory;
  want: Want;
  /** None where the story has its own friend. */
  tie?: StoryTie;
}

/** What a backstory must be. An empty list means any. */
export interface Wishes {
  /** The facts that a story's and a want's conditions may name. */
  facts: { stage: LifeStage; type: string };
  elements: readonly string[];
  motives: readonly string[];
  mayBeTragic: boolean;
  /** It yields where no story would be left, and the rest yield before it does. */
  tone: Tone | undefined;
  mustBeTragic: boolean;
  backgrounds: readonly string[];
  isOld: boolean;
  isHostile: boolean;
  isHighborn: boolean;
  alignment: string | undefined;
}

/** While one of these stays, so does the backstory that it tells. */
const TELLING_FIELDS = ["background_story", "personality", "relationships", "secrets", "plot_hooks"];

const allows = (list: readonly string[], value: string): boolean => list.length === 0 || list.includes(value);

type Toned = { tone?: Tone | readonly Tone[] } | undefined;

const hasTone = (part: Toned, tone: Tone): boolean => allows(listOf(part?.tone), tone);

/** The tones that all of the parts can be told in. */
export const tonesOf = (...parts: Toned[]): Tone[] =>
  TONES.filter((tone) => parts.every((part) => hasTone(part, tone)));

const agree = (...parts: Toned[]): boolean => TONES.some((tone) => parts.every((part) => hasTone(part, tone)));

function isWanted(story: Backstory, want: Want, wishes: Wishes, isStrict: boolean): boolean {
  if (!allows(wishes.motives, want.motive) || !agree(story, want, wishes)) return false;
  if (!isStrict) return true;
  if (wishes.facts.type === "boss" && want.isShared && !want.when?.type) return false;
  return suits(wishes.alignment, want.bent) && !(wishes.isHostile && want.bent === "kind");
}

function suitsStation({ element, means, when, early, life, toll, isWhole }: Backstory, wishes: Wishes): boolean {
  if (wishes.facts.type === "boss" && isWhole && !when?.type && means !== "any") return false;
  if (wishes.isHighborn && means === "small") return false;
  if (wishes.mustBeTragic && wishes.facts.stage === "adult" && !toll && element !== "tragic_loss") return false;
  if (element === "humble_origins" && wishes.backgrounds.length === 1 && wishes.backgrounds[0] === "noble")
    return false;
  return !(early && wishes.isOld) && (!life || allows(wishes.backgrounds, life.background));
}

function fits(story: Backstory, wishes: Wishes, isStrict: boolean): boolean {
  if (!allows(wishes.elements, story.element) || !agree(story, wishes)) return false;
  if (story.element === "tragic_loss" && !wishes.mayBeTragic) return false;
  if (isStrict && !suitsStation(story, wishes)) return false;
  return story.wants.deckFor(wishes.facts).cards.some((want) => isWanted(story, want, wishes, isStrict));
}

/** The backstories that a batch deals from. */
export function deckFor({ stories }: CharacterContent, wishes: Wishes): Deck<Backstory> {
  const all = stories.deckFor(wishes.facts);
  const suited = all.where((story) => fits(story, wishes, true));
  return suited.cards.length > 0 ? suited : all.where((story) => fits(story, wishes, false));
}

/** The stream that deals a life, and what the batch and its project have told. */
interface Dealer {
  random: Random;
  wasTold: PlanInput<Character>["wasTold"];
}

const lifeId = (story: Backstory, want: Want): string => `${story.id}/${want.id}`;

/** About how many results someone reads together. Once every want or tie has been told, each comes once in so many. */
const PAGE = 100;

const onPage = ({ id }: { id: string }, { position }: Random): string => `${id}/${Math.floor(position / PAGE)}`;

/** A wound that nobody has, while there is one. Then a want that nobody has, or at least nobody with that wound. */
function deal(deck: Deck<Backstory>, wishes: Wishes, isStrict: boolean, { random, wasTold }: Dealer): Life | undefined {
  const isApt = (one: Backstory): boolean => fits(one, wishes, isStrict);
  const hasUntoldLife = (one: Backstory): boolean =>
    one.wants
      .deckFor(wishes.facts)
      .cards.some((want) => isWanted(one, want, wishes, isStrict) && !wasTold("life", lifeId(one, want)));
  const story =
    deck.first(random, { fits: (one) => !wasTold("backstory", one.id) && isApt(one) }) ??
    deck.first(random, { fits: (one) => isApt(one) && hasUntoldLife(one) }) ??
    deck.deal(random, { fits: isApt });
  if (!story) return undefined;
  const wants = story.wants.deckFor(wishes.facts).where((one) => isWanted(story, one, wishes, isStrict));
  const stream = random.fork("want");
  const isNewLife = (one: Want): boolean => !wasTold("life", lifeId(story, one));
  const isNewOnPage = (one: Want): boolean => !wasTold("page_want", onPage(one, random));
  const want =
    wants.first(stream, { fits: ({ id }) => !wasTold("want", id) }) ??
    wants.spread(stream, { fits: (one) => isNewLife(one) && isNewOnPage(one) }) ??
    wants.spread(stream, { fits: isNewLife }) ??
    wants.spread(stream, { fits: isNewOnPage }) ??
    wants.spread(stream);
  return { story, want: want as Want };
}

function drawLife(content: CharacterContent, batch: Deck<Backstory> | undefined, wishes: Wishes, dealer: Dealer): Life {
  const all = content.stories.deckFor(wishes.facts);
  const first = batch ?? all;
  const life =
    deal(first, wishes, true, dealer) ??
    deal(all, wishes, true, dealer) ??
    deal(first, wishes, false, dealer) ??
    deal(all, wishes, false, dealer);
  if (life) return life;
  if (wishes.tone) return drawLife(content, batch, { ...wishes, tone: undefined }, dealer);
  // Only fixed fields that contradict each other come this far.
  return deal(all, { ...wishes, elements: [], motives: [] }, false, dealer) as Life;
}

function keptLife({ stories }: CharacterContent, wishes: Wishes, fixed: Fixed, ledger: Ledger): Life | undefined {
  const story = ledger.kept("backstory", stories.storylets);
  const want = story && ledger.kept("want", story.wants.deckFor(wishes.facts).cards);
  if (!story || !want || !listOf(story.when?.stage).includes(wishes.facts.stage)) return undefined;
  if (TELLING_FIELDS.some((field) => field in fixed)) return { story, want };
  const stillFits = stories.deckFor(wishes.facts).cards.includes(story) && fits(story, wishes, true);
  return stillFits && isWanted(story, want, wishes, true) ? { story, want } : undefined;
}

/** What claims nothing about the past, with the element and the motive of the life that it stands in for. */
function untoldLife({ untold }: CharacterContent, drawn: Life, { facts }: Wishes): Life {
  const story = { ...untold[facts.stage === "adult" ? "adult" : "child"], element: drawn.story.element };
  const { motive } = drawn.want;
  const wants = story.wants.storylets;
  return { story, want: wants.find((want) => want.motive === motive) ?? { ...(wants[0] as Want), motive } };
}

/** Gives a wound its friend. The ledger already holds what the wound and the want claim. */
function withTie({ ties }: CharacterContent, life: Life, wishes: Wishes, ledger: Ledger, dealer: Dealer): Life {
  const { story, want } = life;
  const random = dealer.random.fork("tie");
  const deck = ties.deckFor(wishes.facts);
  const isPossible = (tie: StoryTie): boolean =>
    ledger.fits(tie) && !(tie.early && wishes.isOld) && !(tie.type === "family" && story.alone);
  const isApt = (tie: StoryTie): boolean => isPossible(tie) && agree(story, want, tie, wishes);
  const kept = story.id === ledger.earlier?.told?.backstory ? ledger.kept("tie", deck.cards) : undefined;
  const tie =
    (kept && ledger.fits(kept) ? kept : undefined) ??
    deck.first(random, { fits: (one) => !dealer.wasTold("tie", one.id) && isApt(one) }) ??
    deck.first(random, { fits: (one) => !dealer.wasTold("page_tie", onPage(one, random)) && isApt(one) }) ??
    deck.deal(random, { fits: isApt }) ??
    (deck.deal(random, { fits: isPossible }) as StoryTie);
  ledger.tell("page_tie", { id: onPage(tie, random) });
  const friend = { tie: tie.type ?? "ally", description: tie.description };
  return { story: { ...story, friend }, want, tie: ledger.tell("tie", tie) };
}

/** `batch` is the deck that the config has prepared, where it is for this stage of life. */
export function chooseLife(
  content: CharacterContent,
  batch: Deck<Backstory> | undefined,
  wishes: Wishes,
  { fixed, ledger, wasTold }: PlanInput<Character>,
  random: Random,
): Life {
  const dealer = { random, wasTold };
  let life = keptLife(content, wishes, fixed, ledger);
  if (!life) {
    life = drawLife(content, batch, wishes, dealer);
    if (fixed.background_story !== undefined) life = untoldLife(content, life, wishes);
  }
  ledger.tell("backstory", life.story);
  ledger.tell("want", life.want);
  ledger.tell("page_want", { id: onPage(life.want, random) });
  ledger.tell("life", { id: lifeId(life.story, life.want) });
  return life.story.isWhole === false ? withTie(content, life, wishes, ledger, dealer) : life;
}
