import { type Story, withoutPieces } from "../engine/ledger";
import { PcgError, shown } from "../errors";
import { isPerson, nameOf, type Resource } from "../schema/kind-table";
import { fieldsHolding, isProse } from "../schema/notes";
import { linksOf } from "../schema/walk";
import { markNames, SELF } from "../text/mentions";
import { suggestion } from "../text/nearest";
import { listed, wordsOf } from "../text/words";
import { canonicalJson, own } from "../util";
import { type Batch, raised, type Slot } from "./batch";
import type { Cast } from "./cast";
import { rerolledStory } from "./invention";
import { generatorOf } from "./kinds";
import { fillMarks, type Made, marksIn, namesOf, restoreMarks } from "./origin";
import type { Run } from "./run";

/** No rule draws these. */
export const NEVER_DRAWN = ["id", "kind", "key", "writer", "icon", "scene"];
/** A draw may give the same value again, most of all for a field with few values. */
const TRIES_FOR_A_CHANGE = 24;

export const without = (values: object, fields: readonly string[]): Record<string, unknown> =>
  Object.fromEntries(Object.entries(values).filter(([field]) => !fields.includes(field)));

function checkFields({ kind }: Resource, fields: readonly string[]): void {
  const { shape } = generatorOf(kind).schema() as unknown as { shape: object };
  const drawn = Object.keys(without(shape, NEVER_DRAWN));
  const unknown = fields.find((field) => !drawn.includes(field));
  if (unknown === undefined) return;
  const hint = suggestion(unknown, drawn) || ` Use ${listed(drawn, "or")}.`;
  throw new PcgError("unknown_field", `${shown(unknown)} is not a field of ${kind}s that can be rerolled.${hint}`, {
    fields: [unknown],
  });
}

/** The fields that stay, with marks, so that they follow where the name is what changes. */
function keptWithMarks({ resource, origin }: Made, redrawn: readonly string[]): Record<string, unknown> {
  const { nameField } = generatorOf(resource.kind);
  const kept = without(resource, redrawn);
  if (origin.marked) return without(restoreMarks(resource, marksIn(origin.marked), origin.mentioned ?? {}), redrawn);
  if (!redrawn.includes(nameField)) return kept;
  const text = markNames(without(kept, NEVER_DRAWN), namesOf(SELF, resource), () => isPerson(resource.kind));
  return { ...kept, ...text };
}

/** With no story, nothing new can agree with a resource's prose, so all of it counts as a person's. */
export const untoldProse = (kind: string, story: Story | undefined): string[] =>
  story ? [] : fieldsHolding(kind, isProse);

/** The fields that a reroll of these makes again around any edits. */
export const refittedBy = ({ refits = {} }: Pick<Batch["rules"], "refits">, fields: readonly string[] = []): string[] =>
  fields.flatMap((field) => own(refits, field) ?? []);

/** Of what a draw brought, what a resource leads to now and did not before. */
export function newlyLinked(before: { kind: string }, after: { kind: string }, related: readonly Made[] = []): Made[] {
  const targetsOf = (resource: { kind: string }): string[] => linksOf(resource).map(({ value }) => value);
  const had = targetsOf(before);
  const wanted = new Set(targetsOf(after).filter((id) => !had.includes(id)));
  for (const id of wanted) {
    const found = related.find(({ resource }) => resource.id === id);
    for (const further of found ? targetsOf(found.resource) : []) wanted.add(further);
  }
  return related.filter(({ resource }) => wanted.has(resource.id));
}

/** What stays of a story while these fields and hidden aspects are drawn again. */
export function storyAround(story: Story | undefined, redrawn: readonly string[]): Story | undefined {
  const hidden = redrawn.flatMap((aspect) => /^hidden\.(.+)/.exec(aspect)?.[1] ?? []);
  return !story || hidden.includes("story") ? undefined : withoutPieces(story, hidden);
}

/**
 * Drafts find an attempt that changes what was asked for, so that a model is called only once. `settled` are the
 * fields that no attempt changed.
 */
