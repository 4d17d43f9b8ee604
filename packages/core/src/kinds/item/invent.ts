// The item that a model writes: a pack's story, with the description that ours build from shared lines.
import * as z from "zod/mini";
import { described, template, word } from "../../content/schema";
import { formOf } from "../../engine/role";
import { castingFor, type DeclaredRole, roleKeys } from "../../pipeline/invented-roles";
import { type Drawn, type Inventor, type StoryBrief, type Telling, voiceOf } from "../../pipeline/invention";
import { SELF } from "../../text/mentions";
import { tokenOf, wordsOf } from "../../text/words";
import { own } from "../../util";
import type { ItemFields } from "./config";
import { MATERIAL_FAMILIES } from "./options";
import type { Enchantment, Item } from "./result";

interface InventedItem extends Record<"description" | "lore" | "hook" | "material" | "family" | "trim", string> {
  title: string[];
  roles: DeclaredRole[];
  effects: Record<string, string>;
}

const line = (description: string) => described(template().check(z.minLength(1)), description);
/** What an effect does, apart from its numbers, which change with the level. */
const keyOf = ({ stat, element, purpose }: Enchantment): string =>
  tokenOf([purpose === "curse" && purpose, element, stat].filter(Boolean).join(" ")) || "effect";
const inWords = (values: readonly (string | undefined)[] = []): string | undefined =>
  values.flatMap((value) => (value ? wordsOf(value) : [])).join(", ") || undefined;

function brief({ config, isSet, details, resource: item }: Drawn<ItemFields, Item>): StoryBrief {
  const { enchantments, material, crafting, appearance } = item;
  const effects = enchantments.map((one) => [keyOf(one), described(word().check(z.minLength(1)), one.effect)]);
  const isMaterialOpen = isSet("subtype") && !isSet("material_preferences.primary_materials");
  const length = config.lore_preference === "detailed" ? "four or five" : "two or three";
  return {
    shape: {
      title: described(
        z.array(word().check(z.minLength(1))).check(z.minLength(1)),
        "Three different names, as an inventory would show them. One that the designer gives comes first. An ordinary thing has a plain name that says what it is.",
      ),
      roles: described(
        z.array(z.strictObject(roleKeys(`Such as owner.${crafting ? " One is maker, who made it." : ""}`))),
        "The few people whom its story names.",
      ),
      description: line("What someone holding it would notice, in two or three sentences, and anything that it does."),
      ...(config.lore_preference !== "none" && {
        lore: line(`Its story, in ${length} sentences: who made or had it, what happened, and what came of that.`),
      }),
      ...(item.hook !== undefined && { hook: line("A reason for a quest that comes with it, in one sentence.") }),
      ...(isMaterialOpen && {
        material: described(
          word(),
          `What it is mostly made of, in a word or two${material ? `: ${material.name}, unless that is wrong for it` : ""}.`,
        ),
        family: described(z.enum([...MATERIAL_FAMILIES, "other"]), "That material's family."),
      }),
      ...(material?.secondary && {
        trim: described(word(), "What its fittings, trim or container are made of. Empty where it has none."),
      }),
      ...(effects.length > 0 && {
        effects: described(z.strictObject(Object.fromEntries(effects)), "A short name for each effect, to suit it."),
      }),
    },
    facts: {
      "It is": `${(!isSet("subtype") && details.noun) || wordsOf(item.subtype)} (${wordsOf(item.type)})`,
      Rarity: wordsOf(item.rarity),
      Condition: wordsOf(item.condition),
      Material: isMaterialOpen ? undefined : material?.name,
      "It gives": inWords(Object.keys(item.stats)),
      "It is also": inWords(item.special_properties),
      "Its look": inWords([
        ...(appearance?.decorations ?? []),
        appearance?.style,
        appearance?.palette,
        appearance?.motif,
      ]),
    },
    slots: { name: "its name" },
  };
}

function materialOf(
  { material: name, family = "", trim }: Partial<InventedItem>,
  drawn: Drawn<ItemFields, Item>,
): Item["material"] {
  const { config, resource } = drawn;
  if (!resource.material) {
    const [quality, purity] = [
      config["material_preferences.material_quality"],
      config["material_preferences.material_purity"],
    ];
    return name ? { name, family, origin: "mundane", quality, purity } : undefined;
  }
  const { secondary, ...main } = resource.material;
  const fittings = secondary && (trim ?? secondary);
  return { ...main, ...(name && name !== main.name && { name, family }), ...(fittings && { secondary: fittings }) };
}

function tell(words: Partial<InventedItem>, telling: Telling<ItemFields, Item>): Partial<Item> {
  const { resource: item, mention } = telling;
  const { roles = [], description, lore, hook, effects = {} } = words;
  const castAs = castingFor(telling, "hidden.owner");
  for (const declared of roles) castAs(declared);
  const say = voiceOf(telling, { name: mention(SELF) });
  const maker = telling.ledger.role("maker");
  return {
    ...(description && { description: say("description", description) }),
    ...(lore && item.lore !== "" && { lore: say("lore", lore) }),
    ...(item.hook !== undefined && { hook: hook && say("hook", hook) }),
    enchantments: item.enchantments.map((one) => ({ ...one, name: own(effects, keyOf(one)) ?? one.name })),
    material: materialOf(words, telling),
    ...(item.crafting &&
      maker && {
        crafting: {
          ...item.crafting,
          maker: formOf(maker, "full", mention) as string,
          artisan: maker.job ?? item.crafting.artisan,
        },
      }),
  };
}

export const inventor: Inventor<ItemFields, Item, InventedItem> = {
  task: "an item, which a player can find and carry (its type is misc where no other is right)",
  subject: [
    "item_type",
    "subtype",
    "condition",
    "magical_properties",
    "enchantment_preferences.elemental_affinity",
    "advanced_options.special_properties",
  ],
  tells: {
    description: ["description"],
    lore: ["lore"],
    hook: ["hook"],
    enchantments: ["effects"],
    material: ["material", "family", "trim"],
  },
  about: ({ type, subtype, condition, material, enchantments, special_properties }) => ({
    type,
    subtype,
    condition,
    material: material?.name,
    enchantments: enchantments?.map(keyOf),
    special_properties,
  }),
  untold: [
    ...["enchantments", "use_effects", "item_set"].map((list) => `${list}.effect`),
    ...["item_set.name", "material.name", "crafting.mark", "crafting.flaw"],
  ],
  angles: [
    "it was made for one purpose and used for another",
    "it has been mended, and the mend tells the story",
    "somebody wants it back",
    "it was payment for something",
    "it was meant as a gift and never delivered",
    "it was found where it had no business to be",
    "its maker got one thing wrong",
    "it is one of a pair",
    "what people say of it is not what happened",
    "its last owner kept a habit around it",
    "it outlasted the place that it was made for",
    "it settled an argument",
  ],
  brief,
  names: ({ title = [] }) => title,
  tell,
};
