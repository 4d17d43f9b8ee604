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

export const FIGHT_STATS = ["health", "damage", "armor"] as const;
export type FightStat = (typeof FIGHT_STATS)[number];

export const CURVES = ["experience", "health", "damage", "armor"] as const;

const USUAL: Required<ProgressionSetting> = {
  experience: { base: 60, per_level: 130, per_level_squared: 10 },
  health: { base: 80, per_level: 20 },
  damage: { base: 12, per_level: 3 },
  armor: { base: 20, per_level: 5 },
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

  /** `sizes` stretches our own curves, for a setting in which a point of that stat costs more or less. */
  constructor(
    given: ProgressionSetting = {},
    private readonly sizes: Partial<Record<FightStat, number>> = {},
  ) {
    this.curves = { ...USUAL, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)) };
    this.hitsToKill = this.curves.hits_to_kill;
    this.fightsPerLevel = this.curves.fights_per_level;
  }

  /** A player of this level, in gear of this level. */
  player(level: number): Fighter {
    return {
      level,
      health: this.at("health", level),
      damage: this.at("damage", level),
      armor: this.at("armor", level),
    };
  }

  private at(stat: FightStat, level: number): number {
    return this.curves[stat] === USUAL[stat] ? this.usual(stat, level) : valueAt(this.curves[stat], level);
  }

  private usual(stat: FightStat, level: number): number {
    return valueAt(USUAL[stat], level) * (this.sizes[stat] ?? 1);
  }

  /** How many times as large a stat is as on our own curve. */
  scale(stat: FightStat, level: number): number {
    return this.at(stat, level) / this.usual(stat, level);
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
