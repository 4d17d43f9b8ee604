# The types that are a line of work in themselves, whatever the role.
characters:
  jobs:
    - id: pawnbroker
      title: pawnbroker
      when: { type: merchant }
      class: merchant
      bent: kind
      does: keeps wedding rings a year longer than the ticket says
    - id: used_car_dealer
      title: used-car dealer
      when: { type: merchant }
      class: merchant
      does: shows the stock only when it has just rained
    - id: corner_store_owner
      title: corner store owner
      when: { type: merchant }
      class: merchant
      does: keeps the neighborhood's debts in a school notebook
    - id: hardware_store_owner
      title: hardware store owner
      when: { type: merchant }
      class: merchant
      does: can name the part from a customer's hand gestures
    - id: food_truck_owner
      title: food truck owner
      when: { type: merchant }
      does: is at war with a sandwich shop over forty feet of curb
    - id: army_surplus_dealer
      title: army surplus dealer
      when: { type: merchant }
      class: merchant
      does: can tell a veteran from a collector at the door
    - id: fence
      title: fence
      when: { type: merchant }
      class: outcast
      bent: shady
      does: pays a third of what anything is worth, promptly
    - id: flea_market_trader
      title: flea market trader
      when: { type: merchant }
      class: peasant
      does: buys abandoned storage units and reads the letters
    - id: auctioneer
      title: auctioneer
      when: { type: merchant }
      class: noble
      does: can get one more bid out of a widow's sister-in-law
    - id: thrift_store_manager
      title: thrift store manager
      when: { type: merchant }
      class: clergy
      bent: kind
      does: goes through every pocket and mails back what turns up
    - id: gun_shop_owner
      title: gun shop owner
      when: { type: merchant }
      class: merchant
      does: turns away about one customer a week on instinct
    - id: gas_station_owner
      title: gas station owner
      when: { type: merchant }
      class: merchant
      does: makes nothing on the gas and a living on the coffee
    - id: bail_bond_agent
      title: bail bond agent
      when: { type: merchant }
      class: merchant
      does: holds the deeds to eleven grandmothers' houses
    - id: art_coach
      title: "{art} coach"
      when: { type: trainer }
      does: charges by the hour and always runs over
    - id: night_school_teacher_of_art
      title: night school teacher of {art}
      when: { type: trainer }
      does: loses half of every class by the third week, and prefers it that way
    - id: private_tutor_in_art
      title: private tutor in {art}
      when: { type: trainer }
      class: merchant
      does: takes four students a year and remembers all their mistakes
    - id: academy_instructor_in_art
      title: academy instructor in {art}
      when: { type: trainer }
      bent: official
      does: has failed two future police chiefs
    - id: volunteer_teacher_of_art
      title: volunteer teacher of {art}
      when: { type: trainer }
      class: clergy
      bent: kind
      does: works out of a church basement and pays for the heat
    - id: back_room_teacher_of_art
      title: back-room teacher of {art}
      when: { type: trainer }
      class: outcast
      bent: shady
      does: takes cash and no last names
    - id: author_of_a_handbook_on_art
      title: author of a handbook on {art}
      when: { type: trainer }
      class: noble
      does: disagrees with most of the first edition
    - id: patrol_officer
      title: patrol officer
      when: { type: guard }
      bent: official
      does: has walked the same twelve blocks for long enough to arrest people's children
    - id: mall_security_guard
      title: mall security guard
      when: { type: guard }
      does: knows the shoplifters by name and asks after their families
    - id: corrections_officer
      title: corrections officer
      when: { type: guard }
      bent: official
      does: has done more time than most of the inmates
    - id: armored_car_guard
      title: armored car guard
      when: { type: guard }
      does: carries a lifetime's wages across the sidewalk twice an hour
    - id: sheriffs_deputy
      title: sheriff's deputy
      when: { type: guard }
      bent: official
      does: covers [three|four] hundred square miles with one bad radio
    - id: museum_guard
      title: museum guard
      when: { type: guard }
      does: has come to hate one particular painting
    - id: courthouse_screener
      title: courthouse screener
      when: { type: guard }
      bent: official
      does: takes [a dozen|twenty] knives a week from people who forgot
    - id: doorman
      title: doorman
      when: { type: guard }
      class: peasant
      does: knows who is home, who is away and who is saying so
    - id: casino_floor_guard
      title: casino floor guard
      when: { type: guard }
      does: watches the dealers more than the players
    - id: head_of_corporate_security
      title: head of corporate security
      when: { type: guard }
      class: merchant
      does: reads everybody's email and is bored by it
    - id: state_senator
      title: state senator
      when: { type: noble }
      class: noble
      conspicuous: true
      does: has never been photographed without a pair of giant scissors nearby
    - id: bank_president
      title: bank president
      when: { type: noble }
      class: noble
      does: still approves small loans by looking at people's shoes
    - id: newspaper_owner
      title: newspaper owner
      when: { type: noble }
      class: noble
      does: loses a million a year for the pleasure of being called back
    - id: property_developer
      title: property developer
      when: { type: noble }
      class: noble
      does: names each subdivision after what was cleared to build it
    - id: appeals_court_judge
      title: appeals court judge
      when: { type: noble }
      class: noble
      bent: official
      does: writes dissents that are quoted at dinner parties
    - id: museum_trustee
      title: museum trustee
      when: { type: noble }
      class: noble
      does: has a wing, and would like another
    - id: hotel_heir
      title: hotel heir
      when: { type: noble }
      class: noble
      does: has never lived anywhere without room service
    - id: shipping_billionaire
      title: shipping billionaire
      when: { type: noble }
      class: royalty
      does: owns [forty|sixty] ships and gets seasick
    - id: former_governor
      title: former governor
      when: { type: noble }
      class: royalty
      conspicuous: true
      does: still waves when a car horn sounds
    - id: supermarket_cashier
      title: supermarket cashier
      when: { type: commoner }
      does: can tell a breakup from the basket
    - id: school_custodian
      title: school custodian
      when: { type: commoner }
      does: has the only key to the boiler and acts accordingly
    - id: laundromat_attendant
      title: laundromat attendant
      when: { type: commoner }
      class: peasant
      does: keeps a jar of what comes out of pockets
    - id: line_cook
      title: line cook
      when: { type: commoner }
      does: has no feeling left in three fingertips
    - id: fruit_picker
      title: fruit picker
      when: { type: commoner }
      class: peasant
      does: follows the harvest north in a borrowed van
    - id: call_center_agent
      title: call center agent
      when: { type: commoner }
      does: apologizes [eighty|ninety] times a day for a company two time zones away
    - id: daycare_worker
      title: daycare worker
      when: { type: commoner }
      bent: kind
      does: is told every family's secrets at snack time
    - id: plumber
      title: plumber
      when: { type: commoner }
      class: merchant
      does: has fished out [nine|fourteen] wedding rings, not all dropped by accident
    - id: parking_attendant
      title: parking attendant
      when: { type: commoner }
      class: peasant
      does: has driven every expensive car in town for forty feet
    - id: church_organist
      title: church organist
      when: { type: commoner }
      class: clergy
      does: speeds up the hymns when there is a game on
    - id: day_laborer
      title: day laborer
      when: { type: commoner }
      class: outcast
      does: is outside the lumberyard by five every morning
    - id: sanitation_worker
      title: sanitation worker
      when: { type: commoner }
      does: has furnished a whole apartment from the route
    - id: mob_enforcer
      title: mob enforcer
      when: { type: enemy }
      class: outcast
      bent: cruel
      does: sends flowers to the hospital afterward
    - id: crooked_detective
      title: crooked detective
      when: { type: enemy }
      bent: shady
      does: sells the evidence back by the pound
    - id: contract_killer
      title: contract killer
      when: { type: enemy }
      class: outcast
      bent: cruel
      does: keeps receipts for mileage
    - id: armed_robber
      title: armed robber
      when: { type: enemy }
      class: outcast
      bent: shady
      does: is polite to tellers and has shot two guards
    - id: arsonist_for_hire
      title: arsonist for hire
      when: { type: enemy }
      class: outcast
      bent: cruel
      does: reads the insurance policy before quoting
    - id: blackmailer
      title: blackmailer
      when: { type: enemy }
      class: merchant
      bent: shady
      does: offers a discount for paying by the year
    - id: eviction_contractor
      title: eviction contractor
      when: { type: enemy }
      bent: cruel
      does: takes the front door off in January and calls it repairs
    - id: corporate_spy
      title: corporate spy
      when: { type: enemy }
      class: merchant
      bent: shady
      does: has been employee of the month at three rival firms
    - id: phone_scammer
      title: phone scammer
      when: { type: enemy }
      class: outcast
      bent: cruel
      does: works from the obituaries
    - id: hit_and_run_fixer
      title: hit-and-run fixer
      when: { type: enemy }
      class: noble
      bent: shady
      does: makes rich children's accidents go away
    - id: fake_faith_healer
      title: fake faith healer
      when: { type: enemy }
      class: clergy
      bent: cruel
      does: has the prayer cards read aloud into an earpiece
    - id: crime_boss
      title: crime boss
      when: { type: boss }
      class: outcast
      bent: cruel
      does: runs [four|six] neighborhoods from the back booth of a bakery
    - id: police_commissioner
      title: police commissioner
      when: { type: boss }
      class: noble
      bent: shady
      does: has a file on everyone who could fire a police commissioner
    - id: slumlord
      title: slumlord
      when: { type: boss }
      class: merchant
      bent: cruel
      does: owns [nine hundred|two thousand] apartments through a mailbox
    - id: drug_importer
      title: drug importer
      when: { type: boss }
      class: merchant
      bent: shady
      does: has never been in the same building as the product
    - id: party_boss
      title: party boss
      when: { type: boss }
      class: noble
      bent: shady
      does: has picked the last five mayors and never run for anything
    - id: rogue_spymaster
      title: rogue spymaster
      when: { type: boss }
      bent: shady
      does: kept the network running after the agency closed it
    - id: television_preacher
      title: television preacher
      when: { type: boss }
      class: clergy
      bent: shady
      does: has a second jet for the luggage
    - id: private_prison_executive
      title: private prison executive
      when: { type: boss }
      class: noble
      bent: cruel
      does: is paid by the bed and lunches with judges
    - id: head_of_a_motorcycle_gang
      title: head of a motorcycle gang
      when: { type: boss }
      class: outcast
      bent: cruel
      does: keeps the club's books in perfect order
    - id: casino_magnate
      title: casino magnate
      when: { type: boss }
      class: royalty
      bent: shady
      does: holds the markers of half the legislature
