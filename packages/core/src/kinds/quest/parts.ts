// Which matters, turns and endings go with a trouble.
import { Ledger } from "../../engine/ledger";
import { listOf, type Text } from "../../engine/storylet";
import { own, perObject } from "../../util";
import { TONES, type Tone } from "../../vocabulary/tones";
import type { QuestsData } from "./pack-shape";
import { slotsIn } from "./slots-in";
import type { EndingData, MatterData, RoleData, StoryData, TroubleData, TurnData } from "./story-shape";

export type Parts = Pick<QuestsData, "stories" | "troubles" | "turns" | "endings" | "matters" | "claims">;
/** One of a whole story's goals is a bare turn. */
export type Turn = TurnData & { aim?: Text; isBare?: true };
export type Trouble = Omit<TroubleData, "turns"> & { turns?: Turn[] };
type Roles = Readonly<Record<string, RoleData | undefined>>;

/** A row of a table. */
export interface Matter {
  id?: string;
  tones: readonly Tone[];
  words: MatterData;
}

/** What a trouble and a turn have between them. */
export interface Join {
  roles: Roles;
  tones: readonly Tone[];
  /** Those that have every word that the two name. */
  matters: readonly Matter[];
}

export const LEADS = ["villain", "victim", "ward"];
/** For a trouble that tells one story. */
const NO_MATTER: readonly Matter[] = [{ tones: TONES, words: {} }];

export const tonesOf = (
  { tone }: { tone?: string | readonly string[] },
  among: readonly Tone[] = TONES,
): readonly Tone[] => (tone === undefined ? among : among.filter((one) => listOf(tone).includes(one)));

export function troubleOf({ trouble, inquiry, goals, ending, ...premise }: StoryData): Trouble {
  const turns = Object.entries(goals).map(
    ([goal, { text = "", ...keys }]) => ({ id: goal, goal, text, ...inquiry, ...keys, isBare: true }) as Turn,
  );
  return { ...premise, ...trouble, turns, ending: ending?.text };
}

export const troublesIn = ({ stories = [], troubles = [] }: Parts): Trouble[] => [
  ...stories.map(troubleOf),
  ...troubles,
];

const matterOf = perObject(
  ({ id, tone, tags, ...words }: MatterData): Matter => ({ id: String(id), tones: tonesOf({ tone }), words }),
);

export const rowsOf = ({ matter }: Pick<Trouble, "matter">, { matters = {} }: Parts): MatterData[] | undefined =>
  typeof matter === "string" ? (own(matters, matter) ?? []) : matter;

export const mattersOf = (trouble: Trouble, parts: Parts): Matter[] | undefined =>
  rowsOf(trouble, parts)?.map(matterOf);

const wordSetOf = perObject((parts: Parts): ReadonlySet<string> => {
  const troubles = [...(parts.stories ?? []), ...(parts.troubles ?? [])];
  const tables = [...Object.values(parts.matters ?? {}), ...troubles.map((trouble) => rowsOf(trouble, parts) ?? [])];
  const lists = [
    ...[...new Set(tables)].flat().map((row) => matterOf(row).words),
    ...troubles.map(({ words }) => words ?? {}),
  ];
  return new Set([...lists.flatMap(Object.keys), ...Object.values(parts.claims ?? {}).flat()]);
});

/** Every word that some matter or trouble has. */
export const wordsIn = (parts: Parts): string[] => [...wordSetOf(parts)];

const namedBy = perObject((part: object): string[] => [...slotsIn({ ...part, turns: undefined, matter: undefined })]);

/** The words that these name, and that must come from the matter. */
export function wordsWanted(trouble: Trouble, others: readonly Turn[], parts: Parts): string[] {
  const known = wordSetOf(parts);
  const named = [trouble, ...others].flatMap(namedBy);
  const given = Object.assign({}, trouble.words, ...[trouble, ...others].map(({ roles }) => roles));
  return [...new Set(named.filter((word) => known.has(word) && !Object.hasOwn(given, word)))];
}

/** It names no role, and no kinship or job of a role, that the story lacks. */
function hasItsRoles(part: object, roles: Roles): boolean {
  const named = namedBy(part);
  return (
    LEADS.every((lead) => roles[lead] || !named.includes(lead)) &&
    LEADS.every((lead) => roles[lead]?.kin || !named.includes(`${lead}.kinship`)) &&
    (roles.victim?.job !== undefined || !named.includes("victim.job"))
  );
}

function ledgerOf(...told: readonly (Trouble | Turn)[]): Ledger {
  const ledger = new Ledger();
  for (const part of told) ledger.tell("", part);
  return ledger;
}

export function rolesOf({ roles: earlier = {} }: Pick<Trouble, "roles">, { goal, roles: added = {} }: Turn): Roles {
  const roles: Record<string, RoleData> = { ...earlier, ...(goal === "escort" && { ward: {} }) };
  for (const [name, role] of Object.entries(added)) roles[name] = { ...earlier[name], ...role };
  return roles;
}

function answers(turn: Turn, trouble: Trouble, ledger: Ledger): boolean {
  if (!ledger.fits(turn)) return false;
  const has = (name: string): boolean => own(trouble.roles ?? {}, name) !== undefined;
  const added = Object.entries(turn.roles ?? {});
  // Whoever it gives a job is someone new, and whoever else it dresses must be there already.
  const isCastRight = added.every(([name, { job, kin }]) =>
    job || kin ? !has(name) : has(name) || name === "ward" || !LEADS.includes(name),
  );
  const roles = rolesOf(trouble, turn);
  const hasVictim = roles.victim !== undefined || !(turn.tool || roles.ward?.is);
  return (
    isCastRight && hasVictim && (turn.quarry !== "villain" || roles.villain !== undefined) && hasItsRoles(turn, roles)
  );
}

/** A trouble's own turns, and the shared ones that answer it. A whole story has only its own. */
export function joinsOf(trouble: Trouble, matters: readonly Matter[] | undefined, parts: Parts): [Turn, Join][] {
  const { turns: mine = [] } = trouble;
  const isWhole = mine.some(({ isBare }) => isBare);
  const ledger = ledgerOf(trouble);
  const shared = isWhole ? [] : (parts.turns ?? []).filter((turn) => answers(turn, trouble, ledger));
  return [...mine, ...shared].flatMap((turn): [Turn, Join][] => {
    const tones = tonesOf(turn, tonesOf(trouble));
    const wanted = isWhole && !matters ? [] : wordsWanted(trouble, [turn], parts);
    const suited = (matters ?? NO_MATTER).filter(
      (matter) => wanted.every((word) => word in matter.words) && tones.some((tone) => matter.tones.includes(tone)),
    );
    return suited.length > 0 ? [[turn, { roles: rolesOf(trouble, turn), tones, matters: suited }]] : [];
  });
}

/** A turn's own ending, or else the trouble's and the shared ones that follow from the two. */
export function endingsFor(trouble: Trouble, turn: Turn, roles: Roles, parts: Parts): EndingData[] {
  const text = turn.ending ?? trouble.ending;
  const itsOwn = text === undefined ? [] : [{ id: "-", text }];
  if (turn.ending || (turn.isBare && text)) return itsOwn;
  const ledger = ledgerOf(trouble, turn);
  return [...itsOwn, ...(parts.endings ?? []).filter((ending) => ledger.fits(ending) && hasItsRoles(ending, roles))];
}

/** Whether a shared ending names only words that the quest has. */
export const hasItsWords = (ending: EndingData, words: object, everyWord: ReadonlySet<string>): boolean =>
  namedBy(ending).every((word) => word in words || !everyWord.has(word));
