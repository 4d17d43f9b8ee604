// What a game offers a player at each level.
import { fight, fighterOf, foeFor, meanHit } from "../balance/fight";
import { bonusOf, playerIn } from "../balance/gear";
import { FIGHT_STATS, type Fighter } from "../balance/progression";
import { Draws } from "../engine/draws";
import { rarityOf } from "../kinds/item/balance";
import { BAND } from "../kinds/item/coverage";
import { oddsOf } from "../kinds/loot-table/odds";
import { Cast, type Member } from "../pipeline/cast";
import type { Resource } from "../schema/kind-table";
import { clamp } from "../util";
import type { Vocabulary } from "../vocabulary/vocabulary";

type Item = Member<"item">;
type Creature = Member<"creature"> & { loot_table_id?: string };

export interface Stage {
  level: number;
  /** Against the game's normal creatures near this level, or the reference one where it has none at all. */
  fight?: { hitsToKill: number; hitsToDie: number; wins: number };
  income: number;
  upgrade?: { name: string; price: number };
  experience: { offered: number; needed: number };
}

export const CREATURE_REACH = 2;
const FIGHTS = 200;
/** What loot fetches, against its market value. */
const RESALE = 0.5;

const sum = (values: readonly number[]): number => values.reduce((all, value) => all + value, 0);
const mean = (values: readonly number[]): number => sum(values) / Math.max(1, values.length);

export const levelOfItem = ({ level_requirement = 1 }: Item): number => level_requirement;

export class Game {
  readonly cast: Cast;
  readonly items: readonly Item[];
  readonly creatures: readonly Creature[];
  readonly quests: readonly Member<"quest">[];
  /** From the lowest that an item, a creature or a quest has to the highest. */
  readonly levels: readonly number[];
  /** For each slot, the strongest common or uncommon piece of each level. */
  private readonly ladders = new Map<string, Map<number, Item>>();
  private readonly shopPrices = new Map<string, number>();

  constructor(
    resources: readonly Resource[],
    readonly vocabulary: Vocabulary,
  ) {
    this.cast = new Cast(resources);
    this.items = this.cast.all("item");
    this.creatures = this.cast.all("creature");
    this.quests = this.cast.all("quest");
    const all = new Set(
      [
        ...this.items.map(levelOfItem),
        ...this.creatures.map(({ level = 1 }) => level),
        ...this.quests.flatMap(({ player_level_range = [] }) => player_level_range),
      ].map((level) => clamp(Math.round(level), 1, 100)),
    );
    const first = Math.min(...all);
    this.levels = Array.from({ length: all.size && Math.max(...all) - first + 1 }, (_, i) => first + i);
    for (const item of this.items) this.file(item);
    for (const { item_id, price } of this.cast.all("shop").flatMap(({ stock = [] }) => stock))
      this.shopPrices.set(item_id, Math.min(price, this.shopPrices.get(item_id) ?? price));
  }

  get hasGear(): boolean {
    return this.ladders.size > 0;
  }

  private file(item: Item): void {
    const { like } = rarityOf(item.rarity ?? "common", this.vocabulary);
    if (!item.slot || (like !== "common" && like !== "uncommon")) return;
    const ladder = this.ladders.get(item.slot) ?? new Map<number, Item>();
    this.ladders.set(item.slot, ladder);
    const level = levelOfItem(item);
    if (this.strength(item, level) >= this.strength(ladder.get(level), level)) ladder.set(level, item);
  }

  /** The shares of a player's health, damage and armour that it gives, added up. */
  private strength(item: Item | undefined, level: number): number {
    const [bonus, player] = [bonusOf(item ?? {}, this.vocabulary), this.vocabulary.progression.player(level)];
    return sum(FIGHT_STATS.map((stat) => (player[stat] > 0 ? bonus[stat] / player[stat] : 0)));
  }

