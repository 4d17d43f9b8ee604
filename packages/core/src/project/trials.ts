import type { Field } from "../fields/field";
import type { Slot } from "../pipeline/batch";
import type { Problem } from "../pipeline/kind";
import { generatorOf } from "../pipeline/kinds";
import type { ParsedRequest } from "../pipeline/request";
import { without } from "../pipeline/reroll";
import type { Run } from "../pipeline/run";
import type { Setting } from "../setting/schema";
import type { World } from "../setting/world";
import { listed } from "../text/words";
import { baseOf } from "../vocabulary/genres";
import { Constraint } from "./constraint";
import { atTurn, draftOf, open, sampleOf } from "./drafts";
import { type Content, differing, groupOf, type Hashes, hashesOf, isSame } from "./fields";
import { outlineOf, whereShown } from "./shown";
import { nameFieldOf } from "./tracked";

// A change that the kind's check cannot see outdates a resource only on evidence. Without any, it only leans new draws.

/** The parts of a setting that numbers and sums of money follow from. */
const BALANCE = ["prices", "stats", "rarities", "currency", "progression"] as const;
/** What happens in so many draws out of as many is no chance. */
const TURNS = 12;

export interface Fault extends Problem {
  /** A draft of the same name and story has shown all that must change with it. */
  isAlone?: boolean;
  /** It holds against a name too, which otherwise stays beneath an edit. */
  isBinding?: boolean;
  /** Only the wording of its prose is at fault. This tells which texts. */
  isIn?(text: string): boolean;
}

/** A stored resource, with the slot that draws it freely and the one that keeps its name, choices and story. */
export interface Subject {
  resource: Content;
  free: Slot;
  held(): Slot;
}

/** One change to a request. Each test gives the top-level fields that it rules out. */
export interface Trial {
  why: string;
  /** The config field, where it is one. */
  path?: string;
  /** For what a resource shows by itself. */
  faultsIn?(resource: Content, world: World): string[];
  /** For what only drafts with and without the change can show. */
  movedIn?(subject: Subject): string[];
  isAlone?: boolean;
  isBinding?: boolean;
}

export const pick = (values: object | undefined, keys: readonly string[]): Record<string, never> =>
  Object.fromEntries(Object.entries(values ?? {}).filter(([key]) => keys.includes(key))) as Record<string, never>;

const takenBack = (now: object | undefined, before: object | undefined, keys: readonly string[]) =>
  ({ ...without(now ?? {}, keys), ...pick(before, keys) }) as Record<string, never>;

const drawnHashes = (resource: Content): Hashes => hashesOf(without(resource, ["writer", "key", "icon", "scene"]));

/** Genres with one base share their names and stories. */
const basesOf = ({ config, vary, setting }: ParsedRequest): unknown =>
  vary?.genre ?? baseOf((config.genre as string | undefined) ?? setting?.genre ?? "fantasy");

/** The fields that a draft has otherwise with the change, and that the stored resource does not already have so. */
function decided(run: Run, undone: Run, resource: Content, slot: Slot): string[] {
  const [now, was] = [run, undone].map((one) => draftOf(one, slot)?.resource);
  if (!now) return [];
  const unlike = differing(drawnHashes(now), drawnHashes(resource));
  const moved = was ? differing(drawnHashes(now), drawnHashes(was)) : unlike;
  return [...new Set(moved.filter((field) => unlike.includes(field)).map(groupOf))];
}

/** As `decided`, but a value that the new request can draw too stays, with all that follows from it. */
function ruledOut(run: Run, undone: Run, resource: Content, slot: Slot): string[] {
  const moved = decided(run, undone, resource, slot);
  const single = moved.filter((field) => ["number", "string"].includes(typeof resource[field]));
  if (single.length === 0) return moved;
  const fixed = { ...slot.fixed, ...without(resource, [...moved, "id", "kind", "writer"]) };
  const drafts = Array.from({ length: 2 * TURNS }, (_, i) => draftOf(run, atTurn({ ...slot, fixed }, i))?.resource);
  const possible = single.filter((field) => {
    const [value, drawn] = [resource[field], drafts.flatMap((draft) => (draft as Content | undefined)?.[field] ?? [])];
    if (typeof value !== "number") return drawn.includes(value as string);
    return drawn.some((one) => Number(one) <= value) && drawn.some((one) => Number(one) >= value);
  });
  if (possible.length === 0) return moved;
  return decided(run, undone, resource, { ...slot, fixed: { ...slot.fixed, ...pick(resource, possible) } });
}

