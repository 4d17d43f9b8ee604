# News that is old when it arrives. `message` is one thing, `news` and `since` are clauses, and `delay` is a length of time.

quests:
  matters:
    lag:
      - id: recall_order
        message: recall order
        origin: Earth
        delay: eleven years
        news: the colony is to be abandoned
        since: the colony has tripled in size and started a university
        reader: colonial secretary
      - id: declaration_of_war
        message: declaration of war
        origin: the capital
        delay: six years
        news: the neighboring moon is now the enemy
        since: half the town has married into that moon
        reader: militia adjutant
      - id: bankruptcy_notice
        message: bankruptcy notice
        origin: head office
        delay: nine years
        news: the company that owns the air no longer exists
        since: everyone has gone on paying it every month
        reader: company bookkeeper
      - id: medical_bulletin
        message: medical bulletin
        origin: the inner worlds
        delay: fourteen years
        news: the standard childhood vaccine must never be given in low gravity
        since: every child here has had it
        reader: district nurse
      - id: royal_pardon
        message: royal pardon
        origin: the old court
        delay: twenty years
        news: the convicts who founded the town were innocent
        since: they have built a whole culture on being guilty
        reader: prison archivist
      - id: engine_recall
        message: engine recall
        origin: the shipyards
        delay: seven years
        news: the reactor model that lights the town cracks in its eighth year
        since: the town has run it day and night
        reader: reactor inspector
      - id: election_result
        message: election result
        origin: the federal assembly
        delay: five years
        news: the governor lost
        since: the governor has built a palace
        reader: returning officer
      - id: supply_schedule
        message: supply schedule
        origin: the home port
        delay: twelve years
        news: the relief ship was never launched
        since: the town has been eating its reserves in expectation
        reader: quartermaster
      - id: patent_ruling
        message: patent ruling
        origin: the high court
        delay: eight years
        news: the local wheat belongs to a firm on another star
        since: it has been the only crop
        reader: seed registrar
      - id: star_forecast
        message: star forecast
        origin: the deep observatory
        delay: sixteen years
        news: the sun is due for a great flare
        since: the town has moved out of its caves and under glass
        reader: staff astronomer
      - id: deed_of_sale
        message: deed of sale
        origin: the land registry
        delay: ten years
        news: the whole planet has been sold as a hunting park
        since: four thousand children have been born on it
        reader: land clerk
      - id: peace_treaty
        message: peace treaty
        origin: the front
        delay: thirteen years
        news: the war is over
        since: the town has sent a draft of its young people off to it every spring
        reader: recruiting officer
      - id: tax_demand
        message: tax demand
        origin: the treasury
        delay: fifteen years
        news: a century of back duty is owed on the air
        since: the town has spent its reserves on a swimming pool
        reader: town treasurer
      - id: church_decree
        message: church decree
        origin: the mother church
        delay: eighteen years
        news: marriages made off Earth are void
        since: there have been nine hundred weddings
        reader: parish clerk
      - id: quarantine_order
        message: quarantine order
        origin: the health ministry
        delay: four years
        news: the native fruit must on no account be eaten
        since: it has become the national dish
        reader: food inspector
      - id: survey_correction
        message: survey correction
        origin: the map office
        delay: seventeen years
        news: the settlers were sent to the wrong planet
        since: they have grown fond of this one
        reader: town surveyor
