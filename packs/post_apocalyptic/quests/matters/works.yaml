# Machines that a town lives on. `symptom` and `lack` are clauses, `knack` follows "how to", and `gives` is a mass noun.

quests:
  matters:
    works:
      - id: wind_pump
        machine: wind pump
        tender: pump rigger
        piece: bronze gear
        gives: water
        symptom: the wind pump shrieks at every turn and brings up sand
        lack: children are hauling buckets four miles from the creek
        donor: a golf course's sprinkler house
        knack: fish a dropped rod out of three hundred feet of pipe
      - id: clinic_refrigerator
        machine: clinic refrigerator
        tender: icebox mender
        piece: compressor
        gives: cold storage
        symptom: the clinic refrigerator is sweating and the ice inside has gone soft
        lack: the last vaccine in the district is sitting in a wet sock down a well
        donor: a florist's van
        knack: recharge a cooling coil with camp-stove gas
      - id: wood_gas_generator
        machine: wood-gas generator
        tender: stoker
        piece: magneto
        gives: electric light
        symptom: the wood-gas generator backfires and blows soot through the streets
        lack: the midwife is delivering babies by burning fat
        donor: a vintage tractor
        knack: get clean gas out of green wood
      - id: grain_mill
        machine: grain mill
        tender: miller
        piece: drive belt
        gives: flour
        symptom: the grain mill throws its belt and scorches whatever it grinds
        lack: people are pounding wheat in hubcaps and breaking their teeth on the bread
        donor: an airport baggage carousel
        knack: dress a millstone cut from a bank's front step
      - id: ethanol_still
        machine: ethanol still
        tender: distiller
        piece: copper condenser
        gives: tractor fuel
        symptom: the ethanol still leaks vapor at every seam and has twice caught fire
        lack: the spring plowing is being done by people in harness
        donor: a brewpub's cellar
        knack: turn rotten beets into something that an engine will swallow
      - id: sand_filter
        machine: sand filter
        tender: filter keeper
        piece: ultraviolet lamp
        gives: drinking water
        symptom: the sand filter is passing water the color of tea
        lack: every stick of winter firewood is going to boil the river
        donor: a public aquarium
        knack: keep alive the slime that eats the cholera
      - id: cable_ferry
        machine: cable ferry
        tender: ferry hand
        piece: winch drum
        gives: passage over the river
        symptom: the cable ferry stalls in midstream and drifts on its wire
        lack: the harvest is rotting on one bank while people go hungry on the other
        donor: a ski lift
        knack: splice steel cable under load
      - id: egg_incubator
        machine: egg incubator
        tender: hatchery keeper
        piece: thermostat
        gives: poultry
        symptom: the egg incubator runs cold at night and cooks a tray by noon
        lack: old people are lying in bed all day with eggs in their armpits
        donor: a zoo's reptile house
        knack: tell a live egg from a dead one with a bicycle lamp
      - id: electric_fence
        machine: electric fence
        tender: fence walker
        piece: transformer
        gives: safe grazing
        symptom: the electric fence ticks feebly and the wild dogs have noticed
        lack: the goats are sleeping in the schoolroom
        donor: a prison's gatehouse
        knack: trace a short along six miles of wet wire
      - id: cartridge_press
        machine: cartridge press
        tender: reloader
        piece: sizing die
        gives: ammunition
        symptom: the cartridge press splits every third case
        lack: the sentries are standing watch with two rounds and a whistle
        donor: a sporting goods warehouse
        knack: make primers out of match heads
      - id: greenhouse_boiler
        machine: greenhouse boiler
        tender: boiler tender
        piece: safety valve
        gives: winter produce
        symptom: the greenhouse boiler knocks all night and will not hold steam
        lack: frost is creeping down the lemon trees and gums have begun to bleed
        donor: a hotel laundry
        knack: patch a firebox without letting the fire out
      - id: printing_press
        machine: printing press
        tender: printer
        piece: ink roller
        gives: printed scrip
        symptom: the printing press smears every sheet and has crushed a thumb
        lack: the market has gone back to arguing about how many eggs make a boot
        donor: a college art room
        knack: cast new type from wheel weights
