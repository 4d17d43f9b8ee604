import { type ContentProblem, validateContent } from "@pcg-forge/core";
import { type Member, Project, type ProjectOptions } from "./project";
import { contentPath } from "./store/content-file";

export interface Finding extends ContentProblem {
  file: string;
}

export interface Validation {
  /** There are no errors. */
  ok: boolean;
  /** How many resources were checked. */
  checked: number;
  problems: Finding[];
}

/** Finds broken links, duplicate names, cycles, banned words, contradictions and balance outliers in a project. */
export function validate({ dir, addPacks }: ProjectOptions = {}): Promise<Validation> {
  return Project.use({ dir, addPacks, readOnly: true }, async (project) => {
    const { byId } = project;
    const rules = new Map<Member, Awaited<ReturnType<Project["rulesOf"]>>>();
    for (const member of byId.values()) rules.set(member, await project.rulesOf(member));
    const problems = validateContent(byId, {
      rulesOf: (member) => rules.get(member),
      isBuilt: true,
      describe: ({ resource, set }) => `${resource.id} in ${contentPath(set.name)}`,
    }).map(({ severity, code, ...rest }) => {
      const file = contentPath((byId.get(rest.id) as Member).set.name);
      return { severity, code, file, ...rest };
    });
    return { ok: problems.every(({ severity }) => severity === "warning"), checked: byId.size, problems };
  });
}
