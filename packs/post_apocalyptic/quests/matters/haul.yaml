# What convoys carry. `cargo` is a mass noun, `need` and `mishap` are clauses, and `leavings` is what a spill leaves.

quests:
  matters:
    haul:
      - id: insulin
        cargo: insulin
        rig: refrigerated van
        crossing: the salt flats
        need: six diabetics are eking out their last vial
        mishap: the crust gave way and swallowed it to the axles
        leavings: a trail of meltwater and sawdust
        hazard_sign: mirages
        consignee: the clinic
      - id: diesel
        cargo: diesel
        rig: tanker
        crossing: the burnt interchange
        need: the combine is standing dry in a field of ripe wheat
        mishap: a ramp collapsed under the rear wheels
        leavings: a rainbow slick in the ditch
        hazard_sign: snipers
        consignee: the harvest crew
      - id: seed_wheat
        cargo: seed wheat
        rig: school bus
        crossing: the washed-out canyon road
        need: the farms have ten days left in which to plant
        mishap: a flash flood rolled it onto its side
        leavings: a line of sprouts along the verge
        hazard_sign: rockfalls
        consignee: the growers' co-op
      - id: chlorine
        cargo: chlorine
        rig: fire engine
        crossing: the flooded suburbs
        need: the cistern has turned green and two babies have the flux
        mishap: it drove into a swimming pool hidden under the duckweed
        leavings: a streak of bleached weeds
        hazard_sign: alligators
        consignee: the waterworks
      - id: sugar
        cargo: sugar
        rig: armored van
        crossing: the tunnel under the ridge
        need: the whole plum crop is waiting to be bottled
        mishap: the roof came down just behind the cab
        leavings: a column of ants a mile long
        hazard_sign: bats
        consignee: the cannery
      - id: salt
        cargo: salt
        rig: mule-drawn trailer
        crossing: the prairie-dog flats
        need: forty hogs are due for slaughter with nothing to cure them
        mishap: the lead mules broke through into the burrows
        leavings: deer licking the road
        hazard_sign: sinkholes
        consignee: the smokehouse
      - id: window_glass
        cargo: window glass
        rig: sail wagon
        crossing: the old airport runways
        need: snow is blowing straight into the infirmary
        mishap: a gust snapped the mast and flipped it
        leavings: a glitter along the tarmac
        hazard_sign: crosswinds
        consignee: the builders
      - id: coal
        cargo: coal
        rig: steam truck
        crossing: the high trestle
        need: the stoves are down to burning furniture
        mishap: the boiler burst halfway over
        leavings: black dust on the snow
        hazard_sign: icicles
        consignee: the winter committee
      - id: fertilizer
        cargo: fertilizer
        rig: ice-cream truck
        crossing: the dead vineyards
        need: the fruit trees are yellowing in worn-out soil
        mishap: the radiator boiled dry and the block cracked
        leavings: a stripe of very green grass
        hazard_sign: hornets
        consignee: the orchard keepers
      - id: lamp_oil
        cargo: lamp oil
        rig: rail handcar
        crossing: the switching yards
        need: the night watch is standing in the dark
        mishap: it jumped the points and ran into a dead freight
        leavings: a greasy stain between the rails
        hazard_sign: dog packs
        consignee: the wall guard
      - id: blanket_wool
        cargo: blanket wool
        rig: snowplow
        crossing: the mountain pass
        need: ninety refugees are sleeping under cardboard
        mishap: an avalanche buried it to the exhaust stack
        leavings: gray tufts in the birds' nests
        hazard_sign: whiteouts
        consignee: the refugee camp
      - id: surgical_ether
        cargo: surgical ether
        rig: motorcycle and sidecar
        crossing: the dead city's ring road
        need: a boy with a crushed leg is waiting for the saw
        mishap: a wire across the road took off the front wheel
        leavings: a sweet smell and some sleeping crows
        hazard_sign: tripwires
        consignee: the surgeon
      - id: baby_formula
        cargo: baby formula
        rig: hearse
        crossing: the cemetery hills
        need: five orphaned infants are being kept alive on goat's milk and sugar
        mishap: the brakes failed and it went through a mausoleum
        leavings: white powder on the headstones
        hazard_sign: grave robbers
        consignee: the nursery
      - id: gunpowder
        cargo: gunpowder
        rig: cement mixer
        crossing: the tire fire
        need: the quarry has stopped and the wall is half built
        mishap: a spark got in the cab and everybody jumped
        leavings: gray grit that fizzes under a boot
        hazard_sign: embers
        consignee: the quarry gang
      - id: roofing_tin
        cargo: roofing tin
        rig: logging truck
        crossing: the tornado belt
        need: the harvest is lying in an open barn
        mishap: the load caught the wind and took the trailer with it
        leavings: bright sheets wrapped around trees
        hazard_sign: twisters
        consignee: the barn raisers
      - id: cheese
        cargo: cheese
        rig: milk float
        crossing: the mosquito marsh
        need: the miners have eaten nothing but millet since Easter
        mishap: the plank road sank under it
        leavings: red wax and very fat mice
        hazard_sign: quicksand
        consignee: the miners' canteen
      - id: writing_paper
        cargo: writing paper
        rig: mobile library
        crossing: the ash dunes
        need: the school is doing its sums in mud
        mishap: a dune walked over it in the night
        leavings: blank pages stuck on cactus spines
        hazard_sign: sandslides
        consignee: the school
      - id: snakebite_serum
        cargo: snakebite serum
        rig: dune buggy
        crossing: the lava beds
        need: two berry pickers are swelling up in the infirmary
        mishap: a tire shredded and it dropped into a fissure
        leavings: broken ampoules among the cinders
        hazard_sign: steam vents
        consignee: the infirmary
      - id: boot_leather
        cargo: boot leather
        rig: camel wagon
        crossing: the dry lake
        need: the militia is patrolling with rags on its feet
        mishap: the lead camel sat down and died
        leavings: chewed offcuts outside a coyote den
        hazard_sign: dust devils
        consignee: the cobblers
      - id: yeast
        cargo: yeast
        rig: amphibious tour bus
        crossing: the drowned stadium district
        need: the bakery has been turning out bricks for a month
        mishap: the bilge plug came out in mid-channel
        leavings: a warm, beery foam on the water
        hazard_sign: whirlpools
        consignee: the bakery
      - id: solder
        cargo: solder
        rig: garbage truck
        crossing: the elevated freeway
        need: every radio in the valley is waiting on a repair
        mishap: a span tilted and slid it into a billboard
        leavings: silver beads in the gutter
        hazard_sign: falling concrete
        consignee: the repair shop
