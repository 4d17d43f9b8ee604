import type { BuiltinStat } from "../../../vocabulary/stats";

export interface Affix {
  /** Its name, and the word that it puts before an item's noun: "Name / Word". */
  fantasy: string;
  scifi: string;
  school: string;
  purpose: string;
  stat: BuiltinStat;
  /** A `boost` raises the bearer's stat, a `hex` lowers an enemy's, and a `strike` adds damage. */
  action: "boost" | "hex" | "strike";
  /** An item has at most one affix of each group. */
  group: string;
  element?: string;
}

type Row = readonly [fantasy: string, scifi: string, purpose: string, stat: BuiltinStat, action?: "hex"];

const school = (name: string, rows: readonly Row[]): Affix[] =>
  rows.map(([fantasy, scifi, purpose, stat, action]) => ({
    fantasy,
    scifi,
    school: name,
    purpose,
    stat,
    action: action ?? "boost",
    group: action ? `enemy_${stat}` : stat,
  }));

export const AFFIXES: readonly Affix[] = [
  ...school("abjuration", [
    ["Warding / Warded", "Deflector Field / Shielded", "defensive", "armor"],
    ["Spellguard / Spellproof", "Hardened Circuits / Hardened", "defensive", "resistance"],
    ["Steadfastness / Steadfast", "Shock Dampers / Damped", "defensive", "constitution"],
    ["Silencing / Silencing", "Signal Jammer / Jamming", "offensive", "spell_power", "hex"],
    ["Composure / Calm", "Noise Filter / Filtered", "utility", "wisdom"],
  ]),
  ...school("conjuration", [
    ["Second Wind / Tireless", "Oxygen Feed / Endurance", "utility", "stamina"],
    ["the Wellspring / Brimming", "Reserve Cell / Charged", "utility", "mana"],
    ["Snaring / Snaring", "Tangle Field / Snaring", "offensive", "speed", "hex"],
    ["Succor / Merciful", "Medic Drone / Medic's", "defensive", "healing"],
    ["the Unseen Hand / Guided", "Servo Assist / Assisted", "offensive", "attack_bonus"],
  ]),
  ...school("divination", [
    ["True Aim / Unerring", "Targeting Link / Smart", "offensive", "attack_bonus"],
    ["Flawfinding / Keen", "Weak Point Scanner / Precision", "offensive", "critical_chance"],
    ["Vigilance / Watchful", "Motion Tracker / Tracking", "utility", "perception"],
    ["Good Omens / Lucky", "Odds Engine / Predictive", "utility", "luck"],
    ["Forewarning / Wary", "Threat Alarm / Sentinel", "defensive", "dexterity"],
  ]),
  ...school("enchantment", [
    ["Persuasion / Charming", "Voice Coach / Diplomatic", "utility", "charisma"],
    ["Courage / Valiant", "Adrenal Trigger / Combat", "offensive", "strength"],
    ["Dismay / Daunting", "Panic Tone / Suppressing", "offensive", "attack_bonus", "hex"],
    ["Recall / Learned", "Memory Cache / Indexed", "utility", "intelligence"],
    ["Resolve / Resolute", "Pain Blocker / Numbing", "defensive", "health"],
  ]),
  ...school("evocation", [
    ["Force / Forceful", "Kinetic Driver / Kinetic", "offensive", "damage"],
    ["Amplifying / Resonant", "Overclock / Overclocked", "offensive", "spell_power"],
    ["Sundering / Sundering", "Armor Shredder / Shredding", "offensive", "armor", "hex"],
    ["Repulsion / Repelling", "Repulsor / Repulsor", "defensive", "armor"],
    ["Haste / Swift", "Microthrusters / Boosted", "utility", "speed"],
  ]),
  ...school("illusion", [
    ["Silence / Silent", "Sound Baffles / Baffled", "utility", "stealth"],
    ["Blurring / Blurred", "Decoy Projector / Decoy", "defensive", "dexterity"],
    ["Dazzling / Dazzling", "Strobe / Strobing", "offensive", "perception", "hex"],
    ["Glamour / Glamoured", "Holo Finish / Holographic", "utility", "charisma"],
    ["Feinting / Deceptive", "Ghost Image / Feinting", "offensive", "critical_chance"],
  ]),
  ...school("necromancy", [
    ["Borrowed Life / Deathless", "Repair Nanites / Regenerative", "defensive", "health"],
    ["Withering / Withering", "Nerve Disruptor / Disrupting", "offensive", "strength", "hex"],
    ["Weariness / Wearying", "Fatigue Pulse / Draining", "offensive", "stamina", "hex"],
    ["the Grave / Graveward", "Stasis Loop / Stasis", "defensive", "resistance"],
    ["Dead Counsel / Whispering", "Engram Advisor / Haunted", "utility", "intelligence"],
  ]),
  ...school("transmutation", [
    ["Might / Mighty", "Power Assist / Powered", "offensive", "strength"],
    ["Stoneskin / Stony", "Reactive Plating / Reactive", "defensive", "armor"],
    ["Lightness / Nimble", "Mass Reducer / Lightweight", "utility", "speed"],
    ["Hardiness / Hardy", "Blood Scrubber / Hardy", "defensive", "constitution"],
    ["Corrosion / Corroding", "Solvent Spray / Corrosive", "offensive", "armor", "hex"],
  ]),
];

