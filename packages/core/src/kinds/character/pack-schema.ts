import * as z from "zod/mini";
import { described, phrases, sectionKeys, text, word } from "../../content/schema";
import type { SectionRules } from "../../content/section";
import { listOf, makesClaims, type Storylet } from "../../engine/storylet";
import { CONCERNS } from "../../reading/concerns";
import { FACTION_KINDS } from "../../setting/world";
import { listed } from "../../text/words";
import { ALIGNMENTS, RACES, ROLES } from "../../vocabulary/lists";
import { STATS } from "../../vocabulary/stats";
import { TONES } from "../../vocabulary/tones";
import { characterFields } from "./config";
import * as options from "./options";
import { requests } from "./request/schema";
import { SENSES } from "./request/senses";
import { abilities, calling, childhood, GEAR_KINDS, gear, MAKES, race, some } from "./sheet-schema";
import { job, story, tie, untoldStory, want, wordsWith, wound } from "./story-schema";

const schema = z.strictObject({
  ...sectionKeys(),
  wounds: described(z.array(wound), "Past events. Each asserts a harm, which wants and ties follow."),
  wants: described(z.array(want), "What someone makes of any wound or story that asserts what they need."),
  ties: described(z.array(tie), "Who stands by them after a wound."),
  stories: described(z.array(story), "Past events that name their own friend, and may hold their own wants."),
  untold: described(
    z.strictObject({ adult: untoldStory, child: untoldStory }),
    "Stands behind a background story that a person wrote, so it claims nothing about the past.",
  ),
  jobs: described(z.array(job), "Their work. Without a condition, any NPC, companion or commoner may have it."),
  custom_art: described(wordsWith("calling"), "What a trainer of a custom role teaches."),
  features: described(text({ slots: ["custom_feature"] }), "What people notice, by the fact feature."),
  relationships: described(
    text({ slots: ["custom_tie"], roles: ["other"] }),
    "A relationship beyond the two in their story. {other} may be one of the cast, so give them no trade or past.",
  ),
  far_ends: described(
    text({ roles: ["other"] }),
    "Opens a relationship on the sheet of its other person, by the fact tie. It can name only {self} and {other}.",
  ),
  races: described(some(race), "The peoples. A custom race is built like the first."),
  childhood: z.strictObject({ infant: childhood, child: childhood, teen: childhood }),
  usual_features: described(some(z.enum(options.FEATURES)), "The kinds of feature that are drawn."),
  callings: described(z.record(z.enum(ROLES), calling), "What each role favors."),
  roles_by_type: described(
    z.partialRecord(z.enum(options.CHARACTER_TYPES), some(z.enum(ROLES))),
    "The roles that are drawn for a type. An NPC may have any.",
  ),
  stats_by_combat_style: z.partialRecord(z.enum(options.COMBAT_STYLES), z.array(z.enum(STATS))),
  speech_by_class: described(
    z.record(z.enum([...options.SOCIAL_CLASSES, "custom"]), z.array(word())),
    "The dialogue styles that are drawn for a social class.",
  ),
  gear: described(z.record(z.enum(GEAR_KINDS), gear), "By weapon, by armor, and by slot for the rest."),
  materials: described(
    z.record(z.enum(MAKES), z.record(z.enum(options.EQUIPMENT_TIERS), word())),
    "What gear is made of, by tier.",
  ),
  abilities,
  stand_ins: described(
    z.record(z.enum([...FACTION_KINDS, "origin", "far"]), word()),
    "What stands in for a kind of faction or place that the setting lacks.",
  ),
  phrases: phrases(),
  requests: described(requests, "What builds on the words of a request."),
});

export type CharacterData = z.infer<typeof schema>;
type Problem = ReturnType<NonNullable<SectionRules["problems"]>>[number];

