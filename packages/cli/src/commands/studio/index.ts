import type { CommandEntry } from "../../command";

export const studioCommands: readonly CommandEntry[] = [
  { name: "studio", summary: "Run the web studio and its API", load: () => import("./studio") },
  { name: "worker", summary: "Run a studio's jobs on another machine or core", load: () => import("./worker") },
  { name: "login", summary: "Connect this command to a studio", load: () => import("./login") },
  { name: "admin", summary: "Look after a studio's accounts, messages and backups", load: () => import("./admin") },
];
