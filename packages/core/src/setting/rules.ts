import { CURVES, type ProgressionSetting, valueAt } from "../balance/progression";
import { shown } from "../errors";
import { FEWEST_SAMPLES } from "../naming/lists";
import { BannedWords } from "../text/banned-words";
import { tokenOf, wordsOf } from "../text/words";
import type { BaseGenre } from "../vocabulary/genres";
import { CULTURES } from "../vocabulary/lists";
import { BUILTIN_RARITIES, type Rarity } from "../vocabulary/rarities";
import { type BuiltinStat, STAT_COSTS, type Stat } from "../vocabulary/stats";
import {
  BUILTIN_PRICE_CURVE,
  builtinStats,
  EXTENSIBLE_LISTS,
  type ExtensibleList,
  type SampledCulture,
  Vocabulary,
} from "../vocabulary/vocabulary";
import { refuseRepeats, refuseSetting, undefinedName } from "./refuse";
import type { Setting } from "./schema";

type Entry = { id: string; like: string };

function entryNamed<T extends Entry>(entries: readonly T[], name: string, list: string, key: string): T {
  const token = tokenOf(name);
  const found = entries.find(({ id }) => id === token) ?? entries.find(({ like }) => like === token);
  if (found) return found;
  throw undefinedName(
    name,
    [list, key, name],
    list,
    entries.map(({ id }) => id),
  );
}

function renamed<T extends Entry>(
  entries: readonly T[],
  renames: Readonly<Record<string, string>> = {},
  list: string,
): T[] {
  const newIds = new Map(
    Object.entries(renames).map(([ours, theirs]) => [entryNamed(entries, ours, list, "rename"), theirs]),
  );
  const result = entries.map((entry) => ({ ...entry, id: newIds.get(entry) ?? entry.id }));
  refuseRepeats(
    result.map(({ id }) => id),
    () => [list],
  );
  return result;
}

function statsOf({ stats = {} }: Setting, genre: BaseGenre, banned?: BannedWords): Stat[] {
  const own = ({ id, like, cost }: { id: string; like: BuiltinStat; cost?: number }): Stat => ({
    id,
    like,
    words: id,
    cost: cost ?? STAT_COSTS[like],
  });
  const all = [...(stats.replace?.map(own) ?? builtinStats(genre)), ...(stats.add ?? []).map(own)];
  const result = renamed(all, stats.rename, "stats");
  for (const [name, cost] of Object.entries(stats.costs ?? {})) entryNamed(result, name, "stats", "costs").cost = cost;
  // A game that bans "mana" has no such stat.
  const allowed = result.filter(({ id }) => !banned?.firstIn(id));
  if (allowed.length === 0)
    throw refuseSetting("banned_words holds every stat. Allow one, or rename it under stats.rename.", ["banned_words"]);
  return allowed.map((stat) => ({ ...stat, words: wordsOf(stat.id) }));
}

function raritiesOf({ rarities = {} }: Setting): Rarity[] {
  const own = rarities.replace?.map((rarity): Rarity => {
    const ours = BUILTIN_RARITIES.find(({ id }) => id === rarity.like) as Rarity;
    return {
      id: rarity.id,
      like: rarity.like,
      enchantmentChance: rarity.enchantment_chance ?? ours.enchantmentChance,
      valueMultiplier: rarity.value_multiplier ?? ours.valueMultiplier,
      budgetMultiplier: rarity.budget_multiplier ?? ours.budgetMultiplier,
      weight: rarity.weight ?? ours.weight,
      color: rarity.color ?? ours.color,
    };
  });
  return renamed(own ?? BUILTIN_RARITIES, rarities.rename, "rarities");
}

function checkSamples(culture: SampledCulture, index: number): void {
  let count = 0;
  for (const key of ["samples", "male_samples", "female_samples"] as const) {
    const samples = culture[key] ?? [];
    count += samples.length;
    const at = samples.findIndex((sample) => !/\p{L}/u.test(sample));
    if (at < 0) continue;
    const message = `cultures[${index}].${key} holds ${shown(samples[at])}, which has no letters to learn from. Use a name.`;
    throw refuseSetting(message, ["cultures", index, key, at]);
  }
  if (count >= FEWEST_SAMPLES) return;
  const message = `cultures[${index}].samples needs at least ${FEWEST_SAMPLES} names, counting male_samples and female_samples, and has ${count}.`;
  throw refuseSetting(message, ["cultures", index, "samples"]);
}

const TOP_LEVEL = 100;

function checkedProgression({ progression }: Setting): ProgressionSetting | undefined {
  for (const name of CURVES) {
    const curve = progression?.[name];
    for (let level = 1; curve && level <= TOP_LEVEL; level++) {
      const [before, value] = [level > 1 ? valueAt(curve, level - 1) : 0, valueAt(curve, level)];
      const fault =
        value < before
          ? `falls from ${before} to ${value} at level ${level}. Make each level at least the last`
          : value <= 0 && name !== "armor"
            ? `is ${value} at level ${level}. Make it more than 0`
            : undefined;
      if (fault) throw refuseSetting(`progression.${name} ${fault}.`, ["progression", name]);
    }
  }
  return progression;
}

export const bannedWordsOf = (setting?: Setting): BannedWords | undefined =>
  setting?.banned_words?.length ? new BannedWords(setting.banned_words) : undefined;

const builtinVocabularies: Partial<Record<BaseGenre, Vocabulary>> = {};

/** The stats, rarities, prices and lists of a setting: ours, with its changes. */
export function vocabularyOf(setting: Setting | undefined, genre: BaseGenre): Vocabulary {
  if (!setting) {
    builtinVocabularies[genre] ??= new Vocabulary(genre);
    return builtinVocabularies[genre];
  }
  const lists = { ...EXTENSIBLE_LISTS, cultures: CULTURES };
  for (const [list, ours] of Object.entries(lists)) {
    const theirs = setting[list as ExtensibleList | "cultures"] ?? [];
    refuseRepeats([...ours, ...theirs.map(({ id }) => id)], (index) => [list, index - ours.length, "id"]);
  }
  const { item_types, slots, races, roles, elements, cultures, prices } = setting;
  cultures?.forEach(checkSamples);
  // A curve that is given is given whole: `per_level: 10` alone should not keep our squared term.
  const priceCurve = prices
    ? { base: prices.base ?? 0, perLevel: prices.per_level ?? 0, perLevelSquared: prices.per_level_squared ?? 0 }
    : BUILTIN_PRICE_CURVE;
  if (priceCurve.base + priceCurve.perLevel + priceCurve.perLevelSquared === 0) {
    throw refuseSetting("prices makes everything free. Set base, per_level or per_level_squared above 0.", ["prices"]);
  }
  return new Vocabulary(genre, {
    progression: checkedProgression(setting),
    stats: statsOf(setting, genre, bannedWordsOf(setting)),
    rarities: raritiesOf(setting),
    priceCurve,
    additions: { item_types, slots, races, roles, elements },
    cultures,
  });
}
