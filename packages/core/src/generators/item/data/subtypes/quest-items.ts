import { subtype } from "../story";

export const QUEST_ITEMS = {
  key: subtype(
    ["cut with teeth on three sides", "as long as a hand", "stamped with the number [nine|twelve|forty]"],
    ["The teeth are rounded, and it needs jiggling.", "The shank is twisted, as if someone forced it.", "It has snapped in two."],
    [
      "steward, jailer, sexton, banker",
      "hollow at the tip to fit over a pin",
      ["The Thirteenth Key", "", "{Who} looked after a house in {town} with twelve doors, and was handed thirteen keys. {He} measured the rooms one wet afternoon, and came up nine feet short."],
    ],
    [
      "station engineer, vault clerk, captain, janitor",
      "coded to a lock that is not on any network",
      ["Deck Zero", "", "{Who} put it in a service lift in {town} by mistake. The lift went down one more deck than the station has."],
    ],
  ),
  map: subtype(
    ["drawn to no steady scale", "corrected in three different hands", "marked with one route and no names"],
    ["It has worn through where the folds cross.", "A stain hides one corner.", "It is in four pieces, and the middle is missing."],
    [
      "surveyor, smuggler, ship's pilot, tax assessor",
      "colored by hand, with the marshes in green",
      ["The Extra Village", "", "{Who} added a made-up village near {town}, to catch anyone who copied {his} work. Last spring, a tax payment arrived from it."],
    ],
    [
      "surveyor, navigator, smuggler, prospector",
      "overprinted with orbits and dates",
      ["The Omitted Moon", "", "It shows one more moon than the official charts do. {Who} pointed this out to the survey office in {town}, and was offered early retirement the same day."],
    ],
  ),
  artifact: subtype(
    ["made without any visible seam", "shaped for a hand with too many fingers", "heavier on some days than others"],
    ["Its markings have weathered almost flat.", "One corner has been chiseled off by someone curious.", "It lies in pieces that nearly fit together."],
    [
      "antiquary, well digger, tomb robber, collector",
      "crusted with the clay that it was found in",
      ["The Doorstop", "", "It held open the door of an inn in {town} for {many} years. Then a foreign guest saw it, went white, and left without waiting for his horse."],
    ],
    [
      "xenologist, miner, collector, salvager",
      "opaque to every scanner",
      ["Sample Nine", "", "{Who} cut it out of ice that was two million years old. It was wrapped in a page from next year's shipping schedule for {town}."],
    ],
  ),
  document: subtype(
    ["signed by [three|four|five] witnesses", "written in a cramped official hand", "folded small, as if for hiding"],
    ["The creases have begun to split.", "Water has made one paragraph unreadable.", "It has been torn up and pasted together, with gaps."],
    [
      "notary, clerk, executor, courier",
      "sealed with green wax",
      ["The Later Will", "", "It leaves the largest house in {town} to the cook, and is dated a week after the will that was read. {Who} found it behind a drawer, and has been followed ever since."],
    ],
    [
      "purser, auditor, customs clerk, lawyer",
      "printed so that it could not be altered remotely",
      ["The True Count", "", "It lists four hundred sleepers aboard a ship that docked at {town} with three hundred and ten. {Who} printed it a minute before the file was corrected."],
    ],
  ),
  relic: subtype(
    ["fitted with a small window, too clouded to see through", "sealed shut on all sides", "shaped like a little house"],
    ["One corner has been kissed smooth.", "The lid has been forced and badly refitted.", "It is crushed, though what it holds seems whole."],
    [
      "abbot, pilgrim, relic seller, sexton",
      "made to hold a single finger bone",
      ["The Eleventh Finger", "", "Ten temples each own a finger of the same saint. {Who} brought this one to {town}, and it is the only one that has ever cured anybody."],
    ],
    [
      "chaplain, archivist, colony elder, collector",
      "made to hold a spoonful of Earth soil",
      ["Home Ground", "", "Every child born in {town} is touched on the forehead with what is inside. {Who} had the contents analyzed, and has never told anyone the result."],
    ],
  ),
  gem: subtype(
    ["the size of a quail's egg", "cut with an odd number of faces", "flawed at the center in the shape of a feather"],
    ["Its edges are rubbed from being carried loose.", "A chip is missing where it was pried from a setting.", "It has been cleaved in two."],
    [
      "jewel thief, pawnbroker, temple warden, noble",
      "flat at the back, where it sat in a statue",
      ["The Left Eye", "", "{Who} took it from the face of a statue in {town}, and was disturbed before getting the other. The statue's head has since turned toward the road."],
    ],
    [
      "broker, thief, assayer, company heir",
      "engraved inside with a microscopic account number",
      ["Bearer Bond", "", "Whoever presents it at a certain bank in {town} owns whatever is in vault {many}. {Who} got as far as the lobby, saw who was waiting, and kept walking."],
    ],
  ),
  seal: subtype(
    ["cut in reverse with a tower and two keys", "heavy enough to use as a weapon", "nicked on purpose, to defeat forgers"],
    ["Its impression has grown soft at the edges.", "A crack shows in every impression that it makes.", "The face has been canceled with a chisel."],
    [
      "secretary, chancellor, customs officer, forger",
      "clogged with red wax",
      ["The Late Governor", "", "The governor of {town} died quietly one autumn, and {owner} went on sealing his letters. The next {few} years are remembered as his best."],
    ],
    [
      "customs officer, magistrate, forger, port clerk",
      "able to sign cargo through any port",
      ["Never Revoked", "", "It belongs to an agency in {town} that was abolished {many} years ago. {Who} discovered that nobody had told the computers."],
    ],
  ),
  emblem: subtype(
    ["shaped like a closed fist", "enameled in two colors", "numbered on the back"],
    ["Most of the color has worn off the raised parts.", "It is bent where it was ripped from a coat.", "It has been cut in half."],
    [
      "veteran, herald, spy, recruiter",
      "made to be worn inside the lapel",
      ["The Lost Company", "", "It belongs to a company that marched out of {town} {many} years ago and never arrived anywhere. {Who} found it on a doorstep last month, freshly polished."],
    ],
    [
      "veteran, recruiter, spy, archivist",
      "chipped to answer a military challenge",
      ["No Such Unit", "", "The fleet says that the unit on it never existed. {Who} draws a pension from that unit every month, in cash, at a laundry in {town}."],
    ],
  ),
  token: subtype(
    ["notched along one edge to match another", "square, with a hole in the middle", "blank on one side"],
    ["It has been rubbed nearly smooth in a pocket.", "Someone has bitten it, hard.", "It has been snapped across."],
    [
      "ferry keeper, foundling, smuggler, gambler",
      "marked with a boat and a crescent",
      ["One Favor", "", "{Who} pulled a stranger out of the millrace at {town}, and was given this instead of thanks. It is good for one favor, of any size, at a house with a green door."],
    ],
    [
      "refugee, smuggler, dockhand, gambler",
      "valid for one passage, with no destination shown",
      ["Last Seat", "", "It was good for a seat on the last shuttle out of a dying station. {Who} stayed to run the launch, survived after all, and is still owed the trip."],
    ],
  ),
  shard: subtype(
    ["curved, as if from something very large", "sharp on two sides and polished on the third", "marked with part of a word"],
    ["Its edges have dulled with handling.", "A fresh crack runs halfway across.", "It has broken again, into three."],
    [
      "farmhand, antiquary, mage, scavenger",
      "alive with a hum that only the teeth can feel",
      ["One of Seven", "", "{Who} plowed it up near {town} and left it on a shelf. Each morning it had moved an inch or so, always toward the north."],
    ],
    [
      "salvager, crash investigator, miner, physicist",
      "still faintly radioactive",
      ["Exhibit Twelve", "", "The inquiry at {town} found that the reactor burst from within. {Who} kept back this piece, which is bent the other way."],
    ],
  ),
  essence: subtype(
    ["never quite still", "drawn toward whoever holds it", "brighter when it is watched"],
    ["It has grown thin and sluggish.", "It is seeping from a hairline crack.", "Only a wisp is left in the broken {trim}."],
    [
      "necromancer, physician, collector, priest",
      "sealed under three colors of wax",
      ["Last Words", "", "{Who} caught the last breath of a dying judge of {town} in it. The judge had been about to name someone, and it can be opened only once."],
    ],
    [
      "physicist, courier, smuggler, inspector",
      "held off the walls by a magnetic field",
      ["Trace Amounts", "", "{Who} drew it from the air ducts of {town}, where it has no reason to be. Only one laboratory makes it, and that one is supposed to be closed."],
    ],
  ),
  orb: subtype(
    ["so smooth that it is hard to hold", "clouded at the center", "the size of two fists"],
    ["Fine scratches have misted the surface.", "A bruise-shaped fracture marks where it was dropped.", "It has split into two halves."],
    [
      "seer, court astrologer, fraud, lighthouse keeper",
      "made to show things upside down",
      ["The Same Room", "", "It has only ever shown one thing: an empty room with a chair in it. {Who} watched for {many} years, and sold it on the day that the chair was gone."],
    ],
    [
      "navigator, astronomer, salvager, smuggler",
      "filled with points of light that match the stars",
      ["Wrong Sky", "", "{Who} took it from a derelict drifting near {town}. It shows the stars as they look from somewhere else, and the viewpoint is getting closer."],
    ],
  ),
  crystal: subtype(
    ["six-sided and as long as a finger", "banded inside like tree rings", "clear at one end and smoky at the other"],
    ["Its point has been blunted.", "A fracture clouds the lower half.", "It has snapped across the middle."],
    [
      "servant, bard, spy, hermit",
      "apt to ring by itself in a quiet room",
      ["The Eavesdropper", "", "It hung in a chandelier in the council room of {town} for {many} years. {Who} found that, when warmed, it repeats what it heard."],
    ],
    [
      "archivist, spy, data broker, widowed engineer",
      "written to its very last layer",
      ["Backup", "", "It holds the mind of the ship that brought the first settlers to {town}. {Who} was ordered to wipe it, and wiped a blank one instead."],
    ],
  ),
  tome: subtype(
    ["thick as a brick and closed with two clasps", "indexed with dozens of colored threads", "annotated by a reader who disagreed with it"],
    ["It falls open by itself at one page.", "A whole section has been cut out.", "The spine has gone, and the pages are out of order."],
    [
      "librarian, abbot, tax assessor, tutor",
      "fitted with a stub of library chain",
      ["The Parish Register", "", "It records every birth and death in {town} for a century. {Who} noticed that the entries run on for {few} years past the present."],
    ],
    [
      "chief engineer, archivist, captain, inspector",
      "kept in hard copy in case the power fails",
      ["The Other Log", "", "{Who} kept two records of the air plant at {town}: one for the inspectors, and this. It gives the date on which the plant will fail."],
    ],
  ),
  scroll: subtype(
    ["longer than a room when unrolled", "written in two languages side by side", "wound on a pair of rods"],
    ["The outer turn is dark with handling.", "The first few feet have been burned away.", "It has cracked into a stack of curled strips."],
    [
      "herald, genealogist, priest, envoy",
      "hung with {many} small seals",
      ["The Elder Line", "", "{Who} was hired to trace the ancestry of the lord of {town}, and did it too well. The rightful heir turns out to keep pigs."],
    ],
    [
      "signals officer, archivist, astronomer, clerk",
      "covered in columns of figures",
      ["Hour Nineteen", "", "It records one night of static from the dish at {town}. {Who} circled the place where the static repeats {his} own call sign."],
    ],
  ),
  tablet: subtype(
    ["covered in rows of wedge-shaped marks", "inscribed in three scripts", "small enough to carry under one arm"],
    ["The top lines have weathered away.", "One name has been chiseled out wherever it appears.", "It is in [three|four|five] pieces."],
    [
      "mason, antiquary, judge, priest",
      "blackened on one side by an old fire",
      ["The Lease", "", "It served as a baker's hearthstone until {owner} turned it over. It says that the land under {town} was only lent, and gives the term."],
    ],
    [
      "xenologist, miner, linguist, collector",
      "cut more finely than any known tool could manage",
      ["Notice to Occupants", "", "The first crew to land at {town} found it standing upright on the plain. {Who} has translated one word so far, and the word is 'again'."],
    ],
  ),
  medallion: subtype(
    ["struck with a profile that faces left", "as wide as a palm", "lettered around the rim"],
    ["The face on it has worn to a blur.", "It is dished where something hit it.", "It has been sawn in half."],
    [
      "veteran, envoy, pawnbroker, physician",
      "cast for a victory that is no longer celebrated",
      ["For Valor", "", "{Who} was awarded it for holding a bridge near {town}, and was not there that day. {He} spent {many} years trying to find out who was."],
    ],
    [
      "veteran, test pilot, pawnbroker, rescue worker",
      "coded with the record of its award",
      ["Posthumous", "", "It was awarded to {owner} for dying in the defense of {town}. {He} turned up {few} years later, and was told that the record could not be changed."],
    ],
  ),
  compass: subtype(
    ["marked with [five|seven|nine] points instead of the usual four", "slung in rings to stay level", "fitted with a second, shorter needle"],
    ["The markings on the dial have faded.", "The needle sticks unless it is tapped.", "The lens is smashed and the needle lies loose."],
    [
      "ship's pilot, explorer, surveyor, smuggler",
      "lidded like a snuffbox",
      ["Not North", "", "It does not point north. {Who} took bearings with it from {town} and from the coast, and the lines cross at a spot where the map shows nothing."],
    ],
    [
      "scout, rescue pilot, prospector, navigator",
      "locked to a single distant beacon",
      ["Still Transmitting", "", "It is tuned to the beacon of a ship that was reported destroyed off {town} {many} years ago. {Who} noticed that the bearing has begun to change."],
    ],
  ),
};
