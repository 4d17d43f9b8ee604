import { fieldEffects } from "../../../../test/support/kind-suite";

const magic = { enchantment_count: 3, item_type: "weapon" };
const weapons = { item_type: "weapon", rarity: "epic", level_requirement: 40, magical_properties: false };
const share = (holds) => (item) => item.enchantments.filter(holds).length;
const prose = (item) => `${item.description} ${item.lore}`;
const says = (pattern) => (item) => pattern.test(prose(item));
const tagged = (tag) => (item) => item.special_properties?.includes(tag) ?? false;
const inGroup = (group, effects) =>
  Object.fromEntries(Object.entries(effects).map(([field, effect]) => [`${group}.${field}`, effect]));
const slider = (raises, others) => ({ from: 0, to: 1, with: others, raises });
const toggle = (raises, others) => ({ from: false, to: true, with: others, raises });

fieldEffects("item", {
  item_type: { to: "armor", raises: (item) => item.type === "armor" },
  subtype: { to: "flail", raises: (item) => /flail/.test(item.description) },
  rarity: { from: "common", to: "epic", raises: (item) => item.analysis.power },
  condition: { from: "broken", to: "pristine", raises: (item) => item.market_value },
  level_requirement: { from: 2, to: 30, raises: (item) => item.analysis.power },
  genre: { to: "scifi", raises: says(/titanium|polymer|tungsten/) },
  tone: {
    from: "grim",
    to: "cosy",
    raises: (item) => !/\b(dead|died|killed|death|murder\w*|grave|buried|prison\w*|war)\b/.test(item.lore),
  },
  coverage: { to: true, quantity: 9, raises: (item) => item.rarity === "common" && item.condition === "good" },
  magical_properties: toggle((item) => item.enchantments.length),
  enchantment_count: { from: 1, to: 4, raises: (item) => item.enchantments.length },
  market_value_range: { from: [1, 5], to: [900, 950], raises: (item) => item.market_value },
  weight: { from: 0.5, to: 40, raises: (item) => item.weight },
  restrictions: { to: ["monk"], raises: (item) => item.restrictions.includes("monk") },
  lore_preference: { from: "brief", to: "detailed", raises: (item) => item.lore.length },
  "stats.damage": { to: "2d6+3", raises: (item) => item.stats.damage_average === 10 },
  "stats.attributes.attackBonus": { from: 1, to: 7, raises: (item) => item.stats.attack_bonus },
  "stats.critical_chance": { from: "5%", to: "15%", raises: (item) => item.stats.critical_chance_percent },
  "stats.armor": { from: 2, to: 9, raises: (item) => item.stats.armor },
  "stats.durability": { from: 20, to: 90, raises: (item) => item.durability },
  custom_stats: { to: { heat: 4 }, raises: (item) => item.stats.heat === 4 },
  user_defined_attributes: { to: { stolen: true }, raises: (item) => item.custom_attributes.stolen === true },
  icon: { to: "icons/a.png", raises: (item) => item.icon === "icons/a.png" },
  scene: { to: "scenes/a.tscn", raises: (item) => item.scene === "scenes/a.tscn" },

  ...inGroup("material_preferences", {
    primary_materials: { to: ["bronze"], raises: says(/bronze/) },
    secondary_materials: { to: ["jade"], raises: says(/jade/) },
    material_quality: { from: "crude", to: "masterwork", with: weapons, raises: (item) => item.durability },
    material_origin: { to: ["infernal"], raises: (item) => item.material.origin === "infernal" },
    material_rarity: slider(says(/mithril|adamant|orichalcum/), weapons),
    composite_materials: toggle((item) => item.material.secondary !== undefined),
    material_purity: slider((item) => item.durability, weapons),
    exotic_material_chance: slider((item) => item.material.origin !== "mundane"),
    material_synergy: toggle(
      share(({ element }) => element === "ice"),
      { ...magic, "material_preferences.primary_materials": ["rimesteel"] },
    ),
    historical_materials: toggle((item) => item.lore.includes(item.material.source_event)),
  }),
  ...inGroup("enchantment_preferences", {
    enchantment_schools: { to: ["illusion"], with: magic, raises: share(({ school }) => school === "illusion") },
    enchantment_types: { to: ["defensive"], with: magic, raises: share(({ purpose }) => purpose === "defensive") },
    elemental_affinity: { to: ["void"], with: magic, raises: share(({ element }) => element === "void") },
    power_level: slider((item) => item.enchantments[0].power, magic),
    enchantment_complexity: slider(
      share(({ trigger }) => trigger !== "passive"),
      magic,
    ),
    enchantment_stability: slider(
      share(({ chance }) => chance === undefined),
      magic,
    ),
    curse_chance: slider(tagged("cursed")),
    blessing_chance: slider(tagged("blessed")),
    enchantment_synergy: toggle((item) => -new Set(item.enchantments.map(({ school }) => school)).size, magic),
    temporary_effects: toggle(
      share(({ charges }) => charges > 0),
      magic,
    ),
    permanent_effects: toggle(
      share(({ charges }) => charges === undefined),
      magic,
    ),
    conditional_effects: toggle(
      share(({ trigger }) => trigger === "on_hit"),
      magic,
    ),
  }),
  ...inGroup("crafting_preferences", {
    crafting_techniques: { to: ["woven"], raises: (item) => item.crafting?.technique === "woven" },
    craftsmanship_quality: slider((item) => item.durability, weapons),
    artisan_specialization: { to: ["jeweler"], raises: says(/jeweler/) },
    tool_quality: { from: "crude", to: "legendary", raises: (item) => item.crafting.quality },
    time_investment: slider((item) => item.crafting.hours),
    cultural_influence: { to: ["dwarven"], raises: says(/dwarven/) },
    signature_marks: toggle((item) => item.description.includes(item.crafting.mark)),
    imperfections: toggle((item) => -item.durability, weapons),
    mass_produced: toggle((item) => -item.crafting.hours),
    custom_crafted: toggle((item) => item.crafting.production === "commissioned"),
  }),
  ...inGroup("aesthetic_preferences", {
    aesthetic_styles: { to: ["demonic"], raises: says(/horned face/) },
    color_palette: { to: ["earth_tones"], raises: says(/ochre/) },
    decorative_elements: { to: ["filigree"], raises: says(/filigree/) },
    symbolic_motifs: { to: ["raven"], raises: says(/raven/) },
    size_preference: { from: "small", to: "huge", raises: (item) => item.weight },
    weight_preference: { from: "light", to: "heavy", raises: (item) => item.weight },
    visual_complexity: slider((item) => item.appearance.decorations.length),
    cultural_aesthetics: { to: ["fey"], raises: says(/fey taste/) },
    historical_period: { to: ["classical"], raises: says(/classical/) },
  }),
  ...inGroup("gameplay_preferences", {
    gameplay_roles: { to: ["stealth"], with: weapons, raises: (item) => item.stats.stealth ?? 0 },
    power_scaling: { from: "exponential", to: "logarithmic", with: weapons, raises: (item) => item.analysis.power },
    balance_target: { from: "early_game", to: "late_game", raises: (item) => item.level_requirement },
    progression_tier: { from: 2, to: 18, raises: (item) => item.analysis.power },
    mechanical_complexity: slider((item) => Object.keys(item.stats).length),
    player_agency: slider(
      share(({ trigger }) => trigger === "on_use"),
      magic,
    ),
    risk_reward_ratio: slider((item) => Object.values(item.stats).some((amount) => amount < 0)),
    versatility: slider((item) => -item.stats.damage, { ...weapons, subtype: "sword" }),
    accessibility: slider((item) => item.restrictions.length === 0),
    meta_relevance: slider((item) => item.stats.attack_bonus > 0, { ...weapons, subtype: "axe" }),
  }),
  ...inGroup("advanced_options", {
    // A story leaves a trace in the description: this one is the peace knot, the first story of a fantasy sword.
    creativity_level: {
      ...slider(says(/cord is still knotted/), { item_type: "weapon", rarity: "common", magical_properties: false }),
      quantity: 800,
    },
    uniqueness_requirement: slider((item) => !/sword|falchion/i.test(item.name), { subtype: "sword", rarity: "epic" }),
    lore_integration: {
      ...slider(says(/the Long Smother|the Soot Wardens/)),
      request: {
        setting: { events: [{ name: "the Long Smother", kind: "disaster" }], factions: ["the Soot Wardens"] },
      },
      quantity: 400,
    },
    mechanical_innovation: slider(
      share(({ trigger }) => trigger === "on_kill"),
      magic,
    ),
    narrative_significance: slider((item) => item.hook !== undefined),
    economic_balance: slider((item) => -item.sell_value),
    rarity_distribution: toggle((item) => item.rarity === "common"),
    set_item_potential: toggle((item) => item.item_set?.pieces ?? 0),
    upgrade_potential: toggle((item) => item.upgrade_slots ?? 0),
    degradation_mechanics: toggle((item) => item.degradation?.repair_cost ?? 0),
    special_properties: { to: ["sentient"], raises: tagged("sentient") },
    hidden_attributes: toggle((item) => Object.keys(item.hidden_attributes ?? {}).length),
  }),
});
