# Lines are written with contractions, which the formal style spells out. So none asks "isn't it?".

quests:
  lines:
    greeting:
      - when: { style: formal }
        text:
          - Thank you for coming so promptly.
          - Please be seated, and I shall be brief.
          - You come well recommended.
      - when: { style: casual }
        text:
          - Hey, got a minute?
          - Pull up a seat.
          - Oh good, somebody who looks handy.
      - when: { style: dramatic }
        text:
          - At last, someone with the courage to listen!
          - Hear me, for no one else will!
          - I have knocked on every door in {town}, and yours is the last!
      - when: { style: humorous }
        text:
          - You look expensive, but I'm out of cheap ideas.
          - I asked for a hero, but you're here, so sit down.
          - "Good news: you're the best applicant. Don't ask how many there were."
      - when: { style: mysterious }
        text:
          - Sit where the window can't see you.
          - You're a day later than I was told to expect.
          - We have not met, if anyone asks.
    request:
      - when: { tool: true, victim: true }
        text:
          - Find {the thing} at {site}, and get {victim} out.
          - Go to {site}. With {the thing}, you can bring {victim} home.
      - when: { goal: fetch, tool: false }
        text:
          - Bring me {the thing} from {site}.
          - Go to {site} and get {the thing}.
          - I need {the thing}, and it's at {site}.
          - Will you fetch {the thing} from {site}?
          - Please get {the thing} out of {site}.
      - when: { goal: kill }
        text:
          - Go to {site} and kill {quarry}.
          - Please go to {site} and deal with {quarry} for good.
          - I want {quarry} dead, and I can't do it myself.
          - Nothing will change while {quarry} is alive. Will you go?
      - when: { goal: escort, ward: true }
        unless: { plight: visiting }
        text:
          - Get {ward} out of {site} alive.
          - Please go to {site}, as fast as you can.
          - You'll find {ward} at {site}. Don't let anything happen on the way back.
          - Go to {site}, and don't come away alone.
      - when: { plight: visiting, ward: true }
        text:
          - Take {ward} to {site}, and bring {ward.them} back whole.
          - Keep {ward} alive at {site} until the work is done.
          - Will you see {ward} safely to {site} and back?
      - when: { goal: discovery }
        text:
          - Go to {site} and find {the thing}.
          - Find {the thing}, then come and tell me what you saw.
          - I need someone to get inside {site} and find {the thing}.
          - Will you look for {the thing} at {site}?
      - when: { goal: puzzle, tool: false }
        text:
          - Open the {lock} at {site} and bring me {the thing}.
          - If you can beat the {lock} at {site}, {the thing} is right behind it.
          - Get past the {lock} at {site} and bring me {the thing}.
    reminder:
      - when: { style: formal }
        text:
          - I await your report.
          - I remain at your disposal.
      - when: { style: casual }
        text:
          - Anyway, you know where I am.
          - Shout if you get stuck.
      - when: { style: dramatic }
        text:
          - Every hour is a knife!
          - Go, before my heart gives out!
      - when: { style: humorous }
        text:
          - I would come along, but one of us should survive to complain.
          - I'm not paying by the hour, in case that was the plan.
      - when: { style: mysterious }
        text:
          - You're closer than you think, and so is something else.
          - Take a different street when you leave.
    thanks:
      - when: { style: formal }
        text:
          - You have my lasting gratitude.
          - I consider our agreement honorably discharged.
          - I shall commend you to {faction}.
      - when: { style: casual }
        text:
          - Nice work. First round is on me.
          - I owe you one. Maybe two.
          - Thanks, really. Go get some sleep.
      - when: { style: dramatic }
        text:
          - "{Town} shall know your name!"
          - I will bless this day until my last!
          - Ask anything of me, now or ever!
      - when: { style: humorous }
        text:
          - And you're alive, which saves me writing a speech.
          - I had a bet against you, and I'm delighted to lose it.
          - I would hug you, but I can smell where you've been.
      - when: { style: mysterious }
        text:
          - You have seen one thread of it. Leave the rest alone.
          - We'll meet again, though you may not know me.
          - Forget the way to my door.
    aside:
      - when: { style: formal }
        text:
          - I trust that I make myself clear.
          - Kindly bear that in mind.
          - I have nothing to add.
          - You will forgive my frankness.
      - when: { style: casual }
        text:
          - Just saying.
          - That's how it is, anyway.
          - You know how it goes.
          - Anyhow.
      - when: { style: dramatic }
        text:
          - Mark my words!
          - Fate is watching us both!
          - Oh, that it should come to this!
          - Remember that I said so!
      - when: { style: humorous }
        text:
          - I did have other plans for this week.
          - My mother wanted me to be a musician.
          - This will all make a very short chapter in my memoirs.
          - I was told there would be lunch.
          - And people say that nothing ever happens around here.
          - Feel free to take notes. Nobody ever does.
      - when: { style: mysterious }
        text:
          - I've said more than I should.
          - We are not the only ones listening.
          - This has all happened before.
          - You'll understand when it's too late to matter.
    manner:
      - when: { relationship: friendly }
        text:
          - It's good to see you.
          - I was hoping it would be you.
      - when: { relationship: hostile }
        text:
          - I don't like you, so I'll keep this short.
          - Come no closer.
      - when: { relationship: neutral }
        text:
          - You have your business and I have mine.
          - I'll say this once, to you as to anyone.
      - when: { relationship: suspicious }
        text:
          - Keep your hands where I can see them.
          - Who told you where to find me?
      - when: { relationship: helpful }
        text:
          - Ask me anything you need to.
          - Let me save you some time.
      - when: { relationship: demanding }
        text:
          - You're late. Listen carefully.
          - I expect your full attention.
      - when: { relationship: fearful }
        text:
          - Were you followed? Are you sure?
          - Please, keep your voice down.
      - when: { relationship: grateful }
        text:
          - You came. I didn't think anyone would.
          - I already owe you for listening.
      - when: { relationship: competitive }
        text:
          - I could do your job better than you, you know.
          - Let us see if you're as good as I am.
      - when: { relationship: romantic }
        text:
          - I had a speech ready, and then you smiled.
          - I wish we were meeting over supper instead.
