// A kind that the product knows nothing about. Importing this file defines it, through `defineKind` alone.
import {
  configFields,
  defineKind,
  defineSection,
  Grammar,
  genreField,
  loadSectionSchema,
  quantityField,
  resultFields,
  SELF,
  Speaker,
} from "@pcg-forge/core";

const { identity, label, link, list, oneOf, optional, prose, provenance, record, union, whole } = resultFields;

const TRADES = ["grocer", "tinker", "draper"];
const PLACES = ["Corner", "Gate", "Bridge", "Well", "Harbour", "Chapel", "Mill", "Cross", "Tower", "Orchard"];
const SIGNS = ["Stall", "Booth", "Barrow", "Awning", "Table", "Cart"];

/** A stall's prose comes from this pack. Without it, a stall has only a plain line. */
export const STALL_PACK = {
  format: 1,
  id: "market_day",
  market_stalls: {
    lines: {
      description: [
        { when: { kept: true }, text: ["{keeper} opens {stall} at dawn.", "{keeper} has kept {stall} for years."] },
        { when: { kept: false }, text: ["Nobody minds {stall}, and buyers leave coins in a jar."] },
      ],
      pitch: ["Ask about {ware} before noon.", "Today the best buy is {ware}."],
    },
  },
};
export const STALL_SETTING = { packs: [STALL_PACK] };

const schema = () =>
  record("MarketStall", "A stall, its keeper and its stock.", {
    ...identity("market_stall"),
    sign: label("What the stall is called."),
    trade: oneOf("Trade", TRADES, "What it deals in."),
    level: whole("The level of its customers."),
    description: prose("Who keeps it, and what to buy there."),
    keeper_id: optional(link("character", "Who keeps it.")),
    stock: list(
      record("StallWare", "One thing on sale.", {
        item_id: link("item", "What is sold."),
        price: whole("What it costs here."),
      }),
      "What is on sale.",
    ),
    layout: list(list(whole("How many crates stand there."), "One row."), "Its crates, row by row."),
    offers: list(
      union(
        "StallOffer",
        "Something that a regular customer gets.",
        {
          discount: { percent: whole("How much is taken off.") },
          rumour: { text: prose("What the keeper lets slip.") },
          gift: { item_id: link("item", "What is given."), note: optional(label("What its tag says.")) },
          referral: {
            market_stall_id: link("market_stall", "Where to go next."),
            note: optional(label("What to say.")),
          },
        },
        { visits: whole("How many visits earn it.") },
      ),
      "What regulars get.",
    ),
    shelves: optional(
      list(
        list(
          record("StallShelfPlace", "A place on a shelf.", {
            labels: list(list(label("One line."), "One ticket."), "Its tickets."),
            market_stall_id: optional(link("market_stall", "The stall that rents it.")),
          }),
          "One shelf.",
        ),
        "Its shelves, from the top.",
      ),
    ),
    bundle_ids: optional(list(list(list(link("item", "One piece."), "One bundle."), "One day's."), "Bundles by day.")),
    ...provenance(),
  });

async function load() {
  const section = defineSection({
    name: "market_stalls",
    compile: ({ lines }) => new Grammar(lines),
    rules: async () => ({
      schema: (await loadSectionSchema()).section({}),
      parts: ["description", "pitch"],
      facts: () => ({ kept: [true, false], trade: TRADES }),
      slots: ["stall", "keeper", "ware"],
    }),
  });
  return {
    sections: [section],
    lexicon: () => ({ options: ["trade"], numbers: { level: ["level"] }, phrases: {} }),
    dependents: { keeper_id: ["description"], stock: ["description"] },
    moreNames: "Ask for fewer stalls.",
    prepare: ({ config, world }) => ({ config, grammar: world.content.of(section) }),

    plan({ config, grammar }, { draws, fixed, cast, bring }) {
      const level = fixed.level ?? config.level;
      const random = draws.stream("stock");
      const stocked = () => {
        const found = [1, 2].flatMap(() => cast.near("item", level, random)?.id ?? []);
        const ids = found.length > 0 ? [...new Set(found)] : [bring("item", "ware").id];
        return ids.map((item_id) => ({ item_id, price: level * random.int(5, 50) }));
      };
      return {
        grammar,
        level,
        sign: fixed.sign,
        trade: fixed.trade ?? config.trade ?? draws.stream("trade").pick(TRADES),
        keeper_id: fixed.keeper_id ?? cast.near("character", level, draws.stream("keeper_id"))?.id,
        stock: fixed.stock ?? stocked(),
        layout: fixed.layout ?? [draws.stream("layout").sample([1, 2, 3, 4], 2), [], [0]],
      };
    },

    name: ({ sign }, random) => ({ name: sign ?? `${random.pick(PLACES)} ${random.pick(SIGNS)}` }),

    write({ grammar, trade, level, keeper_id, stock, layout }, _named, { draws, ledger, id, name, mention }) {
      const slots = {
        stall: () => mention(SELF),
        keeper: () => mention(keeper_id),
        ware: () => (stock[0] ? mention(stock[0].item_id) : "nothing"),
      };
      const facts = { trade, kept: keeper_id !== undefined };
      const speaker = new Speaker({ grammar, ledger, facts, slots, mention }, "description");
      const random = draws.stream("description");
      const lines = ["description", "pitch"].flatMap((part) => speaker.maybe(part, random) ?? []);
      const description = lines.join(" ") || `A ${trade} trades here.`;
      return {
        id,
        kind: "market_stall",
        sign: name,
        trade,
        level,
        description,
        ...(keeper_id && { keeper_id }),
        stock,
        layout,
        offers: [
          { type: "discount", percent: draws.stream("offers").int(5, 20), visits: 3 },
          { type: "rumour", text: "The toll on the bridge is about to rise.", visits: 5 },
        ],
      };
    },

    facts: () => ({}),
    check: ({ stock = [] }) =>
      stock.some(({ price }) => price < 0) ? [{ field: "stock", message: "A price is below zero." }] : [],
  };
}

defineKind({
  id: "market_stall",
  plural: "market_stalls",
  module: "stallholder",
  title: "StallHolder",
  summary: "Generate market stalls, with keepers and stock",
  requestLimit: 10,
  nameField: "sign",
  levelField: "level",
  searched: ["description", "trade"],
  brings: ["item"],
  rerollable: ["sign", "description", "stock"],
  fields: {
    quantity: quantityField(1),
    genre: genreField("fantasy", "The genre of its stock."),
    trade: configFields.choice(TRADES, { label: "Trade", help: "What it deals in.", whenOmitted: "draw" }),
    level: configFields.integer({ label: "Level", help: "The level of its customers.", min: 1, max: 100, default: 1 }),
  },
  schema,
  load,
});
