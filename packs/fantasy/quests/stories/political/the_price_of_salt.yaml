quests:
  stories:
    - id: the_price_of_salt
      title: [The Price of Salt, A Private Shortage, Sole Supplier]
      theme: political
      tone: [wry, grim]
      tags: [political]
      site: store
      foe: hired tough
      roles:
        villain:
          job: ration commissioner
          says:
            offer: There is a shortage. I should know; I've worked very hard on it.
            progress: I can put your name at the very bottom of the ration list.
            completion: I was going to release it all. Just as soon as the price peaked.
      trouble:
        text:
          - Three salt ships in a row have been lost on the way to town, and each loss has made {villain.introduced} richer. {Who} has seen the cargo of the first on sale, in its original packing.
          - "{Who} pays [five|eight] times last year's price for salt, on account of a shortage. {Villain.introduced} blames cargoes lost on the way to town, but {giver} believes that {villain.they} {villain~be} hoarding them."
          - "{Villain.introduced} is rationing salt, on the grounds that three cargoes have been lost. {Who} delivered to the ration office, and could hardly get in for the stock."
        aim: end the shortage
        stakes: the poor quarters of {town} are a week from bread riots.
        plea: I don't mind going without. I mind going without so that {villain} can get rich.
        waiting: The price went up again this morning. The line goes around the block.
      inquiry:
        informant:
          job: dock worker
          topic: about the cargoes that were reported lost
          answer: I unloaded one of those lost ships myself, at night, two days after it went down.
          afterward: We're unloading in daylight again. It makes a nice change.
        clue:
          target: Loss reports
          step: Check the reports of the lost ships against the harbor's own log.
      goals:
        fetch:
          thing: shipping ledger
          text: The shipping ledger at {there} shows every lost cargo arriving safely.
        kill:
          quarry: villain
          text:
            - A captain who would not lose his cargo was murdered by {villain}, who now runs the trade from {there}.
            - "{Villain} had a protest at the ration office broken up with six dead, and now sleeps beside the hoard at {there}."
        escort:
          plight: held
          roles:
            ward:
              job: ship's purser
              says:
                offer: I'm told I was lost with my ship. We docked on time, and I have the receipts.
                completion: I look forward to walking into the inquiry into my death.
          text:
            - "{Ward.introduced} sailed with one of the lost cargoes, and is being held at {there} to keep its arrival a secret."
            - "{Ward.introduced} saw a supposedly lost cargo unloaded, and has been locked in at {there} ever since."
        discovery:
          thing: hidden stockpile
          text: The lost cargoes were all last seen heading for {there}, where there must be a hidden stockpile.
      ending:
        text: The price fell by four fifths in a morning. I bought far more than I need, out of spite.
