quests:
  troubles:
    - id: protection
      title:
        - Insurance for the {shop.title}
        - Closed Until Further Notice
      theme: revenge
      tags: [revenge]
      tone: [grim, heroic]
      matter: business
      roles:
        giver:
          job: "{proprietor}"
        villain:
          job: racketeer
          at: site
          says:
            offer: It's a neighborhood association. People join because they like the neighborhood.
            progress: Tell the {proprietor} that the rate has gone up.
            completion: Somebody else will have that street by summer. You'll miss me.
      text: "{Who} stopped paying for protection {span} ago, and since then {mishap}. The {regulars} have been warned off the {shop} one at a time, and without them it will not last until {rush}."
      plea: I paid for nine years. I worked out once what it came to, and had to sit down.
      waiting: I still open the {shop} every morning. I want them to see the lights on.
      ending: The {regulars} are back. One of them left a tip bigger than the bill, and wouldn't look at me.
      stakes: every business on the block is waiting to see what happens to the {shop}.
      turns:
        - id: protection_fetch
          goal: fetch
          thing: collection book
          site: den
          foe: collector
          text: The money went to {villain.introduced}, who writes down every payment, including those passed on to {term.watch}. With that book out of {there}, {giver} can go over the heads of the precinct and save the {shop}.
          informant:
            job: former bagman
            topic: where the collection book spends the night
            answer: In {inner}, in a cigar box. {Villain} doesn't trust anything with a battery.
            afterward: I'm in there too, you know. Page six.
          step: Take the collection book from {inner}.
          outcome: The state police read as far as page six and sent for more cars.
        - id: protection_kill
          goal: kill
          quarry: villain
          site: store
          foe: enforcer
          text: Now {villain.introduced} has bought ten gallons of gasoline, and has been heard asking who sleeps above the {shop}. The answer is {giver's} family, so someone has to reach {there} and stop it tonight.
          clue:
            target: Gas station receipt
            step: Get the gas station's camera footage, and see where the cans were taken.
          step: Take down {villain} before the van leaves {site}.
          outcome: They found the cans in the van, and a drawing of my back stairs.
    - id: night_visitor
      title: ["Who Hates the {shop.title}?", "Before {rush.title}"]
      theme: mystery
      tags: [mystery]
      tone: [wry, cosy]
      matter: business
      roles: { giver: { job: "{proprietor}" } }
      text: At the {shop}, {mishap}. Nothing has been stolen and no lock has been forced. {Who} has begun to look sideways at the {regulars}, and wants it settled before {rush}.
      plea: I've made a list of my enemies. It's one name, and she's in Florida.
      waiting: I slept in the {shop} last night. All I caught was a cold.
      ending: I've changed the locks on the {shop}, and apologized to several {regulars}.
      turns:
        - id: night_visitor_discovery
          goal: discovery
          thing: duplicate key
          calm: true
          site:
            name: realty office
            terrain: city
            gate: side door
            inner: listings room
          text: The one person who ever borrowed a key is {villain.introduced}, who has made three offers for the {shop}, each lower than the last. If a copy is hanging at {there}, {giver} wants a photograph of it.
          roles:
            villain:
              job: real estate agent
              at: site
              says:
                offer: Such bad luck they're having over there. Are you thinking of selling, yourself?
                completion: It's called motivating the seller.
          informant:
            job: hardware store clerk
            topic: who has had a key copied lately
            answer: '{Villain} did, and asked me to put a tag on it. I wrote "{shop}". Was that wrong?'
            afterward: I do ask if it's theirs. They always say yes.
          obstacle:
            type: social
            target: Receptionist
            step: Pose as a buyer, and get left alone in {inner}.
          step: Find the tagged key and photograph it where it hangs.
          outcome: The licensing board has the photograph, and {villain's} face has come off the bus benches.
          request: Have a look around {site}, and take a camera.
        - id: night_visitor_escort
          goal: escort
          plight: hiding
          calm: true
          site:
            name: bus station
            terrain: city
            gate: ticket hall
            inner: waiting room
          text: Then a note of apology came, from {ward.introduced}, who ran the {shop} for thirty years and could not bear to see it doing well under someone else. {Ward} is at {there} with a suitcase, and {giver} would rather offer a job than press charges.
          roles:
            ward:
              job: retired {proprietor}
              says:
                offer: I only wanted someone to call and ask me what to do.
                progress: Who's been doing the ordering? No, don't tell me.
                completion: Tuesdays and Fridays, then. And I'll want my old hook for my coat.
          clue:
            target: Note of apology
            step: Work out from the timetable on the back of the note which bus {ward} means to take.
          step: Talk {ward} off the bus and back to the {shop}.
          outcome: We had it out over coffee. It turns out that I have been doing several things wrong.
          request: Catch {ward} before that bus goes.
    - id: pawned_pride
      title: ["The {pride.title}", "Not the Same {shop.title}"]
      theme: revenge
      tags: [revenge]
      tone: [wry, heroic]
      matter: business
      roles:
        giver:
          job: "{proprietor}"
        villain:
          job: former partner
          at: site
          says:
            offer: Half of everything was mine. I just chose which half.
            progress: Does {giver} ever mention me?
            completion: Take it, then. It never worked for me anyway.
      text: "{Who} came in {span} ago to find that a business partner had cleaned out the {shop}, right down to the {pride}. The rest was insured. The {regulars} say that the place is not the same, and they are right."
      plea: Twelve years we worked side by side. I was at the christening.
      waiting: I bought a new {pride}. I can't stand to look at it.
      ending: It's back where it belongs. The {regulars} noticed before I'd said a word.
      turns:
        - id: pawned_pride_fetch
          goal: fetch
          thing: "{pride}"
          site:
            name: new premises
            terrain: city
            gate: delivery door
            inner: back room
          foe: hired doorman
          text: Now the partner, {villain.full}, is opening across town in time for {rush}, with the {pride} in the advertisements. A lawsuit would take two years, so {giver} would like it removed from {there} before opening day.
          informant:
            job: sign painter
            topic: when the place stands empty
            answer: Between four and six. They all go to lunch on the investor.
            afterward: I haven't been paid either, if you're passing the register.
          step: Take the {pride} from {inner}.
          outcome: I hear that the grand opening was very quiet.
    - id: last_day
      title: ["The {shop.title} Downstairs", What the Founder Left]
      theme: exploration
      tags: [exploration]
      tone: [cosy, heroic]
      matter: business
      text: The {shop} owes the bank more than it will clear from {rush}. Its founder never trusted banks, and died telling the {regulars} that there was plenty put by. {Who} has been a customer since childhood, and has searched the building twice.
      plea: Everyone thought it was the morphine talking. But she never once rounded up.
      waiting: The {regulars} have started a jar. There's a button in it.
      ending: The bank's been paid. They had to send out for someone who knew how to count cash.
      turns:
        - id: last_day_fetch
          goal: fetch
          thing: coffee can of savings
          site: ruin
          when: { terrain: city }
          text: Yesterday an address was found on a slip of paper kept with the {pride}. It is {there}, where the {shop} started out in one rented corner, and the wreckers are due on Monday.
          clue:
            target: Opening day photograph
            step: Study the photograph of the first {shop}, and find the same corner on a plan of {site}.
          step: Pry up the floor where the first {shop} stood, and take the coffee can.
          outcome: There were eleven more cans under the first one.
        - id: last_day_discovery
          goal: discovery
          thing: safe-deposit box
          calm: true
          site:
            name: savings bank
            terrain: city
            gate: staff entrance
            inner: old vault
          text: One of the {regulars} remembers driving her to {there} once a year, in a wig. If she kept a box there under another name, {giver} needs to know which before the bank forecloses on the {shop} with her own money in its basement.
          informant:
            job: retired teller
            topic: about the customer in the wig
            answer: Mrs. Monroe? We all knew. It would have been rude to say.
            afterward: She always brought us something at Christmas.
          obstacle:
            type: puzzle
            target: Signature card
            step: Match the founder's handwriting against the old signature cards.
          step: Find the box in {inner}, and note its number for the lawyer.
          outcome: Box 212. She'd put down her occupation as film star.
          request: Find out what name she used at {site}.
    - id: taken_in_back
      title: [Help Wanted, "The Kid from the {shop.title}"]
      theme: rescue
      tags: [rescue]
      tone: [grim, heroic]
      matter: business
      roles:
        giver:
          job: "{proprietor}"
        victim:
          job: parolee
          at: site
          says:
            offer: They said they'd burn the {shop} if I didn't come. What would you have done?
            progress: If I miss Friday's check-in, it's six more years.
            completion: Am I still on the schedule?
      text: "{Who} gave {victim.full} a job at the {shop} straight out of prison, and has had no cause to regret it. Now the old crew has come around, and {victim} has missed three shifts in the run-up to {rush}, leaving the {pride} neatly put away."
      plea: The {regulars} keep asking where the kid is. I've been saying flu.
      waiting: I told the parole officer that {victim} was in the bathroom. That won't work twice.
      ending: "{Victim} opened up the {shop} this morning, ten minutes early."
      turns:
        - id: taken_in_back_escort
          goal: escort
          plight: held
          site: hideout
          foe: stickup man
          text: They need a fourth for a robbery, and {villain.introduced} is keeping {victim} at {there} until the night. Calling {term.watch} would send everyone back to prison together, so {giver} wants the kid brought quietly to the {shop}.
          roles:
            ward:
              is: victim
            villain:
              job: armed robber
              at: site
              says:
                offer: Nobody's locked in. Some people just need reminding who their friends are.
                completion: Minimum wage. That's what I lost to.
          clue:
            target: Call log
            step: Trace the number that kept calling the {shop} and hanging up.
          step: Get {victim} out of {site} before the crew leaves for the job.
          outcome: They went ahead one short, and were all arrested in the parking lot.
          request: Bring the kid back, and keep the police out of it.
