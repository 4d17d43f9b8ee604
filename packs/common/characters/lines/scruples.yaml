characters:
  lines:
    custom_drive:
      - "Behind it all lies one motive: {custom_motivation}."
    # Adds a value of the user's own, of which the built-in writer knows only the words.
    custom_past:
      - "One more thing marks {self.their} past: {custom_element}."
    # Follows the motivation of anyone whose morals are not simple.
    scruple:
      - when: { morals: nuanced }
        text:
          - "{Self} can see why {foe} acted that way, without excusing it."
          - "{Self} is willing to compromise, provided that nobody innocent loses by it."
          - "{Self} would give it all up sooner than see {friend} harmed."
          - "{Self} admits that the story has another side."
          - "{Self} wants this badly, but not at any price."
      - when: { morals: conflicted }
        text:
          - Half of {self.them} hopes to fail, because success would change things with {friend}.
          - "{Self} resolves to give it up most nights, and starts again most mornings."
          - "{Self} once owed {foe} a real kindness, and cannot make the two accounts balance."
          - "{Self} is ashamed of how much {self.they} {self~want} it, and ashamed of doing so little."
          - "{Self} promised {friend} to let it rest, and meant it at the time."
      - when: { morals: morally_grey }
        text:
          - "{Self} has already let one bystander take a loss for it, and sent money afterward, unsigned."
          - "{Self} will lie to {friend} to get there, and calls that protection."
          - "{Self} takes help from {gang} and avoids asking how it is done."
          - "{Self} has paid one bribe and made one threat so far, and both did some good."
          - "{Self} expects to do something indefensible before the end, and has picked out what."
      - when: { morals: complex }
        text:
          - "{Self} tells {friend} that it is a matter of principle and {self.themself} that it is for {friend}, and suspects that it is pride."
          - "{Self} needs {foe} more than {self.they} would admit, since without the quarrel {self.they} would have to decide who to be."
          - "{Self} has been generous for bad reasons and cruel for good ones along the way, and no longer trusts {self.their} own motives."
          - "{Self} would defend {foe} against anyone else, and resents {friend} for being so easy to owe."
      - when: { morals: custom }
        text:
          - "{Self's} conscience in the matter is best described as {morals}."
