quests:
  troubles:
    - id: nobbled
      title: [Foul Play, "Before {contest.title}"]
      theme: mystery
      tags: [mystery]
      tone: [wry, cosy]
      matter: club
      text: The {club} has its first real chance at {contest} in twenty years, and suddenly {slump}. {Who} does the club's accounts and drives the van, and has noticed that the {members} are beginning to suspect each other.
      plea: We're used to losing. We'd just like to do it ourselves.
      waiting: We had a team meeting. Somebody threw a muffin.
      ending: We came second at {contest}, fair and square. I've never been so happy.
      turns:
        - id: nobbled_discovery
          goal: discovery
          thing: betting slips
          site: den
          foe: bookie's runner
          text: Somebody has bet nine thousand dollars against the {club}, in an event that has never attracted more than a fruit basket. The bet was laid at {there}, and {giver} wants to know whose name is on the slip.
          informant:
            job: bartender
            topic: who has been asking about the odds on {contest}
            answer: Somebody in one of your club jackets, with the name picked off. The slips go in {inner}.
            afterward: I put five on you myself, out of pity.
          step: Find the betting slips in {inner}, and read the name.
          outcome: Our own vice president. He's resigned to spend more time with his debts.
          request: Find out who bet against us.
        - id: nobbled_escort
          goal: escort
          plight: hiding
          calm: true
          site:
            name: roadside motel
            terrain: city
            gate: ice machine alley
            inner: end room
          text: Now a confession has come from {ward.full}, the club's own {star}, who is so afraid of failing at {contest} that sabotage seemed easier. {Ward} has fled to {there}, and the {members} have voted to want {ward.them} back.
          roles:
            ward:
              job: "{star}"
              says:
                offer: Everyone kept saying that they were counting on me. Every day. With their faces.
                progress: Are they very angry? I'd prefer angry.
                completion: If I'm sick on the way, keep driving.
          clue:
            target: Postmarked confession
            step: Trace the motel notepaper that the confession was written on.
          step: Talk {ward} out of {inner}, and get to {contest} in time.
          outcome: "{Ward} was terrible for five minutes, and then forgot to be."
          request: Tell {ward} that we've voted, and it was unanimous.
    - id: mascot
      title: ["The {kit.title}", An Act of War]
      theme: revenge
      tags: [revenge]
      tone: [wry, cosy]
      matter: club
      roles:
        villain:
          job: rival captain
          at: site
          says:
            offer: I have no idea what you mean. Have you tried looking where you last had it?
            progress: It's a shame, with {contest} so close.
            completion: It was a joke. It's been a joke since 1998.
      text: The {club} has not competed without its {kit} since it was founded, and {span} ago the thing was taken from a locked car. {Who} has since been sent photographs of it at the beach, at a steakhouse and in somebody's bed. The {members} are in no state for {contest}.
      plea: It had a little drink with an umbrella. They're animals.
      waiting: Another picture came. It's been to a water park.
      ending: The {kit} is back, and we've sent them a photograph of it having a quiet night in.
      turns:
        - id: mascot_fetch
          goal: fetch
          thing: "{kit}"
          calm: true
          site:
            name: rival clubhouse
            terrain: city
            gate: kitchen door
            inner: trophy room
          text: Reflected in a spoon in the steakhouse picture is {villain.introduced}. The rivals hold their annual dinner at {there} on Friday, with the {kit} as the centerpiece, and {giver} wants it gone before the toasts.
          informant:
            job: steakhouse waiter
            topic: about the party that ordered for {a kit}
            answer: They've booked me for Friday too. It'll be in {inner} until the soup.
            afterward: They tipped eight percent. Take the apron.
          obstacle:
            type: stealth
            target: Dinner guests
            step: Cross the dining room with a tray, without being recognized.
          step: Lift the {kit} from {inner}, and leave a cabbage in its place.
          outcome: They say that {villain} took the cover off in front of everyone.
    - id: take_a_dive
      title: [The Fix, Told to Lose]
      theme: rescue
      tags: [rescue]
      tone: [grim, heroic]
      matter: club
      roles:
        victim:
          job: "{star}"
          at: site
          says:
            offer: All I have to do is not show up. They were nice about it, the first day.
            progress: What time is it? Has it started?
            completion: Drive. I'll change in the back.
        villain:
          job: bookmaker
          at: site
          says:
            offer: People will bet on anything now. I just tidy up the results.
            completion: Do you know how much of that money wasn't mine?
      text: An offshore betting site has started taking money on {contest}, and far too much of it is on the {club}. Last night {victim.full}, the club's {star}, refused an envelope. This morning {giver.introduced} found {victim.their} door open and the {kit} on the floor.
      plea: It's a hobby. We have a raffle. Who does this over a hobby?
      waiting: The other {members} are warming up. I've told them that it's traffic.
      ending: I couldn't tell you the result. I was watching {victim} the whole time.
      turns:
        - id: take_a_dive_escort
          goal: escort
          plight: held
          site: hideout
          foe: leg breaker
          text: The envelope came from {villain.introduced}, who is holding {victim} at {there} until {contest} is over, and has not decided about afterward. The {members} can stall for about an hour.
          roles: { ward: { is: victim } }
          clue:
            target: Fitness tracker
            step: Log in to {victim's} fitness tracker, and see where the steps stopped.
          step: Get {victim} out of {site} and to {contest}.
          outcome: We went on with four minutes to spare, and I hear that {villain} has had to leave the country.
          request: We can stall for an hour. Go.
        - id: take_a_dive_kill
          goal: kill
          quarry: villain
          site: den
          foe: leg breaker
          text: "{Villain.introduced} has {victim} at {there}, and has promised the same to any of the {members} who tries too hard. It will happen at {contest} every year from now on, unless somebody puts the bookmaker out of business."
          informant:
            job: ruined gambler
            topic: where {villain} watches the results
            answer: In {inner}, alone, with the sound off. The muscle stays outside.
            afterward: I lost a house on a spelling bee.
          step: Take down {villain} in {inner}.
          outcome: "{Victim} was in the next room, and came out asking for the score."
    - id: lease
      title: [Home Ground, "No Room for the {club.title}"]
      theme: political
      tags: [political]
      tone: [cosy, heroic]
      matter: club
      text: The {club} has used the same city hall annex for sixty years, at a rent of one dollar. Now the council says that no such lease exists, and wants the {members} out before {contest} so that the place can become a parking structure. {Who} has been given three minutes to speak.
      plea: Three minutes. It takes me that long to get the microphone down.
      waiting: I've timed my speech. Without the lease it's mostly adjectives.
      ending: I paid this year's dollar in person, and asked for a receipt.
      stakes: every other club in town has the same kind of lease.
      turns:
        - id: lease_fetch
          goal: fetch
          thing: original lease
          site: ruin
          when: { terrain: city }
          text: The lease was signed by a mayor who was once the club's {star}, and it runs for as long as the {members} own the {kit}. The city's copy went to {there} with the rest of the old records, and nobody has been willing to go in after it.
          informant:
            job: retired city clerk
            topic: how the old leases were boxed
            answer: By mayor, in {inner}. His are the ones with cigar burns.
            afterward: I told them it was there. They said that they'd looked online.
          step: Dig the original lease out of the boxes in {inner}.
          outcome: I read it out in two minutes ten, and spent the rest looking at them.
        - id: lease_escort
          goal: escort
          plight: visiting
          calm: true
          site:
            name: nursing home
            terrain: city
            gate: front desk
            inner: sun lounge
          text: "One witness to the signing is still alive: {ward.full}, who was the club's first {star} and is now ninety-six. {Ward} is at {there}, and will testify if somebody provides a ride and a milkshake."
          roles:
            ward:
              job: founding member
              says:
                offer: I remember it perfectly. It's this morning that I'm vague about.
                progress: This used to be all orchards. Turn left.
                completion: Is that all? I had more about the mayor.
          obstacle:
            type: social
            target: Duty nurse
            step: Persuade the duty nurse to sign {ward} out for the evening.
          clue:
            target: Founders' photograph
            step: Put names to the faces in the club's first photograph, and find who is still living.
          step: Get {ward} to the council chamber before public comment closes.
          outcome: "{Ward} had taught two of the council in third grade, and used their full names."
          request: Fetch {ward}, and don't forget the milkshake.
