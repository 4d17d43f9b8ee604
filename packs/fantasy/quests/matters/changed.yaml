# `offense` follows a name, `tell_tale` is a clause about "it", and `threat` is a clause.

quests:
  matters:
    changed:
      - id: goose
        shape: goose
        offense: laughed at a stranger's hat
        tell_tale: it keeps trying to do the accounts with its beak
        threat: the autumn goose fair is nine days off
        undoing: nettle shirt
      - id: pear_tree
        shape: pear tree
        offense: picked fruit over the wrong wall
        tell_tale: it drops a pear on anyone who speaks ill of the family
        threat: the field is to be cleared for a road
        undoing: silver pruning knife
      - id: carp
        shape: carp
        offense: spat in a wishing well
        tell_tale: it spells out rude words in pondweed
        threat: the monks drain the pond every spring
        undoing: pearl of dry land
      - id: marble_statue
        shape: marble statue
        offense: stood too long admiring a fountain
        tell_tale: it has been found each morning a step nearer home
        threat: a foreign collector has arranged to ship it abroad
        undoing: vial of warm blood
      - id: donkey
        shape: donkey
        offense: refused to carry an old woman's bundle
        tell_tale: it brays the tune of a family lullaby
        threat: it has been sold to the salt mines
        undoing: wreath of roses
      - id: grandfather_clock
        shape: grandfather clock
        offense: kept a wizard waiting
        tell_tale: it strikes thirteen whenever its own name is mentioned
        threat: the clockmaker wants to take it apart
        undoing: stolen minute
      - id: white_stag
        shape: white stag
        offense: hunted on a holy day
        tell_tale: it comes to the kitchen window at suppertime
        threat: the king's hunt meets on Saturday
        undoing: unfired arrow
      - id: toad
        shape: toad
        offense: turned down a sorceress politely
        tell_tale: it still wipes its feet
        threat: the apothecary is paying a penny each for toads
        undoing: golden ball
      - id: scarecrow
        shape: scarecrow
        offense: frightened a witch's favorite crow
        tell_tale: it waves at the school cart
        threat: the stubble is burned at the end of the week
        undoing: living heart of straw
      - id: swan
        shape: swan
        offense: went bathing in a forbidden lake
        tell_tale: it will not eat without a napkin
        threat: the flock flies south at the first frost
        undoing: cloak of white feathers
      - id: teapot
        shape: teapot
        offense: gossiped about a fairy godmother
        tell_tale: it pours only for people it likes
        threat: there is a crack spreading from the handle
        undoing: pinch of midnight tea
      - id: wolf
        shape: wolf
        offense: ate a hermit's dinner
        tell_tale: it has been herding the sheep back into the fold
        threat: a bounty has been posted and the traps are out
        undoing: christening gown
      - id: weathercock
        shape: weathercock
        offense: changed sides once too often
        tell_tale: it points at its own front door in any wind
        threat: the season for lightning has begun
        undoing: feather of the east wind
      - id: oil_painting
        shape: oil painting
        offense: called an enchanter's portrait flattering
        tell_tale: its expression changes when visitors lie
        threat: the restorer is coming with turpentine
        undoing: first sketch
      - id: hedgehog
        shape: hedgehog
        offense: was short with a beggar
        tell_tale: it has laid out its own initials in slugs
        threat: it is getting drowsy, and will not remember itself by spring
        undoing: velvet glove
      - id: ships_figurehead
        shape: ship's figurehead
        offense: whistled on a sea witch's quay
        tell_tale: it weeps whenever the ship leaves port
        threat: the ship is going to the breakers
        undoing: flask of home well water
