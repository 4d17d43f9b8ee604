items:
  subtypes:
    - id: potion
      trim: bottle
      nouns: [potion]
      owners:
        - field surgeon
        - barber
        - peddler
        - caravan guard
        - { job: midwife, gender: female }
        - tomb robber
      features:
        - text: sweetened with a little honey
          about: sharpness
      stories:
        - id: sells_gate_people
          tone: wry
          roles: { maker: {} }
          lore: "{Maker.full} sells {this_thing} at the gate of {town} to people setting out, and asks for payment in advance. The bottles that come back are refilled at half price."
        - id: brews_potion_picked
          tone: [wry, cosy]
          roles: { maker: {} }
          lore: "{Maker.full} brews this potion in {maker.town} from {material} picked before sunrise. A rival who tried picking at noon produced a good furniture polish."
        - id: recipe_came_army
          tone: [heroic, wry]
          roles: { maker: {} }
          lore: The recipe for {this_thing} came to {maker.full} from an army surgeon, who had needed something that could be made in a helmet. It is now made in a copper pan, but is otherwise unchanged.
    - id: scroll
      body: sheet
      trim: ribbon
      nouns: [scroll]
      owners: [apprentice, copyist, hedge wizard, bookseller]
      features:
        - penned in brown ink with red capitals
      stories:
        - id: made_copy_scroll
          tone: wry
          roles: { owner: { introduced: true } }
          trace: The handwriting gets steadily worse toward the bottom.
          lore: "{Who} was made to copy this scroll a hundred times as a punishment. {owner.Their} master in {town} sold all hundred, and began finding fault more often."
        - id: writes_each_these
          tone: wry
          roles: { maker: {} }
          lore: "{Maker.full} writes each of these scrolls in a single breath, since a pause spoils the spell. The spoiled ones are taken out of {maker.town} by a priest, with tongs."
        - id: spell_scroll_copied
          tone: wry
          roles: { owner: {} }
          lore: The spell on this scroll was copied from a wall in a flooded crypt under {town}. {Owner.full} could read only one line at each low tide, and took {few} weeks over it.
    - id: food
      nouns: [loaf, cake, biscuit, pie]
      owners: [carter, shepherd, pilgrim, harvest hand]
      features:
        - glazed on top and pricked with a fork
      stories:
        - id: baked_funerals_handed
          tone: wry
          roles: { owner: { introduced: true } }
          lore: In {town}, {this_thing} is baked for funerals and handed to anyone who passes. {Who} has not paid for a meal in {few} years, and owns a very good black coat.
        - id: first_baked_pilgrims
          tone: [wry, cosy]
          roles: { maker: {} }
          lore: "{Maker.full} first baked this {thing} for the pilgrims who pass through {maker.town}, to last them as far as the shrine. Many now make the pilgrimage only as far as the bakery."
        - id: during_siege_bakers
          tone: [heroic, wry]
          lore: During the siege of {town}, the bakers threw one {thing} like this over the wall each day to show that they had plenty. They were down to the last when the enemy left.
    - id: drink
      trim: jug
      nouns: [wine, brandy, cordial]
      owners: [innkeeper, bargee, harvest hand, pilgrim]
      features:
        - unstrained and best poured slowly
      stories:
        - id: laid_down_first
          tone: [wry, cosy]
          roles: { owner: { introduced: true } }
          trace: A child's name and a date are chalked on the side.
          lore: "{Who} laid {this_thing} down when {owner.their} first child was born, to be opened at the wedding. The child grew up and took holy orders."
        - id: makes_harvest_crews
          tone: [wry, cosy]
          roles: { maker: {} }
          lore: "{Maker.full} makes this {thing} for the harvest crews around {maker.town}, who take part of their wages in it. The year that it ran short, the barley stood until the snow."
        - id: monks_near_made
          tone: [wry, cosy]
          lore: Monks near {town} made this {thing} to get themselves through a forty-day fast. They sent a barrel to the bishop for approval, and he is still asking for further samples.
    - id: elixir
      trim: flask
      nouns: [elixir]
      owners:
        - physician
        - { job: courtier, grand: true }
        - { job: aging champion, grand: true }
        - scholar
      features:
        - faintly golden in sunlight
      stories:
        - id: spent_years_trying
          tone: wry
          roles: { maker: {} }
          lore: "{Maker.full} spent {many} years trying to brew eternal life, and this elixir is as near as {maker.they} came. The effect lasts a few minutes."
        - id: distills_elixir_times
          tone: [wry, cosy]
          roles: { maker: {} }
          lore: "{Maker.full} distills this elixir {few} times over, so that a cartload of {material} fills one flask. The neighbors in {maker.town} buy the leavings for their hens, which have become formidable."
        - id: formula_devised_aging
          tone: [heroic, wry]
          lore: The formula for {this_thing} was devised for an aging champion of {town}, who wanted one more good minute. He got it, won, and retired before it wore off.
    - id: powder
      trim: pouch
      owners: [conjurer, burglar, scout, peddler]
      features:
        - text: just enough to fill a thimble
          about: amount
      stories:
        - id: used_stage_act
          tone: wry
          roles: { owner: { introduced: true } }
          lore: "{Who} used {this_thing} in a stage act in {town}, believing it to be ordinary flash powder. The act was a great deal better than {owner.they} could account for."
        - id: grinds_powder_days
          tone: wry
          roles: { maker: {} }
          lore: "{Maker.full} grinds this powder for {few} days in a cellar in {maker.town}, with the door sealed. One draft, years ago, gave the whole street a very strange afternoon."
        - id: smugglers_brought_powder
          tone: wry
          lore: Smugglers at {town} brought this powder in past the customs in snuffboxes. The secret got out when an officer helped himself to a pinch.
    - id: crystal
      nouns: [crystal]
      owners: [apprentice, lamplighter, battle mage, miner]
      features:
        - text: bright with stored power
          about: light
      stories:
        - id: students_pay_their
          tone: wry
          roles: { owner: {} }
          lore: Students in {town} pay their rent by filling crystals with power, and go to lectures too drained to light a candle. This one cost {owner.full} a pass in geometry.
        - id: leaves_these_crystals
          tone: [wry, cosy]
          roles: { maker: {} }
          lore: "{Maker.full} leaves these crystals on a rooftop in {maker.town} to fill, and turns them daily like cheeses. A cloudy summer doubles the price."
        - id: battle_mages_issued
          tone: [heroic, wry]
          roles: { owner: {} }
          lore: The battle mages of {town} are issued one crystal each, to be broken only when all else is spent. {Owner.full} brought this one home from {few} campaigns, and was proud of it.
    - id: rune
      trim: pouch
      nouns: [rune]
      owners: [laborer, raider, mason, shield bearer]
      features:
        - stained red in the grooves
      stories:
        - id: masons_set_rune
          tone: wry
          roles: { owner: { introduced: true } }
          trace: There is old mortar on the back.
          lore: Masons in {town} set a rune like this under every new threshold. {Who} pulled down old houses, and made more from the runes than from the stone.
        - id: learned_one_rune
          tone: [wry, cosy]
          roles: { maker: {} }
          lore: "{Maker.full} learned this one rune from a grandmother in {maker.town}, and cannot read any other. Scholars who know hundreds have never got theirs to work as well."
        - id: raiders_out_carry
          tone: [heroic, wry]
          lore: Raiders out of {town} carry a rune like this in the cheek, and bite it as the keel touches sand. Their enemies have learned to listen for the crack.
    - id: herb
      body: bundle
      nouns:
        - { unit: bundle }
        - { unit: bunch }
      owners:
        - herbalist
        - goatherd
        - { job: midwife, gender: female }
        - hermit
      features:
        - tied at the stems with grass
      stories:
        - id: noticed_sick_goats
          tone: [wry, cosy]
          roles: { owner: { introduced: true } }
          lore: "{Who} noticed that sick goats always climbed to the same ledge above {town}, and came down well. This {thing} is from that ledge, and {owner.they} has told nobody which it is."
        - id: gathered_old_battlefield
          tone: grim
          lore: This {thing} was gathered on the old battlefield outside {town}, where it grows thicker than anywhere else. The pickers leave a crust of bread for each handful.
        - id: shepherds_above_dry
          tone: [wry, cosy]
          roles: { owner: {} }
          lore: Shepherds above {town} dry {thing} in their hats, and are never without some. {Owner.full} bought this lot from one of them, and has given it a good airing.
    - id: bandage
      nouns: [bandage, field dressing]
      owners: [field surgeon, barber, nurse, stretcher bearer]
      features:
        - text: bleached white by boiling
          about: color
      stories:
        - id: wounded_carted_into
          tone: heroic
          roles: { owner: {} }
          trace: Part of an embroidered initial shows at one end.
          lore: When the wounded were carted into {town}, {owner.full} cut up {owner.their} wedding clothes for dressings like this. The wedding went ahead in shirtsleeves.
        - id: nuns_roll_these
          tone: [wry, cosy]
          lore: The nuns of {town} roll these dressings during prayers, one to a psalm. Surgeons say that the ones from the long psalms hold best.
        - id: began_steeping_dressings
          tone: [heroic, wry]
          roles: { maker: {} }
          lore: "{Maker.full} began steeping dressings like this one in herbs after noticing whose wounds in {maker.town} went bad. The physicians called it superstition, and now buy through a servant."
    - id: antidote
      nouns: [antidote]
      owners:
        - food taster
        - snake catcher
        - physician
        - { job: courtier, grand: true }
      features:
        - text: bitter enough to wake the dying
          about: amount
      stories:
        - id: took_antidote_dinner
          tone: wry
          roles: { owner: { introduced: true } }
          lore: "{Who} took this antidote to every dinner at {owner.their} {kin's} house in {town}, and stood it beside {owner.their} plate. Neither of them ever mentioned it."
        - id: worked_out_antidote
          tone: [heroic, wry]
          roles: { maker: {} }
          lore: "{Maker.full} worked out this antidote by submitting to {many} snakebites, and taking notes. The later notes are in an assistant's handwriting."
        - id: during_one_disputed
          tone: wry
          roles: { maker: {} }
          lore: During one disputed succession in {town}, this antidote was served at court between courses. {Maker.full} bought a house on that year's orders.
    - id: bomb
      body: charge
      nouns: [bomb, grenade, firepot]
      owners: [sapper, miner, rebel, quarry foreman]
      features:
        - text: sealed with wax against the damp
          about: seal
      stories:
        - id: made_fireworks_until
          tone: wry
          roles: { maker: {} }
          lore: "{Maker.full} made fireworks until {maker.town} banned them as a nuisance. This {thing} uses the same recipe, without the colors."
        - id: quarries_used_kind
          tone: wry
          roles: { maker: {} }
          lore: The quarries at {town} used this kind of {thing} for splitting rock, until a siege suggested another use. {Maker.full} still sells it by the ton of stone that it will move.
        - id: packs_each_alone
          tone: wry
          roles: { maker: {} }
          lore: "{Maker.full} packs each {thing} alone, in a hut a mile outside {maker.town}. It is the third hut."
    - id: poison
      trim: vial
      nouns:
        - { unit: dose, word: poison }
      owners: [lodging keeper, rat catcher, assassin, hunter]
      features:
        - as thick and brown as gum
      stories:
        - id: bought_poison_rats
          tone: wry
          roles: { owner: { introduced: true } }
          trace:
            text: "The label says: for rats."
            about: label
          lore: "{Who} bought this poison for rats, and signed the register in {town} to say so. The inquest noted that {owner.they} kept {few} cats, and had never had a rat."
        - id: hunters_beyond_tip
          tone: [grim, wry]
          roles: { owner: {} }
          lore: Hunters beyond {town} tip their arrows with this poison, and cut out the meat around the wound. {Owner.full} bought some from them, and politely declined to stay for supper.
        - id: sells_poison_only
          tone: wry
          roles: { maker: {} }
          lore: "{Maker.full} sells this poison in {maker.town} only to those who sign a book and name the vermin. One customer wrote down a brother-in-law, and was arrested at the door."
    - id: oil
      trim: flask
      nouns:
        - { unit: measure, word: oil }
      owners: [squire, armorer, duelist, executioner]
      features:
        - text: thin enough to spread with a feather
          about: amount
      stories:
        - id: rubbed_masters_sword
          tone: wry
          roles: { owner: { introduced: true } }
          lore: "{Who} rubbed {this_thing} on {owner.their} master's sword before each of {many} victories. The master put it all down to talent, dismissed {owner}, and lost the next fight."
        - id: pressed_oil_clockmakers
          tone: wry
          roles: { maker: {} }
          lore: "{Maker.full} pressed this oil for the clockmakers of {maker.town}, until a duelist tried it on a blade. The clockmakers can no longer afford it."
        - id: headsman_used_oil
          tone: grim
          lore: The headsman of {town} used this oil so that he would never need a second stroke. Families of the condemned would bring him a flask, to be sure.
    - id: salve
      body: paste
      trim: pot
      nouns: [salve, ointment, balm]
      owners: [farrier, laundry worker, nurse, charcoal burner]
      features:
        - set with beeswax
      stories:
        - id: made_saddle_sores
          tone: [wry, cosy]
          roles: { maker: {} }
          trace:
            text: The label shows a horse.
            about: label
          lore: "{Maker.full} made {this_thing} for saddle sores on horses, and wondered why {maker.town} needed so much. It is now sold in a smaller pot at twice the price."
        - id: noticed_pickers_never
          tone: [wry, cosy]
          roles: { maker: {} }
          lore: "{Maker.full} noticed that the {material} pickers of {maker.town} never had a sore on their hands. This {thing} is the same plant, boiled down in goose fat."
        - id: workshop_keeps_pot
          tone: [wry, cosy]
          lore: Every workshop in {town} keeps a pot of this {thing} on the shelf for accidents. An apprentice is thought to be trained once a pot lasts a year.
    - id: tincture
      trim: vial
      nouns: [tincture]
      owners: [clerk, night guard, astronomer, student]
      features:
        - text: the color of strong tea
          about: [color, strength]
      stories:
        - id: took_get_through
          tone: wry
          roles: { owner: { introduced: true } }
          lore: "{Who} took {this_thing} to get through the yearly accounts of {town} in one night. {owner.They} found {few} frauds, one of them {owner.their} own."
        - id: night_watch_allowed
          tone: wry
          lore: The night watch of {town} is allowed three drops of this tincture at midnight. A sentry who took thirty counted every brick in the gatehouse, and was right.
        - id: steeps_spirit_year
          tone: [wry, cosy]
          roles: { maker: {} }
          lore: "{Maker.full} steeps the {material} in spirit for a year and a day, under the stairs in {maker.town}. Nobody knows what the extra day does, and nobody will risk leaving it out."
    - id: philter
      nouns: [philter]
      owners: [matchmaker, actor, suitor, horse dealer]
      features:
        - text: heady with rose water
          about: smell
      stories:
        - id: bought_hope_winning
          tone: [wry, cosy]
          roles: { owner: { introduced: true } }
          lore: "{Who} bought {this_thing} in the hope of winning over a neighbor in {town}. The neighbor was in the shop buying the same thing, so it was never opened."
        - id: council_banned_philter
          tone: wry
          roles: { maker: {} }
          lore: The council of {town} has banned this philter from weddings, elections and horse fairs. {Maker.full} prints the ban on the label, and needs no other advertising.
        - id: actor_took_philter
          tone: wry
          lore: An actor in {town} took this philter before every performance for {many} years. On the night that his dresser gave him water instead, he had his greatest triumph, and never forgave her.
    - id: draught
      trim: bottle
      nouns: [draught]
      owners: [porter, farmhand, rower, miner]
      features:
        - thickened with oatmeal
      stories:
        - id: rowers_drank_before
          tone: [wry, cosy]
          lore: The rowers of {town} drank {this_thing} before every race, and won {many} years running. Their rivals finally stole the recipe, tasted it, and chose to go on losing.
        - id: porters_drink_draught
          tone: wry
          roles: { maker: {} }
          lore: The porters of {town} drink this draught at the foot of the thousand steps. {Maker.full} keeps a stall there, and another halfway up at twice the price.
        - id: first_mixed_draught
          tone: [wry, cosy]
          roles: { maker: {} }
          lore: "{Maker.full} first mixed this draught for a plow horse that was failing. The farmer tried it too, and finished the field without the horse."
