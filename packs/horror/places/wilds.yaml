# The prose of the wild country that every genre has. A name here may be plural, so no line makes it the subject of a verb.
places:
  sorts:
    - id: forest
      text:
        - "These are old oak woods, full of game that nobody poaches. The paths are clear and well trodden, at about the width of a cart, and have no wheel marks."
        - "No bird sings in the middle of this wood. Gamekeepers hang their vermin on a wire at the edge, and by morning something has hung its own beside them."
        - "The beeches here are carved with lovers' initials, as high as forty feet up, and the highest are the freshest."
      trouble:
        - "A search party has been following a child's voice for three days, and it is always just over the next rise."
        - "A flight of carpeted stairs has been found standing among the trees, and one of the finders went up."
        - "Bundles of twigs tied with hair are being left along the edge, one for each person in the nearest house."
    - id: pinewood
      text:
        - "A surveyor's line was cut dead straight through these pines, and then makes a half circle around nothing."
        - "Hunters' platforms are built high in these trees, and the ladders are made to pull up. There has been no game here for years."
        - "Black spruce runs on for days here, all of one height. Trappers' huts are built with the door opening inward and no window."
        - "It is so quiet under these pines that travelers hear their own footsteps twice."
        - "The trees here are stripped of bark in a band, twelve feet from the ground. Guides say that it is porcupines, and walk faster."
      trouble:
        - "Someone has been calling the loggers by name from the trees, in the order of the payroll."
        - "A hut has been found barred from inside, with a warm stove and eleven years of one man's diary, ending tomorrow."
        - "A hunter's tracks have been followed to where the strides grow longer, and longer, and stop."
        - "A campfire has been seen in the same spot every night. Those who reach it find old snow and a ring of seats."
    - id: jungle
      text:
        - "Stone heads lie among the roots here, all with their mouths stopped with clay. The clay is renewed after every rainy season."
        - "A river steamer sits in the treetops of this forest, nine miles from any river. Her brass is polished."
        - "The forest closes over a path in a week, except for one, dead straight, on which nothing grows. Porters will cross it but not follow it."
        - "The insects here are deafening, and at intervals they all stop together, as if to listen."
        - "The parrots in this forest speak, in the language of an expedition that went in sixty years ago. They mostly say one thing."
      trouble:
        - "Drums have been passing a message across the forest for a week, and the interpreter has resigned."
        - "An orchid hunter has sent out a splendid new specimen, rooted in his own hat."
        - "The mission's converts have all gone into the trees, and the missionary goes on preaching to the benches, and getting responses."
        - "A botanist has come out alone and in high spirits, and will not take off his coat."
        - "A canoe has drifted down with a missing survey's notebooks, which are up to date."
    - id: marsh
      text:
        - "The safe way through these reeds is marked with white stakes. A second line of stakes, just as neat, leads off it."
        - "Nothing rots in this marsh, and in a dry summer the faces can be seen. Wildfowlers know them, and steer by them."
      trouble:
        - "The marsh lights have been coming nearer the road, and have started to keep pace with the mail."
        - "A pony that sank here last fall has come home."
    - id: plains
      text:
        - "A single farmhouse stands far out on this plain, with a lamp in the window. It has no road, and has never been reached before dark."
        - "The grass runs to the horizon, with here and there a homesteader's chimney. It moves a good deal on days when there is no wind."
        - "There is nothing here but grass and a line of telegraph poles. Linemen work in pairs, and do not put an ear to the wood."
        - "Low mounds stand in rows across this plain, and cattle graze around them and never on top."
      trouble:
        - "The cattle have been found at dawn drawn up in ranks, with a space left at the front."
        - "A wagon has been seen crossing at dusk, of a pattern not built for seventy years, and its people asked how far it was to the river."
        - "A circle a mile wide has been pressed flat in the grass, and is slowly springing back."
    - id: desert
      text:
        - "The wind has carved the rocks of this desert into shapes like seated people. Old photographs show them standing."
        - "A line of dry wells crosses this waste, and a stone dropped in one is heard to land in the next."
        - "The dunes here uncover the same doorway every few years, each time in a different place."
        - "This is a floor of salt, on which a man can be seen ten miles off. Parties crossing it usually see one, behind them."
      trouble:
        - "A prospector has come in with a full canteen, dying of thirst, and will not say what is in it."
        - "A caravan's camels have arrived on time, with the saddles buckled on backward."
        - "A storm has uncovered a lost survey party, sitting in a row, with their boots on the wrong feet."
        - "The same mirage of a town has been seen daily for a month, and yesterday its gate was open."
    - id: tundra
      name: ["The {stem} [Barrens|Waste]"]
      text:
        - "The northern lights come very low over this waste. Guides forbid whistling at them, and carry wax for the ears."
        - "A mission bell stands on a frame in the middle of this plain, with no mission. The snow around it is always trodden."
        - "Sound carries for miles over this frozen ground, and travelers often hear their own camp being pitched some way ahead."
        - "The ground here never thaws, and keeps whatever was put in it. Hunters have built lines of stone men across it, all facing north."
        - "There is nothing on this waste taller than a boot. Sledging parties often feel that they are one more than they can count, and lay an extra ration."
      trouble:
        - "A relief party has found the men that it was sent for, and has wired asking not to be met."
        - "A line of bare footprints has crossed the snow from the north, and is now a day from the first houses."
        - "A magnetic survey reports that the needle no longer points at the pole, but at something that is moving."
        - "A warm summer has thawed out an expedition's depot, and the tins were opened from the inside."
        - "The dogs of a missing party have come in, still in harness, and the other dogs have killed them."
    - id: moor
      text:
        - "These hills are pitted with old shafts, and shepherds go about with a pole held crosswise. They have noticed that the shafts are not always in the same places."
        - "A wall runs for twelve miles over these hills and encloses nothing. All its stiles are built to be climbed from one side only."
        - "This is high, wet moor, where the mist comes down in minutes. The shepherds' rule is to sit still, and not to go with anyone who offers to show the way."
        - "An old coffin road crosses these hills, with flat stones where the bearers rested. Moss does not grow on the stones."
      trouble:
        - "A walking party has signed the book at the inn on the far side, three days after their bodies were brought down."
        - "The shepherds have all sold their dogs, and bought bigger ones."
        - "An escaped convict has been found dead of exhaustion, at the end of tracks that run in a ring for nineteen miles."
        - "Someone is signaling with a lamp from the tops, and someone in the valley is answering."
    - id: mountains
      text:
        - "The villages under these peaks have names for all of them but one, and arrange their windows so as not to see it."
        - "One pass crosses these peaks, with a refuge hut at the top. The visitors' book asks guests not to open the door to knocking, however it is phrased."
        - "The highest of these peaks has never been climbed. Through a good telescope it can be seen to have a cairn."
      trouble:
        - "A surveyor has taken the height of the main peak three summers running, and it is going up."
        - "Four climbers went up on one rope and four came down, but the guide's wife does not know the last man."
        - "A climber who fell forty years ago has been found a mile from where he landed. He had been crawling, and the marks are fresh."
    - id: cavern
      text:
        - "The first three chambers are shown to visitors by candlelight. The guide does not demonstrate the echo, which is sometimes early."
        - "The walls of this cave are painted with deer and horses, all running toward the entrance."
        - "Warm air comes out of this cave for six hours and goes in for six. The floor is littered with small bones, sorted by size."
        - "A stream goes underground here, and an iron gate has been set across it. The parish pays a man to oil the lock and report on the scratches."
        - "Explorers have left a guide rope in this cave, running down out of sight. It is always slightly taut."
      trouble:
        - "A caver has been stuck in a crawl for five days. He has stopped asking to be pulled out, and is asking the rescuers to come in."
        - "A school party has come out with the right number of children, and one of them is very pale and does not know the hymn."
        - "The bats have left, and are hanging in the open on the nearest trees."
        - "Surveyors have found their own chalk marks in a passage that they had not yet entered."
    - id: sea_cave
      text:
        - "The walls of this cave are set with shells in patterns, up to a roof that no ladder could reach. The lowest rows are still alive."
        - "A flight of steps comes down into this cave from somebody's cellar. It is worn in the middle, and weed grows all the way to the top."
        - "This cave can be entered for an hour at low tide. At the back are benches cut in the rock, facing a pool."
        - "Smugglers used this cave until they found that their kegs were being counted, and a tenth taken."
      trouble:
        - "A picnic party was cut off here by the tide, and has been rescued perfectly dry, from a chamber that floods."
        - "Fishermen have been leaving their best catch at the mouth, and last week one left a cradle."
        - "Singing has been heard from the cave at high water, when it is full to the roof."
        - "Small wet footprints lead up from the cave to the cliff path, more of them every spring tide."
    - id: great_tree
      text:
        - "This tree was the county gallows for three hundred years. One bough still dips at about eight in the morning."
        - "The trunk of this tree is hollow, and people leave letters in it for the dead. The replies are short."
      trouble:
        - "A bough has come down in a gale, and the wood has buttons in it all the way through."
    - id: falls
      name: ["{stem} Falls", "The [Widow's Veil|Gray Mare|Long Drop]"]
      text:
        - "The pool under these falls turns slowly, and whatever goes in stays in view for years."
        - "The falls are a favorite subject for postcards. The photographer retouches each plate, to take out the person standing behind the water."
      trouble:
        - "A honeymoon couple went behind the water, and the bride came out with a different man, whom she insists she married."
        - "The falls stopped for an hour on Sunday, and the sound went on."
    - id: reef
      text:
        - "A bell buoy marks this reef. It rings in flat calms, and the fishermen count the strokes and go home to see who is ill."
        - "The reef shows only at the lowest tides, when it can be seen to have corners. Boats from the nearest village row out to it twice a year."
      trouble:
        - "People have been seen standing on the reef at low water, and one of them has been recognized."
        - "A navy survey has found the reef two hundred yards closer to shore than the chart has it."
    - id: pinnacle
      text:
        - "This rock casts a shadow somewhat longer than it should. Surveyors have checked, and have been asked to stop."
        - "This rock can be seen from three counties, and compasses lean toward it. There is an iron ring at the top, worn thin."
      trouble:
        - "Climbers have found a door near the top, a foot high, with a worn step."
        - "A fire was lit on the summit on the last night of April, and every household nearby was at home, and says so unasked."
    - id: region
      name:
        - { when: { biome: [forest, jungle, taiga] }, text: ["The {stem} [Woodlands|Backwoods]"] }
        - { when: { biome: [hills, mountains] }, text: ["The {stem} [Uplands|Dales]"] }
        - { when: { biome: [grassland, marsh] }, text: ["The {stem} [Levels|Hundreds]"] }
        - { when: { site: [harbour, estuary, shore] }, text: ["The {stem} [Coast|Shore]"] }
        - "The {stem} [District|Parishes]"
      text:
        - when: { biome: [forest, jungle, taiga] }
          text:
            - "This is timbered country, where the roads run in green tunnels and people are home by dusk. What money it has comes from {trade}."
            - "The survey of this wooded district was never finished, and the map is blank between the roads. Its people do not think that it should be."
            - "Settlements here are a day apart through the trees, and each has a story about the next. The stories agree."
            - "The forest has taken back half the farms in this district. Travelers see lilac and doorsteps among the trees, and sometimes a lamp."
            - "The roads of this wooded district are lined with little shrines, each with its back to the traveler."
        - when: { biome: [hills, mountains] }
          text:
            - "Each valley of this high district keeps its own feast day, and the others stay indoors for it."
            - "In this high district the dead are carried down to the lowlands for burial, by a roundabout way, so that they will not know the road."
            - "The railway gave up at the foot of these hills. Above it the old families go on as before, on {trade} and cousins."
        - when: { biome: [grassland, marsh] }
          text:
            - "This is mild, well-farmed country, much recommended for the nerves. Its coroner is the busiest in the land."
            - "A church tower is always in sight in this low country, and each was built within earshot of the next, on purpose."
            - "The lanes of this district are sunk so deep between their hedges that a walker never sees what is keeping pace in the field."
        - when: { biome: [desert, steppe] }
          text:
            - "This dry district has been settled three times, and the present people have found the others' things very useful."
            - "The sky is most of this country, and its people wear wide hats and do not look up. They live by {trade}."
            - "Wells are a day apart in this district, and each has a name and is spoken to."
        - when: { biome: [tundra, ice] }
          text:
            - "Guidebooks give this bare district half a page, and advise seeing it from the train."
            - "The missions to this frozen district have all been withdrawn, and two of the missionaries declined to come."
            - "The sun leaves this district for ten weeks of the year. A census is taken when it goes and another when it returns."
            - "Officials are posted to this cold district as a punishment, and after the first winter they ask to stay."
      trouble:
        - "Parish registers across the district have had the same year cut out of them."
        - "A traveling show is working its way through the district, and leaves each stop with one more exhibit."
        - "No child has been born in the district for fourteen months, and the midwives have been called out as often as ever."
        - "People in places miles apart have begun digging, in their sleep, and the holes all slope toward one point."
        - "A polite man is going from farm to farm, buying up old photographs of the dead, and asking where they are buried."