/** Each element's school, then its strike and its ward in each genre, then its gift and the stat that the gift raises. */
const ELEMENT_ROWS: Readonly<Record<string, readonly [string, string, string, string, string, string, string, BuiltinStat]>> = {
  fire: ["evocation", "Flame / Flaming", "Fire Warding / Fireproof", "Thermal Core / Incendiary", "Heat Sink / Heatproof", "the Hearth / Ember", "Heater Coil / Heated", "stamina"],
  water: ["conjuration", "the Riptide / Tidal", "Water Warding / Dry", "Pressure Jet / Hydraulic", "Pressure Seal / Sealed", "the Spring / Springwater", "Fluid Recycler / Recycling", "healing"],
  earth: ["transmutation", "Tremors / Quaking", "Earth Warding / Bedrock", "Seismic Driver / Seismic", "Impact Gel / Cushioned", "the Mountain / Rooted", "Gravity Anchor / Anchored", "constitution"],
  air: ["conjuration", "the Gale / Howling", "Wind Warding / Windproof", "Sonic Driver / Sonic", "Blast Baffle / Blastproof", "the Tailwind / Windborne", "Air Jets / Jet", "speed"],
  lightning: ["evocation", "Lightning / Crackling", "Storm Warding / Stormproof", "Arc Capacitor / Shock", "Grounding Mesh / Grounded", "the Spark / Sparking", "Nerve Link / Wired", "dexterity"],
  ice: ["evocation", "Frost / Frost", "Frost Warding / Frostproof", "Cryo Injector / Cryo", "Thermal Liner / Insulated", "Still Ice / Rimed", "Supercooling / Supercooled", "intelligence"],
  nature: ["transmutation", "Thorns / Thorned", "Thorn Warding / Barkbound", "Spore Pod / Toxic", "Biofilter / Sterile", "New Growth / Verdant", "Symbiote / Living", "health"],
  light: ["evocation", "Radiance / Radiant", "Glare Warding / Shaded", "Laser Array / Laser", "Mirror Coat / Mirrored", "the Lantern / Shining", "Floodlamp / Luminous", "perception"],
  shadow: ["illusion", "Gloom / Umbral", "Shadow Warding / Lamplit", "Blackout Pulse / Blackout", "Blackout Shield / Failsafe", "Dusk / Dusky", "Light Trap / Stealth", "stealth"],
  arcane: ["evocation", "Raw Magic / Arcane", "Arcane Warding / Sigiled", "Psi Amplifier / Psionic", "Psi Damper / Psi-Damped", "the Ley / Runic", "Psi Reservoir / Attuned", "mana"],
  divine: ["abjuration", "Judgment / Holy", "Sanctuary / Sheltering", "Solar Lance / Solar", "Corona Shield / Corona", "Grace / Hallowed", "Oracle Link / Oracle", "wisdom"],
  void: ["necromancy", "the Void / Hollow", "Void Warding / Voidproof", "Singularity Seed / Void", "Vacuum Seal / Voidproof", "Absence / Unseen", "Null Field / Null", "stealth"],
  chaos: ["enchantment", "Havoc / Wild", "Chaos Warding / Unshaken", "Entropy Spike / Entropic", "Error Correction / Stabilized", "Chance / Fickle", "Quantum Dice / Quantum", "luck"],
  order: ["abjuration", "the Verdict / Exacting", "Edict Warding / Unbound", "Lattice Driver / Lattice", "Phase Breaker / Dephased", "Measure / Measured", "Metronome / Calibrated", "attack_bonus"],
};

