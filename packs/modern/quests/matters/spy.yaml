# `signal` is a clause, `carrier` is a small thing, and `venue` follows "at".
quests:
  matters:
    spy:
      - id: piano_tuner
        cover: piano tuner
        secret: a list of informers in the foreign ministry
        carrier: metronome
        signal: a chalk mark has appeared on the conservatory gate
        venue: a children's recital
      - id: flight_attendant
        cover: flight attendant
        secret: the route of a weapons shipment
        carrier: duty-free perfume box
        signal: a luggage tag has come back tied with the wrong knot
        venue: the airport chapel
      - id: chess_coach
        cover: chess coach
        secret: the key to a naval cipher
        carrier: hollow bishop
        signal: a newspaper's chess column has printed an impossible move
        venue: a tournament in the park
      - id: wine_importer
        cover: wine importer
        secret: the bank accounts of a general's family
        carrier: cork
        signal: a case of the wrong vintage has been delivered
        venue: a trade tasting
      - id: dental_hygienist
        cover: dental hygienist
        secret: the ambassador's true medical file
        carrier: set of dentures
        signal: a reminder card has come for a patient who is dead
        venue: a denture clinic
      - id: radio_astronomer
        cover: radio astronomer
        secret: the orbit of an undeclared satellite
        carrier: pocket calculator
        signal: a weather station has broadcast the same temperature for six hours
        venue: the planetarium
      - id: embassy_cook
        cover: embassy cook
        secret: the guest list of a secret peace talk
        carrier: pepper mill
        signal: a fish order has been phoned in twice
        venue: the wholesale market
      - id: ballet_pianist
        cover: ballet pianist
        secret: the names of three sleeper agents
        carrier: toe shoe
        signal: a bouquet has arrived with eleven roses
        venue: the stage door
      - id: ferry_engineer
        cover: ferry engineer
        secret: a map of undersea cable taps
        carrier: brass grease gun
        signal: a deck light has been left burning in daytime
        venue: the car deck of the night ferry
      - id: stamp_dealer
        cover: stamp dealer
        secret: the plans of a border listening post
        carrier: album of airmails
        signal: a letter has come with its stamp upside down
        venue: a collectors' fair
      - id: interpreter
        cover: interpreter
        secret: a recording of two presidents alone
        carrier: hearing aid
        signal: a word has been mistranslated on live television
        venue: a conference coatroom
      - id: zookeeper
        cover: zookeeper
        secret: the formula of a nerve agent's antidote
        carrier: tin of fish food
        signal: the penguins' feeding time has been posted wrong
        venue: the reptile house
      - id: taxidermist
        cover: taxidermist
        secret: a photograph of a submarine propeller
        carrier: stuffed wren
        signal: an owl in a shop window has been turned to face the wall
        venue: a natural history sale
      - id: football_physiotherapist
        cover: football physiotherapist
        secret: the date of a planned coup
        carrier: roll of ankle tape
        signal: a goalkeeper has worn the wrong gloves
        venue: an away match
      - id: wedding_florist
        cover: wedding florist
        secret: the seating plan of a defense summit
        carrier: bridal posy
        signal: lilies have been delivered to an empty apartment
        venue: a cathedral rehearsal
      - id: sleeping_car_attendant
        cover: sleeping car attendant
        secret: the timetable of a missile train
        carrier: ticket punch
        signal: a blind has been left half down in carriage nine
        venue: a border station buffet
      - id: hotel_pianist
        cover: hotel pianist
        secret: a record of a minister's gambling debts
        carrier: tip jar
        signal: a forbidden waltz has been played twice in one evening
        venue: a rooftop bar
