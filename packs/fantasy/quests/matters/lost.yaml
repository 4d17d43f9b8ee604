# `wonder` and `peril` are clauses, and `prize` is one thing.

quests:
  matters:
    lost:
      - id: seed_vault
        lost_place: seed vault
        way_in: root-bound door
        heart: cold gallery
        founders: gardener monks
        wonder: every crop that ever grew is kept there asleep
        token: ear of blue wheat
        prize: seed catalog
        peril: the vines inside have learned to hunt
      - id: star_observatory
        lost_place: star observatory
        way_in: cliff stair
        heart: great dome
        founders: exiled astronomers
        wonder: its telescope looks at tomorrow night's sky
        token: chart with one star too many
        prize: brass orrery
        peril: the floors turn with the planets
      - id: salt_cathedral
        lost_place: salt cathedral
        way_in: brine gate
        heart: crystal nave
        founders: convict miners
        wonder: a word whispered there is still echoing a century later
        token: salt rosary
        prize: carved altar panel
        peril: the roof dissolves a little with every breath
      - id: glass_orchard
        lost_place: glass orchard
        way_in: mirrored arch
        heart: central grove
        founders: court alchemists
        wonder: the trees bear fruit of living glass
        token: crystal pear
        prize: grafting knife
        peril: the leaves fall edge first
      - id: drowned_library
        lost_place: drowned library
        way_in: sluice door
        heart: dry reading room
        founders: river scholars
        wonder: the books were written to be read under water
        token: page of fish-skin
        prize: master index
        peril: the stacks flood without warning
      - id: giants_nursery
        lost_place: giants' nursery
        way_in: fallen gate
        heart: toy room
        founders: hill giants
        wonder: the toys are the size of houses and still wound up
        token: marble as big as a loaf
        prize: clockwork songbird
        peril: the tin soldiers keep to their patrol
      - id: moth_palace
        lost_place: moth palace
        way_in: silk curtain
        heart: cocoon hall
        founders: silk weavers
        wonder: the walls are spun fresh every night
        token: scarf that weighs nothing
        prize: golden spindle
        peril: any flame brings the whole swarm down
      - id: under_market
        lost_place: under-market
        way_in: turnstile
        heart: money changers' row
        founders: goblin merchants
        wonder: years, voices and luck were once sold there by the pound
        token: receipt for eleven summers
        prize: standard weight
        peril: touching anything counts as buying it
      - id: winter_garden
        lost_place: winter garden
        way_in: ice gate
        heart: frozen fountain
        founders: snow witches
        wonder: one afternoon of a lost summer is preserved there in ice
        token: rose that will not thaw
        prize: sundial
        peril: sleep comes on very pleasantly
      - id: bell_mine
        lost_place: bell mine
        way_in: winding house
        heart: deepest stope
        founders: deaf dwarves
        wonder: bells are dug out of the rock there ready made
        token: pebble that chimes
        prize: tuning hammer
        peril: one loud noise sets off the whole seam
      - id: elephants_road
        lost_place: elephants' road
        way_in: tusk arch
        heart: last camp
        founders: lost legionaries
        wonder: an army's whole baggage train stands there as it halted
        token: ivory pay token
        prize: legion's standard
        peril: the pit traps are still in good order
      - id: painted_caves
        lost_place: painted caves
        way_in: crawlway
        heart: hall of hands
        founders: first hunters
        wonder: the painted herds move along the walls with the seasons
        token: lump of warm ocher
        prize: painter's lamp
        peril: the painted wolves move too
      - id: rain_temple
        lost_place: rain temple
        way_in: waterfall door
        heart: cistern court
        founders: cloud priests
        wonder: every kind of rain is stored there in its own jar
        token: flask of drizzle
        prize: jar of spring rain
        peril: the hailstorms have worked their stoppers loose
      - id: kings_kitchen
        lost_place: kings' kitchen
        way_in: serving hatch
        heart: great hearth
        founders: royal cooks
        wonder: a stew has been simmering there for six hundred years
        token: spoon that is still hot
        prize: book of sauces
        peril: the spits and cleavers work unattended
      - id: paper_city
        lost_place: paper city
        way_in: folded gate
        heart: map room
        founders: imperial mapmakers
        wonder: the whole capital is modeled there and keeps itself up to date
        token: paper house with a lit window
        prize: surveyor's rule
        peril: whatever is trodden on there falls down at home
      - id: sleepers_barracks
        lost_place: sleepers' barracks
        way_in: sentry door
        heart: dormitory
        founders: oath-bound knights
        wonder: three hundred riders lie there waiting to be needed
        token: horseshoe of white gold
        prize: muster roll
        peril: they wake swinging
      - id: honey_citadel
        lost_place: honey citadel
        way_in: wax gate
        heart: queen's chamber
        founders: bee lords
        wonder: its walls are combs that have been filling for a thousand years
        token: candle that hums
        prize: royal jelly flask
        peril: the floors are soft and very deep
      - id: inland_harbor
        lost_place: inland harbor
        way_in: sea gate
        heart: admiral's dock
        founders: sky sailors
        wonder: a whole fleet lies moored there to the mountaintop
        token: dry starfish
        prize: cloud anchor
        peril: the tide still comes in, and it is made of wind
      - id: mask_theater
        lost_place: mask theater
        way_in: stage door
        heart: green room
        founders: faceless players
        wonder: the same play has been running there since before the kingdom
        token: ticket made of bone
        prize: leading mask
        peril: anyone who steps on the stage is given a part
      - id: mint_of_dreams
        lost_place: mint of dreams
        way_in: postern
        heart: die room
        founders: night goldsmiths
        wonder: every dream is struck there like a coin before it is sent out
        token: penny that makes one yawn
        prize: master die
        peril: the nightmares are kept loose as guard dogs
      - id: stone_menagerie
        lost_place: stone menagerie
        way_in: lion gate
        heart: aviary
        founders: gorgon sculptors
        wonder: one of every beast that has died out stands there in marble
        token: feather carved too well
        prize: keeper's blindfold
        peril: one of the sculptors is still working
      - id: tower_of_tongues
        lost_place: tower of tongues
        way_in: fallen stair
        heart: scriptorium
        founders: first translators
        wonder: every language that was ever spoken is kept alive there by parrots
        token: egg with writing inside
        prize: first dictionary
        peril: visitors lose a word for every step they climb
