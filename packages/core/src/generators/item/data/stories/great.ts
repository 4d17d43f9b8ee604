import type { StoryPool } from "../story";

const GREAT = { rank: "great", fate: "none" };

/** For legendary items and artifacts. The deeds are large, and the details still small. */
export const GREAT_STORIES: readonly StoryPool[] = [
  {
    when: { ...GREAT, group: ["weapon", "armor", "jewel", "other"] },
    stories: [
      ["The Ransom", "", "When {town} was taken, the victors offered to spare either the city or {this_thing}. The council debated for {few} days, and the minutes are still sealed."],
      ["Life's Work", "", "{Maker} spent {many} years on {them} and made nothing afterward. Asked why, {maker_he} said that there was nothing left to find out."],
      [
        "The Empty Chair",
        "",
        "After {owner} vanished, the people of {town} set {them} on {his} chair and went on bringing their disputes there. They were governed that way for {many} years, and well.",
      ],
      [
        "Ninth Bearer",
        "Eight names are cut into the {surface}, with room for one more.",
        "Each of {its} bearers has saved {town} once and died doing it. {Owner}, the eighth, knew this and asked for {them} anyway.",
      ],
      ["The Disputed Clause", "", "{Treaty} took a year to agree, and ten months of that concerned who should keep {them}. {It} disappeared on the night of the signing."],
      ["Sole Survivor", "", "Three hundred went into {ruin} to bring {them} out. {Owner} came back alone, laid {them} on the table, and never spoke again."],
      ["The Refusal", "", "{Few} rulers have offered a province for {them}. {Owner}, {a calling} who lived in two rented rooms in {town}, turned down each in the same polite letter."],
      ["The Standard", "", "For a century, every {artisan} in {maker_town} has been examined by comparison with {them}. The highest mark ever given is six out of ten."],
      ["What Was Left", "", "{Disaster} left nothing standing for a mile around. {It} {~were} found at the very center, with a child asleep beside {them}."],
      ["Founder's Right", "", "{Owner} laid {them} on bare ground and said that the people would go no farther. The spot is now the main square of {town}."],
      ["Thrice Buried", "", "{It} {~have} been sealed in the tombs of three rulers of {town}. Each time, the next great danger found {them} lying on top of the lid."],
      ["The Lean Year", "", "{Owner} pledged {them} for enough food to carry all {town} through a famine. The citizens took {many} years to buy {them} back, and nobody was excused or asked to be."],
    ],
  },
  {
    when: { ...GREAT, group: "weapon" },
    weight: 1.3,
    stories: [
      ["War's End", "", "{War} ended when {owner} walked into the enemy's headquarters with this and laid it on the map. {He} had come through {many} guard posts to do so, and had killed nobody."],
      ["The Long Night", "", "{Owner} held the main gate of {town} with it from dusk until relief came. The attackers' own records list {him} as a regiment."],
      ["Tyrant's Due", "", "It has killed {few} rulers of {town}, each at the hand of a trusted guard. New rulers are shown it on their first day."],
      ["The Unfought Battle", "", "An army bound for {town} learned that {owner} had taken this down from the wall. It halted, held a council, and found that it was needed elsewhere."],
      ["Giantfall", "", "The thing that came out of {ruin} had flattened {few} towns when {owner} met it with this. People now live in its ribs."],
      ["First Blow", "", "{Owner} struck the lock from the prison of {town} with it, and so began {uprising}. Pieces of that lock are still sold, enough for about forty locks."],
      [
        "The Oath",
        "The {trim} {trim~have} been touched by so many hands as to shine.",
        "Every officer of {military} once swore loyalty on it. When {owner} carried it over to the other side, half of them felt bound to follow.",
      ],
      ["Single Combat", "", "Two nations agreed to settle {many} years of war by one duel outside {town}. {Owner} won it with this, and then carried the loser to a surgeon."],
      ["Mercy", "", "{Owner} beat {many} champions with it and let each of them live. When {he} was finally cornered at {town}, all of them came."],
    ],
  },
  {
    when: { ...GREAT, group: "armor" },
    weight: 1.5,
    stories: [
      ["The Breach", "", "When the wall of {town} gave way, {owner} stood in the gap in {them} until it was rebuilt behind {him}. The builders left a niche in {his} shape."],
      ["Died in Bed", "", "{Few} commanders have worn {them} through sixty battles in all. Every one of them died at home, of old age, in {town}."],
      [
        "The Crossing",
        "",
        "{Owner} walked the length of the battlefield in {them}, under fire from both sides, to fetch one wounded drummer. By the time {he} got back, the shooting had stopped for good.",
      ],
      ["Three Attempts", "", "A tyrant of {town} sentenced {owner} to death, and granted {his} wish to die wearing {them}. After the third attempt, the law required a pardon."],
    ],
  },
  {
    when: { ...GREAT, group: "jewel" },
    weight: 1.5,
    stories: [
      ["The Succession", "", "Whoever wore it at dawn on a certain day was the lawful ruler of {town}. That is how {owner}, who had been cleaning it, came to reign for {many} years."],
      ["The Dowry", "", "It was given to seal a marriage that joined two realms. The couple disliked each other, but both loved this, and the peace held for {many} years."],
      [
        "Safe Conduct",
        "",
        "Nobody wearing it has ever been harmed in {town}, by a custom older than the law. {Owner} once led four thousand refugees through the gates, each holding the hand of the next.",
      ],
      ["The Great Theft", "", "{Owner} spent {many} years becoming the trusted keeper of the treasury of {town}, in order to steal it. {He} left the accounts in perfect order."],
    ],
  },
  {
    when: { ...GREAT, group: "consumable" },
    stories: [
      ["", "", "{Few} of these were made for the ruler of {town}, and the method was then destroyed. The others each changed the course of a war."],
      ["", "", "{Owner} was offered a palace for it, and later needed it badly {himself}. {He} died still saving it for something worse."],
      ["", "", "It has been listed in the treasury of {town} for {many} years, above the crown jewels. Using it requires a vote."],
      ["", "", "The {material} for it can be had once in a century. {Owner's} {elder} began the wait, and {given} finished it."],
    ],
  },
  {
    when: { ...GREAT, group: "material" },
    stories: [
      ["", "", "{Few} master artisans have owned it in turn. Each studied it for years, and died without feeling ready to begin."],
      ["", "", "It is all that {owner's} expedition brought back from {ruin}. It paid for the expedition, and for the pensions of the widows."],
      ["", "", "Two cities went to war over the place where it was found. No second piece has ever turned up there."],
      ["", "", "For {many} years the money of {town} was backed by this alone. It was shown to the public once a year, to steady prices."],
    ],
  },
];
