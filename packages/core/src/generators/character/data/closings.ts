import { table } from "../../../text/table";
import { resolve } from "./resolve";

/** Wants that cannot be spoken of as a project with an end. */
const NO_PURSUIT = ["survival", "love"];

/** Ends a story with how they go after what they want. Each line must be true of any want. */
export const closing = table([
  ...resolve,
  {
    when: { alignment: "lawful_good" },
    unless: { motive: NO_PURSUIT },
    text: [
      "{Name} has refused [two|three|four] offers of help that came with shameful conditions.",
      "{Name} means to succeed honorably, however long that takes.",
      "Everyone who helps {them} gets a receipt and, sooner or later, the favor back.",
      "{Name} will not say a word against {foe} that {they} cannot prove, which makes {them} poor company on the subject.",
      "{Name} has tried every proper channel first, and knows the clerks by name.",
      "{Name} insists that even {foe} must be treated fairly, which makes everything slower.",
      "{Name} is determined that no innocent person will suffer along the way.",
    ],
  },
  {
    when: { alignment: "neutral_good" },
    unless: { motive: NO_PURSUIT },
    text: [
      "{Name} will bend a rule to succeed, provided that nobody else pays for it.",
      "{Name} would rather fail than see a bystander hurt.",
      "{Name} has had offers of help from several neighbors, and hates to put them to the trouble.",
    ],
  },
  {
    when: { alignment: "chaotic_good" },
    unless: { motive: NO_PURSUIT },
    text: [
      "{Name} will break any rule that stands in the way, as long as no bystander suffers for it.",
      "{Name's} plans change weekly, and {friend} has asked not to be told them in advance.",
      "{Name} has given up on the authorities, and no longer asks permission for anything.",
      "{Name} expects to break a few laws before the end, and is not losing sleep over it.",
    ],
  },
  {
    when: { alignment: "lawful_neutral" },
    unless: { motive: NO_PURSUIT },
    text: [
      "{Name} keeps a dated record of every step taken so far, now in its [third|fourth|sixth] volume.",
      "{Name} has read every regulation that bears on the matter and can cite them by number.",
      "{Name} has written out a plan in numbered steps, and will not take them out of order.",
      "{Name} goes about the business methodically, and leaves nothing to chance.",
      "{Name} gives the matter two hours every evening, and stops on the stroke.",
    ],
  },
  {
    when: { alignment: "true_neutral" },
    unless: { motive: NO_PURSUIT },
    text: [
      "{Name} has told very few people about any of this.",
      "{Name} will accept help from anyone who offers it, with no questions asked.",
      "{Name} is patient, and not easily discouraged.",
      "Someone from {gang} has offered help at a price, and {name} has promised to think about it.",
    ],
  },
  {
    when: { alignment: "chaotic_neutral" },
    unless: { motive: NO_PURSUIT },
    text: [
      "{Name's} last attempt to get around the problem involved a borrowed uniform, and ended in a night in the cells.",
      "{Name} has no fixed plan, and trusts to luck and quick talking.",
      "{Name} has promised the same reward to [three|four|five] different helpers.",
    ],
  },
  {
    when: { alignment: "lawful_evil" },
    unless: { motive: NO_PURSUIT },
    text: [
      "{Name} has begun buying up the debts of everyone who might be useful.",
      "{Name} uses lawsuits as other people use knives, and has ruined [two|three|four] people who got in the way.",
      "{Name} makes every helper sign a contract, with the penalties on the last page.",
      "{Name} keeps a list of everyone who has refused to help, and is working down it in order.",
      "{Name} never threatens anyone who gets in the way, preferring to explain what the law would let {them} do.",
      "{Name} once had a clerk ruined for misfiling a paper in the matter, and considers that fair.",
    ],
  },
  {
    when: { alignment: "neutral_evil" },
    unless: { motive: NO_PURSUIT },
    text: [
      "{Name} let {their} last helper go to prison rather than lose a week.",
      "{Name} tells the story well, and uses the sympathy that it wins to take advantage of people.",
      "{Name} would betray any helper to succeed, and has already done so once.",
      "Someone who learned too much about {their} plans fell down a stairwell [last month|in the spring|last year].",
      "{Name's} efforts so far have cost [two|three|four] bystanders their livelihoods.",
    ],
  },
  {
    when: { alignment: "chaotic_evil" },
    unless: { motive: NO_PURSUIT },
    text: [
      "{Name} answered the last setback by burning down a building that had nothing to do with it.",
      "If {they} cannot have {their} way, {they} will settle for everyone else being sorry.",
      "{Name} knocked [two|three] teeth out of the last messenger who brought bad news.",
      "{Name} has hurt a good many people along the way, and not always for a reason.",
      "{Name's} rages on the subject have begun to frighten even {friend}.",
      "{Name} has wrecked [two|three] good chances already, out of spite.",
    ],
  },
  {
    when: { race: "human" },
    unless: { hostile: true, motive: NO_PURSUIT },
    text: [
      "{Name} knows how few working years a human gets, and does not mean to spend them all on this.",
      "<An elf|A starborn> might wait a century for things to come right, but {name} has no such time.",
    ],
  },
  {
    when: { race: "elf" },
    unless: { hostile: true, motive: NO_PURSUIT },
    text: [
      "Other <elves|starborn> advise {name} to wait fifty years and see whether it still matters.",
      "By <elven|starborn> standards, {name} is pursuing the matter with indecent haste.",
      "{Name} had expected <an elf's|a starborn's> long life to make such troubles feel smaller, and it has not.",
      "Like most <elves|starborn> {they} {~have} time, and could give the matter a century.",
    ],
  },
  {
    when: { race: "dwarf" },
    unless: { hostile: true, motive: NO_PURSUIT },
    text: [
      "In the <dwarven|heavyworld> way, {name} has cut {their} purpose into a slate, to be broken when it is achieved.",
      "By <dwarven|heavyworld> custom, {name} will wear one braid undone until the matter is settled.",
      "{Name's} clan has entered the matter in its books as unfinished work, and sends a reminder every year.",
      "Other <dwarves|heavyworlders> never ask {name} how things are going, which among them counts as warm support.",
      "{Name} has sealed a cask, as <dwarves|heavyworlders> do, to be opened on the day {they} {~succeed}.",
    ],
  },
  {
    when: { race: "orc" },
    unless: { hostile: true, motive: NO_PURSUIT },
    text: [
      "{Name} announced {their} purpose aloud before witnesses, which among <orcs|the warbred> cannot be taken back.",
      "People expect <an orc|one of the warbred> to settle such things by force, and {name} is tired of hearing it suggested.",
      "By <orcish|warbred> custom, {name} will eat standing up until the matter is settled.",
      "{Name} has filed a notch in one tusk as a reminder of what is still to be done.",
    ],
  },
  {
    when: { race: "halfling" },
    unless: { hostile: true, motive: NO_PURSUIT },
    text: [
      "{Name's} <halfling|shipling> neighbors know all about it, and offer conflicting advice.",
      "Few people take <a halfling's|a shipling's> plans seriously, which {name} has learned to use.",
      "In the <halfling|shipling> way, {name} has already planned the dinner that will celebrate success.",
    ],
  },
  {
    when: { race: "dragonborn" },
    unless: { hostile: true, motive: NO_PURSUIT },
    text: [
      "{Name} keeps the scales from each molt until the matter is settled, as <dragonborn|saurians> do with unfinished business.",
      "{Name} has sworn not to use {their} clutch name until the matter is settled, which is a grave oath among <dragonborn|saurians>.",
      "{Name's} throat scales darken whenever the subject comes up, however calmly {they} {~speak}.",
    ],
  },
  {
    when: { race: "tiefling" },
    unless: { hostile: true, motive: NO_PURSUIT },
    text: [
      "It does not help that people see {name's} horns and assume the worst.",
      "{Name} asks for help mostly in writing, having found that people say no to the horns.",
      "{Name} can discuss the matter quite calmly, though {their} tail gives {them} away.",
    ],
  },
  {
    when: { race: "gnome" },
    unless: { hostile: true, motive: NO_PURSUIT },
    text: [
      "Like any <gnome|tinkerkin> with a problem, {name} has drawn a large diagram of it.",
      "{Name} has put the problem to a <gnomish|tinkerkin> debating club, which has split over it.",
      "In <gnomish|tinkerkin> fashion {name} numbers {their} plans, and has reached the [twelfth|nineteenth|twentieth].",
    ],
  },
  {
    when: { race: "half_elf" },
    unless: { hostile: true, motive: NO_PURSUIT },
    text: ["{Name's} <elven|starborn> friends counsel patience, and {their} human ones a lawyer.", "{Name} has <an elf's|a starborn's> long memory and a human's impatience, and sleeps badly."],
  },
  {
    when: { race: "half_orc" },
    unless: { hostile: true, motive: NO_PURSUIT },
    text: [
      "{Name's} <orcish|warbred> friends have offered to settle the matter by force, and so far have been told no.",
      "{Name} takes care never to lose {their} temper over the matter, knowing what people say of <half-orcs|the half-warbred>.",
      "{Name} has sworn to see the matter through, once in the human way and once in the <orcish|warbred> way, which left a scar.",
    ],
  },
]);

