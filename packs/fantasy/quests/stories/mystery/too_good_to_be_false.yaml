quests:
  stories:
    - id: too_good_to_be_false
      title: [Too Good to Be False, Better Than Real, The Honest Counterfeit]
      theme: mystery
      tone: wry
      tags: [mystery]
      site: works
      foe: hired blade
      roles:
        giver: { job: "money changer" }
      trouble:
        text:
          - "{Who} has been finding counterfeit coins that are better made than the real ones. They even hold more silver, which no forger would do."
          - Somebody is forging money at a loss. {Who} has tested [thirty|fifty] of the fakes, and each is worth more than the genuine article.
          - "{Who} put a suspect coin on the scales and found it too heavy. Somebody is making counterfeits with more silver in them than the real thing."
        aim: get to the bottom of the counterfeits
        stakes: if people stop trusting the coinage, every market in {town} will close within the week.
        plea: A bad fake I understand. One that's worth more than the real thing keeps me up at night.
        waiting: I took in nine more today. I've started to prefer them.
      inquiry:
        informant:
          job: market trader
          topic: who has been spending the counterfeits
          answer: The fakes always come from the same few haulers. I keep those ones back for myself, to be honest.
          afterward: So the fakes were the good ones. I'm glad I kept mine.
        clue:
          target: Counterfeit money
          step: Test a handful of the counterfeits, and note the flaw that marks their die.
      goals:
        fetch:
          thing: coin die
          text: The fakes arrive in the wages of people who haul supplies to {there}, where the {thing} must be.
        kill:
          quarry: villain
          aim: save the forger's life
          roles:
            villain:
              job: mint warden
              says:
                offer: Money is whatever I say it weighs.
                progress: Spreading doubt about the currency is a serious crime.
                completion: It was only a few grains from each. Nobody was supposed to weigh them.
          text: The fakes show that the real money is underweight, so {villain.introduced} has killed two assayers and gone to {there} to silence the forger too.
        escort:
          plight: hiding
          roles:
            ward:
              job: engraver
              says:
                offer: I made them, and I made them honest. Weigh a real one, and you'll see why.
                completion: Bring {giver's} scales. I'll prove it in front of anyone.
          text: "{Ward.introduced} was dismissed from the mint last year, and has sent word from {there} offering to explain."
        discovery:
          thing: hidden mint
          loose: true
          text: Someone has been ordering charcoal and crucibles for {there}, enough to run a hidden mint.
      ending:
        text: The fakes were made to the legal standard, to show up the real ones. It's the mint that has been cheating us, for six years.
