quests:
  troubles:
    - id: ransomware
      title: [Pay to Unlock, "The {target.title} Is Down"]
      theme: rescue
      tags: [rescue]
      tone: [heroic, grim]
      matter: hack
      roles:
        giver:
          job: "{technician}"
        villain:
          job: extortionist
          at: site
          says:
            offer: It's just a number on a screen to me. That's what makes it restful.
            progress: The price doubles at midnight. It's automatic, I couldn't stop it.
            completion: How did you find me? Nobody comes in person.
      text: At the {target}, {outage}, and {stake}. The attackers got in through {way_in}. {Who} has been awake for three days, and has noticed that the ransom notes mention the local weather.
      plea: Everyone says that it's some foreign gang. Foreign gangs don't complain about our humidity.
      waiting: We're doing everything on paper. We've run out of paper.
      ending: The {target} is running again. I've made everyone change their password, and they hate me.
      stakes: the whole town depends on the {target}.
      turns:
        - id: ransomware_fetch
          goal: fetch
          thing: "{device}"
          site: lodging
          foe: hired bruiser
          text: They are being sent from {there} by {villain.introduced}, who keeps the one {device} that can undo it within reach of a hammer.
          clue:
            target: Ransom notes
            step: Match the times of the ransom notes to the public networks near the {target}.
          step: Get the {device} out of {inner} in one piece.
          outcome: I plugged it in and watched everything come back, a line at a time.
          request: Bring me the {device}, and don't let anyone near the hammer.
    - id: patsy
      title: [User Error, It Came from Your Desk]
      theme: mystery
      tags: [mystery]
      tone: [wry, grim]
      matter: hack
      roles:
        giver:
          job: "{technician}"
        villain:
          job: security consultant
          at: site
          says:
            offer: These things are nearly always an insider. I find one every time.
            progress: My invoice is in the mail.
            completion: I only ever broke what I knew how to fix.
      text: Since Monday, at the {target}, {outage}. The blame has fallen on {giver.introduced}, who is said to have let it in through {way_in}. Meanwhile {stake}, and the expert hired to fix it is charging by the hour.
      plea: I teach the course on not clicking things. I made the slides.
      waiting: They've taken my badge. I keep reaching for it at my own front door.
      ending: I've been reinstated, with a mug.
      turns:
        - id: patsy_discovery
          goal: discovery
          thing: test rig
          site: office
          foe: office guard
          text: That expert, {villain.full}, sent in a quote for the repair an hour before the {target} was attacked. If a practice copy of the {device} is set up at {there}, it was rehearsed.
          informant:
            job: bicycle courier
            topic: when the quote was picked up
            answer: Ten past eight. It was already sealed. There was a stack of them in {inner}, for other places.
            afterward: I've got two more to deliver next week.
          step: Find the test rig in {inner}, and photograph the dates on it.
          outcome: There were six more clients on the whiteboard, and nothing had happened to them yet.
          request: Get into {site}, and find out what was rehearsed there.
