quests:
  stories:
    - id: the_wandering_study
      title: [The Wandering Study, Due This Week, Once in Seven Years]
      theme: exploration
      tone: [wry, heroic]
      tags: [exploration]
      when: { terrain: [dungeon, city, wilderness] }
      site: ruin
      trouble:
        text:
          - A wizard's study appears for one week in every seven years, never twice in the same place. {Who} has plotted its last [five|six] visits and believes {giver.they} can name the next.
          - "{Who} once glimpsed a lit study through a door that was gone the next morning. It belongs to a dead wizard, returns every seven years, and is due."
          - Every seventh year, a door to a dead wizard's study opens where no door was. {Who} arrived last time just as it was closing, and has done the sums more carefully since.
        aim: reach the study before it vanishes again
        stakes: the wizard's notes hold the only record of the wards that protect {town}, and the wards are failing.
        plea: Last time I got one glimpse of that study, with a cup of tea still steaming on the desk. I've thought about it for seven years.
        waiting: It only stays a week, and I can't wait another seven years.
      inquiry:
        informant:
          job: retired lamplighter
          topic: about the last time the wizard's door appeared
          answer: There's a smell of toast for a day beforehand. I smelled it again this week.
          afterward: The smell of toast has gone. Seven years, then. I hope I last.
        clue:
          target: Record of sightings
          step: Check {giver's} figures against the old sightings of the door.
      goals:
        fetch:
          thing: wizard's almanac
          loose: true
          text: This time it should open at {there}, with the wizard's almanac still on the desk.
        kill:
          quarry: beast
          text: This time it has opened at {there}, and {a beast} is lying across the threshold.
        escort:
          plight: visiting
          roles:
            ward:
              job: scribe
              says:
                offer: I write fast, but I can't run and write. You'll have to hold the door.
                completion: Two hundred titles, and I think that one of them bit me.
          text: This time it should open at {there}, and {ward.introduced} can copy a shelf of titles in an hour.
        discovery:
          thing: wizard's door
          loose: true
          text: The figures put the wizard's door at {there}, give or take a wall.
      ending:
        text: The door has gone again, but now I know the rule it follows. Next time I'll be waiting with a chair.
