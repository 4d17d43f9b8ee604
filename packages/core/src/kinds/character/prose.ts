import { Passage } from "../../engine/passage";
import type { Random } from "../../engine/random";
import type { Text } from "../../engine/storylet";
import { pronounsOf } from "../../text/pronouns";
import { capitalise } from "../../text/words";
import { own } from "../../util";
import type { Identity } from "./identity";
import type { Narrator } from "./narrator";
import { BACKSTORY_ELEMENTS, known, MOTIVATIONS } from "./options";
import type { Plan } from "./plan";
import type { Character } from "./result";

/** A story opens on the mark that its wound has left, on the event, or on who they are. */
const OPENINGS = ["mark", "mark", "event", "event", "introduction"] as const;
/** How often the second secret and hook are the life's own. Were it always, a reroll could not change them. */
const CHANCE_OF_OWN = 0.6;
const LOW_CLASSES = ["commoner", "peasant", "outcast"];
const WORKING_CLASSES = [...LOW_CLASSES, "merchant"];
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

export const sentenceOf = (clause: string): string => `${capitalise(clause)}.`;

/** Whether their rank has changed in a way that neither the event nor their work accounts for. */
function fortuneOf({ background, socialClass, story, work }: Identity): string | undefined {
  if (background === "noble" && story.well_off && WORKING_CLASSES.includes(socialClass)) return "slumming";
  if (story.element === "noble_birth" || socialClass !== work.socialClass) return undefined;
  if (background === "noble") return LOW_CLASSES.includes(socialClass) ? "fallen" : undefined;
  return socialClass === "noble" && !story.well_off ? "risen" : undefined;
}

const hasGoneStraight = ({ background, work, socialClass, isHostile }: Identity): boolean =>
  background === "criminal" && !isHostile && socialClass !== "outcast" && work.bent !== "shady";

/** Who they are, what happened, who stands by them, what they want, and what is in the way. */
export function writeStory({ who, prepared }: Plan, narrator: Narrator, random: Random): string {
  const { story, want, tie } = who;
  const { facts, roles } = narrator;
  // Kin go by their given names, since the family name is the character's own.
  const strangers = ["self", ...(story.friend.tie === "family" ? [] : ["friend"]), ...(story.foe.kin ? [] : ["foe"])];
  // The request's own people are named where their fact is told.
  const unnamed = strangers.filter(
    (part) => !(part === "friend" ? who.asked?.friend : part === "foe" && who.asked?.foe),
  );
  const passage = new Passage(unnamed, (part) => pronounsOf(roles[part]?.gender).they);
  const speaker = narrator.speakerFor("background_story", { passage });
  let written = "";
  const add = (said: string | undefined): void => {
    if (said) written += written ? ` ${said}` : said;
  };
  const say = (part: string): void => add(speaker.say(part, random));
  const tell = (text: Text | undefined): void => add(text && speaker.tell(text, random));

  const { teller } = narrator;
  teller?.opening(speaker, random).forEach(add);
  if (teller && who.asked?.take) {
    teller.sequel(speaker, random).forEach(add);
    return written;
  }
  const isAdult = who.stage === "adult";
  const tellsPast = isAdult && (facts.own_past ? story.life?.past !== undefined : who.isPastAsked);
  const tellsManner = isAdult && prepared.config.personality_traits.length > 0;
  const opening = teller || !isAdult || tellsManner ? undefined : random.pick(OPENINGS);
  // A story's own want leans on the event's last sentence, so nothing may stand between them. And a threatened
  // place is in their home, which the story would then announce a second time.
  const opensOnEvent = opening === "event" && !tellsPast && want.isShared && !story.asserts?.includes("threatened");
  if (opening === "mark") add(speaker.maybe("mark", random));
  if (!teller && !opensOnEvent) say(written ? "identity" : isAdult ? "introduction" : "child_introduction");
  if (tellsManner) say("manner");
  if (tellsPast) {
    facts.fortune = fortuneOf(who);
    if (facts.fortune) add(speaker.maybe("fortune", random));
    say("formerly");
    if (!facts.own_past && hasGoneStraight(who)) say("reform");
  }
  tell(story.event);
  if (who.isTragic) tell(story.toll);
  tell(tie?.text);
  if (opensOnEvent) say("present");
  tell(want.want);
  tell(want.obstacle);
  if (!isAdult && who.role !== "civilian") say("aspiration");
  if (isAdult && who.socialClass !== (who.work.socialClass ?? "commoner")) say("standing");
  if (!known(who.element, BACKSTORY_ELEMENTS)) say("custom_past");
  return written;
}

function addNew(lines: string[], line: string): void {
  if (!lines.includes(line)) lines.push(line);
}

export function writePersonality(plan: Plan, narrator: Narrator, random: Random): Character["personality"] {
  const { who } = plan;
  const isAdult = who.stage === "adult";
  const speaker = narrator.speakerFor("personality");
  const { morals } = narrator.facts;
  let motivation = sentenceOf(speaker.fill(who.want.why, random));
  if (!known(who.motive, MOTIVATIONS)) motivation += ` ${speaker.say("custom_drive", random)}`;
  if (morals !== "simple")
    motivation += ` ${speaker.say(isAdult || morals === "custom" ? "scruple" : "child_scruple", random)}`;

  const fears = who.stage === "infant" ? [] : [speaker.fill(who.story.fear, random)];
  const asked = narrator.teller?.lines("fear", speaker, random) ?? [];
  if (asked.length > 0) fears.unshift(...asked);
  else fears.push(speaker.say(isAdult ? "trait_fear" : "child_fear", random));
  const goals = [sentenceOf(speaker.fill(who.want.goal, random))];
  for (let i = 1; i < weightOf(plan); i++) addNew(goals, speaker.say(isAdult ? "side_goal" : "child_goal", random));
  return { traits: who.traits.slice(), motivation, fears, goals };
}

export function writeSecrets(plan: Plan, narrator: Narrator, random: Random): string[] {
  if (!plan.hasSecrets) return [];
  const { story, want, stage } = plan.who;
  const speaker = narrator.speakerFor("secrets");
  const secrets = [...(narrator.teller?.lines("secret", speaker, random) ?? []), speaker.fill(story.secret, random)];
  if (stage === "adult" && secrets.length === 1 && weightOf(plan) > 1)
    secrets.push(
      want.secret && random.chance(CHANCE_OF_OWN)
        ? speaker.fill(want.secret, random)
        : speaker.say("side_secret", random),
    );
  return secrets;
}

export function writeHooks(plan: Plan, narrator: Narrator, random: Random): string[] {
  const isAdult = plan.who.stage === "adult";
  const speaker = narrator.speakerFor("plot_hooks");
  const hooks = [speaker.fill(plan.who.want.hook, random)];
  const ownHook = plan.who.type === "npc" && random.chance(CHANCE_OF_OWN) ? plan.who.tie?.hook : undefined;
  if (weightOf(plan) > 1)
    hooks.push(ownHook ? speaker.fill(ownHook, random) : speaker.say(isAdult ? "type_hook" : "child_hook", random));
  if (weightOf(plan) > 2) addNew(hooks, speaker.say(isAdult ? "importance_hook" : "child_hook", random));
  if (plan.isRecurring) hooks.push(speaker.say(isAdult ? "return_hook" : "child_return_hook", random));
  return hooks;
}
