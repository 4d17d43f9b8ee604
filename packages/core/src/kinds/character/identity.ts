import type { Ledger } from "../../engine/ledger";
import type { Random } from "../../engine/random";
import type { PlanInput } from "../../pipeline/kind";
import { spokenGender } from "../../text/pronouns";
import { own } from "../../util";
import type { Tone } from "../../vocabulary/tones";
import { chooseLife, type Life, tonesOf, type Wishes } from "./backstory";
import { type Backstory, type Calling, callingOf, type Race, raceOf, roleNamed } from "./content";
import { drawDialogueStyle } from "./dialogue-style";
import {
  ADULT_AGE,
  BACKSTORY_ELEMENTS,
  CAREER_TYPES,
  CHARACTER_TYPES,
  isHostileType,
  known,
  knownOrCustom,
  type LifeStage,
  MOTIVATIONS,
  stageAt,
} from "./options";
import { backgroundsFor, isHighborn, type Prepared, type Weighted } from "./prepare";
import { type Asked, chooseAsked } from "./request/life";
import type { Character, Fixed } from "./result";
import { drawAlignment, drawTraits } from "./temperament";
import { childWork, drawWork, type Work } from "./work";

/** Who they are. Each part is drawn to suit the parts before it, unless it is set or fixed. */
export interface Identity extends Life {
  /** What they make of the request's text, where it was read. */
  asked: Asked | undefined;
  type: string;
  race: string;
  /** The built-in race and role that theirs are like. None for a custom one. */
  raceLike: string | undefined;
  roleLike: string | undefined;
  people: Race;
  calling: Calling;
  age: number;
  stage: LifeStage;
  isOld: boolean;
  gender: string;
  role: string;
  motive: string;
  element: string;
  isTragic: boolean;
  tone: Tone;
  background: string;
  /** A person chose their background, so the story tells of it even where the event does not. */
  isPastAsked: boolean;
  work: Work;
  socialClass: string;
  alignment: string;
  isHostile: boolean;
  combatStyle: string;
  traits: readonly string[];
  dialogueStyle: string;
}

/** Some stories bring a background with them, so the rest lean toward the other backgrounds. */
const FREE_BACKGROUNDS = [
  "peasant",
  "scholar",
  "scholar",
  "criminal",
  "criminal",
  "merchant",
  "merchant",
  "hermit",
  "hermit",
  "entertainer",
  "entertainer",
  "artisan",
  "sailor",
  "sailor",
  "soldier",
  "artisan",
];

/** It takes years to gather followers or pupils. */
const SENIOR_TYPES = ["boss", "trainer"];

const FIGHTERS: readonly (string | undefined)[] = ["warrior", "paladin", "hybrid"];

const weightOf = ({ weight }: Weighted): number => weight;

function drawRace({ races, config }: Prepared, fixed: Fixed, random: Random): string {
  const age = fixed.appearance?.age ?? config.age_range?.[0];
  if (age === undefined) return random.weighted(races, weightOf).id;
  return random.weighted(races, ({ weight, lifespan }) => (lifespan >= age ? weight : 0)).id;
}

function mustBeAdult({ config, content }: Prepared, fixed: Fixed): boolean {
  const relationships = fixed.relationships?.map(({ type }) => type) ?? config.relationship_types;
  if (relationships.includes("romantic") || CAREER_TYPES.includes(fixed.type ?? config.character_type)) return true;
  if (fixed.occupation === undefined) return config.occupation !== undefined;
  return !Object.values(content.data.childhood).some(({ occupation }) => occupation === fixed.occupation);
}

function drawAge(prepared: Prepared, fixed: Fixed, people: Race, random: Random): number {
  const range = prepared.config.age_range;
  if (!range) {
    const { from, to } = people.usual_ages;
    const age = prepared.brief?.age;
    if (age === "old")
      return Math.round(
        people.old_at + (Math.min(people.lifespan, to * 1.4) - people.old_at) * random.between(0.2, 0.7),
      );
    if (age === "middle_aged") return Math.round(people.old_at * random.between(0.75, 0.98));
    if (age === "young") return random.int(Math.min(from, ADULT_AGE + 1), from);
    const isSenior = SENIOR_TYPES.includes(fixed.type ?? prepared.config.character_type);
    const share = isSenior ? random.between(0.3, 1) : random.float() * random.between(0.6, 1);
    return Math.round(from + (to - from) * share);
  }
  const oldest = Math.min(range[1], people.lifespan);
  const age = random.int(Math.min(range[0], oldest), oldest);
  return age < ADULT_AGE && mustBeAdult(prepared, fixed) ? random.int(ADULT_AGE, Math.max(ADULT_AGE, oldest)) : age;
}

