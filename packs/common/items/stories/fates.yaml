# A cursed or blessed item always tells how it came to be so.

items:
  stories:
    - id: cheap_at_the_price
      tone: wry
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      title: Cheap at the Price
      lore: "{This_thing} {~have} been sold {many} times in {town}, each time for less. Every buyer has {toll}, and every seller has thrown in the wrapping."
    - id: no_hard_feelings
      tone: [grim, wry]
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: { introduced: true } }
      title: No Hard Feelings
      trace: "A card tied to {them} reads: no hard feelings."
      lore: "{Who} received {this_thing} from a rival whom {owner.they} had ruined, and took it for forgiveness. It was revenge, and everyone who has kept {them} has {toll}."
    - id: return_to_sender
      tone: wry
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: { introduced: true } }
      title: Return to Sender
      lore: "{Who} threw {this_thing} away {few} times, and each time some honest person in {town} brought {them} back. Everyone who has so much as carried {them} across the street has {toll}."
    - id: last_seat
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: { introduced: true } }
      title: The Last Seat
      lore: "{Who} used {this_thing} to buy a place on the last {vehicle} out of {town} during {a mishap}. The place was someone else's, and each owner since has {toll}."
    - id: lot_nineteen
      tone: [grim, wry]
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      title: Lot Nineteen
      trace:
        text: Several auction labels are stuck one on top of another.
        about: label
      lore: The auction house in {town} has handled {this_thing} {few} times, always on behalf of relatives. Its catalog does not mention that every owner has {toll}.
    - id: finders_keepers
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: { introduced: true }, wilds: {} }
      title: Finders Keepers
      lore: "{Who} took {this_thing} from a dying stranger in {wilds}, instead of going for help. Whoever has kept {them} since has {toll}."
    - id: do_not_open
      tone: [grim, wry]
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: { introduced: true } }
      title: Do Not Open
      trace:
        text: Shreds of a warning label cling to the {surface}.
        about: [label, surface]
      lore: "{Who} found {this_thing} walled up in {a building} in {town}, inside three locked boxes, and thought {owner.themself} lucky. All who have kept {them} have {toll}."
    - id: inheritance
      tone: [grim, wry]
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: {} }
      title: The Inheritance
      lore: "{Owner.full's} {elder} left everything else to charity, and {this_thing} to {owner.them} by name. {owner.They} understood once {owner.they} learned that every owner has {toll}."
    - id: good_price
      tone: [grim, wry]
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: { introduced: true } }
      title: The Good Price
      lore: "{Who} beat a desperate seller in {town} down to a tenth of the worth of {this_thing}. The seller smiled at the door, and every owner since has {toll}."
    - id: deserted_post
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: {} }
      title: The Deserted Post
      lore: "{Owner.full} slipped away from guard duty at {town} to fetch {this_thing}, and {many} people died in the attack. Their families cursed the {thing}, and each owner since has {toll}."
    - id: pass_it_on
      tone: wry
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      title: Pass It On
      lore: The only way to be rid of {this_thing} is to give {them} to a friend. {Few} people in {town} have {toll} in turn, and none of them are on speaking terms.
    - id: skeptics_folly
      tone: wry
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: {} }
      title: Skeptic's Folly
      lore: "{Owner.full} bought {this_thing} to prove that curses are nonsense, and kept a careful diary. Its last page lists every owner, {owner.themself} included, and admits that each has {toll}."
    - id: exhibit
      tone: wry
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      title: The Exhibit
      trace:
        text: A museum's label has been torn off {them}.
        about: label
      lore: A museum in {town} was given {this_thing} by a donor who would not leave a name. Three curators in turn have {toll}, and the fourth left the case unlocked on purpose.
    - id: security
      tone: [grim, wry]
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: {} }
      title: Security
      lore: "{Owner.full} seized {this_thing} from a debtor in {town}, who seemed oddly cheerful about it. {owner.They} has since {toll}, and offered to cancel the debt."
    - id: a_round_of_drinks
      tone: [grim, wry]
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: { introduced: true }, ruin: {} }
      title: A Round of Drinks
      lore: "{Who} took {this_thing} out of {ruin} for a bet, and won a round of drinks. {owner.They} has since {toll}, and nobody will take the bet to put {them} back."
    - id: undeliverable
      tone: [grim, wry]
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      title: Undeliverable
      trace:
        text: Several addresses have been scratched on {them}, one over another.
        about: scratches
      lore: "{This_thing} {~have} been posted out of {town} {few} times, and always {~come} back. Even the sorters have {toll}."
    - id: safe_conduct
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: {} }
      title: Safe Conduct
      lore: "{This_thing} {~were} left with {owner.full} as a pledge of safe conduct, which {owner.they} then broke. The one who had trusted {owner.them} died cursing the {thing}, and {owner} has since {toll}."
    - id: first_prize
      tone: wry
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      title: First Prize
      lore: The winner of a contest in {town} got {this_thing} by cheating, and the runner-up made a wish aloud. Each holder since has {toll}.
    - id: locked_room
      tone: [grim, wry]
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: {} }
      title: The Locked Room
      lore: "{This_thing} {~were} found bricked up in a house in {town}, with a warning on the inside of the wall. {Owner.full} could not read the script, and has since {toll}."
    - id: spoils
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: {} }
      title: Spoils
      lore: "{Owner.full} pulled {this_thing} from under someone who was not yet dead, on a field outside {town}. {owner.They} has {toll}, and still hears the request for water."
    - id: wedding_present
      tone: wry
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      title: The Wedding Present
      lore: A jilted lover sent {this_thing} to a wedding in {town}, beautifully wrapped. Both of the couple have {toll}, and each blames the other's family.
    - id: expert_advice
      tone: wry
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: {} }
      title: Expert Advice
      lore: "{Owner.full} was warned about {this_thing} by an expert in {town}, and paid another to disagree. Both experts and the client have now {toll}."
    - id: blockage
      tone: [grim, wry]
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: {} }
      title: The Blockage
      trace:
        text: There is a line of dried silt on {them}.
        about: dryness
      lore: "{This_thing} {~were} thrown down the deepest shaft in {town} by someone who had {toll}. {Owner.full} was sent down to clear a blockage."
    - id: company_property
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      title: Company Property
      lore: An overseer in {town} had {this_thing} on the day that he sealed a tunnel with the shift still inside. Every overseer to inherit {them} has {toll}.
    - id: wish_granted
      tone: [grim, wry]
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: {} }
      title: Wish Granted
      lore: "{Owner.full} wanted {this_thing} so badly that {owner.they} wished the owner dead, and was left {them} in the will. {owner.They} has {toll}, and thinks it fair."
    - id: skeptic
      tone: wry
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      title: The Skeptic
      lore: A lecturer in {town} bought {this_thing} to prove that there are no curses. She has {toll}, and has published an explanation.
    - id: lost_property
      tone: wry
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      title: Lost Property
      lore: "{This_thing} {~have} been left on the same bench in {town} by {few} owners in turn. The attendant who keeps handing {them} back has {toll} as well."
    - id: informers_fee
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: {}, government: {} }
      title: The Informer's Fee
      lore: "{Owner.full} asked for {this_thing} as the price of naming {owner.their} neighbors to {government}. The last to be arrested spat on the {thing} in passing, and {owner} has since {toll}."
    - id: heirloom
      tone: [grim, wry]
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      title: Heirloom
      lore: Each head of a great family in {town} must accept {this_thing} along with the fortune. All of them have {toll}, and none has refused.
    - id: cure
      tone: wry
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      title: The Cure
      trace:
        text: A row of seals has been stuck to {them}, each one cracked.
        about: [flaws, seal]
      lore: "{Few} specialists have been paid to lift the curse from {this_thing}. Each pronounced it gone, and each has since {toll}."
    - id: cold_comfort
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: { introduced: true } }
      title: Cold Comfort
      lore: "{Who} would not part with {this_thing} to buy medicine for {owner.their} {kin}. After the funeral {owner.they} could not part with {them} at all, and has {toll}."
    - id: unlocked_room
      tone: wry
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: {} }
      title: The Unlocked Room
      lore: "{Owner.full} left {this_thing} in an unlocked room in {town}, hoping to be robbed. The thief brought {them} back in a month, having {toll}."
    - id: humblest_respects
      tone: [grim, wry]
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      title: Humblest Respects
      lore: A conquered town sent {this_thing} to the governor of {town}, with its humblest respects. The governor has {toll}, and the town has a new holiday.
    - id: wrong_verdict
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      title: The Wrong Verdict
      lore: "{This_thing} {~were} in the room during a murder in {town} for which the wrong person was condemned. Every keeper since has {toll}, and the true killer is said to be in excellent health."
    - id: false_light
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      title: False Light
      lore: Wreckers near {town} showed a false light, and {this_thing} {~were} their best find. Every household that took a share has {toll}.
    - id: stake
      tone: wry
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: {} }
      title: The Stake
      lore: A stranger in {town} tried very hard to lose {this_thing} at {game}, and finally managed it. {Owner.full}, who was proud of that win, has since {toll}.
    - id: deserters_luck
      tone: grim
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      roles: { owner: {} }
      title: Deserter's Luck
      lore: "{Owner.full} ran from {owner.their} post at {town} with {this_thing}, and the people whom {owner.they} was guarding did not get away. Whoever has had {them} since has {toll}."
    - id: inventory
      tone: wry
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      title: The Inventory
      lore: Every list of the stores at {town} includes {this_thing}, with a note not to issue {them}. Since a new clerk tidied away the note, {few} recruits have {toll}.
    - id: sold_as_seen
      tone: wry
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      title: Sold as Seen
      lore: An auctioneer in {town} is obliged to mention that the last {few} owners of {this_thing} have {toll}. The warning has done wonders for the price.
    - id: peace_offering
      tone: wry
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other] }
      title: The Peace Offering
      lore: Two families in {town} ended a feud by exchanging gifts, and each had the same idea. The family that got {this_thing} has since {toll}.
    - id: unpaid_bill
      tone: [grim, wry]
      when: { fate: cursed, group: [weapon, armor, jewel, quest, other], production: [workshop, commissioned] }
      roles: { owner: { introduced: true }, maker: {} }
      title: The Unpaid Bill
      lore: "{Who} took delivery of {this_thing} from {maker.full} and never paid. The {maker.job} had expected as much and built in a remedy, and every owner since has {toll}."
    - id: comes_store_kept
      tone: grim
      when: { fate: cursed, group: material }
      lore: "{This_thing} comes from a store in {town} that was kept locked while people begged outside. Everyone who has had a share has {toll}."
    - id: batch_condemned_paid
      tone: [grim, wry]
      when: { fate: cursed, group: material }
      roles: { owner: {} }
      lore: "{This_thing} is from a batch that was condemned in {town}. {Owner.full} was paid to destroy it, and sold it instead. {owner.Their} customers have all {toll}."
    - id: stored_tomb_near
      tone: [grim, wry]
      when: { fate: cursed, group: material }
      lore: "{This_thing} was stored in a tomb near {town}, because the rent was low. Those who handled it have {toll}."
    - id: paid_money_orphans
      tone: grim
      when: { fate: cursed, group: material }
      lore: "{This_thing} was paid for with money from an orphans' fund in {town}. The treasurer has {toll}, and so has each buyer after him."
    - id: dug_out_plague
      tone: grim
      when: { fate: cursed, group: material }
      roles: { owner: {} }
      lore: "{This_thing} was dug out of a plague pit near {town}, and relabeled. {Owner.full}, who did the labels, has {toll}."
    - id: warned_take_anything
      tone: [grim, wry]
      when: { fate: cursed, group: material }
      roles: { owner: {}, ruin: {} }
      lore: "{Owner.full} was warned not to take anything from the stores in {ruin}, and took only {this_thing}. {owner.They} has {toll}, which {owner.they} thinks harsh for one item."
    - id: porters_will_lift
      tone: wry
      when: { fate: cursed, group: material }
      lore: The porters of {town} will not lift {this_thing} at any price. The last two who did have {toll}.
    - id: seized_border_customs
      tone: wry
      when: { fate: cursed, group: material }
      lore: "{This_thing} was seized at the border, and {few} customs officers in a row have signed for it and {toll}. It was released without charge."
    - id: someone_left_step
      tone: wry
      when: { fate: cursed, group: material }
      roles: { owner: {} }
      lore: Someone left {this_thing} on {owner.full's} step in {town}, with a ribbon round it. {owner.They} has {toll}, and is going through a list of old friends.
    - id: whole_cause_killing
      tone: grim
      when: { fate: cursed, group: material }
      lore: "{This_thing} was the whole cause of a killing between partners near {town}. The survivor has {toll}, and sold it for the price of a drink."
    - id: inspector_passed_sound
      tone: wry
      when: { fate: cursed, group: material }
      lore: An inspector in {town} passed {this_thing} as sound, for a consideration. He has {toll}, and now fails everything.
    - id: stall_offers_free
      tone: wry
      when: { fate: cursed, group: material }
      lore: A stall in {town} offers {this_thing} free with any purchase. The stallholder has {toll}, and trade is poor.
    - id: found_camp_where
      tone: grim
      when: { fate: cursed, group: material }
      roles: { owner: { introduced: true }, wilds: {} }
      lore: "{Who} found {this_thing} in a camp in {wilds}, where supper was still on the fire and nobody ever came back. {owner.They} has {toll} since bringing it home."
    - id: supplier_driven_out
      tone: grim
      when: { fate: cursed, group: material }
      lore: The supplier of {this_thing} was driven out of {town} on a false charge, and spoke a few words over the last delivery. Those who brought the charge have {toll}.
    - id: buried_miser_his
      tone: [grim, wry]
      when: { fate: cursed, group: material }
      lore: "{This_thing} was buried with a miser in {town}, at his own insistence. The nephew who dug it up has {toll}."
    - id: gave_short_weight
      tone: [grim, wry]
      when: { fate: cursed, group: material }
      roles: { owner: {} }
      lore: "{Owner.full} gave short weight in {town} for {many} years, and this is what the difference added up to. Everyone who has profited by it has {toll}."
    - id: college_lent_students
      tone: wry
      when: { fate: cursed, group: material }
      lore: A college in {town} lent {this_thing} to {few} students in turn, to see whether the stories were true. All of them have {toll}, and the paper was well received.
    - id: ordered_someone_dead
      tone: [grim, wry]
      when: { fate: cursed, group: material }
      lore: "{This_thing} was ordered by someone who was dead when it reached {town}, and who seems to want it still. Each later buyer has {toll}."
    - id: strangers_thanks
      tone: [wry, cosy]
      when: { fate: blessed, group: [weapon, armor, jewel, quest, other], rank: [low, high] }
      roles: { owner: { introduced: true } }
      title: Stranger's Thanks
      lore: "{Who} carried a lame stranger the last {few} miles into {town}. The stranger, who turned out to be a famous {priest}, blessed the first thing that came to hand, which was {this_thing}."
    - id: night_shift
      tone: [grim, heroic]
      when: { fate: blessed, group: [weapon, armor, jewel, quest, other], rank: [low, high] }
      roles: { owner: {}, plague: {} }
      title: The Night Shift
      lore: "{Owner.full} stayed to nurse the sick of {town} through {plague}, when the clergy had fled. The patients blessed {owner.their} {thing} themselves, not knowing the proper words."
    - id: stray_blessing
      tone: [wry, cosy]
      when: { fate: blessed, group: [weapon, armor, jewel, quest, other], rank: [low, high] }
      roles: { owner: { introduced: true } }
      title: Stray Blessing
      lore: "{Who} was standing too near when {a priest} blessed a new bridge at {town}. The bridge fell down within the month, the blessing having all gone into {owner.their} {thing}."
    - id: vigil
      tone: [heroic, cosy]
      when: { fate: blessed, group: [weapon, armor, jewel, quest, other], rank: [low, high] }
      roles: { owner: {} }
      title: Vigil
      trace:
        text: A drop of candle wax has been left on the {surface}.
        about: surface
      lore: While {owner.full} was missing, the neighbors in {town} prayed over {this_thing} in shifts for {many} nights. {owner.They} came home on the last, and the prayers seem to have stuck.
    - id: unanimous_vote
      tone: [wry, cosy]
      when: { fate: blessed, group: [weapon, armor, jewel, quest, other], rank: [low, high] }
      roles: { owner: { introduced: true }, faith: {} }
      title: The Unanimous Vote
      lore: "{Who} gave all {owner.their} savings to repair a house of {faith}, and asked for nothing. The blessing on {this_thing} was voted unanimously."
    - id: last_rites
      tone: wry
      when: { fate: blessed, group: [weapon, armor, jewel, quest, other], rank: [low, high] }
      roles: { owner: {} }
      title: Last Rites
      lore: "{A priest} gave {owner.full} the last rites after {a mishap} in {town}, with {this_thing} lying on {owner.their} chest. {Owner} sat up halfway through, and the rest of the blessing had to go somewhere."
    - id: pardon
      tone: heroic
      when: { fate: blessed, group: [weapon, armor, jewel, quest, other], rank: [low, high] }
      roles: { owner: { introduced: true } }
      title: The Pardon
      lore: "{Who} had every right to kill the man who burned {owner.their} home in {town}, and let him go. The man became {a priest}, and blessed {this_thing} every year on the date."
    - id: ferry_fare
      tone: [wry, cosy]
      when: { fate: blessed, group: [weapon, armor, jewel, quest, other], rank: [low, high] }
      roles: { owner: { introduced: true } }
      title: The Ferry Fare
      lore: "{Who} paid the ferry fare of a ragged beggar at {town}, who touched {this_thing} in thanks. The beggar turned out to be a saint, and the blessing has never worn off."
    - id: full_measure
      tone: [grim, heroic]
      when: { fate: blessed, group: [weapon, armor, jewel, quest, other], rank: [low, high] }
      roles: { owner: { introduced: true } }
      title: Full Measure
      lore: "{Who} kept watch by a dying stranger in {town}, who had nothing to leave but good wishes. He put them all on {this_thing}, one at a time, until morning."
    - id: first_blessing
      tone: [wry, cosy]
      when: { fate: blessed, group: [weapon, armor, jewel, quest, other], rank: [low, high] }
      roles: { owner: {} }
      title: First Blessing
      lore: "{Owner.full} brought {this_thing} to a young {priest} in {town} who had never given a blessing before. He was so nervous that he said it {few} times, and every one of them took."
    - id: sanctuary
      tone: [wry, cosy]
      when: { fate: blessed, group: [weapon, armor, jewel, quest, other], rank: [low, high] }
      roles: { owner: { introduced: true } }
      title: Sanctuary
      lore: "{Who} claimed sanctuary in {town}, and had to leave {this_thing} on the altar for {few} years. {It} {~were} included in every service, being in the way."
    - id: twice_blessed
      tone: [heroic, wry, cosy]
      when: { fate: blessed, group: [weapon, armor, jewel, quest, other], rank: [low, high] }
      roles: { owner: { introduced: true } }
      title: Twice Blessed
      lore: "{Who} ran {few} miles through the night to fetch {a doctor} to a birth in {town}. It was twins, and the family has had {owner.their} {thing} blessed twice on every birthday since."
    - id: open_grave
      tone: [grim, heroic]
      when: { fate: blessed, group: [weapon, armor, jewel, quest, other], rank: [low, high] }
      roles: { owner: { introduced: true } }
      title: The Open Grave
      lore: "{Who} buried the enemy's dead outside {town} when nobody else would. Their families sent {a priest} across the border to bless {owner.their} {thing} in thanks."
    - id: first_each_years
      tone: [wry, cosy]
      when: { fate: blessed, group: [consumable, material] }
      roles: { owner: { introduced: true } }
      lore: The first of each year's supply in {town} is blessed and given away. {Who} stood in line all night for {this_thing}.
    - id: only_thing_left
      tone: [wry, cosy]
      when: { fate: blessed, group: [consumable, material] }
      lore: "{This_thing} was the only thing left whole when {a mishap} wrecked {a building} in {town}. {A priest} blessed it, while remarking that this seemed unnecessary."
    - id: money_settle_account
      tone: [wry, cosy]
      when: { fate: blessed, group: [consumable, material] }
      roles: { owner: {} }
      lore: "{A priest} in {town} had no money to settle an account with {owner.full}, and instead blessed the entire stock, {this_thing} included. {Owner} grumbled until it began to sell."
    - id: concord
      tone: [heroic, wry]
      when: { fate: blessed, group: [weapon, armor, jewel, quest, other], rank: great }
      title: The Concord
      lore: Seven faiths that had never shared a roof met in {town} to bless {this_thing}, on the eve of a battle that nobody expected to win. They have not shared one since.
    - id: saints_effects
      tone: [wry, cosy]
      when: { fate: blessed, group: [weapon, armor, jewel, quest, other], rank: great }
      roles: { owner: {} }
      title: The Saint's Effects
      lore: "{Owner.full} died owning a bowl, a blanket and {this_thing}, and was declared a saint within the year. The bowl and the blanket have a cathedral each."
    - id: ten_thousand_thanks
      tone: heroic
      when: { fate: blessed, group: [weapon, armor, jewel, quest, other], rank: great }
      roles: { owner: {} }
      title: Ten Thousand Thanks
      lore: "{Owner.full} led the people of {town} to safety after {a mishap}, and would accept nothing. Each of them touched {owner.their} {thing} in passing, and it took two days."
    - id: answer
      tone: heroic
      when: { fate: blessed, group: [weapon, armor, jewel, quest, other], rank: great }
      title: The Answer
      lore: All {town} prayed for {few} days for some sign that they had been heard. On the last morning {this_thing} lay on the altar, inside a locked door.
    - id: unbroken_prayer
      tone: heroic
      when: { fate: blessed, group: [weapon, armor, jewel, quest, other], rank: great }
      title: The Unbroken Prayer
      lore: An order in {town} has prayed for the bearer of {this_thing} without a pause for three centuries. They prefer not to be told who that is.
    - id: last_blessing
      tone: heroic
      when: { fate: blessed, group: [weapon, armor, jewel, quest, other], rank: great }
      roles: { owner: {}, faith: {} }
      title: The Last Blessing
      lore: The founder of {faith} had strength for one more blessing, and the great of the land stood waiting. It went to the {thing} of {owner.full}, who was guarding the door.
    - id: spared_city
      tone: heroic
      when: { fate: blessed, group: [weapon, armor, jewel, quest, other], rank: great }
      roles: { owner: {} }
      title: The Spared City
      lore: "{Owner.full} carried {this_thing} once around {town}, barefoot, as a plague came on. The sickness stopped at the footprints."
    - id: guest
      tone: heroic
      when: { fate: blessed, group: [weapon, armor, jewel, quest, other], rank: great }
      roles: { owner: {}, wilds: {} }
      title: The Guest
      lore: "{Owner.full} shared {owner.their} last meal with a stranger in {wilds}, who blessed {owner.their} {thing} in return. {owner.They} later saw the same face over the altar in {town}, in a picture older than the building."
    - id: mothers_gift
      tone: heroic
      when: { fate: blessed, group: [weapon, armor, jewel, quest, other], rank: great }
      roles: { owner: {} }
      title: The Mothers' Gift
      lore: When the children of {town} were taken, their mothers each said one word over {this_thing} and handed {them} to {owner.full}. {owner.They} brought back every child.
