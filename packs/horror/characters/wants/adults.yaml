characters:
  wants:
    - id: it_wants_home
      needs: [robbed]
      motive: love
      tone: [grim, heroic]
      want: "{Crux} has been trying to get home, and is found a little nearer {foe's} front door each morning. {Self.again} means to meet it halfway."
      obstacle: "{Foe} has started nailing it down."
      why: to be there when {crux} reaches the street
      goal: learn which night {foe} is away
      hook: "{Self} asks the party to open one door in {foe's} house, and then to stand aside."
    - id: before_it_turns
      needs: [robbed]
      motive: duty
      tone: [grim, heroic]
      want: There is something that has to be done for {crux} every seventh year, and only {self.again} knows what. The seventh year is nearly up.
      obstacle: "{Foe} takes every warning for a trick to get it back."
      why: to get {crux} back before the seven years are up
      goal: make {foe} listen for five minutes
      hook: "{Foe's} servants have all left in one night, and {self} asks the party to come and see why."
    - id: let_it_work
      needs: [robbed]
      motive: revenge
      tone: [grim, wry]
      want: "{Self.again} has stopped asking for {crux}, having noticed what owning it is doing to {foe}, and now wants only to watch."
      obstacle: "{Foe} has noticed too, and is trying to give it back."
      why: to see {foe} keep {crux} to the very end
      goal: avoid being at home to any parcel
      hook: "{Self} hires the party to intercept a delivery and return it to the sender."
    - id: one_night_inside
      needs: [ousted]
      motive: duty
      tone: [grim, heroic]
      want: Something at {crux} has to be seen to every winter, and {self.again} never told {foe} about it. {Self.subject} would settle for one night inside.
      obstacle: "{Foe} has changed the locks, and has begun hearing it."
      why: to get one night alone at {crux}
      goal: find a way in that {foe} has not stopped up
      hook: "{Self} asks the party to keep {foe} out until dawn, and not to come in whatever they hear."
    - id: haunt_them_out
      needs: [ousted]
      motive: revenge
      tone: [wry, cosy]
      want: "{Self.again} has been faking a haunting to drive {foe} out of {crux}, with thread and a hooded lamp."
      obstacle: About a third of the effects are not {self.their} own.
      why: to frighten {foe} out of {crux}
      goal: find out who is helping
      hook: "{Self} needs three people to moan in a cellar, and is upset afterward to be told how good the fourth was."
    - id: ask_the_dead
      needs: [blamed]
      motive: knowledge
      tone: [grim, heroic]
      want: The only honest witness to {crux} is dead, and {self.again} means to have a statement taken anyway.
      obstacle: Every medium in the county is on a retainer from {foe}.
      why: to get one dead witness to speak
      goal: find a medium whom {foe} has not bought
      hook: "{Self} asks the party to make up the numbers at a table, in a cemetery, at two in the morning."
    - id: it_blames_me_too
      needs: [blamed]
      motive: survival
      tone: grim
      want: What was stirred up by {crux} has believed the official account, and is working its way toward {self}. {Self.again} needs it told the truth.
      obstacle: It will take only a confession, freely made, from {foe}.
      why: to send it to the right door
      goal: get {foe's} confession in writing
      hook: "{Self} asks the party to sit up for one night, and to explain things to whatever comes."
    - id: again_soon
      needs: [blamed]
      motive: duty
      tone: heroic
      bent: kind
      want: "{Self.again} has given up on being believed about {crux}, but has seen {foe} making the same preparations again."
      obstacle: Any warning from {self.them} is taken for a threat.
      why: to stop it from happening twice
      goal: find someone respectable to raise the alarm
      hook: "{Self} gives the party a date and an address, and begs them to say that they worked it out themselves."
    - id: lie_quiet
      needs: [bereaved]
      motive: love
      tone: [grim, heroic]
      want: "{Self.again} finds the grave disturbed every morning, from below, and wants only to see it lie quiet."
      obstacle: It is always disturbed on the side toward {foe's} house.
      why: to give {crux} some rest
      goal: find out what the dead want of {foe}
      hook: "{Self} asks the party to watch a grave for one night, and to follow at a respectful distance."
    - id: bring_back
      needs: [bereaved]
      motive: love
      tone: grim
      bent: cruel
      want: "{Self.again} has found a method of getting {crux} back, and has tried it on a dog with fair results."
      obstacle: It calls for something from the person responsible, which {foe} is still using.
      why: to hear {crux} on the stairs again
      goal: get {foe} to the house alone
      hook: "{Self} asks the party to deliver a dinner invitation to {foe}, and to pay no attention to the dog."
    - id: not_that_voice
      needs: [bereaved]
      motive: knowledge
      tone: grim
      want: Something has been visiting {self} in {crux's} voice, and urging {self.them} to kill {foe}. {Self.again} wants to know what it is.
      obstacle: It is the only way that {self.they} will ever hear that voice.
      why: to learn who is really speaking
      goal: think of a question that only the dead could answer
      hook: "{Self} asks the party to hide in the room and say afterward what they saw."
    - id: while_still_known
      needs: [parted]
      motive: love
      tone: [grim, heroic]
      want: On each visit there is a little less of {crux} that {self} can recognize. {Self.again} has set a date to end it, one way or the other.
      obstacle: "{Foe} has stopped the visits."
      why: to reach {crux} while there is someone to reach
      goal: get a plan of {foe's} premises
      hook: "{Self} asks the party to come along, and has packed both a blanket and a revolver."
    - id: exchange
      needs: [parted]
      motive: duty
      tone: [grim, heroic]
      bent: kind
      want: "{Self.again} has offered to take {crux's} place, and has been fasting and studying so as to be acceptable."
      obstacle: "{Foe} has agreed, and means to keep both."
      why: to change places with {crux}
      goal: find someone to enforce the bargain
      hook: "{Self} hires the party to attend an exchange, and to leave with whoever walks toward them."
    - id: in_the_walls
      needs: [missing]
      motive: love
      tone: [grim, heroic]
      want: "{Self.again} can hear {crux} on still nights, a long way off and indoors, and has been marking the bearings on a map."
      obstacle: The lines cross on land that belongs to {foe}.
      why: to find where the voice is coming from
      goal: take one more bearing
      hook: "{Self} asks the party to stand in three separate fields at midnight and point."
    - id: go_the_same_way
      needs: [missing]
      motive: knowledge
      tone: grim
      want: "{Self.again} means to do exactly what was done on the day of the disappearance, and so go wherever {crux} went."
      obstacle: Only {foe} knows the last step, and is a little too willing to help.
      why: to follow {crux}
      goal: find someone to hold the other end of the rope
      hook: "{Self} hands the party the end of a rope, and asks them to pull at the count of a thousand."
    - id: the_claimant
      needs: [missing]
      motive: knowledge
      tone: [grim, wry]
      want: Someone has turned up claiming to be {crux}, and is right in every particular but the number of teeth. {Self.again} wants the real one.
      obstacle: "{Foe} vouches for the claimant, and the rest of the family is delighted."
      why: to prove that the one at home is not {crux}
      goal: get a look at the claimant asleep
      hook: "{Self} invites the party to a family dinner, and asks them to watch how the guest of honor chews."
    - id: sell_the_debt
      needs: [indebted]
      motive: wealth
      tone: [grim, wry]
      want: "{Self.again} has found someone who will buy the debt from {foe} and free {crux}, and who asks for nothing that {self.they} {self~be} using."
      obstacle: The buyer will meet only at a crossroads, and is vague about the terms.
      why: to be out of {foe's} books
      goal: have the new contract read by a clergyman
      hook: "{Self} asks the party to witness a signature, and to look carefully at the other party's feet."
    - id: die_on_paper
      needs: [indebted]
      motive: survival
      tone: [grim, wry, heroic]
      want: The debt ends at death, so {self.again} plans to be certified, buried and dug up again, and to keep {crux}.
      obstacle: "{Foe} has asked to sit with the body."
      why: to be dead for just long enough
      goal: find somebody reliable with a spade
      hook: "{Self} gives the party a plot number and a time, and stresses the time."
    - id: visit_each
      needs: [guilty]
      motive: redemption
      tone: [grim, heroic, cosy]
      bent: kind
      want: "{Self.again} has a list of every household that was touched by {crux}, and does what can be done for each, after dark and unasked."
      obstacle: "{Foe} has begun telling them who their benefactor is, one a month."
      why: to reach the end of the list
      goal: get to the next house before {foe} does
      hook: "{Self} asks the party to carry coal to a certain door, and not to be put off by what opens it."
    - id: undo_it
      needs: [guilty]
      motive: redemption
      tone: [grim, heroic]
      bent: kind
      want: "{Self.again} has learned that the harm can be called back into the person who began it, and has put {self.their} affairs in order."
      obstacle: It takes a witness from the first time, and {foe} prefers things as they are.
      why: to take it all back
      goal: bring {foe} to the place where it began
      hook: "{Self} asks the party to fetch {foe}, and afterward to brick up a doorway without looking in."
    - id: one_who_knows
      needs: [guilty]
      motive: survival
      tone: grim
      want: The dead have been asking around about {crux}, and only {foe} could tell them. {Self.again} lies awake thinking how easily that could be prevented.
      obstacle: Once dead, {foe} would be in a better position to talk.
      why: to keep {foe} alive and silent
      goal: get {foe} to give up drinking
      hook: "{Self} hires the party as bodyguards for a person whom {self.they} plainly {self~loathe}."
    - id: go_back_for_them
      needs: [hunted]
      motive: duty
      tone: heroic
      bent: kind
      want: "{Self.again} means to go back to {crux} for the others, and has been saving up for paraffin."
      obstacle: Some of them will not want to come, and {foe} is counting on the visit.
      why: to empty {crux} and burn it
      goal: get word to one person inside
      hook: "{Self} asks the party to hand {self.them} in for the reward, and to come back on the third night."
    - id: the_pull
      needs: [hunted]
      motive: survival
      tone: grim
      want: "{Self.again} wakes each morning a little way along the road to {crux}, and wants to get far enough off for that to stop."
      obstacle: "{Foe} has given up chasing, and simply waits at the first milestone."
      why: to wake up where {self.they} lay down
      goal: raise the fare to another continent
      hook: "{Self} pays the party to lock {self.them} in each night as far as the port, and to ignore all reasonable requests."
    - id: a_substitute
      needs: [hunted]
      motive: survival
      tone: grim
      bent: cruel
      want: "{Foe} needs only someone of the right age and height to take back to {crux}, and {self.again} has begun noticing people's heights."
      obstacle: The best match so far has been very kind to {self.them}.
      why: to be looked for no longer
      goal: make up {self.their} mind before winter
      hook: "{Self} asks the party to escort a friend to a new situation in the country."
    - id: earlier_case
      needs: [afflicted]
      motive: knowledge
      tone: [grim, heroic]
      want: "{Self.again} has traced one earlier case of {crux}, and wants to see how it ends."
      obstacle: "{Foe} keeps that patient in an outbuilding, and has had the door widened."
      why: to learn what {self.they} will become
      goal: get into {foe's} outbuilding
      hook: "{Self} asks the party to look first, and then to say honestly whether {self.they} should."
    - id: give_it_back
      needs: [afflicted]
      motive: revenge
      tone: [grim, wry]
      want: "{Self.again} has discovered that {crux} can be passed on by a shared cup, and has been inviting {foe} to tea."
      obstacle: "{Foe} brings a flask."
      why: to make {foe} the next case
      goal: get one cup past {foe}
      hook: "{Self} asks the party to wait at table for an evening, and to be careful which glass they clear."
    - id: a_promise
      needs: [afflicted]
      motive: love
      tone: [grim, heroic, cosy]
      want: "{Self.again} has made peace with {crux}, and wants a few ordinary years and a friend who will know when it is time."
      obstacle: "{Foe} has applied to the court for custody of the case."
      why: to stay at home until the end
      goal: find someone who will promise
      hook: "{Self} gives the party a sealed envelope, to be opened when {self.they} {self~stop} laughing at jokes."
    - id: an_heir
      needs: [entrusted]
      motive: duty
      tone: [grim, heroic, cosy]
      want: "{Self.again} will not last forever, and is looking for someone steady and incurious to take on {crux}."
      obstacle: The most promising candidate was sent by {foe}.
      why: to leave {crux} in safe hands
      goal: test the candidate
      hook: "{Self} asks the party to mind {crux} for one night, and is watching from across the street."
    - id: deep_water
      needs: [entrusted]
      motive: survival
      tone: [grim, heroic]
      want: "{Self.again} has worked out where the sea is deepest, and means to take {crux} there and have a life afterward."
      obstacle: The only boat for hire belongs to {foe}.
      why: to be rid of {crux} for good
      goal: find a crew that asks no questions
      hook: "{Self} books the party for a short voyage, and asks whether any of them talks in their sleep."
    - id: just_once
      needs: [entrusted]
      motive: knowledge
      tone: grim
      want: "{Self.again} has followed the instructions for {crux} for years without being told why, and has begun to want to break one."
      obstacle: "{Foe} has offered to be present, and to take the blame."
      why: to know what {crux} is really for
      goal: find the person who wrote the instructions
      hook: "{Self} asks the party to take {crux} away for a week, and not to give it back however nicely {self.they} {self~ask}."
    - id: a_photograph
      needs: [witnessed]
      motive: duty
      tone: [grim, heroic]
      want: The police will not believe a word of it, so {self.again} has bought a camera and is waiting for the next time.
      obstacle: The plates keep showing {foe} looking straight at the lens.
      why: to get one picture that a jury could bear to look at
      goal: learn when it will happen next
      hook: "{Self} needs someone to hold the flash powder, and someone else to hold the door."
    - id: certified_sane
      needs: [witnessed]
      motive: survival
      tone: [grim, wry]
      want: "{Self.again} has told three people about {crux}, and wants a certificate of sanity before telling a fourth."
      obstacle: "{Foe} dines with every doctor in the county."
      why: to be believed while still at liberty
      goal: find a doctor from somewhere else
      hook: "{Self} asks the party to call every day at noon, and to come to the asylum if there is no answer."
    - id: asked_to_join
      needs: [witnessed]
      motive: power
      tone: grim
      want: "{Foe} knows what {self} saw, and has responded with an invitation. {Self.again} means to accept, and rise, and then decide."
      obstacle: New members are expected to bring somebody.
      why: to get inside {foe's} circle
      goal: pass the first evening
      hook: "{Self} asks one of the party to come to a supper as {self.their} guest, and the others to wait outside with a crowbar."
    - id: same_help
      needs: [outdone]
      motive: power
      tone: [wry, cosy, grim]
      want: "{Self.again} has found out what sort of help {foe} has had with {crux}, and has written to it offering better terms."
      obstacle: It has replied, and would like to meet.
      why: to win {crux} just once
      goal: find out what {foe} is paying
      hook: "{Self} asks the party to come to a business meeting in a churchyard, and to stop {self.them} if {self.they} {self~start} nodding."
    - id: one_night_there
      needs: [threatened]
      motive: duty
      tone: [grim, heroic, wry, cosy]
      want: "{Self.again} is sure that one night spent at {crux} would change {foe's} mind."
      obstacle: It might also unhinge it, and an unsound person's orders cannot be withdrawn.
      why: to make {foe} see why {crux} is needed
      goal: get {foe} there after dark
      hook: "{Self} asks the party to arrange a breakdown for {foe's} carriage, at a particular spot, around dusk."
    - id: after_it_shuts
      needs: [threatened]
      motive: survival
      tone: [grim, heroic]
      bent: kind
      want: "{Self.again} has stopped arguing for {crux}, and is quietly getting the neighbors ready for the first night without it."
      obstacle: "{Foe} has had the leaflets seized as alarmist."
      why: to get everyone through the first night
      goal: lay in two hundredweight of salt
      hook: "{Self} gives the party a street each, and a list of who is deaf."
    - id: show_it
      needs: [afflicted]
      motive: wealth
      tone: [grim, wry, cosy]
      want: "{Self.again} has decided that {crux} may as well pay, and is working it up into an act."
      obstacle: "{Foe} claims the rights."
      why: to make a living out of {crux}
      goal: get a booking that {foe} cannot stop
      hook: "{Self} hires the party to sit in the front row, and to clear the hall if it goes further than in rehearsal."
    - id: sell_it
      needs: [entrusted]
      motive: wealth
      tone: [grim, wry]
      want: "{Self.again} is sick of {crux}, and has put it up for auction among people who know what it is."
      obstacle: Not all of the bidders are alive, and {foe} is canvassing those.
      why: to get a fair price for {crux}
      goal: get through the sale in one piece
      hook: "{Self} hires the party as porters, and tells them not to accept anything that a bidder hands them."
    - id: hush_money
      needs: [witnessed]
      motive: wealth
      tone: [grim, wry]
      want: "{Self.again} has been taking a pound a week from {foe} to keep quiet about {crux}, and would like enough to emigrate."
      obstacle: The last three payments were made in coins with earth on them.
      why: to get one large payment and go
      goal: name a figure
      hook: "{Self} asks the party to collect an envelope from a churchyard, as {self.they} {self~have} a cold."
    - id: learn_the_trade
      needs: [parted]
      motive: power
      tone: [grim, heroic]
      want: "{Self.again} has concluded that only someone worse than {foe} could free {crux}, and has begun the necessary reading."
      obstacle: It is going well, and {self.they} sometimes {self~forget} what it was for.
      why: to become more than a match for {foe}
      goal: get hold of the second volume
      hook: "{Self} gives the party a photograph of {crux}, and asks them to show it to {self.them} once a week."
    - id: set_a_place
      needs: [missing]
      motive: love
      tone: [cosy, wry, heroic]
      want: "{Self.again} leaves out a supper for {crux} every night, and lately it has been eaten, with the crusts left in the old way."
      obstacle: "{Foe} says that it is rats, and has offered to put down poison."
      why: to coax {crux} as far as the kitchen
      goal: keep {foe} away from the back step
      hook: "{Self} asks the party to carry the plate a little nearer the house each night, and not to stare."
    - id: still_about
      needs: [bereaved]
      motive: duty
      tone: [cosy, wry, heroic]
      want: The ghost has come home, and is no trouble, but will not go on until things are put right. {Self.again} is working through the list.
      obstacle: The last item is an apology from {foe}.
      why: to see {crux} off properly
      goal: get {foe} to come to tea
      hook: "{Self} asks the party to tea, and warns them which chair is taken."
    - id: own_up
      needs: [blamed]
      motive: redemption
      tone: [grim, heroic, cosy]
      want: "{Self.again} was not the cause of {crux}, but was near enough to have stopped it, and means to go back and close what was opened."
      obstacle: "{Foe} has had the place fenced, and is still using it."
      why: to finish what should have been done that night
      goal: get past {foe's} fence
      hook: "{Self} asks the party to hold a door for as long as it takes to say something twice."
    - id: old_tenant
      needs: [ousted]
      motive: love
      tone: [cosy, wry, heroic]
      want: "{Self.again} can do without {crux}, but something was left behind there that had always been one of the family."
      obstacle: "{Foe} has sent for an exorcist."
      why: to get the old thing out before the exorcist comes
      goal: find something that it will travel in
      hook: "{Self} asks the party to call on {foe} with a large, empty, comfortable trunk."
    - id: miss_it
      needs: [robbed]
      motive: love
      tone: [cosy, wry, heroic]
      want: "{Self.again} goes and stands outside {foe's} house every evening, so that {crux} will know that it has not been forgotten."
      obstacle: "{Foe} has complained to the police."
      why: to bring {crux} home
      goal: get near enough to be heard
      hook: "{Self} has been bound over, and asks the party to go and say good night instead."
    - id: a_copy
      needs: [robbed]
      motive: knowledge
      tone: [grim, heroic]
      want: "{Self.again} has had a copy made of {crux}, to leave in its place, and the copy has started to behave like the original."
      obstacle: "{Foe} now wants both."
      why: to end with one of them and know which
      goal: make the exchange before they get any more alike
      hook: "{Self} hands the party two identical parcels, and then cannot remember which is which."
    - id: what_for
      needs: [robbed]
      motive: knowledge
      tone: grim
      want: "{Self.again} has learned that {crux} is the sixth such thing that {foe} has collected, and wants to know what the set does."
      obstacle: The seventh is being delivered this month.
      why: to find out what {foe} is assembling
      goal: reach the seventh owner first
      hook: "{Self} asks the party to warn a stranger in {origin}, who turns out to have been expecting them."
    - id: burn_it
      needs: [ousted]
      motive: revenge
      tone: [grim, heroic]
      want: "{Self.again} would rather see {crux} burned than go on as it is under {foe}, and has been storing paraffin."
      obstacle: It has been tried twice, and will not catch.
      why: to see {crux} in ashes
      goal: learn why it will not burn
      hook: "{Self} asks the party to get everyone out of the place by midnight, including any whom {foe} denies are there."
    - id: wait_it_out
      needs: [ousted]
      motive: survival
      tone: [grim, wry]
      want: Nobody but the family has ever lasted seven years at {crux}, so {self.again} has taken a room with a view of it and is waiting.
      obstacle: "{Foe} has found out why, and is looking for someone of the blood to keep on the premises."
      why: to outlast {foe} at {crux}
      goal: avoid being invited back
      hook: "{Self} has been asked to dinner by {foe}, and wants the party to come and fetch {self.them} at nine whatever they are told."
    - id: other_survivor
      needs: [blamed]
      motive: love
      tone: [grim, heroic]
      want: One other person saw it all, and has not spoken since. {Self.again} visits every week, and would rather have a word from that quarter than a pardon.
      obstacle: "{Foe} pays the asylum's fees, and chooses the medicine."
      why: to hear the other survivor speak
      goal: get the medicine stopped for a week
      hook: "{Self} asks the party to change one bottle for another in a locked dispensary."
    - id: wear_it
      needs: [blamed]
      motive: power
      tone: [grim, wry]
      want: People have been so afraid of {self} ever since that they bring presents, and {self.again} has begun to see possibilities.
      obstacle: "{Foe} is jealous, and wants the credit back."
      why: to be feared enough to be left alone
      goal: live up to the reputation just once
      hook: "{Self} hires the party to be struck down in the market square, convincingly."
    - id: same_way
      needs: [bereaved]
      motive: revenge
      tone: grim
      bent: cruel
      want: "{Self.again} has studied exactly what was done to {crux}, and has prepared a room in which to do it to {foe}."
      obstacle: It takes two people, and the only volunteer is enjoying the preparations too much.
      why: to have {foe} know what it was like
      goal: get {foe} into the room
      hook: "{Self} asks the party to look over some arrangements, and to say whether anything has been forgotten."
    - id: last_of_them
      needs: [bereaved]
      motive: duty
      tone: heroic
      want: "{Self.again} has found out who is to follow {crux}, and has taken the house next door to that family."
      obstacle: They think the world of {foe}, and have complained to the police.
      why: to see that nobody else goes the same way
      goal: get one of the family to listen
      hook: "{Self} asks the party to take over the watch from the hedge for one night."
    - id: buy_out
      needs: [parted]
      motive: wealth
      tone: [grim, heroic, wry]
      want: "{Foe} has named a price for {crux}, and {self.again} has been raising it by sleeping in haunted houses for wagers."
      obstacle: The price goes up whenever it is nearly met.
      why: to buy {crux} out
      goal: win one more wager
      hook: "{Self} offers the party a fifth of the stake to share a night in the worst house yet."
    - id: dream_visits
      needs: [parted]
      motive: love
      tone: [grim, heroic]
      want: "{Self.again} meets {crux} most nights in the same dream, and they have been digging a way out of it together."
      obstacle: "{Foe} has begun to appear at the far end, with a lamp."
      why: to bring {crux} out by the only door there is
      goal: stay asleep for three days
      hook: "{Self} asks the party to guard a sleeping body, and to be ready with a second blanket."
    - id: the_others
      needs: [missing]
      motive: duty
      tone: [grim, heroic]
      want: In looking for {crux}, {self.again} has turned up nine more who went the same way, and now writes to all their families.
      obstacle: One of the families reports everything to {foe}.
      why: to account for all ten
      goal: find which family is the leak
      hook: "{Self} asks the party to tell nine households nine different stories, and see which one {foe} acts on."
    - id: stop_looking
      needs: [missing]
      motive: survival
      tone: grim
      want: '{Self.again} has had a note from {crux} that says "Stop looking, it follows you," and wants to know how to stop.'
      obstacle: "{Foe} keeps sending fresh clues."
      why: to lead nothing to {crux}
      goal: lay a false trail
      hook: "{Self} pays the party to carry on the search loudly in the wrong county, and is sorry about what will come after them."
    - id: read_the_bond
      needs: [indebted]
      motive: knowledge
      tone: [grim, heroic, wry]
      want: "{Self.again} has never been allowed to read the whole bond on {crux}, and believes that {foe} is only somebody's agent."
      obstacle: The bond is longer every time that it is unrolled.
      why: to learn who the real creditor is
      goal: get an hour alone with the bond
      hook: "{Self} asks the party to hold one end of a document and keep walking."
    - id: work_it_off
      needs: [indebted]
      motive: redemption
      tone: [grim, heroic]
      want: "{Self.again} has been working off the debt on {crux} by running errands for {foe}, and has just looked inside one of the parcels."
      obstacle: There are only three errands to go.
      why: to get clear without delivering another
      goal: warn the next address
      hook: "{Self} gives the party a parcel and begs them to be robbed of it."
    - id: tell_them
      needs: [guilty]
      motive: redemption
      tone: [grim, heroic, cosy]
      want: "{Self.again} has written out the truth about {crux}, and means to read it aloud in church."
      obstacle: "{Foe} points out that hearing it described is how it spreads."
      why: to own up without doing more harm
      goal: find words that are safe to say
      hook: "{Self} asks the party to listen to a draft, one at a time, with the others standing by."
    - id: keep_watch
      needs: [guilty]
      motive: duty
      tone: [grim, heroic]
      want: "{Self.again} goes back every year on the date, and sits up all night to see that it does not start again."
      obstacle: "{Foe} has begun selling tickets."
      why: to keep it from happening a second time
      goal: clear the place before the date
      hook: "{Self} asks the party to get forty sightseers off the spot by dusk, by any means."
    - id: learn_why
      needs: [hunted]
      motive: knowledge
      tone: [grim, heroic]
      want: "{Self.again} wants to know why, out of everyone at {crux}, it had to be {self.them}."
      obstacle: The answer is in a register that {foe} carries everywhere.
      why: to read {self.their} own entry
      goal: get the register away from {foe}
      hook: "{Self} offers to be seen at a certain station, so that the party can go through {foe's} luggage."
    - id: be_dead
      needs: [hunted]
      motive: survival
      tone: [grim, wry, heroic]
      want: "{Self.again} has bought a grave and put up a stone, in the hope that the search will be called off."
      obstacle: "{Foe} has applied for an exhumation, and says that death need be no obstacle."
      why: to be given up as dead
      goal: put something convincing in the coffin
      hook: "{Self} asks the party to attend a funeral, and to cry."
    - id: ordinary_life
      needs: [hunted]
      motive: love
      tone: [grim, heroic, cosy]
      want: "{Self.again} has a window box and a library ticket now, and wants to have one whole year without thinking of {crux}."
      obstacle: A card comes from {foe} on the first of each month, posted one town nearer.
      why: to stay in one place for a year
      goal: make the next card go astray
      hook: "{Self} shows the party eleven postmarks and a railway map."
    - id: cut_it_out
      needs: [afflicted]
      motive: survival
      tone: [grim, heroic]
      want: "{Self.again} has found a struck-off surgeon who thinks that {crux} could be got out, in one piece, with luck."
      obstacle: It seems to know, and {foe} has been sending it encouragement.
      why: to be alone in {self.their} own body
      goal: get to the operation without thinking about it
      hook: "{Self} asks the party to kidnap {self.them} on a day of their own choosing."
    - id: the_others_like
      needs: [afflicted]
      motive: duty
      tone: [grim, heroic, cosy]
      want: "{Self.again} has advertised for fellow sufferers, and six now meet on Thursdays over a chemist's."
      obstacle: "{Foe} would very much like the address."
      why: to keep the Thursday people safe
      goal: find a new room for the meetings
      hook: "{Self} asks the party to mind the door on Thursday, and not to stare at who comes."
    - id: take_it_home
      needs: [entrusted]
      motive: duty
      tone: [grim, heroic]
      want: "{Self.again} has worked out where {crux} was first brought from, and believes that it could be left there safely."
      obstacle: The place is now {foe's} back garden.
      why: to put {crux} back where it began
      goal: get an hour in {foe's} garden
      hook: "{Self} asks the party to call on {foe} and admire the house at great length."
    - id: one_holiday
      needs: [entrusted]
      motive: love
      tone: [cosy, wry, heroic]
      want: "{Self.again} has not had a night away from {crux} in years, and has been asked to a wedding."
      obstacle: "{Foe} has kindly offered to look after things."
      why: to have one day off
      goal: train somebody to stand in
      hook: "{Self} gives the party nine pages of instructions and a number to telephone."
    - id: tell_the_dead
      needs: [witnessed]
      motive: revenge
      tone: [grim, heroic]
      want: Since the living will do nothing about {crux}, {self.again} has been going round the graves of those concerned and telling them {foe's} address.
      obstacle: "{Foe} keeps moving."
      why: to see {foe} called on
      goal: find the latest address
      hook: "{Self} asks the party to follow a removal van."
    - id: unsee
      needs: [witnessed]
      motive: survival
      tone: grim
      want: "{Self.again} sees it all again each night, from a little nearer, and wants it to stop before {self.they} {self~get} close enough to be noticed."
      obstacle: "{Foe} has mentioned having the same dream, with a figure at the edge of it."
      why: to stop being a witness
      goal: find someone who can take out a memory
      hook: "{Self} tells the party the whole story, and admits afterward that telling it passes it on."
    - id: win_clean
      needs: [outdone]
      motive: duty
      tone: [heroic, wry, cosy]
      want: "{Self.again} means to win {crux} by natural means, to show that it can be done."
      obstacle: Something keeps coming in the night and helping.
      why: to win {crux} with no help from anything
      goal: keep the helper out for one season
      hook: "{Self} asks the party to sit up and politely turn away whatever comes."
    - id: save_the_rival
      needs: [outdone]
      motive: love
      tone: [heroic, wry, cosy, grim]
      want: "{Self.again} has noticed that {foe} looks ten years older after each win, and has stopped wanting the prize."
      obstacle: "{Foe} takes all concern for gamesmanship."
      why: to get {foe} to withdraw from {crux}
      goal: learn what the next win will cost
      hook: "{Self} asks the party to nobble a rival, for the rival's own good."
    - id: move_it
      needs: [threatened]
      motive: duty
      tone: [heroic, wry, cosy]
      want: If {crux} must close, then {self.again} will carry on its work from {self.their} own back kitchen.
      obstacle: The regulars are set in their ways, and {foe} has informed the landlord.
      why: to keep the work of {crux} going somewhere
      goal: lead the regulars across town
      hook: "{Self} asks the party to walk ahead with a lamp at three in the morning, and not to count who follows."
    - id: who_wants_it_shut
      needs: [threatened]
      motive: knowledge
      tone: [grim, heroic]
      want: "{Self.again} does not believe that closing {crux} was {foe's} own idea, and wants to know who has been whispering."
      obstacle: "{Foe} sleeps with the window open now, and has stopped eating."
      why: to learn what is behind {foe}
      goal: watch {foe's} window for a night
      hook: "{Self} asks the party to hold a ladder, and to pull it away if told."
    - id: ransom_it
      needs: [robbed]
      motive: wealth
      tone: [grim, wry]
      want: "{Self.again} is the only one who knows how to keep {crux} quiet, and has let {foe} know the fee."
      obstacle: "{Foe} is holding out, and has moved to a hotel."
      why: to be paid for every night of {crux}
      goal: sit tight until {foe} cracks
      hook: "{Self} asks the party to deliver an invoice, and to note how {foe} is looking."
    - id: let_it_go_first
      needs: [robbed]
      motive: redemption
      tone: [grim, heroic]
      want: "{Self.again} was glad, for one night, to be rid of {crux}, and has been ashamed of it ever since."
      obstacle: "{Foe} has a child in the house."
      why: to take {crux} back before it does harm
      goal: get the child sent to an aunt's
      hook: "{Self} asks the party to frighten a family out of its home, by harmless means, by Friday."
    - id: under_the_hearth
      needs: [ousted]
      motive: wealth
      tone: [grim, heroic, wry]
      want: The family's savings are still under a floor at {crux}, and {self.again} wants them out.
      obstacle: They were put there to keep something else down, and {foe} has laid a carpet.
      why: to get the savings out of {crux}
      goal: find something of the same weight
      hook: "{Self} asks the party to carry forty pounds of lead into a house and forty pounds of silver out, quickly."
    - id: it_obeys_me
      needs: [ousted]
      motive: power
      tone: grim
      want: Whatever is at {crux} still answers to {self}, who has begun giving it small orders from the road.
      obstacle: It has started to expect small favors in return, and {foe} has bought a gun.
      why: to rule {crux} without setting foot there
      goal: find out how much it will do
      hook: "{Self} asks the party to leave a parcel by a certain wall, and not to feel it."
    - id: memoirs
      needs: [blamed]
      motive: wealth
      tone: [grim, wry, cosy]
      want: A publisher will pay well for {self's} confession, and nothing for the truth, so {self.again} is writing one.
      obstacle: The invented parts have begun to happen, and {foe} has asked to see the proofs.
      why: to get something out of {crux}
      goal: finish the book without killing anyone
      hook: "{Self} gives the party chapter nine, and asks them to go and make sure that it doesn't."
    - id: should_have_known
      needs: [bereaved]
      motive: redemption
      tone: [grim, heroic]
      want: "{Self.again} had a warning about {crux}, and laughed at it, and now follows up every omen that anyone mentions."
      obstacle: "{Foe} has been inventing them, to keep {self.them} busy."
      why: to be in time just once
      goal: learn to tell the real signs from {foe's}
      hook: "{Self} begs the party not to take a certain train, and has been wrong eleven times."
    - id: good_company
      needs: [bereaved]
      motive: power
      tone: grim
      want: "{Self.again} went looking among the dead for {crux}, and has instead got to know a great many others, who are bored and willing."
      obstacle: They want the use of {self.them} on Sundays, and {foe} has engaged an exorcist.
      why: to have enough of the dead on {self.their} side
      goal: recruit the old churchyard
      hook: "{Self} asks the party to read out a proposal in a cemetery, and to count the knocks."
    - id: my_fault_gone
      needs: [parted]
      motive: redemption
      tone: [grim, heroic, cosy]
      want: "{Self.again} let {crux} go without a fight, and now walks to {foe's} gate every day to be seen from the window."
      obstacle: The face at the window has lately been a different one, in the same clothes.
      why: to make up for not fighting
      goal: get one look inside
      hook: "{Self} asks the party to call as inspectors of something, and to ask to see everybody."
    - id: reward
      needs: [missing]
      motive: wealth
      tone: [grim, wry]
      want: There is money in trust that cannot be touched until {crux} is proved alive or dead, and {self.again} needs it.
      obstacle: "{Foe} says, with apparent sincerity, that it is neither."
      why: to get a certificate one way or the other
      goal: make {foe} explain
      hook: "{Self} asks the party to accompany a coroner to a place that {foe} has named."
    - id: take_over_the_book
      needs: [indebted]
      motive: power
      tone: grim
      want: "{Self.again} has seen how many people owe {foe} and in what coin, and would rather inherit the business than redeem {crux}."
      obstacle: "{Foe} is delighted, and says that it is how the last one got out."
      why: to be the one who is owed
      goal: learn what became of {foe's} predecessor
      hook: "{Self} asks the party to come along on a first collection."
    - id: could_again
      needs: [guilty]
      motive: power
      tone: grim
      want: "{Self.again} is sickened by it, and cannot stop thinking that it worked."
      obstacle: "{Foe} has a list of people who would pay to have it happen to others."
      why: to do it once more, under control
      goal: find somewhere with nobody in it
      hook: "{Self} asks the party to make quite sure that a certain village is empty."
    - id: pay_them_back
      needs: [guilty]
      motive: wealth
      tone: [heroic, cosy, grim]
      want: "{Self.again} has worked out what {crux} cost each household, and is trying to earn the total."
      obstacle: "{Foe} takes half of everything as the price of silence."
      why: to pay for {crux} to the last penny
      goal: get {foe} to take less
      hook: "{Self} offers to guide the party somewhere that no sane guide will go, for cash."
    - id: left_one_behind
      needs: [hunted]
      motive: redemption
      tone: [grim, heroic]
      want: "{Self.again} got out of {crux} by leaving a door shut on someone, and has kept the key."
      obstacle: "{Foe} has sent word that the person is still knocking."
      why: to go back and open one door
      goal: get into {crux} unrecognized
      hook: "{Self} shows the party a key, and asks whether they can hear anything."
    - id: valuable
      needs: [hunted]
      motive: wealth
      tone: [grim, wry]
      want: "{Self.again} has learned what is being offered for {self.their} return, and plans to collect it and escape again."
      obstacle: "{Foe} has seen the trick before, and has brought a stronger box."
      why: to get the reward for {self.themself}
      goal: find partners who will really come back
      hook: "{Self} proposes to the party a simple fraud, with a third for them."
    - id: master_it
      needs: [afflicted]
      motive: power
      tone: [grim, heroic]
      want: "{Self.again} has stopped fighting {crux}, and has found that with practice it can be made to trouble other people."
      obstacle: Each time it is harder to call back, and {foe} keeps providing occasions.
      why: to be the one in charge of {crux}
      goal: get through a month without using it
      hook: "{Self} offers to deal with the party's enemies, and asks them to say no."
    - id: use_it
      needs: [entrusted]
      motive: power
      tone: grim
      want: "{Self.again} has begun to think that {crux} was given to {self.them} to be used, and that the old keepers were merely timid."
      obstacle: "{Foe} agrees entirely, which is the one thing that gives {self.them} pause."
      why: to find out what {crux} can do
      goal: try it on something small
      hook: "{Self} asks the party to obtain a live rabbit and a room with no windows."
    - id: held_the_lamp
      needs: [witnessed]
      motive: redemption
      tone: [grim, heroic]
      want: "{Self.again} could have cried out at the time, and did not, and has been practicing ever since in empty fields."
      obstacle: "{Foe} is going to do it again, and has asked {self.them} to come."
      why: to cry out this time
      goal: have somebody near enough to hear
      hook: "{Self} gives the party a place to stand and a night to stand there."
    - id: endowment
      needs: [threatened]
      motive: wealth
      tone: [heroic, wry, cosy]
      want: "{Self.again} could save {crux} with three hundred pounds, and one of its late beneficiaries has been hinting about a buried tin."
      obstacle: The hints are given by knocking, and {foe} has set a date.
      why: to find the money for {crux}
      goal: get the rest of the directions
      hook: "{Self} asks the party to bring a spade, and someone who is quick at spelling."
