quests:
  troubles:
    - id: adult_missing
      title: [Last Seen, "The Missing {walk.title}"]
      theme: rescue
      tags: [rescue]
      tone: [grim, heroic]
      matter: missing
      roles:
        victim:
          kin: any
          job: "{walk}"
          at: site
          says:
            offer: They took my phone the first day. They said that it was for my own good.
            progress: I stopped counting the days. Is it still the same month?
            completion: Don't tell me anything yet. Tell me in the car.
      text: "{Who} has {a victim.kinship}, {a walk} named {victim}, who was last seen {last_seen}. {Victim} {change}, and left behind {left}. The police say that adults are allowed to disappear."
      plea: Nobody who meant to go would leave {left}. I've told three officers that.
      waiting: I've put up two hundred flyers. People have started drawing on them.
      ending: "{Victim} is asleep upstairs. I go and look about once an hour."
      turns:
        - id: adult_missing_escort
          goal: escort
          plight: held
          site:
            name: retreat center
            terrain: wilderness
            gate: gatehouse
            inner: dormitory
          foe: devotee
          text: Through a club for {passion}, {victim} met {villain.introduced}, whose weekend course turns out to have no last day. A note has been smuggled out of {there} in a crate of vegetables, and it says, "Please come."
          roles:
            ward:
              is: victim
            villain:
              job: life coach
              at: site
              says:
                offer: Everyone here is free to leave, once they're ready. I say when they're ready.
                completion: That one was never really committed.
          informant:
            job: former member
            topic: when the residents are left unwatched
            answer: Silent hour, at five. They're all in {inner}, and the staff go and eat meat.
            afterward: I was there six years. I went for a weekend.
          step: Get {victim} out of {inner} and past {gate}.
          outcome: Four others walked out behind you, once they saw it done.
        - id: adult_missing_escort_2
          goal: escort
          plight: held
          site: works
          foe: gate guard
          text: "{Victim} had borrowed from {villain.introduced} to keep up with the rent, and is working it off at {there} behind a locked door. The bed and meals are added to the debt, so the {walk} now owes more than at the start."
          roles:
            ward:
              is: victim
            villain:
              job: labor contractor
              at: site
              says:
                offer: I have a signed agreement with every one of them.
                completion: Who's going to finish the order?
          clue:
            target: Loan agreement
            step: Search {victim's} room for the loan papers, and look up the lender's other addresses.
          step: Break {victim} out of {site}.
          outcome: There were nineteen people in there. The labor board needed a bus.
    - id: doesnt_want_finding
      title: [Do Not Forward, "The {walk.title} Who Left"]
      theme: mystery
      tags: [mystery]
      tone: [grim, heroic]
      matter: missing
      roles:
        giver:
          job: private investigator
        sought:
          job: "{walk}"
        villain:
          job: former client
          at: site
          says:
            offer: I only want to talk. People keep getting between us.
            progress: You've seen {sought}, haven't you? How did {sought.they} look?
            completion: A piece of paper won't keep me away. Nor will you.
      text: "{A walk} named {sought.full} {change}, and then vanished, leaving behind {left}. {Who} was hired to do the tracing. Nobody gives up {passion}, and within a month {sought} had {tracer}. Only after handing over the address did {giver.they} find the restraining order against the client."
      plea: It was a nice photograph and a sad story. I didn't run the name. I always run the name.
      waiting: I've been phoning the new address. It just rings.
      ending: "{Sought} has moved again. I did the paperwork myself, and I couldn't find it now if I tried."
      turns:
        - id: doesnt_want_finding_kill
          goal: kill
          quarry: villain
          site: lodging
          foe: drinking buddy
          text: The client is {villain.full}, who has driven all night and taken a room at {there}, across the road from where the {walk} now lives. The local police will come when something has happened, and {giver} wants you there before it does.
          informant:
            job: sporting goods clerk
            topic: what {villain} bought this morning
            answer: Zip ties, a tarp and a greeting card. Asked the way to {site}.
            afterward: I nearly called someone. I didn't know who.
          step: Take down {villain} before {sought} gets home from work.
          outcome: With what was in that room, it'll be fifteen years.
    - id: double_life
      title: ["The Other {walk.title}", Tuesdays and Thursdays]
      theme: mystery
      tags: [mystery]
      tone: [wry, cosy]
      matter: missing
      roles: { partner: { job: "{walk}" } }
      text: "{Who} is engaged to {partner.introduced}, who claims to be at the dentist every Thursday and {errand}. The dentist has not seen {partner.them} in two years."
      plea: If it's another person, I can cope. If it's a podcast, I need to know now.
      waiting: "{Partner} has been so nice lately. It's horrible."
      ending: The wedding's on. I've been practicing looking surprised.
      turns:
        - id: double_life_discovery
          goal: discovery
          thing: rented back room
          calm: true
          site:
            name: community center
            terrain: city
            gate: side entrance
            inner: basement studio
          text: A parking stub points to {there}, where nobody does teeth. There may be an innocent reason, but {giver} wants someone to look before the caterer is paid.
          informant:
            job: parking attendant
            topic: what the {walk} carries in on Thursdays
            answer: A gym bag, and a face like a person going to be shot. Goes down to {inner}.
            afterward: I hope it goes well, whatever it is.
          obstacle:
            type: stealth
            target: Front desk
            step: Get past the front desk without signing up for anything.
          step: Look into {inner}, and see what {partner} is doing.
          outcome: All this time, {partner} has been {reason}. And I hired somebody.
          request: Look through the door, and then tell me quickly.
    - id: cold_trail
      title: [Ten Years in June, "Where the {walk.title} Went"]
      theme: exploration
      tags: [exploration]
      tone: grim
      matter: missing
      roles: { lost: { kin: sibling, job: "{walk}" } }
      text: Ten years ago {a walk} named {lost}, who {change}, was last seen {last_seen}. {Who} is {lost.their} only family, and was the one who found {left}. Now a dying stranger has phoned from a hospice to say that it was an accident, and that they were all very young.
      plea: I don't want anybody arrested. I want to know where to take flowers.
      waiting: The hospice rang. There won't be a second call.
      ending: We had the funeral on Saturday. I took the porch light off its timer.
      turns:
        - id: cold_trail_discovery
          goal: discovery
          thing: unmarked grave
          site: ruin
          text: The caller had shared a love of {passion} with {lost}, and named {there}, where four friends went one night and three came back. Nobody has searched it, because the three all swore that the {walk} had left town.
          clue:
            target: Hospice recording
            step: Listen to the recorded call, and match what it describes to an old plan of {site}.
          step: Search {inner} for the place where {lost} was left.
          outcome: It was a fall. They could have called someone, and they went home.
          request: Find the place for me.
        - id: cold_trail_fetch
          goal: fetch
          thing: signed confession
          site: house
          foe: private guard
          text: The caller wrote it all down, but the letter was collected by {villain.introduced}, who was driving that night and is now running for office. It is at {there}, and it says where the {walk} is buried.
          roles:
            villain:
              job: county prosecutor
              at: site
              says:
                offer: I knew {lost} slightly. A tragedy, if anything happened.
                completion: I was twenty-two. I've done a lot of good since.
          informant:
            job: hospice nurse
            topic: who came for the letter
            answer: "{Villain}, with flowers. Put it in a coat pocket and took the flowers back too."
            afterward: I witnessed it. I'll say so.
          step: Take the confession from {inner}.
          outcome: There was a map on the back. It was nine miles from my door.
