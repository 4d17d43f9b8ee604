import type { Random } from "../../../engine/random";
import type { Stage } from "../../../engine/speaker";
import { numberWord } from "../../../text/words";
import { ALIGNMENTS } from "../../../vocabulary/lists";
import type { Identity } from "../identity";
import { hasOwnPast, type Narrator } from "../narrator";
import { DIALOGUE_STYLES, heartOf, known } from "../options";
import type { Plan } from "../plan";
import { PLAIN_STYLE } from "./topics";

export type SpeechStage = Stage & { facts: Narrator["facts"] };

const EARLIEST_MEMORY = 6;
const YOUNG_UNTIL = 28;
/** A voice ages later than hair does. */
const VOICE_LAG = 1.15;

function speakingAge({ stage, age, people }: Identity): string {
  if (stage !== "adult") return stage;
  if (age >= people.old_at * VOICE_LAG) return "old";
  return age < YOUNG_UNTIL ? "young" : "adult";
}

const orderOf = (alignment: string): string =>
  alignment.startsWith("lawful") ? "lawful" : alignment.startsWith("chaotic") ? "chaotic" : "neutral";

/** The first entry that fits, looking on from a random start. */
function findFrom<T>(list: readonly T[], random: Random, fits: (entry: T) => boolean): T | undefined {
  const start = random.int(0, list.length - 1);
  for (let i = 0; i < list.length; i++) {
    const entry = list[(start + i) % list.length] as T;
    if (fits(entry)) return entry;
  }
  return undefined;
}

/** They know who they are, and have one place, faction, person and event of the world on their mind. */
export function speechStage(
  { prepared, who, home: { name: home }, friend, foe, surroundings }: Plan,
  narrator: Narrator,
  random: Random,
): SpeechStage {
  const { world, speech } = prepared;
  const { stand_ins } = speech.data;
  const place = findFrom(world.places, random, ({ kind, name }) => kind !== "city" && name !== home);
  const towns = random.fork("town");
  let town: string | undefined;
  const faction = random.pick(world.factions);
  const person = random.pick(world.people);
  const event = random.pick(world.events);
  const alignment = known(who.alignment, ALIGNMENTS);
  const aloud = (clause: string) => (): string =>
    narrator.speakerFor("dialogue_sets", { firstPerson: "self" }).fill(clause, random);
  return {
    grammar: speech.grammar,
    ledger: narrator.ledger,
    mention: narrator.mention,
    banned: prepared.avoided,
    roles: {
      self: narrator.roles.self,
      friend,
      foe,
      person: { name: person.name, short: person.name, gender: person.gender, job: person.role },
    },
    facts: {
      style: known(who.dialogueStyle, DIALOGUE_STYLES) ?? [who.dialogueStyle, PLAIN_STYLE],
      tone: who.tone,
      type: who.type,
      role: who.roleLike,
      race: who.raceLike,
      gender: who.gender,
      age: speakingAge(who),
      // Where their story tells of that background, a stock memory of it could be false.
      background: hasOwnPast(who) ? undefined : who.background,
      social_class: who.socialClass,
      order: alignment && orderOf(alignment),
      heart: alignment && heartOf(alignment),
      trait: who.traits,
      motive: who.motive,
      combat_style: who.combatStyle,
      hostile: who.isHostile,
      friend: who.story.friend.tie,
      foe: who.story.foe.tie,
      terrain: place?.kind,
      faction: faction.kind,
      feud: faction.rival !== undefined,
      // What is said of a war or a plague takes it to be over, and within reach of family memory.
      event: event.yearsAgo > 1 && event.yearsAgo <= 200 ? event.kind : undefined,
      remembers: event.yearsAgo > 1 && who.age - event.yearsAgo >= EARLIEST_MEMORY,
      unborn: event.yearsAgo > who.age,
      pitch: undefined,
    },
    slots: {
      occupation: who.work.title,
      home,
      wish: aloud(who.want.why),
      step: aloud(who.want.goal),
      place: place?.name ?? stand_ins.place,
      town() {
        // They would not speak of where their story happened as a place that they have never seen.
        const seen = [home, surroundings.slots.origin()];
        town ??= findFrom(world.towns, towns, ({ kind, name }) => kind === "city" && !seen.includes(name))?.name;
        return town ?? stand_ins.town;
      },
      faction: faction.name,
      rival: faction.rival?.name ?? stand_ins.rival,
      event: event.name,
      years: () => `${numberWord(event.yearsAgo)} years`,
      coins: world.currency.plural,
    },
  };
}
