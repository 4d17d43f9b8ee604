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
      part: "{base} Pelt"
    - id: gnawer
      nature: animal
      words: [rat, mouse, squirrel, hamster, rabbit, hare, beaver, mole, capybara, hedgehog, porcupine, shrew, gopher]
      size: small
      habitats: [grassland, forest, cave]
      attacks: [Bite, Scrabble, Gnaw]
      armor: 0.3
      senses: [scent, hearing]
      weaknesses: [fire]
      part: "{base} Pelt"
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
      part: "{base} Hide"
    - id: ape
      nature: animal
      words: [ape, monkey, gorilla, baboon, chimpanzee, orangutan, yeti, sasquatch]
      habitats: [jungle, forest, mountains]
      attacks: [Cuff, Wrench, Pound]
      armor: 0.4
      senses: [sight, hearing]
      weaknesses: [fire]
      part: "{base} Pelt"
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
      part: "{base} Feather"
    - id: flitter
      nature: animal
      words: [bat, pterodactyl]
      size: small
      habitats: [cave, forest]
      attacks: [Nip, Swoop, Screech]
      armor: 0.2
      senses: [hearing]
      weaknesses: [light, piercing]
      part: "{base} Wing"
    - id: serpent
      nature: animal
      words: [snake, serpent, viper, cobra, python, adder, anaconda, hydra]
      habitats: [jungle, desert, marsh]
      attacks: [Bite, Coil, Strike]
      armor: 0.6
      senses: [heat, scent]
      weaknesses: [ice]
      part: "{base} Skin"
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
      part: "{base} Hide"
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
      part: "{base} Skin"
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
      part: "{base} Fin"
    - id: tentacled
      nature: animal
      words: [octopus, squid, kraken, jellyfish, cuttlefish, anemone, starfish]
      habitats: [sea]
      attacks: [Lash, Entangle, Squeeze]
      armor: 0.3
      senses: [vibration, touch]
      weaknesses: [slashing, lightning]
      resistances: [crushing]
      part: "{base} Tentacle"
    - id: shelled
      nature: animal
      words: [crab, lobster, crayfish, shrimp, prawn, isopod, scorpion]
      habitats: [sea, marsh, cave]
      attacks: [Pinch, Crushing Claw, Shell Slam]
      armor: 1.6
      senses: [sight, vibration]
      weaknesses: [crushing]
      resistances: [slashing]
      part: "{base} Shell"
    - id: domed
      nature: animal
      words: [turtle, tortoise, snail, armadillo, clam]
      habitats: [marsh, lake, forest]
      attacks: [Snap, Shell Slam, Crush]
      armor: 1.8
      senses: [vibration, scent]
      weaknesses: [crushing]
      resistances: [slashing, piercing]
      part: "{base} Shell"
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
      part: "{base} Chitin"
    - id: buzzer
      nature: animal
      words: [wasp, bee, hornet, fly, mosquito, moth, butterfly, dragonfly, locust, firefly]
      size: tiny
      habitats: [forest, grassland, marsh]
      attacks: [Dart, Dive, Harry]
      armor: 0.3
      senses: [sight, scent]
      weaknesses: [fire, ice]
      part: "{base} Wing"
    - id: worm
      nature: animal
      words: [worm, leech, slug, maggot, grub, caterpillar, larva, sandworm, lamprey, parasite]
      habitats: [marsh, cave, sewer]
      attacks: [Rasp, Latch On, Engulf]
      armor: 0.3
      senses: [vibration, heat]
      weaknesses: [slashing, salt]
      resistances: [crushing]
      part: "{base} Gland"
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
      part: "{base} Tooth"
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
      part: Grave Dust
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
      part: Restless Bone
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
      part: Ectoplasm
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
      part: "{base} Parts"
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
      part: "{base} Fragment"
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
      part: "{base} Cutting"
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
      part: "{base} Residue"
    - id: force
      nature: spirit
      words: [elemental, cloud, storm, flame, whirlwind, genie, djinn]
      habitats: [mountains, desert]
      attacks: [Buffet, Surge, Envelop]
      armor: 0.8
      fearless: true
      senses: [vibration]
      resistances: [poison, piercing]
      part: "{base} Core"
    - id: unknown
      nature: other
      attacks: [Strike, Lunge, Frenzy]
      armor: 0.6
      senses: [sight, hearing]
      part: "{base} Remains"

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
