import type { Rules } from "../generator";
import type { CharacterFields } from "./config";
import type { Character } from "./result";

export let rules: Rules<CharacterFields, Character>;
