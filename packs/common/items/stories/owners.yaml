# How a thing changed hands. Any piece of equipment can have these.

items:
  stories:
    - id: high_bid
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: { introduced: true } }
      title: High Bid
      lore: "{Who} went to an auction in {town} to get out of the rain, and waved to a friend. The wave bought {owner.them} {this_thing}, which took {few} months to pay for."
    - id: settlement
      tone: wry
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: The Settlement
      lore: When {owner.full's} marriage ended, the court in {town} gave one party the house and the other {this_thing}. {Owner} always said that {owner.they} had come out ahead.
    - id: friends_surety
      tone: wry
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: { introduced: true } }
      title: Friend's Surety
      lore: "{Who} left {this_thing} with the jailer in {town} as surety for a friend. The friend ran, and sent a letter of apology every year for {many} years."
    - id: long_loan
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: { introduced: true } }
      title: The Long Loan
      lore: "{Who} borrowed {this_thing} from a neighbor in {town}, and was too embarrassed to return {them} late. After {few} years it seemed simpler to move."
    - id: stowaway
      tone: wry
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: The Stowaway
      lore: "{This_thing} {~were} found wedged under the floor of {a vehicle} that had always pulled to the left. {Owner.full}, who took {them} out, had been steering to allow for it, and went straight into a wall."
    - id: first_wages
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: First Wages
      lore: "{Owner.full} spent {owner.their} whole first month's pay on {this_thing}, and lived on onions until the second. {owner.Their} {elder} called it madness, and boasted of it all over {town}."
    - id: witness
      tone: [grim, heroic]
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: { introduced: true } }
      title: The Witness
      lore: "{Who} saw something in an alley in {town}, and next morning found {this_thing} on the doorstep with no note. {owner.They} kept {them}, and testified anyway."
    - id: short_straw
      tone: wry
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {}, ruin: {} }
      title: Short Straw
      lore: "{Few} partners found {this_thing} together in {ruin}, and drew straws. {Owner.full} won, and has had to sleep lightly ever since."
    - id: good_character
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: Good Character
      lore: "{Owner.full} came to {town} with no papers and nothing but {this_thing}. The first employer to see how {owner.they} looked after {them} asked for no other reference."
    - id: twice_stolen
      tone: wry
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: { introduced: true } }
      title: Twice Stolen
      lore: "{Who} reported {this_thing} stolen in {town} and collected the insurance. That night {it} really {~were} stolen, and there was nobody that {owner.they} could tell."
    - id: lodgers_trunk
      tone: [grim, wry]
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: The Lodger's Trunk
      lore: A lodger in {town} went out for bread and did not return. After {few} years {owner.full} opened the trunk, and found {this_thing} and papers in eleven different names.
    - id: worst_present
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: { introduced: true } }
      title: Worst Present
      lore: "{Who} and {owner.their} {kin} both disliked {this_thing}, and gave {them} to each other on alternate birthdays for {many} years. When the {kin} died, {owner} had {them} out every day."
    - id: two_for_one
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: Two for One
      lore: A shop in {town} sent {owner.full} {this_thing} by mistake, and {owner.they} walked {few} miles to give {them} back. The shopkeeper was so astonished that he told {owner} to keep {them}.
    - id: collection_plate
      tone: wry
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      title: The Collection Plate
      lore: Someone put {this_thing} in the poor box at {town}, on the morning after a notorious robbery. {A priest} thought it over, and fed {many} families on the proceeds.
    - id: strike_pay
      tone: [heroic, cosy]
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: { introduced: true } }
      title: Strike Pay
      lore: "{Who} sold {this_thing} to feed the neighbors during a long strike in {town}. On the day that the strike was won, {it} {~were} carried back to {owner.their} door at the head of the parade."
    - id: rescuers_choice
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: { introduced: true } }
      title: Rescuer's Choice
      lore: "{Who} fished a small boy out of a cistern in {town}, and was told by the father to choose anything in the house. {owner.They} chose {this_thing}, though the father had been expecting more modesty."
    - id: lost_and_found
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: Lost and Found
      lore: "{This_thing} went unclaimed for {many} years in the lost property office at {town}. {Owner.full}, the clerk, retired one evening, and next morning came in and described {them} perfectly."
    - id: last_out
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: Last Out
      trace: There is a scorch mark on one side.
      lore: With a minute to get out of a burning house in {town}, {owner.full} took {this_thing} and a jar of pickles. {owner.They} could never explain the pickles.
    - id: last_tip
      tone: [grim, wry]
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: The Last Tip
      lore: A stranger who had eaten at {a tavern} in {town} every day for a year left {this_thing} as a tip for {owner.full}, who served him. He was arrested that afternoon, and had evidently known that he would be.
    - id: change_of_name
      tone: grim
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: { introduced: true } }
      title: Change of Name
      trace:
        text: A name has been carefully scraped off the {surface}.
        about: surface
      lore: "{Who} came to {town} to start again, and kept only {this_thing} from before. {owner.They} scraped off the old name, and sometimes ran a thumb over the place."
    - id: good_example
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: The Good Example
      trace:
        text: A small paper number is gummed to the {surface}.
        about: surface
      lore: For {many} years {this_thing} {~were} passed around a classroom in {town} as an example of good work. {Owner.full} was the first pupil to pass {them} out of the window.
    - id: dare
      tone: [grim, wry]
      when: { rank: [low, high], fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {}, ruin: {} }
      title: The Dare
      lore: At fourteen, {owner.full} spent a night alone in {ruin} for a dare, and came out with {this_thing}. {owner.They} has always said that someone in there handed {them} over.
    - id: warning
      tone: [heroic, wry]
      when: { rank: [low, high], fate: none, group: weapon }
      roles: { owner: { introduced: true } }
      title: The Warning
      lore: "{Who} sent {this_thing} to the leader of some {outlaws}, with a note saying that {owner.they} would come to collect it on the first of the month. {owner.They} found the camp empty and the {thing} laid neatly on a table."
    - id: night_class
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: weapon }
      title: Night Class
      lore: After a bad year for robberies in {town}, {many} laundry workers bought {this_thing} together and took lessons in turn. The robbers never knew whose week it was.
    - id: wrong_address
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: weapon }
      roles: { owner: {} }
      title: Wrong Address
      lore: An assassin brought {this_thing} to the wrong house in {town}, and was asked in to supper by {owner.full}. He left it with the coats, and now keeps a shop nearby.
    - id: substitute
      tone: [heroic, wry]
      when: { rank: [low, high], fate: none, group: weapon }
      roles: { owner: {}, war: {} }
      title: The Substitute
      lore: When {owner.full's} {kin} was called up for {war}, {owner} took {this_thing} and answered to the name. {owner.They} rose to captain, and {owner.their} {kin} has had to live up to it.
    - id: fair_warning
      tone: wry
      when: { rank: [low, high], fate: none, group: weapon }
      roles: { owner: { introduced: true } }
      title: Fair Warning
      lore: "{Who} always said three times that {owner.they} was about to use {this_thing}. In {many} years on the streets of {town}, {owner.they} got to three only twice."
    - id: vigil_sat
      tone: heroic
      when: { rank: [low, high], fate: none, group: weapon }
      roles: { owner: { introduced: true } }
      title: The Vigil
      lore: "{Who} sat with {this_thing} on a neighbor's step in {town} for {few} nights, after the neighbor had been threatened. Nobody came, and {owner.they} counts it as {owner.their} best fight."
    - id: wedding_clothes
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: armor }
      unless: { form: shield }
      roles: { owner: {} }
      title: Wedding Clothes
      lore: The alarm sounded in {town} an hour before {owner.full's} wedding, and there was no time to change afterward. Every bride or groom in the family has worn {this_thing} since.
    - id: hand_me_down
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: armor }
      unless: { form: shield }
      roles: { owner: {} }
      title: Hand-Me-Down
      trace: "{Few} names are inked inside, each crossed out but the last."
      lore: "{This_thing} passed down a family of {few} in {town}, each outgrowing {them} in turn. {Owner.full}, the youngest, was the only one ever to be in a fight."
    - id: scarecrow
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: armor }
      unless: { form: shield }
      roles: { owner: { introduced: true } }
      title: The Scarecrow
      lore: A farmer outside {town} had {this_thing} on a scarecrow for years. {Who} offered a good coat in exchange, and both thought that they had robbed the other.
    - id: sleepwalker
      tone: wry
      when: { rank: [low, high], fate: none, group: armor }
      unless: { form: shield }
      roles: { owner: { introduced: true } }
      title: Sleepwalker
      lore: "{Who} took to wearing {this_thing} in bed after twice walking off the same balcony in {town}. The third time, {owner.they} did not even wake."
    - id: recruiter
      tone: [grim, heroic]
      when: { rank: [low, high], fate: none, group: armor }
      unless: { form: shield }
      roles: { owner: {}, military: {} }
      title: The Recruiter
      lore: "{Owner.full} wore {this_thing} to draw in recruits for {military}, and signed up hundreds. When the casualty lists reached {town}, {owner.they} put {owner.their} own name down."
    - id: returned_with_thanks
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, group: armor }
      unless: { form: shield }
      roles: { owner: {} }
      title: Returned with Thanks
      lore: "{Owner.full} lent {this_thing} to a frightened stranger on the eve of a battle near {town}. {It} came back {few} years later with a cheese, and a cheese has come every year since."
    - id: nursery_jewel
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, form: jewel }
      roles: { owner: {} }
      title: The Nursery Jewel
      lore: "{Owner.full's} family in {town} always understood {this_thing} to be a fake, and let the children play with it. An appraiser who came about a table had to be given a chair."
    - id: wrong_bill
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, form: jewel }
      title: The Wrong Bill
      lore: A jeweler in {town} sent {this_thing} to a customer's wife and the bill to his mistress. The two met to sort it out, and have run a business together for {many} years.
    - id: visiting_day
      tone: grim
      when: { rank: [low, high], fate: none, form: jewel }
      roles: { owner: { introduced: true } }
      title: Visiting Day
      lore: "{Who} wore {this_thing} every month to the prison in {town}, so that {owner.their} {kin} would think that the family was doing well. Everything else had been sold."
    - id: good_behavior
      tone: [wry, cosy]
      when: { rank: [low, high], fate: none, form: jewel }
      roles: { owner: { introduced: true } }
      title: Good Behavior
      lore: "{Who} promised to give {this_thing} to whichever relative had been kindest by the time of {owner.their} death. {owner.They} lived {many} more years, in great comfort."
    - id: lucky_for_some
      tone: wry
      when: { rank: [low, high], fate: none, form: jewel }
      roles: { owner: { introduced: true } }
      title: Lucky for Some
      lore: "{Who} wore {this_thing} to every game of {game} in {town}, and touched it when {owner.they} was bluffing. It took {owner.them} {few} years to learn why {owner.they} was so welcome."
    - id: understudy
      tone: wry
      when: { rank: [low, high], fate: none, form: jewel }
      roles: { owner: {} }
      title: The Understudy
      lore: "{A lord} hired {this_thing} by the evening for {many} years, and spoke of it as an heirloom. {Owner.full}, who owned it, attended the same parties to serve the drinks."
