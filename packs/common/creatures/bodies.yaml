creatures:
  bodies:
    - { id: beast, attack: { name: Bite }, armor: 0.4, senses: [sight, scent, hearing], weaknesses: [fire] }
    - { id: person, attack: { name: Strike }, armor: 0.9, senses: [sight, hearing] }
    - { id: crawler, attack: { name: Bite }, armor: 0.7, senses: [vibration], weaknesses: [fire, crushing] }
    - {
        id: shelled,
        attack: { name: Pinch },
        armor: 1.6,
        senses: [sight, vibration],
        weaknesses: [crushing],
        resistances: [slashing],
      }
    - { id: serpent, attack: { name: Bite }, armor: 0.6, senses: [heat, scent], weaknesses: [ice] }
    - { id: winged, attack: { name: Rake }, armor: 0.2, senses: [sight, hearing], weaknesses: [piercing] }
  strains:
    - id: lean
      when: { band: low, body: [beast, serpent, winged] }
      names: [Lean, Mangy, Starving, Young]
      look:
        [
          "Its ribs show, and hunger has made it bolder than it should be.",
          "It has not eaten well for a long time, and it has stopped being careful.",
        ]
    - id: scarred
      names: [Scarred, Grizzled, One-Eyed, Old]
      look:
        [
          "Old wounds cross it, all of them in front.",
          "It has survived being hunted before, and has learnt to watch a person's hands.",
        ]
    - id: pale
      when: { habitat: [cave, mine, crypt, sewer] }
      unless: { body: person }
      names: [Pale, Blind, Deep, Milk-Eyed]
      senses: [vibration]
      weaknesses: [light]
      look:
        [
          "Generations in the dark have bleached it white, and it turns its head towards sounds.",
          "It has no colour at all, and flinches from a lamp as if from a blow.",
        ]
    - id: frost
      when: { habitat: [tundra, ice, taiga, mountains] }
      names: [Winter, Snow, Rime, White]
      resistances: [ice]
      look: ["It is white enough to lose against the snow, until it moves.", "Frost clings to it without melting."]
    - id: mire
      when: { habitat: [marsh, lake, sewer, jungle] }
      names: [Mire, Bog, Reed, Mud]
      resistances: [poison]
      look:
        [
          "Weed and black mud hang from it, and the smell arrives first.",
          "It is caked in mud, and small things live in the mud.",
        ]
    - id: dune
      when: { habitat: [desert, steppe] }
      names: [Dust, Sand, Dune, Sun-Bleached]
      resistances: [fire]
      look: ["It is the colour of the ground, and lies up in the shade of rocks until dusk."]
  lines:
    rank:
      - { when: { tier: minion }, text: "Lesser {strain} {title}" }
      - { when: { tier: normal }, text: "{strain} {title}" }
      - { when: { tier: elite }, text: "Greater {strain} {title}" }
      - { when: { tier: boss }, text: "The Great {strain} {title}" }
    manner:
      - { when: { role: brute }, text: ["It goes straight for whoever hurt it last, and does not stop."] }
      - {
          when: { role: skirmisher },
          text: ["It darts in at whoever looks weakest, and is away again before the answer comes."],
        }
      - { when: { role: ambusher }, text: ["It lets a party go by, and takes the one at the back."] }
      - {
          when: { role: guard },
          text: ["It holds its ground, and lets an intruder decide whether there is to be a fight."],
        }
      - { when: { role: [archer, caster] }, text: ["It keeps its distance, and backs away from anyone who closes."] }
      - { when: { role: swarm }, text: ["It is seldom alone, and is only brave in company."] }
    range:
      - {
          when: { placed: true },
          text:
            [
              "Travellers report it most often around {place}.",
              "People who know {place} go round its ground, and lose half a day by it.",
            ],
        }
    phase:
      [
        "It stops toying with its prey, and comes on in earnest.",
        "It backs off, takes the measure of its enemy, and changes its footing.",
      ]
    last_phase: ["Badly hurt, it gives up guarding itself and puts everything into each blow."]
    plain: ["It is {a noun}."]
    plain_lore: ["Little is known of it, except by those who have met one."]
  families:
    - id: wolf
      words: [hound, dog]
      body: beast
      size: medium
      role: skirmisher
      habitats: [forest, taiga, tundra, hills, steppe, grassland, cave]
      specials: [{ name: Hamstring }, { name: Throat Lunge }, { name: Drag Down }]
      ranks:
        {
          minion: "{strain} Wolf [Cub|Yearling]",
          normal: "{strain} Wolf",
          elite: "{strain} Pack Leader",
          boss: "The {strain} Mother of Wolves",
        }
      look:
        [
          "It is longer in the leg than any dog, and it trots alongside at a distance, keeping pace.",
          "It carries its head low and level, and makes no sound at all.",
        ]
      lore:
        [
          "A pack will follow a party for three days to learn who limps.",
          "Shepherds say that the one in sight is there to be looked at.",
        ]
    - id: bear
      body: beast
      size: large
      role: brute
      habitats: [forest, taiga, mountains, hills, ice, cave]
      specials: [{ name: Maul }, { name: Crush }]
      ranks:
        {
          minion: "{strain} Bear Cub",
          normal: "{strain} Bear",
          elite: "{strain} Man-Eater",
          boss: "The {strain} Old Man of the Woods",
        }
      look: ["It looks slow and shapeless until it stands up to see better."]
      lore: ["Hunters never say its name in the woods, and hang their food where they cannot reach it themselves."]
    - id: rat
      body: beast
      size: small
      role: swarm
      habitats: [sewer, house, crypt, mine, fortress, station, town, marsh]
      specials: [{ name: Filthy Bite }, { name: Scramble }]
      ranks:
        {
          minion: "{strain} Rat",
          normal: "{strain} Gnawer",
          elite: "{strain} Brood Mother",
          boss: "The {strain} Rat King",
        }
      look: ["It is as big as a terrier, and sits up to watch people instead of running."]
      lore: ["Catchers say that the old ones send the young to try any new food first."]
    - id: spider
      body: crawler
      size: medium
      role: ambusher
      habitats: [cave, forest, jungle, crypt, mine, house, desert]
      specials: [{ name: Venom }, { name: Web, reach: ranged }]
      ranks:
        {
          minion: "{strain} Spiderling",
          normal: "{strain} Spider",
          elite: "{strain} Weaver",
          boss: "The {strain} Widow",
        }
      look: ["It folds itself into a gap that seems far too small, and leaves one leg resting on a thread."]
      lore: ["Its prey is kept alive for a week or more, which is why rescuers still go in."]
    - id: crab
      body: shelled
      size: medium
      role: guard
      habitats: [sea, marsh, cave, sewer, lake]
      specials: [{ name: Crushing Claw }, { name: Shell Slam }]
      ranks:
        {
          minion: "{strain} Crabling",
          normal: "{strain} Crab",
          elite: "{strain} Hullbreaker Crab",
          boss: "The {strain} Old Claw",
        }
      look: ["One claw is twice the size of the other, and barnacles grow on both."]
      lore: ["Its shell is soft for three days after it moults, and fishers know to the night when that is."]
    - id: snake
      words: [serpent, viper, python]
      body: serpent
      size: medium
      role: ambusher
      habitats: [jungle, desert, marsh, steppe, grassland, cave, sewer]
      specials: [{ name: Venom }, { name: Coil }]
      ranks:
        {
          minion: "{strain} Hatchling",
          normal: "{strain} Snake",
          elite: "{strain} Strangler",
          boss: "The {strain} Long One",
        }
      look: ["It is usually first noticed as a root that was not there on the way in."]
      lore: ["It eats four times a year, and the villages nearby keep count."]
    - id: bandit
      words: [brigand, outlaw, raider, robber]
      body: person
      size: medium
      role: skirmisher
      habitats: [forest, hills, grassland, steppe, desert, fortress, mine, house, cave, station, town, space, nebula]
      specials: [{ name: Low Blow }, { name: Thrown Knife, reach: ranged }]
      ranks:
        {
          minion: "{strain} Lookout",
          normal: "{strain} Bandit",
          elite: "{strain} Cutthroat",
          boss: "The {strain} Bandit Chief",
        }
      look: ["Nothing that this robber wears was bought, and none of it quite fits."]
      lore: ["Most had a trade until one bad year, and will talk about it if they are taken alive."]
