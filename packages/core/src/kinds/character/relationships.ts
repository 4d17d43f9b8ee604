import type { Ledger } from "../../engine/ledger";
import type { Random } from "../../engine/random";
import type { Role } from "../../engine/role";
import type { World } from "../../setting/world";
import { own } from "../../util";
import { type Race, raceOf } from "./content";
import { isCourted, lovesAnother, type Someone } from "./courtship";
import { drawFigure } from "./figures";
import type { Identity } from "./identity";
import { ADULT_AGE, stageAt } from "./options";
import type { Plan } from "./plan";

/** A relationship with one of the two people in their story, one of the cast, or someone new. */
export type Tie =
  | { type: string; with: "friend" | "foe" }
  | { type: string; with: "other"; other: Role; isMinor: boolean; part?: string };

/** How many they have beyond the two in their story. */
const EXTRA_TIES: Readonly<Record<string, number>> = {
  minor: 0,
  supporting: 1,
  plot_device: 1,
  major: 2,
  protagonist: 2,
  antagonist: 2,
};
const ADULT_TYPES = ["ally", "ally", "rival", "neutral", "family", "mentor", "subordinate", "enemy", "romantic"];
const CHILD_TYPES = ["ally", "family", "neutral", "rival", "mentor"];
const INFANT_TYPES = ["family", "neutral"];
/** How far apart two lovers may be in life, as a share of the age at which their peoples grow old. */
const WIDEST_GAP = 0.25;

export const couldBeKin = (race: string, { kin }: Race, { race: other = "" }: Someone): boolean =>
  other === race || kin?.includes(other) === true;

function isPlausible(type: string, who: Identity, member: Someone, world: World): boolean {
  const age = member.appearance?.age;
  const stage = age === undefined ? "adult" : stageAt(age);
  const race = member.race ?? "";
  if (type === "family") return couldBeKin(who.race, who.people, member);
  if (type === "neutral") return true;
  if (stage === "infant") return false;
  if (type === "romantic") {
    if (age === undefined || stage !== "adult" || who.stage !== "adult") return false;
    return Math.abs(age / raceOf(race, world).old_at - who.age / who.people.old_at) <= WIDEST_GAP;
  }
  if (type === "mentor") return age !== undefined && stage === "adult" && age > who.age;
  if ((stage === "adult") !== (who.stage === "adult")) return type === "ally";
  // Nobody commands a boss or a noble from below.
  return (
    type !== "subordinate" || (member.type !== "boss" && member.type !== "noble" && member.social_class !== "royalty")
  );
}

/** A cast may hold the very character that is being drawn again, so their id is needed. */
interface Self {
  id: string;
  given: string;
  ledger: Ledger;
}

/** Draws one character's ties in turn. With the same draws, each is with whom it was before, if that can still be. */
class Ties {
  readonly list: Tie[] = [];
  private readonly taken: string[];
  private readonly stamp: string;
  private readonly before: readonly string[];

  constructor(
    private readonly plan: Plan,
    private readonly self: Self,
    private readonly random: Random,
  ) {
    this.taken = [self.given, plan.friend.short, plan.foe.short];
    this.stamp = random.shared().toString(36);
    const [stamp, ...before] = String(self.ledger.earlier?.details?.ties).split(",");
    this.before = stamp === this.stamp ? before : [];
  }

  /** A tie of one of these types with one of the cast, or else `inStory`, or else with someone new. */
  add(types: readonly string[], inStory?: Tie, mustExist = false): void {
    const random = this.random.fork(this.list.length);
    const [type = "", id] = this.before[this.list.length]?.split(" ") ?? [];
    const kept = id ? this.plan.cast.get("character", id) : undefined;
    const wasUnlinked = !id && types.includes(type);
    const linked =
      kept && types.includes(type) && this.suits(type, kept)
        ? this.withMember(type, kept)
        : wasUnlinked
          ? undefined
          : this.fromCast(types, random.fork("cast"));
    const drawn = random.pick(types);
    if (!linked && mustExist) return;
    this.list.push(linked ?? inStory ?? this.withStranger(wasUnlinked ? type : drawn, random));
  }

  record(): void {
    const { ledger } = this.self;
    const drawn = this.list.map((tie) => `${tie.type} ${(tie.with === "other" && tie.other.id) || ""}`.trim());
    ledger.settle("ties", [this.stamp, ...drawn].join(), this.plan.fixed.relationships ? undefined : []);
  }