// biome-ignore format: a table
const PARTS = [
  "introduction", "mark", "identity", "present", "manner", "fortune", "formerly", "usual_past", "any_work", "reform",
  "standing", "crux_again",
  "custom_past", "custom_drive", "scruple", "trait_fear", "side_goal", "side_secret", "gear_detail",
  "type_hook", "importance_hook", "return_hook",
  "child_introduction", "aspiration", "child_scruple", "child_fear", "child_goal", "child_hook", "child_return_hook",
];
// biome-ignore format: a table
const SLOTS = [
  "crux", "folk", "does", "past", "age", "years", "years_ago", "calling", "background", "social_class", "morals",
  "custom_element", "custom_motivation", "home", "origin", "far", "world_event", "sum", "fee", "stake",
  "rulers", "gang", "guild", "temple", "college", "army",
];
const EITHER = [true, false];
const orCustom = (values: readonly string[]): string[] => [...values, "custom"];

/** Stories and jobs are chosen before most facts are decided. */
function earlyFacts(storylet: Storylet, path: Problem["path"], decided: readonly string[]): Problem[] {
  return (["when", "unless"] as const).flatMap((key) =>
    Object.keys(storylet[key] ?? {})
      .filter((fact) => !decided.includes(fact))
      .map((fact) => ({
        path: [...path, key, fact],
        message: `${fact} is not decided when this is chosen. Use ${listed(decided, "or")}.`,
      })),
  );
}

