# Wildlife that did not come from Earth. `creatures` is its plural, `way` follows "they", `nuisance` is a clause, and `yield` is a mass noun.

quests:
  matters:
    xeno:
      - id: wire_grazer
        creature: wire grazer
        creatures: wire grazers
        way: feed on electric current
        nuisance: the streetlights dim whenever a herd goes by
        yield: battery gel
        lure: charged cable
        hunter: line inspector
      - id: balloon_ox
        creature: balloon ox
        creatures: balloon oxen
        way: float on their own hydrogen
        nuisance: one drifts into the flare stack every week
        yield: lifting gas
        lure: salt kite
        hunter: sky herder
      - id: glass_mantis
        creature: glass mantis
        creatures: glass mantises
        way: are invisible except when wet
        nuisance: people keep walking into them
        yield: optical fiber
        lure: mirror ball
        hunter: lens grinder
      - id: echo_hound
        creature: echo hound
        creatures: echo hounds
        way: hunt by repeating the last thing that their prey said
        nuisance: the hills are full of voices calling children in to dinner
        yield: acoustic membrane
        lure: looped recording
        hunter: sound ranger
      - id: rust_snail
        creature: rust snail
        creatures: rust snails
        way: eat iron and leave pure copper
        nuisance: the rail line has turned pink and soft
        yield: copper slime
        lure: bucket of nails
        hunter: track walker
      - id: tide_strider
        creature: tide strider
        creatures: tide striders
        way: follow the moon around the planet on foot
        nuisance: their road runs through the new suburb
        yield: leg ivory
        lure: moon lamp
        hunter: migration warden
      - id: frost_moth
        creature: frost moth
        creatures: frost moths
        way: drink heat and leave ice behind
        nuisance: they settle on sleeping people's chests
        yield: natural coolant
        lure: hot brick
        hunter: cold-store keeper
      - id: clock_urchin
        creature: clock urchin
        creatures: clock urchins
        way: all pulse at the same instant across the whole planet
        nuisance: every radio ticks
        yield: timing crystal
        lure: metronome
        hunter: tide-pool diver
      - id: dune_whale
        creature: dune whale
        creatures: dune whales
        way: swim through dust and breach at dawn
        nuisance: their songs shake the bolts out of the domes
        yield: dry lubricant
        lure: ground thumper
        hunter: dust sailor
      - id: mimic_vine
        creature: mimic vine
        creatures: mimic vines
        way: grow copies of whatever is left near them
        nuisance: there are now three bus shelters and only one is safe
        yield: living plastic
        lure: shop dummy
        hunter: brush cutter
      - id: vacuum_barnacle
        creature: vacuum barnacle
        creatures: vacuum barnacles
        way: seal any hole that they find air coming out of
        nuisance: they keep closing the exhaust vents
        yield: hull cement
        lure: leaking air bottle
        hunter: hull scraper
      - id: lightning_eel
        creature: lightning eel
        creatures: lightning eels
        way: swim up rain to breed in the clouds
        nuisance: they come down again on the market
        yield: storm oil
        lure: copper rod
        hunter: storm fisher
      - id: pillar_crab
        creature: pillar crab
        creatures: pillar crabs
        way: stack themselves into towers to catch the sun
        nuisance: the towers fall across the road at dusk
        yield: shell concrete
        lure: sun lamp
        hunter: road mender
      - id: ink_bat
        creature: ink bat
        creatures: ink bats
        way: blot out the sky to keep their eggs cool
        nuisance: the solar farm loses every afternoon
        yield: black dye
        lure: block of ice
        hunter: panel washer
      - id: drum_toad
        creature: drum toad
        creatures: drum toads
        way: signal through the bedrock
        nuisance: the earthquake alarm goes off all spring
        yield: natural rubber
        lure: bass speaker
        hunter: seismologist
      - id: wool_serpent
        creature: wool serpent
        creatures: wool serpents
        way: spin their nests out of asbestos
        nuisance: they nest in the rocket nozzles
        yield: fireproof fleece
        lure: warm pipe
        hunter: pad sweeper
