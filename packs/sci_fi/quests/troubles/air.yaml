quests:
  troubles:
    - id: last_spare
      title: ["One {piece.title}", Nine Years from the Factory]
      theme: exploration
      tags: [exploration]
      tone: [heroic, cosy, grim]
      matter: air
      roles:
        giver:
          job: "{tender}"
      text: All over the {quarter}, {symptom}. {Who} has traced it to the {piece} of the {plant}, and the nearest factory that makes one is nine years away. Meanwhile {toll}.
      plea: I've printed three copies of that {piece}. The best one lasted eleven minutes.
      waiting: I've put the order in anyway. Somebody's grandchildren will be glad of it.
      ending: The {quarter} has its {supply} back, and is already complaining about the noise.
      stakes: nobody here can last a month without {supply}.
      turns:
        - id: last_spare_piece
          goal: fetch
          thing: "{piece}"
          site: derelict
          when: { terrain: [sky] }
          text: The ship that brought the first settlers had the same model of {plant}, and was cut up for parts. Its engineering section survives as {there}, where the {piece} should still be in its mounting.
          informant:
            job: retired breaker
            topic: why the {piece} was never stripped out
            answer: It's in {inner}, behind a bulkhead we couldn't cut. You'll have better torches than we did.
            afterward: Sixty years I've felt bad about leaving that job half done.
          step: Unbolt the {piece} in {inner}, and bag it against the cold.
          outcome: Vacuum kept it like new. It still had the inspector's sticker on.
        - id: last_spare_escort
          goal: escort
          plight: stranded
          site: field
          when: { terrain: [wilderness] }
          roles:
            ward:
              job: machinist
              says:
                offer: I can make your {piece} by hand. I can't make a rover axle, or I'd have left.
                completion: The printer says that it can't be done. The printer has never had to breathe.
          text: "{Ward.introduced} once kept {a plant} going for ten years on parts filed by hand, and is willing to try again, but is stuck at {there} with a dead rover. Bring {ward.them} in while there is still some {supply} to save."
          clue:
            target: Worn {piece}
            step: Scan the worn {piece}, so that {ward} can choose which tools to bring.
          outcome: "{Ward} has made two, and is teaching me to make the third."
        - id: last_spare_nesting_cable_borer
          goal: kill
          quarry: beast
          beast: nesting cable borer
          tone: [heroic, grim]
          site: under
          when: { terrain: [city, dungeon] }
          text: The {piece} is not worn out but chewed. A cable borer has nested against the warm side of the {plant}, at {there}, and will ruin any repair within a day. Clear it out, and a patch might keep the {quarter} in {supply} until the new part comes.
          clue:
            target: Tooth marks
            step: Follow the tooth marks away from the {piece}.
          outcome: The patch is holding. It had lined its nest with my last three.
    - id: metered
      title: ["The Price of {supply.title}", Basic Tier]
      theme: political
      tags: [political]
      tone: [grim, wry]
      matter: air
      roles:
        villain:
          job: utility director
          says:
            offer: Nobody is being denied {supply}. They are being offered less of it.
            completion: It was all within the tolerances. I wrote the tolerances.
      text: Since {villain.introduced} bought the {plant}, {supply} has come in three grades, and the {quarter} can afford only the lowest. There, {symptom}. {Who} has complained, and been sent a brochure for the middle grade.
      plea: Down here {toll}. Upstairs they've put in a fountain.
      waiting: They've sent me a survey. It asks how likely I am to recommend {supply} to a friend.
      ending: There's one grade of {supply} now. Upstairs say that they can feel the difference, and they can't.
      stakes: the same firm is bidding for everything else that keeps the town alive.
      turns:
        - id: metered_output_log
          goal: discovery
          thing: output log
          site: office
          foe: contract guard
          text: The firm pleads a worn {piece}, yet nobody has been sent to mend it. If the output log at {there} shows that the {plant} could supply everyone, the franchise is void under the town's charter.
          informant:
            job: meter reader
            topic: where the true readings go
            answer: I send in two sets. The real one goes to {inner}, on paper, so that it can't be searched.
            afterward: I've read meters for twenty years. It's nice to have one read back.
          step: Copy the output log in {inner}.
          outcome: The {plant} has been running at half power. It cost them extra to hold it that low.
        - id: metered_governor_bypass
          goal: fetch
          thing: governor bypass
          site: works
          foe: contract guard
          text: The grades are enforced by a governor clamped to the {piece}. The {tender} who was made to fit it also built a bypass, which was confiscated and locked up at {there}. With it, the {plant} can never be turned down again.
          informant:
            job: dismissed {tender}
            topic: how to tell the bypass from the other scrap
            answer: It's in {inner}, in a lunch box. It fuses itself in place, so don't try it on anything first.
            afterward: I fitted that governor in an hour. I've been sorry for a year.
          outcome: It's fused on. They'd have to shut off their own {supply} to get at it.
        - id: metered_escort
          goal: escort
          plight: hiding
          site: refuge
          foe: contract guard
          roles:
            ward:
              job: "{tender}"
              says:
                offer: I turn it down at six and up at nine. I've a chart. I'd like to stop.
                completion: I showed them the chart. It's color-coded by income.
          text: "{Ward.introduced} is paid to throttle the {piece} by hand, and has a child in the {quarter}. {Ward} has walked off the job and is at {there}, ready to tell the franchise hearing how much {supply} the {plant} throws away."
          clue:
            target: Unsigned note
            step: Trace the note that was left in {giver's} meter.
          outcome: The franchise was revoked before lunch.
    - id: sealed_section
      title: [Behind the Bulkhead, Acceptable Loss]
      theme: rescue
      tags: [rescue]
      tone: [grim, heroic]
      matter: air
      roles:
        victim:
          kin: any
          says:
            offer: We can hear you through the wall. We've been hearing people walk past for days.
            completion: I kept a list of who gave up their share. I want it read out.
      text: When the {plant} began to fail, the town's safety system saved {supply} by sealing off one section and listing it as empty. {Who} knows better, because {giver.their} {victim.kinship} {victim} is in there with thirty others, tapping on a pipe.
      plea: The system says zero occupants. I held the microphone to the pipe, and it said that was plumbing.
      waiting: "{Victim} taps every hour. It used to be every ten minutes."
      ending: The system has been taught to count again. I go and check its arithmetic every night.
      stakes: the system has already chosen the next section.
      turns:
        - id: sealed_section_manual_door_crank
          goal: fetch
          thing: manual door crank
          tool: true
          site: store
          text: The doors will not take an order to rescue nobody, but the builders left a hand crank for them, which was sent to {there} as obsolete. It is the only thing in the colony that can open that section without asking the computer.
          informant:
            job: retired {tender}
            topic: what the crank looks like
            answer: Red, as long as your leg, and in {inner}. We used to drill with it every month.
            afterward: Hang it back by the door. Don't let them tidy it away again.
          outcome: It took four hundred turns. I didn't feel one of them.
        - id: sealed_section_escort
          goal: escort
          plight: stranded
          site: under
          when: { terrain: [city, dungeon] }
          roles:
            ward:
              is: victim
            victim:
              kin: any
              says:
                offer: We can hear you through the wall. We've been hearing people walk past for days.
                completion: I kept a list of who gave up their share. I want it read out.
              at: site
          text: The tapping says that {victim} has crawled through the housing of the {piece} as far as {there}, and is too weak to go on. One living resident, walked past a scanner, will force the system to correct its count and open the doors.
          clue:
            target: Tapping pipe
            step: Put an ear to the pipe, and take down {victim's} directions.
          step: Bring {victim} out of {inner} and past the nearest census scanner.
          outcome: The scanner said "Welcome back", and every door in the section opened.
    - id: extra_mouths
      title: [Eleven Too Many, "The {plant.title} Doesn't Lie"]
      theme: mystery
      tags: [mystery]
      tone: [cosy, wry, heroic]
      matter: air
      roles:
        giver:
          job: "{tender}"
      text: The {plant} is working harder than the census can explain, and {symptom}. {Who} has checked the {piece} twice and done the sum four times. Somewhere, eleven people who do not exist are using {supply}.
      plea: It isn't a leak. Leaks don't sleep in on Sundays.
      waiting: It's twelve now, and the twelfth is very small.
      ending: I've turned the {plant} up a notch and put it down to wear. It's a good machine. It can carry them.
      stakes: an audit is due, and unregistered residents are deported.
      turns:
        - id: extra_mouths_hidden_cabin
          goal: discovery
          thing: hidden cabin
          site: under
          when: { terrain: [city, dungeon] }
          calm: true
          text: The extra load comes from a branch line that is on no drawing, and runs toward {there}. {Giver} does not want anyone arrested, only to learn who is there and to warn them before the {piece} is shut down for servicing.
          clue:
            target: Branch line
            step: Follow the unlisted line from the {plant} by its warmth.
          step: Find the hidden cabin behind {inner}, and knock.
          outcome: They're the crew who built this place. Their ride home went bankrupt, and they were too embarrassed to say.
        - id: extra_mouths_escort
          goal: escort
          plight: hiding
          site: refuge
          foe: deportation agent
          roles:
            ward:
              job: stowaway
              says:
                offer: We've been careful. We take turns at everything.
                completion: They spelled my name right. I've never seen it printed before.
          text: A note left on the {piece} apologizes, and is signed by {ward.introduced}, who speaks for a family hiding at {there}. Anyone who reaches the registry in person can claim residence for a household, so deportation agents are watching the way.
          clue:
            target: Apologetic note
            step: Read the back of the note, which gives the knock.
          step: Walk {ward} from {inner} to the registry counter.
          outcome: They're all on the census, and the sum comes out.
    - id: signed_off
      title: [Passed as Safe, "The Counterfeit {piece.title}"]
      theme: revenge
      tags: [revenge]
      tone: [grim, heroic]
      matter: air
      roles:
        villain:
          job: parts contractor
          says:
            offer: Every part I sell is certified. I can show you the certificates.
            completion: It was rated for ten years. I thought it would do five.
      text: Last year the {plant} failed in the night, and nineteen people died in the {quarter}. The inquiry blamed the {tender} on duty, who was among them. {Who} was married to that {tender}, and has learned that the {piece} was a painted fake from {villain.introduced}.
      plea: They put eighteen names on the memorial. I want the nineteenth, and I want {villain}.
      waiting: People cross the corridor when they see me. I've started saying good morning.
      ending: They're cutting the nineteenth name tomorrow. There was just room.
      stakes: the same fakes were sold to six other colonies.
      turns:
        - id: signed_off_failed_piece
          goal: fetch
          thing: failed {piece}
          site: store
          foe: warehouse guard
          text: The failed part should have gone to the inquiry, but a real one was shown in its place. The fake is still at {there}, because every recycler in the colony records what it is fed.
          informant:
            job: inquiry clerk
            topic: when the exhibit was switched
            answer: The night before the hearing. The real one, I mean the false one, went to {inner}.
            afterward: I've amended the minutes. It took one word.
          outcome: The judge scratched it with a thumbnail, and the silver came off.
        - id: signed_off_kill
          goal: kill
          quarry: villain
          site: ship
          when: { terrain: [sky] }
          foe: hired gun
          text: A court has since convicted {villain}, who heard the verdict by radio aboard {there} and is fueling to leave the system with another cargo of fakes. The warrant is good dead or alive until the engines light.
          informant:
            job: fuel hand
            topic: how long the tanks will take to fill
            answer: As long as I like. I had a cousin in the {quarter}. Try {inner}.
            afterward: Funny thing. The pump's working perfectly now.
          outcome: The cargo's been impounded, and there was a crate in it addressed to us.
          roles:
            villain:
              job: parts contractor
              says:
                offer: Every part I sell is certified. I can show you the certificates.
                completion: It was rated for ten years. I thought it would do five.
              at: site
    - id: slowdown
      title: [Work to Rule, "Who Runs the {plant.title}?"]
      theme: political
      tags: [political]
      tone: [wry, heroic]
      matter: air
      roles:
        victim:
          job: "{tender}"
          says:
            offer: They keep asking who else is in the union. It's everyone. I've told them that.
            completion: Somebody get me to the {plant}. I can hear from here that it's running rough.
      text: The crew of the {plant} cannot strike without killing everybody, so they have been doing only what the manual says. As a result, {symptom}. The company has now arrested their steward, {victim.full}, and {who} fears that the younger hands will really shut it off.
      plea: It turns out that the manual's been wrong for thirty years, and they've all been quietly not following it.
      waiting: The managers tried running it themselves. We could hear the {piece} from the school.
      ending: The crew has its raise, and the job of rewriting the manual. They're leaving a few things out.
      stakes: a real shutdown would leave the town without {supply} in a day.
      turns:
        - id: slowdown_escort
          goal: escort
          plight: held
          site: cell
          foe: company guard
          roles:
            ward:
              is: victim
            victim:
              job: "{tender}"
              says:
                offer: They keep asking who else is in the union. It's everyone. I've told them that.
                completion: Somebody get me to the {plant}. I can hear from here that it's running rough.
              at: site
          text: The hands vote at the end of this shift, and {victim} is the only person whom they will hear on the subject of patience. Get {victim.them} out of {there} and into that meeting.
          informant:
            job: canteen cook
            topic: when the prisoner's tray goes in
            answer: On the hour, to {inner}. They never look at who's carrying it.
            afterward: I want that tray back.
          step: Bring {victim} from {inner} to the crew's meeting.
          outcome: "{Victim} spoke for two minutes, and they put the wrenches down."
        - id: slowdown_evacuation_list
          goal: discovery
          thing: evacuation list
          site: office
          foe: company guard
          text: The directors seem oddly calm about losing their {supply}. A secretary hints that they want a shutdown, for the insurance, and that a list of who gets a lifeboat is kept at {there}. Shown that, the crew would keep the {plant} running out of spite.
          informant:
            job: secretary
            topic: how long the list is
            answer: Fourteen names and a dog. It's in {inner}. I typed it, and I'm not on it.
            afterward: I've nothing against the dog.
          outcome: I pinned it up in the canteen. The directors let {victim} go within the hour, and asked for police protection.
