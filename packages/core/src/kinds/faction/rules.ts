import { listOf } from "../../engine/storylet";
import { unmet } from "../../pipeline/demands";
import type { Rules } from "../../pipeline/kind";
import type { FactionFields } from "./config";
import { factionsSection } from "./content";
import { follow } from "./follow";
import { name, type Plan, type Prepared, plan, prepare } from "./plan";
import type { Faction } from "./result";
import { write } from "./write";

const WORDS = ["description", "aim"] as const;

export const rules: Rules<FactionFields, Faction, Prepared, Plan> = {
  sections: [factionsSection],
  lexicon: (content) => ({
    options: ["faction_type", "subtype", "tone"],
    numbers: {},
    phrases: Object.fromEntries(
      content
        .of(factionsSection)
        .data.sorts.flatMap(({ id, words }) => listOf(words).map((word) => [word, { subtype: id }])),
    ),
  }),
  options: (content) => ({ subtype: content.of(factionsSection).data.sorts.map(({ id }) => id) }),
  dependents: { type: ["subtype", "name", ...WORDS], subtype: ["name", ...WORDS], seat_id: WORDS, leader_id: WORDS },
  moreNames: "Ask for fewer factions, or allow more types.",
  prepare,
  plan,
  name,
  write,
  facts: ({ seat }) => ({ seat }),
  follow,
  judged: ["faction_type", "subtype"],
  check: (faction, { order }) => [
    ...unmet(faction, order, { faction_type: "type", subtype: "subtype" }),
    ...(faction.relations?.some(
      ({ faction_id }, i, all) =>
        faction_id === faction.id || all.findIndex((one) => one.faction_id === faction_id) < i,
    )
      ? [{ field: "relations", message: "Give each other faction one relation at most, and none to itself." }]
      : []),
  ],
};
