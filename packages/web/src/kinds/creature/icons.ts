import type { Creature } from "@pcg-forge/core";
import {
  Bird,
  Bot,
  Bug,
  Crown,
  Fish,
  Ghost,
  type LucideIcon,
  PawPrint,
  Shell,
  Skull,
  Sprout,
  Swords,
  Worm,
} from "lucide-react";

const BY_BODY = new Map<string, LucideIcon>([
  ["person", Swords],
  ["hulk", Swords],
  ["winged", Bird],
  ["finned", Fish],
  ["shelled", Shell],
  ["crawler", Bug],
  ["buzzer", Bug],
  ["serpent", Worm],
  ["worm", Worm],
  ["corpse", Skull],
  ["bones", Skull],
  ["spirit", Ghost],
  ["machine", Bot],
  ["plant", Sprout],
]);

export const iconOfCreature = ({ tier, body }: Creature): LucideIcon =>
  tier === "boss" ? Crown : (BY_BODY.get(body) ?? PawPrint);
