// Gives a plot its matter, its tone and its ending.
import { narrowed } from "../../engine/narrowed";
import type { Random } from "../../engine/random";
import type { Storylet, Text } from "../../engine/storylet";
import type { PlanInput } from "../../pipeline/kind";
import { TONES, type Tone } from "../../vocabulary/tones";
import { labelSpeaker } from "./labels";
import { hasItsWords, type Matter, tonesOf } from "./parts";
import type { Course, Declared, Goal, Plot } from "./plots";
import type { Prepared } from "./prepare";
import type { Quest } from "./result";

export type Words = Readonly<Record<string, string>>;

interface Chosen {
  plot: Plot;
  goal: Goal;
  round: number;
}

/** The job that a plot's giver must have with this matter. One that is a choice, or more than a word, matches nobody's. */
export function giverJobOf({ giver: { job } }: Plot, { words }: Matter): string | undefined {
  const word = job?.startsWith("{") ? words[job.slice(1, -1)] : undefined;
  return typeof word === "string" ? word : job;
}

/** A story is a trouble with a matter. */
export const storyId = ({ id }: Plot, matter: Matter): string => `${id}/${matter.id}`;

export const isOfTone = ({ tones }: Matter, { config }: Prepared): boolean =>
  !config.tone || tones.includes(config.tone as Tone);

/** A matter that no quest has had, or else one that this trouble has not, or else its next. */
export function chooseMatter(
  prepared: Prepared,
  { draws, ledger, wasTold }: PlanInput<Quest>,
  { plot, goal, round }: Chosen,
  suited: readonly Matter[],
): Matter {
  const { matters: possible } = goal.turn as Course;
  if (!plot.matters) return possible[0] as Matter;
  const best = narrowed(suited.length > 0 ? suited : possible, [
    (one) => isOfTone(one, prepared),
    (one) => !wasTold("story", storyId(plot, one)),
    ({ id }) => !wasTold("matter", id),
  ]);
  const random = draws.stream("story_theme").fork(plot.key).at(round);
  const kept = ledger.earlier?.told?.plot === plot.id ? ledger.kept("matter", possible) : undefined;
  const matter = kept ?? (plot.matters.first(random, { fits: (one) => best.includes(one) }) as Matter);
  ledger.tell("story", { id: storyId(plot, matter) });
  return ledger.tell("matter", matter);
}

function wordsOf(prepared: Prepared, { ledger }: PlanInput<Quest>, plot: Plot, matter: Matter, random: Random): Words {
  const words: Record<string, string> = {};
  const speaker = labelSpeaker(prepared, "words", {}, words);
  const one = (word: string, choice: string | readonly string[]): string =>
    typeof choice === "string" ? choice : ledger.settle(`word ${word}`, random.pick(choice), choice);
  for (const [word, choice] of Object.entries(matter.words)) words[word] = one(word, choice);
  for (const [word, choice] of Object.entries(plot.words ?? {})) words[word] = speaker.fill(one(word, choice), random);
  return words;
}

/** A story that suits any tone has none, unless the config gives it one. */
function toneOf({ config }: Prepared, { ledger }: PlanInput<Quest>, course: Course, matter: Matter, random: Random) {
  const tones = course.tones.filter((tone) => matter.tones.includes(tone));
  const wanted = tones.find((tone) => tone === config.tone);
  return wanted ?? (tones.length === TONES.length ? undefined : ledger.settle("tone", random.pick(tones), tones));
}

/** The plot and the goal as this quest has them, with the matter's words in their names. */
export function worded(
  prepared: Prepared,
  input: PlanInput<Quest>,
  { plot, goal, round }: Chosen,
  matter: Matter,
): { plot: Plot; goal: Goal; tone?: Tone; words: Words } {
  const { ledger, draws } = input;
  const course = goal.turn as Course;
  if (!course.isBare) ledger.tell("turn", { id: course.id });
  const random = draws.stream("story_theme").fork("words");
  const words = wordsOf(prepared, input, plot, matter, random);
  const tone = toneOf(prepared, input, course, matter, random);
  const endings = course
    .endings()
    .where(
      (ending) => (!tone || tonesOf(ending).includes(tone)) && hasItsWords(ending, words, prepared.content.everyWord),
    );
  const ending = ledger.tell<Storylet & { text: Text }>(
    "ending",
    ledger.kept("ending", endings.cards) ?? endings.deal(random.fork(plot.key).at(round)) ?? { text: plot.ending },
  );

  const speaker = labelSpeaker(prepared, "words", {}, words);
  const fill = <Name extends string | undefined>(name: Name): Name =>
    name?.includes("{") ? (speaker.fill(name, random) as Name) : name;
  const employed = (role: Declared | undefined): Declared =>
    role?.job ? { ...role, job: fill(role.job) } : (role ?? {});
  const { informant, clue } = { ...plot.inquiry, ...course.inquiry };
  const { site } = course;
  return {
    tone,
    words,
    plot: {
      ...plot,
      titles: plot.titles.map((title) => fill(title).replace(/(?<=\w )The /g, "the ")),
      foe: fill(course.foe),
      giver: employed(plot.giver),
      inquiry: { informant: { ...informant, job: fill(informant.job) }, clue },
      ending: ending.text,
    },
    goal: {
      ...goal,
      thing: fill(goal.thing),
      roles: Object.fromEntries(Object.entries(goal.roles).map(([name, role]) => [name, employed(role)])),
      turn: {
        ...course,
        beast: fill(course.beast),
        site: site && { ...site, name: fill(site.name), gate: fill(site.gate), inner: fill(site.inner) },
      },
    },
  };
}
