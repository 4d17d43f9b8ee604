quests:
  stories:
    - id: upstream
      title: [Upstream, The Diverted Flow, A Neighborly Dispute]
      theme: political
      tone: [wry, heroic]
      tags: [political]
      when: { terrain: [dungeon, city, wilderness] }
      site: estate
      foe: estate guard
      roles:
        villain:
          job: arbitrator
          says:
            offer: Two towns that can't share water hardly deserve any.
            progress: I'm the neutral party here. Who do you suppose they'll believe?
            completion: Do you know what it costs to keep a lawn in this climate?
      trouble:
        text:
          - Two towns are arming against each other over a water supply that each says the other has stolen. {Who} has family in both, and knows that it now fills a lake on the estate of {villain.introduced}.
          - "{Villain.introduced} has been appointed to settle a quarrel between two thirsty towns. {Who} has seen {villain.their} new ornamental lake, and knows where the missing water went."
          - Two towns are close to war, each blaming the other for a failed water supply. {Who} has discovered that the water is going to a new lake owned by {villain.introduced}.
        aim: get the water back before the towns fight
        stakes: the militia of {town} marches on its neighbor in a week.
        plea: My mother lives in one town and my in-laws in the other, and they're all sharpening things.
        waiting: They were drilling with pitchforks in the square this morning.
      inquiry:
        informant:
          job: gardener
          topic: about {villain's} lake
          answer: That lake filled in one week, the same week both towns went dry. I was told to say it was a spring.
          afterward: The lake is a mud hole, and I'm planting it with turnips.
        clue:
          target: Dry channel
          step: Walk the dry channel and measure how much water has been drawn off.
      goals:
        fetch:
          thing: engineer's plan
          text: The engineer's plan for the diversion is at {there}, with {villain's} approval in the corner.
        kill:
          quarry: villain
          aim: keep the two towns from war
          text:
            - "{Villain} has had the envoys of both towns murdered, and waits at {there} for the fighting to start."
            - The crew who laid the secret pipe have been killed one by one, on orders that {villain} sends from {there}.
        escort:
          plight: hiding
          roles:
            ward:
              job: pipe layer
              says:
                offer: Six of us laid that pipe to {villain's} lake. I'm the only one who hasn't had an accident.
                completion: I can show both towns where to dig.
          text:
            - "{Ward.introduced} helped divert the water by night, and has been hiding at {there} since the rest of the crew had accidents."
            - The last survivor of the crew that diverted the water, {ward.introduced}, will testify if brought out of {there}.
        discovery:
          thing: secret pipeline
          loose: true
          site: water
          text: A secret pipeline is said to run through {there}, and both towns would believe a neutral witness.
      ending:
        text: Both towns marched after all, side by side, and drained the lake. It turned into quite a picnic.
