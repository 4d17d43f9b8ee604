// The option lists that only characters use.

export const CHARACTER_TYPES = [
  "npc",
  "companion",
  "enemy",
  "boss",
  "merchant",
  "trainer",
  "guard",
  "noble",
  "commoner",
] as const;
export const GENDERS = ["male", "female", "non_binary", "other"] as const;
export const BACKGROUNDS = [
  "noble",
  "peasant",
  "scholar",
  "criminal",
  "soldier",
  "merchant",
  "hermit",
  "entertainer",
  "artisan",
  "sailor",
] as const;
export const TRAITS = [
  "brave",
  "cowardly",
  "greedy",
  "loyal",
  "mysterious",
  "wise",
  "reckless",
  "cunning",
  "honest",
  "deceitful",
  "compassionate",
  "ruthless",
  "ambitious",
  "humble",
  "paranoid",
] as const;
export const SOCIAL_CLASSES = ["peasant", "commoner", "merchant", "noble", "royalty", "outcast", "clergy"] as const;
export const MORAL_COMPLEXITIES = ["simple", "nuanced", "conflicted", "morally_grey", "complex"] as const;
export const RELATIONSHIP_TYPES = [
  "ally",
  "enemy",
  "neutral",
  "family",
  "romantic",
  "mentor",
  "rival",
  "subordinate",
] as const;
/** With the far ends of a mentor and a subordinate. */
export const TIE_TYPES = [...RELATIONSHIP_TYPES, "pupil", "superior"] as const;
/** What someone is to the person who is this to them. Any other type is the same from both ends. */
export const OPPOSITE_TIES: Readonly<Record<string, string>> = {
  mentor: "pupil",
  pupil: "mentor",
  subordinate: "superior",
  superior: "subordinate",
};
export const COMBAT_STYLES = ["aggressive", "defensive", "tactical", "berserker", "balanced", "hit_and_run"] as const;
export const ABILITY_TYPES = ["combat", "magic", "social", "utility", "passive", "ultimate"] as const;
export const EQUIPMENT_TIERS = ["basic", "standard", "superior", "masterwork", "legendary", "artifact"] as const;
export const WEAPONS = ["sword", "bow", "staff", "dagger", "axe", "mace", "crossbow", "spear"] as const;
export const ARMORS = ["light", "medium", "heavy", "robes", "leather", "chainmail", "plate", "magical"] as const;
export const APPEARANCE_TRAITS = [
  "tall",
  "short",
  "muscular",
  "slender",
  "scarred",
  "elegant",
  "rugged",
  "youthful",
] as const;
export const FEATURES = [
  "scar",
  "tattoo",
  "birthmark",
  "unusual_eyes",
  "missing_limb",
  "unique_voice",
  "distinctive_clothing",
  "magical_aura",
] as const;
export const STORY_IMPORTANCES = ["minor", "supporting", "major", "protagonist", "antagonist", "plot_device"] as const;
export const DIALOGUE_STYLES = [
  "formal",
  "casual",
  "archaic",
  "street",
  "eloquent",
  "gruff",
  "mysterious",
  "cheerful",
] as const;
export const MOTIVATIONS = [
  "power",
  "revenge",
  "love",
  "duty",
  "survival",
  "knowledge",
  "redemption",
  "wealth",
] as const;
export const BACKSTORY_ELEMENTS = [
  "tragic_loss",
  "noble_birth",
  "humble_origins",
  "military_service",
  "magical_accident",
  "exile",
  "apprenticeship",
  "divine_calling",
] as const;

/** The appearance traits that show as a feature, and not as a height or a build. */
export const SHOWN_TRAITS: readonly string[] = ["scarred", "elegant", "rugged", "youthful"];
export const FRIEND_TIES = ["ally", "family", "mentor", "romantic"] as const;
export const FOE_TIES = ["enemy", "rival"] as const;
export const HEARTS = ["good", "neutral", "evil"] as const;
export const BENTS = ["shady", "kind", "cruel", "official"] as const;
export type Bent = (typeof BENTS)[number];
/** What a wound can assert for our wants and ties to follow, each with the wider claims that it implies. */
export const HARMS: Readonly<Record<string, readonly string[]>> = {
  robbed: ["wronged"],
  ousted: ["wronged"],
  blamed: ["wronged"],
  bereaved: ["wronged"],
  parted: ["wronged"],
  missing: [],
  indebted: [],
  guilty: [],
  hunted: [],
  afflicted: [],
  entrusted: [],
  witnessed: [],
  outdone: [],
  threatened: [],
};
/** What else a wound can assert of its crux, for the few wants that need it. */
export const CRUX_CLAIMS = ["heirloom", "birthplace", "workplace", "unexplained"] as const;
/** The harms whose crux is a person, who could claim a pronoun. */
export const PERSONAL_HARMS: readonly string[] = ["bereaved", "parted", "missing"];
/** How an ability acts. The rules turn each into a trigger, a target, a duration and a cooldown. */
export const ABILITY_SHAPES = [
  "hit",
  "blast",
  "heal",
  "heal_all",
  "recover",
  "boost",
  "aid",
  "rally",
  "hinder",
  "hinder_all",
  "always",
  "on_hit",
  "when_hit",
  "opening",
  "last_stand",
] as const;

/** The types whose work follows from their role. Any other is a line of work in itself. */
export const TYPES_WITHOUT_A_TRADE: readonly string[] = ["npc", "companion", "custom"];

/** Every people comes of age at the same time, whatever its lifespan. */
export const ADULT_AGE = 18;

/** The trouble is still pressing, so it is never more years old than this. */
export const LONGEST_AGO = 6;

/** The types that are an adult's career. */
export const CAREER_TYPES: readonly string[] = ["merchant", "trainer", "guard", "boss"];

export const isHostileType = (type: string): boolean => type === "enemy" || type === "boss";

export const LIFE_STAGES = ["infant", "child", "teen", "adult"] as const;
export type LifeStage = (typeof LIFE_STAGES)[number];

export function stageAt(age: number): LifeStage {
  if (age >= ADULT_AGE) return "adult";
  if (age >= 13) return "teen";
  return age >= 4 ? "child" : "infant";
}

/** A value that the content knows, or nothing for a custom one. */
export const known = (value: string | undefined, options: readonly string[]): string | undefined =>
  options.includes(value as string) ? value : undefined;

/** As `known`, but "custom" for a value of the user's own, which is how conditions name it. */
export const knownOrCustom = (value: string | undefined, options: readonly string[]): string =>
  known(value, options) ?? "custom";

/** The moral half of an alignment. */
export const heartOf = (alignment: string): string =>
  alignment.endsWith("_good") ? "good" : alignment.endsWith("_evil") ? "evil" : "neutral";
