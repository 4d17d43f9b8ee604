# For someone with followers and a scheme under way. Each hook sets the party against them.
characters:
  stories:
    - id: sole_survivor
      element: divine_calling
      tone: [grim, heroic]
      when: { type: boss }
      event: "{Ago} {self.again} was the only one to walk out of a collapsed temple, and concluded that {self.they} had been kept for a purpose. The rescuer who found {self.object}, {friend}, agreed, and a coroner named {foe} did not."
      toll: "{Self.again's} whole family had been in the front row."
      roles:
        friend:
          tie: ally
          description: "{Friend} was the first believer, and lately has to work at it."
        foe:
          tie: enemy
          description: "{Foe} has measured the wreckage, and can show that {self} was standing by the exit."
      secret: "{Self.subject} had slipped out to steal from the coats."
      fear: An ordinary death, of something catching.
      wants:
        - id: sole_survivor_duty
          motive: duty
          bent: cruel
          want: "{Self.again} believes that the rest of the world must be put to the same test, a building at a time."
          obstacle: "{Foe} has learned to spot the preparations, and has emptied two halls just in time."
          why: to find the others who are meant to be spared
          goal: weaken the roof of the great hall before the festival
          hook: The sole survivors of three disasters have all gone to live with {self}. {Foe} asks the party to find the fourth building first.
        - id: sole_survivor_power
          motive: power
          bent: cruel
          want: "{Self.again} has gathered a following on the strength of it, and means to be declared holy while still alive."
          obstacle: The ruling lies with {temple}, which has asked {foe} for a report.
          why: to be declared holy in {self.their} own lifetime
          goal: stage a second miracle before the report is read
          hook: The party is hired to carry {foe's} report to {temple}. {Self's} followers line the whole route, singing, and some are armed.
    - id: thing_that_keeps_promises
      element: divine_calling
      tone: [grim, heroic]
      when: { type: boss }
      event: Something under {far} spoke to {self} {ago}, and has kept every promise that it made. The guide who led {self.object} there, {friend}, heard nothing, and a priest named {foe} knew its name at once.
      toll:
        - text: Its first price was {self.their} brother, though {self} did not understand until afterward.
          bystander: true
      roles:
        friend:
          tie: ally
          description: "{Friend} takes the offerings down for {self}, and has started leaving the lamp at the top."
        foe:
          tie: enemy
          description: "{Foe} is the last of an order that was founded to keep the thing asleep."
      secret: It has been silent for a year, and {self.subject} has been making up its orders.
      fear: Hearing it speak to someone else.
      wants:
        - id: thing_that_keeps_promises_wealth
          motive: wealth
          bent: cruel
          want: It pays by weight for whatever is lowered to it, and {self.again} has moved on from livestock.
          obstacle: "{Foe} has walled up the shaft twice, and is now camped on top of it."
          why: to get all that {self.they} can out of the thing before it is full
          goal: clear {foe} off the shaft
          hook: "{Self} is hiring laborers at triple wages for work near {far}. The family of one asks the party why nobody writes home."
        - id: thing_that_keeps_promises_love
          motive: love
          bent: cruel
          want: It is lonely and wants to come up, and {self}, who has never been so well understood, is digging.
          obstacle: The last seal answers only to {foe}.
          why: to free the thing under {far}
          goal: bring {foe} to the last seal
          hook: Wells in {home} have begun to run warm. {Foe} tells the party how far down {self} has got.
    - id: mistranslated_prophecy
      element: divine_calling
      tone: [grim, heroic, wry]
      when: { type: boss }
      early: true
      event: "{Self.again} was raised by {temple} as the child of a prophecy, until a scholar named {foe} found a mistake in the translation {ago}. {Self.their} attendant, {friend}, was the only one who did not leave with the crowd."
      toll: "{Self.again's} mother, who had given {self.them} up for it, did not outlive the news by a month."
      roles:
        friend:
          tie: ally
          description: "{Friend} has dressed {self} for the great day every morning for years, and sees no reason to stop."
        foe:
          tie: rival
          description: "{Foe} has since identified the right child, and is bringing her up with great care."
      secret: "{Self.subject} noticed the mistake at fourteen, and scraped at the page with a knife."
      fear: Being nobody in particular.
      wants:
        - id: mistranslated_prophecy_power
          motive: power
          bent: cruel
          want: The prophecy lists seven calamities before the chosen one rules, and {self.again} has so far arranged four.
          obstacle: "{Foe} can read the list too, and is waiting at the fifth."
          why: to make the prophecy true of {self.them}
          goal: bring about the fifth sign, which is a plague of rats
          hook: "{Foe} shows the party an old poem and four recent disasters. {Self} has been buying grain, and cages."
        - id: mistranslated_prophecy_revenge
          motive: revenge
          bent: cruel
          want: "{Self.again} wants the faith to lose what {self.they} lost, and is emptying its shrines one by one."
          obstacle: "{Foe} has moved the new child to the last of them, trusting that {self.again} will stop at that."
          why: to leave the faithful with nothing to believe in
          goal: find the way into the last shrine
          hook: The party is asked to take a small, solemn girl across the country. {Friend} meets them on the way to say how close {self} is.
