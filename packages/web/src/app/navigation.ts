import { Castle, FolderKanban, Globe, Library, type LucideIcon } from "lucide-react";
import { KIND_LIST } from "./kinds";

/** An entry without a path is shown as Coming Soon. */
export interface Entry {
  name: string;
  icon: LucideIcon;
  path?: string;
}

export const NAVIGATION: readonly { title: string; entries: readonly Entry[] }[] = [
  { title: "PROJECTS_HUB", entries: [{ name: "Projects", icon: FolderKanban, path: "/projects" }] },
  { title: "CONTENT_LIBRARY", entries: [{ name: "Library", icon: Library, path: "/library" }] },
  {
    title: "PCG_MODULES",
    entries: [
      ...KIND_LIST.map(({ module, icon, path }) => ({ name: module, icon, path })),
      { name: "DungeonArchitect", icon: Castle },
      { name: "WorldBuilder", icon: Globe },
    ],
  },
];
