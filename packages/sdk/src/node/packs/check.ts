import {
  BASE_GENRES,
  generatorOf,
  KINDS,
  type Pack,
  type PackProblem,
  PcgError,
  packProblems,
  parseSetting,
} from "@pcg-forge/core";
import { createForge } from "../../forge";
import { readPack } from "./read";

export interface PackCheck {
  ok: boolean;
  /** The ids of the packs that could be read. */
  packs: string[];
  /** Those in which they were checked. */
  genres: string[];
  problems: PackProblem[];
}

const TRIAL = 60;

export const problemsOf = (error: unknown): PackProblem[] => {
  if (error instanceof PcgError && error.code === "invalid_pack" && error.details.problems)
    return error.details.problems as PackProblem[];
  throw error;
};

/** Makes some of every kind, for what only the rules can find missing. */
async function trialProblems(packs: readonly Pack[], genres: readonly string[], file: string): Promise<PackProblem[]> {
  const forge = createForge({ packs, writer: "builtin" });
  for (const genre of genres)
    for (const kind of KINDS) {
      // One that brings others is a trial of many.
      const { brings, requestLimit, plural } = generatorOf(kind);
      const quantity = brings ? requestLimit : TRIAL;
      try {
        await forge.generate(kind, { seed: "check", setting: { genre }, config: { quantity } });
      } catch (error) {
        if (!(error instanceof PcgError)) throw error;
        if (error.code === "too_few_names" && Number(error.details.possible) >= requestLimit) continue;
        const message = `Making ${quantity} ${genre} ${plural} failed. ${error.message}`;
        return [{ code: "invalid", pack: packs.at(-1)?.id, file, path: [], message }];
      }
    }
  return [];
}

/** Checks packs that have been read. `file` is blamed for what only a trial finds. */
export async function problemsWith(
  packs: readonly Pack[],
  file: string,
): Promise<Pick<PackCheck, "genres" | "problems">> {
  let genres: string[] = [];
  try {
    const { genre } = parseSetting({ packs });
    genres = genre ? [genre] : [...BASE_GENRES];
    const problems = await packProblems(packs);
    return { genres, problems: problems.length > 0 ? problems : await trialProblems(packs, genres, file) };
  } catch (error) {
    return { genres, problems: problemsOf(error) };
  }
}

/** Checks the packs at these paths together, in each genre that they can apply to. A path that is not there throws. */
export async function checkPacks(paths: readonly string[]): Promise<PackCheck> {
  const [packs, unread]: [Pack[], PackProblem[]] = [[], []];
  for (const path of paths)
    await readPack(path).then(
      (pack) => packs.push(pack),
      (error) => unread.push(...problemsOf(error)),
    );
  const { genres, problems } =
    unread.length > 0 ? { genres: [], problems: unread } : await problemsWith(packs, paths.at(-1) ?? "");
  return { ok: problems.length === 0, packs: packs.map(({ id }) => id), genres, problems };
}
