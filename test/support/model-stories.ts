// What a well-behaved model would reply when it is asked to invent: the least that the prompt's outline allows.
const GOALS = {
  fetch: "collect_items",
  kill: "defeat_enemies",
  escort: "escort_safely",
  discovery: "discover_secret",
  puzzle: "solve_puzzle",
};
const LEFT_EMPTY = ["name", "home", "height"];
const LABELS = [
  "site",
  "job",
  "gives",
  "build",
  "hair",
  "eyes",
  "hazard",
  "reward",
  "trim",
  "material",
  "target",
  "at",
];

/** `lead` starts each piece of prose, and `mark` sets this story's names apart from those of others. */
export function goodStory(schema, prompt, lead, mark) {
  const least = (key) => Number(new RegExp(`- ${key} .*?(?:From|Exactly) (\\d+)`).exec(prompt)?.[1] ?? 1);
  const isSelf = prompt.includes("has the id self");
  const ids = prompt.includes("Invent a quest")
    ? ["giver", "villain"]
    : isSelf
      ? ["friend", "foe"]
      : ["owner", "maker"];
  const slots = ["fee", "town", "home"].filter((slot) => prompt.includes(`- {${slot}}:`));
  const saying = `${isSelf ? "{self.full} knows " : ""}{${ids[0]}.full}${slots.map((slot) => `, {${slot}}`).join("")}`;

  function fill({ type, properties, items, enum: options }, key, i, parent) {
    if (properties)
      return Object.fromEntries(Object.entries(properties).map(([inner, one]) => [inner, fill(one, inner, i, key)]));
    if (type === "array") {
      const ties = key === "roles" && prompt.includes("one for each of") ? items.properties.tie.enum.length : 0;
      const usual = key === "title" ? 3 : key === "steps" || (key === "roles" && /Exactly/.test(prompt)) ? 1 : 2;
      return Array.from({ length: Math.max(usual, ties, least(key)) }, (_, at) => fill(items, key, at, parent));
    }
    if (options) return options[key === "type" && parent !== "steps" ? 0 : i % options.length];
    if (key === "id") return ids[i] ?? `other_${i}`;
    if (key === "title") return `Tale ${mark}-${i}`;
    if (key === "summary") return `Story ${mark}`;
    if (key === "at") return "{town}";
    if (LEFT_EMPTY.includes(key) && [undefined, "", "roles", "looks"].includes(parent)) return "";
    if (key === "name" || parent === "effects" || LABELS.includes(key))
      return `made-up ${key === "name" ? parent : key}`.replace("_", " ");
    return `${lead} put: ${key.replace("_", " ")} ${mark}, with ${saying}.`;
  }
  const story = fill(schema, "", 0);
  if (story.steps && prompt.includes("of the type stealth")) story.steps[0].type = "stealth";
  const goal = story.steps?.at(-1);
  const type = story.type ?? /- type: "?(\w+)/.exec(prompt)?.[1];
  if (goal && GOALS[type]) goal.criteria = GOALS[type];
  return story;
}
