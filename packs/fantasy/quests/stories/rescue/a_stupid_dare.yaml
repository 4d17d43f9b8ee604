quests:
  stories:
    - id: a_stupid_dare
      title: [A Stupid Dare, One Night Inside, The Wager]
      theme: rescue
      tone: [wry, cosy]
      tags: [rescue]
      when: { terrain: [dungeon, wilderness] }
      site: mine
      roles:
        victim:
          kin: any
          at: site
          says:
            offer: Hello? I've won the bet, and I would like to go home now.
            progress: My lamp has gone out. Keep talking, so that I know where you are.
            completion: Don't tell {giver}, but I cried the whole first night.
      trouble:
        text:
          - "{Who} has a {victim.kinship}, {victim}, who bet a week's wages on spending one night somewhere forbidden. That was [three|four] nights ago."
          - "{Victim's} friends waited two days before admitting to the dare. {Who} got the story out of them, and has not stopped moving since hearing where {giver.their} {victim.kinship} went."
          - "{Victim} left a note saying back by breakfast, and went off to win a dare. {Who} has been carrying {giver.their} {victim.kinship's} note around for [three|four] days."
        aim: get {victim} home safely
        stakes: half the youth of {town} plan to go in after {victim} tonight, with no more sense and no more rope.
        plea: I'm going to hug that idiot, and then I'm going to shout for a week.
        waiting: "{Victim} only took food for one night. I keep thinking about that."
      inquiry:
        informant:
          job: apprentice
          topic: about the dare that {victim} accepted
          answer: It was my idea, and I feel sick. {Victim} took one lamp and a sandwich.
          afterward: I've paid up on the bet. I'm never daring anyone to do anything again.
        clue:
          target: Sketch map
          step: Search {victim's} room for the map that {victim.they} drew for the dare.
      goals:
        fetch:
          thing: winch handle
          tool: true
          text: A door at {there} has dropped shut with {victim} behind it, and the rescuers cannot lift it without its missing {thing}.
        kill:
          quarry: beast
          text: "{Victim.again} can be heard shouting from a ledge at {there}, just out of reach of {a beast}."
        escort:
          plight: stranded
          roles:
            ward: { is: victim }
          text: Someone has been flashing a light from {there}, in a pattern that {victim} used as a child.
        discovery:
          thing: blocked shaft
          loose: true
          text: "{Victim.again} is trapped by a rockfall at {there}, and the diggers need to be told which shaft to open."
      ending:
        text: "{Victim} is home, and has the nerve to say that the bet is won several times over."
