quests:
  stories:
    - id: a_neighbors_word
      title: [A Neighbor's Word, The Informer's Fee, Names on a List]
      theme: revenge
      tone: grim
      tags: [revenge]
      site: house
      foe: hired blade
      roles:
        villain:
          job: informer
          at: site
          says:
            offer: Somebody was going to be paid for those names. I had rent due.
            progress: I still know who to write to. How do you spell your name?
            completion: I only gave them people I thought they would get anyway.
        relative: { kin: any }
      trouble:
        text:
          - In the year of {calamity}, somebody sold {army} a list of names, and those on it were never seen again. {Who} lost a {relative.kinship} to that list, and has just recognized the writing as that of {villain.introduced}.
          - "{Who} lent flour for years to a friendly neighbor. That neighbor was {villain.introduced}, who was selling names to the authorities, and {giver's} {relative.kinship} was taken away and never seen again."
          - "{Who} lost a {relative.kinship} to the cells of {army}, and has always wondered who supplied the name. A drunken clerk has now given the answer: {villain.introduced}, from two doors down."
        aim: bring the informer to justice
        stakes: there were other informers, and {town} will tear itself apart with suspicion unless it sees one of them dealt with.
        plea: "{Villain} came to the memorial for my {relative.kinship}, and brought a pie. I said how kind."
        waiting: I keep remembering things I told {villain} over the fence.
      inquiry:
        informant:
          job: retired clerk
          topic: about the payments that were made for names
          answer: Every Friday, {villain} came to the back window with a name and left with an envelope.
          afterward: I handed over those envelopes. I'll have to tell the families that myself.
        clue:
          target: Arrest list
          step: Match the writing on the arrest list to a note from {villain}.
      goals:
        fetch:
          thing: receipt book
          text:
            - "{Villain} signed for every payment, and has carried the receipt book off to {there}."
            - The informer's fees were all entered in a receipt book, which {villain} bought back afterward and hides at {there}.
        kill:
          quarry: villain
          aim: avenge those who were betrayed
          text:
            - "{Villain} has moved to {there} and is gathering names for a new customer."
            - "{Villain} lives comfortably at {there} on the proceeds, and has begun selling names again."
        escort:
          plight: hiding
          roles:
            ward:
              job: jailer
              says:
                offer: I wrote the informer's name beside every prisoner's. It was the same name each time.
                completion: I should have spoken years ago. I'll say it to the families' faces.
          text: "{Ward.introduced} booked the prisoners in and knows who named them, but will not stir from {there} unguarded."
        discovery:
          thing: prisoners' wall
          loose: true
          site: cell
          text: The prisoners were held at {there}, and are said to have scratched their betrayer's name on a wall.
      ending:
        text: The names are going up on a plaque at the end of our street. Everyone knows now who isn't on it, and why.
