# `crop` is plural, `stock` is what it is grown from, `blight` is a clause, and `pedigree` follows "were".

quests:
  matters:
    crop:
      - id: tomatoes
        crop: tomatoes
        grower: rooftop gardener
        patch: parking-deck garden
        stock: tomato seed
        blight: the vines blacken overnight and the fruit drops green
        dish: red sauce
        pedigree: grown from seeds scraped off a dried-out sandwich
        virtue: fruit on a cup of water a week
      - id: potatoes
        crop: potatoes
        grower: potato farmer
        patch: football-field plot
        stock: seed potato stock
        blight: the tubers come up as gray slime
        dish: hash
        pedigree: bred from one sprouting sack in a school kitchen
        virtue: shrug off a June frost
      - id: apples
        crop: apples
        grower: orchardist
        patch: highway-median orchard
        stock: graft wood
        blight: the blossom scorches as if a torch had passed
        dish: winter cider
        pedigree: raised from a core thrown out of a car window
        virtue: keep until May without a cellar
      - id: beans
        crop: beans
        grower: bean farmer
        patch: chain-link trellis
        stock: bean seed
        blight: the pods swell and turn out to be full of weevils
        dish: Sunday chili
        pedigree: picked off a child's kindergarten collage
        virtue: put heart back into burnt ground
      - id: sunflowers
        crop: sunflowers
        grower: oil presser
        patch: crater-edge field
        stock: sunflower seed
        blight: the heads come up twinned and empty
        dish: frying oil
        pedigree: started from a bag of bird food
        virtue: draw the poison out of the soil
      - id: mushrooms
        crop: mushrooms
        grower: mushroom grower
        patch: subway-platform bed
        stock: mushroom spawn
        blight: a green mold is running along the trays
        dish: black soup
        pedigree: found growing on a library's encyclopedias
        virtue: feed a family on nothing but wet cardboard
      - id: peppers
        crop: peppers
        grower: pepper grower
        patch: car-wash greenhouse
        stock: pepper seed
        blight: the leaves curl up and turn to yellow lace
        dish: hot relish
        pedigree: shaken out of a pizza parlor's shaker
        virtue: hold off scurvy all winter
      - id: oats
        crop: oats
        grower: plowhand
        patch: runway strip
        stock: seed oat stock
        blight: red rust comes off the stalks in clouds
        dish: porridge
        pedigree: swept from the floor of a racing stable
        virtue: ripen in seventy days
      - id: squashes
        crop: squashes
        grower: squash farmer
        patch: landfill terrace
        stock: squash seed
        blight: the stems are hollowed by a fat white borer
        dish: harvest pie
        pedigree: descended from a porch decoration
        virtue: grow in pure ash
      - id: grapes
        crop: grapes
        grower: vine dresser
        patch: pylon vineyard
        stock: vine stock
        blight: the roots are knotted with yellow lice
        dish: communion wine
        pedigree: cut from a restaurant's patio
        virtue: find water forty feet down
      - id: onions
        crop: onions
        grower: onion grower
        patch: swimming-pool bed
        stock: onion seed
        blight: the bulbs go soft at the neck and stink
        dish: drovers' stew
        pedigree: carried out of the city in a grandmother's stocking
        virtue: thrive on brackish water
      - id: peanuts
        crop: peanuts
        grower: peanut farmer
        patch: ballpark field
        stock: seed nut stock
        blight: the plants wilt in widening circles
        dish: ration paste
        pedigree: saved from a squirrel feeder
        virtue: do the work of meat
      - id: cabbages
        crop: cabbages
        grower: kraut maker
        patch: drive-in movie lot
        stock: cabbage seed
        blight: the roots swell into stinking clubs
        dish: sauerkraut
        pedigree: raised from a restaurant's window box
        virtue: stand all winter under snow
      - id: melons
        crop: melons
        grower: melon grower
        patch: dry canal bed
        stock: melon seed
        blight: the rinds split and ferment on the vine
        dish: pickled rind
        pedigree: spat out at the last county fair
        virtue: store a gallon of clean water apiece
      - id: lemons
        crop: lemons
        grower: lemon keeper
        patch: hotel atrium
        stock: lemon budwood
        blight: a sticky scale is sucking the twigs dry
        dish: fever cordial
        pedigree: started from a pip in a cocktail glass
        virtue: flower by lamplight
      - id: beets
        crop: beets
        grower: sugar boiler
        patch: prison-yard allotment
        stock: beet seed
        blight: the hearts turn black and hollow
        dish: molasses cake
        pedigree: found sprouting in a derailed boxcar
        virtue: sweeten on salty ground
      - id: poppies
        crop: poppies
        grower: clinic gardener
        patch: cloverleaf meadow
        stock: poppy seed
        blight: a gray down smothers the buds
        dish: sleeping syrup
        pedigree: brushed off a stale bagel
        virtue: dull the pain of an amputation
      - id: yams
        crop: yams
        grower: yam digger
        patch: cooling-tower terrace
        stock: yam cutting stock
        blight: the vines are stripped by a striped beetle
        dish: ash-baked mash
        pedigree: sprouted in a jam jar on an office desk
        virtue: crop twice in a summer
      - id: walnuts
        crop: walnuts
        grower: nut gatherer
        patch: cemetery grove
        stock: walnut scion wood
        blight: the bark weeps ink and peels away
        dish: nut butter
        pedigree: planted by jays from a Christmas bowl
        virtue: bear in their third year
      - id: lentils
        crop: lentils
        grower: lentil thresher
        patch: solar-farm strip
        stock: lentil seed
        blight: an orange thread strangles every stem
        dish: Friday dal
        pedigree: emptied out of a beanbag toy
        virtue: ripen on dew alone
      - id: strawberries
        crop: strawberries
        grower: berry picker
        patch: gutter garden
        stock: runner stock
        blight: the crowns rot and the slugs finish them
        dish: midsummer jam
        pedigree: rescued from a hanging basket on the ninetieth floor
        virtue: fruit until the first snow
