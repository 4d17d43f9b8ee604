# Why someone wanted just this enchantment, by its group or by the element that it keeps off.

items:
  stories:
    - id: second_skin
      tone: [grim, wry]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: armor }
      leads: 0.75
      roles: { owner: { introduced: true } }
      title: Second Skin
      lore: "{Who} was stabbed once in {town}, and spent {owner.their} savings having {this_thing} made to turn blades. The next knife bent double."
    - id: hailstone
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: armor }
      leads: 0.75
      roles: { owner: {} }
      title: Hailstone
      lore: "{Owner.full} had to read out the new taxes in {town}, and first had a protective {charm} put on {this_thing}. The crowd ran out of things to throw before {owner.they} ran out of taxes."
    - id: turned_aside
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: armor }
      leads: 0.75
      roles: { owner: {} }
      title: Turned Aside
      lore: "{Owner.full} guarded the payroll of {town}, and the treasurer paid for a shielding {charm} on {this_thing}. It came cheaper than replacing guards."
    - id: clean_air
      tone: [wry, cosy]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: resistance }
      leads: 0.75
      roles: { owner: {} }
      title: Clean Air
      lore: "{Owner.full} lived beside the worst drain in {town}, whose fumes had killed {few} tenants before {owner.them}. The neighbors paid to have {this_thing} proofed against poison, and {owner.they} lived to be ninety."
    - id: poisoners_despair
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: resistance }
      leads: 0.75
      roles: { owner: { introduced: true } }
      title: Poisoner's Despair
      lore: "{Who} had {this_thing} proofed against venom after quarreling with an heir in {town}. {owner.They} went on dining there weekly, and always asked for more soup."
    - id: tasters_friend
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: resistance }
      leads: 0.75
      roles: { owner: {} }
      title: The Taster's Friend
      lore: "{Owner.full} sampled suspect goods for the inspectors of {town}, and had {this_thing} proofed against poison. {owner.They} came to prefer several of the banned lines."
    - id: never_a_day_off
      tone: [wry, cosy]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: constitution }
      leads: 0.75
      roles: { owner: { introduced: true } }
      title: Never a Day Off
      lore: "{Who} had been a sickly child, so {owner.their} {elder} paid {a mage} to put some hardiness into {this_thing}. {owner.They} did not miss a day's work in {many} years."
    - id: last_one_standing
      tone: heroic
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: constitution }
      leads: 0.75
      roles: { owner: {} }
      title: Last One Standing
      lore: When fever went through the barracks at {town}, only {owner.full} stayed well enough to carry water. {owner.They} lent {this_thing} to each patient in turn, and all of them recovered.
    - id: iron_stomach
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: constitution }
      leads: 0.75
      roles: { owner: {}, wilds: {} }
      title: Iron Stomach
      lore: "{Owner.full} was sent to survey {wilds}, from which the last party had come home on stretchers. With the {charm} on {this_thing}, {owner.they} drank from every pool and gained weight."
    - id: count_of_ten
      tone: [wry, cosy]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: wisdom }
      leads: 0.75
      roles: { owner: { introduced: true } }
      title: Count of Ten
      lore: "{Who} lost {few} jobs in {town} through {owner.their} temper, and had a calming {charm} put on {this_thing}. {owner.They} ended as the person sent for to settle other people's quarrels."
    - id: cool_head
      tone: [heroic, wry, cosy]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: wisdom }
      leads: 0.75
      title: Cool Head
      lore: "{A mage} made {this_thing} to quiet fear, for a friend who dreaded crowds. When {a building} in {town} caught fire, that friend was the one who remembered the back door."
    - id: second_thought
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: wisdom }
      leads: 0.75
      roles: { owner: {} }
      title: Second Thought
      lore: After losing the family savings to a swindler in {town}, {owner.full} had good sense worked into {this_thing}. The swindler called again, and left having bought something.
    - id: extra_mile
      tone: [heroic, wry, cosy]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: stamina }
      leads: 0.75
      roles: { owner: {} }
      title: The Extra Mile
      lore: "{Owner.full} walked {many} miles each week to visit {owner.their} {kin} in the prison at {town}. {A mage} who shared the road took pity, and fixed {this_thing} so that the bearer would not tire."
    - id: double_shift
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: stamina }
      leads: 0.75
      roles: { owner: { introduced: true } }
      title: Double Shift
      lore: "{Who} held two jobs in {town} to clear a debt, and borrowed still more for the {charm} on {this_thing}. {owner.They} never felt tired again, and took a third."
    - id: all_night
      tone: heroic
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: stamina }
      leads: 0.75
      roles: { owner: {} }
      title: All Night
      lore: "{Owner.full} had to keep the pumps of {town} going alone through a flood, and {a mage} put tirelessness into {this_thing}. {Owner} pumped for {few} days, and had to be told to stop."
    - id: reserve
      tone: [grim, heroic]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: mana }
      leads: 0.75
      title: The Reserve
      lore: "{A mage} once ran out of power halfway through a rescue in {town}. Every night afterward, she stored whatever she had left in {this_thing}."
    - id: deep_well
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: mana }
      leads: 0.75
      title: Deep Well
      lore: For {many} years, students in {town} drained their spare power into {this_thing} before going home. The charge has been seeping back out ever since.
    - id: cistern
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: mana }
      leads: 0.75
      roles: { owner: {} }
      title: The Cistern
      lore: "{Owner.full} could hold very little power, and so had {this_thing} made to store it by the drop. After a year of saving, {owner.they} astonished all {town} for one afternoon."
    - id: gentle_hands
      tone: [heroic, cosy]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: healing }
      leads: 0.75
      title: Gentle Hands
      lore: "{A doctor} in {town} had {this_thing} at hand through {many} years of night calls. Some of the skill rubbed off, and later owners have found that they know how to set a bone."
    - id: stand_in_surgeon
      tone: heroic
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: healing }
      leads: 0.75
      roles: { owner: {} }
      title: The Stand-In Surgeon
      lore: "{Owner.full} was left in charge of {many} wounded at {town}, with no training. {A mage} among them put a healing {charm} on {this_thing}, and was the first patient saved."
    - id: field_promotion
      tone: [heroic, wry]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: healing }
      leads: 0.75
      roles: { owner: {} }
      title: Field Promotion
      lore: "{Owner.full} carried stretchers at {town}, and was tired of arriving too late. {owner.They} had a healing {charm} put on {this_thing}, and began bringing in patients who no longer needed the surgeon."
    - id: kind_touch
      tone: cosy
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: healing }
      leads: 0.75
      roles: { owner: {} }
      title: Kind Touch
      lore: "{Owner.full} nursed {owner.their} {elder} for {many} years in {town}, with {this_thing} always near. {A mage} later found a healing power in {them} that nobody had put there."
    - id: barn_door
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: attack_bonus }
      leads: 0.75
      roles: { owner: { introduced: true } }
      title: Barn Door
      lore: "{Who} was known throughout {town} for missing, and at last paid {a mage} to make {this_thing} guide {owner.their} hand. {owner.They} kept the nickname, since it lengthened the odds."
    - id: old_eyes
      tone: [wry, cosy]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: attack_bonus }
      leads: 0.75
      roles: { owner: {} }
      title: Old Eyes
      lore: When {owner.full's} sight began to fail, {owner.they} had {this_thing} taught to find the mark alone. {owner.They} served {few} more years at {town}, and nobody guessed.
    - id: one_chance
      tone: [grim, heroic]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: attack_bonus }
      leads: 0.75
      roles: { owner: {} }
      title: One Chance
      lore: "{Owner.full} would get only one blow at the {beast} that was preying on {town}. {owner.They} sold {owner.their} house to pay for the {charm} that guides {this_thing}, and one was enough."
    - id: faultfinder
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: critical_chance }
      leads: 0.75
      roles: { owner: {} }
      title: Faultfinder
      lore: An inspector of armor in {town} had {this_thing} made to point out weak spots. {Owner.full} stole {them}, having thought of another use for the knowledge.
    - id: anatomist
      tone: [grim, wry]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: critical_chance }
      leads: 0.75
      roles: { owner: {} }
      title: The Anatomist
      lore: "{Owner.full} studied surgery in {town} until the money ran out, and then took up fighting. {owner.They} had all that {owner.they} knew about joints and arteries worked into {this_thing}."
    - id: opening
      tone: [heroic, wry]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: critical_chance }
      leads: 0.75
      roles: { owner: { introduced: true } }
      title: The Opening
      lore: "{Who} was too small to win by strength, and asked {a mage} for some other way. Ever since, {this_thing} {~have} shown the bearer just where a guard is thinnest."
    - id: light_sleeper
      tone: [heroic, wry]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: perception }
      leads: 0.75
      roles: { owner: { introduced: true } }
      title: Light Sleeper
      lore: "{Who} once dozed on watch outside {town}, and woke to find the camp robbed. {owner.They} had {this_thing} made to sharpen {owner.their} senses, and was never surprised again."
    - id: finder
      tone: heroic
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: perception }
      leads: 0.75
      roles: { owner: {}, wilds: {} }
      title: The Finder
      lore: "{Owner.full} had a watchful {charm} put on {this_thing} to search {wilds} for a lost child. On the third night {owner.they} heard a cough from a mile away."
    - id: sharp_ears
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: perception }
      leads: 0.75
      roles: { owner: {} }
      title: Sharp Ears
      lore: "{Owner.full} was going deaf, and had {this_thing} made to sharpen {owner.their} senses. {owner.They} went on pretending, and learned a great deal about {town}."
    - id: near_miss
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: luck }
      leads: 0.75
      roles: { owner: {} }
      title: Near Miss
      lore: "{Owner.full} had {this_thing} along on each of the {few} occasions when {owner.they} should have died. {A mage} in {town} found that the luck had soaked in, and declined to play cards with {owner.them}."
    - id: house_limit
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: luck }
      leads: 0.75
      roles: { owner: { introduced: true } }
      title: House Limit
      lore: "{Who} paid for the lucky {charm} on {this_thing} with one night's winnings at {game}. Within a month, every table in {town} made {owner.them} leave {them} at the door."
    - id: sellers_regret
      tone: [wry, cosy]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: luck }
      leads: 0.75
      roles: { owner: {} }
      title: Seller's Regret
      lore: "{Owner.full} bought {this_thing} from a man in {town} who did not believe in luck. The seller's roof fell in that night, and {owner} found a purse on the way home."
    - id: sidestep
      tone: [wry, cosy]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: dexterity }
      leads: 0.75
      roles: { owner: {} }
      title: Sidestep
      lore: "{Owner.full} served drinks in the roughest house in {town}, and had {this_thing} made to warn {owner.them} when to duck. In {many} years {owner.they} never spilled a glass."
    - id: half_a_second
      tone: [heroic, wry]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: dexterity }
      leads: 0.75
      roles: { owner: {} }
      title: Half a Second
      lore: "{A mage} promised {owner.full} that {this_thing} would show {owner.them} the future, but managed only half a second of it. In a fight at {town}, that proved to be plenty."
    - id: catfoot
      tone: [heroic, wry]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: dexterity }
      leads: 0.75
      roles: { owner: {} }
      title: Catfoot
      lore: "{Owner.full} worked on the high scaffolds of {town}, and had quickness put into {this_thing} after one slip. {owner.They} later caught a falling bricklayer, and the bricks."
    - id: silver_tongue
      tone: [wry, cosy]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: charisma }
      leads: 0.75
      roles: { owner: { introduced: true } }
      title: Silver Tongue
      lore: "{Who} stammered, and had {a charm} put on {this_thing} so that people would hear {owner.them} out. Within the year, {town} wanted {owner.them} for mayor."
    - id: recruiters_friend
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: charisma }
      leads: 0.75
      roles: { owner: {} }
      title: The Recruiter's Friend
      lore: "{Owner.full} was a poor recruiter until {owner.they} had a winning {charm} put on {this_thing}. On {owner.their} next visit to {town}, the mayor enlisted."
    - id: fair_hearing
      tone: [heroic, wry, cosy]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: charisma }
      leads: 0.75
      roles: { owner: {} }
      title: Fair Hearing
      lore: The poor of {town} clubbed together for the persuasive {charm} on {this_thing}, and sent {owner.full} to ask for a new well. {owner.They} came back with two wells and a school.
    - id: spare_ox
      tone: [heroic, wry, cosy]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: strength }
      leads: 0.75
      roles: { owner: {} }
      title: The Spare Ox
      lore: "{Owner.full} could not afford a hired hand, and had {this_thing} made to lend {owner.them} the strength of one. {owner.They} once lifted {a vehicle} off a neighbor in {town}."
    - id: runts_revenge
      tone: [wry, cosy]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: strength }
      leads: 0.75
      roles: { owner: { introduced: true } }
      title: Runt's Revenge
      lore: "{Who} was the smallest of {few} children, and saved for years to have strength put into {this_thing}. Nobody in {town} has called {owner.them} Runt since."
    - id: borrowed_brawn
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: strength }
      leads: 0.75
      roles: { owner: {} }
      title: Borrowed Brawn
      lore: "{Owner.full} was turned down by the guard at {town} as too puny, and had strength put into {this_thing}. {owner.They} came back and carried the recruiting officer around the yard."
    - id: tutor
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: intelligence }
      leads: 0.75
      roles: { owner: {} }
      title: The Tutor
      lore: A dying scholar in {town} had no pupil, and so had her learning put into {this_thing}. {Owner.full}, who bought {them} secondhand, was alarmed to find {owner.themself} correcting a lawyer.
    - id: long_memory
      tone: [heroic, wry]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: intelligence }
      leads: 0.75
      roles: { owner: {} }
      title: Long Memory
      lore: "{Owner.full} carried messages out of {town} that were too dangerous to write down. The {charm} on {this_thing} let {owner.them} keep forty pages in {owner.their} head."
    - id: quick_study
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: intelligence }
      leads: 0.75
      roles: { owner: {} }
      title: Quick Study
      lore: "{Owner.full} had lied about {owner.their} schooling to get a post in {town}, and paid {a mage} to put some learning into {this_thing}. Within a month {owner.they} knew more than {owner.they} had claimed."
    - id: not_today
      tone: [wry, cosy]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: health }
      leads: 0.75
      roles: { owner: {} }
      title: Not Today
      lore: "{A doctor} in {town} gave {owner.full} a month to live, so {owner.they} had some spare life bound into {this_thing}. {owner.They} sent the doctor a card every year for {many} years."
    - id: left_for_dead
      tone: [grim, heroic]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: health }
      leads: 0.75
      roles: { owner: {} }
      title: Left for Dead
      lore: "{Owner.full} was twice counted among the dead after fighting near {town}. Both times {this_thing} kept {owner.their} heart going until the burial party noticed."
    - id: nine_lives
      tone: [heroic, cosy]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: health }
      leads: 0.75
      roles: { owner: {} }
      title: Nine Lives
      lore: "{Owner.full's} family in {town} each gave a little of their own vigor to {this_thing} before {owner.they} left for the wars. {owner.They} needed all of it, and came home to thank them."
    - id: last_laugh
      tone: [grim, wry]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: damage }
      leads: 0.75
      roles: { owner: {} }
      title: The Last Laugh
      lore: "{Owner.full} once struck a raider in {town} with all {owner.their} strength, and was laughed at. {owner.They} had such force put into {this_thing} that nobody has laughed since."
    - id: overpayment
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: damage }
      leads: 0.75
      roles: { owner: { introduced: true } }
      title: Overpayment
      lore: "{Who} asked {a mage} to make {this_thing} hit a little harder, and paid double by mistake. The first trial brought down a shed in {town}."
    - id: loud_voice
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: spell_power }
      leads: 0.75
      roles: { owner: {} }
      title: The Loud Voice
      lore: "{Owner.full} had the weakest gift in {owner.their} class at {town}, and spent {few} years teaching {this_thing} to magnify it. {owner.Their} final examination took the roof off."
    - id: chorus
      tone: [heroic, wry]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: spell_power }
      leads: 0.75
      title: Chorus
      lore: "{Few} adepts in {town} each gave a share of their power to {this_thing}, so that one could do the work of all. They took turns, and the rest slept."
    - id: last_call
      tone: [wry, cosy]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: speed }
      leads: 0.75
      roles: { owner: { introduced: true } }
      title: Last Call
      lore: "{Who} once missed the last {vehicle} out of {town} by ten paces. {owner.They} had speed put into {this_thing}, and the next time overtook it within a mile."
    - id: head_start
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: speed }
      leads: 0.75
      roles: { owner: {} }
      title: Head Start
      lore: "{Owner.full} owed money all over {town}, and spent the last of it on making {this_thing} quicken {owner.their} feet. The creditors agreed that it had been a sound investment."
    - id: fast_post
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: speed }
      leads: 0.75
      roles: { owner: {} }
      title: The Fast Post
      lore: The merchants of {town} had speed put into {this_thing}, so that their messenger would bring prices ahead of the mail. {Owner.full} used the spare hour to trade on {owner.their} own account.
    - id: soft_step
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: stealth }
      leads: 0.75
      roles: { owner: {} }
      title: Soft Step
      lore: "{Owner.full} came home late every night to a baby who slept badly, and had {this_thing} made to hush {owner.their} steps. Only later did {owner.they} think of the treasury at {town}."
    - id: quiet_exit
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: stealth }
      leads: 0.75
      roles: { owner: {} }
      title: The Quiet Exit
      lore: "{Owner.full} hated long goodbyes, and had {this_thing} made to let {owner.them} leave unnoticed. It served equally well at the jail in {town}."
    - id: gag
      tone: [grim, heroic]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: enemy_spell_power }
      leads: 0.75
      roles: { owner: {} }
      title: The Gag
      lore: The jailers of {town} had {this_thing} made for arresting people with dangerous powers. {Owner.full} brought in {many} of them, each still trying to finish a sentence.
    - id: level_ground
      tone: [grim, heroic]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: enemy_spell_power }
      leads: 0.75
      roles: { owner: { introduced: true } }
      title: Level Ground
      lore: "{Who} lost {a kin} to an adept whom no court in {town} dared to try. {owner.They} had {this_thing} made to smother such powers, and then the trial went ahead."
    - id: no_hurry
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: enemy_speed }
      leads: 0.75
      roles: { owner: {} }
      title: No Hurry
      lore: "{Owner.full} kept the peace in {town} on a bad knee, and could not chase anyone. {owner.They} had {this_thing} made to slow them down instead."
    - id: tanglefoot
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: enemy_speed }
      leads: 0.75
      roles: { owner: {} }
      title: Tanglefoot
      lore: The same thief outran {owner.full} in {town} {few} times. After {a mage} had worked on {this_thing}, {owner} made the arrest at a stroll.
    - id: cold_sweat
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: enemy_attack_bonus }
      leads: 0.75
      roles: { owner: { introduced: true } }
      title: Cold Sweat
      lore: "{Who} hated fighting, and asked {a mage} to make {this_thing} frighten people off. Those in {town} who attacked {owner.them} anyway shook too much to hit anything."
    - id: stage_fright
      tone: [heroic, wry]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: enemy_attack_bonus }
      leads: 0.75
      roles: { owner: {} }
      title: Stage Fright
      lore: The champion of {town} had never missed until he faced {owner.full} and {this_thing}. He said afterward that he had suddenly thought of everything that could go wrong.
    - id: shellcracker
      tone: [grim, heroic]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: enemy_armor }
      leads: 0.75
      title: Shellcracker
      lore: The guards who broke the strike at {town} wore armor that nothing could dent. The strikers pooled their last pay for the {charm} on {this_thing}, and that armor cracked like a nut.
    - id: good_for_trade
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: enemy_armor }
      leads: 0.75
      title: Good for Trade
      lore: An armorer in {town} had {this_thing} made to ruin plate, and lent {them} free to any brawler. It was {few} years before anyone asked why.
    - id: rivet_popper
      tone: [grim, wry]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: enemy_armor }
      leads: 0.75
      roles: { owner: {} }
      title: Rivet Popper
      lore: "{Owner.full} could not afford armor, and resented those who could. {owner.They} had {this_thing} made to strip it off them, and was much feared in {town}."
    - id: no_witnesses
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: enemy_perception }
      leads: 0.75
      roles: { owner: {} }
      title: No Witnesses
      lore: "{Owner.full} robbed {few} counting houses in {town} with no mask but the dazzle from {this_thing}. The clerks could describe only green spots."
    - id: leveler
      tone: [grim, heroic]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: enemy_strength }
      leads: 0.75
      roles: { owner: {} }
      title: The Leveler
      lore: A bully in {town} had broken {owner.full's} arm for sport. {A mage} made {this_thing} sap an opponent's strength, and the next time that the bully tried, he could not lift his own fist.
    - id: slack_grip
      tone: wry
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: enemy_strength }
      leads: 0.75
      roles: { owner: {} }
      title: Slack Grip
      lore: "{Owner.full} had to break up fights in {town}, and was half the size of most brawlers. The {charm} on {this_thing} drained their strength until {owner.they} could march them out by the ear."
    - id: lullaby
      tone: [heroic, wry]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: enemy_stamina }
      leads: 0.75
      roles: { owner: { introduced: true } }
      title: Lullaby
      lore: "{Who} had sworn never to kill, and had {this_thing} made to tire an enemy out. {owner.They} left {many} challengers asleep in the streets of {town}."
    - id: long_bout
      tone: [wry, cosy]
      when: { group: [weapon, armor, jewel, other], fate: none, rank: [low, high], charm: enemy_stamina }
      leads: 0.75
      roles: { owner: {} }
      title: The Long Bout
      lore: At sixty, {owner.full} could no longer outlast the young fighters of {town}. {owner.They} had {this_thing} made to take their breath, so that they could all be sixty together.
