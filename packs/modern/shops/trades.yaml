shops:
  trades:
    - id: general
      keeper: store owner
      words: [hardware]
      name: ["{surname}'s [Hardware|Surplus|Mini Mart]"]
      text:
        - "It is open all night, and the aisles are one shopping basket wide."
        - "Army surplus is at the back, behind the garden furniture."
    - id: weapons
      keeper: firearms dealer
      words: [gun, gunsmith]
      name: ["{surname} [Sporting Goods|Firearms]"]
      text:
        - "There are two doors with a buzzer each, and a long form that takes less time for regulars."
    - id: armor
      keeper: workwear dealer
      name: ["{surname} [Workwear|Security Supply]"]
      text:
        - "It kits out builders, door staff and, under a different account name, the people they are hired to keep out."
    - id: medicine
      keeper: pharmacist
      words: [pharmacy, drugstore]
      name: ["{surname} [Pharmacy|Drugs]"]
      text:
        - "A hatch in the shutter serves the night trade, and the questions get fewer after two."
    - id: provisions
      keeper: grocer
      words: [deli]
      name: ["{surname}'s [Deli|Market|Grocery]"]
      text:
        - "The fruit is on the pavement, the regulars' tabs are on the wall, and the coffee is better than it needs to be."
    - id: valuables
      keeper: pawnbroker
      words: [pawn]
      name: ["{surname} [Pawn|Loans and Jewelry]"]
      text:
        - "The window is all wedding rings and guitars, and the good stock is never in it."
    - id: materials
      keeper: scrap dealer
      name: ["{surname} [Scrap|Builders' Supply]"]
      text:
        - "Everything crosses a weighbridge on the way in and out, including the customers."
