import type { Pronouns } from "../../text/pronouns";
import { capitalise } from "../../text/words";

const SENTENCE_END = /(?<=\.) /;
/** People whom a story mentions without naming, and who could claim the next pronoun. */
const BYSTANDER =
  /\b(?:(?:grand)?(?:mother|father)|brother|sister|twin|cousin|aunt|uncle|nephew|niece|daughter|godson|girl|boy|man|friend|partner|relative|double|child|neighbor|teacher|master)\b/;
/** After this many sentences without the name, it is used again. */
const LONGEST_RUN = 2;

/** Content opens with the name, to be safe. A pronoun reads better wherever the last sentence was about nobody else. */
export function withPronouns(
  story: string,
  [name, fullName]: readonly [short: string, full: string],
  { they, their }: Pronouns,
  others: readonly string[],
): string {
  if (they === "they") return story;
  const [subject, owner] = [`${capitalise(they)} `, `${capitalise(their)} `];
  let isAlone = false;
  let run = 0;
  const sentences = story.split(SENTENCE_END).map((written) => {
    let sentence = written;
    if (isAlone && run < LONGEST_RUN) {
      if (written.startsWith(`${name} `)) sentence = subject + written.slice(name.length + 1);
      else if (written.startsWith(`${name}'s `)) sentence = owner + written.slice(name.length + 3);
    }
    // Both names may be marks, and then the full one does not hold the short one.
    const shortened = written.replace(fullName, () => name);
    const isAboutThem = [`${name} `, `${name},`, ` ${they} `, subject, owner].some((word) => shortened.includes(word));
    run = sentence === written && shortened.includes(name) ? 0 : run + 1;
    isAlone = isAboutThem && !BYSTANDER.test(written) && !others.some((other) => written.includes(other));
    return sentence;
  });
  return sentences.join(" ");
}
