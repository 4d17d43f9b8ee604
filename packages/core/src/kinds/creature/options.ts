import { BIOMES } from "../../geography/lists";
import { STYLES } from "../dungeon/styles";

export const HABITATS = [...BIOMES, ...STYLES, "town"] as const;
export const CREATURE_SIZES = ["tiny", "small", "medium", "large", "huge"] as const;
export const FIGHTING_ROLES = ["brute", "skirmisher", "ambusher", "guard", "archer", "caster", "swarm"] as const;
export type FightingRole = (typeof FIGHTING_ROLES)[number];
export const TARGETS = ["nearest", "weakest", "strongest", "last_attacker", "furthest"] as const;
export const REACHES = ["melee", "ranged", "area"] as const;
/** What sort of thing a body is, which decides the lines and strains that are true of it. */
export const NATURES = ["animal", "person", "dead", "spirit", "made", "growth", "other"] as const;
