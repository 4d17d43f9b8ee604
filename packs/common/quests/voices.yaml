# What people say where the story gives them no lines. A line about a danger needs a step that meets it.
# `villain`, `wronged` and `ward` are a story's villain, victim and ward. The rest are people met on the way, by NPC role.

quests:
  voices:
    ward:
      offer:
        - "{Giver} sent you? Then let's get out of {site}."
        - I had almost given up. Which way do we go?
        - You're from {giver}? Give me a moment to get my things.
        - when: { plight: visiting }
          text: I'll do the work, if you'll see that I live to finish it.
      progress:
        - when: { danger: [guarded, hunted] }
          text:
            - I can hear the {foes} behind us. Keep moving.
            - Is {gate} clear? Go and look, and I'll wait here.
            - They know my face. Walk in front of me.
            - If we're stopped, let me be the one who says nothing.
            - I counted the {foes} this morning. There are more now.
            - Not so fast. Running is what they'll be looking for.
        - when: { plight: held }
          text:
            - They'll have noticed by now that {inner} is empty.
            - They bring the food about now. We haven't long.
            - I've been sitting for so long that my legs have forgotten their job.
        - when: { plight: hiding }
          text:
            - I haven't been outside in days. Was it always this open?
            - If I don't get there, tell them what I told you.
        - when: { plight: stranded }
          text:
            - Slow down a little. I'm weaker than I thought.
            - Is it far to {gate}? I don't think I can hurry.
            - Let me take your arm for this part.
            - Talk to me as we go. It helps.
            - Have you anything to eat? Anything at all?
        - when: { plight: visiting }
          text:
            - I need a few more minutes. Keep watch.
            - Hold the light still, and deal with whatever that noise is.
            - You go first. I have too much to carry.
            - Don't touch that. Or that.
            - If I stop now I shall have to start again, so please don't let anything make me stop.
            - Nearly there. I know I said so before.
      completion:
        - You got me out of {site} in one piece. Thank you.
        - I'm going to sit down now, and then I'll thank you properly.
        - I wouldn't have managed ten steps of that alone.
    informant:
      offer:
        - "{Site}? I know a way there, and I know what it's worth."
        - People who ask me about {site} usually pay first.
        - There are two ways to {site}, and the one everybody knows is the bad one.
        - Nobody lowers their voice around me. That's how I know about {site}.
      progress:
        - I've been over it again since we spoke, and I'm sure of what I told you.
        - Nothing more has come back to me. I'll send word if it does.
        - You have everything I know. The rest is at {site}.
        - Tell {giver} that I was asking how things stand.
        - You're the first who has asked me, you know. I would have told anyone.
        - I keep thinking that I've left something out, but I haven't.
        - Did it help, what I said? I would like to think so.
        - You're back. I'm afraid that I know no more than I did.
        - Don't let me keep you. You have farther to go than I have.
        - I've asked around, and the others remember it as I do.
        - when: { tone: grim }
          text:
            - I've slept badly since I told you. I slept badly before.
            - I should have spoken sooner. I know that, so you needn't look at me.
            - Don't come here again. I have a family.
            - I hope I'm wrong. I don't think I am.
        - when: { tone: heroic }
          text:
            - If I were twenty years younger I would be coming with you.
            - People have heard that someone is going. It has done them good.
            - It's more than I would dare. Come back and tell me how it went.
            - There are a lot of us hoping that you manage it.
        - when: { tone: wry }
          text:
            - I could tell it again, but it doesn't improve.
            - I've begun telling it at parties. You come out of it quite well, so far.
            - That was all I had. I could make something up, if you're stuck.
            - The first answer was free. I'm thinking about my rates.
        - when: { tone: cosy }
          text:
            - Have you eaten? You can't go about all day on nothing.
            - Come in for a minute if you're passing. I like to hear how it's going.
            - Everyone keeps asking me for news, and I've been very mysterious.
            - Give {giver} my love, and say not to fret.
        - when: { danger: [guarded, hunted] }
          text:
            - I've seen {foes} around {site}. Don't let them see you first.
            - One of the {foes} was here after you left. I said that you were lost.
        - when: { danger: wild }
          text: Hardly anyone goes near {site} these days. Watch your step there.
        - when: { villain: true }
          text:
            - If {villain} asks, you and I never spoke.
            - I'll say it again in front of witnesses, if it comes to that.
      completion:
        - So my directions were good. Tell people that, but leave out my name.
    merchant:
      offer:
        - Going to {site}? Not without {a gear}, you aren't.
        - unless: { tone: grim }
          text: I have one {gear} left. The last owner had no complaints, or none that reached me.
        - For {site} you'll want {a gear}. I would say so even if I didn't sell them.
        - You can have {a gear} cheap or you can have one that works.
      progress:
        - Check the {gear} before you need it, not after.
        - I'm short of {stuff.plural}, if you come across any.
        - unless: { tone: grim }
          text: No refunds once it has been to {site}.
        - Still here? That {gear} won't carry itself.
      completion:
        - unless: { tone: grim }
          text: Back from {site}, and in one piece. May I tell customers it was my gear?
        - If you're done with {site}, I'll make an offer for whatever you carried out.
        - unless: { tone: grim }
          text: A returning customer! In my line I don't get many.
    guard:
      offer:
        - Nobody goes past {gate}. I'm not paid to know why.
        - State your business at {site}, and make it good.
        - unless: { tone: grim }
          text: You're not on my list. There's nobody on my list.
        - That's close enough. {Site} is shut to visitors.
        - when: { lair: true, villain: true }
          text:
            - "{Villain} isn't seeing anyone. That's the whole of my orders."
            - I work for {villain}, at least until payday.
      progress:
        - My relief is late again. I might have to go and look for it.
        - I didn't see you, and I'll go on not seeing you for about ten minutes.
        - If you're caught in {inner}, I'll be the one shouting loudest.
        - Be quick. My relief comes at the end of the hour.
      completion:
        - unless: { tone: grim }
          text: That's the end of this job, I suppose. Is {giver} hiring?
        - If anyone asks, you came in some other way.
        - I only watched {gate}. I never asked what went on inside.
    guide:
      offer:
        - I'll take you as far as {gate}, and not a step beyond.
        - I've been to {site} [twice|three times]. Do as I do, and you'll get there.
        - I can get you to {site}. What you do there is between you and {giver}.
        - I'll take you to {site}, but we leave when I say and we stop when I say.
      progress:
        - Stay close. There are {pests} around here.
        - That mark is mine, from last year. We're not far from {gate}.
        - unless: { tone: grim }
          text: Not that way. That way is how I lost my last customer.
        - Keep to my tracks. The ground is bad from here to {gate}.
      completion:
        - You came out of {site} in one piece. Not everyone I take there does.
        - You learn quickly. Next time you won't need me.
        - I waited longer than I said I would. Don't spread that around.
    authority:
      offer:
        - I've read {giver's} petition. Officially, {site} is closed.
        - Anyone bound for {site} needs {a pass}, and I sign very few.
        - Give me one reason to let you near {site} that I can put in a report.
        - "{Giver} has been to this office four times. I suppose you're the fifth."
      progress:
        - If this goes wrong, I never heard of you or of {giver}.
        - I've had two complaints about you already. Be quick.
        - My signature gets you to {gate}. It won't stop anything sharp.
      completion:
        - The record will say that the matter resolved itself.
        - I should have listened to {giver} sooner. That stays in this room.
        - unless: { tone: grim }
          text: You've made me a month of paperwork. Well done.
    ally:
      offer:
        - "{Giver} did me a good turn once. Count me in."
        - You'll want someone watching your back at {site}.
        - unless: { tone: grim }
          text: I was going to try {site} alone. This seems less stupid.
      progress:
        - I'll keep an eye on {gate}. You go on.
        - I've fought {foes} before. Don't let them get behind you.
        - If we're separated, meet me outside {inner}.
      completion:
        - That squares me with {giver}. The next one I'll do for you.
        - Not bad. I've seen it done worse by twice as many.
        - Send for me next time, and make it somewhere nicer than {site}.
    neutral:
      offer:
        - I only work at {site}, and I haven't been paid in a month. What do you need?
        - I go in and out of {inner} every day. What's that worth to you?
        - You shouldn't be here. But then, I don't like what goes on here either.
      progress:
        - If you're caught in {inner}, you never met me.
        - Wait until the {foes} go to eat. You'll have a few minutes.
        - Be quick. Somebody will notice that I'm away from my work.
      completion:
        - I'll be needing another job. I can't say I'm sorry.
        - When you tell this in {town}, leave me out of it.
        - I should have walked out of {site} long ago.
    enemy:
      offer:
        - I'm paid to see that nobody from {town} gets into {site}.
        - Turn around, and tell {giver} you couldn't find the place.
        - Whatever is in {inner}, I was here first.
      progress:
        - You got lucky at {gate}. It won't happen twice.
        - I've told the {foes} what you look like.
        - There's one way out of {inner}, and I'll be standing in it.
      completion:
        - Enough. Nobody is paying me to lose twice.
        - Keep {site}. I never liked it.
        - unless: { tone: grim }
          text: I'll remember your face. Mostly so that I can avoid it.
    victim:
      offer:
        - The {foes} at {site} took everything I was carrying.
        - I went near {site} once. Look what it did to my arm.
        - Three of us went to {site}. Ask me where the others are.
      progress:
        - They came from behind {gate}. I never heard a thing.
        - I still dream about the {pests}.
        - Don't stop to rest at {site}. We stopped to rest.
      completion:
        - You went into {site} and came out. Maybe I'll travel again after all.
        - It helps, knowing somebody got the better of that place.
    villain:
      offer:
        - So {giver} has found someone to send.
        - Whatever {giver} told you, this is none of your business.
        - You've heard one side of this. I don't propose to give you the other.
        - I know who you are, and I know how little you're being paid.
      progress:
        - You can still walk away from this.
        - Whatever {giver} is paying, I can better it.
        - You've been asking questions about me. I've been asking some about you.
        - You've been told a sad story, I expect. They usually are.
        - I don't think that you've been told everything.
        - Take a day to think about who your friends are.
        - None of this need have involved you.
        - I've been patient with you so far.
        - Others have tried this. You'll notice that I'm still here.
        - And when you've gone, who will be looking after {giver}?
        - when: { tone: grim }
          text:
            - I know where everyone you've spoken to lives.
            - Nobody is coming to help you. I've made sure of that.
            - You think that I'll be ashamed. I thought so too, at first.
        - when: { tone: heroic }
          text:
            - One of you, against all that I have? Come on, then.
            - They'll cheer you until you lose, and then they'll say they never knew you.
            - I could use someone with your nerve. Think about it.
        - when: { tone: wry }
          text:
            - I'm afraid that I'm out. Do call again.
            - You're becoming an expense.
            - I've had you looked into. It didn't take long.
        - when: { tone: cosy }
          text:
            - I don't see why everyone is making such a fuss.
            - Is {giver} very upset? Not that I care.
      completion:
        - So this is how it ends.
        - I should have taken {giver} more seriously.
        - It very nearly worked. Remember that.
        - Tell {giver} that I'm not sorry.
    wronged:
      offer:
        - Did {giver} send you? I hoped that someone would come.
        - If you're here to help, I won't say no.
      progress:
        - Is there any news? Please hurry.
        - I just want this to be over.
        - Don't tell {giver} how I look.
        - I can hold on a little longer. I would rather not find out how much.
        - I keep thinking of ordinary things. Breakfast, mostly.
        - What day is it? No, don't tell me.
      completion:
        - Thank you. I won't forget this.
        - It's over, then. I must thank {giver} too.
