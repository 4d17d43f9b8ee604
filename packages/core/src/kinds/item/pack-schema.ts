import * as z from "zod/mini";
import {
  described,
  entry,
  id,
  maybe,
  phrases,
  type Scope,
  sectionKeys,
  storylet,
  template,
  text,
  tones,
  word,
  words,
} from "../../content/schema";
import { ELEMENTS, EQUIPMENT_SLOTS, ITEM_TYPES } from "../../vocabulary/lists";
import { STATS } from "../../vocabulary/stats";
import { FORMS, GAMEPLAY_ROLES, ORIGINS, PURPOSES, WORLD_ROLES } from "./options";

const TYPES = [...ITEM_TYPES, "other"] as const;
const some = <Schema extends z.ZodMiniType>(schema: Schema) => z.array(schema).check(z.minLength(1));
const share = () => z.number().check(z.gt(0), z.lte(1));
const pounds = () => z.number().check(z.gt(0));

/** Only a line that is not a story's has these at hand without declaring them. */
const OUTSIDE_STORIES: Scope = { slots: ["value", "elsewhere", "faction", "notable"], roles: ["owner", "maker"] };

const line = () =>
  z.union([
    template(),
    z.strictObject({
      text: template(),
      about: described(z.union([word(), words()]), "What it tells of. A description says one thing about each."),
    }),
  ]);

const unnamed = () => maybe(z.boolean(), "The lore does not give their name.");

const story = () =>
  storylet({
    tone: tones("The tones that it can be told in. Any, when left out."),
    leads: maybe(share(), "How often it is told ahead of the others that fit, from 0 to 1. For stories of magic."),
    roles: maybe(
      z.strictObject({
        owner: maybe(
          z.strictObject({ introduced: maybe(z.boolean(), "The lore gives their job."), unnamed: unnamed() }),
          "Someone who had it. {who} needs this role too.",
        ),
        maker: maybe(z.strictObject({ unnamed: unnamed() }), "Who made it. What is gathered has no maker."),
        ...Object.fromEntries(
          WORLD_ROLES.map((role) => [role, maybe(z.strictObject({}), "It is told only where the world has one.")]),
        ),
      }),
      "Who and what it names.",
    ),
    title: maybe(word(), "A proper name for the item."),
    trace: maybe(line(), "A sign of the story that can be seen on the item."),
    lore: described(template(), "The story. It stands without the trace, and never says where the item is now."),
  });

const noun = () =>
  z.union([
    word(),
    z.strictObject({
      unit: maybe(word(), "What it comes in: a pair of boots, a plank of oak."),
      word: maybe(word(), "Without one, the material is the noun."),
      short: maybe(word(), "What it is called once it is introduced. Its last word, when left out."),
    }),
  ]);

const owner = () =>
  z.union([
    word(),
    z.strictObject({
      job: word(),
      grand: maybe(z.boolean(), "Too grand for the shared stories, which are of wages, rent and pawnshops."),
      gender: maybe(z.enum(["female", "male"]), "For a job that only one has."),
    }),
  ]);

const buildKeys = () => ({
  form: maybe(z.enum(FORMS), "What lines can rely on: a blade has an edge, and a drink is swallowed."),
  pounds: maybe(pounds(), "Its usual weight."),
  stocks: maybe(some(word()), "The stocks that it is usually made of."),
  other_stocks: maybe(words(), "Those that it can be made of on request."),
  stats: maybe(z.array(z.enum(STATS)), "The choices for its main stat."),
  gameplay_roles: maybe(z.array(z.enum(GAMEPLAY_ROLES)), "The roles that its other stats serve."),
  slot: maybe(z.enum(EQUIPMENT_SLOTS), "Where it is equipped."),
  body: maybe(word(), "Its main part, such as the blade."),
  trim: maybe(word(), "Its lesser part or its container, such as the grip."),
  artisan: maybe(word(), "Who makes it, where its stock does not say."),
  technique: maybe(word(), "How it is made, where its stock does not say."),
  inert: maybe(z.boolean(), "It has no stats or enchantments unless they are asked for, as a key has none."),
  single_purpose: maybe(z.boolean(), "It keeps its own stats and name, whatever role is asked for."),
});

