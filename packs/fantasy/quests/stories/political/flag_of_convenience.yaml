quests:
  stories:
    - id: flag_of_convenience
      title: [Flag of Convenience, The Licensed Pirate, Safe Passage]
      theme: political
      tone: heroic
      tags: [political]
      when: { terrain: [underwater, sky] }
      site: port
      foe: pirate
      roles:
        villain:
          job: commodore
          says:
            offer: Without pirates there would be no fleet. I'm securing jobs.
            progress: I can have you arrested as a pirate. I'm overdue to catch one.
            completion: I kept it to one ship in three. Real pirates won't be so moderate.
      trouble:
        text:
          - Pirates take one ship in three, and always the one with the best cargo. {Who} has noticed that only {villain.introduced} sees the manifests in advance.
          - The town pays {villain.introduced} a heavy tax to hunt pirates, and none has ever been caught. {Who} was robbed last month, and recognized the pirates as {villain's} own crew.
          - "{Who} lost a cargo to pirates and went to report it to {villain.introduced}. One of the stolen crates was under {villain's} desk."
        aim: make the trade routes safe
        stakes: the next convoy carries a year's earnings for all {town}.
        plea: I pay {villain} to protect my cargo, and then {villain's} own crews come and steal it.
        waiting: I have another cargo leaving soon. I've listed it as gravel.
      inquiry:
        informant:
          job: harbor clerk
          topic: about the cargo manifests
          answer: Only {villain} reads the manifests. The ships that get a little tick are the ones that get robbed.
          afterward: Three ships in this week, and every one of them still had its cargo.
        clue:
          target: Patrol orders
          step: Plot the patrol routes against the attacks, and find the gap.
      goals:
        fetch:
          thing: pirates' share book
          text: The pirates refit at {there}, and their share book lists {villain} for a double portion.
        kill:
          quarry: villain
          text:
            - "{Villain} has dropped the pretense and gone to {there} to take command of the pirates in person."
            - "{Villain} had the last captured crew killed to keep the secret, and is at {there} planning the next raid."
        escort:
          plight: hiding
          roles:
            ward:
              job: quartermaster
              says:
                offer: "{Villain} takes two shares and never gets wet. I was docked mine for saying so."
                completion: I'll name every ship we took, and who told us it was coming.
          text:
            - "{Ward.introduced} was cheated of a share, and is lying low at {there} with a story to sell."
            - "{Ward.introduced} kept the pirates' accounts, has quarreled with {villain} over them, and is waiting at {there} to talk."
        discovery:
          thing: pirates' anchorage
          loose: true
          text: The patrols go everywhere except {there}, so that is where to look for the pirates' anchorage.
      ending:
        text: Piracy has fallen to nothing overnight. So has the size of the patrol, but it seems a fair trade.
