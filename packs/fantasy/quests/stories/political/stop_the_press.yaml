quests:
  stories:
    - id: stop_the_press
      title: [Stop the Press, The Seized Edition, Page Two]
      theme: political
      tone: heroic
      tags: [political]
      site: office
      foe: constable
      roles:
        giver: { job: "printer" }
        villain:
          job: censor
          says:
            offer: I don't suppress the news. I decide when it's ready.
            progress: Nothing you do will be reported. I can promise you that.
            completion: By next week they'll be reading about something else.
      trouble:
        text:
          - "{Who} was about to publish a list of who owns the town's judges. {Villain.introduced} seized the whole edition, the notes and the office door."
          - One story has cost a small newspaper its license, on the order of {villain.introduced}, who seized the whole edition. {Who} ran the paper, and means to print the list of bribed judges regardless.
          - "{Who} drew up a list of [five|six] judges who are on a private payroll, and had it set in type. {Villain.introduced} seized the whole edition an hour before it went out."
        aim: get the story published
        stakes: the same judges are about to rule on who owns {town}.
        plea: They took the whole edition, and my front door with it. That's how I know the story is right.
        waiting: I've left the front page empty. I'll hold it as long as I can.
      inquiry:
        informant:
          job: paper carrier
          topic: about the night the edition was seized
          answer: They loaded everything, even the door. I ran behind them most of the way.
          afterward: I carried the new edition around this morning, and was mobbed on every corner.
        clue:
          target: Seizure order
          step: Study the seizure order for the names and addresses on it.
      goals:
        fetch:
          thing: printing plate
          text: Seized material is taken to {there} to be destroyed, and the {thing} is next in line.
        kill:
          quarry: villain
          site: cell
          aim: protect the paper's staff
          text:
            - "{Villain} questions reporters at {there}, and two have not survived it."
            - "{Villain} has rounded up the paper's staff at {there}, and is having one executed each day until they name their source."
        escort:
          plight: hiding
          roles:
            ward:
              job: reporter
              says:
                offer: They got my notes, but I have every judge's name by heart.
                completion: Tell {giver} to start setting type. I'll dictate.
          text:
            - "{Ward.introduced} has the whole list by heart, and has gone into hiding at {there}."
            - The only other copy of the list is in the memory of {ward.introduced}, who escaped the raid and is sheltering at {there}.
        discovery:
          thing: judges' meeting room
          loose: true
          site: house
          text: The judges collect their envelopes at {there}, and an eyewitness account of their meeting room would bring the story back to life.
      ending:
        text: We sold out by breakfast. Three judges have retired for their health.
