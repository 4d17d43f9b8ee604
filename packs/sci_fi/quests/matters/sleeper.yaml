# People in cold sleep. `sleepers` is plural, `promise` follows "were promised", `shock` is a clause, and `keepsake` is one thing.

quests:
  matters:
    sleeper:
      - id: colony_ark
        vessel: colony ark
        sleepers: wheat farmers
        sleeper: wheat farmer
        years: three hundred years
        promise: an empty planet
        shock: faster ships got here first and built a parking structure on their valley
        keepsake: sack of seed wheat
      - id: troop_carrier
        vessel: troop carrier
        sleepers: marines
        sleeper: marine sergeant
        years: ninety years
        promise: a war to win
        shock: the two sides have since merged and share a flag
        keepsake: set of sealed orders
      - id: hospital_ship
        vessel: hospital ship
        sleepers: incurable patients
        sleeper: cancer patient
        years: two centuries
        promise: a cure
        shock: the cure now comes free in breakfast cereal
        keepsake: bundle of get-well cards
      - id: prison_barge
        vessel: prison barge
        sleepers: political prisoners
        sleeper: banned poet
        years: a hundred and ten years
        promise: a retrial
        shock: their slogans are now printed on the money
        keepsake: smuggled notebook
      - id: luxury_liner
        vessel: luxury liner
        sleepers: billionaires
        sleeper: shipping heiress
        years: a hundred and fifty years
        promise: compound interest
        shock: their currency is now sold by weight to collectors
        keepsake: bearer bond
      - id: pilgrim_ship
        vessel: pilgrim ship
        sleepers: monks
        sleeper: abbot
        years: four hundred years
        promise: a world without sin
        shock: their founder's name has become a brand of noodle
        keepsake: prayer wheel
      - id: evacuation_ferry
        vessel: evacuation ferry
        sleepers: schoolchildren
        sleeper: schoolteacher
        years: sixty years
        promise: that their parents were on the next boat
        shock: there was no next boat
        keepsake: class register
      - id: survey_cutter
        vessel: survey cutter
        sleepers: astronomers
        sleeper: astronomer
        years: a hundred and eighty years
        promise: the first close look at a new star
        shock: the star now has a gift shop
        keepsake: hand-ground lens
      - id: touring_ship
        vessel: touring ship
        sleepers: orchestra players
        sleeper: second violinist
        years: seventy years
        promise: a full house
        shock: nobody has heard an instrument played by hand in a generation
        keepsake: conductor's score
      - id: labor_transport
        vessel: labor transport
        sleepers: contract miners
        sleeper: drill operator
        years: a hundred and twenty years
        promise: five years' work and a ticket home
        shock: the seam was worked out before they had passed the halfway mark
        keepsake: pay book
      - id: embassy_ship
        vessel: embassy ship
        sleepers: diplomats
        sleeper: ambassador
        years: two hundred and forty years
        promise: a treaty to sign
        shock: the country that sent them is now a reef
        keepsake: letter of credence
      - id: team_transport
        vessel: team transport
        sleepers: football players
        sleeper: goalkeeper
        years: eighty years
        promise: a place in the final
        shock: the match was awarded to the other side and the rules have changed twice
        keepsake: match ball
      - id: seed_ship
        vessel: seed ship
        sleepers: beekeepers
        sleeper: beekeeper
        years: a hundred and thirty years
        promise: meadows
        shock: pollination is now done by a subscription service
        keepsake: hive smoker
      - id: film_units_transport
        vessel: film unit's transport
        sleepers: movie actors
        sleeper: leading lady
        years: ninety-five years
        promise: stardom
        shock: their faces have been starring in films without them the whole time
        keepsake: makeup case
      - id: royal_yacht
        vessel: royal yacht
        sleepers: exiled courtiers
        sleeper: lady-in-waiting
        years: two hundred years
        promise: a restoration
        shock: the palace is now a water park
        keepsake: coronation spoon
      - id: engineering_tender
        vessel: engineering tender
        sleepers: computer programmers
        sleeper: programmer
        years: a hundred and sixty years
        promise: jobs for life
        shock: their trade is now a children's party game
        keepsake: mechanical keyboard
