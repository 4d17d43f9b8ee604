import type { Content } from "../../content/content";
import type { ReadingUse } from "../../pipeline/kind";
import { nounSection } from "../../reading/nouns";
import type { Reading } from "../../reading/reading";
import { questSection } from "./content";
import { briefOf, FIGHTING } from "./request/brief";

/** The words that a quest will tell, and those that may set its fields. */
export function read(reading: Reading, content: Content): ReadingUse | undefined {
  const brief = briefOf(reading, content.of(questSection), content.of(nounSection));
  if (!brief) return undefined;
  const { frame, orders, situation, details, sought, giver, enemy, witness, place } = brief;
  const told = [...reading.clauses.filter((clause) => !frame || clause.subject !== frame), ...situation];
  const named = [
    sought,
    giver,
    enemy,
    witness,
    place,
    ...told.map(({ subject }) => subject).filter((one) => one !== frame),
  ];
  const fights = reading.denied.filter(({ text }) => FIGHTING.test(text)).map(({ text }) => `no ${text}`);
  const aboutFrame = reading.facts.filter((clause) => clause.subject === frame && !told.includes(clause));
  const numbers = aboutFrame.filter(({ words }) => /\d/.test(words)).map(({ words }) => words);
  const denials = reading.denied.map(({ text }) => `no ${text}`);
  const namesType = /\b(?:main|side|campaign|puzzle|riddle)\b/i.test([frame?.words, ...reading.asides].join(" "));
  const verbs = orders.filter((order) => !order.negated && !brief.riders.includes(order)).map(({ verb }) => verb);
  return {
    used: [
      ...new Set([
        ...named.flatMap((phrase) => phrase?.words ?? []),
        ...[...told, ...orders, ...details].map(({ link, words }) => (link ? `${link} ${words}` : words)),
        ...brief.remarks,
        ...(brief.quoted ? [brief.quoted] : []),
        ...fights,
        ...(frame ? [frame.noun, ...frame.compound.filter((word) => brief.concerns.some((one) => one === word))] : []),
      ]),
    ],
    // Text that opens with an order is known for a quest by its verb.
    noun: reading.subject ? (frame?.is === "any" ? undefined : frame?.noun) : orders[0]?.verb,
    fieldWords: [frame?.words, ...verbs, ...numbers, ...reading.asides, ...denials].filter(Boolean).join("; "),
    leaves: [...(frame ? [] : ["quantity"]), ...(namesType ? [] : ["quest_type"]), ...(place ? ["location_type"] : [])],
  };
}
