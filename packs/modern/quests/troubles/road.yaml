quests:
  troubles:
    - id: hijack
      title: [Short Delivery, "The {cargo.title} Run"]
      theme: mystery
      tags: [mystery]
      tone: [heroic, wry]
      matter: road
      roles:
        giver:
          job: freight dispatcher
        villain:
          job: "{buyer}"
          at: site
          says:
            offer: I buy a lot of things. I don't ask them where they've been.
            progress: Everything here has paperwork. Give me an hour.
            completion: It's supply and demand. I was helping with the demand.
      text: "{A rig} full of {cargo} left the depot {span} ago and never arrived, and {need}. Its tracker turned up on a bus to Omaha. All that {giver.introduced} has to go on is {trace}."
      plea: In twenty years I've never lost a load. I've had them late, and I've had them on fire.
      waiting: I keep looking at the dot. It's reached Omaha.
      ending: It was signed for at ten past six. I've marked it "delayed".
      turns:
        - id: hijack_discovery
          goal: discovery
          thing: missing {rig}
          site: store
          foe: hijacker
          text: Now {villain.introduced} is offering {cargo} at a third off, for collection only. The sheriff will get a warrant for {there} if somebody can swear to having seen the {rig} inside.
          informant:
            job: truck stop waitress
            topic: who sat with the driver of the {rig}
            answer: Two fellows in jackets from {site}. They paid for his pie, and he went to sleep in it.
            afterward: Nobody leaves that pie.
          step: Find the {rig} under its tarpaulin, and photograph the plates.
          outcome: They'd repainted one side of it. It was the side facing the wall.
          request: Get a look inside {site}, and find my {rig}.
        - id: hijack_fetch
          goal: fetch
          thing: "{sample}"
          site: port
          foe: hijacker
          text: The load is at {there}, being relabeled for {villain.introduced}, and ships out at dawn. One {sample} with the old markings would prove whose it is and get the rest impounded.
          clue:
            target: Weigh station log
            step: Find the {rig} in the weigh station's log, under another number.
          step: Take the {sample} from {inner}.
          outcome: The troopers sealed the place with twenty minutes to spare.
    - id: off_the_road
      title: [Overdue, "The Driver of the {rig.title}"]
      theme: rescue
      tags: [rescue]
      tone: [heroic, cosy]
      matter: road
      roles:
        victim:
          kin: any
          job: driver
          at: site
          says:
            offer: I'm all right. It's the load I'm worried about.
            progress: I've been living on cough drops and one onion.
            completion: Did it get there? Don't tell me about my leg, did it get there?
      text: "{A rig} of {cargo} is two nights overdue, and {need}. With the highway shut, its driver took the back road in a storm. That is {victim}, the {victim.kinship} of {giver.introduced}, who has been told that the helicopter cannot fly."
      plea: I said, wait until morning. {Victim} said that it wouldn't keep.
      waiting: The rain's easing. I keep telling people that.
      ending: "{Victim} is in a cast and telling it wrong already. The {cargo} got through."
      turns:
        - id: off_the_road_escort
          goal: escort
          plight: stranded
          site:
            name: washed-out canyon
            terrain: wilderness
            gate: broken guardrail
            inner: creek bottom
          text: A road crew has found {trace} above {there}, and thinks that it heard a horn. Someone has to go down on foot and bring {victim} up before the water rises over the {rig}.
          roles: { ward: { is: victim } }
          informant:
            job: snowplow driver
            topic: about the way down into {site}
            answer: There's a game trail just past {gate}. Keep the rock on your left.
            afterward: I flashed my lights at that {rig}. I got a wave.
          step: Free {victim} from the cab, and get back up to the road.
          outcome: The water was over the roof an hour after you left.
          request: Please go down there. I heard that there was a horn.
    - id: run_off
      title: [Mile Marker 60, The Black Pickup]
      theme: revenge
      tags: [revenge]
      tone: grim
      matter: road
      roles:
        dead:
          kin: sibling
          job: driver
        villain:
          job: hijacker
          at: site
          says:
            offer: They're supposed to pull over. Most of them do.
            progress: It was only {cargo}. Who dies for that?
            completion: I never even got the load. It all burned.
      text: "{A rig} of {cargo} has been run off the interstate by a black pickup, leaving little but {trace}. {Who} was on the phone with the driver, {giver.their} {dead.kinship} {dead}, who died refusing to pull over, because {need}."
      plea: "{Dead} read me the plate, too. The police say that I must have misheard."
      waiting: I drive out there some nights and park.
      ending: The drivers came past the house on Sunday, forty rigs, with their lights on.
      stakes: no driver will take that road at night now.
      turns:
        - id: run_off_kill
          goal: kill
          quarry: villain
          site: works
          foe: chop shop hand
          text: The plate belongs to {villain.introduced}, who steals to order for {a buyer} and has a cousin in the highway patrol. The pickup is having its fender replaced at {there}, and goes out again tomorrow after another {rig}.
          informant:
            job: parts dealer
            topic: who ordered a fender for a black pickup
            answer: "{Villain}, rush job. I took it to {gate} myself. The old one had your color paint on it."
            afterward: I kept the old one. I don't know why.
          step: Take down {villain} before the pickup leaves {site}.
          outcome: The state took the case away from the cousin. There were five other drivers.
    - id: embargo
      title: [Held for Inspection, "Papers for the {cargo.title}"]
      theme: political
      tags: [political]
      tone: [wry, heroic]
      matter: road
      roles:
        villain:
          job: county inspector
          at: site
          says:
            offer: The form has changed. I can't tell you to what.
            progress: It could be released today, in principle. It's a question of goodwill.
            completion: Everybody does it. I was only the one with the stamp.
      text: "{A rig} of {cargo} has been impounded at the county line over a missing comma, although {need}. {Who} raised the money for the load, and has corrected the form four times. A similar load belonging to {a buyer} went through in six minutes."
      plea: I've put the comma in. Now they say that it's an alteration.
      waiting: I'm on hold. I've been on hold since we last spoke.
      ending: The {rig} rolled in at midnight, and half the town turned out to unload.
      stakes: nothing gets into the county without paying the same toll.
      turns:
        - id: embargo_fetch
          goal: fetch
          thing: envelope ledger
          site:
            name: impound lot
            terrain: city
            gate: vehicle gate
            inner: back office
          foe: lot guard
          text: The difference is an envelope, paid weekly to {villain.introduced}, who notes each one so as to know whom to delay. With that ledger out of {there}, {giver} can have the {cargo} released by whoever replaces {villain.them}.
          informant:
            job: tow truck driver
            topic: where {villain} writes up the envelopes
            answer: In {inner}, in the back of the safety manual. It's the one book nobody will open.
            afterward: I'm in it for twenty a week. I'd like to stop.
          step: Take the ledger from {inner}.
          outcome: The new inspector looked at the form, and asked what comma.
