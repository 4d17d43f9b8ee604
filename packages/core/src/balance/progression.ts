/** A number for each level: a formula, or the values from level 1 on, which go on rising as their last two do. */
export type Curve = { base?: number; per_level?: number; per_level_squared?: number } | readonly number[];

export interface ProgressionSetting {
  experience?: Curve;
  health?: Curve;
  damage?: Curve;
  armor?: Curve;
  hits_to_kill?: number;
  fights_per_level?: number;
}

export const CURVES = ["experience", "health", "damage", "armor"] as const;

const USUAL: Required<ProgressionSetting> = {
  experience: { base: 60, per_level: 130, per_level_squared: 10 },
  health: { base: 50, per_level: 10 },
  damage: { base: 8, per_level: 2 },
  armor: { base: 4, per_level: 2 },
  hits_to_kill: 4,
  fights_per_level: 10,
};

export function valueAt(curve: Curve, level: number): number {
  if (!("length" in curve))
    return (curve.base ?? 0) + (curve.per_level ?? 0) * level + (curve.per_level_squared ?? 0) * level * level;
  const last = curve.at(-1) ?? 0;
  return curve[level - 1] ?? last + (last - (curve.at(-2) ?? last)) * (level - curve.length);
}

/** What the reference fight needs to know of anyone. */
export interface Fighter {
  level: number;
  health: number;
  damage: number;
  armor: number;
  /** Below each share of its health, it hits that many times as hard. */
  phases?: readonly { below: number; damage_multiplier: number }[];
}

/** How a player grows: ours, as the setting has changed it. */
export class Progression {
  private readonly curves: Required<ProgressionSetting>;
  /** How many landed hits a player needs for a normal creature of their level. */
  readonly hitsToKill: number;
  /** How many of those fights give one level. */
  readonly fightsPerLevel: number;

  constructor(given: ProgressionSetting = {}) {
    this.curves = { ...USUAL, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)) };
    this.hitsToKill = this.curves.hits_to_kill;
    this.fightsPerLevel = this.curves.fights_per_level;
  }

  /** A player of this level, in gear of this level. */
  player(level: number): Fighter {
    const { health, damage, armor } = this.curves;
    return { level, health: valueAt(health, level), damage: valueAt(damage, level), armor: valueAt(armor, level) };
  }

  /** From this level to the next. */
  experienceToLeave(level: number): number {
    return Math.round(valueAt(this.curves.experience, level));
  }

  /** For one normal creature of this level. */
  experienceForAFight(level: number): number {
    return this.experienceToLeave(level) / this.fightsPerLevel;
  }
}
