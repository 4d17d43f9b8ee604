quests:
  stories:
    - id: the_lost_village
      title: [The Lost Village, Low Water, "Home, Forty Feet Down"]
      theme: exploration
      tone: [cosy, grim]
      tags: [exploration]
      when: { terrain: [underwater] }
      site: sunken
      trouble:
        text:
          - "{Who} was born in a village that was flooded to make a harbor. The last [five|six] people who remember it are growing old, and have begun to disagree about where things were."
          - The sea took a whole village in the year of {event}, and the survivors left with what they wore. {Who} has promised the oldest of them to find out what is left.
          - "{Who} still has the key to a house in a village that sank under the sea years ago. A diver has just reported seeing its rooftops."
        aim: find what is left of the village
        stakes: the fishing rights of {town} depend on proving where that village stood.
        plea: I can walk every lane of that village with my eyes shut. I want to know that I'm not making it up.
        waiting: We lost another of the old ones this week. Please don't be long.
      inquiry:
        informant:
          job: retired ferry pilot
          topic: about the drowned village
          answer: Line up the two headlands and look down. On a still day you can see chimneys.
          afterward: I'm taking the old ones out on the next still day, to look down at it.
        clue:
          target: Old village map
          step: Match an old map of the village to the chart of the bay, to learn which streets can still be walked.
      goals:
        fetch:
          thing: village bell
          loose: true
          aim: save something of the village
          text: The currents have carried much of the village to {there}, and the village bell has been seen among it.
        kill:
          quarry: beast
          aim: get divers down to the village
          text: The ruins lie beside {there}, where {a beast} turns back every diver.
        escort:
          plight: visiting
          aim: put the village on record
          roles:
            ward:
              job: old schoolteacher
              says:
                offer: I taught in that village for thirty years. I would like to see it once more.
                completion: I found the schoolhouse. My desk is still facing the right way.
          text: The ruins lie beside {there}, and {ward.introduced} could name every house in them.
        discovery:
          thing: village well
          loose: true
          text: The ruins lie around {there}, and every house could be placed on a map once the village well is found.
      ending:
        text: It's all there, only smaller than we remembered. We've drawn a map, and the old ones have stopped arguing, mostly.
