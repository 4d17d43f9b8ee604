# Takes for what a request is about. `trade` is what their job or nature has to do with, and `concerns` is anything that
# the request mentions. A batch opens with these.
characters:
  requests:
    takes:
      - id: cook_regular
        when: { trade: food, sense: detail, stage: adult }
        motive: love
        event: Every night for years, {self} has set a portion aside for {friend}, who cannot pay and has never been asked to. Now {foe} has bought the building, and has put an end to credit. {Friend} has stopped coming, and is getting thin.
        why: to go on feeding whoever comes
        goal: find out where {friend} has been sleeping
        hook: "{Self} asks the party to take a covered dish to {friend}, and to say that it was left over."
        friend: "{Friend} was {self's} first customer, in better days."
        foe: "{Foe} counts the portions, and has noticed that one is always missing."
        secret: "{Self.subject} has been paying for the missing portion out of {self.their} own wages."
        fear: Cooking for an empty room.
        says:
          - Sit down. You can tell me what's wrong after you've had something.
          - I know what everyone here orders, and I know when they stop.
      - id: cook_overheard
        when: { trade: food, sense: detail, stage: adult }
        motive: knowledge
        event: Customers talk in front of {self} as if nobody were there. That is how {self} learned that {foe} means to ruin {friend}, and on which day. Both of them are regulars, and sit two places apart.
        why: to warn {friend} without becoming known as someone who listens
        goal: get the warning to {friend} by another route
        hook: "{Self} slips the party a note with their order. It has a name and a date on it."
        friend: "{Friend} has the same thing every day, and always asks how {self} is."
        foe: "{Foe} tips well, and has never learned {self's} name."
        secret: "{Self.subject} knows something about nearly everyone in {home}."
        fear: That people will stop talking.
        says:
          - The usual? I had it started when you came in.
          - I don't repeat what I hear in here. Not as a rule.
      - id: healer_list
        when: { trade: medicine, sense: detail, stage: adult }
        motive: duty
        event: "{Self} has seen five patients this month with the same symptoms, all from one street. {Foe}, who owns that street, has had the records changed. {Friend} has just become the sixth."
        why: to find what is making them ill
        goal: get a sample from {foe's} property
        hook: "{Self} asks the party to bring back a jar of water from a locked yard, and not to touch it."
        friend: "{Friend} keeps saying that it is only tiredness."
        foe: "{Foe} pays for the sickroom, and has mentioned that twice."
        secret: "{Self.subject} signed the first of the altered records."
        fear: Being right, and too late.
        says:
          - Sit. When did you last sleep? Don't round it up.
          - I remember the ones I lost. The others I'm allowed to forget.
      - id: law_old_case
        when: { trade: law, sense: detail, stage: adult }
        motive: redemption
        event: The case that made {self's} name put {friend} away for years. {Self} has since found one fact that does not fit, and it points at {foe}, who was the chief witness and has done well.
        why: to put the old case right
        goal: get {foe} to tell the story one more time
        hook: "{Self} cannot be seen reopening the case, and hires the party to ask {foe} three questions."
        friend: "{Friend} is out now, and has agreed to one meeting."
        foe: "{Foe} sends {self} a gift every year on the date of the verdict."
        secret: "{Self.subject} noticed the fact at the time, and left it out."
        fear: That there are other cases like it.
        says:
          - Start from the beginning, and leave in the parts that make you look bad.
          - Everybody lies. I only want to know what about.
      - id: crime_last_job
        when: { trade: crime, sense: detail, stage: adult }
        motive: survival
        event: "{Self} has a reputation for never asking what a job is for. The latest came from {foe}, and was half done before {self} saw that the person at the other end of it was {friend}. The fee has been paid, and {foe} does not accept refunds."
        why: to finish the job without harming {friend}
        goal: make {foe} believe that it has been done
        hook: "{Self} hires the party to make a job go wrong, in a way that will look like bad luck."
        friend: "{Friend} thinks that {self} does something dull for a living."
        foe: "{Foe} chose {self} for this one deliberately, as a test."
        secret: "{Self.subject} keeps a record of every job, and of who paid."
        fear: Being known for what {self.they} {self~do}.
        says:
          - No names, please. It's easier for both of us.
          - I keep my word. In my line, it's the only thing there is to sell.
      - id: crime_child
        when: { trade: crime, sense: detail, stage: child }
        motive: survival
        event: "{Foe} takes most of what {self} brings in, and calls it rent. Last week {self} came away with a small case that {foe} badly wants, and hid it. Only {friend} knows where."
        why: to stop paying {foe}
        goal: find out what the case is worth
        hook: "{Self} is caught with a hand in one of the party's pockets, and offers them a locked case to forget it."
        friend: "{Friend} keeps watch for {self}, and gets half."
        foe: "{Foe} has a dozen children working, and knows where each one sleeps."
        secret: "{Self.subject} has been holding a little back every week."
        fear: Getting too big to go unnoticed.
        says:
          - I didn't take it. And anyway you can have it back.
          - I can get you anywhere in {home}. It'll cost you.
      - id: soldier_roll
        when: { trade: war, sense: detail, stage: adult }
        motive: duty
        event: Nine people followed {self} to {far}, and only {friend} came back as well. {Foe}, who gave the order, has published an account that blames the dead. Their families have lost their pensions by it.
        why: to clear the names of the eight
        goal: find the written order
        hook: "{Self} asks the party for help in searching {far} for a dispatch case that was dropped there {ago}."
        friend: "{Friend} never speaks of that day, and turns up every year on the date."
        foe: "{Foe} has been decorated for it."
        secret: "{Self.subject} knew that the order was a mistake, and passed it on."
        fear: Forgetting one of the eight names.
        says:
          - I sit facing the door. It's nothing personal.
          - People thank me. I never know what to say.
      - id: music_stolen
        when: { trade: music, sense: detail }
        motive: power
        event: The one piece that everybody knows was made by {self}, and everybody knows it as {foe's}. {Friend} was in the room when it was first played. {Foe} is to perform it before {rulers} next month, and has never learned the real ending.
        why: to be known as the one who made it
        goal: get onto the same stage as {foe}
        hook: "{Self} asks the party to get {self.them} into a private concert, with an instrument."
        friend: "{Friend} would testify, but works for {foe} now."
        foe: "{Foe} has told the story of composing it so often as to believe it."
        secret: "{Self.subject} sold it to {foe}, for the price of one week's rent."
        fear: That it was the only good one.
        says:
          - Any requests? Not that one.
          - I can tell in four bars whether a room will pay.
      - id: trader_one_item
        when: { trade: money, sense: detail }
        motive: wealth
        event: Among the stock is one thing that {self} took from a stranger for almost nothing. {Foe} has now offered {sum} for it, without asking to see it. {Friend} says that anything worth that much to {foe} should not be sold.
        why: to learn what the thing is before parting with it
        goal: trace the stranger who brought it in
        hook: "{Self} offers the party a standing discount to carry a small parcel to {origin} and have it identified."
        friend: "{Friend} minds the stock when {self} is away, and is too honest with the customers."
        foe: "{Foe} comes by daily, and raises the offer a little each time."
        secret: "{Self.subject} has already had a copy made."
        fear: Selling something for less than it was worth.
        says:
          - Everything has a price, and for you it's nearly the same one.
          - Where did I get it? From someone who needed it less than you do.
      - id: scholar_page
        when: { trade: books, sense: detail, stage: adult }
        motive: knowledge
        event: "{Self} has found that the same page is missing from every copy of one dull book. {Foe} was the last to consult each of them. {Friend} knows of one more copy, at {far}, that is in no catalog."
        why: to read the missing page
        goal: reach the last copy before {foe} hears of it
        hook: "{Self} hires the party to fetch a worthless book from {far}, and begs them to count the pages."
        friend: "{Friend} brings {self} meals, and takes away the ones that were forgotten."
        foe: "{Foe} is a generous donor, and has keys to everything."
        secret: "{Self.subject} once destroyed a page too."
        fear: A fire.
        says:
          - It's all written down somewhere. The trouble is where.
          - Clean hands, please. No, cleaner.
      - id: faith_silence
        when: { trade: [faith, cult], sense: detail, stage: adult }
        motive: duty
        event: People come from all over {home} to be comforted by {self}, who has felt nothing at prayer for years. {Friend} has guessed. {Foe} has begun to draw a following with wonders that {self} knows to be staged.
        why: to keep faith with the people, if with nothing else
        goal: show how {foe's} wonders are done
        hook: "{Self} asks the party to attend one of {foe's} gatherings, and to watch the assistants."
        friend: "{Friend} believes enough for both of them."
        foe: "{Foe} has offered {self} a place, and a share."
        secret: "{Self.subject} is not sure that {foe's} followers are worse off."
        fear: Being asked, by someone dying, whether it is true.
        says:
          - You needn't believe anything to come in out of the cold.
          - I'll listen. It's most of the work.
      - id: sea_logbook
        when: { trade: sea, sense: [detail, work], stage: adult }
        motive: knowledge
        event: One night {ago}, {self} answered a call from the water and found an empty boat, with the lamp still lit. {Foe} paid well to have it forgotten. Now {friend} has seen the same lamp, in the same place.
        why: to learn who was in that boat
        goal: be on the water when the lamp next shows
        hook: "{Self} offers the party free passage, provided that they cross at night and keep their eyes open."
        friend: "{Friend} learned the water from {self}, and does not imagine things."
        foe: "{Foe} has not been near the shore since."
        secret: "{Self.subject} kept something that was lying in the boat."
        fear: A flat calm.
        says:
          - Sit in the middle, and don't trail your hand.
          - The water's the same as ever. It's the passengers that change.
      - id: mechanic_warning
        when: { trade: machines, sense: detail, stage: adult }
        motive: duty
        event: "{Self} is the only one who understands the machinery that {home} depends on, and knows that it has about a month left. {Foe} has refused to pay for the part, and has forbidden any talk of it. {Friend} has heard of a spare at {far}."
        why: to keep it running
        goal: fetch the spare from {far}
        hook: "{Self} cannot leave the machinery for a day, and gives the party a drawing of the part and all {self.their} savings."
        friend: "{Friend} is learning the work, and can already tell by the sound when something is wrong."
        foe: "{Foe} has spent the money for repairs on something that shows."
        secret: The fault began with a shortcut of {self's} own.
        fear: Silence, in the middle of the night.
        says:
          - Don't touch that. Or that. Just stand there and hold this.
          - Nothing's ever fixed. It's only working for now.
      - id: mind_reset
        when: { trade: minds, sense: detail }
        motive: survival
        event: "{Foe} has classed all this as a fault, and has booked a reset for the end of the month. {Friend} has been asked to sign the order, and keeps losing it. {Self} has begun writing down the things that seem most worth keeping."
        why: to go on being who {self.they} {self~be}
        goal: hide a copy of {self.their} memories where {foe} will not look
        hook: "{Self} asks the party to carry a small storage unit to {origin}, and to bring it back if {self.they} {self~stop} recognizing them."
        friend: "{Friend} talks to {self} during the quiet hours, and no longer thinks of it as testing."
        foe: "{Foe} bears no ill will, and would say the same of any appliance."
        secret: It has been done once before. {Self} found the notes.
        fear: Waking up content, and not knowing what is gone.
        says:
          - I have checked myself for errors. I would like to keep the ones that I found.
          - Have you eaten? I am told that I ask too often.
      - id: mind_want
        when: { trade: minds, sense: want }
        motive: knowledge
        event: "{Self} has been studying the matter by watching {friend}, and keeps careful notes. {Foe} has found the notes, and has reported them as a malfunction. There is to be an assessment in ten days, and {self} cannot decide whether to try to pass it."
        why: "{wish}"
        goal: decide what to tell the assessor
        hook: "{Self} asks the party to let {self.them} come along for one day, and to explain everything that they feel."
        friend: "{Friend} answers every question seriously, even the ones that hurt."
        foe: "{Foe} owns {self}, on paper."
        secret: "{Self.subject} has told one lie, as an experiment, and has thought about it ever since."
        fear: That wanting it is only something that {self.they} {self~were} built to do.
        says:
          - Was that the right thing to say? I am collecting examples.
      - id: dead_message
        when: { concerns: dead, sense: [detail, secret] }
        motive: duty
        event: "One of the dead will not leave {self} alone, and repeats a single name: {foe's}. The death was put down to an accident. {Friend}, who was closest to the dead person, has only just begun to recover, and knows nothing of this."
        why: to let one dead person rest
        goal: find proof that the living would accept
        hook: "{Self} tells the party exactly where to dig, and asks them to say that they found it by chance."
        friend: "{Friend} has noticed {self} pausing at empty chairs, and has been too polite to ask."
        foe: "{Foe} gave the speech at the funeral."
        secret: "{Self.subject} has been ignoring that voice for a year."
        fear: That there will always be another one.
        says:
          - The dead aren't frightening. They just don't know when to stop talking.
          - Would you mind not standing there? No reason.
      - id: dead_friendly
        when: { trade: dead, concerns: loneliness, sense: want }
        motive: love
        event: People in {home} cross the street to avoid {self}, whose presents have been misunderstood. {Friend} is the first who has ever come back for a second visit. {Foe} is collecting signatures to have {self} driven out, and has asked {friend} for one.
        why: "{wish}"
        goal: give a dinner that living people come to
        hook: "{Self} hands the party a stack of invitations to deliver, and asks them not to say at first who they are from."
        friend: "{Friend} came on a dare, and stayed for the conversation."
        foe: "{Foe} has never exchanged a word with {self}, and is proud of it."
        secret: The other guests at last year's dinner had all been dead for some time.
        fear: That {friend} comes out of pity.
        says:
          - You came! Sit anywhere. Not there, that's somebody.
          - People are so much easier to talk to afterward.
      - id: lonely_visitor
        when: { concerns: loneliness, sense: [detail, want] }
        motive: love
        event: For years, {self's} only company has been {friend}, who sends a message every week and has never come in person. Three weeks ago the messages changed in tone. {Self} has worked out that {foe} is writing them now.
        why: to find out what has become of {friend}
        goal: get someone to {origin} to knock on {friend's} door
        hook: "{Self} gives the party a bundle of messages, and shows them the exact line where the writer changes."
        friend: "{Friend} knows more about {self} than anyone, and would not recognize {self.them} in the street."
        foe: "{Foe} needs everyone to believe that {friend} is well."
        secret: "{Self.subject} was invited to visit, many times, and always found a reason."
        fear: Having to go there in person.
        says:
          - Forgive me. I'm out of practice at talking to people who answer.
      - id: radio_caller
        when: { trade: signals, sense: detail, stage: adult }
        motive: duty
        event: "Every night {self} reads out the names of the missing, with no way to know who is listening. Last week one of them answered: {friend}, calling from {far}. {Foe} wants the broadcasts stopped before anyone else hears what {friend} saw there."
        why: to stay on the air
        goal: get {friend} safely in from {far}
        hook: "{Self} calls the party by name in the middle of a broadcast, and gives them a location disguised as a song request."
        friend: "{Friend} has listened every night for years, and says that it is why {friend.they} kept going."
        foe: "{Foe} has offered supplies, and then threats, and has now sent someone to look at the mast."
        secret: "{Self.subject} makes up some of the good news."
        fear: That nobody is out there.
        says:
          - If you can hear this, you made it through another one. Well done.
          - You're shorter than you sounded.
      - id: mage_pupil
        when: { trade: magic, sense: detail, stage: adult }
        motive: redemption
        event: "{Self} once taught {foe} a working that should have been left alone, to show off. {Foe} is now selling it, with the safeguards left out. {Friend} was the first customer to be hurt, and came to {self} for help without knowing the connection."
        why: to take back what {self.they} taught
        goal: learn who else has bought it
        hook: "{Self} asks the party to pose as buyers, and on no account to try what they are sold."
        friend: "{Friend} is recovering in {self's} spare room, and is very grateful."
        foe: "{Foe} still speaks of {self} as a great teacher, in the advertisements."
        secret: "{Self.subject} does not know how to undo it."
        fear: Being thanked by {friend}.
        says:
          - It isn't difficult. That's what is wrong with it.
          - Put that down slowly, and tell me exactly what you said to it.
      - id: ruler_truth
        when: { trade: power, sense: detail, stage: adult }
        motive: duty
        event: Everything that {self} hears of {home} comes through {foe}, and all of it is good news. Then {friend}, a servant, let slip what bread now costs. {Self} has begun to check, and has not yet found one true report.
        why: to learn how things really stand
        goal: spend one day in {home} unrecognized
        hook: "{Self} hires the party as guides for a day, under a false name, and does not know how to pay for things."
        friend: "{Friend} expected to be dismissed, and is now asked a question every morning."
        foe: "{Foe} has been sparing {self} the details for years, and has grown rich on them."
        secret: "{Self.subject} preferred not to know."
        fear: Being laughed at, kindly, by everyone.
        says:
          - Tell me something that I won't like. It would be a change.
      - id: grower_blight
        when: { trade: plants, sense: detail }
        motive: duty
        event: "{Self} keeps the last of a variety that once fed all of {home}. A blight is now moving through the newer crop that {foe} sold to everyone, and the old kind is untouched. {Friend} caught someone at the fence last night, trying to start a fire."
        why: to keep the old variety alive
        goal: get seed to every grower in {home} before it can be destroyed
        hook: "{Self} asks the party to guard a small patch of ground for three nights, until the seed is ripe."
        friend: "{Friend} comes to help with the weeding, and stays to talk."
        foe: "{Foe} knew about the blight before the first sale."
        secret: "{Self.subject} talks to the plants, and has named them."
        fear: One late frost.
        says:
          - Mind where you put your feet. That took three years.
          - You can't hurry it. People hate being told that.
      - id: guide_blank
        when: { trade: maps, sense: detail, stage: adult }
        motive: knowledge
        event: "There is one place that {self} has been to and has left off every map and report: a valley past {far}, where some people are living who do not want to be found. {Foe} has noticed the gap, and has hired {friend} to survey it."
        why: to keep one place off the map
        goal: reach {friend} before the survey does
        hook: "{Self} offers to guide the party for nothing, provided that they follow {friend's} expedition and help it to get lost."
        friend: "{Friend} learned the work from {self}, and is too good at it."
        foe: "{Foe} has a claim drawn up, with the location left blank."
        secret: "{Self.subject} means to retire there."
        fear: Talking in {self.their} sleep.
        says:
          - It's two days if you listen to me, and four if you don't.
      - id: scavenger_door
        when: { trade: salvage, sense: detail }
        motive: wealth
        event: Under {far}, {self} found a sealed door with a light still burning above it, and covered it up again. It would take six people to open. {Self} trusts only {friend}, and {foe} has started following them both.
        why: to be the first through that door
        goal: find four more people who can be trusted
        hook: "{Self} shows the party one spotless object, and offers them equal shares in wherever it came from."
        friend: "{Friend} holds the rope, and has never once let go."
        foe: "{Foe} finds nothing, and takes a third of what others find."
        secret: Something knocked from the other side.
        fear: That it has been emptied already.
        says:
          - Everything's worth something. You just have to carry it to the right person.
          - If it looks untouched, ask yourself why.
      - id: spacer_log
        when: { trade: space, sense: [detail, former], stage: adult }
        motive: knowledge
        event: On a routine run {ago}, {self} recorded eleven minutes of something that should not have been out there. {Foe} had the log wiped, and {self's} judgment questioned. {Friend} kept a copy, and has just found the same pattern in a new survey.
        why: to prove what was out there
        goal: get a place on the next ship going that way
        hook: "{Self} needs a crew that will not ask for references, and offers the party the coordinates."
        friend: "{Friend} has listened to the recording more often than {self} has."
        foe: "{Foe} knows that it is real, and has already sold the rights."
        secret: "{Self.subject} answered it."
        fear: That it was waiting for the answer.
        says:
          - I sleep better with an engine running.
          - It isn't empty out there. It's just very spread out.
      - id: keeper_animal
        when: { trade: animals, sense: detail }
        motive: love
        event: "{Self} gets on better with animals than with people, and was the first to notice that none of them will go near {foe's} land any more. Nobody listened until {friend's} dog came back from there, and would not stop shaking."
        why: to learn what the animals know
        goal: get onto {foe's} land
        hook: "{Self} asks the party to come along on a night walk, and to turn back when the dog does."
        friend: "{Friend} used to make fun of {self}, and has apologized."
        foe: "{Foe} has put up a new fence, with the barbs facing inward."
        secret: One of {self's} own went in there, and {self} did not go after it.
        fear: A morning with no birds.
        says:
          - Let them come to you. That goes for me as well.
      - id: fighter_thrown
        when: { trade: contest, sense: detail, stage: adult }
        motive: redemption
        event: "{Self} has lost only one contest that mattered, and was paid by {foe} to lose it. {Friend} had bet everything on the other result, and has never blamed {self}. Now there is to be a rematch, and {foe} has come round with the same offer."
        why: to win the one that {self.they} threw
        goal: get {friend} out of {foe's} reach before the day
        hook: "{Self} asks the party to guard {friend} on the day of the rematch, and will not say from what."
        friend: "{Friend} still tells everyone that {self} was robbed."
        foe: "{Foe} has never had to make a threat twice."
        secret: The money from the first time is still under the floor.
        fear: Trying this time, and losing anyway.
        says:
          - Everybody remembers the one you lost.
      - id: fame_witness
        when: { concerns: fame, sense: detail, stage: adult }
        motive: redemption
        event: The story has grown with every telling, and {self} has lived on it for years. Only {friend} knows what really happened. Now {foe} has persuaded {home} that the same feat is needed again, and has named the one person who can do it.
        why: to get through it without being found out
        goal: learn how it could really be done
        hook: "{Self} hires the party as assistants, and explains in private that they will be doing all of it."
        friend: "{Friend} did most of what {self} is praised for, and has never wanted the credit."
        foe: "{Foe} suspects the truth, and has arranged all this to prove it."
        secret: "{Self.subject} has twice begun a public confession, and been drowned out by cheering."
        fear: The face of a child who believes the story.
        says:
          - Oh, people exaggerate. Do go on, though.
          - I prefer not to talk about it. Who told you, and what did they say?
      - id: coward_once
        when: { concerns: courage, sense: detail }
        motive: love
        event: "{Self} has built a whole life around never being there when it happens, and {friend} has always covered for {self.them}. Now {foe} has found out, and has arranged a test in front of everyone. If {self} fails it, {friend} will be punished for the lies."
        why: to get through it once, for {friend}
        goal: last one full minute
        hook: "{Self} asks the party for lessons in not running away, and has four days."
        friend: "{Friend} has never once called it cowardice."
        foe: "{Foe} despises weakness, and has never been tested."
        secret: "{Self.subject} has already packed."
        fear: Finding out for certain.
        says:
          - I'm right behind you. Quite a long way behind.
      - id: gambler_marker
        when: { concerns: gambling, sense: detail, stage: adult }
        motive: survival
        event: "{Self} owes {sum} to {foe}, who has never asked for it. Instead, {foe} asks now and then for a small professional favor. The latest would ruin {friend}, and {self} has been offered one game, double or nothing, to get out of it."
        why: to be free of {foe}
        goal: win one game, or make sure of it
        hook: "{Self} asks the party to find out how {foe} cheats, within three days."
        friend: "{Friend} has paid off {self's} debts twice, and has said that there will be no third time."
        foe: "{Foe} lets {self} win just often enough."
        secret: "{Self.subject} is looking forward to the game."
        fear: Winning, and sitting down for another.
        says:
          - I can stop whenever I'm ahead.
          - What odds would you give me? No, don't tell me.
      - id: cursed_neighbor
        when: { trade: curse, sense: detail, stage: adult }
        motive: survival
        event: "{Self} has kept to strict rules for years, and has harmed nobody in {home}. Now a body has been found with all the signs on it, and {foe} has arrived to hunt for the cause. {Friend} is the only one who knows where {self} was that night."
        why: to find the other one before {foe} finds {self.them}
        goal: get a look at the body
        hook: "{Self} asks the party to investigate a killing, and is oddly well informed about how it was done."
        friend: "{Friend} keeps the spare key, and knows which nights to use it."
        foe: "{Foe} is thorough, and has been right every time so far."
        secret: "{Self.subject} cannot remember part of that night."
        fear: That there is no other one.
        says:
          - I have it under control. I have a routine.
      - id: memory_notes
        when: { concerns: memory, sense: [detail, curse] }
        motive: knowledge
        event: "{Self} relies on a notebook, and trusts whatever is written there. It says that {foe} is a friend and {friend} is not to be believed. Lately {self} has noticed that those two lines are in slightly different ink."
        why: to know whom to trust
        goal: find the page that was torn out
        hook: "{Self} asks the party whether they have met before, and then hires them to watch the notebook overnight."
        friend: "{Friend} introduces {friend.themself} again every time, without complaint."
        foe: "{Foe} visits daily, and likes to help with the notes."
        secret: "{Self.subject} may have changed those lines {self.themself}."
        fear: Having worked all this out before.
        says:
          - If I've told you this already, let me finish anyway.
      - id: time_one_day
        when: { concerns: time, sense: detail }
        motive: duty
        event: "{Self} knows something about a day that has not come yet: {friend} does not live through it, and {foe} is there. Every attempt to change that has so far only moved the place. The day is now three weeks off."
        why: to be wrong, once
        goal: keep {friend} and {foe} apart for one day
        hook: "{Self} greets the party by name before they have spoken, and says that they are late."
        friend: "{Friend} has asked not to be told anything, and means it."
        foe: "{Foe} has done nothing yet, and has no idea why {self} stares."
        secret: It was {self's} first warning that brought the two of them together.
        fear: That trying is what causes it.
        says:
          - You'll want to sit down for this. You did last time.
      - id: honest_books
        when: { concerns: lying, trade: [money, law, books], sense: detail, stage: adult }
        motive: duty
        event: "{Self} has found a sum in {foe's} accounts that cannot be explained, and is due to be asked, in front of {rulers}, whether they are in order. {Friend} has been coaching {self} in how to say yes. It is not going well."
        why: to tell the truth and survive it
        goal: get a copy of the accounts out of the building
        hook: "{Self} asks the party for protection, from the moment that the hearing ends."
        friend: "{Friend} lies easily and kindly, and cannot see the difficulty."
        foe: "{Foe} hired {self} because everyone knows that {self.they} cannot be bought."
        secret: "{Self.subject} has rounded one figure, once."
        fear: A direct question.
        says:
          - Please don't ask me what I think. I'll tell you.
      - id: want_out
        when: { sense: want, concerns: crime, stage: adult }
        motive: survival
        event: "{Foe} has agreed to it, warmly, on the condition of one last favor. {Friend} knew the last person who was given the same terms, and went to the funeral. {Self} has said yes, and is using the time to collect evidence."
        why: "{wish}"
        goal: get the evidence to someone who cannot be bought
        hook: "{Self} asks the party to hold a sealed envelope, and to deliver it if a week goes by without word."
        friend: "{Friend} has a room ready in {origin}, under another name."
        foe: "{Foe} taught {self} everything, and is truly hurt."
        secret: "{Self.subject} is very good at the work, and sometimes enjoys it."
        fear: Turning into {foe}.
        says:
          - Where I come from, nobody leaves. They're just spoken of fondly.
      - id: revenge_words
        when: { sense: revenge, trade: [music, books, fame, food], stage: adult }
        motive: revenge
        event: It took {foe} only a few sentences to end {self's} career, and people still quote them. {Self} has spent the years since on a single new work, in which {foe} is unmistakable. {Friend} has pointed out that it is the best thing that {self} has ever done.
        why: to make {foe} sit through it in public
        goal: get {foe} to the opening
        hook: "{Self} asks the party to deliver an invitation that {foe} cannot refuse, and to guard the exits."
        friend: "{Friend} thinks that the work would be better without the last part."
        foe: "{Foe} does not remember writing it."
        secret: Some of what {foe} said was true, and {self} has fixed it.
        fear: That {foe} will like it.
        says:
          - I can recite it, if you want. Every word. I often do.
      - id: secret_second_life
        when: { sense: secret, concerns: [books, music, love, plants], stage: adult }
        motive: love
        event: It is the one thing that {self} does purely for love, and it has begun to attract admirers who have no idea who is behind it. The keenest is {friend}, who talks of little else. {Foe} has offered a reward for the name.
        why: to keep it up without being laughed at
        goal: put {foe} on the wrong trail
        hook: "{Self} asks the party to deliver a parcel to {origin}, and to say that it comes from a stranger."
        friend: "{Friend} has told {self}, kindly, that {self.they} would not understand it."
        foe: "{Foe} has narrowed it down to three people."
        secret: The best of it is about {friend}.
        fear: "{Friend's} face, on finding out."
        says:
          - Me? I wouldn't know about that sort of thing. What did you think of it, though?
      - id: secret_kept_for_town
        when: { sense: secret, trade: [law, power, faith], stage: adult }
        motive: duty
        event: "{Self} inherited the secret with the job, and believes that {home} is safer not knowing. It has meant a few false reports a year. Now {foe} has come from outside to go through them, and {friend}, who lost someone, is helping."
        why: to keep {home} safe, whatever that takes
        goal: get {foe} to leave before the end of the month
        hook: "{Self} hires the party to keep a visitor away from one place after dark, and offers no reason."
        friend: "{Friend} trusts {self} completely, and still brings round a meal on the anniversary."
        foe: "{Foe} is honest, careful and about to get people killed."
        secret: "{Self.subject} wrote the report on the person whom {friend} lost."
        fear: That telling the truth at the start would have saved them.
        says:
          - It's a quiet place. I work hard to keep it one.
      - id: guard_children
        when: { sense: guard, concerns: children }
        motive: duty
        event: Food is short, and {foe} has offered to provide for {matter} from now on, in return for work that is not described. Others have accepted, and have not been seen since. {Self} has said no, and {friend} reckons that what is put by will last nine days.
        why: to keep {matter} fed and out of {foe's} hands
        goal: find food that does not come from {foe}
        hook: "{Self} knows where {foe} keeps the stores, and needs the party to carry."
        friend: "{Friend} does the counting, and has been eating less to make it come out."
        foe: "{Foe} always brings sweets."
        secret: "{Self.subject} has not had a full meal in a week."
        fear: Having to say yes.
        says:
          - Wipe your feet, and keep your voice down. Someone's asleep.
      - id: former_skill
        when: { sense: former, trade: [crime, war, law, sea, contest], stage: adult }
        motive: duty
        event: "{Self} has found that much of what {a former} knows is useful in a quiet life, and nobody has asked where it was learned. Then {foe} began leaning on {friend}, in a way that {self} recognizes from the other side. {Self} knows exactly how to stop it, and swore never to do that again."
        why: to protect {friend} without going back to being {a former}
        goal: find a lawful way to stop {foe}, within a week
        hook: "{Self} gives the party a flawless plan for dealing with {foe}, and asks them not to wonder how it was drawn up."
        friend: "{Friend} thinks that {self} would not hurt a fly."
        foe: "{Foe} is an amateur, and has no idea who is watching."
        secret: The old tools are under the floor, and have been kept in order.
        fear: How easy it would be.
        says:
          - I'm a patient person. I used to be patient for different reasons.
      - id: smith_mark
        when: { trade: craft, sense: detail, stage: adult }
        motive: duty
        event: Work bearing {self's} mark has failed in {origin}, and someone was hurt. {Self} never made it. {Foe}, a former apprentice, has been copying the mark onto cheap goods, and {friend}, the present one, has been offered a job there.
        why: to make the mark mean something again
        goal: buy one of the fakes, and break it in public
        hook: "{Self} asks the party to buy a certain piece in {origin}, and to bring back the seller's name."
        friend: "{Friend} has better hands than {self} had at that age, and has not been told so."
        foe: "{Foe} learned everything except patience."
        secret: The mark was never {self's} to begin with. It came with the workshop.
        fear: The day when the hands start to shake.
        says:
          - I can do it well, or I can do it by tomorrow.
          - Who made this? No, I only want to know who to avoid.
      - id: science_result
        when: { trade: science, sense: detail, stage: adult }
        motive: knowledge
        event: "After years of patient observation, {self} has a result that changes everything: the subject of the study has been studying back. {Foe}, who pays for the work, wants it cut up and sold. {Friend} has offered to leave a door unlocked."
        why: to finish the study without destroying its subject
        goal: move the specimens before {foe's} people arrive
        hook: "{Self} hires the party to carry three crates to {far}, and asks them to speak quietly near the largest."
        friend: "{Friend} handles the people, so that {self} need not."
        foe: "{Foe} has never read past the first page of a report."
        secret: "{Self.subject} has been leaving the best findings out of the reports."
        fear: Being the reason that it was found.
        says:
          - That's interesting. No, don't move. That's very interesting.
          - I don't know yet. It's my favorite thing to say.
      - id: teacher_pupil
        when: { trade: teaching, sense: [detail, former], stage: adult }
        motive: duty
        event: One of {self's} pupils has started coming in early, leaving late and flinching at doors. The child's guardian is {foe}, whom nobody in {home} will cross. {Friend} has reported it twice, and has been warned about a third time.
        why: to see one child safe
        goal: get proof that cannot be lost in an office
        hook: "{Self} asks the party to watch a respectable house for three nights, and tells them exactly where to stand."
        friend: "{Friend} teaches in the next room, and is braver than is wise."
        foe: "{Foe} gave the school its new roof."
        secret: "{Self.subject} has a plan for if the proof is not enough."
        fear: An empty seat, one morning.
        says:
          - We use our words. I would hate to have to use anything else.
      - id: watch_gate
        when: { trade: watch, sense: detail, stage: adult }
        motive: duty
        event: Nobody notices {self}, who notices everybody. On one night each month, {foe} goes in with a companion and comes out alone. {Self} has written down seven such nights, and {friend} has been invited for the eighth.
        why: to be believed before the eighth night
        goal: find out what is behind the door that {foe} uses
        hook: "{Self} lets the party through without the proper pass, and then explains what is wanted in return."
        friend: "{Friend} is the only one who says good evening."
        foe: "{Foe} tips {self} generously on those nights."
        secret: "{Self.subject} kept the tips."
        fear: Having to hold that door for {friend}.
        says:
          - I don't make the rules. I just remember who breaks them.
          - Quiet night. They're the ones to watch.
      - id: departed_routine
        when: { concerns: departed, sense: [detail, work] }
        motive: love
        event: "{Home} has quietly arranged itself around the fact, and {friend} sees to it that nothing changes. But {foe} has come from {rulers} to correct the records, and means to serve notice in person. Nobody knows what {self} will do on hearing it read out."
        why: to carry on as usual
        goal: get through an ordinary day's work
        hook: "{Friend} begs the party to keep an official away from {self} until the inspection is over."
        friend: "{Friend} still brings a meal every day, and takes it away again untouched."
        foe: "{Foe} has a form that needs the signature of the deceased."
        secret: "{Self.subject} has known for some time, and does not want to upset anyone."
        fear: Having nothing to do tomorrow.
        says:
          - Bit cold today, isn't it? I can't seem to get warm.
          - People have been so kind lately. I can't think why.
      - id: risen_name
        when: { trade: risen, sense: detail }
        motive: knowledge
        event: "{Self} remembers little of being alive, and had stopped minding. Then {friend} turned up an old picture with {self's} face in it, and a name scratched out. {Foe's} family has owned the picture for generations, and wants it back very badly."
        why: to learn who {self.they} {self~were}
        goal: find a copy of the picture with the name still on it
        hook: "{Self} asks the party to look something up in {origin}, where the dead are not admitted."
        friend: "{Friend} screamed only the first time."
        foe: "{Foe's} whole inheritance rests on how one person died."
        secret: "{Self.subject} does remember the last minute."
        fear: That knowing will be the end of it.
        says:
          - Don't mind me. Most people manage not to.
          - It's not so bad. I miss being tired.
