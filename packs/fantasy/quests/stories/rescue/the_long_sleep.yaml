quests:
  stories:
    - id: the_long_sleep
      title: [The Long Sleep, Not Waking, A Drop Too Much]
      theme: rescue
      tone: grim
      tags: [rescue]
      site: ward
      foe: orderly
      roles:
        villain:
          job: alchemist
          says:
            offer: The subject is stable and the data is excellent. What exactly is the complaint?
            progress: I do need a healthy adult for comparison.
            completion: At least keep my notes. It would all be wasted otherwise.
        victim:
          kin: any
          says:
            offer: Mm. Not yet. It's still dark.
            progress: Somebody shut the window. So cold.
            completion: They say I slept for days and days. Then why am I so tired?
      trouble:
        text:
          - "{Victim} tested a sleeping draft for {villain.introduced} {span} ago, and has not woken. {Who} has been spooning broth into {giver.their} {victim.kinship} ever since."
          - "{Who} cannot wake {giver.their} {victim.kinship} {victim}, who took a day's pay to swallow something for {villain.introduced}. {Villain.again} took notes for an hour and has not been back."
          - "{Villain.introduced} pays the poor to try new medicines and does not stay for the results. {Who} has one of the results at home: {giver.their} {victim.kinship} {victim}, asleep and growing colder."
        aim: wake {victim}
        stakes: "{villain} plans to try the next batch in the water supply of {town}."
        plea: "{Victim} only did it to buy me a birthday present. I found the shopping list."
        waiting: "{Victim's} hands were colder this morning. I've put on another blanket."
      inquiry:
        informant:
          job: rag picker
          topic: about the medicine trial that {victim} joined
          answer: I was next in line. When I saw {victim} drop, I left without my pay.
          afterward: That could have been me. I've taken {victim} some oranges.
        clue:
          target: Empty vial
          step: Read the label on the vial that {victim} drank from, to learn the dose.
      goals:
        fetch:
          thing: vial of antidote
          text: "{Villain.again} made one vial of antidote, for personal use, and keeps it at {there}."
        kill:
          quarry: villain
          aim: stop the trials
          text: "{Villain.again} is dosing new subjects at {there}, and wears the only antidote on a chain."
        escort:
          plight: held
          roles:
            ward:
              job: laboratory assistant
              says:
                offer: I said the dose was too strong, and {villain} turned the key on me.
                completion: I know what will wake {victim}. It will take me an hour to mix.
          text: "{Ward.introduced} knows what was in the dose, and has been locked up at {there} for objecting."
        discovery:
          thing: dosage chart
          text: Any healer could wake {victim} after one look at the dosage chart, which is on a wall at {there}.
      ending:
        text: "{Victim} woke up, asked the time, and said five more minutes. I said absolutely not."
