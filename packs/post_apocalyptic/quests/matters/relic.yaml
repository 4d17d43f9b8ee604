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
      - id: fax_machine
        relic: fax machine
        theory: a mouth through which the old government will send orders
        truth: a slow way of sending a bad copy
        rite: a clerk sits beside it day and night with a clean sheet
        stirring: shrieked and put out an inch of blank paper
        accessory: handset
        findspot: a lawyer's bathroom
        devotees: clerks
      - id: bowling_ball_polisher
        relic: bowling ball polisher
        theory: an oven for hatching iron eggs
        truth: a machine for shining a toy
        rite: barren couples sit on it at the new moon
        stirring: rumbled and gave off a smell of wax
        accessory: buffing pad
        findspot: a collapsed leisure center
        devotees: midwives
      - id: talking_doll
        relic: talking doll
        theory: the voice of the last child of the old world
        truth: a toy that was bought to keep a child quiet
        rite: orphans are presented to it by name
        stirring: said that it loved everybody and wanted juice
        accessory: pull string
        findspot: a suitcase on a runway
        devotees: foster parents
      - id: massage_chair
        relic: massage chair
        theory: a throne that shakes the truth out of liars
        truth: furniture for people tired from sitting
        rite: witnesses are strapped into it at trials
        stirring: seized the judge and kneaded him for ten minutes
        accessory: hand control
        findspot: an airport lounge
        devotees: jurors
      - id: disco_ball
        relic: disco ball
        theory: a captive star that must be kept turning
        truth: a decoration for dancing under
        rite: it is hoisted at midwinter to bring back the sun
        stirring: filled the barn with moving spots at midnight
        accessory: ceiling motor
        findspot: a roller rink
        devotees: dancers
      - id: bathroom_scale
        relic: bathroom scale
        theory: an instrument for weighing sins
        truth: a thing that people stood on to feel bad
        rite: everyone mounts it once a year and apologizes
        stirring: showed the word ERROR under the preacher
        accessory: dial glass
        findspot: a health spa
        devotees: penitents
      - id: leaf_blower
        relic: leaf blower
        theory: the horn that started the great wind
        truth: a way of giving leaves to the neighbors
        rite: it is pointed at dust storms to turn them back
        stirring: coughed twice and blew off the mayor's hat
        accessory: starter cord
        findspot: a garden shed in a lake
        devotees: storm watchers
      - id: photo_booth
        relic: photo booth
        theory: a closet in which the ancestors left their faces
        truth: a place to be photographed looking guilty
        rite: the bereaved sit in it with the curtain drawn
        stirring: flashed four times and delivered a wet gray strip
        accessory: stool
        findspot: a railway concourse
        devotees: widows
      - id: singing_fish_plaque
        relic: singing fish plaque
        theory: a river god nailed up for its crimes
        truth: a joke that was given to fathers
        rite: the first catch of spring is laid before it
        stirring: turned its head and sang half a line
        accessory: red button
        findspot: a bait shop
        devotees: anglers
