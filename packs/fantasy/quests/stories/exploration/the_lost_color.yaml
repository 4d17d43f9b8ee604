quests:
  stories:
    - id: the_lost_color
      title: [The Lost Color, A Particular Blue, The Last Jar]
      theme: exploration
      tone: cosy
      tags: [exploration]
      when: { terrain: [dungeon, wilderness] }
      site: cave
      roles:
        giver: { job: "painter" }
      trouble:
        text:
          - "{Who} is down to the last spoonful of a blue pigment that nobody knows how to make. The one supplier died without saying where he dug it."
          - The ceiling of the town hall can be repaired only with one blue mineral, and the old man who supplied it has died. {Who} has the contract for the work, and an empty jar.
          - For forty years, one old supplier brought in a blue mineral and told nobody where from. He is dead now, and {who} has enough left for about a week.
        aim: secure a new supply of the blue
        stakes: that blue is the one thing {town} makes that anybody will buy.
        plea: I've tried eleven substitutes. They're all perfectly good blues, and they're all wrong.
        waiting: I've scraped the jar. Now I'm scraping the lid.
      inquiry:
        informant:
          job: carrier
          topic: about the old supplier's yearly trip
          answer: I dropped the old man at the same spot each spring. He came back blue to the elbows.
          afterward: I'll be making that trip every spring again, then. I had better get some gloves.
        clue:
          target: Supplier's boots
          step: Examine the old supplier's tools and boots to learn how deep he had to dig.
      goals:
        fetch:
          thing: block of blue ore
          loose: true
          text: The old supplier's notebook mentions a block of blue ore, too heavy for him, left behind at {there}.
        kill:
          quarry: beast
          text: The old supplier's notebook shows that he dug it at {there}, and stopped on the day that {a beast} arrived.
        escort:
          plight: visiting
          roles:
            ward:
              job: prospector
              says:
                offer: I've seen that blue in the streambeds near there. The seam can't be far.
                completion: It's as thick as my arm and runs back out of sight.
          text: "{Ward.introduced} has narrowed the source down to {there}, and would know the seam on sight."
        discovery:
          thing: blue seam
          loose: true
          text: The old supplier made one trip a year to {there}, so the blue seam must be there.
      ending:
        text: There's enough for a hundred years. I've written down where, in three places, so that nobody has to do this again.
