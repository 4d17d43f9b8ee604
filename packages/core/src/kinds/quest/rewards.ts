import type { Random } from "../../engine/random";
import type { Warn } from "../../errors";
import type { Range } from "../../fields/field";
import type { Cast, Member } from "../../pipeline/cast";
import { type Currency, type Faction, money } from "../../setting/world";
import { capitalise, labelOf, wordsOf } from "../../text/words";
import { clamp, own } from "../../util";
import { labelSpeaker } from "./labels";
import { NONE, REWARD_ITEMS } from "./options";
import type { Prepared } from "./prepare";
import type { Reward } from "./result";
import type { Scale } from "./steps";

/** What an ordinary giver could arrange. Titles and houses come only when they are asked for. */
const EVERYDAY_FAVOURS = ["reputation", "reputation", "skill"];
const GOODS = REWARD_ITEMS.filter((sort) => sort !== "artifact" && sort !== "key_item");
/** Of a level, for half an hour's ordinary work. */
const EXPERIENCE_SHARE = 0.25;
const ITEM_CHANCE = 0.6;
const FAVOUR_CHANCE = 0.35;
const LEVEL_SPREAD = 3;
const NO_CAST_ITEM =
  "Some rewards are not from the cast, which has no item of a wanted sort and tier that those levels can use. Add one, or change player_level_range, reward_tier or item_reward_preferences.";

/** Two significant figures: nobody offers 1,237 crowns. */
function rounded(amount: number): number {
  let unit = amount < 20 ? 1 : 5;
  if (amount >= 100) for (unit = 10; amount >= unit * 100; ) unit *= 10;
  return Math.max(1, Math.round(amount / unit) * unit);
}

function typesOf({ config, isSet }: Prepared, { cast, faction }: Terms, random: Random): readonly string[] {
  const [hasItem, hasFavour, favour] = [
    random.chance(ITEM_CHANCE),
    random.chance(FAVOUR_CHANCE),
    random.pick(EVERYDAY_FAVOURS),
  ];
  if (config.reward_types.length > 0) return config.reward_types.includes(NONE) ? [] : config.reward_types;
  const types = ["gold", "experience"];
  if (hasItem || cast.has("item") || isSet("item_reward_preferences") || isSet("reward_tier")) types.push("item");
  // Rulers, guilds, gangs and armies are often on the other side of the story.
  const isOpposed = favour === "reputation" && faction.kind !== "faith" && faction.kind !== "scholarly";
  if (hasFavour && !isOpposed) types.push(favour);
  return types;
}

const isOfSort = ({ type, subtype, rarity }: Member<"item">, sort: string): boolean =>
  type === sort ||
  subtype === sort ||
  (sort === "artifact" && rarity === sort) ||
  (sort === "key_item" && type === "quest_item") ||
  (sort === "book" && subtype === "tome");

/** Another quest's token is no reward, unless such things were asked for. */
export function isWantedItem(item: Member<"item">, { config, isSet, tier, world }: Prepared): boolean {
  const sorts = config.item_reward_preferences;
  // A locked item keeps its name through a ban, and the quest would have to say it.
  if (world.banned?.firstIn(item.name ?? "")) return false;
  if (isSet("reward_tier") && item.rarity !== tier.id) return false;
  return sorts.length === 0 ? item.type !== "quest_item" : sorts.some((sort) => isOfSort(item, sort));
}

interface Terms {
  levels: Range;
  scale: Scale;
  faction: Faction;
  cast: Cast;
  warn?: Warn;
}

/** One that the player can use, of the sort and the tier that were asked for. Then the nearest in level. */
function castItem(
  prepared: Prepared,
  { cast, levels, warn }: Terms,
  level: number,
  random: Random,
): Member<"item"> | undefined {
  if (!cast.has("item")) return undefined;
  const suits = (item: Member<"item">): boolean =>
    (item.level_requirement ?? 1) <= levels[1] && isWantedItem(item, prepared);
  const found = cast.near("item", level, random, suits, LEVEL_SPREAD);
  if (!found) warn?.("cast_unused", "cast", NO_CAST_ITEM);
  return found;
}

export function planRewards(prepared: Prepared, terms: Terms, random: Random): Reward[] {
  const { levels, scale, faction } = terms;
  const level = Math.floor((levels[0] + levels[1]) / 2);
  const { config, world, tier, content } = prepared;
  const price = world.vocabulary.basePrice(level);
  const effort = (0.5 + scale.rating / 10) * Math.sqrt(scale.duration / 30) * Math.sqrt(tier.valueMultiplier);
  const toNextLevel = world.vocabulary.progression.experienceToLeave(level);
  const luck = random.float();
  const facts = { sort: "", faction: faction.kind as string };
  const speaker = labelSpeaker(prepared, "rewards", facts, { faction: faction.name, seat: faction.seat.name });
  const forLabels = random.fork("labels");
  const labelFor = (type: string): string | undefined => {
    const text = own(content.rewards, type);
    return text && speaker.tell(text, forLabels);
  };

  const rewardOf = (type: string): Reward => {
    if (type === "gold") {
      const range = config.gold_reward_range;
      const quantity = range
        ? clamp(rounded(range[0] + luck * (range[1] - range[0])), range[0], range[1])
        : rounded(price * effort * (0.85 + luck * 0.3));
      const { singular, plural } = world.currency;
      return { type, item: capitalise(quantity === 1 ? singular : plural), quantity, value: quantity };
    }
    if (type === "experience") {
      const quantity = Math.max(
        1,
        Math.round(rounded(toNextLevel * EXPERIENCE_SHARE * effort) * config.experience_multiplier),
      );
      return { type, item: content.words.experience, quantity, value: 0 };
    }
    if (type === "item") {
      const member = castItem(prepared, terms, level, random.fork("cast"));
      const value = rounded(price * tier.valueMultiplier);
      if (member) {
        const { name = "", market_value = value, rarity = tier.id, id } = member;
        return { type, item: name, quantity: 1, value: market_value, rarity, item_id: id };
      }
      facts.sort = forLabels.pick(config.item_reward_preferences.length > 0 ? config.item_reward_preferences : GOODS);
      const item = labelFor(type) ?? labelOf(facts.sort);
      return { type, item, quantity: 1, value, rarity: tier.id };
    }
    return {
      type,
      item: labelFor(type) ?? capitalise(wordsOf(type)),
      quantity: type === "reputation" ? 5 * scale.rating : 1,
      value: type === "property" ? rounded(price * effort * 5) : 0,
    };
  };
  return typesOf(prepared, terms, random).map(rewardOf);
}

/** The money that it pays, as its prose says it. Empty where it pays none. */
export function feeIn(rewards: readonly Reward[], currency: Currency): string {
  const coin = rewards.find(({ type }) => type === "gold");
  return coin ? money(coin.quantity, currency) : "";
}
