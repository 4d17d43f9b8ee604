# True of people in any genre.
characters:
  wounds:
    - id: surgeons_bill
      element: humble_origins
      tone: [grim, heroic, cosy]
      means: small
      asserts: [indebted]
      crux: the family house
      event: "{Ago} {self.again's} niece needed an operation, and the only money to be had overnight was {foe's}. The girl can run again. The loan has doubled, and it is secured on the family house."
      foe: "{Foe} sends the niece a present on each anniversary, and adds it to the account."
      secret: "{Self.subject} never read the paper, and would have signed anything."
      fear: That the girl will find out what she cost.
    - id: grand_funeral
      element: humble_origins
      tone: [wry, cosy]
      means: small
      asserts: [indebted]
      crux: the family plot
      event: "{Self.again's} grandfather asked for a simple funeral, and was given a marble angel and a choir. The undertaker, {foe}, had talked the family into each item while they wept, and now holds the family plot as security."
      foe: "{Foe} has a soft voice, and has never been heard to name a price."
      secret: The choir was {self.their} idea.
      fear: Dying before it is paid off, and starting another.
    - id: ten_thousand_umbrellas
      element: apprenticeship
      tone: [wry, cosy]
      means: small
      background: merchant
      asserts: [indebted]
      crux: the shop
      event: "{Self.again} borrowed from {foe} to buy ten thousand umbrellas, and put up {self.their} shop as the pledge. It has hardly rained since."
      foe: "{Foe} calls in on fine days, to remark on them."
      secret: "{Self.subject} has ordered five thousand more, on the theory that it cannot last."
      fear: A clear sunrise.
    - id: ransom_for_the_squad
      element: military_service
      tone: heroic
      means: small
      background: soldier
      asserts: [indebted]
      crux: "{self.their} mother's cottage"
      event: When the army declined to ransom six of {self.again's} comrades, {self.again} did it privately, with money from a contractor named {foe}. All six got home. {Self.again's} mother's cottage stands as the pledge.
      foe: "{Foe} has lent to both sides, and regards peace as a slack season."
      secret: The six believe that the army paid, and {self.they} {self~have} let them.
      fear: Having to choose again, and choosing the cottage.
    - id: price_of_training
      element: apprenticeship
      tone: [grim, heroic]
      means: small
      asserts: [indebted]
      crux: "{self.their} parents' field"
      event: "{Foe} took {self} on as a pupil for nothing, and kept a note of every meal, candle and broken cup. On the last day the account was presented, along with a paper that {self.again's} parents had signed, pledging their only field."
      foe: "{Foe} has forty former pupils, and has never needed to work."
      secret: "{Self.subject} now keeps the same sort of note about everyone."
      fear: Being given anything.
    - id: fathers_markers
      element: noble_birth
      tone: [grim, wry]
      means: small
      asserts: [indebted]
      crux: the last of the estate
      event: "{Self.again's} father left {self.object} a fine name and a hatbox full of gambling debts. A patient person named {foe} has bought up every one, and can take the last of the estate on any day that seems amusing."
      foe: "{Foe} likes to be seen out with {self}, and chooses the restaurant."
      secret: Two of the notes in the hatbox are {self.their} own.
      fear: The pleasant feeling that comes over {self.them} near a card table.
    - id: roof_for_the_flock
      element: divine_calling
      tone: [heroic, cosy]
      means: small
      asserts: [indebted]
      crux: the meeting hall
      event: "{Self.again} felt called to put a roof over a congregation that had always met in the rain, and signed personally for the timber. The supplier, {foe}, has waited until the last nail was in to demand the whole sum, or the meeting hall."
      foe: "{Foe} attends every week, and looks up at the beams."
      secret: "{Self.subject} lost {self.their} faith somewhere around the rafters."
      fear: Having to announce it from the front.
    - id: bribe_at_the_border
      element: exile
      tone: [grim, heroic]
      means: small
      asserts: [indebted, not property]
      crux: "{self.their} sister's freedom"
      event: Getting the family out of {origin} cost more than they had, and a fixer named {foe} advanced the rest. If {self} misses three payments, {self.their} sister goes to work for {foe}, and two have been missed.
      foe: "{Foe} is kind to all the exiles, and owns most of them."
      secret: The sister does not know that her name is on the paper.
      fear: The first of the month.
      toll: Their father did not live through the crossing that it paid for.
    - id: asleep_at_the_signal
      element: exile
      tone: [grim, heroic]
      asserts: [guilty]
      crux: the collision
      event: "{Self.again} was meant to be watching the signal on the night that two crowded ferries met in the dark off {origin}. The inquiry blamed fog. Only the relief watchman, {foe}, knows that {self.again} had slipped out to see someone."
      foe: "{Foe} has never asked for anything, and has a way of mentioning the weather."
      secret: The person whom {self.they} went to see was not even at home.
      fear: Being trusted.
      toll: Nineteen people drowned, and {self.again} knew six of them.
    - id: gave_one_name
      element: military_service
      tone: grim
      asserts: [guilty, not accident]
      crux: the arrests
      event: Held for three days by an interrogator named {foe}, {self.again} gave up one name, chosen as the least important. It led to thirty arrests, and {self.again} came home to be greeted as the one who never talked.
      foe: "{Foe} has retired to a cottage, and nods to {self} in the street."
      secret: Nobody had touched {self.them}. {Self.subject} was only shown the room.
      fear: Being asked to speak at the memorial.
      toll: Eleven of the thirty were shot.
    - id: skimped_the_mortar
      element: apprenticeship
      tone: [grim, heroic]
      background: artisan
      asserts: [guilty]
      crux: the fall of the gallery
      event: On {self.their} first job in charge, {self.again} saved a little on the mortar to impress the contractor, {foe}. The gallery stood for two years, and came down during a school concert.
      foe: "{Foe} has kept the order for the materials, with {self's} initials on it."
      secret: "{Self.subject} was given a bonus for the saving, and spent it."
      fear: Applause, and the stamping of feet.
      toll: Four of the audience were dug out dead.
    - id: potato_salad
      element: humble_origins
      tone: [wry, cosy]
      asserts: [guilty]
      crux: the great picnic poisoning
      event: Two hundred people were laid low after the summer picnic in {origin}, and the town has blamed the fishmonger ever since. It was {self.again's} potato salad. {Foe}, who saw it standing in the sun, has been very friendly lately.
      foe: "{Foe} asks for the recipe whenever there is company."
      secret: "{Self.subject} did not eat any, having had doubts."
      fear: Being asked to bring a dish.
    - id: false_prophecy
      element: divine_calling
      tone: [grim, wry]
      asserts: [guilty, not accident]
      crux: the panic
      event: At a dull time in {origin}, {self.again} announced that the world would end in the spring, mostly to see what would happen. People gave away their farms. {Foe}, who accepted eleven of them, knows that the prophet in the hood was {self.object}.
      foe: "{Foe} would like another prophecy, concerning the east side of town."
      secret: For about a week, {self.they} believed it too.
      fear: Being right about something important and not believed.
    - id: anonymous_letters
      element: noble_birth
      tone: [grim, wry]
      asserts: [guilty, not accident]
      crux: the scandal
      event: Bored one winter, {self} wrote some unsigned letters about the neighbors, and made most of it up. Three marriages and a bank did not survive. A stationer named {foe} recognized the paper.
      foe: "{Foe} has put the paper in the shop window, without comment."
      secret: One of the letters turned out to be true, and its subject is still looking for the author.
      fear: How much {self.they} enjoyed it.
    - id: let_the_rabbits_out
      element: humble_origins
      tone: [wry, cosy]
      asserts: [guilty]
      crux: the plague of rabbits
      event: As an act of kindness, {self.again} once opened a hutch. The gardens of {origin} have never recovered, and only {foe}, whose hutch it was, knows where the rabbits came from.
      foe: '{Foe} has gone into the fencing business, and calls {self} "partner."'
      secret: "{Self.subject} still puts out lettuce."
      fear: Arithmetic.
    - id: wrong_turning
      element: exile
      tone: [grim, heroic]
      asserts: [guilty, not accident]
      crux: the loss of the column
      event: "{Self.again} told sixty refugees from {origin} that {self.they} knew the way across {far}, because somebody had to. They wandered for nineteen days. The survivors think that the map was at fault, except for {foe}, who knows that there was no map."
      foe: "{Foe} lost two toes and a brother out there, and has not decided what to do."
      secret: On the fourth day {self.they} knew that they were lost, and did not turn back for shame.
      fear: Being asked for directions.
      toll: Twenty-two of the sixty are still out there.
    - id: company_town
      element: humble_origins
      tone: [grim, heroic]
      asserts: [hunted]
      crux: the quarry
      event: "{Self.again} was born in a quarry where the wages are paid in tokens and the debts are inherited. {Ago} {self.again} left under a load of gravel. The overseer, {foe}, has never lost a worker, and has taken leave to keep it so."
      foe: "{Foe} carries {self's} old work tag, and shows it in every town."
      secret: "{Self.subject} let a friend believe that the escape was for the following night."
      fear: The taste of stone dust.
      toll: "{Self.again's} brother was made an example of in {self.their} place."
    - id: walked_off_parade
      element: military_service
      tone: [grim, heroic]
      background: soldier
      asserts: [hunted, unexplained]
      crux: the punishment battalion
      event: For refusing to fire on a bread queue, {self.again} was sent to a punishment battalion, which clears roads by walking down them. {Self.again} walked down one and kept going. A provost named {foe} has been following ever since.
      foe: "{Foe} privately agrees about the bread queue, and it makes no difference."
      secret: "{Self.subject} did fire, the first time."
      fear: Freshly turned earth on a path.
    - id: child_prodigy
      element: apprenticeship
      tone: [heroic, wry]
      asserts: [hunted]
      crux: the academy
      event: "{Self.again} was the prize exhibit of an academy for gifted children, and practiced eleven hours a day until climbing out of a window. The principal, {foe}, had sold tickets for the next ten years, and wants {self.object} back."
      foe: "{Foe} has kept {self's} room exactly as it was, including the lock."
      secret: "{Self.subject} misses being the best at something."
      fear: Hearing a metronome.
    - id: chosen_one
      element: divine_calling
      tone: [wry, cosy]
      asserts: [hunted, not others remain]
      crux: the commune
      event: A commune near {far} decided from the shape of {self.again's} ears that {self.they} {self~were} their promised leader. After two years of being carried everywhere, {self.again} escaped in the washing. The chief disciple, {foe}, takes this for a test.
      foe: "{Foe} is never angry, and never more than a month behind."
      secret: "{Self.subject} did once seem to cure somebody."
      fear: Being bowed to in a shop.
    - id: family_business
      alone: true
      element: noble_birth
      tone: [grim, wry]
      kin: true
      asserts: [hunted, not others remain]
      crux: the family compound
      event: "{Self.again} grew up rich behind high walls, and was twenty before learning what the family did for a living. {Self.again} left that night. {Self.again's} {foe_sibling} {foe} has been sent to bring {self.object} home, since nobody leaves who has seen the cellar."
      foe: "{Foe} taught {self} to swim, and would prefer not to have to do this."
      secret: "{Self.subject} took enough on the way out to live on, and knows how it was earned."
      fear: Noticing a family resemblance in {self.their} own temper.
    - id: island_hospital
      element: exile
      tone: [grim, heroic]
      asserts: [hunted, unexplained]
      crux: the fever island
      event: "{Self.again} was sent to a fever island by mistake, and found that half of the inmates were as healthy as {self.they} {self~were}. The superintendent, {foe}, is paid by the head. {Ago} {self.again} swam for it, and has been advertised as contagious ever since."
      foe: "{Foe} has offered a reward, to be paid from a safe distance."
      secret: "{Self.subject} has lately found a small patch on one arm that has no feeling."
      fear: Being the reason that a town is closed.
    - id: getaway_driver
      element: apprenticeship
      tone: [grim, wry]
      background: criminal
      asserts: [hunted, not others remain]
      crux: the gang's yard
      event: "{Self.again} was raised in a thieves' yard to wait outside with the transport, and one day simply left early. The gang's chief, {foe}, had to run eleven streets with a sack, and has not let the matter drop."
      foe: "{Foe} has had a bad knee since that day, and is reminded on every stair."
      secret: There was a second sack, already loaded.
      fear: Footsteps with a limp in them.
    - id: paid_trial
      element: humble_origins
      tone: [grim, heroic]
      asserts: [afflicted]
      crux: the tremor
      event: One hard winter {self.again} took a week's wages to swallow whatever a researcher named {foe} put in the cup. {Self.again's} hands have had a tremor ever since. The product is on sale now, with no mention of it.
      foe: "{Foe} has listed {self} in the results as having withdrawn."
      secret: "{Self.subject} signed up a second time, under another name."
      fear: Spilling something in front of people.
    - id: gas_drill
      element: military_service
      tone: grim
      background: soldier
      asserts: [afflicted]
      crux: the cough
      event: "{Self.again's} unit was marched through a yellow cloud to see whether the new masks worked. {Foe}, who had supplied them, watched from upwind. {Self.again} came out with a cough that has never stopped, and the trial was recorded as a success."
      foe: "{Foe} has since won the contract for the whole army."
      secret: "{Self.subject} took a better-fitting mask from the recruit beside {self.them}."
      fear: Stairs.
      toll: Of the forty who marched, nine are living.
    - id: hypnotists_volunteer
      element: humble_origins
      tone: [wry, cosy]
      asserts: [afflicted]
      crux: the crowing
      event: "{Ago} {self.again} went up on stage to help a hypnotist, {foe}, who left town before the second half. {Self.again} has crowed like a rooster at the sound of any bell from that day to this."
      foe: "{Foe} has forgotten the word that undoes it, and is too proud to say so."
      secret: It is the only time that {self.they} {self~feel} completely relaxed.
      fear: Weddings.
    - id: lost_palate
      element: apprenticeship
      tone: [wry, cosy]
      rival: true
      asserts: [afflicted, not method]
      crux: the numb tongue
      event: "{Self.again} had the finest palate in {origin}, and could name the hillside that a tea came from. Then a jealous colleague, {foe}, offered {self.object} a pepper. Nothing has got through the numb tongue since."
      foe: "{Foe} has {self's} old post, and cannot tell tea from gravy."
      secret: "{Self.subject} went on judging for a year afterward, by watching faces, and nobody noticed."
      fear: Being asked whether it needs salt.
    - id: faces_gone
      element: exile
      tone: [grim, heroic]
      asserts: [afflicted, not method]
      crux: the face blindness
      event: A guard named {foe} struck {self} once on the head while clearing a square in {origin}. It left a face blindness so complete that {self.again} knows {self.their} own family only by their shoes.
      foe: "{Foe} has twice stood next to {self} and made conversation, for the fun of it."
      secret: "{Self.subject} once spent an evening confiding in a stranger, taking the stranger for a friend."
      fear: A loved one buying new shoes.
    - id: forty_days
      element: divine_calling
      tone: [grim, heroic]
      asserts: [afflicted]
      crux: the fainting
      event: "{Self.again's} spiritual director, {foe}, prescribed forty days without food, and then forty more for complaining. {Self.again} saw no visions, and has been subject to the fainting ever since."
      foe: "{Foe} has never fasted, being needed to supervise."
      secret: On the last day {self.they} did see something, and does not want {foe} to have been right.
      fear: Going down somewhere with nobody near.
    - id: green_hair
      element: noble_birth
      tone: [wry, cosy]
      asserts: [afflicted]
      crux: the green tint
      event: Before a great ball, {self} bought a complexion tonic from a fashionable chemist named {foe}. It gave {self.object} a green tint from head to foot, which was guaranteed to last and has.
      foe: "{Foe} now sells the same mixture for painting boats."
      secret: The label said one spoonful.
      fear: Being mistaken for a shrub by a dog.
    - id: strangers_parcel
      element: humble_origins
      asserts: [entrusted, unexplained]
      crux: the parcel
      event: "{Ago} a woman in a crowd asked {self} to hold a parcel for a moment, and was then marched away. It has never been opened. Someone named {foe} has since offered a year's pay for it, and then stopped offering."
      foe: "{Foe} knows the parcel's weight to the ounce."
      secret: "{Self.subject} has shaken it, and something inside shook back a moment late."
      fear: That the woman will return, and it will have been nothing.
    - id: town_register
      element: exile
      tone: [grim, heroic]
      asserts: [entrusted]
      crux: the register
      event: When {origin} was overrun, {self.again} carried out the register of births and land under {self.their} shirt. It is the only proof that eight hundred people own anything, and the new governor, {foe}, would like it for the stove.
      foe: "{Foe} has declared that the town was empty when found."
      secret: One page got wet, and {self.they} rewrote it from memory, a little in a friend's favor.
      fear: Damp.
      toll: The registrar, who handed it through the window, was shot at the desk.
    - id: regiments_flag
      element: military_service
      tone: heroic
      background: soldier
      asserts: [entrusted]
      crux: the flag
      event: "{Self.again's} regiment was disbanded in disgrace for protecting the wrong civilians, and its flag was ordered burned. {Self.again} burned a tablecloth. The general, {foe}, has found out, and knows that the old soldiers would still follow that flag."
      foe: "{Foe} has had every veteran's mattress slit."
      secret: "{Self.subject} had voted to obey the order about the civilians."
      fear: Moths.
    - id: sourdough
      element: apprenticeship
      tone: [wry, cosy]
      asserts: [entrusted]
      crux: the crock of yeast
      event: "{Self.again's} teacher left {self.object} a crock of yeast that has been fed every day for three hundred years. A manufacturer named {foe} needs only one spoonful to put every small bakery in the district out of business."
      foe: "{Foe} shakes hands with {self} a little too thoroughly, and then goes straight home."
      secret: It died once, for a weekend, and {self.they} got it going again from a dishcloth.
      fear: Oversleeping.
    - id: founders_skull
      element: divine_calling
      tone: [heroic, wry]
      asserts: [entrusted]
      crux: the founder's skull
      event: As the last member of a small religious order, {self.again} has charge of the founder's skull. A promoter named {foe} wants it for a traveling show, with lights in the eyes.
      foe: "{Foe} has already had the posters printed."
      secret: "{Self.subject} talks to it, and has started leaving pauses."
      fear: Sneezing while dusting it.
    - id: dowagers_diary
      element: noble_birth
      tone: [grim, wry]
      asserts: [entrusted]
      crux: the diary
      event: "{Self.again's} great-aunt knew everyone who mattered for sixty years, and left {self.object} the diary. {Foe}, who appears in it on two hundred and six pages, has tried flattery, burglary and a proposal of marriage."
      foe: "{Foe} has never been told which two hundred and six."
      secret: "{Self.subject} is in it too, summed up in four words."
      fear: Dying with the last volume unread.
    - id: only_dose
      element: divine_calling
      tone: [grim, heroic]
      asserts: [entrusted]
      crux: the last vial
      event: A doctor whom {self} had followed through three epidemics died with a cure half proved, and put the last vial in {self.again's} hand. More could be grown from it. {Foe}, who sells the treatment that does not cure, has offered a fortune to pour it away.
      foe: "{Foe} gives generously to hospitals."
      secret: "{Self.subject} could have used it on the doctor, and was told not to, and obeyed."
      fear: A stumble.
    - id: through_the_hayloft
      element: humble_origins
      tone: grim
      asserts: [witnessed]
      crux: the killing of the strikers
      event: From a loft where {self.they} had no business to be, {self.again} saw {foe} pay off the men who had just shot nine strikers in {origin}. The report says that the strikers shot each other.
      foe: "{Foe} has endowed a fountain on the spot."
      secret: "{Self.subject} was in the loft to steal from the strike fund."
      fear: Being remembered by one of the paid men.
      toll: One of the nine was {self.again's} uncle.
    - id: grain_in_the_river
      element: exile
      tone: [grim, heroic]
      asserts: [witnessed]
      crux: the dumping of the grain
      event: In the worst month of the famine, {self.again} watched {foe's} men tip forty loads of grain into a pit to keep the price up. {Self.again} said so in the market, and was put out of {origin} for spreading alarm.
      foe: "{Foe} chairs the relief committee."
      secret: "{Self.subject} went back that night and filled a sack, and shared it with nobody."
      fear: Seeing food left on a plate.
      toll: "{Self.again's} youngest cousin starved that same month."
    - id: white_flag
      element: military_service
      tone: [grim, heroic]
      background: soldier
      asserts: [witnessed]
      crux: the shooting of the prisoners
      event: "{Self.again} was carrying water to twelve prisoners when a captain named {foe} decided that they were slowing the march. The dispatch calls it a skirmish, and the captain was decorated for it."
      foe: "{Foe} writes every year to ask how {self} is keeping."
      secret: "{Self.subject} dug the trench, and did it neatly."
      fear: Being thanked for {self.their} service.
    - id: swapped_marrow
      element: humble_origins
      tone: [wry, cosy]
      asserts: [witnessed]
      crux: the marrow fraud
      event: Up early one morning, {self.again} saw the most respected person in {origin}, {foe}, pumping water into a prize marrow. It went on to take the cup, and an honest old gardener gave up growing things.
      foe: "{Foe} has since been asked to write a book on method."
      secret: "{Self.subject} was out at that hour to put slugs on a different marrow."
      fear: That everything else about {foe} is genuine.
    - id: forged_masters
      element: apprenticeship
      tone: [heroic, wry]
      asserts: [witnessed]
      crux: the forgery
      event: As a picture restorer's pupil, {self.again} found a fresh thumbprint under the varnish of a three-hundred-year-old masterpiece. It belongs to the head of the gallery, {foe}, who has sold the original and dismissed the pupil.
      foe: "{Foe} is hurt that nobody will ever know how good the copy is."
      secret: "{Self.subject} prefers the copy."
      fear: That all of them are fakes.
    - id: weeping_statue
      element: divine_calling
      tone: [heroic, wry]
      asserts: [witnessed]
      crux: the false miracle
      event: "{Self.again} came to serve at a shrine whose statue weeps, and was shown on the first day how to fill it. The guardian, {foe}, takes the savings of the incurably ill, a cupful at a time."
      foe: "{Foe} says that hope is a service, and has to be paid for."
      secret: One night {self.they} forgot to fill it, and it wept anyway.
      fear: Taking away the only thing that some of them have.
    - id: hunting_accident
      element: noble_birth
      tone: [grim, wry]
      asserts: [witnessed]
      crux: the murder at the shoot
      event: At a shooting party {ago}, {self.again} saw {foe} take long and careful aim before the accident that made {foe} an heir. Everyone else present has agreed that the light was bad.
      foe: "{Foe} keeps inviting {self} for a weekend's sport."
      secret: "{Self.subject} had disliked the victim, and at the time felt only interest."
      fear: Open country.
    - id: pie_contest
      element: humble_origins
      tone: [wry, cosy]
      rival: true
      asserts: [outdone, unexplained]
      crux: the pie contest
      event: "{Self.again} has come second in the pie contest for seven years running, always to {foe}. Last time the margin was half a point, awarded for a pastry leaf."
      foe: "{Foe} always says that it was very close, and pats {self's} arm."
      secret: "{Self.subject} has tasted {foe's} pie, and it is better."
      fear: Coming third.
    - id: river_swim
      element: humble_origins
      tone: heroic
      rival: true
      asserts: [outdone]
      crux: the long swim
      event: "{Self.again} was leading the long swim at {origin} when another swimmer went under, and turned back to help. {Foe} swam past them both and took the prize."
      foe: "{Foe} says that there were boats for that."
      secret: "{Self.subject} thought about it for three full strokes before turning."
      fear: That {self.they} would have lost anyway.
    - id: masters_trial
      element: apprenticeship
      tone: [heroic, wry]
      rival: true
      background: artisan
      asserts: [outdone]
      crux: the craft trial
      event: Each year the craft trial admits one new master, and {self} spent eleven months on a cabinet for it. It came unglued in front of the judges, after a night in a storeroom to which {foe}, the winner, had a key.
      foe: "{Foe} has offered {self} a place as an assistant."
      secret: "{Self.subject} had doubts about that glue."
      fear: Being promising at fifty.
    - id: regimental_boxing
      element: military_service
      tone: [grim, heroic]
      rival: true
      background: soldier
      asserts: [outdone]
      crux: the veterans' boxing match
      event: "{Self.again} had never been knocked down until the veterans' boxing match {ago}, when {foe} did it after the bell. The referee was looking at the time, and {self.again} woke up two days later."
      foe: "{Foe} has the moment tattooed on one shoulder."
      secret: "{Self.subject} has seen double ever since, and has told nobody."
      fear: The count.
    - id: bell_ringing
      element: divine_calling
      tone: cosy
      rival: true
      asserts: [outdone]
      crux: the hymn festival
      event: "{Self.again} feels called to lead a choir, and has made one out of eleven people who cannot sing. At the hymn festival they were beaten into last place by {foe's} choir, which holds auditions."
      foe: "{Foe} has offered to take the one good alto off {self's} hands."
      secret: "{Self.subject} has asked three of them just to move their lips."
      fear: That they will find out how they sound.
    - id: chess_by_a_pawn
      element: exile
      tone: [grim, wry]
      rival: true
      asserts: [outdone]
      crux: the chess championship
      event: "{Self.again} was champion of {origin} until {foe}, who had friends in the government, had {self.object} deported on the morning of the final. The chess championship was awarded by default, and is open to foreigners."
      foe: "{Foe} has never been seen to play the position that was left on the board."
      secret: "{Self.subject} has analyzed that position for years, and it was lost."
      fear: Losing with nothing to blame.
    - id: rose_show
      element: noble_birth
      tone: [wry, cosy]
      rival: true
      asserts: [outdone, unexplained]
      crux: the rose show
      event: "{Self.again's} family had taken the cup at the rose show for five generations, with the help of nine gardeners. Then {foe} won it with one bush in a bucket."
      foe: "{Foe} says that the secret is to leave them alone."
      secret: "{Self.subject} has never personally touched a rose."
      fear: Having to find out what mulch is.
    - id: reading_room
      element: humble_origins
      tone: [heroic, cosy]
      asserts: [threatened]
      crux: the reading room
      event: "{Self.again} learned {self.their} letters at fourteen in the free reading room of {home}, and now opens it every evening after work. The new owner of the building, {foe}, wants it for storing barrels."
      foe: "{Foe} has never finished a book, and credits a fortune to that."
      secret: "{Self.subject} has had one volume out since the age of fifteen."
      fear: A child trying the door and finding it locked.
    - id: soup_kitchen
      element: divine_calling
      tone: [grim, heroic]
      asserts: [threatened]
      crux: the soup kitchen
      event: "{Self.again} once promised, in a bad hour, to feed anyone who asked, and the promise has grown into a soup kitchen for three hundred. A councilor named {foe} says that it attracts the hungry, and has moved to have it shut."
      foe: "{Foe} has had the line counted, and means to prosecute it for obstruction."
      secret: "{Self.subject} dislikes most of them, and has never felt the least glow."
      fear: The bottom of the pot.
      toll: In the week that it was last closed, two of the regulars died in doorways.
    - id: veterans_hut
      element: military_service
      tone: [heroic, cosy]
      background: soldier
      asserts: [threatened]
      crux: the veterans' hut
      event: The only place where {self} can sit with {self.their} back to a door is the veterans' hut in {home}, where {self.they} {self~do} the repairs. A builder named {foe} has plans for the site that include a plaque.
      foe: "{Foe} speaks movingly of sacrifice, and was excused on account of a knee."
      secret: "{Self.subject} never saw any fighting, and the others have always known."
      fear: Where the old ones will go in the afternoons.
    - id: public_baths
      element: humble_origins
      tone: [wry, cosy]
      asserts: [threatened]
      crux: the public bathhouse
      event: "{Self.again} helps to keep the boiler going at the public bathhouse, the one place in {home} where nobody can tell who is rich. {Foe}, who is rich and was once asked there to move along a bit, intends to have it pulled down."
      foe: "{Foe} would dearly like to know who it was, in all that steam."
      secret: "{Self.subject} did the asking."
      fear: The boiler, which is older than anyone and has begun to tick.
    - id: exiles_cafe
      element: exile
      tone: [heroic, wry, cosy]
      asserts: [threatened]
      crux: the exiles' club
      event: Everyone who had to leave {origin} ends up at one upstairs club in {home}, where {self} looks after the urn and the letters. A consul named {foe} has been sent to get it closed, as a favor between governments.
      foe: "{Foe} comes from the same street as half the members, and is homesick for the dumplings."
      secret: "{Self.subject} no longer wants to go back."
      fear: Being the last one who knows the songs.
    - id: night_school
      element: apprenticeship
      tone: [grim, heroic]
      asserts: [threatened]
      crux: the night school
      event: "{Self.again} was taught a trade at a night school for working children, and now teaches there unpaid. {Foe}, who employs the children by day, has noticed them checking their wages, and has bought the lease."
      foe: "{Foe} believes sincerely that it only makes them unhappy."
      secret: "{Self.subject} is one lesson ahead of the class."
      fear: The day that the brightest one stops coming.
    - id: family_theater
      element: noble_birth
      tone: [wry, cosy]
      asserts: [threatened]
      crux: the little theater
      event: All that is left of {self.again's} family fortune is a little theater in {home}, with ninety seats and a leak. A trustee named {foe} has pointed out that it would earn more as a hole in the ground, and has found a buyer for the hole.
      foe: "{Foe} attends every first night, to count the house."
      secret: "{Self.subject} buys twenty tickets a week under various names."
      fear: A full house, for the closing night.
    - id: donkey_refuge
      element: divine_calling
      tone: cosy
      asserts: [threatened]
      crux: the animal refuge
      event: "{Self.again} took in one lame donkey, and word got round among the donkeys. The animal refuge now has forty inmates, and a neighbor named {foe}, who sleeps lightly, has begun collecting signatures."
      foe: "{Foe} has been seen at the fence with a carrot, and denies it."
      secret: Not all of the animals were exactly abandoned.
      fear: Having to choose which to keep.
