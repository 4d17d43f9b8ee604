import * as z from "zod/mini";
import {
  described,
  entry,
  id,
  maybe,
  phrases,
  type Scope,
  sectionKeys,
  storylet,
  template,
  text,
  words,
} from "../../content/schema";
import { FACTION_KINDS } from "../../setting/world";
import { ASKED_SLOTS, askedShape } from "./asked-shape";
import { CRITERIA, NPC_ROLES, OBJECTIVE_TYPES, PREREQUISITE_TYPES } from "./options";
import { anyStory, clue, dialogue, filled, informant, name, names, SCENE_SLOTS, storyKeys, told } from "./story-shape";
import { DANGERS, STAGES } from "./structure";

const STEP_SLOTS = ["of_site", "count", "spot", "person", "method", "thug", "topic", "clue", "clue_step"];

/** A line with conditions, which may name what only some quests have. */
const shared = { slots: [...SCENE_SLOTS, "aim", "fee", "limit"], roles: ["giver", "villain", "victim", "ward"] };
const inStep = { ...shared, slots: [...shared.slots, ...STEP_SLOTS] };

const each = <const Key extends string, Value extends z.ZodMiniType>(keys: readonly Key[], value: () => Value) =>
  Object.fromEntries(keys.map((key) => [key, value()])) as Record<Key, Value>;

const step = (added: readonly string[] = []) =>
  entry({
    stage: described(z.enum(STAGES), "The obstacle that it overcomes, the goal that it reaches, or the report."),
    type: described(z.enum([...OBJECTIVE_TYPES, "custom"]), "Its objective type. Custom stands for any of the user's."),
    criteria: described(z.enum(CRITERIA), "What completes it."),
    target: maybe(template({ ...anyStory, slots: [...SCENE_SLOTS, ...STEP_SLOTS, ...added] }), "What it acts on."),
    acts_on: maybe(z.enum(["person", "ward", "giver", "quarry"]), "Whom it acts on, in place of a target."),
    counts: maybe(z.enum(["foes", "parts", "minutes", "things"]), "What {count} counts. Without it, the count is 1."),
    person: maybe(z.enum(NPC_ROLES), "The NPC role of {person}."),
    suits: maybe(z.array(z.enum(DANGERS)), "The dangers with which it makes sense, if not all."),
    spare: maybe(z.boolean(), "It is used only where the config rules the usual steps out."),
    inquiry: maybe(z.boolean(), "Its words are the story's own inquiry."),
    pests: maybe(z.boolean(), "It meets the site's vermin."),
    central: maybe(z.boolean(), "Under asked: it meets someone whom the request names, so it is chosen first."),
    text: described(text({ ...inStep, slots: [...inStep.slots, ...added] }), "The objective."),
  });

const dilemma = (scope: Scope) =>
  storylet({
    text: described(template(scope), "The reason to hesitate."),
    choices: described(z.array(template(scope)).check(z.minLength(2)), "The endings that it opens."),
  });

const inAsked = { ...shared, slots: [...shared.slots, ...ASKED_SLOTS] };
const askedLine = () => text(inAsked);

const lock = () =>
  entry({ name: name(), part: described(name(), "One of its parts."), verb: described(name(), "What solves a part.") });

const terrainKeys = () => ({
  within: described(name(), 'Joins a site to a place of the world: "the ossuary near the Sunless Vaults".'),
  foes: described(names(), "Those who can stand watch, in the singular."),
  vermin: described(names(), "Creatures that infest the place, in the singular."),
  beasts: described(names(), "Creatures that can be a quarry."),
  guides: described(names(), "The jobs of those who know the way."),
  gear: described(
    filled(entry({ name: name(), made_from: name(), text: described(template(anyStory), "Why it is needed.") })),
    "What the place calls for.",
  ),
  hazards: described(filled(entry({ name: name(), text: template(anyStory) })), "For environmental_hazards."),
  locks: described(filled(lock()), "The puzzles of a deserted site."),
});

const siteKeys = () => ({
  gate: described(name(), "The way in."),
  inner: described(name(), "Where the goal is."),
});

