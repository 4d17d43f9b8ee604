// What a well-behaved model would reply for one part of a pack. All its prose has the word MARK.
import { createHash } from "node:crypto";

export const MARK = "brinewick";

const ENTRIES = ["jobs", "wounds", "subtypes", "stories", "trades", "sorts", "troubles"];
const NAMES = ["places", "factions", "events", "given_names", "surnames", "head"];
const NOUNS = ["jobs", "job", "thugs", "nouns", "owners", "leader", "currencies", "thing", "site", "crux"];
const OUTLINE = {
  extends: "fantasy",
  world: "A coast where the tide no longer goes out.",
  motifs: ["eel weirs"],
  absent: ["dragon"],
};

/** A word that follows from the text, so that no two places of a pack have the same. */
const wordFor = (text) =>
  [...createHash("sha256").update(text).digest().subarray(0, 4)]
    .map((byte) => "bdglmrtv"[byte % 8] + "aeo"[byte % 3])
    .join("");

export function goodPackPart(schema, prompt) {
  if (schema.properties.extends) return OUTLINE;
  function fill({ type, properties, items, enum: options }, path, at, siblings) {
    const key = path.at(-1);
    const within = (keys) => path.some((step) => keys.includes(step));
    if (properties) {
      const entry = {};
      for (const [inner, one] of Object.entries(properties)) entry[inner] = fill(one, [...path, inner], at, entry);
      return entry;
    }
    if (type === "array") {
      const count =
        path.length === 1 && ENTRIES.includes(key) ? 10 : within([...NAMES, "lines"]) ? 12 : key === "asserts" ? 1 : 2;
      return Array.from({ length: count }, (_, i) => fill(items, path, [...at, i], siblings));
    }
    if (options) return key === "goal" ? ["fetch", "discovery"][at.at(-1)] : options[at[0] % options.length];
    const word = wordFor(JSON.stringify([prompt, path, at]));
    if (key === "id") return word;
    if (key === "like") return new RegExp(`${siblings.type}: (\\w+)`).exec(prompt)[1];
    if (within(["beast", "foe", "roles"]) && path[0] === "troubles") return "";
    if (within(NAMES) || (within(["name", "title"]) && !within(["site", "jobs"])))
      return word[0].toUpperCase() + word.slice(1);
    if (key === "does" || key === "features" || key === "topic") return `smells of ${MARK}`;
    if (within(NOUNS)) return `${MARK} ${word}`;
    const opening = { event: "{Ago} {foe} wronged {self}", lore: "{Owner.full} kept {this_thing}" }[key];
    return `${opening ?? (key === "text" && path.length === 2 && path[0] === "troubles" ? "{Who} waits" : "It is")} by the ${MARK} ${word}.`;
  }
  return fill(schema, [], [], {});
}
