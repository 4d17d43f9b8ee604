import { subtype } from "../story";

export const MATERIALS = {
  ore: subtype(
    ["veined thickly enough to see across a room", "still gritty with the rock that it came from", "heavy for its size"],
    ["It has weathered to a dull crust.", "Much of it is worthless rock.", "It has crumbled to gravel."],
    [
      "miner, prospector, assayer, carter",
      "marked with a miner's chalk tally",
      ["", "", "{Who} dug for {few} years in the hills above {town} and found nothing. This turned up when {he} was burying the mule."],
    ],
    [
      "belt miner, prospector, assayer, hauler",
      "pitted by a few billion years in vacuum",
      ["", "", "It came through the side of {owner's} ship on the way to {town}. {He} patched the hole, worked out where it had come from, and filed a claim."],
    ],
  ),
  ingot: subtype(
    ["stamped with its weight", "cast with sloping sides for stacking", "rippled on top where it cooled"],
    ["The stamp has been rubbed almost away.", "A corner has been sawn off for testing.", "It has cracked through a hidden bubble."],
    ["founder, mint clerk, armorer, metal dealer", "cast in a sand mold", ["", "", "It was melted down from a statue of a former lord of {town}. {Who} bought the whole left leg."]],
    [
      "smelter hand, shipwright, broker, salvager",
      "cast in free fall, without a single void",
      ["", "", "It was once part of the first ship to land at {town}. The museum ran out of money, and {owner} bought the exhibit by weight."],
    ],
  ),
  wood: subtype(
    ["straight in the grain and free of knots", "dry from [three|five|seven] years of seasoning", "waxed at the ends against splitting"],
    ["It has grayed and begun to check.", "It has warped, and one end is soft.", "It is split from end to end."],
    [
      "carpenter, bowyer, shipwright, forester",
      "split with wedges instead of sawn",
      ["", "", "{Who} set it aside for {his} own coffin at the age of sixty. {Many} years later {he} got tired of dusting it."],
    ],
    [
      "instrument maker, dome gardener, collector, carpenter",
      "sold with a certificate that it was really grown",
      ["", "", "It was cut from the only grove in {town}, which had grown until it touched the dome. People lined up for {few} hours to smell the sawdust."],
    ],
  ),
  leather: subtype(
    ["even in thickness from edge to edge", "supple enough to pull through a ring", "smooth on one side and napped on the other"],
    ["It has stiffened along the folds.", "Mildew has spotted a third of it.", "It has dried out and cracks when bent."],
    [
      "tanner, saddler, trapper, cobbler",
      "still pungent with oak bark",
      ["", "", "{Who} left it in the tanning pit when {he} was marched off to war. It was still there {few} years later, and is the best that {he} ever made."],
    ],
    [
      "suit fitter, rancher, upholsterer, trader",
      "tested to hold one atmosphere",
      ["", "", "It was ordered for the seats of a yacht being built at {town}. The buyer was arrested, and {owner} took it in settlement of the bill."],
    ],
  ),
  cloth: subtype(
    ["woven so tightly that water beads on it", "undyed and ready for any color", "finished with a firm, straight selvage"],
    ["The outer turn has faded.", "It is holed through several layers.", "It has rotted into strips."],
    [
      "draper, tailor, dyer, peddler",
      "closed with the lead seal of a cloth hall",
      ["", "", "All {town} ordered mourning clothes when the old duke fell ill, and {owner} bought up every yard to be had. The duke recovered."],
    ],
    [
      "outfitter, quartermaster, trader, rigger",
      "printed with a cutting grid",
      ["", "", "It was cut from the parachute that landed the first supplies at {town}. Most of the rest has gone into wedding clothes."],
    ],
  ),
  stone: subtype(
    ["squared on five sides", "fine-grained enough to take lettering", "sound enough to ring when tapped"],
    ["Its corners have been knocked round.", "A fault runs in from one side.", "It has broken into rubble."],
    [
      "mason, sculptor, quarry worker, road builder",
      "marked with a quarry's sign",
      ["", "Two letters have been cut in one face.", "{Who} began a headstone for {his} {kin}, who was missing at sea. {He} had cut two letters when the door opened."],
    ],
    [
      "geologist, builder, driller, sculptor",
      "labeled with the depth that it came from",
      ["", "", "It was drilled out to make the first airlock in {town}. {Who} used it as a seat for {many} years."],
    ],
  ),
  crystal: subtype(
    ["clear enough to read through", "grown to a natural point", "free of flaws for most of its length"],
    ["Its faces are scuffed.", "A fracture spoils the best part.", "It has shattered into splinters."],
    [
      "miner, lens grinder, enchanter, cave guide",
      "still rooted in a scrap of cave wall",
      ["", "", "{Who} fell through a pasture near {town} into a cave lined with these. {He} lay there two days with a broken leg, choosing."],
    ],
    [
      "optics maker, prospector, laser technician, trader",
      "aligned to within a thousandth of a degree",
      ["", "", "It grew inside a coolant pipe at {town}, and cut the flow by half. {Who} was sent to clear the blockage, and asked only to keep it."],
    ],
  ),
  bone: subtype(
    ["dense and solid all the way through", "cleaned and dried for carving", "thick enough to make a hilt"],
    ["It has yellowed and crazed.", "Something has gnawed one end.", "It has splintered lengthwise."],
    [
      "hunter, carver, butcher, peat cutter",
      "bleached by a summer on a roof",
      ["", "", "It hung over the door of an inn in {town}, and gave the place its name. {Who} won it at cards, and the inn is now called the Nail."],
    ],
    ["xenologist, hunter, carver, trader", "tagged with an export permit", ["", "", "{Who} declared it at {town} as a walking aid. {He} had to limp for all {few} weeks of the stay."]],
  ),
  scale: subtype(
    ["ridged with growth lines", "hard at the center and flexible at the rim", "iridescent on the underside"],
    ["Its shine has gone.", "The rim is chipped all around.", "It has cracked across."],
    [
      "peddler, hunter, armorer, peddler",
      "whole and unmarked by any knife",
      ["", "", "{Who} told all {town} that {he} had torn it from the living beast. {He} had found it on a thorn bush, and ran all the way home even so."],
    ],
    ["xenologist, hunter, armorer, diver", "layered like a heat shield", ["", "", "{Who} found it wedged in the outer door of a survey hut near {town}. The door had been fine the night before."]],
  ),
  feather: subtype(
    ["perfect from quill to tip", "barred with darker bands", "stiff enough to fletch with"],
    ["The barbs have begun to separate.", "Mites have eaten a notch from one side.", "The shaft is snapped."],
    ["fletcher, fowler, milliner, scribe", "curved to the left", ["", "", "{Who} climbed a cliff near {town} for it, to win a bet. {He} spent the winnings on having {his} ear sewn back on."]],
    [
      "biologist, fashion buyer, colonist, collector",
      "unusually long, from life in low gravity",
      ["", "", "It was found in an air filter at {town}, where no animals are allowed. {Who} has been leaving seed in the ducts ever since."],
    ],
  ),
  essence: subtype(
    ["concentrated until it pours like oil", "restless when carried", "heavier than the air around it"],
    ["It has lost some of its strength.", "It is escaping slowly past the seal.", "The {trim} is cracked, and only a trace remains."],
    [
      "alchemist, enchanter, apprentice, hermit",
      "too thin to cast a shadow",
      ["", "", "{Who} sat up for {many} nights outside {town} with a funnel to collect it. The neighbors have stopped asking."],
    ],
    [
      "gas miner, physicist, fuel broker, tanker pilot",
      "pure to six decimal places",
      ["", "", "{Who} skimmed it from the tanks of ships waiting at {town}, a little from each. Every captain blamed the gauge."],
    ],
  ),
  dust: subtype(
    ["sifted free of every lump", "so fine that it pours like water", "apt to get into everything"],
    ["It has clumped a little.", "It has been cut with something cheaper.", "Most of it has leaked out through a split."],
    [
      "apprentice, painter, enchanter, sweeper",
      "slightly uneven from hand grinding",
      ["", "", "{Who} swept a workshop in {town} for no wages, asking only to keep the sweepings. {He} now owns the workshop."],
    ],
    [
      "fabricator, filter cleaner, chemist, miner",
      "graded for use in a printer",
      ["", "", "{Who} shook it out of the work suits at a laundry in {town}. A year of other people's shifts comes to about this much."],
    ],
  ),
  fiber: subtype(
    ["combed until every strand lies straight", "too strong to break by hand", "fine enough to thread any needle"],
    ["It has gone fuzzy with handling.", "It is badly tangled.", "It has been chopped into short ends."],
    ["spinner, rope maker, bowyer, net mender", "twisted to the left, against custom", ["", "", "{Who} spun it in the jail at {town}, meaning to make a rope. {He} was pardoned {few} feet short."]],
    [
      "rigger, suit fitter, tether engineer, trader",
      "drawn as one unbroken strand",
      ["", "", "It is an offcut from the cargo tether at {town}. {Who} has tested it to {many} tons, and still takes the shuttle."],
    ],
  ),
  resin: subtype(
    ["hard when cold and tacky when warm", "strained clear of grit", "sharp-smelling when scratched"],
    ["It has gone dull and powdery outside.", "It has melted once, and set with dirt in it.", "It has shattered into crumbs."],
    [
      "boatbuilder, fiddler, incense maker, forester",
      "golden from a summer tapping",
      ["", "", "{Owner's} family has tapped the same {many} trees near {town} for four generations. Each tree has a name, and is rested every third year."],
    ],
    ["hull patcher, fabricator, mechanic, trader", "able to cure in vacuum", ["", "", "By {owner's} estimate, a tenth of the hull of {town} is now made of this. {He} always keeps some by the bed."]],
  ),
  metal: subtype(
    ["worked to an even thickness", "softened and ready for shaping", "cut square and oiled"],
    ["It is scratched and dull.", "It is buckled along one side.", "It is torn and good only for melting."],
    [
      "burglar, armorer, tinker, roofer, scrap dealer",
      "dimpled all over with hammer marks",
      ["", "", "It came off the roof of the treasury in {town}. {Who} could find no way into the building, and did not like to go home with nothing."],
    ],
    [
      "shipbreaker, hull patcher, machinist, scrap dealer",
      "cut from a larger piece with a torch",
      ["", "Part of a painted letter shows on one side.", "{Who} served {many} years on one freighter, and was then hired to cut her up at {town}. {He} kept a piece of the name."],
    ],
  ),
  gem: subtype(
    ["uncut, with one window polished to show the color", "big enough to yield two good stones", "frosted on the outside and clear within"],
    ["It is scuffed from being carried with others.", "A crack limits what can be cut from it.", "It has been split by a clumsy blow."],
    [
      "cook, gem cutter, prospector, pawnbroker",
      "rounded by years in a stream bed",
      ["", "", "{Who} found it inside a goose bought at {town}. {He} has since bought the rest of the flock, and the field."],
    ],
    [
      "prospector, optics maker, broker, driller",
      "scanned and mapped for cutting",
      ["", "", "It wrecked a drill bit at {town}, and the cost was taken from {owner's} pay. {He} felt that this made it {his}."],
    ],
  ),
  pearl: subtype(
    ["very nearly round", "pear-shaped and undrilled", "lustrous enough to show a face"],
    ["Its luster has dulled.", "The outer layer is peeling.", "It has been crushed on one side."],
    [
      "porter, diver, fishmonger, jeweler, ferry keeper",
      "as big as a chickpea",
      ["", "", "{Who} broke a tooth on it in the cheapest eating house in {town}. The owner sued for the pearl and {given} for the tooth, and {given} won."],
    ],
    [
      "tank farmer, diver, jeweler, trader",
      "formed in layers too even for Earth",
      ["", "", "Shellfish were brought to {town} only to filter the water. {Who} cleaned their tanks, and has never reported what else they do."],
    ],
  ),
  amber: subtype(
    ["warm to the touch and very light", "flecked with tiny bubbles", "home to one very old gnat"],
    ["Its surface has crazed.", "One side has been scorched.", "It has cracked into several bits."],
    [
      "beachcomber, bead maker, trader, net mender",
      "tumbled smooth by the sea",
      ["", "", "All amber found near {town} belongs to the crown, on pain of hanging. {Who} carried this past the guards in {his} cheek, pleading toothache."],
    ],
    [
      "geneticist, collector, prospector, trader",
      "drilled once with a very fine needle",
      ["", "", "{Who} bought it in {town} hoping to clone what was inside. {He} succeeded, and the station has had gnats ever since."],
    ],
  ),
};
