# `wrong` follows the firm as its subject, `harmed` is plural, and `record` is one thing.
quests:
  matters:
    firm:
      - id: nursing_home
        firm: nursing home
        insider: night aide
        wrong: has been sedating whole floors to save on staff
        harmed: residents
        record: medication chart
        chief: medical director
      - id: chicken_plant
        firm: chicken plant
        insider: line inspector
        wrong: has been putting thirteen-year-olds on the cleaning shift
        harmed: schoolchildren
        record: night shift roster
        chief: plant manager
      - id: car_seat_factory
        firm: car seat factory
        insider: test engineer
        wrong: has been shipping a buckle that opens in a crash
        harmed: infants
        record: crash test video
        chief: head of product
      - id: water_company
        firm: water company
        insider: lab technician
        wrong: has been swapping its lead samples for bottled water
        harmed: east side families
        record: sample log
        chief: utility commissioner
      - id: health_insurer
        firm: health insurer
        insider: claims processor
        wrong: has been denying every tenth cancer claim unread
        harmed: chemotherapy patients
        record: denial script
        chief: vice president
      - id: bus_company
        firm: bus company
        insider: depot mechanic
        wrong: has been signing off brakes that nobody has looked at
        harmed: commuters
        record: maintenance log
        chief: fleet manager
      - id: mortgage_lender
        firm: mortgage lender
        insider: loan clerk
        wrong: has been forging signatures to speed up foreclosures
        harmed: homeowners
        record: signature stamp
        chief: regional president
      - id: drug_company
        firm: drug company
        insider: trial nurse
        wrong: has been leaving the deaths out of a heart pill study
        harmed: trial volunteers
        record: patient register
        chief: research director
      - id: coal_mine
        firm: coal mine
        insider: safety officer
        wrong: has been hanging its gas detectors in fresh air
        harmed: miners
        record: methane readout
        chief: mine superintendent
      - id: delivery_app
        firm: delivery app
        insider: data analyst
        wrong: has been pocketing the tips and blaming a glitch
        harmed: couriers
        record: payout spreadsheet
        chief: founder
      - id: private_jail
        firm: private jail
        insider: guard
        wrong: has been losing release orders to keep its beds full
        harmed: inmates
        record: release file
        chief: warden
      - id: concrete_supplier
        firm: concrete supplier
        insider: batch tester
        wrong: has been watering the mix for the new school
        harmed: pupils
        record: core sample report
        chief: general manager
      - id: hotel_chain
        firm: hotel chain
        insider: payroll clerk
        wrong: has been shaving an hour off every time card
        harmed: housekeepers
        record: master time sheet
        chief: chief accountant
      - id: airline
        firm: airline
        insider: aircraft mechanic
        wrong: has been fitting scrapyard parts with new labels
        harmed: passengers
        record: parts inventory
        chief: head of maintenance
      - id: charter_school
        firm: charter school
        insider: registrar
        wrong: has been collecting fees for four hundred pupils who do not exist
        harmed: taxpayers
        record: attendance book
        chief: superintendent
      - id: crematorium
        firm: crematorium
        insider: furnace operator
        wrong: has been handing out cement and selling the bodies
        harmed: mourners
        record: intake register
        chief: funeral magnate
      - id: crime_laboratory
        firm: crime laboratory
        insider: analyst
        wrong: has been reporting drug tests that it never ran
        harmed: convicted defendants
        record: instrument printout
        chief: laboratory chief
      - id: baby_food_maker
        firm: baby food maker
        insider: quality chemist
        wrong: has been blending condemned fruit into good batches
        harmed: toddlers
        record: batch certificate
        chief: operations chief
