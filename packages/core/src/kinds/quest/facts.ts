import { Ledger } from "../../engine/ledger";
import { Random } from "../../engine/random";
import { Speaker } from "../../engine/speaker";
import { nameIn } from "../../text/mentions";
import type { Plan } from "./plan";
import { stageOf } from "./stage";

/** The story behind the result's fields, for a model to word. */
export function facts(plan: Plan): Record<string, string> {
  const { prepared, premise, scene, cast, dilemma } = plan;
  const { plot, goal } = premise;
  const [random, ledger] = [new Random(0), new Ledger()];
  ledger.tell("plot", plot);
  ledger.tell("goal", goal);
  const stage = stageOf(plan, ledger, (id, form = "full") => nameIn(cast.nameOf(id) ?? "", form), random);
  const speaker = new Speaker(stage, "facts");
  const isTold = plot.id !== prepared.content.plainPlot.id;
  return {
    ...(isTold && {
      motive: speaker.tell(plot.trouble.text, random) ?? "",
      lead: speaker.tell(goal.lead, random) ?? "",
      ...(plot.turn && { turn: speaker.tell(plot.turn, random) ?? "" }),
      ending: `The giver says at the end, and not before: ${[goal.turn?.outcome, plot.ending]
        .map((said) => (said && speaker.tell(said, random)) ?? "")
        .join(" ")
        .trim()}`,
    }),
    ...(!prepared.asked && {
      site: `The way into ${scene.full} is the ${scene.site.gate}, and the goal is in the ${scene.site.inner}.`,
    }),
    ...(isTold && premise.type === "main" && { stakes: speaker.tell(plot.trouble.stakes, random) ?? "" }),
    ...(scene.hazard && { hazard: speaker.fill(scene.hazard.text, random) }),
    ...(dilemma && { dilemma: speaker.fill(dilemma.text, random) }),
  };
}
