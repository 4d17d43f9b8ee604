// What would fail, or be ignored, in mid-run although the section has the right shape.
import { type Condition, listOf, type Text } from "../../engine/storylet";
import { own } from "../../util";
import type { QuestsData } from "./pack-shape";
import { slotsIn } from "./slots-in";
import { checkStories, type Path, type Report } from "./story-problems";
import { GOAL_CRITERIA, SHAPES } from "./structure";

/** What only some quests have, and the fact that says so. */
const GUARDS = { villain: "villain", victim: "victim", ward: "ward", fee: "paid", limit: "timed" };

function checkGuards(value: unknown, when: Condition | undefined, path: Path, report: Report): void {
  const slots = slotsIn(value);
  for (const [slot, fact] of Object.entries(GUARDS))
    if (slots.has(slot) && when?.[fact] !== true)
      report(path, `Not every quest has {${slot}}. Put the line under when: { ${fact}: true }.`);
  for (const slot of slots)
    if (slot.endsWith(".kinship") || slot === "victim.job")
      report(path, `Only a story that declares it can use {${slot}}.`);
}

function checkShared(text: Text | undefined, path: Path, report: Report, sure?: Condition): void {
  for (const [i, lines] of listOf(text).entries()) {
    if (typeof lines === "string") checkGuards(lines, sure, typeof text === "string" ? path : [...path, i], report);
    else checkGuards(lines.text, { ...lines.when, ...sure }, [...path, lines.id ?? i], report);
  }
}

function checkSteps(steps: QuestsData["steps"], at: Path, report: Report): void {
  for (const { id, stage, criteria, target, acts_on, person, text } of steps) {
    const path = [...at, id];
    const isEscort = stage === "escort";
    checkShared(text, [...path, "text"], report, isEscort ? { ward: true } : undefined);
    if (!target === !acts_on) report(path, "Give it either target or acts_on.");
    if (acts_on === "ward" && !isEscort) report([...path, "acts_on"], "Only the stage escort has a ward.");
    if (!person && (acts_on === "person" || slotsIn([text, target]).has("person")))
      report(path, "Say whom it meets, with person.");
    const goal = own(GOAL_CRITERIA, stage);
    if (goal && goal !== criteria) report([...path, "criteria"], `The goal ${stage} is completed by ${goal}.`);
  }
}

/** What both our stories and a request's have. */
function checkWording(
  data: Pick<QuestsData, "steps" | "lines" | "voices" | "dilemmas">,
  at: Path,
  report: Report,
): void {
  checkSteps(data.steps, [...at, "steps"], report);
  for (const [part, text] of Object.entries(data.lines ?? {})) checkShared(text, [...at, "lines", part], report);
  for (const [role, voice] of Object.entries(data.voices))
    for (const [moment, text] of Object.entries(voice))
      checkShared(text, [...at, "voices", role, moment], report, role === "ward" ? { ward: true } : undefined);
  for (const { id, when, text, choices } of data.dilemmas)
    checkGuards([text, choices], when, [...at, "dilemmas", id], report);
}

function checkAsked(asked: QuestsData["asked"], report: Report): void {
  checkWording(asked, ["asked"], report);
  for (const key of ["opening", "lead", "waiting"] as const) checkShared(asked[key], ["asked", key], report);
  for (const take of asked.takes) checkGuards(take, undefined, ["asked", "takes", take.id], report);
}

export function problemsIn(data: QuestsData): { path: Path; message: string }[] {
  const problems: { path: Path; message: string }[] = [];
  const report: Report = (path, message) => void problems.push({ path, message });
  checkStories(data, report);
  for (const shape of SHAPES)
    if (!data.steps.some(({ stage, type }) => stage === shape && type !== "custom"))
      report(["steps"], `No step reaches the goal ${shape}. Add one, or leave fewer out.`);
  checkWording(data, [], report);
  checkAsked(data.asked, report);
  return problems;
}