/** Adds a value of the user's own, of which the built-in writer knows only the words. */
export const customPast = table(["One more thing marks {their} past: {custom_element}."]);
export const customDrive = table(["Behind it all lies one motive: {custom_motivation}."]);

/** Follows the motivation of anyone whose morals are not simple. */
export const scruple = table([
  {
    when: { morals: "nuanced" },
    text: [
      "{Name} can see why {foe} acted that way, without excusing it.",
      "{Name} is willing to compromise, provided that nobody innocent loses by it.",
      "{Name} would give it all up sooner than see {friend} harmed.",
      "{Name} admits that the story has another side.",
      "{Name} wants this badly, but not at any price.",
    ],
  },
  {
    when: { morals: "conflicted" },
    text: [
      "Half of {them} hopes to fail, because success would change things with {friend}.",
      "{Name} resolves to give it up most nights, and starts again most mornings.",
      "{Name} once owed {foe} a real kindness, and cannot make the two accounts balance.",
      "{Name} is ashamed of how much {they} {~want} it, and ashamed of doing so little.",
      "{Name} promised {friend} to let it rest, and meant it at the time.",
    ],
  },
  {
    when: { morals: "morally_grey" },
    text: [
      "{Name} has already let one bystander take a loss for it, and sent money afterward, unsigned.",
      "{Name} will lie to {friend} to get there, and calls that protection.",
      "{Name} takes help from {gang} and avoids asking how it is done.",
      "{Name} has paid one bribe and made one threat so far, and both did some good.",
      "{Name} expects to do something indefensible before the end, and has picked out what.",
    ],
  },
  {
    when: { morals: "complex" },
    text: [
      "{Name} tells {friend} that it is a matter of principle and {themself} that it is for {friend}, and suspects that it is pride.",
      "{Name} needs {foe} more than {they} would admit, since without the quarrel {they} would have to decide who to be.",
      "{Name} has been generous for bad reasons and cruel for good ones along the way, and no longer trusts {their} own motives.",
      "{Name} would defend {foe} against anyone else, and resents {friend} for being so easy to owe.",
    ],
  },
  { when: { morals: "custom" }, text: "{Name's} conscience in the matter is best described as {morals}." },
]);
