quests:
  troubles:
    - id: pet_leads_a_double_life
      title: ["The Other Life of {a pet.title}", "Second Helpings of {treat.title}"]
      theme: mystery
      tags: [mystery]
      tone: cosy
      matter: pet
      unless: { terrain: [underwater, sky] }
      text: "{Who} has {a pet} that {quirk}. Lately it has been going out every afternoon at three, and coming back at six smelling of someone else's {treat}. Yesterday it came home in a knitted waistcoat, which fitted."
      plea: I'm not jealous. I would just like to know who has been measuring it.
      waiting: There's a hat now.
      turns:
        - id: the_other_household
          goal: discovery
          thing: knitter
          calm: true
          site: house
          text: The {pet} has been seen going in at {there}, where the shutters have been closed since a funeral last winter. Follow it tomorrow, without letting it see you, and find out who the knitter is.
          clue:
            target: Knitted waistcoat
            step: Show the waistcoat at the wool shop, and learn what name the wool is sent to.
          obstacle:
            type: stealth
            target: "{pet}"
            step: Tail the {pet} through {gate}, and stop whenever it looks around.
          step: Knock at the door of {inner}, and meet the knitter.
          request: Just see who it is. And whether they seem nice.
          ending: He hadn't spoken to anyone since his wife died, and then it walked in and sat down. He's coming to us on Sundays now. I'm getting a scarf.

    - id: pet_stolen_for_its_gift
      title: ["A Most Useful {pet.title}", "The Empty {perch.title}"]
      theme: rescue
      tags: [rescue]
      tone: [cosy, wry]
      matter: pet
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: confidence trickster
          at: site
          says:
            offer: It hasn't done a thing since I got it. It just looks at me.
            completion: Take it. Please. It's had my bed since Monday.
      text: "{Who} owns {a pet} that {talent}, and has never thought of this as anything but a nuisance. A charming visitor thought otherwise, and asked a great many questions over tea. Next morning the {perch} was empty, and a trail of {treat} led to the gate."
      plea: It won't eat unless it's spoken to first. They won't know that.
      waiting: I keep going to the {perch} to say good night.
      turns:
        - id: refusing_to_perform
          goal: fetch
          thing: "{pet}"
          site: lodging
          foe: accomplice
          text: The visitor was {villain.introduced}, who has taken rooms at {there} and is ordering {treat} in desperate quantities. The {pet} is evidently declining to work. Go and bring it home.
          informant:
            job: chambermaid
            topic: which room the complaints are about
            answer: It's in {inner}. It has the bed, and the guest has the chair.
            afterward: We all miss it. It was the only guest who never rang the bell.
          step: Coax the {pet} out of {inner} with {treat}.
          ending: It went straight to the {perch} and turned its back on me. I'm so happy.

    - id: pet_inherits
      title: ["The {pet.title}'s Estate", "Sole Heir"]
      theme: political
      tags: [political]
      tone: [wry, cosy]
      matter: pet
      unless: { terrain: [underwater, sky] }
      roles:
        villain:
          job: disappointed heir
          says:
            offer: I visited her every other midwinter. What did that animal ever do?
            completion: I don't suppose that it needs a secretary?
      text: The local squire is {a pet} that {quirk}. It inherited from a fond old lady, asks for no rent but {treat}, and {talent}, which is more than the last squire did. Now {villain.introduced} has produced a codicil that would turn it out of the house, and {who} is leading the tenants' fight to keep their {pet}.
      stakes: the first thing that {villain} has ordered is a new rent book.
      plea: It has never raised the rent, and it came to my mother's funeral. You can't ask more of the gentry.
      waiting: The {pet} has been served with papers. It has eaten them.
      ending: The {pet} has been confirmed in its estates. We've rung the bells, and it slept through them.
      turns:
        - id: under_the_squire
          goal: fetch
          thing: true will
          calm: true
          site: house
          text: The old lady's true will is at {there}, where the {pet} has been sleeping on it. Take plenty of {treat}.
          informant:
            job: butler
            topic: how to approach the {pet}
            answer: One bows, and then one looks at the {perch} as though one might sit there oneself. It will get up at once.
            afterward: The squire has asked me to convey its indifference.
          step: Tempt the {pet} off the will with {treat}.

    - id: pet_wants_to_go_home
      title: ["Where the {pet.title} Came From", "Off Its {treat.title}"]
      theme: exploration
      tags: [exploration]
      tone: cosy
      matter: pet
      unless: { terrain: [underwater, sky] }
      text: "{Who} found {a pet} in a ditch sixteen years ago, and it has been perfectly content until this spring. Now it has gone off its {treat}, deserted the {perch}, and sits all day facing north. The farrier says that there is nothing wrong with it, except that it has never met another."
      plea: I thought that I was enough. But then I don't suppose I would like to be the only person.
      waiting: It tried to make friends with the mirror today. I had to leave the room.
      turns:
        - id: others_of_its_kind
          goal: discovery
          thing: wild {pet.plural}' home
          loose: true
          site: land
          when: { terrain: [city, wilderness] }
          text: A drover claims to have seen several at {there}, some years ago and after a wedding. Go and find out whether they are real, and whether they seem the sort that a well-brought-up {pet} could visit.
          informant:
            job: drover
            topic: what brings the wild ones out
            answer: Put down some {treat} and look as though you were saving it.
            afterward: There, and everyone said that it was the cider.
          request: Take some {treat}, and see if you can find them at {site}.
          ending: We went up on Sunday. It stayed for three days, and I thought, well, that's that. Then it came home, and brought a friend.

    - id: pet_accused
      title: ["The {pet.title} in the Dock", "An Innocent {pet.title}"]
      theme: revenge
      tags: [revenge]
      tone: [wry, heroic]
      matter: pet
      unless: { terrain: [underwater, sky] }
      text: Something has been wrecking the allotments by night, and the magistrate has condemned {a pet} for it on the grounds that it looks the type. It is to be destroyed on Monday. {Who} can swear that it spent every one of those nights in or near the {perch}, but an owner's word is not evidence.
      plea: It {quirk}. Does that sound like a criminal to you?
      waiting: They let me visit. I took some {treat}, and it saved me half.
      turns:
        - id: the_real_culprit
          goal: kill
          site: ruin
          text: The real tracks are four times the size of any {pet's}, and they lead to {there}, where {a beast} has moved in. {Giver} has thought about what it has put them both through, and would like its head on the magistrate's desk by Sunday night.
          clue:
            target: Tracks in the allotments
            step: Take a plaster cast of the tracks, for the magistrate to compare.
          ending: The magistrate has apologized to the {pet} in open court. I made him do it twice.

    - id: pet_knows_something
      title: ["What the {pet.title} Knows", "The Only Witness"]
      theme: rescue
      tags: [rescue]
      tone: [heroic, cosy]
      matter: pet
      unless: { terrain: [underwater, sky] }
      roles:
        victim:
          job: retired carrier
          at: site
          says:
            offer: I told it to fetch help. I didn't think that it had been listening. It never has before.
            progress: Is it still behind us? Don't let it see that I asked.
            completion: It can have all the {treat} that it likes. For a week.
      text: "{Victim.introduced} lives alone except for {a pet} that {quirk}. This morning the {pet} came home alone and muddy to the eyes, and {who} cannot make it settle. It has refused {treat}, and keeps going a little way up the road and looking back."
      plea: I tried to give it a wash, and it looked at me as if I were an idiot. I think I may be.
      waiting: I've been around and lit the stove, so that the house will be warm.
      turns:
        - id: follow_the_pet
          goal: escort
          plight: stranded
          site: cave
          roles: { ward: { is: victim } }
          text: It wants to go to {there}, where the pair of them walk on Sundays and where the path has lately fallen in. Follow the {pet}, at whatever pace it can manage, and bring its owner home.
          obstacle:
            type: exploration
            target: "{pet}"
            step: Keep the {pet} in sight along the broken path.
          ending: Only an ankle, the doctor says. The {pet} is back in the {perch}, pretending that nothing happened.

    - id: pet_show
      title: ["Best {pet.title} in Show", "Nobbled"]
      theme: mystery
      tags: [mystery]
      tone: [wry, cosy]
      matter: pet
      unless: { terrain: [underwater, sky] }
      words: { spoiled: "{treat}" }
      text: "{Who} has {a pet} that {talent}, and it was the favorite for the county show. Three days before the judging it has turned bright green and cannot be got out of the {perch}. It seems perfectly well otherwise. Nobody has been near it except to admire it, and to give it {treat}."
      plea: It isn't the ribbon. It's that it knows. It has seen itself in the kettle.
      waiting: It's going a bit blue at the edges. I can't tell if that's better.
      turns:
        - id: the_rivals_shed
          goal: fetch
          thing: antidote
          calm: true
          site: house
          text: Last year's winner, who lives at {there}, has been going about in gloves. Anyone who handles that dye would keep an antidote. Pay a call, bring up the subject of {pet.plural}, and do not leave without it.
          clue:
            target: Leftover {treat}
            step: Examine the leftover {treat}, and keep the piece with a green thumbprint on it.
          obstacle:
            type: social
            target: Last year's winner
            step: Get last year's winner to take off those gloves.
          step: Accept the antidote, in return for saying no more about it.
          ending: It came second, to a marrow that had been entered in the wrong class. We're both delighted.
