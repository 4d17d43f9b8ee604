# From thirteen until they come of age: anxious to be taken seriously, and still without romance or a career.
speech:
  children:
    teen:
      greeting:
        - If you're looking for someone older, they're out.
        - Did somebody send you to fetch me?
        - Is that gear real? Where did you get it?
        - I wasn't doing anything. What do you need?
        - unless: { type: companion }
          text:
            - I'm {self}. And I'm older than I look.
            - You came to {home} on purpose? Why?
            - Have you been to {town}? What's it really like?
        - when: { style: formal }
          weight: 2
          text:
            - Good day. I am quite capable of taking a message.
            - How do you do? Please do not ask about my lessons.
        - when: { style: casual }
          weight: 2
          text:
            - Hey. What's up?
            - Oh. Hi, I guess.
        - when: { style: archaic }
          weight: 2
          text:
            - Well met. Call me not child, I pray thee.
        - when: { style: street }
          weight: 2
          text:
            - Whatcha want? I ain't running errands for free.
            - You lost? I know every back way there is.
        - when: { style: eloquent }
          weight: 2
          text:
            - At last, someone who has not known me since the cradle.
            - Do stay. I am perishing of being supervised.
        - when: { style: gruff }
          weight: 2
          text:
            - What.
            - Not a kid. Talk.
        - when: { style: mysterious }
          weight: 2
          text:
            - They think I don't listen. I knew you were coming.
            - You're the one they stopped talking about at supper.
        - when: { style: cheerful }
          weight: 2
          text:
            - Hello! Is something happening? Can I help?
            - Oh, brilliant, somebody interesting!
        - when: { type: noble }
          weight: 2
          text: You can talk to me. You don't have to look at my tutor.
        - when: { type: companion }
          weight: 2
          text:
            - I'm packed. You're not leaving me behind this time.
            - I was awake. I was resting my eyes.
      manner:
        - when: { trait: brave }
          weight: 2
          text: If nobody else will go, I will.
        - when: { trait: cowardly }
          weight: 2
          text: This isn't about going anywhere dark, is it?
        - when: { trait: greedy }
          weight: 2
          text: I'll help, but I want the same pay as an adult.
        - when: { trait: loyal }
          weight: 2
          text: If this is about my friends, I don't know anything.
        - when: { trait: mysterious }
          weight: 2
          text: Don't ask where I've been. Everybody asks.
        - when: { trait: wise }
          weight: 2
          text: You could just tell me what's really wrong.
        - when: { trait: reckless }
          weight: 2
          text: Is it a dare? I'll do it.
        - when: { trait: cunning }
          weight: 2
          text: People say all sorts in front of me. What's it worth?
        - when: { trait: honest }
          weight: 2
          text: I'll tell you the truth. It's what I'm usually in trouble for.
        - when: { trait: deceitful }
          weight: 2
          text: I've got permission to be here. It's in my other coat.
        - when: { trait: compassionate }
          weight: 2
          text: You're limping. Do you want to sit down?
        - when: { trait: ruthless }
          weight: 2
          text: Don't go easy on me. I won't on you.
        - when: { trait: ambitious }
          weight: 2
          text: Do you need an apprentice? I learn fast.
        - when: { trait: humble }
          weight: 2
          text: I'm still learning, but I can try.
        - when: { trait: paranoid }
          weight: 2
          text: Who told you about me? What did they say?
      farewell:
        - If anyone asks, I was here the whole time.
        - Next time, take me with you.
        - I'd better go before they notice.
        - Tell me what happens. The real version.
        - when: { style: formal }
          weight: 2
          text: Good day. Thank you for not patting my head.
        - when: { style: casual }
          weight: 2
          text: Later, I guess.
        - when: { style: archaic }
          weight: 2
          text: Fare thee well. Would that I went with thee.
        - when: { style: street }
          weight: 2
          text: Catch you later. You never seen me.
        - when: { style: eloquent }
          weight: 2
          text: Go, and be free on behalf of us both.
        - when: { style: gruff }
          weight: 2
          text: Yeah. Bye.
        - when: { style: mysterious }
          weight: 2
          text: I'll know when you're back.
        - when: { style: cheerful }
          weight: 2
          text: Bye! That was the best thing all week!
      advice:
        - The back way's quicker. Don't say I told you.
        - If you're carrying a bucket, nobody asks where you're going.
        - Don't ask the adults for directions. They'll tell you what used to be there.
      idle:
        - Nothing ever happens in {home}.
        - Old enough for chores, too young for everything else.
        - These sleeves fit last month.
        - I could get to {town} by myself. I've worked it out.
        - when: { style: formal }
          weight: 2
          text: I have asked to be consulted. I was told to sit up straight.
        - when: { style: casual }
          weight: 2
          text: I'll do it later. There's loads of later.
        - when: { style: archaic }
          weight: 2
          text: Ever it is bide, bide, and when thou art older.
        - when: { style: street }
          weight: 2
          text: They ain't the boss of me. Mostly.
        - when: { style: eloquent }
          weight: 2
          text: I am misunderstood, and after such pains to explain.
        - when: { style: gruff }
          weight: 2
          text: Chores. Always chores.
        - when: { style: mysterious }
          weight: 2
          text: I've started locking my notebook. It keeps adding things.
        - when: { style: cheerful }
          weight: 2
          text: I grew another inch! I can reach the good shelf!
      past:
        - Everybody here remembers something stupid I did when I was six.
        - when: { role: warrior }
          weight: 2
          text: I train every morning, before anyone's up to laugh.
        - when: { role: rogue }
          weight: 2
          text: I know which stairs creak in every house on the row.
        - when: { role: healer }
          weight: 2
          text: I can do stitches now. I only fainted the first time.
        - when: { role: hybrid }
          weight: 2
          text: They keep telling me to pick one thing.
        - when: { role: civilian }
          weight: 2
          text: Fetch this, carry that. I've got a name, you know.
        - when: { role: paladin }
          weight: 2
          text: They said I was too young to mean the oath. I meant it.
        - when: { role: ranger }
          weight: 2
          text: I stayed out three nights by myself, and it was fine.
        - when: { role: bard }
          weight: 2
          text: I'm writing a song. No, you can't hear it.
        - when: { role: monk }
          weight: 2
          text: I'm supposed to empty my mind. It keeps filling up.
      temper:
        - when: { trait: brave }
          weight: 2
          text: Everyone else was just standing there, so I went.
        - when: { trait: cowardly }
          weight: 2
          text: I could have done it. I just didn't feel like it.
        - when: { trait: greedy }
          weight: 2
          text: I lend my pocket money out. At interest.
        - when: { trait: loyal }
          weight: 2
          text: I took the blame, and I'd take it again.
        - when: { trait: mysterious }
          weight: 2
          text: There's a place I go. That's all you're getting.
        - when: { trait: wise }
          weight: 2
          text: The adults are making it up as they go too.
        - when: { trait: reckless }
          weight: 2
          text: It was only a small fire.
        - when: { trait: cunning }
          weight: 2
          text: Ask for something huge first. Then ask for what you want.
        - when: { trait: honest }
          weight: 2
          text: They say tell the truth, and then they hate it.
        - when: { trait: deceitful }
          weight: 2
          text: I can do three people's handwriting.
        - when: { trait: compassionate }
          weight: 2
          text: Somebody has to stick up for the little ones.
        - when: { trait: ruthless }
          weight: 2
          text: They picked on me once. Just the once.
        - when: { trait: ambitious }
          weight: 2
          text: I'm not going to end up stuck in {home}.
        - when: { trait: humble }
          weight: 2
          text: It wasn't that good. Please stop telling people.
        - when: { trait: paranoid }
          weight: 2
          text: They all went quiet when I walked in.
      want:
        - when: { motive: power }
          weight: 2
          text: One day they'll have to listen to me.
        - when: { motive: revenge }
          weight: 2
          text: They think I was too young to remember. I remember.
        - when: { motive: love }
          weight: 2
          text: I just want the people I've got to be all right.
        - when: { motive: duty }
          weight: 2
          text: I was trusted with it, and I'm not going to mess it up.
        - when: { motive: survival }
          weight: 2
          text: I can look after myself. I've had to.
        - when: { motive: knowledge }
          weight: 2
          text: When they say I wouldn't understand, it means they don't.
        - when: { motive: redemption }
          weight: 2
          text: It was my fault. I'm going to fix it myself.
        - when: { motive: wealth }
          weight: 2
          text: I'm saving up. Nobody knows how much, or where.
      rumor:
        - I saw {person.full} sneaking out at night. I was sneaking in.
        - Somebody from {faction} has been asking us what our families talk about.
        - My friend went to {town} for work, and hasn't written once.
        - when: { feud: true }
          text: Everyone my age is picking sides, {faction} or {rival}.
      lore:
        - What they teach us about {event} isn't what the old people say.
        - when: { unborn: true }
          text: I wasn't even born for {event}, and I still get told to be grateful.
        - when: { terrain: dungeon }
          weight: 2
          text: We dare each other to go into {place}. The record's forty steps.
        - when: { terrain: wilderness }
          weight: 2
          text: We're not allowed in {place}, so obviously there's a path.
        - when: { terrain: underwater }
          weight: 2
          text: Somebody I know dived down to {place}, and won't go near water now.
        - when: { terrain: sky }
          weight: 2
          text: I'm going up to {place} the day I'm old enough.
      audience:
        - I can decide this myself. Go on.
        - Tell me the part you'd leave out for a child.
        - My advisers will say no. So let's not ask them.
        - If I help, I want to hear how it ends.
        - I'll remember this when I'm of age.
      travel:
        - I'm not tired. Are you tired? We could stop, if you're tired.
        - I can take a watch, you know.
        - This is the farthest I've ever been from {home}.
        - Is there any more food?
        - When we get to {town}, don't tell anyone my age.
      alarm:
        - Get the little ones inside!
        - Run! This way, there's a gap!
        - Help! Over here!
        - when: { trait: cowardly }
          weight: 4
          text: Don't hurt me! I'll go, I'm going!
      combat:
        - I've been practicing for this!
        - Don't call me kid!
        - Stay back! I know how to use this!
        - unless: { trait: cowardly }
          text: Come on, then!
        - when: { trait: cowardly }
          weight: 4
          text: This isn't like practice!
      tactic:
        - Too slow!
        - Didn't expect that, did you?
        - Feet apart, eyes up, go!
        - Over here!
      hurt:
        - Ow! That really hurt!
        - That's blood. That's my blood.
        - Don't tell them at home!
        - unless: { trait: cowardly }
          text: I'm fine! Don't fuss!
        - when: { trait: cowardly }
          weight: 4
          text: I want to stop now!
      victory:
        - Did you see that? That was me!
        - My hands won't stop shaking. Is that normal?
        - Nobody's ever going to believe this.
        - Told you I could help.
      challenge:
        - They sent you after me? Good.
        - Go on, say I'm just a kid.
        - This place is mine. I found it.
        - I'm not going back, so don't ask.
      gloat:
        - Beaten by a kid. How's that feel?
        - Now will you take me seriously?
        - I told you to leave me alone.
        - I did it. I really did it.
      defeat:
        - It's not fair. I did everything right.
        - All right! I give up!
        - What are you going to tell them?
        - Just wait till I'm older.
      wish:
        - Nobody ever asks what I want. {Wish}. There.
        - It's not a phase. I know what I want. {Wish}.
      step:
        - I'm going to {step}, and I don't need permission.
        - I just have to {step}. I've thought it through. Mostly.
      friend:
        - "{Friend} worries too much. I suppose somebody should."
        - Don't tell {friend} I said so, but it could've been a lot worse.
      foe:
        - They think I don't know about {foe}. The walls are really thin.
        - One day {foe} is going to have to look me in the face.
