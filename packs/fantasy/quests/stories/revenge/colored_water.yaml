quests:
  stories:
    - id: colored_water
      title: [Colored Water, The Sovereign Remedy, Three Drops Daily]
      theme: revenge
      tone: grim
      tags: [revenge]
      site: works
      foe: hired thug
      roles:
        giver: { poor: true }
        villain:
          job: quack
          at: site
          says:
            offer: I sold hope. It isn't my fault that it doesn't keep.
            progress: I have a thousand grateful customers. The others aren't complaining.
            completion: Most of them would have died anyway. Some of them. Probably.
        relative: { kin: any }
      trouble:
        text:
          - "{Villain.introduced} sold a fever cure all over the district last year, and it was dyed water. {Who} gave it to {giver.their} {relative.kinship} three times a day, and watched {relative.them} die."
          - "{Who} spent a year's earnings on medicine for {giver.their} {relative.kinship}, who died regardless. The last bottle has now been tested, and {villain.introduced} had filled it with [chalk and syrup|salt water]."
          - "{Who} buried {giver.their} {relative.kinship} last year, after [ten|twelve] bottles of a guaranteed cure. {Villain.introduced} made it out of water and dye, and has refused a refund."
        aim: stop the sale of the false cure
        stakes: the fever is back in {town}, and people are already lining up to buy.
        plea: I held the spoon for every dose, and I told my {relative.kinship} that it would help.
        waiting: I saw a woman buying three bottles today. She wouldn't listen to me.
      inquiry:
        informant:
          job: market porter
          topic: what goes into {villain's} medicine
          answer: I carry forty crates a week for {villain}. I've seen the empties filled from a rain barrel.
          afterward: I've lost forty crates a week, and I've never slept better.
        clue:
          target: Medicine bottle
          step: Have {giver's} last bottle of the cure tested before a witness.
      goals:
        fetch:
          thing: recipe book
          text:
            - "{Villain's} own recipe book would convince any court, and it lies beside the mixing vats at {there}."
            - The true ingredients are written down in a recipe book, and a dismissed worker says that it never leaves {there}.
        kill:
          quarry: villain
          text:
            - "{Villain} is bottling a new batch at {there}, and has poisoned the one inspector who came to look."
            - "[Twelve|Twenty] more patients have died since, and {villain} is still filling bottles at {there}."
        escort:
          plight: held
          roles:
            ward:
              job: bottler
              says:
                offer: I thought it was hair tonic. When I read the label, they locked the door.
                completion: I'll show anyone who asks exactly what went into those bottles.
          text: "{Ward.introduced} filled the bottles without knowing what they were sold as, and has been locked up at {there} since finding out."
        discovery:
          thing: bottling room
          loose: true
          text: Fresh crates are coming out of {there} under a new label, and nobody can stop them until the bottling room is found.
      ending:
        text: They poured the whole stock down the drain in the square. I was allowed to empty the first bottle.
