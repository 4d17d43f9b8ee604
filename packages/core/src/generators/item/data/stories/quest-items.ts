import type { StoryPool } from "../story";

/** A quest item's story leaves a question open. */
export const QUEST_STORIES: readonly StoryPool[] = [
  {
    when: { group: "quest", fate: "none", rank: ["low", "high"] },
    stories: [
      ["The Dead Drop", "", "{Who} was paid to leave it {hideaway} in {town} and not look back. {He} looked back, saw who came for it, and stole it again that night."],
      [
        "Misdelivered",
        "An address is tied to it, with the name torn off.",
        "It was delivered to {owner} in {town} by mistake. The neighbor for whom it was meant had moved out in the night, leaving the stove lit.",
      ],
      ["Sole Effect", "", "It was the only thing found on a stranger who died at {a tavern} in {town}. {Few} different people have since come forward as the widow."],
      ["Not on the List", "", "{Who} counted the vault of {faction} twice, and both times had this left over. {He} was told to count again until it came out right."],
      ["The Deposit", "A numbered claim ticket is tied to it.", "Someone left it with a bank in {town}, and paid the fee for {many} years in advance. The term ran out last week."],
      ["Untouched", "", "Burglars have been through {owner's} rooms in {town} {few} times and taken nothing. {He} had lent this to a {kin}, and has only just made the connection."],
      ["The Alibi", "", "It was found in a locked room in {town}, on a night when its owner swore that it was with {him} far away. {Owner} was convicted on that alone, and still swears it."],
      ["Hand to Hand", "", "A prisoner pushed it into {owner's} hand while being marched through {town}, and said a name. {Given} did not quite catch the name."],
      ["The Bequest", "", "{Owner's} {elder} left it to {him}, with instructions to take it to {ruin} and wait. The will does not say for what."],
      ["Before the Fact", "", "{Who} was handed it the day before {event} began, and told that {he} would know when to use it. {He} has never been sure whether {he} missed the moment."],
      ["Sole Cargo", "", "{A vehicle} reached {town} on time with nobody aboard. This was on the driver's seat, wrapped for a journey."],
      ["The Family Secret", "", "{Owner's} family has passed it down for five generations, with strict orders never to show it in {town}. The reason was lost in the third."],
    ],
  },
  {
    when: { group: "quest", fate: "none", rank: "great" },
    stories: [
      ["The Cause", "", "Historians give {few} causes for {war}. Those who were in the room say that it was this."],
      ["The Charter", "", "By its founding law, {town} belongs to whoever holds this. The council has been displaying a replica for {many} years."],
      ["The Last Lock", "", "Whatever lies under {ruin} was shut in with the help of this. {Owner} carried it as far away as {he} could, and it has been working its way back."],
      ["The Watch", "", "An order of {many} keepers was founded in {town} only to guard it. {Owner} was the last, and had nobody to tell what it is for."],
      ["The Abdication", "", "A ruler of {town} was shown it in private, for about a minute. She gave up her office that afternoon, and kept bees."],
    ],
  },
];
