quests:
  stories:
    - id: the_lost_wind
      title: [The Lost Wind, Becalmed, Where the Wind Starts]
      theme: exploration
      tone: [wry, cosy]
      tags: [exploration]
      when: { terrain: [sky] }
      site: lofty
      trouble:
        text:
          - The steady wind that the town's mills were built for dropped {span} ago, in the middle of a gust. {Who} thinks that anything that can stop like that must have a switch.
          - "{Who} has recorded the wind every noon for [twenty|thirty] years, and it has never varied by a point. Now it has stopped, and {giver.they} {giver~have} begun to suspect that it was never weather."
          - "Not a flag in town has stirred for {span}. {Who} has found a line in the founders' accounts that reads: wind, upkeep of."
        aim: get the wind blowing again
        stakes: without wind, {town} can neither grind its food nor pump its water.
        plea: I always took that wind for weather. Now I think that somebody built it, and it has broken down.
        waiting: Still nothing. The smoke from my stove goes straight up.
      inquiry:
        informant:
          job: miller
          topic: about the moment when the wind stopped
          answer: There was a clunk. A long way up, but I know a clunk when I hear one.
          afterward: There was another clunk, and off it went. I told you it was a clunk.
        clue:
          target: Founders' accounts
          step: Search the founders' accounts to learn what the wind's upkeep was spent on.
      goals:
        fetch:
          thing: spare governor wheel
          text: The wind always blew from {there}, where the founders' inventory lists a spare governor wheel.
        kill:
          quarry: beast
          text: The wind always blew from {there}, and {a beast} has blocked the intake that feeds it.
        escort:
          plight: visiting
          roles:
            ward:
              job: windwright
              says:
                offer: Anything that ran that long and stopped that suddenly has thrown a belt.
                completion: It was the belt. Hold on to your hat.
          text: The wind always blew from {there}, and {ward.introduced} believes that it can be started again.
        discovery:
          thing: wind engine
          loose: true
          text: Every old weather record points back to {there}, and to some sort of wind engine.
      ending:
        text: The wind came back at ten past four and took the washing off every line in town. People cheered.
