quests:
  stories:
    - id: the_wedding_guest
      title: [The Wedding Guest, Something Borrowed, Till Debt Do Us Part]
      theme: revenge
      tone: wry
      tags: [revenge]
      site: lodging
      foe: hired thug
      roles:
        giver: { poor: true }
        villain:
          job: swindler
          at: site
          says:
            offer: I made {giver} very happy for five months. That has a price, like anything.
            progress: You look lonely. Has anyone ever told you that you have kind eyes?
            completion: I did like {giver}, you know. More than most of them.
      trouble:
        text:
          - "{Who} was to marry {villain.introduced} {span} ago. While the guests waited, {villain} emptied the house and left town, as {villain.they} had done at [five|seven] weddings before."
          - "{Villain.introduced} has been engaged [six|eight] times under as many names, and leaves each wedding with the savings. {Who} was the latest, and is the first not too ashamed to say so."
          - "{Who} waited at the altar for {villain.introduced}, who was busy emptying the house into a cart. It has since emerged that {villain} did the same at [five|seven] earlier weddings."
        aim: stop the swindler before the next wedding
        stakes: "{villain's} next engagement is to the keeper of the treasury of {town}."
        plea: I'm still eating the wedding cake. There were ninety portions, and I paid for them.
        waiting: Another wedding present came today. I don't know who to send it back to.
      inquiry:
        informant:
          job: carter
          topic: about the load that was taken from {giver's} house
          answer: I was told it was a surprise move to a bigger place. I carried the bed out myself.
          afterward: I've moved {giver's} bed back in. There was no charge.
        clue:
          target: Love letters
          step: Go through {villain's} love letters for habits that a new name would not change.
      goals:
        fetch:
          thing: family ring
          text:
            - The money is spent, but the family ring is still among {villain's} trophies at {there}.
            - "{Villain} is lodging at {there} under a new name, and still has the family ring that would prove the fraud."
        kill:
          quarry: villain
          text:
            - Two earlier partners who went looking for {villain} were found dead at {there}, where {villain.they} {villain~live} between engagements.
            - "{Villain} is staying at {there} under a new name, and has killed an earlier partner who came asking for the money."
        escort:
          plight: hiding
          roles:
            ward:
              job: actor
              says:
                offer: I've cried at every one of those weddings, and I haven't been paid for the last three.
                completion: I can list every name that {villain} has used. You'll want a long sheet.
          text: "{Ward.introduced} played the proud parent at every wedding, has not been paid, and is waiting at {there} to turn informer."
        discovery:
          thing: room of disguises
          loose: true
          text: "{Villain.again} keeps a room of disguises at {there}, with papers for every name."
      ending:
        text: The others have been in touch. We're having dinner together, all of us, and I'm bringing the last of the cake.
