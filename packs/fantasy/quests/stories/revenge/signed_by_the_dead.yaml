quests:
  stories:
    - id: signed_by_the_dead
      title: [Signed by the Dead, Vacant Possession, A Line on the Deed]
      theme: revenge
      tone: [wry, grim]
      tags: [revenge]
      site: office
      foe: bailiff
      roles:
        giver: { poor: true }
        villain:
          job: land agent
          at: site
          says:
            offer: I have a paper that says it's mine. What do you have?
            progress: Do you own your home? Are you quite sure?
            completion: Those signatures were perfect. Nobody was meant to check the dates.
      trouble:
        text:
          - "{Who} came home from a funeral to find the locks changed. {Villain.introduced} had produced a deed of sale, signed by {giver's} father a year after his death."
          - Four generations of one family lived in the same house until {villain.introduced} forged a bill of sale in a dead man's name. {Who} was the last of them, and now rents a bunk across the street from it.
          - "{Villain.introduced} has acquired a whole row of houses from sellers who were dead at the time. {Who} was born in one of them and was given an hour to pack."
        aim: win back the family home
        stakes: at the present rate, {villain} will own a third of {town} by next year.
        plea: I grew up in that house. My height is marked on the kitchen doorframe, year by year. They've painted over it.
        waiting: They've put new curtains in my mother's window.
      inquiry:
        informant:
          job: registry clerk
          topic: about the deeds that {villain} has filed
          answer: Every one of those sellers was dead on the day of signing. I pointed it out, and was moved to the basement.
          afterward: They've let me out of the basement. I have a lot of deeds to cancel.
        clue:
          target: Land register
          step: Check {villain's} purchases in the land register against the dates of the sellers' deaths.
      goals:
        fetch:
          thing: original deed
          text:
            - "{Villain} keeps the original deed at {there}, along with those of [nine|twelve] other stolen homes."
            - The forgery would be obvious beside the original deed, so {villain} has shut that away at {there}.
        kill:
          quarry: villain
          aim: put an end to the evictions
          text:
            - An old neighbor who refused to leave was beaten to death, and {villain} now directs the evictions from {there}.
            - "{Villain} works from {there}, and two owners who contested the sales have since been found dead."
        escort:
          plight: hiding
          roles:
            ward:
              job: notary
              says:
                offer: I stamped that deed with a knife at my back. The seller had been dead a year.
                completion: Bring me pen and paper. I want to withdraw my seal from all of them.
          text: "{Ward.introduced} stamped the forgery under threat, and fled to {there} the same night."
        discovery:
          thing: copying desk
          site: works
          text: The paperwork was faked on a copying desk at {there}, and the practice signatures should still be lying on it.
      ending:
        text: I have my own front door again. The marks on the frame came up with a little scrubbing.
