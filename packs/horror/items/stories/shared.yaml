items:
  stories:
    - id: lost_property
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner:
          introduced: true
      title: Lost Property
      lore: "{Who} left {this_thing} on the night train to {town}, on purpose. The railway has returned {them} {few} times, though {owner.they} gave no name and has moved."
    - id: only_thing_dry
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: Found Dry
      lore: When the boat of {owner.full} was raised off {town}, {this_thing} lay on the cabin table, perfectly dry. So did one chair.
    - id: inventory_over
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: Item Forty-One
      lore: The inventory of the late {owner.full} ran to forty items, and was checked twice. {This_thing} made forty-one, and was entered in the hand of the deceased.
    - id: apported
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner:
          introduced: true
      title: The Apport
      lore: "{This_thing} dropped onto the table at a séance in {town}, to the horror of the medium, who had prepared a rose. {Who} had last seen {them} going into a coffin."
    - id: well_return
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: Fair Exchange
      lore: "{Owner.full} lost a bucket down the well at {town}, and drew up {this_thing} on the same rope. The village advised {owner.them} not to lower anything else, however good the trade."
    - id: sleepwalk_gift
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner:
          introduced: true
      title: Brought Home
      lore: "{Who} walked in {owner.their} sleep, and one morning woke holding {this_thing}. A family in {town}, forty miles off, had dreamed of handing {them} over."
    - id: patients_effects
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: Patient's Effects
      lore: "{Owner.full} handed in {this_thing} on entering the asylum at {town}. The person who signed {them} out {many} years later was cured, everyone agreed, and two inches taller."
    - id: under_the_paper
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: The Closed Room
      lore: "{Owner.full} stripped a wall in {town}, and found a door, and behind it a small room with {this_thing} on a chair. The room had been dusted."
    - id: paid_in_kind
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner:
          introduced: true
      title: For Your Trouble
      lore: "{Who} held a gate open one night near {town}, for a funeral that took an hour to pass. The last mourner gave {owner.them} {this_thing}, and said that they would not need to be shown the way next time."
    - id: three_inquests
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      title: Exhibit C
      lore: "{This_thing} {~have} been produced at three inquests in {town}, and had nothing to do with any of the deaths. {It} merely happened to be what each of them was looking at."
    - id: left_at_the_stone
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: Not Accepted
      lore: Each house in {town} leaves something at the stone on Midsummer Eve, and it is gone by dawn. {This_thing} {~were} still there, and that autumn {owner.full} learned what was wanted instead.
    - id: ice_party
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: Farthest North
      lore: "{Owner.full} took {this_thing} on a polar voyage that was never heard from. {It} turned up in a shop in {town}, sold by someone who would not come near the stove."
    - id: wedding_present
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: From the First Wife
      lore: "{This_thing} arrived among the presents when {owner.full} married at {town}, with a kind note. It was from the person whose death had made the wedding possible."
    - id: child_knew
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: Where I Left It
      lore: A boy of four led {owner.full} to a wall in {town}, and said which brick. {This_thing} lay behind it, and he asked whether his wife was still angry.
    - id: rent_in_advance
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner:
          introduced: true
      title: Security
      lore: "{Who} took {this_thing} as security from a lodger in {town}, who went upstairs with one bag. That was {many} years ago, and he has not come down, or stopped pacing."
    - id: low_water
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: Drought Year
      lore: In a dry summer {owner.full} walked out to the village under the reservoir at {town}, and took {this_thing} from a shelf. Wet footprints have been to every house that {owner.they} called at since.
    - id: painted_in
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: Still Life
      lore: "{This_thing} used to be in a painting that {owner.full} owned at {town}. The sitter's hands are now empty, and she has begun to get up."
    - id: raffle
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner:
          introduced: true
      title: First Prize
      lore: "{Who} won {this_thing} at the fete in {town}, in {owner.their} first year there. {owner.They} found out later that every ticket had borne {owner.their} name."
    - id: borrowed_nightly
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: On Loan
      lore: Something in the house of {owner.full} borrowed {this_thing} most nights, and always put {them} back. They got on well for {many} years, and it was seen at the funeral, keeping its distance.
    - id: the_debunker
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: Nothing In It
      lore: "{Owner.full} took {this_thing} into a haunted room at {town}, and came out at dawn to report nothing at all. {owner.They} reported it in the same words to everyone, for the rest of {owner.their} life."
    - id: flood_line
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: Survivor
      lore: "{Owner.full} was dug out of a fallen house in {town} with {this_thing}, and asked after the person who had talked to {owner.them} all night. The space had been eleven inches high."
    - id: pawned_yearly
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      title: Redeemed
      lore: A woman pawns {this_thing} in {town} every November, and redeems {them} in spring. The pawnbroker has her ticket from his grandfather's time, and she is no older, only wetter.
    - id: carried_out
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner:
          introduced: true
      title: Back Before Light
      lore: "{Who} went down the sea cave at {town} with {this_thing}, after a neighbor's child. {owner.They} brought out two children, and has never been sorry, though only one was missing."
    - id: wrong_grave
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: Six Feet Over
      lore: "{This_thing} {~were} buried with {owner.full} at {town}. When the churchyard was moved, both were found three graves along, with an old friend."
    - id: uncanny_sat_up
      leads: 0.3
      when:
        enchanted: true
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: Left in the Room
      lore: "{This_thing} {~were} ordinary until {owner.full} left {them} overnight in a room at {town} where someone was dying hard. The dying stopped at about four, without the person's being dead."
    - id: uncanny_cunning
      leads: 0.3
      when:
        enchanted: true
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner:
          introduced: true
      title: Pay Later
      lore: "{Who} took {this_thing} to an old man outside {town}, who kept {them} under his bed for nine nights. He would take no money, and said that someone would call."
    - id: uncanny_eclipse
      leads: 0.3
      when:
        enchanted: true
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: Totality
      lore: "{Owner.full} had {this_thing} out on the hill at {town} during an eclipse. It lasted two minutes for the rest of the county, and on the hill they ate all their sandwiches."
    - id: uncanny_previous
      leads: 0.3
      when:
        enchanted: true
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: Still in Use
      lore: "{Owner.full} owned {this_thing} for forty years, and was never one to lend. Later owners in {town} have had the sense of being helped, impatiently."
    - id: uncanny_laboratory
      leads: 0.3
      when:
        enchanted: true
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        scholarly: {}
      title: The Control
      lore: Researchers from {scholarly} put a haunted object in one box and {this_thing}, bought new, in the next. After a month the haunted one was perfectly quiet.
    - id: uncanny_threshold
      leads: 0.3
      when:
        enchanted: true
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: Doorstop
      lore: "{Owner.full} used {this_thing} to keep a certain door in {town} from closing, for {many} years. The side that faced in has not been the same since."
    - id: cursed_must_sell
      when:
        fate: cursed
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
      roles:
        owner: {}
      title: Freely Given
      lore: "{This_thing} can be got rid of only as a gift, to someone who says thank you. Every owner has {toll}, and {owner.full} of {town} chose a child."
    - id: cursed_from_the_body
      when:
        fate: cursed
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
      roles:
        owner:
          introduced: true
      title: Finder's Share
      lore: "{Who} took {this_thing} from a man on the beach at {town}, who was not quite drowned. Whoever has kept {them} since has {toll}."
    - id: cursed_slip
      when:
        fate: cursed
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
      roles:
        owner: {}
      title: With Compliments
      trace: A slip of paper is wedged where it cannot be got out.
      lore: "{Owner.full} wrote an unkind review of a book on witchcraft, and the author sent {this_thing} to show that there were no hard feelings. Each owner since has {toll}."
    - id: cursed_eviction
      when:
        fate: cursed
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
      title: Distrained
      lore: Bailiffs took {this_thing} from an old woman in {town}, who held the door for them and asked all their names. Each of them has {toll}, and so has each buyer.
    - id: cursed_scapegoat
      when:
        fate: cursed
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
      title: The Parish Burden
      lore: Once a year everyone in {town} touches {this_thing}, and then {it} {~be} sold cheap to a traveler. The town enjoys excellent health, and every traveler has {toll}.
    - id: blessed_vigil
      when:
        fate: blessed
      roles:
        owner: {}
      title: Until Morning
      lore: "{Owner.full} had {this_thing} at hand while holding a door in {town} from dusk to dawn, with six children behind {owner.them}. All six still pray for {owner.them}, and some of it has stuck."
    - id: blessed_doubter
      when:
        fate: blessed
      title: In Spite Of
      lore: "{This_thing} {~were} blessed by a curate at {town} who had lost his faith, to oblige a frightened woman. It worked, and he has not slept well since."
    - id: blessed_mother
      when:
        fate: blessed
      roles:
        owner: {}
      title: Wrap Up Warm
      lore: The mother of {owner.full} packed {this_thing} for {owner.their} journey from {town}. She had been dead a year, but had always done the packing.
    - id: goods_dead_letter
      when:
        group:
          - consumable
          - material
      roles:
        owner: {}
      lore: "{Owner.full} ordered {this_thing} from a firm in {town}, and it came by return of post. The firm had burned down {many} years before, and apologized for the smell."
    - id: goods_lighthouse
      when:
        group: consumable
      lore: "{This_thing} is from the stores of the lighthouse off {town}, which was found empty. The three keepers had been drawing rations for four."
    - id: goods_cupboard
      when:
        group: consumable
      roles:
        owner:
          introduced: true
      lore: "{Who} laid in {this_thing} at {town}, with enough candles for three days of darkness. {owner.They} had the date from a reliable source, and it is next month."
    - id: goods_washed_up
      when:
        group:
          - consumable
          - material
      lore: "{This_thing} came ashore at {town} in a crate, addressed to the person who found it. She had only gone that way on a whim."
    - id: goods_step
      when:
        group: consumable
      roles:
        owner: {}
      lore: "{Owner.full} once put a stranded thing back in the sea at {town}. Something useful has been left on the step every year since, and last year it was {this_thing}."
    - id: goods_closed_ward
      when:
        group: consumable
      lore: "{This_thing} was issued to a ward of the asylum at {town} that was bricked up long ago. The requisitions still come down, properly signed."
    - id: goods_shop
      when:
        group:
          - consumable
          - material
      roles:
        owner:
          introduced: true
      lore: "{Who} bought {this_thing} late one night in {town}, at a shop between the bank and the chapel. By day the bank and the chapel share a wall."
    - id: goods_grave_goods
      when:
        group: consumable
      roles:
        owner: {}
      lore: "{Owner.full} asked to be buried with a supply of this, just in case. When the grave at {town} was opened, {this_thing} was all that had not been used."
    - id: goods_cursed
      when:
        fate: cursed
        group:
          - consumable
          - material
      lore: "{This_thing} was stored against the wall of the dead house at {town} for one wet winter. Everyone who has had some of that lot has {toll}."
    - id: stuff_pulled_down
      when:
        group: material
      roles:
        owner: {}
      lore: "{Owner.full} salvaged {this_thing} when a certain house in {town} was pulled down. The rest went into a dozen new houses, and all twelve now have the same step on the landing."
      unless:
        subtype:
          - essence
          - dust
    - id: stuff_unfinished
      when:
        group: material
      roles:
        owner:
          introduced: true
      lore: "{Who} ordered {this_thing} for something that {owner.they} had been shown in a dream. The other parts were found finished at {town}, and the coroner had them kept in separate rooms."
    - id: stuff_ballast
      when:
        group: material
      lore: "{This_thing} was the only cargo of a schooner that sailed into {town} with nobody aboard. It had been put in the captain's bunk, and tucked in."
    - id: stuff_coffin_weight
      when:
        group: material
      roles:
        owner: {}
      lore: "{This_thing} was found in the coffin of {owner.full} at {town}, in place of the body. There was a note with it, regretting the inconvenience."
      unless:
        subtype:
          - essence
          - dust
    - id: jumble
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      title: White Elephant
      lore: "{This_thing} {~have} been given to the church sale at {town} every year since anyone can remember. Whoever buys {them} is prayed for by name."
    - id: chimney_parcel
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: Not to Be Opened
      lore: "{Owner.full} found {this_thing} up a chimney in {town}, in a parcel addressed to {owner.them}. The chimney had been sealed before {owner.they} {owner~were} born."
    - id: dredged
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: Spoil
      lore: The dredger at {town} brought up {this_thing} with a hand still holding on. {Owner.full} got {them} free, and the hand went back down by itself.
    - id: sat_for
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: Studio Property
      lore: A photographer in {town} lent {this_thing} to sitters, to give them something to hold. {Owner.full} went through the negatives, and found that all of those sitters had died in the order of their appointments.
    - id: last_customer
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: After Hours
      lore: "{Owner.full} sold {this_thing} to a late customer in {town}, who paid in old coin and did not steam the glass. {It} {~were} on the counter in the morning, with a note saying that it had not been allowed."
    - id: in_the_ice
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: Cold Storage
      lore: "{This_thing} {~were} found in the middle of a block at the icehouse in {town}. {Owner.full} had had {them} in hand that same morning, and the block was cut the winter before."
    - id: hide_seek
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: Found You
      lore: "{Owner.full} hid {this_thing} for a children's treasure hunt at {town}. {It} {~were} brought in by a child who had not been invited, and who asked whether it was her turn to hide now, after so long."
    - id: same_dream
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: As Described
      lore: Eleven people in {town} dreamed of {this_thing} on one night. {Owner.full} saw {them} in a shop window next day, and found the other ten already standing there.
    - id: second_will
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: Codicil
      lore: "{Owner.full} left {this_thing} to a nephew in {town}. A week after the funeral the solicitor received a signed correction, smelling of earth."
    - id: bridge_toll
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: Toll Paid
      lore: "{Owner.full} was stopped on the bridge at {town} by something that wanted either {this_thing} or a year. {owner.They} kept {them}, and cannot remember being thirty."
    - id: confiscated
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      title: Until the End of Term
      lore: A teacher at {town} took {this_thing} from a pupil, and locked {them} in a desk. The pupil drowned that summer, and has come to the door at the end of every term.
    - id: scarecrow_had
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: Field Dress
      lore: "{Owner.full} left {this_thing} by a scarecrow near {town} while mending a fence. The scarecrow returned {them} that night, and stood a while looking at the fire."
    - id: tunnel_swap
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: Wrong Compartment
      lore: The lights failed in the tunnel outside {town}, and when they came on {owner.full} was holding {this_thing}. The passenger opposite was holding nothing, and had no further use for anything.
    - id: wrong_house
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: The Night's Lodging
      lore: "{Owner.full} was given supper and a bed at a farm near {town}, and {this_thing} as a parting gift. {owner.They} looked back from the gate, and there was a tree growing through the roof."
    - id: weighed
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: Short Weight
      lore: "{Owner.full} weighed {this_thing} every night for a year, at {town}. {It} gained three quarters of an ounce whenever the passing bell was rung."
    - id: under_altar
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: Foundation Deposit
      lore: Restorers found {this_thing} under the altar at {town}, in masonry six hundred years old. {Owner.full} identified {them} by a repair that {owner.they} had been meaning to have done.
    - id: answered_ad
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: Box Nine
      lore: "{Owner.full} advertised in the paper at {town} for the owner of {this_thing}. Forty replies came, all in one handwriting, from forty different cemeteries."
    - id: kept_warm
      when:
        group:
          - weapon
          - armor
          - jewel
          - quest
          - other
        fate: none
      roles:
        owner: {}
      title: Bedside
      lore: "{Owner.full} kept {this_thing} by the bed through a bout of {ailment} in {town}, and says that {it} breathed for {owner.them} on the worst night. The nurse gave notice, and does not contradict it."
    - id: harvest_box
      when:
        group:
          - consumable
          - material
      lore: '{This_thing} was left on the altar at the harvest festival in {town}, though the church had been locked. The card said "From all of us underneath."'
    - id: standing_order
      when:
        group:
          - consumable
          - material
      roles:
        owner: {}
      lore: "{Owner.full} had a standing order for this at a shop in {town}. It went on being collected for {few} years after the funeral, always just at closing time."
    - id: wrong_parcel
      when:
        group:
          - consumable
          - material
      roles:
        owner: {}
      lore: "{This_thing} was delivered to {owner.full} in mistake for the house next door. There is no house next door, but someone came round for it."
    - id: quarantine_store
      when:
        group:
          - consumable
          - material
      lore: "{This_thing} lay for {many} years in the quarantine shed at {town}. The watchman was told to report any change in it, and his reports fill three volumes."
    - id: expedition_cache
      when:
        group: consumable
      lore: An expedition from {town} left {this_thing} in a cairn for the journey back. It was found by the relief party, with a note that said "We shall not be needing it, we have been asked to stay."
    - id: sleep_shopping
      when:
        group: consumable
      roles:
        owner: {}
      lore: "{Owner.full} woke in {town} to find {this_thing} on the quilt, with the right change. It was the first of several things that turned out to be needed that week."
    - id: bricked_pantry
      when:
        group: consumable
      lore: "{This_thing} comes from a pantry in {town} that had been papered over for fifty years. Everything in it was fresh, and the shelf had been restocked."
    - id: blessed_lamp
      when: { fate: blessed }
      title: Passed Over
      lore: "{This_thing} {~were} in the one house in its street that the fever missed at {town}. Something had stood a long while on the step, and wiped its feet, and gone on."
    - id: blessed_child
      when: { fate: blessed }
      title: Get Well Soon
      lore: A dying child in {town} said grace over {this_thing}, having nothing else to hand. A bishop who later tried to improve on it was knocked down.
    - id: blessed_sexton
      when: { fate: blessed }
      title: With Thanks
      lore: A sexton at {town} kept the paupers' graves tidy for forty years, unpaid. On the day that he retired, {this_thing} lay on the nearest, and the grass had been pressed flat all round by kneeling.
    - id: goods_inquest
      when: { group: [consumable, material] }
      lore: "{This_thing} was sent to the county analyst after a death at {town}. He returned it as perfectly ordinary, and asked that the messenger not be sent again, though it had gone by post."
    - id: goods_rent
      when: { group: [consumable, material] }
      lore: A farm near {town} pays its ground rent in goods, left in a certain cave. {This_thing} is what was given as change.
    - id: goods_auction
      when: { group: [consumable, material] }
      lore: "{This_thing} was the last lot at a house sale in {town}. The only other bidder was at an upstairs window, and the stairs had been sold that morning."
    - id: goods_sample
      when: { group: [consumable, material] }
      lore: A commercial traveler left {this_thing} at {town} as a sample, and said that he would be back for their order when they were all a little older. He has been seen on the road.
