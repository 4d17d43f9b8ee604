quests:
  stories:
    - id: sweet_water
      title: [Sweet Water, The Taste of Honey, Something in the Supply]
      theme: mystery
      tone: [wry, cosy]
      tags: [mystery]
      when: { terrain: [dungeon, city, wilderness] }
      site: water
      trouble:
        text:
          - The water on one street has turned sweet, and everyone who drinks it sleeps [fourteen|sixteen] hours a day. {Who} drinks only small beer and is now doing the chores of six households.
          - "{Who} is the last person on {giver.their} street who can stay awake past noon. The neighbors began nodding off {span} ago, when the water started to taste of honey."
          - A whole street has been sleeping through its own working day since the water turned sweet. {Who} never liked the taste, and so is awake to worry about it.
        aim: make the water safe again
        stakes: the same main is about to be connected to the rest of {town}.
        plea: I found the baker asleep with both arms in the dough. One of these days somebody won't wake up.
        waiting: I've fed six families' cats today, and put out one stove.
      inquiry:
        informant:
          job: water carrier
          topic: about the street's water
          answer: That street is on the old pipe. Everyone else was moved to the new one years ago.
          afterward: I've had a cup from that street myself. It tastes of nothing at all.
        clue:
          target: Street pump
          step: Taste a drop from the street pump, so that you will know the taint when you meet it.
      goals:
        fetch:
          thing: leaking cask
          loose: true
          text: Dye poured into the supply has traced the taint to {there}, where {a thing} lies in the channel.
        kill:
          quarry: beast
          text: The supply passes through {there}, where {a beast} has been breaking open old casks that drain into the channel.
        escort:
          plight: stranded
          roles:
            ward:
              job: well digger
              says:
                offer: I found what's leaking into the channel, and then the floor gave way. Don't drink anything.
                completion: I know which pipe to shut. It will be done by tonight.
          text: "{Ward.introduced} followed the pipes as far as {there}, and sent back one note: found it, cannot get out."
        discovery:
          thing: source of the taint
          loose: true
          text: Old plans show that the street, alone in the town, draws its water from {there}.
      ending:
        text: It was poppy syrup, a whole army's worth, dumped and forgotten. The street is waking up, and all of them want breakfast.
