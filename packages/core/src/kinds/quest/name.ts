import type { Random } from "../../engine/random";
import type { Phrase } from "../../reading/reading";
import { capitalise, possessive, titleCase } from "../../text/words";
import type { Asked } from "./asked";
import { definite } from "./asked-nouns";
import { labelSpeaker } from "./labels";
import type { Plan } from "./plan";

const BY_THE_STORY = 2;
const BY_THE_GOAL = 4;
const BY_A_NAME = 8;

function byTheGoal({ premise, scene, people, prepared }: Plan, random: Random): string | undefined {
  const { plot, goal } = premise;
  // The plain plot's goal is only a stand-in for a person's.
  if (plot.id === prepared.content.plainPlot.id) return undefined;
  // A title is never filled in again, so it cannot hold the name of a cast member.
  const someone = people.ward ?? (goal.id === "kill" && !goal.huntsBeast ? people.villain : undefined);
  const object = goal.thing ?? someone?.npcRole ?? scene.beast;
  const slots = {
    goal: () => (someone && !someone.person.id ? someone.person.name : `the ${titleCase(object)}`),
    site: () => titleCase(scene.short).replace(/^The /, "the "),
    region: scene.region,
  };
  return labelSpeaker(prepared, "title", { goal: goal.id }, slots).tell(prepared.content.titles, random);
}

function byTheRequest(
  { people, scene, prepared }: Plan,
  { brief, parts, facts }: Asked,
  random: Random,
  isFirst: boolean,
): string {
  const { sought, enemy, place, deadline, main, situation, deed } = brief;
  const titled = (words: string): string => titleCase(words).replace(/^The /, "the ");
  const nounFor = (phrase: Phrase | undefined): string | undefined => {
    const role = phrase?.name && !phrase.plural ? people.roles[parts.get(phrase) ?? ""] : undefined;
    if (role) return role.id ? role.job && `the ${role.job}` : role.name;
    if (phrase?.is === "any") return undefined;
    return phrase && (phrase === place ? scene.short : phrase.owner?.name ? `the ${phrase.text}` : definite(phrase));
  };
  // "Find out who poisoned the king" has no noun to go by.
  const question =
    !sought && brief.riders.length === 0 && /\b(?:who|what|why|where|how)\b.+/i.exec(main?.rest ?? "")?.[0];
  if (question && (isFirst || random.chance(0.5)))
    return titleCase(question.replace(/\b(?:his|her|their|my) /, "the "));
  const matter = [sought, place, situation[0]?.subject, ...(main?.parts.map(({ phrase }) => phrase) ?? [])]
    .map(nounFor)
    .find(Boolean);
  const slots = {
    matter: titled(matter ?? (question || (nounFor(brief.topic) ?? scene.short))),
    place: titled(scene.short),
    enemy: titled(nounFor(enemy) ?? deed.object),
    occasion: deadline && titleCase(deadline),
  };
  return capitalise(
    labelSpeaker(prepared, "title", facts, slots).tell(prepared.content.asked.titles, random) ?? slots.matter,
  );
}

/** The story's own titles come first. A crowded batch reaches for the goal, then for names, and last for numbers. */
export function name(plan: Plan, random: Random, tries: number): { name: string } {
  const { fixed, premise, people, scene, prepared } = plan;
  if (fixed.title !== undefined) return { name: fixed.title };
  const { titles } = premise.plot;
  if (tries > 0 && tries <= titles.length) return { name: titles[tries - 1] as string };
  const retry = tries === 0 ? 0 : tries - Math.max(0, titles.length - 1);
  const title = prepared.asked
    ? byTheRequest(plan, prepared.asked, random, tries === 0)
    : random.pick(premise.plot.titles);
  if (retry < (prepared.asked ? BY_THE_GOAL : BY_THE_STORY)) return { name: title };
  if (retry < BY_THE_GOAL) return { name: byTheGoal(plan, random) ?? title };
  if (retry >= BY_A_NAME)
    return { name: `${prepared.content.words.notice} ${random.int(1, 10 ** Math.min(9, retry - 6))}: ${title}` };
  const someone = people.giver.person.id ? undefined : people.giver.person.name;
  if (!someone || retry === BY_THE_GOAL) return { name: `${capitalise(scene.region)}: ${title}` };
  return { name: `${possessive(someone)} ${random.pick(prepared.content.words.errands)}` };
}
