import type { Random } from "../../engine/random";
import { Speaker } from "../../engine/speaker";
import { drawPerson } from "../../naming/person";
import type { WriteInput } from "../../pipeline/kind";
import { SELF } from "../../text/mentions";
import { labelOf, sentences, wordsOf } from "../../text/words";
import { defined } from "../../util";
import { patternName } from "../place/name";
import type { Plan } from "./plan";
import { goodsOf, priceOf } from "./prices";
import type { Shop } from "./result";

/** After this many taken names, the sign still has an earlier keeper's. */
const TRIES_FOR_THE_KEEPER = 6;

export function name(
  { prepared, fixed, shop, trade, keeper, facts }: Plan,
  random: Random,
  retry: number,
): { name: string } | undefined {
  const { world, shops } = prepared;
  const surname =
    (retry < TRIES_FOR_THE_KEEPER && keeper?.name?.split(" ").at(-1)) ||
    drawPerson(random, { world, gender: "neutral" }).family;
  const stage = { grammar: shops.grammar, facts, slots: { surname, trade: labelOf(shop.trade) } };
  const drawn = fixed.name ?? patternName(trade?.name ?? "{surname}'s {trade}", stage, world, random);
  return drawn ? { name: drawn } : undefined;
}

export function write(
  { prepared, shop, trade, turn, place, keeper, wares, facts }: Plan,
  _named: unknown,
  { id, name, draws, ledger, mention }: WriteInput,
): Shop {
  const { banned } = prepared.world;
  const slots = {
    shop: () => mention(SELF, "inline"),
    trade: wordsOf(shop.trade),
    town: () => (place ? mention(place.id, "inline") : ""),
    makes: place?.makes,
    lacks: place?.lacks,
  };
  const roles = {
    keeper: keeper?.name
      ? { id: keeper.id, name: keeper.name, short: keeper.name, gender: keeper.gender, job: keeper.occupation }
      : undefined,
  };
  const speaker = new Speaker(
    { grammar: prepared.shops.grammar, ledger, facts, slots, roles, mention, banned },
    "description",
  );
  const random = draws.stream("description");
  const stocks = (goods: string | undefined): boolean =>
    goods !== undefined && wares.some(({ item }) => goodsOf(item).includes(goods));
  const description = sentences(
    [
      (trade && speaker.tell(trade.text, random, turn)) ?? speaker.say("plain", random),
      roles.keeper && speaker.maybe("kept", random),
      stocks(place?.makes) && speaker.maybe("cheap", random),
      stocks(place?.lacks) && speaker.maybe("dear", random),
    ],
    banned,
  );
  const stock = wares.map(({ item, count }) => ({
    item: mention(item.id),
    item_id: item.id,
    price: priceOf(item, shop.markup, place),
    count,
  }));
  const { level, markup, buy_rate } = shop;
  return defined({
    id,
    kind: "shop",
    name,
    trade: shop.trade,
    level,
    keeper_id: keeper?.id,
    place_id: place?.id,
    markup,
    buy_rate,
    stock,
    description,
  });
}
