quests:
  stories:
    - id: first_blood
      title: [First Blood, A Matter of Honor, The Doctored Blade]
      theme: revenge
      tone: [grim, heroic]
      tags: [revenge]
      site: house
      foe: fencing pupil
      roles:
        villain:
          job: duelist
          at: site
          says:
            offer: Would you care to make that accusation formally? I'm free at dawn.
            progress: I only need to touch you once. Think about that.
            completion: I was good, you know. I could have won some of them fairly.
        relative: { kin: any }
      trouble:
        text:
          - "{Who} watched {giver.their} {relative.kinship} take a scratch in a duel and die of it before supper. {Villain.introduced} has now won [five|seven] duels that way, and {giver} is sure that the blade is poisoned."
          - The fight was only to first blood, but {villain.introduced} had poisoned the blade. {Who} stood second for {giver.their} {relative.kinship}, who died of a scratch, and has been told that it was all perfectly legal.
          - Nobody whom {villain.introduced} has so much as grazed in a duel has lived until morning. {Who} lost a {relative.kinship} that way, and is sure that the blade is poisoned.
        aim: end the poisoned duels
        stakes: "{villain} has now challenged the only honest judge in {town}."
        plea: We were laughing on the way home from the duel. It was such a small cut.
        waiting: Don't let that blade touch you. Not even through a sleeve.
      inquiry:
        informant:
          job: surgeon
          topic: about the wounds of {villain's} opponents
          answer: I attended three of those duels. Not one cut needed a stitch, and all three had blue lips by evening.
          afterward: I've rewritten three death certificates this morning.
        clue:
          target: Bloodied shirt
          step: Have the cut in the victim's shirt tested for poison.
      goals:
        fetch:
          thing: dueling blade
          text:
            - The blade has a hidden channel for the poison, and {villain} keeps it at {there}.
            - One look at the groove in {villain's} dueling blade would settle it, and the weapon is stored at {there} between fights.
        kill:
          quarry: villain
          text:
            - "{Villain} teaches fencing at {there}, and is already looking for the next opponent to poison."
            - "{Villain} practices daily at {there}, and has already picked a quarrel with the next victim."
        escort:
          plight: hiding
          roles:
            ward:
              job: apothecary
              says:
                offer: "{Villain} told me it was for rats. Then I heard how those people died."
                completion: I have the order in my book, dated the day before each duel.
          text: "{Ward.introduced} mixed the poison believing it was for vermin, and is now cowering at {there}."
        discovery:
          thing: poison cabinet
          site: works
          text: "{Villain.again} keeps a poison cabinet at {there}, and finding it would prove that the death was murder."
      ending:
        text: The verdict has been changed from misadventure to murder. It's only a word, but it's the right one.
