import { hasParts, isPerson, linksOf, type Resource, resourceKinds } from "@pcg-forge/core";

/** Sets aside what belongs to a resource that has been shown, as a world's hundreds of places and people do. */
export class Parts {
  readonly byKind = new Map<string, Resource[]>();
  private readonly wholes = new Set<string>();
  private readonly ids = new Set<string>();

  takes(resource: Resource): boolean {
    const { id, kind } = resource;
    if (hasParts(kind)) this.wholes.add(id);
    const owners = resourceKinds[kind]?.partOf ? this.wholes : isPerson(kind) ? this.ids : undefined;
    if (!owners?.size || !linksOf(resource).some(({ value }) => owners.has(value))) return false;
    this.ids.add(id);
    if (!this.byKind.get(kind)?.push(resource)) this.byKind.set(kind, [resource]);
    return true;
  }
}
