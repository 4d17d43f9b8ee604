quests:
  stories:
    - id: slow_venom
      title: [Slow Venom, The Ink Line, Up to the Elbow]
      theme: rescue
      tone: [grim, heroic]
      tags: [rescue]
      site: cave
      roles:
        victim:
          kin: any
          says:
            offer: It doesn't hurt. I wish it did. I can't feel the arm at all.
            progress: "{Giver} thinks I don't look at the ink marks. I look."
            completion: Pins and needles, all the way down. It's wonderful.
      trouble:
        text:
          - "{Victim} came home with a small puncture in one hand, and the numbness has now reached the elbow. {Who} marks its progress on {giver.their} {victim.kinship's} arm in ink every morning."
          - "{Who} has had [three|four] healers in to see {giver.their} {victim.kinship} {victim}. They agree that it is venom, that it is spreading, and that they have never seen it before."
          - Something stung {victim} {span} ago, and the arm has been turning gray ever since. {Who} has been told that {giver.their} {victim.kinship} will die of the venom, and refuses to accept it.
        aim: save {victim's} life
        stakes: "[four|five] more people in {town} have now come in with the same puncture."
        plea: The venom moves about a finger's width a day. I've measured how far it is to the heart.
        waiting: It moved again in the night. I've drawn a new line.
      inquiry:
        informant:
          job: herb gatherer
          topic: about the day of the sting
          answer: I warned {victim} off that place. Nothing that lives there is safe to touch.
          afterward: I'm putting up a warning sign out there. {Victim} has offered to paint it.
        clue:
          target: "{Victim's} coat"
          step: Examine the clothes that {victim} wore that day for traces of the venom.
      goals:
        fetch:
          thing: case of antivenom
          loose: true
          text: An expedition that met the same venom left a case of antivenom behind at {there}.
        kill:
          quarry: beast
          text: The one plant that could cure it grows at {there}, where {a beast} keeps the gatherers away.
        escort:
          plight: stranded
          roles:
            ward:
              job: snake catcher
              says:
                offer: Numb and gray, and spreading? I had that once. Get me out, and I can treat it.
                completion: Take me straight to {victim}. I have what I need in my bag.
          text: "{Ward.introduced} once survived the same thing, and has been cut off at {there} while collecting specimens."
        discovery:
          thing: venomous growth
          loose: true
          text: The trouble began at {there}, and the right treatment depends on identifying the venomous growth that {victim} touched.
      ending:
        text: "{Victim} moved a thumb this morning. We've been making everyone who visits watch."
