import { Speaker } from "../../engine/speaker";
import { say } from "../../reading/reading";
import { stageOf, textOf } from "./paragraph";
import type { Plan } from "./plan";

/** What a model needs to tell the same story. */
export function facts(plan: Plan): Record<string, string> {
  const { planning, history, magic, material, base } = plan;
  const { config } = planning.prepared;
  // An item's roles are not resources, so nothing is mentioned by its id.
  const speaker = new Speaker(stageOf(plan, String), "lore");
  const fill = (line: string, field: string): string => speaker.fill(line, planning.draws.stream(field));
  const object =
    base.shape.plain || planning.asked ? "{this_one}" : material.secondary ? "{one}, with {fitting}" : "{one}";
  const found: Record<string, string> = { object: fill(object, "description") };
  const { story } = history;
  const { asked } = planning;
  if (asked) {
    const told = [...asked.present, ...asked.past].map((clause) => `it ${say(clause, "it")}`);
    if (told.length + asked.remarks.length + asked.notes.length > 0)
      found.as_requested = [...told, ...asked.remarks, ...asked.notes].join("; ");
  }
  if (story && config.lore_preference !== "none") found.history = fill(story.lore, "lore");
  if (story?.trace) found.visible_detail = fill(textOf(story.trace), "description");
  if (magic.cursed && base.shape.type !== "consumable")
    found.curse = fill("Everyone who has kept it has {toll}.", "lore");
  found.lore_length =
    { none: "none: leave the lore empty", detailed: "four or five sentences" }[config.lore_preference] ??
    "two or three sentences";
  return found;
}
