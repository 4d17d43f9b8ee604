// What a model is asked for, part by part, when it writes a pack. A new kind adds its own parts here.
import { THEMES } from "../kinds/quest/options";
import { EVENT_KINDS, FACTION_KINDS } from "../setting/world";
import { listed } from "../text/words";
import { TERRAINS } from "../vocabulary/lists";

type Data = Record<string, unknown>;

export interface PackPart {
  /** Its file's name, without the ending. */
  name: string;
  section: string;
  /** The keys of the section's schema that it fills, as paths. `[]` takes the list where one value would also do. */
  keys: readonly string[];
  /** What to write. `ours` is the section of the pack that it extends. */
  task(ours: Data): string;
  /** The list that it adds entries to, and the fewest that will do. `keepsIds` is for ids that show in results. */
  entries?: { list: string; least: number; with?: Data; keepsIds?: true };
  /** The lists of text that it adds to ours, each as one entry that outweighs them. */
  outweighs?: readonly string[];
  /** The paths of what it replaces in the pack beneath. */
  replaces?: readonly string[];
  /** Keys that its file has beside the reply's. */
  more?(ours: Data): Data;
  /** The values of a key, where the schema allows more. */
  options?: Readonly<Record<string, readonly string[]>>;
  replyTokens: number;
}

/** How much likelier than one of ours an entry is, where ours stay beneath it. */
export const LEAD = 30;

const under = (prefix: string, keys: string): string[] => keys.split(/\s+/).map((key) => `${prefix}.${key}`);
const rounds = <Topic>(topics: readonly Topic[], part: (topic: Topic, round: number) => PackPart): PackPart[] =>
  topics.map((topic, i) => part(topic, i + 1));

const NAMES = [
  ...TERRAINS.map((terrain) => `places.${terrain}`),
  ...FACTION_KINDS.map((kind) => `factions.${kind}`),
  ...EVENT_KINDS.map((kind) => `events.${kind}`),
  ...FACTION_KINDS.map((kind) => `jobs.${kind}`),
];

const HARMS = {
  robbed: "the foe has a thing of theirs that one person could carry (crux: the ferry bell)",
  ousted: "the foe has their house, land or business (the bakery)",
  blamed: "they bear the blame for the foe's doing (the fire)",
  missing: "someone of theirs has vanished, and the foe knows more ({self.their} brother)",
  indebted: "they owe the foe more than they can pay, on a pledge (the orchard)",
  guilty: "they caused something that hurt several people, and the foe knows (the flood)",
  afflicted: "they live with a condition that the foe caused (the cough)",
  entrusted: "they keep a thing that one person could carry, and the foe wants it (the ledger)",
  witnessed: "they know of the foe's crime, which has gone unpunished (the massacre)",
};

const subtypesOf = ({ subtypes }: Data) => subtypes as { id: string; subtype?: string; type: string }[];

const subtypesIn = (ours: Data, types: readonly string[]): string =>
  types
    .map(
      (type) =>
        `${type}: ${subtypesOf(ours)
          .flatMap((one) => (one.type === type ? one.id : []))
          .join(", ")}`,
    )
    .join(". ");

