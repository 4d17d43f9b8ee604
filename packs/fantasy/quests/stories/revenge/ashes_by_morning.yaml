quests:
  stories:
    - id: ashes_by_morning
      title: [Ashes by Morning, Second Place, A Fixed Race]
      theme: revenge
      tone: grim
      tags: [revenge]
      when: { terrain: [dungeon, city, wilderness] }
      site: den
      foe: hired thug
      roles:
        giver: { job: "horse breeder" }
        villain:
          job: race fixer
          at: site
          says:
            offer: I asked nicely for second place. Second is very respectable.
            progress: I'm giving ten to one against you. Care to place a bet?
            completion: One race. All {giver} had to do was lose one race.
      trouble:
        text:
          - "{Who} refused to lose a race for {villain.introduced}. The stable burned that night, with six horses inside."
          - "{Villain.introduced} had bet a fortune on the favorite coming second, and the favorite won. {Who} owned the winner, and that evening {villain} had the stable burned down."
          - "{Who} was told by {villain.introduced} to lose, and won by [a length|a nose]. By morning the stable was ash, and the stewards had ruled it an accident."
        aim: make {villain} answer for the fire
        stakes: the races are all that brings money to {town}, and the owners are leaving.
        plea: I could have come second, and nothing would have burned. I think about that every night.
        waiting: I still wake up at the hour when I used to go down and open the stable.
      inquiry:
        informant:
          job: bookmaker
          topic: about the bet that {villain} lost
          answer: "{Villain} lost a fortune on that race, and asked me the way to {giver's} place before the crowd had gone."
          afterward: I'll have to learn to work out honest odds again.
        clue:
          target: Burned stable
          step: Search the burned stable for proof that the fire was set.
      goals:
        fetch:
          thing: betting ledger
          text:
            - The betting ledger at {there} records the lost wager and, one line below, the price of the arson.
            - The payment for the fire is entered in {villain's} betting ledger, which is made up each night at {there}.
        kill:
          quarry: villain
          text:
            - "{Villain} runs the rackets from {there} and has promised the same to every owner on the circuit."
            - A rival who also refused has since died in a fire, and {villain} is taking bets at {there} as usual.
        escort:
          plight: hiding
          roles:
            ward:
              job: stable hand
              says:
                offer: I was asleep in the loft. I saw who set the fire, and they saw me.
                completion: I'll tell the stewards, if you'll stand next to me while I do it.
          text: "{Ward.introduced} saw who carried the oil, and ran as far as {there} before stopping."
        discovery:
          thing: store of lamp oil
          text: A {thing} is being laid in at {there} for the next fire, and the stewards want proof before they will warn anyone.
      ending:
        text: There's a clean race on the card next week, the first in years. I might even go and watch.
