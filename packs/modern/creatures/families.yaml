# People and machines. The animals are the common pack's, and there are no monsters.

creatures:
  families:
    - id: mugger
      words: [thug, robber]
      body: person
      role: ambusher
      habitats: [town, station, sewer, house]
      look: The hood is up, and one hand stays in the pocket.
      drop: { name: Stolen Phone, look: "A phone with a cracked corner and eleven missed calls from Mom." }
      gear: { Cheap Folding Knife: pocketknife }
      variants:
        - {
            name: Bag Snatcher,
            tier: minion,
            role: skirmisher,
            attacks: [Shove],
            look: "A teenager on a rented bike, steering with one hand. The same corner has been circled three times, a little closer to the curb each time.",
            lore: "They get twenty for a phone that sells abroad for four hundred. The police in {town} can watch them all arrive at one address on a map, and say that this is not enough for a warrant.",
          }
        - {
            name: Underpass Mugger,
            attacks: [Knife Jab, Slam to the Wall],
            look: "He asks for the time, and stands too close while it is looked up. He is sweating in cold weather, and is more frightened than anyone.",
            lore: "He needs the same amount every day by six, and stops when he has it. Commuters in {town} who know him carry it in a separate pocket.",
          }
        - {
            name: Cash Machine Lurker,
            from_level: 7,
            attacks: [Sucker Punch, Choke Hold],
            look: "A tidy man in a delivery jacket, who has been next in line for forty minutes. He watches elbows, and can read a number from them.",
            lore: "He works just before midnight, so as to get two days' limit out of one customer. He is said to be good company during the wait.",
          }
        - {
            name: Home Invader,
            tier: elite,
            role: brute,
            attacks: [Crowbar, Zip Tie],
            gear: { Taped Crowbar: crowbar },
            look: "A reflective vest, a clipboard and paper covers over the boots. The foot is in the door before the sentence about the gas leak is finished.",
            lore: "Safes have become too good, so it is easier to come when the owner is in. They choose houses in {town} from the photographs that people post of their own kitchens.",
          }
        - {
            name: "Gentleman {given}",
            tier: boss,
            gender: male,
            attacks: [Blackjack, Watch-Hand Grab, Whistle for the Crew],
            look: "He is sixty, in a camel coat, and wears three watches on each arm. He compliments people on theirs, and names the year and model.",
            lore: "He has trained every street thief in {town}, and takes a third for life. He has never been picked out of a lineup, because the other five are always his pupils.",
            phases:
              [
                "He slips out of the coat, leaving it in someone's hands, and is behind them.",
                "He wraps the watches around his knuckles, and stops being charming.",
              ],
            drop:
              {
                name: Engraved Watch,
                look: "A retirement watch, presented to the detective who spent thirty years on his case.",
              },
          }
    - id: gangster
      words: [gang member, mobster]
      body: person
      role: skirmisher
      habitats: [town, house, station, fortress, crypt]
      look: The jacket hangs lower on one side.
      drop: { name: Burner Phone, look: "A cheap phone with four numbers in it, saved as 1, 2, 3 and Dentist." }
      gear: { Filed Pistol: pistol, Brass Knuckles: knuckles }
      variants:
        - {
            name: Corner Lookout,
            tier: minion,
            attacks: [Wild Swing],
            look: "A kid on a milk crate, with new shoes and a school bag that has no books in it. Two fingers are already on the way to the mouth.",
            lore: "The job pays less than the burger place across the street, and several do both. They stay because the burger place has never sent flowers to anybody's mother.",
          }
        - {
            name: Debt Collector,
            role: brute,
            attacks: [Backhand, Bat to the Knee],
            gear: { Aluminum Bat: bat },
            look: "He fills a tracksuit, and carries a bat with a ball and glove, on a lawyer's advice. He starts by admiring the premises.",
            lore: "He never breaks anything that a person needs for work, and asks first what they do. Half the shops in {town} enter him in their books as window cleaning.",
          }
        - {
            name: Crew Gunman,
            from_level: 8,
            role: archer,
            attacks: [Pistol Shot, Empty the Magazine],
            look: "He wears one glove, and has left his phone at home, playing a film. The car behind him has its engine running and somebody else's plates.",
            lore: "He has fired the gun twice before, both times at a road sign. Surgeons in {town} say that the safest place to be is where he is aiming.",
          }
        - {
            name: Mob Fixer,
            tier: elite,
            role: ambusher,
            attacks: [Silenced Shot, Wire],
            look: "A gray, forgettable person with reading glasses and a roll of plastic sheeting. The sheeting is put down first.",
            lore: "The fixer is sent when one of the family's own has become a problem, and is usually an old friend. People in that life dread nothing so much as being asked to lunch.",
          }
        - {
            name: "Big {given} {surname}",
            tier: boss,
            gender: male,
            role: guard,
            attacks: [Ringed Fist, Call the Boys, Shotgun Under the Table],
            look: "He sits at the back of the restaurant in a cardigan, with an oxygen bottle and a plate that he is not allowed to eat. Nobody has sat with their back to him in thirty years.",
            lore: "On paper he is a retired florist with no bank account. He has begun to forget names, and his captains are terrified, because he remembers that someone betrayed him.",
            phases:
              [
                "He turns over the table, which is lined with steel.",
                "He pulls off the oxygen line, stands up, and is for one minute the man that he was.",
              ],
            drop:
              {
                name: Florist's Order Book,
                look: "Thirty years of wreaths, each ordered a few days before it was needed.",
              },
          }
    - id: biker
      body: person
      habitats: [desert, steppe, grassland, town, house, mine]
      look: The vest has never been washed, and every patch on it had to be earned.
      drop: { name: Club Patch, look: "A back patch, cut from its vest. The club will want it returned." }
      gear: { Scuffed Crash Helmet: crash_helmet, Tire Iron: crowbar }
      variants:
        - {
            name: Club Prospect,
            tier: minion,
            attacks: [Pool Cue],
            look: "His vest is bare except for one strip at the bottom. He has been guarding the bikes in the rain for five hours, and is longing for someone to touch one.",
            lore: "For a year he must do whatever any member says, at any hour. He is thirty-eight, and manages a carpet store in {town}.",
          }
        - {
            name: Patched Biker,
            attacks: [Chain, Headbutt],
            look: "He has a gray braid, a bad hip and a ball-peen hammer in a loop on his belt. He takes out his teeth and hands them to someone.",
            lore: "The rule is that if one fights, all fight, whoever was in the wrong. Most of his scars are from the opinions of a man called Moose.",
          }
        - {
            name: Road Captain,
            from_level: 8,
            role: skirmisher,
            attacks: [Boot in Passing, Box In],
            look: "She rides at the back with a headset on, and moves twenty bikes with two fingers. The gaps around a car close without anyone seeming to steer.",
            lore: "She knows every camera, weigh station and sleeping deputy within a day of {town}. The club's cargo travels a mile behind, in a minivan, while the police follow the noise.",
          }
        - {
            name: Sergeant-at-Arms,
            tier: elite,
            role: guard,
            attacks: [Knuckles, Sawed-Off],
            gear: { Sawed-Off Shotgun: shotgun },
            look: "He is the only sober one, and stands where he can see both doors. He has a copy of the bylaws in one pocket, and something heavy in the other.",
            lore: "He keeps order at meetings and takes back the tattoos of those who leave. He offers a choice of methods, and people say that he is very fair.",
          }
        - {
            name: "President {given} {surname}",
            tier: boss,
            gender: male,
            attacks: [Sledge, Ride Through, Gasoline],
            look: "His hands are too stiff to work a clutch, and he has had the bike altered so that nobody will know. The names of the dead go down both arms and have started on his neck.",
            lore: "He founded the club with eight friends from the same platoon, and is the last. For six years he has been informing on it, to keep his son out of prison.",
            phases:
              [
                "He kicks the bike into life, indoors.",
                "His shirt tears and shows the wire. Now nobody can be allowed to leave.",
              ],
            drop:
              {
                name: Founder's Gavel,
                look: "A gavel made from a piston, with nine sets of initials and eight crosses.",
              },
          }
    - id: security_guard
      words: [guard, bouncer]
      body: person
      role: guard
      habitats: [station, fortress, house, mine, crypt, town]
      look: The uniform is as close to a police officer's as the law allows.
      drop: { name: Key Card, look: "A white key card on a retracting cord, with the door code written on it." }
      gear: { Issue Baton: baton }
      variants:
        - {
            name: Night Watchman,
            tier: minion,
            attacks: [Flashlight],
            look: "He is seventy or else a student, and has a blanket over his knees. He calls out that he has already phoned someone.",
            lore: "He is there because the insurance is cheaper with him than without. His orders are to observe and report, but he has been alone with those orders for nine years.",
          }
        - {
            name: Door Bouncer,
            attacks: [Shove, Arm Lock],
            look: "A black overcoat, an earpiece connected to nothing, and hands folded at belt height. The gaze goes to the shoes first.",
            lore: "He knows to the inch where the camera over the door stops seeing. Regulars in {town} know too, and will not be walked to the left.",
          }
        - {
            name: Cash Van Guard,
            from_level: 8,
            role: archer,
            attacks: [Revolver, Dye Pack],
            gear: { Company Revolver: revolver },
            look: "A visor, a neck guard and a case chained to the wrist. The walk from the van to the door takes eleven seconds, and he is counting.",
            lore: "He carries in one trip what he would earn in forty years. The firm tests its staff with fake robberies, so he assumes that this is one and wants to do well.",
          }
        - {
            name: Close Protection Officer,
            tier: elite,
            attacks: [Throat Strike, Draw and Fire],
            gear: { Concealed Vest: ballistic_vest },
            look: "Her jacket is unbuttoned and her shoes are flat. She is the only one in the room who is not looking at the famous person.",
            lore: "She has walked the route twice, and knows the nearest hospital and the client's blood group. She cannot stand the client, and it has never made any difference.",
          }
        - {
            name: "Director {surname}",
            tier: boss,
            attacks: [Stun Gun, Lock the Floor, Send Everyone],
            look: "He has a lanyard with nine cards on it and a tablet that shows every room. He addresses intruders by name, and asks after their sisters.",
            lore: "He was eased out of the police in {town} for keeping files on his superiors. He now keeps them on the board, which is why his budget has never been cut.",
            phases:
              [
                "He drops the fire shutters, and turns the lights off everywhere but where his enemies are.",
                "He starts the shredders, and stands in front of the door to buy them time.",
              ],
            drop:
              { name: Insurance Drive, look: "A thumb drive with one folder for each director, and one marked Me." },
          }
    - id: crooked_cop
      words: [cop, police officer]
      body: person
      role: archer
      from_level: 2
      habitats: [town, station, fortress, grassland, desert]
      look: There is a strip of black tape across the badge number.
      drop: { name: Evidence Bag, look: "A sealed evidence bag, signed for, and lighter than the label says." }
      gear: { Service Pistol: pistol, Nightstick: baton }
      variants:
        - {
            name: Rookie on the Take,
            tier: minion,
            role: guard,
            attacks: [Nightstick],
            look: "The belt still creaks, and the hat is a little large. He keeps looking at his partner to see whether this is really happening.",
            lore: "In his first week he found an envelope in his locker, and was told that nobody would go through a door with a man who gave it back. He has kept them all, unopened, in a shoebox.",
          }
        - {
            name: Shakedown Patrolman,
            attacks: [Pistol Shot, Pepper Spray],
            look: "He strolls up with his thumbs in his vest, and breaks the taillight on the way past. His body camera has just developed a fault.",
            lore: "He works the road out of {town}, and stops only cars from far enough away that the driver will not come back for a hearing. The department has bought a margarita machine.",
          }
        - {
            name: Vice Detective,
            from_level: 9,
            role: ambusher,
            attacks: [Sap, Throwdown Gun],
            look: "The suit costs a month of his salary, and the boat is in his mother's name. He carries a second gun, in a sandwich bag, for other people to have been holding.",
            lore: "He has the best arrest record in {town}, since one gang gives him all the others. He honestly believes that he has brought crime down, and the figures agree.",
          }
        - {
            name: Raid Team Leader,
            tier: elite,
            role: brute,
            attacks: [Ram, { name: Flash Grenade, reach: area }],
            gear: { Entry Shield: riot_shield },
            look: 'He is dressed for a war, with a skull on his sleeve. He shouts "Police" at the same moment as the door lands.',
            lore: "His unit picks its addresses by how much cash is likely to be there, and hands in about half. No one who was robbed has been in a position to say what the other half was.",
          }
        - {
            name: "Captain {surname}",
            tier: boss,
            attacks: [Revolver, Officer Down, Cuff to the Rail],
            look: "She is in dress uniform, having come from a funeral at which she spoke well. She turns off her radio before she says anything.",
            lore: "She has run Internal Affairs in {town} for twelve years, so every honest officer with a suspicion has brought it straight to her. She always thanks them, and asks who else knows.",
            phases:
              [
                "She shoots herself through the sleeve, and calls in that she is under fire.",
                "With the sirens close, she needs there to be no other account of this.",
              ],
            drop: { name: Complaint Files, look: "A box of sworn statements, each the only copy." },
          }
    - id: mercenary
      words: [soldier, contractor]
      body: person
      role: archer
      from_level: 4
      habitats: [fortress, desert, jungle, mountains, mine, station, ice, tundra]
      look: The kit is all privately bought, and there is a bare patch where a flag would go.
      drop: { name: Encrypted Radio, look: "A radio with no maker's name, which wipes itself at midnight." }
      gear: { Contractor's Rifle: rifle, Contractor's Vest: ballistic_vest }
      variants:
        - {
            name: Local Hire,
            tier: minion,
            attacks: [Unaimed Burst],
            look: "He has a football shirt, sandals and a rifle older than his father. He is posted on the outermost gate.",
            lore: "The company bills the client nine hundred a day for him, and pays him twelve. He is not counted in its casualty figures, which are excellent.",
          }
        - {
            name: Private Contractor,
            attacks: [Rifle Shot, Covering Fire],
            look: "A beard, wraparound glasses and a blood group written on each boot. He moves well, and complains about his knees.",
            lore: "He does what he did in the army, in the same place, for four times the pay. Each contract is the last, and is for a kitchen in {town} that his wife has since left.",
          }
        - {
            name: Contract Sniper,
            from_level: 11,
            role: ambusher,
            attacks: [{ name: Long Shot, reach: ranged }, { name: Second Shot, reach: ranged }],
            look: "There is a window open by four inches, in a building where all the others are shut. She is well back from it, lying on a table.",
            lore: "She ties scraps of ribbon to fences along the street some days before, to read the wind. People in the trade who see one go home by another way.",
          }
        - {
            name: Demolitions Expert,
            tier: elite,
            element: fire,
            attacks: [Carbine, { name: Remote Charge, reach: area }],
            look: "He is deaf in one ear and has eight fingers, all very steady. He gives ground readily, and seems to have a preference about where people stand.",
            lore: "He brought down old chimneys around {town} for twenty years, before a crowd. He misses the crowd, and has been known to sound a warning horn from habit.",
          }
        - {
            name: "Major {surname}",
            tier: boss,
            attacks: [Carbine, Flanking Order, { name: Call the Helicopter, reach: area }],
            look: "He wears a pressed shirt and no armor, and carries a satellite phone in place of a rifle until the last moment. He has an agreeable, expensive voice.",
            lore: "He has overthrown two governments, and been paid for one. His memoirs are with a publisher in {town}, and several clients have hired him again just to be left out.",
            phases:
              [
                "He takes a call, learns that the client has stopped paying, and goes on as a matter of reputation.",
                "The helicopter leaves without him, and he picks up a dead man's machine gun.",
              ],
            drop:
              {
                name: Unedited Memoirs,
                look: "A typescript with all the real names, and a price penciled beside each.",
              },
          }
    - id: smuggler
      words: [pirate, trafficker]
      body: person
      role: skirmisher
      habitats: [sea, lake, cave, sewer, marsh, mine, desert, crypt]
      look: Everything about this person is a few inches thicker than it should be.
      drop: { name: Taped Package, look: "A brick in brown tape, stamped with a cartoon duck." }
      gear: { Boat Knife: pocketknife }
      variants:
        - {
            name: Nervous Courier,
            tier: minion,
            attacks: [Swing the Suitcase],
            look: "A traveling salesman's suit, a new suitcase and no idea what is in either. The upper lip is wet.",
            lore: "One in every six is meant to be caught, and the tip is phoned in by the sender. While customs at {town} is busy with that one, the other five go through.",
          }
        - {
            name: Tunnel Porter,
            attacks: [Short Shovel, Kick the Prop],
            look: "He is bent at the waist even in the open, with clay in his eyebrows and a lamp on his forehead. He fights best where there is no room to stand.",
            lore: "He was hired for a week's building work and brought in a closed van, so he does not know which country either end is in. The diggers of the last tunnel are said to be part of this one.",
          }
        - {
            name: Speedboat Runner,
            habitats: [sea, lake],
            from_level: 8,
            role: archer,
            attacks: [Pistol Shot, Flare],
            look: "She has a wetsuit, night goggles and a mouth guard, for the waves. Her spine is twenty years older than the rest of her.",
            lore: "Her family fished out of {town} until the quotas, and she uses her grandfather's marks. The coast guard's fastest boat is one that it took from her, and she has since bought a better.",
          }
        - {
            name: Dock Boss,
            habitats: [sea, town],
            tier: elite,
            role: brute,
            attacks: [Cargo Hook, Drop the Load],
            gear: { Foreman's Hard Hat: hard_hat },
            look: "He has a hard hat covered in union stickers, and a crane's remote control on his belt. He glances up now and then, at something above his visitors.",
            lore: "Nine thousand containers a day come through {town}, and he decides which forty are opened. He has never touched or seen the goods, and thinks of himself as being in scheduling.",
          }
        - {
            name: "{given} the Travel Agent",
            tier: boss,
            gender: female,
            attacks: [Purse Pistol, Cut the Lights, Flood the Passage],
            look: "She is a grandmother in a fleece, with six phones in a knitting bag. Each has a flag painted on it in nail polish.",
            lore: "She can get anything across any border in nine days, and once did a giraffe. She holds her customers' passports until they have paid, and some have been paying for twenty years.",
            phases:
              [
                "She makes one short call, and the way that her enemies came in is no longer there.",
                "She holds a lighter under the bag of passports, and fights with the other hand.",
              ],
            drop:
              {
                name: Bag of Passports,
                look: "Two hundred passports in rubber bands. Each one's owner is still waiting.",
              },
          }
    - id: poacher
      words: [hunter]
      body: person
      role: archer
      habitats: [forest, taiga, jungle, marsh, steppe, tundra, hills, mountains, cave]
      look: The camouflage is worn and bloodstained, and there is no orange on it anywhere.
      drop: { name: Coil of Snares, look: "A dozen wire nooses, made from a bicycle's brake cables." }
      gear: { Scoped Deer Rifle: rifle }
      variants:
        - {
            name: Lamp Man,
            tier: minion,
            role: skirmisher,
            attacks: [Dazzle],
            look: "He stands in the back of a pickup, with a spotlight wired to the battery and a beer. He is somebody's brother-in-law.",
            lore: "His job is to hold the light on anything whose eyes shine. Farmers around {town} have lost two cows, a llama and a set of reflectors in this way.",
          }
        - {
            name: Snare Setter,
            role: ambusher,
            attacks: [Skinning Knife, Wire Noose],
            look: "A small, quiet man who smells of smoke and aniseed. He steps high in certain places, for no reason that can be seen.",
            lore: "He sets two hundred and remembers about a hundred and fifty. Rangers from {town} walk behind a stick, and can be known by their ankles.",
          }
        - {
            name: Horn Hunter,
            habitats: [steppe, grassland],
            from_level: 8,
            attacks: [Heavy Rifle, Shot from Cover],
            look: "He has carpet tied over his boots, and a silencer made from an oil filter. A small axe hangs down his back.",
            lore: "One night's work pays what his village earns in three years. The rangers are allowed to shoot on sight, so he has no reason to let a witness walk away.",
          }
        - {
            name: Turncoat Ranger,
            tier: elite,
            attacks: [Rifle Shot, Tranquilizer Dart],
            look: "She is in uniform, and waves in a friendly way. The receiver on her belt shows where every collared animal is, and every hiker who signed the book.",
            lore: "She guarded the reserve for fifteen years, for the last two without pay. She sells only the old males, and keeps a list to prove to herself that it is sustainable.",
          }
        - {
            name: "Dr. {surname} the Collector",
            tier: boss,
            attacks: [Double Rifle, Loose the Dogs, Steel Trap],
            look: "He is a tanned dentist in tailored khaki, with a man behind him to carry the second gun. He offers a ten-minute start.",
            lore: "He has shot one of everything, including two that were the last. There is a bare plaque in his den outside {town}, and guests have noticed the size.",
            phases:
              [
                "His gun bearer runs off, and he has to find out whether he is any good.",
                "He throws down the empty rifle and draws a knife, looking happier than he ever has.",
              ],
            drop:
              {
                name: Game Book,
                look: "A leather record of dates, places and weights. The last page has today's date.",
              },
          }
    - id: militiaman
      words: [survivalist, prepper]
      body: person
      role: guard
      habitats: [fortress, forest, hills, mountains, mine, cave, taiga, house]
      look: Every pouch on the vest is full, and the vest does not close.
      drop: { name: Survival Ration, look: "A foil brick that is good for twenty-five years, and was never good." }
      gear: { Mail-Order Rifle: rifle, Trauma Kit: first_aid }
      variants:
        - {
            name: Weekend Recruit,
            tier: minion,
            attacks: [Rifle Butt],
            look: "His fatigues still have the creases from the packet. He challenges intruders with the password instead of asking for it.",
            lore: "He joined after the plant at {town} closed, because it was the only thing that met on weekday mornings. He has told his wife that it is a bowling league.",
          }
        - {
            name: Compound Sentry,
            role: archer,
            attacks: [Rifle Shot, Warning Shot],
            look: "He sits in a deer stand behind eleven hand-painted signs, each longer than the last. He films visitors while he aims at them.",
            lore: "He has been expecting the government every night for nine years. So far it has sent one woman, about the septic tank, and he still talks about the standoff.",
          }
        - {
            name: Bunker Hermit,
            from_level: 8,
            role: ambusher,
            attacks: [Shotgun, Tripwire],
            look: "He is dead white, with a beard to his belt and a gas mask pushed up on his head. He asks who won.",
            lore: "He went below during a news bulletin, and the aerial blew down that night. His daughter comes out from {town} each month to shout down the vent, which is just what he was warned they would try.",
          }
        - {
            name: Militia Instructor,
            tier: elite,
            role: skirmisher,
            attacks: [Controlled Pair, Leg Sweep],
            look: "She carries a third of what the others do, and none of it rattles. She is the only one who has ever been shot at.",
            lore: "She came home with no trade but this, and they were the only people who asked her about it. She does not believe a word of the cause, and has made them really dangerous.",
          }
        - {
            name: "General {surname}",
            tier: boss,
            attacks: [Pearl-Handled Pistol, Sound the Siren, { name: Blow the Perimeter, reach: area }],
            look: "He has four stars that he awarded himself and a studio microphone on a boom. He breaks off in mid-threat to mention a brand of water filter.",
            lore: "He has forecast the collapse on air for twenty years, and sold a bucket of food with each forecast. His listeners are starting to ask for a date, so he has decided to arrange one.",
            phases:
              [
                "He goes live, and tells forty thousand listeners that it has begun.",
                "Nobody has come. He shuts the blast door and picks up the detonator.",
              ],
            drop:
              { name: Subscriber List, look: "Forty thousand names and addresses, with what each is most afraid of." },
          }
    - id: cultist
      body: person
      coins: false
      habitats: [house, crypt, cave, desert, fortress, hills]
      look: The clothes are all one color, and the smile does not depend on anything.
      drop: { name: Course Workbook, look: "A ring binder for Level Four. Level Five explains it, and costs more." }
      gear: { Kitchen Duty Knife: kitchen_knife }
      variants:
        - {
            name: Street Recruiter,
            tier: minion,
            attacks: [Cling],
            look: "A thin, shining young person with a clipboard and a free personality test. The eye contact goes on for too long.",
            lore: "They sleep five hours and must bring in three names a day, or explain why to the group. They look for people at the bus station in {town} who are carrying everything that they own.",
          }
        - {
            name: True Believer,
            attacks: [Garden Hoe, Pile On],
            look: "She has cropped hair, a new name and a sunburn from the vegetable plots. She says that she forgives everyone, while swinging.",
            lore: "She was an actuary. The world has failed to end on three announced dates, and each time she has come away more certain, since it was their prayers that put it off.",
          }
        - {
            name: Ethics Officer,
            from_level: 8,
            role: ambusher,
            attacks: [Stun Gun, Bundle into the Van],
            gear: { Unmarked Stun Gun: stun_gun },
            look: "A blazer, a camera and a folder with the visitor's name on it. The same car has been outside since Tuesday.",
            lore: "They fetch back those who leave, and wear down those who write about it. A reporter in {town} has had her trash read, her dog lost and her neighbors sent a leaflet.",
          }
        - {
            name: Founder's Bodyguard,
            tier: elite,
            role: guard,
            attacks: [Staff, Shield with the Body],
            look: "He is huge and serene, and was born on the property. He has never seen money or been contradicted.",
            lore: "He was taken from his parents at two, to be raised without fear. He has been told that bullets cannot harm him, and so far nothing has come up to disprove it.",
          }
        - {
            name: "Teacher {given}",
            tier: boss,
            gender: male,
            attacks: [Hidden Pistol, Send the Children First, { name: Burn the Hall, reach: area }],
            look: "He wears white linen and tinted glasses, and speaks so softly that people lean in. He has a way of seeming to have been waiting for just this person.",
            lore: "He sold time-shares in {town} until he saw that the apartment could be left out. He has a plane ready and nine million abroad, but lately he has been listening to his own tapes.",
            phases:
              [
                "He says over the loudspeakers that the day has come, and doors lock all through the building.",
                "He finds that the pilot has gone, and decides that he meant it all along.",
              ],
            drop:
              {
                name: Confession Tapes,
                look: "A case of recordings, one for each member, of the worst thing that they ever did.",
              },
          }
    - id: spy
      words: [agent, assassin, hitman]
      body: person
      role: ambusher
      from_level: 5
      habitats: [town, station, house, fortress, ice]
      look: Nothing about this person would be any help in a description.
      drop: { name: Spare Passport, look: "A well-worn passport in the name of someone who died at the age of two." }
      gear: { Suppressed Pistol: pistol, Reversible Overcoat: overcoat }
      variants:
        - {
            name: Pavement Watcher,
            tier: minion,
            attacks: [Elbow],
            look: "The hat, the coat and the shopping have all changed since the last corner. The shoes have not.",
            lore: "It takes twelve of them to follow one person across {town}. They are never told why, and make up stories about the target to pass the time.",
          }
        - {
            name: Embassy Attaché,
            attacks: [Pistol Shot, Car Door],
            look: "He is listed as dealing with agriculture, and has the neck of a wrestler. He holds up his diplomatic card in the way that others would a shield.",
            lore: "The worst that can happen to him is to be sent home. He has four hundred unpaid parking tickets in {town}, and a reporter once used them to map his agents.",
          }
        - {
            name: Sleeper Agent,
            from_level: 12,
            attacks: [Kitchen Knife, Old Training],
            look: "She is a school secretary of fifty-five, in a cardigan. She looks at her own hands with surprise as they do it.",
            lore: "She was planted thirty years ago by a country that has since changed its name. The signal came last week, possibly by mistake, and she has left meals in the freezer.",
          }
        - {
            name: Wet Work Specialist,
            tier: elite,
            attacks: [Suppressed Shot, Poisoned Umbrella],
            look: "A mild tourist with a guidebook, who bumps into people and apologizes. He is wearing gloves in June.",
            lore: "His work is meant to look like a heart attack to the coroner and like murder to everyone who matters. He has been to {town} twice, both times to see the cathedral.",
          }
        - {
            name: "Station Chief {surname}",
            tier: boss,
            role: archer,
            attacks: [Desk Pistol, Turn an Ally, Burn the Station],
            look: "She is small and rumpled, with a cough and a crossword. She has set out the right number of cups.",
            lore: "She has worked for both sides for so long that each has put her in charge of finding the leak. For some years now she has been making up all the intelligence in {town}, and it has kept the peace.",
            phases:
              [
                "She mentions which of her enemies has been reporting to her, and it may be true.",
                "She pulls the handle on the burn room, and stays between it and the door.",
              ],
            drop:
              { name: Finished Crossword, look: "A crossword in which every answer is wrong, and is an agent's name." },
          }
    - id: hooligan
      words: [rioter, brawler]
      body: person
      role: swarm
      habitats: [town, station, sewer, crypt]
      look: A scarf is pulled up to the eyes, and the arms are held out wide from the sides.
      drop:
        {
          name: Supporter's Scarf,
          look: "A club scarf that smells of smoke and beer, and is unsafe to wear across the bridge.",
        }
      gear: { Terrace Flare: smoke_bomb }
      variants:
        - {
            name: Hanger-On,
            tier: minion,
            attacks: [Thrown Can],
            look: "He bounces on his toes at the back, shouting to be held back. Nobody is holding him.",
            lore: "He has been at the edge of every big fight in {town} for ten years, filming. It is his videos that the police use.",
          }
        - {
            name: Bar Brawler,
            role: brute,
            attacks: [Haymaker, Bar Stool],
            look: "His shirt is already off. He wants to know what somebody is looking at, and there is no right answer.",
            lore: "He is barred from nineteen places in {town}, and takes two buses to reach the twentieth. On weekdays he is a gentle and sought-after plasterer.",
          }
        - {
            name: Masked Looter,
            from_level: 7,
            role: archer,
            element: fire,
            attacks: [Brick, Gasoline Bomb],
            look: "Swimming goggles, a wet bandanna and an empty suitcase on wheels. The sign that came with the march was dropped some streets back.",
            lore: "They follow any protest, for any cause, about two blocks behind. The organizers hate them more than the police do, and suspect that some of them are the police.",
          }
        - {
            name: Bare-Knuckle Champion,
            tier: elite,
            role: brute,
            attacks: [Jab, Liver Shot],
            look: "His nose has no bone left in it, and his hands smell of the brine that he soaks them in. He shakes hands first, and means it.",
            lore: "He fights in a parking garage under {town}, to settle other families' quarrels. He has won sixty times, and can no longer remember the way there by himself.",
          }
        - {
            name: "{given} the Top Boy",
            tier: boss,
            gender: male,
            role: brute,
            attacks: [Headbutt, Box Cutter, Charge of the Firm],
            look: "He wears an expensive raincoat and no colors, and does not raise his voice. Two hundred men are watching to see whether he takes his hands out of his pockets.",
            lore: "He has been banned from the ground since before it was rebuilt, and could not name three players. He is a mortgage adviser, and arranges the fights by calendar invitation.",
            phases:
              [
                "He takes his hands out of his pockets, and the whole street comes forward.",
                "His firm has run. He folds the raincoat, and stands, because he has never once run.",
              ],
            drop:
              { name: Calling Card, look: "An embossed card that congratulates the holder on having met the firm." },
          }
    - id: drone
      words: [robot]
      body: machine
      size: small
      role: archer
      habitats: [station, fortress, town, mine, desert, grassland, sewer]
      look: It whines like a large mosquito, and somebody somewhere is looking through it.
      drop: { name: Drone Battery, look: "A gray battery pack, slightly swollen, with eleven minutes left in it." }
      variants:
        - {
            name: Camera Drone,
            tier: minion,
            size: tiny,
            attacks: [Propeller],
            look: "It is white plastic, and came from a toy store. It hangs outside the window, tilting a little, and then comes straight at the face.",
            lore: "Burglars in {town} use them to see who is on vacation, and residents use them to watch for burglars. Most of what either side records is the other's drone.",
          }
        - {
            name: Security Drone,
            element: lightning,
            attacks: [Pepper Ball, Stun Wire],
            look: "It lifts out of a box on the roof, with a strobe and a loudspeaker. The voice is live, and has a television on behind it.",
            lore: "One operator covers thirty sites, from another time zone. She is scored on how fast each alert is closed, and the stun button closes it fastest.",
          }
        - {
            name: Robot Dog,
            from_level: 8,
            size: medium,
            role: skirmisher,
            attacks: [Kick, Ram],
            look: "It is yellow and headless, and trots on the spot while it thinks. When it is knocked over it gets up in a way that no animal would.",
            lore: "The maker's terms forbid using it against people, and it is known for a video in which it dances. The firm that guards {town} has left the dance in.",
          }
        - {
            name: Racing Drone Bomb,
            tier: elite,
            role: ambusher,
            element: fire,
            attacks: [Buzzing Pass, { name: Dropped Grenade, reach: area }],
            look: "Cable ties hold the grenades to a bare carbon cross. It comes through the gap in a door at ninety miles an hour, and stops to look around.",
            lore: "It costs less than a pair of boots, and the plans are online. The best pilots are about nineteen, and learned on a course laid out in a parking garage in {town}.",
          }
        - {
            name: "The {surname} Prototype",
            tier: boss,
            size: large,
            attacks: [Machine Gun, Track Over, { name: Smoke and Grenades, reach: area }],
            look: "It is a tracked vehicle the size of a golf cart, still in its trade show paint. A brochure holder is fixed to the side, below the gun.",
            lore: "It was put into demonstration mode for some buyers, and treats everyone as a pop-up target. The one engineer with the password was laid off that morning.",
            phases:
              [
                "It announces its next key feature, and unfolds it.",
                "With its cameras gone, it fires at every sound, and thanks everyone for attending.",
              ],
            drop: { name: Prototype Board, look: "A circuit board with a note taped to it: DO NOT SHIP." },
          }
    - id: convict
      words: [prisoner, fugitive]
      body: person
      habitats: [fortress, sewer, marsh, forest, mine, crypt, cave]
      coins: false
      look: The clothes came off somebody's line, and the shoes have no laces.
      drop:
        {
          name: Book of Stamps,
          look: "Twenty postage stamps, soft with handling. They have been money for years, and have never been near a letter.",
        }
      gear: { Toothbrush Shank: pocketknife }
      variants:
        - {
            name: Walkaway,
            tier: minion,
            attacks: [Litter Picker],
            look: "He is in an orange vest, and still has the bag of roadside trash. He looks as surprised to be here as anyone.",
            lore: "The work crew's van left without him, with five weeks of his sentence to go. He ran after it for a while, and then it came over him which way he was facing.",
          }
        - {
            name: Escaped Convict,
            role: ambusher,
            attacks: [Shank, Cuff Chain],
            look: "He is gray with mud, and has magazines taped around his ribs. One wrist wears both halves of a pair of handcuffs.",
            lore: "He spent three years planning how to get over the wall and no time on what came next. Most are found within a mile of their mother's house in {town}.",
          }
        - {
            name: Yard Enforcer,
            from_level: 8,
            attacks: [Padlock in a Sock, Stomp],
            look: "He is enormous above the waist, and his whole record is tattooed on him in ballpoint ink. He stops at every door, from habit, and waits for it to be opened.",
            lore: "He went in for eighteen months, over a car, and has earned thirty more years inside. He did not want to escape, but the man that he looks after was going.",
          }
        - {
            name: Lifer,
            tier: elite,
            role: guard,
            attacks: [Sharpened Spoon, One Good Chance],
            look: "A neat old man with a library book, who stands with his back to the wall. He has watched how everyone in the room moves, and has finished doing so.",
            lore: "He dug for nineteen years, and carried the wall out in his cuffs. Nothing can be added to his sentence, as he explains to people who get in his way.",
          }
        - {
            name: "Shot Caller {surname}",
            tier: boss,
            attacks: [Razor, Give the Nod, Take a Hostage],
            look: "He has a gray mustache, reading glasses and skin that has not seen the sun in twenty years. He speaks without moving his lips.",
            lore: "He ran every street in {town} from a solitary cell, by notes in writing too small to read without a lens. He has come out because one order was not obeyed, and he wants to ask why.",
            phases:
              [
                "He nods, and someone who had seemed to be a bystander joins in.",
                "He hears the dogs, and makes up his mind that he is not going back.",
              ],
            drop:
              {
                name: Rolled Note,
                look: "A strip of paper the size of a match, with sixty names on it and a mark beside nine.",
              },
          }
    - id: burglar
      words: [thief, bank robber]
      body: person
      role: skirmisher
      habitats: [house, town, crypt, sewer, station]
      look: The shoes are two sizes too big, on purpose, and will be in a canal by morning.
      drop: { name: Roll of Picks, look: "A cloth roll of picks, ground from the steel strips in wiper blades." }
      gear: { Flat Bar: crowbar, Thin Gloves: driving_gloves }
      variants:
        - {
            name: Copper Thief,
            tier: minion,
            attacks: [Length of Pipe],
            look: "He has a hacksaw, a stolen wheelbarrow and no eyebrows. He tests whether a cable is live by throwing a wrench at it.",
            lore: "He did ninety thousand in damage to the signals at {town}, and got forty for the metal. The scrapyard has him down as a plumber.",
          }
        - {
            name: Second-Story Man,
            attacks: [Flat Bar, Kick from the Sill],
            look: "He is small and fiftyish, with a window cleaner's ladder and forearms like rope. He has wedged the bedroom door and opened two ways out.",
            lore: "He goes in while the family is at dinner, since that is when the alarm is off. He has never carried a weapon, and fights only if someone stands between him and the window.",
          }
        - {
            name: Getaway Driver,
            from_level: 8,
            attacks: [Car Door, Reverse Hard],
            look: "She sits in the most boring car in {town}, with her seat belt on and the radio off. Her eyes go from mirror to mirror to watch.",
            lore: "She gives a crew five minutes, and has left her own brother on a sidewalk at five and ten seconds. Most of her escapes have been made at just under the speed limit.",
          }
        - {
            name: Bank Robber,
            tier: elite,
            role: archer,
            attacks: [Shotgun, Shot into the Ceiling],
            gear: { Cut-Down Shotgun: shotgun },
            look: "He wears the rubber face of a former president, and stands on the counter with a stopwatch. He tells everyone that their money is insured.",
            lore: "He shouts so that nobody will have to be shot, and took a course in voice projection. A teller in {town} has been robbed by him three times, and says that he is the only one who ever asks if she is all right.",
          }
        - {
            name: "Old Man {surname}",
            tier: boss,
            role: guard,
            attacks: [Core Drill, Thermal Lance, Shut the Vault],
            look: "He is seventy-six, with a hearing aid and a pill organizer, and he came on a free bus pass. He has been drilling since Friday.",
            lore: "He has done one last job four times. This one is for a single box in the vault at {town}, which holds the statement that put him away, with the signature on it.",
            phases:
              [
                "He lights the lance, and the room fills with white sparks.",
                "He reads the signature, takes out his hearing aid, and stops caring about the way out.",
              ],
            drop:
              {
                name: Signed Statement,
                look: "A police statement forty years old, signed by the best man at his wedding.",
              },
          }
    - id: drug_cook
      words: [dealer, narco]
      body: person
      role: guard
      habitats: [house, desert, jungle, forest, mine, marsh, cave]
      look: A smell of cat urine and nail polish hangs in the clothes.
      drop:
        {
          name: Brick of Small Bills,
          look: "Fives and tens in a freezer bag, slightly damp. A sniffer dog would sit down at fifty feet.",
        }
      gear: { Nightstand Revolver: revolver }
      variants:
        - {
            name: Pharmacy Runner,
            tier: minion,
            attacks: [Flail],
            look: "He has eleven boxes of cold medicine, from eleven stores, and has been awake since Tuesday. He is taking apart a radio as he talks.",
            lore: "He is paid in product, at a rate that keeps him exactly one day from quitting. He was an electrician in {town}, and still points out bad wiring.",
          }
        - {
            name: Trailer Cook,
            role: archer,
            element: fire,
            attacks: [Thrown Jar, Flash Fire],
            look: "He wears a respirator, rubber gloves and underpants. He begs everyone, with real feeling, not to shoot in here.",
            lore: "He learned the recipe from a man who had it from a cellmate, and each of them left something out. The fire department at {town} no longer goes in, and just wets the neighbors.",
          }
        - {
            name: Crop Guard,
            habitats: [hills, forest, jungle],
            from_level: 8,
            role: ambusher,
            attacks: [Shotgun, Fishhook Line],
            look: "He has been alone on a hillside since April, with a tarp and four thousand plants. He has strung fishhooks across the paths at eye level.",
            lore: "He is paid at harvest or not at all, and the owners know where his mother lives. Hikers from {town} are told to turn back if they see a hose.",
          }
        - {
            name: Cartel Gunman,
            tier: elite,
            role: archer,
            attacks: [Rifle, Blocked Road],
            gear: { Plated Rifle: rifle },
            look: "He has a polo shirt, ostrich boots and a saint on a chain. He does not cover his face, and people take care not to look at it.",
            lore: "The government trained him for two years, at great expense, to fight the people that he works for. They put up a banner outside the barracks, offering better food.",
          }
        - {
            name: "Professor {surname}",
            tier: boss,
            role: caster,
            attacks: [Pocket Pistol, { name: Gas the Lab, reach: area }, Thrown Flask],
            look: "She has safety glasses on a cord, and a lab so clean that it hums. She corrects her enemies' pronunciation of the things that are about to hurt them.",
            lore: "She was refused tenure at {town}, in favor of a man who had used her data. Her product is the purest ever seized, and she has the police lab's report framed.",
            phases:
              [
                "She puts on the only mask in the room, and opens a valve.",
                "She pours two beakers together, and explains how long everyone has.",
              ],
            drop:
              { name: Lab Notebook, look: "A meticulous notebook. One side result in it would have cured something." },
          }
    - id: street_racer
      words: [carjacker]
      body: person
      role: skirmisher
      habitats: [town, desert, station, grassland, mountains]
      look: The car is worth more than the apartment, and is better furnished.
      drop:
        { name: Key Cloner, look: "A box the size of a paperback, which opens most cars from the owner's front porch." }
      gear: { Wheel Wrench: crowbar }
      variants:
        - {
            name: Joyrider,
            tier: minion,
            attacks: [Screwdriver],
            look: "He can just see over the wheel, and has the wipers on because he cannot find the lights. There is a child seat in the back, and he has only now noticed.",
            lore: "He learned the trick from a thirty-second video, and it works on one make. That make can no longer be insured in {town}.",
          }
        - {
            name: Carjacker,
            role: ambusher,
            attacks: [Pistol Whip, Drag from the Seat],
            look: "He taps a bumper at a red light, and gets out looking apologetic, with his insurance card. His friend is already at the other door.",
            lore: "Cars have become so hard to start without the key that it is simpler to take one with the driver. He works from a shopping list, and has let people go for being the wrong color of sedan.",
          }
        - {
            name: Midnight Racer,
            from_level: 8,
            attacks: [Sideswipe, Handbrake Turn],
            look: "Blue light spills from under the car, and the engine pops like a shooting gallery. The driver is nineteen and perfectly calm.",
            lore: "They close the ring road of {town} with two slow trucks, and race for each other's titles. The flowers on the barrier at the third bend are renewed by rota.",
          }
        - {
            name: Chop Shop Foreman,
            tier: elite,
            role: brute,
            element: fire,
            attacks: [Impact Wrench, Cutting Torch],
            look: "He lifts his welding mask, and looks at people as he would at a car, for where they come apart. Behind him a sedan is vanishing like a carcass under ants.",
            lore: "His crew can do a whole car in nineteen minutes. Owners in {town} have bought their own doors back from him, and remarked on the good match.",
          }
        - {
            name: "{given} Redline",
            tier: boss,
            gender: female,
            attacks: [Tire Iron, Ram, Nitrous Run],
            look: "She walks with a cane and drives with hand controls that she machined herself. The car is primer gray, and has no badges or passenger seat.",
            lore: "A patrol car ran her off the road nine years ago, and the report said that it had not been there. She has wrecked thirty-one since, and is looking for one with a particular dent.",
            phases:
              [
                "She turns off her lights, and is only a noise going around in the dark.",
                "On three tires, she lines up head-on and opens the bottle.",
              ],
            drop:
              {
                name: Shoebox of Titles,
                look: "The titles to forty cars, each signed over on a hood at two in the morning.",
              },
          }
