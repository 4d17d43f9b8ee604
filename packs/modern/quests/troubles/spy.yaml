quests:
  troubles:
    - id: come_in
      title: ["The {cover.title} Comes In", "Last Call at {venue.title}"]
      theme: rescue
      tags: [rescue]
      tone: [grim, heroic]
      matter: spy
      roles:
        giver:
          job: retired case officer
        victim:
          job: "{cover}"
          at: site
          says:
            offer: I was told that someone would come within a day. That was a different government.
            progress: I've still got the {carrier}. I sleep on it.
            completion: Nineteen years. What do people do in the evenings?
      text: "{Signal}, which means that an agent is blown and asking to come in. The agent is {victim.introduced}, who is carrying {secret} in {a carrier}. The service has closed that file, so the only one still watching for the sign was {giver.introduced}."
      plea: I gave my word that somebody would always be looking. I didn't say that they'd be on a pension.
      waiting: I went by the fallback again. There are two men there who don't belong.
      ending: The service has sent a letter denying everything, and a very good bottle.
      turns:
        - id: come_in_escort
          goal: escort
          plight: hiding
          foe: embassy heavy
          text: The fallback was {venue}, but the other side got there first, and {victim} has gone to ground at {there}. Bring the {cover} out by back streets, with the {carrier}, and use no phones.
          roles: { ward: { is: victim } }
          clue:
            target: Fallback mark
            step: Find the mark that was left at the fallback, which says where {victim} went next.
          step: Bring {victim} and the {carrier} to {giver's} kitchen door.
          outcome: "{Victim} ate three eggs and slept for sixteen hours."
          request: Bring my agent home.
        - id: come_in_kill
          goal: kill
          quarry: villain
          site: hideout
          foe: watcher
          text: No route out is safe while {villain.introduced} is hunting, having already caught the rest of the network. {Villain} has the {cover} cornered somewhere in {there}, and is searching it a room at a time.
          roles:
            villain:
              job: spy catcher
              at: site
              says:
                offer: I've read every report that the {cover} ever sent. I feel that we're old friends.
                completion: There will be an exchange in a year or two. There always is.
          informant:
            job: cab driver
            topic: about the foreigners who hired the whole rank
            answer: Took six of them to {site}. The quiet one went in by {gate}.
            afterward: They all wanted receipts.
          step: Take down {villain} before the search reaches {victim}.
          outcome: "{Victim} was behind the next door but one, holding the {carrier} like a club."
    - id: wrong_hands
      title: ["The Wrong {carrier.title}", An Innocent Party]
      theme: mystery
      tags: [mystery]
      tone: [wry, cosy]
      matter: spy
      text: "{Who} came home from {venue} with somebody else's {carrier}, and left it on a shelf. Since then {giver.their} home has been searched twice, very neatly, and a stranger has offered to buy it for the price of a car. It appears to contain {secret}."
      plea: The second lot did the dishes. I'd like it to stop, but I did appreciate that.
      waiting: There's a van outside from a florist that doesn't exist.
      ending: I had to sign something saying that none of it happened. They let me keep the pen.
      turns:
        - id: wrong_hands_discovery
          goal: discovery
          thing: listening post
          site: lodging
          foe: surveillance man
          text: Three people have now called, each claiming to be from the government. Before handing the {carrier} to anyone, {giver} would like to know whose wires those are, and they lead to {there}.
          informant:
            job: phone line repairer
            topic: about the extra wire on {giver's} pole
            answer: Not ours. Too tidy. It goes in at {gate}.
            afterward: I'd hire whoever did it.
          step: Find the listening post in {inner}, and see what language the notes are in.
          outcome: Two of the three were foreign. The real one was the one I'd been rudest to.
          request: Follow the wires, and tell me who's on the other end.
        - id: wrong_hands_escort
          goal: escort
          plight: stranded
          calm: true
          site:
            name: all-night cafeteria
            terrain: city
            gate: revolving door
            inner: back booth
          text: It was meant for {ward.introduced}, who has {giver's} own {carrier} and has sent it to headquarters, where forty analysts are working on it. {Ward} dares not go home, and is waiting at {there} for somebody to arrange a quiet swap.
          roles:
            ward:
              job: "{cover}"
              says:
                offer: They think that it's a new kind of code. Someone has been promoted.
                progress: Don't look now, but that's the same nun.
                completion: If anyone asks, we met at a dance.
          clue:
            target: Personal ad
            step: Find the personal ad that mentions {venue}, and work out the meeting place.
          obstacle:
            type: stealth
            target: Florist's van
            step: Lose the florist's van before going in.
          step: Bring {ward} to {giver's} back door without being followed.
          outcome: We swapped in the pantry. Mine is never coming back, apparently.
          request: Bring {ward} around the back, and we'll swap.
    - id: the_mole
      title: ["Who Sold the {cover.title}?", Burned]
      theme: revenge
      tags: [revenge]
      tone: grim
      matter: spy
      roles:
        giver:
          job: intelligence analyst
        villain:
          job: deputy director
          at: site
          says:
            offer: I recruited that agent myself. Do you imagine that I don't grieve?
            progress: You're being used by a very unhappy person.
            completion: It was one name. They'd have had it in a year anyway.
      text: "{A cover} was arrested at {venue} while passing {secret}, and was shot within the month. Only four people knew about the {carrier}. {Who} was one of them, has been suspended, and has spent the time ruling out two more."
      plea: I chose the meeting place. Whoever it was let me think that for a year.
      waiting: They've asked me in for another friendly chat.
      ending: There's a star on a wall now, with no name. I know which one it is.
      turns:
        - id: the_mole_fetch
          goal: fetch
          thing: "{carrier}"
          site: house
          foe: protection officer
          text: That leaves {villain.introduced}, who keeps souvenirs. The {carrier} was never recovered by either side, and if it is on a shelf at {there}, only one person could have put it there.
          informant:
            job: former housekeeper
            topic: about the shelf that was not to be dusted
            answer: In {inner}. Junk, all of it. A new piece came about a year ago.
            afterward: I was let go for moving one.
          step: Take the {carrier} from the shelf in {inner}.
          outcome: I put it on the table at the morning meeting, and watched who didn't ask what it was.
        - id: the_mole_kill
          goal: kill
          quarry: villain
          site: port
          foe: foreign agent
          text: Now {signal}, and that sign was never one of the service's. It is the other side calling {villain.introduced} home, by way of {there}, with the name of every agent who came after the {cover}.
          clue:
            target: Leave request
            step: Check which of the four has put in for sudden leave, and where the car was left.
          step: Stop {villain} from leaving {site}.
          outcome: There were thirty-one names in the lining of that coat. They're all still at work.
    - id: old_drop
      title: [Dead Drop, Thirty Years Late]
      theme: exploration
      tags: [exploration]
      tone: [cosy, wry]
      matter: spy
      roles: { elder: { job: "{cover}" } }
      text: "{Who} has been clearing the house of a late neighbor, {elder.full}, known to everyone as a dull {cover}. Behind the fuse box were four passports and a diary. Its last entry tells of leaving {secret} in {a carrier}, and of nobody coming for it."
      plea: Thirty years we talked about gutters. I want to know who I was talking to.
      waiting: I've been reading the diary. I'm in it. I'm "probably harmless".
      ending: Two old people in good coats came to the grave on Sunday. They didn't speak, and one of them saluted.
      turns:
        - id: old_drop_fetch
          goal: fetch
          thing: "{carrier}"
          site: ruin
          text: The drop was at {there}, which has been shut almost ever since. The secret is long stale, but {giver} thinks that the {cover} would have liked the delivery made.
          clue:
            target: Diary cipher
            step: Decode the last page of the diary, using a souvenir of {venue} as the key.
          step: Recover the {carrier} from behind the panel in {inner}.
          outcome: I mailed it to the address in the diary. A receipt came back by hand.
    - id: leak_vote
      title: [For the Committee's Eyes, Deniable]
      theme: political
      tags: [political]
      tone: [heroic, wry]
      matter: spy
      roles: { giver: { job: legislative aide } }
      text: The government has sworn that it never had {secret}, and has let {a cover} go to prison for inventing the story. {Who} works for the committee that took that oath, and has found an expense claim for one {carrier} and a taxi to {venue}.
      plea: They'll lie about a war, but they won't pay for their own taxi.
      waiting: The chair has asked whether I'm happy in my work.
      ending: The {cover} was released at five in the morning, to avoid the cameras. I'd told the cameras.
      stakes: the same people are about to be voted wider powers.
      turns:
        - id: leak_vote_fetch
          goal: fetch
          thing: registry copy
          site: office
          foe: agency guard
          text: The claim bears a file number, and the file is at {there} until {villain.introduced} can have it reclassified. If the registry copy is read into the record first, the {cover} goes free.
          roles:
            villain:
              job: agency counsel
              at: site
              says:
                offer: I can neither confirm nor deny that this is my office.
                completion: You have no idea what you've damaged. Frankly, nor have I.
          informant:
            job: registry clerk
            topic: how the file on the {carrier} is shelved
            answer: Under Catering, in {inner}. All the worst things are.
            afterward: I've had clearance for thirty years, and nobody's ever wanted anything.
          step: Take the registry copy from {inner}.
          outcome: It was read aloud at ten past two, over an objection.