export const ELEMENTAL_AFFIXES: readonly Affix[] = Object.entries(ELEMENT_ROWS).flatMap(([element, [school, strike, ward, scifiStrike, scifiWard, gift, scifiGift, stat]]): Affix[] => [
  { fantasy: strike, scifi: scifiStrike, school, purpose: "offensive", stat: "damage", action: "strike", group: "damage", element },
  { fantasy: ward, scifi: scifiWard, school, purpose: "defensive", stat: "resistance", action: "boost", group: "resistance", element },
  { fantasy: gift, scifi: scifiGift, school, purpose: "utility", stat, action: "boost", group: stat, element },
]);

export interface Curse {
  fantasy: string;
  scifi: string;
  stat: BuiltinStat;
  /** Finishes "everyone who has kept it has…". */
  toll: string;
}

const curse = (fantasy: string, scifi: string, stat: BuiltinStat, toll: string): Curse => ({ fantasy, scifi, stat, toll });

export const CURSES: readonly Curse[] = [
  curse("Curse of Wasting", "Radiation Leak", "health", "sickened and grown thin"),
  curse("Curse of Ill Luck", "Jinx", "luck", "had one accident after another"),
  curse("Curse of Lead", "Mass Drift", "speed", "slowed to an invalid's walk"),
  curse("Curse of Waking", "Subsonic Whine", "stamina", "lost the knack of sleeping"),
  curse("Curse of Distrust", "Blacklist Tag", "charisma", "run out of friends"),
  curse("Curse of Forgetting", "Memory Worm", "intelligence", "begun to forget names"),
  curse("Curse of Frailty", "Nerve Feedback", "strength", "grown too weak to lift a bucket"),
  curse("Curse of Trembling", "Motor Glitch", "dexterity", "developed a tremor"),
  curse("Curse of Dimness", "Sensor Rot", "perception", "gone a little blind"),
  curse("Curse of Echoes", "Tracking Beacon", "stealth", "been found by the wrong people"),
];

/** Words that name an element, in free text and in imported names. */
export const ELEMENT_WORDS: Readonly<Record<string, string>> = {
  flame: "fire",
  flaming: "fire",
  fiery: "fire",
  burning: "fire",
  ember: "fire",
  incendiary: "fire",
  plasma: "fire",
  frost: "ice",
  frozen: "ice",
  icy: "ice",
  cryo: "ice",
  storm: "lightning",
  thunder: "lightning",
  shock: "lightning",
  electric: "lightning",
  wind: "air",
  gale: "air",
  tidal: "water",
  thorn: "nature",
  venomous: "nature",
  poisoned: "nature",
  radiant: "light",
  laser: "light",
  umbral: "shadow",
  holy: "divine",
  psionic: "arcane",
};
