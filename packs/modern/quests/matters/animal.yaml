# `escape`, `sighting` and `gift` are clauses. `lure` is a thing or a food.
quests:
  matters:
    animal:
      - id: emu
        animal: emu
        handler: petting zoo keeper
        escape: a gate was left open during a birthday party
        sighting: it has been seen keeping pace with the commuter train
        lure: frozen peas
        gift: it can tell when a child is about to have a seizure
      - id: parrot
        animal: parrot
        handler: retired bookmaker
        escape: a window cleaner lifted the wrong sash
        sighting: somebody has been shouting racing odds from the cathedral roof
        lure: pistachios
        gift: it repeats whole phone calls in both voices
      - id: bloodhound
        animal: bloodhound
        handler: search volunteer
        escape: fireworks went off next to the kennel
        sighting: it has been finding hikers who were not lost
        lure: liverwurst
        gift: it has traced eleven missing children
      - id: tortoise
        animal: tortoise
        handler: piano teacher
        escape: it spent four years digging under a fence
        sighting: it has set off the same speed camera twice by blocking the lane
        lure: strawberries
        gift: it has outlived three owners and been left money by each
      - id: goat
        animal: goat
        handler: brush clearing contractor
        escape: it ate through its own trailer's wiring
        sighting: the mayor's roses have vanished to a height of four feet
        lure: saltine crackers
        gift: it is the only thing that will calm a champion racehorse
      - id: python
        animal: python
        handler: exotic dancer
        escape: the lid of its tank was borrowed for a casserole
        sighting: tenants on three floors have reported a moving draft stopper
        lure: thawed rats
        gift: it has appeared in nine music videos
      - id: sea_lion
        animal: sea lion
        handler: aquarium trainer
        escape: a storm surge topped the pool wall
        sighting: it has been boarding yachts and refusing to leave
        lure: herring
        gift: the navy once taught it to find mines
      - id: llama
        animal: llama
        handler: wedding planner
        escape: a best man tried to ride it
        sighting: it has joined a golf foursome and will not be shaken off
        lure: carrot cake
        gift: it visits the burn ward every Thursday
      - id: falcon
        animal: falcon
        handler: airport bird controller
        escape: a drone cut through its tether
        sighting: pigeons have deserted the whole financial district
        lure: quail wings
        gift: it keeps the geese off the main runway
      - id: pig
        animal: pig
        handler: truffle dealer
        escape: its crate fell off a station wagon
        sighting: six lawns have been plowed in one night
        lure: doughnuts
        gift: it finds forty thousand dollars' worth of truffles a year
      - id: cat
        animal: cat
        handler: bodega owner
        escape: it fell asleep in a bread delivery van
        sighting: it has been attending Mass at three different churches
        lure: sardines
        gift: it has two million followers online
      - id: police_horse
        animal: police horse
        handler: mounted officer
        escape: a parade balloon came down on its stable
        sighting: it has been walking its old beat alone and stopping at the lights
        lure: peppermints
        gift: it once broke up a riot by sitting down
