import { PcgError, unlessRefused } from "../errors";
import type { Slot } from "../pipeline/batch";
import type { ParsedRequest } from "../pipeline/request";
import { without } from "../pipeline/reroll";
import { Run } from "../pipeline/run";
import { nameOf } from "../schema/kind-table";
import type { Content } from "./fields";
import type { Tracked } from "./tracked";

// Drafts that only show what a request would give. They take no names and call no model.

const SAMPLE = { resources: 32, leastDrafts: 4 };

/** Nothing, for a request that the rules no longer take. */
export const open = (request: ParsedRequest, settled: boolean): Promise<Run | undefined> =>
  Run.start({ ...request, writer: "builtin" }, { marks: true, settled }).catch((error: unknown) =>
    error instanceof PcgError ? undefined : Promise.reject(error),
  );

export function draftOf({ batch }: Run, slot: Slot) {
  const draft = unlessRefused(() => batch.draft(slot));
  for (const { named } of draft ? [draft, ...(draft.related ?? [])] : []) batch.taken.delete(named.name);
  return draft;
}

/** The slot with other draws. The first turn has its own. */
export const atTurn = (slot: Slot, turn: number): Slot =>
  turn === 0 ? slot : { ...slot, attempts: { ...slot.attempts, all: (slot.attempts?.all ?? 0) + turn } };

/** Fewer of a kind that brings many related resources, since those cost as much to make. */
export function sampleOf(run: Run | undefined): Content[] {
  const sample: Content[] = [];
  for (let position = 0, made = 0; run && (made < SAMPLE.resources || position < SAMPLE.leastDrafts); position++) {
    const draft = draftOf(run, { position });
    made += 1 + (draft?.related?.length ?? 0);
    if (draft) sample.push(draft.resource);
  }
  return sample;
}

/** Whether the packs no longer have the story that a resource tells, whatever its facts are. */
export function isStoryLost(run: Run, { resource, entry: { story, attempts } }: Tracked, place: Slot): boolean {
  const [part, id] = Object.entries(story?.told ?? {})[0] ?? [];
  if (part === undefined) return false;
  const wasTaken = run.batch.taken.has(nameOf(resource));
  const isLost = [{ ...place.fixed, ...without(resource, ["id", "kind", "writer"]) }, place.fixed].every((fixed) => {
    const draft = draftOf(run, { ...place, id: resource.id, attempts, story, fixed });
    return draft !== undefined && draft.origin.story?.told?.[part] !== id;
  });
  if (wasTaken) run.batch.taken.add(nameOf(resource));
  return isLost;
}
