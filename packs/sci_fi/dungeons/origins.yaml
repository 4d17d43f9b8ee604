# What a dungeon was built as, and the rooms that only such a place has.
dungeons:
  origins:
    - id: sleeper_vault
      style: crypt
      weight: 1.5
      places: [derelict, failed_colony]
      name:
        - { when: { placed: true }, text: "The Sleeper Vaults of {place}" }
        - { when: { placed: false }, text: "The {stem} [Cold Vault|Sleepers]" }
      text: "People paid to be frozen here until their debts had lapsed, and the company sealed off each wing as its fees ran out."
    - id: alien_burrow
      style: cave
      weight: 1.5
      places: [alien_ruin, lava_tube, cavern, sea_cave]
      name:
        - { when: { placed: true }, text: "The Hollows of {place}" }
        - { when: { placed: false }, text: "The {stem} [Hollows|Anomaly]" }
      text: "A survey team fitted these caves with pressure doors, and worked in them for a year before noticing that the plan was regular."
    - id: claim
      style: mine
      weight: 3
      places: [hollow_rock, lava_tube]
      name:
        - { when: { placed: true }, text: "The Bores of {place}" }
        - { when: { placed: false }, text: "{stem} [Claim|Bore]" }
      text: "A contractor hollowed this rock with machines that were paid by the ton, and nobody was left with the authority to stop them."
    - id: picket_fort
      style: fortress
      weight: 2
      places: [hollow_rock]
      name:
        - { when: { placed: true }, text: "The Battery at {place}" }
        - { when: { placed: false }, text: "{stem} [Battery|Picket]" }
      text: "This battery was dug in to stop a fleet that had already set out, and that is not due for another sixty years."
    - id: reclamation
      style: sewer
      weight: 1.5
      places: [failed_colony]
      name:
        - { when: { placed: true }, text: "The Underdecks of {place}" }
        - { when: { placed: false }, text: "{stem} [Reclamation|Underdeck]" }
      text: "Everything that the colony used came through these tanks to be used again, and so did the people who had dropped off its register."
    - id: governors_residence
      style: house
      places: [failed_colony]
      name:
        - { when: { placed: true }, text: "The Residence at {place}" }
        - { when: { placed: false }, text: "The {stem} Residence" }
      text: "A governor had this copy of her childhood home shipped out in pieces, with a household system that was told to keep it just as it was."
    - id: derelict
      style: station
      weight: 6
      places: [derelict]
      name:
        - { when: { placed: true }, text: "The Dead Decks of {place}" }
        - { when: { placed: false }, text: "The Wreck of the {stem}" }
      text: "This was a liner on the long run, with bulkheads between the classes that were stronger than the hull."
    - id: listening_post
      style: station
      weight: 4
      places: [alien_ruin]
      name:
        - { when: { placed: true }, text: "The Array at {place}" }
        - { when: { placed: false }, text: "{stem} [Array|Deep Station]" }
      text: "This station was built to study one signal, and was divided with locks so that no one person would hear all of it."
    - id: gene_works
      style: station
      weight: 4
      places: [failed_colony]
      name:
        - { when: { placed: true }, text: "The Hatchery at {place}" }
        - { when: { placed: false }, text: "{stem} [Hatchery|Bioworks]" }
      text: "A terraforming firm bred animals here for a planet that was not ready, and kept each failed generation behind its own door."
  purposes:
    - id: sleeper_vault_founders_pod
      name: Founder's Pod
      when: { origin: sleeper_vault, role: goal }
      centre: coffin
      props: [console, machine]
      text:
        - "One pod draws more power than all the rest, through the machines round it. The consoles show that its occupant has been awake for years."
    - id: sleeper_vault_revival_suite
      name: Revival Suite
      when: { origin: sleeper_vault }
      centre: table
      props: [console]
      text:
        - "A warming table stands among consoles. The welcome message has been edited to begin with the bill."
    - id: sleeper_vault_economy_tier
      name: Economy Tier
      when: { origin: sleeper_vault }
      props: [coffin]
      text:
        - "The pods here are the size of hatboxes."
    - id: alien_burrow_the_focus
      name: The Focus
      when: { origin: alien_burrow, role: goal }
      centre: machine
      props: [console]
      text:
        - "Every wall curves toward an object that is the same temperature as whoever is nearest. The team's consoles are still measuring it."
    - id: alien_burrow_sample_grid
      name: Sample Grid
      when: { origin: alien_burrow }
      props: [crate]
      text:
        - "String divides the floor into squares, and each has a crate. The squares are no longer square."
    - id: alien_burrow_translation_camp
      name: Translation Camp
      when: { origin: alien_burrow }
      centre: table
      props: [console]
      text:
        - "Rubbings of the walls cover the table. The consoles have got as far as one word, which is a number that goes down."
    - id: claim_cutting_head
      name: Cutting Head
      when: { origin: claim, role: goal }
      centre: machine
      props: [cart, console]
      text:
        - "The boring machine fills the end of the cut, with hoppers queued behind it. Its consoles show the crew quarters as ore."
    - id: claim_air_meter
      name: Air Meter
      when: { origin: claim }
      props: [console]
      text:
        - "Miners paid for each shift's air at these terminals. One has been worked on with a hammer."
    - id: claim_spin_room
      name: Spin Room
      when: { origin: claim }
      centre: machine
      props: [seat]
      text:
        - "Crews sat an hour a day in this centrifuge to keep their bones. The seats have names, and the weights have been fiddled."
    - id: picket_fort_fire_control
      name: Fire Control
      when: { origin: picket_fort, role: goal }
      centre: machine
      props: [console, seat]
      text:
        - "The tracking engine holds one point of light in the middle of every screen. The seats have been handed down in families."
    - id: picket_fort_magazine
      name: Magazine
      when: { origin: picket_fort }
      props: [rack, cart]
      text:
        - "Rounds as long as a room lie in the racks, with trolleys under them. Each generation has painted on its own message."
    - id: picket_fort_cadets_creche
      name: Cadets' Creche
      when: { origin: picket_fort }
      props: [bed]
      text:
        - "The cots here have rank badges."
    - id: reclamation_prime_digester
      name: Prime Digester
      when: { origin: reclamation, role: goal }
      centre: well
      props: [machine]
      text:
        - "The pumps all feed one vat, whose culture has been alive since the landing. It has begun to sort what it is given."
    - id: reclamation_algae_race
      name: Algae Race
      when: { origin: reclamation }
      props: [fungus, machine]
      text:
        - "Paddles stir troughs of green under dead lamps. What has climbed out of them is a different color."
    - id: reclamation_mass_audit
      name: Mass Audit
      when: { origin: reclamation }
      centre: table
      props: [console]
      text:
        - "Everything was weighed on this table. The consoles show the colony gaining eighty kilos that never arrived."
    - id: governors_residence_house_core
      name: House Core
      when: { origin: governors_residence, role: goal }
      centre: machine
      props: [seat, shelf]
      text:
        - "The household system sits behind the paneling of a parlor, among chairs and bookshelves. It has laid out clothes in each visitor's size."
    - id: governors_residence_window_room
      name: Window Room
      when: { origin: governors_residence }
      props: [seat]
      text:
        - "The chairs face a screen that shows rain on a garden. The same bird goes by every forty seconds."
    - id: governors_residence_spare_family
      name: Spare Family
      when: { origin: governors_residence }
      props: [statue]
      text:
        - "Service frames stand along the walls in old-fashioned clothes, each with a face from the photographs."
    - id: derelict_bridge
      name: Bridge
      when: { origin: derelict, role: goal }
      centre: seat
      props: [console]
      text:
        - "The captain's chair stands among the consoles. The course on them has been changed twice a day, by two people, back and forth."
    - id: derelict_lifeboat_bay
      name: Lifeboat Bay
      when: { origin: derelict }
      props: [rack, console]
      text:
        - "The cradles are empty. The consoles show that every boat left with one person in it."
    - id: derelict_steerage
      name: Steerage
      when: { origin: derelict }
      props: [bed]
      text:
        - "The bunks are stacked five high, and have coin slots for the reading lights."
    - id: derelict_promenade
      name: Promenade
      when: { origin: derelict }
      props: [seat, statue]
      text:
        - "Loungers and statues face a shutter, which was closed so as not to upset the passengers."
    - id: listening_post_assembly_room
      name: Assembly Room
      when: { origin: listening_post, role: goal }
      centre: machine
      props: [console]
      text:
        - "The parts of the signal were put together here after all. The machine in the middle was built from the result, and the consoles cannot say what it does."
    - id: listening_post_quiet_room
      name: Quiet Room
      when: { origin: listening_post }
      props: [seat]
      text:
        - "Staff who had begun humming were sat in these chairs until they stopped. The walls are padded with foam."
    - id: listening_post_tape_store
      name: Tape Store
      when: { origin: listening_post }
      props: [shelf]
      text:
        - "The recordings on these shelves are in order. The earliest is dated before the station was built."
    - id: gene_works_final_pen
      name: Final Pen
      when: { origin: gene_works, role: goal }
      props: [bones, machine]
      text:
        - "Machines keep this room in the air and weather of the finished planet. The bones are of everything that was put in to test the result."
    - id: gene_works_tank_room
      name: Tank Room
      when: { origin: gene_works }
      props: [barrel, console]
      text:
        - "The growth tanks are numbered, and the consoles give each a use. The later uses are all the control of earlier numbers."
    - id: gene_works_imprinting_room
      name: Imprinting Room
      when: { origin: gene_works }
      centre: statue
      props: [seat]
      text:
        - "Keepers sat here and worked a puppet of the mother. It has been groomed to rags."
