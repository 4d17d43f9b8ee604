quests:
  stories:
    - id: the_door_that_wasnt_there
      title: [The Door That Wasn't There, After the Tremor, Newly Opened]
      theme: exploration
      tone: wry
      tags: [exploration]
      when: { terrain: [dungeon, wilderness] }
      site: mine
      trouble:
        text:
          - A tremor {span} ago broke every plate in town and opened a passage that is on no plan. {Who} saw it first, and by law has one month to claim what is inside.
          - "{Who} holds the finder's claim to a passage that the last tremor uncovered. Agents of {guild} are waiting for that claim to lapse."
          - The last tremor shook a wall down, and there was a passage behind it. {Who} has staked a claim, which lapses unless somebody goes in this month.
        aim: secure the claim before it lapses
        stakes: "{town} has borrowed against the claim to pay for its repairs."
        plea: I've never been first at anything. I put my head into that passage, and the air smelled a thousand years old.
        waiting: Somebody has been moving my claim stakes.
      inquiry:
        informant:
          job: claims registrar
          topic: what is needed to register the passage
          answer: The claim needs proof that someone has been to the far end. Two other parties have asked me the same this week.
          afterward: The claim went through this morning. The other two parties were most put out.
        clue:
          target: Old plans
          step: Compare the old plans with the cracks that the tremor left.
      goals:
        fetch:
          thing: builder's plaque
          text: The passage is at {there}, and the registrar wants one datable object from the far end, such as the builder's plaque.
        kill:
          quarry: beast
          text: The passage is at {there}, and {a beast} moved in before the dust had settled.
        escort:
          plight: visiting
          roles:
            ward:
              job: claims assessor
              says:
                offer: I have to see the far end and sign in two places. Nobody mentioned any danger.
                completion: The claim is in order. Tell {giver} to think of a name for it.
          text: The passage is at {there}, and {ward.introduced} must inspect it in person before anything can be registered.
        discovery:
          thing: sealed gallery
          loose: true
          text: The passage is at {there}, and a steady draft suggests that a sealed gallery lies beyond it.
      ending:
        text: The passage is registered, stamped, and named after me. They wanted to call it Passage Fourteen.
