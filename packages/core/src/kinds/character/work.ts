import { Deck } from "../../engine/deck";
import type { Ledger } from "../../engine/ledger";
import type { Random } from "../../engine/random";
import type { Text } from "../../engine/storylet";
import { tokenOf, wordsOf } from "../../text/words";
import { own } from "../../util";
import { type CharacterContent, callingOf, type Job, worded } from "./content";
import { type Bent, CHARACTER_TYPES, knownOrCustom, type LifeStage, TYPES_WITHOUT_A_TRADE } from "./options";
import { GENTLE_BACKGROUNDS } from "./prepare";
import { suits } from "./temperament";

export interface Work {
  title: string;
  /** The class that goes with the work, if any does. */
  socialClass: string | undefined;
  /** Follows "who". None where no pack says. */
  does: Text | undefined;
  bent: Bent | undefined;
  /** The tones that `does` suits. */
  tone?: Job["tone"];
}

export interface Worker {
  content: CharacterContent;
  type: string;
  role: string;
  /** The built-in role that theirs is like. */
  roleLike: string | undefined;
  race: string;
  background: string;
  /** Their story would be no trouble to anyone of rank. */
  hasSmallMeans: boolean;
  isWellOff: boolean;
  isLay: boolean;
  /** They are in hiding or have a record, so they hold no office. */
  isFurtive: boolean;
  /** They cannot afford to be noticed. */
  isInHiding: boolean;
  /** They want money, or something cruel, so their work is no charity. */
  isGrasping: boolean;
  /** These three are given only where they are already decided. */
  socialClass: string | undefined;
  alignment: string | undefined;
  occupation: string | undefined;
}

const CLASS_BY_BACKGROUND: Readonly<Record<string, string>> = {
  noble: "noble",
  peasant: "peasant",
  merchant: "merchant",
  criminal: "outcast",
};
/** Only these are given a title that they were not born to. */
const RANKED_TYPES = ["noble", "boss"];

export const childWork = (
  stage: Exclude<LifeStage, "adult">,
  { content, type, background, occupation }: Worker,
): Work => ({
  title: occupation ?? content.data.childhood[stage].occupation,
  socialClass: type === "noble" ? "noble" : (own(CLASS_BY_BACKGROUND, background) ?? "commoner"),
  does: undefined,
  bent: undefined,
});

const classOf = (job: Job): string => job.class ?? "commoner";

function titleOf({ title }: Job, { content, role, roleLike }: Worker): string {
  const art = (): string =>
    roleLike ? callingOf(content, roleLike).art : worded(content, content.data.custom_art, { calling: wordsOf(role) });
  return worded(content, title, { art });
}

function narrowed(jobs: readonly Job[], keep: (job: Job) => boolean): readonly Job[] {
  const kept = jobs.filter(keep);
  return kept.length > 0 ? kept : jobs;
}

/** A custom role is an occupation in itself, unless the type has its own. */
function openJobs({ content, roleLike, race, background, ...worker }: Worker): readonly Job[] {
  const type = knownOrCustom(worker.type, CHARACTER_TYPES);
  if (!roleLike && TYPES_WITHOUT_A_TRADE.includes(type)) return [];
  return content.jobs.deckFor({ type, role: roleLike, race, background }).cards;
}

function namedJob(occupation: string, worker: Worker, ledger: Ledger): Job | undefined {
  const open = openJobs(worker).filter((job) => titleOf(job, worker) === occupation);
  const jobs = open.length > 0 ? open : (worker.content.jobsByName.get(tokenOf(occupation)) ?? []);
  return ledger.kept("job", jobs) ?? narrowed(jobs, (job) => classOf(job) === worker.socialClass)[0];
}

function dealtJob(worker: Worker, ledger: Ledger, random: Random): Job | undefined {
  const { type, socialClass, alignment, background } = worker;
  let jobs = openJobs(worker);
  if (alignment) jobs = narrowed(jobs, (job) => suits(alignment, job.bent));
  if (socialClass) jobs = narrowed(jobs, (job) => classOf(job) === socialClass);
  if (socialClass !== "royalty" && (background !== "noble" || worker.hasSmallMeans)) {
    const isGentle = RANKED_TYPES.includes(type) && !worker.hasSmallMeans && GENTLE_BACKGROUNDS.includes(background);
    const mayRise = socialClass === "noble" || isGentle;
    jobs = narrowed(jobs, (job) => job.class !== "royalty" && (mayRise || job.class !== "noble"));
  }
  if (worker.isLay) jobs = narrowed(jobs, (job) => job.class !== "clergy");
  if (worker.isGrasping) jobs = narrowed(jobs, (job) => job.bent !== "kind");
  if (worker.isFurtive) jobs = narrowed(jobs, (job) => job.bent !== "official");
  if (worker.isInHiding) jobs = narrowed(jobs, (job) => !job.conspicuous);
  if (worker.isWellOff) jobs = narrowed(jobs, (job) => job.class === "noble" || job.class === "merchant");
  if (background === "noble" || worker.isWellOff) jobs = narrowed(jobs, (job) => job.class !== "peasant");
  return new Deck(jobs).spread(random, { fits: (job) => ledger.fits(job) });
}

/** Work that suits their type, role, past, class and alignment, in that order. */
export function drawWork(worker: Worker, ledger: Ledger, random: Random): Work {
  const { occupation } = worker;
  const job = occupation === undefined ? dealtJob(worker, ledger, random) : namedJob(occupation, worker, ledger);
  if (!job)
    return { title: occupation ?? wordsOf(worker.role), socialClass: undefined, does: undefined, bent: undefined };
  ledger.tell("job", job);
  return { title: titleOf(job, worker), socialClass: classOf(job), does: job.does, bent: job.bent, tone: job.tone };
}
