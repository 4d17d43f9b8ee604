quests:
  stories:
    - id: a_name_unspoken
      title: [A Name Unspoken, A Penny's Worth, What the Witch Took]
      theme: revenge
      tone: [grim, wry]
      tags: [revenge]
      site: hut
      foe: bewitched servant
      roles:
        villain:
          job: hedge witch
          at: site
          says:
            offer: A penny is a penny. And who did you say sent you?
            progress: Keep on, and your own mother will ask to see your papers.
            completion: It was my penny. Nobody ever did give it back.
        relative: { kin: any }
      trouble:
        text:
          - "{Who} once overcharged {villain.introduced} by a penny. Since then, nobody in {giver's} family has been able to remember who {giver.they} {giver~be}."
          - "{Who} quarreled with {villain.introduced} over a penny, and was cursed to be forgotten. {Giver.again} now lodges with {giver.their} own family, who take {giver.them} for a stranger."
          - "{Who} came home one evening to a family who had never heard of {giver.them}. {Villain.introduced} had cursed {giver} that morning, after a quarrel over a penny."
        aim: lift the curse
        stakes: the forgetting has begun to spread, and {town} is slipping off the carriers' maps.
        plea: My own {relative.kinship} asked me this morning whether I had any family. I said yes, but we're not close.
        waiting: It's me, {giver}. I hired you. Please say that you remember.
      inquiry:
        informant:
          job: herb seller
          topic: about the witch's quarrel with {giver}
          answer: You mean that poor stranger? I saw the quarrel. The witch pulled a hair off that coat and went away muttering.
          afterward: "{Giver}! Of course it's {giver}. How could I have forgotten?"
        clue:
          target: Witch's mark
          step: Find the witch's mark on {giver's} doorstep and learn what it means.
      goals:
        fetch:
          thing: knotted cord
          text:
            - The curse is tied into a knotted cord, which hangs with dozens of others at {there}.
            - The spell will break if someone unties the knotted cord that holds it, and {villain} keeps that at {there}.
        kill:
          quarry: villain
          text:
            - Such curses die with their maker, and {villain} is at {there} laying more.
            - The curse will last as long as {villain} does, and {villain.they} {villain~have} shut {villain.their} door at {there} against all appeals.
        escort:
          plight: held
          roles:
            ward:
              job: witch's apprentice
              says:
                offer: I held the thread while the curse was tied. I can undo it, but not in here.
                completion: Give me an hour and a lock of {giver's} hair.
          text: "{Ward.introduced} knows how to undo the curse, and will do so in exchange for a way out of {there}."
        discovery:
          thing: curse tablet
          loose: true
          text: The curse was scratched on a lead tablet and hidden at {there}, and a priest can lift it once the exact words are known.
      ending:
        text: They shouted at me for missing supper. By name! I've never been so happy.
