import { conflict } from "../../errors";
import type { Order } from "../../pipeline/kind";
import { labelOf, tokenOf, wordsOf } from "../../text/words";
import type { Catalog, Charm } from "./catalog";
import type { ItemFields } from "./config";
import { ACTIVATIONS, MAGICAL_TECHNIQUES, PURPOSES } from "./options";

type Path = keyof ItemFields;

/** What the config says of enchantments. */
export interface PreparedMagic {
  /** Exactly this many, where the user said so. */
  count: number | undefined;
  /** At least one. */
  wanted: boolean;
  plain: readonly Charm[];
  elemental: readonly Charm[];
  /** The first enchantment must be one of `elemental`. */
  needsElement: boolean;
  activations: readonly string[];
  /** The field that rules out what a consumable needs: an enchantment set off by use. */
  suitsConsumables: Path | true;
  /** A curse is an enchantment of its own, unless the user has said which there must be. Then it is a lowered stat. */
  listsCurse: boolean;
}

const SCHOOLS = "enchantment_preferences.enchantment_schools";
const TYPES = "enchantment_preferences.enchantment_types";
const ELEMENTS = "enchantment_preferences.elemental_affinity";
const CONDITIONAL = "enchantment_preferences.conditional_effects";
const TECHNIQUES = "crafting_preferences.crafting_techniques";

const among = (list: readonly string[], known: readonly string[]): string[] =>
  list.filter((one) => known.includes(one));

/** An element's strike, ward and gift. The setting's elements and the user's take their own names. */
export function charmsOfElement(catalog: Catalog, element: string): Charm[] {
  const like = catalog.world.vocabulary.like("elements", element);
  const charms = catalog.elementalCharms.filter((charm) => charm.element === (like ?? "arcane"));
  if (like === element) return charms;
  const word = labelOf(element);
  const endings: Readonly<Record<string, string>> = catalog.data.naming.own_element;
  return charms.map((charm) => {
    const name = `${word} ${endings[charm.purpose]}`;
    return { ...charm, element, name, suffix: name, prefix: word };
  });
}

function refuseContradictions({ config, isSet }: Order<ItemFields>, demands: readonly Path[]): void {
  const { magical_properties: magical, enchantment_count: count } = config;
  const off = magical === false ? "magical_properties" : count === 0 ? "enchantment_count" : undefined;
  const [demand] = demands;
  if (off && demand)
    throw conflict([off, demand], `${off} gives no enchantments, and ${demand} asks for one. Change or remove one.`);
  const lasting = ["enchantment_preferences.permanent_effects", "enchantment_preferences.temporary_effects"] as const;
  if (demand && lasting.every((path) => isSet(path) && !config[path])) {
    throw conflict([...lasting, demand], "an enchantment is either permanent or temporary. Allow one of them.");
  }
}

export function prepareMagic(order: Order<ItemFields>, catalog: Catalog): PreparedMagic {
  const { config, isSet, world } = order;
  const [schools, types, elements] = [config[SCHOOLS], config[TYPES], config[ELEMENTS]];
  const asked: [Path, unknown][] = [
    ["enchantment_count", config.enchantment_count],
    ["magical_properties", config.magical_properties],
    [SCHOOLS, schools.length],
    [TYPES, types.length],
    [ELEMENTS, elements.length],
    [
      TECHNIQUES,
      config[TECHNIQUES].length > 0 &&
        among(config[TECHNIQUES], MAGICAL_TECHNIQUES).length === config[TECHNIQUES].length,
    ],
  ];
  const demands = asked.filter(([, asks]) => asks).map(([path]) => path);
  refuseContradictions(order, demands);

  const chosen = among(types, ACTIVATIONS);
  const activations = (chosen.length > 0 ? chosen : ACTIVATIONS).filter(
    (one) => one !== "triggered" || config[CONDITIONAL],
  );
  if (activations.length === 0)
    throw conflict([TYPES, CONDITIONAL], "a triggered enchantment is a conditional effect. Change or remove one.");

  const purposes = among(types, PURPOSES);
  const ownPurposes = types.filter((one) => !purposes.includes(one) && !chosen.includes(one));
  const forPurpose = (charms: readonly Charm[]): readonly Charm[] => {
    if (purposes.length > 0) return charms.filter(({ purpose }) => purposes.includes(purpose));
    return ownPurposes.length > 0
      ? charms.map((charm, i) => ({ ...charm, purpose: ownPurposes[i % ownPurposes.length] as string }))
      : charms;
  };
  const inSchool = (charms: readonly Charm[]): readonly Charm[] =>
    schools.length === 0
      ? charms
      : charms.map((charm, i) =>
          schools.includes(charm.school) ? charm : { ...charm, school: schools[i % schools.length] as string },
        );
  const ofSchools = catalog.charms.filter(({ school }) => schools.includes(school));
  const plain = forPurpose(ofSchools.length > 0 ? ofSchools : inSchool(catalog.charms));
  const drawn: readonly string[] | undefined = catalog.data.drawn?.elements;
  // The setting's own elements are always drawn.
  const isDrawn = (id: string): boolean => !drawn || drawn.includes(id) || world.vocabulary.like("elements", id) !== id;
  const everyElement = world.vocabulary
    .values("elements")
    .filter((id) => isDrawn(id) && !world.banned?.firstIn(wordsOf(tokenOf(id))));
  const ofElements = forPurpose(
    (elements.length > 0 ? elements : everyElement).flatMap((element) => charmsOfElement(catalog, element)),
  );
  const elemental =
    elements.length > 0
      ? inSchool(ofElements)
      : ofElements.filter(({ school }) => schools.length === 0 || schools.includes(school));

  const noneLast =
    isSet("enchantment_preferences.temporary_effects") &&
    !config["enchantment_preferences.temporary_effects"] &&
    !config["enchantment_preferences.permanent_effects"];
  const count = config.magical_properties === false || noneLast ? 0 : config.enchantment_count;
  // An item has one element, so only one elemental charm is sure to fit beside the plain ones.
  const groups = new Set(plain.map(({ group }) => group)).size;
  const possible = elements.length > 0 && elemental.length === 0 ? 0 : Math.max(groups, Math.min(1, elemental.length));
  if (demands.length > 0 && possible < (count ?? 1)) {
    const fields = demands.length > 1 ? demands : [...demands, "setting.stats"];
    throw conflict(
      fields,
      `only ${possible} different ${possible === 1 ? "enchantment fits" : "enchantments fit"}. Ask for fewer, or allow more schools, types or stats.`,
    );
  }
  return {
    count,
    wanted: demands.length > 0,
    plain,
    elemental,
    needsElement: elements.length > 0,
    activations,
    suitsConsumables: activations.includes("active") || TYPES,
    listsCurse: count === undefined && schools.length + types.length === 0,
  };
}
