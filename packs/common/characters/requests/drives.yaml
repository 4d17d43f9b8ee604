# Takes on what a request says that someone wants or is up against. Each must be true of any race, job and body, so none
# has them see, hear or hold anything.
characters:
  requests:
    takes:
      - id: revenge_honored
        when: { sense: revenge }
        motive: revenge
        cause: "{Ago} {foe} committed a crime in {origin}, and swore before a judge that it was {self's} doing."
        event: "{Foe} has prospered since, and is soon to be honored in public by {rulers}. {Self} means to be there. {Friend} has agreed to help, on the condition that nobody else is hurt."
        why: to bring {foe} down in front of everyone
        goal: get into the ceremony unannounced
        hook: "{Self} needs to arrive at {foe's} ceremony as one of the party. {Foe} has just offered to hire them as guards for it."
        friend: "{Friend} is helping with the plan, and hopes every day that it will be called off."
        foe: "{Foe} speaks kindly of {self} in public, which is the hardest part to bear."
        secret: "{Self.subject} has made no plan for getting out afterward."
        fear: That {foe} has forgotten the whole thing.
      - id: revenge_letter
        when: { sense: revenge }
        motive: revenge
        cause: "{Ago} {foe} sold {self} out to {gang} for {sum}."
        event: "Last month {foe} sent word, asking to meet alone at {far} and offering an apology. {Friend} is sure that it is a trap. {Self} hopes so, because an apology would be harder to answer."
        why: to make {foe} pay in full
        goal: reach {far} a day before {foe} does
        hook: "{Self} hires the party to lie in wait at {far}. {Foe} comes alone and unarmed, as promised."
        friend: "{Friend} carried {foe's} message, and wishes that it had gone into the fire."
        foe: "{Foe} claims to be sorry, and knows {self} well enough to make it convincing."
        secret: "{Self.subject} had {foe} at {self.their} mercy once already, and could not do it."
        fear: That the apology is sincere.
      - id: revenge_list
        when: { sense: revenge }
        motive: revenge
        cause: "{Ago} {foe} and two hired hands left {self} for dead at {far}."
        event: "{Self} has been patient, and has stripped {foe} of one protector after another. The last is {notable.introduced}, who has done nothing wrong. {Friend} has refused to go any further."
        why: to leave {foe} with nobody to hide behind
        goal: turn {notable} against {foe}
        hook: "{Self} asks the party to bring {notable.introduced} proof of what {foe} did. Half of the proof is forged."
        friend: "{Friend} helped with the first part of the revenge, and has not slept well since."
        foe: "{Foe} has worked out who is behind the run of bad luck, and is getting ready."
        secret: One of the people whom {self} ruined on the way to {foe} was innocent.
        fear: Having nothing to get up for once it is done.
      - id: search_seller
        when: { sense: search }
        motive: duty
        event: "The trail went cold in {origin} {ago}. Now {foe} claims to know where it leads, and has offered one detail that nobody could have guessed. The rest will cost {sum}, and {friend} thinks that the price will rise as soon as it is paid."
        why: "{wish}"
        goal: learn how {foe} came by that detail
        hook: "{Self} cannot raise {sum}, and asks the party to get the truth out of {foe} some other way."
        friend: "{Friend} has kept track of every false lead, so that {self} need not follow one twice."
        foe: "{Foe} sells hope by installments, and does know something."
        secret: "{Self.subject} ignored a warning, and the search would not be needed otherwise."
        fear: Arriving one day too late.
      - id: search_closed
        when: { sense: search }
        motive: knowledge
        event: "Everyone else gave up when {foe}, speaking for {rulers}, declared the matter closed. But {friend} has found that the declaration was written before the inquiry began, and that one page of it mentions {far}."
        why: "{wish}"
        goal: get to {far} without {foe} knowing
        hook: "{Self} needs an escort to {far}. An hour later, {foe} offers the party double to get lost on the way."
        friend: "{Friend} took the page from the records, and will be the first suspect."
        foe: "{Foe} keeps urging {self}, very gently, to move on."
        secret: "{Self.subject} was ready to give up on the day that the page turned up."
        fear: That there is a good reason why nobody will help.
      - id: search_rival
        when: { sense: search }
        motive: duty
        event: "Someone else is on the same trail. Wherever {self} asks, {foe} has asked the day before, and the people who answered are now too frightened to talk. {Friend} has found one whom {foe} missed, in {origin}."
        why: "{wish} before {foe} does"
        goal: reach the witness in {origin} first
        hook: "{Self} asks the party to lay a false trail for {foe}, and to keep it up for three days."
        friend: "{Friend} asks the questions in places where {self} is too well known."
        foe: "{Foe} has never met {self}, and is always one day ahead."
        secret: It was {self's} own questions that put {foe} on the trail.
        fear: Leading {foe} straight to it.
      - id: want_price
        when: { sense: want, stage: adult }
        motive: power
        event: "The best chance came {ago}, and {foe} spoiled it with one word in the right place. Now {foe} has offered to put that right, in return for one thing: {self} must drop {friend}, who believed in it from the start."
        why: "{wish}"
        goal: find a way that does not go through {foe}
        hook: "{Self} has until the end of the week to answer {foe}, and asks the party to come up with a better offer."
        friend: "{Friend} knows about the offer, and has been pretending not to."
        foe: "{Foe} likes to find out what people will give up."
        secret: "{Self.subject} has not said no."
        fear: Getting it, and having nobody left to tell.
      - id: want_first_try
        when: { sense: want, stage: adult }
        motive: redemption
        event: "The first attempt, {ago}, went so badly that {foe} still tells the story at dinners. {Self} has been preparing a second in private, and only {friend} knows the date. {Foe} has begun to ask what the two of them are up to."
        why: "{wish}"
        goal: keep {foe} away from the second attempt
        hook: "{Self} asks the party to keep {foe} busy for one whole day, and would rather not say why."
        friend: "{Friend} was there for the first attempt, and is the only one who did not laugh."
        foe: "{Foe} has dined out on {self's} failure for too long to want a different ending."
        secret: "{Self.subject} has put off the second attempt three times, and blamed the weather."
        fear: Failing again, with no excuse this time.
      - id: want_teacher
        when: { sense: want }
        motive: knowledge
        event: "{Friend} has heard of someone at {far} who once wanted the same, and managed it. {Self} has sent three messages there and had no answer. All three were stopped by {foe}, who does well out of things as they are."
        why: "{wish}"
        goal: get a message through to {far}
        hook: "{Self} asks the party to carry a fourth message to {far}. Someone tries to buy it from them before they have left {home}."
        friend: "{Friend} takes {self's} hopes more seriously than {self} dares to."
        foe: "{Foe} is full of sympathy, and has all three messages in a drawer."
        secret: "{Self.subject} has no idea what {self.they} would do the day after."
        fear: That the answer came, and it was no.
      - id: hunted_near
        when: { sense: hunted }
        motive: survival
        element: exile
        cause: "{Self} knows one fact that would ruin {foe}, and learned it by accident."
        event: "{Self} has moved on three times, and had begun to feel safe. Last week {foe} started asking questions two streets away. Running again would leave {friend}, who has been lying for {self}, to answer them."
        why: to stop running
        goal: convince {foe} that the trail ends somewhere else
        hook: "{Self} asks the party to stage {self.their} death, somewhere that {foe} is sure to learn of it."
        friend: "{Friend} has lied for {self} twice, and is not good at it."
        foe: "{Foe} is patient, polite and never more than a month behind."
        secret: "{Self.subject} let someone else be taken in {self.their} place in {origin}."
        fear: A knock after dark.
      - id: hunted_pardon
        when: { sense: hunted }
        motive: survival
        element: exile
        event: "{Foe} has let it be known that all is forgiven, if {self} will only come to {origin} and talk. Two others took the same offer, and {friend} can find no trace of either. The reward has meanwhile gone up to {sum}."
        why: to be free of {foe} for good
        goal: find out what became of the two who went to {origin}
        hook: The party is offered {sum} for {self}, who offers them something better, which is the reason that the reward is so high.
        friend: "{Friend} could use the reward, and has never mentioned it."
        foe: "{Foe} sends friendly messages, each to a more accurate address."
        secret: "{Self.subject} is tired enough to have thought about going."
        fear: That the reward will one day be enough for {friend}.
      - id: debt_favor
        when: { sense: debt }
        motive: survival
        cause: It began as a loan of {stake}, taken to get {friend} out of trouble.
        event: "The debt now stands at {sum}. {Foe} has offered to cancel it for one night's work, which is to let some people into {friend's} house and ask no questions."
        why: to owe nothing to anyone
        goal: raise {sum} before {foe} names the night
        hook: "{Self} knows of a job that would pay {sum}, and needs the party for it. It has to be done this week."
        friend: "{Friend} trusts {self} with a key, and knows nothing of the offer."
        foe: "{Foe} would be sorry to be repaid, since {self} is more useful in debt."
        secret: "{Self.subject} has already had the key copied."
        fear: The end of the month.
      - id: debt_paid
        when: { sense: debt }
        motive: wealth
        event: "{Self} has paid on time for years, and the sum never shrinks. {Friend} has worked out why: {foe}, who takes the payments, has been recording only half of them. The true figures are in a second account book."
        why: to prove that the debt is paid
        goal: get hold of {foe's} second account book
        hook: "{Self} asks the party to steal an account book from {foe}. Forty other debtors are in it."
        friend: "{Friend} did the arithmetic, and is angrier about it than {self} is."
        foe: "{Foe} always gives {self} a warm welcome, and never a receipt."
        secret: The last two payments were borrowed from {gang}.
        fear: That the figures are right after all.
      - id: curse_cure
        when: { sense: curse }
        motive: survival
        element: magical_accident
        cause: It began {ago}, after a night at {far}.
        event: "{Foe} sells a remedy that slows it, and raises the price each month. {Friend} has learned that an earlier customer was cured outright, and was paid to leave {home} and keep quiet."
        why: to have {self.their} old life back
        goal: trace the customer who was cured
        hook: "{Self} has nine days of remedy left, and asks the party to find a stranger who was last heard of in {origin}."
        friend: "{Friend} keeps a record of the bad days, and rounds it down."
        foe: "{Foe} has a cure, and earns more without it."
        secret: It is further along than {self} has told anyone.
        fear: Getting used to it.
      - id: curse_passed
        when: { sense: curse }
        motive: redemption
        element: magical_accident
        event: "{Foe} has shown {self} a way out, which is to pass it to someone who takes it willingly. {Friend} found out, and has volunteered. {Self} has refused, and is less firm about it each week."
        why: to be rid of it without harming anyone
        goal: find a second opinion at {college}
        hook: "{Self} asks the party to keep {friend} away from {foe} until another cure is found."
        friend: "{Friend} made the offer in earnest, and repeats it every morning."
        foe: "{Foe} wants to study the transfer, and does not mind who survives it."
        secret: "{Self.subject} has learned the words for passing it on."
        fear: Saying yes on a bad night.
      - id: love_letters
        when: { sense: love }
        motive: love
        event: "{Self} has never dared to say so, and has sent {friend} unsigned gifts instead. {Friend} was delighted, and asked around. {Foe} has taken the credit."
        why: to tell {friend} the truth
        goal: prove who sent the gifts
        hook: "{Self} asks the party to deliver one more gift to {friend}, of a kind that {foe} could never explain."
        friend: "{Friend} confides in {self}, lately about {foe}."
        foe: "{Foe} knows who really sent the gifts, and is counting on {self's} shyness."
        secret: "{Self.subject} has rehearsed the speech every night for a year."
        fear: That {friend} would have preferred it to be {foe}.
      - id: love_leaving
        when: { sense: love }
        motive: love
        event: "{Friend} is leaving for {origin} at the end of the month, to work off a debt that {foe} has suddenly called in. {Self} could pay it by selling everything, but {friend} is too proud to allow that."
        why: to give {friend} a reason to stay
        goal: clear the debt without {friend} learning who did it
        hook: "{Self} hands the party {sum}, and asks them to lose it to {friend} at cards."
        friend: "{Friend} has been putting off saying goodbye to {self}, and has not wondered why."
        foe: "{Foe} called in the debt on the day after guessing how {self} felt."
        secret: "{Self.subject} has already sold most of it."
        fear: Being thanked, and nothing more.
      - id: guilt_survivor
        when: { sense: guilt }
        motive: redemption
        event: "For years {self} has sent money, unsigned, to a family that suffered by it. {Friend} makes the deliveries. Now {foe} has traced them back, and will tell the family who is paying, and why, unless the money goes to {foe} instead."
        why: to make amends that count
        goal: tell the family before {foe} does
        hook: "{Self} asks the party for company on the road to {origin}, and to prevent {self.them} from turning back."
        friend: "{Friend} knows the whole story, and has stayed anyway."
        foe: "{Foe} regards {self's} conscience as a steady income."
        secret: The version that {self} confesses to leaves out the worst hour.
        fear: Being forgiven by someone who does not know everything.
      - id: guilt_blamed
        when: { sense: guilt }
        motive: redemption
        event: "Someone else is now to stand trial in {origin} for what happened, on the word of {foe}. {Self} could stop it by giving a full account. {Friend} has pointed out what the sentence would be."
        why: to take the blame that belongs to {self.them}
        goal: reach {origin} before the verdict
        hook: "{Self} asks the party to arrest {self.them}. {Foe} has people on the road to make sure that the prisoner never arrives."
        friend: "{Friend} would rather have {self} guilty and alive."
        foe: "{Foe} had a part in it too, and needs the case closed."
        secret: "{Self.subject} has known about the trial for months."
        fear: That it would go the same way a second time.
      - id: loss_account
        when: { sense: loss }
        motive: knowledge
        element: tragic_loss
        event: "{Self} was told that nothing could have been done, and believed it. Then {friend} met a witness who says that there was a warning, and that {foe} received it in good time."
        why: to learn what really happened
        goal: get the witness to repeat it before {rulers}
        hook: "{Self} asks the party to fetch a witness from {origin}. The witness has just come into money, and no longer remembers."
        friend: "{Friend} got {self} through the first year, and hesitated before passing on the news."
        foe: "{Foe} brought the news in person, and was very kind."
        secret: Their last words to each other were a quarrel.
        fear: Forgetting small things first.
      - id: loss_keepsake
        when: { sense: loss }
        motive: love
        element: tragic_loss
        event: "One box of belongings was all that was left, and {foe} seized it against an old debt. It goes to auction this month. {Friend} helped to pack it, and remembers a sealed message inside, addressed to {self}."
        why: to have that last message
        goal: get the box back before the auction
        hook: "{Self} gives the party {stake} to bid on a worthless box. A stranger bids ten times as much."
        friend: "{Friend} comes by every evening, with some excuse."
        foe: "{Foe} has noticed how much {self} wants the box, and has priced it accordingly."
        secret: "{Self.subject} had the box for a month, and could not bear to open it."
        fear: That the message is a reproach.
      - id: revenge_protected
        when: { sense: revenge }
        motive: revenge
        cause: "{Ago} {foe} set fire to everything that {self} owned, to hide a theft."
        event: "{Foe} has since made worse enemies, and {gang} will settle the matter within the month. {Self} refuses to be robbed of it. To {friend's} disgust, that means keeping {foe} alive for now."
        why: to be the one who finishes {foe}
        goal: get {foe} out of the reach of {gang}
        hook: "{Self} hires the party to rescue {foe}, and to deliver the prisoner to {far} unharmed."
        friend: "{Friend} would let {gang} do the work, and says so daily."
        foe: "{Foe} has survived two attacks by what seemed to be luck, and has begun to guess whose."
        secret: It was {self} who told {gang} where to find {foe}.
        fear: Hearing of {foe's} death from a stranger.
      - id: want_contest
        when: { sense: want, stage: adult }
        motive: power
        event: "{Notable.introduced} could make it happen, and takes up one petitioner a year. This year it is between {self} and {foe}, who has money and has been spending it. {Self} has {friend}, and nine days."
        why: "{wish}"
        goal: get a private hearing with {notable}
        hook: "{Self} asks the party to do {notable.introduced} a favor that {foe's} money cannot buy."
        friend: "{Friend} has been making {self} rehearse, and plays the patron with relish."
        foe: "{Foe} does not much want the prize, but has never come second."
        secret: "{Self.subject} applied last year too, under another name."
        fear: Being told kindly that it is a foolish thing to want.
      - id: want_swindled
        when: { sense: want, stage: adult }
        motive: wealth
        event: "{Self} put aside {sum} toward it, and handed it all to {foe}, who claimed to know a quicker way. {Foe} has not been home since. {Friend} has heard of someone in {origin} making the same promises under a new name."
        why: "{wish}"
        goal: get the {sum} back from {foe}
        hook: "{Self} asks one of the party to pose as a hopeful fool with savings, and supplies the speech from memory."
        friend: "{Friend} made the introduction, and is determined to make up for it."
        foe: "{Foe} was the first person to take {self's} hopes seriously, and did it for a living."
        secret: Half of the money was {friend's}.
        fear: Being too easy to fool ever to manage it.
      - id: hunted_bargain
        when: { sense: hunted }
        motive: survival
        element: exile
        event: "{Self} is alive only because {friend} holds a sealed account of the whole affair, to be made public if anything happens. {Foe} has kept a distance for that reason. Three nights ago, {friend's} rooms were robbed."
        why: to have something to hold over {foe} again
        goal: get the sealed account back before it reaches {foe}
        hook: "{Self} asks the party to catch a burglar on the road to {origin}. The burglar has opened the packet, and wants to talk."
        friend: "{Friend} guarded the packet for two years, and is sick with shame."
        foe: "{Foe} is waiting only to be sure that there is no copy."
        secret: The pages in the packet are blank.
        fear: That {foe} will call the bluff.
      - id: debt_collector
        when: { sense: debt }
        motive: survival
        event: "Since {self} cannot pay, {foe} has put {self.them} to work collecting from others. It has gone well enough to be sickening. The next name on the list is {friend's}."
        why: to get out from under {foe}
        goal: find {stake} to cover {friend's} share
        hook: "{Self} asks the party to rob {self.them} on the way back from the rounds, convincingly."
        friend: "{Friend} has not told {self} about the loan, out of pride."
        foe: "{Foe} wrote the list, and put that name on it deliberately."
        secret: "{Self.subject} has been covering two other debtors by borrowing more."
        fear: Getting a taste for the work.
      - id: love_promised
        when: { sense: love }
        motive: love
        event: "{Friend} feels the same, and is promised to {foe} under an agreement that saved a family from ruin. Breaking it would cost {sum}. The date has just been brought forward."
        why: to have a life with {friend}
        goal: get {foe} to be the one who breaks the agreement
        hook: "{Self} asks the party to find {foe} a better match, within three weeks."
        friend: "{Friend} meets {self} once a week, and each time says that it must be the last."
        foe: "{Foe} knows all about it, and regards a contract as a contract."
        secret: "{Self.subject} has paid for two seats out of {home}, and has not asked {friend}."
        fear: That {friend} will go through with it, and be content.
      - id: loss_returned
        when: { sense: loss }
        motive: love
        element: tragic_loss
        event: "{Foe} claims to carry messages from the dead, and has brought {self} three, at {stake} apiece. Each held something private. {Friend} is sure that it is a fraud, and cannot explain how it is done."
        why: to say a proper goodbye
        goal: put one question that {foe} cannot have prepared for
        hook: "{Self} asks the party to test {foe}, and hopes very much that they will fail."
        friend: "{Friend} would rather lose {self's} friendship than stand by during this."
        foe: "{Foe} bought a bundle of old letters, and is running out of them."
        secret: "{Self.subject} knows that it is a fraud, and goes anyway."
        fear: The day that the messages stop.
      - id: dread_knows
        when: { sense: dread }
        motive: survival
        event: "{Foe} has never made a threat, and has lately become attentive. One by one, the people around {self} have been found better places far away. Only {friend} is left, and has just had an offer."
        why: to learn what {foe} is planning
        goal: keep {friend} from being sent away
        hook: "{Self} hires the party because they are strangers, and so cannot yet belong to {foe}."
        friend: "{Friend} thought that {self} was imagining it, until the offer came."
        foe: "{Foe} asks after {self's} health every day."
        secret: "{Foe} has good cause, and {self} knows what it is."
        fear: Being left alone with {foe}.
      - id: dread_return
        when: { sense: dread }
        motive: survival
        event: "{Foe} has been away for three years, and {self} had a hand in arranging that. Word has come that {foe} will be back within the month. {Friend} advises a confession, and {self} has been pricing locks."
        why: to be safe from {foe}
        goal: find out how much {foe} knows
        hook: "{Self} asks the party to fall in with {foe} on the road from {origin}, and to bring up {self's} name."
        friend: "{Friend} has promised to be in the room when {foe} arrives."
        foe: "{Foe} has sent a present ahead, with no message."
        secret: "{Self.subject} has asked {gang} what it would cost to stop {foe} on the road."
        fear: That {foe} has had three years to think.
      - id: want_not_allowed
        when: { sense: want, stage: [child, teen] }
        motive: love
        event: "{Foe} has forbidden it, and has told everyone else to do the same. Only {friend} ever asked why it matters so much, and the two of them now have a plan that needs one more grown-up."
        why: "{wish}"
        goal: "get {foe} out of the way for one afternoon"
        hook: "{Self} asks the party, very politely, whether they count as grown-ups."
        friend: "{Friend} takes {self} seriously, which nobody else does."
        foe: "{Foe} says that it is for the best, and will not say whose."
        secret: "{Self.subject} has already tried once, and something got broken."
        fear: "Being told to wait until later, forever."
