import { capitalise } from "../text/words";
import { own } from "../util";
import type { Dictionary } from "./dictionary";
import { type Gender, isLandKind, type ScriptId } from "./lists";
import { type Morph, morphOf } from "./morph";
import type { Endings, Parts, Rank, ScriptData, TongueData } from "./pack-schema";
import { isOneScript, scriptOf, unstressed } from "./scripts";
import { isVowel, type SoundRules, soundsOf } from "./sounds";

export type ListName = keyof Endings | "fathers" | "surnames" | "plain_roots" | "plain_houses";

export const rankFor = (rank: Rank, gender: Gender): string => (typeof rank === "string" ? rank : rank[gender]);

const namesIn = (part: Parts[number]): string[] => (typeof part === "string" ? [part] : Object.keys(part));

export const habitsOf = ({ data }: Dictionary, id: ScriptId): ScriptData =>
  data.scripts.find((script) => script.id === id) ?? { id };

/** A naming style, ready to build words. Each list is read on first use. */
export class Tongue {
  readonly id: string;
  /** Its own entry, over its script's. */
  readonly data: Omit<TongueData & ScriptData, "id">;
  readonly script: ScriptId;
  readonly roots: readonly Morph[];
  readonly link: Morph | undefined;
  readonly close: Morph | undefined;
  private readonly rules: SoundRules;
  private readonly lists = new Map<string, readonly Morph[]>();

  constructor(
    entry: TongueData,
    readonly dictionary: Dictionary,
    /** For a culture that was learnt from samples: those names, which it never repeats. */
    private readonly samples?: ReadonlySet<string>,
  ) {
    const { id, roots = {}, link, close } = entry;
    this.id = id;
    this.script = scriptOf((entry.given_names?.male.flatMap(namesIn) ?? Object.keys(roots)).join("").toLowerCase());
    const habits = habitsOf(dictionary, this.script);
    // The script's forms for women go with its own family names, and with no others.
    const { female_houses, ...usual } = habits.endings ?? {};
    const endings = { ...usual, ...(!entry.endings?.houses && { female_houses }), ...entry.endings };
    this.data = entry.given_names
      ? { sounds: habits.sounds, accented: habits.accented, ...entry }
      : { ...habits, ...entry, endings };
    this.rules = new Map(Object.entries({ ...habits.sounds, ...entry.sounds }));
    this.roots = this.isReal ? this.list("plain_roots") : this.morphs([roots]);
    this.close = close ? this.morph(close) : undefined;
    this.link = link ? this.morph(link) : undefined;
  }

  get isSampled(): boolean {
    return this.samples !== undefined;
  }

  /** Its people have real names, and its places and things plain English ones. */
  get isReal(): boolean {
    return this.data.given_names !== undefined;
  }

  /** Whether English words can stand beside its own in one name. */
  get takesEnglish(): boolean {
    return this.script === "latin";
  }

  isSample(text: string): boolean {
    return this.samples?.has(unstressed(text)) ?? false;
  }

  /** Whether a reader of its script could write the word so. */
  canSpell(lower: string): boolean {
    const { never } = this.data;
    return isOneScript(lower) && !never?.some((run) => unstressed(lower).includes(run));
  }

  morph(text: string, gloss = ""): Morph {
    return morphOf(text, gloss, soundsOf(text, this.rules), this.dictionary.concepts.get(gloss));
  }

  titleFor(status: string, gender: Gender): string | undefined {
    const rank = own<Rank>(this.data.titles ?? {}, status);
    return rank && rankFor(rank, gender);
  }

  /**
   * The gender that a family name agrees with. Samples hold few neutral names, so there it is that of the given name's
   * ending.
   */
  agreement(gender: Gender, given: readonly Morph[] | undefined): Gender {
    if (gender !== "neutral" || !this.samples || !given) return gender;
    const has = (list: Gender): boolean => this.list(list).some(({ text }) => text === given.at(-1)?.text);
    return has("female") === has("male") ? gender : has("female") ? "female" : "male";
  }

  list(name: ListName): readonly Morph[] {
    let list = this.lists.get(name);
    if (!list) {
      list = this.read(name);
      this.lists.set(name, list);
    }
    return list;
  }

  private morphs(parts: Parts): Morph[] {
    return parts.flatMap((part) =>
      typeof part === "string"
        ? this.morph(part)
        : Object.entries(part).map(([text, gloss]) => this.morph(text, gloss)),
    );
  }

  /** The endings of a name that a child's suffix follows well: not "Hallketilsen" or "Astreusides". */
  private fathers(): readonly Morph[] {
    const son = this.data.child_of?.male;
    const all = this.list("male");
    const suits = ({ text, gloss, trail }: Morph): boolean =>
      son && "ending" in son && isVowel(son.ending.charAt(0)) ? trail > 0 && !text.endsWith("s") : gloss !== "";
    const short = all.filter((ending) => ending.syllables === 1 && suits(ending));
    return short.length > 0 ? short : all;
  }

  private realName(written: string, gloss = ""): Morph {
    // A last e is silent in most of them, as in Grace and Thorne.
    const letters = written.toLowerCase().replace(/['-]|(?<=[aeiouy][^aeiouy]+)e$/g, "");
    return { ...this.morph(letters, gloss), text: written.toLowerCase(), written: capitalise(written) };
  }

  private readReal(name: ListName, { male, female, neutral }: NonNullable<TongueData["given_names"]>): Morph[] {
    const { surnames = [], endings } = this.data;
    const each = (parts: Parts, make: (text: string, gloss?: string) => Morph): Morph[] =>
      parts.flatMap((part) =>
        namesIn(part).map((text) => make(text, typeof part === "string" ? undefined : part[text])),
      );
    if (isLandKind(name)) {
      const ending = (text: string, gloss = text): Morph => ({ ...this.dictionary.plain(text), gloss });
      return endings?.[name] ? each(endings[name], ending) : [...this.list("plain_houses")];
    }
    const given: Partial<Record<ListName, Parts>> = {
      male,
      fathers: male,
      female,
      neutral: neutral ?? [...male, ...female],
      pets: [],
    };
    return each(given[name] ?? surnames, (text, gloss) => this.realName(text, gloss));
  }

  private read(name: ListName): readonly Morph[] {
    const { data, dictionary } = this;
    const { endings = {} } = data;
    if (name === "plain_roots" || name === "plain_houses")
      return (data[name]?.length ? data[name] : dictionary.data[name]).map((word) => dictionary.plain(word));
    if (data.given_names) return this.readReal(name, data.given_names);
    if (name === "fathers") return this.fathers();
    if (name === "surnames") return this.morphs(data.surnames ?? []);
    if (name === "neutral") {
      const neutral = this.morphs(endings.neutral ?? [...(endings.male ?? []), ...(endings.female ?? [])]);
      return data.roots_end_names ? [...neutral, ...this.roots] : neutral;
    }
    const parts = endings[name];
    if (parts) return this.morphs(parts);
    if (name === "female_houses") return this.list("houses");
    // Without endings of its own for a place or a family, it lends them those of given names.
    const gloss = name === "houses" ? "house" : isLandKind(name) ? name : undefined;
    const lent = this.list(name === "houses" ? "male" : "neutral");
    return gloss ? lent.map((ending) => this.morph(ending.text, ending.gloss || gloss)) : lent;
  }
}

export const housesFor = (gender: Gender): ListName => (gender === "female" ? "female_houses" : "houses");
