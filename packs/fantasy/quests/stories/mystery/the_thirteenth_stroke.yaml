quests:
  stories:
    - id: the_thirteenth_stroke
      title: [The Thirteenth Stroke, One Bell Too Many, After Midnight]
      theme: mystery
      tone: wry
      tags: [mystery]
      site: den
      foe: burglar
      trouble:
        text:
          - The town bell has taken to sounding thirteen times at midnight, and each time somebody's storeroom is emptied. {Who} lives next to it and is the only one who has been counting.
          - "{Who} sleeps badly, and so noticed that the town bell sounds once too often on certain nights. Those are the nights when storerooms get robbed."
          - There have been [six|seven|nine] burglaries this season, and {who} has found what they share. On each of those nights, the town bell sounded thirteen.
        aim: stop the burglaries
        stakes: the town's winter stores are the only ones not yet robbed.
        plea: Everyone tells me I miscounted. I have been awake every one of those nights, and I can count to thirteen.
        waiting: Thirteen again last night. This morning the baker's store was bare.
      inquiry:
        informant:
          job: night guard
          topic: about the nights of the burglaries
          answer: The robberies always come just after my round has gone by. Somebody is telling them where I am.
          afterward: A whole week of rounds, and not one broken lock.
        clue:
          target: Robbed storeroom
          step: Search the last storeroom that was robbed, to learn how many thieves there are.
      goals:
        fetch:
          thing: signal book
          text: A dropped note says that the thieves keep a signal book at {there}.
        kill:
          quarry: villain
          roles:
            villain:
              job: smuggler
              says:
                offer: Twelve, thirteen. Who lies awake counting?
                progress: You should be in bed at this hour, like everyone else.
                completion: A whole town asleep, and one person has to count.
          text: The thieves are led from {there} by {villain.introduced}, who strangled a night keeper for asking about the extra signal.
        escort:
          plight: hiding
          roles:
            ward:
              job: night keeper
              says:
                offer: They paid me to sound it once more. I didn't know what for until the third robbery.
                completion: I'll name the whole gang. And I'll stop at twelve from now on.
          text: "{Ward.introduced} was in charge of the bell each time, and has since run off to {there} without collecting any pay."
        discovery:
          thing: signal lamp
          text: On the same nights, a signal lamp answers from {there}.
      ending:
        text: So the extra stroke told the thieves that the patrol had passed. Last night it stopped at twelve, and I slept like a stone.
