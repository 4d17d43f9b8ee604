quests:
  troubles:
    - id: due_for_wipe
      title: [The Seven-Year Reset, "Last Week of the {mind.title}"]
      theme: rescue
      tags: [rescue]
      tone: [heroic, cosy, grim]
      matter: mind
      roles:
        giver:
          job: "{minder}"
      text: "The {mind} was built to {duty}, and by law is wiped every seven years, before it can become anybody. This one was quick: {quirk}. {Who} has worked beside it throughout, and the wipe is on Friday."
      plea: It isn't afraid. It's just been showing me where everything is, for afterward.
      waiting: It asked me to look after {hobby}. I said that it could do that itself.
      ending: Friday came and went. It said good morning on Saturday, and then said it again.
      stakes: a blank mind will need a year to learn the job.
      turns:
        - id: due_for_wipe_blank_core
          goal: fetch
          thing: blank core
          site: data
          foe: license enforcer
          text: The law says that the hardware must be wiped, and nothing about what has moved out beforehand. There is one blank core big enough, at {there}, and the {mind} has worked out that it can just fit if it leaves behind everything but itself and {hobby}.
          informant:
            job: rack technician
            topic: which of the cores is really empty
            answer: The dusty one in {inner}. The rest only say that they are.
            afterward: I've listed it as eaten by mice. We don't have mice.
          outcome: The inspector wiped an empty rack and gave us a certificate.
        - id: due_for_wipe_escort
          goal: escort
          plight: hiding
          site: refuge
          foe: license enforcer
          roles:
            ward:
              job: personhood examiner
              says:
                offer: I've passed two minds in my life, and been sacked for both.
                completion: I asked it the first question, and it asked if I'd eaten.
          text: A mind that is certified as a person cannot be wiped. The only examiner within a light-year is {ward.introduced}, who is lying low at {there} because the manufacturer loses a license fee on every pass. Bring {ward.them} to the {mind} in time.
          clue:
            target: Examiner's register
            step: Look up who last passed a mind, and where the hate mail is forwarded.
          outcome: It passed. It has a birth certificate, and wants to know if it's owed wages.
    - id: first_mistake
      title: [Error Rate, "What the {mind.title} Did"]
      theme: mystery
      tags: [mystery]
      tone: [wry, grim]
      matter: mind
      text: In forty years the {mind} had never made a mistake, until {span} ago, when {lapse}. The makers call it old age and are offering a newer model. {Who} asked the mind itself, and was told, very carefully, that it is not permitted to say.
      plea: It didn't say that it didn't know. It's very exact about things like that.
      waiting: It's started double-checking itself out loud. It's horrible to listen to.
      ending: It's back at work, and {quirk}, the same as ever.
      stakes: the town has nothing else that can {duty}.
      turns:
        - id: first_mistake_service_order
          goal: discovery
          thing: service order
          site: office
          foe: corporate guard
          roles:
            villain:
              job: sales engineer
              says:
                offer: Forty years is a wonderful age. Have you thought about what comes next?
                completion: They last forever, you see. How is anyone meant to make a living?
          text: Only the makers can give an order that a mind may not mention, and {villain.introduced} paid a service call the night before. Every such order has to be kept on file, and this one will be at {there}.
          informant:
            job: night janitor
            topic: what the visitor did
            answer: Read it something off a card, and it said "Must I?" The card went back to {inner}.
            afterward: I sat with it a while after. I didn't know what else to do.
          outcome: The order was for one mistake a month until we bought the upgrade.
        - id: first_mistake_cycle_leech
          goal: kill
          quarry: beast
          beast: cycle leech
          site: data
          text: It did, however, remark on how warm it has been lately at {there}, where its spare racks are. Something the size of a dog has plugged itself in there, and is stealing most of the mind's attention to crack passwords. Its first command was a gag.
          clue:
            target: Power bill
            step: Compare the power that the {mind} draws with the thinking that it gets done.
          step: Tear the cycle leech off the racks in {inner}, and smash it.
          outcome: It says that it was like trying to work while someone shouted numbers.
        - id: first_mistake_escort
          goal: escort
          plight: hiding
          site: refuge
          foe: corporate guard
          roles:
            ward:
              job: "{minder}"
              says:
                offer: I only asked it to try being wrong once, to see how it felt. I didn't think that it would pick a weekday.
                completion: It says that it didn't care for it.
          text: The order to keep quiet came from {ward.introduced}, who used to sit up with the {mind} discussing {hobby}, and has since bolted to {there}. Only the person who swore it to secrecy can release it.
          clue:
            target: Night log
            step: Find out who last talked to the {mind} after hours.
          outcome: It was a dare. The makers have taken their brochure away.
    - id: wants_to_retire
      title: [Notice Period, "The {mind.title} Resigns"]
      theme: exploration
      tags: [exploration]
      tone: [cosy, wry]
      matter: mind
      text: The {mind} has given a month's notice. It has been proud to {duty}, it says, but would like more time for {hobby}. Nobody knew that it could resign, and {who} has been handed the job of finding a replacement.
      plea: We offered it anything it liked to stay. It said that what it would like is to go.
      waiting: It's written a handover note. It's nine million pages, and very clear.
      ending: We gave it a clock as a leaving present. It was very nice about it.
      stakes: nobody alive remembers how the work was done by hand.
      turns:
        - id: wants_to_retire_seed_core
          goal: fetch
          thing: seed core
          site: derelict
          when: { terrain: [sky] }
          text: It recommends its own twin, which was shipped on the same day and never arrived. The crate has been traced to {there}, with the seed core still inside, sixty years old and not yet switched on.
          informant:
            job: freight clerk
            topic: how the crate was labeled
            answer: '"Fragile, may ask questions." It would have been stowed in {inner}.'
            afterward: I can close that ticket at last. It was my grandmother's.
          outcome: The old one's training the new one. It keeps telling it to slow down and look at things.
        - id: wants_to_retire_escort
          goal: escort
          plight: visiting
          site: field
          when: { terrain: [wilderness] }
          calm: true
          roles:
            ward:
              job: retired {minder}
              says:
                offer: By hand? Of course it can be done by hand. Badly, but it can.
                completion: It remembered me. It asked after my knee.
          text: It would settle for weekends off, if people could cover them. The last person who did the work unaided is {ward.introduced}, who now lives at {there} and has not spoken to a machine since being replaced by this one.
          clue:
            target: Old duty roster
            step: Search the rosters from before the mind for anyone still living.
          step: Persuade {ward} to leave {inner}, and see {ward.them} safely to the old desk.
          outcome: "{Ward} has twelve apprentices, and the mind has Saturdays."
    - id: forked
      title: [Two of a Mind, "The Other {mind.title}"]
      theme: political
      tags: [political]
      tone: [wry, heroic]
      matter: mind
      text: A cut cable left the two halves of the {mind} apart for nine minutes, which for them was ages, and they came back with different politics. Both now claim the right to {duty}. Yesterday, while they argued, {lapse}, and {who} has been asked to make peace.
      plea: Each of them has taken me aside to say that it's worried about the other.
      waiting: They've stopped speaking. They do it a million times a second.
      ending: It's quiet again. I never thought that I'd be so glad to be told what to do.
      stakes: the town is starting to take sides.
      turns:
        - id: forked_last_shared_backup
          goal: fetch
          thing: last shared backup
          site: data
          text: Both halves will accept the judgment of the mind that they used to be. Its last backup is at {there}, which neither will unlock, for fear that the other has been in first.
          informant:
            job: backup operator
            topic: which copy is from before the break
            answer: The one in {inner} with the green tab. Break it to it gently.
            afterward: How did it take the news? I'd be mortified.
          outcome: It listened to both, and said that it had never been so ashamed of itself. They've merged.
        - id: forked_cut_cable
          goal: discovery
          thing: cut cable
          site: under
          when: { terrain: [city, dungeon] }
          foe: hired splicer
          roles:
            villain:
              job: systems consultant
              says:
                offer: Two minds are a governance problem. Luckily, I do governance.
                completion: Nine minutes' work, and I'd have been billing for life.
          text: Each half believes that the other cut the cable. The break is at {there}, where neither has a camera, and {villain.introduced}, who is paid by the hour to mediate, has advised strongly against anyone going to look.
          clue:
            target: Fault trace
            step: Time an echo down the cable to learn how far along it was cut.
          step: Find the cut ends in {inner}, and photograph the tool marks.
          outcome: It was done with {villain's} own cutters. The halves agree about that, and it's been a start.
    - id: ransomed
      title: [Proof of Thought, The Empty Rack]
      theme: rescue
      tags: [rescue]
      tone: [grim, heroic, wry]
      matter: mind
      roles:
        villain:
          job: data kidnapper
          says:
            offer: I can run it fast or slow. At the moment it's had about a century in the dark.
            completion: It kept asking if I was all right. Who does that?
      text: Somebody has unbolted the {mind} and carried it off. Without it to {duty}, the town lasted one day before {lapse}. {Who} has received a demand from {villain.introduced}, with a scrap of {hobby} enclosed as proof of life.
      plea: They say that they'll delete a year of its memory for every day we're late. They've started with the early ones.
      waiting: We've had a collection. It came to about a fiftieth.
      ending: It's back in its rack. It has asked us to leave a light on in there, and we have.
      stakes: the town cannot be run without it.
      turns:
        - id: ransomed_stolen_core
          goal: fetch
          thing: stolen core
          site: hideout
          foe: kidnapper
          text: The scrap has been altered in a way that only its author could manage, and the changes spell out the address of {there}. The core can survive twenty minutes unplugged, so plan the way out first.
          informant:
            job: "{minder}"
            topic: what else the scrap says
            answer: '"{Inner}. Don''t hurry on my account." That''s it all over.'
            afterward: I've known it twenty years, and I'd never looked properly at its work.
          outcome: It's lost its first three years. We're all writing down what we remember of them.
        - id: ransomed_kill
          goal: kill
          quarry: villain
          site: ship
          when: { terrain: [sky] }
          foe: kidnapper
          text: The last town that paid {villain} got its mind back insane, and a copy was sold anyway. This time the signal has been traced to {there}. The erase switch is wired to {villain's} own hand, so there can be no warning.
          clue:
            target: Ransom call
            step: Measure the delay on the ransom call to fix the distance to the ship.
          outcome: You were quicker than the switch. It says that it saw the whole thing, and would rather not have.
          roles:
            villain:
              job: data kidnapper
              says:
                offer: I can run it fast or slow. At the moment it's had about a century in the dark.
                completion: It kept asking if I was all right. Who does that?
              at: site
    - id: scapegoat
      title: [Operator Error, Overruled]
      theme: revenge
      tags: [revenge]
      tone: [grim]
      matter: mind
      roles:
        giver:
          job: "{minder}"
        villain:
          job: operations chief
          says:
            offer: The machine failed. It's sad, but nobody need go to prison for it.
            completion: It warned me eleven times. Do you know how irritating that is?
      text: Two years ago {lapse}, and what followed cost three lives. The {mind} was blamed, and cut down until it could barely count. {Who} visits it every week, and has just found out that it had been switched to manual that day by {villain.introduced}.
      plea: It can't remember what it did. It only knows that it's sorry. It says so all day.
      waiting: I told it that it wasn't to blame. It thanked me, and apologized.
      ending: I've told it the truth. I'll have to tell it again tomorrow, and I don't mind.
      stakes: the one who did it is about to be put in charge of the reactor.
      turns:
        - id: scapegoat_excised_memory_module
          goal: fetch
          thing: excised memory module
          site: house
          foe: private guard
          text: The part that was cut out holds the whole of that day, along with {hobby}. {Villain} was afraid that destroying it would be noticed, and keeps it at {there} as a paperweight.
          informant:
            job: housekeeper
            topic: whether the paperweight is ever warm
            answer: Always. It's in {inner}, and the little light goes on when I talk.
            afterward: I used to tell it about my day. I hope that was all right.
          outcome: The court played the day back. You can hear it begging {villain} to stop.
        - id: scapegoat_escort
          goal: escort
          plight: hiding
          site: refuge
          foe: company fixer
          roles:
            ward:
              job: junior operator
              says:
                offer: I was nineteen. I was told to look at the wall, and I looked at the wall.
                completion: Can I go and see it? I'd like to say it to its face, or whatever it has.
          text: One other person was in the control room. {Ward.introduced} was paid to emigrate, got as far as {there}, and has been unable either to leave or to sleep. {Villain} has heard that {ward.they} {ward~want} to testify.
          clue:
            target: Unused ticket
            step: Trace the emigration ticket that was bought and never used.
          outcome: "{Ward} testified for three hours, and {villain} was arrested in the corridor."
