# `last_seen` follows "was last seen", `left` is a thing left behind, and `passion` is a noun phrase.
quests:
  matters:
    missing:
      - id: nursing_student
        walk: nursing student
        last_seen: getting off the number 14 bus two stops early
        left: a half-written birthday card
        passion: long-distance running
        change: had started paying for everything in cash
      - id: drummer
        walk: drummer
        last_seen: loading a van behind a bowling alley
        left: a full set of cymbals
        passion: old soul records
        change: had sold a car and would not say why
      - id: substitute_teacher
        walk: substitute teacher
        last_seen: buying a road atlas at a gas station
        left: thirty ungraded essays
        passion: ghost towns
        change: had begun taking calls in the stairwell
      - id: line_cook
        walk: line cook
        last_seen: on a break by the dumpsters
        left: a roll of good knives
        passion: wild mushrooms
        change: had come to work twice with a split lip
      - id: bank_teller
        walk: bank teller
        last_seen: feeding a meter outside the courthouse
        left: a cat with a week's food put down
        passion: ballroom dancing
        change: had asked how long a passport takes
      - id: delivery_rider
        walk: delivery rider
        last_seen: waiting at a red light in the rain
        left: a bicycle locked to a church railing
        passion: rooftop photography
        change: had been turning down one address
      - id: dental_assistant
        walk: dental assistant
        last_seen: leaving a karaoke bar alone
        left: one contact lens case and a packed lunch
        passion: tarot cards
        change: had stopped posting pictures in June
      - id: apprentice_electrician
        walk: apprentice electrician
        last_seen: climbing a fence by the rail yard
        left: a tool belt on a fence post
        passion: abandoned tunnels
        change: had been drawing the same floor plan over and over
      - id: lifeguard
        walk: lifeguard
        last_seen: walking up the beach road in a borrowed coat
        left: a whistle hung on the chair
        passion: night swimming
        change: had a new phone that never rang
      - id: library_page
        walk: library page
        last_seen: on the platform for the airport train
        left: a stack of overdue atlases
        passion: shortwave radio
        change: had been learning Portuguese in secret
      - id: paralegal
        walk: paralegal
        last_seen: in the lobby of a hotel across from work
        left: a pair of office shoes under the desk
        passion: amateur theater
        change: had been staying late and billing nobody
      - id: farmhand
        walk: farmhand
        last_seen: hitching toward the interstate at dawn
        left: a dog tied to the porch
        passion: rodeo riding
        change: had been wiring money to a stranger
