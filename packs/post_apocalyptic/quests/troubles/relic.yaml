quests:
  troubles:
    - id: it_woke_up
      title:
        - The {relic.title} Stirs
        - A Sign from the {relic.title}
      theme: mystery
      tags: [mystery]
      tone: [wry, cosy]
      matter: relic
      text: The town holds that its {relic} is {theory}, and {rite}. {Span} ago it {stirring}. The {devotees} are beside themselves, but {who} does the dusting, and has noticed a new wire running out of the back.
      plea: I'm as devout as anybody. I just don't think that miracles need splicing.
      waiting: They've started a queue. Someone is selling little models.
      turns:
        - id: follow_the_wire
          goal: discovery
          thing: far end of the wire
          site: works
          calm: true
          unless: { terrain: [underwater, sky] }
          text: The wire goes under the street and off toward {there}. Follow it, and learn who or what has been feeding the {relic}, before the {devotees} do anything expensive.
          informant:
            job: ditch digger
            topic: who has been digging at night
            answer: Somebody small, with a spoon. The trench comes up by {gate}.
            afterward: Lovely straight work. I'd take them on.
          obstacle:
            type: investigation
            target: Buried wire
            step: Lift the wire a yard at a time, as far as {gate}.
          step: Trace the wire to its end in {inner}.
          outcome: A girl of thirteen has built a waterwheel out of a washing machine, and needed something to test it on.
          ending: We've told the {devotees} that the {relic} has chosen an electrician. She starts on the clinic on Monday.
        - id: the_interpreter
          goal: fetch
          thing: hidden switch
          site: lodging
          foe: hired believer
          unless: { terrain: [underwater, sky] }
          roles:
            villain:
              job: prophet
              at: site
              says:
                offer: It speaks only through me, and it's asking for ham.
                progress: Doubt makes it very tired.
                completion: You have to admit that it brought people together.
          text: The wonders began when {villain.introduced} came to town and offered to interpret the {relic}, for a fee. There must be a switch at {there}, and {giver} would like to work it in front of all the {devotees}.
          informant:
            job: landlady
            topic: what the prophet does during the miracles
            answer: Goes to lie down in {inner}. You hear a click.
            afterward: I'm owed three weeks, and I've been paid in blessings.
          outcome: I made it go off eleven times in a row. It rather lost its mystery.
          ending: People are still fond of the {relic}. They feel that it was taken advantage of too.
    - id: what_was_it_for
      title:
        - The Truth About the {relic.title}
        - Some Assembly Required
      theme: exploration
      tags: [exploration]
      tone: [cosy, wry]
      matter: relic
      text: Ever since it was dug out of {findspot}, people have said that the {relic} is {theory}. {Who} is writing the town's first history, and has met a very old traveler who laughed until it hurt and said that it is {truth}. The book cannot go to the copier until the {relic} is settled.
      plea: I can't put that down without a second source. Nobody would have lived like that.
      waiting: I've written the chapter both ways. The wrong one's much better.
      ending: I've put the truth in a footnote. {Rite}, the same as ever, and I go along.
      turns:
        - id: the_instructions
          goal: fetch
          thing: instruction booklet
          site: store
          unless: { terrain: [underwater, sky] }
          text: A plate on the back of the {relic} names a distributor, whose stock ended up at {there}. An instruction booklet would decide the question, and might say what the {accessory} is for.
          clue:
            target: Maker's plate
            step: Copy the model number from the back of the {relic}, when the {devotees} are not looking.
          outcome: It's in nine languages, and the traveler was right in all of them.
        - id: a_living_witness
          goal: escort
          plight: hiding
          site: refuge
          calm: true
          unless: { terrain: [underwater, sky] }
          roles:
            ward:
              job: centenarian
              says:
                offer: We had two of those. I never liked either.
                completion: I'd forgotten the smell of it. Give me a minute.
          text: "{Ward.introduced}, who was grown up before the collapse, is living at {there} and claims to have used {a relic} personally. Bring {ward.them} gently to town, to give the {devotees} a demonstration."
          informant:
            job: nurse
            topic: how {ward} should be moved
            answer: In the wheelbarrow, with cushions, and stop whenever you're told to look at something.
            afterward: That's the most talking I've heard in years.
          outcome: "{Ward} gave it a thump on the side, just so, and then told us about an ordinary Tuesday. Nobody breathed."
    - id: two_towns_one_relic
      title:
        - Custody of the {relic.title}
        - The {accessory.title} Question
      theme: political
      tags: [political]
      tone: [wry, heroic, cosy]
      matter: relic
      text: Two towns found the {relic} together in {findspot}, and have kept the peace by holding it six months each. Both believe that it is {theory}. The handover is in {span}, and {who} has just discovered that the {accessory} is missing, which will horrify the {devotees} and strike the other town as an act of war.
      stakes: the same treaty shares out the river.
      plea: Forty years without a shot fired, and it's going to end over {an accessory}.
      waiting: I've put a cloth over it and said that it's resting.
      ending: The handover went beautifully. Their headwoman told me privately that they once lost it for a month.
      turns:
        - id: find_another
          goal: fetch
          thing: matching {accessory}
          site: ruin
          unless: { terrain: [sky] }
          text: The old world never made just one of anything, though it is heresy to say so of the {relic}. A salvager has seen a whole row of them at {there}, and one {accessory} is all that anybody need ever know about.
          informant:
            job: salvager
            topic: where the others are
            answer: In {inner}. Dozens. I had to sit down.
            afterward: I still take my hat off to ours. It's different when you know one.
          outcome: It fits. I've scuffed it a bit, to match.
        - id: someone_wants_a_war
          goal: fetch
          thing: stolen {accessory}
          site: house
          foe: hired gun
          unless: { terrain: [underwater, sky] }
          roles:
            villain:
              job: gunsmith
              at: site
              says:
                offer: Dreadful business. I'm offering a discount to both sides.
                progress: One must be prepared.
                completion: Do you know what peace has done to my trade?
          text: "{Villain.introduced} had been taking orders from both towns for a week before the {accessory} vanished. Get it back from {there}, and onto the {relic} before the cloth comes off."
          informant:
            job: gunsmith's apprentice
            topic: what was brought home that night
            answer: Something in a sock. It's in {inner}, and I'm not to touch it.
            afterward: I'd sooner make hinges, really.
          outcome: Both towns have canceled their orders, and {villain} is making us a nice railing to go around it.
    - id: smashed_it
      title:
        - Who Broke the {relic.title}
        - Scrap Value
      theme: revenge
      tags: [revenge]
      tone: [wry, grim]
      matter: relic
      roles:
        villain:
          job: scrap dealer
          at: site
          says:
            offer: It was junk. I did you a favor.
            progress: I got four ounces of copper out of it, if you're interested.
            completion: All this, over that?
      text: "{Who} knows perfectly well that the {relic} is {truth}. But {rite}, and it was the one thing that made the town different from the next. Then {villain.introduced} stayed a night, and gutted the {relic} for the wire."
      plea: It wasn't holy. It was ours. I don't see why that should count for less.
      waiting: The {devotees} still come and stand where it was.
      ending: It's back in its place, with a few dents. It never did anything before, and it does it just as well now.
      turns:
        - id: get_the_insides_back
          goal: fetch
          thing: "{accessory}"
          site: store
          foe: yard hand
          unless: { terrain: [underwater, sky] }
          text: The {accessory} and the rest of the insides are in a bin at {there}. {Giver} wants them back, and wants {villain} to find the yard's locks open and a card signed by the {relic}.
          informant:
            job: yard sweeper
            topic: which bin the new scrap goes in
            answer: The blue one, in {inner}. The boss is scared of the dark, if that's any use.
            afterward: There's been no sleeping here since that card.
          outcome: "{Villain} has sent a goat, addressed to the {relic}, with apologies."
        - id: the_crooked_yard
          goal: discovery
          thing: heap of hot scrap
          site: works
          foe: yard hand
          unless: { terrain: [underwater, sky] }
          text: No judge will punish the murder of {a relic}, but {giver} has heard that {villain} mixes crater metal into honest loads. Take a counter to {there} and find the heap, and the {devotees} will see to it that every buyer hears.
          informant:
            job: sick smith
            topic: where the bad metal came from
            answer: From {inner}. It's kept under a tarp, and the grass has died all round.
            afterward: My hair's coming back, in patches.
          step: Find the heap in {inner}, and note what the counter says.
          outcome: The yard's shut. I only wanted spite, and it seems that I've saved lives.
    - id: pilgrim_lost
      title:
        - A Present for the {relic.title}
        - The Youngest Believer
      theme: rescue
      tags: [rescue]
      tone: [cosy, heroic, wry]
      matter: relic
      roles:
        victim:
          kin: any
          job: schoolchild
          at: site
          says:
            offer: I'm not lost. I know exactly where I'm stuck.
            progress: I've got it, look. I didn't drop it once.
            completion: Am I in trouble? Before or after supper?
      text: The town's children are told that the {relic} is {theory}, and that it once {stirring}. {Who} looks after {victim.full}, aged nine, and remarked at supper that it might do so again if it had a new {accessory}. In the morning the child was gone, along with a sandwich and a drawing of the {relic}.
      plea: It was only something to say. I didn't think anyone was listening. They never do when it's about washing.
      waiting: I've been up on the wall since you left. I can't feel my feet.
      ending: We fitted the {accessory} together. Nothing happened, and {victim} says that it's thinking.
      turns:
        - id: went_to_look
          goal: escort
          plight: stranded
          site: ruin
          unless: { terrain: [underwater, sky] }
          roles: { ward: { is: victim } }
          text: The other children have confessed that {victim} meant to try {there}, having heard that it looks like {findspot}. Bring the child home before dark, with {an accessory} if that is the only way.
          informant:
            job: best friend
            topic: which way {victim} meant to get in
            answer: Under {gate}, and then to {inner}. I swore not to tell, so I'm only pointing.
            afterward: I'd have gone too, but it was bath night.
          outcome: Not a scratch, and half the sandwich saved for me.
        - id: not_alone_in_there
          goal: kill
          quarry: beast
          site: ruin
          tone: heroic
          unless: { terrain: [underwater, sky] }
          text: The drawing has now been found outside {there}, where {a beast} has its den. Somebody small is blowing a whistle inside, and will be safe only as long as the cupboard door holds, so the {accessory} can wait until the animal is dead.
          clue:
            target: Dropped drawing
            step: Turn the drawing over, and follow the route marked on it in crayon.
          outcome: "{Victim} had done everything I ever taught about hiding. I didn't think that had gone in either."
