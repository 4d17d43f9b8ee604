shops:
  trades:
    - id: general
      keeper: storekeeper
      name: ["{surname}'s [Stores|Dry Goods]", "{surname} and Late Son"]
      text:
        - "It sells far more lamp oil and padlocks than a place of this size should need."
        - "The shutters go up an hour before dusk, with any customers still inside."
    - id: weapons
      keeper: gunsmith
      words: [ironmonger]
      name: ["{surname}'s [Sporting Goods|Ironmongery]"]
      text:
        - "A card by the till says that goods bought after a funeral cannot be returned."
        - "The heavy calibres are kept for local people, who never say what they are hunting."
    - id: armor
      keeper: outfitter
      words: [tailor]
      name: ["{surname}'s [Oilskins|Outfitters]"]
      text:
        - "Every coat in stock has a high, stiff collar, which is said to be the local fashion."
    - id: medicine
      keeper: chemist
      words: [apothecary]
      name: ["{surname}'s [Dispensary|Pharmacy]"]
      text:
        - "Sleeping draughts are on one shelf and draughts against sleep on the next, and the second sells better."
        - "The poison book lies open on the counter, with the same signature all down the page."
    - id: provisions
      keeper: grocer
      name: ["{surname}'s [Provisions|Grocery]"]
      text:
        - "One order is boxed up each week for a house where nobody has lived for years, and is paid for."
    - id: valuables
      keeper: pawnbroker
      words: [antique]
      name: ["{surname}'s [Pledges|Curiosities]"]
      text:
        - "Several pieces have been sold many times, and always come back with the next of kin."
    - id: materials
      keeper: marine dealer
      name: ["{surname}'s Yard"]
      text:
        - "It buys whatever the tide or the sexton turns up, and sorts it by smell."
