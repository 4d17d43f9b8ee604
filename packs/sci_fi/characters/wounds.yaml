characters:
  wounds:
    - id: robbed_backup_wafer
      element: humble_origins
      tone: [grim, heroic, cosy]
      asserts: [robbed, wronged, not lifeless]
      crux: the backup wafer
      event: The only backup of {self's} mother was on a wafer that the family was saving up to restore. {Ago} a storage clerk named {foe} took it home, having grown fond of her conversation.
      foe: "{Foe} sends word that she is well and does not ask after anyone."
      secret: "{Self.subject} had missed two payments on the storage."
      fear: That she is happier there.
    - id: robbed_drive_prototype
      element: apprenticeship
      tone: [heroic, wry]
      asserts: [robbed, wronged]
      crux: the drive prototype
      event: "{Self} spent nine years in a rented airlock building a drive that fits in a suitcase. {Ago} an investor, {foe}, asked to hold it and stepped onto a departing shuttle."
      foe: "{Foe} has not been able to make it start."
      secret: "{Self.subject} does not know why it worked."
      fear: Somebody switching it on indoors.
    - id: robbed_jar_earth_soil
      element: noble_birth
      tone: [wry, cosy]
      asserts: [robbed, wronged]
      crux: the jar of Earth soil
      event: "{Self's} family carried one jar of soil from Earth, and every child was allowed to smell it once. {Ago} a customs officer named {foe} seized it as a biohazard, and grows a geranium in it."
      foe: "{Foe} has won a prize with the geranium."
      secret: "{Self.subject} once spilled half, and made it up with coffee grounds."
      fear: Forgetting the smell.
    - id: robbed_ships_memory_core
      element: military_service
      tone: [grim, heroic]
      asserts: [robbed, wronged]
      crux: the ship's memory core
      event: "{Self} was the only one to get off a burning frigate, and carried out the core that held the crew's last messages. {Ago} an intelligence officer, {foe}, took it away before any had been delivered."
      foe: "{Foe} says that there was no such frigate."
      secret: "{Self.subject} listened to all of them in the lifeboat."
      fear: Meeting one of the families.
    - id: ousted_oxygen_farm
      element: humble_origins
      tone: [grim, heroic, wry]
      asserts: [ousted, wronged]
      crux: the oxygen farm
      event: "{Self} went into cold sleep for a six-month operation, leaving an oxygen farm in the care of a neighbor. The neighbor, {foe}, kept renewing the sleep until {self.subject} could be declared abandoned property."
      foe: "{Foe} remarks on how rested {self.subject} looks."
      secret: "{Self.subject} signed the renewal form without reading it."
      fear: Falling asleep in front of anyone.
    - id: ousted_family_shipyard
      element: noble_birth
      tone: [grim, wry]
      asserts: [ousted, wronged]
      crux: the family shipyard
      event: "{Self} was reported lost with a shuttle, and walked into the family shipyard a year later. The manager, {foe}, had the court rule that this was an unlicensed copy, with no claim on anything."
      foe: '{Foe} refers to {self.them} as "the reproduction".'
      secret: "{Self.subject} cannot remember how {self.they} survived."
      fear: That the court was right.
    - id: ousted_noodle_bar
      element: apprenticeship
      tone: [wry, cosy]
      asserts: [ousted, wronged]
      crux: the noodle bar
      event: "{Self} ran a noodle bar at the hub of {origin}, and was the only cook who could serve soup in free fall. {Ago} the landlord, {foe}, had the deck plans renumbered, and the lease turned out to be for a cupboard."
      foe: "{Foe} serves the soup in bags."
      secret: The broth came from a packet.
      fear: That the regulars prefer the bags.
    - id: ousted_homestead_dome
      element: exile
      tone: [grim, heroic]
      asserts: [ousted, wronged]
      crux: the homestead dome
      event: "{Self} spent twelve years turning poisoned dust into a field under one small dome. In the week of the first harvest, {foe} arrived with a claim that had been filed from orbit before anyone landed."
      foe: "{Foe} has never been seen to touch the soil."
      secret: "{Self.subject} knew about the claim, and hoped that nobody would come."
      fear: Starting again from dust.
    - id: blamed_blowout_deck_nine
      element: apprenticeship
      tone: [grim, heroic]
      asserts: [blamed, wronged]
      crux: the blowout on deck nine
      event: "{Self} reported a bad seal at {origin} four times, and {foe}, who ran maintenance, closed each report unread. When deck nine lost its air, the only name in the file was {self's}."
      foe: "{Foe} now lectures on safety."
      secret: "{Self.subject} moved {self.their} own family off that deck, and told no one else."
      fear: The feeling of ears popping.
    - id: blamed_strike_hospital_ship
      element: military_service
      tone: [grim, heroic]
      asserts: [blamed, wronged]
      crux: the strike on the hospital ship
      event: "{Self} was asleep in a rack when {foe}, the gunnery officer, borrowed {self.their} arm implant's codes and fired on a hospital ship. The log does not record who was awake."
      foe: "{Foe} has been promoted twice."
      secret: "{Self.subject} had lent the codes before, to get out of night watches."
      fear: Being believed by nobody but the guilty.
    - id: blamed_escape_lab_mice
      element: divine_calling
      tone: [wry, cosy]
      asserts: [blamed, wronged]
      crux: the escape of the lab mice
      event: "{Ago} {foe} left a cage open at the institute in {origin}, and put {self's} badge beside it. The mice had been bred for intelligence, and now control two decks."
      foe: "{Foe} has a grant to study them."
      secret: The mice still send {self.them} small presents.
      fear: Scratching in the walls that sounds like spelling.
    - id: blamed_contamination_planet
      element: exile
      tone: [grim, wry]
      asserts: [blamed, wronged]
      crux: the contamination of the planet
      event: "{Self} was on the first landing at a living world, where the expedition's leader, {foe}, threw away an apple core. Nothing native is left, and the report says that it was {self's} apple."
      foe: "{Foe} has had the resulting orchard named after {foe.them}."
      secret: "{Self.subject} saw it fall, and did not want to make a fuss."
      fear: The smell of apples.
    - id: bereaved_sister
      element: tragic_loss
      tone: [grim]
      asserts: [bereaved, wronged]
      crux: "{self.their} sister"
      event: "{Self's} sister was outside on a tether when a flare warning came. The shift boss, {foe}, shut the lock ninety seconds early, to keep the section's safety record."
      foe: "{Foe} has a plaque for a thousand days without an indoor accident."
      secret: "{Self.subject} had swapped shifts with her."
      fear: Knocking.
    - id: bereaved_father
      element: humble_origins
      tone: [grim, heroic]
      asserts: [bereaved, wronged, not grown kin]
      crux: "{self.their} father"
      event: "{Self's} father was killed in an ordinary accident, with forty years of premiums paid. A claims assessor named {foe} had already erased the backup, to meet a storage target."
      foe: "{Foe} sent a voucher."
      secret: "{Self.subject} talks to a cheap imitation made from his messages."
      fear: Coming to prefer the imitation.
    - id: bereaved_brother
      element: military_service
      tone: [grim, heroic]
      asserts: [bereaved, wronged]
      crux: "{self.their} brother"
      event: "{Self} and a brother shipped out in neighboring cold-sleep pods. When power ran short, the purser, {foe}, switched off every second one and kept the wine cellar running."
      foe: "{Foe} calls it the hardest decision of a long career."
      secret: They had traded pods for a joke.
      fear: Even numbers.
    - id: bereaved_teacher
      element: apprenticeship
      tone: [grim, heroic]
      asserts: [bereaved, wronged, not grown kin]
      crux: "{self.their} teacher"
      event: The navigator who trained {self} refused to sign a course that shaved the fuel too fine. The owner, {foe}, sent her out on it anyway, and she is still on it, leaving the system at nine miles a second.
      foe: "{Foe} has claimed for the ship."
      secret: "{Self.subject} signed the course in her place."
      fear: Clear nights.
    - id: parted_daughter
      element: humble_origins
      tone: [grim, heroic]
      asserts: [parted, wronged, not locked in, not grown kin]
      crux: "{self.their} daughter"
      event: "{Self's} daughter was born with a patented gene that nobody had paid for. {Ago} {foe} of the licensing office took her into a company school, until the fee is worked off."
      foe: "{Foe} sends a term report and an invoice in one envelope."
      secret: "{Self.subject} bought the gene from a street dealer."
      fear: That she will pick up the company accent.
    - id: parted_twin
      element: apprenticeship
      tone: [heroic, wry]
      asserts: [parted, wronged, not locked in]
      crux: "{self.their} twin"
      event: "{Self's} twin took a week's work as the living pilot of a freighter, wired in at the spine. The owner, {foe}, has kept the ship moving for six years, since the contract ends on docking."
      foe: "{Foe} refuels in flight."
      secret: The job had been offered to {self} first.
      fear: Engine lights that do not slow down.
    - id: parted_grandmother
      element: noble_birth
      tone: [wry, cosy]
      asserts: [parted, wronged, not locked in, not grown kin]
      crux: "{self.their} grandmother"
      event: "{Self's} grandmother was uploaded to a luxury afterlife, and hates it. The proprietor, {foe}, will not release her to a cheaper one where her friends are."
      foe: "{Foe} says that all residents complain at first."
      secret: "{Self.subject} picked it from the brochure."
      fear: Sunday calls.
    - id: parted_partner
      element: military_service
      tone: [grim, heroic]
      asserts: [parted, wronged, not locked in, not grown kin]
      crux: "{self.their} partner"
      event: "{Self's} partner was killed on campaign and restored by the army, which charged for the body. The paymaster, {foe}, adds another five years' service each time that it happens."
      foe: "{Foe} keeps finding dangerous postings."
      secret: "{Self.subject} has been left by one version, and has not told the next."
      fear: Being met with a polite, blank look.
    - id: missing_brother
      element: humble_origins
      tone: [grim, heroic]
      asserts: [missing]
      crux: "{self.their} brother"
      event: "{Self's} brother stepped into a transit pod at {origin}, and the pod arrived empty. The line's controller, {foe}, has erased eleven seconds of the record."
      foe: "{Foe} now walks to work."
      secret: "{Self.subject} got a call from him during those seconds, and let it ring."
      fear: Tunnels.
    - id: missing_mother
      element: divine_calling
      tone: [grim, heroic, wry]
      asserts: [missing, not grown kin]
      crux: "{self.their} mother"
      event: '{Self''s} mother listened to one star for thirty years, and one morning wrote "Oh, I see" in the log and was not there. Her director, {foe}, had the dish taken down that afternoon.'
      foe: "{Foe} has started sleeping with the radio unplugged."
      secret: "{Self.subject} has the next page of the log."
      fear: Understanding it.
    - id: missing_son
      element: exile
      tone: [grim, heroic]
      asserts: [missing, not grown kin]
      crux: "{self.their} son"
      event: "{Self's} son sailed on a colony ship whose destination turns out to have no planet. The promoter, {foe}, still forwards cheerful letters from him."
      foe: "{Foe} offers a family discount on the next sailing."
      secret: "{Self.subject} answers the letters."
      fear: That the letters will stop.
    - id: missing_tutor
      element: apprenticeship
      tone: [heroic, cosy]
      asserts: [missing, not grown kin]
      crux: "{self.their} tutor"
      event: "{Self} was brought up by a teaching robot, which went in for a new battery and never came out. The repairer, {foe}, returned another of the same model and hoped that nobody would notice."
      foe: "{Foe} insists that they are all alike."
      secret: "{Self.subject} has become fond of the replacement."
      fear: Passing it in the street unrecognized.
    - id: indebted_pair_lungs
      element: humble_origins
      tone: [grim, heroic, wry]
      asserts: [indebted, not indoors, not fixed address, not property]
      crux: the pair of lungs
      event: "{Self} breathed smelter dust at {origin} until a new pair of lungs was needed. {Foe} lent the money, on the security of the lungs."
      foe: "{Foe} rings up to complain when {self.subject} runs."
      secret: "{Self.subject} has had the meter in them tampered with."
      fear: A tickle in the throat on the first of the month.
    - id: indebted_tug
      element: apprenticeship
      tone: [heroic, wry, cosy]
      asserts: [indebted, not indoors, not fixed address]
      crux: the tug
      event: "{Self} borrowed from {foe} to buy a tug, and took one fast job to pay it off. The trip lasted three weeks on board and nine years at the bank."
      foe: "{Foe} has aged, and has enjoyed every day of it."
      secret: "{Self.subject} had been warned about that, and thought that it was a myth."
      fear: Calendars.
    - id: indebted_childhood_memory
      element: noble_birth
      tone: [grim, wry]
      asserts: [indebted, not indoors, not fixed address, not property]
      crux: the childhood memory
      event: To keep up appearances after the family's orbital was sold, {self} borrowed against the memory of one perfect summer. The lender, {foe}, may take it out at any time, and already has buyers.
      foe: "{Foe} has sampled it, and quotes from it."
      secret: "{Self.subject} has already sold the winters."
      fear: Not knowing what is gone.
    - id: indebted_familys_air_share
      element: exile
      tone: [grim, heroic]
      asserts: [indebted, not indoors, not fixed address]
      crux: the family's air share
      event: "{Self} came to {origin} as a refugee, with five relatives and no right to breathe there. {Foe} advanced the price of an air share, at a rate that rises with every birthday."
      foe: "{Foe} never forgets a birthday."
      secret: There is a sixth relative, who is not on the paperwork.
      fear: Anyone in the family taking up a sport.
    - id: guilty_docking_crash
      element: apprenticeship
      tone: [grim, heroic]
      asserts: [guilty]
      crux: the docking crash
      event: "{Self} once wrote a quick fix for the docking software at {origin}, and meant to come back to it. Six years later it put a ferry through the terminal. An auditor named {foe} has read the code, and recognized the style."
      foe: "{Foe} sometimes quotes the comment that was left beside it."
      secret: The same fix is running at eleven other ports.
      fear: The words "for now".
    - id: guilty_lifeboat_launch
      element: military_service
      tone: [grim]
      asserts: [guilty]
      crux: the lifeboat launch
      event: "{Self} launched a lifeboat built for forty with three aboard, from a ship that then took an hour to break up. One of the other two was {foe}."
      foe: "{Foe} likes to mark the anniversary together."
      secret: "{Self.subject} could see them through the hatch window."
      fear: Empty seats.
    - id: guilty_outbreak
      element: divine_calling
      tone: [grim, heroic, wry]
      asserts: [guilty]
      crux: the outbreak
      event: "{Self} carried a pretty native flower through quarantine at {origin}, inside a hat. Two hundred people lost their sense of balance for good, and the inspector, {foe}, kept the scan."
      foe: "{Foe} has had the scan framed."
      secret: The flower is still alive.
      fear: People who walk with one hand on the wall.
    - id: guilty_week_without_gravity
      element: humble_origins
      tone: [wry, cosy]
      asserts: [guilty]
      crux: the week without gravity
      event: As a cleaner at {origin}, {self} unplugged something in order to plug in a polisher. The station took a week to spin up again, a great many bones were broken, and a supervisor named {foe} found the polisher.
      foe: "{Foe} keeps the polisher in a locked cupboard."
      secret: It was the best week of {self's} life.
      fear: Unlabeled sockets.
    - id: hunted_clone_farm
      element: exile
      tone: [grim, heroic]
      asserts: [hunted]
      crux: the clone farm
      event: "{Self} was grown on a clone farm as spare parts for somebody rich, and left by the laundry chute on learning to read the label. The original now needs a heart, and has hired {foe} to fetch it."
      foe: "{Foe} is under orders not to damage anything."
      secret: "{Self.subject} has met the original, and liked them."
      fear: Being asked about blood type.
    - id: hunted_training_station
      element: military_service
      tone: [grim, heroic]
      asserts: [hunted]
      crux: the training station
      event: The fleet took {self} at seven, to a training station where children fly real drones and are told that it is a game. {Self.again} found out and ran, and the chief instructor, {foe}, wants the top scorer back.
      foe: "{Foe} still sends birthday puzzles."
      secret: "{Self.subject} misses the game."
      fear: Being good at things.
    - id: hunted_hive_commune
      element: divine_calling
      tone: [grim, heroic, wry]
      asserts: [hunted]
      crux: the hive commune
      event: "{Self} spent nine years as one sixtieth of a shared mind, at a hive commune, and unplugged during a power cut. The rest feel it as a missing tooth, and have sent {foe} to bring {self.them} home."
      foe: "{Foe} knows everything that {self.subject} thought until that day."
      secret: "{Self.subject} took one of the others' best memories along."
      fear: Saying "we" by accident.
    - id: hunted_research_campus
      element: apprenticeship
      tone: [grim, wry]
      asserts: [hunted]
      crux: the research campus
      event: "{Self} left a research campus where the staff hand in their memories at the gate each night, and happened to leave by a window. {Foe}, of the legal department, has been sent to recover the contents of {self.their} head."
      foe: "{Foe} carries the form and the drill in the same case."
      secret: What {self.subject} remembers is mostly meetings.
      fear: Waking up content.
    - id: afflicted_time_lag
      element: apprenticeship
      tone: [grim, wry]
      asserts: [afflicted]
      crux: the time lag
      event: "{Self} had a cheap nerve implant fitted by {foe}, who had bought it from a satellite breaker. Everything has reached {self.object} a second and a half late ever since."
      foe: "{Foe} says that it is within specification, and is gone before the reply."
      secret: "{Self.subject} gets by on guessing what people will say, and is seldom wrong."
      fear: Thrown objects.
    - id: afflicted_bone_loss
      element: humble_origins
      tone: [grim, heroic]
      asserts: [afflicted]
      crux: the bone loss
      event: "{Self} grew up on a deck where the landlord, {foe}, saved money by turning down the spin. The children of that deck are very tall, and can never stand on a planet."
      foe: "{Foe} advertises the deck as restful."
      secret: "{Self.subject} has a ticket to a beach, and keeps renewing it."
      fear: Stairs.
    - id: afflicted_combat_reflex
      element: military_service
      tone: [grim, heroic]
      asserts: [afflicted]
      crux: the combat reflex
      event: An army surgeon named {foe} wired {self} to strike at anything that moves suddenly, and saw no reason to fit an off switch. The war has been over for years.
      foe: "{Foe} regards it as some of the best work of those years."
      secret: "{Self.subject} has not held a child since."
      fear: Surprise parties.
    - id: afflicted_advertising_jingle
      element: noble_birth
      tone: [wry, cosy]
      asserts: [afflicted]
      crux: the advertising jingle
      event: "{Self's} parents accepted a sponsor for their baby's gene work, on the advice of {foe}. As a result {self.again} hums a jingle for a soft drink whenever {self.they} {self~be} happy."
      foe: "{Foe} still collects a fee for each performance."
      secret: "{Self.subject} avoids happiness in company."
      fear: Weddings.
    - id: entrusted_alien_egg
      element: divine_calling
      tone: [grim, heroic, cosy]
      asserts: [entrusted, not lifeless]
      crux: the alien egg
      event: A dying alien put an egg into {self's} hands at {origin}, and said the only human word that it knew, which was "warm". {Foe} collects such things, and keeps them in resin.
      foe: "{Foe} has had the stand made already."
      secret: It has started to tap back.
      fear: Power cuts.
    - id: entrusted_warships_mind
      element: military_service
      tone: [grim, heroic]
      asserts: [entrusted, not lifeless]
      crux: the warship's mind
      event: A warship that refused to fire on a city was sentenced to be erased, and {self} walked off it with its mind in a lunch box. {Foe}, of naval security, is one lunch box short of closing the case.
      foe: "{Foe} has opened a great many lunch boxes."
      secret: It gives advice, and {self.subject} takes the credit.
      fear: Magnets.
    - id: entrusted_embryo_flask
      element: humble_origins
      tone: [heroic, cosy]
      asserts: [entrusted, not lifeless]
      crux: the embryo flask
      event: "{Self} was a cleaner at the clinic of a failing colony, and was handed a flask holding its four thousand unborn on the way to the last shuttle. The colony's creditor, {foe}, lists them as stock."
      foe: "{Foe} has presold them to a mine."
      secret: "{Self.subject} has named about six hundred."
      fear: The gauge on the lid.
    - id: entrusted_master_key
      element: noble_birth
      tone: [grim, heroic, wry]
      asserts: [entrusted]
      crux: the master key
      event: "{Self's} aunt built the air system of {origin}, and left {self.object} the one key that can turn it off, as the relative least likely to want it. A cousin by marriage, {foe}, wants it very much."
      foe: "{Foe} says that it would never need to be used, only shown."
      secret: "{Self.subject} once got as far as putting it in the lock."
      fear: Losing {self.their} temper.
    - id: witnessed_venting_strikers
      element: apprenticeship
      tone: [grim, heroic]
      asserts: [witnessed]
      crux: the venting of the strikers
      event: "{Self} was outside mending an aerial when {foe} opened the cargo bay in which the strikers were meeting. It is recorded as a valve fault."
      foe: "{Foe} has been going through the list of who had a suit out that day."
      secret: One of them caught hold of {self's} boot, and {self.subject} kicked.
      fear: Cargo doors.
    - id: witnessed_burning_native_city
      element: divine_calling
      tone: [grim, heroic]
      asserts: [witnessed]
      crux: the burning of the native city
      event: As a junior surveyor, {self} photographed streets and bridges on a planet that {foe} had already sold as empty. By the next orbit there was a fresh crater there.
      foe: "{Foe} has had the crater made into a marina."
      secret: "{Self.subject} sent the photograph to {foe} first, expecting praise."
      fear: That some of them were out of town.
    - id: witnessed_replacement_governor
      element: apprenticeship
      tone: [grim, wry]
      asserts: [witnessed]
      crux: the replacement of the governor
      event: "{Self} was working nights at a restoration clinic when {foe} brought in the governor, who was not dead, and left with a more agreeable one."
      foe: "{Foe} stands just behind the governor at all events."
      secret: The new one is a much better governor.
      fear: Waking up in a clinic, feeling cooperative.
    - id: witnessed_sale_sleepers
      element: exile
      tone: [grim, heroic]
      asserts: [witnessed]
      crux: the sale of the sleepers
      event: "{Self} woke early on a refugee ship, and lay still while the captain, {foe}, showed a buyer along the rows. Three hundred pods were unloaded at a stop that is not in the log."
      foe: "{Foe} has a medal for bringing the rest through."
      secret: "{Self.subject} swapped {self.their} own tag with the next pod's."
      fear: Being looked at while asleep.
    - id: outdone_solar_regatta
      element: noble_birth
      tone: [heroic, wry]
      asserts: [outdone]
      crux: the solar regatta
      event: "{Self} was leading the solar regatta by a day when a shadow fell across the sail and stayed there. It belonged to an advertising blimp hired by {foe}, who won."
      foe: "{Foe} speaks of the luck of the light."
      secret: "{Self.subject} had tried to hire the same blimp."
      fear: Shade.
    - id: outdone_tomato_show
      element: humble_origins
      tone: [wry, cosy]
      asserts: [outdone]
      crux: the tomato show
      event: "{Self} has grown tomatoes in a locker at {origin} for eleven years, and has come second in the tomato show each time. {Foe} wins with a perfect sphere, grown in free fall, that nobody has ever been allowed to taste."
      foe: '{Foe} calls {self''s} entries "characterful".'
      secret: "{Self.subject} stole a slice once, and it was delicious."
      fear: Third place.
    - id: outdone_robot_trials
      element: apprenticeship
      tone: [heroic, wry, cosy]
      asserts: [outdone]
      crux: the robot trials
      event: "{Self} built a robot from scrap for the yearly robot trials, and it was a yard from the finish when it went back to help a rival that had fallen over. The rival's owner, {foe}, had taught it to fall over."
      foe: "{Foe} has been teaching this year's model to cry."
      secret: "{Self.subject} has never been prouder."
      fear: That the robot has learned its lesson.
    - id: outdone_orbital_dive
      element: military_service
      tone: [heroic, wry]
      asserts: [outdone]
      crux: the orbital dive
      event: "{Self} held the record in the orbital dive, which is done from two hundred miles up with a heat shield and a parachute. {Foe} took the title by leaving out the parachute and being restored in time for the ceremony."
      foe: "{Foe} has no memory of the victory, and talks of nothing else."
      secret: "{Self.subject} has no backup."
      fear: That the crowd liked it better.
    - id: threatened_window_room
      element: humble_origins
      tone: [heroic, cosy]
      asserts: [threatened]
      crux: the window room
      event: "{Self} looks after the only public window in {home}, where people who live on the inner decks bring their children to see the stars. {Foe} has applied to put a screen over it."
      foe: "{Foe} points out that the screen could show stars."
      secret: "{Self.subject} gets dizzy, and has never looked out for long."
      fear: A generation that does not ask to see.
    - id: threatened_robot_shelter
      element: apprenticeship
      tone: [wry, cosy]
      asserts: [threatened]
      crux: the robot shelter
      event: "{Self} took in one obsolete cleaning robot, and it told the others. The shelter in {home} now has sixty, all sweeping the same floor, and a scrap dealer named {foe} has bought the lease."
      foe: "{Foe} has been seen weighing them by eye."
      secret: "{Self.subject} drops crumbs on purpose, to keep their spirits up."
      fear: A clean floor.
    - id: threatened_thaw_house
      element: divine_calling
      tone: [grim, heroic, cosy]
      asserts: [threatened]
      crux: the thaw house
      event: "{Self} helps to run a house in {home} where people who have slept for centuries are told the news gently. {Foe}, of the port authority, thinks that a leaflet would do."
      foe: '{Foe} has written the leaflet, which begins "Everyone you knew".'
      secret: "{Self.subject} was one of them, and is two hundred and six."
      fear: The question "What year is it?"
    - id: threatened_free_air_hall
      element: exile
      tone: [grim, heroic]
      asserts: [threatened]
      crux: the free air hall
      event: "{Self} once nearly suffocated over an unpaid bill, and now keeps a hall in {home} where anybody may come and breathe. {Foe}, who holds the air franchise, calls it unfair competition."
      foe: "{Foe} has had the doorway fitted with a counter."
      secret: The air comes from a hole in {foe's} own main.
      fear: A blue tinge on a stranger's lips.
