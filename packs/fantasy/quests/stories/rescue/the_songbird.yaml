quests:
  stories:
    - id: the_songbird
      title: [The Songbird, A Gilded Cage, Encore]
      theme: rescue
      tone: [grim, wry]
      tags: [rescue]
      site: house
      foe: household guard
      roles:
        villain:
          job: collector
          at: site
          says:
            offer: Do you know how that voice was being kept? In a kitchen, near steam.
            progress: Do you have any talents? No? Then I've no reason to keep you alive.
            completion: Nobody else will ever listen as carefully as I did.
        victim:
          kin: any
          at: site
          says:
            offer: I sing at seven and at nine. In between, they put a cloth over the bars.
            progress: I've been singing flat on purpose. I don't know how long that will be safe.
            completion: Please don't ask me for a song. Ask me in a year.
      trouble:
        text:
          - "{Victim} was hired to sing at one dinner, {span} ago. {Villain.introduced} liked it so much that {who} has not seen {giver.their} {victim.kinship} since."
          - "{Villain.introduced} keeps rare things in cages, and the latest is a singer. {Who} wants {giver.their} {victim.kinship} {victim} back, and has been offered a fair price instead."
          - "{Who} taught {giver.their} {victim.kinship} {victim} to sing, and now wishes {giver.they} had not. {Villain.introduced} heard one song and sent four servants with a sack."
        aim: get {victim} home
        stakes: "{villain} has a list of other people in {town} with remarkable talents."
        plea: "{Victim} sang all day at home, and I used to beg for five minutes of quiet."
        waiting: The house is so quiet. I can hear the clock.
      inquiry:
        informant:
          job: waiter
          topic: about the evening when {villain} first heard {victim} sing
          answer: When the song ended, {villain} didn't clap. Just asked for the doors to be locked.
          afterward: I've given notice. I won't serve at another of those dinners.
        clue:
          target: Order for a cage
          step: Study {villain's} order for a cage, to learn how it opens.
      goals:
        fetch:
          thing: cage key
          tool: true
          text: "{Victim.again} is kept in a cage at {there}, and {villain} has the only key locked away."
        kill:
          quarry: villain
          text: "{Villain.again} keeps caged performers at {there}, and has them killed when they stop performing."
        escort:
          plight: held
          roles:
            ward: { is: victim }
          text: On still nights, {victim} can be heard from {there}, singing directions.
        discovery:
          thing: private gallery
          loose: true
          text: A judge will issue a warrant for {there}, once a witness has seen the private gallery where {victim} is caged.
      ending:
        text: "{Victim} hasn't sung yet. But I heard humming over the dishes, and I didn't dare move."
