quests:
  stories:
    - id: the_third_payment
      title: [The Third Payment, Paid in Full, Protection Money]
      theme: revenge
      tone: grim
      tags: [revenge]
      site: den
      foe: hired thug
      roles:
        giver: { poor: true }
        villain:
          job: extortionist
          at: site
          says:
            offer: Late is late. If I let one house stand, nobody would pay.
            progress: Tell {giver} that sending you has been added to the bill.
            completion: Without me, somebody worse will come collecting. You'll see.
      trouble:
        text:
          - "{Who} paid {villain.introduced} for protection twice this year. When the third payment was [a day|two days] late, {villain} burned the house down anyway."
          - Two payments to {villain.introduced} were supposed to keep one roof safe. {Who} still has the receipts, and [has slept in a shed|has lodged with neighbors] since the fire.
          - "{Villain.introduced} sells protection from fire, and supplies the fire to those who fall behind. {Who} fell behind by [one day|a weekend], and had {giver.their} house burned to the ground."
        aim: end the protection racket
        stakes: "{villain} has now sent the same terms to every roof in {town}."
        plea: I paid. That's what I can't get past. I paid, and I stood in the street and watched my house burn.
        waiting: They came to the house next door this morning. The price has gone up.
      inquiry:
        informant:
          job: lamplighter
          topic: about the night of the fire
          answer: Four of them came with torches, and {villain} stood across the street and watched. I followed them afterward.
          afterward: I walked the whole street last night, and nobody was standing in the shadows.
        clue:
          target: Burned house
          step: Search the ruins of {giver's} house to learn how many came to burn it.
      goals:
        fetch:
          thing: collection book
          text:
            - The collection book lists every household {villain} squeezes, and it is kept at {there}.
            - "{Villain} writes down every threat and payment in a collection book, which any judge would convict on, and leaves it at {there}."
        kill:
          quarry: villain
          text:
            - "{Villain} runs the racket from {there}, and has marked three more houses for burning."
            - A neighbor who refused to pay has since died in another fire, and {villain} is celebrating at {there}.
        escort:
          plight: hiding
          roles:
            ward:
              job: debt collector
              says:
                offer: I collected for {villain} for years, but I wouldn't burn a house. Now I'm next.
                completion: I'll give the watch every name and every address.
          text: "{Ward.introduced} refused to light the fire, and is hiding at {there} until it is safe to say who did."
        discovery:
          thing: hoard
          text: Years of takings lie in a hoard somewhere at {there}, and without it {villain} cannot pay a single thug.
      ending:
        text: Nobody came collecting this morning. The whole street stood at their doors, waiting, and nobody came.
