quests:
  stories:
    - id: where_it_fell
      title: [Where It Fell, The Green Star, Finders Keepers]
      theme: exploration
      tone: heroic
      tags: [exploration]
      when: { terrain: [dungeon, wilderness, underwater, sky] }
      site: open
      trouble:
        text:
          - Something green crossed the sky {span} ago and came down without a sound. {Who} took a bearing on it from the roof, and wants to know what it was.
          - "{Who} was the only one awake when a green light fell out of the sky. Since then, every compass in the house has pointed to where it landed."
          - A green light came down beyond the rooftops {span} ago, slowly, as if looking for somewhere to land. {Who} saw it and marked the line on a windowsill.
        aim: learn what fell from the sky
        stakes: three armed parties are on their way to {town} to ask where the light came down.
        plea: I watched that light slow down before it landed. Stones don't slow down.
        waiting: Two strangers were in town today, asking who has a view to the north.
      inquiry:
        informant:
          job: shepherd
          topic: about the green light in the sky
          answer: I took it for a dream. It went over me quite slowly, and then it turned left.
          afterward: So I wasn't dreaming. I did say that it turned left.
        clue:
          target: Bearing
          step: Compare what the witnesses saw, to judge how big the thing is.
      goals:
        fetch:
          thing: fallen star
          loose: true
          text: The line of its fall runs straight to {there}, where the {thing} should be cool enough to carry by now.
        kill:
          quarry: beast
          aim: clear the way to the thing that fell
          text: The thing came down at {there}, and {a beast} now drives off anyone who comes near it.
        escort:
          plight: visiting
          roles:
            ward:
              job: astronomer
              says:
                offer: Forty years I've watched things fall on other people's districts. Do hurry.
                completion: That's no stone. Somebody made it.
          text: The thing came down at {there}, and {ward.introduced} is eager to examine it before anyone else does.
        discovery:
          thing: point of impact
          loose: true
          text: The line of its fall runs straight to {there}, but nobody has yet found the point of impact.
      ending:
        text: There's writing on the thing that fell, very small. Three scholars are sleeping on my floor, and none of them can read a word.
