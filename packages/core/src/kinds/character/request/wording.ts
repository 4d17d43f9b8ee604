import { say } from "../../../reading/reading";
import { type Pronouns, pronounsOf } from "../../../text/pronouns";
import { agree } from "../../../text/words";
import type { Brief } from "./brief";
import type { Fact } from "./facts";

export const FIRST_PERSON: Pronouns = { they: "I", them: "me", their: "my", theirs: "mine", themself: "myself" };

const PLAIN_VERBS: Readonly<Record<string, string>> = { is: "be", was: "were", has: "have", does: "do", goes: "go" };
/** "Thinks it is human" speaks of itself. */
const THINKS_IT = /(?<=\b(?:think|believe|insist|claim|know|swear|pretend|say)s? (?:that )?)it (is|was|has)\b/g;
/** In "the sea is sending her messages", the messages are not hers. */
const DONE_TO_HER = /\b(?:is|are|keeps?) (?:sending|telling|giving|showing|bringing|leaving) $/;
/** What follows "her" where it owns nothing. */
const ENDS_A_PHRASE =
  /^(?:$|[,.;]| (?:an?|the|to|in|on|at|for|from|with|and|but|when|if|as|of|out|up|down|off|away)\b)/;

/** The user's words, with the pronouns that they used for the character turned into these. */
export function reword(text: string, gender: string | undefined, to: Pronouns): string {
  const from = pronounsOf(gender);
  // "They" and "them" are as likely to be the bees.
  if (from.they === "they")
    return text.replace(/\b(?:their|its)\b/g, to.their).replace(/\b(?:them|it)self\b/g, to.themself);
  if (from.they === to.they) return text;
  const subject = new RegExp(`\\b${from.they} (\\w+)`, "gi");
  const others = new RegExp(`\\b(?:${from.themself}|${from.their}|${from.them})\\b`, "gi");
  return text
    .replace(others, (word, at: number) => {
      const said = word.toLowerCase();
      if (said === from.themself) return to.themself;
      return said === "him" ||
        (said === "her" && (ENDS_A_PHRASE.test(text.slice(at + word.length)) || DONE_TO_HER.test(text.slice(0, at))))
        ? to.them
        : to.their;
    })
    .replace(subject, (_, verb: string) => {
      const plain = Object.hasOwn(PLAIN_VERBS, verb) ? PLAIN_VERBS[verb] : undefined;
      const stem =
        /[^sy]s$|[aeiou]ys$/.test(verb) && !/^(?:always|sometimes)$/.test(verb)
          ? verb.replace(/ies$/, "y").replace(/(?<=sh|ch|ss|x)es$|s$/, "")
          : undefined;
      const base = plain ?? stem;
      return `${to.they} ${base ? agree(base, to.they) : verb}`;
    });
}

/** A fact without its subject, to follow a name or "I". One about someone else keeps theirs. */
export function predicateOf(
  { clause, isAside }: Fact,
  { gender, isIt }: Pick<Brief, "gender" | "isIt">,
  to: Pronouns,
): string {
  const { subject } = clause;
  const said = isAside
    ? `${subject?.words} ${say(clause, subject?.plural ? "they" : "it")}`
    : say(clause, to === FIRST_PERSON ? "I" : "it");
  const own = (_: string, verb: string): string => `${to.they} ${agree(PLAIN_VERBS[verb] ?? verb, to.they)}`;
  return reword(isIt ? said.replace(THINKS_IT, own) : said, gender, to);
}
