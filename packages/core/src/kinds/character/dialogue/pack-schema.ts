import * as z from "zod/mini";
import { described, entry, id, maybe, sectionKeys, text, word } from "../../../content/schema";
import type { SectionRules } from "../../../content/section";
import { shown } from "../../../errors";
import { EVENT_KINDS, FACTION_KINDS } from "../../../setting/world";
import { suggestion } from "../../../text/nearest";
import { RACES, ROLES, TERRAINS } from "../../../vocabulary/lists";
import { TONES } from "../../../vocabulary/tones";
import * as options from "../options";
import { PITCHES, PLAIN_STYLE, TOPICS } from "./topics";

const topics = described(
  z.partialRecord(z.enum(TOPICS), text()),
  "What they can say. No line may claim a fact that the character's sheet could contradict.",
);

const schema = z.strictObject({
  ...sectionKeys(),
  styles: described(
    z.array(entry({ pitch: maybe(z.int(), "How many steps it raises the voice."), topics })),
    "Ways of speaking, which dialogue_style names.",
  ),
  children: described(z.strictObject({ infant: topics, child: topics, teen: topics }), "Children speak by age."),
  sets: described(
    z.array(
      entry({
        type: maybe(word(), "The occasion that the result names. Its id, when left out."),
        topics: described(z.array(z.enum(TOPICS)), "The topic of each line."),
      }),
    ),
    "What is said on one occasion.",
  ),
  sets_by_type: described(
    z.record(z.enum([...options.CHARACTER_TYPES, "infant"]), z.array(id())),
    "The sets that each type has. An NPC who stays out of fights has a commoner's.",
  ),
  pitch_by_race: described(z.record(z.string(), z.int()), "How many steps a race raises the voice."),
  stand_ins: described(
    z.strictObject({ town: word(), place: word(), rival: word() }),
    "What those slots say where the setting has no such thing.",
  ),
});

export type SpeechData = z.infer<typeof schema>;

const EITHER = [true, false];

export const sectionRules: SectionRules<SpeechData> = {
  schema,
  parts: ["voice", "mood"],
  slots: ["occupation", "home", "wish", "step", "place", "town", "faction", "rival", "event", "years", "coins"],
  roles: ["self", "friend", "foe", "person"],
  facts: ({ styles }) => ({
    style: [...new Set([...options.DIALOGUE_STYLES, ...styles.map((style) => style.id)])],
    type: options.CHARACTER_TYPES,
    tone: TONES,
    role: ROLES,
    race: RACES,
    gender: options.GENDERS,
    age: ["infant", "child", "teen", "young", "adult", "old"],
    background: options.BACKGROUNDS,
    social_class: options.SOCIAL_CLASSES,
    order: ["lawful", "neutral", "chaotic"],
    heart: options.HEARTS,
    trait: options.TRAITS,
    motive: options.MOTIVATIONS,
    combat_style: options.COMBAT_STYLES,
    hostile: EITHER,
    friend: options.FRIEND_TIES,
    foe: options.FOE_TIES,
    terrain: TERRAINS.filter((terrain) => terrain !== "city"),
    faction: FACTION_KINDS,
    feud: EITHER,
    event: EVENT_KINDS,
    remembers: EITHER,
    unborn: EITHER,
    pitch: PITCHES,
  }),
  problems({ styles, sets, sets_by_type }) {
    const ids = sets.map((set) => set.id);
    // A set that a pack has left out is passed over, so only a near miss is a mistake.
    const problems = Object.entries(sets_by_type).flatMap(([type, named]) =>
      named
        .filter((set) => !ids.includes(set) && suggestion(set, ids))
        .map((set) => ({
          path: ["sets_by_type", type],
          message: `There is no set ${shown(set)}.${suggestion(set, ids)}`,
        })),
    );
    if (!styles.some((style) => style.id === PLAIN_STYLE))
      problems.push({
        path: ["styles"],
        message: `The style ${PLAIN_STYLE} cannot be left out: the others fall back on it.`,
      });
    return problems;
  },
};
