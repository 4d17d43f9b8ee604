quests:
  stories:
    - id: short_shadows
      title: [Short Shadows, The Shadow Thief, Noon All Day]
      theme: mystery
      tone: [wry, grim]
      tags: [mystery]
      site: works
      foe: cutpurse
      trouble:
        text:
          - "{Who} lost {giver.their} shadow {span} ago and has been getting lighter ever since. [Five|Six] neighbors are in the same state, and one now carries stones in windy weather."
          - Shadows have been going missing, snipped off at the heel. {Who} felt only a tug in a crowd, and has not been warm since.
          - "{Who} stood in full sun at the market and cast no shadow. Someone has stolen [seven|nine] of them now, and their owners are growing faint."
        aim: get the stolen shadows back
        stakes: by midsummer there will not be a shadow left in {town}, or a warm body either.
        plea: I never gave my shadow a thought. Now I keep turning around to look for it.
        waiting: I have to hold on to the railings now when the wind gets up.
      inquiry:
        informant:
          job: market trader
          topic: about the day {giver's} shadow was taken
          answer: Somebody knelt down behind {giver} as if to tie a lace. I heard a snip.
          afterward: I saw {giver} in the square at sunset, just walking up and down and looking behind.
        clue:
          target: Shred of shadow
          step: Search the market at noon for shreds of the stolen shadows.
      goals:
        fetch:
          thing: pair of silver shears
          text: A shadow with no owner was seen sliding toward {there}, dragging a thread from a pair of silver shears.
        kill:
          quarry: villain
          roles:
            villain:
              job: conjurer
              says:
                offer: Nobody was using those shadows. Nobody ever does.
                progress: What a fine long shadow you have. Do stand nearer the lamp.
                completion: Put out the light. They're all coming back for me.
          text: One of the victims has now faded away altogether, and the thefts have been traced to {villain.introduced}, who works at {there}.
        escort:
          plight: held
          roles:
            ward:
              job: tailor
              says:
                offer: They make me sew them together. They flinch when the needle goes in.
                completion: I left every seam loose. One pull, and they'll all go home.
          text: "{Ward.introduced} was hired to sew something very dark and very light, and is still being kept at {there}."
        discovery:
          thing: cutting table
          text: At sunset, every remaining shadow in town points toward {there}, where the thief must have a cutting table.
      ending:
        text: The shadows were being stitched into a cloak, for a thief. Mine came back with a seam across the shoulder, but it fits.
