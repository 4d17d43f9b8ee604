quests:
  endings:
    - id: nobody_bows
      tone: wry
      needs: [villain is exposed]
      text: "{Villain} has gone abroad for {villain.their} health, which would certainly have suffered here."
    - id: a_fine_and_no_more
      tone: grim
      needs: [villain is exposed]
      text: "{Villain} will pay a fine and be dining out again by spring. I'll take it. It's more than most of us get."
    - id: others_came_forward
      tone: heroic
      needs: [villain is exposed]
      text: Six more people have come forward against {villain} since noon. They only needed someone to go first.
    - id: soup_for_the_loser
      tone: cosy
      needs: [villain is exposed]
      text: Nobody is speaking to {villain}, so I took some soup around. One has to go on living here.
