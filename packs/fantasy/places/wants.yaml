# What a settlement lacks. A line with `supplier` names the neighbour that has it.
places:
  wants:
    - id: timber
      lacks: timber
      unless: { biome: [forest, taiga, jungle] }
      text:
        - when: { supplier: true }
          weight: 4
          text:
            - "Every plank comes from {supplier}, and people who move house take their doors with them."
            - "{Place} has no trees worth the name, and pays whatever {supplier} asks for a roof beam."
            - "Timber is brought in from {supplier}, and anyone who pulls down a shed has a crowd round by noon."
        - when: { type: village }
          text: "Wood is so scarce that one coffin, with a hinged floor, serves for every funeral."
        - "{Place} has no timber, and a good beam is a usual wedding present."
        - "The last big tree was cut in living memory, and people still give directions by it."
      trouble:
        - "The roof of the meeting house is about to come down, and the beams bought to mend it have been stolen."
        - "Fences, carts and now doors are vanishing in the night, and someone is building something."
        - "A load of timber was paid for by subscription, and has arrived green, short and full of worm."
    - id: food
      lacks: food
      unless: { site: farmland }
      weight: 2
      text:
        - when: { supplier: true }
          weight: 4
          text:
            - "{Place} cannot feed itself, and is never more than two weeks' deliveries from {supplier} away from hunger."
            - "Most food comes from {supplier}, so the {noun} is careful to lose the yearly games between them."
            - "Its food comes from {supplier}, and arrives dear and a little old."
            - "Each delivery of food from {supplier} is met by a crowd that wants first pick."
            - "{Place} eats what {supplier} has not managed to sell elsewhere, and has a reputation for sauces."
            - "Young people here are encouraged to marry into {supplier}, where there are larders."
            - "Its grain comes from {supplier}, and is counted into the store in front of witnesses."
        - "Little will grow here, and a fresh onion is a gift that implies intentions."
        - "{Place} has to buy its bread, and by the end of a bad season the loaves are partly bark."
        - "The gardens are made of soil that was carried in, and it has been known to be stolen."
      trouble:
        - "The stores will last five more weeks, and the next delivery is in nine."
        - "Someone has been hoarding flour against a rise in price, and a crowd has settled on the wrong person."
        - "Weevils have got into the common store, and its keeper has been sieving it at night and telling nobody."
        - "A stranger is giving away bread every morning, and has not yet said what he wants."
        - "The only merchant who would supply the {noun} on credit has died, and his heir has sent for the whole sum."
    - id: metal
      lacks: metal
      unless: { site: mine }
      text:
        - when: { supplier: true }
          weight: 4
          text:
            - "All its iron comes from {supplier}, and it burns old boards to get the nails back."
            - "Anything of metal has to come from {supplier}, so a dropped horseshoe is never on the road for long."
        - "Iron is dear here, so everything is pegged or tied, and a lost knife is searched for by the whole street."
        - when: { type: village }
          text: "{Place} has no metal of its own, and its one smith mostly turns broken things into smaller things."
        - "Metal is short enough that cooking pots are named in wills."
      trouble:
        - "The {noun}'s bell has been stolen for its metal, and it was the only way to call for help."
        - "A peddler sold everyone cheap iron in the spring, and it has just been recognized by its owner."
        - "The hinges are being taken off doors at night, and replaced quite neatly with leather."
    - id: salt
      lacks: salt
      unless: { site: [harbour, estuary, shore, oasis] }
      text:
        - when: { supplier: true }
          weight: 4
          text:
            - "{Place} depends on {supplier} for salt, without which nothing would keep through the year."
            - "Its salt comes from {supplier}, and wages here are partly paid in it."
        - "Salt has a long way to come, and is kept in a locked box beside the money."
        - "For want of salt the {noun} smokes everything, including the butter."
        - "Salt is so dear that brine is handed on from one household to the next."
      trouble:
        - "The year's salt has come cut with chalk, and the meat is turning in the barrels."
        - "The salt carrier has been found at the roadside with his purse on him and his sacks gone."
        - "Someone is selling salt at half price, and it has bits of shroud in it."
    - id: fuel
      lacks: fuel
      unless: { biome: [forest, taiga, jungle, marsh] }
      text:
        - when: { supplier: true }
          weight: 4
          text:
            - "{Place} buys its fuel from {supplier}, and goes to bed early when the price is up."
            - "Its fires depend on {supplier}, and a visitor is expected to arrive with something for the grate."
        - unless: { livelihood: shipbuilding }
          text: "There is so little to burn that each street shares one oven, lit twice a week."
        - "Fuel is short, and on cold nights people sleep among their animals."
      trouble:
        - "The common fuel store has burnt down, and the only warm night of the year was the night it did."
        - "Someone has been digging up the graveyard, and it is the coffins that they are after."
        - "A widow was fined for gathering sticks on the lord's land, and her neighbors mean to go and gather the rest."
    - id: water
      lacks: water
      when: { site: [harbour, shore, heights, pasture, mine] }
      unless: { biome: [marsh, jungle, taiga, tundra, forest] }
      text:
        - "Its wells are bad, so every roof drains to a cistern and every cistern has a lock."
        - "Drinking water has to be carried from a spring an hour away, which is how most couples meet."
        - "{Place} is always short of sweet water, and offers a guest a cup of it before anything stronger."
      trouble:
        - "The main cistern is losing an inch a day, and no leak can be found."
        - "The spring has been bought, and there is now a man beside it with a table."
    - id: medicine
      lacks: medicine
      text:
        - when: { supplier: true }
          weight: 4
          text:
            - "The nearest remedies are in {supplier}, and someone is always kept ready to go for them."
            - "Remedies have to be sent for from {supplier}, and most people decide that they are not so ill after all."
            - "Fresh remedies come over from {supplier} once a month, and people try to be ill then."
        - when: { type: [town, village] }
          text:
            - "{Place} has had no healer since the last one died, and makes do with her notebook, which nobody can quite read."
            - "Anyone badly hurt is taken to the person who sees to the animals."
        - "Medicine is scarce, and what is sold under that name is mostly spirits."
      trouble:
        - "A cough is going through the children, and there is enough of the cure for four."
        - "A traveling doctor has cured several people of things that they caught just after he arrived."
        - "The midwife has broken her wrist, with five births due before the new moon."
    - id: cloth
      lacks: cloth
      text:
        - when: { supplier: true }
          weight: 4
          text:
            - "Its cloth all comes from {supplier}, in one color a year, so anyone can tell how old a coat is."
            - "{Place} buys its cloth from {supplier}, and wears what was fashionable there ten years ago."
        - "Cloth is hard to come by, and a coat here has usually been a blanket and will end as a bag."
        - when: { type: village }
          text: "Cloth is scarce enough that one good suit is shared for weddings and court."
      trouble:
        - "Cheap second-hand clothes have come in by the bale, and a rash is spreading among those who bought them."
        - "Moth has got into every chest in the {noun} at once, a month before the cold."
    - id: stone
      lacks: stone
      when: { biome: [marsh, grassland, forest, jungle, taiga] }
      unless: { site: shore }
      text:
        - when: { supplier: true }
          weight: 4
          text:
            - "{Place} has to fetch its stone from {supplier}, and has been building one wall for sixty years."
            - "Every stone here came from {supplier}, and still has the price scratched on the back."
        - "There is no building stone for miles, so every roof is thatch, and people live in fear of a dropped candle."
        - "Stone is so rare here that visitors are asked to bring one."
      trouble:
        - "There have been three fires in a month, each a little nearer the middle of the {noun}."
        - "The gravestones are disappearing, and a councilor has a fine new chimney."
        - "The one stone building is sinking, and everything of value is kept in it."
    - id: tools
      lacks: tools
      when: { type: village }
      text:
        - when: { supplier: true }
          weight: 4
          text:
            - "Anything that cannot be whittled has to be fetched from {supplier}."
        - "{Place} owns one good saw between all its households, and there is a list."
        - "Tools are few, and each is known by name and asked after."
      trouble:
        - "The shed where the common tools are kept was emptied in the night, at the start of the busiest month."
        - "The only whetstone has been broken, and two families each have a witness that the other did it."
