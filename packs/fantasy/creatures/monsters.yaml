# Beasts that no bestiary of ours would allow, and things that grow.

creatures:
  families:
    - id: spider
      body: crawler
      size: medium
      role: ambusher
      habitats: [cave, forest, jungle, crypt, mine, house, desert, station]
      look: It folds itself into a gap that seems far too small, and leaves one leg resting on a thread.
      drop: { name: Spider Silk, look: "A hank of gray silk wound on a bone. One strand will hold a person's weight." }
      variants:
        - name: Spiderling
          tier: minion
          size: tiny
          role: swarm
          attacks: [Nip]
          look: It is the size of a fist, and so new that the light shines through it. It comes down on a thread with all eight legs spread, a little ahead of its brothers and sisters.
          lore: Five hundred hatch from one sac, and eat each other until about six are left. The woodsmen of {town} therefore leave a nest alone, and come back in a month with six arrows.
        - name: Giant Spider
          attacks: [Fangs, { name: Web, reach: ranged }]
          look: Its body is as big as a sheep's, and it hangs head down among several long bundles. One foreleg rests on a thread that runs off along the floor.
          lore: It keeps its prey alive for a week or more, which is why rescuers still go in. It has come to rely on this, and leaves the first one's mouth uncovered.
        - name: Trapdoor Spider
          from_level: 8
          attacks: [Fangs, Snatch Below]
          look: A round patch of ground, a yard across, lifts by an inch, and there is a row of gleams under it. The rest is glossy, thick-legged and seen for less than a second.
          lore: It decorates its lid with whatever is lying around, and has found that a dropped purse works best. Parties that have met one generally learn of it when they next count themselves.
        - name: Widow Weaver
          tier: elite
          size: large
          attacks: [Fangs, Withering Venom]
          look: She is as black and polished as a boot, with a red mark beneath. Her web is a shapeless tangle, hung with the small dry husks of her husbands.
          lore: Her silk is the best that there is, and must be wound from her while she lives. The guild in {town} pays its winders by the minute, and seldom has to pay for many.
        - name: The Seamstress
          tier: boss
          size: huge
          attacks: [Needle Leg, Bind, Pull the Strings]
          look: She is gray with age, and her forelegs never stop working. Around her, people in dusty clothes nod, wave and turn their heads, each on a dozen threads.
          lore: She has watched a road for so long that she can do a whole wayside market. Travelers from {town} say that it is convincing until one notices that nobody's feet quite touch.
          phases:
            [
              "She jerks her puppets upright, and sends them in ahead of her.",
              "She cuts every thread, and comes down with the whole web on top of her enemies.",
            ]
          drop:
            {
              name: Seamstress's Spinneret,
              look: "A horny spindle that still gives a yard of silk a day, if it is stroked.",
            }
    - id: crab
      body: shelled
      role: guard
      habitats: [sea, marsh, cave, sewer, lake]
      look: It comes on sideways with its eyes up on stalks, blowing a small froth of bubbles.
      drop: { name: Crab Claw, look: "A crab's claw as long as an arm, with a good dinner still inside it." }
      variants:
        - name: Wrack Crab
          tier: minion
          size: small
          role: swarm
          attacks: [Pinch]
          look: It is as wide as a dinner plate, and wears a tuft of weed that it planted there itself. It holds up both claws to anything, including the tide.
          lore: They can clean a drowned man between one high water and the next. Nobody in {town} eats crab for a month after a wreck, though that is when they are fattest.
        - name: Giant Crab
          habitats: [sea, marsh, cave]
          size: huge
          attacks: [Pinch, Crushing Claw]
          look: This crab is as broad as a hay wagon, and crusted with mussels. One claw is for holding and the other is for cutting, and it feeds itself daintily with the smaller.
          lore: It has learned that a rope going down into the water has a pot at one end and a fisherman at the other. Boats out of {town} now tie their lines to something that they can spare.
        - name: Helmet Crab
          from_level: 7
          role: ambusher
          attacks: [Pinch, Pry Open]
          look: A rusty breastplate lies on its face, with a helmet beside it. Then legs come out of the armholes, and the crab looks over the visitors for something roomier.
          lore: It is a hermit crab that has outgrown every shell in the sea. It has nothing against a knight, and wants only for him to be somewhere other than inside his armor.
        - name: Hammer Crab
          habitats: [sea]
          tier: elite
          size: large
          attacks: [Pinch, { name: Thunderclap, reach: area }]
          look: One claw is bigger than all the rest of the crab, and has to be dragged. It cocks open with a click, and the gulls leave.
          lore: The snap stuns every fish in a cove, and has cracked bells in {town}. It is meant to impress the females, who take no notice and eat the fish.
        - name: Old Skerry
          habitats: [sea]
          tier: boss
          size: huge
          element: water
          attacks: [Pinch, Shear, { name: Undertow, reach: area }]
          look: This crab carries a quarter acre of rock and weed on its back, with the stump of a beacon on top. Its eyes rise from the water some distance apart.
          lore: It is on the charts of {town} in four places, and three pilots were hanged for the differences. It moves only at night, and only into the channel.
          phases:
            [
              "It settles down until the water is over everyone's waist, and feels about with its claws.",
              "Its shell splits, and it backs out soft, pale and frantic.",
            ]
          drop:
            {
              name: Barnacled Beacon,
              look: "An iron fire basket from a crab's back, with a harbormaster's seal on the bracket.",
            }
    - id: slime
      words: [ooze]
      body: ooze
      habitats: [sewer, cave, mine, crypt, station, marsh]
      variants:
        - name: Drip Slime
          tier: minion
          size: tiny
          role: swarm
          attacks: [Sting]
          look: It gathers on the ceiling like a green dewdrop, until it is the size of a plum. It lets go when it feels warm breath beneath it.
          lore: Housewives in {town} keep one in the privy and another for the pans. They must be halved every week, and people who go away for a month should not hurry in on their return.
        - name: Gutter Slime
          attacks: [Slap, Engulf]
          look: A bathtub's worth of brown jelly slides along, with its last few meals on view inside. It goes under doors, and leaves the buckles on the near side.
          lore: The council put them down the drains on purpose, and for ten years {town} was the sweetest place in the realm. Then the drains were clean, and the slimes came up to see what else there was.
        - name: Rust Slime
          from_level: 8
          attacks: [Slap, Corrode]
          look: It is orange and gritty, and it fizzes. It flows straight past an unarmed person to get at one in mail.
          lore: It eats only iron, and can smell a nail through a wall. There is a little iron in blood, and it gets around to that when the armor is finished.
        - name: Glass Slime
          tier: elite
          size: large
          role: ambusher
          attacks: [Numbing Touch, Engulf]
          look: The passage ahead is unusually clean, and a set of keys is hanging in the middle of it with no support. The air around them wobbles.
          lore: It grows to fit its corridor exactly, and sweeps it once a day from end to end. Those who know of it walk with a feather held out in front, on a long stick.
        - name: What Became of {surname}
          tier: boss
          size: huge
          attacks: [Pseudopod, Engulf, { name: Acid Wave, reach: area }]
          look: It fills the place from wall to wall, the color of weak tea. A pair of spectacles floats near the top, and turns toward whoever speaks.
          lore: An alchemist of {town} spent his life seeking a liquid that would dissolve anything, and gave no thought to what he would keep it in. It still tries to take notes.
          phases:
            [
              "It divides in two, and the halves squabble over the spectacles as they close in.",
              "It comes to the boil, and the floor begins to go.",
            ]
          drop:
            {
              name: Insoluble Spectacles,
              look: "A pair of spectacles, and the only thing known that nothing will dissolve.",
            }
    - id: bat
      body: flitter
      size: small
      role: swarm
      habitats: [cave, mine, crypt, house, fortress, jungle]
      variants:
        - name: Belfry Bat
          tier: minion
          size: tiny
          attacks: [Nip]
          look: A scrap of brown leather flits past, with a face like a crushed leaf. It makes for the lamp, because of the moths, and several hundred more are behind it.
          lore: Their droppings are worth more than the tithe, so the priest at {town} will not have them disturbed. He has had the bell wrapped in felt.
        - name: Blood Bat
          attacks: [Bite, Lap]
          look: It is as big as a hare, and lands some way off to come the last few yards on foot. It hops along on its thumbs, and stops whenever the snoring does.
          lore: Its bite does not hurt and does not close. One that has fed will share with any of its roost that has not, and the next night it shows them the way.
        - name: Shrieker Bat
          from_level: 7
          role: caster
          attacks: [Chirp, { name: Shriek, reach: area }]
          look: Its ears are longer than its body, and its nose is folded like a trumpet. When it opens its mouth nothing is heard, but teeth ache and dust jumps off the walls.
          lore: It knocks down birds with its voice, and picks them up at leisure. Miners from {town} carry a wine glass, and turn back when it starts to sing.
        - name: Cloak Bat
          tier: elite
          size: large
          role: ambusher
          attacks: [Bite, Enfold]
          look: Hanging up, it is just like a good black cloak that someone has left on a peg. The clasp is its teeth.
          lore: It wraps its prey from head to knee, and feeds standing up. From a distance this looks like a person waiting for someone, and people have wished it good evening.
        - name: Old Vespers
          tier: boss
          size: huge
          attacks: [Bite, Carry Off, { name: Deafening Cry, reach: area }]
          look: Her wings are as wide as a barn's roof, and worn into holes that the stars show through. What seems to be her fur is her young, hanging on.
          lore: She comes out at the same minute every evening, and {town} sets its clocks by her. The curfew there has never needed enforcing.
          phases:
            [
              "She shakes herself, and her whole brood takes to the air.",
              "With a wing broken, she comes across the ground on her knuckles, screaming to find her way.",
            ]
          drop:
            {
              name: Great Bat's Ear,
              look: "A ribbed ear as big as a shovel. Held to one's own, it gives the shape of a dark room.",
            }
    - id: dragon
      words: [wyrm]
      body: scaled
      size: huge
      from_level: 10
      coins: true
      habitats: [mountains, cave, fortress, desert, ice]
      look: The air shakes above its nostrils, and it looks at a person's rings before their face.
      drop: { name: Dragon Scale, look: "A scale the size of a roof slate, which stays cool in a forge." }
      variants:
        - name: Dragon Hatchling
          tier: minion
          size: small
          element: fire
          attacks: [Hiccup of Flame]
          look: It is the size of a goose, and trips on its own wings. It is lying on one spoon, and is prepared to die for it.
          lore: The mother gives each hatchling a single coin and pushes it off the ledge. People in {town} who feel sorry for one and give it a second are remembered, as a place where coins come from.
        - name: Young Dragon
          size: large
          element: fire
          attacks: [Bite, { name: Fire Breath, reach: area }]
          look: It is as long as three horses, and as bright as a new kettle. It announces its titles before attacking, and has plainly made them up itself.
          lore: At sixty it has no cave and no name that anyone has heard of, so it burns things to get talked about. It stops afterward to ask the survivors how they would describe it.
        - name: Hoard Dragon
          from_level: 18
          role: guard
          element: fire
          attacks: [Claw, { name: Fire Breath, reach: area }]
          look: It has lain so long on its heap that coins have grown into its belly like mail. One eye is always a little open, and its lips move as it sleeps.
          lore: It spends nothing, and knows the total to the penny. The bankers of {town} quietly pay to keep heroes away, since that much money let loose would ruin them all.
        - name: Glacier Dragon
          habitats: [ice, mountains]
          tier: elite
          element: ice
          resistances: [ice]
          weaknesses: [fire]
          attacks: [Bite, { name: Killing Frost, reach: area }]
          look: It is the blue of deep ice, and creaks as it uncoils. Its breath falls out of the air and breaks on the ground.
          lore: It has no use for money, and collects people instead, frozen in attitudes that it finds interesting. It is looking for a good example of someone running away.
        - name: "{given} the Landlord"
          tier: boss
          element: fire
          attacks: [Bite, { name: Wing Storm, reach: area }, { name: Furnace Breath, reach: area }]
          look: Its scales have dulled to the color of slag, and the stumps of nine lances stand along its neck. It speaks softly, since a raised voice would set light to the listener.
          lore: It let the valley to the founders of {town} for a thousand years, and went to sleep. Everyone had taken the charter for a quaint old story, and the term ran out at midsummer.
          phases:
            [
              "It takes to the air, and burns the ground in strips, like a man plowing.",
              "It crashes down with its chest split and glowing, and lets all of its fire out at once.",
            ]
          drop:
            {
              name: Dragon's Heartstone,
              look: "A stone from behind a dragon's breastbone. It will keep a hall warm for a lifetime.",
            }
    - id: wyvern
      words: [drake]
      body: scaled
      size: large
      role: skirmisher
      from_level: 6
      habitats: [mountains, hills, steppe, desert]
      look: It walks on its wing joints like a bat, and carries its tail arched over its head.
      drop: { name: Wyvern Sting, look: "A curved barb as long as a hand, with a cork on the point." }
      variants:
        - name: Wyvern Chick
          tier: minion
          size: small
          attacks: [Peck]
          look: It is all gape and elbows, with a piece of shell stuck to its back. It lashes its tail over its head, and quite often stings itself.
          lore: It takes the first thing that it sees for its mother, and egg thieves from {town} have tried to profit by this. A wyvern is weaned by eating its mother's catch, or failing that its mother.
        - name: Crag Wyvern
          attacks: [Bite, Tail Sting]
          look: It has two legs, a narrow, stupid head and a tail like a whip with a thorn in it. It has to run downhill to take off, and hisses when it is watched.
          lore: It stings a sheep, flies off, and comes back when the sheep has lain down. Heralds put it on shields as a sort of dragon, and dragons have burned towns over that.
        - name: Stooping Wyvern
          from_level: 13
          role: ambusher
          attacks: [Talons, Lift and Drop]
          look: First there is a speck in front of the sun, and then a noise like tearing canvas. Its belly is sky blue, and its feet are as big as hayforks.
          lore: It learned on tortoises, which it opens by dropping them on a flat rock. It uses the same rock for men in armor, and a smith from {town} goes up weekly for the scrap.
        - name: Saddled Wyvern
          tier: elite
          attacks: [Bite, Drilled Sting]
          look: It wears a steel cap on its sting and a war saddle green with mold. There are still boots in the stirrups.
          lore: A king once raised a squadron of them, and it won its only battle against both sides. This one keeps formation with the others, which are dead, and attacks anything that carries a flag.
        - name: The Gallows Hen
          tier: boss
          size: huge
          attacks: [Bite, Twin Sting, Lift and Drop]
          look: Her tail was split in some old fight, and has grown a sting on each fork. She has built her nest from gibbets, with the chains still on.
          lore: For years {town} hung its criminals on a hilltop, and she took that for a bird table. The town has since become more merciful, and she has started coming down to ask.
          phases:
            [
              "She beats up into the air, and trails both stings through the fight like anchors.",
              "Grounded, she spreads her wings over the nest and stabs blindly from behind them.",
            ]
          drop:
            { name: Forked Sting, look: "Two barbs on one root. Each one's venom is the only cure for the other's." }
    - id: harpy
      body: winged
      size: medium
      role: skirmisher
      from_level: 3
      habitats: [mountains, sea, hills, fortress]
      look: It has a woman's face on a vulture's body, and the face is always in the middle of a complaint.
      variants:
        - name: Harpy Fledgling
          tier: minion
          size: small
          attacks: [Scratch]
          look: It has a sulky child's face and a body of gray down. It cannot fly yet, so it runs up to people with its mouth open and screams.
          lore: It learns to talk from what it hears on the ledge, and so its first words are usually someone's last. Climbers from {town} are unnerved to be greeted with "the rope, the rope."
        - name: Harpy Snatcher
          attacks: [Talons, Snatch]
          look: Her hair is stiff with old gravy, and she wears rings on every toe. She comes in low at mealtimes, and fouls whatever she cannot carry.
          lore: Harpies were sent to punish one king, by spoiling his dinners. He died long ago, nobody came to recall them, and they have widened the brief to anyone who looks to be enjoying something.
        - name: Harpy Singer
          from_level: 9
          role: caster
          element: air
          attacks: [Piercing Note, Luring Song]
          look: She sits with her back turned and her wings drawn round her like a shawl. There is always a long drop between her and the listener.
          lore: Everyone hears the song that their mother sang over the washing. The guides of {town} are all foundlings, and say that it sounds like a gate.
        - name: Storm Harpy
          tier: elite
          element: lightning
          attacks: [Talons, Thunder Dive]
          look: Her feathers are slate gray and stand on end, and sparks crawl in her hair. She rides the front edge of a squall, laughing.
          lore: She steals copper from roofs and wears it, so as to be struck. She has been hit eleven times, and says that nothing else makes her feel warm.
        - name: Auntie {given}
          tier: boss
          gender: female
          size: large
          attacks: [Talons, Home Truth, Call the Flock]
          look: She is bald and enormous, and wears six stolen wigs at once. She looks a visitor over for some time, to find the thing that will hurt.
          lore: Her nieces listen at every chimney in {town}, and bring it all home to her. The town pays her forty sheep a year, and it is not for fear of her claws.
          phases:
            [
              "She tells each of her enemies what another has said about them, and strikes while it sinks in.",
              "She loses her wigs and her words together, and falls on the nearest like a dropped anvil.",
            ]
          drop: { name: Auntie's Topmost Wig, look: "A judge's wig, lined with scraps of other people's letters." }
    - id: griffin
      words: [gryphon]
      body: winged
      size: large
      from_level: 7
      habitats: [mountains, hills, grassland, steppe]
      look: The eagle half stares and the lion half lashes its tail, and they do not always want the same thing.
      variants:
        - name: Griffin Cub
          tier: minion
          size: small
          attacks: [Pounce]
          look: It is down in front and spotted fur behind. It stalks with great care, wriggles its haunches, and then spoils everything by cheeping.
          lore: One will fetch the price of a farm in {town}, and there is no difficulty in picking it up. The parents can see a stolen cub at nine miles.
        - name: Wild Griffin
          attacks: [Beak, Diving Strike]
          look: It stands as high as a plow horse, and turns its whole head to look at things. It mantles its wings over a kill, and growls through its beak.
          lore: It cannot see a horse without attacking it, and regards the rider as a sort of stalk. The post from {town} goes over the hills by ox.
        - name: Nugget Griffin
          from_level: 14
          role: guard
          attacks: [Beak, Rending Talons]
          look: Its beak is worn blunt from digging, and its breast feathers glitter with ore dust. It stands over a hole, and will not be drawn away from it.
          lore: The male lines a nest with bright metal, and the female picks the best nest. One who has been passed over for several years begins to look at belt buckles.
        - name: Royal Griffin
          tier: elite
          attacks: [Beak, Wing Hammer]
          look: It is white-headed, with a silver ring on one leg, and it rears up in profile before it strikes. It was taught that for processions.
          lore: It is the crown's property, and to harm it is treason, even while being eaten. The crown has been told of its escape, and has sent {town} a bill for its keep.
        - name: The Widower
          tier: boss
          size: huge
          attacks: [Beak, Diving Strike, { name: Gale, reach: area }]
          look: He has plucked his own breast bare, and his flight feathers are ragged from want of a mate to preen them. He still brings back two of everything.
          lore: Griffins pair once. His mate is stuffed, in the guildhall at {town}, and he has taken the roof off every building there but the right one.
          phases:
            [
              "He climbs until he is out of sight, and there is time to wonder where he will come down.",
              "He gives the call that used to bring her, waits a moment, and stops defending himself.",
            ]
          drop: { name: Agate Egg, look: "A griffin's egg, long cold, and polished by years of being turned." }
    - id: basilisk
      words: [cockatrice]
      body: scaled
      role: guard
      from_level: 5
      habitats: [desert, cave, sewer, crypt]
      look: It has a crest like a little crown, and nothing grows on the side of the path that it faces.
      drop: { name: Basilisk Eye, look: "An eye like a yellow marble, kept in a bag with the string knotted twice." }
      variants:
        - name: Cockatrice
          tier: minion
          size: small
          attacks: [Numbing Peck]
          look: As far back as the hips it is a molting rooster, and after that a lizard. Its glare brings on pins and needles.
          lore: It comes from a cock's egg hatched by a toad, and the law of {town} forbids keeping the two in one yard. A weasel can kill it, so the constable has one.
        - name: Stone-Eye Basilisk
          element: earth
          attacks: [Bite, { name: Stiffening Gaze, reach: ranged }]
          look: It plods along on eight short legs, with its heavy lids half down. All around it are statues of small animals, each with a bite taken out.
          lore: It can digest only stone, so its gaze is a way of cooking. It has never needed to chase anything, and can be escaped at a walk by anyone who does not look back to check.
        - name: Well Basilisk
          from_level: 12
          role: ambusher
          attacks: [Bite, Poisoned Breath]
          look: It is long, white and wet, and lies coiled at the bottom of something, looking up. It keeps its eyes shut near still water.
          lore: Four people in {town} went to see what was wrong with the well, and are still leaning over it. The fifth took a mirror, and has had free beer ever since.
        - name: Blinded Basilisk
          senses: [scent, vibration]
          tier: elite
          size: large
          role: brute
          attacks: [Stone-Cracking Bite, Tail Club]
          look: Its sockets are scarred over, and it has grown lean and quick. It runs with its tongue out along the ground, and its jaws were made for chewing granite.
          lore: A showman put out its eyes and toured it around the fairs. He had thought that the gaze was the dangerous part, when it was only what had kept the animal lazy.
        - name: The Sculptor of {town}
          tier: boss
          size: large
          element: earth
          attacks: [Bite, { name: Petrifying Gaze, reach: ranged }, Topple a Statue]
          look: Its crest has grown into a true crown of horn. It moves through a crowd of stone people, all with one arm up, and is careful not to chip them.
          lore: A dealer made his name with wonderfully lifelike statues, and advertised widely for models. The last piece that he supplied was a self-portrait, with a feeding bucket.
          phases:
            [
              "It draws back a second pair of lids, and even its reflection becomes dangerous.",
              "It stares wildly all around, and the very dust turns to gravel and falls.",
            ]
          drop:
            {
              name: Basilisk's Crown,
              look: "A ring of horn points. Steeped in wine, it will soften one statue back to life.",
            }
    - id: werewolf
      body: beast
      role: skirmisher
      from_level: 5
      habitats: [forest, taiga, town, house, hills]
      weaknesses: [silver]
      look: It has no tail, and its eyes have whites.
      drop: { name: Werewolf Fang, look: "A long fang with a human tooth's root, and a trace of a barber's filing." }
      variants:
        - name: Newly Bitten
          tier: minion
          attacks: [Clumsy Bite]
          look: The change has stuck halfway, and it is still in its nightshirt. It tries to run on four legs of two different lengths, and keeps saying that it is sorry.
          lore: For the first three months it can be cured, by anyone who knows it calling it by name. Most are too ashamed to go where they would be known.
        - name: Moon-Mad Werewolf
          attacks: [Claw, Savage]
          look: It is a wolf the size of a calf, with no tail and a man's elbows. A shackle hangs from one wrist, padded with flannel by somebody who cared.
          lore: Any hurt that it takes is still there in the morning. After a hunt the people of {town} all go to market with their sleeves rolled up, and notice who stays home.
        - name: Belted Werewolf
          from_level: 12
          role: ambusher
          attacks: [Claw, Throat Bite]
          look: It is sleek and deliberate, and wears a strap of wolfskin buckled around its middle. It lifts the latch, and wipes its feet.
          lore: This sort was never bitten, but bought the belt and can take it off. It kills people whose land adjoins its own, and is always the first to call for a hunt.
        - name: Werewolf Elder
          tier: elite
          size: large
          role: brute
          attacks: [Claw, Bone-Cracking Bite]
          look: It is white at the muzzle, and stands upright only to see farther. A wedding ring has sunk so far into one toe that the fur has closed over it.
          lore: Each change back is harder than the last, and one spring it simply stayed a wolf. It is now a man for three nights a month, and spends them shivering in a hole, waiting for it to pass.
        - name: Huntmaster {surname}
          tier: boss
          size: large
          attacks: [Claw, Savage, Call the Pack]
          look: The rags of a green coat hang from his shoulders, and a horn from his neck. He knows where a hunter will stand, because he taught most of them.
          lore: For eleven years he led the search for the beast of {town}, and honestly wondered how it always knew his plans. He worked it out last autumn, and found that he did not mind.
          phases:
            [
              "He sounds the horn, and his own hounds come in on his side.",
              "His human face comes back, on the wolf's body, and he fights on with it weeping.",
            ]
          drop:
            {
              name: Bitten Hunting Horn,
              look: "A horn with its silver mouthpiece wrenched off, and tooth marks all around the stump.",
            }
    - id: treant
      words: [ent]
      body: plant
      size: large
      role: guard
      from_level: 2
      habitats: [forest, taiga, jungle, marsh]
      drop:
        {
          name: Heartwood,
          look: "A billet of red wood that puts out a leaf each spring, whatever has been made of it.",
        }
      variants:
        - name: Walking Sapling
          tier: minion
          size: small
          attacks: [Switch]
          look: A hazel wand hurries along on a tuft of roots, with earth dropping off it. It whips at the backs of the knees.
          lore: Trees walk only while they are young, to find a place with good light. A gardener in {town} has had the same six out of his bean rows every morning since spring.
        - name: Blackthorn Treant
          attacks: [Thorn Rake, Entangle]
          look: It is a crouching snarl of black twigs and finger-long spines, with wool and bits of sleeve caught in it. It shuffles sideways to stay in the way.
          lore: It was laid as a hedge, and told to keep things out of a field. The field has been gone for a century, so it decides each day where the boundary is.
        - name: Drowning Willow
          habitats: [marsh, lake]
          from_level: 9
          role: ambusher
          attacks: [Withy Lash, Hold Under]
          look: It leans over a shady bank that is just the shape of a back, and its roots go down into a deep pool. Its leaves make a sound like someone saying hush.
          lore: It grows on poor ground and makes up the difference. Basket makers from {town} prize its withies, and go to cut them in pairs, with one staying on her feet.
        - name: Gallows Oak
          tier: elite
          size: huge
          attacks: [Bough, Noose]
          look: One limb sticks straight out, with a groove worn in it. Several old ropes have taken root there, and they lift and feel about when there is no wind.
          lore: It heard two hundred last speeches, and believed them all. It has pulled up its roots, and is looking for the judge.
        - name: The Last of {town} Wood
          tier: boss
          size: huge
          element: nature
          attacks: [Bough, { name: Heaving Roots, reach: area }, Timber]
          look: It is hollow enough to stable a horse, and has a woodman's white cross painted on its trunk. Eleven axe heads are grown into the bark at the same height.
          lore: The rest of the forest went to build a fleet, which sank. It has been walking toward the shipyard ever since, at a field a year, and there are villages on the way.
          phases:
            [
              "It sheds every leaf at once, and fights from inside the whirl of them.",
              "It splits to the root, picks its direction with care, and begins to fall.",
            ]
          drop: { name: The Last Acorn, look: "An acorn as big as a fist, and as heavy as the forest that is in it." }
    - id: sporeling
      words: [fungus, mushroom]
      body: plant
      habitats: [cave, mine, sewer, forest, crypt]
      look: It is soft, pale and cool, and a fine dust sifts from its gills whenever it turns.
      drop: { name: Glowcap, look: "A mushroom cap that gives enough green light to read by, for about a week." }
      variants:
        - name: Puffball Sporeling
          tier: minion
          size: tiny
          role: swarm
          attacks: [Puff]
          look: A white ball on two stumps runs up to people, and stands there hopefully. It wants to be kicked.
          lore: The spores do no harm for a year, and then the cough begins. Children in {town} are taught a skipping rhyme about it, in which everybody sits down at the end.
        - name: Inkcap Sporeling
          attacks: [Slap, Blinding Ink]
          look: It is tall and shaggy, with a hood that drips black from the rim. It is dissolving as it walks, and it walks fast.
          lore: It comes up at dusk and is a puddle by noon, and has that long to find something dead to leave its spores on. Toward morning it stops insisting that the thing be dead already.
        - name: Ridden Miner
          from_level: 7
          attacks: [Pick, Spore Cough]
          look: A man's boots and breeches go up into a mass of orange shelves. The arms still swing a pick, with the economy of long practice.
          lore: The fungus keeps whatever habits it finds, so he goes on working, and stops at noon to sit with an empty tin. The owners at {town} were slow to report it, as output had not fallen.
        - name: Deathcap Knight
          tier: elite
          role: guard
          attacks: [Stalk Lance, { name: Killing Spores, reach: area }]
          look: It is smooth, greenish white and rather handsome, with a skirt like a surcoat. It smells of honey, and is ringed with dead flies.
          lore: Those who fight one feel ill that night, and much better the next day. The healers of {town} use that day to have them make a will.
        - name: The Ring Mother
          tier: boss
          size: huge
          role: caster
          element: nature
          attacks: [Spore Jet, Grasping Threads, { name: Dreaming Cloud, reach: area }]
          look: A cap as wide as a threshing floor rises on a stalk of fused bodies. White threads run from it into the ground, and every footstep for a mile makes it quiver.
          lore: The fairy ring around {town} is nine miles across, and is all one creature. It has had everyone who was ever buried there, and it greets visitors in their grandparents' voices.
          phases:
            [
              "Copies of her enemies push up through the floor, white and eyeless.",
              "The cap tears, and lets fall a century of spores.",
            ]
          drop:
            {
              name: Mother Truffle,
              look: "A black, wrinkled lump like a brain. A shaving of it brings someone else's childhood to mind.",
            }
    - id: scorpion
      body: shelled
      role: ambusher
      from_level: 2
      habitats: [desert, steppe, crypt, cave]
      look: It feels footsteps through the ground, and its tail is aimed before it has turned around.
      drop:
        {
          name: Scorpion Stinger,
          look: "An amber bulb with a black thorn on it, and a drop still hanging from the thorn.",
        }
      variants:
        - name: Boot Scorpion
          tier: minion
          size: tiny
          attacks: [Sting]
          look: It is straw-colored and no longer than a finger, with very slender claws. It has never needed better ones.
          lore: The rule is that the smaller the claws, the worse the sting. People raised near {town} knock out their boots every morning of their lives, even at sea.
        - name: Giant Scorpion
          size: large
          attacks: [Claw, Sting]
          look: It is as long as a cart, and lies buried with only the tip of its tail out, like a dead thornbush. It takes hold with both claws before it stings.
          lore: It needs one camel a year, and spends the rest of the time perfectly still. Caravans from {town} ask at each well whether it has had this year's.
        - name: Glass Scorpion
          from_level: 10
          role: skirmisher
          attacks: [Shear, Burning Sting]
          look: By day it is a ripple with a thread of green venom hanging in it. Under the moon the whole animal shines a soft blue.
          lore: It eats sand where lightning has struck, and its shell takes a better edge than steel. Hunters go after it only at full moon, and have to be home before cloud.
        - name: Brood Scorpion
          tier: elite
          size: large
          role: guard
          attacks: [Claw, Shed the Young]
          look: Her back seems to be covered in white fur, until the fur rearranges itself. Each of the sixty has its own small tail up.
          lore: She carries her young until their first molt, and will face anything for them. In a lean month she reaches back and has one, without any sign of feeling a contradiction.
        - name: The Sultan of the Wells
          habitats: [desert]
          tier: boss
          size: huge
          attacks: [Claw, Impaling Sting, Burrow]
          look: Its shell is black and sand-polished, and hung with bells and ribbons by people who hoped to please it. Where its venom drips, the ground smokes.
          lore: It moves between the only three wells on the road from {town}, and is always at one. A family of priests has grown rich by predicting which, and is right one time in three.
          phases:
            [
              "It shivers itself down into the ground, and only the bells tell where it is.",
              "With its sting broken, it swings the stump, and sprays venom over everything.",
            ]
          drop: { name: Belled Stinger, look: "A sting as long as a scythe blade, with a pilgrim's bell wired to it." }
    - id: sea_serpent
      words: [sea monster]
      body: serpent
      size: large
      from_level: 4
      habitats: [sea, lake]
      resistances: [water]
      look: It shows as a row of humps, and people always disagree about how many.
      drop: { name: Serpent Fin, look: "A red fin like a torn banner, which never quite dries." }
      variants:
        - name: Serpent Elver
          tier: minion
          size: small
          attacks: [Nip]
          look: It is a yard of clear jelly with two black eyes and a tiny red mane. It wraps itself around an oar and tries to sink it.
          lore: They come inshore in spring, and are very good fried. The old people of {town} will not touch them, and point out that some always get away, and that they live for centuries.
        - name: Lake Serpent
          habitats: [lake]
          role: ambusher
          attacks: [Bite, Drag Under]
          look: A small, mild head like a sheep's rises on a great deal of neck. It looks at the shore for a while, and sinks straight down.
          lore: The inns of {town} do well out of visitors who come to see it, and maintain that it is shy and eats weed. They ask for payment in advance.
        - name: Maned Sea Serpent
          habitats: [sea]
          from_level: 12
          size: huge
          attacks: [Bite, Crushing Coil]
          look: It is silver, flat-sided and longer than a ship, with a scarlet crest that rises when it is annoyed. It picks men off a deck like someone choosing from a dish.
          lore: It rubs against hulls to get off its old skin, and most wrecks are no more than that. Captains out of {town} tow a raft of rough logs, as a courtesy.
        - name: Whirlpool Serpent
          habitats: [sea]
          tier: elite
          size: huge
          element: water
          attacks: [Bite, { name: Maelstrom, reach: area }]
          look: It swims in a ring with its tail in its mouth, faster and faster, until the water in the middle goes down like a drain. Then it lets go of its tail.
          lore: It feeds at the turn of the tide, and the almanac of {town} gives the times. There was a misprint in one edition, which is now very rare, as are its purchasers.
        - name: Long {given}
          habitats: [sea]
          tier: boss
          size: huge
          element: water
          attacks: [Bite, Crushing Coil, { name: Breaking Wave, reach: area }]
          look: Its head is as big as a boathouse, and wears an anchor through the lip. The far humps are hazy with distance.
          lore: It fell in love with the foghorn at {town}, and answered it every night for thirty years. The harbor board has replaced the horn with a bell, and it has come to find out what they did with her.
          phases:
            [
              "Its tail arrives, from the other direction.",
              "It throws coil after coil around whatever its enemies stand on, and starts to sink.",
            ]
          drop: { name: Lip Anchor, look: "A ship's anchor, worn as thin and bright as an earring." }
