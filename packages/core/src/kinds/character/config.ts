import { choice, choices, integer, range, text, toggle } from "../../fields/builders";
import {
  customInstructionsField,
  exportFormatField,
  genreField,
  languageField,
  quantityField,
  toneField,
} from "../../fields/common";
import { inGroup } from "../../fields/field";
import {
  ALIGNMENT_ALIASES,
  ALIGNMENTS,
  CULTURES,
  EQUIPMENT_SLOTS,
  MAGIC_SCHOOLS,
  RACES,
  ROLES,
} from "../../vocabulary/lists";
import {
  ABILITY_TYPES,
  APPEARANCE_TRAITS,
  ARMORS,
  BACKGROUNDS,
  BACKSTORY_ELEMENTS,
  CHARACTER_TYPES,
  COMBAT_STYLES,
  DIALOGUE_STYLES,
  EQUIPMENT_TIERS,
  FEATURES,
  GENDERS,
  MORAL_COMPLEXITIES,
  MOTIVATIONS,
  RELATIONSHIP_TYPES,
  SOCIAL_CLASSES,
  STORY_IMPORTANCES,
  TRAITS,
  WEAPONS,
} from "./options";

export const characterFields = {
  ...inGroup("Basic", {
    character_type: choice(CHARACTER_TYPES, {
      label: "Character Type",
      help: "Their part in the game. Shapes their work, stat budget, hooks and dialogue.",
      default: "npc",
      labels: { npc: "NPC" },
    }),
    role: choice(ROLES, {
      label: "Role",
      help: "Their calling. Decides their best stats, their gear and their abilities.",
      whenOmitted: "draw",
      formStart: "warrior",
      vocabulary: "roles",
    }),
    race: choice(RACES, {
      label: "Race",
      help: "Their people. Sets the style of name, the lifespan, the height and the coloring.",
      whenOmitted: "draw",
      formStart: "human",
      vocabulary: "races",
      labels: { half_elf: "Half-Elf", half_orc: "Half-Orc" },
    }),
    gender: choice(GENDERS, {
      label: "Gender",
      help: "Sets the name and pronouns. Anything but male or female takes they/them.",
      whenOmitted: "draw",
      formStart: "male",
      labels: { non_binary: "Non-Binary" },
      aliases: { man: "male", woman: "female" },
    }),
    background: choice(BACKGROUNDS, {
      label: "Background",
      help: "The life that they came from. For a child, the household's.",
      whenOmitted: "draw",
      formStart: "soldier",
    }),
    occupation: text({
      label: "Occupation",
      help: "Their work, such as eel catcher. A known job also sets the type and the role, unless you set them.",
    }),
    home: text({
      label: "Home",
      help: "Where they live. With a world in the cast, the name or the id of one of its places.",
    }),
    faction: text({ label: "Faction", help: "The name or the id of one of the cast's factions." }),
    culture: choice(CULTURES, {
      label: "Culture",
      help: "The style of a human's name. In a world, their home's.",
      whenOmitted: "auto",
      vocabulary: "cultures",
    }),
    alignment: choice(ALIGNMENTS, {
      label: "Alignment",
      help: "Decides how they go after what they want, and which traits suit them.",
      whenOmitted: "draw",
      formStart: "lawful_good",
      aliases: ALIGNMENT_ALIASES,
    }),
    level: integer({
      label: "Level",
      help: "Sets the stat budget and the strength of gear and abilities.",
      min: 1,
      max: 100,
      default: 10,
    }),
    genre: genreField("fantasy", "The kind of world that they live in."),
    tone: toneField,
    quantity: quantityField(1),
  }),
  ...inGroup("Personality & Social", {
    personality_traits: choices(TRAITS, {
      label: "Personality Traits",
      help: "Each character has all of these, except that of two opposites they get one.",
      whenOmitted: "draw",
      formStart: ["brave"],
    }),
    social_class: choice(SOCIAL_CLASSES, {
      label: "Social Class",
      help: "Their standing today. Shapes their work and how they live.",
      whenOmitted: "draw",
      formStart: "commoner",
    }),
    moral_complexity: choice(MORAL_COMPLEXITIES, {
      label: "Moral Complexity",
      help: "Anything but simple adds a doubt, a compromise or a divided loyalty to what drives them.",
      default: "simple",
      aliases: { morally_gray: "morally_grey" },
    }),
    relationship_types: choices(RELATIONSHIP_TYPES, {
      label: "Relationship Types",
      help: "They get one relationship of each type, and no others. A mentor is theirs, and a subordinate answers to them.",
    }),
  }),
  ...inGroup("Combat & Abilities", {
    combat_style: choice(COMBAT_STYLES, {
      label: "Combat Style",
      help: "Shifts their stats and gives them a fighting move to match.",
      whenOmitted: "draw",
      formStart: "balanced",
    }),
    magic_schools: choices(MAGIC_SCHOOLS, {
      label: "Magic Schools",
      help: "Their spells come from these, and they have at least one. In science fiction, fields of technology.",
    }),
    ability_types: choices(ABILITY_TYPES, { label: "Ability Types", help: "Their abilities are of these types only." }),
    ability_count_range: range({
      label: "Ability Count",
      help: "How many abilities they have.",
      min: 0,
      max: 10,
      default: [2, 4],
      zeroIsAValue: true,
    }),
  }),
  ...inGroup("Equipment & Gear", {
    equipment_tier: choice(EQUIPMENT_TIERS, {
      label: "Equipment Tier",
      help: "Sets the rarity, the make and the stats of their gear.",
      default: "standard",
    }),
    equipment_slots: choices(EQUIPMENT_SLOTS, {
      label: "Equipment Slots",
      help: "They carry one piece for each of these. Left empty, their role decides.",
      vocabulary: "slots",
    }),
    weapon_preferences: choices(WEAPONS, {
      label: "Weapon Preferences",
      help: "Their weapon is one of these. In science fiction a bow is a rifle and a crossbow a pistol.",
    }),
    armor_preferences: choices(ARMORS, { label: "Armor Preferences", help: "Their armor is one of these." }),
  }),
  ...inGroup("Physical", {
    age_range: range({
      label: "Age Range",
      help: "Under 18 is a child, with no romance and no adult career. Left out, an adult age that suits the race.",
      min: 1,
      max: 1000,
      unit: "years",
      whenOmitted: "draw",
      formStart: [25, 35],
    }),
    appearance_traits: choices(APPEARANCE_TRAITS, {
      label: "Appearance Traits",
      help: "Set their height, build and look, within what their race allows. Of two opposites they get one.",
    }),
    distinguishing_features: choices(FEATURES, {
      label: "Distinguishing Features",
      help: "They get one feature of each kind.",
    }),
  }),
  ...inGroup("Story", {
    story_importance: choice(STORY_IMPORTANCES, {
      label: "Story Importance",
      help: "The more they matter, the more hooks, goals and relationships they have.",
      default: "supporting",
    }),
    dialogue_style: choice(DIALOGUE_STYLES, {
      label: "Dialogue Style",
      help: "How their lines and their voice sound.",
      whenOmitted: "draw",
      formStart: "casual",
    }),
    motivation_types: choices(MOTIVATIONS, {
      label: "Motivation Types",
      help: "What they want is one of these. Their goals and hooks follow from it.",
    }),
    backstory_elements: choices(BACKSTORY_ELEMENTS, {
      label: "Backstory Elements",
      help: "The event that set them on their course is one of these.",
    }),
  }),
  ...inGroup("Advanced Mechanics", {
    has_secrets: toggle({ label: "Has Secrets", help: "Adds what they hide about their past.", default: false }),
    has_tragic_backstory: toggle({
      label: "Has Tragic Backstory",
      help: "Their past cost the life of someone close.",
      default: false,
    }),
    has_special_abilities: toggle({
      label: "Has Special Abilities",
      help: "One of their abilities is a signature move, half as strong again.",
      default: false,
    }),
    is_recurring_character: toggle({
      label: "Recurring Character",
      help: "Adds a hook that brings them back later in the game.",
      default: false,
    }),
  }),
  ...inGroup("Export Configuration", {
    exportFormat: exportFormatField,
    icon: text({ label: "Icon", help: "The path of their portrait in your game. Exported as an asset reference." }),
    scene: text({
      label: "Scene",
      help: "The path of their scene or prefab in your game. Exported as an asset reference.",
    }),
  }),
  ...inGroup("Custom Instructions", { customInstructions: customInstructionsField, language: languageField }),
};

export type CharacterFields = typeof characterFields;
