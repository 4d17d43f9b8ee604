import { choice, choices, integer, number, range, slider, texts, toggle } from "../../fields/builders";
import {
  customInstructionsField,
  exportFormatField,
  genreField,
  languageField,
  quantityField,
  toneField,
} from "../../fields/common";
import { inGroup } from "../../fields/field";
import { TERRAINS } from "../../vocabulary/lists";
import {
  COMBAT_INTENSITIES,
  CRITERIA,
  DIALOGUE_STYLES,
  DIFFICULTIES,
  LENGTHS,
  MORAL_COMPLEXITIES,
  NONE,
  NPC_ROLES,
  OBJECTIVE_TYPES,
  PREREQUISITE_TYPES,
  PUZZLE_COMPLEXITIES,
  QUEST_TYPES,
  RELATIONSHIPS,
  REWARD_ITEMS,
  REWARD_TIERS,
  REWARD_TYPES,
  THEMES,
} from "./options";

export const questFields = {
  ...inGroup("Basic Quest Parameters", {
    quest_type: choice(QUEST_TYPES, {
      label: "Quest Type",
      help: "What the quest is for. A main quest has a whole town at stake, and a side quest can take any shape.",
      whenOmitted: "draw",
      formStart: "side",
    }),
    difficulty: choice(DIFFICULTIES, {
      label: "Difficulty",
      help: "Sets the rating, which raises enemy counts and rewards. A rating range that you set wins.",
      overruledBy: "difficulty_rating_range",
      default: "medium",
    }),
    location_type: choice(TERRAINS, {
      label: "Location Type",
      help: "Decides the site, and its creatures, hazards and gear.",
      whenOmitted: "draw",
      formStart: "dungeon",
    }),
    story_theme: choice(THEMES, {
      label: "Story Theme",
      help: "What lies behind the giver's trouble.",
      whenOmitted: "draw",
      formStart: "mystery",
    }),
    reward_tier: choice(REWARD_TIERS, {
      label: "Reward Tier",
      help: "Scales the money and experience, and is the rarity of a reward item.",
      default: "rare",
      vocabulary: "rarities",
    }),
    quest_length: choice(LENGTHS, {
      label: "Quest Length",
      help: "Sets the duration and the number of objectives. A duration range that you set wins.",
      overruledBy: "duration_range",
      default: "medium",
      labels: { short: "Short (5-15 min)", medium: "Medium (30-60 min)", long: "Long (2+ hours)" },
    }),
    player_level_range: range({
      label: "Player Level Range",
      help: "The levels that it suits. Rewards follow the middle of the range. Left out, the cast decides, or it is drawn.",
      min: 1,
      max: 100,
      whenOmitted: "auto",
    }),
    required_party_size: integer({
      label: "Required Party Size",
      help: "How many players it needs. A larger party meets more enemies.",
      min: 1,
      max: 8,
      default: 1,
      formStart: 4,
    }),
    genre: genreField("fantasy", "The kind of world that it belongs to."),
    tone: toneField,
    quantity: quantityField(1),
  }),
  ...inGroup("Objective Configuration", {
    objective_types: choices([...OBJECTIVE_TYPES, NONE], {
      label: "Objective Types",
      help: "Every objective is one of these. None gives a quest without objectives.",
    }),
    objective_count_range: range({
      label: "Objective Count",
      help: "How many objectives. Left out, it follows the duration: 2 to 4 for up to an hour.",
      min: 1,
      max: 10,
      whenOmitted: "auto",
    }),
    specific_locations: texts({
      label: "Specific Locations",
      help: "Your own places. Each quest ends at one of them, and its early steps happen at the others.",
    }),
    completion_criteria_preferences: choices(CRITERIA, {
      label: "Completion Criteria",
      help: "How the steps that lead up to the goal are completed.",
      labels: { talk_to_npc: "Talk to NPC" },
    }),
  }),
  ...inGroup("NPC & Story Configuration", {
    npc_roles: choices([...NPC_ROLES, NONE], {
      label: "NPC Roles",
      help: "Every NPC has one of these roles, and each appears if the count allows. None gives a quest without NPCs.",
    }),
    npc_count_range: range({
      label: "NPC Count",
      help: "How many NPCs. Left out, there are as many as the story needs.",
      min: 1,
      max: 10,
      whenOmitted: "auto",
    }),
    dialogue_style: choice(DIALOGUE_STYLES, {
      label: "Dialogue Style",
      help: "How the NPCs speak.",
      default: "standard",
    }),
    npc_relationship_types: choices(RELATIONSHIPS, {
      label: "NPC Relationships",
      help: "How the NPCs treat the player, which shows in what they say.",
    }),
    moral_complexity: choice(MORAL_COMPLEXITIES, {
      label: "Moral Complexity",
      help: "Simple is plainly right. Complex adds a cost, and ambiguous a doubt about the giver, each with a choice to make.",
      default: "neutral",
    }),
  }),
  ...inGroup("Reward Configuration", {
    reward_types: choices([...REWARD_TYPES, NONE], {
      label: "Reward Types",
      help: "The quest gives one reward of each. None gives a quest without rewards.",
    }),
    gold_reward_range: range({
      label: "Gold Reward",
      help: "Bounds the money. Left out, it follows the level, the difficulty and the tier.",
      min: 0,
      max: 1_000_000,
      whenOmitted: "auto",
    }),
    item_reward_preferences: choices(REWARD_ITEMS, { label: "Item Rewards", help: "What sort of item is given." }),
    experience_multiplier: number({
      label: "Experience Multiplier",
      help: "Multiplies the experience.",
      min: 0.1,
      max: 5,
      step: 0.1,
      default: 1,
    }),
  }),
  ...inGroup("Quest Mechanics", {
    duration_range: range({
      label: "Duration",
      help: "Bounds the estimated playing time.",
      min: 5,
      max: 300,
      unit: "min",
      default: [15, 60],
    }),
    difficulty_rating_range: range({
      label: "Difficulty Rating",
      help: "Bounds the rating out of 10.",
      min: 1,
      max: 10,
      default: [3, 7],
    }),
    prerequisite_types: choices([...PREREQUISITE_TYPES, NONE], {
      label: "Prerequisites",
      help: "The quest has one requirement of each. None gives a quest that is open to all.",
    }),
    chain_chance: slider({
      label: "Chain Chance",
      help: "How often a quest follows an earlier one of no higher level, where the cast holds quests.",
      default: 0.3,
    }),
    combat_intensity: choice(COMBAT_INTENSITIES, {
      label: "Combat Intensity",
      help: "How many steps are fights, and how many enemies each has.",
      default: "medium",
    }),
    puzzle_complexity: choice(PUZZLE_COMPLEXITIES, {
      label: "Puzzle Complexity",
      help: "How many steps are puzzles, and how many parts each has.",
      default: "medium",
    }),
    environmental_hazards: toggle({
      label: "Environmental Hazards",
      help: "Puts a hazard of the location in the story and on its steps.",
      default: false,
    }),
    time_pressure: toggle({ label: "Time Pressure", help: "Adds a time limit, and a reason for it.", default: false }),
    stealth_elements: toggle({
      label: "Stealth Elements",
      help: "Makes at least one step a stealth step.",
      default: false,
    }),
  }),
  ...inGroup("Instructions", { customInstructions: customInstructionsField, language: languageField }),
  ...inGroup("Export", { exportFormat: exportFormatField }),
};

export type QuestFields = typeof questFields;
