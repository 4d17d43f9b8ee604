# `outrage` is a clause about "they", the `henchman` in the plural. `sufferers` is plural.

quests:
  matters:
    tyrant:
      - id: salt_lord
        tyrant: salt lord
        henchman: pan overseer
        sufferers: salt rakers
        outrage: dock a day's water from anyone who faints
        record: water ledger
        pretext: a debt that passes from parent to child
      - id: forest_warden
        tyrant: forest warden
        henchman: verderer
        sufferers: charcoal burners
        outrage: take two fingers from anyone found with a snare
        record: book of maimings
        pretext: a hunting law older than the village
      - id: witch_finder
        tyrant: witch finder
        henchman: pricker
        sufferers: herb women
        outrage: search a new cottage every week and always find the mark
        record: trick bodkin
        pretext: a commission to root out sorcery
      - id: workhouse_governor
        tyrant: workhouse governor
        henchman: beadle
        sufferers: pauper children
        outrage: hire them out to the tanneries at six years old
        record: hiring book
        pretext: a charter of charity
      - id: robber_baron
        tyrant: robber baron
        henchman: toll rider
        sufferers: carters
        outrage: stretch a chain across the only road and take one wheel in four
        record: toll roll
        pretext: a grant of the highway
      - id: press_captain
        tyrant: press captain
        henchman: press-ganger
        sufferers: fishermen
        outrage: drag them from their beds for a war that ended last year
        record: muster book
        pretext: a warrant from the admiralty
      - id: mine_owner
        tyrant: mine owner
        henchman: pit bully
        sufferers: coal hewers
        outrage: pay them in tin tokens that only one shop will take
        record: token die
        pretext: a contract that none of them could read
      - id: tithe_proctor
        tyrant: tithe proctor
        henchman: tithe collector
        sufferers: tenant farmers
        outrage: take the seed corn along with the harvest
        record: false bushel measure
        pretext: a decree of the church
      - id: prison_keeper
        tyrant: prison keeper
        henchman: turnkey
        sufferers: debtors
        outrage: charge them rent for their own chains
        record: fee book
        pretext: a lease of the jail
      - id: slum_landlord
        tyrant: slum landlord
        henchman: rent bailiff
        sufferers: lodgers
        outrage: take the doors and windows off in midwinter when the rent is a day late
        record: rent roll
        pretext: a deed to the whole quarter
      - id: grain_factor
        tyrant: grain factor
        henchman: granary guard
        sufferers: hill farmers
        outrage: burn any barn whose owner sells elsewhere
        record: list of burnings
        pretext: a sole right of purchase
      - id: arena_master
        tyrant: arena master
        henchman: pit handler
        sufferers: war captives
        outrage: make brothers fight each other on holidays
        record: betting book
        pretext: a license for public games
      - id: plague_warden
        tyrant: plague warden
        henchman: corpse bearer
        sufferers: shopkeepers
        outrage: chalk the plague cross on any door that will not pay
        record: list of doors
        pretext: an emergency ordinance
      - id: mill_owner
        tyrant: mill owner
        henchman: floor overseer
        sufferers: spinning girls
        outrage: lock them in from dark to dark and put the clock back
        record: true time book
        pretext: a set of indentures
      - id: border_margrave
        tyrant: border margrave
        henchman: frontier lancer
        sufferers: refugees
        outrage: sell them passes and then hunt them for the bounty
        record: bounty register
        pretext: a proclamation against vagrants
      - id: water_bailiff
        tyrant: water bailiff
        henchman: sluice guard
        sufferers: rice growers
        outrage: shut off the channels at planting time until a daughter is sent into service
        record: sluice book
        pretext: a title to the river
      - id: necromancer
        tyrant: necromancer
        henchman: bone warden
        sufferers: widows
        outrage: dig up their husbands to work off the funeral bill
        record: roll of the raised
        pretext: a mortgage on the graveyard
      - id: canal_boss
        tyrant: canal boss
        henchman: lock bully
        sufferers: bargees
        outrage: sink any boat that ties up without paying
        record: list of sinkings
        pretext: a concession of the waterway
      - id: prince_abbot
        tyrant: prince-abbot
        henchman: lay brother
        sufferers: serfs
        outrage: take the best beast from every house where someone has died
        record: death-duty book
        pretext: a saint's bequest
      - id: guild_master
        tyrant: guild master
        henchman: guild enforcer
        sufferers: journeymen
        outrage: break the fingers of anyone who works without a badge
        record: black list
        pretext: a monopoly of the craft
      - id: peat_lord
        tyrant: peat lord
        henchman: bog reeve
        sufferers: turf cutters
        outrage: put out the hearth of any family that falls behind
        record: hearth roll
        pretext: a drainage act
      - id: circus_owner
        tyrant: circus owner
        henchman: roustabout
        sufferers: captive dryads
        outrage: keep their trees in pots and forget to water them
        record: bill of sale
        pretext: a collector's permit
