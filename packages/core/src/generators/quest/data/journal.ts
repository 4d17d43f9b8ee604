import { table } from "../../../text/table";

/** The sentences of a description that are neither one story's own nor the request. */
export const journal = {
  // Always the subject of a sentence, and followed by its verb.
  who: table([
    { when: { trade: true }, text: ["{giver_full}, {a trade} in {town},", "the {trade} {giver_full}", "{giver_full} the {trade}", "{giver_full}, {a trade} from {town},"] },
    { when: { trade: false }, text: "{giver_full} of {town}" },
  ]),
  // Each follows the lead, and warns of something that a step will meet.
  obstacle: table([
    {
      when: { met: "{foe}", lair: false },
      text: [
        "{Foes} have moved into {site} and [rob whoever comes near|do not take visitors|post a watch day and night].",
        "Count on meeting {foes}, who have haunted the place since {event}.",
        "A <peddler|courier> who came near {site} [yesterday|last week] counted more {foes} than seemed healthy.",
        "The {foes} camped at {gate} are hungry, and are taking it out on visitors.",
        "Patrols from {army} used to keep {foes} out of {site}, until the money ran short.",
        "{Foes} treat {site} as their own and will have to be dealt with.",
      ],
    },
    {
      when: { met: "{foe}", lair: true },
      text: [
        "{Villain} pays {foes} to watch the place, and pays on time.",
        "The {foes} on guard there answer to {villain} and to nobody else.",
        "Lately {villain} has taken on {foes} to discourage callers.",
        "{Foes} have the run of the place, in return for keeping {villain's} visitors out.",
      ],
    },
    {
      when: { met: "{pest}" },
      text: [
        "{Pests} have overrun the approaches this [year|season], and they go for anything that moves.",
        "The last visitor to {site} came home with [one boot|half a pack] and a horror of {pests}.",
        "Watch for {pests}, which keep still until just before they rush.",
        "Nobody has cleared the {pests} from {site} since {event}.",
        "Where there is one {pest} at {site}, there are more close by.",
        "The place is thick with {pests} at this time of year.",
      ],
    },
    {
      when: { stages: "lead" },
      text: [
        "Few people in {town} admit to knowing a safe way to {site}.",
        "The usual route to {site} has been closed since {calamity}, so the first task is to find another.",
        "No two <maps|charts> sold in {town} agree on how to reach {gate}.",
        "The direct approach to {site} is watched, and the quiet one is not common knowledge.",
      ],
    },
    {
      when: { stages: "permit" },
      text: [
        "By order of {rulers}, nobody goes near {site} without {a pass}.",
        "A checkpoint on the way to {site} turns back anyone who lacks {a pass}.",
        "{Giver} applied for {a pass} to visit {site}, and was told to ask again next year.",
        "Visitors to {site} have needed {a pass} ever since {calamity}.",
      ],
    },
    {
      when: { stages: "key" },
      text: [
        "{Inner} is kept locked, and its only {key} is somewhere on the premises.",
        "You will need the {key} to {inner}, whose door has outlasted several attempts on it.",
        "There was once a spare {key} to {inner}, but it went missing around the time of {event}.",
      ],
    },
    {
      when: { stages: "entry" },
      text: ["{Gate} is the obvious way in, and nobody just walks through it.", "Getting past {gate} will be a job in itself.", "Most people who try {site} get no farther than {gate}."],
    },
    {
      when: { stages: "supplies" },
      text: ["{Stuff.plural} are scarce in {town} just now, and you will want several for the trip.", "Stock up on {stuff.plural} first, as there are none to be had at {site}."],
    },
    { when: { stages: "passage" }, text: ["Inside, the direct way to {inner} has been blocked for years.", "People who get into {site} tend to lose an hour finding {inner}."] },
  ]),
  use_tool: table(["Use it to get {victim} out."]),
  unknown: table(["Nobody in {town} can say what state {site} is in now.", "The last survey of {site} was made before {event}."]),
  hurry: table([
    {
      unless: { terrain: ["underwater", "sky"] },
      text: [
        "Once you are seen, you will have about {limit} minutes before every way out of {site} is blocked.",
        "The patrols leave {site} alone for {limit} minutes at the change of watch, and that is all the time there is.",
      ],
    },
    { when: { terrain: "underwater" }, text: ["The tide gives you {limit} minutes before it closes {gate}.", "You can carry air for {limit} minutes, and no more."] },
    { when: { terrain: "sky" }, text: ["A storm front will reach {site} in {limit} minutes.", "In {limit} minutes the wind will shift and put {site} out of reach."] },
    { when: { lair: true }, text: "Word of your errand will reach {villain} in about {limit} minutes, so be done by then." },
    { when: { captive: true, villain: false }, text: "{Victim} cannot last more than another {limit} minutes." },
  ]),
  plainly_right: table([
    "Everyone in {town} who has heard the story is on {giver's} side.",
    "{Giver} has told you the whole truth and stands to gain nothing unfair by it.",
    "Even {notable}, who agrees with nobody, calls it the right thing to do.",
    "No innocent person stands to lose by it.",
  ]),
  pay: table([
    {
      when: { paid: true },
      text: [
        "The sum of {fee} is being held by {notable} until the work is done.",
        "A friend inside {faction} has quietly put up {fee}.",
        "An appeal to {notable} produced sympathy and, eventually, {fee} toward your wages.",
        "Someone who prefers not to be named has guaranteed a fee of {fee}.",
        "A former employer of {giver's} has offered to pay you {fee} and ask no questions.",
        "An old friend of {giver's} has put {fee} aside for whoever takes this on.",
        "{Notable} owes {giver's} family a favor, and is settling it by paying your {fee}.",
        "A notary in {town} holds {fee}, to be released on {giver's} word.",
        "Several people in {town} want this settled, and between them have pledged {fee}.",
        "The pay is {fee}, from a well-wisher who has heard the story.",
        "A cousin of {notable} is paying the {fee}, for reasons that have not been explained.",
      ],
    },
    {
      when: { paid: true, poor: false },
      text: [
        "The pay is {fee}, [counted out in advance and left with a neighbor|on your return|in one lump].",
        "The offer stands at {fee}, twice what {giver} first meant to spend.",
        "{Giver} borrowed {fee} from {faction} to pay you, and would rather not discuss the interest.",
        "There is a reward of {fee}, which {giver} had been saving for [a new roof|a journey|old age].",
        "Success pays {fee}; {giver} cannot afford to pay for attempts.",
        "{Giver} named {fee} as the price and would not be haggled with in either direction.",
        "You would get {fee}, with meals at {giver's} table for as long as it takes.",
        "{Giver} has {fee} in a <crock under the floor|locker at the depot> and will hand over the lot.",
        "Terms are {fee} on completion, witnessed by a clerk from {faction}.",
        "A small inheritance covers the {fee} on offer, with nothing left over.",
        "{Giver} will pay {fee} and does not want a receipt.",
        "Your {fee} will come out of {giver's} own savings.",
        "The fee is {fee}, and you find your own equipment.",
        "{Giver} asked around for the going rate, went pale, and is offering {fee}.",
        "It pays {fee}, to you or to your next of kin.",
        "{Giver} has mortgaged the house to offer {fee}.",
        "Come back successful and {giver} will count out {fee} on the spot.",
        "{Giver} has written the figure down to avoid any misunderstanding: {fee}.",
        "The last of {giver's} credit in {town} has gone into a purse of {fee}.",
        "Nothing is paid in advance, but {giver} is good for {fee} afterward.",
      ],
    },
    { when: { paid: true, poor: true }, text: "The fee, {fee}, comes from a hardship fund that was set up after {calamity}." },
    {
      when: { modest: true },
      text: [
        "Neighbors passed a <hat|collection tin> around and came up with {fee}.",
        "A collection at {giver's} local <tavern|canteen> has raised {fee}, most of it in small change.",
        "The street held a raffle, and the {fee} that it made will be your wages.",
      ],
    },
    {
      when: { modest: true, poor: false },
      text: [
        "{Giver} has sold [a bed|the good chairs|a set of tools] to raise a fee of {fee}.",
        "For this {giver} can pay {fee}, and apologizes that it is not more.",
        "{Giver} has pawned [a coat|a clock|a family medal] so as to offer {fee}.",
        "{Giver} has been working nights to put together your {fee}.",
      ],
    },
  ]),
};
