characters:
  wounds:
    - id: firstborn_clause
      element: magical_accident
      tone: [grim, wry]
      asserts: [indebted, not property]
      crux: "{self.their} firstborn"
      event: At nineteen, with no thought of children, {self.again} borrowed from a witch named {foe} and pledged {self.their} firstborn. The sum has grown past paying, and the witch has started arranging introductions.
      foe: "{Foe} has already knitted several things."
      secret: There is a child, in another town, and {foe} has not found out.
      fear: Falling in love.
    - id: raised_on_credit
      element: divine_calling
      tone: [grim, wry]
      asserts: [indebted, not property]
      crux: "{self.their} own body"
      event: "{Self.again} was killed by a runaway cart, and raised the same afternoon by a priest named {foe}, who did not mention the fee until afterward. If it is not paid, the priest may repossess {self.their} body."
      foe: "{Foe} looks {self} over at each meeting, and asks {self.them} to take more care of it."
      secret: "{Self.subject} remembers where {self.they} {self~were} in between, and had been enjoying it."
      fear: Stairs, carts and the first of the month.
    - id: trolls_toll
      element: humble_origins
      tone: [wry, cosy]
      means: small
      asserts: [indebted]
      crux: the family goat
      event: For years {self} crossed a certain bridge on credit. The troll has now retired and sold the book to a moneylender, {foe}, who has added it up and will take the family goat.
      foe: "{Foe} has less patience than the troll, and worse manners."
      secret: "{Self.subject} crossed a good many more times than are in the book."
      fear: Explaining it to the goat.
    - id: knights_harness
      element: military_service
      tone: [heroic, wry]
      means: small
      background: soldier
      asserts: [indebted]
      crux: the family farm
      event: "{Self.again} was knighted on the field, and learned next day that a knight must find a horse and armor. An armorer named {foe} supplied both against the family farm, a week before peace was declared."
      foe: "{Foe} comes round monthly to check the armor for dents."
      secret: The king had meant to knight the person behind {self.them}.
      fear: Rust.
    - id: bought_wind
      element: apprenticeship
      tone: [grim, heroic]
      means: small
      background: sailor
      asserts: [indebted]
      crux: the boat
      event: Becalmed with forty people dying of thirst, {self} bought a wind from a passenger named {foe}, at the passenger's own price. Everyone lived. Not one has offered a share, and the boat is forfeit at midwinter.
      foe: "{Foe} travels a good deal in calm latitudes."
      secret: "{Self.subject} has begun to suspect who caused the calm."
      fear: Still air.
    - id: college_fees
      element: apprenticeship
      tone: [heroic, cosy]
      means: small
      background: scholar
      asserts: [indebted, not property]
      crux: "{self.their} memory of home"
      event: "{Self.again} paid for five years at a college of magic with a loan from the bursar, {foe}, who takes pledges of an unusual kind. One more missed payment, and {self.their} memory of home goes into a jar on the bursar's shelf."
      foe: "{Foe} opens the forfeited jars on wet evenings, one at a time."
      secret: "{Self.subject} failed the final examination."
      fear: Not noticing when it has gone.
    - id: invited_it_in
      element: humble_origins
      tone: grim
      asserts: [guilty]
      crux: the night of the vampire
      event: One wet evening {self.again} told a pale traveler to come in out of the rain, and so gave it the freedom of the whole lodging house. Nobody knows who let it in but the traveler's coachman, {foe}.
      foe: "{Foe} is between employers, and finds that {self} is good for a loan."
      secret: It spared {self.them} for having been polite.
      fear: Saying "come in."
      toll: Nine lodgers died before morning.
    - id: moved_the_stone
      element: humble_origins
      tone: [grim, heroic]
      background: peasant
      asserts: [guilty]
      crux: the barrow's opening
      event: "{Self.again} took a handsome flat stone from a mound to make a doorstep, and that winter the dead of the barrow walked through {origin}. A carter named {foe}, who hauled the stone, can put two and two together."
      foe: "{Foe} wipes both feet on that doorstep with great ceremony."
      secret: It is still the doorstep.
      fear: Frost on the inside of a window.
      toll: They took one person from every house but {self.again's}.
    - id: love_potion_well
      element: magical_accident
      tone: [wry, cosy]
      asserts: [guilty]
      crux: the summer of the love potion
      event: "{Self.again} dropped a love potion meant for one person down the town well of {origin}. There were sixty weddings before it wore off. The apothecary who sold it, {foe}, has been discreet so far."
      foe: "{Foe} does a good trade in headache powders with the sixty couples."
      secret: The one person drank only beer.
      fear: Being asked to a sixtieth part of the anniversaries.
    - id: copying_error
      element: apprenticeship
      tone: [grim, wry]
      background: scholar
      asserts: [guilty]
      crux: the failure of the wards
      event: As a junior scribe, {self.again} left one word out of the spell that keeps wolves from the upper villages. It took a hard winter for the failure of the wards to show. The corrector, {foe}, passed the page, and has kept it.
      foe: "{Foe} has scraped a certain set of initials off the margin, and left {self's}."
      secret: "{Self.subject} noticed at the time, and did not want to start the sheet again."
      fear: A howl, a long way off.
      toll: Seven people were taken before the thaw.
    - id: killed_the_last_one
      element: military_service
      tone: [grim, heroic]
      asserts: [guilty, not accident]
      crux: the withering of the valley
      event: "{Self.again} was cheered through {origin} for killing the great serpent in its lake. The springs began to fail that summer, and only a scholar named {foe} has worked out what had been keeping them open."
      foe: "{Foe} had written to warn {self}, and has a copy of the letter."
      secret: It did not fight back.
      fear: Being asked to tell the story.
    - id: prayed_for_rain
      element: divine_calling
      tone: [heroic, cosy]
      asserts: [guilty]
      crux: the forty days' rain
      event: "{Self.again} prayed for rain on one row of beans, and was heard. The forty days' rain took every bridge in the valley, and the sexton, {foe}, had been listening from the vestry."
      foe: "{Foe} would like a word put in about a horse."
      secret: The beans did very well.
      fear: Saying "oh, god" without thinking.
    - id: uninvited_fairy
      element: noble_birth
      tone: [wry, cosy]
      asserts: [guilty, not accident]
      crux: the curse on the christening
      event: "{Self.again} was trusted with the invitations to a royal christening, and lost one behind a chest. The offended fairy put the whole east wing to sleep. A footman named {foe} has since moved the chest."
      foe: "{Foe} carries the invitation in an inside pocket, and lets the corner show."
      secret: It was not lost. {Self.subject} could not spell the name.
      fear: Addressing envelopes.
    - id: wild_hunt
      element: exile
      tone: [grim, heroic]
      asserts: [hunted]
      crux: the kennels
      event: "{Self.again} was caught poaching by a lord named {foe}, who keeps such people in the kennels and runs one every autumn before the hounds. {Self.again} is the only quarry ever to have reached the boundary, and the lord considers the hunt still open."
      foe: "{Foe} speaks of {self} with real admiration, and has left a space on the wall."
      secret: "{Self.subject} got away by crossing another runner's trail."
      fear: A horn.
    - id: spare_body
      element: magical_accident
      tone: grim
      asserts: [hunted]
      crux: the tower
      event: "{Self.again} was raised in a tower with good food, exercise and no lessons, among several children of the same height. At eighteen {self.again} found out what the aged wizard, {foe}, was keeping them for."
      foe: "{Foe} is failing fast, and knows {self's} measurements by heart."
      secret: The transfer was begun, and {self.they} {self~know} some things that {self.they} never learned.
      fear: Waking up and feeling old.
    - id: assassins_school
      element: apprenticeship
      tone: [grim, heroic]
      background: criminal
      asserts: [hunted]
      crux: the school of knives
      event: The last test at the school of knives is to kill a classmate, and {self} went over the wall instead. The classmate, {foe}, cannot graduate until the test is finished.
      foe: "{Foe} had the next bed for nine years, and knows how {self} breathes when pretending to sleep."
      secret: "{Self.subject} had gone to {foe's} bedside first, and stood there for some time."
      fear: Meeting someone's eye in a mirror.
    - id: harvest_king
      element: divine_calling
      tone: [grim, wry]
      asserts: [hunted, not others remain]
      crux: the village
      event: A friendly village crowned {self} sovereign of the harvest, and fed {self.object} cream for a year. On the last evening {self.again} asked what the big wicker thing was for. The headman, {foe}, has been on the road ever since, and the crops are suffering.
      foe: "{Foe} bears no grudge, and has brought the crown along."
      secret: It was the happiest year of {self.their} life.
      fear: Being made a fuss of.
    - id: dragons_clerk
      element: humble_origins
      tone: [wry, cosy]
      asserts: [hunted, not others remain]
      crux: the dragon's counting house
      event: "{Self.again} was carried off by a dragon that needed someone to count the hoard, and after four years made the total come out one cup short. Rather than report it, {self.again} left. The dragon's bailiff, {foe}, has been sent to bring {self.object} back to do it again."
      foe: "{Foe} was carried off too, long ago, and has a pension to think of."
      secret: "{Self.subject} has the cup."
      fear: A warm wind.
    - id: salt_mine
      element: military_service
      tone: [grim, heroic]
      background: soldier
      asserts: [hunted, unexplained]
      crux: the salt mine
      event: Taken in a lost battle, {self.again} was sold to a salt mine whose owner, {foe}, has the dead raised to finish their sentences. {Self.again} got out by lying in the wrong heap.
      foe: "{Foe} has paid for forty years of {self}, living or otherwise."
      secret: "{Self.subject} recognized the one who was pushing the cart."
      fear: Dying anywhere that the body could be found.
    - id: seventh_bride
      element: noble_birth
      tone: [grim, heroic]
      asserts: [hunted, not others remain]
      crux: the castle
      event: "{Self.again} was married off to a rich recluse named {foe}, and given every key in the castle but one. Being good with locks, {self.again} left the same night."
      foe: "{Foe} tells everyone that it is a lovers' quarrel, and is widely pitied."
      secret: "{Self.subject} took the little key, and it will not come clean."
      fear: Being called by {self.their} married name.
    - id: turning_to_stone
      element: magical_accident
      tone: [grim, heroic]
      asserts: [afflicted, not method]
      crux: the creeping stone
      event: "{Self.again} was hired to hold the mirror for a basilisk hunter named {foe}, who had bought a cheap one. The creeping stone began in one heel, and has reached the knee."
      foe: "{Foe} has offered to buy {self} afterward, for a garden."
      secret: The stone leg is the only part of {self.them} that never hurts or worries.
      fear: Standing still for too long.
    - id: toads_when_lying
      element: magical_accident
      tone: [wry, cosy]
      asserts: [afflicted]
      crux: the toad curse
      event: "{Self.again} was short with an old beggar who turned out to be a sorcerer, {foe}, in a bad mood. Under the toad curse, one drops from {self.their} mouth with every polite untruth."
      foe: "{Foe} meant it to last an afternoon, and has mislaid the notes."
      secret: "{Self.subject} has kept them all, and they have names."
      fear: Being shown a baby.
    - id: ass_ears
      element: noble_birth
      tone: [wry, cosy]
      asserts: [afflicted, not method]
      crux: the donkey's tail
      event: Asked to judge a music contest, {self.again} gave an honest opinion of a performer named {foe}, who had a god for a grandparent. The donkey's tail came through that night.
      foe: "{Foe} still sends tickets."
      secret: It wags when {self.they} {self~be} pleased, so {self.they} {self~have} had to give up cards.
      fear: Rocking chairs.
    - id: wound_that_waits
      element: military_service
      tone: [grim, heroic]
      background: soldier
      asserts: [afflicted, not method]
      crux: the unhealing wound
      event: "{Self.again} was cut in a skirmish by a blade that {foe} had paid to have cursed. The unhealing wound is no longer than a finger, and has needed a fresh bandage every morning for years."
      foe: "{Foe} was aiming at someone else, and has never asked {self's} name."
      secret: It bleeds faster when {foe} is near, and {self.they} {self~have} been using it as a compass.
      fear: Running out of linen.
    - id: tasted_the_cauldron
      element: apprenticeship
      tone: [heroic, wry, cosy]
      asserts: [afflicted]
      crux: the gift of beast speech
      event: "{Self.again} was stirring a cauldron for a witch named {foe}, who had not thought to say that it spat. One drop gave {self.object} the gift of beast speech, and there has not been a quiet moment since: sparrows talk about only one thing."
      foe: "{Foe} had been brewing it for a year, and wants the drop back."
      secret: The rats have told {self.them} something about the town's foundations.
      fear: Market day, near the butcher's.
    - id: halo
      element: divine_calling
      tone: [wry, cosy]
      asserts: [afflicted, not method]
      crux: the halo
      event: A bishop named {foe}, blessing a crowd in a hurry, gave {self} something that was meant for a dying saint. The halo is bright enough to read by, and cannot be got under a hat.
      foe: "{Foe} cannot withdraw it without admitting that bishops miss."
      secret: "{Self.subject} has tried sinning, and it only flickers."
      fear: Moths, and people who expect things.
    - id: aging_backward
      element: magical_accident
      tone: [grim, heroic]
      asserts: [afflicted]
      crux: the backward aging
      event: "{Self.again} tested a youth draft for an alchemist named {foe}, and it has not stopped working. The backward aging takes off three years for every one that passes."
      foe: "{Foe} has put the date in a calendar, and bought a cradle for the observations."
      secret: "{Self.subject} asked for a double dose."
      fear: Forgetting how to read.
    - id: unremembered
      element: exile
      tone: [grim, heroic]
      asserts: [afflicted]
      crux: the forgetting curse
      event: The court of {origin} does not hang people, but has its sorcerer, {foe}, lay the forgetting curse on them. {Self.again} was sentenced for a speech, and now slips from the mind of anyone who goes a week without seeing {self.object}.
      foe: "{Foe} is the only person who will always remember {self}."
      secret: "{Self.subject} has used it to leave some debts and one promise."
      fear: A friend's polite, inquiring smile.
    - id: giants_heart
      element: humble_origins
      tone: [heroic, wry]
      asserts: [entrusted]
      crux: the duck egg
      event: A giant who was kind to {self} as a child asked {self.object} to mind a duck egg, which has the giant's life in it. A professional hero named {foe} has traced it as far as {home}.
      foe: "{Foe} has nothing against the giant, but has already spent the advance."
      secret: It has had a hairline crack since spring.
      fear: Breakfast, and well-meaning guests.
    - id: true_crown
      element: noble_birth
      tone: [grim, heroic]
      asserts: [entrusted]
      crux: the crown
      event: On the night that the palace fell, the old queen put the crown in {self.again's} bread basket and said to keep it for someone better. The usurper, {foe}, is making do with a copy, which does not make the rain come.
      foe: "{Foe} has started to rule rather well, and it has not helped."
      secret: "{Self.subject} has tried it on, and it rained."
      fear: Never meeting anyone better.
      toll: The queen went back upstairs to give {self.object} time.
    - id: bottled_plague
      element: apprenticeship
      tone: grim
      asserts: [entrusted]
      crux: the stoppered jar
      event: "{Self.again's} teacher ended a plague by coaxing it into a stoppered jar, and died of the effort. The wax must be renewed each month. A general named {foe} has asked for the jar, for defensive purposes."
      foe: "{Foe} has already drawn up a list of cities."
      secret: It talks, and is the best company that {self.they} {self~have}.
      fear: A hot summer, and soft wax.
    - id: last_ember
      element: divine_calling
      tone: [heroic, cosy]
      asserts: [entrusted]
      crux: the ember
      event: When the hearth god of {origin} lost its temple, {self.again} carried the last ember away in a clay pot, and has fed it twigs ever since. An ironmaster named {foe} wants it for a furnace that would never go out.
      foe: "{Foe} has promised the god steady work."
      secret: "{Self.subject} sometimes makes toast on it."
      fear: Rain on a long road.
    - id: peace_treaty
      element: military_service
      tone: heroic
      background: soldier
      asserts: [entrusted]
      crux: the treaty
      event: "{Self.again} was escorting the envoys when they were ambushed, and came away with the signed treaty in one boot. Until it is read out at court the war goes on, which suits a supplier of arrows named {foe}."
      foe: "{Foe} arranged the ambush, and lost money on the arrows used."
      secret: "{Self.subject} has read it, and {self.their} own village is given away in the third clause."
      fear: Each day's list of the dead.
      toll: Both envoys died in the ditch where {self.again} hid.
    - id: spring_in_a_box
      element: magical_accident
      tone: [heroic, cosy]
      asserts: [entrusted]
      crux: the box
      event: A tired old woman at a stile gave {self} a box with next spring in it, to be opened on the proper day each year. An ice merchant named {foe} would pay anything to have it left shut.
      foe: "{Foe} only wants a few more weeks, to begin with."
      secret: "{Self.subject} opened it early once, for a look, and the plum crop was lost."
      fear: Sleeping through the day.
    - id: key_to_the_sea
      element: exile
      tone: [grim, heroic]
      asserts: [entrusted]
      crux: the sluice key
      event: "{Self.again's} people lived below the sea, behind a gate with one sluice key, and {self.again} fled with it when the prince, {foe}, proposed to drown the poor quarter as a remedy for riots."
      foe: "{Foe} has had nine locksmiths in, and has let none of them out."
      secret: The gate needs opening a little each year, or it will burst.
      fear: A spring tide.
    - id: king_is_dead
      element: noble_birth
      tone: [grim, wry]
      asserts: [witnessed]
      crux: the stuffing of the old duke
      event: Bringing in a petition {ago}, {self.again} noticed that the duke of {origin} was leaking sawdust. The chamberlain, {foe}, has been working the arm for some time, and nobody will hear a word about it.
      foe: "{Foe} has lowered taxes, and is getting better at the voice."
      secret: The petition was granted.
      fear: That it is the best government they have had.
    - id: hired_the_monster
      element: humble_origins
      tone: [heroic, wry]
      asserts: [witnessed]
      crux: the ogre swindle
      event: "{Self.again} was up a tree when the famous monster slayer {foe} sat down beneath it and split the fee with the ogre. The ogre swindle has emptied the coffers of eleven villages, and several people have been stepped on."
      foe: "{Foe} has killed the same ogre eleven times, and they are godparents to each other's children."
      secret: "{Self.subject} had a picture of {foe} over the bed."
      fear: Heroes.
    - id: emptied_graves
      element: divine_calling
      tone: [grim, heroic]
      asserts: [witnessed]
      crux: the robbing of the paupers' graves
      event: Keeping a night's vigil, {self.again} saw the dead of the paupers' field climb out and file into a wagon. The almoner, {foe}, rents them to a tannery, and says that the robbing of the paupers' graves is a slander on a charity.
      foe: "{Foe} calls it finding them a situation."
      secret: "{Self.subject} is wearing boots from that tannery."
      fear: Dying poor.
      toll: The fourth in the line was {self.again's} mother.
    - id: poisoned_grove
      element: exile
      tone: [grim, heroic]
      asserts: [witnessed]
      crux: the burning of the dryads' wood
      event: "{Self.again} saw a timber merchant named {foe} bar the paths and fire a wood with the dryads still in their trees. For calling the burning of the dryads' wood murder, {self.again} was put out of {origin}, which had wanted the pasture."
      foe: "{Foe} has a table made from the one that did not burn, and keeps a cloth over it."
      secret: "{Self.subject} had shown {foe} the paths, for a penny."
      fear: The noise that green wood makes in a grate.
    - id: second_sun
      element: military_service
      tone: [grim, heroic]
      background: soldier
      asserts: [witnessed]
      crux: the burning of the surrendered town
      event: "{Self.again} was close enough to hear the town surrender, and to hear the battle mage, {foe}, say that the spell was already paid for. The chronicles put the burning of the surrendered town down to a kitchen fire."
      foe: "{Foe} regards it as a career's best work, and is sorry not to be credited."
      secret: "{Self.subject} was holding the book open."
      fear: Sunrise, on some mornings.
    - id: cheese_moon
      element: apprenticeship
      tone: [wry, cosy]
      asserts: [witnessed]
      crux: the dragon hoax
      event: As a lantern maker's pupil, {self.again} helped to build forty feet of paper and cane for a customer, {foe}, who said that it was for a party. The dragon hoax has since frightened half a valley into selling its land cheap.
      foe: "{Foe} has asked for a quotation on a second head."
      secret: "{Self.subject} is very proud of the wings."
      fear: That a real one will take it personally.
    - id: broom_race
      element: magical_accident
      tone: [wry, cosy]
      rival: true
      asserts: [outdone]
      crux: the broom race
      event: "{Self.again} was a length ahead in the broom race over {far} when {self.their} broom stopped to sweep a doorstep. The winner, {foe}, had been seen that morning scattering crumbs."
      foe: "{Foe} says that a properly trained broom would have ignored them."
      secret: "{Self.subject} is terrified of heights, and wins by wanting to be down."
      fear: A dirty doorstep.
    - id: tourney_lance
      element: noble_birth
      tone: heroic
      rival: true
      asserts: [outdone]
      crux: the midsummer tourney
      event: In the last course of the midsummer tourney, {self.again} saw {foe's} girth slip and raised {self.their} lance. {Foe} did not, and has been champion ever since.
      foe: "{Foe} has had the incident embroidered, from a different angle."
      secret: "{Self.subject} has regretted the courtesy every day."
      fear: Being called a good loser.
    - id: golden_arrow
      element: military_service
      tone: [heroic, wry]
      rival: true
      background: soldier
      asserts: [outdone]
      crux: the archery match
      event: "{Self.again} split the peg at the archery match of {origin}, and then watched {foe's} arrow turn a corner and split that. The judges have ruled that nothing forbids an arrow to have a small demon in it."
      foe: "{Foe} has to feed the arrow, and looks tired."
      secret: "{Self.subject} has been to ask the price of one."
      fear: That skill has stopped mattering.
    - id: bardic_chair
      element: apprenticeship
      tone: [grim, heroic]
      rival: true
      background: entertainer
      asserts: [outdone]
      crux: the bards' contest
      event: "{Self.again} sang a lament for {self.their} own dead to a friend, {foe}, on the night before the bards' contest. The friend had drawn the earlier turn, and won with it."
      foe: "{Foe} is asked for the song everywhere, and has had to invent the dead."
      secret: "{Foe} sang it better."
      fear: Never being that unhappy again, and so never as good.
    - id: pumpkin_coach
      element: humble_origins
      tone: [wry, cosy]
      rival: true
      asserts: [outdone]
      crux: the pumpkin weighing
      event: "{Self.again's} entry for the pumpkin weighing was the largest ever grown in {origin}, until the night when a fairy godmother needed a coach. It was found in pieces on the palace road, and {foe}, who had given the fairy directions, won with a middling one."
      foe: "{Foe} claims to have been thinking only of the poor girl."
      secret: "{Self.subject} has kept the glass slipper that was in the wreck."
      fear: Mice.
    - id: prayer_duel
      element: divine_calling
      tone: [wry, cosy]
      rival: true
      asserts: [outdone]
      crux: the rain-calling
      event: Each spring the holy people of the district compete at the rain-calling. {Self.again} fasted for a month and produced a drizzle, and {foe}, who believes in nothing and has a knee that aches before storms, picked the moment and got a downpour.
      foe: "{Foe} has been made a canon on the strength of it."
      secret: "{Self.subject} has been praying for the knee to get better."
      fear: That the gods prefer {foe}.
    - id: familiars_home
      element: magical_accident
      tone: cosy
      asserts: [threatened]
      crux: the home for old familiars
      event: When a wizard dies, somebody has to take the cat, and in {home} that is {self}. The home for old familiars now has nineteen cats, six toads and a raven that gives advice. The landlord, {foe}, has been given some of the advice, and wants them out.
      foe: "{Foe} has been sneezing since the day that it opened, and one of the toads is responsible."
      secret: Between them the animals know enough spells to level the town.
      fear: The raven's being right.
    - id: ferry_of_the_dead
      element: divine_calling
      tone: [grim, heroic]
      asserts: [threatened]
      crux: the paupers' chapel
      event: "{Self.again} lights the lamp at the paupers' chapel, by which the unclaimed dead of {home} find their way out of the world. A dean named {foe} has ruled that the oil is an extravagance, and the building too."
      foe: "{Foe} has never been there after dark."
      secret: "{Self.subject} let it go out for one night, and one of them is still in {self.their} room."
      fear: A crowd of them, with nowhere to go.
    - id: goblin_market
      element: exile
      tone: [wry, cosy]
      asserts: [threatened, not indoors]
      crux: the night market
      event: "{Self.again} was taken in by the goblin stallholders when nobody else would have an exile, and now settles their quarrels at the night market. A guild warden named {foe} wants it cleared, for selling better fruit."
      foe: "{Foe} sends a servant for the peaches."
      secret: "{Self.subject} has eaten the fruit, and could not leave if {self.they} wished."
      fear: Ordinary food.
    - id: old_wall
      element: military_service
      tone: [grim, heroic]
      background: soldier
      asserts: [threatened]
      crux: the old watchtower
      event: "{Self.again} is one of five volunteers who still climb the old watchtower every night, because what it was built against came once in three hundred years. That was two hundred and ninety-nine years ago, and a treasurer named {foe} has sold the stone."
      foe: "{Foe} has seen the figures, and no invasion is budgeted for."
      secret: Last month {self.they} saw a light out there, and has not told the others.
      fear: Being right.
    - id: hedge_school
      element: apprenticeship
      tone: [heroic, cosy]
      asserts: [threatened]
      crux: the hedge school
      event: "{Self.again} helps at a hedge school that teaches poor children just enough magic to stop setting fire to their beds. A proctor named {foe} has found that nobody there has a license."
      foe: "{Foe} was such a child once, and has gone to some trouble to lose the accent."
      secret: One of the pupils is stronger than anyone at the college.
      fear: The smell of a smoldering blanket.
    - id: sanctuary_house
      element: humble_origins
      tone: [grim, heroic]
      asserts: [threatened]
      crux: the house of sanctuary
      event: "{Self.again} was born in the house of sanctuary, to a mother who could not step outside it, and still carries in the water every morning. A sheriff named {foe} has discovered that the right lapses if the roof comes off, and has bought ladders."
      foe: "{Foe} has a warrant ready for each of the inmates, and rereads them."
      secret: One of the inmates deserves it.
      fear: A high wind.
    - id: wishing_well
      element: humble_origins
      tone: [wry, cosy]
      asserts: [threatened, not indoors]
      crux: the wishing well
      event: "{Self.again} clears the leaves from the wishing well of {home}, which grants about one small wish a year. An improver named {foe} means to cap it and put in a pump."
      foe: "{Foe} wished for a pony there at the age of six."
      secret: "{Self.subject} reads the wishes, and sees to some of them {self.themself}."
      fear: That the well has never done any of it.
