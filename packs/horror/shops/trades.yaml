shops:
  trades:
    - id: general
      keeper: storekeeper
      name: ["{surname}'s [Stores|Dry Goods]", "{surname} and Late Son"]
      text:
        - "The bell over the door is tied up with rag, because it would keep ringing after closing."
        - "Salt is sold by the sack, and nobody here cures anything."
        - "Strangers are asked how long they are staying, and sold that many candles."
        - "Mirrors are kept in the back, face to the wall, and must be asked for."
        - "The account book has a column for what is owed and another for who is to pay it afterwards."
        - "It is also the post office, and the rack of unclaimed letters has been extended twice."
        - "Every spade in stock is sold by November, though the ground is hard by then."
        - "It sells far more lamp oil and padlocks than a place of this size should need."
        - "The shutters go up an hour before dusk, with any customers still inside."
    - id: weapons
      keeper: gunsmith
      words: [ironmonger]
      name: ["{surname}'s [Sporting Goods|Ironmongery]"]
      text:
        - "Customers may bring their own metal for casting, and it is mostly spoons."
        - "The trophies on the wall are deer, apart from one that is kept under a sheet."
        - "Cartridges can be bought singly, but not by anyone who comes in alone."
        - "The same shotgun has been sold four times, and is in the window again."
        - "There is a range in the cellar, where the targets are hung on the ceiling."
        - "A card by the till says that goods bought after a funeral cannot be returned."
        - "The heavy calibres are kept for local people, who never say what they are hunting."
    - id: armor
      keeper: outfitter
      words: [tailor]
      name: ["{surname}'s [Oilskins|Outfitters]"]
      text:
        - "The dummies are counted at opening and at closing."
        - "Mending is done free, provided that the customer does not explain the tear."
        - "A name tape is sewn into every garment and both boots, at the coroner's request."
        - "The fitting room bolts from the outside, which is put down to the carpenter."
        - "The second-hand rail is all of good quality, and all slightly damp."
        - "Measurements are kept on file, and the undertaker has a key to the drawer."
        - "Every coat in stock has a high, stiff collar, which is said to be the local fashion."
    - id: medicine
      keeper: chemist
      words: [apothecary]
      name: ["{surname}'s [Dispensary|Pharmacy]"]
      text:
        - "Bites are dressed in the yard, and the patient is asked to wait there for an hour."
        - "The leeches all keep to one side of their jar, the side away from the church."
        - "A tonic is made up for most of the town, and the dose goes up each year."
        - "The night bell is answered only if it is rung an even number of times."
        - "The specimens on the top shelf are labelled with local surnames."
        - "Sleeping draughts are on one shelf and draughts against sleep on the next, and the second sells better."
        - "The poison book lies open on the counter, with the same signature all down the page."
    - id: provisions
      keeper: grocer
      name: ["{surname}'s [Provisions|Grocery]"]
      text:
        - "Everything is tinned and comes from far away, and the local fish is not stocked."
        - "The bread is marked with a cross, cut deeper than baking calls for."
        - "Meat is plentiful, though nobody has seen a delivery."
        - "A saucer of milk is left on the step each night, and there is no cat."
        - "Funeral teas are catered, and are sometimes ordered a day or two early."
        - "The cold room is much colder than the ice accounts for."
        - "One order is boxed up each week for a house where nobody has lived for years, and is paid for."
    - id: valuables
      keeper: pawnbroker
      words: [antique]
      name: ["{surname}'s [Pledges|Curiosities]"]
      text:
        - "Rings are taken only if they come off in the shop."
        - "The clocks for sale have all stopped, and are not to be wound on the premises."
        - "One case has the lock on the inside."
        - "Lockets are sold with the hair still in, since taking it out has led to complaints."
        - "Gloves are provided for handling the stock, and burned on Saturdays."
        - "Several pieces have been sold many times, and always come back with the next of kin."
    - id: materials
      keeper: marine dealer
      name: ["{surname}'s Yard"]
      text:
        - "Timber from one demolished house is stacked apart, and is very cheap."
        - "The lead comes in long, narrow sheets, already folded at the corners."
        - "Nothing is bought that is still wet, and a notice says so in three languages."
        - "The yard dog will not go past the third shed, so that is where the thefts are expected. There have been none."
        - "Stone is sold by the slab, smooth side up."
        - "Quicklime is always in stock, and is never written down."
        - "It buys whatever the tide or the sexton turns up, and sorts it by smell."
