leave_out:
  ids: [creatures.shark, creatures.crocodile, creatures.big_cat]

creatures:
  bodies:
    - {
        id: vessel,
        nature: other,
        attacks: [Claw, Fling, Contort],
        armor: 0.5,
        fearless: true,
        senses: [sight, darkvision],
      }
  families:
    - id: ghost
      words: [phantom, specter, apparition]
      body: spirit
      role: ambusher
      habitats: [house, crypt, station, fortress, town, marsh]
      variants:
        - {
            name: Knocker,
            tier: minion,
            size: small,
            attacks: [Thrown Cup],
            look: "There is nothing to see but a row of small, wet marks on the wallpaper, at the height of a child's knuckles. They are still appearing.",
            lore: "A family in {town} found that it would answer questions, with one knock for yes and two for no. They enjoyed this for a winter, until someone asked whether it was alone.",
          }
        - {
            name: Gray Housemaid,
            attacks: [Cold Hand, Smother],
            look: "She is always just leaving the room, with an armful of sheets. Her cap and apron are perfectly distinct, and there is nothing between them.",
            lore: "She nursed a household through the fever and was dismissed when she caught it. She still goes around at night, and draws the sheet up over anyone who is lying down.",
          }
        - {
            name: Late Passenger,
            from_level: 8,
            attacks: [Chill, Push from Behind],
            look: "A man in a wet overcoat stands very near the edge of things, looking at his watch. From the side he is about four inches thick.",
            lore: "The inquest at {town} found that he slipped. He knows that he felt a hand, and he is trying it on one person after another, to see whether that is how it felt.",
          }
        - {
            name: Hanging Judge,
            tier: elite,
            role: caster,
            element: shadow,
            attacks: [Accusation, Sentence],
            look: "A wig and a square of black silk hang in the air above a smell of port. Those who face it find that they are standing with their hands on a rail.",
            lore: "He sent ninety people to the rope and slept well. On his deathbed he was shown that one had been innocent, and he has been sitting ever since to find somebody who did it.",
          }
        - {
            name: "The First Mrs. {surname}",
            tier: boss,
            element: ice,
            attacks: [Cold Hand, Slam Every Door, Wear the Living],
            look: "She is seen in mirrors, standing where the viewer ought to be and doing her hair. The room behind her has the old furniture.",
            lore: "Her husband has married three times since. Each wife took, within the year, to wearing gray and answering to another name, and each went down the same stairs.",
            phases:
              [
                "She steps into one of her enemies, and uses their hands for a while.",
                "Every mirror breaks, and she is in all the pieces.",
              ],
            drop:
              {
                name: Silver Hairbrush,
                look: "A monogrammed hairbrush. However often it is cleaned, there is one long hair in it.",
              },
          }
    - id: revenant
      words: [zombie, corpse]
      body: corpse
      habitats: [crypt, marsh, town, fortress, grassland, sewer]
      variants:
        - {
            name: Pauper Corpse,
            tier: minion,
            attacks: [Clutch],
            look: "It is sewn into a sack, with a number on a luggage label. It has got one arm out, and gets along like a caterpillar.",
            lore: "The parish of {town} buries them twelve deep, and the ones at the bottom cannot rest for the weight. They come up through the others, which takes about a year.",
          }
        - {
            name: Buried Alive,
            attacks: [Ruined Hands, Throttle],
            look: "Its knees and forehead are worn through, and a bell cord is still tied to one finger. The finger has not stopped pulling.",
            lore: "It paid extra for a coffin with a bell, and the bell worked. The watchman had been kept awake by false alarms, and had put a sock in it.",
          }
        - {
            name: Bog Body,
            habitats: [marsh],
            from_level: 8,
            role: ambusher,
            attacks: [Leather Grip, Garrote],
            look: "It is tanned dark and pressed nearly flat, with red stubble and a look of mild sleep. A plaited cord is sunk in its neck.",
            lore: "It was given to the bog for a good harvest, and the bargain held for two thousand years. Then the museum at {town} dug it up, and it needs someone to put in its place.",
          }
        - {
            name: Unknown Soldier,
            tier: elite,
            role: guard,
            attacks: [Bayonet, Over the Top],
            look: "It is gray mud from head to foot, and is made up from several men, not all of one army. It crouches, watching for a signal.",
            lore: "The burial parties had to send home a certain weight for each name. None of the parts can agree on where home is, but they all remember what to do when a whistle blows.",
          }
        - {
            name: "Old Squire {surname}",
            tier: boss,
            attacks: [Blackthorn, Grave Breath, Call the Tenants],
            look: "He has swelled to fill his lead coffin and wears it still, split at the joints like armor. His face is ruddy and he looks very well.",
            lore: "His will leaves everything to his heirs once he is at rest, and he has no intention of it. He goes around the farms each rent day, and the lawyers of {town} can find no flaw.",
            phases:
              [
                "The lead bursts, and what has been building up inside for sixty years comes out.",
                "He begins to fall to pieces, and disinherits each piece as it goes.",
              ],
            drop:
              {
                name: The Squire's Will,
                look: "A damp will with forty codicils. The last eleven are dated after the funeral.",
              },
          }
    - id: ghoul
      body: corpse
      role: skirmisher
      habitats: [crypt, sewer, cave, mine, station, desert]
      senses: [darkvision]
      look: It has a dog's jaw and a clerk's stoop, and mold grows in the creases of its skin.
      drop:
        { name: Gnawed Coffin Plate, look: "A brass nameplate, scored by teeth, and kept as one might keep a menu." }
      variants:
        - {
            name: Ghoul Foundling,
            tier: minion,
            size: small,
            attacks: [Nip],
            look: "It wears the rags of a christening gown, and runs on all fours. It has a human child's eyes, and knows a few words of a lullaby.",
            lore: "Ghouls leave one of their own in the cradle and bring up the other below. Both do well, and there is an alderman in {town} who has never cared for cooked food.",
          }
        - {
            name: Churchyard Ghoul,
            attacks: [Claw, Worry],
            look: "It is rubbery and gray, with hoofed feet and earth in its ears. It makes a small meeping noise, and holds its food in both hands.",
            lore: "They kept to the dead for as long as there were enough. Since {town} opened its crematorium they have been seen in the streets, looking at the elderly.",
          }
        - {
            name: Tunnel Ghoul,
            habitats: [station, sewer],
            from_level: 8,
            role: ambusher,
            attacks: [Claw, Drag into the Dark],
            look: "It is black with soot, and flattens itself into the gap between wall and rail. It wears a porter's cap, and knows the timetable.",
            lore: "The new line was cut through a plague pit, and the company was told what it had opened. The last train at night has one carriage more going out than coming back.",
          }
        - {
            name: Ghoul Elder,
            tier: elite,
            attacks: [Claw, Marrow Bite],
            look: "It has grown too stiff to crouch, and sits on a heap of hymn books. It speaks good English, in the accent of three centuries ago.",
            lore: "It was a man once, and so were they all, and it can tell who is going to turn. It greets some visitors as food and some as family, and the second is worse.",
          }
        - {
            name: "Mr. {surname} the Undertaker",
            tier: boss,
            attacks: [Trocar, Ether Rag, Ring for Dinner],
            look: "He is immaculate in black, with gloves that have room for an extra joint. His sympathy is perfect, though he swallows rather often.",
            lore: "His firm has buried the best people in {town} for ninety years, at very moderate prices. Every coffin has a hinged floor, and the plots are chosen for access.",
            phases:
              [
                "He removes his gloves and then his teeth, which were covering the others.",
                "He drops to all fours, splitting his coat, and howls down the nearest hole for help.",
              ],
            drop: { name: Undertaker's Daybook, look: "A list of funerals, with a mark out of ten against each." },
          }
    - id: vampire
      body: corpse
      role: skirmisher
      from_level: 6
      coins: true
      habitats: [crypt, house, fortress, town, mountains]
      weaknesses: [light, divine]
      look: Its breath smells of a butcher's yard, and does not mist.
      drop:
        { name: Vampire Tooth, look: "A thin, grooved tooth. A handkerchief wrapped around it is spotted by morning." }
      variants:
        - {
            name: Fly-Eater,
            tier: minion,
            attacks: [Scrabble],
            look: "A man in an asylum nightshirt, with a matchbox held to his ear. He is nearly bloodless, and keeps looking at the window like a dog at a door.",
            lore: "He was a house agent, and was sent to show a foreign client some properties near {town}. He has been promised rats, if he is good, and then larger things.",
          }
        - {
            name: Consumptive Sister,
            attacks: [Cold Kiss, Sit on the Chest],
            look: "She is sixteen and wasted, with a bright spot on each cheek, and her hair has grown a foot since the funeral. She says that she is cold and asks to get in.",
            lore: "She goes only to her own family, one at a time, in order of fondness. The doctor at {town} calls it consumption, and has quietly lent the father a spade.",
          }
        - {
            name: Shroud Eater,
            from_level: 13,
            role: brute,
            attacks: [Swollen Fist, Gorge],
            look: "It is purple and tight as a tick, with its left eye open. It has chewed its way through its shroud and a good part of its own hands.",
            lore: "It can be heard smacking in the grave for weeks before it rises, and the village sickens in time with the sound. A brick in the mouth prevents it, but the new vicar forbade that.",
          }
        - {
            name: Society Vampire,
            tier: elite,
            element: shadow,
            attacks: [Mesmerize, Drain],
            look: "It has a dead gray eye and beautiful evening clothes, and holds the same full glass all night. Nobody can recall who introduced it.",
            lore: "It takes one heiress a season, and is always a great comfort to the parents. Hostesses in {town} have their suspicions, but single men are so hard to find.",
          }
        - {
            name: "The Count of {town}",
            tier: boss,
            element: shadow,
            attacks: [Iron Grip, Drain, { name: Plague of Rats, reach: area }],
            look: "He is bald and rat-toothed, with fingers like a bundle of canes. His shadow reaches things some time before he does.",
            lore: "He came on a ship that drifted in with its captain tied to the wheel. He has bought fifty houses, put a box of earth in each, and paid the rates on all of them.",
            phases:
              [
                "He goes to mist, and his shadow carries on the fight alone.",
                "With dawn near, he gives up all disguise and comes along the ceiling.",
              ],
            drop:
              {
                name: List of Fifty Houses,
                look: "A house agent's schedule of fifty addresses, with forty-nine struck out.",
              },
          }
    - id: werewolf
      body: beast
      role: skirmisher
      from_level: 4
      habitats: [forest, taiga, hills, mountains, tundra, town]
      weaknesses: [silver]
      look: Its forelegs end in something very like hands.
      drop: { name: Inside-Out Pelt, look: "A strip of ordinary human skin, with thick fur on the inner side." }
      variants:
        - {
            name: Wolf-Bitten Child,
            tier: minion,
            size: small,
            attacks: [Snap],
            look: "Its eyebrows have met, and its milk teeth are being pushed out by something longer. It has a bandage on one arm, tied with a bow.",
            lore: "Its parents say that it is staying with an aunt. They buy a great deal of meat for two people, and have had the nursery door rehung to open outward.",
          }
        - {
            name: Moor Beast,
            attacks: [Claw, Throat Bite],
            look: "It is lean, dun and as long as a gate, and it runs with a hitch, as if it would rather be upright. It stops to listen to church bells.",
            lore: "The drinkers at {town} tell strangers to keep to the road, and then sit without talking until they hear it. It is somebody's brother, and strangers are what they have agreed on.",
          }
        - {
            name: Skin Changer,
            from_level: 11,
            role: ambusher,
            attacks: [Claw, Hamstring],
            look: "The wolf's hide is laced up the belly, and does not quite meet. Human eyes look out from some way behind the eyeholes.",
            lore: "It must leave its clothes somewhere and come back to them, or stay as it is. Hunters do not follow the tracks forward, but backward, with a box of matches.",
          }
        - {
            name: Asylum Wolf,
            tier: elite,
            role: brute,
            attacks: [Claw, Burst the Straps],
            look: "It wears what is left of a straitjacket, and there are shaved patches on its temples. It keeps repeating, thickly, that there are no such things.",
            lore: "He begged to be locked up, and an eminent doctor undertook to cure him of the delusion. The cure was demonstrated to forty colleagues, on the evening of a full moon.",
          }
        - {
            name: "Father {surname}",
            tier: boss,
            size: large,
            attacks: [Claw, Savage, Call the Flock],
            look: "He is black, with a white band of fur at the throat. A small silver cross has burned its way down to his breastbone, and he has not taken it off.",
            lore: "He hears every confession in {town}, and so he knows who would be least missed. He has come to believe that he was given the affliction for that purpose.",
            phases:
              [
                "He names a sin of each of his enemies, and goes for the worst.",
                "He tears out the cross, and with it the last thing that was holding him back.",
              ],
            drop: { name: Blackened Cross, look: "A small silver cross, with fur and bone fused to the back." },
          }
    - id: cultist
      body: person
      habitats: [house, crypt, cave, town, fortress, station, mine, desert, jungle]
      look: It is a face that one has seen behind a counter.
      drop: { name: Lodge Pin, look: "An enamel lapel pin. The design is hard to count the arms of." }
      gear: { Lodge Dagger: dagger, Ceremonial Mask: mask }
      variants:
        - {
            name: Watchful Neighbor,
            tier: minion,
            attacks: [Hatpin],
            look: "A pleasant woman with a covered dish, who happened to be passing. She knows what time the visitors got in last night, and asks whether they are sleeping well.",
            lore: "She has never seen a rite, and only writes down comings and goings in a little book. In return, her husband's illness has stayed exactly as it was for nineteen years.",
          }
        - {
            name: Lodge Brother,
            attacks: [Ritual Knife, Hold Down],
            look: "He wears a goat's mask and an embroidered apron over a business suit. He has turned back his cuffs, and put his watch in his pocket.",
            lore: "No one gets a bank loan or a building permit in {town} without joining. Most took the oath as a bit of fun, and by the time that they were handed the knife they had a mortgage.",
          }
        - {
            name: Harvest Mummer,
            from_level: 8,
            role: skirmisher,
            attacks: [Sickle, Ring Dance],
            gear: { Ribboned Sickle: sickle },
            look: "A cone of straw and ribbons, with bells at the knees, dances without a pause. The sickle is the only part of the costume that is not old.",
            lore: "The play has a fool, who is killed and brought back to life by a doctor, and the part is always offered to a visitor. Nobody has played the doctor for many years.",
          }
        - {
            name: Reader of the Book,
            tier: elite,
            role: caster,
            element: void,
            attacks: [Syllable, The Whole Sentence],
            look: "A young scholar with white hair, whose lips are cracked and black. One finger is kept in the book at all times, and the book has closed on it.",
            lore: "He came to {town} to prove the thing a forgery, and needed only to check one more reference. He reads aloud now because it hurts less than keeping it in.",
          }
        - {
            name: "Dr. {surname}, Worshipful Master",
            tier: boss,
            role: caster,
            element: void,
            attacks: [Word of Command, Bleed the Circle, Open the Way],
            look: "He is silver-haired and reassuring, and his robe moves in places where he does not. He calls everyone by their first name.",
            lore: "He delivered every child born in {town} for forty years, and was alone with each for a minute or two. They are all grown up now, and he has sent out the invitations.",
            phases:
              [
                "The brethren drop where they stand, and his wounds close.",
                "What he has been calling arrives, and puts him on like a glove.",
              ],
            drop:
              {
                name: Register of Births,
                look: "A doctor's register, with a second name beside each child's in another alphabet.",
              },
          }
    - id: murderer
      words: [killer, slasher, maniac]
      body: person
      role: ambusher
      habitats: [town, house, station, sewer, forest, fortress]
      look: The hands are very clean.
      drop: { name: Box of Keepsakes, look: "A cigar box of hairpins, studs and single gloves, each with a date." }
      gear: { Stropped Razor: razor }
      variants:
        - {
            name: Body Snatcher,
            tier: minion,
            attacks: [Spade],
            gear: { Wooden Spade: spade },
            look: "A wheezing man with a sack, a dark lamp and a wooden spade, which makes less noise. He looks at people as though guessing their weight.",
            lore: "The medical school at {town} pays by freshness and asks no questions. It was some time before it struck him that the digging could be left out.",
          }
        - {
            name: Fog Strangler,
            attacks: [Cord, Drag Back],
            look: "He wears rubber soles and a muffler, and has no face that anyone could describe. His footsteps keep exact time with one's own, and stop a moment late.",
            lore: "He writes to the newspapers, and is hurt when they correct his spelling. Eleven men have confessed, and he has started on them.",
          }
        - {
            name: Angel of the Ward,
            from_level: 8,
            attacks: [Needle, Pillow],
            gear: { Sleeping Drops: poison },
            look: "She is starched, rosy and tireless, with a watch pinned upside down on her breast. She says that this will not hurt, and that somebody looks worn out.",
            lore: "She comes with glowing references from six hospitals, each of which was anxious that she should get the post. She cannot bear to see suffering, and has come to see it everywhere.",
          }
        - {
            name: Sack-Headed Man,
            tier: elite,
            role: brute,
            attacks: [Axe, Through the Door],
            gear: { Splitting Axe: axe },
            look: "He is very large, in a child's knitted jersey that has been added to many times. There is one eyehole in the sack, and he never runs.",
            lore: "His mother kept him in the attic for thirty years, and told him what people outside would do to him. She has died, and he has come down to do it first.",
          }
        - {
            name: "The Good Host of {town}",
            tier: boss,
            attacks: [Cleaver, Trapdoor, { name: Turn On the Gas, reach: area }],
            look: "He is plump and anxious to please, with a pencil behind his ear and a great many keys. He goes out by one door and comes in at once by another.",
            lore: "He built his hotel with nine different firms, so that none should see the whole plan. It has sixty rooms, of which forty can be left.",
            phases:
              [
                "He steps into the paneling, and the room starts to get smaller.",
                "He sets light to the register, and locks the last door with himself inside.",
              ],
            drop:
              {
                name: True Floor Plan,
                look: "Nine sheets of tracing paper. Laid one on another, they show the chutes.",
              },
          }
    - id: doll
      words: [puppet, mannequin]
      body: effigy
      size: small
      role: ambusher
      habitats: [house, town, station]
      weaknesses: [fire]
      look: It is never seen to move, but it is always facing the right way.
      drop:
        {
          name: Glass Eye,
          look: "A blue glass eye with a lead weight behind it. It shuts when it is laid down, after a moment.",
        }
      variants:
        - {
            name: Tin Soldier,
            tier: minion,
            size: tiny,
            role: swarm,
            attacks: [Pin Bayonet],
            look: "It is four inches high, and most of its face has been sucked off. The key in its back goes around the wrong way.",
            lore: "The boy who owned them left them drawn up for an attack on his tutor, and died of measles. They have been advancing across {town} ever since, a yard or so a night.",
          }
        - {
            name: Mourning Doll,
            attacks: [Scissors, Trip on the Stairs],
            look: "It is wax, the size of a three-year-old, and weighted with sand to feel right. The hair is real, and needs cutting now and then.",
            lore: "It was made in the likeness of a dead child, and was dressed, fed and kissed for years. Then the mother had another baby, and it was put in a cupboard.",
          }
        - {
            name: Ventriloquist's Dummy,
            from_level: 8,
            role: caster,
            attacks: [Cruel Joke, Throw the Voice],
            look: "It has a monocle, red cheeks and a jaw that clacks. It drags behind it, by the wrist, an elderly man who begs everyone's pardon.",
            lore: "They topped the bill at {town} for years, and people marveled that the man's lips never moved. He has been trying to tell them why.",
          }
        - {
            name: Waxwork,
            tier: elite,
            size: medium,
            role: brute,
            attacks: [Stiff Arm, Hot Wax],
            look: "A famous poisoner stands in wax, with a number on a card at its feet. Where the nose has been chipped, there is a smaller nose inside.",
            lore: "The proprietor was praised for his likenesses, and never seemed to buy much wax. The figures get down at night, and look for people to fill the empty stands.",
          }
        - {
            name: "Mr. {surname's} Daughter",
            tier: boss,
            size: medium,
            attacks: [Porcelain Hand, Waltz, Music Box],
            look: 'She is life size and lovely, and ticks. She plays one piece on the piano, says "Ah, ah," and has lately acquired a real left hand.',
            lore: "A clockmaker built her, and promised that one day she would be a real girl. He died with the work unfinished, and she has been going on with it herself.",
            phases:
              [
                "Her face cracks across, and she looks over her enemies for a replacement.",
                "Her governor spring breaks, and she dances faster and faster with her arms out.",
              ],
            drop:
              {
                name: Heart-Shaped Key,
                look: "A winding key, warm to the touch. It fits a small hole that everyone has at the back of the neck.",
              },
          }
    - id: scarecrow
      body: effigy
      role: guard
      habitats: [grassland, steppe, hills, marsh]
      weaknesses: [fire]
      look: It wears a dead man's coat, and there is not a bird within a mile.
      drop:
        { name: Bloodied Straw, look: "A twist of straw, red at the root end. Seed sown with it comes up overnight." }
      variants:
        - {
            name: Corn Dolly,
            tier: minion,
            size: tiny,
            attacks: [Straw Prick],
            look: "It is plaited from the last sheaf, and tied with red wool. It walks on its stalk ends, with a noise like a mouse in a wall.",
            lore: "The spirit of the field winters in it, and must be plowed back in the spring. A collector bought eleven for the museum at {town}, and it is now May.",
          }
        - {
            name: Field Scarecrow,
            attacks: [Pole Arm, Stuff with Straw],
            look: "Its turnip head has shrunk into an expression. It is in the middle of the field, and then, when the gate has been shut, it is beside the gate.",
            lore: "Nobody in {town} makes them, or has ever seen one put up. There is simply one more after each hiring fair, in clothes that somebody remembers.",
          }
        - {
            name: Crow-Filled Man,
            from_level: 8,
            role: caster,
            attacks: [Loose a Crow, { name: Burst of Wings, reach: area }],
            look: "Its coat heaves and mutters, and a beak comes out between the buttons. It walks as though by a show of hands.",
            lore: "The crows got over their fear of it, then nested in it, and then saw what it could be used for. They have started with the boy who used to throw stones.",
          }
        - {
            name: Reaper,
            tier: elite,
            size: large,
            role: brute,
            attacks: [Scythe, Mow],
            look: "It is nine feet of hop poles and sacking, and swings from the hips in a slow, perfect rhythm. Everything behind it is the same height.",
            lore: "A farmer who would not pay his men made it, with help from a woman on the marsh. It cut forty acres in a night, and he had not asked how to tell it what was not wheat.",
          }
        - {
            name: "The {town} Wicker Man",
            tier: boss,
            size: huge,
            element: fire,
            attacks: [Wicker Fist, Cage, { name: Blaze, reach: area }],
            look: "It stands as high as the church, with a little door in its chest and a ladder up one leg. It is black from many burnings, and green shoots are coming out of the black.",
            lore: "It was filled every seventh year until the railway came and people grew ashamed. It waited out one seven, and then another, and has now come to fill itself.",
            phases:
              [
                "It opens the door in its chest, and starts picking people up.",
                "It walks into the nearest flame, and stands up burning, as it was meant to.",
              ],
            drop: { name: Wicker Latch, look: "A small loop of willow, worn smooth from the inside." },
          }
    - id: deep_one
      words: [fishman]
      body: amphibian
      size: medium
      coins: true
      habitats: [sea, lake, marsh, sewer, cave]
      look: Its eyes do not close, and the creases in its neck open when it is out of breath.
      drop:
        {
          name: Sea Tiara,
          look: "A band of pale metal, made for a head of the wrong shape. Jewelers weigh it without looking at it.",
        }
      variants:
        - {
            name: Harbor Cousin,
            tier: minion,
            attacks: [Gaff],
            look: "He has a narrow head, a scarf in all weathers and a shuffling walk. He is going bald at twenty-five, and smells of low tide.",
            lore: "Everyone in the old part of {town} has the look, and it comes on with age. There are no old people there, and no graves, and the fishing is wonderful.",
          }
        - {
            name: Shore Walker,
            attacks: [Webbed Claw, Drag Under],
            look: "It is gray-green with a white belly, and it hops. It still wears a wedding ring, on a string, since the fingers have joined.",
            lore: "They come up on spring tides to look in at the windows of their old homes. They mean no harm to their grandchildren, and only want them to come and see.",
          }
        - {
            name: Drowned Pilot,
            from_level: 9,
            role: caster,
            element: water,
            attacks: [False Light, Fill the Lungs],
            look: "It stands on the water's edge in oilskins, swinging a lamp. The light is part of it.",
            lore: "The bargain with {town} is for so many a year, and does not say that they must be local. The lifeboat there has the finest brasswork on the coast, and has never been wet.",
          }
        - {
            name: Reef Priest,
            tier: elite,
            size: large,
            element: water,
            attacks: [Coral Staff, { name: Call the Tide, reach: area }],
            look: "It is barnacled and stately, in vestments of living weed. Its croaking has the cadence of the evening service.",
            lore: "It was the minister of the chapel, and preached against them for thirty years before his own neck began to itch. He has kept the hymns, and changed only the name.",
          }
        - {
            name: "Great-Grandmother {given}",
            tier: boss,
            gender: female,
            size: huge,
            element: water,
            attacks: [Claw, Embrace, { name: Flood Tide, reach: area }],
            look: "She fills the sea cave like a hermit crab, and has never stopped growing. Her face is the one in the oval portrait on the stairs.",
            lore: "A captain brought her home as his bride, and she was never seen by day. She has nine hundred descendants, some of whom have moved inland and do not know, and she has sent for them.",
            phases:
              [
                "She calls one of her enemies by a pet name, and it is the right one.",
                "She slides back toward deep water, with her arms around as many as she can hold.",
              ],
            drop:
              { name: Family Bible, look: "A swollen Bible with a family tree in front. It has no dates of death." },
          }
    - id: experiment
      words: [abomination, homunculus]
      body: corpse
      habitats: [house, fortress, station, sewer, mine]
      resistances: [lightning]
      look: The stitching is beautiful, and it smells of spirits.
      drop: { name: Vial of Reagent, look: "An inch of green fluid. A dead fly dropped in it swims." }
      variants:
        - {
            name: Jar Specimen,
            tier: minion,
            size: tiny,
            attacks: [Wet Grip],
            look: "It is bleached and folded, and keeps the shape of its jar. It leaves a trail of spirits, and has a label tied to what may be its ankle.",
            lore: "The college at {town} has four hundred, and tops them up each year. The porter has long known that the level drops because they drink it.",
          }
        - {
            name: Galvanized Corpse,
            element: lightning,
            attacks: [Spasm, Discharge],
            look: "It carries a rack of wet cells on its back, wired to the neck. Its face runs through every expression in turn, about once a second.",
            lore: "A hanged man was made to sit up at a public lecture, to great applause. The lecturer had prepared nothing for afterward, and left by the side door.",
          }
        - {
            name: Vivisected Hound,
            from_level: 8,
            role: skirmisher,
            attacks: [Bite, Almost a Hand],
            look: "It has been altered to stand upright, and it hurts. It wears trousers, and recites a list of things that it must not do while it does them.",
            lore: "The doctor believed that any animal could be made a man with enough operations. It believes so too, and has been practicing on people to see where the difference is.",
          }
        - {
            name: Patchwork Man,
            tier: elite,
            size: large,
            attacks: [Mismatched Fists, Break the Back],
            look: "Each part was chosen for its beauty, and the whole is unbearable. One hand is a pianist's, and keeps trying to hold back the other.",
            lore: "It taught itself to read, and came to {town} with a short speech prepared. It got as far as the third word.",
          }
        - {
            name: "Professor {surname}, Improved",
            tier: boss,
            size: large,
            element: lightning,
            attacks: [Scalpel, Inject, { name: Throw the Switch, reach: area }],
            look: "His head sits in a dish on top of a body of his own design, which has four arms and no wasted space. He is taking his own pulse.",
            lore: "When the college refused him any more subjects, he made do with the one that he had. He has written up each stage, and is bitter that the journals will not reply.",
            phases:
              [
                "He injects the whole bottle, and notes the time aloud.",
                "The body stops obeying him, and he watches with great interest as it goes berserk.",
              ],
            drop: { name: Case Notes, look: "A notebook in which the handwriting changes three times, and improves." },
          }
    - id: shadow
      words: [bogeyman]
      body: spirit
      role: ambusher
      habitats: [house, mine, cave, station, fortress, forest]
      look: It is darker than the dark around it, and nothing is casting it.
      drop:
        { name: Lampblack, look: "A smear of soot in a pillbox. A room with the box open in it needs a second lamp." }
      variants:
        - {
            name: Corner Shadow,
            tier: minion,
            size: small,
            attacks: [Pinch],
            look: "It is the size of a cat, and stays at the edge of the eye. Looked at directly, it is a coat or a coal scuttle, in a place where there is none.",
            lore: "They gather in a house where someone is not sleeping, and see that it continues. The chemist at {town} can tell from his sales which street they have got to.",
          }
        - {
            name: Thing Under the Bed,
            attacks: [Ankle Grab, Pull Under],
            look: "All that has ever been seen is an arm, gray with fluff, with one elbow too many. It pats along the edge of the blanket.",
            lore: "It is bound by rules, and cannot touch what is covered or come out while there is a light. Children know them all, and it lives on adults who have forgotten.",
          }
        - {
            name: Fetch,
            from_level: 9,
            role: skirmisher,
            attacks: [Mirror Blow, Change Places],
            look: "It is oneself, from behind, going into a room. When it turns around the parting is on the wrong side, and it looks better rested.",
            lore: "Friends begin by mentioning that they saw one in {town} on a day when one was not there. Later they say how much nicer one has been lately.",
          }
        - {
            name: Tall Man,
            tier: elite,
            size: large,
            element: shadow,
            attacks: [Long Reach, Put Out the Light],
            look: "It has to bend its head under the ceiling, and it wears a hat. It stands at the end of things, and is no nearer, and then is.",
            lore: "Children in {town} who have never met all draw him, at the edge of the picture. The schoolmistress has kept the drawings for twenty years, and laid in order they show him approaching.",
          }
        - {
            name: "The Dark of {town} Pit",
            habitats: [mine],
            tier: boss,
            size: huge,
            element: shadow,
            attacks: [Smother, { name: Snuff, reach: area }, Weight of Earth],
            look: "Lamplight goes a yard into it and stops, as at a wall. From inside comes the sound of a great many men breathing slowly, to save air.",
            lore: "Two hundred were shut in by a fall, and the owners sealed the shaft to save the seam. The last lamp lasted four days, and this is what they were looking at after that.",
            phases:
              [
                "The lights go out one by one, from the back, and the tapping starts.",
                "It draws in to the size of a man, with all two hundred inside it.",
              ],
            drop:
              {
                name: The Last Lamp,
                look: "A miner's lamp, long dry. It gives a little light to anyone who has given up.",
              },
          }
    - id: outsider
      words: [eldritch horror, entity, old one]
      body: unknown
      from_level: 5
      habitats: [cave, crypt, mountains, ice, desert, sea]
      resistances: [poison]
      look: The eye keeps trying to make it into something else, such as a tree or a heap of wet rope.
      drop:
        {
          name: Wrong-Angled Stone,
          look: "A greenish stone with five corners, or four when they are counted the other way.",
        }
      variants:
        - {
            name: Air Swimmer,
            tier: minion,
            size: small,
            role: swarm,
            attacks: [Nibble],
            look: "Violet and boneless, it sculls through the air and the furniture alike. It notices when it is seen.",
            lore: "They are everywhere, always, and pass through people all day long. A man in {town} built a lamp that shows them, and had not considered that it would work both ways.",
          }
        - {
            name: Corner Hound,
            role: skirmisher,
            attacks: [Hollow Tongue, Out of the Angle],
            look: "Smoke comes from the place where two walls meet, and then a head, made all of edges. It is lean in a direction that things are not usually lean in.",
            lore: "It can enter only through an angle, and never loses a scent. A scholar in {town} has plastered his room into the shape of an egg, and has not opened a book since, because of the corners.",
          }
        - {
            name: Color Blight,
            from_level: 12,
            role: caster,
            element: void,
            attacks: [Leach, { name: Shimmer, reach: area }],
            look: "A patch of a color that has no name moves over things like the light from water. What it has crossed is gray, and crumbles.",
            lore: "It came down in a stone and got into a well. The fruit that year was enormous and could not be eaten, and the site has been chosen for the new reservoir of {town}.",
          }
        - {
            name: Servitor Mass,
            tier: elite,
            size: huge,
            attacks: [Pseudopod, Roll Over],
            look: "It fills the passage like a train, black and shining, and makes eyes as it needs them. It pipes a few notes, over and over.",
            lore: 'It was made to lift stones, by builders whom it later ate. The notes are their word for "that will do," and it has never known what they mean.',
          }
        - {
            name: "The Sleeper Under {town}",
            tier: boss,
            size: huge,
            element: void,
            attacks: [Stir, { name: Shared Dream, reach: area }, Open One Eye],
            look: "What was taken for the floor of the cavern has pores. The part that can be fought is about as much of it as an eyelash is of a man.",
            lore: "Everyone in the district has the same dream, and is too polite to mention it. Some think that the town is what it is dreaming, and they are against any attempt to wake it.",
            phases:
              [
                "It turns over, and down is now a different direction.",
                "It very nearly wakes, and everyone present begins to feel like something half remembered.",
              ],
            drop:
              {
                name: Sleeper's Eyelash,
                look: "A black rod as long as a walking stick. Whoever keeps it never dreams of anything else.",
              },
          }
    - id: demoniac
      words: [demon, possessed]
      body: vessel
      from_level: 2
      habitats: [house, town, crypt, fortress]
      weaknesses: [divine, salt]
      look: The voice comes from a little lower down than the mouth.
      drop: { name: Vomited Nails, look: "A handful of bent nails and hair, still warm." }
      variants:
        - {
            name: Sleepwalker,
            tier: minion,
            attacks: [Blind Swipe],
            look: "A figure in a nightgown, with open eyes and cut feet. It is carrying the bread knife carefully, as if taking it to someone.",
            lore: "They remember nothing, and wake tired, with earth under their nails. There are about thirty in {town}, and between them they are digging something.",
          }
        - {
            name: Hollowed Medium,
            role: caster,
            attacks: [Flung Table, Voice of the Dead],
            look: "She hangs in her chair with her toes just off the carpet, and gauze runs from her mouth. Several people are trying to use her face at once.",
            lore: "She was a fraud for twenty years, and did no harm. But she had sat every night with the door held open, asking whether anybody was there.",
          }
        - {
            name: Contortionist,
            from_level: 9,
            role: skirmisher,
            attacks: [Backward Claw, Drop from the Ceiling],
            look: "It comes down the stairs on its hands and feet, belly upward, with its head turned right way up. Strips of bedsheet trail from its wrists.",
            lore: "The thing inside has never had a body before, and is finding out what this one will do. The owner is awake, and sometimes gets the use of one eye.",
          }
        - {
            name: Failed Exorcist,
            tier: elite,
            element: shadow,
            attacks: [Iron Crucifix, Backward Prayer],
            look: "His collar is scorched, and he has sewn his own lips shut. The stitches are being unpicked from inside.",
            lore: "When all else failed he told it to take him instead, and it did, and the child got well. He had meant to reach the window.",
          }
        - {
            name: "Little {given}",
            tier: boss,
            gender: female,
            size: small,
            role: caster,
            element: fire,
            attacks: [Tantrum, Tell a Secret, { name: Raise the Room, reach: area }],
            look: "She sits up in bed with her hair brushed, and frost on the quilt. She is eight, and looks at visitors like an old man looking at a menu.",
            lore: "Three priests have been sent to the house in {town}, and it has thanked the bishop for each. It could have left at any time, and stays because of who keeps coming.",
            phases:
              [
                "The bed rises, and she asks in her own voice why they are hurting her.",
                "It comes out of her at last, and is much too large for the room.",
              ],
            drop:
              {
                name: Nursery Slate,
                look: "A child's slate, with a name on it in a script that makes the eyes water. It is the thing's own.",
              },
          }
    - id: mold
      words: [rot, fungus]
      body: plant
      habitats: [house, sewer, mine, cave, forest, jungle, marsh]
      look: It is soft and gray, and smells like a cellar in which something sweet has been spilled.
      drop: { name: Gray Spores, look: "A test tube of gray dust, stoppered with wax. The wax has begun to grow fur." }
      variants:
        - {
            name: Damp Patch,
            tier: minion,
            size: small,
            attacks: [Spore Puff],
            look: "The stain on the wall is in the shape of someone crouching. It has been papered over several times, and has one hand out through the paper.",
            lore: "It marks where a tenant lay for some weeks before being found. Landlords in {town} put a wardrobe in front of it, and tell the next one to keep a window open.",
          }
        - {
            name: Furred Tenant,
            attacks: [Soft Grip, Breathe On],
            look: "A collar and tie are sunk into this gray, nodding lump. When it lifts an arm there is a sound of tearing felt.",
            lore: "It starts as a spot on the thumb, and then there is a craving to eat the stuff. Those who have it are quite content, and want only for their friends to try some.",
          }
        - {
            name: Dry Rot Bride,
            from_level: 8,
            role: ambusher,
            attacks: [Thread Veil, Crumble],
            look: "White sheets of fungus hang from her like lace, and join her to the table and the cake. She breaks off from them with a small sigh.",
            lore: "She stopped the clocks when he did not come, and sat down to wait. The house has been eaten hollow around her, and she takes any man's step for his.",
          }
        - {
            name: Fruiting Body,
            tier: elite,
            size: large,
            role: caster,
            attacks: [Spore Jet, { name: Burst, reach: area }],
            look: "A man has climbed as high as he could and locked his arms there. A stalk as long as a ladder has grown from the back of his head, and is swelling at the tip.",
            lore: "In the last stage the sufferer feels a longing for heights and crowds. The verger at {town} keeps the tower locked on fair days.",
          }
        - {
            name: "The House of {surname}",
            tier: boss,
            size: huge,
            attacks: [Falling Beam, Soft Floor, { name: Exhale, reach: area }],
            look: "There has been no timber in it for years, only something that has kept the shape. The walls are warm, and the portraits have been copied with their eyes shut.",
            lore: "The family has always been delicate, and has never been able to live anywhere else. They are buried in the cellar, and each generation is found, as a baby, on the same spot.",
            phases:
              [
                "The ancestors bulge from the walls, and pull themselves free to the waist.",
                "A crack runs from roof to cellar, and it tries to close on everyone as it falls.",
              ],
            drop: { name: Family Root, look: "A white, forked root with the family chin." },
          }
    - id: black_dog
      words: [grim, hellhound]
      body: beast
      role: guard
      from_level: 2
      habitats: [crypt, hills, grassland, marsh, tundra, steppe]
      weaknesses: [iron]
      look: It is shaggy and the size of a calf, and its feet make no sound on gravel.
      drop:
        {
          name: Tuft of Black Hair,
          look: "A tuft of coarse hair that smells of a struck match. Other dogs leave the room.",
        }
      variants:
        - {
            name: Yeth Pup,
            tier: minion,
            size: small,
            role: swarm,
            attacks: [Nip],
            look: "It is a black puppy with no head, and it cries like a baby. It wants to be picked up.",
            lore: "They are said to be infants who died unchristened and were put outside the churchyard wall. One will lie down quietly if it is given a name, but it then belongs to whoever named it.",
          }
        - {
            name: Church Grim,
            attacks: [Bite, Toll],
            look: "It lies across the path on the north side, with mortar in its coat. Its eyes are like two coals seen through a grate.",
            lore: "The first one buried in a churchyard must guard it forever, so the builders at {town} walled up a dog. It does not distinguish between grave robbers and people with flowers.",
          }
        - {
            name: Padfoot,
            from_level: 9,
            role: ambusher,
            attacks: [Bite, Bear Down],
            look: "There is a soft, heavy tread just behind, and a clink of chain. In the corner of the eye it is as big as a donkey, and it is bigger each time one looks.",
            lore: "It has no power over anyone who neither speaks to it nor strikes it. The lane is four miles long, and very few can keep that up.",
          }
        - {
            name: Gabriel Hound,
            tier: elite,
            role: skirmisher,
            attacks: [Bite, Run Down],
            look: "It runs a yard above the ground, with red ears and its tongue streaming. Its cry is loud when it is far away, and grows softer as it closes.",
            lore: "People in {town} tell their children that the noise is wild geese. They bring in the washing all the same, and anyone who has something on their conscience sleeps in the church.",
          }
        - {
            name: "The Hound of the {surname} Family",
            tier: boss,
            size: large,
            element: fire,
            attacks: [Bite, Throat Lunge, { name: Bay, reach: area }],
            look: "Blue fire drips from its jaws and outlines its hackles. Beneath the fire there is the rotted harness of some earlier, ordinary dog.",
            lore: "A cousin who wanted the estate got up a mastiff with phosphorus, to play the family curse. It worked twice, and on the third night there were two of them.",
            phases:
              [
                "It bays, and the fog comes in so thick that only its jaws can be seen.",
                "Its fire goes out, and it can no longer be seen at all.",
              ],
            drop:
              {
                name: Phosphorus Collar,
                look: "A collar daubed with luminous paint, and bitten through by something much larger.",
              },
          }
    - id: witch
      words: [hag]
      body: person
      role: caster
      coins: false
      habitats: [forest, marsh, house, hills, cave, taiga]
      weaknesses: [iron]
      look: Milk turns as she goes by, and she does not look around at it.
      drop:
        {
          name: Witch Bottle,
          look: "A stoneware bottle of pins, hair and something that sloshes, dug from under a hearth.",
        }
      variants:
        - {
            name: Afflicted Girl,
            tier: minion,
            attacks: [Pointing Finger],
            look: "She is twelve, in a clean cap, and falls down in fits when she is not being attended to. Between them she looks around to choose.",
            lore: "She began it to get out of the churning, and four people in {town} were hanged. Lately the pinches have been real, and she has nobody that she can tell.",
          }
        - {
            name: Cunning Woman,
            attacks: [Ill Wish, Pin in the Wax],
            look: "She sits at her door with a lapful of candle ends, working one between her fingers. She glances up now and then, as a painter does.",
            lore: "Everyone in {town} has been to her back door, and none of them greets her in the street. She keeps a little of each customer's hair, and says that it is for the birds.",
          }
        - {
            name: Night Hag,
            from_level: 9,
            role: ambusher,
            attacks: [Thumbs, Ride the Sleeper],
            look: "She is wet and red all over, having left her skin on a nail at home. She comes in by the keyhole, and weighs more every minute.",
            lore: "Those whom she rides wake with burrs in their hair and mud on their hands and knees. The cure is to find the skin and salt it, and then to see who does not come to church.",
          }
        - {
            name: Swum Witch,
            tier: elite,
            element: water,
            attacks: [Pond Water, Trial by Water],
            look: "Her thumbs are still tied to her toes, and she comes over the ground in a series of wet flops. Duckweed fills her mouth.",
            lore: "She sank, and so was found innocent, and the magistrate of {town} said that he was glad. She had the whole winter under the ice to learn what she had been accused of.",
          }
        - {
            name: "Goody {surname}",
            tier: boss,
            element: shadow,
            attacks: [Blight, Call the Goat, { name: Sabbath Dance, reach: area }],
            look: "She is a stick of a woman with a burned petticoat, and her feet hang a little above the leaves. A black goat stands behind her, on two legs.",
            lore: "At the stake she named the twelve jurors and the year in which each one's line would end. Eleven of the dates have been correct, and the last family has just had a christening.",
            phases:
              [
                "The goat steps forward, and she curtsies to it.",
                "The fire that was lit for her three centuries ago breaks out again, and she opens her arms.",
              ],
            drop:
              {
                name: List of Jurors,
                look: "A scorched paper with twelve names and twelve dates, in ink that is still wet.",
              },
          }
    - id: changeling
      words: [fairy, doppelganger]
      body: vessel
      role: skirmisher
      habitats: [forest, hills, house, grassland, cave]
      weaknesses: [iron]
      look: From the front it is perfect, and it takes care never to turn around.
      drop: { name: Fairy Money, look: "A purse of dead leaves that were sovereigns until this morning." }
      variants:
        - {
            name: Cradle Stock,
            tier: minion,
            size: tiny,
            attacks: [Gum],
            look: "It has a baby's gown and a face like a walnut. It has not grown an ounce in six years, and it watches the cooking with an old man's interest.",
            lore: "It is a billet of alder with a glamour on it, left so that the weight in the cradle would be right. Mothers in {town} always know, and most go on feeding it.",
          }
        - {
            name: Returned Child,
            size: small,
            attacks: [Small Teeth, Lead Astray],
            look: "He is seven, in a sailor suit forty years out of fashion, and his shoes are not even muddy. He knows all the right names, and uses them slightly too often.",
            lore: "He walked out of the wood at {town} on the day that his mother was dying, and she was very happy. He has since been asking his nieces to come and see where he was.",
          }
        - {
            name: Hollow Wife,
            from_level: 8,
            attacks: [Embrace, Dance to Death],
            look: "She is the loveliest woman at the dance, and keeps her back to the wall. From behind she is open, like a rotten tree, with a wren's nest inside.",
            lore: "She makes a good wife so long as nobody mentions it. Her husbands all do in the end, usually in a kind way.",
          }
        - {
            name: Piper Under the Hill,
            tier: elite,
            role: caster,
            attacks: [Shrill Note, The Long Reel],
            look: "He is long and particolored, and his pipe is a shinbone that is too small. Feet begin tapping before he has put it to his mouth.",
            lore: "{Town} once hired him and then disputed the bill. The school there has a fine new building, and has never needed more than one room of it.",
          }
        - {
            name: "The Gentleman of {town} Mound",
            tier: boss,
            element: nature,
            attacks: [Thorn Cane, Steal a Year, { name: Glamour, reach: area }],
            look: "He has hair like thistledown and a green coat, and stands in a ballroom that is sometimes a hole full of roots. He is delighted to see everyone.",
            lore: "He takes a fancy to people, and gives them presents, such as a night's dancing that lasts sixty years. He has never understood why they cry, and has tried removing the part that does it.",
            phases:
              [
                "He is offended, and lets the ballroom go. Everyone sees what they have been eating.",
                "He calls in all the years that he has lent, and the dancers fall to dust around him.",
              ],
            drop:
              {
                name: Dance Card,
                look: "A card of birch bark with every dance taken, and the holder's own name already on it.",
              },
          }
    - id: mummy
      body: corpse
      role: guard
      from_level: 3
      habitats: [desert, crypt, house, mountains]
      look: A museum's number is inked on its heel.
      drop:
        {
          name: Heart Scarab,
          look: "A green stone beetle, carved beneath with a request that the heart should not testify.",
        }
      variants:
        - {
            name: Paperweight Hand,
            tier: minion,
            size: tiny,
            attacks: [Throttle],
            look: "It is small, brown and beautifully manicured, and was on the blotter a moment ago. It taps while it thinks.",
            lore: "A tourist snapped it off for a souvenir. The rest of her is in a crate at {town}, and the two have been working toward each other through the salerooms.",
          }
        - {
            name: Unwrapped Mummy,
            attacks: [Dry Grip, Rewrap],
            look: "It is naked, tarry and ashamed, and holds one arm across itself. With the other it tears strips from curtains, sheets and clothing.",
            lore: "It was unrolled after dinner at a house in {town}, and the amulets were handed around as favors. It has the guest list, which was used to light a cigar and did not burn.",
          }
        - {
            name: Ground Mummy,
            from_level: 10,
            role: caster,
            attacks: [Brown Dust, Choke],
            look: "A fine brown powder lifts off the paintings and out of the medicine chest, and stands up. Some of it comes out of the people in the room.",
            lore: "For three centuries they were milled for pigment and for tonics. It wants only to be in one place again, and does not mind what it has to go through.",
          }
        - {
            name: Ice Maiden,
            habitats: [mountains, house],
            tier: elite,
            element: ice,
            attacks: [Frozen Hand, Thin Air],
            look: "She sits with her knees drawn up and her braids perfect, and looks as though she might wake. Frost spreads from her across the floor of the case.",
            lore: "She was left on a peak to keep the mountain quiet, and was carried down by an expedition from {town}. The mountain has begun to smoke, and she is trying to get back to her post.",
          }
        - {
            name: "Lord {surname's} Pharaoh",
            tier: boss,
            element: shadow,
            attacks: [Flail, { name: Locusts, reach: area }, Weigh the Heart],
            look: "He has been propped in a billiard room for thirty years, and someone has put a fez on him. He takes it off, and sets it down with great care.",
            lore: "Twenty-two people were present when the tomb was opened, and he has taken them in the order in which they came through the door. The last was a boy who held the lamp, and who has asked for help.",
            phases:
              [
                "The walls run with painted figures, all walking the same way.",
                "He brings out a pair of scales, and reaches into the nearest chest for something to put on them.",
              ],
            drop: { name: Feather of Judgment, look: "An ostrich plume that takes two people to lift." },
          }
    - id: carrion_bird
      words: [crow, raven, owl]
      body: winged
      role: swarm
      habitats: [grassland, hills, forest, town, fortress, sea, steppe, tundra, mountains]
      look: It is a little too large, and it looks at people with both eyes.
      drop: { name: Black Quill, look: "A glossy quill. Whatever is written with it comes out as a death notice." }
      variants:
        - {
            name: Soul Sparrow,
            tier: minion,
            size: tiny,
            attacks: [Peck],
            look: "It is an ordinary sparrow, on a wire with nine hundred others. They are all chirping in time with somebody's breathing.",
            lore: "They gather to catch the soul as it leaves, and if they get it they laugh until dawn. The doctor at {town} looks at the roof before he troubles to go in.",
          }
        - {
            name: Gibbet Crow,
            attacks: [Beak, Take the Eye],
            look: "It is gray-hooded and portly, and walks up with its hands behind its back. It addresses people in the voice of a man pleading.",
            lore: "It keeps whatever was last seen by the eyes that it eats. A magistrate in {town} tried using one as a witness, and stopped when it turned to look at him.",
          }
        - {
            name: Wreck Gull,
            habitats: [sea, town],
            from_level: 7,
            attacks: [Hooked Bill, Mob],
            look: "It has a red spot on its bill and a sailor's blue eyes. A tattoo shows faintly through the feathers of its breast.",
            lore: "Each is a drowned man, and they follow the boats of those who did not turn back for them. One skipper out of {town} has not been able to go outdoors for eleven years.",
          }
        - {
            name: Nursery Owl,
            tier: elite,
            size: medium,
            role: ambusher,
            attacks: [Talons, Smothering Wings],
            look: "It has a flat white face like an old woman's, and it hangs head down outside the window. It has breasts.",
            lore: "It gets in wherever a child is left to cry, and nurses it. The child is quiet ever afterward, and at about five begins to turn its head too far.",
          }
        - {
            name: "The Parliament of {town}",
            tier: boss,
            size: huge,
            attacks: [Thousand Beaks, Verdict, { name: Blot Out the Sky, reach: area }],
            look: "Ten thousand rooks stand in a ring in a field, in silence, with a space in the middle. The space is about the size of a person.",
            lore: "They used to try only their own, and peck the guilty to death. Since the squire had the rookery shot, they have extended their jurisdiction.",
            phases:
              [
                "They rise and pack together into one figure, in a gown and wig of wings.",
                "They stop hearing evidence.",
              ],
            drop: { name: Speaker's Skull, look: "A rook's skull, worn smooth. Birds fall silent when it is held up." },
          }
    - id: hungry_one
      words: [cannibal, famine spirit]
      body: vessel
      role: skirmisher
      from_level: 3
      habitats: [taiga, tundra, ice, mountains, mine, sea]
      resistances: [ice]
      weaknesses: [fire]
      look: It has chewed away its own lips, and it is thinner after every meal.
      drop: { name: Heart of Ice, look: "A heart of clear ice that does not melt. Nobody who carries it can get full." }
      variants:
        - {
            name: Snow-Blind Porter,
            tier: minion,
            attacks: [Gnaw],
            look: "He is still in his sledge harness, with the traces bitten through. He has eaten his boots, and does not seem to miss them.",
            lore: "The officers' diaries speak highly of him, up to the ninth of March. After that they speak of him as being outside.",
          }
        - {
            name: Last of the Party,
            attacks: [Hatchet, Bite],
            look: "He comes to the fire wrapped in five men's coats, and weeps with gratitude. He will not take any soup.",
            lore: "He tells a dreadful story of a companion who went mad and ate the rest, and offers to lead a rescue. He has led three from {town} so far.",
          }
        - {
            name: Lifeboat Survivor,
            habitats: [sea],
            from_level: 10,
            attacks: [Oar, Draw Lots],
            look: "Salt has split his skin into scales, and he sways on dry land. He holds out a fist with several straws in it.",
            lore: "It was all done fairly, by the custom of the sea, and the court at {town} let him go. But he had palmed the short straw, and he has to keep playing until he loses.",
          }
        - {
            name: Voice in the Pines,
            habitats: [taiga, tundra],
            tier: elite,
            size: large,
            element: ice,
            attacks: [Long Arm, Snatch Aloft],
            look: "It is as tall as the trees and as thin as one, and cannot be seen from the side. Its tracks get farther and farther apart, and then stop.",
            lore: "It calls a sleeper by name, in a friend's voice, and makes him run beside it until his feet burn away. Guides from {town} use false names in the woods.",
          }
        - {
            name: "Sir {given} {surname}, Explorer",
            tier: boss,
            gender: male,
            size: large,
            element: ice,
            attacks: [Ice Axe, Devour, { name: Blizzard, reach: area }],
            look: "He has grown by the height of each man that he ate, and his furs end at his elbows. He still has his medals, and a silver fork.",
            lore: "He took a hundred and twenty men to find a passage, and there is a statue of him in {town}. He has been walking home for sixty years, and is looking forward to the dinner.",
            phases:
              [
                "He calls the roll, and each man answers from inside him.",
                "He starts on his own arm, and it gives him strength.",
              ],
            drop:
              {
                name: Crested Fork,
                look: "A silver fork with a family crest, its tines worn down to half their length.",
              },
          }
    - id: clown
      words: [carny]
      body: person
      role: skirmisher
      habitats: [town, grassland, station, sewer, house]
      look: The paint goes down inside the collar, and inside the mouth.
      drop:
        { name: Fairground Ticket, look: "A pink ticket that says ADMIT ONE. There is nothing on it about leaving." }
      variants:
        - {
            name: Fairground Barker,
            tier: minion,
            attacks: [Cane],
            look: "He has a straw hat, a striped coat and a voice that never stops for breath. He guesses people's weight, their age, and how long they have left.",
            lore: "The fair comes to {town} in October, at three in the morning, with no sound of an engine. He goes ahead with the posters, and knows who is unhappy at home.",
          }
        - {
            name: Whiteface Clown,
            attacks: [Slapstick, Real Mallet],
            look: "It stands under a street lamp, a long way from any circus, holding one balloon. It mimes being sorry about what is going to happen.",
            lore: "Each clown's face is registered by painting it on an egg. This one's egg is in the collection at {town}, is two hundred years old, and is warm.",
          }
        - {
            name: Knife Thrower,
            senses: [hearing],
            from_level: 8,
            role: archer,
            attacks: [Thrown Blade, Outline],
            look: "He is blindfolded, and the blindfold is sunk rather deep. He stands people against the wall with little movements of his hand.",
            lore: "He never once missed his wife in nineteen years, and on the night that he learned about the acrobat he did not miss her either. He has been auditioning ever since.",
          }
        - {
            name: Strongman,
            tier: elite,
            size: large,
            role: brute,
            attacks: [Dumbbell, Tie in a Knot],
            look: "He wears a leopard skin and a waxed mustache, and has been sewn up the back with tent cord. Sawdust runs from one ankle.",
            lore: "He was a weakly clerk who wished aloud, in the hall of mirrors, to be stronger. The management had a skin about his size.",
          }
        - {
            name: "Ringmaster {surname}",
            tier: boss,
            role: caster,
            attacks: [Whip, Bring On the Next Act, { name: Carousel, reach: area }],
            look: "Under his red coat he is tattooed all over with small, lifelike faces. There are two bare patches on his palms, and he keeps looking from them to his visitors.",
            lore: "His posters have been found under eleven layers of others in {town}, with the same portrait. He gives people just what they long for, and then they have to travel with the show.",
            phases:
              [
                "He clenches a fist, and the faces on it scream, and their owners come running.",
                "The organ plays backward, and he gets younger and quicker with every bar.",
              ],
            drop:
              {
                name: Ringmaster's Hat,
                look: "A silk hat, much deeper inside than out. Faint applause comes from it.",
              },
          }
