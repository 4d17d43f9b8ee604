import { hashText } from "../../engine/hash";
import { conflict, PcgError, shown, type Warn } from "../../errors";
import type { Field } from "../../fields/field";
import { culturesOf, isOffensive } from "../../naming/content";
import type { Dictionary } from "../../naming/dictionary";
import { scriptOf } from "../../naming/scripts";
import type { World } from "../../setting/world";
import { own } from "../../util";
import { type Bounds, boundsOf, type NameOrder, setBounds } from "./bounds";
import { nameFields } from "./config";
import { type Names, namesSection } from "./content";
import { type Culture, chosenCultures, localCultures } from "./cultures";
import { type Layout, layoutOf, pathOf } from "./layout";
import type { PaletteRules } from "./palette";
import { type Spelling, spellingOf } from "./spelling";
import { Subject } from "./subject";
import { tasteOf, wantedConcepts } from "./taste";

export interface Prepared {
  order: NameOrder;
  config: NameOrder["config"];
  world: World;
  names: Names;
  dictionary: Dictionary;
  categories: readonly string[];
  primary: Culture;
  secondary: Culture | undefined;
  /** Where there are any, each name is dealt one of these in place of the primary. */
  locals: readonly Culture[];
  mixesCultures: boolean;
  /** What the user set, and that with the defaults. */
  limits: Bounds;
  bounds: Bounds;
  /** The shares of short, medium and long names, where any is set. */
  shares: readonly number[] | undefined;
  layout: Layout;
  palette: PaletteRules;
  spelling: Spelling;
  /** Runs of letters, one of which every name holds. */
  sounds: readonly string[];
  /** Multiplies how often a tongue names the parent. */
  parentage: number;
  attributes: Readonly<Record<string, string>>;
  /** The past events that cost lives. */
  calamities: readonly string[];
  subjects: Map<string, Subject>;
}

const SOUNDS = "phonetics.customSounds";
const CALAMITIES = ["war", "disaster", "plague", "uprising"];
const SHARES = ["short", "medium", "long"].map((third) => `structure.lengthDistribution.${third as "short"}` as const);
const FOR_PEOPLE = [
  "semantics.role",
  "semantics.socialStatus",
  "phonetics.alliteration",
  ...(["givenName", "middleName", "familyName", "title", "honorific"] as const).map(pathOf),
] as const;
const FOR_COINED = ["advancedOptions.pronunciationGuide", "phonetics.stressPattern"] as const;
/** Choices that have no result field of their own, so a custom value goes into `custom_attributes`. */
const CARRIED = Object.entries<Field>(nameFields).filter(
  ([path, field]) => field.options && !field.closed && !["category", "gender", "culture.primary"].includes(path),
);

export function subjectOf(prepared: Prepared, category: string): Subject {
  let subject = prepared.subjects.get(category);
  if (!subject) {
    subject = new Subject(category, prepared);
    prepared.subjects.set(category, subject);
  }
  return subject;
}

function soundsOf({ config, world }: NameOrder, limits: Bounds): string[] {
  return config[SOUNDS].map((raw) => {
    const sound = raw
      .normalize("NFC")
      .toLowerCase()
      .replace(/[^\p{L}]/gu, "");
    if (sound === "" || isOffensive(`x${sound}x`, world)) {
      const why = sound === "" ? "has no letters" : "the word filter keeps out of names";
      throw new PcgError(
        "invalid_value",
        `${SOUNDS} holds ${shown(raw)}, which ${why}. Use a run of letters, such as "th".`,
        { fields: [SOUNDS] },
      );
    }
    if (sound.length > limits.maxLetters)
      throw conflict(
        ["maxLength", SOUNDS],
        `${shown(raw)} is longer than ${limits.maxLetters} letters. Shorten it, or allow more.`,
      );
    return sound;
  });
}

function sharesOf({ config, isSet }: NameOrder): number[] | undefined {
  if (!SHARES.some(isSet)) return undefined;
  // Shares that were left out divide what the set ones leave.
  const sum = (paths: typeof SHARES): number => paths.reduce((total, path) => total + config[path], 0);
  const rest = Math.max(0, 1 - sum(SHARES.filter(isSet))) / sum(SHARES.filter((path) => !isSet(path)));
  const shares = SHARES.map((path) => (isSet(path) ? config[path] : config[path] * rest));
  if (shares.every((share) => share === 0)) throw conflict(SHARES, "every share is 0. Raise one.");
  return shares;
}

