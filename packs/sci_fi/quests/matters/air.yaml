# Machinery that keeps a sealed town alive. `symptom` and `toll` are clauses, `supply` is a mass noun, and `quarter` is where the poor live.

quests:
  matters:
    air:
      - id: carbon_scrubber
        plant: carbon scrubber
        piece: sorbent drum
        supply: clean air
        tender: scrubber tech
        quarter: bottom deck
        symptom: candles will no longer stay lit below knee height
        toll: parents are taking turns to stay awake and hold their babies up near the ceiling
      - id: water_reclaimer
        plant: water reclaimer
        piece: osmosis membrane
        supply: drinking water
        tender: reclaim plumber
        quarter: dormitory ring
        symptom: the taps have started to taste of the people upstairs
        toll: the ration is down to two cups a day and the laundry is under guard
      - id: heat_exchanger
        plant: heat exchanger
        piece: ammonia pump
        supply: cooling
        tender: radiator rigger
        quarter: reactor side
        symptom: the handrails have grown too hot to hold
        toll: the old people are being laid out in rows in the meat locker
      - id: spin_drive
        plant: spin drive
        piece: main bearing
        supply: gravity
        tender: spin engineer
        quarter: outer rim
        symptom: poured tea now misses the cup by an inch
        toll: children's bones are coming up soft on the school scans
      - id: flare_shield
        plant: flare shield
        piece: field coil
        supply: radiation cover
        tender: shield winder
        quarter: sunward side
        symptom: people see blue sparks when they shut their eyes
        toll: four hundred people sleep in the crawlway behind the water tanks
      - id: oxygen_garden
        plant: oxygen garden
        piece: grow lamp array
        supply: oxygen
        tender: algae keeper
        quarter: dock quarter
        symptom: the algae tanks have turned from green to brown
        toll: running has been banned, and so has singing
      - id: protein_vat
        plant: protein vat
        piece: starter culture
        supply: food
        tender: vat farmer
        quarter: tenement stack
        symptom: the week's protein came out gray and would not set
        toll: the school has begun weighing its pupils every morning
      - id: sun_mirror
        plant: sun mirror
        piece: tracking motor
        supply: daylight
        tender: mirror trimmer
        quarter: crater floor
        symptom: dawn has come later every day and yesterday did not come at all
        toll: the orchards are dropping their fruit green in the dark
      - id: pressure_dome
        plant: pressure dome
        piece: sealant injector
        supply: air pressure
        tender: dome glazier
        quarter: dome's edge
        symptom: everyone's ears pop at the same moment each afternoon
        toll: families are going to bed in their suits with the helmets on the pillow
      - id: dust_precipitator
        plant: dust precipitator
        piece: charge plate
        supply: filtered air
        tender: filter washer
        quarter: miners' row
        symptom: a gray film settles on dinner before it can be eaten
        toll: the clinic is rinsing glass dust out of six pairs of lungs a day
      - id: heating_loop
        plant: heating loop
        piece: isotope core
        supply: heat
        tender: loop stoker
        quarter: night side
        symptom: frost has begun to grow on the inside of the bulkheads
        toll: whole corridors are sharing one bed and the dogs are rented by the hour
      - id: debris_laser
        plant: debris laser
        piece: focusing lens
        supply: meteor cover
        tender: sky gunner
        quarter: top gallery
        symptom: gravel has started coming through the roof at six miles a second
        toll: every child carries a patch kit and has had to use it
      - id: sewage_digester
        plant: sewage digester
        piece: microbe cartridge
        supply: sanitation
        tender: digester hand
        quarter: sump district
        symptom: the drains have begun to breathe out
        toll: the clinic has seen its first cholera in three centuries
      - id: nitrogen_condenser
        plant: nitrogen condenser
        piece: cold trap
        supply: buffer gas
        tender: gas mixer
        quarter: welders' quarter
        symptom: a dropped spark now burns like a flare
        toll: all cooking is forbidden and people have shaved their heads
      - id: station_keeping_engine
        plant: station-keeping engine
        piece: ion grid
        supply: altitude
        tender: thruster fitter
        quarter: keel deck
        symptom: the floor has started to glow faintly at the low point of each orbit
        toll: families are throwing their furniture out of the locks to save weight
      - id: ice_roof_chiller
        plant: ice-roof chiller
        piece: brine compressor
        supply: refrigeration
        tender: roof freezer
        quarter: cavern floor
        symptom: it has begun to rain from a ceiling that holds back an ocean
        toll: the school has been moved onto rafts
