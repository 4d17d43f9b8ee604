import type { Cast } from "../../pipeline/cast";
import type { Kind } from "../../schema/kind-table";
import { perObject } from "../../util";

const counted = perObject((_cast: Cast) => new Map<string, Map<string, number>>());

/** How many before it in the cast share a field's value, or a group of that name. Dealing lines by that keeps two ports from reading alike. */
export function turnAmong(
  cast: Cast,
  kind: Kind,
  field: string,
  id: string,
  groupOf = (member: Record<string, unknown>): unknown => member[field],
): number | undefined {
  const known = counted(cast);
  let turns = known.get(`${kind} ${field}`);
  if (!turns) {
    const counts = new Map<unknown, number>();
    turns = new Map();
    for (const member of cast.all(kind)) {
      const value = groupOf(member as Record<string, unknown>);
      turns.set(member.id, counts.get(value) ?? 0);
      counts.set(value, (counts.get(value) ?? 0) + 1);
    }
    known.set(`${kind} ${field}`, turns);
  }
  return turns.get(id);
}