const subtype = () =>
  entry({
    type: described(z.enum(ITEM_TYPES), "Its broad type."),
    subtype: maybe(id(), "What results call it, where two types share a word. Its id, when left out."),
    like: maybe(word(), "Another subtype of its type, which gives the numbers, parts and owners that it leaves out."),
    ...buildKeys(),
    nouns: maybe(some(noun()), "What prose calls it. Its id, when left out."),
    also_called: maybe(words(), "Other words that mean it in a request or an imported name."),
    owners: maybe(some(owner()), "Who would own one. Its own stories are about the first."),
    features: maybe(text(), 'Each finishes "This sword is…", and is true of all its nouns and materials.'),
    wear: maybe(z.partialRecord(z.enum(["worn", "damaged", "broken"]), line()), "A sentence for each poor condition."),
    stories: maybe(z.array(story()), "Stories that only it can have."),
  });

const material = () =>
  entry({
    name: maybe(word(), "Its id, when left out."),
    tier: described(z.int().check(z.gte(0), z.lte(5)), "From 0 for common items to 5 for artifacts."),
    element: maybe(z.enum(ELEMENTS), "The element that it lends to an enchantment."),
    known_source: maybe(z.boolean(), "Its name says where it is from, so it takes no exotic origin."),
    note: maybe(line(), "What can be noticed of it in any sound item."),
  });

const stock = () =>
  z.strictObject({
    family: described(word(), "Such as metal or wood."),
    technique: described(word(), "How it is worked."),
    artisans: described(some(word()), "Who works it, the usual trade first."),
    parts: maybe(words(), "The lesser parts that are made of it. Any other part is of the stock `fine`."),
    materials: maybe(z.array(material()), "What items are made of."),
    on_request: maybe(z.array(material()), "Materials that are used only when someone names them."),
  });

const thing = () =>
  entry({
    type: described(z.enum(TYPES), "Its broad type. Results call `other` misc."),
    like: maybe(word(), "The subtype that results give it, and whose stats and slot it has. Else it is its own noun."),
    pounds: described(pounds(), "Its usual weight."),
    features: maybe(text(), 'Each finishes "This herring is…", and is true of all its words.'),
  });

