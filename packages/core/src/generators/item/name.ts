import type { PersonName } from "../../naming/person";
import type { Random } from "../../random/random";
import { possessive, titleCase } from "../../text/words";
import { STAT_WORDS } from "./data/roles";
import type { Plan } from "./plan";
import { ItemSlots, madeOf, ownerOf } from "./slots";

export interface Named {
  name: string;
  /** The person that the name speaks of, whom the lore must then be about. */
  owner?: PersonName;
}

/** How readily each tier takes a proper name. */
const PROPER_BY_TIER = [0.02, 0.15, 0.7, 1.3, 1.7, 1.7];
const TRIES_WITH_FEW_WORDS = 2;
const TRIES_WITHOUT_A_STRANGER = 4;
/** Units that read badly after a material: "Bolt of Damask", but "Oak Plank". */
const MEASURES = ["bundle", "bunch", "pack", "clump", "roll", "side", "bolt", "length", "piece", "section"];
/** In letters. A longer material and noun leave no room for an enchantment's word. */
const LONGEST_BESIDE_A_CHARM = 20;
const OWNED = /\{(?:who|owner|given)/i;

const titles = new Map<string, string>();
const MAX_TITLES = 20_000;

function titled(words: string): string {
  let title = titles.get(words);
  if (title === undefined) {
    title = titleCase(words);
    if (titles.size < MAX_TITLES) titles.set(words, title);
  }
  return title;
}

/** "Falchion" and "Iron Falchion". Raw stuff is called by its material either way: "Oak Plank". */
function nounsOf({ base: { noun, material, shape } }: Plan): [bare: string, made: string] {
  const word =
    noun.word ||
    (noun.unit === "measure" || noun.unit === "charge" || noun.unit === "sample" || noun.unit === "wisp"
      ? shape.form === "vapor"
        ? "essence"
        : ""
      : noun.unit);
  const stuff = titled(material.name);
  const made =
    word === noun.unit && MEASURES.includes(word) ? `${titled(word)} of ${stuff}` : madeOf(stuff, titled(word));
  return [noun.word && shape.type !== "material" ? titled(word) : made, made];
}

const before = (word: string, noun: string): string => (noun.includes(word) ? noun : `${word} ${noun}`);

/** A name that says what the thing is and does. `full` keeps the material in it. */
function descriptive(plan: Plan, random: Random, full: boolean): string {
  const { base, magic, numbers, given } = plan;
  const [bare, made] = nounsOf(plan);
  const noun = full || (random.chance(0.5) && made.length <= LONGEST_BESIDE_A_CHARM) ? made : bare;
  const scifi = given.brief.world.genre === "scifi";
  const [first, second] = magic.charms;
  const { shape } = base;
  const words = STAT_WORDS[numbers.main.like];
  if (
    shape.type === "consumable" &&
    (shape.form === "dose" || shape.form === "script" || shape.form === "charge" || shape.form === "powder") &&
    shape.subtype !== "antidote"
  ) {
    const plain = full ? made : bare;
    // "Vervain Mana Potion": the effect stays beside the noun.
    const called = (word: string): string =>
      full ? madeOf(titled(base.material.name), before(word, bare)) : before(word, bare);
    if (numbers.main.like === "mana")
      return scifi && shape.form === "charge" ? made : called(titled(numbers.main.words));
    // The setting has its own word for this stat.
    if (numbers.main.id !== numbers.main.like && numbers.main.id !== "tech_power")
      return called(titled(numbers.main.words));
    return scifi || random.chance(0.4) ? called(random.pick(words.before)) : `${plain} of ${random.pick(words.after)}`;
  }
  if (first && second && !scifi && shape.equipment)
    return `${before(first.prefix, full ? made : bare)} of ${second.suffix}`;
  if (first && shape.goods && !shape.equipment && made.includes(" of "))
    return made.replace(" of ", ` of ${first.prefix} `);
  if (first)
    return scifi || !shape.equipment || random.chance(0.5)
      ? before(first.prefix, shape.goods ? made : noun)
      : `${noun} of ${first.suffix}`;
  if (magic.cursed) return before(scifi ? "Jinxed" : "Cursed", noun);
  return shape.type === "accessory" && !scifi && random.chance(0.4) ? `${noun} of ${random.pick(words.after)}` : made;
}

export function name(plan: Plan, random: Random, retry: number): Named {
  const { given, base, tale } = plan;
  if (given.fixed.name !== undefined) return { name: given.fixed.name };
  const { shape, tier } = base;
  const [title, , lore] = tale.story;
  const proper =
    !shape.goods &&
    random.chance(given.brief.config["advanced_options.uniqueness_requirement"] * (PROPER_BY_TIER[tier] as number));
  if (proper && retry === 0 && title) return { name: title };
  if (retry >= TRIES_WITHOUT_A_STRANGER) {
    const owner = ownerOf(plan, random);
    return {
      name: `${possessive(retry === TRIES_WITHOUT_A_STRANGER ? owner.given : owner.full)} ${nounsOf(plan)[1]}`,
      owner,
    };
  }
  if (!shape.goods && (proper || random.chance(retry > 0 ? 0.5 : 0.2)) && OWNED.test(lore)) {
    const noun = nounsOf(plan)[retry > 0 ? 1 : 0];
    if (!proper && shape.equipment && plan.magic.charms.length === 0 && lore.includes("{Who}"))
      return { name: `${possessive(titled(tale.calling))} ${noun}` };
    const owner = ownerOf(plan);
    return { name: `${possessive(owner.given)} ${noun}`, owner };
  }
  const plain = descriptive(plan, random, retry > 0);
  return { name: retry < TRIES_WITH_FEW_WORDS ? plain : madeOf(new ItemSlots(plan).town.replace(/^the /, ""), plain) };
}
