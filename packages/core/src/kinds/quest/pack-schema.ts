import type { SectionRules } from "../../content/section";
import { CONCERNS } from "../../reading/concerns";
import { FACTION_KINDS } from "../../setting/world";
import { TERRAINS } from "../../vocabulary/lists";
import { TONES } from "../../vocabulary/tones";
import { SOUGHT } from "./asked-shape";
import { questFields } from "./config";
import { DIALOGUE_STYLES, MORAL_COMPLEXITIES, OBJECTIVE_TYPES, RELATIONSHIPS, REWARD_ITEMS, THEMES } from "./options";
import { problemsIn } from "./pack-problems";
import { type QuestsData, questsShape } from "./pack-shape";
import { wordsIn } from "./parts";
import { DANGERS, PLIGHTS, SHAPES, STAGES, UNKNOWN_TERRAIN } from "./structure";

const SWITCHES =
  "villain victim ward lair captive poor giver_has_job beast tool loose opposed pests paid timed alone enemy foes witness claim deadline onward peaceful quoted occasion recurring".split(
    " ",
  );

export const questRules: SectionRules<QuestsData> = {
  schema: questsShape,
  fields: questFields,
  parts: "ask obstacle at_stake use_tool hurry plainly_right pay greeting request reminder thanks aside manner".split(
    " ",
  ),
  roleNotes: ["kinship"],
  slotsIn: wordsIn,
  claimsIn: ({ claims = {} }) => Object.keys(claims),
  facts: ({ stories = [], troubles = [], terrains, asked }) => ({
    ...Object.fromEntries(SWITCHES.map((fact) => [fact, [true, false]])),
    goal: SHAPES,
    theme: [...new Set([...THEMES, ...[...stories, ...troubles].map(({ theme }) => theme)])],
    terrain: [...new Set([...TERRAINS, ...terrains.map(({ id }) => id), UNKNOWN_TERRAIN])],
    tone: TONES,
    plight: PLIGHTS,
    danger: DANGERS,
    stages: STAGES,
    passage: OBJECTIVE_TYPES,
    morals: MORAL_COMPLEXITIES,
    style: DIALOGUE_STYLES,
    relationship: RELATIONSHIPS,
    sort: REWARD_ITEMS,
    faction: FACTION_KINDS,
    deed: asked.deeds.map(({ id }) => id),
    sought: SOUGHT,
    concerns: CONCERNS,
    placed: ["told", "named", "drawn", "town"],
    opens: ["alone", "order", "situation", "giver"],
  }),
  problems: problemsIn,
};
