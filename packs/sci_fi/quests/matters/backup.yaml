# People who have died and been restored. `death` is a clause, `habit` follows "used to", `work` is what they were busy with, and `token` is one thing.

quests:
  matters:
    backup:
      - id: hull_welder
        trade: hull welder
        death: a tether parted on the night shift
        work: a survey of cracked seams
        habit: whistle through a gap in the front teeth
        token: scorched glove
      - id: tax_auditor
        trade: tax auditor
        death: an elevator opened onto vacuum
        work: an audit of the port authority
        habit: peel an orange in one piece
        token: locker key
      - id: test_pilot
        trade: test pilot
        death: an engine lit inside the hangar
        work: a report on the new drive
        habit: tap every doorframe twice
        token: cracked visor
      - id: xenobotanist
        trade: xenobotanist
        death: a greenhouse filled with nitrogen
        work: a study of the failing wheat
        habit: talk to seedlings in a silly voice
        token: pressed leaf
      - id: news_reporter
        trade: news reporter
        death: a taxi flew into the side of a tower
        work: a story about the water company
        habit: steal other people's pens
        token: hotel receipt
      - id: ice_miner
        trade: ice miner
        death: a melt shaft froze shut from the top
        work: a petition about the shaft heaters
        habit: sleep with one foot out of the covers
        token: ore tag
      - id: trauma_surgeon
        trade: trauma surgeon
        death: a drug cabinet dispensed the wrong ampoule
        work: a count of deaths on the charity ward
        habit: tie shoelaces with surgical knots
        token: ward pass
      - id: customs_officer
        trade: customs officer
        death: a cargo container rolled in zero gravity
        work: a search of the governor's yacht
        habit: sniff every parcel, even birthday presents
        token: broken cargo seal
      - id: concert_cellist
        trade: concert cellist
        death: a stage lift dropped four decks
        work: a lawsuit against the record label
        habit: finger scales on other people's arms
        token: ticket stub
      - id: union_organizer
        trade: union organizer
        death: a rover ran out of air a mile from the lock
        work: a ballot of the smelter crews
        habit: stand on a chair to say anything at all
        token: ballot slip
      - id: reactor_chemist
        trade: reactor chemist
        death: a sample line burst in the hot lab
        work: an analysis of the groundwater
        habit: label the leftovers with their half-life
        token: blackened dosimeter
      - id: orbital_navigator
        trade: orbital navigator
        death: a shuttle came in two degrees too steep
        work: a recalculation of the moon's orbit
        habit: name the stars aloud when nervous
        token: page of figures
      - id: school_cook
        trade: school cook
        death: a pressure oven burst
        work: a list of what is really in the protein
        habit: count heads in every room
        token: bent ladle
      - id: chess_master
        trade: chess master
        death: a sleeping pod failed to wake
        work: a proof that the champion is a machine
        habit: line up the salt and pepper as pawns
        token: black bishop
      - id: priest
        trade: priest
        death: a chapel window blew out into space
        work: a register of unmarked graves
        habit: bless vending machines
        token: cracked rosary bead
      - id: deep_sea_pilot
        trade: deep-sea pilot
        death: a submarine's hatch was opened from outside
        work: a map of illegal dumping
        habit: hold a breath through every elevator ride
        token: corroded compass
