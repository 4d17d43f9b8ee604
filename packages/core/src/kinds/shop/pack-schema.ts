import * as z from "zod/mini";
import { described, maybe, section, storylet, text, word, words } from "../../content/schema";
import type { SectionRules } from "../../content/section";
import { GOODS, SETTLEMENTS } from "../../geography/lists";
import { ITEM_TYPES } from "../../vocabulary/lists";

const ware = z.strictObject({
  type: described(z.enum(ITEM_TYPES), "The type of item."),
  subtypes: maybe(words().check(z.minLength(1)), "The only subtypes. Any, when left out."),
});

const schema = section({
  trades: described(
    z.array(
      storylet({
        words: maybe(words(), "Words by which a request asks for it."),
        keeper: described(word(), "The keeper's occupation."),
        sells: described(z.array(ware).check(z.minLength(1)), "What its wares are, in turn."),
        name: described(text(), "Patterns for its name."),
        text: described(text(), "What a customer finds."),
      }),
    ),
    "What a shop can deal in.",
  ),
});

export type ShopsData = z.infer<typeof schema>;

export const rules: SectionRules<ShopsData> = {
  schema,
  parts: ["kept", "cheap", "dear", "plain"],
  facts: ({ trades }) => ({
    trade: trades.map(({ id }) => id),
    town: SETTLEMENTS,
    makes: GOODS,
    lacks: GOODS,
    placed: [true, false],
  }),
  slots: ["shop", "trade", "town", "surname", "makes", "lacks"],
  roles: ["keeper"],
};
