characters:
  stories:
    - id: washerwomans_paper
      element: humble_origins
      tone: [grim, heroic]
      tags: [law]
      means: small
      early: true
      belies: [brave, loyal, honest]
      event: "{Self.again's} mother took in washing, and {ago} found an incriminating paper in a customer's pocket. The customer, {foe}, had the washerwoman jailed on a false charge of theft, which left {self.again's} {friend_sibling} {friend} to run the laundry alone."
      toll: She caught a fever in the cells and was dead before the appeal.
      roles:
        friend:
          tie: family
          description: "{Friend} kept the laundry going, and now goes through every pocket on purpose."
        foe:
          tie: enemy
          description: "{Foe} still sends shirts to the same laundry, to show that there are no hard feelings."
      secret: It was {self} who went through the pocket, and who let {self.their} mother take the blame.
      fear: That {self.their} mother will never be cleared.
      wants:
        - id: washerwomans_paper_knowledge
          motive: knowledge
          want:
            - text: "{Self.again's} mother never told anyone what the paper said, and {self.again} wants to know."
              bystander: true
          obstacle: The paper is hidden somewhere in the laundry, and {foe} has just bought the building in order to search it.
          why: to find the paper that {self.their} mother hid
          goal: work out what the last entry in {self.their} mother's laundry book means
          hook: A parcel of washing has lain unclaimed since the arrest, under a name that {self} has just recognized. {Self.subject} asks the party to collect it.
        - id: washerwomans_paper_redemption
          motive: redemption
          bent: kind
          want:
            - text: "{Self.again} could have cleared {self.their} mother but gave in to threats and did not testify, and now wants the verdict overturned."
              bystander: true
          obstacle: Speaking up now would mean a charge of withholding evidence, as {foe} has written to point out.
          why: to clear {self.their} mother's name in court
          goal: find a judge who does not dine with {foe}
          hook: "{Self} has one day in which to testify before an honest judge. The party is hired to make sure that {self} does not turn back on the way to the courtroom."
