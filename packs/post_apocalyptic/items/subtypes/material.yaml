items:
  subtypes:
    - id: fuel
      type: material
      form: found
      stocks: [fuel]
      pounds: 16
      stats: [speed, stamina]
      gameplay_roles: [crafting]
      nouns:
        - { unit: can, short: fuel }
        - { unit: jug, short: fuel }
      also_called: [gasoline, petrol, jerrycan]
      owners: [tanker driver, distiller, generator keeper]
      features:
        - strained through a felt hat
        - wired shut, with a lead seal
        - free of water, as far as a taste can tell
      wear:
        worn: It has gone a little stale, and smokes.
        damaged: Water has got in, and it will need straining.
        broken: Most of it has leaked away.
    - id: seed
      type: material
      form: found
      stocks: [seed]
      pounds: 1
      stats: [health, constitution]
      gameplay_roles: [crafting]
      nouns:
        - { unit: jar, word: seed }
        - { unit: packet, word: seed }
      also_called: [seeds]
      owners: [seed keeper, farmer, peddler]
      features:
        - packed in wood ash against weevils
        - labeled with every field that it has been grown in
        - saved from the best plants of a dry year
      wear:
        worn: It is two seasons old, and slow to wake.
        damaged: Weevils have had a third of it.
        broken: Damp has got in, and only a pinch is still alive.
    - id: wire
      type: material
      form: found
      stocks: [wire]
      pounds: 4
      stats: [spell_power, dexterity]
      gameplay_roles: [crafting]
      nouns:
        - { unit: coil, word: wire }
        - { unit: spool, word: wire }
      owners: [wire stripper, line walker, trapper]
      features:
        - all in one length, without a splice
        - wound on a wheel rim
        - straightened by hand, a foot at a time
    - id: scrap_plate
      type: material
      form: sheet
      stocks: [hard]
      pounds: 12
      stats: [armor, damage]
      gameplay_roles: [crafting]
      body: edge
      nouns:
        - { unit: sheet, short: plate }
        - { unit: slab, short: plate }
      also_called: [scrap metal, scrap]
      owners: [wreck cutter, smith, scrap assayer]
      features:
        - cut out with a cold chisel
        - chalked CLEAN by whoever held the counter to it
        - hammered flat under a road roller
    - id: storage_battery
      type: material
      form: found
      stocks: [battery]
      pounds: 30
      stats: [mana, spell_power]
      gameplay_roles: [crafting]
      nouns: [battery]
      also_called: [car battery]
      owners: [windmill rigger, generator keeper, battery peddler]
      features:
        - topped up with rainwater
        - on its third set of plates
        - fitted with rope handles for two carriers
      wear:
        worn: It holds about half of what it did.
        damaged: One cell is dead, and has been bridged with a nail.
        broken: The case is cracked, and it is good only for the lead.
    - id: rubber
      type: material
      form: found
      stocks: [rubber]
      pounds: 5
      stats: [resistance, stealth]
      gameplay_roles: [crafting]
      nouns:
        - { unit: roll, word: rubber }
      owners: [cobbler, pump mechanic, tire cutter]
      features:
        - still supple, from having been stored in the dark
        - dusted with talc
        - cut from the side that never faced the sun
    - id: salt
      type: material
      form: found
      stocks: [mineral]
      pounds: 8
      stats: [constitution, health]
      gameplay_roles: [crafting]
      nouns:
        - { unit: sack, word: salt }
        - { unit: block, word: salt }
      owners: [salt raker, butcher, drover]
      features:
        - picked over for grit
        - dry right through
        - weighed at three tollgates, and a little lighter after each
    - id: machine_parts
      type: material
      form: found
      stocks: [hard]
      pounds: 6
      stats: [dexterity, intelligence]
      gameplay_roles: [crafting]
      nouns:
        - { unit: box, word: parts, short: box }
        - { unit: box, word: bearings, short: box }
      also_called: [spare parts]
      owners: [traveling mechanic, windmill rigger, wreck cutter]
      features:
        - sorted by size into a muffin tray
        - packed in axle grease
        - labeled with guesses
    - id: tarp
      type: material
      form: found
      stocks: [cloth]
      pounds: 4
      stats: [resistance, stealth]
      gameplay_roles: [crafting]
      nouns:
        - { word: groundsheet }
        - { word: awning }
      also_called: [tarp]
      owners: [tailor, rain catcher, peddler]
      features:
        - whole, apart from the eyelets
        - folded a new way each month, so that it will not wear through
        - big enough to cover a pickup truck
