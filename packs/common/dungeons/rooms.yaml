dungeons:
  purposes:
    - {
        id: threshold,
        name: Entrance,
        when: { role: entrance },
        text: ["The air changes here, and sounds from outside stop."],
      }
    - {
        id: refuge,
        name: Refuge,
        when: { role: rest },
        centre: brazier,
        props: [bed],
        text:
          [
            "Someone once camped here, and left bedding and a brazier ready laid. It is dry, and nothing seems to come this way.",
          ],
      }
    - {
        id: cache,
        name: Hidden Room,
        when: { role: secret },
        props: [crate],
        text: ["The air is stale, and the crates along the wall have never been searched."],
      }
    - {
        id: seat,
        name: Inner Chamber,
        when: { role: goal },
        props: [statue, bones],
        text:
          [
            "Everything else here was built to lead to this room. Bones have been pushed back among the statues along its walls.",
          ],
      }
    - {
        id: store,
        name: Storeroom,
        props: [crate, barrel],
        text: ["Crates and barrels line the walls, most of them stove in."],
      }
    - {
        id: burial,
        name: Burial Gallery,
        when: { style: crypt },
        props: [coffin],
        text: ["Coffins stand along the walls in order of rank."],
      }
    - {
        id: chapel,
        name: Chapel,
        when: { style: [crypt, fortress, house] },
        centre: altar,
        props: [seat],
        text: ["Benches face an altar whose step is worn into two hollows."],
      }
    - {
        id: grotto,
        name: Grotto,
        when: { style: [cave, mine, sewer] },
        props: [fungus],
        text: ["Shelves of pale fungus grow along the walls."],
      }
    - {
        id: quarters,
        name: Quarters,
        when: { style: [fortress, house, station, mine] },
        props: [bed, shelf],
        text: ["Each of the beds has a shelf above it, and a name."],
      }
  lines:
    stem:
      [
        "[Ash|Black|Cold|Crow|Dun|Grey|Harrow|Marl|Rook|Salt|Stone|Thorn|Wether|Wolf|Yar][by|combe|den|fell|gate|holm|low|mere|wick|worth]",
      ]
    after_event: ["It has been left to itself since {event}, {years} ago."]
    today: ["Now {dwellers} hold it, and {boss} keeps the innermost room."]
    plain_fate: ["Since then it has been {fate}."]
    event_name: ["The [Loss|Closing|End] of {place}"]
    event_legacy: ["Nobody has gone back for what was left in {place}."]
    water: ["Black water covers part of the floor.", "Water stands here, deep enough to hide the feet."]
    rubble: ["Part of the roof has come down.", "Broken stone makes the footing bad."]
    occupied:
      - { when: { many: true }, text: ["{Creature} are here.", "{Creature} turn towards the light."] }
      - { when: { many: false }, text: ["{Creature} is here.", "{Creature} turns towards the light."] }
    boss_here: ["{Boss} is waiting."]
    key: ["In the middle of the room lies the {item}."]
    treasure: ["Something has been left here: {item}."]
    way_in: ["This is the way back out."]
    stairs_up: ["Stairs lead up."]
    stairs_down: ["Stairs lead down."]
    exit:
      - { when: { by: open }, text: "an opening to the {direction}" }
      - { when: { by: door }, text: "a door to the {direction}" }
      - { when: { by: locked }, text: "a locked door to the {direction} with {a material} {emblem} on it" }
      - { when: { by: secret }, text: "the back of a hidden door to the {direction}" }
      - { when: { by: shortcut }, text: "a door to the {direction} that is bolted on this side" }
      - { when: { by: barred }, text: "a door to the {direction} that is bolted from beyond" }
    exits: ["There is {ways}."]
    key_look: ["{A material} {noun} whose head is worked into the shape of {a emblem}."]
    key_lore: ["Somewhere there is a door with the same {emblem} on it."]
