# What a child makes of it. Each is true after any of the childhood stories. An infant's want is held in trust.
characters:
  wants:
    - id: infant_power
      when: { stage: infant }
      motive: power
      want: "{Self.they} {self~know} nothing of this, but {friend} wants {self.them} to grow up powerful enough to be safe."
      obstacle: "{Foe} has lately been asking where the child sleeps."
      why: to be fed, warm and close to {friend}
      goal: stay within sight of {friend}
      hook: "{Friend} puts {self} into the party's arms, names an address in {origin}, and goes out to delay {foe}."
    - id: infant_revenge
      when: { stage: infant }
      motive: revenge
      want: "{Self.they} {self~know} nothing of this, but {friend} wants {self.them} to grow up and settle the account with {foe}."
      obstacle: "{Foe} has lately been asking where the child sleeps."
      why: to be fed, warm and close to {friend}
      goal: stay within sight of {friend}
      hook: "{Friend} puts {self} into the party's arms, names an address in {origin}, and goes out to delay {foe}."
    - id: infant_love
      when: { stage: infant }
      motive: love
      want: "{Self.they} {self~know} nothing of this, but {friend} wants {self.them} to grow up without ever feeling unwanted."
      obstacle: "{Foe} has lately been asking where the child sleeps."
      why: to be fed, warm and close to {friend}
      goal: stay within sight of {friend}
      hook: "{Friend} puts {self} into the party's arms, names an address in {origin}, and goes out to delay {foe}."
    - id: infant_duty
      when: { stage: infant }
      motive: duty
      bent: kind
      want: "{Self.they} {self~know} nothing of this, but {friend} wants {self.them} to grow up and finish what the family began."
      obstacle: "{Foe} has lately been asking where the child sleeps."
      why: to be fed, warm and close to {friend}
      goal: stay within sight of {friend}
      hook: "{Friend} puts {self} into the party's arms, names an address in {origin}, and goes out to delay {foe}."
    - id: infant_survival
      when: { stage: infant }
      motive: survival
      want: "{Self.they} {self~know} nothing of this, but {friend} wants {self.them} above all to grow up safe."
      obstacle: "{Foe} has lately been asking where the child sleeps."
      why: to be fed, warm and close to {friend}
      goal: stay within sight of {friend}
      hook: "{Friend} puts {self} into the party's arms, names an address in {origin}, and goes out to delay {foe}."
    - id: infant_knowledge
      when: { stage: infant }
      motive: knowledge
      want: "{Self.they} {self~know} nothing of this, but {friend} wants {self.them} to be told the whole truth one day."
      obstacle: "{Foe} has lately been asking where the child sleeps."
      why: to be fed, warm and close to {friend}
      goal: stay within sight of {friend}
      hook: "{Friend} puts {self} into the party's arms, names an address in {origin}, and goes out to delay {foe}."
    - id: infant_redemption
      when: { stage: infant }
      motive: redemption
      bent: kind
      want: "{Self.they} {self~know} nothing of this, but {friend} wants {self.them} to grow up and clear the family's name."
      obstacle: "{Foe} has lately been asking where the child sleeps."
      why: to be fed, warm and close to {friend}
      goal: stay within sight of {friend}
      hook: "{Friend} puts {self} into the party's arms, names an address in {origin}, and goes out to delay {foe}."
    - id: infant_wealth
      when: { stage: infant }
      motive: wealth
      want: "{Self.they} {self~know} nothing of this, but {friend} wants {self.them} to get every coin that the family is owed."
      obstacle: "{Foe} has lately been asking where the child sleeps."
      why: to be fed, warm and close to {friend}
      goal: stay within sight of {friend}
      hook: "{Friend} puts {self} into the party's arms, names an address in {origin}, and goes out to delay {foe}."
    - id: child_power
      when: { stage: child }
      motive: power
      want: "{Self.subject} has decided to become so important that {foe} will have to bow."
      obstacle: So far {self.they} {self~command} two smaller children and a dog.
      why: to be too important for anyone to do that to the family again
      goal: be made leader of the children on {self.their} street
      hook: "{Self} has organized the local children into a spy ring against {foe}, and they have seen something that the party needs."
    - id: child_revenge
      when: { stage: child }
      motive: revenge
      want: "{Self.subject} means to make {foe} sorry, and has a list of ways."
      obstacle: Most of them need money or a ladder, and {friend} has hidden the ladder.
      why: to make {foe} sorry
      goal: get into {foe's} house without being seen
      hook: "{Self} offers the party {self.their} entire savings to frighten {foe}. If the party refuses, {self} goes alone that night."
    - id: child_love
      when: { stage: child }
      motive: love
      want: "{Self.subject} wants to hear {friend} laugh again."
      obstacle: Every attempt is undone by the next letter from {foe}.
      why: to make {friend} happy again
      goal: get {friend} a proper birthday present
      hook: "{Self} asks the party's help in getting back a keepsake of {friend's}, which is now on {foe's} shelf."
    - id: child_duty
      when: { stage: child }
      motive: duty
      bent: kind
      want: "{Self.subject} promised to look after {friend}, and took the promise more seriously than anyone intended."
      obstacle: It is hard to look after someone who can send {self.them} to bed.
      why: to keep a promise to look after {friend}
      goal: be awake the next time {foe} comes to the door
      hook: "{Self} has been following {friend} at night, and tells the party about a puzzling meeting with {foe}."
    - id: child_survival
      when: { stage: child }
      motive: survival
      want: "{Self.subject} only wants to stay where {self.they} {self~be}, with {friend}."
      obstacle: "{Foe} has applied to have {self.object} sent to an institution in {origin}."
      why: not to be taken away
      goal: find a hiding place that {foe's} people do not know
      hook: The party finds {self} hidden in their baggage, half a day out of {home}, with {foe's} people not far behind.
    - id: child_knowledge
      when: { stage: child }
      motive: knowledge
      want: "{Self.subject} wants to be told the whole story, including the part that makes the adults lower their voices."
      obstacle: "{Friend} always promises to explain next year, and keeps the papers in a locked box."
      why: to find out what the adults are leaving out
      goal: get {friend's} locked box open
      hook: "{Self} has taken a document from {friend's} box and asks the party what the long words mean. It is signed by {foe}."
    - id: child_redemption
      when: { stage: child }
      motive: redemption
      bent: kind
      want: "{Self.subject} once answered a friendly question from {foe}, and believes that everything since is {self.their} fault."
      obstacle: Nobody has told {self.them} otherwise, because nobody knows that {self.they} {self~think} so.
      why: to make up for having talked to {foe}
      goal: do something useful enough to make up for it
      hook: "{Self} has gone to {foe} to offer {self.themself} in exchange for putting things back, and {friend} begs the party to hurry."
    - id: child_wealth
      when: { stage: child }
      motive: wealth
      want: "{Self.subject} has concluded that it would not have happened to rich people, and is saving up."
      obstacle: The savings jar holds about the price of a pie, and {friend} sometimes has to borrow from it.
      why: to have enough money that {friend} can stop worrying
      goal: fill {self.their} savings jar
      hook: "{Self} sells the party something shiny, found behind {foe's} house. It is worth far too much."
    - id: teen_power
      when: { stage: teen }
      motive: power
      want: "{Self.again} has seen what happens to people with no influence, and means to have some."
      obstacle: So far no adult will take {self.object} seriously, {foe} least of all.
      why: to become too important for anyone to treat the family that way again
      goal: get taken on as a messenger for {rulers}
      hook: A gang of {self's} friends has been watching {foe's} house, and has seen something that the party needs.
    - id: teen_revenge
      when: { stage: teen }
      motive: revenge
      want: "{Self.again} is old enough now to understand what {foe} did, and wants to strike back."
      obstacle: "{Friend} has guessed as much, and hardly lets {self.object} out of sight."
      why: to make {foe} pay
      goal: find out where {foe} is weakest
      hook: "{Self} offers the party all {self.their} savings for help against {foe}. If the party refuses, {self} goes alone that night."
    - id: teen_love
      when: { stage: teen }
      motive: love
      want: "{Friend} has been worn down by the worry, and {self} wants to take some of the load."
      obstacle: "{Friend} still treats {self.object} as a child, and hides every letter that comes from {foe}."
      why: to look after {friend} for a change
      goal: earn enough to give {friend} a week's rest
      hook: "{Self} asks the party to get back a keepsake of {friend's}, which has ended up in {foe's} hands."
    - id: teen_duty
      when: { stage: teen }
      motive: duty
      bent: kind
      want: "{Self.again} has sworn to keep what is left of the household together."
      obstacle: That is a great deal to ask of someone so young, and {foe} is not finished with the family.
      why: to keep the household together
      goal: be at home the next time that {foe} calls
      hook: "{Self} has followed {friend} to a secret meeting with {foe}, and asks the party what to do about it."
    - id: teen_survival
      when: { stage: teen }
      motive: survival
      want: "{Self.again} wants only to stay with {friend} and be left in peace."
      obstacle: "{Foe} has applied to have {self.object} removed to an institution."
      why: to stay out of {foe's} hands
      goal: get papers that make {self.them} three years older
      hook: "{Self} asks to travel with the party under a false name, and does not mention that {foe's} people are an hour behind."
    - id: teen_knowledge
      when: { stage: teen }
      motive: knowledge
      want: "{Self.again} is sure that {self.they} {self~have} been told only half of the story, and wants the rest."
      obstacle: "{Friend} refuses to discuss it, and keeps the papers in a locked box."
      why: to learn the whole truth about {self.their} family
      goal: get into {friend's} locked box
      hook: "{Self} has taken a legal document from {friend's} box and asks the party to explain it. It is signed by {foe}."
    - id: teen_redemption
      when: { stage: teen }
      motive: redemption
      bent: kind
      want: "{Self.again} once let something slip to {foe}, and blames {self.themself} for the family's troubles."
      obstacle: "{Self.subject} is too ashamed to tell {friend}, and so has nobody to help put things right."
      why: to undo the harm that {self.they} did by talking to {foe}
      goal: work up the courage to confess to {friend}
      hook: "{Self} has gone to bargain with {foe} alone, and {friend} begs the party to hurry."
    - id: teen_wealth
      when: { stage: teen }
      motive: wealth
      want: "{Self.again} has concluded that none of it would have happened to rich people, and takes every odd job going."
      obstacle: The pay is tiny, and most of it goes straight into the housekeeping.
      why: to earn enough that {friend} can stop worrying
      goal: find a job that pays an adult's wage
      hook: "{Self} has taken a suspiciously well-paid errand, and asks the party to look inside the parcel. It is addressed to {foe}."
