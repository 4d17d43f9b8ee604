import * as z from "zod/mini";
import { described, maybe, section, storylet, text, word, words } from "../../content/schema";
import type { SectionRules } from "../../content/section";
import { SITES } from "../../geography/lists";
import { FACTION_KINDS } from "../../setting/world";
import { TONES } from "../../vocabulary/tones";
import { OUTCOMES } from "../event/result";

const schema = section({
  sorts: described(
    z.array(
      storylet({
        type: described(z.enum(FACTION_KINDS), "What sort of group it is."),
        words: maybe(words(), "Words by which a request, or the name of a setting's faction, asks for it."),
        name: described(text(), "Patterns for its name."),
        leader: described(
          z.union([word(), z.strictObject({ male: word(), female: word() })]),
          "Its leader's title, as a common noun.",
        ),
        text: described(text(), "What it is, and how it keeps its power."),
        aim: described(text(), "What it is working towards."),
      }),
    ),
    "The subtypes of factions.",
  ),
  titles: described(words(), "Roles that make one of a setting's people the leader of their faction."),
});

export type FactionsData = z.infer<typeof schema>;

export const rules: SectionRules<FactionsData> = {
  schema,
  parts: ["led", "memory", "mood", "aim", "plain", "plain_aim", "set_apart"],
  facts: ({ sorts }) => ({
    type: FACTION_KINDS,
    subtype: sorts.map(({ id }) => id),
    site: SITES,
    past: [...OUTCOMES, "none"],
    side: ["first", "second"],
    rival: [...FACTION_KINDS, "none"],
    leader: [true, false],
    tone: TONES,
  }),
  slots: ["faction", "sort", "seat", "rival", "other", "event", "scene", "years"],
  roles: ["leader"],
};
