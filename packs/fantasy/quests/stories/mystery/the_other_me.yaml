quests:
  stories:
    - id: the_other_me
      title: [The Other Me, Seen in Two Places, A Familiar Face]
      theme: mystery
      tone: [grim, wry]
      tags: [mystery]
      site: lodging
      foe: hired thug
      trouble:
        text:
          - "{Who} keeps being thanked for visits {giver.they} never made. Somebody with the same face has been calling on the old and lonely, and leaving with their keys."
          - "{Who} was seen in the market by [three|four] people on a day that {giver.they} spent ill in bed. It seemed funny until the double started borrowing money."
          - "{Who} has been barred from [two|three] shops for things done while {giver.they} {giver~were} at home. The shopkeepers are certain of the face, so there must be a double."
        aim: get rid of the double
        stakes: the double has now been seen outside the town treasury, where {giver} is known and trusted.
        plea: The worst part is that people like the other one better. They say I've been so cheerful lately.
        waiting: It's really me, by the way. Ask me something only I would know.
      inquiry:
        informant:
          job: shopkeeper
          topic: about the last visit from {giver's} double
          answer: It had {giver's} face and {giver's} voice. But it said please, so I did wonder.
          afterward: "{Giver} came in today and didn't say please. It was such a relief."
        clue:
          target: Shop receipts
          step: Collect the receipts signed in {giver's} name, and learn to tell the double's hand from the real one.
      goals:
        fetch:
          thing: wax mask
          text: The double lodges at {there}, and could not keep up the act without {a thing} that is hidden there.
        kill:
          quarry: villain
          roles:
            villain:
              job: face thief
              says:
                offer: You've spoken to me twice already. You were very polite.
                progress: I've nearly got your walk. The face will take another day.
                completion: I can't remember which one was mine.
          text: The double is {villain.introduced}, who murdered the last person to be copied and now lodges at {there}.
        escort:
          plight: held
          roles:
            ward:
              job: portrait artist
              says:
                offer: I thought it was a portrait for a sweetheart. Then I saw somebody put it on.
                completion: I can draw you the face that's underneath.
          text: "{Ward.introduced} took {giver's} likeness last month for an unnamed client, and is now shut up at {there}."
        discovery:
          thing: gallery of faces
          loose: true
          text: Goods bought in {giver's} name go to {there}, where a delivery boy has glimpsed a gallery of faces.
      ending:
        text: There were nine faces in all, and mine was the most worn. I have a great many apologies to make.
