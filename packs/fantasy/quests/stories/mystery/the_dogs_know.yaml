quests:
  stories:
    - id: the_dogs_know
      title: [The Dogs Know, Facing One Way, A Sound Too Low to Hear]
      theme: mystery
      tone: [grim, wry]
      tags: [mystery]
      when: { terrain: [dungeon, city, wilderness] }
      site: ruin
      trouble:
        text:
          - Every dog in the district now sits facing the same direction from dusk until dawn. {Who} has lost one already, and others slip away in that direction every night.
          - "{Who} was the first to notice the animals leaving. They go at night, one or two at a time, all in a straight line."
          - "[Twenty|Thirty|Forty] household animals have walked away from their homes since the new moon, all on the same heading. {Who} owned the first to go."
        aim: bring the animals home
        stakes: this week the sheep that {town} lives on began facing the same way.
        plea: My old dog slept on my feet for eleven years. Then one night it looked straight through me and left.
        waiting: I still put the bowl down every night.
      inquiry:
        informant:
          job: night guard
          topic: how the animals behave on the way out
          answer: The animals pass me at about two, eyes front. I tried a sausage on one, and it never turned its head.
          afterward: They came back past my post at dawn, and every one of them stopped for the sausage.
        clue:
          target: Animal tracks
          step: Examine the animals' tracks to learn whether any have come back.
      goals:
        fetch:
          thing: bone whistle
          loose: true
          text: Lines drawn on a map from three households cross at {there}, where {a thing} is sounding a note that people cannot hear.
        kill:
          quarry: beast
          aim: save the animals that are left
          text: Their tracks end at {there}, where something is calling them in and {a beast} has begun to prey on them.
        escort:
          plight: stranded
          roles:
            ward:
              job: kennel keeper
              says:
                offer: I've got a dozen of them shut in here with me, and it's all I can do to hold them back.
                completion: I broke the thing that was calling them. They should all find their way home now.
          text: "{Ward.introduced} followed them to {there} and is holed up inside with as many as could be saved."
        discovery:
          thing: source of the call
          loose: true
          text: Their tracks lead to {there}, where something must be calling them.
      ending:
        text: It was an old hunting lure, left sounding with nobody to stop it. Most of them have come home, thin and very pleased with themselves.
