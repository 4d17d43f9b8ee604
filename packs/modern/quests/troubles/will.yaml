quests:
  troubles:
    - id: second_will
      title:
        - The Last Word of the {late.title}
        - Being of Sound Mind
      theme: mystery
      tags: [mystery]
      tone: [wry, cosy]
      matter: will
      roles:
        villain:
          job: "{schemer}"
          at: site
          says:
            offer: I was the only one there at the end. I made sure of that.
            progress: It's all been witnessed. By my cousins, as it happens.
            completion: Eleven years I laughed at those jokes.
      text: "{A late} has died leaving {fortune}, and a surprising new will gives it all to {villain.introduced}. {Who} visited every Sunday and expected nothing, but remembers the old {late} well: {quirk}. This will is far too sensible to be real."
      plea: It's got no jokes in it. Not one insult. It was never written by that person.
      waiting: They've started having things valued.
      ending: The real one ran to forty pages, and has something rude about everybody. I'm "adequate".
      turns:
        - id: second_will_fetch
          goal: fetch
          thing: "{token}"
          site: house
          foe: estate guard
          text: The {late} once said that the last word would be found with the {token}. That is now at {there}, tagged for Saturday's estate sale, and {villain} has no idea what it is.
          informant:
            job: longtime housekeeper
            topic: where the {token} was put
            answer: In {inner}, in a box marked Junk, two dollars.
            afterward: I was told to throw it out. I'm slow on the stairs.
          step: Take the {token} from {inner}.
          outcome: It was there, all right, signed, witnessed and slightly sticky.
          request: Get the {token} out of {site} before the sale.
    - id: lost_heir
      title: [On One Condition, "Heir to the {late.title}"]
      theme: exploration
      tags: [exploration]
      tone: [cosy, heroic]
      matter: will
      roles: { giver: { job: probate lawyer } }
      text: "{A late} has left {fortune} to a grandchild whom nobody has met, on condition that the heir {condition}. Otherwise it goes to the {schemer} on the first of the month. {Who} has had six letters returned unopened."
      plea: I've been a lawyer for thirty years, and this is the first will that I've wanted to see carried out.
      waiting: The {schemer} has been in to measure things.
      ending: It's been done, with a day to spare. I went along to witness it, and I may have cheered.
      turns:
        - id: lost_heir_escort
          goal: escort
          plight: visiting
          calm: true
          site:
            name: trailer court
            terrain: wilderness
            gate: cattle guard
            inner: last trailer
          text: The heir is {ward.introduced}, who lives at {there} and assumes that anything from a lawyer is a debt. Take along the {token}, which is the one thing that {ward} may remember from childhood.
          roles:
            ward:
              job: gas station attendant
              says:
                offer: Whatever it is, I haven't got it, and I'm not the one who signed.
                completion: I have to do what? In front of people?
          clue:
            target: Returned letters
            step: Follow the forwarding addresses on the six returned letters.
          obstacle:
            type: social
            target: Heir
            step: Show the {token} through the screen door.
          step: Bring {ward} to {giver's} office before the first.
          outcome: "{Ward} held the {token} the whole way through the reading."
          request: Find {ward}, and explain that it's good news.
