quests:
  stories:
    - id: the_long_dance
      title: [The Long Dance, Under the Hill, A Guest of the Fair Folk]
      theme: rescue
      tone: [grim, heroic]
      tags: [rescue]
      when: { terrain: [dungeon, wilderness] }
      site: fey
      foe: fey courtier
      roles:
        villain:
          job: fey piper
          at: site
          says:
            offer: One more tune. It's only ever one more tune.
            progress: Your foot is tapping. Had you noticed?
            completion: Oh. So that is what quiet sounds like.
        victim:
          kin: any
          at: site
          says:
            offer: Is that you, {giver}? Just one more dance, and then I'll come.
            progress: My feet hurt. How odd, so early in the evening.
            completion: Why is everyone's hair longer?
      trouble:
        text:
          - "{Victim} followed some music out of a harvest dance a year ago. {Who} has at last learned that {giver.their} {victim.kinship} is still dancing for {villain.introduced}, unaware that the night ever ended."
          - Each month, a pair of worn-out shoes is left on one doorstep. {Who} knows them for {giver.their} {victim.kinship} {victim's}, and has learned that {villain.introduced} has kept {victim.them} dancing for a year.
          - "{Who} looked away for one reel at the harvest dance, and {giver.their} {victim.kinship} {victim} was gone. {Villain.introduced} has been playing ever since, and nobody who hears may sit down."
        aim: bring {victim} out of the dance
        stakes: the music was heard in {town} again last night, and the children got out of bed.
        plea: Every month they leave {victim's} worn-out shoes on my step. The last pair had blood in them.
        waiting: Stop your ears before you go in. Promise me.
      inquiry:
        informant:
          job: fiddler
          topic: about the tune that led {victim} away
          answer: That tune wasn't one of mine. It came from outside the barn, and I stopped my ears with wax.
          afterward: I played at the barn last night, and everyone went home afterward. I counted.
        clue:
          target: Worn-out shoes
          step: Search the worn-out shoes for anything that {victim} has managed to slip inside.
      goals:
        fetch:
          thing: bone flute
          loose: true
          text: The dance at {there} will go on until {villain's} bone flute is taken away.
        kill:
          quarry: villain
          text: "{Villain.again} plays at {there}, and has already danced three captives to death."
        escort:
          plight: held
          roles:
            ward: { is: victim }
          text: The revel is at {there}, and a dancer may leave if led out by someone who has not eaten there.
        discovery:
          thing: dancing floor
          loose: true
          text: A ring of salt would end it, if anyone could find the dancing floor at {there}.
      ending:
        text: "{Victim} apologized for being out so late. I haven't yet explained how late."
