items:
  subtypes:
    - id: helmet
      body: crown
      nouns: [helmet, helm, war helm, sallet]
      owners: [foot soldier, sapper, night guard, siege engineer]
      features:
        - brimmed against things dropped from walls
      stories:
        - id: soup_kettle
          tone: [heroic, wry, cosy]
          roles: { owner: { introduced: true } }
          title: Soup Kettle
          trace:
            text: The inside smells faintly of onions.
            about: smell
          lore: "{Who} cooked for {few} comrades in {this_thing} all through the retreat to {town}. Every one of them got home, and they met yearly to eat the same terrible soup."
        - id: chimney_pot
          tone: [wry, cosy]
          roles: { owner: {} }
          title: Chimney Pot
          lore: While storming {town} in this {thing}, {owner.full} had a whole chimney pot dropped on {owner.their} head. {owner.They} woke next day with only a headache, and after the peace married the defender who had dropped it.
        - id: decoy
          tone: wry
          roles: { owner: {} }
          title: The Decoy
          lore: "{Owner.full} raised this {thing} on a stick above the wall of {town} whenever the archers ran short. The enemy obligingly shot at it, and so sent over a day's supply of arrows."
    - id: chest
      nouns: [breastplate, cuirass]
      owners:
        - cavalry officer
        - { job: knight, grand: true }
        - mercenary
        - paymaster
      features:
        - rolled at the neck to catch a sliding point
      stories:
        - id: proof
          tone: wry
          roles: { owner: { introduced: true }, maker: {} }
          title: Proof
          trace: One small, neat dimple sits over the breastbone.
          lore: "{Who} would not pay for this {thing} until its maker, {maker.full}, had put it on and been shot at. It held, and the price went up by half."
        - id: lance_breaker
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Lance Breaker
          lore: "{Owner.full} took a lance full on this {thing} outside {town}, and was thrown {few} yards. The lance shattered, and {owner.they} walked back to ask for the point as a keepsake."
        - id: under_the_shirt
          tone: grim
          roles: { owner: {} }
          title: Under the Shirt
          lore: "{Owner.full} was invited to a peace dinner in {town}, and wore this {thing} under {owner.their} best shirt. {owner.They} was the only guest from {owner.their} side to come home."
    - id: legs
      nouns:
        - { unit: pair, word: leggings }
        - { unit: pair, word: breeches }
      owners: [outrider, messenger, roofer, scout]
      features:
        - laced at the calf
      stories:
        - id: ninety_miles
          tone: [heroic, wry]
          roles: { owner: { introduced: true } }
          title: Ninety Miles
          lore: "{Who} rode ninety miles in {this_thing} without dismounting, to warn {town} of a raid. The town was saved, and {owner.they} took {owner.their} thanks standing up."
        - id: dogs_disappointment
          tone: wry
          roles: { owner: {} }
          title: Dog's Disappointment
          lore: "{Owner.full} delivered summonses around {town}, where every farm keeps a mastiff. {owner.They} had these {thing} made after the first week, and was never bitten through again."
        - id: long_crawl
          tone: [heroic, wry]
          roles: { owner: {} }
          title: The Long Crawl
          lore: "{Owner.full} crawled two miles of drain in these {thing} to open the gate of {town} from inside. The army that {owner.they} let in asked {owner.them} to march at the back."
    - id: boots
      nouns:
        - { unit: pair, word: boots }
        - { unit: pair, word: riding boots }
        - { unit: pair, word: marching boots }
      owners: [courier, pilgrim, drover, tax collector]
      features:
        - soled for hill roads
      stories:
        - id: long_way_round
          tone: wry
          roles: { owner: { introduced: true } }
          title: The Long Way Round
          lore: "{Who} swore never to cross {owner.their} {kin's} land again, though it lay between {owner.them} and the market at {town}. {owner.They} bought these {thing} for the detour, and they outlasted the quarrel."
        - id: long_retreat
          tone: [grim, heroic]
          roles: { owner: {} }
          title: The Long Retreat
          lore: "{Owner.full} walked four hundred miles home to {town} in these {thing} after a lost war. Most of the company had sold theirs for food, and did not arrive."
        - id: caltrop_road
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Caltrop Road
          lore: The road to {town} had been sown with spikes, and the horses could not pass. {Owner.full} walked ahead in these {thing}, kicking a path clear for the relief column.
    - id: gloves
      nouns:
        - { unit: pair, word: gloves }
        - { unit: pair, word: riding gloves }
      owners: [locksmith, falconer, coach driver, physician]
      features:
        - stitched on the outside so that no seam rubs
      stories:
        - id: nine_fingers
          tone: wry
          roles: { owner: { introduced: true } }
          title: Nine Fingers
          trace: One finger of the left glove is stuffed with wool.
          lore: "{Who} lost a finger to the law in {town} and wore these {thing} to hide the loss. {owner.They} was later made a judge there, and was known for light sentences."
        - id: poisoned_page
          tone: [grim, wry]
          roles: { owner: {} }
          title: Poisoned Page
          lore: "{Owner.full} never took off these {thing}, even to read, and was laughed at all over {town}. The laughter stopped when a poisoned letter killed the next person to hold it."
        - id: rope_burn
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Rope Burn
          lore: "{Owner.full} slid down sixty feet of bell rope in these {thing} when the tower at {town} caught fire. {owner.They} rang the alarm all the way down."
    - id: shield
      stocks: [wood, hard]
      other_stocks: [leather, scale, bone, gem, fine]
      nouns: [shield, round shield, kite shield]
      owners:
        - shield bearer
        - militia veteran
        - { job: knight, grand: true }
        - caravan guard
      features:
        - bossed at the center to cover the fist
      stories:
        - id: sledge
          tone: [heroic, wry, cosy]
          roles: { owner: { introduced: true } }
          title: The Sledge
          trace:
            text: The face is scored with long, straight scratches.
            about: [scratches, straightness, body]
          lore: "{Who} dragged a wounded friend down a mountain on {this_thing}, {few} miles through snow to {town}. The friend complained about the ride for the next forty years."
        - id: roof
          tone: [heroic, wry]
          roles: { owner: {} }
          title: The Roof
          lore: "{Owner.full} held this {thing} over a surgeon for the whole of an arrow storm at {town}. The surgeon finished, and they pulled out {many} arrows for kindling."
        - id: left_hand_neighbor
          tone: [heroic, cosy]
          roles: { owner: {} }
          title: Left-Hand Neighbor
          lore: In the shield wall of {town}, each fighter covers the next one along. {Owner.full} covered the same friend with this {thing} for {many} years, and the two were buried side by side.
    - id: cloak
      nouns: [cloak, mantle, traveling cloak]
      owners:
        - shepherd
        - highway robber
        - { job: envoy, grand: true }
        - ranger
      features:
        - text: made to keep out the rain
          about: wetness
      stories:
        - id: turncoat
          tone: wry
          roles: { owner: { introduced: true } }
          title: Turncoat
          trace:
            text: It is a different color on each side.
            about: color
          lore: "{Who} sold eggs to both armies outside {town}, and turned this {thing} inside out halfway across the field to show the other color. Each side thought {owner.them} a useful spy."
        - id: two_in_the_snow
          tone: [grim, heroic]
          roles: { owner: {} }
          title: Two in the Snow
          lore: "{Owner.full} found an enemy scout freezing on the pass above {town}, and shared this {thing} with him until dawn. They went down opposite sides of the mountain, and neither reported it."
        - id: empty_target
          tone: wry
          roles: { owner: {} }
          title: Empty Target
          lore: Warned of an ambush in {town}, {owner.full} sent this {thing} ahead on a broom, tied to {owner.their} horse. {owner.They} watched from a roof to see which of {owner.their} friends would shoot.
    - id: bracers
      body: backs
      nouns:
        - { unit: pair, word: bracers }
        - { unit: pair, word: vambraces }
      owners: [dog handler, archer, brawler, scout]
      features:
        - easy to tighten with one hand and the teeth
      stories:
        - id: good_dog
          tone: [wry, cosy]
          roles: { owner: { introduced: true } }
          title: Good Dog
          trace: The right one is dimpled with tooth marks.
          lore: "{Who} wore {this_thing} to train guard dogs in {town}. A burglar who later stole them was knocked flat by every dog in the district, all of them delighted."
        - id: empty_hands
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Empty Hands
          lore: "{Owner.full} went unarmed to a parley at {town}, as agreed, but nobody had mentioned {thing}. {owner.They} turned aside {few} knife thrusts with them on the way to the door."
        - id: eagles_perch
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Eagle's Perch
          lore: "{Owner.full} flew hunting eagles for the lord of {town}, and had these {thing} made to bear their talons. They proved just as good against the lord's sword when {owner.they} gave notice."
    - id: pauldrons
      nouns:
        - { unit: pair, word: pauldrons }
        - { unit: pair, word: spaulders }
      owners:
        - { job: knight, grand: true }
        - standard bearer
        - tourney fighter
        - sergeant
      features:
        - fluted like scallop shells
      stories:
        - id: roof_beam
          tone: heroic
          roles: { owner: {} }
          title: Roof Beam
          lore: When a burning hall in {town} began to come down, {owner.full} got these {thing} under the lintel and stood up. {Many} people went out beneath {owner.their} arms.
        - id: battering_ram
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Battering Ram
          lore: The ram had burned, so {owner.full} charged the postern of {town} shoulder first in these {thing}. The door gave at the third try, and {owner.their} collarbone did not.
        - id: headsmans_miss
          tone: wry
          roles: { owner: {} }
          title: Headsman's Miss
          lore: A rider at {town} swung for {owner.full's} neck, and the sword lodged in these {thing}. {Owner} walked off with the sword still there, and sold it that evening.
    - id: armor_belt
      nouns: [war belt, belt]
      owners: [wrestler, porter, household guard, quarry worker]
      features:
        - text: hung with rings for a scabbard
          about: hanging
      stories:
        - id: siege_measure
          tone: [wry, cosy]
          roles: { owner: { introduced: true } }
          title: Siege Measure
          trace:
            text: Extra holes have been punched far along the strap.
            about: body
          lore: "{Who} punched a new hole in this {thing} for each month that {town} was under siege. Afterward {owner.they} showed it to any grandchild who left food on a plate."
        - id: low_blow
          tone: wry
          roles: { owner: {} }
          title: The Low Blow
          lore: A cheat in the wrestling ring at {town} had hidden a spike in his fist, and broke it on this {thing}. {Owner.full} threw him into the judges.
        - id: friend_in_need
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Friend in Need
          lore: "{Owner.full} strapped this {thing} around a friend's leg on the field at {town}, and fought on holding up {owner.their} own breeches. The friend kept the leg, and told the story often."
    - id: armor_amulet
      nouns: [warding amulet, amulet]
      owners:
        - recruit
        - witch hunter
        - { job: midwife, gender: female }
        - night guard
      features:
        - inscribed with a ward in a tight spiral
      stories:
        - id: come_home
          tone: [heroic, wry, cosy]
          roles: { owner: {} }
          title: Come Home
          trace:
            text: "Two words are scratched on the back: come home."
            about: scratches
          lore: "{Owner.full's} {elder} sold the family cow to buy {this_thing}, the week that the levy marched from {town}. {Owner} came back unhurt, and bought {few} cows."
        - id: evil_eye
          tone: wry
          roles: { owner: {} }
          title: Evil Eye
          lore: A witch in {town} ill-wished {owner.full} every morning for {few} years, and this {thing} turned it all aside. It all went into the hedge behind {owner.them}, which died.
        - id: ninth_child
          tone: [grim, heroic]
          roles: { owner: {} }
          title: The Ninth Child
          lore: "{Owner.full's} parents had lost eight children to a wasting spell, and spent all that they had on this {thing} for the ninth. {Owner} grew up to be the oldest person in {town}."
    - id: armor_ring
      trim: inset
      nouns: [warding ring, ring]
      owners:
        - food taster
        - { job: envoy, grand: true }
        - duelist
        - exorcist
      features:
        - cut with a ward on the inside
      stories:
        - id: tasters_wage
          tone: wry
          roles: { owner: { introduced: true } }
          title: The Taster's Wage
          lore: "{Who} wore this {thing} at a governor's table in {town}, and was never once ill. The governor, who had no such ring, died of a bad oyster that {owner} had pronounced excellent."
        - id: handshake
          tone: [heroic, wry]
          roles: { owner: {} }
          title: The Handshake
          lore: A sorcerer in {town} killed with a touch, and offered {owner.full} his hand to seal a bargain. {Owner} was wearing this {thing}, and shook it warmly.
        - id: seal_breaker
          tone: wry
          roles: { owner: {} }
          title: Seal Breaker
          lore: "{Owner.full} was employed in {town} to open letters that might be cursed, and this {thing} came with the post. {owner.They} was the first holder to draw the pension."
    - id: chainmail
      nouns:
        - hauberk
        - { word: mail shirt, short: mail shirt }
        - { unit: coat, word: chainmail }
      owners: [household guard, caravan guard, housecarl, toll guard]
      features:
        - text: edged with a row of brighter links
          about: light
      stories:
        - id: three_generations
          tone: [wry, cosy]
          roles: { owner: {} }
          title: Three Generations
          trace: Panels of newer links have been let into both sides.
          lore: "{This_thing} has been let out for a stout {elder}, taken in for a thin {kin}, and let out again for {owner.full}. All three guarded the same gate in {town}."
        - id: ten_thousand_rings
          tone: grim
          roles: { owner: {} }
          title: Ten Thousand Rings
          lore: "{Owner.full's} {elder} closed every link of this {thing} by hand, through a whole year of evenings in {town}. An arrow later found the one place that had been done twice."
        - id: fishermans_catch
          tone: [grim, wry]
          roles: { owner: {} }
          title: The Fisherman's Catch
          lore: A net brought up this {thing} off {town}, with no sign of who had worn it. {Owner.full} rolled it in a barrel of sand for a week, and wore it for {many} years, though never in a boat.
    - id: plate_armor
      trim: straps
      nouns:
        - { unit: suit, word: plate armor }
        - { unit: suit, word: field plate, short: field plate }
      owners:
        - { job: knight, grand: true }
        - { job: marshal, grand: true }
        - { job: tourney champion, grand: true }
        - household guard
      features:
        - text: fluted for stiffness
          about: stiffness
      stories:
        - id: night_watch
          tone: [grim, wry]
          roles: { owner: { introduced: true } }
          title: The Night Watch
          trace: A few wisps of straw still poke out at the neck.
          lore: "{Who} died on the first day of a siege, and the garrison stuffed {this_thing} with straw and stood it on the wall. The enemy, who feared {owner}, waited {many} days to attack."
        - id: knights_ransom
          tone: wry
          roles: { owner: {} }
          title: Knight's Ransom
          lore: "{Owner.full} was captured at {town} after an hour in which nobody could find a way into this armor. The captors asked more for the suit than for {owner.them}."
        - id: unknown_champion
          tone: [heroic, wry]
          roles: { owner: {} }
          title: The Unknown Champion
          lore: "{Owner.full} was barred from the tourney at {town} by low birth, and entered in this armor with the visor down. {owner.They} won, and rode off before the prize could be given."
    - id: leather_armor
      nouns:
        - jerkin
        - war coat
        - { unit: suit, word: armor }
      owners: [scout, poacher, burglar, forester]
      features:
        - text: boiled in wax for stiffness
          about: stiffness
      stories:
        - id: gamekeepers_regret
          tone: wry
          roles: { owner: { introduced: true } }
          title: Gamekeeper's Regret
          trace: There is a pheasant feather caught in an inside pocket.
          lore: "{Who} could carry {few} birds inside {this_thing} without a bulge. The estate at {town} finally hired {owner.them}, as the cheaper course."
        - id: bramble_runner
          tone: wry
          roles: { owner: {} }
          title: Bramble Runner
          lore: "{Owner.full} escaped the hounds of {town} by going straight through a mile of thorns in this {thing}. The hounds went round, and lost the scent."
        - id: light_enough_to_swim
          tone: [grim, wry]
          roles: { owner: {} }
          title: Light Enough to Swim
          lore: When the troop ferry sank off {town}, everyone in steel went to the bottom. {Owner.full}, who had been mocked for preferring this {thing}, swam ashore.
    - id: robe
      nouns: [robe, gown]
      owners: [novice, astrologer, scholar, temple healer]
      features:
        - sewn with wards along the inside seams
      stories:
        - id: marginalia
          tone: [wry, cosy]
          roles: { owner: { introduced: true } }
          title: Marginalia
          trace: Tiny notes are inked inside the left cuff.
          lore: "{Who} wore {this_thing} to every examination at the college in {town}. By the time {owner.they} had copied all the answers into the sleeves, {owner.they} found that {owner.they} knew them."
        - id: backfire
          tone: wry
          roles: { owner: {} }
          title: Backfire
          lore: "{Owner.full} assisted a wizard in {town} whose experiments often went wrong, and sewed a new ward into this {thing} after each. The final experiment left nothing of the tower but {owner}."
        - id: envoys_habit
          tone: [heroic, wry]
          roles: { owner: {} }
          title: The Envoy's Habit
          lore: "{Owner.full} wore this {thing} to carry terms between two warring mages near {town}. Both lost their tempers with the messenger, and the cloth took all of it."
    - id: gauntlets
      nouns:
        - { unit: pair, word: gauntlets }
      owners:
        - { job: knight, grand: true }
        - jailer
        - { job: champion, grand: true }
        - furnace keeper
      features:
        - made to lock shut around a hilt
      stories:
        - id: challenge
          tone: wry
          roles: { owner: { introduced: true } }
          title: The Challenge
          trace:
            text: One is scuffed from being thrown on floors.
            about: scratches
          lore: "{Who} threw down one of these {thing} as a challenge {many} times in the halls of {town}. Nobody ever picked it up, so {owner.they} never had to reveal that {owner.they} could not fight."
        - id: blade_catcher
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Blade Catcher
          lore: "{Owner.full} lost {owner.their} sword at {town}, and used these {thing} to catch the next blade that was swung at {owner.them}. The attacker let go first."
        - id: trial_by_iron
          tone: wry
          roles: { owner: {} }
          title: Trial by Iron
          lore: "{Owner.full} was ordered to prove {owner.their} innocence in {town} by carrying a red-hot bar. The law did not say barehanded, so {owner.they} wore these {thing}, and the law has since been amended."
    - id: greaves
      nouns:
        - { unit: pair, word: greaves }
      owners: [marsh guide, foot soldier, lancer, snake catcher]
      features:
        - sprung to grip the shin without chafing
      stories:
        - id: adders_disappointment
          tone: [heroic, wry]
          roles: { owner: { introduced: true } }
          title: Adder's Disappointment
          trace: A broken fang is still lodged in one of them.
          lore: "{Who} wore these {thing} to lead travelers through the adder country near {town}, and always walked in front. {owner.They} charged by the bite."
        - id: low_cut
          tone: wry
          roles: { owner: {} }
          title: Low Cut
          lore: The rebels at {town} fought with scythes, and mowed at the ankle. {Owner.full} was the only officer who had bought {thing}, and the only one who walked home.
        - id: wolf_trap
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Wolf Trap
          lore: "{Owner.full} stepped in a wolf trap outside {town} while wearing these {thing}. {owner.They} walked home with the trap still attached, and had words with the trapper."
