import type { Rules } from "../generator";
import type { QuestFields } from "./config";
import type { Quest } from "./result";

export let rules: Rules<QuestFields, Quest>;
