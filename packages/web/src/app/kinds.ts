import { type KindInfo as Definition, labelOf, resourceKinds } from "@pcg-forge/core";
import type { LucideIcon } from "lucide-react";
import { introOf } from "./intros";

/** What the studio says of one kind of resource. */
export interface KindInfo {
  kind: string;
  /** "loot tables", "Loot Table" and "Loot Tables". */
  plural: string;
  one: string;
  many: string;
  /** The module that makes it, and its page. */
  module: string;
  path: string;
  libraryPath: string;
  icon: LucideIcon;
  under: string | undefined;
  /** The library's orders, after Newest First and Oldest First. */
  sorts: Record<string, string>;
}

export function infoOf(kind: string): KindInfo {
  const { plural, title, module, rank, partOf } = resourceKinds[kind] as Definition;
  return {
    kind,
    plural: plural.replaceAll("_", " "),
    one: labelOf(kind),
    many: labelOf(plural),
    module: title,
    path: `/${module}`,
    libraryPath: `/library/${plural}`,
    icon: introOf(kind).icon,
    under: introOf(kind).under ?? partOf,
    sorts: { name: "Alphabetical", ...(rank && { [rank.sort]: rank.label }) },
  };
}

/** Each has a sidebar entry, a page, a shelf in the library, and a place in counts and pickers. */
export const kindList = (): KindInfo[] => Object.keys(resourceKinds).map(infoOf);
