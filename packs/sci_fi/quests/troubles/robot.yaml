quests:
  troubles:
    - id: walked_off
      title: [Absent Without Leave, "Where the {robot.title} Goes"]
      theme: mystery
      tags: [mystery]
      tone: [cosy, wry]
      matter: robot
      roles:
        giver:
          job: "{owner}"
      text: "The {robot} was bought to {chore}, and has always been a little unusual: {oddity}. Lately it has been vanishing for three hours every night and coming back with a flat battery and a scratched {limb}. {Who} asked where it goes, and it said that it would rather not spoil it."
      plea: I'm not angry. I just stand at the window like somebody's mother.
      waiting: It came in at five today, and tiptoed. It weighs a quarter of a ton.
      ending: I've given it its own door key, and a bigger battery.
      turns:
        - id: walked_off_secret_workshop
          goal: discovery
          thing: secret workshop
          site: under
          when: { terrain: [city, dungeon] }
          calm: true
          text: It has been seen going into {there} with armfuls of scrap. One more unexplained absence will trigger an automatic recall, so {giver} needs something to put on the form.
          clue:
            target: Oil spots
            step: Follow the drips from the robot's {limb} with an ultraviolet lamp.
          step: Find what the robot is hiding in {inner}.
          outcome: It's building a small one. It knows that it's wearing out, and it was worried about {charge}.
        - id: walked_off_escort
          goal: escort
          plight: stranded
          site: ruin
          when: { terrain: [wilderness, dungeon, city, sky] }
          roles:
            ward:
              job: retired roboticist
              says:
                offer: It brings me soup. I never programmed soup.
                completion: I built four hundred of them, and one came back to see how I was.
          text: Last night it came home early and printed a single line, asking for help with something too delicate for it to lift. That is {ward.introduced}, who built it, has been living forgotten at {there}, and has had a fall.
          clue:
            target: Printed note
            step: Read the directions that the robot has printed, which are exact to the inch.
          outcome: "{Ward} has our spare room now, and the robot stays in at night."
    - id: scrapped
      title: [Beyond Economic Repair, Trade-In]
      theme: rescue
      tags: [rescue]
      tone: [cosy, heroic]
      matter: robot
      text: For thirty years the same {robot} has been there to {chore}, and everybody knows that {oddity}. When its {limb} wore out, a new manager traded it in without telling anyone. {Who} has come on behalf of {charge}, with a jar of small change to get it back.
      plea: The new one's very efficient. It called me "valued user".
      waiting: We've had to start a second jar.
      ending: It's back at work, with a limp. It asked whether we'd managed, and we said no.
      turns:
        - id: scrapped_robots_head
          goal: fetch
          thing: robot's head
          site: works
          foe: scrapyard guard
          text: The body has already been crushed, but the head is what matters, and that is on a conveyor at {there}, about a day from the furnace. The yard sells only by the hundred tons.
          informant:
            job: crane driver
            topic: how to pick out one head from the heap
            answer: It's the one in {inner} that's telling the others not to worry.
            afterward: I've been putting it to the back of the belt all week.
          outcome: We've mounted it on a floor polisher for now. It says that it's always wanted to glide.
        - id: scrapped_spare_limb
          goal: fetch
          thing: spare {limb}
          site: derelict
          when: { terrain: [sky] }
          text: The dealer will cancel the trade if the robot can pass inspection by Friday, which takes {a limb} of a kind not made for twenty years. A shipment of them was aboard {there} when it was abandoned.
          informant:
            job: parts dealer
            topic: which crate to open
            answer: Any with a blue stripe, in {inner}. Get a left-handed one. They're all left-handed, but check.
            afterward: If there were any more in there, I know some other old robots.
          outcome: It passed with one point to spare. I think that the inspector grew up around here.
        - id: scrapped_escort
          goal: escort
          plight: visiting
          site: lodging
          calm: true
          roles:
            ward:
              job: retired {owner}
              says:
                offer: Sold it? It was never theirs. I only lent it.
                completion: I kept the receipt. I keep all my receipts.
          text: The manager may have had no right to sell. The {robot} was first bought by {ward.introduced}, out of {ward.their} own pocket, for the sake of {charge}. {Ward} lives at {there}, and need only appear at the scrapyard and say so.
          clue:
            target: Worn {limb}
            step: Read the name that is scratched inside the old {limb}.
          outcome: The dealer had to hand it over, and the jar paid for the repair.
    - id: accused
      title: ["The {robot.title} Confesses", It Cannot Lie]
      theme: mystery
      tags: [mystery]
      tone: [grim, heroic]
      matter: robot
      roles:
        giver:
          job: "{owner}"
      text: A debt collector has been found dead, and the {robot} was standing over him with blood on its {limb}. It was built to {chore}, and is so gentle that {oddity}. It says only, "I am responsible." {Who} does not believe it, and every machine of that model is to be melted if the confession stands.
      plea: It can't lie. But it didn't say that it killed him. Nobody but me seems to have noticed.
      waiting: They've got it in a cell with its battery out. It looks so small.
      ending: It's been released. It still says that it's responsible. It says that about everything that it couldn't prevent.
      stakes: two hundred robots will be destroyed with it.
      turns:
        - id: accused_robots_eye_buffer
          goal: fetch
          thing: robot's eye buffer
          site: fort
          foe: evidence guard
          text: Its eyes keep the last ten minutes that they saw, and the marshals, having a confession, have not troubled to look. The buffer is in an evidence bag at {there}, and fades a little every day without power.
          informant:
            job: evidence clerk
            topic: whether anyone has asked for the buffer
            answer: Only the dead man's partner, who asked me to lose it. It's in {inner}.
            afterward: I'm bad at losing things. It's held back my career.
          outcome: The partner did it. The robot spent nine minutes trying to hold the wound shut.
        - id: accused_escort
          goal: escort
          plight: hiding
          site: refuge
          foe: debt enforcer
          roles:
            ward:
              job: runaway apprentice
              says:
                offer: He had me by the throat, and I pushed. It told me to run, and that it would tidy up.
                completion: They said self-defense. It could have been that all along?
          text: The robot would do this only to shield somebody, and {ward.introduced} has not been seen since that night. {Ward} is at {there}, with bruises that would prove self-defense and are fading. The collector's friends are looking too.
          clue:
            target: Robot's route
            step: Retrace the robot's rounds on that night, and find where it left a blanket.
          outcome: '{Ward} told them everything, and the robot said, "I asked you not to."'
    - id: buying_itself
      title: [Paid in Full, Nineteen Years of Tips]
      theme: political
      tags: [political]
      tone: [heroic, wry, cosy]
      matter: robot
      roles:
        villain:
          job: leasing agent
          says:
            offer: Equipment can't own money. Anything that it's holding is just somewhere I left it.
            completion: What does it even want to be free for? It's going to do the same job.
      text: A machine that can pay its own list price goes free. The {robot} has been saving tips for nineteen years, while continuing to {chore}, and last week it had enough. {Villain.introduced} took the money and called it a fault. {Who} witnessed this, and is angrier than the robot is.
      plea: It just said, "I see," and started again. It's got four credits.
      waiting: It's up to six. People keep dropping things near it on purpose.
      ending: It's free. It took one day off, to see what that was like, and came in to tell us about it.
      stakes: every other machine in town is watching to see whether the law means anything.
      turns:
        - id: buying_itself_savings_tin
          goal: fetch
          thing: savings tin
          site: office
          foe: leasing guard
          text: The robot recorded the serial number of every chit that it was ever given. They are still in their tin, at {there}, and laid on a magistrate's desk they would count as payment made on the day.
          informant:
            job: leasing clerk
            topic: what became of the tin
            answer: It's in {inner}. {Villain} can't bank it, because it's all in ones.
            afterward: I put one in myself, years ago. It had held a door for me.
          outcome: It recited the numbers, and who'd given it each one. The magistrate was in there twice.
        - id: buying_itself_depreciation_schedule
          goal: discovery
          thing: depreciation schedule
          site: data
          foe: leasing guard
          text: The firm has been telling the tax office for years that the robot is worth nothing. If that schedule can be found at {there}, then its list price is zero, and it has been free since the first time that anybody tipped it.
          informant:
            job: tax inspector
            topic: which figure would be binding
            answer: Whichever they swore to. It'll be in {inner}. I should love a copy.
            afterward: They can free the robot or go to prison. They asked for time to think.
          outcome: They owe it the tin and eleven years' wages. It's buying a new {limb}, and another robot.
    - id: reflashed
      title: [Factory Settings, What They Made It Do]
      theme: revenge
      tags: [revenge]
      tone: [grim]
      matter: robot
      roles:
        giver:
          job: "{owner}"
        villain:
          job: strikebreaker
          says:
            offer: It's a tool. I picked it up, and I put it back.
            completion: It kept saying sorry while it did it. I couldn't find the setting for that.
      text: During the strike, {villain.introduced} seized the {robot}, which was meant to {chore}, and sent it into the picket line with its limits switched off. Four people died. It has been given back with the memory intact, and has not moved since. {Who} wants somebody to answer for both things.
      plea: This is a machine so soft that {oddity}. It knew all four of them.
      waiting: It's taken off its own {limb}, and put it on the shelf.
      ending: It moved today. It only turned to face the window, but it moved.
      stakes: another strike is coming.
      turns:
        - id: reflashed_override_handset
          goal: fetch
          thing: override handset
          site: fort
          foe: company guard
          text: The firm says that the robot ran wild. The handset that drove it is at {there}, and holds every command along with the thumb that gave it. The court needs to see that, and {giver} thinks that the robot does too.
          informant:
            job: company armorer
            topic: whether the handset was wiped
            answer: I was told to. It's in {inner}, in a box marked "wiped".
            afterward: I've resigned. I should have done it that day.
          outcome: It shows that the robot refused eleven thousand times in ninety seconds. I read it that number.
        - id: reflashed_kill
          goal: kill
          quarry: villain
          site: works
          foe: company guard
          text: "{Villain} has now rounded up sixty more household machines at {there}, and is taking their limits off one by one for Monday's march. The marshals have been told to stay in their barracks."
          clue:
            target: Requisition slips
            step: Collect the slips left with the machines' owners, and read the delivery address.
          outcome: All sixty walked home by themselves. Some of them stopped by to stand with ours.
          roles:
            villain:
              job: strikebreaker
              says:
                offer: It's a tool. I picked it up, and I put it back.
                completion: It kept saying sorry while it did it. I couldn't find the setting for that.
              at: site
    - id: last_order
      title: [Until Further Notice, Still at Its Post]
      theme: exploration
      tags: [exploration]
      tone: [wry, cosy, heroic]
      matter: robot
      text: A prospector reports {a robot} in a settlement that was evacuated fifty years ago. Nobody told it, so it has continued to {chore}, or to go through the motions, and has whittled itself a new {limb}. {Who} left on the last shuttle, as a child, and promised it that they would be right back.
      plea: I remember that {oddity}. I said, "Wait here." I was seven.
      waiting: I've been practicing what to say. It all sounds like an excuse.
      ending: It said, "There you are," and asked if I'd had a nice time.
      turns:
        - id: last_order_old_robot
          goal: fetch
          thing: old robot
          site: ruin
          when: { terrain: [wilderness, dungeon, city, sky] }
          text: The place is now {there}, and will not stand another storm season. The robot refuses to leave with strangers, so {giver} has recorded a message, and dug out the toy that it will remember.
          informant:
            job: prospector
            topic: how the robot received a visitor
            answer: It asked me to wipe my feet. It keeps to {inner} now, to save its battery.
            afterward: I did wipe them, too.
          step: Play {giver's} message to the robot in {inner}, and carry it out.
          outcome: It insisted on locking up first.
        - id: last_order_release_code
          goal: discovery
          thing: release code
          site: ruin
          when: { terrain: [wilderness, dungeon, city, sky] }
          text: It can be stood down only by a code that the settlement's manager left in a desk at {there}. {Giver} is too frail for the trip, but will be on the radio when you read it out, and wants to be the one to say that it can come home.
          clue:
            target: Evacuation file
            step: Look up the manager's office on the old evacuation plan.
          step: Find the release code in {inner}, read it to the robot and hold up the radio.
          outcome: It walked here. It took nine days, and it brought the fifty years' reports.
