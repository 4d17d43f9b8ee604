// Casts and numbers a quest that a model wrote.
import type { Random } from "../../engine/random";
import { formOf, type Role } from "../../engine/role";
import { recordSaid } from "../../pipeline/amendment";
import { castingFor, type DeclaredRole } from "../../pipeline/invented-roles";
import { type Telling, voiceOf } from "../../pipeline/invention";
import { nameIn } from "../../text/mentions";
import { pronounPair } from "../../text/pronouns";
import { capitalise, numberWord, tokenOf } from "../../text/words";
import { clamp } from "../../util";
import type { QuestFields } from "./config";
import { giverAmong } from "./giver";
import type { Npc, Objective, Quest } from "./result";
import { feeIn } from "./rewards";

interface Step extends Record<"type" | "criteria" | "text" | "target" | "count" | "at" | "gives", string> {}

export interface InventedQuest extends Record<"type" | "theme" | "terrain" | "site" | "trouble", string> {
  title: string[];
  roles: (DeclaredRole & { part: string; manner: string; at: string; says: Npc["dialogue"] })[];
  steps: Step[];
  choices: string[];
  hazard: string;
  reward: string;
}

const MOST_COUNTED = 12;
/** A word's place is its number, and `several` is for the rules to decide. */
export const COUNT_WORDS = ["several", ...Array.from({ length: MOST_COUNTED }, (_, i) => numberWord(i + 1))];

function countOf({ criteria, count }: Step, quest: Quest, random: Random): number {
  const luck = random.between(0.8, 1.2);
  if (criteria === "survive_duration") return clamp(Math.round((quest.estimated_duration / 12) * luck), 2, 10);
  if (count !== "several") return Math.max(1, COUNT_WORDS.indexOf(count));
  const party = criteria === "defeat_enemies" ? Math.sqrt(quest.required_party_size) : 1;
  return Math.max(2, Math.round((2 + quest.difficulty_rating / 3) * party * luck));
}

export function tell(words: Partial<InventedQuest>, telling: Telling<QuestFields, Quest>, absent: string) {
  const { resource: quest, world, details, ledger, cast, draws, mention, fixed } = telling;
  const { roles = [], trouble, steps, choices, hazard, reward } = words;
  const location = capitalise(quest.location);
  const slots = {
    town: String(details.said_town),
    there: nameIn(location, "inline"),
    fee: feeIn(quest.rewards, world.currency),
    limit: quest.time_limit ?? "",
    count: "",
  };
  const say = voiceOf(telling, slots);
  const label = (field: string, line: string): string => capitalise(say(field, line));

  const castAs = castingFor(telling, "npcs");
  const member = cast.get("character", giverAmong(quest.npcs)?.character_id ?? "");
  // While the giver stays, so do the others.
  const isRecast = !ledger.earlier?.roles?.giver;
  const people = roles.map((declared, i) => {
    const listed_as = declared.part === absent ? undefined : declared.part;
    return { declared, role: castAs(declared, { member: i === 0 ? member : undefined, listed_as, isRecast }) };
  });
  const npcOf = ({ part, manner, at, says }: InventedQuest["roles"][number], role: Role): Npc => ({
    name: formOf(role, "full", mention) as string,
    role: part,
    relationship: manner,
    ...(role.job && { occupation: role.job }),
    pronouns: pronounPair(role.gender),
    location: label("npcs", at || "{town}"),
    dialogue: {
      offer: say("npcs", says.offer),
      progress: say("npcs", says.progress),
      completion: say("npcs", says.completion),
    },
    ...(role.id && { character_id: role.id }),
  });
  const npcs = people.flatMap(({ declared, role }) => (role.listed_as ? npcOf(declared, role) : []));
  recordSaid(ledger, { giver_at: giverAmong(npcs)?.location ?? "" }, fixed.objectives !== undefined);

  const gains = steps?.map(({ gives }, i) => tokenOf(gives) || `step_${i + 1}_done`) ?? [];
  const objectiveOf = (step: Step, i: number): Objective => {
    const count = countOf(step, quest, draws.stream("objectives").fork(i));
    slots.count = telling.config.language ? String(count) : numberWord(count);
    const at = label("objectives", step.at);
    return {
      id: `step_${i + 1}`,
      type: step.type,
      description: say("objectives", step.text),
      completionCriteria: step.criteria,
      target: capitalise(say("objectives", step.target).replace(/^the /, "")),
      count,
      location: at,
      needs: gains.slice(Math.max(0, i - 1), i),
      provides: gains.slice(i, i + 1),
      consumes: [],
      ...(hazard && at !== capitalise(slots.town) && { hazard: capitalise(hazard) }),
    };
  };
  return {
    type: words.type ?? quest.type,
    story_theme: words.theme ?? quest.story_theme,
    location,
    ...(trouble && { description: say("description", trouble) }),
    ...(steps && { objectives: steps.map(objectiveOf) }),
    ...(choices && { choices: choices.map((choice) => say("choices", choice)) }),
    rewards: quest.rewards.map((one) =>
      reward && one.type === "item" && !one.item_id ? { ...one, item: reward } : one,
    ),
    npcs,
  };
}
