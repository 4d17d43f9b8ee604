quests:
  stories:
    - id: fair_game
      title: [Fair Game, The Hunting Party, A Sporting Start]
      theme: revenge
      tone: grim
      tags: [revenge]
      when: { terrain: [dungeon, city, wilderness] }
      site: manor
      foe: huntsman
      roles:
        villain:
          job: huntmaster
          at: site
          says:
            offer: You look fit. How would you feel about an hour's start?
            progress: My guests have been asking for something that fights back.
            completion: So this is what it's like. How very unpleasant.
        relative: { kin: any }
      trouble:
        text:
          - "{Villain.introduced} gives vagrants a meal and an hour's start, then hunts them for sport. {Who} was down on {giver.their} luck last year, and is the only one who has ever got away."
          - "{Who} has a scar from the night {giver.they} {giver~were} hunted for sport. {Villain.introduced} was the host, and has sent out invitations for another season."
          - "{Who} took a day's work as a beater for {villain.introduced}, along with {giver.their} {relative.kinship}, and learned too late that the beaters were the game. Only {giver} reached the fence."
        aim: end the hunts
        stakes: the guests include half the bench of {town}, which is why no complaint has been heard.
        plea: They were so nice at dinner, the night before the hunt. They asked whether I ran much.
        waiting: Stay out of the open. They like it when you run in the open.
      inquiry:
        informant:
          job: soup kitchen cook
          topic: about the people who took work from {villain}
          answer: Nine of my regulars went off in new boots last year. {Giver} is the only one I've seen since.
          afterward: I've put eight names up on the kitchen wall. There won't be any more.
        clue:
          target: Hunt invitation
          step: Get hold of an invitation to the next hunt, and study its rules.
      goals:
        fetch:
          thing: game book
          text:
            - The game book at {there} records every kill, with names and dates.
            - "{Villain} is vain enough to list the victims in a game book, which is brought out for guests at {there}."
        kill:
          quarry: villain
          text:
            - "{Villain} is at {there}, cleaning weapons for the next hunt."
            - "{Villain} is entertaining guests at {there}, and has already picked out this season's quarry."
        escort:
          plight: held
          roles:
            ward:
              job: gamekeeper
              says:
                offer: I know where every one of them is buried. I dug the holes.
                completion: Fetch a judge and some spades. I'll show them the place.
          text: "{Ward.introduced} dug the graves and can bear it no longer, but is locked in at {there}."
        discovery:
          thing: trophy room
          loose: true
          text: Nobody will believe the story until someone has seen the trophy room at {there}.
      ending:
        text: I went for a walk last night, in the open, slowly. I had forgotten that you can.
