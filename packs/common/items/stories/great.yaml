# For legendary items and artifacts. The deeds are large, and the details still small.

items:
  stories:
    - id: ransom
      tone: wry
      when: { rank: great, fate: none, group: [weapon, armor, jewel, other] }
      title: The Ransom
      lore: When {town} was taken, the victors offered to spare either the city or {this_thing}. The council debated for {few} days, and the minutes are still sealed.
    - id: lifes_work
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: [weapon, armor, jewel, other] }
      roles: { maker: {} }
      title: Life's Work
      lore: "{Maker.full} spent {many} years on {this_thing} and made nothing afterward. Asked why, {maker.they} said that there was nothing left to find out."
    - id: empty_chair
      tone: [heroic, wry, cosy]
      when: { rank: great, fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: The Empty Chair
      lore: After {owner.full} vanished, the people of {town} set {this_thing} on {owner.their} chair and went on bringing their disputes there. They were governed that way for {many} years, and well.
    - id: ninth_bearer
      tone: [grim, heroic]
      when: { rank: great, fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: Ninth Bearer
      trace:
        text: Eight names are cut into the {surface}, with room for one more.
        about: surface
      lore: Each bearer of {this_thing} has saved {town} once and died doing it. {Owner.full}, the eighth, knew this and asked for {them} anyway.
    - id: disputed_clause
      tone: wry
      when: { rank: great, fate: none, group: [weapon, armor, jewel, other] }
      roles: { treaty: {} }
      title: The Disputed Clause
      lore: "{Treaty} took a year to agree, and ten months of that concerned who should keep {this_thing}. {It} disappeared on the night of the signing."
    - id: sole_survivor
      tone: [grim, heroic]
      when: { rank: great, fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {}, ruin: {} }
      title: Sole Survivor
      lore: Three hundred went into {ruin} to bring {this_thing} out. {Owner.full} came back alone, laid {them} on the table, and never spoke again.
    - id: refusal
      tone: [heroic, wry, cosy]
      when: { rank: great, fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: The Refusal
      lore: "{Few} rulers have offered a province for {this_thing}. {Owner.full}, {an owner.job} who lived in two rented rooms in {town}, turned down each in the same polite letter."
    - id: master_pattern
      tone: wry
      when: { rank: great, fate: none, group: [weapon, armor, jewel, other] }
      roles: { maker: { unnamed: true } }
      title: The Master Pattern
      lore: For a century, every {maker.job} in {maker.town} has been examined by comparison with {this_thing}. The highest mark ever given is six out of ten.
    - id: what_was_left
      tone: [grim, heroic]
      when: { rank: great, fate: none, group: [weapon, armor, jewel, other] }
      roles: { disaster: {} }
      title: What Was Left
      lore: "{Disaster} left nothing standing for a mile around. {This_thing} {~were} found at the very center, with a child asleep beside {them}."
    - id: founders_right
      tone: [heroic, cosy]
      when: { rank: great, fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: Founder's Right
      lore: "{Owner.full} laid {this_thing} on bare ground and said that the people would go no farther. The spot is now the main square of {town}."
    - id: thrice_buried
      tone: [grim, heroic]
      when: { rank: great, fate: none, group: [weapon, armor, jewel, other] }
      title: Thrice Buried
      lore: "{This_thing} {~have} been sealed in the tombs of three rulers of {town}. Each time, the next great danger found {them} lying on top of the lid."
    - id: lean_year
      tone: [heroic, cosy]
      when: { rank: great, fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: The Lean Year
      lore: "{Owner.full} pledged {this_thing} for enough food to carry all {town} through a famine. The citizens took {many} years to buy {them} back, and nobody was excused or asked to be."
    - id: interregnum
      tone: [heroic, wry, cosy]
      when: { rank: great, fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: The Interregnum
      lore: For {many} years nobody could be found fit to have {this_thing}, and {town} went without a ruler. {Owner.full} was chosen in the end for being the only one who had not applied.
    - id: year_one
      tone: wry
      when: { rank: great, fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: Year One
      lore: In {town} the years are counted from the day that {owner.full} arrived with {this_thing}. Nobody wrote down what {owner.they} did, since it seemed impossible that anyone could forget.
    - id: enemys_gift
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: The Enemy's Gift
      lore: "{Owner.full} fought the same general for {many} years, and never beat her. She left {owner.them} {this_thing} in her will, with a list of the times that {owner.they} had come close."
    - id: toll_of_years
      tone: wry
      when: { rank: great, fate: none, group: [weapon, armor, jewel, other] }
      title: The Toll of Years
      lore: "{This_thing} {~have} outlasted {few} dynasties, two languages and the coastline. Each age has added a legend, and the earliest is just a complaint about the price."
    - id: open_door
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: The Open Door
      lore: "{This_thing} hung for a century in an unlocked hall in {town}, free to anyone who would face what came with {them}. {Owner.full} was only looking for somewhere out of the rain."
    - id: exile
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: The Exile
      lore: "{Owner.full} was banished from {town} with whatever {owner.they} could carry, and chose {this_thing}. Within {few} years the city had sent to ask on what terms {owner.they} would return."
    - id: unfinished_work
      tone: wry
      when: { rank: great, fate: none, group: [weapon, armor, jewel, other] }
      roles: { maker: {} }
      title: The Unfinished Work
      lore: "{Maker.full} always said that {this_thing} needed one more day's work, and let {them} go only because {town} was burning. No one else has been able to see what is missing."
    - id: truce
      tone: [heroic, wry, cosy]
      when: { rank: great, fate: none, group: [weapon, armor, jewel, other] }
      title: The Truce
      lore: Two armies once stopped fighting for {few} days to search a marsh for {this_thing} together. Having shared so many meals, they found it hard to start again.
    - id: apprentices_secret
      tone: wry
      when: { rank: great, fate: none, group: [weapon, armor, jewel, other] }
      roles: { maker: {} }
      title: The Apprentice's Secret
      lore: "{This_thing} made the name of {maker.full}, who never produced anything half so good again. An apprentice left the shop that same year, and has never been traced."
    - id: tribute
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: [weapon, armor, jewel, other] }
      title: The Tribute
      lore: Conquerors carried {this_thing} out of {town} {few} times. Each of their empires fell within a generation, and the last one sent {them} back with an escort.
    - id: hundred_hands
      tone: [heroic, wry, cosy]
      when: { rank: great, fate: none, group: [weapon, armor, jewel, other] }
      title: The Hundred Hands
      lore: Every household in {town} gave something toward the making of {this_thing}, down to spoons and hair. By law, any citizen may still stop the bearer and ask how {it} {~be} being used.
    - id: lost_bet
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {}, wilds: {} }
      title: The Lost Bet
      lore: A ruler of {town} wagered {this_thing} that no one could cross {wilds} in the dead season. {Owner.full} sent word from the far side, asking for {them} to be delivered.
    - id: proverb
      tone: [wry, cosy]
      when: { rank: great, fate: none, group: [weapon, armor, jewel, other] }
      roles: { owner: {} }
      title: The Proverb
      lore: In {town}, anything utterly reliable is compared to {owner.full's} {thing}. Most people who use the saying do not know that there really was such a thing.
    - id: deep_vault
      tone: wry
      when: { rank: great, fate: none, group: [weapon, armor, jewel, other] }
      roles: { faction: {} }
      title: The Deep Vault
      lore: "{This_thing} {~were} judged too dangerous to keep and too fine to destroy, so {faction} dug a vault {many} floors deep. {It} {~were} needed before the mortar was dry."
    - id: wars_end
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {}, war: {} }
      title: War's End
      lore: "{War} ended when {owner.full} walked into the enemy's headquarters with {this_thing} and laid it on the map. {owner.They} had come through {many} guard posts to do so, and had killed nobody."
    - id: long_night
      tone: heroic
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: The Long Night
      lore: "{Owner.full} held the main gate of {town} with {this_thing} from dusk until relief came. The attackers' own records list {owner.them} as a regiment."
    - id: tyrants_due
      tone: [grim, wry]
      when: { rank: great, fate: none, group: weapon }
      title: Tyrant's Due
      lore: "{This_thing} has killed {few} rulers of {town}, each at the hand of a trusted guard. New rulers are shown it on their first day."
    - id: unfought_battle
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: The Unfought Battle
      lore: An army bound for {town} learned that {owner.full} had taken {this_thing} down from the wall. It halted, held a council, and found that it was needed elsewhere.
    - id: giantfall
      tone: heroic
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {}, ruin: {} }
      title: Giantfall
      lore: The thing that came out of {ruin} had flattened {few} towns when {owner.full} met it with {this_thing}. People now live in its ribs.
    - id: first_blow
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {}, uprising: {} }
      title: First Blow
      lore: "{Owner.full} struck the lock from the prison of {town} with {this_thing}, and so began {uprising}. Pieces of that lock are still sold, enough for about forty locks."
    - id: oath
      tone: [grim, heroic]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {}, military: {} }
      title: The Oath
      trace:
        text: The {trim} {trim~have} been touched by so many hands as to shine.
        about: [shine, trim]
      lore: Every officer of {military} once swore loyalty on {this_thing}. When {owner.full} carried it over to the other side, half of them felt bound to follow.
    - id: mercy
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: Mercy
      lore: "{Owner.full} beat {many} champions with {this_thing} and let each of them live. When {owner.they} was finally cornered at {town}, all of them came."
    - id: sheathed_century
      tone: [grim, wry]
      when: { rank: great, fate: none, group: weapon }
      title: The Sheathed Century
      lore: "{This_thing} was sealed up when the last war of {town} ended, and the seal was checked each morning for a hundred years. The official who found it broken resigned and ran."
    - id: kingmaker
      tone: [grim, wry]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: Kingmaker
      lore: "{Owner.full} put {few} rulers on the seat of {town} with {this_thing}, and removed two. {owner.They} was often asked to sit there {owner.themself}, and said that {owner.they} had seen what happens."
    - id: debt_of_honor
      tone: heroic
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: The Debt of Honor
      lore: "{Owner.full} was captured with {this_thing} at {town}, and released on a promise to return after one last battle. {owner.They} won the war, and walked back to the cell."
    - id: three_champions
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: The Three Champions
      lore: An invader sent three champions against {town}, one each morning, and {owner.full} met them with {this_thing}. On the fourth morning the invader sent a surveyor, to ask where the border should go.
    - id: severed_bridge
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: The Severed Bridge
      lore: "{Owner.full} brought down the great bridge of {town} with {this_thing}, while standing on the far side. The ferry that replaced it has never charged {owner.their} family."
    - id: regicide
      tone: [grim, heroic]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: The Regicide
      lore: "{This_thing} was made for a ruler of {town}, who made {owner.full} swear to use it if the ruler ever turned tyrant. The oath fell due after {many} years."
    - id: silent_watch
      tone: [grim, heroic]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {}, treaty: {} }
      title: The Silent Watch
      lore: "{Owner.full} stood with {this_thing} outside the room where {treaty} was signed. Nobody inside heard a thing, and {many} bodies were counted in the corridor."
    - id: drill_book
      tone: wry
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: The Drill Book
      lore: Every army now teaches a defense that was devised against {owner.full} and this weapon. It did not work then, either.
    - id: retirement
      tone: [grim, wry]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: The Retirement
      lore: "{Owner.full} threw {this_thing} into the deepest place near {town}, and said that there would be no more need of it. It is the only thing that {owner.they} was ever wrong about."
    - id: last_lesson
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: The Last Lesson
      lore: "{Owner.full} was never beaten with {this_thing} until {owner.their} own pupil managed it, before all {town}. {owner.They} handed it over on the spot, and was seen to dance."
    - id: chainbreaker
      tone: heroic
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: Chainbreaker
      lore: "{Owner.full} went down into the mines of {town} as a prisoner, and {this_thing} was smuggled in to {owner.them} piece by piece. Six thousand came up behind {owner.them}."
    - id: long_apology
      tone: [grim, heroic]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: The Long Apology
      lore: "{Owner.full} kept a list of everyone that {this_thing} had killed, and spent {owner.their} last {many} years visiting the families. {owner.They} brought it along, and offered it to each of them first."
    - id: breach
      tone: heroic
      when: { rank: great, fate: none, group: armor }
      roles: { owner: {} }
      title: The Breach
      lore: When the wall of {town} gave way, {owner.full} stood in the gap in {this_thing} until it was rebuilt behind {owner.them}. The builders left a niche in {owner.their} shape.
    - id: died_in_bed
      tone: [wry, cosy]
      when: { rank: great, fate: none, group: armor }
      title: Died in Bed
      lore: "{Few} commanders have worn {this_thing} through sixty battles in all. Every one of them died at home, of old age, in {town}."
    - id: crossing
      tone: heroic
      when: { rank: great, fate: none, group: armor }
      roles: { owner: {} }
      title: The Crossing
      lore: "{Owner.full} walked the length of the battlefield in {this_thing}, a target for both sides, to fetch one wounded messenger. By the time {owner.they} got back, the fighting had stopped for good."
    - id: three_attempts
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: armor }
      roles: { owner: {} }
      title: Three Attempts
      lore: A tyrant of {town} sentenced {owner.full} to death, and granted {owner.their} wish to die wearing {this_thing}. After the third attempt, the law required a pardon.
    - id: rearguard
      tone: heroic
      when: { rank: great, fate: none, group: armor }
      roles: { owner: {} }
      title: The Rearguard
      lore: "{Owner.full} was the last out of {town} in the great retreat, and walked backward for {few} days. Everything thrown at the column is said to have hit {this_thing} first."
    - id: furnace_walk
      tone: heroic
      when: { rank: great, fate: none, group: armor }
      roles: { owner: {} }
      title: The Furnace Walk
      lore: When the heart of {town} was on fire, {owner.full} went in wearing {this_thing} to shut one door. The footprints are still there, sunk in the floor.
    - id: armorers_despair
      tone: wry
      when: { rank: great, fate: none, group: armor }
      title: The Armorer's Despair
      lore: "{Few} new kinds of weapon have been invented in order to get through {this_thing}. All are now in general use against other people."
    - id: borrowed_hour
      tone: [grim, heroic]
      when: { rank: great, fate: none, group: armor }
      roles: { owner: {} }
      title: The Borrowed Hour
      lore: "{Owner.full} took a mortal wound at the gates of {town}, and {this_thing} held {owner.them} upright for an hour afterward. The enemy had withdrawn before anyone knew."
    - id: succession
      tone: [wry, cosy]
      when: { rank: great, fate: none, group: jewel }
      roles: { owner: {} }
      title: The Succession
      lore: Whoever wore {this_thing} at dawn on a certain day was the lawful ruler of {town}. That is how {owner.full}, who had been cleaning it, came to reign for {many} years.
    - id: safe_conduct_nobody
      tone: heroic
      when: { rank: great, fate: none, group: jewel }
      roles: { owner: {} }
      title: Safe Conduct
      lore: Nobody wearing {this_thing} has ever been harmed in {town}, by a custom older than the law. {Owner.full} once led four thousand refugees through the gates, each holding the hand of the next.
    - id: great_theft
      tone: wry
      when: { rank: great, fate: none, group: jewel }
      roles: { owner: {} }
      title: The Great Theft
      lore: "{Owner.full} spent {many} years becoming the trusted keeper of the treasury of {town}, in order to steal {this_thing}. {owner.They} left the accounts in perfect order."
    - id: recognition
      tone: wry
      when: { rank: great, fate: none, group: jewel }
      roles: { owner: {} }
      title: The Recognition
      lore: A beggar was about to be turned from the gates of {town} when a guard saw {this_thing} under the rags. {Owner.full} had been ruler there {many} years before, and had only come to see the gardens.
    - id: portrait_gallery
      tone: wry
      when: { rank: great, fate: none, group: jewel }
      title: The Portrait Gallery
      lore: "{This_thing} appears in the portrait of every ruler of {town} but one. That reign lasted {few} days."
    - id: one_made_ruler
      tone: wry
      when: { rank: great, fate: none, group: consumable }
      lore: "{This_thing} is one of {few} that were made for the ruler of {town}, and the method was then destroyed. The others each changed the course of a war."
    - id: offered_fortune_later
      tone: [grim, wry]
      when: { rank: great, fate: none, group: consumable }
      roles: { owner: {} }
      lore: "{Owner.full} was offered a fortune for {this_thing}, and later needed it badly {owner.themself}. {owner.They} died still saving it for something worse."
    - id: listed_treasury_years
      tone: wry
      when: { rank: great, fate: none, group: consumable }
      lore: "{This_thing} has been listed in the treasury of {town} for {many} years, ahead of the reserves. Using it requires a vote."
    - id: can_be_century
      tone: wry
      when: { rank: great, fate: none, group: consumable }
      roles: { owner: {} }
      lore: The {material} for {this_thing} can be had once in a century. {Owner.full's} {elder} began the wait, and {owner} finished it.
    - id: master_artisans_have
      tone: wry
      when: { rank: great, fate: none, group: material }
      lore: "{Few} master artisans have owned {this_thing} in turn. Each studied it for years, and died without feeling ready to begin."
    - id: expedition_brought_back
      tone: [grim, heroic, wry]
      when: { rank: great, fate: none, group: material }
      roles: { owner: {}, ruin: {} }
      lore: "{This_thing} is all that {owner.full's} expedition brought back from {ruin}. It paid for the expedition, and for the pensions of the widows."
    - id: two_cities_went
      tone: [grim, wry]
      when: { rank: great, fate: none, group: material }
      lore: Two cities went to war over the place where {this_thing} was found. No more has ever turned up there.
    - id: years_money_backed
      tone: wry
      when: { rank: great, fate: none, group: material }
      lore: For {many} years the money of {town} was backed by {this_thing} alone. It was shown to the public once a year, to steady prices.
    - id: last_muster
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: The Last Muster
      lore: When {town} called for its old defenders, only {owner.full} was still alive to come. {owner.They} was eighty, and brought {this_thing}, and it was enough.
    - id: nameless_day
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: weapon }
      roles: { war: {} }
      title: The Nameless Day
      lore: A stranger with {this_thing} turned the worst day of {war}, and left before the cheering. {Many} families claim the stranger as a relative, and all of them draw a pension.
    - id: lamp_left_burning
      tone: [grim, heroic]
      when: { rank: great, fate: none, group: weapon }
      roles: { owner: {} }
      title: The Lamp Left Burning
      lore: "{Owner.full} set out from {town} with {this_thing} to do something that could not be done. It was done, and {it} came home alone, and a lamp is still kept in the window."
