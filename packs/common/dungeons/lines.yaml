dungeons:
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
  dwellers:
    people: [person, hulk]
    dead: [corpse, bones, spirit]
    made: [machine, effigy]
    growth: [plant, ooze]
    vermin: [crawler, buzzer, worm]
    animals: [beast, gnawer, ape, scaled, hoofed]
  lines:
    stem:
      - "[Ash|Black|Cold|Crow|Dun|Gray|Harrow|Marl|Rook|Salt|Stone|Thorn|Wether|Wolf|Yar][by|combe|den|fell|gate|holm|low|mere|wick|worth]"
    after_event: ["The place has been left to itself since {event}, {years} ago."]
    today:
      - when: { obvious: false }
        text:
          - "{A dweller} known as {boss} has since taken over the innermost room."
          - "Those who have been in lately, and come out, speak of {a dweller} called {boss}."
          - "The worst thing inside today is {a dweller} that goes by the name of {boss}."
      - when: { obvious: true }
        text:
          [
            "The innermost room has since been taken over by {boss}.",
            "Those who have been in lately, and come out, speak of {boss}.",
          ]
    plain_fate: ["Since then the place has been {fate}."]
    event_name: ["The [Loss|Closing|End] of {place}"]
    event_legacy: ["Nobody has gone back for what was left in {place}."]
    water:
      - Black water covers part of the floor.
      - Water has pooled here, ankle deep.
      - Rings spread across the water on the floor, from a slow drip.
      - The water underfoot is cold enough to ache.
      - A skin of dust floats on the water here.
      - Light comes off the water on the floor, and wobbles on the roof.
    rubble:
      - Part of the roof has come down.
      - Wreckage makes the footing bad.
      - Loose debris covers some of the floor, and cannot be crossed quietly.
    den:
      - when: { dweller: people }
        text:
          - Someone has lately been cooking in one corner.
          - Washing has been strung from wall to wall.
          - A game has been scratched on the floor, with the score beside it.
          - Fresh boot prints cross the floor in every direction.
      - when: { dweller: dead }
        text:
          - Breath shows in the air here.
          - A path has been worn in the dust, round and round.
          - There are no flies here, and no spiders.
      - when: { dweller: made }
        text:
          - The floor is scored along one line, by the same round made many thousands of times.
          - One strip of the floor has been kept perfectly clean.
      - when: { dweller: growth }
        text:
          - Everything up to knee height has a wet shine.
          - The air is warm, and smells like a compost heap.
      - when: { dweller: vermin }
        text:
          - Cast skins have drifted into the corners.
          - Clusters of eggs are stuck along the foot of the wall.
      - when: { dweller: animals }
        text:
          - Everything soft has been dragged into one corner and slept on.
          - The place reeks like a kennel.
          - Fresh droppings lie along the wall.
    occupied:
      - when: { many: true, dweller: people }
        text:
          - "A watchful {creature} is on guard here, with {others} of the same band."
          - "A bored {creature} is talking to {others} of the same band, and has not noticed you yet."
      - when: { many: true }
        unless: { dweller: people }
        text:
          - "A watchful {creature} is in your way, with {others} of its kind."
          - "A startled {creature} turns toward you, with {others} of its kind behind it."
          - "A restless {creature} is moving about the far side with {others} of its kind, and has not noticed you yet."
      - when: { many: false }
        text:
          - "A lone {creature} is between you and the far wall."
          - "A solitary {creature} stirs as you come in."
          - "A single {creature} is on the far side, and has not noticed you yet."
    lurking: ["Nothing moves, but you have the feeling of being waited for.", "It is very quiet."]
    boss_here: ["At the far end, {boss} turns to face you.", "In the midst of it all, {boss} has heard you coming."]
    key: ["The {item} lies in plain view.", "Your light picks out the {item}."]
    treasure:
      - { when: { find: weapon }, text: "A well-kept weapon leans against the wall." }
      - { when: { find: armor }, text: "Something well worth wearing hangs from a spike in the wall." }
      - { when: { find: accessory }, text: "Something small and valuable glints from a ledge." }
      - { when: { find: consumable }, text: "Someone's supplies are still here, unopened." }
      - { when: { find: [material, quest_item, other] }, text: "Something has been left here for safekeeping." }
    chest: ["A strongbox has been left here, with its lid down.", "There is a strongbox here that nobody has emptied."]
    way_in: ["This is the way back out."]
    stairs_up: ["Stairs lead up."]
    stairs_down: ["Stairs lead down."]
    exit:
      - { when: { by: open, many: false }, text: "an opening to the {direction}" }
      - { when: { by: open, many: true, alike: true }, text: "{count} openings to the {direction}" }
      - { when: { by: open, many: true, alike: false }, text: "openings to the {direction}" }
      - { when: { by: door, many: false }, text: "a door to the {direction}" }
      - { when: { by: door, many: true, alike: true }, text: "{count} doors to the {direction}" }
      - { when: { by: door, many: true, alike: false }, text: "doors to the {direction}" }
      - { when: { by: locked }, text: "a locked door to the {direction} with {a material} {emblem} on it" }
      - { when: { by: secret, many: false }, text: "a hidden door to the {direction}, plain enough from this side" }
      - { when: { by: secret, many: true }, text: "hidden doors to the {direction}, plain enough from this side" }
      - { when: { by: shortcut, many: false }, text: "a door to the {direction} that is bolted on this side" }
      - { when: { by: shortcut, many: true }, text: "doors to the {direction} that are bolted on this side" }
      - { when: { by: barred, many: false }, text: "a door to the {direction} that is bolted from beyond" }
      - { when: { by: barred, many: true }, text: "doors to the {direction} that are bolted from beyond" }
    exits:
      - "You can see {ways}."
      - { when: { many: false }, text: "There is {ways}." }
      - { when: { many: true }, text: "There are {ways}." }
    key_look: ["{A material} {noun} whose head is worked into the shape of {a emblem}."]
    key_lore: ["Somewhere there is a door with the same {emblem} on it."]
