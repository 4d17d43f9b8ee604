import { lockResources } from "@pcg-forge/sdk/node";
import type { Command } from "commander";
import { addExamples } from "../../command";
import { say } from "../../terminal";
import { addProjectOptions, type ProjectFlags, printJson } from "./outcome";

/** Serves both `lock` and `unlock`. */
export function define(command: Command): void {
  const locked = command.name() === "lock";
  addProjectOptions(command.argument("<ids...>", "Ids, whole names, or your own keys"));
  addExamples(command, [[`pcg ${command.name()} item_9f3k2a7q1cxe "Marta Quill"`, "By id, and by name"]]);
  command.action(async (ids: string[], flags: ProjectFlags) => {
    const found = await lockResources(ids, { dir: flags.dir, locked });
    if (flags.json) return printJson(found);
    for (const { id, name, was } of found) {
      if (was === locked) say(`${id} (${name}) is ${locked ? "already" : "not"} locked.`);
      else say(`${locked ? "Locked" : "Unlocked"} ${id} (${name}).`);
    }
  });
}
