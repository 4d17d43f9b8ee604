quests:
  stories:
    - id: the_pearl_quota
      title: [The Pearl Quota, Held Under, Breath for Sale]
      theme: rescue
      tone: grim
      tags: [rescue]
      when: { terrain: [underwater] }
      site: pearl
      foe: overseer
      roles:
        villain:
          job: pearl merchant
          at: site
          says:
            offer: Nobody is forced to breathe. I merely offer the service.
            progress: That's my air you're breathing. I'll send the account.
            completion: Who is going to pay for the pumps now?
        victim:
          kin: any
          at: site
          says:
            offer: Talk quickly. They charge me for conversations.
            progress: The others are ready. We've been saving our breath.
            completion: All this air, and nobody is counting it.
      trouble:
        text:
          - "{Villain.introduced} keeps divers on the seabed and charges them for air. {Who} has learned that {giver.their} {victim.kinship} {victim} is one, and falls further into debt with every breath."
          - "{Victim} signed on for one season's diving, [two|three] years ago. {Who} has finally had word that {giver.their} {victim.kinship} is a prisoner of {villain.introduced}, who charges the divers for their air."
          - "{Who} wrote to ask when {giver.their} {victim.kinship} {victim} would be coming up from the pearl beds. {Villain.introduced} replied with a bill for air."
        aim: free {victim} and the other divers
        stakes: a fifth of the young people of {town} work on the seabed on the same terms.
        plea: They charge {victim} for every breath, and extra for sighing. I've seen the bill.
        waiting: I've had another bill. {Victim} had a cough last month, and it's all itemized.
      inquiry:
        informant:
          job: supply boat pilot
          topic: about the divers who never come up
          answer: I take food down for thirty, and I've never brought one of them back.
          afterward: I brought thirty people up today. The boat has never sat so low.
        clue:
          target: Bill for air
          step: Study {villain's} bills for air, to learn when the divers change shifts.
      goals:
        fetch:
          thing: air-pump key
          tool: true
          text: The divers at {there} could fill their suits and leave if they had the air-pump key.
        kill:
          quarry: villain
          text: "{Villain.again} lives at {there} with one hand on the air valve, and has closed it before."
        escort:
          plight: held
          roles:
            ward: { is: victim }
          text: "{Victim.again} and the other divers are kept at {there}, and their suits are locked away at night."
        discovery:
          thing: divers' dormitory
          loose: true
          text: The harbor authority will act once a witness has seen the divers' dormitory at {there}.
      ending:
        text: "{Victim} sits on the roof all day, just breathing. I take meals up."
