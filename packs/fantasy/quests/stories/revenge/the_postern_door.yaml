quests:
  stories:
    - id: the_postern_door
      title: [The Postern Door, Who Opened the Gate, The Last of the Company]
      theme: revenge
      tone: grim
      tags: [revenge]
      site: fort
      foe: mercenary
      roles:
        villain:
          job: former sergeant
          at: site
          says:
            offer: They were going to lose anyway. I only saved everyone a siege.
            progress: So one of them lived. I thought the count was short.
            completion: It was one door. All I did was open one door.
      trouble:
        text:
          - "{Who} is the last survivor of a company that was slaughtered in its sleep. The sentry that night was {villain.introduced}, long thought dead, who was seen buying boots {span} ago."
          - "[Thirty|Forty] soldiers died in one night because somebody unbarred a door. {Who} served with them, and has just learned that {villain.introduced} was paid to do it."
          - Every year, {who} drinks alone to a company that was murdered in its beds. This year {villain.introduced}, who had the watch that night, walked past the window.
        aim: get justice for the murdered company
        stakes: "{villain} has just been offered the night watch on the gates of {town}."
        plea: I was out being sick behind the cookhouse when they came. That's the only reason I'm alive to ask.
        waiting: I dreamed about the barracks again. They were all asking what was keeping me.
      inquiry:
        informant:
          job: bootmaker
          topic: about the customer who used to be a sergeant
          answer: Paid in foreign money and gave a new name. But I made that company's boots, and I never forget a foot.
          afterward: I still have that company's measurements. I think I can put them away now.
        clue:
          target: Company roll
          step: Compare the company roll with the list of the dead, to be sure whose name is missing.
      goals:
        fetch:
          thing: company banner
          text:
            - "{Villain} carried off the company banner that night, and finding it at {there} would prove the betrayal."
            - The enemy let {villain} keep the company banner as a reward, and it now hangs at {there}.
        kill:
          quarry: villain
          text:
            - Under a new name, {villain} is drilling recruits at {there} and has already found a buyer for them.
            - "{Villain} now commands a garrison at {there}, and is offering to betray that one too."
        escort:
          plight: hiding
          roles:
            ward:
              job: paymaster
              says:
                offer: I counted the money into {villain's} hand. Get me out, and I'll tell you who sent it.
                completion: I still have the receipt. {Giver} should be the one to read it.
          text: "{Ward.introduced} paid {villain} to let the enemy in, and is willing to trade the details for safe passage from {there}."
        discovery:
          thing: mass grave
          loose: true
          text: The dead were put in a mass grave at {there} and listed as deserters, so their families have never had a pension.
      ending:
        text: I read the roll aloud this morning, every name. For once I got to the end.
