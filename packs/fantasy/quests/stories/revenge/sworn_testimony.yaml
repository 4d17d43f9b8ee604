quests:
  stories:
    - id: sworn_testimony
      title: [Sworn Testimony, Six Years Owed, The Honest Witness]
      theme: revenge
      tone: grim
      tags: [revenge]
      site: house
      foe: hired blade
      roles:
        giver: { poor: true }
        villain:
          job: moneylender
          at: site
          says:
            offer: I said what I saw, and twelve good people believed me.
            progress: I put one innocent person in prison. I know just how it's done.
            completion: Six years I've been listening for that knock.
      trouble:
        text:
          - "{Who} has just served six years for a robbery committed by someone else. The only witness at the trial was {villain.introduced}, who bought a large house soon afterward."
          - "{Villain.introduced} swore in court to having seen the thief's face, and the wrong person got six years. {Who} was that person, and came out of prison {span} ago certain that {villain} was the real thief."
          - "{Who} went to prison for a stolen pay chest on the word of {villain.introduced}. Six years of thinking have left no doubt about who really took it."
        aim: get the conviction overturned
        stakes: "{villain} is about to be made a judge of {town}."
        plea: I did six years for {villain's} lie. My mother died in the fourth, and they told me in the fifth.
        waiting: I waited six years. I can wait a few days more.
      inquiry:
        informant:
          job: court usher
          topic: about {villain's} evidence at the trial
          answer: "{Villain} had that testimony written on one cuff. I saw it, and I've been ashamed ever since."
          afterward: I'll be on the door when they clear {giver's} name. I asked for that shift.
        clue:
          target: Trial record
          step: Read the trial record and check {villain's} story against it.
      goals:
        fetch:
          thing: stolen pay chest
          text:
            - "{Villain} never dared get rid of the stolen pay chest, and has it under guard at {there}."
            - A servant has seen the stolen pay chest at {there}, with the owner's mark still on its lid.
        kill:
          quarry: villain
          aim: make the false witness pay
          text:
            - On hearing of the release, {villain} sent two killers to the prison gate and then bolted for {there}.
            - "{Villain} has already tried to have {giver} killed since the release, and waits at {there} for news."
        escort:
          plight: hiding
          roles:
            ward:
              job: coach driver
              says:
                offer: I drove {villain} home that night, with the chest on the seat. I've kept quiet for six years.
                completion: Find me a judge before I lose my nerve.
          text: "{Ward.introduced} drove the real thief that night, and has finally agreed to leave {there} and say so."
        discovery:
          thing: buried loot
          loose: true
          site: mine
          text: "{Villain.again} visits {there} every month, and must have buried the loot there."
      ending:
        text: They're striking my name from the record. It takes one line, apparently. Six years, and one line.
