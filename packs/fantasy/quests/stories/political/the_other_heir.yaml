quests:
  stories:
    - id: the_other_heir
      title: [The Other Heir, Born First, A Line of Succession]
      theme: political
      tone: heroic
      tags: [political]
      when: { terrain: [dungeon, city, wilderness] }
      site: refuge
      foe: household guard
      roles:
        villain:
          job: regent
          says:
            offer: There was no child. I went to a great deal of trouble to be sure of that.
            progress: I've run this place for twenty years. You would hand it to a stranger?
            completion: Twenty years, and I was beaten by a servant with a laundry basket.
      trouble:
        text:
          - "{Villain.introduced} governs only because the late duke is believed to have left no child. {Who} was a servant in that household, and remembers the child."
          - "{Who} has kept a secret for twenty years: the late duke had an heir. {Villain.introduced} is about to be confirmed for life, so it cannot be kept any longer."
          - Twenty years ago, {who} smuggled the duke's newborn out of the house ahead of {villain.introduced}. The child is now of age, and {villain} is still in power.
        aim: restore the true heir
        stakes: "{villain} means to sell {town} to its creditors."
        plea: I carried that baby out in a laundry basket. I've never been sure whether it was a rescue or a theft.
        waiting: The ceremony has been moved forward. I think somebody is nervous.
      inquiry:
        informant:
          job: retired nurse
          topic: about the birth that was never announced
          answer: It was a healthy child, whatever {villain} gave out. I was paid to say otherwise.
          afterward: I've waited twenty years to say that I delivered that child.
        clue:
          target: Household accounts
          step: Search the old household accounts for payments to a nurse.
      goals:
        fetch:
          thing: birth record
          text: The birth record was hidden at {there} on the night the child was smuggled out.
        kill:
          quarry: villain
          site: farm
          aim: keep the true heir alive
          text:
            - "{Villain} has gone to {there} with a list of everyone the right age, and is working down it."
            - "{Villain} has learned that the heir was raised at {there}, and has gone there in person to finish the matter."
        escort:
          plight: stranded
          site: farm
          roles:
            ward:
              job: goatherd
              says:
                offer: Heir to what? I think you have the wrong person. Who will see to my work?
                completion: So {giver} carried me out in a basket. I suppose I should say thank you.
          text:
            - The heir has grown up as {ward.introduced}, and lives at {there} with no idea of any of this.
            - The child is now {ward.introduced}, and works at {there} without knowing any of this.
        discovery:
          thing: hidden nursery
          loose: true
          site: farm
          text: The child was raised at {there}, and the nursery would prove it to {rulers}.
      ending:
        text: The claim has been recognized. The heir asked whether the job comes with boots, which I think is a good sign.
