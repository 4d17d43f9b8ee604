import type { Random } from "../../engine/random";
import type { Cast, Member } from "../../pipeline/cast";
import type { PlanInput } from "../../pipeline/kind";
import type { Phrase } from "../../reading/reading";
import { withArticle } from "../../text/words";
import { type Asked, memberCalled } from "./asked";
import type { Npc, Quest } from "./result";

const ADULT_AGE = 18;

const canGive = ({ type, appearance }: Member<"character">): boolean =>
  type !== "enemy" && type !== "boss" && (appearance?.age ?? ADULT_AGE) >= ADULT_AGE;

const LEVEL_SPREAD = 3;
const giversByCast = new WeakMap<Cast, { size: number; byJob: Map<string | undefined, number[]> }>();

/** The occupations of the cast's possible givers at about this level. */
export function giverJobsIn(cast: Cast, level: number): Pick<ReadonlySet<string>, "has"> {
  let known = giversByCast.get(cast);
  if (known?.size !== cast.size) {
    const byJob = new Map<string | undefined, number[]>();
    for (const { occupation, level: theirs = 1 } of cast.all("character").filter(canGive))
      if (!byJob.get(occupation)?.push(theirs)) byJob.set(occupation, [theirs]);
    known = { size: cast.size, byJob };
    giversByCast.set(cast, known);
  }
  const { byJob } = known;
  return { has: (job) => byJob.get(job)?.some((theirs) => Math.abs(theirs - level) <= LEVEL_SPREAD) === true };
}

/** The giver among given NPCs: whoever has the role, or else the first who could. */
export const giverAmong = (npcs: readonly Npc[] | undefined): Npc | undefined =>
  npcs?.find(({ role }) => role === "quest_giver") ?? npcs?.find(({ role }) => role !== "enemy" && role !== "victim");

/** Whoever gave the quest before, or else a grown character who is no enemy, of the nearest level. */
export function castGiver(
  { cast, fixed, ledger, warn }: PlanInput<Quest>,
  level: number,
  random: Random,
  job?: string,
  asked?: Asked,
): Member<"character"> | undefined {
  if (!cast.has("character") || giverAmong(fixed.npcs)) return undefined;
  const before = ledger.earlier?.roles?.giver;
  if (before || fixed.npcs) return before?.id ? cast.get("character", before.id) : undefined;
  const { brief, parts } = asked ?? {};
  // A request's own people keep their parts, and a giver whom it names is nobody else.
  const idOf = (phrase: Phrase): string | undefined => asked && memberCalled(asked, phrase, cast);
  if (brief?.giver?.name) return cast.get("character", idOf(brief.giver) ?? "");
  const taken = [...(parts?.keys() ?? [])].map(idOf);
  const member = cast.near(
    "character",
    level,
    random,
    (one) => canGive(one) && !taken.includes(one.id) && (!job || one.occupation === job),
  );
  if (member) return member;
  const reason = job
    ? `A story needs a giver who is ${withArticle(job)}, and the cast has none, so that giver is not from the cast.`
    : "Children, enemies and bosses give no quests, so the givers are not from the cast.";
  warn?.("cast_unused", "cast", reason);
  return undefined;
}
