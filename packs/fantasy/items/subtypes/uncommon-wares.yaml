# Tools of war, finery and curiosities beyond the usual lists.
items:
  subtypes:
    - id: lance
      type: weapon
      like: spear
      nouns: [lance]
      pounds: 10
      features:
        - flared above the hand like a trumpet
        - fluted to save weight
        - painted in a spiral that has mostly flaked off
      stories:
        - id: windmill_tale
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Windmill
          lore: "{Owner.full} charged a windmill outside {town} with {this_thing}, to general laughter. It was a giant, and had been standing very still for years."
        - id: the_splinter_tale
          tone: grim
          roles: { owner: {} }
          title: The Splinter
          lore: A king died nine days after a friendly joust at {town}, with a piece of {this_thing} behind his eye. {Owner.full} had begged to be excused from riding.
        - id: bean_row_tale
          tone: cosy
          roles: { owner: {} }
          title: Bean Row
          lore: "{Owner.full} won every tourney for a decade, and now trains hops up {this_thing}. The beer is called Champion, and nobody in {town} remembers why."
    - id: mattock
      type: weapon
      like: warhammer
      nouns: [mattock]
      features:
        - broad on one side and pointed on the other
        - worn short by a lifetime of stony ground
        - wedged with a horseshoe nail
      stories:
        - id: the_cut_tale
          tone: heroic
          roles: { owner: {} }
          title: The Cut
          lore: The doctor was forty miles from {town} by the road round the mountain, and {owner.full} had buried a child because of it. It took {owner.them} {many} years with {this_thing} to make it four.
        - id: six_by_two_tale
          tone: grim
          roles: { owner: {} }
          title: Six by Two
          lore: Prisoners at {town} were each handed {this_thing} and shown where to dig. The last of them, {owner.full}, swung it the other way.
        - id: treasure_in_the_vineyard_tale
          tone: [wry, cosy]
          title: Treasure in the Vineyard
          lore: A dying farmer told three idle heirs that there was gold in the vineyard at {town}. They turned every inch with {this_thing}, had a wonderful harvest, and were furious.
    - id: pitchfork
      type: weapon
      like: spear
      nouns: [pitchfork]
      features:
        - bent in one of its three tines
        - polished by forty harvests
        - long enough to load the top of a wagon
      stories:
        - id: mob_issue_tale
          tone: wry
          title: Mob Issue
          lore: "{Town} keeps a rack of these beside the torches, for going up to the castle. {This_thing} has been {few} times, and the doctor up there now puts the kettle on."
        - id: in_the_hay_tale
          tone: heroic
          roles: { owner: {} }
          title: In the Hay
          lore: Soldiers searching for a fugitive ordered {owner.full} to probe {owner.their} own haystack with {this_thing}. {owner.They} did it forty times, hard, and knew to the inch where the girl was lying.
        - id: rent_day_tale
          tone: grim
          title: Rent Day
          lore: The steward of {town} was found pinned to the tithe barn with {this_thing}. Every tenant swore to having lost one that week.
    - id: war_oar
      type: weapon
      like: mace
      nouns: [war oar]
      stocks: [wood]
      pounds: 6
      body: blade
      features:
        - sharpened along one side of the blade
        - notched for each crossing
        - worn thin where it rode the gunwale
      stories:
        - id: late_for_the_duel_tale
          tone: heroic
          roles: { owner: {} }
          title: Late for the Duel
          lore: "{Owner.full} was rowed out to a duel on an island off {town}, and carved {this_thing} into shape on the way. The other party had brought a famous sword, and it is in the museum."
        - id: regatta_tale
          tone: cosy
          roles: { owner: {} }
          title: Regatta
          lore: The laundry workers of {town} beat the navy in a boat race, with {owner.full} at stroke. {This_thing} hung over the coppers for {many} years, and was taken down only for burglars.
        - id: lots_tale
          tone: grim
          roles: { owner: {} }
          title: Lots
          lore: Nine got into the boat when the ship sank off {town}, and it would carry six. {Owner.full} had hold of {this_thing}.
    - id: kettle_hat
      type: armor
      like: helmet
      nouns: [kettle hat]
      body: brim
      features:
        - brimmed as widely as a cartwheel
        - slit in the brim for seeing through
        - made in four riveted quarters
      stories:
        - id: under_the_wall_tale
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Under the Wall
          lore: "{Owner.full} held the foot of a ladder at {town} while the defenders dropped the whole cathedral on {owner.them}, a piece at a time. {This_thing} has a dent for each saint."
        - id: rain_gauge_tale
          tone: cosy
          roles: { owner: {} }
          title: Rain Gauge
          lore: After the war, {owner.full} left {this_thing} upside down by the door in {town}, and the hens took it over. It has been called up twice since, and deferred on that ground.
        - id: brim_to_brim_tale
          tone: grim
          title: Brim to Brim
          lore: The levy of {town} was buried in one trench, and the hats were set along the top in a row. {This_thing} was taken by a mother who had counted along and hoped that it was the right one.
    - id: sabatons
      type: armor
      like: greaves
      nouns: [{ unit: pair, word: sabatons }]
      pounds: 4
      body: toes
      features:
        - drawn out to a point a foot long
        - jointed like a shrimp
        - as broad as a bear's paw
      stories:
        - id: fashion_victim_tale
          tone: wry
          roles: { owner: {} }
          title: Fashion Victim
          lore: The knights of {town} wore their toes so long that they could not walk once unhorsed. {Owner.full} alone had {this_thing} clipped, and took the surrender of eleven friends.
        - id: foot_in_the_door_tale
          tone: heroic
          roles: { owner: {} }
          title: Foot in the Door
          lore: The gate of {town} was closing on the last of the refugees when {owner.full} put a foot in it. {This_thing} bore the weight for as long as it takes three hundred people to run.
        - id: red_hot_tale
          tone: grim
          title: Red Hot
          lore: A wicked queen was made to dance in {this_thing} at a wedding in {town}. The bride watched to the end, and the court learned what sort of reign it would be.
    - id: nightcap
      type: armor
      like: helmet
      nouns: [nightcap, coif]
      form: garment
      stocks: [cloth]
      pounds: 1
      body: crown
      features:
        - tied under the chin with tapes
        - quilted against drafts and cudgels
        - long enough to be thrown over one shoulder
      stories:
        - id: as_they_were_tale
          tone: [heroic, wry]
          roles: { owner: {} }
          title: As They Were
          lore: The alarm at {town} came at three in the morning, and {owner.full} led the defense in {this_thing}. The regiment has worn them on parade ever since.
        - id: forty_winks_tale
          tone: cosy
          roles: { owner: {} }
          title: Forty Winks
          lore: "{Owner.full} lay down under a tree near {town} in {this_thing}, and woke after {many} years. The family had been coming up on fine days to turn {owner.them} over."
        - id: what_big_ears_tale
          tone: grim
          title: What Big Ears
          lore: A woodcutter took {this_thing} off a wolf in a cottage near {town}. He told the little girl that he had been in time.
    - id: garter
      type: accessory
      like: sash
      nouns: [garter]
      features:
        - buckled below the knee
        - stitched with a motto too worn to read
        - fitted with a loop for a very small knife
      stories:
        - id: the_order_tale
          tone: wry
          title: The Order
          lore: A countess dropped {this_thing} at a ball in {town}, and the king, to cover her confusion, founded an order of knighthood. Men have since died for it.
        - id: tourniquet_tale
          tone: heroic
          roles: { owner: {} }
          title: Tourniquet
          lore: "{Owner.full} stopped a stranger's bleeding with {this_thing} on the steps at {town}. The stranger returned it {few} years later, with an army behind it, when it was badly needed."
        - id: tied_to_a_branch_tale
          tone: grim
          title: Tied to a Branch
          lore: The searchers found {this_thing} on a thorn at the edge of the marsh near {town}, knotted twice. She had been marking the way for whoever came after her, and nobody had.
    - id: thimble
      type: accessory
      like: ring
      nouns: [thimble]
      body: cap
      features:
        - dimpled in a spiral
        - worn through at the tip and patched
        - small enough for a child's finger
      stories:
        - id: seven_at_a_blow_tale
          tone: cosy
          title: Seven at a Blow
          lore: A tailor of {town} wore {this_thing} on the day that he killed seven flies, and was misunderstood. He made a perfectly good king, and did his own hems.
        - id: nettle_shirts_tale
          tone: heroic
          roles: { owner: {} }
          title: Nettle Shirts
          lore: "{Owner.full} sewed six shirts out of nettles with {this_thing}, in six years, without speaking. The last lacked a sleeve, and one of the family still has a wing."
        - id: daily_measure_tale
          tone: grim
          roles: { owner: {} }
          title: Daily Measure
          lore: Water was issued by {this_thing} in the last week at {town}. {Owner.full}, who did the pouring, was afterward accused of having a steady hand for friends.
    - id: nose_ring
      type: accessory
      like: ring
      nouns: [nose ring]
      features:
        - open at the back so that it can be pinched tight
        - beaded all the way round
        - hung with one tiny leaf
      stories:
        - id: prize_bull_tale
          tone: [wry, cosy]
          title: Prize Bull
          lore: "{This_thing} belonged to a prince who spent {few} years as a bull near {town}. He kept it on afterward, saying that he had been happy."
        - id: overlooked_tale
          tone: heroic
          roles: { owner: {} }
          title: Overlooked
          lore: Slavers stripped {owner.full} of everything but {this_thing}, which they missed. It bought a file in {town}, and the file freed sixty.
        - id: paid_in_full_tale
          tone: grim
          title: Paid in Full
          lore: In {town} a bond servant wears one of these until the debt is worked off. {This_thing} has been through four generations of one family.
    - id: lozenge
      type: consumable
      like: food
      nouns: [lozenge, comfit]
      body: coating
      features:
        - stamped with a tiny crown
        - made to last a mile if not chewed
        - dusted white so that it does not stick
      stories:
        - id: filibuster_tale
          tone: wry
          lore: A councilor of {town} spoke for nineteen hours on nothing but these. The other side has since bought up the supply.
        - id: pocket_lining_tale
          tone: cosy
          lore: The gatekeeper of {town} has one of these for every child who comes through crying. It is understood that a little acting is allowed.
        - id: from_a_stranger_tale
          tone: grim
          lore: A pleasant old man used to hand these out by the well in {town}. This one was found in the hand of the only child who did not like sweets.
    - id: broth
      type: consumable
      like: drink
      nouns: [broth, posset]
      features:
        - boiled down until it sets
        - skimmed as clear as glass
        - thick enough to hold a spoon up
      stories:
        - id: stone_tale
          tone: cosy
          lore: A tramp made this broth in {town} out of one stone and whatever the neighbors could spare. They have kept the stone, and do it every week.
        - id: never_off_the_fire_tale
          tone: heroic
          lore: The pot that this broth came from has been simmering in {town} for ninety years, and was carried out of two sieges still hot. Nobody has ever been refused a bowl.
        - id: workhouse_recipe_tale
          tone: grim
          lore: The governors of the poorhouse at {town} thinned this broth a little each year, to find the least that would do. This is from the year before they found it.
    - id: perfume
      type: consumable
      like: philter
      nouns: [perfume]
      features:
        - too faint to notice until it has gone
        - heavy enough to taste
        - different on every skin
      stories:
        - id: the_last_ingredient_tale
          tone: grim
          lore: The perfumer of {town} who made this was hanged for how he made it. The crowd wept, and could not have said why.
        - id: new_bread_tale
          tone: [wry, cosy]
          roles: { owner: {} }
          lore: After {many} years of failing with roses, {owner.full} made a perfume that smells of a bakery at dawn. There were eleven proposals in the first week.
        - id: password_tale
          tone: heroic
          lore: The spies of {town} knew one another by this perfume, since a smell cannot be got out of anyone by torture. The enemy's dogs worked it out a year too late.
    - id: chalk
      type: consumable
      like: rune
      nouns: [{ unit: stick, word: warding chalk, short: chalk }]
      body: tip
      features:
        - worn to a slant at one end
        - wrapped in a twist of paper
        - apt to squeak on a wrong line
      stories:
        - id: all_night_tale
          tone: heroic
          roles: { owner: {} }
          lore: "{Owner.full} went round the orphanage of {town} on hands and knees with chalk like this, redrawing the line as fast as the rain took it. Whatever was outside left at cockcrow."
        - id: hopscotch_tale
          tone: [wry, cosy]
          lore: Some children in {town} got hold of this chalk and drew a game with it. A minor demon has been stuck on square six since the spring, and is allowed to keep score.
        - id: just_short_tale
          tone: grim
          lore: The summoner of {town} was economical with chalk. This is the piece that he saved.
    - id: music_sheet
      type: quest_item
      like: document
      nouns: [musical score]
      features:
        - scratched out and corrected in red
        - ruled with six lines in place of five
        - marked to be played very slowly
      stories:
        - id: the_last_bar_tale
          tone: grim
          title: The Last Bar
          lore: Everyone who has played {this_thing} to the end has died within the hour, so the musicians of {town} stop one note short. Somebody has been heard practicing that note.
        - id: walls_tale
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Walls
          lore: "{This_thing} is the march that brought down the walls of {town}. The town band has been given it by mistake for the midsummer concert, and {owner.full} has four days."
        - id: their_tune_tale
          tone: cosy
          title: Their Tune
          lore: "{This_thing} was written for a couple in {town} who have both now forgotten nearly everything. Their nurse thinks that it would be worth finding a fiddler."
    - id: candlestick
      type: quest_item
      like: artifact
      nouns: [candlestick]
      stocks: [fine]
      body: stem
      features:
        - dented on one corner of the base
        - shaped like a hand
        - one of what was clearly a pair
      stories:
        - id: a_gift_tale
          tone: heroic
          title: A Gift
          lore: A convict stole {this_thing} from a priest in {town}, who told the watch that it had been a present. The convict is now the mayor, and someone has recognized him.
        - id: hand_of_glory_tale
          tone: grim
          title: Hand of Glory
          lore: While a candle burns in {this_thing}, nobody in the house can wake. It was found still alight in a manor near {town}, and the dust on the sleepers was an inch thick.
        - id: in_the_library_tale
          tone: [wry, cosy]
          title: In the Library
          lore: Six guests at a house near {town} have each confessed to striking their host with {this_thing}. The host is in excellent health, and would like to know what is going on.
    - id: birdcage
      type: quest_item
      like: relic
      nouns: [birdcage]
      stocks: [fine]
      body: door
      features:
        - domed like a temple
        - locked from the inside
        - fitted with a perch that still swings
      stories:
        - id: down_the_mine_tale
          tone: grim
          title: Down the Mine
          lore: "{This_thing} came up from the deepest gallery at {town} with the canary alive and singing. It is singing in the voice of the foreman, who has not come up."
        - id: the_nightingale_tale
          tone: heroic
          roles: { owner: {} }
          title: The Nightingale
          lore: A dying emperor's bird was let out of {this_thing} by a kitchen maid in {town}, on its promise to return when needed. She has sent {owner.full} to hang the cage in the window.
        - id: the_witness_tale
          tone: [wry, cosy]
          title: The Witness
          lore: The only witness to a will in {town} was the parrot that lived in {this_thing}. It has flown, and all the heirs are out in the woods with biscuits.
    - id: slipper
      type: quest_item
      like: artifact
      nouns: [slipper]
      stocks: [gem, fine]
      body: heel
      features:
        - too small for anyone who has tried it
        - danced through at the toe
        - made for a foot with four toes
      stories:
        - id: eleven_fits_tale
          tone: wry
          roles: { owner: {} }
          title: Eleven Fits
          lore: A prince has sworn to marry whoever {this_thing} fits. It is a very common size, and {owner.full} has been hired to lose it before there is a war.
        - id: left_on_the_stair_tale
          tone: grim
          title: Left on the Stair
          lore: "{This_thing} was found on the palace steps at {town}, the morning after a ball. Everyone has been so taken up with the romance that nobody has asked what she was running from."
        - id: the_other_one_tale
          tone: cosy
          title: The Other One
          lore: An old woman in {town} has kept the mate of {this_thing} for sixty years, and never came forward. She would like the pair now, to be buried in, and no fuss.
    - id: weathervane
      type: quest_item
      like: compass
      nouns: [weathervane]
      pounds: 6
      body: tail
      features:
        - shaped like a running fox
        - holed twice by crossbow bolts
        - missing the letter for north
      stories:
        - id: against_the_wind_tale
          tone: [grim, heroic]
          title: Against the Wind
          lore: "{This_thing} used to point to wherever the next attack on {town} would come from. It was taken down by a mayor who did not like its pointing at the town hall."
        - id: cause_and_effect_tale
          tone: [wry, cosy]
          title: Cause and Effect
          lore: The wind in {town} goes the way that {this_thing} points, and not the other way about. The miller and the laundry have each had it stolen twice.
        - id: still_turning_tale
          tone: grim
          roles: { owner: {} }
          title: Still Turning
          lore: "{This_thing} was all that showed above the sand where a town used to be. {Owner.full} unscrewed it, and heard the bell begin to ring underneath."
    - id: doorknocker
      type: quest_item
      like: artifact
      nouns: [door knocker]
      stocks: [fine, hard]
      body: ring
      features:
        - cast as a face with a ring in its teeth
        - worn bright on the nose
        - still attached to a hand's breadth of door
      stories:
        - id: sanctuary_tale
          tone: heroic
          roles: { owner: {} }
          title: Sanctuary
          lore: Whoever holds {this_thing} cannot be arrested, by a law that assumed it would stay on the cathedral of {town}. {Owner.full} has unscrewed it, and is taking a witness across the country.
        - id: any_wall_tale
          tone: grim
          roles: { owner: {} }
          title: Any Wall
          lore: Held against any wall and used, {this_thing} is answered. {Owner.full} has done it once, in a cellar in {town}, and ran before the bolts were all drawn.
        - id: reference_tale
          tone: [wry, cosy]
          title: Reference
          lore: "{This_thing} was the doorkeeper of a wizard's house in {town}, and remembers every caller for a century. It will tell all, in return for being put on a nice door facing south."
