# Takes for a request that names no want. Each grows from one of its facts, and must be true of any race, job and body.
characters:
  requests:
    takes:
      - id: secret_guessed
        when: { sense: secret }
        motive: survival
        event: "Nobody in {home} suspected until {foe} noticed one small slip. {Foe} has asked for nothing yet, and has only been very friendly. {Friend}, who knows nothing, is glad that the two of them get along."
        why: to keep the truth from {friend}
        goal: find out what {foe} wants
        hook: "{Self} asks the party to dig up a secret of {foe's}, of about the same size as one that {self.they} will not name."
        friend: "{Friend} would swear before any judge that {self} has nothing to hide."
        foe: "{Foe} drops one hint at every meeting, and enjoys the effect."
        secret: "{Self.subject} has a bag packed, and has twice got as far as the road."
        fear: The moment when {friend} works it out.
      - id: secret_inquiry
        when: { sense: secret }
        motive: survival
        event: "{Foe} has come to {home} certain that someone there is not what they seem, and has settled on the wrong person: {friend}. {Self} has only to keep quiet to be safe for good."
        why: to clear {friend} without being found out
        goal: give {foe} a better suspect
        hook: "{Self} hires the party to prove {friend} innocent, and grows uneasy at how good they are at it."
        friend: "{Friend} has asked {self} to be a character witness."
        foe: "{Foe} finds {self} very helpful, and shares every new clue."
        secret: The evidence against {friend} is something that {self} dropped.
        fear: Keeping quiet, and finding it easy.
      - id: hate_needed
        when: { sense: hate }
        motive: revenge
        cause: It dates from a promise that {foe} made in public {ago}, and broke in private.
        event: "Now {foe} is in real trouble, accused of something that {self} alone knows to be false. {Friend} says that there is only one decent thing to do. {Self} agrees, and is taking {self.their} time."
        why: to get an apology out of {foe}
        goal: name a price for speaking up
        hook: "{Self} asks the party to carry {self.their} terms to {foe}, who would rather be ruined."
        friend: "{Friend} has sat through the whole grievance many times, and can recite it."
        foe: "{Foe} has never understood what {self} is so upset about."
        secret: The quarrel was partly {self's} fault.
        fear: Having to be grateful to {foe} one day.
      - id: guard_claim
        when: { sense: guard }
        motive: duty
        event: "{Foe} has arrived with a paper from {rulers} that grants full authority over {matter}. {Self} has refused to stand aside, and has been given ten days. {Friend} thinks that the seal on the paper is wrong."
        why: to keep {matter} safe
        goal: prove that {foe's} paper is forged
        hook: "{Self} cannot leave {matter}, and asks the party to take a copy of a seal to {origin} and be back in ten days."
        friend: "{Friend} is the only one whom {self} trusts to take over for an hour."
        foe: "{Foe} is acting for a buyer, and has already been paid."
        secret: Nobody ever appointed {self}, who simply started one day.
        fear: Being somewhere else when it matters.
      - id: guard_lapse
        when: { sense: guard }
        motive: redemption
        event: "{Self} has been lured away only once, {ago}, by a false message from {foe}. {Friend} prevented the worst. Another message has now come, and this one may be true."
        why: never to fail {matter} again
        goal: find out who sent the second message
        hook: "{Self} asks the party either to answer a call for help from {far}, or to stand guard for one night."
        friend: "{Friend} has never told anyone about the night that {self} was away."
        foe: "{Foe} came close once, and has thought of little else."
        secret: Something did go missing that night.
        fear: That the call for help is real.
      - id: fear_used
        when: { sense: fear }
        motive: survival
        cause: The fear dates from one bad day in {origin}, which {self} will not discuss.
        event: "{Friend} has quietly helped to hide it for years. Then {foe}, who wants {self} out of {home}, found out, and there have been three convenient accidents since."
        why: not to be frightened out of {home}
        goal: catch {foe} arranging the next accident
        hook: "{Self} asks the party to stand guard overnight, and takes a long time to admit what the trouble is: {matter}."
        friend: "{Friend} knows what {self} is afraid of, and has never made a joke of it."
        foe: "{Foe} could never have faced {self} openly, and no longer needs to."
        secret: "{Self.subject} once ran from {matter}, and left someone behind."
        fear: That all of {home} will find out.
      - id: fear_faced
        when: { sense: fear }
        motive: love
        event: "{Foe} has taken something that {friend} cannot do without, and has put it where nobody can reach it without facing {matter}. {Self} promised to get it back before learning that part."
        why: to keep a promise to {friend}
        goal: last one full minute against {matter}
        hook: "{Self} wants the party's help in getting used to {matter}, a little at a time, and has four days."
        friend: "{Friend} has offered to release {self} from the promise, which only made it worse."
        foe: "{Foe} chose the hiding place with {self} in mind."
        secret: "{Self.subject} has gone there twice already, and come home again."
        fear: Freezing while {friend} is depending on {self.them}.
      - id: work_lease
        when: { sense: work, stage: adult }
        motive: wealth
        event: "The business took everything that {self} had saved, and has only just begun to pay. Now {foe} has bought up the debts on it, and wants {sum} by the end of the season. {Friend} has found one order large enough to cover that, from a customer nobody else will serve."
        why: to keep what {self.they} {self~have} built
        goal: fill one very large order for {gang}
        hook: "{Self} needs the party to escort a delivery to {gang}, and to come back with the payment."
        friend: "{Friend} was {self's} first customer, and now helps out unpaid."
        foe: "{Foe} has no interest in the business, only in the ground under it."
        secret: The business has been losing money, because {self} cannot refuse credit.
        fear: Having to start again from nothing.
      - id: former_recalled
        when: { sense: former }
        motive: survival
        event: "Few in {home} know much about {self's} years as {a former}. {Foe} was there for all of them, and has turned up with an offer: go back for one last time, or the neighbors will be told how it ended. {Friend} has started to ask who the visitor is."
        why: to be done with being {a former}
        goal: send {foe} away with nothing
        hook: "{Self} asks the party to take {self.their} place in one last piece of {former's} work for {foe}."
        friend: "{Friend} knows only the person that {self} is now, and likes that person."
        foe: "{Foe} did very well out of {self} in the old days, and has done badly since."
        secret: "{Self.subject} misses it."
        fear: Turning out to be as good at it as ever.
      - id: former_pupil
        when: { sense: former, stage: adult }
        motive: redemption
        event: "{Friend} has grown fond of the stories of {self's} time as {a former}, and wants the same life. {Self} had left out the bad parts. {Foe}, who caused most of them, has offered to get {friend} started."
        why: to keep {friend} from repeating {self.their} mistakes
        goal: tell {friend} the parts that were left out
        hook: "{Self} asks the party to get back a contract that {friend} has signed with {foe}."
        friend: "{Friend} admires {self} for all the wrong things."
        foe: "{Foe} made {self} the same promises once, in the same words."
        secret: The best of the stories happened to somebody else.
        fear: That {friend} will be good at it.
      - id: companion_claimed
        when: { sense: companion }
        motive: love
        cause: The two of them found each other {ago}, near {far}, when neither was doing well.
        event: "Now {foe} claims to be the rightful owner, and has offered {sum} to settle it quietly. {Friend} wonders why anyone would pay so much for {matter}."
        why: to keep the two of them together
        goal: find out what {foe} really wants
        hook: "{Self} asks the party to hide {matter} for three days, and supplies four pages of instructions."
        friend: "{Friend} is the only other person whom the creature tolerates."
        foe: "{Foe} has papers of ownership, and got the creature's name wrong."
        secret: "{Self.subject} knew all along that there was an owner."
        fear: That the creature would choose to go.
      - id: habit_complaint
        when: { sense: habit }
        motive: duty
        event: "{Home} had long since stopped remarking on it, until {foe} needed someone to blame for a run of bad luck. There is to be a hearing before {rulers}. {Friend} will speak for {self}, and so far is the only one."
        why: to be left to live in {self.their} own way
        goal: find the real cause of the bad luck before the hearing
        hook: "{Self} asks the party to find what is really behind the troubles in {home}. The trail leads to {foe's} cellar."
        friend: "{Friend} found {self} odd at first, and now finds everyone else dull."
        foe: "{Foe} has nothing against {self}, who is merely convenient."
        secret: "{Self.subject} has begun to wonder whether {foe} is right."
        fear: Being made to stop.
      - id: habit_witness
        when: { sense: habit }
        motive: knowledge
        event: "That is how {self} came to learn something that {foe} had taken great care to bury, about a death in {origin}. {Self} mentioned it to {friend} without knowing what it meant. {Friend} knew, and has been frightened ever since."
        why: to understand what {self.they} {self~have} stumbled on
        goal: find out who died in {origin}
        hook: "{Self} repeats an odd remark to the party, and asks what it means. That night their rooms are searched."
        friend: "{Friend} understands the danger, and is trying to protect {self} without explaining."
        foe: "{Foe} used to think {self} harmless, and is reconsidering."
        secret: "{Self.subject} has told two other people as well."
        fear: That {friend} will be the one to pay for it.
      - id: past_retold
        when: { sense: [past, suffered] }
        motive: redemption
        event: "{Foe} has been telling a different version of it, in which {self} comes off far worse, and {home} is starting to believe it. One other person knows the truth. {Friend} has traced that person to {far}."
        why: to have the story told as it happened
        goal: bring the one witness back from {far}
        hook: "{Self} asks the party to fetch a witness from {far}. The witness remembers it a third way."
        friend: "{Friend} took {self's} word for it, and has never asked for proof."
        foe: "{Foe} needs {self} to be the villain of the story, or else people will ask who was."
        secret: One detail of {foe's} version is true.
        fear: Being remembered for that alone.
      - id: past_returns
        when: { sense: suffered }
        motive: duty
        event: "{Self} thought that it was over and done with, until {friend} brought news that the same thing is happening to someone in {origin}. {Foe} was close by on both occasions."
        why: to spare a stranger the same
        goal: get to {origin} ahead of {foe}
        hook: "{Self} asks the party to warn a stranger in {origin}, and can tell them exactly what will happen next."
        friend: "{Friend} noticed the pattern, and nearly kept it quiet."
        foe: "{Foe} does not remember {self} at all."
        secret: "{Self.subject} was warned too, and did not listen."
        fear: Going through it all again.
      - id: detail_vouched
        when: { sense: detail }
        motive: duty
        event: "When {self} first came to {home}, only {friend} would vouch for {a label}. Now {friend} has been accused of theft by {foe}, and {self} is the only one who will return the favor."
        why: to repay {friend}
        goal: find out where {foe} was on the night of the theft
        hook: "{Self} knows that {foe} is lying, and needs the party because their word will be believed."
        friend: "{Friend} stood up for {self} once, and does not think that anything is owed."
        foe: "{Foe} has never taken {self} seriously, and so has been careless nearby."
        secret: "{Self.subject} knows where {friend} really was that night, and it is not much better."
        fear: Not being believed.
      - id: detail_replaced
        when: { sense: detail }
        motive: survival
        event: "{Foe} has told {rulers} that {home} has no need of {a label}, and has plans for the place where {self} lives. {Friend} has won a delay of one month, in which {self} must prove useful."
        why: to keep {self.their} place in {home}
        goal: solve a problem that has defeated {rulers}
        hook: "{Self} offers to guide the party to {far} for nothing, provided that they tell everyone who did it."
        friend: "{Friend} argued for the delay, and staked a good name on it."
        foe: "{Foe} insists that it is nothing personal, and has already ordered the furniture."
        secret: "{Self.subject} has nowhere else to go."
        fear: That nobody would notice the difference.
      - id: detail_parcel
        when: { sense: detail }
        motive: knowledge
        event: "{Ago} a dying traveler left a locked case with {self}, saying that nobody would think to search {a label}. Now {foe} has come to claim it, and has the wrong password. {Friend} is for opening it."
        why: to hand the case to its true owner
        goal: learn who the traveler was
        hook: "{Self} greets the party with the first half of a password, and one of them knows the rest."
        friend: "{Friend} has hidden the case under a floor, and is dying of curiosity."
        foe: "{Foe} has been polite twice, and does not plan on a third time."
        secret: "{Self.subject} opened the case on the first night."
        fear: That the true owner is worse than {foe}.
      - id: work_rival
        when: { sense: work, stage: adult }
        motive: duty
        event: "{Foe} has opened in the same trade across the street, and charges less than cost. {Friend} went in to spy, and reports that the back room is busier than the front, and full of people from {gang}."
        why: to stay open
        goal: find out what goes on in {foe's} back room
        hook: "{Self} asks the party to become {foe's} most demanding customers."
        friend: "{Friend} has taken to spying with alarming enthusiasm."
        foe: "{Foe} needs the street empty, and {self} is the last one left on it."
        secret: "{Self.subject} took {foe's} money to close, and has spent it."
        fear: A whole day with no customers.
      - id: hate_allied
        when: { sense: hate }
        motive: revenge
        cause: "{Ago} {foe} took the credit for the best thing that {self} ever did."
        event: "{Self} has been collecting evidence against {foe} ever since, most of it petty. The latest piece is not, and would mean prison. {Friend} has noticed that it arrived unsigned, and very conveniently."
        why: to have {home} know what {foe} really is
        goal: learn who sent the evidence
        hook: "{Self} asks the party to confirm a charge against {foe}, and will not be pleased if it proves false."
        friend: "{Friend} dislikes {foe} too, but can go whole days without mentioning it."
        foe: "{Foe} has other enemies, and one of them is using {self}."
        secret: "{Self.subject} noticed the flaw in the evidence at once."
        fear: That {foe} is, on the whole, a decent person.
      - id: guard_inside
        when: { sense: guard }
        motive: duty
        event: "{Self} has turned back three attempts on {matter} this year, and each was better informed than the last. {Foe} is behind them. The only person who knew enough to help is {friend}."
        why: to keep {matter} safe
        goal: prove that {friend} is not the informer
        hook: "{Self} asks the party to pass three different lies to three people, and to report which one reaches {foe}."
        friend: "{Friend} has noticed the new coolness, and is hurt by it."
        foe: "{Foe} loses nothing by failing, and learns a little each time."
        secret: "{Self.subject} has been offered {sum} to be elsewhere for an hour, and has not reported it."
        fear: That it is {friend} after all.
      - id: companion_accused
        when: { sense: companion }
        motive: love
        event: "{Foe} has blamed {matter} for a string of losses, and has an order to have the creature destroyed. {Friend} is hiding it for now. It did come home last week with something of {foe's}, which {foe} has not dared to report missing."
        why: to clear the name of {matter}
        goal: learn why {foe} wants that one thing back so badly
        hook: "{Self} asks the party to follow {matter} for a night, wherever that leads."
        friend: "{Friend} does not like animals, and has given up the best chair to this one."
        foe: "{Foe} is frightened of what the creature will dig up next."
        secret: Some of the losses really were the creature's doing.
        fear: Coming home to a quiet house.
      - id: secret_pair
        when: { sense: secret, concerns: disguise }
        motive: duty
        event: "It was meant to be for one season, and {self} has grown fond of {home}, and of {friend} most of all. Now {foe}, who arranged it, has sent word that the time is up, and that nobody is to be left who could ask questions."
        why: to keep the life that began as a lie
        goal: get {friend} out of {home} without explaining
        hook: "{Self} pays the party to invent an errand that will take {friend} to {origin} for a month."
        friend: "{Friend} has noticed the gaps in {self's} story, and has chosen not to ask."
        foe: "{Foe} taught {self} how to lie, and can always tell."
        secret: "{Self.subject} has written out a confession, and carries it everywhere."
        fear: That {friend} likes only the disguise.
      - id: past_account
        when: { sense: past }
        motive: survival
        event: "{Self} has always left one part out of that story. {Foe} has come across the missing part in some old papers, and wants {sum} for them. {Friend}, who was there, is for telling it first."
        why: to keep the past where it is
        goal: get the papers away from {foe}
        hook: "{Self} asks the party to recover some papers from {foe}, and to leave them sealed."
        friend: "{Friend} has kept the secret for years, and is tired."
        foe: "{Foe} bought the papers by weight, and cannot believe the luck."
        secret: The part that {self} leaves out concerns {friend}.
        fear: That there is a copy.
      - id: habit_known_for
        when: { sense: [habit, detail], stage: adult }
        motive: power
        event: It is the first thing that anyone in {home} says about {self}, and {foe} says it loudest. Only {friend} has noticed what else {self} is good at. Now {friend} has put {self's} name forward for a task that matters, and {foe} is to be the judge.
        why: to be known for something else
        goal: do the task well, with {foe} watching
        hook: "{Self} asks the party for help in preparing, and makes them promise not to bring the other thing up."
        friend: "{Friend} has never once mentioned it."
        foe: "{Foe} does an impression of {self} at parties."
        secret: "{Self.subject} would not know who to be without it."
        fear: That it will be on the gravestone.
        says:
          - Go on, say it. Everyone does.
      - id: habit_right_once
        when: { sense: habit }
        motive: duty
        event: Most of {home} has learned to pay no attention. But it is the reason that {self} alone noticed what {foe} has been bringing in at night, and now nobody will listen. {Friend} went to look, out of kindness, and has not come back.
        why: to be believed, this once
        goal: find {friend}
        hook: "{Self} stops the party in the street with a story that sounds absurd, and one detail that can be checked."
        friend: "{Friend} has always heard {self} out."
        foe: "{Foe} encourages people to think {self} odd."
        secret: "{Self.subject} has been wrong before, and just as certain."
        fear: Having sent {friend} there for nothing.
        says:
          - I know how I sound. Listen anyway.
