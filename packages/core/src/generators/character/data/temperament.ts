import { table } from "../../../text/table";

/** A fear that comes with a trait. */
export const traitFear = table([
  {
    when: { trait: "brave" },
    text: [
      "Finding out that it was only ever a lack of imagination.",
      "Arriving a minute too late.",
      "That someone will follow {them} into danger and not come out.",
      "Freezing, just once, with people watching.",
      "A slow death in bed, with nothing to face.",
    ],
  },
  {
    when: { trait: "cowardly" },
    text: [
      "Being volunteered.",
      "That {friend} has noticed.",
      "Being the only one in the room who could do something.",
      "Footsteps that speed up when {theirs} do.",
      "Pain, even in small and medically useful amounts.",
    ],
  },
  {
    when: { trait: "greedy" },
    text: [
      "Dying with money still owed to {them}.",
      "Being asked for a loan by someone {they} cannot refuse.",
      "Learning that the other party would have paid more.",
      "That someone has watched {them} count it.",
      "A long illness, with all its bills.",
    ],
  },
  {
    when: { trait: "loyal" },
    text: [
      "Being the last to learn that the cause was given up.",
      "An order that {they} would obey and should not.",
      "Having to choose between two people who both trust {them}.",
      "Being let go, kindly, as no longer needed.",
      "Finding out that {friend} would not do the same for {them}.",
    ],
  },
  {
    when: { trait: "mysterious" },
    text: [
      "Being summed up correctly in one sentence.",
      "Leaving something in a pocket.",
      "Being greeted loudly by someone who knew {them} at twelve.",
      "Being followed home by someone competent.",
      "That people would be disappointed by the truth.",
    ],
  },
  {
    when: { trait: "wise" },
    text: [
      "Having become merely cautious.",
      "Being asked for advice by {foe}, and giving it.",
      "That someone will follow {their} advice exactly, and suffer for it.",
      "Seeing how a thing will end and being unable to make anyone listen.",
      "Losing {their} memory and being the last to notice.",
    ],
  },
  {
    when: { trait: "reckless" },
    text: [
      "Being made to wait in a corridor.",
      "Growing careful.",
      "A quiet week with time to think.",
      "That the bill for {their} luck will be sent to {friend}.",
      "Surviving the next fall, but only just.",
    ],
  },
  {
    when: { trait: "cunning" },
    text: [
      "A plan that works for reasons {they} did not intend.",
      "That {foe} is only pretending to be fooled.",
      "An opponent too stupid to take the bait.",
      "Discovering that {they} {~have} been a piece in someone else's plan.",
      "Overlooking something obvious.",
    ],
  },
  {
    when: { trait: "honest" },
    text: [
      "Being trusted with a secret.",
      "That {they} {~enjoy} telling hard truths a little too much.",
      "Being asked a direct question by the wrong person.",
      "Having passed on a falsehood in good faith.",
      "That {friend} will one day need {them} to lie.",
    ],
  },
  {
    when: { trait: "deceitful" },
    text: [
      "Being loved for one of the inventions.",
      "Running a fever and talking.",
      "Two particular acquaintances meeting and comparing notes.",
      "Forgetting which version {they} told {friend}.",
      "Anyone who writes things down.",
    ],
  },
  {
    when: { trait: "compassionate" },
    text: [
      "Crying from behind a locked door.",
      "Having helped the wrong one first.",
      "Having enough for one when two are asking.",
      "The day {they} {~step} over someone and {~feel} nothing.",
      "That someone {they} spared will hurt someone else.",
    ],
  },
  {
    when: { trait: "ruthless" },
    text: [
      "Hesitating.",
      "Needing a favor from someone {they} once finished with.",
      "That {they} left someone out of the reckoning, and that someone is growing up.",
      "Being at the mercy of a person like {themself}.",
      "That {friend} could be used against {them}, and that it would work.",
    ],
  },
  {
    when: { trait: "ambitious" },
    text: [
      "An obituary of two lines.",
      "Reaching the top and finding {foe} there.",
      "Being described as dependable.",
      "Seeing someone younger get there first.",
      "That this is as far as {they} {~go}.",
    ],
  },
  {
    when: { trait: "humble" },
    text: [
      "A toast in {their} honor.",
      "That people are only being kind.",
      "Being made to give a speech.",
      "Being put in charge of something that matters.",
      "Getting the credit for another person's work.",
    ],
  },
  {
    when: { trait: "paranoid" },
    text: ["A day on which nothing seems wrong.", "Being right about {friend}.", "Food that {they} did not see prepared.", "That {friend} and {foe} have been meeting.", "Rooms with one door."],
  },
  { when: { trait: "custom" }, text: ["Being known for one thing only, and wrongly.", "Running out of time with the thing half done.", "Becoming a burden to {friend}."] },
]);

