# More for legendary things, so that a batch of one kind does not run out.

items:
  stories:
    - id: long_oath
      tone: [grim, heroic]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: The Long Oath
      lore: "{Owner.full} swore not to put down {this_thing} until {town} was free, and ate one-handed for {many} years. The fingers had to be opened by a surgeon."
    - id: peacemaker
      tone: [wry, cosy]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: The Peacemaker
      lore: Two claimants to {town} were each told that {owner.full} would bring {this_thing} to whichever struck first. They grew old as good neighbors.
    - id: restitution
      tone: heroic
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: Restitution
      lore: "{This_thing} was taken from the body of a warlord who had sacked {few} cities. {Owner.full} carried it back through each of them, and stood guard while they were rebuilt."
    - id: nightwarden
      tone: [grim, heroic]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {}, wilds: {} }
      title: Nightwarden
      lore: Something came out of {wilds} every night for a year, and every night {owner.full} met it with {this_thing}. The people of {town} learned of this only from {owner.their} diary.
    - id: judge
      tone: heroic
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: The Judge
      lore: In {town}, the condemned could choose to face {owner.full} and {this_thing} instead of the court. In {many} years only the innocent won, and {owner.they} never explained how {owner.they} knew.
    - id: fleetbane
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: Fleetbane
      lore: "{Owner.full} boarded the flagship of an invading fleet off {town}, alone, with {this_thing}. The signal to withdraw went up a quarter of an hour later."
    - id: seven_pupils
      tone: [heroic, wry, cosy]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: Seven Pupils
      lore: "{Owner.full} told seven pupils that {this_thing} would go to the best of them. Six fought for it, and {owner.they} gave it to the one who had gone for {a doctor}."
    - id: hostages_key
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: The Hostage's Key
      lore: "{Owner.full} gave {owner.themself} up to the enemy at {town}, asking only that {this_thing} be hung where {owner.they} could see it. {owner.They} came home within the week, with the other prisoners and the keys."
    - id: last_of_the_nine
      tone: [grim, heroic]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: Last of the Nine
      lore: Nine such weapons were made for the guard of {town}, and eight were lost with their bearers in one afternoon. {Owner.full} finished the day's work with {this_thing}.
    - id: turned_tide
      tone: heroic
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: The Turned Tide
      lore: The army of {town} was already running when {owner.full} stopped to pick up {this_thing} from a dead marshal. Those nearest stopped to see what {owner.they} would do, and then the rest.
    - id: sleeping_guard
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: weapon }
      title: The Sleeping Guard
      lore: "{This_thing} was walled up in the gatehouse of {town}, with a promise that it would be found when needed. It has been found twice, both times by a child."
    - id: brothers_keeper
      tone: heroic
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: Brother's Keeper
      lore: "{Owner.full} and {owner.their} {kin} commanded opposite sides at {town}, and met in the middle of the field. {Owner} had {this_thing} and the opening, and ended the war by not taking it."
    - id: tax_revolt
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: The Tax Revolt
      lore: "{Owner.full} laid {this_thing} on the collector's scales in {town}, and asked whether that made up the weight. The empire's retreat is dated from that morning."
    - id: hundred_miles
      tone: heroic
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: The Hundred Miles
      lore: "{Owner.full} covered the flight of a whole people from {town} with {this_thing}, fighting at every bridge. Each bridge now bears the number who got across."
    - id: out_of_the_rubble
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: armor }
      roles: { owner: {} }
      title: Out of the Rubble
      lore: The citadel of {town} fell on {owner.full} and {this_thing}, and the enemy held a feast on the heap. {owner.They} dug {owner.themself} out on the third day, in time for the speeches.
    - id: empty_guard
      tone: [grim, heroic, wry]
      when: { rank: great, fate: none, group: armor }
      roles: { owner: {} }
      title: The Empty Guard
      lore: After {owner.full} died, the people of {town} put {this_thing} on a dummy and stood it above the gate. No army dared to come for {many} years.
    - id: indigestible
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: armor }
      roles: { owner: {}, wilds: {} }
      title: The Indigestible
      lore: The monster of {wilds} swallowed {owner.full} together with {this_thing}. It died of the meal, and {owner.they} walked back to {town} for the reward.
    - id: lent_life
      tone: heroic
      when: { rank: great, fate: none, group: armor }
      roles: { owner: {} }
      title: The Lent Life
      lore: "{Owner.full} gave {this_thing} to the youngest recruit before each battle, and went without. {Many} of those recruits lived to carry {owner.their} coffin through {town} in relays."
    - id: proving
      tone: wry
      when: { rank: great, fate: none, group: armor }
      roles: { maker: {} }
      title: The Proving
      lore: The council of {town} would not pay {maker.full} until {this_thing} had been tested by every weapon in the arsenal. They then had to buy a new arsenal.
    - id: long_fall
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: armor }
      roles: { owner: {} }
      title: The Long Fall
      lore: "{Owner.full} was thrown from the highest tower in {town} with {this_thing} still strapped on. {owner.They} climbed the stairs again and finished the argument."
    - id: envoys_walk
      tone: heroic
      when: { rank: great, fate: none, group: armor }
      roles: { owner: {} }
      title: The Envoy's Walk
      lore: "{Owner.full} carried an offer of peace to {town} across a mile of open ground, with only {this_thing} for protection. The defenders shot until they were ashamed, and then read it."
    - id: unstruck
      tone: wry
      when: { rank: great, fate: none, group: armor }
      roles: { owner: {} }
      title: Unstruck
      lore: "{Owner.full} fought {many} campaigns with {this_thing}, and never took a wound. {owner.They} left {them} at home once, for a wedding in {town}, and that is where the statue stands."
    - id: sea_gate
      tone: heroic
      when: { rank: great, fate: none, group: armor }
      roles: { owner: {} }
      title: The Sea Gate
      lore: "{Owner.full} braced {owner.themself} and {this_thing} in a broken floodgate at {town}, and held back the water for a night. The lower city is named after {owner.them}."
    - id: citys_price
      tone: [grim, wry]
      when: { rank: great, fate: none, group: jewel }
      title: The City's Price
      lore: An invader agreed to spare {town} for one object of his choosing, and took {this_thing}. His own officers had killed him for it before he reached the border.
    - id: regents_pledge
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: jewel }
      roles: { owner: {} }
      title: The Regent's Pledge
      lore: "{Owner.full} wore {this_thing} while ruling {town} for an infant, and promised to take it off on the child's twentieth birthday. To general amazement, {owner.they} did."
    - id: unbought_judge
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: jewel }
      roles: { owner: {} }
      title: The Unbought Judge
      lore: "{This_thing} was sent to {owner.full} as a bribe by the richest family in {town}. {owner.They} wore it to court, named the giver, and passed sentence."
    - id: peace_of_the_sisters
      tone: [wry, cosy]
      when: { rank: great, fate: none, group: jewel }
      title: The Peace of the Sisters
      lore: Three sisters went to war over which should inherit {this_thing}. They have worn it by turns since the treaty, and the handover is the chief holiday of {town}.
    - id: password
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: jewel }
      title: The Password
      lore: For {many} years, the resistance in {town} took orders from anyone wearing {this_thing}. The occupiers caught {few} leaders, and never noticed what they had in common.
    - id: beggars_road
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: jewel }
      title: The Beggars' Road
      lore: Each new ruler of {town} must wear {this_thing} through the poorest street, alone and at night. Those who come back with it are crowned.
    - id: star_of_the_founders
      tone: [wry, cosy]
      when: { rank: great, fate: none, group: jewel }
      title: Star of the Founders
      lore: "{This_thing} was made from the last valuables of the families who founded {town}. Each of their descendants may ask to wear it for one day."
    - id: parley
      tone: heroic
      when: { rank: great, fate: none, group: jewel }
      roles: { owner: {} }
      title: The Parley
      lore: "{Owner.full} wore {this_thing} to beg mercy for {town}, and the enemy's general knew it for his mother's. They talked until morning, and the army went home."
    - id: thieves_truce
      tone: wry
      when: { rank: great, fate: none, group: jewel }
      title: The Thieves' Truce
      lore: Every great thief of {town} has stolen {this_thing} once, and put it back. It is how they announce their retirement.
    - id: astronomers_fee
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: jewel }
      roles: { owner: {} }
      title: The Astronomer's Fee
      lore: "{Owner.full} foretold the disaster that would have destroyed {town}, and was given {this_thing} by the survivors. Thanks to the warning, that meant everybody."
    - id: three_keepers
      tone: [grim, wry]
      when: { rank: great, fate: none, group: quest }
      roles: { owner: {} }
      title: The Three Keepers
      lore: Three families of {town} have each sworn to kill whoever moves {this_thing}. {Owner.full} has moved it, and so far they are busy accusing one another.
    - id: true_succession
      tone: wry
      when: { rank: great, fate: none, group: quest }
      roles: { owner: {} }
      title: The True Succession
      lore: "{This_thing} proves that every ruler of {town} for two centuries has been a usurper. {Owner.full} has traced the rightful line, and it ends with {owner.them}."
    - id: sleeping_army
      tone: [grim, heroic, wry]
      when: { rank: great, fate: none, group: quest }
      roles: { owner: {} }
      title: The Sleeping Army
      lore: An army is said to lie under {town}, waiting for someone to bring {this_thing}. {Owner.full} took it into the cellars once, and heard a great many people stand up.
    - id: second_sun
      tone: grim
      when: { rank: great, fate: none, group: quest }
      roles: { owner: {} }
      title: The Second Sun
      lore: "{This_thing} was last taken out of its vault on the day that the old capital vanished. {Owner.full} found it lying at the center of the bare plain."
    - id: unanswered_summons
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: quest }
      roles: { owner: {} }
      title: The Unanswered Summons
      lore: Showing {this_thing} obliges every old ally of {town} to send an army. {Owner.full} has read the list, and some of them are not human.
    - id: lost_fleet
      tone: [grim, wry]
      when: { rank: great, fate: none, group: quest }
      title: The Lost Fleet
      lore: "{This_thing} left {town} with a fleet of three hundred ships, none of which was seen again. It was found last month on the admiral's own desk."
    - id: ninety_ninth_year
      tone: wry
      when: { rank: great, fate: none, group: quest }
      roles: { owner: {} }
      title: The Ninety-Ninth Year
      lore: Every ninety-nine years, a stranger comes to {town} and asks to see {this_thing}. {Owner.full} has lost it once already, and the visit is due.
    - id: forbidden_question
      tone: wry
      when: { rank: great, fate: none, group: quest }
      roles: { owner: {} }
      title: The Forbidden Question
      lore: It is a capital crime in {town} to ask what {this_thing} is for. {Owner.full} has found the answer without asking, and the lawyers are divided.
    - id: last_ambassador
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: quest }
      title: The Last Ambassador
      lore: "{This_thing} was the parting gift of a people who left the known world. They said that it should be brought to them if things ever got bad enough."
    - id: keystone
      tone: wry
      when: { rank: great, fate: none, group: quest }
      roles: { owner: {} }
      title: The Keystone
      lore: The walls of {town} have never been breached while {this_thing} was inside them. {Owner.full} bought it in a market forty miles away.
    - id: traitors_defense
      tone: [grim, heroic, wry]
      when: { rank: great, fate: none, group: quest }
      roles: { owner: {} }
      title: The Traitor's Defense
      lore: The most hated traitor in the history of {town} said that {this_thing} would justify her. It was missing at her trial, and {owner.full} has just found it in the judge's tomb.
    - id: twin_cities
      tone: [grim, wry]
      when: { rank: great, fate: none, group: quest }
      title: The Twin Cities
      lore: "{This_thing} is all that remains of a city that once faced {town} across the valley. No record in {town} admits that there was such a place."
    - id: prophets_error
      tone: wry
      when: { rank: great, fate: none, group: quest }
      roles: { owner: {} }
      title: The Prophet's Error
      lore: Every word of a famous prophecy has come true except one, which concerns {this_thing}. {Owner.full} thinks that it has merely not happened yet.
    - id: generals_price
      tone: wry
      when: { rank: great, fate: none, group: quest }
      roles: { owner: {} }
      title: The General's Price
      lore: The greatest general of {town} changed sides in exchange for {this_thing}, and then never used it. {Owner.full} has her letters, which say that she was keeping it from someone.
    - id: deep_door
      tone: grim
      when: { rank: great, fate: none, group: quest }
      title: The Deep Door
      lore: Miners under {town} reached a door with a picture of {this_thing} on it. The mine was closed that day, and someone has begun paying to keep it pumped dry.
    - id: uncrowned
      tone: wry
      when: { rank: great, fate: none, group: quest }
      title: The Uncrowned
      lore: No coronation in {town} is lawful without {this_thing}, and the last {few} used a copy. Every law and debt of those reigns hangs on its staying lost.
    - id: plague_year
      tone: grim
      when: { rank: great, fate: none, group: quest }
      roles: { owner: {} }
      title: The Plague Year
      lore: "{This_thing} arrived in each of {few} cities a week before the sickness did. {Owner.full} believes that it was sent as the cure, and that nobody worked out how to use it."
    - id: conquerors_comfort
      tone: wry
      when: { rank: great, fate: none, group: quest }
      roles: { owner: {} }
      title: The Conqueror's Comfort
      lore: The conqueror of half the world kept {this_thing} by his bed, and turned back from {town} on the day that it was stolen. {Owner.full} is descended from the thief.
    - id: open_account
      tone: wry
      when: { rank: great, fate: none, group: quest }
      title: The Open Account
      lore: The first bank of {town} was founded on a single deposit, which was {this_thing}. The depositor's heir has turned up, and the interest exceeds the value of the city.
    - id: pledge_of_peace
      tone: wry
      when: { rank: great, fate: none, group: quest }
      roles: { owner: {} }
      title: The Pledge of Peace
      lore: Both nations swore their peace on {this_thing}, for as long as it should stay in {town}. {Owner.full} has a week to get it back there before the yearly inspection.
    - id: burned_library
      tone: wry
      when: { rank: great, fate: none, group: quest }
      title: The Burned Library
      lore: When the great library of {town} caught fire, its keepers formed a chain and passed out only {this_thing}. None of them would say why.
    - id: undoing
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: quest }
      title: The Undoing
      lore: The builders of the great works at {town} left {this_thing} as the means of undoing them. They felt that their children should have the choice.
    - id: martyrs_loan
      tone: [heroic, wry]
      when: { rank: great, fate: blessed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: {} }
      title: The Martyr's Loan
      lore: A saint borrowed {this_thing} from {owner.full} on the way to her execution in {town}. {It} {~were} returned next morning, by the saint.
    - id: forgiven
      tone: [heroic, wry]
      when: { rank: great, fate: blessed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: {} }
      title: The Forgiven
      lore: "{Owner.full} laid {this_thing} before the people of {town}, whom {owner.they} had once conquered, and asked for judgment. They took {few} days, and blessed {them} instead."
    - id: bells_of_morning
      tone: [heroic, wry]
      when: { rank: great, fate: blessed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: {} }
      title: The Bells of Morning
      lore: Every bell in {town} rang by itself when {owner.full} brought {this_thing} through the gate. The clergy blessed {them} at once, so as not to seem slow.
    - id: outcasts_thanks
      tone: [grim, heroic]
      when: { rank: great, fate: blessed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: {} }
      title: The Outcasts' Thanks
      lore: "{Owner.full} lived {many} years among the outcasts beyond {town}, and never fell ill. Each of them blessed {owner.their} {thing} before dying."
    - id: rain_bringer
      tone: heroic
      when: { rank: great, fate: blessed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: {} }
      title: The Rain Bringer
      lore: "{Owner.full} held up {this_thing} over the dry cisterns of {town}, and offered {owner.their} own life for water. The water came, and the offer was declined."
    - id: abbesss_wager
      tone: [heroic, wry, cosy]
      when: { rank: great, fate: blessed, group: [weapon, armor, jewel, quest, other] }
      title: The Abbess's Wager
      lore: An abbess of {town} blessed {this_thing} daily for fifty years, to learn whether blessings add up. They do.
    - id: heretics_proof
      tone: heroic
      when: { rank: great, fate: blessed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: {} }
      title: The Heretic's Proof
      lore: "{Owner.full} was to be condemned in {town} unless heaven gave a sign. Light fell on {owner.their} {thing} in a room with no windows."
    - id: orphans_hour
      tone: [heroic, cosy]
      when: { rank: great, fate: blessed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: {} }
      title: The Orphans' Hour
      lore: The {many} orphans whom {owner.full} had raised in {town} all grew up to take holy orders. They came home on the same day to bless {owner.their} {thing}.
    - id: ferrymans_due
      tone: [grim, heroic]
      when: { rank: great, fate: blessed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: {} }
      title: The Ferryman's Due
      lore: "{Owner.full} spent {owner.their} life bringing home the bodies of those who died far from {town}. The blessing on {owner.their} {thing} is said to come from the passengers."