function parentageOf({ config }: NameOrder, names: Names): number {
  const periods = config["culture.historicalPeriod"];
  const byPeriod = { ancient: 1.8, classical: 1.4, renaissance: 0.3, modern: 0 };
  const period = periods.reduce((sum, one) => sum + (own(byPeriod, one) ?? 1), 0) / (periods.length || 1);
  return (period * config["advancedOptions.culturalAuthenticity"] * names.parent_name_share) / 0.7;
}

function attributesOf({ config, world }: NameOrder): Record<string, string> {
  const custom = CARRIED.flatMap(([path, { options = [], vocabulary }]) => {
    const known = [
      ...(vocabulary ? world.vocabulary.values(vocabulary) : options),
      ...(vocabulary === "cultures" ? culturesOf(world).ids : []),
    ];
    const words = [config[path as "genre"] ?? []].flat().filter((word) => !known.includes(word) && word !== "none");
    return words.length > 0 ? [[path.slice(path.lastIndexOf(".") + 1), words.join(", ")]] : [];
  });
  return Object.fromEntries([...custom, ...config.customAttributes.map(({ key, value }) => [key, value])]);
}

export function prepare(order: NameOrder, warn: Warn): Prepared {
  const { config, isSet, world } = order;
  const limits = setBounds(order);
  const sounds = soundsOf(order, limits);
  const bounds = boundsOf(order, limits, Math.max(0, ...sounds.map((sound) => sound.length + 3)));
  const layout = layoutOf(order);
  const [primary, secondary] = chosenCultures(order, warn);
  const foreign = sounds.find((sound) => scriptOf(sound) !== primary.tongue.script);
  if (foreign && !primary.tongue.takesEnglish)
    throw conflict(
      ["culture.primary", SOUNDS],
      `${shown(foreign)} is not in the culture's script. Use its own letters.`,
    );
  const names = world.content.of(namesSection);
  const kindred = names.categories.filter(({ family }) => family === config.category).map(({ id }) => id);
  const categories = kindred.length > 0 ? kindred : [config.category];
  const wanted = wantedConcepts(order, warn);

  if (!secondary && isSet("culture.blendRatio"))
    warn("no_effect", "culture.blendRatio", "culture.blendRatio has no effect without culture.secondary.");
  if (!names.categories.some(({ id, person }) => person && categories.includes(id)) && !layout.template) {
    for (const path of FOR_PEOPLE.filter(isSet))
      warn("no_effect", path, `${path} is for people, so it has no effect on the category ${shown(config.category)}.`);
  }
  if (config["culture.linguisticFeatures"].includes("patronymics") && !primary.tongue.data.child_of)
    warn(
      "no_effect",
      "culture.linguisticFeatures",
      `The ${primary.id} style has no way to name a parent. A pack can give it child_of.`,
    );
  const { isReal, roots } = primary.tongue;
  for (const path of isReal ? FOR_COINED.filter(isSet) : [])
    warn("no_effect", path, `${path} is for invented names, and those of the ${primary.id} style are real.`);
  const meanings = isReal ? [...roots, ...primary.tongue.list("male"), ...primary.tongue.list("female")] : roots;
  if (wanted.length > 0 && !meanings.some(({ concept }) => concept && wanted.includes(concept))) {
    const field = isSet("customAttributes") ? "customAttributes" : "semantics.meaning";
    warn(
      "custom_value",
      field,
      `The ${primary.id} style has no root for ${shown(wanted[0]?.word)}, so names use related roots.`,
    );
  }

  const uniqueness = config["advancedOptions.uniquenessRequirement"] / 0.8;
  return {
    order,
    config,
    world,
    names,
    dictionary: culturesOf(world).dictionary,
    categories,
    primary,
    secondary,
    locals: localCultures(order),
    mixesCultures: order.isDealt("culture.primary") && !primary.tongue.data.races,
    limits,
    bounds,
    shares: sharesOf(order),
    layout,
    palette: {
      taste: tasteOf(order, names),
      wanted,
      banned: world.banned,
      rootShare: uniqueness * uniqueness,
      endingShare: config["advancedOptions.creativityLevel"] / 0.7,
      salt: hashText(world.events[0]?.name ?? ""),
    },
    spelling: spellingOf(order, names),
    sounds,
    parentage: parentageOf(order, names),
    attributes: attributesOf(order),
    calamities: world.events.filter(({ kind }) => kind && CALAMITIES.includes(kind)).map(({ name }) => name),
    subjects: new Map(),
  };
}
