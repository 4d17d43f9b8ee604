import { bandOf, essentialsOf, meets, wordsFor } from "../kinds/item/coverage";
import { listed } from "../text/words";
import { CREATURE_REACH, type Game, levelOfItem, type Stage } from "./stages";

/** What a stretch of levels lacks. */
export interface Gap {
  code: "no_item" | "no_creature" | "no_quest" | "too_hard" | "too_poor" | "too_little_experience" | "unused_stat";
  from: number;
  to: number;
  message: string;
}

const FAIR_WINS = 0.7;
/** Fights that a player repeats can make up the rest. */
const ENOUGH_EXPERIENCE = 0.5;

const percent = (share: number): string => `${Math.round(share * 100)}%`;

function gap(code: Gap["code"], run: readonly Stage[], problem: string): Gap {
  const [from = 0, to = 0] = [run[0]?.level, run.at(-1)?.level];
  return { code, from, to, message: `${from === to ? `Level ${from}` : `Levels ${from}–${to}`}: ${problem}` };
}

/** Each stretch of neighbours that share a key, apart from those with none. */
function runsOf(stages: readonly Stage[], keyOf: (stage: Stage) => unknown): Stage[][] {
  const runs: Stage[][] = [];
  let last: unknown;
  for (const stage of stages) {
    const key = keyOf(stage);
    if (key && key === last) runs.at(-1)?.push(stage);
    else if (key) runs.push([stage]);
    last = key;
  }
  return runs;
}

function itemGaps({ items, vocabulary }: Game, stages: readonly Stage[]): Gap[] {
  const essentials = essentialsOf(vocabulary);
  // A handful of items, or a batch of one type, was not meant as a game's.
  if (items.length < essentials.length || new Set(items.map(({ type }) => type)).size === 1) return [];
  const met = new Set(
    items.flatMap((item) =>
      essentials.filter((what) => meets(item, what, vocabulary)).map((what) => `${bandOf(levelOfItem(item))} ${what}`),
    ),
  );
  const lacking = ({ level }: Stage): string => {
    const missing = essentials.filter((what) => !met.has(`${bandOf(level)} ${what}`)).map(wordsFor);
    return missing.length === essentials.length ? "gear or healing item" : listed(missing, "or");
  };
  const used = new Set(
    items.flatMap(({ stats = {}, enchantments = [] }) => [
      ...Object.keys(stats),
      ...enchantments.map(({ stat }) => stat),
    ]),
  );
  const unused = vocabulary.ownStats.filter(({ id }) => !used.has(id)).map(({ id }) => id);
  return [
    ...runsOf(stages, lacking).map((run) =>
      gap("no_item", run, `no ${lacking(run[0] as Stage)}. Turn on coverage for a set of items.`),
    ),
    ...(unused.length > 0 ? [gap("unused_stat", stages, `no item has ${listed(unused, "or")}.`)] : []),
  ];
}

export function gapsIn(game: Game, stages: readonly Stage[]): Gap[] {
  const { creatures, quests } = game;
  const total = (run: readonly Stage[], read: (stage: Stage) => number): number =>
    run.reduce((sum, stage) => sum + read(stage), 0);
  const hasQuest = ({ level }: Stage): boolean =>
    quests.some(({ player_level_range: [low = 1, high = low] = [] }) => level >= low && level <= high);
  const hasIncome = stages.some(({ income }) => income > 0);
  const isShort = ({ experience: { offered, needed } }: Stage): boolean => offered < needed * ENOUGH_EXPERIENCE;
  return [
    ...itemGaps(game, stages),
    ...runsOf(stages, ({ level }) => creatures.length > 0 && game.foesAt(level).length === 0).map((run) =>
      gap("no_creature", run, `no normal creature is within ${CREATURE_REACH} levels.`),
    ),
    ...runsOf(stages, (stage) => quests.length > 0 && !hasQuest(stage)).map((run) => gap("no_quest", run, "no quest.")),
    ...runsOf(stages, ({ fight }) => creatures.length > 0 && fight && fight.wins < FAIR_WINS).map((run) => {
      const wins = total(run, ({ fight }) => fight?.wins ?? 0) / run.length;
      return gap("too_hard", run, `a player wins ${percent(wins)} of ordinary fights. Add gear, or weaker creatures.`);
    }),
    ...runsOf(stages, ({ income, upgrade }) => hasIncome && upgrade && income < upgrade.price).map((run) => {
      const [{ level, income, upgrade }] = run as [Stage];
      return gap(
        "too_poor",
        run,
        `level ${level} pays ${Math.round(income)}, and ${upgrade?.name} costs ${upgrade?.price}.`,
      );
    }),
    ...runsOf(stages, (stage) => hasQuest(stage) && isShort(stage)).map((run) => {
      const share =
        total(run, ({ experience }) => experience.offered) / total(run, ({ experience }) => experience.needed);
      return gap("too_little_experience", run, `${percent(share)} of the experience that is needed is on offer.`);
    }),
  ];
}
