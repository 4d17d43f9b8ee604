quests:
  stories:
    - id: short_of_air
      title: [Short of Air, The Stuck Bell, Forty Fathoms]
      theme: rescue
      tone: [heroic, grim]
      tags: [rescue]
      when: { terrain: [underwater] }
      site: wreck
      roles:
        victim:
          kin: any
          at: site
          says:
            offer: A light! I thought I was seeing things again.
            progress: The air is getting thick in here. I'm trying not to talk.
            completion: I'm going to find a job on top of a hill.
      trouble:
        text:
          - "{Victim} went down in a diving bell {span} ago, and the cable came up without it. {Who} has been told that nobody could have lived, but keeps finding {giver.their} {victim.kinship's} messages in bottles."
          - "{Who} has a {victim.kinship}, {victim}, who dives for salvage and did not come up. The crew held a service, and in the middle of it a marker buoy surfaced with a note from {victim} tied on."
          - "A corked jar has washed up with a note in it: alive, dry, hungry, please hurry. {Who} knows the writing of {giver.their} {victim.kinship} {victim}, who was lost on a dive."
        aim: bring {victim} up alive
        stakes: "{victim} was repairing the sea wall of {town}, and nobody else knows where the crack is."
        plea: I've been to {victim's} funeral. It was lovely, and I would like it to have been a waste of money.
        waiting: I keep catching myself holding my breath.
      inquiry:
        informant:
          job: winch operator
          topic: about {victim's} last dive
          answer: The cable went slack at forty fathoms. I marked the spot, whatever the captain says.
          afterward: I was right about the spot. The captain has bought me a new cable.
        clue:
          target: Tide tables
          step: Use the tide tables to work out when the water will be slack enough to dive.
      goals:
        fetch:
          thing: spare diving suit
          tool: true
          text: A later note places {victim} at {there}, cut off from the spare diving suit that would get {victim.them} home.
        kill:
          quarry: beast
          text: A later note places {victim} at {there}, with {a beast} circling the only way out.
        escort:
          plight: stranded
          roles:
            ward: { is: victim }
          text: A later note places {victim} at {there}, too weak to make the swim alone.
        discovery:
          thing: air pocket
          loose: true
          text: A later note speaks of an air pocket at {there}, and the rescue boat cannot go down until it is found.
      ending:
        text: "{Victim} has had three hot dinners and refuses to take a bath."
