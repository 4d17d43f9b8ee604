# {first} and {second} are the event's sides. Their names may be plural, so they take only verbs that do not show number.
events:
  stories:
    - id: silver_strike
      type: discovery
      outcome: prize
      name: ["The {place} Silver Rush", "The Silver Year"]
      text:
        [
          "A well-digger at {place} struck silver, and kept it secret for almost a day. Within a year there were more people in the diggings than in the town.",
        ]
      legacy: ["The silver is long gone, but the fields are so full of shafts that nobody walks them after dark."]
    - id: hoard
      type: discovery
      outcome: prize
      name: ["The Finding of the {place} Hoard", "The Plowman's Find"]
      text:
        [
          "A plow at {place} turned up a buried treasury, with an old crown on top. The inscription promised the whole country to whoever held the town.",
        ]
      legacy: ["The crown has not been seen since, and three families claim to have it."]
    - id: new_channel
      type: discovery
      outcome: prize
      when: { site: [harbour, estuary, shore] }
      name: ["The Charting of the {place} Passage"]
      text:
        [
          "A lost fishing boat found a deep channel through the shoals off {place}, and cut nine days from the voyage along the coast. The harbor dues trebled in a season.",
        ]
      legacy: ["The passage is named after the boat's owner, who was ashore at the time."]
    - id: salt_spring
      type: discovery
      outcome: prize
      unless: { site: [harbour, estuary, shore] }
      name: ["The {place} Salt Boom"]
      text:
        [
          "Cattle kept straying to one patch of mud near {place}, and it proved to be a spring of strong brine. For the first time, the district had no need to buy its salt from anyone.",
        ]
      legacy: ["The spring has weakened to a trickle, but there is still a cow on the town's seal."]
    - id: fever
      type: plague
      outcome: hardship
      when: { tone: [grim, heroic] }
      name: ["The [Gray|Sweating|Spotted] Fever", "The {place} Fever"]
      text:
        [
          "A fever came to {place} in a bale of cloth, and killed one in four. The town shut its own gates and kept them shut until it was over.",
        ]
      legacy: ["A hollowed stone still stands outside the town, where coins were left in vinegar to pay for food."]
    - id: famine
      type: disaster
      outcome: hardship
      when: { tone: [grim] }
      name: ["The Hungry Year", "The Year of [Acorns|Nettles|Thin Soup]"]
      text:
        [
          "Two seasons failed in a row at {place}. The people ate the seed, then the working animals, and by the second spring few could lift a tool.",
        ]
      legacy: ["Those who lived through it taught their children to hide bread, and it is still found in the walls."]
    - id: fire
      type: disaster
      outcome: hardship
      name: ["The Great Fire of {place}", "The Burning of {place}"]
      text:
        [
          "A fire began in a bakehouse at {place} on a night of high wind. By morning two thirds of the town was gone, with the stores and all the records.",
        ]
      legacy: ["No deed in the town is older than the fire, and several fortunes date from the week after it."]
    - id: flood
      type: disaster
      outcome: hardship
      when: { site: [ford, estuary, lakeside, marsh] }
      name: ["The {place} Flood", "The Night of the Water"]
      text:
        [
          "After nine days of rain the water came through {place} at the height of the eaves. It took the stores, the livestock and most of the lower town.",
        ]
      legacy: ["The water's height is cut on a wall, and every house built since has a hatch in the roof."]
    - id: lost_fleet
      type: disaster
      outcome: hardship
      when: { tone: [grim, heroic], site: [harbour, estuary, shore] }
      name: ["The Widows' Gale", "The Loss of the {place} Fleet"]
      text:
        [
          "Every boat in {place} was out on a calm morning when the wind came round. Three came home, and the town was left with hardly a grown man in it.",
        ]
      legacy: ["No boat leaves on that date, and two members of one family never sail together."]
    - id: siege
      type: war
      outcome: conquest
      name: ["The Siege of {place}", "The Fall of {place}"]
      text:
        [
          "The army of {first} sat outside {place} for seven months. The relief promised by {second} never came, and the town opened its gates for a cartload of bread.",
        ]
      legacy:
        [
          "The border has run on the far side of {place} ever since, and a promise that will not be kept is still called a relief.",
        ]
    - id: betrayal
      type: war
      outcome: conquest
      name: ["The Night of the Open Gate", "The Taking of {place}"]
      text:
        [
          "Soldiers of {first} entered {place} during a wedding, through a gate that someone had oiled. The garrison of {second} woke up as prisoners.",
        ]
      legacy: ["The town has changed hands for good, and it has never been settled who oiled the gate."]
    - id: battle
      type: war
      outcome: conquest
      name: ["The Battle of {place}", "The [Turnip|Harvest|Short] War"]
      text:
        [
          "The armies of {first} and {second} met outside {place} in fog. Both ran, but {first} stopped running sooner, and came back to claim the town.",
        ]
      legacy: ["The border moved a day's march, and plows still turn up buckles on both sides of it."]
    - id: failed_siege
      type: war
      outcome: stalemate
      name: ["The Siege of {place}", "The Winter Siege"]
      text:
        [
          "The army of {first} surrounded {place} and waited for it to starve. The defenders threw their last pig over the wall, fat and alive, and the besiegers lost heart and left it to {second}.",
        ]
      legacy: ["The border stayed where it was, and a pig is let loose through the town on the anniversary."]
    - id: long_war
      type: war
      outcome: stalemate
      when: { tone: [grim, heroic] }
      name: ["The [Six|Seven|Nine] Summers' War", "The War for {place}"]
      text:
        [
          "Summer after summer {first} marched on {place}, and each time {second} held it. The farms between them were burnt so often that people stopped roofing them.",
        ]
      legacy: ["The border did not move by a yard, and a strip of empty farms still runs along it."]
    - id: truce
      type: treaty
      outcome: peace
      name: ["The Peace of {place}", "The Treaty of {place}"]
      text:
        [
          "Envoys of {first} and {second} met at {place}, in a room with two doors so that neither had to enter second. They agreed to leave the border where the fighting had.",
        ]
      legacy: ["The peace has held, though the two copies of the treaty differ by one important word."]
    - id: hostages
      type: treaty
      outcome: peace
      name: ["The Exchange at {place}", "The Children's Peace"]
      text:
        [
          "At {place}, {first} and {second} each handed over twelve children of good family as a pledge against more fighting.",
        ]
      legacy:
        [
          "The exchange is repeated every ten years, and each side is now partly run by people who grew up on the other.",
        ]
    - id: rising
      type: uprising
      outcome: unrest
      when: { tone: [grim, heroic] }
      name: ["The {place} Rising", "The [Apprentices'|Washerwomen's|Candle] Revolt"]
      text:
        [
          "The people of {place} rose against {first}, and held the town for eleven days in the belief that {second} would march to help them. Nobody came, and the leaders were hanged.",
        ]
      legacy: ["Flowers appear at the place of the hangings every year, and every year the garrison clears them away."]
    - id: tax_strike
      type: uprising
      outcome: unrest
      name: ["The Silent Year", "The {place} Refusal"]
      text:
        [
          "For a year nobody in {place} spoke to, sold to or looked at anyone who served {first}. Money from {second} kept them going, until soldiers were quartered in every house.",
        ]
      legacy: ["The soldiers are still there, and conversation still stops when one comes in."]
    - id: relief
      type: treaty
      outcome: alliance
      name: ["The {place} Compact", "The Bread Pact"]
      text:
        [
          "Without being asked, {first} sent forty wagons of food and blankets to {place}. In return {second} swore to come whenever called.",
        ]
      legacy: ["The oath has been called in twice and honored both times, and one loaf is still sent each year."]
    - id: marriage
      type: treaty
      outcome: alliance
      name: ["The {place} Wedding"]
      text:
        [
          "To pay for setting {place} on its feet, {second} offered an heir in marriage, and {first} accepted. To general surprise, the couple liked each other.",
        ]
      legacy: ["The two have not fought since, and share a large number of cousins."]
    - id: sack
      type: war
      outcome: ruin
      when: { cause_type: war }
      weight: 9
      name: ["The Sack of {place}", "The Burning of {place}", "The [Unpaid|Red|Soldiers'] [Summer|Autumn|Harvest]"]
      text:
        [
          "Unpaid troops of {first} turned aside to {place}, where the country people had taken shelter. What they could not carry they burnt, and {second} never had the money to rebuild.",
        ]
      legacy: ["The valuables that people buried that morning have mostly not been found."]
    - id: pestilence
      type: plague
      outcome: ruin
      when: { tone: [grim], cause: none }
      name: ["The Emptying of {place}", "The [Quiet|Quick|White|Summer] [Death|Sickness]"]
      text:
        [
          "A sickness went through {place} so fast that the last entries in the burial book are in a child's writing. The neighbors blocked the road and waited until the smoke stopped.",
        ]
      legacy: ["The road has never been unblocked, and everything is still where it was put down."]
    - id: earthquake
      type: disaster
      outcome: ruin
      name: ["The {place} Earthquake", "The Breaking of {place}", "The [Great|Long|Midnight|Lenten] [Shaking|Tremor]"]
      text:
        [
          "The ground shook at {place} for as long as it takes to say a prayer. The walls might have been rebuilt, but the wells had all gone dry.",
        ]
      legacy: ["The cracks that opened then lead down to rooms older than anything that stood above."]
    - id: vanishing
      type: disaster
      outcome: ruin
      when: { cause: none }
      name:
        [
          "The Silence at {place}",
          "The Leaving of {place}",
          "The [Day|Morning] of the [Keys|Locked Doors|Cold Hearths]",
        ]
      text:
        [
          "A carrier came to {place} on his usual day and found nobody there. The doors had been locked from outside, and the keys left in a neat row on the road.",
        ]
      legacy:
        [
          "Not one of them was ever seen again. The keys are kept in the nearest town, and now and then one goes missing.",
        ]
    - id: feud
      type: uprising
      outcome: ruin
      when: { cause: none }
      name:
        [
          "The {place} Mutiny",
          "The Last Night of {place}",
          "The [Locking|Night] of the Cellars",
          "The [Servants'|Diggers'|Quiet] [Mutiny|Revolt]",
        ]
      text:
        [
          "Those who did the work at {place} locked their masters in the cellars and walked away. Each supposed that someone else would go back and let them out.",
        ]
      legacy: ["Their descendants live all over the district, and none of them will go near the place."]
    - id: inundation
      explains: [drowned_town]
      type: disaster
      outcome: ruin
      when: { cause: none, site: [harbour, estuary, shore, lakeside, marsh] }
      name:
        [
          "The Drowning of {place}",
          "The Night of the [Bell|High Water|Feast]",
          "The [Great|Midwinter|Black] [Tide|Flood]",
        ]
      text:
        [
          "The money for the flood wall at {place} was spent on a bell. The water came in on a feast night, and the bell was heard ringing for most of it.",
        ]
      legacy: ["Boatmen say that it can still be heard before a storm, and stay ashore when it is."]
    - id: resettlement
      type: founding
      outcome: refuge
      name: ["The Founding of {place}", "The Long Walk"]
      text:
        [
          "People who had lost their homes and livings at {cause_place} stopped at {place} because a cart broke there. They meant to go on in the spring.",
        ]
      legacy: ["The streets have the names of the ones that they left, in the same order."]
    - id: charter
      type: founding
      outcome: refuge
      name: ["The {place} Charter", "The Founding of {place}"]
      text:
        [
          "Families who had depended on {cause_place} were offered as much land at {place} as they could walk round in a day. They sent their best runner.",
        ]
      legacy: ["The boundary is run again every year, and the winner pays no rent."]
    - id: seizure
      type: scandal
      outcome: grudge
      name: ["The {place} Seizure", "The Night of the Ledgers"]
      text:
        [
          "One night in {place}, agents of {second} broke in on {first} and carried off the strongbox and the list of members. The list was returned.",
        ]
      legacy: ["Everyone on that list has had bad luck since, a few of them each year."]
    - id: false_witness
      type: scandal
      outcome: grudge
      when: { tone: [grim, heroic] }
      name: ["The {place} Trials", "The Affair of the Second Witness"]
      text:
        [
          "Three members of {first} were hanged at {place} for a killing, on the word of a witness who was later found to be in the pay of {second}.",
        ]
      legacy: ["The verdict has never been overturned, and the real killer is presumably still about."]
    - id: broken_truce
      type: scandal
      outcome: grudge
      when: { tone: [grim, wry] }
      name: ["The {place} Supper", "The Bitter Toast"]
      text:
        [
          "The leaders of {first} were invited to dine with {second} at {place}, to settle their differences. All who had the fish were dead by morning, and none of the hosts had the fish.",
        ]
      legacy: ["When the two have to meet, they do it standing, out of doors, and bring their own food."]
    - id: profiteering
      type: scandal
      outcome: grudge
      when: { cause: hardship }
      weight: 9
      name: ["The Affair of the Locked Barn", "The {place} Relief Scandal"]
      text:
        [
          "Supplies that {first} had gathered for {place} were handed to {second} to give out. They were found months later, on sale in another town.",
        ]
      legacy: ["People in the town can still say who died that season, and what a sack was fetching."]
    - id: blame
      type: uprising
      outcome: grudge
      when: { tone: [grim], cause: hardship }
      weight: 9
      name: ["The {place} Riots", "The Night of Broken Doors"]
      text:
        [
          "People wanted someone to blame, and {second} put it about that {first} had known what was coming. A crowd in {place} dragged members from their beds, and five were killed.",
        ]
      legacy: ["The story is still believed in the poorer streets, and members do not walk there alone."]
    - id: relic_found
      type: discovery
      outcome: prize
      name: ["The Finding at {place}", "The Year of Pilgrims"]
      text: "A wall fell down at {place}, and behind it sat a saint who had been missing for two centuries, in good condition. Forty thousand pilgrims came that summer."
      legacy: "The inns that were built for them are still there, and still charge the same."
    - id: blue_dye
      type: discovery
      outcome: prize
      when: { tone: [cosy, wry] }
      name: ["The Finding of {place} Blue"]
      text: "A washerwoman at {place} spoiled a lord's shirts with a local weed, and so found the only blue that does not fade. Every court wanted it by winter."
      legacy: "Her statue has its sleeves rolled up, and is repainted to the elbows every year."
    - id: star_iron
      type: discovery
      outcome: prize
      when: { tone: [heroic, grim] }
      name: ["The {place} Starfall", "The Night of Two Dawns"]
      text: "A star came down in a field at {place}, and took a month to cool. Blades made from it went through ordinary armor, and there was enough for an army."
      legacy: "Nine of the swords are accounted for. The smith's book lists twelve."
    - id: dragon_summer
      type: disaster
      outcome: hardship
      when: { tone: [heroic, grim] }
      name: ["The Dragon Summer", "The Scorching of {place}"]
      text: "A dragon settled above {place} and took the herds, then the barns. It was killed in the autumn by a cooper's daughter, who did not live to be thanked."
      legacy: "Its jaw is the town gate, and coopers drink free."
    - id: murrain
      type: plague
      outcome: hardship
      name: ["The {place} Murrain", "The Year without Milk"]
      text: "A sickness killed every hoofed animal in {place} between one market day and the next. People pulled the carts and plows themselves."
      legacy: "Strange animals are still kept outside the town for nine days, at their owners' expense."
    - id: long_snow
      type: disaster
      outcome: hardship
      when: { tone: [cosy, heroic] }
      name: ["The Long Snow", "The Winter of One Fire"]
      text: "Snow shut {place} in for a hundred days. The whole town moved into its largest building and burnt the others, one at a time, by vote."
      legacy: "Everyone came through, and they still spend midwinter night under one roof."
    - id: mice
      type: plague
      outcome: hardship
      when: { tone: [cosy, wry] }
      name: ["The Mouse Year"]
      text: "Mice came to {place} in such numbers that the streets seemed to flow. They ate the stores, the seed and the tax rolls."
      legacy: "Cats have been citizens ever since, and one has sat on the council."
    - id: bad_coin
      type: scandal
      outcome: hardship
      when: { tone: [wry, grim] }
      name: ["The {place} Clipping", "The Year of Tin Money"]
      text: "A child in {place} bit a coin, and it bent. The town's treasurer had been replacing the silver for twenty years, and nobody's savings were worth anything."
      legacy: "Prices are still quoted in eggs."
    - id: champions
      type: war
      outcome: conquest
      when: { tone: [heroic] }
      name: ["The Duel for {place}", "The Day of the Champions"]
      text: "To spare {place} a siege, {first} and {second} each sent out one champion. They fought from dawn until noon, and the defender, dying, held the town to its word."
      legacy: "The town changed hands without another blow, and the two champions share a tomb."
    - id: foreclosure
      type: war
      outcome: conquest
      when: { tone: [wry, cosy] }
      name: ["The Bailiffs' War", "The Distraint of {place}"]
      text: "Long before, {second} had pledged {place} for a loan that everyone then forgot. A clerk of {first} found the paper, and came to collect with four thousand men."
      legacy: "Nobody was hurt, and the town could be had back tomorrow for the principal and interest."
    - id: poisoned_wells
      type: war
      outcome: conquest
      when: { tone: [grim] }
      name: ["The Thirst of {place}"]
      text: "Sappers of {first} dug down to the spring under {place} and put dead horses in it. The garrison of {second} held out for nine days, and the townspeople for six."
      legacy: "The victors have had to cart in their water ever since."
    - id: held_gate
      type: war
      outcome: stalemate
      when: { tone: [heroic] }
      name: ["The Stand at {place}", "The Night of the Forty"]
      text: "With the garrison away, forty townspeople held the gate of {place} against {first} for a night and a day. Six were standing when the banners of {second} came in sight."
      legacy: "Their forty names are given to children in turn, and it is an honor to get one."
    - id: rained_off
      type: war
      outcome: stalemate
      when: { tone: [cosy, wry] }
      name: ["The Wet War", "The Mud Campaign"]
      text: "The army of {first} set out to take {place} from {second}, and it rained for eleven weeks. The townspeople ended by taking soup out to the besiegers."
      legacy: "A good many of them stayed, which accounts for the surnames."
    - id: shared_harvest
      type: treaty
      outcome: peace
      when: { tone: [cosy, heroic] }
      name: ["The Harvest Truce", "The Peace of the Sickles"]
      text: "The armies of {first} and {second} stopped at {place} to get the harvest in, since both were going to need it. Afterwards nobody could be got to start again."
      legacy: "Officially it is still only a pause, and is extended each autumn."
    - id: bell_rising
      type: uprising
      outcome: unrest
      when: { tone: [cosy, wry, heroic] }
      name: ["The Affair of the {place} Bell"]
      text: "Officers of {first} came to take the bell of {place} for scrap, and the town hid it and sent to {second} for help. None came, and the town was fined every year that the bell stayed missing."
      legacy: "It is rung once a year, somewhere underground."
    - id: sheltered
      type: treaty
      outcome: alliance
      when: { tone: [heroic, cosy] }
      name: ["The Fostering of {place}"]
      text: "When {place} could not feed its children, households of {first} took in all six hundred. Every one was sent home, taller, and {second} swore never to forget it."
      legacy: "Half of the town has a second family over the border, and visits."
    - id: debt_ruin
      type: scandal
      outcome: ruin
      when: { cause: none, tone: [wry, cosy] }
      name: ["The Selling of {place}", "The [Great|Long|Midwinter] [Gamble|Wager]"]
      text: "The last owner of {place} lost it at cards, a part at a time, to eleven different people. Each came with carts and took a share away."
      legacy: "The lawsuit over who owns the cellars is still going on."
    - id: last_stand
      type: war
      outcome: ruin
      when: { cause_type: war, tone: [heroic, grim] }
      name: ["The Last Stand at {place}", "The [Day|Night|Stand] of the [Rearguard|Thirty|Last Few]"]
      text: "A few soldiers of {second} held {place} while the country people got away behind them. When {first} at last broke in, the defenders pulled it down on both sides."
      legacy: "Those who got away leave a stone there each year, and the heap is now taller than the ruin."
    - id: precedence
      type: scandal
      outcome: grudge
      when: { tone: [cosy, wry] }
      name: ["The {place} Procession", "The Affair of the Front Pew"]
      text: "At a great funeral in {place}, the people of {second} took the places that had been kept for {first}, and would not move. The coffin waited outside for five hours."
      legacy: "The two now arrive at everything earlier and earlier."
    - id: left_behind
      type: scandal
      outcome: grudge
      when: { tone: [heroic, grim] }
      name: ["The Night at {place} Gate"]
      text: "People of {first} went out from {place} to bring in travelers with raiders behind them. It was someone from {second} who ordered the gate shut, and they died in front of it."
      legacy: "The marks of their hands have been cut into the wood, so that they cannot be painted over."
  lines:
    because:
      - when: { cause: prize }
        text:
          ["After {cause}, the town was suddenly worth having.", "Nobody had cared who held the town until {cause}."]
      - when: { cause: hardship, outcome: [conquest, stalemate] }
        text:
          [
            "{Cause} had left too few to man the walls, and the neighbors knew it.",
            "After {cause}, the town looked easy to take.",
          ]
      - when: { cause: hardship, outcome: [alliance, grudge] }
        text: ["{Cause} had left the town with nothing.", "It was the year after {cause}, and the town was desperate."]
      - when: { cause: [conquest, stalemate], outcome: peace }
        text: ["{Cause} had emptied both treasuries.", "After {cause}, neither side could raise another army."]
      - when: { cause: conquest, outcome: unrest }
        text: ["The new masters who came with {cause} doubled the taxes to pay for it."]
      - when: { cause: [conquest, stalemate], outcome: ruin }
        text: ["{Cause} had left armed men loose all over the country."]
