quests:
  stories:
    - id: the_price_goes_up
      title: [The Price Goes Up, Ransom, Proof of Life]
      theme: rescue
      tone: grim
      tags: [rescue]
      site: den
      foe: hired thug
      roles:
        giver: { poor: true }
        villain:
          job: kidnapper
          at: site
          says:
            offer: The price has gone up again. It does that whenever I get a visitor.
            progress: Every step you take puts the price up.
            completion: It was only ever about the money.
        victim:
          kin: any
          at: site
          says:
            offer: Did {giver} pay? Please say no. They won't let me go either way.
            progress: They've stopped hiding their faces from me. I don't think that's good.
            completion: I never knew I was worth so much. I would rather not have found out.
      trouble:
        text:
          - "{Who} paid the ransom for {giver.their} {victim.kinship} {victim} {span} ago. {Villain.introduced} kept the money and sent back a larger figure."
          - "{Villain.introduced} took {victim} off the street in daylight, mistaking {victim.them} for someone rich. {Who} is {victim.their} only family and cannot raise a tenth of the ransom."
          - "{Who} has sold everything to buy back {giver.their} {victim.kinship} {victim} from {villain.introduced}. The money was taken, and the door stayed shut."
        aim: get {victim} home
        stakes: if this ransom works, no family in {town} will be safe from the next.
        plea: I have nothing left to sell. They sent me a lock of {victim's} hair, and said that next time it won't be hair.
        waiting: Another note came. I haven't been able to open it.
      inquiry:
        informant:
          job: street sweeper
          topic: about the day {victim} was taken
          answer: Three of them bundled {victim} into a cart. I saw which way it went.
          afterward: I saw {victim} go by this morning, with {giver} two steps behind.
        clue:
          target: Ransom note
          step: Examine the ransom note for signs that {victim} is still alive.
      goals:
        fetch:
          thing: strongbox
          text: The one thing {villain} would trade a prisoner for is {villain.their} own strongbox, which is kept at {there}.
        kill:
          quarry: villain
          text: The hired help at {there} would let the prisoner go tomorrow if they were not so afraid of {villain}.
        escort:
          plight: held
          roles:
            ward: { is: victim }
          text: A cook who delivers to {there} has seen {victim} alive, and says that the guards drink.
        discovery:
          thing: hidden cell
          loose: true
          text: The watch will raid {there}, but only if someone can first say exactly where the cell is.
      ending:
        text: "{Victim} is asleep upstairs. I keep going up to check."