export const itemsSchema = z.strictObject({
  ...sectionKeys(),
  lines: described(z.record(z.string(), text(OUTSIDE_STORIES)), "Lines, by the part that they play."),
  subtypes: described(some(subtype()), "What items can be."),
  on_request: maybe(words(), "Subtypes that are made only when someone asks for them."),
  drawn: maybe(
    z.strictObject({
      enchanted: maybe(z.array(z.enum(ITEM_TYPES)), "The types that take an enchantment by chance."),
      elements: maybe(z.array(z.enum(ELEMENTS)), "The elements of such enchantments."),
      origins: maybe(z.array(z.enum(ORIGINS)), "Where an exotic material can be from."),
      properties: maybe(words(), "The special properties of great items."),
    }),
    "What turns up without being asked for. A key that is left out allows everything.",
  ),
  unknown_subtypes: described(z.record(z.enum(TYPES), z.strictObject(buildKeys())), "For a subtype that no pack has."),
  things: described(
    z.array(thing()),
    "Everyday things, which are never drawn. The group of `nouns` with the same id has their words.",
  ),
  stories: described(z.array(story()), "Stories that suit many subtypes."),
  asked_stories: described(
    z.array(story()),
    "Stories for a thing that a request describes. Each follows `asked_source`.",
  ),
  deeds: described(
    z.record(
      id(),
      z.strictObject({
        verbs: described(words(), "In their plain form."),
        epithets: described(some(word()), "For a name, before the noun."),
      }),
    ),
    "The sorts of thing that a request can say an item does. The fact `deed` is one of these, remarked, particular or none.",
  ),
  epithets: described(z.record(id(), some(word())), "For the name of a requested thing, by what the request is about."),
  quirks: described(
    z.array(
      entry({
        name: described(word(), "What the effect is called."),
        words: described(some(word()), "Words that ask for it, in their plain form."),
        stat: maybe(z.enum(STATS), "The stat that it raises, or lowers if it is a drawback."),
        drawback: maybe(z.enum(["always", "sometimes"]), "When it works against the bearer."),
        element: maybe(z.enum(ELEMENTS), "In place of a stat: the element whose enchantment it gives."),
      }),
    ),
    "Effects that a request can ask for in its own words.",
  ),
  stocks: described(z.record(id(), stock()), "Materials that can stand in for each other."),
  families: described(
    z.record(
      z.string(),
      z.strictObject({
        density: described(pounds(), "Against metal. It counts where a thing is made of something unusual for it."),
        decorations: maybe(some(word()), "How it can be decorated."),
      }),
    ),
    "Families of materials.",
  ),
  enchantments: z.array(
    entry({
      name: described(word(), 'As it reads after "of".'),
      prefix: described(word(), "As it reads before a noun."),
      school: word(),
      purpose: z.enum(PURPOSES),
      stat: z.enum(STATS),
      action: maybe(z.enum(["boost", "hex", "strike"]), "Raises the bearer's stat, lowers an enemy's, or adds damage."),
      element: z.optional(z.enum(ELEMENTS)),
    }),
  ),
  curses: z.array(
    entry({ name: word(), stat: z.enum(STATS), toll: described(word(), 'Finishes "everyone who has kept it has…".') }),
  ),
  harms: described(z.record(z.string(), word()), "What each element does to a victim."),
  gameplay_roles: z.record(
    z.enum(GAMEPLAY_ROLES),
    z.strictObject({
      stats: described(some(z.enum(STATS)), "The stats that serve it, the best first."),
      classes: maybe(words(), "The classes that such equipment may be kept for."),
    }),
  ),
  caster_classes: maybe(words(), "The classes that equipment for spells may be kept for."),
  stats: z.record(
    z.enum(STATS),
    z.strictObject({
      gameplay_role: described(z.enum(GAMEPLAY_ROLES), "The role that it serves."),
      before: described(some(word()), "For a name, before the noun."),
      after: described(some(word()), 'For a name, after "of".'),
    }),
  ),
  workshop: z.strictObject({
    marks: described(some(word()), "Makers' marks."),
    flaws: some(word()),
    flaws_of_goods: some(word()),
    set_names: described(some(word()), "Each follows the name of a town."),
    artisans: described(z.record(z.string(), word()), "What prose calls each trade."),
    decorations: described(some(word()), "For a family with none of its own."),
    pictured: described(words(), "Decorations that show a picture, and so need a motif."),
  }),
  people: z.strictObject({
    owners: described(some(owner()), "For a subtype with none of its own."),
    humble_owners: described(some(owner()), "For a subtype whose owners are all grand or banned."),
    kin: some(word()),
    elders: some(word()),
  }),
  naming: z.strictObject({
    uses_of: described(z.boolean(), 'Whether names such as "Ring of Luck" suit the genre.'),
    cursed: described(word(), "Before the noun of cursed equipment."),
    cursed_consumable: word(),
    cursed_stuff: described(word(), "Before a cursed material or quest item."),
    enchanted_stuff: described(word(), "Before an enchanted material."),
    vapor: described(word(), "The noun of a vapor."),
    units_before: described(words(), 'Units that read badly after a material: "Bolt of Damask", but "Oak Plank".'),
    units_unsaid: described(words(), "Units that a name leaves out."),
    self_evident_forms: maybe(words(), "Forms whose name need not say that they restore mana."),
    usual_stats: maybe(words(), "Stats of the genre's own that take the words under `stats`."),
    own_element: described(z.record(z.enum(PURPOSES), word()), "Follows a setting's element in an enchantment's name."),
  }),
  reading: z.strictObject({
    containers: described(words(), 'A name such as "Bottle of Rum" means what follows one of these.'),
    stuffs: described(words(), "Materials that a request can name, beside those of the stocks."),
    likenesses: described(words(), 'Words that make a food something else, as in "rubber chicken".'),
    not_elements: described(words(), 'Elements that mean something else before a noun, as in "Light Crossbow".'),
    compound_starts: described(words(), 'What can be joined to a noun and leave it that thing, as in "handaxe".'),
  }),
  defaults: z.strictObject({
    material: described(word(), "Where banned words leave no other."),
    unnamed_material: described(word(), "What a line calls the material of a plain thing."),
    noun: described(word(), "For the type misc."),
    motif: word(),
    toll: word(),
    story: described(story(), "Where no other fits. It tells of nothing that a setting can lack."),
  }),
  phrases: phrases(),
});

export type ItemsData = z.infer<typeof itemsSchema>;
export type SubtypeEntry = ItemsData["subtypes"][number];
export type Build = ItemsData["unknown_subtypes"]["other"];
export type OwnerEntry = ItemsData["people"]["owners"][number];
export type ItemStory = ItemsData["stories"][number];
export type PackLine = NonNullable<ItemStory["trace"]>;
export type Quirk = ItemsData["quirks"][number];
export type Curse = ItemsData["curses"][number];
