dungeons:
  purposes:
    - id: station_entry_lock
      name: Entry Lock
      when: { style: station, role: entrance }
      props: [rack]
      text:
        - "Protective suits hang in racks, with one gap. A sign counts the days since the last accident, and has stopped."
        - "Nozzles in the ceiling cough once at whoever comes in. The racks hold overshoes in pairs."
    - id: station_emergency_shelter
      name: Emergency Shelter
      when: { style: station, role: rest }
      props: [bed, crate]
      text:
        - "This shelter has its own air, bunks and crated rations. The light over the panel is green."
    - id: station_unlisted_lab
      name: Unlisted Lab
      when: { style: station, role: secret }
      centre: machine
      props: [console]
      text:
        - "This room is on no plan. The machine in it and the consoles round it have had their makers' plates ground off."
    - id: station_crews_still
      name: Crew's Still
      when: { style: station, role: secret }
      centre: machine
      props: [barrel]
      text:
        - "Someone built a still in this void out of cooling pipe, and laid down several drums of the result."
    - id: station_core
      name: Core
      when: { style: station, role: goal }
      centre: machine
      props: [console]
      text:
        - "The main plant fills the middle, and hums through the soles of the feet. Every console shows the same question, and waits for a yes."
    - id: station_secure_store
      name: Secure Store
      when: { style: station, role: treasure }
      props: [shelf, crate]
      text:
        - "Each shelf has its own seal, and each crate needs two signatures. Someone has supplied both."
        - "The crates here are shockproof and numbered. The shelves hold the forms for opening them."
    - id: station_crew_quarters
      name: Crew Quarters
      when: { style: station }
      props: [bed, shelf]
      text:
        - "Each bunk has a curtain and a shelf. The same view of a lake has been issued to all of them."
        - "The bunks have been stripped, and the things from the shelves bagged and labeled."
    - id: station_canteen
      name: Canteen
      when: { style: station }
      centre: table
      props: [seat]
      text:
        - "The table and seats are bolted down. The menu is stuck on a Tuesday."
    - id: station_control_room
      name: Control Room
      when: { style: station }
      props: [console, seat]
      text:
        - "Seats face a bank of consoles. A note on one says to ignore the red light, and all of the lights are red."
        - "The consoles here are still logged in. The seats have all been swung round to face one corner."
    - id: station_sick_bay
      name: Sick Bay
      when: { style: station }
      centre: table
      props: [bed]
      text:
        - "Beds stand round an operating table. One has been fitted with restraints made from luggage straps."
    - id: station_laboratory
      name: Laboratory
      when: { style: station }
      centre: table
      props: [shelf, console]
      text:
        - "Sample jars fill the shelves, between consoles. The one on the bench has been broken from inside."
        - "An experiment on the bench is still running. The consoles have filled their logs, and the shelves are full of printout."
    - id: station_air_plant
      name: Air Plant
      when: { style: station }
      centre: machine
      props: [barrel]
      text:
        - "The air plant turns over slowly, with drums of filter stock round it. The used filters are an odd color."
    - id: station_growing_room
      name: Growing Room
      when: { style: station }
      props: [shelf, fungus]
      text:
        - "The crops on these shelves have died under their lamps, and a mold has taken over the work."
    - id: station_cargo_bay
      name: Cargo Bay
      when: { style: station }
      props: [crate, cart]
      text:
        - "Crates stand on their trolleys, ready to go out. They are addressed to the crew's next of kin."
        - "Trolleys have been rammed against the crates to make a wall, and then pulled apart."
    - id: station_workshop
      name: Workshop
      when: { style: station }
      centre: machine
      props: [rack]
      text:
        - "Every tool on the racks has its outline painted behind it. The lathe was last used to put a point on a length of pipe."
    - id: station_signals_room
      name: Signals Room
      when: { style: station }
      props: [console]
      text:
        - "The consoles show forty messages received, and none sent."
    - id: station_exercise_room
      name: Exercise Room
      when: { style: station }
      centre: machine
      props: [rack]
      text:
        - "A treadmill stands among racks of weights. Someone has been marking off the distance home on the wall."
    - id: station_briefing_room
      name: Briefing Room
      when: { style: station }
      centre: table
      props: [seat]
      text:
        - "Chairs surround a table. The last item on the board is underlined twice, and has been wiped off with a sleeve."
    - id: station_cold_store
      name: Cold Store
      when: { style: station }
      props: [shelf, crate]
      text:
        - "Frost furs the shelves. The food has been moved into crates to make room for something long."
    - id: station_security_post
      name: Security Post
      when: { style: station }
      props: [console, rack]
      text:
        - "The consoles show each room in turn, including this one. The weapon racks are open."
