# Ruins, strongholds, landmarks and buildings. An event says why a ruin was emptied, so no line here does.
places:
  sorts:
    - id: manor
      when: { type: ruin }
      words: [manor, mansion, house, ruin, ruins, ruined]
      name: ["{family} [Hall|House|Grange|Court]", "{stem} [Hall|Manor]"]
      meanings: [raven, sorrow, old]
      livelihood: salvage
      makes: luxuries
      lacks: fuel
      text:
        - "This house has thirty-one windows on the outside and thirty on the inside. The furniture is still under its sheets."
        - "The roof has fallen in everywhere but over the nursery, which is dry and has no dust."
        - "Dealers have stripped this house of everything but the portraits, which had all been turned to the wall and screwed there."
        - "The drive is lost under laurels, and the dining table is laid for twelve. One chair has straps."
      trouble:
        - "An heir has been traced abroad and is on her way. The lawyer who traced her cannot find who instructed him."
        - "Cards have gone out to the best families of the district, inviting them to dine here on the ninth."
        - "A man sent to value the contents has been mailing his inventory a room at a time, and is now at room sixty."
    - id: asylum
      when: { type: ruin }
      words: [sanitarium, hospital, workhouse]
      name: ["{stem} [Asylum|Sanatorium|Workhouse]", "St. {saint}'s [Hospital|Asylum]"]
      meanings: [silent, peace, sorrow]
      livelihood: salvage
      makes: medicine
      lacks: food
      text:
        - "The wards run off a corridor a quarter of a mile long. Every bed in the last ward has been dragged to face the same corner."
        - "The case books are still in the office of this institution, and the entries go on for two years after it closed."
        - "This was a model institution, with a farm, a ballroom and its own railway siding. The doors on the top floor bolt from the inside, six times each."
      trouble:
        - "Former inmates, all very old now, have been arriving on foot from across the country and waiting at the gate."
        - "The exchange has been getting calls from the night porter's telephone, asking for more blankets."
    - id: abbey
      when: { type: ruin }
      unless: { site: mine }
      words: [abbey, monastery, priory, chapel, convent]
      name: ["{stem} [Abbey|Priory]", "St. {saint}'s [Priory|Convent]"]
      meanings: [silent, light, old]
      livelihood: sightseers
      makes: stone
      lacks: food
      text:
        - "The nave is open to the sky, and nothing nests in it. The choir stalls face away from the altar, toward a slab in the floor."
        - "The cells of this house are all alike but one, which has no door, only a slot. The sill of the slot is worn smooth."
      trouble:
        - "An antiquary has taken a small lead box from under the altar, and has changed hotels three times since."
        - "A photograph of the empty cloister has come back from the chemist with a procession in it."
    - id: dead_town
      when: { type: ruin }
      words: [abandoned, deserted, ghost town]
      name: ["Old {stem}", "{stem} [Parish|Green|End]"]
      meanings: [ash, sorrow, memory]
      livelihood: salvage
      makes: metal
      lacks: food
      text:
        - "Sixty houses stand along a street gone to grass. The path from each front door to the well is still worn bare."
        - "The railway still passes through this village, at speed. Every house has been boarded up from the inside."
        - "The shops here have their stock and the school has its slates. On every slate is the same drawing of a tall man."
      trouble:
        - "The post office has had a letter from here, with a current stamp, asking why deliveries have stopped."
        - "A motorist says that he spent a pleasant night at the inn here, and has left his wife there while he fetches a mechanic."
    - id: drowned_town
      when: { type: ruin, site: [harbour, estuary, shore, lakeside, marsh] }
      words: [drowned, sunken, flooded]
      name: ["Drowned {stem}", "Low {stem}"]
      meanings: [wave, sea, mist]
      livelihood: salvage
      makes: luxuries
      lacks: fuel
      text:
        - "The water has come in over the empty streets, and only the church tower stands clear. Its clock is never more than a few minutes out."
        - "The houses here are flooded to the bedroom sills, and can be visited by rowboat. The curtains are drawn at night."
      trouble:
        - "A diver went down to survey the street, and signaled for more line until there was none left."
        - "The water is falling, and the mud in the doorways has been swept."
    - id: cemetery
      when: { type: ruin }
      unless: { site: [marsh, mine] }
      words: [cemetery, graveyard, tomb, crypt, catacomb, mausoleum, barrow]
      name: ["{stem} St. {saint}", "Nether {stem}"]
      ending: hill
      meanings: [death, bone, silent]
      livelihood: grave_robbing
      makes: stone
      lacks: water
      text:
        - "Nothing is left of the parish but its graves. Each has a bell on a post, with a cord going down, and someone has tied up the clappers."
        - "The village has gone and its vaults remain, cut in terraces into a bank. The coffins are found in a new order whenever one is opened."
      trouble:
        - "A fresh grave has been dug here, very neatly, and the stone has the name of a living magistrate."
        - "Two men who supply the medical school came here with a cart. The horse has brought it home, loaded."
    - id: mill
      when: { type: ruin }
      unless: { site: [heights, wild] }
      words: [factory, works]
      name: ["{family}'s [Mill|Match Works|Dye Works]", "The {stem} Works"]
      meanings: [iron, ash, fire]
      livelihood: salvage
      makes: metal
      lacks: food
      text:
        - "Five floors of machinery stand rusting above the workers' empty cottages. The belts on the third floor are kept greased."
        - "The chimney of these works is a landmark for miles. In the apprentices' loft, the height marks on the doorpost go on up to the ceiling."
      trouble:
        - "The works whistle has been sounding at six, and old hands have been getting out of their beds and going."
        - "The scrap merchant who bought the boiler has cut it open, and now wants a priest and his money back."
    - id: old_mine
      when: { type: [ruin, cave], site: [mine, heights] }
      words: [workings, diggings, mines]
      name: ["The {stem} [Workings|Adit]", "{family} Number [Two|Four|Nine]"]
      ending: hill
      meanings: [iron, shadow, silver]
      livelihood: prospecting
      makes: metal
      lacks: timber
      text:
        - "The shaft is capped with railway iron, which has been bent upward in the middle. Nineteen tags still hang on the board in the lamp room."
        - "A level runs into the hill here, dry and sound. After the first half mile the pick marks point the other way."
      trouble:
        - "The signal bell at the shaft head has been ringing three, which means men ready to come up."
        - "A new company means to reopen the workings, and is hiring only men without families."
    - id: prison
      when: { type: stronghold }
      words: [prison, penitentiary, jail]
      name: ["{stem} [Prison|Penitentiary]"]
      ending: fort
      meanings: [stone, iron, silent]
      livelihood: convict_labor
      makes: stone
      lacks: medicine
      text:
        - "{Place} is run on the silent system, and its convicts wear hoods outside their cells. The warders have not seen some of the faces in twenty years."
        - "{Place} holds four hundred men and draws rations for four hundred and one. The extra tray goes down to the cellar with two warders."
      trouble:
        - "A man has been hanged here three times this month, and the governor has written for instructions."
        - "Six convicts who escaped in the fog have come back, and are begging to be let in."
    - id: fort
      when: { type: stronghold }
      words: [fort, fortress, castle, keep, battery]
      name: ["Fort {family}", "{stem} [Battery|Castle]"]
      ending: fort
      meanings: [shield, stone, storm]
      livelihood: garrison_pay
      makes: weapons
      lacks: food
      text:
        - "{Place} is garrisoned by one company, which is changed every ninety days without fail. Its guns are trained on its own parade ground."
        - "{Place} guards nothing that appears on a map. Sentries are posted in threes, so that there is always a witness."
      trouble:
        - "The relief column has arrived to find the garrison in good order, and certain that it was relieved last week."
        - "Someone has been giving the correct password at the gate each night, an hour before it is chosen."
    - id: lazaretto
      when: { type: stronghold, site: [shore, ford] }
      words: [quarantine, lazaretto]
      name: ["{stem} Quarantine Station"]
      meanings: [sea, silent, white]
      livelihood: fees
      makes: medicine
      lacks: food
      text:
        - "Travelers are held at {place} for forty days behind a double wall. The doctors look chiefly at the backs of their necks."
      trouble:
        - "One family has been held here for six years. They show no symptoms, and the children have not grown."
    - id: lighthouse
      when: { type: landmark, site: shore }
      words: [lighthouse, light, beacon]
      name: ["{stem} Light", "{family} Rock Light"]
      meanings: [light, storm, star]
      livelihood: harbor_dues
      makes: services
      lacks: fuel
      text:
        - "Three keepers tend this light, since the trouble when there were two. One panel of the lens is set to shine straight down into the water."
        - "The tower has a hundred and twelve steps going up. Keepers are told on joining not to count them going down."
      trouble:
        - "The light has been shown faithfully all month, though the relief boat took the keepers off on the first."
        - "The keepers have signaled for a fourth bed."
    - id: standing_stones
      when: { type: landmark, site: [wild, pasture, heights] }
      words: [stones, circle, henge, monolith]
      name: ["The {stem} Stones", "The [Seven|Nine|Twelve] [Mourners|Bridesmaids|Jurors]"]
      ending: hill
      meanings: [stone, moon, old]
      livelihood: sightseers
      makes: services
      lacks: food
      text:
        - "The guidebook calls these stones a rude temple of the ancients. They are warm on the coldest day, at about the heat of blood."
        - "A ring of stones stands here around a flat one with a gutter cut in it. The farmers say that it is never used, and keep the gutter clear."
      trouble:
        - "A professor has had one stone lifted, and found that it goes down like a tooth, with a root."
        - "A walker has gone missing, and there is one more stone than in the guidebook."
    - id: observatory
      when: { type: landmark, site: [heights, wild, pasture] }
      words: [observatory, tower, folly]
      name: ["The {family} Observatory", "{family}'s Folly"]
      ending: hill
      meanings: [star, high, secret]
      livelihood: bequests
      makes: services
      lacks: water
      text:
        - "A brewer left his fortune to build this dome, on condition that one blank patch of sky be watched every night. The telescope is bolted in position."
      trouble:
        - "The observer has wired a single word to the trustees, and it is the one that the will told him to send."
    - id: holy_well
      when: { type: landmark, site: [lakeside, pasture, wild] }
      words: [shrine, holy well]
      name: ["St. {saint}'s Well"]
      meanings: [spirit, gift, hope]
      livelihood: pilgrims
      makes: medicine
      lacks: food
      text:
        - "The sick tie rags to the thorn over this well, and are often cured. Somebody else in the family generally falls ill that week."
      trouble:
        - "A rich invalid has come for the cure, and has just adopted six children."
    - id: inn
      when: { type: inn }
      words: [inn, tavern, alehouse, pub, arms]
      name: ["The {sign_kind} {sign}", "The {family} Arms", "The {sign} and {sign}"]
      livelihood: travelers
      makes: services
      lacks: luxuries
      text:
        - "Talk stops when a stranger comes in, and starts again on a different subject. One chair by the fire is never sat in, and has a full glass beside it."
        - "The beds are aired and the mutton is good. The landlady takes payment in advance, and asks for the address of one's next of kin."
        - "It is a low, snug house, with shutters three inches thick. At closing time the landlord counts the customers out, and then counts again."
        - "The bar is hung with photographs of the annual outing. One face has been scratched out of each, never the same one."
        - "This was a coaching house, and has far more rooms than guests. Boots left outside a door are cleaned overnight, though no one is employed to do it."
        - "A stuffed dog stands in a case on the stairs. The regulars say good night to it, and advise visitors to do the same."
      trouble:
        - "A guest has complained of the pacing in the room above his. He is on the top floor."
        - "A salesman went up to bed on Tuesday, and a different man came down, paid his bill and took his samples."
        - "The landlord's wife has been visiting her sister since Easter, and he has had the cellar floor relaid twice."
        - "Someone has signed the register every night for a week in the name of the last landlord."
        - "The potboy has found a room behind the linen press, with a peephole into each bedroom and a warm seat."
    - id: hotel
      when: { type: inn }
      words: [hotel, boarding house, lodging]
      name:
        [
          "The [Station|Commercial|Temperance|Imperial|Railway] Hotel",
          "{family}'s [Hotel|Boarding House]",
          "The {family} Hotel",
        ]
      livelihood: travelers
      makes: services
      lacks: luxuries
      text:
        - "It has ferns, gaslight and a gong for dinner. The rooms on the second floor go from eight to ten, with a long stretch of new wallpaper between."
        - "Most of the guests are permanent, and came meaning to stay one night. They are eager for news, and a little vague about the year."
        - "The rules of the house are framed in every room. The last is that guests who hear their name called in the corridor should ring for the porter."
        - "It is clean, cheap and very quiet. The box room is full to the ceiling with luggage that is being kept for people."
      trouble:
        - "The bell for a locked room keeps ringing, and the maid who answered it has given notice in writing, having lost her voice."
        - "A guest has been receiving letters in her own handwriting, urging her to leave."
        - "The manager has accepted a booking for every room on one night in November, from a party that needs no meals."
    - id: church
      when: { type: temple }
      words: [temple, church, cathedral]
      name: ["St. {saint}'s Church", "The Chapel of the {holy} {relic}", "The {family} Memorial Chapel"]
      livelihood: offerings
      makes: services
      lacks: fuel
      text:
        - "It is cold, plain and well attended. The congregation leaves a pause after each response, about long enough for another one."
        - "Damp has been bringing an old wall painting up through the whitewash. It shows a judgment, and the faces are those of people now living."
        - "The floor is made of memorial slabs, and the sexton goes over the joints with fresh mortar every Saturday."
        - "It is built on a mound, over an older foundation that points a different way. At certain prayers the old people turn to face that way."
      trouble:
        - "The register has a burial entered for next Thursday, in the clergyman's writing, and he does not remember it."
        - "The last three infants brought for naming have laughed at the same word of the service."
        - "The crypt key has been returned by mail, from inside the parish, with a note of thanks."
    - id: institute
      when: { type: hall, holder: [guild, government, none] }
      words: [hall, exchange, office]
      name: ["The {family} [Building|Rooms|Exchange]", "{family} Chambers"]
      livelihood: dues
      makes: services
      lacks: luxuries
      text:
        - "The boardroom has a mahogany table and a speaking tube that goes down through the floor. No vote is taken until it has been listened to."
        - "Clerks work here in rows under green lamps. The ledgers go back two hundred years, all in the same hand."
      trouble:
        - "An auditor has found a salary that has been drawn every quarter since the founding, and has asked to meet the employee."
        - "The strongroom's time lock has been opening at night, and deposits are being made."
    - id: den
      when: { type: hall, holder: criminal }
      name: ["{family}'s [Pawnshop|Waxworks|Funeral Parlor|Rag Yard]"]
      livelihood: stolen_goods
      makes: luxuries
      lacks: medicine
      text:
        - "The business in front is real, and does poorly. The yard behind has a chute, a cold room and a scale that weighs up to three hundred pounds."
        - "Stolen goods are taken in at the side door. One shelf holds the things that have been sold several times and keep coming back."
      trouble:
        - "A burglar has brought in a locked hatbox from a judge's house, and it has been asking to be taken home."
        - "Last night's delivery has got up and left."
    - id: barracks
      when: { type: hall, holder: military }
      words: [barracks, armory, drill hall]
      name: ["The {family} [Barracks|Drill Hall|Armory]"]
      livelihood: garrison_pay
      makes: weapons
      lacks: medicine
      text:
        - "Rifles stand racked along one wall of the hall, and spades along the other. The spades show more wear."
        - "The roll is called here morning and night, with the names of the dead left in. The sergeant is listening for whether anyone answers."
      trouble:
        - "A patrol that was lost with all hands has put in for its back pay."
        - "The sentry on the east door has fired at something every night this week, a little lower each time."
    - id: library
      when: { type: hall, holder: scholarly }
      words: [library, college, museum, archive, university]
      name: ["The {family} [Library|Museum|Collection]"]
      livelihood: fees
      makes: services
      lacks: fuel
      text:
        - "Readers in the locked room are allowed twenty minutes, and an attendant watches their lips."
        - "The upper gallery holds birds and minerals. The lower is closed for rearrangement, and has been since the crates came back from the expedition."
      trouble:
        - "A book that was burned by order of the trustees is back on its shelf, with a new chapter."
        - "The specimen in the largest jar has turned around."
