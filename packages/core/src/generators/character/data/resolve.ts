import type { Pool } from "../../../text/table";

type ByHeart = Readonly<Record<"good" | "neutral" | "evil", readonly string[]>>;

/** How far they will go, by what they want and by the moral half of their alignment. */
const BY_MOTIVE: Readonly<Record<string, ByHeart>> = {
  power: {
    good: [
      "{They} {~have} asked {friend} to say so at once if the ambition starts to change {them}.",
      "{They} {~keep} a list of wrongs to put right on the first day, and it runs to [four|six|nine] pages.",
      "{They} could get there sooner by making promises that {they} cannot keep, and will not.",
      "{They} {~distrust} people who want authority, and {~be} uneasy at having become one.",
    ],
    neutral: [
      "{They} {~have} begun doing small favors for anyone whose support might count, and writing them down.",
      "{They} {~make} no claim to deserve it, only to be better than the alternative.",
      "{They} {~have} seen what happens to people without influence, and once was enough.",
      "{They} {~remember} the name of every doorkeeper and secretary between here and there.",
    ],
    evil: [
      "{They} {~have} already decided which of {their} supporters will have to go afterward.",
      "{They} {~collect} other people's indiscretions against the day when {they} will need them.",
      "Two people who stood in the way have withdrawn, one of them from a hospital bed.",
      "Whatever {they} {~say} in public, {they} {~have} no objection to {foe's} methods except that they are {foe's}.",
    ],
  },
  revenge: {
    good: [
      "{They} {~have} set one rule, which is that nobody but {foe} gets hurt.",
      "A real apology would probably stop {them}, but {foe} has never thought of trying one.",
      "{They} {~dislike} what the grudge is doing to {them}, and {~have} not been able to put it down.",
      "{They} once let a perfect chance go by because there was a child in the room.",
    ],
    neutral: [
      "{They} {~want} the account exactly even, and will not add a scratch to it.",
      "{They} {~be} in no hurry, and would be sorry if {foe} died of something else first.",
      "{Friend} has asked what {they} will do the day after, and has had no answer.",
      "{They} {~have} rehearsed what {they} will say to {foe}, and cut it down to [five|six|seven] words.",
    ],
    evil: [
      "In the meantime {they} {~be} working through {foe's} friends.",
      "{They} would count a few ruined bystanders as a reasonable expense.",
      "{They} {~have} found that {they} {~enjoy} this, and will need someone new when {foe} is finished.",
      "{They} {~send} {foe} something small and dead on each anniversary.",
    ],
  },
  love: {
    good: [
      "{They} would put up with any amount of humiliation from {foe} if that were all it took.",
      "{They} {~try} to keep the worry from showing, and {~fool} nobody.",
      "{They} will not buy that happiness with someone else's, which has ruled out the quick ways.",
      "Half the neighbors know, and have started leaving food on the step.",
    ],
    neutral: [
      "{They} {~have} no quarrel with the rest of the world, provided that it keeps out of the way.",
      "It is the one subject on which {they} cannot be reasoned with or bought.",
      "{They} {~talk} about it only in practical terms, such as distances and dates.",
      "{They} would make peace with {foe} tomorrow, on any terms that gave {them} this.",
    ],
    evil: [
      "It is the only tender feeling that {they} {~have}, and other people have bled for it.",
      "{They} would see all of {home} burn for this, and think it a fair price.",
      "{They} {~do} not distinguish between loving and owning, and nobody has dared to explain.",
      "The last person who called it a weakness now eats only soft food.",
    ],
  },
  duty: {
    good: [
      "Nobody would blame {them} for stopping, and {they} {~get} annoyed when told so.",
      "{They} {~go} short of sleep and meals for it, and {~deny} both.",
      "{They} would be glad to hand the task to someone better, but nobody has come.",
      "It has not occurred to {them} that there is anything admirable in this.",
    ],
    neutral: [
      "{They} did not ask for the responsibility, and {~complain} about it daily without ever putting it down.",
      "When it is done {they} {~intend} never to promise anyone anything again.",
      "{They} {~want} no thanks, only to be able to cross it off.",
      "{They} will do all that the obligation requires and not a step more.",
    ],
    evil: [
      "The cause is a decent one, and {they} {~treat} it as a license for anything.",
      "{They} {~feel} no obligation to anyone else alive, as several helpers have found out.",
      "{They} {~expect} lifelong obedience from everyone who benefits.",
      "People who are slow to help get one warning.",
    ],
  },
  survival: {
    good: [
      "{They} {~worry} less about {themself} than about {friend} being nearby when the time comes.",
      "{They} could be safer by letting someone else take the risk, and will not hear of it.",
      "{They} {~have} put {their} affairs in order, so that nobody will be left with a mess.",
      "{They} {~warn} everyone who offers to help exactly what they are getting into.",
    ],
    neutral: [
      "{They} {~keep} a packed bag by the door and {~buy} nothing that will not fit in it.",
      "{They} would settle with {foe} on almost any terms that could be trusted.",
      "{They} {~have} stopped making plans more than a week ahead.",
      "Pride was the first thing {they} threw overboard, and {they} {~have} not missed it.",
    ],
    evil: [
      "If someone else can be made to suffer in {their} place, {they} {~have} a candidate in mind.",
      "{They} {~be} fond of {friend}, and {~have} worked out what {friend} could be traded for.",
      "Fear has made {them} thorough, and two people who only looked suspicious are dead.",
      "If {they} must go down, {they} {~have} arranged for a good part of {home} to go too.",
    ],
  },
  knowledge: {
    good: [
      "{They} {~have} promised to tell {friend} the answer first, however bad it is.",
      "{They} will not frighten or trick anyone into talking, which makes for slow progress.",
      "{They} {~ask} {their} questions gently, and {~thank} even the people who shut the door.",
      "{They} {~have} dropped one promising lead because following it would have cost a clerk her job.",
    ],
    neutral: [
      "One wall of {their} room is covered with notes, and {friend} has stopped remarking on it.",
      "{They} {~have} not thought about what {they} will do with the answer.",
      "{They} would prefer a terrible answer to none.",
      "{They} {~pay} for rumors at a flat rate, and {~have} bought the same one [three|four|five] times.",
    ],
    evil: [
      "The people {they} {~have} questioned so far knew nothing, as became clear toward the end.",
      "Once {they} {~know}, {they} {~intend} to be the only one who does.",
      "{They} {~read} the letters of everyone who helps {them}, in case they are holding something back.",
      "Whatever the answer is, {they} {~expect} that someone can be made to pay for it.",
    ],
  },
  redemption: {
    good: [
      "{Friend} thinks that {they} {~have} done enough already, and has given up saying so.",
      "{They} {~do} not expect to be forgiven, and would not know what to do if {they} {~were}.",
      "{They} {~be} gentle with everyone's failings but {their} own.",
      "Being thanked for anything makes {them} leave the room.",
    ],
    neutral: [
      "{They} {~think} of it as a debt, and would like to be told the exact amount.",
      "{They} cannot say whether this is conscience or only a wish to sleep properly.",
      "{They} {~refuse} to discuss it, and {~bring} it up after two drinks.",
      "{They} {~intend} to put this one thing right, and {~make} no promises about the rest.",
    ],
    evil: [
      "It is the only thing that {they} {~have} ever felt guilty about, out of a wide selection.",
      "{They} {~have} done several worse things in the course of making up for it.",
      "{They} {~intend} to be forgiven, by force if necessary.",
      "Anyone else who mentions that old failure regrets it.",
    ],
  },
  wealth: {
    good: [
      "Most of the money is already promised, in {their} head, to other people.",
      "{They} {~have} turned down one quick way to get it, because a stranger would have been out of pocket.",
      "{Friend} is to have half, and has not been told.",
      "{They} {~be} embarrassed to care so much about money, but {~have} seen what the lack of it does.",
    ],
    neutral: [
      "{They} {~know} the sum that would be enough, and {~have} raised it [twice|three times|four times].",
      "{They} would take a fair settlement from {foe} tomorrow and never think of it again.",
      "Every expense goes into a notebook, to be charged to {foe} in the end.",
      "{They} {~offer} helpers a percentage, never a wage.",
    ],
    evil: [
      "{They} {~have} promised shares to several helpers, and {~intend} to pay none of them.",
      "Meanwhile {they} {~make} up the shortfall from people who cannot complain.",
      "No amount will be enough, as everyone but {them} can see.",
      "A partner who asked for a larger cut has not been seen since [spring|the new year|last autumn].",
    ],
  },
};

