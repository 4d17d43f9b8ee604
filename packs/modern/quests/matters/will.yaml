# `fortune` is what was left, `condition` follows "on condition that the heir", and `quirk` is a clause.
quests:
  matters:
    will:
      - id: scrap_metal_king
        late: scrap metal king
        fortune: nine acres of wrecked cars and four million dollars
        condition: drives a 1961 hearse to the coast
        quirk: he trusted nothing that he could not weigh
        token: hood ornament
        schemer: business manager
      - id: romance_novelist
        late: romance novelist
        fortune: the rights to eighty-one paperbacks
        condition: finishes the eighty-second
        quirk: she killed off a character for every relative who annoyed her
        token: typewriter ribbon
        schemer: literary agent
      - id: pickle_manufacturer
        late: pickle manufacturer
        fortune: a factory and a secret brine
        condition: works one full shift on the line
        quirk: he kept his important papers in jars
        token: sealed pickle jar
        schemer: plant accountant
      - id: stage_magician
        late: stage magician
        fortune: a theater and all its trapdoors
        condition: gets out of the water tank unaided
        quirk: she had faked her death twice before
        token: trick padlock
        schemer: former assistant
      - id: motel_owner
        late: motel owner
        fortune: eleven motels along a bypassed highway
        condition: sleeps a night in each
        quirk: he numbered his rooms in an order that only he understood
        token: brass room key
        schemer: night manager
      - id: lottery_winner
        late: lottery winner
        fortune: what is left of thirty million dollars
        condition: gives half of it to strangers in a week
        quirk: she went on taking the bus to her cleaning job
        token: bus transfer
        schemer: spiritual adviser
      - id: bowling_champion
        late: bowling champion
        fortune: a chain of alleys and a wall of trophies
        condition: bowls a two hundred game
        quirk: he had things sealed inside his bowling balls
        token: drilled bowling ball
        schemer: tour promoter
      - id: weather_forecaster
        late: weather forecaster
        fortune: a mountaintop house and a private radar
        condition: records the rainfall daily for a year
        quirk: she dated everything by the storms
        token: rain gauge
        schemer: station lawyer
      - id: toy_inventor
        late: toy inventor
        fortune: the patent on a famous rubber duck
        condition: makes a child laugh in front of a notary
        quirk: he hid compartments in everything he built
        token: wind-up robot
        schemer: licensing agent
      - id: country_singer
        late: country singer
        fortune: a ranch and the royalties on one Christmas song
        condition: sings it at the state fair
        quirk: she put all her real opinions on the B-sides
        token: unreleased single
        schemer: road manager
      - id: parking_lot_magnate
        late: parking lot magnate
        fortune: forty downtown lots
        condition: spends a month in the booth
        quirk: he wrote his diary on the backs of ticket stubs
        token: cigar box of stubs
        schemer: personal nurse
      - id: crossword_setter
        late: crossword setter
        fortune: a brownstone full of dictionaries
        condition: solves her last puzzle in ink
        quirk: she never said anything straight that could be an anagram
        token: unfinished grid
        schemer: newspaper editor
