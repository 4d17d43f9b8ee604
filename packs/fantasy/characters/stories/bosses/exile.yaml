# For someone with followers and a scheme under way. Each hook sets the party against them.
characters:
  stories:
    - id: show_of_hands
      element: exile
      tone: [grim, wry]
      when: { type: boss }
      event: "{Ago} {self.again} was voted out of {origin} by a show of hands, on a motion from a councilor named {foe}. Only the gatekeeper, {friend}, abstained, and was sent along too."
      toll: "{Self.again's} mother would not stay without {self.them}, and died on the second night out."
      roles:
        friend:
          tie: ally
          description: "{Friend} has never wanted more than to go home, and has not been told what will be left of it."
        foe:
          tie: enemy
          description: "{Foe} has proposed the same motion against eleven others since, and has started sleeping at the council hall."
      secret: The charge was true, and was the smaller of two that could have been brought.
      fear: A room full of people raising their hands.
      wants:
        - id: show_of_hands_revenge
          motive: revenge
          bent: cruel
          want: "{Self.again} counted the hands, and is having their owners brought to {self.them} one at a time."
          obstacle: "{Foe} has noticed the pattern, and has put the remaining [twelve|nineteen|thirty] under one guarded roof."
          why: to hear every one of those voters change their vote
          goal: get someone onto the kitchen staff of the safe house
          hook: People are vanishing from {origin} in the order in which they once sat at a meeting. The next in the row hires the party.
        - id: show_of_hands_power
          motive: power
          bent: cruel
          want: "{Self.again} has been buying up everything that {origin} eats, and means to be invited back on {self.their} own terms."
          obstacle: "{Foe} has opened one supply line, through {far}, and the town is living on it."
          why: to be begged to come home
          goal: close the last supply line into {origin}
          hook: "{Foe} hires the party to bring a food convoy through {far}. {Self's} people have the route and the date."
