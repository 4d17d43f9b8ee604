quests:
  stories:
    - id: the_town_machine
      title: [The Town Machine, Still Ticking, What Does It Do?]
      theme: exploration
      tone: [wry, cosy]
      tags: [exploration]
      when: { terrain: [dungeon, city] }
      site: under
      trouble:
        text:
          - Every year the town pays to have a certain shaft greased, and nobody knows what it turns. {Who} has been asked to find out before the payment is cut.
          - "{Who} has traced the hum in {giver.their} kitchen wall to a drive shaft that runs under the whole street. It has been turning since before anyone was born."
          - A turning shaft crosses the cellars of [nine|fourteen] houses, and nobody knows what it drives. {Who} has noticed that it is slowing down.
        aim: find out what the shaft is for
        stakes: the founders of {town} spent half their money on the machine, and they were not careless people.
        plea: The council wants to stop that shaft and see what happens. I would rather know first.
        waiting: The shaft has slowed again. The hum has gone down a note.
      inquiry:
        informant:
          job: greaser
          topic: about the shaft that runs under the street
          answer: I grease my forty yards of that shaft, as my mother did. It goes through a wall, and it's been running hot.
          afterward: Now that I know what it does, I'm using a lot more grease.
        clue:
          target: Drive shaft
          step: Follow the drive shaft from cellar to cellar, and note where it is safe to pass.
      goals:
        fetch:
          thing: maker's handbook
          text: The shaft runs to {there}, where the maker's handbook should still be chained to the works.
        kill:
          quarry: beast
          aim: keep the shaft turning
          text: The shaft runs to {there}, where {a beast} has been fouling the gears.
        escort:
          plight: visiting
          roles:
            ward:
              job: millwright
              says:
                offer: One look at the gearing, and I'll tell you what it drives.
                completion: Nobody is to stop that machine, ever. I'll explain to {giver}.
          text: The shaft runs to {there}, and {ward.introduced} could tell its purpose at a glance.
        discovery:
          thing: engine room
          loose: true
          text: The shaft runs to {there}, so the engine room must be somewhere inside.
      ending:
        text: That shaft drives a pump, which has been keeping the whole town from sinking into a marsh. And they wanted to stop it!
