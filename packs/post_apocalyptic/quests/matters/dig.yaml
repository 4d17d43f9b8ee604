# Ruins worth stripping. `prize` is a mass noun, `peril` and `tableau` are clauses, and `purpose` follows "to".

quests:
  matters:
    dig:
      - id: distribution_warehouse
        dig: distribution warehouse
        prize: bicycle tubing
        purpose: put the whole mail service on wheels
        peril: the shelves are forty feet high and go down like dominoes
        tableau: the pickers had built a village of cartons on the top rack
        way_in: a parcel chute
        find: barcode scanner
      - id: dental_college
        dig: dental college
        prize: anesthetic
        purpose: end surgery by holding people down
        peril: the laughing-gas pipes have been seeping for decades
        tableau: thirty practice heads sit in a row with their mouths open
        way_in: a fume cupboard
        find: plaster jaw
      - id: stranded_cruise_ship
        dig: stranded cruise ship
        prize: table linen
        purpose: bandage an army
        peril: the decks lie at forty degrees and are slick with weed
        tableau: the dining room is still laid for the captain's dinner
        way_in: an anchor port
        find: cabin key
      - id: tire_factory
        dig: tire factory
        prize: raw rubber
        purpose: reseal every pump in the valley
        peril: carbon dust hangs so thick that a spark would lift the roof
        tableau: the last shift clocked out in good order
        way_in: a cooling flue
        find: time card
      - id: university_herbarium
        dig: university herbarium
        prize: pressed seed
        purpose: bring back cotton
        peril: the cabinets were dusted with arsenic
        tableau: a professor went on labeling specimens for eleven years
        way_in: a dumbwaiter
        find: hand lens
      - id: ice_rink
        dig: ice rink
        prize: ammonia
        purpose: build a cold store for the fish catch
        peril: one cracked pipe would blind everybody in the building
        tableau: the town's dead were laid out on the ice in team order
        way_in: the resurfacer's ramp
        find: hockey puck
      - id: opticians_workshop
        dig: optician's workshop
        prize: lens glass
        purpose: let forty old people read again
        peril: the floor above is resting on one filing cabinet
        tableau: hundreds of finished spectacles wait in named envelopes
        way_in: a display window
        find: eye chart
      - id: railway_depot
        dig: railway depot
        prize: axle grease
        purpose: get the handcars running to the coast
        peril: the inspection pits are hidden under a skin of moss
        tableau: a train stands loaded with children's luggage
        way_in: a sand tower
        find: guard's whistle
      - id: piano_showroom
        dig: piano showroom
        prize: steel wire
        purpose: hang a footbridge over the gorge
        peril: the rusted strings let go like whips
        tableau: someone had been sleeping inside a concert grand
        way_in: a skylight
        find: tuning key
      - id: police_evidence_store
        dig: police evidence store
        prize: ammunition
        purpose: see off the raiders for a year
        peril: the door is wired to something that still has a green light
        tableau: every bag has been opened and neatly relabeled as food or not food
        way_in: a kennel run
        find: evidence tag
      - id: garden_center
        dig: garden center
        prize: greenhouse film
        purpose: grow greens in February
        peril: the ornamental bamboo has grown through everything like spears
        tableau: a ring of concrete gnomes guards a small grave
        way_in: an irrigation culvert
        find: plant label
      - id: recording_studio
        dig: recording studio
        prize: copper cable
        purpose: wire the clinic to the waterwheel
        peril: the rooms are so well padded that no shout gets out
        tableau: a band recorded until the power failed
        way_in: an air-conditioning duct
        find: guitar pick
      - id: veterinary_hospital
        dig: veterinary hospital
        prize: surgical thread
        purpose: stitch up a whole winter's accidents
        peril: the descendants of the patients still live there
        tableau: all the cages were unlocked from the outside, one by one
        way_in: a dog flap
        find: collar tag
      - id: paint_factory
        dig: paint factory
        prize: white pigment
        purpose: reflect the heat off every roof in town
        peril: the vats have skinned over and look like floor
        tableau: the workers painted a window on the shelter wall, with a view
        way_in: a tanker bay
        find: color chart
      - id: ski_resort
        dig: ski resort
        prize: down bedding
        purpose: get the nursery through the winter
        peril: the whole lodge creeps downhill a foot a day in the thaw
        tableau: the guests kept up the quiz league for three years
        way_in: a chairlift pylon
        find: lift pass
      - id: brewery
        dig: brewery
        prize: stainless piping
        purpose: carry clean water to every street
        peril: the cellars are full of a gas that puts out candles and people
        tableau: the staff had drunk their way to the second-last tank
        way_in: a grain hopper
        find: bottle opener
      - id: observatory
        dig: observatory
        prize: mirror glass
        purpose: build a furnace that runs on sunlight
        peril: the dome turns by itself in a high wind
        tableau: the night log describes the war as seen from above
        way_in: the shutter slot
        find: star chart
      - id: shoe_outlet
        dig: shoe outlet
        prize: children's footwear
        purpose: stop the hookworm in the school
        peril: only the left shoes were on display, and the stockroom is flooded
        tableau: a family had marked its heights on the measuring gauge
        way_in: a cardboard baler
        find: shoehorn
