quests:
  troubles:
    - id: overdue
      title:
        - The {rig.title} Is Late
        - Waiting on the {cargo.title}
      theme: rescue
      tags: [rescue]
      tone: [heroic, grim]
      matter: haul
      roles:
        victim:
          job: driver
          kin: any
          at: site
          says:
            offer: I'm not leaving the load. Don't ask me to.
            progress: I've been drinking the radiator.
            completion: Did it get there? Tell me that first.
      text: The {rig} bringing {cargo} is {span} overdue, and {need}. {Who} has {a victim.kinship}, {victim}, at the wheel, whose last call came from {crossing} and said only that {mishap}.
      stakes: nobody else will risk hauling {cargo} this year.
      plea: They all want to know about the {cargo}. Somebody ought to be asking about the driver.
      waiting: I've been sitting by the radio. I know all the different kinds of static now.
      ending: "{Victim} is asleep in my bed with both boots on, and already talking about the next run."
      turns:
        - id: dragged_the_load
          goal: escort
          plight: stranded
          site: refuge
          unless: { terrain: [city, underwater, sky] }
          roles: { ward: { is: victim } }
          text: A goatherd has since noticed {leavings}, leading toward {there}. It seems that {victim} has dragged the {cargo} under cover and is too weak to go farther, so both need bringing home.
          informant:
            job: goatherd
            topic: what else was seen near {site}
            answer: A shirt on a pole, over {gate}. It was waving on Tuesday. It's only hanging now.
            afterward: I'd have gone in, but I had the goats.
          step: Get {victim} on {victim.their} feet, and bring driver and {cargo} home.
          outcome: Nine parts in ten of the {cargo} got here, and it went straight to {consignee}.
        - id: treed_by_a_beast
          goal: kill
          quarry: beast
          site: ruin
          unless: { terrain: [city, sky] }
          text: Scouts found the {rig} empty, with {leavings} and the prints of {a beast} both heading for {there}. Someone is still banging on a pipe in there, so kill the animal and the {cargo} can come home with its driver.
          clue:
            target: Clawed door
            step: Examine the marks on the {rig} to judge the size of what made them.
          outcome: "Four days on top of a cupboard, with the {cargo} for a pillow!"
    - id: short_weight
      title:
        - Light on {cargo.title}
        - What the {rig.title} Lost
      theme: mystery
      tags: [mystery]
      tone: [wry, cosy]
      matter: haul
      text: Every month the {rig} sets out with a full load of {cargo}, and every month it arrives from {crossing} a tenth short. The crew blame {hazard_sign}. {Who} keeps the tally for {consignee}, and does not see how {hazard_sign} could be so good at fractions.
      plea: A tenth. Never a ninth, never an eighth. It's the neatness that keeps me awake.
      waiting: I've checked my own adding four times. I'd almost prefer it to be me.
      turns:
        - id: a_town_not_on_the_map
          goal: discovery
          thing: hidden settlement
          site: refuge
          calm: true
          loose: true
          unless: { terrain: [city, underwater, sky] }
          text: Somebody has noticed {leavings} where the {rig} has no business to be, on the track to {there}. Follow it, and find out who is getting the {cargo} before the crew are flogged for selling it.
          informant:
            job: driver's mate
            topic: why the truck always stops at the same place
            answer: Call of nature. All five of us. For an hour. Go softly at {gate}, will you?
            afterward: You won't have to say which of us told you?
          obstacle:
            type: stealth
            target: Tin-can alarm
            step: Step over the string of cans at {gate}, and call out that you are friendly.
          step: Find who is living at {site}, and count them.
          outcome: Thirty people, mostly old, and the crew have been keeping them going for six years.
          ending: I've added a line to the books. It says "{hazard_sign}, one tenth," and I'll fight anyone who queries it.
        - id: the_weighbridge
          goal: fetch
          thing: false weight
          site: store
          foe: depot guard
          unless: { terrain: [underwater, sky] }
          roles:
            villain:
              job: depot master
              at: site
              says:
                offer: My scales were certified by the old government.
                progress: Have you looked into the drivers? I would.
                completion: A tenth is practically a custom.
          text: "{Giver} now suspects that the missing {cargo} was never loaded at all. The {rig} is filled at {there}, on scales kept by {villain.introduced}, and one of the brass weights would settle the matter."
          informant:
            job: loader
            topic: which weight is used for the town's order
            answer: The shiny one, from {inner}. I can lift it with a finger, and I'm not strong.
            afterward: I thought I was getting fitter.
          outcome: It's hollow. You can hear a little bit of solder rolling around.
          ending: I've apologized to the crew, and in a general way to the {hazard_sign}.
    - id: sold_the_route
      title:
        - Who Sold the {rig.title}?
        - Blood and {cargo.title}
      theme: revenge
      tags: [revenge]
      tone: [grim, heroic]
      matter: haul
      roles:
        villain:
          job: dispatcher
          at: site
          says:
            offer: I lost friends on that run too.
            progress: Let it go. It won't bring them back.
            completion: They told me nobody would be hurt.
      text: Raiders were waiting for the {rig} at {crossing}, on a route that had been chosen only the night before. They shot the crew and took the {cargo}, knowing that {need}. {Who} should have been aboard, and has learned that {villain.introduced} left town that morning in new boots.
      plea: I swapped shifts because I had a cold. I've had a lot of time to think about that.
      waiting: I've been round to all four families. They keep giving me tea.
      ending: I'm riding with the next load of {cargo}. We'll pick the road after we've left.
      turns:
        - id: run_to_ground
          goal: kill
          quarry: villain
          site: den
          foe: raider
          unless: { terrain: [sky] }
          text: "{Villain} is living at {there} on a share of the {cargo}, and knows the route of every other convoy. Finish it before another crew goes the way of the {rig}."
          informant:
            job: barkeeper
            topic: what {villain's} habits are
            answer: Drinks alone in {inner}, facing the door. Leaves the lamp on all night.
            afterward: I won't miss the custom.
          outcome: I thought I'd feel it more. Still, two convoys have come through since without a scratch.
        - id: the_marked_map
          goal: fetch
          thing: marked road map
          site: hideout
          foe: raider
          unless: { terrain: [city, sky] }
          text: Boots are not proof enough for the haulers' court. But the raiders keep their papers with the stolen {cargo} at {there}, and among them is a map of {crossing} in {villain's} handwriting.
          clue:
            target: Dispatch book
            step: Study the dispatch book until you would know {villain's} sevens anywhere.
          outcome: The map's nailed up at the depot. There isn't a truck on any road that will stop for {villain} now.
    - id: right_of_way
      title:
        - Held at the Barrier
        - Duty on {cargo.title}
      theme: political
      tags: [political]
      tone: [wry, heroic, cosy]
      matter: haul
      roles:
        villain:
          job: toll keeper
          at: site
          says:
            offer: Roads don't mend themselves. Nor do I mend them, but the principle stands.
            progress: There's also a charge for waiting.
            completion: I shall be writing to somebody about this.
      text: "{Villain.introduced} has put a barrier across {crossing}, declared a republic of eleven people and impounded the {rig} for unpaid duty on {cargo}. {Who} was sent to reason with the new state, and explained that {need}. The duty on {cargo} was doubled on the spot."
      stakes: every crank with a pole will be a country by spring.
      plea: They have a flag. It's a shower curtain. I had to stand up for the anthem.
      waiting: They've sent an ambassador. He's eaten all my pickles.
      ending: The {cargo} has reached {consignee}. I've kept my visa as a souvenir.
      turns:
        - id: the_old_detour
          goal: discovery
          thing: forgotten service road
          site: ruin
          loose: true
          unless: { terrain: [city, underwater, sky] }
          text: An old highway crew's map hints at a service road behind {there}, which would miss {crossing} altogether. Prove that it will bear the {rig}, and the republic will have nothing left to tax.
          informant:
            job: old road mender
            topic: where the service road began
            answer: Behind {gate}, under the brambles. Look for the little reflectors.
            afterward: We laid that in a week. Nobody ever drove on it.
          step: Walk the service road behind {site}, and test its culverts.
          outcome: When the traffic stopped, ten of the eleven emigrated, and they brought the {rig} with them.
        - id: head_of_states_mother
          goal: escort
          plight: hiding
          site: refuge
          calm: true
          unless: { terrain: [city, underwater, sky] }
          roles:
            ward:
              job: retired schoolteacher
              says:
                offer: A republic, is it? Fetch my stick.
                completion: I only had to use the middle name once.
          text: Nobody wants shooting near that much {cargo}. But {ward.introduced} taught every citizen of the republic to read, and lives at {there}; fetch {ward.them}, mention the {rig}, and stand back.
          informant:
            job: mail rider
            topic: how to get on the right side of {ward}
            answer: Wipe your feet at {gate}, and don't say "me and him."
            afterward: I still sit up straight when I ride past.
          step: Bring {ward} safely to town, where a cart is waiting to go to the barrier.
          outcome: The whole government was made to apologize, and then to push the {rig} out of the ditch.
    - id: lost_load
      title:
        - The Lost {rig.title}
        - Finders Keepers
      theme: exploration
      tags: [exploration]
      tone: [cosy, wry, heroic]
      matter: haul
      text: Every child in town knows the tale of the {rig} that vanished in {crossing} with a full load of {cargo}. {Who} has been nursing a very old driver, who has confessed to being at the wheel when {mishap}, and to walking away out of shame.
      plea: Forty years that's been eating at the poor old soul. It was an accident, and I'd like to be able to prove it.
      waiting: I get asked every morning whether you're back. I say nearly.
      ending: I read it all out at the bedside, twice. That's the first full night's sleep either of us has had.
      turns:
        - id: the_logbook
          goal: fetch
          thing: driver's logbook
          site: ruin
          unless: { terrain: [city, underwater, sky] }
          text: People have always said that the {cargo} was sold and the {rig} hidden. The driver sheltered at {there} that night and left the logbook behind, and would like it read out in town while there is still time.
          informant:
            job: old driver
            topic: where the logbook was left
            answer: In {inner}, in a bread bag. I wrote down everything, and then I couldn't face it.
            afterward: Was my spelling all right?
          outcome: It's all there, hour by hour. Three days trying to save that load, alone.
        - id: the_wreck_itself
          goal: discovery
          thing: wreck
          site: ruin
          loose: true
          unless: { terrain: [city, underwater, sky] }
          text: The {cargo} will be long past saving, but the {rig} would show that nobody stole it. The driver remembers seeing {there} from the cab, and wants someone to brave the {hazard_sign} and look.
          clue:
            target: Driver's sketch
            step: Turn the driver's sketch of {crossing} until it matches the skyline.
          step: Find the wreck of the {rig} near {site}, and check that the seals are unbroken.
          outcome: Every seal still on. The haulers have put the name back on their roll.
