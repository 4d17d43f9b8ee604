# For someone with a thing to guard, a truth to tell, a contest to win or a place to save.
characters:
  wants:
    - id: rightful_owner
      needs: [entrusted, unexplained]
      motive: duty
      tone: heroic
      want: "{Self.again} has learned who ought to have {crux}, and means to put it into that person's hands."
      obstacle: The person is eight years old, and lives under {foe's} roof.
      why: to deliver {crux} and be done
      goal: get the child somewhere safe first
      hook: "{Self} asks the party to find out whether a certain child is a guest or a prisoner."
    - id: six_decoys
      needs: [entrusted]
      motive: survival
      tone: [wry, cosy]
      want: "{Self.again} has made six parcels of the same size and weight as {crux}, and keeps them all moving around {home}."
      obstacle: "{Self.again} has now lost track of which is the real one."
      why: to get through a week without being burgled
      goal: call in all seven parcels
      hook: "{Self} gives the party seven addresses, and asks them to be quicker than {foe's} people."
    - id: understand_it
      needs: [entrusted, unexplained]
      motive: knowledge
      tone: [grim, heroic]
      want: Before anyone else is hurt over {crux}, {self.again} wants to know what makes it worth so much.
      obstacle: The two people {self.they} {self~have} shown it to both went straight to {foe}, and one of them ran.
      why: to understand what {self.they} {self~be} guarding
      goal: find an expert who cannot be bought
      hook: "{Self} has heard of a scholar in hiding near {far}, and needs the party to get {self.them} there unfollowed."
    - id: sell_it_twice
      needs: [entrusted]
      motive: wealth
      tone: wry
      bent: shady
      want: "{Self.again} has agreed to sell {crux} to {foe}, and also to {gang}, and plans to keep it."
      obstacle: Both buyers have chosen the same night and the same bridge.
      why: to be paid twice and part with nothing
      goal: move one of the two meetings
      hook: "{Self} needs the party to be, for one hour, a third and more frightening buyer."
    - id: sink_it
      needs: [entrusted]
      motive: survival
      tone: grim
      want: Three people have died for sheltering {self} and {crux}, and {self.again} has decided to drop it down the deepest shaft in {far}.
      obstacle: "{Foe} has guessed as much, and has a camp at the top."
      why: to be someone whom nobody is looking for
      goal: find another way into the shaft
      hook: "{Self} asks the party to carry an empty box noisily in the wrong direction."
    - id: as_bait
      needs: [entrusted]
      motive: revenge
      tone: [grim, heroic]
      want: "{Foe} would go anywhere for {crux}, and {self.again} has picked the place."
      obstacle: The trap needs someone to stand in it holding the bait, and {friend} has volunteered.
      why: to finish {foe} with the thing that {foe} wants most
      goal: find anyone but {friend} to be the bait
      hook: "{Self} offers the party {sum} for ten minutes' standing still."
    - id: train_a_successor
      needs: [entrusted]
      motive: duty
      tone: [heroic, cosy]
      bent: kind
      want: "{Self.again} will not be able to look after {crux} forever, and has been quietly testing the young people of {home} with dropped purses."
      obstacle: The only one to pass is related to {foe}.
      why: to leave {crux} in good hands
      goal: set one last test
      hook: "{Self} asks the party to offer a young person an enormous bribe, and prays that it is refused."
    - id: name_the_terms
      needs: [entrusted]
      motive: power
      tone: [grim, wry]
      want: As long as {self.again} has {crux}, {foe} has to be civil, and {self.again} has begun to find out what else can be asked for.
      obstacle: Each favor granted has been a little slower than the last, and the latest came with a locksmith.
      why: to keep {foe} obedient for one more year
      goal: move {crux} to a place that only {self.they} {self~know}
      hook: "{Self} hires the party to build a hiding place, and then has to think about the fact that they know where it is."
    - id: show_everyone
      needs: [entrusted]
      motive: love
      tone: [heroic, cosy]
      want: "{Self.again} is tired of hiding {crux}, and means to bring it out before the whole of {home} at noon, after which {foe} will not dare to touch it."
      obstacle: It has to get as far as the square, along a street where {foe} has rented every window.
      why: to share {crux} with the whole town
      goal: organize a parade to carry it in
      hook: "{Self} needs a marching band by the end of the week, and asks what the party can play."
    - id: second_witness
      needs: [witnessed]
      motive: duty
      tone: heroic
      want: One voice is not enough to bring {foe} down for {crux}, and {self.again} has finally traced a second.
      obstacle: The other witness has a new name, a new baby and every reason to say no.
      why: to have the truth told by two people
      goal: make it safe for the other witness to speak
      hook: "{Self} asks the party to move a family of three out of {foe's} reach before asking them anything."
    - id: write_it_on_walls
      needs: [witnessed]
      motive: revenge
      tone: [heroic, wry]
      want: Every night {self.again} writes the date on another wall that {foe} has to pass.
      obstacle: "{Foe} has had a sign painter beaten for it, and has promised the same to the next."
      why: to make sure that {foe} is never allowed to forget
      goal: put it once where it cannot be painted out
      hook: "{Self} needs ropes, lookouts and forty feet of the tallest building in {home}."
    - id: monthly_payment
      needs: [witnessed]
      motive: wealth
      tone: [grim, wry]
      bent: shady
      want: "{Self.again} has been taking a monthly sum to forget {crux}, and wants one large payment to leave on."
      obstacle: "{Foe} has agreed at once, and suggested a quiet spot for the handover."
      why: to be paid and get away
      goal: come back from the handover
      hook: "{Self} hires the party to lie in the bushes at a meeting. The bushes are already occupied."
    - id: reach_the_hearing
      needs: [witnessed]
      motive: survival
      tone: [grim, heroic]
      tags: [law]
      want: An inquiry into {crux} opens in nine days, and {self.again} is the last name on its list of witnesses.
      obstacle: There were five names when the list was drawn up.
      why: to be alive on the day
      goal: sleep in a different place each night
      hook: "{Self} arrives at the party's door with a summons in one hand and the other hand bleeding."
    - id: who_gave_the_word
      needs: [witnessed]
      motive: knowledge
      tone: grim
      want: "{Self.again} has come to think that {foe} had nothing to gain by it, and wants to know who did."
      obstacle: The trail leads to {rulers}, and everyone along it has been promoted or buried.
      why: to learn who stood behind {foe}
      goal: get {foe} frightened enough to run to a master
      hook: "{Self} asks the party to threaten {foe} clumsily, and then see whose door {foe} goes to."
    - id: kept_silent
      needs: [witnessed]
      motive: redemption
      tone: [grim, heroic]
      want: "{Self.again} was asked about {crux} at the time and claimed to have seen nothing, and now wants to take that back."
      obstacle: "{Foe} has the first statement, signed, and will use it to show that {self.they} {self~be} a liar."
      why: to say what {self.they} should have said then
      goal: find one thing that bears out the true story
      hook: "{Self} buried something on the day, and asks the party to come and help dig it up."
    - id: put_on_a_play
      needs: [witnessed]
      motive: revenge
      tone: [wry, cosy]
      want: Since nobody will listen to an accusation, {self.again} has put {crux} into a comedy, to be performed with {foe} in the front row.
      obstacle: "{Foe} has heard that there is a good villain in it, and has asked for the part."
      why: to see the whole town recognize the story
      goal: get through the dress rehearsal
      hook: Half of {self's} cast has been scared off, and the party can have their lines by tomorrow.
    - id: tell_the_families
      needs: [witnessed]
      motive: love
      tone: heroic
      bent: kind
      want: The people who suffered by it were told a lie, and {self.again} is visiting them one by one with the truth.
      obstacle: "{Foe} has the same list, and has started from the other end."
      why: to reach every one of them first
      goal: get to the household near {far}
      hook: "{Self} and {foe} are due at the same door on the same day, and {self} asks the party for a faster road."
    - id: quiet_word
      needs: [witnessed]
      motive: duty
      tone: cosy
      bent: kind
      want: "{Self.again} does not want anyone ruined over {crux}, and has given {foe} until the harvest supper to own up unprompted."
      obstacle: "{Foe} has used the time to become extremely popular."
      why: to have it put right without a scene
      goal: find {foe} a way of confessing that can be lived down
      hook: "{Self} asks the party to drop hints, of increasing size."
    - id: win_it_fairly
      needs: [outdone]
      motive: power
      tone: [heroic, cosy]
      want: "{Self.again} has practiced every day since, and means to win {crux} this year with nothing left to argue about."
      obstacle: "{Foe} has been made one of the judges."
      why: to win, and be seen to
      goal: get one impartial judge appointed
      hook: "{Self} asks the party to bring a retired champion down from {far} in time to judge."
    - id: learn_the_trick
      needs: [outdone, unexplained]
      motive: knowledge
      tone: [wry, cosy]
      want: "{Self.again} could bear losing {crux} if {self.they} only knew how {foe} does it."
      obstacle: "{Foe} prepares behind shutters, and has been leaving false clues in the rubbish."
      why: to know the secret, if only for the peace of it
      goal: get a look behind the shutters
      hook: "{Self} has rented the room opposite {foe's}, and needs the party to take the night shifts."
    - id: coach_a_child
      needs: [outdone]
      motive: love
      tone: [heroic, cosy]
      bent: kind
      want: "{Self.again} has retired from {crux} and is coaching a shy twelve-year-old who is better than either of them."
      obstacle: The child cannot do it with anyone watching.
      why: to see {self.their} pupil take the prize
      goal: build the audience up by one person a day
      hook: "{Self} asks the party to sit in a shed and look the other way, gradually less."
    - id: both_lose
      needs: [outdone]
      motive: revenge
      tone: wry
      bent: shady
      want: "{Self.again} no longer cares who wins {crux} so long as {foe} does not, and is secretly backing all the other entrants."
      obstacle: The entrants have compared notes, and want more money.
      why: to see {foe} come second
      goal: find one entrant with real talent
      hook: "{Self} has paid the party's entry fees, and mentions it the night before."
    - id: bet_the_lot
      needs: [outdone]
      motive: wealth
      tone: [grim, wry]
      want: The odds against {self} at {crux} are now forty to one, and {self.again} has bet everything that {self.they} {self~own}.
      obstacle: The bet was taken by {gang}, who have sent someone to look at {self.their} hands.
      why: to win once, at forty to one
      goal: reach the day in one piece
      hook: "{Self} hires the party as bodyguards, to be paid from the winnings."
    - id: rival_is_failing
      needs: [outdone]
      motive: duty
      tone: [heroic, cosy]
      bent: kind
      want: Word is that {foe} is too ill or too poor to enter {crux} this year, and {self.again} refuses to win that way.
      obstacle: "{Foe} would sooner die than accept help from {self.object}."
      why: to beat {foe} at full strength
      goal: get help to {foe} without its being traced
      hook: "{Self} asks the party to pose as a charity."
    - id: undo_the_sabotage
      needs: [outdone]
      motive: redemption
      tone: [wry, cosy]
      want: In a low moment {self.again} arranged for something to go badly wrong for {foe} at the next running of {crux}, and now wants to call it off.
      obstacle: The person hired was paid in advance, takes pride in the work, and cannot be found.
      why: to lose honestly, if it comes to that
      goal: find the saboteur before the day
      hook: "{Self} asks the party to protect {self.their} worst rival from a plot, and knows a surprising amount about it."
    - id: nothing_else_left
      needs: [outdone]
      motive: power
      tone: grim
      want: "{Self.again} has since given up a home, a marriage and most of {self.their} health in preparing for {crux}."
      obstacle: "{Foe} has announced a retirement, and will not be there to be beaten."
      why: to face {foe} one more time
      goal: leave {foe} no choice but to enter
      hook: "{Self} asks the party to find out what {foe} could not bear to lose, and says that it is only for a wager."
    - id: buy_it_outright
      needs: [threatened]
      motive: wealth
      tone: [heroic, cosy]
      want: "{Self.again} has worked out that if everyone who uses {crux} gave a week's pay, they could buy it outright."
      obstacle: The collection has reached half, and the treasurer has not been seen since market day.
      why: to put {crux} beyond anyone's reach
      goal: find the treasurer and the box
      hook: "{Self} asks the party to find a missing treasurer quietly, before the subscribers hear."
    - id: make_it_historic
      needs: [threatened]
      asserts: [indoors]
      motive: duty
      tone: [wry, cosy]
      bent: shady
      tags: [law]
      want: Nothing can be closed if somebody famous died in it, so {self.again} is arranging for somebody famous to have died in {crux}.
      obstacle: The inspector who is coming wrote the person's biography.
      why: to have {crux} protected forever
      goal: plant one convincing relic
      hook: "{Self} needs a genuine possession of a dead celebrity, and knows which collector has one."
    - id: sit_tight
      needs: [threatened]
      asserts: [indoors]
      motive: duty
      tone: [grim, heroic]
      want: "{Self.again} has moved into {crux} with a month's food, and will not come out until the plan is dropped."
      obstacle: That was five weeks ago, and {foe} has now cut off the water.
      why: to be the reason that the doors stay open
      goal: get supplies past the cordon
      hook: "{Friend} asks the party to get two barrels and a doctor in to {self} by way of the roof."
    - id: why_this_spot
      needs: [threatened]
      asserts: [indoors]
      motive: knowledge
      tone: [grim, wry]
      want: "{Foe} has gone to far more trouble than the place is worth, and {self.again} wants to know what is so special about {crux}."
      obstacle: The oldest plan of the place shows a room that nobody has ever found.
      why: to learn what {foe} is really after
      goal: find the room on the old plan
      hook: "{Self} has been tapping the walls, and asks the party to be there when the hollow one comes down."
    - id: win_the_foe_over
      needs: [threatened]
      asserts: [indoors]
      motive: love
      tone: cosy
      bent: kind
      want: "{Self.again} is sure that nobody could spend one ordinary evening at {crux} and still want it closed, and keeps sending {foe} invitations."
      obstacle: "{Foe} has at last accepted, for the night when the worst of the regulars come."
      why: to have {foe} love the place too
      goal: make one evening go perfectly
      hook: "{Self} asks the party to keep four particular regulars happily occupied somewhere else."
    - id: take_the_chair
      needs: [threatened]
      motive: power
      tone: [heroic, wry]
      want: The fate of {crux} rests with a committee of five, and {self.again} intends to be chairing it by spring.
      obstacle: Two members belong to {foe}, and a third has not been awake for a vote in years.
      why: to have the casting vote
      goal: keep the third member awake
      hook: "{Self} asks the party to get an ancient committee member to a meeting, alert and on time."
    - id: hidden_lodgers
      needs: [threatened]
      asserts: [indoors]
      motive: survival
      tone: [grim, heroic]
      want: Nine people with nowhere else to go are living secretly under {crux}, and {self.again} will be punished along with them if they are found.
      obstacle: "{Foe's} surveyors start on the cellars next week."
      why: to get them all out before the survey
      goal: find nine beds where nobody asks questions
      hook: "{Self} asks the party to walk nine people across {home} at night, one of whom is worth a reward."
    - id: ruin_the_wrecker
      needs: [threatened]
      motive: revenge
      tone: grim
      want: "{Self.again} has accepted that {crux} is lost, and is now concerned only that it should cost {foe} everything."
      obstacle: The scheme will also ruin forty small investors, and {friend} is one.
      why: to make it the worst bargain of {foe's} life
      goal: get the small investors to sell in time
      hook: "{Self} asks the party to spread a rumor, and to be careful who hears it first."
    - id: one_great_night
      needs: [threatened]
      asserts: [indoors]
      motive: redemption
      tone: [heroic, cosy]
      want: "{Self.again} let {crux} run down for years before anyone threatened it, and hopes to make up for that with one night so crowded that nobody could call it unused."
      obstacle: The attraction promised on all the posters has not actually been asked.
      why: to fill {crux} to the doors
      goal: get a famous name to turn up
      hook: "{Self} asks the party to find a celebrity last seen near {far}, and to explain on the way back."
