# Animals that the fallout changed. `animals` is plural, and `change` and `boon` follow "they".

quests:
  matters:
    strain:
      - id: antlered_hares
        animals: antlered hares
        animal: antlered hare
        change: grow a crown of bony spurs and stand their ground
        boon: will not graze on hot soil, so it is safe to plant where they feed
        harm: girdled every young tree in the orchard
        range: the old firing range
        spoor: velvet rubbed off on fence wire
        bait: salted apple
      - id: glow_bees
        animals: glow bees
        animal: queen glow bee
        change: shine green at dusk and build in car wrecks
        boon: make a honey that keeps wounds from rotting
        harm: stung a mule team to death
        range: the reactor meadows
        spoor: luminous wax
        bait: sugar water
      - id: six_legged_goats
        animals: six-legged goats
        animal: six-legged goat
        change: have a spare pair of legs and can walk up a wall
        boon: give milk on a diet of cardboard
        harm: ate the town archive
        range: the multistory car park
        spoor: hoofprints on a ceiling
        bait: cigarette paper
      - id: talking_crows
        animals: talking crows
        animal: talking crow
        change: repeat whole sentences in the voices of the dead
        boon: cry "Incoming!" when strangers are on the road
        harm: lured a sentry off the wall in his mother's voice
        range: the courthouse dome
        spoor: stolen spoons
        bait: boiled egg
      - id: walking_catfish
        animals: walking catfish
        animal: walking catfish
        change: cross dry land at night in herds
        boon: lead the way to water that no map shows
        harm: emptied the duck pond of ducks
        range: the sewage lagoons
        spoor: slime across the highway
        bait: ripe cheese
      - id: plastic_moths
        animals: plastic moths
        animal: plastic moth
        change: eat nylon and spin it out again as thread
        boon: turn landfill into cloth
        harm: stripped the insulation from the radio mast
        range: the county dump
        spoor: colored cocoons
        bait: shredded raincoat
      - id: bald_bears
        animals: bald bears
        animal: bald bear
        change: have no fur and wrap themselves in stolen tarps
        boon: dig out buried cellars full of cans
        harm: pulled the roof off the smokehouse
        range: the campground
        spoor: a dropped sleeping bag
        bait: bacon rind
      - id: counting_rats
        animals: counting rats
        animal: counting rat
        change: can count to twelve and leave pebbles as payment
        boon: sniff out land mines for a fee in corn
        harm: undermined the granary floor
        range: the university laboratories
        spoor: pebbles in neat rows
        bait: peanut butter
      - id: woolly_hogs
        animals: woolly hogs
        animal: woolly hog
        change: grow a fleece like a sheep's and tusks like sickles
        boon: plow a rubble field clean in a week
        harm: rooted up the cemetery
        range: the golf course
        spoor: wool on the guardrails
        bait: windfall plums
      - id: blind_horses
        animals: blind horses
        animal: blind horse
        change: are born without eyes and find their way by clicking
        boon: can pull a wagon through the blackest dust storm
        harm: trampled a camp in the night
        range: the highway tunnel
        spoor: a clicking in the dark
        bait: molasses
      - id: copper_snails
        animals: copper snails
        animal: copper snail
        change: plate their shells with metal drawn from the ground
        boon: leave poisoned soil clean behind them
        harm: shorted out the turbine
        range: the smelter ponds
        spoor: a bright trail like solder
        bait: stale beer
      - id: twin_headed_geese
        animals: twin-headed geese
        animal: twin-headed goose
        change: sleep with one head at a time
        boon: make sentries that cannot be crept up on
        harm: put the water marshal in the infirmary
        range: the cooling ponds
        spoor: two sets of bite marks
        bait: soaked barley
      - id: lantern_deer
        animals: lantern deer
        animal: lantern deer
        change: carry a luminous fungus on their antlers
        boon: light the safe path through the minefield every night
        harm: led a whole picnic into a bog
        range: the arboretum
        spoor: green smears on low branches
        bait: rock salt
      - id: armored_possums
        animals: armored possums
        animal: armored possum
        change: grow plates like roof tiles and roll downhill
        boon: eat every tick for a mile around
        harm: jammed the mill wheel
        range: the drive-through bank
        spoor: shed scales in the gutter
        bait: cat food
      - id: giant_earthworms
        animals: giant earthworms
        animal: giant earthworm
        change: grow as long as a bus and gurgle underfoot
        boon: turn crushed concrete into loam
        harm: swallowed the foundations of the school
        range: the football stadium
        spoor: casts the size of barrels
        bait: wet coffee grounds
      - id: radio_bats
        animals: radio bats
        animal: radio bat
        change: squeak on the same band as the town's receivers
        boon: go silent a full day before a dust storm
        harm: drowned out a call for the doctor
        range: the television tower
        spoor: droppings that stick to a magnet
        bait: mealworms
      - id: milk_spiders
        animals: milk spiders
        animal: milk spider
        change: reach the size of a dinner plate and purr
        boon: spin a thread that closes wounds without a scar
        harm: webbed the postman to his bicycle
        range: the bridal warehouse
        spoor: silk across the doorways
        bait: bluebottles
      - id: iron_toothed_beavers
        animals: iron-toothed beavers
        animal: iron-toothed beaver
        change: gnaw through lampposts and build with cars
        boon: hold back the only clean lake in the county
        harm: felled the water tower
        range: the flooded dealership
        spoor: stumps of steel chewed to a point
        bait: willow bark
      - id: feathered_cats
        animals: feathered cats
        animal: feathered cat
        change: glide from roof to roof on downy flaps
        boon: keep the granary free of sparrows
        harm: carried off a ham and a small dog
        range: the cathedral ruins
        spoor: hairballs full of quills
        bait: sardine oil
      - id: smelter_ants
        animals: smelter ants
        animal: smelter ant
        change: build their mounds out of sorted screws
        boon: bring up copper from buried cables
        harm: dismantled the church bell
        range: the electronics plant
        spoor: tiny trails of solder
        bait: jam
      - id: salt_tortoises
        animals: salt tortoises
        animal: salt tortoise
        change: drink brine and sweat it out as crystals
        boon: carry a quart of sweet water under the shell
        harm: blocked the highway for nine days
        range: the evaporation ponds
        spoor: white furrows in the sand
        bait: cactus fruit
