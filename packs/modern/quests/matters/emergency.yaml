# `blow`, `worsening` and `corner` are clauses, and `trapped` is plural.
quests:
  matters:
    emergency:
      - id: parking_garage
        scene: parking garage
        blow: three decks have pancaked during the morning rush
        trapped: commuters
        worsening: gasoline is pooling on the lowest level
        corner: half of the steel in the columns was left out
        builder: concrete contractor
      - id: subway_tunnel
        scene: subway tunnel
        blow: a water main has burst over a stalled train
        trapped: passengers
        worsening: the water is a foot below the third rail
        corner: the pumps were sold for scrap and billed as serviced
        builder: maintenance chief
      - id: grain_elevator
        scene: grain elevator
        blow: a dust explosion has blown out one side
        trapped: mill hands
        worsening: the next silo is heating up
        corner: the dust extractors were switched off to save power
        builder: plant owner
      - id: ski_lift
        scene: ski lift
        blow: the cable has jumped its wheel in a blizzard
        trapped: schoolchildren
        worsening: the temperature is dropping five degrees an hour
        corner: the inspection sticker was printed at home
        builder: resort operator
      - id: nightclub
        scene: nightclub
        blow: the ceiling foam has caught fire in the middle of a set
        trapped: dancers
        worsening: smoke is working down the stairwell
        corner: the fire doors were welded shut against gatecrashers
        builder: club promoter
      - id: nursing_home
        scene: nursing home
        blow: the levee has given way
        trapped: bedridden residents
        worsening: the generator is on the ground floor
        corner: the evacuation buses existed only on paper
        builder: care home proprietor
      - id: chemical_depot
        scene: chemical depot
        blow: a tank of chlorine has split along its seam
        trapped: night shift workers
        worsening: the wind is coming around toward town
        corner: the leak alarms were taped over because they kept going off
        builder: depot manager
      - id: amusement_pier
        scene: amusement pier
        blow: the seaward end has dropped into the surf
        trapped: teenagers
        worsening: the tide turns at nine
        corner: the rotten pilings were painted and passed as new
        builder: pier concessionaire
      - id: hospital_wing
        scene: hospital wing
        blow: an earthquake has sheared it from the main building
        trapped: newborns and nurses
        worsening: the incubators have two hours of battery
        corner: the seismic refit money went on a lobby fountain
        builder: hospital chairman
      - id: highway_tunnel
        scene: highway tunnel
        blow: a tanker has jackknifed and caught fire inside
        trapped: bus passengers
        worsening: the ventilation fans are failing one by one
        corner: the escape passages were rented out for storage
        builder: tunnel concessionaire
      - id: apartment_tower
        scene: apartment tower
        blow: a gas blast has taken out the lower stairs
        trapped: top-floor tenants
        worsening: the cracks in the east wall are widening
        corner: the gas line was tapped with garden hose
        builder: absentee landlord
      - id: river_ferry
        scene: river ferry
        blow: it has struck a bridge pier and rolled on its side
        trapped: day trippers
        worsening: the hull is sliding off the mudbank
        corner: the life jackets were stuffed with newspaper
        builder: ferry operator
