import type { CommandEntry } from "../../command";

export const studioCommands: readonly CommandEntry[] = [];
