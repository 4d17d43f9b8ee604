import { table } from "../../../text/table";
import { resolve } from "./resolve";

/** Ends a story with how they go after what they want. Each line must be true of any want. */
export const closing = table([
  ...resolve,
  {
    when: { alignment: "lawful_good" },
    text: [
      "{They} {~have} been offered a dishonest shortcut [twice|three times|four times], and reported it each time.",
      "{They} {~mean} to manage it without breaking a law or a promise, however long that takes.",
      "Everyone who helps {them} gets a receipt and, sooner or later, the favor back.",
      "{They} will not say a word against {foe} that {they} cannot prove, which makes {them} poor company on the subject.",
      "{They} {~have} filed the proper petition every year, and {~know} the clerk's children by name.",
      "It would be easier if {they} could think of {foe} as having no rights.",
      "A single lie would probably speed things up, and {friend} has given up suggesting one.",
    ],
  },
  {
    when: { alignment: "neutral_good" },
    text: [
      "{They} will bend a rule to get there, provided that nobody else pays for it.",
      "{They} {~judge} each way forward by who would get hurt, and {~have} ruled out most of them.",
      "Several people who owe {them} a kindness have offered to help, and {they} {~hate} to ask.",
    ],
  },
  {
    when: { alignment: "chaotic_good" },
    text: [
      "{They} will break any rule that stands in the way, and then go back to pay for the door.",
      "{Their} plans for it change weekly, and {friend} has asked not to be told them in advance.",
      "{They} {~have} stopped asking permission, having noticed who tends to get it.",
      "Any official who wants to stop {them} will first have to find a neighbor willing to say where {they} went.",
    ],
  },
  {
    when: { alignment: "lawful_neutral" },
    text: [
      "{They} {~keep} a dated record of every step taken so far, now in its [third|fourth|sixth] volume.",
      "{They} {~have} read every regulation that bears on the matter and can cite them by number.",
      "{They} {~have} set the whole thing out in numbered steps, and will not take them out of order.",
      "Whatever bargain it takes, {they} will keep to the letter of it and expect the same.",
      "{They} {~give} the matter two hours every evening, and {~stop} on the stroke.",
    ],
  },
  {
    when: { alignment: "true_neutral" },
    text: [
      "{They} would drop it if it began to cost more than it is worth, and {~check} the figures often.",
      "{They} will take help from anyone, and {~make} no promises about afterward.",
      "{They} {~have} no wish to make a cause of it, and {~avoid} people who do.",
      "Someone from {gang} has offered help at a price, and {name} has promised to think about it.",
    ],
  },
  {
    when: { alignment: "chaotic_neutral" },
    text: [
      "{Their} last attempt involved a borrowed uniform and is not discussed.",
      "{They} {~decide} each next step with a coin, and {~overrule} the coin about half the time.",
      "{They} {~have} promised the same reward to [three|four|five] different helpers.",
    ],
  },
  {
    when: { alignment: "lawful_evil" },
    text: [
      "{They} {~have} begun buying up the debts of everyone who might be useful.",
      "[Two|Three|Four] people who got in the way have since been evicted, all quite legally.",
      "Those who help {them} sign a contract first, and should read the last page.",
      "{They} {~keep} a list of everyone who has refused to help, and {~be} working down it in order.",
      "{They} never {~threaten} anyone over it, preferring to explain what the law would permit.",
      "{They} once had a clerk ruined for misfiling a paper in the matter, and {~consider} that fair.",
    ],
  },
  {
    when: { alignment: "neutral_evil" },
    text: [
      "The last person who helped {them} with it is in prison for {their} share of the work.",
      "{They} {~tell} the story well, and {~have} found that it makes people careless with their keys.",
      "{They} would sell any helper to get there, and {~have} already asked about prices.",
      "Someone who learned too much about {their} plans fell down a stairwell [last month|in the spring|last year].",
      "So far it has cost other people [two|three|four] livelihoods and an eye.",
    ],
  },
  {
    when: { alignment: "chaotic_evil" },
    text: [
      "After the last setback {they} burned down a building that had nothing to do with it.",
      "If {they} cannot have {their} way, {they} will settle for everyone else being sorry.",
      "The last messenger to bring {them} bad news about it left with [two|three] fewer teeth.",
      "{They} {~have} hurt a good many people along the way, and not always for a reason.",
      "Even {friend} has started sitting nearer the door when the subject comes up.",
      "{They} {~have} wrecked [two|three] good chances already, for the pleasure of seeing someone's face.",
    ],
  },
  {
    when: { race: "human" },
    unless: { hostile: true },
    text: [
      "{They} {~have} counted the working years that a human can expect, and {~do} not like the figure.",
      "<An elf|A starborn> might give such a thing a century, but {name} has given it until next year.",
    ],
  },
  {
    when: { race: "elf" },
    unless: { hostile: true },
    text: [
      "Other <elves|starborn> advise {them} to wait fifty years and see whether it still matters.",
      "By <elven|starborn> standards {they} {~be} acting with indecent haste.",
      "{They} had expected <an elf's|a starborn's> long life to make such things feel smaller, and it has not.",
      "Like most <elves|starborn> {they} {~forget} nothing, and can go through the whole affair word for word.",
    ],
  },
  {
    when: { race: "dwarf" },
    unless: { hostile: true },
    text: [
      "In the <dwarven|heavyworld> way, {they} {~have} cut the matter into a slate, to be broken when it is settled.",
      "By <dwarven|heavyworld> custom {they} {~wear} one braid undone until it is finished.",
      "{Their} clan has entered the matter in its books as unfinished work, and sends a reminder every year.",
      "Other <dwarves|heavyworlders> never ask how it is going, which among them counts as warm support.",
      "{They} {~have} sealed a cask for the day it is done, as <dwarves|heavyworlders> do, and it is getting rather good.",
      "<A dwarf|A heavyworlder> who dies with such a thing undone leaves it to the nearest cousin, and {their} cousins are anxious to help.",
    ],
  },
  {
    when: { race: "orc" },
    unless: { hostile: true },
    text: [
      "{They} announced {their} purpose aloud before witnesses, which among <orcs|the warbred> cannot be taken back.",
      "People expect <an orc|one of the warbred> to settle things by force, and {they} {~have} found the expectation useful.",
      "By <orcish|warbred> custom {they} will eat standing up until it is done.",
      "{They} {~have} filed a notch in one tusk as a reminder.",
    ],
  },
  {
    when: { race: "halfling" },
    unless: { hostile: true },
    text: [
      "Some [forty|fifty|sixty] <halfling|shipling> cousins know all about it and send conflicting advice.",
      "Few people take <a halfling's|a shipling's> plans seriously, so {they} can discuss them anywhere.",
      "In the <halfling|shipling> way, {they} {~have} already planned the dinner for afterward.",
    ],
  },
  {
    when: { race: "dragonborn" },
    unless: { hostile: true },
    text: [
      "{They} {~have} molted [twice|three times] since, and kept the scales, as <dragonborn|saurians> do with unfinished business.",
      "Until it is settled {they} will not use {their} clutch name, which other <dragonborn|saurians> find alarming.",
      "{Their} throat scales darken whenever the subject comes up, so there is no use in {their} denying it.",
    ],
  },
  {
    when: { race: "tiefling" },
    unless: { hostile: true },
    text: [
      "It does not help that people see the horns and assume the worst of any <tiefling|splice> with a purpose.",
      "{They} {~do} most of the asking in writing, where nobody can see the horns.",
      "{They} can discuss it quite calmly, though {their} tail gives {them} away.",
    ],
  },
  {
    when: { race: "gnome" },
    unless: { hostile: true },
    text: [
      "Like any <gnome|tinkerkin> with a problem, {they} {~have} built a model of it, with moving parts.",
      "{They} {~have} put the question to a <gnomish|tinkerkin> debating club, which has split over it.",
      "In <gnomish|tinkerkin> fashion {they} {~number} {their} attempts, and the next will be the [twelfth|nineteenth|twentieth].",
    ],
  },
  {
    when: { race: "half_elf" },
    unless: { hostile: true },
    text: [
      "{Their} <elven|starborn> relatives counsel patience and {their} human ones a lawyer.",
      "Each side of {their} family, human and <elven|starborn>, blames {their} persistence on the other.",
      "{They} {~have} <an elf's|a starborn's> memory for it and a human's impatience, and {~sleep} badly.",
    ],
  },
  {
    when: { race: "half_orc" },
    unless: { hostile: true },
    text: [
      "{Their} <orcish|warbred> relatives have offered to come and help, and {they} {~be} keeping that in reserve.",
      "{They} {~take} care never to raise {their} voice about it, knowing what people say of <half-orcs|the half-warbred>.",
      "{They} {~have} sworn to it twice, once the human way and once the <orcish|warbred> way, which left a scar.",
    ],
  },
  {
    when: { role: "warrior" },
    unless: { hostile: true },
    text: ["If it could be settled by fighting, {they} would have been done in an afternoon.", "When it keeps {them} awake, {they} {~go} down to the yard and {~drill} until morning."],
  },
  {
    when: { role: "mage" },
    unless: { hostile: true },
    text: ["{They} {~have} been through every <spell|routine> {they} {~know}, and none of them is any use for this.", "The margins of {their} <spellbook|code> are filling up with notes on it."],
  },
  {
    when: { role: "rogue" },
    unless: { hostile: true },
    text: ["Purely as a precaution, {they} {~have} learned which of {foe's} windows does not latch.", "It is the first problem {they} {~have} met that has no back entrance."],
  },
  {
    when: { role: "healer" },
    unless: { hostile: true },
    text: ["{They} would tell any patient in the same state to let it go and get some sleep.", "Patients talk, and {they} {~have} started steering the talk toward {foe}."],
  },
  {
    when: { role: "hybrid" },
    unless: { hostile: true },
    text: [
      "{They} {~practice} with <steel|weapons> in the morning and <spells|code> at night, unsure which it will come to.",
      "Being used to having two ways out of any fight, {they} {~dislike} having so few here.",
    ],
  },
  {
    when: { role: "paladin" },
    unless: { hostile: true },
    text: ["{They} {~have} added it to {their} vows, in {their} own handwriting.", "{Their} oath says nothing about such a case, and {they} {~have} checked more than once."],
  },
  {
    when: { role: "ranger" },
    unless: { hostile: true },
    text: ["{They} {~have} waited out enough animals to know that something will move eventually.", "When it gets too much, {they} {~walk} out toward {far} and {~stay} gone for a week."],
  },
  {
    when: { role: "bard" },
    unless: { hostile: true },
    text: ["{They} {~have} made a song of it, all but the last verse.", "Of all the stories that {they} {~know}, this is the one that {they} will not perform."],
  },
  {
    when: { role: "monk" },
    unless: { hostile: true },
    text: ["{They} {~have} been taught to want nothing, and {~be} down to this one thing.", "{They} {~put} it out of {their} mind each dawn, and it is back by breakfast."],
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
      "{They} can see why {foe} acted that way, and might have done the same.",
      "{They} would accept half, if it were offered with good grace.",
      "There is a price at which {they} would stop, and it is any harm to {friend}.",
      "{They} {~admit} that {their} own account leaves out a thing or two in {foe's} favor.",
      "{They} {~judge} each step on its merits, and {~have} turned back from two.",
    ],
  },
  {
    when: { morals: "conflicted" },
    text: [
      "Half of {them} hopes to fail, because success would change things with {friend}.",
      "{They} {~resolve} to give it up most nights, and {~start} again most mornings.",
      "{They} once owed {foe} a real kindness, and cannot make the two accounts balance.",
      "{They} {~be} ashamed of how much {they} {~want} it, and ashamed of doing so little.",
      "{They} promised {friend} to let it rest, and meant it at the time.",
    ],
  },
  {
    when: { morals: "morally_grey" },
    text: [
      "{They} {~have} already let one bystander take a loss for it, and sent money afterward, unsigned.",
      "{They} will lie to {friend} to get there, and {~call} that protection.",
      "{They} {~take} help from {gang} and {~avoid} asking how it is done.",
      "{They} {~have} paid one bribe and made one threat so far, and both did some good.",
      "{They} {~expect} to do something indefensible before the end, and {~have} picked out what.",
    ],
  },
  {
    when: { morals: "complex" },
    text: [
      "{They} {~tell} {friend} that it is a matter of principle and {themself} that it is for {friend}, and {~suspect} that it is pride.",
      "{They} {~need} {foe} more than {they} would admit, since without the quarrel {they} would have to decide who to be.",
      "{They} {~have} been generous for bad reasons and cruel for good ones along the way, and no longer {~trust} {their} own motives.",
      "{They} would defend {foe} against anyone else, and {~resent} {friend} for being so easy to owe.",
    ],
  },
  { when: { morals: "custom" }, text: "{Their} conscience in the matter is best described as {morals}." },
]);
