import type { Random } from "../../engine/random";
import { childEnding, childOf } from "../../naming/lineage";
import { type Gender, isLandKind } from "../../naming/lists";
import type { Morph } from "../../naming/morph";
import { housesFor } from "../../naming/tongue";
import { type Word, wordOf } from "../../naming/word";
import { type Bounds, fits } from "./bounds";
import { coin, isVeryCrowded, type Recipe } from "./coin";
import { isSign } from "./forms";
import type { FamilyName } from "./named";
import type { Palette } from "./palette";
import type { Plan } from "./plan";
import { realName } from "./real-names";

const PARENT_TRIES = 8;
const FATHERS = 0.75;

const hasFeature = ({ prepared }: Plan, feature: string): boolean =>
  (prepared.config["culture.linguisticFeatures"] as readonly string[]).includes(feature);

/** The default bounds give way in a crowded batch, and to a setting's own names, which may be of any length. */
function boundsFor({ prepared }: Plan, { tongue }: Palette, retry: number): Bounds {
  return isVeryCrowded(retry) || tongue.isSampled ? prepared.limits : prepared.bounds;
}

const native = (palette: Palette, firsts: readonly Morph[], lasts: readonly Morph[], isLead = false): Recipe => ({
  palette,
  firsts,
  lasts,
  middles: palette.roots,
  isLead,
});

export function givenName(plan: Plan, random: Random, retry: number, isLead: boolean): Word | undefined {
  const palette = plan.subject.paletteOf(plan.culture.tongue);
  if (palette.tongue.isReal) return realName(plan, palette, { list: plan.form, isLead }, random, retry);
  const endings = palette.list(isLead && hasFeature(plan, "diminutives") ? "pets" : plan.form);
  const recipe = native(palette, isLead ? palette.leads : palette.roots, endings, isLead);
  return coin(plan, recipe, boundsFor(plan, palette, retry), random, retry);
}

/** The word that a thing's name is built around. `core` is the slot of its form. */
export function coreWord(plan: Plan, core: string, random: Random, retry: number): Word | undefined {
  const { subject, prepared } = plan;
  const palette = subject.paletteOf(plan.culture.tongue);
  const { isReal } = palette.tongue;
  if (isReal && (core === "founder" || core === "house"))
    return realName(plan, palette, { list: "surnames", isLead: true }, random, retry);
  if (core === "given" || core === "founder") return givenName(plan, random, retry, true);
  const bounds = boundsFor(plan, palette, retry);
  if (isReal && !isSign(core)) {
    const lasts = isLandKind(core) ? palette.list(core) : subject.plainEnds(palette);
    const recipe = { ...native(palette, palette.leads, lasts, true), english: true };
    return coin(plan, recipe, bounds, random, retry);
  }
  if (core === "plain" || isSign(core)) {
    const firsts = subject.plainLeads(palette, core);
    const lasts = core === "plain" ? subject.plainEnds(palette) : undefined;
    const recipe = { palette, firsts, lasts, middles: palette.list("plain_roots"), english: true, isLead: true };
    // A sign is one real word, which can be neither lengthened nor given a custom sound.
    if (!lasts) {
      const parts = [random.deal(firsts, "root")];
      const word = wordOf(parts, parts, undefined);
      const hasSound = prepared.sounds.length === 0 || prepared.sounds.some((sound) => parts[0]?.text.includes(sound));
      return hasSound && fits(word, prepared.limits) ? word : undefined;
    }
    return coin(plan, recipe, bounds, random, retry);
  }
  const lasts = isLandKind(core)
    ? palette.list(core)
    : core === "house"
      ? palette.list("houses")
      : subject.seconds(palette);
  const recipe = native(palette, palette.leads, lasts, true);
  recipe.closes = core === "word";
  return coin(plan, recipe, bounds, random, retry);
}

/** "Sibapur" could be a house or the child of Siba, and a reroll that keeps it must know which. */
function readsAsHouse({ text, parts }: Word, { tongue }: Palette, gender: Gender): boolean {
  const rest = text.length - (parts[0] as Morph).text.length;
  return tongue.list(housesFor(gender)).some((house) => rest - house.text.length <= 1 && text.endsWith(house.text));
}

