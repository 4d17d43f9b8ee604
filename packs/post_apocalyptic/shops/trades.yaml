shops:
  trades:
    - id: general
      keeper: trader
      words: [trading post]
      name: ["{surname}'s [Post|Swap|Bus]"]
      text:
        - "The shop is a bus on blocks, with the stock on the seats and the trader at the wheel."
        - "Goods are passed through a bank teller's drawer, which was carried here for the purpose."
    - id: weapons
      keeper: gunsmith
      name: ["{surname}'s [Bench|Pipes and Springs]"]
      text:
        - "Every piece has been test-fired by its maker, who still has most fingers."
        - "Spent cases are taken in part payment, counted out on a tray."
    - id: armor
      keeper: patcher
      name: ["{surname}'s [Plates|Patches]"]
      text:
        - "Road signs and tyres are cut to fit here, and a customer may end up reading GIVE WAY across the chest."
    - id: medicine
      keeper: medic
      words: [clinic]
      name: ["{surname}'s [Clinic|Cold Box]"]
      text:
        - "The stock lives in the only working fridge for miles, and customers pedal while they choose."
    - id: provisions
      keeper: canner
      name: ["{surname}'s [Tins|Pantry]"]
      text:
        - "Tins with labels cost double. The rest are sold by the sound that they make."
    - id: valuables
      keeper: collector
      name: ["{surname}'s [Shinies|Old Things]"]
      text:
        - "Things from before are laid out on a door, each with a guess at what it was for."
    - id: materials
      keeper: scrapper
      name: ["{surname}'s [Heap|Yard]"]
      text:
        - "It is sorted into heaps that rust and heaps that don't, with a dog for each."
