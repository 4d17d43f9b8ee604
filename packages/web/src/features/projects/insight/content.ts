import { contentOf, KINDS, type Resource } from "@pcg-forge/core";
import { api } from "../../../app/api";

/** The most of each kind that a browser is asked to hold. */
export const MOST_OF_A_KIND = 2000;

export interface Content {
  resources: Resource[];
  /** Whether some kind has more than was read. */
  isCut: boolean;
}

/** A project's generated resources: the newest of each kind, oldest first. */
export async function contentOfProject(projectId: string, signal: AbortSignal): Promise<Content> {
  let isCut = false;
  const lists = KINDS.map(async (kind) => {
    const found: Resource[] = [];
    for await (const resource of api.resources({ projectId, kind, signal })) {
      if (found.length === MOST_OF_A_KIND) {
        isCut = true;
        break;
      }
      found.push(contentOf(resource) as Resource);
    }
    return found.reverse();
  });
  const resources = (await Promise.all(lists)).flat();
  return { resources, isCut };
}
