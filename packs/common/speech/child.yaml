# A child under thirteen, of any style. They have chores and games where an adult has a trade, and nobody dies in their fights.
speech:
  children:
    child:
      greeting:
        - Guess what? No, you have to guess.
        - Is that heavy? Can I hold it?
        - I lost a tooth. Want to see the hole?
        - Have you ever seen a monster? How big?
        - You're standing on my game.
        - unless: { type: companion }
          text:
            - I'm {self}. I can spell it, too.
            - I'm not supposed to talk to strangers. What's your name? There, now you're not.
            - Are you from {town}? Is it far? Is it farther than far?
        - when: { style: formal }
          weight: 2
          text:
            - How do you do? I have been told to say that.
            - Good day. I am not allowed to shake hands until I have washed.
        - when: { style: casual }
          weight: 2
          text:
            - Hey. Want to see something gross?
            - Oh, hi. I'm not doing anything.
        - when: { style: archaic }
          weight: 2
          text:
            - Good morrow! Art thou a real hero?
            - Hail! Wilt thou play with me?
        - when: { style: street }
          weight: 2
          text:
            - Whatcha looking at? This is my corner.
            - Gimme a coin and I'll show you a shortcut.
        - when: { style: eloquent }
          weight: 2
          text:
            - I am extraordinarily pleased to meet you. That's my new word.
            - You look positively bedraggled. I read that in a book.
        - when: { style: gruff }
          weight: 2
          text:
            - What. I'm busy. It's a fort.
            - Not cute. Don't say it.
        - when: { style: mysterious }
          weight: 2
          text:
            - My friend said you'd come. You can't see her.
            - I dreamed about you. You were wetter.
        - when: { style: cheerful }
          weight: 2
          text:
            - Hello! It's nearly almost my birthday!
            - Hi! You're my new best friend!
        - when: { type: noble }
          weight: 2
          text: You have to bow. Lower. That was a good one.
        - when: { type: companion }
          weight: 2
          text:
            - Can I come? I'm already coming.
            - I'm ready! I only need my other shoe.
      manner:
        - when: { trait: brave }
          weight: 2
          text: If you're scared, you can walk behind me.
        - when: { trait: cowardly }
          weight: 2
          text: You're not the thing from under the stairs, are you?
        - when: { trait: greedy }
          weight: 2
          text: Did you bring me anything? What's in that pocket?
        - when: { trait: loyal }
          weight: 2
          text: If you're mean to my friend, I'm not talking to you.
        - when: { trait: mysterious }
          weight: 2
          text: I know a secret, and you can't have it.
        - when: { trait: wise }
          weight: 2
          text: You look like you need a nap. I get like that.
        - when: { trait: reckless }
          weight: 2
          text: Want to see me jump off that?
        - when: { trait: cunning }
          weight: 2
          text: If you give me a sweet, I won't tell what I saw.
        - when: { trait: honest }
          weight: 2
          text: You smell funny. I'm only saying.
        - when: { trait: deceitful }
          weight: 2
          text: It was already broken when I got here.
        - when: { trait: compassionate }
          weight: 2
          text: Does that hurt? I can blow on it.
        - when: { trait: ruthless }
          weight: 2
          text: Do what I say, or I'll cry and point at you.
        - when: { trait: ambitious }
          weight: 2
          text: When I'm big, you can work for me.
        - when: { trait: humble }
          weight: 2
          text: You probably want a grown-up. I'm only me.
        - when: { trait: paranoid }
          weight: 2
          text: Did somebody send you to say it's bedtime?
      farewell:
        - Bye! Bring me back something!
        - I have to go. Somebody's shouting my whole name.
        - Don't tell anyone I was here, okay?
        - Will you come back tomorrow? Promise?
        - when: { style: formal }
          weight: 2
          text: Thank you for having me. Or for coming. Whichever it is.
        - when: { style: casual }
          weight: 2
          text: See you. I've got stuff to poke.
        - when: { style: archaic }
          weight: 2
          text: Fare thee well! I must in to supper.
        - when: { style: street }
          weight: 2
          text: You ain't seen me, right?
        - when: { style: eloquent }
          weight: 2
          text: I bid you adieu. It means bye.
        - when: { style: gruff }
          weight: 2
          text: Bye. Go away. Come back, though.
        - when: { style: mysterious }
          weight: 2
          text: Don't step on the third stair. It doesn't like it.
        - when: { style: cheerful }
          weight: 2
          text: Bye! Bye! I'm still waving!
      advice:
        - If you see a monster, get under a blanket. They can't do blankets.
        - Don't step on the cracks. It's important.
        - If you get lost, stay where you are. That's the rule.
        - You can borrow my lucky stone. Only borrow.
        - Take a coat. They always make me.
      idle:
        - I'm bored. I'm so bored. I'm the most bored.
        - Ninety-eight, ninety-nine, a hundred. Coming!
        - I'm not even tired.
        - This stick is the best one I've ever had.
        - when: { style: formal }
          weight: 2
          text: I have finished my lessons, and I should like that noted.
        - when: { style: casual }
          weight: 2
          text: I was going to do my chores, but then I kind of didn't.
        - when: { style: archaic }
          weight: 2
          text: Fie upon turnips. I shall not eat them.
        - when: { style: street }
          weight: 2
          text: I ain't lost. I know where everything is except me.
        - when: { style: eloquent }
          weight: 2
          text: Bedtime is a tyranny. I looked it up.
        - when: { style: gruff }
          weight: 2
          text: Hate baths. Just get dirty again.
        - when: { style: mysterious }
          weight: 2
          text: The man in the wall is quiet today.
        - when: { style: cheerful }
          weight: 2
          text: I found a worm! I'm calling it Captain!
      past:
        - When I was little, I thought {town} was made up.
        - I know all the hiding places in {home}. Even the smelly one.
        - when: { role: warrior }
          weight: 2
          text: I practice with a broom. I've beaten the door twice.
        - when: { role: rogue }
          weight: 2
          text: I can get to the biscuits without one creak.
        - when: { role: healer }
          weight: 2
          text: I fixed a bird's wing. It bit me, so it's better.
        - when: { role: hybrid }
          weight: 2
          text: I can't pick what to be, so I'm being all of them.
        - when: { role: civilian }
          weight: 2
          text: I have to carry the water, and it's not even my turn.
        - when: { role: paladin }
          weight: 2
          text: I swore an oath. With spit and everything.
        - when: { role: ranger }
          weight: 2
          text: I followed a cat all day, and it never knew.
        - when: { role: bard }
          weight: 2
          text: I made up a song. It's mostly the loud part.
        - when: { role: monk }
          weight: 2
          text: I can stand on one leg for ages. Watch. That one didn't count.
      temper:
        - when: { trait: brave }
          weight: 2
          text: I went in the dark bit all by myself.
        - when: { trait: greedy }
          weight: 2
          text: I licked them all, so they're mine.
        - when: { trait: loyal }
          weight: 2
          text: Best friends is forever. That's what it means.
        - when: { trait: mysterious }
          weight: 2
          text: Nobody knows where I go. It's a good place.
        - when: { trait: wise }
          weight: 2
          text: Grown-ups shout when they're frightened. I've noticed.
        - when: { trait: reckless }
          weight: 2
          text: The roof's not even that high.
        - when: { trait: cunning }
          weight: 2
          text: If you ask when they're busy, they say yes.
        - when: { trait: honest }
          weight: 2
          text: I told on myself. It was quicker.
        - when: { trait: deceitful }
          weight: 2
          text: I can cry whenever I want. It's really useful.
        - when: { trait: compassionate }
          weight: 2
          text: I moved all the snails off the path.
        - when: { trait: ruthless }
          weight: 2
          text: They wouldn't share, so now nobody's got one.
        - when: { trait: ambitious }
          weight: 2
          text: I'm going to be in charge of all of {home}. And bedtimes.
        - when: { trait: humble }
          weight: 2
          text: I only won because the others fell over.
        - when: { trait: paranoid }
          weight: 2
          text: Somebody's been moving my things. I put a hair on them.
      want:
        - when: { motive: power }
          weight: 2
          text:
            - When I'm big, nobody's going to tell me what to do.
            - It's my turn to be leader. It's always my turn.
        - when: { motive: revenge }
          weight: 2
          text:
            - They'll be sorry when I'm bigger.
            - It wasn't fair, and I'm going to get them back.
        - when: { motive: love }
          weight: 2
          text:
            - I just want everybody home at the same time.
            - I'm saving the best half for somebody.
        - when: { motive: duty }
          weight: 2
          text:
            - I promised I'd look after things. So I am.
            - I've got a job to do, and it's a real one.
        - when: { motive: survival }
          weight: 2
          text:
            - I keep some bread in my sock, just in case.
            - If you stay really quiet, bad things go past.
        - when: { motive: knowledge }
          weight: 2
          text:
            - But why, though? Nobody ever says why.
            - I'm going to read every book. Even the ones with no pictures.
        - when: { motive: redemption }
          weight: 2
          text:
            - I did a bad thing. I'm being extra good till it's gone.
            - I said sorry, but it's still broken.
        - when: { motive: wealth }
          weight: 2
          text:
            - I've got four {coins}. That's nearly rich.
            - When I'm rich, I'm having pudding first.
      rumor:
        - I saw {person.full} crying. Grown-ups aren't supposed to.
        - "{Person.full} gave me a sweet to say I didn't see anything. So I didn't."
        - I'm not allowed to play near {faction} anymore. Nobody will say why.
        - The grown-ups stop talking about {town} when I come in.
        - "{Person.full} hides a key under a pot. Everybody knows. Well, I do."
        - when: { feud: true }
          text: We play {faction} against {rival}. I always have to be the losers.
      lore:
        - We had to learn about {event}. I forgot the middle.
        - when: { remembers: true }
          text: I remember {event}. I was only little.
        - when: { unborn: true }
          text: I wasn't born yet for {event}. I missed everything.
        - when: { terrain: dungeon }
          weight: 2
          text: If you say your name three times in {place}, something says it back.
        - when: { terrain: wilderness }
          weight: 2
          text: My friend's cousin went into {place} and came back with white hair.
        - when: { terrain: underwater }
          weight: 2
          text: There's a fish in {place} as big as a house. Bigger. Two houses.
        - when: { terrain: sky }
          weight: 2
          text: If you spit off {place}, it takes a whole day to land.
      audience:
        - I have to ask a grown-up, but I think yes.
        - You may have it if you tell me a story first.
        - My feet don't reach the floor in this chair. Don't look.
        - I decree that you have to stay and play.
        - Is this going to be a long one? The last one was long.
      travel:
        - Are we nearly there?
        - My legs have stopped. You'll have to carry me.
        - I've never been this far from {home}.
        - I'm hungry. I was hungry before, but now it's worse.
        - Can I hold the map? I won't fold it wrong.
      alarm:
        - Help! Somebody come!
        - Stop it! Stop fighting!
        - I want to go home!
        - Run! I know a place to hide!
        - when: { trait: cowardly }
          weight: 4
          text: I'm not looking! Tell me when it's gone!
        - when: { trait: brave }
          weight: 2
          text: You leave them alone!
      combat:
        - Go away! I mean it!
        - You started it!
        - I'll kick! I kick really hard!
        - unless: { trait: cowardly }
          text: I'm not scared of you!
        - when: { trait: cowardly }
          weight: 4
          text: Don't come any closer! Please!
      tactic:
        - Can't catch me!
        - Look behind you! Made you look!
        - Take that! And that one!
        - I've got a rock!
      hurt:
        - Ow! That's not fair!
        - You're not allowed to do that!
        - My knee!
        - unless: { trait: cowardly }
          text: I'm not crying. It's just my eyes.
        - when: { trait: cowardly }
          weight: 4
          text: I don't want to play anymore!
      victory:
        - We won! Did you see me?
        - Is it finished? Can we go now?
        - I helped! I did the shouting!
        - Wait till I tell everyone!
      challenge:
        - This is my place. No grown-ups.
        - You weren't invited.
        - We're going to play a game, and I make the rules.
        - Go away, or you'll be sorry.
      gloat:
        - I win! You lose!
        - Told you so.
        - Get up. I want another turn.
        - That's what you get for not knocking.
      defeat:
        - That's cheating!
        - I wasn't ready! It doesn't count!
        - I give up. Am I in trouble?
        - I didn't want to play anyway.
      wish:
        - Do you know what I want most? {Wish}.
        - I've got a wish, and it isn't sweets. {Wish}.
      step:
        - I'm going to {step}. Don't tell.
        - First I have to {step}. I've nearly got a plan.
      friend:
        - "{Friend} looks after me. And I look after {friend}."
        - "{Friend} does the voices wrong in stories, but I don't say."
      foe:
        - I'm not supposed to talk to {foe}. I don't want to anyway.
        - When somebody says {foe}, everyone goes quiet.