/** A smaller aim, beside the one that drives them. */
export const sideGoal = table([
  { when: { trait: "brave" }, text: ["Go and see what is really at {far}, since nobody else will.", "Say it all to {foe's} face, in front of witnesses."] },
  { when: { trait: "cowardly" }, text: ["Find someone large to deliver the difficult messages.", "Learn the back way out of every building that {they} {~use}."] },
  { when: { trait: "greedy" }, text: ["Come out of the affair with a profit, whoever wins.", "Collect every small loan made since childhood."] },
  { when: { trait: "loyal" }, text: ["See that {friend} is provided for, whatever happens.", "Visit everyone who stood by {them}, once a year, in person."] },
  { when: { trait: "mysterious" }, text: ["Get back the only portrait ever made of {them}.", "Keep a yearly appointment near {far} without being followed."] },
  { when: { trait: "wise" }, unless: { type: "boss" }, text: ["Write down what happened, fairly, for whoever faces it next.", "Talk a young neighbor out of making the same mistake."] },
  { when: { trait: "reckless" }, unless: { type: "boss" }, text: ["Win a standing bet that involves the highest <roof|gantry> in {home}.", "Reach {far} by the route that everyone says is closed."] },
  { when: { trait: "cunning" }, text: ["Place a friend in {foe's} household.", "Get {foe} to propose the very thing that {they} {~want}."] },
  { when: { trait: "honest" }, unless: { type: "boss" }, text: ["Correct a flattering story that is going around about {them}.", "Return an overpayment to someone who has since moved away."] },
  { when: { trait: "deceitful" }, text: ["Obtain papers to match what {they} {~have} been telling people.", "Retire a false name that has started getting letters."] },
  {
    when: { trait: "compassionate" },
    unless: { type: "boss" },
    text: ["Find a home for the family sleeping in {their} doorway.", "Get a <physician|doctor> to visit the cells in {home} once a week."],
  },
  { when: { trait: "ruthless" }, text: ["Find out what {foe} cannot bear to lose.", "Make one example so thorough that a second is never needed."] },
  { when: { trait: "ambitious" }, unless: { type: "boss" }, text: ["Be consulted by {rulers} within [two|three|five] years.", "Get an introduction to {notable}, and be remembered afterward."] },
  { when: { trait: "humble" }, text: ["See that {friend} gets the credit for anything that goes right.", "Learn to do one ordinary thing really well."] },
  { when: { trait: "paranoid" }, unless: { type: "boss" }, text: ["Find out who rented the room across the street.", "Lodge a sealed account of everything with three separate people."] },
  { when: { background: "noble" }, unless: { grand: true }, text: ["Buy back a family portrait that now hangs in <an inn|a casino>.", "Be received again at one particular house."] },
  { when: { background: "peasant" }, unless: { grand: true }, text: ["Own one <field|grow bed> outright.", "Keep a seed line from the old farm going for another year."] },
  { when: { background: "scholar" }, unless: { grand: true }, text: ["Get one error removed from the standard textbook.", "Return a book borrowed from {college} without meeting the librarian."] },
  { when: { background: "criminal" }, unless: { grand: true }, text: ["Outlast the one warrant that is still open.", "Settle up with {gang} and get it in writing."] },
  { when: { background: "soldier" }, unless: { grand: true }, text: ["Collect [seven|nine|eleven] months of back pay.", "Get what is left of the old company around one table."] },
  {
    when: { background: "merchant" },
    unless: { grand: true },
    text: ["Find a buyer for [two|three|six] hundred left boots, bought in error.", "Get {their} name back in the credit books of {guild}."],
  },
  { when: { background: "hermit" }, unless: { grand: true }, text: ["Sit through an entire dinner party.", "Find one place in {home} where nothing can be heard."] },
  { when: { background: "entertainer" }, unless: { grand: true }, text: ["Play one more night to a full house.", "Stop a former partner from using {their} old act."] },
  { when: { background: "artisan" }, unless: { grand: true }, text: ["Finish the piece that has been under a cloth for years.", "Track down whoever is putting {their} old mark on bad work."] },
  { when: { background: "sailor" }, unless: { grand: true }, text: ["Own a quarter share in something that <floats|holds air>.", "Deliver a <sea chest|locker> that a shipmate left with {them}."] },
  { when: { background: "custom" }, text: ["Spend one whole day without thinking about {foe}.", "Pay back what {they} {~owe} {friend}."] },
  {
    when: { type: "boss" },
    text: [
      "Find out which lieutenant is reporting to {foe}.",
      "Have {notable} bought or replaced by the end of the year.",
      "Choose a successor, and make sure that the successor does not know.",
      "Move the treasury somewhere that only {friend} has seen.",
      "Get {gang} to pay tribute like everyone else.",
    ],
  },
  {
    when: { grand: true },
    unless: { type: "boss" },
    text: [
      "Get through the season without selling any more land.",
      "Be seated above {notable} at one public dinner.",
      "Find an heir who can be left alone with the accounts.",
      "Have an unflattering history of the family withdrawn.",
    ],
  },
]);

