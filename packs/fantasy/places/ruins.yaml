# Ruins, strongholds, and what people have built in the wild.
places:
  sorts:
    - id: ruined_keep
      when: { type: ruin }
      unless: { site: [marsh, deep_space] }
      words: [ruin, ruins, ruined]
      name: ["{stem} Keep", "{stem} Castle"]
      ending: fort
      meanings: [stone, shield, raven, sorrow]
      livelihood: salvage
      makes: stone
      lacks: food
      text:
        - "Three walls of a great keep stand open to the weather, with fireplaces hanging one above another where the floors were."
        - "The gatehouse is whole and still barred, though the wall on either side of it is gone. The cellars have never been cleared."
        - unless: { biome: [desert, steppe, tundra, ice, mountains] }
          text: "Ivy holds up most of this castle. Farmers take the stone from the outer wall, but never from the inner one."
      trouble:
        - "Smoke has been rising from the one sound chimney, and sheep have started to go missing."
        - "Men taking stone have opened a stair that goes down, and the one who tried it has not come up."
        - "Someone claiming to be the heir has moved in with thirty armed friends, and is sending out demands for back rent."
    - id: barrow
      when: { type: ruin, site: [heights, wild, pasture, farmland, woods, marsh] }
      words: [barrow, tomb, crypt, catacomb, grave, mausoleum]
      name: ["{stem} Barrow", "The {grim} Barrow", "The {stem} Tombs"]
      ending: hill
      meanings: [death, bone, silent, old]
      livelihood: grave_robbing
      makes: luxuries
      lacks: water
      text:
        - "The village that stood here was of turf and thatch, and all that is left is where it buried its dead: a long mound with a stone door at the east end."
        - "The houses have fallen to nothing, but the burial mound beside them was built to last, with three galleries one below another."
      trouble:
        - "Old gold has been turning up in the markets, and everyone who has handled it dreams of the same doorway."
        - "The door stone has been found lying on the grass, pushed over from the inside."
    - id: abbey
      when: { type: ruin }
      unless: { site: [mine, deep_space] }
      words: [abbey, monastery, priory, chapel]
      name: ["{stem} [Abbey|Priory]", "The {grim} [Abbey|Priory]"]
      meanings: [dove, light, silent, peace]
      livelihood: salvage
      makes: medicine
      lacks: fuel
      text:
        - unless: { biome: [desert, steppe, tundra, ice, mountains] }
          text: "This house of prayer has lost its roof but kept its arches, and its herb garden has spread over everything. Gatherers work the edges by daylight."
        - "Only the cloister of this house of prayer still has its roof. The flagstones are worn into a trough, by centuries of people walking round it and thinking."
        - "The monks' cells stand open in a row, each with its stone bed. The library was walled up near the end, and nobody has found which wall."
        - unless: { biome: [desert, steppe, tundra, ice, mountains] }
          text: "Grass grows down the nave. The library was under the floor, and nobody has found the way in."
      trouble:
        - "The bell has been ringing the old hours, though it was taken down and sold years ago."
        - "A dozen people have moved in and taken up the old rule, and their families say that they did not go willingly."
    - id: dead_town
      when: { type: ruin }
      unless: { site: [heights, deep_space] }
      words: [abandoned, deserted]
      name: ["Old {head}[wick|ton|bury|stead]"]
      meanings: [ash, sorrow, old, memory]
      livelihood: salvage
      makes: metal
      lacks: food
      weight: 2
      text:
        - "The streets of this town can still be walked, between walls that come up to the waist. Scavengers dig in the cellars for pots and hinges."
        - unless: { biome: [desert, steppe, tundra, ice, mountains] }
          text: "Trees grow through the floors of some two hundred houses. The well in the square is still good, and nobody drinks from it."
        - "This was a market town, and its cross still stands. The cellars were knocked through into each other near the end, and make a second town below."
      trouble:
        - "One house has been given a new door, a swept step and curtains, and nobody has seen who did it."
        - "Two gangs of diggers are tunneling toward the same strongroom from opposite sides."
        - "Children from the nearest farms dare each other to spend a night here, and the last one came home speaking with an old-fashioned accent."
    - id: drowned_town
      when: { type: ruin, site: [harbour, estuary, shore, lakeside, marsh] }
      words: [drowned, sunken, flooded]
      name: ["[Drowned|Sunken] {head}[wick|ton|hithe|haven]"]
      meanings: [wave, sea, sorrow, mist]
      livelihood: salvage
      makes: luxuries
      lacks: fuel
      weight: 2
      text:
        - "The water has moved into the empty town, and boats tie up to its chimneys. When the level is low, divers can get into the upper rooms."
        - "Since it was abandoned the town has sunk into the mud, and only the tower stands clear. Its stair goes down dry for much further than it should."
      trouble:
        - "Lamps have been seen under the water, moving along the line of the old high street."
        - "A scavenger has come up from it with a loaf of bread, still warm."
    - id: old_mine
      when: { type: [ruin, cave], site: [mine, heights] }
      words: [workings, diggings, mines]
      name: ["The {stem} [Workings|Diggings]", "The {grim} [Shaft|Delve]"]
      ending: hill
      meanings: [iron, silver, shadow, hammer]
      livelihood: prospecting
      makes: metal
      lacks: timber
      text:
        - "Eleven levels of this mine were worked, and the plans show ten. A few old prospectors still pick over the top one."
        - "The carts still stand loaded at the mouth of this mine. The props are rotten, but there is good ore in sight for anyone who will risk them."
      trouble:
        - "Fresh spoil is appearing on the heap each morning, and nobody has been seen to go in."
        - "Water from the lowest level has broken out into the valley, and it is killing the grass."
    - id: tower
      when: { type: ruin, site: [heights, wild, shore, pasture, woods, oasis] }
      words: [tower, spire, observatory]
      name: ["{stem} Tower", "The {grim} [Tower|Spire]", "{founder}'s Folly"]
      ending: fort
      meanings: [star, high, secret, owl]
      livelihood: salvage
      makes: luxuries
      lacks: water
      text:
        - "A scholar's tower stands alone among the footings of the village that served it. The lower floors have been stripped, and the stair to the upper ones is missing."
        - "This tower leans so far that its door is now a hatch. It goes as deep into the ground as it once stood above it."
      trouble:
        - "A light shows in the top window on moonless nights, and another answers it from far away."
        - "A party of students went in a month ago, and their hired mule is still waiting outside."
    - id: castle
      when: { type: stronghold, site: [heights, pasture, wild] }
      words: [castle, keep, fortress, citadel, hold]
      name: ["{stem} [Castle|Keep]", "{head}[guard|hold|watch]"]
      ending: fort
      meanings: [shield, eagle, stone, high, strong]
      livelihood: garrison_pay
      makes: weapons
      lacks: water
      text:
        - "{Place} sits on a rock from which a sentry can see a day's march in any direction. It has never been stormed, but its one cistern has surrendered it twice."
        - "{Place} was built for five hundred soldiers and holds far fewer, who light extra fires at night. All its water comes up by mule."
      trouble:
        - "The garrison has not been paid since autumn, and has begun to collect its wages from travelers."
        - "The commander has not been seen for three weeks, though orders still come out under the door."
    - id: river_fort
      when: { type: stronghold, site: ford }
      words: [fort, gate]
      name: ["Fort {stem}", "{head}[gate|guard|ward]"]
      ending: fort
      meanings: [river, shield, bridge, spear]
      livelihood: garrison_pay
      makes: weapons
      lacks: medicine
      text:
        - "{Place} straddles the road at the water's edge, so that whoever crosses the river does so through its yard. The damp kills more of the garrison than any enemy has."
        - "{Place} guards the only place where an army could cross the river. Its soldiers live on their pay and on what they confiscate, and most have the marsh fever."
      trouble:
        - "Someone has been letting boats past at night, and the sentry who reported it has been found in the weir."
        - "The river is eating under the main tower, and the engineer's warnings are being filed."
    - id: sea_fort
      when: { type: stronghold, site: shore }
      name: ["{stem} [Battery|Watch]", "Fort {stem}"]
      ending: fort
      meanings: [storm, sea, shield, hawk]
      livelihood: garrison_pay
      makes: weapons
      lacks: food
      text:
        - "{Place} stands on a headland that every coasting ship must round. Nothing grows on the rock, and in rough weather the garrison lives on gulls' eggs."
        - "{Place} was built against sea raiders, and now mostly holds prisoners. Its supplies come once a month, if they come."
      trouble:
        - "The count of prisoners is one higher than it should be, and none of them will say who is new."
        - "The warning beacon was lit last week for no reason, and next time nobody will come."
    - id: lighthouse
      when: { type: landmark, site: shore }
      words: [lighthouse, light, beacon]
      name: ["{stem} Light", "The {head} Beacon"]
      meanings: [light, fire, star, storm]
      livelihood: harbour_dues
      makes: services
      lacks: fuel
      text:
        - "A fire has burnt on this tower every night for two hundred years, to mark a reef that shows only in the troughs of waves. Passing ships pay for the fuel, when they remember."
        - "The light stands on the wrecks that persuaded people to build it. Two keepers tend it in turns, and communicate by notes."
      trouble:
        - "The light has been dark for three nights, and the keeper's boat is still on its mooring."
        - "A second light has been showing a mile down the coast, in just the same rhythm."
    - id: standing_stones
      when: { type: landmark, site: [wild, pasture, heights] }
      words: [stones, circle, henge, monolith]
      name: ["The {stem} Stones", "The [Seven|Nine|Twelve] [Sisters|Maidens|Judges|Pipers]"]
      ending: hill
      meanings: [stone, moon, old, sun]
      livelihood: pilgrims
      makes: services
      lacks: food
      text:
        - "These stones are of a kind not found within a hundred miles. Bargains struck inside the ring need no witness, and people walk for days to make them."
        - "A ring of stones stands here, each worn smooth at the height of a hand. Couples come to be married through the one with a hole in it."
      trouble:
        - "One of the stones has been carted off for a gatepost, and nothing has gone right for the farms around since."
        - "There is one more stone than there was last year."
    - id: shrine
      when: { type: landmark, site: [heights, lakeside, wild, pasture] }
      words: [shrine, hermitage, sanctuary]
      name: ["The {stem} Shrine", "{founder}'s [Cell|Well|Steps]"]
      meanings: [spirit, hope, peace, gift]
      livelihood: pilgrims
      makes: medicine
      lacks: food
      text:
        - "A hermit once lived here to get away from people, and now hundreds come every year to see where. They leave crutches, and take away bottles of the water."
        - "The shrine is a hut built over a warm spring. Its keeper eats only what pilgrims bring, and is very thin by the end of winter."
      trouble:
        - "The relic has been stolen. The keeper has put a chicken bone in its place, and the cures have continued."
        - "Pilgrims are being robbed on the last mile, by someone who apologizes and knows all the prayers."
    - id: inn
      when: { type: inn }
      words: [inn, tavern, alehouse, pub, arms]
      name: ["The {sign_kind} {sign}", "The {sign} and {sign}", "The [Three|Two|Seven] {sign.plural}"]
      livelihood: travellers
      makes: services
      lacks: luxuries
      text:
        - when: { parent: true }
          text:
            - "This is where {parent} does its real business, at a long table by the fire. The beds are clean, and there has been no decent wine since the last landlord."
            - "Strangers in {parent} are sent here, so that the landlady can look them over and report. She serves one dish, and it is not discussed."
            - "The oldest house in {parent} has sunk so far that one steps down into it from the street. Regulars keep their own mugs on nails, and the nails are inherited."
            - "Carriers leave letters for all of {parent} behind the bar here, and the landlord is very well informed. The ale is good, and there is nothing else."
        - "It is three cottages knocked into one, with no two floors level. Guests who cannot pay split firewood, and the pile is famous."
        - "Two sisters keep this house, one by day and one by night, and each honors only her own prices. Neither will stock anything finer than cider."
        - "The stables here are better than the bedrooms, and cost more. Anyone with news gets the first drink free."
      trouble:
        - "A guest paid for a month, went up to his room and has not come out. The meals left at the door are being eaten."
        - "The landlord has lost the house at cards, and has until the end of the week to tell his wife."
        - "A traveler died here on the way to deliver a sealed box, and three different people have come to collect it."
        - "The cellar is a yard longer than it used to be, and the far wall is new."
        - "A rival across the street is selling ale for less than it costs to brew, and nobody knows whose money it is."
        - "The potboy overheard something in the back room, and has been hiding in the hayloft for two days."
    - id: temple
      when: { type: temple }
      words: [temple, church, cathedral]
      name: ["The [Temple|House|Chapel] of the {holy} {relic}"]
      livelihood: offerings
      makes: medicine
      lacks: cloth
      text:
        - "The door has no lock and the floor is worn into a path. The sick are nursed in the side aisle, on offerings, and there are never enough blankets."
        - "It was planned on a scale that the offerings have never matched, and services are held in the finished corner. The rest shelters whoever has nowhere else."
        - "Every family that has lost someone hangs a small bell from the rafters, and in a draft the whole roof rings. Its keepers set bones and ask for old linen in return."
      trouble:
        - "A wanted man has claimed sanctuary here, and his forty days end on market day."
        - "The offerings are being stolen from a locked box, and only three people have the key."
        - "A novice has begun to preach, and is drawing bigger crowds than the priest and saying the opposite."
    - id: guildhall
      when: { type: hall, holder: [guild, government, none] }
      words: [guildhall, hall, exchange]
      name:
        [
          "The [Old|New|Long|High|Painted|Common|Masters'|Wardens'] [Exchange|Hall]",
          "The [Weigh|Counting|Ledger|Charter|Seal] House",
        ]
      livelihood: dues
      makes: services
      lacks: luxuries
      text:
        - "The true yard and the true pound are kept here in a locked case, and members pay their dues beneath them. The front is marble, and the back is not."
        - "Business is done on the ground floor, and decided on the one above. The names of expelled members are left on the wall, with a line through them."
      trouble:
        - "The treasurer has gone to visit a sister, and it has emerged that he has none."
        - "The election for master is tied, and the one member who has not voted is missing."
    - id: den
      when: { type: hall, holder: criminal }
      name: ["The [Back Room|Undercroft|Rookery|Long Cellar]", "{founder}'s [Laundry|Pawnshop|Yard]"]
      livelihood: stolen_goods
      makes: luxuries
      lacks: medicine
      text:
        - "From the street it is a shop that never seems to have what one asks for. It has five ways out, and anything stolen in the district can be bought back here within the week."
        - "The way in is through a wash-house, behind the third copper. Stolen goods are unpicked, melted or repainted here, and the wounded are stitched by the same people."
      trouble:
        - "The watch has known about the last three jobs in advance, and nobody is being allowed to leave until it is known how."
        - "Someone has brought in a piece so famous that it can be neither sold nor given back."
    - id: barracks
      when: { type: hall, holder: military }
      words: [barracks, armoury]
      name: ["The {head} [Barracks|Yard|Armory]"]
      livelihood: garrison_pay
      makes: weapons
      lacks: medicine
      text:
        - "Recruits drill in the yard from dawn, watched by veterans who have nowhere else to go. Anyone who can pay may hire an escort at the gate."
        - "The armory is spotless and the roof leaks. Pay is handed out on the first of the month, and the surgeon left because his was not."
      trouble:
        - "Forty crossbows are on the inventory, and the crates hold firewood. The inspection is in six days."
        - "A recruit has died in training, and the whole company has given the same account of it, word for word."
    - id: library
      when: { type: hall, holder: scholarly }
      words: [library, college, academy, archive, university]
      name: ["The {head} [Library|Archive]", "{founder}'s College"]
      livelihood: fees
      makes: services
      lacks: fuel
      text:
        - "The books are chained to the desks, and no fire is allowed, so the readers work in mittens. Anyone may ask a question for a fee, and wait."
        - "It has outgrown its building and spread through the attics of the whole street, joined by planks. Students' fees pay for the books, but not for heating."
      trouble:
        - "The same page has been cut from every copy of one local history."
        - "A scholar has locked herself in the map room, and says that she will come out when she is believed."
  lines:
    sign:
      [
        Anchor,
        Badger,
        Barrel,
        Bell,
        Boot,
        Candle,
        Crown,
        Ferret,
        Fiddle,
        Hare,
        Heron,
        Horseshoe,
        Kettle,
        Key,
        Ladle,
        Lantern,
        Magpie,
        Mitre,
        Otter,
        Pike,
        Plow,
        Ram,
        Spindle,
        Thimble,
        Trout,
        Wheel,
        Whistle,
      ]
    sign_kind:
      [
        Black,
        Blue,
        Borrowed,
        Broken,
        Copper,
        Crooked,
        Drowsy,
        Golden,
        Green,
        Honest,
        Last,
        Lost,
        Old,
        Painted,
        Patient,
        Red,
        Second,
        Silent,
        White,
      ]
    holy: [Kindled, Patient, Ninth, Open, Unbroken, Quiet, Returning, First, Mended]
    relic: [Lamp, Hand, Bell, Door, Spring, Hearth, Dawn, Bowl, Thread]
    ore: [Iron, Copper, Tin, Lead, Cinder, Slag, Flint, Rust, Coal, Shale]
    founder:
      [
        Abbot,
        Aldous,
        Bellamy,
        Brannock,
        Cadoc,
        Corbin,
        Dunstan,
        Edric,
        Emmet,
        Garrow,
        Gideon,
        Hob,
        Isolde,
        Jessop,
        Kenna,
        Maud,
        Merrick,
        Odo,
        Osric,
        Pell,
        Piper,
        Quill,
        Sabine,
        Tam,
        Ulric,
        Wystan,
      ]
