import type { Creature } from "@pcg-forge/core";
import type { KindView } from "../../cards/kind-view";
import { dotted, said, statsLine } from "../../cards/parts";
import { CreatureView } from "./card";
import { iconOfCreature } from "./icons";

export default {
  View: CreatureView,
  summary: ({ tier, family, level, stats, description }) => ({
    kicker: dotted(said(tier), said(family)),
    text: description,
    facts: dotted(`Level ${level}`, statsLine(stats)),
  }),
  wording: {
    parameters: "Creature Parameters",
    generate: "Generate Creatures",
    ready: "Ready to Stock the Wilds",
    working: "Following the Tracks...",
    examples: ["a giant crab", "a level 12 boss wolf", "a giant axolotl that spits acid"],
  },
  icon: iconOfCreature,
} satisfies KindView<Creature>;
