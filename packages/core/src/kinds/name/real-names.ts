import { keyOf, type Random } from "../../engine/random";
import type { Morph } from "../../naming/morph";
import type { ListName } from "../../naming/tongue";
import { realWord, type Word } from "../../naming/word";
import { fits } from "./bounds";
import { isVeryCrowded } from "./coin";
import type { Palette } from "./palette";
import type { Plan } from "./plan";
import { respell } from "./spelling";

/** Real names differ in length more than coined ones, so only bounds that the user set apply. */
function fitting({ prepared }: Plan, palette: Palette, list: ListName, isLead: boolean): readonly Morph[] {
  const { limits, sounds } = prepared;
  return palette.cached(`real:${list}:${isLead}`, () => {
    const some = palette.tongue
      .list(list)
      .filter((name) => fits(realWord(palette.tongue, [name]), limits))
      .filter(({ text }) => !isLead || sounds.length === 0 || sounds.some((sound) => text.includes(sound)));
    return isLead ? palette.leadsFrom(some) : palette.allowed(some);
  });
}

/** One of a tongue's real names, or two with a hyphen once single ones have run out. `initial` is preferred. */
export function realName(
  plan: Plan,
  palette: Palette,
  { list, isLead, initial = "" }: { list: ListName; isLead: boolean; initial?: string },
  random: Random,
  retry: number,
): Word | undefined {
  const { prepared, aim } = plan;
  const all = fitting(plan, palette, list, isLead);
  if (all.length === 0) return undefined;
  const isPreferred = (name: Morph): boolean =>
    name.text.startsWith(initial) && (!isLead || !aim || fits(realWord(palette.tongue, [name]), aim));
  const preferred = retry === 0 && (initial || aim) ? all.filter(isPreferred) : [];
  const first =
    preferred.length > 0 || retry > 0
      ? random.pick(preferred.length > 0 ? preferred : all)
      : (all[random.dealIndex(all.length, keyOf(list))] as Morph);
  const second = isVeryCrowded(retry) ? random.pick(palette.tongue.list(list)) : first;
  const plain = realWord(palette.tongue, [...new Set([first, second])]);
  const word = prepared.spelling.changes ? respell(plain, prepared.spelling, random.position, random) : plain;
  return word && fits(word, prepared.limits) ? word : undefined;
}
