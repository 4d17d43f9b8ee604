items:
  subtypes:
    - id: wire
      type: material
      like: fiber
      form: custom
      pounds: 2
      stocks: [conductor]
      stats: [spell_power, intelligence]
      body: insulation
      nouns:
        - { unit: spool, word: wire }
        - { unit: coil, word: cable }
      owners: [electrician, scrap dealer, radio amateur]
      features:
        - color-coded by somebody with a private system
        - still on the supplier's tag
      wear:
        worn: It has kinks from being used before.
        damaged:
          text: The insulation is nicked in several places.
          about: body
        broken: It has been chopped into short ends.
      stories:
        - id: streetlights
          tone: grim
          title: Streetlights
          lore: This came out of the lamp posts along a highway in {town}. It was worth forty dollars, and the curve was dark for a month.
        - id: still_connected
          tone: wry
          roles: { owner: { introduced: true } }
          title: Still Connected
          lore: "{Who} pulled this out of an office ceiling in {town}, as it did not seem to go anywhere. An embassy across the street complained within the hour."
    - id: sheet_metal
      type: material
      like: metal
      stocks: [hard]
      nouns:
        - { unit: sheet }
        - { unit: bar }
      owners: [welder, body shop owner, machinist]
      features:
        - cut square and oiled
        - marked up in soapstone for a job that was canceled
      wear:
        worn:
          text: It is scratched and dull.
          about: scratches
        damaged: It is buckled along one side.
        broken: It is good only for scrap.
      stories:
        - id: to_specification
          tone: grim
          title: To Specification
          lore: This is what the footbridge at {town} was supposed to be made of. The contractor kept one piece, to show to inspectors.
        - id: government_job
          tone: cosy
          roles: { owner: { introduced: true } }
          title: Government Job
          lore: "{Who} took this home from the plant at {town}, as everyone did. Half the barbecues in the county are aircraft grade."
    - id: circuit
      type: material
      like: metal
      form: custom
      pounds: 0.3
      stocks: [board]
      stats: [intelligence, spell_power]
      body: surface
      trim: bag
      also_called: [electronics]
      nouns:
        - { word: circuit board, short: circuit board }
      owners: [phone repairer, arcade mechanic, alarm installer]
      features: [salvaged with all its chips, sanded clean of part numbers]
      wear:
        worn: The contacts are dull.
        damaged: One corner is scorched.
        broken: It has been snapped across.
      stories:
        - id: loose_slots
          tone: wry
          title: Loose Slots
          lore: This came out of a slot machine in {town} that paid out whenever a taxi used its radio. The cab rank outside was always full.
        - id: one_extra_chip
          tone: grim
          roles: { owner: { introduced: true } }
          title: One Extra Chip
          lore: "{Who} counted the parts on this and got one more than the drawing showed. The supplier in {town} had closed by the time that {owner.they} called."
    - id: lumber
      type: material
      like: wood
      stocks: [wood]
      nouns:
        - { unit: board }
        - { unit: plank }
      owners: [carpenter, set builder, boat restorer]
      features: [planed on one side, pulled clean of nails]
      wear:
        worn: It has weathered gray.
        damaged: One end has split.
        broken: It is rotten through.
      stories:
        - id: lane_six
          tone: cosy
          roles: { owner: { introduced: true } }
          title: Lane Six
          lore: This was part of a bowling alley in {town}. {Who} bought the stretch where {owner.they} once rolled a 299.
        - id: heritage
          tone: wry
          title: Heritage
          lore: This came from a protected building in {town} that fell down by itself, on a Sunday night, into several waiting trucks.
    - id: fabric
      type: material
      like: cloth
      stocks: [cloth]
      nouns:
        - { unit: bolt }
        - { unit: roll }
      owners: [dressmaker, upholsterer, costume designer]
      features: [all from one dye lot, wound on its original card]
      wear:
        worn: The outer turn has faded.
        damaged: A water stain runs through every layer.
        broken: Moths have had most of it.
      stories:
        - id: last_run
          tone: grim
          title: Last Run
          lore: This was on the loom when the mill at {town} shut. The shift was told at ten, and finished it anyway.
        - id: not_needed
          tone: cosy
          roles: { owner: { introduced: true } }
          title: Not Needed
          lore: "{Who} bought this in {town} for a wedding that was called off, and has been happy about it for {many} years."
    - id: adhesive
      type: material
      like: resin
      form: custom
      pounds: 0.5
      stocks: [glue]
      stats: [armor, dexterity]
      body: nozzle
      trim: wrapper
      also_called: [glue]
      nouns:
        - { unit: tube, word: adhesive }
      owners: [auto body worker, model maker, art restorer]
      features:
        - sold only to the trade
        - printed with more warnings than instructions
      wear:
        worn: It has been squeezed from the middle.
        damaged:
          text: The nozzle has plugged itself.
          about: body
        broken: It has set solid.
      stories:
        - id: restoration
          tone: wry
          title: Restoration
          lore: A night guard at the museum in {town} bought two of these in a hurry. The vase has since been admired by experts.
        - id: sit_in
          tone: heroic
          roles: { owner: { introduced: true } }
          title: Sit-In
          lore: "{Who} used one of these to attach a hand to the door of a clinic in {town}, on the day that it was to be closed. It is still open."
    - id: gemstone
      type: material
      like: gem
      stocks: [gem]
      nouns: [gemstone]
      owners: [jeweler, pawnbroker, customs officer]
      features:
        - scratched where it was pried from its setting
        - folded in a dealer's paper
      wear:
        worn: The edges are rubbed from being carried loose.
        damaged: There is a chip out of one side.
        broken: It has split along a flaw.
      stories:
        - id: paste
          tone: wry
          roles: { owner: { introduced: true } }
          title: Paste
          lore: "{Who} had this swapped for glass in the family ring, to cover a debt in {town}. The ring was stolen a week later, and the insurers paid in full."
        - id: hem
          tone: grim
          roles: { owner: { introduced: true } }
          title: Hem
          lore: This left a country in the hem of a child's coat. {Who} was the child, and never found a day in {town} bad enough to sell it.
