quests:
  troubles:
    - id: the_vote
      title: [Item Nine, "The {project.title} Vote"]
      theme: political
      tags: [political]
      tone: [heroic, wry]
      matter: civic
      roles:
        villain:
          job: "{official}"
          at: site
          says:
            offer: This is about jobs. I can't tell you whose.
            progress: The public has been consulted. It was on a Tuesday morning.
            completion: I look forward to clearing my name, from Portugal.
      text: On Tuesday the council votes to replace the {doomed} with {a project}. {Who} speaks for the {locals}, and has been told privately that {defect}. The {study} that says so has been withdrawn for formatting.
      plea: I've been to eleven meetings. I've had my three minutes eleven times.
      waiting: They've already ordered the ceremonial shovels.
      ending: The {doomed} stays. Somebody's left a ceremonial shovel on my porch.
      stakes: the town will be paying for the {project} for forty years.
      turns:
        - id: the_vote_fetch
          goal: fetch
          thing: unedited {study}
          site: office
          foe: building guard
          text: One copy escaped, and {villain.introduced} has it at {there}, in case the builders ever forget their gratitude. {Giver} wants it on every council member's chair before the vote on the {project}.
          informant:
            job: print room operator
            topic: how many copies of the {study} were run
            answer: Twelve, and I shredded eleven. The other went up to {inner}.
            afterward: It was formatted fine.
          step: Take the unedited {study} from {inner}.
          outcome: Five to four. One of them actually read it, right there, moving his lips.
        - id: the_vote_escort
          goal: escort
          plight: stranded
          foe: hired driver
          site: lodging
          text: The vote is tied without {ward.introduced}, who favors the {doomed} and has been sent on a fact-finding trip by {villain.introduced}. The trip has ended at {there}, with no car and no phone, and the {project} passes if {ward} is not seated by seven.
          roles:
            ward:
              job: council member
              says:
                offer: They said that we were going to look at a roundabout. That was Sunday.
                progress: Does this go any faster? I'll fix the ticket.
                completion: Is that the roll call? Let go of my arm, I can run.
          clue:
            target: Travel voucher
            step: Find the travel voucher for the trip, which is made out one way.
          step: Get {ward} to the council chamber by seven.
          outcome: "{Ward} came through the door just as the clerk reached that name, and said no with no breath at all."
          request: Have {ward} in that chair by seven.
    - id: convenient_fire
      title: [Cause Undetermined, "After the {doomed.title}"]
      theme: revenge
      tags: [revenge]
      tone: grim
      matter: civic
      roles:
        villain:
          job: arsonist
          at: site
          says:
            offer: I was told that it was empty. I always ask.
            progress: You can't prove a fire. That's the beauty of them.
            completion: The {official} paid half up front. I kept the envelope.
      text: The {locals} had won their fight to keep the {doomed}, and then one night it burned, with the caretaker inside. Ground was broken for the {project} before the funeral. {Who} had talked the caretaker into staying on, and has given up on the inquiry.
      plea: He wanted to retire in the spring. I said, one more year, we need you.
      waiting: They've put up a hoarding with pictures of happy people.
      ending: The work has stopped. We go and leave things at the fence, and nobody takes them away now.
      turns:
        - id: convenient_fire_kill
          goal: kill
          quarry: villain
          site: hideout
          foe: hired thug
          text: The fire was set by {villain.introduced}, who has done three others for the same {official} and is at {there} preparing a fourth. {Giver} wants {villain.them} stopped, and would settle for alive.
          informant:
            job: retired fire investigator
            topic: whose work the fire at the {doomed} was
            answer: Candle in a paint can. That's {villain}, who buys them by the case and keeps them at {site}.
            afterward: I wrote that down. Then I was retired.
          step: Take down {villain} among the paint cans at {site}.
          outcome: "{Villain} named the {official} before the ambulance had its doors shut."
        - id: convenient_fire_discovery
          goal: discovery
          thing: timer workshop
          site: store
          foe: watchman
          text: A melted kitchen timer was found in the ashes and left out of the report. {Villain.introduced} rents space at {there}, with checks drawn on the {project}, and {giver} needs to know whether the rest of the timers are in it.
          clue:
            target: Melted timer
            step: Read the batch number off the melted timer, and find who bought the case.
          step: Find the workbench in {inner}, and photograph the timers.
          outcome: There was a floor plan of the {doomed} pinned up over it, with his cot marked.
          request: Find the rest of those timers.
    - id: underneath
      title:
        - What Lies Under the {doomed.title}
        - Of Historic Interest
      theme: exploration
      tags: [exploration]
      tone: [cosy, wry]
      matter: civic
      roles: { giver: { job: local historian } }
      text: Nothing can now save the {doomed} from the {project} except a listing as a historic site, and nothing has ever happened there. {Who} speaks for the {locals}, has searched two centuries of newspapers, and has found one mention of a large turnip.
      plea: I'd take a minor poet. I'd take a minor poet changing trains.
      waiting: The bulldozers have been delivered. They're parked very close together.
      ending: There's going to be a plaque. I'm writing it, and it will mention the turnip.
      turns:
        - id: underneath_discovery
          goal: discovery
          thing: sealed speakeasy
          site:
            name: storm tunnel
            terrain: dungeon
            gate: outfall grate
            inner: bricked-up chamber
          text: But the {study} for the {project} shows a hollow under the site that the {official} has labeled "rock". An old bootlegger's memoir says that it can be reached through {there}, and that there was a bandstand.
          clue:
            target: Bootlegger's memoir
            step: Pace out the directions in the memoir against a sewer map.
          step: Break through into {inner}, and photograph what is there.
          outcome: Forty tables, still laid, and the mayor of the day's hat on a peg.
          request: Go down there and find me some history.
    - id: the_engineer
      title:
        - Professional Opinion
        - The Author of the {study.title}
      theme: rescue
      tags: [rescue]
      tone: [grim, heroic]
      matter: civic
      roles:
        victim:
          kin: any
          job: city engineer
          at: site
          says:
            offer: They only want me to sign a new one. They've been very clear about my options.
            progress: I checked the figures again in here. They're still right.
            completion: Is the hearing still on? I'll need a clean shirt.
        villain:
          job: construction boss
          at: site
          says:
            offer: There's four hundred million riding on one signature. I've seen people hurt for a parking space.
            completion: You think the {official} will stand by me? Nor do I.
      text: The {study} on the new {project} finds that {defect}. Its author, {victim}, was to say so at tomorrow's hearing, with the {locals} filling the gallery. {Who} is the next of kin, and has had a text saying that all is well, with none of the usual semicolons.
      plea: '{Victim} has never in life written "u" for "you".'
      waiting: Another text. It had a little yellow face in it.
      ending: "{Victim} testified for two hours, with slides."
      stakes: people will be hurt if the {project} is built as drawn.
      turns:
        - id: the_engineer_escort
          goal: escort
          plight: held
          site: works
          foe: site guard
          text: The phone was last switched on at {there}, which belongs to {villain.introduced}, the low bidder for the {project}. Get {victim} out before the {study} is signed away, or before they stop asking.
          roles: { ward: { is: victim } }
          informant:
            job: lunch truck driver
            topic: who the extra meal at {site} is for
            answer: It goes to {inner}. Comes back with the napkin covered in math.
            afterward: I kept one. It says "help", and then more math.
          step: Bring {victim} from {site} to the hearing.
          outcome: The {project} has been sent back for review, which I'm told is how they die.
          request: Get {victim} to that hearing.
