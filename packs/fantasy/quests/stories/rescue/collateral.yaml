quests:
  stories:
    - id: collateral
      title: [Collateral, Security for the Loan, The Pledge]
      theme: rescue
      tone: wry
      tags: [rescue]
      site: store
      foe: debt collector
      roles:
        giver: { poor: true }
        villain:
          job: usurer
          at: site
          says:
            offer: It's clause nine. I do encourage people to read clause nine.
            progress: Your time is being added to {giver's} account.
            completion: It was all legal. I had it checked.
        victim:
          kin: any
          at: site
          says:
            offer: I'm number forty-one. Has {giver} come to redeem me?
            progress: They took number forty away this morning, and won't say where.
            completion: I've kept the tag. I'm going to bring it out at every family dinner.
      trouble:
        text:
          - "{Who} signed a loan without reading the line about security. {Villain.introduced} has now taken {giver's} {victim.kinship} {victim} as a pledge, and holds {victim.them} until the debt is paid."
          - "{Villain.introduced} takes relatives as pledges and charges for their meals. {Who} has repaid a loan twice over, yet {giver.their} {victim.kinship} {victim} is still being held against the debt."
          - "{Who} missed one installment, and came home to find a receipt where {giver.their} {victim.kinship} {victim} had been. It was signed by {villain.introduced}, who holds people as pledges for debt."
        aim: get {victim} released
        stakes: half of {town} has signed the same form of loan.
        plea: The loan was for a new stove. I traded my own {victim.kinship} for a stove, and I didn't even know.
        waiting: I've had a bill for {victim's} breakfasts. There's interest on it.
      inquiry:
        informant:
          job: cook
          topic: about the meals that {villain} orders
          answer: Dozens of dinners a day, the cheapest I do. {Villain} lives alone.
          afterward: That's my biggest order gone, and good riddance.
        clue:
          target: Loan agreement
          step: Read the small print of {giver's} loan to learn how long a pledge is kept.
      goals:
        fetch:
          thing: true account book
          site: office
          text: The true account book, which is kept at {there}, shows that {giver} has already overpaid.
        kill:
          quarry: villain
          aim: keep {victim} from being sold
          text: "{Villain.again} is at {there}, arranging to sell the unredeemed pledges abroad."
        escort:
          plight: held
          roles:
            ward: { is: victim }
          text: "{Victim.again} is housed at {there} with the other pledges, each wearing a numbered tag."
        discovery:
          thing: pledge room
          loose: true
          text: "{Villain.again} denies holding anyone, but sends [twenty|thirty] dinners a day to a pledge room somewhere in {there}."
      ending:
        text: "{Victim} has forgiven me, on condition that I never sign anything again. We've sold the stove."
