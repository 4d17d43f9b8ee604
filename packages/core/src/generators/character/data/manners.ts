import { table } from "../../../text/table";

/** What they are like from day to day. It comes before the event, so no line speaks of the story. */
export const manner = table([
  {
    when: { trait: "brave" },
    text: [
      "{They} once went into a burning house for a neighbor's cat.",
      "{They} {~speak} up when everyone else is looking at the floor.",
      "{They} {~be} the first to step forward when there is trouble, and the last to mention it afterward.",
      "{They} {~have} steady nerves, and once sat calmly through a brawl in order to finish lunch.",
      "{They} {~have} never learned to walk past a bully, and {~have} the scars to show for it.",
      "{They} {~be} hard to frighten, and {~grow} calmer as things get worse.",
      "{They} will go first into any dark cellar, if only to get it over with.",
    ],
  },
  {
    when: { trait: "cowardly" },
    text: [
      "{They} {~be} easily frightened, and {~check} the bolts twice before bed.",
      "{They} {~avoid} arguments, heights and large dogs.",
      "{They} {~agree} with whoever is shouting, and {~regret} it all the way home.",
      "{They} {~have} a gift for being in another room when trouble starts.",
    ],
  },
  {
    when: { trait: "greedy" },
    text: [
      "{They} {~charge} interest on loans to friends.",
      "{They} will cross a busy street for a dropped coin.",
      "{They} {~count} {their} money every night, and {~sleep} better for it.",
      "{They} {~have} never been seen to pay for a round of drinks.",
      "{They} {~haggle} over everything, including presents.",
      "{They} {~know} the price of everything in {their} neighbors' houses.",
    ],
  },
  {
    when: { trait: "loyal" },
    text: [
      "{They} {~have} bought bread from the same bad baker for years, out of loyalty.",
      "{They} never {~forget} a birthday or {~miss} a funeral.",
      "{They} {~make} few friends and {~keep} them for life.",
      "{They} will not hear a word against a friend, even when it is true.",
      "{They} {~remember} every kindness, and {~repay} each one sooner or later.",
      "{They} once walked for three days to sit with a sick friend, and thought nothing of it.",
      "{They} {~treat} a handshake as binding, whatever it turns out to cost.",
    ],
  },
  {
    when: { trait: "mysterious" },
    text: [
      "{They} {~take} long walks at night, and nobody knows where.",
      "{They} {~change} the subject whenever it comes near {their} private life.",
      "{They} {~answer} personal questions with other questions.",
      "{They} {~come} and {~go} at odd hours, and never {~explain} why.",
      "{They} {~keep} the shutters closed and {~receive} letters in several handwritings.",
      "{They} {~learn} a good deal from every conversation, and {~give} very little away.",
      "{They} {~have} never invited anyone past the front door.",
    ],
  },
  {
    when: { trait: "wise" },
    text: [
      "{They} {~listen} to both sides of everything, to the annoyance of each.",
      "{They} {~have} a calming effect on angry people and frightened animals.",
      "{They} {~think} before speaking, and people have learned to wait for the answer.",
      "{They} {~be} often asked to settle quarrels, and usually {~send} both sides home content.",
      "{They} {~give} advice only when asked, and {~be} seldom wrong.",
      "{They} {~have} a way of asking the one question that everyone else has missed.",
      "{They} never {~decide} anything important before sleeping on it.",
    ],
  },
  {
    when: { trait: "reckless" },
    text: [
      "{They} {~bet} more than {they} can afford on almost anything.",
      "{They} {~take} every staircase at a run and never {~look} before crossing a street.",
      "{They} {~act} first and {~think} later, and {~have} broken several bones that way.",
      "{They} cannot refuse a dare.",
      "{They} once crossed a rooftop to save a few minutes, and would do it again.",
      "{They} {~treat} any warning sign as an invitation.",
      "{They} {~get} bored when things are safe, and soon {~do} something about it.",
    ],
  },
  {
    when: { trait: "cunning" },
    text: [
      "{They} {~ask} simple questions to which {they} already {~know} the answers.",
      "{They} {~do} a favor at the moment when it will be best remembered.",
      "{They} {~like} to be underestimated, and {~work} at it.",
      "{They} {~lose} the first hand of every card game on purpose.",
      "{They} {~have} a knack for getting other people to suggest what {they} wanted all along.",
      "{They} never {~enter} a bargain without knowing how to get out of it.",
      "{They} {~notice} who owes what to whom, and {~put} the knowledge to use.",
    ],
  },
  {
    when: { trait: "honest" },
    text: [
      "{They} {~point} out a mistake in a bill even when it is in {their} favor.",
      "{They} {~own} up to {their} blunders before anyone has noticed them.",
      "{They} {~be} truthful to a fault, and no longer {~get} asked for opinions on other people's cooking.",
      "{They} once walked across town to return a coin given in error.",
      "{They} {~say} what {they} {~think}, which has cost {them} more than one friendship.",
      "{They} cannot tell even a polite lie without stammering.",
    ],
  },
  {
    when: { trait: "deceitful" },
    text: [
      "{They} {~tell} each person a different story, and {~keep} them all straight.",
      "{They} can weep at will, and {~find} it useful.",
      "{They} {~lie} fluently, sometimes just to stay in practice.",
      "{They} {~have} given three different birthplaces to three different landlords.",
      "{They} {~have} an open, trustworthy face, and {~make} full use of it.",
      "{They} {~promise} freely and {~keep} track of nothing but the excuses.",
    ],
  },
  {
    when: { trait: "compassionate" },
    text: [
      "{They} {~carry} spiders outside rather than kill them.",
      "{They} {~lend} money to people who plainly cannot repay it.",
      "{They} cannot pass a stray or a beggar without stopping.",
      "{They} always {~cook} for one more, in case somebody hungry turns up.",
      "{They} {~sit} up with sick neighbors, and {~refuse} to be thanked for it.",
      "{They} {~have} given away two good coats in as many years.",
      "{They} {~notice} when someone is unhappy, and quietly {~do} something about it.",
    ],
  },
  {
    when: { trait: "ruthless" },
    text: [
      "{They} {~keep} a list of enemies, and {~cross} names off it regularly.",
      "{They} {~regard} mercy as a bad habit.",
      "{They} {~give} nobody a second chance.",
      "{They} {~drop} anyone who stops being useful.",
      "{They} {~be} entirely without pity.",
      "{They} once ruined a neighbor over a boundary wall, and slept well afterward.",
    ],
  },
  {
    when: { trait: "ambitious" },
    text: [
      "{They} {~keep} a written plan for the next ten years.",
      "{They} cannot watch anyone in authority without thinking how {they} would do it better.",
      "{They} {~dress} a little above {their} income and {~remember} every important name.",
      "{They} {~study} late into the night, with an eye to better things.",
      "{They} {~regard} {their} present position as strictly temporary.",
      "{They} {~seek} out the most important person in any room.",
      "{They} {~work} harder than anyone nearby, and {~make} sure that it is noticed.",
    ],
  },
  {
    when: { trait: "humble" },
    text: [
      "{They} {~ask} advice from everyone, including children.",
      "{They} {~blush} at a compliment and {~assume} that it was meant for someone else.",
      "{They} {~take} the worst seat in any room and {~hand} on any praise.",
      "{They} {~be} better at the work than {they} will ever admit.",
      "{They} {~dislike} fuss, and {~change} the subject when thanked.",
      "{They} {~do} the chores that nobody else wants, without being asked.",
    ],
  },
  {
    when: { trait: "paranoid" },
    text: [
      "{They} {~sniff} every drink before tasting it.",
      "{They} {~sleep} with a chair wedged under the door handle.",
      "{They} {~sit} facing the door and {~go} home by a different route each day.",
      "{They} {~trust} nobody quickly, and {~change} the locks every year.",
      "{They} {~leave} a hair across the door on going out, and {~check} it on coming back.",
      "{They} {~keep} notes on anyone who passes the house twice.",
    ],
  },
  { when: { trait: "custom" }, text: ["{They} {~keep} regular habits and few close friends."] },
  {
    when: { role: "warrior" },
    unless: { hostile: true },
    text: ["{They} {~drill} with a weapon every morning, whatever the weather.", "{They} {~size} up every stranger as an opponent, purely out of habit."],
  },
  {
    when: { role: "mage" },
    unless: { hostile: true },
    text: ["{They} {~read} <spellbooks|field manuals> at meals and often {~forget} to eat.", "{Their} rooms smell of <sulfur|ozone>, and the neighbors have stopped asking about the flashes."],
  },
  { when: { role: "rogue" }, unless: { hostile: true }, text: ["{They} {~move} so quietly that people are always being startled.", "{They} cannot enter a room without noting the other ways out."] },
  {
    when: { role: "healer" },
    unless: { hostile: true },
    text: ["{They} {~carry} bandages everywhere, and {~diagnose} strangers in the street.", "{They} {~wash} {their} hands a dozen times a day, and {~expect} the same of guests."],
  },
  {
    when: { role: "hybrid" },
    unless: { hostile: true },
    text: [
      "{They} {~practice} with <steel|weapons> in the morning and with <spells|code> at night.",
      "{They} learned <magic|field programming> and fighting side by side, and {~refuse} to choose between them.",
    ],
  },
  {
    when: { role: "paladin" },
    unless: { hostile: true },
    text: ["{They} {~recite} {their} oath each dawn, all eleven clauses of it.", "{They} {~polish} {their} own armor, regarding it as part of the vow."],
  },
  { when: { role: "ranger" }, unless: { hostile: true }, text: ["{They} {~sleep} best out of doors, and {~find} crowds tiring.", "{They} can tell the neighbors apart by their footprints."] },
  {
    when: { role: "bard" },
    unless: { hostile: true },
    text: ["{They} {~hum} while working, and can repeat any tune after one hearing.", "{They} {~collect} other people's stories and {~improve} the endings."],
  },
  {
    when: { role: "monk" },
    unless: { hostile: true },
    text: ["{They} {~rise} before dawn to meditate, and {~eat} one plain meal a day.", "{They} can sit so still for so long that visitors have taken {them} for a statue."],
  },
]);
