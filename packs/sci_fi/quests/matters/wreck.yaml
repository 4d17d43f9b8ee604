# Ships that did not arrive. `ship` is one, `found` is a clause, `freight` is a plural or mass noun, and `officer` is a job.

quests:
  matters:
    wreck:
      - id: grain_freighter
        ship: grain freighter
        freight: seed potatoes
        found: every door had been welded shut from the side nearer the bridge
        officer: cargo master
        relic: captain's wedding ring
        fault: a cracked heat shield
      - id: passenger_liner
        ship: passenger liner
        freight: emigrants' furniture
        found: the tables were laid for a dinner with one place too many
        officer: chief steward
        relic: dance card
        fault: a lifeboat count done on paper only
      - id: survey_ship
        ship: survey ship
        freight: core samples
        found: the star charts had been corrected by hand to show a different sky
        officer: navigator
        relic: brass sextant
        fault: a navigation update that was never installed
      - id: hospital_tender
        ship: hospital tender
        freight: donor blood
        found: all the beds were made and all the suits were gone
        officer: ship's surgeon
        relic: surgeon's watch
        fault: oxygen candles filled with sand
      - id: customs_cutter
        ship: customs cutter
        freight: seized liquor
        found: the guns had been fired until they melted, at nothing on the record
        officer: gunnery officer
        relic: boarding whistle
        fault: a reactor run past its service date
      - id: circus_transport
        ship: circus transport
        freight: performing animals
        found: the cages were locked and the crew were inside them
        officer: ringmaster
        relic: sequined helmet
        fault: a secondhand air plant
      - id: mail_packet
        ship: mail packet
        freight: undelivered letters
        found: every letter had been opened and answered
        officer: mail officer
        relic: postmark stamp
        fault: an engine rated for half the load
      - id: ore_carrier
        ship: ore carrier
        freight: raw cobalt
        found: the clocks aboard were eleven years fast
        officer: chief engineer
        relic: lucky wrench
        fault: hull plates a third thinner than the drawings
      - id: racing_yacht
        ship: racing yacht
        freight: trophy silver
        found: the sail was set for a star that nobody has ever visited
        officer: sailing master
        relic: regatta pennant
        fault: shielding stripped out to save weight
      - id: school_ship
        ship: school ship
        freight: cadets' sea chests
        found: the last lesson on the board was how to ration air
        officer: instructor
        relic: class photograph
        fault: an escape hatch painted shut
      - id: cable_ship
        ship: cable ship
        freight: relay buoys
        found: the radio was tuned to a channel that was still answering
        officer: signals officer
        relic: pair of headphones
        fault: a distress beacon with no battery
      - id: pilgrim_ferry
        ship: pilgrim ferry
        freight: votive lamps
        found: the airlock had been opened eighty times and only outward
        officer: chaplain
        relic: passenger's prayer book
        fault: a water tank that had last held solvent
      - id: livestock_carrier
        ship: livestock carrier
        freight: frozen cattle
        found: the crew's boots were lined up on the ceiling
        officer: ship's vet
        relic: branding iron
        fault: a pressure door hung backward
      - id: casino_boat
        ship: casino boat
        freight: gaming machines
        found: every die aboard had come up six
        officer: head croupier
        relic: marked deck
        fault: lifeboats that were only painted on
      - id: water_tanker
        ship: water tanker
        freight: glacier ice
        found: there were footprints inside the ice
        officer: pump officer
        relic: dented flask
        fault: a tank weld done with glue
      - id: diplomatic_courier
        ship: diplomatic courier
        freight: sealed pouches
        found: the crew had each written the same letter of resignation
        officer: cipher clerk
        relic: wax seal
        fault: an autopilot from a different class of ship
