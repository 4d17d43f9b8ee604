characters:
  stories:
    - id: great_bell
      element: apprenticeship
      tone: [heroic, wry]
      early: true
      life: { background: artisan }
      event: As an apprentice, {self} cast a great bell, the finest that ever left the foundry, and the master, {foe}, took the credit. Only the furnace hand, {friend}, saw {self} scratch a maker's mark inside the mold.
      toll: "{Self.again's} fellow apprentice and best friend was killed in the pouring."
      roles:
        friend:
          tie: ally
          description: "{Friend} worked the furnace for thirty hours on that casting, and wants it known whose it was."
        foe:
          tie: rival
          description: "{Foe} has been living on the bell's fame ever since, and dares not accept a second such order."
      secret: There is a flaw in the casting, and {self.subject} knows roughly when it will crack.
      fear: That {self.they} will never make anything as good again.
      wants:
        - id: great_bell_revenge
          motive: revenge
          want: "{Self.again} wants the bell taken down and turned over in public, so that everyone can see whose mark is inside."
          obstacle: The bell weighs six tons, and {foe} has persuaded {rulers} that it must never be moved.
          why: to expose {foe} as a fraud
          goal: find a reason for the bell to be inspected
          hook: "{Self} asks the party to get a respected witness inside the bell at night, to see the mark."
        - id: great_bell_wealth
          motive: wealth
          want: "{Self.again} means to open a rival foundry and take the orders that the bell still brings in."
          obstacle: No one may trade without a former master's signature, and {foe} will not give it.
          why: to be paid what {self.their} work earns
          goal: get a license from a town where {foe} has no friends
          hook: "{Foe} has been forced to accept a great commission and secretly needs {self} to do it. The party is asked to negotiate the fee, hard."
    - id: vanishing_cabinet
      element: apprenticeship
      tone: [wry, cosy]
      means: any
      life: { background: entertainer }
      event: "{Ago} a conjuror to whom {self} was apprenticed stepped into a vanishing cabinet in the middle of the act and never came out. The theater's owner, {foe}, impounded the cabinet. The conjuror's heir, {friend}, came looking for answers and fell in love with {self}."
      toll: A month later the conjuror's body was found on the other side of the country.
      roles:
        friend:
          tie: romantic
          description: "{Friend} began by suspecting {self} of murder, and now will not hear a word against {self.them}."
        foe:
          tie: enemy
          description: "{Foe} has found that the cabinet makes other things vanish too, and rents it to {gang}."
      secret: "{Self.subject} changed one word of the act that night, as a joke."
      fear: Opening a cupboard and finding it deeper than it should be.
      wants:
        - id: vanishing_cabinet_knowledge
          motive: knowledge
          want: "{Self.again} built the cabinet's false back, knows that it was never opened, and wants to learn where the cabinet really leads."
          obstacle: "{Foe} keeps it in a locked cellar and lets nobody examine it."
          why: to learn where {self.their} master went
          goal: get ten minutes alone with the cabinet
          hook: Enemies of {gang} have been vanishing after a night at the theater. {Self} wants the party to offer themselves as bait.
        - id: vanishing_cabinet_love
          motive: love
          want: Now {friend} has resolved to follow the conjuror into the cabinet, and {self.again} is desperate to prevent it.
          obstacle: "{Foe} is delighted by the idea, and is already selling tickets."
          why: to keep {friend} from vanishing too
          goal: destroy the cabinet before {friend} gets to it
          hook: "{Friend} has left a farewell note and gone to the theater. {Self} begs the party to help get there before the show starts."
    - id: blinded_pilot
      element: apprenticeship
      tone: [grim, heroic]
      early: true
      apart: true
      grave: true
      life: { background: sailor }
      event: "{Self.again's} teacher, {friend}, was the last pilot who knew the safe passage through the reefs to {origin}. {Ago} a shipowner named {foe} had the old pilot blinded for refusing to write it down."
      toll:
        - text: The senior apprentice, who was like a brother to {self}, died trying to stop it.
          bystander: true
      roles:
        friend:
          tie: mentor
          description: "{Friend} is teaching {self} the rest of the passage with string and spoons on a kitchen table."
        foe:
          tie: enemy
          description: "{Foe} has lost four ships looking for the passage, and has just heard that there was an apprentice."
      secret: "{Self.subject} once wrote the passage down, to study it, and has mislaid the notebook."
      fear: Forgetting one turn of the passage.
      wants:
        - id: blinded_pilot_duty
          motive: duty
          bent: kind
          want: The poor of {origin} depend on one charity shipment of medicine a year, and {self.again} now pilots it in {friend's} place.
          obstacle: "{Foe} has a fast ship waiting to follow the next shipment in and learn the route."
          why: to keep medicine reaching {origin} by the secret passage
          goal: make this year's medicine run unobserved
          hook: "{Self} wants the party to sail a decoy ship and draw off {foe's} spies while the medicine gets through."
        - id: blinded_pilot_revenge
          motive: revenge
          bent: cruel
          want: "{Self.again} intends to be hired as {foe's} pilot, and to run the ship aground with its owner aboard."
          obstacle: But {foe} never sails with the ships, and {self.again} will not wreck one until that changes.
          why: to shipwreck {foe}
          goal: invent a cargo so precious that {foe} will come along
          hook: "{Self} asks the party to spread word of a treasure off {origin}, and later to have a boat ready for the crew."
    - id: endless_indenture
      element: apprenticeship
      tone: [grim, heroic]
      asserts: [hunted]
      crux: the workshop
      means: small
      early: true
      apart: true
      belies: [loyal]
      event: As a child, {self.again} was bound apprentice to {foe}, who locked the children in at night and never let an indenture run out. {Self.again} escaped through a drain with another apprentice, {friend}.
      toll: "{Self.again's} twin, who came last, was caught in the drain when the water rose."
      roles:
        friend:
          tie: ally
          description: "{Friend} and {self} have matching scars from the grating, and have never needed to discuss it."
        foe:
          tie: enemy
          description: "{Foe} still holds {self's} indenture, on which the fines now come to [ninety|seventy|sixty] years."
      secret: "{Self.subject} locked the other children in each night on {foe's} behalf, in return for a second blanket."
      fear: The sound of a bolt being shot.
      wants:
        - id: endless_indenture_survival
          motive: survival
          want: "{Self.again} has been looking over {self.their} shoulder ever since, and wants to be free for good."
          obstacle: The indenture is still legal, and {foe} pays a bounty on runaways of any age.
          why: never to be taken back to the workshop
          goal: find {self.their} indenture and burn it
          hook: A bounty hunter has shown the party a perfectly valid warrant for {self}, and asked for directions.
        - id: endless_indenture_redemption
          motive: redemption
          bent: kind
          want: "{Self.again} promised to come back for the others but never did. The workshop is full of new children now, and {self.again} means to free them."
          obstacle: "{Foe} has bricked up the drain and moved the workshop somewhere outside {origin}."
          why: to free the children in {foe's} workshop
          goal: find the new workshop
          hook: "{Self} has bought a cheap lantern with a child's plea for help scratched inside, and wants the party to find out where it was made."
    - id: blind_engraver
      element: apprenticeship
      tone: [heroic, wry, cosy]
      early: true
      belies: [honest]
      event: In {self.their} teens, {self.again} worked for an engraver, {friend}, who was going blind, and helped to hide the fact for three years. Then a journeyman named {foe} reported the blindness to {guild}, and was given the shop.
      toll:
        - text: The master's sister, who had been a mother to {self}, did not survive the eviction.
          bystander: true
      roles:
        friend:
          tie: mentor
          description: "{Friend} can still find a flaw by touch that {self} has missed by daylight."
        foe:
          tie: rival
          description: "{Foe} says that informing was a matter of safety, and has kept the old name over the door."
      secret: One piece that {self.they} passed in those years failed, and someone lost a hand.
      fear: Noticing that small print has become harder to read.
      wants:
        - id: blind_engraver_love
          motive: love
          want: "{Friend} can still carve by touch, and {self.again} wants to set the old engraver up at a bench again."
          obstacle: Only the old, familiar tools will do, and {foe} has hung those on the wall as decoration.
          why: to put the old tools back in {friend's} hands
          goal: get the tools off {foe's} wall
          hook: "{Self} has made an exact copy of every tool, and needs the party to swap the copies for the ones on {foe's} wall."
        - id: blind_engraver_duty
          motive: duty
          bent: kind
          want: "{Friend} knows a method that was never written down, and {self.again} means to record it while there is time."
          obstacle: "{Foe} claims the method as the property of the shop, and has a court order forbidding the lessons."
          why: to keep {friend's} method from being lost
          goal: arrange six more lessons without being seen
          hook: "{Self} asks the party to smuggle {friend} across {home} once a week, past {foe's} watchers."
