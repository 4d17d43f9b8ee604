import type { Nouns } from "./nouns";
import type { Phrase } from "./reading";
import { singular, type Token, textOf } from "./tokens";

export type Found = [phrase: Phrase, end: number];

export const BEINGS = ["person", "kin", "job", "race", "creature", "group"];
export const UNCOUNTED =
  /^(?:sand|water|ink|smoke|blood|light|music|ammo|hair|skin|fur|armor|armour|breath|stubble|makeup|clothing|leather|paint|cargo|evidence|treasure|ammunition|paper|wire|rope|cattle|livestock|people|folk|townsfolk|police|undead|wood|firewood|wax|chalk|soap|string|twine|flint|tape|parchment|crystal|marble|ransom|teeth|memory|equipment|fuel|scrap)$/;
const LONGEST_NOUN = 3;
/** After a noun, it opens a clause: "a door nobody has found". */
export const ANYBODY = /^(?:nobody|everyone|everybody)$/;
const UNMATCHED = /^(?:last|only|first|best|worst|\w{3,}est)$/;
const NAMING = /^(?:named|called)$/;

const isWord = (token?: Token): boolean => token?.is === "noun" || token?.is === "adjective";

/** Where the words that make up one noun phrase end: "very old, cracked black and white vase". */
function endOfWords(tokens: readonly Token[], start: number): number {
  let end = start;
  for (let token = tokens[end]; token; token = tokens[++end]) {
    const [last, next] = [end > start ? tokens[end - 1] : undefined, tokens[end + 1]];
    const joins = token.is === "comma" || token.lower === "and" || token.lower === "but";
    if ((NAMING.test(token.lower) && next?.proper) || (last && ANYBODY.test(token.lower))) break;
    // "A sword level 12" and "a doll afraid of the dark" end at their noun.
    if (
      last?.is === "noun" &&
      (next?.is === "number" || (token.is === "adjective" && !isWord(next))) &&
      !token.proper
    ) {
      if (next?.is === "number" || next?.is === "preposition" || next?.lower === "enough") break;
    }
    if (joins && last?.is === "adjective" && isWord(next) && isWord(tokens[end + 2] ?? next)) continue;
    if (joins && last?.is === "adjective" && next?.is === "adjective" && tokens[end + 2]?.is === "comma") continue;
    if (token.is === "adverb" && last?.is !== "noun" && next?.is === "adjective" && token.lower !== "not") continue;
    if (!isWord(token)) break;
    if (token.owns) return end + 1;
  }
  return end;
}

