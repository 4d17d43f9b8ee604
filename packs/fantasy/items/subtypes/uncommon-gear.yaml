# Weapons, armor and ornaments beyond the usual lists.
items:
  subtypes:
    - id: sickle
      type: weapon
      like: dagger
      nouns: [sickle]
      features:
        - curved like a three-day moon
        - toothed along the inner edge
        - small enough to carry inside a sheaf
      stories:
        - id: last_sheaf_tale
          tone: [grim, heroic]
          roles: { owner: {} }
          title: Last Sheaf
          lore: The reapers of {town} leave one sheaf standing for whatever lives in the corn. {Owner.full} cut it with {this_thing} in a hungry year, and sat up in the field that night to explain.
        - id: mistletoe_tale
          tone: [wry, cosy]
          roles: { owner: {} }
          title: Mistletoe
          lore: A druid lent {this_thing} to {owner.full} for one errand up an oak, with strict orders that nothing must touch the ground. The mistletoe never did, though {owner} broke a collarbone seeing to it.
        - id: the_gleaner_tale
          tone: grim
          roles: { owner: {} }
          title: The Gleaner
          lore: After the battle at {town}, {owner.full} went over the field with {this_thing}, collecting rings. It was quicker than working them off.
    - id: cleaver
      type: weapon
      like: dagger
      nouns: [cleaver]
      pounds: 3
      features:
        - square at the end, with a hole to hang it by
        - thick enough in the spine to be hit with a mallet
        - nearly as deep as it is long
      stories:
        - id: kitchen_door_tale
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Kitchen Door
          lore: Assassins came into the palace at {town} by the kitchens, as being the unguarded way. {Owner.full} had eleven dishes to get out, and dealt with the interruption using {this_thing}.
        - id: fair_shares_tale
          tone: [wry, cosy]
          roles: { owner: {} }
          title: Fair Shares
          lore: Every disputed inheritance of a ham in {town} was brought to {owner.full} and {this_thing}. One heir said where to cut and the other chose, and the lawyers were never needed.
        - id: honest_weight_tale
          tone: grim
          title: Honest Weight
          lore: The butcher's shop in {town} had meat all through the famine, and nobody asked. When the roads opened, {this_thing} was thrown down a well, and the butcher after it.
    - id: cudgel
      type: weapon
      like: mace
      nouns: [cudgel, club]
      stocks: [wood]
      features:
        - cut with the root left on for a head
        - weighted with a plug of lead
        - short enough to pass for a rolling pin
      stories:
        - id: second_opinion_tale
          tone: [wry, cosy]
          title: Second Opinion
          lore: The tooth-drawer of {town} offered patients a choice of brandy or {this_thing}. The brandy cost extra.
        - id: the_drovers_answer_tale
          tone: heroic
          roles: { owner: {} }
          title: The Drover's Answer
          lore: A knight demanded that {owner.full} clear the road of sheep, and drew a sword to hurry things. {This_thing} and the sheep went on to market, and the knight followed later on a hurdle.
        - id: curfew_tale
          tone: grim
          title: Curfew
          lore: For {few} years the sound of {this_thing} dragged along the railings sent all {town} indoors. People who were children then still cannot bear a stick on a fence.
    - id: trident
      type: weapon
      like: spear
      nouns: [trident]
      features:
        - barbed on the two outer tines only
        - wide enough between the tines to catch a wrist
        - made for throwing down into water
      stories:
        - id: the_eel_king_tale
          tone: heroic
          roles: { owner: {} }
          title: The Eel King
          lore: Something in the weir at {town} had been taking calves, and then took a boy. {Owner.full} stood in the water with {this_thing} for three nights, and the town ate pie until spring.
        - id: thumbs_up_tale
          tone: [grim, heroic]
          roles: { owner: {} }
          title: Thumbs Up
          lore: "{Owner.full} won forty bouts in the arena at {town} with a net and {this_thing}. Ordered to finish a friend in the forty-first, {owner.they} threw it into the governor's box instead."
        - id: low_tide_tale
          tone: wry
          title: Low Tide
          lore: "{This_thing} was taken from a statue of the sea god at {town}, to see whether he would mind. The harbor has been half a mile inland ever since."
    - id: pike
      type: weapon
      like: spear
      nouns: [pike]
      pounds: 9
      features:
        - three times the height of its bearer
        - sheathed for a yard below the point, against axes
        - tapered so that it does not droop
      stories:
        - id: the_hedgehog_tale
          tone: heroic
          roles: { owner: {} }
          title: The Hedgehog
          lore: Sixty weavers of {town} stood in a ring against three hundred horse, with their children in the middle. {Owner.full} held {this_thing} on the side that faced the hill, and the ring is still marked in the turf.
        - id: washing_day_tale
          tone: [wry, cosy]
          roles: { owner: {} }
          title: Washing Day
          lore: After the war, {owner.full} ran a clothesline from {this_thing} to the chimney. It was called up twice more, and each time went off with a peg still on it.
        - id: over_the_gate_tale
          tone: grim
          title: Over the Gate
          lore: "{This_thing} stood above the gate of {town} for {few} years, with a rebel's head on it. The rebel's mother came every day to keep off the crows."
    - id: saber
      type: weapon
      like: sword
      nouns: [saber, scimitar]
      features:
        - curved for cutting from the saddle
        - sharpened for a hand's length along the back
        - broader near the tip than at the hilt
      stories:
        - id: the_wrong_valley_tale
          tone: heroic
          roles: { owner: {} }
          title: The Wrong Valley
          lore: "{Owner.full} led a charge with {this_thing} up the wrong valley, and came upon the enemy's king at breakfast. The mistake has been taught ever since as a maneuver."
        - id: corks_tale
          tone: [wry, cosy]
          roles: { owner: {} }
          title: Corks
          lore: "{Owner.full} opened every bottle at every wedding in {town} with {this_thing}, for {many} years. It was never used for anything else, and there are couples who would not feel married without it."
        - id: no_prisoners_tale
          tone: grim
          roles: { owner: {} }
          title: No Prisoners
          lore: "{Owner.full} rode down the fugitives after the rout at {town}, and boasted of blunting {this_thing}. One of them, turned over afterward, wore a scarf that {owner.they} had sent home as a present."
    - id: cutlass
      type: weapon
      like: sword
      nouns: [cutlass]
      features:
        - short enough to swing between decks
        - painted black against the salt
        - fitted with a guard like a soup bowl
      stories:
        - id: elected_tale
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Elected
          lore: The crew of a pirate ship out of {town} voted for their captain by sticking blades in the mast. {Owner.full}, the cook, had only put {this_thing} there to have both hands free, and the rest followed.
        - id: the_towline_tale
          tone: [grim, heroic]
          roles: { owner: {} }
          title: The Towline
          lore: With a burning ship lashed alongside, {owner.full} went over the rail with {this_thing} and cut the last rope from the wrong end. The blade washed up at {town}.
        - id: retired_tale
          tone: cosy
          roles: { owner: {} }
          title: Retired
          lore: "{Owner.full} walked inland with {this_thing} until somebody asked what sort of hedging tool it was. {owner.They} settled there, and found that it was a good one."
    - id: war_pick
      type: weapon
      like: warhammer
      nouns: [war pick, { word: crow's beak, short: pick }]
      features:
        - drawn out to a single square spike
        - hooked just enough to pull free again
        - balanced by a small hammer behind the beak
      stories:
        - id: undermined_tale
          tone: heroic
          roles: { owner: {} }
          title: Undermined
          lore: Two tunnels met under the walls of {town}, in the dark, and there was no room to raise a sword. {Owner.full} had brought {this_thing} only to dig with, and came out at the besiegers' end.
        - id: oyster_knife_tale
          tone: grim
          title: Oyster Knife
          lore: The peasants of {town} made {this_thing} for opening knights who had been pulled down in the marsh. Ransoms were offered from inside the helmets, but nobody spoke the language.
        - id: the_shortcut_tale
          tone: [wry, cosy]
          roles: { owner: {} }
          title: The Shortcut
          lore: "{Owner.full} climbed the frozen falls at {town} with {this_thing}, to be first with a proposal of marriage. The rival took the stairs, and was refused for lack of effort."
    - id: javelin
      type: weapon
      like: throwing_weapon
      nouns: [javelin]
      body: head
      trim: shaft
      features:
        - wound with a thong that sets it spinning
        - soft in the neck, so that it cannot be thrown back
        - light enough to carry five in one hand
      stories:
        - id: the_boundary_tale
          tone: [heroic, wry]
          roles: { owner: {} }
          title: The Boundary
          lore: The lord of {town} promised the village as much common land as one of them could throw across. {Owner.full} threw {this_thing} from the top of the church, in a gale, and the lord had not thought to forbid either.
        - id: declaration_tale
          tone: grim
          title: Declaration
          lore: By old custom, war is declared by casting {this_thing} over the border at {town}. The last herald did not look first, and a goatherd's child was the first casualty.
        - id: over_the_river_tale
          tone: cosy
          roles: { owner: {} }
          title: Over the River
          lore: "{Owner.full} courted someone on the far bank all one flooded spring, with notes tied to {this_thing}. The replies came back with a good deal more force."
    - id: harpoon
      type: weapon
      like: spear
      nouns: [harpoon]
      features:
        - toggled so that the head turns sideways in the wound
        - spliced to forty fathoms of line
        - stamped with its boat's mark, to settle claims
      stories:
        - id: returned_tale
          tone: [grim, heroic]
          roles: { owner: {} }
          title: Returned
          lore: "{Owner.full} lost {this_thing} and two brothers to the same white serpent off {town}. It was cut out of the beast {many} years later, a hand's breadth from the heart, by a nephew with better aim."
        - id: the_long_tow_tale
          tone: wry
          roles: { owner: {} }
          title: The Long Tow
          lore: "{Owner.full} put {this_thing} into what looked like a small whale, and would not let go. That is how the islands west of {town} came to be discovered."
        - id: skyhook_tale
          tone: heroic
          roles: { owner: {} }
          title: Skyhook
          lore: A wyvern had been taking the sheep of {town} from above. {Owner.full} tied {this_thing} to the church bell, and the whole valley heard it hit.
    - id: mancatcher
      type: weapon
      like: polearm
      nouns: [mancatcher]
      features:
        - sprung so that a neck goes in and does not come out
        - padded on the inside of the jaws
        - long enough to keep a knife out of reach
      stories:
        - id: gently_tale
          tone: [heroic, cosy]
          roles: { owner: {} }
          title: Gently
          lore: When the smith of {town} was bitten by a werewolf, the town would not hear of silver. {Owner.full} took him in {this_thing} every full moon for {many} years, and walked him home at dawn.
        - id: by_the_head_tale
          tone: grim
          roles: { owner: {} }
          title: By the Head
          lore: A press gang paid {owner.full} for each man delivered alive to the quay at {town}. {This_thing} once brought in a bridegroom between the church and the feast.
        - id: the_reluctant_bishop_tale
          tone: wry
          title: The Reluctant Bishop
          lore: A hermit who had been elected bishop of {town} took to the woods. He was installed at the end of {this_thing}, and proved excellent.
    - id: scepter
      type: weapon
      like: wand
      nouns: [scepter]
      pounds: 3
      features:
        - topped with a closed hand
        - hollow, with something loose inside
        - heavier at one end than ceremony requires
      stories:
        - id: point_of_order_tale
          tone: wry
          roles: { owner: {} }
          title: Point of Order
          lore: Only the person holding {this_thing} may speak in the council of {town}. {Owner.full} kept hold of it for three days to block a tax, reading aloud from a cookery book.
        - id: the_regents_arm_tale
          tone: heroic
          roles: { owner: {} }
          title: The Regent's Arm
          lore: Rebels burst in on the child queen of {town} and found only her nurse, {owner.full}, and the regalia. {This_thing} has had a slight bend ever since, and the queen reigned sixty years.
        - id: mercy_tale
          tone: grim
          title: Mercy
          lore: The tyrant of {town} would lower {this_thing} to spare a prisoner and raise it to condemn. In his last years he had a tremor, and nobody dared to ask which he meant.
    - id: crook
      type: weapon
      like: staff
      nouns: [crook, shepherd's crook]
      stocks: [wood]
      features:
        - bent at the top to fit a lamb's neck
        - notched with a tally of winters
        - shod for getting a grip on ice
      stories:
        - id: the_hundredth_tale
          tone: [heroic, cosy]
          roles: { owner: {} }
          title: The Hundredth
          lore: "{Owner.full} went back into a blizzard above {town} for one missing ewe, and hooked the king's heir out of a drift with {this_thing}. {owner.They} then went on and found the ewe."
        - id: exit_tale
          tone: [wry, cosy]
          title: Exit
          lore: The playhouse at {town} kept {this_thing} in the wings for acts that had gone on long enough. It once removed a duke.
        - id: counting_tale
          tone: grim
          roles: { owner: {} }
          title: Counting
          lore: After the plague had emptied {town}, {owner.full} went on driving the flock out and back each day with {this_thing}. The sheep had died too, some time before.
    - id: chakram
      type: weapon
      like: throwing_weapon
      nouns: [chakram, throwing ring]
      body: rim
      trim: grip
      features:
        - sharp all the way round the outside
        - thin enough to wear on a hat
        - dished so that it climbs as it flies
      stories:
        - id: round_the_corner_tale
          tone: heroic
          roles: { owner: {} }
          title: Round the Corner
          lore: A killer held a child behind a pillar in the temple at {town}, where no arrow could reach. {Owner.full} looked at the walls for a while, and threw {this_thing} in the opposite direction.
        - id: it_comes_back_tale
          tone: wry
          roles: { owner: {} }
          title: It Comes Back
          lore: The dealer in {town} swore that {this_thing} would return when thrown. {Owner.full}, who had not asked how fast, is now known as Eight Fingers.
        - id: apple_harvest_tale
          tone: cosy
          roles: { owner: {} }
          title: Apple Harvest
          lore: "{Owner.full} could bring down one named apple with {this_thing} and leave the leaf. The orchards of {town} hired {owner.them} for the top branches, and the children stood underneath with aprons."
    - id: buckler
      type: armor
      like: shield
      nouns: [buckler]
      pounds: 3
      features:
        - no wider than a dinner plate
        - ridged to catch a sword's point
        - hooked to hang from a belt
      stories:
        - id: collection_plate_tale
          tone: [wry, cosy]
          roles: { owner: {} }
          title: Collection Plate
          lore: "{Owner.full} fought in the square at {town} for coppers, and passed {this_thing} round afterward. It took more money on the days that {owner.they} lost."
        - id: one_arrow_tale
          tone: heroic
          roles: { owner: {} }
          title: One Arrow
          lore: There was time to cover only a hand's breadth of the envoy at {town}, and {owner.full} had to guess which. {This_thing} took the arrow over the left eye, and the peace was signed.
        - id: swash_tale
          tone: grim
          roles: { owner: {} }
          title: Swash
          lore: The young bloods of {town} used to beat on their shields in the street to invite a fight. {Owner.full} did it with {this_thing} on the first night of owning it, and was seventeen.
    - id: pavise
      type: armor
      like: shield
      nouns: [pavise]
      pounds: 16
      features:
        - tall enough to load a crossbow behind
        - fitted with a prop, so that it stands alone
        - pierced by one narrow slit
      stories:
        - id: the_water_party_tale
          tone: heroic
          roles: { owner: {} }
          title: The Water Party
          lore: The only well in {town} lay in full view of the besiegers. {Owner.full} walked there and back behind {this_thing} forty times a day, with a child and two buckets.
        - id: front_door_tale
          tone: [wry, cosy]
          roles: { owner: {} }
          title: Front Door
          lore: "{Owner.full} came home from the wars to a cottage with no door, and hung {this_thing} in the gap. Bailiffs have since remarked on it."
        - id: the_saints_face_tale
          tone: grim
          roles: { owner: {} }
          title: The Saint's Face
          lore: A saint was painted on {this_thing}, in the belief that the enemy would not shoot at her. {Owner.full} learned at {town} that they had a different one.
    - id: gambeson
      type: armor
      like: leather_armor
      nouns: [gambeson, arming coat]
      stocks: [cloth]
      features:
        - quilted in twenty layers
        - stuffed with tow and stitched in diamonds
        - stiff enough to stand up by itself
      stories:
        - id: everybodys_stitch_tale
          tone: [heroic, cosy]
          roles: { owner: {} }
          title: Everybody's Stitch
          lore: When {owner.full} was drawn for the levy, each household in {town} gave one layer for {this_thing}. An arrow got as far as the schoolmistress's petticoat.
        - id: savings_tale
          tone: wry
          roles: { owner: {} }
          title: Savings
          lore: "{Owner.full} quilted a life's wages into {this_thing}, coin by coin. A lance at {town} cost {owner.them} eleven crowns, and {owner.they} talked of nothing else."
        - id: winter_quarters_tale
          tone: grim
          title: Winter Quarters
          lore: "{This_thing} had three owners in the retreat from {town}, and each took it from the last while it was still warm. The third got home, and never spoke of being cold."
    - id: brigandine
      type: armor
      like: leather_armor
      nouns: [brigandine]
      pounds: 18
      features:
        - lined with two hundred small plates
        - studded with rivets in threes
        - cut to pass for a gentleman's coat
      stories:
        - id: pots_and_pans_tale
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Pots and Pans
          lore: Armor was forbidden to the people of {town}, so {owner.full} riveted {this_thing} together from the bottoms of saucepans. On the day of the rising, nobody in town could cook.
        - id: one_plate_short_tale
          tone: grim
          roles: { owner: {} }
          title: One Plate Short
          lore: Someone who had the mending of {this_thing} took out a single plate below the left shoulder. {Owner.full} was stabbed there within the week, and the widow married a tailor.
        - id: room_to_grow_tale
          tone: cosy
          roles: { owner: {} }
          title: Room to Grow
          lore: "{Owner.full} added a row of plates to {this_thing} every few years, and blamed the damp. The armorer of {town} always agreed that it had shrunk."
    - id: tabard
      type: armor
      like: robe
      nouns: [tabard, surcoat]
      features:
        - open at the sides and belted over
        - faded except where a badge was unpicked
        - cut to be seen across a field
      stories:
        - id: safe_conduct_tale
          tone: heroic
          roles: { owner: {} }
          title: Safe Conduct
          lore: Nobody may strike a herald, so {owner.full} put on {this_thing} and walked into the sack of {town}. {owner.They} came out eleven times, each time with someone small underneath.
        - id: under_new_management_tale
          tone: wry
          roles: { owner: {} }
          title: Under New Management
          lore: "{Town} changed hands {few} times in one war, and {owner.full} kept the gate throughout. {This_thing} has been dyed so often that it is now loyal to nobody."
        - id: the_decoy_tale
          tone: grim
          title: The Decoy
          lore: Six squires wore the king's colors at the battle of {town}, so that the enemy would waste its best men. {This_thing} was on the fifth to be killed.
    - id: hood
      type: armor
      like: helmet
      nouns: [hood, cowl]
      form: garment
      stocks: [cloth]
      pounds: 1
      body: peak
      features:
        - deep enough to eat in unobserved
        - drawn out behind into a long tail
        - buttoned close under the chin
      stories:
        - id: the_office_tale
          tone: grim
          roles: { owner: {} }
          title: The Office
          lore: The hangman of {town} is chosen secretly by lot, and finds {this_thing} on the doorstep. {Owner.full} wore it for one morning, and knew the prisoner's boots.
        - id: we_are_all_here_tale
          tone: [heroic, wry]
          title: We Are All Here
          lore: The sheriff of {town} offered a reward for an outlaw known only by {this_thing}. By the next market day, four hundred people had one just like it.
        - id: grandmothers_tale
          tone: cosy
          roles: { owner: {} }
          title: Grandmother's
          lore: "{Owner.full} was given {this_thing} for visiting a grandmother in the woods, along with some advice about wolves. The grandmother had sewn a small knife into the seam, in case the advice was ignored."
    - id: gorget
      type: armor
      like: pauldrons
      nouns: [gorget]
      pounds: 2
      slot: armor
      features:
        - hinged on the left and pinned on the right
        - high enough to rest the chin on
        - made in three sliding rings
      stories:
        - id: night_visitor_tale
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Night Visitor
          lore: "{Owner.full} took a room at the castle above {town}, and slept in {this_thing}. In the morning the count sent down word that he had a toothache."
        - id: second_drop_tale
          tone: [grim, heroic]
          roles: { owner: {} }
          title: Second Drop
          lore: "{Owner.full} was hanged at {town} for sheltering rebels, with {this_thing} under a muffler. Friends claimed the body promptly, and it led the rising that autumn."
        - id: sore_throat_tale
          tone: cosy
          title: Sore Throat
          lore: The finest singer in {town} would go nowhere without {this_thing}, for fear of drafts and critics. It stopped one of each.
    - id: mittens
      type: armor
      like: gloves
      nouns: [{ unit: pair, word: mittens }]
      features:
        - split so that two fingers can come out
        - joined by a cord that runs through the sleeves
        - long enough to reach the elbow
      stories:
        - id: something_for_the_journey_tale
          tone: cosy
          roles: { owner: {} }
          title: Something for the Journey
          lore: An aunt in {town} sent {owner.full} a pair like this every winter, always too large. {This_thing} arrived on the eve of a march over the ice, and fitted over two other pairs.
        - id: the_hot_coal_tale
          tone: heroic
          roles: { owner: {} }
          title: The Hot Coal
          lore: When every fire in {town} went out in the great frost, {owner.full} fetched a live coal from the next valley in {this_thing}. Every hearth in town is descended from it.
        - id: found_in_spring_tale
          tone: grim
          title: Found in Spring
          lore: "{This_thing} {~were} found hanging on a branch above {town}, neatly, at the thaw. People who are freezing often feel warm toward the end."
    - id: sandals
      type: armor
      like: boots
      nouns: [{ unit: pair, word: sandals }]
      features:
        - laced to the knee
        - nailed in a pattern that prints an arrow
        - soled three times over
      stories:
        - id: the_news_tale
          tone: heroic
          roles: { owner: {} }
          title: The News
          lore: "{Owner.full} ran from the battlefield to {town} in {this_thing}, twenty-six miles, to say that the town should not surrender. {owner.They} then asked for some water, and lived to be ninety."
        - id: backward_tale
          tone: wry
          title: Backward
          lore: A cattle thief of {town} had {this_thing} made with the heels in front. The trackers arrested everyone at the place where he had started.
        - id: left_at_the_door_tale
          tone: cosy
          title: Left at the Door
          lore: A saint left {this_thing} outside a cottage in {town}, and stayed for supper. She forgot them in the morning, and the family kept the step swept for {many} years in case she came back.
    - id: apron
      type: armor
      like: leather_armor
      nouns: [apron, smith's apron]
      pounds: 5
      features:
        - split below the waist for gripping a hoof
        - freckled with small burns
        - doubled over the heart
      stories:
        - id: the_banner_tale
          tone: heroic
          roles: { owner: {} }
          title: The Banner
          lore: When the tyrant took a second son, {owner.full} walked out of the forge at {town} and tied {this_thing} to a spear. It was the flag of the country for two hundred years.
        - id: dragons_dentist_tale
          tone: [wry, cosy]
          roles: { owner: {} }
          title: Dragon's Dentist
          lore: A dragon came down at {town} with an abscess, and everyone else ran. {Owner.full} put on {this_thing}, fetched the long tongs, and was paid in a tooth.
        - id: piecework_tale
          tone: grim
          roles: { owner: {} }
          title: Piecework
          lore: "{Owner.full} wore {this_thing} to rivet the irons on every convict shipped from {town}. One morning the ankle was {owner.their} own child's, and {owner.they} made that rivet of lead."
    - id: hairpin
      type: accessory
      like: brooch
      nouns: [hairpin]
      body: stem
      features:
        - as long as a hand and nearly as sharp as a nail
        - hung with a bead that trembles
        - forked like a swallow's tail
      stories:
        - id: the_way_out_tale
          tone: [heroic, wry]
          roles: { owner: {} }
          title: The Way Out
          lore: "{Owner.full} was shut in a tower at {town} to think over an offer of marriage, and was allowed to keep {this_thing}. The thinking took about four minutes."
        - id: the_widows_pin_tale
          tone: grim
          title: The Widow's Pin
          lore: Three lords of {town} died in their sleep without a mark on them. The woman who had married each in turn was buried with {this_thing}, and it was the sexton who noticed the length.
        - id: something_borrowed_tale
          tone: cosy
          title: Something Borrowed
          lore: "{This_thing} has been lent to every bride on one street in {town} for a century. Nobody knows whose it is, so it can never be given back."
    - id: comb
      type: accessory
      like: brooch
      nouns: [comb]
      body: back
      features:
        - cut with forty fine teeth and ten coarse
        - arched to stand up in the hair
        - pierced along the top like lace
      stories:
        - id: thrown_behind_tale
          tone: [grim, heroic]
          roles: { owner: {} }
          title: Thrown Behind
          lore: Fleeing an ogress, {owner.full} threw {this_thing} over one shoulder, as the stories advise. The forest that it made still stands outside {town}, and the comb was found at the middle.
        - id: the_mermaids_tale
          tone: [wry, cosy]
          roles: { owner: {} }
          title: The Mermaid's
          lore: "{Owner.full} picked up {this_thing} from a rock near {town}. A mermaid with terrible hair followed the boat for {few} years before they came to terms."
        - id: a_gift_each_tale
          tone: cosy
          roles: { owner: {} }
          title: A Gift Each
          lore: "{Owner.full} sold a fiddle to buy {this_thing} for a sweetheart, who had sold her hair to buy fiddle strings. The hair grew back, and they saved up."
    - id: armlet
      type: accessory
      like: bracelet
      nouns: [armlet, arm ring]
      features:
        - coiled three times round
        - made to be worn above the elbow
        - nicked where pieces have been cut off to spend
      stories:
        - id: ring_giver_tale
          tone: heroic
          roles: { owner: {} }
          title: Ring Giver
          lore: A chief of {town} gave one like this to each of thirty companions, and twenty-nine ran when the hall was attacked. {Owner.full} stayed, and said afterward that {this_thing} had been too tight to get off.
        - id: the_measure_tale
          tone: grim
          title: The Measure
          lore: The recruiters at {town} took any boy whose arm would fill {this_thing}. Mothers there learned to keep their sons thin.
        - id: oath_ring_tale
          tone: [wry, cosy]
          roles: { owner: {} }
          title: Oath Ring
          lore: Bargains in {town} are sworn on {this_thing}, which {owner.full} wears. {owner.They} had to be present at every sale of a pig for {many} years, and never got a holiday.
    - id: rosary
      type: accessory
      like: amulet
      nouns: [rosary]
      body: beads
      features:
        - strung in nine sets of nine
        - worn smaller at one end than the other
        - knotted between the beads, so that a break loses only one
      stories:
        - id: counting_sentries_tale
          tone: [heroic, wry]
          title: Counting Sentries
          lore: A nun walked round the enemy's camp at {town} every evening, telling {this_thing}. By the end of the week the garrison knew its strength to the man.
        - id: one_each_tale
          tone: grim
          roles: { owner: {} }
          title: One Each
          lore: "{Owner.full} added a bead to {this_thing} for every person whom {owner.they} had failed to save in the fever wards of {town}. It was restrung twice, and then {owner.they} stopped counting."
        - id: boiled_eggs_tale
          tone: cosy
          title: Boiled Eggs
          lore: The cook at the priory of {town} timed everything by {this_thing}. The sisters still call one of the prayers Soft and another Hard.
    - id: pomander
      type: accessory
      like: locket
      nouns: [pomander]
      features:
        - pierced all over to let out the scent
        - divided inside like an orange
        - still faintly sweet with cloves
      stories:
        - id: the_physicians_rounds_tale
          tone: grim
          roles: { owner: {} }
          title: The Physician's Rounds
          lore: "{Owner.full} held {this_thing} to {owner.their} nose through the whole plague at {town}, and never caught it. {owner.They} never went close enough to a patient to be of use, either."
        - id: diplomatic_relations_tale
          tone: [wry, cosy]
          title: Diplomatic Relations
          lore: The first envoy from {town} to the trolls carried {this_thing}, and sniffed it constantly. The trolls took this for a courtesy, and now do it to visitors with a dead fish.
        - id: the_trail_tale
          tone: heroic
          roles: { owner: {} }
          title: The Trail
          lore: Carried off blindfold, {owner.full} crumbled the spice from {this_thing} a pinch at a time. A kitchen dog from {town} led the rescue straight there.
    - id: cameo
      type: accessory
      like: brooch
      nouns: [cameo]
      features:
        - carved with a profile that faces left
        - cut so thin that light comes through the cheek
        - rimmed with a twist like rope
      stories:
        - id: any_resemblance_tale
          tone: wry
          roles: { owner: {} }
          title: Any Resemblance
          lore: "{Owner.full} sold {this_thing} {few} times in {town}, each time as the buyer's own great-grandmother. All of them saw the likeness at once."
        - id: the_only_picture_tale
          tone: [grim, heroic]
          roles: { owner: {} }
          title: The Only Picture
          lore: When every image of the old queen was ordered smashed, {owner.full} wore {this_thing} face inward for {many} years. The new coinage was copied from it.
        - id: sitting_still_tale
          tone: cosy
          title: Sitting Still
          lore: A carver in {town} asked a neighbor to sit for {this_thing}, and found one small thing to correct every week. After {few} years she proposed to him, to get it finished.
    - id: veil
      type: accessory
      like: sash
      nouns: [veil]
      body: hem
      features:
        - slit once, for the eyes
        - weighted at the corners with seed beads
        - long enough to wind twice round the face
      stories:
        - id: for_their_sake_tale
          tone: grim
          title: For Their Sake
          lore: A woman lived behind {this_thing} at the edge of {town} for {many} years, and was thought proud. When she died, they found the garden full of stone birds.
        - id: the_wrong_bride_tale
          tone: [heroic, wry]
          roles: { owner: {} }
          title: The Wrong Bride
          lore: A giant demanded the fairest maiden in {town}, and was sent {owner.full}, the blacksmith, under {this_thing}. The wedding feast was going well until the bride ate an ox.
        - id: telling_the_bees_tale
          tone: cosy
          roles: { owner: {} }
          title: Telling the Bees
          lore: "{Owner.full} wore {this_thing} to be married in, and afterward to keep bees. The hives were told all the family news through it for {many} years."
    - id: whistle
      type: accessory
      like: amulet
      nouns: [whistle]
      body: barrel
      features:
        - pitched too high for anyone over forty
        - shaped like a wren
        - dented with tooth marks
      stories:
        - id: come_by_tale
          tone: [heroic, cosy]
          roles: { owner: {} }
          title: Come By
          lore: "{Owner.full} was buried by a snowslide above {town} with {this_thing} between {owner.their} teeth. The dog had been dead for two years, and came anyway."
        - id: a_fair_wind_tale
          tone: wry
          title: A Fair Wind
          lore: A sailor of {town} bought {this_thing} to whistle up a breeze, and tried it indoors. The roof was returned by a neighboring parish.
        - id: over_the_top_tale
          tone: grim
          roles: { owner: {} }
          title: Over the Top
          lore: "{Owner.full} blew {this_thing} once, at dawn, outside {town}, and four hundred people climbed out of a ditch because of it. {owner.They} kept it in a drawer afterward, stuffed with wax."
    - id: monocle
      type: accessory
      like: amulet
      nouns: [monocle, quizzing glass]
      body: rim
      features:
        - ground for a very short sight
        - milled round the edge to stay in place
        - small enough to hide under a coin
      stories:
        - id: the_critic_tale
          tone: wry
          roles: { owner: {} }
          title: The Critic
          lore: The lens in {this_thing} is plain glass. {Owner.full} ruined {few} painters in {town} just by putting it in and taking it out again.
        - id: small_print_tale
          tone: heroic
          roles: { owner: {} }
          title: Small Print
          lore: The devil's contract with {town} had been read by six lawyers. {Owner.full} went over it with {this_thing}, and found that one of the full stops was a paragraph.
        - id: burning_glass_tale
          tone: [grim, heroic]
          roles: { owner: {} }
          title: Burning Glass
          lore: Left on a rock to die, {owner.full} had no flint and one hour of sun. The smoke that {this_thing} raised was seen from {town}.
