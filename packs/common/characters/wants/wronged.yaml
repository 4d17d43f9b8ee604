# For someone who has lost a thing, a place or a good name to the foe.
characters:
  wants:
    - id: swap_a_copy
      needs: [robbed]
      asserts: [lifeless]
      motive: duty
      tone: [heroic, wry, cosy]
      bent: shady
      want: "{Self.again} has spent a year making an exact copy of {crux}, and means to swap the two."
      obstacle: The copy is so much cleaner than the original that it would not fool a child.
      why: to have {crux} back without anyone noticing
      goal: age the copy by twenty years in a week
      hook: "{Self} needs the party to keep {foe} talking in the hall for as long as it takes to cross one room twice."
      secret: There have been three copies, and {self.they} sold the first two.
    - id: outbid_at_the_sale
      needs: [robbed]
      motive: wealth
      tone: [heroic, wry]
      want: Now {crux} is to be sold to the highest bidder, and {self.again} intends to be that bidder.
      obstacle: "{Friend} has turned out every pocket, and between them they can cover the opening bid."
      why: to buy back {crux}
      goal: raise {sum} before the sale
      hook: "{Self} asks the party to see that the two richest bidders arrive late."
    - id: ask_every_week
      needs: [robbed]
      motive: love
      tone: [wry, cosy]
      bent: kind
      want: Once a week {self.again} knocks at {foe's} door and politely asks for {crux} back.
      obstacle: "{Foe} has begun putting out a second cup, and would clearly keep the thing forever rather than lose the visits."
      why: to be handed {crux} freely
      goal: find {foe} some other company
      hook: "{Self} asks the party to find out whether {foe} has a single friend or relative living."
    - id: destroy_it
      needs: [robbed]
      asserts: [lifeless]
      motive: revenge
      tone: grim
      want: "{Self.again} no longer wants {crux} back, only to smash it while {foe} watches."
      obstacle: It is kept behind two locked doors, and the one servant who offered to help has lost three fingers.
      why: to see {foe's} face when {crux} breaks
      goal: get a wax print of the inner key
      hook: A maimed servant brings the party half a floor plan, and says that {self} has the other half.
    - id: why_that_one
      needs: [robbed, heirloom]
      motive: knowledge
      tone: [grim, heroic]
      want: "{Foe} has since turned down ten times what {crux} is worth, and {self.again} wants to know why."
      obstacle: The only expert who has examined it left town the same night, with the stove still lit.
      why: to learn what {crux} really is
      goal: trace the expert who ran
      hook: "{Self} has an address near {far}, and wants the party along in case someone else has it too."
    - id: return_the_hoard
      needs: [robbed]
      motive: duty
      tone: heroic
      bent: kind
      want: "{Self.again} has found eleven other people whom {foe} has robbed, and has sworn not to take back {crux} until all of them have had their own."
      obstacle: The goods are split among three storehouses, and a raid on one will empty the others.
      why: to see every stolen thing go home
      goal: find enough hands to open three doors at once
      hook: "{Self} has people for two of the storehouses. The third has the dogs."
    - id: win_it_at_cards
      needs: [robbed]
      motive: wealth
      tone: wry
      want: "{Foe} cannot refuse a bet, so {self.again} has been losing at cards on purpose for months, working up to a game with {crux} on the table."
      obstacle: The losing has gone so well that there is nothing left to stake.
      why: to win back {crux} in one hand
      goal: borrow a stake that looks like a fortune
      hook: "{Self} would like to borrow the party's most valuable possession for one evening."
    - id: show_it_once_more
      needs: [robbed, heirloom]
      motive: love
      tone: [heroic, cosy]
      want: "{Self.again's} godmother is failing, and keeps asking to see {crux} once more."
      obstacle: Nobody has had the heart to say where it went, and {foe} does not lend.
      why: to put {crux} in an old woman's hands for an hour
      goal: get the loan of {crux} for one afternoon
      hook: "{Self} asks the party to stand surety for {crux} overnight. In the morning the old woman has hidden it."
    - id: promised_to_another
      needs: [robbed]
      asserts: [lifeless]
      motive: survival
      tone: grim
      want: Before the theft {self.again} had promised {crux} to {gang}, and had spent the money.
      obstacle: The buyers have allowed until the end of the month, and have already measured {self.object} for the box.
      why: to hand over {crux} and go on breathing
      goal: learn which night {foe} sleeps away from home
      hook: Two collectors are following {self} at a walk. {Self.subject} asks the party to do the job that {self.they} cannot be seen to do.
    - id: take_it_in_daylight
      needs: [robbed]
      motive: power
      tone: heroic
      want: "{Self.again} means to walk in at {foe's} front door at noon and carry {crux} out, with so many neighbors behind {self.object} that nobody dares object."
      obstacle: Nine have promised to come, and it will take a hundred.
      why: to show {home} that {foe} can be stood up to
      goal: win over the ten households that the rest will follow
      hook: Each household has a price for its courage, and {self} hands the party the list.
    - id: open_across_the_road
      needs: [ousted]
      asserts: [indoors, fixed address]
      motive: wealth
      tone: [wry, cosy]
      want: "{Self.again} has an eye on the plot directly opposite {crux}, and plans to build something just like it, one floor higher."
      obstacle: The plot belongs to two elderly sisters, who have not agreed on anything in forty years.
      why: to prosper where {foe} has to watch
      goal: get both sisters to sign on the same day
      hook: "{Self} asks the party to settle a quarrel about a teapot, on which a property deal depends."
    - id: under_the_floor
      needs: [ousted]
      asserts: [indoors, fixed address]
      motive: wealth
      tone: [grim, wry]
      bent: shady
      want: A lifetime's savings are still under the floor of {crux}, and {self.again} needs ten minutes alone there with a crowbar.
      obstacle: "{Foe} has hired builders, who reach that room next week."
      why: to get at what is under the floor
      goal: delay the builders
      hook: "{Self} can get the party hired as laborers, provided that they are very bad at it."
    - id: haunt_it
      needs: [ousted]
      asserts: [indoors]
      motive: revenge
      tone: wry
      bent: shady
      want: "{Self.again} knows every pipe and loose board in {crux}, and has set about convincing {foe} that the place is haunted."
      obstacle: It has worked too well, and {foe} now charges admission.
      why: to frighten {foe} out of {crux}
      goal: stage one haunting that is no fun at all
      hook: "{Self} needs three more ghosts for a single night, and has the sheets."
    - id: burn_it_empty
      needs: [ousted]
      asserts: [indoors, fixed address]
      motive: revenge
      tone: grim
      want: "{Self.again} has decided that if {self.they} cannot have {crux}, it will burn."
      obstacle: "{Foe} seems to have guessed, and has moved in a family with five children."
      why: to leave {foe} nothing but the ashes
      goal: get the lodgers out for one night
      hook: "{Self} pays the party to take a poor family to a show, and will not say why."
    - id: those_left_inside
      needs: [ousted, workplace]
      motive: duty
      tone: [grim, heroic]
      bent: kind
      want: The people who depended on {crux} are now worked twice as hard for half the food, and {self.again} means to get the place back for their sake.
      obstacle: All of them are forbidden to speak to {self.object}, and one who did has been put out on the road.
      why: to give {crux} back to the people who kept it going
      goal: get a message to the oldest hand there
      hook: The party finds an old worker collapsed by the roadside, who will say nothing but {self's} name.
    - id: the_missing_witness
      needs: [ousted]
      asserts: [fixed address]
      motive: knowledge
      tone: heroic
      tags: [law]
      want: The paper that gave {foe} {crux} has two witnesses' names on it, and {self.again} has found one of them on a gravestone three years older than the ink.
      obstacle: The other witness is alive, well paid, and living somewhere beyond {far}.
      why: to prove the transfer a fraud
      goal: bring the second witness before a judge
      hook: "{Self} asks the party to fetch a witness who does not want to come, ahead of someone sent to make sure of that."
    - id: one_cutting
      needs: [ousted, birthplace]
      motive: love
      tone: cosy
      want: All that {self.again} wants from {crux} now is a cutting of the pear tree by the back door, which was planted on the day {self.they} {self~were} born.
      obstacle: "{Foe} takes the request for a legal maneuver, and has fenced the tree."
      why: to grow the old pear tree in {home}
      goal: get one twig before the sap rises
      hook: "{Self} offers the party a year's jam for a twig, cut on the slant, just below a bud."
    - id: be_asked_back
      needs: [ousted]
      motive: power
      tone: [wry, cosy]
      want: "{Foe} is running {crux} so badly that {self.again} expects to be begged to return, and has the terms written out."
      obstacle: The trouble is that {self.again} cannot bear to watch, and keeps creeping in at night to mend things.
      why: to be asked back, on {self.their} own terms
      goal: stay away from {crux} for one whole month
      hook: "{Foe} hires the party to catch whoever has been breaking in and oiling the hinges."
      secret: Some of what {self.they} {self~mend} at night, {self.they} broke the night before.
    - id: what_lies_beneath
      needs: [ousted]
      asserts: [fixed address]
      motive: knowledge
      tone: [grim, heroic]
      want: Loads of earth have begun leaving {crux} by night, and {self.again} wants to know what {foe} is digging for.
      obstacle: The diggers are hired from far away, and none has been seen to go home.
      why: to learn what lies under {crux}
      goal: get one of the diggers alone
      hook: "{Self} remembers a drain that comes up inside the wall. It is just wide enough for the party."
    - id: dead_in_the_garden
      needs: [ousted, birthplace]
      motive: duty
      tone: [grim, heroic]
      want: Three generations of {self.again's} family are buried behind {crux}, and {self.again} means to move them before {foe} builds there.
      obstacle: "{Foe} will allow it at a price for each body, and the money runs to two."
      why: to rebury {self.their} dead where nobody can sell the ground
      goal: find a quiet way to move seven coffins
      hook: "{Self} has spades, tarpaulins and one night, and asks the party to bring strong stomachs."
    - id: deathbed_word
      needs: [blamed]
      motive: knowledge
      tone: [grim, heroic]
      want: One of {foe's} people knows the truth about {crux} and is dying, and {self.again} means to be at the bedside with a witness.
      obstacle: "{Foe} is paying for the nurse, who lets nobody in."
      why: to hear the truth said aloud before a witness
      goal: get past the nurse
      hook: "{Self} has heard that the patient has three days, and asks the party to become the new night staff."
    - id: make_it_true
      needs: [blamed]
      motive: revenge
      tone: grim
      bent: cruel
      want: Having been punished for {crux}, {self.again} reckons that {self.they} {self~be} owed one crime, and is saving it for {foe}.
      obstacle: "{Friend} has found the notebook with the plan in it, and will not give it back."
      why: to commit the crime that {self.they} already paid for
      goal: learn where {foe} is alone
      hook: "{Self} offers the party good money for a week's record of {foe's} comings and goings."
    - id: stop_the_next
      needs: [blamed]
      motive: duty
      tone: heroic
      bent: kind
      want: "{Foe} is about to do the same thing again, with a new underling lined up to take the blame, and {self.again} is determined to get there first."
      obstacle: The underling has been warned about {self.object}, and is proud to have been trusted so young.
      why: to see that nobody else is ruined as {self.they} {self~were}
      goal: make {foe's} new assistant listen for five minutes
      hook: "{Self} asks the party to befriend an eager young assistant, and to keep a copy of everything that the assistant is told to sign."
    - id: own_account
      needs: [blamed]
      motive: knowledge
      tone: [wry, cosy]
      want: "{Self.again} has written a full account of {crux}, in four hundred pages with diagrams, and asks only that someone read it."
      obstacle: So far {friend} has reached page nine.
      why: to be believed by one person of importance
      goal: put the manuscript in the hands of {notable.introduced}
      hook: The only copy of {self's} manuscript has been stolen. {Self.subject} is thrilled, and hires the party to find the reader.
    - id: live_off_the_name
      needs: [blamed]
      motive: wealth
      tone: wry
      bent: shady
      want: Being known for it has made {self} a minor attraction, and {self.again} now does quite well from telling the story to visitors.
      obstacle: Unfortunately {foe} has had an attack of conscience, and is threatening to confess.
      why: to stay notorious until the roof is paid for
      goal: talk {foe} out of confessing
      hook: "{Self} hires the party to intercept a letter that would prove {self.them} innocent."
    - id: tell_the_child
      needs: [blamed]
      motive: love
      tone: [heroic, cosy]
      want: "{Self.again} can bear what strangers think, but has a goddaughter who has just been told about {crux} at school."
      obstacle: The girl's parents send back every letter unopened.
      why: to have one child know the truth
      goal: get ten minutes with {self.their} goddaughter
      hook: A girl of ten has run away to ask {self} whether it is true, and has not arrived.
    - id: earn_a_new_name
      needs: [blamed]
      motive: redemption
      tone: heroic
      want: Nobody will listen to a denial, so {self.again} has resolved to do something so plainly good that people will mention it first.
      obstacle: Twice now {self.again} has pulled someone out of danger, and been suspected of arranging it.
      why: to be known for something else
      goal: be first to the next disaster, with witnesses
      hook: There are people trapped near {far}, and {self} begs to go in ahead of the party.
    - id: kin_of_the_harmed
      needs: [blamed]
      motive: survival
      tone: grim
      want: A man who lost everything through {crux} has sworn to kill whoever was to blame, and {self.again} has to change his mind about who that was.
      obstacle: He has reached {home}, and does not stop to talk.
      why: to live long enough to be heard
      goal: find one proof that fits in a hand
      hook: "{Self} asks the party to take a murderous stranger alive, and then to be gentle with him."
    - id: trap_by_vanity
      needs: [blamed]
      motive: revenge
      tone: [heroic, wry]
      want: "{Foe} is privately proud of how the blame for {crux} was shifted, and {self.again} believes that the right admirer could draw out the whole story over dinner."
      obstacle: It needs a stranger who can flatter for three hours, and a room with a thin wall.
      why: to have {foe} boast of it in front of the wrong people
      goal: find a convincing scoundrel
      hook: "{Self} has booked two adjoining rooms, and thinks that one of the party has just the face."
    - id: sit_on_the_inquiry
      needs: [blamed]
      motive: power
      tone: [grim, heroic]
      tags: [law]
      want: The file can be reopened only by a member of the town council, so {self.again} is standing for the council.
      obstacle: "{Foe} is paying for the other candidate, and for the people who break up the meetings."
      why: to win the seat and reopen the file
      goal: get through one public speech unhurt
      hook: "{Self} needs stewards for a meeting in the roughest hall in {home}."
    - id: old_table
      needs: [blamed]
      motive: love
      tone: cosy
      want: What {self.again} misses most is the weekly supper with old friends, where nobody has set a place for {self.object} since.
      obstacle: Each of them privately believes {self.object}, and thinks that the others do not.
      why: to have {self.their} old chair back
      goal: get all six friends to say so in one room
      hook: "{Self} gives the party six invitations, each of which has to seem to come from someone else."
