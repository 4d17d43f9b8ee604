// A story as a pack writes it: in parts that combine, or whole.
import * as z from "zod/mini";
import { described, id, marks, maybe, type Scope, storylet, template, text, word } from "../../content/schema";
import { TONES } from "../../vocabulary/tones";
import { OBJECTIVE_TYPES } from "./options";
import { PLIGHTS } from "./structure";

export const SCENE_SLOTS =
  `town home there site region gate inner foe foes pest pests beast gear stuff lock part solve pass key
  thing quarry span faction event calamity notable rulers guild army church gang scholars coins`.split(/\s+/);

/** A line that holds for any story. What else it may name depends on its story's roles. */
export const anyStory = { slots: SCENE_SLOTS, roles: ["giver"] };
/** A shared turn or ending, which joins only the troubles that have the roles that it names. */
const joining = { slots: SCENE_SLOTS, roles: ["giver", "villain", "victim", "ward"] };

export const told = () => text(anyStory);
export const filled = <Item extends z.ZodMiniType>(item: Item) => z.array(item).check(z.minLength(1));
export const name = () => word().check(z.minLength(1));
export const names = () => filled(name());
/** A name that may hold the matter's words. */
const label = () => template().check(z.minLength(1));
const oneOrMore = <Item extends z.ZodMiniType>(item: Item) => z.union([item, filled(item)]);
const tone = () => maybe(oneOrMore(z.enum(TONES)), "The tones that it suits. Any, when left out.");

export const dialogue = (scope: Scope) =>
  z.strictObject({
    offer: maybe(text(scope), "When the quest is offered."),
    progress: maybe(text(scope), "While it is under way."),
    completion: maybe(text(scope), "When it is done. A villain's line must suit both a death and a disgrace."),
  });

const roles = (scope: Scope) =>
  maybe(
    z.record(
      id(),
      z.strictObject({
        job: maybe(label(), "Their occupation. Give the giver one only where the story depends on it."),
        kin: maybe(z.enum(["any", "sibling"]), "They are the giver's relative. The form kinship says which."),
        at: maybe(z.enum(["town", "site"]), "Where the villain or the victim is found. In town, when left out."),
        poor: maybe(z.boolean(), "The giver has no money, so someone else pays."),
        lookalike: maybe(z.boolean(), "They can pass for the giver."),
        is: maybe(z.literal("victim"), "The ward is the story's victim."),
        says: maybe(dialogue(scope), "The lines of the villain, the victim or the ward."),
      }),
    ),
    "Its people. The giver, villain, victim and an escort's ward are NPCs. Anyone else is only spoken of.",
  );

export const informant = (line = told) =>
  z.strictObject({
    job: described(label(), "Whom to ask."),
    topic: described(line(), 'What to ask. It follows "Ask the beggar".'),
    answer: described(line(), "What they answer."),
    afterward: described(line(), "What they say at the end."),
  });
export const clue = (line = told) =>
  z.strictObject({ target: described(line(), "What to examine."), step: described(line(), "The objective.") });

const rows = () => z.array(z.record(id(), oneOrMore(name())));

const site = () =>
  maybe(
    z.union([id(), z.strictObject({ name: label(), terrain: id(), gate: label(), inner: label() })]),
    "A sort of site, or one of its own. A hideout, or without a villain or foes a ruin, when left out.",
  );
const foe = () => maybe(label(), "Who works for the other side, in the singular. Without one, the site is deserted.");

const thing = () => described(label(), "What is fetched or found, in the singular.");
const loose = () => maybe(z.boolean(), "It is somewhere other than the site's inner room.");
const tool = () => maybe(z.boolean(), "It is used on the spot, to free the victim.");
const quarry = () => maybe(z.enum(["villain", "beast"]), "The villain if there is one, when left out.");
const plight = () =>
  maybe(z.enum(PLIGHTS), "Why the ward needs an escort. Held, or without foes stranded, when left out.");

