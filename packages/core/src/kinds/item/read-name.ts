import { phrasesFrom } from "../../pipeline/interpret";
import { type Nouns, nounSection } from "../../reading/nouns";
import { plural, tokenOf, wordsOf } from "../../text/words";
import { own, perObject } from "../../util";
import { type BuiltinStat, STATS } from "../../vocabulary/stats";
import type { Catalog } from "./catalog";
import { MATERIAL_FAMILIES } from "./options";
import type { ItemsData } from "./pack-schema";
import { type Noun, ownNoun, plainShape, type Shape } from "./shape";

export interface NamedKind {
  shape: Shape;
  noun: Noun | undefined;
}

/** What a given name says of its item: "Rusty Iron Sword" is a worn sword, made of iron. */
export interface NameHints {
  /** What the name calls it, known or not: "salted herring", and "herring" for short. */
  noun?: Noun;
  /** The likeliest first. */
  kinds: readonly NamedKind[];
  /** Materials and families, as a config would give them. */
  materials: readonly string[];
  element?: string;
  stat?: BuiltinStat;
  condition?: string;
  cursed?: boolean;
  blessed?: boolean;
}

export const NO_HINTS: NameHints = { kinds: [], materials: [] };

const LONGEST_PHRASE = 3;
const SHORTEST_PIECE = 3;
/** "+1", "II" and "Mk 2" grade a thing, and do not say what it is. */
const GRADE = /^(?:x?\d.*|[ivx]{1,4}|mk|mark|lvl?|level|tier)$/;

