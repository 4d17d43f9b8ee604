import type { MentionForm } from "./mentions";

const WORD = /\p{Lu}[\p{L}\p{N}]*/gu;
const CONTINUES = /[\p{L}\p{N}]/u;

/** Puts marks in place of a world's names, in text that the rules made from them. It serves hundreds of names. */
export class NameMarker {
  /** By the first capitalised word, the longest first. `lead` is what comes before that word. */
  private readonly names = new Map<string, { id: string; lead: string; rest: string }[]>();

  /** Each name is as it reads in mid-sentence. */
  constructor(named: readonly (readonly [id: string, name: string])[]) {
    for (const [id, name] of named.toSorted((a, b) => b[1].length - a[1].length)) {
      const [first] = name.matchAll(WORD);
      if (first)
        this.names.set(first[0], [
          ...(this.names.get(first[0]) ?? []),
          { id, lead: name.slice(0, first.index), rest: name.slice(first.index) },
        ]);
    }
  }

  mark(text: string, mention: (id: string, form: MentionForm) => string): string {
    let [marked, done] = ["", 0];
    for (const { 0: word, index } of text.matchAll(WORD)) {
      const found =
        index >= done &&
        this.names.get(word)?.find(({ lead, rest }) => {
          const before = text.slice(Math.max(done, index - lead.length), index);
          return (
            before.toLowerCase() === lead.toLowerCase() &&
            text.startsWith(rest, index) &&
            !CONTINUES.test(text.charAt(index + rest.length))
          );
        });
      if (!found) continue;
      const start = index - found.lead.length;
      marked += text.slice(done, start) + mention(found.id, text.startsWith(found.lead, start) ? "inline" : "full");
      done = index + found.rest.length;
    }
    return done === 0 ? text : marked + text.slice(done);
  }
}
