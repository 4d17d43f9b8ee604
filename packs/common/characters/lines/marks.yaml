# What a wound has left for anyone to see. It opens the story, which then explains it.
characters:
  lines:
    mark:
      - when: { harm: robbed }
        text:
          - "{Self} scratches {self.their} initials on everything {self.they} {self~own}, down to the spoons."
          - There is a shelf in {self's} room with nothing on it, and it is dusted daily.
          - "{Self} lends nothing, not even a pencil."
          - Before sitting down, {self} pats each pocket in turn.
          - "{Self} cannot pass a pawnshop window without reading every ticket."
          - Three locks guard {self's} door, and there is nothing left behind it worth one.
          - "{Self} sleeps with {self.their} bag strapped to one wrist."
          - Ask to see something of {self's}, and it will be shown from a distance.
          - "{Self} counts the cutlery after guests, and is ashamed of it."
          - On the backs of old bills, {self} draws the same object over and over.
      - when: { harm: ousted }
        text:
          - "{Self} carries a large key that no longer opens anything."
          - Half of {self's} belongings have never been unpacked.
          - Asked for an address, {self} still begins to give the wrong one.
          - "{Self} will not hang a picture in a rented room."
          - When it rains hard, {self} lies awake worrying about a gutter in another town.
          - "{Self} owns a doormat, a weathervane and no house to go with them."
          - In the dark, {self} still steps over a loose stair that is miles away.
          - "{Self} reads every paper to the end before signing, and then reads the back."
          - Travelers from {origin} can count on a drink from {self}, and on a great many questions.
          - "{Self} never takes off {self.their} coat in other people's houses."
      - when: { harm: blamed }
        text:
          - "{Self} writes down where {self.they} {self~be} at every hour of the day, and gets it initialed."
          - Whenever something breaks, {self's} hands go up to show that they are empty.
          - "{Self} gives {self.their} surname quietly, and watches to see whether it lands."
          - No apology has passed {self's} lips in years, even for a trodden foot.
          - "{Self} will not be left alone in a room with anything valuable."
          - People who are being shouted at in the street tend to find {self} standing next to them.
          - "{Self} asks for every instruction in writing."
          - Gossip stops at {self}, who always asks who actually saw it.
          - "{Self} shops at closing time, when there is nobody to stare."
          - The word "allegedly" comes up a good deal in {self's} conversation.
      - when: { harm: bereaved }
        text:
          - "{Self} still buys enough bread for two."
          - One day each year, {self's} shutters stay closed.
          - "{Self} wears a coat that was cut for somebody else."
          - Halfway through a piece of good news, {self} sometimes turns to tell an empty chair.
          - "{Self} goes to strangers' funerals, and stands at the back."
          - There is a tune that {self} will leave a room to avoid.
          - "{Self} never parts from anyone on a quarrel, however late it makes {self.them}."
          - A pair of boots that do not fit {self} stands polished by the door.
      - when: { harm: parted }
        text:
          - Every evening {self} stands for a while across the street from the same high wall.
          - "{Self} cuts each cake in two, and lets one half go stale."
          - A packed bag, in someone else's size, hangs behind {self's} door.
          - "{Self} buys caged birds in order to leave the doors open."
          - Wherever {self} goes, {self.they} {self~notice} how the windows fasten.
          - "{Self} has eleven birthday presents in a cupboard, all for one person."
          - The days are chalked up in fives on {self's} kitchen wall.
          - "{Self} is polite to guards and doorkeepers, and remembers when each goes off duty."
      - when: { harm: missing }
        text:
          - "{Self} looks into every face in a crowd, and is often taken for a pickpocket."
          - The door of {self's} lodging is never locked, in case someone should come back without a key.
          - "{Self} meets every arrival from {origin}, and goes home alone."
          - "{Self} reads every list of names to the bottom, whatever it is a list of."
          - "{Self} corrects anyone who uses the past tense about a certain person."
          - One small portrait has been in and out of {self's} pocket until the face is nearly gone.
          - "{Self} has turned down two better lodgings rather than change address."
          - A knock after dark brings {self} to the door at a run.
      - when: { harm: indebted }
        text:
          - "{Self} knows the price of everything in the market, and buys almost none of it."
          - Toward the end of each month, {self} starts using the back door.
          - "{Self} has usually just eaten, or says so."
          - There are pale squares on {self's} walls where the pictures used to be.
          - "{Self} can work out compound interest in {self.their} head, and wishes that {self.they} could not."
          - The soles of {self's} good shoes are cardboard.
          - "{Self} will not accept so much as a drink without asking what is expected for it."
          - Unopened letters hold up one leg of {self's} table.
          - "{Self} dries tea leaves on the windowsill for a second use."
      - when: { harm: guilty }
        text:
          - "{Self} cannot bear to be thanked."
          - Last thing at night, {self} checks everything twice, and then gets up to check again.
          - "{Self} takes the worst seat, the burnt slice and the heavy end."
          - At any mention of {origin}, {self} finds something to do in another room.
          - "{Self} has never been heard to speak ill of anyone, even when invited."
          - Beggars know {self} as someone who gives too much and will not meet their eyes.
          - "{Self} has twice refused to be put in charge of anything."
          - A hand on the shoulder makes {self} go quite still, as if it had been expected.
          - "{Self} keeps a list of names folded small inside one shoe."
      - when: { harm: hunted }
        text:
          - "{Self} always takes the chair that faces the door."
          - It takes {self} a moment too long to answer to {self.their} name.
          - "{Self} sleeps in {self.their} boots."
          - Everything that {self} owns can be packed in four minutes, and has been, for practice.
          - "{Self} never goes home the same way twice."
          - Each morning {self} checks a hair laid across the latch.
          - "{Self} eats fast, with one arm around the plate."
          - Nobody has ever persuaded {self} to sit for a portrait.
          - "{Self} chose {self.their} room for the drainpipe outside it."
          - A whistle in the street will empty {self's} hands of whatever they were holding.
      - when: { harm: afflicted }
        text:
          - "{Self} has heard of every remedy, and would rather not hear of yours."
          - A shelf over {self's} bed holds forty bottles, each with one dose gone.
          - "{Self} divides the week into good days and the other kind."
          - "{Self} knows every doctor in {home}, and which of them will give credit."
          - "{Self} laughs, briefly, whenever anything is called perfectly safe."
          - Asked how {self.they} {self~be}, {self} inquires how long you have.
          - '{Self} accepts every invitation with the words "if I can."'
          - Three physicians have written about {self}, and none has helped.
      - when: { harm: entrusted }
        text:
          - "{Self} has not spent a night away from home in years."
          - One floorboard in {self's} room is never stepped on.
          - In any alarm, {self's} hand goes to the same place under {self.their} coat.
          - "{Self} entertains visitors on the doorstep, in all weathers."
          - A goose lives in {self's} hallway, being cheaper than a guard.
          - "{Self} is careful never to make a promise, having one already."
          - There are two buckets of sand beside {self's} bed in case of fire, and they are not for saving the bed.
          - "{Self} goes nowhere without a satchel, and bathes with it in view."
      - when: { harm: witnessed }
        text:
          - "{Self} repeats a certain date under {self.their} breath, so as not to lose it."
          - When others drink to a certain name, {self's} cup stays on the table.
          - "{Self} no longer looks in at lighted windows."
          - "{Self} can recall ten minutes of one day down to the buttons."
          - "{Self} does not eat anything that arrives as a gift."
          - On one date each year, {self} cannot eat.
          - "{Self} has a good memory for faces, and regrets it."
          - People have learned not to tell {self} that the truth always comes out.
      - when: { harm: outdone }
        text:
          - "{Self} keeps a second-place ribbon where it will be the first thing {self.they} {self~see} on waking."
          - For one month of every year, {self} is impossible to live with.
          - "{Self} can tell you the rules of one competition by paragraph."
          - A light burns in {self's} shed long after the street has gone to bed.
          - "{Self} will not play so much as a guessing game for fun."
          - The word "nearly" is not used in front of {self}.
          - "{Self} has cleared a space on the mantelpiece, and measured it."
          - There is a victory speech in {self's} pocket, gone soft at the folds.
      - when: { harm: threatened }
        text:
          - Nobody gets past {self} without being asked to sign something.
          - "{Self} usually has paint in {self.their} hair and somebody else's keys in {self.their} pocket."
          - "{Self} carries a petition everywhere, and has had to paste on a second sheet."
          - "{Self} attends every public meeting, and brings a cushion."
          - "{Self} has been thrown out of two council meetings, and means to make it three."
          - "{Self} rattles a collecting tin the way that other people clear their throats."
          - Most of {self's} wages go on another building's roof.
          - "{Self} has lost {self.their} voice four times this year, always outside the same office."
