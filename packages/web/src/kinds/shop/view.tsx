import type { Shop } from "@pcg-forge/core";
import { counted } from "@pcg-forge/core/basics";
import { ChevronsUp, HandCoins } from "lucide-react";
import type { KindView } from "../../cards/kind-view";
import { dotted, each, Fact, FactRow, Fields, Section, said, type ViewProps } from "../../cards/parts";
import { Text } from "../../cards/text";
import { figure } from "../../ui/format";

function ShopView({ resource: shop, world, full }: ViewProps<Shop>) {
  return (
    <>
      <header className="space-y-2">
        <p className="eyebrow text-glow">{dotted("Shop", said(shop.trade))}</p>
        <h3 className="heading text-2xl/7">
          <Text at="name" />
        </h3>
        <FactRow>
          <Fact icon={ChevronsUp}>Level {shop.level}</Fact>
          <Fact icon={HandCoins}>Buys at {Math.round(shop.buy_rate * 100)}% of market value</Fact>
        </FactRow>
      </header>
      <p className="font-display text-base/6.5 text-[#e9dfd0]">
        <Text at="description" />
      </p>
      <Section title="Stock" when={shop.stock.length}>
        <ul className="divide-y rounded-lg border bg-pit/60">
          {each(shop.stock, ({ item, price, count }) => (
            <li className="flex items-baseline justify-between gap-3 px-3 py-1.5">
              <span>
                {item} <span className="whitespace-nowrap text-xs text-dim">× {figure(count)}</span>
              </span>
              <span className="shrink-0 text-warn tabular-nums">
                {figure(price)} {world.currency}
              </span>
            </li>
          ))}
        </ul>
      </Section>
      {full && <Fields only={["keeper_id", "place_id", "markup"]} />}
    </>
  );
}

export default {
  View: ShopView,
  summary: ({ trade, level, description, stock }) => ({
    kicker: dotted("Shop", said(trade)),
    text: description,
    facts: dotted(`Level ${level}`, counted(stock.length, "ware")),
  }),
  wording: { examples: ["a level 8 blacksmith", "an apothecary", "a jeweller with 4 wares"] },
} satisfies KindView<Shop>;
