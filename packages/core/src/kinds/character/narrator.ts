import type { Draws } from "../../engine/draws";
import type { Ledger } from "../../engine/ledger";
import type { Role } from "../../engine/role";
import { type Slots, Speaker, type SpeakerOptions, type Stage } from "../../engine/speaker";
import type { Facts, Text } from "../../engine/storylet";
import { PcgError } from "../../errors";
import type { WriteInput } from "../../pipeline/kind";
import { SELF } from "../../text/mentions";
import { spokenGender } from "../../text/pronouns";
import { numberWord, wordsOf } from "../../text/words";
import { clamp } from "../../util";
import { ALIGNMENTS } from "../../vocabulary/lists";
import { tonesOf } from "./backstory";
import type { Identity } from "./identity";
import * as options from "./options";
import { heartOf, known, knownOrCustom } from "./options";
import type { Plan } from "./plan";
import { isHighborn } from "./prepare";
import { Teller } from "./request/teller";
import type { Character } from "./result";

type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

/** A past that leads into the event is one posting or one apprenticeship, however long their people live. */
const LONGEST_OWN_PAST = 12;
const FIRST_WORKING_AGE = 15;

export const hasOwnPast = ({ story, background, asked }: Identity): boolean =>
  asked?.take !== undefined || story.life?.background === background;

/** How long ago the event was, and how long their earlier life lasted. */
function yearsOf(who: Identity, draws: Draws): { ago: number; years: number } {
  const random = draws.stream("years");
  const adultYears = who.age - options.ADULT_AGE;
  const ago = Math.max(0, random.int(Math.min(adultYears, 2), Math.min(adultYears, options.LONGEST_AGO)));
  const longest = hasOwnPast(who) ? random.int(LONGEST_OWN_PAST / 2, LONGEST_OWN_PAST) : random.int(8, 24);
  return { ago, years: clamp(Math.round((who.age - FIRST_WORKING_AGE - ago) * random.between(0.3, 0.8)), 2, longest) };
}

function factsOf(plan: Plan, ago: number): Mutable<Facts> {
  const { prepared, who, friend, foe } = plan;
  const { yearsAgo } = plan.surroundings.event;
  const ownPast = hasOwnPast(who);
  return {
    tone: who.tone,
    harm: who.story.asserts,
    described: who.work.does !== undefined && tonesOf(who.work).includes(who.tone),
    own_past: ownPast,
    apart: who.story.apart === true,
    stage: who.stage,
    child: who.stage !== "adult",
    type: knownOrCustom(who.type, options.CHARACTER_TYPES),
    hostile: who.isHostile || who.alignment.endsWith("evil"),
    grand: who.type === "boss" || isHighborn(who.type, who.socialClass),
    // Lines on a people's customs name that people, so they are not for a race that is only like it.
    race: who.race === who.raceLike ? who.race : [who.race, "custom"],
    body: who.raceLike ?? "custom",
    role: who.roleLike,
    background: knownOrCustom(who.background, options.BACKGROUNDS),
    alignment: known(who.alignment, ALIGNMENTS) ?? "true_neutral",
    social_class: knownOrCustom(who.socialClass, options.SOCIAL_CLASSES),
    morals: knownOrCustom(prepared.config.moral_complexity, options.MORAL_COMPLEXITIES),
    importance: plan.importance,
    tier: known(plan.tier, options.EQUIPMENT_TIERS),
    witness: !ownPast && yearsAgo > ago && yearsAgo <= who.age - options.ADULT_AGE,
    years_ago: ago,
    motive: who.want.motive,
    heart: heartOf(who.alignment),
    trait: who.traits.length > 0 ? who.traits.map((trait) => knownOrCustom(trait, options.TRAITS)) : "custom",
    friend_gender: friend.gender,
    foe_gender: foe.gender,
    fortune: undefined,
    feature: undefined,
    gear: undefined,
    single: undefined,
    tie: undefined,
    minors: undefined,
  };
}

export const proseGender = ({ fixed, who }: Plan): string =>
  fixed.pronouns ? (spokenGender({ pronouns: fixed.pronouns, gender: who.gender }) as string) : who.gender;

function folkOf({ race, people, work }: Identity): string {
  const word = race === people.id ? people.word : wordsOf(race);
  return word ? `${word} ${work.title}` : work.title;
}

