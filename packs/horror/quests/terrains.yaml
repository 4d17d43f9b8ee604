quests:
  terrains:
    - id: city
      within: in
      sites:
        - {
            id: shuttered_villa,
            name: shuttered villa,
            gate: scullery door,
            inner: nursery,
            sorts: [estate, ruin, building, hideout],
          }
        - { id: old_rectory, name: old rectory, gate: garden door, inner: study, sorts: [house, refuge] }
        - { id: corner_house, name: corner house, gate: area steps, inner: back bedroom, sorts: [house, hideout] }
        - { id: station_hotel, name: station hotel, gate: luggage door, inner: top corridor, sorts: [lodging, refuge] }
        - { id: lodging_house, name: lodging house, gate: kitchen door, inner: attic, sorts: [lodging, refuge] }
        - { id: town_hall, name: town hall, gate: side door, inner: muniment room, sorts: [office, building] }
        - { id: law_chambers, name: law office, gate: street door, inner: deed room, sorts: [office] }
        - { id: cannery, name: cannery, gate: loading door, inner: cold room, sorts: [works, port, hideout] }
        - { id: auction_rooms, name: auction warehouse, gate: cart door, inner: back store, sorts: [store] }
        - { id: goods_shed, name: railway goods shed, gate: wicket, inner: unclaimed bay, sorts: [store] }
        - { id: brick_villa, name: brick villa, gate: side door, inner: morning room, sorts: [house] }
        - { id: county_offices, name: county office, gate: porter's lodge, inner: strongroom, sorts: [office] }
        - { id: gasworks, name: gasworks, gate: works gate, inner: retort house, sorts: [works] }
        - {
            id: furniture_depository,
            name: furniture depository,
            gate: yard gate,
            inner: top floor,
            sorts: [store, hideout],
          }
        - { id: tin_chapel, name: tin chapel, gate: vestry door, inner: back room, sorts: [chapel, hideout] }
        - { id: closed_church, name: closed church, gate: north door, inner: crypt, sorts: [chapel, ruin, refuge] }
        - { id: cemetery, name: cemetery, gate: lodge gate, inner: receiving vault, sorts: [grave] }
        - { id: waxworks, name: waxworks, gate: pay gate, inner: molding room, sorts: [den, hideout] }
        - { id: private_asylum, name: private asylum, gate: porter's gate, inner: quiet ward, sorts: [ward, cell] }
        - { id: workhouse, name: workhouse, gate: vagrants' door, inner: infirmary, sorts: [cell, fort] }
        - { id: pumping_station, name: pumping station, gate: yard door, inner: cistern, sorts: [water, under] }
      foes: [hired attendant, chapel elder, sleepwalker, masked mummer]
      vermin: [rat, stray dog]
      beasts: [black dog, long-armed thing]
      guides: [lamplighter, cab driver, rent collector]
      gear:
        - {
            id: dark_lantern,
            name: dark lantern,
            made_from: lamp part,
            text: "The gas has been cut off at {site}, so take {a gear}.",
          }
        - {
            id: skeleton_key,
            name: skeleton key,
            made_from: key blank,
            text: "Doors at {site} lock behind people, and {a gear} is the way back.",
          }
      hazards:
        - { id: gas_leak, name: escaping gas, text: "Every gas tap at {site} has been turned on, and none lit." }
        - {
            id: rotten_boards,
            name: rotten floorboards,
            text: "The floors at {site} are wet through, and will not bear a run.",
          }
      locks:
        - { id: letter_lock, name: letter lock, part: lettered ring, verb: turn }
        - { id: clock_lock, name: clock lock, part: dial, verb: set }
    - id: wilderness
      within: near
      sites:
        - { id: lone_farm, name: empty farm, gate: yard gate, inner: dairy, sorts: [hideout, refuge, ruin, building] }
        - {
            id: shooting_lodge,
            name: shooting lodge,
            gate: gun room door,
            inner: trophy room,
            sorts: [house, estate, lodging],
          }
        - { id: tithe_barn, name: tithe barn, gate: wagon door, inner: grain loft, sorts: [hideout, den] }
        - { id: marsh_chapel, name: marsh chapel, gate: porch, inner: vestry, sorts: [chapel, ruin, refuge] }
        - { id: plague_ground, name: old burial ground, gate: lych gate, inner: bone house, sorts: [grave, ruin] }
        - { id: drainage_mill, name: drainage mill, gate: sluice door, inner: wheel pit, sorts: [water, works] }
        - { id: lime_kiln, name: lime works, gate: cart track, inner: kiln, sorts: [works, mine, hideout] }
        - {
            id: railway_halt,
            name: disused railway halt,
            gate: platform gate,
            inner: waiting room,
            sorts: [refuge, ruin],
          }
        - {
            id: isolation_hospital,
            name: isolation hospital,
            gate: ambulance gate,
            inner: end ward,
            sorts: [ward, cell, fort],
          }
        - { id: lifeboat_house, name: old lifeboat house, gate: slipway, inner: gear loft, sorts: [port, refuge] }
      foes: [farmhand in a straw mask, gamekeeper, silent villager]
      vermin: [carrion crow, feral dog]
      beasts: [black dog, great sow, walking scarecrow]
      guides: [shepherd, peat cutter, rural postman]
      gear:
        - {
            id: storm_lantern,
            name: storm lantern,
            made_from: lamp part,
            text: "Carry {a gear} to {site}, and trust no other light.",
          }
        - {
            id: pocket_compass,
            name: pocket compass,
            made_from: brass fitting,
            text: "The paths around {site} all bend the same way, so go by {a gear}.",
          }
      hazards:
        - { id: fog, name: fog, text: "Fog comes down on {site} in minutes, and voices carry wrongly in it." }
        - { id: bog, name: soft ground, text: "The greenest ground near {site} has swallowed a horse and cart." }
      locks:
        - { id: tally_lock, name: tally lock, part: notched peg, verb: arrange }
    - id: dungeon
      within: in
      sites:
        - { id: family_vault, name: family vault, gate: iron door, inner: lowest tier, sorts: [grave, under] }
        - { id: dead_house, name: old dead house, gate: ramp, inner: cold room, sorts: [ruin, under] }
        - { id: undercroft, name: undercroft, gate: coal chute, inner: old chapel, sorts: [chapel, hideout, under] }
        - { id: old_workings, name: abandoned mine, gate: adit, inner: bottom level, sorts: [mine, cave, works, ruin] }
        - { id: well_shaft, name: well shaft, gate: wellhead, inner: side passage, sorts: [water, under, cave, ruin] }
        - { id: record_cellar, name: record cellar, gate: trapdoor, inner: last bay, sorts: [fort, under] }
      foes: [former patient, lay brother, digger]
      vermin: [blind rat, pale hound]
      beasts: [long-armed thing, pale crawler]
      guides: [former attendant, old miner, verger]
      gear:
        - {
            id: safety_lamp,
            name: safety lamp,
            made_from: lamp part,
            text: "The air in {site} puts out anything but {a gear}.",
          }
        - {
            id: guide_line,
            name: guide line,
            made_from: hank of cord,
            text: "Pay out {a gear} in {site}, and check that the knot is still yours.",
          }
      hazards:
        - { id: bad_air, name: bad air, text: "The air in {site} makes people want to sit down and stay." }
        - {
            id: rising_water,
            name: rising water,
            text: "Water rises in {site} twice a day, far as it is from any tide.",
          }
      locks:
        - { id: memorial_lock, name: memorial lock, part: carved name, verb: press }
    - id: underwater
      within: in
      sites:
        - { id: drowned_church, name: drowned church, gate: belfry, inner: nave, sorts: [wreck] }
        - { id: sunken_packet, name: sunken mail boat, gate: companionway, inner: saloon, sorts: [wreck] }
        - { id: sea_cave, name: sea cave, gate: low arch, inner: dry chamber, sorts: [cave] }
      foes: [drowned sailor, wrecker]
      vermin: [conger, crab]
      beasts: [great eel, thing with a bell in its throat]
      guides: [salvage diver, lobsterman]
      gear:
        [
          {
            id: diving_dress,
            name: diving suit,
            made_from: brass fitting,
            text: "Reaching {site} takes {a gear}, and someone trusted at the pump.",
          },
        ]
      hazards: [{ id: undertow, name: undertow, text: "The current at {site} sets inward on both tides." }]
      locks: [{ id: tide_lock, name: tide lock, part: float, verb: set }]
    - id: sky
      within: near
      sites:
        - { id: observatory, name: observatory, gate: stair door, inner: dome, sorts: [lofty] }
        - { id: dark_lighthouse, name: dark lighthouse, gate: landing, inner: lamp room, sorts: [lofty] }
        - { id: moored_airship, name: moored airship, gate: mast ladder, inner: gondola, sorts: [mooring, wreck] }
      foes: [stargazer, sleepwalker]
      vermin: [gull, moth]
      beasts: [thing that nests above the clouds]
      guides: [steeplejack, balloonist]
      gear:
        [
          {
            id: climbing_line,
            name: safety line,
            made_from: hank of cord,
            text: "People at {site} feel a wish to step off, so wear {a gear}.",
          },
        ]
      hazards: [{ id: gale, name: gale, text: "The wind at {site} blows straight up." }]
      locks: [{ id: orrery_lock, name: orrery lock, part: planet, verb: position }]
