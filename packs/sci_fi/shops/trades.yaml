shops:
  trades:
    - id: general
      keeper: ship chandler
      name: ["{surname} [Supply|Outfitting]", "[Last Stop|Dockside|Low Orbit] Supply"]
      text:
        - "Everything is netted to the walls, from the years when the gravity was less reliable."
        - "Goods are priced by mass first, and by usefulness second."
    - id: weapons
      keeper: arms dealer
      words: [gunsmith]
      name: ["{surname} [Arms|Ballistics]"]
      text:
        - "Each weapon is tagged with the thinnest hull that it will not go through."
        - "Purchases are handed over on the far side of the airlock, by local ordinance."
    - id: armor
      keeper: suit fitter
      name: ["{surname} [Suits|Pressure Wear]", "[Good Seal|One Atmosphere]"]
      text:
        - "There is a vacuum booth at the back, and the fitter goes in with every first-time buyer."
        - "Second-hand suits hang in rows, each with one very new patch."
    - id: medicine
      keeper: pharmacist
      words: [clinic, pharmacy]
      name: ["{surname} [Medical|Dispensary]"]
      text:
        - "A scanner in the doorway has usually made up the order before the customer reaches the counter."
        - "Doses are sold by species, mass and the gravity that one grew up in."
    - id: provisions
      keeper: provisioner
      name: ["{surname} [Provisions|Hydroponics]"]
      text:
        - "Rations fill the shelves, and one real tomato sits under a lamp with a price on it."
    - id: valuables
      keeper: broker
      name: ["{surname} [Curios|Exchange]"]
      text:
        - "Each piece comes with a certificate of origin, and the certificates are also for sale."
    - id: materials
      keeper: salvage dealer
      name: ["{surname} [Salvage|Feedstock]"]
      text:
        - "It occupies a cargo hold, and is slowly selling the hold as well."
