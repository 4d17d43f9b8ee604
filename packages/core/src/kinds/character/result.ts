import type * as z from "zod/mini";
import {
  assets,
  decimal,
  effectFields,
  flag,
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
  values,
  whole,
} from "../../schema/result-fields";
import { once } from "../../util";
import { ALIGNMENT_ALIASES, ALIGNMENTS, EQUIPMENT_SLOTS, MAGIC_SCHOOLS, RACES, ROLES } from "../../vocabulary/lists";
import { RARITIES, RARITY_ALIASES } from "../../vocabulary/rarities";
import {
  ABILITY_TYPES,
  BACKGROUNDS,
  BACKSTORY_ELEMENTS,
  CHARACTER_TYPES,
  COMBAT_STYLES,
  DIALOGUE_STYLES,
  EQUIPMENT_TIERS,
  GENDERS,
  MOTIVATIONS,
  SOCIAL_CLASSES,
  STORY_IMPORTANCES,
  TIE_TYPES,
  TRAITS,
} from "./options";

export const characterSchema = once(() =>
  record("Character", "A character, with a sheet and a story.", {
    ...identity("character"),
    name: label("Their name."),
    short_name: optional(label("What people call them, where you set it. Left out, their first name after any title.")),
    type: oneOf("CharacterType", CHARACTER_TYPES, "Their part in the game."),
    role: oneOf("Role", ROLES, "Their calling.", { vocabulary: "roles" }),
    level: whole("From 1 to 100."),
    race: oneOf("Race", RACES, "Their people.", { vocabulary: "races" }),
    gender: oneOf("Gender", GENDERS, "Their gender."),
    pronouns: plain("Such as she/her."),
    background: oneOf("Background", BACKGROUNDS, "What they did before."),
    occupation: label("What they do now, as a common noun."),
    home: label("Where they are found."),
    home_id: optional(link("place", "That place, where it is one of the cast.")),
    faction_id: optional(link("faction", "The faction that they belong to.")),
    culture: optional(plain("The style of their name, where it was asked for or is their home's.")),
    alignment: oneOf("Alignment", ALIGNMENTS, "Their alignment.", { aliases: ALIGNMENT_ALIASES }),
    social_class: oneOf("SocialClass", SOCIAL_CLASSES, "Their standing."),
    combat_style: oneOf("CombatStyle", COMBAT_STYLES, "How they fight."),
    story_importance: oneOf("StoryImportance", STORY_IMPORTANCES, "How much they matter to the story."),
    equipment_tier: oneOf("EquipmentTier", EQUIPMENT_TIERS, "The quality of their gear."),
    dialogue_style: oneOf("DialogueStyle", DIALOGUE_STYLES, "How they speak."),
    motivation_type: oneOf("MotivationType", MOTIVATIONS, "The sort of thing that they want."),
    backstory_element: oneOf(
      "BackstoryElement",
      BACKSTORY_ELEMENTS,
      "The sort of event that set them on their course.",
    ),
    stats: values("Their numbers, by stat."),
    equipment: list(
      record("Equipment", "One piece of gear.", {
        item: label("What it is."),
        item_id: optional(link("item", "Which of the cast's items it is.")),
        slot: oneOf("Slot", EQUIPMENT_SLOTS, "Where it is worn.", { vocabulary: "slots" }),
        rarity: oneOf("Rarity", RARITIES, "How rare it is.", { aliases: RARITY_ALIASES, vocabulary: "rarities" }),
        description: prose("One detail of it."),
        stats: values("Its numbers, by stat."),
      }),
      "What they carry.",
    ),
    abilities: list(
      record("Ability", "Something that a character can do.", {
        name: label("What it is called."),
        type: oneOf("AbilityType", ABILITY_TYPES, "What sort of ability it is."),
        school: optional(oneOf("MagicSchool", MAGIC_SCHOOLS, "A spell's school.")),
        signature: flag("Whether it is their signature move."),
        description: prose("What it looks like."),
        effect: label("Its numbers, as a tooltip line."),
        cooldown: decimal("In seconds."),
        damage: decimal("The harm that it does."),
        ...effectFields(),
      }),
      "What they can do.",
    ),
    appearance: record("Appearance", "How they look.", {
      age: whole("In years."),
      height: label("Their height."),
      build: label("Their build."),
      hair_color: label("Their hair."),
      eye_color: label("Their eyes."),
      distinguishing_features: list(prose("Something that people notice."), "What marks them out."),
    }),
    personality: record("Personality", "Who they are.", {
      traits: list(oneOf("Trait", TRAITS, "A trait."), "Their traits."),
      motivation: prose("What drives them."),
      fears: list(prose("A fear."), "What they fear."),
      goals: list(prose("A goal."), "What they mean to do."),
    }),
    background_story: prose("Their past, what they want, and what stands in the way."),
    relationships: list(
      record("Relationship", "Someone who matters to a character.", {
        name: label("Who it is."),
        type: oneOf("RelationshipType", TIE_TYPES, "What that person is to this character."),
        description: prose("What lies between them."),
        character_id: optional(link("character", "The character, where they are one of the cast.")),
        mirrored: optional(flag("Set where the other character's sheet states it, and this entry follows theirs.")),
      }),
      "Who they know.",
    ),
    secrets: list(prose("Something that they hide."), "What they hide."),
    plot_hooks: list(prose("A way into a story."), "Ways to bring them into play."),
    dialogue_sets: list(
      record("DialogueSet", "What a character says on one kind of occasion.", {
        type: plain("The occasion, such as greeting."),
        lines: list(prose("One spoken line."), "The lines."),
      }),
      "What they say.",
    ),
    voice_description_prompt: plain("Their voice, in words that a speech engine or an actor can follow."),
    has_secrets: flag("Whether they hide something."),
    has_tragic_backstory: flag("Whether their past is a tragedy."),
    has_special_abilities: flag("Whether they have a signature ability."),
    is_recurring_character: flag("Whether they come back."),
    custom_attributes: optional(values("Your own attributes.")),
    ...assets(),
    ...provenance(),
  }),
);

export type Character = z.infer<ReturnType<typeof characterSchema>>;
export type Relationship = Character["relationships"][number];

/** The fields that a reroll or an imported row has already decided. */
export type Fixed = Readonly<Partial<Character>>;
