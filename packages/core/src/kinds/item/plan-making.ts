import type { Random } from "../../engine/random";
import type { Role } from "../../engine/role";
import { clamp, own } from "../../util";
import { tenths } from "./balance";
import { MAKERS_PER_TRADE } from "./catalog";
import { MOTIFS, ORIGINS, QUALITIES } from "./options";
import { type Base, nearTier, type Planning } from "./plan-base";
import type { Item } from "./result";

export type Made = Required<Item>;

const UNUSUAL_ORIGINS = ORIGINS.filter((origin) => origin !== "mundane");
const SIZES: Readonly<Record<string, number>> = { tiny: 0.4, small: 0.7, large: 1.5, huge: 2.5 };
const HEFTS: Readonly<Record<string, number>> = { light: 0.75, heavy: 1.35 };
const WORKED = ["forged", "carved", "woven"];

const oneOf = (list: readonly string[], random: Random): string | undefined =>
  list.length > 0 ? random.pick(list) : undefined;

/** From 0 for crude to 5 for legendary. A custom grade counts as fine. */
export function gradeOf(quality: string): number {
  const grade = (QUALITIES as readonly string[]).indexOf(quality);
  return grade < 0 ? 2 : grade;
}

export function planMaterial(
  { prepared, draws, fixed, asked }: Planning,
  { shape, material, tier }: Base,
  blessed: boolean,
): Made["material"] {
  if (fixed.material) return fixed.material;
  const { config, set, catalog, world } = prepared;
  const random = draws.stream("material").fork("details");
  // Goods, blessed things and some materials have a source already, so they take another only on request.
  const reach = set["material_preferences.exotic_material_chance"]
    ? tier * 0.5 + 0.5
    : shape.goods || blessed || material.element || material.hasKnownSource || shape.plain || asked
      ? 0
      : Math.max(0, tier - 1) * 0.3;
  const exotic = config["material_preferences.exotic_material_chance"];
  const unusual = random.chance(exotic === 1 ? 1 : exotic * reach);
  const origins = catalog.data.drawn?.origins ?? UNUSUAL_ORIGINS;
  const result: Made["material"] = {
    name: material.name,
    family: material.family,
    origin:
      oneOf(config["material_preferences.material_origin"], random) ??
      (unusual && origins.length > 0 ? random.pick(origins) : "mundane"),
    quality: config["material_preferences.material_quality"],
    purity: config["material_preferences.material_purity"],
  };
  const trims = prepared.trims.length > 0 ? random.pick(prepared.trims) : catalog.stock(shape.trimStock);
  if (
    config["material_preferences.composite_materials"] &&
    trims.length > 0 &&
    (!(shape.plain || asked) || prepared.trims.length > 0)
  ) {
    const others =
      material.stock === trims[0]?.stock && trims.length > 1 ? trims.filter((one) => one !== material) : trims;
    result.secondary = nearTier(others, tier, random).name;
  }
  if (config["material_preferences.historical_materials"]) result.source_event = random.pick(world.events).name;
  return result;
}

