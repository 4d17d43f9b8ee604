# Stories of consumables and materials. Nobody makes a present of poison.

items:
  stories:
    - id: sat_customs_shed
      tone: wry
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      roles: { owner: {} }
      trace:
        text: A customs stamp covers half the label.
        about: [label, stamp]
      lore: "{This_thing} sat in the customs shed at {town} for {few} months while two officials argued over what it was. {Owner.full} finally got it out by calling it a sample."
    - id: ordered_through_slip
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      roles: { owner: { introduced: true } }
      lore: "{Who} ordered {this_thing} and, through a slip of the pen, received a hundred more like it. For a year, everyone {owner.they} knew in {town} got the same birthday present."
    - id: fell_off_way
      tone: wry
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      roles: { owner: {} }
      lore: "{This_thing} fell off {a vehicle} on the way into {town}. {Owner.full}, who was walking behind, had loosened the strap."
    - id: bought_rest_rumor
      tone: wry
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      roles: { owner: { introduced: true } }
      trace:
        text: The price on the {trim} has been crossed out and raised [twice|three times].
        about: trim
      lore: "{Who} bought {this_thing}, and all the rest in {town}, on a rumor of war. Peace has been very hard on {owner.them}."
    - id: cash_rent_paid
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      roles: { owner: { introduced: true } }
      lore: "{Who} had no cash for the rent, and paid with {this_thing}. The landlord passed it to {a tradesman}, and it has been going round {town} as money ever since."
    - id: part_stores_laid
      tone: wry
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      roles: { owner: {}, ruin: {} }
      lore: "{This_thing} was part of the stores laid in for an expedition to {ruin}. {Owner.full} had packed everything when the backers lost their nerve."
    - id: second_prize_raffle
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      roles: { owner: {} }
      trace:
        text: A raffle number is stuck to the {trim}.
        about: trim
      lore: "{This_thing} was second prize in a raffle to rebuild {a building} in {town}. {Owner.full}, who won it, had been hoping for the ham."
    - id: hid_inspectors_came
      tone: wry
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      roles: { owner: { introduced: true }, government: {} }
      lore: "{Who} hid {this_thing} {hideaway} when inspectors from {government} came through {town}. It was hidden so well that only the next tenant ever found it."
    - id: against_law_sell
      tone: wry
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      roles: { owner: {} }
      lore: It is against the law in {town} to sell {this_thing} without a license. {Owner.full} sells a very expensive piece of string, and gives the {thing} away with it.
    - id: recovered_camp_near
      tone: wry
      when: { rank: [low, high], fate: none, group: [consumable, material] }
      lore: "{This_thing} was recovered from a camp of {outlaws} near {town}, and held for the owner to claim. The owner, who had not paid duty on it, never came forward."
    - id: carried_through_emergencies
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: consumable }
      roles: { owner: { introduced: true } }
      trace:
        text: The words 'not yet' are written on the {trim}.
        about: trim
      lore: "{Who} carried {this_thing} through {few} emergencies, each time deciding that a worse one might come. {owner.They} retired to {town} with it unused."
    - id: guards_issued_fined
      tone: wry
      when: { rank: [low, high], fate: none, group: consumable }
      roles: { owner: {} }
      lore: The guards of {town} are issued {this_thing}, and fined for using it without a form. {Owner.full}, in {many} years of service, never found out where the forms were kept.
    - id: swears_will_buy
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: consumable }
      roles: { owner: { introduced: true } }
      lore: "{Who} swears by {this_thing}, and will buy it only from one stall in {town}. The stallholder gets it from the shop next to {owner's} house."
    - id: took_another_like
      tone: [grim, wry]
      when: { rank: [low, high], fate: none, group: consumable }
      roles: { owner: { introduced: true }, wilds: {} }
      lore: "{Who} took {this_thing} and another like it into {wilds}, and came back with only this. {owner.They} recommends it warmly, and will not say what happened."
    - id: found_locker_bag
      tone: [grim, wry]
      when: { rank: [low, high], fate: none, group: consumable }
      roles: { owner: {} }
      lore: "{This_thing} was found in a locker in {town}, in a bag packed for leaving in a hurry. {Owner.full} had kept the bag ready for {many} years, and replaced this every spring."
    - id: got_method_dying
      tone: wry
      when: { rank: [low, high], fate: none, group: consumable }
      unless: { production: gathered }
      roles: { maker: {} }
      lore: "{Maker.full} got the method for {this_thing} from a dying rival, who left out one step from spite. It works better without."
    - id: apprentice_misread_instructions
      tone: wry
      when: { rank: [low, high], fate: none, group: consumable }
      unless: { production: gathered }
      roles: { maker: {} }
      lore: An apprentice of {maker.full's} misread the instructions for {this_thing} and did two of the steps in the wrong order. The shop in {maker.town} has made it that way ever since.
    - id: two_shops_sell
      tone: wry
      when: { rank: [low, high], fate: none, group: consumable }
      unless: { production: gathered }
      roles: { maker: {} }
      trace:
        text: The label insists that this is the original.
        about: label
      lore: Two shops in {maker.town} sell {this_thing}, and each calls the other's a fraud. {Maker.full} owns both.
    - id: first_made_during_shortage
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: consumable }
      unless: { production: gathered }
      roles: { maker: {} }
      lore: "{Maker.full} first made {this_thing} during a shortage in {town}, when nothing but {material} could be had. {maker.They} has tried costlier things since, and always gone back to {material}."
    - id: army_rejected_whole
      tone: wry
      when: { rank: [low, high], fate: none, group: consumable }
      unless: { production: gathered }
      roles: { maker: {} }
      lore: The army rejected {maker.full's} whole delivery because the labels were the wrong color. The soldiers of {town} buy {this_thing} with their own pay.
    - id: thieves_broke_into
      tone: wry
      when: { rank: [low, high], fate: none, group: consumable }
      unless: { production: gathered }
      roles: { maker: {} }
      lore: Thieves broke into {maker.full's} shop in {maker.town} and took the instructions for making {this_thing}. The pages were a decoy, and {maker.they} identified the thieves next day by their rash.
    - id: put_masterpiece_took
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      trace:
        text: The word 'reserved' is chalked on the {trim}.
        about: trim
      lore: "{Owner.full} put {this_thing} by for a masterpiece, and took on small jobs in the meantime. The small jobs lasted {many} years."
    - id: carried_around_sample
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: { introduced: true } }
      lore: "{Who} carried {this_thing} around {town} as a sample, and took deposits on {few} shipments. There was never any more than the sample."
    - id: left_over_large
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: "{This_thing} was left over from a large commission in {town}, for which everything had been measured exactly. {Owner.full} still lies awake wondering where it should have gone."
    - id: apprentice_given_told
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: As an apprentice in {town}, {owner.full} was given {this_thing} and told not to spoil it. {owner.They} took the instruction to heart, and never touched it.
    - id: assayer_graded_rubbish
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      trace:
        text: A tester's mark on the {trim} has been struck out and redone.
        about: trim
      lore: The assayer in {town} graded {this_thing} as rubbish and offered to take it away. {Owner.full} noticed his hands shaking, and got a second opinion.
    - id: among_first_arrive
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: { introduced: true }, discovery: {} }
      lore: "{Who} was among the first to arrive after {discovery}, and came home with only {this_thing}. The people who sold boots to the rush did far better."
    - id: partner_closed_their
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: {} }
      lore: When {owner.full} and {owner.their} partner closed their workshop in {town}, they divided everything exactly, until they came to {this_thing}. It has spent alternate months with each of them ever since.
    - id: traded_good_coat
      tone: wry
      when: { rank: [low, high], fate: none, group: material }
      roles: { owner: { introduced: true }, wilds: {} }
      lore: "{Who} traded a good coat for {this_thing} with a stranger in {wilds}. It was a cold walk home, but {owner.they} has had {few} offers since."
    - id: slipped_into_bag
      tone: cosy
      when: { rank: [low, high], fate: none, group: consumable }
      unless: { form: [bomb, coating] }
      roles: { owner: {} }
      trace:
        text: "A note on the {trim} says: for the journey."
        about: trim
      lore: "{Owner.full's} {elder} slipped {this_thing} into {owner.their} bag on the morning that {owner.they} left {town}. They had quarreled, and {owner.they} did not find it until {owner.they} had arrived."
    - id: someone_leaves_gift
      tone: cosy
      when: { rank: [low, high], fate: none, group: consumable }
      unless: { form: [bomb, coating] }
      roles: { owner: {} }
      lore: Someone leaves a gift on {owner.full's} step in {town} every year, on the date that {owner.they} saved a child from {a mishap}. This year it was {this_thing}.
    - id: custom_give_anyone
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: consumable }
      unless: { form: [bomb, coating] }
      roles: { owner: {} }
      lore: It is the custom in {town} to give {this_thing} to anyone whom you have wronged. {Owner.full} buys it by the case.
    - id: school_gives_each
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: consumable }
      unless: { form: [bomb, coating] }
      roles: { owner: {} }
      lore: A school in {town} gives {this_thing} to each pupil on leaving, along with a map and some advice. {Owner.full} lost the map and ignored the advice.
    - id: packed_leaving_enlist
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: consumable }
      unless: { form: [bomb, coating] }
      roles: { owner: {} }
      lore: "{Owner.full} packed {this_thing} for {owner.their} {kin}, who was leaving {town} to enlist, and found it afterward on the kitchen table. {owner.Their} {kin} came home safe, and has never heard the end of it."
    - id: makes_kitchen_table
      tone: cosy
      when: { rank: [low, high], fate: none, group: consumable }
      unless: { form: [bomb, coating], production: gathered }
      roles: { maker: {} }
      trace:
        text: A child has drawn a face on the label.
        about: [label, body]
      lore: "{Maker.full} makes {this_thing} at the kitchen table in {maker.town}, and the children do the labels. The eldest is being put through school on the proceeds."
    - id: tests_batch_personally
      tone: wry
      when: { rank: [low, high], fate: none, group: consumable }
      unless: { form: [bomb, coating], production: gathered }
      roles: { maker: {} }
      lore: "{Maker.full} tests every batch of {this_thing} personally, behind the shop in {maker.town}. The neighbors have learned which day to go out."
    - id: gives_free_anyone
      tone: [grim, heroic]
      when: { rank: [low, high], fate: none, group: consumable }
      unless: { form: [bomb, coating], production: gathered }
      roles: { maker: {} }
      lore: "{Maker.full} gives {this_thing} free to anyone leaving {maker.town} for dangerous work, and writes down the name. About two in three come back to be crossed off."
    - id: fined_claiming_works
      tone: wry
      when: { rank: [low, high], fate: none, group: consumable }
      unless: { form: [bomb, coating], production: gathered }
      roles: { maker: {} }
      lore: "{Maker.full} was fined in {maker.town} for claiming that {this_thing} works. {maker.They} demonstrated it in court, and the judge ordered {few}."
