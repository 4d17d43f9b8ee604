# How creatures can be built. `words`, `look` and `attacks` serve a creature that has no family, such as one that a request names.

creatures:
  bodies:
    - id: beast
      nature: animal
      words:
        [
          beast,
          cat,
          fox,
          badger,
          otter,
          weasel,
          ferret,
          raccoon,
          possum,
          coyote,
          hyena,
          jackal,
          lion,
          tiger,
          panther,
          leopard,
          jaguar,
          lynx,
          cougar,
          wolf,
          dog,
          hound,
          bear,
          wolverine,
          mongoose,
          panda,
          sloth,
          anteater,
          platypus,
          kangaroo,
          wombat,
          seal,
          walrus,
        ]
      habitats: [forest, hills, grassland]
      attacks: [Bite, Lunge, Savage]
      armor: 0.4
      senses: [sight, scent, hearing]
      weaknesses: [fire]
      drop: { name: "{base} Pelt", look: "The whole pelt of {a noun}, scraped, salted and rolled with the fur inside." }
      look:
        - It keeps its head low and its ears flat, and circles to get the wind before it comes any closer.
        - The fur stands up along its spine when it has made up its mind, about a second before it moves.
    - id: gnawer
      nature: animal
      words: [rat, mouse, squirrel, hamster, rabbit, hare, beaver, mole, capybara, hedgehog, porcupine, shrew, gopher]
      size: small
      habitats: [grassland, forest, cave]
      attacks: [Bite, Scrabble, Gnaw]
      armor: 0.3
      senses: [scent, hearing]
      weaknesses: [fire]
      drop:
        { name: "{base} Pelt", look: "The soft pelt of {a noun}, pegged out to dry and still pricked around the edge." }
      look: It freezes with only its nose working, and then covers the ground in one rush, front teeth first.
    - id: hoofed
      nature: animal
      words:
        [
          pig,
          hog,
          boar,
          bull,
          cow,
          ox,
          bison,
          buffalo,
          yak,
          goat,
          ram,
          sheep,
          deer,
          stag,
          elk,
          moose,
          horse,
          pony,
          donkey,
          camel,
          llama,
          zebra,
          giraffe,
          rhino,
          rhinoceros,
          hippo,
          hippopotamus,
          elephant,
          mammoth,
          unicorn,
        ]
      size: large
      habitats: [grassland, steppe, hills]
      attacks: [Kick, Charge, Trample]
      armor: 0.7
      senses: [hearing, scent]
      weaknesses: [piercing]
      drop: { name: "{base} Hide", look: "The heavy hide of {a noun}, folded in four and stiff with salt." }
      look: It stamps and blows before it charges, and needs a long way to turn around afterward.
    - id: ape
      nature: animal
      words: [ape, monkey, gorilla, baboon, chimpanzee, orangutan, yeti, sasquatch]
      habitats: [jungle, forest, mountains]
      attacks: [Cuff, Wrench, Pound]
      armor: 0.4
      senses: [sight, hearing]
      weaknesses: [fire]
      drop: { name: "{base} Pelt", look: "The shaggy pelt of {a noun}, with arms uncomfortably like sleeves." }
      look: It slaps the ground and shows its teeth, and all the while it is looking for something to throw.
    - id: winged
      nature: animal
      words:
        [
          bird,
          crow,
          raven,
          owl,
          hawk,
          falcon,
          eagle,
          vulture,
          gull,
          goose,
          swan,
          duck,
          hen,
          chicken,
          rooster,
          turkey,
          parrot,
          pigeon,
          heron,
          pelican,
          peacock,
          magpie,
          penguin,
          ostrich,
          emu,
          flamingo,
          phoenix,
          griffin,
          roc,
        ]
      size: small
      habitats: [hills, forest, grassland]
      attacks: [Peck, Wing Buffet, Rake]
      armor: 0.2
      senses: [sight, hearing]
      weaknesses: [piercing]
      drop: { name: "{base} Feather", look: "The longest feather of {a noun}, with not a barb out of place." }
      look: It looks its enemy over with one eye and then the other, lifts its wings, and goes for the face.
    - id: flitter
      nature: animal
      words: [bat, pterodactyl]
      size: small
      habitats: [cave, forest]
      attacks: [Nip, Swoop, Screech]
      armor: 0.2
      senses: [hearing]
      weaknesses: [light, piercing]
      drop: { name: "{base} Wing", look: "The wing of {a noun}, dried open, and thin enough to read through." }
      look: Its wings are bare skin stretched between long fingers, and it never flies straight for more than a yard.
    - id: serpent
      nature: animal
      words: [snake, serpent, viper, cobra, python, adder, anaconda, hydra]
      habitats: [jungle, desert, marsh]
      attacks: [Bite, Coil, Strike]
      armor: 0.6
      senses: [heat, scent]
      weaknesses: [ice]
      drop: { name: "{base} Skin", look: "The skin of {a noun}, taken off in one piece and wound on a stick." }
      look: It gathers its length beneath it and holds its head quite still, tasting the air.
    - id: scaled
      nature: animal
      words:
        [
          lizard,
          gecko,
          iguana,
          chameleon,
          crocodile,
          alligator,
          dinosaur,
          raptor,
          dragon,
          drake,
          wyvern,
          basilisk,
          pangolin,
        ]
      habitats: [desert, jungle, marsh]
      attacks: [Bite, Tail Lash, Clamp]
      armor: 1.3
      senses: [sight, scent]
      weaknesses: [ice]
      resistances: [slashing]
      drop:
        {
          name: "{base} Hide",
          look: "The scaled hide of {a noun}, supple at the belly and hard as tile along the back.",
        }
      look: It can lie without blinking for an hour, and its first few yards are much faster than anyone expects.
    - id: amphibian
      nature: animal
      words: [frog, toad, newt, salamander, axolotl, mudpuppy, tadpole, bullfrog]
      size: small
      habitats: [marsh, lake, cave, sewer]
      attacks: [Gulp, Body Slam, Drag Under]
      armor: 0.3
      senses: [sight, vibration]
      weaknesses: [fire, ice]
      resistances: [water]
      drop: { name: "{base} Skin", look: "The thin, slick skin of {a noun}, which has to be kept in a jar of water." }
      look: Its skin is soft and always wet, and its mouth goes much farther around its head than seems needed.
    - id: finned
      nature: animal
      words:
        [
          fish,
          shark,
          eel,
          pike,
          piranha,
          catfish,
          carp,
          koi,
          goldfish,
          ray,
          stingray,
          swordfish,
          anglerfish,
          whale,
          orca,
          dolphin,
          leviathan,
        ]
      habitats: [sea, lake]
      attacks: [Bite, Ram, Drag Under]
      armor: 0.5
      senses: [vibration, scent]
      weaknesses: [lightning]
      resistances: [water]
      drop: { name: "{base} Fin", look: "The fin of {a noun}, dried in the sun until it is as stiff as a fan." }
      look: It makes one slow pass to look, turns out of sight, and comes back from below.
    - id: tentacled
      nature: animal
      words: [octopus, squid, kraken, jellyfish, cuttlefish, anemone, starfish]
      habitats: [sea]
      attacks: [Lash, Entangle, Squeeze]
      armor: 0.3
      senses: [vibration, touch]
      weaknesses: [slashing, lightning]
      resistances: [crushing]
      drop:
        {
          name: "{base} Tentacle",
          look: "A tentacle from {a noun}, packed in brine. It still curls when it is touched.",
        }
      look: It has no bones to limit where it can go, and each limb seems to be searching on its own account.
    - id: shelled
      nature: animal
      words: [crab, lobster, crayfish, shrimp, prawn, isopod, scorpion]
      habitats: [sea, marsh, cave]
      attacks: [Pinch, Crushing Claw, Shell Slam]
      armor: 1.6
      senses: [sight, vibration]
      weaknesses: [crushing]
      resistances: [slashing]
      drop: { name: "{base} Shell", look: "A curved plate from the back of {a noun}, boiled clean." }
      look: It holds its claws up and open, and keeps turning so that only shell faces its enemy.
    - id: domed
      nature: animal
      words: [turtle, tortoise, snail, armadillo, clam]
      habitats: [marsh, lake, forest]
      attacks: [Snap, Shell Slam, Crush]
      armor: 1.8
      senses: [vibration, scent]
      weaknesses: [crushing]
      resistances: [slashing, piercing]
      drop:
        {
          name: "{base} Shell",
          look: "The shell of {a noun}, scoured out with sand, and scratched by things that gave up.",
        }
      look: It draws into its shell when it is struck, waits for the striker to tire, and comes on again.
    - id: crawler
      nature: animal
      words:
        [
          spider,
          tarantula,
          ant,
          beetle,
          cockroach,
          roach,
          centipede,
          millipede,
          mantis,
          termite,
          tick,
          flea,
          cricket,
          bug,
          insect,
        ]
      size: small
      habitats: [cave, forest, jungle]
      attacks: [Bite, Seize, Pin Down]
      armor: 0.8
      senses: [vibration]
      weaknesses: [fire, crushing]
      drop: { name: "{base} Chitin", look: "A plate from the back of {a noun}, as light as card and much harder." }
      look: It moves in short runs with dead stops between them, and walls slow it no more than floors do.
    - id: buzzer
      nature: animal
      words: [wasp, bee, hornet, fly, mosquito, moth, butterfly, dragonfly, locust, firefly]
      size: tiny
      habitats: [forest, grassland, marsh]
      attacks: [Dart, Dive, Harry]
      armor: 0.3
      senses: [sight, scent]
      weaknesses: [fire, ice]
      drop: { name: "{base} Wing", look: "One veined wing of {a noun}, pressed flat between two boards." }
      look: It hangs in the air just out of reach, and its wings can be felt on the skin before they are seen.
    - id: worm
      nature: animal
      words: [worm, leech, slug, maggot, grub, caterpillar, larva, sandworm, lamprey, parasite]
      habitats: [marsh, cave, sewer]
      attacks: [Rasp, Latch On, Engulf]
      armor: 0.3
      senses: [vibration, heat]
      weaknesses: [slashing, salt]
      resistances: [crushing]
      drop: { name: "{base} Gland", look: "A gland from {a noun}, tied off at the neck and floating in spirits." }
      look: It travels by bunching up and pouring forward, and its front end is known only by the mouth.
    - id: person
      nature: person
      words:
        [
          man,
          woman,
          person,
          human,
          soldier,
          guard,
          thief,
          thug,
          assassin,
          pirate,
          knight,
          warrior,
          hunter,
          archer,
          sniper,
          priest,
          wizard,
          witch,
          mage,
          ninja,
          clown,
          elf,
          dwarf,
          orc,
          goblin,
          bandit,
          cultist,
          mercenary,
        ]
      habitats: [town, fortress, house]
      attacks: [Strike, Heavy Blow, Flurry]
      armor: 0.9
      coins: true
      senses: [sight, hearing]
      look:
        - The weight is on the back foot and the eyes are on the other party's hands, as with anyone who has done this before.
        - There is a glance toward the way out before the first blow, and another after every wound.
    - id: hulk
      nature: other
      words: [giant, ogre, troll, cyclops, minotaur, titan]
      size: large
      habitats: [hills, mountains, cave]
      attacks: [Swipe, Smash, Stamp]
      armor: 0.7
      coins: true
      senses: [sight, scent]
      resistances: [crushing]
      drop:
        { name: "{base} Tooth", look: "A back tooth from {a noun}, worn flat, and heavy enough to hold a door open." }
      look: It winds up for every blow as if it had all day, and whatever the blow lands on stays down.
    - id: corpse
      nature: dead
      words: [zombie, corpse, ghoul, mummy, revenant, vampire, wight, undead, lich]
      habitats: [crypt, house]
      attacks: [Claw, Grapple, Bite]
      armor: 0.5
      fearless: true
      senses: [hearing, scent]
      weaknesses: [fire]
      resistances: [poison, piercing]
      drop:
        { name: Grave Dust, look: "A twist of gray dust, shaken from the clothes of something that had been buried." }
      look: It does not breathe or blink, and it takes no notice of a wound unless the limb stops working.
    - id: bones
      nature: dead
      words: [skeleton, skull]
      habitats: [crypt]
      attacks: [Slash, Lunge, Hack]
      armor: 0.8
      fearless: true
      senses: [sight]
      weaknesses: [crushing]
      resistances: [piercing, poison]
      drop: { name: Restless Bone, look: "A yellow finger bone that is never lying quite where it was put down." }
      look: Nothing holds the bones together that can be seen, and they click at every step.
    - id: spirit
      nature: spirit
      words: [ghost, spirit, phantom, specter, spectre, wraith, banshee, poltergeist, shade, apparition, shadow, wisp]
      habitats: [crypt, house]
      attacks: [Cold Touch, Wail, Pass Through]
      armor: 1
      fearless: true
      senses: [heat]
      weaknesses: [light, salt]
      resistances: [slashing, piercing, poison]
      drop:
        { name: Ectoplasm, look: "A spoonful of something like cold egg white, which frosts the inside of its jar." }
      look: The wall shows through it, and the air goes cold a few paces ahead of wherever it is going.
    - id: machine
      nature: made
      words: [robot, drone, android, mech, turret, machine, automaton, cyborg, droid, car, truck, tank, toaster]
      habitats: [station, fortress, town]
      attacks: [Ram, Overdrive, Crush]
      armor: 1.4
      fearless: true
      senses: [sight, heat]
      weaknesses: [lightning]
      resistances: [poison]
      drop: { name: "{base} Parts", look: "A handful of sound parts, unscrewed from the wreck of {a noun}." }
      look: Something whirs inside it before each movement, and it makes every one of them at the same speed.
    - id: effigy
      nature: made
      words: [golem, statue, gargoyle, scarecrow, doll, puppet, mannequin, construct, snowman, armor, mimic]
      habitats: [fortress, house, crypt]
      attacks: [Slam, Seize, Crush]
      armor: 1.4
      fearless: true
      senses: [vibration]
      weaknesses: [crushing]
      resistances: [poison, piercing]
      drop: { name: "{base} Fragment", look: "A piece broken from {a noun}. It twitches for a day or two afterward." }
      look: It was not built to bend, and it creaks in every place where it does so anyway.
    - id: plant
      nature: growth
      words:
        [plant, tree, vine, flower, cactus, weed, bush, pumpkin, flytrap, treant, fungus, mushroom, mold, toadstool]
      habitats: [forest, jungle, marsh]
      attacks: [Lash, Entangle, Smother]
      armor: 0.7
      fearless: true
      senses: [vibration, touch]
      weaknesses: [fire, slashing]
      resistances: [piercing]
      drop:
        { name: "{base} Cutting", look: "A cutting from {a noun}, wrapped in damp cloth and best kept away from soil." }
      look: It passes for something that merely grows there, until it is seen to lean against the wind.
    - id: ooze
      nature: other
      words: [slime, ooze, blob, jelly, amoeba, pudding, goo]
      habitats: [sewer, cave]
      attacks: [Slap, Engulf, Dissolve]
      armor: 0.2
      fearless: true
      senses: [vibration]
      weaknesses: [fire, ice]
      resistances: [piercing, slashing]
      drop: { name: "{base} Residue", look: "A jar of what was left of {a noun}. The cork needs replacing every week." }
      look: It has no front or back, and it leaves the floor behind it perfectly clean.
    - id: force
      nature: spirit
      words: [elemental, cloud, storm, flame, whirlwind, genie, djinn]
      habitats: [mountains, desert]
      attacks: [Buffet, Surge, Envelop]
      armor: 0.8
      fearless: true
      senses: [vibration]
      resistances: [poison, piercing]
      drop: { name: "{base} Core", look: "The hard knot from the middle of {a noun}, which hums against the palm." }
      look: It keeps its shape only by constant movement, and loose things are drawn across the ground toward it.
    - id: unknown
      nature: other
      attacks: [Strike, Lunge, Frenzy]
      armor: 0.6
      senses: [sight, hearing]
      drop: { name: "{base} Remains", look: "What was worth keeping of {a noun}, wrapped and labeled." }
      look:
        - It holds still for as long as it is watched, and is nearer after every glance away.
        - It gives one warning, which is easy to miss, and does not give a second.

  callings:
    - {
        id: archer,
        words: [archer, slinger, sniper, gunner, marksman],
        role: archer,
        attacks: [Shot, Aimed Shot, Volley],
      }
    - {
        id: caster,
        words: [mage, wizard, shaman, sorcerer, necromancer, priest, caster],
        role: caster,
        attacks: [Bolt, Curse, Blast],
      }
    - { id: guard, words: [guard, guardian, sentinel, warden], role: guard, attacks: [Strike, Shove, Heavy Blow] }
    - { id: assassin, words: [assassin, ninja, rogue], role: ambusher, attacks: [Stab, Backstab, Flurry] }
  attack_verbs:
    {
      spit: Spit,
      breathe: Breath,
      throw: Throw,
      hurl: Throw,
      shoot: Shot,
      fire: Shot,
      spray: Spray,
      squirt: Spray,
      vomit: Spew,
      spew: Spew,
      cast: Bolt,
      launch: Volley,
    }
  reach_words:
    melee: [butt, bayonet, cuff, knife, razor, cane, cleaver, talons, nails]
    ranged:
      [
        shot,
        pistol,
        gun,
        rifle,
        shotgun,
        revolver,
        carbine,
        sidearm,
        sawed-off,
        cannon,
        beam,
        dart,
        thrown,
        throw,
        hurl,
        flung,
        volley,
        spew,
        jet,
        spray,
        harpoon,
        grapnel,
        bolas,
        net,
        broadside,
      ]
    area: [breath, storm, wave, stampede, rockfall, landslide, shatter, flashover, scatter]
  size_words:
    {
      giant: huge,
      gigantic: huge,
      enormous: huge,
      colossal: huge,
      massive: huge,
      big: large,
      little: small,
      miniature: tiny,
    }
  grades: [Fine, Choice, Superb, Flawless]