/** The fields that lack what the change gives such a resource in every draw, or have what it always takes away. */
function switched(run: Run, undone: Run, resource: Content, slot: Slot): string[] {
  const stored = outlineOf(resource).traits;
  let wrong: string[] | undefined;
  for (let turn = 0; turn < TURNS && wrong?.length !== 0; turn++) {
    const [now, was] = [run, undone].map((one) => draftOf(one, atTurn(slot, turn))?.resource);
    if (!now || !was) return [];
    const [has, had] = [outlineOf(now).traits, outlineOf(was).traits];
    wrong = (wrong ?? [...has, ...had]).filter(
      (one) => has.has(one) !== had.has(one) && has.has(one) !== stored.has(one),
    );
  }
  return [...new Set(wrong?.map((trait) => trait.split(/[.=]/, 1)[0] as string))];
}

/** `isDeep`: the change can rule out a name, so drafts are free. */
function byDrafts(compare: typeof decided, run: Run, undone: Run, isDeep: boolean): Omit<Trial, "why"> {
  const name = nameFieldOf(run.request.kind);
  return {
    isAlone: !isDeep && compare !== switched,
    isBinding: isDeep && compare === ruledOut,
    movedIn: ({ resource, free, held }) =>
      compare(run, undone, resource, isDeep ? free : held()).filter((field) => isDeep || field !== name),
  };
}

async function configTrial(run: Run, earlier: Run, constraint: Constraint): Promise<Omit<Trial, "why">> {
  const [now, was] = [run.request, earlier.request];
  const { path, field } = constraint;
  const values = constraint.valuesIn(now);
  const faultOf = run.batch.rules.binding?.faults?.[path];
  if (faultOf) {
    const faultsIn = (resource: Content, world: World): string[] => {
      const each = values.map((value) => faultOf(resource, value as never, world));
      return each.every(Boolean) ? [each[0] as string] : [];
    };
    return { faultsIn };
  }
  const asking = (value: unknown) =>
    open({ ...now, config: { ...now.config, [path]: value }, vary: takenBack(now.vary, {}, [path]) }, true);
  const back = { config: takenBack(now.config, was.config, [path]), vary: takenBack(now.vary, was.vary, [path]) };
  const undone = (await open({ ...now, ...back }, true)) ?? earlier;
  if (path === "genre") return byDrafts(decided, run, undone, !isSame(basesOf(now), basesOf(was)));
  if (field.type === "map" || field.type === "pairs") return byDrafts(decided, run, undone, false);

  const [low, high] = field.type === "range" ? (values[0] as number[]) : [];
  const other = high === undefined ? constraint.otherThan(values) : [low, low];
  const contrary = other === undefined ? undefined : await asking(other);
  const shown = whereShown(constraint, values, {
    meeting: sampleOf(high === undefined ? run : await asking([high, high])),
    probed: high === undefined ? values : [[high, high]],
    others: [...sampleOf(undone), ...sampleOf(contrary)],
  });
  const name = constraint.is("names") ? [nameFieldOf(now.kind)] : [];
  if (shown) return { faultsIn: (resource) => [...new Set(shown(resource).flatMap((one) => [one, ...name]))] };
  // Content that was made with no value has the default already, unless it is from a value that has since been removed.
  const isDefault = constraint.valuesIn(was).length === 0 && isSame(values, [field.default]);
  if (!isDefault && (constraint.is("decides") || constraint.is("names")))
    return byDrafts(ruledOut, run, undone, constraint.is("names"));
  const isSwitch = field.type === "boolean" || field.type === "choice";
  return isSwitch ? byDrafts(switched, run, (isDefault && contrary) || undone, false) : {};
}

/** One for each change that the kind's check cannot see, and that does more than loosen the request. */
export async function trialsBetween(run: Run, earlier: Run): Promise<Trial[]> {
  const [now, was] = [run.request, earlier.request];
  const { judged = [], binding = {} } = run.batch.rules;
  const { vocabulary } = run.batch.worldAt({ position: 0 });
  const trials: Trial[] = [];
  for (const [path, field] of Object.entries<Field>(generatorOf(now.kind).fields)) {
    if (path === "quantity" || field.forExport || judged.includes(path)) continue;
    if (isSame([now.config[path], now.vary?.[path]], [was.config[path], was.vary?.[path]])) continue;
    const constraint = new Constraint(path, field, binding, vocabulary);
    if (!constraint.isLoosened(now, was))
      trials.push({ why: `${path} changed`, path, ...(await configTrial(run, earlier, constraint)) });
  }
  const addSetting = async (parts: readonly (keyof Setting)[], isDeep: boolean): Promise<void> => {
    const changed = parts.filter((part) => !isSame(now.setting?.[part], was.setting?.[part]));
    if (changed.length === 0) return;
    const undone = (await open({ ...now, setting: takenBack(now.setting, was.setting, changed) }, true)) ?? earlier;
    const why = `${listed(changed.map((part) => `the setting's ${part}`))} changed`;
    trials.push({ why, ...byDrafts(decided, run, undone, isDeep) });
  };
  await addSetting(["genre"], !isSame(basesOf(now), basesOf(was)));
  await addSetting(BALANCE, false);
  return trials;
}
