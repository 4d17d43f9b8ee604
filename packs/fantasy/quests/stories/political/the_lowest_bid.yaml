quests:
  stories:
    - id: the_lowest_bid
      title: [The Lowest Bid, Mostly Sand, Opening Day]
      theme: political
      tone: [wry, heroic]
      tags: [political]
      site: store
      foe: hired thug
      roles:
        giver: { job: "master mason" }
        villain:
          job: works commissioner
          says:
            offer: It only has to stay up until I've been paid.
            progress: I can have you poured into something. We're pouring on Tuesday.
            completion: It might have held. Nobody can say that it wouldn't have held.
      trouble:
        text:
          - "{Who} was dismissed for saying that the new bridge will not stand. {Villain.introduced} awarded the contract to a cousin, and has invited the whole town to the opening."
          - The new bridge opens next week with a parade. {Who} can push a thumb into its mortar, and has been ordered by {villain.introduced} to stop doing so.
          - "{Who} refused to certify the new bridge, so {villain.introduced} found someone who would. It opens next week, and pieces are already coming off."
        aim: get the opening called off
        stakes: most of {town} will be at the opening, right where it is weakest.
        plea: They're putting the school choir in the middle for the opening. I've done the sums, and the middle is where it fails.
        waiting: I found a new crack this morning. They've hung bunting over it.
      inquiry:
        informant:
          job: laborer
          topic: what went into the new bridge
          answer: Half of what we mixed was sand. The good stuff went out the back gate on {villain's} orders.
          afterward: We're building it again, and this time I get to use the good stuff.
        clue:
          target: Delivery notes
          step: Go through the building site's delivery notes to learn how much was left out.
      goals:
        fetch:
          thing: failed test sample
          text: The sample that failed its test was hidden at {there}, with the date and {villain's} signature on the label.
        kill:
          quarry: villain
          site: house
          aim: keep anyone else from being silenced
          text:
            - "{Villain} had the site overseer buried in the footings, and is at {there} arranging the same for {giver}."
            - Two workers who spoke up have fallen from the scaffolding, and {villain} is at {there} paying the people who pushed them.
        escort:
          plight: hiding
          roles:
            ward:
              job: site overseer
              says:
                offer: "{Villain} told me in writing to thin the mix. I have the note in my hat."
                completion: Show them this note, and keep everyone away from the opening.
          text:
            - "{Ward.introduced} was told to thin the mix and kept the note, and is now hiding at {there}."
            - "{Ward.introduced} has {villain's} written order to use bad materials, and has taken it to {there} for fear of an accident."
        discovery:
          thing: stolen building stock
          text: The good materials that the town paid for were diverted to {there}.
      ending:
        text: They tested the bridge with sandbags instead of a choir. It lasted eleven minutes.
