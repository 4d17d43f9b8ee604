# The work of an ordinary NPC or a companion, by role.
characters:
  jobs:
    - id: nightclub_bouncer
      title: nightclub bouncer
      when: { role: warrior }
      does: remembers every face that has ever been barred
    - id: firefighter
      title: firefighter
      when: { role: warrior }
      bent: kind
      conspicuous: true
      does: checks the exits of a restaurant before looking at the menu
    - id: repo_agent
      title: repo agent
      when: { role: warrior }
      does: takes the child seat out and leaves it on the porch
    - id: piano_mover
      title: piano mover
      when: { role: warrior }
      class: peasant
      does: judges a building by the turn in its stairs
    - id: club_boxer
      title: club boxer
      when: { role: warrior }
      class: outcast
      conspicuous: true
      does: is hired to last six rounds against people with futures
    - id: debt_collector
      title: debt collector
      when: { role: warrior }
      class: outcast
      bent: cruel
      does: has never had to do more than take off a wristwatch
    - id: ironworker
      title: ironworker
      when: { role: warrior }
      does: eats lunch [twenty|thirty] floors up and dislikes stepladders
    - id: bodyguard
      title: bodyguard
      when: { role: warrior }
      does: has carried more dry cleaning than bullets
    - id: owner_of_a_security_firm
      title: owner of a security firm
      when: { role: warrior }
      class: merchant
      does: still works the door when somebody calls in sick
    - id: retired_linebacker
      title: retired linebacker
      when: { role: warrior }
      class: noble
      conspicuous: true
      does: lends a famous name to three car washes
    - id: prison_chaplain
      title: prison chaplain
      when: { role: warrior }
      class: clergy
      bent: kind
      does: can bench-press more than anyone in the congregation
    - id: roofer
      title: roofer
      when: { role: warrior }
      class: peasant
      does: can date a hailstorm from the dents
    - id: security_researcher
      title: security researcher
      when: { role: mage }
      does: pays for everything in cash
    - id: forensic_accountant
      title: forensic accountant
      when: { role: mage }
      class: merchant
      does: can smell a made-up number by its last two digits
    - id: crime_lab_technician
      title: crime lab technician
      when: { role: mage }
      bent: official
      does: has a [nine|ten]-month backlog and hates police shows
    - id: phone_repairer
      title: phone repairer
      when: { role: mage }
      does: has seen the photographs on half the phones in the neighborhood
    - id: chemistry_teacher
      title: chemistry teacher
      when: { role: mage }
      conspicuous: true
      does: is no longer allowed to do the sodium demonstration indoors
    - id: hacker_for_hire
      title: hacker for hire
      when: { role: mage }
      class: outcast
      bent: shady
      does: gets most passwords by phoning up and asking
    - id: software_founder
      title: software founder
      when: { role: mage }
      class: noble
      conspicuous: true
      does: sold one good idea and has been waiting for another
    - id: demolition_engineer
      title: demolition engineer
      when: { role: mage }
      does: can drop a hotel without cracking the diner next door
    - id: signals_analyst
      title: signals analyst
      when: { role: mage }
      bent: official
      does: tells the neighbors that the job is in insurance
    - id: cable_installer
      title: cable installer
      when: { role: mage }
      class: peasant
      does: has been in every attic on the east side
    - id: elevator_mechanic
      title: elevator mechanic
      when: { role: mage }
      does: knows which buildings have a floor with no button
    - id: private_investigator
      title: private investigator
      when: { role: rogue }
      does: spends most of the working week in a parked car
    - id: locksmith
      title: locksmith
      when: { role: rogue }
      does: can tell a lockout from a divorce before getting out of the van
    - id: process_server
      title: process server
      when: { role: rogue }
      does: owns a pizza bag and has never delivered a pizza
    - id: car_thief
      title: car thief
      when: { role: rogue }
      class: outcast
      bent: shady
      does: takes only gray sedans, which nobody can describe
    - id: pickpocket
      title: pickpocket
      when: { role: rogue }
      class: outcast
      bent: shady
      does: drops the wallets in a mailbox afterward
    - id: insurance_investigator
      title: insurance investigator
      when: { role: rogue }
      class: merchant
      does: starts every fire inquiry by asking where the dog was
    - id: getaway_driver
      title: getaway driver
      when: { role: rogue }
      class: outcast
      bent: shady
      does: has never had so much as a parking ticket
    - id: art_dealer
      title: art dealer
      when: { role: rogue }
      class: noble
      bent: shady
      does: has sold the same small seascape three times
    - id: bicycle_courier
      title: bicycle courier
      when: { role: rogue }
      class: peasant
      does: knows the freight entrance of every tower downtown
    - id: poker_player
      title: poker player
      when: { role: rogue }
      class: merchant
      does: keeps office hours at the casino and packs a lunch
    - id: hotel_night_clerk
      title: hotel night clerk
      when: { role: rogue }
      does: knows how many guests named Smith a Tuesday can hold
    - id: paramedic
      title: paramedic
      when: { role: healer }
      bent: kind
      does: knows the city by which buildings have no elevator
    - id: emergency_room_nurse
      title: emergency room nurse
      when: { role: healer }
      does: has heard every way that a person can fall on something
    - id: veterinarian
      title: veterinarian
      when: { role: healer }
      class: merchant
      does: now and then takes a bullet out of a patient who drove there
    - id: pharmacist
      title: pharmacist
      when: { role: healer }
      class: merchant
      does: knows what the whole street is taking and says good morning anyway
    - id: unlicensed_surgeon
      title: unlicensed surgeon
      when: { role: healer }
      class: outcast
      bent: shady
      does: operates behind a nail salon, and has lost fewer than the county hospital
    - id: home_care_aide
      title: home care aide
      when: { role: healer }
      class: peasant
      bent: kind
      does: rides three buses to be called by a dead daughter's name
    - id: plastic_surgeon
      title: plastic surgeon
      when: { role: healer }
      class: noble
      does: recognizes most of the country club by the work
    - id: hospice_chaplain
      title: hospice chaplain
      when: { role: healer }
      class: clergy
      bent: kind
      does: has been told where a surprising amount of money is buried
    - id: medical_examiner
      title: medical examiner
      when: { role: healer }
      bent: official
      does: says good night to the drawers
    - id: school_nurse
      title: school nurse
      when: { role: healer }
      conspicuous: true
      does: can diagnose a math test from across the room
    - id: bomb_squad_technician
      title: bomb squad technician
      when: { role: hybrid }
      bent: official
      does: cannot stand to watch anyone open a parcel
    - id: stunt_coordinator
      title: stunt coordinator
      when: { role: hybrid }
      conspicuous: true
      does: has been hit by [forty|sixty] cars, all but one on purpose
    - id: intelligence_officer
      title: intelligence officer
      when: { role: hybrid }
      bent: official
      does: has a business card for a company that imports tile
    - id: salvage_diver
      title: salvage diver
      when: { role: hybrid }
      does: finds about one gun a month under the same bridge
    - id: tow_truck_driver
      title: tow truck driver
      when: { role: hybrid }
      class: peasant
      does: listens to the police scanner and often gets there first
    - id: security_consultant
      title: security consultant
      when: { role: hybrid }
      class: merchant
      does: is paid to break into offices and leave a polite note
    - id: auto_mechanic
      title: auto mechanic
      when: { role: hybrid }
      does: can hear a bad bearing over the phone
    - id: gunsmith
      title: gunsmith
      when: { role: hybrid }
      bent: shady
      does: has a poor memory for faces and a perfect one for barrels
    - id: test_driver
      title: test driver
      when: { role: hybrid }
      class: noble
      conspicuous: true
      does: crashes other people's prototypes for a retainer
    - id: power_line_worker
      title: power line worker
      when: { role: hybrid }
      does: has missed every big storm's worth of family dinners
    - id: bus_driver
      title: bus driver
      when: { role: civilian }
      conspicuous: true
      does: waits for anyone who is really running
    - id: diner_cook
      title: diner cook
      when: { role: civilian }
      does: starts the regulars' orders when their cars pull in
    - id: building_superintendent
      title: building superintendent
      when: { role: civilian }
      does: has a key to [forty|sixty] apartments and an opinion of each
    - id: mail_carrier
      title: mail carrier
      when: { role: civilian }
      bent: official
      does: knows who is behind on what by the color of the envelopes
    - id: night_cleaner
      title: night cleaner
      when: { role: civilian }
      class: peasant
      does: reads what the eleventh floor throws away
    - id: barber
      title: barber
      when: { role: civilian }
      does: hears every story in town from both sides, a week apart
    - id: claims_adjuster
      title: claims adjuster
      when: { role: civilian }
      does: cannot enter a friend's house without pricing it
    - id: librarian
      title: librarian
      when: { role: civilian }
      bent: kind
      does: waives the fines of anyone who looks ashamed
    - id: real_estate_agent
      title: real estate agent
      when: { role: civilian }
      class: merchant
      conspicuous: true
      does: smiles from a bench at every bus stop
    - id: funeral_director
      title: funeral director
      when: { role: civilian }
      class: merchant
      does: is never asked at parties how business is
    - id: warehouse_picker
      title: warehouse picker
      when: { role: civilian }
      class: peasant
      does: walks [twelve|fourteen] miles a shift without going anywhere
    - id: commercial_landlord
      title: commercial landlord
      when: { role: civilian }
      class: noble
      does: owns most of Main Street and has painted none of it
    - id: parish_secretary
      title: parish secretary
      when: { role: civilian }
      class: clergy
      does: has run the church through four pastors
    - id: can_collector
      title: can collector
      when: { role: civilian }
      class: outcast
      does: knows from the recycling who has started drinking again
    - id: emergency_dispatcher
      title: emergency dispatcher
      when: { role: civilian }
      bent: official
      does: seldom finds out how anything ended
    - id: rideshare_driver
      title: rideshare driver
      when: { role: civilian }
      class: peasant
      does: is told things that people would not tell a priest
    - id: payroll_clerk
      title: payroll clerk
      when: { role: civilian }
      does: knows what everybody makes and eats lunch alone
    - id: heir_to_a_supermarket_chain
      title: heir to a supermarket chain
      when: { role: civilian }
      class: royalty
      conspicuous: true
      does: has an office there and has been shown where it is
    - id: homicide_detective
      title: homicide detective
      when: { role: paladin }
      bent: official
      does: still phones one victim's mother every March
    - id: public_defender
      title: public defender
      when: { role: paladin }
      bent: kind
      does: has [ninety|a hundred] open cases and one good suit
    - id: union_organizer
      title: union organizer
      when: { role: paladin }
      conspicuous: true
      does: has been thrown out of every parking lot in the county
    - id: child_welfare_caseworker
      title: child welfare caseworker
      when: { role: paladin }
      bent: official
      does: keeps a car seat and a bag of new socks in the trunk
    - id: fire_marshal
      title: fire marshal
      when: { role: paladin }
      bent: official
      conspicuous: true
      does: once closed the mayor's daughter's wedding
    - id: street_pastor
      title: street pastor
      when: { role: paladin }
      class: clergy
      bent: kind
      does: gets called before the police do
    - id: parole_officer
      title: parole officer
      when: { role: paladin }
      bent: official
      does: has been to [six|nine] clients' weddings and more of their funerals
    - id: trial_lawyer
      title: trial lawyer
      when: { role: paladin }
      class: noble
      conspicuous: true
      does: takes one hopeless case a year and talks about it for the other eleven months
    - id: crossing_guard
      title: crossing guard
      when: { role: paladin }
      class: peasant
      does: has dented two hoods with the sign
    - id: park_ranger
      title: park ranger
      when: { role: ranger }
      bent: official
      does: can tell from the parking lot who will need rescuing
    - id: bail_enforcement_agent
      title: bail enforcement agent
      when: { role: ranger }
      class: outcast
      does: finds most people at their mother's
    - id: animal_control_officer
      title: animal control officer
      when: { role: ranger }
      does: has been bitten by more owners than dogs
    - id: long_haul_trucker
      title: long-haul trucker
      when: { role: ranger }
      does: knows the country by its loading docks
    - id: wildlife_photographer
      title: wildlife photographer
      when: { role: ranger }
      does: once sat still for nine days and got a picture of a tail
    - id: land_surveyor
      title: land surveyor
      when: { role: ranger }
      conspicuous: true
      does: has ended several friendships by finding a pin
    - id: hunting_outfitter
      title: hunting outfitter
      when: { role: ranger }
      class: merchant
      does: fires at the same moment as the client, and says nice shot
    - id: ranch_hand
      title: ranch hand
      when: { role: ranger }
      class: peasant
      does: mends [thirty|forty] miles of fence and then starts again
    - id: search_and_rescue_pilot
      title: search and rescue pilot
      when: { role: ranger }
      bent: kind
      does: cannot fly over woods without looking down
    - id: late_night_radio_host
      title: late-night radio host
      when: { role: bard }
      conspicuous: true
      does: knows the city's insomniacs by voice
    - id: crime_reporter
      title: crime reporter
      when: { role: bard }
      does: gets to most scenes before the tape does
    - id: wedding_singer
      title: wedding singer
      when: { role: bard }
      conspicuous: true
      does: can tell by the second dance how long it will last
    - id: bartender
      title: bartender
      when: { role: bard }
      does: waters the drinks of anyone who brought a car
    - id: con_artist
      title: con artist
      when: { role: bard }
      class: outcast
      bent: shady
      does: has been engaged eleven times
    - id: press_secretary
      title: press secretary
      when: { role: bard }
      class: merchant
      does: can talk for ten minutes without leaving a quotation
    - id: subway_musician
      title: subway musician
      when: { role: bard }
      class: outcast
      conspicuous: true
      does: makes more from one sad song than from all the rest
    - id: former_sitcom_star
      title: former sitcom star
      when: { role: bard }
      class: noble
      conspicuous: true
      does: is asked to say the line about twice a day
    - id: choir_director
      title: choir director
      when: { role: bard }
      class: clergy
      does: gets four-part harmony out of eleven altos and a plumber
    - id: courtroom_interpreter
      title: courtroom interpreter
      when: { role: bard }
      does: has confessed to dozens of crimes in the first person
    - id: judo_teacher
      title: judo teacher
      when: { role: monk }
      does: spends the first three months teaching people to fall over
    - id: addiction_counselor
      title: addiction counselor
      when: { role: monk }
      bent: kind
      does: answers the phone at any hour on the second ring
    - id: hostage_negotiator
      title: hostage negotiator
      when: { role: monk }
      bent: official
      does: has never won an argument at home
    - id: yoga_teacher
      title: yoga teacher
      when: { role: monk }
      does: can tell from a pair of shoulders who is being sued
    - id: shelter_volunteer
      title: shelter volunteer
      when: { role: monk }
      class: clergy
      bent: kind
      does: breaks up fights by standing in them
    - id: night_watchman
      title: night watchman
      when: { role: monk }
      class: peasant
      does: has read the whole of the branch library, in shelf order
    - id: physical_therapist
      title: physical therapist
      when: { role: monk }
      class: merchant
      does: is cheerfully hated by [thirty|forty] people a week
    - id: watch_repairer
      title: watch repairer
      when: { role: monk }
      does: works between heartbeats and drinks no coffee
