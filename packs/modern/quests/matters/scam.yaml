# `pitch` follows "promised", `marks` is plural, and `prop` is one thing.
quests:
  matters:
    scam:
      - id: retirement_fund
        scheme: retirement fund
        pitch: twelve percent a year from parking garages in Dubai
        marks: retired teachers
        front: financial adviser
        prop: client ledger
      - id: miracle_clinic
        scheme: miracle clinic
        pitch: to cure diabetes with magnets and goat serum
        marks: desperate patients
        front: wellness doctor
        prop: case of fake serum
      - id: talent_agency
        scheme: talent agency
        pitch: a screen test for every child with a deposit
        marks: stage parents
        front: casting agent
        prop: box of unsent audition tapes
      - id: visa_service
        scheme: visa service
        pitch: green cards in ninety days
        marks: farmworkers
        front: immigration consultant
        prop: sack of unfiled applications
      - id: roofing_company
        scheme: roofing company
        pitch: new roofs before the next storm
        marks: hurricane victims
        front: contractor
        prop: book of deposits
      - id: crypto_scheme
        scheme: crypto scheme
        pitch: a currency backed by rare orchids
        marks: rideshare drivers
        front: crypto promoter
        prop: hardware wallet
      - id: dating_service
        scheme: dating service
        pitch: an oil rig engineer who only needed airfare
        marks: lonely widows
        front: matchmaker
        prop: binder of love letter scripts
      - id: prepaid_funeral_plan
        scheme: prepaid funeral plan
        pitch: an oak casket and a plot with a view
        marks: church elders
        front: funeral salesman
        prop: cemetery map
      - id: trucking_school
        scheme: trucking school
        pitch: a license and a job in three weeks
        marks: laid-off miners
        front: school director
        prop: stack of forged certificates
      - id: lakefront_development
        scheme: lakefront development
        pitch: vacation lots on a lake that was never dug
        marks: young couples
        front: land agent
        prop: true survey
      - id: psychic_hotline
        scheme: psychic hotline
        pitch: messages from dead sons
        marks: soldiers' mothers
        front: medium
        prop: file of clipped obituaries
      - id: puppy_rescue
        scheme: puppy rescue
        pitch: a hypoallergenic spaniel to every donor
        marks: families with allergies
        front: charity director
        prop: donor list
      - id: solar_panel_outfit
        scheme: solar panel outfit
        pitch: a roof that pays its own mortgage
        marks: suburban homeowners
        front: energy consultant
        prop: crate of dummy panels
      - id: vanity_press
        scheme: vanity press
        pitch: a bestseller and a film deal
        marks: retired memoirists
        front: publisher
        prop: true sales ledger
      - id: pilgrimage_agency
        scheme: pilgrimage agency
        pitch: ten days in the Holy Land with a bishop
        marks: parishioners
        front: tour organizer
        prop: folder of fake tickets
      - id: ostrich_ranch
        scheme: ostrich ranch
        pitch: a breeding pair that doubles every year
        marks: dentists
        front: livestock promoter
        prop: herd book
      - id: debt_relief_service
        scheme: debt relief service
        pitch: to make student loans vanish in a month
        marks: young nurses
        front: credit counselor
        prop: drawer of uncashed payments
