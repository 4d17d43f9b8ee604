quests:
  stories:
    - id: over_the_side
      title: [Over the Side, Dead Weight, Lightening the Load]
      theme: revenge
      tone: grim
      tags: [revenge]
      when: { terrain: [underwater, sky] }
      site: port
      foe: armed sailor
      roles:
        villain:
          job: ship's captain
          at: site
          says:
            offer: The cargo was insured for more. Any captain would have done the same sum.
            progress: You look about a hundred and seventy pounds. I notice these things.
            completion: I brought the ship home. Nobody ever mentions that.
      trouble:
        text:
          - Caught in a storm, {villain.introduced} lightened the vessel by [six|nine] passengers and kept the cargo. {Who} was one of them, and was picked up by pure chance.
          - "{Who} was thrown overboard in a storm with [five|eight] other passengers, and was the only one to live. {Villain.introduced} gave the order, to save the cargo."
          - "{Villain.introduced} was given a bonus for bringing a cargo through a storm intact. {Who} was among the passengers put over the side to do it."
        aim: get justice for the lost passengers
        stakes: "{villain} has won the contract to run every ferry out of {town}."
        plea: They weighed us before they put us over the side. I remember being pleased that I had lost a little.
        waiting: There's a storm coming. I can't stop looking at the departure board.
      inquiry:
        informant:
          job: ticket seller
          topic: who boarded for that voyage
          answer: I sold those tickets myself. When the ship came in, {villain} told me to lose the stubs.
          afterward: I never did lose those ticket stubs. The families can have them now.
        clue:
          target: Cargo manifest
          step: Compare the ship's weight at departure with the weight that {villain} declared on arrival.
      goals:
        fetch:
          thing: ship's true log
          text:
            - The ship's true log is at {there}, where {villain} lays up between voyages.
            - "{Villain} showed the inquiry a fair copy, and left the ship's true log at {there}."
        kill:
          quarry: villain
          aim: keep the next passengers alive
          text: "{Villain.again} is at {there}, loading too much cargo and selling cheap tickets."
        escort:
          plight: stranded
          site: wreck
          roles:
            ward:
              job: ship's steward
              says:
                offer: I wouldn't lay a hand on them, so I was put off here. Did any of them live?
                completion: I remember every passenger's name. Somebody should write them down.
          text: "{Ward.introduced} refused to help, and was marooned at {there} for it."
        discovery:
          thing: passengers' luggage
          loose: true
          site: wreck
          text: "{Villain.again} denies that there were passengers, but their luggage was dumped at {there}."
      ending:
        text: The others have a memorial now, with their names on it and not their weights.
