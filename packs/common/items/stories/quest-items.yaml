# A quest item's story leaves a question open.

items:
  stories:
    - id: dead_drop
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: { introduced: true } }
      title: The Dead Drop
      lore: "{Who} was paid to leave {this_thing} {hideaway} in {town} and not look back. {owner.They} looked back, saw who came for it, and stole it again that night."
    - id: misdelivered
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: Misdelivered
      trace: An address is tied to it, with the name torn off.
      lore: "{This_thing} was delivered to {owner.full} in {town} by mistake. The neighbor for whom it was meant had moved out in the night, leaving the stove lit."
    - id: sole_effect
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: [low, high] }
      title: Sole Effect
      lore: "{This_thing} was the only thing found on a stranger who died at {a tavern} in {town}. {Few} different women have since come forward as his widow, and each has asked for it."
    - id: not_on_the_list
      tone: wry
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {}, faction: {} }
      title: Not on the List
      lore: "{Owner.full}, a clerk, counted the vault of {faction} twice, and both times had {this_thing} left over. {owner.They} was told to count again until it came out right."
    - id: deposit
      tone: [wry, cosy]
      when: { group: quest, fate: none, rank: [low, high] }
      title: The Deposit
      trace: A numbered claim ticket is tied to it.
      lore: Someone left {this_thing} with a bank in {town}, and paid the fee for {many} years in advance. The term ran out last week.
    - id: untouched
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: Untouched
      lore: Burglars have been through {owner.full's} rooms in {town} {few} times and taken nothing. {owner.They} had lent {this_thing} to {a kin}, and has only just made the connection.
    - id: alibi
      tone: grim
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: The Alibi
      lore: "{This_thing} was found beside a murdered man in {town}, on a night when {owner.full} swore that {owner.they} had it with {owner.them} far away. {owner.They} was convicted on that alone, and somebody knows how it got there."
    - id: hand_to_hand
      tone: [grim, heroic, wry]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: Hand to Hand
      lore: A prisoner pushed {this_thing} into {owner.full's} hand while being marched through {town}, and said a name. {Owner} did not quite catch the name.
    - id: bequest
      tone: [grim, heroic, wry]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {}, ruin: {} }
      title: The Bequest
      lore: "{Owner.full's} {elder} left {this_thing} to {owner.them}, with instructions to take it to {ruin} and wait. The will does not say for what."
    - id: before_the_fact
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: { introduced: true }, war: {} }
      title: Before the Fact
      lore: "{Who} was handed {this_thing} the day before {war} began, and told that {owner.they} would know when to use it. {owner.They} has never been sure whether {owner.they} missed the moment."
    - id: sole_cargo
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: [low, high] }
      title: Sole Cargo
      lore: "{A vehicle} reached {town} on time with nobody aboard. {This_thing} had been left in plain view, wrapped for a journey."
    - id: family_secret
      tone: [wry, cosy]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: The Family Secret
      lore: "{Owner.full's} family has passed {this_thing} down for five generations, with strict orders never to show it in {town}. The reason was lost in the third."
    - id: wrong_coat
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: { introduced: true } }
      title: The Wrong Coat
      lore: "{Who} took the wrong coat from {a tavern} in {town}, and found a cloakroom ticket for {this_thing} in the pocket. The man who took {owner.their} was found in the street next morning."
    - id: return_address
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: Return Address
      lore: "{This_thing} has been sent to {owner.full} in {town} {few} times, and {owner.they} has sent it back each time. The return address is a house that burned down before {owner.they} was born."
    - id: confession
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: The Confession
      lore: A dying {tradesman} in {town} confessed to stealing {this_thing}, and begged {owner.full} to put it back. He died before saying where.
    - id: struck_off
      tone: wry
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {}, scholarly: {} }
      title: Struck Off
      lore: The catalog of {scholarly} once gave {this_thing} a full page. In the new edition the pages have been renumbered, and {owner.full}, who wrote the entry, has been posted abroad.
    - id: rehearsal
      tone: wry
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: The Rehearsal
      lore: Thieves in {town} built a copy of an entire room in order to practice stealing {this_thing}. They then left it on {owner.full's} doorstep, with a list of instructions that the rain had ruined.
    - id: wall_space
      tone: grim
      when: { group: quest, fate: none, rank: [low, high] }
      title: Wall Space
      lore: Builders found {this_thing} bricked up in {a building} in {town}, together with a meal laid for two. The bread was fresh.
    - id: retainer
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: The Retainer
      lore: "{Owner.full} has been paid monthly for {many} years just to keep {this_thing} and stay in {town}. This month the money did not come."
    - id: childhood_drawing
      tone: [wry, cosy]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: { introduced: true } }
      title: Childhood Drawing
      lore: "{Who} bought {this_thing} from a stall in {town} because it looked familiar. It appears in a picture of {owner.their} {elder}, made in a country that the family denies ever visiting."
    - id: second_search
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: The Second Search
      lore: Officers searched {owner.full's} house in {town} twice in one day. {This_thing} was not there the first time, and the second party went straight to it.
    - id: last_request
      tone: [grim, heroic]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: Last Request
      lore: A condemned woman in {town} asked to hold {this_thing} for one minute, in place of a last meal. {Owner.full} fetched it for her, and in the morning her cell was empty and still locked.
    - id: not_for_sale
      tone: wry
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { faction: {} }
      title: Not for Sale
      lore: "{This_thing} has sat in a shop in {town} for {many} years, and the shop has never sold anything else either. The rent is paid by {faction}."
    - id: survivor
      tone: grim
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {}, wilds: {} }
      title: The Survivor
      lore: "{Owner.full} walked out of {wilds} with {this_thing}, {few} years after {owner.their} party was given up for dead. {owner.They} thinks that {owner.they} was gone a week."
    - id: duplicate
      tone: wry
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: Duplicate
      lore: "{This_thing} is supposed to be unique, and under guard in {town}. {Owner.full} found it in a drawer and had it examined, and the expert asked who else knew."
    - id: interruption
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: The Interruption
      lore: "{Owner.full's} {elder} had just begun to explain {this_thing} when there was a knock at the door. That was {many} years ago, and the tea things have not been moved."
    - id: buried_twice
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: { introduced: true } }
      title: Buried Twice
      lore: "{Who} saw {this_thing} put in a coffin in {town}, and helped to fill the grave. Last week {owner.they} saw it on a market stall."
    - id: lowest_bid
      tone: wry
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: The Lowest Bid
      lore: "{This_thing} came up for auction in {town} before a packed room, and nobody bid. {Owner.full} got it for one coin, and everyone turned to get a good look at {owner.them}."
    - id: hush_money
      tone: wry
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: Hush Money
      lore: "{An official} in {town} has been paying someone for years to keep {this_thing} out of sight. The blackmailer has died, and {owner.full} bought the furniture."
    - id: dog
      tone: [wry, cosy]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: The Dog
      trace: There are tooth marks on one corner.
      lore: A stray dog brought {this_thing} to {owner.full} in {town}, and has been trying ever since to make {owner.them} follow. The dog always stops at the same locked gate.
    - id: item_nine
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: [low, high] }
      title: Item Nine
      lore: "{This_thing} is ninth on a list found on a spy in {town}. The owners of the first eight have all been robbed, in order."
    - id: deserter
      tone: [grim, heroic, wry]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {}, military: {} }
      title: The Deserter
      lore: A soldier of {military} left his post with {this_thing}, and crossed two borders to hand it to {owner.full}. They had never met, and he would not stay to eat.
    - id: under_protest
      tone: grim
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: Under Protest
      lore: "{Owner.full} was ordered to destroy {this_thing} in front of two witnesses, and all three signed to say that {owner.they} had. The other two have since left {town} without their families."
    - id: anniversary
      tone: [grim, wry, cosy]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: The Anniversary
      lore: On the same night each year, someone breaks into {owner.full's} house in {town} and dusts {this_thing}. This year they left a note asking {owner.them} to be ready.
    - id: small_print
      tone: wry
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: Small Print
      lore: The lease of {a building} in {town} is void if {this_thing} ever leaves the premises. {Owner.full} took it home to show the children, and the landlord's lawyer was waiting.
    - id: namesake
      tone: [wry, cosy]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: The Namesake
      lore: "{This_thing} came to {town} in a parcel addressed to {owner.full}, posted {many} years before {owner.they} was born. The clerk apologized for the delay."
    - id: both_armies
      tone: [heroic, wry]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {}, war: {} }
      title: Both Armies
      lore: Near the end of {war}, both sides sent parties to the same empty farm to look for {this_thing}. {Owner.full}, who was six, was sitting on it.
    - id: drowned_man
      tone: grim
      when: { group: quest, fate: none, rank: [low, high] }
      title: The Drowned Man
      lore: "{This_thing} was strapped to the chest of a man pulled from the reservoir at {town}. Nobody knew him, but {few} strangers came to the burial and stood well apart."
    - id: change_of_heart
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {}, criminal: {} }
      title: Change of Heart
      lore: "{Owner.full} stole {this_thing} to order for {criminal}, and made the mistake of finding out what it was for. {owner.They} has not slept in the same place twice since."
    - id: quiet_partner
      tone: [wry, cosy]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: The Quiet Partner
      lore: A firm in {town} has always set a place for {this_thing} at meetings, and recorded its vote. {Owner.full}, the new secretary, asked why, and was let go.
    - id: night_porter
      tone: wry
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: The Night Porter
      lore: "{Owner.full} was told never to give {this_thing} to anyone who asked for it by name. In {many} years at the desk in {town} nobody did, and yesterday there were three."
    - id: empty_frame
      tone: [wry, cosy]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: The Empty Frame
      lore: A museum in {town} has kept a lit case ready for {this_thing} for {many} years, with the label already written. {Owner.full} would like to know how they knew.
    - id: last_known_address
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: Last Known Address
      lore: Each of the last {few} keepers of {this_thing} moved to the same street in {town} without meaning to. {Owner.full} has just been offered a very cheap room there.
    - id: interpreter
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: The Interpreter
      lore: A foreigner pressed {this_thing} on {owner.full} at the gate of {town}, talking urgently. {owner.They} has since learned the language, and wishes that {owner.they} had run.
    - id: short_will
      tone: wry
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: The Short Will
      lore: The richest miser in {town} left a will of one line, saying that {this_thing} would explain everything. The heirs have hired {owner.full}, and are watching each other.
    - id: night_delivery
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: Night Delivery
      lore: "{Owner.full} was paid to take {this_thing} across {town} and back every night for a year, and never to stop. On the one night that {owner.they} rested, {a building} burned down."
    - id: other_claimant
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: { introduced: true } }
      title: The Other Claimant
      lore: "{Who} advertised in {town} for the owner of {this_thing}, and got just one reply. It was in {owner.their} own handwriting."
    - id: second_opinion
      tone: wry
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: Second Opinion
      lore: An appraiser in {town} called {this_thing} worthless, and offered to throw it away for {owner.full}. That night someone tried the windows.
    - id: scapegoat
      tone: wry
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: The Scapegoat
      lore: Everything that goes wrong in {town} is blamed on {this_thing}, and each year it is carried out past the boundary. {Owner.full} is paid by someone to bring it back.
    - id: missing_hour
      tone: [wry, cosy]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: { introduced: true } }
      title: The Missing Hour
      lore: "{Who} woke on a bench in {town} with {this_thing} in one hand and someone else's shoes on. The shoes were a better fit than {owner.their} own."
    - id: proof_of_life
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: Proof of Life
      lore: "{Owner.full's} {kin} vanished from {town} with {this_thing} {few} years ago. It was left on the family's step last week, still warm."
    - id: honest_thief
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: [low, high] }
      title: The Honest Thief
      lore: A burglar took {this_thing} from a great house in {town}, and gave himself up next day to get protection. The great house denies that anything is missing.
    - id: wrong_side_of_the_wall
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: Wrong Side of the Wall
      lore: "{This_thing} was thrown over the wall of the prison in {town} from the inside, and hit {owner.full}. That wing has been empty for {many} years."
    - id: subscription
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: The Subscription
      lore: "{Many} people in {town}, who do not seem to know one another, each pay a little every month toward the keeping of {this_thing}. {Owner.full} inherited a share of the bill, and would like to know why."
    - id: correction
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: The Correction
      lore: A notice in {town} reported {owner.full's} death, and mentioned that {this_thing} was found on the body. {owner.They} had never seen it until it arrived next morning.
    - id: sealed_orders
      tone: wry
      when: { group: quest, fate: none, rank: [low, high] }
      roles: { owner: {} }
      title: Sealed Orders
      lore: "{Owner.full} was given {this_thing} with orders to be opened on reaching {town}. The envelope held a sketch of it and the words 'on no account accept this'."
    - id: cause
      tone: wry
      when: { group: quest, fate: none, rank: great }
      roles: { war: {} }
      title: The Cause
      lore: Historians give {few} causes for {war}. Those who were in the room say that it was fought over {this_thing}.
    - id: charter
      tone: wry
      when: { group: quest, fate: none, rank: great }
      title: The Charter
      lore: By its founding law, {town} belongs to whoever holds {this_thing}. The council has been displaying a replica for {many} years.
    - id: last_lock
      tone: [grim, heroic]
      when: { group: quest, fate: none, rank: great }
      roles: { owner: {}, ruin: {} }
      title: The Last Lock
      lore: Whatever lies under {ruin} was shut in with the help of {this_thing}. {Owner.full} carried it as far away as {owner.they} could, and it has been working its way back.
    - id: abdication
      tone: [wry, cosy]
      when: { group: quest, fate: none, rank: great }
      title: The Abdication
      lore: A ruler of {town} was shown {this_thing} in private, for about a minute. She gave up her office that afternoon, and kept bees.
    - id: first_witness
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: great }
      title: The First Witness
      lore: "{This_thing} is mentioned in the oldest record in {town}, where it is already described as old. The record is a warning."
    - id: price_of_peace
      tone: wry
      when: { group: quest, fate: none, rank: great }
      roles: { treaty: {} }
      title: The Price of Peace
      lore: A secret clause of {treaty} requires that {this_thing} never be found. Both sides have been searching ever since, to make sure.
    - id: long_relay
      tone: [grim, heroic]
      when: { group: quest, fate: none, rank: great }
      roles: { owner: {} }
      title: The Long Relay
      lore: For {many} generations {this_thing} has been moved every night, by carriers who each know only the next house. {Owner.full} knocked at {owner.their} next house in {town}, and nobody came.
    - id: empty_vault
      tone: wry
      when: { group: quest, fate: none, rank: great }
      roles: { owner: {} }
      title: The Empty Vault
      lore: The great vault of {town} was built to hold {this_thing}, and the city grew up to feed the guards. {Owner.full} discovered that it had been in a cupboard across the road all along.
    - id: reckoning
      tone: wry
      when: { group: quest, fate: none, rank: great }
      roles: { owner: {} }
      title: The Reckoning
      lore: Three faiths agree on nothing except that {this_thing} will be needed at the end of the world. All three have recently asked {owner.full} where it is.
    - id: morning_after
      tone: [grim, heroic]
      when: { group: quest, fate: none, rank: great }
      roles: { owner: {}, disaster: {}, ruin: {} }
      title: The Morning After
      lore: "{Owner.full} took {this_thing} from its place in {ruin} on the day before {disaster}. {owner.They} has spent every year since trying to put it back."
    - id: heir
      tone: [heroic, wry]
      when: { group: quest, fate: none, rank: great }
      roles: { owner: {} }
      title: The Heir
      lore: The last true ruler of {town} sent {this_thing} away with a nurse and a baby. The nurse has just died at a great age, and left it to {owner.full} with an apology.
    - id: unsent_answer
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: great }
      title: The Unsent Answer
      lore: An empire once offered to spare {town} in exchange for {this_thing}. The empire is gone, and nobody in the city will say how that came about.
    - id: erased_year
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: great }
      title: The Erased Year
      lore: One year is missing from every archive in {town}, cut out with the same knife. {This_thing} is the only thing known to date from it.
    - id: ninth_expedition
      tone: [grim, heroic]
      when: { group: quest, fate: none, rank: great }
      roles: { owner: {}, wilds: {} }
      title: The Ninth Expedition
      lore: Eight expeditions died looking for {this_thing} in {wilds}. {Owner.full} led the ninth, and found it set out on a rock, with a place laid for each of them.
    - id: debt
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: great }
      title: The Debt
      lore: The founders of {town} borrowed {this_thing} from someone, and everything since has been built on that loan. The term was a thousand years, and the archivists have been checking their sums.
    - id: silent_council
      tone: [grim, wry]
      when: { group: quest, fate: none, rank: great }
      title: The Silent Council
      lore: "{This_thing} was laid before the council of {town} once, and the session has never been formally closed. The members' families still send in meals."
