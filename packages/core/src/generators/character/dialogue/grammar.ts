import { Grammar } from "../../../text/grammar";
import { type Pool, table } from "../../../text/table";
import { casual } from "./data/casual";
import { infant } from "./data/infant";
import { voice } from "./data/voice";
import { type Script, TOPICS } from "./script";

export const SCRIPTS: Readonly<Record<string, Script>> = { casual };

const pools: Record<string, readonly Pool[]> = { ...voice, ...infant };
for (const [speaker, script] of Object.entries(SCRIPTS)) {
  for (const topic of TOPICS) pools[`${speaker}.${topic}`] = table(script[topic].flat());
}

/** A table for each script and topic, such as "gruff.greeting", so that no line can stray into another style. */
export const dialogueGrammar = new Grammar(pools);
