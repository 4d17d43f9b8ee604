quests:
  stories:
    - id: room_for_one_more
      title: [Room for One More, The Last Boat, Standing Room]
      theme: revenge
      tone: grim
      tags: [revenge]
      site: house
      foe: hired blade
      roles:
        villain:
          job: ship owner
          at: site
          says:
            offer: Those pieces were irreplaceable. People, on the whole, are not.
            progress: I offered them all a refund. What more do you people want?
            completion: Be careful of the walnut table. It's older than this town.
        relative: { kin: any }
      trouble:
        text:
          - During {calamity}, {villain.introduced} sold places on the last boat out and then filled it with furniture instead. {Who} had bought four tickets, and was the only one of that family to survive.
          - "{Who} paid for a place on the last boat out during {calamity}, and was left on the dock with [forty|sixty] others, most of whom died. {Villain.introduced} had filled their seats with furniture."
          - "{Villain.introduced} ran the last boat out during {calamity}, and filled it with furniture instead of passengers. {Who} had paid for two seats, and lost a {relative.kinship} who was left on the dock."
        aim: get justice for the people left on the dock
        stakes: "{villain} has just been put in charge of the evacuation plan for {town}."
        plea: There was a wardrobe in my seat. I stood on the dock and saw it through the window, strapped in.
        waiting: I still have the ticket. I take it out most nights.
      inquiry:
        informant:
          job: dock worker
          topic: what was loaded on the day of the evacuation
          answer: We loaded furniture for three hours, with the ticket holders watching through the fence.
          afterward: I can look at that fence again. I used to go the long way round.
        clue:
          target: Evacuation ticket
          step: Use the number on {giver's} ticket to trace the records of the evacuation.
      goals:
        fetch:
          thing: passenger list
          text:
            - The passenger list shows who had paid, and {villain} keeps it at {there} in one of the rescued desks.
            - "{Villain} swears that no tickets were sold, but the passenger list survives among {villain.their} papers at {there}."
        kill:
          quarry: villain
          aim: avenge the people left on the dock
          text:
            - "{Villain} has retired to {there}, and has had two other ticket holders killed for writing letters."
            - "{Villain} now lives among that furniture at {there}, and pays to have troublesome survivors killed."
        escort:
          plight: hiding
          roles:
            ward:
              job: deck officer
              says:
                offer: I pulled up the ramp. I could hear them the whole time, and I still can.
                completion: I want to say it in court, with {giver} there.
          text: "{Ward.introduced} was ordered to pull up the ramp, and has hidden at {there} ever since, wanting to confess."
        discovery:
          thing: rescued furniture
          site: store
          text: The furniture is stored at {there}, with the seat numbers still chalked on it.
      ending:
        text: The furniture has been sold for the families. I bought the wardrobe, and it burned for two hours.
