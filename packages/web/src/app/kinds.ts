import type { Sort, StoredKind } from "@pcg-forge/core";
import { AudioLines, type LucideIcon, ScrollText, Signature, Swords, VenetianMask } from "lucide-react";

/** What the studio says of one kind of resource. */
export interface KindInfo {
  kind: StoredKind;
  plural: `${StoredKind}s`;
  /** "Item" and "Items". */
  one: string;
  many: string;
  /** The module that makes it, and its page. */
  module: string;
  path: string;
  icon: LucideIcon;
  /** The library's orders, after Newest First and Oldest First. */
  sorts: Partial<Record<Sort, string>>;
}

/** Each gets a sidebar entry, a library page, and a place in counts and pickers. Its card is in cards/views.ts. */
export const KIND_LIST: readonly KindInfo[] = [
  {
    kind: "name",
    plural: "names",
    one: "Name",
    many: "Names",
    module: "NameForge",
    path: "/nameforge",
    icon: Signature,
    sorts: { name: "Alphabetical" },
  },
  {
    kind: "item",
    plural: "items",
    one: "Item",
    many: "Items",
    module: "LootCrafter",
    path: "/lootcrafter",
    icon: Swords,
    sorts: { name: "Alphabetical", rarity: "Rarity" },
  },
  {
    kind: "quest",
    plural: "quests",
    one: "Quest",
    many: "Quests",
    module: "QuestWeaver",
    path: "/questweaver",
    icon: ScrollText,
    sorts: { title: "Alphabetical", difficulty: "Hardest First" },
  },
  {
    kind: "character",
    plural: "characters",
    one: "Character",
    many: "Characters",
    module: "CharacterForge",
    path: "/characterforge",
    icon: VenetianMask,
    sorts: { name: "Alphabetical", level: "Highest Level" },
  },
  {
    kind: "voice",
    plural: "voices",
    one: "Voice",
    many: "Voices",
    module: "VoiceBox",
    path: "/voicebox",
    icon: AudioLines,
    sorts: { name: "Alphabetical" },
  },
];

export const infoOf = (kind: string): KindInfo => KIND_LIST.find((info) => info.kind === kind) as KindInfo;
