quests:
  stories:
    - id: the_keepers_light
      title: [The Keeper's Light, Still Burning, Unrelieved]
      theme: exploration
      tone: [heroic, cosy]
      tags: [exploration]
      when: { terrain: [dungeon, wilderness, underwater, sky] }
      site: tower
      trouble:
        text:
          - A warning beacon has kept working for [sixty|eighty] years since its last keeper was paid. It began to flicker {span} ago, and {who} has realized that nobody knows how it runs.
          - "{Who} has steered home by the same distant beacon all {giver.their} life. Now that it is failing, no office will admit to owning it."
          - The beacon that guides traffic home has started to gutter. {Who} went to report it, and learned that its last keeper died [fifty|seventy] years ago.
        aim: keep the beacon working
        stakes: without that beacon, nothing will find its way to {town} after dark.
        plea: I've seen that beacon every night of my life. When it flickered, it was like seeing my father stumble.
        waiting: It went dark for a full minute last night. I counted.
      inquiry:
        informant:
          job: retired pilot
          topic: about the beacon's last keeper
          answer: The old keeper used to wave as we passed. He told me once that it would outlast him, but not forever.
          afterward: I saw it from my window last night, as steady as ever. I waved.
        clue:
          target: Keeper's pay records
          step: Search the last keeper's papers for a description of the works.
      goals:
        fetch:
          thing: keeper's manual
          text: The beacon is worked from {there}, where the keeper's manual should explain what it needs.
        kill:
          quarry: beast
          text: The beacon is worked from {there}, where {a beast} has been damaging the machinery.
        escort:
          plight: visiting
          roles:
            ward:
              job: lampwright
              says:
                offer: I've never seen works that old. I'll bring every tool I own.
                completion: It only wanted a new bearing. It should be good for another fifty years.
          text: "{Ward.introduced} is willing to attempt a repair, if taken to the works at {there}."
        discovery:
          thing: beacon's engine
          text: The beacon's engine is thought to be at {there}, though nobody has been to look.
      ending:
        text: It's steady again. The last keeper had rigged it to run on without him, and left a note apologizing for the mess.
