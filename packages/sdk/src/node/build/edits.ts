import { fillMentions, generatorOf, mapText, own, SELF } from "@pcg-forge/core";
import {
  type Content,
  differing,
  fieldsOf,
  groupOf,
  type Hashes,
  hashesOf,
  inOrder,
  valueAt,
  withFields,
} from "./fields";
import { type Member, nameOfContent, type Project, titled } from "./project";
import { contentPath } from "./store/content-file";
import type { Entry } from "./store/lock-file";

const KEPT = "!";
const MARK = /⟦([a-z0-9_]+)/g;

/** The fields that a person changed, added or took out. With no record of what was generated, that is all of them. */
export const editedFields = ({ resource, entry }: Member): string[] =>
  differing(entry.generated ?? {}, hashesOf(resource));

/** A field's hash from before anyone edited it in `content/`: as it was generated, imported or pulled. */
export const firstHash = ({ generated, pulled }: Entry, field: string): string =>
  ((generated ?? pulled)?.[field] ?? "").replace(KEPT, "");

/** Records a field as a person's for good, even where a later build would happen to generate the same value. */
export function claim(entry: Entry, field: string, hash = firstHash(entry, field)): void {
  if (entry.generated) entry.generated[field] = KEPT + hash;
}

export const markedIds = (value: unknown): string[] =>
  Array.from(JSON.stringify(value ?? "").matchAll(MARK), ([, id]) => id as string);

/** A resource with marks in place of the names that its generated text mentions. */
export function withMarks({ resource, entry: { marks = [], mentioned = {} } }: Member): Content {
  const marked = new Map(marks.map((text) => [fillMentions(text, (id) => own(mentioned, id)), text]));
  const { nameField } = generatorOf(resource.kind);
  const name = resource[nameField];
  return withFields(
    mapText(resource, (text) => marked.get(text) ?? text),
    { ...resource, [nameField]: name },
    [nameField],
  );
}

/** An edit within a group that is no longer generated keeps the whole group, and a deleted group stays deleted. */
function aroundEdits(marked: Content, current: Content, edits: readonly string[]): Content {
  const groups = edits.filter((field) => field.includes(".")).map(groupOf);
  const lone = groups.filter((group) => marked[group] === undefined || current[group] === undefined);
  return withFields(marked, current, lone);
}

/**
 * Gives a resource newly generated text, under its edits, and records what was generated.
 * `names` has the mentioned resources that may no longer be in the project.
 */
export function adopt(
  project: Project,
  member: Member,
  generated: Content,
  edits: readonly string[],
  names: Readonly<Record<string, string>> = {},
): void {
  const { resource: current, entry } = member;
  const { nameField } = generatorOf(current.kind);
  const marked = aroundEdits(generated, current, edits);
  const nameNow = (id: string): string | undefined => {
    const holder = id !== SELF ? project.byId.get(id)?.resource : edits.includes(nameField) ? current : marked;
    return (holder && nameOfContent(holder)) || own(names, id) || own(entry.mentioned ?? {}, id);
  };
  const resource = inOrder(withFields(fillMentions(marked, nameNow), current, edits));

  const marks = new Set<string>();
  for (const [field, value] of fieldsOf(marked)) {
    if (edits.includes(field)) continue;
    mapText(value, (text) => {
      if (text.includes("⟦")) marks.add(text);
      return text;
    });
  }
  const mentioned = [...new Set(markedIds([...marks]))].sort().map((id) => [id, nameNow(id)]);
  const hashes: Hashes = hashesOf(resource);
  for (const field of edits) hashes[field] = KEPT + firstHash(entry, field);
  entry.generated = hashes;
  entry.marks = marks.size > 0 ? [...marks] : undefined;
  entry.mentioned = marks.size > 0 ? Object.fromEntries(mentioned.filter(([, name]) => name)) : undefined;
  if (JSON.stringify(resource) !== JSON.stringify(current)) member.resource = resource;
}

function warnOfOldNames(project: Project, member: Member, edits: readonly string[], renames: [string, string][]): void {
  for (const [was, now] of renames) {
    const says = (field: string): boolean =>
      JSON.stringify(valueAt(member.resource, field) ?? "")
        .replaceAll(JSON.stringify(now).slice(1, -1), "")
        .includes(JSON.stringify(was).slice(1, -1));
    for (const field of edits.filter(says)) {
      const where = `${contentPath(member.set.name)}: ${field} of ${titled(member)}`;
      project.warn(
        "old_name",
        `${where} still says "${was}", who is now "${now}". You edited it, so it was left.`,
        field,
      );
    }
  }
}

/** Brings generated text up to date with the names that resources have now. No writer is called. */
export function followRenames(project: Project): void {
  for (const member of project.byId.values()) {
    if (member.entry.locked) continue;
    const renames = Object.entries(member.entry.mentioned ?? {}).flatMap(([id, was]): [string, string][] => {
      const holder = id === SELF ? member : project.byId.get(id);
      const now = (holder && nameOfContent(holder.resource)) || was;
      return now === was ? [] : [[was, now]];
    });
    if (renames.length === 0) continue;
    const edits = editedFields(member);
    adopt(project, member, withMarks(member), edits);
    warnOfOldNames(project, member, edits, renames);
  }
}