const site = entry({
  name: name(),
  ...siteKeys(),
  sorts: described(words(), "What it can serve as. A hideout or a ruin stands in where a terrain has nothing closer."),
});

const kinWords = () => z.strictObject(each(["female", "male", "other"], names));
const ofFaction = ["faction", "seat"];

export const questsShape = z.strictObject({
  ...sectionKeys(),
  lines: maybe(
    z.record(z.string(), text({ ...shared, slots: [...shared.slots, "stakes"] })),
    "Lines that stories share, by the part that they play.",
  ),
  ...storyKeys(),
  plain: described(
    z.strictObject({
      title: names(),
      trouble: z.strictObject(each(["text", "aim", "stakes", "waiting"], told)),
      inquiry: z.strictObject({ informant: informant(), clue: clue() }),
      lead: told(),
      things: z.strictObject(each(["fetch", "discovery"], name)),
      jobs: z.strictObject(each(["villain", "ward", "held", "rescued"], name)),
      ending: z.strictObject({ text: told() }),
    }),
    "What stands in for anything that a story leaves out.",
  ),
  steps: described(z.array(step()), "The ways to do each stage of a quest."),
  dilemmas: described(z.array(dilemma(shared)), "For complex and morally ambiguous quests."),
  terrains: described(
    z.array(entry({ ...z.partial(z.object(terrainKeys())).shape, sites: z.optional(z.array(site)) })),
    "What each location_type offers. What one leaves out comes from unknown_terrain.",
  ),
  unknown_terrain: described(
    z.strictObject({ ...terrainKeys(), ...siteKeys() }),
    "For a terrain or a site of the user's own, of which nothing is known.",
  ),
  strongroom_locks: described(filled(lock()), "What someone with a thing to guard would fit, in any terrain."),
  voices: described(z.record(id(), dialogue(shared)), "What people say where the story gives no lines, by NPC role."),
  jobs: described(z.record(id(), names()), "Occupations by NPC role. Those of quest_giver serve for any other role."),
  words: z.strictObject({
    thugs: described(names(), "Petty enemies in town."),
    spans: described(names(), "How long ago the trouble began."),
    errands: described(names(), 'For titles such as "Odo Marsh\'s Errand".'),
    notice: described(name(), "For numbered titles."),
    calamity: described(name(), "For a world in which nothing bad has happened lately."),
    ...each(["pass", "key", "experience"], name),
    powers: described(z.strictObject(each(FACTION_KINDS, name)), "For the kinds of faction that a setting lacks."),
    gendered: described(z.strictObject(each(["female", "male"], names)), "Endings of jobs that say who holds them."),
    kin: described(z.strictObject(each(["any", "sibling"], kinWords)), "The giver's relatives."),
  }),
  titles: described(text({ slots: ["goal", "site", "region"] }), "For a batch that has used up a story's own titles."),
  rewards: described(z.record(id(), text({ slots: ofFaction })), "What is given, by reward type."),
  prerequisites: described(
    z.strictObject({
      ...each(PREREQUISITE_TYPES, () => text({ slots: [...ofFaction, "level", "party", "rank", "region"] })),
      earlier_quest: template({ slots: ["quest"] }),
    }),
    "Requirements, by prerequisite type.",
  ),
  asked: described(
    askedShape({
      scope: inAsked,
      step: step(ASKED_SLOTS),
      dilemma: dilemma(inAsked),
      inquiry: z.strictObject({ informant: informant(askedLine), clue: clue(askedLine) }),
      dialogue: dialogue(inAsked),
    }),
    "The wording of quests that are built on a request's own words.",
  ),
  phrases: described(phrases(), "Words of a free-text request, and what they set."),
});

export type QuestsData = z.infer<typeof questsShape>;
export type { RoleData, StoryData } from "./story-shape";
export type StepData = QuestsData["steps"][number];
export type DilemmaData = QuestsData["dilemmas"][number];
export type DeedData = QuestsData["asked"]["deeds"][number];
export type SiteData = z.infer<typeof site>;
