# Things of our day, half understood. `theory` and `truth` follow "is", `rite` is a clause, and `stirring` follows "it".

quests:
  matters:
    relic:
      - id: vending_machine
        relic: vending machine
        theory: an altar that feeds the deserving
        truth: a device for overcharging travelers
        rite: brides press its buttons for luck
        stirring: lit up and dropped a packet of crackers
        accessory: coin mechanism
        findspot: a flooded bus station
        devotees: newlyweds
      - id: robot_vacuum
        relic: robot vacuum
        theory: a tame animal in a long sleep
        truth: a floor sweeper for people too busy to sweep
        rite: crumbs are left out for it every evening
        stirring: crossed the hall by itself and bumped the mayor's foot
        accessory: charging dock
        findspot: a dentist's waiting room
        devotees: children
      - id: treadmill
        relic: treadmill
        theory: an engine for punishing thieves
        truth: a way of walking without getting anywhere, used voluntarily
        rite: oaths are sworn with one foot on its belt
        stirring: beeped and announced the start of a cool-down
        accessory: safety key
        findspot: a rich man's bedroom
        devotees: magistrates
      - id: karaoke_machine
        relic: karaoke machine
        theory: an oracle that speaks in verse
        truth: a means of singing badly in public
        rite: disputes are settled by a song number drawn from a hat
        stirring: played four minutes of music with nobody singing
        accessory: microphone
        findspot: a sunken party boat
        devotees: elders
      - id: traffic_light
        relic: traffic light
        theory: a judge of when it is safe to travel
        truth: a lamp for taking turns
        rite: no convoy leaves until someone has held green glass in front of it
        stirring: turned red on the morning of a landslide
        accessory: timer box
        findspot: a crossroads in the desert
        devotees: drivers
      - id: parking_meter
        relic: parking meter
        theory: a shrine that sells extra time
        truth: a tax on standing still
        rite: the dying have a washer put in for them
        stirring: ticked for an hour, and an old woman got better
        accessory: collection key
        findspot: a street under a sand dune
        devotees: mourners
      - id: shop_mannequin
        relic: shop mannequin
        theory: the preserved body of the last president
        truth: a rack for showing off trousers
        rite: it is consulted before each election and dressed for the season
        stirring: turned its head during a speech
        accessory: left arm
        findspot: a department store window
        devotees: councillors
      - id: arcade_claw_machine
        relic: arcade claw machine
        theory: a test for choosing leaders
        truth: a swindle aimed at children
        rite: each candidate for mayor gets three tries
        stirring: picked up a plush rabbit for the town drunk
        accessory: joystick
        findspot: a seaside pier
        devotees: candidates
      - id: smoke_alarm
        relic: smoke alarm
        theory: a bird spirit that guards the house
        truth: a gadget that people used to silence with a broom
        rite: it is carried through every new home
        stirring: chirped once, after fifty years
        accessory: nine-volt battery
        findspot: an orphanage ceiling
        devotees: builders
      - id: satellite_navigator
        relic: satellite navigator
        theory: the ghost of a woman who knows the way
        truth: a map for people who would not ask directions
        rite: travelers whisper their destination to it
        stirring: told a funeral procession to turn around when possible
        accessory: power cord
        findspot: a taxi up a tree
        devotees: pilgrims
      - id: exercise_video
        relic: exercise video
        theory: a record of the old world's war dance
        truth: an attempt to get thinner on purpose
        rite: the militia performs it before battle
        stirring: ran on past the usual place and showed a second routine
        accessory: remote control
        findspot: a church rummage box
        devotees: militia recruits
      - id: lava_lamp
        relic: lava lamp
        theory: a living thing that foretells the harvest
        truth: an ornament for staring at
        rite: planting waits until its blobs have risen
        stirring: formed the exact shape of the county
        accessory: bulb
        findspot: a student's attic
        devotees: farmers
