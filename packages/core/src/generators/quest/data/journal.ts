import { table } from "../../../text/table";

const HELD = { captive: true };

/** The sentences of a description that are not one story's own. Each follows the story's lead. */
export const journal = {
  // Always the subject of a sentence, and followed by its verb.
  who: table([
    { when: { trade: true }, text: ["{giver_full}, {a trade} in {town},", "the {trade} {giver_full}", "{giver_full} the {trade}", "{giver_full}, {a trade} from {town},"] },
    { when: { trade: false }, text: "{giver_full} of {town}" },
  ]),
  ask: table([
    {
      when: { shape: "fetch" },
      text: [
        "{Giver} wants {the thing} brought to {town} [in one piece|before anyone else thinks of it|and shown to nobody on the way].",
        "Bring {the thing} back, and {giver} will [see to the rest|handle what comes after|know what to do with it].",
        "{Giver} got as far as {gate} [once|twice|last week], and has decided to send someone better armed.",
        "Your part is to carry {the thing} out; {giver} does not much care how.",
        "Two <porters|couriers> have already refused to go for {the thing}, one of them after seeing {gate}.",
        "{Giver} has drawn {the thing} from [memory|hearsay] so that you will know it when you see it.",
        "Asking politely for {the thing} is no longer part of {giver's} plan.",
        "Until {the thing} is in {their} hands, {giver} can do nothing but wait.",
        "Look for {the thing} in {inner}, and [wrap it well|keep it out of sight|do not stop] on the way home.",
        "Anything else you find there is yours, so long as {the thing} reaches {giver}.",
        "{Giver} would go for {the thing} in person, but [is too well known by sight|has a bad knee and no weapon|has never been in a fight].",
        "A padded <satchel|case> is ready at {giver's} door, cut to fit {the thing}.",
        "Someone has to walk into {inner} and walk out with {the thing}.",
        "The last person {giver} hired to fetch it [kept the advance and left town|came back with a broken arm|turned around at {gate}].",
        "All {giver} asks is that {the thing} arrive as you found it.",
        "Getting {the thing} as far as {town} is the whole of the job.",
      ],
    },
    {
      when: { shape: "kill", beast: false },
      text: [
        "{Giver} has thought it over [for several nights|long enough] and wants {villain} dead.",
        "No <bailiff|marshal> will serve a warrant there, so {giver} is hiring someone who needs none.",
        "{Giver} sent {villain} one offer of terms, and the messenger came back [on a stretcher|without it, bleeding].",
        "Expect to find {villain} in {inner}, armed and in no mood to surrender.",
        "The <magistrate|court> has declared {villain} an outlaw, which makes the killing legal but no easier.",
        "It ends when {villain} does, as far as {giver} can see.",
        "{Giver} does not ask for a trophy, only your word that {villain} is dead.",
        "Talking has been tried, and {giver} is now paying for the other thing.",
        "{Villain} has sworn not to be taken alive, and {giver} sees no reason to argue.",
        "[Two|Three] deputies went to arrest {villain}, and their badges were sent back in a box.",
        "{Giver} avoids the word kill, but has asked twice whether you have done it before.",
        "Whoever goes after {villain} should finish the job, because there will be no second chance at surprise.",
      ],
    },
    {
      when: { shape: "kill", beast: true },
      text: [
        "{Giver} has tried [bait|traps|noise] and now wants {quarry} killed outright.",
        "Nothing more can be done until {quarry} is dead.",
        "The local hunters looked at the marks {quarry} leaves and gave {giver} the deposit back.",
        "Go in while {quarry} is resting in {inner}, and make the first blow count.",
        "Driving {quarry} off has been tried, and it was back within [a day|the week].",
        "{Giver} needs someone to put {quarry} down and make sure of it.",
        "One survivor says that {quarry} is [blind|slow to turn] on the left side.",
        "{Giver} bears {quarry} no grudge, but it has to go.",
      ],
    },
    {
      when: { shape: "escort" },
      unless: { theme: "exploration" },
      text: [
        "{Giver} needs {ward} brought to {town} alive [and able to talk|and on {w_their} own feet].",
        "{Ward} cannot fight and will not get past {gate} alone.",
        "Reaching {ward} is the easy half; the trip back to {town} is what {giver} is hiring you for.",
        "{Giver} has a [bed|room|hot meal] waiting in {town}, if someone can get {ward} that far.",
        "Say that {giver} sent you, or {ward} will [run|hide|not come out].",
        "{Ward} has a bad [ankle|knee|cough], so plan on a slow journey home.",
        "Find {ward} in {inner} and stay within arm's reach until you see {town}.",
        "{Ward} tried the journey alone once and was chased back inside.",
        "The job is to stand between {ward} and whatever follows {w_them} out.",
        "{Giver} has packed spare [boots|clothes] for {ward} and asks you to carry them in.",
        "An armed escort is the only thing {ward} has asked for.",
        "Nothing counts as done until {ward} is indoors in {town} with the door locked.",
      ],
    },
    {
      when: { shape: "escort", theme: "exploration" },
      text: [
        "{Giver} needs someone to get {ward} in, wait, and get {w_them} out again.",
        "{Ward} notices nothing while working, so the noticing will be up to you.",
        "Allow {ward} an hour in {inner}, and insist when it is over.",
        "{Ward} has never been anywhere dangerous and is looking forward to it.",
        "{Giver} has promised {ward's} family a proper bodyguard.",
        "You would carry the weapons, and {ward} the notebooks.",
      ],
    },
    {
      when: { shape: "discovery" },
      text: [
        "{Giver} wants someone to go and look, and to report exactly what is there.",
        "Nothing needs carrying back except a [clear|truthful|careful] account of {the thing}.",
        "Find {the thing}, and {giver} will finally have more than a guess to go on.",
        "{Giver} has heard [three|four|five] different rumors and would like one eyewitness.",
        "Start with {inner}, which nobody has yet had the nerve to search.",
        "{Giver} has written out a list of questions, and {the thing} should answer most of them.",
        "Touch as little as you can, since others may need to see {the thing} after you.",
        "Bad news would suit {giver} better than none.",
        "An earlier search stopped at {gate} and reported that all was well.",
        "If {the thing} is there at all, it will be in {inner}.",
        "{Giver} cannot act on hearsay and needs someone who has seen {the thing} firsthand.",
        "Take notes, because {giver} will ask about every detail [twice|more than once].",
      ],
    },
    {
      when: { shape: "puzzle" },
      text: [
        "It sits behind {a lock}, which has already defeated [a locksmith|two locksmiths|a crowbar and a hired scholar].",
        "Forcing the {lock} that guards it would destroy {the thing}, so {giver} needs someone who can think.",
        "The catch is {a lock} whose {part.plural} must be worked in an order nobody wrote down.",
        "{Giver} has a sketch of the {lock} that protects it, and no idea what the {part.plural} do.",
        "Between you and {the thing} stands {a lock} that resets at every mistake.",
        "Whoever put {the thing} away trusted {a lock} more than any guard.",
        "The maker of the {lock} around it is dead, and took no apprentices.",
        "Someone has already tried the {lock} that holds it, and left one {part} in the right position.",
        "No key will help, because {the thing} is shut behind {a lock} that opens only to the right answer.",
        "{Giver} spent [two|three|four] nights on the {lock} that seals it in, and came home with a headache.",
        "Scratches on the {part.plural} of the {lock} are the only hint of how to get at it.",
        "To reach it, you will have to work out {a lock} with no instructions.",
      ],
    },
  ]),
  obstacle: table([
    {
      when: { met: "{foe}" },
      text: [
        "{Foes} have moved into {site} and [rob whoever comes near|do not take visitors|post a watch day and night].",
        "Count on meeting {foes}, who have held the place since {event}.",
        "A <peddler|courier> who passed {site} [yesterday|last week] counted more {foes} than seemed healthy.",
        "The {foes} there have not been paid lately and are taking it out on passersby.",
        "Patrols from {army} used to keep the {foes} out of {site}, until the money ran short.",
        "Somebody has been selling <arrows|ammunition> to the {foes} there, in quantity.",
      ],
    },
    {
      when: { met: "{pest}" },
      text: [
        "{Pests} have overrun the approaches this [year|season], and they go for anything that moves.",
        "The last visitor to {site} came home with [one boot|half a pack] and a horror of {pests}.",
        "Listen for {pests}, which go quiet just before they rush.",
        "Nobody has cleared the {pests} from {site} since {event}.",
        "Where there is one {pest} at {site}, there are [a dozen|twenty] more within earshot.",
      ],
    },
    {
      when: { stages: "lead" },
      text: [
        "Few people in {town} admit to knowing the way, and fewer will give it for nothing.",
        "The usual route has been closed since {event}, so the first task is to find another.",
        "Every <map|chart> sold in {town} puts {gate} in a different spot.",
        "{Giver} knows the place only by name, so you will need directions from someone else.",
      ],
    },
    {
      when: { stages: "permit" },
      text: [
        "By order of {rulers}, nobody goes near {site} without {a pass}.",
        "A checkpoint left over from {event} still turns back anyone who lacks {a pass}.",
        "{Giver} applied for {a pass} and was told to ask again [in the spring|next year].",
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
      text: [
        "{Gate} is the obvious way in, and it is not left open.",
        "Getting through {gate} will take more than knocking.",
        "No stranger has been let through {gate} in [months|a year|living memory].",
      ],
    },
    {
      when: { stages: "supplies" },
      text: ["{Stuff.plural} are scarce in {town} just now, and you will want several.", "Stock up on {stuff.plural} first, as there are none to be had nearer {site}."],
    },
    { when: { stages: "passage" }, text: ["Inside, the direct way to {inner} has been impassable for years.", "People who get into {site} tend to lose an hour finding {inner}."] },
  ]),
  unknown: table(["Nobody in {town} can say what state {site} is in now.", "The latest news of {site} dates from {event}."]),
  stakes: table([
    {
      when: { theme: "revenge" },
      text: [
        "Half of {town} has a grievance like this one, and the town will riot if it goes unanswered.",
        "If it goes unpunished, {rulers} will lose what hold on {town} the law still has.",
        "Families across {town} are taking sides, and a feud is one funeral away.",
      ],
    },
    {
      when: { theme: "mystery" },
      text: [
        "People are already leaving {town} over it, and the rest will follow unless it is explained.",
        "{Town} has begun looking for someone to blame, and will not be careful about who.",
        "Traders have heard the story and are starting to avoid {town}, which cannot feed itself.",
      ],
    },
    {
      when: { theme: "rescue" },
      text: [
        "{Victim} is also the only person who can work the <flood gates|air plant> of {town}, so every life there hangs on this one.",
        "The truce that protects {town} rests on {victim's} testimony, and will not outlive {k_them}.",
        "Only {victim} knows where the emergency stores of {town} are hidden, and the town will soon need them.",
      ],
    },
    {
      when: { theme: "exploration" },
      text: [
        "{Town} has borrowed against the result, and will be sold up if there is none.",
        "With its old trade gone, {town} has no other plan for next year.",
        "Whoever gets there first will hold the claim, and {town} will not survive as anyone's tenant.",
      ],
    },
    {
      when: { theme: "political" },
      text: [
        "Troops from {army} are waiting outside {town} for an excuse, and this would do.",
        "Whoever wins this quarrel will run {town} for a generation.",
        "The charter of {town} is up for renewal, and one more scandal will end it.",
      ],
    },
  ]),
  hurry: table([
    {
      unless: { terrain: ["underwater", "sky"] },
      text: ["Word of your errand is already on its way to {site}, which leaves about {limit} minutes.", "A demolition crew from {army} will bring {site} down in {limit} minutes, whoever is inside."],
    },
    { when: { terrain: "underwater" }, text: ["The tide gives you {limit} minutes before it closes {gate}.", "There is air for {limit} minutes, and no more to be had."] },
    { when: { terrain: "sky" }, text: ["A storm front will reach {site} in {limit} minutes.", "In {limit} minutes the wind will shift and put {site} out of reach."] },
    { when: HELD, text: "{Victim} cannot last more than another {limit} minutes." },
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
        "The pay is {fee}, [counted out in advance and left with a neighbor|most of it in small change|on your return].",
        "{Giver} has sold [a bed|the good chairs|a wedding ring|a set of tools] to raise the {fee}.",
        "Neighbors passed a <hat|collection tin> around and came up with {fee}.",
        "The sum of {fee} is being held by {notable} until the work is done.",
        "The offer stands at {fee}, up from half that [last week|a few days ago].",
        "{Giver} borrowed the {fee} from {faction} and would rather not discuss the interest.",
        "There is a reward of {fee}, which {giver} had been saving for [a new roof|a journey|old age].",
        "For this {giver} can pay {fee}, and apologizes that it is not more.",
        "The fee of {fee} has been put by, a little at a time, since {event}.",
        "A friend inside {faction} has quietly put up {fee}.",
        "Success pays {fee}; {giver} cannot afford to pay for attempts.",
        "{Giver} named {fee} as the price and would not be haggled with in either direction.",
        "The notice promises {fee} and has been up long enough to [fade|curl at the corners].",
        "An appeal to {notable} produced sympathy and, eventually, {fee} toward your wages.",
        "You would get {fee}, with meals at {giver's} table for as long as it takes.",
        "{Giver} has {fee} in a <crock under the floor|locker at the depot> and will hand over the lot.",
        "Terms are {fee} on completion, witnessed by a clerk from {faction}.",
        "A small inheritance covers the {fee} on offer, with nothing left over.",
        "{Giver} has pawned [a coat|a clock|a family medal] so as to offer {fee}.",
        "Someone who prefers not to be named has guaranteed the {fee}.",
      ],
    },
  ]),
  unlock: table(["Use the {key}."]),
};
