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
        errand: comes home smelling of chlorine
        reason: learning to swim before the honeymoon
        tracer: entered a half marathon under a new name
      - id: drummer
        walk: drummer
        last_seen: loading a van behind a bowling alley
        left: a full set of cymbals
        passion: old soul records
        change: had sold a car and would not say why
        errand: comes home with sawdust in both cuffs
        reason: building a cradle, badly
        tracer: bid on a rare single from a new address
      - id: substitute_teacher
        walk: substitute teacher
        last_seen: buying a road atlas at a gas station
        left: thirty ungraded essays
        passion: ghost towns
        change: had begun taking calls in the stairwell
        errand: comes home hoarse
        reason: taking singing lessons for one verse at the reception
        tracer: signed the visitors' book of a deserted mining camp
      - id: line_cook
        walk: line cook
        last_seen: on a break by the dumpsters
        left: a roll of good knives
        passion: wild mushrooms
        change: had come to work twice with a split lip
        errand: comes home with flour behind one ear
        reason: learning a late mother's dumplings from an aunt
        tracer: posted a photograph of a morel with a road sign behind it
      - id: bank_teller
        walk: bank teller
        last_seen: feeding a meter outside the courthouse
        left: a cat with a week's food put down
        passion: ballroom dancing
        change: had asked how long a passport takes
        errand: comes home limping
        reason: being taught to ride a horse up the aisle
        tracer: placed third in a small-town tango contest
      - id: delivery_rider
        walk: delivery rider
        last_seen: waiting at a red light in the rain
        left: a bicycle locked to a church railing
        passion: rooftop photography
        change: had been turning down one address
        errand: comes home with ink on every finger
        reason: lettering two hundred invitations by hand
        tracer: sold a skyline picture that could be taken from only one roof
      - id: dental_assistant
        walk: dental assistant
        last_seen: leaving a karaoke bar alone
        left: one contact lens case and a packed lunch
        passion: tarot cards
        change: had stopped posting pictures in June
        errand: comes home muttering in a foreign language
        reason: learning enough to ask a grandmother's blessing
        tracer: opened a booth at a psychic fair
      - id: apprentice_electrician
        walk: apprentice electrician
        last_seen: climbing a fence by the rail yard
        left: a tool belt on a fence post
        passion: abandoned tunnels
        change: had been drawing the same floor plan over and over
        errand: comes home with tiny burns on both thumbs
        reason: making the rings from scratch
        tracer: corrected a map on an explorers' forum
      - id: lifeguard
        walk: lifeguard
        last_seen: walking up the beach road in a borrowed coat
        left: a whistle hung on the chair
        passion: night swimming
        change: had a new phone that never rang
        errand: comes home with glitter in one eyebrow
        reason: rehearsing a dance with six uncles
        tracer: joined a club that swims in a quarry
      - id: library_page
        walk: library page
        last_seen: on the platform for the airport train
        left: a stack of overdue atlases
        passion: shortwave radio
        change: had been learning Portuguese in secret
        errand: comes home with grease under the nails
        reason: restoring the car from the first date
        tracer: gone back on the air with the old call sign
      - id: paralegal
        walk: paralegal
        last_seen: in the lobby of a hotel across from work
        left: a pair of office shoes under the desk
        passion: amateur theater
        change: had been staying late and billing nobody
        errand: comes home covered in dog hair
        reason: training a beagle to carry the rings
        tracer: been reviewed in a village production of a farce
      - id: farmhand
        walk: farmhand
        last_seen: hitching toward the interstate at dawn
        left: a dog tied to the porch
        passion: rodeo riding
        change: had been wiring money to a stranger
        errand: comes home with a pricked finger
        reason: sewing a quilt out of both families' shirts
        tracer: drawn a bull at a county fair
      - id: tattoo_artist
        walk: tattoo artist
        last_seen: feeding gulls at the end of the ferry pier
        left: a sleeve of roses half finished on a customer
        passion: Arctic exploration
        change: had been giving away furniture
        errand: comes home smelling of turpentine
        reason: painting a portrait from a driver's license photograph
        tracer: borrowed the same polar memoir from a new library
      - id: veterinary_assistant
        walk: veterinary assistant
        last_seen: carrying a birdcage into a train station
        left: a freezer full of labeled dinners
        passion: rock climbing
        change: had cut off a waist-length braid
        errand: comes home with rope burns
        reason: practicing to arrive by zip line
        tracer: logged a first ascent under the old initials
      - id: hotel_bellhop
        walk: hotel bellhop
        last_seen: running for an elevator in somebody else's tuxedo
        left: a jar of foreign coins
        passion: card tricks
        change: had started flinching at the house phone
        errand: comes home with feathers on one shoulder
        reason: getting over a terror of doves
        tracer: done a one-handed shuffle in a stranger's birthday video
      - id: crane_operator
        walk: crane operator
        last_seen: buying forty pounds of dog food without owning a dog
        left: a lunchbox in the cab
        passion: model railways
        change: had taken a name off the mailbox
        errand: comes home with soil on both knees
        reason: growing every flower for the tables
        tracer: ordered a rare caboose by mail
