quests:
  stories:
    - id: one_more_trip
      title: [One More Trip, The One Who Went Back, All but One]
      theme: rescue
      tone: heroic
      tags: [rescue]
      when: { terrain: [dungeon, wilderness] }
      site: mine
      roles:
        victim:
          kin: any
          at: site
          says:
            offer: Did the others get out? Count them for me.
            progress: The roof is still settling. Tread lightly.
            completion: So this is what it's like to be the one who gets carried.
      trouble:
        text:
          - When the roof came in on a salvage crew, {victim} carried out [four|six] people and went back for another. {Who} wants to know why nobody has gone back for {giver.their} {victim.kinship}.
          - "{Who} has been given a medal on behalf of {giver.their} {victim.kinship} {victim}, who saved a work crew from a cave-in and was left behind. No body has been found, and {giver} refuses to hold a funeral."
          - "{Who} has been asked to choose the wording for a memorial to {giver.their} {victim.kinship} {victim}, who held up a falling roof while the crew ran. Nobody has gone back to look for a body."
        aim: bring {victim} out
        stakes: every crew in {town} has downed tools until somebody goes back.
        plea: The owners have ordered a plaque for {victim}. It's cheaper than a rescue, and I've seen both estimates.
        waiting: They want to unveil the plaque on Sunday. I've told them to wait.
      inquiry:
        informant:
          job: crew boss
          topic: about the moment when the roof fell
          answer: "{Victim} carried me out and turned straight around. I can show you exactly where."
          afterward: The whole crew was there when {victim} came up. Nobody could speak.
        clue:
          target: Work plan
          step: Study the crew's work plan for spaces that could have survived the fall.
      goals:
        fetch:
          thing: screw jack
          tool: true
          text: "{Victim.again} has now been heard calling from under a beam at {there}, and the only jack that could lift it was abandoned farther in."
        kill:
          quarry: beast
          text: The crew would go back into {there} today, but the collapse let in {a beast}.
        escort:
          plight: stranded
          aim: get {victim} home alive
          roles:
            ward: { is: victim }
          text: Last night a lamp was seen moving beyond the rubble at {there}, where only {victim} could be carrying it.
        discovery:
          thing: air pocket
          loose: true
          text: One of the crew heard tapping from an air pocket at {there}, and was told to keep quiet about it.
      ending:
        text: "{Victim} has been to see the plaque, and says the dates are wrong."
