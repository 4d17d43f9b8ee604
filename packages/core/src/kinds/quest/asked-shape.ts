import * as z from "zod/mini";
import { described, entry, id, maybe, type Scope, storylet, template, text, word, words } from "../../content/schema";
import { CRITERIA, OBJECTIVE_TYPES } from "./options";
import { SHAPES } from "./structure";

/** What a request's main noun can be. */
export const SOUGHT = ["person", "people", "creature", "thing", "place", "event", "none"];

/** The user's own words. Each has a value in every quest that is built on a request. */
export const ASKED_SLOTS =
  "order task my_task errand situation sought enemy deadline claim bystander at_site quoted occasion".split(" ");

interface Shared<Step, Dilemma, Inquiry, Dialogue> {
  scope: Scope;
  step: Step;
  dilemma: Dilemma;
  inquiry: Inquiry;
  dialogue: Dialogue;
}

const deed = () =>
  entry({
    verbs: described(words().check(z.minLength(1)), "The orders that mean it. The first is used where none is given."),
    nouns: maybe(words(), 'Words for such a quest, as in "a heist".'),
    answers: maybe(words(), 'The wrongs that call for it, such as "kidnap".'),
    against: maybe(z.boolean(), "It is done to the wrongdoer, and not to whoever was wronged."),
    object: described(word(), "What it is done to, where the request does not say."),
    goal: described(z.enum(SHAPES), "The nearest goal."),
    type: described(z.enum(OBJECTIVE_TYPES), "The objective type of the step that does it."),
    criteria: described(z.enum(CRITERIA), "What completes that step."),
    theme: described(id(), "Its story_theme."),
    is_near: maybe(z.boolean(), "The site is used only where the request has foes. Otherwise it is done in town."),
    site: maybe(id(), "The sort of site, where the request names no place. The giver's town, when left out."),
    terrain: maybe(words(), "Where that site can be."),
  });

/** The key `asked`: the wording of quests that are built on a request's own words. */
export function askedShape<
  Step extends z.ZodMiniType,
  Dilemma extends z.ZodMiniType,
  Inquiry extends z.ZodMiniType,
  Dialogue extends z.ZodMiniType,
>({ scope, step, dilemma, inquiry, dialogue }: Shared<Step, Dilemma, Inquiry, Dialogue>) {
  const line = (description: string) => described(text(scope), description);
  return z.strictObject({
    deeds: described(
      z.array(deed()),
      "What a request can tell the player to do. The deed `task` takes any other verb.",
    ),
    takes: described(
      z.array(
        storylet({
          text: line("What the request did not say. It must hold for any request of its deed."),
          plea: line("What the giver says of it."),
          inquiry,
          obstacle: maybe(
            z.strictObject({
              type: z.enum(OBJECTIVE_TYPES),
              target: described(template(scope), "What it acts on."),
              step: line("The objective."),
            }),
            "A step that acts on what the inquiry turned up.",
          ),
          ending: line("What the giver says when it is done."),
        }),
      ),
      "The turns by which a batch gives different takes on one request.",
    ),
    opening: line("The request, as the description tells it."),
    lead: line("Says where to go, if the request did not."),
    waiting: line("What the giver says meanwhile."),
    titles: described(text({ slots: ["matter", "place", "enemy", "occasion"] }), "Titles, from the request's nouns."),
    honorifics: described(z.strictObject({ female: words(), male: words() }), "Titles that give a name its gender."),
    areas: described(words(), 'Places that one is "in", and not "at".'),
    vessels: described(words(), 'Places that one is "aboard".'),
    follower: described(template({ slots: ["group"] }), "One of a hostile group."),
    steps: described(
      z.array(step),
      "The steps before and after the deed. Others are used only where the config needs them.",
    ),
    dilemmas: described(z.array(dilemma), "In place of the shared dilemmas."),
    lines: described(z.record(z.string(), text(scope)), "In place of the shared lines of the same part."),
    voices: described(z.record(id(), dialogue), "In place of the shared voices of the same role."),
  });
}
