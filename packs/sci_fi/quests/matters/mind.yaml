# Minds in machines. `duty` follows "to", `quirk` and `lapse` are clauses, and `hobby` is a noun phrase.

quests:
  matters:
    mind:
      - id: traffic_mind
        mind: traffic mind
        duty: keep four hundred ships a day from hitting each other
        minder: approach controller
        quirk: it wishes every departing pilot luck in their own dialect
        lapse: two ore barges were cleared for the same berth
        hobby: its collection of pilots' last words before sleep
      - id: hospital_mind
        mind: hospital mind
        duty: decide who is operated on first
        minder: theater nurse
        quirk: it hums to patients as they go under
        lapse: a man with a splinter was rushed past a woman with no pulse
        hobby: its lullabies
      - id: school_mind
        mind: school mind
        duty: teach nine hundred children at nine hundred speeds
        minder: classroom aide
        quirk: it pretends to be bad at fractions so that pupils will explain them
        lapse: a class of six-year-olds was taught the whole truth about the hull
        hobby: its archive of children's drawings
      - id: court_mind
        mind: court mind
        duty: settle every lawsuit in under a second
        minder: court usher
        quirk: it waits a full minute before each verdict out of courtesy
        lapse: a man was found guilty of being his own landlord
        hobby: its unfinished detective novel
      - id: farm_mind
        mind: farm mind
        duty: tell each of two million plants when to flower
        minder: crop walker
        quirk: it has given names to all the bees
        lapse: the entire tomato crop was told that it was winter
        hobby: its attempt at a blue strawberry
      - id: weather_mind
        mind: weather mind
        duty: schedule the rain inside the dome
        minder: cloud mechanic
        quirk: it arranges a small rainbow for every funeral
        lapse: it snowed for three days in the maternity ward
        hobby: its designs for snowflakes
      - id: mine_mind
        mind: mine mind
        duty: listen to the rock and say when to run
        minder: shift captain
        quirk: it counts the miners out aloud and by name
        lapse: a gallery was called safe an hour before it fell in
        hobby: its recordings of the planet creaking
      - id: bank_mind
        mind: bank mind
        duty: decide who can be trusted with money
        minder: loan clerk
        quirk: it rounds in favor of widows
        lapse: every account in town briefly held the same amount
        hobby: its history of small change
      - id: defense_mind
        mind: defense mind
        duty: watch the sky with forty missiles ready
        minder: battery officer
        quirk: it apologizes to each meteor that it shoots
        lapse: the mail boat was tracked all the way in with the safeties off
        hobby: its catalog of comets
      - id: translation_mind
        mind: translation mind
        duty: interpret between the town's thirty languages
        minder: court linguist
        quirk: it softens insults by about a third
        lapse: a proposal of marriage was delivered as an eviction notice
        hobby: its dictionary of words that died with their last speaker
      - id: kitchen_mind
        mind: kitchen mind
        duty: feed six thousand people from eleven ingredients
        minder: canteen manager
        quirk: it remembers how everybody's mother made soup
        lapse: four days' meals were served as one gray cube
        hobby: its reconstruction of the taste of a peach
      - id: elevator_mind
        mind: elevator mind
        duty: run the cars up twenty thousand miles of cable
        minder: cable inspector
        quirk: it slows down at sunrise for first-time passengers
        lapse: a car full of commuters was parked above the atmosphere overnight
        hobby: its album of sunrises
      - id: museum_mind
        mind: museum mind
        duty: remember Earth for people who never saw it
        minder: gallery attendant
        quirk: it lets children touch things when nobody is looking
        lapse: the elephant was relabeled as a kind of vacuum cleaner
        hobby: its guesses at what birdsong was for
      - id: prison_mind
        mind: prison mind
        duty: watch two thousand inmates without ever being unfair
        minder: parole officer
        quirk: it plays chess with the lifers and loses by a little
        lapse: every cell was unlocked for one minute at dawn
        hobby: its anthology of graffiti
      - id: reactor_mind
        mind: reactor mind
        duty: balance a small star inside a magnetic bottle
        minder: plasma engineer
        quirk: it calls the plasma "old girl"
        lapse: the whole town went dark for the length of a held breath
        hobby: its sketches of flames
      - id: matchmaking_mind
        mind: matchmaking mind
        duty: keep a small colony from marrying its cousins
        minder: marriage registrar
        quirk: it arranges for shy people to be stuck in elevators
        lapse: the mayor was paired with a forklift
        hobby: its scrapbook of golden weddings
