import type { Pool } from "../../../text/table";

type ByHeart = Readonly<Record<"good" | "neutral" | "evil", readonly string[]>>;

/** How far they will go, by what they want and by the moral half of their alignment. */
const BY_MOTIVE: Readonly<Record<string, ByHeart>> = {
  power: {
    good: [
      "{Name} has asked {friend} to say so at once if the ambition starts to change {them}.",
      "{Name} keeps a list of the wrongs that {they} will put right if {they} {~succeed}, and it runs to [four|six|nine] pages.",
      "{Name} could rise faster by making promises that {they} cannot keep, and refuses to.",
      "{Name} distrusts ambition, and is uneasy at finding so much of it in {themself}.",
    ],
    neutral: [
      "{Name} has begun doing small favors for anyone whose support might count, and writing them down.",
      "{Name} makes no claim to deserve power, only to be a better choice than {foe}.",
      "{Name} has seen what happens to people without influence, and once was enough.",
      "{Name} makes a point of befriending doorkeepers and secretaries, who may be useful later.",
    ],
    evil: [
      "{Name} has already decided which of {their} supporters will have to go afterward.",
      "{Name} collects other people's indiscretions against the day when {they} will need them.",
      "{Name} has already frightened off two people who stood in the way.",
      "{Name} intends to be feared, and thinks that {foe} will make a good first example.",
    ],
  },
  revenge: {
    good: [
      "{Name} has set one rule, which is that nobody but {foe} gets hurt.",
      "{Name} might still be stopped by a real apology, but {foe} has never offered one.",
      "{Name} dislikes what the grudge is doing to {them}, and has not been able to put it down.",
      "{Name} once let a perfect chance go by because there was a child in the room.",
    ],
    neutral: [
      "{Name} wants to get exactly even, and will go no further than that.",
      "{Name} is in no hurry, and would be sorry if {foe} died of something else first.",
      "{Friend} has asked what {name} will do once the score is settled, and has had no answer.",
      "{Name} has rehearsed what {they} will say to {foe}, and cut it down to [five|six|seven] words.",
    ],
    evil: [
      "In the meantime, {name} is ruining {foe's} friends one by one.",
      "{Name} would count a few ruined bystanders as a reasonable expense.",
      "{Name} has found that {they} {~enjoy} this, and will need someone new when {foe} is finished.",
      "{Name} sends {foe} something small and dead on each anniversary.",
    ],
  },
  love: {
    good: [
      "{Name} would put up with any amount of humiliation from {foe} if that were all it took.",
      "{Name} tries to keep the worry from showing, and fools nobody.",
      "{Name} will not make anyone else suffer for this, which has ruled out the quick solutions.",
      "{Name} thinks about little else, and sometimes forgets to eat.",
    ],
    neutral: [
      "{Name} has no quarrel with the rest of the world, provided that it keeps out of the way.",
      "This is the one subject on which {name} cannot be reasoned with or bought.",
      "{Name} cares about this more than {they} can say, and talks only about the practical difficulties.",
      "{Name} would gladly forget the quarrel with {foe}, if only this one thing could be put right.",
    ],
    evil: [
      "This is the only tender feeling that {name} has, and {they} will hurt anyone for the sake of it.",
      "{Name} would see all of {home} burn for this, and think it a fair price.",
      "{Name} is as possessive as {they} {~be} devoted, and treats any delay as an attack.",
      "{Name} broke the jaw of the last person who called this a weakness.",
    ],
  },
  duty: {
    good: [
      "Nobody would blame {name} for giving up, and {they} {~get} annoyed when told so.",
      "{Name} goes short of sleep and meals to keep at the task, and denies both.",
      "{Name} would be glad to hand the task to someone better, but nobody has come.",
      "{Name} sees nothing heroic in this, only a job that somebody has to do.",
    ],
    neutral: [
      "{Name} did not ask for the responsibility, but will not put it down.",
      "{Name} did not go looking for this duty, but cannot see anyone else taking it on.",
      "{Name} wants no thanks, only to see the job properly done.",
      "{Name} treats the obligation as a plain job of work, and keeps at it.",
    ],
    evil: [
      "{Name} believes in the cause, and treats it as a license for any cruelty.",
      "{Name} feels no obligation to anyone else alive, as several helpers have found out.",
      "{Name} expects lifelong obedience from everyone who benefits.",
      "{Name} gives people who are slow to help exactly one warning.",
    ],
  },
  survival: {
    good: [
      "{Name} worries less for {their} own sake than about what will become of {friend}.",
      "{Name} has made sure that {friend} will be provided for, whatever happens.",
      "{Name} tries to keep {friend} from seeing how worried {they} {~be}.",
      "{Name} makes sure that anyone who offers to help understands the risk.",
    ],
    neutral: [
      "{Name} is more frightened than anyone but {friend} knows.",
      "{Name} would pay almost any price to be out of danger.",
      "{Name} tries to live normally, and jumps at small noises.",
      "{Name} is long past pride, and will beg for help if begging works.",
    ],
    evil: [
      "If someone else can be made to suffer in {their} place, {they} {~have} a candidate in mind.",
      "{Name} is fond of {friend}, and has worked out what {friend} could be traded for.",
      "Fear has made {name} vicious, and two people who only looked suspicious are dead.",
      "{Name} intends, if the worst happens, to take {foe} down too.",
    ],
  },
  knowledge: {
    good: [
      "{Name} intends to face the truth, however bad it is.",
      "{Name} will not frighten or trick anyone into talking, which makes for slow progress.",
      "{Name} asks {their} questions gently, and thanks even the people who shut the door.",
      "{Name} has dropped one promising lead because following it would have put an innocent person at risk.",
    ],
    neutral: [
      "One wall of {name's} room is covered with notes, and {friend} has stopped remarking on it.",
      "{Name} has not thought about what {they} will do with the answer.",
      "{Name} would prefer a terrible answer to none.",
      "{Name} pays for rumors at a flat rate, and has bought the same one [three|four|five] times.",
    ],
    evil: [
      "{Name} has already hurt several people who turned out to know nothing.",
      "{Name} intends to get the answer, and then to silence anyone else who has it.",
      "{Name} reads the letters of everyone who helps {them}, in case something is being held back.",
      "Whatever the answer is, {name} expects that someone can be made to pay for it.",
    ],
  },
  redemption: {
    good: [
      "{Name} gives the task every spare hour, and feels that it is not enough.",
      "{Name} does not expect to be forgiven, and is not asking to be.",
      "{Name} is gentle with everyone's failings but {their} own.",
      "{Name} cannot bear to be thanked for anything while this is left undone.",
    ],
    neutral: [
      "{Name} does not expect to be thanked, or forgiven.",
      "{Name} cannot say whether {they} {~be} driven by conscience or only by a wish to sleep properly.",
      "{Name} refuses to discuss the subject when sober, and brings it up after two drinks.",
      "{Name} makes no claim to be a good person, but intends to put this one thing right.",
    ],
    evil: [
      "This is the only thing that {name} has ever felt guilty about, though {they} {~have} done worse.",
      "{Name} has done several worse things in the course of making amends.",
      "{Name} intends to be forgiven, by force if necessary.",
      "Anyone who reminds {name} of that old failure regrets it.",
    ],
  },
  wealth: {
    good: [
      "{Name} would rather stay poor than cheat anyone to get there.",
      "{Name} has turned down one shortcut, because a stranger would have been out of pocket.",
      "{Name} plans to share any gains with {friend}, who has not been told.",
      "{Name} is embarrassed to care so much about wealth, but has seen what the lack of it does.",
    ],
    neutral: [
      "{Name} has worked out what it would all be worth, down to the last coin.",
      "{Name} takes none of it personally, and cares only about the profit.",
      "{Name} writes every expense in a notebook, to be recovered in the end.",
      "{Name} offers anyone who will help a percentage, never a wage.",
    ],
    evil: [
      "{Name} has promised shares to several helpers, and intends to pay none of them.",
      "Meanwhile {name} squeezes what {they} can out of people who dare not complain.",
      "No amount will ever satisfy {name}, as everyone else can see.",
      "{Name} had a partner who asked for a larger cut, and who has not been seen since [spring|the new year|last autumn].",
    ],
  },
};

export const resolve: readonly Pool[] = Object.entries(BY_MOTIVE).flatMap(([motive, lines]) => Object.entries(lines).map(([heart, text]) => ({ when: { motive, heart }, weight: 2, text })));