/** How a trait shows in the pursuit. */
const BY_TRAIT: Readonly<Record<string, readonly string[]>> = {
  brave: [
    "{They} {~have} been warned off [twice|three times], and took it as a sign of progress.",
    "{Friend} would like {them} to be a little more afraid of {foe}.",
    "{They} {~know} what {foe} can do, and {~have} decided to go ahead frightened.",
  ],
  cowardly: [
    "{They} {~have} got as far as {foe's} door [twice|three times|four times] without knocking.",
    "Ideally someone else would do the dangerous part, while {they} {~be} out of town.",
    "The sound of {foe's} name is enough to put {them} off a meal.",
  ],
  greedy: ["If there is a profit to be made along the way, {they} {~see} no reason to leave it lying there.", "{They} {~grudge} every coin that the business costs, and {~keep} the receipts."],
  loyal: ["Whatever happens, {they} will not take a way out that leaves {friend} behind.", "{They} {~have} forgotten nobody who stood by {them}, and {~mean} to repay them in order."],
  mysterious: ["Even {friend} has been told only about half of what {they} {~intend}.", "{They} {~disappear} for a few days each month, and {~come} back a little further on."],
  wise: ["{They} {~suspect} that success will mend less than {they} {~hope}, and {~think} it worth doing anyway.", "{They} {~have} taken the trouble to understand {foe}, which few people have."],
  reckless: ["{Friend} has talked {them} out of [three|four|five] plans so far, and cannot be there every day.", "{They} {~be} about one bad evening away from trying something drastic."],
  cunning: ["{They} {~have} taken care to let {foe} think {them} a fool.", "{They} {~have} one plan for {foe} to discover and another underneath it."],
  honest: ["It would help if {they} could lie, but {they} {~answer} any question that {they} {~be} asked.", "{They} {~tell} the story without improving {their} own part in it."],
  deceitful: ["{They} {~tell} the story differently to each listener, according to what {they} {~need}.", "{They} {~have} assured {foe}, most convincingly, that {they} {~have} given up."],
  compassionate: ["{They} {~keep} catching {themself} feeling sorry for {foe}, which is no help.", "Progress is slow, because {they} cannot walk past anyone else's trouble."],
  ruthless: ["{They} {~have} considered who else will be hurt, and it did not take long.", "{They} {~have} already dropped two friends who advised patience."],
  ambitious: ["Privately {they} {~regard} all this as the first chapter of a notable career.", "{They} {~intend} to come out of it better placed than {they} went in."],
  humble: ["{They} {~apologize} for taking up people's time with it.", "{They} {~assume} that a cleverer person would have solved this long ago."],
  paranoid: ["{They} {~see} {foe's} hand in every late letter, and {~have} been right just often enough.", "{They} {~test} each new helper with a false secret, to see where it comes out."],
};

export const resolve: readonly Pool[] = [
  ...Object.entries(BY_MOTIVE).flatMap(([motive, lines]) => Object.entries(lines).map(([heart, text]) => ({ when: { motive, heart }, weight: 3, text }))),
  ...Object.entries(BY_TRAIT).map(([trait, text]) => ({ when: { trait }, text })),
];
