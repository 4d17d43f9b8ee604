import { type Pool, table } from "../../../text/table";

const by = (fact: string, lines: Readonly<Record<string, readonly string[]>>, more?: Pool["when"]): Pool[] =>
  Object.entries(lines).map(([value, text]) => ({ when: { [fact]: value, ...more }, text }));

const THING = { shape: ["fetch", "puzzle"], tool: false };

/** Lines are written with contractions, which the formal style spells out. So none asks "isn't it?". */
export const dialogue = {
  "giver.greeting": table(
    by("style", {
      formal: ["Thank you for coming so promptly.", "Please be seated, and I shall be brief.", "You come well recommended."],
      casual: ["Hey, got a minute?", "Pull up a seat.", "Oh good, somebody who looks handy."],
      dramatic: ["At last, someone with the courage to listen!", "Hear me, for no one else will!", "I have knocked on every door in {town}, and yours is the last!"],
      humorous: ["You look expensive, but I'm out of cheap ideas.", "I asked for a hero, but you're here, so sit down.", "Good news: you're the best applicant. Don't ask how many there were."],
      mysterious: ["Sit where the window can't see you.", "You're a day later than I was told to expect.", "We have not met, if anyone asks."],
    }),
  ),
  "giver.request": table([
    { when: { tool: true }, text: ["Find {the thing} at {site}, and get {victim} out.", "Go to {site}. With {the thing}, you can bring {victim} home."] },
    {
      when: { shape: "fetch", tool: false },
      text: [
        "Bring me {the thing} from {site}.",
        "Go to {site} and get {the thing}.",
        "I need {the thing}, and it's at {site}.",
        "Will you fetch {the thing} from {site}?",
        "Find {the thing} for me. Start at {site}.",
      ],
    },
    {
      when: { shape: "kill" },
      text: [
        "Go to {site} and kill {quarry}.",
        "You'll find {quarry} at {site}. Only one of you should leave.",
        "I want {quarry} dead, and I can't do it myself.",
        "It has come to this: I'm asking you to kill {quarry}.",
      ],
    },
    {
      when: { shape: "escort" },
      unless: { plight: "visiting" },
      text: [
        "Get {ward} out of {site} alive.",
        "Bring {ward} here from {site}, and don't stop for anything.",
        "{Ward} is at {site}. Please don't come back alone.",
        "Go to {site}, find {ward}, and bring {w_them} to me.",
      ],
    },
    {
      when: { plight: "visiting" },
      text: ["Take {ward} to {site}, and bring {w_them} back whole.", "Keep {ward} alive at {site} until the work is done.", "I need {ward} to see {site}, and to survive it."],
    },
    {
      when: { shape: "discovery" },
      text: [
        "Go to {site} and find {the thing}.",
        "Search {site} for {the thing}, then tell me what you saw.",
        "I need someone to get inside {site} and find {the thing}.",
        "Will you look for {the thing} at {site}?",
      ],
    },
    {
      when: { shape: "puzzle", tool: false },
      text: ["Open the {lock} at {site} and bring me {the thing}.", "If you can beat the {lock} at {site}, {the thing} is right behind it.", "I need {the thing}, and there's {a lock} in the way."],
    },
  ]),
  "giver.progress": table([
    { when: { tool: true }, text: "You can do nothing for {victim} without {the thing}. Try {inner}." },
    {
      when: THING,
      text: [
        "I don't see {the thing}. Have you tried {inner}?",
        "I've cleared a place for {the thing}, and I keep looking at it.",
        "Still no {thing}? It has to be somewhere past {gate}.",
        "Every time the door opens, I think it's you with {the thing}.",
      ],
    },
    { when: { shape: "puzzle" }, text: ["Look for wear on the {part.plural}. The right ones will have been handled most.", "Don't force the {lock}, whatever you do."] },
    {
      when: { shape: "kill" },
      text: [
        "So {quarry} is still alive. I can tell from your face.",
        "Try {inner}. That's where I would look for {quarry}.",
        "I sleep badly while {quarry} is out there.",
        "I haven't changed my mind about {quarry}, if that's what you came to ask.",
      ],
    },
    {
      when: { shape: "escort" },
      text: [
        "Never mind me. It's {ward} you should be thinking about.",
        "Keep {ward} behind you when you pass {gate}.",
        "I'll rest when I see {ward} come through that door.",
        "Go at {ward's} pace, not your own.",
      ],
    },
    {
      when: { shape: "discovery" },
      text: [
        "No sign of {the thing} yet? Try {inner}.",
        "Don't give me guesses. I have plenty of my own.",
        "Whatever is at {site}, I would rather know.",
        "Go past {inner} if you have to, but find {the thing}.",
      ],
    },
    { when: { victim: true }, text: ["Time is the one thing {victim} doesn't have.", "I keep setting a place for {victim}. Please hurry."] },
    { when: { villain: true }, unless: { shape: "kill" }, text: ["Does {villain} suspect anything yet?", "If {villain} finds out that I sent you, I'm finished."] },
  ]),
  "giver.waiting": table(
    by("style", {
      formal: ["I await your report.", "I remain at your disposal."],
      casual: ["Anyway, you know where I am.", "Shout if you get stuck."],
      dramatic: ["Every hour is a knife!", "Go, before my heart gives out!"],
      humorous: ["I would come along, but one of us should survive to complain.", "I'm not paying by the hour, in case that was the plan."],
      mysterious: ["You're closer than you think, and so is something else.", "Take a different street when you leave."],
    }),
  ),
  "giver.thanks": table(
    by("style", {
      standard: [
        "Thank you. I mean it.",
        "You've earned what I promised.",
        "I don't know how to thank you, so I'll just say it.",
        "You did what you said you would. That's rarer than it should be.",
        "If you ever need anything in {town}, ask me first.",
        "I won't forget who helped.",
        "You'll always have a friend in {town}.",
        "That's your doing, and I know it.",
        "If anyone in {town} asks about you, I'll speak up.",
      ],
      formal: ["You have my lasting gratitude.", "I consider our agreement honorably discharged.", "I shall commend you to {faction}."],
      casual: ["Nice work. First round is on me.", "I owe you one. Maybe two.", "Thanks, really. Go get some sleep."],
      dramatic: ["{Town} shall know your name!", "I will bless this day until my last!", "Ask anything of me, now or ever!"],
      humorous: ["And you're alive, which saves me writing a speech.", "I had a bet against you, and I'm delighted to lose it.", "I would hug you, but I can smell where you've been."],
      mysterious: ["You have seen one thread of it. Leave the rest alone.", "We'll meet again, though you may not know me.", "Forget the way to my door."],
    }),
  ),
  aside: table([
    ...by("style", {
      formal: ["I trust that I make myself clear.", "Kindly bear that in mind.", "I have nothing to add.", "You will forgive my frankness."],
      casual: ["Just saying.", "That's how it is, anyway.", "You know how it goes.", "Anyhow."],
      dramatic: ["Mark my words!", "Fate is watching us both!", "Oh, that it should come to this!", "Remember that I said so!"],
      humorous: [
        "I did have other plans for this week.",
        "My mother wanted me to be a <candlemaker|dentist>.",
        "This will all make a very short chapter in my memoirs.",
        "I was told there would be lunch.",
        "And people say that nothing ever happens around here.",
        "Feel free to take notes. Nobody ever does.",
      ],
      mysterious: ["I've said more than I should.", "We are not the only ones listening.", "This has all happened before.", "You'll understand when it's too late to matter."],
    }),
  ]),
  manner: table(
    by("relationship", {
      friendly: ["It's good to see you.", "I was hoping it would be you."],
      hostile: ["I don't like you, so I'll keep this short.", "Come no closer."],
      neutral: ["You have your business and I have mine.", "I'll say this once, to you as to anyone."],
      suspicious: ["Keep your hands where I can see them.", "Who told you where to find me?"],
      helpful: ["Ask me anything you need to.", "Let me save you some time."],
      demanding: ["You're late. Listen carefully.", "I expect your full attention."],
      fearful: ["Were you followed? Are you sure?", "Please, keep your voice down."],
      grateful: ["You came. I didn't think anyone would.", "I already owe you for listening."],
      competitive: ["I could do your job better than you, you know.", "Let us see if you're as good as I am."],
      romantic: ["I had a speech ready, and then you smiled.", "I wish we were meeting over supper instead."],
    }),
  ),

  "villain.progress": table([
    "You're still asking about {site}. People who do that have accidents.",
    "Name a price for forgetting you ever met {giver}.",
    "I've come too far to be stopped by {giver's} errand runner.",
    "Every step you take toward {inner}, I hear about.",
    "Whatever {giver} is paying, it won't cover your funeral.",
    "You've heard one side of this, and from {giver}, of all people.",
    "Go home while it's still your choice.",
    "When I've finished with you, I'll be calling on {giver}.",
  ]),
  "villain.completion": table([
    {
      when: { shape: "kill", beast: false },
      text: ["All this, for {giver}?", "Tell {giver} I wasn't sorry.", "I should have left {site} when I had the chance.", "Somebody else will only take my place.", "I would have paid you double."],
    },
    {
      when: { shape: ["fetch", "puzzle"] },
      text: ["I should have hidden {the thing} better.", "Do you know what losing {the thing} will cost me?"],
    },
    { when: { shape: "escort", kin: false }, text: "I should have dealt with {ward} when I had the chance." },
    { when: { shape: "discovery" }, text: "Nobody was ever supposed to find {the thing}." },
    { unless: { lair: true, shape: "kill" }, text: "One more week, and nobody could have touched me." },
    { when: { beast: true }, text: "You killed it? You actually went in there and killed it?" },
    { unless: { shape: "kill" }, text: ["You have no idea what you've cost me.", "Tell {giver} to enjoy it. I have a long memory."] },
  ]),
  "kin.offer": table([
    { when: { dazed: true }, text: ["{Giver}? Is it morning?", "Not yet. I only just got here."] },
    {
      when: { captive: true, dazed: false },
      text: [
        "Is someone there? Tell {giver} I'm alive.",
        "If {giver} sent you, say so quickly.",
        "I've lost count of the days in here.",
        "I knew {giver} wouldn't give up. I had, but I knew {they} wouldn't.",
      ],
    },
    {
      when: { captive: false, dazed: false },
      text: ["{Giver} shouldn't have asked you. I'm glad, though.", "Don't let {giver} ruin {their} life over me.", "You're the one {giver} found? Be honest with {them} if it's hopeless."],
    },
  ]),
  "kin.progress": table([
    { when: { dazed: true }, text: ["Who are all these people?", "Tell {giver} I'll be along in a minute."] },
    {
      when: { dazed: false },
      text: [
        "I can hold on a little longer. Don't tell {giver} how little.",
        "Is {giver} eating? Someone should check.",
        "I keep planning what I'll do first, if I get through this.",
        "If this goes badly, tell {giver} it wasn't {their} fault.",
      ],
    },
  ]),
  "kin.completion": table([
    "{Giver} has told me what you did. Twice, with actions.",
    "Give me a week to feel like myself, and then I'm going to thank you properly.",
    "{Giver} will never let me out of sight again, and I don't mind.",
    "I owe you the rest of my life. I'll try to do something with it.",
  ]),
  "ward.offer": table([
    {
      when: { plight: "hiding" },
      text: [
        "{Giver} sent you? Then I'll come, but you go first.",
        "I've been packed for days. Is the way clear?",
        "I came to {site} to stay alive. Convince me that leaving is safer.",
        "How did you find me? If you could, so can they.",
      ],
    },
    {
      when: { plight: "held" },
      text: ["You're not one of them. Please tell me you know the way out.", "They check on me every hour, and it's been fifty minutes.", "I'll tell {giver} everything. Just get me out of {site}."],
    },
    {
      when: { plight: "stranded" },
      text: ["A face! I had begun talking to the walls.", "I've tried for {gate} twice. I won't manage a third time alone.", "Did you bring any food? No, never mind. Which way is out?"],
    },
    {
      when: { plight: "visiting" },
      text: [
        "I've read everything ever written about {site}. It took an afternoon.",
        "Get me to {inner} and I'll do the rest.",
        "{Giver} says you're dependable. I bruise easily, so I hope so.",
        "I need an hour at {site} with nobody trying to kill me. Can that be arranged?",
      ],
    },
  ]),
  "ward.progress": table([
    "Slow down. I wasn't built for this.",
    "I heard something behind us, near {gate}.",
    "If I don't make it, tell {giver} I tried.",
    "I'm right behind you. I intend to stay right behind you.",
    { when: { plight: "visiting" }, text: ["Five more minutes. I know I said that before.", "Hold the light still, and deal with whatever that noise is."] },
    { when: { villain: true, plight: "held" }, text: "{Villain} will have missed me by now." },
  ]),
  "ward.completion": table([
    "My hands have only just started shaking.",
    "I never want to hear of {site} again.",
    { unless: { plight: "visiting" }, text: ["I didn't think we would make it. Now I had better go and thank {giver}.", "A door that locks from the inside. I had forgotten how good that is."] },
    { when: { plight: "visiting" }, text: ["I have everything I need, and all my fingers. Thank you for both.", "Wait until {giver} reads my notes."] },
  ]),
};
