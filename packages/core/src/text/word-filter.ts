import { once } from "../util";

// Each entry is a regular expression over lower-case letters without accents.

/** Offensive wherever they stand, even across two words. */
const ANYWHERE =
  "f[uv]c?k phuc?k c[uv]nt kunt n[iy]gg nig[aeu]r nigah? negr[oe] fagg fag[oi]t shit bitch biatch whore slut twat wank jizz dildo penis vagin hitler nazi retard tranny wetback raghead towelhead kkk porn pedo paedo molest incest asshole arsehole bollock blowjob handjob";

/** Offensive within one word, but met by chance between harmless ones. */
const IN_A_WORD =
  "anal anus arse bastard boner boob chink clit cock kock coon cum darkie darky dago dick dyke fag fart gook gyp[ps] homo honky injun jigab kaff?ir kike kyke lesbo milf nonce orgasm orgy paki piss poop prick pube puss rap[ei] rectum sambo scrot semen sex shat spaz sperm spic spik squaw tits titt turd vulva wog wop yid kurwa puta merd[ae] shai[sz]e pizd blya[dt] chut[ih] gandu manko chinko";

/** Offensive only as the whole word. */
const WHOLE_WORD = "abo ass asses butt coolie crap dik gay gimp hoe jap jew kak kok kum negr nig poo poof tard tit";

/** Ordinary words that hold one of the above. */
const INNOCENT =
  "analy[sz] analog canal banal manus janus uranus coarse hoarse sparse parse arsenal arsenic hearse cockatrice cockpit cockle cockerel cockroach peacock cocoon raccoon tycoon circum cucumber document scum cumul cumin cumb acumen farth grape drape scrape trapez rapid rapier therap parapet serape sextant sexton shatter spice spici spicy spike spiki spiky squawk prickl pinprick sturd torpedo basemen horsemen reputa computa deputa amputa homog";

const anyOf = (words: string): string => words.replaceAll(" ", "|");

const patterns = once(() => ({
  suspect: new RegExp(`${anyOf(ANYWHERE)}|${anyOf(IN_A_WORD)}|\\b(?:${anyOf(WHOLE_WORD)})\\b`),
  anywhere: new RegExp(anyOf(ANYWHERE)),
  innocent: new RegExp(anyOf(INNOCENT), "g"),
}));

const SPELLED_OUT: Readonly<Record<string, string>> = { ø: "o", æ: "ae", ð: "d", þ: "th", ß: "ss", ł: "l" };
const NOT_PLAIN = /[^a-z ]/;

const folded = (text: string): string =>
  text
    .normalize("NFD")
    .replace(/[øæðþßł]/g, (letter) => SPELLED_OUT[letter] as string)
    .replace(/[^a-z ]/g, "");

/**
 * Whether a name holds a slur or an obscenity, within a word or across two. Case, accents, hyphens and apostrophes
 * hide nothing. It errs toward refusing, so use it on drawn names and never on what a user wrote.
 */
export function isOffensive(name: string): boolean {
  const { suspect, anywhere, innocent } = patterns();
  const lower = name.toLowerCase();
  const text = NOT_PLAIN.test(lower) ? folded(lower) : lower;
  if (suspect.test(text) && suspect.test(text.replace(innocent, "_"))) return true;
  if (!text.includes(" ")) return false;
  return anywhere.test(text.replaceAll(" ", "")) && anywhere.test(text.replace(innocent, "_").replaceAll(" ", ""));
}
