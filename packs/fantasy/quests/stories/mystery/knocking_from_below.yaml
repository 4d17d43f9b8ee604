quests:
  stories:
    - id: knocking_from_below
      title: [Knocking from Below, Three Knocks, The Pipes at Night]
      theme: mystery
      tone: [wry, heroic]
      tags: [mystery]
      when: { terrain: [dungeon, city] }
      site: cell
      foe: jailer
      trouble:
        text:
          - The pipes in one house have begun knocking in groups of three. {Who} knocked back {span} ago as a joke, and the pipes answered.
          - "{Who} blamed the plumbing until the knocking started to repeat itself. A retired sailor next door says that it is a call for help."
          - Every night at the same hour, somebody taps on the far end of a water pipe. {Who} has the near end in {giver.their} kitchen, and has begun writing the taps down.
        aim: free whoever is knocking
        stakes: people have been vanishing from {town} for a year, and the knocking is the first word from any of them.
        plea: I knock goodnight on that pipe now. Last night it was a long time answering.
        waiting: I've tapped that help is coming. Please don't make me a liar.
      inquiry:
        informant:
          job: plumber
          topic: about the pipe in {giver's} house
          answer: That's the old main. It hasn't carried water in years, but it would carry a knock for miles.
          afterward: I was going to cap that pipe next month. I keep thinking about that.
        clue:
          target: Old pipe
          step: Listen at the pipe in {giver's} kitchen, and count the knocks.
      goals:
        fetch:
          thing: prisoner register
          aim: free the prisoners
          text: The knocks are a code, sent by prisoners at {there}, and the watch would free them on seeing the register that is kept there.
        kill:
          quarry: villain
          aim: free the prisoners
          roles:
            villain:
              job: slaver
              says:
                offer: Nobody missed them. I checked before I took them.
                progress: There's always room for one more down here.
                completion: The pipe? They were talking through the pipe?
          text: The knocks are a code, and they say that {villain.introduced} is working prisoners to death at {there}.
        escort:
          plight: held
          aim: get the prisoner out
          roles:
            ward:
              job: lacemaker
              says:
                offer: You heard me? I've been tapping for so long that I had stopped expecting it.
                completion: There are six more behind me. And I want to meet whoever knocked back.
          text: After many nights of tapping, {giver} has learned that the sender is {ward.introduced}, a prisoner at {there}.
        discovery:
          thing: other end of the pipe
          loose: true
          text: The water warden says that the pipe was cut off years ago and leads only to {there}.
      ending:
        text: There were seven prisoners, locked in and put to work, taking turns with a spoon on the pipe. The house is very quiet without them.
