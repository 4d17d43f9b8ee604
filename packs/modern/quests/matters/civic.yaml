# `defect` is a clause about the project, and `doomed` is what it would replace.
quests:
  matters:
    civic:
      - id: football_stadium
        project: football stadium
        doomed: public hospital
        official: deputy mayor
        defect: the ground under it is an old landfill full of gas
        locals: outpatients
        study: soil report
      - id: toll_highway
        project: toll highway
        doomed: Black cemetery
        official: highway commissioner
        defect: the traffic figures were copied from another city
        locals: descendants
        study: traffic study
      - id: luxury_marina
        project: luxury marina
        doomed: fish market
        official: port director
        defect: the channel will silt up in three years
        locals: shrimp boat crews
        study: dredging survey
      - id: data_center
        project: data center
        doomed: town orchard
        official: county executive
        defect: it will drink more water than the aquifer has
        locals: well owners
        study: hydrology report
      - id: casino
        project: casino
        doomed: branch library
        official: council president
        defect: the operator is barred from gambling in four states
        locals: night school students
        study: background check
      - id: new_jail
        project: new jail
        doomed: high school
        official: sheriff
        defect: the contract fines the county for every empty cell
        locals: teachers
        study: occupancy contract
      - id: golf_resort
        project: golf resort
        doomed: wetland preserve
        official: parks commissioner
        defect: it will send every spring flood into the low streets
        locals: birdwatchers
        study: flood model
      - id: convention_center
        project: convention center
        doomed: Chinatown market
        official: redevelopment chief
        defect: the steel was rejected by two other cities
        locals: stallholders
        study: steel certificate
      - id: airport_runway
        project: airport runway
        doomed: drive-in theater
        official: aviation director
        defect: it points straight at a goose sanctuary
        locals: farm families
        study: bird strike assessment
      - id: incinerator
        project: incinerator
        doomed: youth soccer ground
        official: sanitation commissioner
        defect: its filters exist only in the drawings
        locals: asthmatic children
        study: emissions test
      - id: condo_tower
        project: condo tower
        doomed: veterans' hall
        official: zoning chair
        defect: it is already leaning two inches
        locals: old soldiers
        study: engineer's memo
      - id: shopping_mall
        project: shopping mall
        doomed: roller rink
        official: town manager
        defect: the anchor store went bankrupt last year
        locals: teenagers
        study: market analysis
      - id: aquarium
        project: aquarium
        doomed: seamen's mission
        official: tourism director
        defect: the main tank's glass is half the thickness specified
        locals: retired sailors
        study: pressure calculation
      - id: monorail
        project: monorail
        doomed: flower market
        official: transit chief
        defect: the trains are wider than the stations
        locals: flower sellers
        study: clearance survey
      - id: film_studio
        project: film studio
        doomed: public swimming pool
        official: arts commissioner
        defect: the company behind it has never made a film
        locals: swimming teachers
        study: credit report
      - id: distribution_hub
        project: distribution hub
        doomed: little airfield
        official: economic development officer
        defect: all nine hundred promised jobs are for robots
        locals: weekend pilots
        study: staffing plan
