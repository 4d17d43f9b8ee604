import * as z from "zod/mini";
import { TIERS } from "../../balance/fight";
import { described, entry, id, maybe, section, storylet, template, text, word, words } from "../../content/schema";
import type { SectionRules } from "../../content/section";
import { ELEMENTS } from "../../vocabulary/lists";
import { CREATURE_SIZES, FIGHTING_ROLES, HABITATS, NATURES, REACHES } from "./options";

const attacks = () =>
  z
    .array(z.union([word(), z.strictObject({ name: word(), reach: described(z.enum(REACHES), "Whom it can hit.") })]))
    .check(z.minLength(1));

const level = () => z.int().check(z.gte(1), z.lte(100));

/** A body, a family, a variant and a strain each add to these. */
const traits = () => ({
  senses: maybe(words(), "How it finds its prey."),
  weaknesses: maybe(words(), "What hurts it more."),
  resistances: maybe(words(), "What hurts it less."),
});

/** A variant's take the place of its family's. */
const spoils = () => ({
  drop: maybe(
    z.strictObject({ name: template(), look: described(template(), "The item's description.") }),
    "A part of it, or something that only it has. A boss always drops its own.",
  ),
  gear: maybe(z.record(z.string(), id()), "What it carries: each item's name, and its subtype."),
});

const variant = () =>
  z.strictObject({
    name: described(template(), "What it is called. A boss's may use {given}, {surname} and {town}."),
    tier: maybe(z.enum(TIERS), "normal, when left out."),
    from_level: maybe(level(), "In place of its family's."),
    size: maybe(z.enum(CREATURE_SIZES), "In place of its family's."),
    role: maybe(z.enum(FIGHTING_ROLES), "In place of its family's."),
    habitats: maybe(z.array(z.enum(HABITATS)).check(z.minLength(1)), "In place of its family's."),
    gender: maybe(z.enum(["female", "male"]), "Of the {given} name of a boss."),
    attacks: maybe(attacks(), "Its usual attack, and then its heavier ones. A boss has two of those."),
    element: maybe(z.enum(ELEMENTS), "Of its heavier attacks."),
    look: described(text(), "What a player sees."),
    lore: described(text(), "What people know of it."),
    phases: maybe(z.array(template()), "What a boss does when it is hurt, and when it is nearly dead."),
    ...traits(),
    ...spoils(),
  });

const schema = section({
  bodies: described(
    z.array(
      entry({
        nature: described(z.enum(NATURES), "What sort of thing it is."),
        words: maybe(words(), "Creatures that have this body and no family."),
        size: maybe(z.enum(CREATURE_SIZES), "Of one of those. medium, when left out."),
        habitats: maybe(z.array(z.enum(HABITATS)), "Of one of those."),
        attacks: described(attacks(), "Its usual attack, and two heavier ones."),
        armor: described(z.number().check(z.gte(0), z.lte(3)), "Beside a player's, which is 1."),
        fearless: maybe(z.boolean(), "It never runs."),
        coins: maybe(z.boolean(), "It carries money."),
        part: maybe(template(), "The name of what it drops, which a line of part_look describes."),
        ...traits(),
      }),
    ),
    "How creatures can be built.",
  ),
  families: described(
    z.array(
      entry({
        words: maybe(words(), "Other words by which a request asks for it."),
        body: described(id(), "One of the bodies."),
        size: maybe(z.enum(CREATURE_SIZES), "Of a usual one. medium, when left out."),
        role: maybe(z.enum(FIGHTING_ROLES), "How it fights. brute, when left out."),
        habitats: described(z.array(z.enum(HABITATS)).check(z.minLength(1)), "Where it lives."),
        from_level: maybe(level(), "The lowest level at which it is drawn."),
        coins: maybe(z.boolean(), "In place of its body's."),
        look: maybe(text(), "What is true of any of them, for one that is none of the variants."),
        ...traits(),
        ...spoils(),
        variants: maybe(z.array(variant()), "Its members, across tiers and levels."),
      }),
    ),
    "What a creature can be. Its id is the word for one: cave_bear is a cave bear.",
  ),
  strains: described(
    z.array(
      storylet({
        names: described(words().check(z.minLength(1)), "Words that stand before a variant's name."),
        look: described(text(), "What sets it apart."),
        ...traits(),
      }),
    ),
    "What tells apart two of one variant, or marks one that is far above its usual level.",
  ),
  callings: maybe(
    z.array(entry({ words: words(), role: z.enum(FIGHTING_ROLES), attacks: attacks() })),
    'Words by which a request says how a creature fights, as in "a goblin archer".',
  ),
  attack_verbs: maybe(z.record(id(), word()), 'With spit: Spit, "that spits acid" gives the attack Acid Spit.'),
  reach_words: maybe(z.partialRecord(z.enum(REACHES), words()), "Words in an attack's name that decide its reach."),
  unlisted_habitats: maybe(z.array(z.enum(HABITATS)), "A creature lists these only where they are asked for."),
  size_words: maybe(z.record(id(), z.enum(CREATURE_SIZES)), "Words by which a request gives a size."),
  grades: described(words(), "What stands before a drop's name from levels 10, 20, 35 and 60."),
});

export type CreaturesData = z.infer<typeof schema>;

export const rules: SectionRules<CreaturesData> = {
  schema,
  parts: [
    "plain",
    "plain_lore",
    "plain_name",
    "boss_name",
    "crowded_name",
    "range",
    "renown",
    "phase",
    "last_phase",
    "drop_lore",
    "body_look",
    "part_look",
  ],
  facts: ({ bodies, families }) => ({
    family: families.map((one) => one.id),
    body: bodies.map((one) => one.id),
    nature: NATURES,
    tier: TIERS,
    size: CREATURE_SIZES,
    habitat: HABITATS,
    band: ["low", "middle", "high"],
    known: ["faction", "notable", "event"],
  }),
  slots: ["noun", "subject", "base", "given", "surname", "town", "place", "faction", "notable", "event", "creature"],
  problems: ({ bodies, families }) => [
    ...families
      .filter(({ body }) => !bodies.some((one) => one.id === body))
      .map((family) => ({ path: ["families", family.id, "body"], message: `There is no body "${family.body}".` })),
    ...(families.length === 0 ? [{ path: ["families"], message: "It needs at least one family." }] : []),
    ...(bodies.some((one) => one.id === "unknown")
      ? []
      : [{ path: ["bodies"], message: 'It needs the body "unknown", for a creature that no pack knows.' }]),
  ],
};
