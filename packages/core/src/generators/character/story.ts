import type { Random } from "../../random/random";
import { type Pronouns, pronounsOf } from "../../text/pronouns";
import { capitalise } from "../../text/words";
import { own } from "../../util";
import type { Identity } from "./identity";
import { BACKSTORY_ELEMENTS, known, MOTIVATIONS } from "./options";
import type { Plan } from "./plan";
import type { Character } from "./result";
import { sayOfArc, type Telling } from "./telling";

const CHANCE_OF_OPENING_WITH_THE_EVENT = 0.2;
/** How many goals and hooks they have. */
const WEIGHTS: Readonly<Record<string, number>> = {
  minor: 1,
  supporting: 2,
  major: 3,
  protagonist: 3,
  antagonist: 3,
  plot_device: 3,
};

const weightOf = ({ importance }: Plan): number => own(WEIGHTS, importance) ?? 2;

/** A slot that gives the full name once, and the short one from then on. */
function introduced(full: string, short: string): () => string {
  let isMet = false;
  return () => {
    const name = isMet ? short : full;
    isMet = true;
    return name;
  };
}

/** After an obstacle that speaks of other people, "he" or "she" could be any of them. */
function withSubject(closing: string, { story }: Identity, name: string): string {
  if (!story.drive.obstacle.includes("{Foe") && story.drive.obstacle.includes("{they}")) return closing;
  if (closing.startsWith("He ")) return name + closing.slice(2);
  return closing.startsWith("She ") ? name + closing.slice(3) : closing;
}

/** An introduction is about nobody else, so the event can go on with a pronoun, unless its last sentence began with one. */
function following(introduction: string, event: string, name: string, { they, their }: Pronouns): string {
  if (they === "they" || introduction.includes(`. ${capitalise(they)} `) || !event.startsWith(name)) return event;
  const rest = event.slice(name.length);
  if (rest.startsWith("'s ")) return capitalise(their) + rest.slice(2);
  return rest.startsWith(" ") ? capitalise(they) + rest : event;
}

/** Who they are, what happened, what they want, what stands in the way, and how they go about it. */
export function writeStory(plan: Plan, { speaker, facts, slots }: Telling, fullName: string, random: Random): string {
  const { who, friend, foe } = plan;
  const { arc } = who.story;
  const { name } = slots;
  const say = (table: Parameters<typeof speaker.say>[0]): string => speaker.say(table, random);
  slots.name = introduced(fullName, name as string);
  // Kin go by their given names, since the family name is the character's own.
  if (arc.friend[0] !== "family") slots.friend = introduced(friend.full, friend.given);
  if (!arc.isFoeKin) slots.foe = introduced(foe.full, foe.given);

  const isAdult = who.stage === "adult";
  const opensWithEvent = isAdult && !facts.ownPast && random.chance(CHANCE_OF_OPENING_WITH_THE_EVENT);
  let story = say(opensWithEvent ? "event" : isAdult ? "introduction" : "childIntroduction");
  if (!opensWithEvent) story += ` ${following(story, say("event"), name as string, pronounsOf(who.gender))}`;
  if (who.isTragic && arc.toll) story += ` ${say("toll")}`;
  story += ` ${say("want")} ${say("obstacle")}`;
  if (isAdult) story += ` ${withSubject(say("closing"), who, name as string)}`;
  else if (who.role !== "civilian") story += ` ${say("aspiration")}`;
  if (opensWithEvent) story += ` ${say("afterword")}`;
  if (isAdult && who.socialClass !== (who.job.socialClass ?? "commoner")) story += ` ${say("standing")}`;
  if (!known(who.element, BACKSTORY_ELEMENTS)) story += ` ${say("customPast")}`;

  slots.name = name;
  slots.friend = friend.given;
  slots.foe = foe.given;
  return story;
}

export function writePersonality(plan: Plan, telling: Telling, random: Random): Character["personality"] {
  const { who } = plan;
  const isAdult = who.stage === "adult";
  const { speaker, facts } = telling;
  const { arc, drive } = who.story;
  let motivation = sayOfArc(telling, "why", drive.why, random);
  if (!known(who.motive, MOTIVATIONS)) motivation += ` ${speaker.say("customDrive", random)}`;
  if (facts.morals !== "simple")
    motivation += ` ${speaker.say(isAdult || facts.morals === "custom" ? "scruple" : "childScruple", random)}`;

  const fears = [
    who.stage === "infant" ? speaker.say("childFear", random) : sayOfArc(telling, "fear", arc.fear, random),
  ];
  if (who.stage !== "infant") fears.push(speaker.say(isAdult ? "traitFear" : "childFear", random));
  const goals = [sayOfArc(telling, "goal", drive.goal, random)];
  for (let i = 1; i < weightOf(plan); i++) addNew(goals, speaker.say(isAdult ? "sideGoal" : "childGoal", random));
  return { traits: who.traits.slice(), motivation, fears, goals };
}

function addNew(lines: string[], line: string): void {
  if (!lines.includes(line)) lines.push(line);
}

export function writeSecrets(plan: Plan, telling: Telling, random: Random): string[] {
  if (!plan.hasSecrets) return [];
  const secrets = [sayOfArc(telling, "secret", plan.who.story.arc.secret, random)];
  if (plan.who.stage === "adult" && weightOf(plan) > 1) secrets.push(telling.speaker.say("sideSecret", random));
  return secrets;
}

export function writeHooks(plan: Plan, telling: Telling, random: Random): string[] {
  const isAdult = plan.who.stage === "adult";
  const { speaker } = telling;
  const hooks = [sayOfArc(telling, "hook", plan.who.story.drive.hook, random)];
  if (weightOf(plan) > 1) hooks.push(speaker.say(isAdult ? "typeHook" : "childHook", random));
  if (weightOf(plan) > 2) addNew(hooks, speaker.say(isAdult ? "importanceHook" : "childHook", random));
  if (plan.isRecurring) hooks.push(speaker.say(isAdult ? "returnHook" : "childReturnHook", random));
  return hooks;
}
