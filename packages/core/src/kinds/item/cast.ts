import type { Random } from "../../engine/random";
import type { Role } from "../../engine/role";
import { drawPerson } from "../../naming/person";
import { isNamed } from "../../reading/known";
import { perWorld, type World } from "../../setting/world";
import { WORLD_ROLES } from "./options";
import type { Planning } from "./plan-base";
import { type Owner, ownerOf, type Shape } from "./shape";

/** The names that a world has for each of WORLD_ROLES, and the roles that it has none for. */
export const worldCastOf = perWorld((world: World) => {
  const names: Record<string, string[]> = Object.fromEntries(WORLD_ROLES.map((role) => [role, []]));
  const add = (name: string, ...roles: (string | false | undefined)[]): void => {
    for (const role of roles) if (role) names[role]?.push(name);
  };
  for (const { name, kind } of world.events)
    add(name, "event", kind, kind && kind !== "treaty" && kind !== "discovery" && "trouble");
  for (const { name, kind } of world.factions) add(name, "faction", kind);
  for (const { name } of world.people) add(name, "notable");
  for (const { name, kind } of world.places) add(name, kind === "wilderness" && "wilds", kind === "dungeon" && "ruin");
  if (world.towns.length > 1) for (const { name } of world.towns) add(name, "elsewhere");
  const lacks: readonly string[] = WORLD_ROLES.filter((role) => names[role]?.length === 0);
  return { names, lacks, lacksWithoutMaker: [...lacks, "maker"], towns: world.towns.map(({ name }) => name) };
});

/** Where the item's story happens. */
export function townOf({ prepared, draws, ledger }: Planning): string {
  const { towns } = worldCastOf(prepared.world);
  const named = towns.find((town) => prepared.asked?.named.some((phrase) => isNamed(phrase, town)));
  return ledger.settle("town", named ?? draws.stream("town").pick(towns), towns);
}

/** An event, a faction, a person or a place of the world. */
export function castFromWorld(planning: Planning, role: string): Role {
  const { prepared, draws, ledger } = planning;
  return (
    ledger.role(role) ??
    ledger.castAs<Role>(role, (before) => {
      const all = worldCastOf(prepared.world).names[role] as string[];
      const town = role === "elsewhere" ? townOf(planning) : undefined;
      const names = town ? all.filter((name) => name !== town) : all;
      if (before && (names.length === 0 || names.includes(before.name))) return before;
      const name = names.length > 0 ? draws.stream(role).pick(names) : townOf(planning);
      return { name, short: name };
    })
  );
}

/** A subtype's own stories are about its first owner. Shared ones are of wages and rent, and so of someone humble. */
export function pickOwner({ prepared: { catalog }, draws }: Planning, { owners }: Shape, isOwnStory: boolean): Owner {
  const allowed = catalog.allowed(owners, ({ job }) => job);
  if (isOwnStory && allowed[0] === owners[0]) return owners[0] as Owner;
  const humble = allowed.filter(({ grand }) => !grand);
  return draws.stream("owner").pick(humble.length > 0 ? humble : catalog.data.people.humble_owners.map(ownerOf));
}

export function drawOwner(world: World, { job, gender: only }: Owner, random: Random): Role {
  const gender = only ?? (random.chance(0.5) ? "female" : "male");
  const { full, given } = drawPerson(random, { world, gender });
  return { name: full, short: given, gender, job };
}
