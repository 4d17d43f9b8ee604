quests:
  stories:
    - id: indisposed
      title: [Indisposed, By Order of the Governor, The Closed Curtain]
      theme: political
      tone: [wry, grim]
      tags: [political]
      site: house
      foe: hired blade
      roles:
        villain:
          job: private secretary
          says:
            offer: The governor is resting. I'll pass on your concerns.
            progress: The governor has heard about you, and is very displeased.
            completion: The town has never been better run. Admit it.
      trouble:
        text:
          - The governor has not been seen for [five|seven] months, yet signs more decrees than ever. {Who} delivers to the residence, and knows that {villain.introduced} has stopped ordering the old man's meals.
          - "{Who} has tried for months to see the governor, who no longer appears in public. Decrees keep coming in his name, and {giver} believes that {villain.introduced} is writing them."
          - The governor is said to have a cold, and has had it since spring. {Who} has noticed that the decrees now contain the same spelling mistakes as the letters of {villain.introduced}.
        aim: find out what became of the governor
        stakes: the next decree dissolves the council of {town}.
        plea: The governor was bad, but he was slow. Whoever is signing his name gets things done, and it's terrifying.
        waiting: There were three more decrees this morning. One was about asking questions.
      inquiry:
        informant:
          job: house servant
          topic: about the governor's closed bedroom
          answer: I haven't changed those sheets since spring. {Villain} takes the tray in and brings it out untouched.
          afterward: They've opened the bedroom at last. I've been airing it all day.
        clue:
          target: Recent decree
          step: Compare the latest decrees with the governor's old letters.
      goals:
        fetch:
          thing: governor's seal
          aim: stop the false decrees
          text: "{Villain.again} keeps the governor's seal at {there}, and can issue nothing without it."
        kill:
          quarry: villain
          aim: stop the false decrees
          text:
            - "{Villain} rules from {there}, and has signed death warrants for everyone who asked to see the governor."
            - "{Villain} issues the decrees from {there}, and the last doctor who asked to see the governor was executed for it."
        escort:
          plight: held
          roles:
            ward:
              job: physician
              says:
                offer: I signed the governor's death certificate, and {villain} put it in the fire.
                completion: I'll write the certificate again, and this time I'll make copies.
          text:
            - "{Ward.introduced} was the last to see the governor, and has been confined at {there} ever since."
            - "{Ward.introduced} went in to attend the governor last spring, and has been a prisoner at {there} since that visit."
        discovery:
          thing: governor's body
          site: store
          aim: prove that the governor is dead
          text: A box the size of the governor was moved from the residence to {there}, and ice has been sent after it weekly.
      ending:
        text: The governor had been dead since spring, and busier than he ever was alive. Every decree is void, and there's to be an election.
