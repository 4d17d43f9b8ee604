quests:
  stories:
    - id: one_too_many
      title: [One Too Many, The Extra Chair, Headcount]
      theme: mystery
      tone: [heroic, cosy]
      tags: [mystery]
      site: fort
      foe: armed stranger
      roles:
        giver: { job: "census taker" }
      trouble:
        text:
          - "{Who} has counted the town three times, and it uses enough bread for [forty|sixty] more people than live in it. Nobody has seen a new face."
          - The town is using bread for dozens of people who are not on any list. {Who} found the gap and has been told to round it down.
          - "{Who} cannot account for all the bread that the town uses. Either it has [fifty|seventy] inhabitants whom nobody has met, or everyone is eating a second supper."
        aim: find out who the extra people are
        stakes: whoever is being fed in secret already outnumbers the guard of {town}.
        plea: Numbers don't get hungry. If the figures say there are more of us, then there are.
        waiting: The figure has gone up by twelve since you left.
      inquiry:
        informant:
          job: baker
          topic: about the orders that nobody signs for
          answer: There's a huge standing order, collected before dawn. They all have very short hair.
          afterward: The standing order has been canceled. I did wonder about the haircuts.
        clue:
          target: Supply records
          step: Go through the supply records to learn at what hour the extra bread is collected.
      goals:
        fetch:
          thing: muster roll
          text: The extra bread goes to {there}, and whoever shares it out must keep a muster roll.
        kill:
          quarry: villain
          aim: break up the spy's hidden force
          roles:
            villain:
              job: spy
              says:
                offer: I'm not here, and neither are my friends. Ask the census.
                progress: Nobody will notice one fewer. They didn't notice us.
                completion: A year of planning, undone by arithmetic.
          text: A clerk who traced the extra bread to {there} was killed by {villain.introduced}, who gives the orders there.
        escort:
          plight: hiding
          roles:
            ward:
              job: supply hand
              says:
                offer: I've seen who eats those supplies. They don't speak our language, and they drill every morning.
                completion: Take me to the captain of the guard. I can give exact numbers.
          text: "{Ward.introduced} has been delivering the extra bread, and is hiding at {there} until it is safe to say to whom."
        discovery:
          thing: hidden barracks
          loose: true
          text: Each week, a load that appears in no account goes out to {there}, enough to supply a hidden barracks.
      ending:
        text: The extra people were foreign soldiers, living on our own supplies and waiting for a signal. The next person who tells me to round down will regret it.
