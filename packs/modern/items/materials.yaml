items:
  stocks:
    hard:
      materials:
        - { id: steel, tier: 0 }
        - { id: carbon_steel, tier: 0 }
        - { id: stainless_steel, tier: 1 }
        - { id: tool_steel, tier: 2 }
        - { id: spring_steel, tier: 3 }
        - { id: titanium, tier: 4 }
        - { id: titanium_alloy, tier: 5 }
    fine:
      materials:
        - { id: brass, tier: 0 }
        - { id: steel, tier: 0 }
        - { id: silver, tier: 1 }
        - { id: sterling_silver, tier: 2 }
        - { id: gold, tier: 3 }
        - { id: white_gold, tier: 4 }
        - { id: platinum, tier: 5 }
    ore:
      materials:
        - { id: iron, tier: 0 }
        - { id: copper, tier: 1 }
        - { id: silver, tier: 2 }
        - { id: gold, tier: 3 }
        - { id: platinum, tier: 4 }
    wood:
      materials:
        - { id: pine, tier: 0 }
        - { id: oak, tier: 1 }
        - { id: maple, tier: 1 }
        - { id: walnut, tier: 2 }
        - { id: cherry, tier: 2 }
        - { id: teak, tier: 3 }
        - { id: mahogany, tier: 4 }
        - { id: rosewood, tier: 5 }
    composite:
      materials:
        - { id: plastic, tier: 0 }
        - { id: fiberglass, tier: 1 }
        - { id: polycarbonate, tier: 2 }
        - { id: carbon_fiber, tier: 3 }
    leather:
      materials:
        - { id: vinyl, tier: 0 }
        - { id: cowhide, tier: 0 }
        - { id: suede, tier: 1 }
        - { id: pigskin, tier: 1 }
        - { id: goatskin, tier: 2 }
        - { id: horsehide, tier: 3 }
        - { id: calfskin, tier: 4 }
        - { id: deerskin, tier: 5 }
    cloth:
      materials:
        - { id: polyester, tier: 0 }
        - { id: cotton, tier: 0 }
        - { id: wool, tier: 1 }
        - { id: twill, tier: 1 }
        - { id: tweed, tier: 2 }
        - { id: gabardine, tier: 2 }
        - { id: linen, tier: 3 }
        - { id: silk, tier: 4 }
        - { id: cashmere, tier: 5 }
    gauze:
      materials:
        - { id: cotton, tier: 0 }
        - { id: gauze, tier: 0 }
        - { id: elastic, tier: 1 }
        - { id: hydrogel, tier: 2 }
        - { id: hemostatic, tier: 3 }
    stone:
      materials:
        - { id: concrete, tier: 0 }
        - { id: brick, tier: 0 }
        - { id: slate, tier: 1 }
        - { id: granite, tier: 2 }
        - { id: marble, tier: 3 }
    gem:
      materials:
        - { id: quartz, tier: 0 }
        - { id: garnet, tier: 0 }
        - { id: amethyst, tier: 1 }
        - { id: topaz, tier: 1 }
        - { id: opal, tier: 2 }
        - { id: sapphire, tier: 3 }
        - { id: emerald, tier: 4 }
        - { id: ruby, tier: 4 }
        - { id: diamond, tier: 5 }
    bone:
      materials:
        - { id: horn, tier: 0 }
        - { id: antler, tier: 1 }
        - { id: bone, tier: 2 }
    scale:
      materials:
        - { id: snakeskin, tier: 0 }
        - { id: alligator, tier: 1 }
    feather:
      materials:
        - { id: goose, tier: 0 }
        - { id: pheasant, tier: 1 }
        - { id: ostrich, tier: 2 }
    essence:
      materials:
        - { id: propane, tier: 0 }
        - { id: helium, tier: 1 }
        - { id: argon, tier: 2 }
        - { id: xenon, tier: 3 }
    magical:
      materials:
        - { id: neon_glass, tier: 0 }
        - { id: luminous_resin, tier: 1 }
    ethereal:
      materials:
        - { id: aerogel, tier: 0 }
    paper:
      materials:
        - { id: newsprint, tier: 0 }
        - { id: paper, tier: 0 }
        - { id: bond_paper, tier: 1 }
        - { id: rag_paper, tier: 2 }
    herb:
      materials:
        - { id: mint, tier: 0 }
        - { id: chamomile, tier: 0 }
        - { id: ginger, tier: 1 }
        - { id: ginseng, tier: 2 }
    flavor:
      materials:
        - { id: oat, tier: 0 }
        - { id: apple, tier: 0 }
        - { id: honey, tier: 1 }
        - { id: coffee, tier: 2 }
        - { id: chocolate, tier: 3 }
    venom:
      materials:
        - { id: arsenic, tier: 0 }
        - { id: strychnine, tier: 1 }
        - { id: cyanide, tier: 2 }
    reagent:
      materials:
        - { id: black_powder, tier: 0 }
        - { id: magnesium, tier: 1 }
        - { id: thermite, tier: 2 }
    mineral:
      materials:
        - { id: chalk, tier: 0 }
        - { id: salt, tier: 0 }
        - { id: graphite, tier: 1 }
        - { id: silver, tier: 2 }
    fiber:
      materials:
        - { id: cotton, tier: 0 }
        - { id: nylon, tier: 0 }
        - { id: wool, tier: 1 }
        - { id: aramid, tier: 2 }
    resin:
      materials:
        - { id: pine, tier: 0 }
        - { id: epoxy, tier: 1 }
        - { id: silicone, tier: 2 }
    pearl:
      materials:
        - { id: cultured_pearl, tier: 0 }
        - { id: freshwater_pearl, tier: 1 }
        - { id: black_pearl, tier: 2 }
    amber:
      materials:
        - { id: amber, tier: 0 }
    vessel:
      materials:
        - { id: plastic, tier: 0 }
        - { id: aluminum, tier: 1 }
        - { id: glass, tier: 2 }
    cord:
      materials:
        - { id: nylon, tier: 0 }
        - { id: cotton, tier: 1 }
        - { id: silk, tier: 2 }
    chain:
      materials:
        - { id: steel, tier: 0 }
        - { id: brass, tier: 1 }
        - { id: silver, tier: 2 }
        - { id: gold, tier: 3 }
    wrap:
      materials:
        - { id: paper, tier: 0 }
        - { id: plastic, tier: 0 }
        - { id: foil, tier: 1 }
    gunmetal:
      family: metal
      technique: machined
      artisans: [gunsmith]
      materials:
        - { id: steel, tier: 0 }
        - { id: blued_steel, tier: 0 }
        - { id: stainless_steel, tier: 1 }
        - { id: nickel_plated, name: nickel-plated, tier: 2 }
        - { id: chrome_lined, name: chrome-lined, tier: 3 }
        - { id: titanium, tier: 4 }
        - { id: engraved_steel, tier: 5 }
    gunstock:
      family: composite
      technique: molded
      artisans: [gunsmith]
      parts: [handgrip, buttstock]
      materials:
        - { id: plastic, tier: 0 }
        - { id: rubber, tier: 0 }
        - { id: polymer, tier: 1 }
        - { id: beech, tier: 1 }
        - { id: walnut, tier: 2 }
        - { id: carbon_fiber, tier: 3 }
        - { id: rosewood, tier: 4 }
    knuckle:
      family: metal
      technique: cast
      artisans: [metalworker]
      parts: [zipper, belt clip, key ring]
      materials:
        - { id: zinc, tier: 0 }
        - { id: steel, tier: 0 }
        - { id: brass, tier: 1 }
        - { id: nickel, tier: 2 }
        - { id: bronze, tier: 3 }
        - { id: titanium, tier: 4 }
    sporting:
      family: composite
      technique: turned
      artisans: [woodcarver]
      materials:
        - { id: ash, tier: 0 }
        - { id: aluminum, tier: 0 }
        - { id: maple, tier: 1 }
        - { id: hickory, tier: 2 }
        - { id: composite, tier: 3 }
        - { id: carbon_fiber, tier: 4 }
    ballistic:
      family: cloth
      technique: sewn
      artisans: [tailor]
      materials:
        - { id: nylon, tier: 0 }
        - { id: aramid, tier: 1 }
        - { id: polyethylene, tier: 2 }
        - { id: steel_plated, name: steel-plated, tier: 3 }
        - { id: ceramic_plated, name: ceramic-plated, tier: 4 }
    shell:
      family: composite
      technique: molded
      artisans: [artificer]
      materials:
        - { id: plastic, tier: 0 }
        - { id: fiberglass, tier: 1 }
        - { id: polycarbonate, tier: 2 }
        - { id: aramid, tier: 3 }
        - { id: carbon_fiber, tier: 4 }
    sportswear:
      family: cloth
      technique: sewn
      artisans: [leatherworker]
      materials:
        - { id: canvas, tier: 0 }
        - { id: mesh, tier: 1 }
        - { id: suede, tier: 2 }
        - { id: leather, tier: 3 }
        - { id: calfskin, tier: 4 }
    webbing:
      family: cloth
      technique: sewn
      artisans: [tailor]
      parts: [wrist strap, chin strap, arm strap, neck strap, carrying case, cover, bumper]
      materials:
        - { id: nylon, tier: 0 }
        - { id: canvas, tier: 1 }
        - { id: neoprene, tier: 2 }
        - { id: leather, tier: 3 }
    casing:
      family: composite
      technique: assembled
      artisans: [artificer]
      materials:
        - { id: plastic, tier: 0 }
        - { id: gray_plastic, tier: 0 }
        - { id: rubberized, tier: 1 }
        - { id: aluminum, tier: 2 }
        - { id: magnesium, tier: 3 }
        - { id: titanium, tier: 4 }
    frames:
      family: composite
      technique: molded
      artisans: [glassblower]
      materials:
        - { id: plastic, tier: 0 }
        - { id: wire_rimmed, name: wire-rimmed, tier: 1 }
        - { id: acetate, tier: 2 }
        - { id: horn_rimmed, name: horn-rimmed, tier: 3 }
        - { id: titanium, tier: 4 }
        - { id: gold_rimmed, name: gold-rimmed, tier: 5 }
    card:
      family: composite
      technique: printed
      artisans: [artificer]
      materials:
        - { id: plastic, tier: 0 }
        - { id: laminated, tier: 0 }
        - { id: magnetic, tier: 1 }
        - { id: chipped, tier: 2 }
        - { id: holographic, tier: 3 }
        - { id: biometric, tier: 4 }
    stationery:
      family: paper
      technique: written
      artisans: [scribe]
      materials:
        - { id: dog_eared, name: dog-eared, tier: 0 }
        - { id: photocopied, tier: 0 }
        - { id: typed, tier: 1 }
        - { id: handwritten, tier: 2 }
        - { id: confidential, tier: 3 }
        - { id: sealed, tier: 4 }
    filing:
      family: paper
      technique: cut
      artisans: [scribe]
      parts: [folder, envelope]
      materials:
        - { id: manila, tier: 0 }
        - { id: cardboard, tier: 1 }
        - { id: plastic, tier: 2 }
    print:
      family: paper
      technique: printed
      artisans: [scribe]
      materials:
        - { id: color, tier: 0 }
        - { id: instant, tier: 0 }
        - { id: black_and_white, name: black-and-white, tier: 1 }
        - { id: telephoto, tier: 2 }
        - { id: infrared, tier: 3 }
    travel:
      family: paper
      technique: printed
      artisans: [scribe]
      materials:
        - { id: tourist, tier: 0 }
        - { id: foreign, tier: 1 }
        - { id: official, tier: 2 }
        - { id: diplomatic, tier: 3 }
    analgesic:
      family: medicine
      technique: compounded
      artisans: [alchemist]
      materials:
        - { id: aspirin, tier: 0 }
        - { id: ibuprofen, tier: 0 }
        - { id: naproxen, tier: 1 }
        - { id: codeine, tier: 2 }
        - { id: oxycodone, tier: 3 }
        - { id: morphine, tier: 4 }
    stimulant:
      family: medicine
      technique: compounded
      artisans: [alchemist]
      materials:
        - { id: caffeine, tier: 0 }
        - { id: glucose, tier: 0 }
        - { id: ephedrine, tier: 1 }
        - { id: adrenaline, tier: 2 }
    roast:
      family: food
      technique: brewed
      artisans: [cook]
      materials:
        - { id: instant, tier: 0 }
        - { id: diner, tier: 0 }
        - { id: dark_roast, name: dark-roast, tier: 1 }
        - { id: cold_brew, name: cold-brew, tier: 2 }
        - { id: turkish, name: Turkish, tier: 3 }
        - { id: single_estate, name: single-estate, tier: 4 }
    soda:
      family: food
      technique: mixed
      artisans: [cook]
      materials:
        - { id: orange, tier: 0 }
        - { id: grape, tier: 0 }
        - { id: lime, tier: 1 }
        - { id: cherry, tier: 1 }
        - { id: ginseng, tier: 2 }
        - { id: guarana, tier: 3 }
    spirit:
      family: food
      technique: distilled
      artisans: [brewer]
      materials:
        - { id: vodka, tier: 0 }
        - { id: gin, tier: 0 }
        - { id: rum, tier: 1 }
        - { id: rye, tier: 1 }
        - { id: bourbon, tier: 2 }
        - { id: brandy, tier: 3 }
        - { id: single_malt, tier: 4 }
    filling:
      family: food
      technique: cooked
      artisans: [cook]
      materials:
        - { id: bologna, tier: 0 }
        - { id: egg_salad, tier: 0 }
        - { id: tuna, tier: 1 }
        - { id: meatball, tier: 1 }
        - { id: pastrami, tier: 2 }
        - { id: brisket, tier: 3 }
        - { id: lobster, tier: 4 }
    sweet:
      family: food
      technique: baked
      artisans: [cook]
      materials:
        - { id: apple, tier: 0 }
        - { id: jelly, tier: 0 }
        - { id: cinnamon, tier: 1 }
        - { id: custard, tier: 1 }
        - { id: almond, tier: 2 }
        - { id: pistachio, tier: 3 }
    pyro:
      family: mineral
      technique: mixed
      artisans: [alchemist]
      materials:
        - { id: black_powder, tier: 0 }
        - { id: magnesium, tier: 1 }
        - { id: aluminum_powder, tier: 2 }
    cell:
      family: composite
      technique: assembled
      artisans: [artificer]
      materials:
        - { id: alkaline, tier: 0 }
        - { id: nickel, tier: 1 }
        - { id: lithium, tier: 2 }
        - { id: solid_state, name: solid-state, tier: 3 }
    conductor:
      family: metal
      technique: drawn
      artisans: [metalworker]
      materials:
        - { id: aluminum, tier: 0 }
        - { id: copper, tier: 0 }
        - { id: tinned_copper, tier: 1 }
        - { id: shielded, tier: 2 }
        - { id: silver, tier: 3 }
        - { id: gold_plated, name: gold-plated, tier: 4 }
    board:
      family: composite
      technique: assembled
      artisans: [artificer]
      materials:
        - { id: salvaged, tier: 0 }
        - { id: hobby, tier: 0 }
        - { id: industrial, tier: 1 }
        - { id: medical_grade, name: medical-grade, tier: 2 }
        - { id: military_grade, name: military-grade, tier: 3 }
        - { id: prototype, tier: 4 }
    glue:
      family: resin
      technique: mixed
      artisans: [alchemist]
      materials:
        - { id: acrylic, tier: 0 }
        - { id: contact, tier: 0 }
        - { id: silicone, tier: 1 }
        - { id: epoxy, tier: 2 }
        - { id: marine, tier: 3 }
        - { id: aerospace, tier: 4 }
