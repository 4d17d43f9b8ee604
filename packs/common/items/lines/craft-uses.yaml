# What a material is good for.

items:
  lines:
    craft_use:
      - when: { subtype: ore }
        text:
          - text: Smelted with care, it would yield enough {material} for [a knife|a buckle|a handful of rivets].
            about: [amount, material]
          - It needs crushing and washing before it goes near a furnace.
          - text: About [a third|half|two thirds] of its weight will come out of the furnace as metal.
            about: weight
          - text: A hammer tap opens a bright streak of {material}.
            about: [light, material]
          - It gives off a choking smoke when it is first roasted.
          - A smelter would [pay well for|gladly take] a whole load of the same.
          - text: The best of the {material} lies in one seam, [a finger|a thumb|two fingers] wide.
            about: material
          - text: It melts [cleanly|slowly|at a low heat], and leaves little slag.
            about: temperature
          - Drawn across a tile, it leaves the streak that prospectors look for.
          - The waste rock breaks away from it [easily|in flakes|with a few blows].
          - text: Metal from it [draws|casts|hammers] well, and seldom cracks.
            about: flaws
          - text: It takes its own weight in fuel to smelt, [twice|three times] over.
            about: weight
          - text: An assay found [more|better] {material} in it than the color promises.
            about: [color, material]
          - Mixed with poorer ore, it will lift a whole [batch|melt|furnace load].
          - A drop of acid on a fresh face [fizzes|foams|turns green], which is a good sign.
          - text: It came from deep in the vein, where the {material} runs [thickest|purest].
            about: material
      - when: { subtype: ingot }
        text:
          - text: There is enough in it for [a short blade|a dozen buckles|one good tool].
            about: amount
          - text: It rings clean when struck, so there are no cracks inside.
            about: flaws
          - It draws out under the hammer without splitting.
          - text: Melted down, it pours smoothly into a fine mold.
            about: scratches
          - text: A file shows the same sound {material} all the way in.
            about: material
          - text: It takes a high polish once it has been worked.
            about: shine
          - text: It can be drawn into wire as fine as thread.
            about: thread
          - Two pieces of it weld together without a visible seam.
          - It loses very little as scale in the fire.
          - A small share of it improves a whole pot of cheaper metal.
      - when: { subtype: metal }
        text:
          - text: It can be cut and bent into [plates|fittings|a small shield boss].
            about: straightness
          - It takes a rivet without tearing.
          - It would patch a [breastplate|boiler|helmet] with some to spare.
          - text: It folds to a sharp corner without cracking.
            about: [sharpness, flaws]
          - text: Heated gently, it can be beaten over a form.
            about: temperature
          - It holds an engraved line crisply.
          - It can be raised into a bowl from a single piece.
          - text: Good shears will cut it, given a strong hand.
            about: strength
          - text: It stiffens as it is hammered, and softens again in the fire.
            about: stiffness
          - Solder runs along it willingly.
      - when: { subtype: wood }
        text:
          - It would make a good [haft|grip|tool handle].
          - text: A sharp plane takes long, unbroken shavings from it.
            about: sharpness
          - text: Steamed, it will bend a long way and stay bent.
            about: straightness
          - text: It takes oil well, and darkens handsomely.
            about: color
          - It holds a carved edge without crumbling.
          - It holds a peg or a nail firmly.
          - It turns on a lathe without chattering.
          - It has finished shrinking, so a joint cut now will stay tight.
          - Sliced thin, it would face a whole [chest|cabinet].
          - It gives a clear note when knocked, which instrument makers listen for.
      - when: { subtype: leather }
        text:
          - text: There is enough for a pair of [boots|gloves|bracers], with a strap left over.
            about: amount
          - It takes a needle without tearing.
          - text: Soaked and dried over a form, it sets hard enough for armor.
            about: [amount, dryness]
          - text: It takes dye evenly from edge to edge.
            about: body
          - Cut into strips, it makes straps that will not stretch.
          - text: A coat of wax makes it proof against rain.
            about: wetness
          - text: It holds a stamped pattern for life.
            about: stamp
          - Pared thin, it would bind [two|three] books.
          - It would sole a pair of boots for a thousand miles.
          - text: Wrapped wet around a grip, it dries as tight as skin.
            about: wetness
      - when: { subtype: cloth }
        text:
          - text: There is enough for one [cloak|coat|robe], if it is cut with care.
            about: amount
          - text: It hangs in deep, even folds.
            about: hanging
          - text: It does not fray along a cut edge.
            about: body
          - Quilted in layers, it will stop a glancing cut.
          - It shrinks very little in the first wash.
          - It would line [two coats|a cloak and a hood] handsomely.
          - It takes a crease and keeps it.
          - It would make a tent that two could carry and six could sleep in.
          - It would make a banner that could be read across a field.
          - Embroidery lies flat on it without puckering.
      - when: { subtype: stone }
        text:
          - It splits true along a line of wedges.
          - It would serve for a [threshold|whetstone|small statue].
          - text: Rubbed with wet sand, it comes up to a soft shine.
            about: [wetness, shine]
          - A chisel leaves a clean edge in it.
          - text: It stands frost and heat without flaking.
            about: temperature
          - text: It will bear a great load without cracking.
            about: flaws
          - Letters cut in it will be legible for centuries.
          - Hollowed out, it would make a mortar to last a lifetime.
          - It would make a step that a century of boots could not hollow.
      - when: { subtype: crystal }
        text:
          - text: Ground and polished, it would make a fine [lens|focus|prism].
            about: shine
          - It holds a charge for [days|weeks] without leaking.
          - One tap in the right place will cleave it cleanly.
          - It rings like a glass when it is flicked.
          - text: It gathers a weak light into one bright point.
            about: [light, body]
          - It must be cut slowly, under running water.
          - Set at the heart of an instrument, it steadies whatever passes through.
          - A sliver of it keeps time better than any spring.
          - text: Sliced thin and polished, it makes a handsome inlay.
            about: shine
          - text: Sudden heat will craze it, so it is set cold.
            about: [temperature, scratches]
      - when: { subtype: bone }
        text:
          - text: It carves cleanly, and polishes to a soft shine.
            about: shine
          - text: It would make a grip that never slips in a wet hand.
            about: [wetness, slipping]
          - Sawn thin, it makes good [inlay|needles|buttons].
          - text: It takes a point hard enough to pierce hide.
            about: amount
          - It can be drilled without splintering.
          - text: It smells dreadful under the saw, but finishes well.
            about: smell
          - text: Lines scratched in it and rubbed with ink stay sharp for good.
            about: [sharpness, scratches]
          - It would yield a set of [dice|game pieces] and a comb.
          - Glued along a bow, it doubles the spring.
          - text: It yellows pleasantly with handling.
            about: color
      - when: { subtype: scale }
        text:
          - Drilled at the top, it can be sewn into armor.
          - text: A knife point skids off it.
            about: slipping
          - It bends under a blow and springs back.
          - text: It weighs far less than metal of the same strength.
            about: [weight, strength]
          - text: Hot water softens it enough to shape.
            about: [amount, temperature, stiffness]
          - text: It takes a polish like horn.
            about: shine
          - text: Heat passes through it very slowly.
            about: temperature
          - It would face a small shield, or patch a large one.
          - Ground along one side, it makes a knife that never rusts.
          - text: It blunts [two|three] drills for every hole.
            about: sharpness
          - Shaved thin, it lets light through like a lantern pane.
          - It should be laid with its grain pointing down, as it grew.
      - when: { subtype: feather }
        text:
          - It sheds water without a trace.
          - It would make a fine crest for a [hat|helmet].
          - Dropped, it takes a long time to reach the floor.
          - text: Ruffled, it smooths out with one stroke.
            about: scratches
          - Tied into a lure, it will bring up fish that ignore all else.
          - text: Its tip makes a brush fine enough for painting eyelashes.
            about: amount
          - It stirs in a draft that no skin can feel.
          - It can be steamed into any shape, and will hold it.
          - text: Its color will not fade in a lifetime of sun.
            about: color
          - text: Sewn into a hem, it makes the whole garment hang lighter.
            about: hanging
          - Gilders use this sort to lift gold leaf.
      - when: { subtype: essence }
        text:
          - A few drops will charge a [ring|blade|lens].
          - text: It is added last, when the work has cooled.
            about: temperature
          - It must be used within moments of opening.
          - text: It soaks into hot metal as water does into sand.
            about: temperature
          - It will serve for [two|three] small pieces of work.
          - It spoils any other essence that it touches.
          - Stirred into a quenching bath, it reaches every part of the work.
          - It must be poured with glass tools, since it gets into metal ones.
          - It will wake an old piece whose power has run down.
          - text: Thread steeped in it overnight keeps a faint glow.
            about: [thread, light]
          - It can be thinned [ten|twenty] to one for practice work.
          - It follows an engraved line to the end, and stops there.
          - Work that has had too much of it hums, and cannot be made to stop.
      - when: { subtype: dust }
        text:
          - text: A pinch is enough to change the color of a whole pot of [ink|glaze|varnish].
            about: [amount, color]
          - text: It is sprinkled on the work while that is still hot.
            about: temperature
          - text: Mixed with oil, it makes a very fine polish.
            about: shine
          - One sneeze would cost a week's wages.
          - It binds readily with wax or glue.
          - text: It must be weighed out in still air.
            about: weight
          - text: Fired onto metal, it leaves a hard, bright skin.
            about: light
          - Rubbed into an engraving, it makes the lines stand out.
          - It helps a stubborn melt to flow.
          - text: Blown over a surface, it settles in cracks too fine to see.
            about: flaws
          - A spoonful will tint a whole vat.
          - text: Packed around hot work, it hardens the outside and leaves the core tough.
            about: temperature
      - when: { subtype: fiber }
        text:
          - Twisted double, it makes a cord that will hold a grown man.
          - text: It knots firmly and does not slip.
            about: slipping
          - A seam sewn with it outlasts the cloth.
          - text: It hardly stretches, even when wet.
            about: wetness
          - text: There is enough to bind [two|three] grips.
            about: amount
          - It runs through a loom without snagging.
          - It would string [two|three] bows, or one harp.
          - Netted, it will hold a fish that would tear through anything else.
          - Surgeons like it for stitches, since it leaves little mark.
          - It dulls scissors faster than wire does.
          - Waxed, it will sew a sole that never lets in water.
          - text: One strand in ten is enough to strengthen a weave.
            about: [amount, strength]
      - when: { subtype: resin }
        text:
          - text: Warmed, it will glue a [blade into a hilt|head onto a shaft] for good.
            about: temperature
          - Brushed over a seam, it keeps out water.
          - Thinned with spirit, it makes a hard, clear varnish.
          - It sets in about [ten minutes|an hour], and cannot be hurried.
          - text: It fills a crack so well that the mend is hard to find.
            about: flaws
          - It sticks to everything, beginning with the fingers.
          - Rubbed on the palms, it gives a grip that nothing will shift.
          - text: It takes the print of a seal down to the finest line.
            about: seal
          - text: Cloth soaked in it dries as stiff as a board.
            about: stiffness
          - text: A crumb of it on hot metal helps the solder to run.
            about: temperature
      - when: { subtype: gem }
        text:
          - A good cutter would lose only [a third|half] of it in shaping.
          - Cut and set, it would be the making of a ring.
          - text: Its color will look several shades deeper once it is cut.
            about: color
          - text: It is hard enough to scratch glass.
            about: [amount, scratches]
          - text: It would suit a domed cut better than facets.
            about: body
          - text: Even the chips from cutting it will be worth setting.
            about: flaws
          - text: It would take an engraved crest, and serve as a seal.
            about: seal
          - It must be cut along its grain, or it will choose its own shape.
          - Instrument makers want this kind for bearings.
          - A backing of foil would double its fire.
      - when: { subtype: pearl }
        text:
          - It needs no cutting, only a setting worthy of it.
          - text: It would hang well as a [pendant|single earring].
            about: hanging
          - It feels gritty against a tooth, as a real one should.
          - text: Vinegar or scent would ruin its skin.
            about: smell
          - It must be drilled from both ends, very slowly.
          - Finding a second to match it could take years.
          - text: It keeps its luster best when it is worn often.
            about: shine
          - A patient worker could peel it down to an even finer skin.
          - It would be the middle of a necklace, with lesser ones on each side.
          - text: It is best set in a cup, since claws would scratch it.
            about: scratches
          - Ground up, it goes into the costliest medicines.
          - It shows best against [black|dark blue].
          - Sawn in half, it would do for a pair of studs.
      - when: { subtype: amber }
        text:
          - text: It carves as easily as hard soap, and polishes with a rag.
            about: shine
          - Rubbed on wool, it picks up scraps of paper.
          - It would make [three|five] good beads or one pendant.
          - text: A hot needle draws a smell of old forests from it.
            about: [smell, temperature]
          - text: It floats in strong brine, as a fake would not.
            about: strength
          - text: Held to a lamp, it glows right through.
            about: light
          - text: Warm oil will clear the clouds from it.
            about: temperature
          - text: It would make a mouthpiece that never feels cold.
            about: temperature
          - The shavings can be melted down for a fine varnish.
          - text: It must be worked slowly, or the heat of the tool will crack it.
            about: [temperature, flaws]
      - when: { form: custom }
        text:
          - A skilled worker could make something good of it.
          - text: It is sold by weight to the workshops.
            about: weight
