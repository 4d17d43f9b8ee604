import { once, own } from "../util";
import { concepts } from "./concepts";
import { chinese, indian, japanese, persian } from "./data/east";
import { dragonborn, dwarf, elf, gnome, halfling, orc, tiefling } from "./data/races";
import { arabic, aztec, egyptian } from "./data/south";
import { LAND_KINDS, type LandKind, type TongueData } from "./data/tongue-data";
import { celtic, greek, nordic, roman, slavic } from "./data/west";
import { type Morph, morphOf, morphsOf, plainMorph } from "./morph";
import { isVowel, type SoundRules, soundRules, soundsOf } from "./sounds";

export type Gender = "male" | "female" | "neutral";

export const genderOf = (gender: string): Gender => (gender === "male" || gender === "female" ? gender : "neutral");

const CULTURE_DATA = {
  celtic,
  nordic,
  japanese,
  arabic,
  greek,
  roman,
  slavic,
  egyptian,
  persian,
  indian,
  chinese,
  aztec,
};
const RACE_DATA = { elf, dwarf, orc, halfling, dragonborn, tiefling, gnome };
const DATA: Readonly<Record<string, TongueData>> = { ...CULTURE_DATA, ...RACE_DATA };
const HALF_RACES: Readonly<Record<string, string>> = { half_elf: "elf", half_orc: "orc" };

const PLAIN_ROOTS =
  "wolf ra.ven hawk deer fox swan crane oak pine wil.low reed rose thorn ap.ple hon.ey stone riv.er sea rain snow frost wind storm mist em.ber ash sand spring sum.mer win.ter sun moon star dusk light bright white black red green gold sil.ver i.ron glass ar.row ham.mer high swift wild true old new wheel bridge free dove";
const PLAIN_HOUSES =
  "wood field well brook ford ley worth ward mere wick by croft more den ridge hurst combe gate shaw";

export const plainMorphs = (list: string): Morph[] => list.split(" ").map(plainMorph);

/** English words that can start a compound. */
export const plainRoots = once(() =>
  [...concepts().values()].filter(({ tags }) => !tags.includes("idea")).map(({ dotted }) => plainMorph(dotted)),
);

/** A naming style, ready to build words. Each list is read on first use. */
export class Tongue {
  readonly rules: SoundRules;
  readonly roots: readonly Morph[];
  readonly link: Morph | undefined;
  readonly close: Morph | undefined;
  private readonly lists = new Map<string, readonly Morph[]>();

  constructor(
    readonly id: string,
    readonly data: TongueData,
    /** For a culture that was learnt from samples: those names, which it never repeats. */
    readonly samples?: ReadonlySet<string>,
  ) {
    this.rules = soundRules(data.sounds);
    this.roots = morphsOf(data.roots, this.rules);
    this.close = data.close ? this.morph(data.close) : undefined;
    this.link = data.link ? this.morph(data.link) : undefined;
  }

  morph(text: string, gloss = ""): Morph {
    return morphOf(text, gloss, soundsOf(text, this.rules));
  }

  list(
    name: Gender | "fathers" | "pets" | "houses" | "surnames" | "plainRoots" | "plainHouses" | LandKind,
  ): readonly Morph[] {
    let list = this.lists.get(name);
    if (!list) {
      list = this.read(name);
      this.lists.set(name, list);
    }
    return list;
  }

  /** The endings of a name that a child's suffix follows well: not "Hallketilsen" or "Astreusides". */
  private fathers(): readonly Morph[] {
    const suffix = this.data.childOf[0].slice(1);
    const all = this.list("male");
    const suits = ({ text, gloss, trail }: Morph): boolean =>
      isVowel(suffix.charAt(0)) ? trail > 0 && !text.endsWith("s") : gloss !== "";
    const short = all.filter((ending) => ending.syllables === 1 && suits(ending));
    return short.length > 0 ? short : all;
  }

  private read(name: Parameters<Tongue["list"]>[0]): readonly Morph[] {
    const { data, rules } = this;
    if (name === "fathers") return this.fathers();
    if (name === "plainRoots") return plainMorphs(data.plainRoots ?? PLAIN_ROOTS);
    if (name === "plainHouses") return plainMorphs(data.plainHouses ?? PLAIN_HOUSES);
    if (name === "pets" || name === "houses" || name === "surnames")
      return data[name] ? morphsOf(data[name], rules) : [];
    if (name !== "male" && name !== "female" && name !== "neutral")
      return morphsOf(data.lands.split("|")[LAND_KINDS.indexOf(name)] as string, rules);
    const endings = morphsOf(data[name], rules);
    return data.rootsEnd && name === "neutral" ? [...endings, ...this.roots] : endings;
  }
}

const tongues = new Map<string, Tongue>();

/** A built-in culture's or race's tongue. */
export function builtinTongue(id: string): Tongue | undefined {
  let tongue = tongues.get(id);
  const data = tongue ? undefined : own(DATA, id);
  if (data) {
    tongue = new Tongue(id, data);
    tongues.set(id, tongue);
  }
  return tongue;
}

/** The tongue of a race that has one. A half-elf or half-orc has that of the parent who is not human. */
export const raceTongue = (race: string): Tongue | undefined =>
  own(RACE_DATA, race) || own(HALF_RACES, race) ? builtinTongue(own(HALF_RACES, race) ?? race) : undefined;

export const isHalfRace = (race: string): boolean => own(HALF_RACES, race) !== undefined;
