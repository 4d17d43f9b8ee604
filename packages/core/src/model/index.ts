export { type Assignment, assignmentOf } from "./assignment";
export { Openings } from "./openings";
export { type Message, type Prompt, repairPrompt, tokensIn, wordingPrompt } from "./prompt";
export { readingPrompt, readReading } from "./reading";
export { readWording, type Verdict } from "./reply";
