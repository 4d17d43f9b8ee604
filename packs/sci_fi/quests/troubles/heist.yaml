quests:
  troubles:
    - id: the_job
      title: ["The {mark.title} Job", Public Domain]
      theme: political
      tags: [political]
      tone: [heroic, wry]
      matter: heist
      text: Because the {mark} owns the {prize}, {harm}. {Who} has tried petitions, lawsuits and a hunger strike, and has now decided to steal it and give a copy to everybody. The difficulty is that {guard}.
      plea: I've never so much as jumped a turnstile. I've made a folder, with tabs.
      waiting: I've bought a black sweater. I know that I'm not coming. It just helps.
      ending: It's on every screen in the city. They can't sue all of us, though I hear that they've started with the A's.
      stakes: nothing else will loosen the company's grip.
      turns:
        - id: the_job_prize
          goal: fetch
          thing: "{prize}"
          site: data
          foe: corporate guard
          text: Once a year the system is moved to {there} for an audit, and for that one night the precautions are only a copy of the real ones, put up by the lowest bidder. The audit is tomorrow.
          informant:
            job: retired {specialist}
            topic: how the precautions can be beaten
            answer: With {a trace} and no imagination. Go straight to {inner}, and don't stop to admire anything.
            afterward: Forty years in the business, and I never once gave anything away. What's it like?
          obstacle:
            type: stealth
            target: Security system
            step: Get through the last of the security with the help of {a trace}.
          outcome: I pressed the button myself. My hand shook so much that I published it twice.
        - id: the_job_escort
          goal: escort
          plight: held
          site: cell
          foe: contract jailer
          roles:
            ward:
              job: "{specialist}"
              says:
                offer: I've had the copy in my head for three years. Nobody asked. They just sentenced me.
                completion: That's the last of it. It's odd to have the room back.
          text: It has been done once. {Ward.introduced} got in, copied the {prize} to a chip in {ward.their} own skull, and was arrested on the way home for something else. {Ward} is at {there}, and the {mark} has just worked out why nothing was found.
          informant:
            job: prison dentist
            topic: who else has seen the X-ray
            answer: Two people in good suits, this morning. They've booked {inner} and a saw.
            afterward: I only ever said that it was a filling.
          outcome: It took {ward} four hours to upload, with a cold towel on.
        - id: the_job_forgotten_mirror_server
          goal: discovery
          thing: forgotten mirror server
          site: under
          when: { terrain: [city, dungeon] }
          text: "{A specialist} who once worked for the {mark} says that nobody need go near the vault. The {prize} is copied every night to a server at {there}, installed by a manager who has since died, and guarded by nothing but {a trace} wedged in the door."
          clue:
            target: Nightly traffic
            step: Watch where the {mark} sends its data at three in the morning.
          outcome: All that security upstairs, and the password was the name of the dead man's cat.
    - id: left_holding
      title: [A Five-Way Split, The Inside Man]
      theme: revenge
      tags: [revenge]
      tone: [grim, wry]
      matter: heist
      roles:
        giver:
          job: "{specialist}"
        villain:
          job: fixer
          says:
            offer: It was business. You'd have done the same, if you'd thought of it.
            completion: Eight years. I honestly thought you'd have calmed down.
      text: "{Who} got a crew into the {mark} although {guard}, and came out with the {prize}. {Villain.introduced} then sold the crew to the police and the prize back to its owners. The sentence was eight years, served in one afternoon under a drug, and {giver} felt every day."
      plea: It's still the same week out here. {Villain} hasn't even changed the sheets.
      waiting: I keep being surprised that the milk's still good.
      ending: That's that. I'm forty on paper and forty-eight inside, and I'm going to learn to cook.
      turns:
        - id: left_holding_insurance_copy
          goal: fetch
          thing: insurance copy
          site: house
          foe: bodyguard
          text: "{Villain} never returns anything without keeping a copy, and has sworn to the {mark} that there is none. It is at {there}. {Giver} does not want it, only to have it delivered to the company's head of security with a card."
          informant:
            job: fence
            topic: where the copy would be
            answer: In {inner}, inside something tasteless. Look for the worst thing in the room.
            afterward: I hear that {villain} is traveling. In several directions.
          outcome: They came for {villain} at breakfast. I'm told it's to be thirty years, and over by lunch.
        - id: left_holding_kill
          goal: kill
          quarry: villain
          site: den
          foe: bodyguard
          text: Two of the crew did not survive the drug, and {villain} has started on the others, in case they talk. One was found yesterday with {a trace} in his mouth. {Giver} is next, unless you reach {there} first.
          clue:
            target: "{trace}"
            step: Find out who bought the {trace} that was left with the body.
          outcome: There are two of us left. We had a drink, and didn't plan anything.
          roles:
            villain:
              job: fixer
              says:
                offer: It was business. You'd have done the same, if you'd thought of it.
                completion: Eight years. I honestly thought you'd have calmed down.
              at: site
    - id: stolen_face
      title: [Seen on Camera, An Alibi Is Not Enough]
      theme: mystery
      tags: [mystery]
      tone: [wry, grim]
      matter: heist
      text: Somebody has robbed the {mark} of its {prize}, although {guard}, and did it with the face, fingerprints and heartbeat of an innocent person. {Who} is that person, and was at home asleep. The court's software is 99.8 percent certain, and passes sentence on Monday.
      plea: I've watched the footage. I'm wonderful in it. I do a sort of roll.
      waiting: My own mother says that she's disappointed, but that I looked well.
      ending: I've been issued a new heartbeat, as a precaution. It's a waltz.
      stakes: if a body can be forged, no evidence is safe.
      turns:
        - id: stolen_face_body_mold
          goal: discovery
          thing: body mold
          site: clinic
          foe: clinic guard
          text: Last spring {giver} won a free health check, at {there}, which took a surprisingly long time and involved lying in warm jelly. The mold will still be there, if the thieves mean to use it again.
          informant:
            job: raffle seller
            topic: who supplied the prize
            answer: A clinic. They wanted a winner of a particular height. All the winners get shown to {inner}.
            afterward: I did wonder why the tickets asked for a shoe size.
          step: Find the mold in {inner}, and record the labels on the others.
          outcome: There were thirty of us on the shelf. Six are in prison.
        - id: stolen_face_escort
          goal: escort
          plight: hiding
          site: refuge
          foe: corporate guard
          roles:
            ward:
              job: "{specialist}"
              says:
                offer: Sorry about the face. It was meant to wear off.
                completion: It's been a good face. People hold doors for it.
          text: The thief has been in touch. {Ward.introduced} is stuck in the disguise, has been cheated of the fee, and will confess in return for protection and a surgeon. Collect {ward.them} from {there}, since the court will believe in two of {giver} only if it sees them.
          clue:
            target: "{trace}"
            step: Open the parcel that holds {a trace} and an address.
          outcome: We stood side by side, and the software asked for a recess.
    - id: stuck_inside
      title: [Still in the Building, Day Four]
      theme: rescue
      tags: [rescue]
      tone: [heroic, grim, wry]
      matter: heist
      roles:
        victim:
          kin: any
          says:
            offer: I've been living on the sugar packets from the coffee machine. Don't tell anyone that it went wrong.
            completion: I'm going to get a job. Outdoors, with a lot of exits.
      text: "{Victim.full} set out to steal the {prize} from the {mark}, angry that {harm}. Getting in went well. But {guard}, and the plan for getting out did not allow for it. {Who} has had a whispered call from {giver.their} {victim.kinship}, who has now been inside a ceiling for four days."
      plea: Nineteen years old, and watched one video about it.
      waiting: "{Victim} rang again, to ask how long a person can go without lying flat."
      ending: "{Victim} is grounded. I don't know if you can ground an adult, but nobody's argued."
      turns:
        - id: stuck_inside_escort
          goal: escort
          plight: hiding
          site: office
          foe: corporate guard
          roles:
            ward:
              is: victim
            victim:
              kin: any
              says:
                offer: I've been living on the sugar packets from the coffee machine. Don't tell anyone that it went wrong.
                completion: I'm going to get a job. Outdoors, with a lot of exits.
              at: site
          text: The ceiling is at {there}, and tomorrow the whole place is to be sealed and gassed for vermin, because of the noises. Go in with the exterminators, and come out with one more than you took.
          informant:
            job: exterminator
            topic: where the noises have been heard
            answer: Over {inner}. Big one, by the sound. It sneezed, and said sorry.
            afterward: I've put it down as a raccoon.
          outcome: "{Victim} had the {prize} the whole time, down one sock."
        - id: stuck_inside_staff_credential
          goal: fetch
          thing: staff credential
          tool: true
          site: den
          foe: card shark
          text: "{Victim} could simply walk out at five o'clock, given a real employee's credential. A manager at the {mark} lost one at cards last night, and dares not report it. It is with the other winnings at {there}."
          informant:
            job: croupier
            topic: what became of the manager's stake
            answer: It's in {inner}, with his watch and his left kidney's paperwork.
            afterward: He's back tonight. He's got the other kidney.
          outcome: "{Victim} left with the evening crowd, and was asked to sign somebody's birthday card."
    - id: put_it_back
      title: [Return to Owner, The Retirement Job]
      theme: exploration
      tags: [exploration]
      tone: [cosy, wry]
      matter: heist
      roles:
        giver:
          job: retired {specialist}
      text: Thirty years ago {who} stole the {prize} from the {mark}, and left a dummy so good that nobody has noticed. Now the system is to be inspected, and a blameless old caretaker will be charged. {Giver} wants to put things right, but {guard}, and the knees are not what they were.
      plea: I never even sold it. It's been in the cookie tin. I only wanted to see if I could.
      waiting: I've knitted you a little bag to carry things in. It's lined with foil.
      ending: The caretaker's retiring with a full pension. I sent a card, unsigned, with {a trace} in it.
      turns:
        - id: put_it_back_dummy
          goal: fetch
          thing: dummy
          site: data
          foe: night guard
          text: The inspection is at {there}. Take the real one in, make the exchange and bring the dummy away, since {giver} signed it, being young at the time.
          informant:
            job: caretaker
            topic: when the rounds are made
            answer: Ten and two, and I'm slow on the stairs. It's in {inner}. I've always known, you know. It ran better.
            afterward: Tell your friend that I dusted it every week.
          step: Swap the real {prize} for the dummy in {inner}.
          outcome: It's on my mantelpiece. It really is a lovely piece of work.
        - id: put_it_back_old_way_in
          goal: discovery
          thing: old way in
          site: under
          when: { terrain: [city, dungeon] }
          text: The route that {giver} used began at {there}, and was never found. If it is still open, the job can be done at a walking pace with a rest halfway. Somebody younger has to go and see.
          clue:
            target: Old sketch map
            step: Match {giver's} thirty-year-old sketch to what has been built since.
          step: Find the loose panel in {inner}, and check that the crawlway behind it is clear.
          outcome: I did it last night, in slippers. My sandwich was still there from last time.
    - id: dead_hand
      title: [If I Miss a Day, The Dead Hacker's Timer]
      theme: mystery
      tags: [mystery]
      tone: [grim, heroic]
      matter: heist
      text: '{A specialist} who stole the {prize} from the {mark} was found dead {span} ago. {Who} rented the dead thief a room, and has started getting scheduled messages. They explain why {harm}, promise proof, and end, "If you are reading this, they will come to you next."'
      plea: I only ever said good morning. I think I may have been the only one who did.
      waiting: Today's message said to feed the fish, and to stay away from windows.
      ending: The last message came this morning. It said thank you, and that the rent was in the teapot.
      stakes: the proof will be erased if nobody claims it.
      turns:
        - id: dead_hand_dead_drop
          goal: discovery
          thing: dead drop
          site: lodging
          foe: cleanup contractor
          text: The latest message is a photograph of {a trace} on a windowsill, and the view behind it can only be from {there}. The company reads {giver's} mail, and will have recognized it too.
          clue:
            target: Photograph
            step: Work out from the skyline which window the photograph was taken through.
          step: Find the dead drop in {inner}, and send its contents to every newsroom.
          outcome: It was all there, with an index. The {mark} has stopped answering its phones.
        - id: dead_hand_hunter_drone
          goal: kill
          quarry: beast
          beast: hunter drone
          site: under
          when: { terrain: [city, dungeon] }
          text: What killed the thief was a drone that tracks by breath, and it has now been given {giver's}. The messages say that it recharges at {there} for an hour before dawn, and that the proof will be released when its signal stops.
          clue:
            target: Scheduled message
            step: Read the thief's notes on the drone, which break off in the middle.
          step: Destroy the hunter drone in {inner} before it finishes charging.
          outcome: Every screen in my building lit up at once. I hadn't known that my lodger could write so well.
