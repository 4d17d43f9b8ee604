# Work whose telling is grim, heroic or cosy.
characters:
  jobs:
    - id: gate_warden
      title: gate warden
      when: { role: warrior }
      tone: [grim, heroic]
      does: has not let the bar be lifted after dark since one bad night
    - id: shield_bearer
      title: shield bearer
      when: { role: warrior }
      tone: [grim, heroic]
      does: has outlived three of the people who stood behind the shield
    - id: ford_guard
      title: ford guard
      when: { role: warrior }
      tone: heroic
      does: sees travelers over the water and will take nothing for it
    - id: headsmans_assistant
      title: headsman's assistant
      when: { role: warrior }
      tone: grim
      does: sharpens the axe properly, as the only kindness on offer
    - id: woodcutter
      title: woodcutter
      when: { role: warrior }
      tone: cosy
      does: leaves a stack at every widow's door before the first frost
    - id: sword_teacher
      title: sword teacher
      when: { role: warrior }
      tone: [heroic, cosy]
      does: starts every pupil on a month of running away
    - id: plague_cart_driver
      title: plague-cart driver
      when: { role: warrior }
      tone: grim
      does: knocks twice and waits a decent time
    - id: rope_runner
      title: rope runner
      when: { role: rogue }
      tone: heroic
      does: carries messages over the roofs when the streets are closed
    - id: mole_catcher
      title: mole catcher
      when: { role: rogue }
      tone: cosy
      does: lets most of them go in the next parish
    - id: finder_of_lost_things
      title: finder of lost things
      when: { role: rogue }
      tone: [heroic, cosy]
      does: charges by how much the thing was missed
    - id: poison_taster
      title: poison taster
      when: { role: rogue }
      tone: grim
      does: eats alone by preference
    - id: tomb_guide
      title: tomb guide
      when: { role: rogue }
      tone: [grim, heroic]
      does: counts the party in and counts it out
    - id: plague_warder
      title: plague warder
      when: { role: mage }
      tone: [grim, heroic]
      does: chalks the doors and remembers every one
    - id: storm_caller
      title: storm caller
      when: { role: mage }
      tone: heroic
      does: stands on the harbor wall until the last boat is in
    - id: kettle_charmer
      title: kettle charmer
      when: { role: mage }
      tone: cosy
      does: can make one log last a whole evening
    - id: corpse_reader
      title: corpse reader
      when: { role: mage }
      tone: grim
      does: asks the dead three questions and is seldom thanked
    - id: star_reader
      title: star reader
      when: { role: mage }
      tone: [heroic, cosy]
      does: tells farmers when to sow and lovers to wait a week
    - id: rune_cutter
      title: rune cutter
      when: { role: mage }
      tone: [grim, heroic]
      does: has lost two fingertips to spelling mistakes
    - id: frost_warden
      title: frost warden
      when: { role: mage }
      tone: cosy
      does: sits up with the orchards on clear spring nights
    - id: field_surgeon
      title: field surgeon
      when: { role: healer }
      tone: [grim, heroic]
      does: can have a leg off in a minute and never forgets a face
    - id: herbalist
      title: herbalist
      when: { role: healer }
      tone: cosy
      does: has something drying from every beam
    - id: leech_keeper
      title: leech keeper
      when: { role: healer }
      tone: grim
      does: feeds the stock personally in slack weeks
    - id: well_tender
      title: well tender
      when: { role: healer }
      tone: [heroic, cosy]
      does: tastes the water every morning before anyone else may
    - id: mountain_nurse
      title: mountain nurse
      when: { role: healer }
      tone: heroic
      does: has never let snow be a reason
    - id: bridge_knight
      title: bridge knight
      when: { role: paladin }
      tone: heroic
      does: holds a crossing that nobody has attacked for years, just as carefully
    - id: grave_warden
      title: grave warden
      when: { role: paladin }
      tone: [grim, heroic]
      does: sits up with the newly buried for the first three nights
    - id: alms_knight
      title: alms knight
      when: { role: paladin }
      tone: cosy
      does: has worn out more soup ladles than swords
    - id: inquisitors_clerk
      title: inquisitor's clerk
      when: { role: paladin }
      tone: grim
      does: writes down exactly what was said, and how long it took
    - id: wolf_warden
      title: wolf warden
      when: { role: ranger }
      tone: [grim, heroic]
      does: knows each of the pack by its track
    - id: truffle_hunter
      title: truffle hunter
      when: { role: ranger }
      tone: cosy
      does: shares the takings and the bed with a pig
    - id: pass_finder
      title: pass finder
      when: { role: ranger }
      tone: heroic
      does: is first over the mountains every spring
    - id: marsh_guide
      title: marsh guide
      when: { role: ranger }
      tone: grim
      does: can point out where each of the others went under
    - id: swan_keeper
      title: swan keeper
      when: { role: ranger }
      tone: cosy
      does: has been bitten by four generations of one family
    - id: charcoal_burner
      title: charcoal burner
      when: { role: ranger }
      tone: [heroic, cosy]
      does: keeps a fire and a pot going for anyone lost in the woods
    - id: keener
      title: keener
      when: { role: bard }
      tone: [grim, heroic]
      does: sings for the dead who have nobody
    - id: marching_piper
      title: marching piper
      when: { role: bard }
      tone: heroic
      does: has always been the last to stop playing
    - id: lullaby_singer
      title: lullaby singer
      when: { role: bard }
      tone: cosy
      does: is sent for when nothing else has worked
    - id: keeper_of_genealogies
      title: keeper of genealogies
      when: { role: bard }
      tone: [heroic, cosy]
      does: can make any two people cousins within the hour
    - id: temple_gardener
      title: temple gardener
      when: { role: monk }
      tone: cosy
      does: apologizes to the weeds
    - id: bone_house_keeper
      title: bone-house keeper
      when: { role: monk }
      tone: [grim, heroic]
      does: stacks the skulls so that families stay together
    - id: road_mender
      title: road mender
      when: { role: monk }
      tone: heroic
      does: has taken a vow to leave every mile a little better
    - id: candle_maker
      title: candle maker
      when: { role: monk }
      tone: cosy
      does: gives the crooked ones to children
    - id: barrow_warden
      title: barrow warden
      when: { role: hybrid }
      tone: [grim, heroic]
      does: goes round the mounds each dusk, trying the doors
    - id: dragon_watcher
      title: dragon watcher
      when: { role: hybrid }
      tone: heroic
      does: has a horn, a fast pony and very good eyes
    - id: hexbreaker
      title: hexbreaker
      when: { role: hybrid }
      tone: grim
      does: takes on a little of each curse to be rid of the rest
    - id: charm_peddler
      title: charm peddler
      when: { role: hybrid }
      tone: cosy
      does: tells customers honestly which ones work
    - id: coffin_maker
      title: coffin maker
      when: { role: civilian }
      tone: grim
      does: cannot help measuring people
    - id: salt_boiler
      title: salt boiler
      when: { role: civilian }
      tone: [grim, heroic]
      does: has hands that never quite heal
    - id: toymaker
      title: toymaker
      when: { role: civilian }
      tone: cosy
      does: tests everything on a committee of five-year-olds
    - id: dike_reeve
      title: dike reeve
      when: { role: civilian }
      tone: heroic
      does: walks the whole wall at every spring tide
