quests:
  stories:
    - id: the_generous_stranger
      title: [The Generous Stranger, Debts Forgiven, Paid by a Friend]
      theme: mystery
      tone: grim
      tags: [mystery]
      site: house
      foe: hired blade
      trouble:
        text:
          - A stranger has bought up every debt on one street and asked for no payments. {Who} was grateful until a note came, saying that the balance will be collected in favors.
          - "{Who} went to make a payment at the bank and was told that a stranger had bought the loan. The same buyer holds every debt on the street, and will not say what for."
          - "{Who} has learned that a stranger has bought up every loan on the street. The buyer wants no payments, and has written only to say that favors will be asked later."
        aim: learn why the debts were bought
        stakes: at this rate, one buyer will own every debt in {town} by the end of the year.
        plea: I knew where I stood when I owed the bank. Nobody is this kind for free.
        waiting: Someone came today and asked politely to measure my cellar.
      inquiry:
        informant:
          job: bank clerk
          topic: about the sale of the street's loans
          answer: The buyer paid cash for those loans, and well over their value. They only wanted the odd-numbered side at first.
          afterward: The bank has taken the loans back. I've never seen people so pleased to get a bill.
        clue:
          target: Record of sale
          step: Go through the bank's record of the sale for the date on which the debts fall due.
      goals:
        fetch:
          thing: bundle of loan papers
          aim: unmask the buyer
          text: The loan papers were all forwarded to {there}, and the buyer's name will be on them.
        kill:
          quarry: villain
          aim: free the street from its new creditor
          roles:
            villain:
              job: crime boss
              says:
                offer: I've been nothing but generous. Don't make me ask for something.
                progress: Do you owe anybody anything? I can find out by tonight.
                completion: All I wanted was for one street to look the other way.
          text: The buyer is {villain.introduced}, who has already had one debtor killed for refusing a favor, and who holds court at {there}.
        escort:
          plight: hiding
          roles:
            ward:
              job: bookkeeper
              says:
                offer: I marked the debts on a map, and saw what the street backs onto. Then I ran.
                completion: Tell {giver} to warn the treasury.
          text: "{Ward.introduced} handled the purchases, worked out what they were for, and fled to {there}."
        discovery:
          thing: model of the street
          text: The payments came from {there}, where someone is said to be building a model of the street, cellars included.
      ending:
        text: Our cellars back onto the treasury. The buyer wanted a whole street that couldn't say no to a tunnel. I've never been so glad to owe the bank again.
