items:
  stories:
    - id: lot_114
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none }
      roles: { owner: { introduced: true } }
      title: Lot 114
      lore: "{This_thing} sat in the evidence room at {town} for {many} years, tagged to a case that had nothing to do with {them}. {Who} got {them} at the police auction, with a bicycle."
    - id: unit_52
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none }
      roles: { owner: { introduced: true } }
      title: Unit 52
      lore: "{Who} bid on an abandoned storage unit in {town} on the strength of one corner of a piano. The piano was a photograph, but {this_thing} {~were} behind it."
    - id: free_to_good_home
      tone: cosy
      when: { group: [weapon, armor, jewel, other], fate: none }
      roles: { owner: {} }
      title: Free to Good Home
      lore: "{This_thing} {~were} left on a curb in {town} with a sign that said FREE, and stayed a week. {Owner.full} changed the sign to a price, and {it} {~were} stolen within the hour."
    - id: next_of_kin
      tone: grim
      when: { group: [weapon, armor, jewel, other], fate: none }
      roles: { owner: {} }
      title: Next of Kin
      lore: The hospital in {town} gave {this_thing} to {owner.full} in a clear plastic bag, with a wallet and some keys. The bag stayed on the hall table for {few} years.
    - id: exhibit_c
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none }
      roles: { owner: {} }
      title: Exhibit C
      lore: "{This_thing} {~were} passed around a jury in {town} for so long that the judge asked for {them} back. {Owner.full}, who was acquitted, was offered money for {them} by the foreman."
    - id: in_lieu_of_rent
      tone: cosy
      when: { group: [weapon, armor, jewel, other], fate: none }
      roles: { owner: { introduced: true } }
      title: In Lieu of Rent
      lore: "{Who} took {this_thing} from a tenant in {town} in place of one month's rent, and then forgot to ask for the next eleven. The tenant is a surgeon now, and sends fruit."
    - id: go_bag
      tone: grim
      when: { group: [weapon, armor, jewel, other], fate: none }
      roles: { owner: { introduced: true } }
      title: Go Bag
      lore: "{Who} kept {this_thing} in a packed bag by the door in {town} for {many} years. On the night when they finally came, {owner.they} had gone out for milk."
    - id: reported_stolen
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none }
      roles: { owner: { introduced: true } }
      title: Reported Stolen
      lore: "{Who} has claimed for {this_thing} from three insurers in {town}. When {it} really {~were} stolen, there was nobody left to tell."
    - id: left_at_the_scene
      tone: heroic
      when: { group: [weapon, armor, jewel, other], fate: none }
      title: Left at the Scene
      lore: Somebody pulled two children out of a wreck on the interstate near {town}, and drove off before the police came. {This_thing} {~were} left on the shoulder, and the family advertises every year.
    - id: continuity
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none }
      roles: { owner: {} }
      title: Continuity
      lore: "{This_thing} appeared in {few} seasons of a police show filmed in {town}, belonging to a different murderer each time. {Owner.full} took {them} home in place of overtime."
    - id: property_envelope
      tone: grim
      when: { group: [weapon, armor, jewel, other], fate: none }
      roles: { owner: { introduced: true } }
      title: Property Envelope
      lore: "{Who} handed over {this_thing} at the gate of the state prison, and signed for {them} again {many} years later. Nothing else in {town} had waited."
    - id: secret_santa
      tone: cosy
      when: { group: [weapon, armor, jewel, other], fate: none }
      roles: { owner: {} }
      title: Secret Santa
      lore: The limit at the office in {town} was ten dollars. {Owner.full} unwrapped {this_thing}, looked around the room, and saw one person from accounts staring hard at the floor.
    - id: the_settlement
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none }
      roles: { owner: {} }
      title: The Settlement
      lore: Two lawyers in {town} billed ninety hours over who would get {this_thing} in a divorce. {Owner.full} won, and had never liked {them}.
    - id: low_water
      tone: grim
      when: { group: [weapon, armor, jewel, other], fate: none }
      title: Low Water
      lore: A dry summer dropped the reservoir at {town} by thirty feet, and there was a car. {This_thing} {~were} in the trunk, wrapped with more care than the driver.
    - id: passed_down_the_shift
      tone: heroic
      when: { group: [weapon, armor, jewel, other], fate: none }
      roles: { owner: {} }
      title: Passed Down the Shift
      lore: "{This_thing} {~have} gone to the newest person on the night shift at {town} for {many} years. {Owner.full} started it, on noticing that a trainee could not afford any gear."
    - id: expensed
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none }
      roles: { owner: { introduced: true } }
      title: Expensed
      lore: '{Who} put {this_thing} on an expense report in {town} as "lunch". It was approved, and the query was about the tip.'
    - id: layaway
      tone: cosy
      when: { group: [weapon, armor, jewel, other], fate: none }
      roles: { owner: { introduced: true } }
      title: Layaway
      lore: "{Who} paid for {this_thing} at five dollars a week, at a store in {town}. Years later the ledger showed that the clerk had been putting in two more."
    - id: cover_identity
      tone: grim
      when: { group: [weapon, armor, jewel, other], fate: none }
      roles: { owner: {}, criminal: {} }
      title: Cover Identity
      lore: "{This_thing} {~were} bought to make an undercover officer look right to {criminal}. After {few} years the department asked for {them} back, and {owner.full} asked who was calling."
    - id: back_seat
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none }
      roles: { owner: {} }
      title: Back Seat
      lore: "{This_thing} {~were} left in a cab in {town} by a passenger who got out at a red light and ran. {Owner.full} kept {them} against the fare."
    - id: only_thing_saved
      tone: heroic
      when: { group: [weapon, armor, jewel, other], fate: none }
      roles: { owner: { introduced: true }, disaster: {} }
      title: Only Thing Saved
      lore: "{Who} had time for one trip back into the house during {disaster}, and spent it on the man next door. {This_thing} turned up later in a tree."
    - id: estate_sale
      tone: cosy
      when: { group: [weapon, armor, jewel, other], fate: none }
      roles: { owner: { introduced: true } }
      title: Estate Sale
      lore: "{Who} found {this_thing} at an estate sale in {town}, priced at two dollars, and told the widow what {it} {~were} worth. She said that she knew, and had been waiting for someone to say so."
    - id: fell_off_a_truck
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none }
      title: Fell Off a Truck
      lore: A trailer was emptied at a rest stop outside {town} while its driver had a very long breakfast. For a month everybody's cousin was selling things like {this_thing}.
    - id: collateral
      tone: grim
      when: { group: [weapon, armor, jewel, other], fate: none }
      roles: { owner: { introduced: true } }
      title: Collateral
      lore: "{Who} left {this_thing} with a lender in {town} for one week. The interest has since taken a car, a boat and a share of a restaurant."
    - id: diplomatic_bag
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none }
      roles: { owner: {} }
      title: Diplomatic Bag
      lore: "{This_thing} entered the country in a sealed pouch, for a cultural attaché in {town} who knew nothing about culture. He left on a day's notice, and {owner.full} got the contents of the apartment."
    - id: lost_and_found
      tone: cosy
      when: { group: [weapon, armor, jewel, other], fate: none }
      roles: { owner: {} }
      title: Lost and Found
      lore: "{This_thing} spent ninety days in the lost property office at {town}. {Owner.full}, who had handed {them} in, visited every Friday to see how {it} {~were} getting on."
    - id: strike_fund
      tone: heroic
      when: { group: [weapon, armor, jewel, other], fate: none }
      roles: { uprising: {} }
      title: Strike Fund
      lore: "{This_thing} {~were} raffled eleven times during {uprising}. Each winner gave {them} back to be raffled again."
    - id: cleaned_out
      tone: grim
      when: { group: [weapon, armor, jewel, other], fate: none }
      roles: { owner: { introduced: true } }
      title: Cleaned Out
      lore: "{Who} was paid to clear an apartment in {town} whose tenant had not been missed for two years. {This_thing} {~were} on the table, gift wrapped, with no name on the tag."
    - id: one_star
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none }
      roles: { owner: { introduced: true } }
      title: One Star
      lore: "{Who} bought {this_thing} online and left a furious review. The seller drove from {town} to argue, and they now run the business together."
    - id: witness_protection
      tone: grim
      when: { group: [weapon, armor, jewel, other], fate: none }
      roles: { owner: {} }
      title: Witness Protection
      lore: The marshals gave {owner.full} twenty minutes to pack and a list of what to leave. {This_thing} {~were} on the list, and {~be} how {owner.they} came to be recognized in {town}.
    - id: retirement_party
      tone: cosy
      when: { group: [weapon, armor, jewel, other], fate: none }
      roles: { owner: {} }
      title: Retirement Party
      lore: The whole depot at {town} chipped in for {this_thing} when {owner.full} retired. {Owner.they} came back on Monday, having nothing else to do, and nobody has mentioned it.
    - id: poker_night
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none }
      title: Poker Night
      lore: "{This_thing} {~have} changed hands at the same Thursday game in {town} for {many} years. By agreement {it} {~be} worth forty dollars."
    - id: paid_in_kind
      tone: heroic
      when: { group: [weapon, armor, jewel, other], fate: none }
      roles: { owner: { introduced: true } }
      title: Paid in Kind
      lore: "{Who} drove a stranger four hundred miles to a deathbed in {town}, and would not take gas money. {This_thing} came in the mail a year later."
    - id: storm_drain
      tone: grim
      when: { group: weapon, fate: none }
      title: Storm Drain
      lore: A city crew found {this_thing} in a drain in {town}, one block from a murder and one day after the wrong man had pleaded to it.
    - id: amnesty
      tone: wry
      when: { group: weapon, fate: none }
      roles: { owner: { introduced: true } }
      title: Amnesty
      lore: "{Who} handed {this_thing} in at a police amnesty in {town}, for a grocery voucher. It was back on the street before the groceries were eaten."
    - id: taken_away
      tone: heroic
      when: { group: weapon, fate: none }
      roles: { owner: { introduced: true } }
      title: Taken Away
      lore: "{Who} took {this_thing} from {owner.their} {kin} in a parked car in {town}, outside the house of someone who deserved it. They sat there until it got light."
    - id: by_the_door
      tone: cosy
      when: { group: weapon, fate: none }
      roles: { owner: { introduced: true } }
      title: By the Door
      lore: "{Who} kept {this_thing} by the front door in {town} for {many} years, against intruders. The only one who ever came was a lost old man, who got soup."
    - id: went_back_in
      tone: heroic
      when: { group: armor, fate: none }
      roles: { owner: { introduced: true }, disaster: {} }
      title: Went Back In
      lore: "{Who} had {this_thing} on during {disaster}, and is in the background of the famous photograph, walking the other way from everyone else."
    - id: description_matched
      tone: grim
      when: { group: armor, fate: none }
      roles: { owner: { introduced: true } }
      title: Description Matched
      lore: "{Who} was stopped {many} times in one year in {town}, because a wanted man had been seen in something like {this_thing}. The wanted man was a foot taller."
    - id: room_to_grow
      tone: cosy
      when: { group: armor, fate: none }
      roles: { owner: {} }
      title: Room to Grow
      lore: "{Owner.full's} {elder} bought {this_thing} a size too large, from habit. {Owner.they} had turned thirty-four that spring."
    - id: gift_from_the_firm
      tone: grim
      when: { group: jewel, fate: none }
      roles: { owner: {} }
      title: Gift from the Firm
      lore: Everyone at a firm in {town} was given something like {this_thing} at the holiday party. {Owner.full} was the only one to take {owner.theirs} apart and find the microphone.
    - id: recognition_signal
      tone: wry
      when: { group: jewel, fate: none }
      roles: { owner: { introduced: true } }
      title: Recognition Signal
      lore: "{Who} sat down in a station café in {town} with {this_thing} on the table, which happened to be that week's signal. It took two governments a year to accept that {owner.they} knew nothing."
    - id: the_inquiry
      tone: heroic
      when: { group: [weapon, armor, jewel, other], rank: great, fate: none }
      roles: { owner: {}, criminal: {} }
      title: The Inquiry
      lore: "{This_thing} {~were} on the table when {owner.full} testified for eleven hours against {criminal}. A museum in {town} has a case waiting, with the label already printed."
    - id: reserve_not_met
      tone: wry
      when: { group: [weapon, armor, jewel, other], rank: great, fate: none }
      title: Reserve Not Met
      lore: "{This_thing} belonged to the most famous bank robber ever to come out of {town}. Three others are sold as the same, and his widow has signed for all four."
    - id: never_issued
      tone: grim
      when: { group: [weapon, armor, jewel, other], rank: great, fate: none }
      roles: { owner: {} }
      title: Never Issued
      lore: A government workshop made {this_thing} for an operation that is still denied. Of the six people who were sent, {owner.full} came back to {town}, and has no pension because {owner.they} never went.
    - id: the_last_one
      tone: cosy
      when: { group: [weapon, armor, jewel, other], rank: great, fate: none }
      roles: { maker: {} }
      title: The Last One
      lore: "{Maker.full} made {this_thing} in the week before closing the shop in {maker.town}, out of the best of everything that was left. It was the only job that {maker.they} never found fault with."
    - id: front_page
      tone: heroic
      when: { group: [weapon, armor, jewel, other], rank: great, fate: none }
      roles: { owner: {}, disaster: {} }
      title: Front Page
      lore: Everyone in {town} knows {this_thing} from one photograph, taken on the last morning of {disaster}. {Owner.full}, who is in it, has always refused to be interviewed.
    - id: void_warranty
      tone: wry
      when: { group: [weapon, armor, jewel, other], enchanted: true, fate: none }
      roles: { owner: { introduced: true } }
      title: Void Warranty
      lore: "{Who} rebuilt {this_thing} in a garage in {town}, following a video. The manufacturer has since sent both a legal warning and a job offer."
    - id: after_hours
      tone: grim
      when: { group: [weapon, armor, jewel, other], enchanted: true, fate: none }
      roles: { maker: {} }
      title: After Hours
      lore: "{Maker.full} reworked {this_thing} at night in {maker.town}, for a customer who paid cash and gave exact measurements. {Maker.they} recognized the work later, on the news."
    - id: next_time
      tone: heroic
      when: { group: [weapon, armor, jewel, other], enchanted: true, fate: none }
      roles: { owner: { introduced: true } }
      title: Next Time
      lore: "{Who} came within an inch of dying in {town}, and spent the sick leave going over {this_thing} and fixing everything that had gone wrong. There was a next time, and {owner.they} walked away from it."
    - id: shop_class
      tone: cosy
      when: { group: [weapon, armor, jewel, other], enchanted: true, fate: none }
      title: Shop Class
      lore: A high school shop class in {town} improved {this_thing} as a term project, for a teacher's {kin} who had a dangerous job. It got the only A that he ever gave.
    - id: review_copy
      tone: wry
      when: { group: [weapon, armor, jewel, other], enchanted: true, fate: none }
      roles: { owner: {} }
      title: Review Copy
      lore: The makers prepared {this_thing} specially for a magazine test, and the ones in stores were nothing like as good. {Owner.full} wrote the review in {town} and did not send {them} back.
    - id: quartermaster
      tone: grim
      when: { group: [weapon, armor, jewel, other], enchanted: true, fate: none }
      roles: { owner: {} }
      title: Quartermaster
      lore: "{This_thing} came out of a basement in {town} where ordinary things are altered for people who travel on other names. {Owner.full} was supposed to drop {them} in a river."
    - id: recall_notice
      tone: wry
      when: { group: [weapon, armor, jewel, quest, other], fate: cursed }
      title: Recall Notice
      lore: The makers knew what was wrong with {this_thing}, and worked out that settlements would cost less than a recall. Every owner has {toll}.
    - id: priced_to_sell
      tone: grim
      when: { group: [weapon, armor, jewel, quest, other], fate: cursed }
      title: Priced to Sell
      lore: "{This_thing} {~have} been through the same pawnshop in {town} {few} times, cheaper each time. Every buyer has {toll}."
    - id: parting_gift
      tone: grim
      when: { group: [weapon, armor, jewel, quest, other], fate: cursed }
      roles: { owner: { introduced: true } }
      title: Parting Gift
      lore: "{Who} got {this_thing} from a business partner in {town}, in the week that the partner found out. Since then each owner has {toll}."
    - id: too_good_a_deal
      tone: wry
      when: { group: [weapon, armor, jewel, quest, other], fate: cursed }
      roles: { owner: { introduced: true } }
      title: Too Good a Deal
      lore: "{Who} bought {this_thing} out of a van in {town}, from a man who did not count the money. Everyone who has had {them} since has {toll}."
    - id: dead_mans_things
      tone: grim
      when: { group: [weapon, armor, jewel, quest, other], fate: cursed }
      title: Dead Man's Things
      lore: "{This_thing} came from a house in {town} that the cleaners wore masks to empty. Those who have kept {them} have all {toll}."
    - id: blessing_of_the_bikes
      tone: cosy
      when: { group: [weapon, armor, jewel, quest, other], fate: blessed }
      roles: { owner: { introduced: true } }
      title: Blessing of the Bikes
      lore: "{Who} held up {this_thing} at the back of the crowd when a priest in {town} was blessing motorcycles, and some of the water reached. Nothing bad has happened since, which {owner.they} will point out."
    - id: grandmothers_say_so
      tone: cosy
      when: { group: [weapon, armor, jewel, quest, other], fate: blessed }
      roles: { owner: {} }
      title: Grandmother's Say-So
      lore: "{Owner.full's} {elder} took {this_thing} to three different places of worship in {town}, to be safe. There has not been so much as a flat tire since."
    - id: stayed_dry
      tone: heroic
      when: { group: [weapon, armor, jewel, quest, other], fate: blessed }
      title: Stayed Dry
      lore: "{This_thing} {~were} in the one room of a church in {town} that the flood did not reach. People still ask to hold {them} before an operation."
    - id: papal_audience
      tone: wry
      when: { group: [weapon, armor, jewel, quest, other], fate: blessed }
      roles: { owner: { introduced: true } }
      title: Papal Audience
      lore: "{Who} had {this_thing} in a bag when a visiting bishop blessed the whole of a stadium in {town}. The resale listing makes a good deal of it."
    - id: came_home
      tone: heroic
      when: { group: [weapon, armor, jewel, quest, other], fate: blessed }
      title: Came Home
      lore: "{This_thing} {~have} gone overseas with three members of one family from {town}, and all three came back. The neighbors have begun asking to borrow {them}."
    - id: wrong_mailbox
      tone: grim
      when: { group: quest, fate: none }
      roles: { owner: {} }
      title: Wrong Mailbox
      lore: "{This_thing} came to {owner.full} in {town} in a padded envelope meant for the apartment upstairs. By the time that {owner.they} took it up, the door had police tape on it."
    - id: inside_the_couch
      tone: wry
      when: { group: quest, fate: none }
      roles: { owner: { introduced: true } }
      title: Inside the Couch
      lore: "{Who} found {this_thing} inside a secondhand couch in {town}. The seller has since offered to buy the couch back, at ten times the price."
    - id: signed_out
      tone: grim
      when: { group: quest, fate: none }
      title: Signed Out
      lore: "{This_thing} {~were} signed out of the evidence room at {town} on the night before a trial, under the number of an officer who had been dead a year."
    - id: hold_this
      tone: heroic
      when: { group: quest, fate: none }
      roles: { owner: {} }
      title: Hold This
      lore: A stranger pushed {this_thing} into {owner.full's} hands on a platform in {town}, and was arrested ten steps later. {Owner.they} said nothing to the police, then or since.
    - id: library_drop
      tone: cosy
      when: { group: quest, fate: none }
      title: Library Drop
      lore: "{This_thing} came through the book return at {town} inside a large-print western. The librarians have a theory, and a corkboard."
    - id: insurance
      tone: grim
      when: { group: quest, fate: none }
      roles: { owner: { introduced: true }, criminal: {} }
      title: Insurance
      lore: "{Who} did {many} years of errands for {criminal}, and held {this_thing} back as a guarantee of old age. It worked until the people who feared it died first."
    - id: shred_pile
      tone: wry
      when: { group: quest, fate: none }
      roles: { government: {} }
      title: Shred Pile
      lore: An intern at {government} was given two piles, one to file and one to shred. That is why {this_thing} still {~exist}, and the budget does not.
    - id: behind_the_drywall
      tone: grim
      when: { group: quest, fate: none }
      roles: { notable: {} }
      title: Behind the Drywall
      lore: Builders found {this_thing} inside a wall in {town}, in a freezer bag. The house had belonged to {notable}, who stopped the renovation by buying it back.
    - id: dead_drop
      tone: heroic
      when: { group: quest, fate: none }
      roles: { owner: {} }
      title: Dead Drop
      lore: "{This_thing} lay behind a loose brick in {town} for {few} years after the agent who left {them} was shot. {Owner.full} kept walking past until it was safe to stop."
    - id: vending_machine
      tone: wry
      when: { group: consumable }
      roles: { owner: { introduced: true } }
      title: Vending Machine
      lore: "{Who} paid for something else from a machine in {town}, and this is what fell."
    - id: care_package
      tone: cosy
      when: { group: consumable }
      roles: { owner: {} }
      title: Care Package
      lore: "{Owner.full's} {elder} sends one of these from {town} every month, in the belief that they cannot be had in the city."
    - id: glove_compartment
      tone: grim
      when: { group: consumable }
      title: Glove Compartment
      lore: This was in a car found idling on the shoulder outside {town}, with the door open. The driver had bought two.
    - id: relief_table
      tone: heroic
      when: { group: consumable }
      roles: { owner: { introduced: true } }
      title: Relief Table
      lore: Volunteers handed these out from a folding table in {town} for nine days after a flood. {Who} was in the line on the first day, and behind the table on the second.
    - id: inventory
      tone: wry
      when: { group: consumable }
      roles: { owner: { introduced: true } }
      title: Inventory
      lore: A store in {town} has been one over on these at every count for {few} years. {Who} finally took this one home to make the numbers agree.
    - id: night_shift
      tone: cosy
      when: { group: consumable }
      title: Night Shift
      lore: The night staff of a hospital in {town} keep a shelf of these for relatives who have been there too long. Nobody knows who restocks it.
    - id: last_purchase
      tone: grim
      when: { group: consumable }
      roles: { owner: {} }
      title: Last Purchase
      lore: This is the last thing that {owner.full} bought, at 11:52 one night in {town}. The receipt has been photocopied more than most novels.
    - id: gift_basket
      tone: wry
      when: { group: consumable }
      title: Gift Basket
      lore: A contractor sent a basket of these to every member of the zoning board in {town}. The honest member got only the basket.
    - id: long_way_round
      tone: heroic
      when: { group: consumable }
      roles: { owner: { introduced: true } }
      title: Long Way Round
      lore: "{Who} walked this across {town} in a blizzard for a neighbor who had asked for it, and who turned out to have wanted company."
    - id: evidence_briefly
      tone: wry
      when: { group: consumable }
      title: Evidence, Briefly
      lore: This was seized in a raid in {town}, along with eleven others. The report mentions four.
    - id: honor_box
      tone: cosy
      when: { group: consumable }
      title: Honor Box
      lore: The break room of a firehouse in {town} keeps these beside a coffee can for the money. The can has come out ahead every year.
    - id: commissary
      tone: grim
      when: { group: consumable }
      roles: { owner: { introduced: true } }
      title: Commissary
      lore: In the county jail at {town} one of these is worth a phone call. {Who} came out with this one, and could not bring {owner.themself} to use it.
    - id: panic_buying
      tone: wry
      when: { group: consumable }
      roles: { owner: { introduced: true } }
      title: Panic Buying
      lore: "{Who} bought two hundred of these when a storm was forecast for {town}. It was a lovely weekend."
    - id: short_load
      tone: grim
      when: { group: material }
      title: Short Load
      lore: A truck reached a building site in {town} lighter than it had left the yard, and this is part of the difference. The foreman who noticed is on disability now.
    - id: art_supplies
      tone: wry
      when: { group: material }
      title: Art Supplies
      lore: A sculptor in {town} got a city grant for a great deal of this. The city has been told that the empty plinth is the piece.
    - id: fathers_shed
      tone: cosy
      when: { group: material }
      roles: { owner: { introduced: true } }
      title: Father's Shed
      lore: '{Who} found this in a late parent''s shed in {town}, labeled with {owner.their} own name and the word "someday".'
    - id: customs_sale
      tone: wry
      when: { group: material }
      roles: { owner: { introduced: true } }
      title: Customs Sale
      lore: This sat on a dock at {town} for {few} years while two agencies argued over what it was. {Who} got it for the storage fee.
    - id: night_work
      tone: heroic
      when: { group: material }
      roles: { owner: { introduced: true } }
      title: Night Work
      lore: "{Who} begged this from a factory in {town}, to fix up a widow's house before the inspectors came back. It is what was left over."
    - id: ordered_in_error
      tone: wry
      when: { group: material }
      roles: { owner: { introduced: true } }
      title: Ordered in Error
      lore: A clerk in {town} typed the part number into the box for quantity. {Who} has been selling off the result for {few} years.
    - id: liquidation
      tone: grim
      when: { group: material }
      roles: { owner: {} }
      title: Liquidation
      lore: This was lot 300 when the works at {town} were sold off. {Owner.full}, who had put in {many} years there, was hired for the day to carry things to buyers' cars.
    - id: might_come_in_handy
      tone: cosy
      when: { group: material }
      roles: { owner: { introduced: true } }
      title: Might Come In Handy
      lore: "{Who} kept this in a garage in {town} through {many} years of being asked to throw it out, and would like it known that it came in handy."
    - id: left_on_the_step
      tone: heroic
      when: { group: material }
      title: Left on the Step
      lore: After a fire at the community center in {town}, things like this kept appearing on the step overnight. The rebuilding finished with some to spare.
