quests:
  troubles:
    - id: find_the_source
      title:
        - What Ails the {sufferers.title}
        - The Map of the {illness.title}
      theme: mystery
      tags: [mystery]
      tone: [grim, heroic]
      matter: sickness
      text: "They call it {illness}: {onset}. The town blames {blamed} and is talking of burning them out, but {who} has marked every case on a map, and finds that nearly all are {sufferers}."
      stakes: the mob will not wait for another funeral.
      plea: It isn't a judgment and it isn't a plot. It's a thing, in a place, and it can be found.
      waiting: Two more dots on the map since you left.
      ending: No new cases for nine days. Nobody has apologized to {blamed}, so I've started, door by door.
      turns:
        - id: trace_it
          goal: discovery
          thing: source of the {illness}
          site: store
          unless: { terrain: [underwater, sky] }
          text: The first of the {sufferers} to fall ill had all had dealings at {there}. {Giver} suspects {cause}, and needs it proved on the spot by means of {test}.
          informant:
            job: gravedigger
            topic: who was buried first
            answer: The one who had the key to {inner}. Then the ones who'd helped carry.
            afterward: I'll be glad of the rest, to be honest.
          step: Search {inner} for {cause}, and make the test.
          outcome: It was just what I feared, and so ordinary. We've roped it off.
        - id: knew_all_along
          goal: fetch
          thing: warning letter
          site: office
          foe: hired gun
          unless: { terrain: [underwater, sky] }
          roles:
            villain:
              job: scrap baron
              at: site
              says:
                offer: There's always something going around.
                progress: I'd look at {blamed}, myself.
                completion: Do you know what it would have cost to put right?
          text: A dying clerk says that {villain.introduced} was warned in writing about {cause}, and started the rumor about {blamed} the same day. The letter is at {there}, and it would turn the crowd from the wrong door before {illness} takes anyone else.
          informant:
            job: clerk's widow
            topic: where such a letter would be kept
            answer: In {inner}, behind the calendar. Nothing's ever thrown away, paper being what it is.
            afterward: He wanted to speak sooner. Put that down.
          outcome: I read it to the crowd with their torches already lit. It went very quiet.
    - id: medicine_run
      title:
        - "{remedy.title} by Morning"
        - A Case of {illness.title}
      theme: rescue
      tags: [rescue]
      tone: [heroic, grim, cosy]
      matter: sickness
      roles:
        victim:
          kin: any
          at: town
          says:
            offer: Don't fuss. It's only a touch of it.
            progress: Is it night, or is that me?
            completion: I'm starving. Is that a good sign?
      text: "{Who} has {a victim.kinship}, {victim}, down with {illness}, in which {onset}. The neighbors recommend {quackery}. The old nursing manual says {remedy}, and there has been none in town for years."
      plea: I've read that page so often that I could sing it. It doesn't say what to do if you haven't any.
      waiting: No worse. I'm telling everyone no worse.
      ending: "{Victim} sat up this morning and complained about the soup. I had to go and stand outside."
      turns:
        - id: relief_cache
          goal: fetch
          thing: case of {remedy}
          site: ruin
          unless: { terrain: [city] }
          text: A relief agency's packing list shows one sealed case of {remedy} delivered to {there} in the last week of the old world. If it is still sound, there is enough for {victim} and for all the other {sufferers} too.
          clue:
            target: Packing list
            step: Read the packing list for the case's number and the room that signed for it.
          step: Find the case in {inner}, and check that its seals have held.
          outcome: The person who packed it had put a note in. It said "Hope this helps."
        - id: the_struck_off_chemist
          goal: escort
          plight: hiding
          foe: bounty hunter
          unless: { terrain: [underwater, sky] }
          roles:
            ward:
              job: chemist
              says:
                offer: I can make it. The last town paid me by trying to keep me.
                completion: Boil everything, and write down what I did.
          text: "{Ward.introduced} can make {remedy} from scratch, and has been hunted for it by every warlord on the road. {Ward.subject} will treat the {illness} in return for safe conduct from {there}."
          informant:
            job: mail rider
            topic: how to approach {ward}
            answer: Leave a clean jar at {gate} and stand well back.
            afterward: I never told you, and I've never been there.
          outcome: "{Ward} had the first batch ready in two days, in my kitchen, in my good pan."
    - id: the_quack
      title:
        - Doctor's Orders
        - A Sure Cure for {illness.title}
      theme: revenge
      tags: [revenge]
      tone: [grim, wry]
      matter: sickness
      roles:
        villain:
          job: traveling doctor
          at: site
          says:
            offer: Results vary with the faith of the patient.
            progress: I have testimonials.
            completion: They'd have died anyway. I gave them something to do.
      text: When {illness} broke out among the {sufferers}, {villain.introduced} took their winter stores as a fee, and prescribed {quackery}. {Who} paid for a friend's treatment, and learned after the funeral that the doctor's own wagon had held real {remedy} all along.
      plea: I said thank you. I actually shook that hand and said thank you.
      waiting: I still have the receipt. It has a little drawing of a sunrise.
      ending: I've been to the grave and told the whole story. I did the voices.
      turns:
        - id: private_supply
          goal: fetch
          thing: private supply of {remedy}
          site: lodging
          foe: bodyguard
          unless: { terrain: [underwater, sky] }
          text: Now {villain} is lodging at {there} and showing the first signs of {illness}. {Giver} wants the {remedy} brought back for those who are still sick, and has kindly written out a prescription for {quackery}, to leave in its place.
          informant:
            job: chambermaid
            topic: where the doctor keeps the locked bag
            answer: Under the bed in {inner}. It's checked every hour, and I'm not allowed to dust it.
            afterward: There was a lot of shouting after you left.
          step: Take the {remedy} from {inner}, and leave the prescription.
          outcome: It was enough for eleven people. I hope {villain} is following the prescription closely.
        - id: spreads_it_first
          goal: kill
          quarry: villain
          site: hideout
          foe: bodyguard
          tone: grim
          unless: { terrain: [underwater, sky] }
          text: Worse, the sickness came from {cause}, and the doctor had arranged for that too. {Villain} is at {there} preparing the next outbreak of {illness}, and must not reach another gate.
          clue:
            target: Wagon's route book
            step: Compare the dates in the route book with the dates on the graves.
          outcome: There were six more towns in that book. They'll never know, and that's fine.
    - id: quarantine_line
      title:
        - The Rope
        - Forty Days of {illness.title}
      theme: political
      tags: [political]
      tone: [grim, heroic]
      matter: sickness
      roles:
        villain:
          job: health officer
          at: town
          says:
            offer: I take no pleasure in it. The rope stays.
            progress: Another forty days, to be safe.
            completion: Somebody had to have those houses.
      text: Since the first case of {illness}, {villain.introduced} has kept {blamed} roped into one yard, and has been renting out their homes. {Who} passes food over the rope each night, and has noticed that nobody inside is ill, while {sufferers} outside keep falling.
      stakes: the same rope can be put around anyone.
      plea: Every time the forty days are up, somebody sneezes and they start again.
      waiting: They've started a school in there. They're making the best of it, and I hate that.
      ending: We cut the rope up and gave everyone a piece. Some of them are using it for washing lines.
      turns:
        - id: second_opinion
          goal: escort
          plight: held
          site: cell
          foe: deputy
          unless: { terrain: [underwater, sky] }
          roles:
            ward:
              job: nurse
              says:
                offer: I wrote down what I found, and they locked me up for spreading alarm.
                completion: I'll say it again, louder, with diagrams.
          text: "{Ward.introduced} showed that {illness} comes from {cause} and cannot be caught from {blamed}, and was promptly locked up at {there}. The town meeting would listen, if someone brought {ward.them} there to repeat the test."
          informant:
            job: jail cook
            topic: where the nurse is kept
            answer: In {inner}. Takes the guards' pulses through the bars, and tells them things they don't like.
            afterward: I've been told to cut down on salt.
          outcome: "{Ward} made the test on the meeting-hall table, and {villain} left by the window."
        - id: the_true_register
          goal: discovery
          thing: true sick list
          site: office
          foe: deputy
          unless: { terrain: [underwater, sky] }
          text: The officer keeps one list of {illness} cases for reading aloud and another for private use, at {there}. Get a look at the second, and see whether any of {blamed} has ever been on it.
          clue:
            target: Posted sick list
            step: Check the posted list against the people you can see over the rope.
          step: Find the true list in {inner}, and copy it.
          outcome: Not one name from inside the rope. There was a column for rents, though.
    - id: the_ones_who_dont
      title:
        - Where Nobody Gets {illness.title}
        - The Healthy Ones
      theme: exploration
      tags: [exploration]
      tone: [cosy, heroic, wry]
      matter: sickness
      text: "Every year {illness} comes back to the {sufferers}: {onset}. {Who} has heard of a tiny settlement where it used to be just as bad and is now unknown, and where they laugh at the idea of {quackery}."
      plea: Either they know something or they're lucky. I can't borrow luck.
      waiting: I've been making a list of questions. It's up to sixty.
      ending: It turns out to be mostly a matter of not doing something. I'm painting a sign.
      turns:
        - id: go_and_see
          goal: discovery
          thing: settlers' rule
          site: refuge
          calm: true
          unless: { terrain: [city, underwater, sky] }
          text: They live at {there}, and do not own a radio. Go and share their chores for a day, and notice what they do about {cause} that the town's {sufferers} do not.
          informant:
            job: peddler
            topic: what gift the settlers would welcome
            answer: Needles. And ask after the goat. They'll show you {inner} if you ask after the goat.
            afterward: How was the goat?
          obstacle:
            type: social
            target: Day's chores
            step: Help with the chores at {site}, and watch closely.
          step: Read the rule painted on the wall of {inner}, and ask how it came to be made.
          outcome: All these years, and it comes down to {cause} and an hour's care.
        - id: bring_the_granny
          goal: escort
          plight: hiding
          site: refuge
          calm: true
          unless: { terrain: [city, underwater, sky] }
          roles:
            ward:
              job: herbalist
              says:
                offer: I'm eighty-one. If I'm coming, I'm riding, and I'm bringing my own pillow.
                completion: Filthy place, your town. Nice people.
          text: The secret belongs to {ward.introduced}, who worked it out with {test} and does not trust it to a letter. Fetch {ward.them} from {there} to look the town over before the {illness} season.
          informant:
            job: mail rider
            topic: what would persuade {ward} to travel
            answer: Say that your doctor thinks it can't be done. You'll hardly get out of {gate} fast enough.
            afterward: I've been prescribed things too. They worked.
          outcome: "{Ward} walked once around town, pointed a stick at {cause}, and asked for lunch."
