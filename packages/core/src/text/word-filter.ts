import { once } from "../util";

// Entries are lower-case letters without accents.

/** Offensive wherever they stand, even across two words. */
const ANYWHERE =
  "fuck fuk fvck fvk fuq fck phuck phuk cunt cvnt kunt nigg nygg niga niger nigur nigr niqq neger negro negre fagg fagot fagit shit shyt bitch biatch whore slut twat wank jizz dildo penis vagin hitler nazi retard tranny wetback raghead towelhead kkk porn pedo paedo molest incest asshole arsehole bollock blowjob handjob";

/** Offensive within a word, or running on from the start of one. They are met by chance between harmless words. */
const IN_A_WORD =
  "anal anus arse bastard boner boob chink clit cock kock coon cum darkie darky dago dick dyke fag fart gook gypp gyps homo honky injun jigab kafir kaffir kike kyke lesbo milf nonce orgasm orgy paki piss poop prick pube puss rape rapi rectum sambo scrot semen sex shat spaz sperm spic spik squaw tits titt turd vulva wog wop yid kurwa puta puto merda merde shaise shaize pizd blyad blyat chuti chuth gandu manko chinko";

/** Offensive only as the whole word. */
const WHOLE_WORD =
  "abo ass asses butt coolie crap dik gay gimp hoe hore jap jew kak kok kuk kum negr nig poo poof tard tit";

/** Ordinary words that hold one of the above. */
const INNOCENT =
  /analy[sz]|analog|canal|banal|manus|janus|uranus|coarse|hoarse|sparse|parse|arsenal|arsenic|hearse|cockatrice|cockpit|cockle|cockerel|cockroach|peacock|cocoon|raccoon|tycoon|circum|cucumber|document|scum|cumul|cumin|cumb|acumen|farth|grape|drape|scrape|trapez|rapid|rapier|therap|parapet|serape|sextant|sexton|shatter|spic[eiy]|spik[eiy]|squawk|prickl|pinprick|sturdy|sturdie|torpedo|basemen|horsemen|reputa|computa|deputa|amputa|homog/g;

const LISTS = [ANYWHERE, IN_A_WORD, WHOLE_WORD];
const LETTERS = 26;
const A = 97;
const SPACE = 32;

/** Every drawn name is checked, so the lists are a trie: `next` has a row for each node, and `list` says what ends there. */
const trie = once(() => {
  const nodes = LISTS.join("").length;
  const [next, list] = [new Uint16Array(nodes * LETTERS), new Array<string | undefined>(nodes).fill(undefined)];
  let used = 0;
  for (const words of LISTS) {
    for (const word of words.split(" ")) {
      let node = 0;
      for (let i = 0; i < word.length; i++) {
        const slot = node * LETTERS + word.charCodeAt(i) - A;
        next[slot] ||= ++used;
        node = next[slot] as number;
      }
      list[node] = words;
    }
  }
  return { next, list };
});

function holdsEntry(text: string): boolean {
  const { next, list } = trie();
  for (let start = 0; start < text.length; start++) {
    if (text.charCodeAt(start) === SPACE) continue;
    let [node, crosses] = [0, false];
    for (let at = start; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === SPACE) {
        crosses = true;
        continue;
      }
      node = code < A ? 0 : (next[node * LETTERS + code - A] as number);
      if (node === 0) break;
      const found = list[node];
      if (found === undefined) continue;
      const startsWord = start === 0 || text.charCodeAt(start - 1) === SPACE;
      const endsWord = at === text.length - 1 || text.charCodeAt(at + 1) === SPACE;
      if (found === ANYWHERE || (found === IN_A_WORD ? startsWord || !crosses : startsWord && endsWord && !crosses))
        return true;
    }
  }
  return false;
}

const SPELLED_OUT: Readonly<Record<string, string>> = { ø: "o", æ: "ae", ð: "d", þ: "th", ß: "ss", ł: "l" };
const NOT_PLAIN = /[^a-z ]/;

const folded = (text: string): string =>
  text
    .normalize("NFD")
    .replace(/'s\b/g, " s")
    .replace(/[øæðþßł]/g, (letter) => SPELLED_OUT[letter] as string)
    .replace(/[^a-z ]/g, "");

/**
 * Whether a name holds a slur or an obscenity, within a word or across two. Case, accents, hyphens and apostrophes
 * hide nothing. It errs toward refusing, so use it on drawn names and never on what a user wrote.
 */
export function isOffensive(name: string): boolean {
  const lower = name.toLowerCase();
  const text = NOT_PLAIN.test(lower) ? folded(lower) : lower;
  return holdsEntry(text) && holdsEntry(text.replace(INNOCENT, "_"));
}
