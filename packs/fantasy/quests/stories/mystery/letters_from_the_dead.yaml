quests:
  stories:
    - id: letters_from_the_dead
      title: [Letters from the Dead, The Late Correspondent, Return to Sender]
      theme: mystery
      tone: grim
      tags: [mystery]
      site: lodging
      foe: hired thug
      roles:
        relative: { kin: any }
      trouble:
        text:
          - "{Who} buried {giver.their} {relative.kinship} [two|three|four] years ago. Last month the letters started again, in the right handwriting, asking for money."
          - A dead {relative.kinship} has been writing home, and knows things that only family should. {Who} has had [five|six|seven] letters so far and has answered two.
          - The postman has brought {giver.full} a birthday greeting from {giver.their} {relative.kinship}, who has been dead for [two|three|five] years. It is the third such letter, and like the others it asks for a loan.
        aim: find out who is writing in a dead person's name
        stakes: bereaved families all over {town} are quietly emptying their savings, and none will say why.
        plea: I closed the coffin myself. I know it can't be true, and I still wait for the next letter.
        waiting: Another one came today. It asked whether I was eating properly.
      inquiry:
        informant:
          job: postal sorter
          topic: about the letters
          answer: They all come in on the same day, a dozen at a time, and all to houses in mourning.
          afterward: There was nothing for the mourning houses this week. Some of them came and asked.
        clue:
          target: Latest letter
          step: Compare the latest letter with an old one, and note what the writer gets wrong.
      goals:
        fetch:
          thing: letter case
          text: Replies go to a drop at {there}, where the sender keeps {a thing} that should show who is writing.
        kill:
          quarry: villain
          aim: put a stop to the letters
          roles:
            villain:
              job: forger
              says:
                offer: I give people a few more letters from someone they loved. What do you give them?
                progress: I could do your voice by now. Who would you like me to write to?
                completion: They'll miss me, you know. Every one of them.
          text: The trail ends at {there} with {villain.introduced}, who has already knifed one mourner for asking questions.
        escort:
          plight: hiding
          roles:
            ward:
              job: courier
              says:
                offer: I only delivered them. Then I saw who was writing them, and I ran.
                completion: I'll give {giver} the name. There was never anyone but a forger.
          text: "{Ward.introduced} has seen who sends the letters, and has gone to ground at {there} in a fright."
        discovery:
          thing: writing desk
          text: The trail leads back to {there}, where somebody must have a writing desk and a reason.
      ending:
        text: It was a forger. A stolen diary and a good ear, that's all it was. Eleven other families were getting them too. I almost wish I hadn't asked.
