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
      - id: seed_potato_stock
        cargo: seed potato stock
        rig: school bus
        crossing: the washed-out canyon road
        need: the ground is dug and there are ten days left to plant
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
      - id: mail
        cargo: mail
        rig: armored bank truck
        crossing: the tunnel under the ridge
        need: half the town has had no word of its children since spring
        mishap: the roof came down just behind the cab
        leavings: envelopes blown against a fence
        hazard_sign: bad air
        consignee: the post office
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
        rig: steam lorry
        crossing: the high trestle
        need: the stoves are down to burning furniture
        mishap: the boiler burst halfway over
        leavings: black dust on the snow
        hazard_sign: ice
        consignee: the winter committee
      - id: honeybee_stock
        cargo: honeybee stock
        rig: ice-cream truck
        crossing: the poisoned orchards
        need: the fruit trees are in bud with nothing to pollinate them
        mishap: the radiator boiled and the hives woke up
        leavings: a few tired bees on the thistles
        hazard_sign: drifting spray
        consignee: the orchard keepers
      - id: lamp_oil
        cargo: lamp oil
        rig: rail handcar
        crossing: the switching yards
        need: the night watch is standing in the dark
        mishap: someone had thrown the points and it ran into a dead freight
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
