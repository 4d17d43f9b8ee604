import { shown } from "../errors";
import { type Path, parseOrExplain, pathText } from "../schema/explain";
import { isRecord } from "../util";
import { baseOf } from "../vocabulary/genres";
import { withOwnPacks } from "./packs";
import { refuseRepeats, refuseSetting, undefinedName } from "./refuse";
import { bannedWordsOf, vocabularyOf } from "./rules";
import { type Setting, settingSchema } from "./schema";

const LISTS = ["places", "factions", "people", "events"] as const;

/** Each list, its field that names an entry of another, and that other list. */
export const SETTING_REFERENCES = [
  ["places", "parent", "places"],
  ["places", "faction", "factions"],
  ["factions", "seat", "places"],
  ["factions", "rival", "factions"],
  ["people", "place", "places"],
  ["people", "faction", "factions"],
  ["events", "place", "places"],
] as const;

/** A reference may drop the "the" and use any case or sort of space. */
export const referenceKey = (name: string): string => name.normalize("NFKC").toLowerCase().replace(/^the /, "");

function checkReferences(setting: Setting): void {
  for (const [list, field, target] of SETTING_REFERENCES) {
    const names = (setting[target] ?? []).map(({ name }) => name);
    const known = new Set(names.map(referenceKey));
    setting[list]?.forEach((entry, index) => {
      const name = (entry as Record<string, unknown>)[field];
      if (typeof name === "string" && !known.has(referenceKey(name)))
        throw undefinedName(name, [list, index, field], target, names);
    });
  }
}

function checkOwnWords(setting: Setting): void {
  const banned = bannedWordsOf(setting);
  const named = LISTS.flatMap((list) =>
    (setting[list] ?? []).map(({ name }, index): [unknown, Path] => [name, [list, index, "name"]]),
  );
  for (const [text, path] of [...named, [setting.currency, ["currency"]] as const]) {
    const word = banned?.firstIn(text);
    if (word)
      throw refuseSetting(
        `${pathText(path)} holds the banned word ${shown(word)}. Rename it, or allow the word.`,
        path,
      );
  }
}

/** Checks a setting whole, so that no later step can fail on it. Parsing a parsed setting changes nothing. */
export function parseSetting(value: unknown): Setting {
  // Packs have a parser of their own, which keeps each one's files and lines.
  const given = isRecord(value) ? { ...value, packs: undefined } : value;
  const { $schema: _schema, packs: _packs, ...rest } = parseOrExplain(settingSchema(), given, refuseSetting);
  const setting = withOwnPacks(rest, (value as Setting).packs);
  for (const list of LISTS) {
    refuseRepeats(
      (setting[list] ?? []).map(({ name }) => referenceKey(name)),
      (index) => [list, index, "name"],
    );
  }
  checkReferences(setting);
  checkOwnWords(setting);
  vocabularyOf(setting, baseOf(setting.genre ?? "fantasy"));
  return setting;
}
