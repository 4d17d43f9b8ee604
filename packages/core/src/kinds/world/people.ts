import { defined } from "../../util";
import { titleOf } from "../faction/content";
import type { Power, Spot, Survey } from "./survey";

/** The setting's people, and a leader for each faction that has none among them. */
export function addPeople(survey: Survey, start: Spot): void {
  const { own, factions, levels } = survey.prepared;
  const places = new Map(survey.all<Spot>("place").map((place) => [place.id, place]));
  const add = (
    home: Spot,
    faction: Power | undefined,
    known: { name?: string; gender?: string; occupation?: string },
    rank: number,
  ) =>
    survey.add(
      "character",
      defined({
        ...known,
        level: Math.min(levels[1], (home.level ?? 1) + rank),
        home_id: home.id,
        faction_id: faction?.id,
      }),
    );
  for (const { name, gender, role, place, faction: group } of own.people) {
    const faction = survey.called<Power>("faction", group);
    const home = survey.called<Spot>("place", place) ?? places.get(faction?.seat_id ?? "") ?? start;
    const { id } = add(home, faction, { name, gender: gender ?? "non_binary", occupation: role }, 0);
    const words = role?.toLowerCase().split(/[\s-]+/) ?? [];
    if (faction && factions.data.titles.some((title) => words.some((word) => word.endsWith(title))))
      faction.leader_id ??= id;
  }
  for (const faction of survey.all<Power>("faction")) {
    const gender = survey.random.pick(["female", "male"]);
    const sort = factions.data.sorts.find(({ id }) => id === faction.subtype);
    const occupation = sort ? titleOf(sort, gender) : "leader";
    faction.leader_id ??= add(places.get(faction.seat_id ?? "") ?? start, faction, { gender, occupation }, 3).id;
    for (const place of places.values()) if (place.faction_id === faction.id) faction.land_ids.push(place.id);
  }
}
