import type { CommandEntry } from "../../command";

export const studioCommands: readonly CommandEntry[] = [
  { name: "studio", summary: "Run the web studio and its API", load: () => import("./studio") },
  { name: "login", summary: "Connect this command to a studio", load: () => import("./login") },
  { name: "admin", summary: "Look after a studio's accounts and messages", load: () => import("./admin") },
];
