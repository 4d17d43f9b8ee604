// Their states and wars, as our factions and events.
import { own } from "../../../util";
import type { Stance } from "../../faction/stances";
import { cued } from "../own";
import { relate } from "../powers";
import type { Power, Spot, Survey } from "../survey";
import { type Azgaar, present } from "./read";

const STANCES: Readonly<Record<string, Stance>> = {
  Ally: "allied",
  Vassal: "allied",
  Suzerain: "allied",
  Friendly: "friendly",
  Suspicion: "wary",
  Rival: "hostile",
  Enemy: "hostile",
};

/** Gives each name once. A repeat takes the first hint that sets it apart, or else a number. */
export function namer(): (name: string, ...hints: (string | undefined)[]) => string {
  const taken = new Map<string, number>();
  return (given, ...hints) => {
    const name = given.trim() || "Unnamed";
    const keyOf = (one: string): string => one.normalize("NFKC").toLowerCase().replace(/^the /, "");
    let free = [name, ...hints.flatMap((hint) => (hint && hint !== name ? `${name} in ${hint}` : []))].find(
      (one) => !taken.has(keyOf(one)),
    );
    while (free === undefined || taken.has(keyOf(free))) {
      const count = (taken.get(keyOf(name)) ?? 1) + 1;
      taken.set(keyOf(name), count);
      free = `${name} ${count}`;
    }
    taken.set(keyOf(free), 1);
    return free;
  };
}

export function addStates(
  { pack, settings }: Azgaar,
  survey: Survey,
  towns: ReadonlyMap<number, Spot>,
  unique: ReturnType<typeof namer>,
): Map<number, Power> {
  const sorts = survey.prepared.factions.data.sorts.filter(({ type }) => type === "government");
  const states = present(pack.states).filter(({ capital }) => towns.has(capital));
  const realms = new Map(
    states.map(({ i, name, fullName = name, formName, capital }): [number, Power] => {
      const title = unique(fullName.includes(" ") ? `The ${fullName}` : fullName);
      const subtype = cued(sorts, formName)?.id ?? "government";
      return [
        i,
        survey.add("faction", {
          name: title,
          type: "government",
          subtype,
          seat_id: towns.get(capital)?.id,
          land_ids: [],
          relations: [],
        }),
      ];
    }),
  );
  const told = new Set<string>();
  for (const { i, diplomacy = [], campaigns = [] } of states) {
    const realm = realms.get(i) as Power;
    for (const [other, status] of diplomacy.entries()) {
      const [them, stance] = [realms.get(other), own(STANCES, status)];
      if (them && them !== realm && stance) relate(realm, them, stance);
    }
    for (const { name, start, attacker = i, defender = -1 } of campaigns) {
      if (told.has(`${name} ${start}`)) continue;
      told.add(`${name} ${start}`);
      const sides = [...new Set([attacker, defender])].flatMap((side) => realms.get(side) ?? []);
      const years_ago = Math.max(0, Math.round((settings.options?.year ?? start) - start));
      const known = {
        type: "war",
        subtype: "war",
        years_ago,
        place_id: (sides.at(-1) ?? realm).seat_id,
        faction_ids: sides.map(({ id }) => id),
        cause_ids: [],
      };
      survey.add("event", { name: unique(`The ${name}`), ...known });
    }
  }
  return realms;
}
