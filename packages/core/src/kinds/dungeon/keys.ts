import { Speaker } from "../../engine/speaker";
import type { PlanInput } from "../../pipeline/kind";
import { titleCase } from "../../text/words";
import type { Past, Prepared } from "./past";
import type { Dungeon } from "./result";

/** What a key is made of and marked with. Its door is the same, which is how a player pairs them. */
export interface KeyLook {
  material: string;
  emblem: string;
}

const ORDINALS = ["", "Second ", "Third ", "Fourth ", "Fifth ", "Sixth ", "Seventh ", "Eighth ", "Ninth "];

/** Brings the key to a lock, once. */
export function keyCutter(
  { dungeons, world }: Prepared,
  { facts, level }: Past,
  { draws, bring, ledger, isTaken }: PlanInput<Dungeon>,
): (lock: number) => string {
  const { materials, emblems, noun } = dungeons.data.keys;
  const random = draws.stream("keys");
  const [firstMaterial, firstEmblem] = [random.int(0, 999), random.int(0, 999)];
  const allowed = (words: readonly string[]): readonly string[] => {
    const left = words.filter((word) => !world.banned?.firstIn(word));
    return left.length > 0 ? left : words;
  };
  const [metals, marks] = [allowed(materials), allowed(emblems)];
  const ids: string[] = [];
  return (lock) => {
    const known = ids[lock];
    if (known) return known;
    for (let tries = 0; ; tries++) {
      const material = metals[(firstMaterial + lock + Math.floor(tries / marks.length)) % metals.length] as string;
      const emblem = marks[(firstEmblem + lock + tries) % marks.length] as string;
      const round = Math.floor(tries / (marks.length * metals.length));
      const name = `${ORDINALS[round] ?? ""}${titleCase(`${material} ${emblem} ${noun}`)}${round < ORDINALS.length ? "" : ` ${round}`}`;
      if (isTaken(name)) continue;
      const speaker = new Speaker(
        {
          grammar: dungeons.grammar,
          ledger,
          facts,
          slots: { material, emblem, noun },
          mention: () => "",
          banned: world.banned,
        },
        "keys",
      );
      const fixed = { name, description: speaker.say("key_look", random), lore: speaker.say("key_lore", random) };
      const { id } = bring("item", `key ${lock}`, {
        config: {
          item_type: "quest_item",
          subtype: "key",
          rarity: world.vocabulary.rarityLike("common").id,
          level_requirement: level,
        },
        fixed,
      });
      ledger.settle(`key_${lock}`, `${material}|${emblem}`, []);
      ids[lock] = id;
      return id;
    }
  };
}
