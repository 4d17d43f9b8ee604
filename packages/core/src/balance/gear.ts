// How a player's numbers divide between their own body and what they wear.
import { own } from "../util";
import type { Vocabulary } from "../vocabulary/vocabulary";
import { FIGHT_STATS, type Fighter, type FightStat } from "./progression";

/** Each slot's share of a weapon's budget and price. */
const SLOT_SHARES: Readonly<Record<string, number>> = {
  weapon: 1,
  armor: 1,
  shield: 0.6,
  helmet: 0.5,
  boots: 0.4,
  gloves: 0.4,
  cloak: 0.4,
  accessory: 0.5,
};

export const slotShare = (slot: string | undefined): number => own(SLOT_SHARES, slot ?? "") ?? 1;

/** What is left of each curve when common gear, in good condition and in every slot, has given its part. */
const BARE: Readonly<Record<FightStat, number>> = { health: 0.93, damage: 0.585, armor: 0.18 };
/** Gear gives more where a setting has no other stat to spend a budget on. */
const BARE_WITH_NO_OTHERS: typeof BARE = { health: 0.63, damage: 0.58, armor: 0.18 };

/** A player of this level with nothing on. */
export function bodyAt(level: number, vocabulary: Vocabulary): Fighter {
  const body = vocabulary.progression.player(level);
  const shares = vocabulary.otherStats.length > 0 ? BARE : BARE_WITH_NO_OTHERS;
  // No gear can give a stat that the setting lacks.
  for (const stat of FIGHT_STATS) if (vocabulary.statsLike(stat).length > 0) body[stat] *= shares[stat];
  return body;
}

export interface Worn {
  slot?: string;
  stats?: Readonly<Record<string, unknown>>;
}

/** What one piece adds in the reference fight. A staff fights with its spell power, and a robe guards with its resistance. */
export function bonusOf({ slot = "", stats = {} }: Worn, vocabulary: Vocabulary): Record<FightStat, number> {
  const sum = (like: FightStat | "spell_power" | "resistance"): number =>
    vocabulary.statsLike(like).reduce((all, { id }) => all + (Number(stats[`${id}_average`] ?? stats[id]) || 0), 0);
  const place = vocabulary.like("slots", slot);
  return {
    health: sum("health"),
    damage: sum("damage") || (place === "weapon" ? sum("spell_power") : 0),
    armor: sum("armor") || (place === "armor" ? sum("resistance") : 0),
  };
}

/** A player of this level in these pieces. */
export function playerIn(gear: readonly Worn[], level: number, vocabulary: Vocabulary): Fighter {
  const player = bodyAt(level, vocabulary);
  for (const piece of gear) {
    const bonus = bonusOf(piece, vocabulary);
    for (const stat of FIGHT_STATS) player[stat] += bonus[stat];
  }
  return player;
}
