quests:
  stories:
    - id: quarantine
      title: [Quarantine, A Clean Bill of Health, Forty Days]
      theme: rescue
      tone: wry
      tags: [rescue]
      site: ward
      foe: orderly
      roles:
        villain:
          job: health officer
          at: site
          says:
            offer: You look a little flushed yourself. I think you had better stay.
            progress: I can have you isolated for forty days with one signature.
            completion: There was never an outbreak while I was in charge. Not one.
        victim:
          kin: any
          at: site
          says:
            offer: I'm perfectly well. I've been perfectly well for months.
            progress: Whatever you do, don't cough in here.
            completion: I sneezed in the street today, and nothing happened.
      trouble:
        text:
          - "{Victim} sneezed at a checkpoint and was taken into quarantine [five|seven] months ago. {Who} wants {giver.their} {victim.kinship} back, but {villain.introduced} is paid by the patient and has never found anyone cured."
          - "{Who} sends a parcel every week to {giver.their} {victim.kinship} {victim}, who is in quarantine and perfectly well. {Villain.introduced} renews the order each month, and bills the town."
          - Nobody has ever been discharged from the quarantine run by {villain.introduced}. {Who} has a {victim.kinship} inside, {victim}, who went in with hay fever.
        aim: get {victim} discharged
        stakes: "{villain} has now applied to quarantine a whole district of {town}."
        plea: "{Victim} was never ill. They won't let me visit, and they burn my letters in case of infection."
        waiting: My last parcel came back, baked.
      inquiry:
        informant:
          job: laundry worker
          topic: about the patients in {villain's} quarantine
          answer: I've washed their sheets for a year, and never seen a sign of sickness on one.
          afterward: That's sixty fewer sheets a week, and I don't grudge one of them.
        clue:
          target: Quarantine bills
          step: Check {villain's} bills to the town against the orders of quarantine.
      goals:
        fetch:
          thing: true medical register
          text: The patients are at {there}, along with the true medical register that shows them all healthy.
        kill:
          quarry: villain
          aim: save {victim} and the other patients
          text: "{Villain.again} has heard that an inspection of {there} is coming, and plans to infect the patients before it does."
        escort:
          plight: held
          roles:
            ward: { is: victim }
          text: "{Victim.again} is kept with the other patients at {there}, where no visitor is allowed."
        discovery:
          thing: locked ward
          loose: true
          text: One sworn report on the locked ward at {there} would bring in an outside doctor.
      ending:
        text: Sixty people walked out, all in excellent health. {Victim} has caught a cold from the fresh air.
