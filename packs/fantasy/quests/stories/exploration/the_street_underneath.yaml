quests:
  stories:
    - id: the_street_underneath
      title: [The Street Underneath, Lower Town, A Window in the Cellar]
      theme: exploration
      tone: [cosy, wry]
      tags: [exploration]
      when: { terrain: [dungeon, city] }
      site: under
      trouble:
        text:
          - "{Who} was widening a cellar and uncovered a shop window, with the goods still in it. The town, it turns out, was built on top of an earlier one."
          - A paving slab tipped up {span} ago and showed a lamppost standing in the dark below. {Who} dropped a light down, and saw a whole street.
          - "{Who} has always wondered why the house numbers start at [forty|sixty]. An old plan shows the missing numbers, on a street that was roofed over and forgotten."
        aim: open up the buried street
        stakes: half of {town} is standing on the old street's roof, and nobody knows what holds it up.
        plea: There's a whole street under our feet, and all these years I've been walking about on its roof.
        waiting: I've been lowering a lamp down on a string. I can nearly read the shop signs.
      inquiry:
        informant:
          job: cellar digger
          topic: what lies under the town's cellars
          answer: Every one of us has hit a roof down there. We board it over and say nothing.
          afterward: Now that it's official, I can take the boards off mine.
        clue:
          target: Old town plan
          step: Lay the old town plan over the new one and look for a stair.
      goals:
        fetch:
          thing: old street register
          loose: true
          text: The only stair down is at {there}, where the old street register was left behind when the way was sealed.
        kill:
          quarry: beast
          text: The only stair down is at {there}, and {a beast} has been using it to come up.
        escort:
          plight: visiting
          roles:
            ward:
              job: town historian
              says:
                offer: I've written three books on this town, and missed half of it. Please take me down.
                completion: The shop signs are still up. I shall have to write a fourth.
          text: "{Ward.introduced} knows of a stair down at {there}, and has begged to be the first to use it."
        discovery:
          thing: old stair
          loose: true
          text: Cold air rises through the floor of {there}, so the old stair down to the street must be somewhere inside.
      ending:
        text: There are nine streets and a square down there, dry as a biscuit. They sealed it against a flood that never came.
