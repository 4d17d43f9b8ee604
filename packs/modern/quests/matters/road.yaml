# `cargo` is a mass or plural noun phrase, `need` is a clause, and `trace` is what was found.
quests:
  matters:
    road:
      - id: refrigerated_truck
        rig: refrigerated truck
        cargo: insulin
        need: the county's pharmacies will run out on Sunday
        trace: a puddle of melted ice packs
        buyer: online pill seller
        sample: cooler of insulin
      - id: flatbed
        rig: flatbed
        cargo: beehives
        need: the almond bloom lasts only nine more days
        trace: a cloud of lost bees at a rest stop
        buyer: orchard baron
        sample: queen bee's hive
      - id: moving_van
        rig: moving van
        cargo: orchestra instruments
        need: the youth symphony plays on Saturday
        trace: a cello spike in the gravel
        buyer: instrument dealer
        sample: principal cello
      - id: armored_car
        rig: armored car
        cargo: pension cash
        need: four hundred retirees are paid on the first
        trace: a dye pack burst in a ditch
        buyer: money launderer
        sample: numbered cash bag
      - id: tanker
        rig: tanker
        cargo: maple syrup
        need: it is the whole year's crop of thirty farms
        trace: a sticky stripe down the off-ramp
        buyer: food wholesaler
        sample: sealed sample barrel
      - id: box_truck
        rig: box truck
        cargo: ballots
        need: the recount must be certified by Friday
        trace: a cut security seal
        buyer: campaign fixer
        sample: sealed ballot box
      - id: horse_trailer
        rig: horse trailer
        cargo: therapy ponies
        need: a ward of sick children has been told that they are coming
        trace: a chewed lead rope
        buyer: livestock auctioneer
        sample: set of pony passports
      - id: delivery_van
        rig: delivery van
        cargo: wedding dresses
        need: eleven brides are getting married this weekend
        trace: a yard of lace on a fence
        buyer: outlet store owner
        sample: garment rack
      - id: semitrailer
        rig: semitrailer
        cargo: baby formula
        need: the shelves have been bare for a month
        trace: a dusting of white powder on the scale
        buyer: black-market grocer
        sample: pallet manifest
      - id: bookmobile
        rig: bookmobile
        cargo: library books
        need: it is the only library for six valleys
        trace: a date stamp in the road
        buyer: paper recycler
        sample: borrowers' card file
      - id: utility_truck
        rig: utility truck
        cargo: emergency generators
        need: an ice storm is two days out
        trace: a coil of orange cable
        buyer: storm profiteer
        sample: master starter key
      - id: panel_van
        rig: panel van
        cargo: donated blood
        need: the trauma center is down to one day's supply
        trace: a dropped temperature logger
        buyer: private clinic owner
        sample: case of rare plasma
      - id: school_bus
        rig: school bus
        cargo: donated winter coats
        need: the first blizzard is due on Thursday
        trace: a mitten on the center line
        buyer: secondhand clothing exporter
        sample: bale of coats
      - id: hay_truck
        rig: hay truck
        cargo: drought relief fodder
        need: two thousand cattle have nothing left to graze
        trace: a mile of straw along the shoulder
        buyer: feedlot owner
        sample: tagged bale
      - id: car_transporter
        rig: car transporter
        cargo: wheelchair vans
        need: twelve veterans have been housebound since spring
        trace: a snapped loading chain
        buyer: used-car wholesaler
        sample: ring of ignition keys
      - id: fish_truck
        rig: fish truck
        cargo: live salmon fry
        need: the river can be restocked only this week
        trace: a wet patch full of herons
        buyer: trout farm owner
        sample: hatchery tank
      - id: lowboy_trailer
        rig: lowboy trailer
        cargo: carousel horses
        need: the town's centennial opens on Saturday
        trace: a gilded hoof in the weeds
        buyer: antiques dealer
        sample: lead stallion
