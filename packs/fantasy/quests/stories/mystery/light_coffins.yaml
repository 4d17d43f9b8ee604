quests:
  stories:
    - id: light_coffins
      title: [Light Coffins, The Weight of the Dead, Nobody Home]
      theme: mystery
      tone: grim
      tags: [mystery]
      when: { terrain: [dungeon, city, wilderness] }
      site: ward
      foe: body snatcher
      roles:
        giver: { job: "gravedigger" }
      trouble:
        text:
          - "{Who} has carried enough coffins to know what they should weigh. The last [five|six|seven] were too light, and the one {giver.they} opened held sandbags."
          - Somebody is taking the dead between the wake and the funeral. {Who} found out when a coffin slipped and spilled sandbags at {giver.their} feet.
          - A coffin that needs six bearers was carried by two last week, and only {giver.full} the {giver.job} thought to wonder why. It held sandbags, as did the next [three|four].
        aim: stop the theft of the dead
        stakes: if the families of {town} hear of the sandbags before there is someone to blame, they will dig up every grave.
        plea: Families stand at the graveside and say goodbye to sandbags, and I have to keep my face straight.
        waiting: There's a child's funeral on Friday. I'm going to sit on that coffin all night.
      inquiry:
        informant:
          job: undertaker
          topic: who is left alone with the coffins
          answer: Nobody is alone with a coffin except the hearse driver, and that drive has been taking longer lately.
          afterward: I ride with the hearse myself now, all the way to the grave.
        clue:
          target: Sandbags
          step: Examine the sandbags from the coffin, and keep the stamp on them as evidence.
      goals:
        fetch:
          thing: delivery book
          text: The sandbags are stamped as stores for {there}, where a delivery book should say who ordered them.
        kill:
          quarry: villain
          roles:
            villain:
              job: anatomist
              says:
                offer: They had finished with those bodies. I hadn't.
                progress: You have an excellent skeleton. I look forward to seeing it.
                completion: You'll all want a good surgeon one day. How do you think they learn?
          text: "{Villain.introduced} has been receiving the bodies at {there} and, finding the supply slow, has begun on the living."
        escort:
          plight: held
          roles:
            ward:
              job: hearse driver
              says:
                offer: I was paid to stop for ten minutes and look ahead. This time I looked behind.
                completion: I'll tell {giver} where every one of them went.
          text: "{Ward.introduced} made an unlisted stop at {there} before each funeral, and this time did not come out."
        discovery:
          thing: ice store
          loose: true
          text: The hearse has twice been seen stopping at {there}, where an ice store could keep a body for weeks.
      ending:
        text: The bodies were sold to a school of surgery, at so much a head. We're doing all the funerals again, properly, and I'm not charging.
