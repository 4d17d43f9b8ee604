import { hashText } from "../../engine/hash";
import { conflict, PcgError, shown, type Warn } from "../../errors";
import { culturesOf } from "../../naming/content";
import { FEWEST_SAMPLES } from "../../naming/lists";
import type { Tongue } from "../../naming/tongue";
import type { World } from "../../setting/world";
import { CULTURES } from "../../vocabulary/lists";
import type { NameOrder } from "./bounds";

/** A tongue, and what the result calls it: a custom culture borrows one of the packs'. */
export interface Culture {
  id: string;
  tongue: Tongue;
}

const PRIMARY = "culture.primary";
const SAMPLES = ["culture.samples", "culture.maleSamples", "culture.femaleSamples"] as const;

export function cultureOf(id: string, world: World): Culture {
  const cultures = culturesOf(world);
  const known = cultures.named(id, world.vocabulary);
  if (known) return { id, tongue: known };
  const tongue = cultures.named(cultures.ids[(hashText(id) >>> 0) % cultures.ids.length] as string) as Tongue;
  // One of ours that a pack has left out is not claimed for another's names.
  return { id: (CULTURES as readonly string[]).includes(id) ? tongue.id : id, tongue };
}

/** The culture of the config's own sample names, where it has any. */
function sampledCulture({ config, isSet, world }: NameOrder): Culture | undefined {
  const fields = SAMPLES.filter((path) => config[path].length > 0);
  if (fields.length === 0) return undefined;
  const all = fields.flatMap((path) => config[path]);
  const blank = all.find((sample) => !/\p{L}/u.test(sample));
  if (blank !== undefined || all.length < FEWEST_SAMPLES) {
    const fault = blank === undefined ? `only ${all.length}` : `${shown(blank)}, which has no letters`;
    const message = `A culture is learnt from ${FEWEST_SAMPLES} or more names, but ${fields.join(" with ")} holds ${fault}.`;
    throw new PcgError("invalid_value", message, { fields });
  }
  const id = isSet(PRIMARY) ? config[PRIMARY] : "custom";
  const cultures = culturesOf(world);
  if (isSet(PRIMARY) && cultures.named(id, world.vocabulary))
    throw conflict([PRIMARY, ...fields], "each gives the culture. To blend the two, use culture.secondary.");
  const [samples, male_samples, female_samples] = SAMPLES.map((path) => [...config[path]]);
  return { id, tongue: cultures.tongue({ id, samples, male_samples, female_samples }) };
}

function askedCulture({ config, isSet, world }: NameOrder, path: typeof PRIMARY | "culture.secondary"): Culture {
  const id = config[path] as string;
  const culture = cultureOf(id, world);
  if (culture.id === id || !isSet(path)) return culture;
  throw conflict([path, "setting.packs"], `a pack leaves out ${shown(id)}. Choose another culture.`);
}

/** The cultures of real names that the world's people have, each as often as its weight, unless another was asked for. */
export function localCultures({ config, isSet, world }: NameOrder): Culture[] {
  const cultures = culturesOf(world);
  const isAsked = isSet(PRIMARY) || SAMPLES.some((path) => config[path].length > 0);
  if (isAsked || cultures.ofRace(world.vocabulary.like("races", config.race) ?? "human")) return [];
  const real = cultures.locals.filter(({ given_names }) => given_names);
  return real.map((entry) => ({ id: entry.id, tongue: cultures.tongue(entry) }));
}

export function chosenCultures(order: NameOrder, warn: Warn): [primary: Culture, secondary: Culture | undefined] {
  const { config, isSet, world } = order;
  const cultures = culturesOf(world);
  const sampled = sampledCulture(order);
  const primary = sampled ?? localCultures(order)[0] ?? askedCulture(order, PRIMARY);
  const secondary =
    (config["culture.secondary"] ?? "none") === "none" ? undefined : askedCulture(order, "culture.secondary");
  const race = world.vocabulary.like("races", config.race) ?? "human";
  const tongue = cultures.ofRace(race);
  if (!tongue) return [primary, secondary];
  const isAsked = isSet(PRIMARY) || sampled !== undefined;
  if (secondary && isAsked)
    warn("no_effect", PRIMARY, "The race's own tongue replaces culture.primary, since culture.secondary is set too.");
  const id = cultures.isHalfRace(config.race) ? tongue.id : config.race;
  return [{ id, tongue }, secondary ?? (cultures.isHalfRace(race) || isAsked ? primary : undefined)];
}
