quests:
  troubles:
    - id: small_print
      title: [Section Ninety, Terms and Conditions]
      theme: political
      tags: [political]
      tone: [wry, heroic]
      matter: contract
      roles:
        giver:
          job: "{hand}"
      text: Everyone at the {outpost} has signed a contract with the {firm} which says that {clause}, and so {squeeze}. {Who} is the first person ever to read all eleven thousand pages, and has noticed that the page which says how to end it is missing from every copy.
      plea: It took me six years. There's quite a good bit around page nine thousand.
      waiting: They've offered me {a perk} to stop reading.
      ending: Four hundred of us gave notice this morning. They've asked what it would take to keep us, and we've sent them eleven thousand pages.
      stakes: nobody there will ever be free otherwise.
      turns:
        - id: small_print_master_contract
          goal: fetch
          thing: master contract
          site: office
          foe: company guard
          text: A contract is void unless one complete copy exists, so the firm must have the page somewhere. The master is at {there}, on paper, where no search can find it.
          informant:
            job: junior counsel
            topic: how to find one page in the master
            answer: It's in {inner}, and it's the only one with a thumb mark. The partners take it out to laugh at.
            afterward: I signed the same contract, you know. We all did.
          outcome: You just have to say "I resign" to a supervisor, twice. That's why they all wear earphones.
        - id: small_print_escort
          goal: escort
          plight: hiding
          site: refuge
          foe: company guard
          roles:
            ward:
              job: lawyer
              says:
                offer: I wrote it to be unreadable. It never occurred to me that somebody would be so rude as to read it.
                completion: Six years? And what did you think of the indemnities?
          text: "{Ward.introduced} drafted the thing, was then dismissed under it, and is hiding from the penalty clauses at {there}. {Ward} remembers the missing page word for word, and will recite it to the labor court if brought there alive."
          clue:
            target: Drafter's initials
            step: Find the initials that are hidden down the margin of page one.
          outcome: The court has struck out everything but the page numbers.
        - id: small_print_first_edition
          goal: discovery
          thing: first edition
          site: derelict
          when: { terrain: [sky] }
          text: The first {hand} ever hired by the {firm} was given a complete contract, along with {a perk}, and died on the way to the {outpost}. The transport is now {there}. That copy has never been updated, since it has been out of radio range.
          clue:
            target: Payroll number one
            step: Look up what became of employee number one.
          outcome: It says that the contract ends when it has been read. I've started giving readings.
    - id: runner
      title: [Absconded, Company Property]
      theme: rescue
      tags: [rescue]
      tone: [grim, heroic]
      matter: contract
      roles:
        victim:
          kin: any
          says:
            offer: I've taken the tag out. I did it with a spoon. Don't look, just tell me which way.
            completion: Whose air is this? Nobody's? Are you sure?
      text: '{Victim.full} signed on with the {firm} as {a hand}, not noticing where it says that {clause}. At the {outpost}, {squeeze}. {Who} has had a message from {giver.their} {victim.kinship}, scratched on {a perk}, which says only, "Leaving Tuesday, one way or another."'
      plea: I told {victim} that it was a good steady job. I filled in the form.
      waiting: The firm's written to say that if {victim} isn't found, the contract passes to me.
      ending: "{Victim} sleeps a lot, and keeps asking what things cost. I keep saying nothing, they don't cost anything."
      turns:
        - id: runner_escort
          goal: escort
          plight: hiding
          site: port
          foe: recovery agent
          roles:
            ward:
              is: victim
            victim:
              kin: any
              says:
                offer: I've taken the tag out. I did it with a spoon. Don't look, just tell me which way.
                completion: Whose air is this? Nobody's? Are you sure?
              at: site
          text: "{Victim} got out in an empty cargo pod, which has been unloaded at {there}. The contract cannot be enforced beyond the customs line, four hundred yards away, and the firm's agents are opening the pods in order."
          informant:
            job: cargo checker
            topic: which pod is breathing
            answer: The one in {inner}. I've moved it to the end of the row twice.
            afterward: I came out in one of those myself.
          step: Get {victim} from {inner} across the customs line.
          outcome: The agents stopped with their toes on the paint.
        - id: runner_recovery_hound
          goal: kill
          quarry: beast
          beast: recovery hound
          site: mine
          when: { terrain: [dungeon, wilderness] }
          text: "{Victim} has gone to ground at {there}, and the firm has not troubled to send people. It has sent a recovery hound, which is built to bring back the employee or, failing that, the implants. Once it is destroyed, the debt is written off as not worth a second one."
          clue:
            target: Hound's tracks
            step: Pick up the hound's tracks, which never stop or turn aside.
          step: Destroy the recovery hound before it digs through to {inner}.
          outcome: We've had a letter. It says that {victim} is a bad debt, and we've put it on the fridge.
          roles:
            victim:
              kin: any
              says:
                offer: I've taken the tag out. I did it with a spoon. Don't look, just tell me which way.
                completion: Whose air is this? Nobody's? Are you sure?
              at: site
    - id: nobody_at_the_top
      title: [Head Office, Referred Upward]
      theme: mystery
      tags: [mystery]
      tone: [wry, cosy]
      matter: contract
      roles:
        giver:
          job: "{hand}"
      text: The {firm} maintains that {clause}, and so {squeeze}. Every manager agrees that this is absurd and says that it comes from higher up. {Who} has patiently appealed through fourteen levels, and has been given, along with {a perk}, the address of the owner.
      plea: They were all so nice. That's what made me suspicious.
      waiting: Level nine rang to ask if I'd heard anything. They'd all like to know.
      ending: The rule's been dropped. It took one line, and everybody says that they were always against it.
      stakes: the whole {outpost} lives under that rule.
      turns:
        - id: nobody_at_the_top_owners_office
          goal: discovery
          thing: owner's office
          site: derelict
          when: { terrain: [sky] }
          text: The address is {there}. No supplies have been delivered to it for sixty years, although memos still come out. {Giver} has written the appeal on one side of a card, and asks you to hand it to whoever is in charge.
          informant:
            job: regional director
            topic: what the owner is like
            answer: Very consistent. One gets the same answer to everything. The memos come from {inner}.
            afterward: Sixty years. I bought a new suit for my last report.
          step: Enter the owner's office beyond {inner}, and see who has been answering.
          outcome: It was an out-of-office reply. It said, "Carry on as before until I get back."
        - id: nobody_at_the_top_voting_share
          goal: fetch
          thing: voting share
          site: store
          foe: archive guard
          text: The owner turns out to be another company, which is owned by the first. The circle has just one share outside it, and whoever holds that has the only vote. It was given away as a raffle prize, never claimed, and is in lost property at {there}.
          informant:
            job: company secretary
            topic: whether one share would really be enough
            answer: I've been hoping for thirty years that somebody would ask. It's in {inner}, in a hamper.
            afterward: The meeting is called to order. Would the shareholder like a biscuit?
          outcome: I held the annual meeting in my kitchen. It was unanimous.
    - id: written_off
      title: [Ceased Operations, Cheaper Than Evacuation]
      theme: revenge
      tags: [revenge]
      tone: [grim]
      matter: contract
      roles:
        giver:
          job: former {hand}
        villain:
          job: liquidator
          says:
            offer: I closed a facility. What the people in it did next was their own affair.
            completion: The shuttle would have cost four percent of the quarter.
      text: When the {outpost} stopped paying, the {firm} sent {villain.introduced}, who sold the shuttles, cancelled the supply run and left six hundred people there. Each was sent {a perk} and a letter of thanks. {Who} is one of nine who were still alive when a passing ship looked in.
      plea: We kept working for the first month. We thought that if the numbers improved, they'd come back.
      waiting: I still can't throw away a crust. I have drawers of them.
      ending: The nine of us met last night. For once we talked about something else.
      stakes: another site is being wound up the same way.
      turns:
        - id: written_off_costing_memo
          goal: discovery
          thing: costing memo
          site: office
          foe: company guard
          text: The firm says that it believed the place was empty. But somebody priced an evacuation before deciding against it, and that needs a head count. The memo is at {there}, and would turn a clerical error into six hundred murders.
          informant:
            job: travel clerk
            topic: who asked for the price of six hundred seats
            answer: "{Villain}. I got a very good rate, too. My quote went to {inner}."
            afterward: I held those seats for a month. I kept thinking they'd ring.
          outcome: It has the children down separately, at half fare.
        - id: written_off_kill
          goal: kill
          quarry: villain
          site: ship
          when: { terrain: [sky] }
          foe: company guard
          text: "{Villain} is now aboard {there}, on the way to close a site with two thousand people in it. The order takes effect when it is signed on the spot, and no other officer of the firm has been willing to sign one."
          informant:
            job: ship's steward
            topic: where the liquidator works
            answer: In {inner}, with the door open. It doesn't cross that mind that anyone might object.
            afterward: My sister's at the next site. I'd have tried it myself, with a tray.
          outcome: The firm has sent shuttles instead. It's been costed, and liquidators now come out dearer.
          roles:
            villain:
              job: liquidator
              says:
                offer: I closed a facility. What the people in it did next was their own affair.
                completion: The shuttle would have cost four percent of the quarter.
              at: site
    - id: buyout
      title: [Under New Management, The Whip-Round]
      theme: exploration
      tags: [exploration]
      tone: [heroic, cosy]
      matter: contract
      roles:
        giver:
          job: "{hand}"
      text: The {firm} is selling the {outpost}, workers included, and any bidder may apply. The workers have had enough of a contract which says that {clause}, and have pooled everything that they own. {Who} is their treasurer, and is short by about a third, with the auction on Friday.
      plea: People have put in their wedding rings. One man put in {a perk}. He'd been keeping it nice.
      waiting: I count it every night, in case it's bred.
      ending: We own it. We had a meeting about what to change first, and it went on for two days, and it was heaven.
      stakes: the other bidder is worse.
      turns:
        - id: buyout_lost_payroll
          goal: fetch
          thing: lost payroll
          site: derelict
          when: { terrain: [sky] }
          text: Forty years ago a payroll for this very site went astray, and the firm made the workers bear the loss. So it is legally theirs, with interest. The ship that carried it has been identified as {there}.
          informant:
            job: oldest worker
            topic: where the payroll was carried
            answer: In {inner}, in a green box. I was owed eleven days out of that.
            afterward: Eleven days, and forty years' interest. Put it in the pot.
          outcome: We won by sixty credits. The other bidder asked to see it counted.
        - id: buyout_structural_survey
          goal: discovery
          thing: structural survey
          site: office
          foe: company guard
          text: The price would drop by half if the other bidders knew what the workers know about the state of the place. The firm's own survey says it all, and is being kept at {there} until after the sale.
          informant:
            job: surveyor
            topic: how bad the survey is
            answer: I wrote it from the shuttle, with the engine running. It's in {inner}.
            afterward: You do know that it's all true? You'll want to start with the roof.
          step: Copy the survey in {inner}, and send it to every bidder.
          outcome: Nobody else turned up. We've enough left over to mend the roof.
    - id: inspector_coming
      title: [A Model Workplace, The Ten-Year Inspection]
      theme: political
      tags: [political]
      tone: [wry, cosy, heroic]
      matter: contract
      roles:
        giver:
          job: "{hand}"
        villain:
          job: site manager
          says:
            offer: Our people are our greatest asset. They're listed that way.
            completion: It was a very good set. I was thinking of living in it.
      text: A labor inspector reaches the {outpost} once in ten years, and is here now. {Villain.introduced} has built a false one next door, with actors, ferns and {a perk} on every pillow. In the real one, {squeeze}, and {who} has until the ship leaves to get that noticed.
      plea: The one who's playing me has lovely teeth.
      waiting: They had a folk dance today. We could hear it through the wall.
      ending: The report runs to ninety pages. We've been allowed to keep the ferns.
      stakes: the next inspection is ten years off.
      turns:
        - id: inspector_coming_escort
          goal: escort
          plight: held
          site: lodging
          foe: hospitality guard
          roles:
            ward:
              job: labor inspector
              says:
                offer: Thank goodness. I've been shown the same happy welder three times, in different hats.
                completion: Now this is more like it. This is appalling. Hold my coat.
          text: The inspector, {ward.full}, is lodged at {there}, and is never left without a host, a drink or a presentation. There is a gap of twenty minutes after dinner, and a service hatch that leads to the truth.
          informant:
            job: actor
            topic: when the inspector is alone
            answer: During our costume change. Try {inner}. We haven't been paid either, by the way.
            afterward: I've joined your union. I've been playing a member, and it made sense.
          step: Take {ward} from {inner} to the real living quarters.
          outcome: "{Ward} missed the ship on purpose, and is staying until it's put right."
        - id: inspector_coming_actors_script
          goal: fetch
          thing: actors' script
          site: office
          foe: hospitality guard
          text: The inspector is no fool, but can act only on documents, and the {firm} has never put in writing that {clause}. It has, however, given the actors a list of things that they must deny. The script is at {there}.
          informant:
            job: prompter
            topic: how complete the list is
            answer: Two hundred items, with dates. The master copy's in {inner}. {Villain} is very thorough.
            afterward: It's the best thing in the show.
          outcome: The inspector just crossed out "Do not mention" at the top, and signed it.
