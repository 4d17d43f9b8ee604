import { Amendment } from "../../pipeline/amendment";
import type { FollowInput, Following } from "../../pipeline/kind";
import { referenceKey } from "../../setting/parse";
import { nameIn } from "../../text/mentions";
import { pronounPair, pronounWords, spokenGender } from "../../text/pronouns";
import { followRelationships } from "./far-ends";
import { stageAt } from "./options";
import type { Character, Relationship } from "./result";
import { followGear } from "./worn";

type Sheet = Amendment<Character>;

export const SPEECH = ["dialogue_sets", "voice_description_prompt"] as const;
const TOLD = ["background_story", "personality", "relationships", "secrets", "plot_hooks"] as const;
/** All that can hold a pronoun, a place or one of the story's names. */
export const PROSE = [...TOLD, "equipment", "appearance", ...SPEECH] as const;
const TELLING = ["background_story", ...SPEECH] as const;
const NUMBERS = ["stats", "equipment", "abilities"] as const;

/** What states each fact, or is worked out from it. Their name and backstory stay. */
export const DECIDES: Readonly<Record<string, readonly (keyof Character)[]>> = {
  type: ["stats", "plot_hooks", ...TELLING],
  role: [...NUMBERS, ...TELLING],
  level: NUMBERS,
  race: ["stats", "appearance", ...TELLING],
  background: TELLING,
  alignment: ["personality", ...TELLING],
  social_class: TELLING,
  combat_style: ["stats", "abilities", "dialogue_sets"],
  story_importance: ["personality", "secrets", "plot_hooks"],
  equipment_tier: ["equipment"],
  dialogue_style: SPEECH,
  motivation_type: [...TOLD, ...SPEECH],
  backstory_element: [...TOLD, ...SPEECH],
  "personality.traits": ["personality", ...TELLING],
  has_secrets: ["secrets"],
  has_tragic_backstory: ["background_story"],
  has_special_abilities: ["abilities"],
  is_recurring_character: ["plot_hooks"],
};

function followGender(sheet: Sheet): void {
  if (!sheet.hasChanged("gender", "pronouns")) return;
  const { gender, pronouns } = sheet.now;
  const spoken = spokenGender(sheet.now);
  const areOpposed = [gender, spoken].sort().join() === "female,male";
  if (gender && pronouns && (!sheet.isEdited("pronouns") || (sheet.isEdited("gender") && areOpposed)))
    sheet.set("pronouns", pronounPair(gender));
  else if (gender && !sheet.isEdited("gender")) sheet.set("gender", spoken);

  const now = (sheet.isEdited("pronouns") ? spoken : sheet.now.gender) ?? "";
  const was = sheet.input.story ? sheet.restate("gender", now) : (spoken ?? "");
  if (was !== undefined && was !== now) sheet.rewrite(sheet.saying(PROSE, pronounWords(was)));
  if (sheet.hasChanged("gender") || sheet.now.gender !== gender) sheet.rewrite(SPEECH);
}

/** `home` and `home_id` say the same. Whichever a person changed leads, and the story moves with them. */
function followPlace(sheet: Sheet, homeId: string): void {
  const { cast, mention } = sheet.input;
  const { home = "" } = sheet.now;
  const name = nameIn(cast.nameOf(homeId) ?? home, "inline");
  const isMoved = referenceKey(name) !== referenceKey(home);
  const isByName = isMoved && sheet.isEdited("home") && !sheet.isEdited("home_id");
  const now = isByName ? home : name;
  if (isByName)
    sheet.set("home_id", cast.all("place").find((place) => referenceKey(place.name ?? "") === referenceKey(home))?.id);
  else if (isMoved) sheet.set("home", mention(homeId, "inline"));
  // A home that was only renamed is the same place, and the marks have followed it.
  const was = sheet.restate("home", now);
  if (was !== undefined && sheet.hasChanged("home", "home_id")) sheet.rewrite(sheet.saying(PROSE, [was, now]));
}

function followHome(sheet: Sheet, home: string): void {
  const was = sheet.restate("home", home);
  // Whoever moves to the town that they came from must now have come from another.
  if (was !== undefined) sheet.rewrite(sheet.saying(PROSE, [home]));
  sheet.putIn("home", was, home, PROSE);
}

function followWork(sheet: Sheet, occupation: string): void {
  const was = sheet.restate("occupation", occupation);
  // The story also says what the work is like, which only a writer can change.
  if (was !== undefined) sheet.rewrite(["background_story"]);
  sheet.putIn("occupation", was, occupation, ["background_story", "dialogue_sets"]);
}

function followAge(sheet: Sheet, age: number): void {
  const was = sheet.restate("age", String(age));
  if (was === undefined) return;
  sheet.setDetail("age", age);
  sheet.rewrite(TELLING);
  // A child has another past, no career and a child's numbers.
  if (stageAt(Number(was)) === stageAt(age)) return;
  sheet.rewrite([...PROSE, ...NUMBERS, "type", "role", "occupation", "motivation_type", "backstory_element"]);
}

/** The flags that sum up a list. */
function followFlags(sheet: Sheet): void {
  const { secrets, abilities, has_secrets, has_special_abilities } = sheet.now;
  if (secrets && has_secrets !== undefined && sheet.hasChanged("secrets")) sheet.set("has_secrets", secrets.length > 0);
  if (abilities && has_special_abilities !== undefined && sheet.hasChanged("abilities"))
    sheet.set(
      "has_special_abilities",
      abilities.some(({ signature }) => signature),
    );
}

export function follow(resource: Partial<Character>, input: FollowInput): Following<Character> {
  const sheet = new Amendment(resource, input);
  const { home, occupation, appearance } = resource;
  sheet.rewriteAfter(DECIDES);
  followGender(sheet);
  followFlags(sheet);
  followGear(sheet);
  if (resource.home_id) followPlace(sheet, resource.home_id);
  else if (home) followHome(sheet, home);
  if (occupation) followWork(sheet, occupation);
  if (appearance?.age !== undefined) followAge(sheet, appearance.age);
  // With no story, nothing says what the prose has. Asking for it has the person told that it did not follow.
  if (!input.story && sheet.hasChanged("home", "occupation", "appearance.age")) sheet.rewrite(["background_story"]);
  const typeOf = ({ type, mirrored }: Relationship): string => (mirrored ? "" : type);
  for (const { part, role, entry } of sheet.listedIn("relationships", typeOf))
    sheet.rename(part, entry.name === role.short ? role.name : entry.name, PROSE);
  followRelationships(sheet);
  return sheet.result;
}
