# `outage` and `stake` are clauses, and `device` is a small thing.
quests:
  matters:
    hack:
      - id: childrens_hospital
        target: children's hospital
        technician: hospital systems engineer
        outage: every patient chart has turned to gibberish
        stake: a heart transplant is set for Thursday
        device: encrypted drive
        way_in: a fake invoice for balloons
      - id: water_treatment_plant
        target: water treatment plant
        technician: control room operator
        outage: the chlorine pumps have begun taking orders from outside
        stake: the reserve tank holds two days
        device: rogue modem
        way_in: a contractor's fish tank thermostat
      - id: county_911_center
        target: county 911 center
        technician: dispatch supervisor
        outage: emergency calls are being routed to a pizzeria
        stake: a heat wave is forecast for the weekend
        device: call routing card
        way_in: a free charging cable
      - id: school_district
        target: school district
        technician: school network manager
        outage: the counselors' private notes are being posted one child a day
        stake: the alphabet has reached the letter D
        device: stolen backup tape
        way_in: a quiz about which dog you are
      - id: credit_union
        target: credit union
        technician: night operations clerk
        outage: every balance has been set to eleven cents
        stake: the mill's payroll is due on Friday
        device: security token
        way_in: a flash drive dropped in the parking lot
      - id: container_port
        target: container port
        technician: crane programmer
        outage: the cranes are stacking boxes at random
        stake: four hundred of them are full of thawing fish
        device: master controller
        way_in: a tide table app
      - id: fertility_clinic
        target: fertility clinic
        technician: laboratory manager
        outage: the labels on nine hundred frozen embryos have been scrambled
        stake: the only true list was on the same machine
        device: index drive
        way_in: a job applicant's résumé
      - id: city_traffic_office
        target: city traffic office
        technician: signal engineer
        outage: all the lights downtown turn green together at noon
        stake: the marathon is on Sunday
        device: override radio
        way_in: a parking meter with the factory password
      - id: dairy_cooperative
        target: dairy cooperative
        technician: milking robot mechanic
        outage: the milking robots have locked out six thousand cows
        stake: the herds cannot last another day
        device: license key
        way_in: a tractor's software update
      - id: local_newspaper
        target: local newspaper
        technician: newsroom technician
        outage: the names of its confidential sources are up for auction
        stake: bidding closes at midnight
        device: source archive
        way_in: a reader's tip with an attachment
      - id: power_cooperative
        target: power cooperative
        technician: grid dispatcher
        outage: substations are being switched off in alphabetical order
        stake: forty customers are on home oxygen
        device: relay programmer
        way_in: a birthday e-card
      - id: animal_shelter
        target: animal shelter
        technician: volunteer webmaster
        outage: the microchip registry has been wiped
        stake: three hundred lost pets have a week left
        device: registry backup
        way_in: a video of a sneezing panda
