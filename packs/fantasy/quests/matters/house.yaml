# `oddity` and `history` are clauses, and `find` is one thing.

quests:
  matters:
    house:
      - id: windmill
        dwelling: windmill
        oddity: the sails turn against the wind and the stones grind out black sand
        former_owner: weather wizard
        history: a storm was once imprisoned in the cap
        find: knotted rope
      - id: gatehouse
        dwelling: gatehouse
        oddity: there is one more step on the stairs every night
        former_owner: royal architect
        history: a tower was begun there and then hidden
        find: master plan
      - id: toll_cottage
        dwelling: toll cottage
        oddity: a coach is heard to stop at midnight, and exact change is left on the sill
        former_owner: highwayman
        history: a road ran past that was later taken off the maps
        find: waybill
      - id: apothecarys_shop
        dwelling: dispensary
        oddity: the drawers relabel themselves with the ailments of whoever is about to come in
        former_owner: poisoner
        history: a cure was promised and paid for and never delivered
        find: sealed prescription
      - id: bathing_hut
        dwelling: bathing hut
        oddity: the tide comes up through the floor, forty miles from the sea
        former_owner: retired mermaid
        history: the building was moved inland plank by plank
        find: conch shell
      - id: schoolhouse
        dwelling: schoolhouse
        oddity: an extra child answers the register and is never seen
        former_owner: fairy governess
        history: a changeling was kept in for detention and forgotten
        find: slate
      - id: bakery
        dwelling: bakery
        oddity: the oven is always warm and sometimes breathes
        former_owner: dragon tamer
        history: something was put in to hatch
        find: eggshell
      - id: watchtower
        dwelling: watchtower
        oddity: the top window looks out on a different country
        former_owner: exiled queen
        history: a way home was built and never used
        find: traveling trunk
      - id: farmhouse
        dwelling: farmhouse
        oddity: the table lays itself for nine, and scolds if anyone is late
        former_owner: dairy witch
        history: the servant was never given notice
        find: little coat
      - id: chapel
        dwelling: chapel
        oddity: the pews face a different way each morning
        former_owner: renegade bishop
        history: a god was walled up in the foundations
        find: foundation stone
      - id: inn
        dwelling: inn
        oddity: room six can be entered but has not yet been left
        former_owner: conjuror
        history: a vanishing act was rehearsed there
        find: trick cabinet key
      - id: boathouse
        dwelling: boathouse
        oddity: wet oars are found in the rack, and the boat smells of lilies
        former_owner: soul ferrier
        history: a second crossing was run from there on busy nights
        find: bag of pennies
      - id: dovecote
        dwelling: dovecote
        oddity: birds arrive with letters dated next year
        former_owner: spymaster
        history: a message was sent so urgently that it overshot
        find: cipher wheel
      - id: forge
        dwelling: forge
        oddity: the anvil rings by itself whenever someone in town tells a lie
        former_owner: dwarf judge
        history: oaths used to be hammered out there
        find: broken oath ring
      - id: library
        dwelling: library
        oddity: the books are all gradually turning into the same book
        former_owner: jealous poet
        history: a rejected manuscript was buried under the floor
        find: manuscript
      - id: weavers_loft
        dwelling: loom shed
        oddity: the loom works at night on a picture of the street, with one house missing
        former_owner: retired fate
        history: a thread was cut there by mistake
        find: pair of shears
