import type { Random } from "../../engine/random";
import { Speaker } from "../../engine/speaker";
import type { Text } from "../../engine/storylet";
import { pronounPair } from "../../text/pronouns";
import { own } from "../../util";
import type { Actor } from "./people";
import type { Plan } from "./plan";
import type { Npc } from "./result";
import { nameOfRole, type QuestStage } from "./stage";

type Dialogue = Npc["dialogue"];

const CONTRACTION = /\b(can't|won't|[Ii]t's|[Tt]hat's|[Tt]here's|[Hh]ere's)|n't\b|'(?:m|re|ll|ve)\b/g;
const SPELLED_OUT: Readonly<Record<string, string>> = {
  "can't": "cannot",
  "won't": "will not",
  "n't": " not",
  "'m": " am",
  "'re": " are",
  "'ll": " will",
  "'ve": " have",
};
const formally = (line: string): string =>
  line.replace(CONTRACTION, (short) => SPELLED_OUT[short] ?? `${short.slice(0, -2)} is`);

/** The voice for each part, where the plot gives it no lines. */
const VOICE_OF: Readonly<Record<string, string>> = {
  villain: "villain",
  victim: "wronged",
  ward: "ward",
  witness: "witness",
};

const joined = (first: string | undefined, second: string | undefined): string =>
  first && second ? `${first} ${second}` : (first ?? second ?? "");

function giverSays(
  { prepared, premise }: Plan,
  manner: string | undefined,
  speaker: Speaker,
  random: Random,
): Dialogue {
  const { trouble, ending } = premise.plot;
  const { plain } = prepared.content;
  const greeting = manner ?? speaker.maybe("greeting", random);
  const plea = joined(greeting, trouble.plea && speaker.tell(trouble.plea, random));
  const waiting = speaker.tell(trouble.waiting, random) ?? speaker.tell(plain.trouble.waiting, random);
  const { outcome: result, request } = premise.goal.turn ?? {};
  const last =
    result && ending === plain.ending.text
      ? undefined
      : (speaker.tell(ending, random) ?? speaker.tell(plain.ending.text, random));
  const outcome = joined(result && speaker.tell(result, random), last);
  return {
    offer: joined(plea || undefined, request ? speaker.tell(request, random) : speaker.maybe("request", random)),
    progress: joined(waiting, speaker.maybe("reminder", random)),
    completion: joined(outcome, speaker.maybe("thanks", random)),
  };
}

/** The plot's own lines for someone. */
function linesFor(actor: Actor, { premise, people }: Plan): Partial<Record<keyof Dialogue, Text>> | undefined {
  if (actor.part !== "local") return premise.goal.roles[actor.part]?.says;
  if (actor !== people.listed.find(({ npcRole, part }) => npcRole === "informant" && part === "local"))
    return undefined;
  const { answer, afterward } = premise.plot.inquiry.informant;
  return { offer: answer, completion: afterward };
}

function dialogueOf(actor: Actor, plan: Plan, speaker: Speaker, random: Random): Dialogue {
  const { config, content } = plan.prepared;
  const manner = config.npc_relationship_types.length > 0 ? speaker.maybe("manner", random) : undefined;
  if (actor.part === "giver") return giverSays(plan, manner, speaker, random);
  const voices = [
    linesFor(actor, plan),
    own(content.voices, VOICE_OF[actor.part] ?? actor.npcRole),
    content.voices.ally,
  ];
  const say = (moment: keyof Dialogue): string => {
    for (const voice of voices) {
      const said = voice?.[moment] && speaker.tell(voice[moment], random, random.position);
      if (said) return said;
    }
    return "";
  };
  const aside = config.dialogue_style === "standard" ? undefined : speaker.maybe("aside", random);
  return {
    offer: joined(manner, say("offer")),
    progress: joined(say("progress"), aside),
    completion: say("completion"),
  };
}

export function npcsOf(plan: Plan, stage: QuestStage, random: Random): Npc[] {
  const isFormal = plan.prepared.config.dialogue_style === "formal";
  const speaker = new Speaker(stage, "npcs");
  return plan.people.listed.map((actor) => {
    const { person, npcRole, relationship, location } = actor;
    stage.facts.relationship = relationship;
    const said = dialogueOf(actor, plan, speaker, random);
    const npc: Npc = {
      name: nameOfRole(person, stage.mention, "full"),
      role: npcRole,
      relationship,
      occupation: person.job,
      pronouns: pronounPair(person.gender),
      location,
      dialogue: isFormal
        ? { offer: formally(said.offer), progress: formally(said.progress), completion: formally(said.completion) }
        : said,
    };
    if (!person.job) delete npc.occupation;
    if (person.id) npc.character_id = person.id;
    return npc;
  });
}
