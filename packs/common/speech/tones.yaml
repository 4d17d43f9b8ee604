# What people say to nobody in particular, where a life is grim, heroic or cosy.
speech:
  styles:
    - id: gruff
      topics:
        idle:
          - when: { tone: grim, hostile: false }
            text:
              - Buried better than you. Move along.
              - Nothing gets better. Some of it gets over.
          - when: { tone: heroic, hostile: false }
            text:
              - Somebody has to. Might as well be me.
              - Scared? Good. Now pick up your end.
          - when: { tone: cosy, hostile: false }
            text:
              - Kettle's on. Didn't do it for you.
              - Sit. Eat. Don't make a speech of it.
    - id: casual
      topics:
        idle:
          - when: { tone: grim, hostile: false }
            text:
              - I used to know everyone on this street. Now I know where they're buried.
              - You stop hearing the crying after a while. That's the bad part.
          - when: { tone: heroic, hostile: false }
            text:
              - If it goes wrong, it goes wrong with us standing in front of it.
              - I keep thinking someone should do something. Then I look round, and it's me.
          - when: { tone: cosy, hostile: false }
            text:
              - Smell that? Someone's baking. I might go and be nearby.
              - Nothing's happened all day, and I've enjoyed every minute.
    - id: formal
      topics:
        idle:
          - when: { tone: grim, hostile: false }
            text:
              - I have stopped asking after people. The answers were all alike.
              - I keep my affairs in order. It seems only realistic.
          - when: { tone: heroic, hostile: false }
            text:
              - I gave an undertaking. The odds were not a condition of it.
              - If someone must go first, I should prefer it to be settled now, and to be me.
          - when: { tone: cosy, hostile: false }
            text:
              - I take tea at four, and there is always a second cup.
              - I have been asked to judge the jam. It is a grave responsibility.
    - id: eloquent
      topics:
        idle:
          - when: { tone: grim, hostile: false }
            text:
              - We are all of us waiting in the same corridor, and the door opens only one way.
              - Hope is a lodger who leaves in the night, owing rent.
          - when: { tone: heroic, hostile: false }
            text:
              - Let it be said of us that we were frightened, and came anyway.
              - A wall is only a row of people who have agreed not to step back.
          - when: { tone: cosy, hostile: false }
            text:
              - Give me a wet window, a dry sock and a friend who is in no hurry.
              - I have seen nothing in the world to beat a pear in its right week.
    - id: street
      topics:
        idle:
          - when: { tone: grim, hostile: false }
            text:
              - Everyone's got a price. Round here it's mostly a hot meal.
              - Don't learn their names. Saves time later.
          - when: { tone: heroic, hostile: false }
            text:
              - Nobody touches this street. I've put the word out.
              - I've run from plenty. Not this one.
          - when: { tone: cosy, hostile: false }
            text:
              - Old girl on the corner saves me the crusts. I'd die for her.
              - Quiet night. Even the thieves are in with their feet up.
    - id: archaic
      topics:
        idle:
          - when: { tone: grim, hostile: false }
            text:
              - The earth hath had the best of us, and is not filled.
              - Count no one happy that is yet above ground.
          - when: { tone: heroic, hostile: false }
            text:
              - While I have breath, they shall not pass this way.
              - Fear rideth with me, but it holdeth not the reins.
          - when: { tone: cosy, hostile: false }
            text:
              - Draw nigh the fire, and let the wind talk to itself.
              - "A full pot and a dry roof: what more hath any man?"
    - id: mysterious
      topics:
        idle:
          - when: { tone: grim, hostile: false }
            text:
              - There were more of us at breakfast. Nobody else has noticed.
              - It is later than the clocks are saying.
          - when: { tone: heroic, hostile: false }
            text:
              - One small light is enough. That is why they hate it.
              - The ending is not written. I have looked.
          - when: { tone: cosy, hostile: false }
            text:
              - The cat knows. The cat is not worried, so neither am I.
              - Something good is on its way to you. It is walking, so be patient.
    - id: cheerful
      topics:
        idle:
          - when: { tone: heroic, hostile: false }
            text:
              - Terrible odds! Think how well it'll sound afterward.
              - Chin up! It makes a smaller target of the rest of you.
          - when: { tone: cosy, hostile: false }
            text:
              - The beans are up! I've told everyone, but you're new.
              - I've made far too much soup again. Isn't that lucky?
