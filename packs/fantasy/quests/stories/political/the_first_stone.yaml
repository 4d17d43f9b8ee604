quests:
  stories:
    - id: the_first_stone
      title: [The First Stone, A Riot to Order, Friends of the Strike]
      theme: political
      tone: [heroic, grim]
      tags: [political]
      site: store
      foe: hired thug
      roles:
        giver: { poor: true }
        villain:
          job: strikebreaker
          says:
            offer: One brick through one window. It's the easiest money I'll ever make.
            progress: They're hungry and they're angry. I hardly have to do anything.
            completion: Tell the owners I'm keeping the advance.
      trouble:
        text:
          - The dock strike has been peaceful for {span}, which does not suit {guild}. {Who} runs the strikers' kitchen, and has learned that {villain.introduced} is being paid to start a riot.
          - "{Who} serves soup on a picket line, and has noticed that the loudest new striker has soft hands. This is {villain.introduced}, hired to give the troops a reason to charge."
          - "{Who} makes soup for the striking dockers, and knows every face in the line but one. It belongs to {villain.introduced}, who keeps suggesting that they burn something."
        aim: keep the strike peaceful
        stakes: troops are already drawn up outside {town}, waiting for the first stone.
        plea: There are children on that picket line. They come for the soup.
        waiting: Somebody left a pile of bricks by the picket line last night, neatly stacked.
      inquiry:
        informant:
          job: picket captain
          topic: about the new striker who wants a fight
          answer: Nobody on my dock has ever worked a shift with {villain}. And who goes on strike in new boots?
          afterward: We're back at work on Monday, and there isn't a broken window on the dock.
        clue:
          target: Union card
          step: Examine {villain's} union card and find out who really issued it.
      goals:
        fetch:
          thing: signed contract
          text: "{Villain.again} keeps a signed contract from the dock owners at {there}, and it would expose the whole scheme."
        kill:
          quarry: villain
          text:
            - "{Villain} is at {there}, building a bomb for the strikers to be blamed for."
            - "{Villain} has already knifed one picket who asked questions, and is at {there} arming a gang for the riot."
        escort:
          plight: stranded
          site: ruin
          roles:
            ward:
              job: strike leader
              says:
                offer: They sent word that my brother was hurt in here. Is the picket line holding?
                completion: Get me something to stand on. Nobody is throwing anything today.
          text:
            - The one person who can keep the crowd calm, {ward.introduced}, has been lured to {there} and trapped.
            - The strikers will listen only to {ward.introduced}, who went to {there} on a false message and cannot get out.
        discovery:
          thing: crate of planted weapons
          text: Weapons marked with the strikers' badge are being readied at {there}, to be found after the fighting.
      ending:
        text: Nobody threw anything. The owners sat down to talk this morning, and had to eat my soup while they did it.