/** A class, since an object literal with a getter costs far more to make. */
class Roles {
  [name: string]: Role | undefined;
  other: Role | undefined;
  readonly #notable: () => Role;

  constructor(
    readonly self: Role,
    readonly friend: Role,
    readonly foe: Role,
    notable: () => Role,
  ) {
    this.#notable = notable;
  }

  get notable(): Role {
    return this.#notable();
  }
}

/** Sets the stage for one character's sheet. Each field sets facts, slots and roles of its own as it goes. */
export class Narrator implements Stage {
  readonly grammar: Stage["grammar"];
  readonly banned: Stage["banned"];
  readonly ledger: Ledger;
  readonly mention: Stage["mention"];
  readonly facts: Mutable<Facts>;
  readonly slots: Mutable<Slots>;
  readonly roles: Roles;
  /** None unless the request's text was read. */
  readonly teller: Teller | undefined;
  /** Whether the character is the one who speaks. */
  isAloud = false;
  private readonly draws: Draws;
  private speaker: Speaker | undefined;
  private passage: SpeakerOptions["passage"];
  private hasNamedCrux = false;
  private readonly openSlots: string[] = [];

  constructor(plan: Plan, { draws, ledger, mention }: Omit<WriteInput, "id" | "name">) {
    const { prepared, who, friend, foe, surroundings } = plan;
    const { ago, years } = yearsOf(who, draws);
    const { origin, far, rulers, gang, guild, temple, college, army, sum, fee, stake } = surroundings.slots;
    this.grammar = prepared.content.grammar;
    this.banned = prepared.avoided;
    this.draws = draws;
    this.ledger = ledger;
    this.mention = mention;
    this.facts = factsOf(plan, ago);
    const self = { name: mention(SELF), short: mention(SELF, "short"), gender: proseGender(plan), job: who.work.title };
    this.roles = new Roles(self, friend, foe, surroundings.notable);
    this.slots = {
      crux: () => this.crux(who.story),
      folk: folkOf(who),
      does: () => this.inner("does", who.work.does, "any_work", draws),
      past: () => this.inner("past", hasOwnPast(who) ? who.story.life?.past : undefined, "usual_past", draws),
      age: numberWord(who.age),
      years: numberWord(years),
      years_ago: numberWord(ago),
      home: plan.home.name,
      origin,
      far,
      rulers,
      gang,
      guild,
      temple,
      college,
      army,
      sum,
      fee,
      stake,
      world_event: surroundings.event.name,
      calling: wordsOf(who.role),
      background: wordsOf(who.background),
      social_class: wordsOf(who.socialClass),
      morals: wordsOf(prepared.config.moral_complexity),
      custom_element: wordsOf(who.element),
      custom_motivation: wordsOf(who.motive),
      custom_feature: undefined,
      custom_tie: undefined,
    };
    this.teller = who.asked && new Teller(plan, who.asked, this);
  }

  speakerFor(field: keyof Character, speakerOptions?: SpeakerOptions): Speaker {
    this.isAloud = speakerOptions?.firstPerson === "self";
    this.passage = speakerOptions?.passage;
    this.speaker = new Speaker(this, field, speakerOptions);
    return this.speaker;
  }

  private crux({ crux = "the whole affair", asserts, event }: Identity["story"]): string {
    const isNamed = this.hasNamedCrux || (typeof event === "string" && event.toLowerCase().includes(crux));
    const again = this.passage && isNamed && this.speaker?.maybe("crux_again", this.draws.stream("crux"));
    if (this.passage) this.hasNamedCrux = true;
    const said = again || this.within("crux", crux);
    if (asserts?.some((claim) => options.PERSONAL_HARMS.includes(claim))) this.passage?.addBystander();
    return said;
  }

  /** Fills in a pack's line for a slot of the line that is being said. */
  within(slot: string, line: string): string {
    return this.inner(slot, line, "any_work", this.draws);
  }

  /** A slot that is itself a text: their job's or their story's own, or else a line of the part. */
  private inner(slot: string, text: Text | undefined, part: string, draws: Draws): string {
    if (this.openSlots.includes(slot))
      throw new PcgError("invalid_pack", `The text for {${slot}} leads back to {${slot}}. Take that slot out of it.`);
    const [speaker, random] = [this.speaker as Speaker, draws.stream(slot)];
    this.openSlots.push(slot);
    const said = (text && speaker.tell(text, random)) || speaker.say(part, random);
    this.openSlots.pop();
    return said;
  }
}
