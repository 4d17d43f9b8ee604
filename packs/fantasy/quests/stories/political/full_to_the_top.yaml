quests:
  stories:
    - id: full_to_the_top
      title: [Full to the Top, The Hollow Granary, A Layer of Grain]
      theme: political
      tone: [wry, grim]
      tags: [political]
      site: store
      foe: hired tough
      roles:
        villain:
          job: granary warden
          says:
            offer: It was only sitting there. Nobody was even hungry.
            progress: Start a panic about food, and you'll kill more people than I ever could.
            completion: One more good harvest, and nobody would ever have looked.
      trouble:
        text:
          - "{Who} leaned on a sack in the public famine reserve, and it crunched. Below the top layer, {villain.introduced} has replaced the whole store with gravel."
          - The emergency food store is certified full every year by {villain.introduced}. {Who} wondered why the rats had left it, opened a sack, and found gravel.
          - "{Who} was hired to shift some sacks in the famine reserve, and one split. {Villain.introduced} has been selling the food for years and making up the weight with gravel."
        aim: stop the theft of the famine reserve
        stakes: the harvest has just failed, and {town} is counting on that store.
        plea: It would take only one bad season, and we would open those doors and find nothing to eat.
        waiting: I've started keeping flour under my bed. I'm not the only one.
      inquiry:
        informant:
          job: carter
          topic: about the night deliveries to the famine reserve
          answer: Gravel in, grain out, twice a week. {Villain} paid me extra to be bad at noticing.
          afterward: I'm hauling the gravel back out. Nobody is paying me extra for that.
        clue:
          target: Sack of gravel
          step: Open the sacks in the famine reserve, and count how much is missing.
      goals:
        fetch:
          thing: sales ledger
          text: The food was sold off through {there}, and the ledger kept there names each buyer.
        kill:
          quarry: villain
          aim: save what is left of the reserve
          text:
            - "{Villain} burned one storehouse with the auditor inside, and is now at {there} preparing to burn the rest."
            - An inspector who opened the sacks was buried under them, and {villain} is at {there} selling off the last of the stock.
        escort:
          plight: hiding
          roles:
            ward:
              job: auditor
              says:
                offer: My report said gravel, and that night somebody shot at me.
                completion: I kept a copy of the report. Let's see them lose this one.
          text:
            - "{Ward.introduced} wrote an honest report, and has been hiding at {there} since the first attempt on {ward.their} life."
            - Only {ward.introduced} has weighed the whole store, and {ward.they} fled to {there} after being shot at.
        discovery:
          thing: missing food
          text: Heavy loads have been going to {there} at night, so some of the missing food may not be sold yet.
      ending:
        text: The store is being refilled, and any citizen may now stick a rod in any sack. I go most days.
