# Life on company paper. `clause` follows "says that", `squeeze` is a clause, `perk` is one thing, and `hand` is a job.

quests:
  matters:
    contract:
      - id: helium_company
        firm: helium company
        hand: regolith sifter
        clause: air breathed off shift is a loan
        squeeze: a night's sleep costs more than a morning's work
        perk: birthday oxygen voucher
        outpost: strip mine
      - id: passage_broker
        firm: passage broker
        hand: indentured cook
        clause: the fare accrues interest during cold sleep
        squeeze: people arrive owing ninety years
        perk: complimentary blanket
        outpost: transit camp
      - id: asteroid_combine
        firm: asteroid combine
        hand: rock driller
        clause: children born on site are company improvements
        squeeze: babies are issued with a payroll number and a start date
        perk: engraved baby spoon
        outpost: hollowed asteroid
      - id: biotech_estate
        firm: biotech estate
        hand: trial subject
        clause: anything that grows in an employee belongs to the firm
        squeeze: patients are sued for recovering without a license
        perk: get-well balloon
        outpost: testing campus
      - id: data_foundry
        firm: data foundry
        hand: dream labeler
        clause: ideas had on the premises are company property
        squeeze: workers are scanned at the gate and billed for daydreams
        perk: suggestion box prize
        outpost: thinking floor
      - id: orbital_shipyard
        firm: orbital shipyard
        hand: hull riveter
        clause: the working day is one rotation of the station
        squeeze: the managers have slowed the station down
        perk: commemorative watch
        outpost: slipway ring
      - id: gas_mining_concern
        firm: gas-mining concern
        hand: balloon rigger
        clause: the ride down is free and the ride up is at market price
        squeeze: nobody has been able to afford to leave in eleven years
        perk: window seat
        outpost: cloud platform
      - id: security_contractor
        firm: security contractor
        hand: gate guard
        clause: death does not end the term of service
        squeeze: the fallen are restored from backup and charged for it
        perk: loyalty medal
        outpost: garrison moon
      - id: farming_franchise
        firm: farming franchise
        hand: dome sharecropper
        clause: sunlight is supplied under license
        squeeze: shutters close over any family that falls behind
        perk: free sun hat
        outpost: crop dome
      - id: entertainment_studio
        firm: entertainment studio
        hand: background actor
        clause: the firm owns the employee's face
        squeeze: those who quit must hand it in
        perk: signed photograph
        outpost: studio habitat
      - id: deep_sea_extractor
        firm: deep-sea extractor
        hand: pressure welder
        clause: decompression is unpaid leave
        squeeze: the nine days that it takes to surface cost a year's savings
        perk: waterproof diary
        outpost: trench rig
      - id: courier_network
        firm: courier network
        hand: parcel pilot
        clause: wages are reckoned by the ship's clock and rent by the port's
        squeeze: each fast run earns a week's pay and a year's arrears
        perk: pilot-of-the-month mug
        outpost: sorting hub
      - id: cold_storage_firm
        firm: cold-storage firm
        hand: pod watcher
        clause: staff may be frozen whenever trade is slow
        squeeze: parents come home from a layoff younger than their children
        perk: woolly hat
        outpost: sleeper warehouse
      - id: language_school
        firm: language school
        hand: accent coach
        clause: the company dialect is licensed by the word
        squeeze: families sit through dinner in silence
        perk: free adjective
        outpost: tutoring ring
      - id: gravity_utility
        firm: gravity utility
        hand: bearing greaser
        clause: weight is a benefit for senior staff
        squeeze: the juniors' bones are dissolving
        perk: weekend at half a gravity
        outpost: spin habitat
      - id: medical_courier
        firm: medical courier
        hand: organ carrier
        clause: spare room in an employee's body may be let
        squeeze: people go home with three livers and no say
        perk: loose-fitting uniform
        outpost: transplant depot
