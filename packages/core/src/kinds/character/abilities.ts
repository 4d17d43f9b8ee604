import type { Random } from "../../engine/random";
import { wordsOf } from "../../text/words";
import { own } from "../../util";
import { effectText } from "../../vocabulary/effects";
import { MAGIC_SCHOOLS } from "../../vocabulary/lists";
import { type AbilityEntry, type CharacterContent, worded } from "./content";
import type { Identity } from "./identity";
import { ABILITY_TYPES, known } from "./options";
import type { Prepared } from "./prepare";
import { hasWord } from "./request/facts";
import type { Character } from "./result";
import { statFor } from "./stats";

type Ability = Character["abilities"][number];

/** `strength` is against the points of the level, and negative where it harms. Times are in seconds. */
const SHAPES: Readonly<
  Record<
    AbilityEntry["shape"],
    readonly [trigger: string, target: string, strength: number, duration: number, cooldown: number]
  >
> = {
  hit: ["on_use", "enemy", -1, 0, 6],
  blast: ["on_use", "all_enemies", -0.6, 0, 12],
  heal: ["on_use", "ally", 1, 0, 10],
  heal_all: ["on_use", "all_allies", 0.6, 0, 20],
  recover: ["on_use", "self", 1.2, 0, 30],
  boost: ["on_use", "self", 1.2, 10, 30],
  aid: ["on_use", "ally", 1, 10, 25],
  rally: ["on_use", "all_allies", 0.7, 8, 40],
  hinder: ["on_use", "enemy", -1, 6, 15],
  hinder_all: ["on_use", "all_enemies", -0.6, 5, 25],
  always: ["passive", "self", 0.5, 0, 0],
  on_hit: ["on_hit", "self", 0.4, 3, 0],
  when_hit: ["on_damaged", "self", 0.6, 4, 0],
  opening: ["on_combat_start", "self", 1, 8, 0],
  last_stand: ["on_low_health", "self", 1.5, 10, 60],
};

const ULTIMATE = { level: 15, strength: 2.5, cooldown: 120 };
const SIGNATURE_STRENGTH = 1.5;
const RANKS = ["", " II", " III", " IV", " V", " VI", " VII", " VIII", " IX", " X"];
const NONE: readonly Learnt[] = [];

/** An ability, which has a school of its own where the user named one. */
type Learnt = AbilityEntry & { school?: string };

/** For a school or a type of the user's own. */
function customAbility(content: CharacterContent, value: string, type: string): Learnt {
  const isSpell = type === "magic";
  const { name, description, ...workings } = content.data.abilities.custom[isSpell ? "school" : "type"];
  const slots = { custom: wordsOf(value) };
  const words = { name: worded(content, name, slots), description: worded(content, description, slots) };
  return { ...workings, ...words, type, school: isSpell ? value : undefined };
}

const listed = (lists: Readonly<Record<string, readonly Learnt[]>>, key = ""): readonly Learnt[] =>
  own(lists, key) ?? NONE;

function spellsOf(content: CharacterContent, school: string): readonly Learnt[] {
  const spells = listed(content.data.abilities.by_school, school);
  return spells.length > 0 ? spells : [customAbility(content, school, "magic")];
}

/** What their own life has taught them, and the lines of which they must have one. */
function repertoire(
  { config, content }: Prepared,
  who: Identity,
  random: Random,
): { lines: readonly Learnt[]; first: readonly Learnt[] } {
  const { magic_schools: schools, ability_types: types } = config;
  const isSmall = who.stage === "infant" || who.stage === "child";
  const { abilities } = content.data;
  const ofCalling = who.stage === "adult" ? listed(abilities.by_role, who.roleLike) : NONE;
  const ofRole: readonly Learnt[] = isSmall ? abilities.child : ofCalling.length > 0 ? ofCalling : abilities.common;
  const ofStyle = isSmall ? NONE : listed(abilities.by_combat_style, who.combatStyle);
  const ofRace = isSmall ? NONE : listed(abilities.by_race, who.raceLike ?? who.race);
  const ofPast = who.stage === "adult" ? listed(abilities.by_background, who.background) : NONE;
  if (schools.length > 0) {
    const spells = schools.flatMap((school) => spellsOf(content, school));
    return {
      lines: ofRole.filter((line) => line.type !== "magic").concat(spells, ofStyle, ofRace, ofPast),
      first: spells,
    };
  }
  // Where the genre has no spells, only someone who asks for magic gets any.
  const isScholar = who.roleLike === "mage" && who.stage === "adult" && content.schoolOf.size > 0;
  const studies = isScholar || types.includes("magic");
  return {
    lines: ofRole.concat(studies ? spellsOf(content, random.pick(MAGIC_SCHOOLS)) : NONE, ofStyle, ofRace, ofPast),
    first: ofRole,
  };
}

