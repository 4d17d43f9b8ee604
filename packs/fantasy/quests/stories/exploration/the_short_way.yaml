quests:
  stories:
    - id: the_short_way
      title: [The Short Way, Three Days Saved, A Road Nobody Owns]
      theme: exploration
      tone: wry
      tags: [exploration]
      when: { terrain: [dungeon, wilderness, underwater, sky] }
      site: route
      roles:
        giver: { job: "caravan master" }
      trouble:
        text:
          - "{Who} loses a third of every load to tolls set by {guild}. An old waybill shows that carriers once made the same trip in half the time, by a route that paid none."
          - The only route to market belongs to {guild}, and the toll has doubled again. {Who} is sure that there used to be another.
          - "{Who} has found {giver.their} grandfather's logbook, in which the run to market takes four days and costs nothing. It now takes nine, with a toll to {guild} on each."
        aim: reopen the old route
        stakes: one more rise in the toll will cut {town} off altogether.
        plea: My grandfather did the run to market in four days and was home for the weekend. I want to know how.
        waiting: I paid the toll again this morning. They've put in a nicer booth.
      inquiry:
        informant:
          job: retired drover
          topic: about the route that paid no toll
          answer: I rode that route once as a child. I could still tell you every stop.
          afterward: I rode along with the first load. It's all just where I left it.
        clue:
          target: Old waybills
          step: Go through the old waybills to learn why the route was given up.
      goals:
        fetch:
          thing: road book
          text: The old route had a halt at {there}, where its {thing} should still be.
        kill:
          quarry: beast
          text: The old route runs through {there}, and was given up on account of {a beast}.
        escort:
          plight: visiting
          roles:
            ward:
              job: route surveyor
              says:
                offer: If a loaded wagon can get through there, it can get through anywhere. Let's go and measure.
                completion: It's tight, but it will take freight. I'll sign the certificate tonight.
          text: "{Ward.introduced} can certify the old route for freight after seeing its worst stretch, at {there}."
        discovery:
          thing: old milestone
          loose: true
          text: The old route is last recorded at {there}, and one marker would give its heading.
      ending:
        text: The first load went through yesterday. I sent the toll keeper a note to say we'll miss him.
