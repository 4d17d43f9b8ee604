quests:
  stories:
    - id: above_the_weather
      title: [Above the Weather, The Ceiling, Higher Than Anyone]
      theme: exploration
      tone: [cosy, wry]
      tags: [exploration]
      when: { terrain: [sky] }
      site: lofty
      trouble:
        text:
          - "{Who} has been sending up kites with a return address on them. The highest has just come back with a reply."
          - A seed the size of a fist fell out of a clear sky {span} ago. {Who} planted it, and the shoot is growing toward wherever it came from, a foot a day.
          - Every autumn, leaves fall on the town from a height at which there are no trees. {Who} has filled [six|nine] albums with them.
        aim: find out what is up there
        stakes: "{town} has cut its last timber, and needs to find more or freeze."
        plea: Something is growing up there above the clouds, and nobody else even wonders about it.
        waiting: A bird's nest came down this morning. I don't know the bird.
      inquiry:
        informant:
          job: kite maker
          topic: what has been seen above the clouds
          answer: My highest line came down with a twig caught in it. A green one.
          afterward: I'm building a much longer line.
        clue:
          target: Wind records
          step: Use the wind records to work out at what hour the thing overhead sinks lowest.
      goals:
        fetch:
          thing: seed pod
          loose: true
          text: Something living must be adrift up there, and a seed pod from it has lodged at {there}.
        kill:
          quarry: beast
          aim: clear the route
          text: Whatever is up there can be reached only from {there}, and {a beast} has claimed the spot.
        escort:
          plight: visiting
          roles:
            ward:
              job: naturalist
              says:
                offer: If there are trees up there, I want to be the first to fall out of one.
                completion: I have leaves, bark and a sketch. Nobody is going to believe the sketch.
          text: Whatever is up there drifts past {there} this week, and {ward.introduced} means to be waiting.
        discovery:
          thing: trailing root
          loose: true
          text: A trailing root from something far overhead is said to have caught at {there}.
      ending:
        text: It's a whole forest, adrift, with people living in it. They thought the ground was a myth.
