# Other settlements. `folk` is plural, `ways` follows "they", `export` is a mass noun, and `offense` follows "to".

quests:
  matters:
    neighbor:
      - id: pylon_dwellers
        folk: pylon dwellers
        seat_of: a village slung between power towers
        ways: never touch the ground after their naming day
        export: pigeon meat
        offense: look down while speaking
        token: glass insulator
        elder_title: high rigger
      - id: barge_people
        folk: barge people
        seat_of: a raft of lashed grain barges
        ways: move the whole town whenever there is a quarrel
        export: smoked eel
        offense: whistle on deck
        token: knotted mooring line
        elder_title: commodore
      - id: landfill_miners
        folk: landfill miners
        seat_of: a warren dug into the county dump
        ways: date everything by the layer that it came from
        export: reclaimed plastic
        offense: call anything garbage
        token: doll's head
        elder_title: deep foreman
      - id: crater_folk
        folk: crater folk
        seat_of: a ring of huts on the lip of the glass
        ways: choose their own names once they are sure of living
        export: black glass
        offense: count a person's fingers
        token: glass bead
        elder_title: oldest aunt
      - id: airliner_clans
        folk: airliner clans
        seat_of: nine jets parked nose to tail
        ways: rank themselves by the row that they were born in
        export: aluminum sheet
        offense: recline without asking
        token: pair of tin wings
        elder_title: purser
      - id: library_militants
        folk: library militants
        seat_of: a fortified public library
        ways: punish a turned-down page with exile
        export: copied medicine lore
        offense: lick a finger to turn a page
        token: borrower's card
        elder_title: head of circulation
      - id: wheel_nomads
        folk: wheel nomads
        seat_of: a column of camper vans that never stops two nights
        ways: bury their dead under the fast lane
        export: news and needles
        offense: ask where somebody is from
        token: hubcap medallion
        elder_title: lead driver
      - id: mall_tribes
        folk: mall tribes
        seat_of: a shopping center divided among four families
        ways: hold all their councils on a dead escalator
        export: clothing
        offense: climb a down escalator
        token: gift card
        elder_title: floor manager
      - id: salt_monks
        folk: salt monks
        seat_of: a monastery cut into a road-salt dome
        ways: speak only on days when it rains
        export: cured ham
        offense: spill anything
        token: salt lamp
        elder_title: prior
      - id: prison_freeholders
        folk: prison freeholders
        seat_of: a penitentiary that locks from the inside now
        ways: are proud of their ancestors' sentences
        export: license-plate armor
        offense: ask what someone's grandfather did
        token: filed spoon
        elder_title: trusty
      - id: oil_rig_islanders
        folk: oil-rig islanders
        seat_of: a drilling platform in sight of the shore
        ways: regard soil as dirty
        export: lamp oil
        offense: strike a match
        token: brass valve wheel
        elder_title: toolpusher
      - id: theme_park_royals
        folk: theme-park royals
        seat_of: a fiberglass castle with a real moat
        ways: are never seen without their animal heads
        export: sugar
        offense: mention the person inside
        token: pair of felt ears
        elder_title: head mascot
      - id: night_farmers
        folk: night farmers
        seat_of: a town that sleeps through the daylight
        ways: think that sunburn is contagious
        export: mushrooms
        offense: show a white light
        token: smoked lens
        elder_title: moon reeve
      - id: stadium_republicans
        folk: stadium republicans
        seat_of: a ballpark with wheat in the outfield
        ways: settle every lawsuit in nine innings
        export: flour
        offense: step on a chalk line
        token: signed baseball
        elder_title: umpire
      - id: windmill_sisters
        folk: windmill sisters
        seat_of: a convent strung along a wind farm
        ways: take the name of the turbine that they tend
        export: charged batteries
        offense: stand with one's back to the wind
        token: carbon brush
        elder_title: mother engineer
      - id: tunnel_burghers
        folk: tunnel burghers
        seat_of: a town inside a mountain road tunnel
        ways: charge for daylight by the hour
        export: cheese
        offense: sound a horn
        token: cat's-eye reflector
        elder_title: tollmaster
      - id: zoo_wardens
        folk: zoo wardens
        seat_of: a zoo where the people live in the cages for safety
        ways: trace their families from the animal on the sign
        export: manure
        offense: tap on the glass
        token: peacock feather
        elder_title: head keeper
      - id: motel_matriarchs
        folk: motel matriarchs
        seat_of: a motor court ruled by grandmothers
        ways: treat every outsider as a guest who must be out by eleven
        export: soap
        offense: take a towel
        token: room key
        elder_title: manageress
