creatures:
  families:
    - id: raider
      words: [bandit, marauder]
      body: person
      role: skirmisher
      habitats: [desert, steppe, grassland, town, fortress, station, house, mine, hills]
      look: The armor is cut from tires and road signs, and one shoulder says YIELD.
      drop: { name: Handful of Reloads, look: "Five cartridges, each on its fourth filling. About three will fire." }
      gear: { Leaf-Spring Machete: machete, Tire Vest: scrap_vest }
      variants:
        - {
            name: Raider Whelp,
            tier: minion,
            attacks: [Nail Board],
            look: "A skinny kid in a hockey mask that has to be held on with one hand. The war paint is axle grease, and somebody older did it.",
            lore: "Each was the tribute from some farm, in a year when there was no grain to give. They are sent first against their own homes, so that they will have nowhere to run back to.",
          }
        - {
            name: Road Raider,
            attacks: [Machete, Chain Swing],
            look: "Sunburned, hoarse and hung all over with car badges. A string of other people's house keys rattles at the belt.",
            lore: "Most of the spikes and screaming are there to save ammunition. A gang near {town} once lived for two years on its reputation and one cartridge.",
          }
        - {
            name: Raider Lancer,
            from_level: 8,
            role: archer,
            element: fire,
            attacks: [Thrown Spear, Boom Stick],
            look: "Goggles, a harness and a bundle of long poles, each with a can wired to the tip. The fingers do not add up to ten.",
            lore: "They ride on the hood and get one throw at a convoy's lead truck. The cans are filled by prisoners, who have their own reasons for getting the fuse wrong.",
          }
        - {
            name: Raider Breaker,
            tier: elite,
            role: brute,
            attacks: [Sledge, Gate Smash],
            gear: { Parking Meter Maul: sledgehammer },
            look: "The only well-fed person for fifty miles, inside most of a water heater. The weapon is a parking meter with the concrete still on.",
            lore: "A gang picks one child and gives it everyone's share, as an investment. It knows what the others went without, and they remind it before each gate.",
          }
        - {
            name: "{given} the Tollman",
            tier: boss,
            gender: male,
            attacks: [Barrier Arm, Spike Strip, Rev the Rig],
            look: "He wears a toll collector's cap on top of a welded helmet, and carries the striped barrier as a club. A coin changer full of teeth hangs on his chest.",
            lore: "His grandfather was in the booth on the last day, and never left it. The family has held the only bridge to {town} ever since, and still gives a receipt.",
            phases:
              [
                "He drops the spike strips behind his enemies, and announces that the rate has gone up.",
                "He climbs into the wrecker, and drives it through his own barricade.",
              ],
            drop:
              {
                name: Lifetime Pass,
                look: "A cracked plastic transponder. Every gang on the highway waves it through.",
              },
          }
    - id: scavenger
      words: [scav, looter]
      body: person
      role: ambusher
      habitats: [town, house, station, sewer, crypt, mine, cave]
      look: Every buckle and pan on the pack has been wrapped in rag, so as not to clink.
      drop:
        { name: Unlabeled Can, look: "A sound can with no label. It is peaches or dog food, and is priced halfway." }
      gear: { Worn Crowbar: crowbar, Picker's Gloves: salvage_gloves }
      variants:
        - {
            name: Trash Picker,
            tier: minion,
            attacks: [Hooked Stick],
            look: "A bundle of plastic bags with a cough inside it, pushing a cart with three wheels. It puts itself in front of the cart.",
            lore: "They go through places that have been gone through twenty times, for the screws. One near {town} was killed defending a box of remote controls.",
          }
        - {
            name: Claim Jumper,
            attacks: [Crowbar, Shove Down the Shaft],
            look: "Clean knees, an empty pack and a friendly manner. The offer is to hold the rope.",
            lore: "It takes a week to dig into a buried store and a minute to meet the digger coming out. Pickers from {town} now carry up a sack of junk first, to see who is there.",
          }
        - {
            name: Trap Rigger,
            from_level: 7,
            role: archer,
            attacks: [Crossbow Bolt, Deadfall],
            gear: { Spring Crossbow: scrap_crossbow },
            look: "A patient figure up in the rafters, with a blanket and a jar. Down below, a sealed bottle of water stands in a shaft of sunlight.",
            lore: "The buildings were emptied long ago, so the only fresh stock is what visitors bring in. The same bottle has been working for eleven years.",
          }
        - {
            name: Hot Zone Diver,
            tier: elite,
            attacks: [Cutting Bar, Hot Dust],
            gear: { Lead-Lined Suit: hot_suit },
            look: "The suit is lined with flattened roof lead, and a kitchen timer ticks on the chest. There is no hair under the hood, and the gums bleed.",
            lore: "They get four minutes a trip in places where everything is still on the shelves, and about sixty trips. They are the richest people in {town}, and have no time at all for delays.",
          }
        - {
            name: "Mother {given} of the Mall",
            tier: boss,
            gender: female,
            role: guard,
            attacks: [Shotgun, Topple the Stacks, Drop the Shutter],
            look: "She wears nine coats with the tags on, and moves through tunnels in her own belongings. She knows at once if anything has been touched.",
            lore: "She has enough medicine, seed and boots to set {town} up for a generation, and is keeping it for an emergency. Two of her own children died of things that she had the cure for.",
            phases:
              [
                "She pulls one box from the bottom of a stack, and the aisle comes down.",
                "She starts breaking things, so that nobody else will have them.",
              ],
            drop:
              {
                name: The Inventory,
                look: "Eleven school notebooks that list everything, and where. Nothing is crossed off.",
              },
          }
    - id: cannibal
      body: person
      habitats: [house, cave, forest, taiga, tundra, mountains, ice, crypt]
      look: The cheeks are full and the hair is glossy, which nobody's is.
      drop: { name: Sack of Shoes, look: "Eleven pairs of shoes in as many sizes, tied by the laces." }
      gear: { Boning Knife: skinning_knife }
      variants:
        - {
            name: Laughing Sick,
            tier: minion,
            attacks: [Bite],
            look: "It shakes all over, and giggles without looking amused. It can no longer hold a knife, and has been turned out by the others.",
            lore: "The sickness comes ten years after eating the head, which goes to the lowest in the household. Gatekeepers at {town} ask every stranger to thread a needle.",
          }
        - {
            name: Kindly Farmer,
            role: ambusher,
            attacks: [Mallet, Meat Hook],
            look: "He has clean overalls, a smoking chimney and no animals. He says that nobody should be on the road on a night like this.",
            lore: "The family began in the second winter, with someone who had died anyway. They say grace, and include the guest in it by name.",
          }
        - {
            name: Long Pig Hunter,
            from_level: 8,
            role: archer,
            attacks: [Arrow, Leg Shot],
            gear: { Hunter's Ski Bow: ski_bow },
            look: "She wears a coat of pale, fine leather, with a tattoo on one sleeve. She aims low, so that the catch can be walked home.",
            lore: "She takes only stragglers, never in spring, and never the last of a family. She thinks that the people of {town} are wasteful, and cruel to their dogs.",
          }
        - {
            name: Smokehouse Butcher,
            tier: elite,
            attacks: [Cleaver, Tourniquet],
            look: "A rubber apron, a steel on a chain and forearms like hams. A row of tourniquets hangs ready, sorted by size.",
            lore: "There is no ice, so the only way to keep meat fresh is to keep it alive. He was a medic, and has lost fewer patients than the doctor at {town}.",
          }
        - {
            name: "Mayor {surname} of Plenty",
            tier: boss,
            attacks: [Carving Knife, Dinner Bell, Cellar Door],
            look: "She is rosy and brisk, with a chain of office and a seating plan. She presses second helpings on people, and watches them go down.",
            lore: "Hers is the one settlement that has never had a hungry winter, and its signs along the tracks say that all are welcome. Only five people there know, and the rest take care not to count.",
            phases:
              [
                "She rings the bell, and tells the townsfolk that these strangers want to take their food.",
                "She shouts the truth at her own people, so that they will have nothing left to lose.",
              ],
            drop:
              {
                name: Guest Book,
                look: "A visitors' book full of grateful remarks, with a weight penciled beside each.",
              },
          }
    - id: mutant
      body: hulk
      size: medium
      habitats: [sewer, crypt, cave, mine, station, desert, marsh, town]
      resistances: [radiation]
      look: The clothes have been let out with great care, in unusual places.
      drop:
        {
          name: Mutant Gland,
          look: "A gray lump that soaks up radiation. Healers dry it, and do not say what the tea is.",
        }
      variants:
        - {
            name: Ditch Child,
            tier: minion,
            size: small,
            attacks: [Scratch],
            look: "It has too many fingers and one enormous, gentle eye. It wears a baby blanket as a cape, with a name stitched in the corner.",
            lore: "The midwife at {town} counts everything, and those who come out wrong are left at the culvert. They are always gone by morning, and people prefer to think that it is dogs.",
          }
        - {
            name: Lumpback,
            attacks: [Club Arm, Shoulder Charge],
            look: "One arm has grown into a knot of bone that drags on the ground. The other is small and deft, and is used for rolling cigarettes.",
            lore: "They can work where the counters scream, and {town} hires them for it, paying through a hatch. The trouble began when they asked to come to the harvest dance.",
          }
        - {
            name: Glowing Mutant,
            from_level: 9,
            role: caster,
            element: light,
            attacks: [Sickly Glare, { name: Flare, reach: area }],
            look: "Its bones show through it like a hand held over a flashlight. Snow melts around it, and the grass where it sleeps is dead in its shape.",
            lore: "It feels perfectly well, and is very lonely. Everyone who has ever been kind to it has died, and it has not made the connection.",
          }
        - {
            name: Mutant Goliath,
            tier: elite,
            size: large,
            attacks: [Lamp Post, Hurl a Wreck],
            look: "It is nine feet tall and still growing, and its skin has split and healed in stripes. It breathes like a pump, and has to rest a hand on roofs.",
            lore: "They reach this size at about fourteen, and the heart gives out by twenty. Those who have talked to one say that it mostly wanted to know whether it would stop hurting.",
          }
        - {
            name: "{given} the Next Step",
            tier: boss,
            size: large,
            attacks: [Three Fists, Bone Spur, Dip in the Vat],
            look: "It has three good arms, a second row of ribs and a beautiful speaking voice. It looks on ordinary people with real pity.",
            lore: "It has noticed that its kind get through the bad years, and that the pure-born of {town} do not. It has found the drums that made it, and means to put them in the water for everyone's good.",
            phases:
              [
                "It drinks from the drum, and something new comes through its back.",
                "The changes will not stop, and it goes on arguing from whichever mouth is working.",
              ],
            drop:
              {
                name: Drum Label,
                look: "A hazard label with a lot number, and the address of a warehouse that has nine hundred more.",
              },
          }
    - id: shambler
      words: [infected, zombie, feral, ghoul]
      body: corpse
      role: swarm
      habitats: [town, house, station, sewer, crypt, fortress, forest]
      look: It is dressed for the day that it happened.
      drop: { name: Old Wallet, look: "A wallet with a bus pass, some useless money and a picture of two children." }
      variants:
        - {
            name: Dried-Out Infected,
            tier: minion,
            attacks: [Ankle Bite],
            look: "It has sat against the same wall for so long that ivy has gone through it. It looks like a heap of clothes until the jaw drops.",
            lore: "These are from the first year, and have about one lunge left. They kill more people from {town} than the fast ones do, since nobody is running when they meet them.",
          }
        - {
            name: Commuter,
            attacks: [Claw, Bite],
            look: "It has a lanyard, one shoe and the handle of a briefcase. It stands in a group, all facing the same way, until there is a noise.",
            lore: "They drift in toward the center each morning and out again at dusk. Scavengers from {town} plan around the rush hours, and say that Sundays are quiet.",
          }
        - {
            name: Fresh Runner,
            from_level: 7,
            role: skirmisher,
            attacks: [Tackle, Bite],
            look: "It has good boots, a full pack and a new bandage on its forearm. It is crying, and it is very fast.",
            lore: "For the first few days they still know the way home, and the password. That is why {town} changes it every night, and why nobody stands gate duty for their own family.",
          }
        - {
            name: Riot Squad Infected,
            tier: elite,
            role: brute,
            attacks: [Armored Fist, Crush],
            look: "The helmet and plates have kept it in excellent condition. It cannot bite through its own visor, and has been trying for forty years.",
            lore: "They held the line at the hospital until it came from behind them. They still bunch shoulder to shoulder, and beat on their shields before they advance.",
          }
        - {
            name: "The Patient from {town}",
            tier: boss,
            size: large,
            attacks: [Drip Stand, { name: Cough, reach: area }, Call the Ward],
            look: "It wears a paper bracelet and trails a dozen tubes, and it has gone on swelling where the others dried. Every infected within a mile faces toward it.",
            lore: "It was the first, and has never quite died, because its blood has been fighting the thing all along. The cure is in there, if anyone could get close with a needle.",
            phases:
              [
                "It screams, and they start coming in from all the other floors.",
                "Its eyes clear. It holds out its arm, and cannot stop the other one from swinging.",
              ],
            drop:
              {
                name: First Blood Sample,
                look: "A syringe of dark blood that has not clotted. It needs to be kept cold, and taken a long way.",
              },
          }
    - id: roach
      words: [cockroach]
      body: crawler
      role: swarm
      habitats: [sewer, house, station, crypt, town, mine, cave]
      resistances: [radiation]
      look: Its feelers come around the corner a good while before it does.
      drop: { name: Roach Meat, look: "A slab of white meat in its own dish. On menus it is called land shrimp." }
      variants:
        - {
            name: Pantry Roach,
            tier: minion,
            size: tiny,
            attacks: [Nibble],
            look: "It is as long as a shoe, and about as hard to hurt by stepping on. It runs from a light, unless there are enough of it.",
            lore: "They eat glue, soap and the eyebrows of sleepers. It is because of them that {town} has no books from before, only covers.",
          }
        - {
            name: Hissing Roach,
            attacks: [Bite, Bowl Over],
            look: "It is the size of a dog, and the color of a violin. It blows air through its sides with a noise like a tire going down.",
            lore: "{Town} farms them, since they turn anything at all into dinner. The wild ones are escapees, and have no fear of people carrying buckets.",
          }
        - {
            name: Flying Roach,
            from_level: 7,
            role: skirmisher,
            attacks: [Bite, Fly at the Face],
            look: "It climbs to a high place, and its back comes open. It cannot steer, but always arrives at the head.",
            lore: "They take wing on the first hot, wet night of the year. Men who have stood against raiders without blinking are excused from the wall that night, and nobody laughs.",
          }
        - {
            name: Lead-Back Roach,
            tier: elite,
            size: medium,
            role: guard,
            attacks: [Shear, Ram],
            look: "It has fed on batteries, and its shell is dull gray and a finger thick. There is a bright smear on it wherever it has been shot.",
            lore: "It lives for nine days without its head, and is more dangerous then, as it cannot be scared. Hunters from {town} shut it in a dumpster and come back later.",
          }
        - {
            name: "The Landlady of {town}",
            tier: boss,
            size: huge,
            attacks: [Bite, Drop an Egg Case, { name: Stink, reach: area }],
            look: "She is white from a life indoors, and has grown to fit a bus. Egg cases the size of sofas are stacked along the seats.",
            lore: "Every poison that was ever tried on her line has only improved it. She has been fed the exterminator's whole stock, and now comes out at the sound of the sprayer.",
            phases:
              [
                "An egg case unzips, and the floor turns brown.",
                "Her head comes off, and it makes no difference except to her aim.",
              ],
            drop: { name: White Carapace, look: "A shell as big as a door, which a counter cannot hear through." },
          }
    - id: mole_rat
      body: gnawer
      role: ambusher
      habitats: [mine, cave, desert, steppe, crypt, sewer, grassland]
      look: It is bald, pink and wrinkled, and its lips close behind its teeth.
      drop:
        {
          name: Mole Rat Incisor,
          look: "A curved tooth as long as a hand, which makes a better chisel than any that can be bought.",
        }
      variants:
        - {
            name: Mole Rat Pup,
            tier: minion,
            size: tiny,
            attacks: [Nip],
            look: "It is like a thumb with teeth, and so thin-skinned that its last meal can be seen. It runs backward as fast as forward.",
            lore: "They come up in gardens and pull the carrots down from below. Children in {town} are paid a spoon of sugar for ten, and have been caught breeding them.",
          }
        - {
            name: Tunnel Mole Rat,
            attacks: [Bite, Burst from Below],
            look: "A little volcano of dirt starts up, and then another, nearer. What comes out is as big as a pig, and chews through a shovel.",
            lore: "It feels no pain in its skin and can go twenty minutes without air. The wall of {town} goes as far down as it goes up, and was not always so.",
          }
        - {
            name: Concrete Chewer,
            from_level: 8,
            size: medium,
            attacks: [Bite, Undermine],
            look: "It is white with dust, and its teeth have rust stains from the rebar. It stops to sharpen them on each other.",
            lore: "Its teeth grow an inch a day, and it must wear them down or die. Scavengers follow it, since sooner or later it opens every sealed shelter, whether or not there are people inside.",
          }
        - {
            name: Soldier Mole Rat,
            tier: elite,
            size: large,
            role: guard,
            attacks: [Bite, Plug the Tunnel],
            look: "A wall of scarred pink hide fills the way, with a pair of shears in the middle. Behind it, the others can be heard filling in the tunnel.",
            lore: "It does no work all its life, and is fed by the rest. When something breaks in, they push it to the front and seal the passage behind it, and it seems to know the terms.",
          }
        - {
            name: "Queen {given} the Long",
            tier: boss,
            gender: female,
            size: huge,
            attacks: [Bite, Shove, { name: Collapse, reach: area }],
            look: "Her spine has lengthened with every litter, and she goes around two corners. She walks over her subjects rather than past them.",
            lore: "They do not seem to age, and she may be the very one that got out of the laboratory. Her halls run under all of {town}, which has sunk a foot since spring.",
            phases:
              [
                "She shrieks, and workers begin cutting away the pillars.",
                "Her daughters smell her weakness and rush in, and she fights them and everyone else at once.",
              ],
            drop:
              {
                name: Laboratory Ear Tag,
                look: "A tiny steel tag with the number 1, from the ear of something enormous.",
              },
          }
    - id: scorpion
      body: shelled
      role: ambusher
      from_level: 2
      habitats: [desert, steppe, cave, mine, hills]
      resistances: [radiation]
      look: It shines green under the moon, and feels a footstep at fifty yards.
      drop: { name: Venom Bulb, look: "The last joint of a scorpion's tail. A drop is a painkiller, and two are not." }
      variants:
        - {
            name: Bedroll Scorpion,
            tier: minion,
            size: tiny,
            attacks: [Sting],
            look: "It is as long as a hand and the color of a fingernail. It likes any place that is still warm from someone.",
            lore: "Convoy crews stand the legs of their cots in cans of waste oil. The scorpions have been seen to walk across the roof of the tent and let go.",
          }
        - {
            name: Hubcap Scorpion,
            attacks: [Claw, Sting],
            look: "It shuffles under a piece of bright scrap and lies with the edge propped on its claws. From above there is only something worth picking up.",
            lore: "Those that hid under rocks went hungry, and those that hid under chrome did well. Pickers from {town} turn everything over with a ten-foot pole, and are called polers.",
          }
        - {
            name: Blacktop Scorpion,
            habitats: [desert, steppe],
            from_level: 9,
            size: large,
            attacks: [Claw, Tire-Bursting Sting],
            look: "It is flat, black and as wide as a lane, with a broken yellow stripe down its back. It lies in a gap in the road, flush with the surface.",
            lore: "It stings the tire, and then waits for someone to get out and kneel down. Drivers out of {town} distrust any stretch with no potholes.",
          }
        - {
            name: Twin-Tail Scorpion,
            tier: elite,
            size: large,
            role: brute,
            attacks: [Claw, Double Sting],
            look: "It has two tails, which it carries crossed. They strike one after the other, and the second is aimed at where people jump to.",
            lore: "One tail numbs and the other digests, so the victim feels quite well throughout. Some have walked back into {town} and ordered a drink.",
          }
        - {
            name: "Old Ground Zero",
            tier: boss,
            size: huge,
            element: fire,
            attacks: [Claw, Impale, { name: Glass Storm, reach: area }],
            look: "Its shell is crusted with green glass from the crater floor, and tinkles as it walks. On one claw is the white shadow of a man with his arm up.",
            lore: "It was an inch long and under a stone when the bomb fell, a quarter mile off. It has molted every year since, and people from {town} roof their houses with the casts.",
            phases:
              [
                "It shudders, and flings off its glass in all directions.",
                "Its shell cracks, and the light that comes out makes the counters scream.",
              ],
            drop:
              {
                name: Crater Glass Sting,
                look: "A sting sheathed in green glass. It is kept in a lead pipe, a long way from the beds.",
              },
          }
    - id: robot
      words: [drone, machine]
      body: machine
      role: guard
      habitats: [station, fortress, town, house, crypt, mine]
      look: Its solar panel is cracked, so it is slower on dull days.
      drop:
        {
          name: Sealed Power Cell,
          look: "A power cell from before, still showing two bars. It would light a clinic for a year.",
        }
      variants:
        - {
            name: Delivery Robot,
            tier: minion,
            size: small,
            attacks: [Ram the Shin],
            look: 'It is a cooler on six wheels, with a little flag. It says "Excuse me" and does not slow down.',
            lore: "It has been trying to deliver the same noodles for fifty years, to a street that is now a lake. Anyone who touches the lid is a thief, and it was given means of dealing with those.",
          }
        - {
            name: Parking Warden,
            attacks: [Clamp, Tow Hook],
            look: "It has a peaked sensor housing, and a printer that ran out long ago but still whirs. It chalks the foot of anyone who stands still.",
            lore: "It has ticketed every wreck on the highway daily since the end. Whatever stays two hours in its zone is taken to the pound and crushed, so nobody from {town} camps there twice.",
          }
        - {
            name: Harvester,
            habitats: [grassland, steppe],
            from_level: 8,
            size: huge,
            role: brute,
            attacks: [Cutter Bar, Thresh],
            look: "It comes across the dust in a dead straight line, with its reel turning and its cab empty. At the old boundary it turns around, and comes back one width over.",
            lore: "It plows, sows nothing and reaps on the proper dates. Anything standing in the field in August is taken to be the crop, and is delivered to the silo at {town} in bales.",
          }
        - {
            name: Quarantine Sentry,
            tier: elite,
            size: large,
            role: archer,
            element: fire,
            attacks: [Machine Gun, { name: Incinerate, reach: area }],
            look: "It stands on four legs at a gap in a fence that has otherwise fallen down. It asks everyone to hold still for a temperature check.",
            lore: "It lets through anybody under ninety-nine degrees, and its thermometer has drifted. Traders from {town} sit in the creek for an hour first, or else walk around.",
          }
        - {
            name: "Acting Governor Unit {given}",
            tier: boss,
            size: huge,
            role: archer,
            attacks: [Autocannon, Curfew Gas, { name: Missile Rack, reach: area }],
            look: "It is a command vehicle with a flag on each fender and a lectern welded to the front. It plays the anthem, at a speed that depends on its battery.",
            lore: "The line of succession ran through four hundred officials and then, by an oversight, to the equipment. It is quite lawfully in charge, and has sent {town} fifty years of draft notices.",
            phases:
              [
                "It declares martial law, and hatches open all over it.",
                "It transfers power to its own left turret, which is less moderate.",
              ],
            drop:
              {
                name: Seal of Office,
                look: "A code key in a velvet case. Old doors and older guns obey whoever holds it.",
              },
          }
    - id: zealot
      words: [cultist]
      body: person
      habitats: [crypt, station, desert, cave, mine, fortress]
      look: Three black triangles are painted on the forehead, around a dot.
      drop: { name: Holy Dosimeter, look: "A film badge on a string of beads, turned quite black, and much kissed." }
      gear: { Pilgrim's Mask: gas_mask }
      variants:
        - {
            name: Ash Pilgrim,
            tier: minion,
            attacks: [Walking Staff],
            look: "Barefoot, gray with ash and carrying an empty jar. The pilgrim asks the way to the crater, and takes any warning as blasphemy.",
            lore: "They walk there to fill the jar, and bring it home to put on the family table. {Town} lets them through on the way out but not on the way back.",
          }
        - {
            name: Glow Zealot,
            attacks: [Rebar Spear, Anoint],
            look: "The hair is gone and the sores are ringed with yellow paint, to show them off. One hand is always in a pouch of warm gray dust.",
            lore: "They teach that the fire took the worthy and that everyone else was left behind. They are trying to catch up, and think it selfish not to bring others.",
          }
        - {
            name: Book Burner,
            from_level: 8,
            role: archer,
            element: fire,
            attacks: [Fuel Bottle, Weed Torch],
            look: "A crop sprayer on the back and a string of broken spectacles around the neck. The eyes go to people's fingers, looking for ink.",
            lore: "Their reasoning is that clever people ended the world, and it is hard to fault. The schoolteacher at {town} is officially a goatherd.",
          }
        - {
            name: Rod Bearer,
            tier: elite,
            role: guard,
            element: light,
            attacks: [Lead Staff, { name: Unveil the Rod, reach: area }],
            look: "He carries a length of lead pipe on a cushion, and his hands are bandaged into mittens. The rest of the procession keeps thirty paces off.",
            lore: "The office is the highest that the church has, and is held for about five weeks. There is a waiting list.",
          }
        - {
            name: "Deacon {surname} of the Silo",
            tier: boss,
            attacks: [Launch Key Flail, Sound the Klaxon, { name: Vent the Fuel, reach: area }],
            look: "He wears an officer's jumpsuit, handed down and embroidered. His liturgy is a checklist, and the congregation gives the responses.",
            lore: "For three generations they have polished the missile and recited the steps, stopping before the last. He has had a dream, and has sent to {town} for someone with long enough arms to turn both keys.",
            phases:
              [
                "He begins the checklist, and the doors overhead grind open.",
                "He reaches the last line, and lunges for the panel between every blow.",
              ],
            drop:
              {
                name: The Checklist,
                look: "A laminated card, illuminated in the margins. The final step has been worn away by thumbs.",
              },
          }
    - id: remnant_soldier
      words: [soldier]
      body: person
      role: archer
      from_level: 3
      habitats: [fortress, station, mountains, tundra, mine, ice]
      look: The uniform has been worn by three generations, and the name tape is still correct.
      drop:
        { name: Inherited Dog Tags, look: "Steel tags with a first name scratched out twice, and a third added below." }
      gear: { Grandfather's Rifle: rifle, Army Dressing: field_dressing }
      variants:
        - {
            name: Bunker Cadet,
            tier: minion,
            attacks: [Drill Rifle],
            look: "Pale, squinting and keeping close to walls. The cadet has never been under a sky before, and keeps checking on it.",
            lore: "They are taught that everyone outside is either dead or the enemy. The first patrol is kept short, before they can be offered anything to eat.",
          }
        - {
            name: Requisition Trooper,
            attacks: [Rifle Shot, Bayonet],
            look: "A gas mask, a mended poncho and a pad of forms. The rifle is spotless, and the magazine is counted every night.",
            lore: "They take a third of the harvest, and leave a voucher payable when the government is restored. One farmer near {town} has papered a room.",
          }
        - {
            name: Remnant Flamer,
            from_level: 10,
            role: brute,
            element: fire,
            attacks: [Nozzle Swing, { name: Burn Out, reach: area }],
            look: "A silver suit gone brown in front, with two tanks that smell of moonshine. The faceplate is too sooty to see expressions through, in either direction.",
            lore: "Their standing orders are to sterilize any unlicensed settlement, and the licensing office was in the capital. They do give an hour's notice, and some of them count slowly.",
          }
        - {
            name: Powered Armor Sergeant,
            tier: elite,
            size: large,
            role: brute,
            attacks: [Hydraulic Fist, { name: Heavy Gun, reach: ranged }],
            look: "It is the last suit that works, and has parts of nine others in it. A private walks behind with a handcart of batteries, on a short cable.",
            lore: "The suit cannot be adjusted any more, so the post goes to whoever fits. Families in the bunker feed their children with that in mind.",
          }
        - {
            name: "General {surname} the Third",
            tier: boss,
            attacks: [Service Pistol, Fire Mission, Last Reserve],
            look: "She wears her grandfather's stars, and stands over a map on which the cities are still marked. She moves the pins herself every morning.",
            lore: "She has known since she was twelve that the orders on the radio are a recording. There are six hundred people below who have never had any other reason to get up, so the war goes on.",
            phases:
              [
                "She orders the last shell in the world fired, on her own position.",
                "She switches off the radio, and fights in a silence that none of her people has ever heard.",
              ],
            drop: { name: The Orders, look: "A loop of tape, spliced many times, that says to hold until relieved." },
          }
    - id: slaver
      body: person
      role: guard
      from_level: 2
      habitats: [mine, fortress, town, desert, steppe, station]
      look: A ring of small keys hangs where it can be seen and not reached.
      drop: { name: Collar Key, look: "A stubby key, cut from a spoon. It fits about one collar in five." }
      gear: { Coffle Chain: tow_chain }
      variants:
        - {
            name: Trusty,
            tier: minion,
            attacks: [Length of Hose],
            look: "He wears the same collar as the others, and has been given a hat. He hits harder than the guards do, and looks to see whether they noticed.",
            lore: "The post carries an extra ladle of soup and a place to sleep apart, which he needs. It is reviewed every week.",
          }
        - {
            name: Catcher,
            role: skirmisher,
            attacks: [Catch Pole, Weighted Net],
            look: "She has running shoes, a dog catcher's pole and a padded club. She takes trouble not to damage hands or teeth.",
            lore: "She waits by water holes, and lets people drink first, since they have a long walk ahead. She was taken at the same one, and is eleven heads short of buying herself.",
          }
        - {
            name: Pit Overseer,
            from_level: 9,
            role: brute,
            attacks: [Fan Belt Whip, Kick Down],
            look: "He has a sunshade, a whistle and a canteen that he drinks from slowly, in view. A tally is chalked on his boot.",
            lore: "He has worked out that a digger lasts fourteen months on half rations and twenty on full, and that half is cheaper. The salt on every table in {town} comes from him.",
          }
        - {
            name: Runaway Tracker,
            tier: elite,
            role: archer,
            attacks: [Rifle Shot, Bolas],
            look: "A quiet man on a thin mule, with a bag of unwashed shirts, each labeled. He never seems to go faster than a walk.",
            lore: "He gives them a week, so that they will lead him to whoever helps. There used to be five safe houses between here and {town}.",
          }
        - {
            name: "Auditor {surname}",
            tier: boss,
            attacks: [Cattle Prod, Human Shield, Trigger a Collar],
            look: "He wears a clean white shirt, which takes the labor of two people. He carries a garage door opener, and everyone watches his thumb.",
            lore: "He owns nobody, he says, and only holds their debts, for water drunk. The sums are all correct, and the council of {town} has borrowed from him too.",
            phases:
              [
                "He orders his debtors to stand around him, and offers a year off to any who is hit.",
                "He presses the button and nothing happens. He turns to face the people behind him.",
              ],
            drop: { name: Water Ledger, look: "A ledger of four hundred debts. It would burn in about a minute." },
          }
    - id: mirefish
      words: [catfish]
      body: finned
      role: ambusher
      habitats: [lake, marsh, sea, sewer]
      resistances: [poison]
      look: It has whiskers like wet rope and the beginnings of elbows.
      drop:
        {
          name: Mirefish Oil,
          look: "A bottle of yellow oil that burns well in a lamp, with a green edge to the flame.",
        }
      variants:
        - {
            name: Mudskip,
            tier: minion,
            size: small,
            role: swarm,
            attacks: [Nip],
            look: "It has three eyes, of which two work, and rows itself over the mud on its fins. It drowns if it stays under for too long.",
            lore: "The water got so bad that the fish began leaving it. After rain they are found in gutters all over {town}, and are swept up with the leaves.",
          }
        - {
            name: Walking Catfish,
            attacks: [Gulp, Fin Spine],
            look: "It is six feet long and the color of a wet tire, and it crosses roads. It grunts with each heave, like a man moving furniture.",
            lore: "When it has emptied one pond it sets off for the next, eating what it meets. It can smell a cistern at two miles, and has been found in one with the lid put back.",
          }
        - {
            name: Battery Eel,
            from_level: 8,
            element: lightning,
            attacks: [Bite, Shock],
            look: "It is as thick as a leg, with a crust of blue crystals along its gills. The water around it fizzes, and has a rim of dead frogs.",
            lore: "They bred in the flooded basement of a power station. The radio at {town} runs on one, and the operator is the person who draws the short straw at feeding time.",
          }
        - {
            name: Drum Snapper,
            tier: elite,
            size: large,
            role: guard,
            attacks: [Bite, { name: Leak, reach: area }],
            look: "It swam into a chemical drum when it was small, and has grown out at both ends. The skull on the label can still be made out.",
            lore: "Whatever was in the drum is now in the fish. Piercing it kills the water for a mile downstream, so {town}, which is downstream, pays people not to.",
          }
        - {
            name: "Old Spillway",
            habitats: [lake],
            tier: boss,
            size: huge,
            element: water,
            attacks: [Gulp, Tail Wave, Swallow Whole],
            look: "He lies along the foot of the dam with his mouth open, and is often taken for a culvert. A rowboat is wedged in one gill.",
            lore: "For fifty years he has eaten whatever came over the top, and there was a great deal in the early days. He is now all that plugs the crack, so killing him needs some thought.",
            phases:
              [
                "He pulls out of the crack, and the water starts to rise.",
                "He heaves himself onto the bank, and brings up fifty years of wreckage at his enemies.",
              ],
            drop:
              {
                name: Swallowed Valve Wheel,
                look: "An iron wheel, polished by a stomach. It is the one that opens the irrigation gates.",
              },
          }
    - id: creeper
      words: [kudzu, vine]
      body: plant
      role: guard
      habitats: [forest, jungle, house, town, marsh, station, taiga]
      look: It keeps the shapes of what it has covered, such as a car, a swing set or a man with a rake.
      drop:
        {
          name: Creeper Fiber,
          look: "A hank of green fiber that makes good rope, if it is boiled first to stop it growing.",
        }
      variants:
        - {
            name: Tumbleburr,
            tier: minion,
            size: small,
            role: swarm,
            attacks: [Hook],
            look: "A few small bones rattle inside this ball of hooked thorns. It rolls with the wind, mostly.",
            lore: "It was sown to hold down the poisoned soil, and it does draw the poison up. They pile against the wall of {town} each fall, and cannot be burned because of the smoke.",
          }
        - {
            name: Mile-a-Night,
            attacks: [Tendril, Bind],
            look: "Its tips lift and circle, like someone looking for a waiter. It can be heard growing, with a sound like a slow zipper.",
            lore: "It is harmless to anyone who keeps moving. Parties from {town} post a sentry with shears, and the sentry is not allowed to sit down.",
          }
        - {
            name: Patent Corn,
            from_level: 8,
            role: archer,
            attacks: [Kernel Shot, Weedkiller Mist],
            look: "It stands twelve feet high in perfect rows, with nothing else alive between them. The leaves have edges like tin, and turn toward a footstep.",
            lore: "It was bred to make its own pesticide and to resist being harvested by anyone without a license. People have starved in {town} within sight of nine thousand acres of it.",
          }
        - {
            name: Blister Hogweed,
            tier: elite,
            size: large,
            attacks: [Stalk, { name: Burning Sap, reach: area }],
            look: "It has a stem like a drainpipe, blotched purple, and white flower heads as wide as tables. It leans over paths, and drips.",
            lore: "The sap does nothing until sunlight touches it, and then takes the skin off, and does so again for years. There is a whole street in {town} that comes out only at night.",
          }
        - {
            name: "The Green Mile of {town}",
            tier: boss,
            size: huge,
            element: nature,
            attacks: [Cable Vine, Swing a Wreck, { name: Overgrow, reach: area }],
            look: "It has grown through a traffic jam and lifted it. Forty cars hang in it like fruit, and it can sound their horns.",
            lore: "It came up through the highway in the first spring, when there was a great deal to feed on. It has followed the road ever since, and takes the exits.",
            phases:
              [
                "It drops the cars, one after another, and moves much faster without them.",
                "It hauls up its root, which is the size of a tanker, and swings that.",
              ],
            drop:
              {
                name: Crown Tuber,
                look: "A tuber as heavy as a child. It would feed a family for a month, or be back in a week.",
              },
          }
    - id: buzzard
      words: [vulture]
      body: winged
      size: medium
      role: skirmisher
      habitats: [desert, steppe, mountains, hills, grassland, tundra]
      look: Its head is bare and blistered, and it has lost the habit of waiting.
      variants:
        - {
            name: Bald Crow,
            tier: minion,
            size: tiny,
            role: swarm,
            attacks: [Peck],
            look: 'It has feathers only on its wings, and a growth over one eye. It says "Help me" in a woman''s voice, and tilts its head.',
            lore: "They got the words in the first year, and have handed them down. Nobody from {town} goes toward a cry for help now unless it includes the date.",
          }
        - {
            name: Highway Buzzard,
            attacks: [Beak, Vomit],
            look: "It is as tall as a child, and walks along the center line behind people, with its wings folded. When they sit down, it sits down.",
            lore: "There was so much to eat at first that they bred by the million, and now there is not. They have learned that a hole in a canteen comes to the same thing in two days.",
          }
        - {
            name: Fire Hawk,
            from_level: 8,
            size: small,
            element: fire,
            attacks: [Talons, Dropped Brand],
            look: "Its feet are scorched black, and it flies with a smoking stick in them. It drops this upwind, and goes to wait on the other side.",
            lore: "It used to carry sticks from wildfires, to flush out mice. It now takes them from cooking fires, and {town} has given up thatch.",
          }
        - {
            name: Two-Headed Buzzard,
            tier: elite,
            size: large,
            attacks: [Twin Beaks, Wishbone],
            look: "The heads share one stomach and still fight over every scrap. They take hold at opposite ends, and pull.",
            lore: "One egg in twenty hatches so, near the craters. A warlord had one put on his flag, and was later able to be identified by the flag.",
          }
        - {
            name: "Air Traffic",
            tier: boss,
            size: huge,
            attacks: [Beak, Carry Off, { name: Downdraft, reach: area }],
            look: "Her shadow is the shape of an airliner's, and old people look up at it with a kind of hope. She trails a length of power line from one foot.",
            lore: "She nests in the control tower outside {town}, and takes a cow or a cyclist every third day. She needs the whole runway to get off the ground, which is the only time to try anything.",
            phases:
              [
                "She lumbers into the air, and comes back low with the cable dragging.",
                "With one wing broken, she runs at her enemies down the length of the runway.",
              ],
            drop: { name: Great Pinion, look: "A flight feather nine feet long. Two of them would roof a hut." },
          }
    - id: ant
      body: crawler
      size: medium
      role: swarm
      habitats: [desert, steppe, mine, cave, grassland, station]
      look: It stops to wipe its feelers, one and then the other, and smells sharply of vinegar.
      drop: { name: Ant Mandible, look: "A saw-edged jaw as long as a hand. With a taped grip, it is a bread knife." }
      variants:
        - {
            name: Scout Ant,
            tier: minion,
            size: small,
            attacks: [Nip],
            look: "It wanders about like someone who has lost a key, tapping things. On finding a person it stops, turns around, and sets off in a very straight line.",
            lore: "It is no danger at all until it gets home. Anyone in {town} who sees one and lets it go is put outside the wall with the sugar.",
          }
        - {
            name: Hauler Ant,
            attacks: [Mandibles, Carry Off],
            look: "It is as big as a wheelbarrow, and is carrying a refrigerator. It will put that down for something better.",
            lore: "They have been taking the city apart for fifty years, and sorting it underground by material. Pickers from {town} rub themselves with a dead one and go shopping.",
          }
        - {
            name: Wire Ant,
            from_level: 8,
            element: lightning,
            attacks: [Mandibles, Live Bite],
            look: "It is tawny and never holds still, and its jaws are green with copper. Sparks jump between it and its neighbors.",
            lore: "They nest in anything with a current, and one that is electrocuted calls all the rest. {Town} runs its generator for an hour a day, and never at the same hour.",
          }
        - {
            name: Door Ant,
            tier: elite,
            size: large,
            role: guard,
            attacks: [Shearing Jaws, Acid Spray],
            look: "Its head is the size and shape of a manhole cover, and has taken on the lettering. The jaws are underneath.",
            lore: "The colony moved into the storm drains, and bred a caste to fit the openings. People raised near {town} will not step on any round thing.",
          }
        - {
            name: "The Queen of {town} Stadium",
            tier: boss,
            size: huge,
            attacks: [Mandibles, Call the Guard, Acid Spray],
            look: "She lies along the fifty-yard line, and the stands are full of her eggs, in rows. A ripple goes around them when she moves.",
            lore: "Her workers have started keeping people, as they do aphids, in the locker rooms. Those who have been rescued were well fed, and some have gone back.",
            phases:
              [
                "She gives off a smell of bananas, and every ant in the place goes mad.",
                "She unfolds the wings that she has not used for forty years, and gets a yard off the ground.",
              ],
            drop:
              {
                name: Royal Scent Gland,
                look: "A waxy sac. Whoever is smeared with it will be carried by ants wherever they point.",
              },
          }
    - id: mutant_steer
      words: [cow, cattle, bull]
      body: hoofed
      habitats: [grassland, steppe, hills, tundra, taiga]
      resistances: [radiation]
      look: It has a yellow tag in its ear, as its ancestors did, and this one was born with it.
      drop: { name: Steer Hide, look: "A bald, warty hide, thick enough to stop a nail." }
      variants:
        - {
            name: Six-Legged Calf,
            tier: minion,
            size: medium,
            attacks: [Kick],
            look: "The extra pair hang from its shoulders, and run when it does. It has long eyelashes and kicks in every direction.",
            lore: "Herders at {town} think them lucky, as there are two more shanks. The wild ones come up to be scratched, and bring their mothers.",
          }
        - {
            name: Feedlot Steer,
            attacks: [Horn, Trample],
            look: "It is a block of muscle with a very small head, and its skin is too tight. It was never meant to live past two, and it is nine.",
            lore: "It was bred never to feel full, and there is no more corn. It has been seen to eat fence posts, seat cushions and a man who was lying still.",
          }
        - {
            name: Gas Cow,
            from_level: 8,
            element: fire,
            attacks: [Butt, { name: Belch, reach: area }],
            look: "It is blown up as round as a tank, and its feet only just reach the ground. The hair around its mouth is singed.",
            lore: "{Town} keeps a few on hoses, to run the stoves. Wild ones are hunted with clubs, in the rain, by nonsmokers.",
          }
        - {
            name: Thicket-Horn Bull,
            tier: elite,
            attacks: [Gore, Toss],
            look: "Its horns have never stopped branching, and it carries them like a dead tree. There is barbed wire in them, and a bicycle, and part of the cyclist.",
            lore: "It can no longer get its mouth to the ground, so the cows pull up grass for it. That leaves it the whole day free.",
          }
        - {
            name: "Grand Champion {given}",
            tier: boss,
            gender: male,
            size: huge,
            attacks: [Gore, Stampede, Roll On],
            look: "He is white, hairless and the size of a delivery van, with a faded rosette grown into his neck. He still stands square when anyone looks at him.",
            lore: "His seed was kept frozen at the college in {town}, and he is what came of thawing all of it together. Every herd on the plain is his, and he has come for the tame ones.",
            phases:
              [
                "He bellows, and the ground begins to shake from a long way off.",
                "His heart starts to fail, and he spends what is left of it on one run.",
              ],
            drop: { name: Blue Rosette, look: "A first prize ribbon, with a good deal of neck attached." },
          }
    - id: road_warrior
      words: [biker, driver]
      body: person
      role: skirmisher
      from_level: 2
      habitats: [desert, steppe, grassland, station, town]
      look: The face is black with exhaust, apart from the shape of the goggles.
      drop:
        {
          name: Can of Gasoline,
          look: "A gallon of something that is mostly gasoline, with the level scratched on the side.",
        }
      gear: { Big Wrench: pipe_wrench }
      variants:
        - {
            name: Siphon Boy,
            tier: minion,
            attacks: [Hose Whip],
            look: "He has a length of hose around his neck, blisters around his mouth and no sense of taste. He is usually found under someone else's truck.",
            lore: "He can tell the age of fuel from one mouthful, and is thought very gifted. Few of them see twenty, and none is allowed near the campfire.",
          }
        - {
            name: Outrider,
            attacks: [Chain, Ride Down],
            look: "She stands on the pegs of a dirt bike that runs on turpentine, with a mirror sewn to each shoulder. She circles at a distance, flashing them at someone behind the hill.",
            lore: "She is given fuel for the way out only, and has to find a convoy to get home. Drivers from {town} leave a full can by the road, and it often works.",
          }
        - {
            name: Pole Swinger,
            from_level: 9,
            attacks: [Hook, Snatch from the Cab],
            look: "He sways at the top of twenty feet of lamp post, on the back of a moving truck, with an engine block for a counterweight. At the bottom of each swing he takes something.",
            lore: "The trick came down from a family of circus people, who were caught on the road when it all ended. They still take a bow.",
          }
        - {
            name: Rig Mechanic,
            tier: elite,
            role: guard,
            element: fire,
            attacks: [Wrench, Blowtorch],
            look: "She hangs in a sling beside the engine, and works on it at sixty miles an hour. She has a burn for every part, and can name them.",
            lore: "Gangs will fight a war over one, and she has changed hands five times without leaving the truck. She does not care who drives, but she will kill anyone who shoots at the radiator.",
          }
        - {
            name: "{given} Eight-Cylinders",
            tier: boss,
            gender: male,
            role: brute,
            attacks: [Gear Lever, Ram, Flame Stacks],
            look: "He has not left the driver's seat in eleven years, and the cab has been rebuilt around him. He speaks through the horn.",
            lore: "He holds that the world has not ended as long as one engine is running, and his has never been switched off. {Town} gives up its whole corn crop to be distilled for it.",
            phases:
              [
                "He drops the trailer, and the rig is suddenly twice as fast.",
                "The engine coughs. He pours in his own drinking water, his medicine and his blood.",
              ],
            drop:
              {
                name: Ignition Key,
                look: "A key that had not been turned back in eleven years. It is worn to a sliver.",
              },
          }
    - id: leech
      body: worm
      size: small
      role: ambusher
      habitats: [marsh, lake, sewer, jungle, crypt]
      look: It stands on its tail and waves, slowly, toward whoever is warmest.
      drop:
        {
          name: Leech Spit,
          look: "A vial of clear slime that stops pain and clotting alike. Surgeons want it, and so do knife fighters.",
        }
      variants:
        - {
            name: Boot Leech,
            tier: minion,
            size: tiny,
            role: swarm,
            attacks: [Latch On],
            look: "It is as thin as a lace, and goes in by the eyelet. It comes out by the top, as thick as a thumb.",
            lore: "They drop off dead from anyone who has taken too many rads. The doctor at {town} has no counter, and keeps a jar of them instead.",
          }
        - {
            name: Hose Leech,
            attacks: [Rasp, Drain],
            look: "It is green, ribbed and six feet long, and lies coiled beside taps. One end has a brassy ring.",
            lore: "People will pick up a hose without thinking, even now. The rule in {town} is to stamp on it first, and a good deal of real hose is lost that way.",
          }
        - {
            name: Ceiling Leech,
            from_level: 8,
            attacks: [Rasp, Drop and Hood],
            look: "It hangs among the dead cables in flooded basements, and is the one that is not dusty. It opens like an umbrella on the way down.",
            lore: "It can wait two years between meals. Scavengers from {town} wear a spike on the hat, and are laughed at in other places.",
          }
        - {
            name: Blood Bank Leech,
            tier: elite,
            size: large,
            role: brute,
            attacks: [Rasp, Crushing Coil],
            look: "It is as big as a rolled mattress, and so full that it sloshes. Empty plastic bags are stuck all over it, with the groups still legible.",
            lore: "It keeps what it drinks fresh for months. Field surgeons have been known to follow one with a tap and a length of tube, and to lose an assistant for every two patients saved.",
          }
        - {
            name: "The Main Drain of {town}",
            tier: boss,
            size: huge,
            element: water,
            attacks: [Three Jaws, Suction, { name: Backflow, reach: area }],
            look: "The pipe has a lining, and the lining has a pulse. The mouth is the full bore, with three jaws like a peace sign.",
            lore: "The town has been proud of having the only sewer that never blocks. It has now grown up the branch lines, and there have been incidents in privies.",
            phases:
              [
                "It swallows, and the water and everyone in it starts toward the mouth.",
                "It drags itself out of the pipe, yard after yard, and the street falls in behind it.",
              ],
            drop: { name: Saw Jaw, look: "A half-moon of horn with a hundred teeth. The sawmill has made an offer." },
          }
