creatures:
  bodies:
    - {
        id: bones,
        attack: { name: Slash },
        armor: 0.8,
        fearless: true,
        senses: [warmth],
        weaknesses: [crushing, divine],
        resistances: [piercing, poison],
      }
  families:
    - id: skeleton
      words: [undead]
      body: bones
      size: medium
      role: guard
      weight: 2
      habitats: [crypt, fortress]
      specials: [{ name: Old Drill }, { name: Grave Chill, element: ice }]
      ranks:
        {
          minion: "{strain} Rattler",
          normal: "{strain} Skeleton",
          elite: "{strain} Bone Sergeant",
          boss: "The {strain} Barrow King",
        }
      look: ["It still wears the belt that it was buried in, and stands the way it was taught to."]
      lore:
        ["It keeps the last order that it was given, and some have been talked past by people who knew the password."]
    - id: goblin
      body: person
      size: small
      role: swarm
      habitats: [cave, mine, forest, hills, fortress, sewer]
      specials: [{ name: Sling Stone, reach: ranged }, { name: Ankle Hook }]
      ranks:
        {
          minion: "{strain} Goblin Runt",
          normal: "{strain} Goblin",
          elite: "{strain} Goblin Bully",
          boss: "The {strain} Goblin Queen",
        }
      look: ["It comes up to a person's belt, and wears a stolen saucepan with some pride."]
      lore: ["Goblins hold that a thing belongs to whoever last mended it, and they mend a great deal at night."]
