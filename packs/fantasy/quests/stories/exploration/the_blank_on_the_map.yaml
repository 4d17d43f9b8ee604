quests:
  stories:
    - id: the_blank_on_the_map
      title: [The Blank on the Map, The Last Sheet, Unfinished Survey]
      theme: exploration
      tone: [cosy, heroic]
      tags: [exploration]
      when: { terrain: [dungeon, wilderness, underwater, sky] }
      site: open
      trouble:
        text:
          - "{Who} has inherited a survey of the whole district, complete but for one sheet. {Giver.their} grandfather spent [twenty|thirty] years on it and died with that corner still blank."
          - One blank patch spoils the finest map ever made of these parts. {Who} promised a dying grandfather, who drew the rest, that it would not be published with a hole in it.
          - The great survey of the district has [sixty-three|forty-seven] finished sheets and one white one. {Who} has inherited them all from the grandfather who drew them, and means to fill the gap.
        aim: finish the map
        stakes: the border is to be drawn from that map, and {town} will lose whatever is left blank.
        plea: The blank is a patch the size of my thumb. Grandfather used to cover it with a cup when visitors came.
        waiting: The printer keeps asking whether we could just put a compass rose there.
      inquiry:
        informant:
          job: retired survey hand
          topic: about the old survey's last trip
          answer: We got within a day of finishing. Then we left in a hurry, and left the kit behind.
          afterward: So it's finished. The old man would have checked your figures, and then bought you a drink.
        clue:
          target: Survey sheets
          step: Read the margins of the last finished sheet to learn why the work stopped.
      goals:
        fetch:
          thing: field book
          loose: true
          text: The missing measurements are in a field book that was dropped at {there} on the final trip.
        kill:
          quarry: beast
          text: The blank is the ground around {there}, where {a beast} has chased off three survey parties.
        escort:
          plight: visiting
          roles:
            ward:
              job: surveyor
              says:
                offer: I only need a clear line of sight and time to take my readings.
                completion: The figures close to within an inch. The old man was very good.
          text: "{Ward.introduced} has offered to measure the missing part, which is the ground around {there}."
        discovery:
          thing: last survey marker
          loose: true
          text: The work stopped at a marker somewhere in {there}, and its position would tie all the other figures together.
      ending:
        text: The last sheet goes to the engraver tomorrow, with Grandfather's name on it and yours in the margin.