const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{M}\p{N}]+(?:['’]\p{L}+)?/gu) ?? [];

/** The runs of words that end a list of them, the longest first. */
const endingsOf = (words: readonly string[]): string[] =>
  words.slice(-LONGEST_PHRASE).map((_, i, last) => last.slice(i).join(" "));

/** Each word for a kind of item, and its plural. An everyday thing comes first: rum is not one of our plum brandies. */
const kindsByWord = perObject((shapes: readonly Shape[]) =>
  perObject((data: ItemsData) =>
    perObject(({ groups }: Nouns) => {
      const kinds = new Map<string, NamedKind[]>();
      const add = (word: string, kind: NamedKind): void => {
        const key = wordsIn(word).join(" ");
        for (const form of [key, plural(key), key.replace(/(?<!s)s$/, "")])
          kinds.set(form, [...(kinds.get(form) ?? []), kind]);
      };
      for (const thing of data.things) {
        const shape = plainShape(thing, thing.like ?? thing.id, data);
        for (const word of groups.find(({ id }) => id === thing.id)?.words ?? [])
          add(word, { shape: thing.like ? shape : { ...shape, subtype: tokenOf(word) }, noun: undefined });
      }
      // A plain "Ring" is an accessory before it is armor.
      for (const shape of shapes.toSorted((a, b) => Number(b.type === "accessory") - Number(a.type === "accessory"))) {
        for (const noun of shape.nouns) if (noun.word || noun.unit) add(noun.word || noun.unit, { shape, noun });
        add(wordsOf(shape.subtype), { shape, noun: undefined });
        for (const word of shape.alsoCalled)
          add(word, { shape, noun: shape.nouns[0]?.word ? ownNoun(word, "pair") : undefined });
      }
      return kinds;
    }),
  ),
);

const setsByPhrase = perObject(({ phrases }: ItemsData) => phrasesFrom(phrases));

class NameReader {
  private readonly kinds: ReadonlyMap<string, readonly NamedKind[]>;

  constructor(private readonly catalog: Catalog) {
    this.kinds = kindsByWord(catalog.shapes)(catalog.data)(catalog.world.content.of(nounSection));
  }

  /** What the packs' phrases say that this one sets a config field to. */
  meaning(phrase: string, field: string): string | undefined {
    return own(setsByPhrase(this.catalog.data), phrase)?.[field] as string | undefined;
  }

  material(phrase: string): string | undefined {
    const word = this.meaning(phrase, "material_preferences.primary_materials") ?? phrase;
    const isFamily = (MATERIAL_FAMILIES as readonly string[]).includes(word);
    return isFamily || this.catalog.content.materialsNamed(word).length > 0 ? word : undefined;
  }

  element(phrase: string): string | undefined {
    if (this.catalog.world.vocabulary.like("elements", phrase)) return phrase;
    return this.meaning(phrase, "enchantment_preferences.elemental_affinity");
  }

  stat(phrase: string): BuiltinStat | undefined {
    const { data, world } = this.catalog;
    const says = (word: string): boolean => word.toLowerCase() === phrase;
    return (
      STATS.find((stat) => data.stats[stat].before.some(says) || data.stats[stat].after.some(says)) ??
      world.vocabulary.stats.find(({ words }) => words === phrase)?.like
    );
  }

  /** Only the last word of a phrase says what it is: "Sword Polish" is no sword. */
  kindsEnding(words: readonly string[]): readonly NamedKind[] {
    for (const phrase of endingsOf(words)) {
      const kinds = this.kinds.get(phrase);
      if (kinds) return kinds;
    }
    return this.compound(words.at(-1) ?? "");
  }

  /** Both halves must be known, or a rainbow would be a bow and a password a sword. */
  private compound(word: string): readonly NamedKind[] {
    for (let cut = SHORTEST_PIECE; cut <= word.length - SHORTEST_PIECE; cut++) {
      const [start, kinds] = [word.slice(0, cut), this.kinds.get(word.slice(cut))];
      if (!kinds) continue;
      if (this.catalog.data.reading.compound_starts.includes(start) || this.material(start) || this.element(start))
        return kinds.map(({ shape }) => ({ shape, noun: ownNoun(word, "pair") }));
    }
    return [];
  }
}

/** The phrases that may say what it is, the likeliest first: "rum" and then "bottle", for "Bottle of Rum (Small)". */
function headPhrases(name: string, containers: readonly string[]): string[][] {
  return name.split(/[,:([]| [-–—] /).flatMap((part) => {
    const [first = [], second] = part.split(/ (?:of|for|with|from|in) /).map((phrase) => {
      const words = wordsIn(phrase);
      while (words.length > 1 && GRADE.test(words.at(-1) as string)) words.pop();
      return words;
    });
    const holds = containers.some((word) => first.at(-1) === word || first.at(-1) === plural(word));
    return (second && holds ? [second, first] : [first]).filter((words) => words.length > 0);
  });
}

/** Without an article or an owner: "Grandma's Copper Teapot" is a copper teapot. */
function nounFrom(words: readonly string[]): Noun {
  const start = words.slice(0, -1).findLastIndex((word) => /^(?:the|an?)$|['’]s$/.test(word)) + 1;
  return { ...ownNoun(words.slice(start).join(" ")), short: words.at(-1) as string };
}

/** The rules give some names again and again, such as a dungeon's keys. Catalogs with the same shapes read alike. */
const namesRead = perObject((_: readonly Shape[]) => new Map<string, NameHints>());
const MOST_REMEMBERED = 4096;

export function readName(name: string, catalog: Catalog): NameHints {
  const known = namesRead(catalog.shapes);
  if (known.size >= MOST_REMEMBERED) known.clear();
  const hints = known.get(name) ?? hintsIn(name, catalog);
  known.set(name, hints);
  return hints;
}

function hintsIn(name: string, catalog: Catalog): NameHints {
  const reader = new NameReader(catalog);
  const lower = name.toLowerCase();
  const { containers, not_elements } = catalog.data.reading;
  const heads = headPhrases(lower, containers);
  const known = heads.find((words) => reader.kindsEnding(words).length > 0);
  const kinds = known ? reader.kindsEnding(known) : [];
  // "Bolt of Silk" is a measure of a material, and nothing that is shot.
  const isMeasure = known !== heads[0] && reader.material(heads[0]?.join(" ") ?? "") !== undefined;
  const phrases = lower
    .split(" of ")
    .map(wordsIn)
    .flatMap((words) => words.flatMap((_, i) => endingsOf(words.slice(0, words.length - i))));
  const first = <T>(find: (phrase: string) => T | undefined): T | undefined =>
    phrases.map(find).find((found) => found !== undefined);
  return {
    noun: nounFrom(known ?? heads[0] ?? [lower.trim()]),
    kinds: isMeasure && kinds.some(({ shape }) => !shape.plain) ? kinds.filter(({ shape }) => !shape.plain) : kinds,
    materials: phrases.flatMap((phrase) => reader.material(phrase) ?? []),
    element: first((phrase) =>
      not_elements.includes(phrase) && !lower.includes(` of ${phrase}`) ? undefined : reader.element(phrase),
    ),
    stat: first((phrase) => reader.stat(phrase)),
    condition: first((phrase) => reader.meaning(phrase, "condition")),
    cursed: phrases.includes("cursed"),
    blessed: phrases.includes("blessed"),
  };
}
