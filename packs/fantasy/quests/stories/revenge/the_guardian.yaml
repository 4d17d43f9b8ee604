quests:
  stories:
    - id: the_guardian
      title: [The Guardian, In Trust, Coming of Age]
      theme: revenge
      tone: [wry, grim]
      tags: [revenge]
      site: house
      foe: armed footman
      roles:
        giver: { poor: true }
        villain:
          job: trustee
          at: site
          says:
            offer: I gave that child a roof. Have you any idea what roofs cost?
            progress: That child always was a liar. I did my best to beat it out.
            completion: After all I did for that family.
      trouble:
        text:
          - "{Who} was orphaned young and left a fortune, in the care of {villain.introduced}. {Villain.again} spent all of it, and made {giver} sleep in the scullery."
          - "{Villain.introduced} raised two orphans on scraps while spending their inheritance. {Who} is the one who lived."
          - "{Who} was left a fortune as an orphan, and has just learned that it is all gone. {Villain.introduced} charged the estate for tutors, doctors and a pony, none of which ever came."
        aim: bring the trustee to justice
        stakes: "{villain} is about to be made guardian of every orphan in {town}."
        plea: "{Villain} told me to be grateful, every day, and I was. That's what I want to be paid back for."
        waiting: I caught myself asking permission to sit down today. In my own room.
      inquiry:
        informant:
          job: retired cook
          topic: how {villain} ran the household
          answer: I was told to give them the peelings. {Villain} had five courses, on their money.
          afterward: I've asked {giver} to dinner. There will be five courses.
        clue:
          target: Estate accounts
          step: Check the estate accounts against the tradespeople who were supposedly paid.
      goals:
        fetch:
          thing: original testament
          text:
            - The original testament of {giver's} parents says what was really left, and {villain} has it at {there}.
            - The court was shown a forged will, and the original testament lies in {villain's} desk at {there}.
        kill:
          quarry: villain
          aim: keep any more orphans from harm
          text:
            - "{Villain} has moved to {there} with a new pair of orphans, one of whom has already died."
            - "{Villain} has just taken in two more orphans at {there}, and has insured both their lives."
        escort:
          plight: held
          roles:
            ward:
              job: old housekeeper
              says:
                offer: I wrote down every meal those children didn't get. The diary is sewn into my mattress.
                completion: Is that really {giver}? So tall! I did try, you know.
          text: "{Ward.introduced} saw it all and kept a diary, and has been shut away at {there} ever since."
        discovery:
          thing: family silver
          text: "{Villain.again} swears that nothing is left, but the family silver has been seen at {there}."
      ending:
        text: I've been through the whole sorry business with the court, and they believed me. I might get a pony.
