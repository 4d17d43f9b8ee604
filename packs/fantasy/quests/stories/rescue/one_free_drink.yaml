quests:
  stories:
    - id: one_free_drink
      title: [One Free Drink, Signed While Asleep, Pressed into Service]
      theme: rescue
      tone: [wry, grim]
      tags: [rescue]
      site: port
      foe: overseer
      roles:
        giver: { poor: true }
        villain:
          job: press-gang boss
          at: site
          says:
            offer: Every one of them signed. Some needed help holding the pen.
            progress: You have a good strong back. Can I get you a drink?
            completion: I had a quota. Do you think I don't answer to anyone?
        victim:
          kin: any
          at: site
          says:
            offer: I never signed anything. I only remember the drink.
            progress: They measured us for work boots today. I think we leave soon.
            completion: I'm buying my own drinks from now on.
      trouble:
        text:
          - "{Who} sent {giver.their} {victim.kinship} {victim} out for lamp oil {span} ago. {Villain.introduced} now holds a ten-year labor contract with {victim's} thumbprint on it."
          - "{Victim} accepted one free drink from {villain.introduced} and woke up indentured. {Who} has been told that buying {giver.their} {victim.kinship} back would cost more than the house."
          - "{Villain.introduced} fills labor quotas with whoever falls asleep in the wrong bar. {Who} has just found {giver.their} {victim.kinship} {victim} on the latest list, down for ten years."
        aim: free {victim} from the contract
        stakes: "[thirty|forty] others were taken from {town} the same month, and they all leave together."
        plea: "{Victim} can't even carry a full bucket. Ten years of that work is a death sentence."
        waiting: They ship the recruits out any day now. After that I'll never find {victim.them}.
      inquiry:
        informant:
          job: tavern keeper
          topic: about the night {victim} disappeared
          answer: "{Villain} bought the round. Ten minutes later, {victim} was being carried out the back."
          afterward: Nobody buys a stranger a drink in here now without my tasting it first.
        clue:
          target: Drugged cup
          step: Search the bar where {victim} was last seen, to learn how the recruits are moved.
      goals:
        fetch:
          thing: labor contract
          text: By law a recruit goes free if the contract cannot be produced, and the only copy of {victim's} is at {there}.
        kill:
          quarry: villain
          text: "{Villain.again} holds the recruits at {there}, and has flogged one to death for asking to leave."
        escort:
          plight: held
          roles:
            ward: { is: victim }
          text: "{Victim.again} and the other recruits are penned at {there} until a ship comes for them."
        discovery:
          thing: holding pen
          loose: true
          text: The trade is illegal, and {army} will free the recruits if anyone can lead the way to the holding pen at {there}.
      ending:
        text: "{Victim} walked in, hung up {victim.their} coat, and apologized for being late. Then we both cried."
