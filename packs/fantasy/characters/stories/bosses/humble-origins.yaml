# For someone with followers and a scheme under way. Each hook sets the party against them.
characters:
  stories:
    - id: outside_the_club
      element: humble_origins
      tone: [grim, wry]
      when: { type: boss }
      event: "{Self.again} grew up holding horses outside a club whose secretary, {foe}, once had {self.them} whipped for looking in. A waiter named {friend} used to pass scraps through the window."
      toll: "{Self.again's} little sister, who worked the same door, died of a night in the cold there."
      roles:
        friend:
          tie: ally
          description: "{Friend} now runs {self's} household, and is the only one who may call {self.object} by the old nickname."
        foe:
          tie: rival
          description: "{Foe} has returned {self's} application for membership seven times, unopened."
      secret: "{Self.subject} has had the club's dining room copied in a cellar, and eats there alone."
      fear: Using the wrong fork in front of someone who matters.
      wants:
        - id: outside_the_club_power
          motive: power
          bent: cruel
          want: "{Self.again} now holds something over all but three of the members, and intends to be elected their president."
          obstacle: One vote against is enough, and {foe} has no vices, debts or relatives.
          why: to be let in by the front door, and to decide who else is
          goal: find or make one scandal about {foe}
          hook: Three respectable people have come to the party separately about the same blackmailer. All are to vote for {self} on the same night.
        - id: outside_the_club_revenge
          motive: revenge
          bent: cruel
          want: "{Self.again} has bought the buildings on every side, and means to burn the club down during its annual dinner."
          obstacle: "{Foe} has grown suspicious and keeps changing the date."
          why: to watch the club burn
          goal: learn the date of the annual dinner
          hook: "{Friend} asks the party to get the kitchen staff out of a certain building on a certain night, and will not say why {self} must not know."
    - id: sold_in_the_famine
      element: humble_origins
      tone: grim
      when: { type: boss }
      event: "{Self.again} was one of [six|seven|eight] children in a famine year, and the one whom the family sold. The buyer, {foe}, taught {self.them} accounts and fear, and a fellow servant named {friend} taught {self.them} where the keys were kept."
      toll: The money was not enough, and the twin who had been kept starved anyway.
      roles:
        friend:
          tie: ally
          description: "{Friend} left that house with {self} on the night of the fire, and has never said who started it."
        foe:
          tie: enemy
          description: "{Foe} still has the bill of sale, and shows it to people whom {self} is trying to impress."
      secret: "{Self.subject} volunteered, having seen that the buyer's servants were fed."
      fear: Seeing the bottom of a flour bin.
      wants:
        - id: sold_in_the_famine_wealth
          motive: wealth
          bent: cruel
          want: "{Self.again} has been buying every harvest within reach and locking it up, and does not feel that there is enough yet."
          obstacle: "{Foe} knows how {self} thinks, and is getting to the farms first."
          why: to own so much that no bad year can reach {self.them}
          goal: corner what is left of this year's crop
          hook: Bread in {home} has tripled in price while {self's} storehouses bulge. The bakers have pooled {sum} for anyone who can open one.
        - id: sold_in_the_famine_knowledge
          motive: knowledge
          bent: cruel
          want: "{Self.again} is having {self.their} brothers and sisters found and fetched, to ask each of them how the choice was made."
          obstacle: "{Foe} has hidden the eldest, who was in the room."
          why: to learn why {self.they} {self~were} the one who was sold
          goal: find where {foe} is keeping the eldest
          hook: A farmer asks the party to find her husband, who was taken away in a very good carriage by people who said that they came from {self}.
