# Who makes, buys and hoards consumables and materials. Goods have no proper names.
# A consumable's curse is brief and falls on its user, so nobody suffers for keeping one.

items:
  stories:
    - id: warehouse_shut_years
      tone: wry
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      lore: A warehouse in {town} was shut for {few} years by a quarrel between heirs. {This_thing} was in the only corner that the roof had kept dry.
    - id: got_through_blockade
      tone: wry
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      roles: { owner: {} }
      lore: "{Owner.full} got {this_thing} through the blockade of {town} inside a coffin. The mourners were all shareholders."
    - id: addressed_shop_burned
      tone: wry
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      roles: { owner: {} }
      lore: "{This_thing} was addressed to a shop in {town} that had burned down the week before. {Owner.full}, who was sweeping the ashes, signed for it."
    - id: inspector_takes_one
      tone: wry
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      lore: An inspector in {town} takes one sample from every shipment for testing. He has no workroom, and {this_thing} came from his wife's stall.
    - id: quartermaster_left_over
      tone: wry
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      roles: { owner: {} }
      lore: The quartermaster at {town} had {this_thing} left over at the audit, which is a worse offense than being short. {Owner.full} was paid to take it away.
    - id: imported_into_times
      tone: wry
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      lore: "{This_thing} has been imported into {town} {few} times without ever being unpacked. There is a subsidy on imports."
    - id: inherited_customer_owed
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      roles: { owner: {} }
      lore: "{Owner.full} inherited {this_thing} from a customer who owed {owner.them} for {many} years of dinners. {owner.They} had been hoping for the customer's house."
    - id: cut_off_only
      tone: [heroic, wry, cosy]
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      roles: { owner: {} }
      lore: When {a mishap} cut off {town}, {owner.full} was the only dealer who did not raise the price of {this_thing}. People still walk past {few} other shops to buy from {owner.them}.
    - id: donated_relief_fund
      tone: wry
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      roles: { disaster: {} }
      lore: "{This_thing} was donated to a relief fund in {town} after {disaster}, and arrived {few} years late. The committee sold it, and spent the money on a plaque."
    - id: took_pack_dead
      tone: [grim, heroic]
      when: { rank: [low, high], fate: none, group: consumable }
      roles: { owner: { introduced: true } }
      lore: "{Who} took {this_thing} from the pack of a dead enemy near {town}, along with a letter. {owner.They} saw to it that the letter was delivered."
    - id: prisoners_have_using
      tone: wry
      when: { rank: [low, high], fate: none, group: consumable }
      lore: Prisoners in {town} have been using {this_thing} as money, and so far it has bought {few} haircuts and an alibi. It has never occurred to anyone that it has another purpose.
    - id: searched_gate_more
      tone: wry
      when: { rank: [low, high], fate: none, group: consumable }
      roles: { owner: { introduced: true } }
      lore: "{Who} was searched at the gate of {town} with {this_thing} and {many} more like it in {owner.their} coat. {owner.They} said that {owner.they} was a nervous traveler, and it was true."
    - id: did_hold_such
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: consumable }
      roles: { owner: {} }
      lore: "{Owner.full's} {elder} did not hold with such things, and said so daily. After the funeral, {this_thing} was found behind the clock."
    - id: someone_pushed_through
      tone: wry
      when: { rank: [low, high], fate: none, group: consumable }
      roles: { owner: {} }
      lore: Someone pushed {this_thing} through the bars to {owner.full} on the night before {owner.their} trial in {town}. {owner.They} was acquitted, and still wonders what the plan had been.
    - id: stall_outside_arena
      tone: wry
      when: { rank: [low, high], fate: none, group: consumable }
      roles: { owner: {} }
      lore: A stall outside the arena in {town} sells {this_thing} to both sides. {Owner.full}, who runs it, is the best-informed gambler in the city.
    - id: bought_first_day
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: consumable }
      roles: { owner: { introduced: true } }
      lore: "{Who} bought {this_thing} on {owner.their} first day of work in {town}, in case of trouble. {owner.They} sold it unused on {owner.their} last, with some ceremony."
    - id: sold_nervous_young
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: consumable }
      roles: { owner: {} }
      lore: "{Owner.full} sold {this_thing} to a nervous young man in {town}, and bought it back next day at half price. The same young man has now done this {few} times."
    - id: gang_hijacked_belief
      tone: wry
      when: { rank: [low, high], fate: none, group: consumable }
      lore: A gang in {town} hijacked {a vehicle} in the belief that it carried the payroll. It carried {this_thing} by the crate, and they have been selling door to door ever since.
    - id: made_buy_before
      tone: wry
      when: { rank: [low, high], fate: none, group: consumable }
      roles: { owner: {}, ruin: {} }
      lore: "{Owner.full} was made to buy {this_thing} before the guides would take {owner.them} into {ruin}. {owner.They} turned back at the entrance, and they did not give refunds."
    - id: will_teach_anyone
      tone: [wry, cosy]
      when: { fate: none, group: consumable }
      unless: { production: gathered }
      roles: { maker: {} }
      lore: "{Maker.full} will not teach anyone how to make {this_thing}, but works with the shutters open. In {many} years, nobody in {maker.town} has had the patience to watch to the end."
    - id: secret_making_belongs
      tone: [wry, cosy]
      when: { fate: none, group: consumable }
      unless: { production: gathered }
      roles: { maker: {} }
      lore: The secret of making {this_thing} belongs to two families in {maker.town}, who each know half and are not on speaking terms. {Maker.full} carries the work across the street.
    - id: throws_out_any
      tone: wry
      when: { fate: none, group: consumable }
      unless: { production: gathered }
      roles: { maker: {} }
      lore: "{Maker.full} throws out any batch of {this_thing} that is less than perfect. A rival in {maker.town} has built a decent business on the bins."
    - id: learned_make_prison
      tone: [wry, cosy]
      when: { fate: none, group: consumable }
      unless: { production: gathered }
      roles: { maker: {} }
      lore: "{Maker.full} learned to make {this_thing} in prison, from a cellmate with {many} years to serve. A tenth of the takings goes on parcels."
    - id: hit_method_while
      tone: [wry, cosy]
      when: { fate: none, group: consumable }
      unless: { production: gathered }
      roles: { maker: {} }
      lore: "{Maker.full} hit on the method for {this_thing} while trying to make a better glue. The glue is still not right, and {maker.they} regards this as a distraction."
    - id: only_air_gives
      tone: [wry, cosy]
      when: { fate: none, group: consumable }
      unless: { production: gathered }
      roles: { maker: {} }
      lore: Only the air of {maker.town} gives the right result for {this_thing}, as {maker.full} found on moving somewhere nicer. {maker.They} was back within the year.
    - id: method_found_margin
      tone: wry
      when: { fate: none, group: consumable }
      unless: { production: gathered }
      roles: { maker: {} }
      lore: The method for {this_thing} was found in the margin of a cookbook, with the word 'never' beside it. {Maker.full} took that for a comment on the pudding.
    - id: times_each_stage
      tone: [wry, cosy]
      when: { fate: none, group: consumable }
      unless: { production: gathered }
      roles: { maker: {} }
      lore: "{Maker.full} times each stage of making {this_thing} by singing, and the apprentices must learn the songs. A batch was once ruined by a head cold."
    - id: like_work_sold
      tone: [grim, wry]
      when: { fate: none, group: consumable }
      unless: { production: gathered }
      roles: { maker: {} }
      lore: Like all of {maker.full's} work, {this_thing} is sold with a card asking the buyer to write and say how it went. The letters cover a wall in {maker.town}, and the gaps are left on purpose.
    - id: buyer_offered_fortune
      tone: [heroic, wry]
      when: { fate: none, group: consumable }
      unless: { production: gathered }
      roles: { maker: {}, military: {} }
      lore: A buyer from {military} offered {maker.full} a fortune for the sole right to make {this_thing}. {maker.They} nailed the method to the door that afternoon.
    - id: tried_times_retire
      tone: [heroic, cosy]
      when: { fate: none, group: consumable }
      unless: { production: gathered }
      roles: { maker: {} }
      lore: "{Maker.full} has tried {few} times to retire from making {this_thing}. Each time, someone from {maker.town} has come to the back door at night with a good reason."
    - id: be_handled_before
      tone: [wry, cosy]
      when: { fate: none, group: consumable }
      unless: { production: gathered }
      roles: { maker: {} }
      lore: The {material} for {this_thing} has to be handled before dawn and in silence, according to {maker.full}. The apprentices suspect that only the silence is for {maker.their} benefit.
    - id: first_made_during
      tone: wry
      when: { fate: none, group: consumable }
      unless: { production: gathered }
      roles: { maker: {}, trouble: {} }
      lore: "{Maker.full} first made {this_thing} during {trouble}, by one candle, from memory. {maker.They} has since found the book, and it says something quite different."
    - id: ordered_wedding_present
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: "{Owner.full} ordered {this_thing} for a wedding present, and the couple parted before it reached {town}. {owner.They} is waiting to see whom they each marry."
    - id: two_workshops_bid
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: Two workshops in {town} bid against each other for {this_thing} until both were ruined. {Owner.full} bought it at the second bankruptcy for the price of lunch.
    - id: kept_under_bed
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: { introduced: true }, trouble: {} }
      lore: "{Who} kept {this_thing} under the bed through {trouble}, trusting it more than any bank. The banks came through unharmed, and {owner.they} has not admitted it."
    - id: lay_shop_window
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: "{This_thing} lay in a shop window in {town} for {many} years at an absurd price. {Owner.full} liked looking at it, and was upset when someone paid."
    - id: old_master_left
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: "{Owner.full's} old master left {this_thing} to whichever pupil could say what was wrong with it. {Owner} said that nothing was, and was right."
    - id: will_say_where
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: { introduced: true } }
      lore: "{Who} will not say where {this_thing} comes from, and returns to {town} by a different route each time. {Few} people have got badly lost following {owner.them}."
    - id: counterfeiter_bought_study
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      lore: A counterfeiter in {town} bought {this_thing} to study, in order to fake it cheaply. He gave up after a year, when the fakes proved dearer to make.
    - id: thieves_took_workshop
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: Thieves took {this_thing} from a workshop in {town} and left the cash box, which showed that they knew the trade. One of them, {owner.full}, brought it back and was hired.
    - id: kept_junk_cupboard
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: { introduced: true } }
      lore: "{Who} kept {this_thing} in a junk cupboard in {town} for {few} years. A dinner guest, looking for a corkscrew, offered to buy the whole cupboard."
    - id: paid_fine_money
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      lore: "{This_thing} was paid as a fine by {a tradesman} in {town} who had no money. The court has had trouble giving change."
    - id: crossed_half_world
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: "{Owner.full} crossed half the world to get {this_thing}, to mend a keepsake of {owner.their} {elder's}. {owner.They} got home to find that the keepsake had been thrown out."
    - id: years_dealers_judged
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      lore: For {many} years, the dealers of {town} judged all others of its kind against {this_thing}. They retired it when they noticed that nothing else had ever passed.
    - id: child_traded_bag
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: A child traded {this_thing} to {owner.full} in {town} for a bag of sweets. After having it valued, {owner.they} has been paying the child's school fees.
    - id: told_customs_keepsake
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: { introduced: true } }
      lore: "{Who} told the customs at {town} that {this_thing} was a keepsake of no value. They offered to buy it at that price, and {owner.they} paid the duty."
    - id: place_near_came
      tone: [grim, wry]
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: The place near {town} that {this_thing} came from has since been built over. {Owner.full} bought the last of the stock, and parts with some whenever the rent is due.
    - id: drawn_designs_pinned
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: "{Owner.full} has drawn {many} designs for {this_thing}, and pinned them all around the workshop. Each time that {owner.they} picks up a tool, a better one occurs to {owner.them}."
    - id: night_class_offered
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: A night class in {town} offered {this_thing} as a prize for the best of {many} students. Only {owner.full} came back after the first week.
    - id: rescued_before_going
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: { introduced: true } }
      lore: "{Who} rescued {this_thing} from {a mishap} at {town} before going back for {owner.their} partner. The partnership has been dissolved."
    - id: sent_approval_sender
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: "{This_thing} was sent to {town} on approval, and the sender went out of business. {Owner.full} still sets aside the storage fee, in case."
    - id: dealer_took_rubbish
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: A dealer in {town} took {this_thing} for rubbish, and was proud of palming it off on {owner.full}. The dealer has since heard what it is worth, and crosses the street.
    - id: widow_sold_off
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: A widow in {town} sold off her husband's workshop at the prices that he had told her he paid. {Owner.full} got {this_thing} for almost nothing.
    - id: wrote_standard_treatise
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: "{Owner.full} wrote the standard treatise on working {material}, with {this_thing} on the desk for inspiration. Nobody in {town} knows that {owner.they} never actually tried."
    - id: held_border_years
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: "{This_thing} was held at the border for {few} years because the tariff had no heading for it. {Owner.full} got to know the guards well, and married one."
    - id: apprentice_sent_across
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: material }
      lore: Every apprentice in {town} is sent across the city to borrow {this_thing}, and then sent back to return it. It is how the masters get a quiet afternoon.
    - id: claimed_have_found
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: { introduced: true } }
      lore: "{Who} claimed to have found {this_thing} on {owner.their} land outside {town}, and sold {many} shares in whatever else might be there. {owner.They} had bought it in a shop that morning."
    - id: ordered_restoring_famous
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      lore: "{This_thing} was ordered for the restoring of a famous heirloom in {town}. The owner then learned that collectors would pay more for the heirloom as it was."
    - id: bid_against_each
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: "{Owner.full} and {owner.their} {kin} bid against each other for {this_thing} in {town}, each meaning it as a present for the other. Neither can bear to use it."
    - id: rich_amateur_bought
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: A rich amateur in {town} bought the best of everything, and gave up after one lesson. {Owner.full}, the teacher, was paid with {this_thing}.
    - id: dug_out_ashes
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: "{This_thing} was dug out of the ashes of a workshop in {town}, from inside the only cupboard left standing. {Owner.full} now makes cupboards."
    - id: accepted_deposit_customer
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: { introduced: true } }
      lore: "{Who} accepted {this_thing} as a deposit from a customer who never came back to {town}. {owner.They} has kept the measurements too."
    - id: carriers_into_lose
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: The carriers into {town} lose about one load in ten. {Owner.full} lives at the sharpest bend, and picked {this_thing} out of the hedge.
    - id: took_first_prize
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: "{This_thing} took first prize at a trade fair in {town}, {few} years running, under different names. The judges have asked {owner.full} to bring something else."
    - id: told_fortune_teller
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: "{Owner.full} was told by a fortune teller that {this_thing} would make {owner.them} rich. {owner.They} has turned down several offers that would have."
    - id: two_scholars_have
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: Two scholars in {town} have argued in print for {many} years about where {this_thing} came from. Neither has asked {owner.full}, who has the receipt.
    - id: smuggled_into_under
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      lore: "{This_thing} was smuggled into {town} under a load of something that was also being smuggled. The customs were so pleased with the first find that they stopped looking."
    - id: gave_day_apprenticed
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: "{Owner.full's} {elder} gave {this_thing} to {owner.them} on the day that {owner.they} was apprenticed, to be used when {owner.they} felt ready. {owner.They} is now sixty."
    - id: workshop_kept_counter
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: A workshop in {town} kept {this_thing} on the counter for customers to admire, and filled their orders with something cheaper. {Owner.full} was the first customer to insist on watching the work.
    - id: chased_thief_across
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: { introduced: true } }
      lore: "{Who} chased a thief across half of {town} to get {this_thing} back. They were both so winded that they ended by sharing a meal, and {owner} paid."
    - id: old_supplier_closed
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: The old supplier in {town} closed, and the trade split up the last of the stock by lot. {Owner.full} drew {this_thing}, and {few} friends have not spoken to {owner.them} since.
    - id: meant_corner_market
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: "{Owner.full} meant to corner the market in {town}, and had bought only {this_thing} when the money ran out. Prices did not notice."
    - id: salvagers_took_off
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      lore: Salvagers took {this_thing} off a ship near {town}, which they swear was breaking up anyway. The insurers bought it back at the usual rate.
    - id: weighed_both_ends
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: "{This_thing} was weighed at both ends of the journey to {town}, and arrived heavier. {Owner.full} has been asked to explain, and cannot."
    - id: inventor_needed_exactly
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      lore: An inventor in {town} needed exactly {this_thing} to finish her great device, and died the morning that it came. Nobody can tell from the drawings where it goes.
    - id: apprentices_stole_rival
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: material }
      lore: The apprentices of {town} stole {this_thing} from a rival shop as a prank, and the rivals stole it back. Neither master has had the use of it for {few} years.
    - id: threw_burglar_knowing
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: "{Owner.full} once threw {this_thing} at a burglar, not knowing its value. The burglar knew, and thanked {owner.them}."
    - id: traveling_salesman_left
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: material }
      lore: A traveling salesman left {this_thing} in {town} as a free sample, promising to return for orders. The whole street has its money ready, and it has been {few} years.
    - id: one_district_paid
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      lore: One district of {town} once paid a whole year's tax with {this_thing}, having read the law very closely. The law was rewritten within the week.
    - id: sent_experts_turn
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: "{Owner.full} sent {this_thing} to {few} experts in turn for an opinion. Each sent it back with a bill, and with the name of another expert."
    - id: blind_buyer_picked
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: A blind buyer in {town} picked {this_thing} out of a hundred like it. {Owner.full}, who had hidden it at the bottom for a better customer, had to let it go.
    - id: borrowed_impress_lender
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: "{Owner.full} borrowed {this_thing} to impress a lender in {town}, who was impressed enough to ask for it as security. The true owner is being very patient."
    - id: admirers_leave_gifts
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: Admirers leave gifts such as {this_thing} at the grave of a famous artisan in {town}. The caretaker, {owner.full}, has retired on the proceeds.
    - id: spent_savings_week
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: "{Owner.full} spent {owner.their} savings on {this_thing} the week before a cheaper substitute reached {town}. The substitute has begun to fail, and {owner.they} is in no hurry to sell."
    - id: cause_lawsuit_between
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      lore: "{This_thing} was the cause of a lawsuit in {town} between the finder, the landowner and the owner of the spade. The lawyers got it."
    - id: expeditions_went_into
      tone: wry
      when: { rank: great, fate: none, group: consumable }
      roles: { owner: {}, ruin: {} }
      lore: "{Few} expeditions went into {ruin} to find {this_thing}. {Owner.full} noticed that the first had packed it for the journey, and searched their camp instead."
    - id: scholar_tried_copy
      tone: wry
      when: { rank: great, fate: none, group: consumable }
      roles: { owner: {} }
      lore: Every scholar who has tried to copy {this_thing} has needed a sample, so there used to be a good deal more. {Owner.full} stole what was left, to stop them.
    - id: demanded_price_peace
      tone: wry
      when: { rank: great, fate: none, group: consumable }
      roles: { war: {} }
      lore: "{This_thing} was demanded as the price of peace after {war}, and handed over with great ceremony. The one handed over was the copy."
    - id: carried_through_battle
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: consumable }
      roles: { owner: {} }
      lore: "{Owner.full} carried {this_thing} through every battle of a famous career, and the enemy knew it. Knowing was always enough."
    - id: founders_sealed_under
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: consumable }
      lore: The founders of {town} sealed {this_thing} under the first stone, for the worst day that the place should ever see. It has been dug up {few} times and put back.
    - id: bank_lent_against
      tone: wry
      when: { rank: great, fate: none, group: consumable }
      lore: A bank in {town} has lent against {this_thing} so many times that using it would ruin half the city. The guards are paid by the other half.
    - id: last_twelve_each
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: consumable }
      roles: { owner: {} }
      lore: "{This_thing} is the last of twelve, and each of the other eleven has a feast day named for what it did. {Owner.full} has left a space in the calendar."
    - id: asked_whole_reward
      tone: [heroic, wry, cosy]
      when: { rank: great, fate: none, group: consumable }
      roles: { owner: {} }
      lore: "{Owner.full} asked for {this_thing} as {owner.their} whole reward for saving {town}, and the council tried to offer the treasury instead. {owner.They} kept it on a kitchen shelf."
    - id: stake_game_between
      tone: wry
      when: { rank: great, fate: none, group: consumable }
      roles: { owner: {} }
      lore: "{This_thing} was the stake in a game of {game} between two rulers, which lasted {few} days. {Owner.full}, who brought the refreshments, left on the second."
    - id: making_used_up
      tone: wry
      when: { rank: great, fate: none, group: consumable }
      lore: Making {this_thing} used up a whole year's supply of {material}. Older people in {town} still date things from the shortage.
    - id: dying_ruler_sent
      tone: [wry, cosy]
      when: { rank: great, fate: none, group: consumable }
      lore: A dying ruler of {town} sent {this_thing} to one heir and a copy to the other, without saying which was real. Neither ever dared to find out, and they ruled together for {many} years.
    - id: stolen_vaults_times
      tone: wry
      when: { rank: great, fate: none, group: consumable }
      lore: "{This_thing} has been stolen from the vaults of {town} {few} times, and returned each time unused. None of the thieves could think of a good enough occasion."
    - id: walked_into_height
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: consumable }
      roles: { owner: {}, trouble: {} }
      lore: "{Owner.full} walked into {town} with {this_thing} at the height of {trouble}, and held it up in the square. People went home calmer for knowing that it was there."
    - id: one_twin_which
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: consumable }
      roles: { owner: {} }
      lore: "{This_thing} had one twin, which was used by {owner.full} on a day that every child in {town} can recite. {owner.They} said afterward that half would have done."
    - id: order_keepers_founded
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: consumable }
      lore: An order of {many} keepers was founded in {town} to decide when {this_thing} should be used. They have drawn up a list of questions.
    - id: left_gate_defeated
      tone: [grim, heroic, wry]
      when: { rank: great, fate: none, group: consumable }
      lore: "{This_thing} was left at the gate of {town} by a defeated enemy, with a note saying that they would need it for what was coming next. That was {many} years ago."
    - id: treaty_protects_lapses
      tone: wry
      when: { rank: great, fate: none, group: consumable }
      lore: The treaty that protects {town} lapses on the day that {this_thing} is used. Foreign ambassadors are always suggesting occasions.
    - id: offered_freedom_telling
      tone: wry
      when: { rank: great, fate: none, group: material }
      roles: { owner: {} }
      lore: "{Owner.full} was offered {owner.their} freedom for telling where {this_thing} came from, and served all {many} years. {owner.They} had found it in the street, and nobody would believe it."
    - id: makers_take_their
      tone: wry
      when: { rank: great, fate: none, group: material }
      lore: The makers of {town} take their oath on {this_thing}, and swear not to touch it until they are good enough. Nobody has yet been so vain.
    - id: have_completed_work
      tone: [wry, cosy]
      when: { rank: great, fate: none, group: material }
      roles: { owner: {} }
      lore: "{This_thing} was to have completed a work that took three generations. {Owner.full} looked at the gap for a week, and decided that the gap was better."
    - id: textbooks_say_nothing
      tone: wry
      when: { rank: great, fate: none, group: material }
      roles: { owner: {} }
      lore: The textbooks say that nothing as fine as {this_thing} can exist. {Owner.full} used to take it to lectures in {town}, and sit in the front row.
    - id: carried_out_during
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: material }
      roles: { trouble: {} }
      lore: "{This_thing} was carried out of {town} during {trouble} by {many} people in relays. They left the archives and the plate."
    - id: ruler_buried_her
      tone: wry
      when: { rank: great, fate: none, group: material }
      lore: A ruler of {town} had {this_thing} buried with her, so that no rival could own anything made from it. The gravediggers were all in the trade.
    - id: place_came_marked
      tone: [grim, heroic]
      when: { rank: great, fate: none, group: material }
      roles: { owner: {} }
      lore: The place that {this_thing} came from is marked on maps by the names of those who did not come back. {Owner.full's} is the only one crossed out.
    - id: famous_work_ever
      tone: wry
      when: { rank: great, fate: none, group: material }
      lore: Every famous work ever made in {town} drew on one great find. {This_thing} is the part that the makers were saving.
    - id: sold_fleet_buy
      tone: wry
      when: { rank: great, fate: none, group: material }
      roles: { owner: {} }
      lore: "{Owner.full} sold a fleet to buy {this_thing}, and then could not afford to have it worked. {owner.They} showed it to visitors in a rented room, and seemed content."
    - id: ransom_heir_weighed
      tone: wry
      when: { rank: great, fate: none, group: material }
      lore: "{This_thing} was the ransom for the heir of {town}, weighed out in front of both armies. The heir has always been thought a poor exchange."
    - id: part_relief_shipment
      tone: grim
      when: { fate: cursed, group: material }
      roles: { owner: {} }
      lore: "{This_thing} was part of a relief shipment that {owner.full} diverted from {town} and sold. Each buyer has {toll}, and {owner.they} has moved twice."
    - id: dealer_took_dead
      tone: grim
      when: { fate: cursed, group: material }
      lore: A dealer in {town} took {this_thing} from a dead man's pack, and sold it before the funeral. Everyone who has had it in stock since has {toll}.
    - id: sent_rival_compliments
      tone: wry
      when: { fate: cursed, group: material }
      roles: { owner: {} }
      lore: "{Owner.full} was sent {this_thing} by a rival, with compliments, and had the sense to give it away. Each person that it has passed to has {toll}."
    - id: saved_burning_warehouse
      tone: grim
      when: { fate: cursed, group: material }
      lore: "{This_thing} was saved from a burning warehouse in {town}, ahead of the people who worked there. Whoever has stored it has {toll}."
    - id: workers_packed_gone
      tone: wry
      when: { fate: cursed, group: material }
      lore: The workers who packed {this_thing} in {town} had gone {few} months unpaid, and put something of their feelings into it. Every dealer since has {toll}.
    - id: batch_condemned_paid_destroy
      tone: [grim, wry]
      when: { fate: cursed, group: consumable }
      roles: { owner: {} }
      lore: "{This_thing} is from a batch that was condemned in {town}. {Owner.full} was paid to destroy it, and sold it instead."
    - id: dug_out_plague_pit
      tone: [grim, wry]
      when: { fate: cursed, group: consumable }
      roles: { owner: {} }
      lore: "{This_thing} was dug out of a plague pit near {town}. {Owner.full} gave it a wipe, and wrote a new label."
    - id: left_grave_use
      tone: [grim, wry]
      when: { fate: cursed, group: consumable }
      roles: { owner: {} }
      lore: "{This_thing} was left on a grave in {town}, for the use of the dead. {Owner.full} reasoned that the dead had been given long enough."
    - id: rival_got_into
      tone: wry
      when: { fate: cursed, group: consumable }
      roles: { owner: {} }
      lore: A rival of {owner.full's} got into the storeroom in {town} for one night, and stole nothing. The complaints about {this_thing} began the following week.
    - id: gift_someone_whom
      tone: wry
      when: { fate: cursed, group: consumable }
      roles: { owner: {} }
      lore: "{This_thing} was a gift to {owner.full} from someone whom {owner.they} had jilted in {town}. {owner.They} had the sense to sell it unopened."
    - id: stall_gives_away
      tone: wry
      when: { fate: cursed, group: consumable }
      lore: A stall in {town} gives {this_thing} away with any purchase. Nobody has ever come back for more.
    - id: found_camp_where_supper
      tone: [grim, wry]
      when: { fate: cursed, group: consumable }
      roles: { owner: { introduced: true }, wilds: {} }
      lore: "{Who} found {this_thing} in a camp in {wilds}, where supper was still on the fire and nobody ever came back. {owner.They} left that out when selling it."
    - id: packed_workers_gone
      tone: [grim, wry]
      when: { fate: cursed, group: consumable }
      lore: "{This_thing} was packed in {town} by workers who had gone {few} months unpaid. Something of their feelings got into the batch."
    - id: rats_cleared_whole_warehouse
      tone: wry
      when: { fate: cursed, group: consumable }
      roles: { owner: {} }
      lore: Rats cleared a whole warehouse in {town}, and left a neat circle around {this_thing}. {Owner.full} advertised it as vermin-proof.
    - id: cheated_over_price
      tone: wry
      when: { fate: cursed, group: consumable }
      roles: { owner: {} }
      lore: "{Owner.full} cheated {a priest} over the price of {this_thing} in {town}, and was wished much good of it. The wish was not kindly meant."
    - id: inspector_passed_sound_consideration
      tone: wry
      when: { fate: cursed, group: consumable }
      lore: An inspector in {town} passed {this_thing} as sound, for a consideration. He was later made to try the rest of the batch in court.
    - id: buried_miser_his_own
      tone: wry
      when: { fate: cursed, group: consumable }
      lore: "{This_thing} was buried with a miser in {town}, at his own insistence. His nephew dug it up, and the old man is not taking it well."
    - id: college_gave_rest
      tone: wry
      when: { fate: cursed, group: consumable }
      lore: A college in {town} gave the rest of this batch to {few} students, to see whether the stories were true. The paper was well received, except by the students.
    - id: lay_years_house_nobody
      tone: [grim, wry]
      when: { fate: cursed, group: consumable }
      lore: "{This_thing} lay for {many} years in a house in {town} that nobody would live in. It has taken on something of the place."
    - id: during_tampered_left
      tone: wry
      when: { fate: cursed, group: consumable }
      roles: { trouble: {} }
      lore: During {trouble}, {this_thing} was tampered with and left for the other side to find. The other side was suspicious, and it came home with the baggage.
    - id: warned_take_nothing
      tone: [grim, wry]
      when: { fate: cursed, group: consumable }
      roles: { owner: {}, ruin: {} }
      lore: "{Owner.full} was warned to take nothing from the stores in {ruin}, and took only {this_thing}. The warning had been quite specific about that shelf."
    - id: supplier_driven_out_false
      tone: [grim, wry]
      when: { fate: cursed, group: consumable }
      lore: The supplier of {this_thing} was driven out of {town} on a false charge. She spent some time alone with the last delivery before she went.
    - id: batch_recalled_where
      tone: wry
      when: { fate: cursed, group: consumable }
      roles: { owner: {} }
      lore: "{This_thing} is from a batch that was recalled in {town}, where buyers were offered their money back. {Owner.full} kept it, for a relative."
    - id: taken_pocket_someone
      tone: grim
      when: { fate: cursed, group: consumable }
      lore: "{This_thing} was taken from the pocket of someone who was executed in {town}, and who had watched the guard take it. His last words concerned the guard."
    - id: shipment_meant_poor
      tone: grim
      when: { fate: cursed, group: consumable }
      roles: { owner: {} }
      lore: "{This_thing} was in a shipment meant for the poor of {town}, and {owner.full} diverted it. The poor cursed the whole load."
    - id: stored_tomb_near_because
      tone: wry
      when: { fate: cursed, group: consumable }
      roles: { owner: {} }
      lore: "{This_thing} was stored in a tomb near {town}, because the rent was low. {Owner.full} has since learned why."
    - id: prankster_spent_year
      tone: wry
      when: { fate: cursed, group: consumable }
      roles: { owner: {} }
      lore: A prankster in {town} spent a year getting {this_thing} exactly wrong. {Owner.full} bought it from the estate, and was not told.
    - id: paid_false_money
      tone: wry
      when: { fate: cursed, group: consumable }
      roles: { owner: {} }
      lore: "{Owner.full} paid for {this_thing} in {town} with false money. The seller noticed, smiled, and fetched one from a different shelf."
    - id: guards_keep_prisoners
      tone: wry
      when: { fate: cursed, group: consumable }
      lore: The guards at {town} keep {this_thing} for prisoners who ask for favors. Word has got round, and few ask.
    - id: came_through_leak
      tone: wry
      when: { fate: cursed, group: consumable }
      roles: { owner: {} }
      lore: "{This_thing} came through a leak, a fire and a lightning strike in the same warehouse in {town}. {Owner.full} sells it as slightly shop-soiled."
    - id: someone_left_councils
      tone: wry
      when: { fate: cursed, group: consumable }
      roles: { owner: {} }
      lore: Someone left {this_thing} on the council's doorstep in {town}, tied with ribbon and meant to do harm. {Owner.full}, who sweeps the steps, got there first.
    - id: wedding_guest_seated
      tone: wry
      when: { fate: cursed, group: consumable }
      lore: A wedding guest in {town} who had been seated by the kitchens sent {this_thing} as a present. The couple passed it on at the next wedding.
    - id: bought_crossroads_outside
      tone: [grim, wry]
      when: { fate: cursed, group: consumable }
      roles: { owner: { introduced: true } }
      lore: "{Who} bought {this_thing} at a crossroads outside {town}, from a seller who asked for no money. {owner.They} has been thinking about that since."
    - id: inherited_uncle_never
      tone: wry
      when: { fate: cursed, group: consumable }
      roles: { owner: {} }
      lore: "{Owner.full} inherited {this_thing} from an uncle in {town} who had never liked {owner.them}. It was the only item in the will with a ribbon on it."
    - id: label_soaked_off
      tone: wry
      when: { fate: cursed, group: consumable }
      roles: { owner: {} }
      lore: "The label on {this_thing} has been soaked off and replaced {few} times. {Owner.full} found the first one underneath, and it says: do not."
    - id: quartermaster_kept_officers
      tone: wry
      when: { fate: cursed, group: consumable }
      lore: A quartermaster in {town} kept {this_thing} for officers who shouted at him. He retired with very little left.
    - id: won_player_folded
      tone: wry
      when: { fate: cursed, group: consumable }
      roles: { owner: {} }
      lore: "{This_thing} was won by {owner.full} at {game} in {town}, from a player who folded a very good hand. {owner.They} understood later."
    - id: maker_towering_rage
      tone: wry
      when: { fate: cursed, group: consumable }
      lore: The maker of {this_thing} was in a towering rage that whole week, over a matter in {town}. It shows in the work.
    - id: set_out_bait
      tone: wry
      when: { fate: cursed, group: consumable }
      lore: "{This_thing} was set out as bait for a thief in {town}. The thief was caught by the symptoms, and this is the spare."
    - id: shelf_during_murder
      tone: [grim, wry]
      when: { fate: cursed, group: consumable }
      lore: "{This_thing} was on the shelf during a murder in a shop in {town}. Everything else from that shelf has been returned by customers."
    - id: fished_out_sump
      tone: wry
      when: { fate: cursed, group: consumable }
      roles: { owner: {} }
      lore: "{Owner.full} fished {this_thing} out of the sump of {a building} in {town}, and saw no reason to waste it. There was a reason."
    - id: last_buyer_brought
      tone: [grim, wry]
      when: { fate: cursed, group: consumable }
      lore: The last buyer of {this_thing} brought it back to {town} and did not ask for a refund. He only wanted it out of the house.
    - id: promised_sent_empty
      tone: wry
      when: { fate: cursed, group: consumable }
      roles: { owner: {}, faith: {} }
      lore: "{This_thing} was promised to {faith}, and {owner.full} sent an empty box instead. It has not been right since."
    - id: old_feud_kept
      tone: wry
      when: { fate: cursed, group: consumable }
      lore: An old feud in {town} is kept up by gifts, each worse than the last. {This_thing} was this year's.
    - id: bought_fire_sale
      tone: wry
      when: { fate: cursed, group: consumable }
      roles: { owner: {} }
      lore: "{Owner.full} bought {this_thing} at a fire sale in {town}. The fire had been set on purpose, to destroy it."
    - id: healer_struck_off
      tone: wry
      when: { fate: cursed, group: consumable }
      lore: A healer in {town} was struck off for handing out {this_thing} to patients who argued. She maintains that it worked.
    - id: packed_unluckiest_day
      tone: wry
      when: { fate: cursed, group: consumable }
      roles: { owner: {} }
      lore: "{This_thing} was packed on the unluckiest day of the year, when every other shop in {town} stays shut. {Owner.full} does not hold with superstition."
    - id: apprentice_beaten_spoiling
      tone: [grim, wry]
      when: { fate: cursed, group: consumable }
      lore: An apprentice in {town} was beaten for spoiling one batch, and took real pains over spoiling the next. {This_thing} is from the second.
    - id: gave_last_meal
      tone: [wry, cosy]
      when: { fate: blessed, group: [consumable, material] }
      roles: { owner: {} }
      lore: "{Owner.full} gave {owner.their} last meal to a beggar outside {town}, and found {this_thing} on the doorstep that night. {owner.They} has since tried the same with money, without success."
    - id: dying_blessed_everything
      tone: [wry, cosy]
      when: { fate: blessed, group: [consumable, material] }
      roles: { owner: {} }
      lore: A dying {priest} blessed everything in the room, to be thorough. {Owner.full} had only come to deliver {this_thing}.
    - id: families_those_lost
      tone: [grim, heroic, cosy]
      when: { fate: blessed, group: [consumable, material] }
      roles: { trouble: {} }
      lore: The families of those lost in {trouble} bless one crate of supplies each year, and send it where it is needed. {This_thing} came in the latest, with a note asking for no thanks.
    - id: bought_particular_person
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, form: [bomb, coating] }
      roles: { owner: { introduced: true } }
      lore: "{Who} bought {this_thing} in {town} with a particular person in mind. By the time that {owner.they} had walked home, it had begun to seem a lot of trouble."
    - id: produced_trial_proof
      tone: wry
      when: { rank: [low, high], fate: none, form: [bomb, coating] }
      lore: "{This_thing} was produced at a trial in {town} as proof of a plot. The accused were acquitted, and asked if they might have it back."
    - id: bought_during_quarrel
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, form: [bomb, coating] }
      roles: { owner: {} }
      lore: "{Owner.full} bought {this_thing} during a quarrel over a wall in {town}, and the neighbor bought the same. Each knows what the other has, and they have been very civil for {few} years."
    - id: meant_ambush_outside
      tone: wry
      when: { rank: [low, high], fate: none, form: [bomb, coating] }
      lore: "{This_thing} was meant for an ambush outside {town}. The ambushers waited {few} days on the wrong road, and sold their gear to get home."
    - id: dealers_must_write
      tone: wry
      when: { rank: [low, high], fate: none, form: [bomb, coating] }
      lore: Dealers in {town} must write down the name of everyone who buys {this_thing}. According to the book, the mayor has been in {many} times.
    - id: found_sewing_box
      tone: [grim, wry]
      when: { rank: [low, high], fate: none, form: [bomb, coating] }
      roles: { owner: {} }
      lore: "{Owner.full} found {this_thing} in a sewing box left by {owner.their} {elder}, with a list of names. All but one had been crossed out."
    - id: retired_killer_gave
      tone: [grim, wry]
      when: { rank: [low, high], fate: none, form: [bomb, coating] }
      roles: { owner: {} }
      lore: A retired killer in {town} gave up everything from the old life except {this_thing}. {Owner.full}, who kept house for him, was told that it was for moles.
    - id: smuggled_into_prison
      tone: wry
      when: { rank: [low, high], fate: none, form: [bomb, coating] }
      lore: "{This_thing} was smuggled into a prison in {town} inside a cake. The prisoner had been released that morning, and the guards were about to have tea."
    - id: hired_guard_shipment
      tone: wry
      when: { rank: [low, high], fate: none, form: [bomb, coating] }
      roles: { owner: { introduced: true } }
      lore: "{Who} was hired to guard a shipment into {town}, and was paid with {this_thing} when the client ran short. {owner.They} has found it hard to spend."
    - id: rebels_buried_outside
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, form: [bomb, coating] }
      lore: Rebels buried {this_thing} outside {town} against the day of the rising. They won the election instead, and forgot where it was.
    - id: declared_border_cure
      tone: wry
      when: { rank: [low, high], fate: none, form: [bomb, coating] }
      roles: { owner: {} }
      lore: "{Owner.full} declared {this_thing} at the border as a cure for toothache. The officer had a bad tooth, and {owner} had to confess."
    - id: instructor_held_up
      tone: wry
      when: { rank: [low, high], fate: none, form: [bomb, coating] }
      lore: An instructor in {town} held up {this_thing} to every new class as an example of what never to use. She was often asked where to get it.
    - id: left_bench_someone
      tone: wry
      when: { rank: [low, high], fate: none, form: [bomb, coating] }
      roles: { owner: {} }
      lore: "{This_thing} was left on a bench in {town} by someone who was being followed. {Owner.full} handed it in, and after ninety days it was legally {owner.their} problem."
    - id: both_sides_feud
      tone: wry
      when: { rank: [low, high], fate: none, form: [bomb, coating] }
      roles: { owner: {} }
      lore: Both sides in a feud near {town} bought {this_thing} from {owner.full}, who sold each a little less than enough. The feud paid for {owner.their} house.
    - id: took_along_hunt
      tone: wry
      when: { rank: [low, high], fate: none, form: [bomb, coating] }
      roles: { owner: { introduced: true }, wilds: {} }
      lore: "{Who} took {this_thing} along on a hunt for a man-eater in {wilds}. They found the beast dead of old age, and have never told it that way."
    - id: treaty_between_neighbor
      tone: wry
      when: { rank: [low, high], fate: none, form: [bomb, coating] }
      lore: The treaty between {town} and its neighbor bans {this_thing} by name. It is now sold under a different name.
    - id: kept_desk_while
      tone: wry
      when: { rank: [low, high], fate: none, form: [bomb, coating] }
      roles: { owner: {} }
      lore: "{Owner.full} kept {this_thing} on the desk while discussing overdue accounts. {owner.They} never referred to it, and was always paid."
    - id: theater_borrowed_play
      tone: wry
      when: { rank: [low, high], fate: none, form: [bomb, coating] }
      lore: A theater in {town} borrowed {this_thing} for a play, believing it to be a dummy. The run was canceled before the last act was ever rehearsed.
    - id: confiscated_child_swapped
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, form: [bomb, coating] }
      roles: { owner: { introduced: true } }
      lore: "{Who} confiscated {this_thing} from a child in {town}, who had swapped a kite for it. Inquiries are still being made about the other child."
    - id: partner_trapped_days
      tone: [heroic, wry, cosy]
      when:
        { rank: [low, high], fate: none, subtype: [potion, elixir, draught, tincture, antidote, bandage, salve, herb] }
      roles: { owner: {} }
      lore: "{Owner.full} and a partner were trapped for {few} days near {town} with only {this_thing} between them. Each kept pretending not to need it, and both were rescued."
    - id: rescue_crews_number
      tone: [grim, heroic]
      when:
        { rank: [low, high], fate: none, subtype: [potion, elixir, draught, tincture, antidote, bandage, salve, herb] }
      lore: Rescue crews in {town} number their remedies, and read out the unused ones at each year's end. {This_thing} has been read out {few} times.
    - id: household_street_paid
      tone: [wry, cosy]
      when:
        { rank: [low, high], fate: none, subtype: [potion, elixir, draught, tincture, antidote, bandage, salve, herb] }
      roles: { owner: {} }
      lore: Every household on {owner.full's} street in {town} paid toward {this_thing}, and it was kept for whoever should need it first. For {few} years they were all too polite.
    - id: stocks_shelter_remedies
      tone: [grim, heroic, wry]
      when:
        { rank: [low, high], fate: none, subtype: [potion, elixir, draught, tincture, antidote, bandage, salve, herb] }
      roles: { owner: { introduced: true }, wilds: {} }
      lore: "{Who} stocks every shelter in {wilds} with remedies, and leaves a note asking that any used be replaced. {This_thing} is the only replacement that {owner.they} has ever found."
    - id: hung_behind_glass
      tone: [wry, cosy]
      when:
        { rank: [low, high], fate: none, subtype: [potion, elixir, draught, tincture, antidote, bandage, salve, herb] }
      lore: "{This_thing} hung behind glass in {a building} in {town}, under a sign about emergencies. When one came, nobody could find the little hammer."
    - id: insurer_gives_away
      tone: wry
      when:
        { rank: [low, high], fate: none, subtype: [potion, elixir, draught, tincture, antidote, bandage, salve, herb] }
      lore: An insurer in {town} gives {this_thing} away with every policy. It is cheaper than paying out.
    - id: guides_out_count
      tone: [grim, wry]
      when:
        { rank: [low, high], fate: none, subtype: [potion, elixir, draught, tincture, antidote, bandage, salve, herb] }
      roles: { owner: {} }
      lore: Guides out of {town} count their remedies in front of the client before setting off. {This_thing} is the one that {owner.full} does not count.
    - id: paid_last_money
      tone: [wry, cosy]
      when:
        { rank: [low, high], fate: none, subtype: [potion, elixir, draught, tincture, antidote, bandage, salve, herb] }
      roles: { owner: { introduced: true } }
      lore: "{Who} paid {a doctor} for {this_thing} with the last of {owner.their} money, and then had a year of perfect luck. {owner.They} has asked the seller for a refund."
    - id: began_making_losing
      tone: [grim, heroic]
      when:
        {
          fate: none,
          subtype: [potion, elixir, draught, tincture, antidote, bandage, salve, herb],
          production: [workshop, commissioned],
        }
      roles: { maker: {} }
      lore: "{Maker.full} began making {this_thing} after losing {a kin} for want of it. The price in {maker.town} has not gone up since."
    - id: sent_dying_ruler
      tone: [grim, wry]
      when: { rank: great, fate: none, subtype: [potion, elixir, draught, tincture, antidote, bandage, salve, herb] }
      roles: { owner: {} }
      lore: "{This_thing} was sent to a dying ruler of {town}, and the courier was {few} minutes late. {Owner.full}, the heir, had been holding the gate."
    - id: bought_monument_but
      tone: wry
      when: { rank: [low, high], fate: none, group: material, subtype: [stone, ingot, metal, wood] }
      lore: "{This_thing} was bought for a monument in {town}, but the committee could not agree on whom to honor. It has outlasted {few} committees."
