characters:
  wounds:
    - id: harvest_king
      element: exile
      tone: [grim, heroic]
      asserts: [hunted, shaken]
      crux: the village
      event: "{Self} was fed on cream for a year in a village beyond {origin}, and excused all work. On the eve of harvest {self.again} understood why, and ran. The churchwarden, {foe}, is still searching, since nobody else can be chosen until it is finished."
      foe: "{Foe} carries the garland in a hatbox."
      secret: Three harvests have failed there, and {self.subject} {self~read} the death notices.
      fear: Being offered second helpings.
    - id: ward_nine
      element: exile
      tone: grim
      asserts: [hunted, shaken]
      crux: the asylum
      event: "{Self} was kept in an asylum where the patients are put to dreaming the same dream in shifts. {Ago} {self.again} got out in a laundry van. The superintendent, {foe}, has nobody else who can do the part with the door."
      foe: "{Foe} advertises for a much-loved patient, who may seem rational."
      secret: "{Self.subject} still {self~do} the shift, most nights."
      fear: Falling asleep on a train.
    - id: orphanage
      element: humble_origins
      tone: [grim, heroic]
      asserts: [hunted, shaken]
      crux: the orphanage
      event: "{Self} grew up in an orphanage where an old benefactor came each spring to choose a child, and left looking younger. {Self.again} went over the wall on being chosen. The matron's deputy, {foe}, has the order still open."
      foe: "{Foe} has kept the bed made."
      secret: A smaller child was taken that spring instead.
      fear: Being called a fine specimen.
    - id: island_family
      element: noble_birth
      tone: grim
      background: noble
      asserts: [hunted, shaken]
      crux: the island
      event: "{Self} was born to an old island family, whose members go down to the sea at forty and are not mourned. {Ago} {self.again} took the mail boat, leaving the younger ones behind. The family's solicitor, {foe}, has been sent to fetch {self.object}."
      foe: "{Foe} wears a high collar, and blinks from the side."
      secret: "{Self.subject} {self~have} started wearing one too."
      fear: Birthdays.
    - id: silent_order
      element: divine_calling
      tone: grim
      asserts: [hunted, shaken]
      crux: the priory
      event: "{Self} entered a silent priory, and learned that the silence is so as not to wake what is in the crypt. {Ago} {self.again} sneezed, and fled. The prior's agent, {foe}, says that it has been asking for whoever that was."
      foe: "{Foe} wears felt slippers, even in the street."
      secret: "{Self.subject} did it on purpose, to see."
      fear: Hiccups.
    - id: waxworks
      element: apprenticeship
      tone: [grim, wry]
      asserts: [hunted, shaken]
      crux: the waxworks
      event: "{Self} was apprenticed at a waxworks where the figures are so lifelike because of how they are started. {Ago} {self.again} was asked to sit for one, and left by the skylight. The proprietor, {foe}, has already printed the label."
      foe: "{Foe} hates a gap in a group."
      secret: "{Self.subject} used to feed the others, through a straw."
      fear: Being told to hold still.
    - id: special_company
      element: military_service
      tone: [grim, heroic]
      background: soldier
      asserts: [hunted, shaken]
      crux: the depot
      event: "{Self} was posted to a depot where soldiers who had been killed were got back on their feet and drilled. {Ago} {self.again} deserted. The medical officer, {foe}, wants {self.object} returned to the others."
      foe: "{Foe} describes {self} as government property."
      secret: "{Self.subject} cannot remember being posted there, only waking up."
      fear: Finding the wound.
    - id: slow_reflection
      element: magical_accident
      tone: grim
      asserts: [afflicted, shaken]
      crux: the lag
      event: "{Ago} {self} sat between two mirrors for an experiment by {foe}. Ever since, {self.their} reflection has been a little late, and the lag is now four seconds."
      foe: "{Foe} calls monthly with a stopwatch."
      secret: Once it was early.
      fear: Shop windows.
    - id: second_heartbeat
      element: magical_accident
      tone: grim
      asserts: [afflicted, shaken]
      crux: the second heartbeat
      event: "{Ago} a surgeon named {foe} operated on {self} for a trifle, and took five hours. There has been a second heartbeat ever since, lower down and slightly faster."
      foe: "{Foe} asks only whether it is feeding."
      secret: "{Self.subject} {self~hum} to it."
      fear: The day that it turns over.
    - id: revived
      element: magical_accident
      tone: [grim, heroic]
      asserts: [afflicted, shaken]
      crux: the cold
      event: "{Self} drowned {ago}, and was revived after two days by a galvanist named {foe}. It was a complete success, except that {self.again} has stayed at the temperature of the river."
      foe: '{Foe} lectures on the case, and calls {self} "the material".'
      secret: "{Self.subject} had been somewhere, and had not wanted to leave."
      fear: Warm weather.
    - id: lent_out
      element: divine_calling
      tone: grim
      asserts: [afflicted, shaken]
      crux: the possession
      event: "{Ago} an exorcist named {foe} cured a bishop's daughter by moving the trouble into {self}, who was holding the basin. The lodger is quiet by day, and has the use of the left hand after midnight."
      foe: "{Foe} regards the case as closed."
      secret: They have begun leaving each other notes.
      fear: That it will leave, and it will turn out to have been the likable one.
    - id: no_sleep
      element: military_service
      tone: grim
      background: soldier
      asserts: [afflicted, shaken]
      crux: the wakefulness
      event: "{Self} was one of twenty soldiers given a draft against sleep by an army chemist, {foe}. The wakefulness has never worn off, and {self.again} now knows what goes round a house at night, looking at the sleepers."
      foe: "{Foe} is the only other one left, and took the water."
      secret: It has noticed that {self.subject} {self~be} pretending.
      fear: Ten past three.
    - id: rooting
      element: humble_origins
      tone: grim
      asserts: [afflicted, shaken]
      crux: the green growth
      event: "{Ago} a nursery gardener, {foe}, dressed a cut for {self} with something from the greenhouse. It healed green. Now {self.again} cannot stand long on bare earth without the green growth taking root."
      foe: "{Foe} has prepared a bed by the south wall."
      secret: It is the happiest feeling that {self.subject} {self~know}.
      fear: Spring.
    - id: sees_the_dead
      element: magical_accident
      tone: [cosy, wry]
      asserts: [afflicted]
      crux: the second sight
      event: "{Ago} an optician named {foe} tried some new drops on {self}, who has had the second sight ever since. The dead are no danger, but they have discovered that somebody can take messages."
      foe: "{Foe} says that it should clear up, and has raised the price of the drops."
      secret: "{Self.subject} {self~have} been improving the messages."
      fear: Cemeteries on a busy day.
    - id: family_complaint
      element: noble_birth
      tone: grim
      background: noble
      asserts: [afflicted, shaken]
      crux: the family complaint
      event: "{Self's} family is locked in the tower for three nights a month, and it had been hoped that {self.again} was clear. A doctor, {foe}, brought on the family complaint with injections, in order to study it."
      foe: "{Foe} watches through the hatch, and takes the notes home."
      secret: The lock has been broken since March, and no harm has been reported yet.
      fear: Waking up well fed.
    - id: the_candle
      element: divine_calling
      tone: [grim, heroic]
      asserts: [entrusted]
      crux: the candle
      event: "{Ago} a dying nun handed {self} a lit candle, and said that it had not been out since the year 1140. It gets no shorter. A scholar named {foe} would like to see what happens."
      foe: "{Foe} has taken to opening windows on entering a room."
      secret: It did go out once, for about a second, and {self.subject} saw what the room is really like.
      fear: Drafts.
    - id: the_box
      element: apprenticeship
      tone: grim
      asserts: [entrusted]
      crux: the box
      event: "{Self's} old employer left {self.object} a small box, with instructions to knock on it every night and make sure that nothing knocks back. A collector, {foe}, has offered a fortune for it."
      foe: "{Foe} has a set of very fine chisels."
      secret: It has been knocking first.
      fear: Sleeping through.
    - id: parish_register
      element: humble_origins
      tone: [grim, heroic]
      asserts: [entrusted]
      crux: the second register
      event: "{Self's} family has always kept the second register of {origin}, which lists those who must not be dug up. A builder, {foe}, wants the churchyard for villas, and the book on a fire."
      foe: "{Foe} has already sold the plots."
      secret: The newest name in it is {self.their} own, in {self.their} father's writing.
      fear: The sound of a spade.
    - id: comrades_glass
      element: military_service
      tone: grim
      background: soldier
      asserts: [entrusted]
      crux: the field glass
      event: A dying officer gave {self} a field glass that shows any place as it will be in ten years. A speculator, {foe}, has been after it since {self.again} came home.
      foe: "{Foe} thinks of it purely in terms of property."
      secret: For the last year, {self.subject} {self~have} seen the same gray plain in every direction.
      fear: Being asked about the future.
    - id: small_god
      element: humble_origins
      tone: [cosy, wry]
      asserts: [entrusted]
      crux: the household god
      event: "{Self} inherited a small, damp household god in a biscuit tin, which wants only a little gravy on Sundays. A museum curator, {foe}, says that it belongs in the national collection."
      foe: "{Foe} has had the case made, with no air holes."
      secret: "{Self.subject} {self~have} knitted it something."
      fear: That it is growing.
    - id: tower_key
      element: noble_birth
      tone: [grim, heroic]
      background: noble
      asserts: [entrusted]
      crux: the tower key
      event: At twenty-one, {self} was given the key of the family tower, and a list of things to push under its door. A cousin, {foe}, is certain that it is full of money.
      foe: "{Foe} has been taking wax impressions of everything."
      secret: Notes have been coming back, signed by the rightful heir, who would be two hundred.
      fear: Losing count of the stairs.
    - id: tray_upstairs
      element: humble_origins
      tone: grim
      asserts: [witnessed, shaken]
      crux: the imprisonment
      event: "{Self} was in service with {foe}, and carried a tray up to the attic every night. {Ago} {self.again} looked through the hatch, and recognized someone for whom the whole town had worn black."
      foe: "{Foe} lays flowers on the grave every Sunday."
      secret: "{Self.subject} went on carrying the tray for another year."
      fear: The scrape of a plate.
    - id: false_light
      element: humble_origins
      tone: [grim, heroic]
      asserts: [witnessed, shaken]
      crux: the wrecking
      event: "{Ago} {self} saw {foe} walk a lantern along the cliffs at {origin} until a ship came in on the rocks. Nobody touched the cargo. The bodies were laid out below the tide line, in a row, like plates."
      foe: "{Foe} has never had a bad season."
      secret: "{Self.subject} saw what came to eat."
      fear: Low tide.
    - id: fresh_subjects
      element: apprenticeship
      tone: grim
      asserts: [witnessed, shaken]
      crux: the murder
      event: "{Self} was once a porter in the dissecting room of {foe}. {Ago} a subject came in whom {self.again} had given a penny to that morning, and who still had it."
      foe: "{Foe} is known for never keeping the students waiting."
      secret: "{Self.subject} took the penny back."
      fear: Recognizing a face under a sheet.
    - id: wrong_baptism
      element: divine_calling
      tone: grim
      asserts: [witnessed, shaken]
      crux: the false christening
      event: "{Self} served at the font for a minister named {foe}, and knew enough Latin to notice in whose name it was being done. Some sixty children had been through by then."
      foe: "{Foe} follows their progress at school with great interest."
      secret: "{Self.subject} {self~be} godparent to nine of them."
      fear: Their confirmation.
    - id: fed_the_trench
      element: military_service
      tone: grim
      background: soldier
      asserts: [witnessed, shaken]
      crux: the sacrifice
      event: "{Self} saw an officer, {foe}, send out one man each night to a shell hole that was not near the enemy. That stretch of the line was never once attacked."
      foe: "{Foe} is admired for having had so few casualties."
      secret: "{Self.subject} drew up the roster."
      fear: Being asked to volunteer.
    - id: new_wife
      element: noble_birth
      tone: [grim, wry]
      background: noble
      asserts: [witnessed, shaken]
      crux: the substitution
      event: "{Self} was staying at a country house when the host died on the stairs. At breakfast he was in his chair, being worked from behind by his secretary, {foe}, and he has since altered his will."
      foe: "{Foe} never leaves the old gentleman's side."
      secret: "{Self.subject} had a long talk with him, and preferred it."
      fear: People who sit very still.
    - id: marrow_show
      element: humble_origins
      tone: [wry, cosy]
      asserts: [outdone]
      crux: the vegetable show
      event: "{Self} has lost the vegetable show to {foe} every year since {foe} took the allotment by the churchyard wall. The last winning marrow had a distinct look of the late postmistress."
      foe: "{Foe} puts it all down to drainage."
      secret: "{Self.subject} {self~have} applied for the plot next to it."
      fear: Being buried within reach.
    - id: ghost_story
      element: humble_origins
      tone: [wry, cosy]
      asserts: [outdone]
      crux: the Christmas ghost story prize
      event: "{Self} enters a true experience for the Christmas ghost story prize each year, and is told that it lacks conviction. It always goes to {foe}, who makes them up."
      foe: "{Foe} has never so much as felt a draft."
      secret: The subject of {self.their} entries attends the readings, and is hurt.
      fear: Having to tell it that they lost again.
    - id: last_sheaf_race
      element: humble_origins
      tone: [grim, wry]
      asserts: [outdone]
      crux: the reaping match
      event: "{Self} lost the reaping match at {origin} to {foe}, who finished an acre in the dark with more strokes than one scythe could make. The loser has to carry the last sheaf home, and keep it in the bedroom until next year."
      foe: "{Foe} pays a second wage to nobody that anyone has seen."
      secret: The sheaf has been getting out of its corner.
      fear: Losing twice running.
    - id: the_pump
      element: divine_calling
      tone: [grim, heroic]
      asserts: [threatened]
      crux: the holy well
      event: "{Self} helps to tend the holy well at {home}, which has to be sung to every evening or it rises. The medical officer, {foe}, has ordered it capped and the singing stopped."
      foe: "{Foe} has had the water analyzed, and dismissed the analyst."
      secret: "{Self.subject} {self~have} forgotten the third verse, and {self~hum} it."
      fear: A sore throat.
    - id: waiting_room
      element: humble_origins
      tone: [cosy, wry]
      asserts: [threatened]
      crux: the night waiting room
      event: "{Self} helps to keep a fire in the night waiting room at {home}, for passengers who died on the line and have not realized. A railway manager, {foe}, means to close it as unused."
      foe: "{Foe} has inspected it twice, and sat on one of them."
      secret: "{Self.subject} {self~have} been telling them that the train is only delayed."
      fear: That it will come.
    - id: incurables
      element: apprenticeship
      tone: [grim, heroic]
      asserts: [threatened]
      crux: the home for incurables
      event: "{Self} gives every spare hour to the home for incurables at {home}, where people who have seen certain things can be among others who believe them. A trustee, {foe}, wants it shut and the inmates sent back to their families."
      foe: "{Foe} calls it all morbid fancy, and will not go upstairs."
      secret: "{Self.subject} {self~have} a room reserved."
      fear: Being believed by a doctor.
    - id: bell_tower
      element: divine_calling
      tone: [grim, heroic]
      asserts: [threatened]
      crux: the bell tower
      event: "{Self} is one of six who ring all night at {home} when the fog comes in, so that it will go round. A newcomer, {foe}, has complained of the noise, and has got an order to close the bell tower."
      foe: "{Foe} has bought the house nearest the marsh, for the view."
      secret: "{Self.subject} {self~have} thought of letting it have just that one house."
      fear: A still, damp evening.
    - id: dead_letters
      element: humble_origins
      tone: [cosy, wry]
      asserts: [threatened]
      crux: the dead letter office
      event: "{Self} helps out at the dead letter office in {home}, where letters to the departed are left overnight and sometimes answered. A postal surveyor, {foe}, has found that the replies are unstamped, and means to close it."
      foe: "{Foe} has one waiting there, and will not collect it."
      secret: When no answer comes, {self.subject} {self~write} one.
      fear: Being found out by a real one.
