import { resourceKinds } from "./kind-table";
import { modelOf, type ValueType } from "./model";

export const pluralOf = (kind: string): string => resourceKinds[kind]?.plural ?? kind;

function linkedFrom(type: ValueType): string[] {
  if (type.is === "list") return linkedFrom(type.of);
  if (type.is === "record") return type.fields.flatMap((field) => linkedFrom(field.type));
  return type.is === "text" && type.note.link ? [type.note.link] : [];
}

/** Every kind that links can lead to from this one, in any number of steps. */
export function reachableFrom(kind: string): Set<string> {
  const found = new Set(linkedFrom(modelOf(kind)));
  for (const next of found) for (const further of linkedFrom(modelOf(next))) found.add(further);
  return found;
}

/** The kinds that make up a world, which any kind can live in. */
export const backdropKinds = (): Set<string> =>
  new Set(Object.values(resourceKinds).flatMap(({ id, isBackdrop }) => (isBackdrop ? [id, ...reachableFrom(id)] : [])));

/** Every kind, each after those that it links to. */
export function allKinds(): string[] {
  const reach = (kind: string): number => reachableFrom(kind).add(kind).size;
  return Object.keys(resourceKinds).sort((a, b) => reach(a) - reach(b));
}

export function kindsIn(resources: readonly { kind?: string }[]): string[] {
  const present = new Set(resources.map(({ kind }) => kind));
  return allKinds().filter((kind) => present.has(kind));
}
