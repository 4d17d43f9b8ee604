# The work of an ordinary NPC or a companion, by role.
characters:
  jobs:
    - id: armorers_tester
      title: armorer's tester
      when: { role: warrior }
      tone: [wry, cosy]
      does: is hit with new weapons for a living and writes up the results
    - id: bodyguard
      title: bodyguard
      when: { role: warrior }
      tone: [wry, cosy]
      does: has kept [three|four|five] unpopular employers alive
    - id: escort_contractor
      title: escort contractor
      when: { role: warrior }
      class: merchant
      tone: [wry, cosy]
      does: hires out a dozen fighters and still takes the rear watch
    - id: insurance_investigator
      title: insurance investigator
      when: { role: rogue }
      class: merchant
      tone: [wry, cosy]
      does: breaks into a client's house before quoting a price
    - id: finder_of_lost_heirs
      title: finder of lost heirs
      when: { role: rogue }
      class: merchant
      bent: shady
      tone: [wry, cosy]
      does: never comes back without a claimant, genuine or not
    - id: customs_informer
      title: customs informer
      when: { role: rogue }
      tone: [wry, cosy]
      does: is paid for each seizure and dines with smugglers and inspectors alike
    - id: fence
      title: fence
      when: { role: rogue }
      class: outcast
      bent: shady
      tone: [wry, cosy]
      does: pays a third of what anything is worth, promptly
    - id: courier
      title: courier
      when: { role: rogue }
      tone: [wry, cosy]
      does: knows what is in every sealed packet and has never been caught looking
    - id: cardsharp
      title: cardsharp
      when: { role: rogue }
      class: noble
      bent: shady
      conspicuous: true
      tone: [wry, cosy]
      does: is too well connected to be searched
    - id: dealer_in_information
      title: dealer in information
      when: { role: rogue }
      class: merchant
      bent: shady
      tone: [wry, cosy]
      does: buys from servants and sells to their employers
    - id: prison_doctor
      title: prison doctor
      when: { role: healer }
      bent: official
      tone: [wry, cosy]
      does: finds a surprising number of inmates too ill to be flogged
    - id: midwife
      title: midwife
      when: { role: healer }
      class: peasant
      tone: [wry, cosy]
      does:
        - text: goes out in any weather and has never lost a mother
          bystander: true
    - id: hospice_keeper
      title: hospice keeper
      when: { role: healer }
      class: clergy
      bent: kind
      tone: [wry, cosy]
      does: runs [twelve|sixteen|twenty] beds on money meant for eight
    - id: matchmaker
      title: matchmaker
      when: { role: civilian }
      class: merchant
      tone: [wry, cosy]
      does: keeps a second ledger of who should have married whom
    - id: bathhouse_keeper
      title: bathhouse keeper
      when: { role: civilian }
      tone: [wry, cosy]
      does: has seen everyone of importance undressed
    - id: tailor
      title: tailor
      when: { role: civilian }
      tone: [wry, cosy]
      does: can tell from a fitting who has started carrying a weapon
    - id: baker
      title: baker
      when: { role: civilian }
      tone: [wry, cosy]
      does: is up early enough to see who comes home late
    - id: prison_visitor
      title: prison visitor
      when: { role: paladin }
      class: clergy
      bent: kind
      conspicuous: true
      tone: [wry, cosy]
      does: is trusted enough to borrow the jailers' keys
    - id: guide
      title: guide
      when: { role: ranger }
      tone: [wry, cosy]
      does: has brought back every client, though not always their luggage
    - id: bounty_hunter
      title: bounty hunter
      when: { role: ranger }
      class: outcast
      bent: kind
      tone: [wry, cosy]
      does: mostly brings in bail jumpers, and feeds them on the way
    - id: surveyor
      title: surveyor
      when: { role: ranger }
      conspicuous: true
      tone: [wry, cosy]
      does: has proved the official map wrong in [nine|eleven|fourteen] places
    - id: storyteller
      title: storyteller
      when: { role: bard }
      conspicuous: true
      tone: [wry, cosy]
      does: stops at the most exciting moment to pass the bowl
    - id: dancing_teacher
      title: dancing teacher
      when: { role: bard }
      tone: [wry, cosy]
      does: knows of every engagement a month before the parents do
    - id: writer_of_epitaphs
      title: writer of epitaphs
      when: { role: bard }
      tone: [wry, cosy]
      does: can make a dead miser sound generous in eight words
    - id: choir_leader
      title: choir leader
      when: { role: bard }
      class: clergy
      tone: [wry, cosy]
      does: gets a decent sound out of [twenty|thirty] dockhands
    - id: calligrapher
      title: calligrapher
      when: { role: monk }
      tone: [wry, cosy]
      does: has been perfecting the same brushstroke for [six|nine|eleven] years
    - id: mediator
      title: mediator
      when: { role: monk }
      bent: kind
      tone: [wry, cosy]
      does: shuts quarreling parties in a room until they are hungry enough to agree
