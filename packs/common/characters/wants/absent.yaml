# For someone who has lost a person. {crux} is that person, so no line gives them a pronoun.
characters:
  wants:
    - id: say_the_name
      needs: [bereaved]
      motive: revenge
      tone: [grim, heroic]
      want: "{Self.again} does not want {foe} dead, but standing at the graveside and saying aloud what happened."
      obstacle: "{Foe} has offered money three times instead, and the last offer came with a threat."
      why: to hear {foe} say it at the graveside
      goal: get {foe} away from the bodyguards for one morning
      hook: "{Self} asks the party to deliver a living person to a cemetery, unhurt, by sunrise."
    - id: finish_the_list
      needs: [bereaved]
      asserts: [grown kin]
      motive: love
      tone: [heroic, cosy]
      bent: kind
      want: Among {crux's} belongings {self.again} found a list of twelve things to do someday, and has now done eleven.
      obstacle: The twelfth is to forgive {foe}, for some older and smaller thing.
      why: to finish the list
      goal: find out what the old quarrel with {foe} was about
      hook: "{Self} asks the party to come along to a meeting with {foe}, and to hold on to {self.their} knife."
    - id: last_hour
      needs: [bereaved]
      motive: knowledge
      tone: grim
      want: "{Self.again} cannot account for one hour of {crux's} last day, and has questioned sixty people about it."
      obstacle: The sixty-first has asked, quite kindly, whether {self.they} {self~be} sure that {self.they} {self~want} to know.
      why: to know everything about that last day
      goal: make the last witness talk
      hook: The last witness will speak only to strangers, and leaves it to the party what to pass on to {self}.
    - id: never_again
      needs: [bereaved]
      motive: duty
      tone: heroic
      bent: kind
      want: "{Self.again} has since found four more deaths of the same kind, all with {foe} somewhere near, and means there to be no sixth."
      obstacle: The other families have taken money to keep quiet, and need it.
      why: to stop {foe} before anyone else is buried
      goal: persuade one other family to speak
      hook: One of the silent families sends {self} a note with only a date on it. The date is three days off.
    - id: one_each_year
      needs: [bereaved]
      motive: revenge
      tone: grim
      bent: cruel
      want: On each anniversary of the death, {self.again} takes away one thing that {foe} loves.
      obstacle: It began with a dog, and there is nothing left now but people.
      why: to leave {foe} as alone as {self.they} {self~be}
      goal: choose this year's loss
      hook: "{Foe} hires the party to guard a child for one particular night of the year."
    - id: ashes_to_the_place
      needs: [bereaved]
      motive: duty
      tone: [heroic, wry, cosy]
      want: "{Self.again} promised to scatter {crux's} ashes at the highest point of {far}, and has them in a tea tin."
      obstacle: "{Self.again} has set out three times, and each time has found a reason to turn back within sight of the place."
      why: to keep a promise, and then go home without the tin
      goal: make the journey with people who will not let {self.them} turn round
      hook: "{Self} hires the party as escorts, and pays extra for them to ignore any later instructions."
    - id: secret_child
      needs: [bereaved]
      asserts: [grown kin]
      motive: love
      tone: [grim, heroic]
      want: At the funeral there was a small child with the family's chin, who was hurried away, and {self.again} means to find that child.
      obstacle: The child's keep is being paid by {foe}, who can stop it at any time.
      why: to know the last of {self.their} family
      goal: learn where the money is sent
      hook: "{Self} asks the party to follow a monthly payment from {foe's} door to wherever it ends."
    - id: should_have_been_there
      needs: [bereaved]
      motive: redemption
      tone: grim
      want: "{Self.again} was meant to be with {crux} that day and stayed in bed, and now volunteers for anything likely to be fatal."
      obstacle: "{Friend} keeps turning up in time."
      why: to pay for one lazy morning
      goal: be given the job that nobody else will take
      hook: "{Self} offers to guide the party through {far} for nothing, and packs no food for the way back."
    - id: what_was_owed
      needs: [bereaved]
      motive: wealth
      tone: [grim, wry]
      want: "{Foe} has put a figure on that life, and it was so small that {self.again} has resolved to take the rest by installments."
      obstacle: The thefts have been noticed, and a clerk is about to be punished for them.
      why: to make {foe} pay the proper price
      goal: clear the clerk without confessing
      hook: "{Self} asks the party to commit a showy burglary on a night when a certain clerk is safely locked up."
    - id: buy_the_freedom
      needs: [parted]
      asserts: [locked in]
      motive: wealth
      tone: [grim, heroic]
      want: "{Foe} has named a price for letting {crux} go, and {self.again} has saved two thirds of it by eating once a day."
      obstacle: The price goes up each quarter, by the cost of the prisoner's board.
      why: to buy {crux} free outright
      goal: earn {sum} before the quarter ends
      hook: "{Self} knows of a reward that nobody has lived to claim, and offers the party half."
    - id: trade_places
      needs: [parted]
      motive: love
      tone: [grim, heroic]
      bent: kind
      want: "{Self.again} has offered to take {crux's} place, for as long as {foe} likes."
      obstacle: "{Foe} has agreed, and {friend} is sure that the plan is to keep both."
      why: to see {crux} walk out of that door
      goal: make the exchange on ground that {foe} does not control
      hook: "{Self} asks the party to attend a handover on a bridge, and to look after whoever comes across."
    - id: the_tunnel
      needs: [parted]
      asserts: [locked in]
      motive: love
      tone: [heroic, wry]
      want: From a ditch outside the wall, {self.again} has dug forty feet toward the room where {crux} sleeps.
      obstacle: There is nowhere left to put the earth, and a guard has remarked on the size of the molehills.
      why: to bring {crux} out from underneath
      goal: get rid of six tons of soil
      hook: "{Self} hires the party to take away some sacks, a few at a time, and not to look in them."
    - id: letters_gone_wrong
      needs: [parted]
      asserts: [locked in]
      motive: knowledge
      tone: grim
      want: A letter comes from {crux} every month, and {self.again} has noticed that the last three were written by someone else.
      obstacle: To ask why would tell {foe} that the forgery has been spotted.
      why: to know whether {crux} is alive
      goal: get one look through the upstairs window
      hook: "{Self} gives the party a question that only {crux} could answer, and asks them to get close enough to put it."
    - id: take_a_hostage
      needs: [parted]
      motive: revenge
      tone: grim
      bent: cruel
      want: "{Self.again} has concluded that {foe} will give up {crux} only in trade, and has picked out a nephew of {foe's} for the purpose."
      obstacle: The nephew is nine, and has started waving to {self.object} in the street.
      why: to hold something that {foe} cannot bear to lose
      goal: find a room where nobody would hear
      hook: "{Self} asks the party to collect a boy from his lessons, and gives them a false reason."
    - id: open_every_door
      needs: [parted]
      asserts: [locked in]
      motive: duty
      tone: heroic
      bent: kind
      want: "{Self.again} got a key in to {crux} last spring, and it came back with a note that there are fourteen others, and that it is all or none."
      obstacle: Several of the fourteen cannot walk far.
      why: to bring out all fifteen
      goal: find transport and a place to hide them
      hook: "{Self} has the night, the key and the route, and needs the party to hold one gate for a quarter of an hour."
    - id: get_an_invitation
      needs: [parted]
      asserts: [locked in]
      motive: love
      tone: [wry, cosy]
      want: The only visiting day is {foe's} yearly party, so {self.again} is learning to dance, bow and eat soup like a person who would be invited.
      obstacle: The escape plan is sound, but the dancing would give anyone away.
      why: to waltz out of the door with {crux}
      goal: get through one dance without injuring anyone
      hook: "{Self} has forged invitations for the whole party, on condition that they dance worse than {self.they} {self~do}."
    - id: make_it_costly
      needs: [parted]
      asserts: [locked in]
      motive: power
      tone: [wry, cosy]
      want: "{Self.again} has been smuggling in advice on how to be unbearable, and hopes that {foe} will soon pay to be rid of {crux}."
      obstacle: So far {foe} has put up with the trumpet.
      why: to have {crux} sent home in disgrace
      goal: get a live goose into the house
      hook: "{Self} has a parcel for the party to deliver. It has air holes."
    - id: become_the_creditor
      needs: [parted]
      motive: power
      tone: [grim, heroic]
      want: "{Self.again} is quietly buying up {foe's} debts, so as to call them all in on one morning and name {crux} as the price."
      obstacle: The largest is held by {gang}, who want a favor for it instead of money.
      why: to have {foe} unable to say no
      goal: get hold of the last and largest debt
      hook: "{Self} cannot do what {gang} asks, and wonders whether the party could seem to."
    - id: coat_in_the_market
      needs: [missing]
      motive: knowledge
      tone: [grim, heroic]
      want: Last month a stranger walked through {home} in a coat that {self.again} had mended for {crux}, and {self.again} means to trace it back, owner by owner.
      obstacle: The third owner bought it from {foe's} housekeeper, in a bundle of nine.
      why: to find {crux}, living or dead
      goal: learn who wore the other eight coats
      hook: "{Self} lays a secondhand coat in front of the party, and shows them what is sewn into the hem."
    - id: go_the_same_way
      needs: [missing]
      motive: love
      tone: [grim, heroic]
      want: "{Self.again} has worked out every step that {crux} took in the last week, and intends to repeat them until the same thing happens."
      obstacle: It is no use unless someone is following, and {friend} is too well known to {foe}.
      why: to be taken wherever {crux} was taken
      goal: find watchers whom {foe} has never seen
      hook: "{Self} hires the party to watch {self.them} be kidnapped, and not to interfere until they see where it ends."
    - id: keep_the_room
      needs: [missing]
      motive: love
      tone: cosy
      bent: kind
      want: "{Self.again} still airs the bed and lays a place for {crux}, and has sent a card to every lodging house within a month's travel to say so."
      obstacle: One has finally come back, unsigned, with the words "not yet" on it.
      why: to have {crux} home for the new year
      goal: find out where the card was sent from
      hook: "{Self} asks the party to carry a cake to a lodging house near {far}, and to notice who cries."
    - id: not_declared_dead
      needs: [missing]
      motive: duty
      tone: [grim, wry]
      tags: [law]
      want: In ten weeks the law will count {crux} as dead, and {self.again} needs one sign of life to prevent it.
      obstacle: "{Foe}, who gains by the death, has been buying up signs of life and burning them."
      why: to keep {crux} alive on paper
      goal: get one sworn sighting
      hook: "{Self} asks the party to outbid or outrun a drunk who claims to have seen {crux}, and is on the way to {foe's} house."
    - id: list_of_the_lost
      needs: [missing]
      motive: duty
      tone: heroic
      bent: kind
      want: In searching for {crux}, {self.again} has found a dozen other people's missing relatives, and has become the person whom everyone asks.
      obstacle: Each new case is urgent, and the one trail that matters to {self.object} is going cold.
      why: to bring them all home, {self.their} own last if need be
      goal: hand this month's cases to someone trustworthy
      hook: "{Self} offers the party three open cases, so as to have one week free for the oldest."
    - id: last_words
      needs: [missing]
      motive: redemption
      tone: grim
      want: The last thing that {self.again} said to {crux} was "then go," and {self.again} needs the chance to say something else.
      obstacle: "{Foe} claims to be passing on the apologies, for a fee, and brings back answers that do not sound right."
      why: to take back two words
      goal: follow the next message to its end
      hook: "{Self} pays for one more message, and pays the party to see whether it ever leaves the house."
    - id: make_foe_talk
      needs: [missing]
      motive: revenge
      tone: grim
      want: "{Self.again} has stopped searching for {crux} and started preparing a cellar in which to ask {foe}."
      obstacle: "{Friend} has said that on the day it is used, they are finished."
      why: to get an answer out of {foe} by any means
      goal: learn the one road that {foe} travels alone
      hook: "{Friend} begs the party to pick up the trail within the week, before {self} can do it the other way."
    - id: bills_from_afar
      needs: [missing]
      motive: knowledge
      tone: [wry, cosy]
      want: "{Self.again} has begun to get unpaid bills in {crux's} name, from farther and farther away, and is plotting them on a map."
      obstacle: They suggest that somebody is having a wonderful time, and each has to be paid before the sender will say more.
      why: to catch up with {crux} and have a word
      goal: get one town ahead of the bills
      hook: "{Self} has worked out where the next hat will be bought, and asks the party to be waiting in the shop."
    - id: the_other_half
      needs: [missing]
      motive: wealth
      tone: [grim, wry]
      want: "{Self.again} knows half of the way to a buried strongbox and {crux} knew the other half, which gives the search an edge that {self.again} is not proud of."
      obstacle: "{Foe} has been seen buying shovels."
      why: to find {crux}, and the strongbox too
      goal: reach {far} before {foe} does
      hook: "{Self} offers the party a quarter of a treasure for finding one person, and is vague about which matters more."
