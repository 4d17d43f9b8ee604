items:
  stories:
    - id: lay_away
      tone: wry
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: { introduced: true } }
      title: Lay-Away
      lore: "{Who} paid for {this_thing} in eggs, one a day, at a stall in {town}. The hen died with a week to go, and was accepted as the balance."
    - id: gate_fee
      tone: grim
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: {} }
      title: Gate Fee
      lore: "{Owner.full} gave up {this_thing} to be let into {town} ahead of a dust storm. The family behind had nothing to give."
    - id: growing_room
      tone: cosy
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: {} }
      title: Growing Room
      lore: "{This_thing} {~were} put away in {town} for a baby who was not expected to live. {Owner.full} came for {them} eighteen years later, ducking under the door."
    - id: passed_forward
      tone: heroic
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: {} }
      title: Passed Forward
      lore: '{Owner.full} was handed {this_thing} by a stranger on the road to {town}, with the words "You''ll need this more." {owner.They} did, within the hour.'
    - id: coat_check
      tone: grim
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      title: Coat Check
      lore: "{This_thing} {~were} left at the door of the fever sheds in {town}, against a numbered ticket. After a year, the unclaimed things are sold."
    - id: twice_stolen
      tone: wry
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: {} }
      title: Twice Stolen
      lore: Raiders took {this_thing} from {owner.full} outside {town}, and were robbed in turn by worse ones. {owner.They} bought {them} back from a third lot, who threw in lunch.
    - id: the_lending_wall
      tone: cosy
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      title: The Lending Wall
      lore: "{This_thing} hung on a wall in {town} from which anyone going outside may borrow. {It} came back every time, though not always with the same person."
    - id: walked_home
      tone: heroic
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: {} }
      title: Walked Home
      lore: When the truck died ninety miles from {town}, {owner.full} could carry water and one other thing. {owner.They} chose {this_thing}, and will argue the point with anyone.
    - id: under_the_seat
      tone: grim
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: { introduced: true } }
      title: Under the Seat
      lore: "{Who} found {this_thing} in a car on the jammed road out of {town}. It had been packed by someone sensible, who had left an hour too late."
    - id: museum_piece
      tone: wry
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: {} }
      title: Museum Piece
      lore: "{This_thing} spent {many} years in the museum at {town}, labeled as a musical instrument. {Owner.full} borrowed {them} during a raid, and the label has been changed."
    - id: apprentice_piece
      tone: cosy
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { maker: {} }
      title: Apprentice Piece
      lore: "{Maker.full} made {this_thing} at fourteen, to be allowed to stay in {maker.town}. The examiner found four faults and a spare bed."
    - id: short_straw
      tone: grim
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: {} }
      title: Short Straw
      lore: Six people in a cellar near {town} drew lots for {this_thing}, and for the errand that went with {them}. {Owner.full} came back to find that it had been the long straw after all.
    - id: divorce
      tone: wry
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: {} }
      title: Divorce
      lore: When {owner.full} and a partner split up in {town}, one got {this_thing} and the other got the goat. Each still thinks that the other was cheated, and feels bad.
    - id: left_on_the_post
      tone: heroic
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: {} }
      title: Left on the Post
      lore: Somebody leaves useful things on a milepost outside {town} for people who have been put out of the gate. {Owner.full} found {this_thing} there, and now leaves things too.
    - id: winter_price
      tone: grim
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: { introduced: true } }
      title: Winter Price
      lore: "{Who} swapped {this_thing} for eleven potatoes during the bad winter at {town}. In the fall, {it} had been worth a mule."
    - id: lost_property
      tone: cosy
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: {} }
      title: Lost Property
      lore: "{This_thing} fell off a convoy, and {~were} passed from driver to driver for {few} years. {It} caught up with {owner.full} at {town}, with a note from each."
    - id: inventory
      tone: wry
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: {} }
      title: Inventory
      lore: "{Town} counts everything it owns each spring, and {this_thing} always came out as one too many. {Owner.full} was asked to take {them} away, to make the books balance."
    - id: the_ferry_line
      tone: heroic
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: { introduced: true } }
      title: The Ferry Line
      lore: "{Who} had {this_thing} along on the night that {town} was evacuated over the river. {owner.They} crossed nineteen times, and only the last was for {owner.themself}."
    - id: dry_well
      tone: grim
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      title: Dry Well
      lore: "{This_thing} came up in the bucket when a well near {town} was being deepened. The diggers went a little farther, and then filled it in."
    - id: as_seen
      tone: wry
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { maker: {} }
      title: As Seen
      lore: "{Maker.full} copied {this_thing} from a picture on a film poster in {maker.town}. It took {few} tries to make one that worked as well as looked."
    - id: rent
      tone: cosy
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: { introduced: true } }
      title: Rent
      lore: "{Who} wintered in a stranger's cabin near {town}, and left {this_thing} on the table as rent. Passing a year later, {owner.they} found {them} still there, mended."
    - id: recognized
      tone: grim
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: {} }
      title: Recognized
      lore: "{Owner.full} bought {this_thing} at the market in {town}, and knew the repairs. {owner.They} had done them for a son, who was supposed to be in the next town."
    - id: thirty_days
      tone: heroic
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: { introduced: true } }
      title: Thirty Days
      lore: "{Who} sat out a month's quarantine at {town} with nothing to do but work on {this_thing}. Others in the shed began bringing theirs, and it is now the best workshop in the district."
    - id: peace_dividend
      tone: wry
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: {} }
      title: Peace Dividend
      lore: Both sides at {town} agreed to throw their war gear into the reservoir. {Owner.full} owns a magnet and a boat.
    - id: third_drawer
      tone: cosy
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: {} }
      title: Third Drawer
      lore: '{This_thing} {~were} found in a house near {town}, under a note that said "For whoever comes. Sorry about the mess." {Owner.full} did the dishes before leaving.'
    - id: deposit
      tone: grim
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: { introduced: true } }
      title: Deposit
      lore: "{Who} left {this_thing} as security for a borrowed mask, and went into the tunnels under {town}. The lender waited the usual three days."
    - id: toll
      tone: wry
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: {} }
      title: Toll
      lore: The toll at {town} is one item in ten, so {owner.full} traveled with nine. A new guard counted the boots separately, and took {this_thing}.
    - id: night_school
      tone: heroic
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: { introduced: true } }
      title: Night School
      lore: "{Who} was given {this_thing} by the adults of {town}, for teaching them to read. The card that came with {them} had only two mistakes."
    - id: storks_nest
      tone: cosy
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: {} }
      title: Stork's Nest
      lore: "{This_thing} turned up in a nest on a pylon near {town}. {Owner.full} waited until the chicks had flown."
    - id: ash_layer
      tone: grim
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: { introduced: true } }
      title: Ash Layer
      lore: "{Who} dug {this_thing} out from just above the gray layer at {town}. Somebody, then, had lasted at least one winter."
    - id: demonstration_model
      tone: wry
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: {} }
      title: Demonstration Model
      lore: A peddler showed off {this_thing} in {town} as proof against anything, and invited a trial. {Owner.full} bought {them} from the widow.
    - id: relief_column
      tone: heroic
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { trouble: {} }
      title: Relief Column
      lore: "{This_thing} went with the party that set out to help {town} during {trouble}. They were a month late and eleven strong, and it was enough."
    - id: requisition
      tone: grim
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: {}, faction: {} }
      title: Requisition
      lore: "{Faction} took {this_thing} from {owner.full} for the common good, and gave a receipt. {It} {~were} on a stall in {town} by evening."
    - id: expedition_surplus
      tone: wry
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { ruin: {} }
      title: Expedition Surplus
      lore: "{This_thing} {~were} bought for an expedition into {ruin}, which got as far as looking at it. Everything was sold off afterward as barely used."
    - id: secret_admirer
      tone: cosy
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: {} }
      title: Secret Admirer
      lore: Someone in {town} kept leaving small repairs on {this_thing} while {owner.full} slept. It took {few} years and a tripwire to arrange the wedding.
    - id: sole_survivor
      tone: grim
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { wilds: {} }
      title: Sole Survivor
      lore: Of a convoy of {many} trucks that went into {wilds}, {this_thing} {~be} all that came out. A dog was dragging {them}.
    - id: down_the_shaft
      tone: heroic
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: {} }
      title: Down the Shaft
      lore: "{Owner.full} was lowered into a silo near {town} on a fire hose, after a child. {This_thing} had been lying at the bottom, and {owner.they} felt entitled."
    - id: time_capsule
      tone: wry
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: {} }
      title: Time Capsule
      lore: The schoolchildren of {town} buried a box for the people of the future, who dug it up hoping for food. It held drawings, and {owner.full} traded {owner.their} share for {this_thing}.
    - id: retirement
      tone: cosy
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: { introduced: true } }
      title: Retirement
      lore: "{Who} carried {this_thing} outside the wall for {many} years, and hung {them} up on the day that {town} stopped locking its gate by daylight."
    - id: improvements
      tone: wry
      when:
        enchanted: true
        group: [weapon, armor, jewel, other]
        rank: [low, high]
        fate: [none, blessed]
      leads: 0.3
      roles: { owner: { introduced: true } }
      title: Improvements
      lore: "{Who} was snowed in at a hardware store near {town} for a whole winter, with {this_thing} and nothing to read. Some of what {owner.they} added has been taken off again."
    - id: lessons_learned
      tone: heroic
      when:
        enchanted: true
        group: [weapon, armor, jewel, other]
        rank: [low, high]
        fate: [none, blessed]
      leads: 0.3
      roles: { owner: {} }
      title: Lessons Learned
      lore: Each time {owner.full} was nearly killed on the road to {town}, {owner.they} changed one thing about {this_thing}. There have been no changes for {few} years.
    - id: bed_and_board
      tone: cosy
      when:
        enchanted: true
        group: [weapon, armor, jewel, other]
        rank: [low, high]
        fate: [none, blessed]
      leads: 0.3
      roles: { owner: {} }
      title: Bed and Board
      lore: "{A mage} who was nursed through {ailment} in {town} had nothing to pay with. {Owner.full} found {this_thing} on the step afterward, much improved."
    - id: shop_work
      tone: grim
      when:
        enchanted: true
        group: [weapon, armor, jewel, other]
        rank: [low, high]
        fate: [none, blessed]
      leads: 0.3
      title: Shop Work
      lore: "{This_thing} {~were} refitted by a prisoner, chained to a bench in a raiders' garage near {town}. The work is superb, since bad work was paid for in fingers."
    - id: by_radio
      tone: wry
      when:
        enchanted: true
        group: [weapon, armor, jewel, other]
        rank: [low, high]
        fate: [none, blessed]
      leads: 0.3
      roles: { owner: { introduced: true } }
      title: By Radio
      lore: "{Who} modified {this_thing} by following a radio program from {town}, and missed the middle part in a storm. The result does something different, and better."
    - id: town_effort
      tone: heroic
      when:
        enchanted: true
        group: [weapon, armor, jewel, other]
        rank: [low, high]
        fate: [none, blessed]
      leads: 0.3
      roles: { owner: {} }
      title: Town Effort
      lore: When {owner.full} was chosen to go for help, every workshop in {town} had {this_thing} for an hour. Help came.
    - id: donor
      tone: grim
      when:
        enchanted: true
        group: [weapon, armor, jewel, other]
        rank: [low, high]
        fate: [none, blessed]
      leads: 0.3
      roles: { owner: {} }
      title: Donor
      lore: The best parts of {this_thing} came off the gear of friends who no longer needed it. {Owner.full} of {town} can name each one.
    - id: shed_time
      tone: cosy
      when:
        enchanted: true
        group: [weapon, armor, jewel, other]
        rank: [low, high]
        fate: [none, blessed]
      leads: 0.3
      roles: { maker: {} }
      title: Shed Time
      lore: "{Maker.full} tinkered with {this_thing} every evening for {many} years, in a shed in {maker.town}. The family believed that it was something to do with the pump."
    - id: rival_shops
      tone: wry
      when:
        enchanted: true
        group: [weapon, armor, jewel, other]
        rank: [low, high]
        fate: [none, blessed]
      leads: 0.3
      roles: { owner: {} }
      title: Rival Shops
      lore: Two mechanics in {town} each refused to let the other have the last word on {this_thing}. {Owner.full} had only asked for a screw to be tightened.
    - id: page_forty
      tone: heroic
      when:
        enchanted: true
        group: [weapon, armor, jewel, other]
        rank: [low, high]
        fate: [none, blessed]
      leads: 0.3
      roles: { owner: { introduced: true } }
      title: Page Forty
      lore: "{Who} found half of an army manual in {town}, and rebuilt {this_thing} from the diagrams. The missing half would have said that it needed a factory."
    - id: field_trial
      tone: grim
      when:
        enchanted: true
        group: [weapon, armor, jewel, other]
        rank: [low, high]
        fate: [none, blessed]
      leads: 0.3
      roles: { maker: {} }
      title: Field Trial
      lore: "{Maker.full} tried the same refit on {few} others before this one. {Maker.town} has asked that any more testing be done farther off."
    - id: going_away_present
      tone: cosy
      when:
        enchanted: true
        group: [weapon, armor, jewel, other]
        rank: [low, high]
        fate: [none, blessed]
      leads: 0.3
      roles: { owner: {} }
      title: Going-Away Present
      lore: The mother of {owner.full} could not stop {owner.them} from joining the convoys. She took {this_thing} into the workshop at {town} for a week instead.
    - id: going_cheap
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other, quest] }
      title: Going Cheap
      lore: "{This_thing} came from inside the fence at {town}, though the seller will say otherwise. Each owner has {toll}."
    - id: parting_gift
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other, quest] }
      title: Parting Gift
      lore: A slave mechanic near {town} built a fault into {this_thing}, for the master's use. The master and everyone since has {toll}.
    - id: no_returns
      tone: wry
      when: { fate: cursed, group: [weapon, armor, jewel, other, quest] }
      roles: { owner: { introduced: true } }
      title: No Returns
      lore: "{Who} has thrown {this_thing} away {few} times, but nothing is wasted in {town}, and somebody always brings {them} back. Each finder has {toll}."
    - id: dead_town
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other, quest] }
      title: Dead Town
      lore: "{This_thing} {~were} taken from a settlement near {town} where the tables were laid and nobody was left. All who have kept {them} have {toll}."
    - id: known_fault
      tone: wry
      when: { fate: cursed, group: [weapon, armor, jewel, other, quest] }
      roles: { owner: {} }
      title: Known Fault
      lore: The trader who sold {this_thing} in {town} was quite open that the last three owners had {toll}. {Owner.full} thought that it was a way of haggling.
    - id: bait
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, other, quest] }
      title: Bait
      lore: Raiders leave {this_thing} on the road near {town}, and follow at a distance. Whoever picks {them} up has soon {toll}, and is easy to collect.
    - id: out_of_circulation
      tone: heroic
      when: { fate: cursed, group: [weapon, armor, jewel, other, quest] }
      roles: { owner: { introduced: true } }
      title: Out of Circulation
      lore: "{Who} bought {this_thing} on purpose, so that no child in {town} would find {them}. {owner.They} knew that every owner had {toll}."
    - id: substitution
      tone: wry
      when: { fate: cursed, group: [weapon, armor, jewel, other, quest] }
      roles: { maker: {} }
      title: Substitution
      lore: "{Maker.full} of {maker.town} ran out of the proper stuff for {this_thing}, and used something from a drum with a skull on it. Customers have since {toll}."
    - id: committee_work
      tone: wry
      when:
        enchanted: true
        group: [weapon, armor, jewel, other]
        rank: [low, high]
        fate: [none, blessed]
      leads: 0.3
      title: Committee Work
      lore: The militia committee of {town} voted {few} improvements to {this_thing}, one for each member. Against all expectation, they do not interfere with each other.
    - id: second_time_lucky
      tone: heroic
      when:
        enchanted: true
        group: [weapon, armor, jewel, other]
        rank: [low, high]
        fate: [none, blessed]
      leads: 0.3
      roles: { owner: {} }
      title: Second Time Lucky
      lore: "{Owner.full} was beaten and left for dead outside {town}, and spent the convalescence working on {this_thing}. The rematch was short."
    - id: spare_time
      tone: grim
      when:
        enchanted: true
        group: [weapon, armor, jewel, other]
        rank: [low, high]
        fate: [none, blessed]
      leads: 0.3
      roles: { owner: {} }
      title: Spare Time
      lore: A lookout near {town} went on refitting {this_thing} for years after the town below had died. {Owner.full} found the log, which never mentions it.
    - id: wedding_list
      tone: cosy
      when:
        enchanted: true
        group: [weapon, armor, jewel, other]
        rank: [low, high]
        fate: [none, blessed]
      leads: 0.3
      roles: { owner: {} }
      title: Wedding List
      lore: Instead of presents, the guests at a wedding in {town} each did one job on {this_thing}. {Owner.full} can still say who did which.
    - id: aftermath
      tone: grim
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { trouble: {} }
      title: Aftermath
      lore: After {trouble}, {this_thing} lay in the street at {town} for a month. Nobody would be the first to pick anything up.
    - id: commemorative
      tone: wry
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: {}, event: {} }
      title: Commemorative
      lore: "{This_thing} {~were} presented to {owner.full} for services during {event}. {owner.They} had slept through it, in what turned out to be a key position."
    - id: union_issue
      tone: heroic
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: {}, faction: {} }
      title: Union Issue
      lore: "{Faction} lends gear like this to anyone who will walk the road to {town} and report back. {Owner.full} returned {this_thing} with a map of eleven wells."
    - id: picnic
      tone: cosy
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: { introduced: true }, wilds: {} }
      title: Picnic
      lore: "{Who} lost {this_thing} in {wilds} as a child, on the only outing that the family ever took. {owner.They} found {them} again {many} years later, along with the cups."
    - id: fence_line
      tone: grim
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: {}, ruin: {} }
      title: Fence Line
      lore: "{This_thing} hung on the wire around {ruin} for years, as a warning. {Owner.full} needed {them} more than the warning."
    - id: celebrity
      tone: wry
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { notable: {} }
      title: Celebrity
      lore: "{This_thing} {~be} said in {town} to have belonged to {notable}, who has been asked, and would like {them} back."
    - id: bucket_line
      tone: heroic
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: { introduced: true } }
      title: Bucket Line
      lore: "{Who} dropped {this_thing} in the street to join the bucket line when the granary at {town} caught fire. Two days later {it} lay in the same spot, with a ring of stones around {them}."
    - id: inheritance
      tone: grim
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: {} }
      title: Inheritance
      lore: "{This_thing} came to {owner.full} under the custom of {town}, by which a dead person's gear goes to whoever dug the grave. The ground was frozen, and {owner.they} felt that {owner.they} had earned {them}."
    - id: insurance
      tone: wry
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: { introduced: true } }
      title: Insurance
      lore: "{Who} buried {this_thing} outside {town} against hard times, and paced out the spot from a parked truck. Finding {them} again took {few} years."
    - id: swap_meet
      tone: cosy
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: {} }
      title: Swap Meet
      lore: "{Owner.full} went to the fair at {town} with a jar of buttons, and traded up all day. {owner.They} came home with {this_thing}, and rather missed the buttons."
    - id: drawn_lots
      tone: grim
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: {} }
      title: Drawn Lots
      lore: When {town} could no longer feed everyone, those who volunteered to leave had first pick of the store. {Owner.full} took {this_thing}, and thanked the storekeeper.
    - id: the_long_way_round
      tone: heroic
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: { introduced: true } }
      title: The Long Way Round
      lore: "{Who} set out with {this_thing} to warn {town} of raiders, and found the bridge down. It was forty miles by the ford, and {owner.they} beat them by ten minutes."
    - id: scarecrow
      tone: wry
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: {} }
      title: Scarecrow
      lore: "{This_thing} {~were} part of a dummy sentry on the wall at {town}. The dummy was twice commended for alertness before {owner.full} needed the gear."
    - id: height_marks
      tone: cosy
      when: { group: [weapon, armor, jewel, other], rank: [low, high], fate: [none, blessed] }
      roles: { owner: {} }
      title: Height Marks
      lore: "{Owner.full} was promised {this_thing} on growing as tall as the pump handle at {town}. The town quietly lowered the pump."
