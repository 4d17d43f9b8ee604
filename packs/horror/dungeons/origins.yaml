# What a dungeon was built as, and the rooms that only such a place has.
dungeons:
  origins:
    - id: resurrection_crypt
      style: crypt
      weight: 2
      places: [abbey, cemetery]
      name:
        - { when: { placed: true }, text: "The Vaults beneath {place}" }
        - { when: { placed: false }, text: "The {stem} [Vaults|Catacombs]" }
      text: "A burial club built these vaults to keep its members safe from body snatchers. The later locks were fitted on the outside."
    - id: old_worship
      style: cave
      weight: 2
      places: [cavern, sea_cave]
      name:
        - { when: { placed: true }, text: "The Hollows under {place}" }
        - { when: { placed: false }, text: "The {stem} [Hollows|Throat]" }
      text: "The parish has come down here once a year since before it had a church. It put in the doors when outsiders began to settle."
    - id: deep_pit
      style: mine
      weight: 2
      places: [old_mine]
      name:
        - { when: { placed: true }, text: "The Deep Seam at {place}" }
        - { when: { placed: false }, text: "{stem} [Colliery|Main]" }
      text: "The owners sank this pit far below the last of the coal, and went on paying the men to dig."
    - id: asylum
      style: house
      weight: 2
      places: [asylum]
      name:
        - { when: { placed: true }, text: "The Closed Wards of {place}" }
        - { when: { placed: false }, text: "{stem} Asylum" }
      text: "The county took over this mansion for people who all had the same delusion, and kept them apart so that they could not compare it."
    - id: buried_river
      style: sewer
      weight: 2
      places: [dead_town, drowned_town, mill]
      name:
        - { when: { placed: true }, text: "The Culverts of {place}" }
        - { when: { placed: false }, text: "The {stem} [Culvert|Ditch]" }
      text: "The town bricked over its river because of what people saw in it, and called this a sanitary measure."
    - id: mourning_house
      style: house
      weight: 3
      places: [manor, dead_town]
      name:
        - { when: { placed: true }, text: "The Shut Rooms of {place}" }
        - { when: { placed: false }, text: "{stem} [House|Rectory|Lodge]" }
      text: "A widow fitted out this house for her husband's return, on the advice of a medium, and locked each room in which he was heard."
    - id: institute
      style: station
      on_request: true
      places: [asylum]
      name:
        - { when: { placed: true }, text: "The Institute at {place}" }
        - { when: { placed: false }, text: "The {stem} Institute" }
      text: "A society of doctors built these sealed rooms to find out how long a person could be kept from dying."
  purposes:
    - id: resurrection_crypt_first_members_vault
      name: First Member's Vault
      when: { origin: resurrection_crypt, role: goal }
      centre: coffin
      props: [seat]
      text:
        - "Chairs are drawn up round a caged coffin, as if for a committee. The bars are bent outwards."
    - id: resurrection_crypt_bell_room
      name: Bell Room
      when: { origin: resurrection_crypt }
      props: [seat]
      text:
        - "A cord runs from every coffin to a bell in this room, where watchers sat. The clappers have been tied."
    - id: resurrection_crypt_waiting_mortuary
      name: Waiting Mortuary
      when: { origin: resurrection_crypt }
      props: [bed]
      text:
        - "The dead lay on these cots for three days, in case of a mistake. One cot has been made up again, neatly, by its occupant."
    - id: resurrection_crypt_subscription_office
      name: Subscription Office
      when: { origin: resurrection_crypt }
      centre: table
      props: [shelf]
      text:
        - "The account books on these shelves show some members still paying. The latest receipt on the desk is wet."
    - id: old_worship_the_listening_place
      name: The Listening Place
      when: { origin: old_worship, role: goal }
      centre: well
      props: [seat]
      text:
        - "Pews have been carried down and set round a hole in the floor. Its edge is worn smooth on the inner side."
    - id: old_worship_vestry
      name: Vestry
      when: { origin: old_worship }
      props: [rack]
      text:
        - "Masks hang on the racks, each above a peg with a local surname."
    - id: old_worship_lottery_stone
      name: Lottery Stone
      when: { origin: old_worship }
      centre: altar
      props: [barrel]
      text:
        - "The casks hold white pebbles, one for each person in the parish. The black one is on the altar."
    - id: old_worship_brides_room
      name: Bride's Room
      when: { origin: old_worship }
      centre: bed
      props: [seat]
      text:
        - "A bed has been made up here with the best linen. The chairs are for those who saw that it was not left."
    - id: deep_pit_the_breakthrough
      name: The Breakthrough
      when: { origin: deep_pit, role: goal }
      props: [cart, seat]
      text:
        - "The last few feet were dug from the other side. The directors' chairs were brought down in these tubs, and set to face the gap."
    - id: deep_pit_knocking_gallery
      name: Knocking Gallery
      when: { origin: deep_pit }
      props: [seat]
      text:
        - "Men sat on these stools and wrote down the knocks. The wall is chalked with them, and lower down with replies."
    - id: deep_pit_canary_room
      name: Canary Room
      when: { origin: deep_pit }
      props: [rack]
      text:
        - "Cages hang in rows from the racks. The birds are all alive, and quite silent."
    - id: deep_pit_find_store
      name: Find Store
      when: { origin: deep_pit }
      props: [crate, shelf]
      text:
        - "What the men turned up was shelved and crated here. It is mostly door handles, of no known size."
    - id: asylum_superintendents_office
      name: Superintendent's Office
      when: { origin: asylum, role: goal }
      centre: table
      props: [shelf, seat]
      text:
        - "The case notes have been taken off the shelves and laid edge to edge over the desk and chairs. The drawings in them join up."
    - id: asylum_day_room
      name: Day Room
      when: { origin: asylum }
      props: [seat]
      text:
        - "The chairs were set round the walls facing inwards. They have all been dragged to face the same corner."
    - id: asylum_bath_house
      name: Bath House
      when: { origin: asylum }
      centre: well
      props: [rack]
      text:
        - "Canvas covers hang on the racks, each with a hole for the head. The plunge bath is deeper than the building."
    - id: asylum_visitors_room
      name: Visitors' Room
      when: { origin: asylum }
      centre: table
      props: [seat]
      text:
        - "A grille divides the table, with chairs on both sides. The visitors' book has one name, many times."
    - id: buried_river_the_old_ford
      name: The Old Ford
      when: { origin: buried_river, role: goal }
      props: [statue, bones]
      text:
        - "The stepping stones are still here, under the vault, with the idols that marked the crossing. The bones are of those who were called across."
    - id: buried_river_drag_room
      name: Drag Room
      when: { origin: buried_river }
      centre: table
      props: [rack]
      text:
        - "Grapnels hang on the racks, and the table slopes to a drain. The book records more bodies found than were ever missed."
    - id: buried_river_bricked_window
      name: Bricked Window
      when: { origin: buried_river }
      props: [seat]
      text:
        - "A cottage was built over with the rest. Its chairs are here, and its curtains have been drawn."
    - id: buried_river_wishing_grate
      name: Wishing Grate
      when: { origin: buried_river }
      props: [shelf]
      text:
        - "Notes pushed through the grating overhead have been dried and shelved. Some are marked as done."
    - id: mourning_house_seance_room
      name: Seance Room
      when: { origin: mourning_house, role: goal }
      centre: table
      props: [seat]
      text:
        - "The chairs stand round a table with the alphabet on it. Four of the letters are worn down to the wood."
    - id: mourning_house_dressing_room
      name: Dressing Room
      when: { origin: mourning_house }
      props: [rack, statue]
      text:
        - "A dead man's suits hang on the rails and on tailor's dummies. They have been let out, a little each year, in the arms."
    - id: mourning_house_mirror_store
      name: Mirror Store
      when: { origin: mourning_house }
      props: [crate]
      text:
        - "Every mirror in the house has been crated and brought here. One crate is warm."
    - id: mourning_house_photograph_room
      name: Photograph Room
      when: { origin: mourning_house }
      centre: machine
      props: [shelf]
      text:
        - "A camera points at a bare wall. The plates on the shelves show the wall, and something a step nearer in each."
    - id: institute_patient_one
      name: Patient One
      when: { origin: institute, role: goal }
      centre: bed
      props: [machine, console]
      text:
        - "Pumps and dials surround a single bed. The chart on it runs to several volumes, and is up to date."
    - id: institute_battery_room
      name: Battery Room
      when: { origin: institute }
      props: [barrel, machine]
      text:
        - "Vats of acid feed the dynamos here. A notice says that the current must never be cut, whatever the patients say."
    - id: institute_consent_office
      name: Consent Office
      when: { origin: institute }
      centre: table
      props: [shelf]
      text:
        - "The forms on the shelves are all signed. The desk is for withdrawals, and has no pen."
