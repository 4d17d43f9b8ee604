import type { Rules } from "../generator";
import type { ItemFields } from "./config";
import type { Item } from "./result";

export let rules: Rules<ItemFields, Item>;
