# The types that are a line of work in themselves, whatever the role.
characters:
  jobs:
    - id: spice_dealer
      title: spice dealer
      when: { type: merchant }
      class: merchant
      tone: [wry, cosy]
      does: can smell brick dust in pepper through the sack
    - id: ironmonger
      title: ironmonger
      when: { type: merchant }
      class: merchant
      tone: [wry, cosy]
      does: stocks [ninety|seventy|sixty] kinds of nail and can find any of them in the dark
    - id: horse_trader
      title: horse trader
      when: { type: merchant }
      class: merchant
      tone: [wry, cosy]
      does: shows the stock only at dusk
    - id: chandler
      title: chandler
      when: { type: merchant }
      class: merchant
      tone: [wry, cosy]
      does: gives credit to crews and none to captains
    - id: map_seller
      title: map seller
      when: { type: merchant }
      tone: [wry, cosy]
      does: pays travelers for corrections
    - id: rag_dealer
      title: rag dealer
      when: { type: merchant }
      class: outcast
      tone: [wry, cosy]
      does: goes through every pocket before the weighing
    - id: wine_importer
      title: wine importer
      when: { type: merchant }
      class: noble
      tone: [wry, cosy]
      does: treats the trade as a hobby and lives on it entirely
    - id: candle_seller
      title: candle seller
      when: { type: merchant }
      class: clergy
      tone: [wry, cosy]
      does: runs the stall at the temple door and allows no haggling
    - id: moneychanger
      title: moneychanger
      when: { type: merchant }
      class: merchant
      tone: [wry, cosy]
      does: quotes rates from memory in [seven|nine|eleven] currencies
    - id: potion_seller
      title: potion seller
      when: { type: merchant }
      tone: [wry, cosy]
      does: has tried everything on the shelf at least once
    - id: gem_cutter
      title: gem cutter
      when: { type: merchant }
      class: merchant
      tone: [wry, cosy]
      does: keeps the good stones in a jar marked as buttons
    - id: bookseller
      title: bookseller
      when: { type: merchant }
      tone: [wry, cosy]
      does: hides the best stock from customers who seem undeserving
    - id: cloth_merchant
      title: cloth merchant
      when: { type: merchant }
      class: merchant
      tone: [wry, cosy]
      does: measures by the arm and is never an inch out
    - id: salt_trader
      title: salt trader
      when: { type: merchant }
      class: merchant
      tone: [wry, cosy]
      does: has not changed the price in [six|eight|ten] years, only the size of the scoop
    - id: gate_guard
      title: gate guard
      when: { type: guard }
      tone: [wry, cosy]
      does: knows every carter by name and searches them anyway
    - id: watch_sergeant
      title: watch sergeant
      when: { type: guard }
      tone: [wry, cosy]
      does: writes the shortest reports in the district
    - id: toll_guard
      title: toll guard
      when: { type: guard }
      tone: [wry, cosy]
      does: has heard every reason for not paying
    - id: palace_guard
      title: palace guard
      when: { type: guard }
      class: noble
      conspicuous: true
      tone: [wry, cosy]
      does: has stood unnoticed through [two|three] state secrets and a proposal
    - id: temple_sentry
      title: temple sentry
      when: { type: guard }
      class: clergy
      tone: [wry, cosy]
      does: collects weapons at the door and returns them cleaned
    - id: chamberlain
      title: chamberlain
      when: { type: noble }
      class: noble
      tone: [wry, cosy]
      does: decides who waits, and for how long
    - id: prelate
      title: prelate
      when: { type: noble }
      class: clergy
      tone: [wry, cosy]
      does: was given the office as a birthday present and has grown into it
    - id: cooper
      title: cooper
      when: { type: commoner }
      tone: [wry, cosy]
      does: signs every barrel where it will not be seen
    - id: carter
      title: carter
      when: { type: commoner }
      tone: [wry, cosy]
      does: talks to the mule as an equal
    - id: field_hand
      title: field hand
      when: { type: commoner }
      class: peasant
      tone: [wry, cosy]
      does: can tell rain a day ahead
    - id: eel_catcher
      title: eel catcher
      when: { type: commoner }
      class: peasant
      tone: [wry, cosy]
      does: smells so strongly of the work that the next bar stool is always free
    - id: thatcher
      title: thatcher
      when: { type: commoner }
      tone: [wry, cosy]
      does: sees a good deal from up there and repeats little of it
    - id: rat_catcher
      title: rat catcher
      when: { type: commoner }
      class: outcast
      tone: [wry, cosy]
      does: is paid by the tail and suspected of breeding them
    - id: miller
      title: miller
      when: { type: commoner }
      class: merchant
      tone: [wry, cosy]
      does: is accused of short weight by everyone, on principle
    - id: churchwarden
      title: churchwarden
      when: { type: commoner }
      class: clergy
      tone: [wry, cosy]
      does: knows who puts buttons in the collection
    - id: highway_robber
      title: highway robber
      when: { type: enemy }
      class: outcast
      bent: cruel
      tone: [wry, cosy]
      does: leaves victims their boots and one day's food
    - id: press_gang_leader
      title: press-gang leader
      when: { type: enemy }
      bent: cruel
      tone: [wry, cosy]
      does: buys each victim three drinks first
    - id: grave_robber
      title: grave robber
      when: { type: enemy }
      class: outcast
      bent: cruel
      tone: [wry, cosy]
      does: does not always wait for the funeral
    - id: cattle_raider
      title: cattle raider
      when: { type: enemy }
      class: peasant
      bent: cruel
      tone: [wry, cosy]
      does: sells the owners their own stock back
    - id: border_reiver
      title: border reiver
      when: { type: enemy }
      class: peasant
      tone: [wry, cosy]
      does: takes from strangers so that one hungry valley can eat
    - id: inquisitor
      title: inquisitor
      when: { type: enemy }
      class: clergy
      tone: [wry, cosy]
      does: apologizes sincerely before each interrogation
    - id: bandit_chief
      title: bandit chief
      when: { type: boss }
      class: outcast
      bent: cruel
      tone: [wry, cosy]
      does: taxes the roads more efficiently than the government ever did
