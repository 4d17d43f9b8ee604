quests:
  terrains:
    - id: city
      within: in
      sites:
        - { id: penthouse, name: penthouse, gate: service elevator, inner: study, sorts: [house] }
        - id: gated_mansion
          name: gated mansion
          gate: side gate
          inner: home office
          sorts: [house, estate]
        - { id: brick_townhouse, name: brick townhouse, gate: garden door, inner: den, sorts: [house] }
        - id: office_tower
          name: office tower
          gate: loading dock
          inner: records room
          sorts: [office]
        - id: office_park
          name: office park
          gate: smokers' door
          inner: corner office
          sorts: [office]
        - id: downtown_annex
          name: downtown annex
          gate: parking garage
          inner: file room
          sorts: [office]
        - id: freight_warehouse
          name: freight warehouse
          gate: loading door
          inner: caged storeroom
          sorts: [store, hideout]
        - id: self_storage_yard
          name: self-storage yard
          gate: keypad gate
          inner: end unit
          sorts: [store]
        - id: container_terminal
          name: container terminal
          gate: truck gate
          inner: customs shed
          sorts: [port]
        - id: private_marina
          name: private marina
          gate: fuel dock
          inner: boathouse
          sorts: [port, water]
        - id: scrapyard
          name: scrapyard
          gate: truck gate
          inner: back workshop
          sorts: [works, hideout]
        - id: shuttered_factory
          name: shuttered factory
          gate: side gate
          inner: machine shop
          sorts: [works, hideout]
        - { id: pool_hall, name: pool hall, gate: alley door, inner: back office, sorts: [den] }
        - { id: nightclub, name: nightclub, gate: kitchen door, inner: upstairs office, sorts: [den] }
        - id: airport_motel
          name: airport motel
          gate: back stairs
          inner: end room
          sorts: [lodging, refuge]
        - id: residential_hotel
          name: residential hotel
          gate: fire escape
          inner: top-floor room
          sorts: [lodging, refuge]
        - id: church_basement
          name: church basement
          gate: side steps
          inner: boiler room
          sorts: [refuge]
        - id: foreclosed_house
          name: foreclosed house
          gate: back porch
          inner: basement
          sorts: [hideout, refuge]
        - id: condemned_department_store
          name: condemned department store
          gate: delivery ramp
          inner: stockroom
          sorts: [ruin, building]
        - id: boarded_up_school
          name: boarded-up school
          gate: gym door
          inner: basement
          sorts: [ruin, building]
        - id: closed_theater
          name: closed theater
          gate: stage door
          inner: prop room
          sorts: [ruin, building]
        - id: private_clinic
          name: private clinic
          gate: ambulance bay
          inner: east wing
          sorts: [ward]
        - id: county_jail
          name: county jail
          gate: sally port
          inner: cell block
          sorts: [cell, fort]
        - id: pumping_station
          name: pumping station
          gate: yard door
          inner: pump hall
          sorts: [water, under]
      foes: [security guard, gang lookout, crooked cop, bouncer]
      vermin: [stray dog, rat]
      beasts: [escaped fighting dog, escaped pet tiger]
      guides: [cab driver, bicycle courier, building inspector]
      gear:
        - id: delivery_uniform
          name: delivery uniform
          made_from: thrift store garment
          text: Strangers are noticed on that street, but nobody looks at {a gear}.
        - id: cloned_keycard
          name: cloned keycard
          made_from: card reader part
          text: The inner doors lock themselves, which makes {a gear} worth the trouble.
        - id: bolt_cutter
          name: bolt cutter
          made_from: hardware store part
          text: Everything there is chained shut, so bring {a gear}.
      hazards:
        - id: rotten_floors
          name: rotten floors
          text: The upper floors of {site} will bear a cat, and not much more.
        - id: gas_leak
          name: gas leak
          text: There is a smell of gas all through {site}, so strike no lights.
        - id: live_wiring
          name: live wiring
          text: Copper thieves have left live wires hanging all over {site}.
      locks:
        - { id: keypad_lock, name: keypad lock, part: digit, verb: enter }
        - { id: wall_safe, name: wall safe, part: dial, verb: set }
        - { id: alarm_panel, name: alarm panel, part: wire, verb: bridge }
    - id: wilderness
      within: near
      sites:
        - { id: lake_house, name: lake house, gate: boat dock, inner: study, sorts: [house, estate] }
        - { id: hunting_lodge, name: hunting lodge, gate: mudroom, inner: gun room, sorts: [hideout] }
        - { id: ranch_office, name: ranch office, gate: cattle gate, inner: back room, sorts: [hideout] }
        - id: equipment_barn
          name: equipment barn
          gate: sliding door
          inner: tack room
          sorts: [store, hideout]
        - id: gravel_pit
          name: gravel pit
          gate: truck scale
          inner: site trailer
          sorts: [works, mine]
        - { id: sawmill, name: sawmill, gate: log yard, inner: saw shed, sorts: [works, hideout] }
        - { id: roadhouse, name: roadhouse, gate: kitchen door, inner: card room, sorts: [den] }
        - id: tourist_cabin_court
          name: tourist cabin court
          gate: gravel drive
          inner: last cabin
          sorts: [lodging, refuge]
        - { id: fire_lookout, name: fire lookout, gate: stair gate, inner: cab, sorts: [refuge, lofty] }
        - id: private_airstrip
          name: private airstrip
          gate: perimeter gate
          inner: hangar
          sorts: [port, store]
        - id: abandoned_summer_camp
          name: abandoned summer camp
          gate: camp gate
          inner: dining hall
          sorts: [ruin, refuge, hideout]
        - id: derelict_ski_lodge
          name: derelict ski lodge
          gate: ticket window
          inner: boot room
          sorts: [ruin, building]
        - id: limestone_cave
          name: limestone cave
          gate: sinkhole
          inner: lower chamber
          sorts: [cave, under]
      foes: [poacher, ranch guard, biker]
      vermin: [coyote, feral hog, rattlesnake]
      beasts: [rogue bear, mountain lion]
      guides: [park ranger, hunting guide, rural mail carrier]
      gear:
        - id: rope_ladder
          name: rope ladder
          made_from: length of cord
          text: The road gives out a mile short of {site}, and the rest takes {a gear}.
        - id: satellite_phone
          name: satellite phone
          made_from: radio part
          text: There is no signal anywhere near {site}, so take {a gear}.
      hazards:
        - id: flash_flood
          name: flash flood
          text: The only track to {site} is a creek bed, and it has been raining in the hills.
        - id: brush_fire
          name: brush fire
          text: A brush fire is working toward {site} with the wind behind it.
      locks:
        - { id: combination_padlock, name: combination padlock, part: wheel, verb: set }
        - { id: gun_safe, name: gun safe, part: dial, verb: set }
    - id: dungeon
      within: under
      sites:
        - id: private_bunker
          name: private bunker
          gate: blast door
          inner: living quarters
          sorts: [fort, hideout]
        - id: records_vault
          name: records vault
          gate: freight elevator
          inner: lowest gallery
          sorts: [store]
        - id: cold_storage_cellar
          name: cold storage cellar
          gate: loading ramp
          inner: end locker
          sorts: [store]
        - id: basement_casino
          name: basement casino
          gate: laundry chute
          inner: counting room
          sorts: [den]
        - id: smugglers_tunnel
          name: smugglers' tunnel
          gate: trapdoor
          inner: transfer room
          sorts: [hideout, under]
        - id: steam_tunnel_camp
          name: steam tunnel camp
          gate: manhole
          inner: valve room
          sorts: [refuge]
        - id: abandoned_subway_station
          name: abandoned subway station
          gate: emergency stairs
          inner: lower platform
          sorts: [ruin, under, hideout]
        - id: fallout_shelter
          name: fallout shelter
          gate: steel door
          inner: supply room
          sorts: [ruin, refuge, cell]
        - id: disused_salt_mine
          name: disused salt mine
          gate: shaft head
          inner: storage gallery
          sorts: [mine, cave, ruin]
      foes: [tunnel guard, smuggler, copper thief]
      vermin: [rat, stray dog]
      beasts: [sewer alligator, abandoned guard dog]
      guides: [sewer worker, urban explorer, retired track inspector]
      gear:
        - id: headlamp
          name: headlamp
          made_from: battery
          text: The power to {site} was cut years ago, so bring {a gear}.
        - id: gas_detector
          name: gas detector
          made_from: sensor part
          text: The air in {site} goes bad without warning, and {a gear} is the only way to tell.
      hazards:
        - id: rising_water
          name: rising water
          text: Whenever it rains, {site} fills to the ceiling.
        - id: bad_air
          name: bad air
          text: The air in the low parts of {site} will put a person to sleep for good.
      locks:
        - { id: vault_door, name: vault door, part: tumbler, verb: set }
        - { id: pump_interlock, name: pump interlock, part: valve, verb: turn }
  unknown_terrain:
    vermin: [stray dog, rat]
    beasts: [guard dog, rogue bear]
  strongroom_locks:
    - { id: combination_padlock, name: combination padlock, part: wheel, verb: set }
    - { id: keypad_lock, name: keypad lock, part: digit, verb: enter }
    - { id: floor_safe, name: floor safe, part: tumbler, verb: align }
