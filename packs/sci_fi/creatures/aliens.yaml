creatures:
  bodies:
    - {
        id: crystal,
        nature: other,
        attacks: [Spar, Splinter, Crush],
        armor: 1.5,
        fearless: true,
        senses: [vibration],
        weaknesses: [crushing],
        resistances: [poison, slashing],
      }
  families:
    - id: hiveling
      words: [alien, xenomorph]
      body: crawler
      size: medium
      role: swarm
      habitats: [cave, mine, station, sewer, jungle, desert, crypt]
      look: It has no eyes, and it touches every other one that it passes, to get the news.
      drop:
        {
          name: Hive Resin,
          look: "A lump of amber resin, ribbed by the jaws that laid it. It is stronger than hull sealant.",
        }
      variants:
        - {
            name: Hive Nymph,
            tier: minion,
            size: small,
            attacks: [Nip],
            look: "It is soft and white, about the size of a loaf, and it runs along pipes on more legs than it has learned to use. It tastes everything once.",
            lore: "Whatever it tastes, it carries home, and the next brood is built to digest it. Settlers at {town} are told that a nip is nothing, provided that the nymph does not get away.",
          }
        - {
            name: Hive Forager,
            attacks: [Mandibles, Shear],
            look: "It is waist-high and rust red, with jaws like bolt cutters. It measures a thing with its feelers, and cuts it into lengths that will go down the hole.",
            lore: "It has no idea that anything outside the hive is alive. It took the first colony's radio mast, fence and surveyor on one afternoon, all in pieces of the same size.",
          }
        - {
            name: Hive Spitter,
            from_level: 8,
            role: archer,
            attacks: [Acid Spit, Acid Spray],
            look: "Its abdomen is swollen clear and yellow, and is carried over its back by two smaller ones. The floor smokes where it has been standing.",
            lore: "This caste was unknown until the colonists put in steel doors, and appeared five weeks later. {Town} has voted against buying anything better.",
          }
        - {
            name: Hive Soldier,
            tier: elite,
            size: large,
            role: guard,
            attacks: [Scythe, Skull Ram],
            look: "Its head is a flat shield that exactly plugs a tunnel. It has no mouth, since the space was needed for muscle.",
            lore: "It is hatched when there is a threat, and starves in nine days. The cheapest way to beat one is to frighten the hive and then take a short holiday.",
          }
        - {
            name: "The {town} Queen",
            tier: boss,
            size: huge,
            attacks: [Foreleg, Hatch, { name: Alarm Scent, reach: area }],
            look: "She is a pale, pulsing hill with a tiny head at one end. She has walled her chamber with stolen screens, all playing, and the latest eggs have fingers.",
            lore: "She has been trying for years to breed something that can talk to the colony. Each envoy has been shot on sight, and she has concluded that this is how people converse.",
            phases:
              [
                "She splits a row of unripe eggs, and what comes out is wearing something like a uniform.",
                "She tears free of her own abdomen, and what is left is very quick.",
              ],
            drop: { name: Royal Gland, look: "A waxy gland in a cold flask. One drop makes any hiveling stand aside." },
          }
    - id: stalker
      body: beast
      role: ambusher
      from_level: 2
      habitats: [jungle, forest, taiga, cave, station, hills]
      senses: [heat]
      look: It has six legs and a hide that takes the pattern of whatever is behind it, a moment late.
      drop: { name: Stalker Hide, look: "A supple hide that still slowly takes the color of the table." }
      variants:
        - {
            name: Stalker Kit,
            tier: minion,
            size: small,
            attacks: [Scratch],
            look: "It has not mastered its camouflage, and crouches in plain view wearing the pattern of somewhere else. When it is excited it goes plaid.",
            lore: "Crews smuggle them aboard as pets, and they are delightful for five months. Then one day nobody can find it, and it is assumed to have got off at {town}.",
          }
        - {
            name: Ridge Stalker,
            attacks: [Claw, Pounce],
            look: "A piece of the background slides sideways, on six legs. It shows clearly only when it yawns, as a ring of teeth with nothing around it.",
            lore: "It cannot digest people, and is sick for days after each one. The survey lists it as no threat, on the ground that it must eventually learn.",
          }
        - {
            name: Echo Stalker,
            from_level: 10,
            attacks: [Claw, Lure],
            look: "It has a pleated throat, and keeps to thick cover. From there it says, through a crackle of static, that it has found something and everyone should come and look.",
            lore: "It repeats the last call of whatever it ate, which on its own world brings the rest of the herd. Teams from {town} now change their password after every loss.",
          }
        - {
            name: Tagged Stalker,
            tier: elite,
            size: large,
            attacks: [Claw, Disembowel],
            look: "It has a shaved patch, a row of neat stitches and a yellow tag in its crest. It goes first for whoever is carrying the longest gun.",
            lore: "It has been darted, weighed and released eleven times, and has learned a good deal about field biologists. It leaves its collar where they will have to bend down for it.",
          }
        - {
            name: "{surname's} Blind Spot",
            tier: boss,
            size: large,
            attacks: [Claw, Pounce, { name: Strobe, reach: area }],
            look: "It does not copy what is behind it, but what the watcher expects to see. It has been a locker, a doorway and a colleague with his back turned.",
            lore: "A hunter spent nine years and a fortune tracking it, and wrote a book to prove that it did not exist. It can be seen in the author's photograph.",
            phases:
              [
                "Its hide flashes through everything that it has ever been, too fast to look at.",
                "Its colors fail, and it is gray, wrinkled and a great deal bigger than it seemed.",
              ],
            drop:
              {
                name: Perfect Hide,
                look: "A hide that has to be kept with a label on it, or it is never found again.",
              },
          }
    - id: burrower
      words: [sandworm]
      body: worm
      size: large
      role: ambusher
      habitats: [desert, steppe, mine, cave, ice, tundra, mountains]
      look: It is a ring of grinding plates with a long sock of muscle behind, and the ground hums before it comes.
      drop:
        {
          name: Burrower Tooth,
          look: "A wedge of natural carbide. Drill crews pay more for it than for the factory sort.",
        }
      variants:
        - {
            name: Cable Grub,
            tier: minion,
            size: small,
            attacks: [Rasp],
            look: "It is as thick as a wrist and the same gray as conduit. It is usually found by someone who has taken hold of it to trace a fault.",
            lore: "It is drawn to alternating current, which sounds like its mother. The grid at {town} was moved to a different frequency, which turned out to sound like its father.",
          }
        - {
            name: Dust Burrower,
            attacks: [Bite, Pull Under],
            look: "A low ridge runs across the ground at walking pace, and stops when the walker does. A ring of pebbles begins to sink.",
            lore: "It hunts by rhythm, and ignores anything irregular. People raised near {town} have a lurching, broken gait, and cannot be taught to dance.",
          }
        - {
            name: Thermal Borer,
            from_level: 9,
            element: fire,
            attacks: [Hot Snout, Steam Jet],
            look: "Its head glows dull orange, and it sinks through ice or rock with a noise like frying. Its tunnels are lined with glass.",
            lore: "Settlers moved into the tunnels, which are smooth, dry and free. It uses each one again about every twelve years, and the oldest part of {town} is eleven.",
          }
        - {
            name: Ore-Fed Burrower,
            tier: elite,
            size: huge,
            attacks: [Grinder, Tailings Blast],
            look: "It has plated itself with what it eats, in bands of copper and nickel. Part of a drill rig is being slowly turned over in its throat.",
            lore: "It follows the richest seams, so the company follows it, and forbids anyone to harm it. The miners' contract lists it as a colleague.",
          }
        - {
            name: "The {town} Fault",
            tier: boss,
            size: huge,
            element: earth,
            attacks: [Bite, { name: Quake, reach: area }, Swallow],
            look: "The horizon lifts, and sand pours off it for a full minute. The mouth opens in five parts, and there is a landing pad lodged between two of them.",
            lore: "Geologists mapped it for twenty years, and published on its regular tremors. The colony then began test blasting, and the tremors, which had been snores, stopped.",
            phases:
              [
                "It dives, and the whole field of battle begins to tilt toward a funnel.",
                "It rears to its full height, and falls full length.",
              ],
            drop: { name: Gizzard Diamond, look: "A diamond as big as a fist, worn perfectly round." },
          }
    - id: floater
      words: [gasbag]
      body: tentacled
      role: caster
      habitats: [nebula, marsh, grassland, mountains, sea, lake, steppe]
      weaknesses: [fire, piercing]
      look: It is a clear bag of hydrogen with a fringe of threads, and it steers by sighing.
      drop: { name: Float Membrane, look: "A fold of clear skin that weighs nothing and holds any gas." }
      variants:
        - {
            name: Drift Polyp,
            tier: minion,
            size: tiny,
            role: swarm,
            attacks: [Sting],
            look: "It is like a soap bubble with one hair hanging from it. They come on the evening wind in thousands, and are very pretty.",
            lore: "Smoking out of doors is a capital crime in {town} during the season. Visitors take this for a health measure, and in a sense it is.",
          }
        - {
            name: Trawler Floater,
            attacks: [Stinging Thread, Reel In],
            look: "The bag is high up and easy to overlook. What one meets is a curtain of wet threads, moving across the ground at the pace of the breeze.",
            lore: "It lifts whatever it catches, and drops what proves too heavy. It can raise a grown person about thirty meters before it makes up its mind.",
          }
        - {
            name: Storm Floater,
            from_level: 9,
            size: large,
            element: lightning,
            attacks: [Spark, Discharge],
            look: "It is bruise-colored, and flickers inside. It trails one long wire of a tentacle, feeling for the tallest thing around.",
            lore: "It charges itself in thunderheads, and comes down when it is full. The power company at {town} milks them, and is always hiring.",
          }
        - {
            name: Man-of-War Floater,
            tier: elite,
            size: huge,
            attacks: [Harpoon Cell, { name: Paralytic Rain, reach: area }],
            look: "Forty gas bags are rafted together under one purple sail. Different parts hang down to sting, to grip and to look.",
            lore: "It is a colony, and reaches decisions by a slow chemical vote. It has been known to go on eating someone with one end while the other end is trying to put them back.",
          }
        - {
            name: "The Second Moon of {town}",
            habitats: [grassland, steppe, sea],
            tier: boss,
            size: huge,
            element: lightning,
            attacks: [Thread Curtain, Lift Away, { name: Sheet Lightning, reach: area }],
            look: "It is a kilometer across, and has its own weather underneath. Old aircraft hang in its threads, at various heights.",
            lore: "It stayed so high for so long that the first settlers put it in their calendar. It comes down once a century to spawn, and it needs something warm to lay in.",
            phases:
              [
                "It vents gas and settles lower, until the threads lie in heaps on the ground.",
                "It catches fire along one edge, and goes on fighting as it slowly falls.",
              ],
            drop: { name: Sky Pearl, look: "A gray pearl that has to be tied down." },
          }
    - id: void_ray
      words: [space whale]
      body: finned
      size: large
      role: skirmisher
      habitats: [space, nebula]
      senses: [heat]
      resistances: [ice]
      look: It is black on one side and mirror-bright on the other, and it tacks against the starlight.
      drop:
        {
          name: Sail Membrane,
          look: "A sheet of living foil. Left under a lamp, it creeps to the far side of the table.",
        }
      variants:
        - {
            name: Hull Skate,
            tier: minion,
            size: small,
            attacks: [Rasp],
            look: "It is flat and round, and clings to the plating near a warm vent. From inside, it sounds like someone slowly sanding.",
            lore: "Every ship carries a few, and the yard at {town} charges by the dozen to scrape them. A spacesuit is warmer than a hull, and much thinner.",
          }
        - {
            name: Wake Ray,
            attacks: [Wing Slice, Barb],
            look: "It is ten meters across and as thin as paper, and vanishes when it turns edge on. It rolls over and over in the glow of an engine.",
            lore: "They ride the exhaust of ships, and crews think them lucky. They resent it when the engine is shut off, and take it up with whoever comes outside.",
          }
        - {
            name: Ion Ray,
            from_level: 9,
            element: lightning,
            attacks: [Arc Whip, Drain Cells],
            look: "Green fire runs along its edges, and its tail is a kilometer of fine wire. Radios howl as it comes near.",
            lore: "It grazed on magnetic fields until it discovered batteries. It leaves a ship quite undamaged, with everyone aboard in good health, for as long as the air lasts.",
          }
        - {
            name: Rock Breaker,
            tier: elite,
            size: huge,
            role: brute,
            attacks: [Beak, Ram],
            look: "It has furled its sails for good, and grown a beak of nickel iron. It gets about by spitting gravel.",
            lore: "It cracks comets for the water inside. A crewed ship is a thin shell around a surprising amount of water, some of it in tanks.",
          }
        - {
            name: "Old {given} Eclipse",
            tier: boss,
            size: huge,
            element: light,
            attacks: [Wing Slice, Enfold, Focused Sunlight],
            look: "The stars go out over a quarter of the sky. Then she turns her bright side, and curves it, and there is a spot of terrible heat looking for something.",
            lore: "The sailmakers of {town} took her whole school, one season at a time. She has spent sixty years coming back around the sun, and growing.",
            phases:
              [
                "She tears her own sail into ribbons, and each one hunts separately.",
                "She wraps herself around her enemies, bright side in.",
              ],
            drop:
              { name: Eclipse Mirror, look: "A scale so perfect a mirror that its edges have to be found by touch." },
          }
    - id: parasite
      body: worm
      size: small
      role: ambusher
      habitats: [sewer, marsh, station, house, lake, jungle]
      look: It is flat, wet and ribbed, and one side of it is shaped to fit the back of a neck.
      drop:
        {
          name: Nerve Thread,
          look: "A white filament that will splice itself to any nerve. Surgeons buy it and do not ask.",
        }
      variants:
        - {
            name: Tank Fluke,
            tier: minion,
            size: tiny,
            role: swarm,
            attacks: [Latch On],
            look: "This clear ribbon, the length of a finger, is seen only when it crosses a light. It can jump from a cup to a lip.",
            lore: "Those who carry one feel a strong wish to go and stand in the reservoir. The waterworks at {town} has a high fence, and a queue.",
          }
        - {
            name: Neck Rider,
            attacks: [Barb, Take the Reins],
            look: "It is like a gray hand with too many fingers, and it waits above doors. Without a host it is shivering and rather pitiable.",
            lore: "Its hosts report feeling calm, purposeful and loved, and beg not to be cured. High collars went out of fashion in {town} by order of the council.",
          }
        - {
            name: Ridden Colonist,
            from_level: 7,
            size: medium,
            role: brute,
            attacks: [Numb Fist, Pass It On],
            look: "A settler in work clothes walks with a slight stoop, and has a hump under the jacket. The smile comes on a second after it is needed.",
            lore: "The rider feels none of the body's pain, and gets about two years out of one. Toward the end it starts being very friendly to younger people.",
          }
        - {
            name: Outgrown Rider,
            tier: elite,
            size: large,
            attacks: [Hooked Limb, Nerve Lash],
            look: "It has got too big to be carried, and now does the carrying. What is left of its last host hangs in front, and is used for speaking.",
            lore: "It keeps the skills of everyone it has ridden. One was cornered in {town} only after it had flown a shuttle, picked a lock and conducted its own appeal.",
          }
        - {
            name: "Governor {surname's} Adviser",
            tier: boss,
            size: large,
            role: caster,
            attacks: [Nerve Lash, Borrowed Hands, { name: Bliss, reach: area }],
            look: "It fills the back of a tall chair, and runs in cords to the twelve people around the table. They all look up with the same polite expression.",
            lore: "It has run {town} for nine years, in which crime has halved and the trains have been on time. It would like to know exactly what the complaint is.",
            phases:
              [
                "The whole council stands, and comes around the table on its cords.",
                "It drops them all, and leaps for the strongest of its enemies.",
              ],
            drop:
              {
                name: Crown Ganglion,
                look: "A knot of nerve in a jar. People who hold it find others agreeing with them.",
              },
          }
    - id: lithoid
      words: [crystal]
      body: crystal
      role: guard
      from_level: 2
      habitats: [cave, mine, mountains, ice, desert, space, crypt]
      look: It is a cluster of prisms that moves by growing on one side and crumbling on the other.
      drop: { name: Living Crystal, look: "A finger of smoky quartz that is a little longer every year." }
      variants:
        - {
            name: Shardling,
            tier: minion,
            size: tiny,
            attacks: [Splinter],
            look: "A burr of glass needles rolls toward warmth, chiming. It breaks off in whatever it touches.",
            lore: "Each splinter is a seed, and does well in the minerals of bone. Old miners in {town} glitter at the knuckles, and are worth a fair amount.",
          }
        - {
            name: Geode Walker,
            attacks: [Stone Limb, Snap Shut],
            look: "Until it opens, it is a dull boulder on three stumps. The inside is violet and dazzling, and people lean in.",
            lore: "It lives so slowly that it thinks of people as a kind of weather. It speeds up only when heated, and the mine's new lamps have given it the busiest week of its life.",
          }
        - {
            name: Prism Lithoid,
            from_level: 9,
            role: archer,
            element: light,
            attacks: [Glint, Focused Beam],
            look: "It is tall and perfectly clear, and turns its faces to follow any lamp. A bright dot wanders over the ground in front of it.",
            lore: "They talk in light, and a flashlight is an obscene remark. Survey teams from {town} now go in by touch, and have had no more trouble.",
          }
        - {
            name: Resonant Lithoid,
            tier: elite,
            size: large,
            role: caster,
            attacks: [Pure Tone, { name: Shatter, reach: area }],
            look: "Its columns stand in a rank like organ pipes, blurred at the tips. It runs up and down the scale until it finds the note of somebody's visor.",
            lore: "Drive crystals are cut from its young, and go on singing in the engine. It can hear them whenever a ship passes over, and has been working on a reply.",
          }
        - {
            name: "The {surname} Lode",
            tier: boss,
            size: huge,
            element: earth,
            attacks: [Spar, { name: Crystal Growth, reach: area }, Refract],
            look: "The whole gallery is one crystal, with drills and people set in it like fruit in jelly. Slow lights move through it toward whoever has come in.",
            lore: "It was the richest strike ever made near {town}, and a third of it had been shipped before anyone noticed that the lights were thoughts. The part that was sold was its patience.",
            phases:
              [
                "It cleaves along a dozen planes, and each face shows the attack coming from somewhere else.",
                "It rings on one rising note, and cracks run out through the floor.",
              ],
            drop:
              { name: Thinking Facet, look: "A palm-sized crystal in which one small light goes around and around." },
          }
    - id: strangler
      words: [alien plant]
      body: plant
      role: guard
      habitats: [jungle, forest, marsh, station, house, sewer, taiga]
      look: Its leaves are nearly black, and they turn to follow people instead of the sun.
      drop: { name: Strangler Sap, look: "A tube of milky sap that sets like rubber and closes a wound or a hull." }
      variants:
        - {
            name: Runner Seed,
            tier: minion,
            size: tiny,
            role: swarm,
            attacks: [Drill Tip],
            look: "A corkscrew with a tuft on top hops about on its point. It is looking for somewhere soft, damp and about thirty-seven degrees.",
            lore: "Customs at {town} combs every arrival, and burns the combs. The plant has still reached four worlds, on each of which it first came up behind the customs shed.",
          }
        - {
            name: Tripvine,
            attacks: [Lash, Hoist],
            look: "It lies across the path in loose loops, like hose that someone should have put away. Overhead hang several long, leafy parcels.",
            lore: "The soil here has no nitrogen, and people are three percent. Farmers near {town} get wonderful crops from land where it has been cleared, and try not to think why.",
          }
        - {
            name: Airlock Pitcher,
            from_level: 8,
            size: large,
            role: ambusher,
            attacks: [Tendril, Seal Shut],
            look: "It has an oval opening two meters high, with a yellow and black rim and a small green light. The inside is wet.",
            lore: "It mimics whatever burrow its prey runs to in a storm. It took eleven generations to get the stripes, and it is now working on the lettering.",
          }
        - {
            name: Walking Mangrove,
            tier: elite,
            size: huge,
            role: brute,
            attacks: [Root Spear, Cage],
            look: "It wades along on thirty stilts, pulling each out with a kiss. It steps over its prey, and then lowers itself.",
            lore: "They migrate once a decade, along routes that the planners of {town} took for natural avenues. The best addresses are all on them.",
          }
        - {
            name: "Hydroponics Bay {given}",
            habitats: [station],
            tier: boss,
            size: huge,
            element: nature,
            attacks: [Vine, { name: Pollen, reach: area }, Root the Deck],
            look: "It has filled the bay and taken over the sprinklers, the lamps and the door. Tomatoes hang all over it, and they are superb.",
            lore: "A gardener grafted a native cutting onto the crop, to get through a shortage. It now makes all the air for {town}, and lets the level fall whenever it is not fed.",
            phases:
              [
                "It turns the grow lamps up to full, and can be heard growing.",
                "It flowers all at once, and the air turns thick and yellow.",
              ],
            drop:
              { name: Graft Union, look: "A knot of wood where two plants from different suns were bound with tape." },
          }
    - id: grazer
      body: hoofed
      habitats: [grassland, steppe, tundra, hills, taiga, forest]
      look: It has three legs on each side and a mouth underneath, and it never lifts its head because it has none.
      drop: { name: Grazer Plate, look: "A slab of horn from a grazer's back. Settlers roof their sheds with it." }
      variants:
        - {
            name: Grazer Calf,
            tier: minion,
            size: medium,
            attacks: [Butt],
            look: "It is like a footstool covered in felt, and it leans on things to find out whether they are its mother. It weighs as much as a motorcycle.",
            lore: "It will follow any vehicle painted orange. Drivers from {town} who find one behind them are advised to keep going, since the herd follows the calf.",
          }
        - {
            name: Plateback Grazer,
            attacks: [Tail Club, Stampede],
            look: "It moves forward a step a minute, leaving a strip mown to the roots. A row of eyes runs around the rim of its shell, and half of them are asleep.",
            lore: "The settlers call them cows, and it helps with the homesickness. Every year someone who has been calling them cows for too long tries to pat one.",
          }
        - {
            name: Rutting Grazer,
            from_level: 8,
            attacks: [Horn, Flip],
            look: "Its plates have flushed scarlet, and it booms like an empty tank. It gets its front edge under things, and heaves.",
            lore: "Males compete by turning each other over. The standard survey rover has just the outline of a rival, and the maker's warranty has a paragraph about it.",
          }
        - {
            name: Herd Sentinel,
            tier: elite,
            role: archer,
            attacks: [Quill, Quill Storm],
            look: "It stands on legs twice as long as the others', and does not feed. Its plates have narrowed into spines, which rise and point as it looks around.",
            lore: "When a herd is hunted, one member stops eating and turns into this. There were none at all when {town} was founded, and now it is one in five.",
          }
        - {
            name: "Big {given}",
            tier: boss,
            size: huge,
            attacks: [Tail Club, Trample, { name: Ground Boom, reach: area }],
            look: "She is the size of a hangar, with a thicket growing on her and forty kilometers of fence wound about her legs. The herd walks in her shade.",
            lore: "She has led the migration along one line for three hundred years, and {town} has been built across it. Last time she went around, and it cost her a third of the calves.",
            phases:
              [
                "She booms, and the herd closes up on both sides and starts to run.",
                "Her legs fold, and she comes on by her rim, plowing up the ground.",
              ],
            drop:
              {
                name: Lodestone Organ,
                look: "A black, heavy lump that always swings to point along the old migration road.",
              },
          }
    - id: lurker
      body: amphibian
      size: large
      role: ambusher
      habitats: [sea, lake, marsh, sewer, ice, cave]
      look: It is mostly mouth, and carries a small light in front of it on a stalk.
      drop: { name: Lure Bulb, look: "A soft bulb that glows without power, and blinks if it is blinked at." }
      variants:
        - {
            name: Lurker Fry,
            tier: minion,
            size: tiny,
            role: swarm,
            attacks: [Nibble],
            look: "Each is a spark with a set of teeth behind it. Together they make a soft blue cloud in the water, which forms itself around a wading leg.",
            lore: "The glowing bay is on all the posters for {town}. The swimmer in the picture was added afterward.",
          }
        - {
            name: Beacon Lurker,
            attacks: [Bite, Gulp],
            look: "A light blinks three short, three long and three short, low down in the mist. The bank beneath it has nostrils.",
            lore: "It copies whichever flashes bring the most food. It got this pattern from a crashed pilot, and within two years it had spread to every one on the planet.",
          }
        - {
            name: Coolant Lurker,
            habitats: [sewer, lake],
            from_level: 9,
            element: fire,
            attacks: [Bite, Scalding Spew],
            look: "It is bleached, blistered and steaming, and its light is a hard blue that shows the bones of a hand. Counters tick when it opens its mouth.",
            lore: "It got into the reactor outfall as a fry, and liked the warmth. The engineers of {town} leave it alone, because it keeps the grating clear of inspectors.",
          }
        - {
            name: Pressure Lurker,
            habitats: [sea],
            tier: elite,
            size: huge,
            attacks: [Bite, { name: Inrush, reach: area }],
            look: "It has come up from so deep that it has swollen to twice its size, and its eyes stand out on it. When it opens its mouth, everything nearby is pulled in.",
            lore: "The sonar at the new port sounds, from eleven kilometers down, like an invitation. It is in agony the whole time that it is up here, and it has come a long way.",
          }
        - {
            name: "The Lights of {town}",
            habitats: [sea, lake],
            tier: boss,
            size: huge,
            element: water,
            attacks: [Bite, Dazzle, { name: Surge, reach: area }],
            look: "Two rows of landing lights stretch away across the water, with a tower and a windsock. The runway is its tongue.",
            lore: "It lay off the port for thirty years, watching what the shuttles came down to. Pilots say that its approach is rather better lit than the real one.",
            phases:
              [
                "All its lights go out together, and come on again somewhere else.",
                "It hauls itself into the shallows, flashing every signal that it knows.",
              ],
            drop:
              {
                name: Master Lure,
                look: "A bulb as big as a head, which shows each person the light of their own front door.",
              },
          }
    - id: specimen
      words: [mutant, experiment]
      body: beast
      habitats: [station, house, fortress, sewer, town, crypt]
      look: It has a shaved patch with a number on it, and it knows how latches work.
      drop: { name: Patented Tissue, look: "A cube of muscle in gel. Every cell carries a copyright notice." }
      variants:
        - {
            name: Lab Rat,
            tier: minion,
            size: tiny,
            role: swarm,
            attacks: [Bite],
            look: "It is white and pink-eyed, with a socket in its skull and a human ear on its back. The ear turns toward voices.",
            lore: "They were bred to solve mazes, and the ducts of {town} took them an afternoon. They have since been seen leaving cheese in places, and timing the staff.",
          }
        - {
            name: Splice Hound,
            role: skirmisher,
            attacks: [Bite, Locking Jaw],
            look: "In outline it is a dog, with a shark's skin and a second row of teeth coming through. It still wags.",
            lore: "It was designed to die without a weekly tablet, so that customers would keep up the subscription. Those that get loose go through pharmacies, and then through people who smell of them.",
          }
        - {
            name: Uplifted Ape,
            from_level: 9,
            size: large,
            attacks: [Fist, Thrown Cabinet],
            look: "It has a high, scarred forehead, and a speech board hung on its chest. It presses the same two keys as it comes, which are YOU and TURN.",
            lore: "It was made clever enough to do the work and to read its own file. A court in {town} is still deciding whether it is a murderer or a faulty product.",
          }
        - {
            name: Adaptive Specimen,
            tier: elite,
            attacks: [Claw, New Limb],
            look: "No two parts of it match. There is a patch of shell wherever it was once shot, and a set of gills from the time that they tried drowning.",
            lore: "Whatever fails to kill it never works again. The file lists forty methods that have been used up, and ends with a plea to stop trying things.",
          }
        - {
            name: "{surname's} Best Work",
            tier: boss,
            size: large,
            attacks: [Talon, Tail Spike, Molt],
            look: "It is long, white and entirely graceful, with nothing on it that is not for something. It has its designer's eyes, since she had to get the genes from somewhere.",
            lore: "She was ordered to destroy it when the funding ended, and took it home instead. It cared for her until she died, and has been visiting the members of the funding committee.",
            phases:
              [
                "It steps out of its damaged skin, and the next one has been improved.",
                "It runs through its remaining forms all at once, and screams in her voice.",
              ],
            drop: { name: Founder Cell Line, look: "A frosted vial, labeled by hand with a pet name." },
          }
