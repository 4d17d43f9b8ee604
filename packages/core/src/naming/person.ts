import type { Random } from "../engine/random";
import { PcgError, shown } from "../errors";
import type { World } from "../setting/world";
import { type Cultures, culturesOf } from "./content";
import { CHILD_WORDS, childEnding, childOf } from "./lineage";
import { type Gender, genderOf } from "./lists";
import { isOneScript } from "./scripts";
import { housesFor, type Tongue } from "./tongue";
import { join, joinPlain, realWord, type Word, wordOf } from "./word";

export interface PersonRequest {
  world: Pick<World, "content" | "vocabulary" | "banned">;
  gender: string;
  /** A built-in race. Humans, and anyone without a race, take a culture's style. */
  race?: string;
  /** A pack's or a setting's culture. Drawn when left out. */
  culture?: string;
}

export interface PersonName {
  /** One word. */
  given: string;
  /** One word. */
  family: string;
  /** Always starts with `given`. */
  full: string;
}

const TRIES = 400;
/** After this many tries, any length will do: a sampled culture may have only long names, or very few. */
const TRIES_FOR_SHORT = 60;

/** A setting's own cultures take the place of the packs'. */
const drawTongue = (random: Random, cultures: Cultures, { vocabulary }: PersonRequest["world"]): Tongue =>
  cultures.tongue(random.pick(vocabulary.cultures.length > 0 ? vocabulary.cultures : cultures.locals));

const drawGiven = (random: Random, tongue: Tongue, endings: Gender | "fathers"): Word | undefined =>
  tongue.isReal
    ? realWord(tongue, [random.pick(tongue.list(endings))])
    : join(tongue, [random.pick(tongue.roots), random.pick(tongue.list(endings))]);

function drawFamily(
  random: Random,
  tongue: Tongue,
  gender: Gender,
  plainShare: number,
  namesParent: boolean,
): Word | undefined {
  const { surnames, parent_share = 0 } = tongue.data;
  if (tongue.isReal) return realWord(tongue, [random.pick(tongue.list("surnames"))]);
  if (random.chance(plainShare))
    return joinPlain([random.pick(tongue.list("plain_roots")), random.pick(tongue.list("plain_houses"))]);
  if (surnames) {
    const parts = [random.pick(tongue.list("surnames"))];
    return wordOf(parts, parts, tongue);
  }
  if (namesParent && childEnding(tongue, gender) && random.chance(parent_share / 2)) {
    const parent = drawGiven(random, tongue, "fathers");
    return parent && childOf(tongue, parent, gender).word;
  }
  return join(tongue, [random.pick(tongue.roots), random.pick(tongue.list(housesFor(gender)))]);
}

const isShort = (word: Word, letters: number, syllables: number): boolean =>
  word.letters <= letters && word.syllables <= syllables;

/** A daughter's ending, such as -sdottir, may be longer than a son's. The difference does not count. */
function isShortFamily(family: Word, tongue: Tongue): boolean {
  const ending = family.parts.at(-1);
  const son = ending?.gloss === CHILD_WORDS.female ? childEnding(tongue, "male") : undefined;
  const letters = ending && son ? Math.max(0, ending.text.length - son.length) : 0;
  return isShort(family, 11 + letters, tongue.data.endings?.female_houses || letters > 0 ? 4 : 3);
}

/** A name for anyone who appears in an item, a quest or a character's story. */
export function drawPerson(random: Random, { world, gender, race, culture }: PersonRequest): PersonName {
  const cultures = culturesOf(world);
  const { parent_names = false, plain_surnames, mixed_share } = cultures.data;
  const asked = culture === undefined ? undefined : cultures.named(culture, world.vocabulary);
  const ofRace = race === undefined || asked?.isSampled ? undefined : cultures.ofRace(race);
  const human = asked ?? drawTongue(random, cultures, world);
  let first = ofRace ?? human;
  let second = first;
  if (ofRace && cultures.isHalfRace(race as string))
    [first, second] = random.chance(0.5) ? [ofRace, human] : [human, ofRace];
  else if (mixed_share && !ofRace && !asked && random.chance(mixed_share)) second = drawTongue(random, cultures, world);
  if (second.script !== first.script) second = first;
  const localShare = !asked && second === human ? second.data.local_plain_share : undefined;
  const plainShare = plain_surnames && second.takesEnglish ? (localShare ?? second.data.plain_share ?? 0) : 0;

  const form = genderOf(gender);
  let blocking: string | undefined;
  let given: Word | undefined;
  for (let tries = 0; tries < TRIES; tries++) {
    const anyLength = tries >= TRIES_FOR_SHORT;
    given ??= drawGiven(random, first, form) ?? (anyLength ? bare(random, first) : undefined);
    if (
      given &&
      !anyLength &&
      !first.isReal &&
      (!isShort(given, 8, 3) || given.letters < 4 || first.isSample(given.text))
    )
      given = undefined;
    if (!given) continue;
    const family =
      drawFamily(random, second, first.agreement(form, given.parts), plainShare, parent_names) ??
      (anyLength ? bare(random, second) : undefined);
    if (!family || family.text === given.text) continue;
    if (
      !anyLength &&
      !second.isReal &&
      (!isShortFamily(family, second) || family.parts[0]?.gloss === given.parts[0]?.gloss)
    )
      continue;
    const full = `${given.text} ${family.text}`;
    if (!anyLength && !isOneScript(full)) continue;
    const word = world.banned?.firstIn(full);
    if (!word && !cultures.filter.refuses(full)) return { given: given.text, family: family.text, full };
    blocking = word ?? blocking;
    given = undefined;
  }
  const cause = blocking ? `the banned word ${shown(blocking)}` : "an offensive word";
  const message = `Every name in the style of ${shown(first.id)} held ${cause}. Give that culture more sample names.`;
  throw new PcgError("banned_words", message, { fields: ["setting.cultures"] });
}

function bare(random: Random, tongue: Tongue): Word {
  const parts = [random.pick(tongue.roots)];
  return wordOf(parts, parts, tongue);
}
