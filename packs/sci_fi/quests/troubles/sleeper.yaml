quests:
  troubles:
    - id: late_arrival
      title: [Prior Claim, "The {vessel.title} Is In"]
      theme: political
      tags: [political]
      tone: [wry, heroic, cosy]
      matter: sleeper
      text: "{A vessel} has arrived after {years}, carrying {sleepers} who were promised {promise}. None has yet been told that {shock}. The port would rather leave them frozen than find them beds, and {who} thinks that somebody ought to stand up for them."
      plea: They're listed as cargo. Perishable. I saw the form.
      waiting: I go and wipe the frost off the little windows. It's silly. They look so hopeful.
      ending: They're waking ten a day. We tell them over soup, and mostly they ask for more soup.
      stakes: there are six more ships behind this one.
      turns:
        - id: late_arrival_passenger_charter
          goal: fetch
          thing: passenger charter
          site: ship
          when: { terrain: [sky] }
          foe: port guard
          text: Cargo can be stored forever, but passengers must be landed within a month. The charter that says which they are is aboard {there}, where the port has impounded it along with {a keepsake} and the rest of the baggage.
          informant:
            job: baggage handler
            topic: where the ship's papers were put
            answer: In {inner}, under the lost umbrellas. I was told to lose them properly, but I hadn't the heart.
            afterward: I've carried their bags down. It seemed the least I could do.
          outcome: '"Passengers", it says, eleven times. The port''s lawyer counted twice.'
        - id: late_arrival_escort
          goal: escort
          plight: held
          site: cold
          foe: port guard
          roles:
            ward:
              job: "{sleeper}"
              says:
                offer: Are we there? Why is everyone dressed like that?
                completion: I had a speech ready for the landing. I've had to change most of the nouns.
          text: One of them, {ward.introduced}, was thawed by mistake, and is being kept at {there} until a pod is free. A person who is awake can petition the council on behalf of the rest, but only in the flesh.
          clue:
            target: Thaw record
            step: Count the pods against the manifest, and find where the odd one was sent.
          step: Bring {ward} from {inner} to the council chamber.
          outcome: '{Ward} put {a keepsake} on the table and asked where they should go. Nobody could say "back in the freezer".'
        - id: late_arrival_founders_land_grant
          goal: discovery
          thing: founders' land grant
          site: data
          foe: port guard
          text: The {sleepers} were granted land before their {vessel} left, and a grant does not lapse while its holder is asleep. The record is at {there}. It will not give them {promise}, but it may give them the ground that the port is built on.
          clue:
            target: "{keepsake}"
            step: Copy the plot number from the label on the {keepsake}.
          outcome: They own the runway. The port has suddenly found four hundred beds.
    - id: pods_failing
      title: [Thaw, "{sleepers.title} on Ice"]
      theme: rescue
      tags: [rescue]
      tone: [grim, heroic]
      matter: sleeper
      roles:
        giver:
          job: cryonics nurse
      text: For {years}, two hundred {sleepers} have lain in the pods of {a vessel}, waiting for {promise}. Now the coolant is failing, and the pods are warming one by one. {Who} can safely wake three a day, and is losing five.
      plea: I have to choose the order. I've tried alphabetical, and I've tried not looking.
      waiting: Pod ninety went this morning. There was {a keepsake} tucked in beside the hand.
      ending: The needles are all back in the blue. I'll tell them that {shock} when they're stronger.
      stakes: they will all be dead in six weeks.
      turns:
        - id: pods_failing_helium_flask
          goal: fetch
          thing: helium flask
          site: works
          foe: plant guard
          text: One flask of the old grade of helium would hold them all for a year. The only stock is at {there}, whose owners use it to chill a machine that predicts fashions, and have declined to lend it.
          informant:
            job: plant chemist
            topic: how the flask can be moved
            answer: Upright, and no running. It's in {inner}. I'll be looking at something else.
            afterward: The machine says that gray is coming back. It says that warm or cold.
          outcome: I poured it in myself, and listened to two hundred compressors slow down.
        - id: pods_failing_heat_borer
          goal: kill
          quarry: beast
          beast: heat borer
          site: derelict
          when: { terrain: [sky] }
          text: The coolant is not leaking but being drunk. Something that lives on temperature differences has burrowed into the ship's old radiator section, now {there}, and grows with every pod that fails.
          clue:
            target: Coolant line
            step: Follow the frost along the coolant line to where it stops.
          outcome: The pressure came back within the minute. I haven't lost one since.
        - id: pods_failing_escort
          goal: escort
          plight: stranded
          site: field
          when: { terrain: [wilderness] }
          roles:
            ward:
              job: cryonics engineer
              says:
                offer: I've only ever seen that model in a museum. I was the one who kept touching it.
                completion: Lovely machines. They only wanted bleeding.
          text: Nobody has built pods like those of the {vessel} for {years}, but {ward.introduced} restores them as a hobby, and is snowed in at {there} with a shed full of parts. Every day's delay costs five {sleepers}.
          clue:
            target: Maker's plate
            step: Send a picture of the maker's plate to the collectors' club.
          outcome: "{Ward} went down the rows with one small key, and I heard them go quiet behind."
    - id: empty_pods
      title: [Short Count, Sold Cold]
      theme: mystery
      tags: [mystery]
      tone: [grim]
      matter: sleeper
      roles:
        villain:
          job: cold-storage broker
          says:
            offer: They've no relatives, no papers and no idea. It's hardly a crime at all.
            completion: They were going to waste.
      text: The {vessel} left home {years} ago with six hundred {sleepers}, and the port has been storing it unopened. {Who} was sent to dust the pods, and found that a third of them hold sandbags. The storage contract belongs to {villain.introduced}.
      plea: Somebody had left {a keepsake} on top of the sand. They'd been that tidy about it.
      waiting: Two more went last night. I'd put a hair across the lids.
      ending: I count them every morning now, out loud, and I look in every window.
      stakes: nobody knows who is buying, or for what.
      turns:
        - id: empty_pods_sales_ledger
          goal: discovery
          thing: sales ledger
          site: office
          foe: broker's guard
          text: People from so long ago have no implants, no records and no rights that anyone has tested, and there is a market for each of those. {Villain} is a careful bookkeeper, and the ledger at {there} will say where every one of them went.
          informant:
            job: night loader
            topic: what the crates were marked
            answer: '"Antiques." The dockets go to {inner}. I thought that they were clocks, until one knocked.'
            afterward: I should have opened it. I think about that.
          outcome: We've traced a hundred and sixty so far. Most are alive, and working in places without windows.
        - id: empty_pods_escort
          goal: escort
          plight: hiding
          site: refuge
          foe: broker's guard
          roles:
            ward:
              job: "{sleeper}"
              says:
                offer: I woke up on a table with a price on my wrist. Is this {promise}?
                completion: I picked {villain} out at once. It's the first face that I saw in this century.
          text: One of the sold, {ward.introduced}, woke early and ran. {Ward} has been seen at {there}, speaking a dialect that nobody has used for generations and unable to work the doors. No other witness can identify {villain}.
          clue:
            target: Door logs
            step: Search the logs for somebody who keeps trying to push automatic doors.
          outcome: "{Villain} is in custody, and is giving up buyers at the rate of one a meal."
    - id: stayed_awake
      title: [The Night Watch, Somebody Had to Stay Up]
      theme: exploration
      tags: [exploration]
      tone: [cosy, heroic]
      matter: sleeper
      roles:
        giver:
          job: "{sleeper}"
      text: "{Who} has woken after {years} aboard {a vessel}, and is bearing up under the news that {shock}. What nags is the pod. It was built to last half as long, and it has been mended by hand, many times, by somebody who left a fresh paper flower on the lid."
      plea: There wasn't any crew. It was all meant to be automatic. So who's been tucking me in?
      waiting: The others have been checking their pods. We've all got flowers.
      ending: We're putting up a plaque. It's the first thing that all the {sleepers} have agreed on.
      turns:
        - id: stayed_awake_caretakers_cabin
          goal: discovery
          thing: caretaker's cabin
          site: derelict
          when: { terrain: [sky] }
          text: The ship dropped its service section on arrival, and that is now {there}. If anyone lived through the voyage awake, they lived there, and {giver} would like to know whom to thank.
          clue:
            target: Paper flower
            step: Unfold the paper flower, which is a page from a deck plan.
          step: Find the caretaker's cabin behind {inner}, and read the wall.
          outcome: One pod failed in the first year, and its owner got up and looked after ours. Then taught a robot to do it, flowers and all.
        - id: stayed_awake_maintenance_robot
          goal: fetch
          thing: maintenance robot
          site: store
          foe: scrap dealer
          text: The port sold off the ship's fittings to pay the docking fee, among them one knee-high robot with its fingers worn to stubs. It is at {there}, due to be melted, and is said to be folding the price tags into flowers.
          informant:
            job: auction clerk
            topic: which lot the robot went in
            answer: Mixed metals, in {inner}. It kept trying to take my temperature.
            afterward: It left one on my desk. I've still got it.
          outcome: It checked my pulse, and then it sat down. I don't think it had ever sat down before.
    - id: slept_through_it
      title: [Statute of Limitations, Wake Me When It's Legal]
      theme: revenge
      tags: [revenge]
      tone: [grim, wry]
      matter: sleeper
      roles:
        giver:
          job: "{sleeper}"
        villain:
          job: voyage promoter
          says:
            offer: That was all a very long time ago. For everyone else, I mean.
            completion: It feels like last week. It was last week.
      text: "{Villain.introduced} sold berths on {a vessel} to four hundred {sleepers}, promised them {promise}, and fitted pods so cheap that half never woke. Then {villain.subject} slept the same {years} in a good one, until the crime had expired. {Who} woke beside a dead family."
      plea: The lawyer says that it's ancient history. I had breakfast with them nine days ago.
      waiting: "{Villain} has been asked to give a talk at the historical society."
      ending: I've unpacked. There was {a keepsake} at the bottom of the bag, and I've found a shelf for it.
      stakes: the same promoter is selling berths again.
      turns:
        - id: slept_through_it_pods_waking_log
          goal: fetch
          thing: pod's waking log
          site: house
          foe: private guard
          text: The limit on prosecution is twenty years, and {giver} has found a ruling that counts only years spent awake. The log of {villain's} own pod would show that it has been about three weeks. It is kept at {there}.
          informant:
            job: law student
            topic: whether the ruling still stands
            answer: Nobody's ever thought to repeal it. You'll need the original log, from {inner}.
            afterward: I'm going to be cited. Me!
          outcome: Twenty-two days, by the log. They've made the arrest.
        - id: slept_through_it_kill
          goal: kill
          quarry: villain
          site: cold
          foe: private guard
          text: Now that questions are being asked, {villain} means to go under for another century, at {there}, in a vault that cannot be opened from outside. {Giver} cannot afford to follow, and wants it ended before the lid closes.
          informant:
            job: vault attendant
            topic: how long the chilling takes
            answer: Four hours, awake for the first three. It's done in {inner}.
            afterward: The deposit isn't refundable. I thought you'd like to know.
          outcome: So nobody will wake up in a hundred years and get away with it.
          roles:
            villain:
              job: voyage promoter
              says:
                offer: That was all a very long time ago. For everyone else, I mean.
                completion: It feels like last week. It was last week.
              at: site
    - id: wrong_one_woken
      title: [Out of Step, Together on Arrival]
      theme: rescue
      tags: [rescue]
      tone: [wry, cosy, heroic]
      matter: sleeper
      roles:
        giver:
          job: "{sleeper}"
        victim:
          job: "{sleeper}"
          says:
            offer: Five more minutes.
            completion: You've had a haircut. Have you been up long?
      text: "{Who} and {victim.full} married the night before boarding {a vessel}, so as to wake together after {years}. But the {sleepers} are being thawed by lottery, and {victim's} number will not come up for four decades."
      plea: I can bear it that {shock}. I just keep turning round to say so to {victim}.
      waiting: I'm eleven weeks older than I was. We used to have the same birthday.
      ending: We've got a room with a window. We're getting old at exactly the same speed.
      turns:
        - id: wrong_one_woken_medical_release
          goal: fetch
          thing: medical release
          tool: true
          site: office
          foe: queue marshal
          text: A pod may be opened out of turn if it is faulty, and a sympathetic doctor has certified that this one has a worrying rattle. The release needs only to be collected from {there}, where it has been put at the bottom of a forty-year pile.
          informant:
            job: pod doctor
            topic: what the rattle is
            answer: "{A keepsake}. I put it there myself. The form's in {inner}, and it's pink."
            afterward: A full recovery. I'm a marvel.
          outcome: They opened the lid, and I'd forgotten everything that I was going to say.
        - id: wrong_one_woken_escort
          goal: escort
          plight: stranded
          site: cold
          roles:
            ward:
              is: victim
            victim:
              job: "{sleeper}"
              says:
                offer: Five more minutes.
                completion: You've had a haircut. Have you been up long?
              at: site
          text: It turns out that {victim} had the same fear, and hid a kitchen timer in the pod's controls. It went off this morning. {Victim} is now awake, barefoot and locked in at {there}, and has rung {giver} on the emergency phone.
          clue:
            target: Emergency call
            step: Trace the call to the right row of pods.
          step: Wrap {victim} in something warm, and bring {victim.them} home from {inner}.
          outcome: The lottery office says that it has no procedure for putting anyone back.
