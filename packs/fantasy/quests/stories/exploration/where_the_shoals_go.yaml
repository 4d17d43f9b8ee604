quests:
  stories:
    - id: where_the_shoals_go
      title: [Where the Shoals Go, The Empty Season, The Failed Run]
      theme: exploration
      tone: [cosy, heroic]
      tags: [exploration]
      when: { terrain: [underwater] }
      site: pearl
      trouble:
        text:
          - The eels that the town lives on vanish for three months each year, and this year they have not come back. {Who} tagged a few last season, being the only person who ever wondered where they go.
          - "{Who} tagged [fifty|two hundred] eels last season, to general amusement. Now the annual run has failed, and those tags are the only clue."
          - The eels have come on the same day every year since the town was built, and this year they are {span} late. {Who} tagged some last year, and hopes that the tags will show where they have gone.
        aim: bring the yearly run back
        stakes: without the run, {town} will be hungry by the end of the season.
        plea: Everyone said the eels would always come. We have nothing else to live on.
        waiting: The boats went out again today, and came back clean.
      inquiry:
        informant:
          job: net mender
          topic: about the tagged eels
          answer: They all left on the same current. My father said never to follow it.
          afterward: I have more torn nets than I can mend. It's wonderful.
        clue:
          target: Returned tags
          step: Examine the returned tags for signs of what the eels have been through.
      goals:
        fetch:
          thing: clutch of eggs
          loose: true
          text: The tags have turned up at {there}, and one healthy clutch of eggs could restock the town.
        kill:
          quarry: beast
          text: The tags have turned up at {there}, in the leavings of {a beast}.
        escort:
          plight: visiting
          roles:
            ward:
              job: naturalist
              says:
                offer: Nobody has ever seen where they breed. I'll try not to get excited and drown.
                completion: A rockfall had shut them in. I've cleared a gap, and they're moving.
          text: The tags have turned up at {there}, and {ward.introduced} wants to see what is keeping the creatures there.
        discovery:
          thing: spawning pool
          loose: true
          text: The tags have all turned up at {there}, which suggests a spawning pool.
      ending:
        text: The eels breed in one pool no bigger than this room. It's under guard now, and the first few came through last night.
