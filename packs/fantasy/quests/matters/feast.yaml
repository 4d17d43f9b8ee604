# `rite` and `lapse` are clauses, and `dish` is plural.

quests:
  matters:
    feast:
      - id: eel_supper
        feast: eel supper
        rite: the whole town wades into the weir by torchlight and sings to the eels
        emblem: wicker eel
        champion: eel caller
        dish: jellied pies
        lapse: the eels stayed away for seven years
      - id: lantern_walk
        feast: lantern walk
        rite: every household carries a light to the graveyard and tells its dead the year's news
        emblem: great horn lantern
        champion: lantern bearer
        dish: soul cakes
        lapse: the dead came down to ask
      - id: cheese_rolling
        feast: cheese rolling
        rite: forty grown adults throw themselves down a cliff after a cheese
        emblem: oak cheese mold
        champion: starter
        dish: toasted rarebits
        lapse: no milk would curdle until the next summer
      - id: apple_wassail
        feast: apple wassail
        rite: the oldest tree in the orchard is toasted, thanked and threatened with an axe
        emblem: wassail bowl
        champion: orchard crier
        dish: baked apples
        lapse: the trees came into leaf and bore nothing but wasps
      - id: goose_parade
        feast: goose parade
        rite: the geese are shod in tar and marched three times around the market behind a band
        emblem: gilded goose crook
        champion: goose marshal
        dish: saffron buns
        lapse: foxes walked down the high street at noon
      - id: sea_wedding
        feast: sea wedding
        rite: the mayor is rowed out and married to the tide for another year
        emblem: coral ring
        champion: witness for the tide
        dish: oyster patties
        lapse: the tide came up the high street looking for him
      - id: straw_bear_dance
        feast: straw bear dance
        rite: a volunteer sewn into straw is led from door to door and given beer
        emblem: straw bear's head
        champion: bear leader
        dish: gingerbread paws
        lapse: the frost did not leave the ground until June
      - id: fools_court
        feast: fools' court
        rite: the youngest apprentice is made judge for a day and tries the aldermen
        emblem: cap and bells
        champion: court usher
        dish: custard tarts
        lapse: nobody in town could laugh for a twelvemonth
      - id: well_dressing
        feast: well dressing
        rite: each spring is decked with a picture made of petals
        emblem: petal frame
        champion: well warden
        dish: seed cakes
        lapse: the water tasted of sulking
      - id: kite_fair
        feast: kite fair
        rite: the year's quarrels are written on kites and the strings are cut
        emblem: dragon kite
        champion: string cutter
        dish: spun-sugar clouds
        lapse: there were eleven lawsuits and a duel
      - id: plow_blessing
        feast: plow blessing
        rite: the first furrow is cut by the six oldest widows in harness
        emblem: painted plowshare
        champion: furrow caller
        dish: bacon dumplings
        lapse: the seed lay in the ground and would not wake
      - id: bee_telling
        feast: bee telling
        rite: the hives are read the list of births and marriages and asked for their approval
        emblem: silver hive key
        champion: bee reader
        dish: honey fritters
        lapse: every swarm left for the next parish
      - id: giants_breakfast
        feast: giant's breakfast
        rite: a ton of porridge is carried up the hill and left outside a certain cave
        emblem: nine-foot spoon
        champion: porridge warden
        dish: oat bannocks
        lapse: somebody came down to see what was keeping it
      - id: ice_carnival
        feast: ice carnival
        rite: the town moves out onto the frozen lake and roasts an ox there
        emblem: crystal skate
        champion: ice warden
        dish: hot chestnuts
        lapse: the thaw came in one night and took the boathouses
      - id: chimney_night
        feast: chimney night
        rite: the sweeps race across the rooftops while everyone bangs pans below
        emblem: golden brush
        champion: master of the soot
        dish: licorice twists
        lapse: every fire in town smoked until spring
      - id: swallow_welcome
        feast: swallow welcome
        rite: the barn doors are taken off and the first swallow is given the freedom of the town
        emblem: clay nest
        champion: swallow watcher
        dish: rhubarb turnovers
        lapse: spring went around by another road
      - id: turnip_joust
        feast: turnip joust
        rite: the farmhands charge each other on plow horses with leeks for lances
        emblem: champion's colander
        champion: turnip herald
        dish: pease puddings
        lapse: the root crop came up shaped like rude gestures
      - id: widows_regatta
        feast: widows' regatta
        rite: the sailors' widows race washtubs across the harbor and insult the sea
        emblem: copper paddle
        champion: tub admiral
        dish: crab cakes
        lapse: the sea grew bold and took the customs house
      - id: mushroom_moot
        feast: mushroom moot
        rite: everyone sits in the fairy ring at dawn and renews the lease
        emblem: toadstool gavel
        champion: ring steward
        dish: morel tartlets
        lapse: all the babies were swapped for logs
      - id: shearing_ball
        feast: shearing ball
        rite: the sheep are let into the assembly rooms and the shepherds wear the wigs
        emblem: golden fleece
        champion: master of the flock
        dish: cheese straws
        lapse: the wool grew inward
      - id: trolls_tea
        feast: troll's tea
        rite: a table is laid under the bridge and the year's tolls are haggled over
        emblem: granite teapot
        champion: pourer
        dish: rock cakes
        lapse: the bridge was moved nine miles upstream
      - id: candle_swim
        feast: candle swim
        rite: the children float a thousand lights down the river to show the salmon the way
        emblem: salmon mask
        champion: first swimmer
        dish: hazelnut wafers
        lapse: the salmon went up the wrong river and the town's drains
