import type { Kit, Site } from "./types";

const each = (text: string): string[] => text.split(", ");
const site = (name: string, gate: string, inner: string, ...sights: string[]): Site => ({ name, gate, inner, sights });

const dungeon: Kit = {
  within: "of",
  sites: [
    site(
      "<ossuary|cryo ward>",
      "<bone gate|thermal lock>",
      "<lowest vault|cold room>",
      "<The bones there are stacked by parish, and one parish has been swept aside to make room for bedrolls.|Most of the sleeper pods there are empty, and somebody has been using the rest as a larder.>",
      "<Every skull in {site} faces the same way, which is the only signpost the place has.|Frost covers every sign in {site}, so visitors steer by the hum of the compressors.>",
    ),
    site(
      "<dry cistern|coolant reservoir>",
      "<sluice door|valve hatch>",
      "<pump chamber|pump room>",
      "A dropped <coin|bolt> echoes through {site} for a slow count of [six|seven|nine].",
      "Tide marks on the pillars show that {site} [once filled to the roof|was drained in a single night].",
    ),
    site(
      "<lower jail|detention block>",
      "<turnkey's gate|guard airlock>",
      "<warden's room|control booth>",
      "The cells there were opened [in a hurry|all at once], and not all of them from the outside.",
      "Prisoners scratched a plan of {site} into one wall, accurate except for the exit.",
    ),
    site(
      "<old silver mine|ore gallery>",
      "<shaft head|lift cage>",
      "<deep gallery|drill chamber>",
      "The last shift left [its lunch tins|its boots|its tally tags] in a row at {gate} and never came back for them.",
      "Miners took out half the roof props when their wages stopped.",
    ),
    site(
      "<buried chapel|sealed laboratory>",
      "<west door|decontamination lock>",
      "<vestry|specimen room>",
      "<Roots have come through the ceiling there and lifted the altar a foot off the floor.|Something in the culture trays there kept growing after the staff left, and now holds the ceiling up.>",
      "The doors of {site} were <bricked|welded> shut by people who left their tools on the inside.",
    ),
    site(
      "<cold forge|assembly line>",
      "<slag chute|loading door>",
      "<pattern room|foreman's office>",
      "<The great bellows there still draw breath whenever the weather turns.|One robot arm there still runs, fitting a part that ran out years ago.>",
      "Half-finished <helmets|drone shells> lie in rows on the benches, ordered for a war that ended early.",
    ),
    site(
      "<buried library|server hall>",
      "<porter's door|fire door>",
      "<map room|core room>",
      "<The shelves there have fallen against each other, so the aisles are now tunnels.|The racks there still give off heat, which draws everything that lives nearby.>",
      "Whoever <catalogued|wired> {site} numbered the rooms in an order meant to confuse thieves.",
    ),
    site(
      "<royal tomb|command bunker>",
      "<false door|blast door>",
      "<burial chamber|map room>",
      "[Three|Four|Five] generations of looters have tunneled into {site}, and the tunnels are now the greater danger.",
      "It was built for a <king|governor> who died somewhere else and never used it.",
    ),
    site(
      "<wine vault|seed vault>",
      "<barrel ramp|freight lock>",
      "<cellarer's office|sorting room>",
      "<The casks there burst long ago, and the floor still pulls at the boots.|The cooling failed there long ago, and pale shoots have forced open every drawer.>",
      "A single corridor runs the length of {site}, with [thirty|forty|sixty] identical doors on each side.",
    ),
    site(
      "<mushroom cavern|reactor crawlway>",
      "<root cellar door|shield hatch>",
      "<spawning room|rod chamber>",
      "The walls there give off enough [green|blue] light to read by, though nobody stays to read.",
      "Nowhere in {site} is the ceiling high enough to stand upright.",
    ),
  ],
  foes: each("<grave robber|scrap pirate>, cultist, <goblin|rogue guard robot>, <skeleton guard|escaped convict>, deserter, <kobold|claim jumper>, <tomb raider|organ runner>"),
  vermin: each("<giant rat|duct rat>, <cave spider|maintenance crawler>, <ghoul|vat mutant>, <carrion beetle|cable borer>, <blind hound|feral sentry drone>, <tomb bat|rust mite>"),
  beasts: each("<cave troll|rogue mining rig>, <basilisk|escaped test animal>, <barrow wight|hunter-killer drone>, <giant centipede|hull worm>, <ogre|berserk loader robot>"),
  guides: each("<rat catcher|duct cleaner>, <retired miner|shaft inspector>, <gravedigger|salvage scout>"),
  gear: [
    ["<miner's lamp|flood lamp>", "<tin plate|charge cell>", "No light reaches past {gate}, so {a gear} comes first."],
    ["<rope ladder|powered winch>", "<coil of rope|cable spool>", "The stairs inside fell in [years ago|last spring], and the drop calls for {a gear}."],
    ["<charcoal mask|filter mask>", "<lump of charcoal|filter pad>", "Without {a gear}, the dust down there will stop a person in [ten|twenty] paces."],
  ],
  hazards: [
    ["<firedamp|radiation>", "<Firedamp pools in the low passages, where one spark would be enough.|Radiation pools in the low passages, where a minute is a month's dose.>"],
    ["falling <stone|deck plates>", "The ceiling of {site} comes down a piece at a time, usually after a loud noise."],
    ["<pit traps|live cables>", "<The builders left pit traps in the floor, and the lids have rotted to match it.|Live cables hang at head height there, and the floor is wet.>"],
  ],
  locks: [
    ["<rune door|cipher door>", "<rune ring|code wheel>", "align"],
    ["<counterweight vault|pressure vault>", "<stone weight|valve>", "balance"],
    ["<mirror lock|laser lock>", "mirror", "angle"],
  ],
};

