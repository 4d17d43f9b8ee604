# The dead, and things that were made or summoned.

creatures:
  bodies:
    - {
        id: shapeshifter,
        nature: other,
        attacks: [Bite, Sticky Tongue, Swallow],
        armor: 1.1,
        senses: [vibration, heat],
        resistances: [piercing],
      }
  families:
    - id: skeleton
      body: bones
      role: guard
      habitats: [crypt, fortress, desert, house, mine, station]
      gear: { Grave Sword: sword }
      variants:
        - name: Bone Heap
          tier: minion
          size: small
          attacks: [Scrabble]
          look: It has put itself together from what was nearest, and has three arms and no pelvis. It comes on like a dropped basket, stopping to go back for pieces.
          lore: When the churchyard at {town} filled up, the bones were dug out and sorted by kind. They have been trying ever since to sort themselves by owner.
        - name: Skeleton Sentry
          attacks: [Rusted Sword, Shield Bash]
          look: Its belt has slipped to its hips and its helmet rattles. It walks twelve paces, turns, and lifts a hand to shade eyes that it does not have.
          lore: Bones keep only what was drilled into them, so soldiers rise more readily than other people. It will stand down if it is properly relieved, but the password is three hundred years old.
        - name: Skeleton Archer
          from_level: 6
          role: archer
          attacks: [Arrow, Volley]
          gear: { Grave Bow: bow }
          look: Its spine is twisted from a lifetime at the butts, and it keeps its arrows in its rib cage. With no breath or pulse to allow for, it holds its aim perfectly still.
          lore: It ran out of its own arrows long ago, and uses those that have been shot at it. The garrison at {town} is under standing orders not to return fire.
        - name: Barrow Champion
          tier: elite
          role: brute
          attacks: [Bronze Axe, Cleave]
          look: Its bones are stained green by the bronze that it was buried in, and have been wired together at every joint. It salutes, and waits for the salute to be returned.
          lore: It was the best fighter of its people, and was killed in its prime so as to be of use to a dead chief. It has never been told that the chief's grave was robbed from the other side.
        - name: King {given} the Unburied
          tier: boss
          gender: male
          element: shadow
          attacks: [Sword of State, Muster the Dead, Royal Decree]
          look: His crown has slipped down and hangs around his neck. He holds a skull that is not his own under one arm, and consults it.
          lore: By the old law a king reigns until he is buried, and his sons were too busy fighting to see to it. He still sends to {town} for the taxes, in a coinage that nobody can find.
          phases:
            [
              "He calls the roll of his household, and their bones fly to him and make him taller.",
              "He falls apart, and the pieces fight on separately while the skull gives orders.",
            ]
          drop:
            { name: Slipped Crown, look: "A thin crown, worn bright on the inside by rubbing against a collarbone." }
    - id: zombie
      body: corpse
      habitats: [crypt, marsh, sewer, town, house, grassland]
      variants:
        - name: Crawling Corpse
          tier: minion
          attacks: [Clutch]
          look: It ends at the waist, and pulls itself along on its elbows with its shroud trailing. It makes about a mile in a night, and it does not stop for the day.
          lore: Those who raise the dead pay the sexton by weight, and take what is sent. One has been following a peddler from {town} for six years, and he plans his round by it.
        - name: Shambling Zombie
          attacks: [Flail, Grapple]
          look: Its jaw is still tied up with a bandage, and it is wearing its best clothes, slit down the back. It walks into a wall for some time before trying beside it.
          lore: Left without orders, it goes home and stands outside. That is why funerals in {town} take a winding road to the grave, and turn the coffin around three times.
        - name: Drowned Zombie
          habitats: [sea, lake, marsh, sewer]
          from_level: 7
          element: water
          attacks: [Sodden Fist, Drowning Kiss]
          look: It is swollen tight and white, and water runs from its mouth without ever running out. An eel looks out of its shirt.
          lore: It still believes that it is drowning, and climbs whoever it can reach to get to the air. Boatmen say that it is not malice, and hit it with the oar all the same.
        - name: Plague Bearer
          tier: elite
          attacks: [Claw, { name: Foul Breath, reach: area }]
          look: It is white with quicklime, and has a red cross daubed on its chest. A little bell is sewn to its sleeve, and it rings this conscientiously as it comes.
          lore: The plague pit at {town} was closed with some people in it who might have got better. They come up one at a time, and go to call on those who signed the order.
        - name: Sexton {surname}
          tier: boss
          attacks: [Spade, Open a Grave, Bury Alive]
          look: He is long, gray and clay-colored, with a measuring rod through his belt. He looks each visitor up and down, once, and chalks a figure on his spade.
          lore: He buried everyone in {town} for fifty years, and when he died there was nobody to do it for him. He got up to see to it himself, and has found a great deal else left undone.
          phases:
            [
              "He raps three times on the ground, and old customers reach up to hold his enemies' ankles.",
              "He steps into the grave that he dug for himself, and tries to pull someone in to fill it.",
            ]
          drop:
            {
              name: Sexton's Rod,
              look: "A six-foot measuring rod, which is always exactly as long as whoever holds it.",
            }
    - id: ghoul
      body: corpse
      role: skirmisher
      from_level: 4
      habitats: [crypt, sewer, desert, cave]
      senses: [darkvision]
      weaknesses: [light]
      look: It goes on its knuckles, and its nails have thickened into something like a mole's.
      drop:
        {
          name: Ghoul Claw,
          look: "A thick, ridged nail, packed with clay. A scratch from it numbs the hand for an hour.",
        }
      variants:
        - name: Ghoul Gleaner
          tier: minion
          attacks: [Scratch]
          look: It is hairless and thin as a greyhound, and still has a wedding ring on. It covers its mouth with one hand while it chews.
          lore: Nobody is bitten into being a ghoul. It takes a famine, and one meal, and then finding when the famine is over that bread no longer tastes of anything.
        - name: Grave Ghoul
          attacks: [Claw, Numbing Bite]
          look: Its jaw has lengthened and its shoulders are rubbed raw from tunnels. It crouches just outside the lamplight, asking politely whether anyone is feeling unwell.
          lore: They come at coffins from below, so the turf is never disturbed. A lord of {town} once had his ancestors moved, and all eleven boxes were light.
        - name: Battlefield Ghoul
          habitats: [grassland, hills, steppe]
          from_level: 10
          attacks: [Claw, Drag Off]
          look: It is sleek and well fed, and wears the sashes of both sides. It goes from body to body like a surgeon, feeling for a pulse and sitting down to wait.
          lore: They set out for a battle about a week before the generals have decided on it. Farmers who see them gathering on a hill get the harvest in early.
        - name: Ghoul Mimic
          tier: elite
          role: ambusher
          attacks: [Claw, Familiar Voice]
          look: From behind, in a poor light, it is somebody who was buried last week. It has the walk and the cough exactly, and only the knees bend the wrong way.
          lore: An old ghoul keeps something of whoever it ate last, including where they hid the spare key. Widows in {town} are told to change the locks before they order the stone.
        - name: "{given} the Epicure"
          tier: boss
          gender: male
          attacks: [Marrow Spoon, Numbing Bite, Gorge]
          look: He has a napkin of shroud linen tucked under his chins, and a set of silver picks. He speaks in several voices, all of them educated.
          lore: He has eaten four bishops and the whole faculty of a college, and retains their learning. Scholars from {town} go down to consult him, and he asks only to be remembered in their wills.
          phases:
            [
              "He brings up the memory of a fencing master, and his stance changes.",
              "All the people that he has eaten begin talking at once, and he goes on all fours to get away from them.",
            ]
          drop:
            { name: Silver Marrow Spoon, look: "A long, narrow spoon. Whoever licks it briefly knows a dead language." }
    - id: ghost
      words: [wraith, specter, phantom]
      body: spirit
      role: ambusher
      from_level: 2
      habitats: [house, crypt, fortress, marsh, town]
      variants:
        - name: Corpse Candle
          tier: minion
          size: tiny
          attacks: [Cold Spark]
          look: A small blue flame moves along at the height of a hand, with no hand and no candle. It waits at corners for people to catch up.
          lore: It goes ahead over the road that a funeral will soon take. Those who follow it to learn whose generally find out, somewhere soft and deep.
        - name: Restless Shade
          attacks: [Cold Touch, Pass Through]
          look: A gray smear hangs in the air, in the shape of someone patting their pockets. It walks a foot below the ground, at the level where the ground used to be.
          lore: It died in the middle of an errand, and has forgotten what. It goes through the living as one goes through drawers, and leaves them in much the same state.
        - name: Banshee
          from_level: 10
          role: caster
          attacks: [Sob, { name: Keen, reach: area }]
          look: She kneels with her hair over her face, washing a shirt. Anyone who comes close enough recognizes the shirt, and then she looks up.
          lore: Each was attached to one old family, and cried before its deaths. The last such family in {town} has died out, and she has had to take in work from strangers.
        - name: Oathbound Wraith
          tier: elite
          role: guard
          element: shadow
          attacks: [Pale Blade, Wither]
          look: A cloak and a pair of gauntlets hang in the air, at the right distances from each other. Frost spreads from the point of its sword.
          lore: It swore to hold its post until its lord came back, and used the words "come what may." Priests in {town} now go over the wording of oaths beforehand.
        - name: Lady {given} the Walled
          tier: boss
          gender: female
          element: ice
          attacks: [Broken Nails, Close the Walls, Last Breath]
          look: She wears a wedding dress gray with mortar, and holds her elbows tight to her sides, as though there were no room. Her fingers stop at the second joint.
          lore: Her husband told {town} that she had gone to her sister's, and had the passage replastered. She listened to him give dinners for nine days, and cannot bear the sound of company.
          phases:
            [
              "Bricks appear across the way out, one course at a time.",
              "Every light shrinks to a bead, and the air begins to run out.",
            ]
          drop: { name: Scratched Brick, look: "A brick with nine tally marks on its inner face. It is always cold." }
    - id: vampire
      body: corpse
      role: skirmisher
      from_level: 9
      coins: true
      habitats: [crypt, house, fortress, town]
      senses: [darkvision, heat]
      weaknesses: [light, divine]
      look: It remembers to breathe only when it is about to speak.
      drop: { name: Vampire Fang, look: "A hollow tooth as fine as a thorn. Laid near a cut, it rolls toward it." }
      variants:
        - name: Vampire's Thrall
          senses: [sight, hearing]
          tier: minion
          attacks: [Feeble Grip]
          look: A gray-faced servant in a high collar, who has to rest halfway up the stairs. The pulse is so faint that it is a matter of opinion.
          lore: Each has been promised eternal life at the end of the year, and has been for many years. A good servant is much harder to replace than a vampire.
        - name: Fledgling Vampire
          attacks: [Claw, Drain]
          look: There is still earth in its hair, and it lisps around the new teeth. It moves faster than it means to, and keeps arriving too close.
          lore: It goes first to its own family, because they will ask it in. In {town} they scatter millet on the step, and it has to count every grain before it can knock.
        - name: Starveling Vampire
          from_level: 15
          role: ambusher
          attacks: [Talon, Tear the Throat]
          look: It has dried to the weight of a coat, and hangs in a corner of the ceiling like one. Its lips have shrunk back, and it has forgotten how to talk.
          lore: Someone chained it in its box and trusted to time. Hunger does not kill them, though, and all that eighty years did was wear away the part that could be bargained with.
        - name: Vampire Courtier
          tier: elite
          element: shadow
          attacks: [Rapier, Beguile]
          look: It is beautifully dressed in the fashion of ninety years ago, and its rouge is on crooked for want of a mirror. It apologizes for the hour.
          lore: It keeps a dozen households in {town}, takes a little from each, and pays for the children's schooling. When a hunter comes, it is the households that deal with him.
        - name: Countess {given}
          tier: boss
          gender: female
          element: shadow
          attacks: [Caress, Drain, Cloud of Bats]
          look: She looks nineteen, and sits as still as the very old do. The portraits behind her are labeled as her mother, grandmother and great-grandmother, and all have the same chipped tooth.
          lore: Her tenants pay no rent, only a cupful each quarter, and hers is the healthiest district in the realm. She has drained its marshes and banned garlic, and she knows everyone's weight.
          phases:
            [
              "She comes apart into bats, and puts herself together behind whoever is bleeding most.",
              "Her four hundred years arrive all at once, and she no longer cares how she looks while feeding.",
            ]
          drop: { name: Casket of Native Earth, look: "A silver box of black soil, with the print of a cheek in it." }
    - id: mummy
      body: corpse
      role: guard
      from_level: 6
      habitats: [desert, crypt]
      look: It smells of cedar and pitch, and every strip of its linen is covered in small writing.
      drop:
        {
          name: Inscribed Linen,
          look: "A yard of brown bandage, written over with directions for the road after death.",
        }
      variants:
        - name: Mummified Cat
          tier: minion
          size: tiny
          attacks: [Scratch]
          look: It is wrapped in a neat herringbone, with a calm face painted on the outside. It has worked one foreleg free, and that is enough.
          lore: Pilgrims bought them by the thousand, to carry messages to the gods. None has been delivered, since the messengers are cats.
        - name: Tomb Servant
          attacks: [Dry Grip, Choking Dust]
          look: It is wrapped in old sheets, with the laundry marks showing. It carries a broom worn down to the stick, and attacks whoever has tracked in sand.
          lore: The household was promised the same positions in paradise, and drank the cup together. So far as it can tell this is paradise, and it had expected shorter hours.
        - name: Embalmer Priest
          from_level: 13
          role: caster
          element: shadow
          attacks: [Withering Word, Draw Out the Breath]
          look: It wears a jackal's mask, and four stone jars hang from its belt. It holds a long, thin hook, and its gaze keeps returning to people's noses.
          lore: It regards the living as work that has been left out to spoil. Robbers from {town} have been found a year later, beautifully done, with their names spelled correctly.
        - name: Gilded Tomb Guard
          tier: elite
          attacks: [Sickle Sword, Curse of the Threshold]
          look: So much resin was poured over it that it has set like a beetle, black and glossy. It steps out of a niche that is exactly its shape.
          lore: It knows the inventory by heart, and will follow a missing spoon across an ocean. One walked into an auction at {town}, dripping, and took back lot sixty.
        - name: The Nameless Queen
          tier: boss
          element: earth
          attacks: [Crook and Flail, { name: Sandstorm, reach: area }, Curse of Thirst]
          look: Her mask is calm and perfect, and the oval on its brow has been chiseled blank. She turns it to each intruder in turn, as if they might be about to say something.
          lore: Her stepson had her name cut from every wall, and without it she cannot be admitted among the dead. She has scholars fetched from as far as {town}, and gives each three guesses.
          phases:
            [
              "Her wrappings unwind and reach out in all directions, feeling for throats.",
              "The mask falls, and she pours out from behind it as a scouring wind.",
            ]
          drop:
            {
              name: Blank Death Mask,
              look: "A queen's mask of beaten metal and blue glass. On the inside, the maker scratched her name.",
            }
    - id: golem
      body: effigy
      size: large
      role: guard
      habitats: [fortress, station, mine, house, crypt, town]
      look: A word is cut into its forehead, and the maker's thumbprints are still on the rest.
      drop:
        {
          name: Golem's Tablet,
          look: "A clay tablet from under a golem's tongue, with one word on it, now cracked across.",
        }
      variants:
        - name: Clay Errand-Runner
          tier: minion
          size: small
          attacks: [Thump]
          look: Two thumb holes serve this knee-high lump for eyes, and there is a jug handle on its back. It trots in a straight line, and hits whatever is on the line.
          lore: Potters' apprentices make them from scraps, to fetch beer. They are meant to be squashed before evening, but apprentices get fond of them.
        - name: Clay Golem
          attacks: [Slam, Smother]
          look: It is red, damp and seven feet tall, with no neck and a slot for a mouth. Blades go in easily, and then they stay there.
          lore: It does exactly what it was told, until it is told to stop. One in {town} was asked to dig a well by a man who then died, and can still be heard on quiet nights.
        - name: Stone Golem
          from_level: 11
          element: earth
          attacks: [Granite Fist, { name: Stamp, reach: area }]
          look: It has the face of some forgotten alderman, streaked by pigeons. Grit trickles from its joints for a moment before it moves.
          lore: Carving a body is the costly part, so wizards buy up statues of people who have fallen from favor. Something of the original gets in, and this one cannot pass a platform without mounting it.
        - name: Furnace Golem
          tier: elite
          element: fire
          resistances: [fire]
          weaknesses: [water]
          attacks: [Iron Fist, { name: Open the Grate, reach: area }]
          look: It is riveted together from boiler plate, and glows at the seams. It breaks up whatever wood is near and posts it through a door in its stomach.
          lore: It was ordered to guard the place and to keep its own fire in. It has burned the furniture, the doors and the thing that it was guarding, and has noticed that people contain fat.
        - name: "{surname's} Masterpiece"
          tier: boss
          size: huge
          attacks: [Marble Fist, Sweep Aside, Topple]
          look: It is flawless white marble, down to the veins in its wrists, except for one foot that is still a rough block. It drags that foot, and tries to keep it out of sight.
          lore: Its sculptor woke it early, to show a patron, and died that night. It has carried off every mason in {town} to finish the work, and has not been satisfied with any.
          phases:
            [
              "It sees the first chip in its surface, and screams like a saw.",
              "It breaks off its own unfinished foot, and uses that as a club.",
            ]
          drop: { name: Marble Eye, look: "An eye of white marble, so finely carved that it looks wet." }
    - id: gargoyle
      body: effigy
      role: ambusher
      from_level: 3
      habitats: [fortress, crypt, town, house, mountains]
      look: Its mouth was carved open to carry off the rain, and it has never been able to shut it.
      drop: { name: Gargoyle Horn, look: "A curl of gray stone with lichen on it. It drips a little before rain." }
      variants:
        - name: Corbel Imp
          tier: minion
          size: tiny
          attacks: [Drop]
          look: The mason carved only a head, and two hands pulling the mouth wide. It has one way of attacking, and then has a long climb back.
          lore: Masons carved them in the dinner hour, as likenesses of the foreman. They have his temper, and they go for anyone who is standing about.
        - name: Gutter Gargoyle
          attacks: [Stone Claw, Plummet]
          look: A stone dog looks down, with a monk's face and wings far too small to be of use. There were eleven on the parapet on the way in, and now there are ten.
          lore: It was put up to frighten off evil, and has had centuries to watch {town} from above. It has concluded that nearly everybody qualifies.
        - name: Leadspitter
          from_level: 10
          role: archer
          element: fire
          attacks: [Slate, Molten Lead]
          look: It is black with old smoke, and a frozen dribble of metal hangs from its chin. Its throat begins to tick and glow before it leans out.
          lore: When the temple at {town} burned, the whole roof ran out through its mouth. It was the most that it had ever felt, and it steals lead to do it again.
        - name: Tomb Lion
          tier: elite
          size: large
          role: guard
          attacks: [Stone Paw, Crushing Pounce]
          look: It was carved by someone who had only had a lion described, and has eyebrows and human teeth. Its nose is rubbed bright by people touching it for luck.
          lore: They are made in pairs, and each is supposed to sleep while the other watches. This one's mate was sold for a garden, and it has been awake for sixty years.
        - name: The Bishop of the Leads
          tier: boss
          size: large
          attacks: [Stone Crozier, Plummet, { name: Toll the Bell, reach: area }]
          look: Rain has worn its face to a smooth slope with a hole in it. It wears a cracked bell for a miter, and lesser gargoyles shuffle along the ledges to make room.
          lore: It has heard six hundred years of sermons through the roof, with the gentler parts too quiet to carry. It now holds its own services, and has people brought up from {town} to attend.
          phases:
            [
              "It climbs out of reach, and begins throwing down the building.",
              "Its wings crack off. It comes down for the last time, with all of its weight.",
            ]
          drop:
            {
              name: Cracked Bell Miter,
              look: "A small bronze bell, split up one side. Stone things turn to look when it is struck.",
            }
    - id: living_armor
      words: [animated armor]
      body: effigy
      role: guard
      habitats: [house, fortress, station, crypt]
      weaknesses: [lightning]
      look: The back of the helmet can be seen through the visor, and it rings like a bucket when struck.
      drop: { name: Binding Rivet, look: "A rivet with a tiny sign stamped on its head. Other rivets creep toward it." }
      gear: { Empty Gauntlets: gauntlets }
      variants:
        - name: Loose Gauntlet
          tier: minion
          size: tiny
          attacks: [Punch]
          look: It runs along the floor on its fingertips, with a strap trailing. On meeting anyone it rears up and throws itself down at their feet, and then attacks.
          lore: It was flung down in a challenge that nobody picked up. The quarrel was settled by a marriage two centuries ago, but no one can explain that to a glove.
        - name: Hall Armor
          attacks: [Halberd, Pommel]
          look: It is polished in front and dusty behind, and has a label tied to one wrist. Its head turns, with a small squeak, only after a visitor has gone by.
          lore: Great houses in {town} prefer them to footmen, since they need no wages and repeat nothing. They know the family by its nose, which has made for some revealing accidents.
        - name: Tourney Harness
          from_level: 9
          role: brute
          attacks: [Broken Lance, Full Tilt]
          look: It has a helmet like a frog's mouth, and a lady's sleeve rotting on its arm. It backs away to a distance of forty paces, which people mistake for a retreat.
          lore: Its owner was killed on the second of three passes, and was taken out with some difficulty. The armor feels that the match is still open.
        - name: Headsman's Harness
          senses: [hearing]
          tier: elite
          role: brute
          attacks: [Axe, Sentence]
          look: It is plain black iron with no holes for eyes. It holds out a palm for the customary coin, and then indicates where to kneel.
          lore: "{Town} had it made so that no citizen need have a death on his conscience. It was to act on the word of a magistrate, but with age it has come to accept any raised voice."
        - name: Sir {given} the Hollow
          tier: boss
          gender: male
          attacks: [Greatsword, Shield Rush, Flying Plates]
          look: He wears fluted plate of the finest make, and never lifts his visor. His voice is courteous, and has a slight echo.
          lore: He vowed not to take off his armor until he had met his better, and has not noticed that he died in it. His squire, who is now ninety, has never found the moment to say.
          phases:
            [
              "His helmet is knocked off. He feels about in the space where his head should be, and goes very quiet.",
              "The plates fly apart and whirl through the room, each still fighting.",
            ]
          drop:
            {
              name: Fluted Visor,
              look: "A visor of bright steel. Whoever looks through it sees everyone's guard, and the gap in it.",
            }
    - id: mimic
      body: shapeshifter
      role: ambusher
      from_level: 2
      coins: true
      habitats: [house, fortress, crypt, mine, station]
      weaknesses: [fire]
      look: The grain of the wood runs straight on across the hinges, and it is very slightly warm.
      drop: { name: Mimic Glue, look: "A pot of amber spittle. The lid went on once, and it is now sold with the pot." }
      variants:
        - name: Purse Mimic
          tier: minion
          size: tiny
          attacks: [Nip]
          look: A fat little purse lies in the middle of the way, with one coin showing. The coin is its tongue.
          lore: Some people in {town} carry one on purpose, and feed it on bacon rind. The local pickpockets can be known by how they count to ten.
        - name: Chest Mimic
          attacks: [Lid Snap, Sticky Tongue]
          look: A handsome iron-bound chest stands by itself, with no dust on it. The keyhole narrows when a lamp is brought near.
          lore: It has never seen a real chest, and copies other mimics. Over the generations they have grown bigger and more brassbound, and now look far more like treasure chests than treasure chests do.
        - name: Door Mimic
          from_level: 8
          size: large
          role: guard
          attacks: [Slam, Swallow the Arm]
          look: A stout oak door is set in a wall that has nothing on the other side. The handle is at just the right height, whoever is reaching for it.
          lore: Old hands knock first, since it is ticklish. One served for years at an inn in {town}, and took only guests who were leaving before dawn without paying.
        - name: Featherbed Mimic
          tier: elite
          size: large
          attacks: [Bolster, Tuck In]
          look: After days of stone floors, here is a four-poster with the covers turned down. The pillows rise and fall, slowly, in a way that is very restful to watch.
          lore: Everybody who finds one knows perfectly well what it must be. It lives on those who think that they will just sit on the edge.
        - name: The Welcome Inn
          habitats: [house, forest, hills]
          tier: boss
          size: huge
          attacks: [Shutter, Rolling Floor, Swallow]
          look: It has lit windows, a smell of gravy, and a sign with marks on it that are nearly letters. The landlord in the doorway is joined to the floor.
          lore: It appears on wet nights, wherever the road from {town} seems longest. It began as a snuffbox, and has simply never had a bad year.
          phases:
            [
              "The stairs ripple, and the passage begins to swallow.",
              "It gives up the pretense, heaves itself off its cellar, and bites with the whole front wall.",
            ]
          drop:
            {
              name: Wordless Signboard,
              look: "An inn sign made of something like horn. Tired people read it as the name of their favorite house.",
            }
    - id: demon
      words: [devil, imp, fiend]
      body: unknown
      from_level: 3
      habitats: [crypt, house, fortress, desert, station]
      senses: [darkvision]
      weaknesses: [divine, salt]
      resistances: [fire]
      look: It smells of struck flint, and it will not step on a chalk line, even one left by children.
      drop: { name: Brimstone, look: "A yellow lump, left where a demon stood. It is warm, and whispers offers." }
      variants:
        - name: Imp
          tier: minion
          size: tiny
          role: swarm
          attacks: [Barbed Tail]
          look: It is like a skinned squirrel with a lawyer's face. It sits on things that are about to fall, and helps.
          lore: It is what comes when a summoning is mispronounced, so there are a great many near the college at {town}. It must be sent back by the same mistake, which nobody can ever repeat.
        - name: Hellhound
          senses: [scent]
          role: skirmisher
          element: fire
          attacks: [Bite, Burning Breath]
          look: A fire burns inside this black dog, and shows between the ribs when it breathes in. Its prints go on smoking behind it.
          lore: It is sent after those who sold their souls and then moved house. It goes by scent alone, so nobody in {town} will buy a secondhand coat from a man who has been lucky.
        - name: Bailiff Demon
          from_level: 11
          attacks: [Hooked Chain, Distrain]
          look: It has a ram's skull, a neat gray gown and a writ. It reads out the writ in full, and the chain around its waist starts paying itself out.
          lore: It cannot take anything that is not owed, and has never needed to. The debts pass by blood, and most of those that it calls on had not heard of the ancestor.
        - name: Pit Champion
          tier: elite
          size: large
          element: fire
          attacks: [Cleaver, Lash of Flame]
          look: Its horns score the ceiling, and its wings were burned to the struts long ago. It wears the broken rim of a summoning circle around one ankle.
          lore: A duke had it called up to win a battle, and it was promised that it could go home when the last enemy was dead. The duke was a man who kept making enemies, and it has the list.
        - name: Goodman {surname}
          tier: boss
          role: caster
          element: fire
          attacks: [Cutting Remark, Forfeit Clause, Hellfire]
          look: He is a pleasant man in brown, with ink on his cuff and one built-up shoe. He has already drawn up something that he thinks will suit everybody.
          lore: He has kept an office at the crossroads outside {town} for two hundred years, and has never told a lie. People find that the hardest part to forgive.
          phases:
            [
              "He sighs, takes off the shoe, and sets a hoof on the floor, which catches fire.",
              "He burns his contracts by the handful, and spends each soul in them on one blow.",
            ]
          drop:
            {
              name: Unsigned Contract,
              look: "A sheet of fine vellum, complete but for the name. The terms are really very fair.",
            }
    - id: elemental
      body: force
      from_level: 3
      habitats: [mountains, desert, mine, station, cave, ice]
      variants:
        - name: Cinder Sprite
          habitats: [house, town, mine, station]
          tier: minion
          size: tiny
          element: fire
          weaknesses: [water]
          attacks: [Singe]
          look: A flame the size of a hand runs about on two points with nothing under it. It makes for hems and thatch like a puppy making for ankles.
          lore: One hatches from any hearth that has not gone out in a hundred years. Households in {town} let the fire die each midsummer for that reason, and keep the children from naming it.
        - name: Whirlwind Elemental
          habitats: [grassland, steppe, desert]
          role: skirmisher
          element: air
          attacks: [Flung Grit, Snatch Up]
          look: It can be seen only by what it carries, which is straw, dust and somebody's washing. The shirt is usually near the top, and seems to be in charge.
          lore: Millers used to bind them to turn the sails in a calm. Those that got away will go miles to knock down a mill, and attack anyone with flour on them.
        - name: Rubble Elemental
          habitats: [hills, mountains, mine, cave]
          from_level: 9
          size: large
          role: guard
          element: earth
          attacks: [Boulder Fist, Rockfall]
          look: A slope of loose stones slides together, uphill, and stands. It has no head until it needs to look at something, and then it picks one up.
          lore: It is the part of a hill that objects to quarrying. It walks to wherever the stone was taken and brings it back, whether or not people are living in it.
        - name: Flood Elemental
          habitats: [town, lake, marsh, sewer]
          tier: elite
          size: large
          element: water
          weaknesses: [ice]
          attacks: [Wave, Drown]
          look: A wall of brown water stands upright, with fence posts and a live pike going around inside. It leans over people before it falls.
          lore: When the stream at {town} was moved to suit a mill, this much of it refused to go. It keeps to the old bed, which is now a street.
        - name: The Great Fire of {town}
          habitats: [town, house]
          tier: boss
          size: huge
          element: fire
          weaknesses: [water]
          attacks: [Lash of Flame, { name: Ember Storm, reach: area }, Flashover]
          look: It keeps the shapes of what it has burned, so that gables, stairs and a steeple come and go in it. There are figures at some of the windows.
          lore: It took nine hundred houses in three days, and was never put out, only driven into a cellar and bricked up. It has lived on the coal there, and it knows that they have rebuilt.
          phases:
            [
              "It draws in all the air with a long breath, and the doors slam toward it.",
              "It shrinks to one white-hot figure, the size of the baker's boy who started it.",
            ]
          drop:
            {
              name: The First Ember,
              look: "A coal from a baker's oven, still alight. It leans toward the nearest town.",
            }
