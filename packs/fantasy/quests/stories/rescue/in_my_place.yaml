quests:
  stories:
    - id: in_my_place
      title: [In My Place, The Wrong Prisoner, Mistaken Identity]
      theme: rescue
      tone: grim
      tags: [rescue]
      site: den
      foe: hired tracker
      roles:
        villain:
          job: bounty hunter
          at: site
          says:
            offer: I was paid to bring in {giver}, and that's who I have.
            progress: There's no price on you yet. Don't make me work for nothing.
            completion: The wrong one? All this time I had the wrong one?
        victim:
          kin: sibling
          lookalike: true
          at: site
          says:
            offer: Call me {giver} while they can hear. It's the only thing keeping us both alive.
            progress: They keep asking about things {giver} did. I'm having to make it up.
            completion: Next time, {giver} can be {giver}.
      trouble:
        text:
          - "{Who} lent {giver.their} coat to {giver.their} {victim.kinship} {victim} on a wet night. {Villain.introduced} had been paid to seize whoever wore it."
          - "{Villain.introduced} came for {giver.full} over an old quarrel, but it was {giver.their} {victim.kinship} {victim} who opened the door. To protect {giver}, {victim} answered to the name and went quietly."
          - "{Who} has received a note announcing {giver.their} own capture. {Villain.introduced} has in fact taken {giver's} {victim.kinship} {victim}, who is keeping up the pretense."
        aim: get {victim} back
        stakes: whoever ordered the capture means to use the prisoner to start a feud that would split {town}.
        plea: That should be me in there. I've tried to give myself up, and they won't believe me.
        waiting: The client knows my face. Once they meet, it's over.
      inquiry:
        informant:
          job: neighbor
          topic: about the night {victim} was seized
          answer: They asked for {giver} by name, and {victim} just nodded and went with them.
          afterward: I saw the two of them come home together, arguing already.
        clue:
          target: Bounty notice
          step: Find the bounty notice for {giver}, and learn when the prisoner is to be handed over.
      goals:
        fetch:
          thing: capture warrant
          text: "{Victim.again} is held at {there}, and would have to be let go if {villain} lost the capture warrant."
        kill:
          quarry: villain
          text: "{Villain.again} is waiting at {there} to be paid, and kills prisoners who turn out to be worthless."
        escort:
          plight: held
          roles:
            ward: { is: victim }
          text: "{Victim.again} is being kept at {there} until the client comes to look."
        discovery:
          thing: holding cell
          loose: true
          text: Friends are ready to break into {there}, but they will get one try and must know where the holding cell is.
      ending:
        text: "{Victim} says that being me was exhausting, and wants to know what I did to those people."
