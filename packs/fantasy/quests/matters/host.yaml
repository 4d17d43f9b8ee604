# `advance` is a clause, and `terror` and `flaw` follow "they". Only old neighbors have a `truce`.

quests:
  matters:
    host:
      - id: sea_reavers
        truce: salt peace
        invaders: sea reavers
        soldier: reaver
        warlord: sea king
        advance: thirty longships have been counted off the point
        terror: burn the boats first so that nobody can leave
        flaw: cannot find the channel without a local pilot
        engine: fire ship
        strongpoint: harbor boom
      - id: barrow_legion
        truce: grave truce
        invaders: barrow legion
        soldier: dead legionary
        warlord: barrow general
        advance: the burial mounds have opened, and the dead are forming ranks by regiment
        terror: recruit from every graveyard that they pass
        flaw: still obey the trumpet calls of their own century
        engine: bone catapult
        strongpoint: cemetery gate
      - id: frost_giants
        truce: snow-line treaty
        invaders: frost giants
        soldier: giant's thrall
        warlord: frost jarl
        advance: a glacier is coming down the valley at a mile a day with banners on it
        terror: freeze the wells ahead of them
        flaw: dare not march under a clear noon sun
        engine: ice ram
        strongpoint: mountain pass
      - id: goblin_clans
        truce: miners' truce
        invaders: goblin clans
        soldier: goblin sapper
        warlord: goblin matriarch
        advance: cups are rattling on every shelf from the digging underneath
        terror: come up through the nursery floors
        flaw: hate each other far more than they hate us
        engine: boring screw
        strongpoint: cellar barricade
      - id: unpaid_mercenaries
        invaders: unpaid mercenaries
        soldier: pikeman
        warlord: mercenary captain
        advance: four thousand pikes have turned for home and are eating every town on the way
        terror: hang the mayor and then ask for the keys
        flaw: would go over to anyone who produced their back pay
        engine: great bombard
        strongpoint: stone bridge
      - id: horse_nomads
        truce: grazing treaty
        invaders: horse nomads
        soldier: outrider
        warlord: steppe khan
        advance: the dust of ten thousand horses has hidden the sunrise for three days
        terror: drive their prisoners ahead of them into the ditch
        flaw: must turn back when the grazing fails
        engine: siege tower
        strongpoint: river ford
      - id: wild_hunt
        truce: midwinter pact
        invaders: wild hunt
        soldier: fey huntsman
        warlord: antlered lord
        advance: horns have been heard in the sky, a little nearer each dusk
        terror: turn those who run into hares
        flaw: are bound to accept any formal challenge
        engine: bridge of mist
        strongpoint: crossroads shrine
      - id: ash_crusade
        invaders: ash crusade
        soldier: zealot
        warlord: burning prophet
        advance: a column of barefoot pilgrims with torches has left six towns in cinders
        terror: spare only those who light their own roofs
        flaw: believe that their leader cannot bleed
        engine: rolling pyre
        strongpoint: abbey wall
      - id: marsh_lizardfolk
        truce: dike treaty
        invaders: lizard clans
        soldier: lizard spearman
        warlord: marsh priest
        advance: the water is rising over the fields, and there are crests moving in it
        terror: drag sentries under without a ripple
        flaw: grow too sluggish to fight on a cold night
        engine: floating dam
        strongpoint: dike road
      - id: clockwork_army
        invaders: clockwork army
        soldier: brass soldier
        warlord: mad artificer
        advance: a thousand brass soldiers are marching in a dead straight line, through houses where necessary
        terror: never sleep and never go around
        flaw: have to be rewound every ninth hour
        engine: winding engine
        strongpoint: canal cut
      - id: rat_kings_horde
        invaders: rat king's horde
        soldier: rat-man
        warlord: rat king
        advance: the barges are arriving with no crews and their holds seething
        terror: foul whatever grain they cannot eat
        flaw: scatter whenever the piping stops
        engine: plague wagon
        strongpoint: granary wharf
      - id: sky_corsairs
        invaders: sky corsairs
        soldier: corsair
        warlord: corsair admiral
        advance: black balloons have been sighted over the hills, drifting this way
        terror: drop burning tar on any town that is slow with the ransom
        flaw: can only come when the wind is westerly
        engine: tar cauldron
        strongpoint: bell tower
      - id: usurpers_army
        invaders: usurper's army
        soldier: household knight
        warlord: pretender
        advance: the late king's cousin has crossed the border with two thousand lances
        terror: take a child from every house as a pledge
        flaw: follow only because they think the true heir is dead
        engine: trebuchet
        strongpoint: north gatehouse
      - id: thorn_wood
        truce: hedge truce
        invaders: thorn wood
        soldier: briar-man
        warlord: briar queen
        advance: the forest has advanced two miles since the new moon
        terror: plant their seeds in the wounded
        flaw: cannot root in salted ground
        engine: walking oak
        strongpoint: orchard wall
      - id: drowned_fleet
        truce: tide-line truce
        invaders: drowned fleet
        soldier: drowned sailor
        warlord: dead admiral
        advance: ships that sank a century ago are rising in line of battle
        terror: bring the sea inland with them
        flaw: must return below at the ebb
        engine: barnacled mortar
        strongpoint: sea stairs
      - id: locust_riders
        invaders: locust riders
        soldier: locust lancer
        warlord: swarm mother
        advance: a brown cloud has settled on the southern wheat and left bare earth
        terror: eat the thatch, the harness and the seed for next year
        flaw: cannot fly through smoke
        engine: hatching tower
        strongpoint: threshing barn
      - id: mirror_host
        truce: lakeside pact
        invaders: mirror host
        soldier: glass knight
        warlord: looking-glass queen
        advance: reflections have been climbing out of the lake in full armor
        terror: wear the faces of the people they are sent to kill
        flaw: shatter at one particular note
        engine: great burning lens
        strongpoint: lakeside keep
      - id: vampire_counts
        truce: threshold treaty
        invaders: vampire counts
        soldier: thrall
        warlord: elder count
        advance: black coaches have been seen on every road, all heading this way
        terror: keep whole villages as herds
        flaw: cannot enter unless somebody asks them in
        engine: sun-blotting canopy
        strongpoint: west gate
      - id: mushroom_folk
        truce: cellar pact
        invaders: mushroom tribes
        soldier: spore bearer
        warlord: great cap
        advance: a gray fur is creeping over the fields at walking pace
        terror: leave their dead standing up to ripen
        flaw: all share one root, and feel it when it is cut
        engine: spore bellows
        strongpoint: lime kiln
      - id: ogre_company
        invaders: ogre company
        soldier: ogre
        warlord: ogre chieftain
        advance: the inns on the north road have been eaten one after another, in order
        terror: send the bones home with a complaint
        flaw: will stop anything for a cooking contest
        engine: boulder sling
        strongpoint: toll bar
