quests:
  stories:
    - id: a_change_of_heart
      title: [A Change of Heart, The Deciding Vote, Leverage]
      theme: political
      tone: [grim, heroic]
      tags: [political]
      site: house
      foe: hired blade
      roles:
        villain:
          job: fixer
          says:
            offer: Everybody has done something. I just keep the receipts.
            progress: Give me a day, and I'll have something on you as well.
            completion: You'll be amazed who turns out to miss me.
      trouble:
        text:
          - The one honest member of the town council has started voting to sell the common land. {Who} is an old friend, and has found out that {villain.introduced} is blackmailing her.
          - "{Who} campaigned for a councilor who now reads her speeches from cards, with shaking hands. {Villain.introduced} writes the cards, and the vote to sell the common land is next week."
          - A councilor who fought for years to save the common land now proposes to sell it. {Who} has seen her leaving the office of {villain.introduced}, in tears.
        aim: free the councilor to vote as she likes
        stakes: "{town} will be paying rent on its own property forever if the sale goes through."
        plea: I've known that councilor for thirty years. She has never needed a card to tell her what she thinks.
        waiting: She passed me in the street today and couldn't look at me.
      inquiry:
        informant:
          job: secretary
          topic: about the councilor's visits to {villain}
          answer: An envelope comes from {villain} before every vote. The councilor reads it, and then she's sick.
          afterward: She ate lunch today, for the first time in months.
        clue:
          target: Speech cards
          step: Collect the councilor's discarded speech cards, and see whose writing is on them.
      goals:
        fetch:
          thing: packet of letters
          text: "{Villain.again} has a packet of old letters that would ruin the councilor, and keeps it at {there}."
        kill:
          quarry: villain
          text:
            - "{Villain} has driven two other councilors to their deaths, and runs the business from {there}."
            - The last councilor to defy {villain} was pulled out of a drain, and the threats now come daily from {there}.
        escort:
          plight: held
          roles:
            ward:
              job: musician
              says:
                offer: They send her a button off my coat before every vote. I'm running out of buttons.
                completion: Take me to her before the vote. She needs to see that I'm safe.
          text:
            - The councilor obeys because her old love, {ward.introduced}, is a prisoner at {there}.
            - "{Villain} has locked up the councilor's old love, {ward.introduced}, at {there}, and threatens {ward.them} before every vote."
        discovery:
          thing: blackmail archive
          text: "{Villain.again} keeps an archive on half the council at {there}, and they would all rebel if it were found."
      ending:
        text: She tore up the speech and gave her own. The sale failed by one vote.
