// Reference fights between generated creatures and players in generated gear.
import { createForge } from "@pcg-forge/sdk";
import { fight, fighterOf } from "../../packages/core/src/balance/fight";
import { playerIn } from "../../packages/core/src/balance/gear";
import { Draws } from "../../packages/core/src/engine/draws";
import { vocabularyOf } from "../../packages/core/src/setting/rules";

const forge = createForge({ env: {} });

export const SETTINGS = {
  ours: undefined,
  "four stats and a steep curve": {
    stats: {
      replace: [
        { id: "hp", like: "health" },
        { id: "atk", like: "damage", cost: 3 },
        { id: "def", like: "armor" },
        { id: "agility", like: "speed" },
      ],
    },
    progression: {
      health: { base: 400, per_level: 60, per_level_squared: 5 },
      damage: { base: 30, per_level_squared: 1 },
    },
  },
  "three stats and small numbers": {
    stats: {
      replace: [
        { id: "hearts", like: "health" },
        { id: "might", like: "damage" },
        { id: "guard", like: "armor" },
      ],
    },
    progression: {
      health: [20, 24, 27],
      damage: { base: 5, per_level: 0.5 },
      armor: { base: 4, per_level: 0.3 },
      hits_to_kill: 3,
    },
  },
  "no armour, and long fights": {
    stats: {
      replace: [
        { id: "vigor", like: "health", cost: 1 },
        { id: "kinetic", like: "damage" },
        { id: "thermal", like: "damage" },
        { id: "nerve", like: "wisdom" },
        { id: "cunning", like: "stealth" },
      ],
    },
    progression: { hits_to_kill: 8 },
  },
};

/** `kits` players, each in one common item of the level for every slot, against as many creatures of each tier. */
export async function fightsAt(level, setting, { kits = 24, seed = "fights" } = {}) {
  const vocabulary = vocabularyOf(setting, "fantasy");
  const make = async (kind, config, part = "") =>
    (await forge.generate(kind, { seed: `${seed} ${level} ${part}`, setting, config })).resources;
  const players = [];
  for (let i = 0; i < kits; i++) {
    const gear = await make("item", { coverage: true, level_requirement: level, quantity: 9 }, i);
    players.push(
      playerIn(
        gear.filter(({ slot }) => slot),
        level,
        vocabulary,
      ),
    );
  }
  const random = new Draws(1, level).stream("fights");
  const winsAgainst = async (tier) => {
    const foes = (await make("creature", { tier, level, quantity: 6 })).map((one) => fighterOf(one, vocabulary));
    const outcomes = players.flatMap((player) =>
      foes.flatMap((foe) => Array.from({ length: 20 }, () => fight(player, foe, vocabulary.progression, random).isWon)),
    );
    return outcomes.filter(Boolean).length / outcomes.length;
  };
  const due = vocabulary.progression.player(level);
  const share = (stat) => players.reduce((sum, player) => sum + player[stat], 0) / kits / due[stat];
  return {
    normal: await winsAgainst("normal"),
    boss: await winsAgainst("boss"),
    shares: ["health", "damage", "armor"].map(share),
  };
}
