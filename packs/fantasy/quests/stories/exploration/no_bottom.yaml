quests:
  stories:
    - id: no_bottom
      title: [No Bottom, The Long Line, Soundings]
      theme: exploration
      tone: [wry, heroic]
      tags: [exploration]
      when: { terrain: [underwater] }
      site: sunken
      trouble:
        text:
          - The chart of the bay has one spot marked no bottom. {Who} let down [a mile|two miles] of line there, and something tied a knot in the end.
          - "{Who} lowered a baited trap into the deepest part of the bay. It came up empty, cleaned, and mended in two places."
          - Things dropped in one part of the bay are returned to the beach next morning, sorted by size. {Who} has tested this [nine|a dozen] times.
        aim: find out who lives down there
        stakes: "{town} is about to start dumping its waste on that very spot."
        plea: Something down there tied a knot in my line, and it was a better knot than I can tie.
        waiting: I sent down a cake yesterday. The plate came back washed.
      inquiry:
        informant:
          job: crab fisher
          topic: about the deep spot in the bay
          answer: I lost a knife there once. It came back sharpened.
          afterward: I've dropped in the rest of my knives. I hope that isn't rude.
        clue:
          target: Returned gear
          step: Examine the gear that has come back from the deep for signs of who handled it.
      goals:
        fetch:
          thing: woven message cord
          loose: true
          text: That part of the bay lies directly over {there}, where a diver has seen a woven message cord left out as if for collection.
        kill:
          quarry: beast
          aim: make contact with whoever lives down there
          text: That part of the bay lies directly over {there}, and whoever lives below is being kept from the surface by {a beast}.
        escort:
          plight: visiting
          roles:
            ward:
              job: interpreter
              says:
                offer: I speak six languages, and I'm fairly good at knots. Let's go and be polite.
                completion: I think I said hello. They've certainly said a great deal back.
          text: That part of the bay lies directly over {there}, and {ward.introduced} is willing to go down and say hello.
        discovery:
          thing: hidden workshop
          loose: true
          text: That part of the bay lies directly over {there}, where whoever lives below must have a hidden workshop.
      ending:
        text: We have neighbors! They've been tidying up after us for a century, and they would like us to stop dropping things.
