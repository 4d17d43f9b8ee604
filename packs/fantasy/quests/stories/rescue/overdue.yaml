quests:
  stories:
    - id: overdue
      title: [Overdue, The Late Caravan, Last Known Position]
      theme: rescue
      tone: heroic
      tags: [rescue]
      when: { terrain: [dungeon, wilderness] }
      site: route
      roles:
        victim:
          kin: any
          at: site
          says:
            offer: Over here! We thought that everyone had stopped looking.
            progress: We're down to the last of the water. Two of us can't walk.
            completion: Is it true that they've already given my job away?
      trouble:
        text:
          - A supply caravan is {span} overdue, and its owners have already claimed the insurance. {Who} has not given up, because {giver.their} {victim.kinship} {victim} was driving it.
          - The search for a missing supply caravan was called off after one afternoon. {Who} has carried on alone because {giver.their} {victim.kinship} {victim} was on the crew.
          - "{Victim} has never been late with a supply caravan, and is now {span} overdue. The owners have written off the crew, but {who} will not write off {giver.their} {victim.kinship}."
        aim: bring the missing crew home
        stakes: the cargo was the whole season's medicine for {town}.
        plea: The owners sent me a printed letter and a week of {victim's} pay. They got the name wrong.
        waiting: They weren't carrying much water. I've done that sum a hundred times.
      inquiry:
        informant:
          job: dispatcher
          topic: about the route that the missing crew took
          answer: The owners ordered a shortcut to save a day. They've told me to forget that.
          afterward: I've told the inquiry about the shortcut. I don't expect to keep my job.
        clue:
          target: Route plan
          step: Get the crew's route plan from the owners' office, and find who changed it.
      goals:
        fetch:
          thing: route book
          loose: true
          text: Looters took the {thing} to {there}, and it would show where the crew turned off.
        kill:
          quarry: beast
          text: The survivors are barricaded in at {there}, with {a beast} waiting patiently outside.
        escort:
          plight: stranded
          aim: get {victim} home and send help for the rest
          roles:
            ward: { is: victim }
          text: A passing trader saw {victim's} scarf tied up as a flag at {there}.
        discovery:
          thing: survivors' shelter
          loose: true
          text: Scraps of the cargo have been turning up at {there}, so the survivors may have a shelter inside.
      ending:
        text: Five of them lived, on cargo and condensation. {Victim} is going to return that letter in person.
