import type { Warning } from "@pcg-forge/core";
import type { Replaced } from "./partial";

/** Those that voicing gives, for as long as their cause stands. */
export const isAboutVoices = ({ code }: Warning): boolean =>
  ["unused_voice", "unspoken_line", "unused_recording"].includes(code);

/** Whether a change can reach a voice: it is to someone who speaks, or to a name that says how it is said. */
export const isHeard = ({ member, before }: Replaced): boolean =>
  Boolean(member.set.recipe?.voice) || "pronunciation_guide" in before || "pronunciation_guide" in member.resource;
