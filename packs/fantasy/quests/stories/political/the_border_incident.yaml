quests:
  stories:
    - id: the_border_incident
      title: [The Border Incident, Borrowed Uniforms, A Cause for War]
      theme: political
      tone: [grim, heroic]
      tags: [political]
      site: fort
      foe: renegade soldier
      roles:
        villain:
          job: garrison commander
          says:
            offer: The war was coming anyway. I've only given it a reason people can remember.
            progress: Questioning the army at a time like this is very close to treason.
            completion: We would have won, you know. It would have been over by winter.
      trouble:
        text:
          - Raiders in foreign uniform burned an outpost {span} ago, and the town is howling for war. {Who} survived the raid, and heard the raiders talking in local accents to {villain.introduced}.
          - "{Who} was sheltering at an outpost when the enemy attacked it. One raider lost a helmet, and the face under it was that of {villain.introduced}, who is supposed to defend the town."
          - A border outpost has been burned, and the whole town blames foreigners. {Who} was under a cart at the time, and saw {villain.introduced} hand out the foreign uniforms.
        aim: stop the war
        stakes: war will be declared within the week, and {town} is to supply the first regiment.
        plea: It was our own soldiers who did it, and they're signing up boys in the square right now to take revenge.
        waiting: Another thirty enlisted today. One of them lied about his age.
      inquiry:
        informant:
          job: tailor
          topic: about an order for foreign uniforms
          answer: Forty foreign tunics, cash in advance. {Villain} said they were for a play.
          afterward: I've shown the council my order book. All forty tunics are in it.
        clue:
          target: Burned outpost
          step: Search the burned outpost for gear that the raiders dropped.
      goals:
        fetch:
          thing: tailor's invoice
          text: The raiders' foreign uniforms were made to order and delivered to {there}, along with the tailor's invoice.
        kill:
          quarry: villain
          text:
            - "{Villain} is at {there}, preparing a second raid, this time on a school."
            - "{Villain} has had the other survivors shot, and is at {there} choosing the next place to burn."
        escort:
          plight: held
          roles:
            ward:
              job: young soldier
              says:
                offer: I wouldn't put on the foreign coat. They're going to shoot me for cowardice.
                completion: I'll tell the whole square who burned that outpost.
          text:
            - "{Ward.introduced} refused to take part, and is awaiting a quiet execution at {there}."
            - One of the garrison, {ward.introduced}, threatened to tell the truth and is now under sentence at {there}.
        discovery:
          thing: store of foreign uniforms
          text: The raiders withdrew toward {there}, the wrong way for the border, and must have left their uniforms there.
      ending:
        text: The recruiting table is gone from the square. Some of the boys are disappointed, and they'll live to get over it.
