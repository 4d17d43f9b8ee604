# More wounds of every harm, most of them with a marvel in them.
characters:
  wounds:
    - id: seven_league_boot
      element: humble_origins
      tone: [wry, cosy]
      asserts: [robbed]
      crux: the left boot
      event: "{Self.again} carried the mail in a pair of seven-league boots, until a rival carrier named {foe} stole the left boot. Neither of them can now travel except in enormous circles."
      foe: "{Foe} passes through {home} about twice a minute on a bad day."
      secret: "{Self.subject} was always sick on arrival."
      fear: Stepping out without thinking.
    - id: grandfathers_ghost
      element: exile
      tone: [heroic, cosy]
      asserts: [robbed, not lifeless]
      crux: the lantern
      event: Every family in {self.again's} valley keeps an ancestor in a lantern, for advice. A customs officer named {foe} confiscated {self.their} at the border, and has been getting the benefit of the old man's views on sheep.
      foe: '{Foe} has begun to prosper, and to say "in my day."'
      secret: "{Self.subject} has made several good decisions since."
      fear: That the old man has not asked after {self.them}.
    - id: mother_tongue
      element: exile
      tone: [grim, heroic]
      asserts: [robbed, not lifeless]
      crux: the shell
      event: The toll for entering {home} as a refugee was one language, and a gatekeeper named {foe} drew {self.again's} into a shell. There is no such toll. {Self.again} can no longer read {self.their} own mother's letters.
      foe: "{Foe} has a drawer of them, and listens to them at night like the sea."
      secret: "{Self.subject} still dreams in it, and wakes not knowing what was said."
      fear: Meeting someone from home.
    - id: never_empty_pot
      element: humble_origins
      tone: [heroic, cosy]
      asserts: [robbed]
      crux: the porridge pot
      event: One porridge pot fed {self.again's} whole hamlet through three bad harvests. A traveling steward named {foe} stayed the night, learned the word that starts it, and left before learning the word that stops it.
      foe: "{Foe} keeps the lid roped down, and has lost the use of two cellars."
      secret: "{Self.subject} hates porridge."
      fear: An early frost.
    - id: griffin_bridle
      element: military_service
      tone: heroic
      background: soldier
      asserts: [robbed]
      crux: the bridle
      event: "{Self.again} rode a griffin for the border guard, with a bridle plaited from its own first feathers. A well-born cadet named {foe} took the bridle from the tack room, and the griffin has to obey whoever holds it."
      foe: "{Foe} uses spurs."
      secret: The griffin comes to {self.their} window some nights, and {self.they} {self~pretend} to be asleep.
      fear: Seeing it fly over with its head down.
    - id: years_of_study
      element: apprenticeship
      tone: [grim, wry]
      background: scholar
      asserts: [robbed, not lifeless]
      crux: the inkwell
      event: After nine years' study {self} knew eleven hundred spells, and a roommate named {foe} siphoned them into an inkwell during one night's sleep. The roommate graduated with honors.
      foe: "{Foe} has to take a sip before every lecture, and the level is going down."
      secret: "{Self.subject} has been a good deal nicer since."
      fear: Opening a book and finding {self.their} own notes in the margin.
    - id: talking_harp
      element: tragic_loss
      tone: [grim, heroic]
      asserts: [robbed]
      crux: the harp
      event: A minstrel made a harp from the breastbone of {self.again's} drowned sister, and it sings the name of her killer. The name is {foe}, who bought the harp before it could be played in public.
      foe: "{Foe} has had the strings taken off, and it hums."
      secret: "{Self.subject} heard it once, and the second verse was about {self.them}."
      fear: Music coming from a shut room.
    - id: island_was_a_turtle
      element: exile
      tone: [wry, cosy]
      asserts: [ousted, not indoors]
      crux: the island
      event: "{Self.again's} family farmed an island for six generations without knowing that it was a turtle. A speculator named {foe} found out, and led it four hundred miles south with a raft of lettuce while the family was at a fair."
      foe: "{Foe} lets it to summer visitors."
      secret: "{Self.subject} had noticed the breathing, and never told anyone."
      fear: That it will dive.
    - id: lighthouse_wreckers
      element: humble_origins
      tone: [grim, heroic]
      asserts: [ousted, birthplace]
      crux: the lighthouse
      event: "{Self.again} was born in a lighthouse, and kept it after {self.their} parents. {Ago} a salvage merchant named {foe} bought the appointment, and the lamp now has a way of failing when rich cargoes are due."
      foe: "{Foe} is always first on the beach, with blankets and a cart."
      secret: "{Self.subject} was offered a share first, and took a night to refuse."
      fear: A dark headland.
      toll: The first wreck had {self.again's} cousin aboard.
    - id: mine_under_mountain
      element: noble_birth
      tone: [grim, heroic]
      asserts: [ousted]
      crux: the hall under the mountain
      event: "{Self.again's} clan hired a dragon slayer named {foe} to clear the hall under the mountain. The slayer did so, looked round at the gold, and has not let anyone in since."
      foe: "{Foe} sleeps on it now, and has developed a dry, scaly rash."
      secret: "{Self.subject} had proposed cheating the slayer of the fee."
      fear: That it would have taken {self.them} the same way.
    - id: bakery_of_gingerbread
      element: apprenticeship
      tone: [wry, cosy]
      asserts: [ousted]
      crux: the gingerbread house
      event: "{Self.again} served seven years under a witch, and inherited the gingerbread house on the understanding that it would be run as a tea room. A former lost child named {foe} has claimed it as damages, and is eating the porch."
      foe: "{Foe} tells the story of the oven rather differently from how it happened."
      secret: There is a cage in the cellar that {self.they} never asked about.
      fear: Wet weather.
    - id: vineyard_by_ordeal
      element: divine_calling
      tone: [grim, heroic]
      asserts: [ousted, not indoors, workplace]
      crux: the vineyard
      event: A prior named {foe} claimed {self.again's} vineyard for the church, and proposed to let heaven decide with a red-hot iron. The prior's turn came second, after a very long prayer.
      foe: "{Foe} shows an unmarked palm to anyone who doubts."
      secret: "{Self.subject} had believed that it would not burn."
      fear: That heaven did decide.
    - id: dream_house
      element: magical_accident
      tone: [grim, wry]
      asserts: [ousted, not fixed address]
      crux: the house by the lake
      event: For twenty years {self} dreamed every night of the same house by a lake, and had got the garden just right. A dream-walker named {foe} has moved in and changed the locks, and {self.again} now spends each night standing in the lane.
      foe: "{Foe} is homeless by day, and sees no reason to be so at night."
      secret: There was a family in that house, and {self.they} {self~miss} them more than {self.their} own.
      fear: Bedtime.
    - id: toll_bridge_troll
      element: humble_origins
      tone: [wry, cosy]
      rival: true
      asserts: [ousted, not indoors]
      crux: the bridge
      event: "{Self.again} was adopted by a troll, and brought up to inherit the bridge. A goatherd named {foe} knocked the old troll into the river, and has tripled the toll."
      foe: "{Foe} does not even ask riddles."
      secret: "{Self.subject} was always too soft on pedestrians."
      fear: The sound of small hooves.
    - id: unicorn_hunt
      element: noble_birth
      tone: [grim, heroic]
      asserts: [blamed]
      crux: the killing of the unicorn
      event: "{Self.again} was asked to sit in a glade and look innocent, and was told that the court only wished to see the unicorn. The huntsman, {foe}, had a spear in the bracken. When the forest began to die, it was the bait that people cursed."
      foe: "{Foe} drinks from the horn, and has never been ill since."
      secret: It laid its head in {self.their} lap, and {self.they} {self~have} never been so happy.
      fear: White horses.
    - id: mirror_double
      element: magical_accident
      tone: [grim, wry]
      asserts: [blamed]
      crux: the crime wave
      event: A glazier named {foe} let {self.again's} reflection out of a mirror, and trained it to burgle. Forty witnesses saw the face, and none noticed that the parting was on the wrong side.
      foe: "{Foe} keeps it in a wardrobe between jobs, and docks its share."
      secret: "{Self.subject} has met it, and it has more friends."
      fear: Still water, with nobody in it.
    - id: comet_forecast
      element: apprenticeship
      tone: wry
      background: scholar
      asserts: [blamed]
      crux: the false alarm
      event: The royal astrologer, {foe}, predicted that a comet would destroy {origin}, and had the city evacuated for a month. When it missed, the calculation was found to be in the handwriting of {self}, who had only been told to copy it out neatly.
      foe: "{Foe} now takes credit for having turned the comet aside."
      secret: "{Self.subject} has redone the sum, and it was right except for the year."
      fear: Clear nights.
    - id: golem_rampage
      element: apprenticeship
      tone: [grim, heroic]
      background: artisan
      asserts: [blamed]
      crux: the golem's rampage
      event: '{Self.again} built a golem to carry water, and wrote "gently" on the slip in its mouth. The owner, {foe}, took that word out to get more work from it, and put it back after the funerals.'
      foe: "{Foe} has ordered two more from another workshop."
      secret: "{Self.subject} hid the golem instead of breaking it, and it is sorry."
      fear: Heavy footsteps.
      toll: It walked through a wall with {self.again's} neighbor asleep behind it.
    - id: holy_cow_stew
      element: divine_calling
      tone: [wry, cosy]
      asserts: [blamed]
      crux: the loss of the sacred carp
      event: The sacred carp of {origin} was three hundred years old when it vanished from the pond that {self} tended. The visiting archdeacon, {foe}, had dined unusually well that night, and conducted the inquiry with a toothpick.
      foe: "{Foe} recalls it as muddy."
      secret: "{Self.subject} had been offered a bit, and had seconds."
      fear: Fish days.
    - id: opened_postern
      element: military_service
      tone: [grim, heroic]
      background: soldier
      asserts: [blamed]
      crux: the fall of the keep
      event: A shapeshifter in the pay of {foe}, the keep's own steward, opened the postern while wearing {self.again's} face. Two hundred defenders saw it, and the eleven who lived have sworn to it.
      foe: "{Foe} was kept on by the new owners."
      secret: "{Self.subject} was absent from {self.their} post that night, for a reason that would shame someone else."
      fear: Being recognized by one of the eleven.
      toll: "{Self.again's} captain died calling {self.object} a traitor."
    - id: frog_prince
      element: noble_birth
      tone: [wry, cosy]
      asserts: [blamed]
      crux: the prince's relapse
      event: "{Self.again} was an attendant to a prince who had once been a frog, and was dismissed when he turned back. The prince's consort, {foe}, had quietly taken back the kiss."
      foe: "{Foe} visits the pond daily, in black, looking years younger."
      secret: The prince has told {self.them} that he prefers it.
      fear: Treading on something in the dark.
    - id: drained_for_a_ward
      element: tragic_loss
      tone: [grim, heroic]
      asserts: [bereaved]
      crux: "{self.their} twin"
      event: The wall that keeps {origin} safe runs on the life of one volunteer a year. {Self.again's} twin did not volunteer, and the warden, {foe}, has a form that says otherwise.
      foe: "{Foe} has kept forty thousand people alive, and sleeps well."
      secret: The summons had {self.their} own name on it, and the twin opened the door.
      fear: Feeling safe there.
    - id: griffin_post
      element: tragic_loss
      tone: [grim, heroic]
      asserts: [bereaved]
      crux: "{self.their} daughter"
      event: "{Self.again's} daughter flew the mountain mail, on a griffin that she had twice reported lame in one wing. The postmaster, {foe}, sent her up in a gale with a lord's birthday greetings."
      foe: "{Foe} stopped the cost of the saddle out of her last wages."
      secret: "{Self.subject} had told her not to make a fuss, and risk the job."
      fear: A speck in the sky.
    - id: genie_contract
      element: magical_accident
      tone: [heroic, wry]
      asserts: [parted, not locked in]
      crux: "{self.their} uncle"
      event: "{Self.again's} uncle used a third wish to ask what it was like in the lamp. The lamp was then picked up by a merchant named {foe}, who has made two wishes and is taking care never to make another."
      foe: "{Foe} keeps it in a sock, for fear of rubbing."
      secret: "{Self.subject} had suggested the question."
      fear: That he is getting used to the size.
    - id: mermaid_in_tank
      element: humble_origins
      tone: [grim, heroic]
      asserts: [parted, not locked in]
      crux: "{self.their} foster mother"
      event: "{Self.again} was pulled from a wreck as a baby and raised on a rock by a mermaid. A showman named {foe} has netted her, and tours the inland fairs with her in four feet of green water."
      foe: "{Foe} has had her hair dyed, the real color being unconvincing."
      secret: She was caught because she came close in to see {self.their} new house.
      fear: Dry summers.
    - id: dancing_shoes
      element: magical_accident
      tone: grim
      asserts: [parted]
      crux: "{self.their} niece"
      event: "{Self.again's} niece tried on a pair of red shoes at the house of a dancing master, {foe}, and has been the star of the company ever since. She is allowed to stop between four and six in the morning."
      foe: "{Foe} has the only buttonhook that will undo them."
      secret: "{Self.subject} had called her lazy."
      fear: Applause, and calls for more.
    - id: librarian_bound
      element: apprenticeship
      tone: [heroic, cosy]
      early: true
      asserts: [parted, not locked in]
      crux: "{self.their} old tutor"
      event: "{Self.again's} old tutor kept a book out of a wizard's library for thirty years, and is working off the fine as a bookend. The librarian, {foe}, calculates that it will take until the next age of the world."
      foe: "{Foe} dusts the tutor on alternate days."
      secret: The book is under the short leg of {self.their} own bed.
      fear: The word "overdue."
    - id: winter_queen
      element: noble_birth
      tone: [grim, heroic]
      asserts: [parted]
      crux: "{self.their} little cousin"
      event: A sleigh stopped outside {self.again's} house {ago}, and {self.their} little cousin got in. The owner, {foe}, keeps the boy in a cold palace doing a puzzle with a piece missing, and he has begun to forget that he wants to leave.
      foe: "{Foe} is lonely, and has been through a number of boys."
      secret: "{Self.subject} has the missing piece, and does not know how."
      fear: Sleigh bells.
    - id: dragons_princess
      element: military_service
      tone: [wry, cosy]
      asserts: [parted]
      crux: "{self.their} commander"
      event: "{Self.again's} commander went up a mountain to rescue a royal heir, {foe}, who turned out to have the dragon very well trained. The commander has been doing their washing up for two years."
      foe: "{Foe} has had eleven rescuers, and finds that it saves on servants."
      secret: "{Self.subject} was holding the horses, and rode both of them home."
      fear: Having to go up and ask.
    - id: stone_garden
      element: divine_calling
      tone: [grim, heroic]
      asserts: [parted, not locked in]
      crux: "{self.their} brother"
      event: "{Self.again's} brother went to preach to a gorgon, {foe}, and now stands in the gorgon's garden with one finger raised. He can hear and see, and one word would release him."
      foe: "{Foe} has never enjoyed a sermon so much, and is saving the end of it."
      secret: "{Self.subject} has found him much easier to love this way."
      fear: Frost, and what it does to stone.
    - id: door_in_the_wall
      element: magical_accident
      tone: [heroic, cosy]
      asserts: [missing]
      crux: "{self.their} grandmother"
      event: "{Self.again's} grandmother went through a green door in a garden wall, saying that she would only be a minute. The next day there was no door, and a mason named {foe} was washing a trowel."
      foe: "{Foe} has bricked up nine such doors, for a client who pays in acorns."
      secret: She had asked {self.them} to come too, and {self.they} had been busy.
      fear: Finding it open, and having to decide.
    - id: ship_in_a_bottle
      element: humble_origins
      tone: [heroic, wry]
      background: sailor
      asserts: [missing]
      crux: "{self.their} old captain"
      event: "{Self.again} missed the tide by ten minutes, and the ship was never seen again, nor {self.their} old captain. A collector named {foe} used to own a model of it in a bottle, with unusually good figures, and will not say who bought it."
      foe: "{Foe} keeps the whole collection away from drafts, and feeds it crumbs."
      secret: "{Self.subject} missed the tide on purpose, after a dream."
      fear: Someone shaking it.
    - id: struck_from_memory
      element: exile
      tone: grim
      asserts: [missing]
      crux: "{self.their} brother-in-law"
      event: "{Self.again} remembers a brother-in-law whom nobody else does, with a chipped tooth and opinions about the duke. The duke's remembrancer, {foe}, has twice asked whether {self.again} ever feels that someone is missing."
      foe: "{Foe} carries a small book, and an eraser worn to a stub."
      secret: There is a second extra chair at home, and {self.they} cannot think whose it was.
      fear: Waking up contented.
    - id: went_for_the_grail
      element: divine_calling
      tone: [heroic, wry]
      asserts: [missing]
      crux: "{self.their} sister"
      event: "{Self.again's} sister rode off after a holy cup {ago}, with a squire named {foe}. The squire came back alone, cured of a stammer and a clubfoot, and says that they never found it."
      foe: "{Foe} cannot look at a wineglass."
      secret: The vision had come to {self.them}, and {self.they} had passed it on.
      fear: That she found it and preferred it.
    - id: tax_collector_swamp
      element: apprenticeship
      tone: wry
      asserts: [missing]
      crux: "{self.their} old master"
      event: "{Self.again's} old master set out to assess a witch for back taxes, and did not return to the office. The witch, {foe}, has produced a receipt, and claims always to have had that many newts."
      foe: "{Foe} has let them all go in a large marsh."
      secret: "{Self.subject} has been promoted into the vacancy."
      fear: Herons.
    - id: sleepwalkers
      element: humble_origins
      tone: [grim, heroic]
      asserts: [missing]
      crux: "{self.their} son"
      event: One night nineteen people got out of bed in {origin} and walked into the hills asleep, {self.again's} grown son among them. All nineteen had bought pillows from a peddler named {foe}.
      foe: "{Foe} has moved on to selling blankets."
      secret: The pillow was a present from {self.them}.
      fear: Sleeping soundly.
    - id: borrowed_face
      element: noble_birth
      tone: [grim, wry]
      asserts: [indebted, not property]
      crux: "{self.their} own face"
      event: "{Self.again} rented a handsomer face for one ball, from a maskmaker named {foe}, and left {self.their} own as the deposit. The ball led to other invitations, and the rent is now two years behind."
      foe: "{Foe} has had an offer for the old one, from someone who needs to be overlooked."
      secret: "{Self.subject} is no longer sure of being able to pick it out."
      fear: Being loved for this one.
    - id: dragon_mortgage
      element: humble_origins
      tone: [wry, cosy]
      means: small
      asserts: [indebted]
      crux: the farm
      event: The only lender who would look at {self.again's} hill farm was a dragon, whose agent, {foe}, calls monthly. The dragon thinks in centuries, and the agent on commission.
      foe: "{Foe} smells faintly of smoke, and is never kept waiting."
      secret: "{Self.subject} has been paying partly in gilded turnips."
      fear: A personal visit.
    - id: seven_years_luck
      element: magical_accident
      tone: [grim, heroic]
      asserts: [indebted, not property]
      crux: "{self.their} shadow"
      event: To get one night's luck when a friend's life was on the table, {self.again} borrowed from a pale gambler named {foe}. The friend lived. The interest is due each new moon, and {self.again's} shadow is the pledge.
      foe: "{Foe} casts eleven shadows, none of them matching."
      secret: The friend has never been told, and has become rather a bore.
      fear: Noon, when it already looks so small.
    - id: ferrymans_credit
      element: tragic_loss
      tone: [grim, heroic]
      asserts: [indebted, not property]
      crux: "{self.their} place in the boat"
      event: "{Self.again} could not find two coins for {self.their} mother's eyes, and borrowed them from a graveside lender named {foe}. She got across. The debt has grown, and what is pledged is {self.again's} own place in the boat."
      foe: "{Foe} goes to every pauper's funeral with a full purse."
      secret: "{Self.subject} had had two coins that morning, and drank them."
      fear: The near bank, forever.
    - id: guild_fine
      element: apprenticeship
      tone: [heroic, wry]
      means: small
      background: artisan
      asserts: [indebted]
      crux: the workshop
      event: "{Self.again} mended a widow's kettle for nothing, which is against the rules of the guild. The warden, {foe}, imposed a fine, lent the money to pay it, and took the workshop as security."
      foe: "{Foe} sends widows round from time to time, as a test."
      secret: "{Self.subject} has mended thirty more, at night."
      fear: Somebody crying in the shop.
    - id: third_wish
      element: magical_accident
      tone: [grim, wry]
      asserts: [guilty]
      crux: the year without a summer
      event: On a very hot day {self}, who had forgotten about the ring on {self.their} finger, wished that it would cool down a bit. The year without a summer followed. The jeweler who sold the ring, {foe}, keeps good records.
      foe: "{Foe} would like to know whether any wishes are left."
      secret: There is one left.
      fear: Talking in {self.their} sleep.
      toll: The old and the very young did not get through it.
    - id: fed_the_stray
      element: humble_origins
      tone: [wry, cosy]
      asserts: [guilty]
      crux: the burning of the hay barns
      event: "{Self.again} found a small lizard in the snow, and kept it by the stove until it was the size of a pony and had hiccups. The burning of the hay barns was put down to lightning, except by the chimney sweep, {foe}."
      foe: "{Foe} has been asking for double, on account of the state of the flue."
      secret: It still comes when {self.they} {self~whistle}.
      fear: Pepper.
    - id: pulled_the_sword
      element: divine_calling
      tone: [grim, heroic]
      asserts: [guilty, not accident]
      crux: the civil war
      event: "{Self.again} pulled a sword out of a stone one night for a joke, was frightened, and put it back. With no true heir to be found, the lords have fought for six years. A night watchman named {foe} saw it all."
      foe: "{Foe} has lost two sons in the war, and has started to drink and to hint."
      secret: It came out like a spoon from cream.
      fear: Being any good at it.
    - id: answered_the_riddle
      element: exile
      tone: [grim, heroic]
      asserts: [guilty]
      crux: the plague of wolves
      event: "{Self.again} answered the sphinx that sat on the pass above {origin}, and it threw itself off the cliff. Nobody had considered what else it was keeping out. A shepherd named {foe} knows who was so clever."
      foe: "{Foe} had known the answer for thirty years, and had the sense to go round."
      secret: "{Self.subject} had overheard the answer in a tavern."
      fear: Knowing the answer to anything.
      toll: The wolves had the upper farms by midwinter.
    - id: broom_flood
      element: apprenticeship
      tone: [wry, cosy]
      asserts: [guilty]
      crux: the flooding of the lower town
      event: Left alone in {self.their} master's tower, {self.again} told a broom to fetch water. The flooding of the lower town was blamed on a spring tide, though {origin} is ninety miles from the sea. A plumber named {foe} found the broom.
      foe: "{Foe} keeps it chained in a shed, where it is still trying."
      secret: "{Self.subject} has never learned the word for stop."
      fear: The clank of a bucket.
    - id: looked_back
      element: tragic_loss
      tone: grim
      asserts: [guilty, not accident]
      crux: the second death of the miners
      event: "{Self.again} was allowed to lead twelve dead miners up out of the underworld, on the one usual condition. Ten steps from daylight, {self.again} looked back. The families were told that the gods had refused, but the guide, {foe}, was there."
      foe: "{Foe} has taken many people down, and says that they all look."
      secret: "{Self.subject} did not doubt that they were there. {Self.subject} wanted to see them grateful."
      fear: Footsteps behind {self.them} on a stair.
    - id: rang_the_bell_early
      element: military_service
      tone: [grim, heroic]
      background: soldier
      asserts: [guilty, not accident]
      crux: the slaughter at the ford
      event: "{Self.again} was to sound the horn when the enemy was halfway over the river, and sounded it too soon out of fright. The slaughter at the ford is blamed on a dead bugler. A standard-bearer named {foe} was standing next to them both."
      foe: "{Foe} lost an arm there, and likes to have {self} cut up the meat."
      secret: "{Self.subject} put the horn in the dead boy's hand."
      fear: Being asked to wait for a signal.
    - id: paid_to_hell
      element: magical_accident
      tone: [grim, wry]
      asserts: [hunted]
      crux: the fairy court
      event: The fairy court pays a tax to hell every seventh year, and keeps a mortal or two for the purpose. {Self.again} noticed that {self.they} {self~were} being given the best of everything, and left with a coat on inside out. The court's treasurer, {foe}, is one short.
      foe: "{Foe} is exquisitely polite, and will otherwise have to go in person."
      secret: "{Self.subject} ate a seed cake there, and can be called back by anyone who knows."
      fear: The last night of autumn.
    - id: living_map
      element: humble_origins
      tone: [grim, heroic]
      asserts: [hunted, not others remain]
      crux: the pirate fleet
      event: When {self.again} was a baby, a pirate tattooed the way to a hoard on {self.their} back, and {self.again} grew up as the best-guarded thing in the pirate fleet. The present admiral, {foe}, has pointed out that the map would be easier to manage without the rest.
      foe: "{Foe} has engaged a very good tanner."
      secret: The map has stretched as {self.they} grew, and is wrong by about forty miles.
      fear: Bathhouses.
    - id: monastery_of_silence
      element: divine_calling
      tone: [grim, heroic]
      asserts: [hunted]
      crux: the monastery
      event: "{Self.again} was given to a monastery whose members hold up the sky by never sleeping, in shifts, on a brew that kills them by thirty. {Self.again} left at twenty-nine. The sky has stayed up, and the abbot, {foe}, cannot let that be known."
      foe: "{Foe} is sixty, and has never tasted the brew."
      secret: "{Self.subject} still looks up first thing every morning."
      fear: A crack of thunder.
    - id: chess_piece_court
      element: noble_birth
      tone: [wry, cosy]
      asserts: [hunted]
      crux: the enchanted garden
      event: "{Self.again} spent four years as a bishop in the living chess set of a sorcerer, {foe}, and escaped from the enchanted garden by a long diagonal. The set is useless without {self.object}."
      foe: "{Foe} has been making do with a pepper pot."
      secret: "{Self.subject} still finds it hard to walk straight at anything."
      fear: Tiled floors.
    - id: bear_skin_regiment
      element: military_service
      tone: [grim, heroic]
      background: soldier
      asserts: [hunted]
      crux: the berserkers' lodge
      event: "{Self.again} was sewn into a bearskin at sixteen, and woke from each battle to be told what {self.they} had done. After one such morning {self.again} cut the stitches and ran from the berserkers' lodge. Its master, {foe}, is bringing the skin."
      foe: "{Foe} only has to get it over {self's} shoulders."
      secret: "{Self.subject} misses it every day."
      fear: Losing {self.their} temper.
      toll: What {self.again} had been told that morning concerned {self.their} own village.
    - id: golden_tears
      element: humble_origins
      tone: grim
      asserts: [hunted, not others remain]
      crux: the counting house
      event: "{Self.again} weeps pearls, and was kept for nine years in a counting house by a merchant named {foe}, who became very inventive. {Self.again} has not cried since going over the wall."
      foe: "{Foe} has had to sell a ship, and feels ill used."
      secret: "{Self.subject} has had to pay {self.their} way once or twice, and knows just what to think about."
      fear: Onions, weddings and kindness.
    - id: iron_hand
      element: military_service
      tone: [grim, heroic]
      background: soldier
      asserts: [afflicted, not method]
      crux: the borrowed arm
      event: After a battle, a hurried surgeon named {foe} sewed the wrong arm onto {self}. The borrowed arm belonged to one of the enemy, and has not accepted the peace.
      foe: "{Foe} says that it was the nearest, and a good match for length."
      secret: It writes letters home at night, and {self.they} {self~post} them.
      fear: Shaving, or anything else that puts it near {self.their} throat.
    - id: floats
      element: magical_accident
      tone: [wry, cosy]
      asserts: [afflicted]
      crux: the floating
      event: "{Self.again} asked a hedge doctor named {foe} for something to take off a little weight, and it took off all of it. On account of the floating, {self.again} goes about with a flatiron in each pocket."
      foe: "{Foe} maintains that the customer got what was asked for."
      secret: On still nights {self.they} {self~go} up on a long string, and it is wonderful.
      fear: A hole in a pocket.
    - id: speaks_in_rhyme
      element: apprenticeship
      tone: [wry, cosy]
      asserts: [afflicted]
      crux: the rhyming curse
      event: "{Self.again} once pointed out a false quantity in the verses of a wizard, {foe}. The rhyming curse comes on in any strong emotion, and has ruined two proposals and a funeral."
      foe: "{Foe} has been taking down the better couplets and publishing them."
      secret: '{Self.subject} has got out of it once or twice by ending on "orange."'
      fear: Having to break bad news.
    - id: sees_deaths
      element: divine_calling
      tone: [grim, heroic]
      asserts: [afflicted, not method]
      crux: the second sight
      event: An oracle named {foe} wished to retire, and passed on the second sight by kissing a stranger in a crowd. {Self.again} now sees everyone as they will look on their last day.
      foe: "{Foe} has taken a cottage, and enjoys faces."
      secret: Nearly everyone in {home} looks the age that they are now.
      fear: Mirrors, and babies.
    - id: rooting
      element: exile
      tone: [grim, heroic]
      asserts: [afflicted]
      crux: the rooting sickness
      event: For felling one tree, {self.again} was cursed by a druid named {foe} and driven from {origin}. With the rooting sickness, {self.they} must never sleep two nights in the same spot of ground, and has to be cut free of the bed each morning.
      foe: "{Foe} has picked out a place for {self}, where the tree was."
      secret: In spring it feels marvelous.
      fear: Oversleeping.
    - id: midas_cheese
      element: noble_birth
      tone: [wry, cosy]
      asserts: [afflicted]
      crux: the cheese touch
      event: "{Self.again} paid an alchemist named {foe} for the golden touch, and there was a misunderstanding about the shade. With the cheese touch, gloves last about an hour."
      foe: "{Foe} points out that it is a very good cheese."
      secret: One of the statues in the family hall used to be a tax collector.
      fear: Mice, and shaking hands.
    - id: heart_in_a_box
      element: magical_accident
      tone: [grim, heroic]
      asserts: [afflicted]
      crux: the numbness
      event: After a bad love affair, {self.again} had {self.their} heart taken out by a surgeon named {foe}, just until it had healed. The surgeon has mislaid it, and the numbness has now lasted through a birth and two funerals.
      foe: "{Foe} has offered a sheep's, at cost."
      secret: "{Self.subject} is not certain of wanting it back with all that waiting in it."
      fear: Nothing at all, which {self.they} {self~know} to be a bad sign.
    - id: sleeping_army_key
      element: military_service
      tone: heroic
      asserts: [entrusted]
      crux: the drum
      event: An old soldier on a bench gave {self} the drum that wakes the army under the hill, and said that it works once. A baron named {foe} wants it for a boundary dispute.
      foe: "{Foe} has already ordered ten thousand breakfasts."
      secret: "{Self.subject} has tapped it, very lightly, and the hill coughed."
      fear: Hail on the skin.
    - id: map_of_tomorrow
      element: apprenticeship
      tone: [heroic, wry]
      asserts: [entrusted]
      crux: the almanac
      event: "{Self.again's} master printed almanacs, and once by accident printed one that is entirely correct. A grain speculator named {foe} has bought and pulped every other copy in the search for it."
      foe: "{Foe} is mentioned in the almanac, under storms."
      secret: "{Self.subject} has not read past the page with {self.their} own name on it."
      fear: Running out of pages.
    - id: moon_in_a_bucket
      element: humble_origins
      tone: [wry, cosy]
      asserts: [entrusted]
      crux: the bucket
      event: One night {self.again} drew the moon's reflection out of a pond in a bucket, and it has stayed there. The tides follow the bucket. A smuggler named {foe} has seen the possibilities.
      foe: "{Foe} has offered a much better bucket in exchange."
      secret: "{Self.subject} once tripped, and is sorry about the fishing fleet."
      fear: Evaporation.
    - id: last_acorn
      element: exile
      tone: [grim, heroic]
      asserts: [entrusted]
      crux: the acorn
      event: When the elder forest was burned, its last tree dropped one acorn into {self.again's} hood, with the whole forest's memory inside. A shipbuilder named {foe} wants to grow it in rows.
      foe: "{Foe} admires trees enormously, by the foot."
      secret: It has started to sprout, and {self.they} {self~have} not found anywhere safe.
      fear: Squirrels.
    - id: demon_contract
      element: divine_calling
      tone: [grim, wry]
      asserts: [entrusted]
      crux: the contract
      event: A dying magistrate confessed to {self} that {origin} had been sold to a demon, and handed over the only copy of the contract. It cannot be enforced unless it is produced. The demon's attorney, {foe}, has been very patient.
      foe: "{Foe} is human, and says that somebody has to act for them."
      secret: It will not burn, and {self.they} {self~have} found {self.their} own grandfather's signature.
      fear: Being served with anything.
    - id: phoenix_ash
      element: tragic_loss
      tone: [heroic, cosy]
      asserts: [entrusted]
      crux: the jar of ash
      event: "{Self.again's} grandmother kept a phoenix, and they died in the same week. The jar of ash is due to hatch some year soon, and an aging magnate named {foe} wants to stir it into a drink."
      foe: "{Foe} is ninety-four, and sends a higher offer each birthday."
      secret: There were two jars, and {self.they} {self~be} not quite sure which is the grandmother.
      fear: A draft.
    - id: changeling_trade
      element: humble_origins
      tone: [grim, heroic]
      asserts: [witnessed]
      crux: the sale of the foundlings
      event: Delivering milk before dawn, {self.again} saw the matron of the foundling home, {foe}, hand a baby into a hollow hill and count what was handed back. The sale of the foundlings has been going on for years, and the beds are filled with carved logs.
      foe: "{Foe} has the quietest nursery in the kingdom."
      secret: "{Self.subject} was raised there, and does not bleed much."
      fear: Woodworm.
    - id: fake_prophecy
      element: divine_calling
      tone: [heroic, wry]
      asserts: [witnessed]
      crux: the forging of the prophecy
      event: Sent to dust the archive, {self.again} found the keeper, {foe}, adding a nephew's birthmark to the ancient prophecy. Since the forging of the prophecy, a pleasant, useless boy has been sent off to fight the dark lord.
      foe: "{Foe} only wanted him to get out of the house more."
      secret: The birthmark that was scraped off is one that {self.they} {self~know} from the bath.
      fear: Destiny.
    - id: drowned_bells
      element: exile
      tone: [grim, heroic]
      asserts: [witnessed]
      crux: the drowning of the village
      event: "{Self.again} was on the hill when a water mage named {foe} turned the river into the valley, a day before the date given for leaving. The lord has a fine lake now, and the drowning of the village is called a misunderstanding."
      foe: "{Foe} was paid a bonus for finishing early."
      secret: "{Self.subject} had been sent to ring the warning, and had stopped to pick berries."
      fear: Bells heard across water.
      toll: "{Self.again's} parents had been packing the cart."
    - id: tournament_ringer
      element: noble_birth
      tone: [wry, cosy]
      asserts: [witnessed]
      crux: the fraud at the tourney
      event: Looking for a lost glove, {self.again} opened the visor of the champion of {origin} and found nobody inside. An enchanter named {foe} has been collecting the prize money for six years, and the suit is engaged to an heiress.
      foe: "{Foe} says that she has never complained of the conversation."
      secret: "{Self.subject} had been a little in love with it too."
      fear: Having to speak up at the wedding.
    - id: potion_of_courage
      element: military_service
      tone: [grim, heroic]
      background: soldier
      asserts: [witnessed]
      crux: the drugging of the levy
      event: "{Self.again} saw the marshal's apothecary, {foe}, tip something into the ale on the night before the assault. Nine hundred farmhands walked up to the walls smiling. The drugging of the levy is remembered as its finest hour."
      foe: "{Foe} is working on a version that lasts for a whole campaign."
      secret: "{Self.subject} poured {self.their} own away, and warned nobody."
      fear: Feeling brave.
    - id: dragon_show
      element: noble_birth
      tone: [wry, cosy]
      rival: true
      asserts: [outdone]
      crux: the dragon show
      event: "{Self.again} breeds miniature dragons, and had the best of breed at the dragon show until it was startled into setting fire to a judge. The loud sneeze came from {foe}, whose entry is little more than a newt."
      foe: "{Foe} has never had a cold before or since."
      secret: The judge had it coming, and {self.they} had given the signal.
      fear: Scale rot.
    - id: riddle_match
      element: apprenticeship
      tone: [heroic, wry]
      rival: true
      asserts: [outdone]
      crux: the riddle match
      event: '{Self.again} held the riddle match of {origin} for three days and nights, and lost it when {foe} asked, "What have I got in my hat?" The stewards are still divided on whether that is a riddle.'
      foe: "{Foe} has never taken the hat off since."
      secret: "{Self.subject} thinks about the hat all the time."
      fear: That there was nothing in it.
    - id: giant_wrestling
      element: humble_origins
      tone: heroic
      rival: true
      asserts: [outdone]
      crux: the midwinter wrestling
      event: "{Self.again} threw a giant's son at the midwinter wrestling, and then lost the final to {foe}, who had been rubbed all over with eel. The whole parish had bet its seed money on the result."
      foe: "{Foe} has not been able to hold a cup or a child since, and thinks it worth it."
      secret: The giant's son went down on purpose, being shy.
      fear: Facing the parish at sowing time.
    - id: illusion_prize
      element: magical_accident
      tone: [grim, wry]
      rival: true
      asserts: [outdone]
      crux: the illusionists' prize
      event: For the illusionists' prize, {self.again} conjured {self.their} dead mother so well that the old woman found fault with the room. The judges preferred {foe's} elephant.
      foe: "{Foe's} elephant was a real one."
      secret: "{Self.subject} has not dismissed her."
      fear: Getting the voice wrong one day.
    - id: brewers_cup
      element: divine_calling
      tone: [wry, cosy]
      rival: true
      asserts: [outdone, unexplained]
      crux: the brewers' cup
      event: "{Self.again} received a recipe for ale in a vision, from a saint, and entered it for the brewers' cup. It came second to one that {foe} had got from a different saint."
      foe: "{Foe} says that there is no shame in having a minor patron."
      secret: "{Self.subject} left out an ingredient, thinking that the saint must have been joking."
      fear: Another vision, with comments.
    - id: dragon_rookery
      element: humble_origins
      tone: [heroic, cosy]
      asserts: [threatened, not indoors]
      crux: the wyvern rookery
      event: Wyverns have nested on the old granary of {home} since before the town, and {self} goes up each spring to put back the fallen chicks. An alderman named {foe}, whose new carriage was left beneath, has moved to have the wyvern rookery pulled down.
      foe: "{Foe} has kept the carriage as it was, for evidence."
      secret: One of the chicks thinks that {self.they} {self~be} its mother, and is now eleven feet long.
      fear: What they will eat instead of the rats.
    - id: ghosts_inn
      element: divine_calling
      tone: [wry, cosy]
      asserts: [threatened]
      crux: the haunted inn
      event: "{Self.again} hears the troubles of the dead on two evenings a week, in the back room of the haunted inn. A new owner, {foe}, has sent for an exorcist, with a view to attracting families."
      foe: "{Foe} cannot see them, and has been sitting in one for months."
      secret: "{Self.subject} prefers their company."
      fear: Where they will go.
    - id: leper_garden
      element: exile
      tone: [grim, heroic]
      asserts: [threatened]
      crux: the house of the cursed
      event: People who have been half turned into things are left at the house of the cursed, where {self} carries water and cuts up the food. A physician named {foe} has offered to close it and take the inmates off the town's hands, for study.
      foe: "{Foe} has had the jars made already."
      secret: "{Self.subject} has started to find feathers in {self.their} own bed."
      fear: Visiting day, when nobody comes.
    - id: standing_stones
      element: magical_accident
      tone: [grim, heroic]
      asserts: [threatened, not indoors]
      crux: the stone circle
      event: Each dawn {self} walks round the stone circle outside {home} and pushes back any stone that has moved. A road builder named {foe} has a warrant to break them up for paving.
      foe: "{Foe} has noticed that the survey never comes out the same twice, and blames the assistant."
      secret: They are not moving outward, but in, toward something.
      fear: A morning in bed with a fever.
    - id: minstrels_rest
      element: apprenticeship
      tone: [wry, cosy]
      asserts: [threatened]
      crux: the minstrels' almshouse
      event: "{Self.again} learned every song {self.they} {self~know} at the minstrels' almshouse, and repays it by tuning for those who can no longer hear. A lord named {foe} has at last understood a ballad written there two generations ago, and has stopped the endowment."
      foe: "{Foe} had been humming it for years."
      secret: There is a new verse, about {foe}, and {self.they} wrote it.
      fear: The songs that only one of them still knows.
    - id: orc_school
      element: military_service
      tone: [heroic, cosy]
      asserts: [threatened]
      crux: the border school
      event: After the war {self} helped to start a border school where the children of both armies share benches. A veterans' leader named {foe} calls it an insult to the fallen, and has the votes to close it.
      foe: "{Foe} lost three brothers, and has a grandchild who goes there secretly."
      secret: "{Self.subject} killed the father of a child in the second row."
      fear: The history lesson.
