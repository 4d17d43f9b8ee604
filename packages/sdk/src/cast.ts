import { Cast, type CastInput, isRecord, PcgError, readResources, shown } from "@pcg-forge/core";

export function castOf(input: CastInput | Cast | undefined | null): Cast {
  if (input instanceof Cast) return input;
  if (input === undefined || input === null) return new Cast();
  const lists = Array.isArray(input) ? [input] : isRecord(input) ? Object.values(input) : [input];
  if (!lists.every(Array.isArray)) {
    throw new PcgError(
      "invalid_request",
      `cast is ${shown(input)}, but it must be a list of resources, or { characters, items }.`,
      { fields: ["cast"] },
    );
  }
  const members = lists.flat();
  return new Cast(members.length > 0 ? readResources(members, "cast", { fill: false, normalise: false }) : []);
}
