# For someone with followers and a scheme under way. Each hook sets the party against them.
characters:
  stories:
    - id: passed_over
      element: noble_birth
      tone: [heroic, wry]
      when: { type: boss }
      life: { background: noble }
      event: "{Self.again} was the elder child of a ruling house, and was passed over {ago} for a more likable {foe_sibling}, {foe}. The family's old tutor, {friend}, resigned in protest."
      toll:
        - text: "{Self.again's} mother, who had argued for {self}, was found at the foot of the stairs."
          bystander: true
      roles:
        friend:
          tie: mentor
          description: "{Friend} taught {self} that a ruler must be ready to do hard things, and wishes that the lesson had been put differently."
        foe:
          tie: rival
          kin: true
          description: "{Foe} keeps a room ready for {self}, and sincerely cannot see what is wrong."
      secret: "{Self.subject} had asked to be passed over, in a letter written on one bad night, and {foe} has never used it."
      fear: That the right choice was made.
      wants:
        - id: passed_over_power
          motive: power
          bent: cruel
          want: "{Self.again} has spent the time since hiring soldiers in small lots under other names, and now has enough."
          obstacle: "{Foe} is loved in {origin}, and the gates will not be opened from inside."
          why: to take what {self.they} {self~were} born to
          goal: make {origin} lose faith in {foe} before the march
          hook: A run of disasters has made {foe} look incompetent. The party is hired to look into one, and finds {self's} paymaster behind them all.
        - id: passed_over_revenge
          motive: revenge
          bent: cruel
          want: "{Self.again} no longer wants the inheritance, and is spoiling it instead, one well and orchard at a time."
          obstacle: "{Foe} keeps repairing the damage and refusing to name the culprit."
          why: to leave {foe} ruler of nothing
          goal: cut off the water of {origin}
          hook: "{Foe} asks the party to stop {self} without any harm or publicity. The tenants offer them more to do it the other way."
    - id: auctioned_house
      element: noble_birth
      tone: wry
      when: { type: boss }
      life: { background: noble }
      event: "{Self.again's} family was stripped of its title {ago}, and its castle was sold by the room. The auctioneer, {foe}, did very well out of it, and a footman named {friend} stayed on without wages."
      toll: "{Self.again's} father died in his chair during the sale of the library."
      roles:
        friend:
          tie: ally
          description: "{Friend} still announces {self} at every door, including those that are being broken down."
        foe:
          tie: enemy
          description: "{Foe} has the only list of the buyers, and has begun selling them warnings."
      secret: The title was bought by a grandfather who made glue.
      fear: Seeing a stranger use the family's spoons.
      wants:
        - id: auctioned_house_wealth
          motive: wealth
          bent: cruel
          want: "{Self.again} is taking back all [four|six|nine] hundred lots, and does not offer the present owners money."
          obstacle: The best pieces went to {foe}, who has put them in the vaults of {guild}.
          why: to have every last thing back in its place
          goal: get the list of buyers
          hook: The party is paid for a job with a handsome old clock. That night {self's} people come for it.
        - id: auctioned_house_duty
          motive: duty
          bent: cruel
          want: "{Self.again} holds that the old tenants are still {self.theirs} to protect, and hangs any official who tries to tax them."
          obstacle: "{Foe} now farms the taxes, and has asked {army} for a regiment."
          why: to do {self.their} duty by the estate, whatever the law says
          goal: stop the regiment before it reaches the tenants
          hook: The tenants beg the party to make {self} stop defending them before the whole district is burned for it.
    - id: eleven_day_reign
      element: noble_birth
      tone: [heroic, wry]
      when: { type: boss }
      early: true
      life: { background: noble }
      event: "{Self.again} ruled {origin} for eleven days as a child, until the regent, {foe}, found a more convenient heir. A nurse named {friend} smuggled {self.object} out of the tower in a hamper."
      toll: The playmate who was left in {self.again's} bed was killed in it.
      roles:
        friend:
          tie: mentor
          description: "{Friend} has told {self} every night since who {self.they} really {self~be}, and is a little frightened by the result."
        foe:
          tie: enemy
          description: "{Foe} has exposed five false claimants, and is counting on {self} being taken for a sixth."
      secret: "{Self.subject} remembers nothing of the palace, and has begun to wonder which child was in the hamper."
      fear: Being asked something that the real heir would know.
      wants:
        - id: eleven_day_reign_power
          motive: power
          bent: cruel
          want: "{Self.again} has promised the same provinces to three foreign backers, and means to be crowned before they compare notes."
          obstacle: "{Foe} has the regalia, without which no crowning counts."
          why: to take back the throne of {origin}
          goal: seize the regalia while they are out for cleaning
          hook: The party is hired to carry a plain box across {origin}. {Self} has two hundred people looking for it.
        - id: eleven_day_reign_knowledge
          motive: knowledge
          bent: cruel
          want: "{Self.again} is having the old palace servants abducted and questioned, to learn who else signed the order."
          obstacle: "{Foe} is having the same people killed, and has a better list."
          why: to know the name of everyone who agreed to it
          goal: reach the old seal keeper before {foe} does
          hook: A retired chambermaid hires the party as guards. Two sets of people are coming for her, and {self's} are the gentler.
