export type { Draft } from "../pipeline/batch";
export { isOutdated } from "../pipeline/invention";
export { type Assignment, assignmentOf } from "./assignment";
export { type Ask, Inventing, isInvented } from "./invent";
export { Openings } from "./openings";
export type { PackOutline, PackPart } from "./pack-writing";
export { type Message, type Prompt, repairPrompt, tokensIn, wordingPrompt } from "./prompt";
export { readingPrompt, readReading } from "./reading";
export { readWording, type Verdict } from "./reply";

/** Few callers write a pack, so it loads only for them. */
export const loadPackWriting = () => import("./pack-writing");
