// Puts a request's own facts into an item's prose.
import { answers, type Clause, say, withOneVerb, wordsOf } from "../../reading/reading";
import { capitalise, listed, withArticle } from "../../text/words";
import type { Asked } from "./asked";
import type { Paragraph } from "./paragraph";

const ENOUGH_FACTS = 3;
const FACTS_IN_A_SENTENCE = 2;

/** Its facts, each ready to follow its subject. Short ones share a sentence, and so does one that answers another. */
function predicates(clauses: readonly Clause[], they: string): string[] {
  const groups: string[][] = [];
  for (const [i, clause] of clauses.entries()) {
    const [said, last] = [say(clause, they), groups.at(-1)];
    const isPlain = (one: string): boolean => !/,| (?:and|but|when|if|that) /.test(one);
    if (last && answers(clauses[i - 1], clause)) last.push(`${last.pop()}, ${clause.link} ${said}`);
    else if (last && last.length < FACTS_IN_A_SENTENCE && [...last, said].every(isPlain)) last.push(said);
    else groups.push([said]);
  }
  return groups.map((group) => listed(withOneVerb(group)));
}

/** Where a request tells only of its past, the description opens with that. */
const opensWithPast = ({ present, purposes, past }: Asked): boolean =>
  present.length + purposes.length === 0 && past[0] !== undefined && past[0].verb !== "be";

export function describeAsked(paragraph: Paragraph, asked: Asked, they: string, feature?: string): void {
  const purposes = asked.purposes.map((clause) => paragraph.worded("asked_purpose", `to ${say(clause)}`));
  const told = opensWithPast(asked) && !asked.owner ? asked.past.slice(0, 1) : asked.present;
  // "A key to a door" is what it is, and not how.
  const [first] = told;
  const isNaming =
    asked.thing && first?.index === 0 && first.lead !== "," && /^(?:to|for|of) /.test(first.words) && !first.hasTense;
  if (isNaming) paragraph.addWith("asked_alone", `${asked.thing?.introduced} ${wordsOf(first)}`, "told");
  const facts = told.slice(Number(isNaming === true));
  const said = [...purposes, ...predicates(facts, they)];
  for (const [i, value] of said.entries())
    paragraph.addWith(i === 0 && !isNaming ? "asked_opening" : "asked_fact", value);
  if (said.length === 0 && !isNaming) {
    if (feature) paragraph.addWith("plain_opening", feature);
    else paragraph.addWith("asked_alone", asked.thing?.introduced ?? "", asked.thing ? "told" : "any");
  }
  for (const remark of asked.remarks) paragraph.append(`${capitalise(remark)}.`);
  if (asked.notes.length > 0) paragraph.addWith("asked_note", `${capitalise(asked.notes.join(", "))}.`);
  else if (asked.remarks.length === 0 && said.length < ENOUGH_FACTS) paragraph.addIfItFits("asked_detail");
}

/** What the request says of its past, and how it came to the owner whom its story is about. */
export function tellAskedPast(lore: Paragraph, asked: Asked, they: string): void {
  const { owner } = asked;
  const past = asked.past.slice(Number(opensWithPast(asked) && !owner));
  const isKin = owner?.is === "kin" && !/^(?:an?|the)$/.test(owner.determiner ?? "") && owner.name !== owner.text;
  const lines = past.map((clause): [string, string] => {
    const [, topic, whom] = (clause.verb === "be" && /^(from) (.*)/.exec(clause.rest)) || [];
    return topic && whom ? [topic, whom] : ["told", say(clause, they)];
  });
  if (owner && !isKin)
    lines.unshift(["owner", owner.determiner || owner.name || owner.plural ? owner.words : withArticle(owner.words)]);
  for (const [i, [topic, value]] of lines.entries())
    lore.addWith(i === 0 ? "asked_past" : "asked_later_past", value, topic);
  lore.addWith("asked_source", owner?.text ?? "", isKin ? "kin" : lines.length > 0 ? "after" : "bought");
}
