# What a settlement lacks. A line with `supplier` names the neighbour that has it.
places:
  wants:
    - id: timber
      lacks: timber
      unless: { biome: [forest, taiga, jungle] }
      text:
        - when: { supplier: true }
          weight: 9
          text:
            - "Every plank comes from {supplier}, and people who move house take their doors with them."
            - "It has no trees worth the name, and pays whatever {supplier} asks for a roof beam."
        - "Wood is so scarce that one coffin, with a hinged floor, serves for every funeral."
        - "It has no timber, and a good beam is a usual wedding present."
        - "The last big tree was cut in living memory, and people still give directions by it."
      trouble:
        - "The roof of the meeting house is about to come down, and the beams bought to mend it have been stolen."
        - "Fences, carts and now doors are vanishing in the night, and someone is building something."
    - id: food
      lacks: food
      unless: { site: farmland }
      weight: 2
      text:
        - when: { supplier: true }
          weight: 9
          text:
            - "It cannot feed itself, and is never more than two weeks' deliveries from {supplier} away from hunger."
            - "Most of what it eats comes from {supplier}, so it is careful to lose the yearly games between them."
            - "Its food comes from {supplier}, and arrives dear and a little old."
        - "Little will grow here, and a fresh onion is a gift that implies intentions."
        - "It has to buy its bread, and by the end of a bad season the loaves are partly bark."
        - "The gardens are made of soil that was carried in, and it has been known to be stolen."
      trouble:
        - "The stores will last five more weeks, and the next delivery is in nine."
        - "Someone has been hoarding flour against a rise in price, and a crowd has settled on the wrong person."
    - id: metal
      lacks: metal
      unless: { site: mine }
      text:
        - when: { supplier: true }
          weight: 9
          text:
            - "All its iron comes from {supplier}, and it burns old boards to get the nails back."
        - "Iron is dear here, so everything is pegged or tied, and a lost knife is searched for by the whole street."
        - "It has no metal of its own, and its one smith mostly turns broken things into smaller things."
        - "Metal is short enough that cooking pots are named in wills."
      trouble:
        - "The {noun}'s bell has been stolen for its metal, and it was the only way to call for help."
        - "A pedlar sold everyone cheap iron in the spring, and it has just been recognised by its owner."
    - id: salt
      lacks: salt
      unless: { site: [harbour, estuary, shore, oasis] }
      text:
        - when: { supplier: true }
          weight: 9
          text:
            - "It depends on {supplier} for salt, without which nothing would keep through the year."
        - "Salt has a long way to come, and is kept in a locked box beside the money."
        - "For want of salt it smokes everything, including the butter."
      trouble:
        - "The year's salt has come cut with chalk, and the meat is turning in the barrels."
    - id: fuel
      lacks: fuel
      unless: { biome: [forest, taiga, jungle, marsh] }
      text:
        - when: { supplier: true }
          weight: 9
          text:
            - "It buys its fuel from {supplier}, and goes to bed early when the price is up."
        - "There is so little to burn that each street shares one oven, lit twice a week."
        - "Fuel is short, and on cold nights people sleep among their animals."
      trouble:
        - "The common fuel store has burnt down, and the only warm night of the year was the night it did."
    - id: water
      lacks: water
      when: { site: [harbour, shore, heights, pasture, mine] }
      unless: { biome: [marsh, jungle, taiga, tundra, forest] }
      text:
        - "Its wells are bad, so every roof drains to a cistern and every cistern has a lock."
        - "Drinking water has to be carried from a spring an hour away, which is how most couples meet."
        - "It is always short of sweet water, and offers a guest a cup of it before anything stronger."
      trouble:
        - "The main cistern is losing an inch a day, and no leak can be found."
        - "The spring has been bought, and there is now a man beside it with a table."
    - id: medicine
      lacks: medicine
      text:
        - when: { supplier: true }
          weight: 9
          text:
            - "The nearest remedies are in {supplier}, and the fastest youngster in the {noun} is kept ready to go for them."
        - when: { type: [town, village] }
          text:
            - "It has had no healer since the last one died, and makes do with her notebook, which nobody can quite read."
            - "Anyone badly hurt is taken to the person who sees to the animals."
        - "Medicine is scarce, and what is sold under that name is mostly spirits."
      trouble:
        - "A cough is going through the children, and there is enough of the cure for four."
        - "A travelling doctor has cured several people of things that they caught just after he arrived."
    - id: cloth
      lacks: cloth
      text:
        - when: { supplier: true }
          weight: 9
          text:
            - "Its cloth all comes from {supplier}, one bolt at a time, so a year's children can be told by their colour."
        - "Cloth is hard to come by, and a coat here has usually been a blanket and will end as a bag."
      trouble:
        - "Cheap second-hand clothes have come in by the bale, and a rash is spreading among those who bought them."
    - id: stone
      lacks: stone
      when: { biome: [marsh, grassland, forest, jungle, taiga] }
      unless: { site: shore }
      text:
        - when: { supplier: true }
          weight: 9
          text:
            - "It has to cart its stone from {supplier}, and has been building one wall for sixty years."
        - "There is no building stone for miles, so it is all timber and thatch, and lives in fear of a dropped candle."
        - "Stone is so rare here that visitors are asked to bring one."
      trouble:
        - "There have been three fires in a month, each a little nearer the middle of the {noun}."
    - id: tools
      lacks: tools
      when: { type: village }
      text:
        - when: { supplier: true }
          weight: 9
          text:
            - "Anything that cannot be whittled has to be fetched from {supplier}."
        - "It owns one good saw between all its households, and there is a list."
      trouble:
        - "The shed where the common tools are kept was emptied in the night, at the start of the busiest month."