  private gearAt(level: number): Item[] {
    return [...this.ladders.values()].flatMap((ladder) =>
      [...ladder.values()]
        .filter((item) => levelOfItem(item) <= level)
        .sort((a, b) => this.strength(b, level) - this.strength(a, level))
        .slice(0, 1),
    );
  }

  /** The normal creatures that are nearest to a level, within reach. */
  foesAt(level: number): Creature[] {
    for (let gap = 0; gap <= CREATURE_REACH; gap++) {
      const found = this.creatures.filter(
        ({ tier = "normal", level: at = 1 }) => tier === "normal" && Math.abs(at - level) === gap,
      );
      if (found.length > 0) return found;
    }
    return [];
  }

  private fightOf(player: Fighter, creatures: readonly Creature[]): Stage["fight"] {
    const { progression } = this.vocabulary;
    const foes =
      this.creatures.length > 0
        ? creatures.map((one) => fighterOf(one, this.vocabulary)).filter(({ damage, health }) => damage * health > 0)
        : [foeFor(player.level, "normal", { bulk: 1, armor: 0.5 }, progression)];
    if (foes.length === 0) return undefined;
    const random = new Draws(0, player.level).stream("fights");
    const wins = Array.from({ length: FIGHTS }, (_, i) =>
      Number(fight(player, foes[i % foes.length] as Fighter, progression, random).isWon),
    );
    return {
      hitsToKill: mean(foes.map((foe) => foe.health / meanHit(player, foe, progression))),
      hitsToDie: mean(foes.map((foe) => player.health / meanHit(foe, player, progression))),
      wins: mean(wins),
    };
  }

  /** A quest's pay is shared among the levels that it is for. */
  private questPay(type: string, level: number): number {
    return sum(
      this.quests.map(({ player_level_range: [low = 1, high = low] = [], rewards = [] }) =>
        level < low || level > high
          ? 0
          : sum(rewards.map((reward) => (reward.type === type ? reward.quantity : 0))) / (high - low + 1),
      ),
    );
  }

  private lootOf({ loot_table_id = "" }: Creature): number {
    const find = (id: string) => this.cast.get("loot_table", id);
    const { coins, items } = oddsOf(find(loot_table_id) ?? {}, find);
    return (
      coins + RESALE * sum([...items].map(([id, one]) => one.mean * (this.cast.get("item", id)?.market_value ?? 0)))
    );
  }

  /** The piece that would add most to what is worn, of those that the next band of levels opens. */
  private upgradeOf(gear: readonly Item[], level: number): Stage["upgrade"] {
    const gainOf = (item: Item): number =>
      this.strength(item, level) -
      this.strength(
        gear.find(({ slot }) => slot === item.slot),
        level,
      );
    const [best] = [...this.ladders.values()]
      .flatMap((ladder) => [...ladder.values()])
      .filter((item) => levelOfItem(item) > level && levelOfItem(item) <= level + BAND && gainOf(item) > 0)
      .sort((a, b) => levelOfItem(a) - levelOfItem(b) || gainOf(b) - gainOf(a));
    return best && { name: best.name ?? best.id, price: this.shopPrices.get(best.id) ?? best.market_value ?? 0 };
  }

  stageAt(level: number): Stage {
    const { progression } = this.vocabulary;
    const [gear, foes] = [this.gearAt(level), this.foesAt(level)];
    const player = this.hasGear ? playerIn(gear, level, this.vocabulary) : progression.player(level);
    const met = this.creatures.filter((one) => one.level === level);
    return {
      level,
      fight: this.fightOf(player, foes),
      income: this.questPay("gold", level) + progression.fightsPerLevel * mean(foes.map((one) => this.lootOf(one))),
      upgrade: this.upgradeOf(gear, level),
      experience: {
        offered: this.questPay("experience", level) + sum(met.map(({ experience = 0 }) => experience)),
        needed: progression.experienceToLeave(level),
      },
    };
  }
}
