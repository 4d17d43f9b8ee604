quests:
  troubles:
    - id: impossible_theft
      title: ["The {loot.title} Affair", "The Clue of the {trace.title}"]
      theme: mystery
      tags: [mystery]
      tone: [wry, heroic]
      matter: crime
      unless: { terrain: [underwater, sky] }
      words: { stolen: "{loot}" }
      roles:
        villain:
          job: "{crook}"
          says:
            offer: A dreadful thing. Though one has to admire the workmanship.
            completion: Tell me honestly. Was it the {trace}?
      asserts: [something was stolen, villain is the thief]
      text: The {owner} has lost its {loot}. It appears that {deed}. The watch has declared the crime impossible and closed the case, but {who} picked up {a trace} at the scene, and can think of nobody who would own such a thing except {villain.introduced}.
      stakes: the {owner} will have to close its doors without it.
      plea: I showed the sergeant the {trace}. He asked if I wanted to hand it in as lost property.
      waiting: "{Villain} has sent the {owner} a note of sympathy. The nerve of it."
      ending: The watch has reopened the case in order to announce that they've solved it.

    - id: wrong_person_jailed
      title: ["Framed with {a trace.title}", "Not the {crook.title}"]
      theme: rescue
      tags: [rescue]
      tone: [grim, heroic]
      matter: crime
      unless: { terrain: [underwater, sky] }
      roles:
        victim:
          kin: any
          job: "{crook}"
          says:
            offer: I've never been near the {owner}. I wouldn't know {a loot} if I fell over it.
            progress: They say that it will go easier if I tell them where it is. I've thought of making somewhere up.
            completion: They gave me back my bootlaces and said no hard feelings.
        villain:
          job: thief-taker
          at: site
          says:
            offer: I always get someone. That's why I have such a good record.
            completion: Thirty convictions. And you had to go and look into one.
      text: When the {loot} was stolen from the {owner}, {villain.introduced} solved the case in an hour by finding {a trace} and arresting the nearest {crook}. That was {victim}, who is to lose a hand for it. {Who} was with {giver.their} {victim.kinship} all that night, and has been told that family does not count.
      stakes: the same thief-taker has sent thirty others to the block.
      plea: An hour. It takes longer than that to walk there.
      waiting: "{Victim} has been practicing doing things left-handed."
      turns:
        - id: thief_takers_cupboard
          goal: fetch
          thing: "{loot}"
          site: house
          foe: paid informer
          asserts: [villain is exposed]
          text: The {loot} has not been recovered, and the thief-taker's cases never do recover anything. {Giver} believes that {villain.subject} commits them first. Search {there}, and bring it to the court.
          informant:
            job: junk dealer
            topic: who bought {a trace} last week
            answer: "{Villain}, who gets all sorts of odd things from me. They go into {inner}, and then I read about them in the trial reports."
            afterward: I'm to be a witness. I've been asked to wash.
          outcome: "{Victim} is out, with both hands."

    - id: stolen_to_be_returned
      title: ["The Return of the {loot.title}", "A Thief's Last Wish"]
      theme: exploration
      tags: [exploration]
      tone: [cosy, wry]
      matter: crime
      unless: { terrain: [underwater, sky] }
      text: "Forty years ago the {owner} was robbed of its {loot}, and people still tell how it was done: {deed}. {Who} has just learned who did it, from a much-loved grandfather, a retired {crook}. He would like to give it back before he dies, and cannot quite remember where he put it."
      plea: He taught me not to take the biggest slice of cake. I'm still adjusting.
      waiting: He's remembered something else, but it turned out to be a different robbery.
      turns:
        - id: grandfathers_cache
          goal: fetch
          thing: "{loot}"
          site: ruin
          when: { terrain: [city, wilderness] }
          text: He is sure that it was at {there}, and that he marked the spot with {a trace}. The place has gone downhill since. Find the {loot}, and he will see to the rest.
          informant:
            job: grandfather's old accomplice
            topic: what traps the two of them left
            answer: Third step, and anything that looks like a handle. We were young, and we had a lot of string.
            afterward: Tell the old fool that I want my half of the apology.
          ending: He insisted on putting it back the same way that he took it. At eighty-one! The {owner} is baffled all over again.

    - id: theft_as_pretext
      title: ["Who Profits by the {loot.title}", "Emergency Measures"]
      theme: political
      tags: [political]
      tone: [grim, wry]
      matter: crime
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: watch commander
          says:
            offer: The curfew will be lifted as soon as the {loot} is found. We're looking everywhere that it isn't.
            completion: People felt safer. Ask anyone who's still at liberty.
      text: Since the {loot} was taken from the {owner}, the town has been under curfew and any house may be searched. That was eight months ago. {Villain.introduced} has tripled the watch to hunt for it, and {who} has noticed that it is always the commander's critics who are suspected.
      stakes: the council votes next week on making the emergency permanent.
      plea: They've searched me four times. The last time they looked for it in my letters.
      waiting: The curfew has been brought forward to teatime.
      turns:
        - id: the_hired_thief
          goal: escort
          plight: hiding
          foe: watchman
          asserts: [villain is exposed]
          roles:
            ward:
              job: "{crook}"
              says:
                offer: It was the best work I ever did, and I can't tell anyone. And now they want to kill me for it.
                completion: They made me go through it twice. One of the aldermen took notes.
          text: "Everyone knows how it was done: {deed}. What nobody knows is that {ward.introduced} did it on the commander's orders, and is now hiding at {there}. Bring {ward.them} before the council."
          clue:
            target: "{trace}"
            step: Get the {trace} that was left at the scene, as a token that {ward} will trust.
          step: Bring {ward} from {inner} to the council chamber, through the curfew.
          outcome: The {loot} was in the commander's own desk. We all stayed out until two last night, just standing about.

    - id: left_to_take_the_blame
      title: ["A Share of the {loot.title}", "Seven Years for {a trace.title}"]
      theme: revenge
      tags: [revenge]
      tone: [grim, wry]
      matter: crime
      unless: { terrain: [underwater, sky] }
      roles:
        giver: { job: "{crook}" }
        villain:
          job: philanthropist
          at: site
          says:
            offer: I've often thought of you. I gave a bench in your name.
            completion: You were always the one with the talent. I only had the idea about the door.
      text: "{Who} once robbed the {owner} of its {loot}, and does not deny it. There were two in the job. The other left {a trace} where it would point the right way, kept the proceeds, and is now {villain.introduced}. {Giver} got seven years, and came out on Tuesday."
      plea: I don't want my half. I've had seven years to think, and what I want is for nobody to have it.
      waiting: I walked past the house. There's a plaque.
      turns:
        - id: steal_it_twice
          goal: fetch
          thing: "{loot}"
          site: house
          foe: footman
          asserts: [villain is exposed]
          text: The {loot} has been security for every loan that built the fortune, and is still at {there}. Take it, so that it can go back to the {owner} with a note of where it has been.
          obstacle:
            type: puzzle
            target: Tripwire
            step: Get past the {count.words} tripwires that {giver} taught {villain} to set.
          outcome: The {owner} has it back, and the banks have called in everything.