/** The age that their story was told at, unless the config or their race now rules it out. */
function keptAge({ config }: Prepared, { lifespan }: Race, ledger: Ledger): number | undefined {
  const age = ledger.earlier?.details?.age;
  const [least, most] = config.age_range ?? [0, lifespan];
  return typeof age === "number" && age >= least && age <= Math.min(most, lifespan) ? age : undefined;
}

function drawGender({ pronouns }: Fixed, random: Random): string {
  const given = spokenGender({ pronouns });
  if (given) return given;
  const draw = random.float();
  return draw < 0.48 ? "male" : draw < 0.96 ? "female" : "non_binary";
}

function drawRole(prepared: Prepared, type: string, stage: LifeStage, random: Random): string {
  if (stage !== "adult") return "civilian";
  const roles = own<readonly string[]>(prepared.content.data.roles_by_type, type);
  return roles ? random.pick(roles) : random.weighted(prepared.roles, weightOf).id;
}

function wishesFor({ wishes, config }: Prepared, fixed: Fixed, type: string, stage: LifeStage, isOld: boolean): Wishes {
  const element = known(fixed.backstory_element, BACKSTORY_ELEMENTS);
  const motive = known(fixed.motivation_type, MOTIVATIONS);
  const socialClass = fixed.social_class ?? config.social_class;
  return {
    facts: { stage, type: knownOrCustom(type, CHARACTER_TYPES) },
    elements: element ? [element] : wishes.elements,
    motives: motive ? [motive] : wishes.motives,
    mayBeTragic: element === "tragic_loss" || (fixed.has_tragic_backstory ?? wishes.mayBeTragic),
    tone: wishes.tone,
    mustBeTragic: wishes.mustBeTragic,
    backgrounds: backgroundsFor(fixed.background ?? config.background, type, socialClass),
    isOld,
    isHostile: isHostileType(type),
    isHighborn: isHighborn(type, socialClass),
    alignment: fixed.alignment ?? config.alignment,
  };
}

/** One of the user's own values, as often as its share of their list. Otherwise what the story has. */
function customOr(told: string, asked: readonly string[], options: readonly string[], random: Random): string {
  const drawn = asked.length > 0 ? random.pick(asked) : told;
  return known(drawn, options) ? told : drawn;
}

function drawBackground(story: Backstory, allowed: readonly string[], random: Random): string {
  const life = story.life?.background;
  if (life && (allowed.length === 0 || allowed.includes(life))) return life;
  if (allowed.length === 1) return allowed[0] as string;
  if (story.element === "noble_birth") return "noble";
  const drawn = random.pick(allowed.length > 0 ? allowed : FREE_BACKGROUNDS);
  return drawn === "noble" && story.element === "humble_origins" ? "merchant" : drawn;
}

