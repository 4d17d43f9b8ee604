import type * as z from "zod/mini";
import { BIOMES, GOODS, PLACE_TYPES, SITES, WAYS } from "../../geography/lists";
import {
  assets,
  decimal,
  identity,
  label,
  link,
  list,
  oneOf,
  optional,
  plain,
  prose,
  provenance,
  record,
  usuallyWhole,
  whole,
} from "../../schema/result-fields";
import { once } from "../../util";

export const placeSchema = once(() =>
  record("Place", "Somewhere on a map: a region, a settlement, a site in the wild or a building.", {
    ...identity("place"),
    name: label("What it is called."),
    type: oneOf("PlaceType", PLACE_TYPES, "What sort of place it is."),
    subtype: plain("What it is more exactly, such as port or barrow."),
    world_id: optional(link("world", "The world whose map it is on.")),
    parent_id: optional(link("place", "The region or the settlement that it is in.")),
    position: record("MapPosition", "Where it is, in cells from the map's top left.", {
      x: usuallyWhole("To the east."),
      y: usuallyWhole("To the south."),
    }),
    level: whole("The level of player that it suits."),
    biome: oneOf("Biome", BIOMES, "The country round it."),
    site: oneOf("Site", SITES, "What the ground offers, and so why it stands there."),
    culture: optional(plain("The culture whose style it is named in.")),
    population: whole("How many live there."),
    faction_id: optional(link("faction", "Who holds it.")),
    livelihood: plain("What it lives on, such as whaling."),
    makes: oneOf("Goods", GOODS, "What it has to spare."),
    lacks: oneOf("Goods", GOODS, "What it is short of."),
    routes: list(
      record("Route", "A way to a neighbouring place, which has the same route back.", {
        place_id: link("place", "Where it leads."),
        distance: decimal("In the world's unit."),
        by: oneOf("Way", WAYS, "How it is travelled."),
      }),
      "The ways out. A region or a building has none.",
    ),
    encounters: optional(
      list(
        record("Encounter", "One line of a table of what is met.", {
          creature_id: link("creature", "What is met."),
          weight: usuallyWhole("How likely it is, against the others."),
          min: whole("The fewest that are met together."),
          max: whole("The most."),
        }),
        "What lives there. A project keeps it up to date with its creatures' place_ids.",
      ),
    ),
    event_id: optional(link("event", "The last event that left its mark here.")),
    description: prose("Why it is there, what it lives on and what it lacks."),
    trouble: prose("What is going wrong there now."),
    ...assets(),
    ...provenance(),
  }),
);

export type Place = z.infer<ReturnType<typeof placeSchema>>;
export type Route = Place["routes"][number];
