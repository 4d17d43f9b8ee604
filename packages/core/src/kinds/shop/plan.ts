import type { Deck } from "../../engine/deck";
import type { Random } from "../../engine/random";
import type { Facts } from "../../engine/storylet";
import { conflict } from "../../errors";
import type { Config } from "../../fields/field";
import type { Cast, Member } from "../../pipeline/cast";
import type { PlanInput } from "../../pipeline/kind";
import type { World } from "../../setting/world";
import { clamp, defined, own } from "../../util";
import type { BuiltinRarity } from "../../vocabulary/rarities";
import { askedFor, townsIn } from "../character/home";
import { itemSupply } from "../item/supply";
import type { ShopFields } from "./config";
import type { Shops, Trade } from "./content";
import { BUY_RATES, MARKUPS } from "./prices";
import type { Shop } from "./result";

export interface Prepared {
  config: Config<ShopFields>;
  world: World;
  shops: Shops;
}

export interface Plan {
  prepared: Prepared;
  fixed: Readonly<Partial<Shop>>;
  shop: Pick<Shop, "trade" | "level" | "markup" | "buy_rate">;
  /** None for a trade of the user's own. */
  trade: Trade | undefined;
  /** Which of its trade's lines is due. */
  turn: number;
  place: Member<"place"> | undefined;
  keeper: Member<"character"> | undefined;
  wares: { item: Member<"item">; count: number }[];
  facts: Facts;
}

const USUAL_LEVEL = 5;
/** What each size of settlement stocks. The last ware or two are its best. */
const SHELVES: Readonly<Record<string, { wares: number; best: readonly BuiltinRarity[] }>> = {
  village: { wares: 5, best: ["uncommon"] },
  town: { wares: 7, best: ["uncommon", "uncommon"] },
  city: { wares: 10, best: ["uncommon", "uncommon", "uncommon", "rare"] },
};

/** A batch goes through the towns from the start outwards, and then round again. */
function placeOf({ config }: Prepared, { fixed, cast, draws }: PlanInput<Shop>): Member<"place"> | undefined {
  if (fixed.place_id !== undefined) return cast.get("place", fixed.place_id);
  if (config.place !== undefined && !cast.has("place"))
    throw conflict(
      ["place", "cast"],
      "a shop's place must be one of the cast. Give a world as the cast, or leave place out.",
    );
  const level = fixed.level ?? config.level;
  const all = townsIn(cast);
  const suited = level === undefined ? [] : all.filter((town) => Math.abs((town.level ?? 1) - level) <= 2);
  const towns = suited.length > 0 ? suited : all;
  return askedFor(cast, "place", "place", config.place) ?? towns[draws.position % towns.length];
}

/** A merchant of the town who has no shop yet. */
const localKeeper = (cast: Cast, { id }: Member<"place">, job: string): Member<"character"> | undefined =>
  cast
    .linkedTo("character", "home_id", id)
    .find(
      (one) =>
        one.occupation === job &&
        cast.holderOf(`shop ${one.id}`) === undefined &&
        cast.linkedTo("shop", "keeper_id", one.id).length === 0,
    );

/** How many earlier shops of the batch got this trade. */
function timesDealt(trade: Trade, deck: Deck<Trade>, random: Random): number {
  const { length } = deck.cards;
  const rounds = Math.floor(random.position / length);
  let times = rounds * deck.cards.filter((card) => card === trade).length;
  for (let turn = rounds * length; turn < random.position; turn++) if (deck.deal(random, { turn }) === trade) times++;
  return times;
}

export function plan(prepared: Prepared, input: PlanInput<Shop>): Plan {
  const { config, world, shops } = prepared;
  const { id, draws, fixed, cast, bring } = input;
  const place = placeOf(prepared, input);
  const level = fixed.level ?? config.level ?? place?.level ?? USUAL_LEVEL;
  const known = { town: place?.type ?? "town", makes: place?.makes, lacks: place?.lacks, placed: place !== undefined };
  const wanted = fixed.trade ?? config.trade;
  const [deck, dealer] = [shops.trades.deckFor(known), draws.stream("trade")];
  const trade = wanted ? shops.data.trades.find((one) => one.id === wanted) : deck.deal(dealer);
  const turn = trade && !config.trade ? timesDealt(trade, deck, dealer) : draws.position;

  const job = trade?.keeper ?? "shopkeeper";
  const hired = () => {
    const local = place && localKeeper(cast, place, job);
    if (local) cast.hold(`shop ${local.id}`, id);
    return (
      local ??
      bring("character", "keeper", {
        config: { character_type: "merchant", level },
        fixed: defined({ occupation: job, home_id: place?.id }),
      })
    );
  };
  const keeper = fixed.keeper_id === undefined ? hired() : cast.get("character", fixed.keeper_id);

  const random = draws.stream("stock");
  const shelves = own(SHELVES, known.town) ?? (SHELVES.village as (typeof SHELVES)[string]);
  const count = config.wares ?? shelves.wares;
  const supply = itemSupply(input, world.vocabulary, random);
  const sells = (trade ?? (shops.data.trades[0] as Trade)).sells;
  const wares = Array.from({ length: fixed.stock ? 0 : count }, (_, i) => {
    const rarity = shelves.best[i - Math.max(1, count - shelves.best.length)] ?? "common";
    const sold = sells[i % sells.length] as Trade["sells"][number];
    const item = supply(`ware ${i}`, { ...sold, rarity, level: clamp(level + random.int(-1, 1), 1, 100) });
    const isStacked = sold.type === "consumable" || sold.type === "material";
    return {
      item,
      count: rarity !== "common" ? 1 + Number(isStacked) : isStacked ? random.int(4, 12) : random.int(1, 3),
    };
  });
  const share = (aspect: string, [least, most]: readonly [number, number]): number =>
    Math.round(draws.stream(aspect).between(least, most) * 20) / 20;
  const shop = {
    trade: wanted ?? trade?.id ?? "general",
    level,
    markup: fixed.markup ?? share("markup", MARKUPS),
    buy_rate: fixed.buy_rate ?? share("buy_rate", BUY_RATES),
  };
  return { prepared, fixed, shop, trade, turn, place, keeper, wares, facts: defined({ ...known, trade: trade?.id }) };
}
