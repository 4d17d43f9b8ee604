# What a settlement lives on.
places:
  trades:
    - id: fishing
      when: { site: [harbour, estuary, shore] }
      words: [fishing, fisherman, fisher, herring]
      makes: food
      weight: 2
      text:
        - "The {noun} lives on herring, and in the season even the schoolmaster guts fish."
        - "The boats go out before light, and each house knits its own pattern so that the drowned can be told apart."
        - "Cod dry on racks along every wall, and a child is posted at each to throw stones at the gulls."
        - "Every boat is owned in sixteenths, so that one bad night at sea ruins nobody outright."
      trouble:
        - "The shoals have not come, and the boats are going further out than they were built for."
        - "The nets keep coming up cut, cleanly, at a depth that no diver could reach."
        - "One buyer has bought up every boat's debts, and now names the price of fish."
        - "One crew is landing full catches while the rest get nothing, and will not say where they go at night."
    - id: whaling
      when: { site: [harbour, estuary, shore] }
      unless: { biome: [jungle, desert] }
      words: [whaling, whaler, whale]
      makes: fuel
      text:
        - "The {noun} lives on whale oil, and the smoke of the boiling pots has blackened every wall that faces the slip."
        - "A lookout watches for spouts from dawn to dusk, and at the shout the whole {noun} runs for the boats."
        - "The {noun}'s fences, rafters and cradles are whalebone, and wages are paid in barrels of oil."
        - "The whalers are gone for half of each year, so the women hold all the offices and keep them when the men come home."
        - "One whale keeps the {noun} for a month, and is shared out by a rule that gives the harpooner's widow first cut."
        - "The slip where the whales are stripped is so soaked in oil that no flame is allowed within a hundred paces."
      trouble:
        - "An old bull whale has stove in three boats this season, and he seems to be choosing them."
        - "A whaler has come home with a full hold and half her crew, and the rest all tell the story in the same words."
        - "The whales have changed their road, and the only chart of the new one went down with a rival's ship."
        - "The year's oil has been sold, but every tenth barrel turns out to hold seawater, and the buyer is on his way back."
        - "A dead whale has drifted in with two crews' harpoons in it, and it is swelling on the beach while they argue."
        - "The best boat is frozen in or wrecked, two months overdue, and her owners have stopped paying the families."
    - id: shipbuilding
      when: { site: [harbour, estuary], biome: [forest, taiga, grassland, jungle, hills] }
      words: [shipbuilding, shipyard, shipwright]
      makes: tools
      text:
        - "There is always a hull on the slip, taller than the houses, and the mallets start at dawn."
        - "The {noun} builds ships for other people, and its wrights can tell from a plank on a beach which of them cut it."
      trouble:
        - "The last two ships launched here opened their seams in fair weather, and a third is due to sail."
        - "A warship stands finished on the slip, and the people who ordered it are no longer in a position to pay."
    - id: shipping
      when: { site: [harbour, estuary], type: [city, town] }
      words: [trading, merchant, shipping]
      makes: luxuries
      weight: 2
      text:
        - "The {noun} makes nothing and stores everything, in warehouses that are better built than its homes."
        - "The {noun}'s merchants lend against cargoes that are still at sea, and pay children to watch for sails."
        - "Prices on the quay are called in four languages, and the porters can cheat in all of them."
      trouble:
        - "The same cargo has been sold to three buyers, and the ship is due tomorrow."
        - "A sealed warehouse has had its rent paid for twenty years. The payments have stopped, and something inside is knocking over crates."
    - id: salt_panning
      when: { site: [harbour, estuary, shore, oasis] }
      unless: { biome: [taiga, tundra, jungle] }
      words: [salt]
      makes: salt
      text:
        - "The {noun} rakes salt from shallow pans, and its people can be known anywhere by their cracked hands."
        - "White heaps of salt stand in rows behind the houses, each thatched against the rain and counted nightly."
      trouble:
        - "Someone opened the sluices the night before the raking, and a summer's salt went back into the water."
        - "The salt tax now comes to more than the salt sells for, and a great deal of it is leaving in coffins."
    - id: pearl_diving
      when: { site: [harbour, shore], biome: [jungle, desert, steppe] }
      words: [pearl]
      makes: luxuries
      text:
        - "The {noun}'s divers go down for pearls with a stone between their feet, and most are deaf by thirty."
        - "Oysters are opened in public, on a white cloth, by people whose sleeves have been sewn shut."
      trouble:
        - "A diver has brought up a pearl the size of an egg, and has not dared to sleep since."
        - "The shallow beds are bare, and the owners are sending children to the deep ones."
    - id: sealing
      when: { site: [harbour, estuary, shore], biome: [tundra, taiga, ice] }
      words: [sealing, sealer]
      makes: hides
      text:
        - "The {noun} lives on seals, from its boots to its lamps, and wastes so little that the gulls have given up on it."
        - "The hunters walk out on the sea ice in spring, and a bell is rung until the last of them is back."
      trouble:
        - "The ice broke up early with six hunters on it, and their fire has been seen two nights running."
        - "A foreign ship is clubbing the breeding grounds bare."
    - id: tolls
      when: { site: [ford, heights, estuary] }
      words: [toll]
      makes: services
      text:
        - "The {noun} lives on travelers, at a penny a leg, and there is a standing dispute about snakes."
        - "Every second house lets beds and every third mends wheels, and the ruts outside are never quite filled in."
        - "Whatever passes through must be unpacked and offered for sale for a day, a law on which the {noun} has grown fat."
      trouble:
        - "A second toll bar has gone up a mile down the road, manned by people in very similar uniforms."
        - "The toll chest was opened at the year's end and found full of washers."
    - id: milling
      when: { site: [ford, lakeside] }
      unless: { biome: [tundra, desert, taiga] }
      words: [mill, milling]
      makes: food
      text:
        - "The {noun}'s wheels grind the grain of the whole district, and flour lies on the sills like frost."
        - "Seven mills stand in a row on one race, and each miller believes that the one above is stealing the water."
      trouble:
        - "Those who eat bread from the lower mill have begun to see things, and the miller will not stop the wheel."
        - "The great millstone has cracked, with the harvest queued down the road and rain coming."
    - id: tanning
      when: { site: [ford, estuary] }
      words: [tanning, tannery, leather]
      makes: hides
      text:
        - "The {noun} tans hides in pits along the bank, and nobody born here can smell it."
        - "The {noun}'s leather goes to every saddler in the country, and the river leaves the {noun} the color of tea."
      trouble:
        - "The villages downstream have sent back a barrel of their drinking water, with a date by which it is to improve."
        - "A hide has turned up in the pits that belongs to no animal the tanners know, and the seller has promised more."
    - id: weaving
      when: { site: [ford, farmland, pasture, lakeside] }
      words: [weaving, weaver, cloth, textile]
      makes: cloth
      text:
        - "There is a loom in every upper room, and wet cloth is stretched on frames all down the hill."
        - "The {noun} is known for a blue cloth that does not fade, and the dyers marry only each other to keep the method in."
      trouble:
        - "A master dyer has vanished, and the {noun}'s own color has begun to appear in other markets."
        - "The weavers have cut the cloth from their looms rather than take the new rate, and the owners have sent for men."
    - id: eel_fishing
      when: { site: [marsh, lakeside, ford] }
      unless: { biome: [desert, steppe] }
      words: [eel]
      makes: food
      text:
        - "The {noun} traps eels by the thousand, and pays its rents in them, twenty-five to the stick."
        - "Wicker fish traps line the water, each handed down with more care than the houses."
      trouble:
        - "The traps are being emptied before dawn, and reset with a knot that only a drowned man used to tie."
        - "The eels are leaving the water and crossing the fields, all in one direction."
    - id: peat_cutting
      when: { biome: [marsh, tundra] }
      words: [peat]
      makes: fuel
      text:
        - "The {noun} cuts peat all summer and sells it all winter, and its black stacks are bigger than its cottages."
        - "Each family has its own bank of peat, and has been cutting slowly toward the neighbors' for generations."
      trouble:
        - "The cutters have found a body in the peat. It looks a week dead, and the oldest woman here has named it."
        - "A fire has got into the peat, and is traveling underground toward the houses."
    - id: farming
      when: { biome: [grassland, steppe, forest], site: [farmland, ford, lakeside, estuary] }
      words: [farming, farmer, farm, grain, wheat]
      makes: food
      weight: 2
      text:
        - "The {noun} grows wheat, and at harvest the shops and the school shut until the last field is in."
        - "The {noun}'s granary is the only stone building, and has three locks whose keys are held by people who dislike each other."
        - "Barley comes right up to the doors, and a person's standing is measured by the straightness of their furrows."
      trouble:
        - "A black rust has appeared in one field, and its owner is sitting in the gateway with a scythe to stop them burning it."
        - "The seed corn has been eaten or sold, and the granary keeper has kept up the level with sand."
        - "The harvest is ripe, and the hired reapers who come every year have not come."
    - id: orchards
      when: { biome: [grassland, forest, hills], site: [farmland, lakeside, ford] }
      words: [orchard, cider, apple]
      makes: food
      text:
        - "Apple trees surround it for a mile, and from autumn on the whole {noun} smells of the presses."
        - "The {noun} keeps orchards and the bees that go with them, and plants a tree for each child born."
      trouble:
        - "Someone has ringed the bark of forty trees in one night, all belonging to witnesses in the same lawsuit."
        - "The bees have left every hive at once, a week before the blossom."
    - id: wine
      when: { biome: [grassland, steppe, hills], site: [farmland, ford, lakeside] }
      words: [wine, vineyard]
      makes: luxuries
      text:
        - "Vines cover every slope that faces the sun, and the cellars go further than the streets."
        - "The {noun} makes a wine that is famous elsewhere, and drinks a different one itself."
      trouble:
        - "A cask of the best year has been opened for a wedding, and there was a man in it."
        - "More of the {noun}'s wine is on sale abroad than it has ever made, and it is making people ill."
    - id: herding
      when: { site: [pasture, heights, wild, farmland] }
      unless: { biome: [tundra, desert] }
      words: [herding, sheep, shepherd, wool, cattle]
      makes: cloth
      text:
        - "The {noun} has thirty sheep to every person, and people spin as they walk, talk and quarrel."
        - "The flocks come down once a year for shearing, and for that week the {noun} is three times its size."
      trouble:
        - "Sheep are being killed and left uneaten, and the dogs will not go up to the high pasture."
        - "Two hundred ewes have gone over the ridge in one night, and the shepherd's dog came home alone and well fed."
    - id: horse_breeding
      when: { biome: [steppe, grassland], site: [pasture, farmland, wild] }
      words: [horse]
      makes: services
      text:
        - "The {noun} breeds horses, and can recite their ancestors further back than its own."
        - "Buyers come a long way for its horses, and are never shown the best ones."
      trouble:
        - "The stallion on which the whole stud depends has been swapped for one very like him."
        - "An army buyer has taken every sound horse, and paid in notes that nobody will honor."
    - id: reindeer_herding
      when: { biome: [tundra, taiga] }
      unless: { site: [harbour, estuary, shore] }
      words: [reindeer]
      makes: hides
      text:
        - "The {noun} follows its reindeer for half the year, and leaves only the old and the newborn at home."
        - "The {noun}'s wealth walks about on the hills with notched ears, and it is rude to ask anyone how many they have."
      trouble:
        - "The herd has refused to cross its usual valley, and there is no other grazing before the snow."
        - "Rain froze on the snow, the deer cannot dig through it, and the only hay belongs to an old enemy."
    - id: logging
      when: { biome: [forest, taiga, jungle] }
      words: [logging, lumber, timber, sawmill, woodcutter]
      makes: timber
      weight: 2
      text:
        - "The {noun} fells timber, and few of its grown men can count to ten on their fingers."
        - "The sawpits never stop, and the streets are surfaced with a century of sawdust."
        - "The {noun} sells tall straight trees for masts, each marked for its buyer forty years before it is cut."
      trouble:
        - "The cutters have reached a stand of trees that their grandparents swore to leave, and the contract is for exactly that many."
        - "Iron spikes are turning up in the trunks, and a sawyer has lost an eye."
        - "A felling crew's camp has been found with the fire lit, the meal served and the axes gone."
    - id: trapping
      when: { biome: [taiga, forest, tundra], site: [woods, ford, lakeside, wild] }
      words: [trapping, trapper, fur, hunting]
      makes: hides
      text:
        - "Trappers bring their furs in at the thaw, and have usually spent the money by the first leaves."
        - "Everything here is priced in marten skins, and small change is squirrel."
      trouble:
        - "Something is going along the trap lines, springing each one with a stick."
        - "The trappers are all in debt to one store, and its ledger has just been stolen."
    - id: charcoal_burning
      when: { site: woods }
      words: [charcoal]
      makes: fuel
      text:
        - "The {noun} burns charcoal for other people's forges, and its burners sit up with the mounds on one-legged stools so as not to sleep."
        - "Charcoal mounds smoulder all round it, and washing is hung out only when the wind allows."
      trouble:
        - "Belt buckles have been found in the ash of a mound that nobody admits to building."
        - "It has not rained for seven weeks, and the burners cannot afford to stop."
    - id: herb_gathering
      when: { biome: [jungle, marsh, forest] }
      unless: { site: [harbour, shore] }
      words: [herb, spice]
      makes: medicine
      text:
        - "The {noun} gathers a bark that breaks fevers, and blindfolds any buyer who asks to see the trees."
        - "Roots and leaves hang drying from every eave, and children here learn the poisons before their letters."
      trouble:
        - "A batch went out with the wrong leaf in it, and the peddler who bought it has three days' start."
        - "Outsiders have found the gathering grounds, and are pulling the plants up by the roots."
    - id: mining
      when: { site: mine }
      words: [mining, miner, mine, iron, ore]
      makes: metal
      weight: 2
      text:
        - "The {noun} digs iron, and the stream, the sheep and the washing are all the color of rust."
        - "Each miner hangs a tag on a board before going down, and the {noun} does not eat until the board is clear."
        - "The {noun} follows one vein of copper, which has now led the diggers a mile from daylight."
      trouble:
        - "The lowest gallery has broken into a passage that was already there, and it has steps."
        - "The pumps are losing to the water by a hand's breadth a day."
        - "A fall has shut nine miners in, and the owner says that the tapping is only the props settling."
    - id: silver_mining
      when: { site: mine }
      words: [silver, gold]
      makes: luxuries
      text:
        - "The {noun} mines silver, and everyone is searched on the way up, including the ponies."
        - "The {noun}'s silver leaves under guard every month, and the people who dig it are paid in tin tokens."
      trouble:
        - "The vein gave out last winter, and the manager has been salting the face to hide it."
        - "The monthly shipment reached the lowlands with its seals whole and its boxes full of lead."
    - id: quarrying
      when: { biome: hills }
      words: [quarry, quarrying, marble, slate]
      makes: stone
      text:
        - "The {noun} has been selling its own hill for three centuries, a block at a time."
        - "The {noun} splits slate, and even its pigsties have better roofs than most mansions."
      trouble:
        - "The quarrymen have uncovered a face in the rock, twice the height of a man, and will not cut any further."
        - "The great hoist dropped a block on the foreman, and the rope was not frayed."
    - id: smithing
      when: { site: [mine, ford], type: [city, town] }
      words: [smithing, smith, forge, foundry]
      makes: weapons
      text:
        - "The {noun}'s forges make blades for whoever is fighting, and it follows the news with a professional interest."
        - "Trip hammers shake it from dawn to dusk, and its people talk with their hands."
      trouble:
        - "Blades with the {noun}'s mark have been taken from dead bandits, and they are from a batch that has not been sold yet."
        - "The ore has changed, and every third blade now shatters in the quench."
    - id: caravans
      when: { biome: [desert, steppe] }
      words: [caravan]
      makes: services
      text:
        - "The {noun} waters, feeds and overcharges the caravans, and is half empty between them."
        - "The {noun}'s guides take caravans over the dry country, and are paid only for those who arrive."
      trouble:
        - "A caravan's animals have walked in fully loaded, without their drivers."
        - "The next well along the route has been fouled, and a caravan is already on its way there."
    - id: date_growing
      when: { biome: desert }
      unless: { site: [harbour, shore] }
      words: [date palm]
      makes: food
      text:
        - "The {noun} grows dates, and shares out the water among the groves by the sinking of a pierced bowl."
      trouble:
        - "The man who times the water has been taking bribes, and the poorest groves are dying."
    - id: rice_growing
      when: { biome: [jungle, marsh], site: [ford, estuary, lakeside, marsh] }
      words: [rice]
      makes: food
      text:
        - "The {noun} grows rice in flooded steps, and keeps an army of ducks to weed them."
      trouble:
        - "The top field's owner has shut his sluice over an insult, and everything below it is drying out."
    - id: pottery
      when: { site: [farmland, ford, oasis, marsh, pasture] }
      words: [pottery, potter, kiln]
      makes: tools
      text:
        - "The {noun} sits on a bed of fine clay, and its lanes are paved with the pots that went wrong."
        - "The {noun}'s kilns are fired once a month, all together, and nobody sleeps until they are opened."
      trouble:
        - "The new glaze is the best that the {noun} has ever made, and everyone who works with it is losing their teeth."
        - "The clay pit has reached the edge of the burial ground, and the good clay goes on underneath."
