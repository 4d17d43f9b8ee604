import type { Random } from "./random";

export interface DealOptions<Card> {
  /** How many cards the batch has dealt from this deck before. The resource's position, when left out. */
  turn?: number;
  fits?: (card: Card) => boolean;
}

/** 2³² divided by the golden ratio. Steps of this size round a circle stay as far from each other as any can. */
const GOLDEN_STEP = 0x9e3779b9;
const FULL_TURN = 2 ** 32;

/**
 * Keeps a batch from repeating itself. It stores nothing about what was dealt: a card follows from the stream and the
 * turn, so any resource can be made alone.
 */
export class Deck<Card> {
  /** `key` sets this deck's shuffle apart from the others that one stream deals from. */
  constructor(
    readonly cards: readonly Card[],
    private readonly key = 0,
  ) {}

  /** Each card comes once before any comes again. Where the one that is due does not fit, see `spread`. */
  deal(random: Random, { turn = random.position, fits }: DealOptions<Card> = {}): Card | undefined {
    if (this.cards.length === 0) return undefined;
    const due = this.cards[random.dealIndex(this.cards.length, this.key, turn)] as Card;
    return !fits || fits(due) ? due : this.spread(random, { turn, fits });
  }

  /**
   * For a deck that differs from its neighbours', as a sword's stories do from a helmet's. Turns fall far apart in the
   * order of the cards, so decks that share cards in one order seldom give the same one.
   */
  spread(random: Random, { turn = random.position, fits }: DealOptions<Card> = {}): Card | undefined {
    const cards = fits ? this.cards.filter(fits) : this.cards;
    const place = (Math.imul(turn, GOLDEN_STEP) + random.shared()) >>> 0;
    return cards[Math.floor((place / FULL_TURN) * cards.length)];
  }

  /**
   * The card that is due, or else the next in the batch's shuffle that fits. Ruling out more cards never changes which
   * comes first among the rest, so a resource that is made again finds its own story.
   */
  first(random: Random, { turn = random.position, fits }: DealOptions<Card> = {}): Card | undefined {
    const size = this.cards.length;
    for (let skipped = 0; size > 0 && skipped <= size; skipped++) {
      const card = this.cards[random.dealIndex(size, this.key, skipped === 0 ? turn : (turn + skipped) % size)] as Card;
      if (!fits || fits(card)) return card;
    }
    return undefined;
  }

  /** The cards that a whole batch may use, to deal from in turn. */
  where(keeps: (card: Card) => boolean): Deck<Card> {
    return new Deck(this.cards.filter(keeps), this.key);
  }
}
