quests:
  troubles:
    - id: whistle
      title: ["The {record.title}", Effective Immediately]
      theme: political
      tags: [political]
      tone: [grim, heroic]
      matter: firm
      roles:
        giver:
          job: "{insider}"
        villain:
          job: "{chief}"
          at: site
          says:
            offer: We take every concern seriously. That one was taken very seriously.
            progress: You're on private property, and on nine cameras.
            completion: I'd like it noted that I was following industry practice.
      text: The {firm} {wrong}. {Who} reported it through the proper channel, and was walked to the parking lot within the hour. Nothing has been done for the {harmed}, and the regulator will not act on the word of a fired {insider}.
      plea: There's a poster in the break room about speaking up. I believed a poster.
      waiting: Their lawyers sent a letter. It's longer than anything I wrote about them.
      ending: I won't work in that line again. But some of the {harmed} sent a card, and everybody signed.
      stakes: half the town has family among the {harmed}.
      turns:
        - id: whistle_fetch
          goal: fetch
          thing: original {record}
          site: office
          foe: security contractor
          text: The proof is the original {record}, which {villain.introduced} has moved to {there} to await the shredding truck. The truck comes on Friday, so {giver} needs it out by Thursday night.
          informant:
            job: office cleaner
            topic: where the boxes for shredding are kept
            answer: In {inner}, with green stickers. I've been putting the one you want at the back.
            afterward: Nobody's ever asked me what I see.
          step: Take the original {record} from {inner}.
          outcome: The inspectors came with the {record} in one hand and a padlock in the other.
        - id: whistle_escort
          goal: escort
          plight: hiding
          foe: corporate investigator
          text: One other person saw the {record} before {villain.introduced} had it altered. That is {ward.full}, who has been followed for a week and is now afraid to leave {there}. The hearing on the {firm} opens tomorrow at nine.
          roles:
            ward:
              job: former assistant
              says:
                offer: They parked outside my kid's school. They didn't do anything. They waved.
                progress: Is that the same car? It's the same car.
                completion: I threw up twice, and then I said all of it.
          clue:
            target: Unsent resignation
            step: Read the resignation letter that {ward} left in a shared folder, and find the address in it.
          step: Get {ward} to the hearing room.
          outcome: With two of us saying it, they had to write it down.
          request: Get {ward} to that hearing.
    - id: scapegoat
      title: [Sole Responsibility, "A Rogue {insider.title}"]
      theme: revenge
      tags: [revenge]
      tone: [grim, wry]
      matter: firm
      roles:
        blamed:
          kin: any
          job: "{insider}"
        villain:
          job: "{chief}"
          at: site
          says:
            offer: We were all shocked. I've said so in a statement.
            completion: Those are my initials, but I initial a great many things.
      text: It has come out that the {firm} {wrong}, and the company has announced that one {insider} was to blame. That is {blamed}, the {blamed.kinship} of {giver.introduced}. Relatives of the {harmed} have been throwing things at the house.
      plea: "{Blamed} couldn't order a stapler without three signatures. Now it's a criminal mastermind."
      waiting: We've put plywood over the front windows.
      ending: One of the people who threw things came by with a pane of glass, and put it in.
      turns:
        - id: scapegoat_fetch
          goal: fetch
          thing: initialed {record}
          site: house
          foe: private guard
          text: The order came from {villain.introduced}, who has retired on full pay and took home the only {record} with {villain.their} initials on it. There is a farewell party at {there} on Saturday, and {giver} has got you on the catering list.
          informant:
            job: caterer
            topic: which room the guests are kept out of
            answer: They've told us to stay out of {inner}. They told us twice.
            afterward: Take a tray. Nobody looks above the tray.
          step: Slip away from the party and take the {record} from {inner}.
          outcome: The prosecutor has dropped one name and typed in another.
        - id: scapegoat_discovery
          goal: discovery
          thing: backup server
          site: store
          foe: night guard
          text: The company says that every message about the {record} was lost in a computer upgrade ordered by {villain.introduced}. But somebody at the {firm} is still paying to air-condition one corner of {there}, and {giver} wants to know what is being kept cool.
          clue:
            target: Electric bill
            step: Go through the utility bills of the {firm} to find which unit is drawing power.
          step: Find the backup server in {inner}, and send its location to the court.
          outcome: There were eleven messages from {blamed} begging them to stop, and eleven replies.
          request: Find out what they're keeping cool at {site}.
    - id: gone_quiet
      title:
        - Out of Office
        - The {insider.title} Who Called
      theme: rescue
      tags: [rescue]
      tone: [grim, heroic]
      matter: firm
      roles:
        giver:
          job: reporter
        victim:
          job: "{insider}"
          at: site
          says:
            offer: They keep bringing me the same paper to sign. It says that I've been unwell.
            progress: I hid the {record}. They haven't asked nicely yet.
            completion: Use my name. I've earned it.
      text: For two months {victim.introduced} has been telling a newspaper that the {firm} {wrong}. {Victim} was to hand over the {record} {span} ago, and never came. {Who} promised that nobody would find out, and has since learned that the newsroom's phones were tapped.
      plea: I said, "You'll be perfectly safe." I say it to everyone.
      waiting: My editor wants to run it without the source. I want the source.
      ending: It's on the front page, with the {harmed} in the first line where they belong.
      turns:
        - id: gone_quiet_escort
          goal: escort
          plight: held
          site:
            name: private clinic
            terrain: city
            gate: ambulance bay
            inner: locked ward
          foe: orderly
          text: The company's doctor has had {victim} committed to {there} for exhaustion, on a form signed by {villain.introduced}. Each day of treatment makes the {insider} a less believable witness, so {giver} wants {victim.them} out tonight.
          roles:
            ward:
              is: victim
            villain:
              job: "{chief}"
              at: town
              says:
                offer: We look after our people. It's all covered by the plan.
                completion: I was advised that it was a kindness.
          informant:
            job: pharmacy driver
            topic: which patient gets no visitors
            answer: End of {inner}. They've doubled the order since that one came.
            afterward: I just drop off. But that's a lot for one person.
          step: Walk {victim} out of {site} and get to the newspaper.
          outcome: It took two days for the drugs to wear off, and then {victim} talked for six hours.
          request: Get my source out of there.
    - id: the_dump
      title: [Where It All Went, Off the Books]
      theme: exploration
      tags: [exploration]
      tone: [heroic, wry]
      matter: firm
      roles: { giver: { job: class action lawyer } }
      text: "{Who} represents two hundred {harmed}, and can show that the {firm} {wrong}. What cannot be shown is that anybody upstairs knew. Asked for the {record}, the company sent ninety thousand pages of cafeteria menus."
      plea: I've read the menus. I had to. They could have hidden it in the soups.
      waiting: The judge has given me until the end of the month, and a look.
      ending: They settled in the elevator. We hadn't even reached the floor.
      turns:
        - id: the_dump_discovery
          goal: discovery
          thing: abandoned archive
          site: ruin
          text: A retired {insider} recalls that the {firm} once stored its files at {there}, and left in too much of a hurry to empty it. If the first {record} is still down there, {giver} can get a court order, but only by saying exactly where.
          informant:
            job: retired mover
            topic: what was left behind at {site}
            answer: Forty cabinets, in {inner}. We were paid by the trip, and then we weren't.
            afterward: Mind the floor. That's why we weren't.
          step: Find the old files in {inner}, and photograph the {record} in place.
          outcome: It had a note clipped to it from the {chief}. The note said, "Lose this."
          request: Find me one file at {site}, and don't move it.
