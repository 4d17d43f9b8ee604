import type { Story, StoryPool } from "../story";

const KEPT = ["weapon", "armor", "jewel", "other"];

const ofElement = (element: string, ...stories: Story[]): StoryPool => ({
  when: { element, group: KEPT, fate: "none", genre: "fantasy", ward: false },
  first: 0.4,
  stories,
});

/** How an item came by its power. */
export const MAGIC_STORIES: readonly StoryPool[] = [
  {
    when: { enchanted: true, group: KEPT, fate: "none", rank: ["low", "high"] },
    stories: [
      [
        "Room and Board",
        "",
        "{A mage} lodged with {owner} in {town} for {few} months and left without paying. Only later did {given} pick up {this_thing} and find that the bill had been settled after all.",
      ],
      [
        "Wrong Parcel",
        "",
        "{Who} left {them} at a shop in {town} for a small repair, and the tickets got mixed. Somewhere {a lord} has paid for an expensive {charm} and received a very neat repair.",
      ],
      ["Natural Talent", "", "{Owner's} {elder} paid for the {charm} in secret, having no faith in the child. {Given} put {his} success down to practice, and practiced until it was true."],
      [
        "Student Work",
        "A grade is chalked on the {surface}.",
        "The {charm} was an examination piece by a student of {scholarly}. It was failed for using the wrong method, and has outlasted the examiner's own work by {many} years.",
      ],
      ["The Installments", "", "{Who} had the {charm} put on a little at a time, as {he} could afford it. It was finished in the week that {he} retired to {town}."],
      [
        "Unlicensed",
        "A license number on the {surface} has one digit too many.",
        "{A mage} did the work in a cellar in {town}, after being struck off. The inspector sent to destroy {them} wrote that it would be a shame, and lost the file.",
      ],
      ["Fair Exchange", "", "{Who} hid {a mage} from {outlaws} for {few} nights, and would take no money. The guest asked to borrow {this_thing} for an hour instead."],
      ["Never Again", "", "{Who} once arrived a moment too late to help {his} {kin}. {He} sold a house in {town} to pay for the {charm}, and was never late again."],
      ["Disqualified", "", "{Who} won the games at {town} {few} years in a row before anyone thought to test {his} equipment. The rule against {charm.plural} is named after {him}."],
    ],
  },
  ofElement(
    "fire",
    ["Last Coal", "", "{It} lay for {few} days in the embers of {a building} in {town}. {Owner} raked {them} out, and the heat has never left."],
    ["Hearthkeeper", "", "{Who} was snowed in above {town} with {few} children and no fuel, and begged any power listening for warmth. Something answered through {this_thing}."],
  ),
  ofElement(
    "ice",
    ["Late Thaw", "", "{Who} was lost on the pass above {town}, and the glacier gave {him} back {many} years later. The cold has never gone out of {his} {thing}."],
    ["The Cold Bargain", "", "{Who} asked a witch for something to bring down {his} {kin's} fever. She breathed on {this_thing}, and the child lived, and the cold stayed."],
  ),
  ofElement("lightning", [
    "Twice Struck",
    "",
    "{Who} was struck by lightning twice on the same hill near {town}, with {them} on {him} both times. {He} recovered, and took to going round by the valley.",
  ]),
  ofElement("water", ["Ebb Tide", "", "{Who} went down with a ship and walked ashore {few} days later, still holding {them}. {He} would say only that {he} had made an arrangement."]),
  ofElement("earth", ["Deep Seam", "", "{Who} was buried with {them} for {few} days when a mine fell in near {town}. {He} said that the mountain had got used to {him}, and moved aside."]),
  ofElement("air", [
    "Weathervane",
    "",
    "A gale tore {them} from {owner} and lodged {them} on the highest spire in {town}. By the time that anyone dared the climb, {many} years of wind had soaked in.",
  ]),
  ofElement("nature", ["Heartwood", "", "{Who} left {them} in the fork of a sapling near {town}, and did not come back. Woodcutters found {them} inside the trunk a century later."]),
  ofElement("light", ["Harbor Light", "", "When the beacon at {town} blew out, {owner} stood on the tower all night holding {them} up to a candle. Every boat came home, and the glow stayed."]),
  ofElement("shadow", ["Lightless", "", "{Who} had {them} with {him} through {few} years in a cell under {town}. Both came out with a dislike of daylight."]),
  ofElement("arcane", ["The Paperweight", "", "A wizard in {town} kept {them} on top of a pile of spellbooks for {many} years. The top {few} books are now blank."]),
  ofElement("divine", [
    "The Returned Offering",
    "",
    "{Who} left {them} on an altar in {town}, giving up {his} trade for good. Next morning {it} lay on {his} doorstep, and {he} took that as an order.",
  ]),
  ofElement("void", ["The Long Drop", "", "{Who} lowered {them} on a rope into a pit near {town} that has no bottom. Most of what went down came back up."]),
  ofElement("chaos", ["Committee Work", "", "{Few} wizards in {town} enchanted {them} at once, each believing that the others were only watching. None will take the blame."]),
  ofElement("order", ["The Measure", "", "The judges of {town} swore in witnesses on {them} for two hundred years. So much exact truth has had an effect."]),
  {
    when: { enchanted: true, group: KEPT, fate: "none", genre: "scifi" },
    stories: [
      ["Prototype", "The serial number is 0001.", "A lab in {town} built {them} to show investors, with no thought for cost. The production model had everything good taken out."],
      ["Recall Notice", "", "The makers recalled the whole line for exceeding its legal output. {Who} moved house {few} times to avoid receiving the letter."],
      ["Unknown Update", "", "{It} {~were} aboard a ship that went missing for {few} days near {town}. The crew remember nothing, and {it} came back with a feature that nobody had installed."],
      [
        "Void Warranty",
        "Every tamper seal has been slit.",
        "{Who} rebuilt {them} during {few} years on the slow haul to {town}, having nothing else to do. The makers have since offered {him} both a lawsuit and a job.",
      ],
    ],
  },
];
