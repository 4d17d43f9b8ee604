quests:
  stories:
    - id: the_makers_mark
      title: [The Maker's Mark, Another's Name on It, The Good Apprentice]
      theme: revenge
      tone: [grim, heroic]
      tags: [revenge]
      site: works
      foe: hired tough
      roles:
        giver: { job: "clockmaker" }
        villain:
          job: former apprentice
          at: site
          says:
            offer: Eleven years, and it never once occurred to {giver} to sell the thing.
            progress: Ask {giver} how the other hand is. I would hate for it to match.
            completion: I could copy every part of it. I never did see why it worked.
      trouble:
        text:
          - "{Who} spent eleven years perfecting one mechanism. {Villain.introduced} left with the drawings, and broke {giver's} right hand on the way out."
          - "{Villain.introduced} is growing rich on an invention that {villain.they} could not explain if asked. {Who} designed it, and {villain} broke {giver.their} right hand on the night of the theft."
          - "{Who} taught {villain.introduced} everything {villain.they} {villain~know}. In return, {villain} patented {giver's} life's work and sent thugs to break the hand that drew it."
        aim: win back the stolen invention
        stakes: the copies have a flaw that only {giver} understands, and {town} has ordered two hundred.
        plea: I taught {villain} to hold a file. I used to give that child the bigger half of my lunch.
        waiting: I tried to pick up a file this morning. I dropped it twice.
      inquiry:
        informant:
          job: brass founder
          topic: about the parts that {villain} has been ordering
          answer: "{Villain} orders from {giver's} drawings. The old corrections are still in the margin."
          afterward: I'll send the next order of parts to {giver}, with the right name on the box.
        clue:
          target: Patent filing
          step: Compare {villain's} patent filing with {giver's} own notes.
      goals:
        fetch:
          thing: prototype
          text:
            - The prototype has {giver's} mark inside the casing, and {villain} keeps it under a sheet at {there}.
            - A court would accept the prototype as proof of who invented it, but {villain} has locked it away at {there}.
        kill:
          quarry: villain
          aim: avenge the theft
          text:
            - "{Villain} has turned the design into a weapon, and is testing it on prisoners at {there}."
            - "{Villain} now works at {there}, and has sent word that {giver} will lose more than a hand by complaining."
        escort:
          plight: held
          roles:
            ward:
              job: machinist
              says:
                offer: I've filed {giver's} mark off two hundred parts. I kept one back.
                completion: Here's the part, mark and all. That should settle whose design it is.
          text: "{Ward.introduced} was hired to file the true maker's mark off the parts, and has been locked in at {there} for threatening to tell."
        discovery:
          thing: assembly room
          loose: true
          text: Copies are being built in a hidden assembly room at {there}, and {guild} will act only on an eyewitness report.
      ending:
        text: The register has my name on the design now. I've started learning to draw left-handed.
