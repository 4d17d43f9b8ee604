// The two lists that a game asks a bundle for: a recipe's set, and a place's residents.
import type { engines } from "@pcg-forge/core";
import type { Contents } from "./types";

/** Each set's ids, without any that the bundle lacks. */
export const setsIn = ({ options, byId }: Contents): [name: string, ids: string[]][] =>
  Object.entries(options.sets ?? {}).map(([name, ids]) => [name, ids.filter((id) => byId.has(id))]);

/** The kind that lives in places, where the model has both. */
export const residentsIn = ({ kinds }: engines.EngineModel): engines.EngineModel["kinds"][number] | undefined =>
  kinds.some(({ kind }) => kind === "place") ? kinds.find(({ kind }) => kind === "character") : undefined;
