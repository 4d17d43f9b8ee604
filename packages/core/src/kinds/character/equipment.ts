import { slotShare } from "../../balance/gear";
import type { Random } from "../../engine/random";
import type { Cast } from "../../pipeline/cast";
import { labelOf } from "../../text/words";
import { own } from "../../util";
import { RARITIES } from "../../vocabulary/rarities";
import { budgetFor, tenths } from "../item/balance";
import { type CharacterContent, type Gear, worded } from "./content";
import type { Identity } from "./identity";
import { ARMORS, EQUIPMENT_TIERS, known, WEAPONS } from "./options";
import type { Prepared } from "./prepare";
import type { Character } from "./result";
import { statFor } from "./stats";
import { castGear, repeatedOf } from "./worn";

export interface Piece {
  item: string;
  slot: string;
  rarity: string;
  stats: Character["stats"];
  /** Where it is one of the cast. */
  itemId?: string;
  /** What sort of thing it is, for the line about it. */
  gear: string;
  /** Whether that line can call it "it". */
  isSingle: boolean;
}

const FIRST_STAT_SHARE = 0.8;
const CHILD_SLOTS = ["armor", "accessory"];
const CUSTOM_STATS: Readonly<Record<string, readonly string[]>> = { weapon: ["damage"], armor: ["armor"] };

const isTwoHanded = ({ data }: CharacterContent, weapon: string): boolean =>
  own<Gear>(data.gear, weapon)?.two_handed === true;

function slotsFor({ config, content, brief }: Prepared, who: Identity): readonly string[] {
  if (config.equipment_slots.length > 0) return config.equipment_slots;
  if (brief?.isBeast && config.weapon_preferences.length + config.armor_preferences.length === 0) return [];
  let slots: readonly string[] = who.stage === "adult" || who.roleLike !== "civilian" ? who.calling.slots : CHILD_SLOTS;
  if (config.weapon_preferences.length > 0 && !slots.includes("weapon")) slots = ["weapon", ...slots];
  const needsBothHands = config.weapon_preferences.some((weapon) => isTwoHanded(content, weapon));
  return needsBothHands ? slots.filter((slot) => slot !== "shield") : slots;
}

function kindFor(
  slot: string,
  { config, content }: Prepared,
  who: Identity,
  hasShield: boolean,
  random: Random,
): string {
  const { weapons, armors } = who.calling;
  if (slot === "armor")
    return random.pick(
      config.armor_preferences.length > 0 ? config.armor_preferences : who.stage === "adult" ? armors : ["light"],
    );
  if (slot !== "weapon") return slot;
  const wanted: readonly string[] = config.weapon_preferences.length > 0 ? config.weapon_preferences : weapons;
  if (!hasShield) return random.pick(wanted);
  const oneHanded = wanted.filter((weapon) => !isTwoHanded(content, weapon));
  return random.pick(oneHanded.length > 0 ? oneHanded : wanted === weapons ? ["mace"] : wanted);
}

/** Each piece is one of the cast, or else spends the budget of an item of its slot, level and rarity. */
export function drawEquipment(
  prepared: Prepared,
  who: Identity,
  level: number,
  tier: string,
  cast: Cast,
  random: Random,
): Piece[] {
  const {
    config,
    content,
    world: { vocabulary },
  } = prepared;
  const grade = (known(tier, EQUIPMENT_TIERS) ?? "standard") as "standard";
  const rarity = vocabulary.rarityLike(RARITIES[EQUIPMENT_TIERS.indexOf(grade)] as "common");
  const slots = slotsFor(prepared, who);
  const isSmall = who.stage === "infant" || who.stage === "child";
  return slots.map((slot) => {
    const like = vocabulary.like("slots", slot);
    const kind = like ? kindFor(like, prepared, who, slots.includes("shield"), random) : slot;
    const isMain = like === "weapon" || like === "armor";
    const chosen = like === "weapon" ? config.weapon_preferences : like === "armor" ? config.armor_preferences : [];
    const usual = like === "weapon" ? who.calling.weapons : like === "armor" ? who.calling.armors : [];
    const wish = { slot, level, rarity, sorts: chosen.length > 0 ? chosen : usual, isStrict: chosen.length > 0 };
    const worn = isSmall ? undefined : castGear(cast, wish, vocabulary, random);
    if (worn)
      return { item: worn.name ?? "", itemId: worn.id, slot, ...repeatedOf(worn), gear: "custom", isSingle: false };

    const isKnown = isMain ? known(kind, like === "weapon" ? WEAPONS : ARMORS) : like;
    const gear = isKnown ? own<Gear>(content.data.gear, kind) : undefined;

    const raised = gear?.stats ?? own(CUSTOM_STATS, like ?? "") ?? ["resistance"];
    const points = budgetFor(level, rarity) * slotShare(like ?? "accessory") * (isSmall ? 0.1 : 1);
    const stats: Record<string, number> = {};
    for (let i = 0; i < raised.length; i++) {
      const stat = statFor(raised[i] as string, vocabulary);
      const share = raised.length === 1 ? 1 : i === 0 ? FIRST_STAT_SHARE : 1 - FIRST_STAT_SHARE;
      stats[stat.id] = tenths((own(stats, stat.id) ?? 0) + vocabulary.amountFor(stat, points * share, level));
    }

    if (!gear) return { item: labelOf(kind), slot, rarity: rarity.id, stats, gear: "custom", isSingle: false };
    // A slot that the setting added goes by its own name.
    const isOwnSlot = like !== slot;
    const { nouns = [], plural_nouns: plurals = [] } = gear;
    const noun = isOwnSlot ? labelOf(slot) : isSmall ? gear.toy : random.pick(nouns.concat(plurals));
    const material = content.data.materials[gear.make][grade];
    const holdsMaterial = !isOwnSlot && noun.includes("{material}");
    const item = isSmall ? noun : holdsMaterial ? worded(content, noun, { material }) : `${material} ${noun}`;
    const isSingle = who.stage === "adult" && nouns.includes(noun);
    return {
      item,
      slot,
      rarity: rarity.id,
      stats,
      gear: isSmall ? "toy" : who.stage === "teen" ? "handed_down" : isOwnSlot ? "custom" : kind,
      isSingle,
    };
  });
}
