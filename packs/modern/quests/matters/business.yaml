# `pride` is one thing that can be carried, `regulars` is plural, and `mishap` is a clause.
quests:
  matters:
    business:
      - id: diner
        shop: diner
        proprietor: diner owner
        pride: sixty-year-old griddle plate
        regulars: night-shift nurses
        mishap: the walk-in freezer has been unplugged three nights running
        rush: the Mother's Day breakfast
      - id: laundromat
        shop: laundromat
        proprietor: laundromat owner
        pride: ring of coin box keys
        regulars: motel housekeepers
        mishap: red dye has turned up in every washer, twice
        rush: the hotel linen contract
      - id: barbershop
        shop: barbershop
        proprietor: barber
        pride: ivory-handled razor
        regulars: retired bus drivers
        mishap: the clippers have all been reset overnight to shave bald
        rush: Easter weekend
      - id: record_store
        shop: record store
        proprietor: record dealer
        pride: signed test pressing
        regulars: teenage DJs
        mishap: every album in the jazz bins has been scratched with a pin
        rush: the spring record fair
      - id: body_shop
        shop: body shop
        proprietor: auto body mechanic
        pride: book of paint formulas
        regulars: taxi drivers
        mishap: sand has been getting into the spray guns
        rush: the classic car show
      - id: flower_shop
        shop: flower shop
        proprietor: florist
        pride: cooler compressor
        regulars: funeral directors
        mishap: the roses keep dying in salted water
        rush: Valentine's week
      - id: boxing_gym
        shop: boxing gym
        proprietor: boxing coach
        pride: ringside bell
        regulars: kids on probation
        mishap: the ring ropes have been cut halfway through
        rush: the amateur finals
      - id: bakery
        shop: bakery
        proprietor: baker
        pride: crock of sourdough starter
        regulars: dockworkers
        mishap: the ovens have been turned up in the night and the bread burned
        rush: the first communion orders
      - id: bowling_alley
        shop: bowling alley
        proprietor: bowling alley manager
        pride: pinsetter control board
        regulars: league widows
        mishap: the lanes have been mopped with syrup
        rush: the county tournament
      - id: noodle_shop
        shop: noodle shop
        proprietor: noodle cook
        pride: forty-year-old stockpot
        regulars: medical students
        mishap: live crickets have been let loose before two health inspections
        rush: the Lunar New Year banquet
      - id: movie_theater
        shop: movie theater
        proprietor: projectionist
        pride: wide-screen lens
        regulars: pensioners
        mishap: the fire alarm has gone off ten minutes from the end of six films
        rush: the midnight festival
      - id: bait_shop
        shop: bait shop
        proprietor: bait dealer
        pride: marked-up lake chart
        regulars: ice fishermen
        mishap: the minnow tanks have been drained twice in a week
        rush: the bass derby
      - id: tailor_shop
        shop: tailor shop
        proprietor: tailor
        pride: pair of cutting shears
        regulars: courthouse lawyers
        mishap: a box of moths has been emptied among the wool
        rush: prom season
      - id: pet_grooming_salon
        shop: pet grooming salon
        proprietor: dog groomer
        pride: silver grooming comb
        regulars: poodle owners
        mishap: the shampoo has been swapped for green hair dye
        rush: the kennel club show
      - id: piano_showroom
        shop: piano showroom
        proprietor: piano dealer
        pride: tuning fork case
        regulars: music teachers
        mishap: thumbtacks have been pushed into the hammers
        rush: the conservatory auditions
      - id: ice_cream_parlor
        shop: ice cream parlor
        proprietor: ice cream maker
        pride: antique churn
        regulars: summer campers
        mishap: the vanilla has been laced with garlic
        rush: the first heat wave
      - id: print_shop
        shop: print shop
        proprietor: printer
        pride: tray of wood type
        regulars: campaign volunteers
        mishap: a rude word has been slipped into three sets of wedding invitations
        rush: election week
      - id: bicycle_shop
        shop: bicycle shop
        proprietor: bicycle mechanic
        pride: wheel truing stand
        regulars: messengers
        mishap: every inner tube in stock has been pricked
        rush: the charity century ride