export function planCrafting(
  { prepared, draws, fixed, ledger, asked: request }: Planning,
  { shape, material, tier }: Base,
): [Made["crafting"], Role] | undefined {
  const { config, catalog } = prepared;
  const { workshop } = catalog.data;
  if ((shape.gathered || request?.thing) && !prepared.wantsMaker && !fixed.crafting) return undefined;
  const random = draws.stream("crafting");
  const { artisans: trades, technique } = catalog.craftOf(material.stock ?? shape.usual[0]);
  const asked = config["crafting_preferences.artisan_specialization"];
  const fitting = asked.length > 1 ? asked.filter((one) => trades.includes(one)) : asked;
  const artisan = oneOf(fitting.length > 0 ? fitting : asked, random) ?? shape.artisan ?? (trades[0] as string);
  // The great makers are not the ones who turn out everyday goods.
  const maker = catalog.maker(artisan, random.int(0, MAKERS_PER_TRADE - 1) + (tier > 3 ? MAKERS_PER_TRADE : 0));
  if (fixed.crafting) {
    const before = ledger.earlier?.roles?.maker ?? maker.role;
    const name = fixed.crafting.maker || before.name;
    const job = catalog.jobOf(fixed.crafting.artisan ?? artisan);
    return [fixed.crafting, name === before.name ? { ...before, job } : { name, short: name, job, town: before.town }];
  }

  const usual = shape.technique ?? technique;
  const techniques = config["crafting_preferences.crafting_techniques"];
  const mass = config["crafting_preferences.mass_produced"];
  const commissioned =
    random.chance(shape.goods ? 0.05 : 0.2 + tier * 0.1) && !mass && config["crafting_preferences.custom_crafted"];
  const skill =
    config["crafting_preferences.craftsmanship_quality"] * 0.7 +
    gradeOf(config["crafting_preferences.tool_quality"]) * 0.03;
  const effort =
    (0.2 + config["crafting_preferences.time_investment"] * 1.4) * (mass ? 0.2 : 1) * random.between(0.7, 1.3);
  const crafting: Made["crafting"] = {
    maker: maker.role.name,
    artisan,
    technique:
      (techniques.length > 0 &&
        oneOf(
          techniques.filter((one) => one === usual || !WORKED.includes(one)),
          random,
        )) ||
      (techniques[0] ?? usual),
    production: mass ? "mass_produced" : commissioned ? "commissioned" : "workshop",
    quality: Math.round(clamp(skill + tier * 0.06 - (mass ? 0.15 : 0), 0, 1) * 100) / 100,
    hours: Math.max(1, Math.round((shape.goods ? 3 : 14 + shape.pounds * 3) * (1 + tier * tier) * effort)),
  };
  if (config["crafting_preferences.signature_marks"]) crafting.mark = maker.mark;
  if (config["crafting_preferences.imperfections"])
    crafting.flaw = random.pick(shape.goods ? workshop.flaws_of_goods : workshop.flaws);
  const culture = oneOf(config["crafting_preferences.cultural_influence"], random);
  if (culture) crafting.culture = culture;
  return [crafting, maker.role];
}

export function planAppearance(
  { prepared, draws, fixed }: Planning,
  { shape, material, tier }: Base,
): Made["appearance"] {
  if (fixed.appearance) return fixed.appearance;
  const { config, set, catalog } = prepared;
  const { families, workshop } = catalog.data;
  const random = draws.stream("appearance");
  const complexity = config["aesthetic_preferences.visual_complexity"];
  const asked = config["aesthetic_preferences.decorative_elements"];
  const decorable =
    set["aesthetic_preferences.visual_complexity"] ||
    (shape.equipment && !shape.plain && !prepared.asked && material.stock !== undefined);
  const drawn = decorable
    ? Math.floor(complexity * complexity * (0.4 + tier * 0.35 + (complexity > 0.8 ? 1 : 0)) + random.float())
    : 0;
  const count = Math.min(
    Math.max(drawn, asked.length > 0 ? 1 : 0),
    set["aesthetic_preferences.visual_complexity"] ? 3 : 1,
  );
  const options =
    asked.length > 0 ? asked : (own(families, shape.goods ? "" : material.family)?.decorations ?? workshop.decorations);
  const decorations = count > 0 ? random.sample(catalog.allowed(options), count) : [];
  const appearance: Made["appearance"] = { size: config["aesthetic_preferences.size_preference"], decorations };
  const style = oneOf(config["aesthetic_preferences.aesthetic_styles"], random);
  const palette = oneOf(config["aesthetic_preferences.color_palette"], random);
  const motif =
    oneOf(config["aesthetic_preferences.symbolic_motifs"], random) ??
    (workshop.pictured.includes(decorations[0] ?? "") ? oneOf(catalog.allowed(MOTIFS), random) : undefined);
  const culture = oneOf(config["aesthetic_preferences.cultural_aesthetics"], random);
  const period = oneOf(config["aesthetic_preferences.historical_period"], random);
  if (style) appearance.style = style;
  if (palette) appearance.palette = palette;
  if (motif) appearance.motif = motif;
  if (culture) appearance.culture = culture;
  if (period) appearance.period = period;
  return appearance;
}

export function planWeight(
  { prepared: { config, catalog }, draws, fixed }: Planning,
  { shape, material }: Base,
  size: string,
): number {
  const given = fixed.weight ?? config.weight;
  if (given !== undefined) return given;
  const densityOf = (family: string) => own(catalog.data.families, family)?.density;
  const usual = shape.plain ? undefined : densityOf(catalog.craftOf(shape.usual[0]).family);
  const density = usual ? (densityOf(material.family) ?? usual) / usual : 1;
  const scale = (own(SIZES, size) ?? 1) * (own(HEFTS, config["aesthetic_preferences.weight_preference"]) ?? 1);
  return Math.max(0.1, tenths(shape.pounds * density * scale * draws.stream("weight").between(0.88, 1.12)));
}
