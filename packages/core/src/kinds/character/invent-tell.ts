// Casts a life that a model wrote, and puts its words on the sheet that the rules drew.
import { formOf } from "../../engine/role";
import { castingFor, type DeclaredRole } from "../../pipeline/invented-roles";
import { type Telling, voiceOf } from "../../pipeline/invention";
import { SELF } from "../../text/mentions";
import { spokenGender } from "../../text/pronouns";
import { tokenOf } from "../../text/words";
import { own } from "../../util";
import type { CharacterFields } from "./config";
import type { Character } from "./result";

type Named = Record<"name" | "description", string>;
type Sentences = "name" | "home" | "introduction" | "event" | "want" | "obstacle" | "why" | "voice";

export interface InventedLife
  extends Record<Sentences, string>,
    Record<"goals" | "fears" | "secrets" | "hooks", string[]> {
  roles: (DeclaredRole & { tie: string; description: string })[];
  looks: Record<"height" | "build" | "hair" | "eyes", string> & { features: string[] };
  gear: Record<string, Named>;
  abilities: Record<string, Named>;
  speech: Record<string, string[]>;
}

export function tell(words: Partial<InventedLife>, telling: Telling<CharacterFields, Character>): Partial<Character> {
  const { resource: sheet, mention, world } = telling;
  const { roles = [], introduction, event, want, obstacle, why, goals = [], fears = [], looks, speech } = words;
  const self = {
    name: mention(SELF),
    short: mention(SELF, "short"),
    gender: spokenGender(sheet),
    job: sheet.occupation,
  };
  const say = voiceOf(telling, { home: sheet.home }, { self });
  const sayAll = (field: string, lines: readonly string[]): string[] => lines.map((line) => say(field, line));

  const race = world.vocabulary.like("races", sheet.race);
  const castAs = castingFor(telling, "relationships");
  const people = roles.map((declared) => castAs(declared, { race, listed_as: declared.tie }));
  const ties = people.map((role, i) => ({
    name: formOf(role, "full", mention) as string,
    type: role.listed_as as string,
    description: say("relationships", roles[i]?.description ?? ""),
    ...(role.id && { character_id: role.id }),
  }));
  // The rules' ties with the cast stand beside the story's.
  const linked = sheet.relationships.filter(
    ({ character_id: id, type }) =>
      id && !ties.some((tie) => tie.character_id === id || (type === "romantic" && tie.type === type)),
  );
  const story = [introduction, event, want, obstacle].filter((line) => line !== undefined);
  return {
    equipment: sheet.equipment.map((piece) => {
      const { name, description } = own(words.gear ?? {}, tokenOf(piece.slot)) ?? {};
      return name && description ? { ...piece, item: name, description: say("equipment", description) } : piece;
    }),
    abilities: sheet.abilities.map((ability, i) => {
      const { name, description } = own(words.abilities ?? {}, `ability_${i + 1}`) ?? {};
      return name && description ? { ...ability, name, description: say("abilities", description) } : ability;
    }),
    ...(looks && {
      appearance: {
        age: sheet.appearance.age,
        height: looks.height || sheet.appearance.height,
        build: looks.build,
        hair_color: looks.hair,
        eye_color: looks.eyes,
        distinguishing_features: sayAll("appearance", looks.features),
      },
    }),
    ...(why && {
      personality: {
        traits: sheet.personality.traits,
        motivation: say("personality", why),
        fears: sayAll("personality", fears),
        goals: sayAll("personality", goals),
      },
    }),
    ...(story.length > 0 && { background_story: sayAll("background_story", story).join(" ") }),
    relationships: [...ties, ...linked],
    ...(words.secrets && sheet.has_secrets && { secrets: sayAll("secrets", words.secrets) }),
    ...(words.hooks && { plot_hooks: sayAll("plot_hooks", words.hooks) }),
    ...(speech && {
      dialogue_sets: sheet.dialogue_sets.flatMap(({ type }) => {
        const lines = own(speech, tokenOf(type))?.map((line) => say("dialogue_sets", line, { firstPerson: "self" }));
        return lines ? { type, lines } : [];
      }),
    }),
    ...(words.voice && { voice_description_prompt: say("voice_description_prompt", words.voice) }),
  };
}
