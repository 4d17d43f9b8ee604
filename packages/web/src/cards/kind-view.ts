import type { Resource } from "@pcg-forge/core";
import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import type { ViewProps } from "./parts";
import type { World } from "./world";

/** A resource in three lines, for lists. */
export interface Summary {
  kicker: string;
  text: string;
  facts: string;
}

/** What a generator's page says. */
export interface Wording {
  parameters: string;
  generate: string;
  ready: string;
  working: string;
  /** Descriptions that the built-in writer understands in full. */
  examples: readonly string[];
}

/** A line from a resource to something at its side, in a project's graph. */
export interface Tie {
  side: "left" | "right";
  /** Reads from left to right: "gives". */
  verb: string;
  id?: string;
  /** Shown where the project has no such resource. With none, the line is then left out. */
  outsider?: { name: string; kind: string };
  /** Drawn dashed. */
  isMinor?: boolean;
}

export interface StageProps<R> {
  resource: R;
  /** What came with it, where nothing is stored, as in a link's results. */
  others?: readonly Resource[];
}

/**
 * How one kind is drawn: the default export of `kinds/<kind>/view.tsx`. The file and each of its parts may be left
 * out, and the kind's definition then gives them.
 */
export interface KindView<R> {
  View?: ComponentType<ViewProps<R>>;
  /** Its picture, across the page above its card. Make it `lazy`. */
  Stage?: ComponentType<StageProps<R>>;
  summary?(resource: R, world: World): Summary;
  /** In place of the kind's own. */
  icon?(resource: R): LucideIcon;
  wording?: Partial<Wording>;
  /** Whether a card takes the whole width of the results. */
  isWide?: true;
  /** What Copy calls the name, where it takes only that in place of the JSON. */
  copiesName?: string;
  /** Shown on its tile in place of the summary's facts. */
  Facts?: ComponentType<{ resource: R }>;
  /** Shown in the detail dialog in place of the export panel. */
  Aside?: ComponentType<{ resource: R }>;
  /** In place of the generator's form and results. */
  page?(): Promise<{ default: ComponentType }>;
  /** Its own reading of its links, in place of "links to" and "is linked from". */
  graph?: { left: string; right: string; minor: string; ties(resource: R): Tie[] };
}
