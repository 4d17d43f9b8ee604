import { Speaker } from "../../engine/speaker";
import type { PlanInput } from "../../pipeline/kind";
import { titleCase } from "../../text/words";
import type { Past, Prepared } from "./past";
import { type Dungeon, keysOf } from "./result";

/** What a key is made of and marked with. Its door is the same, which is how a player pairs them. */
export interface KeyLook {
  material: string;
  emblem: string;
}

const ORDINALS = ["", "Second ", "Third ", "Fourth ", "Fifth ", "Sixth ", "Seventh ", "Eighth ", "Ninth "];
/** After this many taken names, a key is told apart by a number. */
const PLAIN_TRIES = 8;

/** Brings the key to a lock, once. */
export function keyCutter(
  { dungeons, world }: Prepared,
  { facts, level }: Past,
  { draws, bring, ledger, isTaken, before }: PlanInput<Dungeon>,
): (lock: number) => string {
  const { materials, emblems, noun } = dungeons.data.keys;
  const random = draws.stream("keys");
  const [firstMaterial, firstEmblem] = [random.int(0, 999), random.int(0, 999)];
  const allowed = (words: readonly string[]): readonly string[] => {
    const left = words.filter((word) => !world.banned?.firstIn(word));
    return left.length > 0 ? left : words;
  };
  const [metals, marks] = [allowed(materials), allowed(emblems)];
  const [ids, looks] = [[] as string[], new Set<string>()];
  // New walls take the old keys, which exist already.
  for (const [lock, id] of keysOf({ floors: before?.floors ?? [] }).entries()) {
    const look = ledger.earlier?.details?.[`key_${lock}`];
    if (look === undefined) continue;
    looks.add(String(ledger.settle(`key_${lock}`, look)));
    ids[lock] = id;
  }
  return (lock) => {
    const known = ids[lock];
    if (known) return known;
    for (let tries = 0; ; tries++) {
      const [metal, mark] =
        tries === 0 ? [firstMaterial + lock, firstEmblem + lock] : [random.int(0, 999), random.int(0, 999)];
      const [material, emblem] = [metals[metal % metals.length], marks[mark % marks.length]] as [string, string];
      // Two locks of one dungeon look alike only once every look has been used.
      if (looks.has(`${material}|${emblem}`) && looks.size < metals.length * marks.length) continue;
      const round = Math.max(0, tries - PLAIN_TRIES);
      const name = `${ORDINALS[round] ?? ""}${titleCase(`${material} ${emblem} ${noun}`)}${round < ORDINALS.length ? "" : ` ${draws.position + round}`}`;
      if (isTaken(name)) continue;
      looks.add(`${material}|${emblem}`);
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
