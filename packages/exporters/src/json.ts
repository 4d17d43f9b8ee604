import { exportResources } from "@pcg-forge/core";
import type { BundleFile, Contents } from "./types";

export function* jsonBundle({ kinds }: Contents): Iterable<BundleFile> {
  for (const { plural, entries } of kinds) {
    const resources = entries.map(({ resource }) => resource);
    yield { path: `${plural}.json`, content: exportResources(resources, "json").content };
  }
}
