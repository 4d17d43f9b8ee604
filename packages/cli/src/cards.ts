import {
  type Character,
  type Currency,
  type Item,
  labelOf,
  mapText,
  money,
  type Name,
  type Quest,
  type Resource,
  type Voice,
} from "@pcg-forge/core";
import { type Style, styled, wrapped } from "./layout";
import { print, printable } from "./terminal";

type Line = string | false | undefined;

const RARITY_STYLES: Readonly<Record<string, Style>> = {
  uncommon: "green",
  rare: "blue",
  epic: "magenta",
  legendary: "yellow",
  artifact: "red",
};

const heading = (text: string, style: Style = "white"): string => styled("bold", styled(style, text));
const facts = (...parts: Line[]): string => styled("dim", wrapped(parts.filter(Boolean).join(" · "), 2));
const paragraph = (text: string | undefined, lead = ""): Line => Boolean(text) && wrapped(text ?? "", 2, lead);

function numbers(stats: Readonly<Record<string, unknown>>): Line {
  // A space that does not break keeps each stat with its value.
  const parts = Object.entries(stats).map(([stat, value]) => `${labelOf(stat)} ${value}`.replaceAll(" ", "\u00a0"));
  return parts.length > 0 && styled("cyan", wrapped(parts.join(", "), 2).replaceAll("\u00a0", " "));
}

const nameCard = (name: Name): Line[] => [
  heading(name.name, "yellow"),
  facts(name.pronunciation_guide, labelOf(name.culture), name.meaning && `"${name.meaning}"`),
  paragraph(name.cultural_significance),
  paragraph(name.narrative_hook),
];

const itemCard = (item: Item, currency: Currency | undefined): Line[] => [
  heading(item.name, Object.hasOwn(RARITY_STYLES, item.rarity) ? RARITY_STYLES[item.rarity] : undefined),
  facts(
    labelOf(`${item.rarity} ${item.subtype || item.type}`),
    `level ${item.level_requirement}`,
    item.condition,
    `${item.weight} lb`,
    currency ? money(item.market_value, currency) : `worth ${item.market_value}`,
  ),
  numbers({ ...item.stats, ...item.custom_attributes }),
  ...item.enchantments.map(({ name, effect }) => paragraph(`${name}: ${effect}`, "* ")),
  paragraph(item.description),
  paragraph(item.lore),
];

const questCard = (quest: Quest): Line[] => [
  heading(quest.title, "yellow"),
  facts(
    labelOf(quest.type),
    quest.location,
    `levels ${quest.player_level_range.join("–")}`,
    `difficulty ${quest.difficulty_rating}`,
    `${quest.estimated_duration} min`,
  ),
  paragraph(quest.description),
  ...quest.objectives.map(({ description }, i) => paragraph(description, `${i + 1}. `)),
  ...quest.npcs.slice(0, 1).map(({ name, dialogue }) => paragraph(`${name}: "${dialogue.offer}"`)),
  paragraph(
    quest.rewards.map(({ item, quantity }) => (quantity === 1 ? item : `${item} ×${quantity}`)).join(", "),
    "Rewards: ",
  ),
];

const characterCard = (character: Character): Line[] => [
  heading(character.name, "yellow"),
  facts(
    labelOf(`level ${character.level} ${character.race} ${character.role}`),
    character.occupation,
    character.pronouns,
    `age ${character.appearance.age}`,
    character.personality.traits.join(", "),
  ),
  numbers(character.stats),
  ...character.abilities.map(({ name, effect }) => paragraph(`${name}: ${effect}`, "* ")),
  paragraph(character.background_story),
  paragraph(character.equipment.map(({ item }) => item).join(", "), "Carries: "),
  ...character.secrets.map((secret) => paragraph(secret, "Secret: ")),
  paragraph(character.dialogue_sets[0]?.lines[0], "Says: "),
];

const CARDS = { name: nameCard, item: itemCard, quest: questCard, character: characterCard };

const voiceCard = (voice: Voice): Line[] => [
  `${voice.character_name} (${voice.engine} voice)`,
  voice.voice_description,
];

/** Resources for a person to read. Every field is in the other formats. */
export async function printCards(
  resources: AsyncIterable<Resource> | Iterable<Resource>,
  currency: Currency | undefined,
): Promise<void> {
  for await (const resource of resources) {
    const card = (CARDS[resource.kind] ?? voiceCard) as (resource: Resource, currency: Currency | undefined) => Line[];
    await print(`${card(mapText(resource, printable), currency).filter(Boolean).join("\n")}\n\n`);
  }
}
