quests:
  troubles:
    - id: only_a_small_spell
      title: ["The {charm_name.title}", "Only a Small Spell"]
      theme: rescue
      tags: [rescue]
      tone: [cosy, wry]
      matter: spell
      unless: { terrain: [underwater, sky] }
      text: "{Who} bought {a charm_name} from a peddler, meaning only to {purpose}. Now {runaway}. The instructions for stopping it were on the wrapper, and the wrapper was used to light the fire."
      stakes: "{worse}."
      plea: It said suitable for beginners. I remember that distinctly.
      waiting: I don't want to hurry you, but {worse}.
      ending: It has stopped. I've been around to everyone with a cake, and from now on I'm doing things by hand.
      turns:
        - id: fetch_the_maker
          goal: escort
          plight: stranded
          site: refuge
          when: { terrain: [city, wilderness] }
          roles:
            ward:
              job: hedge wizard
              says:
                offer: One drop, it says. How much did they use? Oh, dear. Get my hat.
                completion: I'm going to start putting the instructions on the bottle.
          text: The {focus} that it came in bears the mark of {ward.introduced}, who lives at {there} and is too timid to travel alone. Fetch {ward.them} quickly, before it spreads.
          informant:
            job: peddler
            topic: how to get {ward} to answer the door
            answer: Say that it isn't a complaint. It's always a complaint, but the poor soul lives in hope.
            afterward: I don't suppose you would want one yourself? I have a few left.
        - id: the_thing_itself
          step: Catch the {focus} at {site}, and drop it in a bucket of salt water.
          goal: fetch
          thing: "{focus}"
          loose: true
          site: ruin
          when: { terrain: [city, wilderness] }
          text: The spell lives in the {focus}, which {giver} threw as far as possible in a panic. It is somewhere in {there}, still working. A neighbor says that a night in a bucket of salt water will settle it, if you can catch it.
          obstacle:
            type: puzzle
            target: Loop of the spell
            step: Unpick the {count.words} loops of magic that the {focus} has wound around itself.

    - id: apprentice_ran_off
      title: ["The Runaway Apprentice", "The {focus.title}"]
      theme: rescue
      tags: [rescue]
      tone: [cosy, heroic]
      matter: spell
      unless: { terrain: [underwater, sky] }
      roles:
        victim:
          kin: any
          job: wizard's apprentice
          at: site
          says:
            offer: I'm never going back. I'm going to live here and not touch anything.
            progress: Is everyone very angry? You can tell me. No, don't.
            completion: It was only a matter of saying it backward. I could have done that on the first day.
      text: "{Runaway}. What is more, {worse}. It began when {victim}, who is twelve, took down the wizard's {focus} and tried to {purpose}. The child has run off with it, leaving a note that says Sorry. {Who} wants {giver.their} {victim.kinship} back, spell or no spell."
      stakes: only the one who cast it can call it off.
      plea: I shouted. Anyone would have, but I wish I hadn't.
      waiting: No coat, either. It's still on the peg.
      turns:
        - id: nobody_is_angry
          step: Talk {victim} out of {inner}, and walk {victim.them} home.
          goal: escort
          plight: stranded
          site: ruin
          when: { terrain: [city, wilderness] }
          roles: { ward: { is: victim } }
          text: The {focus} has been glimpsed at {there}. Convince {victim} that {a charm_name} is not a hanging matter, and bring {victim.them} home to call it off.
          informant:
            job: wizard
            topic: for something to tell {victim}
            answer: Say that at that age I turned my own master into a pond. Say that he's still there.
            afterward: It was a remarkably strong casting, you know. I shall have to start teaching the child properly.
          ending: "{Victim} called it off in a whisper, from behind me. Then we had toast."

    - id: who_cast_it
      title: ["Somebody's {charm_name.title}", "Nobody Will Own Up"]
      theme: mystery
      tags: [mystery]
      tone: [wry, cosy]
      matter: spell
      unless: { terrain: [underwater, sky] }
      text: For reasons that nobody will admit to, {runaway}. {Who} has been made a committee of one to look into it. The wizard who was consulted says that it is an ordinary {charm_name}, left running by somebody too embarrassed to come forward, and that it will go on until the {focus} is found.
      stakes: "{worse}."
      plea: I've asked everybody, and they all looked guilty. It's that sort of town.
      waiting: Three people have confessed, but to other things.
      turns:
        - id: the_great_opponent
          goal: discovery
          thing: "{focus}"
          calm: true
          site: house
          text: The effects are strongest around {there}, the home of the president of the League Against Magic. Find some excuse to call, and have a look around for {a focus}.
          clue:
            target: Map of complaints
            step: Mark every complaint on a plan of the house's neighborhood, to see which room is at the center.
          obstacle:
            type: social
            target: League's president
            step: Ask the president for a leaflet, and keep asking until you are invited in.
          ending: He only wanted to {purpose}. I've promised not to tell, and the League is going to be a good deal quieter.

    - id: blamed_on_the_witch
      title: ["The Trial of the {charm_name.title}", "A Witch Will Do"]
      theme: political
      tags: [political]
      tone: [wry, heroic]
      matter: spell
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: court wizard
          at: site
          says:
            offer: Amateur work, obviously. Rather brilliant in its way, whoever did it.
            completion: It worked perfectly on paper.
        victim:
          job: village witch
          says:
            offer: I do warts and I do babies. If I could do that, would I live here?
            progress: They've given me a lawyer. I've given him something for his chest.
            completion: I shan't curse anybody. I'll just let them wonder.
      text: "{Runaway}. What is more, {worse}. The council wants someone punished, and has settled on {victim.introduced}, on the expert evidence of {villain.introduced}. {Who} was brought into the world by the accused, and knows that a village witch could no more work {a charm_name} than fly."
      stakes: if {victim} is banished, there will be nobody within thirty miles to set a bone.
      plea: I thought that the expert knew a great deal about it, for someone who had only just been told.
      waiting: The trial is on Monday. They've already ordered the cart.
      turns:
        - id: experts_own_work
          goal: fetch
          thing: "{focus}"
          site: office
          foe: college proctor
          asserts: [villain is exposed]
          text: A spell like that needs {a focus}, and one was charged to the court wizard's expenses the day before it began. It will be hidden at {there}. Produce it at the trial.
          informant:
            job: wizard's valet
            topic: what {villain} was trying to do that night
            answer: To {purpose}. Forty years of study. I was told to put the thing in {inner} and forget it.
            afterward: I've been offered a place with the witch. It's less money, but things work.
          outcome: The {focus} hopped across the courtroom and rubbed against {villain's} leg.
        - id: the_other_expert
          goal: escort
          plight: stranded
          site: hut
          asserts: [villain is exposed]
          roles:
            ward:
              job: retired professor
              says:
                offer: I know who did that. I failed the same essay three times.
                completion: I gave it four out of ten, from the witness box.
          text: Every wizard ties off {a charm_name} in a personal way, and {ward.introduced} has marked the homework of them all. Fetch {ward.them} from {there} to look at the {focus} before the verdict.
          step: Bring {ward} safely from {inner} to the courthouse.
          outcome: The professor looked at the {focus}, and then at {villain}, and said, See me afterwards.

    - id: sold_faulty_on_purpose
      title: ["The {charm_name.title} Racket", "Removal Extra"]
      theme: revenge
      tags: [revenge]
      tone: wry
      matter: spell
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: charm seller
          at: site
          says:
            offer: The charm is a penny. Stopping it is a specialist service.
            completion: Make it stop. I'll pay. What do you mean, how much have I got?
      text: "{Runaway}. What is more, {worse}. All that {who} wanted was to {purpose}, and the {focus} cost only a penny. {Villain.introduced}, who sold it, has now offered to make it stop for the price of the house."
      stakes: the same offer has been made in nine villages, and accepted in eight.
      plea: The estimate was already written out. It was in the same bag as the charm.
      waiting: The price has gone up. It's the house and the pig now.
      turns:
        - id: the_stopping_word
          goal: fetch
          thing: book of stopping words
          site: lodging
          foe: seller's heavy
          text: The stopping word is in a book at {there}. Take the book, and {giver} will stop the {focus}, post it to {villain}, and start it again.
          informant:
            job: earlier customer
            topic: where {villain} looked before saying the word
            answer: In a little green book, from under the mattress in {inner}. That was my mattress, once.
            afterward: I've got my house back. It was going cheap, as the owner had to leave suddenly.
          ending: It should have arrived about now. If you stand on the step, you can just hear it.

    - id: worth_studying
      title: ["A Remarkable {charm_name.title}", "After the {focus.title}"]
      theme: exploration
      tags: [exploration]
      tone: [wry, heroic]
      matter: spell
      unless: { terrain: [underwater, sky] }
      text: Somebody in the next parish tried to {purpose}, and the inhabitants have all had to move out. The latest report is that {runaway}. {Who} has had eight of them sleeping in the kitchen for {span}, and is taking a keen interest in getting them home.
      plea: They're lovely people. I just haven't been alone in a room since it started.
      waiting: Two more cousins have arrived. They're in the bath.
      turns:
        - id: to_the_center
          goal: fetch
          thing: "{focus}"
          site: land
          text: The culprit has admitted to hiding the {focus} at {there}, where the {charm_name} is at its strongest. Nobody else has got within a hundred yards of it. Make your way in, and bring it out in a lead-lined bag.
          obstacle:
            type: survival
            target: "{charm_name}"
            step: Put up with the full force of the {charm_name} for {count.words} minutes.
          ending: They've all gone home. I've been sitting in the kitchen by myself, and I'm sorry to say that I miss them.
