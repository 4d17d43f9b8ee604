# For someone with followers and a scheme under way.
characters:
  wants:
    - id: boss_call_it_home
      needs: [robbed]
      when: { type: boss }
      motive: power
      want: "{Self.again} has found a way of calling {crux} home, and every lost thing in the county is coming with it, including the buried ones."
      obstacle: "{Foe} has had it set in concrete, so the calling must get louder."
      why: to have {crux} come home, whatever comes with it
      goal: double the choir
      hook: The party wakes to find a dead friend's belongings on the road outside, moving slowly toward {self's} house.
    - id: boss_build_it_again
      needs: [ousted]
      when: { type: boss }
      motive: wealth
      want: "{Self.again} is having {crux} built again underground, exact in every detail, and stocked with people who resemble the right ones."
      obstacle: The people keep aging, and {foe} has the only plans.
      why: to have {crux} as it was, for good
      goal: fill the last three places
      hook: One of the party is told by {self's} agent that they have a remarkable look of somebody.
    - id: boss_earn_it
      needs: [blamed]
      when: { type: boss }
      motive: revenge
      want: Having been punished for {crux}, {self.again} means to get the good of it, and is arranging the same thing for all of {home}.
      obstacle: Only {foe} knows exactly how it was done.
      why: to deserve what was said of {self.them}
      goal: get the method out of {foe}
      hook: "{Foe} comes to the party for protection, and will have to confess in order to explain why."
    - id: boss_vessel
      needs: [bereaved]
      when: { type: boss }
      motive: love
      want: "{Self.again} can bring back {crux} for about a week at a time, in someone else, who does not survive it."
      obstacle: People of the right sort are getting scarce, and {foe} has been counting them.
      why: to have {crux} back for good
      goal: find a body that will last
      hook: A missing person greets the party by a stranger's name, and begs them not to tell {self} that it is wearing off.
    - id: boss_one_a_night
      needs: [parted]
      when: { type: boss }
      motive: love
      want: "{Self.again} has sent something to fetch {crux}. It is not clever, and brings somebody every night."
      obstacle: "{Foe} keeps dressing other people in the right clothes."
      why: to go on until it brings {crux}
      goal: find room for the wrong ones
      hook: The party is given a present of secondhand clothes, by {foe}.
    - id: boss_search_party
      needs: [missing]
      when: { type: boss }
      motive: knowledge
      want: "{Self.again} has been sending people after {crux}, by the same way, each with a rope and a message."
      obstacle: The ropes come back untied, and {foe} has stopped helping.
      why: to get one answer from {crux}
      goal: recruit a better class of searcher
      hook: "{Self} offers the party excellent pay for a short errand, and has them sign for the rope."
    - id: boss_paid_in_years
      needs: [indebted]
      when: { type: boss }
      motive: wealth
      want: "{Self.again} has found that {foe} will take payment in other people's years, and has opened a free clinic to redeem {crux}."
      obstacle: The poor have so few to take.
      why: to clear the debt with other people's time
      goal: get the contract for the school
      hook: A child of nine with white hair asks the party the way to {self's} clinic, for the next appointment.
    - id: boss_forget
      needs: [guilty]
      when: { type: boss }
      motive: redemption
      want: "{Self.again} cannot undo {crux}, but has found how to take it out of people's heads, along with a good deal else."
      obstacle: "{Foe} has written it down, and reminds them."
      why: to leave nobody who remembers {crux}
      goal: treat the last two streets
      hook: The party's landlady has forgotten them overnight, and also her own children.
    - id: boss_bigger_offering
      needs: [hunted]
      when: { type: boss }
      motive: survival
      want: "{Self.again} has offered {crux} a bargain: forty strangers in place of {self.them}. Thirty-six have been delivered."
      obstacle: "{Foe} keeps finding fault with the quality."
      why: to buy {self.themself} off for good
      goal: find four more
      hook: "{Self} counts the party twice, and invites them to stay."
    - id: boss_company
      needs: [afflicted]
      when: { type: boss }
      motive: power
      want: "{Self.again} is tired of being the only one with {crux}, and has bought a controlling share in the waterworks."
      obstacle: "{Foe} has the one sample pure enough to take."
      why: to make {crux} the normal thing
      goal: get the sample from {foe}
      hook: A street in {home} has begun to show the first signs, and {self} has sent each house a card of welcome.
    - id: boss_it_asked
      needs: [entrusted]
      when: { type: boss }
      motive: duty
      want: After years alone with {crux}, {self.again} has come to understand what it wants, and has gathered some friends to help provide it.
      obstacle: "{Foe}, who only wanted to own it, is now trying to destroy it."
      why: to give {crux} what it asks for
      goal: have everything ready by the new moon
      hook: "{Foe} hires the party for a simple burglary at {self's} house, and is too frightened to haggle."
    - id: boss_do_it_properly
      needs: [witnessed]
      when: { type: boss }
      motive: power
      want: "{Self.again} never reported {crux}, having seen what it got for {foe}, and is now doing the same on a businesslike scale."
      obstacle: The other party prefers its old supplier.
      why: to take {foe's} place in the arrangement
      goal: make a larger offering than {foe} can
      hook: The party is asked to look into a rise in disappearances, and finds two sets of tracks competing.
    - id: boss_only_entrant
      needs: [outdone]
      when: { type: boss }
      motive: power
      want: "{Self.again} has promised something a great deal in return for winning {crux}, and it has started on the other entrants."
      obstacle: "{Foe} seems to be under the protection of something bigger."
      why: to be the only one left in {crux}
      goal: find out who is backing {foe}
      hook: The last judge still living asks the party to sit with him until the day.
    - id: boss_let_it_in
      needs: [threatened]
      when: { type: boss }
      motive: revenge
      want: Since the town will not pay for {crux}, {self.again} has decided to show it what {crux} was for, one street at a time.
      obstacle: "{Foe} puts the deaths down to drains."
      why: to be begged to keep {crux} open
      goal: leave {foe's} street unguarded
      hook: The party finds {self's} people quietly rubbing the chalk marks off a row of doors.
