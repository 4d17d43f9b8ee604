quests:
  stories:
    - id: a_word_in_the_right_ear
      title: [A Word in the Right Ear, Common Knowledge, The Rumor]
      theme: revenge
      tone: [wry, grim]
      tags: [revenge]
      site: lodging
      foe: hired thug
      roles:
        giver: { poor: true }
        villain:
          job: rumormonger
          at: site
          says:
            offer: I've heard some very troubling things about you. Or I will have, by tomorrow.
            progress: By tomorrow night, nobody in {town} will sell you a loaf.
            completion: I never made anyone believe it. They wanted to.
      trouble:
        text:
          - "{Who} had a good name until everybody heard that {giver.they} had poisoned a lodger. There never was a lodger, and {villain.introduced} was paid by a rival to invent one."
          - "{Villain.introduced} destroys reputations for a fee, and did a thorough job on {giver.full}. Nobody has spoken to {giver} in [a year|two years], and nobody can say quite why."
          - "{Who} was ruined by a false story, and has traced it back through [eleven|fourteen] people. It begins with {villain.introduced}, who invents such stories for money."
        aim: put a stop to the lies
        stakes: "{villain's} next commission is to set one half of {town} against the other."
        plea: My own friends say that of course they don't believe it. They say it from the other side of the street.
        waiting: A child crossed the street to avoid me today. She can't have been six.
      inquiry:
        informant:
          job: barber
          topic: how the story about {giver} got around
          answer: I had it from {villain}, in that chair, with a large tip for passing it on.
          afterward: I'm telling every customer the true story, and I'm not charging for it.
        clue:
          target: Anonymous notice
          step: Collect the anonymous notices about {giver}, so that their type can be matched.
      goals:
        fetch:
          thing: client book
          text:
            - "{Villain's} client book lists each lie and who paid for it, and is kept at {there}."
            - The order for that story is written in {villain's} client book, which {villain.they} {villain~keep} at {there}.
        kill:
          quarry: villain
          text:
            - Three of {villain's} subjects have been lynched, and {villain.they} {villain~be} at {there} composing the story that will make it four.
            - "{Villain's} last story got a man killed by a mob, and {villain.they} {villain~be} at {there} working on the next."
        escort:
          plight: hiding
          roles:
            ward:
              job: street gossip
              says:
                offer: I was paid by the telling. I didn't know what it would do to {giver}.
                completion: I'll take it back at every door where I told it.
          text: "{Ward.introduced} was paid to spread the story and will say so in public, if brought safely from {there}."
        discovery:
          thing: wall of planned rumors
          text: "{Villain.again} works at {there}, where a whole wall is said to be covered in planned rumors."
      ending:
        text: Eleven people have told me today that they knew all along. I smiled at every one.