const turn = (scope: Scope) => {
  const line = () => text(scope);
  return storylet({
    goal: described(z.enum(["fetch", "kill", "escort", "discovery"]), "What the player does about it."),
    tone: tone(),
    text: described(line(), "What has come to light, where it points ({there}) and what the player is to do."),
    thing: z.optional(thing()),
    loose: loose(),
    tool: tool(),
    quarry: quarry(),
    beast: maybe(label(), "The creature to kill. One of the terrain's, when left out."),
    plight: plight(),
    site: site(),
    foe: foe(),
    calm: maybe(z.boolean(), "Neither guards nor creatures are at the site."),
    roles: roles(scope),
    informant: z.optional(informant(line)),
    clue: z.optional(clue(line)),
    obstacle: maybe(
      z.strictObject({
        type: z.enum(OBJECTIVE_TYPES),
        target: described(template(scope), "What it acts on."),
        step: described(text({ ...scope, slots: [...SCENE_SLOTS, "count"] }), "The objective."),
      }),
      "A step at the site, before the goal.",
    ),
    step: maybe(line(), "The goal's objective."),
    request: maybe(line(), "How the giver asks for it, after the plea."),
    outcome: maybe(line(), "What the deed brought about, in the giver's words. The ending follows it."),
    ending: maybe(line(), "The giver's last line, in place of the trouble's and the shared ones."),
  });
};

const ending = storylet({ tone: tone(), text: described(text(joining), "The giver's last line.") });

const premiseKeys = () => ({
  title: described(oneOrMore(label()), "One title, or several."),
  theme: described(id(), "Its story_theme: one of ours, or a new one."),
  tone: tone(),
  matter: maybe(z.union([id(), rows()]), "A table of matters, or rows of its own."),
  words: maybe(z.record(id(), oneOrMore(label())), "More words, which may hold the matter's. A list is a choice."),
  site: site(),
  foe: foe(),
  roles: roles(anyStory),
});

const troubleKeys = () => ({
  text: described(told(), "Wordings of the same facts. Each introduces the giver with {who}."),
  aim: maybe(told(), 'What the giver is paying to do. It follows "to", and must be served by every goal.'),
  stakes: maybe(told(), 'Why it matters to the whole town, for a main quest. It follows "because".'),
  plea: maybe(told(), "What the giver says when offering it."),
  waiting: maybe(told(), "What the giver says while it is under way."),
});

const trouble = storylet({
  ...premiseKeys(),
  ...troubleKeys(),
  turns: maybe(z.array(turn(anyStory)), "Turns that join only this trouble."),
  ending: maybe(told(), "The giver's last line, after any turn."),
});

function goal<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  const schema = z.strictObject({
    text: maybe(told(), "The sentence that ties the trouble to the site, {there}. True of any site of its sort."),
    site: site(),
    aim: maybe(told(), "The aim, where the trouble's would not hold."),
    roles: roles(anyStory),
    ...shape,
  });
  marks.set(schema, { is: "storylet" });
  return schema;
}

const story = storylet({
  ...premiseKeys(),
  trouble: described(z.strictObject(troubleKeys()), "What has gone wrong. It must be true whichever goal is taken."),
  inquiry: maybe(
    z.strictObject({ informant: z.optional(informant()), clue: z.optional(clue()) }),
    "The first step, in two forms: someone to ask, or something to examine.",
  ),
  goals: described(
    z.strictObject({
      fetch: z.optional(goal({ thing: thing(), loose: loose(), tool: tool() })),
      kill: z.optional(goal({ quarry: quarry() })),
      escort: z.optional(goal({ plight: plight() })),
      discovery: z.optional(goal({ thing: thing(), loose: loose() })),
    }),
    "The ways of acting on it. A thing to fetch also makes a puzzle quest, unless it lies loose.",
  ),
  ending: maybe(z.strictObject({ text: told() }), "What the giver says when it is done."),
});

export const storyKeys = () => ({
  matters: maybe(z.record(id(), rows()), "Tables of what a story can be about. A row has an id, and any words."),
  troubles: maybe(z.array(trouble), "What has gone wrong, and for whom."),
  turns: maybe(z.array(turn(joining)), "What comes to light and what to do, for any trouble that meets their needs."),
  claims: maybe(
    z.record(z.string(), z.array(id())),
    "The claims that shared turns and endings answer, each with the words that a trouble must supply for it.",
  ),
  endings: maybe(z.array(ending), "How things stand afterwards, for any story that meets their needs."),
  stories: maybe(z.array(story), "Whole stories: a giver's trouble, each way of acting on it, and how it ends."),
});

export type StoryData = z.infer<typeof story>;
export type TroubleData = z.infer<typeof trouble>;
export type TurnData = NonNullable<TroubleData["turns"]>[number];
export type EndingData = z.infer<typeof ending>;
export type RoleData = NonNullable<StoryData["roles"]>[string];
export type MatterData = z.infer<ReturnType<typeof rows>>[number];
