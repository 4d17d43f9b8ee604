shops:
  trades:
    - id: general
      keeper: trader
      words: [trading post]
      name: ["{surname}'s [Post|Swap|Bus]"]
      text:
        - "It is in a car wash, and customers are walked through in one direction."
        - "Weapons go in a shopping trolley at the door, and are wheeled round to the exit."
        - "Prices are chalked on a cinema's listings board, and change when a caravan is sighted."
        - "The stock is kept on a freight lift, which is winched out of reach at night."
        - "Everything is in post office boxes, and the trader wears all the keys."
        - "The till is dead, but is rung by hand for every sale."
        - "News is taken in part payment, if it is less than a week old."
        - "The shop is a bus on blocks, with the stock on the seats and the trader at the wheel."
        - "Goods are passed through a bank teller's drawer, which was carried here for the purpose."
    - id: weapons
      keeper: gunsmith
      name: ["{surname}'s [Bench|Pipes and Springs]"]
      text:
        - "The lathe runs off a waterwheel, so nothing is made in a dry month."
        - "Each piece is made from three broken ones, and named after the best of them."
        - "Test shots go into a bank of sand, which is sieved for the lead each evening."
        - "It is in a school metalwork room, and the safety posters are still obeyed."
        - "Buyers swear not to use it within sight of the gate, and the gate has been built taller since."
        - "Every piece has been test-fired by its maker, who still has most fingers."
        - "Spent cases are taken in part payment, counted out on a tray."
    - id: armor
      keeper: patcher
      name: ["{surname}'s [Plates|Patches]"]
      text:
        - "The best stock came from an ice hockey club, and the numbers are still on it."
        - "Seat belts hold everything together, and unbuckle in a hurry if the wearer falls in water."
        - "Paperbacks are quilted into the linings, once they have been read aloud."
        - "Anything that failed is nailed up outside, with the hole circled."
        - "A treadle machine runs all day, and customers who want it sooner do the treadling."
        - "Raiders' gear is bought and resold, after two coats of paint."
        - "Road signs and tyres are cut to fit here, and a customer may end up reading GIVE WAY across the chest."
    - id: medicine
      keeper: medic
      words: [clinic]
      name: ["{surname}'s [Clinic|Cold Box]"]
      text:
        - "Pills are matched against a page torn from a nurse's handbook, and the page has a corner missing."
        - "Bandages are sold with a deposit, and boiled between owners."
        - "It was a vet's, and doses are still worked out as so many large dogs."
        - "Mould is grown on melon rinds in the back, and one tray in ten is worth having."
        - "Anyone who is cured owes a pint of blood, and their type is tattooed on as a receipt."
        - "The still makes disinfectant until sunset."
        - "The stock lives in the only working fridge for miles, and customers pedal while they choose."
    - id: provisions
      keeper: canner
      name: ["{surname}'s [Tins|Pantry]"]
      text:
        - "Each sack is passed under a counter that clicks, and priced by the quiet."
        - "The jars are worth more than what is in them, and must be brought back."
        - "Pigeons come and go through the roof, and are the stock."
        - "A pot has been simmering since the first winter, and is topped up with whatever does not sell."
        - "The seed corn is on show behind bars, and is not for sale at any price."
        - "The cook eats a spoonful of everything in front of the buyer, and is the best-fed person here."
        - "Tins with labels cost double. The rest are sold by the sound that they make."
    - id: valuables
      keeper: collector
      name: ["{surname}'s [Shinies|Old Things]"]
      text:
        - "It is in a bank vault, whose door was found open and has never been risked shut."
        - "Gold is sold by the handful, and spectacles from a locked case."
        - "One battery is kept for showing what things used to do, ten seconds at a time."
        - "Old people come in only to look, and are charged less if they explain something."
        - "The stock hangs from a dead escalator, with the dearest at the top."
        - "Things from before are laid out on a door, each with a guess at what it was for."
    - id: materials
      keeper: scrapper
      name: ["{surname}'s [Heap|Yard]"]
      text:
        - "It is an airliner, and is sold by the row."
        - "Screws are sorted by children, who are paid in the odd ones."
        - "Salvagers must say where they found it, and a lie gets them barred for a season."
        - "Wire is stripped over a fire out the back, and the smoke is how people find the place."
        - "The yard wall is made of the stock, so nothing is sold from the north side."
        - "Buyers bring their own saw, and pay for what they can get off by dusk."
        - "It is sorted into heaps that rust and heaps that don't, with a dog for each."
