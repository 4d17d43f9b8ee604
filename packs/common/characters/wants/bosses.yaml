# For someone with followers and a scheme under way. Each hook sets the party against them.
characters:
  wants:
    - id: boss_every_house
      needs: [robbed]
      motive: revenge
      when: { type: boss }
      want: "{Self.again's} followers are now searching for {crux} house by house, and keeping whatever else they find."
      obstacle: "{Foe} has passed it to a friend, who has passed it on, and the whole district has joined in."
      why: to have {crux} back, whoever has to be turned out of bed
      goal: search the last three streets
      hook: A frightened stranger pushes a parcel into the party's hands, just as {self's} people close both ends of the road.
    - id: boss_toll_on_all
      needs: [robbed]
      motive: wealth
      tone: [grim, wry]
      when: { type: boss }
      want: "{Self.again} has put a value on {crux}, added interest, and is collecting the total from everyone who has ever traded with {foe}."
      obstacle: The traders have started sending their goods through {far} instead.
      why: to be paid for {crux} a thousand times over
      goal: close the road through {far}
      hook: The traders pool what they have left to hire the party for one convoy.
    - id: boss_buy_the_ring
      needs: [ousted]
      motive: power
      when: { type: boss }
      want: "{Self.again} has since taken, by purchase or by fright, every property that touches {crux}, and lets nothing cross them."
      obstacle: One widow will not sell, and {foe's} supplies come in through her kitchen.
      why: to starve {foe} out of {crux}
      goal: get the widow's signature
      hook: A widow offers the party bed and board for as long as they can keep her door on its hinges.
    - id: boss_nobody_sleeps
      needs: [ousted]
      motive: revenge
      tone: grim
      when: { type: boss }
      bent: cruel
      want: "{Self.again's} people now turn one family a week out of doors, chosen from those who stood and watched when {crux} was taken."
      obstacle: The rest have begun sleeping in one hall, with a guard.
      why: to have them all learn what the road is like
      goal: get someone inside the hall
      hook: The party shelters for the night in a crowded hall, and finds the doors barred from outside.
    - id: boss_own_court
      needs: [blamed]
      motive: revenge
      when: { type: boss }
      want: "{Self.again} has set up a court in a cellar, and is having everyone who testified about {crux} brought there to do it again."
      obstacle: "{Foe}, who is to be heard last, has gone into hiding."
      why: to get the right verdict this time
      goal: find where {foe} is hiding
      hook: The party is seized and sworn in as the jury. The last jury got it wrong.
    - id: boss_earn_the_name
      needs: [blamed]
      motive: power
      tone: [grim, heroic]
      when: { type: boss }
      want: Since nobody honest would have {self} after {crux}, {self.again} has gathered four hundred other people whom nobody would have, and armed them.
      obstacle: The recruits want to march now, and {self.again} is not sure of being obeyed if {self.they} {self~say} wait.
      why: to rule the people who threw {self.them} out
      goal: take the crossing below {origin}
      hook: The elders of {origin} hire the party to hold a crossing, and leave out why the enemy is so angry.
    - id: boss_all_shall_mourn
      needs: [bereaved]
      motive: love
      tone: [grim, heroic]
      when: { type: boss }
      want: "{Self.again} has ordered all of {home} into mourning for {crux}, and has people to enforce it."
      obstacle: It is now the third year, and a young couple have announced a wedding with music.
      why: to have nobody laugh in a world without {crux}
      goal: stop the wedding
      hook: A bride hires the party to keep the band alive until the last dance.
    - id: boss_hand_over
      needs: [bereaved]
      motive: revenge
      tone: [grim, wry]
      when: { type: boss }
      bent: cruel
      want: "{Self.again} has told the town that shelters {foe} to give up the person to blame for the loss of {crux}, and burns one street each week that it refuses."
      obstacle: The town has run out of ways to say that {foe} has already fled.
      why: to have {foe} delivered alive
      goal: start on the street with the hospital
      hook: The town begs the party to find {foe}, or to stop {self}, within six days.
    - id: boss_ten_for_one
      needs: [parted]
      motive: love
      when: { type: boss }
      want: For every month that {foe} keeps {crux}, {self.again's} followers carry off one more person from {foe's} side.
      obstacle: There are nineteen in the cellars now, and {foe} has not asked after any of them.
      why: to have {crux} back at any price
      goal: take someone whom {foe} would miss
      hook: The families of nineteen hostages hire the party, and do not care which side gives way.
    - id: boss_question_everyone
      needs: [missing]
      motive: knowledge
      when: { type: boss }
      want: "{Self.again} has closed the roads around {home}, and nobody may leave until they have been questioned about {crux}."
      obstacle: The food is running out faster than the questions.
      why: to find the one person who knows
      goal: question the last four hundred
      hook: The party arrives in {home}, and is given a number and told that the wait is about a year.
    - id: boss_rob_the_lender
      needs: [indebted]
      motive: wealth
      when: { type: boss }
      want: "{Self.again} now meets every payment on {crux} by having {self.their} gang rob {foe's} other debtors the night before theirs are due."
      obstacle: The debtors have nothing left, and the gang has got used to the income.
      why: to own {crux} and owe nobody
      goal: find a richer district
      hook: A street of debtors puts its last money in one chest, and hires the party to sit on it.
    - id: boss_no_witnesses
      needs: [guilty]
      motive: survival
      tone: [grim, wry]
      when: { type: boss }
      bent: cruel
      want: "{Self.again} has risen a long way since {crux}, and is having everyone who might remember it removed, in order of how much they saw."
      obstacle: "{Foe} has written it all down, and has given the pages to a stranger."
      why: to be the only one who knows
      goal: find out who has the pages
      hook: The party is given a packet to carry, by someone who is dead the next morning.
    - id: boss_for_their_own_good
      needs: [guilty]
      motive: redemption
      tone: [heroic, wry, cosy]
      when: { type: boss }
      want: Determined that nothing like {crux} shall happen again, {self.again} has taken control of {home} and forbidden everything that could lead to it.
      obstacle: People keep doing things anyway, and the lockup is full.
      why: to make everyone perfectly safe
      goal: extend the curfew to the afternoon
      hook: The party is arrested for running, and meets the resistance in the cells.
    - id: boss_take_the_place
      needs: [hunted]
      motive: power
      when: { type: boss }
      want: "{Self.again} has gathered other runaways into a small army, and means to go back to {crux} and run it the same way, from the other chair."
      obstacle: Some of the army were expecting to burn it down.
      why: to sit where {foe} sits
      goal: silence the doubters before the march
      hook: A deserter from {self's} camp asks the party to get the inmates out before either side wins.
    - id: boss_many_subjects
      needs: [afflicted]
      motive: survival
      tone: [grim, heroic]
      when: { type: boss }
      bent: cruel
      want: "{Self.again} keeps a dozen physicians working on {crux}, and has people brought in off the roads for them to practice on."
      obstacle: The best of the physicians has escaped, with the only results that looked promising.
      why: to be cured, whatever it uses up
      goal: get the physician back
      hook: A doctor with rope burns asks the party for an escort, and will not say from whom.
    - id: boss_everyone_alike
      needs: [afflicted]
      motive: power
      tone: [wry, cosy]
      when: { type: boss }
      want: Tired of being stared at, {self.again} has a plan to give {crux} to everyone in {home} at once.
      obstacle: It depends on {foe}, who is locked in the attic and working as slowly as possible.
      why: to be perfectly ordinary
      goal: have it ready by the midsummer fair
      hook: A note dropped from an attic window lands at the party's feet. It is mostly an apology.
    - id: boss_guard_it_well
      needs: [entrusted]
      motive: duty
      when: { type: boss }
      want: To keep {crux} safe, {self.again} has hired guards, then guards to watch the guards, and has now cleared everyone from the land for a mile around.
      obstacle: "{Foe} has found allies among the people who used to live there."
      why: to keep {crux} safe, as {self.they} promised
      goal: clear a second mile
      hook: Sixty evicted households ask the party to steal one small object, so that they can go home.
    - id: boss_rule_by_secrets
      needs: [witnessed]
      motive: power
      when: { type: boss }
      want: What {self.again} knew about {crux} was enough to make a servant of {foe}, and {self.again} has since collected something on everyone who matters in {home}.
      obstacle: The files have grown too many to hide, and must be moved.
      why: to have nobody in {home} able to refuse {self.them}
      goal: move the files in one night
      hook: Five leading citizens separately hire the party to rob the same convoy, and not to read anything.
    - id: boss_only_entrant
      needs: [outdone]
      motive: revenge
      when: { type: boss }
      want: "{Self.again} has since grown rich and feared, and is using it all to make sure of being the only entrant in {crux}."
      obstacle: "{Foe} has put a name down anyway."
      why: to win {crux} at last
      goal: persuade {foe} to withdraw
      hook: The organizers beg the party to enter, since by the rules it takes three to make a contest.
    - id: boss_hold_the_quarter
      needs: [threatened]
      motive: duty
      when: { type: boss }
      want: The band that {self.again} raised to defend {crux} now holds six streets, and takes what it needs from them.
      obstacle: "{Foe} gave up months ago, but to admit that would mean disbanding."
      why: to keep {crux} safe from everyone
      goal: find a new enemy before the band drifts home
      hook: The party, being strangers, are named as {foe's} spies within an hour of arriving.
    - id: boss_take_theirs
      needs: [robbed]
      motive: power
      when: { type: boss }
      want: Having learned from {crux} how easily it is done, {self.again} now takes the dearest possession of every family in {home}, and stores them as pledges of good behavior.
      obstacle: One old man claims to care for nothing, and others have started to copy him.
      why: to hold what everyone loves
      goal: find out what the old man cares for
      hook: The party is asked to break into a warehouse of four hundred keepsakes, and to bring out one doll.
    - id: boss_build_a_copy
      needs: [ousted]
      motive: wealth
      when: { type: boss }
      want: "{Self.again} is having {crux} rebuilt near {far} at ten times the size, by people who are not allowed to leave."
      obstacle: It is never quite right, and has been pulled down twice.
      why: to have it back the way that it was
      goal: round up another hundred laborers
      hook: The party wakes in a work gang, and is handed a very detailed drawing.
    - id: boss_blame_everyone
      needs: [blamed]
      motive: knowledge
      when: { type: boss }
      want: "{Self.again} now runs a web of informers, so as to have proof against everybody and never be the nearest suspect again."
      obstacle: The informers are paid by the crime, and have begun to arrange them.
      why: to know who did everything
      goal: get a listener into {foe's} bedroom
      hook: The party is handed a file on its own doings, including some for next week.
    - id: boss_replacement
      needs: [bereaved]
      motive: love
      when: { type: boss }
      bent: cruel
      want: "{Self.again's} people carry off anyone who resembles {crux}, to be dressed and coached for the part."
      obstacle: None has been good enough, and the failures cannot be let go.
      why: to hear that voice at breakfast again
      goal: find one with the right laugh
      hook: One of the party is stared at in the street, and that night somebody measures their boots.
    - id: boss_cut_the_water
      needs: [parted]
      motive: duty
      when: { type: boss }
      want: "{Self.again} has raised a private army to free {crux}, and has cut off the water to the whole district where {foe} lives."
      obstacle: "{Foe} has a private cistern, and everyone else has not."
      why: to keep a promise to come, whoever is in the way
      goal: hold the waterworks for one more week
      hook: Thirsty townspeople beg the party to retake the waterworks, or else to get one prisoner out.
    - id: boss_dig_it_all_up
      needs: [missing]
      motive: love
      when: { type: boss }
      want: Convinced that {crux} is somewhere under {origin}, {self.again} is having the town taken down house by house.
      obstacle: The inhabitants are still in it.
      why: to have something to bury, or to bring home
      goal: clear the next street by morning
      hook: A family hires the party to find one missing person before the wreckers reach number nine.
    - id: boss_become_the_lender
      needs: [indebted]
      motive: power
      when: { type: boss }
      want: "{Self.again} has met the payments on {crux} by lending at worse rates to poorer people, and now has a troop of collectors."
      obstacle: "{Foe} has noticed the competition, and is offering the debtors knives on credit."
      why: to be the one whom everybody owes
      goal: make an example of one whole street
      hook: The party does a stranger a small favor, and learns that it has thereby guaranteed a loan.
    - id: boss_find_a_culprit
      needs: [guilty]
      motive: survival
      when: { type: boss }
      want: "{Self.again} has had {self.themself} put in charge of the inquiry into {crux}, and has so far punished fourteen people for it."
      obstacle: Each verdict raises new questions, and needs another.
      why: to close the case for good
      goal: find some strangers with no friends in town
      hook: The party is made very welcome in {home}, and asked where it was on a certain date.
    - id: boss_no_strangers
      needs: [hunted]
      motive: survival
      when: { type: boss }
      want: So that nobody from {crux} can ever reach {self}, {self.again} has seized the only road into {home}, and no stranger who comes up it goes down again.
      obstacle: The missing travelers have relatives, who keep coming to look.
      why: to sleep without a light on
      goal: block the goat track as well
      hook: The party is hired to find a missing traveler, and is given the same directions that the traveler had.
    - id: boss_hunt_the_hunters
      needs: [hunted]
      motive: revenge
      tone: [grim, wry]
      when: { type: boss }
      bent: cruel
      want: "{Self.again} now pays a bounty on anyone who ever drew wages at {crux}, down to the cooks."
      obstacle: The bounty hunters have stopped checking.
      why: to leave {foe} with nobody to send
      goal: post the bounty in three more towns
      hook: A terrified laundress offers the party her savings to get her across {far}.
    - id: boss_tax_the_healthy
      needs: [afflicted]
      motive: wealth
      when: { type: boss }
      want: Reasoning that somebody owes {self} for {crux}, {self.again} has followers collect a weekly fee from everyone in {home} who looks well.
      obstacle: The whole town has taken to limping.
      why: to be compensated in full
      goal: hire a doctor to expose the shammers
      hook: The party arrives in obvious good health, and is presented with a bill.
    - id: boss_use_it
      needs: [entrusted]
      motive: power
      when: { type: boss }
      want: "{Self.again} has stopped merely guarding {crux}, and has gathered a following of people who believe that its keeper cannot be wrong."
      obstacle: The person who has the best right to it has turned up, asking for it back.
      why: to go on being the keeper
      goal: see that the claimant is never heard
      hook: A ragged traveler asks the party for an escort, to collect something that was left with a friend.
    - id: boss_punish_the_silent
      needs: [witnessed]
      motive: revenge
      when: { type: boss }
      want: Since nobody would act on {crux}, {self.again} has raised a masked band to punish everyone who looked away, and the list has reached the neighbors' children.
      obstacle: Some of the band have found their own names on it.
      why: to have nobody left who let it pass
      goal: finish the list before the band turns
      hook: A masked deserter brings the party next week's page, and one of them is on it.
    - id: boss_own_the_rules
      needs: [outdone]
      motive: power
      when: { type: boss }
      want: "{Self.again} has bought the ground, the judges and the prize, and has made {crux} compulsory, with penalties for doing well."
      obstacle: "{Foe} keeps doing well."
      why: to be the best, officially
      goal: think of a rule that {foe} cannot meet
      hook: The party is entered at the town gate, and is advised by a bandaged official to lose.
    - id: boss_burn_the_rest
      needs: [threatened]
      motive: revenge
      when: { type: boss }
      bent: cruel
      want: For each step that {foe} takes against {crux}, {self.again's} followers burn something that the better sort of people are fond of.
      obstacle: The people who used to love the place are now afraid to be seen there.
      why: to make it cheaper to leave {crux} alone
      goal: get the oil into the concert hall
      hook: The regulars themselves hire the party, and ask that {self} be stopped without being hurt.
