items:
  stocks:
    hard:
      materials:
        - id: scrap_steel
          tier: 0
          note:
            text: The steel is patchy with whatever went into the melt.
            about: material
        - id: mild_steel
          tier: 0
          note:
            text: The steel rusts overnight unless it is rubbed with fat.
            about: material
        - id: leaf_spring_steel
          name: leaf-spring steel
          tier: 1
          note:
            text: The steel still has a little of the curve that it had under a truck.
            about: material
        - id: rail_steel
          tier: 1
          note:
            text: A foundry date from the old railroad survives in the steel.
            about: material
        - id: tool_steel
          tier: 2
          note:
            text: A file skates off the steel.
            about: material
        - id: stainless_steel
          tier: 2
          note:
            text: The steel came out of a restaurant kitchen, and has never shown a spot of rust.
            about: material
        - id: bearing_steel
          tier: 3
          note:
            text: The steel was beaten out from a bearing the size of a melon.
            about: material
        - id: surgical_steel
          tier: 3
          note:
            text: It took most of a hospital's instrument trays to make up the steel.
            about: material
        - id: titanium
          tier: 4
          note:
            text: The titanium was cut from an airliner, and nobody living can weld it.
            about: material
        - id: turbine_alloy
          tier: 5
          note:
            text: The alloy came from inside a jet engine, and ruined nine grinding wheels.
            about: material
    barrel:
      family: metal
      technique: rebuilt
      artisans: [artificer]
      materials:
        - id: scrap_built
          name: scrap-built
          tier: 0
          note:
            text: No two of its screws have the same head.
            about: material
        - id: home_bored
          name: home-bored
          tier: 0
          note:
            text: The bore was cut on a lathe turned by a bicycle.
            about: material
        - id: patched
          tier: 1
          note:
            text: It has parts from three guns, and three serial numbers.
            about: material
        - id: reblued
          tier: 1
          note:
            text: The steel was blued in a trough of boiling fertilizer.
            about: material
        - id: stainless
          tier: 2
          note:
            text: Decades in a flooded basement have left hardly a freckle on the steel.
            about: material
        - id: police_issue
          name: police-issue
          tier: 3
          note:
            text: A property number from a city police force is stamped under the barrel.
            about: material
        - id: army_issue
          name: army-issue
          tier: 4
          note:
            text: Packing grease still sweats out of it in hot weather.
            about: material
        - id: match_grade
          name: match-grade
          tier: 5
          note:
            text: It was built for people who shot at paper, to a standard that nobody can now measure.
            about: material
    plate:
      family: metal
      technique: hammered
      artisans: [metalworker]
      materials:
        - id: road_sign
          name: road-sign
          tier: 0
          note:
            text: Part of the word YIELD shows through the paint.
            about: material
        - id: oil_drum
          name: oil-drum
          tier: 0
          note:
            text: The metal still smells of diesel in the sun.
            about: material
        - id: car_door
          name: car-door
          tier: 1
          note:
            text: The metal keeps its factory paint, a cheerful green.
            about: material
        - id: stovepipe
          tier: 1
          note:
            text: The soot has never quite come out of the seams.
            about: material
        - id: boilerplate
          tier: 2
          note:
            text: A row of old rivet holes has been plugged with lead.
            about: material
        - id: aircraft_alloy
          name: aircraft-alloy
          tier: 3
          note:
            text: The alloy is so light that buyers suspect a trick.
            about: material
        - id: bank_truck
          name: bank-truck
          tier: 4
          note:
            text: The plate was cut from a van built to guard paper money.
            about: material
        - id: tank_steel
          name: tank-steel
          tier: 5
          note:
            text: The steel took a whole winter to cut.
            about: material
    shell:
      family: composite
      technique: rebuilt
      artisans: [artificer]
      materials:
        - id: plastic
          tier: 0
          note:
            text: The sun has turned the plastic chalky on one side.
            about: material
        - id: tin
          tier: 0
          note:
            text: The tin has been cut from cans and soldered.
            about: material
        - id: aluminum
          tier: 1
          note:
            text: The aluminum has a white bloom that rubs off on the fingers.
            about: material
        - id: rubberized
          tier: 2
          note:
            text: The rubber has been kept supple with hog fat.
            about: material
        - id: stainless
          tier: 3
          note:
            text: It wipes clean, and then looks as it did in the store.
            about: material
        - id: army_issue
          name: army-issue
          tier: 4
          note:
            text: A stock number thirteen digits long is stenciled underneath.
            about: material
        - id: titanium
          tier: 5
          note:
            text: Nothing in any workshop today will scratch it.
            about: material
    keepsake:
      family: composite
      technique: salvaged
      artisans: [artificer]
      materials:
        - { id: sun_bleached, name: sun-bleached, tier: 0 }
        - { id: grimy, tier: 0 }
        - { id: faded, tier: 1 }
        - { id: yellowed, tier: 1 }
        - { id: well_kept, name: well-kept, tier: 2 }
        - { id: unfaded, tier: 3 }
        - { id: bunker_kept, name: bunker-kept, tier: 4 }
        - { id: vault_kept, name: vault-kept, tier: 5 }
    fine:
      materials:
        - id: copper
          tier: 0
          note:
            text: The copper was stripped from a house wall, a strand at a time.
            about: material
        - id: aluminum
          tier: 0
          note:
            text: The aluminum was melted down from drink cans.
            about: material
        - id: brass
          tier: 1
          note:
            text: The brass came from spent cartridges.
            about: material
        - { id: pewter, tier: 1 }
        - id: chrome
          tier: 2
          note:
            text: The chrome was cut from a bumper, and makes a passable shaving mirror.
            about: material
        - id: silver
          tier: 2
          note:
            text: The silver was once a spoon.
            about: material
        - id: gold
          tier: 3
          note:
            text: It is gold, which is soft, heavy and not much in demand.
            about: material
        - id: platinum
          tier: 4
          note:
            text: The platinum was scraped out of four hundred car exhausts.
            about: material
        - { id: iridium, tier: 5 }
    composite:
      parts: [haft, shaft, stock, handle, frame]
      materials:
        - { id: plastic_pipe, name: plastic-pipe, tier: 0 }
        - { id: plywood, tier: 0 }
        - { id: fiberglass, tier: 1 }
        - { id: hickory, tier: 1 }
        - { id: walnut, tier: 2 }
        - { id: polymer, tier: 3 }
        - { id: carbon_fiber, name: carbon-fiber, tier: 4 }
        - { id: aerospace_carbon, name: aerospace-carbon, tier: 5 }
    wood:
      materials:
        - { id: pallet_wood, tier: 0 }
        - { id: pine, tier: 0 }
        - { id: ash, tier: 1 }
        - { id: hickory, tier: 1 }
        - { id: black_locust, tier: 2 }
        - { id: walnut, tier: 3 }
        - { id: piano_maple, tier: 4 }
        - { id: mahogany, tier: 5 }
    leather:
      materials:
        - id: goatskin
          tier: 0
          note:
            text: The goatskin was tanned in a hurry, and says so in wet weather.
            about: material
        - { id: dog_leather, tier: 0 }
        - id: car_seat_leather
          name: car-seat leather
          tier: 1
          note:
            text: The leather has the neat double stitching of the car that it came out of.
            about: material
        - id: mule_hide
          tier: 1
          note:
            text: A convoy's brand shows on the hide.
            about: material
        - id: hogskin
          tier: 2
          note:
            text: The hogskin is scarred from the boar's own fights.
            about: material
        - id: fire_hose_canvas
          name: fire-hose canvas
          tier: 2
          note:
            text: The canvas was slit from fire hose and laid flat.
            about: material
        - id: racing_leather
          tier: 3
          note:
            text: A sponsor's name runs across the leather, upside down.
            about: material
        - id: alligator
          tier: 4
          note:
            text: The alligator was taken in a flooded shopping center.
            about: material
        - id: aramid
          tier: 5
          note:
            text: The yellow fiber blunts any shears put to it.
            about: material
    cloth:
      materials:
        - id: feed_sack
          name: feed-sack
          tier: 0
          note:
            text: The weight of the feed is still printed on the cloth.
            about: material
        - id: tarpaulin
          tier: 0
          note:
            text: The tarpaulin crackles in the cold.
            about: material
        - id: denim
          tier: 1
          note:
            text: The denim is pieced from at least six pairs of jeans.
            about: material
        - id: homespun
          tier: 1
          note:
            text: The homespun is dyed with walnut hulls.
            about: material
        - id: sailcloth
          tier: 2
          note:
            text: The sailcloth has come a long way from any water.
            about: material
        - id: airbag_nylon
          tier: 2
          note:
            text: The nylon was pulled from the steering wheels of a whole traffic jam.
            about: material
        - id: parachute_nylon
          tier: 3
          note:
            text: The nylon was cut down from a tree, with the harness still buckled.
            about: material
        - id: fireproof
          tier: 4
          note:
            text: A lit match goes out on the cloth and leaves no mark.
            about: material
        - { id: ballistic_nylon, tier: 5 }
    paper:
      materials:
        - { id: water_stained, name: water-stained, tier: 0 }
        - { id: dog_eared, name: dog-eared, tier: 0 }
        - { id: taped_up, name: taped-up, tier: 1 }
        - { id: hand_copied, name: hand-copied, tier: 1 }
        - { id: laminated, tier: 2 }
        - { id: waxed, tier: 2 }
        - { id: unfaded, tier: 3 }
        - { id: bunker_kept, name: bunker-kept, tier: 4 }
        - { id: vault_kept, name: vault-kept, tier: 5 }
    gauze:
      materials:
        - { id: boiled_rag, tier: 0 }
        - { id: bedsheet, tier: 0 }
        - { id: moss, tier: 1 }
        - { id: honey, tier: 2 }
        - { id: gauze, tier: 3 }
        - { id: sterile_gauze, tier: 4 }
        - { id: clotting_gauze, tier: 5 }
    herb:
      materials:
        - { id: willow_bark, tier: 0 }
        - { id: yarrow, tier: 0 }
        - { id: garlic, tier: 0 }
        - { id: plantain, tier: 1 }
        - { id: pine_needle, tier: 1 }
        - { id: elderberry, tier: 2 }
        - { id: goldenseal, tier: 3 }
        - { id: ginseng, tier: 4 }
        - { id: hothouse_ginseng, tier: 5 }
    flavor:
      materials:
        - { id: turnip, tier: 0 }
        - { id: potato, tier: 0 }
        - { id: corn, tier: 1 }
        - { id: beet, tier: 1 }
        - { id: sorghum, tier: 2 }
        - { id: apple, tier: 2 }
        - { id: plum, tier: 3 }
        - { id: peach, tier: 4 }
        - { id: wild_honey, tier: 5 }
    meat:
      family: food
      technique: smoked
      artisans: [alchemist]
      materials:
        - { id: rat, tier: 0 }
        - { id: pigeon, tier: 0 }
        - { id: goat, tier: 1 }
        - { id: carp, tier: 1 }
        - { id: hog, tier: 2 }
        - { id: venison, tier: 3 }
        - { id: elk, tier: 4 }
        - { id: beef, tier: 5 }
    canned:
      family: food
      technique: canned
      artisans: [alchemist]
      materials:
        - { id: dog_food, tier: 0 }
        - { id: beans, tier: 0 }
        - { id: beets, tier: 1 }
        - { id: soup, tier: 1 }
        - { id: ham, tier: 2 }
        - { id: condensed_milk, tier: 3 }
        - { id: peaches, tier: 4 }
        - { id: pineapple, tier: 5 }
    water:
      family: food
      technique: filtered
      artisans: [alchemist]
      materials:
        - { id: boiled, tier: 0 }
        - { id: sand_filtered, name: sand-filtered, tier: 0 }
        - { id: rain, tier: 1 }
        - { id: deep_well, name: deep-well, tier: 2 }
        - { id: distilled, tier: 3 }
        - { id: spring, tier: 4 }
        - { id: glacier, tier: 5 }
    antibiotic:
      family: herb
      technique: cultured
      artisans: [alchemist]
      materials:
        - { id: bread_mold_broth, name: bread-mold broth, tier: 0 }
        - { id: crude_sulfa, tier: 1 }
        - { id: farm_penicillin, tier: 2 }
        - { id: penicillin, tier: 3 }
        - { id: doxycycline, tier: 4 }
        - { id: vancomycin, tier: 5 }
    painkiller:
      family: herb
      technique: brewed
      artisans: [alchemist]
      materials:
        - { id: willow_extract, tier: 0 }
        - { id: poppy_syrup, tier: 1 }
        - { id: aspirin, tier: 2 }
        - { id: laudanum, tier: 2 }
        - { id: codeine, tier: 3 }
        - { id: morphine, tier: 4 }
        - { id: hospital_morphine, tier: 5 }
    purge:
      family: mineral
      technique: mixed
      artisans: [alchemist]
      materials:
        - { id: clay, tier: 0 }
        - { id: charcoal, tier: 0 }
        - { id: kelp, tier: 1 }
        - { id: iodine, tier: 2 }
        - { id: potassium_iodide, tier: 3 }
        - { id: prussian_blue, name: Prussian blue, tier: 4 }
        - { id: hospital_chelator, tier: 5 }
    waker:
      family: herb
      technique: brewed
      artisans: [alchemist]
      materials:
        - { id: chicory, tier: 0 }
        - { id: yaupon, tier: 1 }
        - { id: ephedra, tier: 1 }
        - { id: black_tea, tier: 2 }
        - { id: caffeine, tier: 3 }
        - { id: instant_coffee, tier: 4 }
        - { id: real_coffee, tier: 5 }
    venom:
      materials:
        - { id: jimsonweed, tier: 0 }
        - { id: hemlock, tier: 0 }
        - { id: antifreeze, tier: 1 }
        - { id: rattlesnake, tier: 2 }
        - { id: strychnine, tier: 3 }
        - { id: cyanide, tier: 4 }
        - { id: nerve_agent, tier: 5 }
    reagent:
      materials:
        - { id: match_head, name: match-head, tier: 0 }
        - { id: black_powder, tier: 0 }
        - { id: fertilizer, tier: 1 }
        - { id: blasting_gel, tier: 2 }
        - { id: thermite, tier: 3 }
        - { id: dynamite, tier: 4 }
        - { id: plastic_explosive, tier: 5 }
    fuel:
      family: mineral
      technique: distilled
      artisans: [alchemist]
      materials:
        - { id: fryer_oil, tier: 0 }
        - { id: wood_alcohol, tier: 0 }
        - { id: corn_ethanol, tier: 1 }
        - { id: biodiesel, tier: 2 }
        - { id: kerosene, tier: 3 }
        - { id: diesel, tier: 4 }
        - { id: aviation_fuel, tier: 5 }
    seed:
      family: herb
      technique: saved
      artisans: [alchemist]
      materials:
        - { id: turnip, tier: 0 }
        - { id: millet, tier: 0 }
        - { id: squash, tier: 1 }
        - { id: bean, tier: 1 }
        - { id: barley, tier: 2 }
        - { id: tomato, tier: 3 }
        - { id: cotton, tier: 3 }
        - { id: wheat, tier: 4 }
        - { id: rust_proof_wheat, name: rust-proof wheat, tier: 5 }
    wire:
      family: metal
      technique: drawn
      artisans: [metalworker]
      materials:
        - { id: fence, tier: 0 }
        - { id: baling, tier: 0 }
        - { id: aluminum, tier: 1 }
        - { id: copper, tier: 2 }
        - { id: piano, tier: 3 }
        - { id: tungsten, tier: 4 }
        - { id: silver, tier: 5 }
    battery:
      family: metal
      technique: rebuilt
      artisans: [artificer]
      materials:
        - { id: vinegar, tier: 0 }
        - { id: scrap_lead, name: scrap-lead, tier: 0 }
        - { id: car, tier: 1 }
        - { id: truck, tier: 2 }
        - { id: forklift, tier: 3 }
        - { id: nickel_iron, name: nickel-iron, tier: 4 }
        - { id: submarine, tier: 5 }
    rubber:
      family: composite
      technique: salvaged
      artisans: [artificer]
      materials:
        - { id: tire, tier: 0 }
        - { id: floor_mat, name: floor-mat, tier: 0 }
        - { id: inner_tube, name: inner-tube, tier: 1 }
        - { id: conveyor, tier: 2 }
        - { id: neoprene, tier: 3 }
        - { id: surgical, tier: 4 }
        - { id: silicone, tier: 5 }
    mineral:
      materials:
        - { id: road, tier: 0 }
        - { id: gray, tier: 0 }
        - { id: rock, tier: 1 }
        - { id: pan, tier: 2 }
        - { id: sea, tier: 3 }
        - { id: table, tier: 4 }
        - { id: iodized, tier: 5 }
    stone:
      materials:
        - { id: concrete, tier: 0 }
        - { id: brick, tier: 0 }
        - { id: slate, tier: 1 }
        - { id: granite, tier: 2 }
        - { id: marble, tier: 3 }
        - { id: porcelain, tier: 4 }
        - { id: blast_glass, tier: 5 }
    gem:
      materials:
        - { id: bottle_glass, tier: 0 }
        - { id: windshield_glass, tier: 0 }
        - { id: taillight_plastic, tier: 1 }
        - { id: quartz, tier: 2 }
        - { id: optical_glass, tier: 3 }
        - { id: blast_glass, tier: 4 }
        - { id: diamond, tier: 5 }
    bone:
      materials:
        - { id: mule_bone, tier: 0 }
        - { id: horn, tier: 1 }
        - { id: antler, tier: 2 }
        - { id: boar_tusk, tier: 3 }
        - { id: piano_ivory, tier: 4 }
    ore:
      materials:
        - { id: bog_iron, tier: 0 }
        - { id: lead, tier: 1 }
        - { id: copper, tier: 2 }
        - { id: tin, tier: 3 }
        - { id: silver, tier: 4 }
    scale:
      materials:
        - { id: carp_scale, tier: 0 }
        - { id: gar_scale, tier: 2 }
        - { id: alligator_scale, tier: 4 }
    feather:
      materials:
        - { id: crow_feather, tier: 0 }
        - { id: vulture_feather, tier: 2 }
        - { id: eagle_feather, tier: 4 }
    essence:
      materials:
        - { id: methane, tier: 0 }
        - { id: ammonia, tier: 1 }
        - { id: ether, tier: 2 }
        - { id: acetylene, tier: 3 }
        - { id: helium, tier: 5 }
    magical:
      materials:
        - { id: luminous_resin, tier: 2 }
        - { id: memory_alloy, tier: 4 }
    ethereal:
      materials:
        - { id: aerogel, tier: 3 }
    fiber:
      materials:
        - { id: nettle, tier: 0 }
        - { id: hemp, tier: 1 }
        - { id: nylon, tier: 2 }
        - { id: aramid, tier: 4 }
    resin:
      materials:
        - { id: pine, tier: 0 }
        - { id: roofing, tier: 1 }
        - { id: epoxy, tier: 3 }
    pearl:
      materials:
        - { id: mussel_pearl, tier: 0 }
        - { id: cultured_pearl, tier: 3 }
    amber:
      materials:
        - { id: imitation_amber, tier: 0 }
        - { id: museum_amber, tier: 3 }
    vessel:
      materials:
        - { id: plastic, tier: 0 }
        - { id: glass, tier: 0 }
        - { id: tin, tier: 1 }
        - { id: brown_glass, tier: 2 }
        - { id: aluminum, tier: 3 }
        - { id: stainless_steel, tier: 4 }
    cord:
      materials:
        - { id: bootlace, tier: 0 }
        - { id: twine, tier: 0 }
        - { id: fishing_line, name: fishing-line, tier: 1 }
        - { id: nylon, tier: 2 }
        - { id: parachute_cord, name: parachute-cord, tier: 3 }
    chain:
      materials:
        - { id: wire, tier: 0 }
        - { id: steel, tier: 0 }
        - { id: brass, tier: 1 }
        - { id: chrome, tier: 2 }
        - { id: stainless_steel, tier: 3 }
        - { id: titanium, tier: 4 }
    wrap:
      materials:
        - { id: burlap, tier: 0 }
        - { id: plastic, tier: 0 }
        - { id: waxed_cloth, tier: 1 }
        - { id: oilskin, tier: 2 }
        - { id: foil, tier: 3 }
        - { id: sealed_foil, tier: 5 }
  families:
    metal:
      decorations: [stencils, scratchwork, tallies]
    composite:
      decorations: [stencils, stickers]
    wood:
      decorations: [carvings, tallies]
    leather:
      decorations: [stencils, patches]
    cloth:
      decorations: [patches, embroidery]
