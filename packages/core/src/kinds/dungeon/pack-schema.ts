import * as z from "zod/mini";
import { described, maybe, phrases, section, storylet, text, word, words } from "../../content/schema";
import type { SectionRules } from "../../content/section";
import { TONES } from "../../vocabulary/tones";
import { EVENT_TYPES } from "../event/result";
import { dungeonFields } from "./config";
import { EXIT_KINDS, PROPS, ROOM_ROLES } from "./result";
import { STYLES } from "./styles";

const share = (description: string) => maybe(z.number().check(z.gte(0), z.lte(1)), description);
const cues = () => maybe(words(), "Words by which a request asks for it.");

const schema = section({
  origins: described(
    z.array(
      storylet({
        style: described(z.enum(STYLES), "How it is built."),
        places: maybe(words(), "The subtypes of a world's places that it can be."),
        on_request: maybe(z.boolean(), "It is made only where its style is asked for."),
        name: described(text(), "Patterns for its name."),
        text: described(text(), "Who built it, and why."),
      }),
    ),
    "What a dungeon was at first.",
  ),
  fates: described(
    z.array(
      storylet({
        words: cues(),
        type: described(z.enum(EVENT_TYPES), "The type of event that it is."),
        events: maybe(words(), "The subtypes of a world's events that it can be."),
        water: share("How many of its rooms are flooded."),
        rubble: share("How many of its rooms have rubble."),
        text: described(text(), "What happened."),
        traces: described(text(), "What shows it, in a room."),
      }),
    ),
    "What happened to it.",
  ),
  purposes: described(
    z.array(
      storylet({
        name: described(word(), "What the room is called."),
        centre: maybe(z.enum(PROPS), "What stands in its middle."),
        props: maybe(z.array(z.enum(PROPS)), "What stands along its walls."),
        text: described(text(), "What players see. It may speak of its centre and its props."),
      }),
    ),
    "What a room was for.",
  ),
  traps: described(
    z.array(storylet({ name: word(), text: described(text(), "What gives it away, and what it does.") })),
    "Traps.",
  ),
  keys: described(
    z.strictObject({ materials: words().check(z.minLength(1)), emblems: words().check(z.minLength(1)), noun: word() }),
    "A key is called after a material and an emblem, and its door bears both.",
  ),
  dwellers: described(z.record(word(), words()), "The values of the fact `dweller`, each with its creatures' bodies."),
  phrases: described(phrases(), "Words of a request, and the fields that they set."),
});

export type DungeonsData = z.infer<typeof schema>;

export const rules: SectionRules<DungeonsData> = {
  schema,
  fields: dungeonFields,
  parts: [
    "after_event",
    "today",
    "water",
    "rubble",
    "den",
    "lurking",
    "occupied",
    "boss_here",
    "key",
    "treasure",
    "chest",
    "stairs_up",
    "stairs_down",
    "way_in",
    "exit",
    "exits",
    "key_look",
    "key_lore",
    "event_name",
    "event_legacy",
    "plain_fate",
  ],
  facts: ({ origins, fates, dwellers }) => ({
    style: STYLES,
    origin: origins.map(({ id }) => id),
    fate: fates.map(({ id }) => id),
    dweller: [...Object.keys(dwellers), "other"],
    find: ["weapon", "armor", "accessory", "consumable", "material", "quest_item", "other"],
    role: ROOM_ROLES,
    hall: [true, false],
    by: [...EXIT_KINDS, "barred"],
    many: [true, false],
    alike: [true, false],
    obvious: [true, false],
    placed: [true, false],
    tone: TONES,
  }),
  slots: [
    "dungeon",
    "place",
    "event",
    "years",
    "fate",
    "boss",
    "dweller",
    "others",
    "count",
    "creature",
    "item",
    "material",
    "emblem",
    "noun",
    "direction",
    "ways",
  ],
};
