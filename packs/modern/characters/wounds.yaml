characters:
  wounds:
    - id: robbed_master_tape
      element: apprenticeship
      tone: [wry, heroic]
      asserts: [robbed, wronged]
      crux: the master tape
      event: "{Ago} {self} recorded eleven songs in a garage in {origin}. The producer, {foe}, took the master tape home to mix, and has since sold one of them to a truck commercial."
      foe: "{Foe} tells interviewers that the tune came in a dream."
      secret: "{Self.subject} lifted the chorus from a hymn."
      fear: Hearing it in a supermarket.
    - id: robbed_recipe_box
      element: humble_origins
      tone: [wry, cosy]
      asserts: [robbed, wronged]
      crux: the recipe box
      event: "{Self's} grandmother left a tin box of recipes, and {ago} {foe} borrowed it for a church supper. There are now nine franchises, with a drawing of somebody else's grandmother on the cups."
      foe: "{Foe} sends a coupon every Christmas."
      secret: "{Self.subject} cannot cook."
      fear: Forgetting how it was supposed to taste.
    - id: robbed_lottery_ticket
      element: humble_origins
      tone: [grim, wry]
      asserts: [robbed, wronged]
      crux: the lottery ticket
      event: For six years {self} and {foe} split a lottery ticket every Friday. {Ago} it won, and {foe}, who had it, remembered buying that one alone.
      foe: "{Foe} has not cashed it yet, on a lawyer's advice."
      secret: "{Self.subject} had not paid that week's half."
      fear: Seeing those six numbers anywhere.
    - id: robbed_medal
      element: military_service
      tone: [grim, heroic]
      asserts: [robbed, wronged]
      crux: the medal
      event: "{Self's} father was awarded a medal that he never spoke of. {Ago} his home aide, {foe}, walked off with it, and now wears it in parades."
      foe: "{Foe} tells the story of how it was won, and tells it well."
      secret: "{Self.subject} never once asked him about it."
      fear: Marching bands.
    - id: robbed_prototype
      element: apprenticeship
      tone: [wry, heroic]
      asserts: [robbed, wronged]
      crux: the prototype
      event: "{Ago} {self} built a cheap water filter out of aquarium parts and showed it to an investor, {foe}, who asked to keep it over the weekend. The patent was filed on Monday."
      foe: "{Foe} gives talks about having the idea in the shower."
      secret: The prototype leaks after a month, and only {self} knows why.
      fear: Signing anything.
    - id: robbed_stamp_album
      element: noble_birth
      tone: [grim, wry]
      asserts: [robbed, wronged]
      crux: the stamp album
      event: '{Self} was to inherit one thing from a once-rich family, a stamp album worth a house. {Ago} the executor, {foe}, listed it as "papers, no value" and took it home.'
      foe: "{Foe} has begun attending auctions in a new coat."
      secret: The best stamp is a forgery that {self} made at fourteen.
      fear: Being the one who lost the last of it.
      background: noble
    - id: ousted_house_on_alder_street
      element: humble_origins
      tone: [grim, heroic]
      asserts: [ousted, wronged]
      crux: the house on Alder Street
      event: "{Self} missed one tax bill of four hundred dollars while in the hospital. {Ago} {foe} bought the lien, and with it the house on Alder Street, where three generations had been measured on a door frame."
      foe: '{Foe} rents it out by the night, as "full of character".'
      secret: "{Self.subject} still has a key, and has used it."
      fear: Envelopes with windows.
    - id: ousted_company
      element: apprenticeship
      tone: [wry, heroic]
      asserts: [ousted, wronged]
      crux: the company
      event: "{Self} started a company in a spare bedroom with a college friend, {foe}. {Ago} {self.again} came back from a funeral to find that the board had met and the door code was different."
      foe: "{Foe} has had {self} cropped out of the founding photograph."
      secret: "{Self.subject} had been planning to do the same thing first."
      fear: Meetings with no agenda.
    - id: ousted_food_truck
      element: humble_origins
      tone: [cosy, wry]
      asserts: [ousted, wronged]
      crux: the food truck
      event: "{Ago} {self} put a food truck in the name of {foe}, who had the better credit. It got a good review, and {foe} has been very firm about the paperwork ever since."
      foe: "{Foe} has kept the menu and raised the prices."
      secret: "{Self.subject} wrote the review."
      fear: Being asked to trust someone.
    - id: ousted_newspaper_building
      element: noble_birth
      tone: [grim, wry]
      asserts: [ousted, wronged]
      crux: the newspaper building
      event: "{Self's} family ran the newspaper in {origin} for ninety years. {Ago} {foe} bought up the cousins' shares one lunch at a time, and has since fired everyone but the horoscope."
      foe: "{Foe} has put the old press in the lobby, with plants in it."
      secret: "{Self.subject} sold the deciding share, without reading the name of the buyer."
      fear: Meeting the old staff in the street.
      background: noble
    - id: ousted_farm
      element: exile
      tone: [grim, heroic]
      asserts: [ousted, wronged]
      crux: the farm
      event: "{Ago} a pipeline company had the farm where {self} grew up condemned for public use. The pipeline was never built, and the company's land agent, {foe}, now keeps horses there."
      foe: "{Foe} waves from the porch."
      secret: "{Self.subject} pulled up the survey stakes eleven times, and once hurt a man."
      fear: The smell of cut hay.
    - id: blamed_derailment
      element: magical_accident
      tone: [grim, heroic]
      asserts: [blamed, wronged]
      crux: the derailment
      event: "{Self} reported a cracked rail at {origin} three times, while working a summer on the tracks. {Ago} a freight came off it, and the supervisor, {foe}, produced an inspection sheet with {self's} name forged at the bottom."
      foe: "{Foe} now chairs the safety committee."
      secret: The fourth report was written, and never sent.
      fear: Crossing bells.
    - id: blamed_hit_and_run
      element: exile
      tone: [grim, wry]
      asserts: [blamed, wronged]
      crux: the hit-and-run
      event: "{Ago} {self} lent a car to {foe}, who brought it back washed. The police came on Tuesday about a cyclist, and {foe} could not remember borrowing anything."
      foe: "{Foe} has offered to be a character witness."
      secret: "{Self.subject} noticed the dent, and said nothing for two days."
      fear: Lending anything to anyone.
    - id: blamed_missing_raffle_money
      element: exile
      tone: [wry, cosy]
      asserts: [blamed, wronged]
      crux: the missing raffle money
      event: "{Ago} six thousand dollars went missing from a school raffle in {origin}, and {self}, who had carried the box, was asked to leave town by degrees. The treasurer, {foe}, put in a hot tub that spring."
      foe: "{Foe} always says that people should not judge."
      secret: "{Self.subject} did take twenty dollars, and put it back."
      fear: Being handed a cash box.
    - id: blamed_checkpoint_shooting
      element: military_service
      tone: [grim, heroic]
      asserts: [blamed, wronged]
      crux: the checkpoint shooting
      event: "{Self} was on a reserve tour overseas when a captain, {foe}, ordered a checkpoint to fire on a bread van. {Ago} the inquiry found that no order had been given, and that {self.again} had panicked."
      foe: "{Foe} is running for Congress, in uniform."
      secret: "{Self.subject} fired high, and has never been able to prove it."
      fear: Vans that do not slow down.
    - id: blamed_leak
      element: exile
      tone: [grim, wry]
      asserts: [blamed, wronged]
      crux: the leak
      event: "{Ago} a confidential file reached the press from {self's} computer, during {self.their} lunch hour. {Foe}, who had the next desk and knew the password, got the promotion that both were up for."
      foe: "{Foe} organized the goodbye card."
      secret: The password was the name of {foe's} dog.
      fear: Leaving a screen unlocked.
    - id: blamed_apartment_fire
      element: magical_accident
      tone: [grim, heroic]
      asserts: [blamed, wronged]
      crux: the apartment fire
      event: "{Ago} an apartment house in {origin} burned, and the papers said that a tenant, {self}, had left a heater on. The landlord, {foe}, had wired the whole building with lamp cord."
      foe: "{Foe} has rebuilt with the insurance, two floors taller."
      secret: The heater was on.
      fear: Going to sleep with anything plugged in.
    - id: bereaved_sister_today
      element: tragic_loss
      tone: grim
      asserts: [bereaved, wronged]
      crux: "{self.their} sister"
      event: "{Ago} {self's} sister died rationing her insulin. {Foe}, who denied the claim, had spent four seconds on the file."
      foe: "{Foe} won a trip to Hawaii for that quarter's figures."
      secret: She asked {self} for a loan that week, and was told to wait until Friday.
      fear: Hold music.
      toll: She was twenty-six, and had three days to go until payday.
    - id: bereaved_brother_today
      element: tragic_loss
      tone: [grim, heroic]
      asserts: [bereaved, wronged]
      crux: "{self.their} brother"
      event: "{Ago} {self's} brother was shot on his own doorstep by an officer, {foe}, who had the wrong address. The review took nine days and found the address confusing."
      foe: "{Foe} has been moved to the next town's force, with a raise."
      secret: "{Self.subject} had been meaning to fix the house number."
      fear: A knock after dark.
      toll: He had answered the door holding a dish towel.
    - id: bereaved_best_friend_today
      element: tragic_loss
      tone: grim
      asserts: [bereaved, wronged]
      crux: "{self.their} best friend"
      event: "{Ago} {self's} best friend was killed on a crosswalk by {foe}, who was drunk and well connected. The blood sample was left on a radiator."
      foe: "{Foe} still drives past the corner every day."
      secret: They had quarreled, which is why the friend was walking.
      fear: The sound of brakes.
      toll: The ambulance took nineteen minutes, and the lawyer took six.
    - id: bereaved_cousin_today
      element: tragic_loss
      tone: [grim, heroic]
      asserts: [bereaved, wronged]
      crux: "{self.their} cousin"
      event: "{Ago} a trench caved in on {self's} cousin at a building site in {origin}. The contractor, {foe}, had saved ninety dollars a day by sending back the shoring."
      foe: "{Foe} paid the fine by credit card, for the points."
      secret: "{Self.subject} got the cousin the job."
      fear: Roadworks.
      toll: It took four hours to dig down to him.
    - id: parted_sister_today
      element: divine_calling
      tone: [grim, heroic]
      asserts: [parted, wronged]
      crux: "{self.their} sister"
      event: "{Ago} {self} took {self.their} sister along to a free seminar run by {foe}. She lives on the ranch now, with no phone, and has smuggled out a note asking for bus fare."
      foe: "{Foe} has declared {self} a toxic influence, in a newsletter."
      secret: "{Self.subject} got a fifty-dollar referral bonus."
      fear: People who smile without stopping.
    - id: parted_aunt_today
      element: humble_origins
      tone: [grim, heroic]
      asserts: [parted, wronged]
      crux: "{self.their} aunt"
      event: "{Ago} a stranger, {foe}, got a court order as guardian of {self's} aunt, and moved her into a locked home. She rings from the nurses' desk when she can, and asks what she did."
      foe: "{Foe} bills the estate for every one of {self's} letters."
      secret: "{Self.subject} made the call that brought the social worker."
      fear: Growing old without witnesses.
    - id: parted_cousin_today
      element: exile
      tone: [grim, heroic]
      asserts: [parted, wronged]
      crux: "{self.their} cousin"
      event: "{Ago} {self} paid for a cousin to come over and take a job as {foe's} housekeeper. {Foe} keeps her passport in a safe, and she has not had a day out since."
      foe: "{Foe} describes her as one of the family."
      secret: "{Self.subject} had heard rumors about the house, and hoped."
      fear: Calls from the family back home.
    - id: parted_nephew_today
      element: apprenticeship
      tone: [wry, heroic]
      asserts: [parted, wronged]
      crux: "{self.their} nephew"
      event: "{Ago} {self's} nephew signed with a sports agent, {foe}, at eighteen. He lives in the agent's dormitory, plays on a ruined knee, and has asked twice to come home."
      foe: "{Foe} refers to him as the asset."
      secret: "{Self.subject} witnessed the contract, and was given a jacket."
      fear: Watching the games.
    - id: missing_brother_today
      element: humble_origins
      tone: [grim, heroic]
      asserts: [missing]
      crux: "{self.their} brother"
      event: "{Ago} {self's} brother went to work a night shift at a warehouse in {origin}, and his car is still in the lot. The manager, {foe}, says that he was never on the schedule."
      foe: "{Foe} had the loading bay repaved that week."
      secret: "{Self.subject} let his last call go to voicemail."
      fear: Unidentified remains on the news.
    - id: missing_sister_today
      element: military_service
      tone: [grim, wry]
      asserts: [missing]
      crux: "{self.their} sister"
      event: "{Self's} sister said that she worked in agricultural statistics. {Ago} she failed to come back from a conference, and a colleague, {foe}, called to collect her houseplants and her hard drive."
      foe: "{Foe} rings on her birthday, to ask whether there has been any word."
      secret: A blank postcard came last year, and {self} has told nobody.
      fear: Finding out that she chose to go.
    - id: missing_roommate_today
      element: exile
      tone: [grim, heroic]
      asserts: [missing]
      crux: "{self.their} roommate"
      event: "{Ago} {self's} roommate went to a party on a yacht belonging to {foe}. Forty guests went out, and thirty-nine signed agreements not to discuss it."
      foe: "{Foe} has renamed the yacht."
      secret: "{Self.subject} was invited, and passed the invitation on."
      fear: Open water at night.
    - id: missing_uncle_today
      element: humble_origins
      tone: [cosy, wry]
      asserts: [missing]
      crux: "{self.their} uncle"
      event: "{Ago} {self's} uncle went out for a newspaper and kept going. His old fishing partner, {foe}, claims to know nothing, and has started buying twice as much bait."
      foe: "{Foe} changes the subject to the weather."
      secret: "{Self.subject} had said something unforgivable at Thanksgiving."
      fear: That he is happier.
    - id: indebted_family_house
      element: humble_origins
      tone: [grim, heroic]
      asserts: [indebted]
      crux: the family house
      event: "{Ago} {self} borrowed against the family house to pay for a parent's chemotherapy. The lender, {foe}, has since been paid the whole sum twice, and is owed more than at the start."
      foe: "{Foe} sent a wreath, and added it to the account."
      secret: The rest of the family thinks that insurance covered it.
      fear: The first of the month.
    - id: indebted_taxi_medallion
      element: humble_origins
      tone: [grim, wry]
      asserts: [indebted]
      crux: the taxi medallion
      event: "{Self} bought a taxi medallion as an investment {ago}, on a loan from {foe}, a month before the apps arrived. It is now worth less than one year's interest."
      foe: "{Foe} owns shares in the apps."
      secret: "{Self.subject} has one of the apps."
      fear: Doing the arithmetic.
    - id: indebted_lake_house
      element: noble_birth
      tone: [wry, grim]
      asserts: [indebted]
      crux: the lake house
      event: "{Ago} {self} put up the last of the family's property, a lake house, in a private card game. The host, {foe}, holds the note and has been out twice to measure for curtains."
      foe: "{Foe} keeps a seat open on Thursdays."
      secret: "{Self.subject} still thinks that the hand was played correctly."
      fear: The next family reunion, which is at the lake house.
      background: noble
    - id: indebted_corner_store
      element: humble_origins
      tone: [cosy, heroic]
      asserts: [indebted]
      crux: the corner store
      event: "{Ago} {self} signed the family's corner store over as security for a friend's bail. The friend is in Belize, and the bondsman, {foe}, has started coming in to count the stock."
      foe: "{Foe} helps {foe.themself} to a soda each time."
      secret: "{Self.subject} drove the friend to the airport."
      fear: Being asked for a favor.
    - id: indebted_piano
      element: apprenticeship
      tone: [wry, cosy]
      asserts: [indebted]
      crux: the piano
      event: "{Ago} {self} borrowed from {foe} to attend a college that closed in the second term. The only security was a grandmother's piano, and the payments have just doubled."
      foe: "{Foe} also owned the college."
      secret: "{Self.subject} lists the degree anyway."
      fear: A truck stopping outside.
    - id: guilty_pileup
      element: magical_accident
      tone: grim
      asserts: [guilty]
      crux: the pileup
      event: "{Ago} {self} looked down at a text on the interstate, drifted, and drove on untouched while nine cars piled up behind. {Foe} was in the next lane, with a dashboard camera."
      foe: "{Foe} has not asked for anything yet."
      secret: The text said "ok".
      fear: The sound of a phone buzzing.
    - id: guilty_blackout
      element: magical_accident
      tone: [grim, wry]
      asserts: [guilty]
      crux: the blackout
      event: "{Ago} {self} plugged a found flash drive into a computer at work, and {origin} lost power for three days in January. The technician who traced it, {foe}, left the name out of the report and has not let {self.them} forget it."
      foe: "{Foe} calls whenever a sofa needs moving, or worse."
      secret: It was labeled "Salaries".
      fear: Flickering lights.
    - id: guilty_wedding_poisoning
      element: magical_accident
      tone: [wry, cosy]
      asserts: [guilty]
      crux: the wedding poisoning
      event: "{Ago} {self} left the potato salad in a hot car, and put ninety wedding guests in the hospital. The caterer was blamed, and only a bridesmaid's plus-one, {foe}, saw the car."
      foe: "{Foe} mentions mayonnaise whenever they meet."
      secret: "{Self.subject} had a feeling, and did not eat any."
      fear: Potlucks.
    - id: guilty_immigration_raid
      element: exile
      tone: [grim, heroic]
      asserts: [guilty]
      crux: the immigration raid
      event: "{Ago} {self} phoned in a complaint about noise from a workshop next door. It brought a raid that deported fourteen people, and the clerk who took the call, {foe}, kept the number."
      foe: "{Foe} has suggested that {self} might notice other things."
      secret: The families still bring {self} food at holidays.
      fear: Being thanked.
    - id: guilty_pension_collapse
      element: apprenticeship
      tone: [grim, wry]
      asserts: [guilty]
      crux: the pension collapse
      event: "{Ago} {self} spent a summer selling a friend's investment plan to everyone at church, and believed every word. It took forty pensions with it, and the bookkeeper, {foe}, has the list of who sold what."
      foe: "{Foe} got immunity, and has time on {foe.their} hands."
      secret: "{Self.subject} got out a week before the end."
      fear: Seeing an old person bagging groceries.
    - id: hunted_compound
      element: divine_calling
      tone: [grim, heroic]
      asserts: [hunted]
      crux: the compound
      event: "{Self} was raised behind the fence of a prophet's compound, and left {ago} in the back of a propane truck. The prophet's deputy, {foe}, has been sent to bring {self.them} home before the others get ideas."
      foe: "{Foe} leaves a pamphlet wherever {self} has just been."
      secret: "{Self.subject} still keeps the fast days."
      fear: That the prophet was right about the date.
    - id: hunted_motorcycle_club
      element: exile
      tone: [grim, heroic]
      asserts: [hunted]
      crux: the motorcycle club
      event: "{Self} kept the books for a motorcycle club in {origin}, and left with them {ago}. Friends are still inside, and the sergeant at arms, {foe}, is working through the state one motel at a time."
      foe: "{Foe} taught {self} to ride."
      secret: "{Self.subject} misses it every day."
      fear: More than one engine at once.
    - id: hunted_fishing_boat
      element: exile
      tone: grim
      asserts: [hunted]
      crux: the fishing boat
      event: "{Self} took a season's work on a fishing boat, and was kept at sea for two years. {Ago} {self.again} swam for a harbor light, leaving nine men aboard, and the owner's agent, {foe}, has been asking around."
      foe: "{Foe} carries {self's} passport, to show people the picture."
      secret: Another man started the swim too.
      fear: The smell of diesel.
    - id: hunted_training_camp
      element: military_service
      tone: [grim, heroic]
      asserts: [hunted]
      crux: the training camp
      event: "{Ago} {self} joined what was advertised as a weekend survival course, and found a militia with a target list. {Self.again} left by night, and the recruiter, {foe}, wants {self.them} found before the younger ones follow."
      foe: "{Foe} posts {self's} photograph every week, with a new caption."
      secret: "{Self.subject} stayed a month after seeing the list."
      fear: Pickup trucks that slow down.
    - id: hunted_sales_crew
      element: apprenticeship
      tone: [wry, grim]
      asserts: [hunted]
      crux: the sales crew
      event: "{Ago} {self} climbed out of a motel window to quit a crew that sold magazines door to door, and was never paid. Six others are still in the van, and the crew boss, {foe}, says that {self} owes for the motel."
      foe: "{Foe} can get anyone to open a door."
      secret: "{Self.subject} was the top seller."
      fear: Doorbells.
    - id: afflicted_cough
      element: magical_accident
      tone: [grim, heroic]
      asserts: [afflicted]
      crux: the cough
      event: "{Self} grew up downwind of a plating works whose manager, {foe}, ran the stacks at night when the inspectors were asleep. The cough began {ago}, and the specialist has stopped making jokes."
      foe: "{Foe} has retired to somewhere with very good air."
      secret: "{Self.subject} has not told anyone the number that the specialist gave."
      fear: Stairs.
    - id: afflicted_tremor
      element: magical_accident
      tone: [grim, wry]
      asserts: [afflicted]
      crux: the tremor
      event: "{Ago} {self} joined a drug trial to make the rent. The doctor in charge, {foe}, tripled the dose to meet a deadline, and recorded the tremor that followed as nerves."
      foe: "{Foe} has a poster of the drug in the waiting room."
      secret: "{Self.subject} was in two trials at once."
      fear: Being handed a full cup.
    - id: afflicted_memory_trouble
      element: apprenticeship
      tone: [grim, heroic]
      asserts: [afflicted]
      crux: the memory trouble
      event: "{Self} was sent back onto a college field three times in one game by a coach, {foe}, who held up two fingers and supplied the answer. The memory trouble began {ago}, with names."
      foe: "{Foe} has a stadium entrance named after {foe.them}."
      secret: "{Self.subject} begged to go back in."
      fear: Getting lost on the way home.
    - id: afflicted_ringing
      element: magical_accident
      tone: [wry, cosy]
      asserts: [afflicted]
      crux: the ringing
      event: "{Ago} a neighbor, {foe}, set off a homemade firework at a gender reveal party, six feet from {self's} head. The ringing has not stopped since, and is roughly a B flat."
      foe: "{Foe} maintains that it was a beautiful moment."
      secret: "{Self.subject} supplied the lighter."
      fear: Quiet rooms.
    - id: afflicted_limp
      element: military_service
      tone: [grim, heroic]
      asserts: [afflicted]
      crux: the limp
      event: "{Ago} {self} was standing at the edge of a peaceful march when an officer, {foe}, fired a rubber round from ten feet. The knee has been rebuilt twice, and the limp is permanent."
      foe: "{Foe} teaches the crowd control course."
      secret: "{Self.subject} was only trying to get to the bus."
      fear: Crowds that go quiet.
    - id: entrusted_phone
      element: humble_origins
      tone: [grim, heroic]
      asserts: [entrusted]
      crux: the phone
      event: "{Ago} a stranger bleeding on a night bus gave {self} a phone and its passcode, and got off. A detective, {foe}, has called three times to ask about it, never from the station."
      foe: "{Foe} is on the first video."
      secret: "{Self.subject} has watched only the first video."
      fear: The battery dying for good.
    - id: entrusted_address_book
      element: apprenticeship
      tone: [cosy, wry]
      asserts: [entrusted]
      crux: the address book
      event: "{Self} used to shop for an old woman upstairs, who turned out to have run the most discreet hotel in the state. {Ago} the old woman's address book came to {self.them} in the will, and a candidate for governor, {foe}, would like to buy it."
      foe: "{Foe} is under F, with two stars."
      secret: "{Self.subject} found a parent in it."
      fear: House fires.
    - id: entrusted_memory_card
      element: military_service
      tone: [grim, heroic]
      asserts: [entrusted]
      crux: the memory card
      event: "{Ago} an army friend mailed {self} a memory card, with a note saying to keep it dry, and died in a training accident that week. A defense contractor's lawyer, {foe}, has been very sympathetic."
      foe: "{Foe} always asks whether anything came in the mail."
      secret: It is taped inside a box of baking soda.
      fear: Coming home to a tidy apartment.
    - id: entrusted_sanctuary_register
      element: divine_calling
      tone: [cosy, heroic]
      asserts: [entrusted]
      crux: the sanctuary register
      event: "{Ago} a dying priest handed {self} the register of every family that his church had ever hidden. A federal agent, {foe}, has a subpoena with the name left blank."
      foe: "{Foe} has started coming to Mass."
      secret: "{Self.subject} has added six names."
      fear: Talking under anesthetic.
    - id: entrusted_urn
      element: humble_origins
      tone: [wry, cosy]
      asserts: [entrusted]
      crux: the urn
      event: "{Ago} a neighbor made {self} promise that her ashes would go in the sea and not to her heir, {foe}. The urn is heavier than it should be, and {foe} has hired a lawyer."
      foe: "{Foe} did not visit once, and has had the urn appraised from a photograph."
      secret: "{Self.subject} has shaken it, and it clinks."
      fear: Knocking it over.
    - id: witnessed_killing_in_the_car_wash
      element: humble_origins
      tone: grim
      asserts: [witnessed]
      crux: the killing in the car wash
      event: "{Ago} {self} was asleep in a parked car when {foe} shot a man in the car wash across the street. The detective who took the statement has since been a guest at {foe's} wedding."
      foe: "{Foe} nods to {self} at the bank."
      secret: "{Self.subject} could have sounded the horn."
      fear: Being recognized.
    - id: witnessed_ballot_dumping
      element: apprenticeship
      tone: [grim, wry]
      asserts: [witnessed]
      crux: the ballot dumping
      event: "{Ago} {self} volunteered at an election in {origin}, and saw the county clerk, {foe}, put four boxes of ballots into a boat. The margin was two hundred votes."
      foe: "{Foe} has been reelected, comfortably."
      secret: "{Self's} own side won."
      fear: Being called a crank.
    - id: witnessed_river_dumping
      element: humble_origins
      tone: [grim, heroic]
      asserts: [witnessed]
      crux: the river dumping
      event: "{Ago} {self} was night fishing below {origin} when a tanker backed up to the river, with {foe} holding the flashlight. The children's ward has since added a wing."
      foe: "{Foe} donated the wing."
      secret: "{Self.subject} sold that night's catch."
      fear: Tap water.
    - id: witnessed_boating_death
      element: noble_birth
      tone: [grim, wry]
      asserts: [witnessed]
      crux: the boating death
      event: "{Self} was at the country club on the night when a waiter went under {foe's} speedboat. {Ago} the inquest heard from thirty members, who had all been looking the other way."
      foe: "{Foe} still asks {self} to make up a four."
      secret: "{Self.subject} was one of the thirty."
      fear: The waiter's mother, who works at the pharmacy.
      background: noble
    - id: witnessed_theft_from_the_hospice
      element: divine_calling
      tone: [grim, heroic]
      asserts: [witnessed]
      crux: the theft from the hospice
      event: "{Ago} {self} was sitting up with a dying friend, and saw the night nurse, {foe}, swap the morphine for water. The hospice looked into it and changed the visiting hours."
      foe: "{Foe} has been named employee of the year."
      secret: "{Self.subject} pretended to be asleep."
      fear: Pain, and nobody believing it.
    - id: outdone_chili_cook_off
      element: humble_origins
      tone: [cosy, wry]
      asserts: [outdone]
      crux: the chili cook-off
      event: "{Self} won the firehouse chili cook-off six years running. {Ago} a newcomer, {foe}, took it with something that had no beans, no beef and a garnish."
      foe: "{Foe} has offered to share the recipe, which is unforgivable."
      secret: "{Self.subject} went back for seconds, in a hat."
      fear: That it was simply better.
      rival: true
    - id: outdone_holiday_lights_contest
      element: humble_origins
      tone: [cosy, wry]
      asserts: [outdone]
      crux: the holiday lights contest
      event: "{Self} spends from August onward putting up holiday lights. {Ago} {foe} moved in across the street, and won the neighborhood prize with a projector."
      foe: "{Foe} takes eleven minutes to set up."
      secret: "{Self.subject} has looked up where the projector plugs in."
      fear: A blown fuse on judging night.
      rival: true
    - id: outdone_city_marathon
      element: apprenticeship
      tone: [heroic, cosy]
      asserts: [outdone]
      crux: the city marathon
      event: "{Ago} {self} led {self.their} age group in the city marathon for twenty-six miles, and stopped to help a runner who had fallen. The runner was {foe}, who got up and won."
      foe: "{Foe} mentions the fall in motivational talks, but not the help."
      secret: "{Self.subject} would not stop a second time."
      fear: The last two hundred yards.
      rival: true
    - id: outdone_crossword_tournament
      element: apprenticeship
      tone: [wry, cosy]
      asserts: [outdone]
      crux: the crossword tournament
      event: "{Ago} {self} lost the state crossword tournament to {foe} by one square. The clue has since been admitted to be wrong, in very small type."
      foe: "{Foe} signs emails with the word."
      secret: "{Self.subject} had guessed anyway."
      fear: Rivers in Europe.
      rival: true
    - id: outdone_demolition_derby
      element: humble_origins
      tone: [heroic, wry]
      asserts: [outdone]
      crux: the demolition derby
      event: "{Self's} family has entered the county demolition derby since there were fins on cars. {Ago} {foe} beat them in a hearse with concrete in its doors."
      foe: "{Foe} drives the hearse to church."
      secret: "{Self.subject} hates the noise, and always has."
      fear: Running out of station wagons.
      rival: true
    - id: threatened_night_shelter
      element: divine_calling
      tone: [cosy, heroic]
      asserts: [threatened]
      crux: the night shelter
      event: "{Ago} {self} was snowed in at a church basement in {home}, and has helped to run it as a night shelter ever since. A hotel owner, {foe}, has found a zoning rule about the number of toilets."
      foe: "{Foe} speaks movingly about the need for a shelter somewhere else."
      secret: "{Self.subject} was not there that first night as a volunteer."
      fear: The first hard frost.
    - id: threatened_branch_library
      element: humble_origins
      tone: [cosy, wry]
      asserts: [threatened]
      crux: the branch library
      event: "{Self} learned to read in the branch library at {home}, and now fixes its boiler for nothing. {Ago} a councilor, {foe}, proposed replacing it with a kiosk."
      foe: "{Foe} has a book out from eleven years ago."
      secret: "{Self.subject} checks out forty books a week to keep the figures up."
      fear: An empty reading room on inspection day.
    - id: threatened_boxing_gym
      element: apprenticeship
      tone: [heroic, cosy]
      asserts: [threatened]
      crux: the boxing gym
      event: A boxing gym over a tire shop in {home} kept {self} out of jail, and {self.again} now pays half of its rent. {Ago} {foe} bought the building, with drawings for lofts.
      foe: "{Foe} plans to keep one punching bag, for the lobby."
      secret: The rent money is borrowed.
      fear: What the kids will do at four o'clock instead.
    - id: threatened_free_clinic
      element: divine_calling
      tone: [grim, heroic]
      asserts: [threatened]
      crux: the free clinic
      event: "{Ago} {self} drove a stranger to the free clinic in {home}, and has been its unpaid driver since. A hospital executive, {foe}, is having its license reviewed for taking away customers."
      foe: "{Foe} calls it a matter of patient safety."
      secret: Some of its medicine comes over the border in {self's} spare tire.
      fear: A sign on the door.
    - id: threatened_all_night_diner
      element: humble_origins
      tone: [wry, cosy]
      asserts: [threatened]
      crux: the all-night diner
      event: "{Self} has eaten at the same all-night diner in {home} for years, and now works the grill on Sundays to keep it open. {Ago} the landlord, {foe}, had an offer from a bank that wants a drive-through."
      foe: "{Foe} still comes in for the pie."
      secret: "{Self.subject} has nowhere else to be at three in the morning."
      fear: Eating alone at home.
    - id: threatened_pirate_radio_station
      element: divine_calling
      tone: [cosy, wry]
      asserts: [threatened]
      crux: the pirate radio station
      event: "{Ago} {self} heard a voice on the car radio at the right moment, and has tended the transmitter of a pirate station in {home} ever since. A federal inspector, {foe}, has narrowed it down to four blocks."
      foe: "{Foe} listens every night, and has come to like the jazz hour."
      secret: The antenna is the cross on the Methodist church.
      fear: Dead air.
