quests:
  stories:
    - id: dry_season
      title: [Dry Season, The Old Supply, Water Rights]
      theme: exploration
      tone: [heroic, cosy]
      tags: [exploration]
      when: { terrain: [dungeon, city, wilderness] }
      site: water
      trouble:
        text:
          - The town's wells give a little less every year. {Who} has read that the founders supported twice as many people, and wants to know what they drank.
          - "{Who} stands in line [two|three] hours a day for water. The wait has given {giver.them} time to wonder about the huge dry pipe that the town's founders laid under the square."
          - Water is now rationed by the cup, in a town whose founders built [six|nine] public baths. {Who} would like to know where all that water came from.
        aim: get the water running again
        stakes: "{town} has water for about one more summer."
        plea: The founders had fountains. They had baths! All that water came from somewhere.
        waiting: They cut the ration again today.
      inquiry:
        informant:
          job: retired well keeper
          topic: about the founders' water supply
          answer: Put your ear to the big pipe on a quiet night. There's water at the other end.
          afterward: I told them there was water at the other end. Thirty years I told them.
        clue:
          target: Dry pipe
          step: Study the old plans to learn how the founders' pipe was shut off.
      goals:
        fetch:
          thing: sluice wheel
          text: The founders' waterworks were run from {there}, and the {thing} that would open the town's end of them is still inside.
        kill:
          quarry: beast
          text: The founders' main is blocked at {there} by the den of {a beast}.
        escort:
          plight: visiting
          roles:
            ward:
              job: well digger
              says:
                offer: If the founders' valves are still there, I can turn them. Get me inside.
                completion: Listen to that pipe. It will reach the square by morning.
          text: "{Ward.introduced} thinks that the founders' supply can be restarted from {there}."
        discovery:
          thing: founders' reservoir
          loose: true
          text: The founders' plans show a blue circle at {there}, which can only be a reservoir.
      ending:
        text: The fountain in the square coughed up a boot and then ran clear. The children didn't know what it was for.
