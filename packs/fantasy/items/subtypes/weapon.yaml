items:
  subtypes:
    - id: sword
      nouns: [sword, longsword, arming sword, falchion, broadsword, shortsword]
      owners:
        - sergeant
        - caravan guard
        - { job: hedge knight, grand: true }
        - bailiff
        - fencing tutor
        - mercenary
        - { job: gate captain, grand: true }
        - squire
        - bodyguard
        - deserter
      features:
        - fitted with a wheel pommel
      stories:
        - id: peace_knot
          tone: [wry, cosy]
          roles: { owner: { introduced: true } }
          title: The Peace Knot
          trace:
            text: A faded cord is still knotted round the guard.
            about: color
          lore: "{Who} tied {this_thing} into its scabbard on entering {town}, as the law required. {owner.They} met someone there, opened a bakery, and never had cause to undo the knot."
        - id: gatekeeper
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Gatekeeper
          lore: "{Owner.full} guarded the east gate of {town} with this {thing} for {many} years, and drew it only twice. The second time, it kept {outlaws} out until the bar could be dropped."
        - id: widows_edge
          tone: [heroic, cosy]
          roles: { owner: {} }
          title: Widow's Edge
          lore: "{Owner.full} came home from the wars to {town} carrying a dead friend's {thing}. The widow told {owner.them} to keep it sharp and stay nearby, and {owner.they} did both."
    - id: axe
      nouns: [axe, battleaxe, bearded axe, war axe]
      owners: [woodcutter, raider, shipwright, forester, sapper]
      features:
        - text: wedged and pinned so that the head cannot fly
          about: body
      stories:
        - id: firewood
          tone: [heroic, wry]
          roles: { owner: { introduced: true } }
          title: Firewood
          trace: There is old pitch in the socket.
          lore: "{Who} was splitting logs when raiders came to {town}, and held the lane with {this_thing} until dusk. The logs were finished the next day."
        - id: mastfeller
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Mastfeller
          lore: When a storm laid a ship on her side off {town}, {owner.full} cut away the mast with this {thing} in nine strokes. The ship came upright, and the crew bought {owner's} drinks for a year.
        - id: bridgebiter
          tone: [grim, heroic, wry]
          roles: { owner: {} }
          title: Bridgebiter
          lore: "{Owner.full} stood under the bridge at {town} and chopped at the props with this {thing} while an army marched overhead. Half of the army got across, and surrendered for want of the other half."
    - id: mace
      nouns:
        - mace
        - flanged mace
        - { word: morning star, short: morning star }
      owners: [temple guard, bailiff, jailer, chaplain, night guard]
      features:
        - built to be swung from the saddle
      stories:
        - id: point_of_order
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Point of Order
          trace: The butt is flattened from being banged on a table.
          lore: For {many} years {this_thing} was used only to open the council meetings of {town}. Then someone drew a knife on the speaker, and {owner.full} found out what else it was for.
        - id: loophole_taken
          tone: wry
          roles: { owner: {} }
          title: The Loophole
          lore: "{Owner.full} had taken holy vows never to carry a blade, and so bought this {thing} when {outlaws} came to {town}. The bishop studied the vows for a week, and found nothing to object to."
        - id: bellringer
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Bellringer
          lore: "{Owner.full} unhorsed an armored knight outside {town} with one blow of this {thing}. The knight lived, but needed a smith to get out of his helmet."
    - id: spear
      nouns: [spear, boar spear, war spear]
      owners:
        - ferry guard
        - boar hunter
        - { job: militia captain, grand: true }
        - shepherd
        - sentry
      features:
        - leaf-shaped at the point
      stories:
        - id: ferry_toll
          tone: [grim, heroic]
          roles: { owner: { introduced: true } }
          title: Ferry Toll
          trace:
            text: The socket smells faintly of tar.
            about: smell
          lore: "{Who} worked the crossing at {town} the year that it froze and the wolves walked over. {owner.They} met them in midstream with this {thing}, and none got past before the thaw."
        - id: tuskers_end
          tone: heroic
          roles: { owner: {} }
          title: Tusker's End
          lore: A boar had killed {few} dogs and a forester near {town} when {owner.full} knelt in its path with this {thing}. The animal stopped a foot from {owner.their} hands.
        - id: marshwalker
          tone: [grim, heroic]
          roles: { owner: {} }
          title: Marshwalker
          lore: "{Owner.full} led {many} refugees across the marsh below {town} by night, feeling for firm ground with this {thing}. The riders who followed had only swords, and sank."
    - id: bow
      stocks: [wood]
      other_stocks: [bone, hard]
      nouns: [bow, longbow, shortbow, recurve bow]
      owners: [poacher, gamekeeper, scout, fowler, border archer]
      features:
        - tipped with horn at the nocks
      stories:
        - id: second_place
          tone: wry
          roles: { owner: { introduced: true } }
          title: Second Place
          trace:
            text: A scrap of prize ribbon is tied below the grip.
            about: trim
          lore: "{Who} came second with this {thing} at the {town} fair {few} years running, taking care to lose to the lord's heir. The year after the old lord died, {owner.they} won by forty points."
        - id: ropecutter
          tone: wry
          roles: { owner: {} }
          title: Ropecutter
          lore: "{Owner.full} parted a hangman's rope with this {thing} from across the square at {town}. {owner.They} admitted years later that {owner.they} had been aiming at the hangman."
        - id: lean_winter
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Lean Winter
          lore: In the year that the harvest failed, {owner.full} fed half of {town} on the lord's deer with this {thing}. No witness could be found at the trial, and the jury looked well nourished.
    - id: crossbow
      stocks: [wood]
      other_stocks: [bone, hard]
      nouns: [crossbow, arbalest, hunting crossbow]
      owners: [wall sentry, coach guard, bounty hunter, toll keeper]
      features:
        - spanned with a foot stirrup
      stories:
        - id: bluff
          tone: [heroic, wry]
          roles: { owner: { introduced: true } }
          title: The Bluff
          trace:
            text: A tally of the bandits is scratched on the stock, with none crossed off.
            about: [scratches, body]
          lore: "{Who} held {few} bandits at a bridge near {town} with {this_thing} for a whole afternoon. {owner.They} had run out of bolts the day before."
        - id: bakers_dozen
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Baker's Dozen
          lore: The council of {town} bought this {thing} because anyone could learn it in an afternoon. A baker named {owner.full} had that one afternoon, and then shot the enemy's captain off a siege ladder.
        - id: lifeline
          tone: heroic
          roles: { owner: {} }
          title: Lifeline
          lore: When a flood cut {town} in two, {owner.full} shot a cord across the water with this {thing}. The cord drew a rope, and the rope brought {many} people off the roofs.
    - id: staff
      stocks: [wood]
      other_stocks: [bone, hard, fine, gem]
      trim: cap
      nouns: [staff, quarterstaff, walking staff]
      owners: [hedge wizard, pilgrim, village healer, weather witch, tutor]
      features:
        - knotted where branches once grew
      stories:
        - id: milestone
          tone: [heroic, wry]
          roles: { owner: { introduced: true } }
          title: Milestone
          trace: A ring is cut near the foot for every hundred miles.
          lore: "{Who} was expelled from a school of magic and told to come back when {owner.they} had learned something. {owner.They} walked with this {thing} for {many} years, and by then the school was writing to ask {owner.them} for lessons."
        - id: floodmark
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Floodmark
          lore: "{Owner.full} planted this {thing} in the main street of {town} and told the rising flood to come no farther. It stopped, though {owner.they} had to stand there for {few} days."
        - id: graft
          tone: [wry, cosy]
          roles: { owner: {} }
          title: The Graft
          lore: "{Owner.full} made this {thing} under a master in {town}, who had {owner.them} carry it for a year before teaching {owner.them} one spell. By then it knew {owner.their} hand so well that the spell worked at the first try."
    - id: dagger
      nouns: [dagger, dirk, stiletto, knife]
      owners: [spy, cutpurse, courier, smuggler, card player]
      features:
        - shaped to slide from its sheath without a sound
      stories:
        - id: table_manners
          tone: wry
          roles: { owner: { introduced: true } }
          title: Table Manners
          lore: "{Who} was searched at the door of a feast in {town}, and had this {thing} taken away. A servant, paid in advance, brought it back hidden under the cheese."
        - id: last_word
          tone: [grim, wry]
          roles: { owner: {} }
          title: The Last Word
          lore: "{Owner.full} was secretary to a cruel governor of {town}, and slit his letters with this {thing} for {few} years. The guards were so used to seeing it that they never took it from {owner.them}."
        - id: second_chance
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Second Chance
          lore: Thrown into the harbor at {town} in a sack, {owner.full} remembered this {thing} in {owner.their} boot. {owner.They} cut {owner.their} way out, and attended {owner.their} own wake.
    - id: warhammer
      nouns: [warhammer, maul, war maul]
      owners:
        - quarry foreman
        - siege engineer
        - { job: knight, grand: true }
        - miner
      features:
        - text: strapped down the haft against sword cuts
          about: trim
      stories:
        - id: door_knocker
          tone: [heroic, wry]
          roles: { owner: { introduced: true } }
          title: Door Knocker
          trace: There is mortar dust in every crevice.
          lore: "{Who} was refused entry to the debtors' prison in {town}, where {owner.their} {kin} lay sick. {owner.They} went round the back with this {thing}, and made a door of {owner.their} own."
        - id: idolbreaker
          tone: wry
          roles: { owner: {} }
          title: Idolbreaker
          lore: The priests of {town} said that their idol would strike dead anyone who touched it. {Owner.full} touched it with this {thing}, and found a speaking tube inside.
        - id: icebreaker
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Icebreaker
          lore: "{Owner.full} smashed a channel through the harbor ice at {town} with this {thing}, working for {few} nights. The grain ships got in, and {owner.they} never paid for bread again."
    - id: greatsword
      nouns: [greatsword, two-handed sword]
      owners:
        - banner guard
        - mercenary
        - executioner
        - { job: champion, grand: true }
      features:
        - fitted with side rings to guard the hands
      stories:
        - id: double_pay
          tone: [heroic, wry, cosy]
          roles: { owner: { introduced: true } }
          title: Double Pay
          lore: Whoever carried {this_thing} stood in the front rank and drew double wages. {Who} did so for {few} summers, and bought an orchard outside {town}.
        - id: pikebreaker
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Pikebreaker
          lore: "{Owner.full} was paid to walk ahead of the army and lop the heads off pikes with this {thing}. At {town} {owner.they} opened a gap wide enough for the cavalry, and lived to be paid twice."
        - id: wide_circle
          tone: [grim, heroic]
          roles: { owner: {} }
          title: The Wide Circle
          lore: "{Owner.full} stood over a fallen banner outside {town}, swinging this {thing} in a ring. Nobody stepped inside that ring from noon until the relief came."
    - id: polearm
      nouns: [glaive, billhook, poleaxe]
      owners: [hedger, levy soldier, bridge guard, farmhand]
      features:
        - patterned on a farmer's hedging tool
      stories:
        - id: hedge_trimmer
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Hedge Trimmer
          lore: The levy of {town} was told to bring its own arms, and {owner.full} brought {this_thing}. {owner.They} pulled a baron off his horse with it, and lived on the ransom for {many} years.
        - id: ladderbane
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Ladderbane
          lore: "{Owner.full} pushed {many} siege ladders off the wall of {town} with this {thing}. The attackers gave up when they had run out of timber."
        - id: firehook
          tone: [heroic, wry, cosy]
          roles: { owner: {} }
          title: Firehook
          lore: When fire broke out in {town}, {owner.full} dragged the burning thatch off {few} roofs with this {thing}. The street has kept one like it by the well ever since.
    - id: throwing_weapon
      nouns: [throwing knife, throwing axe, war dart]
      owners: [juggler, skirmisher, rat catcher, fairground performer]
      features:
        - text: tagged with red thread so that it can be found in grass
          about: [label, thread]
      stories:
        - id: last_of_six
          tone: [grim, wry]
          roles: { owner: {} }
          title: Last of Six
          trace:
            text: The numeral six is stamped near the grip.
            about: [stamp, trim]
          lore: This {thing} is the last of six that {owner.full} threw around {owner.their} {kin} in a fairground act, never drawing blood. The other five were left in a man who tried to steal the takings.
        - id: candlesnuffer
          tone: [grim, heroic, wry]
          roles: { owner: {} }
          title: Candlesnuffer
          lore: "{Owner.full} won {owner.their} freedom from some {outlaws} by putting out a candle with this {thing} at fifteen paces. They had not thought about what {owner.they} would do in the dark."
        - id: messenger
          tone: [heroic, wry]
          roles: { owner: {} }
          title: The Messenger
          lore: "{Owner.full} threw this {thing} over the wall of besieged {town} each night, with the news wrapped around it. Each morning it came back with the reply."
    - id: wand
      stocks: [wood]
      other_stocks: [bone, hard, fine, gem]
      body: shaft
      trim: tip
      nouns: [wand, rod]
      owners:
        - apprentice
        - { job: court magician, grand: true }
        - hedge witch
        - lamplighter
      features:
        - tapered to a fine point
      stories:
        - id: third_attempt
          tone: [wry, cosy]
          roles: { owner: { introduced: true } }
          title: Third Attempt
          trace: Someone has chewed the end while thinking.
          lore: "{Who} failed the examination at {town} twice with borrowed equipment, and saved for a year to buy this {thing}. {owner.They} passed by a single mark."
        - id: lamplighter
          tone: [wry, cosy]
          roles: { owner: {} }
          title: Lamplighter
          lore: "{Owner.full} lit every street lamp in {town} with this {thing} for {many} years. The footpad who took it for a harmless stick could be seen from the next parish."
        - id: pointer
          tone: [wry, cosy]
          title: The Pointer
          lore: A schoolteacher in {town} used this {thing} for pointing at maps, not knowing what it was. One day she lost her temper, and the class saw the northern provinces catch fire.
    - id: scythe
      nouns: [scythe, war scythe]
      owners: [reaper, tenant farmer, rebel, gravedigger]
      features:
        - hammered to an edge as thin as a leaf
      stories:
        - id: rent_day
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Rent Day
          trace: There is chaff packed under the collar.
          lore: When the landlord at {town} doubled the rent, {owner.full} took {this_thing} to be straightened. Forty neighbors were already in line at the forge, and the rent came down.
        - id: late_harvest
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Late Harvest
          lore: "{Owner.full} was mowing outside {town} when raiders came through the barley. {owner.They} met them with this {thing} at the same steady pace, and their horses would not face it."
        - id: deaths_understudy
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Death's Understudy
          lore: "{Owner.full} walked the road to {town} by night with this {thing} and a black hood. The press gangs took {owner.them} for Death, and left the district alone."
    - id: whip
      nouns: [whip, bullwhip, stock whip]
      owners: [drover, coach driver, animal trainer, muleteer]
      features:
        - text: greased with tallow to keep it supple
          about: stiffness
      stories:
        - id: all_noise
          tone: [heroic, wry]
          roles: { owner: { introduced: true } }
          title: All Noise
          lore: "{Who} brought cattle to {town} for {many} years and never touched one with {this_thing}. The only thing it ever struck was a man who was beating a mule."
        - id: wolfsong
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Wolfsong
          lore: "{Owner.full} kept a wolf pack off the mail sledge for {few} miles by cracking this {thing} over their heads. The mail reached {town} early."
        - id: turnabout
          tone: [grim, heroic]
          roles: { owner: {} }
          title: Turnabout
          lore: An overseer used this {thing} in the quarries at {town} until the day that {owner.full} caught the end of it. The quarry has been worked for wages since.
    - id: flail
      nouns: [flail, war flail]
      owners: [thresher, pit fighter, zealot, household guard]
      features:
        - text: studded all over the head
          about: body
      stories:
        - id: slow_learner
          tone: wry
          roles: { owner: { introduced: true } }
          title: Slow Learner
          lore: "{Who} taught {owner.themself} to use {this_thing} behind a barn in {town}, at the cost of {few} teeth. Nobody afterward could guess where it would land, and {owner.they} nearly always could."
        - id: threshing_day
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Threshing Day
          lore: The farmhands of {town} were forbidden swords, so {owner.full} had this {thing} built on the plan of a threshing tool. The tax collector's guards found that their shields made no difference to it.
        - id: elbow_room
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Elbow Room
          lore: "{Owner.full} was given a place alone at the end of the line, since nobody would stand near this {thing}. At {town}, the enemy felt the same way, and the flank held."
    - id: halberd
      nouns: [halberd]
      owners: [gate guard, palace sentry, watch sergeant, customs guard]
      features:
        - text: tasseled to keep rain off the grip
          about: wetness
      stories:
        - id: no_exceptions
          tone: wry
          roles: { owner: { introduced: true } }
          title: No Exceptions
          lore: "{Who} had orders to admit nobody to {town} after dark, and kept the duke outside all night at the point of {this_thing}. The duke promoted {owner.them}, to a post a long way off."
        - id: barred_door
          tone: [heroic, wry]
          roles: { owner: {} }
          title: The Barred Door
          lore: When a mob came for a prisoner in {town}, {owner.full} laid this {thing} across the jail door and leaned on it. The prisoner was proved innocent on the following day.
        - id: horsebane
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Horsebane
          lore: "{Owner.full} hooked {few} knights out of the saddle with this {thing} in one morning at {town}. The nobility afterward tried to have such weapons banned as unsporting."
    - id: rapier
      nouns: [rapier, dueling rapier, smallsword]
      owners:
        - duelist
        - fencing master
        - { job: courtier, grand: true }
        - playwright
      features:
        - swept at the hilt into a cage of thin bars
      stories:
        - id: critic
          tone: wry
          roles: { owner: {} }
          title: The Critic
          trace:
            text: A line of verse runs along the blade.
            about: body
          lore: "{Owner.full} fought {few} duels with this {thing} in {town}, all over the merits of one poem. {owner.They} won them all, and admitted late in life that it did not scan."
        - id: buttonhole
          tone: wry
          roles: { owner: {} }
          title: Buttonhole
          lore: "{Owner.full} settled quarrels in {town} by removing an opponent's top button with this {thing}. Hardly anyone asked to continue."
        - id: dancing_lesson
          tone: [wry, cosy]
          roles: { owner: {} }
          title: The Dancing Lesson
          lore: Forbidden to learn fencing, {owner.full} bought this {thing} and told the family in {town} that the lessons were in dancing. They found out when a cousin insulted {owner.them}.
    - id: katana
      nouns: [katana]
      owners:
        - retainer
        - wandering swordmaster
        - bodyguard
        - { job: magistrate, grand: true }
      features:
        - signed on the tang, under the wrapping
      stories:
        - id: unanswered_order
          tone: heroic
          roles: { owner: { introduced: true } }
          title: The Unanswered Order
          lore: "{Who} was commanded to execute a farmer who had brought a petition. {owner.They} laid {this_thing} on the lord's step instead, and left {town} on foot beside the farmer."
        - id: one_stroke
          tone: [heroic, wry]
          roles: { owner: {} }
          title: One Stroke
          lore: "{Owner.full} and a rival faced each other outside {town} for an hour without moving. This {thing} then left its scabbard once, and the rival's topknot fell off."
        - id: hundred_days
          tone: wry
          roles: { owner: {} }
          title: Hundred Days
          lore: A polisher in {town} spent a hundred days on this {thing}, and begged {owner.full} not to waste the edge on a fool. {owner.They} found that this ruled out nearly every quarrel.
    - id: claymore
      nouns: [claymore]
      owners:
        - { job: clan champion, grand: true }
        - cattle raider
        - { job: chieftain, grand: true }
        - hill warden
      features:
        - pierced with a clover shape at each end of the guard
      stories:
        - id: boundary
          tone: [grim, wry]
          roles: { owner: { introduced: true } }
          title: The Boundary
          trace:
            text: The lower half of the blade is darker than the rest.
            about: body
          lore: Two families near {town} ended a feud by driving {this_thing} into the ground between their pastures. {Who} pulled it out {many} years later, and the feud resumed that week.
        - id: cattle_price
          tone: wry
          roles: { owner: {} }
          title: Cattle Price
          lore: "{Owner.full's} clan paid {many} cows for this {thing}, and thought it dear. {owner.They} took it over the hills to {town}, and came back with twice as many."
        - id: fordkeeper
          tone: [heroic, wry]
          roles: { owner: {} }
          title: Fordkeeper
          lore: "{Owner.full} stood knee deep in the ford at {town} with this {thing}, which reached both banks. The raiders went round by the bridge, where the rest of the clan was waiting."
