import { shown } from "../../errors";
import { Demands } from "../../pipeline/demands";
import type { CheckInput, Order, Problem } from "../../pipeline/kind";
import { referenceKey } from "../../setting/parse";
import type { World } from "../../setting/world";
import { listed } from "../../text/words";
import type { Vocabulary } from "../../vocabulary/vocabulary";
import type { CharacterFields } from "./config";
import { raceOf } from "./content";
import { ADULT_AGE, CAREER_TYPES, stageAt } from "./options";
import type { Character } from "./result";
import { spentIn, statBudget } from "./stats";
import { areOpposites } from "./temperament";

type Sheet = Partial<Character>;
type Report = (field: string, message: string, outlier?: true) => void;

/** How far from its budget a sheet may be before it is worth a look. */
const BUDGET_TOLERANCE = 0.25;

/** Config fields that the result repeats, and the result's name for each. */
const REPEATED = [
  ["character_type", "type"],
  ["role", "role"],
  ["race", "race"],
  ["gender", "gender"],
  ["background", "background"],
  ["alignment", "alignment"],
  ["level", "level"],
  ["social_class", "social_class"],
  ["combat_style", "combat_style"],
  ["dialogue_style", "dialogue_style"],
  ["story_importance", "story_importance"],
  ["equipment_tier", "equipment_tier"],
  ["has_secrets", "has_secrets"],
  ["has_special_abilities", "has_special_abilities"],
  ["is_recurring_character", "is_recurring_character"],
  ["icon", "icon"],
  ["scene", "scene"],
] as const;

function checkAge({ appearance, race, type, relationships }: Sheet, world: World, report: Report): void {
  const age = appearance?.age;
  if (age === undefined) return;
  if (age < 0) report("appearance", `The age is ${age}, and cannot be negative.`);
  const lifespan = race === undefined ? age : raceOf(race, world).lifespan;
  if (age > lifespan)
    report("appearance", `The age is ${age}, but the race ${shown(race)} lives to ${lifespan} at most.`, true);
  if (age >= ADULT_AGE) return;
  if (type !== undefined && CAREER_TYPES.includes(type))
    report("type", `A child of ${age} is a ${type}, which is an adult's career.`, true);
  if (relationships?.some((tie) => tie.type === "romantic"))
    report("relationships", `A child of ${age} cannot have a romantic relationship.`);
}

function checkNumbers({ level, stats, type = "npc", appearance }: Sheet, vocabulary: Vocabulary, report: Report): void {
  if (level === undefined) return;
  if (level < 1 || level > 100) report("level", `The level is ${level}, and must be from 1 to 100.`);
  if (!stats) return;
  const budget = statBudget(level, type, stageAt(appearance?.age ?? ADULT_AGE), vocabulary);
  const power = spentIn(stats, level, vocabulary);
  // A team's own sheet may hold only a few of the stats.
  const isWeak = power < budget * (1 - BUDGET_TOLERANCE) && Object.keys(stats).length >= vocabulary.stats.length;
  if (isWeak || power > budget * (1 + BUDGET_TOLERANCE)) {
    report(
      "stats",
      `Apart from health, damage and armor, the stats cost ${Math.round(power)} points, where the budget at level ${level} is ${Math.round(budget)}.`,
      true,
    );
  }
}

function checkLists(sheet: Sheet, report: Report): void {
  const { secrets, abilities, equipment, relationships, personality } = sheet;
  if (secrets && sheet.has_secrets === true && secrets.length === 0)
    report("secrets", "has_secrets is on, but there are none.");
  if (abilities && sheet.has_special_abilities === true && !abilities.some(({ signature }) => signature)) {
    report("abilities", "has_special_abilities is on, but no ability is a signature.");
  }
  abilities?.forEach(({ name, duration, cooldown }, i) => {
    if (duration < 0 || cooldown < 0) report("abilities", `${shown(name)} has a negative duration or cooldown.`);
    for (let j = 0; j < i; j++)
      if (abilities[j]?.name === name) report("abilities", `${shown(name)} is listed twice.`, true);
  });
  equipment?.forEach(({ slot }, i) => {
    for (let j = 0; j < i; j++)
      if (equipment[j]?.slot === slot) report("equipment", `Two pieces share the slot ${shown(slot)}.`, true);
  });
  if (sheet.id !== undefined && relationships?.some((tie) => tie.character_id === sheet.id))
    report("relationships", "One of them links to this same character.");
  const traits = personality?.traits;
  traits?.forEach((trait, i) => {
    for (let j = 0; j < i; j++)
      if (areOpposites(trait, traits[j] as string))
        report("personality", `They are both ${traits[j]} and ${trait}.`, true);
  });
}

function checkConfig(sheet: Sheet, { config, isSet, reading }: Order<CharacterFields>, report: Report): void {
  const demands = new Demands(report);
  for (const [path, field] of REPEATED) {
    // A job that is asked for brings its own type.
    if (path === "character_type" && config.occupation !== undefined && !isSet(path)) continue;
    // So does a secret that the request tells.
    if (path === "has_secrets" && reading && !isSet(path)) continue;
    // In a world, their level is their home's.
    if (path === "level" && sheet.home_id && !isSet(path)) continue;
    demands.same(field, sheet[field], config[path]);
  }
  const isAsked = (wanted: string | undefined, ...ours: (string | undefined)[]): boolean =>
    wanted === undefined || ours.some((one) => one !== undefined && referenceKey(one) === referenceKey(wanted));
  if (!isAsked(config.home, sheet.home, sheet.home_id))
    report("home", `It is ${shown(sheet.home)}, but the config asks for ${shown(config.home)}.`);
  demands.same("culture", sheet.culture, config.culture);
  const within = (
    field: string,
    what: string,
    value: number | undefined,
    range: readonly number[] | undefined,
  ): void => {
    if (value === undefined || !range || (value >= (range[0] as number) && value <= (range[1] as number))) return;
    report(field, `The ${what} is ${value}, where the config asks for ${range[0]} to ${range[1]}.`);
  };
  within("appearance", "age", sheet.appearance?.age, config.age_range);
  within("abilities", "count", sheet.abilities?.length, config.ability_count_range);
  for (const type of config.relationship_types) {
    if (!sheet.relationships?.some((tie) => tie.type === type))
      report("relationships", `None is of the type ${shown(type)}, which the config asks for.`);
  }
  for (const slot of config.equipment_slots) {
    if (!sheet.equipment?.some((piece) => piece.slot === slot))
      report("equipment", `Nothing is in the slot ${shown(slot)}, which the config asks for.`);
  }
}

export function check(sheet: Sheet, { world, order }: CheckInput<CharacterFields>): Problem[] {
  const problems: Problem[] = [];
  const report: Report = (field, message, outlier) =>
    problems.push(outlier ? { field, message, outlier } : { field, message });
  checkAge(sheet, world, report);
  checkNumbers(sheet, world.vocabulary, report);
  checkLists(sheet, report);
  const lovers = sheet.relationships?.filter(({ type }) => type === "romantic") ?? [];
  if (lovers.length > 1 && lovers.some(({ mirrored }) => mirrored)) {
    const message = `They have a romance with ${listed(lovers.map(({ name }) => shown(name)))}. Change all but one.`;
    problems.push({ field: "relationships", code: "contradiction", message, outlier: true });
  }
  if (order) checkConfig(sheet, order, report);
  return problems;
}
