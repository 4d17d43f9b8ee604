# The making of a world. `works` is one installation or scheme, `purpose` follows "to", `excess` and `sign` are clauses, and `loss` is what the change will destroy.

quests:
  matters:
    terraform:
      - id: comet_catcher
        works: comet catcher
        purpose: fill the northern basin with a sea
        worker: ice wrangler
        excess: the shoreline is coming inland at a mile a week
        sign: the first wave broke on the first beach
        loss: the valley where the first settlers are buried
        starter: guidance beacon
      - id: lichen_seeder
        works: lichen seeder
        purpose: turn bare rock into soil
        worker: lichen sower
        excess: gray crust is growing over windows, rovers and anyone who naps
        sign: a worm was found that nobody had put there
        loss: the painted cliffs
        starter: mother culture
      - id: orbital_mirror
        works: orbital mirror
        purpose: thaw the polar cap
        worker: mirror pilot
        excess: noon now sets fire to laundry
        sign: a stream ran for a whole afternoon
        loss: the ice caves where half the town was born
        starter: aiming gyro
      - id: air_factory
        works: air factory
        purpose: thicken the atmosphere
        worker: stack tender
        excess: the wind has started picking up trucks
        sign: a shout was heard outdoors without a radio
        loss: the black daytime sky
        starter: catalyst bed
      - id: plankton_hatchery
        works: plankton hatchery
        purpose: put oxygen into the air
        worker: bloom counter
        excess: the sea has turned to green porridge and is climbing the piers
        sign: a match stayed lit in the open
        loss: the native tide pools
        starter: brood flask
      - id: cloud_tower
        works: cloud tower
        purpose: bring rain to the plateau
        worker: rainmaker
        excess: it has not stopped hailing for nineteen days
        sign: somebody had to invent a gutter
        loss: the singing dunes
        starter: seeding nozzle
      - id: mantle_borehole
        works: mantle borehole
        purpose: warm the ground from below
        worker: deep driller
        excess: a volcano is coming up under the football field
        sign: the frost let go of the cemetery
        loss: the blue glacier
        starter: drill crown
      - id: forest_walker
        works: forest walker
        purpose: plant a million pines a year
        worker: tree herder
        excess: saplings are bursting up through the runway overnight
        sign: a bird nested outside the dome
        loss: the red desert
        starter: seed hopper
      - id: magnetic_ring
        works: magnetic ring
        purpose: keep the solar wind off
        worker: coil walker
        excess: cutlery has begun to point north
        sign: a compass worked for the first time
        loss: the all-night aurora
        starter: flux regulator
      - id: sunshade
        works: sunshade
        purpose: cool the lowlands enough to stand on
        worker: shade rigger
        excess: the equator has had its first blizzard
        sign: a lead pipe was left outside and did not melt
        loss: the lakes of liquid sulfur
        starter: furling motor
      - id: bacteria_farm
        works: bacteria farm
        purpose: eat the poison out of the dust
        worker: soil doctor
        excess: the germs have moved on to door seals and boot soles
        sign: a carrot was grown outdoors and the taster lived
        loss: the crystal fields
        starter: reference strain
      - id: herd_ark
        works: herd ark
        purpose: stock the new grassland with grazers
        worker: range geneticist
        excess: forty thousand rabbits have reached the spaceport
        sign: a calf was born under the open sky
        loss: the great silence of the plains
        starter: embryo case
      - id: reef_printer
        works: reef printer
        purpose: raise islands out of a world of ocean
        worker: coral mason
        excess: new land is coming up through the floor of the harbor
        sign: a crab was seen walking on something dry
        loss: the unbroken wave that circles the planet
        starter: coral template
      - id: moon_tug
        works: moon tug
        purpose: give the planet tides and seasons
        worker: tug master
        excess: the spring tide has reached the third floor
        sign: the first leaf turned yellow on time
        loss: the eternal afternoon
        starter: gravity gauge
      - id: fungus_spreader
        works: fungus spreader
        purpose: break the lava plains into loam
        worker: spore pilot
        excess: mushrooms are lifting the houses off their foundations
        sign: a spade went in without ringing
        loss: the obsidian forest
        starter: spore bank
      - id: soot_cannon
        works: soot cannon
        purpose: darken the snowfields until they melt
        worker: snow gunner
        excess: black slush is sliding down on the suburbs
        sign: a puddle lasted overnight
        loss: the white horizon
        starter: breech block
