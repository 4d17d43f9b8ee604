shops:
  trades:
    - id: general
      keeper: ship chandler
      name: ["{surname} [Supply|Outfitting]", "[Last Stop|Dockside|Low Orbit] Supply"]
      text:
        - "It is a lifeboat that docked in an emergency and found that trade was good."
        - "Half of the stock is unclaimed freight, still addressed to ships that are overdue."
        - "A printer at the back makes whatever is out of stock, slightly worse."
        - "Adapters take up three aisles, and the keeper can name a customer's shipyard from the plug."
        - "The shelves ride past on a belt, and anything missed comes round in nine minutes."
        - "It keeps the hours of four different ports, and is never quite open or shut."
        - "Prices are shown in the money of the last ship in, and the next one's is being pencilled underneath."
        - "Everything is netted to the walls, from the years when the gravity was less reliable."
        - "Goods are priced by mass first, and by usefulness second."
    - id: weapons
      keeper: arms dealer
      words: [gunsmith]
      name: ["{surname} [Arms|Ballistics]"]
      text:
        - "The display pieces are projections, and the real ones come up a tube once the payment clears."
        - "Everything is sold locked to the buyer's palm, and a booth across the corridor unlocks it."
        - "The test range is an open cargo door and a supply of empty drums."
        - "Both sides of the last war sold their surplus here, and it is shelved together by calibre."
        - "The licence takes thirty days, counted in the time of a moon where that is about an hour."
        - "Each weapon is tagged with the thinnest hull that it will not go through."
        - "Purchases are handed over on the far side of the airlock, by local ordinance."
    - id: armor
      keeper: suit fitter
      name: ["{surname} [Suits|Pressure Wear]", "[Good Seal|One Atmosphere]"]
      text:
        - "Customers are scanned in their underwear, and the scan is kinder than the fitter."
        - "Each suit comes with its full log, which buyers are advised not to play to the end."
        - "Seams are tested in a tank of water, among some goldfish."
        - "The workshop spins, so that a fit can be tried at three different weights."
        - "Company colours are stripped off for nothing, and the company's beacon for rather more."
        - "There is a vacuum booth at the back, and the fitter goes in with every first-time buyer."
        - "Second-hand suits hang in rows, each with one very new patch."
    - id: medicine
      keeper: pharmacist
      words: [clinic, pharmacy]
      name: ["{surname} [Medical|Dispensary]"]
      text:
        - "The dispensing arm came from a warship, and still sorts the queue by who can be saved."
        - "Spare tissue grows in the window, in the commoner skin tones."
        - "Patented drugs are on the left, and on the right are the same ones with a letter changed."
        - "New arrivals are sold the local cold, to get it over with."
        - "Expiry dates are worked out afresh for each crate, according to how fast it travelled."
        - "A scanner in the doorway has usually made up the order before the customer reaches the counter."
        - "Doses are sold by species, mass and the gravity that one grew up in."
    - id: provisions
      keeper: provisioner
      name: ["{surname} [Provisions|Hydroponics]"]
      text:
        - "It is all one yeast, and the forty flavours are in a rack by the till."
        - "The shop is also the deck's air supply, and is paid a little for each customer who breathes."
        - "Crews trade their own rations in, since anyone else's are a treat."
        - "A hen is kept on the premises, and the eggs are booked until spring."
        - "Water is sold by how many times it has been drunk."
        - "Spices are weighed in a sealed box, after a sneeze that cost a month's takings."
        - "Rations fill the shelves, and one real tomato sits under a lamp with a price on it."
    - id: valuables
      keeper: broker
      name: ["{surname} [Curios|Exchange]"]
      text:
        - "Diamonds are in a bowl by the door, and the wood is behind glass."
        - "Anything handmade is shown under a lens, so that the buyer can admire the mistakes."
        - "The vault is on a tether outside, and is reeled in for serious customers."
        - "People going into cold sleep pledge their things here, and few read the rate of interest."
        - "It claims that everything is from Earth, and has a jar of the dust to rub on."
        - "Each piece comes with a certificate of origin, and the certificates are also for sale."
    - id: materials
      keeper: salvage dealer
      name: ["{surname} [Salvage|Feedstock]"]
      text:
        - "The stock floats outside in nets, and is chosen through a telescope."
        - "Hull plate is sold with the ship's name ground off, or for a little more with it left on."
        - "Miners are paid by assay, and wait for the result in a bar with the same owner."
        - "Anything still warm is kept at the far end of a long boom."
        - "Offcuts go into a hopper, and come out as grey bricks that are sold as miscellaneous."
        - "Every bin is labelled with an element, and one with a question mark."
        - "It occupies a cargo hold, and is slowly selling the hold as well."
