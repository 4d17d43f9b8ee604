quests:
  stories:
    - id: guest_of_honor
      title: [Guest of Honor, The Peace Hostage, Safe Return]
      theme: political
      tone: [heroic, grim]
      tags: [political]
      site: fort
      foe: renegade soldier
      roles:
        villain:
          job: war minister
          says:
            offer: Twenty years of peace, and what has it done for anybody's career?
            progress: One child, against the future of this town. I can do that sum.
            completion: Enjoy your peace. It will make you all soft.
        relative: { kin: any }
      trouble:
        text:
          - Two rival towns keep the peace by exchanging hostages, and the one who was lodged here has vanished. {Who} has a {relative.kinship} on the other side of the bargain, and suspects {villain.introduced}.
          - "{Who} has a {relative.kinship} living as a peace hostage in a rival town, safe as long as that town's hostage is safe here. {Villain.introduced} wants the peace broken, and the hostage has vanished."
          - The peace depends on two young hostages staying healthy, one in each town. {Who} has a {relative.kinship} living as the hostage in the rival town, and {villain.introduced} has just made the one lodged here disappear.
        aim: keep the peace between the towns
        stakes: if the hostage is not produced, {town} will be under siege within the month.
        plea: The other town's envoy visits next week to see that all is well. If it isn't, my {relative.kinship} pays for it.
        waiting: I've written to my {relative.kinship} as if nothing were wrong. It took me all night.
      inquiry:
        informant:
          job: tutor
          topic: about the day the hostage disappeared
          answer: Two soldiers came for my pupil in the middle of a lesson. They had a pass from {villain}.
          afterward: My pupil is back, and is claiming to have forgotten all the grammar.
        clue:
          target: Hostage's room
          step: Search the hostage's room for something that will show you come as a friend.
      goals:
        fetch:
          thing: abduction order
          text: The signed abduction order is at {there}, and would force {rulers} to have the hostage released.
        kill:
          quarry: villain
          aim: save the hostage's life
          text:
            - "{Villain} has gone to {there} to make sure that the hostage is never found alive."
            - "{Villain} is holding the hostage at {there}, and means to send the rival town a body."
        escort:
          plight: hiding
          roles:
            ward:
              job: student
              says:
                offer: I climbed out of a window. I know what happens to your hostage if I'm not found.
                completion: I'll tell the envoy that I was on a walking holiday.
          text:
            - The hostage, {ward.introduced}, got away from the kidnappers and is hiding at {there}.
            - "Word has come that the hostage is alive: {ward.introduced} slipped away from the kidnappers and got as far as {there}."
        discovery:
          thing: hostage's cell
          loose: true
          text: A laundress has been washing clothes of a foreign cut for someone in a cell at {there}.
      ending:
        text: The envoy came, saw a healthy hostage, and stayed for lunch. My {relative.kinship} writes that the food over there is still awful.
