characters:
  stories:
    - id: declared_dead
      element: exile
      tone: wry
      tags: [law]
      means: small
      apart: true
      event: "{Ago}, while away on a long journey, {self.again} was declared dead at the request of {self.their} own {foe_sibling} {foe}, who stood to inherit. The officials of {origin} have refused to recognize {self} ever since. A registry clerk named {friend} objected and was dismissed."
      toll: "{Self.again's} father believed the notice and did not survive the news."
      roles:
        friend:
          tie: ally
          description: "{Friend} regards {self's} death as a clerical error that must be corrected at any cost."
        foe:
          tie: enemy
          kin: true
          description: "{Foe}, {self's} {foe_sibling}, lays flowers on the empty grave every week, where people can see."
      secret: Being dead canceled a debt of {sum} to {gang}, who will want it if {self.they} {self~come} back to life.
      fear: That {self.they} {self~were} not much missed.
      wants:
        - id: declared_dead_wealth
          motive: wealth
          want: "{Self.again} wants {self.their} house and savings back."
          obstacle: The dead cannot bring a lawsuit, and {foe} is selling the furniture a room at a time.
          why: to get {self.their} house and savings back
          goal: get any official to address {self.them} by name in writing
          hook: "{Foe} is about to auction the house. {Self} asks the party to attend, and to hold up the sale by any means."
        - id: declared_dead_survival
          motive: survival
          want: Killing a dead person is no crime, so {self} badly needs to be put back on the register.
          obstacle: That takes the oath of a close relative, and {foe} is the only one within reach.
          why: to be declared alive before someone kills {self.them}
          goal: trace a great-aunt, last heard of near {far}, who could swear to who {self.they} {self~be}
          hook: Two hired killers have arrived in {home}, knowing that the law cannot touch them. {Self} hires the party as an escort.
