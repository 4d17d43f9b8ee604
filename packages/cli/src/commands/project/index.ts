import type { CommandEntry } from "../../command";

export const projectCommands: readonly CommandEntry[] = [];
