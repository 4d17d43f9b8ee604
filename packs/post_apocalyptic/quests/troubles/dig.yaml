quests:
  troubles:
    - id: crew_trapped
      title:
        - Under the {dig.title}
        - The Price of {prize.title}
      theme: rescue
      tags: [rescue]
      tone: [heroic, grim]
      matter: dig
      roles:
        victim:
          job: salvager
          at: site
          says:
            offer: Don't touch that beam. Or that one. Just don't touch anything.
            progress: I've been counting drips. I'm past ninety thousand.
            completion: I never let go of the sack, you'll notice.
      text: Five people went into the old {dig} for {prize}, knowing that {peril}, and {victim.full} did not come out. {Who} had talked them into it, hoping to {purpose}, and will not give up just because the place has gone quiet.
      plea: I drew them a little diagram of how safe it would be.
      waiting: The others have started dividing up {victim's} things. I've hidden the boots.
      ending: We got the {prize} too. I can't look at it yet.
      turns:
        - id: another_way_in
          goal: escort
          plight: stranded
          site: ruin
          unless: { terrain: [city, sky] }
          roles: { ward: { is: victim } }
          text: This morning {a find} came floating out of a drain at {there}, with a name scratched on it. The two places must connect, somewhere behind {way_in}, and {victim} can be brought out that way.
          clue:
            target: Scratched {find}
            step: Read the rest of what is scratched on the {find}.
          outcome: Six days, on a puddle and a candle. {Victim} ate the candle.
        - id: heavy_jack
          goal: fetch
          thing: hydraulic jack
          site: works
          unless: { terrain: [sky] }
          text: Tapping has been heard under a slab that twenty people could not shift. There is a hydraulic jack at {there}, and it has to reach the {dig} while the tapping lasts.
          informant:
            job: wreck hauler
            topic: whether the jack still works
            answer: If you top it up. It's in {inner}. Any oil will do, even cooking.
            afterward: I'd like it back, when it's been a hero.
          outcome: The slab came up nine inches, and a hand came out and asked for a drink.
    - id: first_in
      title:
        - The Sealed {dig.title}
        - Enough {prize.title} for Everyone
      theme: exploration
      tags: [exploration]
      tone: [cosy, heroic, wry]
      matter: dig
      text: A landslip has uncovered a corner of {a dig} that nobody has touched since the collapse. {Who} thinks that it could hold enough {prize} to {purpose}. The only child small enough to look in through {way_in} reports that {tableau}.
      plea: Untouched! Do you know how long it is since anything was untouched?
      waiting: I've borrowed every wheelbarrow in town. People are starting to want them back.
      ending: We took the {prize} and left the rest as it was. I kept {a find}, and I've put it on the shelf.
      turns:
        - id: survey_it
          goal: discovery
          thing: store of {prize}
          site: ruin
          when: { terrain: dungeon }
          text: The way down for an adult is through {there}, and an old hand warns that {peril}. Find the {prize} and chalk a safe route to it before the whole town goes in with sacks.
          informant:
            job: small child
            topic: what else could be seen
            answer: A door with a running man on it, past {inner}. I waved, but he's only a picture.
            afterward: Can I come next time? I found it.
          step: Find the {prize} beyond {inner}, and chalk the way back.
          outcome: Thirty people followed your chalk, and thirty came home.
        - id: stake_the_claim
          step: Bring {a find} out of {inner}, past the claim jumpers.
          goal: fetch
          thing: "{find}"
          site: ruin
          foe: claim jumper
          when: { terrain: dungeon }
          text: By salvage law a ruin belongs to whoever first shows the judge something from inside it, and a rival crew is already camped at {there}, over the entrance. Get past them and bring out {a find}, or the {prize} will be sold to the highest bidder.
          informant:
            job: assayer
            topic: what the judge will accept
            answer: Anything with the name of the place on it. Try {inner}. Last year somebody won a hospital with a bedpan.
            afterward: It's entered and stamped. I do like a clean claim.
          outcome: The judge turned it over twice and gave us the lot.
    - id: cut_the_rope
      title:
        - Left in the {dig.title}
        - A Share of the {prize.title}
      theme: revenge
      tags: [revenge]
      tone: [grim, heroic]
      matter: dig
      roles:
        villain:
          job: salvage boss
          at: site
          says:
            offer: You take the same risks as everyone on my crews.
            progress: I heard you were asking about an old accident.
            completion: It was one rope, and it would only hold so much.
      text: Two years ago {who} was lowered through {way_in} into {a dig}, and sent up a fortune in {prize}. Then {villain.introduced} pulled up the rope. It took nine days to find another way out, in a place where {peril}.
      plea: I heard the truck start. I actually called out that they'd forgotten me.
      waiting: I still sleep with a lamp. It costs me a fortune.
      ending: I went back and looked down the hole. It's only a hole.
      turns:
        - id: does_it_every_time
          goal: kill
          quarry: villain
          site: hideout
          foe: hired gun
          unless: { terrain: [underwater, sky] }
          text: On the way, {giver} passed three others who had been left in the {dig} before. {Villain} is now at {there}, hiring someone thin and friendless for another job, and is not to be allowed to start it.
          clue:
            target: Three name tags
            step: Read the tags that {giver} brought out of the {dig}, so as to be able to say the names.
          outcome: The new hire turned out to be fifteen. I've found her something in the bakery.
        - id: the_share_book
          goal: fetch
          thing: crew share book
          site: office
          foe: hired gun
          unless: { terrain: [underwater, sky] }
          text: "{Villain} told the salvagers' union that nobody else had been on the job, and kept all that the {prize} fetched. The crew book at {there} says otherwise, and would get {villain.them} barred from every ruin in the country."
          informant:
            job: former driver
            topic: what became of the crew book
            answer: It's in {inner}, under {a find} from that very job. The boss likes a souvenir.
            afterward: I was the one who started the truck. I didn't know. I think I didn't.
          outcome: The union has awarded me the truck, the yard and the rope.
    - id: someone_lives_there
      title:
        - The Tenant of the {dig.title}
        - Put Back Overnight
      theme: mystery
      tags: [mystery]
      tone: [wry, cosy, grim]
      matter: dig
      text: Each day the town's salvagers stack {prize} outside the old {dig}, and each night somebody carries it all back in. {Who} sat up to watch, dozed off, and woke with a blanket on and {a find} in one hand. The crews now refuse to enter the {dig}, and the town needs its contents to {purpose}.
      plea: It was tucked in. Whatever it is, it tucks people in.
      waiting: We tried leaving a note. It came back with the spelling corrected.
      turns:
        - id: the_last_employee
          goal: discovery
          thing: caretaker's room
          site: ruin
          calm: true
          unless: { terrain: [city, underwater, sky] }
          text: Tracks lead from {way_in} to {there}, and they were made by carpet slippers. Find out who still thinks that the {dig} has to be looked after, and on what terms the {prize} might be released.
          informant:
            job: old salvager
            topic: who used to work there
            answer: There was a night watchman's little girl. She'd be seventy. There's a geranium in {inner}, and somebody waters it.
            afterward: I had a feeling that I was being tutted at.
          step: Find the room in {inner}, and knock.
          outcome: Her father told her to mind the place until he got back. All she wanted was for somebody to sign for things.
          ending: We fill in a slip now, for every load. She comes to supper on Sundays, and checks the spoons.
        - id: scaring_off_the_crews
          goal: fetch
          thing: rival's order book
          site: store
          foe: hired gun
          unless: { terrain: [underwater, sky] }
          roles:
            villain:
              job: salvage dealer
              at: site
              says:
                offer: Haunted, I hear. I wouldn't go near it.
                progress: Some places are best left alone.
                completion: The blanket was a mistake. I felt sorry for you.
          text: The blanket has a laundry mark, and it belongs to {villain.introduced}, who has lately had {prize} to sell. An order book at {there} should show who has really been emptying the {dig} while the town stays away.
          informant:
            job: laundress
            topic: whose mark is on the blanket
            answer: That's from {site}. They keep the paperwork in {inner}, and I've boiled enough dust out of their cuffs to build a house.
            afterward: I'd like the blanket back.
          outcome: Eleven tons, sold to the next county. The ghost has been ordered to pay it back.
          ending: The crews are in again, and pretending that they were never frightened.
    - id: grave_or_quarry
      title:
        - Let the {dig.title} Lie
        - The Dead and Their {prize.title}
      theme: political
      tags: [political]
      tone: [grim, heroic, cosy]
      matter: dig
      text: "The town could {purpose} with the {prize} in the old {dig}. But the first people inside came back with a story: {tableau}. The elders, whose parents were there, have declared it a grave. {Who} has to chair the meeting, and has friends on both sides of the {dig} question."
      stakes: the young people say that they will go in anyway, with guns if need be.
      plea: One lot says that the dead have no use for it. The other lot knows their names.
      waiting: Somebody's put a brick through my window. It had a very reasonable note on it.
      ending: We're taking the {prize} and leaving a plaque. The elders go in first each morning, to say excuse us.
      turns:
        - id: what_they_wanted
          goal: fetch
          thing: last notebook
          site: ruin
          unless: { terrain: [city] }
          text: One elder remembers that the people in the {dig} kept a notebook, which was carried as far as {there}. If it says what they wanted done with the {prize}, both sides will abide by it.
          informant:
            job: elder
            topic: how the notebook would be known
            answer: It has {a find} tied to it. My mother left it in {inner}, when she couldn't carry both it and me.
            afterward: I'd know her writing anywhere.
          outcome: The last page says, "Use it all, and think of us when it's handy."
        - id: the_last_survivor
          goal: escort
          plight: hiding
          site: refuge
          calm: true
          unless: { terrain: [city, underwater, sky] }
          roles:
            ward:
              job: old survivor
              says:
                offer: I've not been back since I was six. I'd like to hold somebody's arm.
                completion: It's smaller. They'd have hated the fuss.
          text: "{Ward.introduced} was carried out of the {dig} through {way_in} as a child, and has lived alone at {there} ever since. Nobody has a better right to decide about the {prize}, if {ward.they} can be brought to the meeting."
          clue:
            target: List of the dead
            step: Find the one name on the elders' list that has no cross beside it.
          outcome: "{Ward} listened to everyone, and then asked who had been stopping us."
