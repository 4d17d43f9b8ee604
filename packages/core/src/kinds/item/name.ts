import type { Random } from "../../engine/random";
import type { Role } from "../../engine/role";
import { possessive, titleCase } from "../../text/words";
import { own } from "../../util";
import type { Asked } from "./asked";
import { drawOwner, townOf } from "./cast";
import type { Plan } from "./plan";
import { namesOwner } from "./plan-history";
import { madeOf } from "./slots";

export interface Named {
  name: string;
  /** The person that the name speaks of, whom the lore must then be about. */
  owner?: Role;
}

/** How readily each tier takes a proper name. */
const PROPER_BY_TIER = [0.02, 0.15, 0.7, 1.3, 1.7, 1.7];
const TRIES_WITH_FEW_WORDS = 2;
const TRIES_WITHOUT_A_STRANGER = 4;
const TRIES_BESIDE_FIXED_LORE = 12;
/** A quest item, or one whose story explains its magic, deserves its title whatever its rarity. */
const PROPER_WITH_CAUSE = 1.5;
/** "Falchion" and "Iron Falchion". Raw stuff is called by its material either way: "Oak Plank". */
function nounsOf({ base, planning }: Plan): [bare: string, made: string] {
  const { noun, material, shape } = base;
  const { naming } = planning.prepared.catalog.data;
  if (shape.plain || planning.asked?.thing) return [titleCase(noun.word), titleCase(noun.word)];
  const unsaid = shape.form === "vapor" ? naming.vapor : "";
  const word = noun.word || (naming.units_unsaid.includes(noun.unit) ? unsaid : noun.unit);
  const stuff = titleCase(material.name);
  const made =
    word === noun.unit && naming.units_before.includes(word)
      ? `${titleCase(word)} of ${stuff}`
      : madeOf(stuff, titleCase(word));
  return [noun.word && shape.type !== "material" ? titleCase(noun.short) : made, made];
}

const before = (word: string, noun: string): string => (noun.includes(word) ? noun : `${word} ${noun}`);

/** "Enchanted Oak Plank". A bolt of silk is just "Enchanted Silk". */
const qualified = (word: string, made: string): string => before(word, made.replace(/^\w+ of /, ""));

/** A name that says what the thing is and does. `full` keeps the material in it. */
function descriptive(plan: Plan, random: Random, full: boolean): string {
  const { base, magic, numbers, planning } = plan;
  const [bare, made] = nounsOf(plan);
  const noun = full ? made : bare;
  const { naming, stats } = planning.prepared.catalog.data;
  const [charm] = magic.charms;
  const { shape } = base;
  const words = stats[numbers.main.like];
  if (
    shape.type === "consumable" &&
    (shape.form === "dose" || shape.form === "script" || shape.form === "charge" || shape.form === "powder") &&
    !shape.singlePurpose
  ) {
    const plain = full ? made : bare;
    // "Vervain Mana Potion": the effect stays beside the noun.
    const called = (word: string): string =>
      full ? madeOf(titleCase(base.material.name), before(word, bare)) : before(word, bare);
    if (numbers.main.like === "mana")
      return naming.self_evident_forms?.includes(shape.form) ? made : called(titleCase(numbers.main.words));
    // The setting has its own word for this stat.
    if (numbers.main.id !== numbers.main.like && !naming.usual_stats?.includes(numbers.main.id))
      return called(titleCase(numbers.main.words));
    return !naming.uses_of || random.chance(0.4)
      ? called(random.pick(words.before))
      : `${plain} of ${random.pick(words.after)}`;
  }
  if (!shape.equipment && magic.cursed)
    return qualified(shape.type === "consumable" ? naming.cursed_consumable : naming.cursed_stuff, made);
  if (!charm) {
    if (magic.cursed) return before(naming.cursed, noun);
    return shape.type === "accessory" && naming.uses_of && random.chance(0.4)
      ? `${bare} of ${random.pick(words.after)}`
      : made;
  }
  // "Rimesteel" says frost already.
  if (base.material.element !== undefined && base.material.element === charm.element) return made;
  if (shape.form === "bomb" || shape.form === "coating") return before(charm.prefix, noun);
  if (!shape.equipment) return shape.type === "material" ? qualified(naming.enchanted_stuff, made) : made;
  // One enchantment names it: a word from each of two would not make a phrase.
  const isWard = charm.element !== undefined && charm.purpose === "defensive";
  return !naming.uses_of || isWard || random.chance(0.5) ? before(charm.prefix, noun) : `${noun} of ${charm.suffix}`;
}

