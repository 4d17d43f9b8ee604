const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

const TITLES = wordSet(`abbess abbot admiral agent ambassador apprentice archbishop archmage archon aunt auntie autarch
  bailiff baron baroness big brother cadet capt captain cardinal castellan chancellor chaplain chief citizen colonel
  commander commissioner commodore constable consul corporal councillor councilor count countess courier cousin crewmate
  deacon deckhand deputy detective director doctor dr driller drover duchess elder eminence emperor empress engineer
  ensign envoy esteemed excellency father ferrier ferryman ferrywoman friar friend gaffer gammer general goodman goodwife
  governor grand grandfather grandma grandmother grandpa granny great guildmaster heir high highness his honorable
  honored honourable honoured inspector judge king lady liege lieutenant little loader lord lt madam madame magistrate
  majesty major margrave margravine marquis master matron mayor miss mister mistress monarch most mother mr mrs ms mx
  navigator neighbor noble novice nurse officer old palatine pastor pilot premier president priest priestess prince
  princess prioress private prof professor queen rabbi regent resident rev reverend rigger right saint scribe senator
  seneschal serene sergeant sgt sheriff sir sister sovereign squire st steward tech their uncle viscount warden widow
  worthy young`);
/** These are given names too, so they count as titles only before two more words. */
const TITLES_OR_NAMES = wordSet(`bishop carter cook cooper dame doc don duke earl her marshal prior reeve ser shepherd
  thane thatcher tinker`);

/** How many of a name's first words are titles, as "Brother" and "Her Majesty" are. The last word never is. */
export function countTitles(words: readonly string[], isOwnTitle?: (word: string) => boolean): number {
  const isTitle = (word: string, at: number): boolean => {
    const bare = word.toLowerCase().replace(/\.$/, "");
    if (/^(?:wo)?man$/.test(bare)) return words[at - 1] === "Old";
    return TITLES.has(bare) || (words.length - at > 2 && (TITLES_OR_NAMES.has(bare) || isOwnTitle?.(word) === true));
  };
  return words.findIndex((word, at) => at === words.length - 1 || !isTitle(word, at));
}

/** What people call someone: "Obed" for "Brother Obed Finch". "The Butcher" and "Lady of Ash" have no shorter form. */
export function shortNameOf(name: string): string {
  const words = name.trim().split(/\s+/);
  const rest = words.slice(countTitles(words));
  const first = rest.find((word) => !/^(?:\p{Lu}\.)+$/u.test(word)) ?? name;
  const isPhrase = /^(?:the|an?)$/i.test(first) || (rest.length < words.length && /^\p{Ll}/u.test(first));
  return isPhrase ? name : first.replace(/,$/, "");
}

export const calledBy = ({ name = "", short_name }: { name?: string; short_name?: string }): string =>
  short_name?.trim() || shortNameOf(name);
