characters:
  lines:
    mark:
      - weight: 1
        text:
          - "{Self} has the bed standing in four saucers of water."
          - "{Self} crosses the road to avoid a certain drain."
          - Every mirror that {self} owns has a cloth pinned ready above it.
          - "{Self} asks new acquaintances to say a few words in daylight."
          - "{Self} has worn a path in the carpet between the bed and the bolt."
          - Nobody has seen {self} with {self.their} back to a window.
          - "{Self} knows the time of sunrise for every day of the year."
          - "{Self} keeps a canary, and not for the singing."
          - Flour is sifted over {self's} landing every night, and swept up before the maid comes.
          - "{Self} pays a child to walk home with {self.them}."
          - "{Self} leaves parties before anyone can suggest a game."
          - There are three locks on {self's} door, and one on the chimney.
          - '{Self} says "Who''s there?" in a tone that expects a particular answer.'
          - "{Self} has given up fish, and will not say why."
          - "{Self} ties a thread across the stairs last thing at night."
          - Babies stare at a point just behind {self}.
          - "{Self} counts the people in a room on entering, and again on leaving."
          - "{Self} buys more lamp oil than any three neighbors."
          - "{Self} has had the wardrobe taken out of the bedroom."
          - "{Self} never answers the first time that {self.they} {self~be} called."
          - "{Self} sleeps in the afternoons, in public places."
          - "There is a line of salt across {self's} doorstep, and the milkman steps over it."
          - "{Self's} hair went white on one side only."
          - "{Self} goes upstairs with {self.their} back to the wall."
          - "{Self} reads the death notices first, with a pencil."
          - "Dogs that used to know {self} now need a moment."
          - "{Self} winds two watches, and believes neither."
          - "{Self} will not sit in a room with a door ajar."
          - "{Self} whistles on the stairs, to give things time to leave."
          - "The curtains at {self's} lodging are sewn together."
          - "{Self} carries matches in every pocket."
          - "{Self} stops talking whenever a clock is about to strike."
    type_hook:
      - when: { type: [npc, custom] }
        text:
          - "{Self} has had a note from {friend} asking to meet at the usual place. They have no usual place."
          - "{Self} was seen last night at {foe's} gate, while playing cards with the party."
          - "A mason has delivered a headstone to {self}, who asks the party to find out who ordered it."
          - "{Self} has lost a Tuesday, and hires the party to find out what {self.they} did with it."
          - "A child that nobody knows has been following {self}, and tells the party that it is not for much longer."
          - "{Self} asks the party to read a page of {self.their} diary and say whether it is in the same writing as the rest."
    side_secret:
      - weight: 3
        text:
          - "{Self.subject} can no longer say the last line of the Lord's Prayer."
          - "{Self.subject} {self~have} written out what is to be done with {self.their} body, and it runs to six pages."
          - "{Self.subject} once saw {friend} asleep with open eyes, and was spoken to."
          - "{Self.subject} {self~take} forty drops of laudanum a night, and {self~admit} to ten."
