import { FolderKanban, Library, type LucideIcon } from "lucide-react";
import { kindList } from "./kinds";

export interface Entry {
  name: string;
  icon: LucideIcon;
  path: string;
  /** Folded away until it or one of them is open. */
  below?: Entry[];
}

function modulesUnder(parent: string | undefined): Entry[] {
  return kindList()
    .filter(({ under }) => under === parent)
    .map(({ kind, module, icon, path }) => ({ name: module, icon, path, below: modulesUnder(kind) }));
}

export const navigation = (): { title: string; entries: Entry[] }[] => [
  { title: "PROJECTS_HUB", entries: [{ name: "Projects", icon: FolderKanban, path: "/projects" }] },
  { title: "CONTENT_LIBRARY", entries: [{ name: "Library", icon: Library, path: "/library" }] },
  { title: "PCG_MODULES", entries: modulesUnder(undefined) },
];
