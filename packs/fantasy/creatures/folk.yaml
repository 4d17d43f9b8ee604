# Those who carry weapons, and know what money is.

creatures:
  families:
    - id: bandit
      words: [brigand, outlaw, robber, highwayman]
      body: person
      role: skirmisher
      habitats: [forest, hills, grassland, steppe, desert, taiga, mountains, fortress, house, cave, mine, town]
      look: Nothing that this one wears was made for the same person as anything else.
      gear: { Notched Knife: dagger, Stolen Boots: boots }
      variants:
        - name: Footpad
          tier: minion
          attacks: [Cudgel]
          gear: { Blackthorn Cudgel: cudgel }
          look: A farmhand with a flour sack for a mask and a stick cut that morning. The demand for money has been rehearsed, and still comes out in the wrong order.
          lore: Most go out only between the last of the seed corn and the first of the barley. People robbed near {town} often know the voice, and ask after its mother.
        - name: Road Bandit
          attacks: [Slash, Low Blow]
          look: A lean figure in a merchant's coat, with the hole in it neatly darned. One steps into the road to do the talking, and keeps glancing at a particular bush.
          lore: A sensible band takes a tenth and leaves the horses, so that the carters will come again. Trouble starts when two bands work one road, and each insists on its tenth.
        - name: Poacher Turned Outlaw
          from_level: 7
          role: archer
          attacks: [Arrow, Pinning Shot]
          gear: { Poacher's Bow: bow }
          look: An archer in a hood stained with walnut juice, drawing with the last two fingers because the others were taken by a court. Spare arrows stand ready in the ground.
          lore: The forest law takes fingers for the first deer and the neck for the second. After the second deer, therefore, there is no further charge for shooting people.
        - name: Bandit Captain
          tier: elite
          role: guard
          attacks: [Sword Cut, Pommel Strike]
          gear: { Deserter's Sword: sword }
          look: A former sergeant, whose mail is the only thing in the camp with no rust on it. The orders are given quietly, and the band has been drilled to form a line.
          lore: Most were turned off unpaid at the end of a war, and reckon that they are collecting arrears. One near {town} gives receipts, made out against the crown.
        - name: "{given} Halfhanged"
          tier: boss
          gender: female
          attacks: [Saber Cut, Noose, Dirty Trick]
          gear: { Sheriff's Saber: saber }
          look: She carries her head on one side, and wears a silk scarf in all weathers. She cannot speak above a whisper, so forty robbers have learned to be very quiet.
          lore: She was hanged at {town} for a theft that she had not committed, and the rope broke. She holds that she has paid in advance, and is still drawing on the account.
          phases:
            [
              "She offers a share to whichever of her enemies changes sides first, and attacks while they look at each other.",
              "She pulls off the scarf, and fights like someone who has already found out that it does not take.",
            ]
          drop:
            {
              name: Broken Noose,
              look: "A hangman's knot and a foot of frayed rope, worn smooth from being carried for luck.",
            }
    - id: goblin
      body: person
      size: small
      role: swarm
      habitats: [cave, mine, sewer, fortress, forest, hills, house, station]
      senses: [darkvision]
      weaknesses: [light]
      look: It is mostly ears and elbows, and it has already priced everything that its enemy is wearing.
      drop:
        { name: Goblin Trinkets, look: "A string of keys, teeth and spoon handles, graded by how brightly they shine." }
      gear: { Sharpened Ladle: dagger }
      variants:
        - name: Goblin Runt
          tier: minion
          attacks: [Jab]
          look: It wears a saucepan that comes down over its eyes, and holds a fork in both hands. It is advancing mainly because of the goblins behind it.
          lore: A goblin is not given a name until it has stolen one, usually from a shop sign or a grave. Runts are sent in first, since no one has to be told.
        - name: Goblin Cutter
          role: skirmisher
          attacks: [Stab, Ankle Slash]
          look: It runs bent double, with a blade ground from a barrel hoop. It goes between the legs, and cuts straps, laces and purse strings on the way through.
          lore: Goblins hold that a thing belongs to whoever is paying the most attention to it. They are honestly shocked to be chased, and have twice complained to the reeve of {town}.
        - name: Goblin Firepot
          from_level: 6
          role: archer
          element: fire
          attacks: [Sling Stone, Pot of Pitch]
          gear: { Pitch Pot: bomb }
          look: It has no eyebrows, and carries a smoldering cord in its teeth. Clay pots hang all over it, and the other goblins leave it a great deal of room.
          lore: The recipe is passed from master to apprentice, usually quite suddenly. It is the one trade among goblins in which nobody has ever tried to steal another's place.
        - name: Goblin Hexer
          tier: elite
          role: caster
          element: shadow
          attacks: [Evil Eye, Tangle Curse]
          look: It is bent under a cloak of crow skins, and shakes a rattle made from a baby's shoe. It points with its whole arm, and needs to have been told the victim's name.
          lore: Its curses are small, such as a cramp, a sneeze or a slipping buckle. It has lived to be very old by knowing exactly when in a fight to spend one.
        - name: King {given} the Ninth
          tier: boss
          gender: male
          size: medium
          role: brute
          attacks: [Scepter, Throw a Subject, Royal Tantrum]
          look: He is the only fat goblin that anyone has seen, and his crown is a brass chandelier with the candles lit. Four subjects carry him about on a door.
          lore: He is the ninth king this year, and has lasted since spring by having his food tasted by his heirs. He has sent {town} a demand for tribute, in the form of a shopping list.
          phases:
            [
              "His bearers drop the door and run. He turns out to be able to walk, and is furious that it is known.",
              "He abdicates, is not believed, and lays about him with the burning crown.",
            ]
          drop: { name: Chandelier Crown, look: "A six-branched brass chandelier, padded inside with socks." }
    - id: orc
      body: person
      from_level: 3
      habitats: [steppe, hills, mountains, tundra, fortress, desert, mine]
      look: The tusks are capped with iron, and every scar has been picked out in blue so that it can be counted.
      drop:
        {
          name: Tally Cord,
          look: "A braided horsehair cord, with a knot for each fight and a bead for each that was lost.",
        }
      gear: { Raider's Axe: axe }
      variants:
        - name: Unblooded Orc
          tier: minion
          attacks: [Spear Jab]
          gear: { Borrowed Spear: spear }
          look: A youth with tusks barely through the lip, and a spear borrowed from an aunt. It shouts its whole descent before attacking, which gives useful warning.
          lore: An orc may not marry, own a horse or speak at a meal until it has a scar from a stranger. Many would settle for a small one, and will go home quite happy with it.
        - name: Orc Raider
          attacks: [Axe Chop, Shield Hook]
          look: Bowlegged from the saddle, it wears a felt coat sewn with slices of hoof. It hooks a shield down with the beard of its axe, and follows with its forehead.
          lore: They come after harvest, and never burn a mill or take the seed corn. An old raider once stopped outside {town} to tell a farmer that he was draining his field wrong.
        - name: Orc Berserker
          from_level: 11
          attacks: [Wild Swing, Whirl]
          look: It has left its armor folded on the ground, and painted its chest with white clay. It carries an axe in each hand, tied there by somebody else.
          lore: These are orcs who have outlived their children, and whose funerals have already been held. The clan speaks of them in the past tense, and leaves food where they will find it.
        - name: Orc Bannerguard
          tier: elite
          role: guard
          attacks: [Glaive, Sweep]
          look: A huge, silent orc, chained by the waist to a pole hung with horse tails. It drives the pole into the ground, and the length of the chain is as far as it will retreat.
          lore: A clan's grazing reaches as far as its banner has stood for a night. Several borders near {town} are where they are because one orc would not be moved before dawn.
        - name: "{given} of the Seven Banners"
          tier: boss
          gender: female
          attacks: [Great Axe, Trampling Rush, War Cry]
          look: She is gray-braided and short for an orc, with reading lenses on a cord around her neck. Seven horse tails hang from her back, each from a chief who underrated her.
          lore: She spent ten years as a hostage in {town}, where they taught her letters and let her use the library. She read the books on siegecraft twice.
          phases:
            [
              "She puts away the lenses, and calls out each enemy's weakest side as she attacks it.",
              "She plants all seven banners behind her, and does not take another backward step.",
            ]
          drop:
            {
              name: Seven Horse Tails,
              look: "Seven dyed horse tails on one ring. Any orc who sees them will at least stop to listen.",
            }
    - id: kobold
      body: person
      size: small
      role: ambusher
      habitats: [mine, cave, mountains, sewer, station]
      senses: [darkvision, vibration]
      weaknesses: [ice]
      look: It is scaled like a carp and has a candle stuck to its head, and it keeps looking at one spot on the ceiling.
      drop: { name: Kobold Candle, look: "A stub of blue tallow that burns low in bad air and spits near silver." }
      gear: { Short Pick: war_pick }
      variants:
        - name: Kobold Digger
          tier: minion
          attacks: [Pick]
          look: Knee-high and scaly, it has a basket of spoil on its back and a candle on its head. It blows out the candle and believes that it cannot be seen.
          lore: The miners of {town} leave a crust for them, and get three knocks before a roof fall in return. One overseer stopped the crusts, to save money, and the kobolds stopped the knocks.
        - name: Kobold Trapper
          attacks: [Knife, Tripwire]
          look: It is wound about with cord and has a mouthful of pegs. It runs away along a curiously crooked line, hopping in two places, and then stops to watch.
          lore: A kobold is ashamed to kill anything by hand, as a weaver would be to wear leaves. Each signs its traps, and they gather afterward to discuss the workmanship.
        - name: Kobold Fumer
          from_level: 7
          role: archer
          attacks: [Dart, Bladder of Damp]
          look: It wears a snout bag stuffed with charcoal, and tows a bunch of goat bladders on strings. The ones that float are for burning, and the ones that drag are for choking.
          lore: It collects bad air from the deepest workings, and knows forty sorts by taste. Some bladders were laid down by its grandfather, and are being saved for an occasion.
        - name: Kobold Wyrmpriest
          tier: elite
          role: caster
          element: fire
          attacks: [Spark, Borrowed Breath]
          look: It has wings of sacking on a wicker frame, and one real scale, which it wears as a breastplate. It takes a swig from a flask before each pronouncement.
          lore: It teaches that kobolds are dragons who have not yet been given a fair chance. The fire is lamp oil, as everyone knows, but lately it has been coming out before the swig.
        - name: Overseer {given}
          tier: boss
          gender: male
          role: guard
          attacks: [Drill, Drop the Roof, Ore Cart]
          look: He sits in a cage of levers, from which ropes run off into the dark in all directions. Forty years of candle wax have built up on his head into a kind of miter.
          lore: He has dug under the whole of {town}, and propped it on timbers that one rope will pull. He has made no demands so far, and seems just to like knowing.
          phases:
            [
              "He hauls on the red levers, and parts of the floor stop being there.",
              "With his ropes cut, he climbs out holding a keg, and bends his candle toward the fuse.",
            ]
          drop:
            {
              name: Plan of the Props,
              look: "A sheet of hide that shows every timber under a town, with one of them circled.",
            }
    - id: cultist
      body: person
      habitats: [crypt, house, sewer, town, cave, fortress, desert, station]
      look: The robe was run up at home from a pattern, and there are ordinary shoes beneath it.
      drop: { name: Cult Token, look: "A lead disk stamped with a closed eye, made to be passed in a handshake." }
      gear: { Ritual Knife: dagger, Hooded Robe: robe }
      variants:
        - name: Cult Novice
          tier: minion
          attacks: [Candlestick]
          look: The hood is too big, and there is a baker's apron under the robe. The novice is half a beat behind in the chant, and watches the others to see when to kneel.
          lore: Most joined for the suppers, which are good, and for being asked how their week had been. Nothing is said about knives until the second year.
        - name: Cult Zealot
          attacks: [Curved Knife, Glad Rush]
          look: A thin, barefoot figure with a closed eye tattooed on each palm. It runs onto a weapon with its arms wide, smiling like someone meeting a coach.
          lore: Each has signed over a house or a farm in {town}, and cut off everyone who advised against it. They cannot now afford for it not to be true.
        - name: Cult Cantor
          from_level: 9
          role: caster
          element: void
          attacks: [Discord, The Ninth Verse]
          look: A stout, well-groomed singer with wax in both ears. The mouth goes on shaping words while breath is drawn, and the note does not stop.
          lore: The hymn has nine verses, and is taught to three people in three parts so that nobody is harmed. A cantor is someone who stood too near the other two.
        - name: Willing Vessel
          tier: elite
          element: shadow
          attacks: [Backhand, Reach from Within]
          look: It walks as though carrying a very full bowl. Something moves under the skin of the neck, and now and then comes up to look out through one eye.
          lore: The honor goes by lot, and the winner is fed on cream for a month. The family gets a pension, and is asked not to call out if they meet in the street.
        - name: Mother {given}
          tier: boss
          gender: female
          role: caster
          element: void
          attacks: [Rebuke, Call the Faithful, Open the Eye]
          look: She is a comfortable woman in a knitted shawl, who remembers everyone's birthday. A third eyelid, sewn shut with red wool, bulges in the middle of her forehead.
          lore: She made the whole religion up, to get through a bad year in {town}. On the night that she meant to confess it, something answered the prayer.
          phases:
            [
              "She begs her enemies to run, in her own voice, while her hands go on with the rite.",
              "The red stitches part one by one, and whatever the eye looks at begins to come undone.",
            ]
          drop:
            {
              name: The First Draft,
              look: "A holy book in a housekeeper's writing, much crossed out. The last pages are in another hand.",
            }
    - id: pirate
      words: [corsair, buccaneer]
      body: person
      role: skirmisher
      from_level: 2
      habitats: [sea, lake, town, cave]
      look: Bare feet, tarred hair and a rolling walk, with a year's pay hanging from one ear.
      gear: { Boarding Cutlass: cutlass, Ship's Rum: draught }
      variants:
        - name: Pressed Deckhand
          tier: minion
          attacks: [Belaying Pin]
          look: A sunburned fisherman with a wooden pin in one hand and a paper in the other. The paper says that he was forced, and he tries to show it between blows.
          lore: Pirates give such a certificate to anyone who asks, for use at the trial. The court at {town} once tried a crew of sixty, and every one had been forced by the other fifty-nine.
        - name: Pirate Boarder
          attacks: [Cutlass, Grapnel]
          look: Barefoot and greased to the shoulders, with a short blade hung from the wrist by a cord. The screaming starts well before the ships touch, and is done in shifts.
          lore: Their articles pay a fixed sum for a lost arm, and a double share to the first over the rail. They would much prefer a surrender, and the noise is there to get one.
        - name: Pirate Harpooner
          from_level: 9
          role: archer
          attacks: [Harpoon, Haul In]
          gear: { Barbed Harpoon: harpoon }
          look: One shoulder is half again the size of the other. A tub of line stands by the left foot, coiled with more care than has ever been spent on the beard.
          lore: They turned pirate when the whales gave out, and see little difference in the work. They go for the steersman, and call out his likely yield in barrels.
        - name: Pirate Quartermaster
          tier: elite
          role: guard
          attacks: [Boarding Axe, Rope's End]
          look: A broad, unhurried person with a pair of scales at the belt and keys to everything. Even in a melee, the eyes keep going to see who is putting what in a pocket.
          lore: The crew elects a captain to be brave and a quartermaster to be fair, and values the second more. Merchants in {town} would hire one tomorrow, if the law allowed.
        - name: Captain {surname}
          tier: boss
          attacks: [Rapier, Swing from the Rigging, Powder Keg]
          gear: { Admiral's Rapier: rapier }
          look: He wears an admiral's coat, and has kept the admiral's medals polished. Slow matches smoke in his hat, and he checks a small notebook before delivering a threat.
          lore: He was a customs clerk in {town} for twenty years, and knows what every ship carries and what it declares. He takes only the difference, so nobody can report him.
          phases:
            [
              "He cuts a rope, and fights on from wherever the other end takes him.",
              "He kicks in the head of a powder keg, takes a match from his hat, and invites everyone to reconsider.",
            ]
          drop:
            {
              name: The True Manifests,
              look: "A clerk's notebook of what each ship really carried. Many people would pay to see it burned.",
            }
    - id: sellsword
      words: [mercenary, knight, soldier]
      body: person
      role: guard
      habitats: [fortress, town, grassland, house, station]
      look: The badge on the coat is held on by two stitches, so that it can be changed quickly.
      gear: { Company Sword: sword, Munition Helmet: helmet }
      variants:
        - name: Camp Levy
          tier: minion
          attacks: [Billhook]
          gear: { Padded Jack: gambeson }
          look: A plowboy in a quilted coat, with hay tied to one foot and straw to the other for drill. He holds his billhook as he would for a hedge.
          lore: A company is paid by the head, and hires these the night before the count. They were told in {town} that there would be nothing to do but stand in a row.
        - name: Hired Pikeman
          attacks: [Pike Thrust, Brace]
          gear: { Company Pike: pike }
          look: Slashed sleeves in four colors, a dented breastplate, and sixteen feet of ash held perfectly level. The expression is that of someone waiting for a shop to open.
          lore: They fight well until the day that the pay is late, and not for an hour longer. Besieged towns have learned to shoot a calendar over the wall.
        - name: Hired Arbalester
          from_level: 8
          role: archer
          attacks: [Bolt, Aimed Bolt]
          gear: { Painted Pavise: pavise }
          look: Only the top of a helmet shows behind a tall shield with a saint painted on it. There is a long, steady ratcheting, and the time to move is while it lasts.
          lore: They draw double pay because knights do not take them prisoner. It offends a man who has trained since the age of seven to be killed by one who learned in a week.
        - name: Landless Knight
          tier: elite
          role: brute
          attacks: [Longsword, Murder Stroke]
          gear: { Blacked Plate: plate_armor }
          look: The armor is painted black against rust, since there is no squire to polish it. The arms on the shield have been scraped off, but can be read in a low light.
          lore: These are third sons, who were left a horse and an education in one subject. They try not to kill anyone who looks worth a ransom, so it pays to dress well.
        - name: Marshal {surname}
          tier: boss
          attacks: [Poleaxe, Close Ranks, Signal the Volley]
          gear: { Marshal's Hammer: warhammer }
          look: He is a small man with a steel hand, who sits on a drum eating an apple. He has already paced out the ground, and there are little white pegs in it to mark the ranges.
          lore: "{Town} hired him to end a war, and then found that it could not pay. He is holding the district as security, and governs it rather better than its owners did."
          phases:
            [
              "He throws away the apple and gives up ground, peg by peg, toward something that he has prepared.",
              "He dismisses his men with their wages, locks the steel hand around his weapon, and comes on alone.",
            ]
          drop:
            {
              name: Steel Hand,
              look: "A jointed steel hand with a catch in the wrist. An unpaid bill is folded inside it.",
            }
    - id: witch
      words: [hag, warlock]
      body: person
      role: caster
      from_level: 3
      habitats: [marsh, forest, house, taiga, hills]
      weaknesses: [iron]
      look: The shadow on the ground is doing something slightly different from its owner.
      drop:
        {
          name: Witch's Ladder,
          look: "A cord with nine black feathers knotted into it, and somebody's hair in every knot.",
        }
      gear: { Bitter Brew: potion }
      variants:
        - name: Witch's Apprentice
          tier: minion
          attacks: [Half a Hex]
          look: A girl with a smudged face and the words written on her wrist. She shuts her eyes to cast, and opens one afterward to see what it did.
          lore: She was promised to a witch before she was born, in exchange for some salad. So far she has been taught one curse and a great deal about scrubbing.
        - name: Hedge Witch
          element: nature
          attacks: [Thorn Dart, Bramble Snare]
          look: She wears a man's boots and an apron full of roots, and goes on shelling peas while she is threatened. The brambles behind her visitors have been moving for some time.
          lore: She delivered half of {town}, and was driven out by it in the year that the cows went dry. She had nothing to do with the cows, but she has had to do with everything since.
        - name: Bog Hag
          habitats: [marsh, lake]
          from_level: 11
          role: ambusher
          element: water
          attacks: [Iron Nails, Pull Under]
          look: Her arms are twice as long as they should be, and her hair spreads around her like pondweed. She can do the voice of a child who has lost a shoe.
          lore: Mothers in {town} invented her, to keep children from the water. They described her so often and so well that there came to be a place for her, and something took it.
        - name: Storm Wife
          tier: elite
          element: lightning
          attacks: [Hail, Loose the Third Knot]
          look: Her skirts blow about in a wind that touches nothing else, and her feet only sometimes reach the ground. She holds a rope with three knots, and is picking at the first.
          lore: She sells wind to sailors, with a breeze in the first knot and a gale in the second. She tells each buyer never to undo the third, and has a share in the salvage.
        - name: Granny {surname}
          tier: boss
          element: shadow
          attacks: [Pin in the Doll, Boil Over, Call In a Favor]
          look: She is tiny, clean and pink, and sits knitting in a chair that walks about on its own legs. The thing on her needles has a face, and it is nearly finished.
          lore: She has never refused anyone in {town} a favor, or named the price at the time. There are three generations in her book, and this year she has started collecting.
          phases:
            [
              "She unravels a row, and one of her enemies loses the use of an arm.",
              "She takes off her face, folds it, and stands up to her real height.",
            ]
          drop:
            {
              name: Book of Favors,
              look: "A fat household book with a name on every line, and the column for prices left blank.",
            }
    - id: lizardfolk
      words: [lizardman]
      body: person
      role: ambusher
      from_level: 2
      habitats: [marsh, jungle, lake, sewer, desert]
      weaknesses: [ice]
      resistances: [water]
      look: The face cannot change, so everything that it feels is shown by the color of the throat.
      drop:
        {
          name: Shell Gorget,
          look: "A crescent of mussel shell, scratched with a map of channels that shift each year.",
        }
      gear: { Bone-Tipped Spear: spear }
      variants:
        - name: Lizardfolk Hatchling
          tier: minion
          size: small
          attacks: [Nip]
          look: It runs on its hind legs with its arms dangling, fast enough to cross a few yards of open water. If it is caught by the tail, it leaves the tail.
          lore: Lizardfolk do not count their young as people until the third molt, and let them fend for themselves. They think it very strange that {town} keeps all of its own.
        - name: Lizardfolk Hunter
          attacks: [Spear, Tail Trip]
          look: It stands on one leg with its spear raised, and has been standing so since dawn. A dragonfly is resting on its open eye.
          lore: They bear no grudges and waste no meat, and both customs cause offense. After a battle near {town} they returned the bones, cleaned and sorted, and expected thanks.
        - name: Lizardfolk Blowgunner
          from_level: 8
          role: archer
          attacks: [Dart, Frog Venom]
          look: Its scales take the color of whatever it leans on. Its throat swells like a bladder before each shot, and a small blue frog rides on its shoulder to be wiped on the darts.
          lore: The frog is the senior partner, and is addressed first. A blowgunner whose frog has died will not fight again until it has been accepted by another.
        - name: Egg Warden
          tier: elite
          size: large
          role: guard
          attacks: [Toothed Club, Crushing Jaws]
          look: It is twice the bulk of the others, and carries a whole turtle's shell on one arm. Between blows it reaches back to feel the warmth of a mound of rotting leaves.
          lore: For ninety days it does not eat or sleep, and keeps the mound within a hair of one heat. Egg collectors from {town} go in on the eighty-ninth, and are usually wrong about the date.
        - name: "{given} Who Remembers the Sea"
          tier: boss
          size: large
          element: water
          attacks: [Trident, Tail Sweep, Raise the Water]
          gear: { Coral Trident: trident }
          look: Lizardfolk never stop growing, and this one has to go on all fours. There are seashells embedded in its back, of kinds now found only in quarries.
          lore: It recalls when all the land around {town} was under water, and regards the present state of things as a long low tide. It has begun having the dikes cut.
          phases:
            [
              "It strikes the ground, and water wells up to everyone's knees.",
              "It splits its old hide down the back, and climbs out soft, bright and twice as quick.",
            ]
          drop: { name: Fossil Scale, look: "A scale as broad as a dish, with a small stone seashell grown into it." }
    - id: ogre
      body: hulk
      from_level: 4
      habitats: [hills, forest, cave, fortress, marsh, taiga]
      look: Its belly arrives first, and it counts its enemies on its fingers, licking each one.
      drop:
        {
          name: Ogre's Sack,
          look: "A mainsail sewn into a bag. It has held sheep, cheeses and at least one tax collector.",
        }
      variants:
        - name: Ogre Whelp
          tier: minion
          size: medium
          attacks: [Grab]
          look: It is the size of a blacksmith and about four years old. It wants to hold whoever it meets, and has not been taught about necks.
          lore: Ogres leave their young near farms to be fed, as cuckoos do. A couple outside {town} kept one for two years, and would hear nothing against it.
        - name: Hill Ogre
          attacks: [Club, Overhead Smash]
          look: It wears three cowhides, one with the bell still on, and drags a gatepost. It sniffs, frowns, and moves its lips as it works out what it has smelled.
          lore: It can be tricked by anyone, and every child in {town} knows six ways. The tales leave out that it goes home, thinks for a week, and comes back angry.
        - name: Ogre Cook
          from_level: 10
          element: fire
          attacks: [Cleaver, Scalding Ladle]
          gear: { Ogre's Cleaver: cleaver }
          look: It has a tent for an apron and a cauldron on its hip. It pinches the upper arm of anyone who comes in range, and looks disappointed.
          lore: Since it discovered onions it has thought itself above other ogres. Captives have gained whole days by suggesting that they would be better marinated.
        - name: Siege Ogre
          tier: elite
          role: guard
          attacks: [Iron Fist, Battering Run]
          look: Plates have been riveted onto it where it stood, and a ram's head of iron is strapped over its own. It can see only straight ahead, through a slot.
          lore: An army raised it to break gates, and left it behind at the peace. Nobody else can undo the straps, and it still cannot see a shut door without running at it.
        - name: Baron {given}
          tier: boss
          gender: male
          attacks: [Carving Knife, Hurl the Table, Swallow]
          look: He is squeezed into velvet made from bed curtains, and crooks his little finger when he lifts a barrel. He greets all comers warmly as his guests.
          lore: He ate a baron, and the lawyers of {town} advised, from a distance, that he now contained the title. He gives a dinner each quarter day, and tenants draw lots to attend.
          phases:
            [
              "His seams burst, and his manners go with them.",
              "He crams down everything left on the table, plates included, and comes on with his mouth still open.",
            ]
          drop: { name: Swallowed Signet, look: "A baron's seal ring, much pitted by where it has been." }
    - id: troll
      body: hulk
      from_level: 6
      habitats: [mountains, cave, marsh, taiga, tundra, ice, sewer]
      weaknesses: [fire, light]
      look: Its nose hangs below its chin, and its cuts close up while they are being looked at.
      drop: { name: Troll Fat, look: "A crock of gray grease. A scoop taken out of it has filled in by morning." }
      variants:
        - name: Troll Offcut
          tier: minion
          size: small
          attacks: [Clutch]
          look: One arm is full size, and the rest of the troll has only begun to bud from the shoulder. It gets about by throwing the arm forward and following.
          lore: Any piece of a troll that is not burned will try again. A hero once cut one into forty pieces outside {town}, and there is no statue of him.
        - name: Bridge Troll
          habitats: [hills, marsh, mountains, sewer]
          role: guard
          attacks: [Claw, Toss Over the Side]
          look: It is bent to the curve of the arch that it sleeps under, and has ferns growing down its back. It holds out one palm, and waits.
          lore: It does keep the bridge in repair, which is more than the county did. Carters from {town} pay it a cheese, and are not pleased with people who come to kill it for them.
        - name: Cave Troll
          senses: [hearing, scent]
          habitats: [cave, mine]
          from_level: 13
          attacks: [Claw, Rend]
          look: Its eyes have healed over, and its hide is crusted with dripstone. It sweeps the ground ahead with both hands, and clicks its tongue to hear where things are.
          lore: Sunlight turns it to stone, a little at a time, and it has been careless about dawn on several occasions. The parts that are already stone are the parts that it hits with.
        - name: Two-Headed Troll
          tier: elite
          attacks: [Claw, Double Bite]
          look: An axe once split it to the collarbone, and each half healed into a whole head. They have not agreed on anything since, and each works one arm.
          lore: One head sleeps while the other watches, so it cannot be surprised. Those who have got past it did so by asking which was the original.
        - name: Old Mother {given}
          tier: boss
          gender: female
          size: huge
          element: earth
          attacks: [Claw, Uprooted Pine, Landslide]
          look: A stand of birches grows on her shoulders, and she is marked on two maps as a hill. She stirs her pot with her nose.
          lore: Every troll within a week of {town} grew from something that she lost in a fight. She feels it when one is burned, and she has been counting.
          phases:
            [
              "She tears off her own left hand and throws it, and it lands running.",
              "Her wounds close faster than they should, and wrongly, and the new limbs join in.",
            ]
          drop: { name: Troll Mother's Heart, look: "A heart like a boulder of wet slate. It beats about once a day." }
    - id: giant
      body: hulk
      size: huge
      from_level: 12
      habitats: [mountains, hills, ice, tundra, steppe]
      look: Its voice arrives a moment after its lips move, and it has to kneel to see who is there.
      drop:
        {
          name: Giant's Button,
          look: "A horn button that would serve as a shield, with a length of rope still through the holes.",
        }
      variants:
        - name: Giant's Child
          tier: minion
          size: large
          attacks: [Swat]
          look: It is ten feet tall, with a gap in its teeth and a scab on each knee. It has a plowman in its pinafore, and is looking for a horse to go with him.
          lore: It means no harm, and is always made to put things back. They are not always put back in the same county, or the right way up.
        - name: Hill Giant
          habitats: [hills, steppe]
          attacks: [Tree Trunk, { name: Boulder, reach: ranged }]
          look: It wears a whole flock's fleeces, and walks with its eyes on the ground like someone who has dropped a pin. It is looking for cattle.
          lore: The standing stones around {town} are a game that two of them left unfinished. Farmers who move one find it put back, and their roof taken as a forfeit.
        - name: Frost Giant
          habitats: [ice, tundra, mountains]
          from_level: 18
          element: ice
          resistances: [ice]
          weaknesses: [fire]
          attacks: [Whalebone Axe, { name: Freezing Breath, reach: area }]
          look: Its beard is a frozen waterfall with a gull caught in it. Snow falls from its breath, so that it walks always in a small blizzard of its own.
          lore: They herd glaciers, moving them down to the low pastures a few yards a year. A village that is in the way is given a century's notice, and they think that generous.
        - name: Giant Smith
          tier: elite
          element: fire
          resistances: [fire]
          attacks: [Sledge, { name: Shower of Slag, reach: area }]
          look: Its arms are black to the shoulder and freckled with cooled iron. It picks up coals in its fingers, and looks at armor as a cook looks at a nut.
          lore: It has spent three hundred years on one chain, for something that it will not name. It is running short of iron, and has noticed that knights are covered in it.
        - name: "{given} Skyshoulder"
          tier: boss
          gender: male
          element: lightning
          attacks: [Fist, { name: Stamp, reach: area }, { name: Thunderclap, reach: area }]
          look: He stoops, and there is a flat, polished place across the back of his neck. His head is often in cloud, and he flinches whenever it thunders.
          lore: He says that he held up the sky for an age, set it down for a moment, and saw that it stayed up by itself. He would like a word with whoever gave him the job.
          phases:
            [
              "He straightens his back for the first time, and it takes a while.",
              "He falls to his knees, reaches up, and pulls the storm down on everyone.",
            ]
          drop:
            {
              name: Splinter of Sky,
              look: "A sliver of something blue and cold, taken from a giant's neck. It darkens at evening.",
            }
