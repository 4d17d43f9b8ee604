import type { Item } from "@pcg-forge/core";
import { Coins, Sparkles, Weight } from "lucide-react";
import {
  dotted,
  each,
  Fact,
  FactRow,
  Fields,
  More,
  RecordSection,
  Section,
  StatTiles,
  said,
  type ViewProps,
} from "../../cards/parts";
import { Text } from "../../cards/text";
import { figure } from "../../ui/format";
import { iconOfItem } from "./icons";

const RECORDS = {
  material: "Material",
  crafting: "Crafting",
  appearance: "Appearance",
  hidden_attributes: "Hidden Attributes",
  degradation: "Wear",
  analysis: "Balance",
};

/** A game's tooltip. */
export function ItemView({ resource: item, world, full }: ViewProps<Item>) {
  const Icon = iconOfItem(item);
  return (
    <>
      <header className="flex gap-3.5">
        <span className="tinted grid size-13 shrink-0 place-items-center rounded-lg border border-(--tint)/60 bg-radial from-(--tint)/30 to-pit">
          <Icon className="size-6!" />
        </span>
        <div className="flex-1 self-center">
          <h3 className="heading text-xl/6">
            <span className="tinted">
              <Text at="name" />
            </span>
          </h3>
          <p className="mt-1 text-xs text-soft">
            {dotted(`${said(item.rarity)} ${said(item.subtype)}`, said(item.type), said(item.condition))}
          </p>
        </div>
      </header>
      <StatTiles stats={item.stats} />
      {each(item.use_effects, (_, i) => (
        <p className="text-good">
          <Text at={["use_effects", i, "effect"]} />
        </p>
      ))}
      {item.enchantments.length > 0 && (
        <ul aria-label="Enchantments" className="space-y-1.5">
          {each(item.enchantments, ({ purpose, power }, i) => (
            <li className={`flex gap-2 ${purpose === "curse" ? "text-bad" : "text-good"}`}>
              <Sparkles className="mt-1 size-3.5!" />
              <p className="flex-1">
                <b className="block font-semibold">
                  <Text at={["enchantments", i, "name"]} />
                </b>{" "}
                <span className="text-soft">
                  <Text at={["enchantments", i, "effect"]} />
                </span>
                {full && <span className="text-xs text-dim"> Power {figure(power)}</span>}
              </p>
            </li>
          ))}
        </ul>
      )}
      {item.item_set && (
        <p className="text-warn">
          <Text at="item_set.name" /> ({item.item_set.pieces} pieces): <Text at="item_set.effect" />
        </p>
      )}
      <p className="text-soft">
        <Text at="description" />
      </p>
      {item.lore && (
        <p className="border-l-2 border-(--tint)/50 pl-3 font-display text-[0.9375rem] text-[#e3cf9f] italic">
          <Text at="lore" />
        </p>
      )}
      <Section title="Hook" when={item.hook}>
        <p className="text-soft">
          <Text at="hook" />
        </p>
      </Section>
      <RecordSection title="Attributes" at="custom_attributes" />
      <More title="Material, crafting and balance" open={full}>
        {Object.entries(RECORDS).map(([at, title]) => (
          <RecordSection key={at} title={title} at={at} />
        ))}
        <Section title="In the Game">
          <Fields
            only={[
              "slot",
              "gameplay_role",
              "durability",
              "upgrade_slots",
              "sell_value",
              "special_properties",
              "icon",
              "scene",
            ]}
          />
        </Section>
      </More>
      <div className="mt-auto">
        <FactRow>
          <span className="flex-auto">
            {dotted(`Requires level ${item.level_requirement}`, ...item.restrictions.map(said))}
          </span>
          <Fact icon={Weight}>{figure(item.weight)} lbs</Fact>
          <Fact icon={Coins}>
            <span className="text-warn">
              {figure(item.market_value)} {world.currency}
            </span>
          </Fact>
        </FactRow>
      </div>
    </>
  );
}
