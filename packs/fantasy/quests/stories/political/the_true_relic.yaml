quests:
  stories:
    - id: the_true_relic
      title: [The True Relic, Two Left Hands, By Divine Right]
      theme: political
      tone: wry
      tags: [political]
      site: abbey
      foe: temple guard
      roles:
        villain:
          job: bishop
          says:
            offer: The hand has spoken. It would be impious to look up its sleeve.
            progress: Doubt is a sin, and I decide the penance.
            completion: They wanted a sign. I only saw to it that they got one.
      trouble:
        text:
          - Whoever holds the founder's hand may name the next ruler of the town, and {villain.introduced} has just produced it. {Who} polished the real one for years, and says that this has too many knuckles.
          - "{Villain.introduced} claims that a holy relic, the founder's hand, has pointed out {villain.their} own nephew as the next lord. {Who} stood close enough to see the wire."
          - The founder's mummified hand has chosen a new lord, and it chose the nephew of {villain.introduced}. {Who} used to dust that hand, and remembers it as a left.
        aim: expose the false miracle
        stakes: the nephew has promised to begin his reign over {town} with a purge.
        plea: I believe in miracles. That's why I object to this one.
        waiting: The nephew has been measured for the robes already.
      inquiry:
        informant:
          job: altar server
          topic: how the relic was made to point
          answer: I was told to stand behind the curtain and pull when the bishop coughed.
          afterward: I've confessed about the curtain. I was let off with polishing.
        clue:
          target: Reliquary
          step: Examine the reliquary for wires, and for the mark of whoever fitted them.
      goals:
        fetch:
          thing: true relic
          text: The true relic was hidden at {there} when the false one took its place.
        kill:
          quarry: villain
          aim: protect the remaining doubters
          text:
            - "{Villain} has withdrawn to {there}, where those who doubted the miracle are being burned."
            - "{Villain} has had one doubter stoned already, and is at {there} writing out the names of the others."
        escort:
          plight: held
          roles:
            ward:
              job: puppet maker
              says:
                offer: It's the best hand I ever made. I thought it was for a play.
                completion: Let me near the altar, and I'll make it wave.
          text:
            - "{Ward.introduced} built the false hand, and has been walled up at {there} by way of payment."
            - The false hand is the work of {ward.introduced}, whom {villain} has kept at {there} ever since it was delivered.
        discovery:
          thing: relic workshop
          loose: true
          site: works
          text: Wax, wire and old bones have been going to {there} on the account of {church}, enough to stock a relic workshop.
      ending:
        text: The real hand is back in its case, pointing at nobody. We shall have to choose a ruler by arguing, as usual.
