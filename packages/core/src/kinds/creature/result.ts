import type * as z from "zod/mini";
import { TIERS } from "../../balance/fight";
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
  values,
  whole,
} from "../../schema/result-fields";
import { once } from "../../util";
import { ELEMENTS } from "../../vocabulary/lists";
import { CREATURE_SIZES, FIGHTING_ROLES, HABITATS, REACHES, TARGETS } from "./options";

export const creatureSchema = once(() =>
  record("Creature", "Something to fight.", {
    ...identity("creature"),
    name: label("What it is called."),
    family: plain("What it is, such as wolf."),
    body: plain("How it is built, such as beast or bones."),
    size: oneOf("CreatureSize", CREATURE_SIZES, "Beside a person, who is medium."),
    level: whole("From 1 to 100."),
    tier: oneOf("CreatureTier", TIERS, "How hard a fight it is for a player of its level."),
    habitats: list(oneOf("Habitat", HABITATS, "A biome, or a style of dungeon."), "Where it lives."),
    stats: values("Its numbers, by stat. Its damage is what its attacks do in an average round."),
    attacks: list(
      record("CreatureAttack", "One way in which it does harm.", {
        name: label("What it is called."),
        damage: usuallyWhole("Before armour."),
        reach: oneOf("Reach", REACHES, "Whom it can hit."),
        cooldown: whole("The rounds that it must wait between two uses."),
        element: optional(oneOf("Element", ELEMENTS, "Its element.", { vocabulary: "elements" })),
      }),
      "Its attacks. It uses the last one that is ready.",
    ),
    senses: list(plain("A sense, such as scent."), "How it finds its prey."),
    weaknesses: list(plain("An element or a sort of harm."), "What hurts it more."),
    resistances: list(plain("An element or a sort of harm."), "What hurts it less."),
    tactics: record("Tactics", "How it fights.", {
      role: oneOf("FightingRole", FIGHTING_ROLES, "Its manner."),
      targets: oneOf("TargetChoice", TARGETS, "Whom it goes for."),
      keeps_distance: whole("The tiles that it tries to keep from its target."),
      flees_below: decimal("The share of its health at which it runs. 0 is never."),
      group: list(whole("A count."), "The fewest and the most that are met together."),
    }),
    phases: list(
      record("CreaturePhase", "A stage of a boss's fight.", {
        below: decimal("The share of its health at which this begins."),
        damage_multiplier: decimal("How hard it then hits."),
        description: prose("What the player sees."),
      }),
      "How a boss changes as it is hurt.",
    ),
    experience: whole("For defeating it."),
    place_ids: list(link("place", "One of them."), "Where in the world it is met."),
    loot_table_id: link("loot_table", "What it drops."),
    description: prose("What a player sees."),
    lore: prose("What people know of it."),
    ...assets(),
    ...provenance(),
  }),
);

export type Creature = z.infer<ReturnType<typeof creatureSchema>>;