/** A second secret, from the life that they came from. */
export const sideSecret = table([
  {
    when: { background: "noble" },
    text: [
      "{They} sold the family jewels years ago. The ones that come out at weddings are glass.",
      "{They} once sold a seating plan to someone who turned out to be an assassin.",
      "{They} {~pay} a former servant every quarter to stay abroad.",
      "{They} hired a double to fight {their} only duel, and the double lost an eye.",
      "{They} once forged a parent's seal, and a village still pays the tax that {they} invented.",
    ],
  },
  {
    when: { background: "peasant" },
    text: [
      "{They} once moved a boundary marker by forty paces, and two families are still feuding over it.",
      "{They} can barely read, and {~get} by on memory and other people's remarks.",
      "{They} let a neighbor be blamed for the sickness that {their} own animals brought in.",
      "{They} once dug up something with a crest on it, and buried it again deeper.",
      "{They} hid a fifth of every harvest from the assessor, and the pit is still there.",
    ],
  },
  {
    when: { background: "scholar" },
    text: [
      "{They} {~have} disproved {their} own best-known result, and told nobody.",
      "{They} wrote the anonymous review that ended a friend's career.",
      "The source that {they} cited most often does not exist.",
      "{They} sat another student's examinations, and that student is now a judge.",
      "{They} <cut a page from|erased a file from> the library of {college}, and {~have} the only copy.",
    ],
  },
  {
    when: { background: "criminal" },
    text: [
      "{They} still {~do} one small job a year, to be sure that {they} can.",
      "{They} once robbed {friend}, before they met, and {~have} never returned the thing.",
      "{They} left the trade by giving the authorities three names.",
      "The proceeds of {their} last job are under a floor that now belongs to {rulers}.",
      "Someone else served [four|five|six] years for a thing that {they} did, and is due out soon.",
    ],
  },
  {
    when: { background: "soldier" },
    text: [
      "{They} {~draw} the pension of a comrade who has been dead for years.",
      "{Their} discharge papers are forged. On the rolls of {army} {they} {~be} still absent without leave.",
      "{They} sold the regiment's spare boots the week before a long march.",
      "{They} {~write} every month to a dead comrade's mother, in the comrade's name.",
      "{They} slept through the action for which {they} {~were} decorated.",
    ],
  },
  {
    when: { background: "merchant" },
    text: [
      "{They} once collected the insurance on a cargo that is still sitting in a shed.",
      "{They} {~have} a silent partner in {gang}, who has lately begun to talk.",
      "{They} started the rumor that ruined a competitor, and went to the funeral.",
      "{They} went bankrupt under another name in another town.",
      "{They} used a light set of weights for years, and cannot bring {themself} to throw it away.",
    ],
  },
  {
    when: { background: "hermit" },
    text: [
      "{They} had a visitor during the years alone, and buried that visitor without telling anyone.",
      "{They} went into town every other week during the famous years alone, in a wig.",
      "The solitude that people admire began as hiding from a creditor.",
      "While living alone {they} began hearing a second voice, and it came along when {they} left.",
    ],
  },
  {
    when: { background: "entertainer" },
    text: [
      "While touring, {they} counted garrisons for a foreign paymaster.",
      "{Their} accent belongs to a part that {they} once played. {They} can no longer do the real one.",
      "{They} once went on in place of a rival whom {they} had locked in a trunk, and forgot the trunk until morning.",
      "{Their} best routine was stolen whole from a performer who died unknown.",
    ],
  },
  {
    when: { background: "artisan" },
    text: [
      "{They} made a copy for a customer once, and it was the copy that {they} gave back.",
      "{They} never finished {their} apprenticeship. The certificate is {their} best work.",
      "The piece that made {their} name was mostly an assistant's work.",
      "{They} once built a hidden compartment for {notable}, and kept a key.",
      "{They} {~know} of a flaw in a batch sold years ago, and {~listen} for news of accidents.",
    ],
  },
  {
    when: { background: "sailor" },
    text: [
      "{They} put {their} name to a mutiny, and the paper still exists.",
      "{They} once put a stowaway off at a place with no water.",
      "{They} {~be} married in a port that {they} {~take} care never to mention.",
      "{They} once saw a distress signal on {their} watch and logged nothing.",
      "{They} {~know} the position of a wreck that its owners have reported as lost without trace.",
    ],
  },
  {
    when: { background: "custom" },
    text: ["{They} {~have} been reading {foe's} letters for a year.", "{They} {~owe} {gang} a favor, to be named later.", "{They} {~keep} a second set of papers in another name."],
  },
]);
