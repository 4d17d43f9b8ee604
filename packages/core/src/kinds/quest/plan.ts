import type { Random } from "../../engine/random";
import { listOf } from "../../engine/storylet";
import type { Range } from "../../fields/field";
import { saidBefore } from "../../pipeline/amendment";
import type { Cast, Member } from "../../pipeline/cast";
import type { PlanInput } from "../../pipeline/kind";
import type { Faction, Person, WorldEvent } from "../../setting/world";
import { nameIn } from "../../text/mentions";
import { factsOf, type QuestFacts } from "./conditions";
import { castGiver, giverAmong, giverJobsIn } from "./giver";
import type { DilemmaData, StepData } from "./pack-shape";
import { Company, type People } from "./people";
import { type Premise, planPremise } from "./premise";
import type { Prepared } from "./prepare";
import type { Quest, Reward } from "./result";
import { isWantedItem, planRewards } from "./rewards";
import { destinationOf, planScene, type Scene } from "./scene";
import { planSteps, type Scale, type Step } from "./steps";

export interface Plan {
  prepared: Prepared;
  fixed: Partial<Quest>;
  cast: Cast;
  premise: Premise;
  scene: Scene;
  town: string;
  levels: Range;
  scale: Scale;
  timeLimit?: number;
  people: People;
  steps: readonly Step[];
  rewards: Reward[];
  facts: QuestFacts;
  dilemma?: DilemmaData;
  faction: Faction;
  event: WorldEvent;
  /** An event that people suffered in. */
  calamity: string;
  notable: Person;
  /** How long ago the trouble began, as "nine days". */
  span: string;
}

const MAX_LEVEL = 100;
const USUAL_TOP_LEVEL = 20;
const TIME_TO_SPARE = 1.25;
const MORALS_WITH_A_CHOICE = ["complex", "morally_ambiguous"];

function planLevels(prepared: Prepared, { fixed, cast }: PlanInput<Quest>, random: Random): Range {
  const [low, high = low] = fixed.player_level_range ?? prepared.config.player_level_range ?? [];
  if (low !== undefined && high !== undefined) return [low, high];
  // A reward that the player cannot use matters more than a giver of another level.
  const linked = fixed.rewards?.find((reward) => reward.item_id)?.item_id;
  const drawn = random.int(1, USUAL_TOP_LEVEL);
  const isReward = (item: Member<"item">): boolean => isWantedItem(item, prepared);
  const item = (linked && cast.get("item", linked)) || cast.near("item", drawn, random, isReward, MAX_LEVEL);
  const level = item ? item.level_requirement : cast.near("character", drawn, random, undefined, MAX_LEVEL)?.level;
  const middle = Math.min(MAX_LEVEL, Math.max(1, Math.round(level ?? drawn)));
  return [Math.max(1, middle - 1), Math.min(MAX_LEVEL, middle + 2)];
}

function planDuration([low, high]: Range, random: Random): number {
  const [first, last] = [Math.ceil(low / 5), Math.floor(high / 5)];
  return first <= last ? random.int(first, last) * 5 : random.int(low, high);
}

/** The steps that the prose may speak of: none of a person's own, of which only the types are known. */
function methodsTold(
  { content }: Prepared,
  { fixed, ledger }: PlanInput<Quest>,
  { goal }: Premise,
  steps: readonly Step[],
): StepData[] {
  const drawn = steps.map(({ method }) => method);
  const given = fixed.objectives;
  if (!given) {
    const ids = drawn.map(({ id }) => id).join(" ");
    ledger.settle("steps", ids, [ids]);
    return drawn;
  }
  const ids = ledger.settle("steps", "").split(" ");
  const known = [...content.steps, ...listOf(goal.turn?.obstacle)];
  const told = ids.flatMap((id) => known.find((method) => method.id === id) ?? []);
  const isSame =
    told.length === given.length && told.every(({ type }, i) => type === "custom" || given[i]?.type === type);
  return isSame ? told : [];
}

