quests:
  stories:
    - id: tomorrows_news
      title: [Tomorrow's News, The Early Obituary, Printed in Advance]
      theme: mystery
      tone: grim
      tags: [mystery]
      site: lodging
      foe: hired thug
      trouble:
        text:
          - Death notices have been going up in the square some days before the deaths that they announce. There have been [three|four], all correct, and {who} has just read {giver.their} own with next week's date.
          - "{Who} is in good health, yet printed notices say that {giver.they} will die next week. The same unknown hand has announced three other deaths in advance, and was right each time."
          - "{Who} has received [four|six] letters of condolence on {giver.their} own death, which is announced for next week. Three such notices have gone up before, and none was wrong."
        aim: prevent the next death
        stakes: nobody in {town} dares read the notice board, and trade has all but stopped.
        plea: They spelled my name right on the notice. Nobody spells my name right. Whoever this is has taken trouble.
        waiting: The florist has been round to ask what I would like on the coffin.
      inquiry:
        informant:
          job: bill poster
          topic: about the death notices
          answer: They come in a plain packet with the money. There's another one due on Monday.
          afterward: There was no packet on Monday. I put up a notice about a lost cat instead.
        clue:
          target: Death notice
          step: Compare {giver's} death notice with the others, to learn how much time is left.
      goals:
        fetch:
          thing: list of names
          text: The notices are sent from {there}, where a full list of names may show what the victims have in common.
        kill:
          quarry: villain
          roles:
            villain:
              job: poisoner
              says:
                offer: I only like people to have time to put their affairs in order.
                progress: I have a blank notice here. How do you spell your name?
                completion: I never printed one for myself. How careless.
          text: Each of the dead had a visit from {villain.introduced}, who is now staying at {there}.
        escort:
          plight: hiding
          roles:
            ward:
              job: printer
              says:
                offer: I printed those notices, and then the people died. The customer knows that I noticed.
                completion: I can give {giver} the customer's name, and the rest of the list.
          text: "{Ward.introduced} set the notices and met the customer, then shut up shop and hid at {there}."
        discovery:
          thing: printing room
          loose: true
          site: works
          text: The notices are on old paper that was stored only at {there}, so they are probably printed there.
      ending:
        text: Everyone on those notices witnessed the same will, years ago, and an heir wanted it forgotten. I went to my funeral anyway. The sandwiches were paid for.
