# Working machines that walk about. `chore` follows "to", `oddity` is a clause, `limb` is one part, and `charge` is whom or what it looks after.

quests:
  matters:
    robot:
      - id: nursery_robot
        robot: nursery robot
        chore: mind the children of the night shift
        oddity: it has kept every milk tooth and knows whose each one was
        limb: rocking arm
        charge: the children
        owner: crèche manager
      - id: mail_robot
        robot: mail robot
        chore: carry parcels around the ring
        oddity: it reads postcards aloud to people who live alone
        limb: sorting claw
        charge: the housebound
        owner: postmaster
      - id: mining_robot
        robot: mining robot
        chore: dig where the roof is too bad for people
        oddity: it leaves one pillar of every seam carved with flowers
        limb: drill wrist
        charge: the night shift
        owner: pit manager
      - id: street_sweeper
        robot: street sweeper
        chore: keep the concourse clean
        oddity: it sweeps around sleeping vagrants and parks where it blocks the draft
        limb: brush motor
        charge: the rough sleepers
        owner: sanitation foreman
      - id: surgical_robot
        robot: surgical robot
        chore: stitch up the dock's casualties
        oddity: it signs its sutures with a tiny bow
        limb: needle hand
        charge: the patients
        owner: clinic manager
      - id: army_surplus_walker
        robot: army surplus walker
        chore: haul water up to the terraces
        oddity: it still takes cover whenever a cork is pulled
        limb: knee actuator
        charge: the hill farmers
        owner: water carrier
      - id: robot_waiter
        robot: robot waiter
        chore: serve the all-night noodle counter
        oddity: it has been undercharging the unemployed for years
        limb: tray gimbal
        charge: the regulars
        owner: noodle cook
      - id: hull_crawler
        robot: hull crawler
        chore: patch the outside of the station
        oddity: it taps good night on each bedroom wall as it passes
        limb: magnetic foot
        charge: the outer cabins
        owner: hull foreman
      - id: pollinator_robot
        robot: pollinator robot
        chore: dust the orchard blossom by blossom
        oddity: it has crossed two apples into one that nobody ordered
        limb: feather wand
        charge: the trees
        owner: orchard keeper
      - id: sparring_robot
        robot: sparring robot
        chore: be hit by boxers
        oddity: it throws fights to anyone who has had a bad week
        limb: neck spring
        charge: the youth club
        owner: gym owner
      - id: funeral_robot
        robot: funeral robot
        chore: carry the dead to the recycler
        oddity: it takes the long way, past wherever they used to work
        limb: lifting cradle
        charge: the bereaved
        owner: undertaker
      - id: library_robot
        robot: library robot
        chore: reshelve the colony's nine thousand paper books
        oddity: it leaves the right book on the right table a day before it is needed
        limb: page finger
        charge: the readers
        owner: librarian
      - id: firefighting_robot
        robot: firefighting robot
        chore: walk into fires
        oddity: it visits everyone whom it has carried out once a year
        limb: hose arm
        charge: the tenants
        owner: fire chief
      - id: shepherd_robot
        robot: shepherd robot
        chore: herd goats on the crater wall
        oddity: it has learned to bleat and is believed
        limb: crook arm
        charge: the herders
        owner: goat farmer
      - id: barber_robot
        robot: barber robot
        chore: cut the hair of a whole mining camp
        oddity: it has never repeated a word of what it is told
        limb: scissor hand
        charge: the miners
        owner: barber
      - id: crossing_robot
        robot: crossing robot
        chore: see pupils across the freight line
        oddity: it wears a scarf that was knitted for it
        limb: signal arm
        charge: the pupils
        owner: head teacher
