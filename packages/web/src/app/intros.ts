import { type LucideIcon, Shapes } from "lucide-react";

/** A fixed example, so that the first page loads no generator until its demo is used. */
export interface Sample {
  pitch: string;
  typed: string;
  title: string;
  facts: readonly string[];
  text: string;
  aside: string;
}

/** How a kind is introduced: the default export of `kinds/<kind>/intro.ts`. The first page loads all of them. */
export interface Intro {
  icon: LucideIcon;
  /** The kind that the sidebar lists it under. A part of another kind is listed under that one. */
  under?: string;
  /** Its place in the tour, the demo and the welcome. Those with none come last. */
  place?: number;
  /** Its stop on the tour. */
  sample?: Sample;
  /** Its choice in a new user's welcome. */
  welcome?: { title: string; text: string };
  /** Words that ask the demo for it outright, beside its own name. */
  calledBy?: readonly string[];
  /** The config fields that say what a thing is, and not what it has or where it is. */
  namedBy?: readonly string[];
}

const INTROS = import.meta.glob<Intro>("../kinds/*/intro.ts", { eager: true, import: "default" });

export const introOf = (kind: string): Intro => INTROS[`../kinds/${kind}/intro.ts`] ?? { icon: Shapes };

const placeOf = (kind: string): number => introOf(kind).place ?? Number.MAX_SAFE_INTEGER;

export const inPlaceOrder = <Kind extends { id: string }>(kinds: readonly Kind[]): Kind[] =>
  kinds.toSorted((a, b) => placeOf(a.id) - placeOf(b.id));
