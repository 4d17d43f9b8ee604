items:
  stocks:
    hard:
      materials:
        - id: iron
          tier: 0
          note:
            text: The iron needs oiling after every wet day.
            about: [wetness, material]
        - id: bronze
          tier: 0
          note:
            text: The bronze has the warm brown color of a chestnut.
            about: [temperature, color, material]
        - id: bog_iron
          tier: 0
          known_source: true
          note:
            text: Dark threads of slag run through the iron.
            about: [thread, material]
        - id: steel
          tier: 1
          note:
            text: It rings for a long moment when it is flicked with a nail.
            about: material
        - id: blued_steel
          tier: 1
          note:
            text: The bluing turns from black to violet as it tilts.
            about: material
        - id: black_iron
          tier: 1
          note:
            text: The iron gives back no light at all.
            about: material
        - id: crucible_steel
          tier: 2
          note:
            text: The steel has a grain as fine as flour.
            about: material
        - id: cold_iron
          tier: 2
          note:
            text: The fair folk will not stay in a room with cold iron.
            about: [temperature, material]
        - id: watered_steel
          tier: 3
          note:
            text: Ripples run through the steel like wind over a pond.
            about: material
        - id: rimesteel
          tier: 3
          element: ice
          note:
            text: The rimesteel is patterned like frost on a window.
            about: [temperature, material]
        - id: cinder_steel
          tier: 3
          element: fire
          note:
            text: Red specks wake in the steel when it is breathed on.
            about: material
        - id: stormsteel
          tier: 3
          element: lightning
          note:
            text: The stormsteel is veined like a lightning-struck tree.
            about: [sparks, material]
        - id: mithril
          tier: 4
          note:
            text: The mithril is as bright as water, and never needs oil.
            about: [light, material]
        - id: meteoric_iron
          tier: 4
          known_source: true
          note:
            text: Crossed bands in the iron show how slowly it cooled between the stars.
            about: [temperature, material]
        - id: adamant
          tier: 5
          note:
            text: A file skates off the adamant and comes away smooth.
            about: [scratches, material]
        - id: orichalcum
          tier: 5
          note:
            text: The orichalcum has the red glow of a low sun.
            about: [light, material]
    fine:
      materials:
        - id: copper
          tier: 0
          note:
            text: The copper leaves a green mark on whatever it rests against.
            about: material
        - id: brass
          tier: 0
          note:
            text: The brass passes for something better at a distance.
            about: material
        - id: pewter
          tier: 0
          note:
            text: The pewter is soft enough to be marked by a fingernail.
            about: [amount, material]
        - id: tin
          tier: 0
          note:
            text: The tin creaks faintly if it is flexed.
            about: material
        - id: silver
          tier: 1
          note:
            text: The silver is blackened in the hollows, to set off the rest.
            about: material
        - id: red_bronze
          tier: 1
          note:
            text: The bronze is the color of a fox.
            about: [color, material]
        - id: gold
          tier: 2
          note:
            text: The gold is soft, very yellow and nearly pure.
            about: [color, material]
        - id: electrum
          tier: 2
          note:
            text: The electrum is the pale yellow of straw.
            about: [color, material]
        - id: rose_gold
          tier: 3
          note:
            text: The gold blushes deeper by firelight.
            about: [light, material]
        - id: platinum
          tier: 3
          note:
            text: The platinum is often taken for silver, until it is lifted.
            about: material
        - id: moonsilver
          tier: 4
          note:
            text: The moonsilver brightens and dims over the month.
            about: [light, material]
        - id: sun_gold
          tier: 4
          element: light
          note:
            text: The gold stays warm for hours after dusk.
            about: [temperature, material]
        - id: starmetal
          tier: 5
          known_source: true
          note:
            text: Points of light lie deep in the starmetal, farther in than it is thick.
            about: material
    ore:
      materials:
        - id: iron
          tier: 0
          note:
            text: The iron needs oiling after every wet day.
            about: [wetness, material]
        - id: copper
          tier: 0
          note:
            text: The copper leaves a green mark on whatever it rests against.
            about: material
        - id: tin
          tier: 0
          note:
            text: The tin creaks faintly if it is flexed.
            about: material
        - { id: lead, tier: 0 }
        - id: silver
          tier: 1
          note:
            text: The silver is blackened in the hollows, to set off the rest.
            about: material
        - { id: cobalt, tier: 2 }
        - id: gold
          tier: 2
          note:
            text: The gold is soft, very yellow and nearly pure.
            about: [color, material]
        - id: platinum
          tier: 3
          note:
            text: The platinum is often taken for silver, until it is lifted.
            about: material
        - id: mithril
          tier: 4
          note:
            text: The mithril is as bright as water, and never needs oil.
            about: [light, material]
        - id: adamant
          tier: 5
          note:
            text: A file skates off the adamant and comes away smooth.
            about: [scratches, material]
    wood:
      parts: [haft, shaft, stock, handle, frame, box, stand, cradle]
      materials:
        - id: ash
          tier: 0
          note:
            text: The ash is pale and springy, with a long straight grain.
            about: [straightness, material]
        - id: oak
          tier: 0
          note:
            text: The oak has darkened to the color of strong tea.
            about: [color, strength, material]
        - id: elm
          tier: 0
          note:
            text: The grain of the elm is too tangled ever to split cleanly.
            about: [tangles, material]
        - id: hazel
          tier: 0
          note:
            text: A strip of speckled bark has been left on the hazel.
            about: material
        - id: yew
          tier: 1
          note:
            text: The yew is cream on one side and orange on the other.
            about: material
        - id: hickory
          tier: 1
          note:
            text: The hickory soaks up a shock that would sting through oak.
            about: material
        - id: blackthorn
          tier: 1
          note:
            text: The stubs of the blackthorn's spines have been left proud.
            about: material
        - id: walnut
          tier: 2
          note:
            text: The grain of the walnut curls like smoke.
            about: material
        - id: rowan
          tier: 2
          note:
            text: Rowan is said to keep off witches, and smells faintly of apples.
            about: [smell, material]
        - id: bog_oak
          tier: 2
          known_source: true
          note:
            text: Three thousand years in peat have turned the oak quite black.
            about: material
        - id: ebony
          tier: 3
          note:
            text: The ebony is so close in the grain that it feels like stone.
            about: material
        - id: ironwood
          tier: 3
          note:
            text: The ironwood sinks in water.
            about: material
        - id: storm_oak
          tier: 3
          element: lightning
          note:
            text: A branching scar in the oak shows the path that the lightning took.
            about: [sparks, material]
        - id: silverbark
          tier: 4
          note:
            text: The silverbark shows white on the darkest night.
            about: material
        - id: dryad_oak
          tier: 4
          element: nature
          known_source: true
          note:
            text: The oak was given, not cut, and has no saw marks.
            about: [dryness, material]
        - id: elder_heartwood
          tier: 5
          note:
            text: The rings in the heartwood are too close to count.
            about: material
    leather:
      materials:
        - id: cowhide
          tier: 0
          note:
            text: Half of a rancher's brand shows at the edge of the cowhide.
            about: material
        - id: goatskin
          tier: 0
          note:
            text: The goatskin has a pebbled grain that wears well.
            about: material
        - id: pigskin
          tier: 0
          note:
            text: The pores in the pigskin come in tidy threes.
            about: material
        - id: oxhide
          tier: 1
          note:
            text: The oxhide is coarse in the grain, and very tough.
            about: material
        - id: deerskin
          tier: 1
          note:
            text: The deerskin was smoked soft, and smells of it.
            about: [smell, material]
        - id: boarhide
          tier: 1
          note:
            text: A few bristles have survived the tanning of the boarhide.
            about: material
        - id: sealskin
          tier: 2
          note:
            text: The sealskin is smooth one way and rough the other.
            about: [scratches, seal, material]
        - { id: elkhide, tier: 2 }
        - id: sharkskin
          tier: 2
          note:
            text: Stroked the wrong way, the sharkskin takes skin off.
            about: material
        - id: trollhide
          tier: 3
          note:
            text: Needle holes in the trollhide have healed around the thread.
            about: [thread, material]
        - id: salamander_hide
          tier: 3
          element: fire
          note:
            text: The hide is cleaned by putting it in the fire.
            about: material
        - id: griffin_hide
          tier: 4
          note:
            text: The hide shows the line where fur turned to feather.
            about: material
        - id: wyvern_hide
          tier: 4
          note:
            text: The hide had to be sewn with a drill.
            about: material
        - id: behemoth_hide
          tier: 5
          note:
            text: The hide was split eleven times to make it thin enough to use.
            about: [amount, material]
    cloth:
      materials:
        - id: wool
          tier: 0
          note:
            text: The wool is thick enough to shed a light shower.
            about: [amount, material]
        - id: linen
          tier: 0
          note:
            text: The linen creases at a glance, and softens with every wash.
            about: [stiffness, material]
        - id: canvas
          tier: 0
          note:
            text: The canvas is stiff enough to stand up by itself.
            about: [amount, stiffness, material]
        - id: felt
          tier: 1
          note:
            text: The felt is dense enough to turn the wind.
            about: [amount, material]
        - { id: broadcloth, tier: 1 }
        - id: velvet
          tier: 2
          note:
            text: The pile of the velvet keeps the print of a hand.
            about: material
        - id: silk
          tier: 2
          note:
            text: The silk whispers when it moves.
            about: material
        - id: damask
          tier: 3
          note:
            text: The pattern in the damask shows only from one side at a time.
            about: material
        - id: spider_silk
          tier: 3
          note:
            text: The silk weighs almost nothing, and blunts scissors.
            about: [sharpness, weight, material]
        - id: sea_silk
          tier: 4
          element: water
          note:
            text: The silk is brown indoors and golden in the sun.
            about: material
        - id: moonweave
          tier: 5
          note:
            text: The moonweave can be seen through by day, but not by night.
            about: material
    gauze:
      materials:
        - id: linen
          tier: 0
          note:
            text: The linen creases at a glance, and softens with every wash.
            about: [stiffness, material]
        - { id: cotton, tier: 0 }
        - { id: muslin, tier: 1 }
        - { id: nettle_cloth, tier: 1 }
        - id: silk
          tier: 2
          note:
            text: The silk whispers when it moves.
            about: material
        - id: spider_silk
          tier: 4
          note:
            text: The silk weighs almost nothing, and blunts scissors.
            about: [sharpness, weight, material]
    stone:
      materials:
        - id: slate
          tier: 0
          note:
            text: The slate turns from gray to black when it is wet.
            about: [wetness, material]
        - id: sandstone
          tier: 0
          note:
            text: The sandstone leaves a little grit on the fingers.
            about: material
        - id: flint
          tier: 0
          note:
            text: A rind of white chalk remains on one side of the flint.
            about: material
        - id: granite
          tier: 1
          note:
            text: Specks of mica wink in the granite.
            about: material
        - id: soapstone
          tier: 1
          note:
            text: The soapstone feels greasy, though it is dry.
            about: [dryness, material]
        - { id: basalt, tier: 1 }
        - id: marble
          tier: 2
          note:
            text: A single gray vein wanders through the marble.
            about: material
        - id: alabaster
          tier: 2
          note:
            text: A flame held behind the alabaster shines through.
            about: [shine, material]
        - id: obsidian
          tier: 3
          note:
            text: The obsidian is black until it is held to the light, and then brown.
            about: material
        - id: lodestone
          tier: 3
          element: earth
          note:
            text: Pins and filings bristle from the lodestone.
            about: material
        - id: skystone
          tier: 4
          element: air
          note:
            text: Dropped, the skystone falls a little too slowly.
            about: material
        - id: heartstone
          tier: 5
          note:
            text: The heartstone is always exactly as warm as blood.
            about: [temperature, material]
    gem:
      materials:
        - id: quartz
          tier: 0
          note:
            text: A veil of tiny bubbles hangs inside the quartz.
            about: [hanging, material]
        - id: agate
          tier: 0
          note:
            text: The bands in the agate run like lines on a chart.
            about: material
        - id: jasper
          tier: 0
          note:
            text: The jasper is brick red, and perfectly opaque.
            about: material
        - id: garnet
          tier: 1
          note:
            text: The garnet looks black until a light gets behind it.
            about: material
        - id: amethyst
          tier: 1
          note:
            text: The amethyst shades from wine to water.
            about: material
        - id: onyx
          tier: 1
          note:
            text: One white line divides the onyx, as straight as if ruled.
            about: [straightness, material]
        - id: jade
          tier: 2
          note:
            text: The jade stays cool however long it is held.
            about: [temperature, material]
        - { id: topaz, tier: 2 }
        - id: moonstone
          tier: 2
          note:
            text: A blue gleam slides about inside the moonstone.
            about: material
        - id: fire_opal
          tier: 3
          element: fire
          note:
            text: Orange flecks flare and die in the opal as it turns.
            about: material
        - id: sapphire
          tier: 3
          note:
            text: The sapphire is the blue of the last minute of dusk.
            about: material
        - id: emerald
          tier: 3
          note:
            text: Mossy flaws in the emerald prove that it is real.
            about: [flaws, material]
        - id: ruby
          tier: 4
          note:
            text: The ruby throws a red spot on whatever lies near.
            about: material
        - id: diamond
          tier: 4
          note:
            text: The diamond scratches anything that it is packed with.
            about: [scratches, material]
        - id: star_sapphire
          tier: 5
          known_source: true
          note:
            text: A six-rayed star in the sapphire follows the lamp.
            about: [light, material]
    bone:
      materials:
        - id: horn
          tier: 0
          note:
            text: The horn is streaked with honey and black.
            about: [sharpness, material]
        - id: antler
          tier: 0
          note:
            text: The antler keeps its natural ridges.
            about: material
        - { id: ox_bone, tier: 0 }
        - { id: boar_tusk, tier: 1 }
        - { id: whalebone, tier: 2 }
        - id: ivory
          tier: 2
          note:
            text: The ivory has mellowed to the color of cream.
            about: [color, material]
        - id: troll_bone
          tier: 3
          note:
            text: The troll bone turned half to stone at its first sunrise.
            about: material
        - id: mammoth_ivory
          tier: 3
          note:
            text: Ages in frozen ground have stained the ivory blue at the edges.
            about: material
        - { id: wyvern_bone, tier: 4 }
        - id: dragonbone
          tier: 5
          note:
            text: The dragonbone is black, hollow and faintly warm.
            about: [temperature, material]
    scale:
      materials:
        - { id: lizard_scale, tier: 0 }
        - { id: gar_scale, tier: 0 }
        - { id: crocodile_scale, tier: 1 }
        - { id: serpent_scale, tier: 2 }
        - { id: basilisk_scale, tier: 3 }
        - { id: wyvern_scale, tier: 4 }
        - { id: dragon_scale, tier: 5, element: fire }
    feather:
      materials:
        - { id: goose_feather, tier: 0 }
        - { id: crow_feather, tier: 0 }
        - { id: owl_feather, tier: 1 }
        - { id: heron_feather, tier: 1 }
        - { id: eagle_feather, tier: 2 }
        - { id: griffin_feather, tier: 3 }
        - { id: roc_feather, tier: 4, element: air }
        - { id: phoenix_feather, tier: 5, element: fire }
    essence:
      materials:
        - { id: marsh_light, tier: 0 }
        - { id: hearth_smoke, tier: 0 }
        - { id: morning_dew, tier: 1 }
        - { id: grave_mist, tier: 2, element: shadow }
        - { id: hoarfrost, tier: 2, element: ice }
        - { id: balefire, tier: 3, element: fire }
        - { id: storm_breath, tier: 3, element: lightning }
        - { id: moonlight, tier: 4, element: light }
        - { id: starlight, tier: 5, known_source: true }
    magical:
      materials:
        - { id: witchglass, tier: 1 }
        - { id: spellsteel, tier: 2, element: arcane }
        - { id: runestone, tier: 3 }
        - { id: wizards_brass, name: wizard's brass, tier: 4 }
    ethereal:
      materials:
        - { id: woven_mist, tier: 1 }
        - { id: ghostglass, tier: 2 }
        - { id: bound_shadow, tier: 3, element: shadow }
        - { id: dreamstuff, tier: 4 }
    paper:
      materials:
        - { id: rag_paper, tier: 0 }
        - { id: birch_bark, tier: 0 }
        - { id: parchment, tier: 1 }
        - { id: papyrus, tier: 1 }
        - { id: vellum, tier: 2 }
        - { id: mulberry_paper, tier: 2 }
        - { id: silk_paper, tier: 3 }
        - { id: black_vellum, tier: 4 }
        - { id: wyrmskin, tier: 5 }
    herb:
      materials:
        - { id: yarrow, tier: 0 }
        - { id: nettle, tier: 0 }
        - { id: comfrey, tier: 0 }
        - { id: willow_bark, tier: 0 }
        - { id: feverfew, tier: 1 }
        - { id: angelica, tier: 1 }
        - { id: betony, tier: 1 }
        - { id: vervain, tier: 1 }
        - { id: ginseng, tier: 2 }
        - { id: bloodroot, tier: 2 }
        - { id: mandrake, tier: 3 }
        - { id: ghost_orchid, tier: 3 }
        - { id: moonwort, tier: 4 }
        - { id: sunpetal, tier: 4 }
        - { id: phoenix_lily, tier: 5 }
    flavor:
      materials:
        - { id: barley, tier: 0 }
        - { id: rye, tier: 0 }
        - { id: oat, tier: 0 }
        - { id: apple, tier: 1 }
        - { id: honey, tier: 1 }
        - { id: chestnut, tier: 1 }
        - { id: plum, tier: 2 }
        - { id: ginger, tier: 2 }
        - { id: saffron, tier: 3 }
        - { id: fey_apple, tier: 4 }
        - { id: ambrosia, tier: 5 }
    venom:
      materials:
        - { id: hemlock, tier: 0 }
        - { id: toadstool, tier: 0 }
        - { id: nightshade, tier: 1 }
        - { id: foxglove, tier: 1 }
        - { id: wolfsbane, tier: 2 }
        - { id: adder, tier: 2 }
        - { id: manticore, tier: 3 }
        - { id: wyvern, tier: 4 }
        - { id: basilisk, tier: 5 }
    reagent:
      materials:
        - { id: saltpeter, tier: 0 }
        - { id: sulfur, tier: 0 }
        - { id: quicklime, tier: 1 }
        - { id: pitch, tier: 1 }
        - { id: naphtha, tier: 2 }
        - { id: cinnabar, tier: 2 }
        - { id: brimstone, tier: 3 }
        - { id: thunderstone, tier: 4, element: lightning }
        - { id: sunstone, tier: 5, element: fire }
    mineral:
      materials:
        - { id: chalk, tier: 0 }
        - { id: salt, tier: 0 }
        - { id: alum, tier: 1 }
        - { id: mica, tier: 1 }
        - { id: lapis, tier: 2 }
        - id: silver
          tier: 2
          note:
            text: The silver is blackened in the hollows, to set off the rest.
            about: material
        - { id: pearl, tier: 3 }
        - id: moonstone
          tier: 4
          note:
            text: A blue gleam slides about inside the moonstone.
            about: material
        - { id: comet, tier: 5 }
    fiber:
      materials:
        - { id: flax, tier: 0 }
        - { id: hemp, tier: 0 }
        - { id: nettle, tier: 0 }
        - { id: cotton, tier: 1 }
        - { id: goat_hair, tier: 1 }
        - id: silk
          tier: 2
          note:
            text: The silk whispers when it moves.
            about: material
        - id: spider_silk
          tier: 3
          note:
            text: The silk weighs almost nothing, and blunts scissors.
            about: [sharpness, weight, material]
        - id: sea_silk
          tier: 4
          note:
            text: The silk is brown indoors and golden in the sun.
            about: material
        - { id: unicorn_hair, tier: 5 }
    resin:
      materials:
        - { id: pine, tier: 0 }
        - { id: spruce, tier: 0 }
        - { id: birch, tier: 1 }
        - { id: mastic, tier: 2 }
        - { id: myrrh, tier: 3 }
        - { id: bloodtree, tier: 4 }
        - { id: treant, tier: 5, element: nature }
    pearl:
      materials:
        - { id: mussel_pearl, tier: 0 }
        - { id: freshwater_pearl, tier: 1 }
        - { id: pink_pearl, tier: 2 }
        - { id: black_pearl, tier: 3 }
        - { id: moon_pearl, tier: 4 }
        - { id: abyssal_pearl, tier: 5, element: water }
    amber:
      materials:
        - { id: cloudy_amber, tier: 0 }
        - { id: honey_amber, tier: 1 }
        - { id: red_amber, tier: 2 }
        - { id: green_amber, tier: 3 }
        - { id: blue_amber, tier: 4 }
        - { id: sun_amber, tier: 5, element: light }
    vessel:
      materials:
        - { id: clay, tier: 0 }
        - { id: green_glass, tier: 0 }
        - { id: stoneware, tier: 1 }
        - { id: brown_glass, tier: 1 }
        - { id: blue_glass, tier: 2 }
        - { id: porcelain, tier: 3 }
        - { id: cut_crystal, tier: 4 }
    cord:
      materials:
        - id: wool
          tier: 0
          note:
            text: The wool is thick enough to shed a light shower.
            about: [amount, material]
        - id: linen
          tier: 0
          note:
            text: The linen creases at a glance, and softens with every wash.
            about: [stiffness, material]
        - { id: horsehair, tier: 1 }
        - { id: waxed_linen, tier: 1 }
        - id: silk
          tier: 2
          note:
            text: The silk whispers when it moves.
            about: material
        - id: spider_silk
          tier: 4
          note:
            text: The silk weighs almost nothing, and blunts scissors.
            about: [sharpness, weight, material]
    chain:
      materials:
        - id: copper
          tier: 0
          note:
            text: The copper leaves a green mark on whatever it rests against.
            about: material
        - id: brass
          tier: 0
          note:
            text: The brass passes for something better at a distance.
            about: material
        - id: silver
          tier: 1
          note:
            text: The silver is blackened in the hollows, to set off the rest.
            about: material
        - id: gold
          tier: 2
          note:
            text: The gold is soft, very yellow and nearly pure.
            about: [color, material]
        - id: platinum
          tier: 3
          note:
            text: The platinum is often taken for silver, until it is lifted.
            about: material
        - id: moonsilver
          tier: 4
          note:
            text: The moonsilver brightens and dims over the month.
            about: [light, material]
    wrap:
      materials:
        - { id: sackcloth, tier: 0 }
        - { id: waxed_paper, tier: 0 }
        - { id: oilcloth, tier: 1 }
        - id: linen
          tier: 2
          note:
            text: The linen creases at a glance, and softens with every wash.
            about: [stiffness, material]
        - id: felt
          tier: 2
          note:
            text: The felt is dense enough to turn the wind.
            about: [amount, material]
        - id: silk
          tier: 4
          note:
            text: The silk whispers when it moves.
            about: material
