quests:
  stories:
    - id: the_last_recipe
      title: [The Last Recipe, A Sealed Jar, Starter Culture]
      theme: exploration
      tone: [cosy, wry]
      tags: [exploration]
      when: { terrain: [dungeon, city, wilderness] }
      site: cave
      roles:
        giver: { job: cheesemaker }
      trouble:
        text:
          - The town's famous cheese depends on a mold that died out {span} ago, after a thorough cleaning. {Who} did the cleaning, and is anxious to make amends.
          - "{Who} has inherited a dairy whose famous cheese mold has died. The founder's diary says only that she scraped the original mold off a wall, somewhere dangerous."
          - No cheese made in town this year has tasted of anything. {Who} has learned that the old mold was wild, and had to be fetched fresh once a generation.
        aim: save the town's cheese
        stakes: two households in three in {town} live by that cheese.
        plea: People used to cross the street to avoid our shop. I would give anything to have that smell back.
        waiting: A customer called this week's batch mild. To my face.
      inquiry:
        informant:
          job: retired dairy hand
          topic: about the dairy's founder and her mold
          answer: The founder went off alone with a spoon and a lamp. She came back smelling wonderful.
          afterward: I can smell the dairy from my bed again. I slept like a baby.
        clue:
          target: Founder's diary
          step: Search the diary of the dairy's founder to learn what the mold looks like in the wild.
      goals:
        fetch:
          thing: founder's culture jar
          loose: true
          text: The mold first came from {there}, where the dairy's founder left a culture jar in case of accidents.
        kill:
          quarry: beast
          text: The mold grows only at {there}, on the walls of a den that belongs to {a beast}.
        escort:
          plight: visiting
          roles:
            ward:
              job: cheese taster
              says:
                offer: There are nine molds in that place, and eight would kill us. Luckily, I have a nose.
                completion: That's the one. Smell it. No, properly.
          text: The mold first came from {there}, and {ward.introduced} can tell it from the poisonous kinds by smell.
        discovery:
          thing: wild mold
          loose: true
          text: The wild mold was first found at {there}, and may still be growing in some corner.
      ending:
        text: The first batch is ripening. A visitor fainted in the doorway this morning, and we're all very moved.
