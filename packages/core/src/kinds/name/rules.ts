import type { Rules } from "../../pipeline/kind";
import { GENRE_FAMILIES } from "../../vocabulary/genres";
import { check } from "./check";
import type { NameFields } from "./config";
import { namesSection } from "./content";
import { follow } from "./follow";
import { binding } from "./judged";
import { lexicon, options } from "./lexicon";
import { drawName } from "./name";
import type { Named } from "./named";
import { type Plan, plan } from "./plan";
import { type Prepared, prepare } from "./prepare";
import type { Name } from "./result";
import { facts, write } from "./write";

const DERIVED = ["name", "meaning", "etymology", "pronunciation_guide", "variations"] as const;
const WHOLE_NAME = [
  ...DERIVED,
  "given_name",
  "middle_name",
  "family_name",
  "title",
  "epithet",
  "cultural_significance",
] as const;

export const rules: Rules<NameFields, Name, Prepared, Plan, Named> = {
  sections: [namesSection],
  lexicon,
  options,
  genres: [...GENRE_FAMILIES.fantasy, "cyberpunk", "science_fantasy"],
  dependents: {
    name: WHOLE_NAME,
    meaning: WHOLE_NAME,
    etymology: WHOLE_NAME,
    pronunciation_guide: WHOLE_NAME,
    culture: WHOLE_NAME,
    category: [...WHOLE_NAME, "gender", "narrative_hook"],
    gender: [...WHOLE_NAME, "narrative_hook"],
    given_name: [...DERIVED, "cultural_significance"],
    middle_name: DERIVED,
    family_name: [...DERIVED, "cultural_significance"],
    title: ["name", "variations"],
    epithet: ["name"],
  },
  decides: { pronunciation_guide: [], etymology: [] },
  moreNames: "Widen the lengths or syllable counts, allow more meanings or sounds, or add a family name.",
  prepare,
  plan,
  name: drawName,
  write,
  facts,
  check,
  follow,
  binding,
  judged: ["minLength", "maxLength"],
};
