quests:
  stories:
    - id: the_wrong_neck
      title: [The Wrong Neck, Stay of Execution, An Alibi]
      theme: rescue
      tone: [grim, heroic]
      tags: [rescue]
      site: den
      foe: hired thug
      roles:
        villain:
          job: gambler
          says:
            offer: The court has its killer. Why upset everybody?
            progress: I've killed once and had someone else sentenced. It wasn't hard.
            completion: One more week, and the case would have been closed for good.
        victim:
          kin: any
          says:
            offer: I was only walking past. I stopped to see if he needed help.
            progress: The guards have started being kind to me. That frightens me more than anything.
            completion: I had a last speech ready. I'm so glad that nobody will hear it.
      trouble:
        text:
          - "{Victim} is to be hanged next week for a killing done by {villain.introduced}. {Who} knows that {giver.their} {victim.kinship} only stopped to help the dying man, but the court would not listen."
          - "{Who} sat through a trial that lasted [twenty|forty] minutes and condemned {giver.their} {victim.kinship} {victim} to death for murder. Everyone in the gallery knew that the killer was {villain.introduced}."
          - "{Villain.introduced} killed a man and let the nearest passerby be arrested for it. That was {victim}, whose execution is now a week away, and {who} is the only relative still fighting it."
        aim: prove {victim} innocent
        stakes: a crowd is gathering outside the jail of {town}, and the guards have been told to use force.
        plea: They've asked me what {victim} would like for a last meal. I'm supposed to bring it in a covered dish.
        waiting: They've started getting the yard ready. {Victim} can hear it from the cell.
      inquiry:
        informant:
          job: juror
          topic: why the trial was over so quickly
          answer: "{Villain} sat in the front row and looked at each of us in turn. We all have families."
          afterward: I voted guilty. I'm going to see {victim} today and say that I'm sorry.
        clue:
          target: Trial record
          step: Go through the trial record for the evidence that was never heard.
      goals:
        fetch:
          thing: murder weapon
          text: The murder weapon has {villain's} initials on it, and was hidden at {there}.
        kill:
          quarry: villain
          text: "{Villain.again} is at {there}, and the witnesses who could clear {victim} will not speak while the real killer lives."
        escort:
          plight: hiding
          roles:
            ward:
              job: night nurse
              says:
                offer: I saw it from my window. It was {villain}, and {victim} only stopped to help.
                completion: Take me to the judge now, while there's still time.
          text: "{Ward.introduced} saw the killing from a window, and ran to {there} after finding a knife in {ward.their} pillow."
        discovery:
          thing: scene of the killing
          loose: true
          text: The body was moved, and the judge will reopen the case if the killing can be placed at {there}.
      ending:
        text: The pardon came with two days to spare. I cooked the last meal anyway, and we ate it at home.
