# The types that are a line of work in themselves, whatever the role.
characters:
  jobs:
    - id: pawnbroker
      title: pawnbroker
      when: { type: merchant }
      class: merchant
      bent: kind
      tone: [wry, cosy]
      does: keeps wedding rings a year longer than the ticket says
    - id: arms_dealer
      title: arms dealer
      when: { type: merchant }
      class: merchant
      tone: [wry, cosy]
      does: buys back from the widows at a fair price
    - id: grocer
      title: grocer
      when: { type: merchant }
      tone: [wry, cosy]
      does: knows which households have started buying less
    - id: outfitter
      title: outfitter
      when: { type: merchant }
      class: merchant
      tone: [wry, cosy]
      does: sells expeditions their rope and bets privately on their return
    - id: auctioneer
      title: auctioneer
      when: { type: merchant }
      class: merchant
      conspicuous: true
      tone: [wry, cosy]
      does: can get a bid out of a sneeze
    - id: teacher
      title: teacher of {art}
      when: { type: trainer }
      tone: [wry, cosy]
      does: takes six pupils a year and usually keeps two
    - id: instructor
      title: instructor in {art}
      when: { type: trainer }
      tone: [wry, cosy]
      does: spends the first month on how to stand
    - id: private_tutor
      title: private tutor in {art}
      when: { type: trainer }
      class: noble
      tone: [wry, cosy]
      does: is paid to tell rich parents the truth, gently
    - id: back_street_teacher
      title: back-street teacher of {art}
      when: { type: trainer }
      class: outcast
      bent: kind
      tone: [wry, cosy]
      does: takes the pupils that the schools have thrown out
    - id: examiner
      title: examiner in {art}
      when: { type: trainer }
      tone: [wry, cosy]
      does: fails everyone once, to see who comes back
    - id: instructor_merchant
      title: instructor in {art}
      when: { type: trainer }
      class: merchant
      tone: [wry, cosy]
      does: runs three schools and sells the equipment as well
    - id: jailer
      title: jailer
      when: { type: guard }
      bent: kind
      tone: [wry, cosy]
      does: learns the prisoners' birthdays
    - id: vault_guard
      title: vault guard
      when: { type: guard }
      class: merchant
      tone: [wry, cosy]
      does: holds a small share in what is behind the door
    - id: convict_guard
      title: convict guard
      when: { type: guard }
      class: outcast
      conspicuous: true
      tone: [wry, cosy]
      does: is working off a sentence on the one post that nobody else will stand
    - id: market_constable
      title: market constable
      when: { type: guard }
      conspicuous: true
      tone: [wry, cosy]
      does: carries a set of true weights and is hated for it
    - id: envoy
      title: envoy
      when: { type: noble }
      class: noble
      tone: [wry, cosy]
      does: is sent wherever an apology has to look like a demand
    - id: landholder_noble
      title: landholder
      when: { type: noble }
      class: noble
      conspicuous: true
      tone: [wry, cosy]
      does: lives in the four rooms of the house that do not leak
    - id: patron_of_the_arts
      title: patron of the arts
      when: { type: noble }
      class: noble
      tone: [wry, cosy]
      does: supports [three|five|six] poets and reads none of them
    - id: titled_shipowner
      title: titled shipowner
      when: { type: noble }
      class: merchant
      tone: [wry, cosy]
      does: has a coat of arms on every crate
    - id: launderer
      title: launderer
      when: { type: commoner }
      tone: [wry, cosy]
      does: knows the town's business from its sheets
    - id: cook
      title: cook
      when: { type: commoner }
      tone: [wry, cosy]
      does: has kept one stockpot going for [two|three|four] years
    - id: porter
      title: porter
      when: { type: commoner }
      tone: [wry, cosy]
      does: can guess what is in a trunk from how it shifts
    - id: debt_enforcer
      title: debt enforcer
      when: { type: enemy }
      bent: cruel
      tone: [wry, cosy]
      does: breaks the furniture first and the fingers second
    - id: hired_killer
      title: hired killer
      when: { type: enemy }
      class: outcast
      bent: cruel
      tone: [wry, cosy]
      does: asks for half in advance and a good likeness
    - id: cult_recruiter
      title: cult recruiter
      when: { type: enemy }
      class: clergy
      bent: cruel
      tone: [wry, cosy]
      does: looks for converts at funerals
    - id: blackmailer
      title: blackmailer
      when: { type: enemy }
      class: noble
      bent: cruel
      tone: [wry, cosy]
      does: dines with each victim once a month
    - id: arsonist
      title: arsonist
      when: { type: enemy }
      class: merchant
      bent: cruel
      tone: [wry, cosy]
      does: offers to sell each victim fire insurance the week before
    - id: kidnapper
      title: kidnapper
      when: { type: enemy }
      class: outcast
      bent: cruel
      tone: [wry, cosy]
      does: sends itemized bills for the hostage's meals
    - id: extortionist
      title: extortionist
      when: { type: enemy }
      bent: cruel
      tone: [wry, cosy]
      does: collects from every stall in the market on the same morning
    - id: manhunter
      title: manhunter
      when: { type: enemy }
      tone: [wry, cosy]
      does: never asks whether the charge is true
    - id: military_governor
      title: military governor
      when: { type: boss }
      class: noble
      tone: [wry, cosy]
      does: ended the looting in a week and sees no reason to lift the curfew
    - id: quarantine_marshal
      title: quarantine marshal
      when: { type: boss }
      tone: [wry, cosy]
      does: has sealed a whole district and will fight anyone who tries to open it
    - id: keeper_of_a_forbidden_vault
      title: keeper of a forbidden vault
      when: { type: boss }
      class: clergy
      tone: [wry, cosy]
      does: has turned back [nine|eleven|fourteen] expeditions for their own good
    - id: warlord
      title: warlord
      when: { type: boss }
      class: noble
      bent: cruel
      tone: [wry, cosy]
      does: holds [three|four|five] towns and the children of their councils
    - id: crime_boss
      title: crime boss
      when: { type: boss }
      class: merchant
      bent: cruel
      tone: [wry, cosy]
      does: owns the docks, the judge and the only honest scale in town
    - id: cult_leader
      title: cult leader
      when: { type: boss }
      class: clergy
      bent: cruel
      tone: [wry, cosy]
      does: has [two|three|four] hundred followers and the deeds to all their homes
    - id: usurper
      title: usurper
      when: { type: boss }
      class: royalty
      bent: cruel
      tone: [wry, cosy]
      does: keeps the rightful heir alive and comfortable at an undisclosed address
    - id: mercenary_commander
      title: mercenary commander
      when: { type: boss }
      bent: cruel
      tone: [wry, cosy]
      does: was hired to defend the place and never left
    - id: spymaster
      title: spymaster
      when: { type: boss }
      class: noble
      bent: cruel
      tone: [wry, cosy]
      does: has a file on everyone who could order an arrest
    - id: mine_owner
      title: mine owner
      when: { type: boss }
      class: merchant
      bent: cruel
      tone: [wry, cosy]
      does: buys up debts and has them worked off underground
    - id: rebel_general
      title: rebel general
      when: { type: boss }
      class: peasant
      bent: cruel
      tone: [wry, cosy]
      does: won the rising and has not stopped the executions
    - id: prison_governor
      title: prison governor
      when: { type: boss }
      bent: cruel
      tone: [wry, cosy]
      does: rents out the inmates as a private army
