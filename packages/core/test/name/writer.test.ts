import { writerSuite } from "../../../../test/support/kind-suite";
import { SUBTYPES } from "../../src/generators/name/options";
import { CULTURES, RACES } from "../../src/vocabulary/lists";

const people = {
  category: SUBTYPES.character,
  "semantics.role": ["primary_character", "supporting_character", "antagonist", "mentor", "background"],
  "semantics.socialStatus": ["low", "medium", "high", "royal"],
  "semantics.alignment": ["neutral", "lawful_good", "chaotic_evil"],
};

writerSuite("name", {
  narrow: [{}, { genre: "scifi" }, { race: "dwarf", category: "npc" }, { category: "villain" }, { category: "any" }],
  given: [{ name: "Bob" }],
  reach: [
    ...["fantasy", "scifi"].flatMap((genre) => [
      { config: { genre, quantity: 4000 }, vary: people },
      { config: { genre, quantity: 8000 }, vary: { category: [...Object.values(SUBTYPES).flat(), "festival"] } },
    ]),
    { config: { quantity: 3000 }, vary: { "culture.primary": [...CULTURES] } },
    { config: { quantity: 3000 }, vary: { race: [...RACES] } },
  ],
});
