characters:
  lines:
    # Accounts for a rank that their background would not lead a reader to expect.
    fortune:
      - when: { fortune: fallen }
        text:
          - "{Self.subject} was born into the nobility, but the money ran out and the rank went with it."
          - "{Self.subject} was born noble, but has outlasted the family fortune and must work for a living."
          - "{Self.again's} family was noble until its debts were called in, which left {self.object} with good manners and no income."
          - "{Self.again's} family was noble until it backed the wrong claimant to a throne."
          - text: "{Self.subject} was born noble, but a cousin went to law and took both the title and the income."
            bystander: true
          - "{Self.subject} was born noble, but signed away the rank to settle a parent's debts."
          - "{Self.subject} was born noble, but a lawsuit ate the family estate and left nothing to support the rank."
          - "{Self.subject} was born noble, but was disinherited over one remark at dinner."
          - "{Self.again's} family was noble once, and six silver spoons are all that is left to show for it."
          - "{Self.again's} family was noble until an uncle lost its land at cards."
          - "{Self.subject} was born noble, but lost the rank when a lawyer found a flaw in an ancestor's marriage."
          - "{Self.subject} was born into the nobility, but the family's title was abolished by decree, with a week's notice."
          - "{Self.subject} was born noble, but sold the title to a contractor for a year's living expenses."
      - when: { fortune: slumming }
        text:
          - "{Self.again's} noble relatives regard any paid work as an embarrassment, and never ask about it."
          - "{Self.subject} was born noble and works by choice, to the horror of {self.their} family."
      - when: { fortune: risen }
        text:
          - "{Self.subject} was not born to rank, and received a title as a reward from {rulers}."
          - "{Self.subject} holds a recent title, granted by {rulers} in return for a timely service."
          - "{Self.subject} bought a title from {rulers}, and keeps the receipt."
          - "{Self.subject} owes {self.their} rank to a childless noble, who adopted an heir to spite the relatives."
          - text: "{Self.subject} inherited a title from a distant cousin, without ever having heard of either."
            bystander: true
          - "{Self.subject} was ennobled by {rulers} in settlement of an unpaid bill."
          - "{Self.subject} holds a title that is newer than most furniture, as the older families like to point out."
          - "{Self.subject} became a noble through a clerk's error, which it would now embarrass {rulers} to correct."
          - "{Self.subject} was given a title by {rulers} for keeping quiet about a scandal."
          - "{Self.subject} accepted a title so burdened with debt that nobody else would take it."
