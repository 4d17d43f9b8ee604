import type { Rules } from "../generator";
import type { NameFields } from "./config";
import type { Name } from "./result";

export let rules: Rules<NameFields, Name>;
