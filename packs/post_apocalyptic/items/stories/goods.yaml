items:
  stories:
    - id: badgoods_stored_years_shed
      tone: grim
      when: { fate: cursed, group: [consumable, material] }
      lore: "{This_thing} was stored for years in a shed near {town}, next to some drums that nobody could read. It looks perfectly all right."
    - id: badgoods_raiders_captured_celebrated
      tone: grim
      when: { fate: cursed, group: [consumable, material] }
      lore: Raiders let {this_thing} be captured, and {town} celebrated for most of an evening.
    - id: badgoods_told_that_been
      tone: wry
      when: { fate: cursed, group: [consumable, material] }
      roles: { owner: { introduced: true } }
      lore: "{Who} was told in {town} that {this_thing} had been tested. It had, and nobody asked about the result."
    - id: goods_been_used_money
      tone: wry
      when: { group: [consumable, material], rank: [low, high], fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      roles: { owner: {} }
      lore: "{This_thing} has been used as money in {town} for so long that {owner.full} was surprised to learn it had another purpose."
    - id: goods_when_word_came
      tone: grim
      when: { group: [consumable, material], rank: [low, high], fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      lore: "{This_thing} was on its way to {town} when word came that there was no longer any hurry. The driver sold it at the next stop."
    - id: goods_left_roadside_near
      tone: cosy
      when: { group: [consumable, material], rank: [low, high], fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      roles: { owner: {} }
      lore: "{Owner.full} left {this_thing} in a roadside box near {town}, where travelers take what they need and put in what they can. The box has not been empty in {many} years."
    - id: goods_brought_over_pass
      tone: heroic
      when: { group: [consumable, material], rank: [low, high], fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      roles: { owner: { introduced: true } }
      lore: "{Who} brought {this_thing} over the pass to {town} in January, on a sled made from a car hood. Two toes were left up there."
    - id: goods_fell_truck_near
      tone: wry
      when: { group: [consumable, material], rank: [low, high], fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      roles: { owner: {} }
      lore: "{This_thing} fell off a truck near {town}. {Owner.full} had spent all night on the pothole."
    - id: goods_during_hungry_year
      tone: grim
      when: { group: [consumable, material], rank: [low, high], fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      roles: { owner: { introduced: true } }
      lore: "{Who} hid {this_thing} {hideaway} during the hungry year at {town}, and told nobody. That is why it is still here, and why several people are not."
    - id: goods_children_were_given
      tone: cosy
      when: { group: [consumable, material], rank: [low, high], fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      lore: The children of {town} were given {this_thing} to trade as a school exercise. They came back with a goat, and then with the same {thing} as well.
    - id: goods_gate_confiscated_health
      tone: wry
      when: { group: [consumable, material], rank: [low, high], fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      lore: The gate at {town} confiscated {this_thing} as a health risk. It recovered in time for the guards' market stall.
    - id: goods_down_very_little
      tone: heroic
      when: { group: [consumable, material], rank: [low, high], fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      lore: "{Town} was down to very little when it sent {this_thing} to a neighbor that had burned. It was sent back the next year, with a cartload more."
    - id: goods_part_price_that
      tone: grim
      when: { group: [consumable, material], rank: [low, high], fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      lore: "{This_thing} was part of the price that {town} got for one of its mechanics. Nobody there would use it."
    - id: goods_paid_with_sitting
      tone: cosy
      when: { group: [consumable, material], rank: [low, high], fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      roles: { owner: { introduced: true } }
      lore: "{Who} was paid with {this_thing} for sitting up with a sick mule in {town}. {owner.They} would have done it anyway, being fond of the mule."
    - id: goods_followed_treasure_weeks
      tone: wry
      when: { group: [consumable, material], rank: [low, high], fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      roles: { owner: {} }
      lore: "{Owner.full} followed a treasure map for {few} weeks out of {town}, and dug up {this_thing}. {owner.They} had used up two just like it getting there."
    - id: goods_graves_outside_each
      tone: grim
      when: { group: [consumable, material], rank: [low, high], fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      roles: { owner: {} }
      lore: A row of graves outside {town} each had something like this left on it. {Owner.full} started at the far end, where it would not be noticed.
    - id: goods_threw_over_quarantine
      tone: heroic
      when: { group: [consumable, material], rank: [low, high], fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      roles: { owner: { introduced: true } }
      lore: "{Who} threw {this_thing} over the quarantine rope at {town}, one of a hundred such throws. The survivors had this one left over."
    - id: goods_first_prize_harvest
      tone: cosy
      when: { group: [consumable, material], rank: [low, high], fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      roles: { owner: {} }
      lore: "{This_thing} was first prize at the harvest dance in {town}. {Owner.full} won by being the last one whose shoes held."
    - id: goods_crews_reached_same
      tone: wry
      when: { group: [consumable, material], rank: [low, high], fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      roles: { owner: {} }
      lore: Two crews reached {this_thing} at the same moment in a cellar near {town}, and stood with guns drawn for an hour. {Owner.full} came in to ask the way, and left with it.
    - id: goods_found_pack_salt
      tone: grim
      when: { group: [consumable, material], rank: [low, high], fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      lore: "{This_thing} was found in a pack on the salt road, a day from {town}. The tracks leading to it went in a wide circle."
    - id: goods_pilot_dropped_from
      tone: heroic
      when: { group: [consumable, material], rank: [low, high], fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      lore: A pilot dropped {this_thing} on {town} from a homemade glider during the siege. It went through the roof of the only person who complained.
    - id: goods_each_spring_someone
      tone: cosy
      when: { group: [consumable, material], rank: [low, high], fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      lore: Each spring someone leaves something like this at the gate of {town}, with a note saying "For the blanket." Nobody remembers the blanket.
    - id: goods_told_guard_until
      tone: wry
      when: { group: [consumable, material], rank: [low, high], fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      roles: { owner: {} }
      lore: "{Owner.full} was told to guard {this_thing} until relieved, and the militia of {town} then forgot. After {few} years {owner.they} took it as back pay."
    - id: goods_shelter_under_aside
      tone: grim
      when: { group: [consumable, material], rank: [low, high], fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      lore: The shelter under {town} had set {this_thing} aside for a rainy day. The log shows them deciding, to the very end, that it could get worse.
    - id: goods_raiders_searched_cart
      tone: heroic
      when: { group: [consumable, material], rank: [low, high], fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      roles: { owner: {} }
      lore: Raiders searched the cart of {owner.full} twice on the way to {town}. {This_thing} was under a grandmother, who was pretending to have the pox.
    - id: goods_preacher_collected_against
      tone: wry
      when: { group: [consumable, material], rank: [low, high], fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      lore: A preacher in {town} collected {this_thing} against the end of the world. It was pointed out that this had already happened, and there was a sale.
    - id: goods_exchange_words_second
      tone: cosy
      when: { group: [consumable, material], rank: [low, high], fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      roles: { owner: { introduced: true } }
      lore: "{Who} got {this_thing} in {town} in exchange for the words to the second verse of a song. The buyer had been trying to remember them for forty years."
    - id: goods_tribute_bound_from
      tone: grim
      when: { group: [consumable, material], rank: [low, high], fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      lore: "{This_thing} was tribute, bound from {town} to a warlord who died before it arrived. The town is still sending more, in case it is a test."
    - id: goods_issued_place_medal
      tone: wry
      when: { group: [consumable, material], rank: [low, high], fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      roles: { owner: {}, faction: {} }
      lore: "{Faction} issued {this_thing} to {owner.full} in place of a medal. {owner.They} had been afraid that it would be a medal."
    - id: goods_last_what_before
      tone: heroic
      when: { group: [consumable, material], rank: [low, high], fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      roles: { trouble: {} }
      lore: "{This_thing} is the last of what {town} had put by before {trouble}. The storekeeper's sums came out right, with this much to spare."
    - id: goods_goes_itself_comes
      tone: cosy
      when: { group: [consumable, material], rank: [low, high], fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      roles: { owner: {} }
      lore: A dog in {town} goes off by itself and comes back with things like this. {Owner.full} has tried following, but it just sits down.
    - id: greatgoods_comes_from_government
      tone: heroic
      when: { group: [consumable, material], rank: great, fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      roles: { owner: {} }
      lore: "{This_thing} comes from the government reserve under {town}, which {owner.full} spent {many} years finding. There is nothing else of its quality above ground."
    - id: greatgoods_towns_went_over
      tone: grim
      when: { group: [consumable, material], rank: great, fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      lore: Two towns went to war over {this_thing}, and used up a hundred times its worth. {Town} was the winner, in the sense that it is still there.
    - id: greatgoods_keeps_shelf_school
      tone: cosy
      when: { group: [consumable, material], rank: great, fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      lore: "{Town} keeps {this_thing} on a shelf in the school, so that children will know what the real thing was like. It is dusted by the best-behaved."
    - id: greatgoods_owned_carried_front
      tone: wry
      when: { group: [consumable, material], rank: great, fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      roles: { owner: {} }
      lore: "{A lord} owned {this_thing}, and had it carried in front on public occasions. {Owner.full} was the one who carried it, and one day kept walking."
    - id: greatgoods_this_first_sixty
      tone: heroic
      when: { group: [consumable, material], rank: great, fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      roles: { owner: {} }
      lore: This is the first in sixty years to be as good as the old kind. {Owner.full} had it tested three times in {town}, and then went and rang the bell.
    - id: greatgoods_went_into_dead
      tone: grim
      when: { group: [consumable, material], rank: great, fate: [none, blessed] }
      unless: { form: [bomb, coating] }
      roles: { owner: {} }
      lore: "{Owner.full} went into the dead city for {this_thing} with a crew of {many}. The share-out at {town} did not take long."
    - id: nastygoods_made_batch_these
      tone: grim
      when: { form: [bomb, coating], fate: [none, blessed] }
      roles: { owner: {} }
      lore: "{Town} made a batch of these for the day that the wall is breached. {Owner.full} was told that they were not for the raiders."
    - id: nastygoods_handed_gate_given
      tone: wry
      when: { form: [bomb, coating], fate: [none, blessed] }
      roles: { owner: { introduced: true } }
      lore: "{Who} handed {this_thing} in at the gate of {town}, and was given a ticket. On leaving, {owner.they} got back a better one."
    - id: nastygoods_walked_into_toll
      tone: heroic
      when: { form: [bomb, coating], fate: [none, blessed] }
      roles: { owner: { introduced: true } }
      lore: "{Who} walked into a toll camp near {town} holding {this_thing}, and asked for the prisoners. It did not have to be used, and so here it is."
    - id: nastygoods_found_under_council
      tone: grim
      when: { form: [bomb, coating], fate: [none, blessed] }
      lore: "{This_thing} was found under the council table at {town}, after a meeting that ended early. Everyone who had sent apologies was questioned."
    - id: nastygoods_left_aunt_along
      tone: cosy
      when: { form: [bomb, coating], fate: [none, blessed] }
      roles: { owner: {} }
      lore: "{Owner.full} was left {this_thing} by an aunt in {town}, along with a quilt. The aunt had lived alone, and had never had any trouble."
    - id: nastygoods_trader_kept_counter
      tone: wry
      when: { form: [bomb, coating], fate: [none, blessed] }
      lore: A trader in {town} kept {this_thing} on the counter, next to the sign about credit. Nobody ever asked.
