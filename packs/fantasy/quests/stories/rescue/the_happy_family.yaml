quests:
  stories:
    - id: the_happy_family
      title: [The Happy Family, No Visitors, A Better Life]
      theme: rescue
      tone: [grim, wry]
      tags: [rescue]
      site: farm
      foe: zealot
      roles:
        villain:
          job: cult leader
          at: site
          says:
            offer: Nobody is kept here. They simply understand what would happen if they left.
            progress: You seem tired and unloved. We could help with that.
            completion: They were nothing when they came to me. They'll be nothing again.
        victim:
          kin: any
          at: site
          says:
            offer: Smile while you talk to me. They're watching. Yes, I want to leave.
            progress: They've moved my bed away from the door. I think they know.
            completion: I chose my own breakfast today. It took an hour.
      trouble:
        text:
          - "{Who} gets a cheerful letter every month from {giver.their} {victim.kinship} {victim}, who left to follow {villain.introduced}. In the latest, the first letters of the lines spell HELP."
          - "{Victim} gave everything to the commune run by {villain.introduced}, and seemed content. Now {who} has had a plea for help from {giver.their} {victim.kinship}, hidden in a jar of the commune's honey."
          - "{Who} has been turned away [three|four] times from the commune where {giver.their} {victim.kinship} {victim} lives. {Villain.introduced} says that {victim} is too happy to see anyone."
        aim: get {victim} out of the commune
        stakes: one household in five in {town} has lost somebody to the same commune.
        plea: I said some hard things when {victim} left. Now I know something is wrong in that place, and I can't get near it.
        waiting: Another cheerful letter came. It isn't even in {victim's} writing.
      inquiry:
        informant:
          job: former follower
          topic: about life inside {villain's} commune
          answer: You give up your shoes on the first day. It's surprising how well that works.
          afterward: Tell {victim} to come and see me. The first month out is the hardest.
        clue:
          target: "{Victim's} letters"
          step: Read {victim's} earlier letters for more hidden messages.
      goals:
        fetch:
          thing: book of confessions
          text: Nobody dares leave {there} while {villain} holds the book in which their confessions are written.
        kill:
          quarry: villain
          aim: keep {victim} and the others alive
          text: "{Villain.again} has told the faithful at {there} that they will all leave this world together at the end of the month."
        escort:
          plight: held
          aim: bring {victim} home
          roles:
            ward: { is: victim }
          text: "{Victim.again} is locked up with the other doubters at {there}, on half rations."
        discovery:
          thing: private pantry
          loose: true
          text: The followers starving at {there} would open the doors themselves if they knew about {villain's} private pantry.
      ending:
        text: "{Victim} still asks permission to eat. But yesterday we had an argument, a real one, and I could have sung."