function parentName(
  plan: Plan,
  palette: Palette,
  firsts: readonly Morph[],
  gender: Gender,
  random: Random,
  retry: number,
): FamilyName | undefined {
  const bounds = boundsFor(plan, palette, retry);
  const ending = childEnding(palette.tongue, gender);
  if (ending && ending.length + 2 > bounds.maxLetters) return undefined;
  const endings = ending ? "fathers" : random.chance(FATHERS) ? "male" : "female";
  const recipe = native(palette, firsts, palette.list(endings));
  for (let tries = 0; tries < PARENT_TRIES; tries++) {
    const parent = coin(plan, recipe, bounds, random, retry);
    if (!parent) return undefined;
    const { particle, word } = childOf(palette.tongue, parent, gender);
    const isUnwieldy = !particle && parent.syllables > 2 && bounds.minSyllables < 4;
    if (
      !isUnwieldy &&
      fits(word, bounds) &&
      palette.tongue.canSpell(word.text) &&
      (palette.tongue.isSampled || !readsAsHouse(word, palette, gender))
    )
      return { particle, word, parent };
  }
  return undefined;
}

export function familyName(plan: Plan, given: Word | undefined, random: Random, retry: number): FamilyName | undefined {
  const { prepared, subject } = plan;
  const { config, limits } = prepared;
  const palette = subject.paletteOf(plan.familyCulture.tongue);
  const { parent_share: parentShare = 0, plain_share: plainShare = 0, surnames, child_of } = palette.tongue.data;
  const gender = plan.culture.tongue.agreement(plan.form, given?.parts);
  const houses = palette.list(housesFor(gender));
  const bounds = boundsFor(plan, palette, retry);
  const bare = (word: Word | undefined): FamilyName | undefined => word && { particle: "", word };
  const { isReal } = palette.tongue;
  if (!given && isReal) return bare(realName(plan, palette, { list: "surnames", isLead: true }, random, retry));
  if (!given) return bare(coin(plan, native(palette, palette.leads, houses, true), bounds, random, retry));

  const alliteration = config["phonetics.alliteration"];
  const initial = random.chance(alliteration * alliteration) ? given.text.charAt(0).toLowerCase() : "";
  if (isReal) return bare(realName(plan, palette, { list: "surnames", isLead: false, initial }, random, retry));
  const alike = (morphs: readonly Morph[]): readonly Morph[] => {
    const some = initial ? morphs.filter(({ text }) => text.startsWith(initial)) : morphs;
    return some.length > 0 ? some : morphs;
  };
  const sameLetter = initial && retry < PARENT_TRIES ? palette.startingWith(initial) : palette.roots;
  const firsts = sameLetter.length > 0 ? sameLetter : palette.roots;

  const mustNameParent = child_of !== undefined && hasFeature(plan, "patronymics");
  // A people with English surnames of its own keeps them at the default influence. Others need it lowered.
  const influence = config["culture.influenceStrength"];
  const plain = influence >= 0.8 ? (plainShare * (1 - influence)) / 0.2 : 1 - ((1 - plainShare) * influence) / 0.8;
  if (!mustNameParent && palette.tongue.takesEnglish && random.chance(plain)) {
    const roots = palette.list("plain_roots");
    const recipe = {
      palette,
      firsts: alike(roots),
      lasts: palette.list("plain_houses"),
      middles: roots,
      english: true,
    };
    return bare(coin(plan, recipe, bounds, random, retry));
  }
  if (
    mustNameParent ||
    (child_of &&
      subject.status !== "high" &&
      subject.status !== "royal" &&
      random.chance(parentShare * prepared.parentage))
  ) {
    const lineage = parentName(plan, palette, firsts, gender, random, retry);
    if (lineage || mustNameParent) return lineage;
  }
  // Where surnames are one short syllable, only bounds that the user set can lengthen them.
  if (surnames && limits.minSyllables === 1 && limits.minLetters < 4 && retry < PARENT_TRIES) {
    const recipe = { palette, firsts: alike(palette.list("surnames")), lasts: undefined, middles: palette.roots };
    return bare(coin(plan, recipe, limits, random, 0));
  }
  return bare(coin(plan, native(palette, firsts, houses), bounds, random, retry));
}
