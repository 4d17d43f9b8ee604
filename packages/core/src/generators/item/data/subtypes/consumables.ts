import { subtype } from "../story";

export const CONSUMABLES = {
  potion: subtype(
    ["cloudy until shaken", "thick as syrup and very bitter", "thin, sharp and faintly fizzy", "settled into two layers", "bright enough to stain the fingers"],
    ["The label has rubbed off, and a sediment has formed.", "The seal has lifted, and a third of it has dried away.", "The {trim} is cracked, and only the dregs are left."],
    [
      "field surgeon, barber, peddler, caravan guard, midwife, tomb robber",
      "sweetened with a little honey",
      ["", "", "{Maker} sells these at the gate of {town} to people setting out, and asks for payment in advance. The bottles that come back are refilled at half price."],
    ],
    [
      "medic, miner, marine, courier, racer, nurse",
      "premeasured for one adult",
      ["", "", "Every lifeboat out of {town} must carry two. {Who} inspected the lifeboats, and had a great many of these to sell."],
    ],
  ),
  scroll: subtype(
    ["written in one unbroken line", "made to wipe itself as it is read", "marked in red where a mistake would be fatal"],
    ["The edges are furred, and a few signs have faded.", "Damp has blurred the last lines.", "It is torn across, and the ending is guesswork."],
    [
      "apprentice, copyist, hedge wizard, bookseller",
      "penned in brown ink with red capitals",
      [
        "",
        "The handwriting gets steadily worse toward the bottom.",
        "{Who} was made to copy it a hundred times as a punishment. {His} master in {town} sold all hundred, and began finding fault more often.",
      ],
    ],
    [
      "hacker, technician, student, smuggler",
      "coded to run once and erase itself",
      [
        "",
        "A comment in the first line reads: temporary fix.",
        "{Who} wrote the routine in one night to get through an inspection at {town}. It has been copied for {many} years, and nobody has dared to tidy it.",
      ],
    ],
  ),
  food: subtype(
    ["dense enough to last a day's march", "scored to break into four", "baked hard to keep for months"],
    ["It has gone stale at the corners.", "Something has been nibbling one end.", "It has been crushed to crumbs."],
    [
      "carter, shepherd, pilgrim, harvest hand",
      "glazed on top and pricked with a fork",
      ["", "", "In {town} these are baked for funerals and handed to anyone who passes. {Who} has not paid for a meal in {few} years, and owns a very good black coat."],
    ],
    [
      "hauler, miner, cadet, colonist",
      "stamped with its calorie count",
      ["", "", "The canteen at {town} offers {many} flavors, and this is the only one that anybody can identify. It trades at three of any other."],
    ],
  ),
  drink: subtype(
    ["dark and slightly smoky", "sweet at first and then sharp", "strong enough to smell across a room"],
    ["It has lost some of its strength.", "Air has got in, and it is turning sour.", "The {trim} has cracked, leaving about a mouthful."],
    [
      "innkeeper, bargee, harvest hand, pilgrim",
      "unstrained and best poured slowly",
      ["", "A child's name and a date are chalked on the side.", "{Who} laid it down when {his} {kin} was born, to be opened at the wedding. The child grew up and took holy orders."],
    ],
    [
      "bartender, engineer, dockhand, pilot",
      "flat, so as to be safe in free fall",
      ["", "", "{Maker} makes it behind the coolant plant in {maker_town}, with equipment listed as a spare condenser. The chief inspector takes two flasks a month."],
    ],
  ),
  elixir: subtype(
    ["perfectly clear and heavier than water", "so refined that it has no smell", "flecked with something that never settles"],
    ["It has begun to lose its color.", "Crystals have formed around a leak in the seal.", "Most of it has escaped through a crack."],
    [
      "physician, courtier, aging champion, scholar",
      "faintly golden in sunlight",
      ["", "", "{Maker} spent {many} years trying to brew eternal life, and this is as near as {maker_he} came. The effect lasts a few minutes."],
    ],
    [
      "student, athlete, executive, surgeon",
      "keyed to wear off before any blood test",
      ["", "The label gives a trial number and no name.", "The trial at {town} was halted when the volunteers refused to give back their spare doses. {Who} was one of them."],
    ],
  ),
  powder: subtype(
    ["ground as fine as flour", "meant to be thrown over the head", "gritty and faintly glittering"],
    ["It has begun to clump.", "Damp has caked half of it solid.", "The {trim} has split, and only a pinch remains."],
    [
      "conjurer, burglar, scout, peddler",
      "enough to fill a thimble twice",
      ["", "", "{Who} used it in a stage act in {town}, believing it to be ordinary flash powder. The act was a great deal better than {he} could account for."],
    ],
    [
      "scrap dealer, infiltrator, scout, smuggler",
      "charged so that it clings to skin and cloth",
      ["", "", "It collects in the air filters of a factory in {town}, and was thrown out for years. {Who} noticed what it did to the cleaners, and bid for the waste contract."],
    ],
  ),
  crystal: subtype(
    ["lit from within by a slow pulse", "scored around the middle for snapping", "warm at one end"],
    ["Its light has dimmed.", "A flaw inside it is leaking charge.", "It has shattered, and only the largest piece still glows."],
    [
      "apprentice, lamplighter, battle mage, miner",
      "full of a month's stored daylight",
      ["", "", "Students in {town} pay their rent by filling these, and go to lectures too drained to light a candle. This one cost {owner} a pass in geometry."],
    ],
    [
      "technician, prospector, gunner, drone operator",
      "good for one full discharge",
      ["", "", "{Who} charged it a little at a time from a streetlight in {town}. The street was slightly dim for {few} months."],
    ],
  ),
  rune: subtype(
    ["cut with a single angular sign", "thin enough to snap between finger and thumb", "small enough to hold under the tongue"],
    ["The sign has worn shallow.", "A chip has taken off one stroke of the sign.", "It has cracked through the sign, and little power is left."],
    [
      "laborer, raider, mason, shield bearer",
      "stained red in the grooves",
      ["", "There is old mortar on the back.", "Masons in {town} set one under every new threshold. {Who} pulled down houses for a living, and always went for the doorstep first."],
    ],
    [
      "hacker, marine, salvager, technician",
      "etched with a circuit that burns out in use",
      ["", "", "The pattern was copied from a wall in an alien ruin, and works for reasons unknown. {Maker} once tried leaving out a squiggle, and needed a new workshop."],
    ],
  ),
  herb: subtype(
    ["mostly young growth, well dried", "pungent when crushed", "meant to be chewed and spat out"],
    ["It has faded and lost most of its scent.", "Mold has taken the outer layer.", "It has crumbled almost to dust."],
    [
      "herbalist, goatherd, midwife, hermit",
      "tied at the stems with grass",
      ["", "", "{Who} noticed that sick goats always climbed to the same ledge above {town}, and came down well. {He} has told nobody which ledge."],
    ],
    [
      "botanist, colonist, medic, cook",
      "freeze-dried and pressed flat",
      ["", "", "It turned up uninvited in the water tanks of {town}, and survived {few} attempts to kill it. {Who} was the first to try eating it instead."],
    ],
  ),
  bandage: subtype(
    ["rolled so that it can be put on with one hand", "long enough to go twice around a chest", "treated with something that stings"],
    ["It has yellowed along the folds.", "The wrapper is torn, and the outer turns are grubby.", "It has been cut to scraps, and few are clean."],
    [
      "field surgeon, barber, nurse, stretcher bearer",
      "bleached white by boiling",
      ["", "Part of an embroidered initial shows at one end.", "When the wounded were carted into {town}, {owner} cut up everything in {his} wedding chest. The wedding went ahead with bare tables."],
    ],
    [
      "medic, miner, rescue worker, nurse",
      "made to seal a suit as well as a wound",
      ["", "The instructions are all pictures.", "{Maker} redesigned it after watching a miner in {town} try to read the old instructions in the dark. It can now be put on any way up."],
    ],
  ),
  antidote: subtype(
    ["black with charcoal", "chalky and hard to keep down", "marked with one dose for adults and half for children"],
    ["It is some months past its best.", "It has curdled around a leaking seal.", "The {trim} is cracked, and less than a dose remains."],
    [
      "food taster, snake catcher, physician, courtier",
      "bitter enough to wake the dying",
      ["", "", "{Who} took one to every dinner at {his} {kin's} house in {town}, and stood it beside {his} plate. Neither of them ever mentioned it."],
    ],
    [
      "surveyor, xenobiologist, medic, waste handler",
      "effective against most known toxins",
      ["", "", "It is cultured from the blood of {owner}, who was stung {many} times on the first survey of {town} and failed to die. {He} gets a small royalty."],
    ],
  ),
  bomb: subtype(
    ["fused for a count of [three|four|five]", "sized to fit the palm", "grooved to burst evenly"],
    ["The casing is scuffed, and the fuse looks tired.", "It is sweating something oily.", "The casing has split and spilled much of the charge."],
    [
      "sapper, miner, rebel, quarry foreman",
      "sealed with pitch against the damp",
      ["", "", "{Maker} made fireworks until {maker_town} banned them as a nuisance. The new line of work uses the same recipe without the colors."],
    ],
    [
      "demolition hand, miner, saboteur, marine",
      "armed by a quarter turn of the cap",
      ["", "It is labeled as a geological instrument.", "The mine at {town} ordered two hundred of these for blasting, in the month before a strike. Its records show that no rock was moved."],
    ],
  ),
  poison: subtype(
    ["sticky enough to stay on a blade", "colorless, with a smell of almonds", "dyed blue so that it cannot be mistaken for medicine"],
    ["It has thickened with age.", "A crust has formed where the seal leaks.", "The {trim} is cracked, and should not be handled without gloves."],
    [
      "lodging keeper, rat catcher, assassin, hunter",
      "as thick and brown as gum",
      ["", "The label says: for rats.", "{Who} bought it for rats, and signed the register in {town} to say so. It was noticed later that {he} kept {few} cats."],
    ],
    [
      "clerk, exterminator, assassin, lab technician, hunter",
      "made to break down within the hour",
      ["", "", "It was licensed in {town} for killing hull mites. {Who} ordered enough for a fleet, and did not own a ship."],
    ],
  ),
  oil: subtype(
    ["thin enough to creep into any joint", "meant to be wiped on a weapon just before a fight", "amber-colored and slow to dry"],
    ["It has darkened and smells a little stale.", "It has turned gummy at the top.", "Most of it has leaked away."],
    [
      "squire, armorer, duelist, executioner",
      "thin enough to spread with a feather",
      ["", "", "{Who} rubbed it on {his} master's sword before each of {many} victories. The master, who credited his own genius, dismissed {him} and lost the next."],
    ],
    [
      "armorer, gunner, mechanic, sharpshooter",
      "rated not to boil off in vacuum",
      ["", "", "The issued lubricant froze solid on the night side of {town}. {Who} got this from the galley, and the whole regiment has used it since."],
    ],
  ),
  salve: subtype(
    ["greasy and sharp with camphor", "cold on the skin at first", "stiff until warmed in the hand"],
    ["A finger has been through it already.", "It has dried and shrunk from the sides.", "The {trim} is smashed, and only a smear can be saved."],
    [
      "farrier, laundry worker, nurse, charcoal burner",
      "set with beeswax",
      ["", "The label shows a horse.", "{Maker} made it for saddle sores on horses, and wondered why {maker_town} needed so much. It is now sold in a smaller pot at twice the price."],
    ],
    [
      "welder, medic, cook, reactor hand",
      "made to set into a second skin",
      ["", "", "The welders of {town} went on strike for {few} weeks to get one of these in every locker. {Who} led them, with both hands in bandages."],
    ],
  ),
  tincture: subtype(
    ["meant to be taken three drops at a time", "strong enough in spirit to burn", "so bitter that it numbs the tongue"],
    ["Some has evaporated, and the rest has darkened.", "The dropper is clogged and the seal leaks.", "It has dried to a stain at the bottom."],
    [
      "clerk, night guard, astronomer, student",
      "the color of strong tea",
      ["", "", "{Who} took it to get through the yearly accounts of {town} in one night. {He} found {few} frauds, one of them {his} own."],
    ],
    [
      "courier, analyst, navigator, student, traffic controller",
      "tinted so that a spill will show",
      ["", "", "It is banned in the examination halls of {town} and compulsory in the control tower. {Who} makes a living by walking from one to the other."],
    ],
  ),
  philter: subtype(
    ["pink and scented with cloves", "meant to be dabbed on the wrists", "sweet enough to hide in a drink"],
    ["The scent has faded.", "It has turned brown and smells of vinegar.", "The vial has cracked, and scented everything near it."],
    [
      "matchmaker, actor, suitor, horse dealer",
      "heady with rose water",
      ["", "", "{Who} bought it to find the nerve to speak to a neighbor in {town}. The neighbor was in the shop buying the same thing, so it was never opened."],
    ],
    [
      "negotiator, sales agent, actor, con artist",
      "blended to match the user's own chemistry",
      ["", "", "Both sides wore it to a merger meeting in {town}. They got on wonderfully, and each signed away its company to the other."],
    ],
  ),
  draught: subtype(
    ["meant to be swallowed in one go", "brown, earthy and filling", "better warm than cold"],
    ["It has gone flat.", "A skin has formed on top.", "The {trim} has leaked, and a mouthful is left."],
    [
      "porter, farmhand, rower, miner",
      "thickened with oatmeal",
      ["", "", "The rowers of {town} drank it before every race, and won {many} years running. Their rivals finally stole the recipe, tasted it, and chose to go on losing."],
    ],
    [
      "cold sleep nurse, loader, miner, marine",
      "salted to replace what cold sleep takes out",
      ["", "", "It is the first thing that passengers are handed on waking at {town}. {Who} has given out thousands, and tells each of them the year before they can ask."],
    ],
  ),
};
