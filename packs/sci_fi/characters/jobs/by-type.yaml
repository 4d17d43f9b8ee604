# The types that are a line of work in themselves, whatever the role.
characters:
  jobs:
    - id: flavor_importer
      title: flavor importer
      when: { type: merchant }
      class: merchant
      tone: [wry, cosy]
      does: can smell filler in coffee through the sack
    - id: parts_dealer
      title: parts dealer
      when: { type: merchant }
      class: merchant
      tone: [wry, cosy]
      does: stocks [ninety|seventy|sixty] kinds of gasket and can find any of them in the dark
    - id: used_ship_dealer
      title: used-ship dealer
      when: { type: merchant }
      class: merchant
      tone: [wry, cosy]
      does: shows the stock only at low lighting
    - id: ships_chandler
      title: ship's chandler
      when: { type: merchant }
      class: merchant
      tone: [wry, cosy]
      does: gives credit to crews and none to captains
    - id: chart_seller
      title: chart seller
      when: { type: merchant }
      tone: [wry, cosy]
      does: pays travelers for corrections
    - id: scrap_dealer
      title: scrap dealer
      when: { type: merchant }
      class: outcast
      tone: [wry, cosy]
      does: goes through every pocket before the weighing
    - id: liquor_importer
      title: liquor importer
      when: { type: merchant }
      class: noble
      tone: [wry, cosy]
      does: treats the trade as a hobby and lives on it entirely
    - id: incense_seller
      title: incense seller
      when: { type: merchant }
      class: clergy
      tone: [wry, cosy]
      does: runs the stall at the chapel door and allows no haggling
    - id: currency_broker
      title: currency broker
      when: { type: merchant }
      class: merchant
      tone: [wry, cosy]
      does: quotes rates from memory in [seven|nine|eleven] currencies
    - id: stimulant_vendor
      title: stimulant vendor
      when: { type: merchant }
      tone: [wry, cosy]
      does: has tried everything on the shelf at least once
    - id: crystal_dealer
      title: crystal dealer
      when: { type: merchant }
      class: merchant
      tone: [wry, cosy]
      does: keeps the good stones in a jar marked as buttons
    - id: data_dealer
      title: data dealer
      when: { type: merchant }
      tone: [wry, cosy]
      does: hides the best stock from customers who seem undeserving
    - id: fabric_dealer
      title: fabric dealer
      when: { type: merchant }
      class: merchant
      tone: [wry, cosy]
      does: measures by the arm and is never an inch out
    - id: water_trader
      title: water trader
      when: { type: merchant }
      class: merchant
      tone: [wry, cosy]
      does: has not changed the price in [six|eight|ten] years, only the size of the scoop
    - id: airlock_guard
      title: airlock guard
      when: { type: guard }
      tone: [wry, cosy]
      does: knows every hauler by name and searches them anyway
    - id: security_sergeant
      title: security sergeant
      when: { type: guard }
      tone: [wry, cosy]
      does: writes the shortest reports in the district
    - id: customs_guard
      title: customs guard
      when: { type: guard }
      tone: [wry, cosy]
      does: has heard every reason for not paying
    - id: honor_guard
      title: honor guard
      when: { type: guard }
      class: noble
      conspicuous: true
      tone: [wry, cosy]
      does: has stood unnoticed through [two|three] state secrets and a proposal
    - id: shrine_sentry
      title: chapel sentry
      when: { type: guard }
      class: clergy
      tone: [wry, cosy]
      does: collects weapons at the door and returns them cleaned
    - id: chief_of_protocol
      title: chief of protocol
      when: { type: noble }
      class: noble
      tone: [wry, cosy]
      does: decides who waits, and for how long
    - id: high_chaplain
      title: high chaplain
      when: { type: noble }
      class: clergy
      tone: [wry, cosy]
      does: was given the office as a birthday present and has grown into it
    - id: tank_welder
      title: tank welder
      when: { type: commoner }
      tone: [wry, cosy]
      does: signs every seam where it will not be seen
    - id: cargo_hauler
      title: cargo hauler
      when: { type: commoner }
      tone: [wry, cosy]
      does: talks to the loader as an equal
    - id: greenhouse_hand
      title: greenhouse hand
      when: { type: commoner }
      class: peasant
      tone: [wry, cosy]
      does: can tell a pump failure a day ahead
    - id: filter_scraper
      title: filter scraper
      when: { type: commoner }
      class: peasant
      tone: [wry, cosy]
      does: smells so strongly of the work that the next bar stool is always free
    - id: hull_patcher
      title: hull patcher
      when: { type: commoner }
      tone: [wry, cosy]
      does: sees a good deal from up there and repeats little of it
    - id: vermin_catcher
      title: vermin catcher
      when: { type: commoner }
      class: outcast
      tone: [wry, cosy]
      does: is paid by the tail and suspected of breeding them
    - id: fabricator_operator
      title: fabricator operator
      when: { type: commoner }
      class: merchant
      tone: [wry, cosy]
      does: is accused of short weight by everyone, on principle
    - id: chapel_usher
      title: chapel usher
      when: { type: commoner }
      class: clergy
      tone: [wry, cosy]
      does: knows who puts buttons in the collection
    - id: hijacker
      title: hijacker
      when: { type: enemy }
      class: outcast
      bent: cruel
      tone: [wry, cosy]
      does: leaves victims their boots and one day's food
    - id: labor_press_ganger
      title: labor press-ganger
      when: { type: enemy }
      bent: cruel
      tone: [wry, cosy]
      does: buys each victim three drinks first
    - id: implant_robber
      title: implant robber
      when: { type: enemy }
      class: outcast
      bent: cruel
      tone: [wry, cosy]
      does: does not always wait for the funeral
    - id: cargo_raider
      title: cargo raider
      when: { type: enemy }
      class: peasant
      bent: cruel
      tone: [wry, cosy]
      does: sells the owners their own stock back
    - id: blockade_runner
      title: blockade runner
      when: { type: enemy }
      class: peasant
      tone: [wry, cosy]
      does: takes from strangers so that one hungry settlement can eat
    - id: doctrine_officer
      title: doctrine officer
      when: { type: enemy }
      class: clergy
      tone: [wry, cosy]
      does: apologizes sincerely before each interrogation
    - id: pirate_admiral
      title: pirate admiral
      when: { type: boss }
      class: outcast
      bent: cruel
      tone: [wry, cosy]
      does: taxes the shipping lanes more efficiently than the government ever did
