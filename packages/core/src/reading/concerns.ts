import { Deck } from "../engine/deck";
import type { Random } from "../engine/random";
import type { Storylet } from "../engine/storylet";

/** What a request can be about. The packs list the words for each, and a storylet asks for one with `concerns`. */
export const CONCERNS = [
  "animals",
  "books",
  "children",
  "contest",
  "courage",
  "crime",
  "cult",
  "curse",
  "dead",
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
  "salvage",
  "sea",
  "signals",
  "sleep",
  "space",
  "time",
  "uncanny",
  "war",
  "water",
  "weather",
] as const;

export type Concern = (typeof CONCERNS)[number];

export const isParticular = ({ when }: Storylet): boolean => when?.concerns !== undefined;

/** A batch opens with the storylets that were written for what its request is about, and then deals the others. */
export function particularFirst<S extends Storylet>(
  deck: Deck<S>,
  { position }: Random,
  isFirst: (storylet: S) => boolean = isParticular,
): [deck: Deck<S>, turn: number] {
  const first = deck.cards.filter(isFirst);
  const turn = position % Math.max(1, deck.cards.length);
  return turn < first.length ? [new Deck(first), turn] : [deck.where((one) => !isFirst(one)), turn - first.length];
}
