import { shown } from "../errors";
import { problemsIn, type RulesIn } from "../pipeline/validate";
import { infoOf, nameOf, type Resource } from "../schema/kind-table";
import { readResources } from "../schema/read";
import { textFieldsOf } from "../schema/walk";
import { listed } from "../text/words";
import { editedFields, hashesNow } from "./edits";
import { splitOf } from "./entries";
import { type Content, differing, hashesOf, isSame, valueAt } from "./fields";
import { editedFacts, Follower, neighboursOf, newEdits, withNamesNow, withShared } from "./follow";
import { earlierThan, linksIn } from "./links";
import { nameFieldOf, type Roster, some, type Tracked, titled } from "./tracked";

/** Warnings are suspect, not wrong. */
const SEVERITIES = {
  broken_link: "error",
  duplicate_name: "error",
  duplicate_key: "error",
  cycle: "error",
  banned_word: "error",
  invalid: "error",
  outlier: "warning",
  old_name: "warning",
  contradiction: "warning",
} as const;

export interface ContentProblem {
  severity: "error" | "warning";
  code: keyof typeof SEVERITIES;
  id: string;
  name: string;
  field: string;
  message: string;
}

type Report = (tracked: Tracked, code: ContentProblem["code"], field: string, message: string) => void;

function findRepeats<T extends Tracked>(roster: Roster<T>, describe: (one: T) => string, report: Report): void {
  const seen = new Map<string, T>();
  for (const tracked of roster.values()) {
    const { resource } = tracked;
    // What is only stored, such as a voice, goes by the name of what it belongs to.
    const name = "load" in (infoOf(resource.kind) ?? {}) ? nameOf(resource).trim().toLowerCase() : "";
    const uses = [
      ["duplicate_name", nameFieldOf(resource.kind), name],
      ["duplicate_key", "key", resource.key ? `${resource.kind} ${resource.key}` : ""],
    ] as const;
    for (const [code, field, value] of uses.filter((use) => use[2] !== "")) {
      const first = seen.get(`${code} ${value}`);
      if (!first) seen.set(`${code} ${value}`, tracked);
      else
        report(
          tracked,
          code,
          field,
          `${shown(resource[field])} is also the ${field} of ${describe(first)}. Change one.`,
        );
    }
  }
}

/** Depth first, without recursion: a chain may be as long as the set. */
function findCycles(roster: Roster, report: Report): void {
  const done = new Set<string>();
  for (const start of roster.keys()) {
    const trail: { id: string; left: string[] }[] = [];
    const open = new Set<string>();
    const enter = (id: string): void => {
      trail.push({ id, left: earlierThan(roster.get(id)?.resource) });
      open.add(id);
    };
    if (!done.has(start)) enter(start);
    for (let top = trail.at(-1); top; top = trail.at(-1)) {
      const next = top.left.pop();
      if (next === undefined) {
        done.add(top.id);
        open.delete(top.id);
        trail.pop();
      } else if (open.has(next)) {
        const loop = trail.slice(trail.findIndex(({ id }) => id === next)).map(({ id }) => id);
        const { plural, orderedBy = "" } = infoOf(top.id) ?? {};
        const message =
          loop.length === 1
            ? "It leads back to itself, in a cycle. Remove that link."
            : `These ${plural} form a cycle, so none can come first: ${some(loop, 10)}. Remove one link.`;
        report(roster.get(top.id) as Tracked, "cycle", orderedBy, message);
      } else if (!done.has(next)) enter(next);
    }
  }
}

