# Stories that suit many kinds of equipment.

items:
  stories:
    - id: back_pay
      tone: wry
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: { introduced: true } }
      title: Back Pay
      lore: "{Who} took {this_thing} in place of {few} months' wages when an employer in {town} went bankrupt. The others held out for cash, and got nothing."
    - id: pledge
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: { introduced: true } }
      title: The Pledge
      trace:
        text: "{Few} pawn tickets are threaded on a string tied to {them}."
        about: thread
      lore: "{Who} pawned {this_thing} in {town} at the start of every year, and redeemed {them} by the end. The pawnbroker kept a hook free, and came to {owner.their} funeral."
    - id: fair_shares
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: { introduced: true } }
      title: Fair Shares
      trace:
        text: Two sets of initials are scratched on the {surface}.
        about: [scratches, surface]
      lore: "{Who} and {owner.their} {kin} inherited {this_thing} jointly, and took turns by the month. The handovers in {town} were the only times that they spoke."
    - id: left_luggage
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: { introduced: true } }
      title: Left Luggage
      trace:
        text: A paper tag with a room number is tied to {them}.
        about: label
      lore: "{Who} left {this_thing} at {a tavern} in {town} as surety for one night's bill. The landlord waited {many} years before selling, and felt bad about it even then."
    - id: long_odds
      tone: wry
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: { introduced: true } }
      title: Long Odds
      lore: "{Who} won {this_thing} at {game} from {an official} in {town}. {owner.They} left that night, before anyone could look closely at how."
    - id: silent_witness
      tone: wry
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: The Silent Witness
      trace:
        text: A court's evidence number is painted on the {surface}.
        about: surface
      lore: "{This_thing} lay in a courthouse in {town} for {few} years while a case dragged on. {Owner.full} was cleared in the end, and charged for the storage."
    - id: apology
      tone: grim
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: { introduced: true } }
      title: The Apology
      trace:
        text: The word 'sorry' is scratched very small on the {surface}.
        about: [scratches, surface]
      lore: "{Who} sent {this_thing} to {owner.their} {kin} in {town} after a silence of {many} years. The parcel came back unopened, a week ahead of the news of the death."
    - id: kept_promise
      tone: grim
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {}, trouble: {} }
      title: The Kept Promise
      lore: A neighbor asked {owner.full} to hide {this_thing} for a few days during {trouble}. {owner.They} kept {them} {hideaway} for the rest of {owner.their} life, and dusted {them} yearly.
    - id: salvage_rights
      tone: [heroic, wry]
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: { introduced: true } }
      title: Salvage Rights
      lore: "{Who} pulled {this_thing} from a wrecked {vehicle} outside {town}, after first pulling out the crew. The owners sued for {its} return, and the crew paid {owner.their} lawyer."
    - id: neighbors_gift
      tone: cosy
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: Neighbors' Gift
      trace:
        text: "{Many} different names are written on the {surface}, very small."
        about: surface
      lore: When {owner.full} left {town} to seek work, the whole street put in to buy {this_thing}. {owner.They} paid back every household, in order, over {few} years.
    - id: written_off
      tone: wry
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {}, faction: {} }
      title: Written Off
      lore: According to the books of {faction}, {this_thing} {~were} destroyed in {a mishap}. {Owner.full}, who kept those books, also lost {few} chairs and a clock that way.
    - id: sitters_prop
      tone: wry
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: { introduced: true } }
      title: The Sitter's Prop
      lore: "{Who} bought {this_thing} only to pose with for a portrait, and meant to return {them} next day. The painter in {town} took {few} months, by which time the shop had closed."
    - id: doctors_fee
      tone: wry
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: Doctor's Fee
      lore: "{Owner.full} could not pay {a doctor} in {town} for seeing {owner.them} through {ailment}, and left {this_thing} instead. The doctor hung {them} in the waiting room, as a hint to other patients."
    - id: strangers_leavings
      tone: grim
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: { introduced: true }, wilds: {} }
      title: Stranger's Leavings
      lore: "{Who} found {this_thing} in {wilds}, laid neatly on a folded coat. {owner.They} waited two days for the owner before picking {them} up."
    - id: clean_bill
      tone: [grim, heroic]
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {}, plague: {} }
      title: Clean Bill
      trace:
        text: A clean bill of health is pasted to the {surface}.
        about: surface
      lore: During {plague}, everything that {owner.full} had was burned by order. A nurse hid {this_thing} from the fire, and had {them} waiting on the day that {owner} left the fever ward.
    - id: shop_window
      tone: cosy
      when:
        { rank: [low, high], fate: none, group: [weapon, armor, jewel, other], production: [workshop, commissioned] }
      roles: { owner: {}, maker: {} }
      title: Shop Window
      trace: One side is slightly paler than the other.
      lore: "{This_thing} {~were} on show at {maker.full's} shop in {maker.town} for {many} years. {Owner.full} walked past every day as a child, and came in with the exact money at thirty."
    - id: last_order
      tone: [grim, cosy]
      when:
        { rank: [low, high], fate: none, group: [weapon, armor, jewel, other], production: [workshop, commissioned] }
      roles: { maker: {} }
      title: Last Order
      lore: "{This_thing} {~were} the first work that {maker.full} finished after {maker.their} eyes began to fail. An apprentice did the fine parts, and has never said so."
    - id: wager
      tone: [wry, cosy]
      when:
        { rank: [low, high], fate: none, group: [weapon, armor, jewel, other], production: [workshop, commissioned] }
      roles: { maker: {} }
      title: The Wager
      lore: A rival in {maker.town} said that {this_thing} could not be made in under a month. {Maker.full} took {few} days, and has drunk at the rival's expense ever since.
    - id: night_work
      tone: cosy
      when:
        { rank: [low, high], fate: none, group: [weapon, armor, jewel, other], production: [workshop, commissioned] }
      roles: { maker: {} }
      title: Night Work
      lore: "{Maker.full} made {this_thing} after hours, from scraps saved over {few} years. The owner of the shop found {them}, said nothing, and added a second name to the sign."
    - id: paid_in_full
      tone: grim
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other], production: commissioned }
      roles: { owner: { introduced: true }, maker: {} }
      title: Paid in Full
      lore: "{Who} ordered {this_thing} from {maker.full}, and paid a little each week for {few} years. The last payment was brought by {owner.their} {kin}, in mourning."
    - id: fourth_try
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other], production: commissioned }
      roles: { owner: { introduced: true }, maker: {} }
      title: Fourth Try
      trace:
        text: The numeral four is stamped on the {surface}.
        about: [stamp, surface]
      lore: "{Who} sent {this_thing} back to {maker.full} three times. The fourth attempt was the first one again, and {owner.they} declared it perfect."
    - id: uncollected
      tone: grim
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other], production: commissioned }
      roles: { owner: { introduced: true }, maker: {}, ruin: {} }
      title: Uncollected
      trace: A customer's ticket is still tied to {them}.
      lore: "{Who} paid {maker.full} in advance, then went into {ruin} for what was to be two days. The shop kept {this_thing} under the counter for {many} years."
    - id: coming_of_age
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other], production: commissioned }
      roles: { owner: {}, maker: {} }
      title: Coming of Age
      lore: "{Owner.full's} {elder} ordered {this_thing} from {maker.full} on the day that the child was born, and put {them} away for twenty years. {Owner} had found the hiding place by the age of six."
    - id: lowest_bidder
      tone: wry
      when: { group: [weapon, armor, jewel, other], production: mass_produced, fate: none }
      leads: 0.3
      roles: { maker: {} }
      title: Lowest Bidder
      lore: "{Maker.full} won the contract to supply {town} by bidding below cost. The first hundred were made properly, to get past the inspector, and this is one of those."
    - id: surplus
      tone: [wry, cosy]
      when: { group: [weapon, armor, jewel, other], production: mass_produced, fate: none }
      leads: 0.3
      roles: { owner: { introduced: true } }
      title: Surplus
      lore: Two thousand were ordered for a war that was called off. {Who} bought a crate of them in {town}, and has been giving them as wedding presents ever since.
    - id: standard_issue
      tone: wry
      when: { group: [weapon, armor, jewel, other], production: mass_produced, fate: none }
      leads: 0.3
      roles: { owner: {} }
      title: Standard Issue
      lore: Every recruit in {town} signs for one of these and must hand it back. {Owner.full} handed back someone else's.
    - id: third_payment
      tone: [heroic, wry]
      when: { rank: [low, high], fate: none, group: weapon }
      roles: { owner: {} }
      title: The Third Payment
      lore: The people of {town} had twice paid {outlaws} to leave them alone. The third time, they spent the money on {this_thing} and gave it to {owner.full}.
    - id: last_resort
      tone: [grim, heroic]
      when: { rank: [low, high], fate: none, group: weapon }
      roles: { owner: { introduced: true } }
      title: Last Resort
      lore: "{Who} carried {this_thing} for {many} years on the worst route out of {town}, and used it once. {owner.They} sent money to the robber's widow for the rest of {owner.their} life."
    - id: loan
      tone: [grim, heroic]
      when: { rank: [low, high], fate: none, group: weapon }
      roles: { owner: {}, war: {} }
      title: The Loan
      trace:
        text: The words 'return to' and half an address are scratched on the {trim}.
        about: [scratches, trim]
      lore: "{Owner.full} borrowed {this_thing} for one night's guard duty at the start of {war}. The lender was dead by morning, and {owner} spent {few} years looking for the family."
    - id: old_argument
      tone: [heroic, wry]
      when: { rank: [low, high], fate: none, group: weapon }
      roles: { owner: { introduced: true } }
      title: Old Argument
      trace:
        text: A trophy of some kind is wired to the {trim}.
        about: trim
      lore: "{Who} met {a beast} on the way home to {town}, with only {this_thing} to hand. {owner.They} lost two fingers, and never paid for a drink again."
    - id: amnesty
      tone: wry
      when: { rank: [low, high], fate: none, group: weapon }
      roles: { owner: { introduced: true }, uprising: {} }
      title: Amnesty
      trace:
        text: A blob of official sealing compound is stuck to the {trim}.
        about: [seal, trim]
      lore: After {uprising}, anyone could hand in a weapon with no questions asked. {Who} handed in {this_thing} {few} times, collecting the bounty at a different desk each day.
    - id: teacher
      tone: [heroic, wry, cosy]
      when: { rank: [low, high], fate: none, group: weapon }
      roles: { owner: {} }
      title: The Teacher
      trace:
        text: Chalk marks on the {trim} show where the fingers should go.
        about: trim
      lore: "{Owner.full} taught {many} pupils with {this_thing} in a rented loft in {town}. {owner.They} was proudest of the fact that every one of them died old."
    - id: second_thoughts
      tone: grim
      when: { rank: [low, high], fate: none, group: weapon }
      roles: { owner: { introduced: true } }
      title: Second Thoughts
      lore: "{Who} took {this_thing} across {town} one night to kill the man who had ruined {owner.their} {elder}. Through the window {owner.they} saw the man feeding a baby, and in the morning {owner.they} sold the {thing}."
    - id: count
      tone: [heroic, wry]
      when: { rank: [low, high], fate: none, group: weapon }
      roles: { owner: {} }
      title: The Count
      trace:
        text: "{Few} small notches are cut in the {trim}."
        about: trim
      lore: People assumed that {owner.full} was counting kills whenever {owner.they} marked {this_thing}. {owner.They} was counting the fights in {town} that {owner.they} had talked {owner.their} way out of.
    - id: terms_of_surrender
      tone: [grim, heroic]
      when: { rank: [low, high], fate: none, group: weapon }
      roles: { owner: { introduced: true }, military: {} }
      title: Terms of Surrender
      lore: "{Who} gave {this_thing} up to an officer of {military} at the end of a hopeless defense. It was delivered to {owner.their} home {few} years later, cleaned, with no note."
    - id: rear_guard
      tone: [heroic, wry]
      when: { rank: [low, high], fate: none, group: weapon }
      roles: { owner: { introduced: true } }
      title: Rear Guard
      lore: "{Who} stayed behind with {this_thing} at a narrow place outside {town}, so that {many} others could get clear. {owner.They} caught them up at supper, and asked what had been saved for {owner.them}."
    - id: under_the_counter
      tone: wry
      when: { rank: [low, high], fate: none, group: weapon }
      roles: { owner: {} }
      title: Under the Counter
      trace:
        text: A ring from a wet glass marks the {trim}.
        about: [wetness, trim]
      lore: "{This_thing} lived behind the counter of {a tavern} in {town}. {Owner.full} had only to lay it beside the glasses, and arguments would move outdoors."
    - id: stage_property
      tone: wry
      when: { rank: [low, high], fate: none, group: weapon }
      roles: { owner: {} }
      title: Stage Property
      trace: There are traces of silver paint in the joints.
      lore: A theater in {town} used {this_thing} for {few} seasons in the belief that it was a dummy. The understudy, {owner.full}, got {owner.their} chance on the night that they found out.
    - id: wrong_grave
      tone: [grim, wry]
      when: { rank: [low, high], fate: none, group: weapon }
      roles: { owner: {}, war: {} }
      title: Wrong Grave
      lore: "{This_thing} was buried with honors beside a body thought to be {owner.full's}. When {owner.they} came home alive from {war}, {owner.they} asked for it back and paid for the stranger's new headstone."
    - id: notice_to_quit
      tone: [grim, heroic]
      when: { rank: [low, high], fate: none, group: weapon }
      roles: { owner: {}, criminal: {} }
      title: Notice to Quit
      lore: "{Owner.full} collected debts with {this_thing} for {criminal}, until {owner.they} was sent to {owner.their} own {elder's} door. {owner.They} turned round, and took it to a short talk with {owner.their} employers."
    - id: generals_loss
      tone: wry
      when: { rank: [low, high], fate: none, group: weapon }
      roles: { owner: {} }
      title: The General's Loss
      lore: "{Owner.full's} {elder} claimed to have taken {this_thing} from an enemy general in single combat. The receipt, from a shop in {town}, turned up with the will."
    - id: escort_duty
      tone: [heroic, wry, cosy]
      when: { rank: [low, high], fate: none, group: weapon }
      roles: { owner: {} }
      title: Escort Duty
      trace:
        text: A child's hair ribbon is tied around the {trim}.
        about: trim
      lore: "{Owner.full} was hired to bring an orphan safely to relatives in {town}, and fought off {outlaws} twice on the way. Having met the relatives, {owner.they} brought the child back again."
    - id: told_you_so
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: armor }
      unless: { form: shield }
      roles: { owner: { introduced: true } }
      title: Told You So
      trace:
        text: A label with a name and address is sewn inside.
        about: label
      lore: "{Who} thought {this_thing} ugly, and wore {them} only because {owner.their} {elder} was watching from the door. {Outlaws} attacked within the hour, and {owner.they} had to write home and admit it."
    - id: dug_out
      tone: heroic
      when: { rank: [low, high], fate: none, group: armor }
      unless: { form: shield }
      roles: { owner: { introduced: true }, disaster: {} }
      title: Dug Out
      trace: Fine gray dust is lodged in every seam.
      lore: "{Who} was wearing {this_thing} when {a building} collapsed during {disaster}. Rescuers saw a corner of the {material} in the rubble, and dug there first."
    - id: parade_order
      tone: wry
      when: { rank: [low, high], fate: none, group: armor }
      unless: { form: shield }
      roles: { owner: {} }
      title: Parade Order
      lore: "{Owner.full} cleaned {this_thing} every night for {many} years, against an inspection that never came to {town}. When the inspector did arrive, it was to close the post."
    - id: deserters_bundle
      tone: grim
      when: { rank: [low, high], fate: none, group: armor }
      unless: { form: shield }
      roles: { owner: {} }
      title: Deserter's Bundle
      lore: "{This_thing} {~were} found laid out by the gate of {town}, with {owner.full's} badge on top and a note of what {owner.they} owed the canteen. The money was there too."
    - id: volunteer
      tone: [heroic, wry, cosy]
      when: { rank: [low, high], fate: none, group: armor }
      unless: { form: shield }
      roles: { owner: { introduced: true } }
      title: Volunteer
      trace: "{It} {~smell} faintly of smoke."
      lore: "{Who} went into a burning {building} in {town} {few} times in {this_thing}. The last trip was for a cat, which had already left."
    - id: both_sides
      tone: [grim, heroic]
      when: { rank: [low, high], fate: none, group: armor }
      unless: { form: shield }
      roles: { owner: {}, uprising: {} }
      title: Both Sides
      trace: One badge has been removed from {them} and another put in its place.
      lore: "{Owner.full} wore {this_thing} for the government on the first day of {uprising}, and against it on the second. {owner.They} had recognized {owner.their} {kin} across the barricade."
    - id: original
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, form: jewel }
      roles: { owner: { introduced: true } }
      title: The Original
      lore: "{Who} had a cheap copy made and secretly sold the original in {town}. {owner.Their} {kin} noticed, said nothing, and spent {few} years' savings buying it back."
    - id: third_refusal
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, form: jewel }
      roles: { owner: { introduced: true } }
      title: Third Refusal
      lore: "{Who} offered {this_thing} with a proposal {few} years running, on the same bench in {town}. The year that {owner.they} did not come, the other party went round to ask why."
    - id: signal
      tone: grim
      when: { rank: [low, high], fate: none, form: jewel }
      roles: { owner: { introduced: true } }
      title: The Signal
      lore: "{Who} wore {this_thing} to market in {town} only when it was safe for the others to meet. On the day of the arrests {owner.they} left it at home, and was the only one taken."
    - id: border_toll
      tone: [grim, heroic]
      when: { rank: [low, high], fate: none, form: jewel }
      roles: { owner: { introduced: true }, trouble: {} }
      title: Border Toll
      lore: "{Who} gave {this_thing} to a guard to get {owner.their} family out of {town} during {trouble}. {Many} years later the guard's daughter traced {owner.them}, and brought it back."
    - id: good_servant
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, form: jewel }
      roles: { owner: {} }
      title: The Good Servant
      lore: "{A lord} left a fortune to relatives and only {this_thing} to {owner.full}, who had done the nursing. The fortune turned out to be debts."
    - id: bribe
      tone: wry
      when: { rank: [low, high], fate: none, form: jewel }
      roles: { owner: {} }
      title: The Bribe
      lore: "{This_thing} was offered to {an official} in {town}, who refused it loudly and in public. A better one was delivered that evening, and the first went to the messenger, {owner.full}."
    - id: treaty_gift
      tone: wry
      when: { rank: [low, high], fate: none, form: jewel }
      roles: { owner: {}, treaty: {} }
      title: Treaty Gift
      lore: "{This_thing} was one of forty presents exchanged at {treaty}. {Owner.full}, who carried the tray, counted thirty-nine."
    - id: safest_place
      tone: wry
      when: { rank: [low, high], fate: none, form: jewel, small: true }
      roles: { owner: { introduced: true } }
      title: The Safest Place
      lore: "{Who} swallowed {this_thing} when {outlaws} stopped the {vehicle} to {town}. {owner.They} gave it to {owner.their} {kin} soon afterward, and never explained why."
    - id: foundlings_token
      tone: grim
      when: { rank: [low, high], fate: none, form: jewel, small: true }
      roles: { owner: {} }
      title: Foundling's Token
      trace: Half of a name is engraved on the back.
      lore: "{This_thing} was left with a baby on the steps of {a building} in {town}. The baby grew up to be {owner.full}, who wore it in plain sight all {owner.their} life in case anyone should know it."
    - id: magpie
      tone: [heroic, cosy]
      when: { rank: [low, high], fate: none, form: jewel, small: true }
      roles: { owner: { introduced: true } }
      title: Magpie
      lore: A servant in {town} was dismissed for stealing {this_thing}. {Who} found it {hideaway} {many} years afterward, and spent a summer tracking her down to say so.
    - id: mourning_piece
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, form: jewel }
      roles: { owner: { introduced: true } }
      title: Mourning Piece
      trace: A date is engraved on the back.
      lore: "{Who} bought {this_thing} in memory of {a kin} lost with {a vehicle}. When the {kin} walked in {few} years later, {owner} went on wearing it, having paid for it."
    - id: opening_night
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, form: jewel }
      roles: { owner: {} }
      title: Opening Night
      lore: An admirer threw {this_thing} onto a stage in {town}, and it knocked {owner.full} senseless. They were married within the year.
    - id: paper_armor
      tone: [heroic, wry, cosy]
      when: { rank: [low, high], fate: none, subtype: [chest, chainmail, plate_armor, leather_armor] }
      roles: { owner: { introduced: true } }
      title: Paper Armor
      trace: The corner of a letter pokes from a seam.
      lore: "{Who} tucked every letter from home inside {this_thing}, through {few} years away from {town}. {owner.They} always maintained that it was the letters that stopped the knife."
    - id: room_to_grow
      tone: [heroic, wry]
      when: { rank: [low, high], fate: none, subtype: [chest, chainmail, plate_armor, leather_armor] }
      roles: { owner: {}, war: {} }
      title: Room to Grow
      trace: Old padding shows where {it} once had to fit someone smaller.
      lore: "{Owner.full} enlisted at fifteen, with rags stuffed inside {this_thing} to look the part. By the end of {war}, {it} fitted."
    - id: one_between_three
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, subtype: [chest, chainmail, plate_armor, leather_armor] }
      title: One Between Three
      lore: Three guards in {town} could afford only {this_thing} between them, and passed {them} along at each change of shift. Thieves believed for years that the same guard never slept.
    - id: mistaken_identity
      tone: [grim, wry]
      when: { rank: [low, high], fate: none, subtype: [chest, chainmail, plate_armor, leather_armor] }
      roles: { owner: { introduced: true } }
      title: Mistaken Identity
      trace: A name inside has been crossed out and another written under it.
      lore: "{Who} lent {this_thing} to a friend, who was killed that day and buried under the wrong name. {Owner} had debts in {town}, and let the mistake stand."
    - id: stand_in
      tone: [grim, wry]
      when: { rank: [low, high], fate: none, subtype: [chest, chainmail, plate_armor, leather_armor] }
      roles: { owner: {} }
      title: The Stand-In
      lore: "{Owner.full} was paid to wear {this_thing} in public and be mistaken for {a lord}. {owner.They} survived {few} attempts on that person's life, and was never introduced."
    - id: plowshare
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, subtype: [spear, polearm, halberd, staff, greatsword, claymore, scythe] }
      roles: { owner: { introduced: true } }
      title: Plowshare
      trace:
        text: There is dry soil in the seams.
        about: dryness
      lore: "{Who} swore off fighting, and used {this_thing} to prop up beans in a plot outside {town}. {owner.They} had to pull it up only once, and the beans recovered."