function findChange(batch: Batch, resource: Resource, slot: Slot, fields: readonly string[], aspects: string[]) {
  const differs = (draft: Resource, field: string): boolean =>
    canonicalJson(draft[field as keyof Resource] ?? null) !== canonicalJson(resource[field as keyof Resource] ?? null);
  let [attempts, settled] = [slot.attempts ?? {}, fields];
  let best = { attempts, changed: -1 };
  batch.taken.add(nameOf(resource));
  for (let tries = 0; tries < TRIES_FOR_A_CHANGE; tries++) {
    attempts = raised(attempts, aspects);
    const draft = batch.draft({ ...slot, attempts });
    if (draft.named.name !== nameOf(resource)) batch.taken.delete(draft.named.name);
    for (const { named } of draft.related ?? []) batch.taken.delete(named.name);
    if (canonicalJson(draft.resource) === canonicalJson(resource)) continue;
    const changed = fields.filter((field) => differs(draft.resource, field));
    const isRefitted = (field: string): boolean =>
      refittedBy(batch.rules, [field]).some((other) => differs(draft.resource, other));
    settled = settled.filter((field) => !changed.includes(field) && !isRefitted(field));
    if (changed.length > best.changed) best = { attempts, changed: changed.length };
    if (changed.length === fields.length) break;
  }
  return { attempts: best.attempts, settled };
}

/**
 * Draws a resource again under the same id: all of it, or only `fields` and what cannot stand without them. Those
 * in `keep` stay even so. `run` was started from the origin's request, with marks. `before.marked` is the resource
 * with its marks, where the origin does not hold them.
 */
export async function reroll(
  run: Run,
  before: Made & { marked?: Resource },
  fields: readonly string[] = [],
  cast?: Cast,
  keep: readonly string[] = [],
): Promise<Made> {
  const { resource, origin } = before;
  const { batch } = run;
  checkFields(resource, fields);
  const dependents = batch.rules.dependents as Record<string, readonly string[] | undefined>;
  const following = fields.flatMap((field) => dependents[field] ?? []).filter((field) => !fields.includes(field));
  const refitted = refittedBy(batch.rules, fields);
  const untold = untoldProse(resource.kind, origin.story);
  const theirs = [...keep, ...untold.filter((field) => field in resource && !refitted.includes(field))];
  const spared = [...new Set(following)].filter((field) => theirs.includes(field));
  const redrawn = [...new Set([...fields, ...following])].filter((field) => !spared.includes(field));
  const isWhole = fields.length === 0;
  const given = without(origin.fixed ?? {}, redrawn);
  const ownFields = Object.entries(resource).filter(([field]) => ["key", "icon", "scene", ...keep].includes(field));
  const kept = isWhole ? { ...given, ...Object.fromEntries(ownFields) } : without(resource, [...redrawn, "writer"]);
  const fixed = Object.keys(kept).length > 0 ? kept : undefined;
  const story =
    isWhole && keep.length === 0
      ? undefined
      : storyAround(rerolledStory(origin.story, batch.rules.inventor, fields), isWhole ? [] : redrawn);
  const slot = {
    position: origin.position,
    id: resource.id,
    attempts: origin.attempts,
    before: isWhole
      ? undefined
      : (before.marked ?? restoreMarks(resource, marksIn(origin.marked), origin.mentioned ?? {})),
    fixed,
    cast,
    story,
  };

  const { attempts, settled } = findChange(batch, resource, slot, fields, isWhole ? ["all"] : redrawn);
  if (settled.length > 0) {
    // A field that stays gives no reason to replace those that follow from it.
    for (const field of settled) {
      const reason = `what this ${resource.kind} was asked to be, and its other fields, leave no other value`;
      batch.warn("unchanged", field, `The ${wordsOf(field)} stays as it is: ${reason}.`);
    }
    const rest = fields.filter((field) => !settled.includes(field));
    return rest.length > 0 ? reroll(run, before, rest, cast, [...keep, ...settled]) : before;
  }
  const made = await run.make({ ...slot, attempts });
  for (const field of spared.filter((one) => one in resource))
    batch.warn("kept", field, `The ${wordsOf(field)} was kept, so check that it still fits.`);

  const { fixed: _fixed, ...rest } = made.origin;
  const next = Object.keys(given).length > 0 ? { ...rest, fixed: given } : rest;
  if (isWhole) return { resource: made.resource, origin: next, related: made.related };
  const fresh = Object.entries({ ...made.resource, ...made.origin.marked }).filter(([field]) =>
    redrawn.includes(field),
  );
  const merged: Record<string, unknown> = { ...keptWithMarks(before, redrawn), ...Object.fromEntries(fresh) };
  const inOrder = Object.keys({ ...made.resource, ...merged }).filter((field) => field in merged);
  const marked = Object.fromEntries(inOrder.map((field) => [field, merged[field]])) as Resource;
  const names = { ...origin.mentioned, ...made.origin.mentioned };
  const filled = fillMarks(marked, names, origin.story ? next : { ...next, story: undefined });
  return { ...filled, related: newlyLinked(resource, filled.resource, made.related) };
}
