import { choice, choices, integer, map, number, range, slider, text, toggle } from "../../fields/builders";
import {
  customInstructionsField,
  exportFormatField,
  genreField,
  languageField,
  quantityField,
  toneField,
} from "../../fields/common";
import { inGroup } from "../../fields/field";
import { ALIGNMENT_ALIASES, ALIGNMENTS, ELEMENTS, ITEM_TYPES, MAGIC_SCHOOLS } from "../../vocabulary/lists";
import { RARITIES, RARITY_ALIASES } from "../../vocabulary/rarities";
import {
  ACTIVATIONS,
  ARTISANS,
  CLASSES,
  CONDITIONS,
  DECORATIONS,
  GAMEPLAY_ROLES,
  INFLUENCES,
  MATERIAL_FAMILIES,
  MOTIFS,
  NAMED_MATERIALS,
  ORIGINS,
  PALETTES,
  PERIODS,
  PURPOSES,
  QUALITIES,
  SIZES,
  SPECIAL_PROPERTIES,
  STYLES,
  SUBTYPES,
  SUBTYPES_BY_TYPE,
  TECHNIQUES,
} from "./options";

const FOR_WEAPONS = { field: "item_type", is: ["weapon"] };
const FOR_ARMOR = { field: "item_type", is: ["armor"] };
const MAX_NUMBER = 1_000_000_000;

