quests:
  troubles:
    - id: own_murder
      title: [Six Weeks Missing, Survived by Self]
      theme: mystery
      tags: [mystery]
      tone: [grim, wry]
      matter: backup
      roles:
        giver:
          job: "{trade}"
      text: "{Who} died when {death}, and has been restored from a backup six weeks old. The missing weeks were spent on {work}, of which no copy can now be found. All that came back from the morgue was {a token} that means nothing to its owner."
      plea: Everyone says that it was an accident. They also say I'd started sitting with my back to the wall.
      waiting: I'm backing up every night now. It's like saying my prayers.
      ending: I've been to see the grave. I said that I'd finished the job, and felt a fool, and stayed an hour.
      stakes: whatever was worth one killing is still going on.
      turns:
        - id: own_murder_hidden_recording
          goal: discovery
          thing: hidden recording
          site: lodging
          foe: cleanup contractor
          text: Under a lamp, the {token} shows the address of {there}, scratched in {giver's} own hand. Anyone who expected to lose six weeks would have left a message, and somebody else has already started searching the place.
          informant:
            job: desk clerk
            topic: which room the dead guest took
            answer: You want {inner}. Paid a year ahead, and said that a friend with the same face would call.
            afterward: You were nicer the first time. No offense. You were frightened.
          outcome: It starts, "Hello, you idiot." Then it gives names and dates.
        - id: own_murder_kill
          goal: kill
          quarry: villain
          site: hideout
          foe: hired gun
          roles:
            villain:
              job: contract killer
              at: site
              says:
                offer: It's hardly murder. I think of it as editing.
                completion: Three times, and you never once changed your route.
          text: The clinic lets slip that this is the third restoration, not the first. Each time {giver} gets near the end of {work}, {villain.introduced} is paid to arrange an accident. The insurance will not cover a fourth, and the killer is waiting at {there}.
          informant:
            job: restoration nurse
            topic: who always asks when the patient is waking
            answer: The same visitor, with the same flowers. They're sent from {inner} of {site}.
            afterward: I hope not to see you again. I say that to everyone.
          outcome: I've got further with the work than I ever have. I assume.
        - id: own_murder_dead_selfs_implant
          goal: fetch
          thing: dead self's implant
          site: cold
          foe: cleanup contractor
          text: The first body is still in a drawer at {there}, and its implant will have heard whatever was said just before {death}. Somebody has ordered it recycled tonight. {Giver} cannot claim it, since the dead {trade} has no next of kin but the applicant.
          clue:
            target: Morgue tag
            step: Read the drawer number off the tag on the {token}.
          outcome: I heard myself refuse the money. I'm glad. I hadn't been sure that I would.
    - id: both_alive
      title: [One Too Many, The Late and the Present]
      theme: political
      tags: [political]
      tone: [wry, cosy]
      matter: backup
      roles:
        giver:
          job: "{trade}"
      text: When {death}, {who} was declared dead and restored from backup. The original has now turned up alive. Both remember starting {work}, both claim the same side of the bed, and the law allows one person to a name and gives them ten days to choose.
      plea: I can't even dislike the other one. I've tried, and we both felt awful.
      waiting: We tossed for it. We both called heads.
      ending: We're both staying. I never knew that I used to {habit}, and now I have to watch it.
      stakes: the ruling will bind everyone who has a backup.
      turns:
        - id: both_alive_twin_birth_certificate
          goal: fetch
          thing: twin birth certificate
          site: office
          foe: records guard
          text: A kindly registrar points out that nothing forbids twins, however late the second arrives. The form for a twin birth is kept at {there}, which the insurer has had closed until the ten days are up.
          informant:
            job: registrar
            topic: how the form should be filled in
            answer: Honestly. One was born thirty-odd years after the other, and it was a difficult delivery. Blanks are in {inner}.
            afterward: Congratulations to the mother.
          outcome: It's stamped. I'm the younger, and I intend to be spoiled.
        - id: both_alive_escort
          goal: escort
          plight: hiding
          site: refuge
          foe: insurance agent
          roles:
            ward:
              job: "{trade}"
              says:
                offer: I only left so that the other one wouldn't have to. I suppose that's what we would do.
                completion: There you are. You look terrible. Is that what I look like?
          text: The original, who now goes by {ward.full}, has settled it by slipping away to {there} to be quietly erased by the insurer. {Giver} had been planning the same thing, and has found a judge who will hear them both if they appear together.
          clue:
            target: Farewell note
            step: Ask {giver} where {giver.they} would have gone, and go there.
          outcome: The judge said that two people who'd each die for the other are obviously two people.
    - id: came_back_wrong
      title: [Lossy, "Not Quite {a trade.title}"]
      theme: mystery
      tags: [mystery]
      tone: [grim]
      matter: backup
      roles:
        victim:
          kin: any
          says:
            offer: I feel fine. I feel better than I ever did. Why do you keep looking at me?
            completion: There was a room in my head with the door papered over. I'd been walking past it.
      text: "{Victim.full}, {a trade}, was restored after {death}. {Who} says that the clinic has sent back somebody else. The {victim.kinship} whom {giver.they} knew used to {habit}, and cared about nothing but {work}. This one does neither, and speaks warmly of the company."
      plea: It's got all the memories. It just doesn't seem to have been there.
      waiting: It made me dinner last night, and asked if I'd thought about getting backed up.
      ending: "{Victim} threw a cup at the news this morning. I went into the hall and cried with relief."
      stakes: two hundred people have been restored by the same clinic.
      turns:
        - id: came_back_wrong_unedited_scan
          goal: fetch
          thing: unedited scan
          site: clinic
          foe: clinic guard
          text: The bill includes a line for "finishing", paid by {victim's} employer. Clinics must keep the raw scan for ninety days, and this is the eighty-eighth. It is at {there}, and what was taken out can still be put back.
          informant:
            job: scan technician
            topic: what finishing means
            answer: We take off the corners. The raw ones are racked in {inner}, by date.
            afterward: I had it done myself, I think. I can't get angry about it.
          outcome: They'd cut four percent. It was the four percent that I liked.
        - id: came_back_wrong_escort
          goal: escort
          plight: hiding
          site: refuge
          foe: clinic guard
          roles:
            ward:
              job: memory editor
              says:
                offer: I remember your {victim.kinship}. It took me three days. There was so much to take out.
                completion: It's all back. I kept the offcuts. I keep everybody's.
          text: "{A token} has come in the mail, with a note from {ward.introduced}, who did the editing and cannot stop thinking about it. {Ward} can undo the work in an afternoon, but is at {there}, hiding from the clinic."
          clue:
            target: "{token}"
            step: Trace the parcel that the {token} came in.
          outcome: "{Ward} has a list of the others, and is starting on them tomorrow."
    - id: lapsed_policy
      title: [Thirty Days' Storage, Lapsed]
      theme: rescue
      tags: [rescue]
      tone: [heroic, grim]
      matter: backup
      roles:
        victim:
          kin: any
          says:
            offer: Is it today? They said that I'd only be under for a minute.
            completion: You've gone gray. How long was I? Oh. Oh, come here.
      text: "{Victim.full} was {a trade} until {death}. There is a backup, but the last premium arrived four seconds late, owing to light lag, and the insurer will not restore it. {Who} has been paying for storage ever since, and has nothing left to sell."
      plea: My {victim.kinship} used to {habit}. It drove me mad. I'd give anything.
      waiting: They've written to say that they value me as a customer, and need the space.
      ending: The new body's a bit tall. {Victim} keeps hitting things and laughing.
      stakes: nine hundred other backups are to be deleted on the same grounds.
      turns:
        - id: lapsed_policy_backup_wafer
          goal: fetch
          thing: backup wafer
          site: data
          foe: archive guard
          text: At the end of the month lapsed backups are auctioned, to firms that run them as unpaid help lines. {Victim} is lot sixty, on a wafer at {there}. A charity clinic has a body ready, and will not ask how the wafer was come by.
          informant:
            job: auction porter
            topic: how the lots are stored
            answer: In trays, in {inner}. Hold it by the edges. That's somebody's childhood where your thumb goes.
            afterward: Lot sixty was withdrawn. I said that it was scratched.
          outcome: It weighed nothing. I carried it to the clinic in both hands.
        - id: lapsed_policy_relay_clock
          goal: discovery
          thing: relay clock
          site: relay
          foe: insurance agent
          text: An odd number of premiums arrive four seconds late. They all pass through {there}, which the insurer bought last year. If its clock has been set wrong on purpose, every one of those policies is still in force.
          clue:
            target: Payment receipts
            step: Lay the late receipts side by side, and compare their time stamps.
          step: Check the relay clock in {inner} against a pulsar, and record the difference.
          outcome: Five seconds fast, with a padlock on the dial. They're having to grow nine hundred bodies.
    - id: pirated
      title: [Unlicensed Copies, Forty of Me]
      theme: revenge
      tags: [revenge]
      tone: [grim, wry, heroic]
      matter: backup
      roles:
        giver:
          job: "{trade}"
        villain:
          job: mind bootlegger
          says:
            offer: You should be flattered. You're my best seller.
            completion: They're only copies. They all say that they aren't, but they would.
      text: "{Who} rang a cheap help line for advice on {work}, and {giver.their} own voice answered. Years ago {death} and {giver.subject} had to be restored, and somebody at the clinic kept a copy of the backup. {Villain.introduced} now runs forty of them around the clock, and resets any that ask what day it is."
      plea: It knew me too. It went quiet, and then it said, "Is Mom all right?"
      waiting: I keep ringing. It's the only break they get.
      ending: The forty have been given the choice of what happens next. No two of them chose the same, which I'm proud of.
      stakes: anyone who has ever been scanned could be next.
      turns:
        - id: pirated_master_copy
          goal: fetch
          thing: master copy
          site: data
          foe: bootlegger's guard
          text: Shutting down the forty would do no good while {villain} has the master, which is at {there}. The copies have been working on this between calls, and have each passed {giver} one digit of the door code.
          clue:
            target: Call recordings
            step: Play the forty calls in order, and take down the digits.
          outcome: I have the master at home. I don't know where to put it. It's on the piano.
        - id: pirated_kill
          goal: kill
          quarry: villain
          site: den
          foe: bootlegger's guard
          text: "{Villain} has been shut down twice before, and each time was back in business within a week. The marshals have at last erased {villain's} own backups and issued a warrant for what remains, which is at {there} and does not know that it is mortal."
          informant:
            job: marshal's clerk
            topic: whether every backup was found
            answer: All nine. The original sits in {inner}, and never bothers with armor.
            afterward: That's the first file that I've ever been able to close.
          outcome: The resets have stopped. The forty have had their first Tuesday.
          roles:
            villain:
              job: mind bootlegger
              says:
                offer: You should be flattered. You're my best seller.
                completion: They're only copies. They all say that they aren't, but they would.
              at: site
    - id: do_not_restore
      title: [Once Was Enough, The Last Save]
      theme: exploration
      tags: [exploration]
      tone: [cosy, heroic]
      matter: backup
      text: '{Who} is executor to an old friend, {a trade}, who died when {death}. The will says not to use the backup, "unless I never finished it, in which case wake me up and let me swear". Nobody knows whether that means {work}, and the clinic needs an answer.'
      plea: Ninety-four years old, and used to {habit} right to the end. I don't want to get this wrong.
      waiting: I keep wanting it to be unfinished. That's not a good reason, is it?
      ending: I've given the clinic its answer. I slept right through last night.
      turns:
        - id: do_not_restore_finished_manuscript
          goal: discovery
          thing: finished manuscript
          site: field
          when: { terrain: [wilderness] }
          calm: true
          text: The friend spent every holiday alone at {there}, and left {a token} tied to its door card. Whatever was being worked on will be there, finished or not, and {giver} cannot face going to look.
          informant:
            job: supply driver
            topic: what was delivered there
            answer: Paper, of all things. It all went into {inner}. The last order was for one sheet and a bottle.
            afterward: I wondered about the bottle.
          step: Find the manuscript in {inner}, and turn to the last page.
          outcome: It says "The End", and under that, "Let me sleep, you sentimental fool."
        - id: do_not_restore_escort
          goal: escort
          plight: visiting
          site: lodging
          calm: true
          roles:
            ward:
              job: retired {trade}
              says:
                offer: We had a quarrel fifty years ago. I was winning.
                completion: We've got it down to one point of disagreement. We're saving it.
          text: Among the papers is half a letter to {ward.introduced}, breaking off at "and another thing". {Ward} is still alive, at {there}, and is the only one who can say whether that argument was over.
          clue:
            target: Half a letter
            step: Read the unfinished letter, and find the address on its envelope.
          step: Bring {ward} from {inner} to the clinic.
          outcome: '{Ward} read it and said, "Wake the old fraud up." You could hear them from the street.'
