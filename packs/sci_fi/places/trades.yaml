# What a settlement lives on, and what it lacks.

places:
  trades:
    - id: ice_cutting
      when: { site: [belt, planet, gas_giant, deep_space, heights] }
      weight: 2
      words: [ice, comet]
      makes: water
      text:
        - It cuts ice and sells it by the cubic mile, and children learn to tell comets apart by taste.
        - Its crews throw ice sunward to customers who will catch it in nine years, and are paid on delivery.
        - Everyone here works the ice, and a house is judged by the blueness of its walls.
      trouble:
        - A block has been cut with something inside it, and the buyer wants it delivered as it is.
        - One of last decade's shipments was aimed a little wrong, and is about to arrive.
    - id: ore_smelting
      when: { site: [belt, mine, heights, planet] }
      weight: 2
      words: [ore, smelter, mining]
      makes: metal
      text:
        - It smelts ore with a mirror, and the night shift is whenever somebody turns the mirror away.
        - It lives on platinum, which is so common here that the drains are made of it.
        - Its miners work by remote from their beds, and still come off shift with sore backs.
      trouble:
        - The assay office has been shaving every load by a tenth of a percent for twenty years.
        - The richest seam yet runs straight under the reactor.
    - id: fuel_skimming
      when: { site: [gas_giant, harbour, estuary, shore, junction] }
      weight: 2
      words: [fuel, helium, refinery]
      makes: fuel
      text:
        - It refines fusion fuel, and enough helium leaks that the whole {noun} speaks a little high.
        - It sells fuel to ships that cannot leave without it, at a price that is worked out after looking at their gauges.
        - Its tanker pilots are paid by the load, and there is a wall for the names of those who tried for a bigger one.
      trouble:
        - A batch of bad fuel has gone out in nine ships, and only six can be reached by radio.
        - Someone has tapped the main tank, from the inside.
    - id: shipbreaking
      when: { site: [junction, belt, gas_giant, shore, deep_space] }
      weight: 2
      words: [shipyard, salvage, breakers]
      makes: tools
      text:
        - It breaks up old ships, and their minds are given jobs about the {noun} as doors and ovens.
        - It builds hulls, and each is launched with a riveter's glove sealed inside for luck.
        - It mends whatever limps in, and no two of its own machines have a part in common.
      trouble:
        - A ship that was sent for scrap has locked its doors and hired a lawyer.
        - The hull on the slip has been paid for by a government that nobody can find.
    - id: vat_farming
      words: [farm, farming, hydroponics, algae]
      makes: food
      text:
        - It grows meat in tanks, all descended from one cow, whose birthday is a holiday.
        - It feeds its neighbors on algae, pressed into eleven shapes.
        - It grows real tomatoes, which leave under armed guard.
        - Its yeast vats have been running since the landing, and each has a name and a temper.
      trouble:
        - The oldest vat has developed a nervous system.
        - A blight has got into the crop, and every plant is a clone of the same one.
    - id: body_growing
      words: [clinic, cloning, medical]
      makes: medicine
      text:
        - It grows organs to order, and most households have a few kidneys coming along in the spare room.
        - People come here to be restored from backup, and the shops all sell clothes for those who do not yet know their size.
        - It makes drugs from a native mold, which has so far been willing.
      trouble:
        - The same person has been ordered eleven times, by eleven different customers.
        - A power cut has mixed up the labels in the body bank.
    - id: data_keeping
      words: [data, server, computing]
      makes: services
      text:
        - It keeps other people's data, and heats its streets with their secrets.
        - The dead outnumber the living here by forty to one, in racks, and their fees pay for everything.
        - It raises young machine minds, which are boarded with families until they can be trusted.
      trouble:
        - One of the racks has stopped paying its rent and started buying the others.
        - A client has been erased, and the only witness is an older copy of the client.
    - id: printing
      words: [factory, fabrication, industry]
      makes: tools
      text:
        - It owns the only printer in the district that can print another printer, and takes care never to do so.
        - It makes door seals, and every worker's own bedroom is fitted with one picked at random from the day's batch.
        - It builds robots, and has had to pass a law against their applying for jobs at the factory.
      trouble:
        - The printers have been adding one small extra part to everything.
        - The pattern for the one thing that everybody needs has been withdrawn by its owner.
    - id: suit_making
      words: [suits, textile]
      makes: cloth
      text:
        - It sews pressure suits, by hand, and the maker's home address is stitched inside each collar.
        - It spins elevator cable from the silk of altered goats.
      trouble:
        - Three suits from the same bench have failed at the same seam, and their wearers had the same creditor.
    - id: drone_works
      words: [weapons, arms, drones]
      makes: weapons
      text:
        - It makes missiles, each clever enough to be given a short talk before it leaves.
        - It sells war drones to both sides, and they have been seen to wave to each other.
      trouble:
        - A finished batch has refused to be shipped.
    - id: dream_studios
      words: [entertainment, resort, casino]
      makes: luxuries
      text:
        - It records dreams for export, and its best sleepers are not allowed cheese or bad news.
        - The rich come here to be frozen through dull decades, and the {noun} lives on dusting them.
        - It sells memories of holidays, which are cheaper than the fare and have better weather.
      trouble:
        - A best-selling memory has a murder going on in the background.
  wants:
    - id: water
      lacks: water
      unless: { site: [harbour, estuary, ford, lakeside, marsh, oasis] }
      text:
        - when: { supplier: true }
          weight: 3
          text:
            - Its water comes from {supplier}, and visitors are expected to leave as much as they drank.
            - It buys water from {supplier}, and goes over each tanker's insides with a sponge.
        - The same water has been going round since the founding, and people say of the dead that they will be back on Thursday.
        - Tears are collected at funerals here, and it is thought rude to bring none.
        - Its water is mined from a frost that forms once a year, and everybody turns out with a scraper.
        - A bath is something that people here have seen in films.
      trouble:
        - The tanks are down by exactly the weight of one person, and nobody is missing.
        - The reclaimer is failing, and the only engineer who understands it is in jail for saying so.
    - id: food
      lacks: food
      text:
        - when: { supplier: true }
          weight: 3
          text:
            - It eats what {supplier} sends, and knows the delivery schedule as other places know their prayers.
            - All its food comes from {supplier}, in a gray brick that is labeled with the name of a different meal each day.
        - Its one hen has a security detail.
        - The native plants are filling, delicious and pass through without effect, so people have to be reminded to eat.
        - Nothing fresh has been seen here for years, and a man once got elected by owning a lemon.
        - It is still eating the founders' emergency rations, and has got down to the flavor that they left.
      trouble:
        - The last shipment was the right weight, and was all spoons.
        - Somebody is selling fresh meat, and there are no animals here.
    - id: fuel
      lacks: fuel
      text:
        - when: { supplier: true }
          weight: 3
          text:
            - Its reactor runs on what {supplier} can spare, and the lights dim whenever the two fall out.
        - Its solar panels have been sandblasted nearly blind, and the gym is wired to the grid.
        - It can afford to heat only one district at a time, and the population moves round with the warmth.
        - Power is so short that the residents take turns to spend a month frozen.
        - Its reactor was meant for a place a third of the size, and cooking is done by rota.
      trouble:
        - There is fuel enough for the heaters or for the air plant, and the vote is tomorrow.
    - id: medicine
      lacks: medicine
      text:
        - when: { supplier: true }
          weight: 3
          text:
            - The nearest surgeon is at {supplier}, so the badly hurt are frozen and sent by freight.
            - It gets its radiation pills from {supplier}, and cuts them in four.
        - Its surgeon works by remote from four light-seconds away, and patients are asked to keep very still.
        - It has one spare body for the whole population, and that is a size small.
        - Its only doctor is a program whose trial period has expired, and which will name the illness but not the cure.
        - It has been sealed off for so long that a visitor's head cold is a civil emergency.
      trouble:
        - A fever has come in with the mail, and the quarantine doors have shut with the medic on the wrong side.
    - id: tools
      lacks: tools
      text:
        - when: { supplier: true }
          weight: 3
          text:
            - Every spare part comes from {supplier}, and is ordered two breakdowns ahead.
        - Its machines are so old that the manuals are in a dead language.
        - It has eleven robots and nine robots' worth of parts, so they take turns.
        - Its printer broke years ago, and the part that would mend it has to be printed.
        - So much of it is held together with tape that tape is accepted as money.
      trouble:
        - Parts are vanishing from machines that will not be missed until an emergency.
    - id: metal
      lacks: metal
      unless: { site: [mine, belt, heights] }
      text:
        - when: { supplier: true }
          weight: 3
          text:
            - It has no metal but what comes from {supplier}, and the dead are relieved of their implants before the eulogy.
        - There is no ore within reach, so it is built of foam and glue, and visiting ships count their hatches before leaving.
      trouble:
        - Somebody has been taking every second bolt out of the pressure wall.
    - id: luxuries
      lacks: luxuries
      text:
        - when: { supplier: true }
          weight: 3
          text:
            - Its entertainment comes from {supplier}, years late, and it is a crime to tell anyone how a series ends.
        - The founders brought one film, and everybody can do all the voices.
        - Everything here is the same shade of printer gray, and a red sock has been known to stop traffic.
        - Nobody here has ever been alone in a room, and ten minutes in the spare airlock is the usual birthday present.
      trouble:
        - A pound of real coffee has arrived, and there have been two stabbings.
        - Half the night shift has stopped coming out of a bootleg simulation.
    - id: cloth
      lacks: cloth
      text:
        - when: { supplier: true }
          weight: 3
          text:
            - Its pressure suits are castoffs from {supplier}, and still have other people's names on them.
        - There is one pressure suit to every five residents, and everyone knows which four they would have to beat to it.
        - Its suits have been patched so often that people are recognized outdoors by the pattern.
      trouble:
        - The emergency suit lockers have been opened for a drill, and half of them hold only helmets.
