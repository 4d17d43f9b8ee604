import type { Facts } from "../../engine/storylet";
import { capitalise } from "../../text/words";
import { DIALOGUE_STYLES } from "./options";
import type { StepData } from "./pack-shape";
import type { People } from "./people";
import type { Premise } from "./premise";
import type { Prepared } from "./prepare";
import type { Reward } from "./result";
import type { Scene } from "./scene";

/** What the conditions of a quest's lines can ask. */
export type QuestFacts = Facts & { stages: readonly string[] };

interface Decided {
  premise: Premise;
  scene: Scene;
  people: People;
  /** The steps that the prose may speak of. */
  methods: readonly StepData[];
  rewards: readonly Reward[];
  timeLimit?: number;
}

/** The stages at which a site's guards are met or avoided. */
const OPPOSING = ["entry", "passage", "key", "watch"];

export function factsOf({ config, asked }: Prepared, decided: Decided): QuestFacts {
  const { premise, scene, people, methods, rewards, timeLimit } = decided;
  const { plot, goal } = premise;
  const site = capitalise(scene.full);
  return {
    ...asked?.facts,
    goal: goal.id,
    theme: plot.theme,
    tone: premise.tone,
    terrain: scene.kit.id,
    danger: goal.danger,
    plight: goal.plight,
    tool: goal.seeksTool,
    loose: goal.isLoose,
    beast: goal.huntsBeast,
    villain: people.villain !== undefined,
    victim: people.victim !== undefined,
    ward: people.ward !== undefined,
    lair: people.villain?.location === site,
    captive: people.victim?.location === site,
    poor: plot.giver.poor === true,
    giver_has_job: people.giver.person.job !== undefined,
    stages: methods.map(({ stage }) => stage),
    opposed: methods.some(({ stage }) => OPPOSING.includes(stage)),
    pests: methods.some(({ pests }) => pests),
    passage: methods.find(({ stage }) => stage === "passage")?.type,
    paid: rewards.some(({ type }) => type === "gold"),
    timed: timeLimit !== undefined,
    morals: config.moral_complexity,
    style: DIALOGUE_STYLES.find((style) => style === config.dialogue_style) ?? "standard",
    relationship: "",
  };
}
