dungeons:
  origins:
    - id: family_vault
      style: crypt
      places: [barrow, abbey]
      name:
        - { when: { placed: true }, text: "The Vaults of {place}" }
        - { when: { placed: false }, text: ["The {stem} [Vaults|Crypt|Catacombs]"] }
      text:
        [
          "One rich family dug these vaults for its dead, and each generation went a little deeper to get away from the last.",
        ]
    - id: keep
      style: fortress
      places: [ruined_keep, tower]
      name:
        - { when: { placed: true }, text: "The Halls of {place}" }
        - { when: { placed: false }, text: ["{stem} [Keep|Redoubt|Bastion]"] }
      text:
        [
          "It was built to hold out for a year, by a commander who trusted the garrison less than the enemy and put locks between them.",
        ]
    - id: hollow
      style: cave
      places: [cavern, sea_cave]
      name:
        - { when: { placed: true }, text: "The Depths of {place}" }
        - { when: { placed: false }, text: ["The {stem} [Caves|Hollows|Grotto]"] }
      text: ["Water made these caves, and people with something to hide later fitted them with doors."]
    - id: workings
      style: mine
      places: [old_mine]
      name:
        - { when: { placed: true }, text: "The Lower Levels of {place}" }
        - { when: { placed: false }, text: ["The {stem} [Mine|Workings|Seam]"] }
      text:
        [
          "A company followed one rich vein down here for forty years, and gated each level to stop its own miners from stealing.",
        ]
    - id: drains
      style: sewer
      places: [dead_town, drowned_town]
      name:
        - { when: { placed: true }, text: "The Drains of {place}" }
        - { when: { placed: false }, text: ["The {stem} [Drains|Culverts|Sewers]"] }
      text:
        [
          "An engineer built these drains for a city ten times the size of the one above, and kept rooms of her own among them.",
        ]
    - id: manor
      style: house
      places: [dead_town, tower]
      name:
        - { when: { placed: true }, text: "The Great House of {place}" }
        - { when: { placed: false }, text: ["{stem} [House|Manor|Hall]"] }
      text: ["A merchant added a room to this house for every good year, and a lock for every bad one."]
    - id: outpost
      style: station
      weight: 0.3
      name:
        - { when: { placed: true }, text: "The Station at {place}" }
        - { when: { placed: false }, text: ["{stem} Station"] }
      text: ["It was built as a row of sealed chambers, so that whatever went wrong in one would not reach the next."]
  fates:
    - id: flooded
      words: [drowned, sunken, waterlogged, wet]
      type: disaster
      events: [inundation, flood]
      water: 0.6
      text: ["Water broke in from below one night, and rose faster than people could find their keys."]
      traces:
        [
          "A tidemark runs round the walls at the height of the chest.",
          "Dried silt covers everything, cracked into plates.",
          "Whatever could float has ended up in one corner.",
        ]
    - id: collapsed
      words: [ruined, crumbling, caved in]
      type: disaster
      events: [earthquake]
      rubble: 0.5
      text: ["The ground shifted, and brought down enough of the roof that nobody would work under the rest."]
      traces:
        [
          "A crack crosses the ceiling, and lets down a thread of dust.",
          "Someone has propped the roof here with whatever came to hand.",
          "The floor is a hand higher on one side than on the other.",
        ]
    - id: burnt
      words: [burned, charred, scorched]
      type: disaster
      events: [fire]
      rubble: 0.25
      text: ["A fire went through it, and the smoke killed those whom the flames never reached."]
      traces:
        [
          "The ceiling is furred with soot.",
          "There are handprints in the soot, low down, heading for the way out.",
          "It still smells of wet ash.",
        ]
    - id: plague
      words: [plagued, diseased, infected, quarantined]
      type: plague
      events: [pestilence, fever]
      text: ["A sickness got in, and those outside barred the doors on those who had it."]
      traces:
        [
          "A tally is scratched on the wall, with a line through most of it.",
          "Lime has been thrown over the floor, and has set hard.",
          "Someone has chalked a cross here, and later a second.",
        ]
    - id: sacked
      words: [looted, plundered, raided]
      type: war
      events: [sack]
      rubble: 0.3
      text: ["Soldiers broke in, took what they could carry, and gave up at the first good lock."]
      traces:
        [
          "Everything that could be opened has been, with an axe.",
          "The walls are chipped at the height of a fight.",
          "A heap of things lies where someone decided that they were too heavy.",
        ]
    - id: sealed
      words: [abandoned, forgotten, deserted, haunted]
      type: other
      events: [vanishing, feud]
      text: ["One day its people locked every door behind them and left, and none of them would ever say why."]
      traces:
        [
          "The dust lies thick and even.",
          "Everything has been put neatly away, by someone who meant to come back.",
          "A meal was left here, and has dried to the plate.",
        ]
  traps:
    - {
        id: pit,
        name: Covered Pit,
        text: "One patch of floor has less dust than the rest. It tips, over a drop of twice a person's height.",
      }
    - {
        id: wire,
        name: Tripwire,
        text: "A wire runs at ankle height, bright where the rust has been rubbed off. It lets a weight swing down from the roof.",
      }
    - {
        id: jaws,
        name: Spring Jaws,
        text: "A chain leads into a heap of litter. The steel jaws under it close on the shin.",
      }
    - {
        id: gas,
        name: Bad Air,
        text: "A row of dead beetles marks the edge of a dip in the floor. The air in it puts out a flame, and then its bearer.",
      }
  keys:
    noun: key
    materials: [iron, brass, copper, bronze, silver, steel, pewter, black]
    emblems:
      [
        heron,
        moon,
        wheel,
        hand,
        crown,
        eye,
        anchor,
        fox,
        thorn,
        star,
        bell,
        ram,
        fish,
        sun,
        owl,
        tower,
        wave,
        leaf,
        moth,
        serpent,
        hare,
        flame,
        ladder,
        crow,
      ]
  phrases:
    - { words: [tomb, catacomb, barrow, mausoleum, vault, ossuary, temple], sets: { style: crypt } }
    - { words: [cavern, grotto, lair, den, tunnel], sets: { style: cave } }
    - { words: [quarry, diggings, mineshaft], sets: { style: mine } }
    - { words: [castle, keep, fort, stronghold, citadel, prison, bunker], sets: { style: fortress } }
    - { words: [drain, cistern, culvert, undercity], sets: { style: sewer } }
    - { words: [mansion, manor, villa, asylum, hotel], sets: { style: house } }
    - { words: [space station, starship, spaceship, derelict], sets: { style: station, genre: scifi } }
    - { words: [lab, laboratory, facility, outpost], sets: { style: station } }
    - { words: [crowded, teeming, infested, overrun], sets: { crowding: 0.8 } }
    - { words: [quiet, sparse, lonely], sets: { crowding: 0.2 } }
    - { words: [small, tiny], sets: { width: 40, height: 32 } }
    - { words: [large, big, huge, sprawling], sets: { width: 100, height: 70 } }
    - { words: [full, deep], sets: {} }
