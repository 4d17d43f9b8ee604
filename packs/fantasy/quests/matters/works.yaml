# `failing` is a clause, and `reliant` is plural.

quests:
  matters:
    works:
      - id: sea_wall
        structure: sea wall
        failing: salt water is weeping through the landward side at every high tide
        reliant: marsh farmers
        material: dressed granite
        piece: sluice gate
        builder: dike reeve
      - id: aqueduct
        structure: aqueduct
        failing: the ninth arch has dropped by a hand's breadth and is spraying the road
        reliant: water carriers
        material: hydraulic lime
        piece: bronze valve
        builder: conduit mason
      - id: rope_bridge
        structure: rope bridge
        failing: a strand parts with a twang whenever a mule crosses
        reliant: mountain villagers
        material: tarred cable
        piece: anchor pin
        builder: rigger
      - id: lighthouse
        structure: lighthouse
        failing: the lamp gutters out whenever the wind is in the east
        reliant: herring crews
        material: whale oil
        piece: great lens
        builder: lampwright
      - id: town_granary
        structure: town granary
        failing: the floor is sagging, and the wheat at the bottom has begun to sprout
        reliant: poor households
        material: oak planking
        piece: ventilator wheel
        builder: master carpenter
      - id: canal_lock
        structure: canal lock
        failing: the lower gates groan all night and leak a foot an hour
        reliant: coal bargees
        material: elm timber
        piece: paddle gear
        builder: lock engineer
      - id: mine_pump
        structure: mine pump
        failing: the water in the lowest gallery has risen from ankle to waist
        reliant: pit crews
        material: boiled leather
        piece: piston rod
        builder: pump wright
      - id: avalanche_fence
        structure: avalanche fence
        failing: the posts are leaning downhill under the first snow of the year
        reliant: hillside families
        material: larch trunks
        piece: tension chain
        builder: snow warden
      - id: great_windmill
        structure: great windmill
        failing: the sails shudder so hard that slates fall off the neighbors' roofs
        reliant: bakers
        material: sailcloth
        piece: brake wheel
        builder: millwright
      - id: warding_wall
        structure: warding wall
        failing: the runes along the north side are going out, one every night
        reliant: crofters
        material: blessed silver
        piece: keystone sigil
        builder: rune cutter
      - id: bathhouse_furnace
        structure: bathhouse furnace
        failing: the boiler has swollen like a frog and started to tick
        reliant: washerwomen
        material: riveted copper
        piece: safety plug
        builder: boilersmith
      - id: cliff_hoist
        structure: cliff hoist
        failing: the passenger cage slipped twenty feet with a family inside
        reliant: harbor porters
        material: forged chain
        piece: ratchet pawl
        builder: winch maker
      - id: cathedral_dome
        structure: cathedral dome
        failing: a crack has opened that a choirboy can put his arm into
        reliant: choristers
        material: iron banding
        piece: tie ring
        builder: architect
      - id: tidal_causeway
        structure: tidal causeway
        failing: the marker posts are washing out, and a carrier drove off the edge in the fog
        reliant: island families
        material: stone ballast
        piece: warning bell
        builder: surveyor
      - id: great_sewer
        structure: great sewer
        failing: the drains run backward whenever it rains
        reliant: riverside tenants
        material: glazed brick
        piece: flood flap
        builder: tunnel mason
      - id: mountain_beacon
        structure: mountain beacon
        failing: the fire basket has rusted through and the fuel store is empty
        reliant: border farmers
        material: seasoned pitch pine
        piece: signal mirror
        builder: beacon master
      - id: ice_house
        structure: ice house
        failing: meltwater is running out under the door in midsummer
        reliant: fish sellers
        material: cork slabs
        piece: frost stone
        builder: ice master
      - id: town_clock
        structure: town clock
        failing: it has begun to strike at random, and the shifts are colliding in the street
        reliant: weavers
        material: tempered brass
        piece: escape wheel
        builder: horologist
      - id: reservoir_dam
        structure: reservoir dam
        failing: a wet patch the shape of a hand is spreading across its face
        reliant: fruit growers
        material: puddled clay
        piece: spillway winch
        builder: dam warden
      - id: chain_ferry
        structure: chain ferry
        failing: the chain jumps its drum in midstream and leaves the boat spinning
        reliant: market gardeners
        material: wrought iron
        piece: drive drum
        builder: ferry smith
      - id: portal_arch
        structure: portal arch
        failing: travelers are arriving a day before they set out, and without their luggage
        reliant: spice traders
        material: star sapphire dust
        piece: focusing prism
        builder: gate mage
      - id: glasshouse
        structure: glasshouse
        failing: panes are dropping out of the roof onto the lemon trees
        reliant: gardeners
        material: crown glass
        piece: heating coil
        builder: glazier
