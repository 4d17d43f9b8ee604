import * as z from "zod/mini";
import { described, id, maybe, phrases, section, storylet, text, word, words } from "../../content/schema";
import type { SectionRules } from "../../content/section";
import { BIOMES, CLIMATES, GOODS, LANDFORMS, PLACE_TYPES, SITES, WAYS } from "../../geography/lists";
import { LAND_KINDS } from "../../naming/lists";
import { FACTION_KINDS } from "../../setting/world";
import { TONES } from "../../vocabulary/tones";
import { OUTCOMES } from "../event/result";
import { SIZES, worldFields } from "../world/config";
import { span } from "./span";

const cues = () => maybe(words(), "Words by which a request, or the name of a setting's place, asks for it.");

const schema = section({
  sorts: described(
    z.array(
      storylet({
        words: cues(),
        name: described(text(), "Patterns for its name."),
        meanings: maybe(words(), "What its name may mean in a culture's own tongue."),
        ending: maybe(z.enum(LAND_KINDS), "Which of a tongue's endings that name takes."),
        livelihood: maybe(id(), "What it lives on. A settlement takes one of the trades."),
        makes: maybe(z.enum(GOODS), "What it has to spare."),
        lacks: maybe(z.enum(GOODS), "What it is short of. A settlement takes one of the wants."),
        text: described(text(), "What it is, and why it is there."),
        trouble: maybe(text(), "What can go wrong there."),
      }),
    ),
    "The subtypes of places. Each names its types under when.",
  ),
  trades: described(
    z.array(
      storylet({
        words: cues(),
        makes: described(z.enum(GOODS), "What it gives the place to spare."),
        text: described(text(), "How it shows in the place."),
        trouble: described(text(), "What can go wrong with it."),
      }),
    ),
    "What a settlement can live on.",
  ),
  wants: described(
    z.array(
      storylet({
        lacks: described(z.enum(GOODS), "What is short."),
        text: described(text(), "How the lack shows."),
        trouble: described(text(), "What it can lead to."),
      }),
    ),
    "What a settlement can lack.",
  ),
  nouns: described(z.record(z.enum(PLACE_TYPES), word()), "What {noun} calls each type."),
  populations: described(
    z.partialRecord(z.enum(PLACE_TYPES), span("The fewest and the most.")),
    "How many people each type has. A type that is left out has none.",
  ),
  phrases: described(phrases(), "Words of a request for a world, and the fields that they set."),
});

export type PlacesData = z.infer<typeof schema>;

const YES_OR_NO = [true, false];

export const rules: SectionRules<PlacesData> = {
  schema,
  parts: [
    "plain_stem",
    "crowded_name",
    "marked",
    "approach",
    "trouble",
    "unpeopled",
    "unpeopled_trouble",
    "plain",
    "plain_trade",
    "plain_trouble",
    "world_name",
    "world",
    "world_powers",
    "world_start",
  ],
  fields: worldFields,
  facts: ({ sorts, trades }) => ({
    type: PLACE_TYPES,
    subtype: sorts.map((sort) => sort.id),
    site: SITES,
    biome: BIOMES,
    livelihood: [...trades.map((trade) => trade.id), ...sorts.flatMap((sort) => sort.livelihood ?? [])],
    lacks: GOODS,
    holder: [...FACTION_KINDS, "none"],
    mark: [...OUTCOMES, "none"],
    way: [...WAYS, "none"],
    supplier: YES_OR_NO,
    parent: YES_OR_NO,
    rival: YES_OR_NO,
    pair: YES_OR_NO,
    tone: TONES,
    landform: LANDFORMS,
    climate: CLIMATES,
    size: SIZES,
  }),
  slots: [
    "place",
    "noun",
    "sort",
    "trade",
    "stem",
    "parent",
    "neighbour",
    "supplier",
    "faction",
    "rival",
    "event",
    "years",
    "powers",
    "start",
  ],
};
