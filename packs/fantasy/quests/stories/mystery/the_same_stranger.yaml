quests:
  stories:
    - id: the_same_stranger
      title: [The Same Stranger, In Every Picture, Third from the Left]
      theme: mystery
      tone: grim
      tags: [mystery]
      site: lodging
      foe: hired thug
      trouble:
        text:
          - "{Who} was sorting old pictures of the town and found the same stranger in the crowd at every disaster for [ninety|a hundred] years. Yesterday that face was in the market."
          - One face appears in the town's records of the great fire, the flood and the riots, never a day older. {Who} has just seen it across the street, taking notes.
          - "{Who} was sold insurance {span} ago by a stranger who matches, exactly, a portrait from the last great fire. The same face turns up before every calamity on record."
        aim: prevent the next disaster
        stakes: each appearance has been followed within the month by the ruin of a quarter of {town}.
        plea: The stranger nodded to me in the street, as if we would be meeting again quite soon.
        waiting: The stranger was on my street today, counting the houses.
      inquiry:
        informant:
          job: archivist
          topic: about the face in the old pictures
          answer: It's the same face, but look at the hands. Those are four different people.
          afterward: I've relabeled all the pictures. It took four different names.
        clue:
          target: Insurance records
          step: Search the records of past disasters for who was paid afterward.
      goals:
        fetch:
          thing: lifelike mask
          text: The stranger lodges at {there}, and has been seen putting a lifelike mask away in a box.
        kill:
          quarry: villain
          roles:
            villain:
              job: insurance agent
              says:
                offer: My family has served this town for four generations. Are you covered, by the way?
                progress: Accidents do happen. I can tell you exactly how often.
                completion: Four generations, and it ends with me.
          text: The face belongs to {villain.introduced}, who causes the disasters and is at {there} preparing the next.
        escort:
          plight: hiding
          roles:
            ward:
              job: mask maker
              says:
                offer: I've mended that mask for three different owners. I should never have asked why.
                completion: I know which street is next. They had me deliver there.
          text: "The face is not a real one: {ward.introduced} has been repairing it for years, and is hiding at {there} after asking what it was for."
        discovery:
          thing: plan of the next disaster
          text: The stranger lodges at {there}, where a cleaner has seen what looked like a plan of the next disaster.
      ending:
        text: The stranger was just a mask, handed down in a family of swindlers who insure a street and then wreck it. I almost preferred the ghost.
