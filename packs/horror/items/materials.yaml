items:
  families:
    wax: { density: 0.15, decorations: [carvings] }
  stocks:
    hard:
      materials:
        - { id: iron, tier: 0, note: { text: "The iron leaves a smell of pennies on the hand.", about: material } }
        - { id: steel, tier: 0 }
        - { id: tool_steel, tier: 1 }
        - {
            id: blued_steel,
            tier: 1,
            note: { text: "The bluing has worn silver wherever a hand goes.", about: material },
          }
        - { id: cast_steel, tier: 2 }
        - { id: nickel_steel, tier: 2 }
        - { id: sheffield_steel, name: Sheffield steel, tier: 3 }
        - { id: cold_iron, tier: 4, note: { text: "The cold iron has never been in a fire.", about: material } }
        - {
            id: meteoric_iron,
            tier: 5,
            note: { text: "The meteoric iron is crossed with fine lines that are not scratches.", about: material },
          }
    fine:
      materials:
        - {
            id: brass,
            tier: 0,
            note: { text: "The brass has gone brown except where it is handled.", about: material },
          }
        - { id: tin, tier: 0 }
        - { id: pewter, tier: 0 }
        - { id: copper, tier: 0 }
        - { id: nickel, tier: 1 }
        - { id: silver, tier: 1, note: { text: "The silver blackens within a day of polishing.", about: material } }
        - { id: bell_metal, tier: 2, note: { text: "The bell metal hums when a door shuts.", about: material } }
        - { id: sterling_silver, tier: 2 }
        - { id: gold, tier: 3 }
        - { id: church_silver, tier: 4 }
        - {
            id: pale_gold,
            tier: 5,
            note: { text: "The pale gold matches no assay, and is always slightly wet.", about: material },
          }
    ore:
      materials:
        - { id: lead, tier: 0 }
        - { id: tin, tier: 0 }
        - { id: copper, tier: 1 }
        - { id: silver, tier: 2 }
        - { id: pitchblende, tier: 3 }
        - { id: gold, tier: 4 }
        - { id: meteoric_iron, tier: 5 }
    wood:
      parts: [haft, shaft, stock, butt, handle, box]
      materials:
        - { id: pine, tier: 0 }
        - { id: elm, tier: 0, note: { text: "The elm is of the grade kept for coffins.", about: material } }
        - { id: oak, tier: 1 }
        - { id: elder, tier: 1 }
        - { id: rowan, tier: 2 }
        - { id: walnut, tier: 2 }
        - { id: mahogany, tier: 3 }
        - { id: yew, tier: 3 }
        - { id: bog_oak, tier: 4, note: { text: "The bog oak is black all the way through.", about: material } }
        - { id: gallows_oak, tier: 5 }
    leather:
      materials:
        - { id: cowhide, tier: 0 }
        - { id: pigskin, tier: 0 }
        - { id: horsehide, tier: 1 }
        - { id: calfskin, tier: 1 }
        - { id: kidskin, tier: 2 }
        - { id: sealskin, tier: 3, note: { text: "The sealskin lies down before rain.", about: material } }
        - { id: sharkskin, tier: 4 }
        - { id: pale_leather, tier: 5, note: { text: "No tanner will say what the pale leather is.", about: material } }
    cloth:
      materials:
        - { id: wool, tier: 0 }
        - { id: canvas, tier: 0 }
        - { id: flannel, tier: 0 }
        - { id: serge, tier: 1 }
        - { id: tweed, tier: 1 }
        - { id: broadcloth, tier: 2 }
        - { id: black_crepe, tier: 2, note: { text: "The crepe leaves a gray mark on the neck.", about: material } }
        - { id: velvet, tier: 3 }
        - { id: silk, tier: 4 }
        - { id: altar_linen, tier: 5 }
    gauze:
      materials:
        - { id: cotton, tier: 0 }
        - { id: lint, tier: 0 }
        - { id: gauze, tier: 1 }
        - { id: muslin, tier: 2 }
        - { id: carbolic_gauze, tier: 3 }
        - { id: silk, tier: 4 }
        - { id: altar_linen, tier: 5 }
    stone:
      materials:
        - { id: chalk, tier: 0 }
        - { id: slate, tier: 0 }
        - { id: flint, tier: 1 }
        - { id: granite, tier: 1 }
        - {
            id: soapstone,
            tier: 2,
            note: { text: "The soapstone feels greasy however it is washed.", about: material },
          }
        - { id: marble, tier: 2 }
        - { id: alabaster, tier: 3 }
        - { id: basalt, tier: 4 }
        - {
            id: green_stone,
            tier: 5,
            note: { text: "The green stone is not in any geologist's cabinet.", about: material },
          }
    gem:
      materials:
        - { id: paste, tier: 0 }
        - { id: jet, tier: 0 }
        - { id: garnet, tier: 1 }
        - { id: onyx, tier: 1 }
        - { id: moonstone, tier: 2 }
        - { id: bloodstone, tier: 2 }
        - { id: opal, tier: 3 }
        - { id: ruby, tier: 4 }
        - { id: black_diamond, tier: 5 }
    bone:
      parts: [buttons]
      materials:
        - { id: horn, tier: 0 }
        - { id: sheep_bone, tier: 0 }
        - { id: horse_bone, tier: 1 }
        - { id: antler, tier: 1 }
        - { id: whalebone, tier: 2 }
        - { id: ivory, tier: 3 }
        - { id: fossil_bone, tier: 4 }
        - { id: barrow_bone, tier: 5 }
    scale:
      materials:
        - { id: fish_scale, tier: 0 }
        - { id: adder_scale, tier: 1 }
        - { id: sturgeon_scale, tier: 2 }
        - { id: crocodile_scale, tier: 3 }
        - { id: deepwater_scale, tier: 5 }
    feather:
      materials:
        - { id: goose_feather, tier: 0 }
        - { id: crow_feather, tier: 0 }
        - { id: owl_feather, tier: 1 }
        - { id: peacock_feather, tier: 2 }
        - { id: albatross_feather, tier: 4 }
    essence:
      materials:
        - { id: marsh_gas, tier: 0 }
        - { id: sea_fog, tier: 0 }
        - { id: ether, tier: 1 }
        - { id: firedamp, tier: 2 }
        - { id: vault_air, tier: 3 }
        - { id: ectoplasm, tier: 4 }
        - { id: last_breath, tier: 5 }
    magical:
      materials:
        - { id: witch_glass, tier: 1 }
        - { id: lodestone, tier: 2 }
        - { id: fused_sand, tier: 4 }
    ethereal:
      materials:
        - { id: cobweb, tier: 1 }
        - { id: ectoplasm, tier: 3 }
    paper:
      materials:
        - { id: paper, tier: 0 }
        - { id: pasteboard, tier: 0 }
        - { id: rag_paper, tier: 1 }
        - { id: laid_paper, tier: 2 }
        - { id: linen_paper, tier: 3 }
        - { id: vellum, tier: 4 }
    herb:
      materials:
        - { id: camphor, tier: 0 }
        - { id: willow_bark, tier: 0 }
        - { id: valerian, tier: 0 }
        - { id: rue, tier: 1 }
        - { id: wormwood, tier: 1 }
        - { id: poppy, tier: 2 }
        - { id: vervain, tier: 2 }
        - { id: henbane, tier: 3 }
        - { id: mandrake, tier: 4 }
        - { id: corpse_lily, tier: 5 }
    flavor:
      materials:
        - { id: barley, tier: 0 }
        - { id: apple, tier: 0 }
        - { id: elderberry, tier: 1 }
        - { id: caraway, tier: 1 }
        - { id: sloe, tier: 2 }
        - { id: honey, tier: 2 }
        - { id: plum, tier: 3 }
        - { id: saffron, tier: 4 }
    venom:
      materials:
        - { id: arsenic, tier: 0 }
        - { id: hemlock, tier: 0 }
        - { id: foxglove, tier: 1 }
        - { id: belladonna, tier: 2 }
        - { id: strychnine, tier: 3 }
        - { id: cyanide, tier: 4 }
        - { id: curare, tier: 5 }
    reagent:
      materials:
        - { id: black_powder, tier: 0 }
        - { id: guncotton, tier: 1 }
        - { id: dynamite, tier: 2 }
        - { id: gelignite, tier: 3 }
        - { id: cordite, tier: 4 }
    mineral:
      materials:
        - { id: salt, tier: 0 }
        - { id: chalk, tier: 0 }
        - { id: bromide, tier: 1 }
        - { id: sulfur, tier: 1 }
        - { id: hartshorn, tier: 2 }
        - { id: silver, tier: 3 }
        - { id: radium, tier: 5 }
    fiber:
      materials:
        - { id: hemp, tier: 0 }
        - { id: flax, tier: 0 }
        - { id: jute, tier: 0 }
        - { id: horsehair, tier: 1 }
        - { id: silk, tier: 3 }
        - { id: human_hair, tier: 4 }
    resin:
      materials:
        - { id: pine, tier: 0 }
        - { id: shellac, tier: 1 }
        - { id: camphor, tier: 2 }
        - { id: frankincense, tier: 3 }
        - { id: myrrh, tier: 4 }
    pearl:
      materials:
        - { id: mussel_pearl, tier: 0 }
        - { id: seed_pearl, tier: 1 }
        - { id: gray_pearl, tier: 3 }
        - { id: black_pearl, tier: 4 }
    amber:
      materials:
        - { id: cloudy_amber, tier: 0 }
        - { id: sea_amber, tier: 2 }
        - { id: red_amber, tier: 4 }
    vessel:
      materials:
        - { id: green_glass, tier: 0 }
        - { id: brown_glass, tier: 0 }
        - { id: stoneware, tier: 1 }
        - { id: blue_glass, tier: 2 }
        - { id: porcelain, tier: 3 }
        - { id: cut_glass, tier: 4 }
    cord:
      materials:
        - { id: twine, tier: 0 }
        - { id: red_wool, tier: 0 }
        - { id: black_ribbon, tier: 1 }
        - { id: horsehair, tier: 2 }
        - { id: silk, tier: 3 }
    chain:
      materials:
        - { id: brass, tier: 0 }
        - { id: steel, tier: 0 }
        - { id: silver, tier: 2 }
        - { id: gold, tier: 3 }
    wrap:
      materials:
        - { id: newspaper, tier: 0 }
        - { id: brown_paper, tier: 0 }
        - { id: oilcloth, tier: 1 }
        - { id: flannel, tier: 2 }
        - { id: black_silk, tier: 4 }
    wax:
      family: wax
      technique: molded
      artisans: [artificer]
      materials:
        - { id: wax, tier: 0 }
        - { id: brown_wax, tier: 1 }
        - { id: beeswax, tier: 2 }
        - { id: black_wax, tier: 3 }
        - { id: altar_wax, tier: 4 }
