quests:
  stories:
    - id: the_missing_clause
      title: [The Missing Clause, Two Copies, Lost in Translation]
      theme: political
      tone: heroic
      tags: [political]
      site: house
      foe: embassy guard
      roles:
        villain:
          job: envoy
          says:
            offer: Peace is so bad for business. I've merely given it an end date.
            progress: I have diplomatic immunity. What do you have?
            completion: They'll find something else to fight about. They always do.
      trouble:
        text:
          - A peace treaty is to be signed next week, and the two sides' copies do not say the same thing. {Who} saw both by accident, and knows that {villain.introduced} drafted the difference.
          - "{Villain.introduced} has slipped a line into one copy of a treaty that will restart the war within a year. {Who} overheard the boast, and nobody important will listen."
          - "{Who} was asked to carry two copies of a peace treaty across a room, and noticed that one was a line longer. {Villain.introduced} wrote that line, and it means war."
        aim: save the peace
        stakes: "{town} sits on the border and would be the first place to burn."
        plea: The added line is six words long. I lost two brothers to the last war, and I won't see another started by six words.
        waiting: They're already putting up flags for the signing.
      inquiry:
        informant:
          job: copy clerk
          topic: about the line that was added to the treaty
          answer: "{Villain} took one copy away overnight, and it came back on fresher paper."
          afterward: I made the new copies myself, and I slept with them under my pillow.
        clue:
          target: Treaty copy
          step: Compare the two copies of the treaty, and learn the added line by heart.
      goals:
        fetch:
          thing: agreed draft
          text: The agreed draft, initialed by both sides, would expose the trick, so {villain} has hidden it at {there}.
        kill:
          quarry: villain
          aim: stop the killings and save the peace
          text:
            - "{Villain} has had the interpreter murdered, and is at {there} planning to kill anyone else who has noticed."
            - A copyist who spotted the change has been poisoned, and {villain} is at {there} drawing up a list of who else might know.
        escort:
          plight: stranded
          site: ruin
          roles:
            ward:
              job: interpreter
              says:
                offer: I asked why the two copies differed, and woke up here. Have they signed yet?
                completion: Get me to the signing. I intend to read very slowly.
          text:
            - "{Ward.introduced} can read both copies aloud at the signing, but has been dumped at {there} to keep {ward.them} away."
            - "{Ward.introduced} noticed the difference too, and was drugged and left at {there} before {ward.they} could speak."
        discovery:
          thing: arms stockpile
          site: store
          text: "{Villain.again} is said to be storing weapons at {there}, ready to sell to both sides."
      ending:
        text: They signed this morning, after reading both copies aloud, twice. It was the dullest day of my life, and the best.
