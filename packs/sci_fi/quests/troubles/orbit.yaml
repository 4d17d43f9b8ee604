quests:
  troubles:
    - id: coming_down
      title: [Nine More Orbits, "The Falling {body.title}"]
      theme: rescue
      tags: [rescue]
      tone: [heroic, grim]
      matter: orbit
      roles:
        giver:
          job: "{handler}"
      text: The {body} has been losing height ever since {cause}. From the street it is {sight}. {Who} has run the figures, and in two days it will come down on {target} with its whole load of {cargo}. There are not enough vehicles to move everybody.
      plea: It's not a guess. That's what I hate about orbits. I can tell you which side of the street.
      waiting: It goes over every ninety minutes. People have stopped looking up.
      ending: It went over just now, right on time and far too high to matter. I waved.
      stakes: six thousand people live under the track.
      turns:
        - id: coming_down_kick_motor
          goal: fetch
          thing: kick motor
          site: derelict
          when: { terrain: [sky] }
          text: One good push at the top of its orbit would be enough. There is an unfired kick motor at {there}, which passes within reach of the {body} exactly once before the end.
          informant:
            job: orbit plotter
            topic: when the two pass closest
            answer: At ten past four, for six minutes. The motor's strapped down in {inner}.
            afterward: I've checked it nineteen times since. It's still going to miss.
          step: Unstrap the kick motor in {inner}, and send it across on a line.
          outcome: It burned for forty seconds. I've never seen anything so small do so much.
        - id: coming_down_escort
          goal: escort
          plight: stranded
          site: wreck
          when: { terrain: [sky, underwater] }
          roles:
            ward:
              job: salvage pilot
              says:
                offer: I can fly anything with one thruster. It's when they've got two that I get confused.
                completion: Handled like a wet sofa. I'd do it again.
          text: It could still be flown by hand, by someone mad enough. {Ward.introduced} has volunteered, but is marooned at {there} by an earlier feat of the same kind. Fetch {ward.them} and put {ward.them} aboard.
          clue:
            target: Distress beacon
            step: Take two bearings on {ward's} beacon to fix its orbit.
          step: Bring {ward} out of {inner}, and across to the {body}.
          outcome: "{Ward} skipped it off the atmosphere like a stone. It broke some windows, and nobody's complaining."
        - id: coming_down_cargo_release
          goal: discovery
          thing: cargo release
          site: relay
          text: Empty, the {body} would burn up harmlessly. Its {cargo} can be dumped by radio, but the firm that knew the code is bankrupt, and its old control desk is at {there}. Find the release before the last pass over {target}.
          clue:
            target: Bankruptcy sale
            step: Trace who bought the firm's control desk.
          outcome: It came down as the best meteor shower that we've ever had.
    - id: nudged
      title: [No Accident, A Very Exact Mishap]
      theme: mystery
      tags: [mystery]
      tone: [grim, wry]
      matter: orbit
      roles:
        villain:
          job: property developer
          says:
            offer: A tragedy, of course. But one has to think about what comes after.
            completion: It would have been a beautiful plaza.
      text: The {body} was caught just in time last month, on its way down to {target}. The official account is that {cause}. {Who} has worked backward from its path, and finds that no accident could have aimed so well. {Villain.introduced} had insured that very spot the week before.
      plea: Space is big. You can't hit anything by mistake. It's hard enough on purpose.
      waiting: "{Villain} has renewed the policy."
      ending: The town's bought a telescope, and we take turns. I have Thursdays.
      stakes: there is plenty more up there to drop.
      turns:
        - id: nudged_tugs_flight_recorder
          goal: discovery
          thing: tug's flight recorder
          site: port
          foe: dock thug
          text: Something gave it a shove, and a tug berthed at {there} has come home with a dented nose and traces of {cargo} in the dent. Its recorder will show where it went and who paid for the fuel.
          informant:
            job: "{handler}"
            topic: which tug was out that night
            answer: The one that's just been repainted. They pulled its recorder and put it in {inner}.
            afterward: I was aboard an hour before. I'd left my sandwiches there.
          outcome: "{Villain} paid with a company card, to get the points."
        - id: nudged_kill
          goal: kill
          quarry: villain
          site: relay
          foe: hired gun
          text: Having failed once, {villain} has seized {there}, from which every automatic thruster in low orbit can be commanded. Eleven objects have changed course since this morning. The marshals cannot get there before the burns become final.
          clue:
            target: Command signal
            step: Trace the thruster commands back to the dish that is sending them.
          outcome: We cancelled all eleven, the last with four minutes in hand.
          roles:
            villain:
              job: property developer
              says:
                offer: A tragedy, of course. But one has to think about what comes after.
                completion: It would have been a beautiful plaza.
              at: site
    - id: adrift
      title: [Eleven Hours of Air, Off the Tether]
      theme: rescue
      tags: [rescue]
      tone: [heroic, grim]
      matter: orbit
      roles:
        victim:
          kin: any
          says:
            offer: I've been keeping very still and thinking about nothing. I'm good at it, it turns out.
            completion: I saw the whole planet. I don't ever want to see it again.
      text: "{Victim.full} was working outside the {body} when {cause}, and the jolt threw {victim.them} clear in a cloud of {cargo}. The company has priced a search, and found the death benefit cheaper. {Who} can still hear {giver.their} {victim.kinship} on the suit radio."
      plea: "{Victim} keeps telling me to go to bed."
      waiting: We've stopped talking, to save air. I just click the button, and get a click back.
      ending: "{Victim} sleeps with one hand around the bedpost now. But sleeps."
      turns:
        - id: adrift_escort
          goal: escort
          plight: stranded
          site: derelict
          when: { terrain: [sky] }
          roles:
            ward:
              is: victim
            victim:
              kin: any
              says:
                offer: I've been keeping very still and thinking about nothing. I'm good at it, it turns out.
                completion: I saw the whole planet. I don't ever want to see it again.
              at: site
          text: By throwing away tools one at a time, {victim} has managed to drift into {there} and catch hold. There is a little stale air inside, and no heat. The suit's thrusters are empty, so {victim.they} will have to be towed.
          clue:
            target: Thrown tools
            step: Plot the paths of the thrown tools, and work out which way their owner went.
          step: Clip {victim} to your line in {inner}, and tow {victim.them} home.
          outcome: The company has sent a bill for the tools.
        - id: adrift_radar_record
          goal: fetch
          thing: radar record
          tool: true
          site: relay
          foe: company guard
          text: A neighbor has a boat fueled, but one suit cannot be found among so much debris without the radar record of the first minute. That is at {there}, and the company will not release it, since it also shows whose fault this was.
          informant:
            job: radar operator
            topic: which record shows the accident
            answer: Reel nine, in {inner}. One of the dots is waving. I've been told that it isn't.
            afterward: I watched that dot all shift. Thank you.
          outcome: We found {victim} just where the reel said, with eighteen minutes left.
    - id: squatters
      title: ["The Republic of the {body.title}", Not Debris]
      theme: political
      tags: [political]
      tone: [cosy, wry, heroic]
      matter: orbit
      text: The {body} was written off years ago, after {cause}, and thirty families have since made a home in it among the {cargo}. The port has now listed it as debris, to be burned up on the first of the month. {Who} was born there, and has come down to object.
      plea: You know it as {sight}. My mother's got tomatoes in it.
      waiting: The gravity here is awful. How do you all stand it, all day?
      ending: We're on the chart now, with a name. Somebody's sent us junk mail, and we've framed it.
      stakes: a dozen other settlements in orbit are on the same list.
      turns:
        - id: squatters_navigation_lamp
          goal: fetch
          thing: navigation lamp
          site: derelict
          when: { terrain: [sky] }
          text: In law, debris is whatever shows no lights and cannot answer a hail. The families can do the answering, but the lamp must be of an approved pattern that is no longer made. One is still blinking at {there}.
          informant:
            job: port lawyer
            topic: what exactly the rule requires
            answer: One lamp, red, type six. You'd unplug it from {inner}. The rule says nothing about how you came by it.
            afterward: I do enjoy a badly drafted rule.
          outcome: The demolition tug hailed us, and my niece said, "Good morning, this is a vessel."
        - id: squatters_escort
          goal: escort
          plight: visiting
          site: lodging
          calm: true
          roles:
            ward:
              job: census taker
              says:
                offer: Up there? Nobody told me that there was anyone up there. Is it very high?
                completion: A hundred and twelve, and a goat. I was sick on only two of them.
          text: Nothing can be demolished if it has been counted in the census, which closes this week. {Ward.introduced} is conscientious enough to go anywhere, but is terrified of flying, and has locked {ward.themself} in at {there}.
          clue:
            target: Census rules
            step: Find the rule that says that every dwelling must be visited in person.
          step: Coax {ward} out of {inner}, and hold {ward.their} hand as far as orbit.
          outcome: We're a village. It says so. We have to elect somebody to do the drains.
    - id: window
      title: [Once in Ninety Years, Closest Approach]
      theme: exploration
      tags: [exploration]
      tone: [heroic, wry]
      matter: orbit
      roles:
        giver:
          job: "{handler}"
      text: The {body} was lost ninety years ago, when {cause} and flung it out on a long ellipse. This week it is back, as {sight}, and it will be in reach for three days. {Who} had a great-grandmother aboard, and has spent a lifetime getting ready, only to fail the flight medical.
      plea: It's a heart murmur. Forty years of planning, and it's a murmur.
      waiting: I've got the telescope on it. I can see the windows.
      ending: It's on its way out again. I've left a note for whoever's here next time.
      turns:
        - id: window_crews_last_log
          goal: discovery
          thing: crew's last log
          site: derelict
          when: { terrain: [sky] }
          text: Its crew section has broken away, and is on the charts as {there}. The salvage firms are interested only in the {cargo}. {Giver} wants to know how long the crew lived, and what they did with the time.
          clue:
            target: Old deck plan
            step: Study the deck plan that {giver} has had on the wall since childhood.
          step: Find the log in {inner}, and read it to {giver} over the radio.
          outcome: Six years. They grew beans, and put on plays, and she had the best view of anyone who ever lived.
        - id: window_mailbag
          goal: fetch
          thing: mailbag
          site: wreck
          when: { terrain: [sky, underwater] }
          foe: claim jumper
          text: The crew's last message said that they had all written home, and would leave the letters in the lifeboat. That has fetched up at {there}, and claim jumpers are already cutting in to look for {cargo}.
          informant:
            job: postmaster
            topic: whether such old letters can be delivered
            answer: If they're stamped, they're mail. They'd be in {inner}. I've traced eleven of the families already.
            afterward: Ninety years. It isn't our worst.
          outcome: Mine was addressed to "whoever you turn out to be".
    - id: cut_loose
      title: [Mass Budget, Eighty Kilos Over]
      theme: revenge
      tags: [revenge]
      tone: [grim]
      matter: orbit
      roles:
        villain:
          job: flight director
          says:
            offer: It was arithmetic. I'd have put myself out, if I hadn't been needed to do the arithmetic.
            completion: The load was insured for less than it was worth. He was insured for more.
      text: When {cause}, the {body} had to shed weight or fall. {Villain.introduced} could have dumped the {cargo}, and instead cut loose the crew cabin with {a handler} asleep in it. {Who} was engaged to that {handler}, and can see the cabin go over on clear nights.
      plea: It comes by at ten past nine. I've tried being indoors, and I still know.
      waiting: "{Villain} has been given an award for saving the load."
      ending: They're bringing the cabin down next week. I won't know what to do at ten past nine.
      stakes: the firm has made that decision its standard procedure.
      turns:
        - id: cut_loose_cabins_intercom_recorder
          goal: fetch
          thing: cabin's intercom recorder
          site: derelict
          when: { terrain: [sky] }
          text: "{Villain} told the inquiry that the cabin was already holed and silent. Its orbit has now brought it up against {there}, where it can be reached. If anyone spoke after the bolts fired, the intercom will have kept it."
          clue:
            target: Cabin's orbit
            step: Time the cabin across the sky on two nights to fix where it has lodged.
          outcome: There were four hours of it, and {villain} answers twice. The inquiry has reopened.
        - id: cut_loose_kill
          goal: kill
          quarry: villain
          site: ship
          when: { terrain: [sky] }
          foe: company guard
          text: The crew of {there} have got word to {giver} that {villain} now commands them, has overloaded the ship again, and has had explosive bolts fitted to their quarters. They are locked in, and the burn is tonight.
          informant:
            job: bolt fitter
            topic: where the bolts are fired from
            answer: From {inner}, by one switch. I asked what it was for, and was told margins.
            afterward: I've been up and taken them all out.
          outcome: The crew dumped the cargo with their own hands. I watched it burn up, and it was lovely.
          roles:
            villain:
              job: flight director
              says:
                offer: It was arithmetic. I'd have put myself out, if I hadn't been needed to do the arithmetic.
                completion: The load was insured for less than it was worth. He was insured for more.
              at: site
