import type { Kind } from "@pcg-forge/core";

interface Wording {
  parameters: string;
  generate: string;
  ready: string;
  working: string;
  /** Descriptions that the built-in writer understands in full. */
  examples: readonly [string, ...string[]];
  /** Whether two cards fit side by side. */
  narrow?: true;
}

export const WORDING: Record<Kind, Wording> = {
  name: {
    parameters: "Generation Parameters",
    generate: "Generate Names",
    ready: "Ready to Forge Names",
    working: "Forging Names...",
    examples: ["a fierce celtic female", "a mysterious japanese city", "a dark slavic guild"],
    narrow: true,
  },
  item: {
    parameters: "Item Parameters",
    generate: "Generate Items",
    ready: "Ready to Forge Items",
    working: "Forging Legendary Loot...",
    examples: ["a cursed frost axe, level 12", "legendary dwarven helmet", "a rare healing potion"],
    narrow: true,
  },
  quest: {
    parameters: "Quest Parameters",
    generate: "Generate Quests",
    ready: "Ready to Weave Quests",
    working: "Generating Quest...",
    examples: ["a hard rescue in the wilderness", "a short political quest in a city", "an underwater puzzle"],
  },
  character: {
    parameters: "Character Parameters",
    generate: "Generate Character",
    ready: "Ready to Forge Characters",
    working: "Generating Character...",
    examples: ["a gruff dwarf merchant", "a cunning elf rogue with a secret", "a ruthless orc boss, level 20"],
  },
};