export const PACK_PARTS: readonly PackPart[] = [
  {
    name: "world",
    section: "world",
    keys: [...NAMES.map((path) => `${path}[]`), "currencies"],
    task: () =>
      'Name this world: 20 towns under city, 10 of each other sort of place, 6 of each faction and event, 4 jobs for each faction\'s best-known member, and one currency. Write each name as it reads in mid-sentence: "Harrowmere", "the Tallow Guild", "the Siege of {place}". {place} is only for factions and events. A dungeon is anywhere dangerous and enclosed, and sky is anywhere high. No two names share a word.',
    replaces: [...NAMES, "currencies"],
    replyTokens: 1500,
  },
  {
    name: "places",
    section: "places",
    keys: [...under("trades", "id makes text[] trouble[]"), "lines.head[]"],
    task: () =>
      "Write 10 trades that a settlement can live on. Each has three sentences, any of which shows it in {place}, and three things that can go wrong with it, a sentence each. Under head, list 40 single capitalised words that a place's name can start with.",
    entries: { list: "trades", least: 5, keepsIds: true, with: { weight: LEAD } },
    outweighs: ["lines.head"],
    replyTokens: 2000,
  },
  {
    name: "factions",
    section: "factions",
    keys: under("sorts", "id type name[] leader text[] aim[]"),
    task: () =>
      'Write 12 sorts of faction, two of each type. Each has three names, of which one holds {seat}, its town, and two wordings each of text and aim. Those call it "it", and may use {seat}.',
    entries: { list: "sorts", least: 6, keepsIds: true },
    replaces: ["sorts"],
    replyTokens: 2000,
  },
  {
    name: "events",
    section: "events",
    keys: under("stories", "id type outcome name[] text legacy"),
    task: () =>
      "Write 12 sorts of past event, with at least one for each outcome. Each has two names, of which one holds {place}, where it happened. Its text is two sentences, and its legacy one. They may use {place} and no other slot.",
    entries: { list: "stories", least: 6, keepsIds: true },
    replaces: ["stories"],
    replyTokens: 1500,
  },
  {
    name: "people",
    section: "cultures",
    keys: under("tongues", "id given_names.male given_names.female surnames"),
    task: () =>
      "Give the names of its people, as one to three cultures. Each has 30 men's names, 30 women's and 40 surnames, of one word each.",
    entries: { list: "tongues", least: 1, keepsIds: true, with: { weight: 100 } },
    replyTokens: 1000,
  },
  {
    name: "name-hooks",
    section: "names",
    keys: under("lines", "person_hook[] thing_hook[]"),
    task: () =>
      "Write 20 one-sentence situations that could start a story about any named person, and 20 about any named place, ship, group or thing. A person is {name}, with the pronouns of the role bearer. A thing is {It} or {it}. Either may use {town} and {faction}.",
    replaces: ["lines.person_hook"],
    // Some of our categories cannot do without their own.
    outweighs: ["lines.thing_hook"],
    replyTokens: 1400,
  },
  ...rounds(["everyday", "rarer, grander or shadier"], (sort, round) => ({
    name: `jobs-${round}`,
    section: "characters",
    keys: under("jobs", "id title does class"),
    task: () =>
      `Write 20 ${sort} jobs that its people have. does is one particular habit or skill, with no pronoun and no full stop: "can tell tomorrow's weather from the crust on a salt pan".`,
    entries: { list: "jobs", least: 6, with: { weight: LEAD } },
    replyTokens: 1000,
  })),
  ...rounds(["work and money", "family and home", "what is strangest about this world"], (topic, round) => ({
    name: `lives-${round}`,
    section: "characters",
    keys: under("wounds", "id element asserts crux event foe secret fear"),
    task: () =>
      `Write 10 events that could have set a character on their course, about ${topic}. The roles are self, and foe, who did it and is still near. An event is two or three sentences that open with {Ago}, name {self} before any pronoun, and are true of any job. It may use {origin}, the town where it happened. It asserts one harm, and makes all of that harm true: ${Object.entries(
        HARMS,
      )
        .map(([harm, meaning]) => `${harm}: ${meaning}`)
        .join("; ")}. crux is a singular noun phrase. foe, secret and fear are a sentence each.`,
    entries: { list: "wounds", least: 5, with: { weight: LEAD } },
    options: { "wounds.asserts": Object.keys(HARMS) },
    replyTokens: 1800,
  })),
  ...rounds(
    [
      ["weapon", "armor"],
      ["accessory", "consumable"],
      ["quest_item", "material"],
    ],
    (types, round) => ({
      name: `items-${round}`,
      section: "items",
      keys: under("subtypes", "id type like nouns owners features[] stories.id stories.title stories.lore"),
      task: (ours) =>
        `Write 10 sorts of item that belong to it, half each of the types ${listed(types)}. Each has a new id, four features with no full stop, and two stories of two sentences. A story calls the item {this_thing}, names its owner as {owner.full} and then {owner}, and may use {town}. like is the nearest of the same type among these. ${subtypesIn(ours, types)}.`,
      options: { "subtypes.type": types },
      entries: { list: "subtypes", least: 5, keepsIds: true },
      // Ours stay, since `like` needs them, and are made only when asked for.
      more: (ours) => ({
        on_request: subtypesOf(ours).flatMap(({ id, subtype = id, type }) => (types.includes(type) ? subtype : [])),
      }),
      replyTokens: 2400,
    }),
  ),
  ...rounds(["how it changed hands", "what it was present at"], (topic, round) => ({
    name: `item-stories-${round}`,
    section: "items",
    keys: under("stories", "id title lore"),
    task: () =>
      `Write 12 stories of two sentences that could be true of any item, about ${topic}. A story calls the item {this_thing}, names its owner as {owner.full} and then {owner}, and may use {town}. It never says what the item is for.`,
    entries: { list: "stories", least: 6 },
    replyTokens: 1100,
  })),
  ...rounds(THEMES, (theme, round) => ({
    name: `quests-${round}`,
    section: "quests",
    keys: [
      ...under("troubles", "id title[] theme text plea waiting ending"),
      ...under("troubles.turns", "id goal text thing beast site.name site.terrain site.gate site.inner foe"),
      ...under("troubles.turns", "roles.villain.job roles.villain.says roles.ward.job informant step outcome"),
    ],
    task: () =>
      `Write 4 troubles on the theme of ${theme}, each with two titles and two turns. Between them the turns have each goal: ${listed(["fetch", "kill", "escort", "discovery"])}. A trouble's text is three sentences, and brings in the giver as {Who}, the subject of one. It names no other role. Its plea, waiting and ending are the giver's own words. A turn's text is three more, and may use {giver}, {there} (its site) and {town}. A turn may have a villain, and an escort has a ward: leave a role's keys empty where it has none. A fetch or a discovery has a thing, and a kill has a villain or a beast. A site's name, gate and inner room, a thing, a beast, a foe and a job are common nouns with no article.`,
    entries: { list: "troubles", least: 2 },
    options: { "troubles.theme": [theme], "troubles.turns.site.terrain": TERRAINS },
    replaces: round === 1 ? ["troubles", "turns", "endings", "stories"] : [],
    replyTokens: 3000,
  })),
  {
    name: "quest-people",
    section: "quests",
    keys: ["jobs.quest_giver", "words.thugs"],
    task: () =>
      "List 30 ordinary jobs of people who might need a stranger's help, and 6 sorts of petty enemy, as common nouns in the singular.",
    replaces: ["jobs.quest_giver", "words.thugs"],
    replyTokens: 250,
  },
];
