import { type Pool, table } from "../../../text/table";

const by = (fact: string, lines: Readonly<Record<string, readonly string[]>>, more?: Pool["when"]): Pool[] =>
  Object.entries(lines).map(([value, text]) => ({ when: { [fact]: value, ...more }, text }));

const THING = { shape: ["fetch", "puzzle"] };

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
    {
      when: { shape: "fetch" },
      text: ["Bring me {the thing} from {site}.", "Go to {site} and get {the thing}.", "I need {the thing}, and it's at {site}.", "Will you fetch {the thing} from {site}?"],
    },
    { when: { shape: "kill" }, text: ["Go to {site} and kill {quarry}.", "You'll find {quarry} at {site}. Only one of you should leave.", "I want {quarry} dead, and I can't do it myself."] },
    {
      when: { shape: "escort" },
      unless: { theme: "exploration" },
      text: ["Get {ward} out of {site} alive.", "Bring {ward} here from {site}, and don't stop for anything.", "{Ward} is at {site}. Please don't come back alone."],
    },
    { when: { shape: "escort", theme: "exploration" }, text: ["Take {ward} to {site}, and bring {w_them} back whole.", "Keep {ward} alive at {site} until the work is done."] },
    { when: { shape: "discovery" }, text: ["Go to {site} and find {the thing}.", "Search {site}, then tell me what you saw, pleasant or not.", "I need a pair of eyes inside {site}."] },
    { when: { shape: "puzzle" }, text: ["Open the {lock} at {site} and bring me {the thing}.", "If you can beat the {lock} at {site}, {the thing} is right behind it."] },
  ]),
  "giver.progress": table([
    { when: THING, text: ["I don't see {the thing}. Have you tried {inner}?", "I've cleared a place for {the thing}, and I keep looking at it.", "Still no {thing}? It has to be in {inner}."] },
    { when: { shape: "puzzle" }, text: ["Look for wear on the {part.plural}. The right ones will have been handled most.", "Don't force the {lock}, whatever you do."] },
    {
      when: { shape: "kill" },
      text: ["So {quarry} is still alive. I can tell from your face.", "Try {inner}. Sooner or later {quarry} always goes back there.", "I sleep badly while {quarry} is out there."],
    },
    { when: { shape: "escort" }, text: ["Never mind me. It's {ward} you should be watching.", "Keep {ward} behind you when you pass {gate}.", "I'll rest when {ward} is safely back in {town}."] },
    { when: { shape: "discovery" }, text: ["No sign of {the thing} yet? Try {inner}.", "Don't give me guesses. I have plenty of my own.", "Whatever is in {inner}, I would rather know."] },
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
        "I won't forget who helped.",
        "There's a place at my table whenever you're in {town}.",
        "I couldn't have done it without you.",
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
      formal: ["I trust that I make myself clear.", "Kindly bear that in mind."],
      casual: ["Just saying.", "That's how it is, anyway."],
      dramatic: ["Mark my words!", "Fate is watching us both!"],
      humorous: ["I did have other plans for this week.", "My mother wanted me to be a <candlemaker|dentist>."],
      mysterious: ["I've said more than I should.", "You'll understand when it's too late to matter."],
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

  "villain.offer": table([
    "So {giver} has found someone to listen. Go home while it's still your choice.",
    "Whatever {giver} is paying, it won't cover your funeral.",
    "You've heard one side of this, and from {giver}, of all people.",
    "I know why you're here. I've dealt with better than you.",
  ]),
  "villain.progress": table([
    "You're still asking about {site}. People who do that have accidents.",
    "Name a price for forgetting you ever met {giver}.",
    "I've come too far to be stopped by {giver's} errand runner.",
    "Every step you take toward {inner}, I hear about.",
  ]),
  "villain.completion": table([
    { when: { shape: "kill" }, text: ["All this, for {giver}?", "Tell {giver} I wasn't sorry.", "I should have left {site} when I had the chance."] },
    { unless: { shape: "kill" }, text: ["You have no idea what you've cost me.", "Tell {giver} to enjoy it. I have a long memory.", "One more week, and nobody could have touched me."] },
  ]),
  "kin.offer": table([
    { when: { captive: true }, text: ["Is someone there? Tell {giver} I'm alive.", "If {giver} sent you, say so quickly.", "I've lost count of the days in here."] },
    { when: { captive: false }, text: ["{Giver} shouldn't have asked you. I'm glad, though.", "Don't let {giver} spend everything on me."] },
  ]),
  "kin.progress": table(["I can hold on a little longer. Don't tell {giver} how little.", "Is {giver} eating? Someone should check.", "I keep thinking about the walk home through {town}."]),
  "kin.completion": table([
    "I had stopped expecting anyone. Where is {giver}?",
    "I'm going to sleep for a week, and then I'm going to thank you properly.",
    "{Giver} will never let me out of sight again, and I don't mind.",
  ]),
  "ward.offer": table([
    {
      unless: { theme: "exploration" },
      text: ["{Giver} sent you? Then I'll come, but you go first.", "I've been packed for days. Is the way to {town} clear?", "I came to {site} to stay alive. Convince me that leaving is safer."],
    },
    { when: { theme: "exploration" }, text: ["I've read everything ever written about {site}. It took an afternoon.", "Get me to {inner} and I'll do the rest."] },
  ]),
  "ward.progress": table(["Slow down. I wasn't built for this.", "I heard something behind us, near {gate}.", "If I don't make it, tell {giver} I tried."]),
  "ward.completion": table(["I never thought I would be so glad to see {town}.", "You kept your word. Now take me to {giver}, and I'll keep mine.", "My hands have only just started shaking."]),
  "informant.offer": table([
    "{Site}? I know a way there, and I know what it's worth.",
    "You're the one {giver} hired. Everyone knew by breakfast.",
    "People who ask me about {site} usually pay first.",
  ]),
  "informant.progress": table([
    "Look for {gate}, and don't arrive when you're expected.",
    "Someone else was asking about {site} today. I told them less.",
    "What you're after will be in {inner}. It's the only part that locks.",
  ]),
  "informant.completion": table(["So my directions were good. Tell people that, but leave out my name.", "Now you know more about {site} than I do. Care to sell it?"]),
  "merchant.offer": table(["Going to {site}? Not without {a gear}, you aren't.", "I have one {gear} left. The last owner had no complaints, or none that reached me."]),
  "merchant.progress": table(["Check the {gear} before you need it, not after.", "I'm short of {stuff.plural}, if you come across any."]),
  "merchant.completion": table(["Back from {site}, and in one piece. May I tell customers it was my gear?", "If you're done with {site}, I'll make an offer for whatever you carried out."]),
  "guard.offer": table(["Nobody goes through {gate}. I'm not paid to know why.", "State your business at {site}, and make it good."]),
  "guard.progress": table(["My relief is late again. I might have to go and look for it.", "I didn't see you, and I'll go on not seeing you for about ten minutes."]),
  "guard.completion": table(["That's the end of this job, I suppose. Is {giver} hiring?", "If anyone asks, you came in some other way."]),
  "guide.offer": table(["I'll take you as far as {gate}, and not a step beyond.", "I've been to {site} [twice|three times]. Do as I do, and you'll have been once."]),
  "guide.progress": table(["Stay close. This is where the {pests} start.", "That mark is mine, from last year. We're not far from {gate}."]),
  "guide.completion": table(["Most people I take to {site} only need the one-way rate.", "You learn quickly. Next time you won't need me."]),
  "authority.offer": table(["I've read {giver's} petition. Officially, {site} is closed.", "Anyone bound for {site} needs {a pass}, and I sign very few."]),
  "authority.progress": table(["If this goes wrong, I never heard of you or of {giver}.", "I've had two complaints about you already. Be quick."]),
  "authority.completion": table(["The record will say that the matter resolved itself.", "I should have listened to {giver} sooner. That stays in this room."]),
  "ally.offer": table(["{Giver} did me a good turn once. Count me in.", "You'll want someone watching your back at {site}."]),
  "ally.progress": table(["I'll keep an eye on {gate}. You go on.", "I've fought {foes} before. Don't let them get behind you."]),
  "ally.completion": table(["That squares me with {giver}. The next one I'll do for you.", "Not bad. I've seen it done worse by twice as many."]),
  "neutral.offer": table(["I only live at {site}. I don't take sides in it.", "I've never heard of {giver}, and I would like to keep it that way."]),
  "neutral.progress": table(["I keep clear of {inner}. You can do as you like.", "Mind the {pests}. They were here before either of us."]),
  "neutral.completion": table(["Finished? Then perhaps I can have some quiet.", "Shut {gate} behind you when you go."]),
  "enemy.offer": table(["I'm paid to see that nobody from {town} gets into {site}.", "Turn around, and tell {giver} you couldn't find the place."]),
  "enemy.progress": table(["You got lucky at {gate}. It won't happen twice.", "I've told the {foes} what you look like."]),
  "enemy.completion": table(["Enough. Nobody is paying me to lose twice.", "Keep {site}. I never liked it."]),
  "victim.offer": table(["The {foes} at {site} took everything I was carrying.", "I went near {site} once. Look what it did to my arm."]),
  "victim.progress": table(["They came from behind {gate}. I never heard a thing.", "I still dream about the {pests}."]),
  "victim.completion": table(["You went into {site} and came out. Maybe I'll travel again after all.", "It helps, knowing somebody got the better of that place."]),
};
