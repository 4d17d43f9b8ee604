import { loadRules } from "../pipeline/validate";
import type { Setting } from "../setting/schema";
import { type Content, hashesOf, inOrder } from "./fields";
import { Follower, withNamesNow } from "./follow";
import { linksIn } from "./links";
import type { Tracked } from "./tracked";

/**
 * A cast as it stands once `made` has joined it, outside any project: each member gains the entries that link back, as
 * the far end of a relationship does. Nothing else of a member changes.
 */
export async function castAfter(cast: readonly Content[], made: readonly Content[], setting?: Setting) {
  const tracked = (resource: Content, story?: object): [string, Tracked] => [
    resource.id,
    { resource, entry: { generated: hashesOf(resource), story } },
  ];
  const roster = new Map([...cast.map((one) => tracked(one)), ...made.map((one) => tracked(one, {}))]);
  const follower = new Follower(roster);
  const newcomers = new Set(made.map(({ id }) => id));
  const kinds = new Set(made.map(({ kind }) => kind));
  const linked = new Set(made.flatMap((one) => linksIn(one).map(({ id }) => id)));
  const after: Content[] = [];
  for (const resource of cast) {
    const member = roster.get(resource.id) as Tracked;
    const isReached = kinds.has(resource.kind) && linked.has(resource.id);
    const { values } = isReached ? follower.ask(member, [], await loadRules(resource.kind, setting)) : {};
    const due: Content = { ...resource, ...withNamesNow(values, member, roster) };
    const had = linksIn(resource).map(({ id }) => id);
    const gained = linksIn(due).filter(({ id }) => newcomers.has(id) && !had.includes(id));
    const grown = { ...resource };
    for (const { field, path } of gained)
      grown[field] = [...((grown[field] ?? []) as unknown[]), (due[field] as unknown[])[path[1] as number]];
    after.push(gained.length > 0 ? inOrder(grown) : resource);
  }
  return after;
}
