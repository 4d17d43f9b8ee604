quests:
  stories:
    - id: fresh_flowers
      title: [Fresh Flowers, The Other Mourner, An Unmarked Visitor]
      theme: mystery
      tone: cosy
      tags: [mystery]
      when: { terrain: [dungeon, city, wilderness] }
      site: land
      trouble:
        text:
          - Someone leaves a fresh sprig of rue on the same grave every week. {Who} buried {giver.their} mother there, and cannot think who the mourner could be.
          - "{Who} has found a stranger's offerings at {giver.their} mother's grave. The latest came with a note that said only: she would have wanted you to know."
          - "{Who} believed that {giver.their} late mother had no friends and no secrets. Yet for years a stranger has visited her grave every week, and saluted it."
        aim: learn what the mourner knows
        stakes: agents of {rulers} have begun asking about the same woman, and about everyone in {town} who knew her.
        plea: My mother went to market, she came home, she did the mending. That's the whole of her life as I know it.
        waiting: I found a key sewn into her apron. It doesn't fit anything we own.
      inquiry:
        informant:
          job: cemetery keeper
          topic: about the stranger who visits every week
          answer: The one you want is very old, and always leaves by the far gate, checking for followers.
          afterward: I've tended that plot for years and never knew who she was. It will have the best of care now.
        clue:
          target: Mother's papers
          step: Go through the papers that {giver's} mother left, looking for any mention of rue.
      goals:
        fetch:
          thing: old locket
          loose: true
          aim: identify the mourner
          text: The mourner was followed to {there}, and was seen to put away an old locket with the dead woman's picture in it.
        kill:
          quarry: beast
          aim: reach the mourner
          text: The mourner lives at {there}, and has stopped coming because {a beast} has settled across the way out.
        escort:
          plight: stranded
          roles:
            ward:
              job: old recluse
              says:
                offer: So {giver} has found me at last. I owe that family my life, and it's time somebody told them why.
                completion: Give me a chair and some tea. It's a long story, and it does her credit.
          text: The mourner is {ward.introduced}, who lives at {there} and has been trapped there since a storm, too frail to get out.
        discovery:
          thing: hidden shelter
          loose: true
          aim: uncover the dead woman's secret
          text: The dead woman's diary mentions {there} once a month for thirty years, and hints at a hidden shelter inside.
      ending:
        text: She hid fugitives, for thirty years, between the shopping and the mending. Two hundred people. She never said a word.
