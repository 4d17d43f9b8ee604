// A creature's loot table. Tables and items go by name, so that a hundred wolves share one pelt.
import { TIER_TABLE } from "../../balance/fight";
import type { Random } from "../../engine/random";
import type { Speaker } from "../../engine/speaker";
import type { Cast, Member } from "../../pipeline/cast";
import type { PlanInput, Wanted } from "../../pipeline/kind";
import { nameOf } from "../../schema/kind-table";
import { labelOf, tokenOf } from "../../text/words";
import { perObject } from "../../util";
import type { LootEntry } from "../loot-table/result";

import type { Identity, Prepared } from "./identity";
import { LEVEL_REACH } from "./range";
import type { Creature } from "./result";

/** The levels from which a part has the next grade. */
const GRADES_FROM = [10, 20, 35, 60];
/** Gear is one item for each this many levels, since its stats matter more. */
const GEAR_STEP = 5;
/** A normal creature's money, in prices of a common item of its level. */
const PURSE = 0.15;
const WEIGHTS = { empty: 40, part: 50, gear: 10 };

const byName = perObject(
  (cast: Cast) =>
    new Map(
      [...cast.all("item"), ...cast.all("loot_table")].map((one) => [
        `${one.kind} ${nameOf(one).toLowerCase()}`,
        one.id,
      ]),
    ),
);

export function bringLoot(
  { world: { vocabulary, banned }, bestiary }: Prepared,
  { tier, level, familyId, family, variant, body }: Identity,
  { cast, bring, shared, isTaken }: PlanInput<Creature>,
  speaker: Speaker,
  random: Random,
): string {
  /** What already has the name, or else a new one. Where something else has it, a number sets this apart. */
  const named = (kind: "item" | "loot_table", plain: string, wanted: () => Wanted): string => {
    for (let count = 1; ; count++) {
      const name = count === 1 ? plain : `${plain} ${count}`;
      const known = byName(cast).get(`${kind} ${name.toLowerCase()}`) ?? shared(kind, name)?.id;
      if (known) return known;
      if (isTaken(name)) continue;
      const { config, fixed } = wanted();
      return bring(kind, name, { config, fixed: { name, ...fixed }, isShared: true }).id;
    }
  };
  const isBoss = tier === "boss";
  const grade = GRADES_FROM.filter((from) => from <= level).length;
  const graded = (name: string): string => [bestiary.data.grades[grade - 1], name].filter(Boolean).join(" ");

  const part = ({ name: pattern, look }: { name: string; look?: string }, rarity: "common" | "rare"): string[] => {
    const name = speaker.fill(pattern, random);
    const description = look ? speaker.fill(look, random) : speaker.maybe("part_look", random);
    if (!description || banned?.firstIn(`${name} ${description}`)) return [];
    const config = {
      item_type: "material",
      rarity: vocabulary.rarityLike(rarity).id,
      level_requirement: GRADES_FROM[grade - 1] ?? 1,
      condition: "good",
      enchantment_count: 0,
    };
    const fixed = () => ({
      stats: {},
      subtype: tokenOf(name.split(" ").at(-1) ?? name),
      description,
      lore: speaker.say("drop_lore", random),
    });
    return [
      named("item", rarity === "rare" || body.nature === "person" ? name : graded(name), () => ({
        config,
        fixed: fixed(),
      })),
    ];
  };

  const piece = ([name, subtype]: [string, string]): string[] => {
    const fits = (item: Member<"item">): boolean =>
      item.subtype === subtype &&
      Math.abs((item.level_requirement ?? 1) - level) <= LEVEL_REACH &&
      (isBoss || ["common", "uncommon"].includes(vocabulary.rarity(item.rarity ?? "")?.like ?? "common"));
    const found = cast.near("item", level, random, fits, LEVEL_REACH);
    if (found || banned?.firstIn(name)) return found ? [found.id] : [];
    const step = Math.floor(level / GEAR_STEP);
    const config = {
      subtype,
      rarity: vocabulary.rarityLike(isBoss && variant?.gear ? "rare" : "common").id,
      level_requirement: Math.max(1, step * GEAR_STEP),
      condition: "good",
    };
    return [named("item", step === 0 ? name : `${name} +${step}`, () => ({ config }))];
  };

  const entries = (): LootEntry[] => {
    const usual = family?.drop ?? (body.part ? { name: body.part } : undefined);
    const trophy = isBoss && variant?.drop ? part(variant.drop, "rare") : [];
    const drop = isBoss ? usual : (variant?.drop ?? usual);
    const parts = drop ? part(drop, "common") : [];
    const gear = Object.entries(variant?.gear ?? family?.gear ?? {}).flatMap(piece);
    const sure = !isBoss ? [] : trophy.length > 0 ? trophy : [...gear, ...parts].slice(0, 1);
    const drawn = (ids: string[], weight: number): LootEntry[] =>
      ids.filter((id) => !sure.includes(id)).map((item_id) => ({ item_id, weight, min: 1, max: 1 }));
    return [
      ...sure.map((item_id) => ({ item_id, weight: 0, min: 1, max: 1, guaranteed: true })),
      ...drawn(parts, WEIGHTS.part),
      ...drawn(gear, WEIGHTS.gear),
    ];
  };

  const { worth } = TIER_TABLE[tier];
  const purse = (family?.coins ?? body.coins) ? vocabulary.basePrice(level) * PURSE * worth : 0;
  const whose = variant && !isBoss ? variant.name : labelOf(tier === "normal" ? familyId : `${familyId} ${tier}`);
  return named("loot_table", `Level ${level} ${whose} Drops`, () => ({
    fixed: {
      source: "creature",
      level,
      rolls: 1,
      empty_weight: Math.round(WEIGHTS.empty / worth),
      coins: [Math.floor(purse * 0.5), Math.ceil(purse * 1.5)],
      entries: entries(),
    },
  }));
}
