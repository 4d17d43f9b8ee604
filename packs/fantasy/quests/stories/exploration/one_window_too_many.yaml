quests:
  stories:
    - id: one_window_too_many
      title: [One Window Too Many, The Missing Room, Measured Twice]
      theme: exploration
      tone: [wry, cosy]
      tags: [exploration]
      when: { terrain: [city] }
      site: building
      trouble:
        text:
          - "{Who} was measuring an old building for its new owners and found it [twelve|twenty] feet longer outside than in. They want to know what is in the gap before they pay."
          - "{Who} has counted the windows of one building from the street and again from indoors, and keeps getting one more from the street. There must be a room behind it."
          - The plans of one old building show a stair that climbs to a blank wall. {Who} bought them as scrap, and has thought about little else.
        aim: account for the missing space
        stakes: the architect of that building also designed the treasury of {town}, and may have left a secret way into it.
        plea: I've measured that building four times, inside and out. There's a room in there that nobody can get to.
        waiting: I measured it again. It's still there, whatever it is.
      inquiry:
        informant:
          job: window cleaner
          topic: about a window that matches no room
          answer: I've cleaned that window for years from the outside. I never have found it from the inside.
          afterward: I cleaned the inside of that window today. It was very satisfying.
        clue:
          target: Building plans
          step: Compare the building's plans with {giver's} measurements.
      goals:
        fetch:
          thing: architect's notebook
          loose: true
          text: The building is {there}, and the architect's notebook is said to be walled up in the missing space.
        kill:
          quarry: beast
          aim: make the building safe
          text: The building is {there}, and the missing space has become the den of {a beast}.
        escort:
          plight: visiting
          roles:
            ward:
              job: retired builder
              says:
                offer: Give me a hammer and some quiet, and I'll find your missing room.
                completion: It's behind the chimney, and there's a bed in it.
          text: The building is {there}, and {ward.introduced} can find a false wall by knocking.
        discovery:
          thing: walled-up room
          loose: true
          text: The building is {there}, which must contain a walled-up room.
      ending:
        text: The architect built himself a room in other people's property and lived there, rent free, for thirty years. I can't help admiring it.
