quests:
  stories:
    - id: taxed_twice
      title: [Taxed Twice, The Second Collector, No Record of Payment]
      theme: political
      tone: wry
      tags: [political]
      site: house
      foe: bailiff
      roles:
        giver: { poor: true }
        villain:
          job: tax collector
          says:
            offer: If you've paid, you'll have a receipt. Oh dear, is it blank?
            progress: I don't believe that you've paid this year, have you?
            completion: It was only meant to be one quarter. Then nobody noticed.
      trouble:
        text:
          - "{Who} has paid this year's tax, like the whole street, and now faces eviction for not paying it. {Villain.introduced} took the money and issued receipts in ink that faded overnight."
          - According to {rulers}, one entire district has paid no tax for two years. {Who} lives there and faces eviction, although {villain.introduced} has collected the money every quarter and given receipts that faded overnight.
          - "{Who} has a drawer full of tax receipts that have all turned blank. {Villain.introduced} wrote them, kept the money, and has reported the street for arrears."
        aim: stop the evictions
        stakes: troops are being sent to collect the arrears from {town} by force.
        plea: I paid my tax, every bit of it. I won't lose my home because {villain} kept the money.
        waiting: They've chalked a number on my door. I think it's the order we go in.
      inquiry:
        informant:
          job: ink maker
          topic: about the ink that {villain} buys
          answer: That ink fades in a night. I sell it for party tricks, and {villain} buys it by the quart.
          afterward: I've taken that ink off the shelf. It has stopped being funny.
        clue:
          target: Blank receipt
          step: Bring up the faded writing on one of {giver's} receipts.
      goals:
        fetch:
          thing: private tax roll
          text: "{Villain.again} records the real payments in a private tax roll, which is kept at {there}."
        kill:
          quarry: villain
          text:
            - "{Villain} has moved into {there} with the proceeds, and murdered the inspector who came to ask about them."
            - An old couple froze after being evicted, and {villain} is at {there} signing orders for the rest of the street.
        escort:
          plight: hiding
          roles:
            ward:
              job: junior clerk
              says:
                offer: I carried the bags, and not one of them went to the treasury.
                completion: I can give you every date and every sum. I'm good at sums.
          text:
            - "{Ward.introduced} carried the money bags and can say where they went, if fetched from {there}."
            - "{Ward.introduced} kept a private note of every payment, and ran to {there} when {villain} found out."
        discovery:
          thing: stolen revenue
          site: store
          text: "{Villain's} rounds always end with a detour to {there}, where the stolen revenue must be."
      ending:
        text: The evictions are canceled. We've even had an apology, with a small charge for delivery.
