items:
  subtypes:
    - id: ore
      nouns:
        - { unit: lump, word: ore }
      owners: [miner, prospector, assayer, carter]
      features:
        - marked with a miner's chalk tally
      stories:
        - id: dug_years_hills
          tone: wry
          roles: { owner: { introduced: true } }
          lore: "{Who} dug for {few} years in the hills above {town} and found nothing. This ore turned up when {owner.they} was burying the mule."
        - id: ore_comes_seam
          tone: wry
          lore: This ore comes from a seam under the churchyard of {town}, which the sexton found while digging a grave. Burials there have been unusually deep ever since.
        - id: miners_leave_first
          tone: [grim, wry]
          roles: { owner: {} }
          lore: Miners at {town} leave the first lump from a new vein on a ledge, for whatever knocks in the dark. {Owner.full} took this one off the ledge, and has not gone below since.
    - id: ingot
      nouns: [ingot, bar]
      owners: [founder, mint clerk, armorer, metal dealer]
      features:
        - rough from a sand casting
      stories:
        - id: cast_statue_hated
          tone: wry
          roles: { owner: { introduced: true } }
          lore: This {thing} was cast from a statue of a hated lord of {town}, pulled down on the day that he died. {Who} bought the whole left leg.
        - id: cast_scrap_seized
          tone: grim
          roles: { owner: {} }
          lore: This {thing} was cast from the scrap that was seized at {town} after a rising. {Owner.full}, who poured it, recognized {owner.their} own {elder's} work going into the pot.
        - id: barge_carrying_two
          tone: [wry, cosy]
          lore: A barge carrying this {thing} and two hundred more sank at the quay of {town}. The local children bring up one or two each summer, and are paid in cake.
    - id: wood
      nouns:
        - { unit: plank }
        - { unit: stave }
        - { unit: block }
      owners: [carpenter, bowyer, shipwright, forester]
      features:
        - split with wedges instead of sawn
      stories:
        - id: set_aside_own
          tone: [wry, cosy]
          roles: { owner: { introduced: true } }
          lore: "{Who} set {this_thing} aside for {owner.their} own coffin at the age of sixty. {Many} years later {owner.they} got tired of dusting it."
        - id: comes_tree_stood
          tone: [wry, cosy]
          lore: This {thing} comes from a tree that stood in the square of {town} until a gale took it. The council sold it by the piece, and people came to buy the branch that they had climbed.
        - id: grandfather_felled_near
          tone: [wry, cosy]
          roles: { owner: {} }
          lore: "{Owner.full's} grandfather felled this {thing} near {town} and put it in the loft to season. Carpenters there use only what their grandfathers cut, and cut for their grandchildren."
    - id: leather
      trim: wrapping
      nouns:
        - { unit: roll }
        - { unit: side }
      owners: [tanner, saddler, trapper, cobbler]
      features:
        - text: still pungent with oak bark
          about: smell
      stories:
        - id: left_tanning_pit
          tone: [wry, cosy]
          roles: { owner: { introduced: true } }
          lore: "{Who} left {this_thing} in the tanning pit when {owner.they} was marched off to war. It was still there {few} years later, and is the best that {owner.they} ever made."
        - id: tanners_soak_year
          tone: [wry, cosy]
          lore: The tanners of {town} soak {thing} for a year and a day, and are made to live downwind. Saddlers cross two borders to buy from them.
        - id: tanned_regiments_boots
          tone: [wry, cosy]
          roles: { owner: {} }
          lore: This {thing} was tanned for a regiment's boots, but peace came before it reached {town}. {Owner.full} bought it at the army sale, and has shod half the parish from the same lot.
    - id: cloth
      trim: wrapping
      nouns:
        - { unit: bolt }
        - { unit: length }
      owners: [draper, tailor, dyer, peddler]
      features:
        - text: closed with the lead seal of a cloth hall
          about: seal
      stories:
        - id: old_duke_fell
          tone: wry
          roles: { owner: {} }
          lore: When the old duke fell ill, {owner.full} bought up every yard of cloth in {town}, expecting a rush on mourning. The duke recovered, and this {thing} is part of what is still unsold.
        - id: woven_wedding_called
          tone: wry
          lore: This {thing} was woven in {town} for a wedding that was called off at the door. The weaver had been paid, and has now been paid for it twice more.
        - id: weavers_work_one
          tone: [wry, cosy]
          lore: The weavers of {town} work one wrong thread into all their {thing}, so as not to tempt fate. Buyers look for it, since the imitations are flawless.
    - id: stone
      nouns:
        - { unit: block }
        - { unit: slab }
      owners: [mason, sculptor, quarry worker, road builder]
      features:
        - marked with a quarry's sign
      stories:
        - id: bought_headstone_lost
          tone: [wry, cosy]
          roles: { owner: { introduced: true } }
          trace:
            text: Two letters have been cut in one face.
            about: body
          lore: "{Who} bought this {thing} for a headstone when {owner.their} {kin} was lost at sea. {owner.They} had only begun the lettering when the {kin} walked in."
        - id: cut_temple_left
          tone: wry
          lore: This {thing} was cut for the temple at {town}, and left over when the spire was finished. The masons counted twice, and none of them will stand under the spire.
        - id: thrown_into_siege
          tone: wry
          roles: { owner: {} }
          lore: This {thing} was thrown into {town} by a siege engine, and landed in {owner.full's} kitchen. {owner.They} thought it too good a piece to throw back.
    - id: material_crystal
      nouns:
        - { unit: cluster }
        - crystal
      owners: [miner, lens grinder, enchanter, cave guide]
      features:
        - still rooted in a scrap of cave wall
      stories:
        - id: fell_through_pasture
          tone: wry
          roles: { owner: { introduced: true } }
          lore: "{Who} fell through a pasture near {town} into a cave lined with {material}. {owner.They} lay there two days with a broken leg, and spent them choosing this piece."
        - id: grew_mine_near
          tone: wry
          lore: This {thing} grew in a mine near {town} that was shut for a century. When the miners broke in again, the tools left behind were furred with crystals.
        - id: pickers_above_hunt
          tone: wry
          roles: { owner: {} }
          lore: Pickers above {town} hunt for {material} at dawn, when it flashes on the cliffs. {Owner.full} marked this piece from across the valley, and took {few} days to reach it.
    - id: bone
      nouns:
        - { unit: length }
        - { unit: piece }
      owners: [hunter, carver, butcher, peat cutter]
      features:
        - text: pale and free of cracks
          about: flaws
      stories:
        - id: hung_nail_over
          tone: [wry, cosy]
          roles: { owner: { introduced: true } }
          lore: This {thing} hung on a nail over the door of an inn in {town}, and gave the place its name. {Who} won it at cards, and the inn is now called the Nail.
        - id: came_out_peat
          tone: wry
          roles: { owner: {} }
          lore: This {thing} came out of a peat bog near {town}, among the remains of a whole herd of ancient beasts. {Owner.full} has been selling the find a piece at a time for {many} years.
        - id: hunters_give_best
          tone: heroic
          roles: { owner: {} }
          lore: The hunters of {town} give the best {thing} from each kill to whoever was most afraid and stayed. {Owner.full} earned this piece at fifteen.
    - id: scale
      owners: [peddler, hunter, armorer, peddler]
      features:
        - text: whole and unmarked by any knife
          about: flaws
      stories:
        - id: told_torn_living
          tone: wry
          roles: { owner: { introduced: true } }
          lore: "{Who} told all {town} that {owner.they} had torn {this_thing} from the living creature. {owner.They} had in fact found it lying on a riverbank, and had run all the way home even so."
        - id: walks_shore_beyond
          tone: wry
          roles: { owner: {} }
          lore: "{Owner.full} walks the shore beyond {town}, and gathers whatever has been shed there. This {thing} was so fresh that {owner.they} did not stay to look for more."
        - id: covered_hole_roof
          tone: [wry, cosy]
          lore: This {thing} covered a hole in a roof in {town} for {many} years, and never let in a drop. An armorer sheltering from the rain bought it on the spot.
    - id: feather
      owners: [fletcher, fowler, milliner, scribe]
      features:
        - curved to the left
      stories:
        - id: climbed_cliff_near
          tone: wry
          roles: { owner: { introduced: true } }
          lore: "{Who} climbed a cliff near {town} for {this_thing}, to win a bet. {owner.They} spent the winnings on having {owner.their} ear sewn back on."
        - id: drifted_down_into
          tone: [heroic, wry]
          roles: { owner: {} }
          lore: This {thing} drifted down into the square of {town} on the day that a siege was lifted. {Owner.full} picked it up while everyone else was looking at the gate.
        - id: fowlers_may_take
          tone: [wry, cosy]
          roles: { owner: {} }
          lore: Fowlers at {town} may take only what a bird has dropped. {Owner.full} sat under one nest for {few} weeks to get this {thing}.
    - id: essence
      trim: flask
      nouns:
        - { unit: measure }
      owners: [alchemist, enchanter, apprentice, hermit]
      features:
        - too thin to cast a shadow
      stories:
        - id: sat_up_nights
          tone: [wry, cosy]
          roles: { owner: { introduced: true } }
          lore: "{Who} sat up for {many} nights outside {town} with a funnel to collect {this_thing}. The neighbors have stopped asking."
        - id: can_be_gathered
          tone: [wry, cosy]
          lore: This {thing} can be gathered near {town} on only one night of the year, in open dishes. The whole village turns out, and nobody may speak until the lids are on.
        - id: alchemist_left_condensing
          tone: [wry, cosy]
          lore: An alchemist of {town} left this {thing} condensing when she was called away to a war. It had filled one flask by the time that she came home.
    - id: dust
      trim: pouch
      owners: [apprentice, painter, enchanter, sweeper]
      features:
        - slightly uneven from hand grinding
      stories:
        - id: swept_workshop_wages
          tone: [wry, cosy]
          roles: { owner: { introduced: true } }
          lore: "{Who} swept a workshop in {town} for no wages, asking only to keep the dust. {owner.They} sold it by the pouch, and now owns the workshop."
        - id: dust_ground_mill
          tone: wry
          lore: This dust is ground at {town} by a mill that turns once an hour, since any faster would scorch it. A full pouch is a month's work.
        - id: scribes_used_dust
          tone: wry
          lore: The scribes of {town} used this dust to dry their ink, until their letters began to have effects. It is now sold only to licensed workshops.
    - id: fiber
      trim: wrapping
      nouns:
        - { unit: hank, word: fiber }
        - { unit: skein, word: thread }
      owners: [spinner, rope maker, bowyer, net mender]
      features:
        - twisted to the left, against custom
      stories:
        - id: spun_jail_meaning
          tone: wry
          roles: { owner: { introduced: true } }
          lore: "{Who} spun {this_thing} in the jail at {town}, meaning to make a rope. {owner.They} was pardoned {few} feet short."
        - id: bell_ropes_laid
          tone: [wry, cosy]
          lore: The bell ropes of {town} are laid from this same {thing}, and have not been changed in living memory. The ropewalk there is nearly bankrupt as a result.
        - id: spun_while_waiting
          tone: [grim, wry, cosy]
          roles: { owner: {} }
          lore: "{Owner.full} spun this {thing} while waiting for a ship to come back to {town}. The ship took {few} years, so there is plenty more."
    - id: resin
      nouns:
        - { unit: cake, word: resin }
        - { unit: lump, word: resin }
      owners: [boatbuilder, fiddler, incense maker, forester]
      features:
        - golden from a summer tapping
      stories:
        - id: resin_comes_trees
          tone: cosy
          roles: { owner: {} }
          lore: This resin comes from {many} trees near {town} that {owner.full's} family has tapped for four generations. Each tree has a name, and is rested every third year.
        - id: boatbuilders_seal_seam
          tone: [wry, cosy]
          lore: The boatbuilders of {town} seal every seam with this resin, and then sleep a night aboard at anchor. None has yet woken up wet.
        - id: fiddle_maker_thought
          tone: [wry, cosy]
          lore: A fiddle maker in {town} was thought to have a secret varnish, and was burgled {few} times for it. It was only this resin, and patience.
    - id: metal
      nouns:
        - { unit: sheet }
        - { unit: rod }
      owners: [burglar, armorer, tinker, roofer, scrap dealer]
      features:
        - dimpled all over with hammer marks
      stories:
        - id: came_off_roof
          tone: wry
          roles: { owner: { introduced: true } }
          lore: "{This_thing} came off the roof of the treasury in {town}. {Who} could find no way into the building, and did not like to go home with nothing."
        - id: beaten_out_water
          tone: [wry, cosy]
          lore: This {material} was beaten out at {town} by a water hammer that has not stopped in {many} years. Children born there cannot sleep anywhere quiet.
        - id: prepared_doors_palace
          tone: wry
          roles: { owner: {} }
          lore: This {material} was prepared for the doors of a palace at {town}, whose builder fell from favor first. {Owner.full} bought it from the bailiffs by the pound.
    - id: material_gem
      nouns:
        - { unit: nodule }
        - { unit: pebble }
      owners: [cook, gem cutter, prospector, pawnbroker]
      features:
        - rounded by years in a stream bed
      stories:
        - id: found_inside_goose
          tone: [wry, cosy]
          roles: { owner: { introduced: true } }
          lore: "{Who} found {this_thing} inside a goose bought at {town}. {owner.They} has since bought the rest of the flock, and the field."
        - id: noticed_wall_sheepfold
          tone: [wry, cosy]
          roles: { owner: {} }
          lore: "{Owner.full} noticed this {thing} in the wall of a sheepfold near {town}, after rain. The farmer let {owner.them} have it on condition that {owner.they} fill the hole."
        - id: three_cutters_have
          tone: wry
          roles: { owner: {} }
          lore: Three cutters in {town} have studied this {thing}, and each chose a different line to split it on. {Owner.full} is keeping it whole until two of them agree.
    - id: pearl
      owners: [porter, diver, fishmonger, jeweler, ferry keeper]
      features:
        - as big as a chickpea
      stories:
        - id: broke_tooth_cheapest
          tone: [wry, cosy]
          roles: { owner: { introduced: true } }
          lore: "{Who} broke a tooth on this {thing} in the cheapest eating house in {town}. The landlord claimed the pearl, but gave it up rather than pay for the tooth."
        - id: divers_may_keep
          tone: [wry, cosy]
          roles: { owner: {} }
          lore: The divers of {town} may keep one shell in every hundred, chosen unopened. {Owner.full} chose the ugliest, and this {thing} was inside.
        - id: last_necklace_sold
          tone: [wry, cosy]
          roles: { owner: {} }
          lore: This {thing} was the last of a necklace that {owner.full} sold off one bead a year to live in {town}. {owner.They} inherited a farm just before its turn came.
    - id: amber
      owners: [beachcomber, bead maker, trader, net mender]
      features:
        - text: tumbled smooth by the sea
          about: scratches
      stories:
        - id: amber_found_near
          tone: wry
          roles: { owner: { introduced: true } }
          lore: All amber found near {town} belongs to the crown, on pain of hanging. {Who} carried this past the guards in {owner.their} cheek, pleading toothache.
        - id: north_gale_wades
          tone: [wry, cosy]
          roles: { owner: {} }
          lore: After a north gale, all {town} wades into the surf with nets to catch amber. {Owner.full} overslept, and found this piece in the weed that the others had thrown aside.
        - id: piece_amber_traded
          tone: [wry, cosy]
          lore: This piece of amber was traded from hand to hand for a thousand miles before it reached {town}. At the start of the road, it had been swapped for a fishhook.
