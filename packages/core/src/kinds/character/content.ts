import { defineSection } from "../../content/section";
import { Grammar } from "../../engine/grammar";
import { Ledger } from "../../engine/ledger";
import { Random } from "../../engine/random";
import { type Slots, Speaker } from "../../engine/speaker";
import { denialOf, listOf } from "../../engine/storylet";
import { Table } from "../../engine/table";
import type { World } from "../../setting/world";
import { tokenOf } from "../../text/words";
import { own } from "../../util";
import { HARMS, TYPES_WITHOUT_A_TRADE } from "./options";
import type { CharacterData } from "./pack-schema";

type StoryEntry = CharacterData["stories"][number];
type Wound = CharacterData["wounds"][number];
export type Want = CharacterData["wants"][number] & { isShared?: boolean };
export type StoryTie = CharacterData["ties"][number];
export type Job = CharacterData["jobs"][number];
export type Race = CharacterData["races"][number];
export type Calling = CharacterData["callings"]["warrior"];
export type Gear = CharacterData["gear"]["sword"];
export type AbilityEntry = Omit<CharacterData["abilities"]["common"][number], "id" | "type"> & { type: string };

/** A past event, and all that grows from it. */
export interface Backstory extends Omit<StoryEntry, "roles" | "wants" | "event"> {
  /** It names its own friend. A wound leaves that to a tie. */
  isWhole?: boolean;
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

/** A want that was written for the event is told as often as this many that are shared. */
const OWN_WANT_WEIGHT = 3;

const follows = ({ needs, asserts }: Want, claims: readonly string[]): boolean =>
  listOf(needs).every((claim) => claims.includes(claim)) &&
  !listOf(asserts).some((claim) => claims.includes(denialOf(claim)));

/** The wants that can come of a story. One with wants of its own takes only the shared ones that need its claims. */
function wantsFinder(
  data: CharacterData,
): (claims: readonly string[], own: readonly Want[] | undefined) => Table<Want> {
  const shared = data.wants.map((want) => ({ ...want, when: { stage: "adult", ...want.when }, isShared: true }));
  const tables = new Map<string, Table<Want>>();
  return (claims, own) => {
    const following = (): Want[] => shared.filter((want) => follows(want, claims));
    if (own) {
      const others = following().filter(({ needs }) => needs);
      return new Table([...own.map((want) => ({ weight: others[0] ? OWN_WANT_WEIGHT : 1, ...want })), ...others]);
    }
    const key = claims.join();
    if (!tables.has(key)) tables.set(key, new Table(following()));
    return tables.get(key) as Table<Want>;
  };
}

function compile(data: CharacterData, builtIn: CharacterData) {
  const wantsAfter = wantsFinder(data);
  const backstoryOf = ({ roles, wants, ...story }: Omit<StoryEntry, "event">): Backstory => {
    const plain = data.untold[story.when?.stage === undefined || story.when.stage === "adult" ? "adult" : "child"];
    const asserts = listOf(story.asserts).flatMap((claim) => [claim, ...listOf(own(HARMS, claim))]);
    return {
      secret: plain.secret,
      fear: plain.fear,
      apart: asserts.includes("hunted"),
      ...story,
      asserts,
      isWhole: true,
      when: { stage: "adult", ...story.when },
      friend: { tie: "ally", ...roles?.friend },
      foe: { tie: "enemy", ...roles?.foe },
      wants: wantsAfter(asserts, wants),
    };
  };
  const woundOf = ({ background, foe, rival, kin, ...wound }: Wound): Backstory => ({
    ...backstoryOf({ ...wound, roles: { foe: { tie: rival ? "rival" : "enemy", kin, description: foe } } }),
    life: background && { background },
    isWhole: false,
  });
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
    stories: new Table([...data.stories.map(backstoryOf), ...data.wounds.map(woundOf)]),
    ties: new Table(data.ties),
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
