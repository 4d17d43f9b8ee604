characters:
  wants:
    - id: infant_kept
      when: { stage: infant }
      motive: survival
      want: "{Self.they} {self~know} nothing of this, and {friend} sits up every night with the poker across the cradle."
      obstacle: "{Foe} has been asking what the baby weighs."
      why: to be warm and close to {friend}
      goal: stay within sight of {friend}
      hook: "{Friend} has not slept for six nights, and asks the party to watch {self} for one."
    - id: infant_named
      when: { stage: infant }
      motive: love
      want: "{Friend} wants only to get {self.them} safely christened."
      obstacle: Every clergyman who is asked has a visit from {foe}.
      why: to be carried about by {friend}
      goal: get {friend} to sing the song again
      hook: "{Friend} asks the party to stand as godparents, at night, in another parish."
    - id: young_believed
      when: { stage: [child, teen] }
      motive: knowledge
      want: "{Self.again} has been writing down everything that happens, with the times, so that a grown-up will have to believe it."
      obstacle: "{Foe} has told everyone that {self.they} {self~have} a wonderful imagination."
      why: to be believed by one grown-up
      goal: get somebody to stay awake until it happens
      hook: "{Self} offers the party elevenpence to sit in a cupboard overnight."
    - id: young_guard
      when: { stage: [child, teen] }
      motive: love
      want: "{Self.again} has promised to do as {self.they} {self~be} told, so long as {friend} is left alone."
      obstacle: "{Foe} has begun asking for more."
      why: to keep {friend} out of it
      goal: find out what a promise is worth if your fingers were crossed
      hook: "{Self} asks the party, for a friend, how one gets out of a bargain."
    - id: young_trap
      when: { stage: [child, teen] }
      motive: revenge
      want: "{Self.again} has built a trap for {foe}, from instructions given by someone under the bed."
      obstacle: It needs one thing that is kept on a high shelf.
      why: to make {foe} sorry
      goal: get hold of the last thing for the trap
      hook: "{Self} hands the party a shopping list, in a child's spelling, that a witch would be proud of."
    - id: young_away
      when: { stage: [child, teen] }
      motive: survival
      want: "{Self.again} has a bag packed and has learned the times of the trains."
      obstacle: The booking clerk is a friend of {foe's}.
      why: to get somewhere that {foe} has never heard of
      goal: find an adult to buy the ticket
      hook: "{Self} sits down in the party's compartment and asks them to look like a family."
    - id: young_rules
      when: { stage: [child, teen] }
      motive: duty
      want: "{Self.again} has worked out the rules that keep it from getting worse, and there are now thirty-one, to be done every night in order."
      obstacle: "{Foe} has recommended an earlier bedtime."
      why: to get all the rules done before dark
      goal: teach somebody else the rules
      hook: "{Self} has measles, and gives the party the list."
