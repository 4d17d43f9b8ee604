import { escapeRegExp } from "../util";
import { plural } from "./words";

const literal = (text: string): string => escapeRegExp(text).replace(/[\s_-]+/g, "[\\s_-]+");

/** Fields that only a game's code reads. */
const FOR_CODE = /^(?:id|kind|key|writer|operation|trigger|icon|scene)$|_ids?$/;

/** A setting's banned words and phrases. Each matches as a whole word, in any case, and in the plural. */
export class BannedWords {
  private readonly pattern: RegExp;

  constructor(readonly words: readonly string[]) {
    const forms = words.map((word) => `(${literal(plural(word.toLowerCase()))}|${literal(word)})`);
    this.pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${forms.join("|")})(?![\\p{L}\\p{N}])`, "iu");
  }

  /** The first banned word in a text, or in any text within a list or object, as the setting spells it. */
  firstIn(value: unknown): string | undefined {
    if (typeof value === "string") {
      const match = this.pattern.exec(value);
      return match ? this.words[match.findIndex((group, i) => i > 0 && group !== undefined) - 1] : undefined;
    }
    if (typeof value !== "object" || value === null) return undefined;
    for (const [key, inner] of Object.entries(value)) {
      if (FOR_CODE.test(key) || (key === "target" && "operation" in value)) continue;
      // A reward's type stays "gold" in a world that calls its money something else.
      if (key === "type" && "quantity" in value) continue;
      const found = this.firstIn(inner);
      if (found) return found;
    }
    return undefined;
  }
}
