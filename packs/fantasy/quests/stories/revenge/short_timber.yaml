quests:
  stories:
    - id: short_timber
      title: [Short Timber, The Cheaper Prop, Within Tolerance]
      theme: revenge
      tone: grim
      tags: [revenge]
      when: { terrain: [dungeon, city, wilderness] }
      site: office
      foe: company guard
      roles:
        giver: { job: "pit boss", poor: true }
        villain:
          job: mine owner
          at: site
          says:
            offer: The inquiry has reported. I suggest you read it; I paid enough for it.
            progress: The town has already chosen whom to blame. Leave it that way.
            completion: They would have held another year. I was told they would hold.
      trouble:
        text:
          - "{Who} warned {villain.introduced} three times about the roof supports. When the roof fell on [nine|fourteen] miners, the inquiry was told that {giver} had chosen them."
          - "{Villain.introduced} saved a little on roof supports and buried a whole shift. The blame went to {giver.full}, the {giver.job} who dug for two days to reach them."
          - "[Nine|Twelve] miners died under supports that {villain.introduced} bought at half price. {Who} had complained in writing, and was dismissed and blamed on the same day."
        aim: make the owner answer for the dead miners
        stakes: the same supports hold up the tunnels under half of {town}.
        plea: I could hear those miners tapping until the second morning. Now their families cross the street when they see me.
        waiting: Somebody wrote murderer on my door again last night.
      inquiry:
        informant:
          job: timber merchant
          topic: about the order for the roof supports
          answer: I told {villain} that lot was only fit for fencing, and was asked for a discount.
          afterward: The mine has ordered proper supports at last, and paid full price.
        clue:
          target: Broken support
          step: Saw through a support from the collapse, to see what it was really made of.
      goals:
        fetch:
          thing: order book
          text:
            - The order book shows who really bought the supports, and {villain} has taken it to {there}.
            - "{Villain} signed for the cheap supports personally, in an order book that was removed to {there} before the inquiry."
        kill:
          quarry: villain
          site: mine
          text:
            - "{Villain} has opened new diggings at {there}, worked by debtors who are chained in at night."
            - "{Villain} is now at {there}, sending a new shift in under the same supports."
        escort:
          plight: hiding
          roles:
            ward:
              job: purchasing clerk
              says:
                offer: I was told to burn {giver's} warnings. I have all three in my boot.
                completion: Take these to the inquiry. They'll have to reopen it now.
          text: "{Ward.introduced} kept the letters in which {giver} warned of the danger, and is lying low at {there}."
        discovery:
          thing: stack of rotten supports
          site: mine
          text: The rest of the bad supports were carted to {there} the night before the inquiry.
      ending:
        text: One of the widows came by today. She didn't say anything, but she left a loaf.
