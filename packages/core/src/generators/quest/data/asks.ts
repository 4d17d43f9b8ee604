import { table } from "../../../text/table";

const MANHUNT = { shape: "kill", beast: false };
const HUNT = { shape: "kill", beast: true };
const FETCH = { shape: "fetch", tool: false };
const LOOK = { shape: "discovery" };

/** What the giver wants done. A line may add a detail, but none that a story of its shape could contradict. */
export const asks = {
  ask: table([
    {
      when: FETCH,
      text: [
        "{Giver} wants {the thing} brought to {home} [in one piece|before anyone else thinks of it|and shown to nobody on the way].",
        "Bring {the thing} back, and {giver} will [see to the rest|handle what comes after|know what to do next].",
        "Your part is to carry {the thing} out, and {giver} does not much care how.",
        "Two <porters|couriers> have already refused to go for {the thing}, one of them after seeing {gate}.",
        "Until {the thing} is in {their} hands, {giver} can do nothing but wait.",
        "Look for {the thing} in {inner}, and [do not linger|keep it out of sight|do not stop] on the way home.",
        "Anything else you find is yours, so long as {the thing} reaches {giver}.",
        "{Giver} would go for {the thing} in person, but would not get past {gate}.",
        "The job is to walk into {inner} and walk out with {the thing}.",
        "The last person {giver} sent for {the thing} [kept the advance and left town|came back with a broken arm|turned around at {gate}].",
        "All {giver} asks is that {the thing} arrive as you found it.",
        "Getting {the thing} as far as {home} is the whole of the job.",
        "The likeliest place for {the thing} is {inner}, well past the point where {giver} would dare to go.",
        "{Giver} needs {the thing} itself, as a description will not do.",
      ],
    },
    {
      when: { ...FETCH, villain: true },
      text: [
        "{Giver} wants {the thing} in safe hands before {villain} learns that anyone is looking for it.",
        "There is no need to face the {v_job}, only to leave with {the thing}.",
        "If {villain} hears of your errand, {the thing} will be gone by morning.",
        "{Giver} cannot touch the {v_job} without {the thing}, and cannot get it without you.",
      ],
    },
    {
      when: { ...FETCH, theme: "revenge" },
      text: ["{Giver} has decided that losing {the thing} will hurt {villain} more than a knife would.", "Armed with {the thing}, {giver} means to ruin the {v_job} in public."],
    },
    {
      when: { ...FETCH, theme: "mystery" },
      text: ["{Giver} expects the whole affair to make sense once {the thing} is on {their} kitchen table.", "One good look at {the thing} would tell {giver} more than a month of guessing."],
    },
    {
      when: { ...FETCH, theme: "rescue" },
      text: ["Without {the thing}, nothing else that {giver} does for {victim} will matter.", "{Victim's} chances come down to how soon you can get {the thing}."],
    },
    {
      when: { ...FETCH, theme: "political" },
      text: ["{Giver} trusts no official with {the thing}, and wants it from your own hands.", "Nobody in office will risk a career on {the thing}, so {giver} has turned to you."],
    },
    {
      when: { ...FETCH, theme: "exploration" },
      text: ["{Giver} is no adventurer, and needs one to go in after {the thing}.", "{Giver} has done all that can be done from a desk; the rest is a matter of fetching {the thing}."],
    },
    {
      when: { shape: "fetch", tool: true },
      text: [
        "{Giver} needs someone to get hold of {the thing} and reach {victim} with it.",
        "Find {the thing} in {inner}, and {victim} can be home the same night.",
        "Everything depends on getting {the thing} from {inner} to where {victim} is.",
        "{Giver} could never get as far as {the thing}, and is trusting you with {victim's} life.",
      ],
    },

    {
      when: MANHUNT,
      text: [
        "{Giver} has thought it over [for several nights|long enough] and wants the {v_job} dead.",
        "No <bailiff|marshal> will serve a warrant at {site}, so {giver} is hiring someone who needs none.",
        "Expect to find {villain} in {inner}, armed and in no mood to surrender.",
        "As far as {giver} can see, this ends only when the {v_job} is dead.",
        "{Giver} does not ask for a trophy, only your word that the {v_job} is dead.",
        "{Villain} will not be taken out of {site} alive, and {giver} sees no reason to try.",
        "{Giver} avoids the word kill, but has asked twice whether you have done it before.",
        "Whoever gets as far as {inner} should finish {villain} there, because there will be no second chance.",
        "{Giver} went to the law first, and found that it stops short of {gate}.",
        "Your job is to see that {villain} never leaves {inner}.",
        "{Giver} is past wanting the {v_job} arrested.",
        "Nobody else will go up against the {v_job}, and {giver} has asked everyone.",
        "Once you are past {gate}, it is {villain's} life or yours.",
        "{Giver} never expected to be hiring a killer, and would like it over quickly.",
        "A trial would take a year, and {giver} knows what the {v_job} could do with a year.",
        "{Villain} sleeps in {inner} with a weapon in reach, which {giver} mentions so that you can plan for it.",
        "What {giver} wants is simple: one visitor to {site}, and one less {v_job} in the world.",
        "If the {v_job} offers you more to walk away, {giver} hopes that you will remember all this.",
      ],
    },
    {
      when: { ...MANHUNT, theme: "revenge" },
      text: [
        "{Giver} asks only that the {v_job} be told, before the end, who sent you.",
        "{Giver} knows that killing the {v_job} will mend nothing, and wants it done anyway.",
        "Friends have urged {giver} to forgive the {v_job}, and {they} {~have} come to you instead.",
      ],
    },
    {
      when: { ...MANHUNT, theme: "rescue" },
      text: ["If it is a choice between {victim} and the {v_job}, {giver} has already made it.", "{Giver} can see no way to save {victim} that leaves the {v_job} alive."],
    },
    { when: { ...MANHUNT, theme: "political" }, text: ["The {v_job} has too many friends ever to see a courtroom, which leaves you.", "{Giver} has run out of lawful ways to stop the {v_job}."] },
    {
      when: { ...MANHUNT, theme: "mystery" },
      text: ["{Giver} wanted an explanation, but will now settle for stopping the {v_job} for good.", "The remaining questions can wait until the {v_job} is dead."],
    },
    {
      when: HUNT,
      text: [
        "{Giver} sees no way around {quarry} and wants it killed.",
        "Nothing more can be done until {quarry} is dead.",
        "The local hunters looked at the marks that {quarry} leaves and gave {giver} the deposit back.",
        "Go in while {quarry} is quiet in {inner}, and make the first blow count.",
        "Driving {quarry} off would buy [a day|a week] at most, so it will have to be killed.",
        "{Giver} needs someone to put {quarry} down and make sure of it.",
        "{Giver} wants {quarry} dead, and has heard that it is [blind|slow to turn] on its left side.",
        "{Giver} bears {quarry} no grudge, but it has to go.",
        "Killing {quarry} is beyond {giver}, who hopes that it is not beyond you.",
        "The only place to corner {quarry} is {inner}, where neither of you will have room to run.",
        "{Giver} is hiring for one task, which is to come out of {site} when {quarry} does not.",
        "Once {quarry} is dead, {giver} can manage the rest.",
      ],
    },

    {
      when: { shape: "escort" },
      unless: { plight: "visiting" },
      text: [
        "{Giver} needs the {w_job} brought to {home} [alive|on {w_their} own feet].",
        "{Ward} cannot fight and will not get past {gate} alone.",
        "Reaching {inner} is the easy half; the trip back with {ward} is what {giver} is hiring you for.",
        "{Giver} has a [bed|room|hot meal] waiting, if someone can get the {w_job} that far.",
        "Find {ward} in {inner} and stay within arm's reach all the way to {home}.",
        "The job is to stand between {ward} and whatever follows {w_them} out of {site}.",
        "Nothing counts as done until the {w_job} is safe under {giver's} roof.",
        "{Giver} wants the {w_job} out of there, and cannot do it alone.",
        "Plan on two people leaving {site}, only one of whom can use a weapon.",
      ],
    },
    {
      when: { plight: "hiding" },
      text: [
        "Say that {giver} sent you, or the {w_job} will [run|only hide deeper|not come out].",
        "An armed escort is the one thing that would get the {w_job} to leave {inner}.",
        "{Giver} has promised the {w_job} protection, and you are it.",
        "Others are looking for the {w_job} too, and {giver} needs you to get there first.",
        "{Ward} is safe only as long as nobody thinks to search {inner}, so bring {w_them} in soon.",
        "Coax the {w_job} out, and keep {w_them} alive long enough to talk.",
      ],
    },
    {
      when: { plight: "held" },
      text: [
        "Nobody is going to let the {w_job} go, so {giver} wants {w_them} taken.",
        "Get {ward} out of {inner} before anyone thinks to move {w_them}.",
        "{Giver} needs a jailbreak, with the {w_job} unhurt at the end of it.",
        "The alarm will go up as soon as {ward} is missed, so be well past {gate} by then.",
        "{Ward} does not know that help is coming, and will have to be freed and hurried out in the same breath.",
      ],
    },
    {
      when: { plight: "stranded" },
      text: [
        "{Ward} must be nearly out of food, so plan on a slow journey back from {site}.",
        "Someone has to go in as far as {inner} and walk the {w_job} out.",
        "{Giver} has packed a blanket and a flask for the {w_job}, and needs someone to carry them in and {w_them} out.",
        "Left alone, the {w_job} will never make it back to {gate}.",
      ],
    },
    {
      when: { plight: "visiting" },
      text: [
        "{Giver} needs someone to get the {w_job} in, wait, and get {w_them} out again.",
        "The {w_job} notices nothing while working, so the noticing will be up to you.",
        "Allow {ward} an hour in {inner}, and insist when it is over.",
        "The {w_job} has never been anywhere dangerous and will need looking after.",
        "{Giver} has promised the {w_job's} family a proper bodyguard.",
        "You would carry the weapons into {site}, and {ward} the notebooks.",
        "{Ward} will not go past {gate} without an armed escort, and {giver} can hardly blame {w_them}.",
        "All you have to do is keep the {w_job} alive until the work is finished.",
        "{Giver} can find another guard but not another {w_job}, and asks you to bear that in mind.",
        "It is a day's work for the {w_job}, provided that somebody is watching {w_their} back.",
      ],
    },

    {
      when: LOOK,
      text: [
        "{Giver} wants someone to find {the thing} and report exactly what is there.",
        "Nothing needs carrying back except a [clear|truthful|careful] account of {the thing}.",
        "Find {the thing}, and {giver} will finally have more than a guess to go on.",
        "The search for {the thing} should start with {inner}.",
        "Touch as little as you can, since others may need to see {the thing} after you.",
        "{Giver} cannot act on hearsay and needs someone who has seen {the thing} firsthand.",
        "Take notes when you reach {the thing}, because {giver} will ask about every detail [twice|more than once].",
        "{Giver} is hiring a pair of eyes, and wants them on {the thing}.",
        "You need only locate {the thing} and come back alive to say where it is.",
        "Nobody will find {the thing} by standing at {gate}, which is as far as anyone has offered to go.",
        "{Giver} wants {the thing} found, whatever the news turns out to be.",
        "Get inside, find {the thing}, and remember the way.",
      ],
    },
    {
      when: { ...LOOK, villain: true },
      text: [
        "{Giver} needs a witness to {the thing} before {villain} can cover it up.",
        "Find {the thing}, and the {v_job} will have run out of denials.",
        "It would be best if the {v_job} never knew that you had seen {the thing}.",
      ],
    },
    {
      when: { ...LOOK, theme: "rescue" },
      text: ["Every day spent looking for {the thing} is one that {victim} can ill afford.", "Help for {victim} can start the moment you have found {the thing}."],
    },
    {
      when: { ...LOOK, theme: "exploration" },
      text: ["{Giver} has a blank page ready for your account of {the thing}.", "{Giver} would give a great deal to see {the thing}, and will settle for hearing about it."],
    },

    {
      when: { shape: "puzzle" },
      text: [
        "The way to {the thing} is barred by {a lock}, which has already defeated [one locksmith|two locksmiths|a crowbar].",
        "{A lock} shuts off {the thing} and cannot be forced, so {giver} needs someone who can think.",
        "To reach {the thing}, you must open {a lock} whose {part.plural} work in an order that nobody wrote down.",
        "{Giver} has a sketch of the {lock} that stands in front of {the thing}, and no idea what its {part.plural} do.",
        "Between you and {the thing} stands {a lock} that resets at every mistake.",
        "The last obstacle before {the thing} is {a lock}, whose maker is dead and took no apprentices.",
        "Someone has already tried the {lock} on the way to {the thing}, and got one {part} right.",
        "There is no reaching {the thing} except through {a lock} that opens only to the right answer.",
        "Scratches on the {part.plural} of {a lock} are the only hint of how to get through to {the thing}.",
        "Getting at {the thing} means working out {a lock} with no instructions.",
        "Strength will get you as far as {inner}, but {the thing} is on the other side of {a lock}.",
        "{Giver} needs someone patient enough to get {the thing} from behind {a lock}.",
      ],
    },
  ]),
};