const city: Kit = {
  within: "in",
  sites: [
    site(
      "<old tannery|old recycling plant>",
      "yard gate",
      "<drying loft|sorting loft>",
      "The smell keeps the <watch|patrols> a full street away from {site}, which is why the rent is so high.",
      "Planks laid across the vats are the only floor that {site} has left.",
    ),
    site(
      "<shuttered playhouse|shuttered holo-theater>",
      "stage door",
      "<prop room|projection room>",
      "Scenery from the last show still stands there, so half the doors open onto <painted canvas|blank wall>.",
      "A whisper on the stage of {site} carries to every seat.",
    ),
    site(
      "<burned customs house|burned customs terminal>",
      "<wagon arch|cargo gate>",
      "bonded store",
      "Seized goods still fill the cellars there, each with its ticket tied on.",
      "The fire took the roof off {site} but spared every lock.",
    ),
    site(
      "<plague quarter|quarantine block>",
      "barricade",
      "<pesthouse|isolation ward>",
      "The sickness left [eight|twelve|twenty] years ago, but nobody has had the nerve to take down the signs.",
      "Neighbors there knocked through their attics to visit each other, and the holes remain.",
    ),
    site(
      "<bankrupt's mansion|repossessed penthouse>",
      "<servants' door|service lift>",
      "study",
      "Creditors stripped {site} down to the door handles and are still suing each other over those.",
      "Dust sheets cover everything there, and some of the shapes are not furniture.",
    ),
    site(
      "<disused bathhouse|disused transit station>",
      "<furnace door|ticket gate>",
      "<steam room|signal room>",
      "<Weapons are meant to be left at the door there, a rule that died with the owner.|The announcements there still run, apologizing for a train that is nine years late.>",
      "Every wall in {site} is tiled, and footsteps carry from end to end.",
    ),
    site(
      "<clock tower|signal tower>",
      "<keeper's door|maintenance door>",
      "<bell chamber|antenna room>",
      "There is one stair in {site}, of [two|three] hundred steps, and whoever is at the top can hear all of them.",
      "<The clock there stopped years ago, yet someone keeps oiling it.|The tower went off the air years ago, yet someone keeps paying its power bill.>",
    ),
    site(
      "<thieves' market|black market arcade>",
      "<alley gate|back shutter>",
      "counting room",
      "The stalls there change places every night so that no informer's map stays good.",
      "Anything stolen in the morning is on sale at {site} by supper.",
    ),
  ],
  foes: each("<hired blade|corporate guard>, gang lookout, <crooked watchman|crooked patrol officer>, <debt collector|repo agent>, housebreaker, <pit fighter|augmented bouncer>"),
  vermin: each("<stray mastiff|stray patrol hound>, <sewer rat|vent rat>, <gargoyle|hijacked delivery drone>, <carrion crow|scrap crawler>"),
  beasts: each("<wererat|rogue riot robot>, <escaped pit bear|escaped gene-hound>, <runaway golem|feral combat android>, <sewer crocodile|sewer leviathan>"),
  guides: each("<chimney sweep|vent technician>, <night porter|cab driver>, <retired burglar|rooftop courier>"),
  gear: [
    ["<servant's livery|maintenance uniform>", "<length of cloth|fabric roll>", "Strangers are noticed on that street, though anyone in {a gear} is as good as invisible."],
    ["<grappling hook|line launcher>", "<iron rod|alloy strut>", "The ground floor is boarded solid, so getting anywhere inside takes {a gear}."],
    ["<skeleton key|door spoofer>", "<brass blank|circuit board>", "Every inner door there locks itself, which makes {a gear} worth the trouble."],
  ],
  hazards: [
    ["<rotten floors|failing floor panels>", "The upper floors of {site} will bear a cat, and not much more."],
    ["fire", "A fire has been smoldering in the walls of {site} for days, and flares wherever a door is opened."],
    ["<sewer gas|leaking coolant>", "<Sewer gas|Coolant vapor> seeps up through {site} and drops people where they stand."],
  ],
  locks: [
    ["<clockwork safe|time-locked safe>", "dial", "set"],
    ["<chiming cabinet|tone-locked cabinet>", "<chime|tone plate>", "sound"],
    ["sliding wall", "panel", "arrange"],
  ],
};

