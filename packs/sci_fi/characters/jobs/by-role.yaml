# The work of an ordinary NPC or a companion, by role.
characters:
  jobs:
    - id: lock_keeper
      title: lock keeper
      when: { role: warrior }
      conspicuous: true
      tone: [wry, cosy]
      does: has thrown [two|three|four] toll dodgers and one tax collector off the dock
    - id: court_appointed_duelist
      title: court-appointed duelist
      when: { role: warrior }
      bent: kind
      conspicuous: true
      tone: [wry, cosy]
      does: fights for whichever side cannot afford to hire anyone
    - id: convoy_escort
      title: convoy escort
      when: { role: warrior }
      tone: [wry, cosy]
      does: charges by the jump and extra for vacuum work
    - id: mercenary
      title: mercenary
      when: { role: warrior }
      tone: [wry, cosy]
      does: reads every contract twice and keeps a copy
    - id: cage_fighter
      title: cage fighter
      when: { role: warrior }
      class: outcast
      bent: shady
      conspicuous: true
      tone: [wry, cosy]
      does: loses on purpose about once a month
    - id: house_champion
      title: house champion
      when: { role: warrior }
      class: noble
      conspicuous: true
      tone: [wry, cosy]
      does: fights the duels that an elderly patron keeps arranging
    - id: militia_chief
      title: militia chief
      when: { role: warrior }
      class: peasant
      bent: official
      tone: [wry, cosy]
      does: drills [twenty|thirty|forty] farmhands with six good helmets between them
    - id: bouncer
      title: bouncer
      when: { role: warrior }
      tone: [wry, cosy]
      does: can empty a bar by standing up
    - id: shrine_warden
      title: chapel warden
      when: { role: warrior }
      class: clergy
      tone: [wry, cosy]
      does: walks the offerings to the vault each evening
    - id: signal_tracer
      title: signal tracer
      when: { role: mage }
      class: peasant
      tone: [wry, cosy]
      does: finds leaks nine times in ten and something worse the tenth
    - id: lighting_programmer
      title: lighting programmer
      when: { role: mage }
      tone: [wry, cosy]
      does: can tell who is in debt by whose windows have gone dim
    - id: sleep_scan_analyst
      title: sleep-scan analyst
      when: { role: mage }
      tone: [wry, cosy]
      does: has learned not to give readings to married couples together
    - id: unlicensed_technomancer
      title: unlicensed systems cracker
      when: { role: mage }
      class: outcast
      bent: shady
      tone: [wry, cosy]
      does: clears infected implants in the room over a laundry
    - id: shield_engineer
      title: shield engineer
      when: { role: mage }
      tone: [wry, cosy]
      does: keeps the radiation out of the nurseries
    - id: house_forecaster
      title: house forecaster
      when: { role: mage }
      class: noble
      conspicuous: true
      tone: [wry, cosy]
      does: is paid for good news and keeps a second set of charts
    - id: climate_programmer
      title: climate programmer
      when: { role: mage }
      class: peasant
      tone: [wry, cosy]
      does: is blamed for every wet harvest
    - id: appraiser_of_alien_devices
      title: appraiser of alien devices
      when: { role: mage }
      class: merchant
      tone: [wry, cosy]
      does: has to tell most customers that their treasure is just a lamp
    - id: code_auditor
      title: code auditor
      when: { role: mage }
      tone: [wry, cosy]
      does: catches the errors that would have taken off a customer's hand
    - id: keeper_of_the_orders_archive
      title: keeper of the order's archive
      when: { role: mage }
      class: clergy
      tone: [wry, cosy]
      does: decides which files stay sealed
    - id: nanochemist
      title: nanochemist
      when: { role: mage }
      conspicuous: true
      tone: [wry, cosy]
      does: has been asked to move premises [twice|three times|four times]
    - id: government_agent
      title: government agent
      when: { role: rogue }
      class: noble
      bent: official
      tone: [wry, cosy]
      does: is officially an inspector of drains
    - id: recoverer_of_church_property
      title: recoverer of church property
      when: { role: rogue }
      class: clergy
      tone: [wry, cosy]
      does: steals back stolen holy objects and confesses to it afterward
    - id: vent_cleaner
      title: vent cleaner
      when: { role: rogue }
      tone: [wry, cosy]
      does: has been inside every good house in town without using a door
    - id: security_tester
      title: security tester
      when: { role: rogue }
      tone: [wry, cosy]
      does: remembers the workings of every lock in the better streets
    - id: smuggler
      title: smuggler
      when: { role: rogue }
      class: outcast
      bent: shady
      tone: [wry, cosy]
      does: moves medicine and data under loads of reactor slag
    - id: skip_tracer
      title: skip tracer
      when: { role: rogue }
      bent: shady
      tone: [wry, cosy]
      does: recovers stolen goods with suspicious speed
    - id: crop_thief
      title: crop thief
      when: { role: rogue }
      class: peasant
      bent: shady
      tone: [wry, cosy]
      does: supplies half the kitchens in town, the magistrate's included
    - id: dentist
      title: dentist
      when: { role: healer }
      tone: [wry, cosy]
      does: hears more confessions than most priests
    - id: culture_grower
      title: culture grower
      when: { role: healer }
      class: peasant
      tone: [wry, cosy]
      does: tries each new remedy personally and keeps notes in a shaky hand
    - id: trauma_medic
      title: trauma medic
      when: { role: healer }
      bent: kind
      tone: [wry, cosy]
      does: takes payment in ration cards and spare parts
    - id: pharmacist
      title: pharmacist
      when: { role: healer }
      class: merchant
      tone: [wry, cosy]
      does: knows from the order book who is dying and who is pretending
    - id: back_room_surgeon
      title: back-room surgeon
      when: { role: healer }
      class: outcast
      bent: shady
      tone: [wry, cosy]
      does: never asks how the wound happened
    - id: private_physician
      title: private physician
      when: { role: healer }
      class: noble
      conspicuous: true
      tone: [wry, cosy]
      does: treats the rich for complaints that a walk would cure
    - id: livestock_medic
      title: livestock medic
      when: { role: healer }
      tone: [wry, cosy]
      does: will treat people after the animals have been seen
    - id: decontamination_escort
      title: decontamination escort
      when: { role: hybrid }
      class: clergy
      tone: [wry, cosy]
      does: guards the technicians while they work
    - id: deep_shaft_troubleshooter
      title: deep-shaft troubleshooter
      when: { role: hybrid }
      tone: [wry, cosy]
      does: is sent down when the diggers break into something
    - id: patent_enforcer
      title: patent enforcer
      when: { role: hybrid }
      bent: official
      tone: [wry, cosy]
      does: repossesses things that can fight back
    - id: hazard_breaker
      title: hazard breaker
      when: { role: hybrid }
      tone: [wry, cosy]
      does: goes into sealed wrecks ahead of the people who are paying
    - id: combat_engineer
      title: combat engineer
      when: { role: hybrid }
      tone: [wry, cosy]
      does: does the work of two specialists for the wages of one
    - id: xenofauna_hunter
      title: xenofauna hunter
      when: { role: hybrid }
      class: outcast
      tone: [wry, cosy]
      does: is welcome in any colony until the specimen is dead
    - id: salvage_diver
      title: salvage diver
      when: { role: hybrid }
      class: merchant
      tone: [wry, cosy]
      does: sells most finds to collectors and keeps the dangerous ones
    - id: rogue_machine_inspector
      title: rogue-machine inspector
      when: { role: hybrid }
      class: clergy
      bent: kind
      conspicuous: true
      tone: [wry, cosy]
      does: has cleared far more suspects than the clergy would like
    - id: perimeter_technician
      title: perimeter technician
      when: { role: hybrid }
      class: peasant
      tone: [wry, cosy]
      does: mends the fence emitters and hunts down whatever slips past them
    - id: air_gauge_reader
      title: air-gauge reader
      when: { role: civilian }
      bent: official
      tone: [wry, cosy]
      does: has a key to every public building and no authority in any
    - id: yeast_farmer
      title: yeast farmer
      when: { role: civilian }
      class: peasant
      tone: [wry, cosy]
      does: judges people by whether they eat the rind
    - id: hostel_keeper
      title: hostel keeper
      when: { role: civilian }
      tone: [wry, cosy]
      does: remembers every guest by the size of the unpaid bill
    - id: shuttle_pilot
      title: shuttle pilot
      when: { role: civilian }
      tone: [wry, cosy]
      does: hears every piece of news a day before the town does
    - id: algae_farmer
      title: algae farmer
      when: { role: civilian }
      class: peasant
      tone: [wry, cosy]
      does: talks more to the tanks than to the neighbors
    - id: reclamation_worker
      title: reclamation worker
      when: { role: civilian }
      class: outcast
      tone: [wry, cosy]
      does: keeps a better register of the dead than the officials do
    - id: claims_clerk
      title: claims clerk
      when: { role: civilian }
      bent: kind
      tone: [wry, cosy]
      does: quietly improves what the customers dictate
    - id: chapel_caretaker
      title: chapel caretaker
      when: { role: civilian }
      class: clergy
      tone: [wry, cosy]
      does: runs the day lights a few minutes fast, on principle
    - id: freight_broker
      title: freight broker
      when: { role: civilian }
      class: merchant
      tone: [wry, cosy]
      does: can price a load from across the bay
    - id: vat_tender
      title: vat tender
      when: { role: civilian }
      class: peasant
      tone: [wry, cosy]
      does: can tell [two|three|four] hundred cultures apart
    - id: duct_inspector
      title: duct inspector
      when: { role: civilian }
      tone: [wry, cosy]
      does: knows every back way in town
    - id: suit_mender
      title: suit mender
      when: { role: civilian }
      tone: [wry, cosy]
      does: can tell where customers have been from their soles
    - id: child_welfare_marshal
      title: child welfare marshal
      when: { role: paladin }
      bent: official
      tone: [wry, cosy]
      does: calls unannounced on every foster home, fully armed
    - id: refugee_escort
      title: refugee escort
      when: { role: paladin }
      class: clergy
      bent: kind
      tone: [wry, cosy]
      does: walks at the pace of the slowest and counts heads at every stop
    - id: free_marshal
      title: free marshal
      when: { role: paladin }
      class: noble
      bent: kind
      conspicuous: true
      tone: [wry, cosy]
      does: answers appeals that the courts have filed and forgotten
    - id: contract_enforcer
      title: contract enforcer
      when: { role: paladin }
      bent: official
      tone: [wry, cosy]
      does: witnesses solemn promises and pays a visit to anyone who breaks one
    - id: memorial_warden
      title: memorial warden
      when: { role: paladin }
      class: clergy
      tone: [wry, cosy]
      does: guards a door that has not been opened in living memory
    - id: circuit_marshal
      title: circuit marshal
      when: { role: paladin }
      bent: official
      tone: [wry, cosy]
      does: hears cases in cargo bays and carries out the sentences personally
    - id: decommissioned_marshal
      title: decommissioned marshal
      when: { role: paladin }
      class: outcast
      bent: official
      tone: [wry, cosy]
      does: still keeps every rule of the service without being asked
    - id: settlement_defender
      title: settlement defender
      when: { role: paladin }
      class: peasant
      bent: kind
      conspicuous: true
      tone: [wry, cosy]
      does: is paid in protein bricks and a place by the heater
    - id: storm_watcher
      title: storm watcher
      when: { role: ranger }
      tone: [wry, cosy]
      does: spends every night on a tower without ever raising a false alarm
    - id: drone_handler
      title: drone handler
      when: { role: ranger }
      tone: [wry, cosy]
      does: has more patience with machines than with their owners
    - id: herd_driver
      title: herd driver
      when: { role: ranger }
      class: peasant
      tone: [wry, cosy]
      does: has never lost an animal or kept an assistant for long
    - id: pest_trapper
      title: pest trapper
      when: { role: ranger }
      class: peasant
      tone: [wry, cosy]
      does: comes in twice a month to sell specimens and complain
    - id: preserve_warden
      title: preserve warden
      when: { role: ranger }
      tone: [wry, cosy]
      does: knows each poacher by the bootprint
    - id: expedition_leader
      title: expedition leader
      when: { role: ranger }
      class: noble
      conspicuous: true
      tone: [wry, cosy]
      does: arranges for important guests to hit something
    - id: specimen_trader
      title: specimen trader
      when: { role: ranger }
      class: merchant
      tone: [wry, cosy]
      does: buys at camps that no other trader can find
    - id: keeper_of_the_memorial_beacons
      title: keeper of the memorial beacons
      when: { role: ranger }
      class: clergy
      tone: [wry, cosy]
      does: makes the whole round alone, twice a year
    - id: lounge_singer
      title: lounge singer
      when: { role: bard }
      conspicuous: true
      tone: [wry, cosy]
      does: charges a little to sing a song and a lot to leave one out
    - id: news_anchor
      title: news anchor
      when: { role: bard }
      bent: official
      tone: [wry, cosy]
      does: can ruin an official notice with one pause
    - id: hologram_puppeteer
      title: hologram puppeteer
      when: { role: bard }
      class: outcast
      bent: shady
      conspicuous: true
      tone: [wry, cosy]
      does: has been fined [twice|four times|six times] for a puppet that resembles the governor
    - id: protocol_officer
      title: protocol officer
      when: { role: bard }
      class: noble
      bent: official
      tone: [wry, cosy]
      does: knows who may not be seated next to whom, and why
    - id: song_pirate
      title: song pirate
      when: { role: bard }
      class: merchant
      conspicuous: true
      tone: [wry, cosy]
      does: has a song about each murder on sale before the trial is over
    - id: wedding_musician
      title: wedding musician
      when: { role: bard }
      class: peasant
      tone: [wry, cosy]
      does: can predict a marriage from the second dance
    - id: retreat_porter
      title: retreat porter
      when: { role: monk }
      class: clergy
      bent: kind
      tone: [wry, cosy]
      does: turns every applicant away three times and keeps soup warm for the fourth
    - id: relief_steward
      title: relief steward
      when: { role: monk }
      class: clergy
      bent: kind
      tone: [wry, cosy]
      does: feeds [eighty|ninety|sixty] people a day and breaks up any fight in the line barehanded
    - id: wandering_ascetic
      title: wandering ascetic
      when: { role: monk }
      class: outcast
      bent: kind
      tone: [wry, cosy]
      does: owns almost nothing and lends out most of that
    - id: beacon_keeper
      title: beacon keeper
      when: { role: monk }
      class: clergy
      tone: [wry, cosy]
      does: climbs [four|five|six] hundred steps before breakfast
    - id: zero_g_wrestling_coach
      title: zero-g wrestling coach
      when: { role: monk }
      tone: [wry, cosy]
      does: charges nothing to anyone who can stay upright for a minute
    - id: cloister_brewer
      title: cloister brewer
      when: { role: monk }
      class: clergy
      tone: [wry, cosy]
      does: has never tasted the beer
    - id: hydroponics_keeper
      title: hydroponics keeper
      when: { role: monk }
      class: peasant
      tone: [wry, cosy]
      does: prunes as a form of prayer
