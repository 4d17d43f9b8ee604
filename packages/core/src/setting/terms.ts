import { plural } from "../text/words";
import { baseOf } from "../vocabulary/genres";
import type { Vocabulary } from "../vocabulary/vocabulary";
import { parseSetting } from "./parse";
import { vocabularyOf } from "./rules";
import type { Setting, SettingInput } from "./schema";
import type { Currency } from "./world";

/** Words for money that take no plural. */
const UNCOUNTED = /^(?:gold|silver|copper|bronze|platinum|gil|yen|zeny|scrip|cash|money|[a-z]p)$|s$/i;

export function currencyOf({ currency }: Setting): Currency | undefined {
  if (!currency) return undefined;
  const { singular } = currency;
  return { singular, plural: currency.plural ?? (UNCOUNTED.test(singular) ? singular : plural(singular)) };
}

/** What a setting calls its stats, rarities and money, which readers and exported types follow. */
export function termsOf(given: SettingInput | undefined): { vocabulary?: Vocabulary; currency?: Currency } {
  if (!given) return {};
  const setting = parseSetting(given);
  return { vocabulary: vocabularyOf(setting, baseOf(setting.genre ?? "fantasy")), currency: currencyOf(setting) };
}