/** A person's own choices get no twist of ours. */
function planDilemma(
  { config, content }: Prepared,
  input: PlanInput<Quest>,
  facts: QuestFacts,
): DilemmaData | undefined {
  const { fixed, ledger, draws } = input;
  if (!MORALS_WITH_A_CHOICE.includes(config.moral_complexity)) return undefined;
  const deck = content.dilemmas.deckFor(facts);
  if (fixed.choices && !ledger.kept("dilemma", deck.cards)) return undefined;
  return ledger.choose("dilemma", deck, draws.stream("choices"));
}

export function plan(prepared: Prepared, input: PlanInput<Quest>): Plan {
  const { config, world, content } = prepared;
  const { draws, fixed, cast, ledger, warn } = input;
  const levels = planLevels(prepared, input, draws.stream("player_level_range"));
  const level = Math.floor((levels[0] + levels[1]) / 2);
  const scale: Scale = {
    rating: fixed.difficulty_rating ?? draws.stream("difficulty_rating").int(prepared.rating[0], prepared.rating[1]),
    duration: fixed.estimated_duration ?? planDuration(prepared.duration, draws.stream("estimated_duration")),
    party: fixed.required_party_size ?? config.required_party_size,
  };
  const history = draws.stream("history");
  const friends = prepared.asked ? world.factions.filter((one) => one !== prepared.asked?.opposed) : world.factions;
  const [faction, event, notable] = [
    history.pick(friends.length > 0 ? friends : world.factions),
    history.pick(prepared.recentEvents),
    history.pick(prepared.notables),
  ];
  const [someTown, span] = [history.pick(world.towns).name, history.pick(content.words.spans)];

  const forPeople = draws.stream("npcs");
  const given = giverAmong(fixed.npcs);
  const giverOf = (job?: string) => castGiver(input, level, forPeople.fork("cast"), job, prepared.asked);
  const anyMember = giverOf();
  const isCast = anyMember !== undefined || given?.character_id !== undefined;
  const destination = destinationOf(prepared, draws, fixed);
  const job = given && (given.occupation ?? "");
  const premise = planPremise(prepared, input, {
    castJobs: isCast ? giverJobsIn(cast, level) : undefined,
    job,
    terrain: destination.terrain,
  });
  const { plot } = premise;
  const member = anyMember && plot.giver.job ? giverOf(plot.giver.job) : anyMember;
  // The town stays with the giver, and `follow` moves it when they move.
  const home = nameIn((given?.location ?? member?.home) || someTown, "inline");
  const told = ledger.earlier?.roles?.giver && saidBefore(ledger, "town");
  const town = world.towns.find(({ name }) => name === told)?.name ?? home;
  const scene = planScene(prepared, input, destination, { premise, town });

  const company = new Company(prepared, input, { premise, scene, town, member }, forPeople);
  const canReport = company.people.listed[0] === company.people.giver;
  const isAgain = ledger.earlier !== undefined;
  const steps = planSteps(prepared, premise, scene.terrain, scale, { canReport, isAgain }, draws.stream("objectives"));
  const people = company.fill(steps);
  const isTimed = config.time_pressure || (prepared.asked?.brief.deadline && !prepared.isSet("time_pressure"));
  const limit = isTimed ? Math.ceil((scale.duration * TIME_TO_SPARE) / 5) * 5 : undefined;
  const timeLimit = fixed.time_limit ?? limit;
  const rewards =
    fixed.rewards ?? planRewards(prepared, { levels, scale, faction, cast, warn }, draws.stream("rewards"));
  const methods = methodsTold(prepared, input, premise, steps);
  const facts = factsOf(prepared, { premise, scene, people, methods, rewards, timeLimit });
  return {
    prepared,
    fixed,
    cast,
    premise,
    scene,
    town,
    levels,
    scale,
    timeLimit,
    people,
    steps,
    rewards,
    facts,
    dilemma: planDilemma(prepared, input, facts),
    faction,
    event,
    calamity: history.pick(prepared.calamities),
    notable,
    span,
  };
}
