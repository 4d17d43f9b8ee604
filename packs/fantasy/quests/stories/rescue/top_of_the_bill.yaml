quests:
  stories:
    - id: top_of_the_bill
      title: [Top of the Bill, Undefeated, One More Bout]
      theme: rescue
      tone: heroic
      tags: [rescue]
      site: den
      foe: bouncer
      roles:
        villain:
          job: pit owner
          at: site
          says:
            offer: I took a nobody and made a name. You should hear them chant it.
            progress: I have a gap on Saturday's bill, if you keep this up.
            completion: The crowd will only go somewhere else.
        victim:
          kin: any
          at: site
          says:
            offer: Are you my next one? No? Oh, thank goodness.
            progress: My left arm won't lift any more. They haven't noticed yet.
            completion: I don't ever want to hear anyone cheer again.
      trouble:
        text:
          - "{Victim} went into the ring once, to pay off a debt, and had the bad luck to win. {Who} has been told by {villain.introduced} that {giver.their} {victim.kinship} is now too popular to release."
          - "{Who} found {giver.their} missing {victim.kinship} {victim} on a poster, billed to fight to the death next week. {Villain.introduced} is selling the tickets."
          - "{Villain.introduced} runs a fighting pit from which nobody has ever retired. {Who} has a {victim.kinship} there, {victim}, who has won [six|eight] bouts and is slowing down."
        aim: get {victim} out of the pit
        stakes: the gangs of {town} have bet so much on the next bout that either result means a street war.
        plea: "{Victim} carries spiders outside in a cup. I can't think what they've had to do to make a killer of someone like that."
        waiting: They've put up new posters. {Victim} looks so thin in them.
      inquiry:
        informant:
          job: ticket seller
          topic: about {victim's} next fight
          answer: Front row is sold out. They've brought in someone very large for this one.
          afterward: I'm refunding the front row. You should hear the language.
        clue:
          target: Fight poster
          step: Work out the password hidden in the poster for {victim's} next bout.
      goals:
        fetch:
          thing: bond book
          text: The fighters at {there} are held by their entries in the bond book, and would walk out if it vanished.
        kill:
          quarry: villain
          text: "{Villain.again} presides at {there}, and has never let a champion leave except feet first."
        escort:
          plight: held
          aim: end {victim's} fighting days
          roles:
            ward: { is: victim }
          text: Between bouts, {victim} is chained up at {there}.
        discovery:
          thing: fighting pit
          loose: true
          text: The authorities would close the fighting pit, but have searched {there} twice without finding it.
      ending:
        text: "{Victim} has taken a job at a bakery, and is very gentle with the dough."
