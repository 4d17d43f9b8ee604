# For someone with followers and a scheme under way. Each hook sets the party against them.
characters:
  stories:
    - id: stolen_warmth
      element: magical_accident
      tone: grim
      when: { type: boss }
      event: "{Ago} {self.again} was caught in the collapse of a summoning circle built by a researcher named {foe}, and has since stayed alive only by drawing the warmth out of other people. A physician named {friend} worked out the dose."
      toll: The first was {self.again's} own brother, who had run in to help.
      roles:
        friend:
          tie: ally
          description: "{Friend} picks donors who can spare it, and has been finding fewer of them."
        foe:
          tie: enemy
          description: "{Foe} knows how to end the condition, by a method that also ends {self}."
      secret: "{Self.subject} could manage on a quarter of what {self.they} {self~take}."
      fear: Cold hands, first thing in the morning.
      wants:
        - id: stolen_warmth_survival
          motive: survival
          bent: cruel
          want: The need doubles every year, and {self.again} is arranging a supply that will last.
          obstacle: "{Foe} has done the same arithmetic and is showing it to anyone who will look."
          why: to stay alive, whoever has to go cold
          goal: get the new workhouse built and filled
          hook: The poor of {home} are being offered free beds by {self}, and wake a little grayer each day. One of them asks the party to stay a night.
        - id: stolen_warmth_knowledge
          motive: knowledge
          bent: cruel
          want: "{Self.again} wants to know what came through into {self.them}, and is rebuilding the apparatus under {home} to ask it."
          obstacle: "{Foe} burned the plans, and is the only one who remembers the last step."
          why: to learn what came through into {self.them}
          goal: bring {foe} in with memory intact
          hook: "{Foe} hires the party as bodyguards, and only later mentions what {self} is building or what it did last time."
    - id: minute_of_the_future
      element: magical_accident
      tone: [grim, heroic]
      when: { type: boss }
      event: "{Ago} an experiment by an inventor named {foe} showed {self} one minute of the future, and in it {home} was burning. The assistant, {friend}, took down every detail before it faded."
      toll: "{Self.again's} niece was in the vision, and died a month later exactly as she had been seen to."
      roles:
        friend:
          tie: ally
          description: "{Friend} keeps the transcript, and has noticed that {self's} precautions are making the place look more like it."
        foe:
          tie: enemy
          description: "{Foe} says that the apparatus showed everyone a fire, because it was on fire."
      secret: In the vision {self.they} {self~were} holding the torch.
      fear: Recognizing a face in the street.
      wants:
        - id: minute_of_the_future_duty
          motive: duty
          bent: cruel
          want: "{Self.again} saw [nine|twelve|fourteen] faces in that minute, and is having their owners locked up before they can do it."
          obstacle: "{Foe} is hiding the last three, and calls the whole thing a fault in the lens."
          why: to stop the fire, whatever it costs the people in it
          goal: find the last three faces
          hook: One of the party is an exact likeness of a sketch that {self's} people are showing at every door.
        - id: minute_of_the_future_wealth
          motive: wealth
          bent: cruel
          want: "{Self.again} has been insuring the town street by street, and is tired of waiting."
          obstacle: "{Foe} has worked out the purpose of the policies and written to the insurers."
          why: to be the one person who comes out of the fire rich
          goal: have the water carts sold off before the dry season
          hook: An insurer hires the party to learn why {self} holds policies on four hundred houses, all ending on the same day.
    - id: unfeeling
      element: magical_accident
      tone: grim
      when: { type: boss }
      event: "{Ago} a warding run by {foe} went wrong, and left {self} unable to be hurt or to feel anything at all. {Self.their} {friend_sibling} {friend} was the first to notice that {self.they} had stopped flinching for other people too."
      toll:
        - text: "{Self.again} crushed the life out of {self.their} own father that week, meaning only to hold him."
          bystander: true
      roles:
        friend:
          tie: family
          description: "{Friend} describes meals and weather to {self} every evening, and is the only person that {self} still listens to."
        foe:
          tie: enemy
          description: "{Foe} left one flaw in the work, and has told nobody where."
      secret: It is wearing off, and a good blow would now do what it does to anyone.
      fear: Forgetting what the word warm referred to.
      wants:
        - id: unfeeling_power
          motive: power
          bent: cruel
          want: Having found that nobody can stop {self.them}, {self.again} is taking over {home} one office at a time, on foot.
          obstacle: "{Foe} is said to know of a weak spot, and the rumor keeps resistance alive."
          why: to take all of {home} for {self.themself}
          goal: silence {foe} before the rumor is tested
          hook: "{Self} has announced the day on which {self.they} will walk into the council hall. The party has until then to find {foe}."
        - id: unfeeling_love
          motive: love
          bent: cruel
          want: "{Self.again} wants to feel {friend's} hand once more, and is trying cures on prisoners first."
          obstacle: Only {foe} could make one work, and refuses while the trials go on.
          why: to feel it when {friend} takes {self.their} hand
          goal: make {foe} run the next trial
          hook: People who can feel nothing are being found wandering near {far}. {Friend} offers to lead the party to where {self} makes them.
