import { fieldEffects, forge } from "../../../../test/support/kind-suite";

const total = (stats) => Object.values(stats).reduce((sum, value) => sum + value, 0);
const says = (pattern) => (character) => pattern.test(JSON.stringify(character.dialogue_sets));

const coast = await forge.generate("worlds", { seed: 1, config: { size: "small" } });
const guild = coast.related.findLast(({ kind }) => kind === "faction");

fieldEffects("character", {
  home: { to: "Eelmouth", raises: ({ background_story }) => background_story.includes("Eelmouth") },
  faction: {
    to: guild.name,
    request: { cast: [...coast.resources, ...coast.related] },
    raises: ({ faction_id }) => faction_id === guild.id,
  },
  culture: {
    to: "nordic",
    with: { race: "human" },
    raises: ({ name }) => /(son|dottir|ulf|ar|vald|mund)\b/.test(name),
  },
  character_type: { from: "commoner", to: "boss", raises: (one) => one.stats.health },
  role: { from: "warrior", to: "mage", raises: (one) => one.stats.spell_power },
  race: { from: "halfling", to: "orc", raises: (one) => Number.parseInt(one.appearance.height, 10) },
  gender: { from: "male", to: "female", raises: (one) => /\b(she|her)\b/i.test(one.background_story) },
  background: { from: "scholar", to: "sailor", raises: (one) => one.abilities.some(({ name }) => name === "Sea Legs") },
  occupation: { from: "baker", to: "gate guard", raises: (one) => one.type === "guard" },
  alignment: { from: "lawful_good", to: "chaotic_evil", raises: (one) => one.personality.traits.includes("ruthless") },
  level: { from: 5, to: 50, raises: (one) => total(one.stats) },
  genre: { from: "fantasy", to: "scifi", raises: (one) => "energy" in one.stats },
  tone: { from: "cosy", to: "grim", raises: (one) => one.has_tragic_backstory },
  personality_traits: {
    from: ["brave"],
    to: ["paranoid"],
    raises: (one) => one.personality.fears.includes("Being cornered in a room with one door."),
  },
  social_class: { from: "outcast", to: "noble", raises: (one) => ["formal", "eloquent"].includes(one.dialogue_style) },
  moral_complexity: { from: "simple", to: "conflicted", raises: (one) => one.personality.motivation.length },
  relationship_types: { from: ["ally"], to: ["rival"], raises: (one) => one.relationships[0].type === "rival" },
  combat_style: { from: "aggressive", to: "defensive", raises: (one) => one.stats.armor },
  magic_schools: { to: ["necromancy"], raises: (one) => one.abilities.some(({ school }) => school === "necromancy") },
  ability_types: {
    from: ["combat"],
    to: ["passive"],
    raises: (one) => one.abilities.every(({ trigger }) => trigger !== "on_use"),
  },
  ability_count_range: { from: [1, 2], to: [6, 8], raises: (one) => one.abilities.length },
  equipment_tier: { from: "basic", to: "legendary", raises: (one) => total(one.equipment[0].stats) },
  equipment_slots: { from: ["weapon"], to: ["boots"], raises: (one) => one.equipment[0].item.endsWith("Boots") },
  weapon_preferences: {
    from: ["sword"],
    to: ["axe"],
    raises: (one) => one.equipment.some(({ item }) => item.endsWith("Axe")),
  },
  armor_preferences: {
    from: ["robes"],
    to: ["plate"],
    raises: (one) => one.equipment.some(({ item }) => item.includes("Plate")),
  },
  age_range: {
    from: [20, 25],
    to: [60, 70],
    with: { race: "human" },
    raises: (one) => /gray|white/.test(one.appearance.hair_color),
  },
  appearance_traits: { from: ["short"], to: ["tall"], raises: (one) => Number.parseInt(one.appearance.height, 10) },
  distinguishing_features: {
    from: ["scar"],
    to: ["tattoo"],
    raises: (one) => /tattoo/.test(one.appearance.distinguishing_features[0]),
  },
  story_importance: { from: "minor", to: "major", raises: (one) => one.plot_hooks.length + one.relationships.length },
  dialogue_style: { from: "casual", to: "archaic", raises: says(/\b(thee|thou|thy)\b/i) },
  motivation_types: {
    from: ["duty"],
    to: ["knowledge"],
    raises: (one) => /^To (learn|find out)/.test(one.personality.motivation),
  },
  backstory_elements: {
    from: ["apprenticeship"],
    to: ["military_service"],
    raises: (one) => one.background === "soldier",
  },
  has_secrets: { from: false, to: true, raises: (one) => one.secrets.length },
  has_tragic_backstory: {
    from: false,
    to: true,
    raises: (one) => /\b(died|dead|killed|drowned)\b/.test(one.background_story),
  },
  has_special_abilities: { from: false, to: true, raises: (one) => Math.abs(one.abilities[0].amount) },
  is_recurring_character: { from: false, to: true, raises: (one) => one.plot_hooks.length },
  icon: { to: "res://bera.png", raises: (one) => one.icon === "res://bera.png" },
  scene: { to: "res://bera.tscn", raises: (one) => one.scene === "res://bera.tscn" },
});