const wilderness: Kit = {
  within: "in",
  sites: [
    site(
      "<ruined hill fort|ruined survey base>",
      "<broken gatehouse|vehicle lock>",
      "<keep|operations hut>",
      "From the walls of {site}, a lookout can see visitors coming for [half a day|ten miles].",
      "<Sheep graze|Native grazers shelter> in the outer ditch and scatter noisily at any approach.",
    ),
    site(
      "<charcoal burners' camp|prospectors' camp>",
      "<brush fence|perimeter fence>",
      "<long hut|main shelter>",
      "<The mounds there are still warm, although the burners left at harvest.|The drills there are still warm, although the claim lapsed last season.>",
      "[Five|Six|Seven] tracks lead into {site}, and all but one end in a bog.",
    ),
    site(
      "<stone circle|alien ring>",
      "<leaning arch|outer arch>",
      "<central barrow|central chamber>",
      "No two people who count the <stones|pylons> there get the same number.",
      "Nothing grows within a hundred paces of {site}, so there is no cover at all.",
    ),
    site(
      "<abandoned hunting lodge|crashed colony ship>",
      "<stable gate|torn cargo door>",
      "<trophy hall|bridge>",
      "<A tree has come up through the dining table there and out by the roof.|The hull lies on its side, so every corridor there is a shaft.>",
      "Travelers used to shelter at {site}, until the ones who did stopped arriving anywhere.",
    ),
    site(
      "<flooded quarry|flooded strip mine>",
      "<cart ramp|haul ramp>",
      "<cutters' shed|crusher house>",
      "The only path down is a ledge the width of a <handcart|boot and a half>.",
      "A crane still leans out over the water there with its last load hanging.",
    ),
    site(
      "<deserted village|failed homestead>",
      "<lych gate|wind gate>",
      "<tithe barn|grain dome>",
      "The people of {site} left their tables laid and took only the animals.",
      "Crops have seeded themselves in the lanes there and stand higher than a person's head.",
    ),
    site(
      "<hermit's gorge|terraformer tower>",
      "<rope bridge|gantry bridge>",
      "<painted cave|turbine hall>",
      "The wind through {site} is loud enough to cover a shout.",
      "Fog fills {site} until noon and returns by [three|four].",
    ),
    site(
      "<toll castle|fuel depot>",
      "<drawbridge|tanker gate>",
      "<strongroom|pump house>",
      "The road that {site} was built to serve washed out years ago.",
      "A board at {gate} still lists the prices, with newer and higher ones scratched underneath.",
    ),
  ],
  foes: each("<bandit|raider>, poacher, outlaw, <orc scout|militia scout>, <cattle thief|fuel thief>, <renegade ranger|claim jumper>"),
  vermin: each("<wolf|dust jackal>, <wild boar|burrower>, <giant wasp|glass wasp>, <marsh adder|razor lizard>, <dire badger|feral farm robot>"),
  beasts: each("<wyvern|dune stalker>, <dire bear|armored grazer bull>, <hill giant|rogue harvester>, <manticore|apex crawler>, <werewolf|sand serpent>"),
  guides: each("<shepherd|range surveyor>, trapper, <peat cutter|crawler driver>"),
  gear: [
    ["<storm cloak|storm suit>", "<oiled hide|sealant patch>", "The weather out there turns in minutes and kills anyone without {a gear}."],
    ["<climbing harness|climbing rig>", "<leather strap|carbon strap>", "The last mile is nearly vertical and cannot be done without {a gear}."],
    ["<lodestone compass|inertial compass>", "<lodestone chip|gyro part>", "People walk in circles out there unless they carry {a gear}."],
  ],
  hazards: [
    ["<sucking bog|sink dust>", "The ground around {site} looks firm and has swallowed a loaded <wagon|rover>."],
    ["rockfalls", "Each thaw loosens the slope above {site}, and it thawed this week."],
    ["<wildfire|acid rain>", "<A grass fire is working toward {site}, a little faster than walking pace.|The rain around {site} strips paint in a minute and suits in ten.>"],
  ],
  locks: [
    ["<sundial vault|solar vault>", "<shadow stone|reflector>", "turn"],
    ["<carved stone chest|sealed supply pod>", "<animal carving|glyph key>", "match"],
    ["<water gate|hydraulic gate>", "sluice", "set"],
  ],
};

