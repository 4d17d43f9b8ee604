names:
  lines:
    thing_hook:
      - id: thing_hook_vehicle
        tags: [names_lore]
        when: { family: vehicle }
        text:
          - "A mechanic swears that {it} cannot possibly have been running for the past year."
          - "Two sets of papers exist for {it}, and the false ones have just been found to be older."
          - "A farewell party for the captain of {it} is being planned by people who have not told the captain."
          - "{name} has been hired to carry one small box, with an escort of sixty."
          - "The cook on {it} has been buying food for six more than are aboard."
          - "{name} is to be broken up next week, and its crew are planning to steal it."
          - "A passenger on {it} has died, and three others have each quietly asked for the luggage."
          - "The log of {it} has been kept in two handwritings, and only one person has the key."
          - "{name} has been chartered for a one-way trip, with the return fare paid for half of the party."
          - "A quarantine order is chasing {it} from stop to stop, always a day behind."
          - "The new owner of {it} has found that the sale included a prisoner."
          - "{notable} was born aboard {it}, and wants the page that records it."
          - "Wreckage from {it} has been found, though it is sitting undamaged in {town}."
          - "The pilot of {it} is going blind, and the crew have been covering for a year."
          - "A child has been living in the storage spaces of {it}, and saw who did it."
          - "Every owner of {it} has been offered the same cargo by the same agent, and none has lived to deliver it."
          - "{name} left {town} in a hurry, with the customs inspector still on board."
          - "A rival has hired away the whole crew of {it}, except for one who is not on the payroll."
          - "The route that {it} took during {calamity} would be worth a fortune, and the navigator talks only when drunk."
          - "{name} has been ordered to carry both delegations to the peace talks, and has one good cabin."
          - "An unsigned note says that {it} is rigged to burn, and its writer seems to want it searched."
          - "The mail carried by {it} has been arriving with the spelling corrected."
          - "A lender will seize {it} the moment that it stops, so the crew need supplies brought out to them."
          - "An old passenger has bought the same seat on {it} for thirty years, and this time has brought a weapon."
          - "{name} has come back from repairs with a lever that nobody ordered."
          - "Someone has painted out the name on {it} and painted in that of one lost with all hands."
          - "The crew of {it} picked up a stranded traveler, who has since been giving the orders."
          - "A coffin shipped on {it} has been complaining about the handling."
          - "{name} is the last way out of {town}, and has room for half of those waiting."
          - "Two passengers on {it} hold tickets in the same name, and neither will give way."
          - "The crew of {it} have not aged since {event}, and avoid the subject."
          - "{name} must reach {town} in four days with medicine, on a route that takes six."
          - "A crate on {it} is addressed to whoever opens it."
          - "Officers of {faction} have searched {it} three times, and each time left something behind."
          - "The builder of {it} has come out of retirement to beg that it not make one more trip."
          - "{name} has been inherited by five strangers, who must all be aboard for it to leave."
          - "Someone has been sabotaging {it} by just enough to keep it from arriving somewhere on time."
          - "A stowaway on {it} claims to be its rightful owner, and has the papers."
          - "{name} has been impounded in {town} with something perishable hidden on board."
          - "A double of {it} has been reported, a day ahead on the same route and leaving debts."
          - "Whoever was smuggled out of {town} on {it} never got off."
          - "The owner of {it} has bet it on a race that it cannot win honestly."
          - "A repair to {it} has uncovered a compartment with a bed in it, still warm."
          - "{name} has arrived in {town} on time, with its cargo intact and nobody aboard."
          - "{name} is a good deal heavier than its manifest allows."
          - "{name} is for sale at a tenth of its worth, provided that it leaves tonight."
          - "{notable} has booked every place on {it} and is traveling alone."
      - id: thing_hook_ship
        tags: [names_lore]
        when: { category: ship }
        text:
          - "{name} has come in with another ship's anchor fouled in its own, from a wreck that nobody has found."
          - "The rats have left {it} and are waiting on the quay."
          - "{name} rides lower in the water each morning, though the hold is dry."
          - "The figurehead of {it} has been recognized as a missing person."
          - "{name} was reported sunk, and the insurers have just seen it in harbor."
          - "The crew of {it} have mutinied and want to hire a better captain."
          - "The log of {it} records a stop at an island that is on no chart."
      - id: thing_hook_airship
        tags: [names_lore]
        when: { category: airship }
        text:
          - "{name} is losing height by a few feet each day, and the owner keeps selling tickets."
          - "{name} cannot land until a certain passenger's warrant expires."
          - "Someone has been dropping letters from {it} over the same empty field."
          - "{name} has hung over {town} for three days without lowering a line."
          - "A passenger vanished from {it} between two moorings, along with the luggage."
          - "{name} came down through the clouds with an arrow in its upper side."
      - id: thing_hook_starship
        tags: [names_lore]
        when: { category: starship }
        text:
          - "An airlock on {it} cycles every night at the same time, from the outside."
          - "{name} has answered a distress call that it has not sent yet."
          - "One deck of {it} appears on the plans but not in the elevator."
          - "The captain of {it} died two jumps ago, and the ship has been covering for her."
          - "{name} has arrived forty years late, and its crew think that they are early."
          - "The computer of {it} refuses to plot a course to {town}."
          - "Life support on {it} is supplying one more person than is on the roster."
      - id: thing_hook_wagon
        tags: [names_lore]
        when: { category: wagon }
        text:
          - "The team that pulls {it} has refused to take the usual road since the last full moon."
          - "{name} arrived in {town} with one more passenger than it stopped for."
          - "The tracks of {it} have been found on a road that it never took."
          - "{name} has a false floor that its new owner has not yet found."
          - "Bandits stop everything on the road to {town} except {it}."
          - "The driver of {it} has been paid to take the long way and not look back."
