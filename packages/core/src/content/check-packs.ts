// Checks the user's packs on top of ours, and lays each finding at the door of the pack that caused it.
import { shown } from "../errors";
import { type Path, pathText } from "../schema/explain";
import { sparingly, suggestion } from "../text/nearest";
import { listed } from "../text/words";
import { isRecord } from "../util";
import { BASE_GENRES, type BaseGenre } from "../vocabulary/genres";
import { checkSection } from "./check";
import { type Layers, layersOf } from "./layers";
import { idOf, type Matched, sectionOf } from "./merge";
import { type Finding, HEADER_KEYS, PACK_LIMITS, type Pack, type PackProblem, sectionNamesOf } from "./pack";
import type { Section } from "./section";
import { packsFor, type Stack } from "./stack";
import { withTerms } from "./terms";
import { trace } from "./trace";

const MAX_PROBLEMS = 100;
const MAX_MESSAGE = 600;

/** These do no harm in a genre, so they count only where they hold in all of the pack's. */
const isIdle = ({ code }: Finding): boolean => code === "unreachable" || code === "unmet_need" || code === "unmatched";

export interface CheckOptions {
  sections: readonly Section[];
  /** The genre that is about to be used. Without one, each that the packs can apply to. */
  only?: BaseGenre;
  /** Awaited before each section, so that a server can answer others in between. */
  pause?: () => Promise<void>;
}

/** Before they are put in, since a long one would be copied into every line that uses it. */
function termFindings({ terms = {} }: Record<string, unknown>): Finding[] {
  if (!isRecord(terms))
    return [{ code: "invalid", path: ["terms"], message: "terms must be a group of keys and words." }];
  const message = `A term must be text of up to ${PACK_LIMITS.termLength} characters.`;
  return Object.entries(terms)
    .filter(([, word]) => typeof word !== "string" || word.length > PACK_LIMITS.termLength)
    .map(([term]) => ({ code: "invalid", path: ["terms", term], message }));
}

/** A path with ids in place of positions, as someone would look for it in our files. */
function byIds(path: Path, value: unknown): Path {
  return path.map((step) => {
    value = (value as Record<PropertyKey, unknown> | undefined)?.[step];
    return typeof step === "number" && typeof idOf(value) === "string" ? (idOf(value) as string) : step;
  });
}

/** The findings that lie in the user's packs. Where none does, those that the packs have caused in ours. */
function blamed(findings: readonly Finding[], name: string, layers: Layers, packs: readonly Pack[]): PackProblem[] {
  const { builtIn, added, whole } = layers;
  const [theirs, ours]: [PackProblem[], Finding[]] = [[], []];
  for (const finding of findings) {
    const message =
      finding.message.length > MAX_MESSAGE ? `${finding.message.slice(0, MAX_MESSAGE)}…` : finding.message;
    const { layer, path } = trace(finding.path, whole, [builtIn, ...added]);
    const writer = added[layer - 1] === undefined ? undefined : packs[layer - 1];
    if (writer) theirs.push({ code: finding.code, pack: writer.id, path: [name, ...path], message });
    // Leaving out an entry may well leave a line of ours with no use.
    else if (!isIdle(finding)) ours.push({ ...finding, message });
    if (theirs.length === MAX_PROBLEMS || ours.length === MAX_PROBLEMS) break;
  }
  if (ours.length === 0 || !theirs.every(isIdle)) return theirs;
  const leaver = packs.findLast(
    ({ format, id, leave_out }) => sectionOf(name, [{ format, id, leave_out }], builtIn) !== builtIn,
  );
  const cause = leaver ?? packs.findLast((pack) => name in pack) ?? (packs.at(-1) as Pack);
  const caused = ours.map(({ code, path, message }) => ({
    code,
    pack: cause.id,
    path: [leaver ? "leave_out" : name],
    message: `It breaks our ${pathText([name, ...byIds(path, whole)])}. ${message}`,
  }));
  return [...theirs, ...caused];
}

async function sectionProblems(section: Section, layers: Layers, packs: readonly Pack[]): Promise<PackProblem[]> {
  const [rules, { whole, builtIn }] = [await section.rules(), layers];
  const unfit = isRecord(whole) ? termFindings(whole) : [];
  const data = isRecord(whole) && unfit.length === 0 ? withTerms(whole) : whole;
  const findings = unfit.length > 0 ? unfit : sparingly(() => checkSection(rules, data, builtIn.lines ?? {}));
  return blamed(findings, section.name, layers, packs);
}

function* headerProblems(pack: Pack, sections: readonly Section[], matched: Matched): Iterable<PackProblem> {
  const names = sections.map(({ name }) => name);
  for (const name of sectionNamesOf(pack)
    .filter((one) => !names.includes(one))
    .slice(0, MAX_PROBLEMS)) {
    const hint = suggestion(name, [...names, ...HEADER_KEYS]) || ` Put it under ${listed(names, "or")}.`;
    yield { code: "invalid", pack: pack.id, path: [name], message: `There is no section ${shown(name)}.${hint}` };
  }
  for (const [list, what] of [
    ["ids", "id"],
    ["tags", "tag"],
    ["keys", "key"],
  ] as const)
    for (const [i, word] of (pack.leave_out?.[list] ?? []).entries()) {
      if (matched[list].has(word)) continue;
      const message = `Nothing beneath this pack has the ${what} ${shown(word)}. Check its spelling, or take it out.`;
      yield { code: "unmatched", pack: pack.id, path: ["leave_out", list, i], message };
    }
}

async function problemsIn(
  genre: BaseGenre,
  packs: readonly Pack[],
  { sections, pause }: CheckOptions,
): Promise<PackProblem[]> {
  const matched: Matched = { ids: new Set(), tags: new Set(), keys: new Set() };
  const problems: PackProblem[] = [];
  for (const section of sections) {
    if (!packs.some((pack) => pack.leave_out || section.name in pack)) continue;
    await pause?.();
    const layers = await layersOf(section, genre, packs, matched);
    if (layers.whole !== layers.builtIn) problems.push(...(await sectionProblems(section, layers, packs)));
  }
  return [...packs.flatMap((pack) => [...headerProblems(pack, sections, matched)]), ...problems];
}

/** Hints name what a genre has, so only a message's first sentence tells two problems apart. */
const keyOf = ({ code, pack, path, message }: PackProblem): string =>
  JSON.stringify([code, pack, path, message.split(". ")[0]]);

export async function checkStack(stack: Stack, options: CheckOptions): Promise<PackProblem[]> {
  const { only } = options;
  const possible = stack.genre ? [...new Set([stack.genre, only ?? stack.genre])] : BASE_GENRES;
  const asked = only ? [only] : possible;
  const found = new Map<string, { problem: PackProblem; genres: BaseGenre[] }>();
  for (const genre of new Set([...asked, ...possible])) {
    const isAsked = asked.includes(genre);
    if (!isAsked && ![...found.values()].some(({ problem }) => isIdle(problem))) break;
    for (const problem of await problemsIn(genre, packsFor(stack, genre), options)) {
      const key = keyOf(problem);
      if (isAsked && !found.has(key)) found.set(key, { problem, genres: [] });
      const genres = found.get(key)?.genres;
      if (genres && !genres.includes(genre)) genres.push(genre);
    }
  }
  return [...found.values()]
    .filter(({ problem, genres }) => !isIdle(problem) || genres.length === possible.length)
    .map(({ problem, genres }) => (genres.length < asked.length ? { ...problem, genres } : problem))
    .slice(0, MAX_PROBLEMS);
}