// Every site here holds air somewhere, so that people can hide or be held in it.
const underwater: Kit = {
  within: "in",
  sites: [
    site(
      "<drowned abbey|flooded research dome>",
      "<sunken porch|moon pool>",
      "<air-filled belfry|dry lab>",
      "<The current still swings the abbey bell, and divers feel it in their teeth.|The dome's evacuation alarm still sounds, and divers feel it in their teeth.>",
      "Air is trapped under the roof of {site}, stale but fit to breathe.",
    ),
    site(
      "<capsized galleon|sunken freighter>",
      "<gun port|hull breach>",
      "<air-filled hold|pressurized hold>",
      "The wreck lies keel upward, so its floors are overhead and its air is in the bilges.",
      "Each tide moves {site} a little closer to the edge of a trench.",
    ),
    site(
      "<pearl divers' grotto|kelp farm>",
      "<kelp curtain|harvest lock>",
      "<dry cavern|crew module>",
      "Guide ropes run through the weed to {site}, and some have been retied to lead nowhere.",
      "The kelp there grows so thick that noon looks like dusk.",
    ),
    site(
      "<coral palace|seabed hotel>",
      "<shell gate|guest dock>",
      "<bubble hall|ballroom>",
      "Coral has narrowed the doorways of {site} until only one swimmer fits at a time.",
      "Fish have the run of the lower floors there, but the upper ones are dry and still carpeted.",
    ),
    site(
      "<sunken lighthouse|thermal tap>",
      "<weed-choked door|intake grate>",
      "<sealed lamp room|control cabin>",
      "A light still burns at {site}, and everything hungry for miles comes to look at it.",
      "Warm water rises around {site} and makes the whole structure seem to waver.",
    ),
    site(
      "<smugglers' sea cave|submarine pen>",
      "<tide tunnel|sea door>",
      "<dry ledge|dry dock>",
      "The entrance can be swum only at slack water, which lasts about [twenty|thirty] minutes.",
      "Crates hang on chains from the roof there, just under the surface.",
    ),
    site(
      "<wizard's diving hall|listening post>",
      "<brass hatch|diver lock>",
      "<glass study|sonar room>",
      "One window of {site} has a crack in it, and someone has been marking its length each day.",
      "The pumps there have run untended for years and are starting to miss beats.",
    ),
  ],
  foes: each("<merfolk raider|pirate diver>, <drowned sailor|combat diver>, wreck looter, <sea-cult diver|rogue dive robot>, <fishfolk hunter|gilled mercenary>"),
  vermin: each("<moray eel|razor eel>, <reef shark|hunter torpedo>, <giant crab|hull crab>, <stinging jelly|shock jelly>, <lamprey|cable lamprey>"),
  beasts: each("<sea serpent|trench serpent>, <young kraken|colossal squid>, <giant octopus|rogue dredger>, <sea hag|armored angler>"),
  guides: each("<pearl diver|saturation diver>, <sponge fisher|submarine pilot>, <wreck diver|pipeline inspector>"),
  gear: [
    ["<diving helmet|pressure suit>", "<copper sheet|gasket ring>", "It lies [twelve|fifteen|twenty] fathoms deeper than anyone can go without {a gear}."],
    ["<water-breathing charm|rebreather>", "<gillweed frond|scrubber cartridge>", "The swim from {gate} to the first air is too long to try without {a gear}."],
    ["<glowpearl lamp|sonar visor>", "<glowing shell|transducer>", "Silt blinds anyone who goes down there without {a gear}."],
  ],
  hazards: [
    ["rip currents", "A rip current runs through {site} on the ebb and carries off whatever is not tied down."],
    ["scalding vents", "Vents in the seabed around {site} boil without warning."],
    ["foul air", "Some of the air pockets in {site} have gone bad, and they look just like the others."],
  ],
  locks: [
    ["<tide lock|ballast lock>", "<float|ballast tank>", "level"],
    ["<singing shell door|sonar door>", "<conch|emitter>", "tune"],
    ["<anchor-chain vault|manifold vault>", "<capstan|valve>", "turn"],
  ],
};