function findBadLinks(roster: Roster, tracked: Tracked, report: Report): void {
  const links = linksIn(tracked.resource);
  const labels = links.length > 0 ? textFieldsOf(tracked.resource).filter(({ note }) => note.text === "label") : [];
  for (const { field, path, id } of links) {
    const target = roster.get(id);
    if (!target) {
      report(
        tracked,
        "broken_link",
        field,
        `It links to ${id}, which is not in the project. Restore that, or change the link.`,
      );
      continue;
    }
    // An entry with one link, such as an NPC, begins by naming it.
    const isBeside = (other: { path: readonly unknown[] }): boolean =>
      other.path.length === 3 && other.path[0] === path[0] && other.path[1] === path[1];
    const said = path.length === 3 && links.filter(isBeside).length === 1 && labels.find(isBeside)?.value;
    if (said && said !== nameOf(target.resource))
      report(tracked, "old_name", field, `It says ${shown(said)}, but links to ${titled(target)}.`);
  }
}

interface Project {
  roster: Roster;
  follower: Follower;
  /** Those that the next build brings into line with an edit. */
  pending: ReadonlySet<Tracked>;
}

/** Fields that are not what the resource's edited facts, and the resources that it is linked with, make them. */
function findContradictions({ roster, follower, pending }: Project, tracked: Tracked, rules: RulesIn, report: Report) {
  if (!rules.rules.follow) return;
  const { resource } = tracked;
  const facts = editedFacts(tracked);
  const { values } = follower.ask(tracked, facts, rules);
  if (!values) return;
  const due: Content = { ...resource, ...withNamesNow(values, tracked, roster) };
  const edits = editedFields(tracked);
  for (const field of differing(hashesNow(resource), hashesOf(due))) {
    const [is, should] = [valueAt(resource, field), valueAt(due, field)];
    if (is === undefined) continue;
    const causes = tracked.entry.generated ? facts.filter((fact) => fact !== field) : [];
    const cause = causes.length > 0 ? `the edited ${listed(causes)}` : "its other fields, or what it is linked with";
    const fix = typeof should === "object" || should === undefined ? "Change one" : `Make it ${shown(should)}`;
    const isOwn = splitOf(tracked, field)?.isOwn;
    const isGenerated = isOwn
      ? isOwn.every(
          (own, i) => !own || (Array.isArray(should) && should.some((one) => isSame(one, (is as unknown[])[i]))),
        )
      : !edits.includes(field);
    const advice = !isGenerated ? fix : pending.has(tracked) ? "`pcg build` mends that" : `${fix}, or reroll it`;
    report(tracked, "contradiction", field, `It does not agree with ${cause}. ${advice}.`);
  }
}

export interface ValidateOptions<T> {
  /** None for a kind that is only stored. */
  rulesOf(tracked: T): RulesIn | undefined;
  /** How a message names another resource. By default, its id. */
  describe?(tracked: T): string;
  /** Edits are carried through by the next build, and not when they are made. */
  isBuilt?: boolean;
}

/** Finds broken links, duplicate names, cycles, banned words, contradictions and balance outliers. */
export function validateContent<T extends Tracked>(roster: Roster<T>, options: ValidateOptions<T>): ContentProblem[] {
  const { rulesOf, describe = ({ resource }) => resource.id } = options;
  const problems: ContentProblem[] = [];
  const report: Report = ({ resource }, code, field, message) => {
    problems.push({ severity: SEVERITIES[code], code, id: resource.id, name: nameOf(resource), field, message });
  };
  const edited = new Set(options.isBuilt ? [...roster.values()].filter((one) => newEdits(one).length > 0) : []);
  const reached = [...edited, ...neighboursOf(roster, withShared(roster, edited)).keys()];
  const pending = new Set(reached.filter(({ entry }) => entry.generated && !entry.locked));
  const project = { roster, follower: new Follower(roster), pending };
  for (const tracked of roster.values()) {
    const rules = rulesOf(tracked);
    if (rules) {
      const { vocabulary } = rules.world;
      const [resource] = readResources([tracked.resource], undefined, { fill: false, vocabulary });
      for (const { field, message, outlier, code } of problemsIn(resource as Resource, rules))
        report(tracked, code ?? (outlier ? "outlier" : "invalid"), field, message);
      findContradictions(project, tracked, rules, report);
    }
    findBadLinks(roster, tracked, report);
  }
  findRepeats(roster, describe, report);
  findCycles(roster, report);
  return problems;
}
