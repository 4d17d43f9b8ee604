# Legendary consumables and materials, and more for the blessed and the cursed.

items:
  stories:
    - id: found_tomb_first
      tone: wry
      when: { rank: great, fate: none, group: consumable }
      lore: "{This_thing} was found in the tomb of the first ruler of {town}, as fresh as on the day that it was sealed in. She had meant to need it."
    - id: method_fills_volumes
      tone: wry
      when: { rank: great, fate: none, group: consumable }
      lore: The method for {this_thing} fills {few} volumes, of which the last is lost. Everyone who makes it has to guess at the final step.
    - id: won_answering_riddle
      tone: wry
      when: { rank: great, fate: none, group: consumable }
      roles: { owner: {} }
      lore: "{Owner.full} won {this_thing} by answering a riddle that had stood in {town} for two centuries. The keepers had to look up where they had put the prize."
    - id: each_ruler_handed
      tone: wry
      when: { rank: great, fate: none, group: consumable }
      lore: Each ruler of {town} is handed {this_thing} on taking office, and is judged by whether it is still there at the end. So far it has been.
    - id: spies_nations_have
      tone: wry
      when: { rank: great, fate: none, group: consumable }
      lore: Spies from {few} nations have worked in the same kitchen in {town}, all hoping to steal {this_thing}. The cook took it with her when she retired.
    - id: hero_granted_three
      tone: [wry, cosy]
      when: { rank: great, fate: none, group: consumable }
      roles: { owner: {} }
      lore: A hero of {town} was granted three gifts by a grateful power, and the songs tell how two were spent. The third, {this_thing}, was left to {owner.full}, who did the laundry.
    - id: took_so_long
      tone: [wry, cosy]
      when: { rank: great, fate: none, group: consumable }
      lore: "{This_thing} took so long to mature that {few} generations of one family in {town} tended it. The last of them had forgotten who placed the order."
    - id: college_weighs_year
      tone: wry
      when: { rank: great, fate: none, group: consumable }
      lore: The college at {town} weighs {this_thing} once a year, before witnesses. It has not lost a grain in three centuries.
    - id: treasury_looted_keeper
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: consumable }
      lore: When the treasury of {town} was looted, the keeper hid {this_thing} in her lunch pail. It was worth more than everything that the looters took.
    - id: assassin_paid_sparing
      tone: wry
      when: { rank: great, fate: none, group: consumable }
      lore: An assassin was once paid with {this_thing} for sparing the ruler of {town}. She retired on the strength of owning it.
    - id: buried_case_should
      tone: [grim, wry]
      when: { rank: great, fate: none, group: consumable }
      roles: { owner: {} }
      lore: "{Owner.full} was buried with {this_thing}, in case {owner.they} should find a use for it. It was back on {owner.their} shelf in {town} by morning, with a note saying no."
    - id: great_fire_started
      tone: [grim, wry]
      when: { rank: great, fate: none, group: consumable }
      lore: The great fire of {town} was started to cover the theft of {this_thing}. The thief was found in the ruins, curled around it, and it was not even warm.
    - id: whole_valley_near
      tone: grim
      when: { rank: great, fate: none, group: consumable }
      lore: A whole valley near {town} was planted, tended and stripped to make {this_thing}. Nothing has grown there since.
    - id: carried_behind_marshal
      tone: wry
      when: { rank: great, fate: none, group: consumable }
      lore: "{This_thing} was carried behind the marshal of {town} in {many} battles, on a cushion, by an officer with no other duty. The marshal died of old age."
    - id: forgers_have_sold
      tone: wry
      when: { rank: great, fate: none, group: consumable }
      roles: { owner: {} }
      lore: Forgers in {town} have sold some four hundred copies of {this_thing}. {Owner.full} bought the real one as a fake, from a forger who had lost track.
    - id: oracle_said_would
      tone: wry
      when: { rank: great, fate: none, group: consumable }
      lore: The oracle of {town} said that {this_thing} would be used by a stranger, in a hurry, without thanks. The guards have been rude to strangers ever since.
    - id: aboard_treasure_ship
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: consumable }
      lore: "{This_thing} was aboard a treasure ship that lay for a century on the bottom off {town}. The divers left the coin where it was to bring this up first."
    - id: masters_hated_one
      tone: wry
      when: { rank: great, fate: none, group: consumable }
      lore: "{Few} masters who hated one another were locked in a tower in {town} until they had made {this_thing}. None of them would ever tell the others what they had put in."
    - id: law_treats_person
      tone: [wry, cosy]
      when: { rank: great, fate: none, group: consumable }
      lore: The law of {town} treats {this_thing} as a person, so that stealing it counts as kidnapping. It has its own guard and a small pension.
    - id: army_sacked_orders
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: consumable }
      lore: The army that sacked {town} had orders to bring back only {this_thing}. It spent the whole day in the pocket of a child who was watching them search.
    - id: made_last_night
      tone: [grim, wry]
      when: { rank: great, fate: none, group: consumable }
      unless: { production: gathered }
      roles: { maker: {} }
      lore: "{Maker.full} made {this_thing} on the last night of a long life, and wrote on the label only the word 'finally'. The notebooks are all of failures."
    - id: made_accident_during
      tone: wry
      when: { rank: great, fate: none, group: consumable }
      unless: { production: gathered }
      roles: { maker: {} }
      lore: "{Maker.full} made {this_thing} once, by accident, during an earthquake in {maker.town}. {maker.They} has since spent a fortune on having the workshop shaken."
    - id: tyrant_held_family
      tone: [grim, heroic, wry]
      when: { rank: great, fate: none, group: consumable }
      unless: { production: gathered }
      roles: { maker: {} }
      lore: A tyrant held {maker.full's} family until {this_thing} should be finished. {maker.They} made the work last {many} years, and outlived him.
    - id: needed_purity_did
      tone: wry
      when: { rank: great, fate: none, group: consumable }
      unless: { production: gathered }
      roles: { maker: {} }
      lore: "{Maker.full} needed {material} of a purity that did not exist, and spent {many} years producing it first. {This_thing} then took an afternoon."
    - id: apprentice_learns_method
      tone: wry
      when: { rank: great, fate: none, group: consumable }
      unless: { production: gathered }
      roles: { maker: {} }
      lore: Every apprentice in {maker.town} learns {maker.full's} method by heart, and none has made it work. {This_thing} is the only proof that it ever did.
    - id: refused_province_secret
      tone: [wry, cosy]
      when: { rank: great, fate: none, group: consumable }
      unless: { production: gathered }
      roles: { maker: {} }
      lore: "{Maker.full} refused a province for the secret of {this_thing}. {maker.They} later told it to a child who asked nicely, and who has forgotten."
    - id: stayed_awake_days
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: consumable }
      unless: { production: gathered }
      roles: { maker: {} }
      lore: "{Maker.full} stayed awake for {few} days to make {this_thing}, since it could not be left for a moment. All {maker.town} took turns to keep {maker.their} eyes open."
    - id: found_bottom_crater
      tone: [grim, wry]
      when: { rank: great, fate: none, group: material }
      lore: "{This_thing} was found at the bottom of the crater where the old citadel of {town} had stood. Nothing like it had been there the day before."
    - id: set_aside_mend
      tone: wry
      when: { rank: great, fate: none, group: material }
      lore: "{This_thing} was set aside to mend the founder's weapon, should that ever break. The weapon has been lost for two centuries, and {town} kept paying the guard."
    - id: spent_years_tracing
      tone: [grim, heroic, wry]
      when: { rank: great, fate: none, group: material }
      roles: { owner: {}, wilds: {} }
      lore: "{Owner.full} spent {many} years in {wilds} tracing a rumor to {this_thing}. {owner.They} came back to find that everyone who had laughed at {owner.them} was dead."
    - id: assayers_add_new
      tone: wry
      when: { rank: great, fate: none, group: material }
      lore: The assayers of {town} had to add a new grade to their scale for {this_thing}. Nothing else has been entered under it.
    - id: greatest_maker_asked
      tone: wry
      when: { rank: great, fate: none, group: material }
      lore: The greatest maker of {town} asked to see {this_thing} on her deathbed. She explained exactly what should be made from it, in a voice too low to hear.
    - id: twin_piece_which
      tone: wry
      when: { rank: great, fate: none, group: material }
      lore: "{This_thing} was the twin of the piece from which the regalia of {town} were made. The maker privately thought it the better of the two."
    - id: thief_carried_around
      tone: wry
      when: { rank: great, fate: none, group: material }
      lore: A thief carried {this_thing} around for {few} years, unable to sell it because every dealer knew it by sight. He left it on the steps of the court in {town}.
    - id: peace_offering_people
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: material }
      roles: { wilds: {} }
      lore: "{This_thing} was a peace offering from a people who live beyond {wilds}. It is the only evidence that they exist."
    - id: promised_much_could
      tone: wry
      when: { rank: great, fate: none, group: material }
      roles: { owner: {} }
      lore: "{Owner.full} was promised as much as {owner.they} could carry from the treasury of {town}. {owner.They} walked past the coin and came out with only {this_thing}."
    - id: ship_brought_escort
      tone: wry
      when: { rank: great, fate: none, group: material }
      lore: The ship that brought {this_thing} to {town} had an escort of {many} more. Pirates took all the others, and ignored the one that smelled of fish.
    - id: lay_under_foundation
      tone: [grim, wry]
      when: { rank: great, fate: none, group: material }
      lore: "{This_thing} lay under the foundation stone of {town} for five hundred years. It was taken out to pay for a war, and the walls have been settling ever since."
    - id: prophecy_says_whatever
      tone: [grim, wry]
      when: { rank: great, fate: none, group: material }
      lore: A prophecy says that whatever is made from {this_thing} will end a dynasty. The rulers of {town} have bought it {few} times, and it keeps being stolen.
    - id: found_nest_beast
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: material }
      roles: { owner: {} }
      lore: "{Owner.full} found {this_thing} in the nest of the beast that had terrorized {town}. The beast had collected a great deal, and kept this apart from the rest."
    - id: school_founded_train
      tone: wry
      when: { rank: great, fate: none, group: material }
      lore: The school at {town} was founded to train someone fit to work {this_thing}. It has turned out {many} famous masters, all regarded there as failures.
    - id: three_expeditions_mapped
      tone: wry
      when: { rank: great, fate: none, group: material }
      lore: Three expeditions mapped the place where {this_thing} was found, and no two maps agree. The fourth found only a lake.
    - id: ordered_ruler_gift
      tone: wry
      when: { rank: great, fate: none, group: material }
      lore: "{This_thing} was ordered by a ruler of {town} for a gift to her rival, to show what she could afford to give away. The rival sent it back, to show what he could afford to refuse."
    - id: took_one_tiny
      tone: wry
      when: { rank: great, fate: none, group: material }
      roles: { owner: {} }
      lore: "{Owner.full} took one tiny sample from {this_thing}, and worked it into the piece that founded {owner.their} fortune. {owner.They} never needed another."
    - id: price_fixed_law
      tone: wry
      when: { rank: great, fate: none, group: material }
      lore: The price of {this_thing} is fixed by a law of {town} at one city, walled. There have been two offers.
    - id: described_oldest_handbook
      tone: wry
      when: { rank: great, fate: none, group: material }
      roles: { owner: {} }
      lore: "{This_thing} is described in the oldest handbook of the trade, as an example of what the student will never see. {Owner.full} recognized it from the drawing."
    - id: workers_found_near
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: material }
      lore: The workers who found {this_thing} near {town} downed tools and carried it home in procession. The day is still a holiday, and the owners still dock it.
    - id: general_turned_his
      tone: [heroic, wry]
      when: { rank: great, fate: none, group: material }
      lore: A general turned his army aside from {town} on being shown {this_thing}, and told that it would be destroyed in the assault. He had been a craftsman's apprentice once, and knew what he was looking at.
    - id: willed_first_person
      tone: wry
      when: { rank: great, fate: none, group: material }
      lore: "{This_thing} was willed to the first person who could suggest a worthy use for it. The trustees in {town} have heard {many} proposals a year for a century."
    - id: lamps_vault_never
      tone: heroic
      when: { rank: great, fate: none, group: material }
      lore: The lamps in the vault at {town} were never lit, for fear of harming {this_thing}. Its keepers knew it only by touch, and wept when it was brought out.
    - id: gave_up_name
      tone: [grim, heroic]
      when: { rank: great, fate: none, group: material }
      roles: { owner: {} }
      lore: "{Owner.full} gave up {owner.their} name and citizenship to get {this_thing} out of the country where it was found. {owner.They} is known in {town} simply as the carrier."
    - id: two_master_makers
      tone: [wry, cosy]
      when: { rank: great, fate: none, group: material }
      lore: Two master makers of {town} married in order to own {this_thing} jointly. They argued happily about its use for {many} years.
    - id: came_through_fire
      tone: wry
      when: { rank: great, fate: none, group: material }
      lore: "{This_thing} came through the fire that destroyed the workshops of {town}, and was the better for it. Several people have since burned down their own."
    - id: last_old_masters
      tone: wry
      when: { rank: great, fate: none, group: material }
      roles: { owner: {} }
      lore: The last of the old masters hid {this_thing} in {town}, and left the clues in her finished works. {Owner.full} had to visit {few} palaces and a pigsty.
    - id: mapmaker_paid_leave
      tone: wry
      when: { rank: great, fate: none, group: material }
      lore: A mapmaker was paid to leave the source of {this_thing} off every chart. She did it so well that the owners could not find it again.
    - id: prize_contest_held
      tone: [wry, cosy]
      when: { rank: great, fate: none, group: material }
      lore: "{This_thing} was the prize in a contest that {town} held once in a generation. The last winner looked at it for an hour, and said that she had only wanted to win."
    - id: carried_ask_whether
      tone: [wry, cosy]
      when: { fate: blessed, group: [consumable, material] }
      roles: { owner: {} }
      lore: "{Owner.full} carried {this_thing} to {a priest} in {town} to ask whether it was cursed. It was not, but he blessed it rather than waste the journey."
    - id: holy_woman_her
      tone: [wry, cosy]
      when: { fate: blessed, group: [consumable, material] }
      lore: A holy woman on her way through {town} rested her hand on {this_thing} while getting her breath. The stallholder took it off sale for {many} years.
    - id: workshop_whose_workers
      tone: [wry, cosy]
      when: { fate: blessed, group: [consumable, material] }
      lore: "{This_thing} {~come} from a workshop in {town} whose workers are all under vows, and pray aloud as they go. Buyers pay extra for the morning shift."
    - id: child_blessed_while
      tone: [wry, cosy]
      when: { fate: blessed, group: [consumable, material] }
      lore: A child in {town} blessed {this_thing} while playing at being a priest. A real one, who was passing, could find nothing wrong with the work.
    - id: returned_poor_seller
      tone: [wry, cosy]
      when: { fate: blessed, group: [consumable, material] }
      roles: { owner: {} }
      lore: "{Owner.full} returned {this_thing} to a poor seller in {town} who had undercharged for it. The seller blessed it, and would not take it back."
    - id: year_clergy_walk
      tone: [wry, cosy]
      when: { fate: blessed, group: [consumable, material] }
      lore: Once a year, the clergy of {town} walk through the market blessing whatever is honestly weighed. {This_thing} was one of {few} things that qualified.
    - id: offering_dead_took
      tone: grim
      when: { fate: cursed, group: material }
      roles: { owner: {} }
      lore: "{This_thing} was an offering to the dead of {town}, and {owner.full} took it off the grave. Each person who has kept it has {toll}."
    - id: paid_false_coin
      tone: grim
      when: { fate: cursed, group: material }
      roles: { owner: {} }
      lore: "{Owner.full} paid for {this_thing} in {town} with false coin, and the seller cursed the goods. Every holder since has {toll}."
    - id: looted_burning_house
      tone: grim
      when: { fate: cursed, group: material }
      lore: "{This_thing} was looted from a burning house in {town} by someone who could have saved the family instead. All who have traded in it have {toll}."
    - id: partner_died_over
      tone: grim
      when: { fate: cursed, group: material }
      roles: { owner: {} }
      lore: A partner of {owner.full's} died in {town} over {this_thing}, and it was called an accident. Whoever has owned it since has {toll}.
    - id: lay_years_house
      tone: grim
      when: { fate: cursed, group: material }
      lore: "{This_thing} lay for {many} years in a house in {town} that nobody would live in. The dealers who cleared the place have all {toll}."
    - id: taken_burial_ground
      tone: grim
      when: { fate: cursed, group: material }
      lore: "{This_thing} was taken from a burial ground near {town}, past a sign that asked people not to. Everyone along the chain of sale has {toll}."
