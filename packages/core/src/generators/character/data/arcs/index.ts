import type { Arc } from "./arc";
import { exile } from "./exile";

/** By backstory element. Each element has a drive for every motive. */
export const ADULT_ARCS: Readonly<Record<string, readonly Arc[]>> = { exile };
