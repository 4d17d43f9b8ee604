import { capitalise, wordsOf } from "../text/words";
import type { Vocabulary } from "./vocabulary";

/** `add` changes the stat by the amount, and `percent` by that share of it. */
export const OPERATIONS = ["add", "percent"] as const;
export const TARGETS = ["self", "enemy", "all_enemies", "ally", "all_allies"] as const;

const TRIGGER_WORDS = {
  passive: "",
  on_use: "On use",
  on_hit: "On hit",
  on_critical: "On a critical hit",
  on_kill: "On a kill",
  on_damaged: "When hit",
  on_combat_start: "When a fight starts",
  on_low_health: "When badly hurt",
} as const;

export type Trigger = keyof typeof TRIGGER_WORDS;
export const TRIGGERS = Object.keys(TRIGGER_WORDS) as readonly Trigger[];

/** What an enchantment or ability does, in numbers that a game can apply. */
export interface Effect {
  stat: string;
  operation: string;
  /** Negative to lower the stat: harm is a negative amount of health on an enemy. */
  amount: number;
  trigger: string;
  /** In seconds. 0 is instant, or for a passive effect, as long as it is held. */
  duration: number;
  target: string;
  element?: string;
}

const TARGET_WORDS: Readonly<Record<string, string>> = {
  enemy: " to the target",
  all_enemies: " to nearby enemies",
  ally: " to an ally",
  all_allies: " to nearby allies",
};

function changeText(
  { stat: id, operation, amount, duration, trigger, target, element }: Effect,
  vocabulary: Vocabulary,
): string {
  const stat = vocabulary.stat(id);
  const words = stat?.words ?? wordsOf(id);
  const size = operation === "percent" || stat?.like === "critical_chance" ? `${Math.abs(amount)}%` : Math.abs(amount);
  const to = TARGET_WORDS[target] ?? "";
  if (duration === 0 && trigger !== "passive" && operation === "add") {
    if (amount > 0 && (stat?.like === "health" || stat?.like === "mana" || stat?.like === "stamina")) {
      return `restores ${size} ${words}${to}`;
    }
    if (amount < 0 && to && stat?.like === "health")
      return `deals ${size} ${element ? `${wordsOf(element)} ` : ""}damage${to}`;
  }
  const typed = element && (stat?.like === "damage" || stat?.like === "resistance") ? `${wordsOf(element)} ` : "";
  const lasting =
    duration > 0
      ? ` for ${duration > 60 && duration % 60 === 0 ? `${duration / 60} minutes` : `${duration} second${duration === 1 ? "" : "s"}`}`
      : "";
  return `${amount < 0 ? "-" : "+"}${size} ${typed}${words}${to}${lasting}`;
}

/** The tooltip line for an effect: "On hit: -2 speed to the target for 4 seconds." */
export function effectText(effect: Effect, vocabulary: Vocabulary): string {
  const when = TRIGGER_WORDS[effect.trigger as Trigger];
  const change = changeText(effect, vocabulary);
  return when ? `${when}: ${change}.` : `${capitalise(change)}.`;
}
