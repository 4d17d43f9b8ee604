import { TIERS } from "../../balance/fight";
import { choice, integer } from "../../fields/builders";
import { closingFields, genreField, quantityField } from "../../fields/common";
import { inGroup } from "../../fields/field";
import { CREATURE_SIZES, HABITATS } from "./options";

export const creatureFields = {
  ...inGroup("Basic", {
    family: choice(["wolf", "spider", "crab", "bandit"], {
      label: "Family",
      help: "What it is. Each genre has its own, and any other animal stays that animal.",
      whenOmitted: "draw",
    }),
    level: integer({
      label: "Level",
      help: "Left out, a batch is spread over the world's levels, or from about 1 to 20.",
      min: 1,
      max: 100,
      whenOmitted: "draw",
    }),
    tier: choice(TIERS, {
      label: "Tier",
      help: "How hard a fight it is for a player of its level.",
      whenOmitted: "draw",
      closed: true,
    }),
    habitat: choice(HABITATS, {
      label: "Habitat",
      help: "A biome, or a style of dungeon.",
      whenOmitted: "draw",
      closed: true,
    }),
    size: choice(CREATURE_SIZES, {
      label: "Size",
      help: "Beside a person, who is medium.",
      whenOmitted: "auto",
      closed: true,
    }),
    genre: genreField("fantasy", "The kind of world that it lives in."),
    quantity: quantityField(1),
  }),
  ...closingFields,
};

export type CreatureFields = typeof creatureFields;
