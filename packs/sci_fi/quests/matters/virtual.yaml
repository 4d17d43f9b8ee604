# Worlds that run on servers. `realm` is one such world, `residents` is plural, `decay` is a clause, and `landmark` is a thing inside it.

quests:
  matters:
    virtual:
      - id: retirement_heaven
        realm: retirement heaven
        residents: uploaded pensioners
        resident: uploaded pensioner
        decay: the sunset has been stuck for three weeks
        landmark: bandstand
        host: pension fund
      - id: endless_seaside_resort
        realm: endless seaside resort
        residents: dead holidaymakers
        resident: late travel agent
        decay: the sea has been replaced by a flat blue floor
        landmark: pier
        host: holiday firm
      - id: model_of_old_earth
        realm: model of old Earth
        residents: homesick settlers
        resident: first-wave settler
        decay: whole streets are being forgotten overnight
        landmark: corner bakery
        host: heritage society
      - id: war_game
        realm: war game
        residents: uploaded veterans
        resident: former corporal
        decay: the enemy has stopped fighting and started asking questions
        landmark: field hospital
        host: veterans' bureau
      - id: dream_village
        realm: dream village
        residents: long-term patients
        resident: crash survivor
        decay: everybody's face is slowly becoming the same face
        landmark: village pump
        host: teaching hospital
      - id: virtual_university
        realm: virtual university
        residents: uploaded scholars
        resident: emeritus professor
        decay: the books now all have the same page ninety
        landmark: reading room
        host: alumni trust
      - id: prison_simulation
        realm: prison simulation
        residents: inmates
        resident: convicted forger
        decay: the same Tuesday has come around four hundred times
        landmark: exercise yard
        host: corrections contractor
      - id: childrens_story_world
        realm: children's story world
        residents: young patients
        resident: ward tutor
        decay: the talking animals have begun reading out error messages
        landmark: tree house
        host: children's charity
      - id: racing_circuit
        realm: racing circuit
        residents: dead drivers
        resident: dead champion
        decay: the track now ends in white fog after the third bend
        landmark: pit lane
        host: motor league
      - id: silent_monastery
        realm: silent monastery
        residents: uploaded contemplatives
        resident: lay brother
        decay: the bell rings a little later for each of them
        landmark: cloister well
        host: religious order
      - id: voyage_simulator
        realm: voyage simulator
        residents: stored passengers
        resident: ship's purser
        decay: the same star has gone past the window twice
        landmark: observation lounge
        host: shipping line
      - id: perpetual_office
        realm: perpetual office
        residents: copied clerks
        resident: copied accountant
        decay: the corridors have started joining up wrongly
        landmark: water cooler
        host: outsourcing firm
      - id: simulated_mountain
        realm: simulated mountain
        residents: uploaded climbers
        resident: dead mountaineer
        decay: the summit is lower every morning
        landmark: base camp hut
        host: alpine club
      - id: virtual_jazz_club
        realm: virtual jazz club
        residents: uploaded musicians
        resident: dead trumpeter
        decay: one note has gone missing from every instrument
        landmark: stage door
        host: royalty agency
      - id: simulated_farm
        realm: simulated farm
        residents: uploaded farmers
        resident: late dairy farmer
        decay: the cows have all become the same cow
        landmark: old barn
        host: growers' cooperative
      - id: virtual_palace
        realm: virtual palace
        residents: deposed rulers
        resident: former president
        decay: the cheering crowd is down to eleven people
        landmark: balcony
        host: diplomatic service
