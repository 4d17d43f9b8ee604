// A map that stands takes in what the setting has gained since, and nothing else on it moves.
import type { PlanInput } from "../../pipeline/kind";
import type { Kind } from "../../schema/kind-table";
import { referenceKey } from "../../setting/parse";
import type { Setting } from "../../setting/schema";
import { defined } from "../../util";
import { lookUp } from "../character/home";
import type { Prepared } from "./prepare";
import type { GameWorld } from "./result";
import { asWritten } from "./settle";
import { ownKey } from "./survey";

type Lists = {
  readonly [List in "places" | "factions" | "people" | "events"]?: readonly Pick<
    NonNullable<Setting[List]>[number],
    "name"
  >[];
};

export const namesIn = ({ places = [], factions = [], people = [], events = [] }: Lists = {}): string[] =>
  [...places, ...factions, ...people, ...events].map(({ name }) => name);

export function grow({ own, config }: Prepared, { id: world_id, cast, bring, idFor }: PlanInput<GameWorld>): void {
  const shared = defined({ genre: config.genre, tone: config.tone });
  const idOf = (kind: "place" | "faction", name: string | undefined): string | undefined =>
    name === undefined ? undefined : (lookUp(cast, kind, name)?.id ?? idFor(kind, ownKey(name)));
  const add = (kind: Kind, name: string, fixed: object, wanted: object = {}): void => {
    const isThere =
      cast.get(kind, idFor(kind, ownKey(name))) ??
      cast.all(kind).some((one) => referenceKey((one as { name?: string }).name ?? "") === referenceKey(name));
    if (!isThere)
      bring(kind, ownKey(name), { config: { ...shared, ...defined(wanted) }, fixed: defined({ name, ...fixed }) });
  };
  for (const place of own.places) {
    const parent = place.parent === undefined ? undefined : lookUp(cast, "place", place.parent);
    const within = parent &&
      parent.type !== "region" && { parent_id: parent.id, position: parent.position, level: parent.level };
    add(
      "place",
      place.name,
      { ...asWritten(place), world_id, faction_id: idOf("faction", place.faction), site: place.site, ...within },
      { place_type: place.type, subtype: place.sort?.id },
    );
  }
  for (const faction of own.factions) {
    const relations =
      faction.rival === undefined ? [] : [{ faction_id: idOf("faction", faction.rival), stance: "hostile" }];
    add("faction", faction.name, {
      ...asWritten(faction),
      world_id,
      type: faction.type,
      subtype: faction.sort?.id ?? faction.type,
      seat_id: idOf("place", faction.seat),
      relations,
    });
  }
  for (const { name, gender = "non_binary", role, place, faction } of own.people)
    add("character", name, {
      gender,
      occupation: role,
      home_id: idOf("place", place),
      faction_id: idOf("faction", faction),
    });
  for (const event of own.events) {
    const type = event.kind ?? "other";
    add("event", event.name, {
      ...asWritten(event),
      world_id,
      type,
      subtype: type,
      years_ago: event.years_ago && Math.round(event.years_ago),
      place_id: idOf("place", event.place),
      faction_ids: [],
    });
  }
}