/** "Moon Gate Key" and "Songbird Staff": the last thing that the request says it is for, or has. */
function markOf({ purposes, looks, deeds, hints }: Asked): string | undefined {
  const [clause] = [...purposes, ...looks, ...deeds.filter(({ verb }) => verb === "contain")].filter(
    ({ negated, verb, rest }) => (!negated && !/^(?:be|cover|wrap|stain)$/.test(verb)) || /^for (?!\w+ing)/.test(rest),
  );
  const phrase = clause?.parts[0]?.phrase ?? clause?.object;
  if (!phrase || phrase.count || phrase.head.endsWith("ing"))
    return hints.materials[0] && titleCase(hints.materials[0]);
  return titleCase([...phrase.modifiers.slice(-1), phrase.head].join(" "));
}

/** The request's own words first. A bare noun, and the rest of a batch, add what it does or where it is from. */
function askedName(plan: Plan, asked: Asked, random: Random, retry: number): string {
  const { planning } = plan;
  const { thing, owner, deed, quirks } = asked;
  const { deeds, naming, epithets: byConcern } = planning.prepared.catalog.data;
  const [, noun] = nounsOf(plan);
  const whose = owner ? `${possessive(titleCase(owner.text))} ` : "";
  if (retry === 0 && thing?.name) return titleCase(thing.name);
  const isBare = !thing || !`${whose}${noun}`.includes(" ");
  const [boon, mark] = [quirks.find(({ drawback }) => !drawback), markOf(asked)];
  const epithets = own(byConcern, asked.concern?.id ?? "") ?? own(deeds, deed)?.epithets;
  const names = [
    !isBare && `${whose}${noun}`,
    thing && isBare && mark && before(mark, noun),
    boon &&
      !noun.includes(" of ") &&
      (naming.uses_of ? `${whose}${noun} of ${boon.name}` : whose + before(boon.name, noun)),
    epithets && whose + before(random.pick(epithets), noun),
    isBare && whose + noun,
  ].filter((one) => typeof one === "string");
  return names[retry] ?? madeOf(townOf(planning).replace(/^the /, ""), noun);
}

export function name(plan: Plan, random: Random, retry: number): Named {
  const { planning, base, history } = plan;
  if (planning.fixed.name !== undefined) return { name: planning.fixed.name };
  const { shape, tier } = base;
  const { story } = history;
  const owner = story && namesOwner(story) ? planning.ledger.role("owner") : undefined;
  const readiness = Math.max(
    PROPER_BY_TIER[tier] as number,
    history.ofMagic || shape.type === "quest_item" ? PROPER_WITH_CAUSE : 0,
  );
  if (planning.asked && retry < TRIES_WITHOUT_A_STRANGER)
    return { name: askedName(plan, planning.asked, random, retry) };
  const proper =
    !shape.goods && random.chance(planning.prepared.config["advanced_options.uniqueness_requirement"] * readiness);
  if (proper && retry === 0 && story?.title) return { name: story.title };
  // Lore that stays has its owner already, so a stranger is the last resort.
  const strangers = planning.fixed.lore === undefined ? TRIES_WITHOUT_A_STRANGER : TRIES_BESIDE_FIXED_LORE;
  if (retry >= strangers) {
    const stranger = drawOwner(planning.prepared.world, history.owner, random);
    const name = `${possessive(retry === strangers ? stranger.short : stranger.name)} ${nounsOf(plan)[1]}`;
    return planning.fixed.lore === undefined ? { name, owner: stranger } : { name };
  }
  if (!shape.goods && (proper || random.chance(retry > 0 ? 0.5 : 0.2)) && owner) {
    const noun = nounsOf(plan)[retry > 0 ? 1 : 0];
    const { job = "" } = owner;
    const isOrdinary = !proper && shape.equipment && plan.magic.charms.length === 0;
    if (isOrdinary && story?.roles?.owner?.introduced && !job.includes(shape.subtype))
      return { name: `${possessive(titleCase(job))} ${noun}` };
    return { name: `${possessive(owner.short)} ${noun}`, owner };
  }
  if (retry < TRIES_WITH_FEW_WORDS) return { name: descriptive(plan, random, retry > 0) };
  const town = townOf(planning).replace(/^the /, "");
  const full = retry > TRIES_WITH_FEW_WORDS;
  return {
    name: madeOf(town, shape.type === "consumable" ? descriptive(plan, random, full) : nounsOf(plan)[full ? 1 : 0]),
  };
}
