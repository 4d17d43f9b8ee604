import { replacer } from "../pipeline/amendment";
import { isProse } from "../schema/notes";
import { mapTextFields } from "../schema/walk";
import { hasMarks } from "../text/mentions";
import { shortNameOf } from "../text/short-name";
import { isRecord } from "../util";
import { withMarks } from "./edits";
import { splitOf } from "./entries";
import { type Content, hashValue } from "./fields";
import type { Tracked } from "./tracked";

/** Starts the hash of an entry that is a person's for its name alone. */
const RENAMED = "~";

/** An entry in which a person has changed only the name of someone in the story still has generated words, so they follow. */
export function followEntryNames(tracked: Tracked, fields: readonly string[]): void {
  const { entry: provenance } = tracked;
  const people = Object.values(provenance.story?.roles ?? {}).filter(({ id }) => !id);
  for (const field of people.length > 0 ? fields : []) {
    const [list, split] = [tracked.resource[field], splitOf(tracked, field)];
    for (const [at, entry] of Array.isArray(list) && split ? list.entries() : []) {
      if (!split?.isOwn[at] || !isRecord(entry) || typeof entry.name !== "string") continue;
      const { name } = entry;
      const hashAs = (old: string): string | undefined =>
        [...split.gone.values()].find((hash) => hash.replace(RENAMED, "") === hashValue({ ...entry, name: old }));
      const role = people.find(
        (one) => one.name !== name && one.short !== name && (hashAs(one.name) ?? hashAs(one.short)),
      );
      if (!role) continue;
      const replace = replacer(
        [
          [role.name, name],
          [role.short, shortNameOf(name)],
        ],
        [],
      );
      const renamed = (resource: Content): Content =>
        mapTextFields(resource, ({ path, value, note }) => {
          const text = path[0] === field && path[1] === at && isProse(note) ? replace(value) : value;
          if (text !== value && hasMarks(text)) provenance.marks = [...(provenance.marks ?? []), text];
          return text;
        });
      renamed(withMarks(tracked));
      const resource = renamed(tracked.resource);
      const now = RENAMED + hashValue((resource[field] as unknown[])[at]);
      const hashes = provenance.entries?.[field]?.replace((hashAs(role.name) ?? hashAs(role.short)) as string, now);
      provenance.entries = { ...provenance.entries, [field]: hashes as string };
      tracked.resource = resource;
    }
  }
}
