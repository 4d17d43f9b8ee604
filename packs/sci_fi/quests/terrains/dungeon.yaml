quests:
  terrains:
    - id: dungeon
      within: near
      sites:
        - id: cryo_vault
          name: cryo vault
          gate: thermal lock
          inner: cold room
          sorts: [cold]
        - id: old_reservoir
          name: old reservoir
          gate: valve hatch
          inner: pump chamber
          sorts: [water, under]
        - id: service_sublevel
          name: service sublevel
          gate: inspection hatch
          inner: filter room
          sorts: [under]
        - id: detention_block
          name: detention block
          gate: guard lock
          inner: holding block
          sorts: [cell]
        - id: old_ore_mine
          name: old ore mine
          gate: lift cage
          inner: drill chamber
          sorts: [mine, hideout]
        - id: abandoned_ice_mine
          name: abandoned ice mine
          gate: main lock
          inner: lower gallery
          sorts: [mine, refuge]
        - id: sealed_laboratory
          name: sealed laboratory
          gate: decontamination lock
          inner: specimen room
          sorts: [lab]
        - id: old_assembly_plant
          name: old assembly plant
          gate: loading door
          inner: control room
          sorts: [works, ruin, hideout]
        - id: buried_data_vault
          name: buried data vault
          gate: fire door
          inner: core room
          sorts: [data]
        - id: first_landing_shelter
          name: first-landing shelter
          gate: blast door
          inner: common room
          sorts: [ruin]
        - id: storage_vault
          name: storage vault
          gate: freight lock
          inner: sorting room
          sorts: [store, hideout]
        - id: smugglers_depot
          name: smugglers' depot
          gate: false bulkhead
          inner: back storeroom
          sorts: [den, hideout]
        - id: militia_bunker
          name: militia bunker
          gate: blast door
          inner: armory
          sorts: [fort, hideout]
        - id: lava_tube
          name: lava tube
          gate: skylight
          inner: lower chamber
          sorts: [cave]
        - id: fungus_cavern
          name: fungus cavern
          gate: narrow entrance
          inner: inner chamber
          sorts: [cave]
        - id: alien_vault
          name: alien vault
          gate: five-sided door
          inner: inmost cell
          sorts: [alien]
        - id: alien_shaft
          name: alien shaft
          gate: spiral ramp
          inner: bottom chamber
          sorts: [alien]
      foes:
        - scrap pirate
        - rogue guard robot
        - escaped convict
        - deserter
        - claim jumper
        - organ runner
      vermin:
        - duct rat
        - maintenance crawler
        - vat mutant
        - cable borer
        - feral sentry drone
        - rust mite
      beasts:
        - rogue mining rig
        - escaped test animal
        - hunter-killer drone
        - hull worm
        - berserk loader robot
      guides: [duct cleaner, shaft inspector, salvage scout]
      gear:
        - id: flood_lamp
          name: flood lamp
          made_from: charge cell
          text: You will need {a gear}, as no light reaches past {gate}.
        - id: powered_winch
          name: powered winch
          made_from: cable spool
          text: Take {a gear}, because there is a sheer drop on the way to {inner}.
        - id: filter_mask
          name: filter mask
          made_from: filter pad
          text: You will need {a gear} against the bad air down there.
      hazards:
        - id: radiation
          name: radiation
          text: Radiation pools in the low passages, where a minute is a month's dose.
        - id: falling_deck_plates
          name: falling deck plates
          text: The ceiling of {site} comes down a piece at a time, usually after a loud noise.
        - id: live_cables
          name: live cables
          text: Live cables hang at head height there, and the floor is wet.
      locks:
        - id: cipher_lock
          name: cipher lock
          part: code wheel
          verb: align
        - id: pressure_lock
          name: pressure lock
          part: valve
          verb: adjust
        - id: laser_lock
          name: laser lock
          part: mirror
          verb: angle
