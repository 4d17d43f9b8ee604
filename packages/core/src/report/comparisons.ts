import type { Game, Stage } from "./stages";

/** Two numbers that a designer holds against each other, at each level. */
export interface Comparison {
  title: string;
  /** What was counted. */
  note: string;
  labels: readonly [string, string];
  /** A value is null where the game has nothing to measure. */
  rows: { level: number; values: readonly [number | null, number | null] }[];
}

export function comparisonsOf(game: Game, stages: readonly Stage[]): Comparison[] {
  const tidy = (value: number | undefined): number | null => (value === undefined ? null : Math.round(value * 10) / 10);
  const rowsOf = (read: (stage: Stage) => (number | undefined)[]): Comparison["rows"] =>
    stages.map((stage) => {
      const [first, second] = read(stage);
      return { level: stage.level, values: [tidy(first), tidy(second)] };
    });
  const hasCreatures = game.creatures.length > 0;
  const player = game.hasGear ? "the best common or uncommon gear that they can use" : "the progression's gear";
  const foe = hasCreatures ? "your normal creatures nearest that level" : "the reference creature";
  const all: (Comparison | false)[] = [
    (game.hasGear || hasCreatures) && {
      title: "Hits to kill and to die",
      note: `A player in ${player}, against ${foe}.`,
      labels: ["To kill", "To die"],
      rows: rowsOf(({ fight }) => [fight?.hitsToKill, fight?.hitsToDie]),
    },
    stages.some(({ income }) => income > 0) && {
      title: "Income and the next upgrade",
      note: `Quests' money and the loot of ${game.vocabulary.progression.fightsPerLevel} fights in a level, against the next better common or uncommon piece.`,
      labels: ["Income", "Upgrade"],
      rows: rowsOf(({ income, upgrade }) => [income, upgrade?.price]),
    },
    stages.some(({ experience }) => experience.offered > 0) && {
      title: "Experience on offer and needed",
      note: "Each quest and one of each creature, against what the next level takes.",
      labels: ["On offer", "Needed"],
      rows: rowsOf(({ experience }) => [experience.offered, experience.needed]),
    },
  ];
  return stages.length > 1 ? all.filter((one) => one !== false) : [];
}
