quests:
  stories:
    - id: things_that_fall
      title: [Things That Fall, Out of a Clear Sky, Look Up]
      theme: mystery
      tone: [wry, heroic]
      tags: [mystery]
      when: { terrain: [sky] }
      site: lofty
      trouble:
        text:
          - It has rained [spoons|buttons|doorknobs] on one street every day for {span}, always at noon. {Who} has collected a bucketful, and found the word HELP scratched on each.
          - "{Who} was hit on the head by a shoe that fell from an empty sky. The other came down next day, with a tally of [ninety|two hundred] days scratched on the sole."
          - Small household objects keep falling on one roof, each wrapped in a page of the same diary. {Who} owns the roof, and has read enough to know that somebody is stranded up there.
        aim: rescue whoever is up there
        stakes: the objects are getting larger, and all of them land on {town}.
        plea: Somebody up there is running out of things to drop. I dread the day it stops.
        waiting: Today it was a sock. I don't think there can be much left.
      inquiry:
        informant:
          job: roofer
          topic: about the things that have been falling on the town
          answer: Those things all come in at the same slant. I can show you from the holes in the roofs.
          afterward: Nothing fell today. I can finally get on with the roofs.
        clue:
          target: Fallen objects
          step: Sort the fallen objects by date, and read the rest of the message.
      goals:
        fetch:
          thing: castaway's diary
          loose: true
          aim: identify the castaway
          text: The objects seem to come from {there}, where the rest of a castaway's diary would explain who is dropping things, and why.
        kill:
          quarry: beast
          aim: save the castaway
          text: The objects come from {there}, where somebody has been pinned down for months by {a beast}.
        escort:
          plight: stranded
          aim: get the caretaker down
          roles:
            ward:
              job: caretaker
              says:
                offer: Somebody noticed! I do hope that I didn't hit anyone.
                completion: I must thank {giver}, and ask about getting my things back.
          text: The objects come from {there}, where {ward.introduced} has been forgotten by the supply ship.
        discovery:
          thing: castaway's camp
          loose: true
          text: The wind that brings the objects blows from {there}, where there may be a castaway's camp.
      ending:
        text: The one up there was a caretaker, left off the supply list by a clerk and too polite to drop anything heavy. I've given back what I could.
