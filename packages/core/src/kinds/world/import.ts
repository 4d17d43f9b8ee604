import { PcgError, shown, type Warn } from "../../errors";
import type { Slot } from "../../pipeline/batch";

export const MAP_SOURCES = ["azgaar"] as const;
export type MapSource = (typeof MAP_SOURCES)[number];

/** The slot that makes a world of another program's map. `data` is its parsed export, and `name` what messages call that. */
export async function slotOfMap(data: unknown, from: unknown, name: string, warn: Warn): Promise<Slot> {
  if (String(from).trim().toLowerCase() !== "azgaar")
    throw new PcgError("invalid_value", `A map cannot be read from ${shown(from)}. Use azgaar.`, { fields: ["from"] });
  return (await import("./azgaar")).slotFromAzgaar(data, name, warn);
}
