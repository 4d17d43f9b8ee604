// Text as people type it, made ready to read.

/** Words that ask, and say nothing of what is asked for. */
const ASKING =
  /^(?:please,? )?(?:(?:can|could) you )?(?:(?:i|we)(?: need| want| would like|['’]?d like)|(?:give|get|make|write) (?:me|us)|generate|create|design|(?:make|need|want)(?= an? ))\s+|,? (?:please|pls|plz|thanks|thx)[.!]?$/gi;
const CHATTER =
  /,? \b(?:lol|lmao|haha+|idk|tbh|btw|etc|or something|or whatever|i guess|i think)\b(?=[,.;!]|$| but )/gi;
/** It can stand anywhere, even inside a noun phrase: "a level 12 sword". "On level 3" is a floor. */
const LEVEL =
  /\b(?:for (?:an? )?)?(?<!\b(?:on|to|from) )((?:level|lvl|lv) ?\d+(?:(?:\.\.|-|–| to )\d+)?)(?: (?:character|player|party|adventurer)s?\b)?/gi;
/** "boss: an ancient dragon", "Side quest: find the cat". */
const LABEL =
  /^(?:[\p{L}-]+ ){0,2}(?:quest|mission|item|loot|npc|character|boss|idea|drop|weapon|job|companion|villain|horror|sci-?fi|fantasy|cyberpunk|noir|apoc\w*|game)(?:: | [-–—] )/iu;
/** "in her 60s", and not "an 80s arcade". */
const DECADE = /(?:,? in (his|her|their) |, )(?:early |mid[ -]|late )?([2-9])0s(?=[,.]|$| who )/g;
const AGE = /, (?:aged? (\d+)|(\d+) ?(?:yo|y\/o|yrs? old|years? old)?)(?=[,.]|$| and | who )/gi;
const FOR_A_GAME =
  /,? for (?:my|our|an?|the) (?:(?:[\w-]+ ){0,3}(?:game|rpg|jrpg|campaign|roguelike|sim|one-?shot|jam)|(?:starter|starting|tutorial|endgame) \w+)\b/gi;
/** A tag after a comma, which is about the game and not in it. */
const TAG = /, (?:[\w-]+ (?:difficulty|setting|genre|tone|vibes?|theme)|comic relief|post[ -]?apoc\w*)(?=[,.]|$)/gi;

const INITIALS = /\b(?:emp|vhs|usb|ufo|dna|fbi|cia|gps|ceo|tv|ai|dj|vip|smg|dvd)\b/g;

const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\b(ca|do|does|did|is|was|are|were|has|have|had|wo|would|could|should)nt\b/gi, "$1n't"],
  [/\b(that|who|he|she|there|what)s\b/gi, "$1's"],
  [/\b(they|you)(re|ve)\b/gi, "$1'$2"],
  [/\bits(?= (?:an?|the|not|always|actually|really|just|been|still|alive)\b)/gi, "it's"],
  [/\bw\/o /gi, "without "],
  [/\bw\/ ?/gi, "with "],
  [/\b(?:bc|cuz|b\/c)\b/gi, "because"],
  [
    /\b(my|our|his|her) (uncle|aunt|dad|mom|mum|father|mother|grandma|grandpa|grandmother|grandfather)s(?= (?!are|were|have|and|who)\p{L})/giu,
    "$1 $2's",
  ],
  [/\blost and found\b/gi, "lost-and-found"],
  [
    /(^|\b(?:an?|the) )(\p{L}+(?:ed|nt|rn)|beat|run|stuck) (up|out|down)(?= (?!(?:an?|the|of|in|on|at|by|to)\b)\p{L})/giu,
    "$1$2-$3",
  ],
  [/\b(thieves|assassins|mages|merchants|adventurers) (?=guild\b)/gi, "$1' "],
  [/\bteh\b/g, "the"],
  [/\bppl\b/g, "people"],
  [/ [&+] (?=\p{L})/gu, " and "],
  [/\b(\d+) ?(?:yo|y\/o|yrs? old|years? old)(?= \p{L})/giu, "$1-year-old"],
  [/\bex (?=\p{L})(?!(?:and|who|is|has|was|to|at|in|for)\b)/giu, "ex-"],
  [/\b(half) (?=an? )/i, "$1 of "],
  [/\s+/g, " "],
  [/(?: ?,)+/g, ","],
];

/** "She sells maps" describes a woman who does. */
const DESCRIBED: Readonly<Record<string, string>> = { she: "a woman who", he: "a man who", it: "something that" };

export const withSubject = (text: string): string =>
  text.replace(/^(s?he|it)(?= |['’]s )/i, (pronoun) => DESCRIBED[pronoun.toLowerCase()] as string);

/** "…and I need a cure" and "…so we need to find one" tell the player what to do. */
export const withOrders = (text: string): string =>
  text.replace(
    /(?:,? (?:and|so)|[,.;]) (?:i|we|they) (?:need|have(?= to )) (?:(?:you |someone |somebody |help )?to (?=\p{L})|(?=(an?|some|the|more) ))/giu,
    (_, article?: string) => (article ? ". Find " : ". "),
  );

/** The text to read, and the parts of it that can only set fields. */
export function tidy(typed: string, gameWords: ReadonlySet<string>): { text: string; asides: string[] } {
  const asides: string[] = [];
  const setAside = (words: string): string => {
    asides.push(words.replace(/^,? |:? ?[-–—]? $/g, ""));
    return "";
  };
  const text = typed
    .normalize()
    .trim()
    .replace(LABEL, setAside)
    .replace(ASKING, "")
    .replace(CHATTER, "")
    .replace(/ ?\(([^()]*)\)/g, (all, words: string) =>
      words.split(/[ ,]+/).some((word) => gameWords.has(word.toLowerCase())) ? setAside(words) : all,
    )
    .replace(FOR_A_GAME, setAside)
    .replace(TAG, setAside)
    .replace(DECADE, (_, whose: string | undefined, tens: string) => setAside(`${whose ?? ""} aged ${tens}5`))
    .replace(AGE, (_, after?: string, before?: string) => setAside(`aged ${after ?? before}`))
    .replace(LEVEL, setAside);
  const spelled = SPELLINGS.reduce((said, [wrong, right]) => said.replace(wrong, right), text);
  return { text: spelled.replace(INITIALS, (word) => word.toUpperCase()).trim(), asides };
}
