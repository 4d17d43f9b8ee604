# `found` follows "was found", `oddity` is a clause, and `digging` follows "asking about".
quests:
  matters:
    death:
      - id: lifeguard
        deceased: lifeguard
        found: at the bottom of a hotel pool
        verdict: drowning
        oddity: the water in the lungs was salt
        effect: waterproof watch
        digging: the boats that unload after dark
      - id: court_stenographer
        deceased: court stenographer
        found: in a garage with the engine running
        verdict: suicide
        oddity: the car was electric until the week before
        effect: steno notebook
        digging: a page cut from a trial transcript
      - id: jockey
        deceased: jockey
        found: in a stall at the racetrack
        verdict: misadventure
        oddity: the horse that did the kicking was in another state
        effect: racing diary
        digging: a favorite that lost on purpose
      - id: bridge_inspector
        deceased: bridge inspector
        found: under the Route 9 overpass
        verdict: an accidental fall
        oddity: the safety harness had been unbuckled and rolled up
        effect: inspection camera
        digging: cracked bolts on the new span
      - id: jazz_pianist
        deceased: jazz pianist
        found: in the alley behind a supper club
        verdict: a mugging
        oddity: four hundred dollars was still in the breast pocket
        effect: rehearsal tape
        digging: who really owns the club
      - id: night_pharmacist
        deceased: night pharmacist
        found: in a locked stockroom
        verdict: an overdose
        oddity: the needle was in the wrong arm
        effect: dispensing log
        digging: prescriptions written for dead patients
      - id: tax_auditor
        deceased: tax auditor
        found: in a motel bathtub
        verdict: heart failure
        oddity: the room was paid for an hour after the time of death
        effect: green ledger
        digging: a charity with no beneficiaries
      - id: cab_driver
        deceased: cab driver
        found: in a burned-out taxi
        verdict: an engine fire
        oddity: the meter had been running for ninety miles
        effect: dashboard camera
        digging: a passenger who never came back out
      - id: beekeeper
        deceased: beekeeper
        found: among the hives
        verdict: an allergic reaction
        oddity: there was not one sting on the body
        effect: jar of water samples
        digging: what the golf course sprays at night
      - id: sportswriter
        deceased: sportswriter
        found: on the stadium steps
        verdict: a drunken fall
        oddity: the victim had been sober for eleven years
        effect: pocket recorder
        digging: a team doctor's injections
      - id: wedding_photographer
        deceased: wedding photographer
        found: on the railroad tracks
        verdict: an unlucky shortcut
        oddity: no train had run that night
        effect: memory card
        digging: a guest who asked to be deleted
      - id: ski_instructor
        deceased: ski instructor
        found: in a snowbank below the lodge
        verdict: exposure
        oddity: the boots were on the wrong feet
        effect: helmet camera
        digging: a hit-and-run on the pass
      - id: archivist
        deceased: archivist
        found: between two rolling shelves
        verdict: a workplace accident
        oddity: the crank had been wiped clean
        effect: box of index cards
        digging: forged deeds to the waterfront
      - id: elevator_mechanic
        deceased: elevator mechanic
        found: at the foot of a shaft
        verdict: a moment's carelessness
        oddity: the power had been locked off with somebody else's padlock
        effect: service logbook
        digging: a floor that tenants pay not to have listed
      - id: food_critic
        deceased: food critic
        found: face down in a tasting menu
        verdict: choking
        oddity: the kitchen had sent out a course that nobody else was served
        effect: tasting notebook
        digging: restaurants that never have customers
      - id: harbor_pilot
        deceased: harbor pilot
        found: tangled in a mooring line
        verdict: a slip on a wet ladder
        oddity: it had not rained for a month
        effect: handheld chart plotter
        digging: a freighter that rides too low
      - id: school_bus_driver
        deceased: school bus driver
        found: at the wheel in the depot
        verdict: a stroke
        oddity: the seat had been moved back for someone a foot taller
        effect: route clipboard
        digging: a child who is dropped at a different house each day
      - id: blackjack_dealer
        deceased: blackjack dealer
        found: in the desert beside a rental car
        verdict: heatstroke
        oddity: there were six full bottles of water in the trunk
        effect: marked deck
        digging: a player who is never allowed to lose
