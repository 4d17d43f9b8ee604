quests:
  stories:
    - id: the_same_dream
      title: [The Same Dream, A Room Nobody Has Seen, Sleepwalkers]
      theme: mystery
      tone: grim
      tags: [mystery]
      site: lost
      trouble:
        text:
          - "{Who} has dreamed of the same room every night for {span}. So have [eight|eleven] other people, and two of them have started walking toward it in their sleep."
          - A dozen strangers have each drawn the same room from their dreams, though none of them has ever been there. {Who} is one, and now sleeps tied to the bed.
          - "{Who} described a nightmare to a neighbor, who finished the description. [Nine|Twelve] people are now known to be dreaming of the same room."
        aim: put an end to the dream
        stakes: the dream reaches a new street of {town} every week.
        plea: Each night I'm a step farther into that room. There's something on the floor, and tomorrow I'll be close enough to see it.
        waiting: I woke up at the end of the street last night, with my shoes on.
      inquiry:
        informant:
          job: night nurse
          topic: what the dreamers say in their sleep
          answer: "They all say the same thing, at the same moment: is anybody there?"
          afterward: Not a word out of any of them last night. Only snoring.
        clue:
          target: Dreamers' drawings
          step: Lay the dreamers' drawings side by side and piece together a plan of the room.
      goals:
        fetch:
          thing: humming idol
          loose: true
          text: An old mason recognizes the room as part of {there}, all but the {thing} that the dreamers see on its floor.
        kill:
          quarry: beast
          aim: protect the other sleepwalkers
          text: The room is at {there}, and the first dreamer to walk there was mauled by {a beast}.
        escort:
          plight: stranded
          aim: get the sleepwalker home
          roles:
            ward:
              job: sleepwalker
              says:
                offer: I woke up standing in it. It's just like the dream, and there's somebody on the floor.
                completion: I turned that thing off before we left. I think we'll all sleep now.
          text: One of the dreamers, {ward.introduced}, woke up trapped at {there}, and may be the only person who has seen the room for real.
        discovery:
          thing: room from the dream
          loose: true
          text: The doorway that they all describe matches one at {there}.
      ending:
        text: Someone died alone in that room, and left a charm still calling for help. We've held a funeral. I dreamed about nothing at all last night.
