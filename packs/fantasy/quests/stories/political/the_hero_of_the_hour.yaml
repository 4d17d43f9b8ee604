quests:
  stories:
    - id: the_hero_of_the_hour
      title: [The Hero of the Hour, A Statue Too Soon, Mentioned in Dispatches]
      theme: political
      tone: [wry, heroic]
      tags: [political]
      site: office
      foe: hired thug
      roles:
        villain:
          job: retired officer
          says:
            offer: People need a hero who looks like one. I've been a great comfort to them.
            progress: Nobody will thank you for taking their hero away.
            completion: I've told it so often that I can remember doing it.
      trouble:
        text:
          - "{Villain.introduced} is running for governor on the strength of one heroic night during {calamity}. {Who} was there, and remembers who really held the door and who hid under the stairs."
          - The town is putting up a statue to {villain.introduced} for saving [sixty|two hundred] lives. {Who} was one of the saved, and knows that somebody else did it.
          - "{Who} has been asked to sign a tribute to {villain.introduced}, the hero of {calamity}. {Giver.again} was there, and remembers being saved by somebody else entirely."
        aim: get the real hero recognized
        stakes: "{villain} means to lead {town} into another war if elected."
        plea: I remember the hands that pulled me out that night. They were a cook's hands, and they smelled of onions.
        waiting: The statue has arrived. It's holding a weapon, and there was no weapon.
      inquiry:
        informant:
          job: survivor
          topic: about the night of the rescue
          answer: It was somebody in an apron. We found {villain} afterward, under the stairs.
          afterward: I finally got to thank the right person.
        clue:
          target: Medal citation
          step: Check {villain's} medal citation against the duty roster for the night of the rescue.
      goals:
        fetch:
          thing: original dispatch
          text: The original dispatch gives the true name, and has been filed out of sight at {there}.
        kill:
          quarry: villain
          site: house
          aim: protect the remaining survivors
          text:
            - "{Villain} is having the survivors killed one by one, and gives the orders from {there}."
            - Two survivors who told the true story have since been murdered, and {villain} is at {there} going through the list of the rest.
        escort:
          plight: held
          site: ward
          roles:
            ward:
              job: army cook
              says:
                offer: I said that I held the door that night, and they told me I was raving.
                completion: I don't want a statue. I would like my kitchen back.
          text:
            - The real hero, {ward.introduced}, has been shut away at {there} as a lunatic.
            - The real hero was {ward.introduced}, and {villain} has had {ward.them} committed to {there} for saying so.
        discovery:
          thing: survivors' inscription
          loose: true
          site: fort
          text: The survivors carved their rescuer's name at {there}, in an inscription that {villain} has not yet found.
      ending:
        text: They've kept the statue and changed the head. The ladle was my idea.
