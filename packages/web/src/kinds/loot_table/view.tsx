import { type LootTable, percentOf } from "@pcg-forge/core";
import { counted } from "@pcg-forge/core/basics";
import { ChevronsUp, Coins, Dices } from "lucide-react";
import type { KindView } from "../../cards/kind-view";
import { dotted, each, Fact, FactRow, More, Rows, Section, said, type ViewProps } from "../../cards/parts";
import { Text } from "../../cards/text";
import { figure } from "../../ui/format";

const rangeOf = (least = 0, most = least): string => [...new Set([least, most])].map(figure).join("–");

function Entries({ resource: { entries, empty_weight, odds } }: ViewProps<LootTable>) {
  const rows = entries.map(({ item_id, weight, min, max, guaranteed }): [string, string] => [
    item_id ? (odds.find((one) => one.item_id === item_id)?.item ?? item_id) : "Another table",
    dotted(guaranteed ? "Always" : `Weight ${figure(weight)}`, `× ${rangeOf(min, max)}`),
  ]);
  return <Rows rows={empty_weight > 0 ? [...rows, ["Nothing", `Weight ${figure(empty_weight)}`]] : rows} />;
}

function LootTableView(props: ViewProps<LootTable>) {
  const { resource: table, world, full } = props;
  return (
    <>
      <header className="space-y-2">
        <p className="eyebrow text-glow">{dotted("Loot Table", said(table.source))}</p>
        <h3 className="heading text-2xl/7">
          <Text at="name" />
        </h3>
        <FactRow>
          <Fact icon={ChevronsUp}>Level {table.level}</Fact>
          <Fact icon={Dices}>{counted(table.rolls, "roll")}</Fact>
          {Boolean(table.coins.at(-1)) && (
            <Fact icon={Coins}>
              {rangeOf(...table.coins)} {world.currency}
            </Fact>
          )}
        </FactRow>
      </header>
      <p className="flex items-baseline justify-between gap-3 rounded-lg border bg-pit/60 px-3 py-2">
        <span className="text-soft">Expected value</span>
        <b className="font-semibold text-warn tabular-nums">
          {figure(table.expected_value)} {world.currency}
        </b>
      </p>
      <Section title="Chance of at least one" when={table.odds.length}>
        <ul className="space-y-2">
          {each(table.odds, ({ item, chance, mean_count }) => (
            <li>
              <p className="flex items-baseline justify-between gap-3">
                <span>
                  {item}
                  {mean_count > chance * 1.25 && (
                    <span className="text-xs text-dim"> about {(mean_count / chance).toFixed(1)} at a time</span>
                  )}
                </span>
                <span className="shrink-0 tabular-nums">{percentOf(chance)}</span>
              </p>
              <div className="mt-1 h-1 rounded-full bg-pit">
                <div className="h-1 min-w-0.5 rounded-full bg-ember/80" style={{ width: `${chance * 100}%` }} />
              </div>
            </li>
          ))}
        </ul>
      </Section>
      <More title="Entries" open={full}>
        <Entries {...props} />
      </More>
    </>
  );
}

export default {
  View: LootTableView,
  summary: ({ source, level, odds, expected_value }, { currency }) => ({
    kicker: dotted(said(source), `Level ${level}`),
    text: odds.map(({ item, chance }) => `${item} ${percentOf(chance)}`).join(", "),
    facts: `Worth ${figure(expected_value)} ${currency} on average`,
  }),
  wording: { examples: ["a generous level 12 hoard", "a level 3 chest", "a stingy pouch"] },
} satisfies KindView<LootTable>;
