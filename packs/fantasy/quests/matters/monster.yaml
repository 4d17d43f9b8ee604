# `raid` is a clause, `habit` follows "it", and `prey` and `marks` are plural.

quests:
  matters:
    monster:
      - id: griffin
        creature: griffin
        raid: something has been lifting plow horses out of their traces in broad daylight
        prey: horses
        marks: talon furrows
        habit: will stoop on anything that glitters
        bane: burning feathers
        young: chick
        trophy: pinion
      - id: basilisk
        creature: basilisk
        raid: the hens are being found on their perches at dawn, turned to gray stone
        prey: hens
        marks: scorched tracks
        habit: cannot pass its own reflection without stopping
        bane: weasel musk
        young: hatchling
        trophy: crest
      - id: kelpie
        creature: kelpie
        raid: a black pony has been offering rides at the ford and coming back without the riders
        prey: travelers
        marks: backward hoofprints
        habit: must answer to anyone who knows its name
        bane: cold iron
        young: foal
        trophy: mane
      - id: troll
        creature: troll
        raid: every cart that stops after dusk is found in the morning with its oxen gone and its wheels chewed
        prey: oxen
        marks: knuckle prints
        habit: has to count anything that is spilled in front of it
        bane: church bells
        young: whelp
        trophy: tusk
      - id: wyvern
        creature: wyvern
        raid: the high pastures have lost sixty ewes since lambing, and the fleeces come down in the rain
        prey: sheep
        marks: venom burns
        habit: cannot take off from level ground
        bane: nettle smoke
        young: fledgling
        trophy: sting
      - id: manticore
        creature: manticore
        raid: a voice like a flute has been calling the woodcutters by name, and those who answer do not come home
        prey: woodcutters
        marks: barbed quills
        habit: sleeps for three days after a meal
        bane: vinegar
        young: kit
        trophy: tail spike
      - id: lindworm
        creature: lindworm
        raid: the milk cows come in at evening drained dry, with coil marks around their ribs
        prey: cows
        marks: shed scales
        habit: returns at noon to wind itself around the same tree
        bane: quicklime
        young: wormling
        trophy: fang
      - id: harpy
        creature: harpy
        raid: the drying racks are stripped every morning, and what is left is too foul to sell
        prey: herring
        marks: greasy feathers
        habit: repeats whatever it last overheard
        bane: brass gongs
        young: nestling
        trophy: claw
      - id: giant_spider
        creature: giant spider
        raid: the carrier pigeons have stopped arriving, and the treetops along their route have turned white
        prey: pigeons
        marks: silk trip lines
        habit: comes running at any tug on its threads
        bane: peppermint oil
        young: spiderling
        trophy: spinneret
      - id: salamander
        creature: salamander
        raid: hayricks have been bursting into flame in the pouring rain
        prey: hayricks
        marks: glassy footprints
        habit: curls up in the hottest hearth it can find
        bane: wet sand
        young: eft
        trophy: hide
      - id: barghest
        creature: barghest
        raid: a black dog as big as a calf has been sitting outside one house each night, and in the morning there is a death there
        prey: sleepers
        marks: frozen paw prints
        habit: cannot cross running water
        bane: rowan ash
        young: pup
        trophy: collar bone
      - id: giant_toad
        creature: giant toad
        raid: the millpond has swallowed its ducks, then its geese, and on Tuesday a rowing boat
        prey: ducks
        marks: slime trails
        habit: snaps at anything red
        bane: rock salt
        young: tadpole
        trophy: toadstone
      - id: ogre
        creature: ogre
        raid: the peddlers who take the short road are arriving without their donkeys, when they arrive
        prey: donkeys
        marks: cracked marrowbones
        habit: cannot refuse a wager
        bane: mustard
        young: brat
        trophy: thumb ring
      - id: cave_bear
        creature: cave bear
        raid: the hives are being torn open one orchard at a time, and a picker who shouted lost an arm
        prey: beehives
        marks: clawed trees
        habit: is blind on its left side
        bane: pitch torches
        young: cub
        trophy: pelt
      - id: ghoul
        creature: ghoul
        raid: new graves are being opened from underneath
        prey: corpses
        marks: narrow burrows
        habit: hoards the buttons of the people it has eaten
        bane: lamplight
        young: spawn
        trophy: jawbone
      - id: chimera
        creature: chimera
        raid: the goats are being killed in three different ways, often the same goat
        prey: goats
        marks: mismatched tracks
        habit: stops to quarrel with itself when it is offered a choice
        bane: lead shot
        young: kid
        trophy: horn
      - id: giant_mole
        creature: giant mole
        raid: whole rows of turnips are going downward in the night, and last week so did a cottage
        prey: turnips
        marks: spoil heaps
        habit: surfaces wherever a drum is beaten
        bane: garlic
        young: pup
        trophy: digging claw
      - id: ice_wolf
        creature: ice wolf
        raid: the sledge teams are found standing in harness, frozen solid in mid-stride
        prey: sled dogs
        marks: rimed tracks
        habit: always circles a camp three times before it comes in
        bane: hot coals
        young: cub
        trophy: ruff
      - id: cockatrice
        creature: cockatrice
        raid: the barley is withering in straight lines, as though something had looked along it
        prey: farm cats
        marks: three-toed scratches
        habit: must stop and answer any cock that crows
        bane: polished tin
        young: chick
        trophy: wattle
      - id: hydra
        creature: hydra
        raid: the peat cutters' ponies are being pulled into the marsh by five mouths at once
        prey: ponies
        marks: parallel furrows
        habit: sleeps with only one head on watch, always the stupidest
        bane: hot pitch
        young: hatchling
        trophy: spare head
      - id: roc
        creature: roc
        raid: barns are being found without their roofs, and one without its cattle
        prey: bullocks
        marks: dropped boulders
        habit: will sit on anything that is round and white
        bane: signal rockets
        young: eaglet
        trophy: quill
      - id: peryton
        creature: peryton
        raid: a winged stag with a man's shadow has been running down the mail coaches
        prey: coach horses
        marks: antler gouges
        habit: attacks its own shadow at sunset
        bane: looking glasses
        young: fawn
        trophy: antler
      - id: giant_crab
        creature: giant crab
        raid: the oyster boats are being snipped in half at their moorings
        prey: oysters
        marks: sideways tracks
        habit: has to leave its shell at the spring tide
        bane: boiling water
        young: spawn
        trophy: pincer
      - id: werebadger
        creature: werebadger
        raid: cellars are being broken into from below and drunk dry of cider
        prey: piglets
        marks: striped bristles
        habit: cannot leave a bed unmade
        bane: wolfsbane
        young: cub
        trophy: snout
