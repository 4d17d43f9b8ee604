quests:
  stories:
    - id: the_ship_came_back
      title: [The Ship Came Back, Supper for Twelve, No Hands]
      theme: mystery
      tone: grim
      tags: [mystery]
      site: port
      foe: slaver
      roles:
        giver: { job: "harbor pilot" }
      trouble:
        text:
          - A grain ship docked itself {span} ago with supper on the table and nobody aboard. {Who} went on first and has not been able to eat since.
          - "{Who} brought in a grain ship that would not answer hails. The cargo was untouched, the boats were all in place, and the crew of twelve was gone."
          - Twelve people sailed on the grain ship, and it came home with none. {Who} found the lamps lit and a game of cards half played.
        aim: find out what became of the crew
        stakes: no crew will bring food to {town} until the empty ship is explained.
        plea: I was first aboard, and the soup on the table was still warm. Twelve people don't just vanish.
        waiting: The families come down to the dock every evening. They ask me, because I was first aboard.
      inquiry:
        informant:
          job: lighthouse keeper
          topic: about the empty ship's last night
          answer: A second vessel lay alongside her for an hour, showing no lights.
          afterward: I've given them a description of the second vessel. I hope it's enough.
        clue:
          target: Empty ship
          step: Search the empty ship for signs of how the crew left it.
      goals:
        fetch:
          thing: ship's log
          text: The ship's log is missing too, and a scavenger claims to have seen it at {there}.
        kill:
          quarry: villain
          aim: avenge the missing crew
          roles:
            villain:
              job: ship's mate
              says:
                offer: There were twelve shares, and now there's one. It's only arithmetic.
                progress: I know a buyer who would take you as well.
                completion: I should have sunk her. I couldn't bear to waste the cargo.
          text: "{Villain.introduced} has since been seen at {there}, wearing the captain's coat and killing anyone who recognizes it."
        escort:
          plight: hiding
          roles:
            ward:
              job: ship's cook
              says:
                offer: I hid in the flour bin when they came aboard. It was the mate who let them on.
                completion: I heard where they were taking the others. There may still be time.
          text: One of the crew, {ward.introduced}, has been spotted at {there}, alive and terrified.
        discovery:
          thing: captain's last message
          text: The crew are rumored to have been held for a night at {there}, where the captain may have managed to leave a last message.
      ending:
        text: The crew were marched onto another vessel and sold, by one of their own. We know the buyer now, and a cutter has gone after them.
