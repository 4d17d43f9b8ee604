import { defineSection } from "../../content/section";
import { Grammar } from "../../engine/grammar";
import { Ledger } from "../../engine/ledger";
import { Random } from "../../engine/random";
import { type Slots, Speaker } from "../../engine/speaker";
import { Table } from "../../engine/table";
import type { World } from "../../setting/world";
import { tokenOf } from "../../text/words";
import { own } from "../../util";
import { TYPES_WITHOUT_A_TRADE } from "./options";
import type { CharacterData } from "./pack-schema";

type StoryEntry = CharacterData["stories"][number];
export type Want = CharacterData["wants"][number];
export type Job = CharacterData["jobs"][number];
export type Race = CharacterData["races"][number];
export type Calling = CharacterData["callings"]["warrior"];
export type Gear = CharacterData["gear"]["sword"];
export type AbilityEntry = Omit<CharacterData["abilities"]["common"][number], "id" | "type"> & { type: string };

/** A past event, and all that grows from it. */
export interface Backstory extends Omit<StoryEntry, "roles" | "wants" | "event"> {
  /** None behind a story that a person wrote. */
  event?: StoryEntry["event"];
  friend: { tie: string; description?: string };
  foe: { tie: string; kin?: boolean; description?: string };
  secret: string;
  fear: string;
  wants: Table<Want>;
}

/** A user's job is one among many of ours, and must still turn up in a small batch. */
const USERS_JOB_WEIGHT = 2;

function withDefaults(job: Job, isOurs: boolean): Job {
  const type = [...TYPES_WITHOUT_A_TRADE, ...(job.when?.role ? [] : ["commoner"])];
  return { weight: isOurs ? 1 : USERS_JOB_WEIGHT, ...job, when: { type, ...job.when } };
}

function compile(data: CharacterData, builtIn: CharacterData) {
  const sharedWants = new Table(data.wants);
  const backstoryOf = ({ roles, wants, ...story }: Omit<StoryEntry, "event">): Backstory => {
    const plain = data.untold[story.when?.stage === undefined || story.when.stage === "adult" ? "adult" : "child"];
    return {
      secret: plain.secret,
      fear: plain.fear,
      ...story,
      when: { stage: "adult", ...story.when },
      friend: { tie: "ally", ...roles?.friend },
      foe: { tie: "enemy", ...roles?.foe },
      wants: wants ? new Table(wants) : sharedWants,
    };
  };
  // Its element is never read: a sheet keeps that of the story which it stands in for.
  const untoldOf = (age: "adult" | "child") => backstoryOf({ ...data.untold[age], id: "untold", element: "exile" });

  const ours = new Set(builtIn.jobs.map(({ id }) => id));
  const jobs = data.jobs.map((job) => withDefaults(job, ours.has(job.id)));
  const jobsByName = new Map<string, Job[]>();
  for (const job of jobs)
    for (const name of new Set([tokenOf(job.title), job.id]))
      jobsByName.set(name, [...(jobsByName.get(name) ?? []), job]);

  const spells = Object.entries(data.abilities.by_school);
  return {
    data,
    grammar: new Grammar(data.lines),
    stories: new Table(data.stories.map(backstoryOf)),
    untold: { adult: untoldOf("adult"), child: untoldOf("child") },
    takes: new Table(data.requests.takes),
    /** Words of a request that a field says better: "dwarven", "lawful". */
    fieldOnlyWords: new Set([
      ...data.requests.words.unsaid,
      ...data.phrases.flatMap(({ words, sets }) => (sets.race ? words : [])),
    ]),
    jobs: new Table(jobs),
    /** By id, and by title as a token. */
    jobsByName,
    /** The built-in role behind each name that the genre has for one. */
    rolesByName: new Map(Object.entries(data.callings).flatMap(([id, { name }]) => (name ? [[name, id]] : []))),
    races: new Map(data.races.map((race) => [race.id, race])),
    /** Nothing is known of a custom race, so it may live as long as the user says. */
    customRace: { ...(data.races[0] as Race), lifespan: Number.POSITIVE_INFINITY, kin: [] } as Race,
    schoolOf: new Map<AbilityEntry, string>(
      spells.flatMap(([school, all]) => all.map((spell) => [spell, school] as const)),
    ),
  };
}

export type CharacterContent = ReturnType<typeof compile>;

export const characterSection = defineSection<CharacterData, CharacterContent>({
  name: "characters",
  compile,
  rules: async () => (await import("./pack-schema")).sectionRules,
});

export const contentOf = (world: World): CharacterContent => world.content.of(characterSection);

export function raceOf(id: string, world: World): Race {
  const { races, customRace } = contentOf(world);
  return races.get(id) ?? races.get(world.vocabulary.like("races", id) ?? "") ?? customRace;
}

export const callingOf = ({ data }: CharacterContent, like: string | undefined): Calling =>
  own<Calling>(data.callings, like ?? "") ?? data.callings.hybrid;

/** "specialist" for a mage, where there are no spells. */
export const roleNamed = ({ data }: CharacterContent, role: string): string =>
  own<Calling>(data.callings, role)?.name ?? role;

/** Fills in a title or a name, which the plan settles before any prose is written. These hold no choices. */
export function worded({ grammar }: CharacterContent, line: string, slots: Slots): string {
  if (!line.includes("{")) return line;
  const stage = { grammar, ledger: new Ledger(), facts: {}, slots, mention: () => "" };
  return new Speaker(stage, "the plan").fill(line, new Random(0));
}