const sky: Kit = {
  within: "of",
  sites: [
    site(
      "<mooring tower|docking spire>",
      "<boarding ramp|docking collar>",
      "<harbor office|traffic room>",
      "The whole of {site} sways [a yard|two yards] each way in an ordinary wind.",
      "Cut mooring lines still stream from {site}, left by crews who had no time to untie.",
    ),
    site(
      "<derelict airship|derelict gas harvester>",
      "cargo hatch",
      "<captain's cabin|flight deck>",
      "It sinks a little every night and rises again when the sun warms the <gasbag|lift cells>.",
      "Nobody has steered {site} for years, and it circles on a jammed rudder.",
    ),
    site(
      "<cloud monastery|weather station>",
      "<basket hoist|cable lift>",
      "<prayer loft|instrument deck>",
      "The <monks|crew> there thought handrails a weakness and built none.",
      "Ice forms on {site} each night and drops off in sheets each morning.",
    ),
    site(
      "<griffin roost|drone hangar>",
      "landing ledge",
      "<nesting loft|charging bay>",
      "The place was built for things that fly, so it has plenty of doors and no stairs.",
      "<Bones and saddle buckles|Stripped rotors and casings> crunch underfoot all over {site}.",
    ),
    site(
      "<hanging orchard|floating farm>",
      "<chain bridge|tether bridge>",
      "<press house|seed store>",
      "Roots dangle from the underside of {site}, and some people have climbed in that way.",
      "Fruit from {site} falls for a full minute before it lands on anyone.",
    ),
    site(
      "<star observatory|telescope platform>",
      "<wind door|pressure door>",
      "<lens room|mirror room>",
      "The dome there still turns to follow one star, taking the doorways with it.",
      "It rides so high that the sky above {site} is dark at noon.",
    ),
    site(
      "<broken sky bridge|severed space elevator>",
      "<toll arch|anchor gate>",
      "<midway house|stranded car>",
      "What is left of {site} hangs from [two|three] cables out of an original twelve.",
      "Luggage from the last crossing is still piled at {gate}.",
    ),
  ],
  foes: each("sky pirate, <harpy|jetpack raider>, <wind cultist|rogue flight robot>, mutineer, <glider bandit|gas rustler>"),
  vermin: each("<storm crow|storm ray>, <giant hawk|interceptor drone>, <cloud wisp|static leech>, <cliff bat|wing mite>"),
  beasts: each("<roc|cloud leviathan>, <rogue griffin|rogue gunship>, <thunderbird|giant storm ray>, <storm drake|sky kraken>"),
  guides: each("<balloonist|shuttle pilot>, <kite rigger|tether rigger>, <griffin handler|storm chaser>"),
  gear: [
    ["<canvas glider|wingsuit>", "<ash spar|airfoil panel>", "The gaps in the walkways are too wide to jump, and {a gear} is the only way over."],
    ["<safety line|magnetic tether>", "<coil of silk|cable spool>", "Gusts up there take anyone who is not on {a gear}."],
    ["<fleece flying coat|heated flight suit>", "<fleece|heating coil>", "At that height the cold numbs a person in minutes without {a gear}."],
  ],
  hazards: [
    ["lightning", "Lightning strikes {site} [a dozen|twenty] times on a bad day, and favors people carrying metal."],
    ["crosswinds", "Crosswinds sweep the open decks of {site} clean every few minutes."],
    ["thin air", "The air at {site} is so thin that a short sprint ends in a faint."],
  ],
  locks: [
    ["<weathervane lock|gyroscope lock>", "<vane|gimbal>", "point"],
    ["<wind organ|resonance vault>", "<pipe|resonator>", "tune"],
    ["<orrery vault|orbital cipher>", "<brass planet|orbit ring>", "position"],
  ],
};

/** For a terrain or a site of the user's own, of which nothing is known. */
const other: Kit = {
  within: "in",
  sites: [site("", "entrance", "innermost part")],
  foes: each("mercenary, outlaw, looter"),
  vermin: each("<wild dog|feral drone>, <giant rat|scavenger robot>"),
  beasts: each("<chimera|rogue war machine>, <troll|mutant predator>"),
  guides: each("scout, tracker"),
  gear: [["field kit", "spare part", "Nobody who knows {site} goes there without {a gear}."]],
  hazards: [["unstable footing", "The footing at {site} gives way without warning."]],
  locks: [["combination vault", "dial", "set"]],
};

export const KITS: Readonly<Record<string, Kit>> = { dungeon, city, wilderness, underwater, sky, other };
