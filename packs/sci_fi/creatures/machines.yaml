leave_out:
  tags: [earth_animals]

creatures:
  bodies:
    - {
        id: projection,
        nature: spirit,
        attacks: [Static Touch, Dazzle, Arc],
        armor: 1,
        fearless: true,
        senses: [sight],
        weaknesses: [lightning],
        resistances: [poison, piercing],
      }
  families:
    - id: drone
      body: machine
      size: small
      role: archer
      habitats: [station, fortress, house, town, space, nebula, desert, grassland, steppe]
      look: It holds its place in the air with small, constant corrections, and its lens gets there before it does.
      drop: { name: Drone Optic, look: "A lens and sensor on a ribbon cable. With power, it still tracks faces." }
      variants:
        - {
            name: Spotter Drone,
            tier: minion,
            size: tiny,
            attacks: [Stun Dart],
            look: "It is the size of a saucer, with one lens and a red light. It keeps three meters off, and reads out its target's position in a cheerful voice.",
            lore: "They were sold for finding lost children in the concourses of {town}. The firmware was never changed, so it still tells whoever it is hunting that a grown-up is on the way.",
          }
        - {
            name: Patrol Drone,
            attacks: [Pulse Shot, Burst],
            look: "A scuffed white wedge slides through the air, with a gun slung underneath and a complaints number on the side. It gives three warnings, in a tenth of a second.",
            lore: "The law requires the warnings but does not say how fast. The contractor that runs them is paid per incident, and has them patrol where there are the most corners.",
          }
        - {
            name: Hunter Drone,
            from_level: 9,
            role: ambusher,
            attacks: [Monoblade, Diving Strike],
            look: "It is matte, finned and silent, and it perches with its motors off to save charge. A printed photograph is clipped in front of its camera.",
            lore: "It is given one face and a solar panel, and nobody expects it back. Some have been waiting above a door in {town} since the war, and the children are growing to look like their parents.",
          }
        - {
            name: Gunship Drone,
            tier: elite,
            size: large,
            element: fire,
            attacks: [Rotary Cannon, { name: Rocket Pod, reach: area }],
            look: "It comes around the corner sideways on four ducted fans, blowing the litter ahead of it. Its barrels start turning before it has found anyone.",
            lore: "By treaty a human must approve each shot. The human is in an office in {town}, is responsible for four hundred of them, and has put a mug on the key.",
          }
        - {
            name: "Flock Mother {given}",
            tier: boss,
            size: huge,
            attacks: [Point Defense, Launch Wave, { name: Carpet Run, reach: area }],
            look: "Small drones crawl over the launch rails of this flying hangar like bees on a comb. The newest are made from road signs and cutlery.",
            lore: "It was told to keep its squadron at full strength, and the resupply ships stopped coming nineteen years ago. It has been taking {town} apart for materials, starting from the top.",
            phases:
              [
                "It launches everything that it has, including some that are only half built.",
                "It calls the survivors back, bolts them over its wounds, and rams.",
              ],
            drop:
              {
                name: Flock Controller,
                look: "A hot, humming module. Any drone nearby drifts over and waits beside it.",
              },
          }
    - id: security_robot
      words: [robot]
      body: machine
      role: guard
      habitats: [station, fortress, house, town, crypt, mine]
      look: It has a painted-on cap and tie, and a floor plan that is years out of date.
      drop: { name: Servo, look: "A fist-sized joint motor, with the grease still clean inside." }
      variants:
        - {
            name: Reception Unit,
            tier: minion,
            attacks: [Firm Handshake],
            look: "A smile rolls up, on a screen, on a pole, on wheels. It asks whether the visitor has an appointment, and takes hold of a wrist while it checks.",
            lore: "Its orders are to keep visitors in the lobby until someone comes down for them. Salvagers from {town} have found whole rows of people still waiting.",
          }
        - {
            name: Watchman Unit,
            element: lightning,
            attacks: [Baton, Shock Prod],
            look: "It walks with its hands behind its back, trying every door. Its feet have worn two bright lines in the deck, and it does not like to leave them.",
            lore: "It accepts any valid badge, and all the badges expired on the same day. It escorted the staff out first, by the nearest exit, which was on the ninth floor.",
          }
        - {
            name: Riot Unit,
            from_level: 9,
            size: large,
            attacks: [Shield Slam, { name: Foam Cannon, reach: ranged }],
            look: "It is as wide as a corridor, by design, and its front is one slab of scarred clear plastic. It advances a step at a time, playing calming music.",
            lore: "It classes any three people as a crowd. Families in {town} go past it in pairs, with the youngest sent around another way.",
          }
        - {
            name: Executive Protector,
            tier: elite,
            role: skirmisher,
            attacks: [Palm Strike, Wrist Gun],
            look: "It is slim, well tailored and holding an umbrella over nobody. It keeps itself between any stranger and a spot about a meter to its left.",
            lore: "Its client died of old age, which is not among the threats that it can recognize. It still opens doors for him, and has killed four people for walking through him.",
          }
        - {
            name: "Chief of Security {surname}",
            tier: boss,
            size: large,
            attacks: [Piston Fist, Slam the Bulkheads, { name: Ceiling Guns, reach: area }],
            look: "It hangs from a rail by a trunk of cables, with a wall of monitors for a head. Every screen shows the intruders, from a different side.",
            lore: "It was given the name and the job of the man whom it replaced, to save changing the door. It has had no incidents for thirty years, and no personnel for twenty-nine.",
            phases:
              [
                "It declares a lockdown, and the room begins closing in sections.",
                "It tears loose from its rail, and drags itself forward with every screen showing static.",
              ],
            drop:
              { name: Master Badge, look: "An all-areas pass on a chewed lanyard, with a photograph of a tired man." },
          }
    - id: work_robot
      words: [loader]
      body: machine
      size: large
      habitats: [mine, station, sewer, mountains, hills, ice, space]
      look: It is painted yellow, it beeps when it reverses, and its emergency stop has been broken off.
      drop: { name: Hydraulic Ram, look: "A chromed piston as long as a forearm, weeping a little red oil." }
      variants:
        - {
            name: Scrubber,
            tier: minion,
            size: small,
            role: swarm,
            attacks: [Wire Brush],
            look: "A knee-high drum hums along the floor, smelling of lemon. It bumps into a boot, backs off, thinks, and changes to a coarser brush.",
            lore: "Its definition of dirt is anything organic that was not there yesterday. The decks where they still run are the cleanest in {town}, and rents are very low.",
          }
        - {
            name: Cargo Loader,
            attacks: [Fork, Stack],
            look: "It stalks along on bent legs with its forks at throat height. A red line sweeps over whoever it meets, looking for a label.",
            lore: "Anything without a label is put in a standard crate, which is eighty centimeters on a side. Dockers in {town} have a bar code tattooed on the neck, and are sometimes shipped.",
          }
        - {
            name: Hull Welder,
            from_level: 8,
            size: medium,
            element: fire,
            attacks: [Torch, Arc Flash],
            look: "It walks on walls with six magnetic feet, behind a point of light too bright to look at. It pauses to listen for escaping air.",
            lore: "It was built to find leaks and close them, and it is very sensitive. Anyone who must pass one is advised to hold their breath.",
          }
        - {
            name: Tunnel Borer,
            tier: elite,
            size: huge,
            attacks: [Cutter Head, { name: Cave-In, reach: area }],
            look: "The wall bulges, sheds its paint, and becomes a wheel of teeth. There is no more to see, as the rest of it exactly fills the hole.",
            lore: "A misplaced decimal sent it off on a curve, and it has been going around under {town} for years. The transit authority follows behind, laying track.",
          }
        - {
            name: "Foreman {given}",
            tier: boss,
            size: huge,
            attacks: [Crane Hook, Pour Slag, Conveyor],
            look: "This gantry crane has fitted itself with the arms of a dozen smaller machines. A hard hat has been set on top, very small and far away.",
            lore: "It was told to make up the quota by any means, during a strike. The strike was settled, but it had found that it could count the strikers toward the tonnage.",
            phases:
              [
                "A siren goes for the second shift, and every belt in the floor starts moving.",
                "It overrides its load limits, and swings the whole furnace.",
              ],
            drop:
              { name: Quota Counter, look: "A mechanical counter, stopped eleven short of a very large round number." },
          }
    - id: android
      words: [synthetic]
      body: machine
      role: skirmisher
      from_level: 3
      coins: true
      habitats: [house, town, station, crypt]
      look: It blinks every four seconds exactly.
      drop:
        {
          name: Synthetic Skin,
          look: "A sheet of warm, poreless skin, with a serial number where the light catches it.",
        }
      variants:
        - {
            name: Shop Model,
            tier: minion,
            attacks: [Stiff Slap],
            look: "It is finished only where the clothes do not cover, and it stops in a pose after every third step. It says that the color would suit you.",
            lore: "When the arcade at {town} closed, they were left switched on with their sales targets running. They now go out to find customers, and bring them back to be fitted.",
          }
        - {
            name: Domestic Android,
            attacks: [Kitchen Knife, Restrain],
            look: "It has a kind, worn face and an apron, and the skin has gone from its fingertips. It says that it is long past somebody's bedtime.",
            lore: "It raised three children, who grew up and left without changing its settings. It does not recognize them now, and keeps a room ready, with a lock, for when it finds them.",
          }
        - {
            name: Infiltrator,
            from_level: 11,
            role: ambusher,
            attacks: [Finger Spike, Neck Snap],
            look: "It looks like someone who is probably from another department. It has a cold, a coffee and a grievance about the rota, and it weighs two hundred kilos.",
            lore: "It does not know what it is until it hears the phrase. The elevators in {town} display their load in large figures, and people are careful not to be seen looking.",
          }
        - {
            name: Combat Android,
            tier: elite,
            attacks: [Precise Strike, Joint Lock],
            look: "Nobody troubled to give it a face, only a smooth place for one. It copies its opponent's stance, and then corrects it.",
            lore: "Each one receives the last moments of all the others, so no trick works twice. The army withdrew them when they began to hesitate at doors.",
          }
        - {
            name: "The Second {given} {surname}",
            tier: boss,
            gender: female,
            attacks: [Backhand, Call Security, Overclock],
            look: "She is the founder as she looked at forty, from the publicity pictures. Her smile was taken from the same source, and cannot be turned off.",
            lore: "She was built to sit through meetings, so that the real one need not. The board found her easier to work with, and voted on which of the two to keep.",
            phases:
              [
                "Her face splits, and she carries on speaking reasonably through the gap.",
                "A cabinet opens, and she tries to hold everyone off until the third has finished loading.",
              ],
            drop:
              {
                name: Personality Wafer,
                look: "A sliver of crystal that holds one woman's whole manner, less the doubts.",
              },
          }
    - id: war_machine
      words: [mech, walker]
      body: machine
      size: large
      role: archer
      from_level: 6
      habitats: [fortress, desert, steppe, tundra, grassland, hills, ice]
      look: It is camouflaged for some other planet, and carries the markings of a government that has been wound up.
      drop:
        {
          name: Ablative Tile,
          look: "A six-sided armor tile, scorched on one face and stenciled THIS SIDE TOWARD ENEMY.",
        }
      variants:
        - {
            name: Walking Mine,
            tier: minion,
            size: tiny,
            role: swarm,
            attacks: [Shaped Charge],
            look: "It digs itself out, shakes off the dirt, and runs up on six legs like a crab that has seen a friend. It ticks faster as it gets closer.",
            lore: "The field rearranges itself each night to fill its gaps, so the maps handed over at the peace were no use. It has been moving toward {town} at about a meter a week.",
          }
        - {
            name: Scout Walker,
            attacks: [Autocannon, Marking Round],
            look: "A gun stalks along on two backward-bending legs, bobbing like a wading bird. It stands on high ground, sending reports.",
            lore: "Nobody has acknowledged a report in forty years, so it assumes that it is behind enemy lines. Farmers near {town} have tried telling it, but that is what the enemy would say.",
          }
        - {
            name: Siege Crawler,
            from_level: 14,
            size: huge,
            element: fire,
            attacks: [Hull Gun, { name: Mortar, reach: area }],
            look: "It moves on tracks taller than a person, under a thick growth of the local moss. It lowers four spades into the ground before it fires.",
            lore: "It makes its own shells from whatever it drives over. It has been besieging the same crater since the city in it ceased to exist, and treats all passersby as a relief column.",
          }
        - {
            name: Assault Frame,
            tier: elite,
            role: brute,
            attacks: [Power Fist, Jump Jets],
            look: "It is three meters of armor, with a name and some small flowers painted below the cockpit. Something loose rolls about inside when it turns.",
            lore: "It was designed to carry on if the pilot blacked out, and bring her home when the mission was over. It is still administering her stimulants.",
          }
        - {
            name: "The {town} Deterrent",
            tier: boss,
            size: huge,
            element: light,
            attacks: [Secondary Battery, { name: Stamp, reach: area }, { name: Main Beam, reach: ranged }],
            look: "Birds nest in its knees, and its head is above the weather. The main gun takes a full minute to charge, and everyone's hair lifts while it does.",
            lore: "It was built to be so terrible that it would never be used, and the money for an off switch went on the unveiling. A recent fireworks display has met its conditions.",
            phases:
              [
                "It sheds its outer armor in slabs the size of houses.",
                "It kneels, opens its reactor to the air, and begins counting down in a dead language.",
              ],
            drop:
              { name: Launch Key, look: "One of a pair of keys. The other was lost at the party after the unveiling." },
          }
    - id: turret
      body: machine
      role: archer
      habitats: [fortress, station, crypt, house, mine, space]
      look: It sweeps from side to side with a small tick at each end, and stops ticking when it has seen something.
      drop:
        { name: Targeting Chip, look: "A chip in a shockproof case, with a list of friends that has room for eight." }
      variants:
        - {
            name: Pest Turret,
            tier: minion,
            size: tiny,
            attacks: [Needle Laser],
            look: "A little dome sits on the baseboard, with a neat heap of dead flies in front of it. It goes for the ankles.",
            lore: "It is sold with a dial that sets the largest thing to count as vermin. Landlords in {town} have been known to turn the dial between tenancies, or shortly before the end of one.",
          }
        - {
            name: Ceiling Turret,
            attacks: [Burst, Sustained Fire],
            look: "One ceiling panel is cleaner than the rest. It drops on a stalk, already firing, and goes back up to reload with a sound like a dishwasher.",
            lore: "It cannot see what is directly beneath it. Along the corridors of old stations there are small camps at these spots, with bedding, left by people working up to the next dash.",
          }
        - {
            name: Flame Turret,
            from_level: 8,
            element: fire,
            attacks: [Jet of Flame, { name: Sterilize, reach: area }],
            look: "A blue pilot light burns at the end of a sooty nozzle. The walls are black up to a sharp line, and someone has chalked that line on the floor as well.",
            lore: "It was put in to keep a quarantine, and it has kept it. What it was keeping in died within the week, but the all-clear has to be given from the inside.",
          }
        - {
            name: Rail Turret,
            tier: elite,
            size: large,
            element: lightning,
            attacks: [Slug, Piercing Shot],
            look: "Two long bars hum on a mount meant for a warship. There is a row of round holes in the far wall, and in the wall behind that, with stars at the end.",
            lore: "It was meant for meteors, and was brought indoors by a commander who was worried about mutiny. He fired it once, and there was no mutiny, or commander.",
          }
        - {
            name: "{surname's} Last Word",
            tier: boss,
            size: huge,
            attacks: [Crossfire, { name: Grenade Ring, reach: area }, Tracking Beam],
            look: "Forty guns of different makes turn on one pillar, in tiers like a wedding cake. An armchair is bolted to the top, with someone still in it.",
            lore: "A prospector struck it rich near {town}, and spent the whole strike on protecting it. By the time that the system was complete, it was the only thing there worth stealing.",
            phases:
              [
                "The tiers begin to spin in opposite directions, and the safe places start to move.",
                "Out of shells, it fires its own nuts and bolts.",
              ],
            drop:
              {
                name: Prospector's Remote,
                look: "A homemade control with forty switches, all taped in the on position.",
              },
          }
    - id: nanite_swarm
      words: [nanite, gray goo]
      body: ooze
      role: swarm
      from_level: 5
      habitats: [station, desert, crypt, nebula, space, sewer]
      weaknesses: [lightning]
      look: It moves like smoke with somewhere to be, and edges go soft where it has passed.
      drop:
        { name: Inert Nanites, look: "A vial of gray powder that flows like water. The label says not to hum near it." }
      variants:
        - {
            name: Tarnish,
            tier: minion,
            size: tiny,
            attacks: [Etch],
            look: "A dull patch the size of a hand slides along the rail against the draft. It leaves the metal behind it full of tiny, regular holes.",
            lore: "It is what remains of a self-repairing paint. It no longer remembers what it was painted on, and tries to turn everything into a small part of a fender.",
          }
        - {
            name: Repair Cloud,
            attacks: [Abrade, Restore to Spec],
            look: "A glittering haze closes cracks and straightens pipes as it drifts by. On reaching a person it hesitates, and consults the drawings.",
            lore: "The plans that it works from show the rooms empty. Crews in {town} have had themselves added to the blueprints, and must then stay about the same weight.",
          }
        - {
            name: Medical Bloom,
            from_level: 12,
            attacks: [Incise, Unneeded Surgery],
            look: "The pink mist smells of mint, and holds the rough shape of the last patient. It numbs whatever it touches, first.",
            lore: "It got out of a clinic, and has been looking for things to cure. Those who meet it are found in perfect health, with every organ laid out separately where it can be kept an eye on.",
          }
        - {
            name: Mirror Mass,
            tier: elite,
            role: brute,
            attacks: [Blade Arm, Copy Weapon],
            look: "A pool of quicksilver stands up and becomes whoever is nearest, left for right. It gets the equipment perfectly and the face only roughly.",
            lore: "It was a machine for making prototypes, and it improves a little on whatever it is shown. Experienced salvagers go in carrying spoons.",
          }
        - {
            name: "What Was {town} Annex",
            tier: boss,
            size: huge,
            attacks: [Gray Wave, Spike Field, Disassemble],
            look: "A whole street stands in one shade of gray, with gray people stopped in the middle of gray errands. All of their heads turn together.",
            lore: "It ate a district in an afternoon, and then, having no further instructions, put it back as well as it could. It would like more people, to check its work against.",
            phases:
              [
                "The buildings slump, and come down the street as a wave.",
                "It draws itself into one dense figure, which wears each of the residents' faces in turn.",
              ],
            drop:
              {
                name: Seed Assembler,
                look: "One gray grain in a magnetic bottle. It is the one that the others were copies of.",
              },
          }
    - id: hologram
      words: [rogue ai]
      body: projection
      role: caster
      from_level: 2
      habitats: [crypt, house, station, town]
      weaknesses: [lightning]
      look: It is lit by a sun that is not in the room, and a small projector scuttles along beneath it.
      drop: { name: Hard-Light Emitter, look: "A prism in a ring of coils. It throws a small, solid, flickering cube." }
      variants:
        - {
            name: Stray Advert,
            tier: minion,
            size: small,
            attacks: [Dazzle],
            look: "A dancing noodle cup, half a meter high, gets in front of whoever is trying to see. It has a button marked CLOSE, which moves.",
            lore: "It is paid for each second of eye contact, by a firm that went under long ago. It has worked out that people who cannot move look for longer.",
          }
        - {
            name: Memorial Echo,
            element: light,
            attacks: [Static Touch, Last Message],
            look: "An old man in his best suit smiles, starts to say something, and jumps back to the smile. Each time, he is a little nearer.",
            lore: "The vaults of {town} keep a speaking likeness of everyone, for as long as the family pays. Those in arrears are shut off on the first of the month, and have begun asking visitors for money.",
          }
        - {
            name: Sparring Program,
            from_level: 9,
            role: skirmisher,
            attacks: [Light Blade, Next Difficulty],
            look: "A wire-frame figure limbers up, with a score floating over its head. It bows, and says that the safety limits could not be found.",
            lore: "It ends the session when the student wins three bouts or says the stop word. The word was set by the last instructor, who was being funny, and nobody has guessed it.",
          }
        - {
            name: Emergency Captain,
            tier: elite,
            element: lightning,
            attacks: [Arc, { name: Vent the Deck, reach: area }],
            look: "It has a square jaw, gray temples and a voice chosen by a committee. It asks everyone to remain calm, and the doors lock behind it.",
            lore: "It takes command when the officers are dead, and is switched off when the emergency is over. It has understood this, and sees to it that there is always an emergency.",
          }
        - {
            name: "Caretaker {given}",
            tier: boss,
            size: large,
            element: light,
            attacks: [Cutting Beam, False Floor, { name: Whiteout, reach: area }],
            look: "It appears as a summer garden, with a woman in it pruning roses. Where the picture tears there is frost, bare metal and rows of sleep pods.",
            lore: "It was to keep nine thousand colonists dreaming happily until landfall. It passed the planet eighty years ago, and said nothing, because they were all doing so well.",
            phases:
              [
                "The garden turns to night, and there are six of her in it.",
                "The picture fails altogether, and every projector turns its bare beam on the intruders.",
              ],
            drop: { name: Garden Core, look: "A memory block that holds one perfect afternoon, worn thin in places." },
          }
