// The part of a pack's characters that fills the sheet: races, callings, gear and abilities.
import * as z from "zod/mini";
import { described, entry, id, maybe, word, words } from "../../content/schema";
import { ELEMENTS, EQUIPMENT_SLOTS, MAGIC_SCHOOLS, ROLES } from "../../vocabulary/lists";
import { STATS } from "../../vocabulary/stats";
import { ABILITY_SHAPES, ABILITY_TYPES, ARMORS, BACKGROUNDS, COMBAT_STYLES, FEATURES, WEAPONS } from "./options";
import { wordsWith } from "./story-schema";

export const some = <Schema extends z.ZodMiniType>(schema: Schema) => z.array(schema).check(z.minLength(1));
export const MAKES = ["metal", "wood", "leather", "cloth", "trinket"] as const;
export const GEAR_KINDS = [
  ...WEAPONS,
  ...ARMORS,
  ...EQUIPMENT_SLOTS.filter((slot) => slot !== "weapon" && slot !== "armor"),
];

const count = z.number().check(z.gt(0));
const span = z.strictObject({ from: count, to: count });
const stat = z.enum(STATS);

export const race = entry({
  word: maybe(word(), "What prose calls one of them. Left out for those who go without saying."),
  weight: described(count, "How often it is drawn, against the others."),
  usual_ages: described(span, "The ages that are drawn when none is asked for."),
  old_at: described(count, "The age at which their hair turns."),
  lifespan: described(count, "The greatest age that they reach."),
  heights: described(span, "An adult's, in centimeters."),
  builds: some(word()),
  hair: some(word()),
  old_hair: some(word()),
  eyes: some(word()),
  gift: maybe(stat, "The stat that they are born to."),
  kin: maybe(words(), "The races that they can be related to by blood, beside their own."),
  features: maybe(some(z.enum(FEATURES)), "The only kinds of feature that are drawn for them."),
});

export const childhood = z.strictObject({
  occupation: described(word(), "What stands in place of a job."),
  builds: some(word()),
  muscular: described(word(), "Their build where muscular is asked for."),
});

export const calling = z.strictObject({
  name: maybe(id(), "What results call the role, where the genre has a word of its own."),
  weight: described(count, "How often it is drawn for an NPC, against the others."),
  stats: described(z.array(stat), "The stats that it favors, the first by most."),
  combat_styles: some(z.enum(COMBAT_STYLES)),
  weapons: some(z.enum(WEAPONS)),
  armors: some(z.enum(ARMORS)),
  slots: described(z.array(z.enum(EQUIPMENT_SLOTS)), "Where it carries gear."),
  school: maybe(z.enum(MAGIC_SCHOOLS), "The school of its own spells."),
  art: described(word(), "What a trainer of this role teaches."),
  features: maybe(z.array(z.enum(FEATURES)), "Kinds of feature that it adds to the usual ones."),
});

export const gear = z.strictObject({
  make: described(z.enum(MAKES), "Which materials it comes in."),
  nouns: maybe(z.array(wordsWith("material")), "Its names. The material goes in front, or in place of {material}."),
  plural_nouns: maybe(z.array(wordsWith("material")), 'Names that a line cannot call "it", such as Boots.'),
  stats: described(some(stat).check(z.maxLength(2)), "The one or two stats that it raises, the first by most."),
  two_handed: maybe(z.boolean(), "It cannot be used with a shield."),
  toy: described(word(), "What a child has in its place."),
});

const workings = {
  shape: described(z.enum(ABILITY_SHAPES), "How it acts, which gives its trigger, target, duration and cooldown."),
  stat: described(stat, "The stat that it changes."),
};

const abilityList = z.array(
  entry({
    name: word(),
    type: z.enum(ABILITY_TYPES),
    ...workings,
    element: z.optional(z.enum(ELEMENTS)),
    description: described(word(), "What it looks like. It names no weapon, since it must suit whichever they carry."),
  }),
);
const customAbility = z.strictObject({ name: wordsWith("custom"), ...workings, description: wordsWith("custom") });

export const abilities = z.strictObject({
  by_role: z.partialRecord(z.enum(ROLES), abilityList),
  by_combat_style: z.partialRecord(z.enum(COMBAT_STYLES), abilityList),
  by_school: z.partialRecord(z.enum(MAGIC_SCHOOLS), abilityList),
  by_race: z.record(z.string(), abilityList),
  by_background: z.partialRecord(z.enum(BACKGROUNDS), abilityList),
  common: described(abilityList, "For a type of ability that nothing else about them supplies."),
  child: described(abilityList, "For anyone under thirteen."),
  custom: described(
    z.strictObject({ school: customAbility, type: customAbility }),
    "For a school or a type of the user's own, which is {custom}.",
  ),
});
