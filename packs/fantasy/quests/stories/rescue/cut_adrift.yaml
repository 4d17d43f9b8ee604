quests:
  stories:
    - id: cut_adrift
      title: [Cut Adrift, The Slipped Mooring, Still Rising]
      theme: rescue
      tone: heroic
      tags: [rescue]
      when: { terrain: [sky] }
      site: mooring
      roles:
        victim:
          kin: any
          at: site
          says:
            offer: Don't rock it! Whoever you are, please don't rock it.
            progress: I haven't opened my eyes for days. Is it still a long way down?
            completion: I'm moving my bed to the ground floor.
      trouble:
        text:
          - "{Victim} was asleep in a cargo balloon when its mooring slipped. {Who} watched {giver.their} {victim.kinship} dwindle to a speck, and has followed the wind reports ever since."
          - "{Who} let go of a rope for one moment, to sneeze. On the other end was a cargo balloon holding {giver.their} {victim.kinship} {victim}."
          - A runaway balloon carried off {victim} {span} ago, with a load of turnips and no way to steer. {Who} has been tracking {giver.their} {victim.kinship} by where the turnips land.
        aim: get {victim} down safely
        stakes: the same load held the year's seed for every farm around {town}.
        plea: "{Victim} is afraid of heights, and won't even stand on a chair."
        waiting: I have a stiff neck from looking up.
      inquiry:
        informant:
          job: weather watcher
          topic: about the winds since {victim} was carried off
          answer: The wind has blown the same way ever since. There's only one thing up there to snag on.
          afterward: The wind turned an hour after you got there. You cut that very fine.
        clue:
          target: Fallen cargo
          step: Go through the cargo that has dropped from the balloon, to learn what {victim} has left to live on.
      goals:
        fetch:
          thing: descent valve
          tool: true
          text: The balloon has come to rest high over {there}, where a spare descent valve would bring it down gently.
        kill:
          quarry: beast
          text: The balloon has snagged on something at {there}, and {a beast} has begun to tear at it.
        escort:
          plight: stranded
          roles:
            ward: { is: victim }
          text: The balloon has snagged on something at {there}, and {victim} has scrambled to shelter there and dares go no farther.
        discovery:
          thing: wrecked gondola
          loose: true
          text: The balloon was last seen at {there}, and a rescue ship will go up once the wrecked gondola is found.
      ending:
        text: "{Victim} is lying face down in the garden, holding on to the grass, and says it's for as long as it takes."
