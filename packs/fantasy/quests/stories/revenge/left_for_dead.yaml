quests:
  stories:
    - id: left_for_dead
      title: [Left for Dead, The Cut Rope, An Equal Share]
      theme: revenge
      tone: [grim, wry]
      tags: [revenge]
      site: mine
      foe: hired thug
      roles:
        villain:
          job: treasure hunter
          at: site
          says:
            offer: The line would only take one more load. I chose the one that was worth something.
            progress: I've left one person down a hole. A second won't trouble me.
            completion: I should have climbed down and made sure.
      trouble:
        text:
          - "{Who} once went halves on a salvage trip with {villain.introduced}. {Villain.again} sent the haul up first, then cut the rope and left {giver} at the bottom of the shaft."
          - It took [three|four|five] days to crawl out of the shaft where {villain.introduced} left {villain.their} partner to die. {Who} was that partner, and still limps.
          - "{Villain.introduced} came home from a salvage trip rich and alone, and gave a moving speech about {villain.their} lost partner. {Who} was that partner, and was left at the bottom of a shaft when {villain} cut the rope."
        aim: avenge the betrayal
        stakes: "{villain} is hiring again, and half the young people of {town} have signed up."
        plea: I heard {villain} sawing through my line. It took a while, so there was plenty of time for second thoughts.
        waiting: Check your own line before you trust it. I didn't.
      inquiry:
        informant:
          job: rope seller
          topic: about {villain's} last salvage trip
          answer: "{Villain} told everyone the line frayed. I sold that line, and it was new."
          afterward: People have stopped saying that I sell bad line. Thank you for that.
        clue:
          target: Salvage gear
          step: Go through the gear left from the salvage trip for {villain's} notes and maps.
      goals:
        fetch:
          thing: jeweled reliquary
          site: den
          text:
            - The best find of their last trip, {a thing}, has never been sold and is on show in {villain's} quarters at {there}.
            - "{Villain} denies ever going near that shaft, but {a thing} from the bottom of it is on display at {there}."
        kill:
          quarry: villain
          text:
            - "{Villain} is now at {there} with a new partner, and means to leave that one behind too."
            - "{Villain} has heard that {giver} is alive, and is hiring killers at {there} to finish the job."
        escort:
          plight: held
          roles:
            ward:
              job: winch hand
              says:
                offer: I was on the winch that day. I saw the knife come out, and I've not been let out of sight since.
                completion: Tell {giver} I'm sorry I kept winding. I'll say so in court.
          text: "{Ward.introduced} saw it done, and has been kept on at {there} ever since, where {villain} can watch {ward.them}."
        discovery:
          thing: hidden haul
          text: The haul from that trip was too famous to sell, so {villain} hid it at {there}, where it would prove the whole story.
      ending:
        text: Everyone knows now what {villain} did. I slept last night without dreaming of that shaft.
