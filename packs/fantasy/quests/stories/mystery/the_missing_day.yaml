quests:
  stories:
    - id: the_missing_day
      title: [The Missing Day, Lost Time, A Gap in the Diary]
      theme: mystery
      tone: [wry, grim]
      tags: [mystery]
      when: { terrain: [dungeon, city, wilderness] }
      site: mine
      foe: hired thug
      trouble:
        text:
          - Nobody on one street can remember last [Tuesday|Thursday|Friday]. {Who} woke the next morning with blistered hands and someone else's shovel.
          - "{Who} keeps a diary, and one day last week is blank. The neighbors have lost the same day, and all of them have sore backs."
          - "{Who} went to bed on Monday and got up on Wednesday, aching all over. Everyone else on the street did the same, and nobody can account for the mud in the beds."
        aim: find out what happened on the missing day
        stakes: whoever can take a day from one street can take a year from all {town}.
        plea: I dug something for a whole day, by the state of my hands. I need to know that it wasn't a grave.
        waiting: I've started writing the date on my hand each night, just in case.
      inquiry:
        informant:
          job: milk seller
          topic: what the street was doing on the missing day
          answer: They all walked past me at dawn, in single file, with shovels. Not one said good morning.
          afterward: They all said good morning today. I made sure of it.
        clue:
          target: Muddy boots
          step: Examine the dirt on {giver's} boots to learn how deep the digging went.
      goals:
        fetch:
          thing: work roster
          text: A tally in {giver's} pocket is stamped with the name of {there}, where a roster must record what the work was.
        kill:
          quarry: villain
          aim: keep the street from losing another day
          roles:
            villain:
              job: mesmerist
              says:
                offer: We've met. You won't remember.
                progress: Look at me for a moment. You're feeling rather tired.
                completion: You were all so happy that day. I made sure of it.
          text: It turns out that {villain.introduced} put them all in a trance and set them to work at {there}, where two of them died.
        escort:
          plight: stranded
          roles:
            ward:
              job: knife grinder
              says:
                offer: I followed them here and watched them dig all day with their eyes shut. Then the roof came down behind me.
                completion: I'll tell {giver} what they did that day. It wasn't a grave.
          text: "{Ward.introduced} alone was unaffected, followed the others to {there}, and is still stuck there."
        discovery:
          thing: fresh tunnel
          loose: true
          text: Everyone's boots carry the same gray grit, which could only have come from a fresh tunnel at {there}.
      ending:
        text: We were put in a trance and marched off to dig toward somebody's treasure vault. Thirty of us, unpaid. I'm keeping the shovel.
