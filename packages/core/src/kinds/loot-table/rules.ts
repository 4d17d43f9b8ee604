import { Amendment } from "../../pipeline/amendment";
import { unmet } from "../../pipeline/demands";
import type { Problem, Rules } from "../../pipeline/kind";
import { labelOf } from "../../text/words";
import { canonicalJson } from "../../util";
import type { LootTableFields } from "./config";
import { summaryOf } from "./odds";
import { type Plan, type Prepared, plan } from "./plan";
import type { LootTable } from "./result";

const SUMS = ["odds", "expected_value"] as const;
const MOST_ROLLS = 1000;

const finderOf = (find: Plan["find"], mention: (id: string) => string) => ({
  table: (id: string) => find("loot_table", id),
  valueOf: (id: string) => find("item", id)?.market_value ?? 0,
  mention,
});

function problemsOf({ rolls = 1, empty_weight = 0, coins = [], entries = [] }: Partial<LootTable>): Problem[] {
  const faults = entries.flatMap(({ item_id, loot_table_id, weight, min, max }, i) => {
    const fault =
      (weight < 0 && `has the weight ${weight}. Make it 0 or more`) ||
      ((min < 0 || max < min) && `drops from ${min} to ${max}. Make min 0 or more, and max at least min`) ||
      (Boolean(item_id) === Boolean(loot_table_id) && "needs either an item_id or a loot_table_id");
    return fault ? { field: "entries", message: `Entry ${i + 1} ${fault}.` } : [];
  });
  const [least = 0, most = least] = coins;
  return [
    ...faults,
    ...(empty_weight < 0 ? [{ field: "empty_weight", message: `It is ${empty_weight}. Make it 0 or more.` }] : []),
    ...(rolls < 0 || rolls > MOST_ROLLS
      ? [{ field: "rolls", message: `It is ${rolls}. Make it from 0 to ${MOST_ROLLS}.` }]
      : []),
    ...(least < 0 || most < least
      ? [{ field: "coins", message: "Give the least and then the most, each 0 or more." }]
      : []),
  ];
}

export const rules: Rules<LootTableFields, LootTable, Prepared, Plan> = {
  sections: [],
  lexicon: () => ({
    options: ["source"],
    numbers: { level: ["level"], rolls: ["roll"] },
    phrases: {
      treasure: {},
      loot: {},
      table: {},
      armoury: { source: "armory" },
      purse: { source: "pouch" },
      generous: { generosity: 0.9 },
      stingy: { generosity: 0.1 },
    },
  }),
  dependents: {
    source: ["name", "rolls", "empty_weight", "coins", "entries", ...SUMS],
    level: ["name", "coins", "entries", ...SUMS],
    entries: SUMS,
    rolls: SUMS,
  },
  moreNames: "Ask for fewer tables.",
  prepare: ({ config, world }) => ({ config, world }),
  plan,
  // A table's name is for its designer, so a number tells two apart.
  name: ({ table: { name, source, level } }, random, retry) => ({
    name:
      name ??
      `Level ${level} ${labelOf(source)}${retry === 0 ? "" : ` ${retry < 9 ? retry + 1 : random.position + retry}`}`,
  }),
  write({ table, find }, _named, { id, name, mention }) {
    const { source, level, rolls, empty_weight, coins, entries } = table;
    return {
      id,
      kind: "loot_table",
      name,
      source,
      level,
      rolls,
      empty_weight,
      coins,
      entries,
      ...summaryOf({ ...table, id }, finderOf(find, mention)),
    };
  },
  facts: () => ({}),
  follow(resource, input) {
    const table = new Amendment(resource, input);
    if (problemsOf(resource).length > 0) return table.result;
    const { odds, expected_value } = summaryOf(
      resource,
      finderOf((kind, id) => input.cast.get(kind, id), input.mention),
    );
    const numbersOf = (list: LootTable["odds"] = []): string =>
      canonicalJson(list.map(({ item: _item, ...rest }) => rest));
    if (numbersOf(odds) !== numbersOf(resource.odds)) table.set("odds", odds);
    table.set("expected_value", expected_value);
    return table.result;
  },
  judged: ["source", "level", "rolls"],
  check: (table, { order }) => [
    ...unmet(table, order, { source: "source", level: "level", rolls: "rolls" }),
    ...problemsOf(table),
  ],
};
