import type { Deck } from "../engine/deck";
import type { Random } from "../engine/random";
import { listOf, type Storylet } from "../engine/storylet";

/** What a request can be about. The packs list the words for each, and a storylet asks for one with `concerns`. */
export const CONCERNS = [
  "animals",
  "books",
  "children",
  "contest",
  "courage",
  "craft",
  "crime",
  "cult",
  "curse",
  "dead",
  "deep",
  "departed",
  "disguise",
  "faith",
  "fame",
  "food",
  "gambling",
  "hordes",
  "law",
  "loneliness",
  "love",
  "luck",
  "lying",
  "machines",
  "magic",
  "maps",
  "medicine",
  "memory",
  "minds",
  "money",
  "monsters",
  "murder",
  "music",
  "party",
  "plants",
  "power",
  "risen",
  "salvage",
  "science",
  "sea",
  "signals",
  "sleep",
  "space",
  "teaching",
  "time",
  "uncanny",
  "war",
  "watch",
  "water",
  "weather",
] as const;

export type Concern = (typeof CONCERNS)[number];

export const hasOwnTone = ({ when }: Storylet): boolean => when?.tone !== undefined;

/** The storylets that were written for the request's tone, or else for the foremost of its concerns that any was written for. */
export function particularAmong<S extends Storylet>(storylets: readonly S[], concerns: readonly Concern[]): S[] {
  const about = (concern: Concern): S[] =>
    storylets.filter(({ when }) => [...listOf(when?.concerns), ...listOf(when?.trade)].includes(concern));
  const foremost = concerns.map(about).find((some) => some.length > 0) ?? [];
  const toned = storylets.filter(hasOwnTone);
  return toned.length > 0 ? toned : foremost;
}

/** A batch opens with the particular storylets, and then deals the others. */
export function particularFirst<S>(
  deck: Deck<S>,
  { position }: Random,
  isParticular: (storylet: S) => boolean,
): [deck: Deck<S>, turn: number] {
  const first = deck.where(isParticular);
  const turn = position % Math.max(1, deck.cards.length);
  const count = first.cards.length;
  return turn < count ? [first, turn] : [deck.where((one) => !isParticular(one)), turn - count];
}