function* wantProblems(wants: CharacterData["wants"], path: Problem["path"]): Iterable<Problem> {
  for (const one of wants) {
    yield* earlyFacts(one, [...path, one.id], ["stage", "type"]);
    for (const key of ["why", "goal"] as const) {
      if (/\[|\.$/.test(one[key]))
        yield {
          path: [...path, one.id, key],
          message: "It is also said aloud, so write a clause with no [choice] or full stop.",
        };
    }
  }
}

const stagesOf = ({ when }: Storylet) => listOf(when?.stage ?? "adult");

function* eventProblems(data: CharacterData, list: "stories" | "wounds"): Iterable<Problem> {
  const needed = new Set(data.wants.flatMap(({ needs }) => listOf(needs)));
  for (const one of data[list]) {
    const path = [list, one.id];
    yield* earlyFacts(one, path, ["stage", "type"]);
    yield* wantProblems(one.wants ?? [], [...path, "wants"]);
    const isFollowed = listOf(one.asserts).some((claim) => needed.has(claim));
    if (isFollowed && one.crux === undefined)
      yield { path, message: "The wants that follow its harm name its {crux}. Add one, such as: the ferry bell." };
    if (!isFollowed && !one.wants?.length && stagesOf(one).includes("adult")) {
      const harms = listed(Object.keys(options.HARMS), "or");
      yield { path: [...path, "wants"], message: `At least one want is needed here, unless it asserts ${harms}.` };
    }
  }
}

function* storyProblems(data: CharacterData): Iterable<Problem> {
  const { wants, ties, untold } = data;
  const stories = [...data.stories, ...data.wounds];
  yield* eventProblems(data, "stories");
  yield* eventProblems(data, "wounds");
  for (const one of ties) yield* earlyFacts(one, ["ties", one.id], ["stage", "type"]);
  const isOpenTie = (one: (typeof ties)[number]): boolean =>
    !makesClaims(one) && !one.when && !one.unless && !one.early && one.type !== "family";
  if (data.wounds.length > 0 && !ties.some(isOpenTie))
    yield { path: ["ties"], message: "A wound needs a tie. Keep one with no condition or claim that is not family." };
  for (const stage of options.LIFE_STAGES) {
    const isShared = wants.some(({ when }) => stagesOf({ when }).includes(stage));
    const isOpen = (one: (typeof stories)[number]): boolean =>
      stagesOf(one).includes(stage) && !one.when?.type && one.element !== "tragic_loss" && (isShared || !!one.wants);
    if (!stories.some(isOpen))
      yield { path: ["stories"], message: `No story is left for the stage ${stage}. Add one, or leave out fewer.` };
  }
  yield* wantProblems(wants, ["wants"]);
  for (const [age, one] of Object.entries(untold)) {
    const path = ["untold", age, "wants"];
    if (one.wants.length === 0) yield { path, message: "At least one want is needed here." };
    yield* wantProblems(one.wants, path);
  }
}

function* problemsOf(data: CharacterData): Iterable<Problem> {
  yield* storyProblems(data);
  for (const one of data.requests.takes)
    yield* earlyFacts(one, ["requests", "takes", one.id], ["sense", "stage", "type", "trade", "concerns", "tone"]);
  for (const one of data.jobs) yield* earlyFacts(one, ["jobs", one.id], ["type", "role", "race", "background"]);
  for (const part of PARTS)
    if (!data.lines?.[part]?.length) yield { path: ["lines"], message: `The part ${part} has no lines.` };
  for (const type of options.ABILITY_TYPES) {
    // A spell can always be made from its school's name.
    if (type !== "magic" && !data.abilities.common.some((one) => one.type === type))
      yield { path: ["abilities", "common"], message: `It needs an ability of the type ${type}, to fall back on.` };
  }
  for (const [kind, { nouns = [], plural_nouns = [] }] of Object.entries(data.gear))
    if (nouns.length + plural_nouns.length === 0) yield { path: ["gear", kind], message: "It needs a noun." };
  for (const { id, usual_ages: ages, lifespan } of data.races) {
    if (ages.from < options.ADULT_AGE || ages.from > ages.to || ages.to > lifespan)
      yield {
        path: ["races", id, "usual_ages"],
        message: `They must rise from ${options.ADULT_AGE} or more, within the lifespan.`,
      };
  }
}

export const sectionRules: SectionRules<CharacterData> = {
  schema,
  fields: characterFields,
  parts: PARTS,
  slots: SLOTS,
  roles: ["self", "friend", "foe", "notable"],
  claims: [...new Set(Object.entries(options.HARMS).flat(2)), ...options.CRUX_CLAIMS],
  facts: ({ races }) => ({
    tone: TONES,
    harm: Object.keys(options.HARMS),
    described: EITHER,
    stage: options.LIFE_STAGES,
    child: EITHER,
    type: orCustom(options.CHARACTER_TYPES),
    role: ROLES,
    race: orCustom([...new Set([...RACES, ...races.map(({ id }) => id)])]),
    body: orCustom(RACES),
    background: orCustom(options.BACKGROUNDS),
    social_class: orCustom(options.SOCIAL_CLASSES),
    alignment: ALIGNMENTS,
    heart: options.HEARTS,
    morals: orCustom(options.MORAL_COMPLEXITIES),
    trait: orCustom(options.TRAITS),
    motive: options.MOTIVATIONS,
    importance: options.STORY_IMPORTANCES,
    tier: options.EQUIPMENT_TIERS,
    hostile: EITHER,
    grand: EITHER,
    own_past: EITHER,
    apart: EITHER,
    witness: EITHER,
    years_ago: Array.from({ length: options.LONGEST_AGO + 1 }, (_, years) => years),
    friend_gender: ["male", "female"],
    foe_gender: ["male", "female"],
    fortune: ["fallen", "risen", "slumming"],
    feature: orCustom(["race", ...options.FEATURES, ...options.SHOWN_TRAITS]),
    gear: orCustom([...GEAR_KINDS, "toy", "handed_down"]),
    single: EITHER,
    tie: orCustom(options.TIE_TYPES),
    minors: EITHER,
    sense: SENSES,
    trade: CONCERNS,
    concerns: CONCERNS,
    aside: EITHER,
    placed: EITHER,
    titled: EITHER,
    last: EITHER,
    figure: ["kin", "person", "named", "group", "none"],
  }),
  problems: (data) => [...problemsOf(data)],
};
