items:
  subtypes:
    - id: ring
      trim: inset
      nouns: [ring, signet ring, thumb ring]
      owners:
        - merchant
        - notary
        - gambler
        - { job: ship's captain, grand: true }
        - widowed farmer
        - moneylender
      features:
        - cut to leave a mark in wax
      stories:
        - id: pikes_dowry
          tone: [wry, cosy]
          roles: { owner: { introduced: true } }
          title: The Pike's Dowry
          lore: "{Who} threw {this_thing} off the bridge at {town} when the engagement ended. It came back inside a pike {few} years later, and {owner.they} took the hint and wrote a letter."
        - id: proof_came
          tone: [heroic, cosy]
          roles: { owner: {} }
          title: The Proof
          lore: "{Owner.full} came back to {town} after {many} years at sea, so changed that the family barred the door. {owner.They} passed this {thing} through the letter slot, and heard someone start to cry."
        - id: wax_and_honor
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Wax and Honor
          lore: For {many} years, a note sealed with this {thing} was as good as coin in {town}. {Owner.full} sold {owner.their} house rather than let one go unpaid.
    - id: amulet
      nouns: [amulet]
      owners:
        - { job: midwife, gender: female }
        - pilgrim
        - sailor
        - herbalist
      features:
        - text: stamped with a prayer too small to read
          about: stamp
      stories:
        - id: on_loan
          tone: [wry, cosy]
          roles: { owner: { introduced: true } }
          title: On Loan
          lore: "{Who} lent {this_thing} to every woman in {town} who was near her time. It was always returned within the week, usually with a cake."
        - id: barefoot_errand
          tone: [heroic, cosy]
          roles: { owner: {} }
          title: The Barefoot Errand
          lore: When {owner.full} lay sick as a child, {owner.their} father walked barefoot to the shrine at {town} for this {thing}. {Owner} recovered that night, and wore it for the rest of {owner.their} life.
        - id: safe_harbor
          tone: [heroic, cosy]
          title: Safe Harbor
          lore: Each captain out of {town} borrowed this {thing} for a first voyage, and hung it back in the chapel afterward. In {many} years, not one of them failed to return it.
    - id: charm
      stocks: [bone, wood, stone]
      other_stocks: [fine, hard, gem, feather, scale]
      trim: cord
      nouns: [charm]
      owners: [fisher, dice player, carter, miner]
      features:
        - text: knotted to its cord in a way that is meant to be lucky
          about: trim
      stories:
        - id: missed_the_boat
          tone: grim
          roles: { owner: { introduced: true } }
          title: Missed the Boat
          lore: "{Who} went back to the house for {this_thing}, and so missed the morning boat from {town}. The boat was never seen again."
        - id: empty_net
          tone: [wry, cosy]
          roles: { owner: {} }
          title: The Empty Net
          lore: "{Owner.full} carved this {thing} during a month without fish, and promised it the first of every catch. The boats of {town} took to following {owner.them} out."
        - id: left_behind
          tone: heroic
          roles: { owner: {} }
          title: Left Behind
          lore: "{Owner.full} dropped this {thing} in a mine gallery at {town}, and made the whole shift come back to help look. The roof fell where they had been working."
    - id: talisman
      stocks: [bone, wood, stone]
      other_stocks: [fine, hard, gem, feather, scale]
      trim: thong
      nouns: [talisman]
      owners: [fortune teller, well digger, exorcist, shepherd]
      features:
        - smoked black over a ritual fire
      stories:
        - id: lodger
          tone: [grim, wry, cosy]
          roles: { owner: { introduced: true } }
          title: The Lodger
          trace: There is a nail hole through the top.
          lore: "{Who} nailed {this_thing} over a door in {town} to stop the knocking at night. The knocking stopped, and {owner.they} found that {owner.they} missed the company."
        - id: dry_well
          tone: [grim, heroic]
          roles: { owner: {} }
          title: The Dry Well
          lore: Something in the well at {town} had been calling to children by name. {Owner.full} lowered this {thing} on a string, and the voice has not been heard since.
        - id: wrong_sum
          tone: [wry, cosy]
          roles: { owner: {} }
          title: Wrong Sum
          lore: "{Owner.full} copied this {thing} from a book in {town}, and got one sign wrong. It was meant to keep off mice, and has never been tested against whatever it does keep off."
    - id: bracelet
      trim: inset
      nouns: [bracelet, bangle]
      owners: [dancer, spice trader, weaver, innkeeper]
      features:
        - scored so that pieces can be cut off and spent
      stories:
        - id: running_money
          tone: [wry, cosy]
          roles: { owner: {} }
          title: Running Money
          lore: "{Owner.full's} {elder} gave {owner.them} this {thing} as a wedding present, to be sold if {owner.they} ever needed to run from {town}. The marriage was happy, and {owner.they} never sold it."
        - id: link_by_link
          tone: [wry, cosy]
          roles: { owner: {} }
          title: Link by Link
          lore: "{Owner.full} bought this {thing} with the profit from {owner.their} first market stall in {town}. {owner.They} pawned it to open each of the next {few}, and always had it back within the year."
        - id: pair
          tone: [heroic, cosy]
          title: The Pair
          lore: Two sisters in {town} had matching {thing.plural} made before one of them sailed. This one came home on the wrist of a child, who had been told to show it at the door.
    - id: earring
      nouns: [earring]
      owners: [sailor, singer, spy, horse dealer]
      features:
        - meant to pay for its wearer's burial
      stories:
        - id: burial_money
          tone: [wry, cosy]
          roles: { owner: { introduced: true } }
          title: Burial Money
          lore: "{Who} wore this {thing} so that whoever found {owner.them} drowned could pay for a grave. {owner.They} died in bed in {town} at ninety, somewhat put out."
        - id: round_the_cape
          tone: wry
          roles: { owner: {} }
          title: Round the Cape
          lore: Sailors out of {town} may wear an earring only after rounding the southern cape. {Owner.full} earned this one by doing so backward, in a storm, without meaning to.
        - id: under_the_bed
          tone: wry
          roles: { owner: {} }
          title: Under the Bed
          lore: This {thing} was found in the bedroom of the governor of {town}, and brought down his government. {Owner.full} had been paid well to drop it there.
    - id: belt
      nouns: [belt, girdle]
      owners: [tinker, peddler, steward, carpenter]
      features:
        - fitted with a ring for keys
      stories:
        - id: life_savings
          tone: wry
          roles: { owner: { introduced: true } }
          title: Life Savings
          trace: A row of coin-shaped marks shows on the inside.
          lore: "{Who} was robbed of everything on the road to {town}, and begged to keep {this_thing} to hold up {owner.their} trousers. It had {many} years' savings sewn into it."
        - id: keybearer
          tone: wry
          roles: { owner: {} }
          title: Keybearer
          lore: "{Owner.full} wore every key of the castle at {town} on this {thing} for {many} years. When the castle fell, the conquerors kept {owner.them} on, since nobody else knew which was which."
        - id: over_the_wall
          tone: wry
          roles: { owner: {} }
          title: Over the Wall
          lore: "{Owner.full} let {owner.themself} down from a jail window in {town} by this {thing}. {owner.They} came back for it the next night, because it was a good one."
    - id: sash
      nouns: [sash]
      owners:
        - street sweeper
        - herald
        - { job: mayor, grand: true }
        - officer
        - { job: festival judge, grand: true }
      features:
        - text: dyed in the colors of a town office
          about: color
      stories:
        - id: mayor_for_a_day
          tone: [wry, cosy]
          roles: { owner: { introduced: true } }
          title: Mayor for a Day
          lore: By custom, {town} lets a commoner wear {this_thing} and rule for one feast day. {Who} used the day to pardon {few} debtors and order a drain, which still works.
        - id: flag_of_truce
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Flag of Truce
          lore: "{Owner.full} tied this {thing} to a pike and walked out between two armies at {town}. It was the wrong color for a truce, but both sides were curious enough to stop."
        - id: sling
          tone: [heroic, wry, cosy]
          roles: { owner: {} }
          title: The Sling
          lore: "{Owner.full} was given this {thing} as an honor by the council of {town}, and used it that same day to bind a carter's broken arm. The council was offended, and the carters elected {owner.them} mayor."
    - id: crown
      trim: inset
      nouns: [crown, coronet]
      owners:
        - { job: pretender, grand: true }
        - { job: border noble, grand: true }
        - { job: regent, grand: true }
        - { job: bandit chief, grand: true }
      features:
        - padded inside to fit a smaller head
      stories:
        - id: short_reign
          tone: wry
          roles: { owner: { introduced: true } }
          title: The Short Reign
          lore: "{Who} took the throne of {town} in {this_thing} on a market day, and was deposed before the stalls had closed. {owner.Their} only law, on the weight of loaves, has never been repealed."
        - id: hat_box
          tone: [heroic, wry]
          roles: { owner: {} }
          title: The Hat Box
          lore: "{Owner.full} smuggled this {thing} out of {town} in a hat box on the night that the palace fell. {owner.They} kept it for {many} years for an heir who turned out to prefer farming."
        - id: heavy_by_design
          tone: wry
          title: Heavy by Design
          lore: The first ruler of {town} had this {thing} made uncomfortable on purpose, so that no audience would run long. Her successors padded it, and government has been slower ever since.
    - id: circlet
      trim: inset
      nouns: [circlet]
      owners:
        - scholar
        - seer
        - { job: young heir, grand: true }
        - { job: court mage, grand: true }
      features:
        - worked to look like plaited reeds
      stories:
        - id: second_child
          tone: wry
          roles: { owner: { introduced: true } }
          title: Second Child
          lore: "{This_thing} was made for the younger child of a ruling house, to be clearly less than a crown. {Who} wore it for {many} years, and did all the actual governing of {town}."
        - id: thinking_cap
          tone: wry
          roles: { owner: {} }
          title: Thinking Cap
          lore: The judges of {town} put on this {thing} before giving a verdict, and may not speak for an hour afterward. {Owner.full} changed {owner.their} mind in that hour {many} times.
        - id: first_in_the_year
          tone: [wry, cosy]
          roles: { owner: {} }
          title: First in the Year
          lore: The college at {town} awards this {thing} to its best scholar. {Owner.full}, who swept the lecture hall, won it by correcting an answer left on the board.
    - id: brooch
      nouns:
        - brooch
        - { word: cloak pin, short: cloak pin }
      owners:
        - paid companion
        - { job: envoy, grand: true }
        - matchmaker
        - wool merchant
      features:
        - text: made to take the weight of a wet cloak
          about: [wetness, weight]
      stories:
        - id: upside_down
          tone: wry
          roles: { owner: { introduced: true } }
          title: Upside Down
          lore: "{Who} wore {this_thing} upside down on days when the excise officers were in {town}. Half the street glanced at {owner.their} collar each morning before opening up."
        - id: hatpin_defense
          tone: wry
          roles: { owner: {} }
          title: The Hatpin Defense
          lore: "{Owner.full} was seized from behind in an alley in {town}, and drove the point of this {thing} through the attacker's hand. The watch had only to look for a bandage."
        - id: clan_token
          tone: heroic
          roles: { owner: {} }
          title: Clan Token
          lore: "{Owner.full} was given this {thing} for sheltering a hunted chief near {town}. Any house of that clan must feed whoever wears it, and ask no name for three days."
    - id: pendant
      nouns: [pendant]
      owners: [dowser, nurse, ship's pilot, glass merchant]
      features:
        - text: hung so that it spins freely
          about: hanging
      stories:
        - id: well_finder
          tone: [wry, cosy]
          roles: { owner: { introduced: true } }
          title: Well Finder
          lore: "{Who} swung {this_thing} over fields around {town} and found water {many} times. {owner.They} privately went by where the rushes grew, but nobody would pay for that."
        - id: half_a_stone
          tone: [heroic, cosy]
          roles: { owner: {} }
          title: Half a Stone
          lore: "{Owner.full} had one stone cut in two on leaving {town}, and gave the other half to a sweetheart. They met again after {many} years, and the halves still fitted."
        - id: nurses_fee
          tone: [wry, cosy]
          roles: { owner: {} }
          title: The Nurse's Fee
          lore: "{Owner.full} swung this {thing} before feverish children in {town} until they slept. Grown men there still yawn at the sight of it."
    - id: locket
      trim: ribbon
      nouns: [locket]
      owners: [soldier, tutor, sailor, actor]
      features:
        - glazed inside to hold a lock of hair
      stories:
        - id: sweetheart
          tone: [wry, cosy]
          roles: { owner: { introduced: true } }
          title: The Sweetheart
          trace: The portrait inside has been kissed almost blank.
          lore: "{Who} was seen kissing {this_thing} before every danger, and all {town} wondered who the beloved was. It was opened only after the funeral, and showed a gray mare."
        - id: spare_likeness
          tone: wry
          roles: { owner: {} }
          title: The Spare Likeness
          lore: "{Owner.full} courted {few} people in {town} at once, and changed the portrait in this {thing} between visits. One day {owner.they} forgot."
        - id: behind_the_picture
          tone: wry
          roles: { owner: {} }
          title: Behind the Picture
          lore: "{Owner.full} carried the plans of the fort at {town} across the border in this {thing}, folded behind a baby's portrait. The guards all said what a fine child it was."
    - id: anklet
      nouns: [anklet]
      owners: [thief, rope dancer, runner, pearl diver]
      features:
        - text: fastened with a screw instead of a catch
          about: fastening
      stories:
        - id: lesson
          tone: wry
          roles: { owner: {} }
          title: The Lesson
          lore: "{Owner.full's} teacher hung this {thing} with bells and made {owner.them} cross a gravel yard until they did not ring. It took {few} years, and no house in {town} was safe afterward."
        - id: high_wire
          tone: wry
          roles: { owner: {} }
          title: High Wire
          lore: "{Owner.full} wore this {thing} to cross the square of {town} on a rope, and would not perform without it. The one time that it was mislaid, the rope broke with nobody on it."
        - id: runners_prize
          tone: wry
          roles: { owner: {} }
          title: Runner's Prize
          lore: "{Owner.full} won this {thing} by racing a horse from {town} to the coast. {owner.They} had chosen the route, and much of it was stairs."
    - id: tiara
      trim: inset
      nouns: [tiara]
      owners:
        - opera singer
        - { job: heir, grand: true }
        - paid companion
        - jewel thief
      features:
        - worked into a spray of wheat ears
      stories:
        - id: something_borrowed
          tone: [wry, cosy]
          roles: { owner: { introduced: true } }
          title: Something Borrowed
          lore: "{Who} bought {this_thing} at a ruined family's auction and left it to the parish. Every bride in {town} wore it for the next {many} years, however poor."
        - id: borrowed_name
          tone: wry
          roles: { owner: {} }
          title: The Borrowed Name
          lore: "{Owner.full} wore this {thing} to the great ball at {town}, and was announced as foreign royalty on the strength of it. {owner.They} left with {few} purses and an offer of marriage."
        - id: farewell_performance
          tone: [wry, cosy]
          title: Farewell Performance
          lore: The people of {town} subscribed for this {thing} when their favorite singer retired. She was so moved that she retired {few} more times.
    - id: diadem
      trim: inset
      nouns: [diadem]
      owners:
        - { job: oracle, grand: true }
        - { job: high priest, grand: true }
        - { job: judge, grand: true }
        - { job: exiled noble, grand: true }
      features:
        - shaped to rest over a blindfold
      stories:
        - id: plain_answer
          tone: wry
          roles: { owner: { introduced: true } }
          title: The Plain Answer
          lore: The oracles of {town} wore {this_thing} to give their riddling replies. {Who} put it on, told a general simply not to go, and was dismissed for lowering the tone.
        - id: exiles_bread
          tone: [heroic, wry]
          roles: { owner: {} }
          title: The Exile's Bread
          lore: "{Owner.full} wore this {thing} through {many} years of exile in {town}, even while taking in washing. When the summons home came, {owner.they} finished the washing first."
        - id: voice_of_the_temple
          tone: wry
          roles: { owner: {} }
          title: Voice of the Temple
          lore: Whoever wore this {thing} spoke for the god of {town}, and could not be contradicted. {Owner.full} used it just once, to abolish the temple tax.
    - id: collar
      nouns: [collar]
      owners:
        - spice merchant
        - { job: chancellor, grand: true }
        - freed prisoner
        - guild warden
        - { job: ambassador, grand: true }
      features:
        - text: hung with a badge of office
          about: hanging
      stories:
        - id: by_choice
          tone: [grim, heroic]
          roles: { owner: { introduced: true } }
          title: By Choice
          lore: "{Who} wore an iron collar for {few} years in the quarries of {town}. Once free and rich, {owner.they} had this one made to the same measure, with the catch where {owner.they} could reach it."
        - id: chain_of_office
          tone: [wry, cosy]
          roles: { owner: {} }
          title: Chain of Office
          lore: Each mayor of {town} wore this {thing}, and paid from their own purse for any piece that went missing. {Owner.full} is remembered as the only one who returned it heavier.
        - id: stranglers_surprise
          tone: wry
          roles: { owner: {} }
          title: Strangler's Surprise
          lore: "{Owner.full} took to wearing this {thing} after two colleagues in {town} were found garroted. The assassin broke his wire on it, and was caught while staring at the ends."
    - id: torque
      nouns: [torque]
      owners:
        - { job: chieftain, grand: true }
        - { job: champion, grand: true }
        - cattle breeder
        - bard
      features:
        - tipped with two rams' heads
      stories:
        - id: champions_portion
          tone: [wry, cosy]
          roles: { owner: { introduced: true } }
          title: The Champion's Portion
          lore: "{This_thing} went each year to whoever could carry a calf around the walls of {town}. {Who} won it {few} times, always with the same animal, which by then was a bull."
        - id: oath_ring
          tone: wry
          roles: { owner: {} }
          title: Oath Ring
          lore: The chiefs around {town} swore peace with one hand each on this {thing}. {Owner.full}, who was wearing it at the time, said that it was the longest minute of {owner.their} life.
        - id: bog_gift
          tone: [grim, wry]
          roles: { owner: {} }
          title: Bog Gift
          lore: Peat cutters near {town} found this {thing} on the neck of a man two thousand years dead. {Owner.full} took it, and left {owner.their} own scarf so that the exchange would be fair.
