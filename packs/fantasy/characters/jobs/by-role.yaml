# The work of an ordinary NPC or a companion, by role.
characters:
  jobs:
    - id: bridge_keeper
      title: bridge keeper
      when: { role: warrior }
      conspicuous: true
      tone: [wry, cosy]
      does: has thrown [two|three|four] toll dodgers and one tax collector into the river
    - id: trial_champion
      title: trial champion
      when: { role: warrior }
      bent: kind
      conspicuous: true
      tone: [wry, cosy]
      does: fights for whichever side cannot afford to hire anyone
    - id: caravan_guard
      title: caravan guard
      when: { role: warrior }
      tone: [wry, cosy]
      does: charges by the mile and extra for rain
    - id: sellsword
      title: sellsword
      when: { role: warrior }
      tone: [wry, cosy]
      does: reads every contract twice and keeps a copy
    - id: pit_fighter
      title: pit fighter
      when: { role: warrior }
      class: outcast
      bent: shady
      conspicuous: true
      tone: [wry, cosy]
      does: loses on purpose about once a month
    - id: household_knight
      title: household knight
      when: { role: warrior }
      class: noble
      conspicuous: true
      tone: [wry, cosy]
      does: fights the duels that an elderly patron keeps arranging
    - id: militia_captain
      title: militia captain
      when: { role: warrior }
      class: peasant
      bent: official
      tone: [wry, cosy]
      does: drills [twenty|thirty|forty] farmhands with six good helmets between them
    - id: doorkeeper
      title: doorkeeper
      when: { role: warrior }
      tone: [wry, cosy]
      does: can empty a taproom by standing up
    - id: temple_guard
      title: temple guard
      when: { role: warrior }
      class: clergy
      tone: [wry, cosy]
      does: walks the offerings to the vault each evening
    - id: dowser
      title: dowser
      when: { role: mage }
      class: peasant
      tone: [wry, cosy]
      does: finds water nine times in ten and something worse the tenth
    - id: lamp_enchanter
      title: lamp enchanter
      when: { role: mage }
      tone: [wry, cosy]
      does: can tell who is in debt by whose windows have gone dim
    - id: dream_reader
      title: dream reader
      when: { role: mage }
      tone: [wry, cosy]
      does: has learned not to give readings to married couples together
    - id: hedge_wizard
      title: hedge wizard
      when: { role: mage }
      class: outcast
      bent: shady
      tone: [wry, cosy]
      does: lifts small curses in the room over a laundry
    - id: ward_setter
      title: ward-setter
      when: { role: mage }
      tone: [wry, cosy]
      does: keeps the rats out of the granaries
    - id: court_astrologer
      title: court astrologer
      when: { role: mage }
      class: noble
      conspicuous: true
      tone: [wry, cosy]
      does: is paid for good news and keeps a second set of charts
    - id: weatherworker
      title: weatherworker
      when: { role: mage }
      class: peasant
      tone: [wry, cosy]
      does: is blamed for every wet harvest
    - id: appraiser_of_enchantments
      title: appraiser of enchantments
      when: { role: mage }
      class: merchant
      tone: [wry, cosy]
      does: has to tell most customers that their treasure is just a lamp
    - id: spell_copyist
      title: spell copyist
      when: { role: mage }
      tone: [wry, cosy]
      does: catches the errors that would have taken off a customer's hand
    - id: keeper_of_the_temple_library
      title: keeper of the temple library
      when: { role: mage }
      class: clergy
      tone: [wry, cosy]
      does: decides which books stay chained
    - id: alchemist
      title: alchemist
      when: { role: mage }
      conspicuous: true
      tone: [wry, cosy]
      does: has been asked to move premises [twice|three times|four times]
    - id: agent_of_the_crown
      title: agent of the crown
      when: { role: rogue }
      class: noble
      bent: official
      tone: [wry, cosy]
      does: is officially an inspector of drains
    - id: recoverer_of_relics
      title: recoverer of relics
      when: { role: rogue }
      class: clergy
      tone: [wry, cosy]
      does: steals back stolen holy objects and confesses to it afterward
    - id: chimney_sweep
      title: chimney sweep
      when: { role: rogue }
      tone: [wry, cosy]
      does: has been inside every good house in town without using a door
    - id: locksmith
      title: locksmith
      when: { role: rogue }
      tone: [wry, cosy]
      does: remembers the workings of every lock in the better streets
    - id: smuggler
      title: smuggler
      when: { role: rogue }
      class: outcast
      bent: shady
      tone: [wry, cosy]
      does: moves salt and letters under loads of wet fleece
    - id: thief_taker
      title: thief-taker
      when: { role: rogue }
      bent: shady
      tone: [wry, cosy]
      does: recovers stolen goods with suspicious speed
    - id: poacher
      title: poacher
      when: { role: rogue }
      class: peasant
      bent: shady
      tone: [wry, cosy]
      does: supplies half the kitchens in town, the magistrate's included
    - id: tooth_drawer
      title: tooth-drawer
      when: { role: healer }
      tone: [wry, cosy]
      does: hears more confessions than most priests
    - id: root_gatherer
      title: root gatherer
      when: { role: healer }
      class: peasant
      tone: [wry, cosy]
      does: tries each new remedy personally and keeps notes in a shaky hand
    - id: bonesetter
      title: bonesetter
      when: { role: healer }
      bent: kind
      tone: [wry, cosy]
      does: takes payment in eggs and firewood
    - id: apothecary
      title: apothecary
      when: { role: healer }
      class: merchant
      tone: [wry, cosy]
      does: knows from the order book who is dying and who is pretending
    - id: barber_surgeon
      title: barber-surgeon
      when: { role: healer }
      class: outcast
      bent: shady
      tone: [wry, cosy]
      does: never asks how the wound happened
    - id: court_physician
      title: court physician
      when: { role: healer }
      class: noble
      conspicuous: true
      tone: [wry, cosy]
      does: treats the rich for complaints that a walk would cure
    - id: horse_doctor
      title: horse doctor
      when: { role: healer }
      tone: [wry, cosy]
      does: will treat people after the animals have been seen
    - id: spirit_warden
      title: spirit warden
      when: { role: hybrid }
      class: clergy
      tone: [wry, cosy]
      does: guards the exorcists while they work
    - id: mine_warden
      title: mine warden
      when: { role: hybrid }
      tone: [wry, cosy]
      does: is sent down when the diggers break into something
    - id: wizards_bailiff
      title: wizard's bailiff
      when: { role: hybrid }
      bent: official
      tone: [wry, cosy]
      does: repossesses things that can fight back
    - id: curse_breaker
      title: curse-breaker
      when: { role: hybrid }
      tone: [wry, cosy]
      does: goes into sealed tombs ahead of the people who are paying
    - id: spellsword
      title: spellsword
      when: { role: hybrid }
      tone: [wry, cosy]
      does: does the work of two specialists for the wages of one
    - id: monster_hunter
      title: monster hunter
      when: { role: hybrid }
      class: outcast
      tone: [wry, cosy]
      does: is welcome in any village until the monster is dead
    - id: relic_hunter
      title: relic hunter
      when: { role: hybrid }
      class: merchant
      tone: [wry, cosy]
      does: sells most finds to collectors and keeps the dangerous ones
    - id: witch_finder
      title: witch-finder
      when: { role: hybrid }
      class: clergy
      bent: kind
      conspicuous: true
      tone: [wry, cosy]
      does: has cleared far more suspects than the clergy would like
    - id: boundary_warden
      title: boundary warden
      when: { role: hybrid }
      class: peasant
      tone: [wry, cosy]
      does: mends the ward stones and hunts down whatever slips past them
    - id: clock_winder
      title: clock winder
      when: { role: civilian }
      bent: official
      tone: [wry, cosy]
      does: has a key to every public building and no authority in any
    - id: cheesemaker
      title: cheesemaker
      when: { role: civilian }
      class: peasant
      tone: [wry, cosy]
      does: judges people by whether they eat the rind
    - id: innkeeper
      title: innkeeper
      when: { role: civilian }
      tone: [wry, cosy]
      does: remembers every guest by the size of the unpaid bill
    - id: ferry_keeper
      title: ferry keeper
      when: { role: civilian }
      tone: [wry, cosy]
      does: hears every piece of news a day before the town does
    - id: beekeeper
      title: beekeeper
      when: { role: civilian }
      class: peasant
      tone: [wry, cosy]
      does: talks more to the hives than to the neighbors
    - id: gravedigger
      title: gravedigger
      when: { role: civilian }
      class: outcast
      tone: [wry, cosy]
      does: keeps a better register of the dead than the officials do
    - id: letter_writer
      title: letter writer
      when: { role: civilian }
      bent: kind
      tone: [wry, cosy]
      does: quietly improves what the customers dictate
    - id: sexton
      title: sexton
      when: { role: civilian }
      class: clergy
      tone: [wry, cosy]
      does: rings the hours a few minutes fast, on principle
    - id: wool_factor
      title: wool factor
      when: { role: civilian }
      class: merchant
      tone: [wry, cosy]
      does: can price a load from across the yard
    - id: shepherd
      title: shepherd
      when: { role: civilian }
      class: peasant
      tone: [wry, cosy]
      does: can tell [two|three|four] hundred ewes apart
    - id: lamplighter
      title: lamplighter
      when: { role: civilian }
      tone: [wry, cosy]
      does: knows every back way in town
    - id: cobbler
      title: cobbler
      when: { role: civilian }
      tone: [wry, cosy]
      does: can tell where customers have been from their soles
    - id: warden_of_orphans
      title: warden of orphans
      when: { role: paladin }
      bent: official
      tone: [wry, cosy]
      does: calls unannounced on every foster home, fully armed
    - id: pilgrims_escort
      title: pilgrims' escort
      when: { role: paladin }
      class: clergy
      bent: kind
      tone: [wry, cosy]
      does: walks at the pace of the slowest and counts heads at every stop
    - id: knight_errant
      title: knight errant
      when: { role: paladin }
      class: noble
      bent: kind
      conspicuous: true
      tone: [wry, cosy]
      does: answers appeals that the courts have filed and forgotten
    - id: oath_warden
      title: oath-warden
      when: { role: paladin }
      bent: official
      tone: [wry, cosy]
      does: witnesses solemn promises and pays a visit to anyone who breaks one
    - id: shrine_keeper
      title: shrine keeper
      when: { role: paladin }
      class: clergy
      tone: [wry, cosy]
      does: guards a door that has not been opened in living memory
    - id: circuit_justice
      title: circuit justice
      when: { role: paladin }
      bent: official
      tone: [wry, cosy]
      does: hears cases in barns and carries out the sentences personally
    - id: ex_templar
      title: ex-templar
      when: { role: paladin }
      class: outcast
      bent: official
      tone: [wry, cosy]
      does: still keeps every rule of the knighthood without being asked
    - id: village_champion
      title: village champion
      when: { role: paladin }
      class: peasant
      bent: kind
      conspicuous: true
      tone: [wry, cosy]
      does: is paid in turnips and a place by the fire
    - id: fire_watcher
      title: fire watcher
      when: { role: ranger }
      tone: [wry, cosy]
      does: spends every night on a tower without ever raising a false alarm
    - id: falconer
      title: falconer
      when: { role: ranger }
      tone: [wry, cosy]
      does: has more patience with birds than with their owners
    - id: drover
      title: drover
      when: { role: ranger }
      class: peasant
      tone: [wry, cosy]
      does: has never lost an animal or kept an assistant for long
    - id: trapper
      title: trapper
      when: { role: ranger }
      class: peasant
      tone: [wry, cosy]
      does: comes in twice a month to sell pelts and complain
    - id: gamekeeper
      title: gamekeeper
      when: { role: ranger }
      tone: [wry, cosy]
      does: knows each poacher by the bootprint
    - id: master_of_the_hunt
      title: master of the hunt
      when: { role: ranger }
      class: noble
      conspicuous: true
      tone: [wry, cosy]
      does: arranges for important guests to hit something
    - id: fur_trader
      title: fur trader
      when: { role: ranger }
      class: merchant
      tone: [wry, cosy]
      does: buys at camps that no other trader can find
    - id: keeper_of_the_wayside_shrines
      title: keeper of the wayside shrines
      when: { role: ranger }
      class: clergy
      tone: [wry, cosy]
      does: makes the whole round alone, twice a year
    - id: tavern_singer
      title: tavern singer
      when: { role: bard }
      conspicuous: true
      tone: [wry, cosy]
      does: charges a little to sing a song and a lot to leave one out
    - id: town_crier
      title: town crier
      when: { role: bard }
      bent: official
      tone: [wry, cosy]
      does: can ruin an official notice with one pause
    - id: puppeteer
      title: puppeteer
      when: { role: bard }
      class: outcast
      bent: shady
      conspicuous: true
      tone: [wry, cosy]
      does: has been fined [twice|four times|six times] for a puppet that resembles the governor
    - id: herald
      title: herald
      when: { role: bard }
      class: noble
      bent: official
      tone: [wry, cosy]
      does: knows who may not be seated next to whom, and why
    - id: ballad_seller
      title: ballad seller
      when: { role: bard }
      class: merchant
      conspicuous: true
      tone: [wry, cosy]
      does: has a song about each murder on sale before the trial is over
    - id: wedding_fiddler
      title: wedding fiddler
      when: { role: bard }
      class: peasant
      tone: [wry, cosy]
      does: can predict a marriage from the second dance
    - id: monastery_porter
      title: monastery porter
      when: { role: monk }
      class: clergy
      bent: kind
      tone: [wry, cosy]
      does: turns every applicant away three times and keeps soup warm for the fourth
    - id: almoner
      title: almoner
      when: { role: monk }
      class: clergy
      bent: kind
      tone: [wry, cosy]
      does: feeds [eighty|ninety|sixty] people a day and breaks up any fight in the line barehanded
    - id: begging_pilgrim
      title: begging pilgrim
      when: { role: monk }
      class: outcast
      bent: kind
      tone: [wry, cosy]
      does: owns almost nothing and lends out most of that
    - id: bell_keeper
      title: bell keeper
      when: { role: monk }
      class: clergy
      tone: [wry, cosy]
      does: climbs [four|five|six] hundred steps before breakfast
    - id: wrestling_master
      title: wrestling master
      when: { role: monk }
      tone: [wry, cosy]
      does: charges nothing to anyone who can stay upright for a minute
    - id: abbey_brewer
      title: abbey brewer
      when: { role: monk }
      class: clergy
      tone: [wry, cosy]
      does: has never tasted the beer
    - id: orchard_keeper
      title: orchard keeper
      when: { role: monk }
      class: peasant
      tone: [wry, cosy]
      does: prunes as a form of prayer
