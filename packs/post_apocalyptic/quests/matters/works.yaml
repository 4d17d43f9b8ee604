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
      - id: dentists_drill
        machine: dentist's drill
        tender: tooth mender
        piece: foot motor
        gives: dentistry
        symptom: the dentist's drill stalls in the tooth and smells of burning hair
        lack: a blacksmith is doing extractions with fence pliers
        donor: a sewing machine
        knack: set a filling made from a melted earring
      - id: telephone_exchange
        machine: telephone exchange
        tender: switchboard operator
        piece: ringing magneto
        gives: warning of raids
        symptom: the telephone exchange rings every farm at once and connects none
        lack: the outlying homesteads are lighting bonfires to ask for a doctor
        donor: a museum of communications
        knack: find a break in the line by tasting the current
      - id: sawmill
        machine: sawmill
        tender: sawyer
        piece: circular blade
        gives: lumber
        symptom: the sawmill wobbles and spits teeth across the yard
        lack: three families are facing the snow with no rafters
        donor: a theme park's log ride
        knack: hammer the tension back into warped steel
      - id: solar_desalter
        machine: solar desalter
        tender: brine tender
        piece: membrane
        gives: fresh water
        symptom: the solar desalter has crusted over and drips pure brine
        lack: the fishing village is licking dew off its sails
        donor: a millionaire's yacht
        knack: flush salt out of a filter with vinegar and patience
      - id: biogas_digester
        machine: biogas digester
        tender: dung master
        piece: pressure regulator
        gives: cooking gas
        symptom: the biogas digester has swollen like a dead cow and begun to whistle
        lack: the canteen is serving raw turnips
        donor: a camper van
        knack: keep a tank of manure in a good mood
      - id: knitting_frame
        machine: knitting frame
        tender: stocking maker
        piece: needle bed
        gives: warm clothing
        symptom: the knitting frame drops every ninth stitch and unravels its own work
        lack: sentries are losing toes in newspaper socks
        donor: a fashion college
        knack: make latch needles out of guitar strings
      - id: x_ray_set
        machine: X-ray set
        tender: radiographer
        piece: vacuum tube
        gives: bone setting
        symptom: the X-ray set buzzes and shows only fog
        lack: the surgeon is hunting for bullets with a knitting needle
        donor: an airport luggage scanner
        knack: develop a plate in coffee and washing soda
      - id: mine_hoist
        machine: mine hoist
        tender: winding hand
        piece: brake shoe
        gives: coal
        symptom: the mine hoist slips ten feet on every trip
        lack: colliers are climbing six hundred rungs with sacks on their backs
        donor: a department store elevator
        knack: stop a loaded cage within an inch by ear
      - id: flood_pump
        machine: flood pump
        tender: levee keeper
        piece: impeller
        gives: dry land
        symptom: the flood pump gulps air and hammers on its bolts
        lack: eels have been seen in the chapel aisle
        donor: a water park's wave pool
        knack: prime a siphon as wide as a barrel
