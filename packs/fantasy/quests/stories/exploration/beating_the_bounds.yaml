quests:
  stories:
    - id: beating_the_bounds
      title: [Beating the Bounds, Nobody's Ward, Between Two Lines]
      theme: exploration
      tone: [cosy, wry]
      tags: [exploration]
      when: { terrain: [city] }
      site: building
      trouble:
        text:
          - "{Who} has laid the maps of two districts side by side and found a sliver that belongs to neither. No tax has been owed there, and no law has applied, for [ninety|a hundred] years."
          - A clerk's slip of the pen left one corner of the town outside every district. {Who} has spotted it, and the first person to survey it may claim it.
          - "{Who} tried to send a parcel across town and was told that the address does not legally exist. The boundary commission, it seems, went home early and left one corner out of both districts."
        aim: claim the unowned corner of the town
        stakes: agents of {gang} have noticed the gap too, and would make it a lawless port in the middle of {town}.
        plea: That corner belongs to nobody, and it has a yard. I only want to grow beans in it.
        waiting: I've bought the seeds already. That may have been hasty.
      inquiry:
        informant:
          job: letter carrier
          topic: about the address that is in neither district
          answer: My round stops on one side of it, and the next round starts on the other. Nobody has ever delivered there.
          afterward: They've added it to my round. It's one more gate, but I don't mind.
        clue:
          target: District maps
          step: Trace both district boundaries, and have a clerk witness that they fail to meet.
      goals:
        fetch:
          thing: boundary plate
          text: The forgotten corner is {there}, and the old boundary plate inside it would prove where the line runs.
        kill:
          quarry: beast
          text: The forgotten corner is {there}, where {a beast} has flourished because neither district will pay to remove it.
        escort:
          plight: visiting
          roles:
            ward:
              job: boundary commissioner
              says:
                offer: The law says that I must walk the whole boundary. It doesn't say that I must do it alone.
                completion: The line is walked and recorded. {Giver} may file the claim.
          text: The forgotten corner is {there}, and {ward.introduced} must walk it before it can be registered.
        discovery:
          thing: boundary mark
          loose: true
          text: The forgotten corner is {there}, and any claim must start from the old boundary mark inside it.
      ending:
        text: It's registered as the smallest district in town. I'm the mayor, and so far the population.
