quests:
  stories:
    - id: the_gray_fever
      title: [The Gray Fever, Nine Days' Grace, The Last Dose]
      theme: rescue
      tone: [grim, heroic]
      tags: [rescue]
      site: store
      foe: hired tough
      roles:
        giver: { poor: true }
        villain:
          job: profiteer
          says:
            offer: I bought early and I'm selling late. When it's grain, they call that prudence.
            progress: You can have a dose like anyone else, at today's price.
            completion: Another week and it would have doubled.
        victim:
          kin: any
          says:
            offer: "{Giver}? Why is the room so cold?"
            progress: Is there any water? I had some, but it was a long time ago.
            completion: They tell me I nearly died. I'm so hungry.
      trouble:
        text:
          - "{Who} is nursing {giver.their} {victim.kinship} {victim} through a fever that kills in [two|three] weeks. It is easily cured, but {villain.introduced} has bought up every dose in the district."
          - "{Villain.introduced} cornered the market in fever medicine a month before the fever came. {Who} cannot meet the price, and {giver.their} {victim.kinship} {victim} has stopped recognizing people."
          - A dose of fever medicine used to cost less than a loaf, until {villain.introduced} bought all there was. {Who} needs one for {giver.their} {victim.kinship} {victim}, and soon.
        aim: get {victim} the medicine
        stakes: there are sixty more cases in {town}, and soon there will be six hundred.
        plea: I change {victim's} sheets and I count the breaths. It's all I can do, and it isn't medicine.
        waiting: "{Victim} didn't know me this morning. Please hurry."
      inquiry:
        informant:
          job: apothecary
          topic: about the fever medicine
          answer: "{Villain} cleared my shelves in one morning, and had it all hauled away."
          afterward: My shelves are full again, and it's back to the old price.
        clue:
          target: Bills of sale
          step: Add up the bills of sale for the medicine, to learn how many doses there are.
      goals:
        fetch:
          thing: medicine chest
          text: The stock sits in one medicine chest at {there}, waiting for the price to rise.
        kill:
          quarry: villain
          text: "{Villain.again} guards the stock in person at {there}, and shot the last parent who came to beg."
        escort:
          plight: held
          roles:
            ward:
              job: herbalist
              says:
                offer: I can make that medicine by the bucket. {Villain} locked me up the day I said so.
                completion: Find me a stove and a clean pot. {Victim} will have a dose by tonight.
          text: "{Ward.introduced} could make more in an afternoon, which is why {villain} has {ward.them} shut away at {there}."
        discovery:
          thing: medicine store
          loose: true
          text: Hoarded medicine can be seized by law, if somebody can swear to having seen the medicine store at {there}.
      ending:
        text: The fever broke before dawn. {Victim} asked for toast, and complained that it was burnt.
