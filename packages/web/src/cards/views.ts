import type { Resource, ResourceOf } from "@pcg-forge/core";
import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import { infoOf } from "../app/kinds";
import { voiceView } from "../features/voice/view";
import { counted, durationText, figure } from "../ui/format";
import { difficultyName, levelName } from "./bands";
import { CharacterView } from "./character";
import { ItemView } from "./item";
import { iconOfItem } from "./item-icons";
import { NameView } from "./name";
import { dotted, said, type ViewProps } from "./parts";
import { QuestView } from "./quest";
import type { World } from "./world";

/** A resource in three lines, for lists. */
interface Summary {
  kicker: string;
  text: string;
  facts: string;
}

/** How one kind is drawn. */
export interface KindView<R> {
  View: ComponentType<ViewProps<R>>;
  summary(resource: R, world: World): Summary;
  /** In place of the kind's own. */
  icon?(resource: R): LucideIcon;
  /** The fields that the reroll menu offers. With none, there is no menu. */
  rerollable: readonly (keyof R & string)[];
  /** Whether Copy takes only the name, in place of the JSON. */
  copiesName?: true;
  /** Shown on its tile in place of the summary's facts. */
  Facts?: ComponentType<{ resource: R }>;
  /** Shown in the detail dialog in place of the export panel. */
  Aside?: ComponentType<{ resource: R }>;
}

const VIEWS: { [K in Resource["kind"]]: KindView<Extract<Resource, { kind: K }>> } & { voice: typeof voiceView } = {
  voice: voiceView,
  name: {
    View: NameView,
    summary: (name) => ({
      kicker: dotted(said(name.culture), said(name.category)),
      text: `${name.meaning} — ${name.etymology}`,
      facts: name.pronunciation_guide ?? "",
    }),
    rerollable: ["name", "cultural_significance", "narrative_hook"],
    copiesName: true,
  },
  item: {
    View: ItemView,
    icon: iconOfItem,
    summary: (item, { currency }) => ({
      kicker: dotted(said(item.rarity), said(item.subtype)),
      text: item.description,
      facts: dotted(
        `Level ${item.level_requirement}`,
        `${figure(item.market_value)} ${currency}`,
        item.enchantments.length > 0 && counted(item.enchantments.length, "enchantment"),
      ),
    }),
    rerollable: ["name", "description", "lore", "stats", "enchantments", "rarity", "condition"],
  },
  quest: {
    View: QuestView,
    summary: (quest) => ({
      kicker: `${said(quest.type)} Quest`,
      text: quest.description,
      facts: dotted(
        `${difficultyName(quest.difficulty_rating)} ${quest.difficulty_rating}/10`,
        durationText(quest.estimated_duration),
        counted(quest.objectives.length, "objective"),
      ),
    }),
    rerollable: ["title", "description", "objectives", "rewards", "npcs"],
  },
  character: {
    View: CharacterView,
    summary: (character) => ({
      kicker: dotted(said(character.type), `${said(character.race)} ${said(character.role)}`),
      text: character.background_story,
      facts: dotted(`Level ${character.level} ${levelName(character.level)}`, said(character.alignment)),
    }),
    rerollable: [
      "name",
      "background_story",
      "personality",
      "appearance",
      "stats",
      "abilities",
      "equipment",
      "relationships",
      "plot_hooks",
      "dialogue_sets",
    ],
  },
};

export const viewOf = ({ kind }: Pick<Resource, "kind">): KindView<Resource> =>
  VIEWS[kind] as unknown as KindView<Resource>;

export const iconOf = (resource: Resource): LucideIcon =>
  viewOf(resource).icon?.(resource) ?? infoOf(resource.kind).icon;

export const rarityOf = (resource: Resource): string | undefined => (resource as ResourceOf<"item">).rarity;