function chooseLines(prepared: Prepared, who: Identity, level: number, count: number, random: Random): Learnt[] {
  const types = prepared.config.ability_types;
  const { abilities } = prepared.content.data;
  const { lines, first } = repertoire(prepared, who, random);
  const hasUltimate = level >= ULTIMATE.level || who.type === "boss";
  const isOpen = (line: Learnt): boolean =>
    types.length > 0 ? types.includes(line.type) : hasUltimate || line.type !== "ultimate";
  let open = lines.filter(isOpen);
  for (const type of types) if (!known(type, ABILITY_TYPES)) open.push(customAbility(prepared.content, type, type));
  if (open.length < count) open = [...new Set([...open, ...abilities.common.filter(isOpen)])];
  const isTrue = ({ name, description }: Learnt): boolean =>
    !prepared.brief?.conditions.some(({ avoid }) => hasWord(`${name} ${description}`, avoid));
  if (open.some(isTrue)) open = open.filter(isTrue);
  const leads = first.filter((line) => isOpen(line) && isTrue(line));
  const chosen = [random.pick(leads.length > 0 ? leads : open)];
  // A move in their combat style comes next, where there is room for one.
  const moves = listed(abilities.by_combat_style, who.combatStyle);
  const move = moves.length > 0 ? random.pick(moves) : undefined;
  if (move && count > 1 && move !== chosen[0] && open.includes(move)) chosen.push(move);
  for (const line of random.sample(open, count + 1))
    if (chosen.length < count && !chosen.includes(line)) chosen.push(line);
  return chosen;
}

function abilityFrom(
  line: Learnt,
  { world, content }: Prepared,
  who: Identity,
  level: number,
  rank: number,
  signature: boolean,
): Ability {
  const { name, type, shape, stat: like, description, element } = line;
  const [trigger, target, strength, duration, cooldown] = SHAPES[shape];
  const stat = statFor(like, world.vocabulary);
  const scale = (type === "ultimate" ? ULTIMATE.strength : 1) * (signature ? SIGNATURE_STRENGTH : 1) * (1 + rank / 4);
  const points = (3 + level / 4) * (who.stage === "adult" ? 1 : 0.5);
  const amount = Math.sign(strength) * world.vocabulary.amountFor(stat, points * Math.abs(strength) * scale, level);
  const school =
    type === "magic" ? (line.school ?? content.schoolOf.get(line) ?? who.calling.school ?? "evocation") : undefined;
  const ability = { name: name + RANKS[rank], type } as Ability;
  if (school) ability.school = school;
  ability.signature = signature;
  ability.description = description;
  ability.effect = "";
  ability.cooldown = type === "ultimate" ? ULTIMATE.cooldown : cooldown * (1 + rank);
  ability.damage = amount < 0 && duration === 0 ? -amount : 0;
  ability.stat = stat.id;
  ability.operation = "add";
  ability.amount = amount;
  ability.trigger = trigger;
  ability.duration = duration;
  ability.target = target;
  if (element) ability.element = element;
  ability.effect = effectText(ability, world.vocabulary);
  return ability;
}

export function drawAbilities(
  prepared: Prepared,
  who: Identity,
  level: number,
  hasSignature: boolean,
  random: Random,
): Ability[] {
  const [fewest, most] = prepared.config.ability_count_range;
  const count = Math.max(random.int(fewest, most), hasSignature || prepared.config.magic_schools.length > 0 ? 1 : 0);
  if (count === 0) return [];
  const lines = chooseLines(prepared, who, level, count, random);
  const abilities: Ability[] = [];
  // Where the config leaves fewer lines than the count, they come again at a higher rank.
  for (let i = 0; i < count; i++) {
    abilities.push(
      abilityFrom(
        lines[i % lines.length] as Learnt,
        prepared,
        who,
        level,
        Math.floor(i / lines.length),
        hasSignature && i === 0,
      ),
    );
  }
  return abilities;
}
