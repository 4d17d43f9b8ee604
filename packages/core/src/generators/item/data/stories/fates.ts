import type { StoryPool } from "../story";

const KEPT = ["weapon", "armor", "jewel", "quest", "other"];
const GOODS = ["consumable", "material"];

/** A cursed or blessed item always tells how it came to be so. */
export const FATE_STORIES: readonly StoryPool[] = [
  {
    when: { fate: "cursed", group: KEPT },
    stories: [
      ["Cheap at the Price", "", "{This_thing} {~have} been sold {many} times in {town}, each time for less. Every buyer has {toll}, and every seller has thrown in the wrapping."],
      [
        "No Hard Feelings",
        "A card tied to {them} reads: no hard feelings.",
        "{Who} received {this_thing} from a rival whom {he} had ruined, and took it for forgiveness. It was revenge, and everyone who has kept {them} has {toll}.",
      ],
      [
        "Return to Sender",
        "",
        "{Who} threw {this_thing} away {few} times, and each time some honest person in {town} brought {them} back. Everyone who has so much as carried {them} across the street has {toll}.",
      ],
      ["The Last Seat", "", "{Who} used {this_thing} to buy a place on the last {vehicle} out of {town} during {a mishap}. The place was someone else's, and each owner since has {toll}."],
      [
        "Lot Nineteen",
        "Several auction labels are stuck one on top of another.",
        "The auction house in {town} has handled {this_thing} {few} times, always on behalf of relatives. Its catalog does not mention that every owner has {toll}.",
      ],
      ["Finders Keepers", "", "{Who} took {this_thing} from a dying stranger in {wilds}, instead of going for help. Whoever has kept {them} since has {toll}."],
      [
        "Do Not Open",
        "Shreds of a warning label cling to the {surface}.",
        "{Who} found {this_thing} walled up in {a building} in {town}, inside three locked boxes, and thought {himself} lucky. All who have kept {them} have {toll}.",
      ],
      ["The Inheritance", "", "{Owner's} {elder} left everything else to charity, and {this_thing} to {him} by name. {He} understood once {he} learned that every owner has {toll}."],
      ["The Good Price", "", "{Who} beat a desperate seller in {town} down to a tenth of {its} worth. The seller smiled at the door, and every owner since has {toll}."],
      [
        "The Deserted Post",
        "",
        "{Owner} slipped away from guard duty at {town} to fetch {this_thing}, and {many} people died in the attack. Their families cursed {them}, and each owner since has {toll}.",
      ],
      ["Pass It On", "", "The only way to be rid of {this_thing} is to give {them} to a friend. {Few} people in {town} have {toll} in turn, and none of them are on speaking terms."],
      [
        "Skeptic's Folly",
        "",
        "{Owner} bought {this_thing} to prove that curses are nonsense, and kept a careful diary. Its last page lists every owner, {himself} included, and admits that each has {toll}.",
      ],
    ],
  },
  {
    when: { fate: "cursed", group: KEPT, genre: "fantasy" },
    stories: [
      [
        "Grave Goods",
        "There is grave dirt in the crevices.",
        "{Who} dug {this_thing} out of a barrow near {town}, though the lid asked {him} politely not to. Everyone who has kept {them} since has {toll}.",
      ],
      ["The Widow's Word", "", "A bailiff seized {this_thing} from a widow in {town} over a debt of {few} {coins}. She said one sentence as he left, and each owner since has {toll}."],
      ["False Oath", "", "{Who} swore on {this_thing} that {he} had not betrayed {his} {kin}. {It} {~have} been punishing the lie ever since: every owner has {toll}."],
      ["The Uninvited", "", "{This_thing} {~were} a naming gift from the one witch in {town} who had not been asked to the feast. Three generations of the family have {toll}."],
      ["Gallows Fee", "", "The hangman of {town} took {this_thing} from {owner} as his customary fee. {Given} was innocent, and all who have profited since have {toll}."],
    ],
  },
  {
    when: { fate: "cursed", group: KEPT, genre: "scifi" },
    stories: [
      ["Known Issue", "", "The makers knew about the fault, and worked out that settlements would cost less than a recall. Every registered owner has {toll}."],
      [
        "License Expired",
        "A payment reminder blinks on the {surface}.",
        "{Who} cracked the lock on {this_thing} instead of paying the subscription. The countermeasure is still running, and each owner since has {toll}.",
      ],
      ["Ghost Ship", "", "Salvagers took {this_thing} from a ship found drifting near {town}, with dinner on the table and nobody aboard. All who have kept {them} have {toll}."],
      ["Parting Shot", "", "An engineer in {town} finished {this_thing} on the day that she was laid off, and added something of her own. Every owner has {toll}."],
    ],
  },
  {
    when: { fate: "cursed", group: KEPT, production: ["workshop", "commissioned"] },
    stories: [["The Unpaid Bill", "", "{Who} took delivery from {maker} and never paid. The {artisan} had expected as much and built in a remedy, and every owner since has {toll}."]],
  },
  {
    when: { fate: "cursed", group: GOODS },
    stories: [
      ["", "", "{This_thing} comes from a store in {town} that was kept locked while people begged outside. Everyone who has had a share has {toll}."],
      ["", "", "{This_thing} is from a batch that was condemned in {town}, which {owner} was paid to destroy and sold instead. {His} customers have all {toll}."],
      ["", "", "{This_thing} was stored in a tomb near {town}, because the rent was low. Those who handled it have {toll}."],
    ],
  },
  {
    when: { fate: "blessed", group: KEPT, rank: ["low", "high"] },
    stories: [
      [
        "Stranger's Thanks",
        "",
        "{Who} carried a lame stranger the last {few} miles into {town}. The stranger, who turned out to be a famous {priest}, blessed the first thing that came to hand, which was {this_thing}.",
      ],
      ["Safe Side", "", "{Owner's} {elder} took {this_thing} to {few} different shrines to be blessed, to be on the safe side. At least one of them worked."],
      ["The Night Shift", "", "{Owner} stayed to nurse the sick of {town} through {plague}, when the clergy had fled. The patients blessed {his} {thing} themselves, not knowing the proper words."],
      ["Stray Blessing", "", "{Who} was standing too near when {a priest} blessed a new {vehicle} at {town}. The vehicle was lost within the month, the blessing having all gone into {his} {thing}."],
      ["The Honest Return", "", "{Who} found {this_thing} in the street, and walked {few} days to return {them} to a shrine in {town}. The keepers blessed {them} and handed {them} back."],
      [
        "Vigil",
        "A drop of candle wax has been left on the {surface}.",
        "While {owner} was missing, the neighbors in {town} prayed over {this_thing} in shifts for {many} nights. {He} came home on the last, and the prayers seem to have stuck.",
      ],
      ["The Unanimous Vote", "", "{Who} gave all {his} savings to repair a house of {faith}, and asked for nothing. The blessing on {this_thing} was voted unanimously."],
      [
        "Last Rites",
        "",
        "{A priest} gave {owner} the last rites after {a mishap} in {town}, with {this_thing} lying on {his} chest. {Given} sat up halfway through, and the rest of the blessing had to go somewhere.",
      ],
      ["Pilgrim's Proof", "", "{Who} took {this_thing} to all {few} shrines on the pilgrim route from {town}, on behalf of a friend too ill to go. The friend lived to make the trip in person."],
      ["The Pardon", "", "{Who} had every right to kill the man who burned {his} home in {town}, and let him go. The man became {a priest}, and blessed {this_thing} every year on the date."],
      ["The Ferry Fare", "", "{Who} paid the fare of a ragged old woman at {town}, and she held {his} {thing} while {he} found the money. She was a saint in disguise, and {it} came back blessed."],
      ["Full Measure", "", "{Who} kept watch by a dying stranger in {town}, who had nothing to leave but good wishes. He put them all on {this_thing}, one at a time, until morning."],
      [
        "First Blessing",
        "",
        "{Owner} brought {this_thing} to a young {priest} in {town} who had never given a blessing before. He was so nervous that he said it {few} times, and every one of them took.",
      ],
      ["Sanctuary", "", "{Who} claimed sanctuary in {town}, and had to leave {this_thing} on the altar for {few} years. {It} {~were} included in every service, being in the way."],
      [
        "The Amends",
        "",
        "{Who} stole {this_thing} from a shrine in {town}, and came back {many} years later to confess. The keeper said that {it} had been meant as a gift all along, and added a blessing.",
      ],
      ["Twice Blessed", "", "{Who} ran {few} miles through the night to fetch {a doctor} to a birth in {town}. The family has had {his} {thing} blessed on every birthday since, twice."],
      ["The Open Grave", "", "{Who} buried the enemy's dead outside {town} when nobody else would. Their families sent {a priest} across the border to ask what {he} would like blessed."],
    ],
  },
  {
    when: { fate: "blessed", group: GOODS },
    stories: [
      ["", "", "The first of each year's supply in {town} is blessed and given away. {Who} stood in line all night for {this_thing}."],
      ["", "", "{This_thing} was the only thing left whole when {a mishap} wrecked {a building} in {town}. {A priest} blessed it, while remarking that this seemed unnecessary."],
      ["", "", "{A priest} in {town} had no money to pay {owner} for a repair, and blessed {his} entire stock instead. {He} grumbled until it began to sell."],
    ],
  },
  {
    when: { fate: "blessed", group: KEPT, rank: "great" },
    stories: [
      ["The Concord", "", "Seven faiths that had never shared a roof met in {town} to bless {this_thing}, on the eve of a battle that nobody expected to win. They have not shared one since."],
      ["The Saint's Effects", "", "{Owner} died owning a bowl, a blanket and {this_thing}, and was declared a saint within the year. The bowl and the blanket have a cathedral each."],
      ["Ten Thousand Thanks", "", "{Owner} led the people of {town} to safety after {a mishap}, and would accept nothing. Each of them touched {his} {thing} in passing, and it took two days."],
      ["The Answer", "", "All {town} prayed for {few} days for some sign that they had been heard. On the last morning {this_thing} lay on the altar, inside a locked door."],
      [
        "The Enemy's Blessing",
        "",
        "The high priest of a besieging army saw what {owner} did at the gates of {town}, and crossed the lines to bless {this_thing}. He then went back and resumed the siege.",
      ],
      ["The Unbroken Prayer", "", "An order in {town} has prayed for {its} bearer without a pause for three centuries. They prefer not to be told who that is."],
      ["The Last Blessing", "", "The founder of {faith} had strength for one more blessing, and the great of the land stood waiting. It went to the {thing} of {owner}, who was guarding the door."],
      ["The Spared City", "", "{Owner} carried {this_thing} once around {town}, barefoot, as the sickness came on. It stopped at the footprints."],
      [
        "The Guest",
        "",
        "{Owner} shared {his} last meal with a stranger in {wilds}, who blessed {his} {thing} in return. {He} later saw the same face over the altar in {town}, in a picture older than the building.",
      ],
      ["The Mothers' Gift", "", "When the children of {town} were taken, their mothers each said one word over {them} and handed {them} to {owner}. {He} brought back every child."],
    ],
  },
];