  private suits(type: string, member: Someone): boolean {
    const { who, cast, prepared } = this.plan;
    const { id } = this.self;
    if (member.id === id || !isPlausible(type, who, member, prepared.world)) return false;
    if ([...this.plan.figures.values()].some((figure) => figure.id === member.id)) return false;
    if (this.list.some((tie) => tie.with === "other" && tie.other.id === member.id)) return false;
    if (member.relationships?.some(({ character_id, mirrored }) => character_id === id && !mirrored)) return false;
    if (type !== "romantic") return true;
    return !lovesAnother(member, id) && !isCourted(cast, member.id, id) && (cast.holderOf(member.id) ?? id) === id;
  }

  private fromCast(types: readonly string[], random: Random): Tie | undefined {
    const { cast, level, home } = this.plan;
    if (!cast.has("character")) return undefined;
    for (const type of random.sample(types, types.length)) {
      const isLocal = (one: Someone): boolean => one.home_id === home.place?.id && this.suits(type, one);
      // Kin and lovers live in the same place, and others are likelier to.
      const local = home.place && cast.near("character", level, random, isLocal);
      const mustBeLocal = home.place && (type === "family" || type === "romantic");
      const member =
        local || mustBeLocal ? local : cast.near("character", level, random, (one) => this.suits(type, one));
      if (member) return this.withMember(type, member);
    }
    return undefined;
  }

  private withMember(type: string, { id, name = "", gender, appearance }: Someone): Tie {
    if (type === "romantic") this.plan.cast.hold(id, this.self.id);
    const isMinor = (appearance?.age ?? ADULT_AGE) < ADULT_AGE;
    return { type, with: "other", other: { id, name, short: name, gender }, isMinor };
  }

  private withStranger(type: string, random: Random): Tie {
    const { prepared, who } = this.plan;
    const race = type === "family" || random.chance(0.5) ? who.raceLike : undefined;
    const other = drawFigure(prepared.world, race, this.taken, random);
    this.taken.push(other.short);
    return { type, with: "other", other, isMinor: false };
  }
}

const couldHave = (type: string, who: Identity): boolean =>
  type === "family" || (type === "romantic" && who.asked?.take)
    ? !who.story.alone
    : type !== "subordinate" ||
      (who.type !== "commoner" && who.socialClass !== "peasant" && (who.socialClass !== "outcast" || who.isHostile));

/** Those whom the request names, beyond the two in the story. */
function askedTies({ who, figures, friend, foe }: Plan): Tie[] {
  return (who.asked?.facts ?? []).flatMap((fact, i): Tie[] => {
    const other = figures.get(fact);
    if (!other || !fact.figure || other === friend || other === foe) return [];
    return [{ type: fact.figure.tie, with: "other", other, isMinor: false, part: `figure_${i}` }];
  });
}

export function drawTies(plan: Plan, self: Self, random: Random): Tie[] {
  const { who, cast } = plan;
  const friend: Tie = { type: who.story.friend.tie, with: "friend" };
  const foe: Tie = { type: who.story.foe.tie, with: "foe" };
  const ties = new Ties(plan, self, random);
  const { list } = ties;
  const asked = plan.prepared.config.relationship_types;
  for (const type of asked) {
    if (type === "romantic" && who.stage !== "adult") continue;
    const inStory = type === friend.type ? friend : type === foe.type ? foe : undefined;
    // The story's own lover is never given a second one.
    if (type === "romantic" && inStory) list.push(inStory);
    else ties.add([type], inStory);
  }
  if (asked.length === 0) {
    // In a world, a relationship is with someone who has a sheet. The two in the story stay in the story.
    const isInWorld = plan.home.place !== undefined;
    const isAsked = (figure: Role): boolean => [...plan.figures.values()].includes(figure);
    list.push(
      ...[friend, foe].filter((_, i) => !isInWorld || isAsked(i === 0 ? plan.friend : plan.foe)),
      ...askedTies(plan),
    );
    const extra = (own(EXTRA_TIES, plan.importance) ?? 1) + Number(cast.has("character")) + Number(isInWorld);
    const types = who.stage === "adult" ? ADULT_TYPES : who.stage === "infant" ? INFANT_TYPES : CHILD_TYPES;
    const isSpokenFor = cast.size > 0 && isCourted(cast, self.id);
    const isOpen = (type: string): boolean =>
      !list.some((tie) => tie.type === type) && couldHave(type, who) && !(type === "romantic" && isSpokenFor);
    for (let i = 0; i < extra; i++) {
      const unused = types.filter(isOpen);
      ties.add(unused.length > 0 ? unused : INFANT_TYPES, undefined, isInWorld);
    }
  }
  ties.record();
  return list;
}
