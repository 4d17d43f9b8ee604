names:
  lines:
    person_hook:
      - id: person_hook_any
        tags: [names_lore]
        unless: { role: antagonist }
        text:
          - "{name} has found {bearer.their} own name on a list of those who died during {calamity}."
          - "Someone in {elsewhere} has been running up debts as {name}, and paying them off a week later."
          - "A letter addressed to {name} has arrived, dated years before {bearer.they} {bearer~were} born."
          - "{notable} turned pale on hearing the name {name}, and left without finishing the meal."
          - "{name} is the last person alive who knows where the records of {faction} were hidden."
          - "A grave in {elsewhere} already bears the name {name}, and someone keeps it tidy."
          - "{name} holds half of a receipt that {faction} would pay a great deal to see destroyed."
          - "A child has turned up in {home} with a note that says only to ask for {name}."
          - "Both {notable} and a convicted smuggler have named {name} as their alibi for the same night."
          - "{name} has been struck from the family record, and no relative will say what {bearer.they} did."
          - "The only witness who can clear {name} is someone {bearer.they} once left behind to be arrested."
          - "{name} has been asked to identify a body, and has said the wrong name on purpose."
          - "A portrait painted before {event} shows {name} at {bearer.their} present age."
          - "{name} agreed to keep a box for one night, eleven years ago, and it has started ticking."
          - "Someone is following {name} and quietly paying for whatever {bearer.they} {bearer~break}."
          - "{name} is the only guest from a certain wedding who has not yet had an accident."
          - "A prisoner in {elsewhere} refuses to eat until {name} comes to visit."
          - "{name} has received an apology for something that has not been done to {bearer.them} yet."
          - "{name} buried a twin last spring, and has just had a letter in the twin's hand complaining about the funeral."
          - "{name} talks in {bearer.their} sleep, in a language that only {notable} understands."
          - "Two rival spies each believe that {name} is their employer."
          - "{name} wrote an angry letter, thought better of it, and cannot find it."
          - "A stranger has named a newborn after {name}, and promises that the reason will be clear by spring."
          - "{name} gave evidence that convicted a friend, and has just remembered a detail that proves the friend innocent."
          - "The doctor who gave {name} a year to live has fled {home} with a large sum of money."
          - "{name} keeps finding pages of {bearer.their} own diary nailed up around {home}, slightly improved."
          - "Everyone who shared last week's supper table with {name} has been questioned, except {bearer.them}."
          - "{name} won a key at cards, and the loser looked relieved."
          - "A song about {name} is going around {home}, and its last verse has not happened yet."
          - "{name} recognized the handwriting on a ransom note and has told no one."
          - "An official history of {event} thanks {name's} family for a service that none of them will discuss."
          - "{name} owns the one strip of ground that {faction} still cannot buy."
          - "Three people have asked the way to {name's} door this week, and none of them arrived."
          - "{name} stood surety for a friend, who vanished the night before the trial."
      - id: person_hook_primary_character
        tags: [names_lore]
        when: { role: primary_character }
        text:
          - "{name} has thirty days to reach {elsewhere} and contest a verdict passed in {bearer.their} absence."
          - "{name} was given credit for a rescue that someone else performed, and is now being asked to do it again."
          - "After leaving {faction} without permission, {name} has been sent one last order."
          - "{name} has inherited a feud, along with a map and a week's head start on the other family."
          - "Of the nine who set out from {home}, only {name} came back, and {bearer.they} {bearer~remember} a tenth."
          - "{name} promised to bring a neighbor's son home, and has learned that he does not want to come."
          - "{name} knows who was really to blame for {calamity}, and owes that person everything."
          - "Exiled for ten years, {name} has been summoned home after nine."
          - "{name} spared an enemy once, and that enemy has come to ask a second favor."
          - "A rival has set out for {elsewhere} a day ahead of {name}, carrying a better forgery of the same letter."
          - "{name} carries a list of five people to apologize to, and the first has just been found dead."
          - "The last message from {name's} mother said not to come looking, and included directions."
          - "{name} has nine days to return something that {bearer.they} {bearer~do} not remember borrowing."
          - "A map tattooed on {name} in childhood has finally been recognized."
          - "{name} was the lookout on the night that everything went wrong, and was looking the other way for a reason."
          - "To clear a parent's name, {name} needs the word of the person who gained most by the lie."
          - "{name} has tracked a thief for two years, and would now be lost without the chase."
          - "The ransom that {name} is carrying to {elsewhere} is short by exactly what {bearer.they} spent on the way."
          - "{name} has been named guardian of a child whom {faction} would like to question."
          - "Before dying, an old comrade told {name} where the money is, and told four others as well."
          - "{name} lost a duel and was spared on terms that have never been stated."
          - "The settlement where {name} grew up is on no map, and people from the next valley deny that it existed."
          - "{name} must reach {elsewhere} before the news does."
          - "An enemy's last request was that {name} take the ashes home and explain."
          - "{name} opened the wrong door in a guesthouse and now knows who is going to be assassinated."
          - "{name} has a pardon with the name left blank, and two friends who need it."
          - "{name} drew the short straw, and has since learned that all the straws were short."
          - "To get a friend out of prison, {name} must first be accepted into {faction}."
          - "{name} woke outside {elsewhere} with a stitched wound and a stranger's boots."
      - id: person_hook_supporting_character
        tags: [names_lore]
        when: { role: supporting_character }
        text:
          - "{name} reports on {bearer.their} companions to {faction}, and has begun leaving things out."
          - "{name} needs an escort to a wedding where half of the guests want {bearer.them} dead."
          - "{name} is looking for someone to pose as {bearer.their} business partner for a single dinner."
          - "{name} knows everyone worth knowing in {home}, and is on speaking terms with about half."
          - "{name} will lend any sum, asking only to hold the borrower's most embarrassing letter."
          - "{name} wants a message carried to an old love, and keeps rewriting it."
          - "{name} has vouched for the same scoundrel four times and needs help with the fifth."
          - "{name} once saved the life of {notable}, and is saving the favor for something big."
      - id: person_hook_antagonist
        tags: [names_lore]
        when: { role: antagonist }
        text:
          - "{name} attends every trial of {bearer.their} agents, and takes notes on which witnesses hesitate."
          - "The orphanage that turned {name} away has just been told who bought its mortgage."
          - "{name} pays informers by the week, and has started paying their spouses to check on them."
          - "A surgeon saved {name's} life under duress, and has been kept close at hand ever since."
          - "{name} has stolen the standard weights of {home}, and every merchant is now a suspected cheat."
          - "Each spring {name} frees a hundred debtors, who are not told yet what they have agreed to."
          - "{name} collects the keys of houses whose owners laughed at {bearer.them}, and needs only two more."
          - "The peace envoy sent to {name} has come back with a new ring and a list of demands."
          - "{name} is buying up every debt in {home} and has not yet called in any of them."
          - "{name} lost a family in {calamity}, and has a list of everyone who profited."
          - "People who testify against {name} receive a generous gift, and then a second, smaller one."
          - "{name} has replaced three officers of {faction} with people who owe {bearer.them} their lives."
          - "{name} ended the shortage in {home}, having quietly arranged it."
          - "{notable} has not been seen without {name} in the room for a year."
          - "{name} pays for the schooling of orphans, and places each one in a useful household."
          - "{name} was declared dead after {calamity}, and has found it a great convenience."
          - "{name} offers every enemy one honest chance to leave {home}, in writing."
          - "The evidence that would ruin {name} would also ruin the only person willing to present it."
          - "{name} is hiring people to recover stolen goods that were never {bearer.their} property."
          - "{name} means to finish what {calamity} started, and believes that the survivors will be grateful."
          - "Each of {name's} lieutenants has been told that one of the others is a traitor."
          - "{name} keeps a hostage from every leading family in {home}, and calls it a school."
          - "{name} has confessed to a small crime in order to be locked up next to a particular prisoner."
          - "{name} wrote the peace terms for both sides, with one clause different."
          - "Whoever is sent to kill {name} ends up on {bearer.their} payroll."
          - "{name} warned {faction} once and was laughed at, and is now making the warning come true."
          - "{name} controls the only clean water in {home} and has begun asking for oaths instead of money."
          - "{name} funds both the rebels and the force that hunts them, and is paid by the week."
          - "{name} owns the only cure for a sickness that has not reached {home} yet."
          - "Every judge in {home} has received a childhood toy from {name}, one thought long lost."
          - "{name} forgives every betrayal, and then employs the traitor's children."
          - "{name} is rebuilding {bearer.their} burned home exactly, and has started collecting people who resemble the family."
          - "The hero who defeated {name} has been on a generous pension from {bearer.them} ever since."
          - "{name} has a signed confession from everyone who works for {bearer.them}, with the crime left blank."
          - "{name} evacuated a district ahead of a disaster, and will not say where the people are."
          - "Three assassins have reported killing {name}, and each was telling the truth about killing someone."
          - "{name} teaches a free class in bookkeeping, and knows the finances of every house in {home}."
          - "{name} wants one small, harmless object from {notable}, and has burned two streets to get it."
          - "{name} lets one prisoner escape each year, carrying a carefully mistaken map."
          - "The informer who is helping {faction} to close in on {name} is {name}."
          - "{name} has stopped making demands, and those who know {bearer.them} best are leaving town."
          - "{name} raised the investigator who is now hunting {bearer.them}, and is proud of the progress."
          - "{name} sells protection from a gang that does not exist, and has had to hire one."
          - "Nobody has broken a contract with {name}, though several have died the day before one ended."
          - "{name} is dying, and intends that {home} should not outlast {bearer.them}."
          - "{name} returns kidnapped people unharmed, and their families say that they are not quite the same."
          - "{name} has offered to surrender, but only to one particular child."
          - "{name} keeps the roads safer than they have ever been, and the price is one traveler in a hundred."
          - "A list of {name's} enemies has leaked, and those left off it are the most frightened."
          - "{name} was right about {calamity}, was punished for saying so, and has kept the names of the jury."
          - "{name} has married into three fortunes and is newly engaged."
          - "{name} buys the last words of the condemned, and is piecing something together from them."
          - "The vault that {name} broke into is missing nothing, but holds one more document than it did."
          - "{name} has paid every fine in {home} for a month, and the jail is now empty enough for what comes next."
          - "{name} asks each captive for one good reason to be spared, and is compiling the answers into a book."
          - "An entire garrison has gone over to {name}, who merely noticed that it had not been fed."
          - "{name} mourns a dead sister by ruining one member of her wedding party each year."
          - "The charity that {name} founded knows exactly who in {home} would not be missed."
          - "{name} has invited six enemies to dinner, and told each that the other five will be poisoned."
          - "Maps printed by {name} are the best available, and all lead past the same ambush."
          - "{name} bought the ground under a rival's house and has begun, lawfully, to dig."
          - "For twenty years {name} has been the trusted secretary of everyone who might have stopped {bearer.them}."
          - "{name} never threatens anyone, but does ask after their children by name."
          - "The truce that {name} proposes is fair in every clause, which has alarmed the lawyers."
          - "{name} employs a double to be kind in public, and the double has started to mean it."
          - "Whenever {name} loses at cards, the winner's street catches fire within the week."
          - "{name} is melting down the relics of {faction}, having learned that one of them contains a key."
          - "Deserters from {name's} service are never chased, and all come back looking older."
          - "{name} has forged a century of records to prove that {home} was never there."
          - "A widow has asked for help against {name}, and every word of her plea was dictated by {bearer.them}."
          - "{name} shelters refugees from a war that {bearer.they} {bearer~keep} going for the purpose."
          - "The lock on {name's} cell was made by a firm that {bearer.they} {bearer~own}."
          - "{name} has promised {bearer.their} followers the same reward, and there is only one of it."
          - "{name} sends flowers to the funerals, usually a day early."
          - "{name} has the real heir in a comfortable room and a false one in training."
          - "The reward for {name's} capture was posted by {name}, who wants to see who comes."
          - "{name} is collecting every copy of one account of {event}, along with those who have read it."
          - "{name} never breaks a promise, and has just made a terrible one to {notable}."
      - id: person_hook_mentor
        tags: [names_lore]
        when: { role: mentor }
        weight: 2
        text:
          - "{name} has trained four pupils, buried three, and will not speak of the fourth."
          - "{name} will teach anyone who can say what {bearer.they} did wrong during {calamity}."
          - "{name} is going blind and needs a student before {faction} can find out."
          - "The method that made {name} famous has a flaw, and a former pupil has found it."
          - "{name} sets every applicant the same impossible task, and takes whoever asks why."
          - "{name} has one lesson left to give, and has been putting it off because of what follows."
          - "Two of {name's} old pupils are about to meet on opposite sides, and each has written for advice."
          - "{name} is forgetting things, and has begun teaching them in the order that they are going."
          - "{name} never mastered the art that {bearer.they} {bearer~teach}, and a gifted student is close to noticing."
          - "{name} swore to take no more students, but the one at the door has a familiar face."
          - "{name} charges one secret a lesson."
          - "{name} taught {notable} everything, and wants help putting that right."
      - id: person_hook_background_low_medium
        tags: [names_lore]
        when: { role: background, status: [low, medium] }
        weight: 2
        text:
          - "{name} sweeps the floors for {faction} and could say just who came and went last night."
          - "{name} has sold lunch on the same corner of {home} for twenty years, and today did not turn up."
          - "{name} found something in the laundry of {notable} and is unsure whom to tell."
          - "{name} waits at the gate of {home} every evening for someone who left before {event}."
          - "{name} repairs boots, and has noticed the same red mud on several important pairs."
          - "{name} was paid double to dig a grave and fill it in empty."
      - id: person_hook_high_royal
        tags: [names_lore]
        when: { status: [high, royal] }
        unless: { role: antagonist }
        text:
          - "{name} has a title, forty rooms and enough money for one more dinner party."
          - "{name} has been left the family's enemies in a will, each with a note on how to handle them."
          - "The steward who has robbed {name} for years has offered to lend the money back."
          - "{name} pardoned a poacher on a whim, and the poacher now turns up wherever there is danger."
          - "{name's} seal was used on an order to burn a village, on a night when it never left {bearer.their} hand."
          - "A cousin has challenged {name} to prove {bearer.their} descent, and the family tomb is empty."
          - "{name} must host {notable} for a month, and has already sold the guest wing's furniture."
          - "The painter of {name's} portrait has added a figure behind the chair, and swears that it was there."
          - "{name} has been offered a governorship so distant that it can only be a warning."
          - "{name} paid a ransom for a kidnapped brother, who turns out to have written the note."
          - "The tenants of {name's} estate have paid their rent early and begun drilling in the fields."
          - "{name} is the last of the line, and three hopeful heirs have moved in to look after {bearer.their} health."
          - "A duel that {name's} grandfather postponed has been called in by the other family."
          - "{name} owes {bearer.their} rank to a battle at which {bearer.they} {bearer~were} asleep, and a veteran is writing memoirs."
          - "Someone has been answering {name's} petitions from the poor, and granting all of them."
          - "{name} must marry by the new year or see the estate pass to {faction}."
          - "{name's} food taster has asked for a holiday, and was specific about the dates."
          - "{name} goes about {home} in disguise, and has been recruited into a plot on {bearer.their} own life."
          - "The jewels that {name} must wear at next week's ceremony were pawned by {bearer.their} grandmother."
          - "{name} has been a hostage at a rival court for so long that going home feels like exile."
          - "{name} signed a death warrant without reading it, and it is to be carried out at dawn."
          - "A tenant has produced a deed showing that {name} owes four generations of rent."
          - "{name's} double has become better liked than the original, and knows it."
          - "{name} is the anonymous author of the pamphlets calling for {bearer.their} own removal."
          - "The seating plan for {name's} banquet will start a war whichever way it is drawn."
          - "{name} has been betrothed since infancy to someone who has just been found leading the rebels."
          - "Every servant in {name's} household gave notice on the same morning."
          - "{name} needs a discreet person to lose a very large sum to {notable} at cards."
          - "{name} is eleventh in line to a great inheritance, and last month was nineteenth."
          - "An ambassador has presented {name} with a gift that was stolen from {bearer.their} own bedroom."
          - "{name's} old nurse has let slip that there were two babies."
          - "{name} holds the deciding vote in {home}, and has promised it to both sides."
      - id: person_hook_hero
        tags: [names_lore]
        when: { category: hero }
        weight: 2
        text:
          - "The people of {home} have put up a statue of {name}, who cannot bear to tell them what really happened."
          - "{name} held a gate alone for one night, and is now expected to do it for every town that asks."
          - "The child of someone {name} killed has asked to be {bearer.their} apprentice."
          - "{name} has retired twice, and there is someone at the door again."
      - id: person_hook_primary_character_low_medium
        tags: [names_lore]
        when: { role: primary_character, status: [low, medium] }
        unless: { category: hero }
        text:
          - "{name} sold the family's one heirloom to eat, and has just found out what it opens."
          - "{notable} will cancel {name's} debt in return for one night's work and no questions."
          - "{name} is traveling under a sibling's papers, toward a post that the sibling was murdered for accepting."
          - "The people of {home} have pooled their savings to hire {name}, who has never been in a fight."
          - "{name's} first paid job for {faction} is to arrest the teacher who trained {bearer.them}."
      - id: person_hook_low_medium
        tags: [names_lore]
        when: { status: [low, medium] }
        unless: { role: antagonist }
        text:
          - "Every year someone pays {name's} rent, and this year the money came with an address."
          - "{name} was paid to forget a face, and has just seen it at the side of {notable}."
          - "{name} swore to deliver a package unopened, but the person it was meant for died yesterday."
          - "{name} came back from a two-day errand to find a year's rent owing and the neighbors a year older."
          - "A dying courier mistook {name} for a contact and passed on the password."
          - "{name} has found a signet ring sewn into {bearer.their} old baby blanket, and the family has gone very quiet."
          - "There are two people called {name} in {home}, and the warrant does not say which."
          - "{name} has been drawing a dead traveler's pension, and the traveler's family has written to announce a visit."
          - "A stranger's will leaves {name} a house in {elsewhere}, on condition that the cellar stays locked."
          - "{name} has been offered a full pardon, and would like to know what for."
          - "{name} keeps being greeted warmly in {elsewhere}, where {bearer.they} {bearer~have} never been before."
          - "For six years {name} has answered letters meant for someone else, and now the writer wants to meet."
          - "{name} bought a secondhand coat and found a list of officials sewn into the hem, three of them crossed out."
          - "A clerical error has made {name} the legal owner of a prison."
          - "{name} used to be paid every month to stay away from {elsewhere}, but the payments have stopped."
          - "{name} looks just like a missing heir, and has had offers from two branches of the heir's family."
          - "The new tenant above {name} paces out the same route every night, and it matches the corridors of the treasury."
          - "{name} signed for a neighbor's crate to be helpful, and something inside it is breathing."
          - "{name} has been promoted three times in a month, each time to replace someone who vanished."
          - "{name} sheltered a stranger from the weather, and {notable} wants to know every word that was said."
      - id: person_hook_supporting_character_low_medium
        tags: [names_lore]
        when: { role: supporting_character, status: [low, medium] }
        text:
          - "{name} will guide anyone to {elsewhere} for free, provided that they go in by the back way."
          - "{name} keeps the accounts for {notable}, and a second set for safety."
          - "{name} has a spare room, no questions, and one rule about the attic."
          - "Dismissed by {notable} without a reference, {name} still has all the keys."
          - "{name} sells maps that are accurate except for one place, which {bearer.they} always {bearer~leave} out."
          - "{name} can get a message to anyone in {home}, but reads them all first."
          - "{name} forges travel papers, and is too proud of the work to leave it unsigned."
          - "{name} patches up people who cannot go to a doctor, and remembers every wound."
          - "{name} buys anything salvaged from {calamity}, and is plainly looking for one thing in particular."
          - "{name} cooks for the prison in {home}, and has been told to make one meal fewer tomorrow."
          - "{name} interprets for {faction}, and has prevented two wars by doing it badly."
          - "{name} runs the lost property office, where the same suitcase has been handed in five times."
          - "{name} has a cousin for every problem, and one of the cousins has gone missing."
          - "{name} rents out a storeroom by the hour and has been asked for it by the year."
      - id: person_hook_good
        tags: [names_lore]
        when: { alignment: good }
        unless: { role: antagonist }
        weight: 2
        text:
          - "{name} is hiding a family from {faction} and is running out of food."
          - "{name} confessed to a theft to spare the real thief, who has now done it again."
          - "{name} has given away the reward for a job that is not yet done."
      - id: person_hook_evil
        tags: [names_lore]
        when: { alignment: evil }
        unless: { role: antagonist }
        weight: 2
        text:
          - "{name} sold the way into {home} once, and is looking for a second buyer."
          - "{name} is nursing a rich relative, very slowly."
          - "{name} let another person be punished for {bearer.their} crime, and has started courting the widow."
      - id: person_hook_lawful
        tags: [names_lore]
        when: { alignment: lawful }
        unless: { role: antagonist }
        weight: 2
        text:
          - "{name} has sworn two oaths, and as of this morning cannot keep both."
          - "{name} has found an old statute that makes {notable} a criminal, and intends to enforce it."
          - "{name} must escort a prisoner whom {bearer.they} {bearer~know} to be innocent."
      - id: person_hook_chaotic
        tags: [names_lore]
        when: { alignment: chaotic }
        unless: { role: antagonist }
        weight: 2
        text:
          - "{name} opened every cell in {home} to free one friend, who was not there."
          - "{name} stole the seal of {faction} on a dare and has been issuing orders with it."
          - "{name} started a rumor for fun, and an army is now acting on it."
