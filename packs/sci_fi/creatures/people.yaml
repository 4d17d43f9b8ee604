creatures:
  families:
    - id: pirate
      words: [raider, bandit]
      body: person
      role: skirmisher
      habitats: [space, nebula, station, fortress, mine, cave, desert, sea]
      look: The pressure suit is made from three others, and each has a patch over the heart.
      drop:
        {
          name: Scrubbed Transponder,
          look: "A ship's beacon with a dial soldered on, offering a choice of six innocent names.",
        }
      gear: { Boarding Knife: dagger }
      variants:
        - {
            name: Hull Rat,
            tier: minion,
            attacks: [Pry Bar],
            look: "A teenager in a suit two sizes too big, with the spare length taped at the joints. The air gauge has been painted over so as not to be a worry.",
            lore: "They are sent across first, on a line, to find out whether the airlock is trapped. Any who last three boardings are given a share and asked their name.",
          }
        - {
            name: Pirate Boarder,
            attacks: [Hatchet, Wall Kick],
            look: "Teeth are painted on the visor, and there are magnets on the knees and elbows. The approach is along the ceiling, since people who grew up on planets never look there.",
            lore: "They use axes because a bullet hole comes out of everyone's share. Most were haulers out of {town}, until fuel went up and it became cheaper to meet cargo halfway.",
          }
        - {
            name: Pirate Breacher,
            from_level: 8,
            role: brute,
            element: fire,
            attacks: [Cutting Torch, Door Charge],
            look: "A broad figure behind a slab of hull plate, with a gas bottle on each shoulder. The front of the suit is spangled with other ships' doors.",
            lore: "A good one can tell by knocking whether there is air on the other side, and how many people are holding their breath. By custom they knock twice, and do wait.",
          }
        - {
            name: False Castaway,
            tier: elite,
            role: ambusher,
            attacks: [Sleeve Gun, Knife in the Seal],
            look: "A gaunt, grateful survivor in a foil blanket, who wants to thank the captain personally. The frostbite is real, and so is what is under the blanket.",
            lore: "They drift for weeks in a real lifepod to get it right. Because of them, ships out of {town} have stopped answering distress calls, and the pirates think that this is disgraceful.",
          }
        - {
            name: "Commodore {surname}",
            tier: boss,
            attacks: [Cutlass, Cut the Gravity, Broadside],
            look: "She has been so long out of gravity that she wears a frame to stand, and she has had it gilded. Eleven captains' keys hang around her neck.",
            lore: "She was left in a dead ship by an insurer who found rescue dearer than the claim. She attacks only vessels that it covers, and sends it the paperwork, correctly filled in.",
            phases:
              [
                "She kills the gravity, unlatches her frame, and is suddenly graceful.",
                "She blows the outer door, and fights on in the gale with one hand on a rail.",
              ],
            drop:
              {
                name: Ring of Captains' Keys,
                look: "Eleven command keys on a loop of tether. Some of the ships are still out there.",
              },
          }
    - id: trooper
      words: [soldier, marine, mercenary]
      body: person
      role: archer
      habitats: [fortress, station, town, mine, tundra, grassland, hills]
      look: The visor is mirrored, and the company's name is larger than the wearer's.
      drop: { name: Service Tag, look: "A steel tag that gives a blood group, and the balance owing on the armor." }
      gear: { Issue Helmet: helmet, Issue Chest Plate: chest }
      variants:
        - {
            name: Contract Guard,
            tier: minion,
            role: guard,
            attacks: [Stun Stick],
            look: "The uniform is one size for all, with a name written on tape. The guard looks at the intruders, then at the clock, and is visibly doing a sum.",
            lore: "They get two days of training, one of which is on how to fill in the time sheet. Injuries are covered only after ninety days, and the contracts run for eighty-nine.",
          }
        - {
            name: Company Trooper,
            attacks: [Carbine, Three-Round Burst],
            look: "Gray armor, a short rifle, and a small green figure on the visor that counts the cost of each round. The shots are very carefully aimed.",
            lore: "They lease their kit from the employer, and ammunition comes out of wages. People in {town} have learned that a trooper late in the month will do almost anything to avoid firing.",
          }
        - {
            name: Drop Marine,
            from_level: 10,
            role: brute,
            attacks: [Gauntlet, Jet-Assisted Charge],
            look: "The armor is scorched black from the feet up, and still ticking as it cools. The marine is two centimeters shorter than on enlistment.",
            lore: "They are woken, briefed on the way down, and frozen again afterward. One may have fought for and against {town} in what feels like the same week.",
          }
        - {
            name: Asset Denial Officer,
            tier: elite,
            element: fire,
            attacks: [Marksman Rifle, { name: Thermite, reach: area }],
            look: "The armor is unmarked, and a tablet is strapped to one forearm. Each room is photographed, ticked off and set alight.",
            lore: "When a site stops paying, one is sent to see that no competitor benefits from it. The staff are on the list under fixtures.",
          }
        - {
            name: "Colonel {surname}",
            tier: boss,
            attacks: [Sidearm, Focus Fire, { name: Orbital Strike, reach: area }],
            look: "He wears no helmet, so that the cameras can see him, and a force field keeps the dust off his hair. A thin red beam from the sky follows wherever he points.",
            lore: "He put down the rising at {town} under budget, and the case is taught in business schools. He has since been starting small ones, to keep his figures up.",
            phases:
              [
                "His field fails, and he is hit for the first time in his career. He calls in everything.",
                "Told that his contract has been ended, he reads out his own position as the target.",
              ],
            drop:
              {
                name: Strike Designator,
                look: "A pointer like a fat pen. Somewhere overhead, something still turns to follow it.",
              },
          }
    - id: ganger
      words: [gangster, thug]
      body: person
      role: skirmisher
      habitats: [town, sewer, house, station]
      look: The tattoos move, and show which deck their owner is allowed to be on.
      drop: { name: Hot Credit Chip, look: "A payment chip with somebody else's thumbprint glued to it." }
      gear: { Printed Knife: dagger, Street Stim: potion }
      variants:
        - {
            name: Duct Runner,
            tier: minion,
            size: small,
            attacks: [Shiv],
            look: "A wiry figure with padded knees and a lamp on a headband, gray all over with lint. There is always an open vent within a step.",
            lore: "They carry whatever cannot go through a scanner, and retire when their shoulders get too wide. A good one knows {town} by the taste of the air.",
          }
        - {
            name: Deck Ganger,
            attacks: [Pipe, Cheap Shot],
            look: "The jacket lights up in the gang's colors, apart from one sleeve that has failed. A valve key swings from one finger.",
            lore: "They began as the volunteers who kept the air running on the lower decks when the owners would not. They still keep it running, and come around on Fridays to mention that.",
          }
        - {
            name: Wirehead,
            from_level: 8,
            role: caster,
            element: lightning,
            attacks: [Feedback, Seize Implant],
            look: "A slack body sits against the wall, with a cable behind one ear and a drip in one arm. The lights, the doors and people's own equipment do the fighting.",
            lore: "The gang feeds and turns them, and in return never meets a locked door. They regard the body as a sort of mailing address.",
          }
        - {
            name: Organ Collector,
            tier: elite,
            role: ambusher,
            attacks: [Scalpel, Sedative Dart],
            look: "A tidy person in a wipe-clean coat, carrying a picnic cooler. The glance goes to the whites of the eyes, and then to the small of the back.",
            lore: "Half of {town} has borrowed against a kidney. The collectors are proud of their stitching, and leave a card with advice on aftercare.",
          }
        - {
            name: "Uncle {given}",
            tier: boss,
            gender: male,
            role: guard,
            attacks: [Valve Wrench, Call the Boys, { name: Thin the Air, reach: area }],
            look: "He is a big, soft man in slippers, with an oxygen line under his nose that he does not need. He wears it so that people will think about oxygen.",
            lore: "He holds the only key to the main air valve of {town}, and has never turned it more than a quarter. Every child there gets a present from him at New Year, and writes a very careful letter.",
            phases:
              [
                "He gives the valve a quarter turn, and takes a long breath from his own supply.",
                "He closes it all the way and snaps off the key, so that everyone now has the same deadline.",
              ],
            drop: { name: Main Valve Key, look: "A steel T-bar, polished by one pair of hands." },
          }
    - id: cyborg
      body: person
      from_level: 4
      habitats: [town, station, sewer, fortress, crypt]
      weaknesses: [lightning]
      look: The skin is red and tight wherever it meets the metal.
      drop:
        { name: Used Implant, look: "A coil of fine wire and a ceramic plug, rinsed. It has had three careful owners." }
      variants:
        - {
            name: Defaulter,
            tier: minion,
            attacks: [Dead Arm],
            look: "One arm hangs locked, with a payment notice blinking on the wrist. Its owner has learned to swing it from the shoulder, like a club.",
            lore: "The clinics of {town} switch off one limb for each missed month. Defaulters rob only to the exact amount of the arrears, and have been known to give change.",
          }
        - {
            name: Chromed Bruiser,
            attacks: [Piston Punch, Crushing Grip],
            look: "The arms came off a cargo handler, and the spine is the original. Every punch is followed by a wince.",
            lore: "They are fitted out by a lender, and work off the cost by collecting from others. The back gives out in about four years, and the arms go to the next one.",
          }
        - {
            name: Reflex Junkie,
            from_level: 11,
            role: skirmisher,
            attacks: [Forearm Blade, Blur],
            look: "A thin, twitching figure with a heat sink down the neck, who speaks in one short chirp. The eyes have already been everywhere in the room.",
            lore: "The booster makes a second last a minute, and on cheap models it sticks. They start fights because it is the only time that anyone else seems to move.",
          }
        - {
            name: Full Conversion,
            tier: elite,
            size: large,
            attacks: [Hammer Hand, Shoulder Cannon],
            look: "All that is left of the soldier is in a tank the size of a lunch box, behind the breastplate of a military chassis. A child's drawing is taped where the forward camera can see it.",
            lore: "The army saved what it could, and counts the rest as equipment on loan. Those who do not hand the body back on discharge are, technically, stealing it.",
          }
        - {
            name: "Doctor {surname}",
            tier: boss,
            size: large,
            attacks: [Bone Saw, Eight Hands, Remote Shutdown],
            look: "She hangs in the middle of eight surgical arms, and walks on whichever are free. One of them is always doing a little work on her.",
            lore: "She has fitted half the implants in {town}, at cost, and is much loved. Each has a small extra part, and one night last year all her patients stood up and faced the same way.",
            phases:
              [
                "She takes a limb from a shelf, and fits it to herself without breaking off the fight.",
                "She cuts away the last of the original, which had been holding her back.",
              ],
            drop:
              { name: Surgeon's Override, look: "A wand with one button. People with implants feel it in the room." },
          }
    - id: psion
      words: [psychic, cultist]
      body: person
      role: caster
      from_level: 3
      habitats: [crypt, house, station, nebula, mountains]
      look: There is dried blood under the nose, and small objects nearby are not quite resting on anything.
      drop:
        {
          name: Damper Band,
          look: "A padded headband with a lock at the back. Wearing it is like having a cold in the mind.",
        }
      variants:
        - {
            name: Signal Listener,
            tier: minion,
            attacks: [Shared Headache],
            look: "A shaven-headed pilgrim with a dish antenna strapped to the back, always turned to the same part of the sky. The lips move a moment before anyone else speaks.",
            lore: "The signal is eleven seconds long, and was picked up at {town} by accident. It does nothing for most people, and the rest give away their furniture.",
          }
        - {
            name: Escaped Subject,
            attacks: [Shove, Hurl Debris],
            look: "A barefoot figure in a paper gown, with a number on the scalp. It flinches, and the wall behind its visitors dents.",
            lore: "The program recruited from the debtors' ward, and promised a week of card guessing. They attack anyone with a clipboard, a lanyard or a soothing voice.",
          }
        - {
            name: Burnt Navigator,
            senses: [hearing, distance],
            from_level: 10,
            element: void,
            attacks: [Wrong Angle, Fold],
            look: "The eyes are bandaged, and the uniform was once very fine. Each step covers either an inch or the whole room.",
            lore: "A navigator is good for about two hundred jumps, and the lines fly them for three hundred. Afterward they cannot believe in distance, and near them it is hard to.",
          }
        - {
            name: Corporate Reader,
            tier: elite,
            attacks: [Intrusion, Your Worst Day],
            look: "A bored person in a good suit, who steps aside from each blow before it is decided on. Now and then comes a look of mild distaste.",
            lore: "They sit in on wage talks in {town}, and say nothing. People prepare by learning a very catchy song, and the readers have come to kill anyone who is humming it.",
          }
        - {
            name: "The {surname} Twins",
            tier: boss,
            element: void,
            attacks: [Pincer Thought, Puppet, { name: Scream, reach: area }],
            look: "One gray-haired woman stands with her arm around a space. Her sentences stop halfway, and the other half is heard inside the listener's head.",
            lore: "They were raised light-years apart, as an instant telegraph, and one of them was on a ship that was lost. The line has stayed open, and the other is still receiving.",
            phases:
              [
                "The space beside her begins to cast a shadow, and it attacks separately.",
                "She lets go, and what has been answering in her sister's voice comes through.",
              ],
            drop:
              { name: Twin's Locket, look: "A locket with two identical pictures. One of them has aged differently." },
          }
    - id: clone
      body: person
      role: swarm
      coins: false
      habitats: [station, fortress, mine, crypt]
      look: The face is ordinary, and would be forgotten at once if there were only one of it.
      drop: { name: Batch Tag, look: "An ear tag with a lot number and a best-before date." }
      gear: { Vat Ration: food }
      variants:
        - {
            name: Unfinished Clone,
            tier: minion,
            attacks: [Soft Fist],
            look: "It is grown but not yet detailed, with no nails, creases or hair. It trails a length of tube, and copies whatever expression it is shown.",
            lore: "When the power dips, the vats open whether or not they are done. It has had the part of the training about obeying orders, but not the part about whose.",
          }
        - {
            name: Labor Clone,
            attacks: [Wrench, Pile On],
            look: "It is stocky and patient, and has drawn a mark on its cheek to be told from the others. They have all chosen the same mark.",
            lore: "Each believes that he is a man from {town} on a three-year contract, with a wife waiting. The trouble began when two of them showed each other the photograph.",
          }
        - {
            name: Drifted Clone,
            from_level: 9,
            role: brute,
            attacks: [Heavy Arm, Frenzy],
            look: "It is a copy of a copy, sixty times over, and the errors have added up. One side is much larger, and the face has slid toward it.",
            lore: "The owners saved the license fee by taking each batch from the last. It keeps the original's picture, and attacks those who look more like it than it does.",
          }
        - {
            name: Veteran Pattern,
            tier: elite,
            role: archer,
            attacks: [Rifle, Practiced Shot],
            look: "The body is about nineteen, and the eyes and the limp are sixty. There is nothing wrong with the leg.",
            lore: "Her memory is saved each night and poured into the next one, so she recalls dying thirty-one times. She has applied to retire, but the form needs a date of birth.",
          }
        - {
            name: "The Original {surname}",
            tier: boss,
            role: guard,
            attacks: [Cane Sword, Send In Another, Spare Body],
            look: "He is very old, and is held up by two young men with his face. More of them stand along the walls, each missing something that he has needed.",
            lore: "He sold his pattern for a royalty, and there are now two million of him. He has lately had a test done, which he keeps locked up, and has killed the doctor who read it.",
            phases:
              [
                "He falls dead, and one of the young men picks up the cane and finishes his sentence.",
                "Every one left claims to be the original, and they all attack at once to prove it.",
              ],
            drop: { name: Sealed Test Result, look: "A lab slip that gives the subject's batch number as 2." },
          }
    - id: husk
      words: [infected, zombie]
      body: corpse
      habitats: [station, crypt, house, sewer, space, ice]
      look: It still wears its name badge, and it moves as if it were being carried by the collar.
      drop:
        {
          name: Tissue Sample,
          look: "A smear of gray fibers in a sealed dish. They have all grown toward the side that is held.",
        }
      variants:
        - {
            name: Thawed Sleeper,
            tier: minion,
            attacks: [Cold Grip],
            look: "It is blue-white and dripping, with sensor pads still stuck to its chest. It asks, over and over, whether they are there yet.",
            lore: "Cold sleep is rated for forty years, and economy class is not checked. The body comes through almost indefinitely, and so does about one sentence.",
          }
        - {
            name: Crew Husk,
            attacks: [Claw, Spreading Bite],
            look: "Gray threads run from its collar into its ears and the corners of its eyes. Between attacks it goes back to its post, and taps at a dead screen.",
            lore: "The growth needs a ship to reach the next port, so it keeps the crew at their duties. Traffic control at {town} is taught to be wary of any vessel that is unusually polite.",
          }
        - {
            name: Walking Suit,
            from_level: 8,
            role: guard,
            attacks: [Powered Swing, Rescue Hold],
            look: "The suit is in good order, and its lamps are on. The skull inside turns over with each step, like washing.",
            lore: "It is programmed to walk an unconscious wearer to the nearest air. It has detected some, inside other people's suits.",
          }
        - {
            name: Fused Watch,
            tier: elite,
            size: large,
            attacks: [Many Arms, Absorb],
            look: "Five people who huddled together for warmth have been knitted into one by gray fiber. They take turns to breathe.",
            lore: "They barricaded themselves in, and swore that nobody would be left alone. One of them was already carrying it, and it took them at their word.",
          }
        - {
            name: "Captain {surname}, Still Aboard",
            tier: boss,
            size: large,
            attacks: [Cable Lash, All Hands, { name: Spore Vent, reach: area }],
            look: "She has grown into the command chair, and from there into the walls. One hand is still her own, and it is holding down a switch.",
            lore: "The switch keeps the engines off, and she has held it for six years to keep the ship from reaching {town}. The rest of her has been working on that hand the whole time.",
            phases:
              [
                "The walls flex, and the crew come out of them to stations.",
                "Her hand slips. The engines light, and she has both arms free.",
              ],
            drop:
              {
                name: Captain's Log,
                look: "A recorder with two thousand daily entries. The last nine hundred are the word no.",
              },
          }
