import type { Random } from "../../engine/random";
import { own } from "../../util";
import { ALIGNMENTS } from "../../vocabulary/lists";
import { type Bent, TRAITS } from "./options";

const OPPOSITES: Readonly<Record<string, readonly string[]>> = {
  brave: ["cowardly"],
  cowardly: ["brave", "reckless"],
  reckless: ["cowardly", "wise"],
  wise: ["reckless"],
  honest: ["deceitful"],
  deceitful: ["honest"],
  compassionate: ["ruthless"],
  ruthless: ["compassionate"],
  ambitious: ["humble"],
  humble: ["ambitious"],
  tall: ["short"],
  short: ["tall"],
  muscular: ["slender"],
  slender: ["muscular"],
  elegant: ["rugged"],
  rugged: ["elegant"],
};

/** The half of an alignment that a trait or a kind of work sits badly with. */
const AT_ODDS: Readonly<Record<string, readonly string[]>> = {
  ruthless: ["good"],
  greedy: ["good"],
  deceitful: ["good", "lawful"],
  reckless: ["lawful"],
  compassionate: ["evil"],
  humble: ["evil"],
  honest: ["evil"],
  loyal: ["chaotic"],
  shady: ["lawful"],
  kind: ["evil"],
  cruel: ["good"],
  official: ["chaotic"],
};

const CLASHES = new Map<string, ReadonlySet<string>>(
  ALIGNMENTS.map((alignment) => [
    alignment,
    new Set(Object.keys(AT_ODDS).filter((key) => AT_ODDS[key]?.some((half) => alignment.includes(half)))),
  ]),
);

export const suits = (alignment: string | undefined, traitOrBent: string | undefined): boolean =>
  !CLASHES.get(alignment as string)?.has(traitOrBent as string);

export const areOpposites = (one: string, other: string): boolean => own(OPPOSITES, one)?.includes(other) ?? false;

const opposesAny = (trait: string, others: readonly string[]): boolean =>
  others.some((other) => areOpposites(trait, other));

/** All of them, but of two opposites only one. */
export function withoutOpposites(asked: readonly string[], random: Random): string[] {
  if (asked.length < 2) return asked.slice();
  const kept: string[] = [];
  for (const trait of random.sample(asked, asked.length)) if (!opposesAny(trait, kept)) kept.push(trait);
  return asked.filter((trait) => kept.includes(trait));
}

// In the order of ALIGNMENTS: good, neutral and evil, each from lawful to chaotic.
const USUAL = [4, 4, 4, 4, 4, 4, 1, 1, 0.4];
const HOSTILE = [0, 0, 0, 1, 0.5, 1, 4, 4, 3];
const UPRIGHT = [6, 3, 1, 4, 1, 0, 0.5, 0, 0];
const YOUNG = [2, 4, 4, 1, 3, 3, 0, 0, 0];
const SELFISH_MOTIVES = ["power", "revenge", "wealth"];
const INDEXES = ALIGNMENTS.map((_, i) => i);

interface Leanings {
  isHostile: boolean;
  isChild: boolean;
  isSworn: boolean;
  /** Of their work and of their want. */
  bents: readonly [Bent | undefined, Bent | undefined];
  motive: string;
  traits: readonly string[];
}

export function drawAlignment(
  { isHostile, isChild, isSworn, bents, motive, traits }: Leanings,
  random: Random,
): string {
  const weights = isChild ? YOUNG : isHostile ? HOSTILE : isSworn ? UPRIGHT : USUAL;
  const mayBeEvil = isHostile || SELFISH_MOTIVES.includes(motive) || bents.includes("cruel");
  const index = random.weighted(INDEXES, (i) => {
    const alignment = ALIGNMENTS[i];
    if (!suits(alignment, bents[0]) || !suits(alignment, bents[1])) return 0;
    let weight = weights[i] as number;
    if (!mayBeEvil && alignment?.endsWith("evil")) weight /= 100;
    for (const trait of traits) if (!suits(alignment, trait)) weight /= 1000;
    return weight;
  });
  return ALIGNMENTS[index] as string;
}

const TRIES_FOR_A_TRAIT = 200;
const NOT_IN_A_CHILD = ["wise", "ruthless", "paranoid", "ambitious"];

/** Traits that a story would belie, by its motive and by the bent of their want or work. */
const BELIED: Readonly<Record<string, readonly string[]>> = {
  power: ["humble", "cowardly"],
  revenge: ["cowardly", "compassionate"],
  love: ["cowardly"],
  knowledge: ["cowardly"],
  duty: ["greedy", "cowardly"],
  redemption: ["greedy", "ruthless"],
  survival: ["reckless"],
  kind: ["greedy", "ruthless"],
  cruel: ["compassionate", "humble"],
  shady: ["honest"],
};

/** Not opposites, so both may be asked for, but their lines sit badly in one mouth. */
const UNEASY = [
  ["honest", "cunning"],
  ["honest", "mysterious"],
  ["reckless", "paranoid"],
  ["reckless", "cunning"],
  ["compassionate", "greedy"],
  ["loyal", "paranoid"],
] as const;

const isUneasyWith = (trait: string, others: readonly string[]): boolean =>
  UNEASY.some(([one, other]) => (trait === one && others.includes(other)) || (trait === other && others.includes(one)));

interface Bearing extends Pick<Leanings, "isChild" | "isSworn" | "bents"> {
  alignment: string;
  isBold: boolean;
  /** They have lived by hiding or by crime. */
  isFurtive: boolean;
  /** Traits that their past would contradict. */
  belied: readonly string[] | undefined;
  motive: string;
}

function isBelied(trait: string, { alignment, isChild, isSworn, isBold, isFurtive, motive, bents }: Bearing): boolean {
  if (!suits(alignment, trait) || (isBold && trait === "cowardly")) return true;
  if (isChild) return NOT_IN_A_CHILD.includes(trait);
  if (trait === "ruthless" && !alignment.endsWith("evil") && !bents.includes("cruel")) return true;
  if (isSworn && (trait === "deceitful" || trait === "greedy") && !alignment.endsWith("evil")) return true;
  if (isFurtive && trait === "honest") return true;
  return [motive, ...bents].some((key) => key && BELIED[key]?.includes(trait));
}

/** What was asked for, made up to two or three with traits that suit the rest. */
export function drawTraits(asked: readonly string[], bearing: Bearing, random: Random): string[] {
  const traits = withoutOpposites(asked, random);
  const count = random.int(2, 3);
  for (let tries = 0; traits.length < count && tries < TRIES_FOR_A_TRAIT; tries++) {
    const trait = random.pick(TRAITS);
    if (traits.includes(trait) || opposesAny(trait, traits) || isUneasyWith(trait, traits)) continue;
    if (!bearing.belied?.includes(trait) && !isBelied(trait, bearing)) traits.push(trait);
  }
  return traits;
}