export const itemFields = {
  ...inGroup("Basics", {
    item_type: choice(ITEM_TYPES, {
      label: "Item Type",
      help: "The broad type. Tool and Misc work as custom types.",
      whenOmitted: "draw",
      vocabulary: "item_types",
      aliases: { armour: "armor", quest: "quest_item" },
    }),
    subtype: choice(SUBTYPES, {
      label: "Subtype",
      help: "What it is, exactly. Decides its parts, materials, weight and main stat.",
      whenOmitted: "draw",
      showWhen: { field: "item_type", is: ITEM_TYPES },
      optionsBy: { field: "item_type", options: SUBTYPES_BY_TYPE },
      aliases: {
        torc: "torque",
        philtre: "philter",
        fibre: "fiber",
        plate_armour: "plate_armor",
        leather_armour: "leather_armor",
      },
    }),
    rarity: choice(RARITIES, {
      label: "Rarity",
      help: "Sets the price, the stat budget, the chance of an enchantment and the size of its history.",
      whenOmitted: "draw",
      aliases: RARITY_ALIASES,
      vocabulary: "rarities",
    }),
    condition: choice(CONDITIONS, {
      label: "Condition",
      help: "Scales the stats, the price and the durability, and shows in the description.",
      whenOmitted: "draw",
    }),
    level_requirement: integer({
      label: "Level Requirement",
      help: "The level needed to use it. Raises the stat budget and the price.",
      min: 1,
      max: 100,
      default: 1,
    }),
    quantity: quantityField(1),
    coverage: toggle({
      label: "Cover a Game",
      help: "The first items fill each slot, and give a healing item, in every band of five levels that the set has.",
      default: false,
    }),
    genre: genreField("fantasy", "The kind of world that it belongs to."),
    tone: toneField,
    magical_properties: toggle({
      label: "Magical Properties",
      help: "On gives an enchantment and off gives none. Left alone, the rarity's chance decides.",
      whenOmitted: "auto",
    }),
    enchantment_count: integer({
      label: "Enchantments",
      help: "Exactly how many it has. Left alone, the rarity decides.",
      min: 0,
      max: 5,
      whenOmitted: "auto",
      showWhen: { field: "magical_properties", is: [true] },
    }),
    market_value_range: range({
      label: "Market Value",
      help: "Bounds the price, which otherwise follows from the type, level, rarity and condition.",
      min: 0,
      max: MAX_NUMBER,
      whenOmitted: "auto",
    }),
    weight: number({
      label: "Weight",
      help: "Left alone, it follows from the subtype, material and size.",
      min: 0,
      max: 1000,
      step: 0.1,
      unit: "lbs",
      whenOmitted: "draw",
      formStart: 1,
    }),
    restrictions: choices([...CLASSES, ...ALIGNMENTS], {
      label: "Restrictions",
      help: "The classes and alignments that can use it.",
      aliases: ALIGNMENT_ALIASES,
    }),
    lore_preference: choice(["none", "brief", "detailed"], {
      label: "Lore",
      help: "How much of its history to write.",
      default: "brief",
      closed: true,
    }),
  }),
  ...inGroup("Stats", {
    "stats.damage": text({
      label: "Damage",
      help: "Such as 2d6+3 or 10-14. Kept as typed, and also given as numbers.",
      showWhen: FOR_WEAPONS,
    }),
    "stats.attributes.attackBonus": integer({
      label: "Attack Bonus",
      help: "An exact attack bonus, paid for from the budget.",
      min: -MAX_NUMBER,
      max: MAX_NUMBER,
      whenOmitted: "auto",
      showWhen: FOR_WEAPONS,
    }),
    "stats.critical_chance": text({
      label: "Critical Chance",
      help: "Such as 15%. Kept as typed, and also given as a number.",
      showWhen: FOR_WEAPONS,
    }),
    "stats.armor": integer({
      label: "Armor",
      help: "An exact armor value, paid for from the budget.",
      min: -MAX_NUMBER,
      max: MAX_NUMBER,
      whenOmitted: "auto",
      showWhen: FOR_ARMOR,
    }),
    "stats.durability": integer({
      label: "Durability",
      help: "An exact durability.",
      min: 0,
      max: MAX_NUMBER,
      whenOmitted: "auto",
      showWhen: FOR_ARMOR,
    }),
    custom_stats: map({ label: "Custom Stats", help: "Your own stats, copied into the item's stats." }),
    user_defined_attributes: map({
      label: "Custom Attributes",
      help: "Your own data, copied into the item's custom attributes.",
      booleans: true,
    }),
  }),
  ...inGroup("Material Preferences", {
    "material_preferences.primary_materials": choices([...MATERIAL_FAMILIES, ...NAMED_MATERIALS], {
      label: "Primary Materials",
      help: "What it is mostly made of: a family, or one material such as bronze.",
    }),
    "material_preferences.secondary_materials": choices([...MATERIAL_FAMILIES, ...NAMED_MATERIALS], {
      label: "Secondary Materials",
      help: "What its fittings or trim are made of.",
    }),
    "material_preferences.material_quality": choice(QUALITIES, {
      label: "Material Quality",
      help: "The grade of the material. Better grades last longer.",
      default: "fine",
    }),
    "material_preferences.material_origin": choices(ORIGINS, {
      label: "Material Origin",
      help: "Where the material came from.",
    }),
    "material_preferences.material_rarity": slider({
      label: "Material Rarity",
      help: "Higher values choose costlier materials for the same rarity.",
      default: 0.5,
    }),
    "material_preferences.composite_materials": toggle({
      label: "Composite Materials",
      help: "Gives it a second material, where it has a part for one.",
      default: true,
    }),
    "material_preferences.material_purity": slider({
      label: "Material Purity",
      help: "Purer material lasts longer, and the extremes show in the description.",
      default: 0.7,
    }),
    "material_preferences.exotic_material_chance": slider({
      label: "Exotic Material Chance",
      help: "How often the material has an unusual origin. Common items need a high value.",
      default: 0.3,
    }),
    "material_preferences.material_synergy": toggle({
      label: "Material Synergy",
      help: "A material with an element passes it to the enchantments.",
      default: true,
    }),
    "material_preferences.historical_materials": toggle({
      label: "Historical Materials",
      help: "Ties the material to one of the world's events.",
      default: false,
    }),
  }),
  ...inGroup("Enchantment Preferences", {
    "enchantment_preferences.enchantment_schools": choices(MAGIC_SCHOOLS, {
      label: "Enchantment Schools",
      help: "Enchants it from these schools only.",
    }),
    "enchantment_preferences.enchantment_types": choices([...PURPOSES, ...ACTIVATIONS], {
      label: "Enchantment Types",
      help: "What its enchantments are for, and how they are set off.",
    }),
    "enchantment_preferences.elemental_affinity": choices(ELEMENTS, {
      label: "Elemental Affinity",
      help: "Gives it an enchantment of one of these elements.",
      vocabulary: "elements",
      aliases: { frost: "ice", cold: "ice" },
    }),
    "enchantment_preferences.power_level": slider({
      label: "Power Level",
      help: "How much of the budget goes to enchantments rather than stats.",
      default: 0.5,
    }),
    "enchantment_preferences.enchantment_complexity": slider({
      label: "Enchantment Complexity",
      help: "How often an enchantment waits for a trigger instead of being always on.",
      default: 0.5,
    }),
    "enchantment_preferences.enchantment_stability": slider({
      label: "Enchantment Stability",
      help: "How reliably a triggered enchantment fires. Unstable ones hit harder.",
      default: 0.7,
    }),
    "enchantment_preferences.curse_chance": slider({
      label: "Curse Chance",
      help: "How often an enchanted item is cursed. Above 0.1, it applies to every item.",
      default: 0.1,
    }),
    "enchantment_preferences.blessing_chance": slider({
      label: "Blessing Chance",
      help: "How often an enchanted item is blessed. Above 0.2, it applies to every item.",
      default: 0.2,
    }),
    "enchantment_preferences.enchantment_synergy": toggle({
      label: "Enchantment Synergy",
      help: "Keeps an item's enchantments within one school where it can.",
      default: true,
    }),
    "enchantment_preferences.temporary_effects": toggle({
      label: "Temporary Effects",
      help: "Allows enchantments that run out after some charges.",
      default: false,
    }),
    "enchantment_preferences.permanent_effects": toggle({
      label: "Permanent Effects",
      help: "Allows enchantments that never run out.",
      default: true,
    }),
    "enchantment_preferences.conditional_effects": toggle({
      label: "Conditional Effects",
      help: "Allows enchantments that fire on a hit, a kill or another event.",
      default: true,
    }),
  }),
  ...inGroup("Crafting Preferences", {
    "crafting_preferences.crafting_techniques": choices(TECHNIQUES, {
      label: "Crafting Techniques",
      help: "How it was made. The magical techniques also enchant it.",
    }),
    "crafting_preferences.craftsmanship_quality": slider({
      label: "Craftsmanship Quality",
      help: "The maker's skill. Better work lasts longer.",
      default: 0.7,
    }),
    "crafting_preferences.artisan_specialization": choices(ARTISANS, {
      label: "Artisan Specialization",
      help: "The maker's trade, which limits it to things that trade makes.",
    }),
    "crafting_preferences.tool_quality": choice(QUALITIES, {
      label: "Tool Quality",
      help: "Better tools raise the quality of the work.",
      default: "fine",
    }),
    "crafting_preferences.time_investment": slider({
      label: "Time Investment",
      help: "How many hours of work went into it.",
      default: 0.6,
    }),
    "crafting_preferences.cultural_influence": choices(INFLUENCES, {
      label: "Cultural Influence",
      help: "Whose methods the maker followed.",
    }),
    "crafting_preferences.signature_marks": toggle({
      label: "Signature Marks",
      help: "The maker marks the work.",
      default: true,
    }),
    "crafting_preferences.imperfections": toggle({
      label: "Imperfections",
      help: "Gives it a flaw from the workshop, which costs durability.",
      default: false,
    }),
    "crafting_preferences.mass_produced": toggle({
      label: "Mass Produced",
      help: "Makes it one of a large run, quickly made.",
      default: false,
    }),
    "crafting_preferences.custom_crafted": toggle({
      label: "Custom Crafted",
      help: "Allows items that were made to order.",
      default: true,
    }),
  }),
  ...inGroup("Aesthetic Preferences", {
    "aesthetic_preferences.aesthetic_styles": choices(STYLES, { label: "Aesthetic Styles", help: "Its overall look." }),
    "aesthetic_preferences.color_palette": choices(PALETTES, {
      label: "Color Palette",
      help: "Its colors, in the description and as data.",
    }),
    "aesthetic_preferences.decorative_elements": choices(DECORATIONS, {
      label: "Decorative Elements",
      help: "How it is decorated.",
    }),
    "aesthetic_preferences.symbolic_motifs": choices(MOTIFS, {
      label: "Symbolic Motifs",
      help: "A symbol that it bears.",
    }),
    "aesthetic_preferences.size_preference": choice(SIZES, {
      label: "Size",
      help: "Its size for its kind, which changes its weight.",
      default: "standard",
    }),
    "aesthetic_preferences.weight_preference": choice(["light", "balanced", "heavy"], {
      label: "Weight Preference",
      help: "Lighter or heavier than usual for its size.",
      default: "balanced",
    }),
    "aesthetic_preferences.visual_complexity": slider({
      label: "Visual Complexity",
      help: "How much decoration it has.",
      default: 0.6,
    }),
    "aesthetic_preferences.cultural_aesthetics": choices(INFLUENCES, {
      label: "Cultural Aesthetics",
      help: "Whose taste its design follows.",
    }),
    "aesthetic_preferences.historical_period": choices(PERIODS, {
      label: "Historical Period",
      help: "The period that its design comes from.",
    }),
    "aesthetic_preferences.artistic_movement": choices(["gothic", "baroque", "art_nouveau", "art_deco", "brutalist"], {
      label: "Artistic Movement",
      help: "A movement for the description to draw on.",
      needsModel: true,
    }),
  }),
  ...inGroup("Gameplay Preferences", {
    "gameplay_preferences.gameplay_roles": choices(GAMEPLAY_ROLES, {
      label: "Gameplay Roles",
      help: "The role that its stats serve.",
    }),
    "gameplay_preferences.power_scaling": choice(["linear", "exponential", "logarithmic", "stepped", "random"], {
      label: "Power Scaling",
      help: "How the budget grows with level: evenly, late, early, every ten levels, or with a wide scatter.",
      default: "linear",
      closed: true,
    }),
    "gameplay_preferences.balance_target": choice(["early_game", "mid_game", "late_game", "end_game", "balanced"], {
      label: "Balance Target",
      help: "Draws the level from this part of the game, unless you set one.",
      default: "balanced",
      closed: true,
    }),
    "gameplay_preferences.progression_tier": integer({
      label: "Progression Tier",
      help: "Each tier above or below 10 changes the budget by 5%.",
      min: 1,
      max: 20,
      default: 10,
    }),
    "gameplay_preferences.mechanical_complexity": slider({
      label: "Mechanical Complexity",
      help: "How many different stats it has.",
      default: 0.5,
    }),
    "gameplay_preferences.player_agency": slider({
      label: "Player Agency",
      help: "How often an enchantment is one that the player chooses to use.",
      default: 0.7,
    }),
    "gameplay_preferences.risk_reward_ratio": slider({
      label: "Risk/Reward Ratio",
      help: "How often equipment takes a penalty to pay for larger bonuses.",
      default: 0.6,
    }),
    "gameplay_preferences.versatility": slider({
      label: "Versatility",
      help: "Low puts the budget into the main stat, and high spreads it.",
      default: 0.5,
    }),
    "gameplay_preferences.accessibility": slider({
      label: "Accessibility",
      help: "Lower values restrict more equipment to a class.",
      default: 0.7,
    }),
    "gameplay_preferences.meta_relevance": slider({
      label: "Meta Relevance",
      help: "How often an extra stat is the best one for the item's role.",
      default: 0.5,
    }),
  }),
  ...inGroup("Advanced Options", {
    "advanced_options.creativity_level": slider({
      label: "Creativity Level",
      help: "How often it has an odd detail of its own.",
      default: 0.7,
    }),
    "advanced_options.uniqueness_requirement": slider({
      label: "Uniqueness Requirement",
      help: "How often it has a proper name instead of a descriptive one.",
      default: 0.6,
    }),
    "advanced_options.lore_integration": slider({
      label: "Lore Integration",
      help: "How often its history can involve the world's factions, people and events.",
      default: 0.8,
    }),
    "advanced_options.mechanical_innovation": slider({
      label: "Mechanical Innovation",
      help: "How often a trigger is an unusual one, such as a kill or low health.",
      default: 0.5,
    }),
    "advanced_options.narrative_significance": slider({
      label: "Narrative Significance",
      help: "How often it comes with a hook for a quest.",
      default: 0.6,
    }),
    "advanced_options.economic_balance": slider({
      label: "Economic Balance",
      help: "Higher values make merchants pay less for it, so loot brings in less money.",
      default: 0.7,
    }),
    "advanced_options.rarity_distribution": toggle({
      label: "Rarity Distribution",
      help: "Draws high rarities less often. Off, each is as likely as the next.",
      default: true,
    }),
    "advanced_options.set_item_potential": toggle({
      label: "Set Item Potential",
      help: "Makes it a piece of a named set, with a bonus for the whole set.",
      default: false,
    }),
    "advanced_options.upgrade_potential": toggle({
      label: "Upgrade Potential",
      help: "Gives equipment upgrade slots, more with rarity.",
      default: true,
    }),
    "advanced_options.degradation_mechanics": toggle({
      label: "Degradation Mechanics",
      help: "Adds a rate of wear and a repair cost.",
      default: false,
    }),
    "advanced_options.special_properties": choices(SPECIAL_PROPERTIES, {
      label: "Special Properties",
      help: "It has all of these, as tags and in its description.",
    }),
    "advanced_options.hidden_attributes": toggle({
      label: "Hidden Attributes",
      help: "Keeps part of the budget in a stat for your game to reveal later.",
      default: false,
    }),
  }),
  ...inGroup("Assets", {
    icon: text({ label: "Icon", help: "The path of its icon in your game." }),
    scene: text({ label: "Scene", help: "The path of its scene or prefab in your game." }),
  }),
  ...inGroup("Export", {
    "export_format.format": exportFormatField,
    "export_format.include_metadata": toggle({
      label: "Include Metadata",
      help: "Exports the writer and your own key.",
      default: true,
      forExport: true,
    }),
    "export_format.include_analysis": toggle({
      label: "Include Analysis",
      help: "Exports the budget and the power.",
      default: true,
      forExport: true,
    }),
    "export_format.include_lore": toggle({
      label: "Include Lore",
      help: "Exports the lore.",
      default: true,
      forExport: true,
    }),
    "export_format.include_stats": toggle({
      label: "Include Stats",
      help: "Exports the stats.",
      default: true,
      forExport: true,
    }),
    "export_format.include_enchantments": toggle({
      label: "Include Enchantments",
      help: "Exports the enchantments.",
      default: true,
      forExport: true,
    }),
    "export_format.file_naming_convention": text({
      label: "File Naming Convention",
      help: "The name of a download, with {name}, {rarity} and {timestamp}.",
      default: "{name}_{rarity}_{timestamp}",
      forExport: true,
    }),
    "export_format.compression": toggle({
      label: "Compression",
      help: "Writes JSON without whitespace.",
      default: false,
      forExport: true,
    }),
    "export_format.batch_export": toggle({
      label: "Batch Export",
      help: "Writes one file for each item.",
      default: false,
      forExport: true,
    }),
  }),
  ...inGroup("Instructions", { customInstructions: customInstructionsField, language: languageField }),
};

export type ItemFields = typeof itemFields;
