# `rule`, `oddness` and `truth` are clauses, and `perk` is a thing.
quests:
  matters:
    job:
      - id: call_center
        workplace: call center
        staffer: phone agent
        rule: bathroom breaks are timed to the second
        oddness: one cubicle has had a coat on its chair for three years
        truth: a man there retired long ago and his team has been splitting his work and his pay
        perk: espresso machine
      - id: furniture_superstore
        workplace: furniture superstore
        staffer: floor associate
        rule: staff must clap whenever a sofa is sold
        oddness: the beds in the showroom are warm in the morning
        truth: four evicted employees are living in the model apartments
        perk: break room recliner
      - id: law_firm
        workplace: law firm
        staffer: legal secretary
        rule: nobody may leave before the senior partner's lamp goes off
        oddness: the best briefs are appearing overnight with no author
        truth: the night janitor was a supreme court judge in another country
        perk: brass desk lamp
      - id: fulfillment_warehouse
        workplace: fulfillment warehouse
        staffer: order packer
        rule: a wristband buzzes at anyone who stands still
        oddness: one aisle is on the map but cannot be found
        truth: the pickers have walled it off with boxes to make a place to sit down
        perk: floor fan
      - id: motor_vehicles_office
        workplace: motor vehicles office
        staffer: license clerk
        rule: smiling is forbidden as it slows the line
        oddness: ticket number 88 is called every day and never answered
        truth: a widowed clerk is keeping a spouse's place in the line
        perk: ticket dispenser
      - id: advertising_agency
        workplace: advertising agency
        staffer: copywriter
        rule: all staff must bring their whole selves to a dawn workout
        oddness: a client that pays on time has never been met
        truth: the interns invented it and have been running a real business through it
        perk: office dog's bed
      - id: hotel_kitchen
        workplace: hotel kitchen
        staffer: prep cook
        rule: breakages are docked at triple the price
        oddness: forty more dinners are cooked each night than are ordered
        truth: the dishwashers are feeding the shelter across the alley
        perk: staff radio
      - id: insurance_office
        workplace: insurance office
        staffer: claims clerk
        rule: each desk may have one personal item
        oddness: small claims that were denied keep getting paid anyway
        truth: the mailroom has learned to forge the approval stamp
        perk: rubber plant
      - id: theme_park
        workplace: theme park
        staffer: costumed character
        rule: heads may not be removed in any temperature
        oddness: there is one more beaver in the parade than on the payroll
        truth: a father without custody is wearing the suit to see his daughter
        perk: ice machine
      - id: airport_baggage_hall
        workplace: airport baggage hall
        staffer: baggage handler
        rule: gloves must be rented from the company
        oddness: lost suitcases are reaching their owners with the clothes mended
        truth: a retired seamstress has been living behind carousel six
        perk: space heater
      - id: supermarket
        workplace: supermarket
        staffer: night stocker
        rule: the same eleven songs play around the clock
        oddness: the cans in aisle nine are rearranged into messages
        truth: two shy people on opposite shifts have been courting by soup
        perk: employee microwave
      - id: software_company
        workplace: software company
        staffer: quality tester
        rule: vacation is unlimited and never approved
        oddness: the new artificial intelligence goes quiet at lunchtime
        truth: it is six people in the basement typing very fast
        perk: foosball table
