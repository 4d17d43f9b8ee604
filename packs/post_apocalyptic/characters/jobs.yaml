characters:
  jobs:
    - id: tanker_guard
      title: tanker guard
      when: { role: warrior }
      does: rides on top of nine thousand gallons and does not smoke
    - id: wall_sentry
      title: wall sentry
      when: { role: warrior }
      does: knows every bush within rifle shot by name
    - id: door_breaker
      title: door breaker
      when: { role: warrior }
      does: goes first into buildings that have been shut for sixty years
    - id: pit_fighter
      title: pit fighter
      when: { role: warrior }
      does: wins canned goods in a drained swimming pool
      class: outcast
      bent: shady
    - id: ration_line_guard
      title: ration-line guard
      when: { role: warrior }
      does: can spot a second helping at forty paces
      bent: official
    - id: gun_truck_loader
      title: gun-truck loader
      when: { role: warrior }
      does: is deaf on the side nearest the gun
    - id: militia_sergeant
      title: militia sergeant
      when: { role: warrior }
      does: drills thirty farmers with four rifles
      class: peasant
      bent: official
    - id: hog_hunter
      title: hog hunter
      when: { role: warrior }
      does: works with a spear to save cartridges
    - id: bridge_guard
      title: bridge guard
      when: { role: warrior }
      does: sleeps beside the detonator
    - id: fuel_siphoner
      title: fuel siphoner
      when: { role: rogue }
      does: can tell diesel from kerosene by the aftertaste
      class: outcast
      bent: shady
    - id: tower_salvager
      title: tower salvager
      when: { role: rogue }
      does: works the floors above where the stairs give out
    - id: safe_opener
      title: safe opener
      when: { role: rogue }
      does: has cracked two hundred safes and found mostly paper
    - id: chit_forger
      title: chit forger
      when: { role: rogue }
      does: does better work than the ration office
      bent: shady
    - id: quarantine_runner
      title: quarantine runner
      when: { role: rogue }
      does: carries parcels across the rope at night
      bent: shady
    - id: relic_dealer
      title: relic dealer
      when: { role: rogue }
      does: can invent a purpose for anything with a plug
      class: merchant
    - id: duct_crawler
      title: duct crawler
      when: { role: rogue }
      does: gets into shelters by way of the air supply
    - id: claim_scout
      title: claim scout
      when: { role: rogue }
      does: chalks the good houses before the other crews are up
    - id: midwife
      title: midwife
      when: { role: healer }
      does: counts fingers and toes and does not always report the total
      bent: kind
    - id: tooth_puller
      title: tooth puller
      when: { role: healer }
      does: owns the only dentist's chair in three counties
    - id: mold_grower
      title: mold grower
      when: { role: healer }
      does: raises penicillin in a row of old bedpans
    - id: convoy_medic
      title: convoy medic
      when: { role: healer }
      does: can stitch a wound at thirty miles an hour
    - id: horse_doctor
      title: horse doctor
      when: { role: healer }
      does: treats people too, at the same doses
    - id: fever_nurse
      title: fever nurse
      when: { role: healer }
      does: has had everything once and so is sent in first
      bent: kind
    - id: bonesetter
      title: bonesetter
      when: { role: healer }
      does: learned from a plastic skeleton with one arm
    - id: dose_reader
      title: dose reader
      when: { role: healer }
      does: tells salvagers how many more trips they have in them
    - id: radio_engineer
      title: radio engineer
      when: { role: mage }
      does: can build a receiver from a razor blade and a pencil
    - id: powder_chemist
      title: powder chemist
      when: { role: mage }
      does: works in a shed a long way from the other sheds
    - id: windmill_electrician
      title: windmill electrician
      when: { role: mage }
      does: keeps eleven bulbs alight for the whole town
    - id: battery_maker
      title: battery maker
      when: { role: mage }
      does: has no fingerprints left
    - id: computer_keeper
      title: computer keeper
      when: { role: mage }
      does: switches the machine on for one hour a year
      class: clergy
    - id: bomb_defuser
      title: bomb defuser
      when: { role: mage }
      does: clears farmland by the acre
    - id: solar_fitter
      title: solar fitter
      when: { role: mage }
      does: washes every panel in town each morning
    - id: still_engineer
      title: still engineer
      when: { role: mage }
      does: gets motor fuel out of anything that rots
    - id: convoy_mechanic
      title: convoy mechanic
      when: { role: hybrid }
      does: has changed an axle under fire
    - id: sapper
      title: sapper
      when: { role: hybrid }
      does: builds bridges for one side and removes them for the other
    - id: line_walker
      title: line walker
      when: { role: hybrid }
      does: mends the telegraph with a rifle across one knee
    - id: wreck_hauler
      title: wreck hauler
      when: { role: hybrid }
      does: brings in dead trucks and sometimes their drivers
    - id: gunsmith
      title: gunsmith
      when: { role: hybrid }
      does: tests each repair from behind a tree, with a string
    - id: mine_clearer
      title: mine clearer
      when: { role: hybrid }
      does: takes very small steps even indoors
    - id: water_marshal
      title: water marshal
      when: { role: paladin }
      does: rides from well to well with a test kit and a rope
      bent: official
    - id: circuit_judge
      title: circuit judge
      when: { role: paladin }
      does: carries the only law book in the district and a shotgun
      bent: official
    - id: road_warden
      title: road warden
      when: { role: paladin }
      does: keeps forty miles of highway clear of wrecks and wreckers
    - id: fire_warden
      title: fire warden
      when: { role: paladin }
      does: still answers the bell in a helmet older than the town
    - id: refugee_escort
      title: refugee escort
      when: { role: paladin }
      does: walks at the back with the slowest
      bent: kind
    - id: treaty_witness
      title: treaty witness
      when: { role: paladin }
      does: is sent to stand where both sides have promised not to shoot
    - id: water_scout
      title: water scout
      when: { role: ranger }
      does: follows bees and doves to find springs
    - id: crater_guide
      title: crater guide
      when: { role: ranger }
      does: charges by the minute inside the fence
    - id: mail_rider
      title: mail rider
      when: { role: ranger }
      does: reads the letters aloud for those who cannot
    - id: convoy_outrider
      title: convoy outrider
      when: { role: ranger }
      does: travels a mile ahead so as to be shot at first
    - id: dog_catcher
      title: dog catcher
      when: { role: ranger }
      does: thins the packs before lambing
    - id: storm_watcher
      title: storm watcher
      when: { role: ranger }
      does: lives up a pylon with a bell
    - id: seed_hunter
      title: seed hunter
      when: { role: ranger }
      does: searches dead gardens for anything that came up by itself
    - id: map_corrector
      title: map corrector
      when: { role: ranger }
      does: spends most of the year crossing out bridges
    - id: radio_host
      title: radio host
      when: { role: bard }
      does: talks all night to people who may not be there
    - id: film_teller
      title: film teller
      when: { role: bard }
      does: acts out old movies from a grandmother's description
    - id: news_crier
      title: news crier
      when: { role: bard }
      does: sings the bad news and speaks the good
    - id: projectionist
      title: projectionist
      when: { role: bard }
      does: tours with a bedsheet and two-thirds of a western
    - id: name_reader
      title: name reader
      when: { role: bard }
      does: recites the missing at every stop on the road
    - id: jingle_singer
      title: jingle singer
      when: { role: bard }
      does: performs old advertisements at weddings and funerals
    - id: hubcap_drummer
      title: hubcap drummer
      when: { role: bard }
      does: plays the convoys in and out
    - id: roadside_burier
      title: roadside burier
      when: { role: monk }
      does: does a mile of the interstate each week
      class: clergy
    - id: book_copier
      title: book copier
      when: { role: monk }
      does: has copied the same first-aid manual ninety times
    - id: grave_tender
      title: grave tender
      when: { role: monk }
      does: looks after a traffic jam with the people still in it
      class: clergy
    - id: warning_keeper
      title: warning keeper
      when: { role: monk }
      does: repaints the signs around a waste dump every spring
      class: clergy
    - id: tree_planter
      title: tree planter
      when: { role: monk }
      does: sets a hundred acorns a day in burnt ground
    - id: wrestling_teacher
      title: wrestling teacher
      when: { role: monk }
      does: holds that bullets are too dear to waste on people
    - id: seed_keeper
      title: seed keeper
      when: { role: civilian }
      does: sleeps in the vault with the jars
    - id: pump_keeper
      title: pump keeper
      when: { role: civilian }
      does: can hear a worn washer from across town
    - id: ration_clerk
      title: ration clerk
      when: { role: civilian }
      does: eats last and in public
      bent: official
    - id: schoolteacher
      title: schoolteacher
      when: { role: civilian }
      does: teaches from a cookbook and half an atlas
    - id: tire_cutter
      title: tire cutter
      when: { role: civilian }
      does: has shod most of the district
    - id: soap_boiler
      title: soap boiler
      when: { role: civilian }
      does: is welcome everywhere and invited nowhere
    - id: roof_gardener
      title: roof gardener
      when: { role: civilian }
      does: carried every bucket of the soil up nine floors
      class: peasant
    - id: beekeeper
      title: beekeeper
      when: { role: civilian }
      does: rents out hives with an armed guard
      class: peasant
    - id: spectacle_matcher
      title: spectacle matcher
      when: { role: civilian }
      does: keeps four thousand old pairs for customers to try
    - id: can_taster
      title: can taster
      when: { role: civilian }
      does: gives an opinion on the ones without labels
    - id: water_seller
      title: water seller
      when: { type: merchant }
      does: drinks the first cup from every barrel
      class: merchant
    - id: fuel_broker
      title: fuel broker
      when: { type: merchant }
      does: keeps the stock in a place that changes weekly
      class: merchant
    - id: parts_dealer
      title: parts dealer
      when: { type: merchant }
      does: can name any bolt by feel
      class: merchant
    - id: salt_trader
      title: salt trader
      when: { type: merchant }
      does: travels with six mules and eight guards
      class: merchant
    - id: battery_peddler
      title: battery peddler
      when: { type: merchant }
      does: lets customers test the goods on their tongues
    - id: seed_merchant
      title: seed merchant
      when: { type: merchant }
      does: sprouts a sample on the counter
      class: merchant
    - id: scrap_assayer
      title: scrap assayer
      when: { type: merchant }
      does: holds a counter to everything, including the customer
    - id: boot_dealer
      title: boot dealer
      when: { type: merchant }
      does: does not say where the stock comes from
      class: outcast
    - id: cartridge_seller
      title: cartridge seller
      when: { type: merchant }
      does: wants the empties back
      class: merchant
    - id: pill_trader
      title: pill trader
      when: { type: merchant }
      does: works from a color chart and a good deal of hope
      class: merchant
    - id: teacher_of_art
      title: teacher of {art}
      when: { type: trainer }
      does: takes payment in firewood
    - id: militia_instructor_in_art
      title: militia instructor in {art}
      when: { type: trainer }
      does: has had to write the manual from memory
    - id: traveling_teacher_of_art
      title: traveling teacher of {art}
      when: { type: trainer }
      does: stays one winter in each town
    - id: radio_tutor_in_art
      title: radio tutor in {art}
      when: { type: trainer }
      does: has never seen most of the pupils
    - id: gate_guard
      title: gate guard
      when: { type: guard }
      does: checks every visitor for rashes
    - id: granary_watchman
      title: granary watchman
      when: { type: guard }
      does: is weighed before and after each shift
    - id: well_guard
      title: well guard
      when: { type: guard }
      does: has orders to shoot anyone carrying a dead animal
    - id: tower_lookout
      title: tower lookout
      when: { type: guard }
      does: can tell a convoy from a raid by the dust
    - id: quarantine_guard
      title: quarantine guard
      when: { type: guard }
      does: passes meals in on a shovel
    - id: fuel_dump_sentry
      title: fuel-dump sentry
      when: { type: guard }
      does: stands the whole night without a lamp
    - id: dam_owner
      title: dam owner
      when: { type: noble }
      does: decides each morning how much river there will be
      class: noble
    - id: refinery_heir
      title: refinery heir
      when: { type: noble }
      does: has never walked anywhere
      class: noble
    - id: shelter_director
      title: shelter director
      when: { type: noble }
      does: still wears the founder's lanyard
      class: noble
    - id: mayor
      title: mayor
      when: { type: noble }
      does: holds office by owning the only loudspeaker
      class: noble
    - id: convoy_owner
      title: convoy owner
      when: { type: noble }
      does: has twelve trucks and a bath
      class: noble
    - id: hereditary_senator
      title: hereditary senator
      when: { type: noble }
      does: represents a state that is mostly lake
      class: noble
    - id: water_carrier
      title: water carrier
      when: { type: commoner }
      does: makes forty trips a day
      class: peasant
    - id: brick_cleaner
      title: brick cleaner
      when: { type: commoner }
      does: is paid by the hundred
    - id: nail_straightener
      title: nail straightener
      when: { type: commoner }
      does: gets through a bucket a day
    - id: goatherd
      title: goatherd
      when: { type: commoner }
      does: grazes the flock on a runway
      class: peasant
    - id: treadmill_hand
      title: treadmill hand
      when: { type: commoner }
      does: walks ten miles a night to light the clinic
      class: peasant
    - id: rat_farmer
      title: rat farmer
      when: { type: commoner }
      does: calls them something else on market day
      class: peasant
    - id: wire_stripper
      title: wire stripper
      when: { type: commoner }
      does: is working through a suburb one house at a time
    - id: charcoal_burner
      title: charcoal burner
      when: { type: commoner }
      does: supplies every filter in town
    - id: road_raider
      title: road raider
      when: { type: enemy }
      does: lies in the road pretending to be hurt
      class: outcast
    - id: well_poisoner
      title: well poisoner
      when: { type: enemy }
      does: arrives a day ahead of the water seller
      class: outcast
      bent: cruel
    - id: slave_catcher
      title: slave catcher
      when: { type: enemy }
      does: specializes in mechanics
      bent: cruel
    - id: toll_collector
      title: toll collector
      when: { type: enemy }
      does: has a chain, a shotgun and no road to maintain
    - id: fuel_thief
      title: fuel thief
      when: { type: enemy }
      does: carries a hand drill and a great many bottles
      class: outcast
    - id: false_beacon_keeper
      title: false beacon keeper
      when: { type: enemy }
      does: broadcasts offers of food and shelter
      bent: cruel
    - id: claim_jumper
      title: claim jumper
      when: { type: enemy }
      does: lets other crews do the digging
    - id: militia_deserter
      title: militia deserter
      when: { type: enemy }
      does: left with the machine gun
      class: outcast
    - id: raider_chief
      title: raider chief
      when: { type: boss }
      does: commands forty vehicles and fuel for ten
    - id: water_baron
      title: water baron
      when: { type: boss }
      does: has capped every well but one
      class: noble
    - id: refinery_boss
      title: refinery boss
      when: { type: boss }
      does: pays an army in gasoline
      class: noble
    - id: shelter_commandant
      title: shelter commandant
      when: { type: boss }
      does: has not lifted the state of emergency in thirty years
      bent: official
    - id: radio_prophet
      title: radio prophet
      when: { type: boss }
      does: is obeyed in towns that have never seen a face
      class: clergy
    - id: rail_boss
      title: rail boss
      when: { type: boss }
      does: rules whatever lies within cannon shot of the track
    - id: self_declared_president
      title: self-declared president
      when: { type: boss }
      does: has the seal, the desk and three hundred rifles
      class: noble
    - id: grain_boss
      title: grain boss
      when: { type: boss }
      does: holds five years' harvest in a concrete elevator
      class: merchant
