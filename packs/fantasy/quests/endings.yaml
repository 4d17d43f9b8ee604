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
    - id: everyone_always_knew
      tone: wry
      needs: [villain is exposed]
      text: It turns out that everyone always had their doubts about {villain}. I wish that one of them had mentioned it.
    - id: writing_a_book
      tone: wry
      needs: [villain is exposed]
      text: I hear that {villain} is writing a book about the lessons that {villain.they} {villain~have} learned.
    - id: friends_are_out
      tone: [wry, grim]
      needs: [villain is exposed]
      text: "{Villain} has been calling on old friends all day. It's remarkable how many of them are out."
    - id: expected_to_feel_more
      tone: grim
      needs: [villain is exposed]
      text: I went to watch them take {villain} away. I had expected to feel more.
    - id: not_sorry
      tone: grim
      needs: [villain is exposed]
      text: "{Villain} is sorry to have been caught, and for nothing else. I asked."
    - id: in_daylight
      tone: heroic
      needs: [villain is exposed]
      text: "{Villain} will answer for it in open court, and the doors are to be left wide so that the street can hear."
    - id: nobody_steps_aside
      tone: heroic
      needs: [villain is exposed]
      text: I met {villain} on the bridge this morning, and for the first time it wasn't I who stepped aside.
    - id: put_to_work
      tone: cosy
      needs: [villain is exposed]
      text: We've put {villain} on the washing-up at every parish supper for a year. That generally brings people around.
    - id: a_jar_on_the_step
      tone: cosy
      needs: [villain is exposed]
      text: There was a jar of jam on my step today, with no note. I think that it's as near as {villain} can get.