function describe(words: readonly Token[], nouns: Nouns): Omit<Phrase, "words"> {
  // "something small"
  if (words.length > 1 && /^(?:some|any)(?:thing|one|body)$/.test(words[0]?.lower ?? ""))
    return { ...describe([...words.slice(1), ...words.slice(0, 1)], nouns), text: textOf(words) };
  const common = words.slice(0, words.findLastIndex(({ proper }) => !proper) + 1);
  const role = common.length > 0 && common.length < words.length ? describe(common, nouns) : undefined;
  // "The bounty hunter Kessler" is a bounty hunter named Kessler.
  if (role && !role.plural && /^(?:person|kin|job|race|creature)$/.test(role.is ?? "") && !words.at(-1)?.owns) {
    const { name, gender } = describe(words.slice(common.length), nouns);
    return { ...role, name, gender: role.gender ?? gender };
  }
  const last = words.at(-1) as Token;
  const bare = (tokens: readonly Token[]): string => textOf(tokens).replace(/['’]s?$/, "");
  const endings = words.slice(-LONGEST_NOUN).map((_, i, all) => all.slice(i));
  const ending = endings.find((tokens) => nouns.meanings.has(bare(tokens).toLowerCase())) ?? [last];
  const noun = bare(ending);
  const lower = noun.toLowerCase();
  const meaning = nouns.meanings.get(lower);
  // An ex-pirate is the sort of thing that a pirate is.
  const former = nouns.meanings.get(lower.replace(/^ex-/, ""));
  const { words: _words, tags: _tags, ...sense } = (meaning ?? former)?.noun ?? {};
  const plural = meaning
    ? meaning.word !== lower || /(?<!len)(?<=[^siuo])s$|^dice$/.test(lower)
    : (last.plural && !last.owns) || lower === "dead";
  const named = words.slice(words.findLastIndex(({ proper }) => !proper) + 1);
  const before = words.slice(0, -ending.length);
  return {
    ...(named[0] && { gender: named.find(({ gender }) => gender)?.gender }),
    ...sense,
    compound: before.slice(before.findLastIndex(({ is }) => is !== "noun") + 1).map(({ text }) => text),
    text: bare(words),
    noun,
    head: meaning?.word ?? (plural ? singular(lower) : lower),
    plural,
    modifiers: before.flatMap((token) => (isWord(token) || token.is === "adverb" ? token.text : [])),
    ...(named.length > 0 && { name: bare(named) }),
  };
}

/** The noun phrase that starts here, if one does. */
export function phraseAt(tokens: readonly Token[], start: number, nouns: Nouns): Found | undefined {
  let at = start;
  const determiner = tokens[at]?.is === "determiner" ? tokens[at++]?.lower : undefined;
  const count = tokens[at]?.is === "number" ? tokens[at++]?.count : undefined;
  let end = endOfWords(tokens, at);
  if (end === at) return undefined;
  let owner: Phrase | undefined;
  while (tokens[end - 1]?.owns && endOfWords(tokens, end) > end) {
    const words = textOf(tokens.slice(start, end)).replace(/['’]s?$/, "");
    owner = { ...describe(tokens.slice(at, end), nouns), words, determiner };
    [at, end] = [end, endOfWords(tokens, end)];
  }
  const words = tokens.slice(at, end);
  const phrase: Phrase = { ...describe(words, nouns), words: "", determiner, count, owner };
  const isAdjective = words.at(-1)?.is === "adjective" && !phrase.is;
  if (isAdjective && !determiner && !owner) return undefined;
  // "Room 13" is a name.
  const isNumbered =
    phrase.is === "place" && !determiner && /^\d+$/.test(tokens[end]?.lower ?? "") && !isWord(tokens[end + 1]);
  if (isNumbered) phrase.text += ` ${tokens[end++]?.text}`;
  const of = tokens[end]?.lower === "of" ? phraseAt(tokens, end + 1, nouns) : undefined;
  // A pair of boots is boots.
  if (of && phrase.head === "pair" && !count)
    return [{ ...of[0], owner, words: textOf(tokens.slice(start, of[1])) }, of[1]];
  if (of) {
    [phrase.of, end] = of;
    phrase.text += ` of ${phrase.of.words}`;
    if (phrase.name && phrase.of.name) phrase.name += ` of ${phrase.of.words}`;
  }
  // "the last can of peaches in the world"
  const isUnmatched = start === 0 && determiner === "the" && phrase.modifiers.some((word) => UNMATCHED.test(word));
  const among =
    isUnmatched && /^(?:in|on)$/.test(tokens[end]?.lower ?? "") ? phraseAt(tokens, end + 1, nouns) : undefined;
  if (among) {
    phrase.text += ` ${textOf(tokens.slice(end, among[1]))}`;
    end = among[1];
  }
  if (phrase.name === phrase.text && owner?.name) phrase.name = textOf(tokens.slice(start, end));
  else if (phrase.name === phrase.text && determiner === "the" && !owner) phrase.name = `the ${phrase.name}`;
  phrase.words = textOf(tokens.slice(start, end));
  if (isNumbered) phrase.name = phrase.words;
  const naming = tokens[end]?.is === "comma" ? end + 1 : end;
  const called = NAMING.test(tokens[naming]?.lower ?? "") ? phraseAt(tokens, naming + 1, nouns) : undefined;
  // "Mara Voss, a smuggler" and "Brother Tam is a monk" are that smuggler and that monk.
  const isNameAlone = start === 0 && phrase.name?.endsWith(phrase.text) && /^(?:,|is)$/.test(tokens[end]?.lower ?? "");
  const isTitled = start === 0 && phrase.name === phrase.text && tokens[end]?.lower === "the";
  const what = isNameAlone || isTitled ? phraseAt(tokens, isTitled ? end : end + 1, nouns) : undefined;
  if (what && (what[0].is || /^(?:an?|the)$/.test(what[0].determiner ?? "") || tokens[end]?.is === "comma")) {
    const [{ gender = phrase.gender }, stop] = what;
    const name = what[0].name === what[0].words ? textOf(tokens.slice(start, stop)) : phrase.name;
    return [{ ...what[0], gender, name, words: textOf(tokens.slice(start, stop)) }, stop];
  }
  if (!called) return [phrase, end];
  return [
    {
      ...phrase,
      gender: phrase.gender ?? called[0].gender,
      name: called[0].words,
      words: textOf(tokens.slice(start, called[1])),
    },
    called[1],
  ];
}
