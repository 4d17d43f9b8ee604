import { table } from "../../../../text/table";
import { byTopic, FANTASY, SCIFI } from "./topics";

export const MAGIC = {
  element_sign: [
    ...byTopic(
      {
        fire: ["Snow melts for a [foot|yard|hand's width] around {them}.", "The air above the {surface} shimmers with heat.", "{It} {~smell} of woodsmoke, and {~be} never quite cool."],
        water: ["Beads of [salt|cold|clear] water gather on the {surface} overnight.", "Held to the ear, {it} {~sound} like [surf|rain|a millrace]."],
        earth: ["Loose grit creeps across a table toward {them}.", "Set down, {it} {~land} with the thud of something ten times heavier."],
        air: ["Candle flames lean away from {them}.", "A small draft follows {them} from room to room."],
        lightning: ["Hair stands up on any arm that comes near {them}.", "Small blue sparks cross the {surface} before a storm.", "{It} {~give} a sharp snap when first touched."],
        ice: [
          "Frost forms on the {surface} even [at midsummer|beside a fire|at noon].",
          "Breath fogs within [a foot|arm's reach] of {them}.",
          "Water left beside {them} has a skin of ice by morning.",
        ],
        nature: ["Green shoots sprout from the {surface} each spring.", "[Bees|Moths|Wrens] settle on {them} whenever {it} {~be} left outdoors."],
        light: ["{It} {~give} enough light to [read|sew|find a keyhole] by.", "The {surface} {surface~hold} the daylight for an hour after dusk."],
        shadow: ["Lamps burn lower when {it} {~be} brought into a room.", "{Its} shadow is darker than it should be, and a little late."],
        arcane: ["Faint letters drift across the {surface}, never the same twice.", "{It} {~hum} when a spell is cast nearby."],
        divine: ["{It} {~ring} softly whenever a temple bell does.", "A smell of incense clings to the {surface}."],
        void: ["Sounds fall dead within a foot of {them}.", "Dust that lands on the {surface} is not there a moment later."],
        chaos: ["{It} {~be} a slightly different color each morning.", "Dice thrown near {them} land on their corners."],
        order: ["Small objects left near {them} are found in rows.", "{It} {~tick}, very faintly, once a second."],
        custom: "A trace of {value} clings to the {surface}.",
      },
      FANTASY,
    ),
    ...byTopic(
      {
        fire: ["A heat warning is stenciled on the {surface}.", "{It} {~show} white on a thermal camera."],
        water: ["A thin line of coolant circles the {surface}.", "{It} {~pull} moisture from the air, and {~drip}."],
        earth: ["The deck trembles slightly where {it} {~be} set down.", "Scales give a different reading for {them} each time."],
        air: ["Tiny vents in the {surface} hiss now and then.", "{It} {~give} off a note just too high to hear."],
        lightning: ["Nearby speakers buzz when {it} {~be} moved.", "{It} {~smell} of ozone."],
        ice: ["Vapor pours slowly off the {surface}.", "A label warns against touching the {surface} with wet skin."],
        nature: ["A living green film grows under the {surface}.", "{It} {~set} off quarantine sensors."],
        light: ["A bright line runs along the {surface} when {it} {~be} active.", "{It} {~leave} a streak on the eye."],
        shadow: ["Cameras record {them} as a patch of dead pixels.", "Lights dip as {it} {~pass}."],
        arcane: ["Sensitives get a headache in the same room as {them}.", "{It} {~respond} a moment before being touched."],
        divine: ["A thin corona stands around the {surface}.", "{It} {~turn} toward the nearest sun when left floating."],
        void: ["Light bends a little at {its} edges.", "Sensors report a small hole where {it} {~be}."],
        chaos: ["{Its} serial number reads differently at each scan.", "Clocks near {them} disagree."],
        order: ["Clocks near {them} fall into step.", "Dust settles on the {surface} in a perfect grid."],
        custom: "Scanners pick up a trace of {value} from the {surface}.",
      },
      SCIFI,
    ),
  ],

  /** By the group of its first enchantment. */
  charm_sign: byTopic({
    armor: ["Rain stops a finger's width short of whoever has {them}.", "Thrown things tend to glance away from {its} owner."],
    resistance: ["Smoke and fumes part around whoever has {them}.", "Stings and burns trouble {its} owner very little."],
    constitution: ["Nobody has caught so much as a cold while {it} {~were} {held}.", "{Its} owner can stand in a gale without swaying."],
    wisdom: ["Tempers cool quickly while {it} {~be} {held}.", "With {them} at hand, it is easier to wait before answering."],
    stamina: ["[Stairs|Hills|Long marches] seem shorter while {it} {~be} {held}.", "Whoever has {them} is the last to need a rest."],
    mana: ["A slow pulse of stored power can be felt in the {body}.", "{It} {~tingle} like a limb waking up."],
    healing: ["Hands that have touched {them} are gentler with a wound.", "The sick sleep better with {them} in the room."],
    attack_bonus: ["{It} {~nudge} the hand toward whatever the eye is fixed on.", "A clumsy aim is quietly corrected while {it} {~be} {held}."],
    critical_chance: ["While {it} {~be} {held}, every [loose strap|bad knee|open guard] in the room stands out.", "{It} {~twitch} toward weak spots."],
    perception: ["{It} {~shiver} when someone approaches from behind.", "Small sounds come clearer while {it} {~be} {held}."],
    luck: ["{Its} owners keep finding money in the street.", "Whoever has {them} tends to pick the right door."],
    dexterity: ["Whoever has {them} starts to duck before knowing why.", "{Its} owner's outline is hard to fix on."],
    charisma: ["People lean in to listen to whoever has {them}.", "Shopkeepers round down for {its} owner."],
    strength: ["Heavy [doors|loads|crates] give way easily while {it} {~be} {held}.", "A surge runs up the arms of anyone who takes hold of {them}."],
    intelligence: ["Forgotten names come back while {it} {~be} {held}.", "{It} {~murmur} useful facts, just at the edge of hearing."],
    health: ["Small cuts close overnight on whoever keeps {them}.", "A second, slower heartbeat can be felt in the {body}."],
    damage: ["Blows land with a crack like a slammed door while {it} {~be} {held}.", "The air thumps when {it} {~move} quickly."],
    spell_power: ["The {body} {body~sing} when power is drawn nearby.", "Any power sent through {them} comes out stronger."],
    speed: ["{Its} owner keeps arriving early.", "It is hard to walk slowly while {it} {~be} {held}."],
    stealth: ["{It} {~make} no sound at all, even when dropped.", "Floors do not creak under whoever has {them}."],
    enemy_spell_power: ["Hostile powers sputter near {them}.", "{It} {~leave} a ringing silence in an enemy's head."],
    enemy_speed: ["Enemies near {them} move as if through mud.", "Fine, clinging threads trail from the {body} in a fight."],
    enemy_attack_bonus: ["Opponents find that their hands have begun to shake.", "{It} {~give} off a low note that makes enemies flinch."],
    enemy_armor: ["Buckles and rivets work loose on anyone who fights {its} owner.", "Armor left beside {them} is pitted by morning."],
    enemy_perception: ["{It} {~flash} painfully in an opponent's eyes.", "Those who face {them} see spots for an hour."],
    enemy_strength: ["Enemies' arms grow heavy near {them}.", "Plants wilt where {it} {~be} laid down."],
    enemy_stamina: ["Opponents are short of breath within moments.", "Anyone who fights {its} owner sleeps late the next day."],
  }),

  goods_sign: table([
    { when: FANTASY, text: ["A charm has been drawn on the {trim} in [chalk|soot|red ink].", "It glows faintly when [shaken|breathed on|tapped].", "The fingers tingle after handling it."] },
    { when: SCIFI, text: ["A sticker on the {trim} marks it as [enhanced|modified|experimental].", "It has been doped with something that is not on the label.", "It makes a scanner chirp twice."] },
  ]),

  /** By the stat that the curse lowers. */
  curse_sign: byTopic({
    health: ["Whoever keeps {them} grows pale and bruises easily.", "{Its} owner wakes each day a little thinner."],
    luck: ["Straps snap and ladders slip around whoever keeps {them}.", "No one has won a bet while owning {them}."],
    speed: ["Whoever keeps {them} walks as if uphill.", "{Its} owner's feet drag more with every mile."],
    stamina: ["Nobody sleeps well in the same building as {them}.", "At night {it} {~make} a thin sound that only the owner hears."],
    charisma: ["Conversation stops when {its} owner walks in.", "Dogs and children back away from whoever keeps {them}."],
    intelligence: ["{Its} owner keeps losing the ends of sentences.", "Whoever keeps {them} starts having to write things down."],
    strength: ["The hand that touches {them} is weak for hours.", "Everything else that {its} owner lifts feels heavier."],
    dexterity: ["{Its} owner's fingers will not keep still.", "Whoever keeps {them} begins to drop things."],
    perception: ["The edges of the world go gray for whoever keeps {them}.", "{Its} owner needs more light each evening."],
    stealth: ["Whoever keeps {them} is somehow always noticed.", "{It} {~give} a loud click whenever {its} owner tries to hide."],
    any: "{It} {~be} cursed, and animals will not stay near {them}.",
  }),

  property: [
    ...byTopic(
      {
        blessed: ["A pilgrim's ribbon has been tied to {them} and never removed.", "A thumbprint of holy oil marks the {surface}.", "A short blessing is written on the {surface}."],
        soul_bound: "Once claimed, {it} {~return} to the same hand however {it} {~be} lost.",
        sentient: "{It} {~speak} when alone with {its} owner, mostly to give opinions.",
        plane_shifting: "{It} {~slip} into another world now and then, and {~come} back wet.",
      },
      FANTASY,
    ),
    ...byTopic(
      {
        blessed: ["A chaplain's seal is stuck to the {surface}.", "A prayer for safe return is printed on the {surface}."],
        soul_bound: "{It} {~lock} to the first owner's genes, and will serve nobody else.",
        sentient: "A small mind runs inside {them}, and likes to be consulted.",
        plane_shifting: "{It} {~drop} out of normal space now and then, and {~come} back cold.",
      },
      SCIFI,
    ),
    ...byTopic({
      self_repairing: "Fresh scratches on {them} close up overnight.",
      size_changing: "{It} {~shrink} or {~grow} to suit whoever picks {them} up.",
      phase_shifting: "Pushed slowly, {it} will pass through a wall.",
      evolving: "{It} {~change} a little with each use, and always for the better.",
      time_locked: "{It} {~have} not aged a day since some moment long ago.",
      memory_storing: "Touching {them} brings back a memory that belongs to someone else.",
      emotion_sensing: "The {surface} {surface~darken} when anyone nearby is angry or afraid.",
      luck_affecting: "Unlikely things happen around {them} about once a day.",
      custom: "{It} {~be} known for one unusual property: {value}.",
    }),
  ],

  origin: [
    ...byTopic(
      {
        exotic: ["The {material} came from overseas, and has a tint that the local kind lacks.", "Only one far southern port ships {material} like this."],
        planar: ["The {material} is from another plane, and casts its shadow the wrong way.", "Seen in a mirror, the {material} is the color that it was on its own plane."],
        divine: ["The {material} lay on an altar for [a year|seven years|a generation], and flies will not land on it.", "The {material} was a temple offering, and is always slightly warm."],
        infernal: ["The {material} was bought from a devil, and still smells of sulfur.", "Holy water hisses on the {material}, which came from below."],
        elemental: ["The {material} was taken from an elemental's lair, and stirs in bad weather.", "The {material} was formed in an elemental storm, and is streaked by it."],
        ancient: ["The {material} was recovered from a tomb older than any kingdom.", "The {material} is of an ancient kind that can no longer be had."],
      },
      FANTASY,
    ),
    ...byTopic(
      {
        exotic: ["The {material} was shipped in from [three|five|nine] systems away.", "The {material} carries an import stamp from the far rim."],
        planar: "The {material} has been through a jump unshielded, and came out mirror-reversed.",
        divine: "The {material} was made by monks on a shrine world.",
        infernal: "The {material} came from a prison works on a molten moon.",
        elemental: "The {material} was formed in the storms of a gas giant.",
        ancient: ["The {material} was salvaged from a first-wave colony ship.", "The {material} dates from before the jump drive."],
      },
      SCIFI,
    ),
    ...byTopic({ custom: "The {material} is of {value} origin." }),
  ],
};
