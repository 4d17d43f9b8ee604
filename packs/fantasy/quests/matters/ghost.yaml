# `haunting` is a clause, `death` follows "who", and `errand` follows "to".

quests:
  matters:
    ghost:
      - id: drummer_boy
        departed: drummer boy
        haunting: a drum beats the retreat under the market square at three every morning
        death: was left behind to sound the alarm and never told that he could stop
        keepsake: pair of drumsticks
        unfinished: hear the order to stand down
      - id: wet_nurse
        departed: wet nurse
        haunting: every cradle in the street rocks by itself, and the babies wake up fed
        death: was turned out in the snow over a missing spoon
        keepsake: coral teething ring
        unfinished: see the child she reared
      - id: ferryman
        departed: ferryman
        haunting: the ferry crosses at midnight with nobody at the pole
        death: went back for one more passenger on the night of the flood
        keepsake: fare box
        unfinished: bring the last passenger over
      - id: schoolmistress
        departed: schoolmistress
        haunting: long division appears on every steamed-up window, with the mistakes corrected
        death: went back into the burning schoolhouse to count heads
        keepsake: class register
        unfinished: finish calling the roll
      - id: bridegroom
        departed: bridegroom
        haunting: wet footprints go up the chapel aisle each Saturday and stop at the rail
        death: was found in the millrace on his wedding morning
        keepsake: wedding ring
        unfinished: explain why he was late
      - id: lighthouse_keeper
        departed: lighthouse keeper
        haunting: a light turns on the headland where there has been no tower for thirty years
        death: was knifed on his own stairs by wreckers
        keepsake: wick trimmer
        unfinished: warn one ship off the rocks
      - id: cook
        departed: cook
        haunting: the smell of burnt onions fills the courthouse whenever a sentence is passed
        death: was hanged for a poisoning that was only bad oysters
        keepsake: recipe book
        unfinished: have her cooking cleared
      - id: miner
        departed: miner
        haunting: three knocks come up through every cellar floor at the change of shift
        death: was walled in alive to stop a fire from spreading
        keepsake: brass tally
        unfinished: be counted out of the pit
      - id: post_rider
        departed: post rider
        haunting: hoofbeats stop at one door after another, and the letter flap lifts
        death: was shot from the saddle a mile short of town
        keepsake: mail satchel
        unfinished: deliver the last letter
      - id: lacemaker
        departed: lacemaker
        haunting: frost forms on the windows in one unfinished pattern, even at midsummer
        death: went blind over a countess's veil and starved unpaid
        keepsake: bobbin case
        unfinished: be paid for the veil
      - id: gravedigger
        departed: gravedigger
        haunting: a fresh grave is found neatly dug each morning, always the same size
        death: died with nobody left to bury him and was put in a ditch
        keepsake: long spade
        unfinished: lie in a properly squared grave
      - id: actress
        departed: actress
        haunting: an unseen voice prompts people in the street, a moment before they speak
        death: fell through a trapdoor one line from the end of the play
        keepsake: prompt book
        unfinished: say her last line
      - id: falconer
        departed: falconer
        haunting: hawk bells circle the rooftops all night, and no bird has sung since
        death: was thrown from a tower for losing a lord's favorite bird
        keepsake: hawking glove
        unfinished: call the bird home
      - id: toll_keeper
        departed: toll keeper
        haunting: travelers on the old bridge find their purses lighter by exactly one penny
        death: was blamed for a shortfall and jumped from the parapet
        keepsake: toll ledger
        unfinished: make the accounts balance
      - id: nun
        departed: nun
        haunting: the convent bell rings for a service that was abolished a century ago
        death: was bricked up for opening the granary to the poor
        keepsake: ring of keys
        unfinished: unlock the granary
      - id: chimney_sweep
        departed: chimney sweep
        haunting: small sooty handprints appear on the inside of locked rooms
        death: stuck in a flue at nine years old while the fire was lit below
        keepsake: climbing cap
        unfinished: find the way out
      - id: jester
        departed: jester
        haunting: somebody laughs in the empty throne room, always a beat too late
        death: was beheaded halfway through a joke
        keepsake: belled stick
        unfinished: deliver the punch line
      - id: shepherd
        departed: shepherd
        haunting: the flocks gather each dusk around a spot where nobody is standing
        death: froze on the hill looking for one ewe that was already home
        keepsake: crook
        unfinished: count the last sheep in
      - id: midwife
        departed: midwife
        haunting: a lantern hurries down the lane just before every birth
        death: was ducked as a witch and held under too long
        keepsake: pair of scissors
        unfinished: attend one more birth
      - id: standard_bearer
        departed: standard bearer
        haunting: a flag can be heard cracking over the battlefield on windless days
        death: was abandoned on the ridge when the generals rode off
        keepsake: torn banner
        unfinished: hand the flag to an officer
      - id: apprentice_clockmaker
        departed: apprentice clockmaker
        haunting: every clock in the street stops for a minute at ten past four
        death: was caught in the gears of the town clock while his master drank
        keepsake: winding key
        unfinished: set the town clock right
      - id: pearl_diver
        departed: pearl diver
        haunting: wet coughing comes from the jeweler's window after closing
        death: was sent down once too often for a duke's necklace
        keepsake: nose clip
        unfinished: come up for air
