import * as z from "zod/mini";
import { TIERS } from "../../balance/fight";
import { described, entry, id, maybe, section, storylet, text, word, words } from "../../content/schema";
import type { SectionRules } from "../../content/section";
import { ELEMENTS } from "../../vocabulary/lists";
import { TONES } from "../../vocabulary/tones";
import { CREATURE_SIZES, FIGHTING_ROLES, HABITATS, REACHES } from "./options";

const attack = () =>
  z.strictObject({
    name: word(),
    reach: maybe(z.enum(REACHES), "melee, when left out."),
    element: maybe(z.enum(ELEMENTS), "Its element."),
  });

const traits = () => ({
  senses: maybe(words(), "How it finds its prey."),
  weaknesses: maybe(words(), "What hurts it more."),
  resistances: maybe(words(), "What hurts it less."),
});

const schema = section({
  bodies: described(
    z.array(
      entry({
        ...traits(),
        attack: described(attack(), "What it does in most rounds."),
        armor: described(z.number().check(z.gte(0), z.lte(3)), "Beside a player's, which is 1."),
        fearless: maybe(z.boolean(), "It never runs."),
      }),
    ),
    "How creatures can be built.",
  ),
  families: described(
    z.array(
      storylet({
        noun: maybe(word(), "What one is called. Its id, when left out."),
        words: maybe(words(), "Other words by which a request asks for it."),
        body: described(id(), "One of the bodies."),
        size: described(z.enum(CREATURE_SIZES), "Of a usual one."),
        role: described(z.enum(FIGHTING_ROLES), "How it fights."),
        habitats: described(z.array(z.enum(HABITATS)).check(z.minLength(1)), "Where it lives."),
        from_level: maybe(z.int().check(z.gte(1), z.lte(100)), "The lowest level at which it is drawn."),
        ...traits(),
        attack: maybe(attack(), "In place of its body's."),
        specials: described(
          z.array(attack()).check(z.minLength(1)),
          "Its heavier attacks. Each creature has one, and a boss two.",
        ),
        ranks: described(z.record(z.enum(TIERS), text()), "Patterns for its name in each tier."),
        look: described(text(), "What a player sees."),
        lore: described(text(), "What people know of it."),
      }),
    ),
    "What a creature can be.",
  ),
  strains: described(
    z.array(
      storylet({
        names: described(words().check(z.minLength(1)), "Words that stand before its noun."),
        ...traits(),
        element: maybe(z.enum(ELEMENTS), "Of its heavier attack."),
        look: described(text(), "What sets it apart."),
      }),
    ),
    "The variants of a family, by habitat, body and band of levels.",
  ),
});

export type CreaturesData = z.infer<typeof schema>;

export const rules: SectionRules<CreaturesData> = {
  schema,
  parts: ["rank", "manner", "range", "phase", "last_phase", "plain", "plain_lore"],
  facts: ({ bodies, families, strains }) => ({
    family: families.map((one) => one.id),
    body: bodies.map((one) => one.id),
    strain: strains.map((one) => one.id),
    tier: TIERS,
    role: FIGHTING_ROLES,
    size: CREATURE_SIZES,
    habitat: HABITATS,
    band: ["low", "middle", "high"],
    placed: [true, false],
    tone: TONES,
  }),
  slots: ["noun", "title", "strain", "creature", "place"],
  problems: ({ bodies, families }) =>
    families
      .filter(({ body }) => !bodies.some((one) => one.id === body))
      .map((family) => ({ path: ["families", family.id, "body"], message: `There is no body "${family.body}".` })),
};
