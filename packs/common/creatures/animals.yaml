# Real animals, as any genre on Earth has them.

creatures:
  families:
    - id: wolf
      tags: [earth_animals]
      body: beast
      role: skirmisher
      habitats: [forest, taiga, tundra, hills, steppe, grassland, ice, cave]
      look: It is longer in the leg than any dog, and it trots with its head low and level, making no sound.
      drop:
        {
          name: Wolf Pelt,
          look: "A wolf's pelt with the tail on, coarse outside and thick as felt beneath. Dogs will not lie on it.",
        }
      variants:
        - name: Yearling Wolf
          tier: minion
          attacks: [Nip]
          look: It is all legs and feet, and has not grown into its ears. It rushes in too early, yelps, and looks back to see whether the others noticed.
          lore: A pack sends its yearlings in first to make the quarry run. Shepherds near {town} know that the wolf in plain sight is there to be looked at, and they turn around.
        - name: Timber Wolf
          attacks: [Bite, Hamstring]
          look: It trots alongside at the distance of a thrown stone, head low, stopping whenever its quarry stops. It never seems to be looking, and it never falls behind.
          lore: A pack will follow a party for three days to learn who limps. Guides out of {town} put the lame in the middle, and make everyone else limp a little too.
        - name: Lone Wolf
          from_level: 8
          role: ambusher
          attacks: [Bite, Throat Lunge]
          look: One ear is split and its ruff has been torn out in patches by its own kind. With no pack to wear its prey down, it lies flat beside the path and allows itself one try.
          lore: A wolf that is driven out cannot bring down deer, so it turns to what is slower. It never howls, since the only ones who would answer are those that drove it out.
        - name: Pack Leader
          tier: elite
          attacks: [Bite, Drag Down]
          look: It is gray around the muzzle and carries its tail level with its back. It sits on rising ground while the others work, and gets up only when the quarry has begun to stumble.
          lore: The rest of the pack are its children, and take their timing from the set of its ears. Hunters who kill it first find that the others scatter, and that they take twice as many sheep.
        - name: The Widow of {town}
          tier: boss
          size: large
          attacks: [Bite, Hamstring, Throat Lunge]
          look: She is a white she-wolf as high as a man's hip, with two toes missing from a forefoot. She walks in her own old prints, so that nobody can tell how often she has passed.
          lore: Trappers took her mate and staked out his skin to draw her in. She stayed away, followed them home, and has since visited each of their farms in turn.
          phases:
            [
              "She breaks off and howls, and from then on attacks only from behind whoever turns to listen.",
              "She stops circling, picks the one who smells most of iron, and will not be beaten off.",
            ]
          drop: { name: White Wolf Pelt, look: "A great white pelt, two toes short on one forefoot." }
    - id: bear
      tags: [earth_animals]
      words: [grizzly]
      body: beast
      size: large
      from_level: 3
      habitats: [forest, taiga, mountains, hills, tundra, cave]
      look: It looks slow and shapeless until it stands up to see better.
      drop: { name: Bear Pelt, look: "A bear's pelt, as much as one person can lift, and greasy enough to turn rain." }
      variants:
        - name: Young Bear
          tier: minion
          size: medium
          attacks: [Cuff]
          look: It is lanky and round-eared, and it bounces on its front paws, huffing, to seem bigger. Half of its charges stop short, and it has not always decided which half.
          lore: Its mother chased it off this spring, and it has found out that people carry their food in bags. Whoever drops the bag gets away, and makes things worse for the next person.
        - name: Black Bear
          attacks: [Swipe, Maul]
          look: It ambles along pigeon-toed with its nose to the ground, turning over stones that would take two men to shift. When it is about to charge, it pops its jaws.
          lore: It climbs better than anyone who has ever tried to escape it that way. Woodcutters from {town} sing as they walk, badly and all day, so as never to surprise one.
        - name: Grizzly Bear
          from_level: 10
          attacks: [Swipe, Crushing Bite]
          look: A hump of muscle rolls over its shoulders, and its claws are as long as fingers and click on stone. It stands up to get the scent, drops, and comes on through the brush without going around anything.
          lore: It buries what it cannot finish and sleeps close by. A heap of fresh earth with a hoof sticking out is the only warning that it gives, and by then it is listening.
        - name: Mother Bear
          tier: elite
          role: guard
          attacks: [Swipe, Headlong Charge]
          look: She stands side-on to show her size, with strings of spit hanging from her lip. Somewhere overhead there is a scrabbling of small claws on bark.
          lore: She wants nothing except that nobody be between her and the cubs. The difficulty is that there are two cubs, and they seldom run the same way.
        - name: Old Slewfoot
          tier: boss
          size: huge
          attacks: [Swipe, Maul, Bear Hug]
          look: One hind foot turns outward where a trap broke it, and his hide is lumpy with things that have been fired into him. He has scored the trees higher than a tall man can reach with a stick.
          lore: His teeth are too bad for him to fatten, so he no longer sleeps through the cold. He spends it going from one outlying house to the next, and he has learned that roofs are weaker than doors.
          phases:
            [
              "He rears to his full height and comes forward on two legs, striking downward.",
              "The bad foot gives way. He drags himself on by the forepaws, and pulls in whatever he can hook.",
            ]
          drop:
            { name: Slewfoot's Paw, look: "A bear's hind paw, as wide as a plate, and set crooked by an old break." }
    - id: boar
      tags: [earth_animals]
      words: [hog]
      body: hoofed
      size: medium
      habitats: [forest, jungle, marsh, hills, grassland]
      look: It is nearly all head and shoulders, and it whets its tusks on each other as it chews.
      drop: { name: Boar Tusk, look: "A curved yellow tusk, honed by its neighbor to an edge that will cut string." }
      variants:
        - name: Feral Shoat
          tier: minion
          size: small
          attacks: [Bite]
          look: The stripes of its infancy still show through the bristles. It runs squealing between people's legs at the height of the shin, and bites whoever falls.
          lore: One alone is a dinner, and that is how most people get into trouble. The squeal carries half a mile, and every sow that hears it assumes that it is hers.
        - name: Wild Boar
          attacks: [Gore, Charge]
          look: A wedge of black bristle trots out on small, neat feet. It stands with earth on its snout until it has placed the noise, and then its tail goes straight up.
          lore: It cuts upward, at about the height of the big vein in the thigh. Beaters from {town} choose a tree before they choose a path, and are not ashamed to be seen in it.
        - name: Razorback
          from_level: 8
          attacks: [Gore, Ripping Pass]
          look: A crest of bristles runs down a back as narrow as a plank. It has rubbed against pines until its shoulders are armored in resin, and it slashes sideways as it runs past.
          lore: Its grandparents were farm pigs, and it has kept their understanding of gates. It can plow up a year's potatoes in a night, and it comes back for the seed.
        - name: Herd Sow
          tier: elite
          size: large
          role: guard
          attacks: [Bite, Bowl Over]
          look: She is long, slab-sided and tuskless, with ears chewed to fringes. She gives one grunt, and the undergrowth on both sides goes quiet.
          lore: A male slashes once and runs on, but a sow knocks a person down and stays. She has led the same herd for nine years, and has never taken it past the same trap twice.
        - name: The {town} Tusker
          tier: boss
          size: large
          attacks: [Gore, Charge, Trample]
          look: He is as tall as a pony, and one tusk has grown in a full circle and back into his cheek. The pain keeps him awake and walking.
          lore: Every autumn a hunt goes out after him, with a supper arranged for afterward. The supper is now mostly a reading of names, and the dogs have to be bought from farther away each year.
          phases:
            [
              "He crashes off into cover, and begins charging out of it from a different side each time.",
              "He runs up the weapon that is in him, to get at whoever holds the other end.",
            ]
          drop:
            {
              name: Ringed Tusk,
              look: "A boar's tusk that has grown into a closed ring, wide enough to wear on the arm.",
            }
    - id: rat
      tags: [earth_animals]
      body: gnawer
      size: small
      role: swarm
      habitats: [sewer, house, crypt, mine, fortress, station, town, marsh, cave]
      look: It keeps one flank against the wall, and sits up to watch people instead of running.
      drop:
        {
          name: Rat Tail,
          look: "A rat's tail, dried stiff. Catchers are paid by the dozen, and count them in bundles.",
        }
      variants:
        - name: Cellar Rat
          tier: minion
          size: tiny
          attacks: [Nip]
          look: It runs along the foot of the wall, on a track that its family has polished black. Cornered, it turns around and jumps for the hand.
          lore: The old ones send the young to try any new food, and wait a day to see. The catcher at {town} puts out good cheese for a week before he puts out the other kind.
        - name: Sewer Rat
          attacks: [Bite, Filthy Bite]
          look: It is as long as a forearm, with wet fur in spikes and teeth the color of orange peel. It swims with only its nose showing, and climbs out by way of a trouser leg.
          lore: The bite is small and closes in a day. The fever comes nine days later, by which time most people have forgotten it and blame something that they ate.
        - name: Wharf Rat
          habitats: [town, sewer, station]
          from_level: 7
          attacks: [Bite, Leap for the Face]
          look: It is heavy and blunt-nosed, with tar on its belly and a tail like a length of cord. It comes along ropes and rafters, and drops from them.
          lore: These came ashore from one grain ship, and had eaten the local rats within the year. {Town} then sent for cats, and does not discuss how that went.
        - name: Brood Mother
          tier: elite
          role: guard
          attacks: [Bite, Call the Litter]
          look: She lies in a nest of chewed letters and hair, as broad as a loaf. When she chatters her teeth, the sound is taken up inside the walls.
          lore: She has a dozen young every month, and the first of this year's are already grandmothers. Clearing a building is wasted work until somebody has found her and gone in headfirst.
        - name: The Rat King of {town}
          tier: boss
          size: medium
          attacks: [Many Bites, Roll Over, Scatter]
          look: Thirty rats are knotted together by their tails, facing outward like the spokes of a wheel. They have had years to practice, and they move as one animal.
          lore: It cannot forage, so the other rats bring it food, and nobody knows why they should. Catchers say that in a street with a king, the traps are found sprung and stacked.
          phases:
            [
              "The wheel tips onto its edge and rolls, biting as each head comes around.",
              "The living rats gnaw through their own tails, and come on all at once from every side.",
            ]
          drop:
            {
              name: Knot of Tails,
              look: "Thirty rats' tails in one hard knot, which nobody has been able to draw, let alone undo.",
            }
    - id: dog
      tags: [earth_animals]
      words: [hound, mastiff]
      body: beast
      role: skirmisher
      habitats: [town, house, fortress, station, mine, grassland, steppe, desert]
      look: It knows what a raised arm means and what a stoop for a stone means, and it is not impressed by either.
      drop:
        { name: Dog Collar, look: "A cracked leather collar, let out to the last hole. The name has worn off the tag." }
      variants:
        - name: Stray Cur
          tier: minion
          size: small
          attacks: [Snap]
          look: It is yellow and ribby, with a collar that has grown too big for it. It barks from just beyond the reach of a boot, and goes for the heel as soon as a back is turned.
          lore: Each was somebody's once, and some will still sit if told to sharply. It buys about two seconds, and the dog is angrier afterward.
        - name: Guard Dog
          role: guard
          attacks: [Bite, Seize the Arm]
          look: It stands square at the edge of a circle of bare earth, with its ears forward and its mouth shut. The circle shows how long its chain was when it still had one on.
          lore: A breeder in {town} teaches them to refuse food from strangers by having strangers feed them mustard. They let anyone in, and have been trained only in the matter of leaving.
        - name: Tracking Hound
          senses: [scent, hearing]
          from_level: 7
          attacks: [Bite, Pull Down]
          look: Its ears sweep the ground and its skin hangs over its eyes, which it hardly uses. It bays on one note while the trail is cold, and falls silent when it is close.
          lore: Given a glove, it can follow the owner through a market four days later. Wading a stream only tells it that the quarry is tired enough to try that.
        - name: War Mastiff
          tier: elite
          role: brute
          attacks: [Bite, Knock Flat]
          look: It weighs as much as its handler, and its ears and tail have been cropped to leave nothing to hold. It does not bark, but walks forward, breathing through its nose.
          lore: It is taught one word to start and another to stop, and each kennel uses a different pair. When a handler dies, the second word usually goes with him.
        - name: "{surname's} Brindle"
          tier: boss
          size: large
          attacks: [Bite, Lockjaw, Shake]
          look: He is a brindled pit dog with a head like an anvil and more scar than coat. A score of strays lie around him, each at the distance that it has been allowed.
          lore: He won forty fights in a cellar in {town}, and the forty-first was with the man who owned him. He left by the stairs, and took the rest of the kennel along.
          phases:
            [
              "He drops low as he did in the pit, and goes under every guard for the legs.",
              "He takes one hold and shuts his eyes. He has never been known to let go.",
            ]
          drop:
            {
              name: Champion's Collar,
              look: "A brass-studded collar as wide as a hand, with forty notches cut in the edge.",
            }
    - id: snake
      tags: [earth_animals]
      words: [serpent]
      body: serpent
      size: small
      role: ambusher
      habitats: [desert, jungle, marsh, steppe, grassland, cave, crypt, mine]
      drop:
        { name: Snakeskin, look: "A snake's skin, slit down the belly and dried flat, with the pattern still bright." }
      variants:
        - name: Adder
          tier: minion
          size: tiny
          attacks: [Bite]
          look: It is no longer than a bootlace, with a black zigzag down its back. It lies on the warmest stone, which is usually the one that a climber reaches for.
          lore: It would much sooner leave, but in the cool of the morning it is too stiff to. Nearly everyone bitten near {town} was bitten before breakfast, while putting on a boot.
        - name: Pit Viper
          attacks: [Bite, Venom]
          look: It is thick and short, and patterned so like dead leaves that it can be pointed out and still not seen. Its head follows a warm hand in total darkness.
          lore: It strikes once, lets go, and follows at its leisure. The first walker in a line wakes it and the second annoys it, so nobody who knows the country goes third.
        - name: Spitting Cobra
          from_level: 8
          role: archer
          attacks: [Spit, Blinding Spray]
          look: It lifts a third of itself off the ground, spreads its hood, and sways to match the movements of a face. It is taking aim.
          lore: It spits at whatever shines, and is accurate at eight feet. Herders hang a bright button on the chest to draw the shot, and carry milk for the times when that fails.
        - name: Rock Python
          tier: elite
          size: large
          attacks: [Bite, Constrict]
          look: What looks like a fallen limb goes on for too long, and narrows to a head the size of a spade. It has no venom, and its teeth all point backward.
          lore: It tightens each time its prey breathes out, and can feel when the heart has stopped. It eats four times a year, so three parties in four report that it is harmless.
        - name: Grandmother Coil
          senses: [heat]
          tier: boss
          size: huge
          attacks: [Bite, Constrict, Sweeping Coil]
          look: She is as thick as a barrel, and nobody has seen both ends of her on the same day. Shreds of old skin hang over her eyes, and she hunts by warmth alone.
          lore: People from {town} used to leave her a goat each spring, and she kept to her hole. A new headman called it a waste of goats, and the post is now vacant.
          phases:
            [
              "She throws a loop of herself across the way out, and begins to draw it in.",
              "She brings up her last meal to lighten herself, and is suddenly very fast.",
            ]
          drop:
            {
              name: Great Snakeskin,
              look: "A roll of snakeskin as wide as a carpet, with scales the size of a thumbnail.",
            }
    - id: crocodile
      tags: [earth_animals]
      words: [alligator]
      body: scaled
      size: large
      role: ambusher
      from_level: 4
      habitats: [marsh, lake, jungle, sewer, sea]
      look: Only its eyes and nostrils break the water, and they sink without leaving a ring.
      drop: { name: Crocodile Hide, look: "The belly hide of a crocodile, in rows of smooth, square scales." }
      variants:
        - name: Young Crocodile
          tier: minion
          size: small
          attacks: [Snap]
          look: It is the length of an arm, banded in yellow and black, with teeth like a row of pins. When it is picked up it makes a small chirping noise.
          lore: Traders in {town} sell them as pets, and take no returns. The chirp is a call to its mother, who guards her young for two years and hears very well.
        - name: Marsh Crocodile
          attacks: [Bite, Death Roll]
          look: It lies in a foot of water with duckweed on its back. The only thing that gives it away is that it has drifted, slowly, against the current.
          lore: It notices anything that happens twice. People who live beside one never draw water from the same spot on three days running, and visitors are not always told.
        - name: Saltwater Crocodile
          habitats: [sea, marsh]
          from_level: 12
          attacks: [Bite, Leaping Snap]
          look: It is longer than a rowboat, with barnacles along its jaw. It can stand on its tail in deep water and take something off a branch.
          lore: It rides the tides for hundreds of miles, and turns up in harbors that have no word for it. It takes a small boat for a rival, and bites the stern first.
        - name: Bull Crocodile
          tier: elite
          role: brute
          attacks: [Bite, Tail Sweep]
          look: It arches its back and bellows so low that the water dances on its scales. Then it comes up the bank on straight legs, with its belly clear of the ground.
          lore: For one month a year it will suffer nothing else of any size on its stretch of water. A dropped plank or a slammed door sounds to it like a challenge.
        - name: The Toll Keeper
          tier: boss
          size: huge
          attacks: [Bite, Death Roll, Tail Sweep]
          look: He is so old that his back has worn smooth and a small bush grows on it. He lies across the only shallow crossing, and is often mistaken for part of it.
          lore: He takes one from every party that crosses, and lets the rest go by. Drovers from {town} buy a spare animal for the purpose, and enter it in their accounts as a toll.
          phases:
            [
              "He slides off into the deep water, and after that is seen only as he strikes.",
              "He hauls his whole length ashore for the first time in years, and gallops.",
            ]
          drop:
            {
              name: Gizzard Hoard,
              look: "A double handful of rings, buckles and stones from a crocodile's gizzard, all polished alike.",
            }
    - id: big_cat
      tags: [earth_animals]
      words: [panther, cougar, leopard, wildcat]
      body: beast
      role: ambusher
      from_level: 2
      habitats: [mountains, jungle, forest, hills, desert, taiga, steppe]
      look: It sets each hind foot in the print of the forefoot, and only the tip of its tail shows what it intends.
      drop:
        {
          name: Big Cat Pelt,
          look: "A short, close pelt that lies flat one way and prickles the other, with the long tail left on.",
        }
      variants:
        - name: Bobcat
          tier: minion
          size: small
          attacks: [Scratch]
          look: It is twice the size of a house cat, with tufted ears and a stump of a tail. It fights lying on its back, so as to use all four feet.
          lore: It lives on hares, and troubles people only in the years when the hares fail. Its scream is so like a woman's that search parties go out from {town} most winters.
        - name: Cougar
          attacks: [Claw, Pounce]
          look: It is the color of dry grass, with a small head and a tail as thick as a rope. It is usually first seen on the way back, as a line of prints on top of one's own.
          lore: It attacks only from behind, and is put off by being looked at. Woodcutters wear a painted face on the back of the head, which works until they bend down.
        - name: Black Panther
          habitats: [jungle, forest]
          from_level: 9
          attacks: [Claw, Drop from Above]
          look: In full sun, spots show in its coat like a watermark. At any other time it is a gap in the leaves, with one paw hanging down.
          lore: It hauls its kills up trees to keep them from thieves. Searchers from {town} have learned to start by looking up, and to leave the family at home.
        - name: Tiger
          habitats: [jungle, taiga]
          tier: elite
          size: large
          attacks: [Claw, Neck Bite]
          look: It is orange, black and ten feet long, and it can vanish in grass that would not hide a dog. Its cough is felt in the chest.
          lore: It remembers an injury, and who did it. One that was robbed of a kill went to the hunter's hut, destroyed everything that smelled of him, and waited two days by the door.
        - name: The Ghost of {town}
          tier: boss
          size: large
          attacks: [Claw, Pounce, Drag Away]
          look: She is a pale, gaunt leopard with both upper fangs broken off short. She stops outside a door and tries it, gently, with one paw.
          lore: A bad shot spoiled her for hunting deer, and she has taken sixty people since. She once lifted a man from between two sleepers, and neither of them woke.
          phases:
            [
              "She knocks over the light, and goes up out of sight to choose again.",
              "Too hurt to climb, she comes straight along the ground, screaming.",
            ]
          drop:
            {
              name: Pale Leopard Pelt,
              look: "A leopard's pelt so faded that the spots are like thumb marks, with one old hole at the jaw.",
            }
    - id: shark
      tags: [earth_animals]
      body: finned
      size: large
      role: skirmisher
      habitats: [sea]
      look: It never stops moving and never seems to hurry, and each circle is a little smaller than the last.
      drop: { name: Shark Tooth, look: "A flat, three-cornered tooth, with edges like a fine saw." }
      variants:
        - name: Dogfish
          tier: minion
          size: small
          attacks: [Nip]
          look: It is a yard long and gray, with green eyes and a spine in front of each fin. Where one shows, the water underneath is solid with them.
          lore: They strip a net of its catch and then eat the net. Crews out of {town} who haul up one dogfish cut the line and go home.
        - name: Reef Shark
          size: medium
          attacks: [Bite, Slashing Pass]
          look: It is slim and quick, with fins that look dipped in ink. Before it bites it hunches its back and swims in a stiff, wagging way, as though it were hurt.
          lore: Divers get along with them for years, by giving up any speared fish at once. Those who have lost a hand all say that it was an unusually good fish.
        - name: Bull Shark
          from_level: 9
          role: brute
          attacks: [Bite, Bump and Bite]
          look: It is stout and blunt, with very small eyes, and it likes water too muddy to see in. It butts a thing first to learn what it is, and its skin takes the skin off.
          lore: It does as well in fresh water as in salt, and follows floods inland. One was found in a cellar in {town}, by the man who went down to see about the damp.
        - name: Great White Shark
          tier: elite
          role: ambusher
          attacks: [Bite, Breach]
          look: From above it is the color of deep water, and there is nothing to see. Then there is a white spot far down, which grows very quickly.
          lore: It bites once, and stands off to let the bleeding do the work. That pause is when most survivors were pulled out, and when most rescuers were lost.
        - name: Old Hooks
          tier: boss
          size: huge
          attacks: [Bite, Ram the Hull, Breach]
          look: Her jaw is fringed with rusted hooks, and she tows a beard of broken lines. One line still has a float on it, which arrives some moments after she does.
          lore: She fed well at a wreck off {town} thirty years ago, and has understood ever since that boats have something inside. She follows any that sits low in the water.
          phases:
            [
              "She sounds, and the float goes under. She comes up beneath whatever her enemies are standing on.",
              "Blind with her own blood, she thrashes at the surface, and the hooked lines whip about her.",
            ]
          drop:
            {
              name: Hooked Jaw,
              look: "A shark's jaw that a person could step through, with nineteen hooks grown into it.",
            }
