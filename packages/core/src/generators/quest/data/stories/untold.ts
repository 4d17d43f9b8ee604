import type { Story } from "../types";

/** Goals that claim nothing, for a quest whose description is a person's own. */
export const UNTOLD: Story = {
  titles: ["A Job of Work", "A Private Matter", "A Favor Asked", "Help Wanted"],
  trouble: [""],
  fetch: ["package", ""],
  kill: "{beast}",
  escort: ["traveler", "", "stranded"],
  discovery: ["evidence", ""],
  stakes: "",
  plea: "",
  outcome: "",
};
