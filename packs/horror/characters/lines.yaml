characters:
  lines:
    mark:
      - weight: 3
        text:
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