export function drawIdentity(prepared: Prepared, input: PlanInput<Character>): Identity {
  const { config, world, content } = prepared;
  const { fixed, draws, ledger } = input;
  const { vocabulary } = world;
  const race = fixed.race ?? config.race ?? drawRace(prepared, fixed, draws.stream("race"));
  const people = raceOf(race, world);
  const age =
    fixed.appearance?.age ?? keptAge(prepared, people, ledger) ?? drawAge(prepared, fixed, people, draws.stream("age"));
  ledger.settle("age", age, []);
  const stage = stageAt(age);
  const isChild = stage !== "adult";
  const isOld = age >= people.old_at;
  const type = fixed.type ?? (isChild && CAREER_TYPES.includes(config.character_type) ? "npc" : config.character_type);
  const isHostile = isHostileType(type);
  const role = fixed.role ?? config.role ?? roleNamed(content, drawRole(prepared, type, stage, draws.stream("role")));
  const roleLike = vocabulary.like("roles", role) ?? content.rolesByName.get(role);
  const calling = callingOf(content, roleLike);

  const wishes = wishesFor(prepared, fixed, type, stage, isOld);
  const batch = isChild || type !== config.character_type ? undefined : prepared.stories;
  const dealer = draws.stream("hidden.story");
  const isOwnProse = fixed.background_story !== undefined;
  const { asked, life } = prepared.brief
    ? chooseAsked(prepared, prepared.brief, wishes, { ledger, isOwnProse }, dealer)
    : {};
  const { story, want, tie } = life ?? chooseLife(content, batch, wishes, input, dealer);
  const background = drawBackground(story, wishes.backgrounds, draws.stream("background"));
  const isDrawn = fixed.background === undefined && config.background === undefined;
  const isPastAsked =
    ledger.settle("drawn_background", isDrawn ? background : "", isDrawn ? [] : undefined) !== background;
  const tones = config.tone ? [config.tone] : tonesOf(story, want, tie);
  const tone = ledger.settle("tone", draws.stream("hidden.tone").pick(tones[0] ? tones : tonesOf(story)), tones);

  const givenClass = fixed.social_class ?? config.social_class;
  const givenAlignment = fixed.alignment ?? config.alignment;
  const isImpostor = story.well_off === true && background !== "noble";
  const isFurtive = isImpostor || story.apart === true || background === "criminal";
  const worker = {
    content,
    type,
    role,
    roleLike,
    race,
    background,
    socialClass: givenClass,
    alignment: givenAlignment,
    occupation: fixed.occupation ?? config.occupation,
    hasSmallMeans: story.means === "small",
    isFurtive,
    isInHiding: story.apart === true,
    isGrasping: want.motive === "wealth" || want.bent === "cruel",
    isLay: story.lay === true,
    isWellOff: story.well_off === true,
  };
  const work = stage === "adult" ? drawWork(worker, ledger, draws.stream("occupation")) : childWork(stage, worker);
  const socialClass = givenClass ?? work.socialClass ?? "commoner";

  const askedTraits = fixed.personality?.traits ?? config.personality_traits;
  const leanings = {
    isHostile,
    isChild,
    isSworn: roleLike === "paladin" || type === "guard" || (work.socialClass === "clergy" && work.bent !== "cruel"),
    motive: want.motive,
    bents: prepared.brief?.isWicked ? (["shady", "cruel"] as const) : ([work.bent, want.bent] as const),
    traits: askedTraits,
  };
  const alignment = givenAlignment ?? drawAlignment(leanings, draws.stream("alignment"));
  const combatStyle =
    fixed.combat_style ?? config.combat_style ?? draws.stream("combat_style").pick(calling.combat_styles);
  const isBold =
    combatStyle === "berserker" ||
    combatStyle === "aggressive" ||
    FIGHTERS.includes(roleLike) ||
    type === "boss" ||
    story.element === "military_service";
  const bearing = {
    alignment,
    isChild,
    isSworn: leanings.isSworn,
    isBold,
    isFurtive,
    motive: want.motive,
    bents: leanings.bents,
    belied: story.belies,
  };
  const traits = fixed.personality?.traits ?? drawTraits(askedTraits, bearing, draws.stream("personality"));
  const isTragic = fixed.has_tragic_backstory ?? (config.has_tragic_backstory || story.element === "tragic_loss");
  const speaker = {
    type,
    socialClass,
    background,
    alignment,
    traits,
    motive: want.motive,
    isGrave: isTragic || tone === "grim" || story.grave === true,
    isSworn: leanings.isSworn,
  };
  const drawnStyle = drawDialogueStyle(prepared, speaker, draws.stream("dialogue_style"));
  return {
    asked,
    type,
    race,
    raceLike: vocabulary.like("races", race),
    roleLike,
    people,
    calling,
    age,
    stage,
    isOld,
    gender: fixed.gender ?? (fixed.pronouns ? undefined : config.gender) ?? drawGender(fixed, draws.stream("gender")),
    role,
    story,
    want,
    tie,
    tone,
    isPastAsked,
    motive:
      fixed.motivation_type ??
      customOr(want.motive, config.motivation_types, MOTIVATIONS, draws.stream("motivation_type")),
    element:
      fixed.backstory_element ??
      customOr(story.element, config.backstory_elements, BACKSTORY_ELEMENTS, draws.stream("backstory_element")),
    isTragic,
    background,
    work,
    socialClass,
    alignment,
    isHostile,
    combatStyle,
    traits,
    dialogueStyle:
      fixed.dialogue_style ??
      config.dialogue_style ??
      (asked?.take && own(content.data.requests.styles, drawnStyle)) ??
      drawnStyle,
  };
}
