quests:
  stories:
    - id: back_from_the_war
      title: [Back from the War, The Wrong Hand, Almost Family]
      theme: mystery
      tone: grim
      tags: [mystery]
      site: lodging
      foe: hired thug
      roles:
        relative: { kin: sibling }
      trouble:
        text:
          - "{Who} has a {relative.kinship} home again after [nine|twelve] years away, to the joy of the whole family. Only {giver} has noticed that the newcomer is right-handed, though the one who left was not."
          - A long-lost {relative.kinship} has come home, knowing every family story by heart. {Who} made one up as a test, and the {relative.kinship} remembered that too.
          - The whole family wept when {giver.full's} {relative.kinship} came home from the war. {Giver.again} wept too, until the newcomer asked for seconds of a dish that the real {relative.kinship} always hated.
        aim: put an end to the imposture
        stakes: other long-lost heirs have come home to {town} this year, all to families with a seat on the council.
        plea: Mother is so happy. If I'm wrong, I'm a monster, and if I'm right, it's worse.
        waiting: Mother has changed her will. She told us at dinner, holding that stranger's hand.
      inquiry:
        informant:
          job: coach driver
          topic: about the day that the long-lost {relative.kinship} arrived
          answer: That passenger spent the whole trip reciting names from a notebook.
          afterward: I wish I had said something when I saw that notebook.
        clue:
          target: Newcomer's luggage
          step: Search the newcomer's luggage for anything that does not fit the story.
      goals:
        fetch:
          thing: book of family notes
          text: The newcomer slips off to {there} once a week to study a book of family notes.
        kill:
          quarry: villain
          roles:
            villain:
              job: confidence trickster
              says:
                offer: I send families what they've been praying for. You want to take it back?
                progress: Have you lost anyone? I could have them home by spring.
                completion: It was the best casting I ever did.
          text: The newcomer has broken down and named {villain.introduced}, who arranges such homecomings from {there} and kills those who fail.
        escort:
          plight: held
          site: cell
          roles:
            ward:
              job: old soldier
              says:
                offer: I shared a cell with the real one. Whoever is at {giver's} table, it's somebody else.
                completion: I was there at the end. I have a message for the family.
          text: "{Ward.introduced} once shared a cell with the real {relative.kinship}, and will tell what happened if brought out of {there}."
        discovery:
          thing: rehearsal room
          loose: true
          text: The newcomer goes to {there} every week, and is thought to keep a room there for rehearsing the part.
      ending:
        text: It was an actor, coached for a year to get at the inheritance. The real one died abroad. I haven't told Mother yet, and I may not.
