# `onset` is a clause, `sufferers` and `blamed` are plural, `remedy` is a mass noun, and `cause` is the truth.

quests:
  matters:
    sickness:
      - id: blue_gum
        illness: blue gum
        onset: a slate-colored line appears along the gums, and then the wrists go limp
        sufferers: cider drinkers
        remedy: chelating salt
        cause: a press lined with battery lead
        blamed: the orchard pickers
        quackery: a necklace of magnets
        test: a drop of sulfur water that turns black
      - id: dust_lung
        illness: dust lung
        onset: a dry cough turns into a whistle that can be heard across the street
        sufferers: demolition hands
        remedy: bottled oxygen
        cause: white fluff stripped from old ceilings
        blamed: the night-soil carriers
        quackery: smoke from burning tires
        test: a wet cloth that comes away glittering
      - id: ditch_flux
        illness: ditch flux
        onset: a healthy adult dries to a husk between breakfast and dark
        sufferers: washerwomen
        remedy: rehydration powder
        cause: a latrine leaking into the lower well
        blamed: the river refugees
        quackery: gunpowder in milk
        test: dye poured down a drain
      - id: glow_sickness
        illness: glow sickness
        onset: the hair comes out on the pillow and small cuts will not close
        sufferers: scrap sorters
        remedy: Prussian blue
        cause: a pretty capsule pried from a hospital machine
        blamed: the crater folk
        quackery: a bath of red clay
        test: camera film that fogs in the dark
      - id: tick_fever
        illness: tick fever
        onset: a rash like a target spreads from the ankle and the joints lock
        sufferers: goatherds
        remedy: doxycycline
        cause: a bale of infested deer hides
        blamed: the dog breeders
        quackery: kerosene rubbed on the spine
        test: a white blanket dragged over the ground
      - id: canners_palsy
        illness: canner's palsy
        onset: the eyelids droop, the speech slurs and the breath gives out
        sufferers: wedding guests
        remedy: antitoxin
        cause: a pallet of bulging cans with new labels
        blamed: the cooks
        quackery: a night buried to the neck
        test: a spoonful fed to a rat
      - id: rye_madness
        illness: rye madness
        onset: the fingers burn and people see ants pouring from the walls
        sufferers: bakery customers
        remedy: heart medicine
        cause: a silo of black-spurred grain
        blamed: the herb women
        quackery: a drum beaten until dawn
        test: brine in which the bad kernels float
      - id: mad_hatters_shake
        illness: mad hatter's shake
        onset: the hands tremble, and mild people fly into rages
        sufferers: gold panners
        remedy: sulfur tonic
        cause: a vat of mercury drained from old thermostats
        blamed: the foreign peddlers
        quackery: a diet of raw onions
        test: a copper coin that turns silver
      - id: shelter_pox
        illness: shelter pox
        onset: blisters rise on the palms and the fever climbs for nine days
        sufferers: schoolchildren
        remedy: vaccine
        cause: blankets looted from a sealed ward
        blamed: the shelter-born
        quackery: a red thread around the throat
        test: a scratch test on the forearm
      - id: marsh_ague
        illness: marsh ague
        onset: chills and sweats come every third day like a timetable
        sufferers: rice planters
        remedy: quinine
        cause: a dump of rain-filled tires
        blamed: the boat people
        quackery: a live frog in the armpit
        test: a jar of water that hatches wrigglers
      - id: stove_sleep
        illness: stove sleep
        onset: whole households wake with splitting heads, or do not wake
        sufferers: boxcar families
        remedy: oxygen
        cause: cheap heaters made from paint drums
        blamed: the charcoal burners
        quackery: a saucer of vinegar under the bed
        test: a caged sparrow
      - id: foaming_death
        illness: foaming death
        onset: the throat closes at the sight of water
        sufferers: trappers
        remedy: rabies serum
        cause: a litter of pet raccoons
        blamed: the kennel hands
        quackery: a hot iron on the bite
        test: ten days' watch on a tethered animal
      - id: sailors_mouth
        illness: sailor's mouth
        onset: old scars reopen and the teeth come loose in their sockets
        sufferers: winter sentries
        remedy: rose-hip concentrate
        cause: a ration biscuit with the greens left out
        blamed: the kitchen orphans
        quackery: chewing tar
        test: one week of sprouts for half the barracks
      - id: collar_rash
        illness: collar rash
        onset: a collar of raw skin appears, and then the wits wander
        sufferers: corn farmers
        remedy: niacin
        cause: a new mill that skips the lime
        blamed: the traveling tinkers
        quackery: a poultice of axle grease
        test: two pens of hens fed differently
      - id: lockjaw
        illness: lockjaw
        onset: the face sets in a grin and the back arches off the bed
        sufferers: nail pullers
        remedy: tetanus antitoxin
        cause: a salve made up with stable sweepings
        blamed: the horse traders
        quackery: a bayonet under the mattress
        test: a smear cultured in a sealed jar
      - id: blue_baby
        illness: blue baby
        onset: infants turn the color of slate after every feed
        sufferers: nursing mothers
        remedy: methylene blue
        cause: a fertilizer heap above the spring
        blamed: the midwives
        quackery: passing the child through a tire
        test: a paper strip that blushes pink
      - id: pigeon_lung
        illness: pigeon lung
        onset: a fever comes with a crackle in the chest like crumpled foil
        sufferers: steeplejacks
        remedy: antifungal syrup
        cause: sacks of droppings dug from a belfry
        blamed: the message keepers
        quackery: a feather burned under the nose
        test: a slice of potato left out overnight
      - id: welders_eye
        illness: welder's eye
        onset: the eyes fill with hot sand and daylight becomes unbearable
        sufferers: night-shift workers
        remedy: numbing drops
        cause: germ-killing lamps hung up as ordinary lights
        blamed: the lamp sellers
        quackery: raw liver on the eyelids
        test: a scrap of newsprint that yellows in an hour
      - id: pork_worm
        illness: pork worm
        onset: the muscles knot and the eyelids puff up like dough
        sufferers: sausage eaters
        remedy: worming paste
        cause: a smokehouse run cold to save wood
        blamed: the swineherds
        quackery: swallowing a length of string
        test: a sliver of ham under a lens
      - id: sleepy_drip
        illness: sleepy drip
        onset: workers nod off standing and wake with yellow eyes
        sufferers: engine cleaners
        remedy: liver extract
        cause: a tub of dry-cleaning fluid used for washing hands
        blamed: the poppy growers
        quackery: being slapped hourly
        test: a hot copper wire that flames green
      - id: rice_water_itch
        illness: rice-water itch
        onset: the legs come up in welts and the belly slowly swells
        sufferers: ditch clearers
        remedy: fluke medicine
        cause: a pond stocked with ornamental snails
        blamed: the eel catchers
        quackery: leeches behind the ears
        test: a dipper of water held up to the sun
