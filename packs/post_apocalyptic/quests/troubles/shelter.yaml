quests:
  troubles:
    - id: the_door_opens
      title:
        - Knocking at the {shelter.title}
        - The People Downstairs
      theme: exploration
      tags: [exploration]
      tone: [wry, cosy, heroic]
      matter: shelter
      text: While digging a well, {who} struck an air vent, and a voice asked who was there. The vent belongs to the {shelter}, sealed since the collapse, whose {dwellers} believe that {belief}. They have admitted that {failing}, but are not sure that outsiders exist.
      plea: We talk most evenings, down the pipe. They think I may be a plumbing noise.
      waiting: I lowered them a strawberry. They've formed a committee about it.
      ending: They come up a few at a time, in big hats. They still insist on {custom}, and some of us have started joining in.
      turns:
        - id: find_the_front_door
          goal: discovery
          thing: shelter's main door
          site: ruin
          when: { terrain: dungeon }
          text: They have also forgotten where their own door is, and know only that it was once reached through {there}. Find it from the outside and knock, so that the {headman} will have to believe in you.
          informant:
            job: old surveyor
            topic: what a hidden door would look like
            answer: A wall that's in better shape than the rest. Try {inner}.
            afterward: Sixty years I've walked over those people.
          step: Find the door behind {inner}, and knock until somebody answers.
          outcome: The {headman} opened it a crack, looked at you for a while, and asked you to wipe your feet.
        - id: one_volunteer
          goal: escort
          plight: stranded
          site: ruin
          when: { terrain: dungeon }
          roles:
            ward:
              job: shelter envoy
              says:
                offer: Is the ceiling always that far away?
                completion: I'm going to tell them about wind. They won't believe me.
          text: One of them, {ward.introduced}, has agreed to crawl out by a duct at {there}, carrying the {keepsake} as credentials. Walk {ward.them} to town and let {ward.them} see it all, for the {dwellers} will go by that report.
          clue:
            target: Duct plan
            step: Trace the duct on the plan that was passed up the pipe.
          outcome: "{Ward} was rained on, bitten by a goose and given pie, and has recommended evacuation."
    - id: kept_below
      title:
        - What the {headman.title} Knows
        - The Lie in the {shelter.title}
      theme: political
      tags: [political]
      tone: [grim, heroic]
      matter: shelter
      roles:
        villain:
          job: "{headman}"
          at: site
          says:
            offer: My people are contented. Can you say the same?
            progress: There is nothing up there for them.
            completion: They were happy. You'll see what you've done.
      text: The {dwellers} in the {shelter} are taught that {belief}. Their {headman}, {villain.full}, knows better, and has been slipping out for years to trade their {hoard} for luxuries. {Who} was one of the buyers, and has just learned that down below {failing}.
      stakes: two hundred people will die underground within sight of the town.
      plea: I thought it was salvage. I never asked why it was warm.
      waiting: I can't use any of what I bought. It's all stacked in the yard.
      ending: They've held their first meeting in the open air. It began with {custom}, and ended with a vote to stay out.
      turns:
        - id: the_private_stair
          goal: discovery
          thing: private exit
          site: ruin
          foe: shelter guard
          when: { terrain: dungeon }
          text: The {dwellers} would never take a stranger's word, but they would believe an open door. The {headman's} own way out comes up somewhere in {there}; find it, and wedge it wide.
          informant:
            job: mule driver
            topic: where the goods are handed over
            answer: At {gate}, always before dawn. There's a draft from {inner} that smells of cabbage.
            afterward: I took it for shyness.
          step: Find the private stair in {inner}, and prop the door open.
          outcome: A bird got in. That did more than any speech.
        - id: the_one_who_was_put_out
          goal: escort
          plight: hiding
          foe: shelter guard
          unless: { terrain: [underwater, sky] }
          roles:
            ward:
              job: shelter outcast
              says:
                offer: They held my funeral. I could hear it through the door.
                completion: My mother poked me with a finger, to check.
          text: "{Ward.introduced} was put out to die for questioning {custom}, and is hiding at {there} from guards sent to make sure. Bring {ward.them} safely to town, whose radio can reach the {shelter}, and let the {dwellers} hear a dead person talk."
          clue:
            target: Dropped {keepsake}
            step: Examine the {keepsake} that {ward} left as a marker.
          outcome: They knew the voice at once. {Villain} was locked in the pantry by suppertime.
    - id: shut_out
      title:
        - The Door of the {shelter.title}
        - Paid in Full
      theme: revenge
      tags: [revenge]
      tone: [grim, wry]
      matter: shelter
      roles:
        villain:
          job: "{headman}"
          at: site
          says:
            offer: There is a waiting list.
            progress: Your family's application is still under review.
            completion: There was room. There was always room.
      text: On the last day, the door of the {shelter} was shut early to save {hoard}, with three hundred ticket holders outside. Now {failing}, and {villain.introduced} has come up to ask the town for charity. {Who} has inherited one of the unused tickets, and wants something from the {dwellers} first.
      plea: My grandmother could hear them through the door. They were having lunch.
      waiting: I've been asked to be the bigger person. I'm thinking it over.
      ending: I voted to take them in. But {villain} queues last, for everything, for good.
      turns:
        - id: the_door_log
          goal: fetch
          thing: door log
          site: fort
          foe: shelter guard
          unless: { terrain: [underwater, sky] }
          text: The {dwellers} have always been told that nobody came, and cannot see why the town is cold to them. The door log was moved to {there} with the {headman's} baggage, and {giver} wants it read aloud, with every name that knocked at the {shelter}.
          informant:
            job: shelter porter
            topic: which trunk the log is in
            answer: The one that we're not to open, in {inner}. It's under the {keepsake}.
            afterward: I read a page. I wish I'd been told.
          outcome: Three hundred and six names. The young ones from below asked to do the reading.
        - id: not_so_poor
          goal: discovery
          thing: hidden store of {hoard}
          site: store
          foe: shelter guard
          unless: { terrain: [underwater, sky] }
          text: The {headman} pleads that nothing is left to share, yet crates have been going by night from the {shelter} to {there}. Find the {hoard} that the door was shut to save, so that it can be laid out in the street.
          informant:
            job: night sentry
            topic: what the crates were marked
            answer: PERSONAL. All ninety. They went to {inner}.
            afterward: I helped lift one. I was given a mint.
          step: Find the {hoard} in {inner}, and count the crates.
          outcome: They never even used it. All those people, and it's still in the wrappers.
    - id: gone_quiet_below
      title:
        - Nobody Home at the {shelter.title}
        - The Empty Hatch
      theme: mystery
      tags: [mystery]
      tone: [grim, wry]
      matter: shelter
      text: Each month for thirty years, the {dwellers} of the {shelter} have passed out {hoard} through a hatch in return for fresh eggs, without showing their faces. This month {who} found last month's eggs still there, and on top of them the {headman's} {keepsake}.
      plea: They'd never part with that. It's either a gift or a cry for help, and they aren't givers.
      waiting: I took fresh eggs up anyway. I didn't know what else to do.
      turns:
        - id: walked_out_the_back
          goal: discovery
          thing: shelter people's camp
          site: refuge
          calm: true
          unless: { terrain: [city, underwater, sky] }
          text: Their last note mentioned that {failing}, and a line of slipper prints has been found heading for {there}. Learn what has become of people who grew up believing that {belief}, and who have never seen weather.
          informant:
            job: goatherd
            topic: what passed in the night
            answer: Forty or so, holding a rope, with their eyes shut. They went in at {gate}.
            afterward: I said good evening and they all lay down.
          obstacle:
            type: exploration
            target: Trail of belongings
            step: Gather the things that were dropped along the way to {gate}.
          step: Find the {dwellers} in {inner}, and tell them that it is safe.
          outcome: All alive, and terribly sunburnt. They left the {keepsake} as payment for the eggs.
          ending: They're in my barn, with the doors shut. They've asked to meet a hen.
        - id: something_got_in
          goal: kill
          quarry: beast
          site: ruin
          tone: grim
          when: { terrain: dungeon }
          text: Their last note complained of scratching in the ducts, and {a beast} has dug a den at {there}, up against the wall of the {shelter}. If any of the {dwellers} are alive behind an inner door, they cannot reach the hatch until it is dead.
          clue:
            target: Scratched {keepsake}
            step: Look closely at the {keepsake}, where a number of survivors has been scratched.
          outcome: Nineteen of them, shut in a storeroom with the {hoard}. There had been thirty.
          ending: I've seen their faces at last. They look like anybody.
    - id: married_in
      title:
        - A Match in the {shelter.title}
        - Visiting Hours
      theme: rescue
      tags: [rescue]
      tone: [cosy, heroic, wry]
      matter: shelter
      roles:
        victim:
          kin: any
          at: site
          says:
            offer: They're very kind. They just can't grasp that I'd want to go.
            progress: I've been given a bunk number and a hobby.
            completion: Sky! Look at it, just lying there.
      text: "{Who} has {a victim.kinship}, {victim}, who went down to the {shelter} for one afternoon because {failing}. The repair went so well that the {dwellers} have declined to open the door again. They believe that {belief}, and feel that they are doing {victim} a kindness."
      plea: I've had a card, through the vent. It says "Having a lovely time" in somebody else's writing.
      waiting: I shout down the pipe at mealtimes. They've asked me not to.
      ending: "{Victim} goes back every other Friday to see to things, on a rope, and I hold the other end."
      turns:
        - id: by_the_service_duct
          goal: escort
          plight: held
          site: ruin
          foe: shelter guard
          when: { terrain: dungeon }
          roles: { ward: { is: victim } }
          text: A service duct runs from the {shelter} to {there}, and {victim} has tapped out a promise to be at the end of it. Go during {custom}, when the {dwellers} will all be busy.
          clue:
            target: Tapped message
            step: Listen at the vent, and take down the hour and the turnings.
          outcome: The {headman} sent the toolbox up afterward, with a rather hurt note.
        - id: a_fair_swap
          goal: fetch
          thing: maintenance manual
          site: ruin
          unless: { terrain: [sky] }
          text: The {headman} has at last agreed to give up the prisoner in exchange for anything else that knows how the {shelter} works. Its builders left a maintenance manual at {there}, and the {dwellers} will add some {hoard} if it has pictures.
          informant:
            job: old builder's daughter
            topic: where the contractors kept their papers
            answer: In {inner}. Dad always said they'd be wanting that.
            afterward: He'd be so pleased to have been right.
          outcome: They've put the manual in {victim's} bunk, and I'm told that they say good night to it.
