# Things that are going round, or coming down. `body` is one thing, `cargo` a plural or mass noun, `target` a place, and `cause` a clause.

quests:
  matters:
    orbit:
      - id: ore_barge
        body: ore barge
        cargo: nickel ingots
        target: the school dome
        cause: a thruster stuck open for eleven seconds
        handler: barge pilot
        sight: a dull red spark that rises in the west
      - id: ice_tanker
        body: ice tanker
        cargo: comet ice
        target: the reservoir district
        cause: the sun boiled one side of its load
        handler: ice hauler
        sight: a smear of white with a tail
      - id: orbital_hotel
        body: orbital hotel
        cargo: wedding guests' luggage
        target: the old town
        cause: the owners stopped paying for reboosts
        handler: hotel engineer
        sight: a pink neon dot
      - id: solar_power_satellite
        body: solar power satellite
        cargo: charged capacitors
        target: the hospital
        cause: a flare puffed up the atmosphere under it
        handler: beam operator
        sight: a cross as bright as a moon
      - id: war_era_gun_platform
        body: war-era gun platform
        cargo: tungsten rods
        target: the market square
        cause: its last stabilizer wore out
        handler: ordnance officer
        sight: a black notch that crosses the stars
      - id: greenhouse_station
        body: greenhouse station
        cargo: ripe melons
        target: the landing field
        cause: a burst pipe has been pushing it sideways for a month
        handler: orbital gardener
        sight: a green star
      - id: funeral_satellite
        body: funeral satellite
        cargo: founders' ashes
        target: the cathedral dome
        cause: too many urns were added on one side
        handler: orbital undertaker
        sight: a slow gold glint
      - id: captured_asteroid
        body: captured asteroid
        cargo: platinum ore
        target: the entire east side
        cause: somebody mixed up miles and kilometers
        handler: rock wrangler
        sight: a lump like a potato that is bigger every night
      - id: advertising_mirror
        body: advertising mirror
        cargo: mirror foil
        target: the farm belt
        cause: it was turned to face a richer suburb
        handler: billboard rigger
        sight: half a slogan, upside down
      - id: fuel_depot
        body: fuel depot
        cargo: liquid methane
        target: the refinery quarter
        cause: a tanker left without unhooking
        handler: depot keeper
        sight: a string of silver beads
      - id: elevator_counterweight
        body: elevator counterweight
        cargo: construction slag
        target: the anchor port
        cause: its cable was nicked by a lost wrench
        handler: cable rigger
        sight: a fixed star that has begun to wander
      - id: quarantine_station
        body: quarantine station
        cargo: sealed specimens
        target: the water intake
        cause: its crew left in a hurry with the engine idling
        handler: quarantine pilot
        sight: a blinking yellow light
      - id: prison_satellite
        body: prison satellite
        cargo: confiscated contraband
        target: the courthouse
        cause: a riot shifted all the weight to one end
        handler: transfer pilot
        sight: a gray dot with a searchlight
      - id: garbage_scow
        body: garbage scow
        cargo: compacted trash
        target: the garden suburb
        cause: its load fermented and began to vent
        handler: scow skipper
        sight: a brown streak with a halo
      - id: space_telescope
        body: space telescope
        cargo: mirror glass
        target: the university
        cause: it was told to look at something behind it
        handler: telescope mechanic
        sight: a flash every eleven seconds
      - id: stadium_station
        body: stadium station
        cargo: stacked seating
        target: the stockyards
        cause: forty thousand fans all jumped at once
        handler: stadium rigger
        sight: a ring of floodlights
