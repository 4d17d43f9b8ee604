quests:
  stories:
    - id: room_to_grow
      title: [Room to Grow, Somewhere to Go, Forty Families]
      theme: exploration
      tone: [heroic, cosy]
      tags: [exploration]
      when: { terrain: [dungeon, wilderness] }
      site: land
      roles:
        giver: { poor: true }
      trouble:
        text:
          - Forty families have been living in tents since {calamity}, and have now been told to move on. {Who} speaks for them and has been offered one site that nobody else wants.
          - "{Who} has until the end of the season to find a home for forty evicted families. The only land that {rulers} will grant has not been inspected in a generation."
          - Forty homeless families have been offered a place to settle, free, which makes them suspicious. {Who} has been elected to find out what is wrong with it.
        aim: get the forty families settled
        stakes: if the families are moved on by force, the fighting will spread to all of {town}.
        plea: There are children in our camp who have never lived behind a door. I can't move them twice.
        waiting: It rained last night, and half the camp is bailing.
      inquiry:
        informant:
          job: land clerk
          topic: why nobody else wants the site
          answer: "The last inspection report is one line long. It says: did not go in."
          afterward: "I've added a second line to the report. It says: fit to live in."
        clue:
          target: Land grant
          step: Read the old file on the site to learn why it was abandoned.
      goals:
        fetch:
          thing: old land charter
          text: The land on offer is {there}, and the grant is worthless without the old charter that was left inside.
        kill:
          quarry: beast
          text: The land on offer is {there}, and its present tenant is {a beast}.
        escort:
          plight: visiting
          roles:
            ward:
              job: builder
              says:
                offer: I'll look at the roofs, the drains and the water. You look at everything else.
                completion: It needs a month's work, but it's sound. They can start packing.
          text: The land on offer is {there}, and {ward.introduced} can tell whether it could be made fit to live in.
        discovery:
          thing: fresh water supply
          loose: true
          text: The land on offer is {there}, which will do if it has a fresh water supply.
      ending:
        text: The first ten families move next week. They're already quarreling about who gets which corner, and it's a lovely sound.
