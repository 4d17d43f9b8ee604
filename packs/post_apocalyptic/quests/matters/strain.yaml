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
