quests:
  terrains:
    - id: wilderness
      within: in
      sites:
        - id: private_dome
          name: private dome
          gate: guest lock
          inner: study
          sorts: [house, estate]
        - id: weather_station
          name: weather station
          gate: storm door
          inner: instrument room
          sorts: [field]
        - id: survey_base
          name: survey base
          gate: vehicle lock
          inner: operations hut
          sorts: [field]
        - id: homestead_dome
          name: homestead dome
          gate: dust porch
          inner: back room
          sorts: [field, refuge]
        - id: crawler_depot
          name: crawler depot
          gate: garage door
          inner: bunk room
          sorts: [field, store]
        - id: perimeter_fort
          name: perimeter fort
          gate: main gate
          inner: guardroom
          sorts: [fort, cell]
        - id: claim_jumpers_camp
          name: claim jumpers' camp
          gate: perimeter fence
          inner: main shelter
          sorts: [den, hideout]
        - id: ore_processing_plant
          name: ore processing plant
          gate: loading door
          inner: machine hall
          sorts: [works, water]
        - id: crawler_stop
          name: crawler stop
          gate: vehicle lock
          inner: back bunkroom
          sorts: [lodging, refuge]
        - id: alien_ruin
          name: alien ruin
          gate: outer arch
          inner: central chamber
          sorts: [alien]
        - id: field_laboratory
          name: field laboratory
          gate: main airlock
          inner: lower lab
          sorts: [lab]
        - id: old_strip_mine
          name: old strip mine
          gate: haul ramp
          inner: lower workings
          sorts: [mine]
        - id: failed_settlement
          name: failed settlement
          gate: wind gate
          inner: grain dome
          sorts: [ruin]
        - id: abandoned_landing_site
          name: abandoned landing site
          gate: perimeter fence
          inner: crew hut
          sorts: [ruin]
        - id: slot_canyon
          name: slot canyon
          gate: rock arch
          inner: deep cave
          sorts: [cave]
        - id: dish_array
          name: dish array
          gate: maintenance gate
          inner: receiver hut
          sorts: [relay]
      foes: [raider, poacher, outlaw, militia scout, fuel thief, claim jumper]
      vermin: [dust jackal, burrower, glass wasp, razor lizard, feral farm robot]
      beasts: [dune stalker, armored grazer bull, rogue harvester, apex crawler]
      guides: [range surveyor, prospector, crawler driver]
      gear:
        - id: storm_suit
          name: storm suit
          made_from: sealant patch
          text: Do not set out without {a gear}, because the weather there turns in minutes.
        - id: climbing_rig
          name: climbing rig
          made_from: carbon strap
          text: You will need {a gear}, since a landslide has taken the path to {site}.
        - id: ground_probe
          name: ground probe
          made_from: sensor rod
          text: The ground around {site} is full of sinkholes, so you will need {a gear}.
      hazards:
        - id: sink_dust
          name: sink dust
          text: The ground around {site} looks firm and has swallowed a loaded rover.
        - id: rockfalls
          name: rockfalls
          text: Each thaw loosens the slope above {site}, and it thawed this week.
        - id: acid_rain
          name: acid rain
          text: The rain around {site} strips paint in a minute and suits in ten.
      locks:
        - id: solar_lock
          name: solar lock
          part: reflector
          verb: turn
        - id: glyph_lock
          name: glyph lock
          part: glyph key
          verb: match
        - id: hydraulic_lock
          name: hydraulic lock
          part: valve
          verb: set
